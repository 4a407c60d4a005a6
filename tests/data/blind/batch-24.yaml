# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: INROAD
  body: |
    Picked up the poster board and 2 jars of paint.
    Worked on INROAD after supper. 7 x 7 board, the two rows
    nearest each player filled with his men (14). A man goes one
    square ahead or diagonally ahead, provided it is vacant. On
    the diagonal he may also go onto an opp. man, which is taken
    off. Never takes straight ahead. No obligation to capture.
    It takes two men on the opponent's back row to win. Player
    left with only one man has lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: PUMICE
  body: |
    PUMICE. Cover every square of a 6 x 6 board with black and
    white counters alternately, black in the first player's near
    left corner. Black starts. Only move is a jump over an
    adjacent enemy counter into the vacant square behind, or else
    a step onto an adjacent enemy. Either way the enemy is
    removed, and either way it must be along a rank or file. One
    jump per turn. First player who can't move loses.
    The step was needed to get the thing started.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Black}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: WALLOP
  body: |
    Showed WALLOP to Ed at lunch. Board 5 wide by 4 deep, all 20
    sqs. occupied, colors alternating, the first player having the
    corner at his own left. In turn each picks up one of his pcs.
    and puts it on an enemy pc. next to it, forward, back or to
    the side (not diagonally). The enemy pc. is out of the game.
    Pcs. never go to empty sqs. The player who finds himself
    without a move is the winner.
    Ed took 3 out of 4.
  key:
    - {rule: board, files: 5, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: win}
- name: MUSTER
  body: |
    New version of the grouping game, MUSTER. 7 x 7. Ten checkers
    each. First player has the top and bottom rows and second
    player the two side columns, nothing in the corners. Count all
    the checkers, either color, on the line along which you want
    to move; that is exactly how far the checker goes. All 8 direc-
    tions. Can pass over your own but is blocked by the oppo-
    nent's. Captures by landing on an enemy.
    Win by having all your checkers in a single group. They must
    touch along a side; corners don't count. Should both be joined
    by the same move it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}
- name: VISE
  body: |
    VISE - for 2, on an 8 x 8 board. Eight men apiece along the
    back row. A man slides any distance horizontally or vertically
    as long as the way is clear. If after moving he has one enemy
    man, or an unbroken row of them, between himself and another
    of his own side, they are all removed. This doesn't work on
    the diagonal. No penalty for moving between two enemies. When
    down to 2 men you lose.
    Tried it solitaire. Slow in the opening.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: QUINTET
  body: |
    Rain all day. Stayed in and filed clippings.
    QUINTET needs only a sheet of graph paper marked off 11 x 11,
    and stones of two colors. Start with nothing on the board.
    Black plays first. A turn consists of adding one stone on any
    open space. Exactly five in a row wins, across, up and down or
    diagonally. Six or more counts for nothing. If all the spaces
    are used without a winner, call it a draw.
  key:
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: MIGRATE
  body: |
    Idea for a children's game, MIGRATE. 6 x 8 board (6 files, 8
    ranks). Each has 6 pcs. on his first rank. A pc. either moves
    to any neighboring empty space, diagonals included, or hops
    over a neighboring pc. of either color to the empty space
    directly past it. Hops can be in any direction and may be
    continued as long as the player wishes. Nothing is ever cap-
    tured. First to bring all six to the far rank wins.
    Must see whether a stay-at-home can spoil it.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 6}
- name: TOLLGATE
  body: |
    Played TOLLGATE with Dad, 2 games. He won both.
    Regular checkerboard, 8 x 8, but all squares are used. 16 men
    on a side, on the 2nd and 3rd rows, the back row left empty.
    Men step one square forward or sideways. Every man also
    captures in those directions, by a short jump over an enemy,
    who is removed at once. Must jump if able and must keep on
    jumping while he can. Can't ever move or jump backward. Get a
    man to the last row and you win. You lose if you have no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: DERRICK
  body: |
    DERRICK. 6 x 6, twelve checkers each on the two nearest rows.
    A checker moves one space forward, straight or diagonally. It
    takes by jumping an adjacent enemy diagonally forward, one
    jump to a turn. On reaching the last row it is crowned, and
    from then on may move and jump backward as well. A player with
    no checkers left loses.
    Too close to the original to be worth much.
  key: described
  outside: a piece is crowned on the last row and gains backward moves
- name: COHORT
  body: |
    Finally got the rules of COHORT straight. Board 8 wide, 7
    deep. 16 pcs. each, filling the first two ranks. A single pc.
    moves 1 space in any direction. Two or more adjoining in a
    straight line (diagonal too) can move as a unit along the
    line, up to as many spaces as there are pcs. in the unit. The
    front part of a line may go off without the rest. If the unit
    meets a shorter enemy line it takes the first pc. only, and
    stops on that space.
    A pc. on the far rank wins if, when your next turn comes, you
    have more there than the opp. has on yours.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, countered: true}
- name: SKID
  body: |
    Bank, then the barber. While waiting thought of SKID.
    Small board, 5 x 5. Five pcs. each on the home rank. A pc. can
    be moved in any of the eight directions but it has to keep
    going until stopped by the edge or by another pc. No stopping
    short. There is no jumping and no capturing. Object is four of
    your color in a line, either vertical or diagonal. Horizontal
    lines do not count. Same position three times is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
    - {rule: repetition-draws}
