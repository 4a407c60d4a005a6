# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TOWPATH
  family: A
  body: |
    I walked along the old canal with Everett this morning, and
    on the way back I explained TOWPATH to him. You need a
    board of seven squares by seven, and each of you has four-
    teen men, which fill the two rows nearest to you. On your
    turn you move one man a single square forward or to either
    side, provided that the square is empty. A man captures by
    stepping diagonally forward onto an enemy, who is then taken
    off the board. You win as soon as one of your men arrives on
    the farthest row, and you lose if you are unable to move.
    Everett said that he would have to see it on a table.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: SEED TRAY
  family: A
  body: |
    The tomatoes are started in the cellar window.
    SEED TRAY is played on a 6 x 6 board, which is empty when
    you begin. The players take turns putting a stone of their
    own color on any vacant square. Whoever gets four of his
    stones in a row, whether across, up and down, or diagonally,
    is the winner. Should the board fill up before that happens,
    the game is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: BOOKENDS
  family: A
  body: |
    I returned Mrs. Aldous's ladder and stayed for coffee.
    In the evening I settled the rules of BOOKENDS. The board has
    nine columns and seven rows. Each player lines up his nine
    pieces on the row closest to him. A piece moves as the rook
    does in chess, except that it may never land on another
    piece. When you move a piece so that one enemy, or an un-
    broken line of enemies, is caught between it and another of
    yours along a row or a column, you remove all that are
    caught. A piece that moves between two enemies of its own
    accord comes to no harm. The player who is reduced to two
    pieces or fewer has lost.
    The opening is slow, but I do not mind that.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: STILE
  family: A
  body: |
    Here is STILE, as I taught it to the Penhallow children. We
    used a board five squares wide and eight long, and each child
    had ten counters on the first two rows at his own end. A
    counter may step one square straight ahead or diagonally
    ahead into an empty space. Instead of that it may jump, in
    those same directions, over a neighboring counter of either
    color to the empty square just beyond, and it may go on jump-
    ing if it has the chance. Nothing is ever captured. The first
    to have four counters on the far row wins.
    They were quiet for most of an hour, and their mother has
    asked me to come again.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: PAUPER
  family: A
  body: |
    I paid the county tax, which put me in the mood for PAUPER.
    It is played on the dark squares of an 8 x 8 board. Each
    player has eight men, and they start on the dark squares of
    his first two rows. A man moves one square diagonally for-
    ward. He captures by jumping diagonally, forward or backward,
    over an adjacent enemy to the vacant square behind it. If you
    can capture you must, and you must keep jumping with that man
    for as long as you can. The point is that you win by losing
    all of your men. You also win if it is your turn and you have
    no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: AQUEDUCT
  family: A
  body: |
    The water was shut off until three while they dug up the
    street. I used the time for AQUEDUCT.
    Begin with an empty board, nine squares on a side. White
    plays first. At each turn a player sets one of his stones on
    an unoccupied square, where it stays for the rest of the
    game. White is trying to join the top edge to the bottom edge
    with a chain of his stones, while Black is trying to join the
    left edge to the right, and the first to succeed wins. Stones
    are joined if they touch along a side or at a corner.
    I suspect that White has much the better of it.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: WINDFALL
  family: A
  body: |
    I have a cold and will be brief.
    WINDFALL uses a 5 x 6 board (five columns). Every square
    starts with a piece on it, the two colors alternating, and
    the first player's near left corner holds one of his own. The
    only move is to take an enemy piece by stepping onto it from
    the next square in the same row or column. The last player
    able to move wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: TOWN MEETING
  family: A
  body: |
    We sat for three hours over the question of a new snowplow.
    On the back of the agenda I worked out TOWN MEETING. The
    board is 6 x 6. The first player has eight pieces along the
    top and bottom rows, and the second has eight along the two
    side columns; the four corners are left vacant. A piece moves
    in a straight line in any direction, and it goes exactly as
    many squares as there are pieces, of both colors, on the
    whole of that line. It may pass over its friends but not over
    an enemy. If it lands on an enemy, that enemy is captured.
    You win by gathering all your pieces into one group, and
    touching at the corners is good enough. If a move does this
    for both players at once, the game is drawn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: COAL TRAIN
  family: A
  body: |
    I was held at the grade crossing for eleven minutes.
    COAL TRAIN is for a board of 8 by 8, with sixteen men to a
    side on the two home rows. A single man may move one square
    horizontally or vertically to an empty square. Two or more
    men standing next to one another in a row or column may also
    move together along that line, as many squares as there are
    men moving, or fewer. You may move the front part of a line
    and leave the rest behind. When a moving line runs into an
    enemy man it captures him and stops on his square, but only
    if it is longer than the enemy line that begins with him. A
    man alone cannot capture. The first player to put a man on
    the opponent's back row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 1}
- name: THIMBLE
  family: A
  body: |
    Marian wanted something that would fit in her purse, so I
    have made her THIMBLE. The board is only four squares by
    four, and there is nothing on it at first. Each player has
    three buttons. You enter your buttons one at a time on any
    empty squares, and you may not move until all three are in.
    After that, a turn consists of moving a button one square up,
    down, left or right to an empty square. Three of yours in a
    row horizontally or vertically wins; diagonals do not count.
    If the same position turns up for a third time, call it a
    draw.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: COUNTY FAIR
  family: A
  body: |
    We watched the horse pulling and ate too much.
    In COUNTY FAIR each player has seven horses, which stand on
    his back row of a 7 x 7 board. A horse moves like a knight in
    chess, but only by the four moves that carry it forward. It
    captures an enemy horse by landing on it. A horse that has
    reached the far row can no longer be captured. You win when
    two of your horses are on that row. A player who has no legal
    move loses.
    It takes about ten minutes, which is just right.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: MILLPOND
  family: A
  body: |
    The ice is thick enough for skating at last.
    MILLPOND has a board of 7 x 7 squares. Each player puts five
    pieces on his nearest row, leaving the corners empty. When a
    piece moves, it travels along a row or column and does not
    stop until it comes up against the edge or another piece.
    There is no capturing. The winner is the first to arrange
    four of his pieces in an unbroken diagonal line.
    I found this a good deal harder than it sounds.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
- name: THREE'S A CROWD
  family: A
  body: |
    Marian's sister is with us until Sunday.
    THREE'S A CROWD starts with an empty 5 x 5 board. Black goes
    first. Each player in turn adds a piece of his color on any
    open square. If you ever have three of your own in a row, in
    any direction, you have lost. A full board with no loser is a
    tie.
    I have not told her the name of it.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: BEACHHEAD
  family: A
  body: |
    I had lunch with Conrad Voss, who wants a war game with no
    charts in it. I offered him BEACHHEAD. The board is eight
    squares wide and six deep, and each army of sixteen men fills
    its own two rows. A man advances one square, straight or di-
    agonally, and he captures in the same way by moving onto an
    enemy. Getting a man to the far row is not quite enough, for
    the opponent is given one turn to reply. If at the start of
    your next turn you have more men on his home row than he has
    on yours, you win. A player who cannot move loses.
    Conrad paid for the lunch, which I take as a good sign.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 1, countered: true}
    - {rule: no-move, outcome: loss}
- name: YARDSTICK
  family: A
  body: |
    I measured the pantry for shelves and then measured it again.
    YARDSTICK is played on an ordinary checkerboard, 8 x 8, with
    eight pieces each, set out on the players' first rows. A
    piece must move exactly three squares in a straight line, in
    any of the eight directions, and it may pass over pieces of
    either color on the way. If there is an enemy on the square
    where it finishes, he is captured. You lose when you have
    only four pieces left. The third repetition of a position is
    a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: CIDER PRESS
  family: A
  body: |
    We took six bushels over to Tolman's.
    I think CIDER PRESS is now in its final form. The 7 x 7 board
    is bare at the outset. A turn is simply to place a stone of
    your color on a vacant square. Whenever the stone you have
    just placed traps a single enemy stone directly between it-
    self and another of yours, in any direction, the enemy stone
    is removed. It is perfectly safe to place a stone between two
    enemies. Five in a row wins, and the row may be horizontal,
    vertical or diagonal. If the board is filled without one, the
    game is drawn.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: HOPTOAD
  family: A
  body: |
    There is little to report today.
    HOPTOAD needs a 6 x 6 board and twelve men apiece, placed on
    each player's first two rows. A man steps one square in any
    direction. He captures with a short jump over an enemy, along
    a row or column only, into the empty square beyond. Only one
    jump is allowed in a turn. Capture all the enemy men to win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 0}
