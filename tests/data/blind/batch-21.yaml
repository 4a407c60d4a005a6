# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: WICKET
  body: |
    Picked up the photostats. In the evening, WICKET. Board of 6
    rows and 7 columns. Each player has 7 men on the row nearest
    him. A man moves like a knight, to an empty square only. If he
    lands next to an enemy, orthogonally, and there's a friendly
    man directly on the other side of that enemy, the enemy is
    captured. More than one may be taken at a time in different
    directions. Two men left loses.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
- name: SHORT ORDER
  body: |
    SHORT ORDER. 4 x 5 board, four wide. 4 pcs. each on the end
    rows. Move a pc. one square up, down, left or right to an
    empty square. No jumping and no taking. Three of your pcs. in
    a row along a column or a diagonal wins. A row across the
    board doesn't. A player who is shut in so he can't move loses.
    Might do for a premium item.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
    - {rule: no-move, outcome: loss}
- name: STACKUP
  body: |
    Tried STACKUP with checkers. 6 x 6 board, 12 each on the first
    2 rows. A checker moves one space orthogonally. It may move on
    top of any other checker or pile, and the pile then belongs to
    whoever is on top. A pile moves as many spaces as it is high.
    The player who has no pile or checker to move loses.
  key: described
  outside: pieces stack into piles
- name: GRASSFIRE
  body: |
    GRASSFIRE. Each player has 16 pcs. on the first two ranks of
    an 8 x 8 board. The ordinary move is one space diagonally for-
    ward. Captures are made by jumping, straight forward or
    sideways, over an adjacent enemy to an empty space. Never
    backward or diagonally. Several jumps can be strung together,
    and you may stop when you like. You must capture if you can,
    though. First to the 8th rank wins, and a player without a
    move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: COBWEB
  body: |
    Waited an hour at the doctor's and got COBWEB out of it. 7 x 7
    board, starting empty. Each has 12 pcs. On his turn a player
    can bring a pc. in on any empty space, or move one he has on
    the board like a king, without capturing. First player needs a
    chain from top to bottom, second player from left to right.
    Diagonal connections are good. First to complete his chain
    wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: MILLRACE
  body: |
    MILLRACE - 7 x 9 board, 9 the long way between the players. 14
    men each on the two home ranks. A man slides straight forward
    or straight back as far as he wishes over empty squares, or
    steps one square sideways. He captures only with the sideways
    step, by replacement. A man on the far rank is immune from
    capture. Two men there win the game.
    Not tested yet.
  key:
    - {rule: board, files: 7, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [vertical], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
- name: ODD LOT
  body: |
    ODD LOT is played on a 5 x 5 board filled with pcs., black and
    white alternating, so the first player, who has the corners,
    has one extra. Each turn move a pc. of yours onto an enemy
    next to it in any of the eight directions and take the enemy
    off. Pcs. can't move to empty squares. If you have no capture
    on your turn you've lost.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: CATERPILLAR
  body: |
    Spent the morning on CATERPILLAR. 7 x 7 board, 14 pcs. each on
    the first 2 rows. Pcs. never move singly. Two or more adjacent
    in a straight line, in any direction, move one space along the
    line. The front part of a longer line may be moved by itself
    as long as it's at least two. Running into an enemy line of
    fewer pcs. captures the nearest one, by replacement. A player
    who can't move loses. Reaching the far row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [any], distance: one}
    - {rule: line-capture, needs: longer}
    - {rule: no-move, outcome: loss}
    - {rule: reach, outcome: win}
- name: FOUR CORNERS
  body: |
    Card from Dot. Idea for FOUR CORNERS. An empty 7 x 7 board.
    Players alternately place a counter on any vacant square, and
    counters don't move. The winner is the first to have four of
    his counters at the corners of a square of any size, with its
    sides parallel to the edges. Draw if the board fills.
  key: described
  outside: win by forming the corners of a square
- name: PORTAGE
  body: |
    PORTAGE. 8 x 8. Each side 16 men on the first and second rows.
    A man moves one space orthogonally. He can also jump over a
    man of his own color, in any direction, to an empty space just
    beyond, and go on jumping friends in a series. Enemy men can't
    be jumped. They are captured by moving one space diagonally
    onto them. First to get 3 men onto the last row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
- name: TALLYHO
  body: |
    Variation tried today, TALLYHO. 6 x 6 board, 12 pcs. each on
    the two near ranks. A pc. moves forward only, straight or
    diagonally. The number of spaces is the number of pcs. of both
    colors on the whole file or diagonal it's moving on, itself
    included. It may not pass over any pc. It captures by landing
    on an enemy. A pc. can also step one space sideways to an
    empty space. First to the far rank wins. No move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: line-count}
    - {rule: slide, directions: [forward, forward-diagonal], distance: line-count, onto: enemy}
    - {rule: step, directions: [sideways]}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: STANDOFF
  body: |
    STANDOFF, for two. 6 x 6 board with 6 men apiece on the back
    rows. Men move one or two squares diagonally, not over other
    men, or one square straight forward. Any move can capture by
    displacement. You win by taking all the enemy men. But if a
    player has no legal move while he still has men, the game is a
    draw. Likewise on the third repetition of a position.
    Too many draws.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: draw}
    - {rule: repetition-draws}
