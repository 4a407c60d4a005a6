# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: GRAVEL PIT
  family: A
  body: |
    Had the snow tires put on. $6.
    Setting down GRAVEL PIT before I lose it. Board 7 x 7. Each
    player has 14 men and they fill his first two rows. A man
    goes one square straight ahead or one square to either side,
    if it is vacant. He takes one square diagonally ahead, by
    moving onto the enemy man. First to get a man to the far row
    wins. A player who cannot move loses.
    Played it twice, left hand against right.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TALLY STICK
  family: A
  body: |
    TALLY STICK, as played at Orrin's last night. The board is
    6 by 6 and is empty to begin with. On his turn a player puts
    one of his markers on any open square. Markers are not moved
    or removed. Four in a row across or up and down wins. Diag-
    onals do not count. If the board is filled and nobody has
    four, it is a draw.
    Left my umbrella there.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: COAL CHUTE
  family: A
  body: |
    Oil delivery, 180 gallons.
    For the record, the rules of COAL CHUTE. 5 columns, 8 rows.
    Five pcs. a side, on the row nearest the owner. A pc. moves
    any distance straight forward or diagonally forward over
    empty squares. It may finish the move on an enemy pc., which
    is captured. The game is won by having 2 pcs. on the far row
    at the same time. A player with no legal move loses.
    Takes about five minutes.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: STILE
  family: A
  body: |
    Bank, then the barber.
    Worked out STILE while waiting. Use an 8 x 8 board. Each side
    has 12 checkers on the dark squares of its first three rows.
    The move is one square diagonally, forward or back, to an
    empty square. Capture is by a diagonal jump over an adjacent
    enemy to the empty square beyond, also forward or back. One
    jump to a turn. If you can capture you must. You lose when
    you have only 2 checkers left or cannot move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: PARTY LINE
  family: A
  body: |
    Phone out of order until noon.
    PARTY LINE. Equipment is a 9 x 9 grid and a supply of stones
    in two colors. Start with nothing on the board. Black plays
    first. Each in turn places a stone on a vacant square. Black
    is trying to join the top and bottom edges with a chain of
    his stones, White the left and right edges. Stones touching
    at a corner count as joined. The first to complete his chain
    wins.
    Black has the edge. Will see what can be done about that.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: BENCH VISE
  family: A
  body: |
    Reglued the kitchen chair.
    The game is BENCH VISE. Board is 7 squares each way. Seven men
    apiece, lined up on the home rows. A man moves one square in
    any direction to an empty square. When the man just moved
    traps a single enemy between himself and a friendly man, in
    a straight line in any direction, the enemy is taken off. A
    man who moves in between two enemies is not harmed. Reduce
    the opponent to two men to win.
    Chair should be dry by Sunday.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: LIVERY STABLE
  family: A
  body: |
    Noting LIVERY STABLE so I can set it up again. 6 x 6 board,
    12 pcs. each, on the two rows closest to the player. Every pc.
    moves as a knight does in CHESS, but only the four forward
    moves are allowed. Landing on an enemy captures it. Whoever
    first reaches the opponent's home row wins. If you have no
    move you lose.
    Thelma's sister arrives Thursday on the 4:10.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TOWN MEETING
  family: A
  body: |
    Sewer bond hearing ran to 11.
    Drew up TOWN MEETING on the back of the agenda. 6 x 6. One
    player, who goes first, has 8 pcs. on the top and bottom rows.
    The other has 8 on the two side columns. The corners are
    empty. A pc. moves one or two squares in a straight line in
    any direction and may not pass over another pc. There are no
    captures. You win when all your pcs. form a single group,
    connected side to side. Corner contact is not enough.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: GLEANERS
  family: A
  body: |
    Raked the side yard, 9 bags.
    GLEANERS is played on a board 6 wide and 5 deep. Fill it com-
    pletely with red and white chips in checkerboard fashion, a
    red chip in Red's near left corner. Red starts. A move con-
    sists of taking one of your chips one square horizontally or
    vertically onto an enemy chip, which is removed. No other
    move is permitted. The last player able to move wins.
    No draws possible, which is something.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: FOOTBRIDGE
  family: A
  body: |
    Walked to the post office and back.
    Rules for FOOTBRIDGE. The board has 6 files and 8 ranks. Each
    player fills his first two ranks with 12 pegs. A peg may step
    to an adjoining empty square in any direction. Or it may hop,
    in any direction, over an adjacent peg of either color to the
    empty square just beyond, and may continue hopping in the same
    turn. Pegs hopped over stay on the board. The first to fill
    the far rank with 6 of his pegs wins.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 6}
- name: THIRD RAIL
  family: A
  body: |
    Lunch with Gus Halvorsen. He paid.
    He showed me THIRD RAIL on a napkin. 5 x 5 squares, all blank
    at the start. The players take turns entering one counter of
    their own color in any blank square. A player who makes three
    of his own in a line, in any direction including the diago-
    nals, loses. A full board with no such line is a tie.
    I lost the first and tied the second.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: FREIGHT YARD
  family: A
  body: |
    FREIGHT YARD, present version. 8 x 8 board, 16 men each on the
    first two rows. A single man moves one square orthogonally to
    an empty square. Two or more men adjacent in a row or column
    may move together along that line, up to as many squares as
    there are men moving. The front part of a line may go without
    the rest. If a moving line runs into an enemy line that is
    shorter than itself, it captures the first man and stops on
    his square. A single man can't capture. The first player with
    a man on the far row wins.
    Ordered more index cards.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: WAXED FLOOR
  family: A
  body: |
    Kept out of the kitchen all morning.
    Used the time on WAXED FLOOR. 5 x 5 board, starts empty. Each
    player has 4 discs. First the discs are placed, one per turn,
    on any empty squares. When a player has placed all four he
    moves one each turn. A disc goes along a row or column as far
    as it can, stopping only at the edge or against another disc.
    All four in a line, straight or diagonal, wins. The third rep-
    etition of a position is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 4}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: RUMMAGE SALE
  family: A
  body: |
    Took two cartons over to the church.
    RUMMAGE SALE. The idea is to get rid of your men. Board 6 x 6,
    each player with 12 men on his two back rows. A man steps one
    square up, down or across to a vacant square. He captures by
    jumping an adjacent enemy in the same directions, landing on
    the vacant square behind. Capturing is compulsory, and a man
    must keep jumping as long as he can. A player wins when he has
    no men left, or when he has no move.
    Came home with one carton.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: HEAD COUNT
  family: A
  body: |
    Head cold. Stayed in.
    Found my old notes on HEAD COUNT and am copying them here. The
    board is 7 x 7. Each has 7 pcs. on his first rank. A pc. moves
    along a rank or file exactly as many squares as there are
    pcs., of both colors, on that rank or file. It may pass over
    its own pcs. but not over the enemy's. It captures by landing
    on an enemy. A player reduced to 3 pcs. loses.
    The counting is a nuisance at first.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: BOAT RAMP
  family: A
  body: |
    Drove Alden to the lake to look at his dock.
    On the way back we settled BOAT RAMP. 6 by 7 board (6 across).
    Twelve men each, on the nearest two rows. A man moves one space
    forward or diagonally forward, and captures the same way by
    moving onto an enemy. A man that has reached the last row
    cannot be captured. Three men on the last row wins. Having no
    move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: PICKET FENCE
  family: A
  body: |
    Priced paint. $7.95 a gallon.
    PICKET FENCE needs only graph paper. Mark off 11 x 11 squares
    and begin with them empty. White starts. A turn is to put one
    of your stones in an empty square. The winner is the first with
    exactly five in a row, horizontal, vertical or diagonal. Six
    or more does not count. Draw if the board fills.
    Not new, but I want the rule about six on paper.
  key:
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: CIDER PRESS
  family: A
  body: |
    Bought a half bushel of Winesaps.
    Evening, CIDER PRESS with Marguerite. Board of 9 columns by 7
    rows. We each had 9 men on our own back row. Men move like
    rooks, without jumping, and only to empty squares. If your move
    closes in an enemy man, or an unbroken line of them, between
    the moved man and another of yours along a row or column, all
    of those men are captured. A player left with one man or none
    loses.
    She took four at once in the second game.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: YARDSTICK
  family: A
  body: |
    Measured the hall for a runner.
    YARDSTICK. Checkerboard, 8 x 8. Each player sets 8 pcs. on his
    second row, the first being left empty. There are two moves.
    A pc. can go one square diagonally to an empty square. Or it
    can go exactly three squares along a row or column, passing
    over any pcs. in the way, to an empty square. Nothing is cap-
    tured. Get four pcs. onto the far row and you win.
    The hall is 14 ft. 3 in.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: reach, outcome: win, pieces: 4}
