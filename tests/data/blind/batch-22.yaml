# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SKIRMISH LINE
  body: |
    Up early and wrote out SKIRMISH LINE. The board has 9 files
    and 7 ranks. Nine men each, on the rank nearest the player. A
    man may move one or two squares straight forward, never over
    another man, or one square diagonally backward. These moves
    are to empty squares only. He takes an enemy that is next to
    him diagonally, in any of the four directions, by moving onto
    it. The first man on the opposite rank wins.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [backward-diagonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: BUTTONHOLE
  body: |
    BUTTONHOLE, played with buttons on a 5 x 5 board. Empty at the
    start, 6 buttons each. Players place them in turn on any open
    square, and when a player has none left in hand he moves one a
    square orthogonally instead. Getting three in a row in any
    direction loses. So does being unable to move.
    Aunt May caught on right away.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: WRAPAROUND
  body: |
    Thinking about boards with no sides. WRAPAROUND is 8 x 8, 16
    pcs. each on the first two ranks. Pcs. move one space diago-
    nally forward or sideways and capture by replacement. The left
    and right edges are considered joined, so a pc. going off one
    comes on at the other. First to reach the far rank wins.
  key: described
  outside: the left and right edges are joined
- name: THRESHER
  body: |
    THRESHER. 9 x 9 board, 27 checkers each, filling three rows. A
    checker moves one space in any direction. It takes by jumping
    an adjacent enemy in a row or column, landing on the empty
    space behind. If it can jump again in the same direction it
    must. It may not change direction. Capturing is compulsory.
    The player who is left with 9 checkers or fewer loses.
    Takes about 40 min.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 27}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 9}
- name: CLUSTER BUSTER
  body: |
    Gave up on the card game for now. CLUSTER BUSTER: 6 x 6 board,
    first player on the top and bottom rows, second on the side
    columns, corners bare, 8 pcs. each. Pcs. move one space in any
    direction, capturing by replacement. Captures are compulsory.
    A player whose pcs. are all in one orthogonally connected
    group loses, and a lone pc. is a group. If a move puts both in
    that state it's a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: false, both: draw}
- name: ARCHWAY
  body: |
    ARCHWAY. Regular checkerboard, 8 x 8, with 8 men each on the
    first rank. A man moves like a bishop, except that he may pass
    over men of his own color. He can't pass an enemy, but may
    land on one and capture it. He may also move one square side-
    ways, without capturing. Win by getting 2 men on the far rank.
    A man that gets there can't move again.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any, over: own}
    - {rule: slide, directions: [diagonal], distance: any, over: own, onto: enemy}
    - {rule: step, directions: [sideways]}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: stays-on-far-rank, frozen: true}
- name: PINCUSHION
  body: |
    Had the typewriter fixed. Idea for a travel set, PINCUSHION. 6
    x 6 holes, all empty. Each turn a player sticks one of his
    pegs in any empty hole. If a single enemy peg is then diago-
    nally between it and another of his own, that peg is pulled
    out. Pegs don't move. Four or more in a row horizontally or
    vertically wins. If the board gets full first it's a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: LOCKSTEP
  body: |
    LOCKSTEP for two players. 6 files, 9 ranks. Each has 18 men on
    his first three ranks. One man can move a space diagonally
    forward. Two or more in an unbroken file may march straight
    forward together, up to as many spaces as there are men, but
    the file can't be broken up to do it. A marching file takes
    the first enemy it meets, regardless of how many are behind
    him, and stops on his space. Single men can't take. Reach the
    last rank and win. No move loses.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: line-move, directions: [forward], distance: up-to-length, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SWAP MEET
  body: |
    Tried SWAP MEET at lunch. 6 x 6 board, filled with black and
    white pcs. alternating. On his turn a player exchanges the
    places of one of his pcs. and an orthogonally adjacent enemy
    pc. Nothing is removed. The first to get five of his color in
    a row, horizontally or vertically, wins. You can't simply undo
    the last move.
  key: described
  outside: a move swaps a piece with an adjacent enemy
- name: STEPPING STONE
  body: |
    STEPPING STONE. 7 x 7 board, 14 pcs. each on the two home
    rows. A pc. can move one space straight forward. Or it can
    jump any adjacent pc., own or enemy, orthogonally, to a vacant
    space right behind it. If further jumps are open it may keep
    going. Only enemy pcs. are removed when jumped. A player wins
    when he has 2 pcs. on the far row, and loses when he has only
    one pc. left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [orthogonal], over: any, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: PONY EXPRESS
  body: |
    No mail. Worked up PONY EXPRESS. Board 7 x 8, the 8 running
    between the players. 7 pcs. each on the first rank. They move
    as knights in any direction and capture by landing on an
    enemy. When you get a pc. to the far rank the opponent has one
    more move. If at the beginning of your turn you still have a
    pc. there, and more there than he has on yours, you win. A
    player with no pcs. loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: PATCHWORK
  body: |
    PATCHWORK. Board of 8 columns by 4 rows, every square
    occupied, colors alternating, 16 each. The near left corner of
    the first player holds an enemy pc. A move consists of taking
    an enemy one square away straight forward or to either side,
    and putting your pc. in its place. No backward captures and no
    other moves. First player unable to move wins.
    Not as good as the other way.
  key:
    - {rule: board, files: 8, ranks: 4}
    - {rule: pieces, each: 16}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: win}