- name: PARTY LINE
  family: A
  body: |
    The telephone man came and found a squirrel's nest in the
    box. While he was up the pole I tried out PARTY LINE.
    Each player holds eight pieces, and the board, which is 6 x 6,
    begins empty. On your turn you have a choice. You may put one
    of your pieces on any empty square, or you may move one that
    is already there a single square in any direction to an empty
    square. You need not have placed them all before you begin
    moving. The aim is to connect your own edge of the board with
    your opponent's edge by a chain of your pieces. Only pieces
    that share a side are considered to be connected.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 8}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: LAST FERRY
  family: A
  body: |
    We missed the 5:40 boat, and so I had an hour for LAST FERRY.
    The board is six columns by seven rows. Each player starts
    with six men on his second row, the row behind them being
    empty. A man may go one or two squares straight forward, but
    he cannot pass over anyone or land on anyone in doing so. He
    takes an enemy by moving one square diagonally forward onto
    it, and he is obliged to take when he can. The first man to
    reach the last row wins the game for his owner. If the player
    whose turn it is has no move, the game is a draw.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: draw}
- name: BAKER'S MEASURE
  family: A
  body: |
    A letter came from Mr. Okada with a game he calls
    BAKER'S MEASURE. He plays it on a grid of ten by ten, which
    is blank to start with. The two players alternately place a
    stone on any free square, Black beginning. The winner is the
    one who makes a line of exactly five of his stones, orthogo-
    nally or diagonally. A line of six or more does not count.
    When no free square remains, the game is a draw.
    I must write and tell him gently that it is not new.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: LEG UP
  family: A
  body: |
    I cleaned the gutters, with Everett holding the ladder.
    The idea of LEG UP is that friends help each other along. On
    a 7 x 7 board each side has fourteen pieces, filling its two
    nearest rows. A piece can move one square straight forward to
    a vacant square. It can also jump over an adjacent piece of
    its own color, in any direction, to a vacant square immediate-
    ly beyond; the piece jumped stays where it is, and there is
    just one jump to a turn. To capture, a piece moves one square
    sideways onto an enemy. Three pieces on the opponent's home
    row win the game. Having no move loses it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [any], over: own, takes: false}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CROSSCUT
  family: A
  body: |
    I had the saw sharpened, at a cost of three dollars.
    For CROSSCUT take a board six squares each way and give each
    player six pieces on his home rank. They move any distance
    along a diagonal, over empty squares only. They do not cap-
    ture that way, however. A capture is made by stepping one
    square horizontally or vertically onto an enemy piece. A
    player who is left with a single piece loses, and so does a
    player who cannot move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: SNUG HARBOR
  family: A
  body: |
    I visited Uncle Thaddeus at the home and we played
    SNUG HARBOR, which he picked up at once. The board is 5 wide
    by 7 long. Each of us had five boats on his own end row. A
    boat moves one square in any direction except straight or di-
    agonally backward, and it sinks an enemy boat by moving onto
    it. Once a boat is on the far row it may not move again, and
    it cannot be captured there. The first player to bring three
    boats to the far row wins. If you are cut down to two boats
    you have lost.
    He asked twice whether I had brought any cigars.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SHEEPFOLD
  family: A
  body: |
    It snowed, and nobody came.
    SHEEPFOLD is played on a 6 x 6 board. One player, who moves
    first, has eight men on the left and right edges, and the
    other has eight on the top and bottom edges, with no men in
    the corners. The men move like chess queens, but they never
    capture. The first player to get all of his men into a single
    group, connected horizontally or vertically, wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: BUCKET BRIGADE
  family: A
  body: |
    The firemen came round selling their calendar.
    I have simplified BUCKET BRIGADE. It is now on a 7 x 7 board,
    with each player's fourteen men on his first and second rows.
    One man by himself may step to any of the eight neighboring
    squares, if it is empty. A straight line of two or more adja-
    cent men, in any direction, may instead move one square along
    its own length, but the whole line has to go together. If the
    square ahead of the line holds an enemy, he is captured, no
    matter how many men stand behind him. Single men do not cap-
    ture. A player who is brought down to seven men loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reduced, outcome: loss, to: 7}
- name: FLAT STONES
  family: A
  body: |
    At the lake I showed young Peter how to skip a stone, and
    after supper we made up FLAT STONES together. There are eight
    rows of eight squares. Each player covers the light squares
    of his three nearest rows, which takes twelve stones. A stone
    moves one square diagonally, forward or back. It captures by
    hopping diagonally over an enemy stone next to it and landing
    on the empty square beyond. It may continue to hop and cap-
    ture in the same turn, but only in the same straight line.
    Nobody is forced to capture. You win by reducing the other
    fellow to three stones or by leaving him without a move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: HITCHING POST
  family: A
  body: |
    The car is at Dunleavy's for a new muffler.
    HITCHING POST begins with nothing on a 5 x 5 board and five
    pieces in each player's hand. The pieces are first placed,
    one per turn, on any vacant squares. When a player's hand is
    empty he goes on by moving one of his pieces a knight's move
    to a vacant square. Four in a line, straight or diagonal,
    with no gaps, wins the game.
    It is easy to overlook a threat, as I proved several times.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: STONE WALL
  family: A
  body: |
    Everett and I mended the boundary where the frost had thrown
    it down. STONE WALL came out of that. The board is five col-
    umns wide and eight rows deep, and it begins empty. Each
    player places his ten stones, one at a turn, on any empty
    squares before he moves any. A stone moves one square forward
    or backward, straight or diagonally, but never sideways. An
    enemy stone is captured when you place or move a stone so as
    to have it between that one and another of yours in a row or
    column. You win by making a chain of your stones from the
    left side of the board to the right side, corners counting as
    contact.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [vertical, diagonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: TURNCOAT
  family: A
  body: |
    I took the gray suit to be let out.
    TURNCOAT is played on a 7 x 7 board, with seven men for each
    player on his home row. A man slides any number of empty
    squares along a row or a column. When you move so that an
    enemy man lies directly between two of yours in a row or col-
    umn, he is turned over and becomes one of your own men. A
    player who has only two men left loses.
    The lead changes hands less often than I had hoped.
  key: described
  outside: he is turned over and becomes one of your own men
- name: COAL CHUTE
  family: A
  body: |
    The oil was delivered, and it has gone up again.
    In COAL CHUTE the board is six squares by six and is empty at
    the start. Each player in turn places a piece of his color on
    a vacant square, which must not be in the same column as the
    piece his opponent has just played. Four in a row in any di-
    rection wins. If the board fills up, the game is a draw.
  key: described
  outside: which must not be in the same column as the piece his opponent has just played
- name: VESTRY
  family: B
  body: |
    I counted the collection with Mr. Prewitt, and we were only
    forty cents apart.
    VESTRY is played on a board of five columns and six rows.
    Each player has one rector, who starts in the middle of his
    back row, and four wardens, who fill the rest of that row.
    The rector moves one square in any direction. A warden moves
    any distance diagonally, so long as the way is clear. Both of
    them capture by moving onto an enemy piece. You win by cap-
    turing the other rector.
    I had better change the names before Mr. Prewitt sees it.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: rector, each: 1}
    - {rule: piece-kind, name: warden, each: 4}
    - {rule: fill-cells, of: [rector], cells: [c1]}
    - {rule: fill-ranks, of: [warden], ranks: [1], rest: true}
    - {rule: step, of: [rector], directions: [any]}
    - {rule: slide, of: [warden], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [rector], outcome: loss, to: 0}
