# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    Picked up the photostats. On the way home worked out SORTIE.
    Board 7 wide by 8 deep. Each has 14 men, filling his two back
    rows. A man goes one sq. straight ahead or one sq. to either
    side, if it is vacant. He takes on the forward diagonals only,
    one sq., moving into the place of the man taken. No obligation
    to take. Game is won by the first to have 2 men on the opp.
    back row together. Anyone left without a move has lost.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: SHUN
  body: |
    SHUN - a reverse of the usual idea. Two players, 5 x 5 board,
    nothing on it to begin with. White starts. In turn each enters
    one marker in any open space, where it stays. Whoever forms a
    line of 3 or more of his own color, across or up and down,
    loses. Diagonal lines don't count. Should all 25 spaces be
    filled without this happening, it's a tie. Tried it with Ruth
    and she beat me 3 times running.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: PICKET
  body: |
    New one for the checker set, PICKET. Regular 8 x 8 board, 8
    checkers a side on the black squares of the first two rows.
    Move is one square diagonally, forward or back. Captures are
    made by the short jump over an enemy to the empty square
    behind him, but these only diagonally forward. If a jump is
    available it has to be made, and the checker must keep on
    jumping as long as it can. No kings. You lose when down to 2
    checkers or when blocked.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: CAUSEWAY
  body: |
    Bought graph paper and a box of chips. CAUSEWAY is played on a
    9 x 9 grid which starts out bare. A turn consists of putting
    one chip on an unoccupied square. First player tries to link
    the top edge with the bottom by a chain of his chips, second
    player the left edge with the right. Chips touching only at a
    corner are not linked. First to complete his chain wins.
    Nothing is moved or captured. Full board with no chain is a
    draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: false}
    - {rule: full-board-draws}
- name: COLUMN
  body: |
    Spent the evening on COLUMN. 8 x 8. Sixteen pcs. per player,
    on his 1st and 2nd ranks. A single pc. steps one space in any
    direction. Two or more adjoining in a straight line (diagonals
    too) can be moved as a unit along the line, up to as many
    spaces as there are pcs. in the unit. It is permitted to split
    a line. On meeting a shorter enemy line end on, the front
    enemy pc. is captured and the unit stops on its space. Equal
    or longer lines can't be attacked. Single pcs. never capture.
    Win by getting a pc. to the 8th rank.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: STABLES
  body: |
    Idea for STABLES, using 30 pcs. on a board of 6 columns and 5
    rows. Fill every square, colors alternating, the first player
    having the corner at his near left. All pcs. move like the
    knight in CHESS. However every move must be a capture - that
    is, it has to land on an opp. pc., which comes off. Moving to
    an empty square is not allowed. The first player who finds he
    can't move is the winner. Very hard to see ahead.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: win}
- name: VISE
  body: |
    Call from the agent, no news. Wrote up VISE. Eight men each
    along the nearest row of an 8 x 8 board. They slide horizon-
    tally or vertically, not more than 3 spaces, and cannot pass
    over other men. If the man moved closes in an unbroken row of
    one or more enemies between himself and a friend, the whole
    row is removed. This works along ranks and files but not
    diagonals. It is safe to move between enemies. Reduce the
    opponent to 2 men to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: HUDDLE
  body: |
    HUDDLE. 7 x 7 board. Black, who goes first, has 5 counters on
    the top row and 5 on the bottom. White has 5 on each side
    column. Corners vacant. A counter moves as a chess queen, but
    there is no capturing. Object is to bring all ten of your
    counters together in a single group. They must be joined side
    to side; diagonal contact is not enough. Played twice against
    myself. Tends to drag toward the end.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: turns, starts: Black}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: PROMOTE
  body: |
    Worked on PROMOTE. 6 x 6 board, six pcs. each on the home
    rank. A pc. moves one space forward, straight or diagonally,
    and captures the same way by replacement. On arriving at the
    last rank it is turned over and from then on moves as a rook,
    in all four directions. A player who has lost all his pcs.
    loses the game. Will need pcs. marked on one side. Ask at the
    hardware store.
  key: described
  outside: pieces are promoted on the far rank and gain a new move
