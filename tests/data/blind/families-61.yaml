# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FERRY SLIP
  family: A
  body: |
    Took the car in for inspection. Needs a muffler.
    While waiting worked out FERRY SLIP. A 7 x 7 board, each
    player lining up 7 men on the row closest to him. On a turn
    move one man 1 or 2 spaces straight ahead (no passing over
    anybody) or else 1 space to the side. These moves are to
    empty spaces only. To capture, a man goes one space diago-
    nally forward onto the enemy, as a CHESS pawn does. First to
    land a man on the far row is the winner.
    Quick. Might do for the children's book.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: THIRD WHEEL
  family: A
  body: |
    Marge and Otto over for coffee. Showed them THIRD WHEEL,
    which needs only a 6 by 6 grid and two colors of chips. The
    grid is bare to begin with. Each in turn puts a chip of his
    color on any open square, where it stays. Whoever makes
    three of his own in a row, across, up and down or on a
    slant, loses. Should all the squares get filled without this
    happening, it's a tie.
    Otto kept forgetting and trying to get three.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: HEDGE CLIPPER
  family: A
  body: |
    Paid the gas bill and the insurance.
    HEDGE CLIPPER. Use a regular 8 x 8 checkerboard. 12 men a
    side, on the dark squares of the first three rows. Men move
    one square diagonally, backward as well as forward. They
    capture with a short diagonal jump over an enemy to the
    vacant square beyond, also in any of the four directions.
    Only one jump to a turn, but if you have a jump you must
    make it. You lose when you are cut down to 4 men or when you
    can't move.
    Too close to CHECKERS to sell.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: loss}
- name: LIGHTHOUSE KEEPER
  family: B
  body: |
    Woke at 5 with an idea and got it down before breakfast.
    LIGHTHOUSE KEEPER. Board 7 x 7. Each player has 1 Keeper and
    6 Gulls. The Keeper starts in the middle of the home row and
    the Gulls fill the rest of that row. The Keeper moves one
    space in any direction. A Gull flies any distance diagonally
    over empty spaces. Both capture by landing on an enemy. Cap-
    ture the other Keeper to win.
    Library in the afternoon. Closed for painting.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: keeper, each: 1}
    - {rule: piece-kind, name: gull, each: 6}
    - {rule: fill-cells, of: [keeper], cells: [d1]}
    - {rule: fill-ranks, of: [gull], ranks: [1], rest: true}
    - {rule: step, of: [keeper], directions: [any]}
    - {rule: slide, of: [gull], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [keeper], outcome: loss, to: 0}
- name: CHICKEN YARD
  family: C
  body: |
    Letter from Mr. Aldous, who wants a hunt game for the fall
    issue. Will send him CHICKEN YARD.
    7 x 7 board. One player has a single Weasel, which starts on
    d1. He moves first. The other has 7 Hens, filling the top
    row. The Weasel steps one square in any direction, and can
    capture by jumping an adjacent Hen, in any direction, to the
    empty square behind her. One jump per turn. A Hen steps one
    square forward or sideways and never captures. The Weasel
    wins when only 3 Hens are left. The Hens win if the Weasel
    has no move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: weasel, each: 1, side: first}
    - {rule: piece-kind, name: hen, each: 7, side: second}
    - {rule: turns, starts: Weasel}
    - {rule: fill-cells, of: [weasel], side: first, cells: [d1]}
    - {rule: fill-ranks, of: [hen], side: second, ranks: [1]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: reduced, side: second, outcome: loss, to: 3}
    - {rule: no-move, side: first, outcome: loss}
