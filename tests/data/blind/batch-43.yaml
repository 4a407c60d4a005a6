# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: QUINTET
  body: |
    Lunch with the buyer from the toy store. No order.
    QUINTET. 10 x 10 board, starts bare. Players alternate placing
    one stone on any unoccupied point. One enemy stone caught
    between the stone just played and another of yours, in any
    direction, is lifted. It is safe to play in between two
    enemies. Exactly five in a line wins, straight or diagonal.
    Six or more does not.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, directions: [any], length: 5, exactly: true, outcome: win}
- name: RAMPART
  body: |
    Set down the rules of RAMPART. Two players, 18 men each, on
    the first 2 ranks of a 9 x 9 board. A man moves any number of
    vacant squares forward or sideways, like a rook that can't
    retreat. He doesn't capture with this move. To capture he
    steps one square diagonally, forward or back, onto the enemy.
    Whoever has only five men left loses. You also win by placing
    three on the far rank.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: reduced, to: 5, outcome: loss}
    - {rule: reach, outcome: win, pieces: 3}
- name: ESCORT
  body: |
    ESCORT. Each side has a king and six men on the first rank of
    a 7 x 7 board, king in the middle. Everything moves one space
    in any direction and captures by replacement. The game is won
    by bringing your king to the far rank or by taking the other
    king. Ordinary men reaching there do nothing.
    Played once. About even.
  key: described
  outside: each side has a king that differs from its other pieces
- name: HUDDLE
  body: |
    Couldn't sleep and came up with HUDDLE. 6 x 6 board. One
    player's 8 pcs. go along the top and bottom, the other's along
    the two sides, none in the corners. The one with top and
    bottom plays first. Pcs. move by the knight's move, to empty
    squares only. Nothing is ever captured. Winner is the first to
    have all his pcs. connected, either orthogonally or diago-
    nally.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: knight}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: TANDEM
  body: |
    More on TANDEM. Board 8 x 8; sixteen pcs. each fill the two
    back rows. Pcs. never move singly. Two or more adjacent in a
    rank or file move along it, either way, exactly as many spaces
    as there are pcs. moving. May use just the front part of a
    line. Meeting an enemy within that distance, the line stops on
    his space and takes that one pc., provided it is at least as
    long as the enemy line. A player unable to move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: no-move, outcome: loss}
- name: CRICKET
  body: |
    Mailed the model back. Then tried CRICKET on a board 6 squares
    each way. 12 checkers each, first two rows. A checker moves to
    any adjoining empty square. Captures by jumping over an enemy
    to the empty square beyond, but the jump has to be forward,
    straight or diagonal. Further jumps with the same checker are
    allowed, not required. Nor is one obliged to capture in the
    first place. Left with 3 checkers or less, you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, to: 3, outcome: loss}
- name: SPAN
  body: |
    SPAN. Could be played on graph paper. 7 x 7, all empty. Red
    goes first. A turn consists of putting one counter on any
    empty square. Counters are not moved or taken. A player wins
    on connecting any two opposite sides of the board with his
    color, it doesn't matter which pair. Corner to corner contact
    counts as a connection.
    Red has much too big an edge.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: LAGGARD
  body: |
    Turned the usual race around and got LAGGARD. The first player
    to put a man on the far rank loses. Board is 4 wide and 7
    long, with 8 men each on the two end ranks. Men go one space
    forward or diagonally forward. An enemy on any of those three
    spaces can be taken by moving onto him, and must be if
    possible. A player with no move also loses.
  key:
    - {rule: board, files: 4, ranks: 7}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: PLUMB
  body: |
    Cut slots in a box lid for PLUMB. It stands upright, 7 columns
    by 5 rows, empty to start. Players take turns dropping a
    checker in a column, and it falls to the lowest free space.
    Four of a color in a line, any direction, wins. Draw if the
    frame fills up. The checkers stick; need a wider slot.
  key: described
  outside: a placed piece falls to the lowest empty space of its column
- name: CANNONADE
  body: |
    CANNONADE - 8 files, 6 ranks, 8 pcs. each on the home rank.
    Ordinary move is one space orthogonally, to an empty sq.
    Captures are made at long range: a pc. travels any distance
    along a clear diagonal and replaces the enemy it hits. It may
    not move diagonally except to capture. Game is lost by the
    side reduced to two pcs. Drawn on the third repetition of a
    position.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: reduced, to: 2, outcome: loss}
    - {rule: repetition-draws}
- name: THICKET
  body: |
    Took the car in for inspection. While there drew up THICKET.
    Board 5 x 5, every square occupied, the colors alternating.
    First player has the corners. A pc. moves only to capture,
    going like a rook over any empty squares to the first enemy in
    line, and taking his place. No passing. He who makes the last
    capture wins.
    Surprisingly hard to see ahead.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: SENTRY
  body: |
    In SENTRY each player has 7 men, lined up on his own edge of a
    7 x 7 board. They move as chess kings, but only to vacant
    squares. Taking is by custodian capture, orthogonal or diago-
    nal, of a single man, and only on the taker's move. A man on
    the enemy's home row is immune. He may not leave that row,
    though he can still move along it. Three men there wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
