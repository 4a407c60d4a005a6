# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: GANGPLANK
  family: A
  body: |
    I took the storm windows down to the cellar this morning.
    The new game is called GANGPLANK. It is played on a board
    that is five squares across and eight squares long. Each
    player lines up ten men on the two rows closest to him. A
    man may advance one square straight ahead or step one square
    to either side, provided the square is empty. He captures by
    moving one square diagonally forward onto an enemy. Whoever
    first gets a man to the farthest row is the winner.
    I suspect that the defense has the better of it.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: PICKLE JAR
  family: A
  body: |
    Norma and I had lunch at the delicatessen, and I worked out
    PICKLE JAR on the back of the check. We begin with an empty
    6 by 6 board. On each turn a player puts one of his markers
    on any free square, and there it remains. A player who makes
    a line of three of his own markers, whether across, up and
    down, or diagonally, loses the game. If all the squares are
    filled and nobody has done so, it is a draw.
    The waiter wanted the check back, so I had to copy it over.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: ALDERMAN
  family: B
  body: |
    We voted at the school before breakfast.
    ALDERMAN uses a 7 x 7 board. Each player has seven voters,
    which start on his back row. A voter moves one square for-
    ward, straight or diagonally. When a voter reaches the last
    row he is promoted to an alderman, who moves any distance in
    a straight line like the queen in CHESS. Both kinds capture
    by landing on an enemy with their ordinary move. You win
    when you have captured all of the opposing pieces.
    The first alderman in office generally cleans up.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: voter, each: 7}
    - {rule: piece-kind, name: alderman}
    - {rule: fill-ranks, ranks: [1], of: [voter]}
    - {rule: step, directions: [forward, forward-diagonal], of: [voter]}
    - {rule: promotion, of: [voter], becomes: [alderman]}
    - {rule: slide, directions: [any], distance: any, of: [alderman]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
- name: STRAY CALF
  family: C
  body: |
    A letter came from Orrin, who has bought a farm in Vermont.
    In his honor I made up STRAY CALF for a 7 x 7 board. One
    player has a single calf, which starts on d1, and he moves
    first. The other has three cowhands, on b7, d7 and f7. The
    calf moves one square diagonally in any direction. A cowhand
    moves one square diagonally forward only. Nothing is ever
    captured. The calf wins by reaching the far row. If either
    player is unable to move on his turn, he loses.
    Three cowhands may be one too few.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: calf, each: 1, side: first}
    - {rule: piece-kind, name: cowhand, each: 3, side: second}
    - {rule: fill-cells, cells: [d1], of: [calf], side: first}
    - {rule: fill-cells, cells: [b7, d7, f7], of: [cowhand], side: second}
    - {rule: turns, starts: calf}
    - {rule: step, directions: [diagonal], of: [calf]}
    - {rule: step, directions: [forward-diagonal], of: [cowhand]}
    - {rule: reach, outcome: win, side: first}
    - {rule: no-move, outcome: loss}
- name: LANTERN WALK
  family: B
  body: |
    The power was off for two hours, and by candlelight I
    thought of LANTERN WALK. The board has five columns and
    seven rows. Each player has one lantern, which stands in the
    middle of his first row, and five moths, which fill his
    second row. The lantern moves one square in any direction to
    an empty square and cannot capture. A moth flies any dis-
    tance diagonally over empty squares, and it may end its
    flight on an enemy piece, which it captures. You win by
    bringing your lantern to the opponent's first row or by
    capturing his lantern.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: lantern, each: 1}
    - {rule: piece-kind, name: moth, each: 5}
    - {rule: fill-cells, cells: [c1], of: [lantern]}
    - {rule: fill-ranks, ranks: [2], of: [moth]}
    - {rule: step, directions: [any], of: [lantern]}
    - {rule: slide, directions: [diagonal], distance: any, of: [moth]}
    - {rule: replacement, of: [moth]}
    - {rule: reach, outcome: win, of: [lantern]}
    - {rule: reduced, outcome: loss, to: 0, of: [lantern]}
- name: MOVING DAY
  family: C
  body: |
    The Pruitts next door left for Arizona today.
    MOVING DAY is played on a 6 x 6 board. White has four pieces
    on a1, b1, a2 and b2, and Black has four on e5, f5, e6 and
    f6. White moves first. A piece may step to any adjacent
    empty square, diagonals included. It may instead jump in any
    direction over one adjacent piece of either color to the
    empty square beyond, and it may keep on jumping in the same
    turn. Jumped pieces are not removed. The first player to
    occupy all four of his opponent's starting squares wins.
    They left us a rubber plant that we did not want.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: turns, starts: White}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: TUGBOAT
  family: A
  body: |
    I watched the harbor from Mr. Lindqvist's office while he
    kept me waiting, and TUGBOAT is the result. The board is
    7 x 7, and each player has seven boats along his home row.
    A boat moves one square horizontally or vertically. If it
    moves into an enemy boat, it pushes that boat one square
    farther along, and a boat pushed off the edge is lost. A
    player who has only four boats left has lost the game.
    He finally saw me at noon and bought nothing.
  key: described
  outside: it pushes that boat one square farther along, and a boat pushed off the edge is lost
