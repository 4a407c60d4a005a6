# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: WET PAINT
  family: A
  body: |
    Did the porch steps. Everyone has to use the back door.
    While they dried I worked out WET PAINT. The board is 7 by 7
    and we each have 14 men, on the two rows nearest us. A man
    goes one square in any direction. He can't go backward,
    though, either straight or on a slant. He takes an enemy by
    landing on him, but only with the slanting moves. Get three
    men to the far row and you win. Once a man is there he can't
    be taken. If you have no move you lose.
    Footprints on the second step. The cat, I hope.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, pieces: 3}
    - {rule: safe-on-far-rank}
    - {rule: no-move, outcome: loss}
- name: HEAD WAITER
  family: B
  body: |
    Lunch with Orrin. We waited 40 minutes for two sandwiches.
    It gave me HEAD WAITER. 7 x 7 board. Each player has a waiter
    in the middle of his back row and six busboys on the rest of
    it. The waiter moves one square in any direction. The busboys
    do the same, except that they never move diagonally. Both
    capture by moving onto an enemy. A busboy can't take another
    busboy, however. You lose when your waiter is taken, and you
    win if he gets to the other player's back row.
    Left a small tip.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: waiter, each: 1}
    - {rule: piece-kind, name: busboy, each: 6}
    - {rule: fill-cells, of: [waiter], cells: [d1]}
    - {rule: fill-ranks, of: [busboy], ranks: [1], rest: true}
    - {rule: step, of: [waiter], directions: [any]}
    - {rule: step, of: [busboy], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [busboy], never: [busboy]}
    - {rule: reduced, of: [waiter], to: 0}
    - {rule: reach, of: [waiter]}
- name: LONG ODDS
  family: C
  body: |
    Took the storm door in to be reglazed.
    LONG ODDS uses plain checkers on a 6 x 6 board. White has 12,
    filling his first two rows, and moves first. Black has just 6,
    on his back row. A white checker steps one square straight or
    diagonally forward. A black one steps the same way, but it can
    also go sideways or straight back. Both sides capture by land-
    ing on an enemy. White wins by getting two checkers to the far
    row. Black wins by cutting him down to four. Whoever can't
    move loses.
    Nettie took Black and had no trouble at all.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, side: first, directions: [forward, forward-diagonal]}
    - {rule: step, side: second, directions: [orthogonal, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, side: first, pieces: 2}
    - {rule: reduced, side: first, to: 4}
    - {rule: no-move, outcome: loss}
- name: SHELF PAPER
  family: A
  body: |
    Helped Nettie with the kitchen cupboards.
    Drew a 6 x 6 board on a scrap and called it SHELF PAPER. It
    starts out empty. Each player has 7 buttons, and on his turn
    puts one on any free square or moves one that is already
    there. It moves one square along a row or column. But he may
    not move any until all seven are down. Four in a line wins,
    across or up and down. Diagonals are no good, and neither is
    a line of five or more.
    Found the egg slicer, missing since Easter.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 7}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, length: 4, directions: [orthogonal], exactly: true}
- name: NIGHT SCHOOL
  family: B
  body: |
    Gave my talk at the Y. Eleven came.
    Showed them NIGHT SCHOOL. On a 6 x 6 board each side has six
    pupils along its home row. A pupil moves one square straight
    ahead and captures one square diagonally ahead. When he gets
    to the last row he becomes a teacher or a janitor, as his
    owner likes. A teacher slides as far as he wants along a diag-
    onal. A janitor does the same along a row or column. These two
    capture the way they move, by landing on the enemy. A player
    with only one piece left has lost, and the same goes for one
    who can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: pupil, each: 6}
    - {rule: piece-kind, name: teacher}
    - {rule: piece-kind, name: janitor}
    - {rule: fill-ranks, of: [pupil], ranks: [1]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pupil], becomes: [teacher, janitor]}
    - {rule: slide, of: [teacher], directions: [diagonal], distance: any}
    - {rule: slide, of: [janitor], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [teacher, janitor]}
    - {rule: reduced, to: 1}
    - {rule: no-move, outcome: loss}
- name: BIRD FEEDER
  family: C
  body: |
    The squirrels have got into the seed again.
    BIRD FEEDER, on a 7 x 7 board. One player has 14 sparrows on
    the bottom two rows, and he starts. The other has 2 squirrels,
    in the top corners. A sparrow moves one square forward or
    sideways. A squirrel moves one square in any direction, or
    jumps a sparrow next to it, to the empty square beyond, and
    removes it. It can't jump diagonally. It may keep on jumping
    if it likes. Sparrows never capture. They win if three of them
    are on the top row at once, or if the squirrels can't move.
    They lose when only six of them are left.
    Bought a tin baffle, $3.50.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: sparrow, each: 14, side: first}
    - {rule: piece-kind, name: squirrel, each: 2, side: second}
    - {rule: turns, starts: sparrows}
    - {rule: fill-ranks, of: [sparrow], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [squirrel], side: second, cells: [a7, g7]}
    - {rule: step, of: [sparrow], directions: [forward, sideways]}
    - {rule: step, of: [squirrel], directions: [any]}
    - {rule: jump, of: [squirrel], directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reach, side: first, pieces: 3}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, side: first, to: 6}
- name: STEPLADDER
  family: A
  body: |
    Changed the bulb in the stairwell without falling.
    STEPLADDER is for the 8 x 8 board, 16 men a side on the first
    two rows. A man steps one square forward, straight or slant-
    wise. Or he can hop in the same directions over a man of
    either color to the empty square just behind. If it was an
    enemy it comes off; your own stay put. He may go on hopping,
    but he has to keep to the direction he started in. First to
    have four men on the far row wins. No move, and you lose.
    A bit of a scramble. Try with fewer men.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: true, chain: may, turning: false}
    - {rule: reach, pieces: 4}
    - {rule: no-move, outcome: loss}
- name: FREIGHT YARD
  family: B
  body: |
    Train sat outside Jamaica for half an hour.
    Made notes for FREIGHT YARD. 8 x 8. Each player has 2 engines
    in his near corners and 8 boxcars across his second row. An
    engine runs any distance along a row or column, over empty
    squares only. A boxcar runs the same way but no more than two
    squares. Either one captures by stopping on an enemy. Only an
    engine can take an engine, though. Take both of his and you
    have won. If a position comes up three times, call it a draw.
    Late for Mr. Abelard, who was later.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: engine, each: 2}
    - {rule: piece-kind, name: boxcar, each: 8}
    - {rule: fill-cells, of: [engine], cells: [a1, h1]}
    - {rule: fill-ranks, of: [boxcar], ranks: [2]}
    - {rule: slide, of: [engine], directions: [orthogonal], distance: any}
    - {rule: slide, of: [boxcar], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: prey, of: [boxcar], never: [engine]}
    - {rule: reduced, of: [engine], to: 0}
    - {rule: repetition-draws}
- name: WINDOW SEAT
  family: C
  body: |
    Picked up the tickets for Toronto.
    [Drawing of a 5 x 5 board. White pieces on a1, b1, d1 and e1.
    Black pieces on a5, b5, d5 and e5.]
    This is WINDOW SEAT. Four pcs. each, set up as shown, White to
    start. A pc. slides in any of the eight directions. It can't
    stop just anywhere; it goes on until the edge or another pc.
    is in its way. There are no captures. The first to stop a pc.
    on the center square wins. The same position three times is
    a draw.
    Short, but it made Lowell think.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, b1, d1, e1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, cells: [c3]}
    - {rule: repetition-draws}
- name: SECOND HELPING
  family: B
  body: |
    Dinner at the Varneys'. Ate too much.
    Afterward we tried SECOND HELPING. 6 x 6 board. Each has six
    forks on his first row and six spoons on his second. A spoon
    moves one square forward or sideways, and a fork one square
    diagonally. Both capture by landing on an enemy. After a fork
    has captured, its owner moves again with a different piece.
    Whoever loses all his spoons loses the game.
    Mrs. Varney wanted her silver counted.
  key: described
  outside: After a fork has captured, its owner moves again with a different piece.
- name: BOOKENDS
  family: A
  body: |
    Sorted the German magazines by year.
    BOOKENDS. Board 7 x 7, seven men each on the home rows. A man
    slides along a row or a column as far as it is clear. Make
    that three squares at the most; any more was too wild. If he
    ends up with an enemy right between himself and a friend, in a
    row or column, the enemy is taken off. The same goes for a
    whole unbroken line of them. It does no harm to move between
    two enemies yourself. You lose when you are down to two men.
    1971 is missing the March number.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, to: 2}
