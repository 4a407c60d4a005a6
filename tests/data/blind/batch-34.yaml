# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: RAIDERS
  body: |
    RAIDERS. Ten by ten board and 20 men each, on the two rows
    nearest the player. Men move one or two spaces in a straight
    line, any direction, without jumping. To capture, a man jumps
    an adjacent enemy forward or diagonally forward and lands on
    the empty space behind. He may then jump again the same way if
    he wants. Captured men are removed. Three men on the far row
    is a win.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
- name: HARE AND DOGS
  body: |
    Read about an old hunt game and made up HARE AND DOGS. 7 x 7
    board. One player has 7 men on his first row, which move a
    space forward or sideways. The other has a single man, in the
    middle of the opposite row, which moves a space in any direc-
    tion. No captures. The single man wins by reaching the far
    row, and loses if he can't move.
  key: described
  outside: the two sides have different forces, moves and aims
- name: PIPELINE
  body: |
    Worked on taxes most of the day. For a break, PIPELINE.
    Board 5 wide, 7 high, starting empty. Blue plays first.
    Players take turns setting a pc. on any vacant space. Pcs. are
    not moved or captured. Each tries to join the row nearest him
    to the farthest row with an unbroken path of his color, and
    the first to do so wins. Path may run diagonally as well as
    orthogonally. Full board and no path, a draw.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: full-board-draws}
- name: SQUEEZE
  body: |
    SQUEEZE - 8 x 8, eight pcs. each on the back rank. Pcs. move
    as knights but only to empty sqs. After the move, any single
    enemy pc. standing between the moved pc. and a friendly one,
    next to both in a rank, file or diagonal, is captured. Several
    can be taken at once in different directions. No penalty for
    jumping in between two enemies. A player with only three pcs.
    left loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: any}
    - {rule: flank, directions: [any], runs: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: LAST BITE
  body: |
    Played LAST BITE 6 times with Sam. Board is 4 x 4, full, eight
    pcs. of each color set alternately. First player does not have
    his near left corner; the opp. does. A turn is a capture, made
    like a queen in CHESS, over empty sqs. only. A pc. may not be
    moved without capturing. He who is left with no capture to
    make is the winner.
    Sam took 4 of them.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 8}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: SPEARHEAD
  body: |
    SPEARHEAD. 8 files and 9 ranks; 16 men a side on the first 2
    ranks. One man steps a space forward or sideways. Two or more
    in a line may move together in the direction of the line, for-
    ward or sideways, up to their own number of spaces. Any front
    portion can go. A longer line captures the lead man of a
    shorter enemy line it hits, and stops there. Equal lines
    can't. A man reaching the far rank wins only if, after the
    opp. has replied, you have more men across than he does.
  key:
    - {rule: board, files: 8, ranks: 9}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 1, countered: true}
- name: STEPPING STONES
  body: |
    Shoes to the repair shop.
    STEPPING STONES. Empty 6 x 6 board, six counters each. Place
    them one by one on vacant spaces. When his six are in play, a
    player moves instead: one space orthogonally, or a jump over
    one adjacent counter of either color, orthogonally, to an
    empty space. Just one jump, and the counter jumped stays on
    the board. Five or more in a row in any direction wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: "no"}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: MIDGET
  body: |
    Smallest game yet, MIDGET. Three columns, five rows. Each has
    three pcs. on his end row. A pc. goes one sq. straight ahead
    if that is vacant, or captures one sq. ahead, straight or
    diagonally, taking the enemy's place. Captures can't be
    refused. There is no prize for getting to the other end. The
    player who moves last wins.
    Should be possible to analyze it completely.
  key:
    - {rule: board, files: 3, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward, forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: RALLY
  body: |
    RALLY. Board 8 x 8. Men are set on the dark sqs. of each
    player's first two rows, 8 each. They move up to two spaces
    along a rank or file, and may pass over a man of either side
    in doing so. A man landed on is captured, if an enemy. The
    first player to have all his men touching in one group, side
    by side, wins. Corners don't count. Both at once is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}
- name: LONG JUMP
  body: |
    Tried LONG JUMP. 8 x 8, with 16 checkers each on the first two
    rows. A checker moves one sq. orthogonally. It captures by
    jumping an enemy at any distance along an open row or column,
    and has to land just as far beyond the enemy as it started in
    front of it. One jump a turn. A player down to 4 checkers
    loses.
    Hard to see the threats.
  key: described
  outside: jumps are over a distant piece, landing equally far beyond
- name: SLANT
  body: |
    No mail. In the afternoon, SLANT.
    Board 7 x 7 with 7 pcs. each on the home row. A pc. slides any
    number of open spaces straight forward or diagonally forward
    to the right. It can also go one space to the left. No other
    moves. Any of these may end on an enemy, capturing it. First
    to get two pcs. on the far row wins. Having no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-right], distance: any}
    - {rule: step, directions: [left]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: GRINDER
  body: |
    GRINDER is played on 7 x 7. Each fills his first three rows,
    21 men. A man moves to any adjacent empty space, including
    diagonally. Jumps are in any direction too, over an enemy to
    the space beyond, which has to be empty. The man jumped is
    taken. You must jump if able, and must continue as long as
    possible, but a man may not change direction during his jumps.
    Seven men or fewer is a loss.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 7}
