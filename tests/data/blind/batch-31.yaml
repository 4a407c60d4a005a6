# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: PICKET
  body: |
    PICKET. Eight men each on the second row of an 8 x 8 board,
    the first row left open. A man advances one sq. straight ahead
    if it is empty. On a player's very first turn only, he may
    instead move a man one sq. straight back. Takes one sq. diago-
    nally ahead, by replacement, and taking is compulsory. Reach
    the last row to win. If the player to move has no move, game
    is drawn.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [backward], first_turn_only: true}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: TURNCOAT
  body: |
    Returned the library books. On the bus thought of TURNCOAT. 6
    x 6 board, 6 discs each on the home row, black on one face and
    white on the other. A disc moves one space any way. An enemy
    disc sandwiched by the move between two of yours, ortho-
    gonally, isn't removed but is turned over and becomes yours. A
    player with just one disc left loses.
  key: described
  outside: flanked pieces change colour and stay on the board
- name: QUINTET
  body: |
    Haircut. Stopped at the 5 & 10 for poker chips to use in
    QUINTET. The board, 10 x 10, starts out empty. Players alter-
    nate in laying a chip on any free space, Red first. Chips stay
    put. It takes exactly five in a row to win, horizontal, verti-
    cal or diagonal. Six or more do not count. Nobody wins if the
    board gets filled.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: VAULT
  body: |
    VAULT uses a 7 x 7 board with 14 pcs. a side, on the first and
    second ranks. Ordinary move is one space straight forward. A
    pc. can also jump a neighboring friend, forward or diagonally
    forward, to the empty space beyond; the friend stays. An enemy
    may be jumped in any direction and is removed. Either way only
    a single jump is allowed in a turn. Whoever gets to the far
    rank first wins. No move, you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: "no"}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: HUDDLE
  body: |
    Ben came over and we played 3 games of HUDDLE. He won all.
    Board 6 x 6. The one who moves first has his 8 men on the left
    and right columns, the other has the top and bottom rows. No
    men in the corners. Knight's move, capturing by replacement.
    You win when all your remaining men form one group, corners
    touching being enough. If a capture leaves both players con-
    nected it is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: RAM
  body: |
    RAM - 9 files, 7 ranks. 18 pcs. each, on the 2 near ranks. A
    lone pc. goes one space orthogonally. A line of two or more
    adjoining pcs. in a rank or file moves along itself exactly as
    many spaces as it has pcs., never less. The front part may be
    split off and moved. A line hitting an enemy line of the same
    length or shorter takes the first pc. and stops on its space.
    A lone pc. doesn't take. Player reduced to 6 pcs. loses.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, outcome: loss, to: 6}
- name: PECK
  body: |
    Couldn't sleep. Got up and tried PECK. Board of 4 rows and 7
    columns, every sq. occupied, the colors alternating. Second
    player's color is in the first player's near left corner. A
    pc. moves only to capture, onto an enemy one sq. away. It can
    be forward, sideways or diagonally forward but never in any
    backward direction. The player who is first unable to capture
    loses.
  key:
    - {rule: board, files: 7, ranks: 4}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [forward, sideways, forward-diagonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: SPAN
  body: |
    For the magazine column, SPAN. Take an empty 8 x 8 board and
    15 counters for each player. On a turn either enter a counter
    on any vacant space or move one already there a single space
    in any direction. There is no capturing. To win, connect any
    two opposite edges of the board with your counters. Counters
    are connected orthogonally or diagonally.
    Must draw the diagrams by Friday.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 15}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: CLAMP
  body: |
    CLAMP. Six by six. Each has twelve men, on his two back rows.
    They move one space, orthogonally. Captures, though, are on
    the diagonals: an enemy man is taken when you move so that he
    is directly between two of yours in a diagonal line. One man
    only, not a row of them. A man who moves between two enemies
    himself is not harmed. Down to three men loses. So does having
    no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [diagonal], runs: false}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: SHOVE
  body: |
    New game, SHOVE, on a 6 x 6 with 12 pcs. each on the first two
    rows. A pc. moves one space orthogonally. If an enemy is in
    that space it is pushed one space further in the same direc-
    tion, provided nothing is behind it. A pc. pushed off the edge
    is out of the game. The player reduced to 8 pcs. loses.
    Very defensive. Needs something.
  key: described
  outside: enemy pieces are pushed along and off the edge
- name: ESCAPE
  body: |
    Wrote to the agent re royalties.
    ESCAPE turns things around - the first player to have a man on
    the far row loses. Board is 5 wide by 6 high, 5 men each on
    the near row. A man must go forward, one space, straight or
    diagonally. He captures by replacement but only straight for-
    ward. Capturing is up to the player. Anyone who has no move on
    his turn wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: BEELINE
  body: |
    BEELINE. 8 x 8 board, with 16 checkers each on the two nearest
    rows. A checker steps one sq. forward or to the side. It cap-
    tures by jumping over an adjacent enemy to a vacant sq., in
    any of the four orthogonal directions. May continue jumping
    with the same checker, but only in the same straight line - no
    turns. It is never required to jump or to continue. Take all
    the opp.'s checkers to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
