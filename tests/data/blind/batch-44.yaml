# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: BEACHHEAD
  body: |
    Typed two letters. Then BEACHHEAD, which I think is the best
    of this batch. Board nine wide, seven deep. 18 men each on the
    two home ranks. Men move one or two spaces straight forward
    (no jumping) or one space sideways. None of these moves cap-
    tures. An enemy is taken by jumping him diagonally forward to
    the vacant space beyond, a single jump only. Get one man to
    the last rank and you win.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [sideways]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: reach, outcome: win}
- name: TOWERS
  body: |
    TOWERS. 6 x 6 board, 12 checkers each on the first two rows. A
    checker moves one space in any direction. It may climb on top
    of any other checker, friend or enemy, and the stack then
    moves as a unit, belonging to whoever is on top. Stacks move
    as many spaces as they are high. A player who controls nothing
    loses.
  key: described
  outside: pieces stack and move as stacks
- name: CLAMP
  body: |
    Notes for CLAMP. Empty 6 x 6 board. 14 pcs. to each player.
    Place one per turn on any open square. Only after all of his
    are placed may a player move, one space orthogonally. In
    either stage, enemy pcs. in an unbroken rank or file that get
    shut in between the pc. just played and another of yours are
    captured, whether one or several. A player who has only 4
    left, counting those in hand, loses. So does one who can't
    play.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, to: 4, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: REGENTS
  body: |
    Played REGENTS with a neighbor, lost both. Six pcs. each on
    the back rank, board 6 x 6. Every pc. has the move of the
    chess queen. It captures, though, only as a king does, by
    stepping onto an adjacent enemy. No capturing from a distance.
    First player to be reduced to two pcs. is the loser. Same
    position three times is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: reduced, to: 2, outcome: loss}
    - {rule: repetition-draws}
- name: SLANT
  body: |
    SLANT - a filler for the book. Grid of 7 columns and 6 rows,
    with nothing on it. Each player in turn sets down a counter of
    his own wherever there's room. Needs four or more in a row on
    a diagonal to win. Rows along a rank or file are of no value.
    When no room is left it is a tie.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, directions: [diagonal], length: 4, outcome: win}
    - {rule: full-board-draws}
- name: RALLY
  body: |
    Changed the move in RALLY. Still 8 x 8 with 12 men each, the
    first player's on top and bottom rows and the second's on the
    side files, corners empty. A man now goes up to 3 squares in
    any straight line, passing over his own men if need be but not
    over the opp.'s. Captures by replacement. Object is one con-
    nected group, diagonals counting. If a move leaves both sides
    connected the player who made it loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: FREIGHT
  body: |
    FREIGHT. Board is 5 wide and 10 long. Each player's 15 pcs.
    fill his first three ranks. Any pc. may step one space side-
    ways or forward. Pcs. directly behind one another in a file
    can go forward as a line, as many spaces as there are in it or
    less. The entire line must move. Running into a shorter enemy
    line it captures the leading pc. and halts on that space.
    Lines don't move sideways or back. Two pcs. on the end rank
    wins.
  key:
    - {rule: board, files: 5, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: PICK OFF
  body: |
    Doctor at 3. In the waiting room, PICK OFF. Fill a board of 4
    rows and 7 columns with black and white pcs. in checkered
    pattern. First player's color is in his near left-hand corner.
    Each turn take an enemy pc. a knight's move away from one of
    yours, putting yours in its place. Moves to empty squares not
    permitted. First one who can't take loses.
  key:
    - {rule: board, files: 7, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: BOXED
  body: |
    BOXED. Played on an 8 x 8 grid, empty at the start. Players
    alternately put a counter on any vacant space. Counters don't
    move. The winner is the first who gets four of his own at the
    corners of a square, of any size, with its sides parallel to
    the board's. Full board is a draw.
    Easy to overlook the big ones.
  key: described
  outside: the winning pattern is the four corners of a square
- name: HOME RUN
  body: |
    For children, HOME RUN. 5 x 7 board, long way between the
    players. Five pegs each in the nearest row. A peg goes one
    hole forward, diagonally forward or sideways. Or it jumps an
    opposing peg in one of those same directions, into the empty
    hole behind, once only. The jumped peg is not taken. Can't
    jump your own. Pegs that reach the far row are not moved any
    more. First with all five there wins.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: enemy, takes: false}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 5}
- name: THIRDS
  body: |
    Rcd. the proofs, many errors.
    THIRDS has 8 men a side on the home ranks of an 8 x 8 board. A
    man moves exactly three squares orthogonally, over any men in
    the way, or else just one square diagonally. With either move
    he captures an enemy standing on the square where he ends.
    Those passed over are not harmed. Capture six of the eight to
    win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reduced, to: 2, outcome: loss}
- name: SQUEEZE
  body: |
    SQUEEZE. 7 x 7. Each side sets 7 men on the dark squares of
    his first two rows. They move like bishops, without capturing
    by landing. Instead a man is captured when the opponent moves
    so as to have him between two on a diagonal, all three adja-
    cent. Two men together can't be taken. Moving in between of
    your own accord is safe. Lose if down to two men or unable to
    move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: flank, directions: [diagonal]}
    - {rule: reduced, to: 2, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: FOUR NOT THREE
  body: |
    Thought of FOUR NOT THREE while shaving. Players take turns
    adding a pc. to any empty square of an 8 x 8 board, which
    starts empty. Four or more of your color in a row wins. But
    making a row of exactly three loses. In both cases only hori-
    zontal and vertical rows are considered. A filled board is a
    draw.
    Tried it alone. Lots of forcing moves.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, directions: [orthogonal], length: 4, outcome: win}
    - {rule: row, directions: [orthogonal], length: 3, exactly: true, outcome: loss}
    - {rule: full-board-draws}
