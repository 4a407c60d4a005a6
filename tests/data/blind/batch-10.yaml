# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: INROAD
  body: |
    Took the model of the word game to the post office.
    Claude has a new one, INROAD. Played on 7 files by 8 ranks.
    The 14 pcs. of each player fill his two back ranks. A move is
    one space straight ahead or to either side, if the space is
    vacant. An enemy pc. standing one space diagonally ahead can
    be taken by moving onto it, and that is the only way to
    capture. Getting a pc. to the 8th rank wins. So does taking
    all of the opponent's pcs.
    Won 2 out of 3.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}

- name: MUSTER
  body: |
    At Arthur's. He showed MUSTER, which owes a lot to LINES OF
    ACTION. Object is to bring all of your men together in a
    single group. Only orthogonal connections count. The board is
    7 x 7, the first player having 5 men along the top edge and 5
    along the bottom, the second the same along the two sides
    (corners vacant). To move, count the men of both colors in the
    rank, file or diagonal being used; the man goes exactly that
    many spaces along it. He can pass over his own men, never the
    opponent's. If he ends on an enemy man it is captured. A move
    that unites both sides at once is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}

- name: LAVA
  body: |
    Worked on LAVA on the subway. Fill a 6 x 6 board with black
    and white stones, alternating, a black in Black's near left
    corner. Black starts. Every move is a jump, orthogonally, over
    an adjacent enemy stone into the empty space beyond, the
    jumped stone being removed. Since there would be no room to
    begin, each player first takes out any one of his own stones.
    Further jumps in the same direction are optional. The first
    one unable to jump loses.
    Too close to the Hawaiian game.
  key: described
  outside: "each player opens by removing one of his own pieces"

- name: WALLOP
  body: |
    Bob called. Meeting is put off to the 14th.
    WALLOP - for 2. Board 5 x 4 (5 wide), every space occupied,
    colors alternating. The first player has the corner at his
    near left. Pcs. move only to capture. This is done by moving
    one space in any of the 8 directions onto an opposing pc. and
    removing it. The player who makes the last move loses.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 5, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: win}

- name: FERRY
  body: |
    An idea for a quick HALMA, to be called FERRY. Each player
    puts 12 pawns on the first 2 rows of a 6 x 8 board (6 columns,
    8 rows). In his turn he either moves a pawn one space in any
    direction or jumps. A jump is over one adjacent pawn of either
    color to the vacant space directly behind it, also in any
    direction. He may keep on jumping with the same pawn, changing
    direction as he likes. Nothing is ever captured. The winner is
    the first with 6 pawns on the farthest row.
    Tried it alone. Slow at the end.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may, turning: true}
    - {rule: clarification, point: no-captures}
    - {rule: reach, outcome: win, pieces: 6}

- name: VISE
  body: |
    Found a Japanese game in a library book and changed it
    somewhat (VISE). 8 x 8 board, 8 men each on the back rank.
    Rook moves. When the man moved closes in one or more enemy men
    in an unbroken rank or file, with another of the mover's men
    at the other end, they are all removed. It is safe to move in
    between two enemies. There is no capture by replacement. A
    player who is down to 2 men has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}

- name: QUINTET
  body: |
    Played QUINTET with Wald at lunch, on graph paper. Mark off 11
    x 11 squares, all empty to begin. Black goes first. A turn
    consists of putting one stone in any vacant square. Five in a
    row wins, horizontally, vertically or diagonally. It has to be
    exactly five, however; six or more count for nothing. A filled
    board with no winner is a draw.
    He beat me twice.
  key:
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}

- name: COMMONERS
  body: |
    COMMONERS (CHECKERS with no kings). Regular checkerboard, 12
    men each on the dark squares of the first three rows. Men go
    one square diagonally forward. They capture by the short jump,
    diagonally, and this can be backward as well as forward. A
    player who can capture must, and he must go on jumping with
    that man as long as he is able. The first man to arrive at the
    last row wins the game for his owner. If you can't move you
    lose.
    Wrote to Felicia re the contract.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}