- name: PONY RIDE
  family: B
  body: |
    Took little Josie to the fair.
    Made up PONY RIDE for her. The board is 5 wide and 7 long. We
    each get five ponies on our back row and five grooms on the
    row in front of them. Ponies move like chess knights, but only
    the forward ways. Grooms move one square in any direction. A
    groom captures by stepping onto an enemy. Ponies don't capture
    at all. You win by bringing one of them to the far row, and
    you lose if they have all been taken.
    She wanted to name every pony first.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: pony, each: 5}
    - {rule: piece-kind, name: groom, each: 5}
    - {rule: fill-ranks, of: [pony], ranks: [1]}
    - {rule: fill-ranks, of: [groom], ranks: [2]}
    - {rule: knight, of: [pony], toward: forward}
    - {rule: step, of: [groom], directions: [any]}
    - {rule: replacement, of: [groom]}
    - {rule: reach, of: [pony]}
    - {rule: reduced, of: [pony], to: 0}
- name: CROSS PURPOSES
  family: C
  body: |
    Long call with Garrity about the contract. Got nowhere.
    CROSS PURPOSES. Start with an empty 7 x 7 board. Red goes
    first, then Blue, each putting one stone of his color on any
    vacant square. They are never moved or taken. Red is trying to
    join the top edge to the bottom with a chain of his stones.
    Touching at the corners doesn't count. Blue needs no chain; he
    wins by getting four of his in a straight line, in any direc-
    tion. If the board fills before either has done it, it's a
    draw.
    Blue may need to be five.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: connect, side: first, joins: home-to-far, diagonal: false}
    - {rule: row, side: second, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: BREAD LINE
  family: A
  body: |
    Twenty minutes at the bakery for one rye.
    BREAD LINE goes on an 8 x 8 board with 16 men each, on the two
    nearest rows. One man alone steps a square in any direction.
    Two or more standing next to each other in a straight line can
    move together along it, in any direction, up to as many
    squares as there are men moving. The front part of a line may
    go without the rest. If a moving line runs into an enemy it
    takes that one man and stops on his square. It has to be long-
    er than the enemy line it hits, though. A lone man never cap-
    tures. The first to put two men on the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, pieces: 2}
- name: PIGGY BANK
  family: B
  body: |
    Rolled coins for the bank and kept some back for PIGGY BANK.
    Board is 7 x 7. Each player has a quarter in the middle of his
    back row, a dime in each corner of that row, and seven pennies
    across the row in front. The quarter never moves. Pennies go
    one square forward or sideways. Dimes slide any distance diag-
    onally. Both of them capture by landing on an enemy coin. But
    a dime may not take the quarter; that's a job for a penny.
    Whoever takes it wins. A player who can't move loses.
    Heads for one side, tails for the other.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: quarter, each: 1, fixed: true}
    - {rule: piece-kind, name: dime, each: 2}
    - {rule: piece-kind, name: penny, each: 7}
    - {rule: fill-cells, of: [quarter], cells: [d1]}
    - {rule: fill-cells, of: [dime], cells: [a1, g1]}
    - {rule: fill-ranks, of: [penny], ranks: [2]}
    - {rule: step, of: [penny], directions: [forward, sideways]}
    - {rule: slide, of: [dime], directions: [diagonal], distance: any}
    - {rule: replacement, of: [penny, dime]}
    - {rule: prey, of: [dime], never: [quarter]}
    - {rule: reduced, of: [quarter], to: 0}
    - {rule: no-move, outcome: loss}
- name: HOOKY
  family: C
  body: |
    Should have done the index. Did HOOKY instead.
    6 x 6 board. The first player sits at the bottom with six boys
    on his home row. The second has two officers, on c6 and d6. A
    boy moves one square diagonally, forward or back. An officer
    moves one or two squares along a row or column, without jump-
    ing, and catches a boy by landing on him. The boys can't do
    the same to him. They win if any two of them are on the top
    row together. One who gets there stays there, doesn't move
    again, and can't be caught. The officers win when only one boy
    is left.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: boy, each: 6, side: first}
    - {rule: piece-kind, name: officer, each: 2, side: second}
    - {rule: turns, starts: first player}
    - {rule: fill-ranks, of: [boy], side: first, ranks: [1]}
    - {rule: fill-cells, of: [officer], side: second, cells: [c6, d6]}
    - {rule: step, of: [boy], directions: [diagonal]}
    - {rule: slide, of: [officer], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [officer]}
    - {rule: reach, side: first, pieces: 2}
    - {rule: stays-on-far-rank, of: [boy], frozen: true}
    - {rule: safe-on-far-rank}
    - {rule: reduced, side: first, to: 1}
- name: RUMMAGE
  family: A
  body: |
    Three cartons to the church sale. Came back with one.
    RUMMAGE: the idea is to get rid of things. Use the dark
    squares of an 8 x 8 board, 8 men each on the first two rows.
    A man steps one square diagonally forward. He jumps the same
    way over an enemy to the empty square beyond, and takes him.
    For jumping only, he may go diagonally backward too. If you
    can jump you must, and you must keep on as long as that man
    can. The first to lose all his men wins. So does a player who
    is stuck for a move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: MILL POND
  family: B
  body: |
    Walked around the reservoir with Nettie.
    MILL POND, 6 x 6. Each side has six tadpoles on its second
    row. A tadpole swims one square forward, straight or diagonal-
    ly. It can't capture. On reaching the far row it turns into a
    frog. A frog moves one square in any direction, and can also
    jump an enemy next to it, in the same directions, landing just
    beyond and removing it. One jump to a turn. If a frog can cap-
    ture, it has to. You lose when you have two pieces left or no
    move.
    Nothing happens for ten moves and then everything does.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: tadpole, each: 6}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, of: [tadpole], ranks: [2]}
    - {rule: step, of: [tadpole], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: step, of: [frog], directions: [any]}
    - {rule: jump, of: [frog], directions: [any], over: enemy, takes: true}
    - {rule: capturing, of: [frog], compulsory: true}
    - {rule: reduced, to: 2}
    - {rule: no-move, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    The people upstairs are leaving. Thumps since 7.
    MOVING DAY is on a 6 x 6 board. The first player puts his four
    men on a1, b1, a2 and b2. The second puts his the same way in
    the opposite corner. A man steps one square along a row or
    column. He may instead jump, in any direction, over one neigh-
    bor of either color to an empty square, and go on jumping if
    he wants. Nobody is removed. You win by filling all four of
    the squares the other fellow started on.
    Needs something to stop a man from sitting at home.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: SORE FEET
  family: A
  body: |
    Toy Fair all day. Nine floors.
    Soaked my feet and thought of SORE FEET. 7 x 7 board, with
    seven men each on the home rows. A man moves one square in any
    direction and captures by landing on an enemy. The same man
    may not be moved on two of your turns running. First to get a
    man to the far row wins, and a player with no move loses.
    Back again tomorrow for the other six floors.
  key: described
  outside: The same man may not be moved on two of your turns running.
- name: TOWN MEETING
  family: A
  body: |
    Sat through two hours on the new sewer.
    On the back of the agenda, TOWN MEETING. 6 x 6 board, 8 men
    each. The first player lines the top and bottom rows and the
    second the two sides, leaving the corners bare. A man moves in
    a straight line, any direction, exactly as many squares as
    there are men of both colors on that whole line. He can pass
    over his friends but not over enemies. If he lands on one he
    takes him. Get all your men into one group to win; corners
    count as touching. If a move does it for both players at once,
    it's a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, joins: all-pieces, diagonal: true, both: draw}
- name: BACK FENCE
  family: B
  body: |
    Mr. Pruitt says the maple is on his side.
    BACK FENCE is played on a 7 x 7 board, empty to begin with.
    Each player has 8 posts and 3 gates. On your turn put either
    kind on any empty square. Posts never move. A gate that is
    already down may be moved instead, one square in any direc-
    tion, and you needn't wait until everything is placed. No cap-
    tures. You win with a chain from the left edge to the right,
    and both kinds count toward it. So do diagonal links. Third
    time for the same position is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: piece-kind, name: post, each: 8, fixed: true}
    - {rule: piece-kind, name: gate, each: 3}
    - {rule: place}
    - {rule: step, of: [gate], directions: [any]}
    - {rule: connect, joins: side-to-side, diagonal: true}
    - {rule: repetition-draws}
