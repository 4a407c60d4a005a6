# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: WET PAINT
  family: A
  body: |
    Did the porch floor. Using the back door till Sunday.
    WET PAINT. You win by getting three men onto the far row.
    Once a man is there nobody can take him, but he can't move
    again either. The board is 7 x 7 and each of us fills his
    two nearest rows, 14 men. They go one square forward or
    sideways to an empty square, but they take only on the
    forward diagonals, one square, by landing on the victim.
    Anybody who can't move loses.
    Norma liked it until she lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: no-move, outcome: loss}
- name: CLOTHES PEG
  family: A
  body: |
    Showed Gus CLOTHES PEG while we waited for the tow truck.
    The capture is the main thing. When you move a pc. so that
    one enemy, or an unbroken line of them, is caught between it
    and another of yours, they all come off. This works along
    rows and columns but not diagonals. Pcs. slide one, two or
    three empty squares in a straight line, any direction except
    straight back. Eight each, on the home rows of an 8 x 8
    board. You lose when you have only two left.
    The truck came at 4. $35.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal, forward, sideways], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PIGGYBACK
  family: A
  body: |
    Minded the Kessler twins for an hour. Felt like three.
    PIGGYBACK is for a 6 x 8 board (6 across). Twelve men apiece
    on the first two rows. A man steps one square straight ahead
    to an empty square. He can also hop over a friend next to
    him, in any direction, to the empty square beyond, and keep
    on hopping friends if he likes. They stay on the board. He
    can jump an enemy the same way, except that it has to be
    diagonally, it's one jump only, and the enemy is removed.
    First to have 4 men on the last row wins.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
    - {rule: reach, outcome: win, pieces: 4}
- name: ONE TOO FEW
  family: A
  body: |
    Bank, then the barber.
    In the chair worked out ONE TOO FEW. Four in a row wins,
    diagonals included. But a row of exactly three loses, and
    that goes for the diagonals too. Start with a bare 6 x 6
    board and take turns putting a stone of your color on any
    empty square. They are never moved or taken. If it fills up
    and nobody has won or lost, call it a draw.
    So you have to build with gaps. He cut it too short.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: TOWN MEETING
  family: A
  body: |
    Two hours on the sewer bond and no vote.
    TOWN MEETING, on the back of the agenda. The idea is to get
    all your pcs. into one group. Touching at corners counts.
    If a move does it for both players, the one who made it
    loses. A pc. goes in a straight line, any direction, exactly
    as many squares as there are pcs. of both colors on that
    whole line. It may pass over enemies but not over friends,
    and if it lands on an enemy it takes him. Board 7 x 7. The
    first player has the top and bottom rows and the other the
    two side columns, all but the corners, so 10 each.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: enemy}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: YARD SALE
  family: A
  body: |
    Sold the lamp and both sleds. Nobody wanted the books.
    In YARD SALE everything must go: you win if you lose all
    your men, and also if it's your turn and you can't move.
    Each has 12, on the dark squares of his first three rows,
    8 x 8 board. They step one square diagonally forward. They
    jump as in checkers, over an enemy to the empty square behind
    him, taking him, but backward as well as forward along the
    diagonals. If you can jump you must, and you have to keep
    going for as long as that man can. No kings.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: FREIGHT YARD
  family: A
  body: |
    Held up at the crossing 20 minutes. Counted 94 cars.
    FREIGHT YARD. Board 8 wide, 9 deep, each player's first two
    rows full (16). A pc. by itself goes one square along a row
    or column, and it can't capture. Two or more standing in line
    in a row or column may move together along that line, up to
    as many squares as there are pcs. moving. You needn't take
    the whole line, the front part can go alone. If they run into
    an enemy they take that one pc. and stop on its square, but
    only if their line is longer than the enemy line they hit.
    Get two pcs. on the far row to win.
  key:
    - {rule: board, files: 8, ranks: 9}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: SHY HORSES
  family: A
  body: |
    Letter from Verna. The farm is sold.
    SHY HORSES. Every pc. moves like a chess knight, but only the
    four forward ways and only to an empty square. It doesn't
    capture that way. To capture it moves one square straight
    back or sideways onto the enemy. There are 7 to a side and
    they start on the second row, not the first, of a 7 x 7
    board. Two of yours on the far row wins it. You lose if you
    are down to one.
    Odd to have them kick backwards but that's horses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [backward, sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: POTLUCK
  family: A
  body: |
    Church supper. Five kinds of beans.
    POTLUCK needs 6 pcs. each and a 5 x 5 board with nothing on
    it. On your turn either put one down on an empty square or
    move one that is already there. You don't have to wait until
    they're all down. A move is one square to an empty one, but
    not diagonally. Either way, if the pc. ends up with an enemy
    directly between it and another of yours, in any direction,
    he is out for good. Four in a row across or up and down wins.
    So does cutting the other fellow down to three, counting any
    still in his hand.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 6}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: WAXED FLOOR
  family: A
  body: |
    WAXED FLOOR. Nothing gets captured in this one. A pc. moving
    along a row or column can't stop until it meets the edge or
    another pc. On a diagonal, though, it goes just one square,
    which has to be empty. Four in a row wins, but only on a
    diagonal. I use a 6 x 6 board and 4 pcs. each, on the home
    rows except for the corners.
    The third time a position comes
    up it's a draw.
    Took the rugs to be cleaned.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: step, directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: repetition-draws}
- name: LAST OLIVE
  family: A
  body: |
    Drinks at the Hubbards'. Home by 9.
    Played LAST OLIVE on their tile table, 6 x 5 (six wide). It
    starts full, black and green alternating, with black in the
    near left corner of Black, who begins. There are no plain
    moves. Either you move one square along a row or column onto
    an enemy and eat him, or you jump one, also along a row or
    column, to the empty square beyond and eat him that way. You
    may go on jumping, but only in the same straight line.
    Whoever makes the last move wins.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: no-move, outcome: loss}
- name: PARTY LINE
  family: A
  body: |
    Phone out since Tuesday. Very peaceful.
    PARTY LINE. White, who starts, is trying to join the top and
    bottom edges with a chain of his stones, and Black the left
    and right. First to do it wins. Stones are joined even if
    they touch only at a corner. Each turn you add one on any
    empty square of an 8 x 8 board, which starts out bare. They
    don't move, but when you put one down so that a single enemy
    is between it and another of yours in a row or column, you
    take him off.
    That last rule is what makes it.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: LONG ARM
  family: A
  body: |
    Parking ticket, $5. The meter was broken.
    LONG ARM, 7 x 7, seven men each along the back row. A man
    moves only one square, forward or sideways, when he isn't
    capturing. But he captures at any distance along a clear
    diagonal, by moving onto the enemy, and if there is a capture
    to be had you have to make it. You win by taking all of the
    other side's men or by getting two of yours to his back row.
    Mostly about luring him out of position.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: reach, outcome: win, pieces: 2}
- name: SOUTHPAW
  family: A
  body: |
    Right wrist still taped, so this is a scrawl.
    SOUTHPAW. A pc. goes one square forward, to its owner's left,
    or diagonally forward to the left, but never to the right,
    and only onto an empty square. The exception is capturing,
    which is done only diagonally forward to the right, one
    square, by taking the enemy's place. Whoever first reaches
    the far row wins, and whoever is stuck loses. 12 pcs. each
    on the two near rows of a board 6 wide and 7 long.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, left, forward-left]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SKIP A STAIR
  family: A
  body: |
    Elevator out again. Six flights with the groceries.
    SKIP A STAIR. Each has 14 pcs. filling two rows at his end of
    a 7 x 8 board, 7 being the width. They move exactly two
    squares along a row or column, and it doesn't matter what is
    on the square between, they go over it and leave it alone.
    Or they move one square diagonally. Either move can end on an
    enemy, which captures it. A player with fewer than five pcs.
    has lost. Same position three times is a draw.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: SQUATTERS
  family: A
  body: |
    Squirrels in the attic. Called Mr. Dunphy.
    SQUATTERS is won by having four men on the opponent's home
    row. A man who gets there may still move along it, and
    capture along it, but he may not leave it. Otherwise men go
    one square in any direction but the three backward ones, and
    take an enemy by moving onto him. 8 x 8, with 16 each on the
    first two rows. If you're reduced to three you have lost,
    naturally.
    Dunphy can't come till the 19th.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
    - {rule: replacement}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: MOVING DAY
  family: A
  body: |
    Helped Arlo carry a piano. Never again.
    MOVING DAY. Five pcs. each, and none of them may be moved
    until its owner has put all five on the board, one a turn,
    on any empty squares. (It's 6 x 6, and empty to begin with.)
    After that they move like chess knights, or else one square
    sideways, always to a vacant square. There's no taking. You
    want four in a line, in a column or on a diagonal but not
    across a row. First to get it wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: step, directions: [sideways]}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: HEAD START
  family: A
  body: |
    Up at 5:30 for no reason.
    HEAD START. Five men each on the home rows of a board 5 wide
    and 6 deep. A man moves one square straight forward if it's
    empty. On your first turn only, you may instead move one a
    square diagonally forward. He captures by jumping an enemy
    beside him or straight in front of him and landing on the
    empty square just past, once per turn. Reaching the last row
    wins. If the player whose turn it is can't move, it's a draw.
    Small enough to solve, if I had the patience.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: CONGA
  family: A
  body: |
    Rita's wedding. They made me dance.
    CONGA. A lone pc. steps one square forward, straight or
    slantwise, to an empty square. Two or more in an unbroken
    line, in any direction, can move along it together, but only
    one square, and the whole line has to go, not just part. When
    its head meets an enemy it takes him and moves onto his
    square, provided it is at least as long as his line. A lone
    pc. never takes. You lose when you're down to 5. Start with
    14 each on the two back rows, 7 x 7.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [any], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, outcome: loss, to: 5}
