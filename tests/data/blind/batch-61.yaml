# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: LANCERS
  body: |
    Returned the library books. LANCERS: board of 8 ranks and 5
    files, each player having 10 men on his nearest two ranks. A
    man moves straight forward any distance over empty squares,
    but can't capture in doing so. Captures are made with a
    knight's move, forward ones only, by landing on the enemy. The
    knight's move is not used otherwise. If you can capture you
    must. Three men on the far rank wins. If you cannot move you
    lose.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: SLANT
  body: |
    Pencil and paper game, but better with counters - SLANT. Grid
    is 7 across and 6 high and begins empty. Red plays first. Each
    in turn adds one counter of his color anywhere there is room.
    They are never moved or taken off. Four or more in a row wins,
    but only on a diagonal. Horizontal and vertical rows mean
    nothing. When there are no spaces left and nobody has won, the
    game is drawn.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: full-board-draws}
- name: THINNING
  body: |
    Tried out THINNING with Ruth after supper. The 36 squares of a
    6 x 6 board are all covered, 18 light and 18 dark pcs. in
    checkerboard pattern. Second player's color goes in the first
    player's near left corner. A move is made like a rook's, over
    any number of empty squares, and has to end by taking an enemy
    pc. by replacement. No non-capturing moves. Player who can't
    take on his turn loses. About 10 minutes a game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: REGENT
  body: |
    Notes on REGENT. 7 x 7 board, 7 pcs. each along the home row,
    the middle one being marked with a crown. All move one space
    in any direction and capture by replacement. The loss of
    ordinary pcs. doesn't matter, but a player whose crowned pc.
    is taken loses at once. A player with no move also loses. Too
    close to CHESS? Put it aside for now.
  key: described
  outside: one piece is royal, and its capture ends the game
- name: PIGGYBACK
  body: |
    PIGGYBACK. Two players, 16 pcs. each, set on the first two
    rows of a checkerboard (8 x 8, all squares used). A pc. steps
    one sq. straight forward. Or it may hop over a neighboring pc.
    of its own color, in any direction, to the empty sq. beyond,
    and may make several such hops in a turn. These pcs. stay on
    the board. Enemy pcs. can't be hopped. They are captured by
    moving one sq. diagonally forward onto them. First to reach
    the back row of the opponent wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: TONGS
  body: |
    Paid the phone bill. Got TONGS into shape. Nine men apiece on
    the end rows of a 9 x 9 board. A man travels as far as he
    likes in any direction, like a queen, through vacant spaces
    only. He never lands on an enemy. Instead an enemy is taken
    when the moved man and another of his color are on both sides
    of it, diagonally. Orthogonal sandwiches have no effect, and
    only one man can be in the middle. When a player has just 4
    men left (or less) he has lost. Third repetition of a position
    draws.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [diagonal]}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: SPAN
  body: |
    Thought up SPAN while waiting for the bus. Empty 6 x 6 board;
    a supply of 10 pcs. for each. They are entered one per turn on
    any vacant spaces. Once a player's supply is gone, and not
    before, he moves a pc. each turn, one space in any direction.
    No capturing. Winner is the first to join any two opposite
    sides of the board with a chain of his pcs. Only orthogonal
    connections are good.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
- name: BATTERY
  body: |
    BATTERY (second version). Board 10 wide, 8 long. 20 pcs. each,
    in two full rows. One pc. moves a space orthogonally. A line
    of adjacent pcs. in a row or column moves lengthwise, either
    way, exactly as many spaces as the number of pcs. moving. The
    front part of a line may go off by itself. A moving line that
    hits an enemy pc. within its distance stops there and captures
    that one pc., provided the enemy line is shorter. A single pc.
    cannot take. A player cut down to five pcs. loses. Slow start,
    but good.
  key:
    - {rule: board, files: 10, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 5}
- name: HANG BACK
  body: |
    Turned a race upside down to make HANG BACK. On a 5 x 5 board
    each has five checkers across his first row. A checker must
    move one square forward, straight or on the diagonal, and
    takes an opposing checker in the same way by displacement.
    Taking is forced. The player who first puts a checker on the
    last row loses. One who has no move, however, wins. Cute, but
    probably can be solved.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: CHUTE
  body: |
    Saw a display rack at the stationer's that suggested CHUTE. An
    upright frame of 6 columns and 6 rows, empty to start. Players
    in turn drop a counter of their color in any column which
    isn't full, and it falls to the lowest open space. Counters
    are not moved afterwards. Four in a line in any direction
    wins. If the frame is filled, no one wins. Would be expensive
    to produce.
  key: described
  outside: pieces fall to the lowest empty space of a column
- name: MUSTER
  body: |
    Wrote to the publisher about royalties. Evening, MUSTER. 8 x 8
    with 12 men each. The first player lines the top and bottom
    rows, the other the left and right files, no men in the
    corners. Men move as knights and capture by landing on an
    enemy. A player wins when all his remaining men form one
    group, touching by sides or corners. A single man is a group.
    If a capture leaves both players connected at once it is a
    draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: HARBOR
  body: |
    In HARBOR each player has 7 pcs., on the near rank of a 7 x 7
    board. Moves are up to 2 spaces along a rank or file, without
    jumping. An enemy pc. is captured by moving onto it. Once a
    pc. gets to the far rank it can no longer be captured, and it
    may not move again either. First to bring three pcs. there
    wins. A player with no legal move loses. Played 2 games, both
    close.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CROSSCUT
  body: |
    Another checker variant, CROSSCUT. 10 x 10 board. Fifteen men
    each on the light squares of the first three rows.
    Non-capturing move is one square diagonally forward. Jumping
    is on all four diagonals, over one adjacent enemy to a vacant
    square, the jumped man being removed immediately. Multiple
    jumps are allowed and may change direction, but a player can
    stop when he pleases, or not jump at all. Win by getting a man
    to the 10th row or by leaving the opp. with no move.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CRAB
  body: |
    Home with a cold. Fooled with a lopsided move and got CRAB. 6
    x 6, twelve pcs. each on the two closest rows. A pc. may go
    one space straight forward or one space to its owner's right.
    Never left or back. It captures only one space diagonally for-
    ward to the left, taking the place of the captured pc.
    Reaching the farthest row wins. If a player is stuck he passes
    and the other moves again.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