- name: APPRENTICE
  family: B
  body: |
    The boy next door has been taken on at the print shop.
    In APPRENTICE each player begins with six boys on his first
    row of a 6 x 6 board. A boy moves one square forward, either
    straight or on the diagonal. When he reaches the last row he
    becomes a master, and a master moves like a rook in chess.
    Boys and masters alike capture by landing on an enemy in the
    course of their ordinary move. The game is lost by the player
    who has no pieces left, or who cannot move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: boy, each: 6}
    - {rule: piece-kind, name: master}
    - {rule: fill-ranks, of: [boy], ranks: [1]}
    - {rule: step, of: [boy], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [boy], becomes: [master]}
    - {rule: slide, of: [master], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: MUSTER DAY
  family: B
  body: |
    I spent the afternoon at the historical society, and came
    home with the notion of MUSTER DAY. The board is 7 x 7. Your
    back row holds seven riders, and the row in front of it holds
    seven footmen. A rider moves and captures as the knight does
    in chess. A footman walks one square straight forward to an
    empty square, and captures one square diagonally forward. The
    first player to get a footman to the far row wins; a rider
    who gets there earns nothing. If you lose all your footmen,
    you lose the game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: rider, each: 7}
    - {rule: piece-kind, name: footman, each: 7}
    - {rule: fill-ranks, of: [rider], ranks: [1]}
    - {rule: fill-ranks, of: [footman], ranks: [2]}
    - {rule: knight, of: [rider]}
    - {rule: replacement, of: [rider]}
    - {rule: step, of: [footman], directions: [forward]}
    - {rule: step, of: [footman], directions: [forward-diagonal], onto: enemy}
    - {rule: reach, of: [footman], outcome: win, pieces: 1}
    - {rule: reduced, of: [footman], outcome: loss, to: 0}
- name: NICKELS AND DIMES
  family: B
  body: |
    I am tired, so this will be short.
    NICKELS AND DIMES takes a 6 x 6 board. Each player has six
    nickels on his first row and six dimes on his second. Nickels
    move one square orthogonally, and dimes move one square diag-
    onally. Either captures by moving onto an enemy. A player
    with no dimes left has lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: nickel, each: 6}
    - {rule: piece-kind, name: dime, each: 6}
    - {rule: fill-ranks, of: [nickel], ranks: [1]}
    - {rule: fill-ranks, of: [dime], ranks: [2]}
    - {rule: step, of: [nickel], directions: [orthogonal]}
    - {rule: step, of: [dime], directions: [diagonal]}
    - {rule: replacement}
    - {rule: reduced, of: [dime], outcome: loss, to: 0}
- name: LIGHTHOUSE POINT
  family: B
  body: |
    We drove out to the point and ate our sandwiches in the car.
    LIGHTHOUSE POINT is for a board seven squares on a side. Each
    player has a lighthouse, which stands on the center square of
    his home row and never moves. The other six squares of that
    row are occupied by his six cutters. A cutter sails one, two
    or three squares along a row or column, without passing over
    anything, and it captures whatever enemy piece it lands on.
    To win you must capture the enemy lighthouse. If a position
    occurs three times, the game is drawn.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: lighthouse, each: 1, fixed: true}
    - {rule: piece-kind, name: cutter, each: 6}
    - {rule: fill-cells, of: [lighthouse], cells: [d1]}
    - {rule: fill-ranks, of: [cutter], ranks: [1], rest: true}
    - {rule: slide, of: [cutter], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [cutter]}
    - {rule: reduced, of: [lighthouse], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: CYGNET
  family: B
  body: |
    Marian thinks that the swans in the park have a nest.
    CYGNET is a small relation of checkers. On a 6 x 6 board each
    player has six cygnets, on the dark squares of his first two
    rows. A cygnet moves one square diagonally forward, and cap-
    tures by jumping diagonally forward over an adjacent enemy to
    the empty square beyond. On reaching the far row it turns in-
    to a swan. A swan moves and jumps in the same fashion, but in
    all four diagonal directions. No piece may make more than one
    jump in a turn. Capturing is compulsory. The player who can-
    not move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cygnet, each: 6}
    - {rule: piece-kind, name: swan}
    - {rule: fill-ranks, of: [cygnet], ranks: [1, 2], squares: dark}
    - {rule: step, of: [cygnet], directions: [forward-diagonal]}
    - {rule: jump, of: [cygnet], directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: promotion, of: [cygnet], becomes: [swan]}
    - {rule: step, of: [swan], directions: [diagonal]}
    - {rule: jump, of: [swan], directions: [diagonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: REGISTERED MAIL
  family: B
  body: |
    I stood in line for twenty minutes to send the manuscript.
    Let me set down REGISTERED MAIL while I remember it. The
    board is 7 x 7. Each side has a courier on the middle square
    of its back row and seven escorts across the second row. The
    courier steps one square in any direction, but only to an
    empty square, for he never captures. An escort moves one or
    two squares along a row or column, with no jumping, and takes
    an enemy by ending its move on him. You win if your courier
    reaches the opposite back row, and you lose if he is taken.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: courier, each: 1}
    - {rule: piece-kind, name: escort, each: 7}
    - {rule: fill-cells, of: [courier], cells: [d1]}
    - {rule: fill-ranks, of: [escort], ranks: [2]}
    - {rule: step, of: [courier], directions: [any]}
    - {rule: slide, of: [escort], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [escort]}
    - {rule: reach, of: [courier], outcome: win, pieces: 1}
    - {rule: reduced, of: [courier], outcome: loss, to: 0}
- name: PECKING ORDER
  family: B
  body: |
    I bought eggs at the Lindqvist farm and was shown the yard.
    PECKING ORDER has three kinds of piece, on a 6 x 6 board.
    Reading from left to right, each player's home row is goose,
    hen, duck, duck, hen, goose. They all move one square in any
    direction and capture by moving onto the victim. The catch is
    that a goose can capture only ducks, a duck can capture only
    hens, and a hen can capture only geese. The first player to
    be reduced to three pieces loses.
    It leads to some comical chases.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: goose, each: 2}
    - {rule: piece-kind, name: hen, each: 2}
    - {rule: piece-kind, name: duck, each: 2}
    - {rule: fill-cells, of: [goose], cells: [a1, f1]}
    - {rule: fill-cells, of: [hen], cells: [b1, e1]}
    - {rule: fill-cells, of: [duck], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [goose], only: [duck]}
    - {rule: prey, of: [duck], only: [hen]}
    - {rule: prey, of: [hen], only: [goose]}
    - {rule: reduced, outcome: loss, to: 3}
