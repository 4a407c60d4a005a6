# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: MUSKRAT
  body: |
    Car in for inspection. Walked home and worked out MUSKRAT. 7 x
    7, fourteen pcs. each on the two rows nearest. They swim under
    their own kind: a pc. moves any distance diagonally, passing
    friends freely but not enemies. It captures by stopping on an
    enemy. There is also a plain step of one sq. straight forward,
    which can't capture. Three pcs. on the far row wins. Two pcs.
    left loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: any, over: own}
    - {rule: slide, directions: [diagonal], distance: any, over: own, onto: enemy}
    - {rule: step, directions: [forward]}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BUTTONHOLE
  body: |
    BUTTONHOLE. Played with buttons, 6 light and 6 dark, on a 5 x
    5 grid which starts empty. Take turns putting them on open
    sqs. A player may not move until his six are used up. After
    that he moves one a turn like a bishop, any distance over open
    sqs. Four of a color in a row along a rank or file wins
    (diagonal rows don't). If all your buttons are blocked you
    lose.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: KING OF THE HILL
  body: |
    For the Scouts, KING OF THE HILL. 9 x 9, nine men each on the
    home row. A man moves one or two sqs. orthogonally, no
    jumping. Enemy is captured by being sandwiched between two of
    yours in a row or column. The first player to get a man onto
    the center sq. and keep him there for one turn wins.
    They preferred dodge ball.
  key: described
  outside: won by occupying the centre square
- name: BATTERY
  body: |
    BATTERY. Board ten wide and eight deep, 20 pcs. a side on the
    first two ranks. Single pc. moves one space, any direction. A
    row of two or more touching pcs. (orthogonal or diagonal)
    moves along itself precisely as many spaces as it has pcs. The
    entire row must go. If within that distance it strikes an
    enemy row of fewer pcs., it takes the front one and ends its
    move on that space. A player with 8 pcs. or fewer has lost.
  key:
    - {rule: board, files: 10, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: exactly-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 8}
- name: MAGPIE
  body: |
    Aunt Rose here for dinner. Taught her MAGPIE. All 32 sqs. of a
    board 8 across and 4 deep are filled, silver and gold by turns
    like a checkerboard. Silver moves first and has the sq. at his
    near left. Pcs. move only to capture. They do so as queens, in
    any direction over any number of empty sqs., replacing the pc.
    taken. When you can't capture you have lost.
    She beat me.
  key:
    - {rule: board, files: 8, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Silver}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: CAUSEWAY
  body: |
    CAUSEWAY. 6 x 6 board. Twelve stones each, on the two home
    rows. A stone is moved one space orthogonally, to a vacant
    space; or one space diagonally, but then only to capture the
    enemy stone standing there. The winner is the first whose
    stones form a continuous path from his own back row to the
    other back row. Path can't cut corners - each stone must share
    a side with the next. Five stones left is a loss.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: HURDLER
  body: |
    Typed up HURDLER, carbon to Lew. Track is 6 lanes wide by 9
    sqs. long, each player's 6 men on his first row. A man runs
    straight forward up to three sqs. if the way is clear, or
    steps one sq. to either side. He can hurdle an opposing man
    directly ahead of him, landing on the empty sq. behind. Just
    one hurdle a turn and the man hurdled is not removed. Own men
    can't be hurdled. First to get all six to the far row wins.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 3}
    - {rule: step, directions: [sideways]}
    - {rule: jump, directions: [forward], over: enemy, takes: false, chain: "no"}
    - {rule: reach, outcome: win, pieces: 6}
- name: HERMIT
  body: |
    HERMIT. Board 7 x 7, empty at the start. Players take turns
    placing one stone on a vacant sq., but never on a sq. ortho-
    gonally next to a stone of their own. Next to an enemy stone
    is all right. Stones aren't moved or captured. The last player
    able to place wins.
    Suspect the first player wins by taking the center and
    copying. Check.
  key: described
  outside: a piece may not be placed next to a friendly piece
- name: FLATIRON
  body: |
    FLATIRON. 8 pcs. each on the near rank, 8 x 8 board. Rook's
    move, except that a pc. may never retreat. It doesn't take by
    landing. Instead, when it stops, any solid string of enemies
    in the same file with this pc. at one end and a friend at the
    other is removed. Strings along a rank or diagonal are not
    affected. Pcs. on their last rank can't be taken at all. Get 4
    there to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: flank, directions: [vertical], runs: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
- name: PENNY ANTE
  body: |
    Waiting at the clinic, played PENNY ANTE against myself. Heads
    vs. tails on a 4 x 5 grid (4 columns), beginning empty. Each
    turn lay one coin, your side up, in any blank space. No limit
    on coins and none is ever shifted. Making a line of three or
    more of your own across or up and down loses. Diagonal lines
    are permitted. If all twenty spaces are filled safely, a draw.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: DRAGOON
  body: |
    DRAGOON. 8 x 8, with 16 men each in two ranks at his own end.
    A man travels like a knight but can't capture that way. He
    captures as in CHECKERS, hopping an adjacent enemy to the
    empty sq. beyond, except that it's done orthogonally, all four
    ways. After one hop he may make more, turning corners if he
    wants. If a capture is available at the start of a turn it has
    to be made. Down to four men loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: SNOWBALL
  body: |
    Shoveled the walk. SNOWBALL: 6 x 6, eight pcs. each. The one
    who moves first has the left and right edges, the other the
    top and bottom; nothing in the corners. A pc. rolls in any of
    eight directions and must continue until it's up against a pc.
    or the edge. No taking. Win by packing all eight of yours into
    one group. Pcs. touching only at a corner are still considered
    together. Third repetition of a position, draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
    - {rule: repetition-draws}
- name: MUSICAL CHAIRS
  body: |
    Last to move is the loser in MUSICAL CHAIRS. Board 5 x 7,
    seven long. Each player starts with ten men on his two back
    rows. A man goes one or two sqs. diagonally forward, not over
    another man, or one sq. straight forward. No man ever goes
    sideways or back, and none is captured. Reaching the end has
    no special effect. Sooner or later someone has no move, and he
    wins.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward-diagonal], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward]}
    - {rule: no-move, outcome: win}
