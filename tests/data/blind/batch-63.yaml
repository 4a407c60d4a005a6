# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: RAIDERS
  body: |
    Looked thru the new games at the dept. store. Nothing much.
    RAIDERS: each has 12 men on the black squares of his first
    three rows, on an 8 x 8 board. Men move diagonally one square,
    forward only. Jumps, however, can be made diagonally backward
    as well as forward, over an adjacent enemy man to an open
    square, the man jumped being removed. Multiple jumps are
    permitted but not required. Nobody is forced to capture.
    First man to reach the far row wins. No move, you lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SPAN
  body: |
    The aim in SPAN is to link any two opposite sides of the
    board with a chain of your own pcs., and the first to do it
    wins. Pcs. which touch diagonally are considered linked.
    Board is 7 x 7, and is vacant to start. Each player has a
    supply of ten pcs. On his turn he either places one on an
    empty space or moves one already on the board a single space
    orthogonally. Pcs. are never captured.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: SHOVE
  body: |
    Made up SHOVE while waiting at the garage. 6 x 6 board with
    12 counters each on the two nearest rows. A counter moves one
    space orthogonally. If an enemy counter is in that space it
    is pushed one space further in the same direction, provided
    there is no counter behind it. One pushed over the edge is
    out of the game. A player reduced to 8 counters loses.
  key: described
  outside: enemy counters are pushed, and lost off the edge
- name: RAM
  body: |
    RAM. Board 8 x 8. Sixteen men a side, on the back two ranks.
    One man by himself moves a space orthogonally. A row of 2 or
    more touching men, or the front part of one, can travel along
    its own rank or file up to as many spaces as there are men
    moving. On running into an enemy row of the same length or
    shorter it captures the first man and stops on his space. A
    single man counts as a row of one for this. A player down to
    five men loses.
    Better than last week's version.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: at-least-as-long, single: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: HUDDLE
  body: |
    Showed her HUDDLE. 8 x 8 board, 12 checkers each. The second
    player sets up on the top and bottom ranks and the first
    player on the two outside files, leaving the 4 corners open.
    A checker moves one or two squares in a straight line in any
    direction, not jumping. It captures by landing on an enemy.
    You win when all your remaining checkers form one group,
    touching by sides or corners. If a move does this for both
    players at once it's a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: CROSSCUT
  body: |
    Paid the phone bill. Spent the evening on CROSSCUT. Nine pcs.
    each, placed along the near edge of a 9 x 9 board. A pc.
    slides diagonally as far as desired, over empty squares only.
    Captures are orthogonal, not diagonal: move so that one enemy
    pc. is directly between the moved pc. and another of yours
    and it is removed. Two in a row can't be taken. Player with
    fewer than three pcs. loses. Third repitition of a position
    is a draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: HOLDBACK
  body: |
    HOLDBACK, a race in reverse. The board is five squares wide,
    eight long. Each player puts his 5 pawns on his first row. A
    pawn must go one square forward, straight or slanting, and
    can capture an enemy on any of these three squares by moving
    onto it. Capturing is obligatory. Whoever first gets a pawn
    on the last row loses. A player who has no move on his turn
    wins.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: no-move, outcome: win}
- name: TRIPLET
  body: |
    On the bus, TRIPLET. Needs only a 4 x 4 board and four coins
    each. Begin with the board clear and take turns putting a
    coin on an empty square. After his four are down a player
    moves one of them each turn, as a knight, to an empty square.
    Three or more adjacent in a rank or file wins. Diagonals do
    not count. If a player can't move he passes.
    Might do for the magazine column.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: no-move, outcome: pass}
- name: VAULT
  body: |
    Worked out VAULT. 7 columns, 8 rows. The 14 pcs. of each
    player start on his first two rows. Ordinary move is one
    space orthogonally, but not backward. A pc. may also jump an
    adjacent enemy pc. in any of the eight directions if the
    space beyond is free, and the enemy is captured. It may con-
    tinue jumping, though only in the same straight line. Take
    all of the opp.'s pcs. to win. If either player is unable to
    move the game is drawn.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: draw}
- name: GAMBLE
  body: |
    Bought a dozen dice and some poker chips.
    GAMBLE is played on an 8 x 8 board, eight chips each on the
    home rank. Roll one die and move any one of your chips that
    many squares in a straight line, in any direction, not
    passing over other chips. Landing on an enemy chip captures
    it. The first to put two chips on the far rank is the winner.
  key: described
  outside: a die roll sets the distance moved
- name: OUTPOST
  body: |
    OUTPOST. For two, on 6 x 6. Twelve men each, two full rows.
    All men move and capture like the chess king. A man that gets
    to the enemy's home row has to remain in that row. He can
    still move and capture sideways along it. He is not immune
    from capture. Three men on the enemy's home row at one time
    wins the game. A player with only two men left loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: THINOUT
  body: |
    Tried THINOUT with the boys. Cover a 5 x 6 board (5 files, 6
    ranks) with counters, the two colors alternating, 15 of each.
    First player's color goes in his lower left corner. In a turn
    you take an enemy counter by moving one of yours onto it from
    an adjoining space, forward or sideways. Never backward or
    diagonally. No moves to empty spaces. The one who makes the
    last move loses.
    They liked it more than I did.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: win}
