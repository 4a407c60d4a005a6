# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: INROAD
  body: |
    Up early. INROAD. The board is 8 wide by 7 deep and each
    player covers his first two rows with 16 counters. These move
    1 space diagonally forward. They may not move straight, but
    that's how they capture, one space straight ahead onto the
    enemy counter. A capture, if there is one, must be taken. Get
    to the last row first and you win. Get blocked and you lose.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BEADS
  body: |
    BEADS, a travel game. 4 x 5 board (four columns), starting
    empty. Each player has 6 pegs. He puts one in any open hole,
    or else moves one he has already put in. The move is one hole
    diagonally, or a single hop over any adjacent peg, ortho-
    gonally, to an open hole. Hopped pegs stay. Four in a row, or
    more, in any direction is the win.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: no}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: CHAPERONE
  body: |
    CHAPERONE. 7 x 7 board, 14 men each on the first two ranks.
    Men move one space in any direction and capture by re-
    placement. But a man may only be moved if he is next to at
    least one other man of his own color. An isolated man is stuck
    until a friend comes up. First to the far rank wins.
  key: described
  outside: a piece may move only when next to a friend
- name: LONG HAUL
  body: |
    Ed brought his 12 x 12 board so we tried LONG HAUL. 24 pcs.
    each on the two back ranks. A pc. can go up to four spaces in
    a straight line, orthogonally only. It may pass over pcs. of
    either color. It captures the enemy it lands on, not those
    passed over. Game ends when one side is down to 12 pcs., and
    that side loses.
    Didn't finish.
  key:
    - {rule: board, files: 12, ranks: 12}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 4, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 12}
- name: CLAMP
  body: |
    CLAMP. 5 x 5 board, five men each on the home row. Move is one
    space, orthogonal or diagonal, to an empty space. An enemy is
    captured when your move puts him between two of your men in
    the same row. Columns and diagonals don't capture. Only one
    man between, not two. Win by getting 2 men on the opp's home
    row. A player with just one man loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [sideways]}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: CLEAN SWEEP
  body: |
    Income tax most of the day. For a rest, CLEAN SWEEP. 7 x 7
    board. The first player has 10 pcs. on the top and bottom
    edges, the second 10 on the side edges, corners empty. Pcs.
    move like bishops to vacant squares. They capture by the
    checker jump, but orthogonally. A series of jumps, once begun,
    must be completed. You needn't begin one. A player with no
    pcs. or no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: NO THOROUGHFARE
  body: |
    NO THOROUGHFARE. 7 x 7 grid, empty. Each turn a player must
    add a counter of his color on some vacant square. The first
    player loses if his counters join the top edge to the bottom.
    The second loses if his join the left edge to the right.
    Counters that meet at a corner are considered joined. They are
    never moved or removed.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: crosswise, diagonal: true}
- name: STEEPLE
  body: |
    Phoned Sam, out. Worked on STEEPLE. 8 x 8. Sixteen pcs. each
    on the first two ranks. They move like knights, forward only,
    and can't land on another pc. To capture, jump an adjacent
    enemy in any direction to the empty space beyond. One jump per
    turn. Pcs. on the last rank are frozen there and can't be
    captured. The first to get five there wins. No move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: no}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: no-move, outcome: loss}
- name: HONEYCOMB
  body: |
    Drew up a board of 61 hexagons, five to a side, for HONEYCOMB.
    Empty at the start. Players in turn place a counter on any
    vacant hexagon. Counters are not moved. Five in a straight
    line along any of the three directions wins. If the board is
    filled it's a draw.
    Took longer to draw than to play.
  key: described
  outside: the board is made of hexagons
- name: DWINDLE
  body: |
    DWINDLE. Board of 4 x 4 with all 16 squares occupied, light
    and dark pcs. alternating, the first player's in his near left
    corner. A pc. can take an orthogonally adjacent enemy by
    moving onto it. It can also move one square diagonally to a
    square that's become vacant. If a take is possible it has to
    be made. Player reduced to 2 pcs. loses. Third repetition
    draws.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 8}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: step, directions: [diagonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: CONVOY
  body: |
    Took the model of CONVOY in to the office. 7 x 7, 14 men each
    on the two nearest ranks. A man moves one space any way. Or a
    straight line of adjoining men, in any direction, moves along
    itself up to as many spaces as there are men in it. It can't
    be broken up. There's no capturing, all spaces must be empty.
    Win by forming a chain from your first rank to the last,
    orthogonal connections only.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: false}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: TURRETS
  body: |
    TURRETS. Five rooks each on the back rows of a board 5 wide
    and 6 long. They move as in CHESS but don't capture as in
    CHESS. A capture is one square diagonally, any of the four,
    taking the enemy's place. Black has the first move. Object is
    to have three on the far row at the same time. A player with
    fewer than three left loses.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: EVEN KEEL
  body: |
    Haircut. Then to the park, where I thought of EVEN KEEL. 6 x 6
    board, empty. Take turns placing a pc. on any vacant space.
    Pcs. don't move. Five or more in a row, any direction, wins. A
    player who makes a row of exactly four, horizontally or verti-
    cally, loses however. So the gap has to be filled last. With
    the board full and no result it's a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: row, outcome: loss, length: 4, directions: [orthogonal], exactly: true}
    - {rule: full-board-draws}