- name: PIGGYBACK
  family: A
  body: |
    Minded the Kessler twins from 2 to 5.
    Made up PIGGYBACK for them. The board is 5 wide, 7 long. Ten
    buttons each, covering the two rows at your end. A button moves
    one square straight forward to an empty square. It may instead
    jump straight or diagonally forward over one adjacent button of
    its own color to the empty square beyond, one jump only, and
    nothing comes off. It captures by stepping diagonally forward
    onto an enemy. First button to the other end wins. If you are
    stuck you lose.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: "no"}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: WATER MAIN
  family: A
  body: |
    Street torn up again. No water till 3.
    WATER MAIN goes as follows. Empty 6 x 6 board. Each player has
    9 pcs. in hand. On a turn he either puts one on any vacant
    square or moves one already down a single square, not diago-
    nally, to a vacant square. He wins by linking his own edge to
    the opposite edge with an unbroken chain of his pcs. Diagonal
    links are allowed in the chain. There is no capturing.
    Nine may be one too many.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 9}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: BIAS TAPE
  family: A
  body: |
    Picked up Thelma's order at the notions counter.
    I am calling the diagonal game BIAS TAPE. It uses a 7 x 7
    board. Each side has 14 men, filling two rows at its own edge.
    All men move and capture like CHESS bishops. A capture must be
    made whenever one is available. The loser is the player who is
    cut down to four men. A position occurring three times is a
    draw.
    Very bloody for the first ten moves, then slow.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: NIGHT DEPOSIT
  family: A
  body: |
    Balanced the checkbook. Off by 40 cents.
    NIGHT DEPOSIT. Board 6 x 6, six men each on the home row. A man
    moves one square in any direction to an empty square. He cap-
    tures by jumping over an adjacent enemy, in any direction, to
    the empty square beyond. No multiple jumps. Once a man is on
    the far row he may not move again. The first player to have
    three men there wins. A player unable to move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: HITCHING POST
  family: A
  body: |
    Letter from Mr. Aukland in Duluth, enclosing HITCHING POST. I
    have to return the letter so here are the rules. Five by five
    board. Each player has five pcs., which begin on his near row.
    A pc. makes the knight's move to an empty square. No pc. is
    ever taken. To win, get four of your pcs. in an unbroken line
    on a column or a diagonal. A line across does not count.
    Will answer him Monday.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: MOUSETRAP HILL
  family: A
  body: |
    Something in the attic again.
    Tried MOUSETRAP HILL on a 7 x 7 board, which starts out bare.
    Each turn you add one stone of your color on any free square.
    Stones do not move. If the stone just placed and another of
    yours have one enemy stone directly between them, horizontally
    or vertically, that stone is removed. Five in a row in any di-
    rection wins. If the board is full with no winner, call it a
    draw.
    The captures keep the rows from being blocked for good.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: SHORT RATIONS
  family: A
  body: |
    Dr. Pell says ten pounds off by June.
    SHORT RATIONS. 6 x 6. Each player puts 4 men on his first row,
    leaving the two corners vacant. A man moves up to three squares
    in a straight line, horizontally or vertically, through empty
    squares to an empty square. He captures differently, by moving
    one square diagonally onto an enemy. Capture all four of the
    other man's pcs. to win. Same position three times, drawn.
    Cottage cheese for supper.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: BUCKET BRIGADE
  family: A
  body: |
    Firehouse pancake breakfast.
    Afterward wrote up BUCKET BRIGADE. Board 6 columns by 8 rows,
    12 men a side on the first two rows. One man may step forward
    or sideways one square to an empty square. Or an unbroken line
    of two or more men in a column may advance together one square
    straight forward, if the square ahead is empty. The whole line
    has to go; it can't be split. No captures. Two men on the far
    row wins. A player who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: PEGBOARD
  family: A
  body: |
    Hung up the tools in the cellar.
    PEGBOARD, for later reference. An 8 x 8 board with 16 pegs for
    each player, in his two nearest rows. A peg moves one space
    forward, left or right into an empty space. It captures by
    jumping an adjacent enemy orthogonally (backward too) into the
    empty space beyond. It may go on jumping, but only in the same
    direction. You win by taking all the enemy pegs or by leaving
    him without a move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: COVERED DISH
  family: A
  body: |
    Supper at the Grange. We brought the beans.
    Explained COVERED DISH to Harlan Voss. Board 8 x 8. The first
    player's 12 men go on the left and right columns and the second
    player's 12 on the top and bottom rows, no men in the corners.
    A man moves like a queen and captures by landing on an enemy.
    The object is to have all your men in one connected group, with
    diagonals counting as connected. If one move does this for both
    players the game is a draw.
    He said it was a lot to think about.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: LAST BUS
  family: A
  body: |
    Missed the 9:40 and had a half hour on the bench.
    Result is LAST BUS. 4 files, 6 ranks. Four men each on the end
    ranks, each player at his own end. A man moves straight forward
    any number of empty squares, or one square diagonally forward
    to an empty square. No jumping, no captures, no going back.
    The player who has no move on his turn loses.
    Small enough to be worked out completely. Haven't done so.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: no-move, outcome: loss}
- name: SNOW FENCE
  family: A
  body: |
    Eight inches overnight. Dug out the car.
    SNOW FENCE is on a 6 x 6 board, vacant at the outset. Each side
    has 7 blocks. They are entered one at a time on any vacant
    squares, and none may be moved until the owner has entered all
    of his. After that a block moves one square in any direction to
    a vacant square. A player wins with a chain of his blocks from
    the left edge to the right edge. Blocks must meet along a side
    to be linked. Both players go for the same two edges.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 7}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
- name: LIME KILN
  family: A
  body: |
    Changed the furnace filter.
    Two ways to win in LIME KILN. The board is 8 x 8 and each play-
    er has 8 men on the light squares of his first two rows. A man
    moves one square diagonally forward to an empty square. He cap-
    tures by jumping an adjacent enemy on any diagonal, landing on
    the empty square beyond, and may make further jumps if he
    likes. You win by getting two men to the far row, or by reduc-
    ing the opponent to one man. A blocked player passes.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: pass}
- name: TURNSTILE
  family: A
  body: |
    Into the city to see about the contract.
    TURNSTILE. 6 x 6 board, 6 men each on the home row. A man moves
    one square in any direction and captures by moving onto an
    enemy. The same man may not be moved two turns running. First
    to reach the far row wins. A player with no move loses.
    Contract not ready.
  key: described
  outside: The same man may not be moved two turns running.
- name: WINDOW BOX
  family: A
  body: |
    Set out the geraniums.
    WINDOW BOX is played on 7 x 7 squares, empty at first. In turn
    each player puts a stone of his color on a vacant square that
    is not next to the stone last played. Four in a row in any
    direction wins. A full board is a draw.
    Tried it three times with Thelma. Seems fair.
  key: described
  outside: that is not next to the stone last played
- name: NIGHT WATCHMAN
  family: B
  body: |
    Had a key made for the garage.
    NIGHT WATCHMAN. 7 x 7 board. Each player has a watchman on the
    center square of his first row and 6 dogs on the other squares
    of that row. The watchman moves one square in any direction. A
    dog moves one or two squares along a row or column and cannot
    jump. Both capture by landing on an enemy. You win by capturing
    the opposing watchman.
    The key doesn't fit.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: watchman, each: 1}
    - {rule: piece-kind, name: dog, each: 6}
    - {rule: fill-cells, of: [watchman], cells: [d1]}
    - {rule: fill-ranks, of: [dog], ranks: [1], rest: true}
    - {rule: step, of: [watchman], directions: [any]}
    - {rule: slide, of: [dog], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, of: [watchman], outcome: loss, to: 0}
