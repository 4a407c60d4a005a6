# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FERRY SLIP
  family: A
  body: |
    Missed the 9:10 boat and had an hour on a bench. Out of
    that came FERRY SLIP. Six files, eight ranks. Twelve men
    to a side, drawn up on the two ranks closest to their
    owner. A man advances one square diagonally to an empty
    square. He takes by stepping onto an enemy who is directly
    ahead of him or directly beside him. Get one man to the
    last rank and the game is yours. A player left without a
    move has lost.
    Hortense was not pleased about the cold lunch.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: ELBOW ROOM
  family: A
  body: |
    Sent back the galleys, 11 corrections.
    ELBOW ROOM, for the pencil and paper book. Draw a 6 x 6
    grid and leave it blank. The players in turn put a piece
    of their own color in any free square. Nothing is moved or
    taken. The idea is to avoid making three in a row: whoever
    gets three of his color next to each other in a straight
    line, across, down or diagonally, loses. A full board with
    no loser is a draw.
    The last few turns are agony, which is what I wanted.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: CLAM RAKE
  family: A
  body: |
    Ozzie came up from the shore with a bushel of clams and a
    game, CLAM RAKE. It takes a 7 x 7 board and 7 shells each,
    which start on the player's back row. A shell travels as
    far as you like in any of the eight directions, so long as
    the way is clear. When the shell you have just moved traps
    one enemy, or an unbroken line of them, between itself and
    another of yours, along a row or column, all the trapped
    ones come off. Diagonal traps don't count. You win by
    bringing the other side down to two shells or fewer.
    Chowder for the next three days.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: SPENDTHRIFT
  family: A
  body: |
    Did the estimated tax. In that mood, SPENDTHRIFT.
    Use a 6 x 6 checkered board. Each player puts 6 men on the
    dark squares of his first two rows. Men move one square
    diagonally forward. They capture with a short jump over an
    enemy, along any diagonal, backward too, to the vacant
    square behind him. If you can capture you must, and the
    man must keep jumping as long as he is able. No kings.
    The player who gets rid of all his men wins, and so does
    one who has no move on his turn.
    Mailed the check at 4:55.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: PARTY LINE
  family: A
  body: |
    Phone out since Tuesday. The man is promised for tomorrow.
    Meanwhile PARTY LINE. An 8 x 8 board, bare to begin with.
    Black starts. Each turn you add one stone of your color on
    any open square, and there it stays. Black is trying to
    join the top edge to the bottom with a chain of his stones,
    White the left edge to the right. Stones are linked when
    they touch by a side or by a corner. First to finish his
    chain wins.
    Since the chains can cross it is mostly a race. Not good.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: CHAIN GANG
  family: A
  body: |
    Long session with Thad on CHAIN GANG. We settled on a board
    7 wide and 8 long, with 14 pcs. each filling the two home
    rows. A single pc. steps one square in any direction to an
    empty square. Or two or more of your pcs. standing in an
    unbroken line, orthogonal or diagonal, move together along
    that line, up to as many squares as there are pcs. moving.
    The front part of a line may go without the rest. If the
    moving line runs into an enemy pc., it captures that one
    pc. and stops on its square, provided it is longer than
    the enemy line running back from that pc. A lone pc. does
    not capture. First to have 2 pcs. on the far row wins.
    He left his umbrella.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: HEAD COUNT
  family: A
  body: |
    Library, 10 to 1. Found nothing on the Siamese game.
    Tried a small version of an old favorite and called it
    HEAD COUNT. 6 x 6. One player has 8 pcs. along the top and bot-
    tom rows and moves first; the other has 8 down the two side
    columns. Corners are vacant. A pc. goes in a straight line,
    any direction, exactly as many squares as there are pcs. of
    both colors in that whole line. It may pass over friends
    but not over enemies, and it captures an enemy by landing
    on it. Win by getting all your pcs. into a single group,
    corner contact being enough. If one move does this for both
    players it's a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: CRUMBS
  family: A
  body: |
    Mice in the pantry again. Bought 4 traps.
    CRUMBS needs a board 5 across by 6 deep with a pc. on every
    square, the two colors alternating checkerboard fashion.
    White has the lower left corner, sits at the bottom and
    plays first. The only move there is is a knight's move onto
    an enemy pc., which is eaten. Whoever makes the last move
    wins.
    About 20 moves to a game and I have no idea how to play it
    well.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: STEPPING OUT
  family: A
  body: |
    Winnie's girls here for the afternoon, so made them
    STEPPING OUT. Board 4 squares wide, 8 long. Eight buttons
    each, on the first two rows. You can move a button one
    square forward or to either side. Or you can hop it over
    one neighboring button, yours or hers, forward or sideways,
    into the empty square beyond, and go on hopping if you feel
    like it. Nothing hopped over is removed. A button that has
    reached the far row can't be moved again. Four buttons on
    the far row wins.
    The little one cheats.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: any, takes: false, chain: may}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 4}
