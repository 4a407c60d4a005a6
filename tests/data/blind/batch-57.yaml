# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: FERRY
  body: |
    Picked up poster board and glue. Laid out FERRY, 8 x 8, with
    12 checkers each on the light squares of the three nearest
    ranks. A checker moves diagonally forward one space. It may
    instead leap a friendly checker next to it, in the same direc-
    tions, to the empty space beyond, and continue leaping friends
    if it likes. These stay on the board. Enemies can't be leaped
    and there are no captures. First to have 3 checkers on the far
    rank wins. Unable to move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: own, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: THICKET
  body: |
    THICKET starts with the board full. 5 x 6 (5 files), 15 pcs.
    of each color, alternating checkerboard fashion. The corner at
    the first player's left hand holds one of the second player's.
    Only move is a knight's move onto an opposing pc., which is
    taken off. Never to an empty sq. Play until someone is stuck;
    the last one to have moved is the winner.
    Hard to see ahead in. Beat myself twice.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: second}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: MITRE
  body: |
    Idea for MITRE. 8 x 8 board. Both players set 16 men on their
    two back rows. A man moves like a bishop, to vacant squares
    only. He captures like a rook, going any clear distance and
    replacing the enemy, but may not make a rook move otherwise.
    If a capture is available it has to be made. The game is lost
    by the player who is reduced to 5 men. It is drawn if the same
    position comes up three times.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: slide, directions: [orthogonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: repetition-draws}
- name: CHUTE
  body: |
    Saw a coin sorter at the bank which suggested CHUTE. Upright
    frame of 6 columns, 6 high, empty to start. Players take turns
    dropping a checker in a column, and it falls to the lowest
    vacant space. Four of one color in a line in any direction
    wins. Full frame with no line is a draw. Would need a plastic
    mold, so probably too expensive.
  key: described
  outside: placed pieces fall to the lowest empty space
- name: TRIO
  body: |
    For the children's book: TRIO. 4 x 4 board, 4 counters each.
    They are put on one at a time, in turn, on empty squares. When
    a player has no more to put on he moves one instead, a square
    up, down, left or right, to a vacant spot. Three of a color
    adjoining in any straight line, including diagonal, wins,
    whether made by placing or by moving. A player who is
    completely blocked loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: RAMROD
  body: |
    Spent the morning on taxes. Then RAMROD. 7 x 8 board, the 7
    being the width. 14 men each, first two ranks. One man steps a
    space forward or sideways. Men standing one behind another in
    a file, 2 or more, may advance together exactly as many spaces
    as there are men moving. Rear men may be left behind. Such
    lines never go backward. A line meeting an enemy within its
    move takes that one man and halts on his space, regardless of
    how many are behind him. A man by himself cannot take. First
    to the far rank wins.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: exactly-length, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
- name: MUSTER
  body: |
    MUSTER, on a 8 x 8 board. Second player takes the top and
    bottom rows, first player the outside columns, 12 pcs. each
    with corners vacant. A pc. goes orthogonally or diagonally
    just as many sqs. as there are pcs. of both colors in that
    entire line. May pass over any pcs., his or the opp.'s.
    Captures by landing on an enemy. Winner is the one who unites
    all his remaining pcs. in one group (diagonals count). If both
    are united by the same move it's a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: HURDLER
  body: |
    Played HURDLER 4 times with a neighbor, even split. Board 7 x
    7. Fourteen pcs. each on the near two rows. Move one space in
    any direction except the three backward ones. Capture by
    jumping over an adjacent enemy, orthogonally, into an empty
    space. A series of jumps is permitted, not required, but it
    must all be in one straight line. No turning corners. Pcs. on
    the opp.'s home row can't be jumped. You lose when you have
    only 2 pcs., or can't move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
    - {rule: safe-on-far-rank}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: SPAN
  body: |
    SPAN. Empty 7 x 7 board, and plenty of counters in two colors.
    A turn consists of placing one on a free space. If this
    sandwiches one enemy counter between it and another of yours,
    diagonally, the enemy is removed. (Not along rows or columns,
    and not two at a stretch.) Playing between two enemies is
    safe. Object is to join any two opposite sides of the board
    with your counters. For this they must be adjacent hori-
    zontally or vertically. Full board without a connection is a
    draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [diagonal]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: full-board-draws}
- name: ESCORT
  body: |
    Back from the shore. ESCORT: 7 x 7 board, each player having 6
    men and a larger pc., the chief, in the middle of his home row
    with the men on both sides. Men move 1 or 2 spaces ortho-
    gonally and capture by replacement. The chief moves only one
    space and can't capture. Win by bringing your chief to the far
    row or by taking the opp.'s chief.
  key: described
  outside: a chief piece unlike the others
- name: SIDLE
  body: |
    Wondered what happens if the moves are lopsided. SIDLE - 6 x
    6, six pcs. on each home row. A pc. may go one space straight
    forward, or one space to its owner's right. Never to the left.
    It captures one space diagonally forward to the left only, by
    replacement. First to reach the last row is the winner. A
    player with no move passes, and if neither can move it is a
    draw.
    Odd, but it plays.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: pass}
- name: LANCER
  body: |
    Finished the model of LANCER. Board is 8 by 8. Each player's 6
    men stand on his first rank, corners not used in the setup.
    Men move as knights in CHESS. They don't capture by landing,
    though. A man is taken when the opp. by his move gets a man on
    each side of him in a straight line, any direction, all three
    touching. One who moves between two enemies himself is not
    harmed. Four in a row on a file wins. So does reducing the
    opp. to 2 men.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 4, directions: [vertical]}
    - {rule: reduced, outcome: loss, to: 2}
