# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FERRYMAN
  body: |
    Took the car in for inspection. Needs a muffler.
    While waiting I got FERRYMAN down on paper. It uses a board
    seven squares on a side, and the fourteen men of each army
    fill the two rows closest to their owner. On your turn you
    shift one of them to the empty square directly ahead or to ei-
    ther side. He can't take anything that way. He takes only an
    enemy standing one square diagonally ahead, and does it by mov-
    ing into his place. Bring a man to the farthest row and you
    have won. Should you ever be left without a move, you have
    lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TALLOW
  body: |
    TALLOW - 9x9 bd., starts bare. Black first. Ea. turn drop 1
    stone on any open pt. No moving, no capts. Exactly 5 in line
    wins (horiz., vert. or diag.); 6 or more doesn't count. Bd.
    full, nobody has it - draw.
    Tried w. Norma, 2-1 her favor.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: HEDGEHOP
  body: |
    Lunch with Mort. He is leaving the agency in June.
    He remembered a game from camp, HEDGEHOP. Eight by eight
    board, dark square at each player's near left. Twelve discs to
    a side go on the dark squares of the three nearest rows. A
    disc advances one square diagonally. It may also hop an ad-
    joining enemy disc, landing on the vacant square immediately
    behind it, and the enemy comes off. These hops can be made on
    any diagonal, backward as well. If you are able to capture you
    have to, and the same disc has to keep on hopping for as long
    as it can. There are no kings. Whoever has nothing he can move
    is the loser.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: CORONET
  body: |
    Worked on CORONET after supper. Board 6 x 6, six pawns each on
    the home row. They go one square forward, straight or
    slantwise, and capture by landing on an enemy. One that gets
    to the last row is turned over and from then on moves like a
    queen. Wipe out the other side to win.
    Ending drags.
  key: described
  outside: promotion to a queen on the last row
- name: MUSTER
  body: |
    Rain all day, so stayed in and tinkered with MUSTER. On a 7 x
    7 field the first player lines his ten tokens along the top
    and bottom edges and the second player has his ten down the
    two sides. Nothing goes in the corners. To find how far a
    token travels, count all the tokens, whoever owns them, in the
    entire row, column or diagonal it is going to travel along. It
    must go just that far. Your own may be passed over, but the
    opponent's block the way. If it finishes on one of his, that
    one is taken. You win when all you have left form a single
    clump, and touching at a corner is good enough. A move that
    does this for both players at once makes it a tie.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: FILBERT
  body: |
    Bank, P.O., shoemaker.
    FILBERT. 8 x 8. 8 men ea. on back rank. Rook moves, to empty
    sqs. only. Capt. by moving so an enemy man, or a solid string
    of them, is caught btwn. the man moved and another of yours.
    Along rank or file only, not diag. Moving in btwn. 2 enemies
    is safe. Down to 2 men or less, you lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PHALANGE
  body: |
    Irv came by with PHALANGE, which he has been at since spring.
    Each of us had sixteen blocks, covering our first two ranks of
    a checkerboard (8 x 8). A lone block is moved one space in any
    of the eight directions. Two or more that stand in an unbroken
    straight line, diagonals included, can be moved together along
    that line, but no more spaces than there are blocks moving. It
    isn't necessary to use the whole line. When a moving line
    meets an enemy block it takes that one block and halts on its
    space. This is allowed only if it is longer than the enemy
    line which continues on from there, so one block by itself
    never takes. The game is won by the first to have two blocks
    on the opposite back rank.
    I lost three straight.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: GOBBLE
  body: |
    For the children's book: GOBBLE. The board has 5 columns and 4
    rows. Cover every cell with buttons, red and white by turns
    like a checkerboard, the first player's color in the corner at
    his near left. The only thing you can do is pick up one of
    your buttons and set it down in place of an enemy button next
    to it (up, down, left or right), which goes out of the game.
    The one who gets in the last move loses.
    Must ask Edna if 20 pages is too long.
  key:
    - {rule: board, files: 5, ranks: 4}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: win}
