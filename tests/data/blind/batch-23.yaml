# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: HEDGEROW
  body: |
    Raked leaves. After supper, HEDGEROW. 8 x 7 board, eight
    across. Each player has 16 pcs. on his two nearest rows. They
    move one space diagonally, forward or backward. They capture
    like a rook, over any number of empty spaces, by landing on
    the enemy. A pc. can't use the rook move unless it captures.
    Player who has 5 or fewer pcs. loses. Same position three
    times, draw.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: repetition-draws}
- name: SIXPENCE
  body: |
    SIXPENCE. Pennies against dimes on a 12 x 12 board, which
    starts out empty. Each player in turn puts one of his coins on
    a vacant square. No limit on the coins. They are never moved
    or removed. The first to get six or more in a straight un-
    broken line, across, down or diagonally, wins. Should the
    board fill up, it's a tie.
    Probably always a draw with good play.
  key:
    - {rule: board, files: 12, ranks: 12}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 6, directions: [any]}
    - {rule: full-board-draws}
- name: BLIND ALLEY
  body: |
    Lunch with the people from the toy company. Told them about
    BLIND ALLEY. 6 x 6 board, 6 pcs. each on the first row. One of
    them is secretly marked on the bottom. All move one space
    orthogonally and capture by replacement. You win by getting
    your marked pc. to the far row or by capturing the opponent's
    marked pc.
  key: described
  outside: one piece on each side is secretly marked
- name: JACKRABBIT
  body: |
    JACKRABBIT. Board 9 x 9, 18 men each on the first two ranks. A
    man moves one square in any direction, or jumps over an adja-
    cent man of either side to the empty square beyond. Jumps are
    diagonal only. He can make a series of them, changing
    direction as he pleases. Men jumped over stay on the board.
    Winner is the first to get five men onto the opponent's back
    rank.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 5}
- name: DRAGNET
  body: |
    Found a better capture for DRAGNET. Board is 8 x 8, first
    player's 12 pcs. on the top and bottom rows, the other 12 on
    the side columns, none in the corners. Pcs. move like rooks to
    empty squares. One enemy pc. sandwiched by the move, in any
    direction including diagonally, is removed. Not two or more in
    line. You win by having all your pcs. in one group joined
    orthogonally. If both get there on the same move, the mover
    wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
- name: SHOESTRING
  body: |
    SHOESTRING needs only a 3 x 6 board (3 files) and 3 men each,
    placed on the end ranks. A man moves any distance straight
    forward over empty squares, or one square sideways. He never
    goes back. He captures one square diagonally forward, by
    replacement, and must do so when he can. The player who loses
    all of his men loses the game, as does one with no move.
  key:
    - {rule: board, files: 3, ranks: 6}
    - {rule: pieces, each: 3}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: WAGON TRAIN
  body: |
    Called Phil, not in. WAGON TRAIN: 8 x 8 board with 16 pcs.
    each on the first two rows. A single pc. moves one space in
    any direction. A row of two or more adjacent pcs., straight or
    diagonal, can be moved along its own line as many spaces as it
    has pcs. or less. Any front part of it may go. No captures.
    The object is to link your home row with the far row by a
    chain of pcs., corners counting.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: CASTOFF
  body: |
    CASTOFF. 8 x 8 board, 8 pcs. each on the home row. Pcs. move
    one space forward, straight or diagonally, and capture diago-
    nally forward by replacement. A pc. on the last row may, as a
    move, be taken off the board and scored. The first player to
    bear off three pcs. wins. If you can't move you pass.
    Something like the end of BACKGAMMON.
  key: described
  outside: pieces are borne off from the last row to score
- name: STABLEMATE
  body: |
    Tried STABLEMATE twice. The 6 x 6 board is empty to begin with
    and each has five knights in hand. A turn is either placing
    one on an empty square or moving one already placed, as in
    CHESS. A move may capture by landing on an enemy. Placing
    can't. Four in a row in any direction wins. A player who has
    only three knights left, on the board and in hand together,
    loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: reduced, outcome: loss, to: 3}
