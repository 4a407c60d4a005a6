# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: INROAD
  body: |
    INROAD. Board is eight squares each way. 16 pcs. per player,
    on his two back rows. A pc. advances one or two squares
    straight ahead, both of which must be vacant. It takes one
    square diagonally ahead, moving into the place of the pc.
    taken. Taking is obligatory. The game goes to whoever first
    reaches the eighth row. If the player whose turn it is has no
    move it is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: TRIPLET
  body: |
    Bought poker chips at the five & ten. Used them for TRIPLET.
    Only a 4 x 4 board, and 3 chips each, all off the board to
    start. Red begins. First the chips are put on, one at a turn,
    on any empty spaces. After a player's are all on he moves one
    each turn by a knight's move to an empty space. No capturing.
    Wins as soon as his three are adjacent in a straight line,
    diagonals included.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, directions: [any], length: 3, outcome: win}
- name: THINOUT
  body: |
    THINOUT. 5 x 5 board, ten counters each, occupying the two
    rows on the player's side so that only the middle row is
    clear. A counter can go to any adjoining empty space,
    orthogonal or diagonal. Captures are made by jumping an adja-
    cent enemy to an empty space directly beyond, but not on the
    diagonals. Jumped counter is taken off at once. Multiple jumps
    are permitted, not required. The player who is left with a
    single counter or none loses. Won 2 out of 3.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "may"}
    - {rule: reduced, to: 1, outcome: loss}
- name: CAUSEWAY
  body: |
    Had an idea for CAUSEWAY while on the subway. 8 x 8 grid, no
    pcs. on it at first. Each turn put one of your pcs. on a
    vacant sq. (no limit on the number). A single opp. pc. that is
    thereby caught between the new pc. and another of yours,
    horizontally or vertically, is lifted. To win, link any two
    opposite edges of the board with your pcs. They may touch at
    sides or corners. If the board is filled without this, nobody
    wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: PICKET
  body: |
    In PICKET the men start on the second rank, 7 to a player, the
    board being 7 x 7. They are moved one space diagonally, for-
    ward or back. On his very first turn, and not later, a player
    may instead move a man one space straight forward. An enemy
    directly ahead or directly to the side can be captured by
    stepping onto it. First to bring a man to the far rank wins. A
    player without a move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [diagonal]}
    - {rule: step, directions: [forward], first_turn_only: true}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MUSTER
  body: |
    Typed up the rules to send out. Also tried MUSTER. 8 x 8, 12
    checkers each. Second player's are on the top and bottom rows
    and first player's on the two outside files, none in the
    corners. A checker moves up to 2 spaces in any straight line
    and can't jump anything. It captures by landing on an enemy.
    Win by having all your remaining checkers connected, ortho-
    gonally or diagonally. If one move does this for both sides
    the game is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: PIGGYBACK
  body: |
    PIGGYBACK - two players, board 6 wide and 9 long. Each fills
    his first two ranks (12 men). Ordinary move is a space
    straight forward. A man may also hop over an adjacent man of
    his own color, forward or diagonally forward, to the empty
    space beyond, and may continue hopping. These stay on the
    board. Enemy men can be jumped only diagonally forward, only
    one in a turn, and are removed. Two men on the last rank wins.
    So does leaving the opp. with no move.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: "may"}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: LAST LICK
  body: |
    Rain all day. Made up LAST LICK. The board, 5 columns by 4
    rows, is covered with 10 light and 10 dark pcs. in
    checkerboard fashion. The near left corner of the first player
    holds one of his opponent's. Pcs. never move except to
    capture. This is done rook fashion, across any number of empty
    squares, onto the first pc. met if it is an enemy. Last player
    able to move wins. Takes about five minutes.
  key:
    - {rule: board, files: 5, ranks: 4}
    - {rule: pieces, each: 10}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: COLUMN
  body: |
    More on COLUMN. Settled on a 9 x 9 board and 18 pcs. each,
    first 2 ranks. One pc. by itself moves 1 space orthogonally.
    Adjacent pcs. in a rank or file can move together along it,
    exactly as many spaces as the number of pcs. moving, no less.
    The front part of a line may go without the rest. The way must
    be clear. Captures are only by sandwiching: an enemy pc.
    between a pc. just moved and another of yours, on a rank or
    file, is removed. Win by reaching the far rank.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reach, outcome: win}
- name: REPLY
  body: |
    REPLY. Six men each on the back rows of a 6 x 6 board. A man
    moves to any of the three squares in front of him, and
    captures by displacement on the same three. Getting a man to
    the far row doesn't win right away. The opp. has one turn to
    answer. If at the start of your next turn you have a man
    there, and more men across than he has, you win. A player with
    no men left loses. Closer games this way.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, to: 0, outcome: loss}
- name: CRAMP
  body: |
    Lunch with the buyer, who wants something for children. Maybe
    CRAMP. 5 x 6 board (5 wide), each player with 5 pcs. on his
    nearest row. A pc. is slid straight forward or diagonally for-
    ward as many vacant spaces as desired. It never goes sideways
    or back, never jumps, and nothing is ever captured. Sooner or
    later someone is stuck. The player who made the last move
    loses.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: no-move, outcome: win}
- name: FOUR NOT THREE
  body: |
    FOUR NOT THREE. Played with black and white stones, as many as
    needed, on an empty 7 x 7 board. White plays first, then
    alternately, one stone to any vacant space. A line of 4 or
    more of your color wins, whether horizontal, vertical or
    diagonal. But a line of exactly 3, in any of these directions,
    loses. Stones are not moved or taken. When no space is left
    it's a draw. Tricky - lost twice by not looking.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, directions: [any], length: 4, outcome: win}
    - {rule: row, directions: [any], length: 3, outcome: loss, exactly: true}
    - {rule: full-board-draws}
