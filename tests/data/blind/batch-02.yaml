# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: LAVA
  body: |
    Norma's sister in from Hartford. Got away for an hour to work
    on LAVA.
    The 64 pits of an 8 x 8 tray are all filled with pebbles, dark
    and light alternating both ways. The near left corner of the
    player who starts holds one of his opponent's. The main move
    is a jump: over one adjacent enemy pebble, along a row or col-
    umn, into an empty pit, the pebble jumped being removed. Since
    that would leave nobody a move at the outset, a pebble is also
    allowed to take a diagonally adjacent enemy by moving into its
    pit, and this may be done at any time in the game. A jumper
    can go on to make more jumps in the same turn if he wishes,
    but only straight on, never around a corner. There are no
    other moves. Last to move wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: fill-alternately, corner: second}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: GRANDE DAME
  body: |
    GRANDE DAME - 6 x 6. 6 men ea., home rank. All move like chess
    queen but don't capt. like her; empty sqs. only. Capt. is
    custodian: move so a single enemy has your moved man on one
    side, another of yours directly opposite. Orthog. or diag. 2
    or more in a string can't be taken. No harm moving between 2
    of his. Leave him 1 man (or none) to win.
    Phoned Lew. Contract is in the mail, he says.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [any], runs: false}
    - {rule: reduced, outcome: loss, to: 1}
- name: ARTESIAN
  body: |
    Tried out ARTESIAN on the bus. 7 x 7 board with seven pieces
    each on the end rows. A piece moves one square in any direc-
    tion and captures by replacement. Any piece that stops on the
    center square is at once given a second move. First to the
    opponent's end row wins.
    May be a sure thing for the first player.
  key: described
  outside: a special centre square that gives an extra move
- name: TOWPATH
  body: |
    Spent the morning on taxes.
    In TOWPATH each player has a supply of fifteen pegs, and there
    are none in the board (six holes by six) when play opens. Red
    leads off. A turn consists of sticking a peg in any open hole.
    Once a player's supply is gone, and not before, he instead
    moves one of his pegs by a knight's move to an open hole. Pegs
    are never taken. He wins by forming a chain of his own pegs
    from the left side of the board to the right side. Both play-
    ers go in this same direction. Diagonal neighbors count as con-
    nected.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: PILE DRIVER
  body: |
    PILE DRIVER, 2nd try. 7 x 7 bd., 14 pcs. ea. on 2 back rows.
    Single pc.: 1 sp. orthog. Line of 2 or more touching pcs. in
    row or col.: moves along itself, either way, exactly as many
    sps. as pcs. moving. Front part of a line may go by itself.
    Needs clear path, except that on hitting an enemy within its
    distance it stops there and removes that pc. Only legal if it
    has at least as many pcs. as the enemy line it hits (counting
    from pc. hit straight on). Single pc. counts as line of 1, so
    can take another single. Reduce opp. to 5 to win.
    Better than yesterday's. Still slow.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: SKEWGEE
  body: |
    Picked up the photostats.
    A lopsided one, SKEWGEE. Five counters apiece are placed on
    the home rows of a 5 x 5 board. A counter has just three
    moves, each of a single square to a vacant spot: straight for-
    ward, to its owner's right, or diagonally forward to its
    owner's left. It captures differently, by stepping onto an ene-
    my that is on the next square diagonally forward to the right.
    You are obliged to capture when the chance is there. The first
    to set foot on the other's home row is the victor. If a player
    has no move, neither wins and the game is over.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, right, forward-left]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: NOSE COUNT
  body: |
    Edna wants one more for chapter 4. Gave her NOSE COUNT.
    Eight columns, six rows. Each side's 16 men occupy its two
    nearest rows. Men travel along rows and columns, never diago-
    nally. The length of the move is equal to the number of men,
    friend and foe, the mover included, anywhere in the row or col-
    umn being used. They may fly over anybody. They can't come
    down on a friend, but coming down on a foe removes him. Three
    men on the opponent's back row at one time wins. A player with
    fewer than three men left has lost.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: PICKET FENCE
  body: |
    PICKET FENCE. Grid 7 wide x 6 high, nothing on it. Alternate
    putting a chip anywhere vacant. Chips stay put. 4 or more of
    yours adjacent in a line wins, but vertical lines don't count
    - only horiz. or diag. Tie if grid fills.
    Haircut. Bought 2 doz. poker chips.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [sideways, diagonal]}
    - {rule: full-board-draws}
