# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TALLOW
  body: |
    Took the model to the post office at noon.
    Worked out TALLOW on a 7 x 7 board. The two rows nearest each
    player are filled with his 14 pcs. A move is one space
    straight ahead or one space to either side. To capture, a pc.
    goes one space diagonally forward onto the enemy. It can't use
    the diagonal for anything else. Getting a pc. to the far row
    wins, and being left without a move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: GIMLET
  body: |
    Claude brought GIMLET, for 2 players. Object is 5 in a row, in
    any direction. Six or more in a row doesn't count, it has to
    be exactly 5. The board (11 x 11) is empty to begin with and
    the players alternate placing a stone on any open space, Black
    going first. Nothing is moved or captured. A full board with
    no winner is a draw.
    Told him it was too close to GO BANG.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 11, ranks: 11}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: FERRULE
  body: |
    FERRULE - checkerboard, 12 men each on the dark squares of the
    first 3 rows. Men move 1 space diagonally, forward or back.
    Captures are by a short jump over an enemy man, but these may
    only be made diagonally forward. If a capture is available it
    must be made, and the man must keep on jumping as long as he
    can. A player who is down to 2 men has lost. So has one who is
    blocked.
    Played 2 with Wald and split them.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: MUSTER ROLL
  body: |
    Felicia called. No word yet on the contract.
    In the eve. tried MUSTER ROLL. On a 7 by 7 board the first
    player has 5 pcs. along the top edge and 5 along the bottom,
    and the second has the same along the two sides (corners
    vacant). To move a pc., count all the pcs. of both colors in
    the rank, file or diagonal it is to travel on, and go exactly
    that many spaces. It can pass over its own color only. An
    enemy on the space where it ends is captured. A player wins as
    soon as all of his remaining pcs. are in a single group, diago-
    nal contact being enough. Should one move do this for both, it
    is a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: CORBEL
  body: |
    Idea for CORBEL. 6 x 6 board, 12 pcs. each on the first two
    ranks. A pc. moves one space forward, straight or diagonally.
    Captures are by replacement. On reaching the last rank a pc.
    is turned over and from then on moves as a queen. A player
    with no pcs. left loses.
    Will try it on Bob.
  key: described
  outside: "promotion on the last rank"
- name: WINNOW
  body: |
    Arthur showed WINNOW. All 36 squares of a 6 x 6 board are
    covered, the colors alternating, with the first player having
    the corner at his near left. The only moves are captures, and
    there are two kinds. A pc. can step onto an orthogonally ad-
    jacent enemy. Or it can jump orthogonally over an adjacent
    enemy into a vacant space behind it, one jump to a turn.
    Either way the enemy comes off the board. Last to move wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: no-move, outcome: loss}
- name: DOWEL
  body: |
    Rain all day. Filed clippings.
    DOWEL. Bd. 8 wide, 6 deep. 16 pcs. ea., on 1st 2 ranks. Single
    pc. moves 1 sp. orthogonally. 2 or more adjacent in a rank or
    file can move together along it, up to as many sps. as pcs.
    moving (needn't take the whole line). Moving line that hits a
    shorter enemy line captures first pc. of it & stops on that
    sp. Single pc. never captures. Win by having 2 pcs. on opp.'s
    home rank at one time.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
- name: TRIVET
  body: |
    A game from Bob, which I am calling TRIVET. There is no cap-
    turing. Each player has 4 markers, and the 5 x 5 board starts
    out bare. They are entered one at a turn on any free square.
    Only after all four of his are on may a player move one, as a
    king in CHESS. Four in a line horizontally, vertically or
    diagonally wins. If the same position comes up 3 times the
    game is called a draw.
    Good for a pocket set.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: BOBBIN
  body: |
    Lunch with Claude. Played his BOBBIN on a 9 x 9 board with
    nine men to a side, lined up on the back row. A man slides
    along a row or column over empty squares. He may not go more
    than 3 squares, however. When the man moved closes in an enemy
    man, or a solid row of them, between himself and another of
    his own color, all those closed in are removed. This works
    orthogonally but not diagonally. It is safe to move in between
    two enemies. You lose when you have fewer than 3 men.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: HALYARD
  body: |
    Thought of HALYARD while waiting at the bank. The aim is to be
    first with all 6 of your pcs. on the opponent's back row. They
    start on your own back row, the board being 6 x 6. A pc. may
    step to the next space in any direction except the three back-
    ward ones. Or it may hop, in any direction, over one adjacent
    pc. of either color to an empty space just beyond. Hops can be
    continued for as long as the player likes. Pcs. hopped over
    stay where they are. A player who can't move passes.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 6}
    - {rule: no-move, outcome: pass}
- name: PEWTER
  body: |
    Wald's new one is PEWTER. Each has 7 men on the home row of a
    7 x 7 board. A player throws one die and moves a man that many
    spaces in a straight line, orthogonally. No jumping. Landing
    on an enemy captures him. First man across to the far row
    wins.
    Too much luck for me.
  key: described
  outside: "a die sets the distance moved"
- name: SPAVIN
  body: |
    SPAVIN is a giveaway game. Use a board of 5 files and 6 ranks,
    with 10 pcs. apiece set on the first and second ranks. They
    all move like CHESS knights and take the same way. A player
    who is able to take has no choice but to do so. The first one
    to lose all his pcs. is the winner. Having no legal move also
    wins.
    Played it 3 times with Helen. She won the last.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: CULVERT
  body: |
    Rcd. the catalog. Nothing in it worth ordering.
    Rules of CULVERT: - Two players, an empty 9 x 9 grid. A turn
    consists of putting one counter on a vacant cell. If it traps
    a single enemy counter between itself and another of the
    player's own, in a row or column, the trapped one is taken
    off. The first player is trying to link top and bottom with a
    chain of his counters, the second to link left and right.
    Counters that touch only at the corners are not linked.
    Whoever completes his chain wins.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
- name: THIMBLE
  body: |
    Tried THIMBLE with Doris. The 5 x 6 board (5 across) is filled
    up with black and white pcs. in alternation, 15 of each. The
    near left corner of the player going first gets one of his
    opponent's. A pc. takes an enemy next to it, in any of the 8
    directions, by moving onto its square. No move is permitted
    that doesn't take something. The one who makes the last move
    is the loser.
    Hard to see ahead until near the end.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: win}
