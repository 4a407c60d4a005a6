# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: SORTIE
  body: |
    SORTIE. Five files by seven ranks. Ten men each, on the 2
    ranks closest to the owner. A man may advance straight ahead
    one or two squares, the way being clear. He never captures
    that way. Capture is by a knight's move, forward ones only (4
    of them), onto the enemy man. Knight's move can't be made to
    an empty square. Reach the last rank and you win. Stalemated
    player loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: QUINT
  body: |
    Returned the library books. Rain all day.
    Variation on the usual row game, call it QUINT. 9 x 9 board,
    clear at the start. Players alternately place a pc. on any
    empty sq., Red first. No limit on pcs. The winner is the first
    with a row of exactly five, horizontal, vertical or diagonal.
    Six or more is no good (doesn't lose, just doesn't count).
    Drawn if the board fills.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: THICKET
  body: |
    Made up THICKET for the kids. Board 4 rows by 6 columns, every
    space filled, 12 white and 12 black in checkerboard fashion.
    The corner at the first player's near left holds one of the
    second player's. A pc. moves one space diagonally into a
    vacancy, or takes an orthogonally adjoining enemy by moving
    onto it. (At the start only taking is possible.) Needn't take
    if there is another move. First one down to 3 pcs. loses.
    They played for an hour.
  key:
    - {rule: board, files: 6, ranks: 4}
    - {rule: pieces, each: 12}
    - {rule: fill-alternately, corner: second}
    - {rule: step, directions: [diagonal]}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: RAMROD
  body: |
    RAMROD, on 7 x 7. 14 pcs. each, first two rows. Any pc. can
    step one space orthogonally. A line of 2 or more touching pcs.
    may move along its own row or column, either way, exactly as
    many spaces as it has pcs. - no less. Front part of a longer
    line can be used. A moving line which meets an enemy line no
    longer than itself captures the first pc. and stops in its
    place. Single pcs. don't capture. Loser is the one reduced to
    five pcs.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: at-least-as-long}
    - {rule: reduced, outcome: loss, to: 5}
- name: HUDDLE
  body: |
    Called Phil re the contract. Not in.
    HUDDLE. 6 x 6. The second player's 8 men are set on the top &
    bottom rows and the first player's 8 on the side columns, no
    one in the corners. All move as knights, and capture as
    knights do. Get all your remaining men into one group,
    touching by side or corner, and you win. A lone man is a
    group. Should a capture leave both sides connected at once,
    the game is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: knight}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: STILE
  body: |
    In STILE each has 16 checkers on his first two rows of an 8 x
    8 board. Checker goes 1 sq. straight forward. It can jump an
    adjacent friend, forward or diagonally forward, to the empty
    sq. beyond, and may make a series of these; the friend is not
    removed. An enemy is jumped the same way but only diagonally
    forward, only one in a turn, and he is removed. The two kinds
    can't be mixed in a turn. First to the far row wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: may}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: reach, outcome: win}
- name: TWEEZERS
  body: |
    Evening - TWEEZERS. 6 x 6 board, 6 pcs. each on the back row.
    They move any distance diagonally, over vacant spaces, or else
    one space to the left or right. Capturing however is ortho-
    gonal: move so that one enemy pc. is directly between the
    moved pc. and another of yours in a row or column, and it's
    taken. Moving between two of his costs nothing. A player with
    fewer than 3 pcs. loses. Third repetition of a position draws.
    Better than expected.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [sideways]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: HOLDBACK
  body: |
    Turned the race idea around and got HOLDBACK. Here the first
    player to put a man on the far rank LOSES. Board 5 x 5, five
    men each on the near rank. Men move one space forward,
    straight or diagonally, and take by displacement in the same
    directions. A player able to take is obliged to. If he has no
    move at all on his turn he wins.
    Over in 3 minutes.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: PONTOON
  body: |
    PONTOON. The board, 7 x 7, is empty and each player holds 12
    men. They take turns placing one anywhere vacant. After his 12
    are all placed a player instead moves one, a single sq. up,
    down or across, to an empty sq. No man is ever captured. The
    winner is the first to link two opposite sides of the board,
    either pair, with his men. Diagonal neighbors count as linked.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: SIDESTEP
  body: |
    Dropped off the drawings at the printer's.
    Small change makes a new game, SIDESTEP. 6 x 6 with 12 pcs.
    each on the first 2 ranks. Move is one space straight forward
    to an empty space. On his first turn only, a player may
    instead move a pc. one space diagonally forward, also to an
    empty space. Captures are one space diagonally forward or
    sideways, by replacement, at any time. Win by reaching the
    last rank or by leaving opp. with no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [forward-diagonal, sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: OVERPASS
  body: |
    OVERPASS: - 8 x 8 board. Eight men each, placed on the second
    rank. A man is moved in a straight line, any of the eight
    directions, up to three squares. His own men may be passed
    over, enemy men may not. An enemy on the square where he stops
    is captured. But men standing on the opponent's back rank are
    immune. Two men on that rank at the same time wins the game.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3, over: own}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
- name: PEGOUT
  body: |
    Played PEGOUT at Al's. Board is 5 x 6 (5 wide). 10 pcs. each,
    two nearest rows. A pc. moves to any adjacent empty space,
    diagonals included. Or it jumps an adjacent enemy, along a row
    or column only, landing on the empty space beyond and removing
    him. You don't have to start jumping, but having started must
    go on while that pc. can, changing direction as necessary.
    Player with only 1 pc. left loses.
    Won 2, lost 1. Home at 12.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 1}