- name: HITCHING POST
  family: A
  body: |
    Haircut. Thought of HITCHING POST in the chair.
    Each player holds five pcs., and the 5 x 5 board starts out
    empty. They are entered one per turn on any vacant squares.
    Only when all five of yours are in may you begin moving,
    and then a turn is one knight's move to a vacant square.
    No taking. The winner is the first with four in a row
    horizontally or vertically. Third repetition of a position
    is a draw.
    Try it with diagonals counting, some other time.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: LAST WORD
  family: A
  body: |
    Letter from Mr. Aldous Pruitt of Tulsa, enclosing
    LAST WORD. On a 7 x 7 board each side has seven men on its first
    rank. A man goes one or two squares in a straight line,
    forward or diagonally forward, never over another man. He
    may finish on an enemy, capturing him. Reaching the far
    rank doesn't win at once: the opponent gets one turn to
    answer. If, when your turn comes round again, you have more
    men on your far rank than he has on his, you win. A player
    who can't move loses.
    Wrote him an encouraging note.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: EVEN FIVE
  family: A
  body: |
    Laundromat, as our machine is still dead.
    The attendant, Mrs. Okabe, taught me EVEN FIVE on the back
    of a sign. The grid is ten by ten, with nothing on it at
    first. Players alternately place a marker of their own on
    any unoccupied square. A line of exactly five of your
    markers, unbroken, in any direction, wins. Six or more is
    worth nothing. If all the squares get filled it's a tie.
    Lost 3 games and one sock.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: WAXED FLOOR
  family: A
  body: |
    Confined to the den while the hall dries. WAXED FLOOR:
    board 7 x 7, five pcs. apiece on the home row, leaving the
    corners empty. Push a pc. along its row or column and it
    skids until it meets the wall or another pc. It can't stop
    short. Any single enemy that is then caught directly be-
    tween it and another of your pcs., orthogonally or diagon-
    ally, is captured. When you are down to two pcs. you have
    lost.
    Captures are hard to arrange but very satisfying.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: HOME FREE
  family: A
  body: |
    Kids playing tag under the window all afternoon.
    Got HOME FREE out of it. The board is 8 by 8 and each
    player's 8 men begin on his second row. A man steps to any
    of the three squares in front of him, if empty. He captures
    by leaping an adjacent enemy in any of the eight directions
    to the empty square just beyond, one leap per turn. Men on
    the opponent's home row are safe from capture. Three men
    on that row wins the game. If you have no move you lose.
    Returned Gus's ladder.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: PONTOON BRIDGE
  family: A
  body: |
    Cold coming on. Stayed in bed with the lap board.
    PONTOON BRIDGE is played on 6 x 6, starting empty, with 10
    pcs. for each player. On your turn either put a new pc. on
    any vacant square or shift one already down a square ortho-
    gonally to a vacant one. You needn't enter them all before
    you move. The object is an unbroken chain of your pcs. from
    your own edge row to your opponent's. They must meet side
    to side; diagonals are no good.
    Temp. 100.4 at night.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: LONG STRIDE
  family: A
  body: |
    Walked to the post office and back, 3 miles.
    LONG STRIDE. Nine columns, six rows. Each side fills its
    nearest row with 9 pcs. A pc. moves exactly two squares in
    a straight line in any direction, passing over whatever is
    in between without harming it, and must land on an empty
    square. Capture is different: one square orthogonally, onto
    the enemy. The first player to be cut to four pcs. loses.
    Each pc. can only reach a quarter of the board until it
    captures. I like that.
  key:
    - {rule: board, files: 9, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 4}
- name: PONY EXPRESS
  family: A
  body: |
    Package for Lucerne came back for more postage.
    After dinner Rosalind and I played PONY EXPRESS. 14 riders
    each on a 7 x 7 board, occupying the two back ranks. Red
    moves first. The riders move like chess knights, but only
    the four moves that go forward, and they capture by landing
    on an enemy. The first rider into the enemy's back rank
    wins. Having no riders left is a loss.
    She took 2 out of 3 and wants it noted.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: Red}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: ORCHARD
  family: A
  body: |
    Drove upstate for apples. 2 bushels, far too many.
    ORCHARD, worked out while Fern drove. The 8 x 8 board is
    filled completely with red and green pcs. in alternation,
    a red one in Red's near left corner. Red begins. A move is
    a jump, up, down, left or right, over an adjacent enemy to
    an empty square, removing the enemy. As there is no empty
    square to start with, I also allow a pc. to capture by
    stepping orthogonally onto an enemy. Jumps may be continued
    if you like, but only in the same straight line. The first
    player unable to move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: PIGGYBACK
  family: A
  body: |
    Eye doctor at 2. Drops, so no reading. Could still push
    checkers around, and got PIGGYBACK. Each has 10 on the first
    two rows of a board 5 wide and 9 long. A checker may go one
    square straight ahead to an empty square. It may instead
    jump over an adjacent checker of its own color, straight or
    diagonally forward, to an empty square, and may make a
    series of such jumps. Enemies can't be jumped. They are
    captured by a step diagonally forward onto them. First to
    the far row wins. If either player is stuck for a move the
    game is drawn.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: may}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: TWEEZERS
  family: A
  body: |
    Splinter from the cellar stairs. Took an hour to get out.
    TWEEZERS. Start with a vacant 7 x 7 board and a good supply
    of stones in two colors. A turn is putting down one of your
    stones on any empty square. If this leaves a single enemy
    stone directly between the new stone and another of yours,
    in any direction, it is lifted off. Playing between two
    enemies is safe. Five in a row in any direction wins, and
    a full board is a draw.
    Might be worth showing to Hallam & Co.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: REVOLVING DOOR
  family: A
  body: |
    Exchanged the gloves at the department store.
    REVOLVING DOOR. 6 x 6 board, six pcs. each on the home row.
    A pc. moves one square in any direction to an empty square.
    It may also change places with an enemy pc. that is next
    to it in a row or column. There are no captures. The first
    to have three pcs. on the far row wins, and a position
    repeated three times is a draw.
    Too easy to undo the other fellow's move.
  key: described
  outside: It may also change places with an enemy pc. that is next to it in a row or column
- name: TURNCOAT
  family: A
  body: |
    Voted. No line at all.
    Showed TURNCOAT to Emil. Seven by seven, and each player
    has 7 discs along his own edge. A disc slides any distance
    along a row or column over empty squares. An enemy disc
    that gets sandwiched orthogonally between the moved disc
    and another of yours is turned over and becomes yours. You
    lose when you have only two discs.
    He says once you are behind you stay behind. True.
  key: described
  outside: is turned over and becomes yours
- name: TWO SCOOPS
  family: A
  body: |
    95 degrees. Did nothing till evening.
    Then TWO SCOOPS, on an empty 9 x 9 board. Players put
    stones of their own color on vacant squares, two stones
    each turn. They are never moved or captured. Six in a row,
    in any direction, wins. If the board fills first, a draw.
    The first player seems much too strong.
    The fan has started to rattle.
  key: described
  outside: two stones each turn