- name: EXPRESS
  body: |
    EXPRESS - 8 x 8 board. 16 pcs. each, set on ranks 1 and 2.
    A pc. moves straight forward any number of spaces. It can go
    thru its own pcs. but is blocked by the enemy's, and has to
    end on a vacant space. The only way to capture is by a for-
    ward knight's move onto an enemy pc. The knight's move can't
    be used otherwise. First pc. to arrive on the last rank wins.
    A player who is stalemated loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: any, over: own}
    - {rule: knight, toward: forward, onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: FENCE
  body: |
    Wrote to the publisher re the contract. Then FENCE. Grid of 8
    by 8, no pcs. on it at the outset. Players alternately add a
    pc. on any free square. One or more enemy pcs. in an unbroken
    line, horizontal or vertical, are captured when the new pc.
    closes them in against another of your own. Both players are
    trying to connect the left side of the board with the right,
    by orthogonally adjacent pcs. First to succeed wins. Draw if
    the board gets full.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: STRIDE
  body: |
    Small change and a new name, STRIDE. Board 7 x 7. Seven men
    each on the first rank. A man moves just three spaces, no
    more and no less, along a rank or file, and may pass over men
    of either color. Or he moves one space diagonally. Neither
    move may end on an occupied space, so nothing gets captured.
    Object is to line up four or more of your men, with no gaps,
    in a file or on a diagonal. A line in a rank doesn't count.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
- name: TWO STEP
  body: |
    TWO STEP. Use a 10 x 10 board, empty to begin with. The first
    player puts down one counter. From then on each player in
    turn puts down two, on any vacant squares. They are not moved
    or captured. Six or more of one color in a straight line in
    any direction wins, and a full board is a draw.
    Seems to take care of the first player's advantage.
  key: described
  outside: two placements to a turn after the first
- name: ROUNDUP
  body: |
    To the club. Nobody there so worked on ROUNDUP. 7 x 7 board.
    The starting player has 10 pcs. on the top and bottom rows,
    his opp. 10 on the left and right columns (corners vacant).
    Moves are diagonal or orthogonal, the distance being equal to
    the total number of pcs. standing on the line moved along.
    No pc. of either color may be jumped. Capture by displace-
    ment. Unite all your pcs. orthogonally in one group to win.
    If your move unites both sides, the opp. wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: opponent}
- name: SIDESTEP
  body: |
    SIDESTEP. Each player fills the second and third rows from
    his side with 12 checkers. The board is 6 across and 8 deep.
    Checkers move one square straight forward. On his first turn
    only, a player may move one a square backward instead. They
    capture by replacement, one square to the left or right or
    diagonally ahead, never straight ahead. You win on reaching
    the eighth row. You lose if you can't make a move.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [backward], first_turn_only: true}
    - {rule: step, directions: [sideways, forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PIGGYBACK
  body: |
    Home with a cold. Idea for PIGGYBACK. 8 men each on the white
    squares of the 2 nearest ranks of an 8 x 8 board. A man moves
    a square diagonally, forward or back. He may jump diagonally
    over a friendly man next to him to an empty square, or make a
    series of such jumps, and these men stay on the board. An
    enemy is jumped in the same way but is removed, and only one
    may be jumped in a turn. The two kinds of jump can't be
    mixed. A player left with 3 men loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: own, takes: false, chain: may}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 3}
- name: TIGHTROPE
  body: |
    A pencil and paper game, TIGHTROPE, but better with counters.
    Six by six board, all squares empty. Each in turn places one
    of his own counters wherever there is a vacant square. Five
    or more in a row wins. But making a row of exactly three
    loses. In both cases the row may be horizontal, vertical or
    diagonal. When no square is left it is a draw.
    Played 5 games, 3 of them drawn.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: ESCORT
  body: |
    Cut out pcs. for ESCORT. Board is 7 x 7. Each side has 7 pcs.
    on the back row, the middle one being marked as the leader.
    All move one space in any direction and capture by moving
    onto an enemy. The game is won by getting the leader to the
    far row or by capturing the opponent's leader. The other pcs.
    gain nothing by getting across.
  key: described
  outside: one piece is a leader, unlike the others
- name: FILE CLOSERS
  body: |
    FILE CLOSERS. 18 pcs. each on the first three ranks of a
    board 6 wide and 9 long. Singly a pc. goes one space forward
    or sideways, and can't capture. Two or more in an unbroken
    file may advance together, straight forward only, any number
    of spaces up to the number of pcs. moved. The rear pcs. may
    be left behind. They capture the first enemy pc. they hit,
    regardless of how many are in back of it, and halt on its
    space. Two pcs. on the far rank wins. Having no move loses.
  key:
    - {rule: board, files: 6, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: line-move, directions: [forward], distance: up-to-length, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: AMBUSH
  body: |
    Returned the library books. In the afternoon, AMBUSH. Board
    of 49 squares (7 x 7). Both players have 14 men, which occupy
    their first two rows. Men move as rooks do, but don't capture
    that way. They capture as bishops, going any distance along a
    clear diagonal and replacing the enemy man. A diagonal move
    is not permitted unless it captures. Capturing isn't forced.
    The first to capture ten men (leaving the opp. with four)
    wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 4}
- name: SQUEEZE
  body: |
    Simplified SQUEEZE. 5 x 5 board and five counters apiece,
    starting in the home row. Move one counter a turn, one space
    in any direction to an empty space. An opposing counter is
    lost when the mover gets one of his own on each side of it in
    a straight line, diagonals too. Only one counter can be in
    the middle. Counters on their far row are safe from capture.
    Win by having three on the far row, or by leaving the
    opponent with only two counters.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
