# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    Picked up the stats at the copy place. On the way home thought
    of SORTIE. 7 x 7 board, 14 men to a side, filling the two
    nearest rows. A man goes one space straight ahead or to either
    side. He can't capture that way. To capture he moves one space
    diagonally forward onto an opp. man, which comes off. Get a
    man to the opp. back row and you win. Losing all your men
    loses the game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, to: 0, outcome: loss}
- name: QUINT
  body: |
    QUINT - for 2, on a 9 x 9 grid with nothing on it to begin.
    Black goes first. A turn consists of entering one stone in any
    open space, where it stays. Five in a line across, up and down
    or on the diagonal wins. It has to be just five, though; six
    or more count for nothing. No captures. Should the spaces run
    out with no winner, call it a tie.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, directions: [any], length: 5, outcome: win, exactly: true}
    - {rule: full-board-draws}
- name: HURDLE
  body: |
    Worked on HURDLE after supper. Uses the black squares of a
    regular 8 x 8 checkerboard, each player's 8 checkers on those
    of his first two rows. Move is 1 sq. diagonally forward. Jumps
    are over an adjacent opp. checker to the vacant sq. behind it,
    removing it, and can be made on any diagonal, backwards too.
    Having jumped, the checker must keep on as long as it has
    another jump. A player who can take has to. Won by the first
    to put a checker on the last row. If blocked completely, or
    out of checkers, you lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "must"}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, to: 0, outcome: loss}
- name: TOLL
  body: |
    New one, TOLL. Board 8 wide by 6 deep. Eight pcs. each, along
    own edge (the first rank). Pcs. slide along a rank or file 1,
    2 or 3 spaces, never thru an occupied space. If the pc. moved
    ends up so that an opp. pc. is directly between it and another
    of the mover's, in a rank or file, the opp. pc. is taken. Two
    or more together can't be. No penalty for moving in between.
    Cut the opp. down to 2 pcs. to win. Played it solo, a little
    slow.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, to: 2, outcome: loss}
- name: SQUIRE
  body: |
    Each player in SQUIRE has ten pcs., which go on his 1st and
    2nd ranks. The board has 5 files and 8 ranks. A pc. may be
    moved like a chess knight (any of the 8 ways) or else one
    square straight forward. Only the knight's move captures, by
    landing on the enemy. Object is to have two pcs. on the
    farthest rank at the same time. A player left with only one
    pc. has lost.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight}
    - {rule: knight, onto: enemy}
    - {rule: step, directions: [forward]}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, to: 1, outcome: loss}
- name: TRESTLE
  body: |
    Bank, then post office. Idea for TRESTLE. Start with a bare 7
    x 7 board and plenty of counters in 2 colors. Players
    alternate putting one down on any free square. The first
    player is trying to join top and bottom with a chain of his
    counters, the second the left and right sides. Counters
    touching only at a corner are not joined. Whoever completes
    his chain wins. Full board and no chain is a draw. Afraid this
    will happen too often.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: CONVOY
  body: |
    CONVOY. 8 x 8, sixteen men each on the two home ranks. A lone
    man steps 1 space in any direction. Two or more adjoining in a
    straight line (diagonals included) can be moved as a unit
    along that line, up to as many spaces as there are men in the
    unit. Not necessary to move the entire line. Running into an
    enemy line that is shorter, the unit takes the first man and
    halts on his space. Equal or longer lines can't be attacked,
    and a lone man never captures. First man on the far rank wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: PECK
  body: |
    Showed the boys PECK. Fill all of a 6 x 6 board with checkers,
    red and black alternately, 18 of each. First player has the
    corner at his near left. Every move is a capture: a checker
    goes one square up, down, left or right onto an opposing
    checker and removes it. Moving to an empty square is not
    allowed. The one who first finds himself without a move is the
    winner (not the loser, as I had it at first). They liked it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: win}
- name: SHUNT
  body: |
    SHUNT is played on 25 squares (5 x 5), empty at first. 4
    markers apiece. These are entered one per turn on any vacant
    squares. Not until all four of his are in may a player move
    one. It goes in a straight line, in any of the eight direc-
    tions, and has to go as far as it can, stopping only at the
    edge or at another marker. Nothing is captured. Four in a row,
    any direction, wins. Same position 3 times is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, directions: [any], length: 4, outcome: win}
    - {rule: repetition-draws}
- name: DETOUR
  body: |
    Tried DETOUR with 5 pcs. each on a board 5 across and 7 long.
    They start on the end rows, one end to each player. A pc.
    moves as a bishop, but in the forward directions only, or a
    single space straight ahead. Either move may end on an opp.
    pc. and capture it. No passing over pcs. Reaching the opp.'s
    end row wins. Having no move loses. Too easy for the first
    player - needs a wider board.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: DOUBLE BACK
  body: |
    Called about the royalty statement. Not in yet. DOUBLE BACK: 6
    x 6 board with 6 men each on the home row. A man steps one
    space orthogonally, or can instead jump orthogonally over an
    adjacent man of either color to an empty space just beyond.
    Men jumped are not removed. Further jumps may be made in the
    same turn, turning corners if desired. First to have 4 men on
    the opp.'s home row is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: "may"}
    - {rule: reach, outcome: win, pieces: 4}
- name: HUDDLE
  body: |
    Rules for HUDDLE. On a 7 x 7 board the first player puts 5
    pcs. along the top edge and 5 along the bottom; the other does
    the same on the two sides. Corners vacant. All move like chess
    queens, but there is no capturing. You win when all ten of
    your pcs. form a single group. For this only side by side
    contact counts, not diagonal. A player who is unable to move
    loses his turn.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: no-move, outcome: pass}