- name: BOOKENDS
  family: A
  body: |
    I finally put up the shelves in the den.
    Tonight Marvin and I played four games of BOOKENDS. The
    board is nine squares on a side, and each player fills his
    nearest row with nine pieces. The pieces move like rooks in
    CHESS, but they do not capture that way. Instead, when you
    move so that one enemy piece or an unbroken line of them is
    caught between the piece you moved and another of yours,
    along a row or a column, you remove all that are caught. A
    player loses when he has no more than two pieces left.
    We split the games evenly.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: COUNTY FAIR
  family: B
  body: |
    Here are the rules of COUNTY FAIR as they now stand. The
    board is 6 x 6. Each player has two ponies, which start in
    the corners of his home row, and four pigs, which take the
    other squares of that row. A pony moves as a knight does in
    CHESS. A pig moves one square horizontally or vertically.
    Either animal captures by moving onto an enemy's square, but
    a pony may never capture another pony. The player who loses
    all four of his pigs loses the game.
    I must remember to get the car inspected tomorrow.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: pony, each: 2}
    - {rule: piece-kind, name: pig, each: 4}
    - {rule: fill-cells, cells: [a1, f1], of: [pony]}
    - {rule: fill-cells, cells: [b1, c1, d1, e1], of: [pig]}
    - {rule: knight, of: [pony]}
    - {rule: step, directions: [orthogonal], of: [pig]}
    - {rule: replacement}
    - {rule: prey, of: [pony], never: [pony]}
    - {rule: reduced, outcome: loss, to: 0, of: [pig]}
- name: BANDSTAND
  family: C
  body: |
    We heard the firemen's band in the park, and it was loud.
    I have drawn the opening position for BANDSTAND below.
    [Drawing of a 7 x 7 grid. White pieces are on a1, c1, e1 and
    g1; black pieces are on a7, c7, e7 and g7.]
    White begins. Every piece moves like a CHESS knight, and it
    captures an enemy by landing on it. The first player to get
    two of his pieces onto any of the three squares c4, d4 and
    e4 at the same time wins. A player who is reduced to one
    piece loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: turns, starts: White}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [c4, d4, e4], pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: TRESTLE
  family: A
  body: |
    The 5:12 sat outside the station for half an hour, which
    gave me time to invent TRESTLE. Two players share an 8 x 8
    grid, which is blank at the outset. They take turns placing
    a stone of their own color on an empty square. The first
    player tries to join the top edge to the bottom edge with a
    chain of his stones, while the second tries to join the left
    edge to the right. Stones that touch diagonally do count as
    connected. Whoever completes his chain first is the winner.
    Supper was cold by the time I got in.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: JOURNEYMAN
  family: B
  body: |
    Mrs. Okafor asked for something simple for her class, so I
    wrote out JOURNEYMAN. It needs a 6 x 6 board. Each side has
    six apprentices on the dark squares of its first two rows.
    An apprentice steps one square diagonally forward, and he
    captures by jumping diagonally forward over an adjacent
    enemy to the empty square behind it. On reaching the far row
    he becomes a master, who steps and jumps in all four diag-
    onal directions. Only one jump is allowed in a turn, but a
    player who can capture must do so. A player loses if he has
    no pieces left or cannot move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: apprentice, each: 6}
    - {rule: piece-kind, name: master}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark, of: [apprentice]}
    - {rule: step, directions: [forward-diagonal], of: [apprentice]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, of: [apprentice]}
    - {rule: promotion, of: [apprentice], becomes: [master]}
    - {rule: step, directions: [diagonal], of: [master]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, of: [master]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HYPNOTIST
  family: B
  body: |
    We saw a stage act at the lodge dinner, and it suggested
    HYPNOTIST. The board is 7 x 7. Each player has a hypnotist
    in the center of his back row, with three volunteers on each
    side of him. The hypnotist moves one square in any direc-
    tion. A volunteer moves like a rook. All pieces capture by
    replacement. A volunteer that stands next to the enemy hyp-
    notist is not allowed to move. You win by capturing the
    enemy hypnotist.
    Gus claims that he was only pretending to be a chicken.
  key: described
  outside: A volunteer that stands next to the enemy hypnotist is not allowed to move
- name: CORNCRIB
  family: C
  body: |
    I set two traps in the garage.
    CORNCRIB is an uneven contest on a 6 x 6 board. Twelve mice
    fill the bottom two rows, and two owls start on b6 and e6.
    The mice have the first move. A mouse goes one square for-
    ward or sideways and never captures. An owl goes one square
    in any direction, or it captures by jumping over an adjacent
    mouse, in any direction, to the empty square just beyond.
    The owl may continue jumping if it likes. The mice win when
    two of them stand on the top row. The owls win when only
    four mice or fewer remain.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 12, side: first}
    - {rule: piece-kind, name: owl, each: 2, side: second}
    - {rule: fill-ranks, ranks: [1, 2], of: [mouse], side: first}
    - {rule: fill-cells, cells: [b6, e6], of: [owl], side: second}
    - {rule: turns, starts: mice}
    - {rule: step, directions: [forward, sideways], of: [mouse]}
    - {rule: step, directions: [any], of: [owl]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, of: [owl]}
    - {rule: reach, outcome: win, pieces: 2, side: first}
    - {rule: reduced, outcome: loss, to: 4, side: first}
- name: RUMMAGE SALE
  family: A
  body: |
    Norma carried six cartons over to the church.
    In RUMMAGE SALE the idea is to get rid of everything. Each
    player starts with ten pieces on his first two rows of a
    board five wide and six deep. A piece moves one square in
    any direction, and it takes an enemy piece by moving onto
    it. If you are able to take a piece, you have to. The first
    player to lose all of his pieces wins the game. Should the
    same position occur for a third time, the game is drawn.
    I notice that my good sweater is missing.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: repetition-draws}
