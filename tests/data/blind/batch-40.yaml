# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SCUTTLE
  body: |
    SCUTTLE. On a 7 x 5 board (7 wide, 5 deep) each player sets 7
    men in his nearest row. A man moves sideways as far as he
    likes over vacant squares, or one square diagonally forward.
    With either move he may land on an enemy and take him. He
    never goes straight ahead. The first man to the far row wins.
    Showed it to Lou at lunch. He liked it.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
- name: SIX PACK
  body: |
    Bought graph paper. Tried SIX PACK on a 15 x 15 section, empty
    to start. The players alternate, each placing one pc. in any
    free square. Six or more in an unbroken row wins. Row can be
    in any direction. To keep it from being pure blocking, a
    single enemy pc. is captured if the pc. just placed sandwiches
    it with another of yours, horizontally or vertically. Full
    board is a draw.
  key:
    - {rule: board, files: 15, ranks: 15}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 6, directions: [any]}
    - {rule: full-board-draws}
- name: MUSTER
  body: |
    MUSTER. 8 x 8 board. Each has 8 men, set on the dark squares
    of his first two ranks. Men move as rooks do, but no farther
    than 2 squares and not over other men. No captures. First to
    have all 8 in a single group wins, counting only side to side
    contact, so at the start they are all separate. If a position
    comes up three times, draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: repetition-draws}
- name: GREEDY
  body: |
    GREEDY. 8 x 8 board with 16 checkers each on the first two
    rows. Move one space forward or sideways. Capture by ortho-
    gonal jumps, in series if possible. Jumping is compulsory, and
    where there is a choice the player must pick the series which
    takes the most checkers. A player with none left loses.
    Too much counting for the family market.
  key: described
  outside: the capture that takes the most pieces must be chosen
- name: SPRINGBOARD
  body: |
    To the toy show, 3 hrs. Saw nothing like SPRINGBOARD so will
    go ahead. Board 6 x 9, the long way between the players. 12
    pcs. each on the two end rows. Step one space orthogonally, or
    jump orthogonally over an adjacent pc. to an empty space. You
    can jump your own pcs. or the opponent's, and mix them in a
    series. Enemies jumped are removed, friends aren't. Three pcs.
    on the far row wins.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
- name: CHECKERWORK
  body: |
    CHECKERWORK. 8 x 8, completely covered, 32 white and 32 black
    alternating. White goes first, and the corner at his near left
    is a black pc. On a turn a pc. captures by moving like a queen
    onto an enemy, the squares between, if any, being empty. A
    move that doesn't capture is not permitted. Whoever makes the
    last move loses.
    Takes longer to set up than to play.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 32}
    - {rule: fill-alternately, corner: second}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: REARGUARD
  body: |
    Each player in REARGUARD has seven men, on the first rank of a
    7 x 7 board. A man advances one space at a time, straight or
    diagonally, to a vacant space. He can capture only to the
    rear, by a backward knight's move onto an enemy. So you have
    to get past a man to take him. First to have 3 men on the last
    rank wins. A player who can't move passes.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: knight, toward: backward, onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: FREIGHT
  body: |
    Snow. Didn't go in.
    FREIGHT. 8 x 8, 16 pcs. each on ranks 1 and 2. A pc. moves one
    space orthogonally. Adjoining pcs. in a row or column can be
    moved together along it one space, the entire line or just the
    front of it. Whatever moves, even a single pc., captures an
    enemy it lands on. The length of the enemy's line makes no
    difference. First to get 2 pcs. to the 8th rank wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reach, outcome: win, pieces: 2}
- name: PIN MONEY
  body: |
    PIN MONEY, with coins on a 5 x 5 grid. Five each, none on the
    grid at the start. Put them down alternately in empty squares.
    When a player has no more to put down he moves one instead, as
    a chess knight, to an empty square. Wins with exactly four in
    a line, any direction. All five in line is not a win.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [any], exactly: true}
- name: FOXHOLE
  body: |
    Worked up FOXHOLE for the magazine. 8 x 8 board. One player
    has 8 men on his first row, which move one space forward or
    sideways. The other has only 2, in his corners, which move
    like queens and capture by replacement. The 8 men win if any
    one reaches the far row. The two win by taking them all.
  key: described
  outside: the two sides have different forces and moves
- name: DOGLEG
  body: |
    DOGLEG. Ten pcs. each. Board 5 x 7, with five columns. Fill
    the two rows at each end. A pc. is moved one square straight
    forward or diagonally forward to the right, never to the left.
    It captures by jumping over an adjacent enemy, forward or to
    either side, onto an empty square. Just one jump a turn, and
    it must be made if available. First to the opposite end wins.
    No move, you lose.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-right]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: no}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: VISE
  body: |
    Went over VISE with Ruth. Board is 8 x 8. The player who
    starts has his 12 men on the two side files, the other has his
    12 on the top and bottom ranks. Corners are empty. Queen's
    move, but only to vacant squares. Enemy men in a solid line
    are captured if you bracket them between the man moved and
    another of yours, any direction. Going in between two enemies
    does no harm. Down to 4 men is a loss.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: CANAL
  body: |
    CANAL. 10 x 10 board, empty. Unlimited pcs. in two colors. Red
    plays first. Each turn one pc. is placed on any unoccupied
    space and is not moved after. A player wins by connecting two
    opposite edges, either pair, with his own color. Pcs. are
    connected only if they are in orthogonally adjacent spaces.
    It's a draw if the board fills.
    Too easy to block. Think about it.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: full-board-draws}
