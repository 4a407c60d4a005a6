# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TOLLGATE
  body: |
    Took the car in for a muffler. While waiting got up TOLLGATE.
    It needs a field seven squares across and six deep. The
    fourteen soldiers of each army stand in its two rear rows. A
    soldier advances one square straight ahead, or else goes one
    to the left or right. He can't take anything that way. To
    take, he steps diagonally ahead onto a hostile soldier, who
    leaves the board. Bring any soldier into the enemy's rear row
    and you have won.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: MINNOWS
  body: |
    MINNOWS - 5 x 5, nothing on it to begin. 4 chips per player.
    Enter one a turn, any open sq. No moving till all your 4 are
    in. From then on shift a chip 1 sq., any of the 8 directions,
    to an open sq. Four in line wins (across, up & down or
    slantwise).
    Phoned Irma re Sunday. No ans.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: PAUPER
  body: |
    Morris came by with a giveaway game he calls PAUPER. He uses
    the black squares of an 8 by 8 board, eight men to a side in
    the nearest two rows. The men go one square on the forward
    diagonals. They take by hopping an opposing man who is diag-
    onally next to them, ahead or behind, and coming down on the
    vacant square past him. A take may never be refused, and the
    man has to keep hopping for as long as he has something to
    take. The winner is the one who gets rid of all his men. Being
    left without a move on your turn also wins.
    I kept forgetting to lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: SQUIRE
  body: |
    Bought stamps and rubber cement.
    SQUIRE has six rows of six squares and twelve men each, lined
    up in the two back rows. They go one square ahead, straight or
    slanting. Landing on an enemy man takes him. Any man who
    arrives at the last row is turned over and thereafter moves as
    a rook. You lose when your last man is gone.
  key: described
  outside: "promotion on the last row"
- name: HUDDLE UP
  body: |
    Worked on HUDDLE UP most of the afternoon. The board has seven
    rows of seven. The player who opens has five discs along the
    near edge and five along the far one, and the other has five
    down each side, no disc being in a corner. Before moving a
    disc along a row, column or diagonal, count all the discs on
    that line, his and yours, the mover included. That is how far
    it must go, no more and no less. Your own discs can be passed
    over, but his block the way. If it finishes on one of his,
    that one comes off. You win when all your discs form a single
    cluster, touching by sides or corners. Should both sides be
    joined up by the same move, call it a tie.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: NIBBLER
  body: |
    Rain. Stayed in and tried NIBBLER with Edna.
    Cover a board 4 wide and 5 long with pennies and dimes, ten of
    each, so that they alternate both ways. The near left corner
    of whoever plays first holds one of his own coins. Every move
    has to be a capture. A coin takes by stepping onto an opposing
    coin one space ahead of it or to either side. It never takes
    backward or on a slant. The one who moves last is the loser.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: win}
- name: NUTCRACKER
  body: |
    Notes on NUTCRACKER. 8 x 8 bd., 8 stones ea. along own back
    edge. Stone slides along row or col., 1, 2 or 3 sqs. Can't go
    thru or onto another stone. Finish your move so an enemy
    stone, or a solid string of them, has one of yours at each end
    (row or col. only) and all are removed. No harm in going be-
    tween 2 enemies yourself. Down to 2 stones or less, you lose.
    Haircut. Bank.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PADDOCK
  body: |
    My nephew wanted a horse game, so I made him PADDOCK. On a
    board five squares each way, both players put five horses on
    the row closest to them. White begins. A horse has the regular
    knight's move from chess. It may be brought down on a rival
    horse, and this puts the rival out of the game. However, a
    horse standing on the opponent's starting row is immune from
    capture. The first to have two horses on that row is the
    winner. A player cut down to one horse has lost.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: White}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: RAMROD
  body: |
    Lunch with Gus, who explained RAMROD on a napkin.
    Sixteen blocks a side take up the first and second rows of an
    8 x 8 board. A block by itself goes one space in any direc-
    tion. A straight string of two or more touching blocks,
    diagonal strings too, can travel lengthwise, up to as many
    spaces as it has blocks. You are free to leave some of the
    rear ones behind. If the string meets an enemy block within
    that distance it takes it and halts on its space, provided the
    string is longer than the unbroken enemy line that runs on
    from that block. Only that one block is taken, and a lone
    block takes nothing. Getting a block to the eighth row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: CULVERT
  body: |
    CULVERT, for 2 players. Draw a grid of 9 x 9 cells and leave
    it blank. By turns each drops one of his markers in a free
    cell, where it stays. The first player is trying to link the
    top edge with the bottom, the second the left edge with the
    right. Markers are linked only when their cells share a side.
    Corner contact is no good. Whoever completes his link wins,
    and a full board with no link is a draw.
    Too many draws, I suspect.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: FORD
  body: |
    Mailed the contract back. Then FORD, a race.
    The board is 5 columns by 8 rows and the ten pegs of each play-
    er fill his first two rows. A peg may be moved to the next
    hole forward, diagonally forward, or sideways. Or it may vault
    a neighboring peg of either color, in those same directions,
    if the hole behind is free. One vault can be followed by
    others with the same peg, as the player likes. Nothing is ever
    taken off. You win as soon as three of your pegs are in the
    farthest row.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
- name: BUMPKIN
  body: |
    BUMPKIN. 7 x 7, seven men ea. on back row. Man goes 1 sq. up,
    down or across. If an enemy is in that sq. he gets shoved one
    further along. Shoved over the edge, he's out for good. First
    to put 3 out wins.
    Ask Lou if this has been done.
  key: described
  outside: "pushing enemy pieces"
