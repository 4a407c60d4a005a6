# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FERRYMAN
  body: |
    Library, looking up patents. Nothing like mine.
    FERRYMAN. 6 files, 8 ranks. Each player has 12 pcs. on his
    first two ranks. They move up to 2 spaces straight or diago-
    nally forward, not over other pcs. Taking is done by
    sandwiching one enemy between the moved pc. and a friend, side-
    ways only. Above and below doesn't capture. The first to have
    three pcs. on the eighth rank wins. Failure to move is a loss.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [sideways]}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: PADDOCK
  body: |
    PADDOCK. 5 x 5 board which is empty to start. Four men each.
    Red begins. First they are placed, one to a turn, wherever
    there is room. A player who has none left to place moves one
    of his men by a knight's move to a vacant square. Men are
    never taken. Three in a row, in a rank or a file, wins.
    Diagonal rows are ignored.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place, before_moving: true}
    - {rule: knight, toward: any}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
- name: COAL CHUTE
  body: |
    Sketched a rack for COAL CHUTE. It stands upright, 6 columns
    by 6 rows. Players alternately drop in a checker of their own
    color, and it falls to the lowest empty space in the column.
    18 checkers each. Whoever gets four in a row, in any direc-
    tion, loses. If the rack is filled with no such row, a draw.
    Would be expensive to mold.
  key: described
  outside: a placed piece drops to the lowest empty space
- name: PORTCULLIS
  body: |
    PORTCULLIS: - 9 x 9 board. 18 men each, on the 2nd and 3rd
    rows from his side. A man moves one space orthogonally. Men
    lined up next to each other in a column may be moved together,
    forward or backward, any distance up to the number of men. The
    entire line must move. A line captures the first man of an
    enemy line it runs into, if it is the longer of the two, and
    halts on that space. There's no other capture. Get two men to
    the last row to win.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [vertical], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: CRUMBS
  body: |
    Had an hour before the train and tried CRUMBS. Board of 6
    columns and 5 rows with a counter on every square, 15 of each
    color, alternating. First player has his own color in his near
    left corner. The only move is a knight's move which lands on
    an enemy counter, removing it. Moving to a vacant square is
    not allowed. When a player has no such move he has lost.
    Better than I expected.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: PLUMB LINE
  body: |
    PLUMB LINE. 7 x 7, seven pcs. each on the home rank. They move
    like queens in CHESS but don't capture by replacement. A pc.
    captures by a short jump over an enemy, diagonally, to the
    empty space immediately beyond. One jump only. Win by lining
    up four pcs. next to each other in a file. No other line
    counts. A player with less than four pcs. loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: row, outcome: win, length: 4, directions: [vertical]}
    - {rule: reduced, outcome: loss, to: 3}
- name: HOMESTRETCH
  body: |
    Revised HOMESTRETCH after last night's games. 8 x 8 board, 16
    men each on the two back rows. A man moves one space in any
    direction except the three backward ones. Captures are by
    replacement, in the same directions. When you get a man on the
    far row the opp. has one turn to answer, by taking it or by
    getting one of his own across. If you still have more across
    than he does when your turn comes, you win. Losing all your
    men is a loss.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: DEAD END
  body: |
    Called about the overdue royalty statement. They'll look into
    it.
    DEAD END - 6 x 6. Six pcs. apiece, on the dark squares of the
    two nearest rows. A pc. must be moved diagonally forward as
    far as it can go, stopping only at the edge or when the next
    square is occupied. It never moves back and there are no cap-
    tures. The last player able to move wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [forward-diagonal], distance: farthest}
    - {rule: no-move, outcome: loss}
- name: KEYMAN
  body: |
    KEYMAN. 7 x 7 board. Each player has 7 men on his first row,
    the middle one marked with a dot. All move one space in any
    direction and capture by replacement. The game is won by cap-
    turing the opponent's marked man. Loss of the others doesn't
    matter.
    Too close to CHESS? Will ask around at the club.
  key: described
  outside: one marked piece whose capture wins
- name: LATTICE
  body: |
    For LATTICE take an empty board 8 x 8 and any number of
    counters. Players take turns putting one down on a vacant
    space. When the counter put down and another of the same color
    have a single enemy between them diagonally, the enemy is
    lifted. No capture along rows or columns. The object for each
    is to connect his own side of the board with the opposite
    side, by counters that touch orthogonally. A full board
    without a connection is drawn.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [diagonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: full-board-draws}
- name: CANNIBAL
  body: |
    Tried CANNIBAL, 6 x 6 with twelve pcs. each on two rows. A pc.
    steps one space diagonally. It can also jump an adjacent pc.
    of either color, orthogonally, to an empty space. A friend
    that is jumped stays on the board; an enemy is removed. One
    may keep jumping with the same pc., over friends and enemies
    as they come, and stop at will. Player reduced to three pcs.
    loses.
    The name no longer fits.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 3}
- name: CENSUS
  body: |
    CENSUS. Board 8 x 8. White, moving first, has 12 pcs. on the
    left and right columns. Black has 12 on the top and bottom
    rows. Corners not used in the setup. A pc. travels in any
    direction just as many spaces as there are pcs. of both sides
    in that line, itself included. It may go over enemies but not
    over friends. It captures by landing on an enemy. Winner is
    the first to have all his pcs. connected orthogonally. If both
    at once, the mover.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: turns, starts: White}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: line-count, over: enemy}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