- name: OFFICE BOY
  family: B
  body: |
    Lunch with Hal Brenner. He's been made a vice president,
    which suggested OFFICE BOY.
    Played on 6 x 6. Each side has 6 Clerks along its back row.
    A Clerk moves one square forward, straight or diagonally.
    On arriving at the last row he becomes a Boss. A Boss moves
    like a rook. Every pc. captures the way it moves, by taking
    the enemy's place. You win by wiping out the opponent. Third
    repetition of a position is a draw.
    Hal picked up the check, at least.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 6}
    - {rule: piece-kind, name: boss}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [clerk], becomes: [boss]}
    - {rule: slide, of: [boss], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: MOVING VAN
  family: C
  body: |
    The Petrakises next door are leaving for Tucson. Helped carry
    the sofa.
    MOVING VAN, on a board 6 squares each way.
    [Drawing: 6 x 6 grid. White pcs. on a1, b1, a2, b2. Black
    pcs. on e5, f5, e6, f6.]
    Four pcs. each, set up as shown. White starts. A pc. moves
    one space horizontally or vertically, or it hops in one of
    those directions over an adjacent pc. of either color into
    the empty space beyond. It may keep hopping as long as it is
    able. Nothing is captured. First to fill the four squares
    his opponent started on wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: TUGBOAT
  family: A
  body: |
    Haircut. Bought a ream of paper and some rubber cement.
    Tonight's effort is TUGBOAT. 6 x 6 board, 6 pcs. each on the
    nearest row. A pc. moves one space forward, left or right.
    If an enemy is in that space he is shoved one space farther
    along, and is lost if that takes him off the board. The
    first to get a pc. to the opposite row wins.
    Needs more playing before I trust it.
  key: described
  outside: he is shoved one space farther along, and is lost if that takes him off the board
- name: PIPELINE
  family: A
  body: |
    Snowed in. Nora did a jigsaw and I did PIPELINE.
    Start with an empty 9 x 9 board. Blue plays first and tries
    to join the top edge to the bottom; Yellow tries to join the
    left edge to the right. Each turn add one marker of your
    color on any free square. Markers count as joined if they
    touch at a side or at a corner. They are not moved or taken.
    The first to complete his connection wins.
    Blue seems to have much the better of it.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: LIVERY STABLE
  family: B
  body: |
    Royalty statement came. $61.20 for six months.
    Revised LIVERY STABLE. The board is now 6 wide by 8 long.
    A player has 6 Horses on his first row and 6 Grooms on his
    second. Horses move as knights do in CHESS. Grooms go one
    square forward or sideways. Either kind takes an enemy by
    moving onto its square. The game is won by getting a Groom
    to the far row (a Horse there counts for nothing), or by
    capturing all the enemy Grooms.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: horse, each: 6}
    - {rule: piece-kind, name: groom, each: 6}
    - {rule: fill-ranks, of: [horse], ranks: [1]}
    - {rule: fill-ranks, of: [groom], ranks: [2]}
    - {rule: knight, of: [horse]}
    - {rule: step, of: [groom], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reach, of: [groom], outcome: win}
    - {rule: reduced, of: [groom], outcome: loss, to: 0}
- name: BANDSTAND
  family: C
  body: |
    Concert in the park, mostly Sousa. On the back of the pro-
    gram sketched BANDSTAND.
    Board is 7 x 7. White has 4 men, on a1, c1, e1 and g1. Black
    has 4 on a7, c7, e7 and g7. A man moves like a CHESS knight,
    and captures an enemy by landing on him. The winner is the
    first to put a man on the center square, d4. A player who
    loses all his men loses the game.
    Over much too soon. The center should have to be earned.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [d4]}
    - {rule: reduced, outcome: loss, to: 0}
- name: COAL TRAIN
  family: A
  body: |
    Held up 10 minutes at the crossing on Route 9. Hence
    COAL TRAIN. 8 x 8 board with 16 pcs. each, on the two rows near-
    est the player. A single pc. moves one space horizontally or
    vertically to an empty space. Or two or more pcs. standing
    next to each other in a row or column may move together
    along that line, up to as many spaces as there are pcs.
    moving. It is all right to move only the front part of a
    line. A moving line that runs into a shorter enemy line
    captures the first pc. of it and stops on that space. Single
    pcs. can't capture. Get 2 pcs. on the far row to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: PENNANT
  family: B
  body: |
    Called Dr. Weiss about Nora's prescription.
    PENNANT - for two, on an 8 x 8 board. Each has one Flag and
    8 Scouts. The Scouts occupy the second row. White's Flag is
    on d1 and Black's on d8. A Flag never moves. A Scout moves
    up to 3 squares in a straight line, horizontally or verti-
    cally, without jumping, and may finish on an enemy pc.,
    capturing it. Take the enemy Flag and you've won. If you
    have no move, you lose.
    Defense is harder than attack, which is as it should be.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: scout, each: 8}
    - {rule: fill-ranks, of: [scout], ranks: [2]}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: slide, of: [scout], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: UNDERSTUDY
  family: B
  body: |
    Saw the matinee with Nora. The lead was out sick.
    UNDERSTUDY. 5 x 5 board. Each has a Star in the center of his
    home row and 4 Extras on the other squares of it. The Star
    moves one square in any direction, an Extra one square hori-
    zontally or vertically. Captures are by replacement. Once in
    the game a player may, instead of moving, have his Star
    change places with one of his Extras. Capture the opposing
    Star to win.
  key: described
  outside: Once in the game a player may, instead of moving, have his Star change places with one of his Extras
- name: TRUANT
  family: C
  body: |
    Young Kenny was here, supposedly with a cold. Made up TRUANT
    to keep him quiet.
    Board 6 x 6. The first player, at the bottom, has 2 Boys, on
    c1 and d1. The second has 4 Teachers, on b6, c6, d6 and e6.
    The Boys move first. A Boy goes one square diagonally, in any
    of the four directions. A Teacher goes one square straight
    forward or sideways. There are no captures. The Boys win if
    either of them gets to the top row. They lose if they have no
    move on their turn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: boy, each: 2, side: first}
    - {rule: piece-kind, name: teacher, each: 4, side: second}
    - {rule: turns, starts: Boys}
    - {rule: fill-cells, of: [boy], side: first, cells: [c1, d1]}
    - {rule: fill-cells, of: [teacher], side: second, cells: [b6, c6, d6, e6]}
    - {rule: step, of: [boy], directions: [diagonal]}
    - {rule: step, of: [teacher], directions: [forward, sideways]}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, side: first, outcome: loss}
