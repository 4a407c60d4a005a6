# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TOLLGATE
  body: |
    TOLLGATE. Played on 5 columns and 7 rows, each player's 5 men
    starting on his back row. Men slide forward or sideways as far
    as desired over vacant spaces. Never backward. They capture
    one space diagonally, in all four directions, by taking the
    enemy's place. A man on the far row is immune from capture,
    and may move along it. Two men there win the game.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
- name: JUST FOUR
  body: |
    Haircut. Bought poster board and two boxes of chips.
    JUST FOUR uses the chips on a 7 x 7 grid, which starts empty.
    White plays first. Each in turn places one chip on any
    unoccupied square. The winner is the first with exactly four
    in a row, horizontally, vertically or diagonally. Five or more
    is no good. Chips don't move. It's a tie when there's no room
    left.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: CRIBWORK
  body: |
    Thought about CRIBWORK on the subway. 6 x 6 board, empty. 8
    pcs. each, put on one per turn, anywhere vacant. When they are
    all on, a turn is moving one pc. a space orthogonally. Object
    is to get four of your pcs. in a 2 by 2 block. Straight rows
    mean nothing. No captures. A player who can't move loses.
  key: described
  outside: won by forming a 2 by 2 block
- name: THINNING
  body: |
    THINNING - 5 x 4 board (5 files), completely covered with ten
    black and ten white pcs. in checkerboard pattern. The first
    player's near left corner holds one of the second player's
    pcs. A move consists of taking an adjacent enemy pc., ortho-
    gonal or diagonal, by moving onto it. Pcs. never go to an
    empty space. Whoever makes the last move loses.
    Played it solitaire a few times. Can't find a system yet.
  key:
    - {rule: board, files: 5, ranks: 4}
    - {rule: pieces, each: 10}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: win}
- name: OUTRIDER
  body: |
    Finished the rules of OUTRIDER. Board 8 x 8. Each has 6 men on
    his first rank, the corners left open. They move as knights,
    to empty squares only. Capture is by flanking: move so that a
    single enemy is between the man moved and another of yours, on
    a rank, file or diagonal. A man who moves between two enemies
    is not harmed. Win by getting 2 men on the last rank, or by
    cutting the opponent down to one.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight, toward: any}
    - {rule: flank, directions: [any]}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: BOXCARS
  body: |
    BOXCARS. 7 x 8 board, the 7 being the width. Fourteen pcs.
    each, two rows. A lone pc. can be moved one space ortho-
    gonally. Two or more in an unbroken line in a rank or file can
    be moved along it exactly as many spaces as there are pcs.
    moving, no fewer. It is permitted to leave the rear ones
    behind. A moving line that meets an enemy within that distance
    takes it and stops there, regardless of how many are behind
    it. Single pcs. do not take. First to the far rank wins.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
- name: MUSTER ROLL
  body: |
    Lunch with the buyer from the toy store. Showed him MUSTER
    ROLL.
    9 x 9 board. The first player has 14 men on the left and right
    edges, the second 14 on the top and bottom. Nobody in the
    corners. Men move like queens but not more than 3 spaces. No
    jumping. They capture by replacement. Get all your men in one
    group, diagonal contact being enough, and you win. If a move
    does this for both sides, the player who didn't move is the
    winner.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: HOPVINE
  body: |
    In HOPVINE each player has 12 checkers on the first two rows
    of a 6 x 7 board (6 wide). A checker steps one space straight
    forward. It may instead jump a friendly checker in any direc-
    tion, which is not removed, and may continue over other
    friends. Or it may jump one enemy, orthogonally, and this one
    is removed. Only one enemy to a turn and the two kinds of jump
    can't be mixed. Reach the back row of the opponent to win. No
    move, you lose.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TURNCOAT
  body: |
    TURNCOAT. 6 x 6, 12 reversible discs each on the two near
    rows. A disc moves one space any direction. When it sandwiches
    an enemy against another friendly disc, orthogonally, the
    enemy is not removed but turned over and becomes yours. A
    player down to 3 discs loses.
    One game went over an hour. The lead keeps changing.
  key: described
  outside: flanked pieces change colour
