# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: BOOKENDS
  body: |
    Returned Harold's ladder. He stayed for BOOKENDS.
    The playing area is six squares by six. Each of us had 6
    tiles, spread along his own edge. A tile is moved the way a
    queen is in chess, but it never lands on another tile.
    Instead, it captures by arriving next to an enemy tile that
    has a friendly one directly on its other side. This works
    along rows and columns but not on diagonals, and only against
    one tile, not a string. A tile that moves in between two
    enemies is not hurt. The first to capture four tiles wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: FLAPJACK
  body: |
    FLAPJACK. 6 x 6 bd., 12 checkers ea. on first 2 rows. Move 1
    sq. along row or col. May climb on top of any checker, making
    a pile. Pile belongs to the top man & moves as many sqs. as it
    is high. Last player able to move wins.
    Need thicker checkers for this.
  key: described
  outside: "stacking"
- name: PEA PATCH
  body: |
    Sat in the park and worked out PEA PATCH. All 36 holes of a 6
    x 6 pegboard are filled, green and yellow by turns like a
    checkerboard. The second player has the peg in the first
    player's near left corner. Pegs have just one move. They go
    straight along a row or column, over any number of empty holes
    or none, and take the place of the first peg they meet, which
    has to be an enemy and is removed. When it's your turn and you
    can't do this, you have lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: JUST FOUR
  body: |
    No mail. JUST FOUR, for the children's book: -
    Start with a vacant board of eight rows and eight columns. Red
    plays first. Players alternate, each adding one stone of his
    own color wherever there is room. A straight unbroken row of
    exactly four of your stones wins, whether it is level, upright
    or diagonal. Five or more is worth nothing. Should the squares
    run out first, neither wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: BULLDOZER
  body: |
    Rewrote BULLDOZER. Bd. 7 x 7, 14 men ea., rows 1 and 2. Lone
    man: 1 sq. orthog. Two or more in a solid line along a row or
    col.: move as a unit along that line, one sq. only. Front part
    of a line may go without the rest. Line moving into an enemy
    man takes him & occupies his sq., if it's at least as long as
    the solid enemy line from that man back. Lone men never take.
    Side reduced to 4 men loses.
    Better than last week's.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, outcome: loss, to: 4}
- name: TADPOLE
  body: |
    Mrs. Adler phoned about the lecture. Said yes.
    TADPOLE uses only the dark squares of a 6 x 6 board. Each play-
    er has six men, on those in his first two rows. A man slides
    one square diagonally, and only toward the opponent. He may
    instead jump diagonally forward over an adjoining enemy to a
    free square immediately past it, and the enemy is lifted.
    Having jumped, he can jump again if he cares to. No one is
    ever compelled to jump. The game goes to the player who first
    puts a man on the far row. It is drawn if the player on turn
    is blocked completely.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: REUNION
  body: |
    An idea called REUNION, which I haven't tested. Take a board 6
    squares on a side. The second player's eight pieces go along
    the top and bottom edges and the first player's eight along
    the left and right, with the corners unoccupied. Every piece
    leaps like a knight. It has to come down on an empty square,
    so there is no capturing. A player wins by getting all eight
    into one body. For this their squares have to share a side,
    diagonal contact being ignored.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: knight, toward: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: CENSUS
  body: |
    Shoes to be heeled. Picked up the photostats.
    CENSUS: 8 x 8, eight pawns each, on the home row. A pawn moves
    along its rank or its file, never a diagonal. The number of
    squares it goes must equal the number of pawns, of both colors
    and counting itself, on that entire rank or file. It can pass
    over any pawns at all. By ending on an enemy pawn it captures
    it. You win with three pawns on the opponent's home row at one
    time. You lose if you have only two left.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: WELLSPRING
  body: |
    Saw WELLSPRING at the toy show. It has a 7 x 7 board and seven
    pieces per player on the end rows. A piece goes one space in
    any direction and captures by moving onto an enemy. The middle
    space is a well, and a piece standing in it can't be taken.
    The first across to the other end row wins.
    Nice box, not much game.
  key: described
  outside: "a special square in the centre"
- name: PIGGYBACK
  body: |
    PIGGYBACK, tried at Sol's. Board four wide, eight long. Twelve
    markers a side, filling three rows at each end. A marker can
    go one square straight ahead. It can also hop over one of its
    own side that is next to it, straight ahead or diagonally
    ahead, into the empty square beyond. Enemy markers can't be
    hopped, and a hopped marker stays put. Only a single hop is
    allowed in a turn. The first player who finds himself with no
    move is the winner.
    Sol took 3 out of 4.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: "no"}
    - {rule: no-move, outcome: win}
- name: CLOTHESLINE
  body: |
    Couldn't sleep. CLOTHESLINE - grid 6 cols. x 5 rows, empty. 8
    pins per side. Each turn stick one in any free hole. When
    yours are all in (not before) move one instead, rook fashion,
    over and onto free holes only. Win by a chain of own pins from
    left edge to right edge. Diag. neighbors count as linked. Both
    players go for the same two edges.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: MUSKET
  body: |
    Letter from the agent, nothing definite.
    The rules of MUSKET are short. Two players each arrange nine
    men on the back line of a 9 x 9 board. A man may be moved up
    to two squares along any row, column or diagonal, though not
    over another man. If his move ends on an opposing man, the
    latter is captured. Moves straight backward are forbidden,
    capturing or not. The first man to set foot on the enemy's
    back line wins the game for his side. A player without a legal
    move misses his turn.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways, diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
