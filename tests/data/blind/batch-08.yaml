# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: KEDGE
  body: |
    The winner in KEDGE is the first to land a man on the enemy's
    back row. There are 12 men to a side, which go on the first
    two rows of a board 6 wide by 8 long. A man advances straight
    forward one or two squares, without jumping. He takes one
    square diagonally forward, like a pawn, and in no other way.
    Taking is obligatory. If the player whose turn it is can't
    move, the game is a draw.
    Played 5 games with Claude. 2 were drawn, which is too many.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: SORREL
  body: |
    Haircut. Then to the library, where I found SORREL in an old
    book.
    Each of the 2 players has twelve counters, none on the board
    at first. Board is 6 columns by 5 rows. In his turn a player
    either enters a counter on any empty space or moves one
    already there a space orthogonally. He may instead capture, by
    jumping orthogonally over an adjacent enemy counter to a
    vacant space. No double jumps. When a player has only 2 coun-
    ters left, including those in hand, he has lost.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 2}
- name: FLANNEL
  body: |
    FLANNEL. 4 x 6 bd. (4 rows), full at start, colors alternate.
    1st player has his own near left corner. Pc. moves like rook,
    over empty sqs. only, but must end on an enemy, which it
    removes. No non-capturing moves. Player unable to move loses.
    Quick. Try on larger bd.
  key:
    - {rule: board, files: 6, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: HOGSHEAD
  body: |
    Arthur called about Sat. He described HOGSHEAD. A 6 x 6 board,
    with 12 checkers each on the two near rows. A checker moves
    one space in any direction. It may go on top of another of
    either color, and the pile then moves as a unit for whoever
    has the top checker. A player with nothing he can move loses.
    Nothing is ever taken off.
    Told him to look at FOCUS.
  key: described
  outside: "stacking"
- name: TURNSTILE
  body: |
    Went over TURNSTILE with Bob. Both have 14 pcs., filling the
    first 2 ranks of a 7 x 7 board. A lone pc. moves a space in
    any direction. A straight line of adjacent pcs., or the front
    part of one, moves in the direction of the line (diagonals
    too) any number of spaces up to the number of pcs. moving. If
    it meets an enemy line shorter than itself it takes the first
    pc. and the move ends on that space. Getting a pc. to the far
    rank wins, but not at once. The opponent has one move in which
    to get a pc. across too, and if he does play goes on until one
    has more across than the other after the reply.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, countered: true}
- name: CAMBRIC
  body: |
    Typed the rules for the new model and mailed them.
    Later thought of CAMBRIC. Only the black squares of a 10 x 10
    board are used. Twenty men each, on the first four rows. A man
    moves diagonally forward one square. He jumps a diagonally ad-
    jacent enemy as in CHECKERS, removing it, except that he can
    do so backward as well as forward. A series of jumps is
    permitted, and may be broken off at any point. Jumping is not
    compulsory. There are no kings, since the first man to get to
    the last row wins the game. A player who has no move loses.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2, 3, 4], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: QUOIN
  body: |
    QUOIN, as Wald plays it. White starts, and then the players
    alternate. Each puts down one stone per turn, anywhere that is
    vacant on an 8 x 8 board which begins empty. Stones are
    neither moved nor taken. Joining any two opposite edges with a
    chain of your own stones wins. Stones are connected side to
    side only, not diagonally. Drawn if the board fills without a
    chain.
    First player seems to have the edge.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: full-board-draws}
- name: PLUMB BOB
  body: |
    Dentist at 3. In the waiting room made notes for PLUMB BOB.
    The pcs. are all knights. Twelve for each player are placed
    around the rim of a checkerboard, leaving out the corners: the
    first player's on the top and bottom ranks, the other's on the
    side files. There is no capturing, so a pc. can only go to an
    empty square. A player wins when he has five or more in a
    diagonal line with no gaps. Lines along a rank or file are
    worth nothing. Third repetition of a position draws.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: knight, toward: any}
    - {rule: row, outcome: win, length: 5, directions: [diagonal]}
    - {rule: repetition-draws}
- name: ALDER
  body: |
    Played ALDER with Helen (lost). Eight men each on the first
    row, 8 x 8 board. The men have the move of the queen in CHESS,
    but they don't capture as she does. Instead an enemy is taken
    when you move so as to have a man on each side of him, in a
    straight line in any direction. Two or more enemies together
    can't be taken like this. A man who goes between two enemies
    of his own accord is not lost. Reduce the opponent to three
    men and you win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [any], runs: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: SHINGLE
  body: |
    Letter from the publisher. They want it simpler.
    So, SHINGLE. 7 x 7 board with 14 pcs. each on the first 2
    ranks. Pcs. move one space forward or diagonally forward. They
    capture by replacement in the same directions, though a pc.
    that has just captured can't be taken on the very next turn.
    First to the last rank wins. A player who can't move loses.
  key: described
  outside: "a piece that has just captured is immune for one turn"