- name: ICE POND
  body: |
    Woke up with ICE POND in my head. Six by six board. Each side
    has four skaters on its home row, the corner squares being
    left bare. A skater sets off in any of the eight directions
    and cannot stop until the rim or another skater is in his way.
    Nobody is captured. The aim is to line up three or more of
    your skaters next to each other in a column or a diagonal, and
    doing so wins. Lines running across the board don't count. The
    third occurrence of the same position is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
    - {rule: repetition-draws}
- name: VESTRY
  body: |
    Library had nothing on Korean games.
    In VESTRY each player has 6 pieces, which start on his own end
    row of a 6 x 6 board. They are moved like chess bishops. They
    do not capture like bishops, though. A capture is made by
    moving one square horizontally or vertically onto an enemy
    piece. If you have a capture you are obliged to make one. The
    game is won by taking all but one of the opposing pieces.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: THREE'S A CROWD
  body: |
    Quickie for the column: THREE'S A CROWD. Board 5 x 5, starts
    bare. Each turn add one bean of your color, any unoccupied
    spot. Beans don't move. Make a line of 3 or more of your own,
    side by side in a row or column, and you LOSE. Diagonals
    harmless. All spots used up, no loser - draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: STILTS
  body: |
    Ruth called; dinner is put off to the 19th.
    STILTS is played on seven rows of seven squares, with 14
    tokens apiece set out on the first two rows. A token always
    travels exactly two squares along a row, column or diagonal,
    whichever way its owner likes. It makes no difference what is
    standing on the square between, and anything there is left
    alone. An opposing token on the square where it lands is cap-
    tured. To win, land on the opponent's back row. Anyone stuck
    for a move forfeits the game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: LOCUSTS
  body: |
    Tried LOCUSTS solo, both sides. Bd. 6 x 6, rows 1 & 2 of each
    side filled (12 buttons each). Button moves as a chess king,
    to empty sqs. only. Takes by leaping an adjoining enemy,
    landing directly behind him on an empty sq. Such leaps only
    along rows & columns. May go on leaping in same turn, but not
    round a corner - must hold the same direction. Never forced to
    take. Lose all your buttons and you lose the game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
- name: DOORMAN
  body: |
    Showed Phil DOORMAN. It takes an 8 x 8 board and eight pieces
    each, on the back rows. They move any distance along a rank or
    file if the way is clear. An enemy is taken by landing on him,
    except that a piece which took on its previous move may not
    take again straight away. Whoever is left with two pieces
    loses.
    He was polite about it.
  key: described
  outside: "a piece may not capture on two moves running"
- name: WAGON TRAIN
  body: |
    WAGON TRAIN, second version. The board is six wide and eight
    long, and each player's 12 wagons are put on his second and
    third rows. A single wagon rolls one space forward or side-
    ways. Two or more wagons nose to tail in a column can be
    rolled forward together, but just one space. The whole un-
    broken column has to go; it can't be split for such a move.
    Wagons only enter empty spaces and there are no captures. He
    who makes the final move of the game wins it.
    Dull so far. Put it away.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: no-move, outcome: loss}
- name: THIMBLE
  body: |
    Paid the gas bill. Evening, THIMBLE with Nat (2-1 my favor).
    We began with a clear 7 x 7 board and a stock of twenty coun-
    ters each. A turn consists of setting one counter on an empty
    square. When the counter just set down and another of yours
    have one enemy counter directly between them, in any direc-
    tion, the enemy is thrown out of the game. Two or more to-
    gether can't be caught. It is safe to set a counter between
    two of the opponent's. Five or more in an unbroken line, in
    any direction, wins. If a player can't play when his turn
    comes, the game is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any], runs: false}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: no-move, outcome: draw}
- name: DOWAGER
  body: |
    DOWAGER - small bd., 5 wide 6 deep. 5 pcs. ea., home rank. All
    are queens as to movement, but may not retreat, either
    straight or diagonaly. Take by landing on the enemy. Taking is
    a must when possible. The twist - player who gets a pc. on the
    last rank loses. Having no move (or no pcs.) also loses.
    Ordered more poster board.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: GANGPLANK
  body: |
    Long call from Vera about the anthology. She wants one more
    board game, so GANGPLANK.
    Each player has twelve sailors, who occupy his two nearest
    rows on a 6 x 6 board. A sailor is moved to any empty square
    next to him, diagonals included. An enemy sailor can be cap-
    tured by stepping onto his square, but this is allowed only in
    the four diagonal directions. The winner is the first whose
    sailors form a continuous chain from his own back row to the
    opponent's. Sailors touching at a corner are considered
    joined. If you are brought down to five sailors you have lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: HIGH ROLLER
  body: |
    Cleaned out the hall closet & found HIGH ROLLER, from years
    back. Board 8 x 8. Eight men a side on the first row. Throw a
    die, then move one man just that many squares in a straight
    line, any direction. He can't cross other men. Ending on an
    enemy removes it. First man over to the opposite row wins.
  key: described
  outside: "a die sets the distance"
- name: CRABWALK
  body: |
    CRABWALK (thought of it at the fish store). Ten crabs each go
    on the first two rows of a board 5 across by 7 long. A crab
    may scuttle left or right over as many vacant squares as it
    pleases. Forward it goes only one square, and only on the
    diagonal. It captures by jumping straight forward over an
    enemy directly in front of it to the empty square behind, a
    single jump per turn. Getting a crab to the far row wins, but
    not at once. The opponent has one more move, and you win only
    if at the start of your next turn you have a crab there and
    more across than he has.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win, countered: true}
