# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: BEELINE
  body: |
    The object in BEELINE is to be first to put a man on the oppo-
    nent's back row. Each side starts with 10 men, in two rows at
    his own end of a board 5 squares across and 7 deep. Men move
    diagonally forward, one square. They capture straight forward,
    one square, by replacement (just the opposite of a pawn). If a
    capture is available it has to be made. A player left without
    a move loses.
    Played it 5 times with Bob. First player won 4.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}

- name: CAUCUS
  body: |
    Called Claude about his game. Suggested the following changes
    (CAUCUS).
    Checkerboard, 12 pcs. each. Black's are on the top and bottom
    rows and White's down the two sides, none in the corners, and
    Black moves first. Moves are orthogonal only. The distance is
    always equal to the number of pcs., friend and enemy, in the
    row or column moved along. Any pcs. in the way may be passed
    over. Capture is by landing on an enemy. The player whose pcs.
    are all connected, orthogonally or diagonally, wins. If both
    are connected by the same move, the one who made it loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}

- name: SWAT
  body: |
    Haircut. Picked up the stats.
    SWAT takes about five minutes. Set out 18 light and 18 dark
    pcs. alternately so that they fill a 6 x 6 board, the starting
    player having his near left corner. In a turn you take an
    enemy pc. that is next to one of yours and put yours in its
    place. This can be done forward or sideways, but not backward
    and not diagonally. No other moves are allowed. When you can't
    take, you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: loss}

- name: PIGGYBACK
  body: |
    Wald's friend showed PIGGYBACK. Board 6 x 6, twelve checkers
    each on the first 2 rows. A checker moves one space in any for-
    ward direction. If it lands on an enemy it sits on top of it,
    and the pile then moves as one pc., belonging to the player on
    top. First to reach the last row wins.
    Told him about FOCUS.
  key: described
  outside: "stacking"

- name: CRICKETS
  body: |
    Made up a board for CRICKETS, 7 x 7. The pcs. (14 of each
    color) begin on the two rows nearest their owner. One may be
    moved to the next space forward, diagonally forward or side-
    ways. It may instead jump in these same directions over a
    neighboring pc., own or enemy, to a vacant space immediately
    beyond. A series of jumps is permitted but not required.
    Jumped pcs. stay on the board. When five of your pcs. are on
    the last row you have won.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 5}

- name: TONGS
  body: |
    Lunch with Arthur. Went over TONGS.
    9 x 9 bd. 18 men ea. on first 2 rows. Move like rook. May also
    jump one adj. man of either color, orthog., to empty sq.
    beyond - single jump only, man jumped not removed. Capture by
    flanking, horiz. or vert., one man or a solid row of them.
    Five or more in a diagonal line wins (rows & columns don't
    count). Player reduced to 4 men loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: "no"}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [diagonal]}
    - {rule: reduced, outcome: loss, to: 4}

- name: PICKET
  body: |
    Added a capture to GO MOKU and called it PICKET. Play is on an
    empty 10 x 10 board, White beginning. Each has a supply of 30
    stones and places one per turn on any open square. If the
    stone placed and another of the same color have exactly one
    enemy stone between them, in any direction, with no gaps, that
    stone is removed from the game. It does no harm to play be-
    tween two enemy stones. Five or more in a row in any direction
    is a win. If a player has no stone to place on his turn the
    game is a draw.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: pieces, each: 30}
    - {rule: place}
    - {rule: flank, directions: [any], runs: false}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: no-move, outcome: draw}

- name: YEOMEN
  body: |
    Looked up TURKISH CHECKERS. Without the kings it would go like
    this (YEOMEN). Sixteen men on a side are placed on the second
    and third ranks of an 8 x 8 board, the first being left empty.
    They move a square at a time, forward, left or right. Captures
    are in the same three directions, by jumping over an adjacent
    enemy to the vacant square behind. Multiple jumps are allowed,
    with turns, and a player may stop when he pleases. He is never
    obliged to capture. Game is won by getting 2 men to the eighth
    rank or by capturing all the enemy.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may, turning: true}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 0}

- name: PLATOON
  body: |
    More on Bob's line game. This version is PLATOON. 8 x 8 with
    16 pcs. each, first two ranks. Any one pc. can go one space
    orthogonally. A line of two or more touching pcs. goes along
    its own direction, orthogonal or diagonal, exactly as many
    spaces as there are pcs. moving. The front part of a line may
    be split off and moved. A line that meets an enemy pc. within
    that distance captures it and stops there, provided it is
    longer than the enemy line; otherwise the move can't be made.
    First pc. to the far rank wins.
    Prefer the original.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [any], distance: exactly-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}

- name: TERCE
  body: |
    Old game in the encyclopedia, a little altered - TERCE. Three
    men each and a 3 x 3 board, which is empty at first. The
    players take turns entering their men on vacant squares. After
    a player has entered all three he moves one each turn, like a
    CHESS king. There is no capturing. The winner is the first to
    line up his three in a row or column; a diagonal is not good.
    Third repetition of a position is a draw.
  key:
    - {rule: board, files: 3, ranks: 3}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: clarification, point: no-captures}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: repetition-draws}

- name: HAZARD RUN
  body: |
    Felicia wants something with more luck. Tried HAZARD RUN. 8 x
    8 board with 8 pcs. each on the home rank. Throw a die and
    move one pc. that many spaces forward, straight or diagonally.
    It can't pass over other pcs. Landing on an enemy captures it.
    Three pcs. on the far rank wins.
  key: described
  outside: "a die sets the distance"