- name: FILE UP
  body: |
    Simplified FILE UP. Six by six board. Six markers each, off
    the board at the start. Put them on one at a time, anywhere
    vacant. When his supply is gone (not before) a player slides a
    marker any distance along a row or column, over empty spaces.
    No captures. Four in an unbroken line wins, if it is vertical
    or diagonal. Horizontal lines don't count.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: row, directions: [vertical, diagonal], length: 4, outcome: win}
- name: LANCERS
  body: |
    Called about the royalty statement; he was out.
    LANCERS. 8 x 8, two full ranks each (16 pcs.). A pc. moves one
    space straight forward onto an empty square. It captures with
    a knight's move, but only the four that go forward, landing on
    the enemy. The knight's move can't be used without capturing.
    First to the eighth rank wins. If a player is stuck he passes,
    and if both are it's a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
- name: DOUBLE TIME
  body: |
    Tried DOUBLE TIME. 8 x 8 board, 16 men each on the first two
    ranks. A man steps one space straight or diagonally forward,
    and takes diagonally forward by replacement. Each turn a
    player moves two different men, one after the other. First man
    on the last rank wins. Very fast - the defense never seems to
    catch up.
  key: described
  outside: two moves to a turn
- name: CENSUS
  body: |
    CENSUS. Twelve pcs. a side on the two nearest rows, board 6
    wide x 8 long. Moves are along ranks and files only. Distance
    is always equal to the number of pcs. in that rank or file,
    his and yours together, counting the one moved. No pc. of
    either color may be passed over. Land on an enemy and it is
    removed. Win by having 2 pcs. on the farthest row. No move,
    you lose.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: line-count}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: CRAB
  body: |
    Had an idea for a lopsided game, CRAB. 6 x 6, six men each on
    the first row. A man may move one space straight forward or
    one space to his owner's right, never left. Captures one space
    diagonally forward to the left, by replacement, and in no
    other way. Reach the opposite row to win. A player who cannot
    move loses.
    Confusing but the kids enjoyed it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SWEEP
  body: |
    SWEEP, second version. Board enlarged to 10 x 10. 20 checkers
    each on the black squares of four rows nearest the player.
    They move one or two squares diagonally in any direction, the
    way being clear. Capturing is by a diagonal jump over an adja-
    cent enemy. It is optional, but once begun the checker must go
    on while there are jumps for it. Win by taking all the enemy
    or leaving him no move.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2, 3, 4], squares: dark}
    - {rule: slide, directions: [diagonal], distance: up-to, spaces: 2}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, to: 0, outcome: loss}
    - {rule: no-move, outcome: loss}
- name: WEDGE
  body: |
    Most of the afternoon on WEDGE. 7 x 7 with 14 pcs. each in two
    rows at the ends. One pc. steps a space forward, straight or
    diagonally. A line of pcs., or its front part, advances along
    itself in the same directions, any number of spaces up to the
    number moving. Either may capture the first enemy pc. it runs
    into, stopping there, if the enemy line is no longer than its
    own. So one pc. can take a lone pc. First to reach the back
    rank wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward, forward-diagonal], distance: up-to-length}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reach, outcome: win}
- name: STANDOFF
  body: |
    STANDOFF. Four men each on the home rows of a board 4 wide, 6
    long. A man is moved straight forward as far as the player
    likes, through empty squares only, or else one square diago-
    nally forward to an empty square. There is no jumping or
    taking. The player who makes the last move loses.
    Should be able to solve this one completely.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: no-move, outcome: win}
- name: CITADEL
  body: |
    To the stationer's for cardboard. Drew CITADEL, 9 x 9 with the
    center square colored. Nine pcs. each on the first rank. They
    move like rooks and capture a single enemy by flanking him on
    two opposite sides, orthogonally. A player wins by moving a
    pc. onto the center square and keeping it there thru the oppo-
    nent's next turn.
  key: described
  outside: the game is won by holding the centre square
- name: KEEP APART
  body: |
    KEEP APART reverses the usual object. A player whose chain
    joins the left and right edges of the board loses. Only pcs.
    side by side or one above the other form a chain; diagonals
    don't. Board is 5 files by 6 ranks and empty at the outset.
    Each turn you must enter one pc. on a vacant square. If it
    gets filled with nobody losing, a draw.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: PIGGYBACK
  body: |
    Visited my sister. Her boy helped test PIGGYBACK. 8 x 8. Each
    has 24 men, three full rows. There are no plain moves, only
    jumps. A man jumps an adjacent man in any direction to the
    empty square just past it. If the jumped man is an enemy it's
    removed; a friend stays. Multiple jumps are permitted, over
    friends and enemies both. Win by reaching the far row. Having
    no jump loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: jump, directions: [any], over: any, takes: true, chain: may}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TRUCE
  body: |
    TRUCE. 5 x 5 board and 10 counters each, on the first 2 rows.
    Dark plays first. Counters move one step up, down or across
    and take an enemy by stepping on it. Diagonal moves aren't
    allowed. A player brought down to a single counter has lost.
    But if the player to move has no legal move the game is a
    draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: Dark}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reduced, to: 1, outcome: loss}
    - {rule: no-move, outcome: draw}