- name: PENNANT
  family: B
  body: |
    The ball game was rained out, so I stayed in with PENNANT.
    The board measures 7 x 7. Each player has one flag, in the
    middle of his home row, and seven runners, who occupy the
    whole of his second row. The flag never moves. A runner may
    travel up to three squares along a row or column, but he may
    not pass over any piece. He captures by stopping on an enemy
    piece. The game is won by capturing the other player's flag.
    A player who has no legal move loses.
    It is over rather quickly if one is careless.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: runner, each: 7}
    - {rule: fill-cells, cells: [d1], of: [flag]}
    - {rule: fill-ranks, ranks: [2], of: [runner]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3, of: [runner]}
    - {rule: replacement, of: [runner]}
    - {rule: reduced, outcome: loss, to: 0, of: [flag]}
    - {rule: no-move, outcome: loss}
- name: WAXED FLOOR
  family: C
  body: |
    I was not allowed in the kitchen all afternoon.
    WAXED FLOOR is played on a 5 x 5 board. Red, who goes first,
    has pieces on a1, e1 and c4. Blue has his on a5, e5 and c2.
    A piece may set off in any of the eight directions, and it
    must slide until it runs up against the edge or another
    piece. There are no captures. The winner is the first to
    line up his three pieces on adjacent squares in a row or a
    column. A diagonal line does not count.
    I think Piet once showed me something of the kind.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [a1, e1, c4]}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
- name: QUORUM CALL
  family: A
  body: |
    Only five people came to the tenants' meeting.
    Afterward I tried QUORUM CALL on a 6 x 6 board. One player
    has eight men along the top and bottom rows, and he moves
    first. The other has eight along the two side columns. The
    four corners are left empty. A man moves in a straight line
    in any direction exactly two squares, and he may pass over a
    man of either color. If he lands on an enemy, he captures
    it. You win by gathering all your remaining men into a
    single group, in which diagonal contact counts. If one move
    does this for both players, the game is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: MILLPOND
  family: C
  body: |
    We drove out to see the leaves and got lost twice.
    MILLPOND takes a 7 x 7 board. White has five ducks on b1,
    c1, d1, e1 and f1, and Black has five on the same columns of
    row 7. White starts. A duck moves one square forward, either
    straight or diagonally, and captures by replacement. No duck
    may ever enter the center square, which is the pond. The
    first player to get a duck to the far row wins.
    The pond splits the play nicely into two wings.
  key: described
  outside: No duck may ever enter the center square, which is the pond
- name: TOLL ROAD
  family: C
  body: |
    It cost me $2.35 in tolls to visit the printer.
    TOLL ROAD has two unlike sides on an 8 x 8 board. The first
    player has four trucks, on a1, c1, f1 and h1. The second has
    two troopers, on d8 and e8. A truck moves one or two squares
    straight forward, or one square sideways, always through and
    onto empty squares. Trucks do not capture. A trooper moves
    like a CHESS bishop and captures a truck by landing on it.
    The trucks win if any one of them reaches the eighth row.
    The troopers win by capturing all the trucks.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: truck, each: 4, side: first}
    - {rule: piece-kind, name: trooper, each: 2, side: second}
    - {rule: fill-cells, cells: [a1, c1, f1, h1], of: [truck], side: first}
    - {rule: fill-cells, cells: [d8, e8], of: [trooper], side: second}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2, of: [truck]}
    - {rule: step, directions: [sideways], of: [truck]}
    - {rule: slide, directions: [diagonal], distance: any, of: [trooper]}
    - {rule: replacement, of: [trooper]}
    - {rule: reach, outcome: win, side: first}
    - {rule: reduced, outcome: loss, to: 0, side: first}