- name: WAFFLE IRON
  family: A
  body: |
    Fixed the cord on the toaster.
    Tried WAFFLE IRON solo, both hands. The 7 x 7 board starts
    out empty and each player holds 12 stones. On your turn
    either enter a stone on any vacant square or move one already
    on the board one square horizontally or vertically. When the
    stone just entered or moved traps a single enemy stone be-
    tween itself and another of yours, along a row or column, the
    enemy is removed. Five in a line in any direction wins.
    Good tension between building and guarding.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: pieces, each: 12}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: MAYPOLE
  family: C
  body: |
    Mailed the corrected galleys, special delivery.
    A small one, MAYPOLE.
    [Sketch of a 5 x 5 board: Red on a1, e1, b5 and d5; Green on
    b1, d1, a5 and e5.]
    Each has 4 pcs., starting as in the sketch. Red goes first.
    A pc. moves in any of the 8 directions and must travel as
    far as it can, stopping only at the edge or in front of an-
    other pc. No capturing. Win by getting all four of your pcs.
    into one group, joined side to side. Corners don't count.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, e5]}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: MILKWEED
  family: B
  body: |
    Weeded along the fence until my back gave out.
    MILKWEED uses a board of 6 columns and 7 rows. Each player
    begins with 12 Grubs, filling his first two rows. A Grub
    crawls one space straight forward and captures one space
    diagonally forward, by landing on the enemy. When it reaches
    the last row turn it over; it is now a Moth. A Moth moves and
    captures like a CHESS queen. A player left with 2 pcs. or
    fewer has lost, as has a player who can't move.
    The first Moth just about decides it.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: grub, each: 12}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1, 2]}
    - {rule: step, of: [grub], directions: [forward]}
    - {rule: step, of: [grub], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement, of: [moth]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: PEANUT BRITTLE
  family: A
  body: |
    Broke a filling. Dentist can't see me until Tuesday.
    PEANUT BRITTLE. Cover a board 6 wide and 5 deep with black
    and white pcs. in checkerboard fashion, a white in the lower
    left corner. White sits at the bottom and begins. On a turn
    you move one of your pcs. onto an enemy pc. next to it, in
    any direction including diagonally, and remove the enemy.
    There is no other kind of move. The last player able to move
    wins.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: TOLL BRIDGE
  family: C
  body: |
    Drove to Trenton and back for nothing; the buyer was out.
    TOLL BRIDGE. 7 x 7. White's 5 men start on b1, c1, d1, e1 and
    f1, Black's on the matching squares of row 7. A man moves one
    square in any direction and captures by landing on an enemy.
    Row 4 is the river, and no man may enter it except at d4.
    First to bring a man to the opponent's home row wins.
    Terrible jam in the middle, just like the real thing.
  key: described
  outside: Row 4 is the river, and no man may enter it except at d4
- name: BLOCKADE RUNNER
  family: C
  body: |
    Finished the Civil War book. It gave me BLOCKADE RUNNER.
    An 8 x 8 board. South has 3 Runners, on b1, d1 and g1, and
    has the first move. North has 8 Gunboats across the top row.
    A Runner moves any number of clear squares diagonally and
    cannot capture. A Gunboat moves one square horizontally or
    vertically, and captures a Runner by moving onto it. South
    wins by getting one Runner to the top row. North wins by
    sinking all three.
    South has won 4 out of 5 so far.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: runner, each: 3, side: first}
    - {rule: piece-kind, name: gunboat, each: 8, side: second}
    - {rule: turns, starts: South}
    - {rule: fill-cells, of: [runner], side: first, cells: [b1, d1, g1]}
    - {rule: fill-ranks, of: [gunboat], side: second, ranks: [1]}
    - {rule: slide, of: [runner], directions: [diagonal], distance: any}
    - {rule: step, of: [gunboat], directions: [orthogonal]}
    - {rule: replacement, of: [gunboat]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: NUTS AND BOLTS
  family: B
  body: |
    Cleaned out the workbench and found enough hardware for a
    game. NUTS AND BOLTS. 5 x 5 board, empty at first. Each play-
    er has 3 Nuts and 2 Bolts. Take turns placing one pc., of
    either kind, on any vacant space. After all five of yours
    are on, you move one each turn. A Nut goes one space hori-
    zontally or vertically, a Bolt one space diagonally. No cap-
    tures. The first with 4 of his pcs. in a straight line, any
    direction and any mixture of kinds, wins.
    Painted one set red with Nora's nail polish.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [orthogonal]}
    - {rule: step, of: [bolt], directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: HEAD COUNT
  family: A
  body: |
    Game night at the Lindqvists'. Brought HEAD COUNT.
    The board is 6 x 6, with 6 pcs. on each player's back row. A
    pc. moves in a straight line, in any direction, exactly as
    many squares as there are pcs. of both colors on that whole
    line. It may pass over its own pcs. but not over the enemy's.
    Landing on an enemy captures it. Reduce the other fellow to 2
    pcs. and you win.
    Arne liked it. Greta said it was like doing the income tax.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
- name: BIG GAME
  family: B
  body: |
    Took the twins to the zoo. Feet hurt.
    BIG GAME, on 7 x 7. Each side has 2 Rhinos, in the two cor-
    ners of its home row, and 5 Jackals on the squares between
    them. A Rhino moves any distance along a rank or file, if the
    way is clear. A Jackal moves one square in any direction.
    All capture by moving onto the victim, except that a Rhino
    may never capture a Rhino. You lose when both of your Rhinos
    are gone.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: rhino, each: 2}
    - {rule: piece-kind, name: jackal, each: 5}
    - {rule: fill-cells, of: [rhino], cells: [a1, g1]}
    - {rule: fill-ranks, of: [jackal], ranks: [1], rest: true}
    - {rule: slide, of: [rhino], directions: [orthogonal], distance: any}
    - {rule: step, of: [jackal], directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [rhino], never: [rhino]}
    - {rule: reduced, of: [rhino], outcome: loss, to: 0}
- name: ARROWHEAD
  family: C
  body: |
    Storm windows up. Took all morning.
    New opening array for ARROWHEAD, and I think it's right now.
    7 x 7 board, 6 men each. White on b1, d1, f1, c2, e2 and d3.
    Black has the mirror image at the top. A man steps one
    square diagonally forward. He captures by jumping diagonally
    forward over an enemy to the empty square just past him, and
    must continue jumping as long as he can. Capturing is com-
    pulsory. First man to the far row wins. No move, you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [b1, d1, f1, c2, e2, d3]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: RUMMAGE SALE
  family: A
  body: |
    Nora gave my good sweater to the church.
    In RUMMAGE SALE the idea is to get rid of everything. Board
    5 x 6 (5 across). Ten pcs. each, on the first two rows. A pc.
    moves one space in any direction, onto an empty space or onto
    an enemy, which is captured. If you can capture you have to.
    The first player to have no pcs. left is the winner. A posi-
    tion occurring for the third time makes it a draw.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: repetition-draws}
