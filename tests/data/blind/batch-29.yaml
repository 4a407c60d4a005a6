# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: VANGUARD
  body: |
    Made a clean copy of the VANGUARD rules for the agent.
    Standard 8 x 8 board. 16 pcs. each on the first two ranks.
    White moves first. A pc. is moved one square diagonally for-
    ward, never straight, when not capturing. A capture may be
    made on any of the three squares in front of it, by re-
    placement. Reaching the eighth rank wins, but not at once: you
    must, when your turn comes round again, have more pcs. on it
    than the opponent has on your first. A player who can't move
    loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward, forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: ATOLL
  body: |
    ATOLL. Six by six, every square filled, the colors
    alternating, with the first player's stone at his near left.
    For his opening move, and only then, each player captures by
    moving a stone one square straight forward onto an enemy.
    Otherwise stones move only by jumping. The jump is orthogonal,
    over one enemy to the vacant square beyond, and takes it. One
    jump a turn. The first player who cannot move is the winner.
    Reverse ending suggested by Arthur. An improvement.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward], onto: enemy, first_turn_only: true}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: no-move, outcome: win}
- name: CUDGEL
  body: |
    Shoes to be resoled. Then home and CUDGEL.
    Board 5 across, 6 up. Fill it with 15 men of each color, alter-
    nating, the first player getting his own left hand corner. Men
    capture as queens do, in any direction and at any distance if
    the squares between are empty. A man may not move unless he
    captures. You lose when you have no capture to make.
    Lasts longer than the one step game, since hardly anything
    gets stranded.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: ROUNDUP
  body: |
    ROUNDUP. 7 x 7 board. Ten men each; the first player's on the
    top and bottom ranks, the second's on the two outer files,
    corners unused in the setup. All men move as knights. They may
    capture by landing on an enemy, though it often helps him. The
    aim is to get all the men you have left into one group, con-
    nected orthogonally or diagonally. A single man is a group. If
    one move does it for both, the player who moved wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: NUTCRACKER
  body: |
    Played NUTCRACKER with Marty until midnight.
    9 x 9 board, nine pcs. each across the first rank. They move
    any number of open squares forward or sideways. They may not
    move backward. Enemy pcs. are taken by being shut in between
    the pc. that moved and another of its color. Any number in an
    unbroken line can be taken at once, and the line can be hori-
    zontal, vertical or diagonal. A player loses if reduced to 4
    pcs. or if he has no move.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: loss}
- name: SWAPSHOP
  body: |
    SWAPSHOP. 6 x 6 board filled with red and white counters alter-
    nately, first player's in his near left corner. On a turn you
    exchange one of your counters with an enemy counter ortho-
    gonally next to it. Nothing is ever removed. The first to have
    five of his color in a rank or file wins.
    Trouble is the opp. just swaps back. Will think about it.
  key: described
  outside: a move exchanges the places of two pieces
- name: HEDGEROW
  body: |
    Picked up new glasses.
    HEDGEROW. Grid 13 x 13, empty. Black starts, and they alter-
    nately place one stone on any vacant point. Five or more in a
    line in any direction wins. Stones don't move but they can be
    captured: a single stone is removed when the opponent places
    one so as to have it between two of his, horizontally or verti-
    cally. Not diagonally. Playing in between two enemy stones is
    safe. Full board is a draw.
  key:
    - {rule: board, files: 13, ranks: 13}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: PILGRIM
  body: |
    PILGRIM, a crossing game with no captures. 8 x 8. Each has 16
    pcs. in his two home rows. Move a pc. one square in any direc-
    tion except straight back or diagonally back. Or jump it over
    an adjacent pc., yours or his, to the vacant square beyond;
    jumps can go in all eight directions, and you may make as many
    in a row as you please. The first player with six pcs. on the
    far row wins. A player who can't move passes.
    Traffic is terrible about move 10.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 6}
    - {rule: no-move, outcome: pass}
- name: OTTOMAN
  body: |
    Tried the straight line checkers as a giveaway. Call it
    OTTOMAN.
    Board 6 x 6, with 6 men each on the second row. A man goes one
    square forward, left or right. He jumps an adjacent enemy in
    the same three directions, to an empty square, and removes it.
    Jumps are forced, including any further ones by the same man.
    No promotion. You win if you have no men left or have no move
    when it's your turn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: BRIGADE
  body: |
    BRIGADE. 8 x 8, each side with 24 men on three ranks, the
    nearest. A man alone steps one square in any direction, and
    can't capture. Men adjacent in a straight line, orthogonal or
    diagonal, may all move one square along it. Never more than
    one square. Part of a line can move, from the front. If the
    square ahead holds an enemy, it's captured provided the moving
    line is longer than the enemy line starting at that square.
    Only that one man is taken. First to the far rank wins.
    Heavy going.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: TOBOGGAN
  body: |
    Out for groceries. TOBOGGAN occured to me in the checkout
    line.
    5 x 5 board, 3 pcs. each on the middle three squares of the
    home row (corners empty). A pc. moves in any direction, and
    always to the last free square before the edge or another pc.
    It can't jump or capture. Three in a row on a diagonal or in a
    file wins. In a rank it's nothing. A player with no move
    loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
    - {rule: no-move, outcome: loss}
- name: SIEGE
  body: |
    SIEGE. 7 x 7 board, empty at the start. Players take turns
    placing a stone on any vacant point. A stone, or a connected
    group of stones, is captured when every point orthogonally
    next to it is occupied by the enemy. The edge acts as a wall.
    The first player to capture anything wins.
    Might do as a way of teaching the big game to beginners.
  key: described
  outside: groups are captured by being completely surrounded
