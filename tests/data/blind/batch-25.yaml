# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SALLY
  body: |
    SALLY. Board is 5 squares across and 7 from player to player.
    Ten pawns each, on the first and second ranks. They advance
    one square at a time, straight or on the slant, into empty
    squares. They capture only straight ahead, moving one square
    onto the enemy pawn and removing it. (Just the reverse of what
    one expects.) The game is won by the first pawn to reach the
    end rank. Losing all your pawns also loses the game.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: LAGOON
  body: |
    Returned the library books. One gave me the idea for LAGOON.
    8 x 8 board. Each player has 12 stones, on the light squares
    of his three nearest rows. A stone moves one square diagonally
    forward. It jumps diagonally, forward or back, over an enemy
    stone to an empty square, capturing it. May go on jumping, but
    only in the same straight line; no turning corners. Jumping is
    never forced. Last player able to move wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: no-move, outcome: loss}
- name: CUFF
  body: |
    For CUFF fill a 6 by 6 board with 18 red and 18 blue chips in
    checkerboard fashion. The second player's color goes in the
    first player's near left corner. Every move must be a capture.
    A chip takes the way a rook does, going along a row or column
    over any number of empty squares to land on an enemy chip.
    Player who has no capture on his turn loses.
    Played 6 games against myself. Can't tell who has the edge.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: second}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: HUDDLE
  body: |
    Called Marty about Saturday. OK.
    HUDDLE. 8 x 8, 12 pcs. each. The second player's are along the
    top and bottom edges, the first player's along the left and
    right. Corners vacant. Pcs. move as queens in CHESS, but they
    never capture. Winner is the one who first has all his pcs.
    connected in one group, orthogonally or diagonally. If a posi-
    tion is repeated for the third time the game is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
    - {rule: repetition-draws}
- name: DOUBLET
  body: |
    Thought up DOUBLET while shaving. A 10 x 10 board with nothing
    on it. The first player puts down one stone. After that each
    player puts down two stones on every turn, on any vacant
    squares. Stones are not moved or captured. Six or more in a
    straight line, in any direction, wins. If the board gets
    filled it's a draw.
    Seems to take away the first player's advantage.
  key: described
  outside: two stones are placed on each turn
- name: TONGS
  body: |
    TONGS. Nine by nine board, 18 men each on the two home rows. A
    man moves any number of vacant squares along a rank or file.
    Instead he may jump one adjacent man, his own or the oppo-
    nent's, in a rank or file, landing right behind it. One jump
    only, and the man jumped is not taken. Captures are made by
    closing in on an enemy man, or a solid row of them, from both
    ends, orthogonally. Five in a row vertically or diagonally
    wins. A player cut down to four men loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: any, takes: false}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [vertical, diagonal]}
    - {rule: reduced, outcome: loss, to: 4}
- name: RATION
  body: |
    Paid the phone bill. Then some work on RATION.
    Each player gets just 8 counters. The board, 7 x 7, is empty
    at the start. Counters are placed one per turn on any empty
    space. When a player has none left in hand he moves one of
    those on the board instead, one space in any direction. No
    moving before that. No captures. Five in a straight line,
    diagonals allowed, is a win.
    Harder than it sounds.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: CRICKET
  body: |
    CRICKET, a race. 7 x 7 board and 14 pegs each, in the first
    two rows. A peg can step one hole straight forward or side-
    ways. Or it can jump over an adjacent peg of its own color
    into the empty hole beyond, forward, diagonally forward or
    sideways, and can make a series of such jumps if desired.
    Enemy pegs can't be jumped. Jumped pegs stay where they are.
    The first to have four pegs in the farthest row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: BAZAAR
  body: |
    Lunch with Walter B. He described BAZAAR, which he learned in
    the army.
    Board 7 x 7. Men start on the second and third ranks, 14 to a
    side. A man moves a single square left, right or forward.
    Takes by leaping an adjoining enemy to the free square behind
    it, and this can be done in all four orthogonal directions,
    backward too. Multiple jumps are allowed, though a player may
    stop when he likes. He must capture if he can, however. A
    player with only one man left, or with no move, loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [sideways, forward]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: RAMROD
  body: |
    RAMROD. 7 x 8 (7 files). Fourteen pcs. each on the 2 near
    ranks. A lone pc. steps one sq. orthogonally. A line of two or
    more touching pcs. in a rank or file moves along itself,
    either way, exactly as many sqs. as it has pcs., no fewer. It
    is permitted to move only the front part of a line. A moving
    line that hits an enemy line of equal or smaller length cap-
    tures the leading pc. and halts on its sq. Single pcs. don't
    capture. First to the far rank wins.
    Equal lengths taking makes it very bloody.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
- name: GLAZE
  body: |
    Snow. Office closed early.
    GLAZE is for a 4 x 4 board, with four men each, starting on
    the row nearest the owner. Men move in any direction, always
    as far as they can go, i.e. up to the edge or the next man.
    They do not capture. Whoever gets three of his men on the
    opposite row wins. A player who can't move on his turn also
    wins, so it doesn't pay to box the other fellow in.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: win}
