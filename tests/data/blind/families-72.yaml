# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: GANGPLANK
  family: A
  body: |
    Oil man came at last. 180 gallons.
    While the house warmed up I worked out GANGPLANK. It takes a
    narrow board, 4 squares across and 8 long. Each player puts
    8 men on the two rows closest to him. A man goes ahead one
    square, straight or on the slant, to a vacant square. It
    takes only on the slant, by going one square forward onto an
    enemy. Get a man to the other end of the board and you win.
    A player who cannot move loses.
    Over in 5 minutes, which is no fault.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: EGG CRATE
  family: A
  body: |
    Marketing with Thelma. Coffee is up again.
    EGG CRATE is for the pencil and paper book. Draw a grid 6 by
    6, all boxes blank. The players alternately put one of their
    own marks in any empty box. The catch is that whoever makes
    three of his marks in a row, across, down or diagonally,
    loses. If every box is filled and nobody has done so it's a
    tie.
    Thelma lost on her 5th turn and said it was a silly rule.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: CLAMBAKE
  family: A
  body: |
    Out to the shore with the Prossers.
    Gil Prosser scratched a 7 x 7 board in the sand and taught me
    CLAMBAKE. Seven shells each, along the row nearest the owner.
    A shell moves like a rook, with no jumping. When you move so
    as to have an enemy shell directly between two of yours, hori-
    zontally or vertically, you pick it up. An unbroken line of
    enemies can be taken the same way. A shell that moves between
    two enemies is not harmed. You win when the opponent has only
    two shells left.
    Tide ended the second game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: TRESTLE
  family: A
  body: |
    Letter from a Mr. Okafor in Toledo enclosing TRESTLE. The
    board is 9 x 9 and starts out bare. Black plays first. Each
    in turn adds a stone of his color on any free square. Black
    is trying to link the top edge with the bottom edge, White
    the left edge with the right. Stones count as linked if they
    touch at a side or at a corner. First to complete his link
    wins.
    Wrote back that the first player seems to have it all his
    own way. Out of stamps.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: SACK RACE
  family: A
  body: |
    School fair. Was put in charge of the ring toss.
    For the younger ones made up SACK RACE. 6 columns, 8 rows.
    Each child has 6 pcs., one on every square of his first row.
    A pc. either steps one square straight forward to an empty
    square, or jumps forward (straight or diagonally) over one
    adjacent pc., his own or the other's, to the empty square
    behind. He may continue jumping as long as he has jumps. Noth-
    ing is removed. The first with 4 pcs. on the last row wins.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: SPENDTHRIFT
  family: A
  body: |
    Did the income tax. It suggested a game.
    SPENDTHRIFT. Use a 6 x 6 checkerboard, with 6 men a side on
    the dark squares of the first two rows. Men move one square
    diagonally, forward or back. They capture by the short jump
    over an enemy in any diagonal direction. You must jump if you
    can, and must keep on jumping while the same man is able to.
    The player who gets rid of all his men is the winner. So is a
    player who has no move.
    We owe $212.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: HUDDLE
  family: A
  body: |
    Watched the second half with Morty, then showed him HUDDLE.
    Board 6 x 6. One player has 8 pcs. along the top and bottom
    edges, the other 8 along the two sides, with the corners va-
    cant. The top-and-bottom player begins. A pc. moves in a
    straight line in any direction, exactly as many squares as
    there are pcs. (of both colors) in that whole line. It may
    pass over friends but not over enemies, and captures an enemy
    by landing on it. Win by getting all your pcs. into a single
    group, diagonals counting. If a move does this for both play-
    ers at once it is a draw.
    Morty says he has seen something like it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: BOXCARS
  family: A
  body: |
    Held up 10 minutes at the crossing by a freight.
    BOXCARS. 8 x 8, each side with 16 pcs. filling his two back
    rows. A single pc. moves one space orthogonally to an empty
    space. Two or more adjacent pcs. in a row or column may move
    together along that line, up to as many spaces as there are
    pcs. moving. The front part of a line may go off without the
    rest. A moving line that runs into an enemy pc. captures it
    and stops on its space, provided that it is longer than the
    enemy line it hits. Single pcs. don't capture. First to put a
    pc. on the enemy's back row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: THIMBLE
  family: A
  body: |
    Couldn't sleep. About 3 A.M. came up with THIMBLE, which is as
    small as I can make a game. 4 x 4 board, nothing on it at
    first, three pcs. apiece. These are entered one at a time on
    any empty squares. Only after all three of his are in may a
    player move, and then it is one pc. a knight's move to an
    empty square. Three in a line horizontally or vertically
    wins; diagonals are no good. Third repetition of a position
    is a draw.
    Looked less brilliant at breakfast.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: GLEANERS
  family: A
  body: |
    Museum with Aunt Rhoda. Feet hurt.
    In the evening, GLEANERS. Cover all of a 6 x 6 board with red
    and white chips in checkerboard fashion, red in the lower
    left corner. Red sits at the bottom and starts. The only move
    is to jump a chip over an enemy chip next to it, in a row or
    column, into an empty space, removing the one jumped, or else
    to move it one space in a row or column onto an enemy chip,
    removing that. One jump to a turn. Last player able to move
    wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: STAMPEDE
  family: A
  body: |
    Haircut. Bank. Picked up the photostats.
    Tried STAMPEDE with Lorna. 7 x 7 board, 14 horses each, on the
    first two ranks. They move as CHESS knights, but only the
    four leaps that go forward, and capture by landing on an ene-
    my. A horse that has reached the far rank can't be captured.
    Three horses on the far rank wins. If you have no move you
    lose.
    She won 2 out of 3. Wild at the start, then all counting.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: SHUFFLEDECK
  family: A
  body: |
    Postcard from the Dunphys, on their cruise.
    SHUFFLEDECK: five discs each, set on the home rows of a 5 x 5
    board. A disc is shoved along a row, column or diagonal and
    goes as far as it can, stopping only at the edge or just
    short of another disc. There are no captures. To win, have
    three discs side by side in a column or on a diagonal. (A
    horizontal row won't do, as you start with one.)
    Could be made with real sliding pcs. Ask Ferris about cost.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
- name: FIVE SHARP
  family: A
  body: |
    Piano tuner here all morning, so went to the library.
    Found FIVE SHARP in a 1912 book of parlor amusements. It is
    played on a board of 11 squares each way, empty to begin
    with. White leads. The players by turns lay a counter of
    their own color upon any vacant square. The winner is he who
    first gets exactly five in an unbroken line in any direction.
    Six or more count for nothing. A full board is a drawn game.
    Copied the page, 10 cents.
  key:
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: TOEHOLD
  family: A
  body: |
    Went back to TOEHOLD and I think it's now right. The board is
    7 wide by 6 deep, and each has 14 pcs. on his two near rows.
    A pc. moves one space forward or to either side if the space
    is empty. It captures one space diagonally forward, taking
    the enemy's place. Reaching the far row doesn't win at once.
    The opponent gets a turn to answer, and you win if at the
    start of your next turn you have a pc. there and more pcs.
    across than he has. No move is a loss.
    Called Wexler. In a meeting, as usual.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: TWO-STEP
  family: A
  body: |
    Niece's wedding. Was made to dance.
    On the back of the menu, TWO-STEP. 7 x 7. Each player has 7
    pcs. on his back row. A pc. always moves exactly two squares
    in a straight line, in any of the 8 directions, and it may
    pass over any pc. on the way. Landing on an enemy captures
    it. A player reduced to three pcs. loses.
    Just noticed that each pc. can only ever visit a quarter of
    the board. Maybe that is the game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: TWEEZERS
  family: A
  body: |
    Got a splinter from the cellar stairs.
    TWEEZERS uses an empty 6 x 6 board and 10 pcs. for each play-
    er. On your turn either put a new pc. on any vacant square or
    move one already there a square in any direction to a vacant
    square. Either way, if that pc. and another of yours now have
    a single enemy directly between them, in any straight line in-
    cluding diagonals, the enemy is captured. Going between two
    enemies is safe. Four in a row in any direction wins.
    Promising.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: FERRY SLIP
  family: A
  body: |
    Over to the island to see Hugo, who is mending nicely.
    We played his FERRY SLIP on the bed tray. Five files, seven
    ranks. Each starts with five boats on the rank nearest him.
    A boat goes one, two or three squares straight forward or
    diagonally forward, through and onto empty squares only. It
    can also shift one square sideways to an empty square. Boats
    are never taken. Once a boat is on the far rank it may not be
    moved again. First to dock all five there is the winner.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 3}
    - {rule: step, directions: [sideways]}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 5}
