# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SWITCHYARD
  body: |
    SWITCHYARD. Board has 7 rows of 6 squares. Twelve pcs. each,
    on the two rows at his end. Singly a pc. moves one space for-
    ward or sideways. A line of two or more touching pcs. in a row
    or column moves lengthwise, either way, exactly as many spaces
    as it is long. It may not be broken up. The spaces must all be
    empty. Lines can't capture. The only capture is by a single
    pc. moving one space diagonally forward onto an enemy. First
    to the far row wins.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: false}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: PENNY ANTE
  body: |
    Waiting for the car to be greased, played PENNY ANTE with
    coins. 4 x 4 grid, empty. Each has 4 coins, heads for one and
    tails for the other. They go on one at a time, any open
    square. After a player's four are on he moves one a square
    orthogonally each turn. No captures. All four in a straight
    line wins, including the long diagonals. A player who can't
    move loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: DEEP WATER
  body: |
    DEEP WATER: 7 x 9 board (7 wide), 14 men each on the first two
    ranks. Men move one space in any direction. Capture is by a
    jump over an adjacent enemy, forward only, either straight or
    diagonal. Additional jumps are optional. Men on the ninth rank
    can not be captured. A player wins with five men on that rank,
    and loses when he has fewer than five men altogether.
  key:
    - {rule: board, files: 7, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: reduced, outcome: loss, to: 4}
- name: SURROUND
  body: |
    Read proofs until 4. Then SURROUND.
    8 x 8 board, 16 pcs. each on two rows. A pc. moves one space
    orthogonally. An enemy pc. is captured only when it has your
    pcs. on at least three of its four sides. Two isn't enough,
    and the edge of the board doesn't help. The first to capture
    six pcs. is the winner.
  key: described
  outside: capture needs pieces on three sides
- name: SCAVENGER
  body: |
    SCAVENGER. 8 x 5 board (8 files), every square occupied, 20
    black and 20 white in checkered order. Black plays first and
    has the lower left corner. Pcs. move only when capturing. They
    take like a queen, at any distance provided the squares
    between are empty. The player who is first unable to capture
    wins.
    Tried it the other way around too but this is better.
  key:
    - {rule: board, files: 8, ranks: 5}
    - {rule: pieces, each: 20}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: BOOKENDS
  body: |
    Made up a set for BOOKENDS. Board 8 x 8, 14 men each on his
    first two rows, with the four corners of the board unoccupied.
    A man moves exactly two squares orthogonally, over an empty
    square, or one square diagonally. Enemy men in an unbroken
    row, however many, are taken when the man moved is at one end
    and a friend at the other. Ranks and files only. A player
    reduced to five men loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2}
    - {rule: step, directions: [diagonal]}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: PIPELINE
  body: |
    PIPELINE. 8 x 8, empty at the beginning, 16 counters each. On
    each turn a player has the choice of placing a counter on any
    vacant space or moving one already placed by a knight's move.
    A counter that lands on an enemy by a knight's move captures
    it. The first to join two opposite edges, either pair, with an
    orthogonally connected chain wins. Anyone left with seven coun-
    ters, on or off the board, loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: empty-board}
    - {rule: place}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: reduced, outcome: loss, to: 7}
- name: HOT SEAT
  body: |
    Took the models to the post office, insured for $50.
    HOT SEAT - 5 x 5. Five pcs. each, on the home row. A pc. moves
    straight or diagonally forward and must go as far as it can
    before being stopped by a pc. or the edge. It takes an enemy
    by a one space move sideways onto it. Whoever puts a pc. on
    the far row loses. So does a player who can't move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: farthest}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: TALLYMAN
  body: |
    TALLYMAN, on a 6 x 6 board which starts empty. Players
    alternately put a marker on any vacant square until the board
    is full. Each then scores 1 point for every line of three of
    his color, 3 points for a line of four and 6 for five or more.
    Diagonals count. High score wins.
    Scoring takes longer than the game.
  key: described
  outside: won on points scored for lines
- name: FLOCK
  body: |
    FLOCK. Board is 10 x 10. The first player's 16 pcs. line the
    top and bottom edges and the second player's 16 the left and
    right, corners excepted. Pcs. move as rooks. They don't
    capture by landing, but by flanking a single enemy between two
    of them, in any of the eight directions, one of the two having
    just moved. Win by having all your pcs. in one connected
    group. Diagonals connect. When a move connects both sides, the
    one who made it wins.
    Takes about an hour.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 16}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: ONE WAY
  body: |
    A very plain one, ONE WAY, for the children's line. 5 x 6
    board with five squares in a row. 10 checkers each on the
    first two rows. Checkers move a square diagonally forward.
    They jump enemies straight forward only, removing them. One
    jump a turn, and a player who has a jump must take it. First
    to the last row wins. If it's your turn and you can't move,
    the game is a tie.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: BALLAST
  body: |
    Worked on the income tax, then BALLAST.
    7 x 7. 21 men each, three rows. A man moves one space
    orthogonally, but never captures alone. Two or more men
    adjoining in a rank or file may move along it up to their
    number of spaces, and the rear men may be left behind. They
    capture the first man of an enemy line which they hit,
    stopping on his space, unless that line is longer than theirs.
    Equal is good enough. Captures are compulsory. Reduced to ten
    men loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 10}
