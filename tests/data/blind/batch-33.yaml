# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: STOCKADE
  body: |
    STOCKADE. Nine wide, eight deep. Each player has 27 men,
    filling three rows on his own side. Move is a single space
    forward or sideways. Enemy men are captured when the man moved
    traps them against another of yours along a row or column -
    one man or a solid line of them. Moving into such a spot
    yourself is safe. First man to the far row wins. A player who
    can't move loses.
    Takes too long to set up.
  key:
    - {rule: board, files: 9, ranks: 8}
    - {rule: pieces, each: 27}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: JOUST
  body: |
    Post office, then the barber. Thought about JOUST.
    Fill all of a 6 x 5 board (6 columns) with pcs., alternating
    colors, 15 each. The starting player has his own color at his
    near left corner. Every move is a knight's move and must land
    on an enemy pc., which is removed. Moving to an empty sq. is
    not allowed. When a player has no such move he has lost.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: FOUR FLAT
  body: |
    FOUR FLAT is for a board 8 wide and 5 high, empty at the
    beginning. Players put on one counter at a time, wherever
    there's room. Counters are not moved afterward. The winner is
    the first with exactly four in a row, either sideways or
    diagonally. Up and down doesn't count, and neither does a row
    of five or longer. If all 40 spaces are used up, no one wins.
  key:
    - {rule: board, files: 8, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [sideways, diagonal], exactly: true}
    - {rule: full-board-draws}
- name: PIGGYBACK
  body: |
    Worked out PIGGYBACK with a set of checkers. 6 x 6, twelve
    each on the first two rows. A checker moves one sq. ortho-
    gonally. It may move on top of another of either color,
    forming a stack, which belongs to whoever is on top. A stack
    moves as many sqs. as it is high. A player who controls
    nothing on the board loses.
    Has possibilities.
  key: described
  outside: pieces stack, and a stack moves as far as it is high
- name: SPRINT
  body: |
    SPRINT - 4 files, 8 ranks, 8 pcs. each on the two end ranks.
    Red moves first. Pcs. go up to 3 spaces diagonally forward, or
    one space straight forward, always through and to empty
    spaces. An enemy directly to the left or right can be captured
    by moving onto it. That's the only time a pc. moves sideways.
    Reaching the opposite end wins. No legal move is a loss.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [forward-diagonal], distance: up-to, spaces: 3}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CLUSTER
  body: |
    Dinner at Mother's. Afterwards tried CLUSTER on her check-
    erboard (8 x 8). 12 men each. Mine, moving first, went along
    the top and bottom rows and hers along the two sides, none in
    the corners. A man moves one sq. in any direction. He captures
    by jumping an adjacent enemy, any direction, to the empty sq.
    beyond, one jump a turn. Object is to have all your men in one
    group, joined orthogonally. If both are joined by the same
    move, the mover wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
- name: BATTERY
  body: |
    BATTERY. Board 7 x 7, with 14 pcs. each on the first two
    ranks. Singly a pc. moves one space in any direction, and
    can't capture. Adjacent pcs. in any straight line, two or
    more, may move along it together, at most as many spaces as
    there are of them. Front part of a line can go alone. On
    hitting an enemy pc. they capture it and stop there. Length of
    the enemy line is of no importance. Captures must be made if
    available. Left with four pcs., you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: any}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: SKIPPER
  body: |
    A children's game, SKIPPER. Board 5 across and 7 long. Ten
    counters each, on the two closest rows. Move one space diago-
    nally forward, or jump over your own counters, in any direc-
    tion, one at a time to the empty space just past. A string of
    jumps is O.K. The opp.'s counters can't be jumped and nothing
    is taken. A counter that gets to the last row is not moved
    again. First to have three there wins.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
- name: AVOID
  body: |
    Typed letters until noon.
    AVOID: 4 x 4 board, 5 pcs. each, none on the board at first.
    Place them alternately on vacant sqs. With all his pcs.
    placed, a player must move one of them one sq. in any direc-
    tion to a vacant sq. Three or more of your own in a straight
    line, any direction, and you lose. You also lose if you can't
    move. Drawn when a position appears for the third time.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
- name: AMAZON
  body: |
    All the men in AMAZON have the moves of both queen and knight,
    and capture with either just as in CHESS. There are six to a
    side, on the back rows of a board 6 wide and 7 long. A player
    who can capture must. Winner is the one who first cuts the
    other down to a single man.
    Played 5 games with Lou. Very bloody, and not much room to
    plan.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: MARKSMAN
  body: |
    MARKSMAN. 8 x 8 board; 8 pcs. each on the home rank. Pcs. move
    one space in any direction to an empty space. Instead of
    moving, a pc. may capture an enemy which is exactly two spaces
    away in a rank or file. The capturing pc. stays where it is
    and the enemy is just removed. A player reduced to two pcs.
    loses.
  key: described
  outside: a piece captures at a distance without moving
