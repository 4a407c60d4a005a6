# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: OUTPOST
  body: |
    Lunch with the buyer. He wants something short, so wrote up
    OUTPOST. 6 x 7 board (6 wide). Six men each, on the home rank.
    A man slides straight forward one or two spaces, or steps one
    space sideways, to empty spaces only and with no jumping.
    Takes by moving one space diagonally, forward or back, onto an
    enemy. You win on reaching the other's home rank, or if he has
    no men left.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [sideways]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: FIVE EVEN
  body: |
    FIVE EVEN is played on a 12 x 12 sheet of graph paper, blank
    at the start. Black begins. Each in turn places a pc. of his
    color in an unoccupied square. The winning line is exactly
    five, horizontal, vertical or diagonal. Six or more doesn't
    count for anything. Pcs. aren't moved or taken. When no
    squares remain the game is drawn.
  key:
    - {rule: board, files: 12, ranks: 12}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: DRAGNET
  body: |
    Couldn't sleep, so set up DRAGNET. 9 x 9 board, 18 men each on
    the first two rows. Rook's move, to an empty square. Capture
    is by getting enemy men between the man just moved and another
    of yours along a row or column. Any number can be taken
    together so long as there are no gaps among them. It is
    alright to move in between two enemies. A player with 5 men or
    less loses.
    About 40 min. Too long.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: CORONET
  body: |
    CORONET. 6 x 6 board, 6 checkers each on the dark squares of
    the first two rows. They move one square diagonally forward
    and capture by jumping in the same directions. A checker that
    reaches the last row is crowned and from then on moves like a
    chess queen. Jumps are compulsory. Player who loses all his
    checkers loses the game.
  key: described
  outside: a piece is promoted on the last row
- name: PADDOCK
  body: |
    For PADDOCK use a board 7 x 7. The 7 pcs. of each player stand
    on his first rank. They jump about as chess knights, onto
    vacant squares only. Capturing is done differently, by a one
    square move along a rank or file onto the enemy pc. You need
    not capture. Take five of the opponent's pcs., leaving him
    two, and you have won.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: HUDDLE
  body: |
    Returned library books.
    HUDDLE, second try. Board 8 x 8. The first player puts his 12
    men on the left and right edges, the second his 12 on the top
    and bottom. Corners vacant. Men move like queens. There are no
    captures. Object is to be first to have all your men in one
    group. They must be connected orthogonally, corner to corner
    isn't enough.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: SIDLE
  body: |
    A small one - SIDLE. 4 files, 6 ranks, four pcs. each on the
    back rank. A pc. may go one space straight forward or one to
    the right (as its owner sees it). Never left. It captures by
    replacement, one space diagonally forward to the left only.
    First pc. on the last rank wins. If a player is stuck the game
    is a draw.
    Odd but it works.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: RAMROD
  body: |
    RAMROD. 8 x 8, sixteen men to a side on the first two ranks.
    One man moves 1 space orthogonally. A line of 2 or more
    adjoining men moves along its own rank or file exactly as many
    spaces as it has men, no fewer. The line can't be split. If it
    meets an enemy within that distance it stops on his space and
    captures him, regardless of how many are behind him. Lone men
    can't capture. Reduce the opp. to 6 men to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reduced, outcome: loss, to: 6}
- name: PIGGYBACK
  body: |
    Cleaned out the game closet. Found the old 8 x 8 peg board and
    thought of PIGGYBACK for it. Eight pegs each on the first row.
    A peg moves one hole in any direction. Or it hops over a
    neighboring peg of its own color, any direction, to the empty
    hole beyond, and may make a series of such hops. Enemy pegs
    can't be hopped. No captures. Four pegs on the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: SNIPE
  body: |
    SNIPE. Board of 6 columns and 4 rows, every space filled, the
    colors alternating. Second player has the corner at the first
    player's near left. 12 pcs. each. Every move must be a cap-
    ture. A pc. travels like a rook, over any number of empty
    spaces, and takes the first pc. it comes to if that is an
    enemy, staying on its space. When you have no capture you
    lose.
  key:
    - {rule: board, files: 6, ranks: 4}
    - {rule: pieces, each: 12}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: ACREAGE
  body: |
    Talked to Lou about ACREAGE. 8 x 8 board, empty, and a supply
    of chips in two colors. Players take turns placing a chip on
    any vacant square. An enemy chip caught orthogonally between
    the new chip and another of yours is removed. After 25 turns
    each the game stops, and the one with more chips on the board
    wins.
    He was lukewarm.
  key: described
  outside: won by having more pieces after a fixed number of turns