- name: ABBOT
  family: B
  body: |
    Lunch with Father Dunphy, who asked for a game for the
    parish fair. Gave him ABBOT. Board 7 x 7. Each player has
    one abbot, in the middle of his back row, and six monks in
    the remaining squares of that row. A monk moves one square
    orthogonally. The abbot moves any distance diagonally over
    empty squares. Both capture by moving onto an enemy. You
    win by capturing the other abbot.
    He paid for lunch, so I suppose that is my fee.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: piece-kind, name: monk, each: 6}
    - {rule: fill-cells, of: [abbot], cells: [d1]}
    - {rule: fill-ranks, of: [monk], ranks: [1], rest: true}
    - {rule: step, of: [monk], directions: [orthogonal]}
    - {rule: slide, of: [abbot], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
- name: COCOON
  family: B
  body: |
    Found moths in the good overcoat.
    COCOON. On a 6 x 6 board each player starts with six grubs
    on his first row. A grub crawls one square straight forward
    to an empty square and captures one square diagonally for-
    ward. On reaching the last row it turns into a moth. A moth
    moves and captures like a chess queen. Take all the enemy
    pcs. to win. A player who has no move loses.
    The first moth usually decides it. Weaken her?
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: grub, each: 6}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward]}
    - {rule: step, of: [grub], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement, of: [moth]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: CONVOY DUTY
  family: B
  body: |
    Vern stopped in with his Navy photos. Afterward we put
    together CONVOY DUTY. The sea is 5 squares wide and 8 long.
    Each has 5 tankers on his first row and 5 escorts on his
    second. Tankers go one square forward, straight or diagon-
    ally, and never capture. Escorts go up to three squares
    along a row or column, not passing over anything, and sink
    an enemy of either kind by landing on it. Bring a tanker to
    the far row and you win. Lose all your tankers and you lose.
    Storm windows Saturday.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: tanker, each: 5}
    - {rule: piece-kind, name: escort, each: 5}
    - {rule: fill-ranks, of: [tanker], ranks: [1]}
    - {rule: fill-ranks, of: [escort], ranks: [2]}
    - {rule: step, of: [tanker], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [escort], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [escort]}
    - {rule: reach, of: [tanker], outcome: win}
    - {rule: reduced, of: [tanker], outcome: loss, to: 0}
- name: TOOL CHEST
  family: B
  body: |
    Sharpened everything in the house.
    New one, TOOL CHEST, 6 x 6. A player's back row reads, from
    his left: hammer, saw, drill, drill, saw, hammer. All of
    them move one square in any direction and capture by re-
    placement. But a hammer can take only a drill, a drill only
    a saw, and a saw only a hammer. The first player to be re-
    duced to three pcs. loses.
    Scissors-paper-stone again. Everybody invents it once.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: piece-kind, name: saw, each: 2}
    - {rule: piece-kind, name: drill, each: 2}
    - {rule: fill-cells, of: [hammer], cells: [a1, f1]}
    - {rule: fill-cells, of: [saw], cells: [b1, e1]}
    - {rule: fill-cells, of: [drill], cells: [c1, d1]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [hammer], only: [drill]}
    - {rule: prey, of: [drill], only: [saw]}
    - {rule: prey, of: [saw], only: [hammer]}
    - {rule: reduced, outcome: loss, to: 3}
- name: PENNANT
  family: B
  body: |
    Listened to the ball game. Lost in the 11th.
    PENNANT uses a board of 5 files and 7 ranks. Each side has
    a flag on the center square of its first rank and 5 raiders
    across its second rank. The flag never moves. Raiders move
    as knights do in CHESS, and capture what they land on. The
    game goes to whoever takes the enemy flag. If it's your
    turn and you can't move, you lose.
    Check whether the first player can simply force it.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: raider, each: 5}
    - {rule: fill-cells, of: [flag], cells: [c1]}
    - {rule: fill-ranks, of: [raider], ranks: [2]}
    - {rule: knight, of: [raider]}
    - {rule: replacement, of: [raider]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: NIGHT SCHOOL
  family: B
  body: |
    First meeting of my adult ed. class. 9 came.
    Started them on NIGHT SCHOOL. 7 x 7 board with seven pupils
    each on the second row. A pupil steps forward one square,
    straight or diagonally. When he gets to the end row he
    graduates, becoming a lawyer or a doctor as his owner
    chooses. A lawyer moves like a bishop and a doctor like a
    rook. All three kinds capture the way they move, by landing
    on the enemy. A player with two pcs. or fewer has lost.
    Nobody ever picked the lawyer.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: pupil, each: 7}
    - {rule: piece-kind, name: lawyer}
    - {rule: piece-kind, name: doctor}
    - {rule: fill-ranks, of: [pupil], ranks: [2]}
    - {rule: step, of: [pupil], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [pupil], becomes: [lawyer, doctor]}
    - {rule: slide, of: [lawyer], directions: [diagonal], distance: any}
    - {rule: slide, of: [doctor], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
- name: STRIPES
  family: B
  body: |
    Bank, cleaners, hardware store.
    A checkers variant, STRIPES, on the regular 8 x 8 board.
    Eight privates to a side, on the dark squares of the first
    two rows. A private moves a square diagonally forward and
    captures by jumping an adjacent enemy diagonally forward to
    the empty square beyond. On the last row he is made a ser-
    geant. A sergeant moves one square in any of the eight di-
    rections and captures by jumping in any of them. Only one
    jump a turn for either kind. Capturing is compulsory. You
    lose if you have no move, or no pcs.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: private, each: 8}
    - {rule: piece-kind, name: sergeant}
    - {rule: fill-ranks, of: [private], ranks: [1, 2], squares: dark}
    - {rule: step, of: [private], directions: [forward-diagonal]}
    - {rule: jump, of: [private], directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: promotion, of: [private], becomes: [sergeant]}
    - {rule: step, of: [sergeant], directions: [any]}
    - {rule: jump, of: [sergeant], directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: loss, to: 0}
- name: DIPLOMATIC POUCH
  family: B
  body: |
    Two hours in line to renew the passport.
    DIPLOMATIC POUCH. Nine by nine. Each player has a courier
    in the center of his home row, with 8 agents filling out
    the row. The courier moves one square in any direction and
    cannot capture. Agents slide like rooks to empty squares.
    An agent captures by moving so that an enemy pc. is directly
    between him and any friendly pc., in a row or column. You
    win if your courier reaches the opposite home row, or if
    you capture the other courier.
    The photo makes me look like one of the agents.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: piece-kind, name: courier, each: 1}
    - {rule: piece-kind, name: agent, each: 8}
    - {rule: fill-cells, of: [courier], cells: [e1]}
    - {rule: fill-ranks, of: [agent], ranks: [1], rest: true}
    - {rule: step, of: [courier], directions: [any]}
    - {rule: slide, of: [agent], directions: [orthogonal], distance: any}
    - {rule: flank, of: [agent], directions: [orthogonal]}
    - {rule: reach, of: [courier], outcome: win}
    - {rule: reduced, of: [courier], outcome: loss, to: 0}