- name: TWO TRADES
  family: C
  body: |
    Wrote to Halloran about the overdue check.
    In TWO TRADES the men are all alike but the players aren't.
    7 x 7 board, 7 men each on the home rows. Black starts. All
    men move one square along a row or column. Black captures by
    jumping an adjacent enemy in those same directions to the
    vacant square behind, once per turn. White can't do that. He
    captures by moving so that a black man is caught between two
    of his, in a row or column. Black loses when he is down to
    three men, White when he is down to two.
    Closer than it sounds.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: turns, starts: Black}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, side: first, directions: [orthogonal], over: enemy, takes: true}
    - {rule: flank, side: second, directions: [orthogonal]}
    - {rule: reduced, side: first, to: 3}
    - {rule: reduced, side: second, to: 2}
- name: LAST WORD
  family: A
  body: |
    Argued with the phone company. Lost.
    LAST WORD. Six men each, on the home rows of a board 6 wide
    and 8 deep. They move like knights in chess and capture the
    same way. None of them may ever leap backward. Getting a man
    to the far row wins, but not right away. The other player has
    one more turn, and you win only if you then still have a man
    there and have more across than he does. Anyone without a move
    loses.
    The extra turn makes it.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, countered: true}
    - {rule: no-move, outcome: loss}
- name: PANTRY
  family: B
  body: |
    Set two traps under the sink.
    PANTRY has three kinds of piece on a 6 x 6 board. Each player
    puts 2 dogs in his near corners, 4 cats between them, and 6
    mice on the next row. They all move one square in any direc-
    tion and capture by moving onto an enemy. A dog can take only
    cats, a cat only mice, and a mouse only dogs. And mice can't
    move or capture diagonally. You win by getting one of your
    mice to the far row, or by taking all of his.
    Nothing in the traps. Cheese gone.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: dog, each: 2}
    - {rule: piece-kind, name: cat, each: 4}
    - {rule: piece-kind, name: mouse, each: 6}
    - {rule: fill-cells, of: [dog], cells: [a1, f1]}
    - {rule: fill-cells, of: [cat], cells: [b1, c1, d1, e1]}
    - {rule: fill-ranks, of: [mouse], ranks: [2]}
    - {rule: step, of: [dog, cat], directions: [any]}
    - {rule: step, of: [mouse], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [dog], only: [cat]}
    - {rule: prey, of: [cat], only: [mouse]}
    - {rule: prey, of: [mouse], only: [dog]}
    - {rule: reach, of: [mouse]}
    - {rule: reduced, of: [mouse], to: 0}
- name: PAYROLL
  family: C
  body: |
    Western on TV, and I sketched PAYROLL during it.
    [Diagram: 7 x 7 grid. A coach on d1, with riders on c1, e1 and
    d2. Bandits on a7, c7, e7 and g7.]
    One player has the coach and its three riders and moves first.
    The other has the four bandits. The coach goes one square
    along a row or column. Riders and bandits go one square in any
    direction, and capture by landing on an enemy. The coach takes
    nothing. If it reaches the top row its owner wins. If it is
    captured he loses. The bandits also lose if only one of them
    is left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: coach, each: 1, side: first}
    - {rule: piece-kind, name: rider, each: 3, side: first}
    - {rule: piece-kind, name: bandit, each: 4, side: second}
    - {rule: turns, starts: coach}
    - {rule: fill-cells, of: [coach], side: first, cells: [d1]}
    - {rule: fill-cells, of: [rider], side: first, cells: [c1, e1, d2]}
    - {rule: fill-cells, of: [bandit], side: second, cells: [a7, c7, e7, g7]}
    - {rule: step, of: [coach], directions: [orthogonal]}
    - {rule: step, of: [rider, bandit], directions: [any]}
    - {rule: replacement, of: [rider, bandit]}
    - {rule: reach, of: [coach]}
    - {rule: reduced, of: [coach], to: 0}
    - {rule: reduced, side: second, to: 1}
- name: DOG CATCHER
  family: C
  body: |
    Got the license renewed for Biscuit.
    DOG CATCHER. 7 x 7 board. The first player has five strays on
    b1, c1, d1, e1 and f1. The second has two wardens on c7 and
    e7. Strays move one square along a row or column. Wardens move
    one square in any direction and take a stray by landing on it.
    They can't take one that has another stray right beside it.
    The strays win by getting one of their number to the top row,
    and lose when three have been taken.
  key: described
  outside: They can't take one that has another stray right beside it.
- name: SNOW SHOVEL
  family: A
  body: |
    Nine inches overnight. Dug out the car.
    SNOW SHOVEL. The board is 6 across and 7 deep, with 12 men
    each on the first two rows. A single man steps one square for-
    ward or sideways. A line of two or more of your men, touching,
    can move along itself in the same directions, but just one
    square. The whole line has to go; you can't split it. If it
    bumps an enemy it takes him and the front man gets his square,
    so long as it is at least as long as the enemy line it meets.
    Single men don't capture. One man on the far row wins.
    Then the plow came by and filled it all in again.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach}
- name: OFFICE BOY
  family: B
  body: |
    Garrity has been made a vice president. In his honor,
    OFFICE BOY. Each player has 7 clerks on the home row of a 7 x 7
    board. A clerk moves one square forward, straight or diagonal-
    ly, and captures the same way by landing on an enemy. At the
    far row he is made a boss. A boss moves and captures as a
    clerk does, but in all eight directions. Clerks are not al-
    lowed to capture him. The first to have two bosses side by
    side in a row or column wins. You lose if you can't move.
    Won't be showing it to Garrity.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: clerk, each: 7}
    - {rule: piece-kind, name: boss}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward, forward-diagonal]}
    - {rule: step, of: [boss], directions: [any]}
    - {rule: replacement}
    - {rule: promotion, of: [clerk], becomes: [boss]}
    - {rule: prey, of: [clerk], never: [boss]}
    - {rule: row, of: [boss], length: 2, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: BARN DOOR
  family: C
  body: |
    Drove out to Lowell's place for apples.
    He had an idea and I finished it: BARN DOOR. Use the 8 x 8
    board. The first player has four farmers, on a1, c1, e1 and
    g1. The second has one calf, on d8. The calf moves one square
    diagonally. So do the farmers, but only forward. Nobody is
    captured. The calf wins if it gets to the bottom row. The
    farmers win if they leave it without a move. If they are the
    ones who can't move, they lose.
    On reflection this is a very old friend in a new hat.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: farmer, each: 4, side: first}
    - {rule: piece-kind, name: calf, each: 1, side: second}
    - {rule: turns, starts: first player}
    - {rule: fill-cells, of: [farmer], side: first, cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [calf], side: second, cells: [d8]}
    - {rule: step, of: [calf], directions: [diagonal]}
    - {rule: step, of: [farmer], directions: [forward-diagonal]}
    - {rule: reach, side: second}
    - {rule: no-move, outcome: loss}
- name: ELBOW ROOM
  family: A
  body: |
    Elevator stuck between floors with seven of us in it.
    ELBOW ROOM starts with a 6 x 6 board full, red and white men
    alternating like a checkerboard, a red one in Red's near left
    corner. Red begins. A man moves any distance along a row or
    column, but he has to end on an enemy, who is removed. He
    can't pass over anybody to get there, and there's no other
    kind of move. The last player able to move wins.
    Walked down.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: TOOL CHEST
  family: B
  body: |
    Fixed the wobble in the card table.
    TOOL CHEST, 7 x 7. Each player has 7 nails on his second row,
    and behind them 2 hammers, in the second and sixth columns. A
    nail moves one square straight forward or sideways. A hammer
    moves exactly two squares in a straight line, any direction,
    and can go over any piece on the way without hurting it. It
    captures what it lands on. Nails can't capture like that. In-
    stead a nail that moves takes any enemy it has trapped between
    itself and another of your pieces, along a row or column. Lose
    both hammers and you lose. Two nails on the far row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: nail, each: 7}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: fill-ranks, of: [nail], ranks: [2]}
    - {rule: fill-cells, of: [hammer], cells: [b1, f1]}
    - {rule: step, of: [nail], directions: [forward, sideways]}
    - {rule: slide, of: [hammer], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement, of: [hammer]}
    - {rule: flank, of: [nail], directions: [orthogonal]}
    - {rule: reduced, of: [hammer], to: 0}
    - {rule: reach, of: [nail], pieces: 2}
