# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TURNPIKE
  family: A
  body: |
    Drove Hattie to her sister's. Two hours each way.
    Somewhere past the toll booths worked out TURNPIKE. The
    board is 4 squares across and 8 long. Each player has 8
    pcs., filling the two rows at his end. A pc. goes one or
    two squares straight ahead, thru and onto empty squares
    only. It may instead move one square diagonally forward,
    but only to capture an enemy standing there. First to get
    a pc. to the last row wins. A player who can't move loses.
    Traffic jams are frequent, so the name fits.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: WAFFLE
  family: A
  body: |
    Breakfast with Orrin at the diner. He paid, for once.
    On the place mat he showed me WAFFLE. Draw a 6 x 6 grid and
    leave it blank. The players take turns marking any empty
    box, each with his own symbol. Whoever makes three of his
    own in a row, across, down or diagonally, LOSES. If all
    the boxes get filled without that happening it's a tie.
    The first ten moves or so mean very little.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: CRICKETS
  family: A
  body: |
    Too hot to sleep. Got up at 3 and fooled with CRICKETS.
    7 x 7 board. 14 pcs. a side, on the first two ranks. A pc.
    steps to an empty square next to it, orthogonally. Captur-
    ing is by a short jump, also orthogonal, over an enemy to
    the vacant square behind it. If you can capture you must,
    and the pc. has to go on jumping as long as it is able.
    A player loses when he has only 2 pcs. left.
    Ordered a fan from the catalog, $19.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: HUDDLE UP
  family: A
  body: |
    Letter from a Mr. Voss in Tacoma, enclosing HUDDLE UP.
    Board 6 x 6. Black has 8 pcs. on the top and bottom rows
    and White 8 on the two side columns, corners vacant. Black
    begins. A pc. moves like a queen in CHESS but never cap-
    tures. The object is to gather all your pcs. into a single
    group, joined horizontally or vertically. Touching at the
    corners isn't enough. The same position three times is a
    draw.
    Wrote back that it has some distinguished relatives.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: repetition-draws}
- name: BOOKENDS
  family: A
  body: |
    Put up the new shelf in the den. It is almost level.
    BOOKENDS. Played on a board of 7 files and 6 ranks, each
    player starting with 7 pcs. on his home rank. Move one pc.
    one space in any direction, to an empty space. When the pc.
    you moved traps an enemy, or an unbroken row of enemies,
    between itself and another of your pcs. along a rank or
    file, all those trapped are removed. Moving in between two
    enemies does no harm. Reduce the opponent to one pc. to
    win.
    Slow at the start. Perhaps a smaller board.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: THIMBLE
  family: A
  body: |
    Sat with the Kessler twins while their mother shopped.
    Made up THIMBLE to keep them quiet. A 4 x 4 board, with
    nothing on it. Each child gets 3 markers. They take turns
    putting one on any free square. When a player has put down
    all three, his turn is to move one of them a square up,
    down, left or right to a free square. Three in a line, in
    any direction including the diagonals, wins.
    Good for 20 minutes. Then they found the cat.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: STEEPLECHASE
  family: A
  body: |
    Bank, post office, barber.
    Thought of STEEPLECHASE in the chair. 6 columns by 8 rows.
    Each side has six horses on its back row. They move as
    CHESS knights, but only the four forward leaps are allowed.
    A horse that lands on an enemy horse captures it. The first
    player with two horses on the far row is the winner. If you
    have no move on your turn, you lose.
    Can't go on forever, which is something.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: PIPELINE
  family: A
  body: |
    Oil delivery, 180 gal.
    Tried PIPELINE with Gus. The board is 8 x 8 and starts out
    bare. Each in turn places a stone of his color on any va-
    cant square. Stones are not moved or taken. The first play-
    er is trying to join the top edge to the bottom with a
    chain of his stones, the second player the left edge to the
    right. Diagonal contact counts as a connection.
    Since chains can cross there is hardly any defense. Gus
    saw this before I did.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: LAST OLIVE
  family: A
  body: |
    Cocktails at the Brandts'. Left early.
    LAST OLIVE needs a board 6 wide and 5 high, filled complete-
    ly with green and black pcs. in checkerboard fashion. Green
    has the lower left corner, sits at the bottom and plays
    first. The only move is to take an enemy pc. that is or-
    thogonally adjacent to one of yours, by moving onto its
    square. The player who makes the last move wins.
    Breaks up into little islands, which can be figured one at
    a time.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Green}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: BOXCARS
  family: A
  body: |
    Held up 15 minutes at the crossing by a freight.
    Result is BOXCARS. 8 x 8 board, 16 pcs. each on the two
    nearest rows. A single pc. moves one square forward or side-
    ways to an empty square. Two or more pcs. adjacent in a line
    may move together along that line, forward or sideways, up
    to as many squares as there are pcs. moving, over empty
    squares only. The front part of a line may go off without
    the rest. There are no captures. First to have 3 pcs. on
    the far row wins. A player with no move loses.
    Needs some way to break a blockade.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: POORHOUSE
  family: A
  body: |
    Finished the income tax. In that mood, POORHOUSE.
    Use a 6 x 6 board. Each player puts 6 checkers on the dark
    squares of his first two rows. A checker moves one square
    diagonally forward. It captures by jumping an adjacent ene-
    my diagonally, forward or backward, to the empty square be-
    yond. One jump to a turn. Capturing is compulsory. There are
    no kings. You win if you lose all your checkers, or if you
    have no move on your turn.
    Mailed the forms at the main P.O.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: SHUFFLEBOARD
  family: A
  body: |
    Card from Aunt Tess in Sarasota.
    Worked on SHUFFLEBOARD, for a 7 x 7 board. Each player has
    5 disks, which start on his home row, leaving the corners
    empty. A disk is pushed along a row or column and must go as
    far as it can, stopping only at the edge or against another
    disk. Nothing gets captured. Four of your disks in an un-
    broken diagonal line win. A position repeated for the third
    time is a draw.
    Four may be too hard. Played an hour with no result.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: repetition-draws}
- name: HEAD COUNT
  family: A
  body: |
    Jury duty. Not called, so had all day for HEAD COUNT.
    Board is 7 by 7, with 7 pcs. for each player along his near-
    est row. A pc. moves in a straight line in any direction,
    exactly as many squares as there are pcs. of both colors on
    that whole line. It may pass over friendly pcs. but not over
    enemies. Landing on an enemy captures it. A player who is
    cut down to three pcs. loses.
    Have to report again tomorrow at 9.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: BEACHHEAD
  family: A
  body: |
    Revised BEACHHEAD, and this is how it now stands. 7 x 7
    board. 14 men each, set up on the two home rows. A man moves
    one square forward, diagonally forward or sideways, and cap-
    tures the same way by moving onto an enemy. A man that has
    reached the far row can't be captured, and he never moves
    again. Three men on the far row wins. Having no legal move
    loses.
    Much better with the safe row. Typed it up for Lorraine at
    the magazine.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: FULL HAND
  family: A
  body: |
    Mr. Okada from downstairs came up to borrow the ladder and
    stayed to teach me FULL HAND. The grid is 9 x 9, empty at
    first. Black starts. On your turn you add one stone of your
    color in any open space. Exactly five in a row, horizontal,
    vertical or diagonal, wins. Six or more doesn't count. A
    full board with no winner is a draw.
    Lost four straight. He forgot the ladder.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: PIGGYBACK
  family: A
  body: |
    For the children's book, PIGGYBACK. Board 5 wide, 7 long.
    Each player's 10 pcs. fill his first two rows. A pc. may step
    one square straight forward or sideways to an empty square.
    Or it may hop over a pc. of its own color, straight or diag-
    onally forward, to the empty square just beyond, and may
    continue hopping if it can. Enemy pcs. can't be hopped and
    nothing is taken. The first to get 4 pcs. into the farthest
    row wins.
    That makes 11 games. They want 20.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: TWO-STEP
  family: A
  body: |
    Hattie has signed us up for dancing lessons. Tuesdays.
    TWO-STEP is for a 6 x 6 board and 12 pcs. per player, on his
    first and second rows. A pc. always moves exactly two squares
    in a straight line, in any of the 8 directions, and may pass
    over a pc. of either color. If there is an enemy where it
    lands, he is captured. You lose when you are down to 4 pcs.
    Realized later that it is four separate games going on at
    once. Not sure if that is good or bad.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
- name: TWEEZERS
  family: A
  body: |
    Got a splinter from the cellar stairs.
    New one, TWEEZERS. 6 x 6 board, empty to start. Each player
    has a supply of 10 pcs. On a turn he either enters one on any
    vacant square, or moves one already on the board a square
    orthogonally to a vacant square. An enemy pc. caught directly
    between the pc. just entered or moved and another of his own,
    in a row or column, is captured. The winner is the first with
    4 in a row horizontally or vertically.
    Worth showing to Gus.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