- name: GRADUATION
  family: B
  body: |
    Sat through three hours of speeches for Ellen's diploma.
    GRADUATION. 8 x 8 board. Eight Pupils each, on the second row.
    A Pupil advances one square, straight or diagonally. On the
    last row it is exchanged for either a Doctor or a Lawyer, as
    the owner chooses. A Doctor moves like a bishop and a Lawyer
    like a knight. Any pc. can capture by ending its move on an
    enemy. The one who is brought down to a single pc. loses.
    Nearly everybody takes the Doctor.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: pupil, each: 8}
    - {rule: piece-kind, name: doctor}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-ranks, of: [pupil], ranks: [2]}
    - {rule: step, of: [pupil], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [pupil], becomes: [doctor, lawyer]}
    - {rule: slide, of: [doctor], directions: [diagonal], distance: any}
    - {rule: knight, of: [lawyer]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: SHY VIOLET
  family: A
  body: |
    Bank, post office, shoemaker.
    Pencil game, SHY VIOLET. Draw a 7 x 7 grid and leave it
    blank. Players alternately put their mark in any empty box,
    but never in a box touching the one the opponent has just
    marked. Four of your marks in a row, in any direction, wins.
    If the grid fills up it's a draw.
    Blocking takes real foresight this way.
  key: described
  outside: but never in a box touching the one the opponent has just marked
- name: NIGHT WATCHMAN
  family: C
  body: |
    Couldn't sleep. Went downstairs and did NIGHT WATCHMAN.
    [Diagram: 5 x 5 board, with Burglars on a1, c1 and e1 and the
    Watchman on c4.]
    One player has the 3 Burglars and moves first, the other the
    lone Watchman. A Burglar moves one square horizontally or
    vertically, to an empty square. The Watchman moves one square
    in any direction and can capture a Burglar by stepping on
    him. The Burglars win if one of them gets to c5 (the safe).
    The Watchman wins when just one Burglar remains.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: burglar, each: 3, side: first}
    - {rule: piece-kind, name: watchman, each: 1, side: second}
    - {rule: turns, starts: Burglars}
    - {rule: fill-cells, of: [burglar], side: first, cells: [a1, c1, e1]}
    - {rule: fill-cells, of: [watchman], side: second, cells: [c4]}
    - {rule: step, of: [burglar], directions: [orthogonal]}
    - {rule: step, of: [watchman], directions: [any]}
    - {rule: replacement, of: [watchman]}
    - {rule: occupy, side: first, outcome: win, cells: [c5]}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: SAFE HARBOR
  family: A
  body: |
    Phil Danziger called re the boat game. He wants it simpler,
    so here is SAFE HARBOR. Eight by eight board. Each player's
    8 boats start on his own back row. A boat sails one square
    forward, straight or on either diagonal, and may capture an
    enemy boat by moving onto it. A boat that has reached the far
    row can't be captured. The first with three boats on the far
    row wins, and a player who has no move loses.
    If he wants it simpler than that he can flip a coin.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: LILY POND
  family: B
  body: |
    Hot. Worked in the cellar, where it's bearable.
    LILY POND has a 6 x 6 board. Each player puts 6 Frogs on his
    back row and 6 Snails on the row in front of them. A Snail
    moves one space forward or sideways and never captures. A
    Frog moves one space diagonally, or else captures by jumping
    over an adjacent enemy, in any direction, to the vacant space
    behind. Further jumps with the same Frog are allowed but not
    required. Bring a Snail to the far row to win. You also win
    if the opponent can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: frog, each: 6}
    - {rule: piece-kind, name: snail, each: 6}
    - {rule: fill-ranks, of: [frog], ranks: [1]}
    - {rule: fill-ranks, of: [snail], ranks: [2]}
    - {rule: step, of: [snail], directions: [forward, sideways]}
    - {rule: step, of: [frog], directions: [diagonal]}
    - {rule: jump, of: [frog], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reach, of: [snail], outcome: win}
    - {rule: no-move, outcome: loss}