- name: PILLAR
  body: |
    Idea while walking the dog - PILLAR. 6 x 6. Each has 6 pcs.
    lined up on his first rank. They move like bishops or else one
    space sideways, always to an empty sq. Nothing gets captured.
    Object is four or more of your pcs. one directly behind
    another in the same file. Rows in other directions have no
    effect. A position repeated for the third time ends it in a
    draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: row, outcome: win, length: 4, directions: [vertical]}
    - {rule: repetition-draws}
- name: BORDERS
  body: |
    BORDERS. On a 9 x 9 board the first player puts 7 men on the
    top row and 7 on the bottom, the second player 7 on each side.
    The four corners stay empty. Rook moves. A row of one or more
    enemies is captured by closing it in at both ends, hori-
    zontally or vertically, with the man just moved as one end.
    First player wins by joining top to bottom, second by joining
    the sides, with a chain of men adjacent orthogonally or diago-
    nally. Eight men left loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
    - {rule: reduced, outcome: loss, to: 8}
- name: THREE OUT
  body: |
    Phoned the box maker, no answer.
    THREE OUT, on a board 5 wide and 6 high with nothing on it.
    Each turn add one pc. of your own on any empty sq. Four or
    more in a line wins. However a line of exactly three loses.
    Lines can be in any direction, and must be without gaps. Pcs.
    are never moved. If the board is filled first, it is a tie.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: SWITCH
  body: |
    SWITCH. Board 6 x 6, filled with 18 black and 18 white
    counters in alternation, first player's color at his near
    left. On a turn a player exchanges one of his counters with an
    orthogonally adjacent enemy counter. None are ever removed.
    First to get five of his own in a row horizontally or verti-
    cally wins.
    Need a rule against undoing the last move.
  key: described
  outside: a move swaps a piece with an adjacent enemy piece
- name: KICKOFF
  body: |
    Rules of KICKOFF as they now stand. 7 wide x 8 long. Fourteen
    men each on the first two ranks. Men make the forward knight
    moves only, and capture with them by replacement. For his
    first turn, and no other, a player has the choice of moving a
    man one space straight forward instead (no capture possible).
    The game goes to the first who has two men on the last rank.
    If you cannot move, you lose.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [forward], first_turn_only: true}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: CATERPILLAR
  body: |
    CATERPILLAR - 6 x 6 board, each with 12 pcs. on his 2 home
    rows. A pc. moves one space in any direction. So does a
    straight line of adjoining pcs., or its front part, moving
    lengthwise, diagonals included. Any line, even a single pc.,
    captures an enemy pc. by moving onto it, provided the enemy
    line starting there is not longer than it is. Only that one
    pc. is taken. Opp. loses when he has 4 left.
    Ann beat me twice.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: HEAD COUNT
  body: |
    To the toy fair. Saw nothing like HEAD COUNT, so will go on
    with it.
    8 x 8 board, 8 pcs. each on the nearest rank. Moves are diago-
    nal or straight forward, of as many spaces as there are pcs.
    in the line of movement, counting both colors from edge to
    edge. Enemy pcs. may be passed over but not your own. There's
    no capturing, so the last space must be empty. First with 3 on
    the far rank wins. Pass if you can't move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal, forward], distance: line-count, over: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: TRUCE
  body: |
    TRUCE. Eight men each on the back rows of an 8 x 5 board (five
    rows). They move one space orthogonally, or capture by jumping
    an adjacent enemy diagonally to an empty space beyond. One
    jump only, and it is compulsory. A player who has lost all but
    two men loses the game. But if any man gets to the far row the
    game ends at once as a draw.
    Gives the weaker side something to play for.
  key:
    - {rule: board, files: 8, ranks: 5}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: reach, outcome: draw}
- name: SMOTHER
  body: |
    Evening, SMOTHER. Use a 7 x 7 board, empty, and as many stones
    as needed. Players in turn put one on a vacant space. A con-
    nected group of enemy stones is captured when it's entirely
    surrounded, so that no empty space is orthogonally next to any
    of them. The first player to make a capture wins.
    Good way to teach beginners.
  key: described
  outside: groups are captured by surrounding them completely
- name: CURB
  body: |
    CURB. Board 6 x 6, four pcs. each on the middle four squares
    of the home rank (corners empty). A pc. moves in any direction
    as far as it can go, until blocked by a pc. or the edge. It
    can't capture with this move. It captures only an enemy ortho-
    gonally next to it, by stepping onto its square. Three pcs. on
    the far rank wins; being reduced to two loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: RIBBON
  body: |
    Finished the index. Then RIBBON, which needs a 7 x 7 board and
    11 men for each player. Board is empty at first. All of a
    player's men must be entered, one a turn on any free sq.,
    before he may move any. They then move as kings do in CHESS,
    and capture likewise. Win by connecting the two side edges
    with your men, diagonal steps allowed. With six men or less
    you have lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 11}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: reduced, outcome: loss, to: 6}
- name: OVERPASS
  body: |
    OVERPASS. 9 x 9. Eighteen pcs. each, first two ranks. Step one
    space forward, straight or diagonal. A pc. may instead jump
    over an adjacent enemy in one of those 3 directions to a
    vacant space, and keep on jumping enemies if desired. This
    does not capture them. The only capture is a step sideways
    onto an enemy pc. Five pcs. on the far rank wins the game. A
    player with no move loses it.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: false, chain: may}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: no-move, outcome: loss}