- name: CABIN FEVER
  family: C
  body: |
    Third day indoors with this cold.
    [Sketch of a 7 x 7 board. White men on c4, d3, d5 and e4.
    Black men on a3, a5, c1, e1, c7, e7, g3 and g5.]
    CABIN FEVER. White goes first. Every man slides as far as he
    likes along a row or column, over empty squares. Black's,
    though, are limited to two squares. Either side captures by
    moving so as to pinch an enemy between two of its men in a row
    or column. White wins by getting a man to any of the four cor-
    ners. Black wins by bringing him down to one man.
    Nettie made soup.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [c4, d3, d5, e4]}
    - {rule: fill-cells, side: second, cells: [a3, a5, c1, e1, c7, e7, g3, g5]}
    - {rule: slide, side: first, directions: [orthogonal], distance: any}
    - {rule: slide, side: second, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, side: first, cells: [a1, g1, a7, g7]}
    - {rule: reduced, side: first, to: 1}
- name: THREE'S A CROWD
  family: A
  body: |
    Nettie's sister is staying another week.
    THREE'S A CROWD. Take turns putting a stone of your color on
    an empty 6 x 6 board, anywhere that's free. They stay where
    they are put. Four in a row wins, in any direction. Exactly
    three in a row loses, but that applies only to rows and col-
    umns. On a diagonal three is harmless. A full board with no
    result is a draw.
    You have to leave a gap and fill it later. Cute.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal], exactly: true}
    - {rule: full-board-draws}
- name: SHIPPING LANE
  family: B
  body: |
    Ferry to Staten Island and back, for the air.
    SHIPPING LANE is on a board 6 wide by 8 long. Each side has
    two tugs, in the middle two squares of its back row, and four
    barges on the rest of that row. A barge moves up to three
    squares straight forward or sideways, if the way is clear. A
    tug moves up to three in any direction, and it may pass over
    pieces of its own side. Only tugs capture, by landing on an
    enemy. They can't take each other. Two barges on the far row
    wins. If you have just one barge left, you've lost.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: tug, each: 2}
    - {rule: piece-kind, name: barge, each: 4}
    - {rule: fill-cells, of: [tug], cells: [c1, d1]}
    - {rule: fill-ranks, of: [barge], ranks: [1], rest: true}
    - {rule: slide, of: [barge], directions: [forward, sideways], distance: up-to, spaces: 3}
    - {rule: slide, of: [tug], directions: [any], distance: up-to, spaces: 3, over: own}
    - {rule: replacement, of: [tug]}
    - {rule: prey, of: [tug], never: [tug]}
    - {rule: reach, of: [barge], pieces: 2}
    - {rule: reduced, of: [barge], to: 1}
- name: UNDERSTUDY
  family: B
  body: |
    Matinee. The star was out sick.
    UNDERSTUDY, on a 5 x 5 board. Each has a star in the center of
    his home row and four extras beside her. Extras move one
    square forward or sideways, the star one in any direction.
    They all capture by moving onto an enemy. Once in the game,
    instead of moving, you may swap your star with any of your
    extras. Capture the other star to win.
    The girl who went on was better anyway.
  key: described
  outside: Once in the game, instead of moving, you may swap your star with any of your extras.
- name: PICNIC
  family: C
  body: |
    Ate in the park. So did the ants.
    PICNIC. 6 x 6 board. The ants move first; there are 12 of them
    on the bottom two rows. The other player has a cake on c6 and
    three campers, on b5, c5 and d5. An ant moves one square along
    a row or column. A camper moves like a chess knight. Both cap-
    ture by landing on an enemy piece. The cake just sits there
    and never moves. Ants can't take campers, only the cake, and
    if they do they win. They lose when there are five or fewer of
    them.
    Rained at 3.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ant, each: 12, side: first}
    - {rule: piece-kind, name: cake, each: 1, side: second, fixed: true}
    - {rule: piece-kind, name: camper, each: 3, side: second}
    - {rule: turns, starts: ants}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [cake], side: second, cells: [c6]}
    - {rule: fill-cells, of: [camper], side: second, cells: [b5, c5, d5]}
    - {rule: step, of: [ant], directions: [orthogonal]}
    - {rule: knight, of: [camper]}
    - {rule: replacement, of: [ant, camper]}
    - {rule: prey, of: [ant], only: [cake]}
    - {rule: reduced, of: [cake], to: 0}
    - {rule: reduced, side: first, to: 5}
- name: FALSE START
  family: A
  body: |
    Began the chapter three times. Gave up and made FALSE START.
    It takes a 5 x 6 board (5 across) and ten men each, on the two
    near rows. A man moves one square straight ahead or to either
    side. He can also move one square diagonally ahead, but each
    player gets that only on his own first turn. Captures are made
    by jumping an enemy to the empty square behind him, straight
    ahead or sideways. They are compulsory, but only one jump is
    made at a time. Reach the far row and you win. Run out of
    moves and you lose.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach}
    - {rule: no-move, outcome: loss}
- name: COAT CHECK
  family: B
  body: |
    Came home from the banquet in someone else's overcoat.
    COAT CHECK. The board is 5 x 5 and starts empty. Each player
    holds 3 hats and 3 coats and puts one on a vacant square each
    turn, whichever kind he pleases. When he has none left he
    moves one instead. A hat goes one square diagonally, and a
    coat the same distance along a row or column. Nothing gets
    captured. Three hats of yours in a line, any direction, wins.
    So do four of your pieces in a line, regardless of kind.
    His has better gloves in it.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: hat, each: 3}
    - {rule: piece-kind, name: coat, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, of: [hat], directions: [diagonal]}
    - {rule: step, of: [coat], directions: [orthogonal]}
    - {rule: row, of: [hat], length: 3, directions: [any]}
    - {rule: row, length: 4, directions: [any]}
- name: UPHILL
  family: C
  body: |
    Carried the groceries up from the avenue.
    UPHILL is played with ordinary checkers on a 7 x 7 board. Red
    has 14 on his two nearest rows and has the first move. Black
    has 7 on his back row. A checker steps one square along a row
    or column, and captures by jumping an enemy the same way, to
    an empty square. Red's may never go backward, stepping or
    jumping. Black may make several jumps in a turn if he wishes,
    Red only one. Red needs three on the far row to win. Black
    needs only one on his far row. Either loses with no move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: Red}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, side: first, directions: [forward, sideways]}
    - {rule: step, side: second, directions: [orthogonal]}
    - {rule: jump, side: first, directions: [forward, sideways], over: enemy, takes: true}
    - {rule: jump, side: second, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reach, side: first, pieces: 3}
    - {rule: reach, side: second, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: WAXED FLOOR
  family: A
  body: |
    The super did the hall and didn't put up a sign.
    WAXED FLOOR. 7 x 7, with five men each on the home row, the
    corners left empty. A man slides along a row or column. Once
    he's started he can't stop until he hits the edge or another
    man. Where he stops, he takes any enemy that is caught between
    him and a friend, and this works on the diagonals as well as
    the rows and columns. Take three of them and you win. Same po-
    sition three times, a draw.
    Knee is all right.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: flank, directions: [any]}
    - {rule: reduced, to: 2}
    - {rule: repetition-draws}
- name: CHAPERONE
  family: B
  body: |
    We were roped into the junior high dance.
    CHAPERONE. 8 x 8 board. Each player has 8 dancers on his sec-
    ond row and 2 aunts in the corners behind them. A dancer steps
    one square diagonally forward, or hops in the same directions
    over one of her own side to an empty square. Just the one hop,
    and nobody is removed by it. An aunt moves like a queen in
    chess and captures like one too. She can't touch a dancer who
    has reached the far row, or any other piece that's on its own
    far row. Dancers don't capture. Three of them across wins; you
    lose if you have only two of them left.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: dancer, each: 8}
    - {rule: piece-kind, name: aunt, each: 2}
    - {rule: fill-ranks, of: [dancer], ranks: [2]}
    - {rule: fill-cells, of: [aunt], cells: [a1, h1]}
    - {rule: step, of: [dancer], directions: [forward-diagonal]}
    - {rule: jump, of: [dancer], directions: [forward-diagonal], over: own, takes: false}
    - {rule: slide, of: [aunt], directions: [any], distance: any}
    - {rule: replacement, of: [aunt]}
    - {rule: safe-on-far-rank}
    - {rule: reach, of: [dancer], pieces: 3}
    - {rule: reduced, of: [dancer], to: 2}