- name: CROSSCUT
  body: |
    Went over CROSSCUT with Bea. Each has 8 men on the back row of
    an 8 x 8 board. Men move like bishops, or one square ortho-
    gonally, always to an empty square. Any number of enemy men in
    a solid row are captured when you move so as to have a man at
    each end. The row has to be horizontal. Columns and diagonals
    are safe. The game is lost by the player reduced to 2 men.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [sideways], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PIPELINE
  body: |
    PIPELINE - 10 x 10 board, initially empty. Each player has 30
    tiles. Green starts. Lay one tile per turn on any unoccupied
    square. Tiles are not moved or taken. Each player is trying to
    connect his own edge of the board with the one opposite. Tiles
    connect along their sides or at corners. First to do it wins.
    If a player has no tile left to play, it's a draw.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 30}
    - {rule: empty-board}
    - {rule: turns, starts: Green}
    - {rule: place}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: no-move, outcome: draw}
- name: TWO BY TWO
  body: |
    Shopping with Ruth. On the way home, TWO BY TWO. 7 x 7 board,
    14 men each on the first two rows. A man always moves exactly
    two spaces, in a straight line in any direction. He may pass
    over an enemy (who isn't harmed) but not over a friend. If the
    second space holds an enemy it is captured. First to get three
    men on the far row wins. If you have no move you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: enemy}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: SCORCHED EARTH
  body: |
    SCORCHED EARTH. 7 x 7 board. Each player has 7 pcs. on his
    first row. A pc. moves like a queen, with no captures. The
    square it leaves is covered with a chip, and from then on no
    pc. may land on or pass over that square. The last player able
    to move wins.
    Need about 40 chips. Use the ones from the bingo set.
  key: described
  outside: vacated squares are blocked for the rest of the game
- name: DEAD HEAT
  body: |
    Revised DEAD HEAT. It's now on a 5 x 7 board (five files),
    with 10 pcs. each on the first 2 ranks. Move one space for-
    ward, sideways or diagonally forward. Capture by jumping an
    adjacent enemy in any direction to an empty space. Only one
    jump a turn. Pcs. on the far rank can't be captured and must
    stay on that rank, but can move and jump along it. Three pcs.
    there wins. A player who can't move passes, and if neither can
    it's a draw.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: ABACUS
  body: |
    ABACUS. 8 x 8 board, 12 counters each on the dark squares of
    the first three rows. Counters move diagonally only. Count all
    the counters on the diagonal, both colors, and move exactly
    that many squares along it. Own counters may be passed over,
    the opponent's may not. A counter landed on (enemy only) is
    captured. You lose when you are down to four, or have no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [diagonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: loss}
- name: RIGHT OF WAY
  body: |
    Jury duty, sat all day. RIGHT OF WAY: 7 x 7, with 7 pcs. each
    on the home rank. A pc. moves any number of clear spaces to
    its owner's right, or one space straight forward, or one space
    diagonally forward to the left. It may capture an enemy by
    landing on it with any of these. First to arrive on the far
    rank wins. If a player has no pcs. left he loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [right], distance: any}
    - {rule: step, directions: [forward, forward-left]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: HOPSCOTCH FIVE
  body: |
    HOPSCOTCH FIVE. Start with an empty 8 x 8 board and 15 pcs.
    each. At each turn you have a choice. Either place a pc. on
    any vacant square, or jump one of yours over an adjacent
    enemy, in any direction, to an empty square and remove the
    enemy. No double jumps, and no other moves. Five in a row in
    any direction wins. A player who can do neither thing loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 15}
    - {rule: empty-board}
    - {rule: place}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: SQUEEZE PLAY
  body: |
    Ball game rained out, so did SQUEEZE PLAY. 6 x 6 board. 12 men
    each on the two nearest rows. Men step one square orthogonally
    to an empty square. A lone enemy is captured by moving so that
    he's between two of your men in a row or column. Moving in be-
    tween enemies yourself is safe. If a capturing move is
    available you must make it. Win by getting a man to the far
    row, or by reducing the opponent to two.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 2}
- name: HONEYCOMB
  body: |
    Drew up a board for HONEYCOMB. It is a large hexagon made up
    of 61 small ones, 5 on a side. Empty at the start. Two players
    take turns putting a pc. on any vacant cell. Pcs. don't move.
    First to get five in a row along any of the three directions
    wins. A full board is a draw.
  key: described
  outside: played on a board of hexagons
- name: BACKSLIDE
  body: |
    BACKSLIDE. Board 6 x 8 (8 ranks). Each player's 6 pcs. start
    on his third rank. A pc. goes one space forward, straight or
    diagonally, or else slides straight backward as far as it can,
    until the edge or a pc. stops it. Neither move captures. To
    capture, move one space sideways onto an enemy. Two pcs. on
    the last rank wins. The third time a position comes up the
    game is drawn.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: slide, directions: [backward], distance: farthest}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: repetition-draws}
- name: TUG
  body: |
    Short session with Lou on TUG. 6 x 6, 12 pcs. each, first two
    rows. A line of one or more adjacent pcs. in a rank or file
    moves one space along it. It need not be the whole line. It
    may move onto an enemy pc. and capture it if the enemy line,
    counting from that pc. on, is not longer than the moving line.
    So one pc. can take a lone enemy. A player with three pcs.
    left loses.
    He thinks defense is too easy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 3}