- name: HEAD START
  body: |
    Dentist at 10.
    HEAD START. 8 x 8 board, 8 pcs. each on the first row. They
    move one sq. straight forward and capture by replacement one
    sq. diagonally forward. To break the symmetry each player, on
    his opening turn and not after, is allowed to move a pc. one
    sq. diagonally forward to an empty sq. Winner is first to the
    eighth row. Stalemate is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: HARRIERS
  body: |
    HARRIERS. Nine men each on the back ranks of a 9 x 9. Every
    man has two moves, the knight's and a single step ortho-
    gonally. He can capture with either one by landing on the
    enemy. A man that has reached the far rank must stay on it,
    though he can step along it. He can't be captured there. Win
    by getting four there or by leaving the opp. with only three.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: SIEGE LINE
  body: |
    SIEGE LINE. 9 x 9 board, empty. Players take turns placing a
    stone on a vacant space. A group of connected enemy stones is
    captured when it is completely surrounded, with no empty space
    orthogonally next to any of them. First to join his two sides
    with a chain wins, one going top to bottom and the other left
    to right.
    Owes a lot to GO.
  key: described
  outside: groups are captured by surrounding them
- name: COASTER
  body: |
    Had the marbles out and found COASTER. 7 x 7 board, seven
    marbles each in the home row. A marble is rolled in a straight
    line, any of 8 directions, and doesn't stop until the next
    space is occupied or it's at the edge. Nothing is captured.
    The first to line up 4 or more adjacent marbles in a column or
    on a diagonal wins. Across doesn't count.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: TALLYHO
  body: |
    TALLYHO. 8 x 8 board, 16 men each in the first two rows. Men
    move only on the diagonals, forward or back, exactly as many
    squares as there are men of either color on that whole
    diagonal. They can jump over anything but must come down on an
    empty square. Capture is separate, one square orthogonally
    onto an enemy. Player with 6 or fewer men loses, likewise one
    with no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: line-count, over: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 6}
    - {rule: no-move, outcome: loss}
- name: SHORT LINE
  body: |
    Wrote to the publisher about royalties. Evening, SHORT LINE.
    Board 6 x 6, empty, and 8 men each off the board. Men are
    placed in turn on vacant squares. Once he's placed them all a
    player moves a man one square in any direction, and can take
    an enemy by moving onto it. Four or more in a row orthogonally
    wins. Anyone who's reduced to three men loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: CRICKETS
  body: |
    CRICKETS. 10 x 10 board. 15 pcs. each on the dark squares of
    the three nearest rows. A pc. goes one square diagonally for-
    ward, or jumps diagonally forward over an adjacent enemy to an
    empty square. The enemy is not captured. Having jumped, it
    must continue to jump as long as it can. Your own pcs. can't
    be jumped. First to have five on the last row wins. A player
    who can't move loses.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: false, chain: must}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: no-move, outcome: loss}
- name: ARMS LENGTH
  body: |
    Tested ARMS LENGTH, 4 games. 7 x 7 board, 7 men each on the
    second rank. Men move one space, any direction, without
    capturing. A capture is made on an enemy exactly two spaces
    away in a rank or file. The man moves to his space and removes
    him. It doesn't matter what is on the space between. A player
    left with two men has lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 2}
- name: SWITCHEROO
  body: |
    Picked up the photostats.
    SWITCHEROO. 6 x 6 board filled with 18 red and 18 black
    checkers, alternating. On his turn a player exchanges one of
    his checkers with an enemy checker orthogonally next to it.
    Nothing is ever removed. First to get five of his color in a
    row, horizontally or vertically, wins.
    Need a rule against undoing the last move.
  key: described
  outside: two pieces exchange places
- name: KEEP APART
  body: |
    KEEP APART. You lose if your men are ever all in one group,
    diagonal contact included, and one man by himself is a group.
    6 x 6 board, 8 men each. First player's are on the top and
    bottom rows, second's on the side columns, corners vacant. Men
    move like rooks and capture by replacement. Captures have to
    be made. If a move leaves both sides in one group each, it is
    a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: true, both: draw}
- name: BATTERY
  body: |
    Cut BATTERY down to 5 x 8 (5 files). 15 men each, first three
    ranks. One man moves a space forward or sideways. Two or more
    in a solid line, straight or diagonal, move forward along it
    exactly as many spaces as there are men moving. Lines don't go
    sideways or back. You can move just the leading men of a line.
    On meeting an enemy line that is not longer, they stop on its
    first man and capture him. Single men don't capture. Reach the
    far rank to win.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