- name: BEST TABLE
  family: C
  body: |
    Anniversary dinner. They put us by the kitchen.
    BEST TABLE, for a 6 x 6 board. The first player has men on a1,
    c1, e1, b2, d2 and f2. The second has the same arrangement as
    seen from his own side. A man moves one square in any direc-
    tion. He captures by moving onto an enemy, but not diagonally.
    The table is the four center squares. Have three of your men
    on them at once and you win. If you get down to two men you
    have lost.
    The veal was good, at least.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, c1, e1, b2, d2, f2], second: turned}
    - {rule: step, directions: [any]}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: occupy, cells: [c3, d3, c4, d4], pieces: 3}
    - {rule: reduced, to: 2}
- name: TURNCOAT
  family: A
  body: |
    Heard that Halloran has gone over to the competition.
    TURNCOAT uses two-sided discs on a 6 x 6 board, six each on
    the home rows. A disc moves one square in any direction. It
    can also jump an adjacent enemy to the empty square beyond.
    The jumped disc isn't removed; it is turned over and becomes
    yours. A player who is down to two discs loses.
    Swings back and forth a great deal.
  key: described
  outside: The jumped disc isn't removed; it is turned over and becomes yours.
- name: PARTY LINE
  family: A
  body: |
    Phone out all morning. Got a lot done.
    PARTY LINE. Empty 6 x 6 board, and 10 markers for each player.
    A turn is either placing one on a vacant square or moving one
    you've already placed, as you choose. It moves like a chess
    knight, to a vacant square. There's no capturing. The first
    player tries to link top and bottom with a chain of his mark-
    ers, and the second tries to do the same for left and right.
    Markers that meet only at a corner still count as linked.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place}
    - {rule: knight}
    - {rule: connect, joins: crosswise, diagonal: true}
- name: GROWING PAINS
  family: B
  body: |
    Josie has outgrown her skates again.
    GROWING PAINS. 8 x 8, dark squares only. Each player has 12
    colts on his first three rows. A colt steps one square diago-
    nally forward and captures by jumping the same way. At the far
    row it becomes a mare. She steps and jumps like a colt, but
    backward as well. A mare may go on jumping in the same turn,
    while a colt gets only the one jump. Colts must capture when
    they can. Mares don't have to. You lose when you have no
    pieces or can't move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: colt, each: 12}
    - {rule: piece-kind, name: mare}
    - {rule: fill-ranks, of: [colt], ranks: [1, 2, 3], squares: dark}
    - {rule: step, of: [colt], directions: [forward-diagonal]}
    - {rule: jump, of: [colt], directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: promotion, of: [colt], becomes: [mare]}
    - {rule: step, of: [mare], directions: [diagonal]}
    - {rule: jump, of: [mare], directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, of: [colt], compulsory: true}
    - {rule: reduced, to: 0}
    - {rule: no-move, outcome: loss}
- name: ROUNDUP
  family: C
  body: |
    Mailed the proofs. Insured them for $50.
    ROUNDUP. On a 7 x 7 board the first player has six steers, on
    a1, d1, g1, a4, g4 and d4. The second has two rustlers, on b7
    and f7. A steer moves one or two squares in a straight line,
    any direction, without jumping. A rustler moves the same way
    but only along rows and columns, and he takes a steer by land-
    ing on it. Steers take nothing. They win if all that are left
    of them stand in one group, joined side to side and not just
    by corners. The rustlers win as soon as they've taken three.
    Steers a little too strong?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: steer, each: 6, side: first}
    - {rule: piece-kind, name: rustler, each: 2, side: second}
    - {rule: turns, starts: first player}
    - {rule: fill-cells, of: [steer], side: first, cells: [a1, d1, g1, a4, g4, d4]}
    - {rule: fill-cells, of: [rustler], side: second, cells: [b7, f7]}
    - {rule: slide, of: [steer], directions: [any], distance: up-to, spaces: 2}
    - {rule: slide, of: [rustler], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [rustler]}
    - {rule: connect, side: first, joins: all-pieces, diagonal: false}
    - {rule: reduced, side: first, to: 3}
- name: RETIREMENT
  family: A
  body: |
    Lunch for old Mr. Tibbs, 41 years with the firm.
    RETIREMENT. Board 6 x 6, twelve men apiece on the first two
    rows. They move one square along a row or column and capture
    one square diagonally, by landing on the enemy. Neither can be
    done backward. A man who gets to the far row never leaves it,
    but he can still move along it. It takes three of them there
    to win. A player with only two men left loses, as does one who
    has no move.
    They gave him a barometer.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: stays-on-far-rank}
    - {rule: reach, pieces: 3}
    - {rule: reduced, to: 2}
    - {rule: no-move, outcome: loss}
- name: GARDEN WALL
  family: B
  body: |
    Put in the tomatoes.
    GARDEN WALL. 7 x 7. Your back row, from left to right, is
    snail, toad, snail, robin, snail, toad, snail, and the other
    player has the same. A snail moves one square forward or side-
    ways. A toad leaps like a chess knight. The robin flies any
    distance diagonally, over empty squares. All of them capture
    by landing on an enemy, except that toads and robins take
    nothing but snails. The first snail to reach the far row wins
    for its owner. Lose all four and you lose the game.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: snail, each: 4}
    - {rule: piece-kind, name: toad, each: 2}
    - {rule: piece-kind, name: robin, each: 1}
    - {rule: fill-cells, of: [snail], cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [toad], cells: [b1, f1]}
    - {rule: fill-cells, of: [robin], cells: [d1]}
    - {rule: step, of: [snail], directions: [forward, sideways]}
    - {rule: knight, of: [toad]}
    - {rule: slide, of: [robin], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [toad, robin], only: [snail]}
    - {rule: reach, of: [snail]}
    - {rule: reduced, of: [snail], to: 0}
- name: SQUATTERS
  family: C
  body: |
    Pigeons have moved in over the air conditioner.
    SQUATTERS. 6 x 6 board. White moves first and begins with
    nothing on it. Each turn he puts a new man on any empty
    square, and his men never move afterward. Black begins with
    two men, on a6 and f6, and gets no more. His move one square
    in any direction, or jump an adjacent white man in the same
    directions to an empty square and remove him. Only one jump a
    turn. White wins with five in a row, in any direction, or by
    leaving Black without a move. Black wins by getting both his
    men to the bottom row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: second, cells: [a6, f6]}
    - {rule: place, side: first}
    - {rule: step, side: second, directions: [any]}
    - {rule: jump, side: second, directions: [any], over: enemy, takes: true}
    - {rule: row, side: first, length: 5, directions: [any]}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reach, side: second, pieces: 2}
- name: EGG CRATE
  family: A
  body: |
    Dropped a dozen on the stairs.
    EGG CRATE. Board of 7 x 7, empty at first. Each player has 15
    beans and plays one a turn on any open square. They don't move
    after that. When the one you put down closes in an enemy bean
    between itself and another of yours, that bean is taken out of
    the game. Two or more in an unbroken line go the same way. This
    doesn't work diagonally. Five in a row wins, and that can be
    in any direction. If it's your turn and you have nothing to
    play, the game is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: pieces, each: 15}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: row, length: 5, directions: [any]}
    - {rule: no-move, outcome: draw}
- name: WEAK LINK
  family: B
  body: |
    Bicycle chain broke on Ocean Parkway. Walked it home.
    WEAK LINK. 5 x 5 board, each side with a captain in the middle
    of the home row and four sailors filling out the row. Everyone
    moves one square in any direction and captures by moving onto
    an enemy. The captain, however, only moves; he never captures.
    If you can capture you must. Here's the twist: you WIN when
    your captain is taken. If all your sailors go first, you lose.
    Orrin had to have it explained twice.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: captain, each: 1}
    - {rule: piece-kind, name: sailor, each: 4}
    - {rule: fill-cells, of: [captain], cells: [c1]}
    - {rule: fill-ranks, of: [sailor], ranks: [1], rest: true}
    - {rule: step, directions: [any]}
    - {rule: replacement, of: [sailor]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [captain], outcome: win, to: 0}
    - {rule: reduced, of: [sailor], outcome: loss, to: 0}
