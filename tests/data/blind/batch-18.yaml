# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TOLLGATE
  body: |
    Took the car in for brakes. While waiting worked out TOLLGATE.
    7 x 7 board, each side having 14 men on his two back rows. A
    man goes one square straight ahead or to either side. He takes
    only on the forward diagonals, one square, moving into the
    place of the man taken. Get two men on the opp. back row and
    you win. Once there they can't be captured. A player left
    without a move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: safe-on-far-rank}
    - {rule: no-move, outcome: loss}
- name: THIMBLE
  body: |
    THIMBLE - for 2, on a 5 x 5 board with nothing on it to begin.
    Four counters each. These are entered one per turn on any open
    space, and not until all four of his are in may a player move.
    A move is one space in any direction. No captures. 4 in a row
    across or up and down wins; a diagonal doesn't count. Same
    position 3 times is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: MARLIN
  body: |
    Idea for using the extra checker sets: MARLIN. Regular 8 x 8
    board, 8 checkers each on the dark squares of the first two
    rows. They move like bishops. Capture is by a short jump
    diagonally over an enemy to the vacant sq. behind him, and the
    same checker may go on jumping if he wishes. Nobody is forced
    to capture. When you are down to 2 checkers you have lost.
    Tried it alone. Too open.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: CAUSEWAY
  body: |
    Wrote up CAUSEWAY for the file. Board 9 by 9, starts empty.
    Black goes first. Each turn put one of your pcs. on an
    unoccupied square, where it stays. The first player is trying
    to join top and bottom with a chain of his pcs., the second
    the left and right sides. Pcs. touching only at the corners
    are not joined. If the board is filled with neither chain
    made, no one wins.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: RAMROD
  body: |
    Played RAMROD with Lou, 3 games. 8 x 8, sixteen pcs. a side on
    the nearest 2 ranks. A single pc. steps one space in any
    direction. Two or more adjacent in a straight line (diagonals
    too) can move together along it, up to as many spaces as there
    are pcs. moving. The front part may go off without the rest.
    If they hit an enemy line shorter than their own, the first
    enemy is taken and they stop on his space. First to the far
    rank wins.
    Lou won all 3.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: PADDOCK
  body: |
    A quick one, PADDOCK. Fill a 6 x 6 board with red and white
    men in checkerboard fashion, the first player having the
    corner at his near left. The only move is a knight's move, and
    it has to end on an enemy man, who is removed. It can never be
    made to an empty square. The first player who finds he can't
    move is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: BOOKENDS
  body: |
    Rain all day. BOOKENDS: 8 columns, 6 rows. Each has eight pcs.
    along his own edge row. Pcs. move horizontally or vertically
    one, two or 3 spaces, not passing over anything. If the pc.
    moved closes off an unbroken row of enemy pcs., with another
    of yours at the other end, the whole row is removed. This
    applies on the diagonals as well as orthogonally. Lose when
    left with fewer than three.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: STEEPLE
  body: |
    Thought about STEEPLE on the bus. 6 x 6 board, 12 men each on
    the first two rows. Men move one space diagonally forward and
    capture by jumping in the same directions. A man who gets to
    the last row is crowned, and from then on moves and jumps
    backward as well, any distance. Win by taking all the enemy
    men.
    Much too near CHECKERS.
  key: described
  outside: a man on the last row is promoted and gains new moves
- name: HUDDLE UP
  body: |
    New version of the grouping game, now called HUDDLE UP. Board
    is 7 x 7. First player has 5 pcs. on the top row and 5 on the
    bottom, second player the same on the two side columns;
    corners vacant. All move as chess queens but do not capture.
    Winner is the one who gets all of his pcs. together in a
    single group. Only orthogonal contact counts.
    Called Ed about Thursday.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: FERRYMAN
  body: |
    FERRYMAN. Board 5 wide and 8 deep. 10 pcs. each, filling the
    first and second ranks. A pc. moves a space forward, straight
    or diagonal. Or it can jump in those same directions over an
    adjacent pc. of either color to an empty space, and continue
    jumping if desired. Nothing is ever captured. The first with 4
    pcs. on the last rank is the winner. If you can't move you
    pass.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: pass}
- name: NO THREE
  body: |
    At lunch showed Marty NO THREE on a napkin. Draw a grid 6 by 5
    (6 across). It is empty to start, and players alternately
    place a marker in any free square. Markers don't move. Anyone
    who makes a line of three or more of his own, in any direction
    including diagonal, loses. Full board without such a line is a
    tie.
    He wasn't impressed.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: SLEET
  body: |
    Rules for SLEET. Seven men each on the home rank of a 7 x 7
    board. A man is moved in any of the 8 directions, but must
    keep going until stopped by the edge or by another man. He
    can't stop short. Enemy man caught between the one just moved
    and another of yours, in a rank or file, is taken off. Single
    men only. A player with just 3 men left loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: CANTER
  body: |
    Bank, then post office. Evening on CANTER. Each player sets 12
    pcs. on the first 2 rows of a 6 x 8 board (8 rows). Pcs. move
    one sq. straight forward to an empty sq. They capture with a
    knight's move, landing on the enemy, but only the four forward
    ones. The knight's move is not used except to capture. If a
    capture is available it must be made. Reaching the end row
    wins, and having no move loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TURNCOAT
  body: |
    Started a model of TURNCOAT, using poker chips painted on one
    side. 7 x 7 board, empty. Players take turns placing a chip on
    any vacant space. When an enemy chip is sandwiched ortho-
    gonally between the one just placed and another of yours, it
    is turned over and becomes yours. Five in a row in any
    direction wins. A full board is a draw.
  key: described
  outside: flanked pieces change sides instead of being removed
