# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FORAY
  body: |
    FORAY. Two players, 10 men each, on the first two rows of a
    board 5 across and 8 long. Red starts. Men move as knights but
    only the four forward moves, and only to empty squares. They
    take by a move of one square straight forward or sideways onto
    an enemy. A man arriving on the last row wins the game. Player
    with no legal move loses.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: Red}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MORTAR
  body: |
    Picked up the poker chips. Used them for MORTAR. Empty 7 x 7
    board, plenty of chips for both. Put one on any vacant square
    each turn. A lone enemy chip that is thereby caught between
    the new chip and another of yours, orthogonally, is taken off.
    Playing between two enemies is safe. First to connect his own
    edge with the opposite one wins. Chips connect side by side
    only, not diagonally.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: LOTTERY
  body: |
    LOTTERY - for the children's line. 6 x 8 board, six men each
    on the first row. Player throws a die and moves one man
    exactly that many spaces in a straight line, any direction,
    not passing over other men. Landing on an enemy captures it.
    If no man can go that far the turn is lost. First to the far
    row wins.
  key: described
  outside: a die sets the distance moved
- name: PLATOON
  body: |
    Simplified PLATOON. Now 7 x 8 (7 files) and 21 men each, three
    full ranks. A man alone goes one space in any direction. Men
    adjacent in a straight line, any direction, may move along it
    together, at most as many spaces as there are men moving. Need
    not take the whole line. A line running into an enemy line of
    equal or smaller length captures the first man and stops in
    his place. A single man counts as a line of one for this. Two
    men on the far rank wins.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reach, outcome: win, pieces: 2}
- name: NIBBLE
  body: |
    Waiting at the doctor's, tried NIBBLE with pennies and dimes.
    5 x 6 board (5 columns), covered with them alternately, 15
    each. First player owns his lower left corner. A move is a
    knight's move onto an enemy pc., removing it. No moves to
    empty squares. Whoever makes the last capture wins, i.e. you
    lose when you can't move.
    Second player won both times.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: GLACIER
  body: |
    GLACIER. Five pcs. each, starting off the board, which is 6 x
    6. They are put on one at a time on any empty squares. Only
    when his supply is gone can a player move. A pc. then slides
    in any of the eight directions as far as it can go, stopping
    only at the edge or against another pc. No captures. Get at
    least 4 in a row horizontally or vertically to win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
- name: STILE
  body: |
    Rules for STILE. 8 x 8 board with 12 men each on the light
    squares of the three nearest rows. A man moves 1 square diago-
    nally, either forward or back. He may jump diagonally over an
    adjacent friend to an empty square, once, the friend staying
    on. Jumping an enemy the same way captures it, and these jumps
    may be continued. The two kinds can't be mixed in a turn. Lose
    when reduced to 3 men.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: own, takes: false, chain: no}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 3}
- name: LANDFALL
  body: |
    Typed the rules of LANDFALL for Monday's meeting. Board 7 x 7.
    Seven pcs. each on the first rank. They move like rooks, up to
    three spaces, and capture by replacement. A pc. that gets to
    the far rank may not leave it, although it can still move and
    capture along it. It can also be captured there. First player
    with 3 pcs. on that rank wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 3}
- name: CROWDING
  body: |
    CROWDING. The loser is the one who gets 4 or more of his own
    men in an unbroken line, whether orthogonal or diagonal. Board
    is 7 wide and 5 high and begins empty. A turn consists of
    adding one man on any empty space. Men once placed stay put. A
    full board without such a line is a stand-off, nobody wins.
    Mostly draws so far. Try 3.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: PICKET
  body: |
    Set up for PICKET: 8 men each on the second row of a
    checkerboard (8 x 8, all squares used). A man moves straight
    forward or straight back, any number of vacant squares. No
    side moves. He captures sideways only, by moving onto an enemy
    in the very next square. Capture can't be refused. Whoever
    reaches the opp's back row first wins. Threefold repetition is
    a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [vertical], distance: any}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: repetition-draws}
- name: SCORCH
  body: |
    Paid the gas bill. Idea on the way back, SCORCH. 7 x 7 board,
    7 pcs. each on the home rows. Pcs. move like knights to empty
    squares. Each time a pc. moves, a marker is put on the square
    it left, and no pc. can land there for the rest of the game.
    No captures. The last player able to move wins.
  key: described
  outside: vacated squares are blocked for the rest of the game
- name: VAULT
  body: |
    VAULT. 6 x 6. One player has 8 men on the top and bottom rows
    (he goes first), the other 8 on the side columns. Corners not
    filled. A man steps one space orthogonally, or jumps in any
    direction over one adjacent man of either color into the empty
    space beyond. One jump to a turn and the jumped man isn't
    removed. First to get all eight into one orthogonally
    connected group wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: no}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: TRIPLE PLAY
  body: |
    Thought of a fixed move game, TRIPLE PLAY. 10 x 10 board, 20
    pcs. each on the first two ranks. A pc. goes either exactly 3
    spaces orthogonally, passing over anything in its way, or just
    one space diagonally. Either move can end on an enemy pc. and
    capture it. Winner is the first to put two pcs. on the far
    rank.
    Not tried yet.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