- name: SENIORITY
  family: B
  body: |
    Retirement lunch for Ed Brandvold.
    Noting down SENIORITY. Board 6 x 6. Each side starts with 12
    clerks on its first two rows. A clerk moves one square straight
    forward to an empty square and captures one square diagonally
    forward. A clerk that reaches the last row becomes a manager.
    A manager moves and captures like a rook. A player loses when
    all his pcs. are gone or he has no move.
    They gave Ed a clock.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 12}
    - {rule: piece-kind, name: manager}
    - {rule: fill-ranks, of: [clerk], ranks: [1, 2]}
    - {rule: step, of: [clerk], directions: [forward]}
    - {rule: step, of: [clerk], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [clerk], becomes: [manager]}
    - {rule: slide, of: [manager], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [manager]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HARBOR PILOT
  family: B
  body: |
    HARBOR PILOT as it now stands. The board is 6 wide by 7 deep.
    A player has 6 barges on his first row and 6 tugs on his sec-
    ond. Barges move one square straight forward. Tugs move one
    square in any direction. Only tugs capture, which they do by
    moving onto any enemy pc. The first to bring a barge to the far
    row wins. A tug there means nothing. No move, you lose.
    Renewed the car registration.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: piece-kind, name: tug, each: 6}
    - {rule: fill-ranks, of: [barge], ranks: [1]}
    - {rule: fill-ranks, of: [tug], ranks: [2]}
    - {rule: step, of: [barge], directions: [forward]}
    - {rule: step, of: [tug], directions: [any]}
    - {rule: replacement, of: [tug]}
    - {rule: reach, of: [barge], outcome: win}
    - {rule: no-move, outcome: loss}
- name: MILLPOND
  family: B
  body: |
    Fished two hours. Nothing.
    MILLPOND. 8 x 8 board. Each has 8 tadpoles on the dark squares
    of his two nearest rows. A tadpole moves one square diagonally
    forward to an empty square, and captures by jumping diagonally
    forward over an adjacent enemy to the empty square beyond. On
    reaching the far row it turns into a frog. A frog moves and
    jumps the same way but on all four diagonals. One jump per turn
    for either. Captures are compulsory. A player who cannot move,
    or has no pcs., loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: tadpole, each: 8}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, of: [tadpole], ranks: [1, 2], squares: dark}
    - {rule: step, of: [tadpole], directions: [forward-diagonal]}
    - {rule: jump, of: [tadpole], directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: step, of: [frog], directions: [diagonal]}
    - {rule: jump, of: [frog], directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: loss, to: 0}
- name: STRONGBOX
  family: B
  body: |
    Took the deed to the safe deposit box.
    In STRONGBOX each player has one safe and five guards. Board
    5 x 6, five across. The safe is on the middle square of the
    home row and never moves. The guards fill the second row. A
    guard moves one square horizontally or vertically, and takes
    an enemy pc. by moving onto it. Take the other player's safe
    and you have won. A player without a move loses.
    Defense is too easy. Might add a guard.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: safe, each: 1, fixed: true}
    - {rule: piece-kind, name: guard, each: 5}
    - {rule: fill-cells, of: [safe], cells: [c1]}
    - {rule: fill-ranks, of: [guard], ranks: [2]}
    - {rule: step, of: [guard], directions: [orthogonal]}
    - {rule: replacement, of: [guard]}
    - {rule: reduced, of: [safe], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: PACK TRAIN
  family: B
  body: |
    Western on television, turned it off.
    PACK TRAIN. 6 x 6 board. Each side has 2 horses, in the corners
    of its home row, and 4 mules between them. A horse moves like a
    CHESS knight. A mule moves one square forward or sideways. All
    pcs. capture by replacement, as they move. A player wins by get-
    ting a mule to the far row, or by capturing all four enemy
    mules.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: horse, each: 2}
    - {rule: piece-kind, name: mule, each: 4}
    - {rule: fill-cells, of: [horse], cells: [a1, f1]}
    - {rule: fill-cells, of: [mule], cells: [b1, c1, d1, e1]}
    - {rule: knight, of: [horse]}
    - {rule: step, of: [mule], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reach, of: [mule], outcome: win}
    - {rule: reduced, of: [mule], outcome: loss, to: 0}
- name: NUTS AND WASHERS
  family: B
  body: |
    Sorted the coffee can of hardware.
    That led to NUTS AND WASHERS. The board is 5 x 5 and starts emp-
    ty. Each player has 3 nuts and 2 washers. On a turn he places
    either kind on a vacant square. When all five are placed he
    moves instead. A nut goes one square orthogonally and a washer
    one square diagonally, always to a vacant square. Four of your
    pcs. in a row in any direction wins, regardless of kind.
    One side brass, one side steel.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: washer, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [orthogonal]}
    - {rule: step, of: [washer], directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: TRADE SCHOOL
  family: B
  body: |
    Nephew Carl has enrolled in welding.
    TRADE SCHOOL. Board 7 x 7, with 7 apprentices on each player's
    first row. An apprentice moves one square forward, straight or
    diagonally. When he gets to the far row he is exchanged for a
    mason or a roofer, as the owner chooses. A mason moves any dis-
    tance along a row or column, a roofer any distance diagonally,
    neither passing over a pc. Every pc. captures by landing on an
    enemy. A player down to two pcs. loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: apprentice, each: 7}
    - {rule: piece-kind, name: mason}
    - {rule: piece-kind, name: roofer}
    - {rule: fill-ranks, of: [apprentice], ranks: [1]}
    - {rule: step, of: [apprentice], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [apprentice], becomes: [mason, roofer]}
    - {rule: slide, of: [mason], directions: [orthogonal], distance: any}
    - {rule: slide, of: [roofer], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
- name: BIRD FEEDER
  family: B
  body: |
    Squirrel got the suet again.
    BIRD FEEDER, on a 6 x 6 board. Each player has 6 jays on his
    back row and 6 wrens on the row in front of them. Jays move any
    number of empty squares diagonally. Wrens move one square up,
    down or sideways. Both capture by moving onto an enemy, except
    that a jay may not capture another jay. Whoever loses all of
    his wrens loses the game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: jay, each: 6}
    - {rule: piece-kind, name: wren, each: 6}
    - {rule: fill-ranks, of: [jay], ranks: [1]}
    - {rule: fill-ranks, of: [wren], ranks: [2]}
    - {rule: slide, of: [jay], directions: [diagonal], distance: any}
    - {rule: step, of: [wren], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [jay], never: [jay]}
    - {rule: reduced, of: [wren], outcome: loss, to: 0}
- name: PAYMASTER
  family: B
  body: |
    Royalty check came, $61.20.
    The set-up for PAYMASTER is a 7 x 7 board with a paymaster in
    the middle of each home row and 7 escorts across each second
    row. The paymaster moves one square in any direction to an emp-
    ty square and does not capture. An escort slides like a rook to
    an empty square. An escort captures by moving so that an enemy
    pc. is caught between it and any friendly pc. on a row or col-
    umn. You win by getting your paymaster to the far row or by
    capturing the other paymaster.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: paymaster, each: 1}
    - {rule: piece-kind, name: escort, each: 7}
    - {rule: fill-cells, of: [paymaster], cells: [d1]}
    - {rule: fill-ranks, of: [escort], ranks: [2]}
    - {rule: step, of: [paymaster], directions: [any]}
    - {rule: slide, of: [escort], directions: [orthogonal], distance: any}
    - {rule: flank, of: [escort], directions: [orthogonal]}
    - {rule: reach, of: [paymaster], outcome: win}
    - {rule: reduced, of: [paymaster], outcome: loss, to: 0}
- name: COUNTY SEAT
  family: B
  body: |
    Jury duty. Not called.
    Had all day for COUNTY SEAT. 5 x 5 board. Each home row reads,
    left to right, deputy, bailiff, judge, bailiff, deputy. The
    judge moves one square any way. A bailiff moves like a bishop.
    A deputy moves like a knight. Each captures as it moves. The
    game ends when a judge is captured, and his owner loses. There
    is no check. Threefold repetition is a draw.
    Have to go back tomorrow.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: deputy, each: 2}
    - {rule: piece-kind, name: bailiff, each: 2}
    - {rule: piece-kind, name: judge, each: 1}
    - {rule: fill-cells, of: [deputy], cells: [a1, e1]}
    - {rule: fill-cells, of: [bailiff], cells: [b1, d1]}
    - {rule: fill-cells, of: [judge], cells: [c1]}
    - {rule: step, of: [judge], directions: [any]}
    - {rule: slide, of: [bailiff], directions: [diagonal], distance: any}
    - {rule: knight, of: [deputy]}
    - {rule: replacement}
    - {rule: reduced, of: [judge], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: CABBAGE PATCH
  family: B
  body: |
    Dusted the garden.
    CABBAGE PATCH. Board 5 across and 6 deep. Five grubs each, on
    the home row. A grub crawls one square forward or sideways to
    an empty square and cannot capture. A grub ending its move on
    the far row becomes a moth. A moth moves like a queen in CHESS
    and captures by landing on an enemy. The first player reduced
    to two pcs. loses.
    The first moth is a big advantage. Perhaps too big.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: grub, each: 5}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward, sideways]}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement, of: [moth]}
    - {rule: reduced, outcome: loss, to: 2}