- name: SEWING CIRCLE
  family: B
  body: |
    The ladies were here all evening, so I hid upstairs and
    finished SEWING CIRCLE. The 5 x 5 board is empty at first.
    Each player holds two needles and three spools. On his turn
    he places one of them on any vacant square, and he may not
    move until he has placed all five. After that, a needle
    moves any distance diagonally over vacant squares, and a
    spool moves one square horizontally or vertically. There is
    no capturing. Four of a player's pieces, of whatever kind,
    in an unbroken line in any direction win the game for him.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: needle, each: 2}
    - {rule: piece-kind, name: spool, each: 3}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [diagonal], distance: any, of: [needle]}
    - {rule: step, directions: [orthogonal], of: [spool]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: CRAZY QUILT
  family: A
  body: |
    My cold is no better, and I spent the day in bed with a tray.
    For CRAZY QUILT you cover a board of 5 columns and 6 rows
    entirely with red and white pieces in checkerboard fashion.
    Red plays first and has a piece in his near left corner. On
    your turn you must move one of your pieces a knight's move
    onto an enemy piece, which is taken off. No other kind of
    move is permitted. The player who makes the last move wins.
    The pieces kept sliding into the blankets.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: COMMENCEMENT
  family: B
  body: |
    Our niece graduated today, and the speeches ran two hours.
    I used them to plan COMMENCEMENT. Each player puts six stu-
    dents on the second row of a 6 x 6 board. A student moves
    one square straight forward to an empty square and captures
    one square diagonally forward. A student who arrives on the
    last row becomes either a doctor or a lawyer, as his owner
    chooses. A doctor moves and captures like a rook, and a law-
    yer moves and captures like a knight. A player loses when he
    has just one piece left, or when he is unable to move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: student, each: 6}
    - {rule: piece-kind, name: doctor}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-ranks, ranks: [2], of: [student]}
    - {rule: step, directions: [forward], of: [student]}
    - {rule: step, directions: [forward-diagonal], onto: enemy, of: [student]}
    - {rule: promotion, of: [student], becomes: [doctor, lawyer]}
    - {rule: slide, directions: [orthogonal], distance: any, of: [doctor]}
    - {rule: knight, of: [lawyer]}
    - {rule: replacement, of: [doctor, lawyer]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: FIRE DRILL
  family: C
  body: |
    The alarm went off at the library while I was copying.
    FIRE DRILL starts as shown in the sketch.
    [Sketch: a board of 6 x 6 squares, with White's men at b1,
    c1, d1, e1, c2 and d2, and Black's men at b6, c6, d6, e6, c5
    and d5.]
    White has the first turn. A man steps one square along a row
    or a column. He captures by hopping over a neighboring enemy
    in the same directions into an empty square, and he must go
    on hopping as long as he can. A player wins by putting a man
    on either of the two corner squares on the opponent's side,
    or by taking all of the opponent's men.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, c2, d2]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: occupy, outcome: win, cells: [a6, f6]}
    - {rule: reduced, outcome: loss, to: 0}
- name: CONGA LINE
  family: A
  body: |
    The Feldmans' party went on until one in the morning.
    CONGA LINE is for an 8 x 8 board with sixteen men a side,
    set up on each player's first two rows. A single man may
    step one square in any direction to an empty space. Two or
    more men standing next to each other in a straight line, in
    any direction, may move together along that line, going at
    most as many squares as there are men moving. The front part
    of a line may go off without the rest. If a moving line runs
    into an enemy line that is shorter, it captures the first
    man of that line and stops on his square. The first player
    to put a man on the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: SHORT ORDER
  family: B
  body: |
    I made breakfast for a change and burned only the toast.
    SHORT ORDER is played on a board five squares each way. Each
    player has two cooks, in the second and fourth columns of
    his home row, and three waiters on the rest of that row. A
    cook moves one square diagonally and captures one square
    horizontally or vertically. A waiter does just the reverse,
    moving one square horizontally or vertically and capturing
    one square diagonally. Captures are made by taking the
    enemy's place. The player who loses both cooks is beaten.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: cook, each: 2}
    - {rule: piece-kind, name: waiter, each: 3}
    - {rule: fill-cells, cells: [b1, d1], of: [cook]}
    - {rule: fill-ranks, ranks: [1], rest: true, of: [waiter]}
    - {rule: step, directions: [diagonal], of: [cook]}
    - {rule: step, directions: [orthogonal], onto: enemy, of: [cook]}
    - {rule: step, directions: [orthogonal], of: [waiter]}
    - {rule: step, directions: [diagonal], onto: enemy, of: [waiter]}
    - {rule: reduced, outcome: loss, to: 0, of: [cook]}
- name: SUMMIT TALKS
  family: B
  body: |
    There was nothing in the paper but Geneva.
    SUMMIT TALKS is played on a 5 x 5 board. Each player has an
    envoy on the middle square of his back row and four aides on
    the remaining squares of that row. The envoy moves one
    square in any direction. An aide slides any number of empty
    squares horizontally or vertically. Only aides capture, and
    they do so by landing on an enemy aide; an envoy cannot be
    captured at all. You win by getting your envoy to the oppo-
    nent's back row. A threefold repetition is a draw.
    It deadlocks about as often as the real thing.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: envoy, each: 1}
    - {rule: piece-kind, name: aide, each: 4}
    - {rule: fill-cells, cells: [c1], of: [envoy]}
    - {rule: fill-ranks, ranks: [1], rest: true, of: [aide]}
    - {rule: step, directions: [any], of: [envoy]}
    - {rule: slide, directions: [orthogonal], distance: any, of: [aide]}
    - {rule: replacement, of: [aide]}
    - {rule: prey, never: [envoy]}
    - {rule: reach, outcome: win, of: [envoy]}
    - {rule: repetition-draws}
- name: JEWEL THIEF
  family: C
  body: |
    We stayed up for the late movie, which gave me JEWEL THIEF.
    On a 7 x 7 board the thief begins alone on d4, and five de-
    tectives begin on b7, c7, d7, e7 and f7. The thief moves
    first. He moves like a knight in CHESS, but only to empty
    squares. A detective moves one square in any direction and
    can capture the thief by stepping onto him. The thief wins
    if he gets to a7 or g7, and the detectives win if they cap-
    ture him.
    I need to check whether the thief has a forced win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: thief, each: 1, side: first}
    - {rule: piece-kind, name: detective, each: 5, side: second}
    - {rule: fill-cells, cells: [d4], of: [thief], side: first}
    - {rule: fill-cells, cells: [b7, c7, d7, e7, f7], of: [detective], side: second}
    - {rule: turns, starts: thief}
    - {rule: knight, of: [thief]}
    - {rule: step, directions: [any], of: [detective]}
    - {rule: replacement, of: [detective]}
    - {rule: occupy, outcome: win, cells: [a7, g7], side: first}
    - {rule: reduced, outcome: loss, to: 0, side: first}