- name: BEELINE
  body: |
    BEELINE. 8 x 8 board, 12 men each on the light squares of rows
    1 to 3. A man moves diagonally forward any number of open
    squares. He captures by a short jump over an adjacent enemy,
    diagonally forward or backward, to an open square. He may go
    on jumping, but not with a change of direction. Captures
    aren't compulsory. Two men on the king row (the opponent's
    first) wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
- name: BLUFF
  body: |
    An idea with hidden values, BLUFF. 6 x 6 board, 6 pcs. each on
    the first row, numbered 1 to 6 on the side away from the oppo-
    nent. Move one space orthogonally. When a pc. moves onto an
    enemy both are shown and the lower number is removed, both if
    equal. First to reach the far row wins.
    Need stands for the pcs.
  key: described
  outside: pieces have hidden numbers that decide captures
- name: ROUNDUP
  body: |
    Club meeting, 9 there. Got two of them to try ROUNDUP. 7 x 7,
    ten men each. The first player takes the side columns and the
    second the top and bottom rows, corners unused. A man moves
    along a row or column just as many spaces as there are men in
    it, counting both colors. He can pass over enemies but not
    friends. No captures. First to gather all his men in one group
    wins. Touching diagonally is enough.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: enemy}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: WALTZ
  body: |
    WALTZ. 8 x 8 board, 8 pcs. each on the first rank. A pc. has
    two moves. Exactly three spaces diagonally, the two between
    being empty, or one space sideways. Either can be used to
    capture, by ending on an enemy pc. Passing is not allowed and
    a player with no move loses. Otherwise the win goes to whoever
    first cuts the other to 3 pcs.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: exactly, spaces: 3}
    - {rule: step, directions: [sideways]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: SEEDBED
  body: |
    Mailed 2 letters.
    SEEDBED. Each has 12 men, to be placed one a turn anywhere
    vacant on a 6 x 6 board, empty at first. No moving until all
    of yours have been placed. Then a man moves one space
    orthogonally. In both stages, a man that arrives so as to
    enclose one or more enemies in an unbroken rank or file
    against a friend captures them. Lose when you have only 3 men,
    on the board and in hand together.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 3}
- name: DEADLOCK
  body: |
    DEADLOCK. 6 x 6 board, each with 6 men on his first rank. Men
    move any distance forward, straight or diagonally, to an empty
    square and without passing over anything. They never go side-
    ways or back and there are no captures. So sooner or later
    somebody runs out of moves. The player who moves last wins.
    Second player can just copy. Try an odd width.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: no-move, outcome: loss}
- name: TRESPASS
  body: |
    Ruth and I played TRESPASS after dinner. Board 7 x 8, seven
    files. 14 pcs. each on the first two ranks. Move a pc. one
    space forward or sideways. Capture like a knight, in all eight
    ways, by replacement. A pc. on the far rank wins, but not
    immediately. It must still be there at the beginning of your
    next turn, and you must then have more across than the oppo-
    nent does.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: knight, onto: enemy}
    - {rule: reach, outcome: win, countered: true}
- name: PRESSGANG
  body: |
    PRESSGANG. 6 x 6, with 12 checkers each on the two home rows.
    A checker moves one space in any direction. It can instead
    jump over one adjacent friend, forward only (straight or
    diagonal), to a vacant space. No series of jumps. Enemies are
    captured singly, by flanking them on a diagonal with the
    checker that moved and another. Four or more in a row up and
    down the board wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: no}
    - {rule: flank, directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [vertical]}
- name: NO NEIGHBORS
  body: |
    On the train, NO NEIGHBORS. 7 x 7 board, empty. Players alter-
    nate placing a counter of their own color on a vacant square.
    It may not be put orthogonally next to an enemy counter,
    though next to your own is alright. Counters are never moved
    or captured. The first player who is unable to place one
    loses.
  key: described
  outside: a piece may not be placed next to an enemy
- name: HOT POTATO
  body: |
    HOT POTATO. 5 x 5 board. Five pcs. each along the near edge.
    They move as knights, but only the forward moves, and capture
    by landing on an enemy. Capture is forced. Putting a second
    pc. on the far rank, so that you have two there, loses the
    game. One there is harmless. A player who has no move wins.
    Ed saw through it in 3 games.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss, pieces: 2}
    - {rule: no-move, outcome: win}
- name: GRAND MARCH
  body: |
    Final form of GRAND MARCH. 10 x 8 board, ten files. 20 men
    each on the first two ranks. A man steps one space ortho-
    gonally. Men adjacent in a file may move together forward or
    backward, not more spaces than there are men moving; any part
    of the line can go. Not along ranks. A line, but never a
    single man, captures the first enemy it runs into if it
    outnumbers the enemy line there, and stops on that space. Men
    on the far rank are safe. Three there wins.
  key:
    - {rule: board, files: 10, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [vertical], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