- name: FIDDLER CRAB
  family: A
  body: |
    At the shore. Cloudy, so stayed on the porch.
    Played FIDDLER CRAB with shells. 7 columns and 5 rows. Each
    has 7 shells on the row closest to him. A shell slides side-
    ways any number of empty squares, or goes one square diago-
    nally forward to an empty square. It captures only straight
    ahead, by moving one square onto the enemy. Reach the oppo-
    nent's home row with any shell and you have won. If the play-
    er to move is blocked the game is drawn.
    Clams for supper.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: draw}
- name: SNIPER
  family: A
  body: |
    Royalty statement came. $31.40 for the half year.
    An idea where moving and taking are different, SNIPER. 7 x 7
    board, each side with 7 pcs. on its first rank. Without cap-
    turing, a pc. moves just one square orthogonally. To capture
    it travels any distance along a clear diagonal and lands on
    the enemy pc. Captures must be made when possible. A player
    left with two pcs. or fewer has lost.
    The forced captures give some nice sacrifices.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: ROPE BRIDGE
  family: A
  body: |
    Library books back, 60 cents in fines.
    ROPE BRIDGE. A board of 6 by 6, and 12 pcs. apiece occupying
    the two rows nearest each player. Pcs. move one square in
    any direction and capture by replacement. To win, form a
    connected chain of your pcs. from your home row to the far
    row. Pcs. that touch diagonally are connected. A player re-
    duced to 5 pcs. loses, since he can no longer do it.
    Gus thinks the captures make it too wild.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: SKIM
  family: A
  body: |
    Walked around the reservoir with Hattie.
    Evening, SKIM. Fill an entire 6 x 6 board with black and
    white stones, colors alternating, a black one in Black's near
    left corner. Black moves first. A stone may move one square
    orthogonally onto an enemy stone, capturing it. It may also
    capture by jumping orthogonally over an adjacent enemy to an
    empty square beyond, and may keep jumping, but only in the
    same direction. There are no other moves. Whoever can't move
    loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: no-move, outcome: loss}
- name: PHOTO FINISH
  family: A
  body: |
    Picked up the snapshots. Half are of my thumb.
    PHOTO FINISH is an attempt to be fair to the second player.
    Board 6 x 7 (6 across). 12 pcs. each on the first two rows.
    A pc. advances one square, straight or diagonally, to an emp-
    ty square, and captures diagonally forward only, one square,
    by replacement. When you get a pc. to the far row the oppo-
    nent has one turn to answer. If at the start of your next
    turn you have more pcs. on your far row than he has on his,
    you win. A player unable to move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1, countered: true}
    - {rule: no-move, outcome: loss}
- name: HORSE FAIR
  family: A
  body: |
    Club night. Only five came.
    Benno brought HORSE FAIR. It uses a 5 x 5 board which is
    empty at the outset. The players have 5 pcs. each and place
    them alternately, one at a time, on any vacant squares. No
    moving until all of yours are in. After that a pc. makes a
    knight's move to a vacant square. No capturing. Four in a
    row in any direction wins, and a threefold repetition draws.
    Benno won every game, having practiced all week.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: BATTERING RAM
  family: A
  body: |
    Storm door stuck again. Planed it.
    BATTERING RAM, on 8 files by 7 ranks. Each player fills his
    two back ranks with 16 pcs. One pc. can step a square orthog-
    onally to an empty square. A line of two or more adjacent
    pcs. in a rank or file can move along itself, as many squares
    as it has pcs. or fewer, and the front part of a line may go
    alone. If the moving line runs into an enemy line shorter
    than itself, it captures the first pc. and stops on that
    square. Single pcs. don't capture. First to reach the far
    rank wins.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 1}
- name: GARDEN WALL
  family: A
  body: |
    Set out the tomato plants, a dozen.
    While resting my back, GARDEN WALL. Start with a clear board,
    5 squares wide and 7 high. A turn is putting one brick of
    your own color on any unoccupied square. Both players have
    the same aim, to link the left side of the board to the right
    with their own bricks. Bricks link only along their edges,
    not at corners. It is a draw if the board fills first.
    First player seems to have much the best of it.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: VESTRY
  family: A
  body: |
    Rummage sale at St. Anne's. Got a checker set for a quarter.
    Christened it with VESTRY. Regular 8 x 8 board. Each player
    has 8 pcs., on the light squares of his two nearest rows. A
    pc. moves diagonally up to three squares, forward or back,
    and can't pass over anything. It takes an enemy by ending on
    its square. Win by capturing all of the opposing pcs. If a
    position occurs three times the game is drawn.
    One against one can't be won. Should fix that.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: SOUTHPAW
  family: A
  body: |
    Right wrist still sore, so writing this slowly.
    A lopsided game, SOUTHPAW. 6 x 6. Each side has 6 pcs. on its
    second row, the first being left empty. A pc. moves one
    square forward or one square to its owner's left, into an
    empty square. It captures one square diagonally forward to
    the right, by moving onto the enemy. The first player to put
    a pc. on the last row wins; a player with no move loses.
    Dr. Feld says another week in the bandage.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward, left]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: POPCORN
  family: A
  body: |
    Movie was sold out. Came home and invented POPCORN.
    The board is 6 squares on a side. Twelve pcs. each, in the
    two rows in front of the player. A pc. can move to any ad-
    joining empty square, diagonals included. It can also jump
    an adjoining pc. of either color, in any direction, landing
    on the empty square right after it. An enemy that is jumped
    is removed, a friend stays. Only one jump per turn. A player
    who has just three pcs. left loses.
    Fast and bloody. 10 minutes a game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: true}
    - {rule: reduced, outcome: loss, to: 3}
- name: AFTER YOU
  family: A
  body: |
    Lunch with Lorraine. She wants something short for April.
    Offered AFTER YOU. Board of 4 columns and 6 rows, with 4 pcs.
    for each player on his end row. A pc. must go forward, one
    square straight or diagonally, either to an empty square or
    onto an enemy, which is captured. The twist is that the first
    player to have a pc. on the far row loses. A player who has
    no move on his turn wins.
    She will let me know.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: loss, pieces: 1}
    - {rule: no-move, outcome: win}
- name: QUICKSILVER
  family: A
  body: |
    Broke the thermometer and chased the drops around the floor.
    Hence QUICKSILVER. 8 x 8. The first player's 12 pcs. go along
    the left and right edges, the second player's 12 along the
    top and bottom, with none in the corners. A pc. moves one or
    two squares in a straight line in any direction, without
    jumping, and may capture by landing on an enemy. You win when
    all your pcs. form one group, counting diagonal connections.
    If a move unites both sides at once it is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: UPSTREAM
  family: A
  body: |
    Gus back from fishing with nothing but a sunburn.
    We played UPSTREAM. Board 5 wide by 8 long, 10 fish each on
    the first two rows. A fish swims any number of empty squares
    straight forward, or one square sideways to an empty square.
    It captures by jumping diagonally forward over an adjacent
    enemy into the vacant square beyond, and may make further
    jumps in the same turn. Two fish on the far row wins. So does
    leaving the opponent without a move.
    3 games to 1, my favor.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: ELBOW ROOM
  family: A
  body: |
    Subway packed both ways.
    ELBOW ROOM. 7 x 7 board, empty at the start. The players take
    turns placing a pc. of their own color on any vacant square
    that is not next to the pc. the opponent has just placed.
    Pcs. never move. Four in a row, in any direction, wins. A
    player who has no move loses.
    Blocking has to be done a turn ahead. Interesting.
  key: described
  outside: that is not next to the pc. the opponent has just placed
- name: TURNCOAT
  family: A
  body: |
    Took my gray suit to be let out.
    In the evening tried TURNCOAT. Board 6 x 6, with 12 pcs. for
    each player on his first two rows. A pc. moves one square in
    any direction to an empty square. It may also jump over an
    adjacent enemy to the empty square beyond, and the jumped pc.
    is turned over and joins the jumper's side. One jump a turn.
    A player reduced to 3 pcs. loses.
    Seesaws too much.
  key: described
  outside: the jumped pc. is turned over and joins the jumper's side
- name: EMBASSY
  family: B
  body: |
    Passport renewed. The picture is terrible.
    While in line thought out EMBASSY. Board 5 files by 7 ranks.
    Each player has an envoy, in the center of his first rank,
    and 5 aides filling his second rank. The envoy moves one
    square in any direction to an empty square and never cap-
    tures. An aide moves one square orthogonally and captures by
    replacement. You win by bringing your envoy to the far rank
    or by capturing the other envoy.
    Should be tried with two envoys.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: envoy, each: 1}
    - {rule: piece-kind, name: aide, each: 5}
    - {rule: fill-cells, of: [envoy], cells: [c1]}
    - {rule: fill-ranks, of: [aide], ranks: [2]}
    - {rule: step, of: [envoy], directions: [any]}
    - {rule: step, of: [aide], directions: [orthogonal]}
    - {rule: replacement, of: [aide]}
    - {rule: reach, of: [envoy], outcome: win, pieces: 1}
    - {rule: reduced, of: [envoy], outcome: loss, to: 0}