- name: SALMON RUN
  family: A
  body: |
    Hal is back from Oregon and brought us a smoked fish.
    We played SALMON RUN on a board six columns wide and eight
    rows long. Each of us had six fish on his own end row. A
    fish swims one square forward or diagonally forward. It may
    also leap in those directions over one adjacent fish, friend
    or foe, to an empty square, and it may make several leaps in
    one turn. Nothing is captured. Once a fish is on the far row
    it may not move again. The first player to bring four fish
    to the far row wins.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: may}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 4}
- name: HAMMER AND TONGS
  family: B
  body: |
    The hardware store was out of the hinges I need.
    HAMMER AND TONGS uses the regular 8 x 8 board. Each player
    has eight tongs on his second row and two hammers on his
    first row, in the third and sixth columns. The tongs move
    one square orthogonally. They capture by trapping an enemy
    piece between the one that just moved and any friendly
    piece, in a row or column. A hammer moves any distance di-
    agonally without jumping, and it captures by landing on its
    victim. A player who is down to three pieces loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: tong, each: 8}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: fill-ranks, ranks: [2], of: [tong]}
    - {rule: fill-cells, cells: [c1, f1], of: [hammer]}
    - {rule: step, directions: [orthogonal], of: [tong]}
    - {rule: flank, directions: [orthogonal], of: [tong]}
    - {rule: slide, directions: [diagonal], distance: any, of: [hammer]}
    - {rule: replacement, of: [hammer]}
    - {rule: reduced, outcome: loss, to: 3}
- name: SQUARE DANCE
  family: C
  body: |
    Norma has signed us up for lessons on Thursdays.
    In SQUARE DANCE the board is 6 x 6. Black starts with pieces
    on a1, f1, c3 and d4, and White starts with pieces on a6,
    f6, c4 and d3. Black leads off. A piece moves one or two
    squares in a straight line in any direction, over and onto
    empty squares only. Nobody is captured. You win when your
    four pieces form one group, connected side to side. Touching
    at the corners is not enough.
    I expect to do better at this than at the lessons.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, f1, c3, d4]}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: RANSOM
  family: B
  body: |
    A man in Toledo has sent me his game RANSOM for an opinion.
    It is played on a 6 x 6 grid. Each player has two barons in
    the corners of his home row and four squires between them.
    A baron moves like a bishop, and a squire moves one square
    orthogonally. Both capture by replacement. Instead of moving,
    a player may put a squire he has captured back on any empty
    square as one of his own. The first to capture both enemy
    barons wins.
    I wrote him as kindly as I could about SHOGI.
  key: described
  outside: a player may put a squire he has captured back on any empty square as one of his own
- name: PARKING LOT
  family: A
  body: |
    It took twenty minutes to find a space at the shopping
    center. PARKING LOT came to me while I circled. The board is
    6 x 6 and is empty to begin with, and each player has a sup-
    ply of seven cars. On any turn you may either put a new car
    on an empty square or move one that is already on the board
    a single square horizontally or vertically. The winner is
    the first to have exactly four cars in a row, in any direc-
    tion. A row of five or more does not count.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 7}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any], exactly: true}
- name: LILY PAD
  family: B
  body: |
    The Brandt boy showed me his jar of pond water.
    For him I made LILY PAD, which has a board five squares wide
    and six deep. Each player starts with five tadpoles on his
    nearest row. A tadpole swims one square straight or diagon-
    ally forward, and it cannot capture. When it gets to the
    opposite end it turns into a frog. A frog moves one square
    in any direction, and it captures by jumping in any direc-
    tion over an adjacent enemy to the vacant square beyond, one
    jump to a turn. Whoever is left with only two pieces loses.
    He asked why the frogs could not eat flies instead.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: tadpole, each: 5}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, ranks: [1], of: [tadpole]}
    - {rule: step, directions: [forward, forward-diagonal], of: [tadpole]}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: step, directions: [any], of: [frog]}
    - {rule: jump, directions: [any], over: enemy, takes: true, of: [frog]}
    - {rule: reduced, outcome: loss, to: 2}
- name: BEAR BAIT
  family: C
  body: |
    I returned the book on Lapland, from which I adapted
    BEAR BAIT. The board is 5 x 5. One player has five trappers along
    the bottom row, and he goes first. His opponent has one bear
    on c5. A trapper moves one square forward, backward or side-
    ways to an empty square. The bear moves the same way, but it
    can also kill an adjacent trapper in those directions by
    jumping over him to an empty square, once in a turn. The
    trappers win if the bear cannot move. The bear wins as soon
    as there are only three trappers left.
    The fine came to forty cents.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: trapper, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: fill-ranks, ranks: [1], of: [trapper], side: first}
    - {rule: fill-cells, cells: [c5], of: [bear], side: second}
    - {rule: turns, starts: trappers}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, of: [bear]}
    - {rule: no-move, outcome: loss, side: second}
    - {rule: reduced, outcome: loss, to: 3, side: first}
- name: STEEPLECHASE
  family: A
  body: |
    I mailed the quarterly tax, which hurt.
    STEEPLECHASE is a race on a 7 x 7 board. The players each
    have seven horses, which line up on their home rows. A horse
    moves like a CHESS knight, except that only the four forward
    leaps are allowed. It captures any enemy horse on which it
    lands. However, a horse that has reached the far row is safe
    from capture. You need three horses on the far row to win,
    and if you have no move on your turn you lose.
    It takes about ten minutes, which is right for it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: LAST FERRY
  family: C
  body: |
    We nearly missed the boat back from the island.
    LAST FERRY is played on a 6 x 6 board. Two tourists start on
    a1 and f1, and they move first. Four peddlers start on b6,
    c6, d6 and e6. Every piece moves one square in any direction
    to an empty square, and there is no capturing. The tourists
    win if either of them reaches the top row. The peddlers win
    if they can hold them off for twenty moves.
    I got a bad sunburn on the back of my neck.
  key: described
  outside: The peddlers win if they can hold them off for twenty moves