- name: HARBOR
  body: |
    Spent the afternoon on HARBOR. 7 x 8 board (8 ranks), 7 pcs.
    per player on the first rank. Queen's move, limited to 3
    spaces. Capture as in CHESS. Once on the last rank a pc. is
    immune from capture. It can't leave that rank, though it can
    still move and capture along it. Four pcs. there wins. A
    player who has only three pcs. left loses.
    Best of the week.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: PADDOCK
  body: |
    PADDOCK, for 2 players. Each has five men, off the board at
    the start. Board is 6 x 6. Take turns placing them on empty
    squares. After a player has placed all five he moves one each
    turn, as a knight, to an empty square. Nothing is captured.
    First to get four (or more) in an unbroken line along a rank
    or file wins. Diagonals are no good.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight, toward: any}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
- name: SIDLE
  body: |
    Waited for the plumber all morning. SIDLE came of it.
    Board 7 x 7, a row of 7 pcs. in front of each player on his
    first rank. A pc. can slide any distance left or right over
    empty spaces, or else go just one space forward. Never back-
    ward. It captures only with a forward knight's move, landing
    on the enemy. The knight's move can't be used otherwise. First
    to the far rank wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
- name: ELBOW ROOM
  body: |
    ELBOW ROOM. Start with an empty board, 7 x 7. The players in
    turn put a counter on a vacant sq. It may not be put ortho-
    gonally next to one of the opponent's counters, though next to
    your own is all right. Counters don't move and aren't cap-
    tured. The last player able to put one down wins.
    Look up whether this has been done.
  key: described
  outside: a piece may not be placed next to an enemy piece
- name: TRESTLE
  body: |
    TRESTLE - 7 x 7. First player's 10 men line the top and bottom
    edges and the second player's 10 the sides, corners empty. A
    man moves one space in any direction, or jumps one adjacent
    man of either color, any direction, to the empty space beyond.
    No multiple jumps. Jumped men are not removed. Either player
    wins by making an orthogonally or diagonally connected chain
    between two opposite edges, any two.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: "no"}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: DRIFT
  body: |
    Odd idea, DRIFT. Pcs. move one space straight forward or one
    to the player's right, never to his left. They capture one
    space diagonally forward to the left, by replacement, and in
    no other way. 6 x 6 board with 12 each on the first two ranks.
    Getting a pc. to the sixth rank wins. Being unable to move
    loses.
    Tried it with Helen. She kept going the wrong way.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: THICKET
  body: |
    THICKET is set up on the light squares of the first three rows
    of a 10 x 10 board, 15 men to a side. Men slide diagonally any
    distance, forward or back, as long as the way is clear.
    Capture is by jumping an adjacent enemy diagonally, landing
    immediately behind him. Further jumps with the same man are
    permitted but not required. A player having four men or fewer
    loses. Third repetition of a position draws.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: ROLL CALL
  body: |
    Rcd. the sample boards. Colors are off.
    ROLL CALL: 9 x 9, 14 pcs. each. First player on top and bottom
    rows, second on the side columns, leaving out the corners. A
    pc. travels in any direction as many sqs. as there are pcs. of
    both sides on that entire line, no more and no less. It can't
    pass over any pc. Captures by landing on an enemy. Unite all
    your pcs. in one group (diagonals count) to win. If a move
    unites both sides, the player who made it loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: WEDGE
  body: |
    Simplified WEDGE. Now 5 x 7, the long way between the players,
    10 men each on the first 2 rows. One man moves one space for-
    ward or diagonally forward. A line of adjacent men, or the
    front part of one, may advance together along the line in
    those same directions, one space only. A line takes the first
    man of a shorter enemy line by moving onto him. A man alone
    can't take. Two men on the far row wins; no move loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: HAZARD
  body: |
    For a younger market, HAZARD. Board 6 wide and 10 long, six
    pcs. each on the end rows. Throw a die and move one pc. that
    many spaces in a straight line, forward or sideways, not
    passing over other pcs. Landing on an enemy captures it. If no
    pc. can be moved the turn is lost. First to bring a pc. to the
    far end wins.
  key: described
  outside: a die decides how far a piece moves
- name: CORRAL
  body: |
    CORRAL. 20 stones each; 8 x 8 board, vacant at the outset. A
    turn is placing one stone on any empty space or, if you
    prefer, moving one like a rook. In both cases enemy stones
    lying in a solid row between that stone and another of yours,
    horizontally or vertically, are captured, be it one or
    several. A player loses when he has only 14 left, counting
    those still in hand.
    Played one long game. Not sure.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 14}
- name: ABREAST
  body: |
    Notes on ABREAST. Board is 8 x 6, eight across. Each player
    puts 6 men on his home row, leaving the two corner sqs. empty.
    Men move one sq. in any direction and don't capture. The
    winner is the first to have four or more of his men in a solid
    line up and down a column or along a diagonal. A line across
    doesn't count (they start that way).
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
