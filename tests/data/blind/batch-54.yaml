# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: PICKET
  body: |
    Took the typewriter in to be cleaned. While waiting worked out
    PICKET. 7 x 7 board, 14 men to a side, filling the 2 near
    rows. Man goes one sq. ahead or to either side, if vacant.
    Takes only on the forward diagonals, one sq., replacing the
    enemy man. If a capture is there it has to be made.
    Win by getting a man to opp.'s back row. Player left without a
    move has lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SHUTTLE
  body: |
    SHUTTLE - for 2, on a 5 x 5 board. Nothing on it to begin
    with. 4 counters each. These are entered one per turn on any
    open space. Not until all four of his are down may a player
    move one. Move is a single space, any of the 8 directions, to
    an open space. No captures.
    4 in a line along a row or column wins. Diagonals don't count.
    Same position a third time is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: CORDON
  body: |
    New one, CORDON. Board 8 wide by 6 deep. Each lines up 8 pcs.
    on his own back rank. They slide along rank or file but never
    more than 3 spaces, and can't go thru another pc. or land on
    one. When the pc. moved shuts in an enemy pc., or a solid row
    of them, between itself and another of its color, all those
    shut in come off. This works orthogonally only. Down to 2 pcs.
    and you lose.
    Played it twice with Ruth. Drags toward the end.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: DISCARD
  body: |
    Thinking about a give-away game, DISCARD. 6 x 6, with 6
    checkers each on the dark sqs. of the first two rows. Checker
    steps one sq. diagonally forward. Captures by a short jump
    over an enemy to the empty sq. behind, on any diagonal,
    backward too. Must jump when able, and must keep on with the
    same checker as long as there are jumps. No kings. The player
    who gets rid of all his checkers WINS. So does one who is
    blocked on his turn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: CAUSEWAY
  body: |
    Bank, then P.O. for stamps.
    CAUSEWAY. Players in turn put a stone on any unoccupied square
    of a 7 x 7 board, which starts bare. Once down they stay put.
    The first player is trying to join the top edge to the bottom
    with a chain of his stones, the second the left edge to the
    right. Stones touching only at a corner are not joined. Board
    filled with neither one thru - a draw.
    Too many draws, I'm afraid.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: COLUMN
  body: |
    Rules for COLUMN. 8 x 8. 16 pcs. apiece on ranks 1 & 2. A
    single pc. steps one space forward or sideways. Two or more
    adjoining in a line can move as a unit along that line, also
    forward or sideways only, up to as many spaces as there are
    pcs. in the unit. The line may be split, the front ones going
    alone. If the unit hits an enemy line shorter than itself it
    takes the nearest pc. and halts on that space. Equal lines
    can't capture. First pc. to arrive at the 8th rank wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: PADDOCK
  body: |
    Showed Al PADDOCK at lunch. Six files, six ranks. Men start on
    the home rank, leaving out the corners, so 4 each. Every man
    has the knight's move and can also go one square straight
    ahead. Only the knight's move captures (by landing on the
    enemy). The straight move must be to an empty square. A player
    with just one man left loses. Draw if a position occurs three
    times.
    He liked it better than I did.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight}
    - {rule: knight, onto: enemy}
    - {rule: step, directions: [forward]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: repetition-draws}
- name: RALLY
  body: |
    RALLY. 7 x 7 board. First player has 10 pcs., along the top
    and bottom edges; second has 10 down the two sides. Corners
    vacant. Pcs. move as queens but do not capture. Nothing is
    ever removed from the board. Object is to bring all your own
    pcs. together in a single group. They have to touch side to
    side, corner contact isn't enough. Anyone who has no move
    simply passes.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: no-move, outcome: pass}
- name: GLEAN
  body: |
    Couldn't sleep. Got up and tried GLEAN. Cover a 6 x 6 board
    with 18 red and 18 black checkers, colors alternating, the 1st
    player having the corner at his near left. Every move is a
    capture: a checker goes onto an enemy one sq. away, straight
    forward, left or right, and removes it. Never backward or on a
    diagonal. No moving to empty sqs. Whoever makes the last cap-
    ture is the loser, i.e. if you can't move you win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: win}
