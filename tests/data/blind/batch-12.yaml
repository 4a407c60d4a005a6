# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    Dropped off the manuscript.
    SORTIE, as Bob now plays it: - Three full ranks of pcs. for
    each player (18) on a board 6 wide by 8 long. A pc. goes one
    space forward, straight or diagonal. If there is an enemy on
    that space he is captured. This does not apply to the straight
    move, which needs an empty space. It takes two pcs. on the
    opponent's home rank to win. A pc. that gets there is safe
    from capture. A player who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: safe-on-far-rank}
    - {rule: no-move, outcome: loss}

- name: RALLY ROUND
  body: |
    Tried the LINES OF ACTION setup with a simpler move (RALLY
    ROUND). On a 7 x 7 board the player going first takes the left
    and right edges and his opponent the top and bottom, ten pcs.
    each, corners not used. All pcs. are CHESS queens, both for
    moving and capturing. You win when whatever pcs. you have left
    form one group, joined by sides or corners. A single pc.
    counts as a group. In case a capture completes both groups the
    mover is the winner.
    Over too quickly.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}

- name: DRUB
  body: |
    DRUB. Bd. 7 wide x 4 deep, filled checkerwise, 14 pcs. each.
    1st player has own near left corner. Capt. by moving onto
    orthog. adjacent enemy. Or by jumping orthog. over adjacent
    enemy to empty sq. beyond, one jump only. No non-capturing
    moves. Last to move wins.
    (Thought of this at the dentist's. Try on Claude.)
  key:
    - {rule: board, files: 7, ranks: 4}
    - {rule: pieces, each: 14}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: no-move, outcome: loss}

- name: LADDERS
  body: |
    Doris asked for a game with no capturing, so showed her
    LADDERS. We each had 16 pegs in the first two rows of an 8 x 8
    board. A peg may be moved one hole orthogonally. It may also
    jump an adjacent peg, in any direction including diagonal, if
    the hole beyond is free. Only your own pegs can be jumped, and
    they are not removed. Jumps can be strung together as far as
    the player wishes. The first to get four pegs into the
    opposite end row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: clarification, point: no-captures}
    - {rule: reach, outcome: win, pieces: 4}

- name: REGENT
  body: |
    Letter from a man in Ohio, enclosing REGENT. Each player has 7
    men and a king on the first row of a checkerboard, the king in
    his right hand corner. All move as rooks. A man is captured by
    flanking him on two opposite sides. The king can help in a
    capture like any other. The game is won by capturing the enemy
    king.
    Nothing new in it.
  key: described
  outside: "a king that differs from the other pieces"

- name: NUTCRACKER
  body: |
    Another try at HASAMI SHOGI, which drags. For NUTCRACKER cut
    the board to 6 x 6 and give each player 6 men on his nearest
    row. A man slides up to three vacant squares along a rank or
    file. He captures any unbroken row of enemy men lying between
    himself and a friend at the end of his move. Diagonal rows can
    be captured as well as orthogonal. The first player to lose
    four men (leaving 2) loses the game. So does a player who is
    completely blocked.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}

- name: TIGHTROPE
  body: |
    Played TIGHTROPE with Arthur while waiting for the others. The
    7 x 7 board is bare at the start. Players alternate, adding
    one counter at a time on any free square. Four or more of your
    color in a line wins. Exactly three in a line loses, unless
    the same play also makes a four. In both cases the line can be
    horizontal, vertical or diagonal. It's a tie if the board is
    filled.
    Very tricky. Lost both.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any], exactly: true}
    - {rule: full-board-draws}

- name: RANK AND FILE
  body: |
    Bank, then library.
    RANK AND FILE is played on the 10 x 10 board, with 20 men each
    on the black squares of the first four rows. White begins. The
    ordinary move is one square diagonally, forward or back. Jumps
    are diagonally forward only, over one adjacent enemy man to an
    empty square, and the man jumped comes off at once. You must
    jump if you can, and must finish the series. Men are never
    crowned. A player loses when he has only 3 men, or no legal
    move.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2, 3, 4], squares: dark}
    - {rule: turns, starts: White}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}