- name: GIRDER
  body: |
    Thought of a placing game with captures, GIRDER. Empty 8 x 8
    board. Each in turn puts a counter on a vacant square. Any
    unbroken run of enemy counters, one or more, caught between it
    and another of his own along a rank or file is removed (not
    turned over). No captures on diagonals. Aim is to connect the
    left and right sides of the board - same for both players -
    with counters adjoining orthogonally. Tie if the board is
    filled first.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: LEEWAY
  body: |
    LEEWAY. A lopsided one. 7 x 7 board, 7 men each on the home
    row. A man can go one square forward, one square to his
    owner's right, or one diagonally forward to the left. These
    are all to empty squares. He captures only diagonally forward
    to the right, one square, taking the enemy's place. Getting
    any man onto the opposite home row wins. No move, you lose.
    Confusing at first but plays O.K.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, right, forward-left]}
    - {rule: step, directions: [forward-right], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PHALANX
  body: |
    Paid the gas bill. More work on PHALANX. 9 wide and 7 deep, 18
    men each on two back rows. One man moves 1 space, any direc-
    tion. Adjacent men in a straight line (diag. too) move
    together along it, either way, any number of spaces up to the
    number of men. Line can't be broken up; all of it goes.
    Running into an enemy, the line captures that one man and
    stops there, regardless of how many are behind him. A single
    man captures likewise, as a line of one. Three men on the far
    row wins.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: false}
    - {rule: line-capture, needs: any, single: true}
    - {rule: reach, outcome: win, pieces: 3}
- name: TRIPLET
  body: |
    TRIPLET needs only a 4 x 4 board and 3 pcs. each. Board empty
    at the outset. Pcs. are first put on, one at a turn, on any
    free space. When a player has none left in hand he moves one
    like a knight, to a free space. No capturing. Three in a row
    wins, in any direction, whether made by placing or by moving.
    A player who can't move misses his turn.
    Could go on a key chain.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: no-move, outcome: pass}
- name: LANDING
  body: |
    Notes for LANDING. 6 files, 8 ranks. Each side's 12 pcs.
    occupy its first and second ranks. Pcs. move and capture as
    rooks, though never more than two squares at a time. Once on
    the eighth rank a pc. may not leave it. It can still move and
    capture sideways along it. A player wins when he has three
    pcs. there. He loses if reduced to two pcs.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: SNIPER
  body: |
    To the dentist at 4. In the waiting room, SNIPER. 6 x 6 board,
    10 men each. First player fills... no, simpler: both fill
    their first two rows except for the corners of the board. A
    man moves only to capture. He goes like a queen, across empty
    squares, onto an enemy and removes him. No non-capturing moves
    are permitted. The last player able to move is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2], corners: false}
    - {rule: slide, directions: [any], distance: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: MUSTER
  body: |
    MUSTER. 8 x 8 board, 12 checkers each, set up on the dark
    squares of the first three rows. Move one square orthogonally
    to a vacant square. Or hop over one neighboring checker,
    friend or enemy, in any direction, to the vacant square
    directly past it. One hop only, and nothing is captured. Five
    or more of your color in a solid line along a row or column
    wins. Same position 3 times, call it a draw.
    Ruth says the name has been used.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: any, takes: false}
    - {rule: row, outcome: win, length: 5, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: FALLBACK
  body: |
    Tried FALLBACK solo. Seven by seven. 7 pcs. per player, on his
    first rank. Going forward a pc. moves any distance, straight
    or on the diagonal, not passing over anything. Going back it
    moves just one space, straight. No sideways move. None of
    these capture. Only capture is a jump over an adjacent enemy,
    sideways or straight back, to the empty space behind him. One
    jump per turn, and it must be made if available. Win with 4
    pcs. on the far rank. Also if opp. is down to 3.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: any}
    - {rule: step, directions: [backward]}
    - {rule: jump, directions: [sideways, backward], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: reduced, outcome: loss, to: 3}
- name: TURNCOAT
  body: |
    Mailed the rules to Chicago.
    TURNCOAT. 6 x 6 board, 6 two-sided counters each on the home
    row. A counter moves one space in any direction to an empty
    space. An enemy counter sandwiched orthogonally by the move
    isn't removed but is turned over and becomes the mover's. A
    player left with only one counter of his color loses.
  key: described
  outside: flanked pieces change sides
- name: ESCORT
  body: |
    ESCORT is played on 7 x 7. Each has 7 men on his back rank,
    the middle one being marked as the captain. All move one
    square in any direction and capture by replacement. You win by
    getting your captain to the far rank, or by taking the enemy
    captain. The other men reaching it counts for nothing.
    Fair. Try with a larger board.
  key: described
  outside: a special piece that decides the game
- name: BARREL
  body: |
    Idea for BARREL. 8 x 8, with 16 pcs. each on the first two
    rows. Pc. moves one space forward, straight or diagonally, and
    takes diagonally forward by replacement. The left and right
    edges are considered joined, so that a pc. going off one side
    comes on at the other. First to reach the last row wins. No
    move loses.
  key: described
  outside: the board wraps around at the sides
- name: ELBOW
  body: |
    Supper at Mother's. Afterwards worked out ELBOW. Empty board,
    7 x 7. Players take turns placing a marker of their own color
    on a vacant square, but never next to the marker the opponent
    has just played, even diagonally. Markers don't move. Four or
    more in a row, any direction, wins. A player who has no place
    to play loses.
  key: described
  outside: no placing next to the opponent's last placement