- name: MUGWUMP
  body: |
    Mort brought over MUGWUMP. The board is 6 x 6 and starts out
    empty. Players take turns putting a disc on any empty square.
    When the disc just played and another of yours enclose an un-
    broken row of enemy discs, in any direction, those are
    replaced by discs of your own color. Five in a row wins, and a
    full board is a draw.
    Told him it is too close to an old English game.
  key: described
  outside: flanked pieces change colour instead of being removed
- name: MILLPOND
  body: |
    Snow. No mail.
    MILLPOND is played with eight frogs to a side on a pond of 8 x
    8 pads, checkered so that the first player has a dark pad in
    his near left corner. The frogs begin on the dark pads of
    their owner's first two rows. A frog goes to the next pad
    diagonally, forward or back, if it's free. He may also spring
    diagonally over a frog beside him to the free pad beyond, but
    only over one of his own kind, and only once in a turn.
    Neither frog is removed. In fact no frog ever is. When all
    four of the dark pads in the farthest row have your frogs on
    them you win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: own, takes: false, chain: "no"}
    - {rule: reach, outcome: win, pieces: 4}
- name: HUDDLE
  body: |
    HUDDLE - 8 x 8. 1st plyr. 12 pcs. on top & bot. rows, 2nd
    plyr. 12 on the side cols., corners vacant. Move up to 2 sqs.
    in straight line, any dir., no jumping. May end on enemy &
    take it. Win = all your remaining pcs. in one group, diags.
    count, a lone pc. is a group. If a capture leaves both sides
    connected, the one who did NOT move wins.
    3 games with Irv. Averaged 20 min.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: HANG BACK
  body: |
    It struck me that a race might be more fun if nobody wanted to
    finish. Hence HANG BACK. The track is four squares wide and
    seven long, and each player has eight runners on the two rows
    at his own end. A runner is moved one square ahead, either
    directly or on the diagonal. The square may be empty or hold
    an opposing runner, who is put out. But he cannot be put out
    by the move directly ahead, only by a diagonal one. Captures
    may not be passed up. The first to arrive at the far row
    loses. If it is your turn and you have no move, you win.
    Norma didn't see the point.
  key:
    - {rule: board, files: 4, ranks: 7}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: TAPE MEASURE
  body: |
    To the hardware store for dowels.
    TAPE MEASURE. 9 x 9 bd. Nine pawns ea. on 1st rank. Two kinds
    of move: exactly 3 sqs. orthog., or 1 sq. diag. The long move
    can't cross any pc. Either one can end on a hostile pawn, cap-
    turing. Pawn on the far rank is immune from capture and may
    not move again. Three there wins. Fewer than 3 pawns left, you
    lose.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BUCKET LINE
  body: |
    Left message for Lew, again.
    BUCKET LINE is laid out on thirty-six squares, six by six,
    with the twelve men of each color on their own first two
    ranks. A man may be moved one square in any direction, or he
    may be jumped over adjoining men, one at a time, each time to
    the empty square just beyond. Men of both colors can be
    jumped, and none is ever captured. The jumps are restricted to
    ranks and files, and a series of them can be broken off
    whenever the player likes. The game is won by an unbroken
    chain of one's men from one's own back rank to the opponent's.
    They have to touch along their sides.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: THICKET
  body: |
    Long talk with Sylvia at Dunmore, mostly about box sizes.
    Described THICKET to her.
    It is for two people. Each fills the nearest three rows of a
    seven-by-seven board with his 21 stones. Stones are moved one
    point at a time, horizontally or vertically. Enemy stones are
    captured by being jumped, the jumper going from the point on
    one side to the empty point on the other, and they are lifted
    immediately. Unlike the ordinary move, a jump may be made in
    all eight directions. One is never required to start jumping.
    Having started, however, one must carry on with that stone
    until it has no jump left. The game goes to the player who
    takes all of the other's stones.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: players, least: 2, most: 2}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
- name: MOSAIC
  body: |
    MOSAIC. 6 x 6 completely covered, 18 tiles ea., colors alter-
    nating checker fashion, 1st player owning his near left cor-
    ner. Only move is a capture: tile goes like a rook, across emp-
    ty sqs. if any, onto an enemy tile & removes it. Get 4 or more
    of own color in unbroken row or column (not diag.) and you
    win. If you can't capture, game's a draw.
    Cut the tiles from old linoleum. Look quite good.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: no-move, outcome: draw}