- name: TOWN SQUARE
  family: C
  body: |
    Voted on the school budget. No line.
    TOWN SQUARE. The board is 8 x 8 and each has 6 pcs. White's
    go on a1, b1, c1, f1, g1, h1 and Black's on a8, b8, c8, f8,
    g8, h8. A pc. moves like a rook but does not capture like
    one. Instead, an enemy is taken when you move so as to have
    him directly between two of yours in a row or column. The
    object is to hold any three of the four center squares (d4,
    e4, d5, e5) at one time. Also, a player down to 2 pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, f1, g1, h1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, outcome: win, cells: [d4, e4, d5, e5], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SLINGSHOT
  family: B
  body: |
    Somebody put a stone through the garage window.
    SLINGSHOT. 7 x 7 board. Each side has 7 Archers on the first
    row and 7 Shields on the second. All move one square horizon-
    tally or vertically. A Shield captures by moving onto an
    enemy. An Archer captures an enemy two squares away in a
    straight line without moving from its own square. The player
    who loses all his Archers loses the game.
  key: described
  outside: An Archer captures an enemy two squares away in a straight line without moving from its own square
- name: PICKET FENCE
  family: A
  body: |
    Two coats of white on the gate. Ran out of paint.
    PICKET FENCE is played on an empty board of 10 x 10 squares.
    Black starts. The players take turns setting down one stone
    each on any unoccupied square. To win you need a line of
    exactly five, horizontal or vertical. Six or more is no good,
    and neither are diagonals. A full board with no winner is a
    draw.
    Nora and I drew twice. Maybe put the diagonals back.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal], exactly: true}
    - {rule: full-board-draws}
- name: AMBASSADOR
  family: B
  body: |
    Passport photos. I look wanted.
    Worked on AMBASSADOR. 5 columns by 7 rows. Each player has an
    Envoy on the middle square of his first row and 5 Guards
    filling his second row. The Envoy moves one space in any
    direction but cannot capture. Guards move one or two spaces
    in a straight line, orthogonally, not jumping, and capture by
    landing on an enemy pc. You win if your Envoy reaches the
    opponent's first row, or if you capture his Envoy.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: envoy, each: 1}
    - {rule: piece-kind, name: guard, each: 5}
    - {rule: fill-cells, of: [envoy], cells: [c1]}
    - {rule: fill-ranks, of: [guard], ranks: [2]}
    - {rule: step, of: [envoy], directions: [any]}
    - {rule: slide, of: [guard], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [guard]}
    - {rule: reach, of: [envoy], outcome: win}
    - {rule: reduced, of: [envoy], outcome: loss, to: 0}
