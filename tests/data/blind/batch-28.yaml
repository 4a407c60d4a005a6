# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: ONSET
  body: |
    ONSET. Two rows of 6 men for each player, at opposite ends of
    a board 6 wide and 9 long. To get them into contact sooner, a
    man may go one or two squares straight forward, over empty
    squares, at any time. Diagonally forward he goes one square
    only. Only on the diagonal move can he capture, taking the
    enemy's place. Winner is whoever reaches the ninth rank first.
    A player with no legal move loses.
    Played 3 with Bob. Good.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: DRIFTWOOD
  body: |
    Cleaned out the desk. Turned up a card with DRIFTWOOD on it.
    Board 6 x 6. 18 pcs. each, on the three rows nearest the
    player, so every square is filled. A pc. can take a diagonally
    adjacent enemy by moving onto it. Or it can take an ortho-
    gonally adjacent one by jumping it, if the square beyond is
    empty, and may then jump again, in the same or another
    direction. There are no non-capturing moves. Last to move
    wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: no-move, outcome: loss}
- name: KNUCKLE
  body: |
    KNUCKLE. 4 x 6 board (4 columns), filled with black and white
    alternately. The near left corner, as the first player sits,
    is his opponent's. A move is always the capture of an ortho-
    gonal neighbor of the other color, your pc. taking over its
    square. If you have no such move you pass and the other plays
    on. A player who is down to 4 pcs. loses. If neither can move
    before that, it's a draw.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: pass}
- name: RALLY
  body: |
    Tried RALLY on the big board, 9 x 9, 14 pcs. each. First
    player takes the top and bottom rows and second the outside
    columns, omitting the 4 corners. Length of a move equals the
    number of pcs., friend and foe, in the line of movement, which
    can be orthogonal or diagonal. Here it's enemy pcs. that may
    be passed over, and your own that block. A pc. landed on is
    captured (enemy only). Unite all your pcs., by sides or
    corners, to win. Both at once is a tie. A player who can't
    move loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: enemy}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
    - {rule: no-move, outcome: loss}
- name: PINNACLE
  body: |
    Bought a box of stacking checkers for PINNACLE. 5 x 5 board,
    ten each on the first two rows. A checker moves one space
    orthogonally. It may move on top of any other checker, forming
    a stack, and the stack then belongs to whoever is on top and
    moves as one pc. Nothing leaves the board. A player who
    controls no pc. or stack loses.
  key: described
  outside: pieces stack, and the top piece controls the stack
- name: WRINGER
  body: |
    Post office, then the hardware store for brads.
    WRINGER. 8 x 8 with 16 men each on the first 2 ranks. Men move
    like rooks but not more than 4 squares, and only to empty
    squares. A lone enemy man is captured when you move so that
    he's between two of yours, horizontally or vertically. Rows of
    two or more can't be captured. A man that puts himself between
    two enemies is not harmed. If you can capture you must. The
    player who is left with 5 men or fewer loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 4}
    - {rule: flank, directions: [orthogonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: BIAS
  body: |
    BIAS. An empty board of 8 x 8 squares. The players put on one
    counter at a time, in turn, wherever there's a vacant square.
    Four or more of a color in a diagonal line wins. In a rank or
    file four isn't enough, it takes five or more. Counters don't
    move and are never captured. A filled board without a winner
    is a draw.
    Two separate games going on, one on each color of square.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: EXODUS
  body: |
    Played EXODUS after dinner with the Millers' boy.
    Seven by seven. Each has 7 marbles on his back row. They move
    one hole horizontally or vertically. They can also jump,
    horizontally or vertically, over one adjacent marble of any
    color to the empty hole after it. A marble that has jumped
    must keep on jumping if it can, straight on, never turning.
    Jumped marbles are left alone. A marble on the far row may
    move along it but not out of it. Five on the far row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: must, turning: false}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 5}
- name: MINARET
  body: |
    MINARET. 6 x 7 board, 7 being the length. Twelve men each, on
    the second and third rows. A man steps forward, diagonally
    forward or sideways, one square. He doesn't capture
    diagonally, only straight forward or sideways, by jumping the
    adjacent enemy and landing on the empty square behind. Jumped
    men are lifted as they are jumped. A series of jumps is
    permitted but not required, and neither is the first jump. Win
    by reaching the last row or by capturing everything.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: COLUMN
  body: |
    Wrote to the editor about the misprint.
    COLUMN. 5 files, 9 ranks. Each player fills his first three
    ranks (15 pcs.). A pc. by itself moves one space forward or
    sideways. Two or more touching in a file may move straight for-
    ward together, any distance up to the number moving, and may
    leave the rear ones behind. Lines don't move sideways or back.
    A line that runs into a shorter enemy line takes its front pc.
    and stops on the spot. Two pcs. on the far rank wins; having
    no move loses.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: BLINDFOLD
  body: |
    BLINDFOLD. 6 x 6 board, twelve pcs. each on the first two
    rows. Pcs. move one space in any direction and capture by
    replacement. Before play each player secretly marks the
    underside of one of his pcs. Only that pc. can win, by getting
    to the far row, and if it's captured he loses.
    Tried it on Jean. She has a better poker face than I do.
  key: described
  outside: one secretly marked piece decides the game
- name: CASTERS
  body: |
    CASTERS. Board 6 x 6, six men each on the home row. When a man
    moves, in any of the 8 directions, he goes all the way until
    the edge or another man halts him. He doesn't take that man.
    But if where he stops he has a single enemy sandwiched between
    himself and a friend, in a rank or file, that enemy is
    captured. First to capture three men wins. Threefold
    repetition is a draw.
    Needs more testing.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: repetition-draws}