- name: COLUMNS
  body: |
    Bob brought a variation of BLITZ, which we named COLUMNS. The
    board is 7 x 7 and each side has 14 pcs., on his first two
    ranks. Single pcs. move 1 space in any direction and cannot
    capture. Two or more adjacent pcs. in a rank or file (not a
    diagonal) may move together along it, up to as many spaces as
    there are pcs. moving. It isn't necessary to move the entire
    line. If the moving line hits an enemy line with fewer pcs.,
    it captures the first one and stops on its space. To win, get
    two pcs. on the opponent's home rank. Pcs. which have arrived
    there cannot be captured.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: safe-on-far-rank}

- name: TRIPLET
  body: |
    For the children's book: - TRIPLET. 4 x 4 board, starts empty.
    4 counters each. These are entered one at a time on any vacant
    spaces. Only when all of his are on may a player move, one
    counter one space horizontally or vertically. Three in a
    straight line, diagonals included, wins. A player who is
    blocked loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 4}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}

- name: LANCERS
  body: |
    Rain all day. Cleaned up the files.
    In LANCERS the pcs. all move like CHESS knights. There are 14
    to a side, filling the two nearest ranks of a 7 x 7 board.
    They do not capture that way, though. A capture is made by
    moving one space straight forward onto an enemy pc. Captures
    must be made when possible. You win by reaching the last rank,
    or by leaving the opponent with 3 pcs. or less.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: any}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 3}

- name: BREVET
  body: |
    Claude's BREVET. 8 x 8, with sixteen pcs. each on the first
    two ranks. A pc. moves one space forward, straight or diago-
    nally. It captures by replacement, on the forward diagonals
    only. On reaching the last rank it is turned over and from
    then on moves and captures as a rook. The player who loses all
    his pcs. loses the game.
    Took over an hour. Not for me.
  key: described
  outside: "promotion on the last rank"

- name: CAUSEWAY
  body: |
    Thought about connection games. CAUSEWAY uses a 9 x 9 board
    with nothing on it at the start. Players alternate placing a
    marker on any empty square. The first player is trying to join
    top and bottom with a chain of his markers, the second to join
    left and right, and whoever does so wins. Markers touching at
    a corner are considered connected. A single enemy marker is re-
    moved when you place so as to have it between two of yours in
    a row or column.
    Needs testing.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
    - {rule: flank, directions: [orthogonal], runs: false}

- name: TROT
  body: |
    TROT - notes from Wald over the phone.
    Bd. 6 wide, 7 deep. 12 pcs. ea., 1st & 2nd ranks. Move 1, 2 or
    3 spaces straight fwd. or diag. fwd., no passing over pcs.
    Capt. by landing on enemy, same move. Capt. not compulsory.
    First to far rank wins. No move - draw.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}

- name: DEUCES
  body: |
    To Brentano's for a present.
    Tried DEUCES in the evening. Each has 6 men on his home row of
    a 6 x 6 board. A man always moves exactly two spaces in a
    straight line, orthogonal or diagonal. The space passed over
    may be empty or occupied by either color, and a man standing
    there is not affected. An enemy man on the space where the
    move ends is captured. A player with only two men left loses.
    If the same position comes up three times, it's a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}

- name: PUMICE
  body: |
    A KONANE that needs no opening removals, PUMICE. The board is
    8 x 8. Each player has 12 stones, which go on the light
    squares of his three nearest rows. A stone can step to an
    empty square orthogonally next to it, but not backward. Or it
    can jump an adjacent enemy stone in any of the four orthogonal
    directions, landing just beyond and removing it. More jumps
    may be made in the same turn provided they are all in the same
    direction. Nobody is forced to jump. A player with no move on
    his turn loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: no-move, outcome: loss}