- name: MILLPOND
  family: B
  body: |
    Took Robbie to the nature center.
    Afterward we made up MILLPOND. 6 x 6 board. Each starts with
    6 tadpoles on his home row. A tadpole moves one square for-
    ward, straight or diagonally, and captures the same way by
    landing on an enemy. On reaching the far row it turns into a
    frog. A frog moves and captures like a CHESS knight. The
    player who loses all his pcs. loses the game, as does one who
    can't move.
    Robbie wanted a heron too. Next time.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: tadpole, each: 6}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, of: [tadpole], ranks: [1]}
    - {rule: step, of: [tadpole], directions: [forward, forward-diagonal]}
    - {rule: knight, of: [frog]}
    - {rule: replacement}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: RAMPART
  family: B
  body: |
    Proofs of chapter 4 came. Two diagrams upside down.
    RAMPART, for a 6 x 6 board. Each side has 2 towers, in the
    corners of its home row, and 4 archers between them. A tower
    moves any distance along a row or column, an archer one or
    two squares diagonally. Neither may jump. Both capture by
    moving onto the enemy's square, except that a tower can never
    take a tower. Capture all four enemy archers to win.
    Phoned the printer about the diagrams.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: tower, each: 2}
    - {rule: piece-kind, name: archer, each: 4}
    - {rule: fill-cells, of: [tower], cells: [a1, f1]}
    - {rule: fill-cells, of: [archer], cells: [b1, c1, d1, e1]}
    - {rule: slide, of: [tower], directions: [orthogonal], distance: any}
    - {rule: slide, of: [archer], directions: [diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: prey, of: [tower], never: [tower]}
    - {rule: reduced, of: [archer], outcome: loss, to: 0}
- name: PENNANT
  family: B
  body: |
    Listened to the ball game. Lost in the 11th.
    Between innings, PENNANT. 7 x 7 board. Each player has one
    flag, on the middle square of his back row, and 7 scouts
    across his second row. The flag never moves. A scout goes up
    to two squares in a straight line, horizontally or vertical-
    ly, not passing over any pc., and captures by landing on an
    enemy. Whoever takes the enemy flag wins. A player with no
    move loses.
    Defense is too easy, I suspect.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: scout, each: 7}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [scout], ranks: [2]}
    - {rule: slide, of: [scout], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [scout]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SMALL CHANGE
  family: B
  body: |
    Rolled coins for the bank, $22.50.
    Kept some out for SMALL CHANGE, one player heads and the
    other tails. Board 5 wide and 6 deep. Each has 5 nickels on
    his first row and 5 pennies on his second. A penny moves one
    square orthogonally, a nickel one square diagonally. Either
    captures by moving onto an enemy coin of either kind. The
    first to get a nickel to the far row wins. You lose if all
    your nickels are taken.
    Handy for a restaurant table.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: nickel, each: 5}
    - {rule: piece-kind, name: penny, each: 5}
    - {rule: fill-ranks, of: [nickel], ranks: [1]}
    - {rule: fill-ranks, of: [penny], ranks: [2]}
    - {rule: step, of: [penny], directions: [orthogonal]}
    - {rule: step, of: [nickel], directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, of: [nickel], outcome: win, pieces: 1}
    - {rule: reduced, of: [nickel], outcome: loss, to: 0}
- name: COMMENCEMENT
  family: B
  body: |
    Niece Judy's graduation. Three speeches.
    During the second one, COMMENCEMENT. 6 x 6 board, each player
    having 12 pupils on his two nearest rows. A pupil moves one
    square straight ahead to an empty square and captures one
    square diagonally ahead. A pupil that gets to the last row
    becomes a doctor or a lawyer, as the owner chooses. A doctor
    moves and captures like a rook, a lawyer like a bishop. You
    lose when you are down to 2 pcs. or have no move.
    Gave her a pen.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: pupil, each: 12}
    - {rule: piece-kind, name: doctor}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-ranks, of: [pupil], ranks: [1, 2]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pupil], becomes: [doctor, lawyer]}
    - {rule: slide, of: [doctor], directions: [orthogonal], distance: any}
    - {rule: slide, of: [lawyer], directions: [diagonal], distance: any}
    - {rule: replacement, of: [doctor, lawyer]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: APIARY
  family: B
  body: |
    Bought honey at the roadside stand.
    APIARY. The board is 7 x 7. A player has a queen and six
    workers, all on his home row with the queen in the middle.
    Workers slide any distance orthogonally over empty squares.
    The queen steps one square in any direction to an empty
    square. When a worker moves so that an enemy pc. is directly
    between it and any friendly pc., in a row or column, that
    enemy is removed. The queen's own move never captures. You
    lose if your queen is captured.
    A queen in the corner is safe forever. Hmm.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: worker, each: 6}
    - {rule: fill-cells, of: [queen], cells: [d1]}
    - {rule: fill-cells, of: [worker], cells: [a1, b1, c1, e1, f1, g1]}
    - {rule: slide, of: [worker], directions: [orthogonal], distance: any}
    - {rule: step, of: [queen], directions: [any]}
    - {rule: flank, of: [worker], directions: [orthogonal]}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
- name: STRIPES
  family: B
  body: |
    Army reunion notice. Won't go.
    A checker variant, STRIPES, on a 7 x 7 board. 14 privates
    each, on the first two rows. A private steps one square for-
    ward or sideways, and captures by jumping an adjacent enemy
    in those same directions to the empty square behind. Ending
    a move on the far row makes him a sergeant, who steps and
    jumps in all four orthogonal directions. A single jump per
    turn, and you must jump if you can. Take all the enemy pcs.
    or leave them no move to win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: private, each: 14}
    - {rule: piece-kind, name: sergeant}
    - {rule: fill-ranks, of: [private], ranks: [1, 2]}
    - {rule: step, of: [private], directions: [forward, sideways]}
    - {rule: jump, of: [private], directions: [forward, sideways], over: enemy, takes: true}
    - {rule: promotion, of: [private], becomes: [sergeant]}
    - {rule: step, of: [sergeant], directions: [orthogonal]}
    - {rule: jump, of: [sergeant], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: PANTRY
  family: B
  body: |
    Something has been at the oatmeal. Set two traps.
    PANTRY uses a 6 x 6 board. Each player has 6 mice on his sec-
    ond row and 2 cats on the two center squares of his first.
    A mouse runs one square forward, straight or diagonally, to
    an empty square. Mice don't capture. A cat moves one square
    in any direction and captures by replacement, but may take
    only mice. Get one mouse to the far row and you win. Lose all
    your mice and you lose.
    Too easy for the mice?
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 6}
    - {rule: piece-kind, name: cat, each: 2}
    - {rule: fill-ranks, of: [mouse], ranks: [2]}
    - {rule: fill-cells, of: [cat], cells: [c1, d1]}
    - {rule: step, of: [mouse], directions: [forward, forward-diagonal]}
    - {rule: step, of: [cat], directions: [any]}
    - {rule: replacement, of: [cat]}
    - {rule: prey, of: [cat], only: [mouse]}
    - {rule: reach, of: [mouse], outcome: win, pieces: 1}
    - {rule: reduced, of: [mouse], outcome: loss, to: 0}
- name: CALIPH
  family: B
  body: |
    Rug man came with the estimate. No.
    CALIPH is a little chess on 5 x 5. Each home row reads, from
    left to right: camel, guard, caliph, guard, camel. The camels
    leap like knights. The guards move one square orthogonally.
    The caliph moves one square in any direction. All capture by
    replacement. No check; just capture the enemy caliph to win.
    Third repetition of a position is a draw.
    Played it 5 times solo & found no quick kill.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: camel, each: 2}
    - {rule: piece-kind, name: guard, each: 2}
    - {rule: piece-kind, name: caliph, each: 1}
    - {rule: fill-cells, of: [camel], cells: [a1, e1]}
    - {rule: fill-cells, of: [guard], cells: [b1, d1]}
    - {rule: fill-cells, of: [caliph], cells: [c1]}
    - {rule: knight, of: [camel]}
    - {rule: step, of: [guard], directions: [orthogonal]}
    - {rule: step, of: [caliph], directions: [any]}
    - {rule: replacement}
    - {rule: reduced, of: [caliph], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: HARDWARE
  family: B
  body: |
    Sorted the jars on the workbench.
    Came upstairs with HARDWARE. The 5 x 5 board starts empty.
    Each player has 3 nuts and 2 bolts. A turn is placing any one
    of them on a vacant square. When all five of his are on the
    board he moves one instead: a nut one square orthogonally, a
    bolt one square diagonally, always to a vacant square. No
    captures. Four of your pcs. in a row in any direction, of
    whatever kinds, wins.
    Brass against steel looks very nice.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [orthogonal]}
    - {rule: step, of: [bolt], directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: HARBOR PILOT
  family: B
  body: |
    Rode the ferry just for the air.
    HARBOR PILOT. 6 files, 8 ranks. Each side has 6 barges on its
    second rank and 2 tugs in its near corners. A barge moves one
    square straight forward to an empty square and cannot cap-
    ture. A tug moves as a CHESS queen, and captures as one too.
    The first player with two barges on the last rank wins. A
    player who has only one barge left has lost.
    The tugs are far too strong. Try them as rooks.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: piece-kind, name: tug, each: 2}
    - {rule: fill-ranks, of: [barge], ranks: [2]}
    - {rule: fill-cells, of: [tug], cells: [a1, f1]}
    - {rule: step, of: [barge], directions: [forward]}
    - {rule: slide, of: [tug], directions: [any], distance: any}
    - {rule: replacement, of: [tug]}
    - {rule: reach, of: [barge], outcome: win, pieces: 2}
    - {rule: reduced, of: [barge], outcome: loss, to: 1}