- name: PICKET FENCE
  family: A
  body: |
    Painted the back gate. Ran out of white.
    PICKET FENCE, for a 7 x 7 board. It starts empty, and each
    player has 12 pcs. in hand. They go on one per turn, wherever
    there's room. When a player has none left in hand he moves
    one instead, one square up, down, left or right to an empty
    square. The aim is an unbroken chain of your pcs. from the
    left edge to the right edge (both players go the same way).
    Diagonal contact is good enough. The first to do it wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: pieces, each: 12}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: MOTHBALLS
  family: A
  body: |
    Winter things up to the attic. Found a folder from 1958 with
    MOTHBALLS in it, which I had clean forgotten. 8 x 8 board, 8
    pcs. per player, set on his second row. They move like bish-
    ops, but only to vacant squares. Capture is by a different
    move, one square orthogonally onto an enemy. If a capture is
    available it has to be made. You lose when you are down to
    two pcs. or are unable to move.
    My note on it says "dull". Not sure I agree now.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: PIGGYBACK
  family: A
  body: |
    Minded the twins from 2 to 6.
    Kept them quiet with PIGGYBACK. Board 6 by 6, twelve checkers
    each on the first two rows. A checker may step one square di-
    agonally forward to an empty square. It may hop straight for-
    ward over a friendly checker to the empty square beyond, the
    friend staying put. Or it may jump an enemy, straight forward
    or sideways, to an empty square just past it, and the enemy
    comes off. Never more than one hop or jump in a turn. Whoever
    reaches the far row first wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward], over: own, takes: false}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true}
    - {rule: reach, outcome: win}
- name: CONGA
  family: A
  body: |
    Lunch with Beaumont, who wants "something with a lot of move-
    ment". Offered him CONGA. On a 6 x 6 board each player has
    12 pcs. in his first two rows. One pc. can step a square in
    any direction to an empty square. Or a straight line of two
    or more adjacent pcs., in any direction, can advance one
    square along its own length; the whole line has to go, never
    part of it. A line which moves into an enemy pc. captures it,
    however many are behind it. A lone pc. can't capture. Bring
    the opponent down to 6 pcs. to win.
    He paid, anyway.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reduced, outcome: loss, to: 6}
- name: SARDINES
  family: A
  body: |
    Hot. Worked in the cellar where it's bearable.
    SARDINES. Fill a 5 x 5 board with pennies and dimes placed
    alternately, so that the first player, who has the pennies,
    owns the corners. A move is to take an adjoining enemy coin,
    in any of the eight directions, by moving onto it. There are
    no other moves. You win when all your remaining coins form
    one group joined by their sides (corners don't join). If both
    get there on the same move, the one who moved wins.
    Owe the change jar $1.33.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
- name: UNDERTOW
  family: A
  body: |
    Proofs of chapter 6 arrived, with the diagrams upside down.
    That gave me UNDERTOW, where you don't want to get across.
    5 x 6 board (5 wide). Five pcs. each on the home row. A pc.
    moves one square forward, straight or diagonally, and may
    capture an enemy by moving onto it in any of those three di-
    rections. Capturing is compulsory. The first player to put a
    pc. on the far row LOSES. A player who has no move wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: SKEWER
  family: A
  body: |
    Cookout next door. Mr. Haddad, over the coals, described a
    game of his father's that I am calling SKEWER. The board has
    49 squares, 7 to a side. 14 stones each, on the two nearest
    rows. A stone moves to any adjacent empty square, orthogonal-
    ly. It captures by leaping an adjacent enemy orthogonally to
    the empty square beyond. It may make further leaps in the
    same turn, but only in the same straight line, no turning.
    Capture all the enemy stones to win. The same position three
    times is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: BEANPOLE
  family: A
  body: |
    Staked the tomatoes.
    BEANPOLE is a placing game with a sting. 8 x 8 grid, empty.
    Each turn drop one of your beans on an open square. Any one
    enemy bean that is thereby caught between the new bean and
    another of yours, in a row or column, is taken off. (Dropping
    in between two enemies costs nothing.) The winner is the
    first to connect his own edge with the opposite one by a
    chain of beans touching side to side, not diagonally. Should
    the board fill first, a draw.
    Used limas and kidneys.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: full-board-draws}
- name: SIDEWINDER
  family: A
  body: |
    Car inspected. Needs two tires.
    In the waiting room, SIDEWINDER. 6 x 6 board; six pcs. each on
    the first rank. A pc. can slide left or right over any number
    of empty squares, or advance a single square straight ahead
    to an empty one. Neither of these captures. To capture it
    makes a knight's move onto an enemy, and it may use the
    knight's move for nothing else. Two pcs. on the last rank
    wins. A player left with one pc. has lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: knight, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: WALLFLOWERS
  family: A
  body: |
    Club night. Only 5 came.
    Estelle brought WALLFLOWERS. The board is 8 x 8. Blue, who
    moves first, has 12 pcs. on the left and right edges, and
    Yellow has 12 on the top and bottom edges. Nothing in the
    corners. Pcs. move like queens but never capture. The first
    to get all twelve of his pcs. into one group wins. They have
    to be connected horizontally or vertically.
    Took 40 minutes. I suggested a smaller board.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: turns, starts: Blue}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: SQUATTERS
  family: A
  body: |
    Pigeons are back under the eaves.
    SQUATTERS. A 7 x 7 board. Each side has 5 men on his back row,
    the two corners being left open. A man moves one space in any
    direction and takes an enemy by moving onto him. A man who
    gets to the opponent's back row must stay in that row, though
    he can still move and capture along it. Win by having three
    men there. Lose if you are cut down to two men.
    Try with 6 x 6 also.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: TIGHTROPE
  family: A
  body: |
    Took Benjy to the circus. $3 for a flashlight on a string.
    Afterward we played TIGHTROPE, on a 7 x 7 grid with nothing on
    it. You take turns placing a chip of your color on any empty
    square, and chips are never moved or taken. Four in a row
    wins, but three in a row (exactly three) loses. Rows may run
    in any direction, diagonals too. If the grid gets filled it
    is a draw.
    He saw the point of leaving a gap sooner than I did.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: SNOWPLOW
  family: A
  body: |
    Nine inches overnight. No mail.
    SNOWPLOW. Board 6 wide, 8 long. Each player's 12 pcs. go on
    his second and third rows, leaving the back row empty. A pc.
    moves straight forward any distance over vacant squares, or
    one square diagonally backward to a vacant square. It captures
    by moving one square sideways or diagonally forward onto an
    enemy. First to arrive on the far row wins. If the player to
    move is blocked completely the game is drawn.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [backward-diagonal]}
    - {rule: step, directions: [sideways, forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: MOONLIGHTING
  family: A
  body: |
    Vince stopped in after his shift with a CHECKERS variant,
    MOONLIGHTING. Regular 8 x 8 board, but the 12 men on each side
    stand on the light squares of the first three rows. A man
    moves one square diagonally forward. He jumps an enemy diag-
    onally, backward as well as forward, and removes it. Multiple
    jumps are allowed but no jump is ever forced. No kings. In-
    stead you win by getting two men to the last row, or by leav-
    ing the opponent with no move.
    Gave him the extra copy of the magazine.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: POTSHOT
  family: A
  body: |
    Returned the ladder to Sy.
    An idea for pcs. that walk slowly but hit from far off.
    POTSHOT. 6 x 6 board and 6 pcs. each, on the nearest row. With-
    out capturing, a pc. moves just one square orthogonally. It
    captures like a bishop, any distance along a clear diagonal,
    taking over the victim's square. The first to capture four
    enemy pcs. wins. Threefold repetition draws.
    Sy says it wasn't his ladder.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: TURNCOAT ALLEY
  family: A
  body: |
    Library books back, 30 cents fine.
    TURNCOAT ALLEY. 6 x 6 board with 6 pcs. each on the home rows.
    A pc. moves one square in any direction to an empty square.
    If it ends so that an enemy is directly between it and a
    friend in a row or column, that enemy is turned over and be-
    comes yours. A player left with only one pc. loses.
    Swings back and forth a good deal.
  key: described
  outside: that enemy is turned over and becomes yours
- name: ONE-WAY STREET
  family: A
  body: |
    Got a parking ticket on Grove St.
    ONE-WAY STREET. The board is 5 wide and 7 long and each player
    has 10 pcs. on his first two rows. A pc. steps one square for-
    ward or sideways to an empty square, and captures one square
    diagonally forward. You may not move the same pc. on two
    turns running. First to reach the far row wins, and a player
    with no move loses.
    Will fight the ticket.
  key: described
  outside: You may not move the same pc. on two turns running
- name: ABBEY
  family: B
  body: |
    Finished the mystery. It was the nephew.
    Made pcs. for ABBEY out of corks. 5 x 6 board, five across.
    Each side has an abbot in the center of his first row and 5
    monks filling the second. A monk moves one square orthogonal-
    ly. The abbot moves one square in any direction. All capture
    by moving onto an enemy. You win by capturing the other abbot
    or by bringing your own abbot to the far row.
    The monks are too slow, perhaps.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: piece-kind, name: monk, each: 5}
    - {rule: fill-cells, of: [abbot], cells: [c1]}
    - {rule: fill-ranks, of: [monk], ranks: [2]}
    - {rule: step, of: [monk], directions: [orthogonal]}
    - {rule: step, of: [abbot], directions: [any]}
    - {rule: replacement}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
    - {rule: reach, of: [abbot], outcome: win}
- name: COCOON
  family: B
  body: |
    Nature program on TV, and got COCOON out of it. On a 6 x 6
    board each player starts with 6 grubs on his back row. A grub
    crawls one square straight forward to an empty square and
    captures one square diagonally forward. On reaching the last
    row it turns into a moth. A moth moves and captures like a
    CHESS queen. Wipe out all the enemy pcs. to win. A player who
    can't move loses.
    Need pcs. that flip over. Bottle caps?
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: grub, each: 6}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward]}
    - {rule: step, of: [grub], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement, of: [moth]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: TUGBOAT
  family: B
  body: |
    Walked along the river at noon.
    TUGBOAT. Board 6 x 7, the 7 being the length. Each player has
    2 tugs in the corners of his home row and 4 barges between
    them. Tugs move like rooks and capture by replacement. Barges
    move one square forward, straight or diagonally, to a vacant
    square and can't capture anything. The first to get a barge
    to the far row wins. If all your barges are sunk you lose.
    Bought shoelaces.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: tug, each: 2}
    - {rule: piece-kind, name: barge, each: 4}
    - {rule: fill-cells, of: [tug], cells: [a1, f1]}
    - {rule: fill-cells, of: [barge], cells: [b1, c1, d1, e1]}
    - {rule: slide, of: [tug], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [tug]}
    - {rule: step, of: [barge], directions: [forward, forward-diagonal]}
    - {rule: reach, of: [barge], outcome: win}
    - {rule: reduced, of: [barge], outcome: loss, to: 0}