- name: REARGUARD
  body: |
    REARGUARD. Board 6 x 8, six files. The 12 pcs. of each player
    start on his 2nd and 3rd ranks. They move one space forward,
    straight or diagonal, to empty spaces. Capturing is backward
    only - one space straight back or diagonally back, onto the
    enemy pc. It is compulsary. First to have three pcs. on the
    far rank at the same time wins. If you can't move you lose.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [backward, backward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: RANSOM
  body: |
    Worked out RANSOM on the bus. 6 x 6, with 12 pcs. each on two
    ranks. Pcs. move one space orthogonally and capture one space
    diagonally by replacement. A captured pc. is exchanged for one
    of the captor's color, which he may enter on any empty square
    of his first rank on a later turn instead of moving. Win by
    reaching the far rank.
  key: described
  outside: captured pieces change sides and are re-entered
- name: PONTOON
  body: |
    Back to PONTOON. 7 x 7 board. Fourteen pcs. each, filling the
    first two rows. A pc. moves one space in any direction, and
    can capture by replacement but only on the diagonal moves. To
    win, form a continuous chain of your pcs. from your first row
    to the opponent's. They must touch orthogonally. A player with
    six pcs. or fewer can't do it, and so loses at once.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: reduced, to: 6, outcome: loss}
- name: SKID
  body: |
    SKID. Five counters each, 5 x 5 board, empty to start. At his
    turn a player has the choice of entering a counter on any
    vacant square or sliding one that's on the board. A slide is
    in any of the eight directions and goes as far as it possibly
    can, till the edge or another counter stops it. No captures.
    Four in a row any way wins.
    Better than expected. Make a model.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, directions: [any], length: 4, outcome: win}
- name: HUSSARS
  body: |
    He brought over HUSSARS. Uses a chess board (8 x 8) and 14 men
    each, on the first two ranks with the corners left out. A man
    moves as a knight in the forward directions, or one square
    straight back. Either way he captures what he lands on. Nobody
    is forced to capture. A man on the last rank wins, unless the
    opp. on his very next move takes it or gets as many across
    himself.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [backward]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, countered: true}
- name: STRAIGHTAWAY
  body: |
    STRAIGHTAWAY. 16 checkers each on the first two rows of an 8 x
    8 board. White begins. Non-capturing move is the rook's.
    Captures by leaping an enemy on the next square, along a rank
    or file, to the empty square right behind. If another can then
    be jumped in the same direction it must be. Turning is not
    allowed. A player left with 4 or fewer checkers loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must, turning: false}
    - {rule: reduced, to: 4, outcome: loss}
- name: INCHWORM
  body: |
    Paid the rent and the phone bill. Fooled with INCHWORM. 6 x 6
    board, twelve pcs. each on the near two rows. Two or more pcs.
    in a straight unbroken line, diagonals too, shift one space
    along the line. Needn't be the whole line; the front ones can
    go. Single pcs. cannot move at all. A line shifting onto an
    enemy takes it if longer than the enemy's line. You lose when
    you have no move. Also a win for reaching the far row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [any], distance: one}
    - {rule: line-capture, needs: longer}
    - {rule: no-move, outcome: loss}
    - {rule: reach, outcome: win}
- name: THIN ICE
  body: |
    THIN ICE. 7 x 7 board, with 7 men each on the home row. A man
    moves one square in any direction to an empty square. The
    square he leaves is covered with a chip and can't be entered
    again by anybody. There are no captures. The first player
    unable to move loses.
    Need about 35 chips. Used pennies.
  key: described
  outside: vacated squares are blocked for the rest of the game
- name: SCATTER
  body: |
    A backwards game, SCATTER. You lose if all your pcs. form one
    orthogonally connected group; a single pc. counts as a group.
    5 x 5 board, 6 pcs. each. First player's are on the left and
    right edges and second's on the near and far edges, omitting
    corners. Move one space in any direction, capturing by
    replacement. Must capture when you can. If both become con-
    nected at once, the game is drawn.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: false, both: draw}
- name: PIKEMEN
  body: |
    Evening at the club. Introduced PIKEMEN. The board has 7 files
    and 9 ranks. Seven men each, on the rank nearest the player.
    They move one square diagonally, forward or backward, when
    it's empty. A man takes straight up the file only, forward, at
    a range of exactly two squares, and moves to the victim's
    square. The square between must be vacant. Winner is the first
    to reach the 9th rank.
  key:
    - {rule: board, files: 7, ranks: 9}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [forward], distance: exactly, spaces: 2, onto: enemy}
    - {rule: reach, outcome: win}
- name: LAST WORD
  body: |
    LAST WORD. Each has ten chips, and the 4 x 4 board is empty at
    the start. A turn is placing a chip on any vacant square. They
    never move. A single enemy chip flanked by the new chip and an
    old one, in any line including diagonals, is thrown out of the
    game. When a player can't place, for lack of chips or of room,
    he loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: no-move, outcome: loss}