- name: CHRYSALIS
  family: B
  body: |
    Moths in the blue blanket.
    Wrote up CHRYSALIS. Board is 5 across by 6 long. Each player
    starts with 5 grubs on his first row. A grub crawls one
    square forward or sideways. At the far row it changes into a
    moth, which flies any distance in a straight line in any of
    the eight directions, though not over other pcs. Grubs and
    moths alike capture by moving onto an enemy. The game is won
    by bringing the opponent down to one pc.
    First moth usually decides it.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: grub, each: 5}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward, sideways]}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: BIG TOP
  family: B
  body: |
    Circus with Robbie. He liked the man sweeping up best.
    BIG TOP, 6 x 6. Each has 6 acrobats on the back row and 6
    clowns on the row in front. A clown moves one square in any
    direction, capturing any enemy he lands on. An acrobat moves
    only by jumping over an adjacent pc. of either side, in any
    direction, to the empty square beyond. He may make a series
    of jumps, and captures nothing. First acrobat to the far row
    wins. A player who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: acrobat, each: 6}
    - {rule: piece-kind, name: clown, each: 6}
    - {rule: fill-ranks, of: [acrobat], ranks: [1]}
    - {rule: fill-ranks, of: [clown], ranks: [2]}
    - {rule: step, of: [clown], directions: [any]}
    - {rule: replacement, of: [clown]}
    - {rule: jump, of: [acrobat], directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, of: [acrobat], outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: CLOISTER
  family: B
  body: |
    Quiet day. Phone didn't ring once.
    Made a set for CLOISTER. 7 columns by 6 rows. Each player's
    abbot stands on the center square of his home row and his 6
    monks fill the rest of that row. A monk moves one square
    diagonally or straight forward, that is to one of the three
    squares ahead. The abbot moves like a rook. Both capture by
    displacement. You win by taking the abbot, or by getting two
    monks onto the opponent's home row.
    Hattie says the abbot looks like a salt shaker. It is one.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: piece-kind, name: monk, each: 6}
    - {rule: fill-cells, of: [abbot], cells: [d1]}
    - {rule: fill-ranks, of: [monk], ranks: [1], rest: true}
    - {rule: step, of: [monk], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [abbot], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
    - {rule: reach, of: [monk], outcome: win, pieces: 2}
- name: RINK
  family: B
  body: |
    Watched the skating in the park for a while.
    RINK. 6 x 6 board. Each side has 4 skaters on the middle four
    squares of its home row and a coach in each of the two cor-
    ners. A skater glides in any of the 8 directions and can't
    stop until it meets a pc. or the edge. A coach walks one
    square orthogonally to an empty square. There is no captur-
    ing. Line up three of your skaters, adjacent on a diagonal,
    to win. Coaches don't count in the line.
    Feet still cold.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: skater, each: 4}
    - {rule: piece-kind, name: coach, each: 2}
    - {rule: fill-cells, of: [skater], cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, of: [coach], cells: [a1, f1]}
    - {rule: slide, of: [skater], directions: [any], distance: farthest}
    - {rule: step, of: [coach], directions: [orthogonal]}
    - {rule: row, of: [skater], outcome: win, length: 3, directions: [diagonal]}
- name: PECKING ORDER
  family: B
  body: |
    Benno's latest, by mail, is PECKING ORDER. The board is 6 x 6.
    Each player has 2 hawks on a1 and f1, 2 crows on b1 and e1,
    and 2 wrens on c1 and d1, the opponent's being directly oppo-
    site. Every bird moves one square in any direction and cap-
    tures by replacement. But hawks can take only crows, crows
    only wrens, and wrens only hawks. A player who has lost both
    his wrens loses.
    Scissors-paper-stone again. Sent him a kind note.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hawk, each: 2}
    - {rule: piece-kind, name: crow, each: 2}
    - {rule: piece-kind, name: wren, each: 2}
    - {rule: fill-cells, of: [hawk], cells: [a1, f1]}
    - {rule: fill-cells, of: [crow], cells: [b1, e1]}
    - {rule: fill-cells, of: [wren], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [hawk], only: [crow]}
    - {rule: prey, of: [crow], only: [wren]}
    - {rule: prey, of: [wren], only: [hawk]}
    - {rule: reduced, of: [wren], outcome: loss, to: 0}
- name: DRAGOONS
  family: B
  body: |
    Found a box of lead soldiers at the thrift shop, $3.
    They suggested DRAGOONS. Board 8 x 8. Each army is 8 riders,
    on the first rank, and 8 footmen, on the second. A rider
    moves like a knight and captures by landing on an enemy. A
    footman steps one square orthogonally to a vacant square, and
    captures by jumping orthogonally over an adjacent enemy to a
    vacant square, one jump only. The side that is reduced to two
    footmen loses, no matter how many riders it has.
    Runs about 40 minutes.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: rider, each: 8}
    - {rule: piece-kind, name: footman, each: 8}
    - {rule: fill-ranks, of: [rider], ranks: [1]}
    - {rule: fill-ranks, of: [footman], ranks: [2]}
    - {rule: knight, of: [rider]}
    - {rule: replacement, of: [rider]}
    - {rule: step, of: [footman], directions: [orthogonal]}
    - {rule: jump, of: [footman], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reduced, of: [footman], outcome: loss, to: 2}
- name: SUMMIT
  family: B
  body: |
    Nothing in the paper but the conference.
    So, SUMMIT. 7 x 7. Each player has a premier in the middle of
    his home row and 2 agents, one on each side of him. The pre-
    mier moves one square orthogonally, to an empty square only.
    An agent moves one or two squares in any straight line, with-
    out jumping, and can capture an enemy agent by landing on it.
    Premiers can't be captured. The first to move his premier on-
    to the center square of the board wins. No move loses.
    All about getting in the way.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: premier, each: 1}
    - {rule: piece-kind, name: agent, each: 2}
    - {rule: fill-cells, of: [premier], cells: [d1]}
    - {rule: fill-cells, of: [agent], cells: [c1, e1]}
    - {rule: step, of: [premier], directions: [orthogonal]}
    - {rule: slide, of: [agent], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [agent]}
    - {rule: prey, of: [agent], never: [premier]}
    - {rule: occupy, of: [premier], outcome: win, cells: [d4], pieces: 1}
    - {rule: no-move, outcome: loss}
- name: OLD HAT
  family: B
  body: |
    Cleaned the typewriter keys.
    Gus's grandfather played this, and Gus calls it OLD HAT. 8 x 8
    board, 8 men each on the dark squares of the first two rows.
    Men step diagonally forward one square and capture by the
    usual short jump, diagonally forward, continuing as long as
    they can. A man ending on the last row is crowned a king.
    Kings step and jump likewise but in all four diagonal direc-
    tions, and must also finish their jumps. Captures are compul-
    sory. A player who cannot move loses.
    It is CHECKERS with a row missing, but didn't say so.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: man, each: 8}
    - {rule: piece-kind, name: king}
    - {rule: fill-ranks, of: [man], ranks: [1, 2], squares: dark}
    - {rule: step, of: [man], directions: [forward-diagonal]}
    - {rule: jump, of: [man], directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: promotion, of: [man], becomes: [king]}
    - {rule: step, of: [king], directions: [diagonal]}
    - {rule: jump, of: [king], directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: PIRATE GOLD
  family: B
  body: |
    The toy company wants "something with pirates."
    PIRATE GOLD, then. Board 6 wide, 7 long. Each player has two
    chests, in the corners of his home row, which never move. His
    6 pirates fill the second row. A pirate moves one square in
    any direction to an empty square. He captures by a knight's
    leap onto an enemy pirate or chest, and leaps only to cap-
    ture. Take both enemy chests to win. If you have no move you
    lose.
    Sent it off with a sketch of the box.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: chest, each: 2, fixed: true}
    - {rule: piece-kind, name: pirate, each: 6}
    - {rule: fill-cells, of: [chest], cells: [a1, f1]}
    - {rule: fill-ranks, of: [pirate], ranks: [2]}
    - {rule: step, of: [pirate], directions: [any]}
    - {rule: knight, of: [pirate], onto: enemy}
    - {rule: reduced, of: [chest], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: TWIN CROWNS
  family: B
  body: |
    Sore throat. Stayed in bed till noon.
    TWIN CROWNS. On a 6 x 6 board each side has 2 princes, in the
    3rd and 4th columns of the first rank, and 6 pawns on the sec-
    ond rank. A prince moves and captures like a CHESS king. A
    pawn moves one square straight ahead if vacant and captures
    one square diagonally ahead. No double step, no promotion.
    The loss of either one of your princes loses the game. So
    does being without a move.
    Forks are deadly.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: prince, each: 2}
    - {rule: piece-kind, name: pawn, each: 6}
    - {rule: fill-cells, of: [prince], cells: [c1, d1]}
    - {rule: fill-ranks, of: [pawn], ranks: [2]}
    - {rule: step, of: [prince], directions: [any]}
    - {rule: replacement, of: [prince]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: reduced, of: [prince], outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: DROVERS
  family: B
  body: |
    Read most of a book on the Scottish cattle trade.
    DROVERS. 7 x 7 board. Each player has 3 cows, on a1, d1 and
    g1, and 2 dogs, on b2 and f2. The other side is the mirror
    image. A cow moves one square orthogonally. A dog runs any
    distance in a straight line in any direction, over empty
    squares. All moves are to empty squares and nothing is cap-
    tured. You win when your three cows are joined in one group,
    edge to edge (not diagonally). The dogs can be anywhere.
    Probably over too fast.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: cow, each: 3}
    - {rule: piece-kind, name: dog, each: 2}
    - {rule: fill-cells, of: [cow], cells: [a1, d1, g1]}
    - {rule: fill-cells, of: [dog], cells: [b2, f2]}
    - {rule: step, of: [cow], directions: [orthogonal]}
    - {rule: slide, of: [dog], directions: [any], distance: any}
    - {rule: connect, of: [cow], outcome: win, joins: all-pieces, diagonal: false}