- name: BATTERING RAM
  body: |
    Bob and I worked over BATTERING RAM for two hours. Board is 6
    x 6, with the first two ranks on each side filled. Nothing
    ever moves backward or sideways. Any one pc. may move a space
    straight or diagonally forward, to an empty space. Adjacent
    pcs. in a file or diagonal may go forward together along that
    line, any number of spaces up to the number of pcs. in it, but
    in such a move the whole line must go. On hitting an enemy pc.
    a line captures it and stops in its place, if it outnumbers
    the enemy pcs. lined up from that point. Single pcs. don't
    capture. The first to reach the far rank wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}

- name: PADDOCK
  body: |
    A MORRIS with knight's moves - PADDOCK. Each player holds 4
    pcs., and the board (5 x 5) starts empty. In the first stage
    they are put down one per turn wherever there is room. When a
    player has none left in hand he moves one as a knight to a
    vacant square. No pcs. are taken. All four in a straight un-
    broken line, any direction, wins.
    Might do for the magazine.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight, toward: any}
    - {rule: clarification, point: no-captures}
    - {rule: row, outcome: win, length: 4, directions: [any]}

- name: SECOND WIND
  body: |
    Claude's latest is SECOND WIND. 7 x 7 board and 14 pcs. each
    on the first two ranks. Pcs. move one space forward or diago-
    nally forward. Capture is by replacement, diagonally forward,
    the captured pc. going back to its owner, who may use a later
    turn to enter it on his home rank. Reaching the last rank
    wins. A player without a move loses.
    We played once and didn't finish.
  key: described
  outside: "captured pieces re-enter"

- name: CENSUS
  body: |
    Up early and typed the rules of CENSUS. Twelve counters each,
    first two rows, 6 x 6 board. A counter can go in any of the 8
    directions, the length of the move being the total number of
    counters (both players') in the line it moves on. It may not
    pass over any counter, not even its own color. Captures are
    made by ending on an enemy. They are obligatory. The loser is
    the one who is brought down to four counters. A player who has
    no move simply passes.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: pass}

- name: GIRDER
  body: |
    Felicia called; no word yet from Chicago.
    In GIRDER both players try to connect the left edge with the
    right edge, and the first to do it wins. The chain must be of
    one's own pcs., adjacent orthogonally or diagonally. Board is
    7 columns by 6 rows, initially empty. Each turn a pc. is
    placed on any unoccupied square. Pcs. don't move. Enemy pcs.
    in a solid horizontal or vertical row are removed when the pc.
    just placed brackets them with another of yours.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}

- name: LONG AND SHORT
  body: |
    Notes on LONG AND SHORT. 7 x 7. Seven pcs. per player, home
    rank. Diagonal moves are exactly 2 spaces, and the space
    crossed must be empty. Orthogonal moves are 1 space. Either
    kind captures by displacement. Win by getting to the enemy's
    home rank. Same position 3 times is a draw.
    Wald thinks the defence is too strong.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: exactly, spaces: 2}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: repetition-draws}

- name: CLUMP
  body: |
    Combined two old ideas and got CLUMP. It begins with all 16
    squares of a 4 x 4 board occupied, black and white
    alternately. White, who plays first, has a pc. in his near
    left corner. The only move is to capture an enemy pc. one
    square away, horizontally or vertically, by taking its place.
    A player whose remaining pcs. are all in one orthogonally con-
    nected group wins. If this happens to both together it counts
    for the player who moved. Otherwise the first who cannot
    capture loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
    - {rule: no-move, outcome: loss}

- name: HUFF
  body: |
    Father's way of playing, as I remember it (HUFF). 8 x 8 board,
    12 men each on the dark squares of three rows. Men move one
    square diagonally forward and capture by jumping in the same
    directions. There are no kings. You don't have to jump, but if
    you pass one up the opponent may remove the man that could
    have jumped before making his own move. First to the last row
    wins.
  key: described
  outside: "huffing: a piece that fails to capture may be removed"

