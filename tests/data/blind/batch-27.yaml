# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    Mailed the model to Chicago, insured.
    SORTIE. 8 files and 6 ranks. Each player's 16 pcs. fill the
    two ranks on his side. Pcs. move straight forward one space,
    or sideways one space, if it's empty. They take one space
    diagonally forward, replacing the pc. taken. A diagonal move
    without taking is not allowed. First to arrive at the opposite
    rank is the winner. A player whose pcs. are all gone loses.
    The sideways move allows too much stalling.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: SHINGLE
  body: |
    SHINGLE. 8 x 8 board full of stones, dark and light alter-
    nating, with the first player's color in the corner on his
    left. On his first turn each player takes an orthogonally
    adjacent enemy stone by stepping onto it. That move is never
    available again. From then on all moves are jumps, horizontal
    or vertical, over one enemy stone to an empty square, the
    stone being removed. A player may make several jumps with the
    same stone if they are all in one direction. Unable to move,
    he loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy, first_turn_only: true}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: no-move, outcome: loss}
- name: BUFFET
  body: |
    Tried a variation, BUFFET, on the 7 x 4 board (7 across). 14
    pcs. each, covering it in a checkered pattern. First player
    owns his near left corner. A pc. captures like a king, one
    space in any direction onto an enemy. It can't move otherwise.
    The player who makes the last move loses.
    Played 5 with Marty, who prefers it to the orthogonal game.
    I'm not sure.
  key:
    - {rule: board, files: 7, ranks: 4}
    - {rule: pieces, each: 14}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: win}
- name: CARTWHEEL
  body: |
    CARTWHEEL. 6 x 6 board, six pcs. each on the home row. A pc.
    moves one space in any direction, capturing by replacement.
    The left and right edges are considered joined, so that a pc.
    going off one side comes back on at the other. First to reach
    the far row wins.
    Hard to visualize. Might print it on a can.
  key: described
  outside: the left and right edges of the board wrap round
- name: REUNION
  body: |
    Haircut. Stopped at the toy dept. but nothing new.
    REUNION. Each has 16 men, on his first and third rows of an 8
    x 8 board. A man travels in any direction as many squares as
    there are men, his and the opponent's, on that entire line. He
    may not pass over any man at all. He captures by landing.
    First to gather all his remaining men in one group wins,
    diagonal touching included. Mover wins if both do it at once.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 3]}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: BOOKENDS
  body: |
    BOOKENDS. Board 7 wide and 8 deep. Seven pcs. per side, on the
    back rank. Rook's move, no jumping, no landing on other pcs.
    To capture, move so as to have an enemy pc. between the moved
    pc. and another of yours in a rank or file. Two or more
    enemies in a solid line can be captured the same way. A pc. on
    its far rank can't be taken. Get three pcs. to the far rank
    and you win; drop to two pcs. and you lose.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SEXTET
  body: |
    Worked late. Only time for a note on SEXTET.
    Use the 12 x 12 board and leave it empty. Red begins. Players
    alternate, each putting one marker on any square not already
    taken. There's no moving and no capturing. The game goes to
    the first with at least six markers in an unbroken line, hori-
    zontal, vertical or diagonal. It's drawn if there are no
    squares left.
  key:
    - {rule: board, files: 12, ranks: 12}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: row, outcome: win, length: 6, directions: [any]}
    - {rule: full-board-draws}
- name: HURDLES
  body: |
    HURDLES. 5 x 9 board, the players sitting at the narrow ends.
    10 men each on the first two rows. A man may step one space in
    any of the three forward directions. He may also jump in those
    directions over an adjacent man of either side, to an empty
    space. A jumped enemy is removed, a jumped friend is not.
    Jumps can be strung together at the player's option. First
    with three men on the last row wins. A player who can't move
    loses.
    Lively.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CARAVAN
  body: |
    Read over the CARAVAN rules and cut them in half.
    8 x 8. Sixteen men each, ranks two and three. Men slide for-
    ward or sideways any number of empty squares. Never backward.
    They capture only by the short jump: over an enemy on the next
    square, orthogonally, to the vacant square immediately beyond.
    Backward jumps are allowed. Just one jump a turn, and it must
    be made if available. Take all the enemy men to win. A posi-
    tion occuring for the third time is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: GREEDY
  body: |
    GREEDY. 7 x 7 board, 14 men each on the two nearest rows. Men
    move one square forward or sideways and capture by jumping an
    adjacent enemy orthogonally, continuing as long as they can.
    Capture is compulsory, and where there is a choice the player
    must take the route that captures the most men. A player with
    no men or no move loses.
    A lot of counting. Dad didn't mind.
  key: described
  outside: the player must choose the capture that takes the most pieces
- name: PLATOON
  body: |
    PLATOON, on a 7 x 7 board with 14 pcs. each in the first two
    ranks. One pc. moves one space along a rank or file. Adjacent
    pcs. in a rank or file can move along it together, as far as
    their number or less, but the line must move as a whole. A
    line captures the first pc. of an enemy line it runs into if
    it is at least as long, and stops on that space. A single pc.
    counts as a line of one, so it can take a single enemy. A
    player with 4 pcs. or less loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: SLEET
  body: |
    Shoveled the walk. Later played SLEET with Ann, 2 wins each.
    6 x 6 board. First player has 4 pcs. on the top edge and 4 on
    the bottom, second player 4 on each side, the corners empty. A
    pc. slides orthogonally and must go as far as it can, stopping
    only at the edge or in front of another pc. No captures. Get
    all 8 into one group to win. Diagonal contact doesn't count. A
    player who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: no-move, outcome: loss}
