# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: STEVEDORE
  body: |
    Down to the docks with Phil for photos. On the way home,
    STEVEDORE. Board 6 x 6, 12 crates each on the two near rows. A
    crate slides any distance forward or sideways, never backward,
    and can't pass another. It doesn't capture by sliding. Capture
    is a single jump over an adjoining enemy in any of the eight
    directions, to the empty sq. behind. No double jumps. Leave
    the opp. with three crates and you win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 3}
- name: CORSET
  body: |
    CORSET. 49 sqs., seven to a side. Seven men each, placed on
    the row in front of the player. Men move as knights, to vacant
    sqs. only. Having landed, a man squeezes out any enemy, or un-
    broken row of enemies, lying between him and a fellow man in
    any straight line, diagonals too. A man who lands between
    enemies is not hurt. When one side has only two men it has
    lost. Repeating a position three times draws.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: GLOBETROTTER
  body: |
    GLOBETROTTER uses the regular 8 x 8 board, 16 men each on two
    rows. The left and right edges are regarded as joined, so a
    man going off one side comes on at the other. Men move one sq.
    diagonally forward or sideways, and capture by replacement on
    the diagonal move only. First to the far row wins.
    Hard to see the threats. Maybe print it on a can.
  key: described
  outside: the side edges wrap round as on a cylinder
- name: DOORMAT
  body: |
    Simplest yet. DOORMAT: four files, six ranks, four pawns each
    on the home rank. A pawn advances one sq. if it's empty. It
    takes one sq. diagonally ahead as in CHESS, but there's no
    double first step. You win with a pawn on the sixth rank. If
    the player whose turn it is can't move, neither wins - it is a
    draw.
    Should be able to solve this completely on the weekend.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: BRIAR PATCH
  body: |
    Bank, then stationer's. BRIAR PATCH is set up by covering all
    of a 6 x 5 board (6 columns) with the two colors in alter-
    nation, 15 each; near left corner of the first player is his
    own. A pc. takes any enemy next to it, orthogonally or diago-
    nally, by moving into its place. It may also move one sq.
    orthogonally to an empty sq., but only when the player has no
    capture anywhere. Reduced to two pcs., you lose.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: step, directions: [orthogonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PIPELINE
  body: |
    PIPELINE. Each player has twelve sections, and the 6 x 6 board
    starts out empty. Lay one per turn on any free sq. After his
    twelfth (not sooner) a player moves one per turn, a single sq.
    in any direction, to a free sq. First player needs an unbroken
    line of his sections from top to bottom; second player, from
    left to right. It may bend, but sections must meet edge to
    edge. Whoever completes his wins. Can't move, you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: no-move, outcome: loss}
- name: KANGAROO COURT
  body: |
    Played KANGAROO COURT with Arnie, 3 games, all close. Board 8
    x 8, sixteen each in the back two rows. A pc. may step to any
    adjacent empty sq. Or it may jump orthogonally over one neigh-
    bor, own or enemy, into an empty sq. Enemies jumped are re-
    moved, friends are not. It can keep jumping over either kind,
    turning as it likes, or stop. The first to get three pcs. on
    the far row is the winner.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: any, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
- name: YARDSTICK
  body: |
    YARDSTICK. Nine by nine; 9 pcs. each on the first rank.
    Orthogonally a pc. moves exactly three spaces, and the two it
    crosses have to be vacant. Diagonally it moves just one.
    Either move captures an enemy on the space where it ends. No
    one is forced to capture. Two ways of winning - put a pc. on
    the ninth rank, or bring the enemy down to 3 pcs.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 3}
- name: FLAPJACK
  body: |
    Breakfast gave me FLAPJACK. 6 x 6, twelve checkers each on the
    first two rows. A checker moves one sq. orthogonally. Moving
    onto an enemy doesn't remove it; you sit on top, and the pile
    then moves as one, belonging to whoever is uppermost. A pile
    goes as many sqs. as it is high. A player with no checker or
    pile to move loses.
  key: described
  outside: pieces stack, and a stack moves by its height
- name: TUG
  body: |
    TUG, second version. 5 files by 9 ranks. Fifteen men each,
    three rows deep. A man alone steps one sq. sideways or for-
    ward; he cannot capture. Two or more in a file, with no gaps,
    may move as a unit up or down the file, as far as their number
    or less. It's all right to leave the rear ones behind. Such a
    unit captures the first enemy it hits, stopping there, if it
    is at least as long as his line. Win by reaching the end rank.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [vertical], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
- name: SPENDTHRIFT
  body: |
    Did the income tax. Appropriately, SPENDTHRIFT. The aim is to
    get rid of your men: first one down to a single man wins. 6 x
    6 board, 6 men each along the back row. They move and take
    like rooks. Whenever a player is in a position to take, he is
    obliged to, tho he has his choice if there are several. A
    position seen for the third time is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
    - {rule: repetition-draws}
- name: HERRINGBONE
  body: |
    HERRINGBONE. Board of 7 columns and 6 rows, with nothing on
    it. The players by turns place a tile apiece in any empty
    space. Tiles are neither moved nor taken. Four or more of one
    color in a diagonal line wins for that color. But four or more
    in a horizontal or vertical line is of no value at all. Game
    is tied when the last space is filled without a winner.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: full-board-draws}
