# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FOOTHOLD
  body: |
    Picked up the photostats at noon. Evening on FOOTHOLD. Board 7
    x 7, each side with 14 men filling his two nearest rows. A man
    goes one sq. straight ahead or to either side. He can't take
    that way, however. Takes one sq. diagonally forward, moving
    into the place of the man taken. Two men on the far row wins.
    Anyone left without a move has lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: TRELLIS
  body: |
    TRELLIS - for 2, on a 9 x 9 grid. Nothing on it to begin.
    Black starts. Each in turn puts a marker on any open space,
    where it stays. First player tries to join top and bottom
    edges with a chain of his markers, second player the left and
    right. Markers touching only at a corner are not joined. First
    to complete his chain wins. Full board with no chain is a
    draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: HURDLES
  body: |
    Made a board for HURDLES, 8 by 8. Twelve checkers apiece on
    the dark squares of the first three rows. Move is one space
    diagonally forward. Capture by the short jump, on any of the
    four diagonals. If a capture is there it has to be made, and
    the pc. must keep on jumping as long as it can. No kings.
    First one into the opp.'s back row wins; a blocked player
    loses.
    Too much like CHECKERS to show anyone.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BRACKET
  body: |
    New one, BRACKET. You lose when down to two men. Start with
    eight each, along the home rank of an 8 x 8 board. They move
    as queens but not more than three spaces, and never onto or
    over another man. When a move closes in an enemy man, or a
    solid row of them, between the man moved and another of yours,
    all those enclosed come off. This works on ranks and files
    only, not on the diagonals.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, to: 2, outcome: loss}
- name: CORONET
  body: |
    Bank, then the barber. Thought of CORONET while waiting. 6 x 6
    board with 6 pcs. each on the back row. Pcs. move one space
    forward, straight or diagonally, and capture the same way by
    replacement. One that gets to the last row is turned over and
    from then on moves like a rook. Take all the enemy pcs. to
    win.
  key: described
  outside: a piece is promoted on the far rank and gains a new move
- name: TRIPLET
  body: |
    Tried TRIPLET with poker chips. 5 x 5, empty. Four chips each.
    These are entered one at a turn on any vacant sqs., and none
    may be moved until a player has all four of his on. After that
    a turn is shifting one chip to a neighboring empty sq., diago-
    nals included. Three in a row horizontally or vertically wins.
    A diagonal three counts for nothing.
    First player won 5 out of 6.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, directions: [orthogonal], length: 3, outcome: win}
- name: COLUMN
  body: |
    Worked on COLUMN. Board 8 wide by 9 deep. 16 pcs. each, on
    first 2 ranks. Single pc. steps one space in any direction.
    Two or more in an unbroken line (rank, file or diagonal) can
    move along it together, up to as many spaces as there are pcs.
    moving. The front part may go off alone. Hitting an enemy line
    that is shorter, they capture its first pc. and stop on that
    space. Equal lines can't capture. Win by getting a pc. to the
    far rank.
  key:
    - {rule: board, files: 8, ranks: 9}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: PADDOCK
  body: |
    PADDOCK. Five files, six ranks. Each has five men on his first
    rank. Every man is a chess knight, with all eight moves, and
    takes as a knight does. A man that has arrived on the oppo-
    nent's first rank can't be taken and doesn't move again. The
    winner is the first with two men there. If you can't move, you
    lose.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: NIBBLE
  body: |
    Rain all day. Got out the 6 x 6 board for NIBBLE. Cover it
    with red and white counters, alternating, so that the first
    player has one of the opp.'s in his near left corner. Only
    move is to capture: a counter goes onto an enemy next to it,
    forward, left or right (not backward or diagonally), and
    removes it. The player who first finds himself with no capture
    is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: win}
- name: MUSTER
  body: |
    Revised MUSTER. Now 7 x 7, ten pcs. each. First player has the
    two side columns, second the top and bottom rows; corners
    vacant. Count all the pcs., either color, on the line you want
    to move along. That is how far the pc. goes, no more or less.
    Any of 8 directions. It can pass over anything. Captures an
    enemy by landing on it. Get all your pcs. in a single group to
    win - touching along sides only. If both are united by the
    same move it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}
- name: SKIPPER
  body: |
    A race game, SKIPPER, with no capturing at all. 6 files by 8
    ranks, 12 pcs. each on the two home ranks. Either move a pc.
    one space orthogonally, or jump it orthogonally over an adja-
    cent pc. of either color to the vacant space behind. May
    continue jumping if desired, turning corners. Jumped pcs.
    stay. First to fill all six spaces of the far rank wins.
    Took 25 min. Drags in the middle.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 6}
- name: TURNCOAT
  body: |
    Idea for TURNCOAT. 7 x 7 board, empty, and a supply of
    two-sided discs. Players alternately put a disc on any empty
    square, own color up. An enemy disc caught orthogonally be-
    tween the new one and another of the same color is not removed
    but turned over. First to show five in a straight line in any
    direction wins. Must get some discs painted.
  key: described
  outside: flanked pieces change colour instead of being removed