- name: PLANK BRIDGE
  family: A
  body: |
    Creek is over the road at Mott's.
    PLANK BRIDGE. To win, make a chain of your own pcs. from your
    home row to the far one. They have to touch along their
    sides, corners won't do. Each has 12, filling his first two
    rows on a 6 x 6 board. A pc. slides as far as you like over
    empty squares, diagonally only. Or it can jump an adjacent
    pc. of either color in a row or column, landing just beyond
    on an empty square, one jump to a turn. What it jumps is not
    captured.
    Blocking is too easy. Try it larger.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: any, takes: false}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: GANGPLANK
  family: A
  body: |
    Saw the Ostroms off on their cruise.
    In GANGPLANK the first player to put a man on the far row
    LOSES. The trouble is that men only go forward, one square,
    straight or diagonally, to an empty square. They capture by
    stepping onto an enemy too, but only sideways or straight
    ahead, and you must when you can. If you have no move at all
    you win. Board 5 wide by 7 long, ten men each on the two
    nearest rows.
    Edith says it's morbid.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: TWO WAYS HOME
  family: A
  body: |
    Bridge closed, went round by the dam.
    TWO WAYS HOME. 8 x 8 board and 8 pcs. each, on the light
    squares of the first two rows. Going forward a pc. may slide
    any number of empty squares, straight or diagonally. Going
    back it moves only one, and only straight, to an empty
    square. It never goes sideways. It captures by moving so
    that a single enemy is between it and a friend, on a diagonal
    or across a row, but not in a column. Win by having three on
    the far row, or by leaving your opponent with just two pcs.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: step, directions: [backward]}
    - {rule: flank, directions: [diagonal, sideways]}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CROWDED BUS
  family: A
  body: |
    Car in the shop.
    CROWDED BUS. Each player has 12 pcs. on his first and third
    rows, the second being left empty. The board is 6 across and
    8 deep. A pc. moves one or two squares along a row or column
    and may squeeze past its own kind, though not past an enemy.
    It has to finish on an empty square. It takes by a knight's
    move, landing on the enemy, and that is the only time it
    moves like a knight. Whoever is left with 4 loses.
    They say Thursday for the car.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 3]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2, over: own}
    - {rule: knight, onto: enemy}
    - {rule: reduced, outcome: loss, to: 4}
- name: PICKET FENCE
  family: A
  body: |
    Nine pickets to replace. Lumber yard had seven.
    PICKET FENCE can be won in two ways. One is a row of exactly
    five, in any direction (six is no good). The other is a chain
    of your stones from the left edge to the right edge, where
    diagonal neighbors don't count as joined. Both players are
    after the same things. They take turns placing a stone on any
    free square, 9 x 9, starting from an empty board, and Black
    leads off. A full board with no winner is a tie.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: SECOND WIND
  family: A
  body: |
    Shoveled out the driveway twice.
    SECOND WIND. Three men on the far row wins. Each side has 12
    on the first two rows of a 6 x 6 board. They go one square
    forward or sideways to an empty square, and they capture by
    stepping diagonally forward onto an enemy, except that the
    man you moved last turn has to sit this one out. If you can't
    move you lose.
    Need a penny to mark him.
  key: described
  outside: the man you moved last turn has to sit this one out
- name: TURNCOATS
  family: A
  body: |
    Voted. No line.
    TURNCOATS. Seven pcs. each on the home rows, board 7 x 7. They
    slide any distance over empty squares along rows and columns
    but not diagonals. When you move so that an enemy is between
    that pc. and another of yours in a row or column, he stays
    where he is but changes to your color. It's safe to move in
    between two of his. A player with only two left loses.
    Swings very fast at the end.
  key: described
  outside: he stays where he is but changes to your color
- name: COLD SHOULDER
  family: A
  body: |
    Mrs. Tewksbury still isn't speaking to us.
    COLD SHOULDER. Four in a row wins, any direction. The board is
    7 x 7 and starts empty, and on your turn you put a stone on
    any vacant square, but not one that touches the stone your
    opponent has just played. They never move and never come off.
    If the board fills it's a draw.
    Returned her casserole dish anyway.
  key: described
  outside: but not one that touches the stone your opponent has just played
- name: REVOLVING DOOR
  family: A
  body: |
    To Gimbels for a hat.
    REVOLVING DOOR. 16 men each on the two near rows, 8 x 8. A man
    steps one square diagonally forward, or sideways, to an empty
    square, and one who goes off the left side comes back in on
    the right. He captures by jumping an enemy straight ahead to
    the empty square behind it, and may jump again. You don't
    have to capture. Two men on the far row wins.
    Didn't find a hat.
  key: described
  outside: one who goes off the left side comes back in on the right
- name: NIGHT SHIFT
  family: B
  body: |
    Couldn't sleep. Cocoa at 2.
    NIGHT SHIFT is won by taking the other side's foreman. Each
    player has one foreman, two watchmen and four hands. All of
    them move one square along a row or column. The watchmen can
    also move like knights, and the foreman can also go one
    square diagonally. Any of them captures by landing on an
    enemy, except that a hand can't take the foreman. The board
    is 7 x 7. Along your home row, left to right: hand, hand,
    watchman, foreman, watchman, hand, hand.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: foreman, each: 1}
    - {rule: piece-kind, name: watchman, each: 2}
    - {rule: piece-kind, name: hand, each: 4}
    - {rule: fill-cells, of: [foreman], cells: [d1]}
    - {rule: fill-cells, of: [watchman], cells: [c1, e1]}
    - {rule: fill-cells, of: [hand], cells: [a1, b1, f1, g1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: knight, of: [watchman]}
    - {rule: step, of: [foreman], directions: [diagonal]}
    - {rule: replacement}
    - {rule: prey, of: [hand], never: [foreman]}
    - {rule: reduced, of: [foreman], outcome: loss, to: 0}
- name: MILKWEED
  family: B
  body: |
    Walked out past the gravel pit with Junie.
    MILKWEED. A caterpillar that reaches the far row turns into a
    butterfly. You start with nothing but caterpillars, 12 of
    them, on your first two rows (6 x 6). They crawl one square
    forward or sideways to an empty square. A butterfly flies any
    distance along a clear diagonal, to an empty square. Both
    capture by jumping an adjacent enemy to the empty square
    beyond, once a turn, the caterpillar only straight forward,
    the butterfly in any direction. You lose if you have two pcs.
    left or can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: caterpillar, each: 12}
    - {rule: piece-kind, name: butterfly}
    - {rule: fill-ranks, of: [caterpillar], ranks: [1, 2]}
    - {rule: step, of: [caterpillar], directions: [forward, sideways]}
    - {rule: slide, of: [butterfly], directions: [diagonal], distance: any}
    - {rule: jump, of: [caterpillar], directions: [forward], over: enemy, takes: true}
    - {rule: jump, of: [butterfly], directions: [any], over: enemy, takes: true}
    - {rule: promotion, of: [caterpillar], becomes: [butterfly]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: TUGBOAT
  family: B
  body: |
    Lunch on the pier with Sol.
    TUGBOAT, on a 6 x 7 board, six across. Your back row is six
    barges and the row in front of it six tugs. Tugs and barges
    alike may move one square straight forward to an empty
    square. A tug may also go one square sideways or diagonally
    to an empty square, but a barge may not. Only tugs capture,
    which they do by jumping one adjacent enemy in a row or
    column to the vacant square behind it, no double jumps. Get a
    barge to the far row and you win. Lose all your barges and
    you lose.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: piece-kind, name: tug, each: 6}
    - {rule: fill-ranks, of: [barge], ranks: [1]}
    - {rule: fill-ranks, of: [tug], ranks: [2]}
    - {rule: step, directions: [forward]}
    - {rule: step, of: [tug], directions: [sideways, diagonal]}
    - {rule: jump, of: [tug], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reach, of: [barge], outcome: win}
    - {rule: reduced, of: [barge], outcome: loss, to: 0}