- name: TOBOGGAN
  body: |
    Took the kids sledding. TOBOGGAN: 7 x 7, a row of seven sleds
    each at the home edge. A sled goes straight or diagonally for-
    ward, always as far as it can, till the edge or another sled
    stops it. Or it can be nudged one sq. left or right. Sleds are
    not captured. One that has arrived at the far edge is fixed
    there for good. First with four across wins. A player with no
    move misses his turn.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: farthest}
    - {rule: step, directions: [sideways]}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: pass}
- name: FOURSQUARE DEAL
  body: |
    FOURSQUARE DEAL. Empty 6 x 6 board and eight pcs. each. Place
    them alternately on vacant sqs.; when all are down, move one a
    turn, one space in any direction. No captures. The winner is
    the first to have four of his pcs. at the corners of a square,
    of any size, with its sides parallel to the board's.
    Lost to Myra twice by not looking.
  key: described
  outside: won by forming the corners of a square
- name: SEXTON
  body: |
    Rewrote SEXTON more simply. Board is 8 x 8. Setup: eight men
    each, dark sqs. only, first two rows. Men move one sq. ortho-
    gonally, so they do change color. They capture at a distance
    of exactly two sqs. diagonally, landing on the victim, and
    whatever stands on the sq. between is ignored. That move can't
    be made without a capture. Getting a man to the back row of
    the enemy wins. Losing all your men loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: exactly, spaces: 2, over: any, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: CLAMBAKE
  body: |
    CLAMBAKE. 7 x 7. Second player's ten pcs. occupy the top and
    bottom rows and first player's ten the outside columns,
    omitting the four corners. Queen's move, to an empty sq.
    Capture is custodian: one enemy, held on opposite sides ortho-
    gonally by the pc. moved and another. To win have all your
    pcs. orthogonally connected. A last remaining pc. counts as
    connected. When both sides become connected together, the one
    who moved is the winner.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: mover}
- name: BEELINE
  body: |
    No mail. Fooled with BEELINE most of the afternoon. 9 x 9
    board, 18 bees each on rows one and two. Bee moves one cell
    forward, either straight or on a diagonal. It stings by
    jumping an adjacent enemy, in any direction, to the empty cell
    beyond; enemy comes off. If another jump is open in the same
    direction it must be taken, but the bee may never change
    direction during a turn. Jumping is compulsory. Far row wins.
    No move loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SOUTHPAW
  body: |
    SOUTHPAW. Six by six, with a dozen pcs. each on the two
    nearest ranks. Three moves only, each of one space: straight
    forward, to the left, or diagonally back to the right (all as
    the owner sees it). Any of them may be made onto an enemy pc.,
    capturing it. A player wins when two of his pcs. stand on the
    farthest rank, or when the opponent has but one pc.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, left, backward-right]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: PICKET FENCE
  body: |
    Painted the porch. PICKET FENCE: board 6 wide, 8 long. 12 men
    each, set on the light sqs. of his first four rows. A man
    moves one or two spaces along a rank or file; he may pass over
    his own men, not the opp.'s. There's no capturing. First to
    get five or more abreast, that is adjacent in one rank, wins.
    Lines in other directions mean nothing. A player who can't
    move loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3, 4], squares: light}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2, over: own}
    - {rule: row, outcome: win, length: 5, directions: [sideways]}
    - {rule: no-move, outcome: loss}
- name: ARCHER
  body: |
    ARCHER. 7 x 7, with 7 men each on the back rank. On a turn
    either move a man one sq. in any direction or shoot. To shoot,
    pick an enemy exactly two sqs. from one of your men in a
    straight line, nothing between, and remove him. The man
    shooting stays where he is. A player reduced to two men loses.
    Whoever approaches first gets shot. Needs work.
  key: described
  outside: capture at a distance without moving
- name: AUDIT
  body: |
    AUDIT. Twelve men a side on a 6 x 6 board. Without capturing,
    a man merely steps one sq. forward or diagonally forward. To
    capture he goes orthogonally, exactly as many sqs. as there
    are men of both colors in that rank or file, and lands on the
    enemy. He may pass over any men on the way. Start with the men
    on the two nearest rows. Two men on the far row wins; no legal
    move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: HOPSACK
  body: |
    Lunch with the buyer from the toy store. Sketched HOPSACK for
    him. 5 x 6 (5 wide), clear at the start; 8 pcs. each in
    reserve. A turn is any one of these: enter a pc. on an empty
    sq.; step a pc. one sq. orthogonally; jump a pc. orthogonally
    over an adjacent enemy to an empty sq., capturing. Moves can
    be made while you still have reserves. One jump to a turn.
    With only 2 pcs. left, on board and in reserve together, you
    lose.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 2}
- name: STEEPLE
  body: |
    STEEPLE. On an 8 x 8 each player has six pcs., on his back
    rank less the two corners. They go as knights, but only the
    four ways that gain ground, or else one sq. sideways. Either
    kind of move captures by displacement. A pc. on the last rank
    wins, provided it survives the opponent's next turn and he
    hasn't by then got as many across himself. Player with no pcs.
    loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [sideways]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: THREE'S A CROWD
  body: |
    Quick one before bed, THREE'S A CROWD. 5 x 5. First player
    puts his six men on the top and bottom rows and second player
    his six on the side columns, corners bare. A move is one sq.
    diagonally or a knight's leap, always to an empty sq. Nobody
    is captured. Anyone who gets three of his men adjacent on a
    diagonal loses. Straight rows are harmless. A player unable to
    move loses also.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 6}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [diagonal]}
    - {rule: knight}
    - {rule: row, outcome: loss, length: 3, directions: [diagonal]}
    - {rule: no-move, outcome: loss}
