# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: OVERRUN
  body: |
    Spent the morning at the library. After lunch OVERRUN. 8 x 8
    board; each player puts 24 men on his first three ranks. A man
    advances one square, straight only. He captures one square
    sideways or diagonally forward, taking the enemy's place. Men
    on the far rank cannot be captured. Four of them there wins
    the game, and so does leaving the opponent with no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [sideways, forward-diagonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: loss}
- name: SNIPER
  body: |
    Rules for SNIPER. Board 7 x 7, seven men each on the back row.
    A man moves one space in any direction. Instead of moving he
    may remove an enemy that is two or three spaces off in a clear
    straight line, himself staying where he is. First player to
    lose five men loses the game.
    Nobody wants to come in range. Fix this.
  key: described
  outside: capture at a distance without moving
- name: CHAIN GANG
  body: |
    CHAIN GANG. Start with an empty board, 6 x 6, and eight men
    each. White goes first. Men are placed alternately on free
    squares until all are down. From then on they move as knights,
    never capturing. The aim is a chain of men from the left edge
    to the right edge, the same for both players. Men that touch
    at the corners are considered linked. First to make it wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: LEAN
  body: |
    Tried a variation and named it LEAN. On a 7 by 6 board (7
    across) each side has 14 pcs. in the two closest rows. They
    move a space forward, or a space diagonally forward to the
    right. They capture by jumping, forward or to either side,
    over one adjacent enemy to an empty space. No double jumps. If
    a jump is possible you have to take it. Far row wins. No move
    loses.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-right]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PLATOON
  body: |
    Long phone call about the magazine article. Later PLATOON. 10
    x 10, with 20 pcs. each on the first two ranks. Lone move: one
    space orthogonally. Group move: adjacent pcs. in a line,
    orthogonal or diagonal, travel along that line exactly as many
    spaces as their number. A line may be divided, the front pcs.
    going on. It captures the first enemy it meets on the way and
    stops there, but only when it outnumbers the enemy line.
    Reduce the opp. to ten pcs. to win.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [any], distance: exactly-length}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, to: 10, outcome: loss}
- name: CROSSFIRE
  body: |
    CROSSFIRE. 8 x 8. Twelve men each. The player going first
    takes the near and far edges, the other the two sides. No men
    in the corners. Move is one or two spaces in a row or column,
    not through other men. Capture by sandwiching one enemy in a
    row or column, on your own move. Whoever is cut to three men
    loses. If the position repeats for the third time, a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, to: 3, outcome: loss}
    - {rule: repetition-draws}
- name: PEGOUT
  body: |
    Drilled a board for PEGOUT, 6 x 6 holes. All are filled, two
    colors alternately, the first player's color in his left near
    corner. A peg may capture an enemy peg orthogonally next to it
    by taking its hole. It may also capture by jumping such a peg
    to an empty hole beyond, once per turn. There are no
    non-capturing moves. The one who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: no-move, outcome: loss}
- name: ROUNDABOUT
  body: |
    ROUNDABOUT. 8 x 8 board, sixteen pcs. each on the two home
    ranks. A pc. moves one space diagonally forward and captures
    the same way by replacement. The left and right edges are
    considered joined, so a pc. going off one side comes on at the
    other. First to the last rank wins.
    Might be made up as a cylinder with magnets.
  key: described
  outside: the side edges of the board wrap around
- name: TALL ORDER
  body: |
    TALL ORDER is for two, on a board of 6 files and 9 ranks. It
    begins empty. Players alternate placing a disc on any vacant
    space. Discs of the opponent, one or more in a solid row,
    which are bracketed horizontally by the disc just placed and
    another of yours are removed. There is no vertical or diagonal
    capture. Five or more in a vertical line wins. No other line
    does.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [sideways], runs: true}
    - {rule: row, directions: [vertical], length: 5, outcome: win}
- name: FORAY
  body: |
    Snowed in. Played FORAY with my wife, who won 3 to 1. Seven
    pcs. each on the home row of a 7 x 7. A pc. may go any
    distance forward, straight or diagonally, as long as the path
    is open. It can't capture like that. Captures are by knight's
    move only, in any of the 8 ways. You need two pcs. on the
    opp.'s home row to win. With only one pc. left you've lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: knight, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, to: 1, outcome: loss}
- name: LOSERS
  body: |
    LOSERS, a take-off on the give-away games. 6 x 6 board. Each
    has 6 men on his second row. Men move as rooks and capture as
    rooks. A player who can capture is not allowed to do anything
    else, though he can choose among captures. The winner is the
    one who first gets down to a single man. Threefold repetition
    is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 1, outcome: win}
    - {rule: repetition-draws}
- name: HEAD COUNT
  body: |
    Reworked HEAD COUNT for a 9 x 9 board. 18 pcs. each, first two
    rows. A pc. moves forward, diagonally forward or sideways,
    never back. It goes just as many squares as there are pcs. of
    both sides on the full line it moves along. Can go over enemy
    pcs. but not over its own. Ending on an enemy captures it.
    First pc. to land on the far row wins.
    Counting slows it down.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: enemy}
    - {rule: replacement}
    - {rule: reach, outcome: win}