- name: TURNPIKE
  body: |
    Ruled a board for TURNPIKE, 7 columns by 7 rows. It is empty
    when play begins. Each turn a player sets one of his markers
    on an open square. Both are after the same thing, a continuous
    path of their own markers from their side of the board to the
    opponent's side. The path may go from square to square through
    edges only, not corners. First to finish one wins. If the
    squares run out it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: full-board-draws}
- name: THIMBLE
  body: |
    Mother's birthday. Called her.
    THIMBLE: 4 x 4 board, empty, 6 pcs. to each. A player may on
    any turn either put a new pc. on a vacant square, while he has
    any, or move one already on the board one square horizontally
    or vertically to a vacant square. Pcs. aren't captured. Four
    in a row wins - rank, file or long diagonal. A player who can
    do neither loses. Draw on the third repetition of a position.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
- name: BACKHAND
  body: |
    BACKHAND. 6 x 6, with a row of six men for each on his first
    rank. Men move one square forward, straight or diagonally, or
    one square sideways, onto empty squares. A man captures only
    to the rear. He does it by moving one square straight back or
    diagonally back onto an enemy. A man on the far rank is safe
    from capture. Get two there to win. If you're down to one man
    you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: step, directions: [backward, backward-diagonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: CANNONADE
  body: |
    Went over CANNONADE with Phil. 8 x 8 board and 8 pcs. each on
    the back rank. A pc. moves one space in any direction to an
    empty space. Instead of moving, it may shoot an enemy exactly
    two spaces away in a rank or file. The enemy is removed and
    the pc. that shot stays where it is. Down to two pcs. loses.
    Phil says whoever approaches first gets shot.
  key: described
  outside: a piece captures at a distance without moving
- name: GALLOP
  body: |
    GALLOP. Board of 64 squares, 8 x 8. Each player has sixteen
    men on his first two ranks. They leap like knights, but only
    the four leaps that gain ground. These are to empty squares.
    The one way to capture is a step of one square sideways onto
    an enemy man. A player wins as soon as he has three men on the
    last rank. If he can't move, or has only two men, he loses.
    Not enough fighting.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: loss, to: 2}
- name: PAUPER
  body: |
    Did the taxes. Appropriately, thought of PAUPER.
    Board 5 wide, 7 long. Five pcs. each on the nearest row. Pcs.
    move like rooks and capture like rooks. Any time you can
    capture you are obliged to, choosing freely if there's more
    than one. The winner is the player who first gets down to a
    single pc. If the same position comes up three times, a draw.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
    - {rule: repetition-draws}
- name: MORTAR
  body: |
    MORTAR. 6 x 6 board, empty. Each player has 9 men and enters
    one per turn on any vacant square. No man may be moved until
    its owner has entered them all. After that men step one square
    orthogonally, or jump orthogonally over an adjacent enemy to a
    vacant square, capturing it. A man may make more than one jump
    if he wishes. Four or more in a rank or file wins. A player
    with only three men left loses.
    Two games with Ann, one each.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: ECHELON
  body: |
    More on ECHELON. It's now on the dark squares of the 8 x 8, 12
    pcs. each in the first three rows. One pc. moves one square
    diagonally, forward or back. Two or more adjoining on a diago-
    nal can move along it as a body, exactly as many squares as
    there are pcs. in it. The full line must be moved. It captures
    the first enemy it meets within that distance and stops there,
    whatever the length of the enemy line. A single pc. never cap-
    tures. Far row wins. No move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: line-move, directions: [diagonal], distance: exactly-length, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: WHITTLE
  body: |
    Library closed, so walked in the park. WHITTLE.
    5 x 5 board, five men each on the home row. A man moves one
    square in any direction to an empty square. There is no
    capturing. Instead, at the end of every fifth turn each player
    has to remove one of his own men. First to get a man to the
    far row wins, and a player with no men loses.
  key: described
  outside: players must remove one of their own pieces every fifth turn
- name: SKEWER
  body: |
    SKEWER. Seven by seven. Each side has 14 checkers on its first
    two rows. Checkers move one or two squares diagonally, in a
    straight line, and may pass over a checker of either color
    without taking it. They may also move one square straight
    forward. All these moves end on an empty square. A capture is
    made by jumping an adjacent enemy straight forward, and can be
    continued up the file if the player wants. First to the
    opposite row wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 2, over: any}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win}
- name: PATCHWORK
  body: |
    Showed PATCHWORK at the club. Mixed reception.
    The 6 x 6 board is completely filled, black and white
    alternating, first player's color in his near left corner. A
    pc. moves one square horizontally or vertically, and may take
    an enemy by moving onto it. Taking is not required, but at
    first there's nothing else to do. Four or more of your pcs. in
    a row, horizontally or vertically, wins. Diagonals don't
    count. A player with three pcs. left loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: TIGHTROPE
  body: |
    TIGHTROPE. A narrow board, 3 squares wide and 10 long. Six men
    each, on the two rows at his end. A man moves one square
    forward, straight or diagonal, if it is empty. He can jump an
    enemy man in those directions too, landing just behind it, but
    the enemy is not captured. His own men can't be jumped. One
    jump to a move. Whoever first has three men on the end row
    wins. If a player has no move the game is drawn.
    Fits on a ruler.
  key:
    - {rule: board, files: 3, ranks: 10}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: draw}
