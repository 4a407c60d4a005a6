# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    SORTIE. 9 x 7 board, nine being the width. Each side has 9 men
    on its back rank. A man moves one space in any direction, but
    only to an empty space. For capturing he goes straight forward
    any distance over empty spaces and replaces the first enemy he
    comes to. He can't capture in any other direction. Reach the
    opposite back rank and you win. You also win if the opp. is
    down to 2 men.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [forward], distance: any, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 2}
- name: ODD LOT
  body: |
    Stationery store for labels and rubber cement. Then ODD LOT:
    A 4 x 6 board (4 wide) is filled up with 24 pcs., 12 of each
    color, in alternation. The one who starts has the near left
    corner. A pc. may move one space orthogonally to an empty
    space, or jump an adjacent enemy orthogonally to an empty
    space and remove it, or take an adjacent enemy orthogonally by
    moving onto it. One jump to a turn. Capturing is obligatory.
    Player left with two pcs. loses.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: NEIGHBORS
  body: |
    NEIGHBORS. 7 x 7, empty at the start. Players take turns
    placing a counter. The first may go anywhere, but after that
    each must be placed next to the counter the opponent has just
    played, orthogonally or diagonally. Four in a row in any direc-
    tion wins. A player who has no place to play loses.
    Worth a few more tries.
  key: described
  outside: a piece must be placed next to the last one played
- name: SLANT
  body: |
    Played SLANT against myself. 6 x 6 board with no pcs. on it.
    Black starts. Each turn a player adds one pc. of his color on
    any vacant sq. They are not moved afterwards, or captured.
    Only diagonal lines matter: four or more in a diagonal line
    wins. But a player who makes three or more in a line on a rank
    or file loses. Filled board is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: BARGEMEN
  body: |
    BARGEMEN - 6 x 7, the long way between the players. 12 pcs.
    each on the first two rows. Pcs. can't move singly at all. Two
    or more adjacent in a row or column move along that line, in
    either direction, exactly one space. Any front part of a line
    may go, if it is at least two. A line moving into a shorter
    enemy line captures the nearest pc. of it. First to reach the
    far row wins. A player with no move loses.
    Stragglers are a real problem, which is the idea.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: QUARRY
  body: |
    Worked out QUARRY at lunch. 8 x 8 board and 8 men each, placed
    on the light squares of his first two ranks. A man moves like
    a bishop. An enemy is captured by getting him diagonally be-
    tween the man just moved and another of your men. Two enemies
    together can't be taken. A man moving between two enemies is
    safe. Reduce the opponent to two men to win. Draw if a posi-
    tion is repeated for the third time.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: flank, directions: [diagonal]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: SPRINT
  body: |
    SPRINT. 6 wide x 10 long. Six counters each on the end row. A
    counter is moved exactly 2 spaces straight forward, or else
    one space diagonally forward. On the 2 space move the space
    between has to be empty. Both moves capture by replacement.
    You aren't required to capture. First to the other end wins; a
    player without a legal move loses.
    Kids next door liked it.
  key:
    - {rule: board, files: 6, ranks: 10}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: exactly, spaces: 2}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TAG ALONG
  body: |
    Returned the library books. TAG ALONG, thought of on the way:
    Board 7 x 7, 14 pcs. each on the two home rows. There is no
    ordinary move. A pc. can only jump, over one adjacent friend
    to the empty space behind it, in any direction. A series of
    jumps is permitted and may zigzag. Enemy pcs. can't be jumped
    and nothing is removed. Get one pc. to the far row to win. If
    you have no jump, you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: POSSE
  body: |
    POSSE is for two players with unequal forces. 7 x 7 board. One
    has 14 men on his first two rows, the other only 3, in the
    middle of his back row. All move one space orthogonally. The
    three can capture by jumping; the fourteen can't capture at
    all. The big side wins by leaving the three without a move,
    the small side by taking eight men.
  key: described
  outside: the two sides have different forces and powers
- name: DOVETAIL
  body: |
    DOVETAIL. Start with a bare 6 x 6 board and nine pcs. each in
    hand. All nine have to be entered, one per turn on any empty
    space, before their owner can move. A move is one space diago-
    nally. Once he is moving he may also jump an enemy pc. ortho-
    gonally to an empty space and capture it (single jumps). Four
    in a row in any direction wins. So does bringing the opponent
    down to 3 pcs., including any in hand.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: reduced, outcome: loss, to: 3}
- name: BOWLER
  body: |
    Tested BOWLER with two of the fellows from the office.
    7 x 7 board, seven men each on the near rank. A man moves
    along a rank or file and always goes as far as he can, until
    the edge or another man stops him. If he then has a single
    enemy between himself and a friend, horizontally or
    vertically, the enemy is captured. Player with only 3 men left
    loses. Threefold repetition is a draw.
    Both games drawn. Needs work.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: repetition-draws}
