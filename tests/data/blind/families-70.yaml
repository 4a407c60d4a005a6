# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TRANSOM
  family: A
  body: |
    Up 6:30. Car wouldn't turn over, walked to sta.
    On train, TRANSOM. 7 x 7 bd., 14 pcs. ea., on first 2 rows.
    Move 1 sq. diag. fwd. to a vacant sq. Capture 1 sq. straight
    fwd., by replacement (pawn in reverse). First to opp.'s back
    row wins. No move, you lose.
    Prob. been done. Ask Mort.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: THUMBTACK
  family: A
  body: |
    Bank, P.O., shoemaker. Heels $3.50!
    THUMBTACK - 6 x 6, starts bare. Each turn stick a pc. of your
    color in any open sq. and there it stays, and whoever gets 4
    in a line horiz. or vert. LOSES, diags. don't matter. Bd.
    full and nobody has lost, a draw.
    3 games with Rena, all dull till the last few turns.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 4, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: VISE GRIP
  family: A
  body: |
    Lunch with Hy Bellman. He talked, I paid.
    Eve., worked out VISE GRIP. Bd. 9 wide, 7 deep. 9 men a side
    on home row. Rook moves, no jumping. Move so that an enemy,
    or an unbroken string of them, is caught between the man
    moved and another of yours, horiz. or vert., and the lot come
    off. Going in between 2 enemies is safe. Cut opp. to 2 men to
    win. Same position 3 times = draw.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: STEPPING OUT
  family: A
  body: |
    Cold worse. Stayed in.
    STEPPING OUT. 8 x 8. 8 pcs. apiece, dark sqs. of the 2 near
    rows. A pc. goes 1 sq. diag., fwd. or back. Or hops diag.
    over an adj. pc., either color, to the empty sq. beyond, and
    may keep on hopping. Nothing is taken. Win by having 4 pcs.
    on the far row at once.
    Mild. For the children's section maybe.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: HUDDLE UP
  family: A
  body: |
    Gus over to watch the game, which was blacked out. So showed
    him HUDDLE UP. 6 x 6 bd. 1st player has 8 pcs. along top &
    bottom edges, 2nd has 8 down the two sides, corners vacant.
    Move like a queen, any distance over empty sqs. No captures.
    Get all your pcs. into one group and you win - orth. contact
    only, diag. doesn't count.
    He took the 2nd game. Ate all the pretzels.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: CATWALK
  family: A
  body: |
    Typed 11 pp. Ribbon about gone.
    Pencil game, CATWALK. Empty 8 x 8 grid. Blue starts. Turn =
    put one pc. in any vacant sq., no moving after. Blue wants a
    chain from top to bottom, Green one from left to right, first
    to make his wins. Diag. touching counts as joined.
    Too easy to slip thru? Try larger.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: GOBBLER
  family: A
  body: |
    Ordered turkey, 14 lb.
    Which suggested GOBBLER. 5 x 5, ea. player 10 checkers filling
    his 2 nearest rows. Step 1 sq. orth. Capture by short jump,
    orth., over an enemy to the vacant sq. behind. Must jump if
    able & must keep jumping while able. Object is to get rid of
    your own - first with no checkers left wins.
    Over in 5 min.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
- name: PONY RIDE
  family: A
  body: |
    Took Josie to the park, 2 hrs., froze.
    For her, PONY RIDE. Bd. 5 across by 8 long. 5 pcs. each on
    own end row. All move as knights but only the 4 fwd. leaps.
    Land on an enemy and he's off. 2 pcs. on the far row wins.
    Player who can't move loses.
    She prefers to make them gallop.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: BOXCARS
  family: A
  body: |
    Letter from Ostrow, still no check.
    Back to BOXCARS, think I have it. 8 x 8, 16 pcs. ea. on first
    two rows. Single pc. moves 1 sq. orth. to an empty sq. Or 2
    or more adj. pcs. in a row or col. move together along their
    line, up to as many sqs. as there are pcs. moving (front part
    of a line can go off without the rest). A moving line that
    runs into a shorter enemy line takes the first pc. only and
    stops on its sq. Singles can't capture. Down to 4 pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 4}
- name: CRUMBS
  family: A
  body: |
    CRUMBS, at the breakfast table. 5 x 6 bd. (5 cols.), every sq.
    filled, colors alternating checker fashion, 1st player's color
    in his near left corner. Only move is to take: 1 sq. orth.
    onto an enemy pc., which is removed. Last to move wins.
    Then to optometrist. New lenses, ready the 12th.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: DEPUTY
  family: B
  body: |
    Jury duty. Sat all day, not called. Did get DEPUTY out of it.
    7 x 7. Ea. side 1 sheriff, center of home row, and 6 deputies
    on the rest of that row. Sheriff 1 sq. any direction. Deputies
    1 or 2 sqs. in a straight line orth., no jumping. All capture
    by replacement. Take opp.'s sheriff to win.
    Back again tomorrow 9:30.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: sheriff, each: 1}
    - {rule: piece-kind, name: deputy, each: 6}
    - {rule: fill-cells, of: [sheriff], cells: [d1]}
    - {rule: fill-ranks, of: [deputy], ranks: [1], rest: true}
    - {rule: step, of: [sheriff], directions: [any]}
    - {rule: slide, of: [deputy], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, of: [sheriff], outcome: loss, to: 0}
- name: MOTHBALL
  family: B
  body: |
    Winter things up to the attic.
    MOTHBALL. 6 x 6, 6 grubs ea. on home row. Grub moves 1 sq.
    fwd., straight or diag. On reaching last row it turns into a
    moth (flip it), and a moth goes any distance diag. over vacant
    sqs. Both take by landing on an enemy, same as they move. Lose
    when you have no pcs. or no move.
    Moths on opp. colors never meet. Hm.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: grub, each: 6}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: TUGBOAT
  family: B
  body: |
    Ferry to see Aunt Dot. Fog.
    Sketched TUGBOAT on the way. 6 x 6 bd. Per player: 6 tugs
    across 2nd row, 6 barges behind them on 1st. Tug moves 1 sq.
    any direction and captures the same way, by replacement.
    Barge 1 sq. straight fwd. only, never captures. First barge
    onto the far row wins. Lose all your barges and you've lost.
    Dot looks well. Home by 10.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: tug, each: 6}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: fill-ranks, of: [tug], ranks: [2]}
    - {rule: fill-ranks, of: [barge], ranks: [1]}
    - {rule: step, of: [tug], directions: [any]}
    - {rule: replacement, of: [tug]}
    - {rule: step, of: [barge], directions: [forward]}
    - {rule: reach, of: [barge], outcome: win, pieces: 1}
    - {rule: reduced, of: [barge], outcome: loss, to: 0}