- name: DETOUR
  body: |
    DETOUR is the path game played to lose. 6 x 6 board, vacant at
    the start. Each must place one stone per turn on an empty
    square. Anyone whose stones connect two opposite edges of the
    board, whichever two, loses. Stones connect through their
    sides and also through their corners. They are not moved or
    removed. If the board is filled without this happening, it's a
    draw.
    The last few moves are the whole game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: TEAROOM
  body: |
    At lunch showed Phil TEAROOM, using sugar cubes. Five by five,
    empty to start, and 4 men each. The men are entered alter-
    nately on any vacant squares. A player can't move until he has
    entered all four. Then a man moves one square in any direc-
    tion, or jumps in any direction over one adjacent man
    (anybody's) to an empty square. Single jumps only, and nothing
    is taken. Four in a row in a rank, file or diagonal wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: FOURSQUARE
  body: |
    FOURSQUARE. 5 x 5 board, empty. Each has 5 counters, placed
    one at a time on vacant squares. When they're all placed, a
    turn is moving one counter one space in any direction. No cap-
    tures. The winner is the first to get four of his counters
    into a 2 x 2 block. Rows count for nothing.
    Checked the files and I had nearly the same thing in '62.
  key: described
  outside: the game is won by forming a 2 x 2 block
- name: CRAB
  body: |
    Took the bus to the shore. On the way, CRAB.
    Board 8 wide by 5 deep, eight pcs. each on the nearest row.
    Sideways a pc. may go any distance over empty squares. Forward
    it goes only one square, and only diagonally. It can't
    retreat. It may capture with either move by ending on an enemy
    pc., but doesn't have to. First pc. on the far row wins.
    Whoever has no pcs. left loses.
  key:
    - {rule: board, files: 8, ranks: 5}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: TOURNEY
  body: |
    TOURNEY. 6 x 6 board, with each player's 6 men on the light
    squares of his first two ranks. Every man is a knight, moving
    and capturing just as in CHESS. A capture, if there is one,
    may not be refused. There are two ways to win: get four men in
    a row (any direction), or bring the opponent down to two men.
    Never saw the first way happen in 7 games.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: STANDOFF
  body: |
    Idea from the argument at the office - STANDOFF.
    5 x 5 board, 5 checkers each on the home row. A checker moves
    one square straight ahead or diagonally ahead, to an empty
    square only. No jumps, no captures, no moving back. Getting to
    the far row means nothing, the checker is simply stuck there.
    The object is to run out of moves: the first player who can't
    move on his turn wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: no-move, outcome: win}
- name: LADDER
  body: |
    LADDER. Seven files, six ranks. 14 pcs. each, on the two ranks
    closest to the player. A pc. moves one or two spaces in a
    straight line, orthogonally, not through other pcs. Enemy pcs.
    are captured by flanking: one enemy, directly between the pc.
    you moved and another of yours, in any direction. You win when
    your pcs. form an unbroken chain from your own first rank to
    the opponent's. The chain may bend but may not use diagonals.
    With only five pcs. left you lose.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: KANGAROO
  body: |
    Finished the model of KANGAROO. 8 x 8, eight men each on the
    first row. A man moves one square in any direction. To capture
    he jumps along a rank or file over an enemy any distance away,
    the squares between being empty, and lands on any empty square
    beyond it. One capture to a turn. A player reduced to two men
    loses.
    Captures come out of nowhere.
  key: described
  outside: a jump may take a distant piece and land any distance beyond
- name: TWOSTEP
  body: |
    TWOSTEP. The board is 7 x 7 and each side has 7 pcs. along his
    own edge. A pc. moves exactly two squares, orthogonally or
    diagonally, and the square in between has to be empty. So does
    the one it lands on. Capturing is done differently, by moving
    one square in any direction onto an enemy. You win with a pc.
    on the far rank, and lose if you can't move.
    Too easy for the first player?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: THICKET
  body: |
    Ordered more blank boards.
    THICKET. 8 x 8, starts empty. Twenty stones each. On a turn
    either add a stone on any empty square or move one of yours a
    square diagonally, whichever you prefer. A stone just added or
    moved captures any unbroken row of enemy stones lying between
    it and a friend, orthogonally or diagonally. Captured stones
    don't come back. Exactly five in a row, any direction, wins;
    longer rows don't. A player down to 10 stones, on the board
    and in hand together, loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [diagonal]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: reduced, outcome: loss, to: 10}
- name: PIGGYBACK
  body: |
    PIGGYBACK. 6 x 6 board. 12 pcs. each, first two rows. The only
    way to move without capturing is to jump over one of your own
    pcs., adjacent in any direction, to the empty square behind
    it. The pc. jumped stays. Further such jumps may follow in the
    same turn. Enemies can't be jumped but are captured by
    stepping onto them, one square, horizontally or vertically.
    First to the last row wins. If you can't move you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TRUCE
  body: |
    Meeting ran to 6. Jotted down TRUCE on the agenda.
    Board 5 wide and 6 long, with 10 men each on the two end rows.
    Men move one space forward or diagonally forward and take the
    same way, by displacement. You win by cutting the opp. down to
    three men. But the moment either player puts a man on the far
    row the game ends in a draw. So the side that's behind runs
    for it.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: reach, outcome: draw}