- name: TOLL
  body: |
    Picked up the photostats. New version of TOLL:
    7 x 7 board, 14 men each on the two back rows. A man moves
    forward, diagonally forward or sideways. Distance is always
    equal to the number of men, his own and the opp.'s, anywhere
    on the line he moves along, himself included. He can go over
    friends but enemies block. Ending on an enemy captures. First
    on the far row wins. If you have no move you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: FENCE
  body: |
    FENCE. The object is not to connect. Board 6 x 6 and empty.
    Each player in his turn has to place one of his pcs. on a free
    square. They never move. If his pcs. ever form a chain between
    two opposite sides of the board, either pair, he loses. Pcs.
    touching at the corners count as a chain, too. Should the
    board fill with no chain, it is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: ZIGZAG
  body: |
    ZIGZAG, on 8 x 8. Each player has 12 checkers on the dark
    squares of his first 3 rows. They move one square diagonally,
    in any of the four directions. Capture isn't by jumping but by
    sandwiching: move so a single enemy checker is diagonally be-
    tween two of yours and it's removed. A checker on the far row
    is exempt. Three on the far row wins. Blocked player loses.
    Dave says it looks too much like CHECKERS.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: flank, directions: [diagonal], runs: false}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: RINK
  body: |
    Had a cold and stayed home. RINK -
    Board 7 x 7. First player has the left and right edges, second
    player the top and bottom, 10 pcs. each with the corners open.
    A pc. moves horizontally or vertically and must go as far as
    it can, until the edge or some pc. stops it. No captures. Five
    or more of one color in an unbroken diagonal line wins, and so
    does getting all your pcs. in one group (side to side contact
    only).
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 5, directions: [diagonal]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: CROSSFIRE
  body: |
    CROSSFIRE. 6 x 8 board, the players sitting at the short ends,
    so 8 ranks. Twelve pcs. apiece on the first two. A pc. moves
    one space diagonally, forward or back. It captures ortho-
    gonally, by leaping an adjacent enemy to the vacant space
    behind. Having begun, it must go on leaping while it can,
    turning if necessary. But a player is not obliged to begin. He
    loses when all his pcs. are gone or he can't move.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: MAJORITY
  body: |
    Sketched MAJORITY at lunch. Empty 7 x 7 board. Players alter-
    nately place a counter on any vacant sq. Enemy counters
    enclosed in a straight line between it and another of the
    player's are removed. Each has 20 counters, and when all have
    been played the game ends. The one with more counters on the
    board is the winner.
    Might be better with 24.
  key: described
  outside: the winner is decided by counting pieces on the board
- name: FORAY
  body: |
    FORAY - five by five, with ten men each on the two near rows,
    leaving just the middle row open. Men move one space forward,
    backward or sideways onto an empty space. They take one space
    on any diagonal, by replacement. A man on the opp.'s home row
    may not leave it but is free to move along it. Two men there
    wins. A player with only one man, or no move, loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: SIXES
  body: |
    Met Joe for coffee and we played SIXES on a napkin. 12 x 12
    grid, blank to start. One mark is placed per turn, in any
    empty space. Six or more in a row wins, along a rank or file
    only. When the mark you place brackets an unbroken line of the
    opp.'s marks against one of yours on a diagonal, the whole
    line is erased, even if it's only one. Filled grid is a draw.
  key:
    - {rule: board, files: 12, ranks: 12}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [diagonal], runs: true}
    - {rule: row, outcome: win, length: 6, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: TWO STEP
  body: |
    TWO STEP. Board of 49 squares, 7 on a side. 7 pcs. each along
    the first row. A pc. can go one square diagonally, or exactly
    two orthogonally. On the long move the square between must be
    vacant. Either move captures if it ends on an enemy. Player
    who is brought down to two pcs. loses. If the same position
    comes up 3 times the game is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: TRAIN
  body: |
    Went over TRAIN with Bob. Board 6 x 9, nine ranks. 18 men each
    on the first three. A man alone moves one space sideways, and
    that's all. To advance there must be two or more adjacent in a
    file. They move straight forward together, exactly as many
    spaces as there are men in the line, and the entire line must
    go. All spaces have to be empty; no capturing. First to reach
    the last rank wins. A player who can't move loses.
    He doubts it can be won.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [sideways]}
    - {rule: line-move, directions: [forward], distance: exactly-length, part: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: RING AROUND
  body: |
    RING AROUND. 8 x 8, with 16 men each on the two nearest rows.
    A man moves one space forward, straight or diagonally, and
    captures by replacement on the diagonal. The left and right
    edges are considered joined, so a man going off one side comes
    back in on the other. First to get to the far row wins.
    Could be made as a cylinder.
  key: described
  outside: the side edges of the board wrap around
- name: SECOND LINE
  body: |
    In SECOND LINE the pcs. start on the second and third ranks,
    12 to a player, the home rank being empty. Board is 6 wide by
    8 long. They move like rooks but never backward. Captures are
    made only by a backward knight's move (any of the four),
    landing on the enemy pc. Win by having four pcs. on the far
    rank. If a player has no move the game is a draw.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: knight, toward: backward, onto: enemy}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: draw}
- name: LANDING
  body: |
    Ordered 200 wooden cubes. They are for LANDING.
    Each player gets nine. The 5 x 5 board begins empty. On your
    turn you may put a cube on any open space, or use one already
    on the board to take an enemy next to it diagonally, moving
    into its place. Cubes don't move otherwise. Four or more in a
    row, orthogonally, wins. A player who can do neither loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