- name: TOGGLE PIN
  body: |
    TOGGLE PIN - 6 x 6. Six pcs. ea. on home row. Move: any direc-
    tion, exactly as many sps. as there are pcs. (both colors,
    mover included) anywhere on that line. May pass over any pcs.,
    friend or enemy. Ending on enemy captures it. Get 3 on far row
    at same time to win. Down to 2 pcs. loses.
    Tried solitaire. Openings are very limited.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: MARL
  body: |
    Claude over for supper. He had MARL, in which you try not to
    get across. A player who moves a pc. onto the farthest rank
    loses. Each starts with 5 pcs. on his nearest rank, and the
    board is 5 x 5. Pcs. must always go forward, one space,
    straight or on the diagonal. An enemy on the space moved to is
    captured, and a capture can't be passed up. If you have no
    move on your turn you win.
    Amusing for a game or two.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: WICKET GATE
  body: |
    Worked some more on WICKET GATE. The board is now eight by
    eight. Each player's 16 pcs. stand on his second and third
    ranks, the first being left empty. There are two ways to move.
    One is a single step forward or sideways. The other is a jump
    straight or diagonally forward over an adjacent pc., anyone's,
    to the empty square behind it, and this may be repeated with
    the same pc. if desired. Enemy pcs. jumped are removed but
    your own are not. Two pcs. on the last rank wins. A player
    with just one pc. left loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: BURLAP
  body: |
    Nothing in the mail.
    BURLAP is for two, on a 7 x 7 board. The first player has the
    top and bottom edges and the second the left and right, 10 men
    each, with the four corners open. A man is moved as many empty
    spaces as wanted along a row or column. No men are ever cap-
    tured. A player wins as soon as all ten of his form one group.
    For this they have to touch along a side; corners are not
    enough. If blocked completely he misses his turn.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: no-move, outcome: pass}
- name: CRUET
  body: |
    A small one, CRUET, done on a napkin at lunch. Start with an
    empty 7 x 7 grid and 20 chips apiece. Chips are played one at
    a time onto any unoccupied square and don't move afterward.
    When the chip just played brackets one or more enemy chips in
    an unbroken line (any direction) with another of the same
    player's, they are taken off and are out for good. Five or
    more in a row orthogonally is a win. A player who has nothing
    left to play on his turn loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: DRAY
  body: |
    Doris showed DRAY, which she learned at camp. Board 8 x 8, 8
    pcs. each on the back rank. Pcs. move like kings and capture
    by replacement. Each player makes two moves in a turn, with
    different pcs. Reaching the far rank wins. So does taking all
    the enemy pcs.
    Better than I expected.
  key: described
  outside: "two moves in a turn"
- name: SEXTANT
  body: |
    Called Bob to give him the rules of SEXTANT. On a 9 x 9 board
    each sets out 18 pcs. in his first two rows. A pc. can go one
    space diagonally. It can also go exactly 3 spaces ortho-
    gonally, passing over anything in between. Either move cap-
    tures if it finishes on an enemy pc. Nobody is required to
    capture. The game ends when one player is brought down to 6
    pcs., and he is the loser.
    He will try it and call back.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 6}
- name: LINTEL
  body: |
    LINTEL. Variation on the line idea. 6 files, 7 ranks, 12 pcs.
    ea. on first 2 ranks. Single pc. steps 1 forward or sideways.
    Line of 2 or more adjacent pcs. moves along itself, forward or
    sideways only, up to its own length. Whole line must go - no
    splitting. Captures first pc. of an enemy line it runs into,
    if that line is no longer than itself, & stops there. Singles
    can't capture. 1st to far rank wins; no move loses.
    Not as good as the original.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: NUTMEG
  body: |
    To the toy show in the A.M. One booth had NUTMEG.
    Each player gets 6 marbles, and to begin with the 5 x 5 board
    has none on it. Until his six are used up a player must put
    one in any empty hole. After that he moves one each turn, to
    an orthogonally adjacent empty hole or by hopping orthogonally
    over one neighboring marble of either color into an empty
    hole. Only one hop can be made, and it doesn't capture. He
    wins with 4 in a row, diagonals included (5 is also good). He
    loses if he can't move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: "no"}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: GANTRY
  body: |
    Played GANTRY 4 times with Arthur, winning 3. Pcs. move one
    space straight forward or straight back. Captures are made
    with the knight's move, landing on the enemy, and only the
    four forward leaps are allowed. The knight's move can't be
    made to an empty square. The board is 7 x 7 and each has seven
    pcs. on his home rank. A pc. reaching the other's home rank
    wins. Without a move, you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [vertical]}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: OXBOW
  body: |
    Idea for OXBOW, using the 6 x 6 board. It is empty at the
    start. Players take turns placing a counter on a vacant
    square. The counter must be in the same row or column as the
    one the opponent has just placed (the first can go anywhere).
    Four in a row in any direction wins. A player who can't place
    loses.
    Check whether this is in any of my books.
  key: described
  outside: "placement restricted by the opponent's last move"
- name: FENNEL
  body: |
    Home with a cold.
    Cover a 6 x 6 board with 18 red and 18 blue pcs., alternating,
    so that the second player owns the first player's near left
    corner. This is FENNEL. A pc. moves one space in any direc-
    tion, either to an empty space or onto an enemy, who is re-
    moved. If any capture is possible, one has to be made. Whoever
    has all his remaining pcs. in one orthogonally connected group
    wins (a single pc. counts as a group). When a move does it for
    both at once, the win goes to the player who did not move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: opponent}
- name: TINDER BOX
  body: |
    Helen's suggestion for TINDER BOX works. Ten men a side on the
    first two rows of a 5 x 7 board (7 rows). Men step one square
    in any direction but straight back. They capture by leaping an
    adjacent enemy orthogonally to the vacant square beyond. A
    player must capture when he can, and must go on with the same
    man while there is another to leap. He may not turn a corner
    between leaps. The player who gets rid of all his men wins, as
    does one who is stalemated.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways, diagonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: ISINGLASS
  body: |
    Returned the library books. On the way back thought of
    ISINGLASS.
    Eight pcs. each are put on the light squares of the two
    nearest rows of a checkerboard. They move and capture exactly
    as bishops do. Once on the opponent's back row a pc. is immune
    from capture. It also may not move any more. Whoever gets
    three there first is the winner. If one player has no move the
    other moves again.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