- name: AQUEDUCT MILE
  body: |
    Called Lew about the royalty statement. Out till Monday.
    AQUEDUCT MILE: board 5 wide, 8 deep. Ten horses apiece, fill-
    ing 1st & 2nd rows. All move & take like chess knights, tho
    only the four leaps that gain ground are permitted. Must take
    if able. First horse on the far row wins it. No move = loss.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: STORM DRAIN
  body: |
    Idea in the barber's chair, STORM DRAIN. Nothing is on the 8 x
    8 grid to begin with. The players alternate, each laying a
    tile of his own color in whatever free cell he likes, where it
    stays. The one who starts is trying to link the top edge with
    the bottom, and the other the left edge with the right.
    Whoever completes his chain wins. Tiles that meet only at a
    corner are not linked. If the cells run out first, call it a
    draw.
    Too many draws, I suspect.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: TUMBLER
  body: |
    TUMBLER - 7 x 7, 7 pegs ea. on home row. Throw a die, move one
    peg that many holes in a straight line, any dir., not over
    other pegs. Land on enemy to remove it. 1st to get 2 pegs to
    far row wins.
    Mort thinks it's a natural for the dime stores.
  key: described
  outside: a die decides the distance
- name: STILE
  body: |
    Returned the library books.
    STILE is a race for two on a 6 x 6 board. Each has twelve mar-
    bles, set out on his two nearest rows. A marble can be rolled
    one hole forward, diagonally forward or sideways. Or it can
    vault a neighboring marble of either color into the empty hole
    right behind, in those same five directions. Having vaulted
    once it may go on vaulting, or stop, as its owner prefers.
    Nothing is ever removed. The winner is the first with four mar-
    bles in the last row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: players, least: 2, most: 2}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: TRIVET
  body: |
    Showed Norma TRIVET. We each hold four counters and the 5 x 5
    board is vacant. First they are entered, one per turn, on any
    unoccupied squares. Not until all four of yours are in may you
    move one. It then goes as a king does in chess, except that it
    never captures. Four of a color in a row wins. The row has to
    be along a rank or a file, however; diagonals are no good.
    She says it's been done.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
- name: SHORT LEASH
  body: |
    SHORT LEASH. Bd. 7 files by 8 ranks. 7 pcs. per side, on own
    2nd rank (1st left empty). Pc. slides 1, 2 or 3 sqs. orthog.,
    no passing over anything. Can't capt. that way. Capts. 1 sq.
    diagonaly, fwd. or back, by displacement. Capts. optional.
    Lose when 3 or fewer left. Same position 3rd time, draw.
    Ordered more poster board.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: repetition-draws}
- name: TWO-STEP
  body: |
    Couldn't sleep. Result is TWO-STEP, for a board of six rows of
    six. A dozen chips are given to each player and are put on the
    two rows at his end. A chip is always moved exactly two
    squares in a straight line, any of the eight ways, and it
    makes no difference whether the square between is occupied or
    by whom. A chip passed over is not harmed. An enemy chip that
    is landed on is captured. Anyone cut down to four chips has
    lost. If the player whose turn it is can't move, the game is
    drawn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: draw}
- name: PALISADE
  body: |
    Met Irv at the Automat and we tried PALISADE. Board is 7 x 7,
    with seven men each on the row nearest the player. They move
    one space orthogonally. An enemy is captured by trapping him
    between the man you just moved and another of yours, in a row
    or column, though a man who hasn't yet left his starting
    square can't be taken. A player with only one man left loses.
    Irv won both.
  key: described
  outside: men that have not yet moved are immune from capture
