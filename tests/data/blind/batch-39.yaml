# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: GANGWAY
  body: |
    Got the 6 x 8 board back from the shop (six files) and used it
    for GANGWAY. Twelve men a side, first two ranks. A man can be
    moved one space forward, straight or on the diagonal, if
    nothing is there. Enemy men are captured by being jumped,
    straight forward or sideways, the space beyond being empty.
    Several may be taken in a turn with the one man. You don't
    have to jump. Game is won by the first man to the last rank.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
- name: PARLOR
  body: |
    PARLOR. 5 x 5 board, empty at first. Seven buttons for each
    player. White plays first. Buttons are entered one per turn on
    any open square and there is no moving until a player has used
    all seven. After that he moves one like a rook, to an open
    square. Four or more in a row loses, in any direction. Being
    unable to move also loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: row, outcome: loss, length: 4, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: STAMPEDE
  body: |
    Office until 7. Later, STAMPEDE. 8 x 8 board, 16 pcs. each on
    the two near ranks. A pc. moves forward, straight or diago-
    nally, and must go as far as it can, until the edge or any pc.
    blocks it. It never captures with this move. Captures are made
    on an orthogonally adjacent enemy, by stepping into his
    square. 4 pcs. on the far rank wins. No move is a loss.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: farthest}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: loss}
- name: TIERS
  body: |
    TIERS. 6 x 6 board, 12 checkers each on the first two rows.
    Move one space orthogonally. A checker moving onto an enemy
    doesn't remove it but sits on top, and the pile then moves as
    one, belonging to whoever is on top. A player who has no pile
    or single checker under his control loses.
    Piles get too high. Limit of 4?
  key: described
  outside: pieces stack
- name: KNOT
  body: |
    KNOT starts with a full board, 6 x 6, the two colors
    alternating and the first player's in the corner at his near
    left. 18 pcs. each. A pc. moves one space orthogonally, either
    to an empty space or onto an enemy, who is removed. The aim is
    to have all of your pcs. in one group, joined orthogonally.
    One pc. alone is a group. If both get this on the same move
    the mover wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
- name: FILE CLOSER
  body: |
    Played FILE CLOSER twice with Ed. 6 x 6, 12 men each on two
    home ranks. Single men move one space forward or diagonally
    forward and don't capture. A line of two or more adjoining
    men, in a rank or a file, can shift one space along itself in
    either direction. Part of a line may do so. It captures the
    enemy man it moves onto if it's longer than the enemy's line,
    counting from that man on. First to the far rank wins.
    Split them.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: CURRYCOMB
  body: |
    CURRYCOMB. 6 x 6 board, and each has six knights on his back
    rank. They move as in CHESS but can't land on an occupied
    square. When a knight lands next to an enemy and there is a
    friendly knight directly on the other side (row, column or
    diagonal), the enemy is captured. A player who has lost all
    but two loses the game. Draw on the third repetition of a
    position.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: LAST WORD
  body: |
    Bus was late. Made up LAST WORD while standing there. 4 x 4
    board, empty. Each player has 10 counters. On a turn place one
    on a vacant square. Any single enemy counter that it traps
    against another of yours, orthogonally or diagonally, is re-
    moved for good. Counters do not move. The player who can't
    place, for lack of a counter or of a square, loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: TRAVERSE
  body: |
    TRAVERSE - board 7 x 7. Each has [crossed out: 10] 12 pcs., on
    his first two ranks, the four corners of the board being left
    empty. Pcs. move diagonally, one or 2 spaces, not jumping.
    They capture by replacement. First to get a pc. to the
    opposite rank is the winner. If a player can't move the game's
    a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: POTSHOT
  body: |
    Sent off the questionaire.
    POTSHOT. 8 x 8 board, 8 men each on the first rank. A man
    moves one space in any direction. Instead of moving he can
    shoot an enemy who is in the same rank or file with nothing
    between. The enemy is removed and the man who shot stays where
    he is. Player reduced to two men loses.
  key: described
  outside: capture at a distance without moving
- name: HEDGEROW
  body: |
    HEDGEROW. Object is an unbroken chain of your men reaching
    from the left side of the board to the right side. Both
    players go the same way. Men in the chain must touch along a
    side. The board is 7 x 7 and vacant to begin with. 12 men
    each. A turn is either placing a new man on any empty space or
    moving an old one a space, any direction, to an empty space.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
- name: HEADCOUNT
  body: |
    Tried the counting move in a race game, HEADCOUNT. 8 x 8,
    eight pcs. each on the first row. A pc. goes forward, diago-
    nally forward or sideways. The number of spaces must equal the
    number of pcs. (his and yours, itself included) anywhere on
    the line it's moving along. Friends can be passed over,
    enemies can't. It takes an enemy by ending on him. First to
    the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reach, outcome: win}