- name: COMMENCEMENT
  family: B
  body: |
    Our niece graduated today, and the speeches were long.
    COMMENCEMENT is played on five columns by six rows, with five
    students for each player on his nearest row. A student moves
    one square straight or diagonally forward. When he arrives at
    the far row, his owner must make him either a doctor or a
    lawyer, whichever he prefers. A doctor moves like a chess
    bishop, and a lawyer like a chess knight. Every piece cap-
    tures just as it moves, by replacement. You win by taking all
    of the opposing pieces.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: student, each: 5}
    - {rule: piece-kind, name: doctor}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-ranks, of: [student], ranks: [1]}
    - {rule: step, of: [student], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [student], becomes: [doctor, lawyer]}
    - {rule: slide, of: [doctor], directions: [diagonal], distance: any}
    - {rule: knight, of: [lawyer]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
- name: HAMMER AND TONGS
  family: B
  body: |
    The Brubakers were arguing again, with the windows open.
    For HAMMER AND TONGS use an 8 x 8 board. A player has two
    hammers, one in each of his near corners, and six nails on
    the squares between them. Both kinds slide any distance along
    a rank or file over empty squares. A hammer captures by land-
    ing on an enemy piece. A nail captures differently, by moving
    so that an enemy is sandwiched, horizontally or vertically,
    between the nail and any friendly piece. When you are down to
    three pieces you have lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: piece-kind, name: nail, each: 6}
    - {rule: fill-cells, of: [hammer], cells: [a1, h1]}
    - {rule: fill-ranks, of: [nail], ranks: [1], rest: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement, of: [hammer]}
    - {rule: flank, of: [nail], directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: POSTS AND RAILS
  family: B
  body: |
    I priced fencing at the lumber yard and came away without any.
    POSTS AND RAILS starts from an empty 6 x 6 board. Each player
    has a supply of four posts and three rails. On his turn he
    either places one of these on any vacant square or moves a
    rail that he has already placed. A rail slides as far as he
    likes along a row or column, over vacant squares. Posts never
    move. There are no captures. Four of your pieces in a row in
    any direction wins, and it does not matter of which kinds.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: post, each: 4, fixed: true}
    - {rule: piece-kind, name: rail, each: 3}
    - {rule: place}
    - {rule: slide, of: [rail], directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: MEADOW
  family: B
  body: |
    I mowed, and then I rested.
    MEADOW is played on a 6 x 6 board. Each player has six crick-
    ets on his first row and six ants on his second. All pieces
    step one square forward or sideways to an empty square. A
    cricket may also jump over an adjacent enemy in any direc-
    tion, landing on the empty square behind and capturing it,
    one jump to a turn. Ants cannot capture. The first to bring
    two ants to the far row wins, and a player with no move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cricket, each: 6}
    - {rule: piece-kind, name: ant, each: 6}
    - {rule: fill-ranks, of: [cricket], ranks: [1]}
    - {rule: fill-ranks, of: [ant], ranks: [2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, of: [cricket], directions: [any], over: enemy, takes: true}
    - {rule: reach, of: [ant], outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: DOWAGER
  family: B
  body: |
    We had tea with old Mrs. Thorndike, who does not get up from
    her chair but manages everyone nonetheless.
    DOWAGER is played on a 5 x 5 board. The dowager begins on the
    middle square of her owner's first row. His five maids fill
    the second row. She moves like a chess queen, though never
    more than two squares, and a maid moves one square orthogo-
    nally. Captures are by replacement for both. A dowager is not
    permitted to take the other dowager, so that must be left to
    the maids. Whoever loses his dowager loses the game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: dowager, each: 1}
    - {rule: piece-kind, name: maid, each: 5}
    - {rule: fill-cells, of: [dowager], cells: [c1]}
    - {rule: fill-ranks, of: [maid], ranks: [2]}
    - {rule: slide, of: [dowager], directions: [any], distance: up-to, spaces: 2}
    - {rule: step, of: [maid], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [dowager], never: [dowager]}
    - {rule: reduced, of: [dowager], outcome: loss, to: 0}
- name: TUGBOAT
  family: B
  body: |
    From Conrad's office window you can see the whole river.
    I described TUGBOAT to him in these words. The board is six
    squares wide and eight long. You have two barges on the two
    middle squares of your back row, and four tugs on the remain-
    ing squares of that row. A barge creeps one square straight
    ahead to an empty square and can do nothing else. A tug goes
    any distance along a row or column that is clear, and it may
    capture an enemy tug by landing on it, but never a barge. You
    win by getting a barge to the far end. If you cannot move,
    you lose.
    He pointed out that the barges meet head on. He is right.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: barge, each: 2}
    - {rule: piece-kind, name: tug, each: 4}
    - {rule: fill-cells, of: [barge], cells: [c1, d1]}
    - {rule: fill-ranks, of: [tug], ranks: [1], rest: true}
    - {rule: step, of: [barge], directions: [forward]}
    - {rule: slide, of: [tug], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [tug]}
    - {rule: prey, of: [tug], never: [barge]}
    - {rule: reach, of: [barge], outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: BREVET
  family: B
  body: |
    I finished the second volume of the Grant biography.
    In BREVET the board is 8 x 8, and each player has sixteen
    privates on his two nearest rows. A private steps one square
    forward or sideways. He captures by jumping forward or side-
    ways over an adjacent enemy to an empty square, and he may
    continue jumping if he wishes. A private who ends his move on
    the last row is promoted to captain. A captain does not jump;
    he moves and captures like the queen in chess. You lose when
    you have two pieces or fewer, or when you have no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: private, each: 16}
    - {rule: piece-kind, name: captain}
    - {rule: fill-ranks, of: [private], ranks: [1, 2]}
    - {rule: step, of: [private], directions: [forward, sideways]}
    - {rule: jump, of: [private], directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: promotion, of: [private], becomes: [captain]}
    - {rule: slide, of: [captain], directions: [any], distance: any}
    - {rule: replacement, of: [captain]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: ESTATE SALE
  family: B
  body: |
    I picked up half a chess set for a quarter, and ESTATE SALE
    is what can be done with it. The board is 6 x 6. Each player
    has rooks in his two corners, knights next to the rooks, and
    bishops on the two center squares of the same row. All three
    move and capture as they do in chess. A player who is able to
    capture must do so. The winner is the first to get rid of all
    his pieces.
    Marian says that I might apply the principle to the attic.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: rook, each: 2}
    - {rule: piece-kind, name: knight, each: 2}
    - {rule: piece-kind, name: bishop, each: 2}
    - {rule: fill-cells, of: [rook], cells: [a1, f1]}
    - {rule: fill-cells, of: [knight], cells: [b1, e1]}
    - {rule: fill-cells, of: [bishop], cells: [c1, d1]}
    - {rule: slide, of: [rook], directions: [orthogonal], distance: any}
    - {rule: knight, of: [knight]}
    - {rule: slide, of: [bishop], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
- name: BONSPIEL
  family: B
  body: |
    Angus took me to watch the curling, and I nearly froze.
    BONSPIEL is on a 7 x 7 board. Each player has three stones on
    the middle three squares of his home row, and a sweeper in
    each of his two corners. A stone may be sent in any of the
    eight directions, and it always goes as far as it can, until
    the edge or another piece stops it. A sweeper moves just one
    square, in any direction, to an empty square. Nothing is cap-
    tured. The first player to bring one of his stones to rest on
    the center square of the board wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: stone, each: 3}
    - {rule: piece-kind, name: sweeper, each: 2}
    - {rule: fill-cells, of: [stone], cells: [c1, d1, e1]}
    - {rule: fill-cells, of: [sweeper], cells: [a1, g1]}
    - {rule: slide, of: [stone], directions: [any], distance: farthest}
    - {rule: step, of: [sweeper], directions: [any]}
    - {rule: occupy, of: [stone], cells: [d4], outcome: win, pieces: 1}
- name: ACORN
  family: B
  body: |
    I raked eleven bags of leaves.
    ACORN is for a 5 x 5 board, with five acorns each on the home
    rows. An acorn moves one square straight forward if the
    square is empty, and captures one square diagonally forward.
    At the far row it becomes an oak, which moves and captures
    one square in any direction. The first player to have only
    one piece left loses. So does one who cannot move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: acorn, each: 5}
    - {rule: piece-kind, name: oak}
    - {rule: fill-ranks, of: [acorn], ranks: [1]}
    - {rule: step, of: [acorn], directions: [forward]}
    - {rule: step, of: [acorn], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [acorn], becomes: [oak]}
    - {rule: step, of: [oak], directions: [any]}
    - {rule: replacement, of: [oak]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: FALCONRY
  family: B
  body: |
    A hawk sat on the garage for most of the morning.
    FALCONRY needs a board of 8 by 8. Each player places two fal-
    cons on his first row, in the third and sixth columns, and
    eight beaters across his second row. A falcon flies any dis-
    tance diagonally, and it may pass over pieces of its own side,
    though not over the enemy's. A beater moves one square for-
    ward, backward or sideways. Either kind captures by finishing
    its move on an enemy. The object is to take both of the oppo-
    nent's falcons.
    I won two games from Everett, who kept forgetting to look up.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: falcon, each: 2}
    - {rule: piece-kind, name: beater, each: 8}
    - {rule: fill-cells, of: [falcon], cells: [c1, f1]}
    - {rule: fill-ranks, of: [beater], ranks: [2]}
    - {rule: slide, of: [falcon], directions: [diagonal], distance: any, over: own}
    - {rule: step, of: [beater], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reduced, of: [falcon], outcome: loss, to: 0}
