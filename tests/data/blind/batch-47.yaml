# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SCRIMMAGE
  body: |
    Watched the football game and afterwards did SCRIMMAGE. Board
    7 wide and 10 long. Seven men a side, starting on each
    player's third rank. A man moves one space in any direction at
    all. He may take an enemy by replacement, but not when moving
    backward, whether straight or diagonally. One man on the far
    rank wins. So does taking all the opp.'s men.
  key:
    - {rule: board, files: 7, ranks: 10}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [3]}
    - {rule: step, directions: [any]}
    - {rule: step, directions: [forward, forward-diagonal, sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, to: 0, outcome: loss}
- name: LADDER
  body: |
    LADDER. An empty board, 7 files by 6 ranks. Players take turns
    entering one pc. on any vacant space; pcs. stay put. Each is
    trying for an unbroken chain from his own side of the board to
    the opposite side, so both run the same way. Pcs. connect
    orthogonally only. First chain wins. If the board is filled
    and there's none, it is a draw.
    Mostly draws so far.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: full-board-draws}
- name: LONG SHOT
  body: |
    Wrote up LONG SHOT. 8 x 8, twelve men each on the dark squares
    of three rows. Men move one space diagonally forward. In cap-
    turing, a man may cross any number of empty squares on a
    diagonal, jump one enemy, and land on any empty square beyond
    it. Captures are compulsory. The player who has no move left
    loses.
  key: described
  outside: a long jump over a distant piece, landing any distance beyond
- name: STAMPEDE
  body: |
    STAMPEDE. 9 x 8 board, nine being the number of files. 18 pcs.
    each on the first two ranks. A pc. alone steps one space
    orthogonally and cannot capture. Two or more in a row move
    along the row, forward or sideways but not backward, up to one
    space for each pc. moving. A front section may be moved by
    itself. The first enemy struck is captured, however long his
    line, and the move ends on that space. To win get a pc. on the
    far rank and, at your next turn, still have more across than
    the opponent.
  key:
    - {rule: board, files: 9, ranks: 8}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win, countered: true}
- name: THREE'S A CROWD
  body: |
    Coffee with the editor, who wants something short. Gave him
    THREE'S A CROWD. 4 x 4 board, empty, 6 coins each. Put one on
    any empty square each turn. When yours are all on, and only
    then, move one a square horizontally or vertically instead.
    Anyone who gets three of his coins in a line, in any direc-
    tion, loses. He also loses if he can't move.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, directions: [any], length: 3, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: GALLOP
  body: |
    GALLOP. Each player has sixteen pcs. on his two home rows, 8 x
    8 board. The plain move is a knight's, to a vacant square.
    Captures aren't made that way, but by jumping an orthogonally
    adjacent enemy into the empty square past it. The same pc. may
    go on to jump others, turning if it likes. A player who is
    left with five pcs. or fewer has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, to: 5, outcome: loss}
- name: CURLING
  body: |
    Picked up some glass counters, which suggested CURLING. 7 x 7.
    Ten counters each, one player's on the top and bottom rows and
    the other's on the outside columns, with empty corners. The
    side columns move first. A counter slides along a row or
    column until something stops it, the edge or another counter.
    It may not stop sooner. No taking. First to bring all ten
    together in one group wins, diagonal touches included.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: HONEYCOMB
  body: |
    HONEYCOMB. The board is a hexagon made of 37 hexagonal cells,
    four to a side. Each player has 9 pcs. on the two rows nearest
    him. A pc. moves to any of the six neighboring cells, and
    captures by jumping an adjacent enemy to the empty cell
    beyond. First to reach the opposite row wins.
    Took an hour just to draw it.
  key: described
  outside: the board is made of hexagonal cells
- name: WHITTLE
  body: |
    WHITTLE. Set up 8 x 8 with all 64 squares filled, black and
    white alternating. Black has the corner at his near left, and
    moves first. A pc. takes an enemy one space away, in any
    direction, by replacement. It may also move one space ortho-
    gonally to an empty square, but only when the player has no
    capture anywhere. First one reduced to 8 pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: step, directions: [orthogonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 8, outcome: loss}
- name: PICKET
  body: |
    Did the income tax. For relief, PICKET. 6 x 6 board and 12 men
    each, on the first and second rows. Move one space forward or
    sideways. An enemy man is taken if your move leaves him be-
    tween the man you moved and another of yours, in a straight
    line of three, orthogonal or diagonal. A man who walks between
    two enemies is not taken. First man across to the sixth row
    wins. With no move you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: flank, directions: [any]}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: OVERPASS
  body: |
    OVERPASS uses a board 8 x 8 and 8 pcs. each, on the home
    ranks. A pc. moves any distance along a rank or file. It may
    pass over its own pcs. freely, though never over the oppo-
    nent's. It captures by stopping on an enemy pc. Winner is the
    first to capture five. If a position occurs 3 times the game
    is a draw.
    The opening is all trades. Try another setup.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any, over: own}
    - {rule: replacement}
    - {rule: reduced, to: 3, outcome: loss}
    - {rule: repetition-draws}
- name: STEPPING STONES
  body: |
    For the children's line, STEPPING STONES. 7 x 7 board, 14
    marbles each in the first two rows. A marble moves one space
    forward, straight or diagonally. Or it jumps in those direc-
    tions over any one adjacent marble into an empty hole, and
    then must keep jumping so long as it can. Marbles are never
    captured. The first to get five into the last row wins. If
    unable to move, skip your turn; if both are, a tie.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: must}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: no-move, outcome: pass}