- name: DUCKBOARD
  body: |
    DUCKBOARD. Board 6 x 6. 12 men each on rows one and two. There
    is no plain move. A man jumps over an adjacent man of his own
    color, in any direction, to an empty square, and can keep on
    doing so. Nothing is removed. Or he moves onto a diagonally
    adjacent enemy and captures him. Get a man to the far row to
    win. If you can do neither you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: REGENTS
  body: |
    Ruth's sister here for supper. After they left set up REGENTS.
    Six queens apiece on the home rows of a 6 x 6 board. Regular
    queen's move and capture. A player who is able to capture
    must. But he chooses which. The one who is first left with a
    single queen wins, so you try to get them taken.
    Over in about 10 moves.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
- name: CATERCORNER
  body: |
    CATERCORNER. 8 x 8 board, no pcs. on it at the start. Black,
    then White, puts a stone on any vacant square, and so on.
    Stones remain where put. Four or more in a row diagonally
    wins. But four or more in a row horizontally or vertically
    loses. If the board is filled with neither, a draw.
    Only half the squares work together, which I like.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: row, outcome: loss, length: 4, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: RANSOM
  body: |
    RANSOM. 7 x 7 board, seven men each on the first row. They
    move one space orthogonally and capture by replacement one
    space diagonally. A captured man is handed back to its owner,
    who on a later turn may, instead of moving, enter it on any
    empty space of his first row. First with 2 men on the far row
    wins.
  key: described
  outside: captured pieces return to play
- name: SORTIE
  body: |
    New rules for SORTIE, replacing last week's. 9 x 9 board, 18
    pcs. each on the 1st and 3rd ranks. A pc. slides any distance
    sideways but only one space straight forward, and never goes
    back. Spaces must be empty. It captures with a forward
    knight's move, landing on the enemy. Pcs. which have reached
    the ninth rank are safe. Win with 3 pcs. there.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 3]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
- name: RINGSIDE
  body: |
    RINGSIDE. 7 x 7. Black's 10 men go along the top and bottom
    edges and White's 10 along the left and right, none in the
    corners. Black moves first. One space in any direction, or a
    jump over an adjacent enemy, any direction, to the vacant
    space beyond. The jumped man is taken off. Further jumps with
    the same man are optional. Whoever is down to 3 men loses.
    Good for a lunch hour.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 3}
- name: TWO STEP
  body: |
    Dropped off the shoes. TWO STEP came to me on the way home. 7
    x 7 board with 14 counters each on the two nearest rows. A
    counter moves exactly 2 squares along a row or column. It can
    go over a friendly counter, not over an enemy. It can't cap-
    ture in this way. It captures one square diagonally forward,
    by replacement. First player onto the far row wins; one who is
    blocked loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: own}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: WEDGE
  body: |
    WEDGE. 9 x 9 board. Each side has 27 men on its first three
    ranks. A man moves one space diagonally. Two or more in a
    diagonal line, with no gaps, may move along the diagonal as
    many spaces as there are men or less. All of the line must
    move. Running into a shorter enemy line on that diagonal cap-
    tures its front man only, and the move ends there. A lone man
    cannot capture. Lose when you have 15 men left.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 27}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [diagonal]}
    - {rule: line-move, directions: [diagonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 15}
- name: FOOTHOLD
  body: |
    Al's suggestion, which I'm calling FOOTHOLD. 6 x 6 board, six
    pcs. each on the home rank. Pcs. move and capture (by
    replacement) like kings, except that they may not go backward,
    either straight or diagonally. You need two pcs. on the far
    rank, and the opp. gets a turn to reply. You win if, when your
    turn comes again, you still have two or more there and more
    than he has across.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2, countered: true}
- name: HILLTOP
  body: |
    HILLTOP. 9 x 9 board. Nine men each on the first rank, moving
    like rooks. An enemy is captured by sandwiching him ortho-
    gonally between the man moved and another. The game is won by
    getting a man to the center space and still having him there
    after the opponent's next move.
    Played once. First player has a big edge.
  key: described
  outside: won by holding the center space
- name: STALL
  body: |
    STALL. Board 4 x 6, four wide. Each has 8 pcs., on his first
    two rows. They move one space straight forward, that's all,
    and take one space diagonally forward by replacement. Taking
    is compulsory. Nothing happens on the last row, the pc. simply
    stays. The first player who finds himself without a move is
    the winner.
    Could be analyzed completely in a weekend.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: win}
- name: TIGHTROPE
  body: |
    Read proofs all morning.
    TIGHTROPE. 8 x 6 board (8 files, 6 ranks), 16 men each on the
    first two ranks. Men move like bishops, to empty squares. A
    row of one or more enemies is captured when the moved man
    closes it between himself and a friend, along a rank or file.
    Winner is first to connect his home rank to the far rank with
    a chain of men, touching orthogonally or diagonally. A player
    reduced to 5 men loses.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