- name: ICE HOUSE
  family: B
  body: |
    Defrosted the refrigerator.
    Rules of ICE HOUSE. 6 x 6 board. Each player has 2 sleds, on
    the third and fourth squares of his first row, and 4 cutters on
    the rest of that row. A sled moves along a row or column and
    must go as far as it can, until the edge or a pc. stops it. A
    cutter moves one square in any direction to an empty square.
    There is no capturing. The winner is the first to have both
    sleds on the far row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: sled, each: 2}
    - {rule: piece-kind, name: cutter, each: 4}
    - {rule: fill-cells, of: [sled], cells: [c1, d1]}
    - {rule: fill-ranks, of: [cutter], ranks: [1], rest: true}
    - {rule: slide, of: [sled], directions: [orthogonal], distance: farthest}
    - {rule: step, of: [cutter], directions: [any]}
    - {rule: reach, of: [sled], outcome: win, pieces: 2}
- name: SMALL CHANGE
  family: B
  body: |
    Rolled coins for the bank, $23.
    SMALL CHANGE can be played with them, heads against tails. The
    board is 6 x 6. Each side has 6 nickels on the first row and 6
    dimes on the second. Every coin moves one square in any direc-
    tion to an empty square. A nickel captures by jumping an adja-
    cent enemy orthogonally, a dime by jumping one diagonally, in
    each case to the empty square just beyond. Single jumps only.
    A player with 4 coins or fewer has lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: nickel, each: 6}
    - {rule: piece-kind, name: dime, each: 6}
    - {rule: fill-ranks, of: [nickel], ranks: [1]}
    - {rule: fill-ranks, of: [dime], ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: jump, of: [nickel], directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: jump, of: [dime], directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 4}
- name: FIELD COMMISSION
  family: B
  body: |
    Card from Dutch Meinert. The reunion is in Toledo.
    FIELD COMMISSION. Board 7 wide, 6 deep. Each player has 7 pri-
    vates on his second row. A private moves one square straight
    ahead if it's empty, and captures by moving one square diago-
    nally ahead onto an enemy. On the last row he is promoted to
    captain. A captain moves one square in any direction and cap-
    tures the same way. You lose if you are down to one pc. or
    can't move.
    Don't think I will go.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: private, each: 7}
    - {rule: piece-kind, name: captain}
    - {rule: fill-ranks, of: [private], ranks: [2]}
    - {rule: step, of: [private], directions: [forward]}
    - {rule: step, of: [private], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [private], becomes: [captain]}
    - {rule: step, of: [captain], directions: [any]}
    - {rule: replacement, of: [captain]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: SIGNAL TOWER
  family: B
  body: |
    Train held 20 minutes outside the station.
    SIGNAL TOWER uses 8 x 8 squares. Each player has 2 towers, one
    in each corner on his side, and 6 runners filling the remainder
    of that row. Towers do not move. A runner moves up to three
    squares in a straight line in any direction, not over other
    pcs., and captures by ending on an enemy. Capture both enemy
    towers to win. A player who has no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: tower, each: 2, fixed: true}
    - {rule: piece-kind, name: runner, each: 6}
    - {rule: fill-cells, of: [tower], cells: [a1, h1]}
    - {rule: fill-ranks, of: [runner], ranks: [1], rest: true}
    - {rule: slide, of: [runner], directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement, of: [runner]}
    - {rule: reduced, of: [tower], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: PECKING ORDER
  family: B
  body: |
    Eggs from Mrs. Tolliver, 2 doz.
    PECKING ORDER. A 6 x 6 board. Each side has 6 hens on its first
    row and 6 chicks on its second. All pcs. move one square in any
    direction and capture by moving onto an enemy. A hen can take
    either kind, but a chick can take only chicks. The first player
    to get a chick to the far row wins. A player with no chicks
    left loses.
    Simple, and it held up for four games.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hen, each: 6}
    - {rule: piece-kind, name: chick, each: 6}
    - {rule: fill-ranks, of: [hen], ranks: [1]}
    - {rule: fill-ranks, of: [chick], ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [chick], only: [chick]}
    - {rule: reach, of: [chick], outcome: win}
    - {rule: reduced, of: [chick], outcome: loss, to: 0}
- name: SURVEY PARTY
  family: B
  body: |
    The town has staked the back lot line.
    SURVEY PARTY. 7 x 7, nothing on the board at the start. Each
    player holds 8 stakes and 3 rodmen. A turn is either placing
    one of these on an empty square or moving a rodman already on
    the board. A rodman moves like a rook, to an empty square.
    Stakes never move. No captures. The winner is the first to join
    any two opposite sides of the board with a chain of his pcs.,
    of either kind. Diagonal neighbors are joined.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: piece-kind, name: stake, each: 8, fixed: true}
    - {rule: piece-kind, name: rodman, each: 3}
    - {rule: place, before_moving: false}
    - {rule: slide, of: [rodman], directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: ROUND TRIP
  family: B
  body: |
    Bought the tickets for Albany.
    ROUND TRIP, so far. Board 5 x 7, the short sides toward the
    players. Each has 10 locals on his first two rows. A local
    moves one square forward or diagonally forward. At the far row
    it is turned over and becomes an express. An express moves any
    number of clear squares up or down its column, or along its
    row. Both kinds capture by displacement. The game is won by
    capturing all the opposing pcs. A player who can't move loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: local, each: 10}
    - {rule: piece-kind, name: express}
    - {rule: fill-ranks, of: [local], ranks: [1, 2]}
    - {rule: step, of: [local], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [local], becomes: [express]}
    - {rule: slide, of: [express], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HAYFIELD
  family: B
  body: |
    Too hot to work upstairs.
    On the porch, HAYFIELD. 7 x 7 board. Seven crickets on each
    player's front (second) row and seven beetles behind them on
    the first. A cricket moves exactly two squares in a straight
    line in any direction, hopping over whatever is between, to an
    empty square. It never captures. A beetle moves one square
    orthogonally and captures by moving onto an enemy. The first
    with two crickets on the far row wins. No legal move is a loss.
    Have not checked that the crickets can get there.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: cricket, each: 7}
    - {rule: piece-kind, name: beetle, each: 7}
    - {rule: fill-ranks, of: [cricket], ranks: [2]}
    - {rule: fill-ranks, of: [beetle], ranks: [1]}
    - {rule: slide, of: [cricket], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: step, of: [beetle], directions: [orthogonal]}
    - {rule: replacement, of: [beetle]}
    - {rule: reach, of: [cricket], outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: ABDICATION
  family: B
  body: |
    Returned the library books, 30 cents fine.
    ABDICATION is a losing game. Board 5 x 5. A king stands at the
    center of each home row with two pages on each side of him. The
    king moves one square in any direction. A page moves one or two
    squares diagonally, without jumping. Captures are made by land-
    ing on the enemy, and a player who can capture has to. The
    player whose king is captured wins.
    Confusing to play. I kept protecting him.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: page, each: 4}
    - {rule: fill-cells, of: [king], cells: [c1]}
    - {rule: fill-cells, of: [page], cells: [a1, b1, d1, e1]}
    - {rule: step, of: [king], directions: [any]}
    - {rule: slide, of: [page], directions: [diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [king], outcome: win, to: 0}
- name: RIDING ACADEMY
  family: B
  body: |
    Drove Joanie to her lesson and waited.
    RIDING ACADEMY. Six by six. Each player starts with six grooms
    along his own edge. A groom moves one square straight forward
    or sideways. One who reaches the opposite edge is replaced by a
    jockey, which moves as a CHESS knight. Grooms and jockeys both
    capture by landing on an enemy's square. A player who is re-
    duced to a single pc. loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: groom, each: 6}
    - {rule: piece-kind, name: jockey}
    - {rule: fill-ranks, of: [groom], ranks: [1]}
    - {rule: step, of: [groom], directions: [forward, sideways]}
    - {rule: promotion, of: [groom], becomes: [jockey]}
    - {rule: knight, of: [jockey]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: TOOL CRIB
  family: B
  body: |
    Lent Orrin the pipe wrench. Write it down.
    TOOL CRIB has three kinds of pc. The board is 6 x 6. On his
    first row each player has hammers in columns 1 and 6, saws in
    columns 2 and 5, and drills in columns 3 and 4. Every pc. moves
    one square in any direction and captures by moving onto the
    enemy. Hammers capture only saws. Saws capture only drills.
    Drills capture only hammers. The first to put any pc. on the
    far row wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: piece-kind, name: saw, each: 2}
    - {rule: piece-kind, name: drill, each: 2}
    - {rule: fill-cells, of: [hammer], cells: [a1, f1]}
    - {rule: fill-cells, of: [saw], cells: [b1, e1]}
    - {rule: fill-cells, of: [drill], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [hammer], only: [saw]}
    - {rule: prey, of: [saw], only: [drill]}
    - {rule: prey, of: [drill], only: [hammer]}
    - {rule: reach, outcome: win}
- name: CHOIR LOFT
  family: B
  body: |
    Waited for Thelma at rehearsal.
    CHOIR LOFT. Board 6 x 6. Each player has 4 singers on the four
    middle squares of his home row and 2 ushers in its corners. A
    singer moves one square in any direction, an usher any distance
    along a row or column, both over and onto empty squares only.
    Nothing is captured. You win with three singers in a line on a
    diagonal. Ushers don't count toward the line and serve only to
    get in the way.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: singer, each: 4}
    - {rule: piece-kind, name: usher, each: 2}
    - {rule: fill-cells, of: [singer], cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, of: [usher], cells: [a1, f1]}
    - {rule: step, of: [singer], directions: [any]}
    - {rule: slide, of: [usher], directions: [orthogonal], distance: any}
    - {rule: row, of: [singer], outcome: win, length: 3, directions: [diagonal]}
