# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: PICKET LINE
  family: A
  body: |
    The elevator men are on strike, so I climbed nine flights
    to see Mr. Abelard, who was out.
    This evening Corinne and I played PICKET LINE. We used a
    9 x 9 grid, which is bare when the game begins. The players
    take turns putting a stone of their own color on any open
    square, and the stones are never moved or taken. The win-
    ner is the first to make an unbroken line of exactly five
    of his stones, across, up and down, or diagonally. A line
    of six or more does not count. If the grid fills up with-
    out a winner, the game is drawn.
    She says she played much the same thing in school.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: MANGLE
  family: A
  body: |
    The washing machine flooded the cellar again.
    While the floor dried I invented MANGLE. The board has
    eight columns and seven rows, and each player lines up his
    eight pieces on his home row. A piece moves like a rook in
    CHESS, but only to an empty square. When your move traps
    an enemy piece, or an unbroken row of them, between the
    piece you moved and another of yours, either horizontally
    or vertically, all the trapped pieces are removed. A piece
    may move in between two enemies without harm. You lose
    when you have only two pieces left.
    It is slow to start but the finish is lively.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: HOPVINE
  family: A
  body: |
    A letter came from Thaddeus Orr in Vermont, who enclosed
    the rules of his game HOPVINE. It uses a 6 x 6 board. Each
    side has six checkers, which start on the dark squares of
    its first two rows. A checker moves one square diagonally,
    forward or backward, to a vacant square. It captures by
    jumping diagonally, in any of the four directions, over an
    adjacent enemy to the vacant square beyond. A player who
    can capture must do so, and he must keep on jumping with
    that checker for as long as he can. Whoever loses all his
    checkers, or cannot move, has lost the game.
    I wrote back that it is CHECKERS with nothing but kings.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: BAILIFF
  family: B
  body: |
    I was called for jury duty and sat all day without being
    picked. That gave me time for BAILIFF.
    The board is 7 x 7. Each player has one judge, who starts
    in the middle of his back row, and six bailiffs, who fill
    the rest of that row. The judge moves one square in any
    direction. A bailiff moves any distance diagonally, as
    long as the way is clear. Both kinds capture by landing on
    an enemy piece. You win by capturing the opposing judge or
    by bringing your own judge to the farthest row.
    I have to go back tomorrow at 9:30.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: judge, each: 1}
    - {rule: piece-kind, name: bailiff, each: 6}
    - {rule: fill-cells, of: [judge], cells: [d1]}
    - {rule: fill-ranks, of: [bailiff], ranks: [1], rest: true}
    - {rule: step, of: [judge], directions: [any]}
    - {rule: slide, of: [bailiff], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [judge], outcome: loss, to: 0}
    - {rule: reach, of: [judge], outcome: win, pieces: 1}
- name: WOOLLY BEAR
  family: B
  body: |
    Little Nora found a caterpillar on the porch, and I prom-
    ised her a game about it. It is called WOOLLY BEAR.
    Each player puts six caterpillars on his nearest row of a
    6 x 6 board. A caterpillar crawls one square forward,
    either straight or diagonally. When it reaches the last
    row it turns into a moth. A moth flies like a CHESS queen.
    Either kind captures by ending its move on an enemy. The
    player who takes all of the other's pieces is the winner.
    Nora did not want any of them captured, so we stopped.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: caterpillar, each: 6}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [caterpillar], ranks: [1]}
    - {rule: step, of: [caterpillar], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [caterpillar], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
- name: HENHOUSE
  family: C
  body: |
    We drove out to the Pruitts' farm for eggs.
    Old Mr. Pruitt showed me HENHOUSE, which he plays with
    corn and two bottle caps on a board of 6 x 6 squares. One
    player has twelve hens, which fill the two bottom rows,
    and he moves first. The other has two weasels, which start
    in the top corners. A hen moves one square forward or
    sideways to an empty square, and she never captures. A
    weasel moves one square in any direction to an empty
    square, or else jumps in any direction over an adjacent
    hen to the empty square beyond and eats her. Only one jump
    is allowed in a turn. The hens win if two of them are on
    the top row together. The weasels win when the hens are
    down to five.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hen, each: 12, side: first}
    - {rule: piece-kind, name: weasel, each: 2, side: second}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [weasel], side: second, cells: [a6, f6]}
    - {rule: turns, starts: hens}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: BANDSTAND
  family: C
  body: |
    There was a concert in the park, and we left at the half.
    At home I set down BANDSTAND. The board is 7 x 7, and each
    player has four pieces. White's begin on a1, c1, e1 and
    g1, and Black's begin on a7, c7, e7 and g7. White has the
    first move. Every piece moves as a knight does in CHESS,
    and it captures an enemy by landing on it. The first play-
    er to get a piece onto the center square, d4, wins.
    It took me five minutes to see that White wins by force.
    I will try it again with a different goal.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: turns, starts: White}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [d4], pieces: 1}
- name: TRESTLE
  family: A
  body: |
    I spent the morning on the income tax and got as far as
    the second page.
    TRESTLE is a pencil game that I had from Wendell Oakes. It
    starts with an empty grid of 8 by 8 boxes. On his turn a
    player marks any free box with his own symbol. The first
    player is trying to join the top edge to the bottom edge
    with a chain of his boxes, and the second is trying to
    join the left edge to the right. Boxes count as joined if
    they touch along a side or at a corner. Whoever finishes
    his chain first wins. A full grid with no chain would be
    a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
    - {rule: full-board-draws}
- name: TOLL BRIDGE
  family: A
  body: |
    We sat for forty minutes in traffic on the way to Hilda's.
    I used the time on TOLL BRIDGE. The board is 6 x 6, and
    each player has twelve men on his first two rows. A man
    moves one square straight or diagonally forward to an
    empty square, and he captures by moving diagonally forward
    onto an enemy. A player who makes a capture takes another
    turn at once. The first to reach the far row wins.
    Hilda has had the kitchen painted yellow.
  key: described
  outside: A player who makes a capture takes another turn at once.