- name: MARTYR
  body: |
    MARTYR. Board 6 x 6, with 12 checkers each in the two home
    rows. Checkers move a space forward, straight or diagonal.
    They jump an adjacent enemy in any of the 8 directions if the
    space behind is open, and it is removed. Jumping is obligatory
    and has to be continued while possible. A player wins if he is
    brought down to two checkers or less. He also wins if he has
    no move on his turn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 2}
    - {rule: no-move, outcome: win}
- name: SHEARS
  body: |
    Sam came over and we played SHEARS. 8 men each along the near
    edge of an 8 x 8 board. The move is the rook's, but never
    backward. No taking by replacement. Instead an enemy is taken
    when you move so as to have him between two of your men on a
    diagonal, all three adjacent. Men on their last rank can't be
    taken. Four men on the last rank wins.
    Sam won, 2 to 1.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: flank, directions: [diagonal]}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
- name: CARAVAN
  body: |
    CARAVAN, a race with no capturing. Board is 4 columns by 10
    rows. Each fills his first three rows, 12 pcs. A pc. by itself
    can move one space sideways or diagonally forward. The only
    way to go straight ahead is as a line: two or more touching in
    a column advance exactly as many spaces as their number, all
    spaces being clear. The rear pcs. of a line may be left
    behind. First with 3 pcs. on the end row wins.
  key:
    - {rule: board, files: 4, ranks: 10}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [sideways, forward-diagonal]}
    - {rule: line-move, directions: [forward], distance: exactly-length, part: true}
    - {rule: reach, outcome: win, pieces: 3}
- name: FOUR SQUARE
  body: |
    FOUR SQUARE. 6 x 6 board, empty. Eight counters each, placed
    in turn on vacant spaces. When they are all down a turn is
    moving one of them a space in any direction. The winner is the
    first to have four of his counters in a solid 2 by 2 block.
    Straight lines count for nothing.
    Name has probably been used.
  key: described
  outside: won by forming a 2 by 2 block
- name: POACHER
  body: |
    Stayed home with a cold.
    POACHER. Nine men each, in hand. 6 x 6 board, empty. Each turn
    either drop a man on a vacant square or move one that is on
    the board a square orthogonally. Or jump, orthogonally, over
    an adjoining enemy to a vacant square and remove him. No
    double jumps. A player loses when he has only two men,
    counting those still in hand.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: no}
    - {rule: reduced, outcome: loss, to: 2}
- name: RECOIL
  body: |
    In RECOIL the pcs. advance slowly and go back fast. One space
    forward, straight or diagonally, or any distance straight
    backward over empty spaces. Any of these moves may capture, by
    landing on the enemy. 7 x 9 board, the 9 running between the
    players. 14 pcs. each on the first two ranks. Reach the far
    rank and you win. Unable to move, you lose.
  key:
    - {rule: board, files: 7, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: slide, directions: [backward], distance: any}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: FLAGPOLE
  body: |
    FLAGPOLE. 5 x 7 board, five files. Each player has ten men on
    ranks 1 and 2. They move as kings in CHESS and capture the
    same way. Object is five of your men in an unbroken line in
    one file. Lines along a rank or a diagonal are no good. A
    player who is left with four men, so can't make it, loses.
    Plays better than I expected.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: row, outcome: win, length: 5, directions: [vertical]}
    - {rule: reduced, outcome: loss, to: 4}
- name: OVERPASS
  body: |
    Went thru old notes and finished OVERPASS. 8 x 8. Each side 8
    pcs. on its first row. Pcs. move any distance forward,
    straight or diagonally, and may pass over enemy pcs. (which
    are not affected) but never over their own. Must end on an
    empty square. Nothing gets captured. A pc. on the far row is
    not moved again. First to bring 6 across to it wins. With no
    move, pass.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any, over: enemy}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 6}
    - {rule: no-move, outcome: pass}
- name: CAROUSEL
  body: |
    CAROUSEL. 8 x 8 board, 8 men each on the first rank. Men move
    one space diagonally forward and capture by replacement the
    same way. The left and right edges are considered to be
    joined, so a man going off one side comes back on at the
    other. First to reach the last rank wins.
    Would look good printed on a can.
  key: described
  outside: the side edges of the board wrap around
- name: BOWSTRING
  body: |
    BOWSTRING. Board 9 x 7 (nine wide). 18 men apiece, first two
    rows. Moves are one space diagonally, any of the four ways.
    Captures are orthogonal, by the short jump over an enemy to an
    empty space. After a jump the man must jump again if he can do
    so in the same direction. He may not turn. The first jump is
    optional. Capture all the enemy men to win.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
- name: JUNCTION
  body: |
    Called Harriet re the column. Then worked on JUNCTION. 8 x 8,
    12 pcs. each. First player starts on the top and bottom rows,
    second on the two outside files, with the corners open. Pcs.
    move one or two squares in a straight line, any direction, no
    jumping, and can capture by displacement. The first player
    wins by a chain from top to bottom, the second by one from
    left to right. Diagonal links are allowed.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
