# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SALLY
  body: |
    Returned the library books. SALLY came to me on the walk home.
    Two ranks of 5 men each side (10 men), on a board of 5 files
    and 6 ranks. They move one space orthogonally, except back-
    ward. They take one space diagonally, in all four directions,
    by moving onto the enemy's space. Taking is never forced.
    Either get a man to the far rank or leave the opp. without a
    move, and you win.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SIX UP
  body: |
    SIX UP. Needs a big board, 12 x 12, and plenty of counters in
    two colors. Board is clear at the beginning. Blue plays first,
    then turn about, one counter on any empty square. They are not
    moved afterwards. Six or more in a straight unbroken row,
    including diagonals, wins. A full board without a winner is
    drawn.
    Played 2 with the super. Neither finished.
  key:
    - {rule: board, files: 12, ranks: 12}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: row, directions: [any], length: 6, outcome: win}
    - {rule: full-board-draws}
- name: FOX RUN
  body: |
    Tried FOX RUN, with unequal sides. 7 x 7 board. One player has
    7 men on his first row, which move one space forward or side-
    ways. The other has only two, in his corners, and they move
    one space any direction and capture by jumping. The two win by
    taking four men; the seven win by leaving them no move.
  key: described
  outside: the two sides have different forces, moves and goals
- name: ARCHWAY
  body: |
    ARCHWAY. Each player has 12 pcs., on the white squares of his
    first three rows. 8 x 8 board. Pcs. step one space diagonally,
    forward or back. They can jump diagonally over their own pcs.,
    in a series if wanted, with nothing removed. They never jump
    an enemy. An enemy is captured by stepping diagonally forward
    onto it. First to have two pcs. on the last row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: own, takes: false, chain: may}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
- name: FLOTILLA
  body: |
    Cut out pcs. for FLOTILLA, 16 of each color. They go on the
    first two ranks of an 8 x 8 board. A single pc. moves one
    space, any direction. Pcs. adjoining in a diagonal line may
    move together along the diagonal, as many spaces as there are
    of them or fewer, and you can leave the rear ones behind.
    Lines on ranks and files can't move. A moving line takes the
    first pc. of an enemy line of equal or smaller length, ending
    on its space. Singles don't take. Lose when reduced to 6.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [diagonal], distance: up-to-length}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, to: 6, outcome: loss}
- name: GNAW
  body: |
    GNAW. Board of 30 squares, 5 across and 6 deep, filled with
    pcs. of the two colors like a checkerboard. Second player owns
    the corner at first player's near left. A pc. captures any
    enemy it can reach by a queen's move, and takes its square. A
    move that doesn't capture is illegal. If you have none you
    pass. The first player to be reduced to three pcs. loses. When
    neither can move it is a draw.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: pass}
    - {rule: reduced, to: 3, outcome: loss}
- name: TWO BY TWO
  body: |
    Meeting put off till Friday, so worked on TWO BY TWO. 6 x 6,
    vacant at the start, 5 men each. First the men are put on, one
    per turn, on any empty squares. No moving until a player's
    five are all on. Then a man moves exactly two squares, ortho-
    gonally or diagonally, and the square in between must be empty
    too. Wanted: exactly four in a row, any direction. That wins;
    five in a row doesn't.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: row, directions: [any], length: 4, exactly: true, outcome: win}
- name: SURROUND
  body: |
    SURROUND. Played on 7 x 7, empty at first. Players alternately
    place a stone on any free space. A stone, or a connected group
    of stones, which has no empty space orthogonally next to it is
    captured. The first player to capture anything wins.
    Meant as a way of teaching GO to the children. They caught on
    quickly.
  key: described
  outside: groups are captured by being surrounded on all sides
- name: CLUSTER
  body: |
    Another on the gathering idea, CLUSTER. 7 x 7 board. First
    player has 10 pcs. on the two side files, second player 10 on
    the first and last ranks. Corners aren't used in the setup.
    Pcs. move like rooks and can capture by replacement. Win when
    all you have left form one group, counting diagonal contact.
    One pc. alone is a group. Should a capture unite both sides,
    the mover is the winner.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: SHUTTLE
  body: |
    SHUTTLE. 6 x 6 with six men each on the nearest rank. A man
    moves any number of open squares along his file, up or down.
    Sideways he moves only one square. Captures are made by
    trapping one or more enemy men, in a solid line on a rank,
    between the man moved and a second man. Not on files or diago-
    nals. Leave the opponent with 2 men or less to win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [vertical], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: flank, directions: [sideways], runs: true}
    - {rule: reduced, to: 2, outcome: loss}
- name: ZIGZAG
  body: |
    Had company for dinner. Afterwards we tried ZIGZAG. Board 9 x
    9, each with 18 checkers in his first two rows. A checker
    moves one square straight ahead. It captures by jumping an
    adjacent enemy in any of eight directions, the square beyond
    being empty. Jumping is compulsory, and has to be continued as
    long as possible, changing direction as needed. Men come off
    as they are jumped. A player with no checkers or no move
    loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 0, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: PONIES
  body: |
    PONIES, a small one for a pocket set. 4 files by 5 ranks. Four
    pcs. each on the end ranks. They make knight's moves, forward
    only, and there is no capturing, so the landing square must be
    vacant. No prize for reaching the other end. You just try to
    keep moving: the first player who has no move is the loser.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: no-move, outcome: loss}