- name: AQUEDUCT
  body: |
    Train was late. Used the time on AQUEDUCT.
    8 x 8, empty at first. 12 pcs. apiece. They are placed one per
    turn on any empty squares, and when a player's supply runs out
    he begins moving them, like rooks, without capturing. The
    first player wins by joining the top and bottom edges, the
    second by joining the two sides. A chain may run through
    diagonal as well as orthogonal neighbors.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: STOOL
  body: |
    STOOL. The board is 3 wide and 4 long. Each player starts with
    his three men on the row in front of him. Move one man one
    square, in any direction, to an empty square. Men are never
    captured. Object is to get the three in a line vertically or
    diagonally. A line across doesn't win (they begin that way).
    If the same position occurs three times, it's a draw.
    Good for a key chain premium.
  key:
    - {rule: board, files: 3, ranks: 4}
    - {rule: pieces, each: 3}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
    - {rule: repetition-draws}
- name: REGENT
  body: |
    Rcd. check for the magazine puzzle.
    REGENT. 7 x 7 board, 5 pcs. each on the back rank, leaving the
    corners empty. A pc. moves like a queen when not capturing. It
    captures like a knight, and only like a knight, the captured
    pc. being replaced. Captures aren't forced. A player loses
    when he has just two pcs. remaining.
    Very hard to pin anything down.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: any}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: HILLTOP
  body: |
    HILLTOP. Board 7 x 7, seven men each on the home row. Men move
    one square in any direction. They capture by jumping an adja-
    cent enemy to the empty square beyond, a single jump per turn.
    The game is won by moving a man onto the center square and
    having him still there at your next turn.
    Everything piles up in the middle, naturally.
  key: described
  outside: the game is won by holding the centre square
- name: SOUTHPAW
  body: |
    For SOUTHPAW use a 7 x 7 board and 14 checkers each, set on
    the first two rows. A checker moves one square straight
    forward, diagonally forward to the left, or directly left
    (each player's own left). It captures by jumping an adjacent
    enemy straight forward or diagonally forward to the right,
    onto an empty square. No second jump. First to reach the last
    row wins. A player unable to move loses.
    Ed, who is left handed, was not amused.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-left, left]}
    - {rule: jump, directions: [forward, forward-right], over: enemy, takes: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CROWD
  body: |
    Waited in for the plumber. CROWD came of it.
    Board is 4 x 4 and empty. Each player has 5 pcs. which he
    places one at a turn on vacant spaces. Once all five are
    placed he must move one each turn, a single space ortho-
    gonally, to a vacant space. No capturing. Whoever gets three
    or more of his own in a row, in any direction, loses. So does
    a player who can't move.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: VESTRY
  body: |
    VESTRY. Ten by ten board. 15 men each on the dark squares of
    the first three rows. Men move diagonally forward any
    distance, as long as the squares are empty. Capturing is by
    jumping an adjacent enemy on any diagonal, backward included,
    to the square just beyond, which must be vacant. It is
    compulsory to jump and to complete the series. There are no
    kings. Two men on the back row of the opponent wins. Being
    unable to move loses.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: GIRDER
  body: |
    Lunch with the buyer. He wants something "simple but deep."
    Offered GIRDER.
    6 x 6. First player's 8 pcs. are on the left and right files,
    second player's 8 on the top and bottom ranks, with no pcs. in
    the corners. Pcs. move one space in any direction and capture
    by replacement. Either player wins by connecting the left edge
    to the right edge with his pcs., diagonal links allowed. A
    player with less than six pcs. can't do it and so loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: ABACUS
  body: |
    ABACUS. 7 x 7 board, 14 pcs. each on the two nearest ranks. A
    pc. moves forward, diagonally forward or sideways. It moves
    exactly as many spaces as there are pcs. of both colors on the
    whole line it is moving along. Pcs. in the way don't matter,
    it goes over them all. If it comes down on an enemy, that one
    is captured. Two pcs. on the far rank wins. No legal move
    loses.
    Keeps you counting.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: NEIGHBOR
  body: |
    Thought of NEIGHBOR at the laundry. 8 x 8 grid, empty. Players
    alternate putting a stone on a vacant square. After the first,
    each stone must be put next to the stone the opponent has just
    played, orthogonally or diagonally. Four in a row in any
    direction wins. A player who has nowhere to play loses.
    The game wanders all over the board.
  key: described
  outside: each stone must be placed next to the opponent's last stone
- name: SHUTTLE
  body: |
    SHUTTLE. Board 6 wide by 6 long, 6 pcs. each on the second
    rank. Up and down the file a pc. may slide as far as it likes
    over empty squares. Across the rank it moves only one square.
    Neither move captures. A pc. takes by jumping diagonally over
    an adjacent enemy to an empty square, and must go on if it has
    another jump. The first jump is up to the player. Whoever is
    brought down to 2 pcs. loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [vertical], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: LAST WORD
  body: |
    Too hot to work. One small idea, LAST WORD.
    5 x 5 board with nothing on it, and an unlimited supply of
    counters. Each in turn places one on an empty square. If this
    puts one enemy counter, or an unbroken line of them, between
    it and another of his own, orthogonally, those are removed,
    and the squares can be used again. The player who can't place
    a counter loses. Same position a third time is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