- name: CUPS AND SAUCERS
  family: B
  body: |
    I dried the dishes and broke nothing.
    CUPS AND SAUCERS is played on a board of 5 x 5, empty to be-
    gin with. Each player owns two cups and three saucers. He
    puts them down one at a time, on any empty squares and in any
    order, and only when all five are down may he move. A cup
    moves one square diagonally and a saucer one square orthogo-
    nally, always to an empty square. A row of four of your own
    pieces, in any direction and of any mixture, wins. Threefold
    repetition is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: cup, each: 2}
    - {rule: piece-kind, name: saucer, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, of: [cup], directions: [diagonal]}
    - {rule: step, of: [saucer], directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: PRETENDER
  family: B
  body: |
    Dr. Sayles says that my blood pressure is no worse.
    I worked on PRETENDER in his waiting room. It has a 7 x 7
    board, and White moves first. Each player's prince stands in
    the middle of his back row with three lancers on each side of
    him. The prince goes one square in any direction, and the
    lancers leap like chess knights. All of them capture by dis-
    placement. There are two ways to win. You may capture the
    enemy prince, or you may move your own prince onto the center
    square of the board.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: White}
    - {rule: piece-kind, name: prince, each: 1}
    - {rule: piece-kind, name: lancer, each: 6}
    - {rule: fill-cells, of: [prince], cells: [d1]}
    - {rule: fill-ranks, of: [lancer], ranks: [1], rest: true}
    - {rule: step, of: [prince], directions: [any]}
    - {rule: knight, of: [lancer]}
    - {rule: replacement}
    - {rule: reduced, of: [prince], outcome: loss, to: 0}
    - {rule: occupy, of: [prince], cells: [d4], outcome: win, pieces: 1}
- name: SLOW AND STEADY
  family: B
  body: |
    I read Aesop to the Penhallow children, and they demanded a
    game of it. SLOW AND STEADY uses a board four squares across
    and eight long. Each player has four hares on his first row
    and four tortoises on his second. A tortoise moves one square
    forward, straight or diagonally, and may capture an enemy by
    moving onto it. A hare moves exactly two squares in a straight
    line in any direction, over anything that is in the way, but
    it must land on an empty square and it never captures. The
    first player with three pieces of any kind on the far row
    wins. A player who has no move loses.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: piece-kind, name: hare, each: 4}
    - {rule: piece-kind, name: tortoise, each: 4}
    - {rule: fill-ranks, of: [hare], ranks: [1]}
    - {rule: fill-ranks, of: [tortoise], ranks: [2]}
    - {rule: step, of: [tortoise], directions: [forward, forward-diagonal]}
    - {rule: replacement, of: [tortoise]}
    - {rule: slide, of: [hare], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: HOMECOMING
  family: B
  body: |
    The train was on time, for once, and Marian was on it.
    HOMECOMING is played on a 6 x 6 board. Each player has six
    travelers on the row nearest him. A traveler moves one square
    straight or diagonally forward. On the far row he is ex-
    changed for a veteran, who moves one square in any direction.
    Both capture by stepping onto an enemy, but a traveler may
    not capture a veteran. A player loses when all his pieces are
    gone. If the same position arises three times, it is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: traveler, each: 6}
    - {rule: piece-kind, name: veteran}
    - {rule: fill-ranks, of: [traveler], ranks: [1]}
    - {rule: step, of: [traveler], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [traveler], becomes: [veteran]}
    - {rule: step, of: [veteran], directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [traveler], never: [veteran]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: GRANARY
  family: B
  body: |
    There are mice in the shed again.
    GRANARY has a 7 x 7 board. Each player has two silos, which
    stand in his near corners and cannot move, and seven farmers,
    who fill his second row. A farmer steps one square in any di-
    rection to a vacant square. He captures any enemy piece, silo
    or farmer, by a step along a row or column onto its square.
    You lose as soon as either of your silos is taken.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: silo, each: 2, fixed: true}
    - {rule: piece-kind, name: farmer, each: 7}
    - {rule: fill-cells, of: [silo], cells: [a1, g1]}
    - {rule: fill-ranks, of: [farmer], ranks: [2]}
    - {rule: step, of: [farmer], directions: [any]}
    - {rule: step, of: [farmer], directions: [orthogonal], onto: enemy}
    - {rule: reduced, of: [silo], outcome: loss, to: 1}
- name: NIGHT COURT
  family: B
  body: |
    I reported for jury duty and was not called. That left the
    whole day for NIGHT COURT. The board is seven columns by six
    rows. Each player has a judge at the center of his home row,
    and six bailiffs take up the other squares of that row. The
    judge moves one square in any direction and the bailiffs move
    like rooks, but no piece may ever land on another. Instead,
    whenever you move any piece so that an enemy is left directly
    between it and another of yours, in a row, column or diago-
    nal, that enemy is captured. You win by capturing the judge,
    or by leaving your opponent with no move.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: judge, each: 1}
    - {rule: piece-kind, name: bailiff, each: 6}
    - {rule: fill-cells, of: [judge], cells: [d1]}
    - {rule: fill-ranks, of: [bailiff], ranks: [1], rest: true}
    - {rule: step, of: [judge], directions: [any]}
    - {rule: slide, of: [bailiff], directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: reduced, of: [judge], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: LONGBOW
  family: B
  body: |
    The library book was overdue, and I paid fifteen cents.
    In LONGBOW each side has six archers on its back row and six
    pikemen just in front of them, on a board six wide and seven
    deep. Every piece moves one square orthogonally to an empty
    square. They differ only in how they capture. An archer takes
    an enemy at any distance along an open diagonal, moving to
    its square. A pikeman takes the enemy directly in front of
    him, also by moving there. The first player to get a pikeman
    to the last row wins, and one who cannot move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: archer, each: 6}
    - {rule: piece-kind, name: pikeman, each: 6}
    - {rule: fill-ranks, of: [archer], ranks: [1]}
    - {rule: fill-ranks, of: [pikeman], ranks: [2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, of: [archer], directions: [diagonal], distance: any, onto: enemy}
    - {rule: step, of: [pikeman], directions: [forward], onto: enemy}
    - {rule: reach, of: [pikeman], outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: YEARLING
  family: B
  body: |
    I have only a minute before the news comes on.
    YEARLING is played on 6 x 6. Each player has six colts on his
    first row. Colts make the knight's move, forward only. A colt
    that reaches the last row becomes a stallion, which makes the
    knight's move in every direction. Both take by landing on an
    enemy. A player reduced to two pieces loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: colt, each: 6}
    - {rule: piece-kind, name: stallion}
    - {rule: fill-ranks, of: [colt], ranks: [1]}
    - {rule: knight, of: [colt], toward: forward}
    - {rule: promotion, of: [colt], becomes: [stallion]}
    - {rule: knight, of: [stallion]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
- name: APIARY
  family: B
  body: |
    Mr. Lindqvist brought us a jar of his honey.
    APIARY is played on a board five squares wide and seven deep.
    A player's queen starts on the middle square of his first
    row, with two drones to her left and two to her right, and
    his five workers occupy the second row. The queen in this
    game moves only one square, in any direction. A drone moves
    one square diagonally. A worker moves one square forward or
    sideways, and on reaching the far row it becomes a drone. All
    capture by moving onto an enemy. The loss of the queen is the
    loss of the game.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 4}
    - {rule: piece-kind, name: worker, each: 5}
    - {rule: fill-cells, of: [queen], cells: [c1]}
    - {rule: fill-cells, of: [drone], cells: [a1, b1, d1, e1]}
    - {rule: fill-ranks, of: [worker], ranks: [2]}
    - {rule: step, of: [queen], directions: [any]}
    - {rule: step, of: [drone], directions: [diagonal]}
    - {rule: step, of: [worker], directions: [forward, sideways]}
    - {rule: promotion, of: [worker], becomes: [drone]}
    - {rule: replacement}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
- name: RANSOM
  family: B
  body: |
    It cost twelve dollars to get the car back from the pound.
    RANSOM is for a 7 x 7 board. Each player has a baron in the
    middle of his home row and six squires on the rest of it. The
    baron moves one square in any direction, and a squire moves
    like a rook. Both capture by replacement. Whenever your baron
    makes a capture, one of your lost squires is returned to your
    home row. You win by capturing the enemy baron.
    This tempts the baron out, which is what I wanted.
  key: described
  outside: Whenever your baron makes a capture, one of your lost squires is returned to your home row
- name: UNDERSTUDY
  family: B
  body: |
    We saw the high school play, and it was not bad.
    UNDERSTUDY is played on a 5 x 5 board. Each player has a star
    on the center square of his first row and five extras on his
    second row. The star moves one square in any direction and an
    extra moves one square orthogonally, and each captures by
    moving onto an enemy. In place of a move, the star may change
    places with any one of her own extras. The player whose star
    is captured loses.
  key: described
  outside: the star may change places with any one of her own extras
- name: HENHOUSE
  family: C
  body: |
    Something got two of Mrs. Aldous's pullets last night.
    HENHOUSE is played on a 7 x 7 board. One player has fourteen
    hens, which fill the bottom two rows, and he moves first. The
    other has a single fox, on the middle square of the top row.
    A hen moves one square forward or sideways. The fox moves one
    square in any direction, and he captures by jumping over an
    adjacent hen, in any direction, to an empty square beyond. He
    may make several jumps in one turn. The hens cannot capture.
    They win if the fox is unable to move, and the fox wins when
    only six hens remain.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: hens}
    - {rule: piece-kind, name: hen, each: 14, side: first}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [fox], side: second, cells: [d7]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [fox], directions: [any]}
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, side: first, outcome: loss, to: 6}
- name: MOVING DAY
  family: C
  body: |
    The Brubakers have sold their house, and the van came at
    seven. MOVING DAY is for a 6 x 6 board. The first player has
    four pieces, on a1, b1, a2 and b2, and the second has four,
    on e5, f5, e6 and f6. A piece may step one square in any di-
    rection to an empty square, or it may jump in any direction
    over one adjacent piece of either color to an empty square,
    and go on jumping if it likes. Jumped pieces are not removed.
    The winner is the first to fill the four squares on which his
    opponent began.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, cells: [e5, f5, e6, f6], second: turned, outcome: win, pieces: 4}