- name: NUTS AND BOLTS
  family: B
  body: |
    Sorted the jars in the garage, and so NUTS AND BOLTS. Each
    player gets 3 nuts and 2 bolts. The board, 5 x 5, is empty
    at the outset. Take turns placing one pc., of either kind,
    on a free square. After all five of his are placed a player
    moves instead: a nut one square orthogonally, or a bolt one
    square diagonally, always to a free square. Four of your
    pcs. in a straight unbroken row, any direction and any
    mixture of kinds, wins.
    Would cost about 30 cents to manufacture.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [orthogonal]}
    - {rule: step, of: [bolt], directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: MILLPOND
  family: B
  body: |
    Took Toby to feed the ducks.
    He helped name the pcs. for MILLPOND. 6 x 6 board. Each has
    two herons, in the corners of his own first row, and four
    frogs between them. A heron flies any number of clear
    squares diagonally and captures by landing on its victim,
    but it may never take another heron. A frog moves one
    square orthogonally, and captures by jumping orthogonally
    over an adjacent enemy of either kind to an empty square.
    It may continue jumping. Whoever is down to one frog loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: heron, each: 2}
    - {rule: piece-kind, name: frog, each: 4}
    - {rule: fill-cells, of: [heron], cells: [a1, f1]}
    - {rule: fill-cells, of: [frog], cells: [b1, c1, d1, e1]}
    - {rule: slide, of: [heron], directions: [diagonal], distance: any}
    - {rule: replacement, of: [heron]}
    - {rule: prey, of: [heron], never: [heron]}
    - {rule: step, of: [frog], directions: [orthogonal]}
    - {rule: jump, of: [frog], directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, of: [frog], outcome: loss, to: 1}
- name: ROUND TRIP
  family: B
  body: |
    Bought the tickets for Montreal.
    ROUND TRIP. The board is 5 wide by 6 long, and each player
    has five tourists on his nearest row. A tourist moves one
    square forward or sideways. At the far row he becomes a
    pilot. A pilot moves like a chess knight. Either kind takes
    an enemy by moving onto it. The winner is the first to get
    a pilot back to any square of his own nearest row. A player
    who cannot move loses.
    Ask Nan to water the plants.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: tourist, each: 5}
    - {rule: piece-kind, name: pilot}
    - {rule: fill-ranks, of: [tourist], ranks: [1]}
    - {rule: step, of: [tourist], directions: [forward, sideways]}
    - {rule: promotion, of: [tourist], becomes: [pilot]}
    - {rule: knight, of: [pilot]}
    - {rule: replacement}
    - {rule: occupy, of: [pilot], outcome: win, cells: [a1, b1, c1, d1, e1]}
    - {rule: no-move, outcome: loss}
- name: BORDER MARCH
  family: B
  body: |
    Game night at the Lindqvists'. Arne brought out
    BORDER MARCH, his own. 8 x 8 board. On your first rank go towers
    in the two corners and lancers on the 3rd and 6th files; on
    your second, eight serfs. Towers move as rooks and lancers
    as knights, both capturing by replacement. Serfs step one
    square straight ahead and capture one square diagonally
    ahead. White starts. To win get a serf to the eighth rank,
    or capture both enemy towers. No legal move is a draw.
    Solid, but why not just play CHESS? Home at 12:30.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: tower, each: 2}
    - {rule: piece-kind, name: lancer, each: 2}
    - {rule: piece-kind, name: serf, each: 8}
    - {rule: fill-cells, of: [tower], cells: [a1, h1]}
    - {rule: fill-cells, of: [lancer], cells: [c1, f1]}
    - {rule: fill-ranks, of: [serf], ranks: [2]}
    - {rule: turns, starts: White}
    - {rule: slide, of: [tower], directions: [orthogonal], distance: any}
    - {rule: knight, of: [lancer]}
    - {rule: replacement, of: [tower, lancer]}
    - {rule: step, of: [serf], directions: [forward]}
    - {rule: step, of: [serf], directions: [forward-diagonal], onto: enemy}
    - {rule: reach, of: [serf], outcome: win}
    - {rule: reduced, of: [tower], outcome: loss, to: 0}
    - {rule: no-move, outcome: draw}
- name: BONSPIEL
  family: B
  body: |
    Saw curling on TV for the first time. Baffling.
    My version is BONSPIEL, on a 6 x 6 rink. Four stones each,
    on the middle four squares of the home row, and a broom in
    each of its corners. A stone is sent off in any of the
    eight directions and goes until the edge or another pc.
    stops it. A broom moves just one square, any direction, to
    an empty spot. Nothing is captured. Three of your stones in
    a row on a diagonal wins; brooms don't count toward it.
    The same position a third time, a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: stone, each: 4}
    - {rule: piece-kind, name: broom, each: 2}
    - {rule: fill-cells, of: [stone], cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, of: [broom], cells: [a1, f1]}
    - {rule: slide, of: [stone], directions: [any], distance: farthest}
    - {rule: step, of: [broom], directions: [any]}
    - {rule: row, of: [stone], outcome: win, length: 3, directions: [diagonal]}
    - {rule: repetition-draws}
- name: SWIVEL CHAIR
  family: B
  body: |
    Meeting at Brandt Toys. Kept waiting 50 min., then told no.
    On the way home, SWIVEL CHAIR. 7 x 7. Each player's boss
    starts on the middle square of his first row, and his 7
    clerks fill the row in front. A clerk moves one square for-
    ward or sideways, and can capture in the same way. The boss
    moves one square in any direction but never captures. The
    first to seat his boss on the center square of the board
    wins. If your boss is captured you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: boss, each: 1}
    - {rule: piece-kind, name: clerk, each: 7}
    - {rule: fill-cells, of: [boss], cells: [d1]}
    - {rule: fill-ranks, of: [clerk], ranks: [2]}
    - {rule: step, of: [clerk], directions: [forward, sideways]}
    - {rule: replacement, of: [clerk]}
    - {rule: step, of: [boss], directions: [any]}
    - {rule: occupy, of: [boss], outcome: win, cells: [d4]}
    - {rule: reduced, of: [boss], outcome: loss, to: 0}