- name: PENNANT
  family: B
  body: |
    Called Sy re the Toy Fair passes. Out.
    PENNANT - 7 x 7. Flag in middle of own back row, never moves.
    7 scouts fill the row in front. Scouts slide like rooks and
    capture by replacement. Capture the enemy flag and you win; a
    player with no legal move loses.
    Only 8 pcs. a side, cheap to produce.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: scout, each: 7}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [scout], ranks: [2]}
    - {rule: slide, of: [scout], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [scout]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: NIGHT SCHOOL
  family: B
  body: |
    Spoke at the Y, 19 people. Used NIGHT SCHOOL as the example.
    5 wide x 6 deep. 5 pawns ea., on 1st row. Pawn goes 1 fwd. to
    an empty sq., takes 1 diag. fwd. At far row becomes rook or
    knight, owner's choice, these moving & capturing as in CHESS.
    Win by wiping out opp. If a player can't move it's a draw.
    One man slept. Fee $25.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: pawn, each: 5}
    - {rule: piece-kind, name: rook}
    - {rule: piece-kind, name: knight}
    - {rule: fill-ranks, of: [pawn], ranks: [1]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pawn], becomes: [rook, knight]}
    - {rule: slide, of: [rook], directions: [orthogonal], distance: any}
    - {rule: knight, of: [knight]}
    - {rule: replacement, of: [rook, knight]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: draw}
- name: LOOSE CHANGE
  family: B
  body: |
    Laundromat, ours being broken. With what was in my pocket,
    LOOSE CHANGE. 4 x 4, empty to start. Each has 2 dimes and 2
    nickels (heads vs. tails). Enter them one per turn on any
    vacant sq., no moving till all yours are in. Then dime moves 1
    sq. diag., nickel 1 sq. orth. No capts. All 4 of your coins in
    a row, any direction, wins.
    Had to break up the position to run the dryer.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: piece-kind, name: dime, each: 2}
    - {rule: piece-kind, name: nickel, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [dime], directions: [diagonal]}
    - {rule: step, of: [nickel], directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: ALDERMAN
  family: B
  body: |
    Voted. No line.
    ALDERMAN, a small checkers. 6 x 6, 6 men ea. on the dark sqs.
    of first 2 rows. Men step 1 diag. fwd., capture by jumping
    diag. fwd. over an adj. enemy to empty sq. beyond. Man getting
    to last row is made a boss, who steps & jumps in all 4 diag.
    directions. Captures compulsory, but just one jump per turn.
    No pcs. or no move = loss.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: man, each: 6}
    - {rule: piece-kind, name: boss}
    - {rule: fill-ranks, of: [man], ranks: [1, 2], squares: dark}
    - {rule: step, of: [man], directions: [forward-diagonal]}
    - {rule: jump, of: [man], directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: promotion, of: [man], becomes: [boss]}
    - {rule: step, of: [boss], directions: [diagonal]}
    - {rule: jump, of: [boss], directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: FISH TANK
  family: B
  body: |
    Fed the Kaplans' fish, they're away till Sun.
    FISH TANK. Bd. 6 x 6. A shark in each of your two near corners,
    4 minnows between. Everything moves 1 sq. in any direction and
    captures by moving onto the enemy, but sharks can take only
    minnows, and minnows only sharks. Player who's lost all his
    minnows loses.
    Odd but it plays.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: shark, each: 2}
    - {rule: piece-kind, name: minnow, each: 4}
    - {rule: fill-cells, of: [shark], cells: [a1, f1]}
    - {rule: fill-cells, of: [minnow], cells: [b1, c1, d1, e1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [shark], only: [minnow]}
    - {rule: prey, of: [minnow], only: [shark]}
    - {rule: reduced, of: [minnow], outcome: loss, to: 0}
- name: DISPATCH
  family: B
  body: |
    Mailed ms. to Corliss, registered.
    Then DISPATCH. 7 x 7. 1 courier ea., middle sq. of home row; 7
    soldiers ea., 2nd row. Courier has the knight's move, to empty
    sqs. only, and takes nothing. Soldier steps 1 sq. orth. and
    captures by jumping an adj. enemy orth. to the vacant sq. just
    past, one jump only. You win if your courier gets to the far
    row, or if you capture his.
    Courier too fast. Deeper bd.?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: courier, each: 1}
    - {rule: piece-kind, name: soldier, each: 7}
    - {rule: fill-cells, of: [courier], cells: [d1]}
    - {rule: fill-ranks, of: [soldier], ranks: [2]}
    - {rule: knight, of: [courier]}
    - {rule: step, of: [soldier], directions: [orthogonal]}
    - {rule: jump, of: [soldier], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reach, of: [courier], outcome: win, pieces: 1}
    - {rule: reduced, of: [courier], outcome: loss, to: 0}
- name: HENHOUSE
  family: C
  body: |
    Drove out to Verna's for eggs.
    HENHOUSE. 7 x 7. One player has 14 hens on the bottom 2 rows &
    goes first. Other has 1 weasel, middle of top row. Hens move 1
    sq. fwd. or sideways. Weasel 1 sq. any direction, and kills by
    jumping an adj. hen, any direction, to empty sq. beyond; may
    continue jumping. Hens don't capture. Weasel wins when hens
    are down to 7. Hens win if weasel can't move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hen, each: 14, side: first}
    - {rule: piece-kind, name: weasel, each: 1, side: second}
    - {rule: turns, starts: hens}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [weasel], side: second, cells: [d7]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, side: first, outcome: loss, to: 7}
    - {rule: no-move, side: second, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    New people next door, van blocked us in till 2.
    MOVING DAY. 6 x 6, 4 pcs. ea. White (moves first) on a1, b1,
    a2, b2. Black on e5, f5, e6, f6. Step 1 sq. orth., or jump
    orth. over any one adj. pc. to a vacant sq., series of jumps
    allowed, jumped pcs. stay. First to fill the 4 sqs. opp.
    started on wins.
    Needs a rule against sitting home. Later.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: MANHOLE
  family: C
  body: |
    Con Ed tearing up the street again. Couldn't think.
    MANHOLE anyhow.
    [Drawing of a 5 x 5 grid. "X" in a1, c1 and e1; "O" in a5, c5
    and e5. The center square is shaded.]
    3 pcs. each as shown, X starts. A pc. slides in any of 8 direc-
    tions and can't stop until it hits the edge or another pc. No
    captures. End a move on the center sq. to win. 3-fold repeti-
    tion is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: X}
    - {rule: fill-cells, cells: [a1, c1, e1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c3], pieces: 1}
    - {rule: repetition-draws}