- name: TRAPLINE
  family: B
  body: |
    Storm windows up.
    Here is TRAPLINE as Alden and I left it. 7 x 7 board. Each side
    has one trapper, on the middle square of the back row, and seven
    hounds on the next row. Hounds move one square orthogonally to
    an empty square and don't capture. The trapper moves one square
    in any direction to an empty square, and captures by jumping an
    adjacent enemy in any direction to the empty square beyond. He
    may continue jumping. You lose if your trapper is taken or if
    you have only three hounds left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: trapper, each: 1}
    - {rule: piece-kind, name: hound, each: 7}
    - {rule: fill-cells, of: [trapper], cells: [d1]}
    - {rule: fill-ranks, of: [hound], ranks: [2]}
    - {rule: step, of: [hound], directions: [orthogonal]}
    - {rule: step, of: [trapper], directions: [any]}
    - {rule: jump, of: [trapper], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, of: [trapper], outcome: loss, to: 0}
    - {rule: reduced, of: [hound], outcome: loss, to: 3}
- name: NATURALIZATION
  family: B
  body: |
    Witnessed Mr. Szabo's papers at the courthouse.
    NATURALIZATION. Board 6 x 7, six across. Each player has 6 set-
    tlers on his first row. A settler moves one square straight or
    diagonally forward to an empty square. He captures by jumping
    straight forward over an adjacent enemy to the empty square be-
    hind, once in a turn. On the far row he becomes a citizen. A
    citizen moves one square in any direction to an empty square,
    and does not capture. Three of your citizens in a row, in any
    direction, wins. A player with no move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: settler, each: 6}
    - {rule: piece-kind, name: citizen}
    - {rule: fill-ranks, of: [settler], ranks: [1]}
    - {rule: step, of: [settler], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [settler], directions: [forward], over: enemy, takes: true, chain: "no"}
    - {rule: promotion, of: [settler], becomes: [citizen]}
    - {rule: step, of: [citizen], directions: [any]}
    - {rule: row, of: [citizen], outcome: win, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: ARMORED CAR
  family: B
  body: |
    Muffler replaced, $31.
    ARMORED CAR. The board is 7 x 7. Each player has a truck on the
    center square of his home row and six troopers on the rest of
    it. The truck moves one square forward or sideways to an empty
    square. It cannot capture and cannot be captured. A trooper
    moves like a queen and captures enemy troopers by landing on
    them. First truck to the far row wins.
    Mostly a matter of blocking.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: truck, each: 1}
    - {rule: piece-kind, name: trooper, each: 6}
    - {rule: fill-cells, of: [truck], cells: [d1]}
    - {rule: fill-ranks, of: [trooper], ranks: [1], rest: true}
    - {rule: step, of: [truck], directions: [forward, sideways]}
    - {rule: slide, of: [trooper], directions: [any], distance: any}
    - {rule: replacement, of: [trooper]}
    - {rule: prey, never: [truck]}
    - {rule: reach, of: [truck], outcome: win}
- name: LANCE AND BOW
  family: B
  body: |
    LANCE AND BOW, from a boy at the hobby shop. 8 x 8 board. Each
    side has 8 lancers on the first rank and 8 archers on the sec-
    ond. A lancer moves any distance straight forward over empty
    squares, and captures by landing on an enemy in that direction.
    An archer moves one square orthogonally to an empty square, but
    captures by a knight's move. Two pcs. of any kind on the far
    rank wins. A player who can't move loses.
    Bought glue and balsa while there.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: lancer, each: 8}
    - {rule: piece-kind, name: archer, each: 8}
    - {rule: fill-ranks, of: [lancer], ranks: [1]}
    - {rule: fill-ranks, of: [archer], ranks: [2]}
    - {rule: slide, of: [lancer], directions: [forward], distance: any}
    - {rule: replacement, of: [lancer]}
    - {rule: step, of: [archer], directions: [orthogonal]}
    - {rule: knight, of: [archer], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: SHEEP DIP
  family: B
  body: |
    County fair. Looked at the livestock and came home.
    SHEEP DIP. 6 x 6. Each player has 6 lambs on his nearest row. A
    lamb steps one square forward, straight or slantwise, to a va-
    cant square. When it reaches the far row it becomes a ram. A
    ram slides any distance in any direction to a vacant square.
    Either kind captures by sandwiching one enemy between itself
    and a friend, on a row, column or diagonal, as it completes its
    move. A side with only two pcs. left has lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: lamb, each: 6}
    - {rule: piece-kind, name: ram}
    - {rule: fill-ranks, of: [lamb], ranks: [1]}
    - {rule: step, of: [lamb], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [lamb], becomes: [ram]}
    - {rule: slide, of: [ram], directions: [any], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: MAIL SACK
  family: B
  body: |
    Stamps, 2 sheets.
    MAIL SACK is a race. Board 5 columns by 8 rows. Each player has
    5 porters on his second row and one courier on the middle square
    of his first. All of them move one square orthogonally to an
    empty square. The courier alone may also jump over an adjacent
    pc. of either side, in any direction, to the empty square be-
    yond, and keep on jumping if he can and wants to. Nothing is
    removed. The first courier to reach the far row wins.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: porter, each: 5}
    - {rule: piece-kind, name: courier, each: 1}
    - {rule: fill-ranks, of: [porter], ranks: [2]}
    - {rule: fill-cells, of: [courier], cells: [c1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [courier], directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, of: [courier], outcome: win}
- name: REGENCY
  family: B
  body: |
    Gutters cleaned.
    Set-up for REGENCY: 7 x 7 board, a regent in the middle of each
    back row, a bishop on either side of him, and 7 pawns on the
    second row. The regent moves and captures like a CHESS king and
    the bishops as in CHESS. A pawn moves one square forward and
    captures one square diagonally forward. There is no double
    step. A pawn reaching the last row becomes a bishop. No check;
    you win by capturing the regent. A player with no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: regent, each: 1}
    - {rule: piece-kind, name: bishop, each: 2}
    - {rule: piece-kind, name: pawn, each: 7}
    - {rule: fill-cells, of: [regent], cells: [d1]}
    - {rule: fill-cells, of: [bishop], cells: [c1, e1]}
    - {rule: fill-ranks, of: [pawn], ranks: [2]}
    - {rule: step, of: [regent], directions: [any]}
    - {rule: slide, of: [bishop], directions: [diagonal], distance: any}
    - {rule: replacement, of: [regent, bishop]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pawn], becomes: [bishop]}
    - {rule: reduced, of: [regent], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SPOOLS AND THIMBLES
  family: B
  body: |
    Power off from 7 to 9.
    By candle, SPOOLS AND THIMBLES. 5 x 5 board. Each player has 3
    spools on the middle three squares of his home row and a thimble
    at each end of it. A spool rolls any distance along a row or
    column. A thimble moves one square diagonally. Neither passes
    over a pc., and both capture by landing on an enemy. Losing all
    your spools loses the game, and so does losing both thimbles.
    If a position repeats three times it's a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: spool, each: 3}
    - {rule: piece-kind, name: thimble, each: 2}
    - {rule: fill-cells, of: [spool], cells: [b1, c1, d1]}
    - {rule: fill-cells, of: [thimble], cells: [a1, e1]}
    - {rule: slide, of: [spool], directions: [orthogonal], distance: any}
    - {rule: step, of: [thimble], directions: [diagonal]}
    - {rule: replacement}
    - {rule: reduced, of: [spool], outcome: loss, to: 0}
    - {rule: reduced, of: [thimble], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: STAND-IN
  family: B
  body: |
    Dropped off two suits at the cleaner's.
    STAND-IN. 5 x 5 board. Each player has a mayor in the middle of
    his home row and four aides on the rest of it. The mayor moves
    one square in any direction and the aides move like rooks. All
    capture by landing on an enemy. Instead of moving, the mayor may
    change places with one of his aides. Capture the mayor to win.
    Suits ready Friday.
  key: described
  outside: Instead of moving, the mayor may change places with one of his aides.
- name: MERIT BADGE
  family: B
  body: |
    Paper drive. Tied up six bundles.
    MERIT BADGE. Board 6 x 6, each side with 12 cubs on its first
    two rows. A cub moves one square forward, straight or diagonal-
    ly. A cub becomes a scout as soon as it makes a capture. A scout
    moves one square in any direction. Both capture by moving onto
    an enemy. A player down to three pcs. loses.
    Needs a longer trial.
  key: described
  outside: A cub becomes a scout as soon as it makes a capture.
- name: CORN CRIB
  family: C
  body: |
    Harlan's father used to play this, he says. CORN CRIB.
    [Drawing of a 6 x 6 grid. Every square of the bottom row is
    marked "M". The two top corner squares are marked "C".]
    One player has the 6 mice (M) and moves first. The other has the
    2 cats (C). A mouse moves one square forward or sideways to an
    empty square. A cat moves one square in any direction and cap-
    tures by moving onto a mouse. Mice don't capture. The mice win
    if one of them reaches the top row. The cats win by catching
    all the mice.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 6, side: first}
    - {rule: piece-kind, name: cat, each: 2, side: second}
    - {rule: turns, starts: mice}
    - {rule: fill-ranks, of: [mouse], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cat], side: second, cells: [a6, f6]}
    - {rule: step, of: [mouse], directions: [forward, sideways]}
    - {rule: step, of: [cat], directions: [any]}
    - {rule: replacement, of: [cat]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: MOVING DAY
  family: C
  body: |
    The Dorseys' van came at 7.
    MOVING DAY. 6 x 6 board, lettered a to f and numbered 1 to 6 as
    in CHESS. The first player's four pcs. start on a1, b1, a2 and
    b2, the second player's on e5, f5, e6 and f6. A pc. steps one
    square orthogonally to an empty square, or jumps orthogonally
    over any adjacent pc. to the empty square beyond. A series of
    jumps is allowed. Nothing is captured. You win by filling the
    four squares on which your opponent started.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: occupy, cells: [e5, f5, e6, f6], second: turned, pieces: 4, outcome: win}