- name: CROSSBOW
  family: B
  body: |
    Museum in the morning, the armor hall.
    CROSSBOW has two kinds of men on a board 6 wide and 7 deep:
    six archers on the back row, six pikemen just ahead of
    them. A pikeman moves and captures one square orthogonally.
    An archer moves one square orthogonally to an empty square,
    but captures along a diagonal, at any distance if the way
    is clear, taking the victim's place. The side that loses
    its last pikeman loses the game.
    Feet hurt.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: archer, each: 6}
    - {rule: piece-kind, name: pikeman, each: 6}
    - {rule: fill-ranks, of: [archer], ranks: [1]}
    - {rule: fill-ranks, of: [pikeman], ranks: [2]}
    - {rule: step, of: [pikeman], directions: [orthogonal]}
    - {rule: replacement, of: [pikeman]}
    - {rule: step, of: [archer], directions: [orthogonal]}
    - {rule: slide, of: [archer], directions: [diagonal], distance: any, onto: enemy}
    - {rule: reduced, of: [pikeman], outcome: loss, to: 0}
- name: GLUTTON
  family: B
  body: |
    Thanksgiving at Myra's. Ate too much.
    Entertained the nephews with GLUTTON. 5 x 5 board. Each has
    a hog in the middle of his back row and two geese on each
    side of it. The hog moves one or two squares in a straight
    line in any direction, without jumping. A goose moves one
    square in any direction. Both capture by landing on an
    enemy. If your hog can capture you have to make a capture;
    a goose's chance to capture doesn't oblige you. Lose all
    four of your geese and you have lost.
    Good for baiting traps.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hog, each: 1}
    - {rule: piece-kind, name: goose, each: 4}
    - {rule: fill-cells, of: [hog], cells: [c1]}
    - {rule: fill-cells, of: [goose], cells: [a1, b1, d1, e1]}
    - {rule: slide, of: [hog], directions: [any], distance: up-to, spaces: 2}
    - {rule: step, of: [goose], directions: [any]}
    - {rule: replacement}
    - {rule: capturing, of: [hog], compulsory: true}
    - {rule: reduced, of: [goose], outcome: loss, to: 0}
- name: AIR MAIL
  family: B
  body: |
    Stamps going up again. Bought 200 at the old rate.
    AIR MAIL. 8 x 8 board. Two planes each, on the corner
    squares of the player's first row, and six trucks in the
    rest of that row. A truck drives any distance along a row
    or column but is blocked by any pc. A plane flies exactly
    three squares in a straight line, any direction, over pcs.
    of either color. Only trucks capture, by ending on an
    enemy, and they may take only trucks. The first with three
    pcs. of any kind on the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: plane, each: 2}
    - {rule: piece-kind, name: truck, each: 6}
    - {rule: fill-cells, of: [plane], cells: [a1, h1]}
    - {rule: fill-ranks, of: [truck], ranks: [1], rest: true}
    - {rule: slide, of: [truck], directions: [orthogonal], distance: any}
    - {rule: slide, of: [plane], directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement, of: [truck]}
    - {rule: prey, of: [truck], only: [truck]}
    - {rule: reach, outcome: win, pieces: 3}
- name: ABDICATION
  family: B
  body: |
    Finished the Windsor biography, finally.
    It suggested ABDICATION. Board 5 x 6, five being the width.
    A prince stands in the middle of each back row, with five
    footmen on the row before him. The prince steps one square
    any way. Footmen step one square forward or diagonally for-
    ward. Everybody captures as he moves. Captures must be made
    when possible. You WIN when your own prince is captured,
    and also if you have no move.
    Funny for two games. Doubt there is a third in it.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: prince, each: 1}
    - {rule: piece-kind, name: footman, each: 5}
    - {rule: fill-cells, of: [prince], cells: [c1]}
    - {rule: fill-ranks, of: [footman], ranks: [2]}
    - {rule: step, of: [prince], directions: [any]}
    - {rule: step, of: [footman], directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [prince], outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: TIDE POOL
  family: B
  body: |
    Last day at the cottage. Fog.
    TIDE POOL, with things picked up on the beach. 7 x 7. Each
    player has seven snails on his home row. A snail moves one
    square forward, straight or diagonally, into a vacancy, and
    captures by stepping sideways onto an enemy. A snail that
    gets to the far row is exchanged for a crab. A crab runs
    any distance sideways over empty squares, or steps one
    square straight forward or back, and captures by landing
    on an enemy with either move. Reduce your opponent to three
    pcs. to win. Threefold repetition draws.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: snail, each: 7}
    - {rule: piece-kind, name: crab}
    - {rule: fill-ranks, of: [snail], ranks: [1]}
    - {rule: step, of: [snail], directions: [forward, forward-diagonal]}
    - {rule: step, of: [snail], directions: [sideways], onto: enemy}
    - {rule: promotion, of: [snail], becomes: [crab]}
    - {rule: slide, of: [crab], directions: [sideways], distance: any}
    - {rule: step, of: [crab], directions: [vertical]}
    - {rule: replacement, of: [crab]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: repetition-draws}