- name: SHORT CIRCUIT
  body: |
    Fuse blew during supper. Good for a name, anyway.
    SHORT CIRCUIT needs a blank 5 x 5 grid and plenty of markers
    in two colors. One marker is entered each turn, in any cell
    not already taken, and is never shifted afterward. As soon as
    a player's own markers make a continuous path between two oppo-
    site edges, either pair, he has lost. The path may run through
    corners as well as sides. A filled grid with no such path is a
    tie.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: OUTRIDER
  body: |
    Irv's new one, OUTRIDER. Checkerboard, 8 x 8. He gives each
    side eight men and stands them on the third rank. They move
    like kings in chess or like knights, as you choose each turn.
    Only the knight move can take, the king move being just for
    getting to an empty square. I asked if taking was forced and
    he said no. The object is to put a man on the enemy's back
    rank, which wins on the spot. Losing all your men loses,
    naturally.
    It's over much too quickly. Told him so.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [3]}
    - {rule: step, directions: [any]}
    - {rule: knight}
    - {rule: knight, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: FRESH START
  body: |
    Cleaned out the hall closet & found notes for FRESH START.
    Five men each on the back rows of a 5 x 5 board. Move one
    space orthogonally. Capture by jumping an adjacent enemy to
    the empty space beyond, one jump a turn, the victim going back
    to his owner to be entered on any empty space of the back row
    in place of a later move. First to get two men on the far row
    wins.
  key: described
  outside: captured men return to their owner and are re-entered
- name: LOCKSTEP
  body: |
    LOCKSTEP. Bd. 6 wide, 8 long; 12 soldiers ea., ranks 1-2.
    Soldier alone steps 1 fwd., diag. fwd. or sideways, never
    capts. 2 or more adj. in a line can march along that line,
    same 5 dirs., any no. of sqs. up to the no. marching. Needn't
    take whole line. Marching into an enemy within that range
    kills him (just him) & ends move on his sq., if marchers
    outnumber the unbroken enemy line from him on back. Must capt.
    when possible. 1 soldier to last rank wins. Stalemated plyr.
    loses.
    Dentist moved to Thurs.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: line-move, directions: [forward, forward-diagonal, sideways], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CLOTHESPIN
  body: |
    Played CLOTHESPIN with Norma while the roast was in. She won.
    Start with a clear board, 6 squares each way. At every turn a
    man is put on some empty square; there is no limit to the
    supply, and men don't move. If the new man closes off one or
    more enemy men, in a solid line with another of yours at the
    far end, they're all taken off. This works on the diagonals
    only. It does not work against a man who is himself put down
    between two enemies. The winner is whoever joins his own edge
    of the board to the opponent's edge with a chain of men touch-
    ing side to side (corners won't do). Full board and no chain,
    no winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [diagonal], runs: true}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: full-board-draws}
- name: SHUFFLEBOARD JR
  body: |
    SHUFFLEBOARD JR - 5 x 5. 3 discs ea., start off the bd. Enter
    one per turn on any empty sq. After all 3 are on, turn is to
    slide one orthog. or diag. as far as it can go, i.e. till
    stopped by rim or a disc. No stopping short. No capts. 3 in a
    row on a diagonal wins, other rows mean nothing. Third
    repetition of a position is a draw.
    Name will have to be changed.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [diagonal]}
    - {rule: repetition-draws}
- name: DOUBLE DIP
  body: |
    Train late, 40 min. Passed the time with DOUBLE DIP. The grid
    is 10 x 10 and empty. Black puts down one stone, and after
    that each player in turn puts down two, on any vacant points.
    They are not moved or captured. Six or more in a row, in any
    direction, wins. If the grid is filled it's a draw.
  key: described
  outside: two placements in a turn
- name: UNDERTOW
  body: |
    Lew finally called back. No decision until after the Toy Fair.
    UNDERTOW: ten swimmers each, on the two nearest rows of a
    board which is 5 across and 7 from end to end. A swimmer can
    go any distance over empty squares straight forward. Sideways
    he can go just one square, also to an empty one. He never
    retreats, except to capture. That is done by jumping an enemy
    on the next square and landing on the empty one after it, and
    the jump must be either straight back or diagonally back. No
    second jump. Whoever gets two swimmers into the far row at
    once is the winner, and whoever can't move on his turn is the
    loser.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: jump, directions: [backward, backward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