- name: BANDSTAND
  family: C
  body: |
    Concert on the green, rained out.
    BANDSTAND. The board is 7 x 7. White has men on a1, c1, e1 and
    g1, Black on a7, c7, e7 and g7. White moves first. The men move
    like knights and capture by landing on an enemy. The first play-
    er to put a man on the center square, d4, wins. A player with
    no men left loses.
    Far too short. Keep it only for the set-up.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, cells: [d4], outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: TRUANT OFFICER
  family: C
  body: |
    School board election. Voted at 10.
    TRUANT OFFICER is for unequal sides. 8 x 8 board. The truant, a
    single pc., starts on e1 and has the first move. The four offi-
    cers start on b8, d8, f8 and h8. The truant moves one square di-
    agonally in any direction. An officer moves one square diago-
    nally forward only, that is, down the board. No captures or
    jumps. The truant wins by reaching the top row. Whichever side
    has no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: truant, each: 1, side: first}
    - {rule: piece-kind, name: officer, each: 4, side: second}
    - {rule: turns, starts: truant}
    - {rule: fill-cells, of: [truant], side: first, cells: [e1]}
    - {rule: fill-cells, of: [officer], side: second, cells: [b8, d8, f8, h8]}
    - {rule: step, of: [truant], directions: [diagonal]}
    - {rule: step, of: [officer], directions: [forward-diagonal]}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, outcome: loss}
- name: DRAWER PULL
  family: C
  body: |
    Fixed the bureau.
    [Sketch of a 4 x 4 board. Black discs on a1, c1, b4 and d4.
    White discs on b1, d1, a4 and c4.]
    Above is the starting position for DRAWER PULL. Black moves
    first. A disc moves one square horizontally or vertically to an
    empty square. There is no capturing. Three of your color in a
    line, across, up and down or diagonally, wins. Third time the
    same position appears, it is a draw.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, side: first, cells: [a1, c1, b4, d4]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a4, c4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: BEAR IN THE ORCHARD
  family: C
  body: |
    Pruned the apple trees.
    BEAR IN THE ORCHARD. 5 x 5. One player has 10 pickers, filling
    the bottom two rows, and goes first. The other has one bear, on
    the middle square of the top row. Pickers move one square orthog-
    onally to an empty square. The bear moves one square in any di-
    rection to an empty square, or captures by jumping an adjacent
    picker in any direction to the empty square beyond, one per
    turn. The pickers win if the bear can't move. The bear wins when
    the pickers are down to six.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: picker, each: 10, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: turns, starts: pickers}
    - {rule: fill-ranks, of: [picker], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c5]}
    - {rule: step, of: [picker], directions: [orthogonal]}
    - {rule: step, of: [bear], directions: [any]}
    - {rule: jump, of: [bear], directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, side: first, outcome: loss, to: 6}
- name: FLYING WEDGE
  family: C
  body: |
    Listened to the second half of the game.
    FLYING WEDGE. Board 7 x 7. Each player has nine men in a tri-
    angle. For the first player they are on b1, c1, d1, e1, f1, c2,
    d2, e2 and d3. The second player's are the mirror image at the
    top. A man moves one square forward or diagonally forward, and
    captures by moving onto an enemy in the same way. First man to
    the far row wins. No move is a loss.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3], second: mirrored}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: RUM RUNNER
  family: C
  body: |
    Gus over in the evening with stories.
    We made RUM RUNNER from one of them. 7 x 7 board. The smuggler
    player moves first and has 3 launches, on b1, d1 and f1. The
    other player has 2 cutters, on c7 and e7. A launch moves one or
    two squares in a straight line in any direction, over empty
    squares only, and doesn't capture. A cutter moves like a rook
    and captures by landing on a launch. The launches win by get-
    ting one to a7 or g7. The cutters win by capturing two of the
    three launches.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: launch, each: 3, side: first}
    - {rule: piece-kind, name: cutter, each: 2, side: second}
    - {rule: turns, starts: smuggler}
    - {rule: fill-cells, of: [launch], side: first, cells: [b1, d1, f1]}
    - {rule: fill-cells, of: [cutter], side: second, cells: [c7, e7]}
    - {rule: slide, of: [launch], directions: [any], distance: up-to, spaces: 2}
    - {rule: slide, of: [cutter], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [cutter]}
    - {rule: occupy, side: first, cells: [a7, g7], outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: CARD TABLE
  family: C
  body: |
    The Vosses for bridge. Down 1400.
    After they left, CARD TABLE. 6 x 6 board. Each player has six
    pcs. on his home row. A pc. moves any distance along a row or
    column, over empty squares, and captures by landing on an enemy.
    The object is to hold three of the four center squares (c3, d3,
    c4, d4) at once. A player left with two pcs. loses, since he can
    no longer do it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: occupy, cells: [c3, d3, c4, d4], pieces: 3, outcome: win}
    - {rule: reduced, outcome: loss, to: 2}
