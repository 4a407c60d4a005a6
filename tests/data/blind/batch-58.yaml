# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FORAY
  body: |
    Took the carbons to the post office. On the way back worked
    out FORAY. Board 7 wide, 6 deep. Each fills his two nearest
    rows (14 men). A man goes one sq. straight ahead or to either
    side, if it is vacant. He takes differently - one sq. diago-
    nally forward, moving into the enemy's place. Nobody is forced
    to take. Two men on the opp. back row wins. Once there a man
    can't be taken. If unable to move you lose.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: safe-on-far-rank}
    - {rule: no-move, outcome: loss}
- name: SHUN
  body: |
    SHUN - a reverse game for 2. Nothing on the board (5 x 5) to
    begin. In turn each enters one counter of his own color on any
    open space, where it stays for good. The thing to avoid is
    three in a row. Whoever makes three or more, across or up and
    down, has lost. Diagonals don't matter. Should all 25 spaces
    be filled with no loser, call it a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: HURDLES
  body: |
    Rain all day. Got out the checker set and came up with
    HURDLES. Regular 8 x 8 board, 8 checkers each on the dark
    squares of the first two rows. Move is one space diagonally
    forward. An adjacent enemy is captured by jumping over it to
    the vacant space behind, and this can be along any diagonal,
    backward as well. Must jump if able, and must keep on with the
    same checker as long as there are jumps. No kings. First to
    the last row wins. A player without a move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MUSTER
  body: |
    Object in MUSTER is to bring all your pcs. together in a
    single group, joined by sides (touching at a corner is not
    enough). 7 x 7 board. First player has 10 pcs., along the top
    and bottom edges, second player 10 along the two sides.
    Corners are vacant. Pcs. move as queens but no more than 3
    spaces. They capture by landing on an enemy. If a capture
    leaves both players united at once it is a draw.
    Tried it solo. First player seems to have the edge.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}
- name: COLUMNS
  body: |
    Further thoughts on moving in lines. Call it COLUMNS. 8 x 8,
    with 16 pcs. apiece on the first 2 ranks. A single pc. steps
    one space in any direction. Two or more adjoining in a
    straight line (diagonals too) can be moved together along it,
    but only one space. It is not necessary to move the entire
    line; the front part can go alone. A line that moves into a
    shorter enemy line captures the first pc. and takes its space.
    Equal lines just block. A player cut down to 4 pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 4}
- name: TOLLGATE
  body: |
    Lunch with Walt. Showed him TOLLGATE on a napkin. 6 x 6 board,
    six men each on the home row. A man moves one space in any of
    the 8 directions to an empty square. Captures by replacement,
    one space diagonally only. Instead of moving, a player may
    shift the gate, a neutral marker which starts off the board,
    to any empty square. No man can enter the square with the
    gate. First to reach the far row wins. He wasn't impressed.
  key: described
  outside: a neutral blocking marker moved by either player
- name: QUARTET
  body: |
    QUARTET. Each player gets 5 markers. The 5 x 5 board starts
    bare and they are put on one at a time, alternately, on any
    free squares. Not until all five of his are down may a player
    move. He then shifts one a turn to a neighboring empty sq.,
    orthog. or diag. There is no capturing. Four in a line in any
    direction wins, whether made while placing or later. Same
    position a third time is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: VISE
  body: |
    Couldn't sleep, so set up VISE. 9 files by 7 ranks, each side
    having nine men on its back rank. They slide any distance
    along a rank or file, never over another man. When the man
    just moved closes one enemy, or an unbroken row of them,
    between himself and a friend, all of them come off. This works
    diagonally as well as orthogonally. Moving in between enemies
    is safe. You lose when left with only 2 men.
    Took about 20 min. Worth another try.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PICKOFF
  body: |
    An idea for the puzzle column, PICKOFF. Fill a 6 x 6 board
    with 18 red and 18 white checkers, colors alternating, the
    second player having the first player's near left corner.
    Every move has to be a capture. A checker goes like a rook,
    over empty squares only, onto an enemy checker, which is
    removed. It can't be moved to an empty square. The first play-
    er who finds himself with no move is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: CAUSEWAY
  body: |
    Bought graph paper & India ink. CAUSEWAY is played on a 9 x 9
    grid, empty at first. A turn consists of placing one pc. on
    any vacant space. Supply is unlimited and pcs. don't move. The
    first player is trying to link top and bottom with a chain of
    his pcs., the second, left and right. Doing so wins. Only
    orthogonal links count. A filled board with no chain is a draw
    - which I'm afraid will happen too often.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: PADDOCK
  body: |
    Rules of PADDOCK: - Board 7 x 7. 5 pcs. to a side, on the
    first rank with the corners left open. All have the knight's
    move, in any of the eight ways, but cannot capture with it. To
    capture, a pc. moves one square orthogonally onto an enemy. If
    such a capture is available it has to be made. Get a pc. to
    the opponent's first rank and you win. You also win by taking
    all of his pcs.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: PROMOTE
  body: |
    Worked on PROMOTE after supper. Board 6 wide and 8 long, 12
    men each on the first two rows. A man moves one space forward,
    straight or diagonally, and captures by replacement the same
    way. On getting to the last row he is turned over and from
    then on moves and captures as a rook. A player with no men
    left loses, as does one who can't move. Played twice. The
    first rook pretty well decides it.
  key: described
  outside: men promote to rooks on the last row