- name: LIGHTHOUSE
  family: B
  body: |
    The fog was so thick that the ferry did not run.
    I stayed in and made LIGHTHOUSE, for a board 7 squares
    wide and 8 long. Each player has one lighthouse and six
    boats. The lighthouse stands on the center square of his
    home row and never moves. The boats take up the other
    squares of that row. A boat sails up to three squares in a
    straight line, along a row or a column, and it may not
    pass over anything. It captures an enemy piece by stopping
    on its square. You win by capturing the enemy lighthouse.
    A player who cannot move loses.
    The defense seems to be stronger than the attack.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: piece-kind, name: lighthouse, each: 1, fixed: true}
    - {rule: piece-kind, name: boat, each: 6}
    - {rule: fill-cells, of: [lighthouse], cells: [d1]}
    - {rule: fill-ranks, of: [boat], ranks: [1], rest: true}
    - {rule: slide, of: [boat], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [boat]}
    - {rule: reduced, of: [lighthouse], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    The people upstairs moved out, and they took all day
    about it. I have named the new game MOVING DAY.
    [Drawing of a 6 x 6 grid. Squares a1, b1, c1, a2, b2 and
    a3 are marked "X". Squares f6, e6, d6, f5, e5 and f4 are
    marked "O".]
    Each player has six pieces, set up as shown, and X begins.
    A piece may step to any adjoining empty square, diagonals
    included. It may instead hop in any direction over a
    neighboring piece of either color to the empty square be-
    hind it, and it may go on hopping if it is able. Nothing
    is captured. You win when your pieces fill all six of the
    squares on which your opponent started.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, a3], second: turned}
    - {rule: turns, starts: X}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [f6, e6, d6, f5, e5, f4], second: turned, pieces: 6}
- name: RUMMAGE
  family: A
  body: |
    I carried three cartons over to the church sale and came
    home with two others.
    In RUMMAGE the object is to get rid of things. The board
    is 5 x 5, and each player fills his two nearest rows with
    his ten pieces. A piece steps one square orthogonally to
    an empty square. It captures by jumping orthogonally over
    an adjacent enemy piece into the empty square just beyond,
    and it makes only one jump in a turn. If you are able to
    capture, you have to. The first player to lose all of his
    pieces wins, and a player with no move also wins.
    It made Corinne laugh, which is a good sign.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: OUTRIDERS
  family: B
  body: |
    I had lunch with Felix Brandt, who wants something with
    horses in it for the fall line. I offered him OUTRIDERS.
    It is played on an ordinary 8 x 8 board. Each side has
    eight riders on its first rank and eight footmen on its
    second. A rider leaps like a CHESS knight, but only in the
    four ways that carry him forward. A footman walks one
    square forward or sideways. Each of them captures the same
    way that he moves, by displacing the enemy. The game is
    won by the first player to bring a footman to the eighth
    rank. If you lose all your footmen, you lose the game.
    Felix let me pay the check.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: rider, each: 8}
    - {rule: piece-kind, name: footman, each: 8}
    - {rule: fill-ranks, of: [rider], ranks: [1]}
    - {rule: fill-ranks, of: [footman], ranks: [2]}
    - {rule: knight, of: [rider], toward: forward}
    - {rule: step, of: [footman], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reach, of: [footman], outcome: win, pieces: 1}
    - {rule: reduced, of: [footman], outcome: loss, to: 0}
- name: TRUANT
  family: C
  body: |
    I saw the Dolan boy at the candy store at 11 in the morn-
    ing, and that suggested TRUANT.
    The board is 8 x 8. One player has a single truant, who
    starts on e1 and moves first. The other has four teachers,
    who start on b8, d8, f8 and h8. The truant moves one square
    diagonally in any direction. A teacher moves one square
    diagonally too, but only forward, which for him is down
    the board. There is no jumping or capturing. The truant
    wins if he reaches the top row. Either player loses if he
    is unable to move on his turn.
    I am afraid this is only FOX AND HOUNDS over again.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: truant, each: 1, side: first}
    - {rule: piece-kind, name: teacher, each: 4, side: second}
    - {rule: fill-cells, of: [truant], side: first, cells: [e1]}
    - {rule: fill-cells, of: [teacher], side: second, cells: [b8, d8, f8, h8]}
    - {rule: turns, starts: truant}
    - {rule: step, of: [truant], directions: [diagonal]}
    - {rule: step, of: [teacher], directions: [forward-diagonal]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: HUDDLE UP
  family: A
  body: |
    I watched the football game with the sound off and thought
    about HUDDLE UP. On a 6 x 6 board the first player has
    eight men along the top and bottom edges, and the second
    has eight along the two side edges. The corners are left
    vacant. A man moves in a straight line in any direction,
    exactly as many squares as there are men of both colors on
    that whole line. He may pass over his own men but not over
    the enemy's, and he captures an enemy by landing on him.
    You win by gathering all your men into a single group, and
    men that touch at the corners count as connected. If one
    move does this for both players, the game is a draw.
    The home team lost by twenty points.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: JOURNEYMAN
  family: B
  body: |
    The carpenter came about the shelves and brought his son.
    After they left I tried out JOURNEYMAN. The board measures
    6 columns by 7 rows. Each player starts with twelve appren-
    tices, which cover his first two rows. An apprentice moves
    one square straight forward to an empty square, and he
    captures one square diagonally forward. On reaching the
    far row he becomes either a mason or a tiler, as his owner
    chooses. A mason moves and captures like a rook, and a
    tiler moves and captures like a bishop. A player loses if
    he is reduced to three pieces or if he has no move.
    I cannot see why anyone would choose the tiler.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: apprentice, each: 12}
    - {rule: piece-kind, name: mason}
    - {rule: piece-kind, name: tiler}
    - {rule: fill-ranks, of: [apprentice], ranks: [1, 2]}
    - {rule: step, of: [apprentice], directions: [forward]}
    - {rule: step, of: [apprentice], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [apprentice], becomes: [mason, tiler]}
    - {rule: slide, of: [mason], directions: [orthogonal], distance: any}
    - {rule: slide, of: [tiler], directions: [diagonal], distance: any}
    - {rule: replacement, of: [mason, tiler]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: NAPKIN RINGS
  family: C
  body: |
    We had dinner at the Szabos'. Over coffee Imre ruled a
    napkin into 4 x 4 squares and taught me NAPKIN RINGS.
    [Sketch of the board. The bottom row reads B W B W from
    left to right, and the top row reads W B W B. The two mid-
    dle rows are empty.]
    Each player has four rings, placed as in the sketch, and
    Black (B) goes first. A turn consists of moving one ring a
    single square up, down, left or right to an empty square.
    There are no captures. The first player to get three of
    his rings next to each other in a straight line, in any
    direction including the diagonals, is the winner.
    Mrs. Szabo was not pleased about the napkin.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, c1, b4, d4]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a4, c4]}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: UNDERSTUDY
  family: B
  body: |
    We saw the matinee, and the star was out with a cold.
    On the train I sketched UNDERSTUDY, for a 7 x 7 board.
    Each player has a star in the middle of his home row and
    six extras on the other squares of that row. The star
    moves like a CHESS king and the extras move like rooks.
    All of them capture by replacement. In place of a move,
    the star may change places with any one of her own extras.
    You win by capturing the other player's star.
    She is very hard to catch.
  key: described
  outside: In place of a move, the star may change places with any one of her own extras.