- name: TABOO
  body: |
    A quickie, TABOO. Each has an unlimited supply of chips and on
    his turn must add one to the board (6 by 5, i.e. 6 columns and
    5 rows, starting empty). Any unoccupied space will do. Anyone
    who gets three or more of his own next to each other in a row
    or column loses. Diagonal lines don't matter. Drawn if all 30
    spaces get filled. Played 5 games on paper at lunch, 1 draw.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, directions: [orthogonal], length: 3, outcome: loss}
    - {rule: full-board-draws}
- name: SWEEP
  body: |
    SWEEP - 8 x 8. Twenty-four pcs. is too many so now 16 each,
    set on the 2nd and 3rd ranks, the back rank left open. Move
    one sq. forward, straight or diagonal. Capture is by the short
    jump over an enemy into an empty sq., straight forward or
    sideways only. A player may go on jumping with the same pc.
    but only in the direction he started in. He is never forced to
    jump. Lose when down to 3 pcs. or less, or when you can't
    move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: "may", turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, to: 3, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: BRACKET
  body: |
    Couldn't sleep and worked out BRACKET. 7 x 7 board, begins
    empty. 20 counters each. In turn either put a new counter on
    an empty space or move one already down a single space ortho-
    gonally. Whichever is done, any unbroken row of enemy counters
    caught between that counter and another of yours is removed,
    diagonal rows as well as straight. Captured counters are out
    of the game. Five or more in a line, in any direction, wins. A
    player with only 4 counters left, including those in hand,
    loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, directions: [any], length: 5, outcome: win}
    - {rule: reduced, to: 4, outcome: loss}
- name: CENSUS
  body: |
    For CENSUS use a 6 x 8 board (6 files). Twelve men each, on
    the first two ranks. To move a man, count all the men, his and
    the opp.'s, in the line he is to travel on. He goes exactly
    that many spaces. Any direction. Can pass over men of both
    colors. If he lands on an enemy it is captured. The winner is
    the first to get 3 men on the last rank. Anyone reduced to two
    men loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, to: 2, outcome: loss}
- name: BEACHHEAD
  body: |
    Revised BEACHHEAD. 7 x 7, with 14 pcs. a side on the first 2
    rows. White starts. Pcs. move and capture like the king in
    chess, except never backward, either straight or diagonally. A
    pc. that has arrived on the far row cannot be taken. Neither
    can it move again. Three pcs. on the far row win the game. If
    a player has no legal move he loses. Better than last week's
    version.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: HANDOUT
  body: |
    HANDOUT, a losing game. Board of 6 x 6 with six checkers each
    on the row nearest the player. A checker moves one space in
    any direction to an empty space. It takes differently, as a
    rook does, going any distance along a clear rank or file and
    replacing the enemy checker. If a capture is availible it must
    be made. The player who gets rid of all his checkers wins.
    Third repetition of a position draws.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, to: 0, outcome: win}
    - {rule: repetition-draws}
- name: PACES
  body: |
    Haircut. While waiting thought up PACES. 8 x 8 board. Each
    side has 14 pcs., on its first two ranks but leaving the
    corners of the board empty. A pc. moves exactly two squares,
    orthogonally or diagonally. It may go over a friendly pc., not
    over an opp.'s. It may also move just one square, but this
    only sideways. No captures at all. The first to form a chain
    of his pcs. from his own back rank to the opp.'s wins,
    diagonal links being good.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: own}
    - {rule: step, directions: [sideways]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: RAMROD
  body: |
    RAMROD. 6 files, 7 ranks; 12 men each on the two near ranks. A
    single man goes one space forward or sideways. A line of 2 or
    more touching men may be shifted one space along its own
    length, forward in a file or sideways in a rank. The whole
    line has to go, it can't be split. A line moving into an enemy
    line no longer than itself captures the first man by replace-
    ment. Single men do not capture. Win by getting a man to the
    last rank. No move, you lose.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PROMOTE
  body: |
    Sent back the signed contract. Then PROMOTE: 6 x 6 board, 12
    pcs. each on the first two rows. Pcs. move one space forward,
    straight or diagonally, and capture by replacement the same
    way. On getting to the last row a pc. is turned over and from
    then on moves and captures as a rook. A player who has lost
    all his pcs. or can't move is the loser.
  key: described
  outside: promotion to a rook on the last row
- name: WELLS
  body: |
    WELLS. A grid 8 wide and 6 high, empty at the start. Players
    take turns entering a counter of their own color. It can't go
    just anywhere, but must be put in the lowest vacant space of
    the column chosen. Counters don't move after that. Four or
    more in a row in any direction wins, and a filled board is a
    draw. Could be made in plastic.
  key: described
  outside: a placed counter must go in the lowest vacant space of its column
- name: JOSTLE
  body: |
    Played JOSTLE 3 times. 7 x 7 board, seven men each on the home
    rank. A man moves one space orthogonally. If an enemy man is
    in that space he is pushed back one space in the same direc-
    tion, provided the space behind him is empty. A man pushed off
    the edge is out. First to get a man on the far rank wins. A
    player with no men loses.
  key: described
  outside: pushing an enemy man
- name: KEEP
  body: |
    KEEP - 9 x 9 board, with 9 pcs. apiece lined up on the first
    rank. They move as rooks, without jumping. An opp. pc. is cap-
    tured by closing it in between two of yours on a rank or file.
    A player down to one pc. loses. You also win by moving a pc.
    to the center square and having it still there at your next
    turn.
  key: described
  outside: winning by holding the center square