- name: PEASANT REVOLT
  family: C
  body: |
    Tenants' meeting about the boiler.
    [Drawing: a 7 x 7 board, the bottom two rows all marked P. In
    the top row a B on d7, with G on c7 and e7.]
    PEASANT REVOLT. One player has the 14 peasants (P) and starts.
    The other has the baron (B) and two guards (G). A peasant
    moves one square straight forward and captures one diagonally
    forward. If he gets to the top row he becomes a rebel, who
    moves one square in any direction and captures the same way.
    So does the baron. Guards move and capture like chess rooks.
    All captures are by landing on the piece. The peasants' side
    wins by taking the baron, and loses when it's down to four
    pieces or can't move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: peasant, each: 14, side: first}
    - {rule: piece-kind, name: rebel, side: first}
    - {rule: piece-kind, name: baron, each: 1, side: second}
    - {rule: piece-kind, name: guard, each: 2, side: second}
    - {rule: turns, starts: peasants}
    - {rule: fill-ranks, of: [peasant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [baron], side: second, cells: [d7]}
    - {rule: fill-cells, of: [guard], side: second, cells: [c7, e7]}
    - {rule: step, of: [peasant], directions: [forward]}
    - {rule: step, of: [peasant], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [peasant], becomes: [rebel]}
    - {rule: step, of: [rebel, baron], directions: [any]}
    - {rule: slide, of: [guard], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [rebel, baron, guard]}
    - {rule: reduced, of: [baron], to: 0}
    - {rule: reduced, side: first, to: 4}
    - {rule: no-move, side: first, outcome: loss}
- name: STALLING
  family: C
  body: |
    The landlord's man promised Tuesday. Again.
    STALLING. 6 x 6, all plain men. White starts, with 12 on his
    first two rows. Black has four, on b6, c6, d6 and e6. Both
    move one square along a row or column and capture by landing
    on an enemy. Black's can do the same diagonally. White wins
    by taking all four. Black wins if he still has a man on the
    board after thirty moves.
    Somebody has to keep count, which is a nuisance.
  key: described
  outside: Black wins if he still has a man on the board after thirty moves.
- name: SIDE STREET
  family: A
  body: |
    Drove around for 25 minutes looking for a space.
    SIDE STREET. 8 x 8 board and eight cars each, on the home
    rows. A car goes any distance straight forward over empty
    squares. It can go sideways too, but then only one square. It
    captures by landing on an enemy one square diagonally forward,
    and in no other way. The first to park two cars on the far row
    wins. Once parked there, a car can't be moved or taken. A play-
    er who can't move loses.
    Got a ticket anyway.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, pieces: 2}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: safe-on-far-rank}
    - {rule: no-move, outcome: loss}
- name: FIRE DRILL
  family: B
  body: |
    Everybody out on the sidewalk at 10:30, in the sleet.
    FIRE DRILL. The board is 5 wide and 7 deep. Each player has a
    chief on the middle square of his first row and five firemen
    across his second. Firemen move one square along a row or col-
    umn and capture by jumping an enemy in the same directions, to
    an empty square. Having started, they must keep jumping while
    they can. The chief moves as they do, and diagonally besides,
    but he doesn't jump. He captures by stepping onto his man. You
    win by taking the other chief or by walking yours to the far
    row.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: chief, each: 1}
    - {rule: piece-kind, name: fireman, each: 5}
    - {rule: fill-cells, of: [chief], cells: [c1]}
    - {rule: fill-ranks, of: [fireman], ranks: [2]}
    - {rule: step, of: [fireman], directions: [orthogonal]}
    - {rule: jump, of: [fireman], directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: step, of: [chief], directions: [any]}
    - {rule: replacement, of: [chief]}
    - {rule: reduced, of: [chief], to: 0}
    - {rule: reach, of: [chief]}
- name: WARP AND WOOF
  family: C
  body: |
    Nettie's weaving class had its show.
    WARP AND WOOF. 6 x 6 board, six like pieces each, on the home
    rows. Green has the first move. His pieces slide any distance
    along a row or column. Yellow's do the same on the diagonals.
    Neither may pass over anything, and both capture by landing on
    an enemy. Green wins with four in an unbroken diagonal line.
    Yellow wins with four in an unbroken column; a row is no use
    to him. Either one loses on getting down to three pieces.
    Bought a place mat, to be polite.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: Green}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, side: first, directions: [orthogonal], distance: any}
    - {rule: slide, side: second, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: row, side: first, length: 4, directions: [diagonal]}
    - {rule: row, side: second, length: 4, directions: [vertical]}
    - {rule: reduced, to: 3}
- name: PIGGYBACK
  family: A
  body: |
    Carried Josie home from the playground. Back is sore.
    PIGGYBACK, 7 x 7, fourteen men a side on the two nearest rows.
    A man steps one square straight forward. Or he may jump a man
    next to him, forward, diagonally forward or sideways, to the
    empty square beyond. It has to be one of his own, and it stays
    on the board. He can make more such jumps in the same turn if
    he likes. Enemies are taken by stepping onto them diagonally
    forward. The first man to the far row wins; no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: own, takes: false, chain: may}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach}
    - {rule: no-move, outcome: loss}
- name: HEIRLOOM
  family: B
  body: |
    Aunt Rhoda's things came, in four barrels.
    HEIRLOOM. 6 x 6 board. Each player has a vase in his near left
    corner and five cousins on the rest of his home row. The vase
    can't move. Cousins move one square in any direction and cap-
    ture by landing on an enemy piece. A cousin who reaches the
    far row becomes a lawyer. He moves like a chess knight from
    then on and captures the same way. Only a lawyer can take the
    vase, and doing so wins. A player who can't move loses.
    Mostly saucers.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: vase, each: 1, fixed: true}
    - {rule: piece-kind, name: cousin, each: 5}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-cells, of: [vase], cells: [a1], second: turned}
    - {rule: fill-ranks, of: [cousin], ranks: [1], rest: true}
    - {rule: step, of: [cousin], directions: [any]}
    - {rule: promotion, of: [cousin], becomes: [lawyer]}
    - {rule: knight, of: [lawyer]}
    - {rule: replacement, of: [cousin, lawyer]}
    - {rule: prey, of: [cousin], never: [vase]}
    - {rule: reduced, of: [vase], to: 0}
    - {rule: no-move, outcome: loss}
- name: CUSTOMS
  family: C
  body: |
    Parcel from Utrecht held at the post office. $2.10 duty.
    CUSTOMS is on a 7 x 7 board. The first player has 2 smugglers,
    on b1 and f1, and 5 tourists on b2, c2, d2, e2 and f2. The
    second has 3 inspectors on b6, d6 and f6. Tourists move one
    square forward or sideways. Smugglers move the same, and also
    diagonally forward. None of them can capture. An inspector
    slides any distance along a row or column and captures by
    landing on a piece, but he must leave the tourists alone. One
    smuggler on the top row wins for the first player. If both are
    caught he loses. The same position three times is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: smuggler, each: 2, side: first}
    - {rule: piece-kind, name: tourist, each: 5, side: first}
    - {rule: piece-kind, name: inspector, each: 3, side: second}
    - {rule: turns, starts: first player}
    - {rule: fill-cells, of: [smuggler], side: first, cells: [b1, f1]}
    - {rule: fill-cells, of: [tourist], side: first, cells: [b2, c2, d2, e2, f2]}
    - {rule: fill-cells, of: [inspector], side: second, cells: [b6, d6, f6]}
    - {rule: step, of: [tourist], directions: [forward, sideways]}
    - {rule: step, of: [smuggler], directions: [forward, sideways, forward-diagonal]}
    - {rule: slide, of: [inspector], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [inspector]}
    - {rule: prey, of: [inspector], never: [tourist]}
    - {rule: reach, of: [smuggler]}
    - {rule: reduced, of: [smuggler], to: 0}
    - {rule: repetition-draws}
- name: DRILL TEAM
  family: A
  body: |
    The parade went by under the window for two hours.
    DRILL TEAM. 8 x 8, and 16 men each on the first two rows. Any
    man can step one square along a row or column. Two or more in
    an unbroken row or column can march along it together, exactly
    as many squares as there are marchers. You may take just the
    front ones if you want. If an enemy is within their distance
    they stop on his square and take him, no matter how many are
    lined up behind him. A man stepping alone can capture in the
    same way. You lose when you have five men left.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reduced, to: 5}
- name: SNOWBALL FIGHT
  family: B
  body: |
    The boys on the corner got my hat.
    SNOWBALL FIGHT. 7 x 7. Each side has seven kids on its second
    row and two pitchers in the corners behind them. All move one
    square along a row or column. Kids capture by stepping onto an
    enemy. A pitcher doesn't. He removes an enemy exactly two
    squares ahead of him, without moving himself. You win by get-
    ting a kid to the far row or by taking both pitchers.
    Hat is drying on the radiator.
  key: described
  outside: He removes an enemy exactly two squares ahead of him, without moving himself.