- name: BOXCARS
  family: A
  body: |
    We were held up at the crossing by a freight, and I count-
    ed 88 cars. The result is BOXCARS.
    Each player has sixteen pieces on the first two rows of an
    8 x 8 board. A single piece may move one square orthogon-
    ally to an empty square. Two or more of your pieces that
    stand next to each other in a row or column may move to-
    gether along that line, going up to as many squares as
    there are pieces moving. The front part of a line may go
    off without the rest. If a moving line runs into an enemy
    line that is shorter than itself, it captures the first
    piece of that line and stops on its square. A single piece
    cannot capture. The first to put a piece on the opponent's
    back row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 1}
- name: MENAGERIE
  family: B
  body: |
    I took the twins to the zoo, and my feet are finished.
    MENAGERIE is meant for them. The board is 5 x 6, five
    being the width. Each player has an elephant in the center
    of his first row, a zebra in each corner of that row, and
    five monkeys across his second row. The elephant moves one
    square orthogonally. The zebras move like knights. The
    monkeys move one square diagonally. Every animal captures
    by moving onto an enemy, but a monkey is never allowed to
    capture the elephant. You win when you capture the other
    player's elephant.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: elephant, each: 1}
    - {rule: piece-kind, name: zebra, each: 2}
    - {rule: piece-kind, name: monkey, each: 5}
    - {rule: fill-cells, of: [elephant], cells: [c1]}
    - {rule: fill-cells, of: [zebra], cells: [a1, e1]}
    - {rule: fill-ranks, of: [monkey], ranks: [2]}
    - {rule: step, of: [elephant], directions: [orthogonal]}
    - {rule: knight, of: [zebra]}
    - {rule: step, of: [monkey], directions: [diagonal]}
    - {rule: replacement}
    - {rule: prey, of: [monkey], never: [elephant]}
    - {rule: reduced, of: [elephant], outcome: loss, to: 0}
- name: RUMRUNNERS
  family: C
  body: |
    Uncle Barney talked all evening about Prohibition, and I
    got RUMRUNNERS out of it.
    The board is 7 x 7. The first player sits at the bottom
    and has seven smugglers, which fill the bottom row. The
    second has three cutters, on b7, d7 and f7. A smuggler
    moves one square forward, straight or diagonally, to a
    vacant square, and he cannot capture. A cutter moves one
    or two squares along a row or column, without jumping, and
    it captures a smuggler by landing on him. The smugglers
    win if any one of them gets to the top row. The cutters
    win if they capture all the smugglers.
    I will have to find a more respectable name.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: smuggler, each: 7, side: first}
    - {rule: piece-kind, name: cutter, each: 3, side: second}
    - {rule: fill-ranks, of: [smuggler], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cutter], side: second, cells: [b7, d7, f7]}
    - {rule: step, of: [smuggler], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [cutter], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [cutter]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: THREE'S A CROWD
  family: A
  body: |
    The barber had four people ahead of me, so I had time to
    think up THREE'S A CROWD. The board is 5 x 5 and it starts
    out empty. The players alternately place one counter of
    their own color on any vacant square. Counters stay where
    they are put. A player who makes three of his own in a
    row, horizontally, vertically or diagonally, loses the
    game. If all the squares are filled and nobody has lost,
    it is a tie.
    The player who starts has to place the odd counter, and
    that looks like a real handicap.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: WELL WATER
  family: C
  body: |
    The water was shut off from 9 until 3.
    I finished WELL WATER. It takes a 6 x 6 board and four
    pieces for each player. The first player's pieces start on
    a1, b1, e1 and f1, and his opponent's start directly oppo-
    site them on the top row. A piece moves along a row or a
    column, and it must go as far as it can, stopping only at
    the edge or in front of another piece. There is no captur-
    ing. The well is made up of the four central squares, c3,
    d3, c4 and d4. The first player to have two of his pieces
    in the well wins. If the same position occurs for a third
    time, the game is drawn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, e1, f1]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c3, d3, c4, d4], pieces: 2}
    - {rule: repetition-draws}
- name: ALDERMAN
  family: B
  body: |
    I voted early and there was no line.
    ALDERMAN is a small relative of CHECKERS. The board is
    6 x 6, and each player has twelve voters, who fill his
    first two rows. A voter steps one square forward or side-
    ways to an empty square. He captures by jumping forward or
    sideways over an adjacent enemy to the empty square behind
    it. A voter who ends his move on the last row is promoted
    to alderman. An alderman steps and jumps in all four or-
    thogonal directions. Both kinds may continue jumping in
    the same turn, but nobody is ever forced to jump. You lose
    if you have no pieces left or no move.
    Our man lost, as usual.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: voter, each: 12}
    - {rule: piece-kind, name: alderman}
    - {rule: fill-ranks, of: [voter], ranks: [1, 2]}
    - {rule: step, of: [voter], directions: [forward, sideways]}
    - {rule: jump, of: [voter], directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: promotion, of: [voter], becomes: [alderman]}
    - {rule: step, of: [alderman], directions: [orthogonal]}
    - {rule: jump, of: [alderman], directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: QUICKSAND
  family: C
  body: |
    I returned the library books and paid 35 cents in fines.
    QUICKSAND is played on a 7 x 7 board. Each side has two
    pieces. The first player's start on a1 and g1, and the
    second player's start on a7 and g7. A piece moves like a
    CHESS knight to an empty square, and there are no captures.
    A square that a piece has left can never be entered again.
    The first player who cannot move loses.
    I used pennies to mark the dead squares and ran out.
  key: described
  outside: A square that a piece has left can never be entered again.
- name: SARDINES
  family: A
  body: |
    I had lunch at my desk, out of a can.
    SARDINES begins with a board of 6 columns and 5 rows that
    is packed full, the black and white pieces alternating as
    the squares do on a checkerboard. White moves first, and
    the corner at his near left holds a white piece. A move
    is always made in the same way, which is that you
    simply put one of your pieces on an enemy piece that is
    next to it, in any of the eight directions, and take the
    enemy off. No other move is allowed. The last player who
    is able to move wins.
    A game takes about five minutes.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: DIPLOMATIC POUCH
  family: B
  body: |
    My passport came at last, with a terrible picture.
    I have been working on DIPLOMATIC POUCH. The board is
    9 x 9. Each player has a courier on the middle square of
    his back row, with four agents on each side of him. The
    courier moves one square in any direction to an empty
    square, and he never captures. An agent slides any number
    of empty squares along a rank or file. When an agent moves
    so that an enemy piece is caught directly between him and
    any friendly piece, on a rank or file, the enemy is taken.
    You win by getting your courier to the opposite back row,
    and you lose if he is captured.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: piece-kind, name: courier, each: 1}
    - {rule: piece-kind, name: agent, each: 8}
    - {rule: fill-cells, of: [courier], cells: [e1]}
    - {rule: fill-ranks, of: [agent], ranks: [1], rest: true}
    - {rule: step, of: [courier], directions: [any]}
    - {rule: slide, of: [agent], directions: [orthogonal], distance: any}
    - {rule: flank, of: [agent], directions: [orthogonal]}
    - {rule: reach, of: [courier], outcome: win, pieces: 1}
    - {rule: reduced, of: [courier], outcome: loss, to: 0}