- name: OFFICE BOY
  family: B
  body: |
    Hal's nephew has been made a vice president. He is 26.
    OFFICE BOY. Each side has a boss in the middle of the back
    row and 5 clerks filling the second row. 5 x 6 board, five
    wide. The boss moves one square any way and captures the same
    way. Clerks move one square straight ahead but capture one
    square diagonally ahead. When one gets to the last row his
    owner makes him either a salesman or a lawyer. The first
    moves and captures like a rook, the second like a bishop.
    All captures are by landing on the pc. Take the boss to win.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: boss, each: 1}
    - {rule: piece-kind, name: clerk, each: 5}
    - {rule: piece-kind, name: salesman}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-cells, of: [boss], cells: [c1]}
    - {rule: fill-ranks, of: [clerk], ranks: [2]}
    - {rule: step, of: [boss], directions: [any]}
    - {rule: step, of: [clerk], directions: [forward]}
    - {rule: step, of: [clerk], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [salesman], directions: [orthogonal], distance: any}
    - {rule: slide, of: [lawyer], directions: [diagonal], distance: any}
    - {rule: replacement, of: [boss, salesman, lawyer]}
    - {rule: promotion, of: [clerk], becomes: [salesman, lawyer]}
    - {rule: reduced, of: [boss], outcome: loss, to: 0}
- name: JUNK DRAWER
  family: B
  body: |
    Looked for the radiator key. Found everything else.
    JUNK DRAWER uses 2 corks, 2 tacks and 2 magnets a side. They
    all move alike, one square in any direction, and capture by
    moving onto an enemy. But a cork takes only tacks, a tack only
    magnets, and a magnet only corks. On the home row of a 6 x 6
    board the corks go in the corners, the tacks next to them and
    the magnets in the middle. You lose as soon as both your
    magnets are gone, or when you are down to two pcs. of any
    sort.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: cork, each: 2}
    - {rule: piece-kind, name: tack, each: 2}
    - {rule: piece-kind, name: magnet, each: 2}
    - {rule: fill-cells, of: [cork], cells: [a1, f1]}
    - {rule: fill-cells, of: [tack], cells: [b1, e1]}
    - {rule: fill-cells, of: [magnet], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [cork], only: [tack]}
    - {rule: prey, of: [tack], only: [magnet]}
    - {rule: prey, of: [magnet], only: [cork]}
    - {rule: reduced, of: [magnet], outcome: loss, to: 0}
    - {rule: reduced, outcome: loss, to: 2}
- name: SUMMER CAMP
  family: B
  body: |
    Sewed name tapes (Lois did). I made up SUMMER CAMP.
    The object is to capture the enemy flag, which stands in the
    middle of his back row and never moves. The rest of that row
    is 6 counselors, and 7 campers fill the row in front. Board
    is 7 x 7. Campers go one square forward, straight or diagon-
    ally. Counselors go up to three squares along a row or column
    if the way is clear. Both take by landing on an enemy, but
    only a camper may take the flag. So you also lose if all your
    campers are gone.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: counselor, each: 6}
    - {rule: piece-kind, name: camper, each: 7}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [counselor], ranks: [1], rest: true}
    - {rule: fill-ranks, of: [camper], ranks: [2]}
    - {rule: step, of: [camper], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [counselor], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [camper, counselor]}
    - {rule: prey, of: [counselor], never: [flag]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: reduced, of: [camper], outcome: loss, to: 0}
- name: DEPUTY
  family: B
  body: |
    Western on the late show. Saw the end coming.
    DEPUTY. Eight deputies each, on the dark squares of the first
    two rows of a checkerboard (8 x 8). A deputy steps one square
    diagonally forward, and jumps an adjacent enemy in the same
    directions to the empty square beyond, taking him. He may
    keep jumping. On ending a move on the far row he's made a
    sheriff, who does all the same things but backward too.
    Sheriffs have to capture when they can. Deputies don't, and
    they aren't allowed to capture a sheriff at all. A player
    with no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: deputy, each: 8}
    - {rule: piece-kind, name: sheriff}
    - {rule: fill-ranks, of: [deputy], ranks: [1, 2], squares: dark}
    - {rule: step, of: [deputy], directions: [forward-diagonal]}
    - {rule: jump, of: [deputy], directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: step, of: [sheriff], directions: [diagonal]}
    - {rule: jump, of: [sheriff], directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: promotion, of: [deputy], becomes: [sheriff]}
    - {rule: capturing, of: [sheriff], compulsory: true}
    - {rule: prey, of: [deputy], never: [sheriff]}
    - {rule: no-move, outcome: loss}
- name: ANVIL CHORUS
  family: B
  body: |
    They are tearing up the street again.
    ANVIL CHORUS. 8 x 8. Each player has four hammers, on the
    middle four squares of his home row, and eight anvils across
    the second row. Anvils move one square along a row or column.
    Hammers move like queens. Neither can land on another pc.
    When a hammer moves so that an enemy is caught between it and
    any pc. of its own side, in a row or column, he is removed.
    Moving an anvil never captures. You win when your opponent has
    just one hammer left.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 4}
    - {rule: piece-kind, name: anvil, each: 8}
    - {rule: fill-cells, of: [hammer], cells: [c1, d1, e1, f1]}
    - {rule: fill-ranks, of: [anvil], ranks: [2]}
    - {rule: step, of: [anvil], directions: [orthogonal]}
    - {rule: slide, of: [hammer], directions: [any], distance: any}
    - {rule: flank, of: [hammer], directions: [orthogonal]}
    - {rule: reduced, of: [hammer], outcome: loss, to: 1}
- name: LILY POND
  family: B
  body: |
    Cleaned the fish tank.
    LILY POND is a race with no captures. Whoever first has both
    his turtles on the far row wins. They start in the corners of
    his home row, with his four frogs between them, on a 6 x 6
    board. Everything can move one square along a row or column
    to an empty square. Frogs, but not turtles, can also hop over
    an adjacent pc. of either side, in any direction, to the
    empty square beyond, and go on hopping if they want. A turtle
    that has reached the far row can't be moved again.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: turtle, each: 2}
    - {rule: piece-kind, name: frog, each: 4}
    - {rule: fill-cells, of: [turtle], cells: [a1, f1]}
    - {rule: fill-cells, of: [frog], cells: [b1, c1, d1, e1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [frog], directions: [any], over: any, takes: false, chain: may}
    - {rule: stays-on-far-rank, of: [turtle], frozen: true}
    - {rule: reach, of: [turtle], outcome: win, pieces: 2}
- name: WEDDING PARTY
  family: B
  body: |
    Suit back from the cleaner. Still tight.
    WEDDING PARTY. Get your bride to the other end of the board
    and you win. Have her captured and you lose. She moves one
    square in any direction, only to an empty square, and she
    never captures. She starts in the center of the home row with
    an uncle on each side of her, and five ushers fill the second
    row. (Board 5 wide, 8 long.) The ushers move as she does,
    except that they can take an enemy by moving onto it. Uncles
    move and take like knights.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: bride, each: 1}
    - {rule: piece-kind, name: uncle, each: 2}
    - {rule: piece-kind, name: usher, each: 5}
    - {rule: fill-cells, of: [bride], cells: [c1]}
    - {rule: fill-cells, of: [uncle], cells: [b1, d1]}
    - {rule: fill-ranks, of: [usher], ranks: [2]}
    - {rule: step, of: [bride, usher], directions: [any]}
    - {rule: knight, of: [uncle]}
    - {rule: replacement, of: [usher, uncle]}
    - {rule: reach, of: [bride], outcome: win}
    - {rule: reduced, of: [bride], outcome: loss, to: 0}