- name: TRUANT
  family: C
  body: |
    Note from Danny's teacher. Hence TRUANT.
    6 x 6. The boy starts at c1 and moves first. 3 officers, for
    the other player, at b6, d6, f6. Boy goes 1 sq. diag., any
    way. Officers 1 sq. diag. fwd. only. Nobody is captured. Boy
    wins on reaching the top row. Whichever side can't move loses.
    Spoke to Danny.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: boy, each: 1, side: first}
    - {rule: piece-kind, name: officer, each: 3, side: second}
    - {rule: turns, starts: boy}
    - {rule: fill-cells, of: [boy], side: first, cells: [c1]}
    - {rule: fill-cells, of: [officer], side: second, cells: [b6, d6, f6]}
    - {rule: step, of: [boy], directions: [diagonal]}
    - {rule: step, of: [officer], directions: [forward-diagonal]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: SHOELACE
  family: C
  body: |
    Haircut. While waiting, SHOELACE.
    5 x 5 bd., 4 pcs. a side. First player on a1, e1, b5, d5.
    Second on a5, e5, b1, d1. Move 1 sq. horiz. or vert. to an
    empty sq., no capturing. 3 of yours in a row wins, diags.
    included.
    Barber wanted to know was it a horse system.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, e1, b5, d5]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: CUSTOMS
  family: C
  body: |
    Met Pearl's plane, 90 min. late and then they opened every bag.
    CUSTOMS. 6 cols., 7 rows. 6 smugglers on bottom row, they go
    first. 2 agents in the top corners. Smuggler moves 1 sq. fwd.,
    straight or diag., can't capture. Agent moves like a rook and
    captures by replacement. Smugglers win by getting one man to
    top row, agents by catching all 6.
    Agents have the best of it so far.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: smuggler, each: 6, side: first}
    - {rule: piece-kind, name: agent, each: 2, side: second}
    - {rule: turns, starts: smugglers}
    - {rule: fill-ranks, of: [smuggler], side: first, ranks: [1]}
    - {rule: fill-cells, of: [agent], side: second, cells: [a7, f7]}
    - {rule: step, of: [smuggler], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [agent], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [agent]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: BANDSTAND
  family: C
  body: |
    Concert in the park, rained out after 2 numbers.
    BANDSTAND. 8 x 8. Each has 4 pcs., on the 4 middle sqs. of his
    back row. Knight moves, capture by replacement. Win by holding
    any 3 of the 4 center sqs. at once. Also if opp. is reduced to
    2 pcs.
    Lots of trading. Maybe 6 pcs. next time.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [c1, d1, e1, f1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [d4, e4, d5, e5], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: JAILBIRD
  family: C
  body: |
    Nothing in the mail. JAILBIRD, from an old note:
    [Diagram, 7 x 7. "P" on the center square. "W" on a4, g4, d1
    and d7.]
    P = prisoner, moves first. W = the other player's 4 wardens.
    Prisoner moves 1 sq. any direction, wardens slide any distance
    orth. thru empty sqs. Prisoner can't capture. Wardens capture
    him by moving so he's directly between two of them in a row or
    col., and that wins for them. He wins by reaching any corner.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: prisoner, each: 1, side: first}
    - {rule: piece-kind, name: warden, each: 4, side: second}
    - {rule: turns, starts: prisoner}
    - {rule: fill-cells, of: [prisoner], side: first, cells: [d4]}
    - {rule: fill-cells, of: [warden], side: second, cells: [a4, g4, d1, d7]}
    - {rule: step, of: [prisoner], directions: [any]}
    - {rule: slide, of: [warden], directions: [orthogonal], distance: any}
    - {rule: flank, of: [warden], directions: [orthogonal]}
    - {rule: reduced, side: first, outcome: loss, to: 0}
    - {rule: occupy, side: first, outcome: win, cells: [a1, g1, a7, g7], pieces: 1}
- name: ARROWHEAD
  family: C
  body: |
    Museum with the Lindqvists. Feet hurt.
    ARROWHEAD. 7 x 7, 6 pcs. ea. in a wedge: b1, f1, c2, e2, d2,
    d3, opp. the mirror image at his end. 1 sq. straight fwd. or
    sideways to a vacant sq.; capture 1 sq. diag. fwd., landing on
    the victim. Capturing is a must. Reach last row to win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [b1, f1, c2, e2, d2, d3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 1}
- name: ELBOW ROOM
  family: A
  body: |
    Subway jammed, missed my stop.
    ELBOW ROOM. 6 x 6, 6 pcs. ea. on home row. Move 1 sq. orth. to
    a vacant sq. Moving into an enemy shoves him back one sq. if
    that sq. is free. No captures. First with 2 pcs. on far row
    wins.
    Try on Mort Thurs.
  key: described
  outside: Moving into an enemy shoves him back one sq. if that sq. is free
- name: UNDERSTUDY
  family: B
  body: |
    Matinee with Rena. Star was out sick.
    UNDERSTUDY. 5 x 5. Ea. has a star in center of home row, 4
    extras alongside. Star moves as a queen, extras 1 sq. orth.,
    all capture by replacement. Instead of moving, star may trade
    places with any one of its own extras. Take opp.'s star to win.
    Chinese food after.
  key: described
  outside: star may trade places with any one of its own extras
- name: CENSUS
  family: A
  body: |
    Filled out the long form. 40 min.
    CENSUS. 7 x 7, 7 pcs. ea., home rows. A pc. moves along a row,
    col. or diag. exactly as many sqs. as there are pcs., both
    colors, on that whole line. May pass over own pcs., not
    enemy's. Lands on an enemy, takes him. Opp. down to 3, you win.
    Counting is a nuisance but good surprises.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: PICKET FENCE
  family: A
  body: |
    Painted the back gate, 1 coat.
    Marv's boy showed me PICKET FENCE, they play it in study hall.
    10 x 10, nothing on it. Take turns adding a pc. anywhere
    vacant. Exactly 5 in a row wins - across, down or diag. - 6 or
    more is no good. Draw if bd. fills.
    Told him it's older than I am.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: BEACHHEAD
  family: A
  body: |
    Hot. Worked in the cellar.
    BEACHHEAD. 6 x 6 with 12 men each on the two near rows, and a
    man goes 1 sq. fwd., diag. fwd. or sideways, taking any enemy
    he lands on, but once on the far row he can't be captured and
    can't move again. 3 men there wins. Stuck with no move loses.
    Good. Make a proper set.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: TWO-STEP
  family: A
  body: |
    Wedding in Teaneck. Danced once.
    On the napkin: TWO-STEP. 7 x 7. 14 pcs. per side, rows 1 & 2.
    Every move is exactly 2 sqs. in a straight line, orth. or
    diag., and the sq. passed over has to be empty. Capture by
    replacement. Lose if left with 5 pcs. or fewer, or no move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: no-move, outcome: loss}
- name: PAPER CLIP
  family: A
  body: |
    Office supplies, $6.12.
    PAPER CLIP. 6 x 6 bd., empty. 10 pcs. ea. in hand. On a turn
    either enter a pc. on any vacant sq. or move one already down
    1 sq. orth., as you like. Enemy pc. caught directly between
    the one just played and another of yours, orth. or diag., is
    removed. 4 in a row horiz. or vert. wins.
    Played both sides. Promising.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
- name: PIGGYBACK
  family: A
  body: |
    Sat with the twins 4 to 7.
    PIGGYBACK. 5 wide, 7 long, 10 pcs. ea. on first 2 rows. Step 1
    straight fwd. Or leap an adj. pc. of your own, fwd. or diag.
    fwd., to the empty sq. beyond, and again if you want and can.
    Never over an enemy, no captures. First across to the last row
    wins; a player who is blocked completely loses.
    Back aches.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: PIPELINE
  family: A
  body: |
    Oil delivery. Up 4 cents.
    PIPELINE: 6 x 6, 12 pcs. each filling 2 home rows. King move,
    to vacant sqs. Capture by hopping an adj. enemy, any direc-
    tion, empty sq. behind; single hop only. Winner is first with
    a chain of his pcs. linking own home row to opp.'s, corner
    contact OK. Down to 5 pcs. you lose, since it can't be done.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: SIDECAR
  family: A
  body: |
    Drinks at the Feldmans'. Left early.
    Couldn't sleep, so SIDECAR. Checkerboard, 8 x 8. 8 pcs. ea. on
    the 2nd row, back row left empty. Red begins. Pcs. go up to 3
    sqs. diag., not thru anything. They capture differently, 1 sq.
    orth. onto the enemy. Take all 8 to win. Third repetition of a
    position draws.
    Bed 2:15.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 3}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: CONGA
  family: A
  body: |
    Returned library bks., 30 cents fine.
    CONGA. 7 x 7, 14 pcs. ea., two nearest rows. Move one pc. 1 sq.
    any direction, or a line of 2 or more adj. pcs. 1 sq. along
    its own length (orth. or diag.). Whole line has to go, no
    splitting. Empty sqs. only, nothing captured. First to have 4
    on far row wins.
    Jams in the middle. Shelve.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: reach, outcome: win, pieces: 4}