- name: LEAPERS
  body: |
    LEAPERS. Board 5 x 5. Each player has five pcs., none on the
    board at first. He may either drop one on an empty square, or
    take one already on and jump it over an adjacent pc.
    (anyone's) in any direction to an empty square. Only one jump,
    and nothing is removed. There are no simple moves. Four in a
    row, orthogonally or diagonally, wins. A player with no play
    loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: jump, directions: [any], over: any, takes: false}
    - {rule: row, directions: [any], length: 4, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MAJORITY
  body: |
    Sent off the questionaire. New game, MAJORITY. 6 x 6, empty.
    Players take turns placing a counter on any free square. A
    single enemy counter flanked orthogonally by the one just
    placed and a friend is removed. After each has had 15 turns
    the game stops, and the player with more counters on the board
    wins. Equal numbers, a draw.
  key: described
  outside: ends after a fixed number of turns and is decided by counting pieces
- name: ONE WAY
  body: |
    ONE WAY. Five men each on the end rows of a board 5 wide by 8
    long. A man moves straight forward or diagonally forward, and
    always as far as he can go - until he hits the edge or is next
    to a man in his path. To capture he steps one space ortho-
    gonally onto an enemy. Once on the far row a man is out of
    play as far as moving or capturing goes, but he can still be
    taken. Three on the far row wins. Inability to move loses.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: farthest}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: KNIT
  body: |
    Took the 6 x 6 board to the park and made up KNIT. Six pcs.
    each, on the dark squares of the two nearest ranks. A pc.
    moves one space in any direction to an empty square, so it
    doesn't stay on the dark. No captures of any kind. The first
    to get all six into one group wins. For this pcs. have to be
    side by side or one in front of another; diagonal contact
    isn't enough.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: JUMP START
  body: |
    JUMP START. 8 x 8 board with 16 counters each on the back two
    rows. Black moves first. The regular move is one space diago-
    nally forward. For his opening move only, each player may go
    one space straight forward instead. Counters capture by
    jumping diagonally forward over an enemy, and can continue
    with more such jumps or stop, as the player pleases. First to
    get a counter to the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], first_turn_only: true}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win}
- name: BATTER
  body: |
    BATTER. The board is 7 x 7 and each side has three full rows,
    21 pcs. One pc. moves one space orthogonally. So does a line
    of pcs., along its length - all of it or any front part. A
    line, or even a single pc., moving against an enemy captures
    that one pc. and takes its space. The lengths of the lines
    don't matter. Player with seven or fewer pcs. remaining loses.
    Bloody. Over in 10 minutes.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reduced, to: 7, outcome: loss}
- name: NO PAIRS
  body: |
    At the dentist's thought of NO PAIRS. 6 x 6 grid, blank to
    start. In turn each player puts one of his markers in any
    empty cell. The first to have two of his own next to each
    other in a row or column loses. Diagonal neighbors are all
    right. If the grid is filled without this it's a draw.
    Second player can probably just copy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, directions: [orthogonal], length: 2, outcome: loss}
    - {rule: full-board-draws}
- name: TRADE
  body: |
    TRADE. 6 x 7 board, seven ranks, with twelve pcs. each on the
    first two. A pc. moves one space forward or sideways to an
    empty space. Or it may change places with an enemy pc. diago-
    nally in front of it. Nothing is ever removed from the board.
    The first player to get four pcs. on the far rank is the
    winner.
  key: described
  outside: a piece may swap places with an enemy piece
- name: DRAGOON
  body: |
    Looked thru old notebooks and dug up DRAGOON. Eight men apiece
    on the first rank of the 8 x 8 board. Going forward a man
    moves one square, straight or diagonally. Going back he uses
    the knight's move (the four backward ones). All these moves
    may capture, by landing on the enemy. Reaching the last rank
    wins, but not until the start of your next turn, and only if
    you then have more men across than he has.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: knight, toward: backward}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
- name: GRIP
  body: |
    GRIP - 9 x 9 board, 18 men each on the two rows nearest. Men
    slide any distance orthogonally through empty squares. They
    may also jump one adjacent man of either side, orthogonally,
    to an empty square. This doesn't capture and can't be repeated
    in the turn. Capture is only by closing an enemy between the
    man just moved and another, in a rank, file or diagonal. One
    man at a time in each direction. Down to 4 men loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: any, takes: false}
    - {rule: flank, directions: [any]}
    - {rule: reduced, to: 4, outcome: loss}
- name: EVEN STEP
  body: |
    Got the new blades for the cutter. EVEN STEP: 5 x 5 board,
    five pcs. each on the home row. Every move is exactly two
    squares in a straight line, any direction, and may pass over
    any pc. It must end on an empty square. A pc. captures by
    moving just one square, orthogonally, onto an enemy. Capturing
    is up to the player. Take all five to win.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, to: 0, outcome: loss}
- name: CROSSROADS
  body: |
    CROSSROADS. Eleven by eleven, empty. Each turn, place a stone
    on any vacant space. The starting player wants to connect top
    to bottom, his opponent side to side, and the first to do so
    wins. Connections may be orthogonal or diagonal. To keep it
    from being a plain race, an enemy stone is captured when the
    stone played flanks it orthogonally against another. Only
    single stones.
    Should test on a smaller board too.
  key:
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