- name: HATCHERY
  family: B
  body: |
    Eggs up to 89 cents.
    HATCHERY. The first to have three hens on the board in a row,
    any direction, is the winner, but nobody has any at the start.
    You have 12 chicks, on your two near rows of a 6 x 6 board,
    and each becomes a hen when it gets to the far row. A chick
    moves one square forward, straight or diagonally, and may
    capture by landing on an enemy there. A hen moves one square
    any way but can't capture. She can't be captured, either.
    You lose if you have fewer than three pcs.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: chick, each: 12}
    - {rule: piece-kind, name: hen}
    - {rule: fill-ranks, of: [chick], ranks: [1, 2]}
    - {rule: step, of: [chick], directions: [forward, forward-diagonal]}
    - {rule: replacement, of: [chick]}
    - {rule: step, of: [hen], directions: [any]}
    - {rule: prey, never: [hen]}
    - {rule: promotion, of: [chick], becomes: [hen]}
    - {rule: row, of: [hen], outcome: win, length: 3, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: NUTS AND BOLTS
  family: B
  body: |
    Put the bookcase together. Two screws over.
    NUTS AND BOLTS. Each player gets 3 nuts and 3 bolts. The 5 x 5
    board is empty, and you put them on one a turn, any vacant
    square, in whatever order you like. Only when all six of
    yours are on can you move. Nuts go one square diagonally and
    bolts one square along a row or column, and both can also
    make a knight's move. Always to an empty square, there being
    no captures. Four of your pcs. in a row in any direction
    wins, and it doesn't matter which kind they are.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [diagonal]}
    - {rule: step, of: [bolt], directions: [orthogonal]}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: SWITCHEROO
  family: B
  body: |
    Got somebody else's shirts from the laundry.
    SWITCHEROO has two kinds of pc., and each captures the way the
    other moves. A cook moves any distance along a clear row or
    column but takes along a clear diagonal. A baker moves on the
    diagonals and takes along rows and columns, also at any dis-
    tance with nothing between. Taking is by replacement. Six
    cooks on your first row, six bakers on your second, on a
    board 6 wide and 8 deep. You win by wiping out either all his
    cooks or all his bakers.
    Gives me a headache.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: cook, each: 6}
    - {rule: piece-kind, name: baker, each: 6}
    - {rule: fill-ranks, of: [cook], ranks: [1]}
    - {rule: fill-ranks, of: [baker], ranks: [2]}
    - {rule: slide, of: [cook], directions: [orthogonal], distance: any}
    - {rule: slide, of: [cook], directions: [diagonal], distance: any, onto: enemy}
    - {rule: slide, of: [baker], directions: [diagonal], distance: any}
    - {rule: slide, of: [baker], directions: [orthogonal], distance: any, onto: enemy}
    - {rule: reduced, of: [cook], outcome: loss, to: 0}
    - {rule: reduced, of: [baker], outcome: loss, to: 0}
- name: NIGHT SCHOOL
  family: B
  body: |
    First Spanish class. I am the oldest by 30 years.
    NIGHT SCHOOL. On reaching the far row a pupil becomes a tutor
    and a monitor becomes a dean. Each side starts with 6
    monitors on its first row and 6 pupils on its second, 6 x 7
    board (7 rows). Pupils and monitors both move one square
    straight forward, and monitors diagonally forward as well. A
    tutor moves like a knight and a dean like a queen. Every one
    of them captures as it moves, by landing on the enemy. Lose
    all but three of your pcs. and you've lost the game.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: pupil, each: 6}
    - {rule: piece-kind, name: monitor, each: 6}
    - {rule: piece-kind, name: tutor}
    - {rule: piece-kind, name: dean}
    - {rule: fill-ranks, of: [monitor], ranks: [1]}
    - {rule: fill-ranks, of: [pupil], ranks: [2]}
    - {rule: step, of: [pupil, monitor], directions: [forward]}
    - {rule: step, of: [monitor], directions: [forward-diagonal]}
    - {rule: knight, of: [tutor]}
    - {rule: slide, of: [dean], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: promotion, of: [pupil], becomes: [tutor]}
    - {rule: promotion, of: [monitor], becomes: [dean]}
    - {rule: reduced, outcome: loss, to: 3}
- name: SKATING RINK
  family: B
  body: |
    Took Petey skating. He was fine.
    SKATING RINK, 7 x 7. Your puck starts in the middle of your
    home row and your six skaters take up the rest of it. A
    skater moves one or two empty squares in a straight line in
    any direction. The puck also goes in any direction, but it
    keeps going until the edge or a pc. stops it. Nothing is
    captured. You win when your puck comes to rest on the center
    square of the board. A skater there means nothing, except
    that he's in the way. Draw if a position occurs three times.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: puck, each: 1}
    - {rule: piece-kind, name: skater, each: 6}
    - {rule: fill-cells, of: [puck], cells: [d1]}
    - {rule: fill-ranks, of: [skater], ranks: [1], rest: true}
    - {rule: slide, of: [skater], directions: [any], distance: up-to, spaces: 2}
    - {rule: slide, of: [puck], directions: [any], distance: farthest}
    - {rule: occupy, of: [puck], cells: [d4], outcome: win}
    - {rule: repetition-draws}
- name: BARNYARD
  family: B
  body: |
    For Cora's kids, BARNYARD. Board 7 x 7. Each has 7 ducks on
    the second row, and behind them a bull in the middle and a
    mule in each corner. All but the bull can step one square
    forward or sideways to an empty square. He charges any dis-
    tance straight forward or straight back over empty squares,
    and can end on an enemy and take it. The mules take only by
    kicking, that is, moving one square diagonally backward onto
    an enemy. Ducks don't take anything. Two ducks on the far
    row wins. If you have only one duck left you lose.
    Mailed it with the birthday card.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: duck, each: 7}
    - {rule: piece-kind, name: bull, each: 1}
    - {rule: piece-kind, name: mule, each: 2}
    - {rule: fill-ranks, of: [duck], ranks: [2]}
    - {rule: fill-cells, of: [bull], cells: [d1]}
    - {rule: fill-cells, of: [mule], cells: [a1, g1]}
    - {rule: step, of: [duck, mule], directions: [forward, sideways]}
    - {rule: slide, of: [bull], directions: [vertical], distance: any}
    - {rule: replacement, of: [bull]}
    - {rule: step, of: [mule], directions: [backward-diagonal], onto: enemy}
    - {rule: reach, of: [duck], outcome: win, pieces: 2}
    - {rule: reduced, of: [duck], outcome: loss, to: 1}
- name: RETIREMENT
  family: B
  body: |
    Dinner for Otto, 40 years with the gas company. A clock.
    RETIREMENT has promotion the wrong way round. Each side has 8
    workers on its home row, 8 x 8, and they are strong: they
    move like rooks and capture by landing on an enemy. But one
    that ends a move on the far row becomes a pensioner, and from
    then on he moves only one square diagonally, to an empty
    square, and captures nothing. He can still be captured. You
    lose when you have no workers left.
    So the opening capture costs you something.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: worker, each: 8}
    - {rule: piece-kind, name: pensioner}
    - {rule: fill-ranks, of: [worker], ranks: [1]}
    - {rule: slide, of: [worker], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [worker]}
    - {rule: step, of: [pensioner], directions: [diagonal]}
    - {rule: promotion, of: [worker], becomes: [pensioner]}
    - {rule: reduced, of: [worker], outcome: loss, to: 0}
- name: HAUNTED HOUSE
  family: B
  body: |
    31 trick-or-treaters. Ran out at 8.
    HAUNTED HOUSE. 6 x 6. Two ghosts in your near corners, six
    cats on your second row. Both kinds move one or two squares
    along a row or column, the difference being that a ghost can
    pass through any pc. and a cat can't pass through any. They
    have to stop on an empty square. Both capture by moving one
    square diagonally onto an enemy. Ghosts can take either kind
    but cats only other cats. You win by taking both his ghosts
    or by getting three cats to his home row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ghost, each: 2}
    - {rule: piece-kind, name: cat, each: 6}
    - {rule: fill-cells, of: [ghost], cells: [a1, f1]}
    - {rule: fill-ranks, of: [cat], ranks: [2]}
    - {rule: slide, of: [ghost], directions: [orthogonal], distance: up-to, spaces: 2, over: any}
    - {rule: slide, of: [cat], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: prey, of: [cat], only: [cat]}
    - {rule: reduced, of: [ghost], outcome: loss, to: 0}
    - {rule: reach, of: [cat], outcome: win, pieces: 3}
- name: PONY EXPRESS
  family: B
  body: |
    A letter from Tulsa took 11 days.
    PONY EXPRESS. Seven ponies each along the home row of a 7 x 7
    board. They make knight's moves, but only the forward ones.
    When one lands on the far row, turn it over and it is a
    horse, which has all eight knight's moves and can also step
    one square along a row or column. Ponies and horses both
    capture by landing on an enemy, with any of their moves,
    except that nothing can be captured while it stands on its
    far row. First to bring a horse to the center square wins.
    A player with no move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: pony, each: 7}
    - {rule: piece-kind, name: horse}
    - {rule: fill-ranks, of: [pony], ranks: [1]}
    - {rule: knight, of: [pony], toward: forward}
    - {rule: knight, of: [horse]}
    - {rule: step, of: [horse], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: promotion, of: [pony], becomes: [horse]}
    - {rule: occupy, of: [horse], cells: [d4], outcome: win}
    - {rule: no-move, outcome: loss}