- name: PENNANT
  family: B
  body: |
    Rcd. from Cal Dorsey the rules of PENNANT, for comment. 7 x 7
    board. Each has one flag, which stands on the middle square
    of his back row and never moves, and 7 soldiers across the
    row in front of it. A soldier goes one or two squares in a
    straight line in any direction, not jumping, and captures
    whatever enemy pc. he lands on. Taking the flag wins. Having
    no move loses.
    Told him it is sound but nobody will buy it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: soldier, each: 7}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [soldier], ranks: [2]}
    - {rule: slide, of: [soldier], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [soldier]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: PANTRY
  family: B
  body: |
    Something has been at the oatmeal. Set traps.
    PANTRY is a three-way chase on a 6 x 6 board. Each player has
    2 dogs, 2 cats and 2 mice on his first row, in the order dog,
    cat, mouse, mouse, cat, dog. Every pc. moves one square in
    any direction and captures by moving onto its victim. But a
    dog can take only cats, a cat only mice, and a mouse only
    dogs (it frightens them). Getting any pc. to the opposite row
    wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: dog, each: 2}
    - {rule: piece-kind, name: cat, each: 2}
    - {rule: piece-kind, name: mouse, each: 2}
    - {rule: fill-cells, of: [dog], cells: [a1, f1]}
    - {rule: fill-cells, of: [cat], cells: [b1, e1]}
    - {rule: fill-cells, of: [mouse], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [dog], only: [cat]}
    - {rule: prey, of: [cat], only: [mouse]}
    - {rule: prey, of: [mouse], only: [dog]}
    - {rule: reach, outcome: win}
- name: WEST POINT
  family: B
  body: |
    Drove Ina to her sister's. Two hours each way.
    Thought out WEST POINT on the road. 6 x 6 board, twelve cadets
    a side on the first two ranks. A cadet moves one square for-
    ward, straight or diagonally. When he gets to the last rank
    he is made either a lancer or a gunner, as his owner prefers.
    A lancer moves like a knight and a gunner like a rook. All
    three kinds capture the way they move, by landing on the ene-
    my. You lose when you have 3 pcs. or fewer, or no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cadet, each: 12}
    - {rule: piece-kind, name: lancer}
    - {rule: piece-kind, name: gunner}
    - {rule: fill-ranks, of: [cadet], ranks: [1, 2]}
    - {rule: step, of: [cadet], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [cadet], becomes: [lancer, gunner]}
    - {rule: knight, of: [lancer]}
    - {rule: slide, of: [gunner], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: LILY POND
  family: B
  body: |
    Botanical garden with the Szabos.
    LILY POND. 6 x 6. Each player has 6 frogs on his first row and
    6 turtles on his second. A turtle moves one square forward or
    sideways to an empty square. A frog moves only by jumping, in
    any direction, over one adjacent pc. of either side to the
    empty square beyond, and may go on jumping. A jumped pc. is
    not removed, and there's no capturing of any sort. The first
    with two frogs on the far row is the winner.
    The turtles make the road. Rather nice.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: frog, each: 6}
    - {rule: piece-kind, name: turtle, each: 6}
    - {rule: fill-ranks, of: [frog], ranks: [1]}
    - {rule: fill-ranks, of: [turtle], ranks: [2]}
    - {rule: step, of: [turtle], directions: [forward, sideways]}
    - {rule: jump, of: [frog], directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, of: [frog], outcome: win, pieces: 2}
- name: NUTS AND BOLTS
  family: B
  body: |
    Hardware store for hinges, and came out with the makings of
    NUTS AND BOLTS. The 5 x 5 board is empty at the outset. Each
    player holds 3 nuts and 2 bolts, and puts one of them on any
    vacant square each turn until all five are down. After that
    he moves. Nuts go one square orthogonally, bolts one square
    diagonally, always to a vacant square. Any four of your pcs.
    in a straight row, in any direction, wins.
    Forgot the hinges.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [orthogonal]}
    - {rule: step, of: [bolt], directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: ALDERMAN
  family: B
  body: |
    Voted. No line.
    ALDERMAN is CHECKERS turned square. 6 x 6 board, each side's
    12 men filling his two nearest rows. A man moves one square
    forward or sideways, and captures by jumping an enemy in
    those same directions. A man ending his move on the far row
    is crowned a king. Kings move one square, and jump, in all
    four orthogonal directions. Jumping is compulsory, and a pc.
    must continue as long as it can jump. The player with no pcs.
    or no move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: man, each: 12}
    - {rule: piece-kind, name: king}
    - {rule: fill-ranks, of: [man], ranks: [1, 2]}
    - {rule: step, of: [man], directions: [forward, sideways]}
    - {rule: jump, of: [man], directions: [forward, sideways], over: enemy, takes: true, chain: must}
    - {rule: promotion, of: [man], becomes: [king]}
    - {rule: step, of: [king], directions: [orthogonal]}
    - {rule: jump, of: [king], directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: CARAVAN
  family: B
  body: |
    Rug back from the cleaner's.
    CARAVAN, 7 x 7. On each player's home row are a merchant, in
    the center, and six camels. The camels leap like knights and
    capture by landing on an enemy. The merchant walks one square
    orthogonally to an empty square and doesn't capture. Lose
    your merchant and you lose the game. Walk him to the far row
    and you win.
    Played both sides for an hour. The defense is too strong.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: merchant, each: 1}
    - {rule: piece-kind, name: camel, each: 6}
    - {rule: fill-cells, of: [merchant], cells: [d1]}
    - {rule: fill-ranks, of: [camel], ranks: [1], rest: true}
    - {rule: knight, of: [camel]}
    - {rule: replacement, of: [camel]}
    - {rule: step, of: [merchant], directions: [orthogonal]}
    - {rule: reduced, of: [merchant], outcome: loss, to: 0}
    - {rule: reach, of: [merchant], outcome: win}
- name: SMITHY
  family: B
  body: |
    Otto called about the reprint. Nothing definite.
    SMITHY. 8 x 8 board. Each has 8 hammers on his first rank and
    8 anvils on his second. Hammers move like queens, anvils one
    square orthogonally, both to empty squares only. When a ham-
    mer moves so that an enemy pc. is caught between it and any
    friendly pc., along a rank or file, the enemy is removed. An
    anvil's move never captures. It is safe to move between two
    enemies. A player who is down to 4 hammers loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 8}
    - {rule: piece-kind, name: anvil, each: 8}
    - {rule: fill-ranks, of: [hammer], ranks: [1]}
    - {rule: fill-ranks, of: [anvil], ranks: [2]}
    - {rule: slide, of: [hammer], directions: [any], distance: any}
    - {rule: step, of: [anvil], directions: [orthogonal]}
    - {rule: flank, of: [hammer], directions: [orthogonal]}
    - {rule: reduced, of: [hammer], outcome: loss, to: 4}
- name: EMBASSY
  family: B
  body: |
    Passport photos. I look wanted.
    Drew up EMBASSY. Board of 5 files and 5 ranks. Each side has
    2 envoys, on the end squares of his first rank, and 3 spies
    on the squares between. Spies move any distance diagonally.
    Envoys move one square orthogonally. Both capture by replace-
    ment, but a spy may never capture an envoy. The first player
    to get an envoy onto the enemy's first rank wins. A player
    who has lost both envoys has lost the game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: envoy, each: 2}
    - {rule: piece-kind, name: spy, each: 3}
    - {rule: fill-cells, of: [envoy], cells: [a1, e1]}
    - {rule: fill-cells, of: [spy], cells: [b1, c1, d1]}
    - {rule: slide, of: [spy], directions: [diagonal], distance: any}
    - {rule: step, of: [envoy], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [spy], never: [envoy]}
    - {rule: reach, of: [envoy], outcome: win}
    - {rule: reduced, of: [envoy], outcome: loss, to: 0}
