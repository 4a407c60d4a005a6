# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    Train was late, so had time for SORTIE. 8 x 8, sixteen pcs.
    each on the first two ranks. A pc. moves straight forward any
    number of vacant spaces, or one space diagonally forward. Only
    the diagonal move can capture (by replacement); it can also be
    made to an empty space. Win by getting three pcs. onto the
    last rank. A player with 2 pcs. or less has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CROSSBAR
  body: |
    CROSSBAR. Both players have the same object, to link the left
    edge of the board to the right edge with their own pcs. Only
    orthogonal connections count. The board is 7 wide and 6 high
    and starts empty. Put down one pc. a turn on any unoccupied
    sq. A single enemy pc. trapped between the one just played and
    another of yours, in a row or column, is removed. If the board
    is filled with no link, a draw.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: PEGOUT
  body: |
    Cleaned out the game closet. Found a pegboard that will do for
    PEGOUT.
    6 x 6, all holes filled, the two colors alternating. First
    player has the near left corner. A peg moves onto an enemy peg
    next to it, in any of the eight directions, and removes it. Or
    it can jump an adjacent enemy orthogonally into an empty hole
    beyond, removing it, one jump only. No moves without cap-
    turing. Last player to move wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: no-move, outcome: loss}
- name: MONARCH
  body: |
    MONARCH. Board 7 x 7. Each player has 7 pcs. on his first
    rank, the middle one being a king and marked with a dot.
    Ordinary pcs. move one space forward or sideways. The king
    moves one space in any direction. All capture by replacement.
    The game is won by capturing the enemy king; the other pcs.
    don't matter.
    Too close to CHESS?
  key: described
  outside: one piece is a king with its own move, whose capture ends the game
- name: CANTER
  body: |
    Changed CANTER again. Now on 8 x 8 with 8 men each, on the
    back rank. A man either makes a knight's move, but only one of
    the four forward ones, or steps one sq. straight back. Both
    kinds of move can capture, by landing on the enemy. A capture
    must be made when possible. Two men on the opp.'s back rank
    wins. A player with one man left loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [backward]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: GLIDER
  body: |
    GLIDER - an empty 5 x 5 board and four pcs. apiece. Black
    begins. Pcs. are first placed, one per turn, on any empty
    spaces. No moving until yours are all on. After that a pc. is
    slid along a rank or file as far as it will go, stopping only
    at the edge or against another pc. Four in a straight line,
    diagonals too, wins. A player who can't move loses.
    Better than expected.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: LEGION
  body: |
    Long call from Walter. Afterwards wrote up LEGION.
    10 files by 8 ranks, 20 men each on the two home ranks. Single
    man moves a space orthogonally. Men in an unbroken line in a
    rank or file may move along it as a unit, any distance up to
    the number of men. The line can't be split. It captures the
    first man of an enemy line it runs into, stopping on his
    space, if that line is no longer than itself. A single man
    counts as a line of one and so can take another single. First
    to reach the far rank wins.
  key:
    - {rule: board, files: 10, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reach, outcome: win}
- name: HOPPER
  body: |
    There are no plain moves in HOPPER, only jumps. A pc. jumps
    over one next to it, own or enemy, in any direction, landing
    in the vacant space directly beyond. It may make a series of
    these, changing direction as it likes. Enemies jumped are
    taken off at once, your own are left. Board 6 x 6, 12 pcs.
    each on the nearest two rows. The player who can't jump loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: jump, directions: [any], over: any, takes: true, chain: may}
    - {rule: no-move, outcome: loss}
- name: SCATTER
  body: |
    SCATTER. Board 6 x 6. One player, who goes first, has 8
    counters on the top and bottom rows; the other has 8 on the
    two side columns. Corners not used in the setup. A counter
    moves one space orthogonally, taking an enemy if it lands on
    one. You have to take if you can. A player whose counters are
    all in one orthogonally connected group loses, and a single
    counter is a group. If it happens to both at once, the mover
    loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: false, both: mover}
- name: TONGS
  body: |
    Dropped off the manuscript. Played TONGS in the evening with
    Ruth.
    9 x 9 board, 9 men each on the nearest row. They move like the
    CHESS queen, but never onto an occupied sq. To capture, move
    so that one enemy man is between two of yours, all three adja-
    cent in a line. Any direction will do. Rows of 2 or more are
    safe. Win by taking 5 men, i.e. leaving him with four.
    She won easily.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [any], runs: false}
    - {rule: reduced, outcome: loss, to: 4}
- name: QUADRANT
  body: |
    Pencil and paper game, QUADRANT. Grid of 6 x 6, blank. Players
    take turns putting a mark of their own in any empty space.
    Winner is the first to have four of his marks at the corners
    of a square, of any size, with sides parallel to the edges.
    Rows mean nothing. A full grid without a square is a draw.
  key: described
  outside: the win is four pieces at the corners of a square
