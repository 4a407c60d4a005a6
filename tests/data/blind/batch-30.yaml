# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: BULWARK
  body: |
    Took the car in for inspection. While waiting worked out
    BULWARK.
    7 x 7 board. Each player fills his two nearest rows (14 men).
    A man goes one space straight ahead or to either side, to a
    vacant space. He takes differently - one space diagonally for-
    ward, onto the enemy man, which is removed. Never forced to
    take. First to have two men on the far row at the same time
    wins. A player without a move has lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: LATTICE
  body: |
    LATTICE - for two, on a 9 x 9 grid. Nothing on it to begin
    with. Black goes first. Each in turn puts one of his markers
    on any open sq., where it stays. Black is trying to join the
    top and bottom edges with a chain of his markers, White the
    left and right. Sqs. touching only at a corner are not con-
    nected. First to complete his chain wins. Full board with no
    chain is a draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: HURDLE
  body: |
    New one, HURDLE. Use the dark squares of a regular 8 x 8
    checkerboard, 8 checkers apiece on the first two rows. Move is
    one sq. diagonally forward. Jumps, however, can be made along
    any diagonal, backward too: over an adjoining enemy to the
    empty sq. behind it, removing it. If a jump is there it must
    be made, and the checker must keep jumping as long as it can.
    Lose when down to 2 checkers or when blocked.
    Tried it solo. Seems O.K.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: PROMOTE
  body: |
    Worked on PROMOTE after supper. Board 6 x 6, with 6 pcs. each
    on the home rank. A pc. steps one space forward, straight or
    diagonally, and captures the same way by replacement. On
    getting to the last rank it is turned over and from then on
    moves as a rook. The player who loses all his pcs. loses the
    game.
    Need pcs. with two different faces.
  key: described
  outside: a piece is promoted to a rook on the far rank
- name: COLUMN
  body: |
    Object in COLUMN is to get one pc. to the opp.'s back rank. 8
    x 8, 16 pcs. a side, on the first 2 ranks. A single pc. moves
    one space in any direction. Two or more adjacent in a straight
    line (diagonals included) can move together along that line,
    up to as many spaces as there are pcs. moving. Not necessary
    to move the whole line. If they run into an enemy line which
    is shorter, its front pc. is captured and the move ends on
    that space. Single pcs. can't capture.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: TRIPLET
  body: |
    Paid the gas bill and mailed the contract.
    A quickie, TRIPLET. Five by five board, empty. Each has four
    counters. These are entered one at a time on any vacant space.
    Only when all four of his are down may a player move, one
    counter one space horizontally or vertically. No captures.
    Three or more of your color in a row, in any direction, wins.
    Same position a third time is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: STABLE
  body: |
    STABLE. Board is 5 wide and 8 deep. Ten men each, filling the
    two rows nearest the owner. All have the knight's move from
    CHESS, in all eight ways, and take by landing on an enemy. But
    a man standing on the farthest row can't be taken, and he may
    not move again. Three men on that row wins. If unable to move
    you lose.
    Played twice with Ed, splitting.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: VISE
  body: |
    Idea for VISE. 8 men per player along his own edge of an 8 x 8
    board. They slide orthogonally over empty sqs., not more than
    three at a time. When the man just moved closes in an enemy,
    or an unbroken row of enemies, between himself and another of
    his own color, they all come off. This works along ranks and
    files only. It is safe to move in between two enemies. A
    player left with two men or less is the loser.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: MUSTER
  body: |
    Rain all day. Set up MUSTER on a 7 x 7. First player has 5
    pcs. on the top row and 5 on the bottom, second player the
    same on the two sides. Corners vacant. Pcs. move as queens but
    there is no capturing at all. Winner is the first to bring all
    ten of his into a single group. They have to touch along a
    side; diagonal contact doesn't count.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: GOBBLE
  body: |
    GOBBLE: fill a 6 x 6 board with red and white counters, alter-
    nating, so that the first player has one in his near left
    corner. The only move is to take. A counter takes like a rook,
    going along a row or column over any empty spaces to the first
    enemy, and replacing it. Whoever makes the last move loses.
    The opening is dull but the ending is quite tricky.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: CHUTE
  body: |
    Lunch with Marty. Showed him CHUTE. Grid of 8 columns and 6
    rows, empty at first. Players alternately add a checker of
    their color. It can't go just anywhere - must be put in the
    lowest vacant space of the column chosen. Five in a line,
    across, up and down or diagonally, wins. Drawn if the board is
    filled.
    He thinks it could be made in plastic.
  key: described
  outside: a placed piece must go to the lowest empty space of its column