- name: ACORN
  family: B
  body: |
    Raked leaves, 11 bags.
    ACORN. Board 5 x 5, five seeds each on the home row. A seed
    moves one square straight or diagonally forward to an empty
    square. When it reaches the far row it becomes an oak. An oak
    moves one square in any direction, and it alone can capture,
    which it does by moving onto an enemy of either kind. A play-
    er reduced to two pcs. loses.
    Whoever grows the first oak seems to win. Think about it.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: seed, each: 5}
    - {rule: piece-kind, name: oak}
    - {rule: fill-ranks, of: [seed], ranks: [1]}
    - {rule: step, of: [seed], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [seed], becomes: [oak]}
    - {rule: step, of: [oak], directions: [any]}
    - {rule: replacement, of: [oak]}
    - {rule: reduced, outcome: loss, to: 2}
- name: POCKET WAR
  family: B
  body: |
    Train to Hartford. The man beside me, a Mr. Lindqvist, had a
    homemade set for POCKET WAR. 5 x 6, with the short sides to-
    ward the players. Back rank is rook, bishop, king, bishop,
    rook, and there are five pawns on the rank ahead. Rooks, bish-
    ops and king move and take as in CHESS. Pawns go one square
    straight ahead and take one square diagonally ahead, and on
    the last rank a pawn becomes a rook. No castling and no check.
    You simply capture the king to win.
    Lost twice before New Haven.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: rook, each: 2}
    - {rule: piece-kind, name: bishop, each: 2}
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: pawn, each: 5}
    - {rule: fill-cells, of: [rook], cells: [a1, e1]}
    - {rule: fill-cells, of: [bishop], cells: [b1, d1]}
    - {rule: fill-cells, of: [king], cells: [c1]}
    - {rule: fill-ranks, of: [pawn], ranks: [2]}
    - {rule: slide, of: [rook], directions: [orthogonal], distance: any}
    - {rule: slide, of: [bishop], directions: [diagonal], distance: any}
    - {rule: step, of: [king], directions: [any]}
    - {rule: replacement, of: [rook, bishop, king]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pawn], becomes: [rook]}
    - {rule: reduced, of: [king], outcome: loss, to: 0}
- name: RINK
  family: B
  body: |
    Took the girls skating. Sat it out with a pad.
    RINK. 6 x 6 board. Each team has 6 skaters on its first row
    and 2 coaches on the two middle squares of its second row. A
    skater slides along a row or column and can't stop until he
    meets the edge or another pc. A coach moves one square any
    way to an empty square. Nobody is captured. Three of your
    skaters in a diagonal row wins; coaches don't count toward
    it. Draw on the third repetition of a position.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: skater, each: 6}
    - {rule: piece-kind, name: coach, each: 2}
    - {rule: fill-ranks, of: [skater], ranks: [1]}
    - {rule: fill-cells, of: [coach], cells: [c2, d2]}
    - {rule: slide, of: [skater], directions: [orthogonal], distance: farthest}
    - {rule: step, of: [coach], directions: [any]}
    - {rule: row, of: [skater], outcome: win, length: 3, directions: [diagonal]}
    - {rule: repetition-draws}
- name: APIARY
  family: B
  body: |
    Jar of honey from Mrs. Tull, for fixing her lamp.
    APIARY. The board is 7 x 7. Each player has a queen on the
    middle square of the back row, and 7 drones along the second
    row. A drone moves one square in any direction to a vacant
    square, and captures by jumping over an adjacent enemy, in
    any direction, to a vacant square right behind it. One jump
    only. The queen flies up to three squares in a straight line,
    any direction, over vacant squares, but never captures. The
    game is won by capturing the enemy queen.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 7}
    - {rule: fill-cells, of: [queen], cells: [d1]}
    - {rule: fill-ranks, of: [drone], ranks: [2]}
    - {rule: step, of: [drone], directions: [any]}
    - {rule: jump, of: [drone], directions: [any], over: enemy, takes: true}
    - {rule: slide, of: [queen], directions: [any], distance: up-to, spaces: 3}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
- name: FRONT OFFICE
  family: B
  body: |
    Heard that Purcell has been made a vice president. Hence
    FRONT OFFICE. On a board 6 wide and 5 deep each player lines
    up 6 clerks on his own edge. A clerk moves a square forward
    or sideways into an empty space, and takes by moving a square
    diagonally forward. A clerk who gets to the far edge is pro-
    moted to manager. A manager moves and takes one square in any
    direction. The first to have two managers on the far edge at
    the same time wins. No move, you lose.
    Sent him a note of congratulation.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: piece-kind, name: clerk, each: 6}
    - {rule: piece-kind, name: manager}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward, sideways]}
    - {rule: step, of: [clerk], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [clerk], becomes: [manager]}
    - {rule: step, of: [manager], directions: [any]}
    - {rule: replacement, of: [manager]}
    - {rule: reach, of: [manager], outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: AGINCOURT
  family: B
  body: |
    Stayed in with a cold.
    AGINCOURT, for the 8 x 8 board. 8 archers on each player's
    first row and 8 pikemen on his second. A pikeman moves and
    captures one square straight forward or sideways. An archer
    moves one square diagonally to an empty square, but captures
    by going exactly two squares along a row or column, over any
    pc. in between, onto the enemy. Win by getting a pikeman to
    the last row or by killing all the enemy pikemen.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: archer, each: 8}
    - {rule: piece-kind, name: pikeman, each: 8}
    - {rule: fill-ranks, of: [archer], ranks: [1]}
    - {rule: fill-ranks, of: [pikeman], ranks: [2]}
    - {rule: step, of: [pikeman], directions: [forward, sideways]}
    - {rule: replacement, of: [pikeman]}
    - {rule: step, of: [archer], directions: [diagonal]}
    - {rule: slide, of: [archer], directions: [orthogonal], distance: exactly, spaces: 2, over: any, onto: enemy}
    - {rule: reach, of: [pikeman], outcome: win}
    - {rule: reduced, of: [pikeman], outcome: loss, to: 0}
- name: ABDICATION
  family: B
  body: |
    Dinner at the Kesslers'. Ruth K. has invented ABDICATION and
    made me play it before dessert. 5 x 5 board. A prince stands
    in the middle of each home row, with 4 courtiers on the re-
    maining squares of the row. Courtiers move like queens, the
    prince like a king, and all capture by replacement. Captures
    must be made when possible. The player whose prince is cap-
    tured WINS.
    Funnier than it sounds.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: prince, each: 1}
    - {rule: piece-kind, name: courtier, each: 4}
    - {rule: fill-cells, of: [prince], cells: [c1]}
    - {rule: fill-ranks, of: [courtier], ranks: [1], rest: true}
    - {rule: slide, of: [courtier], directions: [any], distance: any}
    - {rule: step, of: [prince], directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [prince], outcome: win, to: 0}
- name: MILESTONES
  family: B
  body: |
    MILESTONES came to me on the turnpike. 6 x 6 board, empty.
    Each player has 5 posts and 2 carts. A turn is either to put
    one of these on any empty square or to move a cart that is al-
    ready on the board. Carts move like rooks, without capturing.
    Posts never move. The winner is the first to have four of
    his pcs., of whichever kind, in a row horizontally, vertical-
    ly or diagonally.
    Tolls came to $2.75.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: post, each: 5, fixed: true}
    - {rule: piece-kind, name: cart, each: 2}
    - {rule: place}
    - {rule: slide, of: [cart], directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: STEEPLECHASE
  family: B
  body: |
    Typed 9 pages. Ribbon is about gone.
    STEEPLECHASE. Board 6 wide by 7 long. Each starts with 6 colts
    on his first row. A colt has the knight's move, forward only.
    One that lands on the last row becomes a stallion, which has
    all eight knight's moves. Both kinds capture by landing on an
    enemy. A player loses if he is left with a single pc. or if
    he can't move.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: colt, each: 6}
    - {rule: piece-kind, name: stallion}
    - {rule: fill-ranks, of: [colt], ranks: [1]}
    - {rule: knight, of: [colt], toward: forward}
    - {rule: promotion, of: [colt], becomes: [stallion]}
    - {rule: knight, of: [stallion]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: ROUNDUP
  family: B
  body: |
    Western on the late show.
    ROUNDUP. 7 x 7 board. Each player has 4 steers on a1, c1, e1
    and g1 and 2 cowboys on b2 and f2, with the opponent's facing
    them on the same files. Steers move one square in any direc-
    tion to an empty square. Cowboys move like rooks and capture
    by replacement, but may take only other cowboys. You win when
    your four steers are together in one group, touching by sides
    or corners.
    Bed at 2.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: steer, each: 4}
    - {rule: piece-kind, name: cowboy, each: 2}
    - {rule: fill-cells, of: [steer], cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [cowboy], cells: [b2, f2]}
    - {rule: step, of: [steer], directions: [any]}
    - {rule: slide, of: [cowboy], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [cowboy]}
    - {rule: prey, of: [cowboy], only: [cowboy]}
    - {rule: connect, of: [steer], outcome: win, joins: all-pieces, diagonal: true}
- name: MANOR HOUSE
  family: B
  body: |
    Man came about the gutters. Wants $90.
    MANOR HOUSE, 6 x 6. Each side has 2 ghosts, on the corner
    squares of his back row, and 6 servants filling the row in
    front. A ghost glides any distance diagonally and can pass
    right thru pcs. of either color. A servant moves one square
    orthogonally. Either one captures an enemy on the square
    where it stops. Capture all six enemy servants to win.
    Ghosts are much too strong as it stands.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ghost, each: 2}
    - {rule: piece-kind, name: servant, each: 6}
    - {rule: fill-cells, of: [ghost], cells: [a1, f1]}
    - {rule: fill-ranks, of: [servant], ranks: [2]}
    - {rule: slide, of: [ghost], directions: [diagonal], distance: any, over: any}
    - {rule: step, of: [servant], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reduced, of: [servant], outcome: loss, to: 0}