- name: SLANT
  body: |
    Set up SLANT on the white squares of the first three rows, 12
    men a side, regular 8 x 8 board. Men move like bishops over
    empty squares. They don't capture like bishops however. A man
    is captured when the opp. moves so as to have men on both
    sides of him along a diagonal. A solid string of men is cap-
    tured in the same manner. It is safe to move between two
    enemies yourself. You have lost when you have fewer than four
    men, or no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: flank, directions: [diagonal], runs: true}
    - {rule: reduced, to: 3, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: LANCERS
  body: |
    Returned the library books. Evening, LANCERS. 7 by 8 board,
    the 7 being the width. Fourteen pcs. each on the two nearest
    ranks. Without capturing a pc. can only go one square forward
    or sideways. It captures with a knight's move, landing on the
    victim, but just the four forward ones. Must capture when
    possible. Winner is the first to get any pc. to the opp.'s
    home rank, or to take all of his pcs.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: reduced, to: 0, outcome: loss}
- name: SPAN
  body: |
    SPAN needs a 6 x 6 board and 9 counters for each player. Board
    is empty to begin with. On a turn you have the choice of
    dropping a counter on any open square, while you still have
    some, or moving one that is on the board like a chess king to
    an open square. The aim is an unbroken chain of your color
    from the left edge to the right edge. Same edges for both
    players. Diagonal contact doesn't count. Draw if a position
    occurs three times.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: repetition-draws}
- name: BATTER
  body: |
    Tried out BATTER. 8 files by 7 ranks, 16 men each in the first
    two ranks. Men move singly one space orthogonally, or in a
    line. A line is two or more touching men in a rank or file and
    moves lengthwise, no more spaces than it has men. It may not
    be broken up, all must move. A line hitting an enemy man takes
    him and stops in his space, regardless of how many are behind
    him. A single man can capture like this too. Player reduced to
    5 men loses. Very bloody.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reduced, to: 5, outcome: loss}
- name: LEDGE
  body: |
    LEDGE. 6 x 7 (seven ranks). 12 pcs. each, two ranks deep. Move
    1 space forward, left or right. Capture by jumping over a
    neighboring opp. pc. in any of the 8 directions, the space
    beyond being vacant. One jump only per turn. Once on the last
    rank a pc. can't leave it, although it can still move and
    capture along it. Three of your pcs. on that rank wins. With
    only two pcs. left you lose.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, to: 2, outcome: loss}
- name: BACKWATER
  body: |
    Paid the phone bill. Wondered about a race nobody wants to
    win, and got BACKWATER. Five checkers each on the first row of
    a 5 x 5 board. A checker must go one space forward, straight
    or diagonally, to an empty space, or else jump an adjacent
    enemy straight forward to the empty space behind, removing it.
    Jumps are compulsary, but only one to a turn. Whoever is first
    to put a checker on the far row loses. A player who cannot
    move wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: UPRIGHT
  body: |
    UPRIGHT. Each player has 6 men, set along his own edge of a 6
    x 6 board. A man moves exactly 3 spaces in a rank or file,
    passing over any men in the way, or 1 space diagonally. In
    both cases he must finish on an empty space. There is no
    taking. Get four men in an unbroken line, in a file or on a
    diagonal, and you win. A line along a rank is no good (else
    the setup would win).
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: row, directions: [vertical, diagonal], length: 4, outcome: win}
- name: SKID
  body: |
    Went over SKID again. 7 x 7 board. First player has 10 pcs. on
    the top and bottom rows, second player 10 on the side columns,
    corners not used in the setup. A pc. moves orthogonally and
    doesn't stop until blocked by the edge or a pc. It captures by
    replacement an enemy one space away diagonally, and in no
    other way. A player brought down to three pcs. loses, and so
    does one who can't move. Seems to work, will make a model.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reduced, to: 3, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: TURNCOAT
  body: |
    TURNCOAT. 6 x 6 board, 12 two-sided discs each on the first
    two rows. A disc moves one space in any direction to an empty
    space. When it closes in an enemy disc between itself and a
    friend, orthogonally, the enemy isn't removed but is turned
    over and now belongs to the mover. A player with two discs or
    less loses. Swings back and forth too much.
  key: described
  outside: flanked pieces change sides instead of being removed
- name: TWOSTEP
  body: |
    Got the mail off early. TWOSTEP is on an 8 x 8 board, with 16
    men each on the two home ranks. Men go one space straight for-
    ward and capture one space diagonally forward, by replacement.
    Each turn a player moves two different men, one after the
    other. The first to reach the last rank wins. If you can't
    move at all you lose.
  key: described
  outside: two moves to a turn
- name: BLOCKS
  body: |
    For BLOCKS take a 7 x 7 board, empty, and 12 counters each.
    Players alternately place one on any vacant square. When his
    are used up a player moves one a single space orthogonally to
    a vacant square. No captures. The winner is the first to have
    four counters forming a 2 x 2 square. Rows count for nothing.
    Played twice, fair.
  key: described
  outside: winning by a 2 x 2 square
- name: BURNT BRIDGES
  body: |
    BURNT BRIDGES - 6 x 6 board and 4 pcs. each, on the home row
    with the corners left empty. A pc. moves like a queen, not
    capturing and not jumping. The square it leaves is covered
    with a chip, and no pc. may land on or cross that square for
    the rest of the game. The first player unable to move loses.
    Needs about 30 chips.
  key: described
  outside: vacated squares are blocked for the rest of the game
