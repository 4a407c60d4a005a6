# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: LANCERS
  body: |
    Picked up the photostats. LANCERS, for two, on a board of 8
    rows and 5 columns. Ten men each, filling the two rows at his
    end. A man may make a knight's move, but only the four that
    advance him. Or he may drop straight back one square. The
    knight's move can capture, by landing on an enemy; the
    backward step can't. Three men on the farthest row wins. A man
    that gets there has to stay put. Being left with two men
    loses.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: step, directions: [backward]}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: TRIO
  body: |
    Made a model of TRIO from a shirt cardboard. 4 x 4, nothing on
    it at the start. 4 counters per player. On a turn either enter
    a counter on any empty square or move one already entered.
    (You don't have to enter them all first.) A counter moves like
    a rook, over and onto empty squares. None are captured. Three
    in a row wins, but only on a diagonal. A player who can do
    nothing loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 3, directions: [diagonal]}
    - {rule: no-move, outcome: loss}
- name: WEEDING
  body: |
    WEEDING starts with the board full - 8 columns, 5 rows, 20
    pcs. of each color in checkerboard pattern. First player's
    color is in his near left corner. A pc. takes an enemy beside
    it, in front or behind, by moving onto its square. It can also
    jump an orthogonally adjacent enemy into an empty square just
    beyond, removing it (a single jump only). There are no
    non-capturing moves. Last player to move loses.
    Played 5 games against myself. Hard to see ahead until near
    the end.
  key:
    - {rule: board, files: 8, ranks: 5}
    - {rule: pieces, each: 20}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: no-move, outcome: win}
- name: DOUBLE TIME
  body: |
    Paid the gas bill and walked home. Thought of DOUBLE TIME. 8 x
    8 board, 16 pcs. each on the first two ranks. A pc. moves one
    space forward or diagonally forward, and captures by replace-
    ment on the diagonal only. On each turn a player moves two
    different pcs., one after the other, except that the opening
    turn is a single move. First to the last rank wins.
  key: described
  outside: two moves in each turn
- name: RAMPART
  body: |
    For RAMPART use a 10 x 8 board, the players sitting at the
    long sides, with 20 men each on their first two rows. A single
    man goes one space orthogonally. Men adjacent in a rank or
    file can travel along it as a unit, exactly as many spaces as
    there are men in the unit, no less. The front part of a line
    may go off by itself. If a moving line hits an enemy within
    that distance it takes that one man and halts on his square,
    regardless of how long the enemy's line is. Single men don't
    capture. Two men on the far row wins.
  key:
    - {rule: board, files: 10, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win, pieces: 2}
- name: CROSSTOWN
  body: |
    Letter from the agent, wants something simple. Maybe
    CROSSTOWN. Empty 7 x 7 board. Players take turns adding a pc.
    of their color, anywhere that's vacant. A chain of one color
    joining any two opposite edges wins for its owner, diagonal
    contact being good. A straight unbroken run of enemy pcs. is
    removed when the pc. just placed encloses it against another
    of yours, horizontally or vertically. No limit on pcs. Full
    board and no winner is a tie.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: full-board-draws}
- name: HEAD START
  body: |
    HEAD START. 7 x 8 board, 7 being the width. Each side has 14
    pawns on its first two ranks. They advance one square straight
    ahead, to an empty sq. On his very first turn, and not
    afterward, a player may instead move one a square diagonally
    forward. Captures are made one square sideways or diagonally
    forward, by replacement, never straight ahead. They are
    optional. A pawn on the eighth rank wins. Stalemate is a loss
    for the player stalemated.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [sideways, forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: HUDDLE
  body: |
    Spent the morning on taxes. Later tried HUDDLE. 6 x 6, 8 men
    each. The second player's men line the top and bottom rows and
    the first player's the side columns, with no one in the
    corners. Men move as knights and capture as they move. You win
    on having all your remaining men in one group, diagonals
    included. A lone man counts as a group. But if your move
    connects both sides at the same time, it's the opponent who
    wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: knight}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: STILE
  body: |
    Notes on STILE. 8 x 8; 16 checkers each, on the 2nd and 3rd
    rows. A checker moves one space forward or sideways. It may
    also hop over one adjacent checker of its own color, in any
    direction, to a vacant space. Friends hopped stay on, and
    there is only one hop a turn. Enemies are jumped orthogonally
    and are removed. A series of these captures is allowed, so
    long as it continues in the same straight line. A player with
    6 or fewer checkers loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: "no"}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 6}