- name: HURDLES
  body: |
    Shopping in the afternoon. Bought 2 sets of poker chips.
    HURDLES needs a board of 8 ranks and 5 files and ten chips of
    each color, which start on the players' first two ranks. A
    chip is moved one space straight ahead or sideways. It can
    jump an adjacent chip straight or diagonally ahead when the
    space beyond is vacant. The chip jumped must be an enemy, and
    is captured. After one jump the same chip may make others,
    though it doesn't have to. A player with a chip on the last
    rank wins if he has more there than his opponent when his turn
    comes round again. Chips on the last rank can't be captured.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, countered: true}
    - {rule: safe-on-far-rank}

- name: OUTRIDERS
  body: |
    Showed OUTRIDERS at the meeting. Each player lines up 8 pcs.
    on his second rank of a regular checkerboard. A pc. has the
    choice of the four forward knight's moves or a move of one
    space straight back. It captures in neither of these ways.
    Rather, an enemy pc. is taken when a move leaves it directly
    between the moved pc. and another of the same side, on a rank,
    file or diagonal. Two pcs. on the last rank wins. Being left
    with one pc. loses.
    Mild interest.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [backward]}
    - {rule: flank, directions: [any], runs: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}

- name: ATTRITION
  body: |
    Could the BLITZ move be used without the race? ATTRITION is on
    a 6 x 7 board (6 files), 12 pcs. each on two home ranks. One
    pc. steps to any adjacent space, diagonals included. Two or
    more in an unbroken orthogonal line can shift one space along
    the line, and the front part of a line may go without the
    rest. Such a line captures the first pc. of an enemy line it
    moves into, by replacement, when it is at least as long. A
    single pc. cannot capture. Capture is compulsory. The game is
    lost by the player who gets down to five pcs.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: false}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 5}

- name: SHORE
  body: |
    Read some more about KONANE and came up with SHORE. The 8
    pebbles of the first player are put on the top and bottom rows
    of a 6 x 6 board, those of the second on the two sides, and
    the corners stay empty. Pebbles move one square in any direc-
    tion. A pebble captures by jumping orthogonally over an adja-
    cent enemy into an empty square. It may continue to jump but
    may not turn a corner. When a jump is possible no other move
    may be made. Whoever has just 2 pebbles remaining is beaten.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}

- name: DROP IN
  body: |
    Arthur's nephew taught me DROP IN. The grid is 7 wide and 6
    high, empty to start. Each in turn adds a counter of his
    color. It has to go in the lowest vacant space of whichever
    column he picks. Four in a row in any direction wins. If the
    grid fills it is a draw.
  key: described
  outside: "placement only on the lowest empty space of a column"

- name: LOGJAM
  body: |
    Nothing from the publisher. In the evening, LOGJAM.
    Two players, 10 blocks each, set on the first two rows of a
    board five wide and eight long. Blocks slide any distance
    straight forward or diagonally forward. They cannot jump, and
    there is no capturing. A block that reaches the end row just
    stays there. The player who is first unable to move is the
    winner.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: clarification, point: no-captures}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: no-move, outcome: win}

- name: SOUTHPAW
  body: |
    A lopsided one, SOUTHPAW. Six by six board; a dozen men each
    on the two rows closest to the owner. A man moves one square
    forward or one square to his owner's left. He captures one
    square diagonally forward to the right, by replacement, and in
    no other direction. Captures are optional. The game goes to
    the first player to reach the back row of the other. If the
    player on turn has no move it is drawn.
    Bob found it confusing but wanted to play again.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, left]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}

- name: FENCE POSTS
  body: |
    FENCE POSTS - jotted down on the bus. Empty 6 x 6 bd., 8 pegs
    ea. Red first. Turn = enter a peg on any vacant hole, or move
    one already on. Moves are like a rook's, alowed from the
    start. No captures. 5 or more in a row wins, horiz. or vert.
    only.
    Call Helen re Saturday.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 8}
    - {rule: turns, starts: Red}
    - {rule: place, before_moving: false}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: clarification, point: no-captures}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