- name: CAUSEWAY
  body: |
    CAUSEWAY is played on a 9 x 9 grid, bare to begin with.
    Players alternately put down one marker on any free square,
    and once down it stays there. The first player is trying to
    link top and bottom with a chain of his markers, the second
    player left and right. Markers are linked only if side by
    side, not corner to corner. Whoever completes his chain wins.
    A full board with no chain is a tie.
    Too many ties, I'm afraid.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: TRIVET
  body: |
    Something for the back of a cereal box: TRIVET. Nine squares,
    3 x 3, empty at first. Each player has three counters and they
    take turns entering them on vacant squares. Only when all his
    three are in may a player move, and then one counter one
    square, horizontally or vertically, to a vacant square. Three
    in a line wins, but not on a diagonal. If blocked so that you
    can't move, you lose.
  key:
    - {rule: board, files: 3, ranks: 3}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: PADDOCK
  body: |
    Letter from the agent. No news.
    PADDOCK. Seven pcs. each, on the nearest row of a 7 x 7 board.
    They all have the knight's move. That move can't capture,
    however. To capture, a pc. steps one space orthogonally onto
    the enemy, and it may make this step only when capturing. A
    player reduced to three pcs. loses.
    The two different moves make for some nice surprises.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 3}
- name: TURNCOAT
  body: |
    Tried TURNCOAT with the two-sided discs. 6 x 6 board, empty at
    the start. Each in turn places a disc, own color up, on any
    vacant square. Any single enemy disc thereby caught between
    the new disc and another of yours, in a rank or file, is
    turned over and becomes yours. Five in a row in any direction
    wins. Draw if the board fills first.
  key: described
  outside: flanked pieces change colour instead of being removed
- name: SLANT
  body: |
    SLANT uses only the dark squares of an 8 x 8 board. Each
    player puts 8 men on those of his first two rows. A man moves
    like a bishop, though no more than three squares. He takes an
    enemy by ending his move on it. If a capture is possible it
    has to be made. The idea is to get rid of your men: the first
    with none left is the winner.
    Funny for one game, anyway.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
- name: WARY
  body: |
    On the subway, WARY. You lose by making three in a row (or
    more) of your own color, whether in a rank, a file or a diago-
    nal. Board is 5 squares on a side and starts out empty. On
    your turn you must put one of your pcs. on an unoccupied
    square. They aren't moved or taken afterwards. Should the
    board be filled with nobody having lost, the game is drawn.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: STRIDE
  body: |
    Cut 20 discs from the dowel. Used them for STRIDE.
    Board has 5 columns and 8 rows. 10 pcs. per player on his
    first 2 rows. A pc. moves either one space diagonally forward
    or exactly two spaces straight forward. In the two space move
    it may pass over any pc., friend or enemy, without affecting
    it. Both moves can capture, by landing on the enemy. Reaching
    the last row wins. Having no move loses.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: slide, directions: [forward], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BARRACKS
  body: |
    BARRACKS (2 players). 7 x 7 board, with 7 men each on the home
    row. Throw one die and move any one man that many spaces in a
    straight line, horizontally or vertically, not passing over
    other men. Landing on an enemy captures it. If no man can go
    the full count the turn is lost. First to get two men to the
    far row wins.
    The kids liked it better than I did.
  key: described
  outside: a die sets the distance of the move
- name: HARBOR
  body: |
    Revised HARBOR. Now 6 x 6 with 12 pcs. each, set up on the two
    back ranks. Pcs. move one space forward, diagonally forward or
    sideways, and capture the same way, by replacement. But a pc.
    which has arrived on the opponent's home rank cannot be
    captured. Nor can it be moved again. Three pcs. there wins the
    game. A player who is unable to move loses.
    Much better than last week's.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: NIPPERS
  body: |
    Went to the stationer's for labels.
    NIPPERS: 7 x 7 board, empty. 15 stones each. A turn is placing
    one stone on any vacant point. None is ever moved. When the
    stone just placed traps a single enemy stone against another
    of yours, in any direction including diagonal, the trapped
    stone is taken out of the game. Two together are safe. Four or
    more in a row horizontally or vertically wins. If you can't
    play you pass, and when neither can it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 15}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: no-move, outcome: pass}
- name: CONVOY
  body: |
    A quick one, CONVOY. 6 files by 7 ranks; each side fills his
    first two ranks. Any pc. may step one space straight or
    diagonally forward to an empty space. Also, two or more pcs.
    one behind the other in a file may advance together, just one
    space. The whole unbroken line has to go, it can't be split.
    No captures of any kind. First pc. to the far rank wins. If a
    player is stuck he loses.
    Jams up in the middle.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PLUMMET
  body: |
    PLUMMET. Board of 7 columns and 7 rows, stood on edge, and
    empty to start. Players take turns adding one checker. A
    checker can't be put just anywhere; it always goes in the
    lowest vacant space of the column chosen. The first with five
    in a row, in any direction, wins. Full board is a draw.
    Would need a plastic frame. Ask about the cost of a mold.
  key: described
  outside: a placed piece must go on the lowest empty space of its column
- name: TRESTLE
  body: |
    Evening at Phil's. Brought along TRESTLE and we played five
    times.
    Each has 12 men on the first two rows of a 6 x 6 board. Men
    move like chess kings but don't capture that way. Capture is
    by jumping over an adjacent enemy, orthogonally only, to the
    vacant square beyond. A man may make further jumps in the same
    turn but need not. You win on forming a chain of your men from
    your home row to the far row, diagonal contact being good
    enough. With five men or fewer you have lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