- name: PANTRY
  family: C
  body: |
    Put down ant powder.
    PANTRY.
    [Diagram, 7 x 7. The bottom two rows are filled with the letter
    "A". There is an "S" on the middle square of the top row.]
    The 14 ants (A) belong to one player, who starts. The spider (S)
    belongs to the other. An ant moves one square straight up the
    board to an empty square, and captures one square diagonally up.
    The spider moves and captures like a queen. The ants win by get-
    ting one ant to the top row or by capturing the spider. The spi-
    der wins by taking all of the ants.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: ant, each: 14, side: first}
    - {rule: piece-kind, name: spider, each: 1, side: second}
    - {rule: turns, starts: ants}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [spider], side: second, cells: [d7]}
    - {rule: step, of: [ant], directions: [forward]}
    - {rule: step, of: [ant], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [spider], directions: [any], distance: any}
    - {rule: replacement, of: [spider]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: CATERCORNER
  family: C
  body: |
    Haircut.
    CATERCORNER, 5 x 5. The first player has two pcs., in the lower
    left and upper right corners. The second player's two are in the
    other two corners. A pc. slides in any of the eight directions
    until it meets the edge or another pc., and can't stop sooner.
    No captures. The first to stop a pc. on the center square wins.
    Repeating a position three times draws.
    More of a puzzle than a game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 2}
    - {rule: fill-cells, side: first, cells: [a1, e5]}
    - {rule: fill-cells, side: second, cells: [a5, e1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, cells: [c3], outcome: win}
    - {rule: repetition-draws}
- name: RIGHT OF WAY
  family: C
  body: |
    Notice from the highway dept. about the culvert.
    In RIGHT OF WAY the two sides want different things. The board
    is 7 x 7 and empty. Red moves first. Each in turn puts a stone
    of his color on a vacant square. Red wins if he connects the top
    and bottom edges with a chain of stones, diagonals not counting.
    Blue wins if he gets five in a row in any direction. A full
    board with neither is a draw.
    Can't tell yet who is favored.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: row, side: second, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: STOCKADE
  family: C
  body: |
    Posts delivered for the fence.
    STOCKADE. Board 7 x 7. The raiders, 8 of them, move first. They
    start on a1, d1, g1, a4, g4, a7, d7 and g7. The 4 defenders
    start on d3, c4, e4 and d5. Every pc. moves like a rook to an
    empty square. An enemy is captured when you move so as to have
    him directly between two of your pcs. on a row or column. The
    raiders win by putting a man on d4. The defenders win by cutting
    the raiders down to four.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: raider, each: 8, side: first}
    - {rule: piece-kind, name: defender, each: 4, side: second}
    - {rule: turns, starts: raiders}
    - {rule: fill-cells, of: [raider], side: first, cells: [a1, d1, g1, a4, g4, a7, d7, g7]}
    - {rule: fill-cells, of: [defender], side: second, cells: [d3, c4, e4, d5]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, side: first, cells: [d4], outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: SIDE STREETS
  family: C
  body: |
    Detour on Elm made me late for the dentist.
    SIDE STREETS is played on 6 x 6. The first player's six men
    fill the left-hand column and the second player's six fill the
    right-hand column, as the first player sees it. A man moves one
    square in any direction to an empty square. He captures by an
    orthogonal jump over an adjacent enemy to an empty square be-
    yond, and must continue if another jump is there. Making the
    first jump is optional. A player with two men or fewer loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, side: first, cells: [a1, a2, a3, a4, a5, a6]}
    - {rule: fill-cells, side: second, cells: [f1, f2, f3, f4, f5, f6]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: reduced, outcome: loss, to: 2}
- name: STRAY CALF
  family: C
  body: |
    Tollivers' gate was open again.
    STRAY CALF. 6 x 6 board. One player has 4 farmhands, on the four
    middle squares of the bottom row, and moves first. The other has
    the calf, which starts on c6. A farmhand moves one square in any
    direction. The calf moves like a knight. All moves are to empty
    squares and there's no capturing. The calf wins if it reaches
    the bottom row. It loses if it has no move on its turn.
    The calf gets through nearly every time.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: farmhand, each: 4, side: first}
    - {rule: piece-kind, name: calf, each: 1, side: second}
    - {rule: turns, starts: farmhands}
    - {rule: fill-cells, of: [farmhand], side: first, cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, of: [calf], side: second, cells: [c6]}
    - {rule: step, of: [farmhand], directions: [any]}
    - {rule: knight, of: [calf]}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, side: second, outcome: loss}
- name: ROLL CALL
  family: C
  body: |
    Lodge night. Nine present.
    [A 5 x 5 grid is drawn. X's are on a1, e1, c5, a3. O's are on
    a5, e5, c1, e3.]
    This is ROLL CALL. X moves first. Each has four pcs., placed as
    shown. A pc. moves any distance diagonally or one square orthog-
    onally, never over or onto another pc. The first to get his four
    pcs. into one connected group wins. They must touch by their
    sides; corners won't do.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: X}
    - {rule: fill-cells, side: first, cells: [a1, e1, c5, a3]}
    - {rule: fill-cells, side: second, cells: [a5, e5, c1, e3]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: SALMON RUN
  family: C
  body: |
    Read the outdoor column and got SALMON RUN out of it. The board
    is 5 wide and 8 long. Ten salmon fill the two rows at the bottom
    and move first. Two otters start on b8 and d8. A salmon moves one
    square forward or diagonally forward to an empty square. An otter
    moves one square orthogonally and captures by moving onto a
    salmon. Salmon on the top row are safe from capture. The salmon
    win when four are on the top row. The otters win when only three
    salmon remain.
    Took the screens down.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: salmon, each: 10, side: first}
    - {rule: piece-kind, name: otter, each: 2, side: second}
    - {rule: turns, starts: salmon}
    - {rule: fill-ranks, of: [salmon], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [otter], side: second, cells: [b8, d8]}
    - {rule: step, of: [salmon], directions: [forward, forward-diagonal]}
    - {rule: step, of: [otter], directions: [orthogonal]}
    - {rule: replacement, of: [otter]}
    - {rule: safe-on-far-rank}
    - {rule: reach, side: first, outcome: win, pieces: 4}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: FRONT DOOR
  family: C
  body: |
    New lock installed.
    FRONT DOOR. 7 x 7 board. Each player has six men on his home
    row, the middle square being left empty. That square is his
    door. A man moves one or two squares orthogonally, not jumping,
    and captures by landing on an enemy. You win by moving a man
    onto the opponent's door. A player who cannot move loses.
    Gave the spare key to Marguerite.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, e1, f1, g1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, cells: [d7], outcome: win}
    - {rule: no-move, outcome: loss}
- name: HORSE AND FOOT
  family: C
  body: |
    Finished the book on Waterloo.
    HORSE AND FOOT, on a board 6 x 6. White moves first and has 12
    soldiers on his two nearest rows. Black has 4 riders on b6, c6,
    d6 and e6. A soldier moves one square forward or sideways. A
    rider moves as a knight. Both capture by landing on an enemy.
    White wins by capturing all the riders. Black wins by reducing
    White to five soldiers.
    Black won 3 of 4.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: soldier, each: 12, side: first}
    - {rule: piece-kind, name: rider, each: 4, side: second}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, of: [soldier], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [rider], side: second, cells: [b6, c6, d6, e6]}
    - {rule: step, of: [soldier], directions: [forward, sideways]}
    - {rule: knight, of: [rider]}
    - {rule: replacement}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: WEATHER VANE
  family: C
  body: |
    Wind took a shingle off the garage.
    WEATHER VANE. Board 6 x 6. The first player puts his five men on
    a1, b1, c1, a2 and b2. The second player sets up the same way as
    seen from his own side, so the two groups are in opposite cor-
    ners. A man moves any number of vacant squares in any direction.
    Capture is by custody: an enemy caught between the man just moved
    and another of yours, on a row or column, is removed. A player
    with two men left loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2], second: turned}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
- name: SANDBAGS
  family: C
  body: |
    Creek is up to the second step.
    SANDBAGS. 7 x 7 board. The first player has a single muskrat,
    which starts on the center square. The second player has 20 bags,
    all off the board at the start. The muskrat moves one square or-
    thogonally to an empty square. The second player's turn is to
    place a bag on any empty square. Bags never move. The muskrat
    wins by getting to any of the four corners, and loses if it is
    unable to move.
    Cellar still dry at 11 P.M.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: muskrat, each: 1, side: first}
    - {rule: piece-kind, name: bag, each: 20, side: second, fixed: true}
    - {rule: fill-cells, of: [muskrat], side: first, cells: [d4]}
    - {rule: step, of: [muskrat], directions: [orthogonal]}
    - {rule: place, of: [bag], side: second}
    - {rule: occupy, side: first, cells: [a1, g1, a7, g7], outcome: win}
    - {rule: no-move, side: first, outcome: loss}
- name: MOTORCADE
  family: C
  body: |
    Main St. closed for the governor.
    MOTORCADE. The board is 7 x 7. White, who moves first, has a gov-
    ernor on d1 and three guards on c1, e1 and d2. Black has five
    reporters on b7, c7, d7, e7 and f7. The governor moves one square
    in any direction. Guards and reporters move one square orthogo-
    nally. All pcs. capture by moving onto an enemy. White wins if
    the governor gets to the top row. Black wins by capturing the
    governor.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: governor, each: 1, side: first}
    - {rule: piece-kind, name: guard, each: 3, side: first}
    - {rule: piece-kind, name: reporter, each: 5, side: second}
    - {rule: turns, starts: White}
    - {rule: fill-cells, of: [governor], side: first, cells: [d1]}
    - {rule: fill-cells, of: [guard], side: first, cells: [c1, e1, d2]}
    - {rule: fill-cells, of: [reporter], side: second, cells: [b7, c7, d7, e7, f7]}
    - {rule: step, of: [governor], directions: [any]}
    - {rule: step, of: [guard, reporter], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reach, of: [governor], side: first, outcome: win}
    - {rule: reduced, of: [governor], side: first, outcome: loss, to: 0}