- name: FOOD CHAIN
  family: B
  body: |
    We spent the afternoon at the aquarium with the children.
    FOOD CHAIN is played on a board of 6 x 6. Each player has
    two sharks on the two center squares of his first row and
    six herring across his second row. A shark moves up to two
    squares in a straight line in any direction, without passing
    over anything. A herring moves one square orthogonally. Both
    capture by moving onto the enemy piece. Sharks can capture
    anything, but herring can capture only other herring. You
    lose when all of your herring are gone.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: shark, each: 2}
    - {rule: piece-kind, name: herring, each: 6}
    - {rule: fill-cells, cells: [c1, d1], of: [shark]}
    - {rule: fill-ranks, ranks: [2], of: [herring]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2, of: [shark]}
    - {rule: step, directions: [orthogonal], of: [herring]}
    - {rule: replacement}
    - {rule: prey, of: [herring], only: [herring]}
    - {rule: reduced, outcome: loss, to: 0, of: [herring]}
- name: PINWHEEL
  family: C
  body: |
    I cut out a new board from a shirt cardboard.
    [A diagram shows a 6 x 6 grid with X's at a1, b1, c1 and a2,
    and O's at f6, e6, d6 and f5.]
    This is the start of PINWHEEL, in which X moves first. A
    piece slides as far as its owner likes along a row or col-
    umn, so long as the way is clear. An enemy piece is captured
    when you close it in between the piece you move and another
    of yours, horizontally, vertically or diagonally. X wins by
    landing on f6, and O wins by landing on a1. A player also
    wins if he leaves his opponent with a single piece.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, c1, a2], second: turned}
    - {rule: turns, starts: X}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: occupy, outcome: win, cells: [f6], second: turned}
    - {rule: reduced, outcome: loss, to: 1}
- name: HEAD COUNT
  family: A
  body: |
    The census taker came, and she stayed for coffee.
    HEAD COUNT is played on a 7 x 7 board, with fourteen pieces
    for each player on his two nearest rows. A piece moves along
    a row or a column, and it must go exactly as many squares as
    there are pieces of both colors in that whole row or column.
    It may pass over friendly pieces but not over enemies. It
    captures an enemy by ending its move on him. A player who is
    cut down to five pieces loses, as does one who cannot move.
    The counting gets tiresome after a while.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: no-move, outcome: loss}
- name: CLOISTER
  family: B
  body: |
    Father Dunleavy stopped by to borrow the folding chairs, and
    I made him try CLOISTER. The board is 7 x 7. From left to
    right, each player's back row holds a friar, a friar, a
    prior, the abbot, a prior, a friar and a friar. The abbot
    moves one square any way. A prior moves like a rook. A friar
    moves one square diagonally. All of them capture as they
    move, by taking the enemy's place. There is no such thing as
    check, and the game ends when an abbot is captured, his
    owner being the loser.
    He won, and he took the chairs as well.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: friar, each: 4}
    - {rule: piece-kind, name: prior, each: 2}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: fill-cells, cells: [a1, b1, f1, g1], of: [friar]}
    - {rule: fill-cells, cells: [c1, e1], of: [prior]}
    - {rule: fill-cells, cells: [d1], of: [abbot]}
    - {rule: step, directions: [any], of: [abbot]}
    - {rule: slide, directions: [orthogonal], distance: any, of: [prior]}
    - {rule: step, directions: [diagonal], of: [friar]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0, of: [abbot]}
- name: CRABGRASS
  family: C
  body: |
    I weeded until my back gave out.
    In CRABGRASS one player has twelve weeds, all off the board
    at the start, and the other has two gardeners, who stand on
    a6 and f6 of a 6 x 6 lawn. The weeds go first. Their player
    puts one weed on any empty square each turn, and weeds never
    move. A gardener moves one square in any direction and re-
    moves a weed by stepping on it. The weeds win by getting
    four in a row horizontally or vertically. The gardeners win
    if the weed player has no move to make.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, each: 12, side: first, fixed: true}
    - {rule: piece-kind, name: gardener, each: 2, side: second}
    - {rule: fill-cells, cells: [a6, f6], of: [gardener], side: second}
    - {rule: turns, starts: weeds}
    - {rule: place, of: [weed], side: first}
    - {rule: step, directions: [any], of: [gardener]}
    - {rule: replacement, of: [gardener]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal], side: first}
    - {rule: no-move, outcome: loss, side: first}
- name: SECOND HELPING
  family: A
  body: |
    We had Sunday dinner at Aunt Rose's, and I ate too much.
    SECOND HELPING is played on a 7 x 7 board with fourteen men
    each, who fill the two rows nearest their owner. A man moves
    one square in any direction to an empty square. He captures
    by jumping an adjacent enemy, in any direction, and landing
    on the empty square behind. After a capture, the player at
    once takes another turn with any man he pleases. Whoever
    captures all the opposing men wins.
  key: described
  outside: After a capture, the player at once takes another turn with any man he pleases