- name: FLEDGLING
  family: B
  body: |
    Robins have left the nest on the porch.
    FLEDGLING is played on the dark squares of an 8 x 8 board, 8
    chicks each on the first two rows. A chick steps one square
    diagonally forward and captures by a single jump over an ene-
    my diagonally forward. At the far row it becomes a hawk. A
    hawk moves like a bishop and captures by landing on its prey
    instead of jumping. Capturing is optional. Take all the oppo-
    nent's pcs. or block him completely to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: chick, each: 8}
    - {rule: piece-kind, name: hawk}
    - {rule: fill-ranks, of: [chick], ranks: [1, 2], squares: dark}
    - {rule: step, of: [chick], directions: [forward-diagonal]}
    - {rule: jump, of: [chick], directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: promotion, of: [chick], becomes: [hawk]}
    - {rule: slide, of: [hawk], directions: [diagonal], distance: any}
    - {rule: replacement, of: [hawk]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SMALL CHANGE
  family: B
  body: |
    Rolled coins for the bank and kept some out for SMALL CHANGE.
    6 x 6 board. One plays heads, the other tails. Each has 6 pen-
    nies on his second row, and on his first row 2 dimes in the
    corners and 4 nickels between them. A penny moves one square,
    a nickel exactly two, and a dime exactly three, always in a
    straight line along a row or column and never over another
    coin. Land on an enemy coin to capture it. The first to bring
    a penny to the far row wins. A player with no pennies loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: penny, each: 6}
    - {rule: piece-kind, name: dime, each: 2}
    - {rule: piece-kind, name: nickel, each: 4}
    - {rule: fill-ranks, of: [penny], ranks: [2]}
    - {rule: fill-cells, of: [dime], cells: [a1, f1]}
    - {rule: fill-cells, of: [nickel], cells: [b1, c1, d1, e1]}
    - {rule: step, of: [penny], directions: [orthogonal]}
    - {rule: slide, of: [nickel], directions: [orthogonal], distance: exactly, spaces: 2}
    - {rule: slide, of: [dime], directions: [orthogonal], distance: exactly, spaces: 3}
    - {rule: replacement}
    - {rule: reach, of: [penny], outcome: win}
    - {rule: reduced, of: [penny], outcome: loss, to: 0}
- name: HILLTOP
  family: B
  body: |
    Eye doctor. Drops, so no reading until 4.
    Did HILLTOP in my head. 7 x 7 board. Each player has a chief
    at the middle of his home row and six braves on the other
    squares of it. Braves move one or two squares orthogonally in
    a straight line, no jumping. The chief moves one square diag-
    onally. Any pc. captures by landing on an enemy. You win by
    moving your chief onto the center square of the board, or by
    taking the other chief.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: chief, each: 1}
    - {rule: piece-kind, name: brave, each: 6}
    - {rule: fill-cells, of: [chief], cells: [d1]}
    - {rule: fill-ranks, of: [brave], ranks: [1], rest: true}
    - {rule: slide, of: [brave], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: step, of: [chief], directions: [diagonal]}
    - {rule: replacement}
    - {rule: occupy, of: [chief], outcome: win, cells: [d4]}
    - {rule: reduced, of: [chief], outcome: loss, to: 0}
- name: BREAKWATER
  family: B
  body: |
    Storm took a limb off the maple.
    BREAKWATER. Board is 7 by 7. Each player has 7 boats on his
    nearest row and 2 rocks on his third row, in the 2nd and 6th
    columns. Rocks don't move and can't be captured. A boat sails
    any distance forward, straight or diagonally, over open
    water, and sinks an enemy boat by landing on it. Two boats on
    the far row wins. If you can't move you lose.
    Phone out till evening.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: boat, each: 7}
    - {rule: piece-kind, name: rock, each: 2, fixed: true}
    - {rule: fill-ranks, of: [boat], ranks: [1]}
    - {rule: fill-cells, of: [rock], cells: [b3, f3]}
    - {rule: slide, of: [boat], directions: [forward, forward-diagonal], distance: any}
    - {rule: replacement, of: [boat]}
    - {rule: prey, never: [rock]}
    - {rule: reach, of: [boat], outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: GLUTTON
  family: B
  body: |
    Thanksgiving. 14 at the table.
    Afterwards, GLUTTON with Cousin Arnie. 5 x 6 board, five
    wide. Each has an ogre in the middle of his first row and 5
    imps across the second. The ogre moves like a rook, the imps
    one square in any direction. All capture by replacement. An
    ogre that can capture has to, but captures by imps are never
    required. You lose if your ogre is taken.
    The trick is to feed him an imp that is guarded.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: ogre, each: 1}
    - {rule: piece-kind, name: imp, each: 5}
    - {rule: fill-cells, of: [ogre], cells: [c1]}
    - {rule: fill-ranks, of: [imp], ranks: [2]}
    - {rule: slide, of: [ogre], directions: [orthogonal], distance: any}
    - {rule: step, of: [imp], directions: [any]}
    - {rule: replacement}
    - {rule: capturing, of: [ogre], compulsory: true}
    - {rule: reduced, of: [ogre], outcome: loss, to: 0}
- name: ROUND TRIP
  family: B
  body: |
    Bought tickets for Baltimore.
    ROUND TRIP. 5 x 7 board (7 rows). Five tourists each, on the
    home row. A tourist moves one square forward, straight or
    slantwise. On the last row he is turned over and becomes a
    guide. A guide moves any number of clear squares along a row
    or column. Tourists and guides both capture by moving onto an
    enemy. The first to bring a guide back to the middle square
    of his own home row wins. A player with no move loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: tourist, each: 5}
    - {rule: piece-kind, name: guide}
    - {rule: fill-ranks, of: [tourist], ranks: [1]}
    - {rule: step, of: [tourist], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [tourist], becomes: [guide]}
    - {rule: slide, of: [guide], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: occupy, of: [guide], outcome: win, cells: [c1]}
    - {rule: no-move, outcome: loss}
- name: TIDE POOL
  family: B
  body: |
    Last day at the cottage. Swept out.
    Left the kids a game, TIDE POOL. 6 x 6. Each has 6 crabs on
    the second row and 6 snails on the first. A crab scuttles any
    distance sideways over empty squares, or one square diagonal-
    ly, and may capture with either move by landing on an enemy.
    A snail only goes one square straight ahead to an empty
    square. One snail across to the last row wins. Being down to
    two snails loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: crab, each: 6}
    - {rule: piece-kind, name: snail, each: 6}
    - {rule: fill-ranks, of: [crab], ranks: [2]}
    - {rule: fill-ranks, of: [snail], ranks: [1]}
    - {rule: slide, of: [crab], directions: [sideways], distance: any}
    - {rule: step, of: [crab], directions: [diagonal]}
    - {rule: replacement, of: [crab]}
    - {rule: step, of: [snail], directions: [forward]}
    - {rule: reach, of: [snail], outcome: win}
    - {rule: reduced, of: [snail], outcome: loss, to: 2}
- name: CENTURION
  family: B
  body: |
    Wrote the review, 600 words.
    Then some work on CENTURION. 7 x 7 board. Each army is 7 spear-
    men on the first row and one general on the middle square of
    the second. Every pc. moves like a rook, to an empty square.
    The general may instead make a knight's move to an empty
    square. Capture is by custody: move any pc. so as to shut an
    enemy between it and another of yours, in a row or column.
    Moving in between two enemies is safe. The game ends when a
    general is captured, his owner losing.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: spearman, each: 7}
    - {rule: piece-kind, name: general, each: 1}
    - {rule: fill-ranks, of: [spearman], ranks: [1]}
    - {rule: fill-cells, of: [general], cells: [d2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: knight, of: [general]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, of: [general], outcome: loss, to: 0}
- name: APPRENTICE
  family: B
  body: |
    The Novak boy wants to be a game inventor. Tried to talk him
    out of it. His APPRENTICE isn't bad, though. 7 x 7 board. Each
    side starts with one wizard, in the center of the first row,
    and 7 pupils on the second row. A pupil moves one square
    straight forward, or captures one square diagonally forward.
    A wizard moves and captures one or two squares in a straight
    line in any direction, without jumping. A pupil reaching the
    last row becomes another wizard. A player who has no wizard
    on the board loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: wizard, each: 1}
    - {rule: piece-kind, name: pupil, each: 7}
    - {rule: fill-cells, of: [wizard], cells: [d1]}
    - {rule: fill-ranks, of: [pupil], ranks: [2]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [wizard], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [wizard]}
    - {rule: promotion, of: [pupil], becomes: [wizard]}
    - {rule: reduced, of: [wizard], outcome: loss, to: 0}