- name: TRUANT
  family: C
  body: |
    I met the Penhallow boy at the creek on a school day, and we
    agreed that we had not seen each other.
    [Drawing of an 8 x 8 board. The letter T is on e1. The letter
    O is on b8, d8, f8 and h8.]
    This is TRUANT. The truant (T) starts at the bottom and has
    the first move. He goes one square diagonally, forward or
    back. The four officers (O) go one square diagonally, but
    only forward, that is, down the board. There is no capturing.
    The truant wins if he reaches the top row. Whichever side is
    unable to move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: turns, starts: truant}
    - {rule: piece-kind, name: truant, each: 1, side: first}
    - {rule: piece-kind, name: officer, each: 4, side: second}
    - {rule: fill-cells, of: [truant], side: first, cells: [e1]}
    - {rule: fill-cells, of: [officer], side: second, cells: [b8, d8, f8, h8]}
    - {rule: step, of: [truant], directions: [diagonal]}
    - {rule: step, of: [officer], directions: [forward-diagonal]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: BANDSTAND
  family: C
  body: |
    The concert on the green was rained out.
    BANDSTAND uses a 7 x 7 board and four men each. Mine begin on
    a1, c1, e1 and g1, and my opponent's begin on the correspond-
    ing squares of the top row. A man moves one square horizontal-
    ly or vertically, and captures by moving one square diagonal-
    ly onto an enemy. The first to have two men at once on the
    squares c4, d4 and e4 wins. A player left with one man loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: occupy, cells: [c4, d4, e4], outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: RUM ROW
  family: C
  body: |
    Uncle Thaddeus was in good form and told us about 1926.
    In RUM ROW the sides are unequal. The board is 6 x 6. The
    smugglers, six of them, start along the bottom row and move
    first. Two cutters start in the top corners. A smuggler moves
    one square forward, straight or diagonally, to an empty square
    and never captures. A cutter moves one or two squares along a
    row or column, without jumping, and captures a smuggler by
    landing on him. The smugglers win if any one of them gets to
    the top row. The cutters win by capturing all of them.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: smugglers}
    - {rule: piece-kind, name: smuggler, each: 6, side: first}
    - {rule: piece-kind, name: cutter, each: 2, side: second}
    - {rule: fill-ranks, of: [smuggler], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cutter], side: second, cells: [a6, f6]}
    - {rule: step, of: [smuggler], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [cutter], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [cutter]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: QUILTING BEE
  family: C
  body: |
    Marian had the ladies in, and I kept to the study.
    [Sketch of a 5 x 5 grid. Black discs are on a1, e1, b5 and
    d5. White discs are on b1, d1, a5 and e5.]
    QUILTING BEE is set up as I have drawn it, with four pieces
    for each player. Black, at the bottom, moves first. A piece
    moves one square along a row or column to a vacant square.
    The first player to form a line of three of his pieces, in
    any direction including the diagonals, is the winner.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, e5]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: BEAR IN THE ORCHARD
  family: C
  body: |
    Tolman swears that he saw a bear among his Baldwins.
    BEAR IN THE ORCHARD is played on five squares by five. The
    first player has five dogs along the bottom row. The second
    player has the bear, who starts on the center square. The
    dogs move one square in any direction, and the bear moves one
    square orthogonally. Nobody captures anybody. The dogs win by
    hemming in the bear so that he has no move. The bear wins if
    he gets to the bottom row.
    With careful play I believe that the dogs should always win.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: dog, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: fill-ranks, of: [dog], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c3]}
    - {rule: step, of: [dog], directions: [any]}
    - {rule: step, of: [bear], directions: [orthogonal]}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reach, side: second, outcome: win, pieces: 1}
- name: ARROWHEAD
  family: C
  body: |
    I turned up a bit of worked flint in the bean patch.
    For ARROWHEAD you need a 7 x 7 board and nine men each. The
    first player's men form a wedge on b1, c1, d1, e1, f1, c2,
    d2, e2 and d3. The second player's wedge is the mirror image
    of this at the top. A man moves one square forward or diago-
    nally forward. He captures by jumping an adjacent enemy in
    one of those directions, to an empty square, and if he can
    jump again he must, although he was free not to begin. Reach
    the far row with one man and you win. Have no move and you
    lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: JAILBREAK
  family: C
  body: |
    I was shut in all day with the income tax.
    JAILBREAK is played on a 7 x 7 board. The convict, who moves
    first, begins on d4. The other player has eight guards, on
    a2, a6, b1, b7, f1, f7, g2 and g6. Every piece moves like a
    rook, to empty squares only. The convict wins by reaching any
    of the four corners. The guards win by capturing him, which
    they do by moving so that he stands directly between two of
    them in a row or column. The convict himself cannot capture.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: convict}
    - {rule: piece-kind, name: convict, each: 1, side: first}
    - {rule: piece-kind, name: guard, each: 8, side: second}
    - {rule: fill-cells, of: [convict], side: first, cells: [d4]}
    - {rule: fill-cells, of: [guard], side: second, cells: [a2, a6, b1, b7, f1, f7, g2, g6]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, of: [guard], directions: [orthogonal]}
    - {rule: occupy, side: first, cells: [a1, g1, a7, g7], outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: CATTY-CORNER
  family: C
  body: |
    I had a haircut and nothing else happened.
    CATTY-CORNER has a 5 x 5 board and three pieces to a side.
    The first player's are on a1, a2 and b1, and the second play-
    er's are on e5, e4 and d5. They move and capture like chess
    knights. The first player wins by landing on e5, and the sec-
    ond by landing on a1. Losing all your pieces loses the game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [a1, a2, b1], second: turned}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, cells: [e5], second: turned, outcome: win, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: CRABGRASS
  family: C
  body: |
    I spent two hours on my knees on the front lawn.
    CRABGRASS is a game of unequal sides on a 6 x 6 board. The
    first player has twelve weeds, none of which is on the board
    at the start. On each turn he plants one on any empty square,
    and there it stays, for weeds never move. The second player
    has two gardeners, who start on a6 and f6. A gardener moves
    one square in any direction, and pulls up a weed by moving
    onto it. The weeds win by making four in a row, horizontally,
    vertically or diagonally. They lose if their owner has none
    left to plant when his turn comes.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, each: 12, side: first, fixed: true}
    - {rule: piece-kind, name: gardener, each: 2, side: second}
    - {rule: fill-cells, of: [gardener], side: second, cells: [a6, f6]}
    - {rule: place, of: [weed], side: first}
    - {rule: step, of: [gardener], directions: [any]}
    - {rule: replacement, of: [gardener]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, side: first, outcome: loss}