- name: LOOSE CHANGE
  family: B
  body: |
    Rolled coins for the bank, $23.50.
    LOOSE CHANGE, heads against tails on a 5 x 6 board (5 col-
    umns). Five pennies go on your second row. Your first row is
    nickel, dime, quarter, dime, nickel. Any coin can move one
    square straight forward. All except the pennies can go one
    sideways too. Dimes and the quarter can also go one diagon-
    ally, and only the quarter can go one straight back. They
    capture by moving onto an enemy coin. The game is over when a
    quarter is captured, and its owner loses.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: penny, each: 5}
    - {rule: piece-kind, name: nickel, each: 2}
    - {rule: piece-kind, name: dime, each: 2}
    - {rule: piece-kind, name: quarter, each: 1}
    - {rule: fill-ranks, of: [penny], ranks: [2]}
    - {rule: fill-cells, of: [nickel], cells: [a1, e1]}
    - {rule: fill-cells, of: [dime], cells: [b1, d1]}
    - {rule: fill-cells, of: [quarter], cells: [c1]}
    - {rule: step, directions: [forward]}
    - {rule: step, of: [nickel, dime, quarter], directions: [sideways]}
    - {rule: step, of: [dime, quarter], directions: [diagonal]}
    - {rule: step, of: [quarter], directions: [backward]}
    - {rule: replacement}
    - {rule: reduced, of: [quarter], outcome: loss, to: 0}
- name: BAIT SHOP
  family: B
  body: |
    Out with Lefty at dawn. One perch between us.
    BAIT SHOP. You have 2 pike, in the 2nd and 5th columns of your
    home row, and 6 minnows across the row ahead of them. 6 x 6.
    Both swim one square in any direction to an empty square. A
    pike eats by jumping an adjacent enemy in any direction to
    the empty square beyond. It must if it can, and it must keep
    on while it can. Minnows capture differently, by moving so as
    to pinch one enemy between the minnow and any friend in a row
    or column, and they are never obliged to. Lose both pike and
    you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: pike, each: 2}
    - {rule: piece-kind, name: minnow, each: 6}
    - {rule: fill-cells, of: [pike], cells: [b1, e1]}
    - {rule: fill-ranks, of: [minnow], ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: jump, of: [pike], directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, of: [pike], compulsory: true}
    - {rule: flank, of: [minnow], directions: [orthogonal]}
    - {rule: reduced, of: [pike], outcome: loss, to: 0}
- name: TRANSPLANT
  family: B
  body: |
    Set out the tomatoes. Frost predicted, of course.
    TRANSPLANT. A seed that reaches the far row becomes a tree,
    and trees never move and can't be taken. Three trees side by
    side along the row win the game. Each player begins with 14
    seeds on his first two rows, 7 x 7. They blow one square
    forward, straight or diagonally, onto an empty square. They
    take by moving one square onto an enemy seed, but only
    diagonally forward or sideways. If you can't move you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: seed, each: 14}
    - {rule: piece-kind, name: tree, fixed: true}
    - {rule: fill-ranks, of: [seed], ranks: [1, 2]}
    - {rule: step, of: [seed], directions: [forward, forward-diagonal]}
    - {rule: step, of: [seed], directions: [forward-diagonal, sideways], onto: enemy}
    - {rule: prey, never: [tree]}
    - {rule: promotion, of: [seed], becomes: [tree]}
    - {rule: row, of: [tree], outcome: win, length: 3, directions: [sideways]}
    - {rule: no-move, outcome: loss}
- name: SIDESHOW
  family: B
  body: |
    County fair. Lost $2 throwing rings.
    SIDESHOW. Board 7 wide and 6 deep. A giant stands in the
    center of each home row, with three clowns on either side of
    him. He moves exactly two squares in a straight line, any
    direction, and the square between must be empty. They move
    just one, along a row or column. He and they both capture by
    landing on an enemy. A clown who gets to the far row becomes
    an acrobat, who moves and captures like a clown and like a
    knight as well. Capture the giant, or leave the other player
    without a move, to win.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: giant, each: 1}
    - {rule: piece-kind, name: clown, each: 6}
    - {rule: piece-kind, name: acrobat}
    - {rule: fill-cells, of: [giant], cells: [d1]}
    - {rule: fill-cells, of: [clown], cells: [a1, b1, c1, e1, f1, g1]}
    - {rule: slide, of: [giant], directions: [any], distance: exactly, spaces: 2}
    - {rule: step, of: [clown, acrobat], directions: [orthogonal]}
    - {rule: knight, of: [acrobat]}
    - {rule: replacement}
    - {rule: promotion, of: [clown], becomes: [acrobat]}
    - {rule: reduced, of: [giant], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HOT POTATO
  family: B
  body: |
    Oven is running 50 degrees high.
    HOT POTATO. You WIN if your potato is captured. It starts in
    the middle of your back row, and your five forks fill the row
    in front (5 x 5 board). It moves one square in any direction,
    but only to an empty square. Forks move one square along a
    row or column, and they take whatever enemy they land on.
    Taking is compulsory, or there would be no game. You lose,
    though, if you run out of forks.
    Marge saw the trick right away.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: potato, each: 1}
    - {rule: piece-kind, name: fork, each: 5}
    - {rule: fill-cells, of: [potato], cells: [c1]}
    - {rule: fill-ranks, of: [fork], ranks: [2]}
    - {rule: step, of: [potato], directions: [any]}
    - {rule: step, of: [fork], directions: [orthogonal]}
    - {rule: replacement, of: [fork]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [potato], outcome: win, to: 0}
    - {rule: reduced, of: [fork], outcome: loss, to: 0}
- name: BODYGUARD
  family: B
  body: |
    Motorcade tied up the whole avenue.
    BODYGUARD. Take the enemy mayor to win. He starts in the
    middle of the home row of a 7 x 7 board, and six guards fill
    the rest of it. He moves one square any way. They move up to
    two clear squares along a row or column. Both capture by
    landing on an enemy, except that a guard standing next to his
    own mayor can't be taken. No move loses.
  key: described
  outside: a guard standing next to his own mayor can't be taken
- name: UNDERSTUDY
  family: B
  body: |
    Matinee with Bess. The star was out sick.
    UNDERSTUDY, 6 x 6. Six extras on your second row, and behind
    them two dancers in the corners and two singers in the
    middle. Dancers move like knights, singers like bishops, and
    extras one square forward, straight or diagonally. All of
    them take by landing on an enemy. An extra who reaches the
    far row becomes a dancer or a singer, but only one that you
    have already lost. A player down to three pcs. loses.
  key: described
  outside: but only one that you have already lost
- name: SLINGSHOT
  family: B
  body: |
    Garage window broken. I have my suspicions.
    SLINGSHOT. Each side has 6 boys on the home row and 6 dogs in
    front of them, on a board 6 wide and 8 long. Both move one
    square along a row or column to an empty square. A dog takes
    by stepping diagonally onto an enemy. A boy takes an enemy
    two squares straight ahead of him, without moving from where
    he is. You win when the other side has no boys left.
  key: described
  outside: without moving from where he is
- name: HALFWAY HOUSE
  family: B
  body: |
    Drove to Albany and back.
    HALFWAY HOUSE. Eight walkers each on the home rows of an 8 x 8
    board. They step one square forward or sideways and capture
    by moving onto an enemy the same way. As soon as one crosses
    the middle of the board he becomes a runner, who moves and
    captures like a rook but never backward. Three pcs. on the
    far row wins, and a player with only two left has lost.
  key: described
  outside: As soon as one crosses the middle of the board he becomes a runner