- name: VESTRY
  family: B
  body: |
    Rummage sale at St. Luke's, got 3 incomplete chess sets for $1.
    Enough for VESTRY. 6 x 6. Back row from the left: bishop,
    bishop, knight, knight, bishop, bishop. Same both sides. Usual
    CHESS moves & captures. Lose both knights and you lose the game.
    Position repeated 3 times, draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: bishop, each: 4}
    - {rule: piece-kind, name: knight, each: 2}
    - {rule: fill-cells, of: [bishop], cells: [a1, b1, e1, f1]}
    - {rule: fill-cells, of: [knight], cells: [c1, d1]}
    - {rule: slide, of: [bishop], directions: [diagonal], distance: any}
    - {rule: knight, of: [knight]}
    - {rule: replacement}
    - {rule: reduced, of: [knight], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: OFFICE BOY
  family: B
  body: |
    Heard Lenny was made V.P. Lenny!
    OFFICE BOY. 5 x 5. 5 clerks ea. on home row. Clerk moves 1 sq.
    fwd. or sideways. Clerk reaching far row is promoted to mana-
    ger, moves like a rook. Both capture by replacement, except a
    clerk may never take a manager. Reduce opp. to 1 pc. and win.
    Sent him a card anyway.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: clerk, each: 5}
    - {rule: piece-kind, name: manager}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward, sideways]}
    - {rule: promotion, of: [clerk], becomes: [manager]}
    - {rule: slide, of: [manager], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [clerk], never: [manager]}
    - {rule: reduced, outcome: loss, to: 1}
- name: SMITHY
  family: B
  body: |
    Muffler replaced. 2 hrs. in the waiting room = SMITHY.
    8 x 8. 8 hammers on 1st row, 8 anvils on 2nd, each player.
    Anvils move 1 sq. any direction, hammers any no. of clear sqs.
    orth. Only a hammer's move captures: enemy pc. pinned between
    it and any pc. of yours, in row or col., comes off. Player
    with just 3 hammers left has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 8}
    - {rule: piece-kind, name: anvil, each: 8}
    - {rule: fill-ranks, of: [hammer], ranks: [1]}
    - {rule: fill-ranks, of: [anvil], ranks: [2]}
    - {rule: step, of: [anvil], directions: [any]}
    - {rule: slide, of: [hammer], directions: [orthogonal], distance: any}
    - {rule: flank, of: [hammer], directions: [orthogonal]}
    - {rule: reduced, of: [hammer], outcome: loss, to: 3}
- name: APIARY
  family: B
  body: |
    Wasps under the porch. Called a man.
    APIARY. 7 x 7 bd. Queen at d1, 4 drones at b1, c1, e1, f1; opp.
    the same, facing. Queen here only moves 1 sq. orth. Drones fly
    any distance diag., no passing over pcs. Either captures by
    landing on. Two ways to win, take his queen or get yours to the
    center sq.
    Man can't come till Tues.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 4}
    - {rule: fill-cells, of: [queen], cells: [d1]}
    - {rule: fill-cells, of: [drone], cells: [b1, c1, e1, f1]}
    - {rule: step, of: [queen], directions: [orthogonal]}
    - {rule: slide, of: [drone], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
    - {rule: occupy, of: [queen], outcome: win, cells: [d4], pieces: 1}
- name: ROUND TRIP
  family: B
  body: |
    Phila. and back same day. Nothing signed.
    ROUND TRIP. 6 x 6, 6 cadets a side on home row. Cadet steps 1
    diag. fwd. or straight fwd., empty sqs. only, no capturing. At
    the far row he becomes a pilot. Pilot moves like a chess queen
    and does capture, by replacement. Whoever is down to 3 pcs.
    loses.
    First pilot is nearly decisive. Fix.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cadet, each: 6}
    - {rule: piece-kind, name: pilot}
    - {rule: fill-ranks, of: [cadet], ranks: [1]}
    - {rule: step, of: [cadet], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [cadet], becomes: [pilot]}
    - {rule: slide, of: [pilot], directions: [any], distance: any}
    - {rule: replacement, of: [pilot]}
    - {rule: reduced, outcome: loss, to: 3}
- name: RINK
  family: B
  body: |
    Watched the skaters at lunch hr.
    RINK. 6 x 6. Each: 2 coaches in his home corners, 4 skaters on
    rest of home row. Coach walks 1 sq. any way. Skater goes orth.
    and has to go as far as he can, till wall or pc. stops him. No
    captures. 3 of your skaters in a diag. row wins (coaches don't
    count, they're for bumping into).
    Nice. Show Corliss.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: coach, each: 2}
    - {rule: piece-kind, name: skater, each: 4}
    - {rule: fill-cells, of: [coach], cells: [a1, f1]}
    - {rule: fill-ranks, of: [skater], ranks: [1], rest: true}
    - {rule: step, of: [coach], directions: [any]}
    - {rule: slide, of: [skater], directions: [orthogonal], distance: farthest}
    - {rule: row, of: [skater], outcome: win, length: 3, directions: [diagonal]}
- name: CARAVAN
  family: B
  body: |
    Rug back from cleaner. Smaller?
    CARAVAN, 3 kinds of pc. 7 x 7. Sheik on middle sq. of 1st row,
    a camel on ea. end of it, 7 porters on 2nd row. Sheik = chess
    king. Camel = knight. Porter 1 sq. fwd. or diag. fwd. All take
    as they move. No check, just capture the sheik and you've won.
    No move is a loss too.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: sheik, each: 1}
    - {rule: piece-kind, name: camel, each: 2}
    - {rule: piece-kind, name: porter, each: 7}
    - {rule: fill-cells, of: [sheik], cells: [d1]}
    - {rule: fill-cells, of: [camel], cells: [a1, g1]}
    - {rule: fill-ranks, of: [porter], ranks: [2]}
    - {rule: step, of: [sheik], directions: [any]}
    - {rule: knight, of: [camel]}
    - {rule: step, of: [porter], directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reduced, of: [sheik], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: LILY POND
  family: B
  body: |
    Botanic Garden with Rena's mother.
    LILY POND. 6 x 6. 6 toads ea. on back row, 6 frogs in the row
    ahead. Toads step 1 orth. and capture by orth. jump, frogs step
    1 diag. and capture by diag. jump - in both cases over an adj.
    enemy to the vacant sq. beyond. Multiple jumps allowed, never
    forced. Lose if all your frogs are gone, or all your toads.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: toad, each: 6}
    - {rule: piece-kind, name: frog, each: 6}
    - {rule: fill-ranks, of: [toad], ranks: [1]}
    - {rule: fill-ranks, of: [frog], ranks: [2]}
    - {rule: step, of: [toad], directions: [orthogonal]}
    - {rule: jump, of: [toad], directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: step, of: [frog], directions: [diagonal]}
    - {rule: jump, of: [frog], directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, of: [frog], outcome: loss, to: 0}
    - {rule: reduced, of: [toad], outcome: loss, to: 0}