- name: BLACK ICE
  body: |
    Sidewalks a sheet of glass, which suggested BLACK ICE. Take a
    6 x 6 board. The first player's 8 pucks are put along the left
    and right sides, and the second player's 8 along the top and
    bottom, corners unused. Send a puck off in any direction,
    straight or diagonal. It can't stop where it pleases but keeps
    going until the edge or another puck is in its way. There is
    no capturing. Get all eight of yours joined up in one group to
    win. Only side by side contact joins them, not corner to cor-
    ner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: ALMS
  body: |
    Dr. Feld at 3. Blood pressure OK.
    ALMS (giveaway type). 5 x 5, ten checkers ea., rows 1 & 2.
    Move 1 sq. any way but straight back or diag. back. Take by
    short jump over enemy to empty sq., orthog. only, all 4 ways.
    One jump per turn, no more. Can't refuse a jump. Player who
    loses all his checkers WINS. So does player stuck w/o a move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: ELBOW ROOM
  body: |
    A filler for the column, ELBOW ROOM. Two play, on an empty
    six-by-six diagram, White beginning. They take turns adding
    one marker of their own to any blank space. What you must
    avoid is having three or more of your markers next to each
    other in a straight line, whether across, up and down or on a
    slant. The first who does so is beaten. It's a standoff if all
    36 spaces get filled without that happening.
    Typed it up and mailed it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: players, least: 2, most: 2}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: SOFT SHOE
  body: |
    SOFT SHOE. 6 x 6 bd., 12 pcs. ea. on first 2 ranks. Pc. goes 1
    sq. straight or diag. fwd. to empty sq. Capts. sideways only,
    1 sq., by replacment, and must when it can. Nobody wants to
    get across: 2 pcs. on far rank and you LOSE. Plyr. with no
    move wins.
    Need heavier pcs. for the model.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss, pieces: 2}
    - {rule: no-move, outcome: win}
- name: SACRISTAN
  body: |
    Letter from Dunmore Novelty. They want something with chess
    moves but easier.
    SACRISTAN might do. On the regular 8 x 8 board each side has
    six pieces on its first rank, the two corners being left open.
    Every piece moves as a bishop when it is going to an empty
    square. When it captures, though, it does so as a rook, and in
    no other way. Nobody is forced to capture. You win if you get
    one to the enemy's first rank and it is still there when your
    next turn comes, provided you then have more across than he
    has.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, countered: true}
- name: SUGAR TONGS
  body: |
    SUGAR TONGS. 7 x 7, empty at start. 20 beans ea. Turn = put a
    bean on any free sq., or else move one already down 1 sq.
    orthog. to a free sq. Either way, a lone enemy bean that is
    now directly between it and another of yours is removed for
    good (any dir., incl. diag.). Two together are safe. So is
    going between enemies yourself. Win with 5 or more in a row,
    any dir. Can't play, you lose.
    Beat Mort 4 out of 5.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: pieces, each: 20}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any], runs: false}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: PAGODA
  body: |
    At the Kesslers' for dinner. Their boy has made up a game,
    PAGODA. Each has ten checkers on the first two rows of a 5 x 5
    board. A checker goes one space in any direction. If it lands
    on another it sits on top, and the pile is then moved as a
    unit by whoever owns the top checker. The last one able to
    move wins.
    Not bad for eleven years old.
  key: described
  outside: stacking
- name: CARAVAN
  body: |
    Think I have CARAVAN right at last. The board is six spaces
    across and nine long. Eighteen camels each, on the three rows
    at either end. A camel may walk one space straight ahead or
    sideways. Camels standing nose to tail in a file, two or more
    of them, may instead all go straight ahead together, by one
    space only. In that case the entire unbroken string has to go;
    you can't split it. Neither move may enter an occupied space.
    To capture, a camel leaps an adjacent enemy diagonally forward
    to a vacant space just past it. It may continue with further
    such leaps but need not. Reaching the far end with any camel
    wins. A player who is blocked simply misses his turn.
    Will make up a board Sunday.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
