# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TRESTLE
  body: |
    Took the typewriter in to be cleaned. On the way home thought
    of TRESTLE. 7 x 7 board, 14 men each on the 2 nearest rows. A
    man goes one sq. straight ahead or to either side, if it is
    vacant. He takes differently, by jumping diagonally forward
    over an adjacent enemy to the empty sq. behind it. May go on
    jumping with the same man but doesn't have to. First man to
    arrive on the opp.'s back row wins. Player left without a move
    loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: QUINTET
  body: |
    QUINTET - for 2, on a 9 x 9 grid. Nothing on it to begin with.
    In turn each enters one counter on any open space, where it
    stays. Object is five of your color in an unbroken line,
    across, up & down, or on a diagonal. It has to be just five,
    tho. Six or more counts for nothing. Should all the spaces be
    used without a winner, game is a draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: DRAYMAN
  body: |
    Worked on DRAYMAN after supper. Board has 6 files and 8 ranks.
    Twelve pcs. to a player, filling his first and second ranks. A
    pc. slides forward, straight or diagonally, up to 3 spaces.
    Can't pass over anything. If it ends on an opp. pc. that pc.
    is captured. Once on the last rank a pc. is immune from cap-
    ture. Get two there and you have won. Also a loss to be cut
    down to one pc.
    Two games, both over too quickly.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: HUDDLE
  body: |
    Rules for HUDDLE: - Use a 7 x 7 board. First player has 10
    checkers along the top and bottom edges, second player 10
    along the two sides. None in the corners. They move like a
    CHESS queen but never capture. To win bring all of your check-
    ers together in a single group. They must touch along a side;
    corner contact is not enough. The same position occuring a
    third time is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
    - {rule: repetition-draws}
- name: GLEANER
  body: |
    Rain all day. Made up a board for GLEANER, 6 by 6, and covered
    it with 18 red and 18 white pcs., colors alternating both
    ways. The first player has a pc. in his near left corner.
    Every move must be a capture. A pc. travels along a rank or
    file, over any number of empty sqs., onto an enemy pc. and
    removes it. No jumping. The one who finds he has no move is
    the winner, not the loser.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: win}
- name: COLUMN
  body: |
    New version of the line idea, COLUMN. 8 x 8, sixteen men
    apiece on the first two ranks. A single man steps 1 space in
    any direction. Two or more adjoining in a straight line
    (diagonals too) can move together along it, as far as their
    number or less. The front part of a line may go without the
    rest. When a moving line meets a shorter enemy line it takes
    the first man and stops in his place. Equal lines can't be
    attacked. Single men don't capture. Win by reaching the far
    rank.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: TOLLGATE
  body: |
    TOLLGATE. Two players, 8 men each on the home row of a
    checkerboard (8 x 8). Men move as rooks, and capture by
    landing on an enemy. But a man may not cross the middle of the
    board until his owner has captured at least one man. Winner is
    the first to take six.
    Tried it alone. The opening is slow, and neither side wants to
    come out.
  key: described
  outside: crossing the middle is allowed only after a capture
- name: NIPPER
  body: |
    Bank, then the post office. Idea for NIPPER. 6 x 6 board,
    empty. Each has a supply of 8 pcs. and puts them on one per
    turn, on any vacant sq. Not until all of his are down may he
    move. A move is one sq. orthogonally. Whenever the pc. just
    placed or moved traps a single enemy between itself and
    another of yours, in a row or column, the enemy comes off for
    good. Going between two enemies is safe. Down to 2 pcs.,
    counting those in hand, loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
- name: PADDOCK
  body: |
    In PADDOCK each player lines up 7 pcs. on his back rank, the
    board being seven squares each way. They have the knight's
    move, in all 8 directions, but only to an empty sq. To cap-
    ture, a pc. instead goes one sq. diagonally forward onto an
    enemy, as a pawn does. You are never forced to. A pc. that
    gets to the far rank can't be moved again. First with 3 on
    that rank wins. If reduced to two you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CASTOFF
  body: |
    Showed the boys CASTOFF. Dark squares only of an 8 x 8 board,
    8 checkers each on the first two rows. Move is 1 space diago-
    nally forward. Captures are by the short jump, diagonally, and
    these can be backward as well. If you can jump you must, and
    must keep on with that checker as long as there is another
    jump. The idea is to get rid of your checkers. Whoever has
    none left wins. So does a player who is blocked.
    They liked it better than I did.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: VIADUCT
  body: |
    Another connecting game, VIADUCT. Start with a bare 8 x 8
    board. Players alternately place a marker on an unoccupied
    square. No moving, no captures. The first player is trying to
    link top and bottom with a chain of his markers, the second to
    link left and right. Markers touching only at the corners are
    considered linked. First to complete his chain wins. Have a
    feeling the first player has too much the best of it.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: SEESAW
  body: |
    Called about the box samples, not in yet. SEESAW is played on
    5 x 5 with 5 pcs. each, starting on the nearest row. A pc.
    moves one space any way and captures by replacement. After
    each move the player throws a die, and on a 5 or 6 he takes
    another turn at once. First to put a pc. on the opposite row
    wins. Might do for young children.
  key: described
  outside: a die throw gives an extra turn