- name: BEAR BAITING
  family: C
  body: |
    Professor Lindqvist sent a page from an old almanac, with
    a game that he translates as BEAR BAITING.
    [Diagram of a 5 x 5 board. There is a "B" in the center
    square and a "D" in every square of the bottom row.]
    One player has the five dogs (D) and moves first. The
    other has the bear (B). Dogs and bear alike move one
    square horizontally or vertically to a vacant square. The
    bear may also jump horizontally or vertically over a dog
    next to him, landing on the vacant square beyond, and the
    dog is removed. He makes only one jump at a time. The dogs
    cannot capture. They win if the bear has no move, and the
    bear wins when only three dogs are left.
    I must remember to thank him.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: dog, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: fill-ranks, of: [dog], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c3]}
    - {rule: turns, starts: dogs}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [bear], directions: [orthogonal], over: enemy, takes: true}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: HAYLOFT
  family: A
  body: |
    My hay fever was bad and I did not go out.
    Here are the rules of HAYLOFT as they now stand. Each
    player has five counters, and the 6 x 6 board is empty at
    the start. The players first take turns entering their
    counters, one at a time, on any vacant squares. A player
    may not move a counter until all five of his are on the
    board. After that he moves one counter each turn, by a
    knight's move, to a vacant square. The winner is the first
    to have four in a row, either across or up and down. Diag-
    onal rows are worth nothing.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
- name: SAFE HARBOR
  family: A
  body: |
    We walked down to look at the boats after supper.
    SAFE HARBOR uses a board that is five squares wide and
    eight long. Each player has ten ships, which occupy his
    two home rows. A ship moves one square forward, diagonally
    forward or sideways, and it may capture an enemy ship by
    making any of these moves onto it. A ship that is on the
    farthest row cannot be captured. The first player with
    three ships on that row wins, and a player who is cut down
    to two ships has lost.
    Corinne thinks the board should be blue.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: LILY POND
  family: B
  body: |
    I cleaned the gutters and found a tennis ball.
    LILY POND is for young children. The pond is a 6 x 6 grid.
    Each player has six frogs on his first row and six turtles
    on his second. A turtle moves one square straight or diag-
    onally forward to an empty square. A frog moves only by
    hopping over an adjacent piece of either color, in any
    direction, to the empty square beyond, and it may make
    several hops in a turn. Nothing is ever taken off the
    board. The first player to get two frogs onto the far row
    wins. Turtles that get there do not count.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: frog, each: 6}
    - {rule: piece-kind, name: turtle, each: 6}
    - {rule: fill-ranks, of: [frog], ranks: [1]}
    - {rule: fill-ranks, of: [turtle], ranks: [2]}
    - {rule: step, of: [turtle], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [frog], directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, of: [frog], outcome: win, pieces: 2}
- name: CROSSTOWN
  family: C
  body: |
    It took 50 minutes to get across town on the bus, and I
    could have walked it in 20.
    CROSSTOWN is played on a 6 x 6 board with five cars for
    each player. Red sits at the bottom and moves first. His
    cars start on b1, c1, d1, e1 and f1. Blue's cars start on
    a2, a3, a4, a5 and a6. Any car may move one square up,
    down, left or right into an empty square, and no car is
    ever captured. Red wins when he has three cars on the top
    row. Blue wins when he has three cars on the right-hand
    column, that is, on any of the squares f1 through f6.
    It jams up in the middle just like the real thing.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, side: first, cells: [b1, c1, d1, e1, f1]}
    - {rule: fill-cells, side: second, cells: [a2, a3, a4, a5, a6]}
    - {rule: turns, starts: Red}
    - {rule: step, directions: [orthogonal]}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: occupy, side: second, outcome: win, cells: [f1, f2, f3, f4, f5, f6], pieces: 3}
- name: COAL CHUTE
  family: A
  body: |
    The oil man came, and the bill is up by a third.
    Young Perry next door showed me COAL CHUTE. The grid has 7
    columns and 7 rows and is empty at first. The players take
    turns adding one piece of their own color, which has to go
    in the lowest empty square of its column. Pieces are never
    moved afterward. Four of a color in a line in any direc-
    tion win, and a full grid is a draw.
    I did not tell him that it is already in the stores.
  key: described
  outside: which has to go in the lowest empty square of its column
- name: TWO CAPTAINS
  family: B
  body: |
    I read galleys until my eyes gave out.
    Then I set up TWO CAPTAINS on a 6 x 6 board. Each player
    has two captains, which go in the corners of his home row,
    and four sailors, which go on the squares between them. A
    captain moves exactly two squares in a straight line in
    any direction, and he may leap over a piece of either
    color. A sailor moves one square orthogonally. Both cap-
    ture by landing on an enemy. A player loses as soon as he
    has lost either of his captains, so that only one remains.
    The game is drawn if a position comes up three times.
    It is very touchy, and one slip ends it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: captain, each: 2}
    - {rule: piece-kind, name: sailor, each: 4}
    - {rule: fill-cells, of: [captain], cells: [a1, f1]}
    - {rule: fill-cells, of: [sailor], cells: [b1, c1, d1, e1]}
    - {rule: slide, of: [captain], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: step, of: [sailor], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reduced, of: [captain], outcome: loss, to: 1}
    - {rule: repetition-draws}
- name: NIGHT WATCHMAN
  family: C
  body: |
    I could not sleep, and at 2 A.M. I got up and wrote out
    NIGHT WATCHMAN. The board is 6 x 6. One player has six
    burglars, set along the bottom row, and he starts. The
    other has only the watchman, who begins on d6. A burglar
    moves one square straight forward to an empty square, and
    he captures by moving one square diagonally forward. The
    watchman moves and captures like a king in CHESS. The
    burglars win if one of them reaches the top row or if they
    capture the watchman. The watchman wins if the burglars
    are all captured or have no move.
    By daylight it looks too easy for the burglars.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: burglar, each: 6, side: first}
    - {rule: piece-kind, name: watchman, each: 1, side: second}
    - {rule: fill-ranks, of: [burglar], side: first, ranks: [1]}
    - {rule: fill-cells, of: [watchman], side: second, cells: [d6]}
    - {rule: turns, starts: burglars}
    - {rule: step, of: [burglar], directions: [forward]}
    - {rule: step, of: [burglar], directions: [forward-diagonal], onto: enemy}
    - {rule: step, of: [watchman], directions: [any]}
    - {rule: replacement, of: [watchman]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, side: first, outcome: loss}