- name: SQUARE DANCE
  family: C
  body: |
    We went to the Grange hall, where I was persuaded to dance.
    [A 6 x 6 diagram. X is written in a1, f1, c6 and d6. O is
    written in a6, f6, c1 and d1.]
    SQUARE DANCE begins from this position. X moves first. Each
    of a player's four pieces slides in any of the eight direc-
    tions, and must go on until it meets the edge or another
    piece. No captures are made. You win when your four pieces
    form one connected group, counting only those that touch
    side to side. A position repeated three times is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: X}
    - {rule: fill-cells, side: first, cells: [a1, f1, c6, d6]}
    - {rule: fill-cells, side: second, cells: [a6, f6, c1, d1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: repetition-draws}
- name: GULLIVER
  family: C
  body: |
    I have been rereading Swift at bedtime.
    GULLIVER takes an 8 x 8 board. The first player has sixteen
    dwarfs on the two bottom rows. His opponent has only a giant,
    who starts on d8 and who moves and captures like a chess
    queen. A dwarf moves one square straight forward to an empty
    square, and captures one square diagonally forward. The
    dwarfs win if they capture the giant or if one of them
    reaches the top row. The giant wins if he captures every
    dwarf, or if the dwarfs have no move.
    It is closer than one would suppose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: dwarf, each: 16, side: first}
    - {rule: piece-kind, name: giant, each: 1, side: second}
    - {rule: fill-ranks, of: [dwarf], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [giant], side: second, cells: [d8]}
    - {rule: slide, of: [giant], directions: [any], distance: any}
    - {rule: replacement, of: [giant]}
    - {rule: step, of: [dwarf], directions: [forward]}
    - {rule: step, of: [dwarf], directions: [forward-diagonal], onto: enemy}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, side: first, outcome: loss}
- name: FOUR WAY STOP
  family: C
  body: |
    There was another dented fender at Elm and Prospect.
    In FOUR WAY STOP the two players travel at right angles to
    each other on a 5 x 5 board. Red sits at the bottom and goes
    first, with three cars on b1, c1 and d1. Blue has three cars
    on a2, a3 and a4. Any car may move one square up, down, left
    or right to an empty square, and none is ever captured. Red
    wins when his cars stand on b5, c5 and d5. Blue wins when his
    stand on e2, e3 and e4.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: Red}
    - {rule: fill-cells, side: first, cells: [b1, c1, d1]}
    - {rule: fill-cells, side: second, cells: [a2, a3, a4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: occupy, side: first, cells: [b5, c5, d5], outcome: win, pieces: 3}
    - {rule: occupy, side: second, cells: [e2, e3, e4], outcome: win, pieces: 3}
- name: PICNIC GROUND
  family: C
  body: |
    We ate outdoors for the first time this year.
    [Drawing of a grid 5 squares wide and 6 high. All the squares
    of the two lowest rows are marked A. The second and fourth
    squares of the top row are marked W.]
    I call this PICNIC GROUND. The ten ants (A) move first, going
    one square orthogonally. The two wrens (W) go one square in
    any direction. A wren eats an ant by jumping over it orthog-
    onally to the empty square behind, one ant to a turn, and it
    must do so if it can. Ants do not capture. The ants win by
    getting two of their number to the top row, and the wrens win
    by reducing them to four.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: turns, starts: ants}
    - {rule: piece-kind, name: ant, each: 10, side: first}
    - {rule: piece-kind, name: wren, each: 2, side: second}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [wren], side: second, cells: [b6, d6]}
    - {rule: step, of: [ant], directions: [orthogonal]}
    - {rule: step, of: [wren], directions: [any]}
    - {rule: jump, of: [wren], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: GOAL MOUTH
  family: C
  body: |
    I watched Peter's soccer match from the car.
    The field for GOAL MOUTH is five squares wide and nine long.
    Each player has five men. As he sees the board from his own
    end, they stand on b2, d2, a3, c3 and e3. A man runs one or
    two squares in a straight line in any direction, but he may
    not pass through an occupied square. He captures an opponent
    by ending his run on him. You win by putting a man on the
    middle square of your opponent's back row. If you cannot move
    you lose.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [b2, d2, a3, c3, e3], second: turned}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, cells: [c9], outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: PICKET LINE
  family: C
  body: |
    The bus drivers are still out, so I walked downtown.
    PICKET LINE is played on a 6 x 6 board. The strikers move
    first; there are eight of them, on b1, c1, d1, e1, b2, c2, d2
    and e2. The other player has two deputies, on c6 and d6. A
    striker steps one square in any direction to an empty square.
    A deputy moves like a chess knight, and arrests any striker
    on whom he lands. The strikers win by forming a chain from
    the left edge to the right edge, in which diagonal neighbors
    count as linked. They lose once they are down to five.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: strikers}
    - {rule: piece-kind, name: striker, each: 8, side: first}
    - {rule: piece-kind, name: deputy, each: 2, side: second}
    - {rule: fill-cells, of: [striker], side: first, cells: [b1, c1, d1, e1, b2, c2, d2, e2]}
    - {rule: fill-cells, of: [deputy], side: second, cells: [c6, d6]}
    - {rule: step, of: [striker], directions: [any]}
    - {rule: knight, of: [deputy]}
    - {rule: replacement, of: [deputy]}
    - {rule: connect, side: first, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: POCKET WATCH
  family: C
  body: |
    Father's watch is back from the jeweler.
    POCKET WATCH is very small. The board is 4 x 4. One player
    has two pieces on a1 and d4, and the other has two on d1 and
    a4; the one with a1 starts. A piece moves one square orthogo-
    nally, and captures by moving one square diagonally onto an
    enemy. The first to lose a piece loses the game. If a posi-
    tion comes round for the third time, it is drawn.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 2}
    - {rule: fill-cells, side: first, cells: [a1, d4]}
    - {rule: fill-cells, side: second, cells: [d1, a4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: repetition-draws}
- name: STAGECOACH
  family: C
  body: |
    There was a western on television, and I saw the end of it.
    STAGECOACH is for a board of seven squares each way. The
    first player has a coach on d1 and two outriders on c1 and
    e1. The second player has four bandits, on a7, c7, e7 and g7.
    The coach moves one square forward or sideways, to an empty
    square only. Outriders and bandits move one square in any di-
    rection and capture by moving onto an enemy. The first player
    wins if the coach arrives at the top row. The second player
    wins if he captures the coach.
    I may have to give the bandits a fifth man.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: coach, each: 1, side: first}
    - {rule: piece-kind, name: outrider, each: 2, side: first}
    - {rule: piece-kind, name: bandit, each: 4, side: second}
    - {rule: fill-cells, of: [coach], side: first, cells: [d1]}
    - {rule: fill-cells, of: [outrider], side: first, cells: [c1, e1]}
    - {rule: fill-cells, of: [bandit], side: second, cells: [a7, c7, e7, g7]}
    - {rule: step, of: [coach], directions: [forward, sideways]}
    - {rule: step, of: [outrider, bandit], directions: [any]}
    - {rule: replacement, of: [outrider, bandit]}
    - {rule: reach, of: [coach], outcome: win, pieces: 1}
    - {rule: reduced, of: [coach], outcome: loss, to: 0}