- name: DOG CATCHER
  family: C
  body: |
    Renewed Skipper's license.
    DOG CATCHER, 7 x 7. The strays win if two of them get to the
    top row. The catchers win by cutting them down to one. One
    player has 7 strays along the bottom row and moves first. The
    other has 2 catchers, in the top corners. Both kinds move one
    square forward or sideways, and the catchers backward and
    diagonally too. Only they can capture, by moving onto a
    stray.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: stray, each: 7, side: first}
    - {rule: piece-kind, name: catcher, each: 2, side: second}
    - {rule: turns, starts: strays}
    - {rule: fill-ranks, of: [stray], side: first, ranks: [1]}
    - {rule: fill-cells, of: [catcher], side: second, cells: [a7, g7]}
    - {rule: step, of: [stray], directions: [forward, sideways]}
    - {rule: step, of: [catcher], directions: [any]}
    - {rule: replacement, of: [catcher]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: JAILBREAK
  family: C
  body: |
    Jury duty. Not called, so had all day for JAILBREAK.
    [Drawing of a 7 x 7 grid. "B" on d4. "C" on c4, e4, d3 and
    d5. "G" on a4, g4, d1, d7, b2, f2, b6 and f6.]
    One player has the boss (B) and his 4 cronies (C). He sits at
    the bottom and starts. The other has the 8 guards (G). They
    all slide any distance along clear rows and columns, except
    the boss, who goes only one square along them. Any pc. but
    the boss captures by moving so that an enemy is between it
    and a friend in a row or column. He wins the game for his
    side by reaching any corner. The guards win by capturing him.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: boss, each: 1, side: first}
    - {rule: piece-kind, name: crony, each: 4, side: first}
    - {rule: piece-kind, name: guard, each: 8, side: second}
    - {rule: turns, starts: boss}
    - {rule: fill-cells, of: [boss], side: first, cells: [d4]}
    - {rule: fill-cells, of: [crony], side: first, cells: [c4, e4, d3, d5]}
    - {rule: fill-cells, of: [guard], side: second, cells: [a4, g4, d1, d7, b2, f2, b6, f6]}
    - {rule: slide, of: [crony, guard], directions: [orthogonal], distance: any}
    - {rule: step, of: [boss], directions: [orthogonal]}
    - {rule: flank, of: [crony, guard], directions: [orthogonal]}
    - {rule: occupy, of: [boss], side: first, cells: [a1, g1, a7, g7], outcome: win}
    - {rule: reduced, of: [boss], outcome: loss, to: 0}
- name: CATERCORNER
  family: C
  body: |
    New people moving in across the way.
    CATERCORNER. You win by filling all four of the squares the
    other player started on. The first player's four pcs. begin
    on a1, b1, a2 and b2 of a 6 x 6 board, and the second's on
    e5, f5, e6 and f6. A pc. steps one square to an empty one,
    but not diagonally. It can jump, though, in any direction,
    over one adjacent pc. of either color to an empty square
    beyond, and as many times running as you like. Nothing is
    taken off.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, cells: [e5, f5, e6, f6], second: turned, pieces: 4, outcome: win}
- name: CORN CRIB
  family: C
  body: |
    Set traps in the cellar.
    CORN CRIB. Twelve mice fill the bottom two rows of a 6 x 6
    board. Against them are an owl on c6 and a snake on d6, both
    run by the other player. The mice go first. They move one
    square forward, straight or diagonally, and never capture.
    The owl moves like a knight and takes what it lands on. The
    snake moves one square along a row or column to an empty
    square, and it takes only by jumping, in those directions,
    over a mouse to the empty square beyond. It may keep jumping.
    The mice win with three on the top row, and lose when just
    four of them are left or they can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 12, side: first}
    - {rule: piece-kind, name: owl, each: 1, side: second}
    - {rule: piece-kind, name: snake, each: 1, side: second}
    - {rule: turns, starts: mice}
    - {rule: fill-ranks, of: [mouse], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [owl], side: second, cells: [c6]}
    - {rule: fill-cells, of: [snake], side: second, cells: [d6]}
    - {rule: step, of: [mouse], directions: [forward, forward-diagonal]}
    - {rule: knight, of: [owl]}
    - {rule: replacement, of: [owl]}
    - {rule: step, of: [snake], directions: [orthogonal]}
    - {rule: jump, of: [snake], directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 4}
    - {rule: no-move, side: first, outcome: loss}
- name: BANDSTAND
  family: C
  body: |
    Concert in the park, rained out after two numbers.
    BANDSTAND. The four center squares of an 8 x 8 board are the
    bandstand, and the first to have three men on it wins. White
    has his six on a1, b1, a2, g1, h1 and h2, and Black's are on
    the matching squares at the other end. White starts. Men move
    one square in any direction to an empty square. They capture
    only by a knight's move, landing on the enemy. If you are
    left with two you lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, b1, a2, g1, h1, h2]}
    - {rule: step, directions: [any]}
    - {rule: knight, onto: enemy}
    - {rule: occupy, cells: [d4, e4, d5, e5], pieces: 3, outcome: win}
    - {rule: reduced, outcome: loss, to: 2}
- name: BEAR IN CAMP
  family: C
  body: |
    Postcard from the Lindqvists at Yellowstone.
    BEAR IN CAMP. The bear loses if he can't move. He wins if he
    gets to the bottom row, or if only three rangers remain. He
    starts in the middle of the top row of a 5 x 6 board (five
    wide), and five rangers, who move first, line the bottom. They
    go one square along a row or column and can't capture. He
    goes one square diagonally, but he captures along rows and
    columns only, by jumping one ranger to the empty square just
    beyond. One jump a turn.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: ranger, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: turns, starts: rangers}
    - {rule: fill-ranks, of: [ranger], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c6]}
    - {rule: step, of: [ranger], directions: [orthogonal]}
    - {rule: step, of: [bear], directions: [diagonal]}
    - {rule: jump, of: [bear], directions: [orthogonal], over: enemy, takes: true}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reach, side: second, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: CRABGRASS
  family: C
  body: |
    On my knees in the lawn all afternoon.
    CRABGRASS, 6 x 6. One player has 14 weeds, none on the board
    at first. He begins, and each turn he plants one on any empty
    square. They never move. The other has two hoes, which start
    on c3 and d4. A hoe moves one square in any direction, but it
    takes a weed (by moving onto it) only along a row or column.
    Four weeds in a row, any direction, win. The hoes win when
    the weeds are down to six, counting those not yet planted.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, each: 14, side: first, fixed: true}
    - {rule: piece-kind, name: hoe, each: 2, side: second}
    - {rule: turns, starts: weeds}
    - {rule: fill-cells, of: [hoe], side: second, cells: [c3, d4]}
    - {rule: place, of: [weed], side: first}
    - {rule: step, of: [hoe], directions: [any]}
    - {rule: step, of: [hoe], directions: [orthogonal], onto: enemy}
    - {rule: row, side: first, outcome: win, length: 4, directions: [any]}
    - {rule: reduced, side: first, outcome: loss, to: 6}
- name: ODD COUPLE
  family: C
  body: |
    Lunch with Ferris, who ate half of mine.
    ODD COUPLE. The two sides have the same pcs., 12 each on the
    two near rows of a 6 x 7 board (6 columns), but not the same
    rules. Red, at the bottom, goes first. His move one square
    along a row or column. Blue's move one square diagonally.
    Both capture by landing on an enemy. Red wins by getting two
    pcs. to the far row, while Blue needs only one there. Either
    loses if he has no move.
    Ferris thinks Blue is better off. So do I.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: turns, starts: Red}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, side: first, directions: [orthogonal]}
    - {rule: step, side: second, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: ARROWHEAD
  family: C
  body: |
    Timmy found one in the creek bed. Or a rock.
    [Sketch of a 7 x 7 board. Black dots on b1, f1, c2, e2 and
    d3. Open circles on b7, f7, c6, e6 and d5.]
    ARROWHEAD starts as drawn, five a side, Black (the dots) to
    move. A pc. slides any distance diagonally over empty squares
    or steps one square straight forward. It can capture with the
    step, by landing on an enemy, but not with the slide. Black
    wins by putting a pc. on d7 and White by putting one on d1.
    No move, you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [b1, f1, c2, e2, d3]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: occupy, cells: [d7], outcome: win}
    - {rule: no-move, outcome: loss}
- name: RUM ROW
  family: C
  body: |
    Old Mr. Pruitt told his Prohibition stories again.
    RUM ROW, 8 x 8. The smuggler moves first, from the bottom,
    with a schooner on d1 and four launches on b1, c1, e1 and f1.
    The Coast Guard has three cutters, on b8, e8 and h8. Cutters
    and launches move up to two clear squares along a row or
    column, and cutters may do it diagonally as well. They both
    capture by landing on an enemy. The schooner moves one square
    any way and doesn't capture. If she reaches the top row the
    smuggler wins, as he also does by sinking all the cutters.
    If she is taken he loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: schooner, each: 1, side: first}
    - {rule: piece-kind, name: launch, each: 4, side: first}
    - {rule: piece-kind, name: cutter, each: 3, side: second}
    - {rule: turns, starts: smuggler}
    - {rule: fill-cells, of: [schooner], side: first, cells: [d1]}
    - {rule: fill-cells, of: [launch], side: first, cells: [b1, c1, e1, f1]}
    - {rule: fill-cells, of: [cutter], side: second, cells: [b8, e8, h8]}
    - {rule: slide, of: [launch], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: slide, of: [cutter], directions: [any], distance: up-to, spaces: 2}
    - {rule: step, of: [schooner], directions: [any]}
    - {rule: replacement, of: [launch, cutter]}
    - {rule: reach, of: [schooner], outcome: win}
    - {rule: reduced, of: [cutter], outcome: loss, to: 0}
    - {rule: reduced, of: [schooner], outcome: loss, to: 0}