- name: FERRY
  body: |
    For FERRY use 6 files by 8 ranks, each side having 12 pcs. on
    his first two ranks. A pc. may step one space forward or side-
    ways. Instead it may hop over an adjacent pc. of either color,
    in those same directions, to an empty space right behind, and
    go on hopping if it wishes. Nothing is ever removed. The first
    with 4 pcs. on the last rank is the winner.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: SHUN
  body: |
    Thought of SHUN while shaving. Played on 36 squares (6 x 6),
    starting bare. On a turn put one pc. of your color on any
    empty square. No moving, no capturing. A player who makes a
    row of three or more of his own, horizontally or vertically,
    loses. Diagonal rows are harmless. Should all squares get
    filled without this happening, it's a tie.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: SKID
  body: |
    SKID. 6 x 6 board, six men each on the back row. A man moves
    in any of the 8 directions, but once started has to keep going
    until stopped by the edge or by another man. He can't stop
    short. Men are not captured. Win by lining up 4 or more of
    yours diagonally, with no gaps. Rows and columns don't count.
    Draw if a position occurs three times.
    Phil found it confusing.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: repetition-draws}
- name: CENSUS
  body: |
    To the stationer's for more graph paper.
    CENSUS is on an 8 x 8, with 8 pcs. each on the second rank. To
    move, count all the pcs., both colors, in the rank or file to
    be moved along; the pc. goes exactly that many spaces. No
    diagonal moves. It may pass over any pcs., friend or enemy. If
    it ends on an enemy, that one is captured. Reduce the opp. to
    three pcs. to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: GIVEAWAY
  body: |
    Tried GIVEAWAY with the kids. 5 x 5 board and 5 checkers each,
    on the nearest row. Checkers move and capture like the king in
    CHESS. A player who is able to capture has to. The idea is to
    get rid of your checkers: first one with none left wins. A
    player who has checkers but can't move also wins.
    They liked it better than I did.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: DOUBLE UP
  body: |
    DOUBLE UP. Each has 14 men on the first two rows of a 7 x 7
    board. A man moves one space orthogonally, and captures by
    jumping an adjacent enemy in the same directions to the vacant
    space beyond. On each turn a player moves two different men,
    one after the other. First to put a man on the far row wins.
    First player seems to have a big edge.
  key: described
  outside: two different men are moved in each turn
- name: OUTPOST
  body: |
    Rules for OUTPOST: - Board 7 wide, 6 long. 7 pcs. each, on the
    home rank. White starts. Pcs. move one or two spaces in a
    straight line, forward or diagonally forward, not passing over
    anything. Capture by displacement with the same move. Getting
    to the far rank doesn't win immediately. The opp. has one turn
    to answer, and you win if at the start of your next turn you
    have more pcs. across than he has.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 1, countered: true}
- name: NIPPER
  body: |
    Called Alice about Saturday. Then an hour on NIPPER.
    Empty 7 x 7 board, and plenty of counters in two colors. Turn
    consists of placing one on a vacant sq. Any lone enemy counter
    caught directly between the new one and another of yours, in
    any direction, is taken off. Two or more together are not.
    Placing between two enemies costs nothing. Five or more in a
    straight line, any direction, wins. Board full - draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any], runs: false}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: TANDEM
  body: |
    In TANDEM a pc. can never move by itself. Two or more next to
    each other in a rank or file shift together one space along
    it. The whole unbroken line has to go, not just part. If it
    meets an enemy pc. it captures it and takes its space, no
    matter how many are behind that pc. Board 6 x 7 (7 ranks), 18
    pcs. each on the first three ranks. Win by reaching the last
    rank. No move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CAUSEWAY
  body: |
    CAUSEWAY - 6 x 6, twelve men apiece filling the 2 home rows.
    Men move one sq. in any direction. They capture by the short
    jump, orthogonally only, over an enemy to the empty sq.
    beyond. One jump per turn. Object is a chain of your own men
    linking your home row with the opponent's. Diagonal links are
    good. A player cut down to five men loses, since he can no
    longer do it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: MITER
  body: |
    Bank in the A.M. Later made up MITER.
    8 x 8 board. Each player has 16 pcs. on his first two ranks.
    They move as bishops, but can't capture that way. A capture is
    made by moving one space orthogonally onto an enemy pc.
    Captures are optional. A player wins when he has 3 pcs. on the
    opponent's first rank, or when the opponent has only 2 pcs.
    remaining.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: KEEP
  body: |
    KEEP is played on 7 x 7 with seven men a side on the back
    rows. Men move like rooks. An enemy is captured by getting a
    man on each side of him, in a rank or file, with your move.
    The winner is the first who gets a man onto the center square
    and still has him there on his next turn.
    Should mark the center in red on the model.
  key: described
  outside: the game is won by holding the centre square
- name: STRIDE
  body: |
    Another try at a race game, STRIDE. Nine ranks, five files. 10
    pcs. each on the two nearest ranks. Every move is exactly two
    spaces in a straight line, forward, diagonally forward or
    sideways. The space passed may be empty or hold one of your
    own pcs., but not an enemy. Land on an enemy and it is cap-
    tured. First pc. to the ninth rank wins. If stuck, pass.
    Too short. Maybe a wider board.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: exactly, spaces: 2, over: own}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