- name: GLAZE
  body: |
    Wrote to the agent about the contract.
    GLAZE: board of 36 squares (6 x 6), six men each on the
    nearest row. A man moves orthogonally or diagonally and must
    keep going untill stopped by the edge or by another man. No
    stopping short. An enemy is captured when the man moved ends
    up with it sandwiched against a friend in a rank or file. One
    man only, not a row. Reduce the opp. to 3 men and you win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, to: 3, outcome: loss}
- name: SHUN
  body: |
    For the puzzle column, a pencil game called SHUN. Draw a grid
    5 by 5. Players take turns marking any empty box with their
    own mark. Whoever makes three or more of his own in a row,
    across, down or diagonally, loses. Nothing is moved or erased.
    Should all the boxes be filled without that happening, the
    game is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, directions: [any], length: 3, outcome: loss}
    - {rule: full-board-draws}
- name: OUTPOST
  body: |
    Played OUTPOST 3 times with the boys. Regular checkerboard, 8
    x 8. Eight pcs. each, set on the second rank, the first being
    left bare. White moves first. Pcs. slide any distance diago-
    nally forward over empty squares. They capture only straight
    ahead, one space, by displacement. Getting to the last rank
    wins provided that, when your next turn comes, the pc. is
    still there and you have more across than the opp. has.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
- name: GIVEAWAY
  body: |
    GIVEAWAY. The object is to get rid of all your men; first with
    none left wins. So does a player who has no legal move. 5 x 7
    board (5 across), 10 men each on the first two rows. Men move
    one space in any direction but the three backward ones. They
    capture by jumping an adjacent enemy orthogonally, and this
    may be backward too. One jump per turn. You must capture if
    able.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 0, outcome: win}
    - {rule: no-move, outcome: win}
- name: STRIDE
  body: |
    On the subway worked out STRIDE. 7 x 8 board, the 7 being the
    width. Fourteen counters each on the first and second ranks. A
    counter moves exactly two spaces in a straight line, any
    direction. The space passed over may be empty or hold a
    friend, but not an enemy. An enemy on the landing space is
    captured. Or it may move one space straight forward, in which
    case it captures likewise. Player cut down to four counters
    loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: own}
    - {rule: step, directions: [forward]}
    - {rule: replacement}
    - {rule: reduced, to: 4, outcome: loss}
- name: SHOVE
  body: |
    Showed SHOVE to the club. Board 6 x 6, 12 men each on the two
    near ranks. A man moves one space orthogonally. If an enemy is
    in that space he is pushed back one, provided the space behind
    him is empty; pushed over the edge he is out of the game.
    First to put off four men wins. They liked it better than I
    do.
  key: described
  outside: enemy pieces are pushed, and captured by going off the edge
- name: CAUSEWAY
  body: |
    CAUSEWAY uses an 8 x 8 board, empty at first, and 20 stones
    each. On a turn either add a stone on any free space or move
    one already down a single space orthogonally. A lone enemy
    stone which you thereby trap between two of yours in a row or
    column is removed for good. Win by linking your own edge with
    the opponent's. Diagonal links are O.K. Third repetition of a
    position is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: repetition-draws}
- name: CONVOY
  body: |
    Cleaned out the files and found notes for CONVOY. 6 x 7 (7
    ranks). Each fills his first two ranks. A pc. by itself goes
    one space forward or sideways. A line of two or more adjoining
    pcs. goes one space along its own length, also forward or
    sideways. The whole line has to go; it can't be split. If it
    moves into an enemy pc. it captures it, no matter how many are
    behind. A single pc. never captures. First on the far rank
    wins.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: one, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
- name: MITRE
  body: |
    A quick one - MITRE. 8 x 8, with eight pcs. each on the light
    squares of the first two ranks. All move and capture like
    bishops. Captures can't be refused. The player who loses his
    last pc. loses the game. If the same position comes up three
    times call it a draw.
    Two games, both drawn. Needs something more.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 0, outcome: loss}
    - {rule: repetition-draws}
- name: SIDLE
  body: |
    SIDLE is played on 5 x 5 with 5 men a side, on the home rows.
    Men advance one square straight forward. On his first turn
    only, a player may instead move a man one square diagonally
    forward. Capture is sideways: step left or right onto an adja-
    cent enemy and take him off. No other sideways moves. The last
    player able to move wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: PIPS
  body: |
    Bought dice and index cards. PIPS is for a 9 x 9 board, nine
    men each on the back rank. Roll one die and move any man
    exactly that many spaces orthogonally, not passing over
    others. Landing on an enemy captures him. If no man can use
    the number the turn is lost. First to bring two men to the far
    rank wins.
  key: described
  outside: a die roll sets the distance moved
- name: VAULT
  body: |
    After supper, VAULT. Board 7 x 7. Each player fills his first
    two rows except for the corner squares, making 12 pcs. A pc.
    moves one space diagonally forward. It may instead hop over
    one friendly pc. next to it, in any direction, to an empty
    space; the friend is not removed. Enemy pcs. are jumped ortho-
    gonally only, and are captured. Several may be taken in a turn
    if you wish, but all in the same straight line. Three pcs. on
    the last row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [any], over: own, takes: false}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reach, outcome: win, pieces: 3}