- name: FERRY
  body: |
    A race game, FERRY. Board has 5 columns and 8 rows. 10 pcs.
    each, on the nearest two rows. On a turn either move a pc. 1
    space forward (straight or diagonal) or jump. A jump is over
    one adjacent pc., either color, to the vacant space beyond, in
    those same three directions. May continue jumping if he
    wishes. Jumped pcs. stay on the board. First with 4 pcs. on
    the farthest row is the winner.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: TABOO
  body: |
    Letter from the agent - no news.
    TABOO is played on 25 squares (5 x 5), empty at first. Black
    begins. Each turn add one marker of your color on a free
    square. There is no moving or capturing. A player who makes
    three or more of his own in a row, across, up and down, or
    diagonally, loses the game. If all the squares get filled
    without this happening nobody wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: SKID
  body: |
    Idea for SKID. 6 x 6 board and 6 men each, set on the first
    row. A man may be started in any direction, incl. diagonal,
    but he has to keep going untill stopped by the edge or by
    another man. Can't stop short. No captures of any kind. To win
    get 4 (or more) of your men next to each other in a column or
    a diagonal. A line across the board doesn't count, since they
    start that way.
    Worth making a model.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: OUTPOST
  body: |
    Revised OUTPOST. Now 7 wide, 8 long, each side having 14 pcs.
    on its first two ranks. Pc. moves like a CHESS king and cap-
    tures the same way, except that it may not go backward, either
    straight or diagonally. A pc. that gets to the last rank can
    no longer be captured. It also can't move again at all. Three
    pcs. on the last rank wins. Having no legal move loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CENSUS
  body: |
    Worked on CENSUS most of the afternoon. Regular checkerboard,
    8 x 8. 8 men each on the back row. To move, count all men
    (both sides) on the row, column or diagonal you want to travel
    along; the man goes just that many squares. He can pass over
    men of either color. Lands on an empty square or on an enemy,
    who is taken. A player cut down to three men has lost.
    2 games, about 20 min. each.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: CLAMP
  body: |
    CLAMP. Start with an empty 6 x 6 grid and 15 counters each. A
    turn is placing one on a vacant space; they never move. If it
    traps a single enemy counter between itself and a friendly
    one, in any straight line including diagonals, that counter is
    out of the game. Two or more together are not taken. Safe to
    play in between two enemies. Five or more in a row in any
    direction wins. A player who has nothing left to place on his
    turn loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: STRIDE
  body: |
    Haircut. On the bus home thought of STRIDE. 7 x 7, seven pcs.
    a side along the home rank. Orthogonal move is exactly 2
    spaces, and the space passed over must be empty. Diagonal move
    is 1 space. Either kind can end on an opp. pc., capturing it.
    Getting to the opp.'s home rank doesn't win right away. He has
    one turn to answer, and you win if at the start of your next
    turn you have a pc. there and more across than he has.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
- name: HURDLE
  body: |
    For HURDLE use a board of 6 columns by 7 rows. Each fills his
    2nd and 3rd rows (12 men), the back row being left open. Men
    step one square orthogonally. They capture diagonally, by
    jumping an adjacent enemy and landing on the empty square
    right after. Further jumps with the same man are allowed but
    only in the same straight line - no turning. Never forced to
    jump or to continue. You lose when reduced to 4 men or fewer,
    or when unable to move.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: loss}
- name: CONVOY
  body: |
    Tried CONVOY with Ruth. Board 6 by 8 (8 the long way, between
    the players). Twelve pcs. each on the two nearest ranks. A
    lone step is one space diagonally forward. Also 2 or more pcs.
    in an unbroken file may advance together, straight forward,
    one space only, if that space is empty. The whole line must
    go, can't leave any behind. There is no capturing. First to
    have two pcs. on the far rank wins. If a player can't move
    it's a draw.
    She won both.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: draw}
- name: TRESTLE
  body: |
    TRESTLE (2 players). Object - an unbroken chain of your pcs.
    from your own first row to the opponent's, diagonal links
    being good. Board is 6 x 6 and starts empty. Each has a supply
    of 9. On his turn a player either enters a pc. on any vacant
    sq. or moves one already on the board. Needn't wait till all
    are entered. The move is that of a bishop, over and onto empty
    sqs. only. Pcs. are not captured. White plays first.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: AMBUSH
  body: |
    Cleaned out the file cabinet and found my notes on AMBUSH. 8 x
    8, 8 men each, on the light squares of the first 2 ranks.
    Ordinary move is one square in any direction, but not to cap-
    ture. To capture, a man travels like a rook, any distance over
    empty squares, and lands on the enemy. He can't use the rook
    move otherwise. Captures are compulsary. Take all the oppo-
    nent's men to win.
    Still seems sound.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: CORONET
  body: |
    CORONET. 6 x 6 board with 12 pcs. each on the first two rows.
    A pc. moves one space forward or diagonally forward and cap-
    tures by replacement the same way. On arriving at the last row
    it is turned over and from then on moves and captures like a
    queen. Player who has lost all his pcs., or can't move, loses.
    Needs more testing.
  key: described
  outside: promotion to a queen on the last row
- name: BUMPER
  body: |
    Picked up the blank boards. Tried out BUMPER on one, 7 x 7.
    Seven men apiece on the home row. Man moves one square ortho-
    gonally. If an enemy is on that square he is pushed one square
    further along, provided that it is empty. A man pushed over
    the edge is out. First to get a man to the far row wins.
  key: described
  outside: pushing an enemy piece
- name: DOUBLET
  body: |
    Idea for DOUBLET. Board of 9 x 9, empty at the start. First
    player puts down one stone. After that each player in turn
    puts down two stones, on any vacant squares. Stones aren't
    moved or taken. Six or more in a straight line, any direction,
    wins. A full board is a draw.
    Seems to even out the first move.
  key: described
  outside: two placements in a turn
- name: SWAMP
  body: |
    SWAMP - 7 x 7 board, 7 pcs. each along the back rank. The
    center square and the four diagonally next to it are blacked
    out, and no pc. may enter or cross them. Pcs. move as rooks.
    Capture is by getting a single enemy between two of yours on a
    rank or file. Reduced to 2 pcs. loses, and so does having no
    move.
  key: described
  outside: blocked squares on the board