- name: LONG SHOT
  body: |
    LONG SHOT. Each side has 6 pcs. on the first rank of a board 6
    wide and 8 long. When not capturing, a pc. moves only one
    space, in any direction. When capturing it goes like a bishop,
    any distance along an open diagonal, and takes the place of
    the enemy. Capturing is not obligatory. First to arrive on the
    eighth rank wins, as does a player who takes all the opposing
    pcs.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: BIAS
  body: |
    Small one for the book: BIAS. Seven by seven, empty. The two
    players alternately place a checker on any vacant square,
    White first. Once placed they are neither moved nor taken.
    Four or more of one color in a diagonal line wins. But a
    player who gets three or more in a line horizontally or verti-
    cally loses. Draw when no squares remain.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: TREBLE
  body: |
    Eye doctor at 3.
    TREBLE. 8 x 8 with 16 men each, first two rows. A man moves
    exactly three sqs., orthogonally or diagonally, in a straight
    line. He passes over any men in the way, of either color,
    without affecting them. If an enemy is on the third sq. it is
    captured. Can't end on a friend. A player reduced to eight men
    is beaten. Same position three times, call it a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 8}
    - {rule: repetition-draws}
- name: SACRIFICE
  body: |
    A losing game, SACRIFICE. Dark sqs. of a 6 x 6 board, each
    with 6 checkers on his first 2 rows. They move one sq. diago-
    nally forward, and jump enemies in the same directions, as in
    CHECKERS, removing them. No kings. Jumping is compulsary, and
    a series of jumps must be carried to the end. The first player
    who is unable to move, whether blocked or out of checkers,
    wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: win}
- name: BEACHHEAD
  body: |
    BEACHHEAD. Board has 9 columns and 7 rows. 18 pcs. each,
    filling the nearest two rows. Move one space in any direction
    except the three backward ones. Capture by jumping an adjacent
    enemy straight forward or sideways to an empty space; multiple
    jumps allowed, and may be broken off at will. To win you must
    have at least 2 pcs. on the far row when your turn comes
    around again, and more there than the opp. has on yours.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2, countered: true}
- name: RECRUIT
  body: |
    Got the idea for RECRUIT from a Japanese game. 5 x 5 board,
    five men each on the home row. They move one space in any
    direction, capturing by replacement. A captured man is
    exchanged for one of the captor's color, which he may enter on
    any empty space on a later turn instead of moving. A player
    with no men on the board loses.
  key: described
  outside: captured men join the captor's supply and can be entered again
- name: CONVOY
  body: |
    Snow. Stayed in and tested CONVOY.
    Two players, 8 x 8 board, 16 pcs. each on the 2 nearest ranks.
    No captures. A pc. steps one space orthogonally. Or any two or
    more adjacent in a rank or file move along it together,
    through empty spaces, as far as their number or less. They
    needn't be the whole line. First to connect his own first rank
    to the far rank with a chain of his pcs. wins. Diagonal
    contact is not a connection.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: POACHER
  body: |
    POACHER starts with a bare 6 x 6 board and 10 men each in
    hand. They are put on one at a time, on any empty sq. When a
    player has none left in hand he starts to move, one sq. ortho-
    gonally, or to jump. Jump is over an adjacent enemy, ortho-
    gonally, into an empty sq., and captures. Only one per turn. A
    player left with three men loses, also one who can't play.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: REARGUARD
  body: |
    Trying captures to the rear. In REARGUARD a man moves one
    space forward, straight or on the diagonal, but only to a
    vacant space. He captures one space backward, straight or
    diagonally, by moving onto the enemy. So you have to pass him
    first. Board 7 x 9 (nine rows), 14 men each on the first two
    rows. Five men on the last row wins. With no move you pass,
    and if both are stuck it's a draw.
  key:
    - {rule: board, files: 7, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [backward, backward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: no-move, outcome: pass}
- name: SHUFFLE
  body: |
    SHUFFLE - 5 x 5 board, completely covered with pcs. in a
    checkered pattern. The corners belong to the second player. A
    pc. takes an orthogonally adjacent enemy by moving onto it. It
    may also move to an orthogonally adjacent empty space, once
    there are any. No one has to take. First with four or more in
    a row, horizontally or vertically, wins. Down to three pcs.
    loses.
    Over in five minutes.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: TURRET
  body: |
    Sent the revised rules to Chicago. Started on TURRET.
    Board 8 x 8. Six pcs. each on the home rank, the corners being
    left vacant. They move and take as rooks, except that they may
    pass over pcs. of their own color. Never over an enemy. A pc.
    which has reached the far rank cannot be taken while it stays
    there. Get four on that rank to win. Lose if you're reduced to
    three.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: any, over: own}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: SINKHOLE
  body: |
    SINKHOLE. Board 7 x 7, seven men each on the back row. A man
    moves one sq. in any direction to an empty sq. The sq. he
    leaves is covered with a black chip, and no man may enter it
    for the rest of the game. There are no captures. The first
    player who can't move loses.
    Takes a lot of chips.
  key: described
  outside: a vacated square is blocked for the rest of the game
- name: LADDER
  body: |
    Showed LADDER at the club. 9 x 9 board, no pcs. on it to
    start, 12 each in reserve. Each turn either add a pc. on a
    vacant space or move one like a bishop. No taking. First
    player needs a chain from top to bottom, second player from
    left to right. Pcs. that touch diagonally are joined, as well
    as those side by side. Whoever completes his chain wins.
    Threefold repetition is a draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
    - {rule: repetition-draws}