- name: PICNIC
  family: C
  body: |
    Ate at the reservoir. So did the ants.
    PICNIC. The ants win if any one of them gets onto c5 or d5,
    where the cake is. There are 12, filling the bottom two rows
    of a 6 x 6 board, and they start. The other player has two
    shoes, on a6 and f6, and he wins when he has got the ants down
    to five. An ant moves one square forward or sideways, only to
    an empty square. A shoe moves like a queen and squashes an ant
    by landing on it. Shoes can't be captured.
    Probably needs a third shoe.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ant, each: 12, side: first}
    - {rule: piece-kind, name: shoe, each: 2, side: second}
    - {rule: turns, starts: ants}
    - {rule: fill-ranks, of: [ant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [shoe], side: second, cells: [a6, f6]}
    - {rule: step, of: [ant], directions: [forward, sideways]}
    - {rule: slide, of: [shoe], directions: [any], distance: any}
    - {rule: replacement, of: [shoe]}
    - {rule: occupy, side: first, cells: [c5, d5], outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: PEASANT REVOLT
  family: C
  body: |
    Tax bill came.
    PEASANT REVOLT. 14 peasants fill the bottom two rows of a
    7 x 7 board and have the first move. At the top are a baron,
    on d7, and two squires, one each side of him. A peasant moves
    one square straight forward and takes one square diagonally
    forward, and on the top row he becomes a rebel. Rebels and the
    baron move and take one square in any direction, squires like
    knights. All taking is by replacement. The peasants win by
    taking the baron. They lose when their side is down to four
    pcs., rebels included.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: peasant, each: 14, side: first}
    - {rule: piece-kind, name: rebel, side: first}
    - {rule: piece-kind, name: baron, each: 1, side: second}
    - {rule: piece-kind, name: squire, each: 2, side: second}
    - {rule: turns, starts: peasants}
    - {rule: fill-ranks, of: [peasant], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [baron], side: second, cells: [d7]}
    - {rule: fill-cells, of: [squire], side: second, cells: [c7, e7]}
    - {rule: step, of: [peasant], directions: [forward]}
    - {rule: step, of: [peasant], directions: [forward-diagonal], onto: enemy}
    - {rule: step, of: [rebel, baron], directions: [any]}
    - {rule: knight, of: [squire]}
    - {rule: replacement, of: [rebel, baron, squire]}
    - {rule: promotion, of: [peasant], becomes: [rebel]}
    - {rule: reduced, of: [baron], outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: SQUARE DANCE
  family: C
  body: |
    Grange hall, 8 to 11. Feet hurt.
    SQUARE DANCE. Three of yours in a row wins, across or up and
    down but not diagonally. Four pcs. each, on a 5 x 5 board. The
    first player's are on a1, e1, b5 and d5, the second's on a5,
    e5, b1 and d1. A pc. may go in any of the eight directions,
    and it has to go as far as it can, until the edge or another
    pc. stops it. Or it may hop over one adjacent friend, along a
    row or column only, to the empty square beyond. Just the one
    hop, and nothing is ever captured.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, e1, b5, d5]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: jump, directions: [orthogonal], over: own, takes: false}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
- name: BEAVER DAM
  family: C
  body: |
    Gutters overflowing. Got out the ladder.
    BEAVER DAM. The beavers, 8 of them, start on the bottom row of
    an 8 x 8 board except for its corners, and on d2 and e2. They
    move first. They win by making a chain from the left edge to
    the right, corners touching being enough. The 2 otters start
    on d8 and e8, and win by taking even one beaver (leaving 7).
    Everybody moves one square in any direction to an empty
    square. An otter takes by jumping a beaver to the empty square
    beyond, but only diagonally. The beavers take nothing.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: beaver, each: 8, side: first}
    - {rule: piece-kind, name: otter, each: 2, side: second}
    - {rule: turns, starts: beavers}
    - {rule: fill-cells, of: [beaver], side: first, cells: [b1, c1, d1, e1, f1, g1, d2, e2]}
    - {rule: fill-cells, of: [otter], side: second, cells: [d8, e8]}
    - {rule: step, directions: [any]}
    - {rule: jump, of: [otter], directions: [diagonal], over: enemy, takes: true}
    - {rule: connect, side: first, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: reduced, side: first, outcome: loss, to: 7}
- name: MUSEUM PIECE
  family: C
  body: |
    Egyptian wing with Aunt Dot.
    MUSEUM PIECE.
    [Diagram, 7 x 7. The middle square of the top row is marked
    "V". The squares c6, d6 and e6 are marked "G". The whole
    bottom row is marked "B".]
    The 7 burglars (B) go first. The other player has the 3 guards
    (G) and the vase (V), which can't move. Burglars and guards
    both move one square along a row or column and capture by
    moving onto an enemy, but a guard can do so diagonally as
    well, moving or capturing. The burglars win by capturing the
    vase, and they lose if there are only two of them left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: burglar, each: 7, side: first}
    - {rule: piece-kind, name: guard, each: 3, side: second}
    - {rule: piece-kind, name: vase, each: 1, side: second, fixed: true}
    - {rule: turns, starts: burglars}
    - {rule: fill-ranks, of: [burglar], side: first, ranks: [1]}
    - {rule: fill-cells, of: [guard], side: second, cells: [c6, d6, e6]}
    - {rule: fill-cells, of: [vase], side: second, cells: [d7]}
    - {rule: step, of: [burglar], directions: [orthogonal]}
    - {rule: step, of: [guard], directions: [any]}
    - {rule: replacement, of: [burglar, guard]}
    - {rule: reduced, of: [vase], outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: BEDTIME
  family: C
  body: |
    Sat for Carol's two. It took until 10.
    BEDTIME. No captures. One player is the toddler, who starts on
    c1 of a 6 x 6 board and moves first. The other has four
    grownups, on a6, c6, d6 and f6. They move one square forward,
    straight or diagonally, or one sideways, but never back. She
    moves one square diagonally, either way, or like a knight. She
    wins on reaching the top row, and they win if she can't move.
    If it's they who can't move, it is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: toddler, each: 1, side: first}
    - {rule: piece-kind, name: grownup, each: 4, side: second}
    - {rule: turns, starts: toddler}
    - {rule: fill-cells, of: [toddler], side: first, cells: [c1]}
    - {rule: fill-cells, of: [grownup], side: second, cells: [a6, c6, d6, f6]}
    - {rule: step, of: [grownup], directions: [forward, forward-diagonal, sideways]}
    - {rule: step, of: [toddler], directions: [diagonal]}
    - {rule: knight, of: [toddler]}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, side: first, outcome: loss}
    - {rule: no-move, side: second, outcome: draw}
- name: WINDMILL
  family: C
  body: |
    Storm door blew off.
    WINDMILL, on 7 x 7. As each player sees it from his own side,
    his captain is on a1 and his five mates are on b1, c1, a2, b2
    and a3, so they begin in opposite corners. Mates slide any
    distance along clear rows and columns. The captain does too,
    but no more than two squares. Either one captures by moving so
    that a single enemy is between it and a friend, in any
    direction. You win if your captain gets to the center square
    or if you capture the other one.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: captain, each: 1}
    - {rule: piece-kind, name: mate, each: 5}
    - {rule: fill-cells, of: [captain], cells: [a1], second: turned}
    - {rule: fill-cells, of: [mate], cells: [b1, c1, a2, b2, a3], second: turned}
    - {rule: slide, of: [mate], directions: [orthogonal], distance: any}
    - {rule: slide, of: [captain], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [any]}
    - {rule: occupy, of: [captain], cells: [d4], outcome: win}
    - {rule: reduced, of: [captain], outcome: loss, to: 0}