- name: SQUIRES
  family: B
  body: |
    Car inspected. Needed a headlight.
    SQUIRES takes a board of 5 files and 7 ranks. Each player
    puts 10 squires on his first two ranks. A squire moves one
    square straight or diagonally forward to a vacant square. He
    captures by jumping straight forward over an adjacent enemy
    to the vacant square behind, just once in a turn. A squire
    who reaches the last rank is dubbed a knight, and from then
    on moves and captures as in CHESS. A player with 3 pcs. or
    less, or with no move, is the loser.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: squire, each: 10}
    - {rule: piece-kind, name: knight}
    - {rule: fill-ranks, of: [squire], ranks: [1, 2]}
    - {rule: step, of: [squire], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [squire], directions: [forward], over: enemy, takes: true}
    - {rule: promotion, of: [squire], becomes: [knight]}
    - {rule: knight, of: [knight]}
    - {rule: replacement, of: [knight]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: AIRFIELD
  family: B
  body: |
    Met Hattie's plane, 2 hours late.
    Had time for AIRFIELD. 7 x 7 board. Each side gets 7 tanks on
    its second row and 3 planes on the middle three squares of
    its first row. A tank moves one square orthogonally. A plane
    flies exactly three squares in a straight line, any direc-
    tion, over pcs. of either side. Both capture by landing on an
    enemy. The first player to get a tank to the far row wins,
    and a player who has no tanks left loses.
    Parking was $4.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: tank, each: 7}
    - {rule: piece-kind, name: plane, each: 3}
    - {rule: fill-ranks, of: [tank], ranks: [2]}
    - {rule: fill-cells, of: [plane], cells: [c1, d1, e1]}
    - {rule: step, of: [tank], directions: [orthogonal]}
    - {rule: slide, of: [plane], directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: reach, of: [tank], outcome: win, pieces: 1}
    - {rule: reduced, of: [tank], outcome: loss, to: 0}
- name: SPENDTHRIFT
  family: B
  body: |
    Hattie bought a lamp. We have lamps.
    A giveaway game, SPENDTHRIFT. Board 5 x 6, five being the
    width. Each player has 2 rooks in his home corners and 3 bish-
    ops between them. They move and capture as in CHESS. If a cap-
    ture is possible it must be made, the player choosing which.
    The first to get rid of all his pcs. is the winner. Draw if
    the same position turns up three times.
    One slip and you are fed the whole set.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: rook, each: 2}
    - {rule: piece-kind, name: bishop, each: 3}
    - {rule: fill-cells, of: [rook], cells: [a1, e1]}
    - {rule: fill-cells, of: [bishop], cells: [b1, c1, d1]}
    - {rule: slide, of: [rook], directions: [orthogonal], distance: any}
    - {rule: slide, of: [bishop], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: repetition-draws}
- name: STAGECOACH
  family: B
  body: |
    Western on TV. Watched with one eye and did STAGECOACH.
    The board is 5 squares wide and 8 long. Each has one coach, in
    the center of his first row, with 4 outriders on the other
    squares of that row. The coach goes one square forward,
    straight or diagonal, to an empty square; it can't capture.
    Outriders move like knights and take by replacement. Getting
    your coach to the far row wins. Having it captured loses.
    The hero got the girl, I think.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: coach, each: 1}
    - {rule: piece-kind, name: outrider, each: 4}
    - {rule: fill-cells, of: [coach], cells: [c1]}
    - {rule: fill-cells, of: [outrider], cells: [a1, b1, d1, e1]}
    - {rule: step, of: [coach], directions: [forward, forward-diagonal]}
    - {rule: knight, of: [outrider]}
    - {rule: replacement, of: [outrider]}
    - {rule: reach, of: [coach], outcome: win, pieces: 1}
    - {rule: reduced, of: [coach], outcome: loss, to: 0}
- name: ACORNS
  family: B
  body: |
    Raked leaves, 9 bags.
    ACORNS. 6 x 6 board, with 6 acorns for each player on his home
    row. An acorn rolls one square forward or sideways to an empty
    square. When it reaches the far row it becomes an oak. An oak
    moves up to two squares orthogonally, over and onto empty
    squares. Either kind captures by moving so as to sandwich one
    enemy pc. between itself and a friend, horizontally, vertical-
    ly or diagonally. You lose when only two of your pcs. remain.
    Oaks that move bother Hattie.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: acorn, each: 6}
    - {rule: piece-kind, name: oak}
    - {rule: fill-ranks, of: [acorn], ranks: [1]}
    - {rule: step, of: [acorn], directions: [forward, sideways]}
    - {rule: promotion, of: [acorn], becomes: [oak]}
    - {rule: slide, of: [oak], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: BIG FISH
  family: B
  body: |
    To the aquarium with the Kesslers.
    BIG FISH is played on 6 columns and 7 rows. A player has 2
    sharks, on his first row in the second and fifth columns, and
    6 minnows filling his second row. Sharks move any distance
    diagonally, not jumping. Minnows move one square orthogonally.
    Both capture by replacement, but a minnow may not take a
    shark. The first to bring three minnows to the far row wins.
    A player down to two minnows loses.
    The twins fought over who got the red ones.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: shark, each: 2}
    - {rule: piece-kind, name: minnow, each: 6}
    - {rule: fill-cells, of: [shark], cells: [b1, e1]}
    - {rule: fill-ranks, of: [minnow], ranks: [2]}
    - {rule: slide, of: [shark], directions: [diagonal], distance: any}
    - {rule: step, of: [minnow], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [minnow], never: [shark]}
    - {rule: reach, of: [minnow], outcome: win, pieces: 3}
    - {rule: reduced, of: [minnow], outcome: loss, to: 2}
- name: REGENCY
  family: B
  body: |
    Lorraine called. April piece is accepted.
    Started on May with REGENCY. 5 x 5 board. The king begins on
    the middle square of the home rank, and 5 pages stand on the
    second rank. The king moves one square any way. A page moves
    one square straight forward or sideways. A page arriving on
    the last rank becomes a regent, which moves like a queen.
    Every pc. captures as it moves, by replacement. Capture the
    king to win.
    Cramped, but it will fit in one column of type.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: page, each: 5}
    - {rule: piece-kind, name: regent}
    - {rule: fill-cells, of: [king], cells: [c1]}
    - {rule: fill-ranks, of: [page], ranks: [2]}
    - {rule: step, of: [king], directions: [any]}
    - {rule: step, of: [page], directions: [forward, sideways]}
    - {rule: promotion, of: [page], becomes: [regent]}
    - {rule: slide, of: [regent], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [king], outcome: loss, to: 0}