- name: KEEP
  body: |
    Al came over and we played KEEP. Board 7 x 7, seven men each
    along the back row. Men move one or two spaces in a straight
    line in any direction, no jumping. An enemy is captured by
    landing on it. The center square is the keep. A player who
    occupies it with a man and is still there at the start of his
    next turn wins. Losing all your men loses. Al thinks the board
    should be larger.
  key: described
  outside: winning by holding the center square
- name: BACKBITE
  body: |
    BACKBITE - pcs. move one way and take another. 12 apiece, on
    the first 2 rows of a board six by six. A pc. slides forward,
    straight or diagonally, as far as desired over empty spaces.
    It can't capture in doing so. It captures by going one space
    backward (straight or diag.) or sideways onto an enemy pc.
    This is compulsory when possible. Getting to the far row has
    no special effect. The player making the last move wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: step, directions: [backward, backward-diagonal, sideways], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: FOUR NOT THREE
  body: |
    On the subway thought of FOUR NOT THREE. 8 x 8 grid, blank to
    start. Each in turn puts a marker on an unoccupied square.
    Markers aren't moved or taken. A row of 4 or more of your own
    wins - horizontal, vertical or diagonal. However a row of
    exactly 3 loses, though this applies only to horizontal and
    vertical rows. It's drawn if the squares run out. Must check
    whether anyone has done this before.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal], exactly: true}
    - {rule: full-board-draws}
- name: TONGS
  body: |
    TONGS. Two players, 12 men each, set on the light squares of
    the three nearest rows of a checkerboard (8 x 8). A man moves
    diagonally one or two spaces, forward or back, and may not
    pass over anything. Capture an enemy by moving so that he is
    directly between two of your men on a diagonal. One man only,
    not a row. A man who moves between two enemies himself is not
    harmed. Men on their far row are immune from capture. Win by
    having four men there.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 2}
    - {rule: flank, directions: [diagonal]}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
- name: BRINK
  body: |
    Cleaned out the hall closet & found an old sketch, BRINK. 5 x
    7 board, the long way between the players. Five pcs. each on
    the home rank. A pc. must always go forward, one space, either
    straight or diagonally. It may take an enemy by replacement in
    any of those three directions, and if it can take it must. The
    twist is that the first player to put a pc. on the last rank
    loses. A player who has no move wins.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: PIPELINE
  body: |
    Each player in PIPELINE has 9 pcs., off the board at the
    start. Board is 6 x 6. They are placed singly, in turn, on
    vacant spaces. After his supply is gone a player moves instead
    - a pc. one space orthogonally, or a jump in any direction
    over one adjoining pc., either color, to an empty space.
    Jumped pcs. are not removed and there are no multiple jumps.
    Both are trying to join the left edge to the right edge with a
    chain of their own pcs. Diagonals don't connect. First to do
    it wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: "no"}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
- name: STACKUP
  body: |
    STACKUP uses 12 checkers each, on the first two rows of a 6 x
    6 board. A checker moves one space in any direction. When it
    moves onto an enemy it is put on top, and the pile belongs to
    whoever has the top checker. A pile moves as a unit, as many
    spaces as it is high. Nothing ever leaves the board. A player
    who can't move loses.
    Tried it once. Piles get too tall and topple.
  key: described
  outside: pieces stack into piles that move by height