- name: BEEHIVE
  family: B
  body: |
    A jar of honey from Lowell, and a sting to go with it.
    BEEHIVE. On a 7 x 7 board each player has a queen on d1, as he
    sees it, with a drone on either side of her, and seven workers
    on the row ahead. The queen moves one square in any direction.
    Drones go any distance diagonally, workers any distance along
    a row or column, and neither can jump. A piece that moves cap-
    tures an enemy by sandwiching it against a friend, in a row or
    column. Drones can't make such a capture, though they may be
    the friend. Capture the queen to win. With no move you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 2}
    - {rule: piece-kind, name: worker, each: 7}
    - {rule: fill-cells, of: [queen], cells: [d1]}
    - {rule: fill-cells, of: [drone], cells: [c1, e1]}
    - {rule: fill-ranks, of: [worker], ranks: [2]}
    - {rule: step, of: [queen], directions: [any]}
    - {rule: slide, of: [drone], directions: [diagonal], distance: any}
    - {rule: slide, of: [worker], directions: [orthogonal], distance: any}
    - {rule: flank, of: [queen, worker], directions: [orthogonal]}
    - {rule: reduced, of: [queen], to: 0}
    - {rule: no-move, outcome: loss}
- name: FRONT DOOR
  family: C
  body: |
    Locked myself out getting the paper.
    [Diagram of a board 5 wide and 7 high. X on a2, b2, c2, d2 and
    e2; O on a6, b6, c6, d6 and e6. The squares c1 and c7 are
    shaded.]
    FRONT DOOR. Five men each, as drawn, and X starts. The shaded
    square behind your men is your door. A man moves one square
    along a row or column, or like a chess knight. Only the second
    kind of move can capture, by landing on an enemy. You win by
    putting a man on the other player's door. You also win if he
    has just one man left.
    The super had a key, luckily.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: turns, starts: X}
    - {rule: fill-cells, cells: [a2, b2, c2, d2, e2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: knight}
    - {rule: knight, onto: enemy}
    - {rule: occupy, cells: [c7]}
    - {rule: reduced, to: 1}
- name: HUDDLE
  family: A
  body: |
    Football on all afternoon at Orrin's. I sat in the kitchen.
    HUDDLE. 7 x 7 board with ten men each. The second player gets
    the top and bottom rows, the first the left and right columns,
    and nobody gets the corners. A man moves exactly two squares
    in a straight line, any direction, over whatever is between.
    If he lands on an enemy he takes him. He may also move just
    one square, along a row or column, but can't capture that way.
    Bring all your men together in one group to win. Corner con-
    tact isn't enough. If your move joins up both sides, the other
    fellow wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any, onto: enemy}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, joins: all-pieces, diagonal: false, both: opponent}
- name: WASH DAY
  family: B
  body: |
    The machine in the basement ate another sock.
    WASH DAY. 6 x 6. Each has six sheets on the first row and six
    socks on the second. A sock moves one square diagonally for-
    ward and captures one square straight forward. A sheet does
    just the opposite: it moves straight forward one and captures
    diagonally forward one. In both cases it takes the enemy's
    place. Either kind can also shift one square sideways, without
    capturing. You win with one sheet on the far row, or with two
    socks there. A player who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: sheet, each: 6}
    - {rule: piece-kind, name: sock, each: 6}
    - {rule: fill-ranks, of: [sheet], ranks: [1]}
    - {rule: fill-ranks, of: [sock], ranks: [2]}
    - {rule: step, of: [sock], directions: [forward-diagonal, sideways]}
    - {rule: step, of: [sock], directions: [forward], onto: enemy}
    - {rule: step, of: [sheet], directions: [forward, sideways]}
    - {rule: step, of: [sheet], directions: [forward-diagonal], onto: enemy}
    - {rule: reach, of: [sheet]}
    - {rule: reach, of: [sock], pieces: 2}
    - {rule: no-move, outcome: loss}
- name: HANDICAP
  family: C
  body: |
    Josie complains that I always win. So, HANDICAP.
    6 x 6 board, the same checkers for both. The first player has
    twelve, on his two near rows, and the second has six on his
    back row. They step one square forward, straight or diagonal,
    and capture by jumping an enemy in those directions to a va-
    cant square, one jump only. The second player has to capture
    whenever he can. The first may do as he likes. Whoever gets a
    checker to the far row wins. If the second player can't move
    he loses, but if the first can't, it's only a draw.
    She won and says I let her.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: first player}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true}
    - {rule: capturing, side: second, compulsory: true}
    - {rule: reach}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: no-move, side: first, outcome: draw}
- name: SOUTHPAW
  family: A
  body: |
    Sprained my right wrist, so excuse the writing.
    SOUTHPAW. Each player has 12 men on the first two rows of a
    6 x 6 board. A man moves one square straight forward or one to
    the side, but the only side allowed is his owner's left. He
    captures by landing on an enemy one square diagonally forward.
    That is allowed only to the right. Two men on the far row is a
    win. Having no move is a loss.
    Everything drifts one way and then gets pulled back.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, left]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: reach, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: NIGHT SHIFT
  family: B
  body: |
    Couldn't sleep. Up at 3 with NIGHT SHIFT.
    8 x 8 board. Each side has 2 owls, on the third and sixth
    squares of its home row, and 8 moths on the next row. A moth
    moves one square in any direction but can't capture. An owl
    flies any distance along a row, column or diagonal. It can
    pass over enemy pieces, not over its own, and it takes the one
    it lands on. It may not take another owl. Five of your moths
    in a diagonal line wins. If you are down to four of them you
    have lost.
    Slept till 10.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: owl, each: 2}
    - {rule: piece-kind, name: moth, each: 8}
    - {rule: fill-cells, of: [owl], cells: [c1, f1]}
    - {rule: fill-ranks, of: [moth], ranks: [2]}
    - {rule: step, of: [moth], directions: [any]}
    - {rule: slide, of: [owl], directions: [any], distance: any, over: enemy}
    - {rule: replacement, of: [owl]}
    - {rule: prey, of: [owl], never: [owl]}
    - {rule: row, of: [moth], length: 5, directions: [diagonal]}
    - {rule: reduced, of: [moth], to: 4}
- name: BEAVER DAM
  family: C
  body: |
    Cellar took water again. Mopped till noon.
    BEAVER DAM, 6 x 6. One player has 9 logs, all off the board to
    start, and he goes first. The other has 2 otters, on c6 and
    d6. The first puts a log on any empty square each turn. When
    they're all in, and not before, he moves one of them a square
    along a row or column. An otter moves one square in any direc-
    tion. It can jump a log to the empty square beyond and remove
    it, but only along a row or column, and only one per turn. The
    logs win by making a chain from the left side to the right,
    corners counting. They lose once four of them are gone.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: log, each: 9, side: first}
    - {rule: piece-kind, name: otter, each: 2, side: second}
    - {rule: turns, starts: logs}
    - {rule: fill-cells, of: [otter], side: second, cells: [c6, d6]}
    - {rule: place, of: [log], before_moving: true}
    - {rule: step, of: [log], directions: [orthogonal]}
    - {rule: step, of: [otter], directions: [any]}
    - {rule: jump, of: [otter], directions: [orthogonal], over: enemy, takes: true}
    - {rule: connect, side: first, joins: side-to-side, diagonal: true}
    - {rule: reduced, side: first, to: 5}
- name: SHOVING MATCH
  family: A
  body: |
    White sale at the department store. Never again.
    SHOVING MATCH. 6 x 6 board, six men each on the second rows. A
    man moves one square along a row or column. If an enemy is on
    that square, he is pushed one square farther the same way, and
    is lost if he goes off the edge. You lose when you have only
    three men left, or when you can't move.
    Got two pillowcases out of it.
  key: described
  outside: If an enemy is on that square, he is pushed one square farther the same way, and is lost if he goes off the edge.
- name: STRING BEANS
  family: A
  body: |
    Snapped beans on the porch and thought about STRING BEANS.
    The board is 5 x 5, with ten men each on the two near rows. A
    man steps one square in any direction. He can also jump an
    enemy beside him, to the empty square beyond, and take him.
    The jump goes in the same directions as the step, except that
    it can't be straight back. One jump is all you get. You win
    with a chain of your men from your home row to the far one.
    They have to touch along their sides. If you are cut down to
    four men you lose.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [diagonal, forward, sideways], over: enemy, takes: true}
    - {rule: connect, joins: home-to-far, diagonal: false}
    - {rule: reduced, to: 4}