- name: TRIAD
  body: |
    Showed TRIAD to Phil at lunch. Board is 4 x 4, empty. Each
    player has four counters and these are put on one at a time,
    alternately, on any free squares. Not until all of his are
    down may a player move. He then shifts one counter to an adja-
    cent empty square, orthogonally only. Three in a row in any
    direction, including diagonally, wins - in either part of the
    game. If the same position occurs three times call it a draw.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: FERRY
  body: |
    A race game, FERRY. 5 files, 9 ranks. Ten pcs. each, on the
    two end ranks. On a turn either move a pc. one space forward
    or sideways, or else jump it over an adjoining pc. of either
    color to the vacant space directly beyond. Jumps go in those
    same directions and may be continued in a series if the player
    wishes. Jumped pcs. are not removed. The first to have four
    pcs. on the farthest rank is the winner. Might do for
    children.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: SKID
  body: |
    Couldn't sleep and thought of SKID. Use 6 x 6 squares with 8
    pcs. apiece. First player sets his on the top and bottom edges
    and the second on the two sides, omiting the corners. A pc.
    can be moved in any of the 8 directions, but once started it
    must go as far as it can, stopping only at the edge or in
    front of another pc. Nothing is ever taken. Five of your pcs.
    in an unbroken line, orthogonal or diagonal, wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: CHAPTER
  body: |
    Rules for CHAPTER: - Board 8 x 8. Each side has 8 men, placed
    on his second rank (the first is left empty). Men move like
    bishops. They don't capture that way, though. To capture, a
    man moves one square orthogonally onto an enemy, and the enemy
    is taken off. A man standing on the opponent's home rank is
    immune from capture. Get three men on that rank and you win. A
    player unable to move passes.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: CENSUS
  body: |
    To the bank, then the printer. Later tried CENSUS on a 7 x 7
    board, 7 pcs. each on the row closest to the player. Count all
    the pcs., yours and his, in the row, column or diagonal along
    which you want to move. The pc. goes just that many spaces, no
    more and no less. It may pass over pcs. of either color. If it
    ends on an enemy pc. that pc. is captured. A player left with
    three or fewer pcs. loses, and so does one with no legal move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: TURNCOAT
  body: |
    TURNCOAT, for two. 7 x 7 grid, empty at first. Players
    alternate placing a disc on any vacant square. When the disc
    just placed traps a single enemy disc between itself and
    another of the player's, in a row or column, the trapped disc
    is not removed but is flipped to the player's own color. First
    with five in a straight line, any direction, wins. Full board
    is a draw. Seems to favor the 2nd player.
  key: described
  outside: flanked pieces change colour instead of being removed
- name: GIVEAWAY
  body: |
    Made a losing version of a jumping game and called it
    GIVEAWAY. 5 x 6 board (5 across), each player's 10 men on his
    first two rows. Men step one space in any direction exept
    straight or diagonally backward. They jump orthogonally,
    backward included, over an adjacent enemy into an empty space,
    and he is removed. One jump only per turn. You must jump if
    able. The player who gets rid of all his men wins. So does a
    player who has men but can't move.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: STRIDE
  body: |
    Rain all day. Finished STRIDE. The board has 49 squares, 7 by
    7, and the players fill their nearest two rows, 14 pcs. each.
    Every move is of exactly two squares in a straight line,
    orthogonally or diagonally. The square passed over must be
    empty. Capture is by landing on an opposing pc. and is
    optional. First pc. to arrive on the opposite end row wins. If
    the player to move has no move the game is drawn.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: CLINCH
  body: |
    CLINCH needs an 8 x 8 board and 20 stones for each player, all
    off the board at the start. On your turn either put a new
    stone on an empty space or move one already there a single
    space, as a king does. In both cases any lone enemy stone
    caught between that stone and another of yours is captured -
    horizontally, vertically or diagonally. Two or more together
    can't be caught. Win with exactly five in a row in any direc-
    tion. Six or more doesn't count.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
- name: SHOVE
  body: |
    Mailed the contract. Then an hour on SHOVE. 6 x 6 board with
    12 men each on the two near rows. A man moves one space ortho-
    gonally. He may move into a space held by an enemy, in which
    case the enemy is pushed back one space in the same direction,
    provided that space is empty. A man pushed over the edge is
    out of the game. Player reduced to 8 men loses.
  key: described
  outside: enemy pieces are pushed, and lost when pushed off the board
- name: OUTPOST
  body: |
    Revised OUTPOST. Now 6 columns by 8 rows, with 12 pcs. to a
    player on his back two rows. Pcs. advance one or two spaces,
    straight or diagonally forward, never over another pc., and
    take by replacement. Getting a pc. to the far row doesn't win
    immediately. The opponent has one turn to answer, and if at
    the start of your next turn you have more pcs. across than he
    has, you win. No move is a loss. Much better this way.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: CONVOY
  body: |
    For CONVOY take a 7 x 7 board and fill each player's first two
    ranks (14 men). A man by himself goes one square forward or
    sideways. A file of two or more touching men may instead
    advance together, straight forward, one square only. The
    entire file has to go; it can't be broken up. If it runs into
    an enemy file of the same length or less, it takes the first
    man and occupies his square. Lone men do not capture. First to
    the last rank wins. Stalemated player loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: LADDER
  body: |
    Dave came over and we tried my LADDER. Six by six. Each starts
    with 12 counters on the two rows at his end. A counter moves
    either as a knight or one square orthogonally, always to a
    vacant square. There are no captures. The aim is an unbroken
    chain of your own counters from your home row to the oppo-
    nent's, and the first to make one wins. Diagonal neighbors
    count as connected. He won 2 of 3 and wants a copy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: LOTTERY
  body: |
    A family game, LOTTERY. Board 8 x 8, eight pcs. each on the
    back row. Player throws one die and moves any one of his pcs.
    exactly the number of spaces shown, in a straight line forward
    or sideways. Other pcs. may be passed over. Landing on an
    enemy captures it. If no pc. can use the throw the turn is
    lost. First to get two pcs. to the far row wins.
  key: described
  outside: a die decides the distance moved
- name: HARVEST
  body: |
    Haircut. In the chair got the idea for HARVEST. Twelve men
    each on the first 2 rows of a 6 x 6 board. An ordinary move is
    one space diagonally forward. A man captures by leaping an
    enemy next to him, in any of the eight directions, to an empty
    space immediately beyond. He may go on leaping, but only in
    the same straight line. It is never required to capture.
    Whoever moves last is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: no-move, outcome: loss}