- name: ZIPPER
  family: C
  body: |
    Took the brown jacket to the tailor.
    ZIPPER starts from this position.
    [Diagram of a board 6 squares wide and 6 high. White men stand on
    a1, b2, c1, d2, e1, f2. Black men stand on a6, b5, c6, d5, e6,
    f5.]
    White begins. A man moves one square orthogonally to an empty
    square. He captures by jumping diagonally over an adjacent enemy
    to the empty square past him, one jump a turn. You must capture
    if able. The first to take four of the other's six men wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, b2, c1, d2, e1, f2], second: mirrored}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: WARP AND WOOF
  family: C
  body: |
    Rug back from the cleaner.
    WARP AND WOOF. 6 x 6 board, each player with six men on his home
    row. The men look alike but the sides move differently. White
    goes first, and his men move any distance along rows and columns.
    Black's men move one square in any direction. Nobody jumps. Both
    sides capture by landing on an enemy. White wins by bringing
    Black down to two men. Black wins by getting a man to White's
    home row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, side: first, directions: [orthogonal], distance: any}
    - {rule: step, side: second, directions: [any]}
    - {rule: replacement}
    - {rule: reduced, side: second, outcome: loss, to: 2}
    - {rule: reach, side: second, outcome: win}
- name: HENHOUSE
  family: C
  body: |
    Mrs. Tolliver lost two pullets last night.
    HENHOUSE. 7 x 7. The first player has 14 hens on the bottom two
    rows. The second has 2 weasels, on c5 and e5. Hens move one
    square forward or sideways, weasels one square in any direction,
    to an empty square. A weasel captures by jumping an adjacent hen,
    in any direction, to the empty square beyond, and may jump again.
    A weasel that can capture must. The hens win by occupying c7, d7
    and e7 all at once, or by leaving the weasels no move. The wea-
    sels win when the hens are reduced to five.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hen, each: 14, side: first}
    - {rule: piece-kind, name: weasel, each: 2, side: second}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [weasel], side: second, cells: [c5, e5]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: capturing, of: [weasel], compulsory: true}
    - {rule: occupy, side: first, cells: [c7, d7, e7], pieces: 3, outcome: win}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: BREAK SHOT
  family: C
  body: |
    Pool at the Legion with Ed.
    BREAK SHOT begins in the middle of an 8 x 8 board. Red has d4 and
    e5. Green has d5 and e4. That is two pcs. apiece. Red moves
    first. A pc. moves like a knight and captures by landing on an
    enemy. The first player to put a pc. in any corner of the board
    wins. A player who loses both pcs. loses the game.
    Red wins by force, I'm fairly sure.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 2}
    - {rule: turns, starts: Red}
    - {rule: fill-cells, side: first, cells: [d4, e5]}
    - {rule: fill-cells, side: second, cells: [d5, e4]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, cells: [a1, h1, a8, h8], outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: STRIKE LINE
  family: C
  body: |
    The mill is out, third week.
    STRIKE LINE. Board 6 x 6. One side has 6 pickets along the bottom
    row and plays first. The other has 3 drivers, on a6, c6 and f6.
    A picket moves one square in any direction. A driver moves up to
    two squares along a row or column and can't pass over anyone. All
    moves end on empty squares; no captures. The pickets win by mak-
    ing four in a row on a column or diagonal. The drivers win by
    getting two of their number to the bottom row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: picket, each: 6, side: first}
    - {rule: piece-kind, name: driver, each: 3, side: second}
    - {rule: turns, starts: pickets}
    - {rule: fill-ranks, of: [picket], side: first, ranks: [1]}
    - {rule: fill-cells, of: [driver], side: second, cells: [a6, c6, f6]}
    - {rule: step, of: [picket], directions: [any]}
    - {rule: slide, of: [driver], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: row, side: first, outcome: win, length: 4, directions: [vertical, diagonal]}
    - {rule: reach, side: second, outcome: win, pieces: 2}
- name: COAT CLOSET
  family: C
  body: |
    Mothballs.
    A small one, COAT CLOSET, for a 4 x 5 board, four across. The
    first player has men on a1, d1 and b2. The second has them on d5,
    a5 and c4. A man goes one square forward, left or right to a
    vacant square, never backward. He captures one square diagonally
    in any direction by moving onto the enemy. A player wins by get-
    ting a man to either far corner. A player without a move loses.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [a1, d1, b2], second: turned}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: occupy, cells: [a5, d5], outcome: win}
    - {rule: no-move, outcome: loss}
- name: WHALEBOAT
  family: C
  body: |
    Museum at New Bedford, 3 hours.
    [Drawing of a 7 x 7 grid. "B" is written in a1, c1, e1 and g1.
    "W" is written in d6.]
    WHALEBOAT. One player has the four boats (B) and moves first; the
    other has the whale (W). A boat moves any distance along a row or
    column to an empty square. The boats capture the whale by moving
    so that it lies directly between two of them on a row or column,
    and that wins. The whale moves one square in any direction and
    captures a boat by moving onto it. The whale wins when just one
    boat is left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: boat, each: 4, side: first}
    - {rule: piece-kind, name: whale, each: 1, side: second}
    - {rule: turns, starts: boats}
    - {rule: fill-cells, of: [boat], side: first, cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [whale], side: second, cells: [d6]}
    - {rule: slide, of: [boat], directions: [orthogonal], distance: any}
    - {rule: flank, of: [boat], directions: [orthogonal]}
    - {rule: step, of: [whale], directions: [any]}
    - {rule: replacement, of: [whale]}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: GRADE CROSSING
  family: C
  body: |
    Counted 88 cars on the freight while I waited.
    GRADE CROSSING. 5 x 5 board, three pcs. each. White starts, with
    his pcs. on b1, c1 and d1. Black's are on a2, a3 and a4. A pc.
    moves one square orthogonally to an empty square. No captures.
    White wins when all three of his are on the top row. Black wins
    when all three of his are on e2, e3 and e4. The same position
    three times is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [b1, c1, d1]}
    - {rule: fill-cells, side: second, cells: [a2, a3, a4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: occupy, side: second, cells: [e2, e3, e4], pieces: 3, outcome: win}
    - {rule: repetition-draws}
- name: LONG ODDS
  family: C
  body: |
    Joanie wanted a game she could beat me at.
    LONG ODDS is the answer. 6 x 6 board. Red moves first and has 12
    men, on his first two rows. Black has only 6, on his first row.
    All men move one square straight or diagonally forward to an
    empty square, and capture by moving diagonally forward onto an
    enemy. Red needs three men on the far row to win. Black needs
    just one. A player who can't move loses.
    She took Red and did.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: Red}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PENNANT
  family: C
  body: |
    Doubleheader on the radio. Lost both.
    PENNANT. Board 6 x 6. Each player has a flag in the left corner
    of his home row, as he faces the board, and five scouts on the
    other squares of that row. So the flags are diagonally opposite.
    A flag doesn't move. A scout moves one or two squares in a
    straight line in any direction, without jumping, and takes by
    landing on an enemy pc. Taking the flag wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: scout, each: 5}
    - {rule: fill-cells, of: [flag], cells: [a1], second: turned}
    - {rule: fill-ranks, of: [scout], ranks: [1], rest: true}
    - {rule: slide, of: [scout], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [scout]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
- name: DOG CATCHER
  family: C
  body: |
    Renewed Skipper's license, $2.
    DOG CATCHER. 6 x 6 board. Three catchers start on a1, c1 and e1
    and move first. The dog starts on d6. Catchers move one square
    orthogonally and the dog one square in any direction, always to
    an empty square. The catchers win if the dog has no move. The
    dog wins if it is still free after twenty moves.
    Used kitchen matches to keep the count.
  key: described
  outside: The dog wins if it is still free after twenty moves.
- name: DUCK POND
  family: C
  body: |
    Walked around the reservoir.
    DUCK POND. Board 7 x 7. White has men on b1, d1 and f1 and moves
    first. Black has men on b7, d7 and f7. A man moves like a rook
    and captures by landing on an enemy. No man may enter or cross
    the center square. A player who is down to one man loses.
    Three men is too few. Try five.
  key: described
  outside: No man may enter or cross the center square.