- name: CROWS AND JAYS
  family: C
  body: |
    Filled the feeder. A riot.
    CROWS AND JAYS. Board 6 x 6. Twelve jays on the bottom two
    rows, six crows on the top row, jays to move first. Both move
    one square along a row or column to an empty square, but they
    don't capture alike. A jay does it by moving so as to trap one
    crow between itself and another jay, in a row or column. A
    crow jumps over a jay next to it, in any direction, to an
    empty square beyond, and may go on jumping. The crows have to
    capture when they can, the jays don't. The crows lose when
    they're down to two, the jays when they're down to four.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: jay, each: 12, side: first}
    - {rule: piece-kind, name: crow, each: 6, side: second}
    - {rule: turns, starts: jays}
    - {rule: fill-ranks, of: [jay], side: first, ranks: [1, 2]}
    - {rule: fill-ranks, of: [crow], side: second, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, of: [jay], directions: [orthogonal]}
    - {rule: jump, of: [crow], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: capturing, of: [crow], compulsory: true}
    - {rule: reduced, side: second, outcome: loss, to: 2}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: CROSS PURPOSES
  family: C
  body: |
    Argued with Len about the cover for an hour. We agreed all
    along, it turns out.
    CROSS PURPOSES. Both players just put a stone on any empty
    square each turn, starting with a bare 7 x 7 board, but they
    want different things. Black, who goes first, wins with five
    in a row in any direction. That does White no good. He wins by
    linking the left and right edges with a chain of his stones,
    and they may touch at the corners. If the board fills first
    it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, side: first, outcome: win, length: 5, directions: [any]}
    - {rule: connect, side: second, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: full-board-draws}
- name: SHEEP DIP
  family: C
  body: |
    Wool socks on sale, bought six pair.
    SHEEP DIP, 7 x 7. The shepherd sits at the bottom and starts.
    His dog is on d1, and 7 sheep fill the second row. His oppo-
    nent has 2 wolves, on b7 and f7. Sheep move one square forward,
    straight or diagonally, and can't capture. The dog and the
    wolves move one square any way and capture by landing on an
    enemy, except that a wolf can't take the dog. And no pc. can
    be taken while it's on the row farthest from its owner. Three
    sheep on the top row wins for the shepherd, and so
    does taking both wolves. He loses if he has only two
    sheep left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: dog, each: 1, side: first}
    - {rule: piece-kind, name: sheep, each: 7, side: first}
    - {rule: piece-kind, name: wolf, each: 2, side: second}
    - {rule: turns, starts: shepherd}
    - {rule: fill-cells, of: [dog], side: first, cells: [d1]}
    - {rule: fill-ranks, of: [sheep], side: first, ranks: [2]}
    - {rule: fill-cells, of: [wolf], side: second, cells: [b7, f7]}
    - {rule: step, of: [sheep], directions: [forward, forward-diagonal]}
    - {rule: step, of: [dog, wolf], directions: [any]}
    - {rule: replacement, of: [dog, wolf]}
    - {rule: prey, of: [wolf], never: [dog]}
    - {rule: safe-on-far-rank}
    - {rule: reach, of: [sheep], outcome: win, pieces: 3}
    - {rule: reduced, of: [wolf], outcome: loss, to: 0}
    - {rule: reduced, of: [sheep], outcome: loss, to: 2}
- name: MANHOLE
  family: C
  body: |
    Con Ed out front all day with a jackhammer.
    MANHOLE. Whoever puts a man on the center square of the 5 x 5
    board loses, and so does anybody who can't move. The first
    player has four men, on a1, c1, e1 and c2, and the second has
    his on a5, c5, e5 and c4. They move one square forward or
    diagonally forward, to an empty square. They take by stepping
    onto an enemy in any direction except straight back, and they
    must if they can, even if it means the manhole.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, c2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [diagonal, forward, sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: occupy, cells: [c3], outcome: loss}
    - {rule: no-move, outcome: loss}
- name: COBWEB
  family: C
  body: |
    Cleared out over the garage.
    COBWEB. The spider starts on the center square of a 5 x 5
    board. The other player has 10 flies in his hand and goes
    first, putting one on any empty square each turn. He can't
    move them until they are all on, and then they go one square
    along a row or column. They never capture. The spider goes
    one square in any direction to an empty square, or eats a fly
    by jumping it to the empty square beyond, though not diagon-
    ally, and only one per turn. She wins when six flies are left,
    counting any in hand. She loses if she can't move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: fly, each: 10, side: first}
    - {rule: piece-kind, name: spider, each: 1, side: second}
    - {rule: turns, starts: flies}
    - {rule: fill-cells, of: [spider], side: second, cells: [c3]}
    - {rule: place, of: [fly], side: first, before_moving: true}
    - {rule: step, of: [fly], directions: [orthogonal]}
    - {rule: step, of: [spider], directions: [any]}
    - {rule: jump, of: [spider], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reduced, side: first, outcome: loss, to: 6}
    - {rule: no-move, side: second, outcome: loss}
- name: LOST TOUR
  family: C
  body: |
    Gave directions to a busload from Ohio. Wrong, I now think.
    LOST TOUR. Five tourists start scattered on a1, g1, d4, a7 and
    g7 of a 7 x 7 board. They move first, and they win by all
    getting into one group, touching side to side (not just at
    the corners). Two cabs start on a4 and g4. Tourists and cabs
    both slide any distance along a clear row or column, but only
    a cab can end on an enemy and carry him off. The cabs win as
    soon as there are only two tourists left. A position repeated
    for the third time is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: tourist, each: 5, side: first}
    - {rule: piece-kind, name: cab, each: 2, side: second}
    - {rule: turns, starts: tourists}
    - {rule: fill-cells, of: [tourist], side: first, cells: [a1, g1, d4, a7, g7]}
    - {rule: fill-cells, of: [cab], side: second, cells: [a4, g4]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement, of: [cab]}
    - {rule: connect, side: first, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: reduced, side: first, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: END RUN
  family: C
  body: |
    Watched the Giants lose.
    END RUN. Field 5 wide and 8 long. The offense is at the bottom
    and moves first, with a runner on c1 and three blockers on b2,
    c2 and d2. The defense has five tacklers across the top row.
    Everyone moves one square forward, sideways or diagonally
    forward. The runner, and only he, may also make a forward
    knight's move. Blockers and tacklers capture by moving onto an
    enemy, but the runner doesn't, and tacklers can take nobody
    but him. If they do, they win. If he gets to the top row the
    offense wins.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: runner, each: 1, side: first}
    - {rule: piece-kind, name: blocker, each: 3, side: first}
    - {rule: piece-kind, name: tackler, each: 5, side: second}
    - {rule: turns, starts: offense}
    - {rule: fill-cells, of: [runner], side: first, cells: [c1]}
    - {rule: fill-cells, of: [blocker], side: first, cells: [b2, c2, d2]}
    - {rule: fill-ranks, of: [tackler], side: second, ranks: [1]}
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
    - {rule: knight, of: [runner], toward: forward}
    - {rule: replacement, of: [blocker, tackler]}
    - {rule: prey, of: [tackler], only: [runner]}
    - {rule: reduced, of: [runner], outcome: loss, to: 0}
    - {rule: reach, of: [runner], outcome: win}
- name: LAST TRAIN
  family: C
  body: |
    Missed the 11:40 and sat an hour in the station.
    LAST TRAIN, 7 x 7. Seven commuters on the bottom row move
    first, one square forward or sideways, never capturing. Two
    conductors, on c7 and e7, move one square any way and take a
    commuter by landing on him. The commuters win if two of them
    reach the top row, but only if they do it within twenty moves.
    The conductors win if they don't, or when just one is left.
  key: described
  outside: but only if they do it within twenty moves
- name: WATCHDOG
  family: C
  body: |
    The Dolans' terrier barked from 6 on.
    WATCHDOG. Five tramps start on the bottom row of a 5 x 7 board
    (5 across) and move first. They go one square along a row or
    column and don't capture. The dog starts on c7. He moves one
    square in any direction and takes a tramp by moving onto him,
    but he may never leave the top three rows. A tramp on the top
    row wins. The dog wins when only two of them are left.
  key: described
  outside: he may never leave the top three rows
- name: TORTOISE AND HARES
  family: C
  body: |
    Read Aesop to Junie.
    TORTOISE AND HARES, 6 x 6. Six hares fill the bottom row and
    start. Two tortoises are on c6 and d6. All move one square
    forward or sideways, and the tortoises backward too. Only they
    capture, by landing on a hare. To make up for their numbers
    the tortoises get two moves each turn. The hares win by
    getting one to the top row, and lose when three are left.
    The moral comes out right about half the time.
  key: described
  outside: the tortoises get two moves each turn
- name: DUCK POND
  family: C
  body: |
    Stale bread to the park.
    DUCK POND. 7 x 7. Seven ducks on the bottom row go first,
    against two foxes in the top corners. Both move one square in
    any direction to an empty square, except that only ducks may
    enter the pond, which is c4, d4 and e4. A fox takes a duck by
    jumping it along a row or column to the empty square beyond.
    The ducks win with three on the top row and lose when they're
    down to two.
  key: described
  outside: only ducks may enter the pond