- name: HOLDBACK
  body: |
    Reversed the usual object and got HOLDBACK. 5 files, 7 ranks.
    10 pcs. each, on the first 2 ranks. A pc. moves one or two
    sqs. straight forward, the way being clear. It takes by
    jumping an adjacent enemy, straight or diagonally forward, to
    the vacant sq. just past it. Only one jump in a turn, and it
    may not be refused. The first player to have a pc. land on the
    far rank LOSES. If you can't move at all, you win.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: jump, directions: [forward, forward-diagonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: CAUSEWAY
  body: |
    Library closed, so had an hour for CAUSEWAY. 6 x 6 board,
    empty. Ten men each. Men are entered singly on any vacant
    spaces, and there's no moving until your ten are all in. After
    that a turn is sliding one man like a rook. No captures. Both
    players are trying for the same thing, an unbroken chain of
    own men from the left edge to the right edge. Diagonal links
    are allowed. First to get it wins.
    Often decided before the moving starts.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: GARRISON
  body: |
    GARRISON. Each of 2 players has 16 pcs., filling the two rows
    on his side of an 8 x 8 board. They move as kings do in CHESS
    and capture the same way. However a pc. which has reached the
    farthest row must remain in that row. It can still move and
    capture sideways along it. Four pcs. in the farthest row at
    one time wins the game. A player with three or fewer pcs. left
    has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: SHOVE
  body: |
    Tried SHOVE on a 6 x 6 board, 12 checkers each on the first
    two rows. A checker moves one sq. orthogonally. If that sq.
    holds an enemy, the enemy is pushed back one sq. in the same
    direction, provided there's no checker behind it. Checkers
    pushed over the edge are out of the game. First to lose 4
    checkers loses. Tends to jam up in the center.
  key: described
  outside: pushing enemy pieces
- name: PHALANX
  body: |
    Letter from the agent, wants something simple. PHALANX may do.
    6 x 7 board (7 ranks), 12 pcs. each on the 2 home ranks.
    Single pc. moves one space orthogonally. An unbroken line in a
    rank or file, or the front part of one, moves along its own
    length up to as many spaces as it has pcs. Running into an
    enemy line of equal or smaller size, it captures the first pc.
    and stops there. A single pc. counts as a line of one, so can
    take another single. Reduce opp. to three pcs. to win.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 3}
- name: FOURSQUARE
  body: |
    A twist on GO BANG, to be called FOURSQUARE. Grid of 8 columns
    and 7 rows, begun empty. Players alternate in putting down a
    stone of their color on any unused space. Stones don't move
    and aren't captured. Four or more in a row horizontally or
    vertically wins. But four or more in a row on a diagonal
    loses. It is a draw when no spaces remain.
    Not tested yet.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: row, outcome: loss, length: 4, directions: [diagonal]}
    - {rule: full-board-draws}
- name: PEGOUT
  body: |
    PEGOUT is solitaire jumping made into a game for two. 6 x 6
    board. One player's 8 pegs are in the top and bottom rows (he
    goes first), the other's 8 in the side columns, corners empty.
    A peg moves to any adjoining empty hole, diagonals included.
    Or it jumps an adjoining enemy peg, any direction, to an empty
    hole beyond, and the enemy is removed. You don't have to start
    jumping, but having started must continue while that peg can.
    Player left with one peg loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 1}
- name: OUTRIDER
  body: |
    Eye doctor at 3. In the waiting room sketched OUTRIDER. Nine
    by nine, 9 men each along the nearest rank. Going forward a
    man makes a knight's move (the four forward ones only). He may
    also retreat, straight back, any number of empty sqs. Either
    move can end on an enemy man and capture him. The first to get
    2 men onto the opp.'s starting rank wins. Men there are still
    liable to capture. A player with just one man left loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: slide, directions: [backward], distance: any}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: ACREAGE
  body: |
    ACREAGE. Blank 7 x 7 board. The two players alternately put a
    counter on any vacant square until there are none left.
    Counters aren't moved or taken. Then each finds his largest
    group, connected orthogonally, and scores a point for every
    counter in it. Higher score wins. If tied, the second player
    wins.
    Played once with my wife, 17 to 14. She found it dull.
  key: described
  outside: won by scoring the largest group
- name: TRIPLET
  body: |
    Simplified TRIPLET. Board now 7 x 7, with 7 counters each on
    the first row. A counter moves exactly three spaces in a
    straight line, any direction. It can go over its own side's
    counters but is blocked by the opp.'s. Has to finish on an
    empty space. For capturing there is a seperate move, one space
    orthogonally onto an enemy counter. Whoever takes five coun-
    ters, leaving the other only two, wins. Third time the same
    position appears, it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: own}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: CLUSTER
  body: |
    Dug out the old 4 x 6 board (4 wide) for CLUSTER. Fill it with
    12 black & 12 white, alternating, the first player owning his
    near left corner. A pc. moves one sq. orthogonally, either to
    a vacant sq. or onto an enemy, which is captured. You win when
    all your pcs. form one orthogonally connected group. A single
    pc. is a group. If your move leaves both players connected,
    it's the opp. who wins. So it doesn't pay to take too many.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: opponent}
- name: AVALANCHE
  body: |
    AVALANCHE - 8 files, 6 ranks, 8 pcs. each on the rank nearest
    the player. Pcs. slide along ranks and files, always as far as
    they can go before meeting a pc. or the edge. Any enemy pc.,
    or solid row of them, then lying directly between the moved
    pc. and a friend is captured. Orthogonal only. Stopping
    between enemies is safe. Player who gets down to two pcs.
    loses, likewise one who cannot move.
    Better than I expected. Make a proper model.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