- name: UNDERTOW
  body: |
    UNDERTOW. 7 x 7 board, 14 checkers each on the back two rows.
    Checkers move one space straight forward or diagonally for-
    ward. They jump only backward, straight or diagonally, over an
    adjacent enemy to an empty space, and the enemy is removed. A
    checker may make several jumps in a turn. It's not compulsory
    to jump. Whoever is first to put a checker on the far row
    loses. A player with no move also loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [backward, backward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: CATTY CORNER
  body: |
    Barber. While waiting, CATTY CORNER. Fill a 6 x 5 board (6
    columns) with pcs. in alternate colors, one of the first
    player's at his lower left. 15 each. A pc. captures an ortho-
    gonally adjacent enemy by moving onto it. It may also move one
    space diagonally, to an empty space only. If you can capture
    you must. The first player to be reduced to 4 pcs. loses.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: step, directions: [diagonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: ICE HOUSE
  body: |
    ICE HOUSE. Board 6 x 6, with 6 men each on the first rank. Men
    slide diagonally, and have to go as far as possible, until
    blocked by a man or the edge. Or a man may step a single space
    orthogonally. Only the step can capture, which it does by
    replacement. Get 2 men on the far rank at the same time to
    win. One man left loses.
    Played 5 games with Ann, she took 3.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: farthest}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: FENCEPOST
  body: |
    Typed up FENCEPOST. 8 x 8 board, starts empty. White moves
    first. A move is to put a pc. on any empty square. Any single
    enemy pc. which is then between the new pc. and another of the
    same color, in a rank or file, is taken off. First player must
    connect the top and bottom edges, his opponent the two sides.
    Connection is orthogonal only. Supply of pcs. is unlimited.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
- name: LONG JUMP
  body: |
    LONG JUMP. 8 x 8 board, 16 men each on the first two ranks. A
    man moves one space orthogonally. To capture he runs any dis-
    tance along a rank or file, jumps one enemy, and lands on any
    empty space he likes beyond it in that line. The jumped man is
    removed. A player with only two men left loses.
  key: described
  outside: jumps are made from a distance and may land any distance beyond
- name: COURIER RUN
  body: |
    Bus was late, which gave me time for COURIER RUN. Board 5
    files by 9 ranks. 10 pcs. each on the first two ranks. A pc.
    moves one or 2 spaces straight or diagonally forward, and may
    pass over any pc., friend or enemy, in doing so. It must end
    on an empty space. Captures are by a one space move straight
    forward onto an enemy. Three pcs. on the last rank wins. If
    you can't move you lose.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2, over: any}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: TRIPOD
  body: |
    TRIPOD. Each of the two players has 3 men, put on the dark
    squares of his first row on a 6 x 6 board. They move like
    queens in CHESS, except there is no capturing. Get your three
    men next to each other in a straight line, any direction, and
    you win. If the same position appears a third time, the game's
    a draw.
    Too easy for the first player. Try 4 men.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 3}
    - {rule: fill-ranks, ranks: [1], squares: dark}
    - {rule: slide, directions: [any], distance: any}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: SHOCK TROOPS
  body: |
    Evening at Bernie's. Tested SHOCK TROOPS on a 9 x 8 board, 9
    wide. 18 pcs. each on the two back ranks. Singly, a pc. moves
    one space orthogonally and can't capture. Two or more in line
    in a file may move together, forward or back, up to as many
    spaces as there are pcs. moving. Part of a file may go. Lines
    don't move along ranks. A longer line hitting a shorter one
    captures the first pc. and stops in its place. Pcs. on the far
    rank are safe. Get two there to win.
  key:
    - {rule: board, files: 9, ranks: 8}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [vertical], distance: up-to-length}
    - {rule: line-capture, needs: longer}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
- name: WINNOW
  body: |
    WINNOW - a losing game. 7 x 7 board and 7 men each, on the
    home rows. They move like rooks, never onto another man. An
    enemy, or an unbroken line of enemies, is captured by closing
    it in orthogonally between the man moved and another of yours.
    You are obliged to capture when possible. The first player to
    be brought down to 2 men wins.
    Doesn't quite work. Too easy to stay apart.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 2}
- name: THREE HANDED
  body: |
    Asked for a game for three, so THREE HANDED. 9 x 9 board,
    empty at the start. The three players, red, white and blue,
    play in rotation, each placing one counter on any vacant
    square. Counters never move. The first to get four in a row in
    any direction wins. If the board is filled, all draw.
  key: described
  outside: three players
- name: NOSE COUNT
  body: |
    NOSE COUNT. 7 x 7 board, seven pcs. each on the first rank. A
    pc. moves in any of the 8 directions. It goes exactly as many
    spaces as there are pcs. in that line from edge to edge,
    counting both colors. It can pass over anything, but must land
    on an empty space. It captures differently, by a one space
    orthogonal step onto an enemy. Win with 3 pcs. on the far
    rank. Lose if you have only 2 left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BARN DANCE
  body: |
    Wrote to the magazine. Then BARN DANCE, on a 6 x 6 board with
    twelve pcs. each on the first two rows. A pc. moves a space
    sideways or a space diagonally forward. It may also jump
    straight forward over one friendly pc. to an empty space, just
    once, nothing being removed. An enemy is captured with a for-
    ward knight's move, by landing on it. The first to reach the
    last row wins. Being stuck loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [sideways, forward-diagonal]}
    - {rule: jump, directions: [forward], over: own, takes: false, chain: "no"}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: KEEP OUT
  body: |
    KEEP OUT. Board 5 x 5, empty. Each player has 7 markers, which
    he must place, one a turn, before he does any moving. They go
    on any empty square. Thereafter a marker moves one square
    orthogonally, or captures by jumping an adjacent enemy ortho-
    gonally to an empty square. One jump per turn. Not compulsory.
    A player loses when he has two markers left or can't make a
    move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 7}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: COAST TO COAST
  body: |
    Long wait at the airport. COAST TO COAST: 7 x 7 board. First
    player has ten men on the two side columns, second player ten
    on the top and bottom rows. Corners start empty. Men move up
    to 3 spaces in any direction, without jumping, and take by
    replacement. Whoever first joins any two opposite edges with a
    chain of his men wins. Men touching diagonally are not
    considered joined. A player with less than seven men loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: reduced, outcome: loss, to: 6}
- name: PHOTO FINISH
  body: |
    PHOTO FINISH. 8 x 8 board, 8 pcs. each on the light squares of
    the first two ranks. Pcs. move one square diagonally forward.
    They capture by jumping diagonally, forward or back, and a pc.
    that has jumped must go on as long as it can. Capturing is
    compulsory. Two pcs. on the far rank win, but not until the
    start of your next turn, and only if you then have more across
    than your opponent. A player who can't move passes.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2, countered: true}
    - {rule: no-move, outcome: pass}
