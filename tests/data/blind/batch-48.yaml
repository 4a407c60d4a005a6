# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: DRAWBRIDGE
  body: |
    Took the typewriter in to be cleaned. While waiting worked out
    DRAWBRIDGE.
    Board 7 x 7. Each has 14 men, filling his two nearest rows. A
    man goes one space straight ahead or to either side. He can't
    capture that way. To capture he jumps an enemy diagonally for-
    ward, landing on the vacant space behind it. Only one jump per
    turn. First to put a man on the far row wins, and a player
    with no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PEGBOARD
  body: |
    PEGBOARD - 5 x 5, nothing on it to begin with. Five pegs
    apiece. Players enter them one at a time in any vacant space.
    Not until all five of his are in may a player move, and then
    it is one peg one space, in any direction. No captures. Four
    in a row wins, diagonals included. Same position a third time
    is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: HUDDLE
  body: |
    New version of the grouping idea, HUDDLE. 7 x 7 board, 10 pcs.
    each. Black, who starts, has the top and bottom rows and White
    the two side columns, corners vacant. Pcs. move like chess
    knights and take by landing on an enemy. A player wins when
    all his remaining pcs. form a single group. They must touch
    along a side; corners don't count. Should a capture unite both
    players at once it is a draw.
    Hard to see ahead in this one.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: turns, starts: Black}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}
- name: STOCKADE
  body: |
    Rules for STOCKADE. 8 files by 6 ranks. 8 counters each on the
    home rank. Move is orthogonal, one, two or three spaces, and
    the way must be clear. If the counter moved closes in an un-
    broken row of enemies (one or more) between itself and another
    of its own color, along a rank or file, all of them are
    removed. It is safe to move in between. When down to two coun-
    ters you have lost.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: GIVEOVER
  body: |
    Played GIVEOVER with my nephew after supper. Regular 8 x 8
    checkerboard, 8 checkers each on the dark squares of the first
    two rows. They move one square diagonally, forward only, but
    jump enemies on all four diagonals. Jumped men come off. You
    must jump when able and must keep on jumping with that checker
    as long as possible. The player who loses all his checkers is
    the winner. So is one who is left without a move.
    He won 3 out of 4.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: BULKHEAD
  body: |
    BULKHEAD. Board of 6 x 6 with 6 pcs. each on the back rank. A
    pc. moves one space in any direction and captures by
    replacement. Instead of moving one of his own, a player may
    push an adjacent enemy pc. one space directly away, if that
    space is empty. Win by getting a pc. to the opp.'s back rank.
    The pushing is what makes it.
  key: described
  outside: an enemy piece may be pushed
- name: FILE PAST
  body: |
    Worked on FILE PAST most of the morning. Board is 6 wide, 9
    deep. 18 men each on the first three ranks. A single man steps
    one space forward or sideways. Two or more standing together
    in a file can advance as a unit, up to as many spaces as there
    are men moving. The front part of such a line may go without
    the rest. Lines never go sideways or back. On hitting a
    shorter enemy line, the first man of it is captured and the
    line stops on his space. Single men can't capture. Reaching
    the last rank wins.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: NO THREE
  body: |
    A quickie, NO THREE, which can be played with pencil and
    paper. Grid of 5 by 6 (5 across). Begin with it empty. In turn
    each puts a marker of his color in any open square, where it
    stays. Whoever makes a line of three or more of his own,
    across, up and down or diagonally, loses. If all the squares
    are filled without this happening, a draw.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: GLEANER
  body: |
    Bank, then post office. Thought of GLEANER on the walk home.
    Fill a 6 x 6 board with 18 red and 18 white counters, colors
    alternating. Red goes first and has the corner at his near
    left. Every move must be a capture. A counter takes like a
    rook, going over any number of empty squares and replacing the
    first enemy in its path. There are no plain moves. The first
    player unable to capture loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: CAUSEWAY
  body: |
    For CAUSEWAY use a 9 x 9 board, empty at first, and plenty of
    stones in two colors. A turn is placing one stone on a vacant
    space. They are not moved or captured. The first player tries
    to join the top and bottom edges with a chain of his stones,
    the second the left and right. Stones touching only at the
    corners are not connected. First to complete his chain wins.
    Full board with no chain is a draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: LANDFALL
  body: |
    LANDFALL: - 8 x 8, sixteen pcs. each on ranks 1 and 2. Pcs.
    move one sq. forward, straight or diagonally, and capture the
    same way by replacement. Once on the eighth rank a pc. can't
    be captured and doesn't move again. It takes three pcs. on
    that rank to win. Anyone who is reduced to two pcs. loses.
    Two games, about 20 min. each. Second was close.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SEXTON
  body: |
    Idea for SEXTON. 7 x 7 board, 7 men each along the near edge.
    Men move as rooks, without jumping, and an enemy caught be-
    tween two of yours in a row or column is taken off. The center
    square is closed: no man may stop on it or pass through it. A
    player with only two men left loses.
    Will make up a board Sunday.
  key: described
  outside: the centre square is blocked