- name: PHALANX
  body: |
    Eye doctor at 10. While waiting, simplified PHALANX. Now 7 x 7
    with 14 men each on the first two ranks. A man alone moves one
    sq. orthogonally. Any 2 or more standing together in a rank or
    file may move along it, up to as many squares as there are men
    moving. (Need not be the whole line.) On meeting an enemy line
    no longer than itself, the moving line captures the nearest
    man and stops on his square. A single man counts as a line of
    one, so can take another single. Reduce the opp. to 3 men to
    win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 3}
- name: ARCHERS
  body: |
    ARCHERS: 8 x 8 board, 6 pcs. a side on the back rank, the
    corner squares not being used in the setup. The ordinary move
    is one space in any direction to an empty square. Capturing is
    done as a bishop does it, any distance along an open diagonal,
    taking the place of the captured pc. The long move is for cap-
    tures only. Two pcs. on the enemy's back rank wins. A pc.
    which has reached that rank may move along it but can't leave
    it. Down to one pc. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: step, directions: [any]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: stays-on-far-rank}
    - {rule: reduced, outcome: loss, to: 1}
- name: ROLL CALL
  body: |
    Played ROLL CALL at Marty's, three games, lost them all. The
    board is nine squares each way. 14 pcs. each, first player's
    at top and bottom, second's down the two sides, corners empty.
    A pc. moves in any straight line a number of squares equal to
    the number of pcs. of both colors on that line. It may go over
    enemy pcs., but is blocked by its own. It must finish on an
    empty square, so there are no captures. Five of yours in a row
    along a diagonal wins. No move, you pass.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: enemy}
    - {rule: row, outcome: win, length: 5, directions: [diagonal]}
    - {rule: no-move, outcome: pass}
- name: CHUTE
  body: |
    Saw a rack of test tubes in a store window, which suggested
    CHUTE. An upright frame of 6 columns, 6 spaces high, empty at
    first. Players alternately drop a counter in any column that
    isn't full and it falls to the lowest vacant space. It can't
    be put anywhere else. Four of one color in a row, any direc-
    tion, wins. When the frame is full without this, the game is
    drawn.
  key: described
  outside: counters fall to the lowest vacant space of a column
- name: SWEEP
  body: |
    Wrote out SWEEP for the typist. 25 square board, 5 x 5. Ten
    men each occupy the two near rows, leaving the middle row
    clear. Men move one space in any direction except straight or
    diagonally backward. They jump in all eight, over an adjacent
    enemy to the empty space behind it, and the enemy is taken off
    at once. Starting a jump is never required, but having started
    you must continue while that man can jump. Capture all the
    enemy men to win. If a player is blocked he loses. Threefold
    repetition is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
- name: THIRDS
  body: |
    THIRDS is on a 9 x 9 board with 18 pcs. each, first two ranks.
    Two kinds of move. A pc. can go exactly three spaces along a
    rank or file, passing over any pcs. in the way, or it can go
    one space diagonally. Landing on an enemy with either captures
    it. Pcs. passed over are not affected. Win by getting 3 pcs.
    on the ninth rank at one time, or by leaving the opponent with
    just two.
    Plays better than I expected.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CORRAL
  body: |
    Mailed the contract back. Evening, CORRAL with the boys. Start
    with an empty 6 x 6 board and eight men each in hand. Place
    one a turn on any free square. When yours are all placed, move
    one a turn, a single square horizontally or vertically. A man
    placed or moved so as to sandwich one enemy between himself
    and a friend, in any direction, captures it. Captured men
    don't return. You lose if you have only three men, counting
    those in hand, or if you can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: GLACIER
  body: |
    GLACIER. Board 6 wide, 8 deep. Each has 6 pcs., on the dark
    squares of his first two rows. A pc. moves along a rank or
    file and must go as far as it can, till it comes up against
    another pc. or the edge. It captures an enemy by jumping it
    diagonally forward, from the adjacent square to the empty one
    just past it. One jump only, and it can be declined. First
    with 4 pcs. on the far row wins. A player left with 3 pcs.
    loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