- name: STAND-IN
  family: B
  body: |
    Matinee with Flo. The star was out sick.
    STAND-IN. 5 x 5 board. Each player has a star in the middle of
    his home row and four extras beside it. Extras move like
    rooks and the star one square in any direction, all capturing
    by replacement. Instead of moving, the star may change places
    with any one of its own extras. Capture the enemy star to
    win.
    Hard to pin anything down.
  key: described
  outside: the star may change places with any one of its own extras
- name: FIELD COMMISSION
  family: B
  body: |
    Old army friend, Dutch, in town for the day.
    We cooked up FIELD COMMISSION. 6 x 6 board, 12 privates each
    on the first two rows. A private moves one square forward,
    straight or diagonally, and captures the same way. As soon as
    a private makes a capture he becomes a sergeant, wherever he
    is. Sergeants move and capture one square in any direction.
    A player down to three pcs., or without a move, loses.
  key: described
  outside: As soon as a private makes a capture he becomes a sergeant, wherever he is
- name: HENHOUSE
  family: C
  body: |
    Drove out to the farm stand for eggs.
    HENHOUSE, on a 6 x 6 board. One player has 12 hens, filling
    the bottom two rows, and moves first. The other has a single
    weasel, which starts on c6. A hen moves one square forward or
    sideways to an empty square. The weasel moves one square in
    any direction to an empty square, or jumps an adjacent hen in
    any direction to the empty square beyond and removes her. He
    may go on jumping. The weasel wins when only 6 hens are left.
    The hens win if the weasel can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hen, each: 12, side: first}
    - {rule: piece-kind, name: weasel, each: 1, side: second}
    - {rule: fill-ranks, side: first, of: [hen], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [weasel], cells: [c6]}
    - {rule: turns, starts: hens}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, side: first, outcome: loss, to: 6}
    - {rule: no-move, side: second, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    New people moving in across the street. A harp!
    MOVING DAY.
    [Drawing of a 6 x 6 grid. Black circles on a1, b1, a2 and b2.
    White circles on e5, f5, e6 and f6.]
    Black sits at the bottom and goes first. A pc. steps one
    square in any direction to an empty square, or hops over any
    adjacent pc., in any direction, to an empty square. A series
    of hops is allowed. No captures. The winner is the first to
    fill the four squares on which the opponent started.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: DRAGNET
  family: C
  body: |
    Jury duty. Sat all day and was not called.
    DRAGNET. 8 x 8 board. The 4 police start on a1, c1, e1 and g1
    and have the first move. The one thief starts on d8. Police
    move one square diagonally forward only. The thief moves one
    square diagonally in any direction. There is no jumping or
    capturing. The thief wins if he gets to the bottom row. Which-
    ever side is unable to move loses.
    Of course this is very close to an old one.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: police, each: 4, side: first}
    - {rule: piece-kind, name: thief, each: 1, side: second}
    - {rule: fill-cells, side: first, of: [police], cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, side: second, of: [thief], cells: [d8]}
    - {rule: turns, starts: police}
    - {rule: step, of: [police], directions: [forward-diagonal]}
    - {rule: step, of: [thief], directions: [diagonal]}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BULLSEYE
  family: C
  body: |
    Paid the water bill.
    BULLSEYE needs only a 5 x 5 board and 4 pcs. each. The first
    player's go on a1, b1, d1 and e1, the second player's on a5,
    b5, d5 and e5. A pc. slides along a row or column, and must
    go as far as it can, until the edge or another pc. stops it.
    Nothing is captured. The first to bring a pc. to rest on the
    center square wins.
    You need a backstop, and the other fellow can use it too.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, d1, e1]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c3]}
- name: JAILBREAK
  family: C
  body: |
    Locked myself out. Waited on the steps for Nora and made up
    JAILBREAK. 7 x 7 board. Seven convicts stand on the bottom row
    and move first. Three guards stand on b7, d7 and f7. A con-
    vict moves one square forward, straight or diagonally, to an
    empty square, and never captures. A guard moves one square in
    any direction and captures by moving onto a convict. The con-
    victs win if any one of them reaches the top row. The guards
    win by capturing them all.
    Must have another key made.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: convict, each: 7, side: first}
    - {rule: piece-kind, name: guard, each: 3, side: second}
    - {rule: fill-ranks, side: first, of: [convict], ranks: [1]}
    - {rule: fill-cells, side: second, of: [guard], cells: [b7, d7, f7]}
    - {rule: turns, starts: convicts}
    - {rule: step, of: [convict], directions: [forward, forward-diagonal]}
    - {rule: step, of: [guard], directions: [any]}
    - {rule: replacement, of: [guard]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: BASKETWEAVE
  family: C
  body: |
    Porch chair needs recaning.
    BASKETWEAVE, four pcs. each on a 5 x 5 board.
    [Sketch of the board. X's at a1, e1, b5 and d5. O's at b1, d1,
    a5 and e5.]
    X moves first. A move is one square horizontally or vertical-
    ly, to an empty square. Three of your own next to each other
    in a straight line, diagonals included, wins. If the same po-
    sition turns up a third time, call it a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, e5]}
    - {rule: turns, starts: X}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: ROADBLOCK
  family: C
  body: |
    They are digging up Elm St. again.
    ROADBLOCK is a game of unequal aims. The 6 x 6 board starts
    empty. Green plays first and Gray second, each putting a pc.
    of his own color on any vacant square. Green wins by joining
    the top and bottom edges with a chain of his pcs., which must
    touch along their sides. Gray wins by getting four in a row
    in any direction. A full board with neither is a draw.
    Gray won 5 of 6. Try five in a row next time.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: Green}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: row, side: second, outcome: win, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: SPEARHEAD
  family: C
  body: |
    Mailed the contract back, unsigned.
    SPEARHEAD.
    [Diagram: a grid 5 wide and 8 high. The near player's pcs. are
    on a1, b1, c1, d1, e1, b2, c2, d2 and c3. The far player's are
    the mirror image at the top.]
    Nine pcs. each. A pc. moves one square straight or diagonally
    forward, and can capture an enemy by moving onto it with any
    such move. First to the far row wins. A player with no pcs.
    left loses.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [a1, b1, c1, d1, e1, b2, c2, d2, c3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: GETAWAY
  family: C
  body: |
    Letter from Ingrid in Bergen with a small cousin of the Viking
    game. I'll call it GETAWAY. 7 x 7 board. The defender, who
    moves first, has a king on d4 and 4 guards on c4, e4, d3 and
    d5. The attacker has 8 raiders, on d1, d2, d6, d7, a4, b4, f4
    and g4. All pcs. move like rooks, to empty squares. Any pc.,
    king included, is captured when an enemy moves so as to sand-
    wich it against another enemy in a row or column. Moving in
    between is safe. The defender wins by getting the king to any
    corner, the attacker by capturing the king.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: king, each: 1, side: first}
    - {rule: piece-kind, name: guard, each: 4, side: first}
    - {rule: piece-kind, name: raider, each: 8, side: second}
    - {rule: fill-cells, side: first, of: [king], cells: [d4]}
    - {rule: fill-cells, side: first, of: [guard], cells: [c4, e4, d3, d5]}
    - {rule: fill-cells, side: second, of: [raider], cells: [d1, d2, d6, d7, a4, b4, f4, g4]}
    - {rule: turns, starts: defender}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, side: first, of: [king], outcome: win, cells: [a1, g1, a7, g7]}
    - {rule: reduced, side: first, of: [king], outcome: loss, to: 0}
- name: PICNIC
  family: C
  body: |
    Lunch in the park, with company.
    PICNIC. 6 x 6 board. The ants, 12 of them, take up the two
    bottom rows and start. Against them are 2 beetles, one in
    each top corner. An ant moves one square straight forward to
    an empty square, or captures one square diagonally forward.
    A beetle moves and captures like a knight. The ants win by
    getting two of their number to the top row, or by taking both
    beetles. The beetles win if the ants have no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ant, each: 12, side: first}
    - {rule: piece-kind, name: beetle, each: 2, side: second}
    - {rule: fill-ranks, side: first, of: [ant], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [beetle], cells: [a6, f6]}
    - {rule: turns, starts: ants}
    - {rule: step, of: [ant], directions: [forward]}
    - {rule: step, of: [ant], directions: [forward-diagonal], onto: enemy}
    - {rule: knight, of: [beetle]}
    - {rule: replacement, of: [beetle]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: no-move, side: first, outcome: loss}