- name: BEACHHEAD
  family: A
  body: |
    The editor wants the column a week early this month.
    I may use BEACHHEAD in it. The board is 8 x 8, and each side
    has eight men on the light squares of its first two rows.
    A man moves one square diagonally, forward or backward, and
    he captures by moving onto an enemy in the same way. Getting
    a man to the far row does not win at once, since the oppo-
    nent has one turn to reply. If at the start of your turn you
    have more men on your far row than he has on his, you win.
    A player with no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: SWITCHYARD
  family: B
  body: |
    Leon showed me the train layout in his attic.
    SWITCHYARD has a board of six columns and seven rows. Each
    player has six engines on his first row and six boxcars on
    his second. An engine runs any number of clear squares
    straight forward or straight back, and it captures an enemy
    piece by running onto it. A boxcar moves one square forward
    or sideways into an empty square and makes no captures. The
    first player to deliver two boxcars to the far row wins. A
    player who has only one boxcar left has lost.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: engine, each: 6}
    - {rule: piece-kind, name: boxcar, each: 6}
    - {rule: fill-ranks, ranks: [1], of: [engine]}
    - {rule: fill-ranks, ranks: [2], of: [boxcar]}
    - {rule: slide, directions: [vertical], distance: any, of: [engine]}
    - {rule: replacement, of: [engine]}
    - {rule: step, directions: [forward, sideways], of: [boxcar]}
    - {rule: reach, outcome: win, pieces: 2, of: [boxcar]}
    - {rule: reduced, outcome: loss, to: 1, of: [boxcar]}
- name: STAGECOACH
  family: C
  body: |
    The television is fixed, and there was a western on.
    STAGECOACH is for a 7 x 7 board. The first player has a
    coach on d1 and two riders on c1 and e1. The second player
    has four bandits on a7, c7, e7 and g7. The coach moves one
    square horizontally or vertically and cannot capture. The
    riders move like knights. The bandits move one square in any
    direction. Riders and bandits capture by landing on an
    enemy. The first player wins if the coach arrives at d7, and
    the second player wins if he captures the coach.
    So far the bandits are ahead, five games to two.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: coach, each: 1, side: first}
    - {rule: piece-kind, name: rider, each: 2, side: first}
    - {rule: piece-kind, name: bandit, each: 4, side: second}
    - {rule: fill-cells, cells: [d1], of: [coach], side: first}
    - {rule: fill-cells, cells: [c1, e1], of: [rider], side: first}
    - {rule: fill-cells, cells: [a7, c7, e7, g7], of: [bandit], side: second}
    - {rule: step, directions: [orthogonal], of: [coach]}
    - {rule: knight, of: [rider]}
    - {rule: step, directions: [any], of: [bandit]}
    - {rule: replacement, of: [rider, bandit]}
    - {rule: occupy, outcome: win, cells: [d7], of: [coach], side: first}
    - {rule: reduced, outcome: loss, to: 0, of: [coach], side: first}
- name: LONGBOW
  family: B
  body: |
    I have been reading about Agincourt, and LONGBOW comes out
    of that. On an 8 x 8 board each player has eight footmen on
    his second row and two archers in the corners of his first.
    A footman moves one square forward, straight or diagonally,
    and captures by replacement. An archer moves one square in
    any direction. He captures an enemy two squares away in a
    straight line without leaving his own square. The first
    player to get a footman to the last row wins.
    The furnace man is coming on Tuesday.
  key: described
  outside: He captures an enemy two squares away in a straight line without leaving his own square
- name: IVY
  family: A
  body: |
    The painters say that the vines must come off the wall.
    IVY starts from a bare 7 x 7 board. Each turn a player adds
    one piece of his color on any open square. If the new piece
    and another of his now have a single enemy piece directly
    between them, in a row or column, the enemy is removed. It
    does no harm to play between two enemy pieces. You win by
    linking your own edge of the board to the opposite one with
    a chain of pieces that touch along their sides, not just at
    the corners. If the board fills up first, nobody wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: full-board-draws}
- name: UNDERSTUDY
  family: B
  body: |
    The leading lady was ill at the matinee, and her substitute
    was very good. That led to UNDERSTUDY. The board is 5 x 5.
    Each player has a star in the center of his home row and
    five extras on the row in front of it. A star moves like a
    CHESS queen, but no more than two squares. An extra moves
    one square forward or sideways. Every piece captures by mov-
    ing onto an enemy. An extra that reaches the far row becomes
    another star. A player loses as soon as he has no star on
    the board.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: star, each: 1}
    - {rule: piece-kind, name: extra, each: 5}
    - {rule: fill-cells, cells: [c1], of: [star]}
    - {rule: fill-ranks, ranks: [2], of: [extra]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2, of: [star]}
    - {rule: step, directions: [forward, sideways], of: [extra]}
    - {rule: replacement}
    - {rule: promotion, of: [extra], becomes: [star]}
    - {rule: reduced, outcome: loss, to: 0, of: [star]}
- name: WEDGE
  family: C
  body: |
    I split the last of the firewood.
    The men in WEDGE are set up in two triangles on a board of
    five columns and eight rows. White occupies a1, b1, c1, d1,
    e1, b2, c2, d2 and c3, and Black's nine men are the mirror
    image of these at the other end. White plays first. A man
    moves one square diagonally forward to an empty square. He
    captures one square straight ahead or sideways, by taking
    the enemy's place, and captures are obligatory. You win by
    reaching the last row. You also win if you are the one left
    without a move, which I find a pleasant twist.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [a1, b1, c1, d1, e1, b2, c2, d2, c3]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: win}