- name: BRINK
  body: |
    Thinking about games where advancing is bad. BRINK: 6 x 6,
    twelve men each on two rows. Men must move one space forward,
    straight or diagonally, to an empty space, or capture one
    space straight forward by replacement. No diagonal captures.
    As soon as a player has two men on the far row he loses. One
    is allowed. A player who can't move at all wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: loss, pieces: 2}
    - {rule: no-move, outcome: win}
- name: RECOIL
  body: |
    RECOIL. 8 x 8 board, 16 pcs. each on the first two ranks. A
    pc. moves one space in any direction to an empty space. It
    captures by moving directly away from an adjacent enemy pc.,
    which is then removed. Only one pc. is taken at a time. The
    player reduced to four pcs. loses.
    Got the idea from a book on Madagascar.
  key: described
  outside: capture by withdrawing from an adjacent enemy
- name: LINK UP
  body: |
    Saw the lawyer about the trademark.
    LINK UP. Board 8 x 8, empty. 12 pcs. each. At each turn you
    can put a new pc. on any vacant square, or else move an old
    one like a king. A moved pc. may capture by replacement; a new
    one can't be put on an occupied square. Captured pcs. are not
    used again. Connect either pair of opposite edges with an
    orthogonal chain to win. With 7 or fewer pcs., on and off the
    board, you lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: reduced, to: 7, outcome: loss}
- name: MARCH PAST
  body: |
    MARCH PAST has no captures. Board is 6 wide, 9 long. Each side
    has 12 men on its first two ranks. A man goes one space
    forward or diagonally forward. A line of 2 or more men, in a
    file or a diagonal, may go forward along the line as a body,
    exactly as many spaces as it has men, all spaces being clear.
    It can't be broken up for this. First with three men on the
    far rank wins. Blocked player loses.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: exactly-length, part: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: PLUS FOUR
  body: |
    Finished the model of PLUS FOUR. Ten men each along the home
    edge of a 10 x 10 board. A man moves from one to four squares
    diagonally, or a single square orthogonally. He can't pass
    over anyone. Only the diagonal move can capture, which it does
    by ending on the enemy. The first player to take seven men
    wins.
    Played it once, 40 min.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 4}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 4, onto: enemy}
    - {rule: reduced, to: 3, outcome: loss}
- name: HARBOR
  body: |
    HARBOR. 7 x 7 board; 5 pcs. each on the home row, leaving the
    corner squares open. Pcs. move one or two spaces in any
    straight line, not jumping, and capture by landing on an
    enemy. When a pc. gets to the opp.'s home row it is safe from
    capture. It must then stay in that row, but may move and cap-
    ture along it. Two pcs. there wins. Third time for the same
    position, a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: repetition-draws}
- name: TAILOR
  body: |
    To the tailor's for a fitting, hence the name TAILOR. 6 x 6
    board. Eight pcs. each, first player's on top and bottom rows,
    second's down the sides, corners bare. A pc. moves diagonally
    only, the exact number of spaces as there are pcs. on that
    whole diagonal, itself included. May pass over friends, not
    enemies. Also may step one space orthogonally. Neither move
    captures. First to link all his pcs. in one group wins.
    Corners touching will do.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [diagonal], distance: line-count, over: own}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: SHADOW
  body: |
    SHADOW. Grid 6 x 6, nothing on it. The first counter may be
    put anywhere. After that each counter must be placed on an
    empty square a knight's move from the one the opponent has
    just played. Counters aren't moved. Four of a color in a line
    wins, and a player who has no place to play loses.
  key: described
  outside: a placement must be a knight's move from the opponent's last one
- name: HOBBLE
  body: |
    Home with a cold. Made up HOBBLE. Each player has 7 counters
    on his first rank, board 7 x 5 with the long sides toward the
    players. A counter moves a single square diagonally. To cap-
    ture it jumps straight forward or straight back over an
    adjoining enemy, landing on the empty square behind. Never
    sideways. The turn ends after one jump. Three captures wins
    the game.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [vertical], over: enemy, takes: true}
    - {rule: reduced, to: 4, outcome: loss}
- name: VISE
  body: |
    VISE. 5 x 5 board, empty. Nine men each. Players first place
    their men, one at a turn on any empty space, and when they've
    run out they move them one space in any direction. Whenever
    the man placed or moved catches a single enemy diagonally
    between itself and a friend, that enemy is captured.
    Orthogonal flanking does nothing. Four in a row orthogonally
    wins. Having just three men left in all loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [diagonal]}
    - {rule: row, directions: [orthogonal], length: 4, outcome: win}
    - {rule: reduced, to: 3, outcome: loss}
- name: SOUTHPAW
  body: |
    A suggestion from one of the club members, written up as
    SOUTHPAW. 8 x 8, 16 pcs. each, two back ranks. A pc. slides
    any number of empty squares to the player's left, or steps one
    square forward. It never goes right except in capturing, which
    is one square diagonally forward to the right, by
    displacement. That is the only capture. Win on reaching the
    last rank. If there's no legal move the game is drawn.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [left], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: AMBUSH
  body: |
    AMBUSH. Six men each on the first rank; 6 x 6 board. Red
    starts. Men move as knights but can't land on any occupied
    square. After the move, each enemy orthogonally adjacent to
    the moved man is captured if there's a friendly man directly
    on its other side. If such a capture can be made it must be.
    Game ends when one side has only one man, and that side loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: Red}
    - {rule: knight}
    - {rule: flank, directions: [orthogonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 1, outcome: loss}