- name: PICNIC
  family: C
  body: |
    Ate outdoors and regretted it. PICNIC, for a 6 x 6 board.
    One side is 12 Ants, on the bottom two rows. The other is 2
    Wasps, on a6 and f6. Ants go first. An Ant moves one square
    straight forward or diagonally forward. A Wasp moves like a
    queen in CHESS. Both sides capture by landing on an enemy.
    The Ants win by getting one of their number to the top row,
    or by taking both Wasps. The Wasps win by eating all the
    Ants.
    Closer than it looks.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ant, each: 12, side: first}
    - {rule: piece-kind, name: wasp, each: 2, side: second}
    - {rule: turns, starts: Ants}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [wasp], side: second, cells: [a6, f6]}
    - {rule: step, of: [ant], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [wasp], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: STEEPLECHASE
  family: A
  body: |
    Lost $4 at the track with Uncle Moe, but came away with
    STEEPLECHASE. Board 7 wide, 8 long. Each has 14 horses, on
    his two nearest rows. A horse makes a knight's move, but only
    the four that take it toward the opponent's side. It captures
    whatever enemy it lands on. The first to have two horses on
    the last row wins. If it's your turn and you have no move,
    you lose.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: JAILBREAK
  family: C
  body: |
    Jury duty. Never called. Had all day for JAILBREAK.
    7 x 7 board. The Convict starts on d4 and moves first. The
    other player has 4 Wardens, on a1, g1, a7 and g7. The Convict
    moves one square in any direction, a Warden one square hori-
    zontally or vertically. No captures. The Wardens win if the
    Convict can't move. The Convict wins if he is still free
    after 20 turns.
  key: described
  outside: The Convict wins if he is still free after 20 turns
- name: SERGEANT
  family: B
  body: |
    Card from Lou Ferrante, 30 years after the Army.
    SERGEANT. On a 7 x 7 board each player has 14 Privates, in his
    first two rows. A Private moves one square forward or side-
    ways, and captures by jumping an adjacent enemy in those same
    directions, landing on the empty square beyond. A Private who
    ends on the far row is promoted to Corporal. A Corporal moves
    and jumps the same way but backward too. Only a single jump
    in a turn, for either. Capture all the enemy pcs. to win.
    There's no sergeant in it yet. Rename?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: private, each: 14}
    - {rule: piece-kind, name: corporal}
    - {rule: fill-ranks, of: [private], ranks: [1, 2]}
    - {rule: step, of: [private], directions: [forward, sideways]}
    - {rule: jump, of: [private], directions: [forward, sideways], over: enemy, takes: true}
    - {rule: promotion, of: [private], becomes: [corporal]}
    - {rule: step, of: [corporal], directions: [orthogonal]}
    - {rule: jump, of: [corporal], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: COFFEE BREAK
  family: C
  body: |
    Something for the place mat people: COFFEE BREAK.
    [Drawing of a 4 x 4 grid. First player's pcs. at a1, c1, b4,
    d4; second player's at b1, d1, a4, c4.]
    Four pcs. apiece, placed as drawn. Move one pc. one square up,
    down, left or right into an empty square. There's no jumping
    or taking. Three of yours in a row, including diagonally,
    wins. It is a draw if the same position turns up three times.
    Typed it up and mailed it by 4.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, c1, b4, d4]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a4, c4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: HUDDLE
  family: A
  body: |
    Watched the second half of the Giants game. Awful.
    HUDDLE. 6 x 6 board, 8 pcs. each. The first player's are
    along the top and bottom edges and the second player's along
    the two sides, with the four corners vacant. A pc. moves any
    distance in a straight line, in any direction, through empty
    squares only. No captures. Whoever first has all his pcs. in
    a single connected group wins. Touching diagonally is enough.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: THREE RING
  family: B
  body: |
    Sent the circus prototype back to Milwaukee. Kept the best
    part for myself, as THREE RING.
    Board 5 x 5. Each player has a Lion, 2 Ponies and 2 Clowns.
    From left to right his home row reads Clown, Pony, Lion, Pony,
    Clown. The Lion moves one square any way. Ponies move as CHESS
    knights. Clowns move one square diagonally. All of them cap-
    ture by displacement. The game ends when a Lion is captured,
    and its owner loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: lion, each: 1}
    - {rule: piece-kind, name: pony, each: 2}
    - {rule: piece-kind, name: clown, each: 2}
    - {rule: fill-cells, of: [lion], cells: [c1]}
    - {rule: fill-cells, of: [pony], cells: [b1, d1]}
    - {rule: fill-cells, of: [clown], cells: [a1, e1]}
    - {rule: step, of: [lion], directions: [any]}
    - {rule: knight, of: [pony]}
    - {rule: step, of: [clown], directions: [diagonal]}
    - {rule: replacement}
    - {rule: reduced, of: [lion], outcome: loss, to: 0}
- name: TURNCOAT
  family: A
  body: |
    Oil delivery, 180 gallons.
    TURNCOAT. 6 x 6 board, and 12 two-sided discs each, on the
    nearest two rows. A disc moves one square in any direction to
    an empty square, or jumps over an adjacent enemy to the empty
    square beyond. The jumped disc stays where it is and is flip-
    ped to the jumper's color. A player with no discs of his color
    left loses.
    Swings back and forth forever. Set aside.
  key: described
  outside: The jumped disc stays where it is and is flipped to the jumper's color
- name: SHEEPDOG TRIAL
  family: C
  body: |
    Program on television about Scotland. Afterward,
    SHEEPDOG TRIAL. Use an 8 x 8 board.
    The player at the bottom has 4 Dogs,
    on a1, c1, e1 and g1, and moves first. His opponent has one
    Ram, on d8. Dogs move one square diagonally forward only. The
    Ram moves one square diagonally, forward or back. Nobody is
    captured. The Ram wins on reaching the bottom row. Whichever
    player has no move on his turn loses.
    I have a feeling I knew this as a boy.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: dog, each: 4, side: first}
    - {rule: piece-kind, name: ram, each: 1, side: second}
    - {rule: turns, starts: Dogs}
    - {rule: fill-cells, of: [dog], side: first, cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [ram], side: second, cells: [d8]}
    - {rule: step, of: [dog], directions: [forward-diagonal]}
    - {rule: step, of: [ram], directions: [diagonal]}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PIGGYBACK
  family: A
  body: |
    Minded the baby while Ellen shopped.
    When he finally slept I got to PIGGYBACK. The board is 5 wide
    and 9 long, with 10 pcs. each on the two end rows. A pc. can
    step one space straight forward. Or it can jump over a neigh-
    boring pc. of its own color, forward or diagonally forward, to
    an empty space, and go on with more such jumps if desired.
    Enemy pcs. can't be jumped and nothing is removed. First to
    get 3 pcs. to the far row wins. A blocked player loses.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: HAMMER AND TONGS
  family: B
  body: |
    The couple upstairs at it again. Title supplied:
    HAMMER AND TONGS.
    8 x 8 board. Each has 2 Hammers and 6 Pincers. The Ham-
    mers go in the corners of his back row, the Pincers on the
    rest of it. A Hammer moves one square in any direction and
    captures by landing on an enemy. A Pincer slides like a rook,
    to empty squares only, and captures an enemy by sandwiching
    him, horizontally or vertically, between itself and any
    friendly pc. A player with only 3 pcs. left loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: piece-kind, name: pincer, each: 6}
    - {rule: fill-cells, of: [hammer], cells: [a1, h1]}
    - {rule: fill-ranks, of: [pincer], ranks: [1], rest: true}
    - {rule: step, of: [hammer], directions: [any]}
    - {rule: replacement, of: [hammer]}
    - {rule: slide, of: [pincer], directions: [orthogonal], distance: any}
    - {rule: flank, of: [pincer], directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: CATERCORNER
  family: C
  body: |
    Returned the ladder to Mr. Voss.
    CATERCORNER. 7 x 7 board and 5 pcs. each. White starts on a1,
    b1, c1, a2 and a3, Black on g7, f7, e7, g6 and g5. White moves
    first. A pc. moves exactly two squares in a straight line, in
    any direction, and may pass over any pc. on the way. If it
    lands on an enemy, the enemy is captured. White wins by get-
    ting a pc. to g7, Black by getting one to a1. Losing all your
    pcs. loses too.
    Only some of the five can ever get there. A flaw or a feature?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, a3], second: turned}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [g7], second: turned}
    - {rule: reduced, outcome: loss, to: 0}