- name: SKIDS
  body: |
    SKIDS. 6 x 6. Four pcs. each, set on the home rank leaving out
    the two corner sqs. A pc. is moved in any of the eight direc-
    tions and has to keep going until stopped by the edge or by
    another pc. It can't stop short. Nothing is ever taken. Three
    of your own next to each other in a diagonal line wins. Lines
    along a rank or file don't count. Draw on the third repetition
    of a position.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [diagonal]}
    - {rule: repetition-draws}
- name: STILE
  body: |
    Couldn't sleep & worked out STILE. Board 5 wide, 8 deep. Each
    side's ten men fill his first 2 rows. A man either steps one
    space straight forward, or hops a neighboring man of either
    color, landing in the vacant space directly beyond. Hops can
    be forward, diagonally forward or sideways. Several may be
    made in one turn if desired, changing direction as you please.
    Men hopped over are not removed. The first to have all five
    spaces of the far row filled with his men wins.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 5}
- name: CENSUS
  body: |
    Object of CENSUS is to be first onto the opp.'s home rank. 8 x
    8 board, 8 pcs. each on own home rank. Pcs. go forward, diago-
    nally forward or sideways. To find the distance count all the
    pcs., yours and his, on the full line you are moving along.
    Must move exactly that many. Friends can be passed over,
    enemies not. An enemy on the final space is captured. A player
    with no legal move has lost.
    Played 3 with my brother. He kept miscounting.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SHUN
  body: |
    A quickie, SHUN. Played on 25 squares (5 x 5), all vacant at
    first. Each turn add one of your counters, any place that's
    free. They are not moved after. Anyone who makes a row of
    three or more of his own, side by side, horizontally or
    vertically, loses. Diagonal rows are harmless. If the last
    square is filled and nobody has lost, call it a tie.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: BEACHHEAD
  body: |
    Lunch with the buyer; nothing definite. Evening on BEACHHEAD.
    7 columns by 6 rows. 14 pcs. each, on the two rows closest to
    the player. Pc. moves a sq. diagonally forward or straight
    forward. Takes by displacement, but only sideways or straight
    forward, one sq. Reaching the last row doesn't win
    immediately. Opp. gets one turn to answer, and you win if at
    the start of your next turn you have a pc. there and more
    across than he has. Lose if all your pcs. are taken.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: TURNCOAT
  body: |
    Notes on TURNCOAT. 7 x 7 board with 14 two-sided discs each,
    on the first two ranks. A disc moves one space orthogonally.
    It may also jump an adjacent enemy disc, orthogonally, to an
    empty space beyond. The jumped disc isn't taken off but is
    turned over, and from then on belongs to the jumper. One jump
    per turn. A player with fewer than 4 discs showing his color
    loses.
  key: described
  outside: jumped pieces change sides
- name: VISE
  body: |
    VISE, revised. Now 9 files by 7 ranks, with nine men each on
    the back rank. Men slide any distance orthogonally thru vacant
    spaces. Capture is by closing in an enemy on opposite sides
    with the man moved and one other. A whole unbroken row of
    enemies can be caught at once. This works on the diagonals as
    well as straight, even though men don't move that way. No
    penalty for moving into such a position yourself. You win when
    the opp. has only 3 men or less.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 3}
- name: CONVOY
  body: |
    Haircut. While waiting got CONVOY. On a 6 x 9 board (6 across)
    each fills his nearest 3 ranks, 18 pcs. A lone pc. may be
    moved one space forward. Or a line of two or more, touching,
    in a rank or file, is shifted one space along itself in either
    direction. The entire line has to go, it can't be split. If it
    runs into an enemy line no longer than itself, the first enemy
    pc. is captured and its space taken. Pcs. moving alone never
    capture. Reach the end rank to win. No move, you lose.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: DEUCE
  body: |
    Tried DEUCE. Each player has 12 counters on his first two rows
    of a 6 x 6 board. A counter moves exactly two squares ortho-
    gonally, and it doesn't matter what is on the square between.
    Or it moves one square diagonally. With either move it can
    land on an enemy counter and take it. Taking is compulsory
    whenever possible. A player brought down to four counters
    loses.
    Very bloody. Try it on 8 x 8.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: LADDER
  body: |
    LADDER needs a 6 x 6 board and 9 pcs. for each of the two
    players, none on the board at the start. On your turn either
    enter a pc. on any empty space or move one already there a
    single space, king fashion. You needn't enter them all before
    moving. There is no capturing. Win by forming a chain of your
    pcs. from your own edge to the opp.'s edge. Only orthogonal
    connections are good.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: KEEP
  body: |
    Sent off the contract. Thought about KEEP. 9 x 9, each side
    with 9 men on his first rank. They move like bishops or one
    sq. orthogonally, and capture by replacement. The center
    square of the board is marked. A player who moves a man onto
    it and still has him there two turns later wins. Losing all
    your men also loses the game.
  key: described
  outside: win by holding the centre square
- name: SALLY
  body: |
    SALLY. Six men each, placed on the second rank of a board 6
    wide by 8 long, the first rank being left empty. A man
    advances one sq. straight ahead. On his very first turn only,
    a player may instead move a man one sq. sideways or straight
    back. Captures are made with a knight's move, onto the enemy,
    forward only. The knight's move can't be used except to cap-
    ture. Getting a man to the eighth rank wins. If a player can't
    move the game is drawn.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [sideways, backward], first_turn_only: true}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