- name: HEARTHSIDE
  family: C
  body: |
    The furnace quit, and we all crowded round the fireplace.
    In HEARTHSIDE each player has six men on an 8 x 8 board,
    three at each end of his home row, so that the two middle
    squares of that row are vacant. A man slides any distance
    along a row or column, if nothing is in his way. An enemy is
    captured when your move closes him in between two of your men
    in a row or column. The first player to hold three of the
    four central squares at the same time wins. A player with
    only two men left has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, f1, g1, h1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, cells: [d4, e4, d5, e5], outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SALMON RUN
  family: C
  body: |
    Angus sent over a fish, and we had it for supper.
    SALMON RUN is played on a stream five squares wide and eight
    long. The salmon player sits at the bottom and begins. He has
    five salmon on the bottom row, and his opponent has two ot-
    ters on b6 and d6. A salmon swims one square forward or diag-
    onally forward to an empty square. It may instead leap
    straight forward over one adjacent piece of either side to an
    empty square, once in a turn, doing it no harm. An otter
    moves one square orthogonally and takes a salmon by moving
    onto it. Two salmon on the top row win. The otters win when
    only one salmon is left.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: turns, starts: salmon}
    - {rule: piece-kind, name: salmon, each: 5, side: first}
    - {rule: piece-kind, name: otter, each: 2, side: second}
    - {rule: fill-ranks, of: [salmon], side: first, ranks: [1]}
    - {rule: fill-cells, of: [otter], side: second, cells: [b6, d6]}
    - {rule: step, of: [salmon], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [salmon], directions: [forward], over: any, takes: false}
    - {rule: step, of: [otter], directions: [orthogonal]}
    - {rule: replacement, of: [otter]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: BACK STAIRS
  family: C
  body: |
    I tacked down the loose tread before it killed somebody.
    [Diagram of a 6 x 6 board, with white circles on a1, b1, c1,
    a2, b2 and a3, and black circles on f6, e6, d6, f5, e5 and
    f4.]
    The drawing shows how BACK STAIRS is set up. White plays
    first. The men move one square horizontally or vertically.
    They capture by jumping in the same directions over an adja-
    cent enemy to a vacant square, and a man may make a series of
    such jumps. A player who has been reduced to two men loses,
    as does a player who is blocked and cannot move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, a3], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: LONG ODDS
  family: C
  body: |
    Everett wants a handicap, so I have built one into LONG ODDS.
    The board is 6 x 6. White, who moves first, has twelve men on
    the bottom two rows. Black has only four, on b6, c6, d6 and
    e6. A white man moves one square forward, straight or diago-
    nally. A black man moves one square in any direction. Both
    colors capture by moving onto an enemy. White wins by getting
    three men onto the top row together. Black wins by cutting
    White down to two men. Either player loses if he has no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-cells, side: second, cells: [b6, c6, d6, e6]}
    - {rule: step, side: first, directions: [forward, forward-diagonal]}
    - {rule: step, side: second, directions: [any]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: WAINSCOT
  family: C
  body: |
    The cat sat staring at the baseboard all evening.
    WAINSCOT is on a 5 x 5 board. Three mice start on a1, c1 and
    e1, and they move first. The cat starts on c5. A mouse moves
    one square orthogonally and cannot capture. The cat moves one
    square in any direction and captures by landing on a mouse.
    The mice win if one of them gets to a5 or e5. The cat wins
    when she has caught all three.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: turns, starts: mice}
    - {rule: piece-kind, name: mouse, each: 3, side: first}
    - {rule: piece-kind, name: cat, each: 1, side: second}
    - {rule: fill-cells, of: [mouse], side: first, cells: [a1, c1, e1]}
    - {rule: fill-cells, of: [cat], side: second, cells: [c5]}
    - {rule: step, of: [mouse], directions: [orthogonal]}
    - {rule: step, of: [cat], directions: [any]}
    - {rule: replacement, of: [cat]}
    - {rule: occupy, side: first, cells: [a5, e5], outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: CHANGE OF PEWS
  family: C
  body: |
    Strangers were sitting in our usual place this morning.
    CHANGE OF PEWS is played on a board four columns wide and
    five rows deep. Each player has two pieces, which start on
    the two middle squares of his own end row. A piece moves any
    number of empty squares diagonally, and there is no captur-
    ing. You win by getting both of your pieces onto the two
    squares where the other player's started. A player who has no
    legal move loses.
    It is more of a puzzle than a game, I am afraid.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 2}
    - {rule: fill-cells, cells: [b1, c1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: occupy, cells: [b5, c5], outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: STOCKADE
  family: C
  body: |
    We took Peter to see the reconstructed fort.
    [A grid of 7 by 7. The bottom row is filled with the letter
    R. There is an S on each of c6, d6 and e6, and the square d7
    is shaded.]
    In STOCKADE the seven raiders (R) have the first move, against
    three sentries (S). A raider moves one square in any direc-
    tion, and a sentry moves up to three squares along an open
    row or column. Both capture by replacement. The raiders win
    by entering the shaded square. The sentries win when no more
    than two raiders are left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: raiders}
    - {rule: piece-kind, name: raider, each: 7, side: first}
    - {rule: piece-kind, name: sentry, each: 3, side: second}
    - {rule: fill-ranks, of: [raider], side: first, ranks: [1]}
    - {rule: fill-cells, of: [sentry], side: second, cells: [c6, d6, e6]}
    - {rule: step, of: [raider], directions: [any]}
    - {rule: slide, of: [sentry], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: occupy, side: first, cells: [d7], outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: SHOELACE
  family: C
  body: |
    I left the brown shoes to be resoled.
    SHOELACE is played on a 6 x 6 board with six men apiece. The
    first player's men zigzag across a1, b2, c1, d2, e1 and f2.
    The second player sets his up in the same way as seen from
    his own side. A man moves one square in any direction to an
    empty square, and captures an enemy who is directly in front
    of him by moving onto that square. Five of your men in an un-
    broken row, column or diagonal win the game. You lose if you
    are reduced to four.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b2, c1, d2, e1, f2], second: turned}
    - {rule: step, directions: [any]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: reduced, outcome: loss, to: 4}
- name: MUSTANG
  family: C
  body: |
    A postcard came from Conrad, who is in Wyoming.
    MUSTANG is for a 6 x 6 board. The first player has six cow-
    boys on the bottom row, and each of them moves one square or-
    thogonally to an empty square. The second player has one
    horse, on c6, which leaps like a knight and captures any cow-
    boy it lands on. The cowboys capture the horse by moving so
    that it is directly between two of them, in a row, a column
    or a diagonal, and if they do so they win. The horse wins by
    bringing the cowboys down to three.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cowboy, each: 6, side: first}
    - {rule: piece-kind, name: horse, each: 1, side: second}
    - {rule: fill-ranks, of: [cowboy], side: first, ranks: [1]}
    - {rule: fill-cells, of: [horse], side: second, cells: [c6]}
    - {rule: step, of: [cowboy], directions: [orthogonal]}
    - {rule: knight, of: [horse]}
    - {rule: replacement, of: [horse]}
    - {rule: flank, of: [cowboy], directions: [any]}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: CURFEW
  family: C
  body: |
    The street lights were out on our block until midnight.
    CURFEW is played on a 7 x 7 board. Four constables begin on
    a1, c1, e1 and g1, and they move first. The other player has
    a prowler on d7. The constables move one square orthogonally
    and the prowler moves one square in any direction, always to
    an empty square. The constables win if the prowler cannot
    move. The prowler wins if he is still at large after twenty
    turns.
  key: described
  outside: The prowler wins if he is still at large after twenty turns
- name: DUCK POND
  family: C
  body: |
    We carried the stale bread down to the park.
    For DUCK POND take a 7 x 7 board. The first player's five men
    start on b1, c1, d1, e1 and f1, and the second player's start
    opposite them on the top row. A man moves one square in any
    direction and captures by moving onto an enemy. No man may
    ever enter the center square, which is the pond. The first
    player to reach the far row wins.
    The pond makes more difference than I had expected.
  key: described
  outside: No man may ever enter the center square, which is the pond