- name: FAMILY PORTRAIT
  family: B
  body: |
    Photographer came at 3. Nobody would stand together.
    Hence FAMILY PORTRAIT. 7 x 7 board. Each player has two
    aunts, at the ends of his first row, and three cousins, on
    the 2nd, 4th and 6th squares of his third row. Aunts move
    like queens in CHESS and cousins like knights, but only to
    vacant squares, since there is no capturing. The first to
    gather all five of his pcs. in one group, connected through
    the sides of the squares and not just corners, wins.
    Proofs in 10 days.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: aunt, each: 2}
    - {rule: piece-kind, name: cousin, each: 3}
    - {rule: fill-cells, of: [aunt], cells: [a1, g1]}
    - {rule: fill-cells, of: [cousin], cells: [b3, d3, f3]}
    - {rule: slide, of: [aunt], directions: [any], distance: any}
    - {rule: knight, of: [cousin]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: GORGON
  family: B
  body: |
    Returned the mythology book, 60 cents overdue.
    GORGON. 7 x 7 board. Each side has a gorgon in the center
    of its first row and six heroes on the rest of it. Heroes
    move one square orthogonally and the gorgon one square in
    any direction. All capture by replacement. A hero standing
    next to the enemy gorgon is not allowed to move. Capture
    all six enemy heroes, or the gorgon, to win.
    Has possibilities.
  key: described
  outside: A hero standing next to the enemy gorgon is not allowed to move
- name: RANSOM NOTE
  family: B
  body: |
    Cyril over for coffee. Tried RANSOM NOTE on him. Board of
    6 x 6, with six bandits each on the second row and two
    chiefs in the corners behind them. A bandit steps one
    square forward or sideways, a chief one square in any di-
    rection, and both capture by moving onto an enemy. When a
    bandit reaches the far row, one of your captured pcs. is
    put back on your first row. Take both chiefs to win.
    He thought it was too long. It was.
  key: described
  outside: When a bandit reaches the far row, one of your captured pcs. is put back on your first row
- name: SIEGE GUN
  family: B
  body: |
    Jackhammers outside from 7 A.M.
    SIEGE GUN. 8 x 8. Each player has 8 soldiers on his second
    rank and 2 cannons in his near corners. Soldiers move one
    square forward, straight or diagonally, and capture the
    same way. A cannon moves one square orthogonally. It cap-
    tures an enemy two squares straight ahead of it without
    moving from its own square. The first soldier on the last
    rank wins, and a player with no move loses.
    Went to the library for some quiet.
  key: described
  outside: It captures an enemy two squares straight ahead of it without moving from its own square
- name: HENHOUSE
  family: C
  body: |
    Eggs 89 cents. Clara says to put that in the diary.
    HENHOUSE is for a 7 x 7 board. One player has 14 hens on
    the bottom two rows, and moves first. The other has a lone
    weasel on the middle square of the top row. A hen moves one
    square forward or sideways. The weasel moves one square in
    any direction, and kills by jumping an adjacent hen, in any
    direction, to an empty square. He may go on jumping. Hens
    don't capture. The hens win if the weasel has no move. The
    weasel wins when only 7 hens are left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hen, each: 14, side: first}
    - {rule: piece-kind, name: weasel, each: 1, side: second}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [weasel], side: second, cells: [d7]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reduced, side: first, outcome: loss, to: 7}
- name: MOVING DAY
  family: C
  body: |
    The Pollaks are leaving for Arizona. Helped carry boxes.
    MOVING DAY. 6 x 6, lettered a to f and numbered 1 to 6.
    White, who starts, has pcs. on a1, b1, a2 and b2. Black's
    are on e5, f5, e6 and f6. A pc. steps one square orthogon-
    ally, or hops orthogonally over one adjacent pc. of either
    color to an empty square, with further hops allowed. There
    are no captures. You win when your four pcs. occupy the
    four squares where your opponent began.
    Inherited their snow shovel.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: HOOKY
  family: C
  body: |
    Should have been doing the index. Did HOOKY instead.
    [Drawing of a 6 x 6 grid. "B" is written on c1. "T" is
    written on a6, c6, d6 and f6.]
    One player is the boy (B), at the bottom, and goes first.
    The other has the four teachers (T). The boy moves one
    square in any direction. A teacher moves one square forward
    (down the page) or sideways. Nobody is captured. The boy
    wins by reaching the top row, and loses if he can't move.
    If the same position comes up three times, call it a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: boy, each: 1, side: first}
    - {rule: piece-kind, name: teacher, each: 4, side: second}
    - {rule: fill-cells, of: [boy], side: first, cells: [c1]}
    - {rule: fill-cells, of: [teacher], side: second, cells: [a6, c6, d6, f6]}
    - {rule: step, of: [boy], directions: [any]}
    - {rule: step, of: [teacher], directions: [forward, sideways]}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, side: first, outcome: loss}
    - {rule: repetition-draws}
- name: BANDSTAND
  family: C
  body: |
    Concert in the park, rained out at intermission.
    BANDSTAND. Board 8 x 8, five men each. The first player's
    go on a1, c1, f1, h1 and a3. The second player's are the
    same as seen from his side: h8, f8, c8, a8 and h6. A man
    moves up to two squares in a straight line in any direc-
    tion, no jumping, and captures by landing on an enemy. Hold
    three of the four center squares at once and you win. A
    player reduced to two men loses.
    Shoes still wet.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, c1, f1, h1, a3], second: turned}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [d4, e4, d5, e5], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: LOCUSTS
  family: C
  body: |
    Something has eaten all the tomato plants.
    LOCUSTS, an uneven fight on 8 x 8. The player at the bottom
    has 16 locusts on his two nearest rows and the first move.
    The other has 2 crows, on the two top corners. A locust
    moves one square straight forward to an empty square and
    captures one square diagonally forward. Crows move and cap-
    ture like rooks. The locusts win by getting any one of
    their number to the top row. Either side loses if it is
    wiped out.
    Crows have the better of it so far.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: locust, each: 16, side: first}
    - {rule: piece-kind, name: crow, each: 2, side: second}
    - {rule: fill-ranks, of: [locust], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [crow], side: second, cells: [a8, h8]}
    - {rule: step, of: [locust], directions: [forward]}
    - {rule: step, of: [locust], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [crow], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [crow]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: WHIRLIGIG
  family: C
  body: |
    Sketched WHIRLIGIG on a napkin at the diner.
    [Napkin taped to the page. It shows a 5 x 5 grid with X on
    a1, e1, b5 and d5, and O on b1, d1, a5 and e5.]
    X plays first, from the bottom. Each has four pcs., set out
    as shown. Move one of yours a single square, in any direc-
    tion, to an empty square. No captures. The first to line up
    all four side by side, in a row, column or diagonal, wins.
    Waitress wanted to know if it was a football play.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, e5]}
    - {rule: turns, starts: X}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: GETAWAY
  family: C
  body: |
    Late movie, a bank robbery. Up till 2 with GETAWAY.
    7 x 7 board. The thief starts on the center square and his
    player moves first. The other player has 8 cops, at a3, a5,
    g3, g5, c1, e1, c7 and e7. The thief goes one square ortho-
    gonally. Cops go any distance orthogonally over empty
    squares. A cop captures the thief by moving so that the
    thief is directly between him and another cop in a row or
    column, and that wins for the cops. The thief can't cap-
    ture. He wins by reaching any of the four corners.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: thief, each: 1, side: first}
    - {rule: piece-kind, name: cop, each: 8, side: second}
    - {rule: fill-cells, of: [thief], side: first, cells: [d4]}
    - {rule: fill-cells, of: [cop], side: second, cells: [a3, a5, g3, g5, c1, e1, c7, e7]}
    - {rule: step, of: [thief], directions: [orthogonal]}
    - {rule: slide, of: [cop], directions: [orthogonal], distance: any}
    - {rule: flank, of: [cop], directions: [orthogonal]}
    - {rule: reduced, side: first, outcome: loss, to: 0}
    - {rule: occupy, side: first, outcome: win, cells: [a1, g1, a7, g7]}