- name: TORTOISE AND HARE
  family: B
  body: |
    Read Robbie to sleep, then wrote down TORTOISE AND HARE.
    Board 4 wide and 7 long. Each player has 4 hares on his first
    row and 4 tortoises on his second. A tortoise plods one square
    forward, straight or diagonally. A hare makes a knight's move,
    forward ones only. Either may land on an enemy and capture
    it. Naturally only a tortoise can win the race, by being first
    to the far row. Anyone who can't move on his turn loses.
    A hare that runs too far ahead is useless. Good moral.
  key:
    - {rule: board, files: 4, ranks: 7}
    - {rule: piece-kind, name: hare, each: 4}
    - {rule: piece-kind, name: tortoise, each: 4}
    - {rule: fill-ranks, of: [hare], ranks: [1]}
    - {rule: fill-ranks, of: [tortoise], ranks: [2]}
    - {rule: step, of: [tortoise], directions: [forward, forward-diagonal]}
    - {rule: knight, of: [hare], toward: forward}
    - {rule: replacement}
    - {rule: reach, of: [tortoise], outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: PIKE AND SHOT
  family: B
  body: |
    Museum in the afternoon, the armor rooms.
    PIKE AND SHOT. 7 x 7. Each side has 7 pikemen on the second
    rank and 2 muskets in the corners of the first. All pcs. move
    one square orthogonally to an empty square. They differ in
    capturing. A pikeman takes by stepping one square diagonally
    onto an enemy. A musket takes by moving any distance along an
    open rank or file onto an enemy. A player left with only 3
    pcs. loses.
    Feet hurt.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: pikeman, each: 7}
    - {rule: piece-kind, name: musket, each: 2}
    - {rule: fill-ranks, of: [pikeman], ranks: [2]}
    - {rule: fill-cells, of: [musket], cells: [a1, g1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, of: [pikeman], directions: [diagonal], onto: enemy}
    - {rule: slide, of: [musket], directions: [orthogonal], distance: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 3}
- name: STAND-IN
  family: B
  body: |
    Matinee. The lead was out sick.
    STAND-IN. 5 x 6 board, 5 across. Each player has a star in the
    middle of his home row and 4 extras on the rest of it. The
    star moves one square in any direction, an extra one square
    orthogonally. Both capture by replacement. Once in the game a
    player may have his star change places with any of his extras.
    Capture the enemy star to win.
    The understudy was quite good.
  key: described
  outside: Once in the game a player may have his star change places with any of his extras
- name: RANSOM
  family: B
  body: |
    Paid the garage $112 to get the car back.
    RANSOM, on a 6 x 6 board. Each side has 6 pawns on the second
    rank and 2 rooks in the corners of the first. A pawn moves one
    square forward and takes one square diagonally forward. Rooks
    are as in CHESS. A pawn reaching the last rank becomes a rook,
    but only if one of its own rooks has already been captured.
    A player loses when he is down to 2 pcs. or can't move.
    Endings are tricky.
  key: described
  outside: but only if one of its own rooks has already been captured
- name: HENHOUSE
  family: C
  body: |
    Eggs up to 89 cents.
    HENHOUSE, on a 5 x 5 board. One player has 10 hens on the two
    bottom rows and moves first. The other has a single fox on
    the middle square of the top row. A hen moves one square for-
    ward or sideways to an empty square. The fox moves one square
    in any direction to an empty square, or jumps an adjacent hen
    in any direction to the empty square beyond, removing her. One
    jump a turn. The fox wins when only 5 hens are left. The hens
    win if the fox can't move.
    Hens should win with care.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hen, each: 10, side: first}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: turns, starts: hens}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [fox], side: second, cells: [c5]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [fox], directions: [any]}
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true}
    - {rule: reduced, side: first, outcome: loss, to: 5}
    - {rule: no-move, side: second, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    The people in 4B are leaving. Van blocked the street all day.
    MOVING DAY. 6 x 6 board, 4 pcs. each. The first player starts
    on a1, b1, a2 and b2, the second on e5, f5, e6 and f6. A pc.
    steps one square orthogonally to a vacant square, or hops or-
    thogonally over one adjacent pc. of either color to a vacant
    square, with further hops allowed. No captures. The first to
    fill all four of the opponent's starting squares wins.
    The usual trouble with a man who stays home.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: PICKET FENCE
  family: C
  body: |
    Painted the gate.
    [Drawing of a 5 x 5 grid. Black circles are on a1, c1, e1 and
    c2. White circles are on a5, c5, e5 and c4.]
    This is the start for PICKET FENCE. Black is at the bottom and
    goes first. A pc. moves one square in any direction to an emp-
    ty square. Nothing is captured. The winner is the first with
    his four pcs. in an unbroken row, horizontal or vertical.
    Threefold repetition is a draw.
    Gate needs a second coat.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [a1, c1, e1, c2]}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: JAILBREAK
  family: C
  body: |
    Locked myself out. The super let me in.
    JAILBREAK. Board 7 x 7. The convict starts on the center
    square of the bottom row and has the first move. The other
    player has 4 wardens, on a7, c7, e7 and g7. The convict moves
    one square in any direction, a warden one square orthogonally,
    always to an empty square. Nobody is captured. The convict
    wins by reaching the top row. He loses if he has no move.
    Had a spare key made.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: convict, each: 1, side: first}
    - {rule: piece-kind, name: warden, each: 4, side: second}
    - {rule: turns, starts: convict}
    - {rule: fill-cells, of: [convict], side: first, cells: [d1]}
    - {rule: fill-cells, of: [warden], side: second, cells: [a7, c7, e7, g7]}
    - {rule: step, of: [convict], directions: [any]}
    - {rule: step, of: [warden], directions: [orthogonal]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: no-move, side: first, outcome: loss}
- name: BANDSTAND
  family: C
  body: |
    Concert in the park. Mostly marches.
    BANDSTAND is for a 6 x 6 board. Each player has 4 pcs., two
    in the corners of his home row and two on the squares directly
    in front of those. A pc. moves like a knight and captures by
    landing on an enemy. You win by having two of your pcs. on the
    four center squares at the same time. A player reduced to one
    pc. loses.
    Over quickly. Perhaps three in the center.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, f1, a2, f2]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [c3, d3, c4, d4], pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: LOCUSTS
  family: C
  body: |
    Beetles all over the roses.
    An unequal game, LOCUSTS. 6 x 6 board. The 18 locusts fill the
    bottom three rows and move first. The opponent has 2 farmers
    in the top corners. A locust moves one square straight forward
    to an empty square and never captures. A farmer moves like a
    CHESS king and captures by replacement. The locusts win by get-
    ting two of their number on the top row at once. They lose if
    they have no move, or are all captured.
    Sprayed after supper.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: locust, each: 18, side: first}
    - {rule: piece-kind, name: farmer, each: 2, side: second}
    - {rule: turns, starts: locusts}
    - {rule: fill-ranks, of: [locust], side: first, ranks: [1, 2, 3]}
    - {rule: fill-cells, of: [farmer], side: second, cells: [a6, f6]}
    - {rule: step, of: [locust], directions: [forward]}
    - {rule: step, of: [farmer], directions: [any]}
    - {rule: replacement, of: [farmer]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: no-move, side: first, outcome: loss}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: ARROWHEAD
  family: C
  body: |
    Robbie found a pointed stone and won't be told otherwise.
    ARROWHEAD. Board 7 x 7, 9 pcs. each. The first player sets up
    on b1, c1, d1, e1, f1, c2, d2, e2 and d3, and the second has
    the same wedge pointing down from the top. A pc. moves one
    square forward, diagonally forward or sideways, and captures
    an enemy by moving onto it. The object is to put a pc. on the
    middle square of the opponent's home row. A player with no
    move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [d7], pieces: 1}
    - {rule: no-move, outcome: loss}
- name: EXILE
  family: C
  body: |
    Painters in the den, so working in the kitchen.
    [Diagram: a 7 x 7 board with "K" on the center square and "R"
    on b2, d2, f2, b4, f4, b6, d6 and f6.]
    EXILE. One player has the king (K) and moves first. The other
    has the 8 rebels (R). All pcs. move one square orthogonally to
    an empty square. The king may instead jump orthogonally over
    an adjacent rebel to an empty square, capturing him, once per
    turn. Rebels don't capture. The king wins on reaching any cor-
    ner. The rebels win if he can't move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: king, each: 1, side: first}
    - {rule: piece-kind, name: rebel, each: 8, side: second}
    - {rule: turns, starts: king}
    - {rule: fill-cells, of: [king], side: first, cells: [d4]}
    - {rule: fill-cells, of: [rebel], side: second, cells: [b2, d2, f2, b4, f4, b6, d6, f6]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [king], directions: [orthogonal], over: enemy, takes: true}
    - {rule: occupy, side: first, outcome: win, cells: [a1, g1, a7, g7], pieces: 1}
    - {rule: no-move, side: first, outcome: loss}
- name: SQUARE DANCE
  family: C
  body: |
    Third dancing lesson. No improvement.
    SQUARE DANCE. 5 x 5. White, who starts, has pcs. on b1, d1 and
    c4. Black has his on b5, d5 and c2. A pc. moves along a row or
    column, and has to go as far as it can, until the edge or an-
    other pc. stops it. No captures. Three of your color in a row,
    straight or diagonal, wins.
    Surprisingly hard to see two moves ahead.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [b1, d1, c4]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: BLOCKADE RUNNER
  family: C
  body: |
    Finished the Civil War book.
    BLOCKADE RUNNER. The sea is 6 squares wide and 8 long. The
    first player has 6 clippers on the bottom row. The second has
    3 gunboats, on b8, d8 and f8. A clipper sails one or two
    squares diagonally forward, thru and onto empty squares. A
    gunboat moves one square in any direction and sinks a clipper
    by moving onto it. Clippers can't capture. The clippers win if
    one reaches the top row, the gunboats if they sink all six.
    Favors the clippers, I think.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: clipper, each: 6, side: first}
    - {rule: piece-kind, name: gunboat, each: 3, side: second}
    - {rule: fill-ranks, of: [clipper], side: first, ranks: [1]}
    - {rule: fill-cells, of: [gunboat], side: second, cells: [b8, d8, f8]}
    - {rule: slide, of: [clipper], directions: [forward-diagonal], distance: up-to, spaces: 2}
    - {rule: step, of: [gunboat], directions: [any]}
    - {rule: replacement, of: [gunboat]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: SIDE DOOR
  family: C
  body: |
    Front steps being repaired.
    SIDE DOOR. 6 x 6 board, six pcs. each. The first player fills
    the left-hand column and the second player the right-hand col-
    umn. A pc. slides any number of empty squares horizontally or
    vertically. An enemy pc. is captured when you move so as to
    have it directly between two of yours in a row or column. The
    player who gets down to 2 pcs. loses.
    Only an old game turned on its side, but it feels different.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, a2, a3, a4, a5, a6], second: turned}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