- name: SKID
  body: |
    Tried SKID on the 6 x 6 board. 6 discs each, on the row
    nearest the owner. A disc moves in any of the eight directions
    but has to keep going until stopped by the edge or by another
    disc. It may not stop short. Nothing is ever taken. Object is
    four of your discs in an unbroken line, either vertical or
    diagonal. Horizontal lines don't count.
    Too easy to block. Perhaps more discs.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: STEPLADDER
  body: |
    STEPLADDER is a race with no capturing. Board 5 wide and 8
    long; ten men each on the two end rows. Either move a man one
    space forward (straight or diagonal), or jump him over an
    adjacent man of either color to the empty space beyond. Jumps
    are forward, diagonally forward or sideways. He may go on
    jumping if he wishes, changing direction. Jumped men stay
    where they are. Winner is the first with 4 men on the farthest
    row.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: CURATE
  body: |
    Letter from the agent, nothing definite.
    CURATE. 8 x 8. Each player puts 8 pcs. on his second rank, the
    first being left empty. They move like bishops but do not
    capture like them. Capture is one space orthogonally, by
    moving onto the enemy pc. If a capture is available it has to
    be made. You lose when you have fewer than three pcs.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: HEAD COUNT
  body: |
    HEAD COUNT. Seven by seven board, with 14 men each in the
    first two rows. To move, count all the men, both colors, in
    the rank or file along which you are moving. The man goes
    exactly that many spaces. No diagonal moves. He can pass over
    any men, friend or enemy, and captures an enemy on which he
    lands. First to the opposite home row wins. No legal move
    loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BREVET
  body: |
    Went over BREVET again. 6 x 8 board (6 across), 12 pcs. each
    on two rows. A pc. moves one space straight forward and cap-
    tures one space diagonally forward, by replacement. On
    reaching the last row it is turned over and from then on moves
    and captures like a queen. Take all the enemy pcs. to win. A
    player who can't move loses.
  key: described
  outside: pieces promote on the last row
- name: NIPPERS
  body: |
    Showed NIPPERS at the club. Empty 6 x 6 board and a supply of
    12 counters per player. On a turn either put a new counter on
    any vacant space or move one already down a space
    orthogonally. In both cases a lone enemy that is now directly
    between that counter and another of yours is captured, in any
    direction including the diagonals. Five in a row, orthogonally
    only, wins. A player cut to four counters, counting those in
    hand, loses.
    They liked it better than I do.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 4}
- name: LAST WORD
  body: |
    LAST WORD, for two, on 7 x 6 (seven columns). Seven men each
    on the home row. A man makes a knight's move, but only one of
    the four that go forward, and only to an empty square. He
    captures by stepping onto an enemy directly in front of him or
    beside him. Getting to the far row doesn't win at once. It
    wins if at the start of your next turn you have more men there
    than the opponent has on yours.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
- name: TWO STEP
  body: |
    Rained all day. Cleaned out the files and found notes on TWO
    STEP.
    Board 7 x 7, each side with 14 pcs. on his first 2 ranks. A
    pc. moves exactly two spaces in a straight line, any direc-
    tion. The space passed over may be empty or hold a friend, but
    not an enemy. Capture by landing on an enemy pc. Reduce the
    opponent to 5 pcs. and you win. Drawn on threefold repetition.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: repetition-draws}
- name: ALLOTMENT
  body: |
    ALLOTMENT. Start with an empty board, 7 x 7. Players alternate
    putting a counter on any free square. Enemy counters caught
    singly between the new one and another of yours, in a row or
    column, are removed. After each has had twenty turns the game
    stops and the one with more counters on the board is the
    winner.
    Seems to favor the second player.
  key: described
  outside: ends after twenty turns and is won by majority
- name: RAMROD
  body: |
    RAMROD - 8 x 8 with 16 pcs. each, first two rows. One pc. may
    move one space in any direction. A line of two or more adja-
    cent pcs. (orthogonal or diagonal) may move one space along
    its own length, either way, but the whole line has to go. It
    can't be split. If it moves into an enemy pc., that pc. is cap-
    tured, provided the enemy line is no longer than the moving
    one. A pc. by itself never captures. Player left with 8 pcs.
    loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, outcome: loss, to: 8}
- name: TOWPATH
  body: |
    Made a model of TOWPATH. 6 x 6, 12 men apiece on the two
    nearest rows. Men move as kings do in CHESS, except that they
    don't capture. An enemy is taken by jumping over him ortho-
    gonally to an empty space, and further jumps may be made, but
    only in the same direction. To win, form a chain of your men
    from your home row to the opponent's. Diagonal links are good.
    A player with five men or less loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: LIST
  body: |
    An odd one, LIST. 6 x 6 board, six pcs. each on the first
    rank. A pc. moves one space straight forward or diagonally
    forward to the right, as its owner sees it. It captures only
    diagonally forward to the left, by replacement. Captures are
    optional. First across to the sixth rank wins. If the player
    whose turn it is can't move the game is a draw.
    Surprisingly hard to keep straight.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