- name: WOODLOT
  family: B
  body: |
    Half cord delivered, dumped in the driveway. Stacked it.
    WOODLOT. 7 x 7. Ea. player has 7 loggers on home row and 2
    stumps, on his 3rd row in cols. 2 and 6. Stumps don't move &
    can't be taken. Loggers move 1 sq. any direction, capture by
    replacement. First logger on opp.'s home row wins. Lose all
    your loggers, you lose.
    Splinter.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: logger, each: 7}
    - {rule: piece-kind, name: stump, each: 2, fixed: true}
    - {rule: fill-ranks, of: [logger], ranks: [1]}
    - {rule: fill-cells, of: [stump], cells: [b3, f3]}
    - {rule: step, of: [logger], directions: [any]}
    - {rule: replacement, of: [logger]}
    - {rule: prey, never: [stump]}
    - {rule: reach, of: [logger], outcome: win, pieces: 1}
    - {rule: reduced, of: [logger], outcome: loss, to: 0}
- name: GRADUATE
  family: B
  body: |
    Niece's commencement, 3 hrs. in the sun.
    On the program, GRADUATE. 6 wide by 5 deep. 6 pupils ea., near
    row. Pupil: 1 sq. straight ahead if vacant, captures 1 sq.
    diag. ahead. Last row makes him a scholar. Scholar: 1 sq. any
    direction, moving or capturing. Anybody who can capture must.
    It's a giveaway - you WIN if out of pcs. or out of moves.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: piece-kind, name: pupil, each: 6}
    - {rule: piece-kind, name: scholar}
    - {rule: fill-ranks, of: [pupil], ranks: [1]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pupil], becomes: [scholar]}
    - {rule: step, of: [scholar], directions: [any]}
    - {rule: replacement, of: [scholar]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: PANTRY
  family: C
  body: |
    Set 2 traps. Droppings behind the flour.
    PANTRY.
    [Sketch of a 6 x 6 board. All six squares of the bottom row are
    marked "M". One "C", on d6.]
    Mice (M) move first, 1 sq. fwd. or sideways, never capture.
    Cat (C), the 2nd player, leaps like a knight and eats any mouse
    it lands on. Mice win with 2 on the top row. Cat wins once
    there's only 1 mouse left.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 6, side: first}
    - {rule: piece-kind, name: cat, each: 1, side: second}
    - {rule: turns, starts: mice}
    - {rule: fill-ranks, of: [mouse], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cat], side: second, cells: [d6]}
    - {rule: step, of: [mouse], directions: [forward, sideways]}
    - {rule: knight, of: [cat]}
    - {rule: replacement, of: [cat]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: CATTY-CORNER
  family: C
  body: |
    Xeroxed the rules for Abe, 14 sheets.
    CATTY-CORNER. 6 x 6. 1st player's 6 pcs.: a1, b1, c1, a2, b2,
    a3. 2nd player's in the same triangle at the diag. opposite
    corner. Slide 1 or 2 sqs. orth., straight, no jumping. Capture
    by replacement. 1st player wins by landing on f6, 2nd by land-
    ing on a1. No pcs. left also loses.
    Defense too strong, I think.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, a3], second: turned}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [f6], second: turned, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: STRAGGLERS
  family: C
  body: |
    Club night, only 5 showed.
    Tried STRAGGLERS on them. 7 x 7, 5 pcs. ea., well scattered.
    Black, who starts: a1, g1, d2, a5, g5. White: a7, g7, d6, a3,
    g3. Move 1 sq. in any direction, vacant sqs. only. No capts.
    First to join all 5 in a single group wins, diag. counts as
    touching.
    Irv says it's a race, not a game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [a1, g1, d2, a5, g5]}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: BEAR PIT
  family: C
  body: |
    Zoo. Bears asleep.
    BEAR PIT, 5 x 5. 4 dogs, one in each corner, against 1 bear on
    the center sq. Dogs have first move. Dogs and bear alike go 1
    sq. orth. to a vacant sq. No captures at all. Dogs win by leav-
    ing bear without a move. Bear wins if he gets onto c1, the gate.
    Bear wins too easily? Rena says yes.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: dog, each: 4, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: turns, starts: dogs}
    - {rule: fill-cells, of: [dog], side: first, cells: [a1, e1, a5, e5]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: occupy, side: second, outcome: win, cells: [c1], pieces: 1}
- name: BOOKENDS
  family: C
  body: |
    Put up 2 more shelves, full already.
    BOOKENDS.
    [Grid of 7 columns and 5 rows. Black dots fill the left-hand
    column, open circles the right-hand column.]
    5 pcs. each, Black goes first. Move any distance in a row or
    col., path clear. Sandwich one enemy between the moved pc. and
    another of yours - row, col. or diag. - to capture. Opp. down
    to a lone pc., you win.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [a1, a2, a3, a4, a5], second: turned}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 1}
- name: STOCKADE
  family: C
  body: |
    Western on TV, watched with one eye and did STOCKADE.
    7 x 7. Raiders, 14, fill bottom two rows, move first. Rangers,
    4, on b7, c7, e7, f7. Raider moves 1 sq. fwd. or diag. fwd.,
    ranger 1 sq. any direction. Both sides capture by replacement.
    Raiders win by putting a man on d7. Rangers win by getting the
    raiders down to 4, or if raiders have no move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: raider, each: 14, side: first}
    - {rule: piece-kind, name: ranger, each: 4, side: second}
    - {rule: turns, starts: raiders}
    - {rule: fill-ranks, of: [raider], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [ranger], side: second, cells: [b7, c7, e7, f7]}
    - {rule: step, of: [raider], directions: [forward, forward-diagonal]}
    - {rule: step, of: [ranger], directions: [any]}
    - {rule: replacement}
    - {rule: occupy, side: first, outcome: win, cells: [d7], pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 4}
    - {rule: no-move, side: first, outcome: loss}
- name: MATCHBOOK
  family: C
  body: |
    Waited 35 min. for Abe at the Automat.
    MATCHBOOK, about the smallest yet. 4 x 4. 3 pcs. ea.: mine on
    a1, b1, c1, opp.'s on b4, c4, d4. Step 1 sq. any direction to
    an empty sq. Jump an adj. enemy orth. only, landing right be-
    hind, to capture; compulsory, one jump a turn. Take 2 of his 3
    to win.
    Could be solved in an afternoon.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [a1, b1, c1], second: turned}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: CRABGRASS
  family: C
  body: |
    Mowed. Losing the battle.
    CRABGRASS. 6 x 6. First player has 12 weeds on rows 1 and 2.
    Second has 2 goats, c6 and d6. Weeds creep 1 sq. orth., no cap-
    turing. Goat moves 1 or 2 sqs. in a straight line any direc-
    tion, not over anything, & eats a weed by stopping on it. Weeds
    win with a chain from bottom row to top, orth. connections
    only. Goats win when weeds number 5.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, each: 12, side: first}
    - {rule: piece-kind, name: goat, each: 2, side: second}
    - {rule: fill-ranks, of: [weed], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [goat], side: second, cells: [c6, d6]}
    - {rule: step, of: [weed], directions: [orthogonal]}
    - {rule: slide, of: [goat], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [goat]}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: GOALPOST
  family: C
  body: |
    Raked leaves, 9 bags.
    GOALPOST. Field 6 wide, 8 long. 4 men ea., on own 2nd row in
    cols. b thru e. Run any distance diag. over empty sqs., or step
    1 sq. sideways. No captures. Win by getting men on both middle
    sqs. of opp.'s back row. Draw on 3rd repetition.
    Blocking is everything.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [b2, c2, d2, e2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: occupy, outcome: win, cells: [c8, d8], pieces: 2}
    - {rule: repetition-draws}