- name: RANSOM
  family: B
  body: |
    Notary, then the printer's.
    RANSOM, 6 x 6. Each has 6 Pawns on his second row and 2 Dukes
    in his home corners. Pawns move one square forward, straight
    or diagonally, and Dukes one square in any direction. Both
    capture by replacement. A Pawn reaching the last row is traded
    for any one of its owner's pcs. that was captured earlier. Win
    by taking both enemy Dukes.
  key: described
  outside: is traded for any one of its owner's pcs. that was captured earlier
- name: ACORN
  family: B
  body: |
    Raked 11 bags of leaves.
    ACORN is for a 5 x 6 board, five across. Each player has 5
    Seeds on his home row. A Seed moves one space forward, straight
    or diagonally, and captures the same way by landing on an
    enemy. On the far row it turns into an Oak. An Oak moves one
    space in any direction and also captures by landing. The first
    player to lose all his pcs. is the loser. Draw if a position
    is reached three times.
    Ten minutes a game. Nora asked for a second, a good sign.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: seed, each: 5}
    - {rule: piece-kind, name: oak}
    - {rule: fill-ranks, of: [seed], ranks: [1]}
    - {rule: step, of: [seed], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [seed], becomes: [oak]}
    - {rule: step, of: [oak], directions: [any]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: STOCKADE
  family: C
  body: |
    Western on the late show. Stayed up after it with STOCKADE.
    Board 7 x 7. The attacker has 14 Raiders on the two bottom
    rows and plays first. The defender has 3 Rangers, at c6, d6 and
    e6. Raiders move one square forward or sideways and don't cap-
    ture. Rangers move one square in any direction, and capture by
    a short jump over a Raider in any direction, with multiple
    jumps permitted. The attacker wins by occupying all three of
    c7, d7 and e7. The defender wins when the Raiders are reduced
    to 5.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: raider, each: 14, side: first}
    - {rule: piece-kind, name: ranger, each: 3, side: second}
    - {rule: turns, starts: attacker}
    - {rule: fill-ranks, of: [raider], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [ranger], side: second, cells: [c6, d6, e6]}
    - {rule: step, of: [raider], directions: [forward, sideways]}
    - {rule: step, of: [ranger], directions: [any]}
    - {rule: jump, of: [ranger], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: occupy, side: first, outcome: win, cells: [c7, d7, e7], pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: BOOKENDS
  family: A
  body: |
    Built another shelf. Already full.
    BOOKENDS. Nine squares by nine. Each player has 18 men on his
    first two rows. A man moves one square in any direction to a
    vacant square. If by his move an unbroken row of one or more
    enemy men is closed in between him and another of your men,
    in any direction, diagonals too, the whole row is captured.
    Moving in between enemies does no harm. You win when the op-
    ponent has 6 men or less.
    Slow to start. Try a smaller board.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 6}