- name: LAST WORD
  family: A
  body: |
    I argued with the telephone company and got nowhere.
    LAST WORD is played on a 7 x 7 board, where each player's
    seven pieces start on his own back row. A piece moves one
    or two squares straight or diagonally forward, in a
    straight line and without jumping. It captures by ending
    such a move on an enemy. Getting a piece to the far row
    does not win at once, because the opponent has one turn in
    which to answer. You win if, at the start of your turn,
    you have at least one piece on the far row and more pieces
    there than he has on yours. If you cannot move, you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 1, countered: true}
    - {rule: no-move, outcome: loss}
- name: NEEDLES AND PINS
  family: B
  body: |
    The tailor says my gray suit cannot be let out any more.
    While I waited I thought of NEEDLES AND PINS. The board is
    5 x 5 and is empty to begin with. Each player has two
    needles and two pins. On each turn he places one of them
    on any empty square, and only when all four are down may
    he begin to move. A needle slides any distance along a row
    or column, and a pin slides any distance along a diagonal.
    Neither may jump or capture. The first player to get all
    four of his pieces into an unbroken straight line, in any
    direction, wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: needle, each: 2}
    - {rule: piece-kind, name: pin, each: 2}
    - {rule: place, before_moving: true}
    - {rule: slide, of: [needle], directions: [orthogonal], distance: any}
    - {rule: slide, of: [pin], directions: [diagonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: STRAYS
  family: C
  body: |
    The Feeneys' dog got out again, and I helped look for him.
    STRAYS is played on a 7 x 7 board with four pieces a side.
    Black has his on the four corner squares. White has his on
    the middle square of each edge, which is to say on d1, a4,
    g4 and d7. Black moves first. A piece moves any number of
    vacant squares in a straight line, orthogonally or diagon-
    ally, and it never captures. The winner is the player who
    first joins all his pieces into one group. They must touch
    along their sides, since corners do not count.
    The dog came home by himself at suppertime.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, g1, a7, g7]}
    - {rule: fill-cells, side: second, cells: [d1, a4, g4, d7]}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: PINCH PENNY
  family: A
  body: |
    I rolled the pennies from the jar and they came to $11.50.
    Before taking them to the bank I played PINCH PENNY, heads
    against tails. The 7 x 7 board starts empty. A turn con-
    sists of laying one of your coins on any vacant square. If
    the new coin and another of yours have a single enemy coin
    directly between them, in a row, column or diagonal, that
    coin is removed. It is safe to lay a coin between two of
    the enemy's. Five or more of your coins in a row, in any
    direction, win the game. If the board is ever full with no
    winner, it is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: LONGBOW
  family: B
  body: |
    I watched an old Robin Hood picture on television.
    LONGBOW needs an 8 x 8 board. Each player has eight archers
    on his first row and eight pikemen on his second. Both
    kinds move one square in any direction to an empty square.
    A pikeman captures by stepping straight forward onto an
    enemy. An archer captures an enemy two squares straight
    ahead of him without leaving his own square. A player who
    has lost all his pikemen loses the game.
    The archers are probably too strong.
  key: described
  outside: An archer captures an enemy two squares straight ahead of him without leaving his own square.
- name: HEIR APPARENT
  family: B
  body: |
    We signed our wills at Mr. Gorman's office.
    That put me in mind of HEIR APPARENT. The board is 5 x 7,
    with the short sides toward the players. Each has one
    prince, on the middle square of his first row, and five
    pages, who fill his second row. A page moves one square
    straight ahead to a vacant square and captures one square
    diagonally ahead. The prince moves and captures one square
    in any direction. A page who gets to the last row becomes
    a knight, and from then on he moves and captures as in
    CHESS. You lose if your prince is taken or you cannot move.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: prince, each: 1}
    - {rule: piece-kind, name: page, each: 5}
    - {rule: piece-kind, name: knight}
    - {rule: fill-cells, of: [prince], cells: [c1]}
    - {rule: fill-ranks, of: [page], ranks: [2]}
    - {rule: step, of: [page], directions: [forward]}
    - {rule: step, of: [page], directions: [forward-diagonal], onto: enemy}
    - {rule: step, of: [prince], directions: [any]}
    - {rule: promotion, of: [page], becomes: [knight]}
    - {rule: knight, of: [knight]}
    - {rule: replacement, of: [prince, knight]}
    - {rule: reduced, of: [prince], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: GETAWAY
  family: C
  body: |
    Gus Halloran came by with a game he calls GETAWAY.
    [Drawing of a 7 x 7 grid. The center square, d4, is marked
    "C". The squares c4, e4, d3 and d5 are marked "H". The
    squares c1, e1, a3, a5, g3, g5, c7 and e7 are marked "P".]
    One player has the eight policemen (P) and moves first.
    The other has the chief (C) and his four henchmen (H).
    Every piece slides like a rook over empty squares. A piece
    is captured when an enemy moves so as to sandwich it be-
    tween himself and another enemy, along a row or column.
    The chief wins for his side by reaching any corner of the
    board, and the police win by capturing him.
    I told Gus that the Vikings had something like it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: policeman, each: 8, side: first}
    - {rule: piece-kind, name: chief, each: 1, side: second}
    - {rule: piece-kind, name: henchman, each: 4, side: second}
    - {rule: fill-cells, of: [policeman], side: first, cells: [c1, e1, a3, a5, g3, g5, c7, e7]}
    - {rule: fill-cells, of: [chief], side: second, cells: [d4]}
    - {rule: fill-cells, of: [henchman], side: second, cells: [c4, e4, d3, d5]}
    - {rule: turns, starts: policemen}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, of: [chief], side: second, outcome: win, cells: [a1, g1, a7, g7], pieces: 1}
    - {rule: reduced, of: [chief], outcome: loss, to: 0}
- name: PIGGYBACK
  family: A
  body: |
    We minded the baby while Joan went shopping.
    During his nap I tried PIGGYBACK. The board is 6 squares
    across and 8 deep, and each player has twelve men on the
    two rows at his end. A man may step one square straight
    forward into an empty square. He may also jump over an ad-
    jacent man of his own color, straight or diagonally for-
    ward, to an empty square beyond, and he may make a series
    of such jumps. Enemy men cannot be jumped, and there are
    no captures. You win by having four men on the far row. A
    player who is blocked completely loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: loss}
- name: PECKING ORDER
  family: B
  body: |
    I filled the feeder and watched the jays drive everybody
    else away. That is the idea behind PECKING ORDER.
    On a 6 x 6 board each player has six sparrows along his
    second row and two hawks on his first, in the third and
    fourth columns. A sparrow moves one square in any direc-
    tion. A hawk moves any distance along an open diagonal.
    Both capture by landing on the victim. Hawks may capture
    anything, but sparrows may capture only other sparrows.
    The player who loses his last sparrow loses the game.
    I need to buy more sunflower seed.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: sparrow, each: 6}
    - {rule: piece-kind, name: hawk, each: 2}
    - {rule: fill-ranks, of: [sparrow], ranks: [2]}
    - {rule: fill-cells, of: [hawk], cells: [c1, d1]}
    - {rule: step, of: [sparrow], directions: [any]}
    - {rule: slide, of: [hawk], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [sparrow], only: [sparrow]}
    - {rule: reduced, of: [sparrow], outcome: loss, to: 0}