- name: DOWAGERS
  body: |
    DOWAGERS. Five pcs. each, along the near edge of a board with
    5 columns and 6 rows. They move like queens, but no more than
    2 spaces. They capture like knights, and only like knights. It
    is up to the player whether he captures. Whoever is cut down
    to a single pc. loses.
    Mailed the rules to Bob for his opinion.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 1}

- name: TRESTLE
  body: |
    Home with a cold.
    Two can play TRESTLE on a vacant 8 x 8 board with 14 tiles
    apiece. On a turn either put a new tile on any empty square or
    move one already down a single square diagonally. You needn't
    wait until all are placed before moving. Tiles are never cap-
    tured. A player wins by linking any two opposite edges of the
    board with his own tiles. They must touch along their sides,
    corners not being enough.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: pieces, each: 14}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [diagonal]}
    - {rule: clarification, point: no-captures}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}

- name: THIRDS
  body: |
    Saw a game at the Toy Fair which gave me the idea for THIRDS.
    Board is 8 by 8, and each player's sixteen pcs. take up his
    first 2 ranks. There are two kinds of move. One is a single
    space straight forward to an empty square. The other is
    exactly 3 spaces in any orthogonal direction, the two spaces
    in between being vacant. Only the second kind can capture,
    which it does by landing on the enemy pc., though it may also
    be made to an empty square. Win by having three pcs. on the
    last rank at the same time. A player who is unable to move
    passes.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}

- name: PAUPER
  body: |
    Played PAUPER with Helen, a giveaway game. It uses the dark
    squares of a 6 x 6 board, each player having 6 checkers on
    those in his first two rows. Checkers move one space diago-
    nally forward and jump the same way, removing the enemy
    checker jumped. Jumping is compulsory. Only one jump is made
    in a turn, even if another is open. There are no kings. The
    first player who can't move, whether he is blocked or has
    nothing left, wins.
    She took 3 straight.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: win}

- name: RAFFLE
  body: |
    RAFFLE, a cousin of GO BANG. 13 x 13 board, empty. Players
    alternately place a stone on any vacant point. Five or more in
    a straight line, any direction, wins. A player who makes a
    line of just four, though, immediately places a second stone.
    Full board is a draw.
    Obviously broken. Forget it.
  key: described
  outside: "an extra turn for making four in a row"

- name: CORAL
  body: |
    Finished the column and mailed it.
    For CORAL, 12 black stones go on the top and bottom rows of an
    8 x 8 board and 12 white on the outside files, with the four
    corners open. Black has the first move. A stone moves one
    space orthogonally. It takes by leaping over an enemy stone
    next to it, in any direction, to an empty space directly
    beyond. Having leaped once it has to continue while it can,
    but only in the same straight line. The first leap is
    optional. A player with fewer than 5 stones loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 4}

- name: LAGGARD
  body: |
    Wondered what happens if crossing the board is bad. In LAGGARD
    a player who gets a pc. to the last rank loses. Board 5 x 5,
    10 pcs. each on the two nearest ranks. Each turn one pc. must
    be moved a space forward or diagonally forward. It may go to
    an empty space or onto an enemy pc., capturing it. A player
    who has no move when his turn comes also loses.
    Better than I expected.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: loss}

- name: STABLE
  body: |
    Claude over. His STABLE starts with a full board, 6 files by 5
    ranks, the two colors alternating. The second player owns the
    first player's near left corner. All moves are knight's moves
    and each must capture an enemy pc. by replacement. The one who
    moves last wins. But as soon as either player is reduced to 3
    pcs. the game ends in a draw, even if that was the last
    possible move.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: second}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: reduced, outcome: draw, to: 3}
    - {rule: no-move, outcome: loss}

- name: TALLY HO
  body: |
    A race game using the LINES OF ACTION move: TALLY HO. Each
    player has 14 pcs. on his first two ranks, the board being 7 x
    7. A pc. travels straight forward, diagonally forward or side-
    ways, as many spaces as there are pcs. of both colors on that
    entire line. It jumps friends but is blocked by enemies. It
    can, however, end its move on an enemy and so capture it. Pcs.
    on the far rank are immune from capture and may not move any
    more. Three there wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}

- name: TURNCOAT
  body: |
    To the printer, then to Arthur's. Played TURNCOAT. 7 men each
    on the back rows of a 7 x 7 board. Men move as rooks. An enemy
    man that you sandwich orthogonally between two of yours is
    replaced with a man of your own color. Moving between two
    enemies is safe. A player with one man left loses.
  key: described
  outside: "flanked pieces change colour instead of being removed"

- name: HEAD START
  body: |
    Small change to speed up the opening. Call it HEAD START. Use
    6 files and 8 ranks, 12 pcs. each in the first two ranks. The
    normal move is one space straight forward. On his first turn
    only, a player may instead move a pc. one space diagonally for-
    ward. Enemy pcs. are captured by moving onto them from one
    space away, either sideways or diagonally forward. Reaching
    the last rank wins, and having no move loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [sideways, forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}

- name: CURLING
  body: |
    Made a model of CURLING from a cigar box. Five by five, no
    pcs. on it to start. Each player has five, and has to place
    them all (one a turn, on any empty space) before he can move
    any. A pc. when moved slides along a row or column until it
    hits the wall or another pc. It can't stop short. Four in a
    row, orthogonally or diagonally, wins.
    The marbles roll too much.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 5}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}

- name: CALIPERS
  body: |
    Wald phoned with CALIPERS. The board has 8 rows of 8. Each
    side fills his first two rows except for the corners of the
    board, 14 men. They move like bishops or else one square
    straight forward. Captures are custodian, and are made along
    ranks and files only, one man at a time in each direction (not
    rows of men). Get a man to the far row and you win. A player
    with 3 men or fewer loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 3}
