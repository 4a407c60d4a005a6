# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: OUTRIDER
  body: |
    Lunch with Harry. Described OUTRIDER to him. 8 x 8 board, the
    men (8 a side) starting on the back ranks. A man has a choice
    of two moves: a knight's move forward, or one square straight
    back. He can capture with the knight's move only, by landing
    on the enemy. The step back must be to an empty square. Two
    men on the enemy's back rank wins. A player left with a single
    man loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: step, directions: [backward]}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: PIGEONHOLE
  body: |
    PIGEONHOLE. Twenty-five squares, 5 x 5, all vacant at first.
    Each has 8 counters. A turn is either putting a new counter on
    an empty square or shifting one of yours a square diagonally
    to an empty one. You don't have to get them all on first. Four
    in a row, any direction, wins. No captures. Draw if the same
    position occurs three times.
    Played it against myself, 2 draws.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: SCYTHE
  body: |
    Worked out SCYTHE. 9 x 9 board with 18 pcs. each on the first
    two rows. Pcs. have the queen's move but can't land on another
    pc. When a pc. ends its move so that one or more enemies in a
    continuous line are between it and a friendly pc., all those
    enemies are captured. Horizontal and vertical lines only. A
    player loses on being brought down to five pcs., or if he
    can't move.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: no-move, outcome: loss}
- name: SECOND WIND
  body: |
    Tax forms most of the day. A little time on SECOND WIND. 6 x
    6, twelve men each on two rows. Men move one space ortho-
    gonally and capture by replacement. Captured men are kept by
    the captor, who may later, in place of a move, put one on any
    empty space as his own. A player with no men on the board
    loses.
  key: described
  outside: captured men are re-entered as the captor's own
- name: HOPSACK
  body: |
    HOPSACK is played on a 6 x 6 board which is completely
    covered, 18 pcs. of each color in a checkered pattern. First
    player has the corner on his near left. A pc. may move one
    space orthogonally onto an enemy, removing it. Once there are
    gaps it may also jump orthogonally over an enemy to an empty
    space, removing that one, but only a single jump. No
    non-capturing moves. Last player to move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 18}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: no-move, outcome: win}
- name: DRAWBRIDGE
  body: |
    Got a new idea for DRAWBRIDGE. Board 7 x 7, fourteen pcs. each
    on the two rows closest to the player. They move up to two
    spaces orthogonally, no jumping, and capture by ending the
    move on an enemy. To win, form an unbroken chain from your
    home row to the far row. The pcs. must touch along their
    sides. A player with six or fewer pcs. has lost.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: reduced, outcome: loss, to: 6}
- name: BOBSLED
  body: |
    BOBSLED. 5 x 5 board. Five pcs. each on the near row. A pc.
    may be moved in any direction but always goes as far as it
    can, stopping at the edge or just before another pc. There is
    no capture. First to get 3 of his pcs. in a row on a diagonal
    or in a file wins. Across doesn't count, since they start that
    way.
    Took it along to Bernie's. Went over well.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [diagonal, vertical]}
- name: PIKESTAFF
  body: |
    More on PIKESTAFF. 8 x 8 with 16 men each, two ranks deep. A
    man alone steps one space orthogonally. Men adjoining in a
    rank or file can go together along it any distance up to their
    number, and a front section can be detached. Whatever moves,
    even a single man, captures the first enemy it runs into and
    halts on his space. Length of the enemy line makes no
    difference. Lose when you have 4 men left.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: CRABWALK
  body: |
    Cold no better. In bed, thought up CRABWALK. Board 8 wide, 5
    deep; 8 pcs. each on the home rank. A pc. may move sideways
    any number of vacant squares, or diagonally forward one
    square. It never moves straight ahead except to capture, which
    it does by stepping onto an enemy directly in front of it.
    There's no other capture. First pc. to the opposite rank wins.
  key:
    - {rule: board, files: 8, ranks: 5}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win}
- name: GRAB BAG
  body: |
    GRAB BAG. 7 x 7 board, 14 checkers each on the first two rows.
    They move one space in any direction and capture by a single
    jump, also in any direction. Each player makes two moves on
    his turn, with the same checker or with different ones. When a
    player is reduced to 3 checkers he loses.
    Very bloody. Over in 5 minutes.
  key: described
  outside: two moves to a turn
- name: LAMPLIGHTER
  body: |
    Notes for LAMPLIGHTER. Use a checkerboard (8 x 8) but the
    light squares. 12 men apiece on the light squares of the three
    near rows. Men move one space diagonally, forward or back.
    Jumping is diagonally forward only, over an enemy to an empty
    square, and the man jumped comes off. Jumps are compulsory,
    and a multiple jump must be completed. White moves first. He
    who can't move, or has no men, loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: turns, starts: White}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: loss, to: 0}