- name: SPEARHEAD
  family: C
  body: |
    I mailed the revised rules to Chicago by special delivery.
    SPEARHEAD has a new opening position. The board is 7 x 7
    and each player has nine men. The first player puts his on
    b1, c1, d1, e1, f1, c2, d2, e2 and d3, and the second
    player makes the mirror image of this at the top. A man
    moves one square in any direction to an empty square. He
    captures by jumping an adjacent enemy, in any direction,
    and landing on the empty square beyond. He may go on jump-
    ing, but only in the same straight line. A player who is
    left with three men or fewer has lost.
    It is much better than the version of last March.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: CURFEW
  family: C
  body: |
    The town has put in a ten o'clock whistle.
    In CURFEW the board is 6 x 6. The first player has six
    rowdies on the bottom row, and the second has two consta-
    bles, on c6 and d6. Every piece moves one square in any
    direction to an empty square. A constable may also step
    onto a rowdy and arrest him, but the rowdies cannot cap-
    ture. The constables win by arresting all six. The rowdies
    win if any of them is still free after thirty moves.
    It is a nuisance to keep count.
  key: described
  outside: The rowdies win if any of them is still free after thirty moves.
- name: STEEPLECHASE
  family: A
  body: |
    Morris took me to the track, where I lost six dollars.
    STEEPLECHASE is played on the regular 8 x 8 board. Each
    player has six horses, which stand on his first row with
    the two corners left empty. A horse moves like a knight in
    CHESS, except that it must always go forward. It captures
    an enemy horse by landing on it, and a player who has a
    capture must make one. The first horse to arrive on the
    opposite back row wins for its owner. A player with no
    horses left has lost.
    The forced captures are what make it interesting.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: COMMENCEMENT
  family: B
  body: |
    We sat in the sun for three hours to see Alan get his
    diploma. I worked out COMMENCEMENT on the program.
    The board is 7 x 7, and each player starts with seven stu-
    dents on his home row. A student moves one square diagon-
    ally forward, either to an empty square or onto an enemy
    piece, which is captured. When he reaches the far row he
    becomes a graduate. A graduate moves and captures one
    square in any direction. The first player to bring a grad-
    uate to the center square of the board wins. A player who
    has no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: student, each: 7}
    - {rule: piece-kind, name: graduate}
    - {rule: fill-ranks, of: [student], ranks: [1]}
    - {rule: step, of: [student], directions: [forward-diagonal]}
    - {rule: promotion, of: [student], becomes: [graduate]}
    - {rule: step, of: [graduate], directions: [any]}
    - {rule: replacement}
    - {rule: occupy, of: [graduate], outcome: win, cells: [d4], pieces: 1}
    - {rule: no-move, outcome: loss}
- name: CRABGRASS
  family: C
  body: |
    I spent the afternoon on my knees on the front lawn.
    CRABGRASS is played on a 6 x 6 board. The first player has
    twenty weeds, all of which start off the board. The second
    has two goats, which start on a6 and f6. On his turn the
    first player places a weed on any empty square, and weeds
    never move. A goat moves one square in any direction, and
    it eats a weed by moving onto it. The weeds win by making
    a line of four, horizontally, vertically or diagonally.
    The goats win if the weed player has no move, which hap-
    pens when he has none left to place.
    I am on the side of the goats.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, each: 20, side: first, fixed: true}
    - {rule: piece-kind, name: goat, each: 2, side: second}
    - {rule: fill-cells, of: [goat], side: second, cells: [a6, f6]}
    - {rule: place, of: [weed]}
    - {rule: step, of: [goat], directions: [any]}
    - {rule: replacement, of: [goat]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, side: first, outcome: loss}
- name: BUCKET BRIGADE
  family: A
  body: |
    There was a small fire at the bakery, but nobody was hurt.
    I have a new connection game, BUCKET BRIGADE. The board is
    6 x 6, and it is empty at the outset. Each player has nine
    pieces. On a turn he may either put a new piece on any
    empty square or move one that is already there a single
    square orthogonally to an empty square. There is no cap-
    turing. A player wins by linking his own home row to the
    opposite row with a chain of his pieces. Diagonal contact
    is good enough for a link.
    Nine may be too few, and I will try it with twelve.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 9}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: SWITCHYARD
  family: B
  body: |
    Lester showed me his model railroad, which now fills the
    whole attic. I owe him the name SWITCHYARD.
    The board is 8 x 8. Each player has two engines, in the
    corners of his back row, and six cabooses, which fill the
    rest of the row. An engine runs along a rank or file and
    must keep going until the edge or another piece stops it.
    Engines do not capture. A caboose moves one square in any
    direction, and it captures by moving onto an enemy piece
    of either kind. You win by having both engines on the far
    row, and you lose if you are left with only one engine.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: engine, each: 2}
    - {rule: piece-kind, name: caboose, each: 6}
    - {rule: fill-cells, of: [engine], cells: [a1, h1]}
    - {rule: fill-ranks, of: [caboose], ranks: [1], rest: true}
    - {rule: slide, of: [engine], directions: [orthogonal], distance: farthest}
    - {rule: step, of: [caboose], directions: [any]}
    - {rule: replacement, of: [caboose]}
    - {rule: reach, of: [engine], outcome: win, pieces: 2}
    - {rule: reduced, of: [engine], outcome: loss, to: 1}
- name: BACK DOOR
  family: C
  body: |
    I locked myself out and had to go in through the cellar.
    BACK DOOR is played on a 6 x 6 board with four pieces for
    each side. Each player sets his pieces in the 2 x 2 block
    at his own near right corner, so that the first player has
    e1, f1, e2 and f2. A piece moves up to two squares in a
    straight line, horizontally or vertically, and it cannot
    pass over another piece. It captures by landing on an
    enemy. The first player wins by reaching a6, and the sec-
    ond wins by reaching f1. A player also loses if all his
    pieces are gone.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [e1, f1, e2, f2], second: turned}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [a6], second: turned, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: TURNCOAT
  family: A
  body: |
    I hear that Dwight has gone over to the competition.
    TURNCOAT is played on a 7 x 7 board, and each player has
    seven pieces on his home row. A piece slides any number of
    empty squares along a row or column. If it stops so that
    an enemy piece lies directly between it and a friend, in a
    row or column, that piece changes color and joins your
    side. A player who is down to one piece has lost.
    I borrowed the two-sided disks from another game.
  key: described
  outside: that piece changes color and joins your side