- name: MONARCH
  body: |
    Worked out MONARCH. 7 x 7 board, seven pcs. each on the back
    row, the center one being marked as the king. The ordinary
    pcs. move like rooks. The king moves just one space in any
    direction. All capture by replacement. You win by capturing
    the opp.'s king, no matter how many other pcs. he has left.
    Made the kings by gluing on thumb tacks.
  key: described
  outside: each side has a king with its own move, whose capture wins
- name: VIADUCT
  body: |
    VIADUCT. Two players, 8 x 8 board, plenty of tiles in two
    colors. Begin with the board clear. White goes first. Each
    turn lay one tile on any empty square. To win, join any two
    opposite sides of the board with a path of your own tiles.
    Either pair of sides will do for either player. Tiles touching
    only at a corner are considered joined.
    First player won every time. Needs a handicap.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: PONY
  body: |
    Made a pocket set of PONY for the trip. 4 x 4 squares, no pcs.
    on it at the outset. Four pcs. each. Players alternate placing
    them on vacant squares, and after a player's four are all down
    he moves one per turn, by a knight's move, to a vacant square.
    Nothing gets captured. Three or more in a row in any direction
    wins. Third repetition of a position draws.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight, toward: any}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: LOPSIDE
  body: |
    An odd one, LOPSIDE. 6 x 6. Six checkers each on the first
    row. A checker can move one space straight forward or one
    space to its owner's right, never to the left. It captures by
    moving one space diagonally forward to the left, onto the
    enemy. That is the only way to capture, and it is compulsory.
    Win by getting to the last row. If you have no move you pass.
    Made me dizzy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
- name: SENTRY
  body: |
    Typed the letter to Springfield and mailed it.
    SENTRY: board 8 x 8. Each side has 6 men on his back rank, the
    two corner squares being left open. Men move one or two
    squares in a straight line in any direction. They may not
    jump. A man is taken when the opponent, by his move, gets a
    man on each side of it along a diagonal. Ranks and files don't
    count for this, and only one man can be in between. Lose when
    reduced to three.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: flank, directions: [diagonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: CINDER
  body: |
    CINDER. Each has four pcs. on the home row of a board 4 wide
    and 8 long. They move like queens, without capturing or
    jumping. The square a pc. has just left is covered with a
    black chip, and nobody may land on it or cross it for the rest
    of the game. The last player to move wins.
    Played twice with Ann. About 10 minutes a game.
  key: described
  outside: the square a piece leaves is blocked for good
- name: DAWDLE
  body: |
    Turned the race idea upside down and got DAWDLE. On a 5 x 6
    board (5 wide) each player has 5 men on his nearest rank. A
    man must go forward, one square, straight or diagonal. He can
    go to an empty square or take an enemy standing there. Taking
    is optional. The first player to put a man on the far rank
    LOSES. A player who has no move, for whatever reason, wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: GANTRY
  body: |
    Couldn't sleep, so got up and tried GANTRY.
    6 x 6 board, empty. Each has a supply of 10 pcs. On a turn you
    may either enter a new pc. on any vacant space or move one
    already there a space orthogonally. You don't have to wait
    until all are entered. A pc. may also jump an orthogonally
    adjacent enemy, landing on the empty space beyond, and remove
    it. No double jumps. Connect the left and right edges to win
    (same for both players; no diagonal links). Down to 5 pcs.,
    counting those in hand, loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: FOOTHOLD
  body: |
    FOOTHOLD. Eight by eight. 16 pcs. each, on the 2nd and 3rd
    ranks. The move is one space straight or diagonally forward,
    to an empty space. On his first turn only, a player may
    instead move a pc. one space straight back. After that there
    is no retreating. Captures are one space diagonally forward,
    by displacement. Far rank wins. No move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [backward], first_turn_only: true}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TRIPLE PLAY
  body: |
    Sketched a box for TRIPLE PLAY. Rules are short enough for the
    lid.
    Board 8 x 8, eight men each on the home row. A man always
    moves exactly three squares in a straight line, orthogonal or
    diagonal. He may pass over enemy men but not over his own. Men
    passed over are unharmed. If he finishes on an enemy, it is
    captured. The first to capture five of the opponent's men
    wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: enemy}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: SHOVE
  body: |
    Tried SHOVE at the club. 6 x 6 board, each with 12 men on his
    first two rows. A man moves one space orthogonally. If an
    enemy is on that space he is pushed back one space in the same
    direction, provided the space behind him is vacant. A man
    pushed over the edge is out. Lose 4 men and you lose the game.
    Nobody wanted to go near the edge.
  key: described
  outside: a moving piece pushes an enemy along or off the board
- name: STEEPLE
  body: |
    STEEPLE - board 6 wide, 8 long. Twelve pcs. each, first two
    ranks. Pcs. have two moves: the four forward moves of the
    knight, or one space straight back. Only the knight move can
    capture (by landing on the pc.). Getting to the opponent's
    home rank doesn't win right away. He has one move to answer,
    and you win if at the start of your next turn you still have
    more pcs. across than he does. A player with no pcs. loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: step, directions: [backward]}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: PECK
  body: |
    Took the car in for inspection. Had an hour to kill and came
    up with PECK.
    5 x 5 board, completely covered, the two colors alternating.
    First player has the corners, so 13 to the other's 12. A pc.
    moves only to capture. It does so either by a knight's move or
    by a single step horizontally or vertically, taking the place
    of the enemy pc. Whoever makes the final capture wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
