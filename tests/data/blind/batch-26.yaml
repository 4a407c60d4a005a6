# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: BEACHHEAD
  body: |
    BEACHHEAD, 2nd try. Board enlarged to 9 x 9 and each side
    given three full rows, 27 men. Men move one space forward or
    diagonally forward. They can't move sideways or to the rear.
    An enemy on either forward diagonal, next to the man, can be
    captured by moving into its space; one directly in front just
    blocks. A player who can capture must. Whoever first lands a
    man on the enemy's back row wins, and a player without a move
    loses.
    Took 50 minutes. Too long.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 27}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: CORAL
  body: |
    Bought 2 bags of glass beads, for CORAL.
    Board is 6 x 7, six being the width. Each player fills the two
    rows at his end. Beads step one space orthogonally to an empty
    space. They capture by hopping over an enemy bead next to
    them, also orthogonally, into an empty space. Having hopped
    once, a bead has to continue if there is another enemy to be
    hopped in the same direction. It may not change direction. The
    first hop is optional. He who can't move loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must, turning: false}
    - {rule: capturing, compulsory: false}
    - {rule: no-move, outcome: loss}
- name: SWAT
  body: |
    SWAT. Set out 32 white and 32 black checkers alternately over
    the whole of an 8 x 8 board, a white one at the first player's
    near left. White moves first. A checker takes an adjacent
    enemy by moving onto it. It may do this forward, sideways or
    diagonally forward, but not in any backward direction. There
    are no moves without a capture. When a player can't take, the
    game is over and he has lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 32}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward, sideways, forward-diagonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: QUORUM
  body: |
    Long call from Bob about royalties. Afterwards QUORUM.
    Board 6 x 6. First player's 8 men are on the top and bottom
    ranks, second player's 8 on the side files, corners empty.
    Moves are along ranks and files only. A man goes just as many
    squares as there are men of both sides in that rank or file,
    himself included. He can pass over any men. Lands on an enemy
    to capture. Object: all your men in one group, diagonals
    counting. If your move unites both sides, the opponent gets
    the win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: CLAMP
  body: |
    Simplified CLAMP. 6 x 6 board, 6 counters each on the near
    row. A counter is moved like a queen, over empty squares only,
    and must stop on an empty one. An enemy counter is removed if
    the move leaves it directly between the moved counter and a
    friendly one, on any line, straight or diagonal. Never more
    than one in a line. It's safe to move in between. A player
    with fewer than three counters loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 2}
- name: HONEYCOMB
  body: |
    Drew up a board for HONEYCOMB, 37 hexagons arranged in a large
    hexagon, four to a side. Empty at the start. Players take
    turns putting a stone on any vacant cell. Stones never move.
    Four in a row along any of the three directions of the cells
    wins. If all cells are filled it is a draw.
    The drawing took longer than the inventing.
  key: described
  outside: the board is made of hexagons
- name: PICKET
  body: |
    PICKET. Played on a 9 x 9 grid, initially empty. Each turn,
    one peg of your color goes into any open hole. Pegs remain
    where put. Five or more in a row wins, but only horizontally
    or vertically. On the other hand a player who gets four or
    more in a row on a diagonal loses. Board full and neither has
    happened - draw.
    Jean walked into the diagonal twice. Says it's unfair.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: row, outcome: loss, length: 4, directions: [diagonal]}
    - {rule: full-board-draws}
- name: FERRY
  body: |
    To the dentist at 10. In the waiting room, FERRY.
    8 x 8 board, dark squares only. 8 men each on the first two
    rows. A man steps diagonally, one square, forward or backward.
    He may instead jump diagonally over any adjacent man to a
    vacant square, and on again from there as often as he likes.
    There are no captures. Once on the far row a man may not be
    moved any more. Fill all four dark squares of that row to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: any, takes: false, chain: may}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 4}
- name: DIVAN
  body: |
    DIVAN. 6 wide x 8 long. Each player's 12 pcs. stand on his
    second and third rows. Ordinary move is one space ahead or to
    either side. Capture is by jumping ahead or to either side
    over an adjacent enemy pc. into the empty space past it.
    Captures are obligatory, and the pc. must go on jumping until
    it can't, turning if need be. A pc. on the last row is immune
    from capture. Two on the last row wins. So does leaving the
    opponent without a move.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: LEGION
  body: |
    Played LEGION with Arthur, who found no holes in it.
    10 files, 8 ranks, 20 men each on the two rear ranks. One man
    moves one square any way. A row of adjacent men, orthogonal or
    diagonal, may move lengthwise any number of squares not
    exceeding the number of men moved. Need not be the entire row.
    Running into an enemy row shorter than itself, it captures the
    nearest man and stops there. Men who reach the far rank can't
    be captured and can't move. A player wins if he begins his
    turn with more men on the far rank than his opponent has.
  key:
    - {rule: board, files: 10, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, countered: true}
- name: RINK
  body: |
    RINK. Start with an empty 5 x 5 board and 4 discs each. First
    the discs are put on, one a turn, anywhere vacant. After yours
    are all on, your turn is to slide one of them horizontally,
    vertically or diagonally. It doesn't stop until it comes up
    against another disc or the side of the board. No disc is ever
    taken. All four in a row, any direction, wins.
    Would be nice with real sliding pcs.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: CENSUS
  body: |
    Notes on CENSUS. 7 x 7 board, empty to begin. Players alter-
    nately place one counter on any free square. An enemy counter
    caught between the one just placed and another of yours, in a
    row or column, is removed. After each has had 20 turns the
    game stops, and the one with more counters on the board is the
    winner.
    Scores were 17-15 and 16-16.
  key: described
  outside: the game ends after 20 turns and is won by a count of pieces