- name: BEAR HUNT
  family: C
  body: |
    Mrs. Lindqvist remembers this from the old country. Calling it
    BEAR HUNT. Board 5 x 5. Five hunters start along the bottom
    row, and they move first. The bear starts in the very center.
    Hunters move one square forward or sideways, never back. The
    bear moves one square orthogonally. All moves are to empty
    squares and there is no capturing. The bear wins by getting to
    the bottom row. Whichever side is unable to move loses.
    She sent me home with half a coffee cake.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hunter, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: turns, starts: hunters}
    - {rule: fill-ranks, of: [hunter], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c3]}
    - {rule: step, of: [hunter], directions: [forward, sideways]}
    - {rule: step, of: [bear], directions: [orthogonal]}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: FOUR WINDS
  family: C
  body: |
    Lost a shingle in the night.
    [Sketch of a 6 x 6 grid. X's on a1, b2, e5 and f6; O's on f1,
    e2, b5 and a6.]
    FOUR WINDS begins as shown. X moves first. A pc. moves like a
    rook, to an empty square, with no capturing. The first player
    to bring his four pcs. together in one connected group wins.
    Only side by side counts, not corner to corner. If a position
    comes up three times, call it a draw.
    Roofer can come Monday.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: X}
    - {rule: fill-cells, side: first, cells: [a1, b2, e5, f6]}
    - {rule: fill-cells, side: second, cells: [f1, e2, b5, a6]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: repetition-draws}
- name: POSSE
  family: C
  body: |
    Haircut. Waited an hour.
    POSSE. 6 x 6 board. One player has 6 deputies across the bot-
    tom row and goes first. The other has 2 outlaws on the two
    middle squares of the top row. A deputy moves one square or-
    thogonally. An outlaw leaps like a knight. Each captures by
    landing on an enemy. The deputies win by catching both out-
    laws. The outlaws win by cutting the deputies down to three.
    Outlaws won 4 of 5. Add a deputy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: deputy, each: 6, side: first}
    - {rule: piece-kind, name: outlaw, each: 2, side: second}
    - {rule: turns, starts: deputies}
    - {rule: fill-ranks, of: [deputy], side: first, ranks: [1]}
    - {rule: fill-cells, of: [outlaw], side: second, cells: [c6, d6]}
    - {rule: step, of: [deputy], directions: [orthogonal]}
    - {rule: knight, of: [outlaw]}
    - {rule: replacement}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: MANHOLE
  family: C
  body: |
    They are digging up the avenue again.
    MANHOLE. 5 x 5 board, each player with 4 pcs. on his home row,
    every square but the middle one. A pc. slides in any of the
    eight directions and must keep going until blocked by a pc. or
    the edge. There are no captures. The first to end a move on
    the center square wins. A third repetition of the position is
    a draw.
    You need a backstop, and so does he.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, d1, e1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c3], pieces: 1}
    - {rule: repetition-draws}
- name: ODDS
  family: C
  body: |
    Gus complains that I always win, so ODDS.
    Board 6 x 6. Red has 12 pcs. on the bottom two rows and moves
    first. Blue has only 6, on the top row. All pcs. move one
    square straight or diagonally forward, and capture by moving
    onto an enemy in the same way. Red needs three pcs. on the far
    row to win. Blue needs just one. A player who can't move
    loses.
    He took Red and lost anyway.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: Red}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: COBWEB
  family: C
  body: |
    Cleared out the attic, or a corner of it.
    [Diagram of a 6 x 6 board. The bottom row is all marked "F".
    There is an "S" on b5 and another on e5.]
    COBWEB. The 6 flies (F) move first. A fly goes one square in
    any direction to an empty square. The 2 spiders (S) move like
    rooks and eat a fly by landing on it. Flies never capture. The
    flies win by getting two to the top row together. The spiders
    win when there is only one fly left.
    Found my old slide rule.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: fly, each: 6, side: first}
    - {rule: piece-kind, name: spider, each: 2, side: second}
    - {rule: turns, starts: flies}
    - {rule: fill-ranks, of: [fly], side: first, ranks: [1]}
    - {rule: fill-cells, of: [spider], side: second, cells: [b5, e5]}
    - {rule: step, of: [fly], directions: [any]}
    - {rule: slide, of: [spider], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [spider]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: STAIRCASE
  family: C
  body: |
    Elevator out of order. Six flights, twice.
    STAIRCASE. On a 6 x 6 board the first player puts 6 pcs. on
    a1, b1, c1, a2, b2 and a3. The second player has the same for-
    mation in the diagonally opposite corner. A pc. moves one
    square forward or one square to its owner's right, to an empty
    square. It captures by jumping an adjacent enemy orthogonally,
    landing on the empty square beyond, and may go on jumping. A
    player with no move loses.
    Only a jump can go backward, so it has to end.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, a3], second: turned}
    - {rule: step, directions: [forward, right]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: no-move, outcome: loss}
- name: SPOILER
  family: C
  body: |
    Long wait at the eye doctor's.
    A pencil game with different aims, SPOILER. The grid is 6 x 6,
    empty at first. Black goes first. Each in turn puts a mark of
    his own color in any empty box. Black wins if he gets five in
    a row, across, down or diagonally. White needs only four in a
    row, but for him diagonals don't count. If the grid is filled
    with neither, it's a draw.
    New glasses in ten days.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, side: first, outcome: win, length: 5, directions: [any]}
    - {rule: row, side: second, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: STOCKADE
  family: C
  body: |
    Benno over. We spent the evening on STOCKADE.
    7 x 7 board. The attacker sits at the bottom with 14 raiders
    on his first two rows, and starts. The defender has 3 sentries
    on c6, d6 and e6. Raiders move one square forward, diagonally
    forward or sideways to an empty square, and do not capture. A
    sentry steps one square in any direction to an empty square,
    or captures by jumping an adjacent raider in any direction,
    and may continue jumping. The raiders win by occupying c7, d7
    and e7 all at once. They lose when reduced to 6.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: raider, each: 14, side: first}
    - {rule: piece-kind, name: sentry, each: 3, side: second}
    - {rule: turns, starts: attacker}
    - {rule: fill-ranks, of: [raider], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [sentry], side: second, cells: [c6, d6, e6]}
    - {rule: step, of: [raider], directions: [forward, forward-diagonal, sideways]}
    - {rule: step, of: [sentry], directions: [any]}
    - {rule: jump, of: [sentry], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: occupy, side: first, outcome: win, cells: [c7, d7, e7], pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 6}