- name: CURFEW
  family: C
  body: |
    Danny in at 1 A.M. Words.
    CURFEW. 6 x 6. 4 kids on b1, c1, d1, e1, move first. 2 cops on
    a6, f6. All go 1 sq. orth.; only cops capture, by replacement.
    Kids win by getting one to top row. Cops win if that hasn't
    happened after 15 moves each.
    The number needs adjusting.
  key: described
  outside: Cops win if that hasn't happened after 15 moves each
- name: WET PAINT
  family: A
  body: |
    Did the hall ceiling. Neck.
    WET PAINT. 7 x 7, empty. Take turns placing a pc. on a vacant
    sq., but never adj. to the pc. opp. just played. Pcs. don't
    move. 4 in a row, any direction, wins. Full bd. is a draw.
    Makes blocking very awkward, which is the idea.
  key: described
  outside: but never adj. to the pc. opp. just played
- name: LAST WORD
  family: A
  body: |
    Argued with Mort on phone re who invented what.
    LAST WORD. 7 x 7, 7 pcs. ea., home row. Move 1 sq. fwd., diag.
    fwd. or sideways, capture by replacement. Getting to far row
    doesn't win right off - opp. has one turn to answer. If at the
    start of your turn you have more pcs. on your far row than he
    has on his, you win. No move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 1, countered: true}
    - {rule: no-move, outcome: loss}
- name: HOPSCOTCH
  family: A
  body: |
    Chalk all over our sidewalk again.
    HOPSCOTCH. 5 x 5, starts empty, 5 pcs. each. Drop them in one
    at a time, any free sq. After your 5 are down you move one per
    turn, knight's move, to a free sq. Never any capturing. 4 in a
    line, orth. or diag., takes it.
    Rena 3, me 1.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: BEELINE
  family: A
  body: |
    Tax stuff to the accountant.
    BEELINE. 8 x 8, 16 men ea. on first two rows. Man steps 1 sq.
    any direction. Takes by jumping adj. enemy to the empty sq.
    beyond, also any direction, and may go on jumping but only in
    the same straight line, no turns. A side reduced to 6 men
    loses.
    Owe $212.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 6}
- name: CLOTHESPIN
  family: A
  body: |
    Snow, 5 in. Shoveled twice.
    CLOTHESPIN. Blank 7 x 7. White plays first. Put down a stone
    ea. turn on any empty sq.; stones stay put. If it closes in a
    solid run of enemy stones, one or more, against another of
    yours, horiz. or vert., remove them. Both players are trying
    to link left edge to right edge, orth. adjacency only. First to
    do it wins. Bd. full, draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: ONE WAY
  family: A
  body: |
    Ticket on 48th St., $15. Sign was behind a truck.
    ONE WAY. 5 cols. by 9 rows, 10 pcs. ea. on the 2 end rows. Pc.
    slides straight fwd. as many vacant sqs. as desired. Captures
    only sideways, 1 sq., onto the enemy. No other moves. First
    player with no move loses, that's all there is.
    NIM-like. Not for the public.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: SKYLIGHT
  family: A
  body: |
    Roofer's estimate. Sat down.
    SKYLIGHT - 8 x 8, 12 pcs. each, on light sqs. of nearest three
    rows. Bishop moves, can't jump, capture by landing on. Must
    capture when possible. Win by bringing opp. down to 2 pcs. or
    stalemating him.
    A bloodbath, then quite delicate.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: CARPOOL
  family: A
  body: |
    My week to drive.
    CARPOOL. 7 x 7. 10 pcs. ea., starter's on the left & right
    edges, opp.'s on top & bottom, none in corners. Move up to 2
    sqs. straight, orth. or diag., no leaping; take by replacement.
    Unite all you have left in one group (diag. OK) to win. If a
    move does it for both at once it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: TRIPWIRE
  family: A
  body: |
    Fell over the extension cord. Lamp OK.
    TRIPWIRE. Bd. 6 sqs. on a side. 4 pcs. ea., on home row less
    the two corners. They go 1 sq. fwd., straight or slantwise, to
    empty sqs., no captures. First one to far row wins. But a
    player who has 3 of his own in a diag. line loses on the spot.
    Thin. Needs something.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: row, outcome: loss, length: 3, directions: [diagonal]}
- name: SPEARHEAD
  family: A
  body: |
    Proofs of ch. 4 came, 11 errors.
    SPEARHEAD. 9 x 9, 18 men each, first 2 rows. A man steps 1 sq.
    fwd. or diag. fwd. to a vacant sq. To capture he charges like a
    rook, any distance over empty sqs., onto the enemy - but can't
    use that move except to capture. Put 2 men on the last row and
    win. Player unable to move loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: BODYGUARD
  family: B
  body: |
    Motorcade tied up 5th Ave. an hr.
    BODYGUARD. 5 wide x 7 deep. Senator in center of home row, 5
    agents across row 2. Senator 1 sq. orth., doesn't capture.
    Agents 1 sq. any direction, capture by replacement, either
    kind. Walk your senator to opp.'s home row to win. Senator
    taken = game lost.
    Played 4 with Irv, split.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: senator, each: 1}
    - {rule: piece-kind, name: agent, each: 5}
    - {rule: fill-cells, of: [senator], cells: [c1]}
    - {rule: fill-ranks, of: [agent], ranks: [2]}
    - {rule: step, of: [senator], directions: [orthogonal]}
    - {rule: step, of: [agent], directions: [any]}
    - {rule: replacement, of: [agent]}
    - {rule: reach, of: [senator], outcome: win, pieces: 1}
    - {rule: reduced, of: [senator], outcome: loss, to: 0}