- name: BRINK
  body: |
    Couldn't sleep, and came up with BRINK. 5 x 6 board, five
    across. Each player has 5 pcs. on his home rank. They go one
    space forward or diagonally forward, and capture by
    replacement on the forward diagonals only. Capturing is com-
    pulsory. The catch is that a player who moves onto the last
    rank loses. A player who has no move, for whatever reason,
    wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: TRESTLE
  body: |
    TRESTLE: 7 x 7, vacant at the start. 11 markers each. They are
    placed alternately, on any empty sq. After a player has used
    up his supply he moves instead, one marker like a rook, not
    passing over anything. There is no capturing. Either player
    can win by linking any two opposite sides of the board with
    his markers, and for this diagonal neighbors are counted as
    linked.
    Good. Write it up.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 11}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: PALE MEN
  body: |
    Changed the setup of PALE MEN. Now a 10 x 10 board, 15 each,
    on the light squares of the first three rows. Move one square
    diagonally, forward or back. Jump an adjacent enemy to the
    empty square beyond to capture him, but this only diagonally
    forward. Multiple jumps are allowed, not required, and nobody
    is forced to capture. A player loses when he has 3 men left or
    is blocked.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: SIDESLIP
  body: |
    SIDESLIP. Board of 7 x 7 squares. 14 pcs. per player on the
    two rows closest to him. The move is one space forward,
    straight or slanting. On his first turn only, a player may
    move a pc. one space sideways instead. All captures are by
    jumping straight forward over an enemy to an empty space, one
    jump at a time. First on the last row wins; if you can't move
    you lose.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [sideways], first_turn_only: true}
    - {rule: jump, directions: [forward], over: enemy, takes: true, chain: "no"}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: LONG ARM
  body: |
    Paid the phone bill. In the P.M. tried LONG ARM with my wife.
    6 x 6. Six men each, home row. Ordinary move is a single
    space, orthogonal. When capturing, though, a man goes like a
    bishop, any distance along an open diagonal, and takes the
    place of the enemy. He can't use the diagonal except to
    capture. The first to lose all his men loses the game. Third
    repetition of a position draws.
    She found it dull.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: PIPS
  body: |
    PIPS, on an 8 x 8 board with 8 men each on the back rank.
    Player throws a die and moves any one of his men that many
    spaces in a straight line, orthogonal or diagonal, not passing
    over other men. Landing on an enemy captures him. If no man
    can use the throw the turn is lost. First to capture five
    wins.
    Might do for children.
  key: described
  outside: a die gives the distance
- name: CROSSTOWN
  body: |
    Notes for CROSSTOWN. Board is 6 x 6. Each has 6 pcs. on the
    dark squares of his first two rows. A pc. moves one or two
    spaces orthogonally, over empty spaces only. No pc. is ever
    captured. The aim is a chain of your own pcs. from the left
    edge to the right edge, connected orthogonally. First to make
    one wins. If a position occurs 3 times, call it a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: repetition-draws}
- name: WINNOW
  body: |
    WINNOW. Empty 8 x 8 board, 20 stones each. Put one on any
    vacant square each turn. Stones are never moved. A row of
    enemy stones, of any length, which the stone just played traps
    against another of yours is taken off. This works on ranks and
    files but not on diagonals. Five or more in line in any direc-
    tion wins. A player with no stone left to play passes, and
    when neither can play it is drawn.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 20}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: no-move, outcome: pass}
- name: REARGUARD
  body: |
    Bus was late so had time to think out REARGUARD.
    7 x 7 with seven pcs. each on the second rank. A pc. moves one
    space forward, straight or diagonally. It can also go back,
    but only by a knight's move (the four backward ones). Either
    move captures if it ends on an enemy. A pc. that gets to the
    far rank must remain there and can't move at all, though it
    can be taken. Two on the far rank wins. Having only one pc.
    left loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: knight, toward: backward}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: TRIPLE PLAY
  body: |
    TRIPLE PLAY - board 8 x 8, 16 counters each, set on the first
    and second rows. Counters move exactly 3 squares, orthogonally
    or diagonally, without turning, and can pass over anything.
    They must finish on an empty square. To take an enemy counter
    you step onto it from an adjoining square, in any direction.
    Win by leaving the opponent with no more than six.
    Tried once. Slow to get started.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: reduced, outcome: loss, to: 6}
- name: SHOULDER
  body: |
    Simplified SHOULDER. Board now 6 x 6, 12 men each on two
    ranks. A man moves a space orthogonally. Any two or more adja-
    cent in a rank or file, whether the whole line or the front
    part, can move one space along it together. Moving into an
    enemy captures him if your line is at least as long as his.
    For this a single man counts as a line of one, so he can take
    an unbacked enemy. Loser is the one reduced to 4 men, or
    unable to move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: loss}
- name: DOUBLE TIME
  body: |
    Mailed the contract back. DOUBLE TIME: 7 x 7 board, 14 pcs.
    each on the first two rows. Pcs. move one space forward or
    diagonally forward, capturing by replacement on the diagonal.
    On every turn a player moves two different pcs., one after the
    other. First to reach the far row with a pc. wins.
    Big edge for whoever starts.
  key: described
  outside: two moves to a turn
- name: TIN WHISTLE
  body: |
    TIN WHISTLE is about as small as I can make a game. 4 x 4
    board. Each player has four men on his own edge row. Black
    moves first. A man goes one square in any direction to an
    empty square. No jumps and no captures. Three of your men
    adjacent on a diagonal wins. Rows and columns do not count. A
    player unable to move loses.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: Black}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 3, directions: [diagonal]}
    - {rule: no-move, outcome: loss}
- name: SWEEPINGS
  body: |
    Dug out the old peg set for SWEEPINGS. Board 7 x 7, with 21
    pegs apiece filling three rows on each side. A peg may step
    one space orthogonally. Or it may jump an enemy peg next to
    it, in any of the 8 directions, into an empty space, removing
    it. Starting to jump is optional. Once started, however, the
    peg has to continue while it can. The player who takes the
    last enemy peg wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
- name: STANDOFF
  body: |
    STANDOFF. 6 x 6. The player who goes first has 8 pcs., on the
    top and bottom rows; the other has 8 on the side columns.
    Corners are empty. A pc. moves one space orthogonally, and cap-
    tures by moving onto an enemy. Captures must be made when
    possible. You lose if all your pcs. are ever in one group,
    touching by sides or corners. A single pc. is a group. If it
    happens to both on the same move, the mover loses.
    Backwards, but it works.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: true, both: mover}