- name: PAPER ROUTE
  family: B
  body: |
    Paid the newsboy for three weeks.
    PAPER ROUTE, on a 7 x 7 board. Each player has 7 walkers on
    his second row and 2 bikes in his near corners. A walker goes
    one square forward or sideways and captures the same way, by
    landing on an enemy. A bike goes along a row or column, and it
    has to roll as far as it can. It captures nothing, though it
    can be captured. A walker who reaches the far row is turned
    into a bike. Get three bikes on that row at once and you win.
    You lose if you have no walkers left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: walker, each: 7}
    - {rule: piece-kind, name: bike, each: 2}
    - {rule: fill-ranks, of: [walker], ranks: [2]}
    - {rule: fill-cells, of: [bike], cells: [a1, g1]}
    - {rule: step, of: [walker], directions: [forward, sideways]}
    - {rule: replacement, of: [walker]}
    - {rule: slide, of: [bike], directions: [orthogonal], distance: farthest}
    - {rule: promotion, of: [walker], becomes: [bike]}
    - {rule: reach, of: [bike], pieces: 3}
    - {rule: reduced, of: [walker], to: 0}
- name: GOAL MOUTH
  family: C
  body: |
    Piet sent clippings about the soccer. Can't read them.
    GOAL MOUTH. 7 x 7 board, plain men on both sides. Blue kicks
    off, with seven on his home row. Orange has four, on b6, c5,
    e5 and f6. All the men move one square in any direction. Or-
    ange captures by moving onto an enemy. Blue captures the same
    way, but only diagonally forward. Blue wins by having two men
    on c7, d7 and e7, any two of the three. Orange wins by taking
    four of his men. A position that comes up three times is a
    draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: Blue}
    - {rule: fill-ranks, side: first, ranks: [1]}
    - {rule: fill-cells, side: second, cells: [b6, c5, e5, f6]}
    - {rule: step, directions: [any]}
    - {rule: replacement, side: second}
    - {rule: step, side: first, directions: [forward-diagonal], onto: enemy}
    - {rule: occupy, side: first, cells: [c7, d7, e7], pieces: 2}
    - {rule: reduced, side: first, to: 3}
    - {rule: repetition-draws}
- name: WAITING ROOM
  family: A
  body: |
    An hour at Dr. Sloan's. Pressure is fine.
    Had time for WAITING ROOM. 6 x 6 board, and each player has
    six men, on the light squares of his first two rows. A man
    slides diagonally, as far as he likes if nothing is in the
    way. Going backward he is held to a single square. He captures
    by landing on an enemy, but on forward moves only. Take all
    but one of the other player's men to win. If a player can't
    move it's a draw, and the same if a position occurs a third
    time.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: step, directions: [backward-diagonal]}
    - {rule: slide, directions: [forward-diagonal], distance: any, onto: enemy}
    - {rule: reduced, to: 1}
    - {rule: no-move, outcome: draw}
    - {rule: repetition-draws}
- name: SWEETHEARTS
  family: B
  body: |
    Remembered the valentine this year.
    SWEETHEARTS. 7 x 7 board. Each player has two lovers, one in
    each of his near corners, and five gossips between them. A
    lover moves one square along a row or column. A gossip moves
    up to two squares in a straight line, any direction, not over
    other pieces. She captures by landing on an enemy, but only on
    another gossip. Lovers don't capture. You win by getting both
    of yours to the far row, or either of them to the very center
    of the board. Without a move, you lose.
    Too easy to block? Nettie thinks not.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: lover, each: 2}
    - {rule: piece-kind, name: gossip, each: 5}
    - {rule: fill-cells, of: [lover], cells: [a1, g1]}
    - {rule: fill-cells, of: [gossip], cells: [b1, c1, d1, e1, f1]}
    - {rule: step, of: [lover], directions: [orthogonal]}
    - {rule: slide, of: [gossip], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [gossip]}
    - {rule: prey, of: [gossip], only: [gossip]}
    - {rule: reach, of: [lover], pieces: 2}
    - {rule: occupy, of: [lover], cells: [d4]}
    - {rule: no-move, outcome: loss}
- name: BULL PEN
  family: C
  body: |
    Orrin is back from Mexico with 300 slides.
    In the dark I got BULL PEN. 6 x 6. The first player has six
    clowns on his home row and a matador on c2. The second has on-
    ly the bull, on d6. Clowns step one square along a row or col-
    umn. The matador does the same or goes one diagonally. The
    bull charges any distance in any of the eight directions, over
    empty squares, and takes whatever he lands on. The matador can
    take him by stepping onto him, but the clowns can't. The bull
    loses if he is taken or has no move. He wins by taking the
    matador, or four of the clowns.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clown, each: 6, side: first}
    - {rule: piece-kind, name: matador, each: 1, side: first}
    - {rule: piece-kind, name: bull, each: 1, side: second}
    - {rule: turns, starts: first player}
    - {rule: fill-ranks, of: [clown], side: first, ranks: [1]}
    - {rule: fill-cells, of: [matador], side: first, cells: [c2]}
    - {rule: fill-cells, of: [bull], side: second, cells: [d6]}
    - {rule: step, of: [clown], directions: [orthogonal]}
    - {rule: step, of: [matador], directions: [any]}
    - {rule: slide, of: [bull], directions: [any], distance: any}
    - {rule: replacement, of: [matador, bull]}
    - {rule: reduced, of: [bull], to: 0}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, of: [matador], to: 0}
    - {rule: reduced, of: [clown], to: 2}
- name: LEFTOVERS
  family: A
  body: |
    Turkey for the fourth day.
    LEFTOVERS. Board 6 x 6, with 12 men each on the two rows near-
    est their owner. A man moves one square along a row or column.
    To capture he jumps an enemy diagonally, to the empty square
    beyond. He may carry on with more jumps of the same kind, or
    stop when he pleases. But he can't refuse the first one; if
    there's a capture, it must be made. The player who gets down
    to three men is the winner. Being unable to move still loses.
    Tomorrow, hash.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 3}
    - {rule: no-move, outcome: loss}
- name: NIGHT CROSSING
  family: C
  body: |
    Fog so thick they stopped the ferries.
    NIGHT CROSSING. 7 x 7 board. White goes first, with five men
    on b1, c1, d1, e1 and f1. Black has three, on b7, d7 and f7.
    White's slide any distance forward or sideways, over empty
    squares, and can't capture. Black's move like chess knights
    and capture the same way. Once a white man is on the top row
    he stays on it, though he may still slide along it, and Black
    can't take him. White wins with three men there. He loses if
    he is reduced to two.
    Took the subway instead.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [b1, c1, d1, e1, f1]}
    - {rule: fill-cells, side: second, cells: [b7, d7, f7]}
    - {rule: slide, side: first, directions: [forward, sideways], distance: any}
    - {rule: knight, side: second}
    - {rule: replacement, side: second}
    - {rule: stays-on-far-rank, side: first}
    - {rule: safe-on-far-rank}
    - {rule: reach, side: first, pieces: 3}
    - {rule: reduced, side: first, to: 2}
- name: CHAIN OF COMMAND
  family: B
  body: |
    Letter from Walt's boy at Fort Dix.
    CHAIN OF COMMAND. 7 x 7. Each side has a major in the middle
    of the back row, a sergeant in each corner of it, and seven
    privates on the second row. Privates move one square straight
    or diagonally forward. Sergeants have the same moves and can
    go sideways too. The major goes one square any way he likes.
    All capture as they move, by landing on an enemy, but nobody
    may take a piece that outranks him: a private takes only pri-
    vates, and a sergeant anything but the major. A private on the
    far row becomes a sergeant. You lose if your major is taken or
    you're down to three pieces.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: major, each: 1}
    - {rule: piece-kind, name: sergeant, each: 2}
    - {rule: piece-kind, name: private, each: 7}
    - {rule: fill-cells, of: [major], cells: [d1]}
    - {rule: fill-cells, of: [sergeant], cells: [a1, g1]}
    - {rule: fill-ranks, of: [private], ranks: [2]}
    - {rule: step, of: [private], directions: [forward, forward-diagonal]}
    - {rule: step, of: [sergeant], directions: [forward, forward-diagonal, sideways]}
    - {rule: step, of: [major], directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [private], only: [private]}
    - {rule: prey, of: [sergeant], never: [major]}
    - {rule: promotion, of: [private], becomes: [sergeant]}
    - {rule: reduced, of: [major], to: 0}
    - {rule: reduced, to: 3}