- name: SWAP MEET
  body: |
    Cleaned out the garage, hence SWAP MEET. 6 x 6, completely
    filled with the two colors alternating, 18 each. On his turn a
    player exchanges one of his pcs. with an enemy pc. ortho-
    gonally next to it. Nothing leaves the board. He may not
    simply undo the exchange just made. First to have five in a
    row in a rank or file wins.
  key: described
  outside: a move swaps two adjacent pieces
- name: TRELLIS
  body: |
    TRELLIS, for 2. Start with a bare 8 x 8 and 14 vines each.
    Each turn either plant a vine on any empty sq. or move a
    planted one a single sq. diagonally, as you please. An enemy
    vine caught singly between the one just planted or moved and
    another of yours, on a diagonal, is pulled out for good.
    Connect the two side edges (left and right) to win; this goes
    for both players. Diagonal links count.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [diagonal]}
    - {rule: flank, directions: [diagonal]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: BEACHHEAD
  body: |
    Phoned Sol about the royalty statement. BEACHHEAD - 9 files by
    7 ranks, nine men each on the first rank. They move up to 2
    sqs. in a straight line in any direction, without jumping, and
    capture by replacement. A man who lands on the far rank must
    remain on it thereafter. He can still go along it, and take or
    be taken there. Three men on it at once wins. Two men left,
    you lose.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CONGA
  body: |
    CONGA. Seven sqs. each way. 14 dancers per player on his two
    nearest rows. One dancer may step a sq. orthogonally. Or
    several in an unbroken rank or file all step one sq. along it,
    the whole line or only its leading part. A line stepping into
    an enemy takes that one pc., no matter how long the enemy's
    line is. Even a lone dancer can do this, being a line of one.
    Three on the far rank wins. Two left loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: DOMINIE
  body: |
    A small checker game, DOMINIE. 6 x 6; six men each on the
    black sqs. of the first two rows. Men move one sq. diagonally,
    backward as well as forward. They jump only forward
    (diagonally), over an adjacent enemy to a vacant sq., and he
    is removed. No second jump in the same turn. You don't have to
    jump. A player with one man left loses. One who is blocked
    just passes.
    Drags at the end.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: pass}
- name: TALLYHO
  body: |
    TALLYHO. Board 7 x 7. First player's 10 hounds are on the top
    and bottom edges, second's 10 on the two sides, corners
    excepted. A hound moves along a rank, file or diagonal, the
    number of sqs. being equal to the total of hounds in that
    line. May go over any of them, either color. Must end on an
    empty sq., as there are no captures. Four in a diagonal row
    wins; no other row counts.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
- name: ENCORE
  body: |
    Concert in the park. ENCORE came to me at intermission. 8 x 8,
    sixteen pcs. each on the first two rows. Pcs. move one space
    in any direction and capture by replacement. Whenever a player
    captures he at once gets another turn, which he must take with
    a different pc. The first to be reduced to four pcs. loses.
    Some wild runs. Worth another try.
  key: described
  outside: a capture earns an extra turn with another piece
- name: OUTRIGGER
  body: |
    OUTRIGGER. 12 canoes each, on the second and third rows of a
    board 6 wide by 9 long; the back row starts empty. A canoe
    moves any distance straight forward or straight back thru open
    water (empty sqs.). It attacks only diagonally, one or two
    sqs., taking the place of the enemy, and can't pass over
    anything to do so. First to have 3 canoes on the farthest row
    wins. With no move you lose.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: slide, directions: [vertical], distance: any}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 2, onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CRICKET BOX
  body: |
    Glued up the model for CRICKET BOX. 7 x 7 holes, seven pegs
    each in the end row. A peg moves to the next hole in any
    direction, if empty. It can instead skip diagonally over one
    adjacent peg of either color, and then must go on skipping
    while it can do so in the same straight line. No turning.
    Skipped pegs stay put. Five of yours adjacent in a column
    wins. Rows across and diagonals don't count.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [diagonal], over: any, takes: false, chain: must, turning: false}
    - {rule: row, outcome: win, length: 5, directions: [vertical]}
- name: TRUCE
  body: |
    TRUCE. Five by five, each side having 10 pcs. on its two near
    ranks. A pc. moves one sq. any way but straight back. Only the
    diagonal moves, all four, may capture, this by replacement.
    Getting two pcs. to the far rank wins. However if either
    player is cut down to a single pc. the game ends at once as a
    draw, so you can't afford to take too much.
    Interesting but perverse.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways, diagonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: draw, to: 1}
- name: BRINK
  body: |
    Renewed the box at the post office. BRINK: 6 x 7 board, seven
    rows. Six pcs. each on the nearest row. Only move is a forward
    knight's move (four possible). It may land on an enemy, who is
    captured, and a capture must be made if there is one. Whoever
    is forced to put a pc. on the last row loses. So does a player
    with no pcs. left.
    Parity seems to decide it.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: reduced, outcome: loss, to: 0}