- name: PAUPER
  body: |
    PAUPER is a give-away game. 6 x 6 board with 12 checkers
    apiece on the two nearest rows. Move one space forward or
    sideways, not diagonally. Capture by jumping over an adjacent
    enemy to the empty space beyond, in any of the four orthogonal
    directions. You must jump when able, and must keep on with
    that checker as long as there are jumps. The player who loses
    all his checkers wins. So does one who is blocked.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: CENSUS
  body: |
    Back to the counting move. In CENSUS the board is 8 x 8 and
    each player has 8 men on his first rank. A man travels along a
    rank or file exactly as many squares as there are men, his own
    and the opponent's, on that entire rank or file. He may pass
    over men of either side. Landing on an enemy captures. A
    player cut down to three men loses.
    Seems to work but hard on the eyes.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: LANYARD
  body: |
    Tried LANYARD, 2 games. Board of 36 squares, 6 x 6. Twelve
    pcs. each on the two home rows. They move like kings in CHESS
    and capture the same way. Object is to have a chain of your
    own pcs. running from your first row to the opponent's first
    row, diagonal links being allowed. A player with only 5 pcs.
    remaining loses, since he can no longer do it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: BULLPEN
  body: |
    Haircut. Made a board for BULLPEN, 7 x 7. Each player has 7
    pcs. on his back row. A pc. moves like a rook, and captures by
    landing on an enemy. Captures are not compulsory. The game is
    won by getting a pc. onto the center square and keeping it
    there through the opponent's next turn. A player with no pcs.
    loses.
  key: described
  outside: win by holding the centre square
- name: DOUBLE TIME
  body: |
    For DOUBLE TIME use a 7 x 7 board. The 7 pcs. of each player
    begin on his second rank, the first being left empty. A move
    is exactly two spaces in a straight line, any direction, and
    the space passed over has to be vacant. To capture, a pc.
    steps just one space orthogonally onto an enemy. No capturing
    with the 2 space move. You lose if reduced to two pcs. Third
    repetition of a position draws.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: BEACHHEAD
  body: |
    Letter from the agent, nothing definite. Changed the ending of
    BEACHHEAD, so rules now are: 8 x 8 board, 16 men each on the
    first two ranks. Man moves one square forward, straight or
    diagonally, and may capture by replacement with any of these
    moves. Getting to the last rank doesn't win at once. The oppo-
    nent has one turn to answer, and you win if at the start of
    your next turn you have more men across than he has.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
- name: CLOTHESPIN
  body: |
    CLOTHESPIN. 6 x 6, no pcs. on at the start. Each player has a
    supply of ten. On a turn either enter one on any empty space
    or move one already on the board a space orthogonally. Either
    way, a lone enemy which this puts directly between that pc.
    and another of yours (not diagonally) is captured and is out
    of the game. A player who has only 3 left, counting those in
    hand, loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: SHUNT
  body: |
    Worked on SHUNT after supper. Board 6 x 6, with 6 men each on
    the home row. A man moves one space orthogonally. If an enemy
    is in the space moved to he is pushed back one space, provided
    the space behind him is empty. A man pushed off the edge is
    out of the game. The first to lose three men loses.
    Needs a bigger board.
  key: described
  outside: moving into an enemy pushes it back
- name: CONVOY
  body: |
    CONVOY, 7 files by 8 ranks. 14 pcs. each on ranks one and two.
    Any two or more of your pcs. next to each other in a file may
    advance together one space; it needn't be the whole line. A
    pc. by itself moves one space sideways or straight forward. A
    moving line takes the enemy pc. it runs into, stopping on that
    space, if it is at least as long as the enemy line. Single
    pcs. never capture. First to put 2 pcs. on the far rank wins.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [forward], distance: one}
    - {rule: step, directions: [sideways, forward]}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win, pieces: 2}
- name: PEGLEG
  body: |
    Kids home from school. Made up PEGLEG for them. Board is 5 x
    5, and each has 10 pegs filling his two nearest rows. Pegs
    move a single space diagonally. They capture by jumping ortho-
    gonally, over an adjacent enemy into the empty hole behind.
    One jump only per turn, and it is optional. White starts. Take
    all of the other player's pegs, or leave him without a move,
    to win.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: turns, starts: White}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