- name: ACORN
  family: B
  body: |
    Gutters. Full of guess what.
    ACORN. 7 x 7, ea. side 7 acorns on 1st row. Acorn moves 1 sq.
    fwd. or diag. fwd. and takes the same way. One that ends on far
    row becomes an oak, and oaks move & take 1 sq. orth. Game goes
    to first player with 2 oaks side by side in a row or col.
    Having no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: acorn, each: 7}
    - {rule: piece-kind, name: oak}
    - {rule: fill-ranks, of: [acorn], ranks: [1]}
    - {rule: step, of: [acorn], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [acorn], becomes: [oak]}
    - {rule: step, of: [oak], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: row, of: [oak], outcome: win, length: 2, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: DESK DRAWER
  family: B
  body: |
    Cleaned desk, found the 1974 contract.
    Also DESK DRAWER. 6 x 6. Home row, both players: 2 rocks at the
    ends, 2 knives next to them, 2 papers in the middle. All move
    1 sq. any direction, capture by replacement, but rock takes
    only knife, knife only paper, paper only rock. Down to 2 pcs.
    loses. Thrice-repeated position a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: rock, each: 2}
    - {rule: piece-kind, name: knife, each: 2}
    - {rule: piece-kind, name: paper, each: 2}
    - {rule: fill-cells, of: [rock], cells: [a1, f1]}
    - {rule: fill-cells, of: [knife], cells: [b1, e1]}
    - {rule: fill-cells, of: [paper], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [rock], only: [knife]}
    - {rule: prey, of: [knife], only: [paper]}
    - {rule: prey, of: [paper], only: [rock]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: AIRLIFT
  family: B
  body: |
    Pkg. to Hamburg, air, $9.40.
    AIRLIFT. 8 x 8. Each has 8 trucks on row 2 and 2 planes in his
    back corners. Truck, 1 sq. orth. Plane, exactly 3 sqs. in a
    straight line orth. or diag., flying over anything in the way.
    Both capture where they land. Get a truck to the far row to
    win; lose your last truck and you're beaten.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: truck, each: 8}
    - {rule: piece-kind, name: plane, each: 2}
    - {rule: fill-ranks, of: [truck], ranks: [2]}
    - {rule: fill-cells, of: [plane], cells: [a1, h1]}
    - {rule: step, of: [truck], directions: [orthogonal]}
    - {rule: slide, of: [plane], directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: reach, of: [truck], outcome: win, pieces: 1}
    - {rule: reduced, of: [truck], outcome: loss, to: 0}
- name: SQUIRE
  family: B
  body: |
    Dentist, 1 filling. Under the gas more or less got SQUIRE.
    6 x 6, 12 squires ea. on 2 home rows. Step 1 fwd. or sideways;
    capture by jumping an adj. enemy in those same directions to
    the empty sq. past him, single jumps. Squire arriving at last
    row becomes a knight, with the chess move, capturing by re-
    placement. Win by leaving opp. 2 pcs. or less.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: squire, each: 12}
    - {rule: piece-kind, name: knight}
    - {rule: fill-ranks, of: [squire], ranks: [1, 2]}
    - {rule: step, of: [squire], directions: [forward, sideways]}
    - {rule: jump, of: [squire], directions: [forward, sideways], over: enemy, takes: true}
    - {rule: promotion, of: [squire], becomes: [knight]}
    - {rule: knight, of: [knight]}
    - {rule: replacement, of: [knight]}
    - {rule: reduced, outcome: loss, to: 2}
- name: SEWING CIRCLE
  family: B
  body: |
    Rena's group here, so hid upstairs.
    SEWING CIRCLE. Empty 6 x 6. Ea. gets 3 spools & 4 needles. On
    your turn place one of either on a vacant sq., or else move a
    needle, any distance orth. along empty sqs. Spools once placed
    never move. Nothing captured. 5 of your pcs. in a row, mixed is
    fine, any direction, wins.
    Leftover cake.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: spool, each: 3, fixed: true}
    - {rule: piece-kind, name: needle, each: 4}
    - {rule: place}
    - {rule: slide, of: [needle], directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: REGENCY
  family: B
  body: |
    Long letter from a reader in Leeds, encl. his REGENCY.
    6 x 6. 2 princes ea., on the middle sqs. of home row, and 4
    towers on the others. Prince 1 sq. diag. Tower up to 3 sqs.
    orth., no jumping. Capture by replacement thruout, only towers
    can't take towers. Losing even one prince loses the game.
    Wrote back, politely.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: prince, each: 2}
    - {rule: piece-kind, name: tower, each: 4}
    - {rule: fill-cells, of: [prince], cells: [c1, d1]}
    - {rule: fill-ranks, of: [tower], ranks: [1], rest: true}
    - {rule: step, of: [prince], directions: [diagonal]}
    - {rule: slide, of: [tower], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: prey, of: [tower], never: [tower]}
    - {rule: reduced, of: [prince], outcome: loss, to: 1}
- name: ROOKIE
  family: B
  body: |
    Mets lost, 7-2. Between innings, ROOKIE.
    5 x 6 (6 deep). Each has a captain mid home row and 5 recruits
    on 2nd row. Captain 1 sq. any way. Recruit 1 sq. straight fwd.
    or sideways. Recruit on far row is exchanged for a veteran, who
    moves as a bishop. Every pc. captures as it moves, by landing
    on. Take the captain to win.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: captain, each: 1}
    - {rule: piece-kind, name: recruit, each: 5}
    - {rule: piece-kind, name: veteran}
    - {rule: fill-cells, of: [captain], cells: [c1]}
    - {rule: fill-ranks, of: [recruit], ranks: [2]}
    - {rule: step, of: [captain], directions: [any]}
    - {rule: step, of: [recruit], directions: [forward, sideways]}
    - {rule: promotion, of: [recruit], becomes: [veteran]}
    - {rule: slide, of: [veteran], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [captain], outcome: loss, to: 0}
- name: FABLE
  family: B
  body: |
    Read to Josie, same story 3 times.
    FABLE. 6 x 6. 3 hares & 3 turtles ea., hares on left half of
    your home row as you sit, turtles on right half. Turtle 1 sq.
    fwd. or diag. fwd. Hare any distance orth. if clear. No cap-
    tures, hares just get in the way. First with 2 turtles on far
    row wins. Can't move, lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hare, each: 3}
    - {rule: piece-kind, name: turtle, each: 3}
    - {rule: fill-cells, of: [hare], cells: [a1, b1, c1], second: turned}
    - {rule: fill-cells, of: [turtle], cells: [d1, e1, f1], second: turned}
    - {rule: step, of: [turtle], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [hare], directions: [orthogonal], distance: any}
    - {rule: reach, of: [turtle], outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: CONVOY
  family: C
  body: |
    Sy's war stories at lunch, again. Got CONVOY from them.
    [Diagram: 8 x 8 grid, "F" on b1, d1, f1 and h1, "S" on c8 and
    f8.]
    4 freighters (F) vs. 2 subs (S). Freighters start. They move 1
    or 2 sqs. straight fwd. or diag. fwd., no turning or jumping,
    and are unarmed. Subs 1 sq. any direction, sink by replacement.
    One freighter on top row wins for that side. Subs must sink
    all 4 to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: freighter, each: 4, side: first}
    - {rule: piece-kind, name: sub, each: 2, side: second}
    - {rule: turns, starts: freighters}
    - {rule: fill-cells, of: [freighter], side: first, cells: [b1, d1, f1, h1]}
    - {rule: fill-cells, of: [sub], side: second, cells: [c8, f8]}
    - {rule: slide, of: [freighter], directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: step, of: [sub], directions: [any]}
    - {rule: replacement, of: [sub]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: PINWHEEL
  family: C
  body: |
    Street fair. Bought nothing, ate plenty.
    PINWHEEL. 6 x 6, 4 pcs. ea. Red a1, a2, f5, f6. Yellow e1, f1,
    a6, b6. Red leads off. Pcs. travel diag. or orth., always to
    the limit, i.e. till edge or a pc. blocks. No taking. Line up
    all 4 in a row, col. or diag., no gaps, to win.
    Hard! Took 50 moves.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Red}
    - {rule: fill-cells, side: first, cells: [a1, a2, f5, f6]}
    - {rule: fill-cells, side: second, cells: [e1, f1, a6, b6]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: SHEEPFOLD
  family: C
  body: |
    Lamb chops $2.89 a lb. Had eggs.
    SHEEPFOLD. 6 x 6. Wolves go first, 2 of them, in the bottom
    corners. 12 sheep on top two rows. Everyone moves 1 sq. orth.
    A wolf also jumps an adj. sheep orth. to an empty sq. & removes
    it, one per turn, and has to if he can. Sheep can't capture.
    Wolves win by cutting flock to 6. Sheep win by hemming in the
    wolves so neither can move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: wolf, each: 2, side: first}
    - {rule: piece-kind, name: sheep, each: 12, side: second}
    - {rule: turns, starts: wolves}
    - {rule: fill-cells, of: [wolf], side: first, cells: [a1, f1]}
    - {rule: fill-ranks, of: [sheep], side: second, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [wolf], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, side: second, outcome: loss, to: 6}
    - {rule: no-move, side: first, outcome: loss}