- name: CAT BURGLAR
  family: C
  body: |
    Locksmith came about the back door.
    CAT BURGLAR. 6 x 6. The Thief starts on a1 and goes first. The
    other player has 3 Cops, on d6, f6 and f4. Everyone moves one
    square horizontally or vertically, and a Cop captures the
    Thief, and wins, by moving onto him. The Thief makes two moves
    on each of his turns. He wins by reaching the top row.
    Have to find out whether 3 Cops are enough.
  key: described
  outside: The Thief makes two moves on each of his turns
- name: SKATING PARTY
  family: B
  body: |
    The pond is frozen. Watched from the car.
    SKATING PARTY. 6 x 6 board. Each player has 2 Skaters, on the
    two middle squares of his home row, and 4 Walkers on the re-
    maining squares of that row. A Walker moves one square in any
    direction. A Skater goes horizontally or vertically and can't
    stop until it comes up against a pc. or the edge. There is no
    capturing. The winner is the first with both his Skaters on
    the far row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: skater, each: 2}
    - {rule: piece-kind, name: walker, each: 4}
    - {rule: fill-cells, of: [skater], cells: [c1, d1]}
    - {rule: fill-ranks, of: [walker], ranks: [1], rest: true}
    - {rule: step, of: [walker], directions: [any]}
    - {rule: slide, of: [skater], directions: [orthogonal], distance: farthest}
    - {rule: reach, of: [skater], outcome: win, pieces: 2}
- name: TELEGRAPH
  family: C
  body: |
    Wire from London, they will take the card game. Celebrated
    with TELEGRAPH.
    [Figure: board of 5 x 5 squares. White men on a1, b1, d1, e1,
    b2, d2. Black men on a5, b5, d5, e5, b4, d4.]
    Six men each, arranged as in the figure. A man moves one square
    in any direction, to an empty square. No captures. You win by
    forming a chain of your men from your own home row to the far
    row. Men that touch diagonally are linked.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, d1, e1, b2, d2]}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: LAST WORD
  family: A
  body: |
    Argued with the phone company. Lost.
    LAST WORD. 7 x 7 board, with 7 pcs. on each home row. A pc.
    moves one square diagonally forward to an empty square, or one
    square straight forward onto an enemy, capturing it. Getting a
    pc. to the far row wins, but not at once: the opponent has one
    turn to answer, and you win only if at the start of your next
    turn you have more pcs. across than he has. A player with no
    move passes.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: pass}
- name: TROUT STREAM
  family: B
  body: |
    Fishing with Otto. He caught two, I thought of TROUT STREAM.
    The board is 6 wide and 6 deep. Each has 6 Minnows on his
    second row and 2 Pikes, in the corners of his first row. A
    Minnow moves one square horizontally or vertically. A Pike
    moves any number of open squares diagonally. Captures are made
    by landing on the enemy, but Pikes can take only Minnows, and
    Minnows only Pikes. You lose when all your Minnows are gone, or
    when both your Pikes are.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: minnow, each: 6}
    - {rule: piece-kind, name: pike, each: 2}
    - {rule: fill-ranks, of: [minnow], ranks: [2]}
    - {rule: fill-cells, of: [pike], cells: [a1, f1]}
    - {rule: step, of: [minnow], directions: [orthogonal]}
    - {rule: slide, of: [pike], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [pike], only: [minnow]}
    - {rule: prey, of: [minnow], only: [pike]}
    - {rule: reduced, of: [minnow], outcome: loss, to: 0}
    - {rule: reduced, of: [pike], outcome: loss, to: 0}
- name: BULLRING
  family: C
  body: |
    Postcard from the Lindqvists in Madrid.
    BULLRING. A 5 x 5 board. One player has 5 Capes, filling the
    bottom row, and he begins. The other has the Bull, on c5. A
    Cape moves one square in any direction to an empty square. The
    Bull charges any distance horizontally or vertically, and cap-
    tures a Cape by landing on it. Capes never capture. They win by
    lining up four in a diagonal. The Bull wins by cutting them
    down to three.
    So far the Bull is undefeated.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: cape, each: 5, side: first}
    - {rule: piece-kind, name: bull, each: 1, side: second}
    - {rule: turns, starts: Capes}
    - {rule: fill-ranks, of: [cape], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bull], side: second, cells: [c5]}
    - {rule: step, of: [cape], directions: [any]}
    - {rule: slide, of: [bull], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [bull]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [diagonal]}
    - {rule: reduced, side: first, outcome: loss, to: 3}