- name: LANYARD
  body: |
    Called the printer again. Promised for Tues.
    For LANYARD each side puts 8 pcs. on its first rank of a
    regular checkerboard. A pc. goes exactly two squares in a
    straight line, any direction, and the square passed over must
    be empty. It doesn't capture this way. It captures by moving
    one square orthogonally onto an enemy. A player wins on
    reaching the eighth rank. He also wins if the opponent is cut
    down to one pc.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 1}
- name: MITRE BOX
  body: |
    MITRE BOX (from a letter). 8 x 8, ea. player 16 pcs. on
    nearest 2 rows. Pcs. move as bishops but never backward.
    Capture as rooks, by replacment, any of the 4 ways. Captures
    optional. First to last row wins. No move - game drawn.
    Must answer him this week.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: GROMMET
  body: |
    Played GROMMET at Arthur's. Board is 7 x 7 and each has 7 pcs.
    on his first rank. They move as rooks. An enemy pc. is cap-
    tured by sandwiching it between two of your own in a rank or
    file. No pc. may stop on the center square, which counts as a
    friend for either player in making a capture. A player reduced
    to 2 pcs. loses.
    I lost both games.
  key: described
  outside: "a special centre square"
- name: ODD LOT
  body: |
    In ODD LOT it is the player who makes three in a row who
    loses. Rows count across, up and down, and on the diagonals,
    and a longer row is just as bad. Play is on a 6 x 6 board with
    nothing on it at the start. Each in turn adds one peg of his
    own color in any empty hole. Once in, a peg stays put. If all
    the holes are filled and nobody has lost, it's a tie.
    Might do for the magazine column.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: TRESTLE
  body: |
    Bob phoned with a change in his game, now named TRESTLE. It is
    still on 8 x 8 with sixteen pcs. each in the first two ranks.
    One pc. by itself moves like a king. Two or more adjacent in a
    line, in any direction, can move along that line together, but
    just one space, and the front part of a line may go without
    the rest. A line that moves into an enemy line containing
    fewer pcs. captures the nearest one by replacement, so a lone
    pc. never captures. Pcs. that have reached the opponent's home
    rank can't be captured, and they can't be moved again. Three
    there wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
- name: SKILLET
  body: |
    Couldn't sleep and worked on SKILLET. Five pcs. each, on the
    home rows of a 5 x 5 board. A pc. can be moved in any of the
    eight directions. It has to go as far as it can, stopping only
    at the edge or in front of another pc. There are no jumps and
    no captures. The game is won by getting 4 or more in a row
    vertically or diagonally (horizontal rows don't count).
    Seems to work.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: BRISKET
  body: |
    To Helen's. Only four came.
    We played BRISKET, on a board 7 squares each way. The 14 check-
    ers of each player take up his first two rows. The ordinary
    move is one square forward, straight or slanting. An enemy
    checker which is directly ahead or to the side can be jumped,
    if the square past it is free, and is then removed. Further
    jumps with the same checker are allowed but not required. Nor
    is a player ever forced to jump in the first place. He wins by
    reaching the far side, or by leaving the other player with no
    move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CLEVIS
  body: |
    CLEVIS uses a 6 x 6 board and 6 men each, starting on the back
    rows. A man moves one space orthogonally. If an enemy man is
    in the way he is shoved one space ahead, provided that space
    is empty. Men shoved over the edge are out of the game. Losing
    3 men loses.
    Claude thinks it has been done before.
  key: described
  outside: "pushing"
- name: RAFTER
  body: |
    Bought poster board and glue.
    Set up RAFTER on a 6 x 6 board, 12 pcs. each on the two
    nearest ranks. What you want is an unbroken chain of your pcs.
    from your own first rank to the opponent's, and the first to
    have one wins. Diagonal neighbors count as joined. Pcs. move
    like queens, only not over 2 spaces. They capture by landing
    on an enemy. A player with 5 pcs. or less has lost, since he
    can no longer make it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: PICKEREL
  body: |
    Showed PICKEREL to Felicia, who wasn't excited. It takes a 6 x
    6 board with 8 men for each. The second player sets his on the
    top and bottom rows and the first player on the two outside
    columns, no one using the corners. A man moves one space ortho-
    gonally, or jumps orthogonally over one adjacent friendly man
    to the empty space beyond (one jump only, and the friend is
    not removed). After either kind of move, any lone enemy caught
    in a straight line between that man and another friend is cap-
    tured, diagonals included. Moving between two enemies does no
    harm. First to capture 5 wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: own, takes: false, chain: "no"}
    - {rule: flank, directions: [any], runs: false}
    - {rule: reduced, outcome: loss, to: 3}