- name: GOALPOSTS
  family: C
  body: |
    Football on every channel.
    GOALPOSTS. The field is 5 wide and 7 long. Each team is 5 men,
    placed on the middle three squares of the home row and on the
    two end squares of the second row. A man runs one or two
    squares in a straight line in any direction, never over anoth-
    er man. He tackles (removes) an opponent by landing on him.
    You win by getting a man into either corner of the far row, or
    by removing the whole other team.
    Turkey sandwiches again.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [b1, c1, d1, a2, e2]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [a7, e7], pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: DOWAGER
  family: C
  body: |
    Tea with Hattie's Aunt Augusta.
    Which led to DOWAGER. 8 x 8 board. White has 8 pawns on his
    second rank and moves first. Black has nothing but a queen, on
    d8. A pawn moves one square straight forward to an empty
    square, and captures one square diagonally forward. The queen
    moves and captures as in CHESS. White wins by getting a pawn
    to the last rank or by taking the queen. Black wins by taking
    all the pawns.
    The old lady generally has her way.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: pawn, each: 8, side: first}
    - {rule: piece-kind, name: queen, each: 1, side: second}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, of: [pawn], side: first, ranks: [2]}
    - {rule: fill-cells, of: [queen], side: second, cells: [d8]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [queen], directions: [any], distance: any}
    - {rule: replacement, of: [queen]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: SEEDBED
  family: C
  body: |
    Seed catalog came, with snow on it.
    [Drawing of an 8 x 8 grid with four counters in the middle:
    black on d4 and e5, white on e4 and d5.]
    SEEDBED starts from this. Black plays first. A turn is adding
    one pc. of your color on any empty square. Pcs. don't move. A
    single enemy pc. lying directly between the new pc. and anoth-
    er of yours, in any direction, is taken off. Five in a row in
    any direction wins. A full board is a draw.
    Ordered beans and zinnias.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, side: first, cells: [d4, e5]}
    - {rule: fill-cells, side: second, cells: [e4, d5]}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: ROUNDUP
  family: C
  body: |
    Sent the ranch game back to the drawing board. Now ROUNDUP.
    Use a 6 x 6 board. The first player has 3 cowboys on a1, c1
    and e1. The second has one steer on d6. A cowboy moves one
    square diagonally forward only. The steer moves one square
    diagonally in any direction. Both need an empty square, and
    there is no jumping or capturing. The steer wins if it gets to
    the bottom row. A player who cannot move loses.
    Small enough to solve on a rainy afternoon.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cowboy, each: 3, side: first}
    - {rule: piece-kind, name: steer, each: 1, side: second}
    - {rule: fill-cells, of: [cowboy], side: first, cells: [a1, c1, e1]}
    - {rule: fill-cells, of: [steer], side: second, cells: [d6]}
    - {rule: step, of: [cowboy], directions: [forward-diagonal]}
    - {rule: step, of: [steer], directions: [diagonal]}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: ZIPPER
  family: C
  body: |
    Jacket to the tailor.
    ZIPPER has the pcs. mixed from the start. 4 x 4 board, 4 each.
    The first player's are on a1, c1, b4 and d4, the second play-
    er's on b1, d1, a4 and c4. Move a pc. one square horizontally
    or vertically into a vacant square. No captures. Three of
    yours adjacent in a line, diagonals included, wins. A player
    who is shut in so that he can't move loses.
    Could be printed on a matchbook.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, c1, b4, d4]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a4, c4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: LEVEE
  family: C
  body: |
    Water in the cellar, 2 inches.
    Between buckets, LEVEE. Board 5 columns by 7 rows. The first
    player has 10 sandbags, filling his two nearest rows. He wins
    by making an unbroken chain of them that stretches from
    the bottom row to the top, diagonal contact counting. The sec-
    ond player has 2 waves in the top corners, and wins by reduc-
    ing the sandbags to six. Every pc. moves one square in any
    direction. Waves capture by moving onto a sandbag. Sandbags
    can't capture.
    Must price a pump.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: sandbag, each: 10, side: first}
    - {rule: piece-kind, name: wave, each: 2, side: second}
    - {rule: fill-ranks, of: [sandbag], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [wave], side: second, cells: [a7, e7]}
    - {rule: step, directions: [any]}
    - {rule: replacement, of: [wave]}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, side: first, outcome: loss, to: 6}
- name: HORSE TRADE
  family: C
  body: |
    Swapped Benno my spare GO set for a Dutch race game.
    HORSE TRADE. 5 x 5 board. Each player has three pcs., on the
    three middle squares of his home row. They move as knights, to
    empty squares only; nothing is ever taken. The winner is the
    first to have two of his pcs. on squares where the enemy pcs.
    started. Same position three times is a draw.
    More a puzzle than a game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [b1, c1, d1]}
    - {rule: knight}
    - {rule: occupy, outcome: win, cells: [b5, c5, d5], pieces: 2}
    - {rule: repetition-draws}
- name: MAMMOTH
  family: C
  body: |
    Natural history museum with Robbie. Bones.
    MAMMOTH, 6 x 6. Twelve cavemen fill the two bottom rows and
    have the first move. Two mammoths stand on b6 and e6. A cave-
    man moves one square orthogonally to an empty square. If this
    puts a mammoth directly between him and another caveman, in a
    row or column, it is killed. A mammoth moves one or two squares
    orthogonally, without jumping, and captures by landing on a
    caveman. The cavemen win by killing both mammoths, and lose if
    they are brought down to four.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: caveman, each: 12, side: first}
    - {rule: piece-kind, name: mammoth, each: 2, side: second}
    - {rule: turns, starts: cavemen}
    - {rule: fill-ranks, of: [caveman], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [mammoth], side: second, cells: [b6, e6]}
    - {rule: step, of: [caveman], directions: [orthogonal]}
    - {rule: flank, of: [caveman], directions: [orthogonal]}
    - {rule: slide, of: [mammoth], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [mammoth]}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: SAWTOOTH
  family: C
  body: |
    Had the saw sharpened, $2.50.
    [Diagram of a board 7 squares wide and 6 high. Dark pieces on
    a1, b2, c1, d2, e1, f2 and g1. Light pieces on a6, b5, c6, d5,
    e6, f5 and g6.]
    SAWTOOTH. Set up as above, Dark to move. A pc. steps one square
    straight forward or sideways to an empty square. It captures by
    jumping over an adjacent enemy in any direction to the empty
    square beyond. Jumping is compulsory, but only one jump is made
    in a turn. Two pcs. on the far row wins. No move loses.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: turns, starts: Dark}
    - {rule: fill-cells, cells: [a1, b2, c1, d2, e1, f2, g1]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [any], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: MOTORCADE
  family: C
  body: |
    Midtown closed off for some visitor. Missed my appointment.
    MOTORCADE. Board 5 wide, 7 long. The first player has a mayor
    on c1 and 3 escorts on b2, c2 and d2. The second has 5 report-
    ers along the top row. The mayor moves one square in any direc-
    tion. Escorts and reporters move one square orthogonally. All
    of them capture by replacement. The first player wins if the
    mayor reaches the top row, the second if he captures the mayor.
    Rescheduled for the 19th.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: mayor, each: 1, side: first}
    - {rule: piece-kind, name: escort, each: 3, side: first}
    - {rule: piece-kind, name: reporter, each: 5, side: second}
    - {rule: fill-cells, of: [mayor], side: first, cells: [c1]}
    - {rule: fill-cells, of: [escort], side: first, cells: [b2, c2, d2]}
    - {rule: fill-ranks, of: [reporter], side: second, ranks: [1]}
    - {rule: step, of: [mayor], directions: [any]}
    - {rule: step, of: [escort, reporter], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reach, of: [mayor], side: first, outcome: win, pieces: 1}
    - {rule: reduced, of: [mayor], side: first, outcome: loss, to: 0}
- name: WARP AND WOOF
  family: C
  body: |
    Hattie has the loom set up in the dining room.
    WARP AND WOOF. 6 x 6 board. White has 6 pcs. on the bottom row
    and starts. Black has 6 on the top row. The two sides move dif-
    ferently. White's pcs. go any distance along a row or column,
    Black's any distance along a diagonal, neither passing over a
    pc. Both capture by landing on an enemy. White wins by reducing
    Black to one pc. Black wins by reducing White to three.
    Not sure yet that the handicap is right. Ate in the kitchen.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, side: first, directions: [orthogonal], distance: any}
    - {rule: slide, side: second, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, side: second, outcome: loss, to: 1}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: PICNIC
  family: C
  body: |
    Ate lunch on the grass and had company.
    PICNIC. 5 x 5 board. The ant player has 5 ants on the bottom
    row and moves first. His opponent has a cake on the middle
    square of the top row, which never moves, and 2 cooks, one on
    either side of it. An ant moves one square forward, straight or
    diagonally. A cook moves one square orthogonally. Ants and
    cooks capture by moving onto an enemy. The ants win by taking
    the cake. They lose if they have no move, which includes having
    no ants.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: ant, each: 5, side: first}
    - {rule: piece-kind, name: cake, each: 1, side: second, fixed: true}
    - {rule: piece-kind, name: cook, each: 2, side: second}
    - {rule: turns, starts: ant}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cake], side: second, cells: [c5]}
    - {rule: fill-cells, of: [cook], side: second, cells: [b5, d5]}
    - {rule: step, of: [ant], directions: [forward, forward-diagonal]}
    - {rule: step, of: [cook], directions: [orthogonal]}
    - {rule: replacement, of: [ant, cook]}
    - {rule: reduced, of: [cake], side: second, outcome: loss, to: 0}
    - {rule: no-move, side: first, outcome: loss}
- name: CURFEW
  family: C
  body: |
    Party upstairs till 2.
    Lay awake and got CURFEW. 6 x 6 board. Four policemen start on
    b1, c1, d1 and e1 and move first. One prowler starts on c6.
    Policemen move one square orthogonally, the prowler one square
    in any direction, always to an empty square. No captures. The
    police win if the prowler can't move. The prowler wins if he is
    still free after 20 turns.
    Will speak to the landlord.
  key: described
  outside: The prowler wins if he is still free after 20 turns
- name: DUCK POND
  family: C
  body: |
    Took stale bread to the park.
    DUCK POND. Board 7 x 7. Each player has 4 pcs., the first on
    a1, c1, e1 and g1, the second on a7, c7, e7 and g7. A pc. moves
    up to two squares in a straight line, orthogonally, without
    jumping, and captures by replacement. No pc. may enter or cross
    the center square, which is the pond. The first to have two
    pcs. on the far row wins, and a player with one pc. left loses.
    The pond matters less than I hoped.
  key: described
  outside: No pc. may enter or cross the center square