- name: BEACHHEAD
  family: A
  body: |
    We went to the shore and it rained, so we played BEACHHEAD
    in the car. The board is 6 x 6. Each player has twelve
    shells, and they fill his first and second rows. A shell
    moves one square in any direction to an empty square. It
    captures by jumping diagonally over an adjacent enemy to
    an empty square, and only one jump is made at a time. Once
    a shell has reached the far row it may never move again.
    The first player to have three shells there wins. Anyone
    who cannot move on his turn loses.
    The sun came out as we were starting home.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CLOISTER
  family: B
  body: |
    A Brother Anselm wrote from Kentucky about a game that is
    played in his monastery. He calls it CLOISTER.
    The board has 7 x 7 squares. Each side has seven monks on
    its second row and an abbot in the middle of its first.
    All the pieces move one square orthogonally to a vacant
    square. A monk captures by jumping orthogonally over an
    adjacent enemy to the vacant square beyond, one jump to a
    turn. The abbot does not jump, but he captures by stepping
    one square diagonally onto an enemy. A player wins by tak-
    ing the opposing abbot. If a player cannot move, the game
    is a draw.
    I will ask whether I may print it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: monk, each: 7}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: fill-ranks, of: [monk], ranks: [2]}
    - {rule: fill-cells, of: [abbot], cells: [d1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [monk], directions: [orthogonal], over: enemy, takes: true}
    - {rule: step, of: [abbot], directions: [diagonal], onto: enemy}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
    - {rule: no-move, outcome: draw}
- name: PICNIC
  family: C
  body: |
    We ate lunch in the park and had plenty of company.
    PICNIC is for a board of 7 x 7 squares. The ants move
    first. There are fourteen of them, and they cover the two
    bottom rows. The other player has two wasps, which start
    on c7 and e7. An ant crawls one square orthogonally to an
    empty square and never captures. A wasp moves like a CHESS
    knight and captures any ant that it lands on. The ants win
    if one of them gets to the cake, which is the square d7.
    The wasps win if they reduce the ants to eight.
    I have not yet found which side has the better of it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: ant, each: 14, side: first}
    - {rule: piece-kind, name: wasp, each: 2, side: second}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [wasp], side: second, cells: [c7, e7]}
    - {rule: turns, starts: ants}
    - {rule: step, of: [ant], directions: [orthogonal]}
    - {rule: knight, of: [wasp]}
    - {rule: replacement, of: [wasp]}
    - {rule: occupy, side: first, outcome: win, cells: [d7], pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 8}
- name: CRAB WALK
  family: A
  body: |
    My back is out again, and I go through doors sideways.
    Lying on the floor I thought of CRAB WALK. The board has 8
    files and 6 ranks. Each player's eight crabs start on his
    second rank. A crab may slide any number of empty squares
    to the left or right, or it may step one square diagonally
    forward to an empty square. It captures only by stepping
    one square straight forward onto an enemy. The first crab
    to reach the last rank wins the game. If the same position
    arises three times, it is a draw.
    Dr. Voss can see me on Thursday.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: repetition-draws}
- name: RANSOM
  family: B
  body: |
    I finished the mystery that Opal lent me and guessed wrong.
    RANSOM is played on a 6 x 6 board. Each player has six
    squires on his second row and two barons in the corners of
    his first. A squire moves one square orthogonally, and a
    baron moves like a bishop. Both capture by replacement. A
    captured squire may later be put back on any empty square
    as one of the captor's own men. You win by taking both of
    the enemy barons.
    The Japanese do something of the kind, I believe.
  key: described
  outside: A captured squire may later be put back on any empty square as one of the captor's own men.
- name: FIELD COMMISSION
  family: B
  body: |
    I came across my discharge papers while looking for the
    lease. The game for today is FIELD COMMISSION.
    Each player has twelve privates on the dark squares of the
    first three rows of an 8 x 8 board. A private moves one
    square diagonally forward to an empty square, and he cap-
    tures by jumping diagonally forward over an adjacent enemy
    to the empty square beyond. He makes only one jump in a
    turn. On the last row he is made a major. A major does not
    jump, but moves and captures like a CHESS bishop. Captur-
    ing is compulsory for everyone. A player who has no move,
    or no pieces, loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: private, each: 12}
    - {rule: piece-kind, name: major}
    - {rule: fill-ranks, of: [private], ranks: [1, 2, 3], squares: dark}
    - {rule: step, of: [private], directions: [forward-diagonal]}
    - {rule: jump, of: [private], directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: promotion, of: [private], becomes: [major]}
    - {rule: slide, of: [major], directions: [diagonal], distance: any}
    - {rule: replacement, of: [major]}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: loss, to: 0}
- name: PINWHEEL
  family: C
  body: |
    The printer sent the wrong envelopes for the second time.
    I drew up PINWHEEL on one of them.
    [A 5 x 5 grid is drawn here. Black dots are on a1, b1, d5
    and e5. Open circles are on e1, e2, a4 and a5.]
    Each player has four pieces, which start as in the draw-
    ing, and Black plays first. A piece makes a knight's move
    to any empty square, and there are no captures. The winner
    is the first to have three of his pieces side by side in a
    row or a column. A third repetition of the position makes
    the game a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, b1, d5, e5]}
    - {rule: fill-cells, side: second, cells: [e1, e2, a4, a5]}
    - {rule: turns, starts: Black}
    - {rule: knight}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: DEMOLITION
  family: A
  body: |
    They are tearing down the old Rialto, and I stood and
    watched for half an hour.
    DEMOLITION takes a 6 x 6 board. Each player fills his
    three nearest rows, so that he has eighteen pieces and the
    board is full. Every move has to be a capture. A piece
    travels along a row or column, over any number of empty
    squares, and takes the first piece it meets, which must be
    an enemy, by occupying its square. The player who finds
    himself without a move is the loser.
    There ought to be a simple rule for winning, but I have
    not found it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: QUEEN BEE
  family: B
  body: |
    Mrs. Tuttle brought over a jar of her own honey.
    QUEEN BEE is played on a 7 x 7 board. Each player has a
    queen on the center square of his first row, a drone on
    either side of her, and seven workers across his second
    row. The queen moves as she does in CHESS, but no more
    than two squares. A drone moves one square diagonally, and
    a worker moves one square forward or sideways. The queen
    and the workers capture by moving onto an enemy, but the
    drones cannot capture at all. You win either by taking the
    enemy queen or by getting a drone to the far row.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 2}
    - {rule: piece-kind, name: worker, each: 7}
    - {rule: fill-cells, of: [queen], cells: [d1]}
    - {rule: fill-cells, of: [drone], cells: [c1, e1]}
    - {rule: fill-ranks, of: [worker], ranks: [2]}
    - {rule: slide, of: [queen], directions: [any], distance: up-to, spaces: 2}
    - {rule: step, of: [drone], directions: [diagonal]}
    - {rule: step, of: [worker], directions: [forward, sideways]}
    - {rule: replacement, of: [queen, worker]}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
    - {rule: reach, of: [drone], outcome: win, pieces: 1}