- name: ELBOW ROOM
  body: |
    ELBOW ROOM, about the simplest yet. A 7 x 7 grid with nothing
    on it. Two players, each with plenty of markers. In turn they
    put one down on any empty square. The first to have three or
    more of his own in a row horizontally or vertically is the
    loser. Diagonal rows are harmless. If all 49 squares are
    filled without this, it's a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: HOMESTEAD
  body: |
    Returned the books. Tested HOMESTEAD. 6 x 7 board (7 ranks),
    12 pcs. each on the first two. Pcs. move one space in any
    direction except straight or diagonally backward. They capture
    by replacement in the same five directions. A pc. that has
    reached the last rank is frozen there for the rest of the game
    and may not be captured. First to have 3 there wins. No legal
    move, you pass.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: VAULTER
  body: |
    In VAULTER there are no plain moves at all. Board 6 x 6, each
    player's 12 pcs. on his first two ranks. A pc. must jump over
    an adjacent pc., friend or enemy, in any direction, to the
    empty space immediately past it. Enemy pcs. jumped are re-
    moved, friendly ones are not. It can keep jumping as long as
    the player wants. The first one unable to jump loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: jump, directions: [any], over: any, takes: true, chain: may}
    - {rule: no-move, outcome: loss}
- name: ROUNDHOUSE
  body: |
    ROUNDHOUSE - 8 x 8 board. First player takes the top and
    bottom rows, second the two outside columns, omitting the four
    corners. 12 men each. Men move like rooks. They capture like
    bishops, going any distance along an open diagonal and
    replacing the enemy. They may not move diagonally otherwise.
    Winner is the first with all his men in one group, counting
    diagonal contact. If a capture leaves both in one group, the
    mover wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: SANDBAR
  body: |
    Drove to the shore. Scratched out SANDBAR there. 8 x 8 board,
    8 pcs. each on the first row. Pcs. move one space in any
    direction and take by replacement. The four center squares are
    blocked, and no pc. may enter them at any time. First to get a
    pc. to the opponent's first row wins. A player with no move
    loses.
  key: described
  outside: the four centre squares are blocked
- name: THREE STRIDES
  body: |
    THREE STRIDES. Board is 8 x 8. Each side has 16 pcs. in the
    two back rows. A pc. moves exactly three squares orthogonally,
    and may pass over any pcs. in the way, which are not affected.
    Or it moves one square diagonally. Either move may be made
    onto an enemy pc., capturing it. Captures are optional. Get
    your opponent down to 6 pcs. and you win.
    Al says the long move is too strong.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 6}
- name: NUTCRACK
  body: |
    Rewrote NUTCRACK. 6 x 6 board, empty. Each has 12 men, and all
    12 must be placed (one per turn, any vacant space) before he
    can move any. After that a man moves one space in any direc-
    tion. In both stages an enemy man is captured if the man
    played traps him against another of yours in a straight line,
    diagonals included. Two enemies together are safe. Five in a
    row in any direction wins. Being left with four men in all
    loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: reduced, outcome: loss, to: 4}
- name: FOOTRACE
  body: |
    FOOTRACE. Narrow board, 4 files and 10 ranks. Eight pcs. each
    on the first 2 ranks. A pc. advances one, two or three spaces
    straight forward if the way is clear, or moves one space side-
    ways. It may instead jump one adjacent enemy straight ahead,
    landing on the empty space behind, but the enemy is not
    removed. One jump only. The first to get 2 pcs. to the end
    rank wins.
  key:
    - {rule: board, files: 4, ranks: 10}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 3}
    - {rule: step, directions: [sideways]}
    - {rule: jump, directions: [forward], over: enemy, takes: false, chain: "no"}
    - {rule: reach, outcome: win, pieces: 2}
- name: LAST STRAW
  body: |
    Met Joe at the club and we played LAST STRAW. 6 x 6 board, six
    men each along the near edge. Men move like CHESS queens, cap-
    turing as they do. If you can capture you have to, but may
    choose which. The idea is to get rid of your men. First player
    with only one left is the winner. Three repetitions of a
    position is a draw.
    Won 2, lost 1.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
    - {rule: repetition-draws}
- name: SLANT
  body: |
    A diagonal line game, SLANT. 8 x 8, 24 pcs. each on the first
    three ranks. A lone pc. moves one space in any direction. Two
    or more touching on a diagonal may slide along it as a unit,
    up to as many spaces as they have pcs. The entire line has to
    move. Lines in ranks or files can't. A moving line captures
    the first pc. of an enemy line that is no longer than itself,
    and stops there. Lone pcs. don't capture. Reach the far rank
    to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [diagonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reach, outcome: win}
- name: HEADCOUNT
  body: |
    Cleaned out the desk and found HEADCOUNT. 7 x 7 board, 7 pcs.
    each on the first row. Pcs. move as rooks and capture by
    sandwiching a single enemy orthogonally between the moved pc.
    and another. The game stops after each player has had 25
    turns, and the one who has captured more pcs. wins. If equal
    it's a draw.
  key: described
  outside: ends after a fixed number of turns and is decided by counting captures
- name: TIGHTROPE
  body: |
    TIGHTROPE. On an empty 8 x 8 board the players take turns
    placing one pc. on any free space. Blue begins. Pcs. are
    neither moved nor captured. Here you are trying not to
    connect. A player who joins two opposite sides of the board,
    either pair, with a chain of his own color loses. Pcs. are
    joined diagonally as well as orthogonally.
    Only the last dozen moves are of any interest.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
- name: REARGUARD
  body: |
    Rules of REARGUARD as they stand. 7 x 7 board. Seven men each,
    on the second rank. A man moves one space forward, straight or
    diagonally, to a vacant space. He captures only to the rear,
    by moving one space straight or diagonally backward onto an
    enemy. A man on the last rank wins, provided that after the
    opponent's reply he is still there and you have more men
    across than the opponent. Player unable to move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [backward, backward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