- name: ARROWHEAD
  family: C
  body: |
    Royalty statement: $31.12.
    ARROWHEAD is played on a board of 7 files and 8 ranks. Nine
    men each, in a wedge. For the first player that is b1, c1,
    d1, e1, f1, c2, d2, e2 and d3, and the second player has
    the mirror image at his end. A man steps one square forward
    or diagonally forward to an empty square, and captures by
    jumping an adjacent enemy in those same directions. Once he
    has begun jumping he must go on while he can. A man on the
    far rank wins. No move, you lose.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: LEVEE
  family: C
  body: |
    Two inches of water in the cellar.
    While the pump ran, LEVEE. Board 7 x 7, empty. Brown goes
    first and sits at the bottom. Each turn a player puts one
    pc. of his color on any vacant square. The aims differ.
    Brown wins with a chain of his pcs. joining the left and
    right edges, diagonal contacts counting. Blue wins with four
    of his in an unbroken row in any direction. If the board
    fills and neither has done it, a draw.
    Blue wins too easily. Make it five?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Brown}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: row, side: second, outcome: win, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: MUSTANG
  family: C
  body: |
    Postcard from Delbert in Wyoming, with a game on it.
    MUSTANG. 5 x 5 board. Six cowboys begin on a1, b1, c1, d1,
    e1 and c2, and their player moves first. The opponent has
    one horse, on c5. A cowboy moves one square in any direc-
    tion to an empty square and never captures. The horse moves
    like a knight and captures a cowboy by landing on him. The
    horse wins by cutting the cowboys down to three. The cow-
    boys win by getting three of their men onto the top row.
    He doesn't say when he is coming home.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: cowboy, each: 6, side: first}
    - {rule: piece-kind, name: horse, each: 1, side: second}
    - {rule: fill-cells, of: [cowboy], side: first, cells: [a1, b1, c1, d1, e1, c2]}
    - {rule: fill-cells, of: [horse], side: second, cells: [c5]}
    - {rule: step, of: [cowboy], directions: [any]}
    - {rule: knight, of: [horse]}
    - {rule: replacement, of: [horse]}
    - {rule: reduced, side: first, outcome: loss, to: 3}
    - {rule: reach, side: first, outcome: win, pieces: 3}
- name: GOALMOUTH
  family: C
  body: |
    Watched Petey's soccer match. 0-0, and freezing.
    [Sketch of a grid 5 squares wide and 7 high. Black dots on
    the 2nd, 3rd and 4th squares of the second row from the
    bottom; white dots on the same three squares of the second
    row from the top.]
    GOALMOUTH. Three men a side, placed as drawn. Black moves
    first. A man slides in any of the 8 directions and may not
    stop until he meets the edge or another man. No capturing.
    You win by bringing a man to rest on the middle square of
    the opponent's end row.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [b2, c2, d2]}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c7]}
- name: RUM ROW
  family: C
  body: |
    Uncle Moe told his Prohibition stories again.
    RUM ROW. The board is 6 wide and 8 long. The first player,
    at the bottom, has six smugglers on his home row. The second
    has three cutters, on b6, d6 and f6. Smugglers move one or
    two squares in a straight line, forward or diagonally for-
    ward, through and to empty squares only. Cutters move one
    square in any direction and capture by moving onto a smug-
    gler. Two smugglers on the top row wins for them. The cut-
    ters win when the smugglers are down to one, or when
    the smugglers can't move.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: smuggler, each: 6, side: first}
    - {rule: piece-kind, name: cutter, each: 3, side: second}
    - {rule: fill-ranks, of: [smuggler], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cutter], side: second, cells: [b6, d6, f6]}
    - {rule: slide, of: [smuggler], directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: step, of: [cutter], directions: [any]}
    - {rule: replacement, of: [cutter]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
    - {rule: no-move, side: first, outcome: loss}
- name: FOUR POSTER
  family: C
  body: |
    New mattress delivered. They scraped the banister.
    FOUR POSTER. On a 6 x 6 board Red has pcs. at b2, c3, d4
    and e5, and Green at b5, c4, d3 and e2. Red starts. All
    pcs. move as knights, capturing any enemy they land on. The
    first player to occupy two corners of the board at the same
    time is the winner. A player with only one pc. left has
    lost.
    Over in five minutes, but sharp.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [b2, c3, d4, e5]}
    - {rule: fill-cells, side: second, cells: [b5, c4, d3, e2]}
    - {rule: turns, starts: Red}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [a1, f1, a6, f6], pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: PICNIC
  family: C
  body: |
    Lunch at the reservoir, with company on the blanket.
    PICNIC, 5 x 5. One player has 12 ants, all off the board at
    the start, and goes first. The other has two beetles, on a5
    and e5. The ant player puts an ant on any empty square each
    turn. When all 12 have been entered he moves one instead, a
    square orthogonally. A beetle moves a square orthogonally,
    or eats an adjacent ant by jumping it orthogonally to an
    empty square, one jump only. The beetles win on eating four
    ants, which leaves 8. They lose if they have no move.
    Sunburned.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: ant, each: 12, side: first}
    - {rule: piece-kind, name: beetle, each: 2, side: second}
    - {rule: fill-cells, of: [beetle], side: second, cells: [a5, e5]}
    - {rule: place, of: [ant], side: first, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [beetle], directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, side: first, outcome: loss, to: 8}
    - {rule: no-move, side: second, outcome: loss}
- name: GRAIN OF THE WOOD
  family: C
  body: |
    Refinished the card table. Second coat tomorrow.
    GRAIN OF THE WOOD. 6 x 6 board, with six pcs. each on the
    home rows. White sits at the bottom and moves first. The
    sides move differently. White's pcs. slide any distance
    along rows and columns, Black's any distance along diagon-
    als, neither passing over a pc. Both capture by replacement.
    To even things up, White loses when he is down to four pcs.,
    while Black loses only when down to one.
    Still favors somebody, but I can't tell whom.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: White}
    - {rule: slide, side: first, directions: [orthogonal], distance: any}
    - {rule: slide, side: second, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, side: first, outcome: loss, to: 4}
    - {rule: reduced, side: second, outcome: loss, to: 1}