- name: GOAL LINE STAND
  family: C
  body: |
    Stan wants a football game that can be played in ten min-
    utes. I gave him GOAL LINE STAND over the phone.
    The field is 5 squares wide and 7 long. The offense sits
    at the bottom and moves first. It has one runner, on c1,
    and three blockers, on b2, c2 and d2. The defense has four
    tacklers, on a6, b6, d6 and e6. The runner moves one square
    in any direction, while blockers and tacklers move one
    square orthogonally. Only tacklers can capture, which they
    do by moving onto the victim, and they may capture only
    the runner. The offense wins if the runner reaches the top
    row. The defense wins by capturing him.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: runner, each: 1, side: first}
    - {rule: piece-kind, name: blocker, each: 3, side: first}
    - {rule: piece-kind, name: tackler, each: 4, side: second}
    - {rule: fill-cells, of: [runner], side: first, cells: [c1]}
    - {rule: fill-cells, of: [blocker], side: first, cells: [b2, c2, d2]}
    - {rule: fill-cells, of: [tackler], side: second, cells: [a6, b6, d6, e6]}
    - {rule: turns, starts: offense}
    - {rule: step, of: [runner], directions: [any]}
    - {rule: step, of: [blocker, tackler], directions: [orthogonal]}
    - {rule: replacement, of: [tackler]}
    - {rule: prey, of: [tackler], only: [runner]}
    - {rule: reach, of: [runner], outcome: win, pieces: 1}
    - {rule: reduced, of: [runner], outcome: loss, to: 0}
- name: WINDOW BOX
  family: C
  body: |
    Corinne set out the geraniums, and I carried the dirt.
    WINDOW BOX is played on a 5 x 5 board with four pieces
    each. The first player's begin on a1, e1, b5 and d5, and
    the second player's begin on a5, e5, b1 and d1. A piece
    moves one square in any direction to an empty square, and
    nothing is captured. You win by arranging your four pieces
    in a 2 x 2 square anywhere on the board.
    It is pleasant, but a careful player never loses.
  key: described
  outside: arranging your four pieces in a 2 x 2 square anywhere on the board
- name: CONGA
  family: A
  body: |
    We got home from the Ruiz wedding at one in the morning.
    CONGA came to me on the dance floor. The board is 7 x 7,
    and each player has fourteen dancers on his first two
    rows. One dancer may step one square in any direction to
    an empty square. Instead, two or more dancers who are ad-
    jacent in a straight line, in any direction, may all move
    one square along that line into an empty square. The whole
    unbroken line has to go, and none may be left behind.
    There is no capturing. The first player to have five
    dancers on the far row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: reach, outcome: win, pieces: 5}
- name: SQUIRRELS
  family: B
  body: |
    Something is living in the attic, and I have called a man.
    SQUIRRELS is played on a board 6 squares wide and 6 deep.
    Each player has three acorns, on a1, c1 and e1 as he sees
    the board from his own side, and six squirrels, which fill
    his second row. The acorns never move. A squirrel moves
    one square in any direction to an empty square. It cap-
    tures an enemy squirrel or acorn by stepping onto it, but
    it can do this only diagonally. The first player to take
    all three of the other's acorns wins. A player who is un-
    able to move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: acorn, each: 3, fixed: true}
    - {rule: piece-kind, name: squirrel, each: 6}
    - {rule: fill-cells, of: [acorn], cells: [a1, c1, e1], second: turned}
    - {rule: fill-ranks, of: [squirrel], ranks: [2]}
    - {rule: step, of: [squirrel], directions: [any]}
    - {rule: step, of: [squirrel], directions: [diagonal], onto: enemy}
    - {rule: reduced, of: [acorn], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: DAVID AND GOLIATH
  family: C
  body: |
    Rabbi Lerner asked for a game for the Sunday school, and I
    have made him DAVID AND GOLIATH.
    The board is 6 x 6. The first player has ten shepherds. Six
    of them fill the bottom row and the others stand on b2,
    c2, d2 and e2. The second player has one giant, on c6. A
    shepherd moves one square orthogonally to an empty square.
    The shepherds capture the giant when one of them moves so
    that he is directly between two of them in a row or col-
    umn. The giant moves and captures like a CHESS rook. The
    shepherds win by capturing him, and he wins by cutting
    them down to four.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: shepherd, each: 10, side: first}
    - {rule: piece-kind, name: giant, each: 1, side: second}
    - {rule: fill-ranks, of: [shepherd], side: first, ranks: [1]}
    - {rule: fill-cells, of: [shepherd], side: first, cells: [b2, c2, d2, e2]}
    - {rule: fill-cells, of: [giant], side: second, cells: [c6]}
    - {rule: step, of: [shepherd], directions: [orthogonal]}
    - {rule: flank, of: [shepherd], directions: [orthogonal]}
    - {rule: slide, of: [giant], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [giant]}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: SLEIGH RIDE
  family: B
  body: |
    We had eight inches of snow and the mail did not come.
    I passed the afternoon with SLEIGH RIDE. The board is 5
    squares wide and 8 long. Each player has five sleighs on
    his back row and five skaters on the row in front of them.
    A sleigh goes any number of clear squares straight for-
    ward. A skater goes one square diagonally, forward or
    back. Each captures by ending its move on an enemy. A
    sleigh that reaches the far row is exchanged for a skater.
    A player loses when he has only two pieces left, or when
    he has no move.
    It is odd to be promoted to a weaker piece, but it works.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: sleigh, each: 5}
    - {rule: piece-kind, name: skater, each: 5}
    - {rule: fill-ranks, of: [sleigh], ranks: [1]}
    - {rule: fill-ranks, of: [skater], ranks: [2]}
    - {rule: slide, of: [sleigh], directions: [forward], distance: any}
    - {rule: step, of: [skater], directions: [diagonal]}
    - {rule: replacement}
    - {rule: promotion, of: [sleigh], becomes: [skater]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: FERRYMAN
  family: C
  body: |
    I renewed my driver's license, which took most of the day.
    FERRYMAN was worked out while I stood in line.
    [Diagram of a board 5 squares wide and 6 high. White discs
    are on a1, c1, e1, b2 and d2. Black discs are on a6, c6,
    e6, b5 and d5.]
    Each player has five discs, arranged as above, and White
    starts. A disc moves one square forward or sideways to an
    empty square. It captures by jumping straight forward over
    an adjacent enemy to the empty square behind it, and it
    jumps only once in a turn. A player must capture when he
    can. The first to get two discs to the far row wins, and a
    player who has only one disc left loses.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, c1, e1, b2, d2]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