- name: CRABWALK
  body: |
    Snow. Stayed home and worked on CRABWALK.
    The board is 7 wide by 6 deep and each has 7 counters on his
    near row. A counter may be slid sideways any number of open
    squares, or advanced just one square straight forward. Neither
    of these captures. It takes an enemy one square diagonally for-
    ward or straight backward, by moving into its place. First
    counter to the far row wins. A stalemated player loses.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal, backward], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SIX PACK
  body: |
    SIX PACK. Ten by ten grid. Nothing on it at the start, and
    each player has 30 markers. In your turn you may add a marker
    on any empty space or, if you prefer, shift one of yours a
    single space in any direction. No capturing. Six in a straight
    line wins, orthogonal or diagonal, but it must be six exactly.
    A line of seven or more doesn't win.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 30}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 6, directions: [any], exactly: true}
- name: PAUPER
  body: |
    PAUPER, a losing game. 5 x 5 board, 10 pcs. each on the first
    2 rows. Every pc. moves and captures like a rook. A player who
    is able to capture may not do anything else, though he has his
    choice of captures. The first to get down to one pc. wins. If
    a player can't move it is a draw.
    Played five games in a half hour. Second player won four.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
    - {rule: no-move, outcome: draw}
- name: ROUND TRIP
  body: |
    Picked up the photostats. ROUND TRIP is on an 8 x 6 board (8
    across), 8 men each on the home row. Men move one space for-
    ward, straight or diagonal, or sideways, and take diagonally
    forward by replacement. The left and right edges are
    considered joined, so a man going off one side comes on at the
    other. First to the far row wins.
  key: described
  outside: the side edges wrap around
- name: SAFE HARBOR
  body: |
    SAFE HARBOR. 7 x 7. Fourteen checkers each, filling two rows.
    Move a checker one space forward or sideways. Capture by
    jumping an enemy in those same directions, continuing if you
    like. Jumps are not compulsory. Checkers that have reached the
    last row can't be captured. They can't leave that row either,
    but may still move and jump along it. A player wins when he
    has four there. He loses if he has only 3 checkers left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: CATERCORNER
  body: |
    Went back to the line moving idea. CATERCORNER: 8 x 8, 12 pcs.
    each on the dark squares of three rows. A single pc. moves one
    square diagonally. Two or more touching on a diagonal can move
    along it together, either way, as many squares as there are
    pcs. in the move, or less. Needn't take the whole line. When
    such a line hits an enemy line of equal or smaller length it
    captures the first pc. and stops on its square. One pc. alone
    can't capture. Down to 4 pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: line-move, directions: [diagonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, outcome: loss, to: 4}
- name: KEEP APART
  body: |
    KEEP APART - on a 6 x 6 board, empty at the outset. The
    players alternate in placing a stone on any free square, and
    stones stay put. A player who connects any two opposite edges
    with his own stones loses. Stones are connected if they touch
    at a side or a corner. Should the board be filled and neither
    has done so, no one wins.
    The first 15 moves or so don't seem to matter.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: HACKNEY
  body: |
    Dinner at my sister's. Afterward taught them HACKNEY.
    Board is 7 x 7; 5 men each on the first row, leaving the
    corners bare. A man has a choice of two moves, a knight's move
    or one space orthogonally. Only the knight's move can capture
    (by replacement, naturaly). The game is won by taking all of
    the enemy men or by reaching the enemy's first row with two
    men.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight, toward: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: reach, outcome: win, pieces: 2}
- name: VISE
  body: |
    VISE. 6 x 6 board, twelve men each on the two rows nearest
    him. Men move one space, orthogonally or diagonally. Any
    number of enemy men in a solid line are captured when you move
    a man to one end and already have one at the other. All eight
    directions count. If you can make a capture you must. A player
    with two men or fewer loses, and so does one with no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: PIGGYBACK
  body: |
    New idea, PIGGYBACK. 6 x 6 with 12 checkers each on the first
    two rows. A checker moves one space in any direction. It may
    move on top of another of either color, making a pile, which
    belongs to the player on top and moves as one. Nothing leaves
    the board. A player who has no checker or pile left to move
    loses.
    Piles fall over. Need interlocking checkers.
  key: described
  outside: pieces stack into piles
- name: HURDLES
  body: |
    HURDLES. Track 4 squares wide and 9 long. 8 pcs. each on the
    two end ranks. A pc. advances one square straight ahead. Or it
    hops over an adjacent enemy, straight or diagonally forward,
    to a vacant square. The enemy is not captured. Friends can't
    be hopped. If another hop is then open to that pc. it must be
    taken, and so on. First with 3 pcs. on the final rank wins. A
    player who can't move passes.
  key:
    - {rule: board, files: 4, ranks: 9}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: false, chain: must}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: WARP
  body: |
    Typed up WARP for the file. Board is 7 x 7. First player has
    ten pcs., five on the top row and five on the bottom; second
    player has his ten on the two sides. Corners are vacant. A pc.
    moves diagonally any distance, or orthogonally one space,
    always to an empty space and without jumping. No captures. The
    first player must connect top to bottom, the second side to
    side. Diagonal connections are allowed. Whoever does it first
    wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