- name: ROUNDUP
  body: |
    ROUNDUP. 6 x 6. Each player has 6 pcs. on the light squares of
    his two nearest rows. Pcs. move like a king, one space any
    way, but there are no captures. A pc. may also jump over one
    adjacent pc. of either color, in any direction, to an empty
    space. Only one jump. Object is to bring all six together in a
    group joined side to side. Corner contact is not enough. First
    to do so wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: "no"}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: LANCERS
  body: |
    LANCERS: 8 x 8, sixteen men each on the first two ranks. Men
    move as knights, forward only, and may capture by replacement
    in so doing. They can also retreat, one space straight back,
    but not to capture. A man standing on the last rank can't be
    taken. The first player with three men on the last rank at the
    same time wins. One who has lost all but two men loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: step, directions: [backward]}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BREAD LINE
  body: |
    Sent off the article. Evening, BREAD LINE.
    Board is 5 x 5 and starts empty. Six checkers each. A player
    either enters a checker on a vacant square or slides one that
    is on the board, any distance along a row or column, without
    passing over another. He doesn't have to enter them all first.
    Four next to each other in a horizontal row wins. Vertical and
    diagonal do not. No captures.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [sideways]}
- name: PRISONERS
  body: |
    PRISONERS. 6 x 6 board, 12 pcs. each on two rows. Move one
    space forward or sideways; capture by jumping orthogonally,
    one jump per turn. A captured pc. is not out of the game. Its
    owner may, in place of a move, put it back on any empty space
    of his home row. The first to get two pcs. onto the far row
    wins.
  key: described
  outside: captured pieces re-enter on the home row
- name: GANGPLANK
  body: |
    Cut GANGPLANK down to 5 x 7 (5 files). Each has 15 men on his
    first three ranks, so that only the middle rank is open. A man
    moves one space straight forward, never any other way. He cap-
    tures by jumping an enemy diagonally forward or sideways, and
    must do so if he can. After a jump he may jump again but
    doesn't have to. The player who makes the last move wins.
    Reaching the far side counts for nothing.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward-diagonal, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: TRAFFIC
  body: |
    TRAFFIC. 8 x 8 board, 8 pcs. each on the second row. The
    number of pcs. on a diagonal, counting both players', is the
    exact distance a pc. moves along that diagonal. Similarly for
    ranks and files. No pc. may be passed over, whoever it belongs
    to. A pc. ending its move on an enemy captures it. Win by
    having 2 pcs. on the farthest row. A player who can't move
    loses.
    Keep forgetting to count the mover itself.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: TIGHTROPE
  body: |
    Woke up with TIGHTROPE more or less complete. Board 8 x 8.
    Each player has twelve men on the dark squares of his first
    three rows. They move as rooks, but no more than two spaces,
    and can pass over friendly men. An enemy is captured by a step
    of one space diagonally onto him. You win by making a chain of
    your men from the left side of the board to the right, not
    counting diagonal contacts, or by capturing all but three of
    his.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2, over: own}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: STALEMATE
  body: |
    STALEMATE. Small board, 4 x 5, with the 4 side toward the
    players. Four pcs. each on the home row. Pcs. move one space
    straight forward to an empty space. They take by replacement,
    sideways or diagonally forward, and are not forced to. Once on
    the last row a pc. is frozen; it neither moves nor captures.
    The object is to run out of moves. First player who has none
    on his turn wins.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [sideways, forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: no-move, outcome: win}
- name: SHARPSHOOTER
  body: |
    Oil burner man here all morning. SHARPSHOOTER - 8 x 8, 8 men
    each on the back row. A man moves one space in any direction.
    In place of moving he may remove an enemy who is exactly three
    spaces away in a straight line with nothing in between. The
    capturing man stays where he is. A player reduced to two men
    loses.
  key: described
  outside: capture at a distance without moving
- name: PICKET FENCE
  body: |
    PICKET FENCE. Use a 9 x 9 board, empty, and as many stones as
    needed. White leads off. Each turn one stone is put on an open
    space. If it encloses one or more enemy stones in a straight
    unbroken line, with another of yours at the other end, they
    are captured. Any direction. It's safe to play between enemy
    stones. White wins by joining top and bottom, Black by joining
    left and right. Diagonally adjacent stones are joined.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: flank, directions: [any], runs: true}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: STEAMROLLER
  body: |
    Demonstrated STEAMROLLER at the meeting. 8 x 8; 24 pcs. each
    on three rows. One pc. moves a space forward, straight or
    diagonally. A line of two or more, in a file or diagonal,
    moves forward along itself exactly as many spaces as it has
    pcs., and it must all move. Meeting an enemy within that
    distance it captures him and stops on his space, provided it
    is longer than the enemy's line. Singles don't capture. A pc.
    on the far row wins, if at the start of your next turn you
    have more there than the opp.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: exactly-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, countered: true}
- name: FOUR WALLS
  body: |
    FOUR WALLS. 5 x 5 board. The starting player has three
    counters on the top row and three on the bottom, and the other
    three on each side column, the corners being empty. A counter
    moves like a queen, over empty squares. It can't capture.
    Whoever first has four counters in an unbroken straight line,
    any direction, wins. Anyone who is unable to move loses.
    Over in about ten moves.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: SLOW START
  body: |
    Fixed the opening trouble in SLOW START. Board 6 x 6, 12 men
    each on the first two rows. On a player's first turn, and
    never again, he is allowed to move a man one space diagonally
    forward. Otherwise men move one space straight forward or side-
    ways. They capture only by moving onto an enemy straight
    ahead. Two men on the far row wins. A man that gets there
    stays on that row, though he can go sideways. Left with one
    man, you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: stays-on-far-rank}
    - {rule: reduced, outcome: loss, to: 1}