- name: WINDOWPANE
  family: A
  body: |
    A boy's ball came through the cellar window, and his father
    has offered to pay. WINDOWPANE is played on a 5 x 5 board
    that is empty at the start. Each player has five pieces, and
    they are entered one at a time on any vacant squares. When
    a player's pieces are all in, he moves one of them a square
    in any direction each turn. There are no captures. The
    winner is the first to have four pieces in a 2 x 2 block.
    It is harder to stop than a straight line.
  key: described
  outside: four pieces in a 2 x 2 block
- name: WALLFLOWER
  family: A
  body: |
    Nobody called and nothing came in the mail.
    I amused myself with WALLFLOWER. Each player has six pieces,
    placed on the second row from his side of a 6 x 6 board,
    with the row behind them left vacant. A piece moves any num-
    ber of empty squares diagonally. It captures by jumping over
    an enemy that is next to it in a row or column, landing on
    the empty square immediately beyond. Further jumps may fol-
    low, but only in the same direction as the first. The first
    player to capture four pieces is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 2}
- name: TORTOISE DERBY
  family: B
  body: |
    I read fables to Susie until she fell asleep.
    TORTOISE DERBY is run on a board five wide and seven long.
    Each player has two hares, on the end squares of his first
    row, and three tortoises between them. A tortoise crawls one
    square forward, straight or on the diagonal, to an empty
    square. A hare runs along a row or column and cannot stop
    until the edge or another piece blocks it. No piece is ever
    taken. The first player to get a tortoise to the far row
    wins; a hare that gets there counts for nothing. If a posi-
    tion is repeated three times, the race is a tie.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: hare, each: 2}
    - {rule: piece-kind, name: tortoise, each: 3}
    - {rule: fill-cells, cells: [a1, e1], of: [hare]}
    - {rule: fill-cells, cells: [b1, c1, d1], of: [tortoise]}
    - {rule: step, directions: [forward, forward-diagonal], of: [tortoise]}
    - {rule: slide, directions: [orthogonal], distance: farthest, of: [hare]}
    - {rule: reach, outcome: win, of: [tortoise]}
    - {rule: repetition-draws}
- name: SANDBAGS
  family: C
  body: |
    The river is up again, and there is an inch in the basement.
    SANDBAGS is played on a 6 x 6 board. The player with the
    eight workers moves first. They start on the whole of the
    bottom row and on c2 and d2. The other player has three
    waves, on a6, c6 and f6. A worker moves one square in any
    direction and does not capture. A wave moves one square
    orthogonally and captures a worker by moving onto him. The
    workers win by making a line of four along any diagonal.
    The waves win by reducing the workers to three.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: worker, each: 8, side: first}
    - {rule: piece-kind, name: wave, each: 3, side: second}
    - {rule: fill-cells, cells: [a1, b1, c1, d1, e1, f1, c2, d2], of: [worker], side: first}
    - {rule: fill-cells, cells: [a6, c6, f6], of: [wave], side: second}
    - {rule: turns, starts: workers}
    - {rule: step, directions: [any], of: [worker]}
    - {rule: step, directions: [orthogonal], of: [wave]}
    - {rule: replacement, of: [wave]}
    - {rule: row, outcome: win, length: 4, directions: [diagonal], side: first}
    - {rule: reduced, outcome: loss, to: 3, side: first}
- name: THIN CRUST
  family: C
  body: |
    The snow has frozen over, and the dog keeps breaking through.
    [Drawing of a 7 x 7 board, with white pieces on c1 and e1
    and black pieces on c7 and e7.]
    That is the set-up for THIN CRUST, and White goes first. A
    piece moves like a knight to any empty square. The square it
    leaves is covered with a chip and can never be used again.
    There are no captures. The first player who cannot move
    loses.
    I need a better supply of chips.
  key: described
  outside: The square it leaves is covered with a chip and can never be used again
- name: BUCKET BRIGADE
  family: A
  body: |
    I bought a raffle ticket from the volunteer firemen.
    BUCKET BRIGADE is played on a 6 x 6 board, where each player
    has twelve men filling his first two rows. A man may step
    one square forward or diagonally forward if it is vacant. He
    may also hop over one of his own men in those directions to
    a vacant square, but only once in a turn. To capture, he
    steps one square sideways onto an enemy. The player who
    first has three men on the opponent's home row wins, and a
    player who is stuck for a move loses.
    The first prize is a ham.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: GOAL LINE
  family: C
  body: |
    Marvin came over to watch the game, and at half time we
    tried GOAL LINE. The field is five squares wide and seven
    long. Green, who moves first, has ten men on his two nearest
    rows. Gold has only three men, on a7, c7 and e7. Green's men
    move one square straight or diagonally forward, and they
    cannot capture. Gold's men move one square in any direction
    and capture by replacement. Green wins if he gets a man to
    the seventh row. Gold wins if Green has no men left or is
    unable to move.
    Our game was closer than the one on television.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: fill-ranks, ranks: [1, 2], side: first}
    - {rule: fill-cells, cells: [a7, c7, e7], side: second}
    - {rule: turns, starts: Green}
    - {rule: step, directions: [forward, forward-diagonal], side: first}
    - {rule: step, directions: [any], side: second}
    - {rule: replacement, side: second}
    - {rule: reach, outcome: win, side: first}
    - {rule: reduced, outcome: loss, to: 0, side: first}
    - {rule: no-move, outcome: loss, side: first}