- name: PIPELINE
  body: |
    Sent back the contract, signed.
    PIPELINE. Grid of 7 x 7, no pcs. to start. Players take turns
    placing one pc. on an empty square. First player needs a chain
    from the top edge to the bottom, second player from the left
    edge to the right, and diagonal neighbors count as connected.
    First to do it wins. Also, when you place a pc. so that one or
    more enemy pcs. in a row are enclosed between it and another
    of yours, horizontally or vertically, they come off. Supply is
    unlimited.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: THREEPENNY
  body: |
    THREEPENNY can be played on a napkin. Rule off 4 columns and 3
    rows. One player has 3 pennies and the other 3 dimes. The
    board starts empty and they put them down by turns on any free
    square. With all three of his down, a player shifts one each
    turn to an adjoining free square, in any of the 8 directions.
    Three in a straight line, diagonals included, wins. No jumping
    or taking.
  key:
    - {rule: board, files: 4, ranks: 3}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: LANCER
  body: |
    Rearranged the game shelves. Found my old notes on LANCER.
    Seven men each on the first rank of a 7 x 7 board. A man moves
    straight forward any number of empty squares, or else one
    square sideways. He captures like a bishop, but in the forward
    directions only, and cannot use the diagonal except to cap-
    ture. Win by getting two men to the last rank. A player left
    with a single man loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: slide, directions: [forward-diagonal], distance: any, onto: enemy}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: SPENDTHRIFT
  body: |
    SPENDTHRIFT. 5 x 5 board with ten checkers each, filling all
    but the middle row. A checker moves to any adjacent empty
    square. It jumps, in any direction also, over an adjacent
    enemy to an empty square, and the enemy is removed. You have
    to jump when you can, and have to continue as long as
    possible. The player who loses all his checkers wins. So does
    a player who is blocked.
    Over in 3 minutes.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: BADGER
  body: |
    BADGER, for two. 8 x 8 board. One player has a single pc.,
    which starts on his back row and moves one square diagonally
    in any direction. The other has four on the dark squares of
    his own back row, and these move one square diagonally forward
    only. No jumps or captures. The lone pc. wins by reaching the
    far row. The four win by hemming it in.
    Probably a forced win for the four.
  key: described
  outside: the two sides have different forces, moves and aims
- name: SCATTER
  body: |
    Had a cold, stayed home. Thought of SCATTER.
    The board is 6 x 6, filled with the two colors in alternation,
    first player's in his lower left corner. A pc. moves one space
    orthogonally, either to an empty space or onto an enemy, cap-
    turing it. Capture when you can - it's required. A player
    loses if his remaining pcs. ever form one orthogonally con-
    nected group (a lone pc. counts as a group). If a move does
    this to both, it is the mover who loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: false, both: mover}
- name: TANDEM
  body: |
    TANDEM. On an 8 x 8 board each player has 16 pcs., in his
    first two rows. Pcs. never move singly. Two or more in an un-
    broken line, orthogonal or diagonal, move together one space
    along the line. You may take just the front pcs. of a longer
    line, so long as there are at least two. If the space entered
    holds an enemy pc., it is captured, regardless of how many are
    behind it. Reach the far row to win. No move, you lose.
    Stragglers are dead wood. Interesting.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: RECOIL
  body: |
    Got the photostats. $3.40.
    In RECOIL the men go forward slowly and capture to the rear. 7
    x 7, with 7 men each on the second rank. A man moves one space
    forward, straight or diagonally, to a vacant space. He cap-
    tures by a backward knight's move (any of the four), landing
    on the enemy. Has no other capture. Three men on the far rank
    wins. A player with only two men left loses. If unable to
    move, pass.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: knight, toward: backward, onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: pass}
- name: LATTICE
  body: |
    LATTICE. Board 7 x 7. The first player has five pcs. on the
    top row and five on the bottom; the other has five on each
    side column. Corners are not occupied. A pc. moves diagonally
    any distance over empty squares, or orthogonally one square.
    It doesn't capture. The winner is the first to line up exactly
    four of his pcs. on a diagonal. Five is no good. Draw if the
    same position turns up three times.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [diagonal], exactly: true}
    - {rule: repetition-draws}
- name: RANSOM
  body: |
    Talked over RANSOM with Ed. 6 x 6, twelve men each on the two
    near rows. Men move one space in any forward direction and cap-
    ture the same way, by replacement. A captured man is not dead.
    It goes back to its owner, who may use a later turn to put it
    on any empty square of his home row. First man to the far row
    wins.
    Ed thinks it will never end.
  key: described
  outside: captured pieces return to their owner and re-enter on the home row
- name: BULWARK
  body: |
    BULWARK. Sixteen pcs. a side on the first two ranks of the 8 x
    8. A pc. moves up to three spaces along a rank or file. It may
    pass over pcs. of its own color, not the enemy's. It must end
    on an empty space. Taking is by a single diagonal step,
    forward or back, onto an enemy pc. A pc. that gets to the far
    rank can't leave it, though it may still move along it. Three
    there at once wins. Reduced to two pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3, over: own}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: NUTSHELL
  body: |
    Niece here for the day. Made up NUTSHELL for her.
    Board of 16 squares, 4 x 4. Four buttons each on the row
    nearest the player. A button moves one square up, down, left
    or right to an empty square. Put an enemy button between two
    of yours in a row or column, by your own move, and you take
    it. (Just one button, not two.) You win when she has only one
    left, or can't move, and the same for her.
    She beat me fairly once.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