- name: SHOULDER
  body: |
    Arthur showed SHOULDER. Twelve pcs. each are set on the first
    two ranks of a 6 x 6 board. One pc. moves a space ortho-
    gonally. Two or three in a line move together one space along
    the line. When they meet a shorter enemy line they push it
    back a space, and a pc. pushed off the edge is out. First to
    lose 4 pcs. loses.
    Told him it has possibilities.
  key: described
  outside: "pushing enemy lines"

- name: SKID
  body: |
    Idea while shoveling snow - SKID. The object is to get all
    your pcs. into one group, diagonal connections counting. Use a
    6 x 6 board. The first player has his 8 pcs. on the side
    columns and the second has his on the top and bottom rows,
    leaving out the corners. A pc. moves in any of the eight direc-
    tions. It must go as far as it can, stopping only at the edge
    or in front of another pc. There are no captures.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: clarification, point: no-captures}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}

- name: ABSTAIN
  body: |
    Showed Doris ABSTAIN, a GO BANG in reverse. The board is 6 x 6
    and starts out empty. Each in turn must put one of his pegs in
    a vacant hole. Once placed they are not moved. Whoever makes a
    line of three or more of his own color, across or up and down,
    loses. Diagonal lines don't matter. Should all the holes be
    filled without this happening the game is drawn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}

- name: CUDGEL
  body: |
    CUDGEL, from a reader's letter. 36 squares (6 x 6) are
    completely covered with red and blue chips in a checkered
    pattern. Red plays first, and the corner at his near left has
    a blue chip. A chip captures as a rook does in CHESS. It may
    not move without capturing. Last player able to move is the
    winner.
    Answered him and returned the drawings.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: second}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}

- name: FORDING
  body: |
    N.Y.G.A. at our house. Only four came.
    Played FORDING, on a board 6 wide and 9 long with 12 pcs. each
    in the two end ranks. Any pc. may step one space in any direc-
    tion. An unbroken line of 2 or more (diagonals too) may
    advance or retreat along its own length, but the whole line
    has to go and it moves just one space. A line moving into an
    enemy line that is no longer than itself takes the first pc.
    by replacement; a lone pc. never captures. A player who gets a
    pc. to the far rank wins if, at the start of his next turn, he
    has more pcs. across than the opponent. A pc. on the far rank
    can't move again.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long, single: false}
    - {rule: reach, outcome: win, countered: true}
    - {rule: stays-on-far-rank, frozen: true}

- name: KEEP
  body: |
    Rules for KEEP: - 9 x 9 board, 9 men each on the home row.
    They move any distance orthogonally over vacant squares. A man
    is captured by being sandwiched between two enemies in a row
    or column, on the enemy's move. A man on the center square,
    however, can be taken only by surrounding him on all four
    sides. Reduce the opponent to two men to win.
    Dinner at Helen's.
  key: described
  outside: "a special centre square"

- name: PRELATES
  body: |
    Couldn't sleep and worked out PRELATES. Both players have 8
    pcs., on the dark squares of their first two ranks (8 x 8
    board). The move is that of the bishop, except that it is
    never backward. Captures are by replacement and are com-
    pulsory. The idea is to get rid of your pcs.; the first to
    have none left wins. A player who has pcs. but cannot move
    them also wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}

- name: STILE
  body: |
    Rcd. royalty statement. Less than last year.
    STILE is for two, on a 7 x 7 board. Fourteen men apiece, set
    up on the first two ranks. A man moves as a king, to vacant
    spaces only. Instead he may hop orthogonally over one adjacent
    friendly man to an empty space right behind (one hop to a
    turn, nothing removed). An enemy man caught between the man
    just moved and another of yours, on any straight line
    including diagonals, is captured. Two or more together can't
    be captured. You win with a chain of men from your first rank
    to the last, diagonal contacts being good. You lose if reduced
    to 6 men.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: own, takes: false, chain: "no"}
    - {rule: flank, directions: [any], runs: false}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 6}