- name: FOUR POSTER
  family: C
  body: |
    New mattress came. Wrong size, went back.
    FOUR POSTER. 7 x 7. Ea. has 5 pcs., on middle 3 sqs. of his 2nd
    row and the 3rd & 5th sqs. of his 1st. Move 1 sq. any direc-
    tion. Custodian capture, orth. only, one pc. between the mover
    and a friend. Occupy any 3 corners of bd. at the same time to
    win. With 2 pcs. left you've lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [c2, d2, e2, c1, e1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, outcome: win, cells: [a1, g1, a7, g7], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: LONG ODDS
  family: C
  body: |
    Irv wants a handicap, so LONG ODDS.
    6 x 6. White, moving first, gets 12 pcs. on his two near rows.
    Black only 6, on his back row. White's go 1 sq. fwd. or diag.
    fwd.; Black's 1 sq. in any direction. Both capture by replace-
    ment. White needs 2 on the far row to win, Black needs just 1
    on his. Either loses with no move.
    Irv lost with both.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, side: first, directions: [forward, forward-diagonal]}
    - {rule: step, side: second, directions: [any]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: HORSE TRADE
  family: C
  body: |
    Swapped 2 duplicates with Abe for a 1930s race game, box torn.
    HORSE TRADE.
    [A 5 x 5 grid is drawn. Solid circles on b1, c1, d1; hollow
    circles on b5, c5, d5.]
    3 pcs. a side. All jump as knights, to vacant sqs. only, no
    captures. Winner is first to get his 3 onto the 3 sqs. where
    opp. began. Same position 3 times, call it a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [b1, c1, d1]}
    - {rule: knight}
    - {rule: occupy, outcome: win, cells: [b5, c5, d5], pieces: 3}
    - {rule: repetition-draws}
- name: PICNIC
  family: C
  body: |
    Bear Mtn. with the Feldmans. Traffic both ways.
    PICNIC. 7 x 7. 7 ants along bottom row move first; opp. has one
    beetle, on d6. Ants 1 sq. orth., don't capture. Beetle slides
    any distance diag. thru empty sqs., takes an ant by landing on
    it. Ants win by forming 3 in a vertical line. Beetle wins when
    only 2 ants remain.
    Ants walk it. Give beetle a friend?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: ant, each: 7, side: first}
    - {rule: piece-kind, name: beetle, each: 1, side: second}
    - {rule: turns, starts: ants}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1]}
    - {rule: fill-cells, of: [beetle], side: second, cells: [d6]}
    - {rule: step, of: [ant], directions: [orthogonal]}
    - {rule: slide, of: [beetle], directions: [diagonal], distance: any}
    - {rule: replacement, of: [beetle]}
    - {rule: row, side: first, outcome: win, length: 3, directions: [vertical]}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: ZIPPER
  family: C
  body: |
    Jacket to tailor.
    ZIPPER. 8 wide, 6 deep. 8 pcs. ea. in a zigzag: a1, b2, c1, d2,
    e1, f2, g1, h2, and opp.'s reflected on the same cols. from his
    side. Move 1 sq. straight fwd. Capture by jumping diag. fwd.
    over adj. enemy to vacant sq.; optional, but once begun must
    continue as long as possible. First to far row wins, and no
    move loses.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-cells, cells: [a1, b2, c1, d2, e1, f2, g1, h2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: EXILE
  family: C
  body: |
    Painters in my room, working in the kitchen.
    EXILE. 7 x 7. Bottom player starts, has a king on d1 and 2
    guards, c1 & e1. Top player has 7 rebels on his home row. King
    1 sq. any direction, guards like rooks, rebels 1 sq. orth.
    Everybody captures by replacement. King's side wins if king
    reaches top row. Rebels win by capturing king.
    Fumes. Headache.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: king, each: 1, side: first}
    - {rule: piece-kind, name: guard, each: 2, side: first}
    - {rule: piece-kind, name: rebel, each: 7, side: second}
    - {rule: fill-cells, of: [king], side: first, cells: [d1]}
    - {rule: fill-cells, of: [guard], side: first, cells: [c1, e1]}
    - {rule: fill-ranks, of: [rebel], side: second, ranks: [1]}
    - {rule: step, of: [king], directions: [any]}
    - {rule: slide, of: [guard], directions: [orthogonal], distance: any}
    - {rule: step, of: [rebel], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reach, of: [king], outcome: win, pieces: 1}
    - {rule: reduced, of: [king], outcome: loss, to: 0}
- name: ROUNDABOUT
  family: C
  body: |
    Lost in Queens 45 min.
    ROUNDABOUT. 5 x 5. Ea. player 2 pcs., in his own two near
    corners. Move 1 sq. diag., or 1 sq. straight fwd., to an empty
    sq. Capture 1 sq. sideways or straight back, by replacement.
    Win by reaching the middle sq. of opp.'s home row, or by taking
    both his pcs.
    Trifle, but fits on a postcard.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 2}
    - {rule: fill-cells, cells: [a1, e1]}
    - {rule: step, directions: [diagonal, forward]}
    - {rule: step, directions: [sideways, backward], onto: enemy}
    - {rule: occupy, outcome: win, cells: [c5], pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: TURNCOAT
  family: B
  body: |
    Hy has gone over to the competition.
    TURNCOAT. 7 x 7. General mid home row, 7 privates on 2nd row,
    ea. side. General 1 sq. any direction, privates 1 sq. orth.
    Capture by replacement. A captured private changes color and
    is put back on any vacant sq. of captor's home row. Take the
    general to win.
  key: described
  outside: A captured private changes color and is put back on any vacant sq. of captor's home row
- name: THIN ICE
  family: C
  body: |
    Thaw. Cellar wet.
    THIN ICE. 6 x 6. 2 pcs. ea., 1st player b1 & e1, 2nd b6 & e6.
    Move like a knight to an empty sq., no captures. Any sq. a pc.
    leaves is out of play for rest of game. Player who can't move
    loses.
    Borrowed Gus's pump.
  key: described
  outside: Any sq. a pc. leaves is out of play for rest of game