- name: SPENDTHRIFT
  body: |
    Bea and I played SPENDTHRIFT until midnight. You each lay ten
    chips on your two closest rows of a 5 x 6 board (5 is the
    width). The chips move and take just as kings do in chess.
    There is no such thing as check. Passing up a capture is not
    permitted, but with several on offer you may pick. Whoever is
    first down to a single chip is the winner. When the same
    position has appeared three times, the game is called even.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
    - {rule: repetition-draws}
- name: YARDSTICK
  body: |
    YARDSTICK. Checkerboard, 8 x 8, all sqs. used. 16 pcs. ea. on
    2 home rows. Pc. goes either 1 sq. diagonally or exactly 3
    sqs. orthogonally. For the long move both sqs. between must be
    clear. Only the long move can take (by landing on the enemy).
    Win = 2 pcs. on far row.
    Typed 4 pages of the ms. after.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
- name: TURNCOAT
  body: |
    Dropped off the laundry. TURNCOAT came to me on the way home.
    The 6 x 6 board is bare at first. In turn the players put down
    one disc each on any empty square. An enemy disc caught be-
    tween the new disc and another of yours, in a row or column,
    is replaced by one of your color. Five in a line in any direc-
    tion wins. A filled board is a tie.
  key: described
  outside: "flanked pieces change sides"
- name: PORCUPINE
  body: |
    Showed PORCUPINE to the Thursday group. It is played with 7
    quills a side, on the second row from each player, the board
    being 7 x 7. A quill moves one space up, down, left or right
    into a vacancy. It captures in quite another way, by a
    knight's leap onto an enemy quill. The leap can't be used
    except to capture. Such captures are voluntary. Once a player
    has fewer than three quills he is beaten.
    They found it hard to see the threats.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: SHUFFLE OFF
  body: |
    Train late again. SHUFFLE OFF, on back of the timetable:
    4 x 4, 4 coins ea., on own edge row. Coin moves 1 space,
    orthog. or diag., to empty space. No taking. Get 3 or more of
    yours adjacent on a diagonal & you win. Rows and columns don't
    score. Hemmed in with no move, you lose.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 3, directions: [diagonal]}
    - {rule: no-move, outcome: loss}
- name: GRASSFIRE
  body: |
    GRASSFIRE seems to work now. The board measures 8 by 8, and
    each player's sixteen pieces are placed on his second and
    third ranks. An ordinary move is one square forward or to the
    side. An enemy piece on the next square, forward or to the
    side, can be jumped if the square past it is empty, and it is
    taken off immediately. You don't have to start jumping. But
    once you have started, you must go on with that piece until it
    has no jump left. Victory goes to the first to reach the
    eighth rank. A player with nothing he can move is defeated.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: FIREBREAK
  body: |
    Talked with Manny about royalties. Got nowhere.
    FIREBREAK is a connecting game turned inside out. It starts on
    an unoccupied 5 x 5 grid. On your turn you must place a block
    of your color on some open square. Blocks are neither moved
    nor removed. If your own blocks ever join two opposite edges,
    either pair, you lose. They join through corners as well as
    through sides. If the grid is filled without this happening
    it's a standoff.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: CONVOY
  body: |
    Finished the model of CONVOY. The sea is 6 squares wide and 9
    long, and each fleet of eighteen ships fills the three rows at
    its own end. One ship sails a single square, straight forward
    or diagonally forward. Ships lying next to each other in an un-
    broken line may sail together along it in those same
    directions, going exactly as many squares as there are ships
    sailing. Just the leading ones may be used if you prefer, two
    at the least. All the squares ahead that they pass through or
    stop on must be open water. Ships are never sunk. Bring four
    ships to the farthest row and you win. If you can't sail, you
    lose.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: exactly-length, part: true}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: loss}
- name: DOUBLE TIME
  body: |
    Eye doctor, 10:30.
    DOUBLE TIME - 8 x 8, 16 men ea. on first two rows. Men go 1
    sq. forward, straight or diag. Take on the forward diag. by
    moving onto the enemy. Whoever takes moves again at once, with
    a different man. Reaching the end row wins.
  key: described
  outside: "an extra move after a capture"
- name: LEE SHORE
  body: |
    A lopsided one, LEE SHORE. Six boats each start on the home
    rows of a 6 x 6 board. A boat goes any distance over clear
    squares, but only straight ahead or diagonally ahead to its
    owner's right. It can also drift exactly one square to his
    left. Any of these moves may finish on an enemy boat and
    remove it. A boat that has reached the far row may not be
    moved again, nor may it be captured. Two boats there win the
    game. Otherwise the last player to make a move wins.
    Left and right confused Edith.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-right], distance: any}
    - {rule: step, directions: [left]}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: TWEEZERS
  body: |
    TWEEZERS (from a dream!). 8 x 8 bd. 12 men each, on the dark
    sqs. of nearest 3 rows. Man moves one sq. diag., fwd. or back.
    No jumps. Move so that one enemy or an unbroken run of enemies
    lies on a diagonal between the moved man and another of yours
    - the lot come off. Walking into such a spot yourself is safe.
    Player with 3 men or fewer loses. So does one who's
    stalemated.
    Called Dad.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: flank, directions: [diagonal], runs: true}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: STAMPEDE AGAIN
  body: |
    Went back to an old idea and named it STAMPEDE AGAIN. There
    are twelve steers to a herd, standing on the two near rows of
    a board 6 wide by 7 deep. A steer alone walks one square for-
    ward or sideways and can't capture. Two or more that adjoin in
    a column or row can run along it as a body, forward or side-
    ways, any number of squares not exceeding their own number.
    They needn't take the whole line with them. Running into an
    enemy steer, they remove it and stop with the leader on its
    square, but only if they outnumber the enemies lined up
    solidly from that square on in the same direction. Any such
    capture has to be made. The first steer into the last row
    wins.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