- name: BRACKET
  body: |
    BRACKET is for 2 players on a 10 x 10 grid. Start with the
    board clear. No limit on stones. They are placed alternately,
    one at a time, on empty squares, and don't move. By placing a
    stone so that a solid line of enemy stones, of any length,
    lies between it and another of your own, you capture them all.
    Any of the 8 directions. Five or more in a row wins, but it
    must be horizontal or vertical. Board filled up is a draw.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: DOUBLE TIME
  body: |
    Tested DOUBLE TIME. Board is 8 x 8 and each has 16 men on his
    first two ranks. A man moves one square forward or sideways
    and captures one square diagonally forward, by replacement. On
    every turn a player makes two moves, which must be with two
    different men. The first man to reach the last rank wins. A
    player who can't move loses. The attack is much too strong.
  key: described
  outside: two moves to a turn, with different pieces
- name: ELBOW ROOM
  body: |
    Lunch with Phil, who liked the name ELBOW ROOM. The game: 5 x
    5 board, empty. Six counters each. First they are all placed,
    in turn, on any open squares. After that a turn is sliding one
    counter orthogonally as far as it will go. It can't stop short
    of the edge or a blocking counter. There is no taking. A
    player who gets three or more of his own in a row, in any
    direction, loses. He also loses if unable to play.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: TRIPLET
  body: |
    Set down TRIPLET before I forget it. Board 8 by 8. Pcs. fill
    the first rank on each side except for the two corner squares,
    so 6 each. A pc. moves either one space diagonally, or exactly
    3 spaces orthogonally. On the long move it can pass over its
    own pcs. but not the opponent's. Either move captures if it
    finishes on an enemy. You win by taking all but one of his
    pcs. White moves first.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: turns, starts: White}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: PEGOUT
  body: |
    Cleaned out the closet and found the old peg board, which led
    to PEGOUT. 6 x 6 holes. Each player puts 12 pegs in his
    nearest 2 rows. A peg moves to the next hole in any direction,
    if empty. It can also jump an adjacent enemy peg orthogonally
    to the empty hole beyond, removing it. No diagonal jumps.
    Starting a jump is optional, but having started, the peg must
    continue while there is anything to jump. Player with 3 pegs
    or fewer loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: EQUATOR
  body: |
    EQUATOR - 7 x 7 board. The first player's 10 men go along the
    top and bottom rows and the second player's 10 down the side
    columns, leaving the four corners open. A man moves horizon-
    tally or vertically, the exact number of squares as there are
    men of both sides in that row or column, himself included. He
    may jump friends, not enemies. Captures by replacement. First
    to line up six men in a row, column or diagonal, with no gaps,
    wins. No move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: row, outcome: win, length: 6, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: THIN ICE
  body: |
    Idea on the subway, THIN ICE. A 7 x 7 board with seven pcs.
    each on the home rows. A pc. moves like a chess king to an
    empty square. No captures. The square it has just left is
    covered with a chip, and no pc. of either side may enter that
    square for the rest of the game. The last player able to move
    wins. Need about 35 chips. Worth making a model.
  key: described
  outside: vacated squares are blocked for the rest of the game
- name: WEDGE
  body: |
    Played WEDGE with Dave, 3 games. 9 files by 7 ranks, 18 men
    each on the first two ranks. Men move singly, one space in any
    forward direction (straight or diagonal). Or two or more in an
    unbroken line along one of those directions advance along it
    together, any number of spaces up to the number of men moving.
    Need not use the whole line. A line captures the first enemy
    it hits, stopping on his space, regardless of how many are
    behind him. One man alone can't capture. Two men on the far
    rank wins; no move loses.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: GIRDLE
  body: |
    Ordered more blank boards. GIRDLE uses the 8 x 8 size. It is
    empty at the beginning and each player holds 14 counters. A
    turn is either placing one on a vacant sq. or moving one of
    those already placed, like a bishop, any distance along a
    clear diagonal. Counters aren't captured. Both players are
    trying for the same thing, a connected path of their own color
    from the left edge to the right edge. Corner to corner contact
    counts. First to do it wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: empty-board}
    - {rule: place}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: LAST BITE
  body: |
    A quickie, LAST BITE. Fill a board of 4 rows and 5 columns
    with 10 red and 10 black checkers, alternating in both direc-
    tions. The first player has one in his lower left corner. In
    turn each moves a checker one square, in any direction, on top
    of an opposing checker and removes it. Checkers may not go to
    empty squares. The one who makes the last capture loses. Ruth
    thinks it's better than the big version.
  key:
    - {rule: board, files: 5, ranks: 4}
    - {rule: pieces, each: 10}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: win}