- name: MOTORCADE
  family: C
  body: |
    Traffic stopped 40 min. for the governor.
    MOTORCADE. 7 x 7. The bottom player, who moves first, has a
    senator on d1 and four troopers on c1, e1, c2 and e2. The
    top player has seven reporters filling his home row. The
    senator moves one square in any direction and can't cap-
    ture. Troopers and reporters move one square orthogonally
    and capture by moving onto an enemy. The bottom player wins
    if the senator gets to the top row, the top player if he
    captures the senator.
    Late for the accountant.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: senator, each: 1, side: first}
    - {rule: piece-kind, name: trooper, each: 4, side: first}
    - {rule: piece-kind, name: reporter, each: 7, side: second}
    - {rule: fill-cells, of: [senator], side: first, cells: [d1]}
    - {rule: fill-cells, of: [trooper], side: first, cells: [c1, e1, c2, e2]}
    - {rule: fill-ranks, of: [reporter], side: second, ranks: [1]}
    - {rule: step, of: [senator], directions: [any]}
    - {rule: step, of: [trooper, reporter], directions: [orthogonal]}
    - {rule: replacement, of: [trooper, reporter]}
    - {rule: reach, of: [senator], side: first, outcome: win}
    - {rule: reduced, of: [senator], side: first, outcome: loss, to: 0}
- name: INTERSECTION
  family: C
  body: |
    They have finally put a light at our corner.
    INTERSECTION, 5 x 5. Yellow has four cars, on b1, c1, d1
    and e1, sits at the bottom and starts. Gray's four are on
    a2, a3, a4 and a5. A car of either color moves one square
    up, down, left or right into an empty square. No captures.
    Yellow wins by having three cars on the top row. Gray wins
    by having three on the right-hand column, e1 to e5. A third
    repetition of the position is a draw.
    Blocking is too easy. Forbid backing up?
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, side: second, cells: [a2, a3, a4, a5]}
    - {rule: turns, starts: Yellow}
    - {rule: step, directions: [orthogonal]}
    - {rule: reach, side: first, outcome: win, pieces: 3}
    - {rule: occupy, side: second, outcome: win, cells: [e1, e2, e3, e4, e5], pieces: 3}
    - {rule: repetition-draws}
- name: BEAR PIT
  family: C
  body: |
    From the Swiss book Trudi lent me, as far as I can make
    out the German. BEAR PIT.
    [Diagram: 6 x 6 board. The whole bottom row is marked "D".
    The two middle squares of the top row are marked "B".]
    The six dogs (D) move first. The other player has the two
    bears (B). Dogs go one square in any direction, bears one
    square orthogonally. A dog captures by moving so as to pin
    a bear directly between itself and another dog, in any
    straight line. A bear captures by stepping onto a dog as it
    moves. The dogs win by taking one bear. The bears win when
    just two dogs remain.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: dog, each: 6, side: first}
    - {rule: piece-kind, name: bear, each: 2, side: second}
    - {rule: fill-ranks, of: [dog], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c6, d6]}
    - {rule: step, of: [dog], directions: [any]}
    - {rule: step, of: [bear], directions: [orthogonal]}
    - {rule: flank, of: [dog], directions: [any]}
    - {rule: replacement, of: [bear]}
    - {rule: reduced, side: second, outcome: loss, to: 1}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: STRAY SHEEP
  family: C
  body: |
    Couldn't sleep. Got up at 4 and made STRAY SHEEP.
    The board is 7 x 7 and each player has 6 pcs. The first
    player's are scattered on a1, d1, g1, b5, f5 and d6. The
    second player's are on a7, d7, g7, b3, f3 and d2. A pc.
    moves any number of empty squares in a row or column. Noth-
    ing is taken. Be the first to have all six in one connected
    flock, where touching at a corner is good enough.
    Napped after lunch and missed a call from the publisher.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, d1, g1, b5, f5, d6]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: PICKET FENCE
  family: C
  body: |
    Painted the gate. Ran out before the fence.
    PICKET FENCE, on a 7 x 7 board. One player has a goat, which
    starts on d1, and he moves first. The other has a supply of
    20 posts, none on the board at first. The goat moves one
    square orthogonally to an empty square. The other player's
    turn is to set a post on any empty square. Posts never move
    and nothing is captured. The goat wins if it gets to the
    top row, and loses if it is ever unable to move.
    Suspect the posts can always do it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: goat, each: 1, side: first}
    - {rule: piece-kind, name: post, each: 20, side: second, fixed: true}
    - {rule: fill-cells, of: [goat], side: first, cells: [d1]}
    - {rule: step, of: [goat], directions: [orthogonal]}
    - {rule: place, of: [post], side: second}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, side: first, outcome: loss}
- name: CURFEW
  family: C
  body: |
    The neighbor's boy came in at 3 A.M. We all heard about it.
    CURFEW. 6 x 6 board. The first player has two prowlers, on
    a1 and f1. The second has four watchmen on b6, c6, d6 and
    e6. Prowlers move like knights and don't capture. Watchmen
    move one square in any direction and capture by landing on
    a prowler. The watchmen win by taking both. The prowlers
    win if either is still on the board after twenty moves.
    Oil delivery, 180 gal.
  key: described
  outside: The prowlers win if either is still on the board after twenty moves
- name: DUCK POND
  family: C
  body: |
    Walked around the lake with Imogene.
    [Drawing of a 7 x 7 grid. White pieces on b1, c1, d1, e1
    and f1, black pieces on b7, c7, d7, e7 and f7.]
    DUCK POND. Five pcs. each, as shown. White starts. A pc.
    moves one square in any direction and captures by moving
    onto an enemy. The center square is water, and no pc. may
    ever enter it. The first to get a pc. to the far row wins.
    A player with no pcs. left loses.
    Needs a bigger pond.
  key: described
  outside: The center square is water, and no pc. may ever enter it
- name: THIN CRUST
  family: C
  body: |
    Pizza with the Abruzzos. Tried THIN CRUST while we waited.
    6 x 6 board. Each has two pcs., the first player on c1 and
    d1 and the second on c6 and d6. A pc. moves one square in
    any direction to an empty square. There is no capturing.
    The square it has just left is crossed off and can't be
    used again by either player. Whoever can't move loses.
    Lou won every game, and then let me pay.
  key: described
  outside: The square it has just left is crossed off and can't be used again by either player