- name: FERRY
  body: |
    FERRY (a race, nothing is ever captured). Ten counters each,
    filling the nearest two rows of a board 5 across and 9 long.
    Either move a counter one space forward, diagonally forward or
    sideways, or else jump an adjacent counter of either color, in
    those same directions, to the empty space beyond. May continue
    jumping with it, or stop at will. A counter that has arrived
    on the last row can't be moved again. Winner is the first to
    fill that row with 5 of his own.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: any, takes: false, chain: may}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 5}
- name: SKID
  body: |
    Phoned about the royalty statement - not out yet. New one,
    SKID. 6 x 6. Six pcs. each, on the dark squares of his first 2
    ranks. A pc. may be started off in any direction, including
    diagonally, but then has to keep going until stopped by the
    edge or by another pc. No stopping short. No captures. To win
    get 4 of yours side by side in a rank or a file. A diagonal
    row is no good. Drawn if a position occurs three times.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: CENSUS
  body: |
    In CENSUS each has 16 pcs. on his first two rows of an 8 x 8
    board. To move, count all the pcs., his and yours, in the rank
    or file you want to travel along. The pc. goes just that many
    spaces. Diagonal moves are not allowed. It can pass over pcs.
    of either color, without affecting them. If it ends on an
    enemy, that one is captured. Can't end on your own. A player
    who is down to five pcs. has lost. So has one with no legal
    move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: no-move, outcome: loss}
- name: LOSS LEADER
  body: |
    Tried LOSS LEADER with Ruth. 5 x 6 board (5 columns), 10 men
    each on the two home rows. Men step one space orthogonally.
    They take by the short jump, forward or sideways but never
    backward, the jumped enemy being removed. Just one jump a
    turn. A player is not permitted to pass up a capture. The idea
    is to get rid of your men - the first to be reduced to two
    wins. Being stalemated also wins. She won 3 out of 4.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 2}
    - {rule: no-move, outcome: win}
- name: TURNCOAT
  body: |
    TURNCOAT needs a 7 x 7 board and counters that are black on
    one side, white on the other. Board is empty at the start.
    Players alternate placing one, own color up, on any vacant
    space. A single enemy counter caught orthogonally between the
    one just placed and another of yours is not removed but turned
    over, and becomes yours. Five in a row in any direction wins.
    Draw if the board fills first.
  key: described
  outside: flanked counters change color instead of being removed
- name: OUTPOST
  body: |
    Haircut. Then to the office, where I wrote up OUTPOST. 8 x 8
    board. The 8 men of each player start on his second rank, the
    first being left empty. They move like bishops, forward only,
    or else one square straight ahead. Either move may capture, by
    displacement. Reaching the last rank doesn't win at once. The
    opp. gets one more turn, and you win if at the start of your
    next turn you have more men across than he has. No move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: NIP
  body: |
    A placing game with captures - NIP. Use 8 x 8 squares, all
    vacant, and 24 stones for each player. Put one down each turn
    on any empty square. They are never moved. If the stone played
    traps a lone enemy stone between itself and another of yours,
    in a rank or file, the trapped stone is out of the game. Two
    together can't be trapped. Exactly five in a row, any direc-
    tion, wins; six or more doesn't count. A player unable to play
    passes, and if neither can it's a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: no-move, outcome: pass}
- name: CONVOY
  body: |
    Revised CONVOY, and it now stands like this. Board is 6 wide
    by 9 long. 18 pcs. each, on three ranks nearest the player.
    One pc. moves a space forward or sideways. A line of 2 or more
    adjacent pcs. may move along itself, forward or sideways, as
    many spaces as it has pcs. or less. The whole line must go -
    no splitting. It captures the first pc. of an enemy line it
    runs into, stopping on that space, provided it is at least as
    long. A lone pc. never captures. First pc. to the far rank
    wins.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
- name: TWO STEP
  body: |
    TWO STEP. Seven pcs. each on the end rows of a 7 x 7 board. A
    pc. is moved exactly two spaces in a straight line, any direc-
    tion, to an empty square. The space passed over may be empty
    or hold a friendly pc., but not an enemy. Captures are made at
    a distance of one only, by moving onto an adjacent enemy,
    orthogonally or diagonally. A player loses when he has less
    than three pcs. Third repitition of a position draws.
    Dull. File it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: own}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: SHOVE
  body: |
    Returned the library books. Idea for SHOVE, on a 6 x 6 with 6
    men each on the second row. A man moves one space ortho-
    gonally. If an enemy is on that space he is pushed back one
    square in the same direction, provided it is empty. A man
    pushed over the edge of the board is lost. There is no other
    way of capturing. A player reduced to 3 men loses.
  key: described
  outside: pushing enemy men, and off the board
- name: SPAN
  body: |
    Showed SPAN to the group. Each has twelve men, on his first
    two rows; board is 6 x 6. They move as kings in CHESS, though
    only to vacant squares. A man captures by jumping diagonally
    over an enemy next to him to an empty sq. directly beyond.
    Further jumps with the same man are optional. To win, form a
    chain of your men from your own back row to the opponent's.
    Men touching at the corners are considered connected. Anyone
    left with 5 men or fewer loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: LEFT HOOK
  body: |
    LEFT HOOK - an experiment with lopsided moves. Board 6 x 7
    (seven ranks). Players fill their 1st and 2nd ranks, 12 pcs.
    each. A pc. moves one space straight forward or one space to
    its owner's right. It captures only one space diagonally for-
    ward to the left, by replacement. Capture is obligatory. First
    to land on the seventh rank wins. If the player whose turn it
    is has no move, the game is a draw.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
