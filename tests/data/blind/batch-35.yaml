# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: GANTLET
  body: |
    Up early. Wrote out GANTLET before breakfast.
    Board is 5 files by 9 ranks. Each side has 15 men on its first
    three ranks. A man moves one space forward or diagonally for-
    ward. If he ends up so that a single enemy is between him and
    a friend in the same rank, that enemy is captured. It doesn't
    work in a file or diagonal. First to the last rank wins. No
    move loses.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: flank, directions: [sideways], runs: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MAGNET
  body: |
    MAGNET. 6 x 6 board. The second player's 8 pcs. are on the top
    and bottom rows and the first player's 8 on the outside
    columns, with no pc. in a corner. Move like a rook, one or two
    spaces only, never over a pc. Take by replacement. Get all
    your pcs. together in one group to win; diagonally adjacent is
    together. Should your move do this for both players, the oppo-
    nent wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: NEXT DOOR
  body: |
    NEXT DOOR, for two. Empty board, 8 x 8. First counter goes
    anywhere. After that each counter has to be placed on a vacant
    sq. touching the one the opp. has just played, diagonally or
    orthogonally. They don't move. Four in a row in any direction
    wins. A player with no place to go loses.
    Played it with Carol. She wants a copy.
  key: described
  outside: each piece must be placed next to the opponent's last one
- name: DOMINION
  body: |
    Took the 8:15 in. Had DOMINION worked out by the time we
    arrived.
    Twelve checkers each, on the light squares of the three near
    rows of an 8 x 8 board. White moves first. A checker goes one
    sq. diagonally in any direction. It jumps only diagonally for-
    ward, over an enemy to an empty sq., capturing it. One jump to
    a turn and not forced. Checkers on the last row stay there for
    good and can't move. Two there wins. No move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: turns, starts: White}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: TRIO
  body: |
    TRIO. Only 3 pcs. each, and a 4 x 4 board which starts empty.
    A player may on any turn enter a pc. on a vacant space, if he
    still has one, or move one that's on the board. Move is that
    of a knight. It must be to a vacant space. All three in a row,
    adjacent, in any direction, wins. If a position turns up three
    times it is a draw.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: knight, toward: any}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: STEAMROLLER
  body: |
    STEAMROLLER. 7 x 8 (seven files), 21 men per side on the three
    nearest ranks. Men move only in lines of two or more, adjacent
    in a rank, file or diagonal, going along the line no more
    spaces than there are men moving. A line may be divided and
    the front part moved. It captures by running into a shorter
    enemy line, taking the first man and stopping in his place.
    Since a man can't move alone a player may be left without a
    move, and then he loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 21}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: no-move, outcome: loss}
- name: NIBBLE
  body: |
    Library closed, so came home and fooled with NIBBLE. Board 8 x
    8, covered with 64 counters, colors alternating, the first
    player's in his near left corner. Counters move only by cap-
    turing. This is one space straight forward, left or right,
    onto an enemy counter, which comes off. Backward is not
    permitted. A player with no capture passes. First to be
    reduced to 20 counters loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: pass}
    - {rule: reduced, outcome: loss, to: 20}
- name: LANCERS
  body: |
    LANCERS - board 8 wide, 7 deep, 8 pcs. each on the home rank.
    Ordinary move is one sq. diagonally, any of the four ways. To
    capture, a pc. goes straight forward any distance over vacant
    sqs. and replaces the first enemy it meets. It must do so if
    it can. Player who loses his last pc. loses. A pc. arriving at
    the far rank wins.
    The first few moves are all captures. Change the setup?
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [forward], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: reach, outcome: win}
- name: HOPSCOTCH
  body: |
    Went through old notes and found HOPSCOTCH. 8 x 8 board with
    16 men each on the first 2 rows. Move a man one space in any
    direction, or jump him over an adjacent man, yours or the
    opp.'s, to the empty space beyond. Jumps are orthogonal only.
    Several may be made in one turn so long as they're all in the
    same direction. No men are taken. First to make a chain of his
    men from his home row to the far row wins, diagonal con-
    nections included.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may, turning: false}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: BUDDY
  body: |
    BUDDY. 6 x 6 with 12 pcs. each on the two home ranks. A pc.
    moves one space in any direction and captures by replacement.
    But a pc. which has a friend orthogonally next to it can't be
    captured, so only strays are in danger. The first player to
    get a pc. onto the far rank wins.
    Two games, both blocked up solid.
  key: described
  outside: a piece beside a friend cannot be captured
- name: CLOTHESPIN
  body: |
    Bought a new ribbon for the typewriter.
    CLOTHESPIN. Players have 12 counters each and a 6 x 6 board,
    empty. They alternate placing on any vacant sq. until these
    are used up, and only then move, one sq. in any direction.
    Whether placed or moved, a counter captures any single enemy
    it pins against a friendly counter in a row or column.
    Captured counters are out for good. A player with 5 left in
    all has lost.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: SAFE HOME
  body: |
    SAFE HOME. 6 x 7 board, seven rows. Twelve men each on the
    first two rows. Move one space in any direction but straight
    back or diagonally back. Capture with the same moves by
    displacement. Men on the far row can't be captured. When your
    turn begins, if you have 3 or more on the far row, and more
    than your opp. has on his far row, you've won. Being cut to
    two men loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3, countered: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: CHECKROW
  body: |
    Gave Tom CHECKROW to try out on his class. The grid is 8 x 8
    and empty. Black starts, and each puts one pc. per turn on any
    open space. There they remain. You can win in either of two
    ways: five or more in a row diagonally, or a chain of ortho-
    gonally adjacent pcs. joining any two opposite edges. If
    neither is done when the board is full, the game's drawn.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [diagonal]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: false}
    - {rule: full-board-draws}