- name: EVEN FIVE
  body: |
    EVEN FIVE. 11 x 11 board, no pcs. on it at the start.
    Unlimited stones. Each player in turn sets one on an empty
    point. A lone enemy stone caught between it and another of the
    player's stones, in a rank or file, is removed. The game is
    won by a line of five in any direction, not more and not less.
    Longer lines are allowed but don't count. Draw if the board
    should fill.
  key:
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: SQUIRE
  body: |
    Tried SQUIRE twice with the neighbor. 6 x 6 board; six men
    each on the first rank. Forward, a man moves like a knight (4
    possible moves). Backward, he moves like a bishop, any dis-
    tance on a clear diagonal. He may capture by replacement with
    either. Get three men on the sixth rank at once and you win.
    Lose four men, leaving two, and you lose.
    Won one, lost one.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: slide, directions: [backward-diagonal], distance: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BACK OFF
  body: |
    BACK OFF. 7 x 7 board, 14 pcs. each on the two near rows. A
    pc. moves one space in any direction to an empty space. If it
    moves directly away from an adjacent enemy, that enemy is
    captured. There is no other way to capture. A player with
    three pcs. left loses.
    Very hard to attack. Both sides just sit there.
  key: described
  outside: capture by moving away from an enemy
- name: CHAIN GANG
  body: |
    CHAIN GANG: - 6 x 6 board, 12 pcs. each on the first 2 rows.
    Move one pc. a space orthogonally, or jump it over a friendly
    pc. in any direction to the vacant space beyond (one jump,
    nothing removed). An enemy is taken by moving onto it from a
    diagonally adjacent space. To win, have an orthogonal chain of
    pcs. reaching from your first row to the last. With only five
    pcs. left you can't, and lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: "no"}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: QUORUM
  body: |
    Up to the attic for the big board. QUORUM is 9 x 9, with 18
    pcs. each on the first two ranks. Moves are forward only,
    straight or diagonal. Distance is always equal to the number
    of pcs., his and yours, anywhere on the file or diagonal being
    used. Friends may be passed over; enemies may not. Landing on
    an enemy captures it. The first with 2 pcs. on the last rank
    wins. A player who has no move loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: LOW BRIDGE
  body: |
    LOW BRIDGE. 7 x 7 and empty. Blue moves first. The players put
    down one marker a turn on any unoccupied space and never move
    it. Blue must avoid connecting the top edge to the bottom, and
    the other player must avoid connecting left to right. Whoever
    makes his connection loses. Only markers which share a side
    are connected. A full board is a draw.
    Nearly always drawn, I'm afraid.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: DOWN THE MIDDLE
  body: |
    DOWN THE MIDDLE. Board 7 x 8, seven wide. Each has 7 counters
    on his third row, the two behind being empty. A counter moves
    one space in any direction but straight back. It captures by
    jumping over an adjacent enemy orthogonally, backward
    included, onto an empty space. Having jumped, it must jump
    again whenever it can. The first jump is optional. Two
    counters on the far row win. A player with just one left
    loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [3]}
    - {rule: step, directions: [forward, sideways, diagonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: NO RETURN
  body: |
    Bought a new ribbon. Tried NO RETURN in the evening.
    6 x 6 board, 6 men each on the home row. Men move like queens,
    up to three spaces, and capture by replacement. A player may
    not move the same man on two turns in succession. Win by
    getting two men on the far row or by taking five of the enemy.
  key: described
  outside: the same piece may not move on consecutive turns
- name: RANK AND FILE
  body: |
    RANK AND FILE. 6 x 6. Each player starts with 6 pcs. on the
    dark squares of the two rows nearest him. They move any number
    of squares orthogonally and can go over pcs. of both colors,
    but have to end on a vacant square. Pcs. are not captured.
    Five or more in an unbroken line in a rank or file wins. A
    position that turns up for the third time is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [orthogonal], distance: any, over: any}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: TOEHOLD
  body: |
    More on TOEHOLD. Settled on 7 x 7, with 7 men each on the back
    row. A man moves one or two spaces in any direction, not
    jumping. He captures a single enemy by sandwiching him against
    a friend, orthogonally. A man who reaches the far row has to
    stay on it, though he can move along it and still capture. You
    win if, when your turn begins, you have a man there and more
    there than the opponent has on your back row.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: flank, directions: [orthogonal]}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, countered: true}
- name: SHORT FUSE
  body: |
    SHORT FUSE - board 5 x 5, ten pcs. apiece on the first two
    rows. Normal move is one space straight forward. For his
    opening move only, each player may instead go one space
    diagonally forward. Pcs. capture by replacement, one space
    diagonally, forward or backward, and there's no obligation to.
    The far row means nothing. The last player to make a move is
    the winner.
    Should be possible to solve completely.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: no-move, outcome: loss}
- name: THREE DEEP
  body: |
    Club night. Brought THREE DEEP. 8 x 8 board, 8 pcs. each on
    the light squares of the first two rows. A pc. moves one space
    in any direction to an empty space. It captures by moving
    exactly three spaces in a straight line, any direction, onto
    an enemy, and for this it can pass over any pcs. Four in a row
    wins, in any direction. A player with three pcs. loses.
    Two members asked for copies of the rules.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any, onto: enemy}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: reduced, outcome: loss, to: 3}