- name: DEADLOCK
  body: |
    DEADLOCK. 5 x 5. Five pcs. each on the back row. White begins.
    A pc. moves one square diagonally forward if that square is
    empty. It captures straight forward, any distance over empty
    squares, replacing the first pc. in its file if that's an
    enemy. Capture is obligatory. Whoever makes the last move
    wins.
    Analysed it on the train and think White loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: slide, directions: [forward], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: PAIRS OFF
  body: |
    Letter from the publisher in Germany. Answered it.
    PAIRS OFF. 9 x 9 board, empty. Players in turn place a stone
    on any open point. Exactly two enemy stones in a line, flanked
    at both ends by your play, are captured. One alone or three
    can't be. Five in a row in any direction wins, and so does
    capturing four pairs.
  key: described
  outside: only runs of exactly two are captured by flanking
- name: ECHELON
  body: |
    ECHELON. Each has 12 pcs., on the two near ranks of a board 6
    wide and 8 deep. A pc. can step one space in any direction. A
    complete line of adjacent pcs., never part of one, can move
    one space along itself, also in any direction. A line moving
    onto the end pc. of an enemy line captures that pc. if it is
    the longer of the two. Otherwise it's blocked. Win by getting
    two pcs. to the far rank or by cutting the opp. down to three.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, to: 3, outcome: loss}
- name: ALIGN
  body: |
    Showed ALIGN at the office. The 6 x 6 board starts with 6 pcs.
    each on the dark squares of the first two rows. They move like
    queens, to empty squares only, with no jumping and no cap-
    tures. A player wins by making a line of four or more, hori-
    zontal, vertical or diagonal, without gaps. Repeating a
    position three times draws.
    Two of them asked for copies.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [any], distance: any}
    - {rule: row, directions: [any], length: 4, outcome: win}
    - {rule: repetition-draws}
- name: TOLL
  body: |
    TOLL. 8 x 8, with two ranks of 8 men for each player, at his
    own end. To move a man count every man on the line (rank, file
    or diagonal) he is to travel. He goes that number of squares
    exactly, over friend or foe, and has to end on an empty one.
    Captures are separate: one square straight forward or side-
    ways, onto the enemy. First to have three men on the oppo-
    nent's back rank wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
- name: SPENDTHRIFT
  body: |
    Up early. SPENDTHRIFT, in which you want to be captured. 6 x 6
    board, 10 men each on the first two rows with the corners
    empty. Men move one square orthogonally. They capture diago-
    nally, by jumping an adjacent enemy to a vacant square. Must
    jump when possible and must continue if there's another jump
    straight ahead on the same diagonal, but can't turn. Getting
    down to two men or fewer wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 2, outcome: win}
- name: CHICKEN
  body: |
    CHICKEN. Two players, 6 x 6 grid, no pcs. on it to start. Each
    in turn has to put one of his on some empty square. A player
    loses the moment his pcs. make a continuous path between two
    opposite sides, either top and bottom or left and right.
    Diagonal steps count in the path. Nothing moves and nothing is
    captured.
    Dull until the last six plays.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
- name: MINEFIELD
  body: |
    Tried MINEFIELD with a screen between us. 6 x 8 board, 12 men
    each on the first two ranks. Before play each secretly writes
    down two squares in his own half. Men move one space forward,
    straight or diagonally, capturing diagonally by replacement. A
    man entering a square the opponent wrote down is lost. First
    to the far rank wins.
  key: described
  outside: secretly chosen squares destroy pieces that enter them
- name: SIDE DOOR
  body: |
    SIDE DOOR. Board 7 x 7. Each player's 7 pcs. start on the dark
    squares of his two nearest ranks. Pcs. move one space ortho-
    gonally, or jump a friend orthogonally to the empty space
    beyond (one jump, friend not removed). An enemy is captured by
    a one space diagonal move onto it. You win by making a chain
    from the left side of the board to the right. The links must
    be orthogonal. Lose a pc. and that's impossible, so anyone
    with 6 or fewer loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: own, takes: false}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: reduced, to: 6, outcome: loss}
- name: RETREAT
  body: |
    Shopping all afternoon. In the evening tried RETREAT. 6 files,
    7 ranks, 12 pcs. each on the two back ranks. Forward, a pc.
    moves only one space, straight. Backward it may go any
    distance, straight or diagonally, through empty spaces. Any of
    these moves can end on an enemy pc. and capture it. No side-
    ways moves. Get a pc. on the far rank to win. A player who
    can't move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: slide, directions: [backward, backward-diagonal], distance: any}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: ATTRITION
  body: |
    ATTRITION. Each player has a stock of 16 discs. The board, 5 x
    5, is empty. On your turn place a disc on any vacant square or
    move one of yours up to two squares orthogonally, by a clear
    path. Either way, any unbroken row of enemy discs lying be-
    tween it and another of yours, in any of the eight directions,
    is removed from the game. A player loses when his total, stock
    and board together, falls to 10 or less, or when he can't
    play.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 16}
    - {rule: empty-board}
    - {rule: place}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, to: 10, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: THREE STEP
  body: |
    Last one for this notebook, THREE STEP. 9 x 9 board, nine men
    each on the first rank. A man moves one space orthogonally,
    never capturing as he does so. He captures an enemy exactly
    three spaces away in any straight line, by moving to that
    space. Men in between, of either color, don't matter. Win by
    bringing one man to the last rank, or by reducing the opponent
    to three.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, to: 3, outcome: loss}