- name: TRIO
  body: |
    In TRIO a player has just four men, and none are on the board
    (4 x 4) at first. On his turn he has a choice. He can enter a
    man on any empty square, if he has one left, or move one
    already entered a single square horizontally or vertically to
    an empty one. Three or more in line wins, in any direction.
    Position repeated for the third time, draw.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: BULWARK
  body: |
    To the P.O. with the samples.
    BULWARK. 8 x 8. Each player's 16 checkers go on his second and
    third rows. Move one square forward or to the side. Capture by
    jumping an adjacent enemy to the vacant square beyond, also
    forward or to the side. Multiple jumps allowed, and can turn
    corners, but you may stop when you like. You must capture when
    you can though. A checker reaching the 8th row wins. No move
    loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may, turning: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BRINK
  body: |
    Turned the usual race around and got BRINK. Here the player
    who moves a man onto the far rank loses. So does one who can't
    move. Board is 5 x 5 with 5 men each on the near rank. Men go
    one space straight or diagonally forward. They capture by
    displacement, straight forward only, one space. Capturing is
    optional.
    Played 6 games with Ed, 3 each.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: SPAN
  body: |
    SPAN - 7 x 7 board, starts empty. 10 pcs. per player. These
    are first placed, one a turn, on any vacant spaces. After a
    player's ten are all on he moves one per turn, by a knight's
    move to a vacant space. Win by linking any two opposite sides
    of the board with a chain of your pcs. Links can be orthogonal
    or diagonal. No capturing.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: VESTRY
  body: |
    Game with bishops, VESTRY. 8 x 8 board. Twelve men each on the
    dark squares of the first three ranks. A man moves diagonally
    any distance, forward or backward. He may pass over men of his
    own color but not the opponent's. Lands on an empty square, or
    on an enemy which he captures. A man on the far rank is immune
    from capture. Having three there at one time wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [diagonal], distance: any, over: own}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
- name: JOSTLE
  body: |
    JOSTLE. 6 x 6 board with six men each on the second rank. A
    man moves one space orthogonally. If an enemy is in the space
    he is pushed back one space in the same direction, provided
    that space is empty. A man pushed over the edge is out. First
    to lose three men loses.
    Have to do something about pushing back and forth.
  key: described
  outside: enemy pieces are pushed
- name: GETAWAY
  body: |
    Worked most of the evening on GETAWAY. Board 7 wide and 6
    deep, 14 pcs. each filling two rows at his end. The normal
    move is one space diagonally forward to an empty space. On his
    first turn only, a player may instead move a pc. one space
    straight forward. Capture by jumping straight forward over an
    adjacent enemy to an empty space, one jump only. First to the
    last row wins. A blocked player loses.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], first_turn_only: true}
    - {rule: jump, directions: [forward], over: enemy, takes: true, chain: no}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SLANT
  body: |
    SLANT. Each has 6 counters on his first row of a 6 x 6 board.
    Counters slide up to 2 spaces along a row or column, thru
    empty spaces. They are never captured. You win with four (or
    more) of your counters next to each other on a diagonal. Rows
    and columns don't count, which is why the setup isn't a win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
- name: CROSSFIRE
  body: |
    Dinner at Mother's. Afterwards showed Al CROSSFIRE. 8 x 8
    board, 6 men each on the home row, leaving out the corners.
    Men move one square at a time, any direction, to a vacant
    square. They capture as a bishop does, at any distance along
    an open diagonal, taking the enemy's place. There is no other
    capture. Player who is down to one man loses.
    Al thinks 6 is too few.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 1}
- name: TONGS
  body: |
    TONGS. Board 7 x 7, 14 pcs. each on the 2 nearest rows. Pcs.
    step one space orthogonally. Two ways to capture. (1) Jump an
    adjacent enemy diagonally, landing on the empty space just
    past it. Only one jump. (2) End any move so that a single
    enemy is between the moved pc. and another of yours in a row
    or column. Neither is compulsary. A player with only three
    pcs. left, or fewer, loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: no}
    - {rule: flank, directions: [orthogonal]}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: FENCE OFF
  body: |
    Another reversal, FENCE OFF. Use a 6 x 6 grid with nothing on
    it. Players alternate placing one counter on an empty square,
    and can't pass. If your counters ever make a continuous path
    from the left edge to the right edge you lose. Diagonal
    touching counts as continuous. Top to bottom is harmless.
    Drawn if the grid is filled with no loser.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: side-to-side, diagonal: true}
    - {rule: full-board-draws}
- name: ESCORT
  body: |
    Letter from the agent, nothing definate.
    ESCORT. 7 x 7 board. Each has 6 men and a chief on his first
    rank, the chief in the middle. All move one space in any
    direction and capture by replacement. You win by bringing your
    chief to the far rank or by capturing the other chief. The
    ordinary men win nothing by getting across.
  key: described
  outside: each side has one special piece
- name: SWARM
  body: |
    SWARM. 9 x 9, with 14 men each. First player lines his up
    along the top and bottom edges, the other along the sides,
    corners empty. A man moves in any direction as many squares as
    there are men of both sides on that line, exactly. Can't pass
    over any man, friend or enemy. Captures by landing. Win by
    uniting all your men in one group (diagonals count). If your
    move unites both sides, it's the opponent who wins.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
