# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: DRAYMAN
  body: |
    Took the radio in to be fixed. While waiting got DRAYMAN down
    on paper. Field is 7 wide by 8 deep. Fourteen men to a side,
    filling the two rows closest to their owner. A man goes
    straight ahead one or two sqs., never over anything. That move
    can't take. To take he steps one sq. diagonally forward onto
    the enemy. Bring a man to the opp.'s back row and you have
    won. Left without a move, you have lost.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SEEDBED
  body: |
    SEEDBED - for two, on 7 x 7. Nothing on the board to begin. In
    turn each sets a bean of his color in any open space, and
    there it stays. Wanted: four of your own side by side along a
    rank or a file. Diagonals are no good. Neither is a row of
    five or more - only exactly four wins. Should the spaces run
    out first, call it a tie.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal], exactly: true}
    - {rule: full-board-draws}
- name: TOLLGATE
  body: |
    Worked on TOLLGATE. 8 x 8, using only the dark sqs. of each
    player's first three rows for the setup (12 pcs. apiece).
    Ordinary move is one sq. diagonally forward. Captures by the
    short jump over an enemy, and these may be made along any
    diagonal, backward too. A player who can jump has to, and has
    to keep jumping with that pc. while he can. No kings. First
    pc. to arrive on the last row wins. No move loses.
    Beat Harriet twice.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MANGLE
  body: |
    A player down to 2 stones has lost - that is the only ending
    in MANGLE. Board nine files by six ranks; each lines up 9
    stones along his near edge. A stone travels orthogonally as
    far as desired over vacant points. If it comes to rest so that
    an enemy, or a solid row of enemies, is shut in between it and
    another of its own color, all those are lifted. This works
    along ranks and files only. No penalty for moving in between
    two enemies.
  key:
    - {rule: board, files: 9, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: BELLWETHER
  body: |
    Idea on the bus, BELLWETHER. 6 x 7 board (6 across). Each has
    12 pcs. on his first two ranks. They move one space in any
    direction and capture the same way, by landing on the enemy.
    Before play each secretly marks the underside of one pc. Lose
    the marked pc. and you lose the game, however many others are
    left.
    Needs pcs. that can't be told apart from above.
  key: described
  outside: one secretly marked piece whose capture loses
- name: HUDDLE UP
  body: |
    Had another go at HUDDLE UP. Seven by seven. Black has 10 men,
    5 along the top and 5 along the bottom; White's 10 are down
    the two sides. Corners vacant. Black starts. Every man moves
    as a chess knight, and takes an enemy by alighting on him. The
    winner is whoever first has all his remaining men in a single
    clump, touching at sides or corners. If a capture does this
    for both at once, game is drawn.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: turns, starts: Black}
    - {rule: knight}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: WOODPECKER
  body: |
    Paid the gas bill. WOODPECKER: 6 x 6, every sq. covered, the
    colors alternating, 18 each. First player has his own color in
    the corner at his near left. There are no plain moves. A turn
    is taking a neighboring enemy pc. by moving onto it - forward
    or to either side, but not backward and not on the slant. The
    one who finds himself with nothing to take is the WINNER.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: win}
- name: RAMROD
  body: |
    RAMROD. 16 pcs. each on the two home ranks of a checkerboard
    (8 x 8). Singly a pc. steps one space straight forward or
    sideways. Two or more in an unbroken line may go together
    along the line, in these same directions, up to as many spaces
    as there are pcs. moving. The front part can go off without
    the rest. On hitting an enemy line shorter than itself, the
    moving line removes the first pc. and halts on its space. A
    lone pc. never captures. Two pcs. on the far rank wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward, sideways], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: CULVERT
  body: |
    Showed Milt CULVERT at lunch, drawing an 8 x 8 grid on the
    napkin. Starts bare. Players alternately put one marker in any
    unused cell; no moving, no taking. The one who goes first is
    trying to link top edge with bottom, the other left edge with
    right. Cells that meet only at a corner are not linked. First
    to finish his chain wins. Full grid with no chain is a draw.
    Milt thinks too many will be.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: STILE
  body: |
    For the children's book - STILE. Five columns, eight rows. Ten
    pegs each, in the two end rows. Move a peg one hole forward,
    straight or diagonal. Or, in the same three directions, hop it
    over an adjacent peg of either color into the empty hole
    behind. Further hops with that peg are allowed, not required.
    Nothing is ever captured. Game goes to the first with 5 pegs
    in the farthest row.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 5}
- name: THIMBLE
  body: |
    Each gets just four counters in THIMBLE. The 5 x 5 board is
    empty at first and they are entered one per turn on any free
    sq. Not until all four of his are down may a player move. Then
    he shifts one counter to an adjoining free sq., diagonals
    included. Four in line, any direction, wins. Same position a
    third time is a draw.
    Plays in five minutes.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: SLEET
  body: |
    Snowed in. Came up with SLEET. Board 6 x 6, six discs each on
    the back rank. A disc is pushed in any of the eight directions
    and cannot stop until it meets the edge or another disc. Enemy
    disc caught directly between the one just pushed and another
    of yours, orthogonally, comes off. (One only, not two in a
    row.) Cut the opp. down to 3 discs to win. A player who can't
    push anything loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: COAL CHUTE
  body: |
    COAL CHUTE. The frame, 6 wide and 7 high, stands on edge & is
    empty to start. Players take turns dropping a ball of their
    own color into any column. It falls to the lowest free space.
    Balls are not moved afterward. Four in a row, across or on a
    diagonal, wins; up and down doesn't count. A draw if the frame
    fills.
    Would be expensive to mold.
  key: described
  outside: a placed piece falls to the lowest free space of its column