- name: CAMEL
  body: |
    CAMEL. Board 8 x 8, 8 pcs. each on the first rank. A pc. leaps
    like a knight only longer - three spaces one way and one to
    the side, over anything in between. It captures by landing on
    an enemy. No other moves. First to get 2 pcs. on the far rank
    wins, and a player with one pc. left loses.
    Pcs. never change color of square.
  key: described
  outside: pieces make a three-and-one leap
- name: BARTER
  body: |
    Nothing from the publisher yet.
    BARTER. 6 x 6, six men each on the second row. Men move as
    bishops and capture the same way, by replacement. They may
    also move one sq. straight forward or straight back, but this
    never captures. Any capture that is offered has to be taken.
    The winner is the player who first gets down to one man. A
    player unable to move wins too.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: step, directions: [vertical]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
    - {rule: no-move, outcome: win}
- name: PARADE
  body: |
    PARADE uses a 9 x 9 board. Each player has nine pcs. on his
    nearest row. A pc. moves exactly 2 spaces diagonally, over an
    empty space or a pc. of either color, or else exactly one
    space orthogonally. Has to land on an empty space. There are
    no captures. First to form a line of five or more, vertical or
    diagonal, wins. Horizontal lines are not counted.
    Slow starting but gets interesting.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: exactly, spaces: 2, over: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [vertical, diagonal]}
- name: MELEE
  body: |
    Two kinds of capture in MELEE. A man can jump an adjacent
    enemy orthogonally, to an empty sq., and go on jumping if he
    likes. Also, a lone enemy is taken when a man finishes his
    move so as to have him diagonally between himself and a
    friend. Plain move is one sq. orthogonally. Board 8 x 8, 16
    men each on the two back rows. A player loses on being reduced
    to five men.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: flank, directions: [diagonal], runs: false}
    - {rule: reduced, outcome: loss, to: 5}
- name: BRINK
  body: |
    Dentist again. In the waiting room, BRINK.
    Board 4 wide and 7 long. Four pcs. each on the end rows. A pc.
    moves forward, straight or diagonally, and always as far as it
    can, stopping only for another pc. or the edge. Or it can move
    one space sideways. Pcs. aren't captured. Whoever first has
    two pcs. on the far row loses. So does a player who has no
    move.
  key:
    - {rule: board, files: 4, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: farthest}
    - {rule: step, directions: [sideways]}
    - {rule: reach, outcome: loss, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: QUORUM
  body: |
    QUORUM. 7 x 7 board, first player's ten men on the top and
    bottom ranks, second player's ten on the side files, corners
    clear. A man moves along a rank or file, never a diagonal. The
    number of men in that rank or file, whoever they belong to, is
    the exact number of spaces he goes. He may cross over any of
    them. Captures by landing on an enemy. Win by having all your
    men in one group, counting diagonals. If both get it together,
    a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: PLATOON
  body: |
    Revised PLATOON after Harry's comments. Board now 8 x 8, 16
    pcs. each on the first two ranks. A single pc. goes one space
    forward or diagonally forward, and takes by replacement on the
    diagonal only. Two or more side by side in a rank can shift
    together left or right, one space, to an empty space. Whole
    unbroken line has to shift. It can't capture. First to the far
    rank wins. Player with no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: line-move, directions: [sideways], distance: one, part: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SEND BACK
  body: |
    SEND BACK. Board 6 wide, 8 long, six men each on the home row.
    A man moves one or two spaces forward, straight or diagonally.
    If he lands on an enemy, that man is not removed but is put
    back by its owner on any empty space of his home row. First to
    get three men to the far row wins.
    Good for children, since nobody is ever out.
  key: described
  outside: a captured man returns to its home row
- name: CULL
  body: |
    In CULL you are allowed to jump your own men as well as the
    enemy's, but only enemies are removed. Jump is over one adja-
    cent man to a vacant sq., forward or sideways, and there's
    only one to a turn. Otherwise move a man one sq. diagonally
    forward. 6 x 6 board. Ten men each, on the first two rows
    except for the corners of the board. The player making the
    last move wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward, sideways], over: any, takes: true, chain: "no"}
    - {rule: no-move, outcome: loss}
- name: STALEMATE
  body: |
    Home late. Only time for a note on STALEMATE. 5 x 5 board,
    vacant. Eight pcs. apiece, to be placed one at a time on any
    empty space. After his last is placed a player slides one each
    turn, any distance along a clear rank or file. No captures.
    You lose if you can't move, and you also lose if you get three
    or more of your own in a row diagonally.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 8}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: no-move, outcome: loss}
    - {rule: row, outcome: loss, length: 3, directions: [diagonal]}
- name: DRAGOON
  body: |
    DRAGOON. Nine files, six ranks. Each player's nine men fill
    his first rank. A man steps one sq. orthogonally when not
    taking. He takes only by a knight's move, in any direction,
    onto the enemy. Taking is optional. On the far rank a man is
    safe from capture, and must remain on that rank, though he can
    move along it. Win with three men there, or by leaving the
    opp. two men.
    Want to try this on Al next week.
  key:
    - {rule: board, files: 9, ranks: 6}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