- name: DOWNTOWN
  family: C
  body: |
    Couldn't find a place to park, so DOWNTOWN. The board is 6 x 6.
    Each player has 6 cars along his own back row. A car goes one
    or two squares in a straight line, along a row or column, and
    can't pass over another. It takes an enemy car by landing on
    it. The object is to have your cars on three of the four cen-
    tral squares at once. A player who is down to two cars loses.
    Got the shirts, at least.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [c3, d3, c4, d4], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BEAR PIT
  family: C
  body: |
    Zoo with Teddy. The bears slept.
    BEAR PIT.
    [A 5 x 5 grid is drawn. The center square is marked "B". Each
    of the five squares of the bottom row is marked "H".]
    The 5 hunters (H) move first, the other player having the
    bear (B). Hunters move one square in any direction and the
    bear one square orthogonally, all to empty squares. Nothing
    is captured. The hunters win if the bear has no move. The
    bear wins by reaching the bottom row.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hunter, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: fill-ranks, side: first, of: [hunter], ranks: [1]}
    - {rule: fill-cells, side: second, of: [bear], cells: [c3]}
    - {rule: turns, starts: hunters}
    - {rule: step, of: [hunter], directions: [any]}
    - {rule: step, of: [bear], directions: [orthogonal]}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reach, side: second, outcome: win}
- name: PINWHEEL
  family: C
  body: |
    Windy. Lost my hat on the bridge.
    PINWHEEL. 7 x 7 board, 5 pcs. to a side. Each player, looking
    from his own seat, puts them on the five leftmost squares of
    his first row. Pcs. move like knights and capture by landing
    on an enemy. You win by putting a pc. on the far right corner
    square, again as seen from your own seat. You also win by re-
    ducing the opponent to one pc.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, b1, c1, d1, e1], second: turned}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [g7], second: turned}
    - {rule: reduced, outcome: loss, to: 1}
- name: LONG ODDS
  family: C
  body: |
    Poker at Manny's. Down $4.
    Between hands, LONG ODDS. 6 x 6 board. White has 12 pcs. on
    the bottom two rows and moves first. Black has only 3, on a6,
    c6 and f6. White's pcs. move one square orthogonally. Black's
    move like queens. Both sides capture by moving onto an enemy.
    White wins by capturing all three black pcs. Black wins by
    cutting White down to five.
    Manny will take Black for money any time.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-cells, side: second, cells: [a6, c6, f6]}
    - {rule: turns, starts: White}
    - {rule: step, side: first, directions: [orthogonal]}
    - {rule: slide, side: second, directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: LEOPARD HILL
  family: C
  body: |
    Dr. Perera, from the college, showed me LEOPARD HILL. 5 x 5
    board. The 2 leopards start on a5 and e5. The other player,
    who goes first, has 12 cows, none on the board at the start.
    He places one per turn on any empty square and can't move any
    until all are placed. Cows and leopards move one square ortho-
    gonally to an empty square. A leopard captures by jumping or-
    thogonally over a cow to an empty square, one jump per turn.
    The leopards win when they have eaten 4 cows, and lose if
    they can't move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: cow, each: 12, side: first}
    - {rule: piece-kind, name: leopard, each: 2, side: second}
    - {rule: fill-cells, side: second, of: [leopard], cells: [a5, e5]}
    - {rule: turns, starts: cows}
    - {rule: place, side: first, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [leopard], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reduced, side: first, outcome: loss, to: 8}
    - {rule: no-move, side: second, outcome: loss}
- name: RENDEZVOUS
  family: C
  body: |
    Waited for Clara at the wrong entrance for half an hour.
    RENDEZVOUS.
    [Drawing of a 7 x 7 board. Red pcs. are shown on a1, g1, d2,
    a7 and g7. Blue pcs. are shown on d1, a4, g4, d6 and d7.]
    Red begins. A pc. moves up to two squares in a straight line,
    in any direction, through and to empty squares. There's no
    capturing. The first to gather his five pcs. into one con-
    nected group wins. Diagonal neighbors are not connected.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, side: first, cells: [a1, g1, d2, a7, g7]}
    - {rule: fill-cells, side: second, cells: [d1, a4, g4, d6, d7]}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: BLOCKADE RUNNER
  family: C
  body: |
    Reading about the Civil War.
    BLOCKADE RUNNER. Board 7 wide and 8 deep. The South, at the
    bottom, moves first and has 3 steamers on b1, d1 and f1. The
    North has 7 gunboats filling the top row. A steamer moves any
    distance diagonally over empty squares and can't capture. A
    gunboat moves one square orthogonally and captures by replace-
    ment. The South wins by getting a steamer to the top row. The
    North wins by sinking two of the three steamers.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: piece-kind, name: steamer, each: 3, side: first}
    - {rule: piece-kind, name: gunboat, each: 7, side: second}
    - {rule: fill-cells, side: first, of: [steamer], cells: [b1, d1, f1]}
    - {rule: fill-ranks, side: second, of: [gunboat], ranks: [1]}
    - {rule: turns, starts: South}
    - {rule: slide, of: [steamer], directions: [diagonal], distance: any}
    - {rule: step, of: [gunboat], directions: [orthogonal]}
    - {rule: replacement, of: [gunboat]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: GOALMOUTH
  family: C
  body: |
    Stevie's soccer game. Cold. They lost 6-1.
    GOALMOUTH. The field is 5 squares wide and 7 long. Each team
    has 5 men: three on the middle three squares of its second
    row, and one in each of its near corners. A man moves one
    square in any direction to an empty square. He may also jump
    an adjacent opponent in any direction, landing just beyond,
    which puts the opponent out of the game. Only one jump at a
    time. Win by getting a man onto the middle square of the
    opponent's back row.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [b2, c2, d2, a1, e1]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true}
    - {rule: occupy, outcome: win, cells: [c7]}
- name: CROSSTOWN
  family: C
  body: |
    50 minutes on the bus to go 9 blocks.
    CROSSTOWN. 5 x 5 board. White, moving first, has 4 pcs. on b1,
    c1, d1 and e1. Black has 4 on a2, a3, a4 and a5. Any pc. moves
    one square along a row or column to an empty square. No cap-
    tures. White wins when he has three pcs. on the top row.
    Black wins when he has three on the right-hand column (e1 to
    e5). A player who can't move loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, side: second, cells: [a2, a3, a4, a5]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal]}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: occupy, side: second, outcome: win, cells: [e1, e2, e3, e4, e5], pieces: 3}
    - {rule: no-move, outcome: loss}
- name: ST. GEORGE
  family: C
  body: |
    Church bazaar. Found a boxed HALMA for 50 cents.
    Evening, ST. GEORGE. 6 x 6 board. One side has 4 knights on
    b1, c1, d1 and e1 and plays first. The other has just the
    dragon, on d6. The knights move as in CHESS. The dragon moves
    up to three squares in a straight line in any direction, but
    not over a pc. Both capture by landing on the enemy. The
    knights win by slaying the dragon. The dragon wins when only
    one knight remains. Repeating a position three times draws.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: knight, each: 4, side: first}
    - {rule: piece-kind, name: dragon, each: 1, side: second}
    - {rule: fill-cells, side: first, of: [knight], cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, side: second, of: [dragon], cells: [d6]}
    - {rule: turns, starts: knights}
    - {rule: knight, of: [knight]}
    - {rule: slide, of: [dragon], directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 1}
    - {rule: repetition-draws}
- name: SEEDBED
  family: C
  body: |
    Started the peppers on the windowsill.
    SEEDBED. 8 x 8 board. At the start the first player has stones
    on d4 and e5 and the second on d5 and e4. Each turn a player
    adds a stone on any empty square. If it closes off an unbroken
    line of one or more enemy stones against another of his own,
    in any of the eight directions, those stones are removed (not
    turned). Five or more in a row, any direction, wins. A full
    board is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: fill-cells, side: first, cells: [d4, e5]}
    - {rule: fill-cells, side: second, cells: [d5, e4]}
    - {rule: place}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: STOCKADE
  family: C
  body: |
    Fence man never showed.
    STOCKADE.
    [Diagram, 7 x 7. The bottom two rows are filled with "R"s.
    There is an "S" on c6 and another on e6. The squares c7, d7
    and e7 are shaded.]
    The 14 rebels (R) move first, one square forward, straight or
    diagonally, or sideways, to an empty square. The 2 sentries
    (S) move one square in any direction to an empty square, and
    capture by jumping a rebel in any direction. They must jump
    if they can and keep on as long as possible. The rebels win
    by occupying all three shaded squares. The sentries win by
    reducing the rebels to 5.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: rebel, each: 14, side: first}
    - {rule: piece-kind, name: sentry, each: 2, side: second}
    - {rule: fill-ranks, side: first, of: [rebel], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [sentry], cells: [c6, e6]}
    - {rule: turns, starts: rebels}
    - {rule: step, of: [rebel], directions: [forward, forward-diagonal, sideways]}
    - {rule: step, of: [sentry], directions: [any]}
    - {rule: jump, of: [sentry], directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, of: [sentry], compulsory: true}
    - {rule: occupy, side: first, outcome: win, cells: [c7, d7, e7], pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: CATTY-CORNER
  family: C
  body: |
    Rearranged the study. Desk now faces the window.
    CATTY-CORNER. A 6 x 6 board with 6 pcs. each. The first play-
    er's are on a1, a2, a3, b1, b2 and c1. The second player has
    the same triangle in the diagonally opposite corner. Each, as
    he sees the board, may move a pc. one square forward, to the
    right, or diagonally forward to the right. Landing on an ene-
    my captures it. The first to reach the opponent's corner
    square wins. No move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, a2, a3, b1, b2, c1], second: turned}
    - {rule: step, directions: [forward, right, forward-right]}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [f6], second: turned}
    - {rule: no-move, outcome: loss}