- name: VERGER
  body: |
    VERGER, revised. Board 8 x 6, the 8 running from side to side.
    Eight pcs. each, on the first rank. They move as bishops, but
    no more than 3 sqs. They capture differently: one sq. ortho-
    gonally, by replacement. No capturing with the diagonal move.
    Once on the last rank a pc. is immune from capture. The player
    who gets three there wins. Anyone reduced to two pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 3}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CENSUS
  body: |
    Couldn't sleep; CENSUS resulted. On a 7 x 7 board each player
    fills his two nearest rows (14 men). To move, count the men of
    both colors in the rank or file you mean to travel along, and
    go just that many spaces. Never diagonally. Men of either
    color may be passed over. An enemy on the space where you
    finish is captured. You win when the other fellow has only
    four men left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
- name: GIVEAWAY SAL
  body: |
    A losing game, GIVEAWAY SAL. 5 x 6 (five files). 10 checkers
    each on the first 2 ranks. A checker steps one sq. ortho-
    gonally, though not backward. It takes by leaping an enemy
    next to it, in any of the 4 orthogonal directions, to the
    vacant sq. beyond. One leap per turn. A capture may not be
    refused. Be first to lose all your checkers and you win. Being
    unable to move also wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: PALFREY
  body: |
    Letter from the agent, nothing doing. Tried PALFREY solo. 7 x
    7; seven horses each, standing on the second rank, the first
    being left clear. A horse makes any of the four forward
    knight's moves, capturing what it lands on if an enemy. It may
    instead go one sq. straight back, but only to an empty sq.
    First horse on the far rank wins. Loss of all horses loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: knight, toward: forward}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: step, directions: [backward]}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: TURNCOAT
  body: |
    Game called TURNCOAT, with discs red on one face & white on
    the other. 7 x 7, empty. Put a disc, your color up, on any
    vacant sq. each turn. An enemy disc sandwiched orthogonally
    between the new one and another of yours isn't removed but is
    turned over and becomes yours. Five in a row in any direction
    wins. Board full without that, a draw.
  key: described
  outside: flanked pieces change colour instead of being removed
- name: ELBOW ROOM
  body: |
    ELBOW ROOM takes a 6 x 6 board and a heap of chips in two
    colors. Begin with it clear. On your turn you must add one
    chip, on whatever empty sq. you please. They never move. The
    catch is that three (or more) of your own in an unbroken line
    - across, down or diagonal - loses. If all 36 sqs. get covered
    with nobody caught it's a draw.
    Better than I expected.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: GANGWAY
  body: |
    Evening at Lenore's. Tested GANGWAY. Board 6 files by 8 ranks,
    12 men each on the first two. A man moves a single space in
    any direction to an empty sq. He may also jump an adjoining
    enemy, orthogonally only, landing right behind and removing
    him. May go on jumping if he likes, but only in the same
    straight line. Win by forming a chain of your men from your
    home rank to the opp.'s. Diagonal contact is good enough. With
    7 men or fewer you lose.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 7}
- name: LAST WORD
  body: |
    LAST WORD. Eight by eight, each side with 16 pawns on its two
    back rows. Pawns go one sq. straight or diagonally ahead; any
    such move can capture by displacement. Getting to the far row
    doesn't win right off. The opponent is given one turn to
    answer, and if you then still have a pawn there, and more
    across than he has, you win. A player without a legal move is
    the loser.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: TWO BITS
  body: |
    Haircut. Thought out TWO BITS in the chair. Pennies against
    dimes, 12 each, on the two near rows of a 6 x 6. A coin moves
    exactly two sqs. in a straight line, any direction. The sq.
    between may be empty or hold a friend, but an enemy there
    blocks it. Coming down on an enemy captures. If you can cap-
    ture you must. Whoever is brought down to five coins loses.
    Threefold repetition draws.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: own}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: repetition-draws}
- name: MILLPOND
  body: |
    MILLPOND: 9 x 9 board, nine boats each along the home edge. A
    boat moves like a rook and captures by replacement. The nine
    central sqs. are the pond, and no boat may stop in it or cross
    it. Win by getting two boats onto the opp.'s home edge at the
    same time. A player with one boat left has lost.
    Too defensive, I'm afraid.
  key: described
  outside: central squares that no piece may enter or cross
- name: CATERPILLAR
  body: |
    Made a model of CATERPILLAR from floor tile. 6 wide, 7 long.
    Twelve pcs. per player, first two rows. A pc. by itself goes
    one space diagonally forward. Otherwise a straight line of two
    or more touching pcs. crawls one space along its own length,
    orthogonally, either way. The whole line has to go; it can't
    be split. No captures of any sort. First with three pcs. in
    the last row wins. If stuck you lose.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