- name: SEINE
  body: |
    Mailed the model to Chicago. Started on SEINE. Board 9 x 9, no
    pcs. on it at the start. Black plays first, and the players
    alternate putting one stone on any empty space. Any unbroken
    line of enemy stones, one or more, is captured when the stone
    played brackets it with another of yours. This goes for all 8
    directions. Five or more in a row, orthogonally only, wins.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
- name: PICKET LINE
  body: |
    PICKET LINE. 6 x 6 board. Each player has twelve pcs. filling
    ranks 1 and 2. A pc. moves like a king but cannot capture that
    way. Capture is by a single jump over an adjacent enemy, side-
    ways or straight back only, to an empty space. You win by
    having 4 pcs. in an unbroken line in one file. You lose if cut
    down to three.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [sideways, backward], over: enemy, takes: true, chain: "no"}
    - {rule: row, outcome: win, length: 4, directions: [vertical]}
    - {rule: reduced, outcome: loss, to: 3}
- name: ROLLAWAY
  body: |
    Bought poster board. ROLLAWAY goes on a 7 x 7, with the first
    player's ten pcs. along the left and right sides and the
    second player's ten along the top and bottom. Corners are
    empty. A pc. moves orthogonally and doesn't stop until it
    comes to the edge or another pc. Nothing is captured. Get all
    ten into one connected group and you win. Touching at a corner
    is enough.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: GOOSE CHASE
  body: |
    GOOSE CHASE. 7 x 7 board. One player has 14 men on his first
    two rows, the other only two, in his corners. The 14 move one
    space forward or sideways and can't capture. The two move one
    space in any direction and capture by jumping. The large side
    wins by leaving the other without a move, the small side by
    taking six men.
  key: described
  outside: the two sides have different forces, moves and goals
- name: HOBBYHORSE
  body: |
    For the children's book, HOBBYHORSE. 5 x 5 board, 5 pcs. each
    on the first row. A pc. moves one square straight or diago-
    nally forward to an empty square. It captures by a knight's
    move backward, landing on the enemy pc. The forward knight's
    moves are not allowed. Nobody has to capture. Whoever first
    has two pcs. on the top row, as he sees it, wins. A player who
    can't move misses his turn.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: knight, toward: backward, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: pass}
- name: BRICKBAT
  body: |
    Played BRICKBAT with Sam, who found a hole in it. Corrected
    rules: 8 x 8 board, 16 men each on the first two ranks. Man
    moves like a rook but no more than 4 squares. He does not
    capture by landing. There are two ways to take: jump an adja-
    cent enemy diagonally to an empty square (once per turn), or
    end any move so that a single enemy is between that man and
    another of yours in a rank or file. Reduced to 4 men, you
    lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 4}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 4}
- name: EVEN FOUR
  body: |
    EVEN FOUR. Board 7 wide by 6 high, empty. Ten pcs. each. First
    they are all placed, a pc. a turn, on any empty spaces. When
    his pcs. are all on, a player moves one each turn, any dis-
    tance diagonally over empty spaces. A line of just four in any
    direction wins. Five or more is not a win. There's no
    capturing, and a player who can't move loses.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any], exactly: true}
    - {rule: no-move, outcome: loss}
- name: DOWNHILL
  body: |
    Stopped at the hardware store for dowels. DOWNHILL: board 8 x
    8, with 6 pcs. each on the first rank and 8 on the second,
    i.e. both ranks full but for the corners. Pcs. move any number
    of empty spaces straight or diagonally forward. They capture
    the same way, by replacement, and capturing is obligatory. The
    player who makes the last move wins. Getting to the far rank
    means nothing.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: SEESAW
  body: |
    SEESAW. 6 x 6 board, 6 men each on the home rank. Men move as
    kings and capture by replacement. A player may never move the
    same man on two turns in succession. The first to get a man to
    the opposite rank wins, and a player who has no legal move
    loses.
    The restriction helps a lot. Show to Phil next week.
  key: described
  outside: the same man may not move on two consecutive turns
- name: FLYING START
  body: |
    FLYING START - 8 x 8 board, 16 pcs. each on the back two rows.
    Pcs. move a single space straight forward or sideways. For his
    first move of the game only, each player is also allowed to
    move a pc. one space diagonally forward. Enemy pcs. are cap-
    tured by jumping diagonally forward over them to an empty
    space; chains are permitted, not required. Win by reaching the
    last row or taking all the opposing pcs.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: SPANNER
  body: |
    Talked to Mr. Weiss about royalties. Later, SPANNER. 6 x 6
    board. Nine men each on the dark squares of his first three
    ranks. They move one space orthogonally, and take by replace-
    ment one space diagonally. The object is a chain of your men
    from the left edge to the right edge. Only men side by side or
    one behind the other are linked, not diagonally. If you have
    fewer than six men you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: BATTERY
  body: |
    BATTERY. Board 10 x 10, twenty pcs. each in two ranks at his
    own end. A single pc. moves one space straight forward or
    sideways. Adjacent pcs. in a line can move along it, forward
    or sideways, exactly as many spaces as the number moving. You
    may take just the front part of the line. If within that dis-
    tance they strike a shorter enemy line, they capture its first
    pc. and stop there. First across to the far rank with 2 pcs.
    wins.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: exactly-length}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