- name: SHEEPDOG
  family: C
  body: |
    Minding the Brandts' collie for the weekend.
    SHEEPDOG. 7 x 7. The first player has 4 sheep, one in each
    corner of the board. The second has 2 dogs, on c4 and e4. A
    sheep moves one square in any direction to an empty square.
    A dog moves one square orthogonally, and takes a sheep by
    moving onto it. Sheep don't capture. The sheep win if all
    that are left of them form one group, touching at sides or
    corners. The dogs win as soon as the sheep are down to two.
    He ate one of the pcs.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: sheep, each: 4, side: first}
    - {rule: piece-kind, name: dog, each: 2, side: second}
    - {rule: fill-cells, side: first, of: [sheep], cells: [a1, g1, a7, g7]}
    - {rule: fill-cells, side: second, of: [dog], cells: [c4, e4]}
    - {rule: step, of: [sheep], directions: [any]}
    - {rule: step, of: [dog], directions: [orthogonal]}
    - {rule: replacement, of: [dog]}
    - {rule: connect, side: first, outcome: win, joins: all-pieces, diagonal: true}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: PLUS AND TIMES
  family: C
  body: |
    Helped Joanie with her arithmetic, and then we played
    PLUS AND TIMES. 6 x 6 board, six pcs. each on the home rows. Red
    moves first. Red's pcs. go one square orthogonally, while
    Blue's go any distance diagonally, without jumping. Both cap-
    ture by landing on an enemy. Red wins by getting one pc. to
    the top row. Blue wins by capturing four red pcs. Either one
    loses if he has no move.
    Change sides after each game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: Red}
    - {rule: step, side: first, directions: [orthogonal]}
    - {rule: slide, side: second, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: TRAPDOOR
  family: C
  body: |
    Squirrel in the attic again.
    TRAPDOOR. 5 x 5 board. White has pcs. on b1, c1 and d1, Black
    on b5, c5 and d5. White starts. A pc. moves by sliding in any
    of the 8 directions until it hits the edge or is stopped by
    another pc. No captures. Three in a row on a diagonal or in a
    column wins. But a player whose pc. comes to rest on the cen-
    ter square, c3, falls thru and loses at once.
    Not sure the trap ever matters.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-cells, cells: [b1, c1, d1]}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
    - {rule: occupy, outcome: loss, cells: [c3]}
- name: MOTORCADE
  family: C
  body: |
    The governor came thru and tied up the whole avenue.
    MOTORCADE. Board 5 files by 8 ranks. The first player has a
    mayor on c1 and 3 escorts on b2, c2 and d2. The second player
    has 5 reporters across the top rank. The mayor moves one
    square orthogonally to an empty square and never captures.
    Escorts and reporters move one square in any direction and
    capture by replacement. The first player wins if the mayor
    gets to the top rank, the second if he captures the mayor.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: mayor, each: 1, side: first}
    - {rule: piece-kind, name: escort, each: 3, side: first}
    - {rule: piece-kind, name: reporter, each: 5, side: second}
    - {rule: fill-cells, side: first, of: [mayor], cells: [c1]}
    - {rule: fill-cells, side: first, of: [escort], cells: [b2, c2, d2]}
    - {rule: fill-ranks, side: second, of: [reporter], ranks: [1]}
    - {rule: step, of: [mayor], directions: [orthogonal]}
    - {rule: step, of: [escort, reporter], directions: [any]}
    - {rule: replacement, of: [escort, reporter]}
    - {rule: reach, side: first, of: [mayor], outcome: win}
    - {rule: reduced, side: first, of: [mayor], outcome: loss, to: 0}
- name: RICKRACK
  family: C
  body: |
    Sorted the clippings file as far as M.
    RICKRACK.
    [Drawing of a 6 x 6 board. Black dots on a1, b2, c1, d2, e1
    and f2. Open circles on a6, b5, c6, d5, e6 and f5.]
    Six men each, set up as shown, Black (the dots) to move. A man
    steps one square in any direction into an empty square. He
    captures by jumping an adjacent enemy along a row or column,
    and may make several such jumps in a turn. Whoever is first
    down to two men loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b2, c1, d2, e1, f2]}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 2}
- name: CRABGRASS
  family: C
  body: |
    Two hours on my knees in the lawn.
    CRABGRASS. 6 x 6 board, on which there is at first only the
    gardener, at d4. The weed player begins. Each turn he puts a
    new weed on any empty square (he has as many as he needs).
    Weeds never move. The gardener moves one square in any direc-
    tion, and pulls a weed by moving onto it. The weeds win with
    four in a row horizontally or vertically. The gardener wins
    if the weed player ever has no move. Third repetition of a po-
    sition is a draw.
    True to life: the gardener has no real chance.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, side: first, fixed: true}
    - {rule: piece-kind, name: gardener, each: 1, side: second}
    - {rule: fill-cells, side: second, of: [gardener], cells: [d4]}
    - {rule: turns, starts: weed player}
    - {rule: place, side: first}
    - {rule: step, of: [gardener], directions: [any]}
    - {rule: replacement, of: [gardener]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: no-move, side: first, outcome: loss}
    - {rule: repetition-draws}
- name: FOUR POSTER
  family: C
  body: |
    Auction in Danbury. Didn't bid.
    FOUR POSTER. On a 7 x 7 board the squares b2, f2, b6 and f6
    are marked. Each player has 5 pcs. on the middle five squares
    of his back row. A pc. moves one square diagonally or one
    square orthogonally, to a vacant square. An enemy is captured
    when you move so that it stands directly between two of your
    pcs. in any straight line, diagonals too. He may move between
    them unharmed. Hold any three of the marked squares to win.
    A player left with 2 pcs. loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: occupy, outcome: win, cells: [b2, f2, b6, f6], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SALMON RUN
  family: C
  body: |
    Fish for supper, courtesy of Len.
    SALMON RUN. Board 6 wide, 7 long. Six salmon fill the bottom
    row and have the first move. Two otters start on b5 and e5.
    A salmon swims one square straight or diagonally forward to
    an empty square, or leaps in those directions over any one
    adjacent pc. to an empty square, capturing nothing. One leap
    a turn. An otter moves one square orthogonally and captures
    by landing on a salmon. A salmon on the top row is safe from
    capture. The salmon win with two on the top row, the otters
    when just one salmon is left.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: salmon, each: 6, side: first}
    - {rule: piece-kind, name: otter, each: 2, side: second}
    - {rule: fill-ranks, side: first, of: [salmon], ranks: [1]}
    - {rule: fill-cells, side: second, of: [otter], cells: [b5, e5]}
    - {rule: turns, starts: salmon}
    - {rule: step, of: [salmon], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [salmon], directions: [forward, forward-diagonal], over: any, takes: false}
    - {rule: step, of: [otter], directions: [orthogonal]}
    - {rule: replacement, of: [otter]}
    - {rule: safe-on-far-rank}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: SWAP MEET
  family: C
  body: |
    Traded two duplicates to Gus for a 1930's race game.
    He also showed me SWAP MEET, a puzzle he has made into a con-
    test. The board is 4 x 4. One player has 2 pcs., in the two
    bottom corners, and the other has 2 in the top corners. They
    move as knights do, to empty squares only, so there is no
    capturing. The first to have his pcs. on both of the far cor-
    ners wins. The third time a position appears the game is
    drawn.
    It was drawn.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 2}
    - {rule: fill-cells, cells: [a1, d1]}
    - {rule: knight}
    - {rule: occupy, outcome: win, cells: [a4, d4], pieces: 2}
    - {rule: repetition-draws}
- name: MOLEHILL
  family: C
  body: |
    Something is tunneling under the side yard.
    MOLEHILL. 7 x 7 board. The farmer, who moves first, has 4 dogs
    on a1, c1, e1 and g1. The other player has a mole on d7. All
    move one square orthogonally to an empty square, and there is
    no capturing. Once in the game the mole may go underground
    and come up on any empty square of the top four rows. The
    mole wins by reaching the bottom row, the dogs by leaving him
    without a move.
  key: described
  outside: Once in the game the mole may go underground and come up on any empty square of the top four rows
- name: CURFEW
  family: C
  body: |
    Debbie home at 1 A.M. Words were had.
    CURFEW.
    [Sketch of a 6 x 6 grid with "T" on b1, c1, d1 and e1 and "P"
    on c6 and d6.]
    The 4 teens (T) move first, one square in any direction to an
    empty square. The 2 parents (P) move like rooks and capture
    by replacement. The teens win by getting one pc. to the top
    row. The parents win if that hasn't happened after 15 moves
    by each side.
  key: described
  outside: The parents win if that hasn't happened after 15 moves by each side
