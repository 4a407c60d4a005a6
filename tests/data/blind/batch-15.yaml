# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: BARNACLE
  body: |
    Ferry was late, so had time for BARNACLE. Ten by ten, empty.
    Black begins. Each in turn lays a shell on a free sq.; shells
    don't move. A lone enemy shell lying right between the one
    just laid and another of yours, straight or diagonally, is
    taken off. Two or more together are safe. Five in a row in any
    direction wins, and a longer row is just as good.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: HALBERD
  body: |
    HALBERD. Sixteen men each, drawn up on the first & second
    ranks of an 8 x 8. When not capturing a man goes just one sq.,
    forward or sideways. When capturing he goes as a bishop does,
    any distance along an open diagonal, and replaces the man
    taken. Captures are at the player's option. The game is won by
    placing a man on the eighth rank, or by wiping out the enemy.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: SCORCHED EARTH
  body: |
    Notes for SCORCHED EARTH. 7 x 7, each player with 7 pcs. on
    his home row. A pc. moves as a knight, to an empty sq. only.
    The sq. it leaves is covered with a black chip and can never
    be landed on again by either side. No captures. The first
    player who is unable to move loses.
    Need about 35 chips. Try the dime store.
  key: described
  outside: vacated squares are closed for the rest of the game
- name: WALLFLOWER
  body: |
    Tried WALLFLOWER on Bess and her sister. Board 6 x 6. First
    player sets 8 pcs. along top and bottom, second 8 along the
    sides; corners are not used in the setup. Move one space in
    any direction. An enemy on that space is captured, and you
    must capture when able. A player whose pcs. all form one
    group, diagonals counting, LOSES. One pc. alone is a group. If
    it happens to both on the same move, it's the mover who loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: connect, outcome: loss, joins: all-pieces, diagonal: true, both: mover}
- name: TRESTLE
  body: |
    TRESTLE: board of 7 rows, 7 columns. Players have 9 blocks
    each, off the board. These are brought on one at a time to any
    vacant spaces. With none left to bring on, a player slides one
    of his blocks like a rook instead. No sliding before then, and
    no capturing ever. He wins who joins his own edge to the
    opposite one, the opp.'s, by a chain of blocks touching at
    sides or corners.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: NUTCRACKER
  body: |
    Returned the library books (overdue, 40 cents). NUTCRACKER now
    stands as follows. 8 x 8. 16 men each on the nearest two rows.
    Move is one space orthogonally, or a jump over one adjacent
    man of either side to a vacant space, also orthogonally. Only
    one jump, and it doesn't harm the man jumped. Capture comes
    from ending a move with a single enemy between your man and
    another of yours in a row or column. Player with four men or
    less loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: "no"}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 4}
- name: FURLONG
  body: |
    FURLONG. Long narrow track, 4 sqs. wide and 10 from end to
    end. Each has 8 runners on his last two rows. A runner goes
    exactly 3 sqs. straight ahead, over anything in the way, or
    else one sq. diagonally ahead. Must finish on an empty sq. in
    both cases; there is no taking. First to have two runners on
    the far end row wins. If a player is unable to move he loses.
  key:
    - {rule: board, files: 4, ranks: 10}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: CANNIBAL
  body: |
    Wrote up CANNIBAL for the column. 5 x 5 board is packed solid,
    colors alternating, so the first player, who has the corners,
    has 13 and the other 12. Only one kind of move: a knight's
    leap onto an enemy pc., which is eaten. Leaping to an empty
    sq. is not allowed. Whoever makes the last move loses.
    Second player seems to have the edge.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: win}
- name: HOMESTEAD
  body: |
    HOMESTEAD. 8 x 8, empty to begin. Players alternately put a
    marker on any vacant sq. Enemy markers flanked in a rank or
    file by the new one and an old one are removed. After each has
    had 25 turns the game stops, and each counts the markers in
    his largest orthogonally connected group. Higher count wins.
    Ed says the scoring is a nuisance.
  key: described
  outside: won by the larger group after a fixed number of turns
- name: FLYING WEDGE
  body: |
    Watched the football game, which gave me FLYING WEDGE. 9 x 9,
    18 men per side on two ranks. Any man may step one sq. in any
    direction. Any 2 or more adjoining in a straight line, diago-
    nal lines too, may all shift one sq. along it; part of a line
    can go. They take the enemy man they bump into only if they
    outnumber the line he heads. Equal lines block. A man reaching
    the far rank wins if, after the opp.'s reply, he's still there
    and you have more across than the opp.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, countered: true}
- name: PLUMB LINE
  body: |
    PLUMB LINE. Six pcs. each, on the home ranks of a 6 x 6. Pcs.
    move like queens but 2 spaces at the most, and not over other
    pcs. None are captured. To win get four of yours next to each
    other in a file or on a diagonal. Rows running sideways don't
    count (or it would be won at the start). The third appearance
    of the same position ends it as a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
    - {rule: repetition-draws}
- name: DUSK
  body: |
    Shoes to the cobbler. DUSK is for the 10 x 10 board, 15 men
    each on the dark sqs. of three nearest rows. A man slides
    diagonally forward any number of vacant sqs. He takes by
    jumping an enemy that is right next to him, diagonally forward
    only, landing immediately beyond. Can make a series of such
    jumps or break off as he chooses. Taking is not obligatory.
    Three men on the last row wins. No move loses.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [forward-diagonal], distance: any}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: CURLING POND
  body: |
    CURLING POND - five by five, starts with no pcs. on. Each
    holds five. On a turn put one on any empty sq. or, if you
    prefer, shove one of yours already down. A shoved pc. goes
    orthogonally and keeps going to the last empty sq. before the
    rim or another pc. It may not stop short. Nothing gets cap-
    tured. Four in a row, whether straight or diagonal, takes the
    game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: WOLF PACK
  body: |
    Looked at old hunt games at the library. My version, WOLF
    PACK: 7 x 7. One player has 14 deer on his first two rows, the
    other just 3 wolves on the middle of his back row. Deer step
    one sq. forward or sideways and can't capture. Wolves step one
    sq. any way and capture by jumping. Deer win by getting one
    across; wolves by taking six.
  key: described
  outside: the two sides have different forces, moves and goals
- name: LANCER
  body: |
    LANCER. Ten pcs. each fill two ranks of a board five wide,
    eight deep. A pc. either leaps as a knight (all eight ways) or
    slides straight forward any distance thru empty sqs. Both
    moves can capture, by landing on the enemy. One exception: a
    pc. standing on its farthest rank may not be captured. Two on
    that rank is a win. A player who is down to a single pc. has
    lost.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight}
    - {rule: slide, directions: [forward], distance: any}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: SIDEWINDER
  body: |
    Mailed the contract back, signed. SIDEWINDER: 8 files, 7
    ranks. Each player's 16 pcs. start on his first and third
    ranks, the second left open. They move one sq. diagonally,
    forward or back. They capture only sideways, sliding any dis-
    tance along the rank over empty sqs. and taking the enemy's
    place. Capture is compulsary. You lose when you have 5 pcs.
    left, or when you have no move.
  key:
    - {rule: board, files: 8, ranks: 7}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 3]}
    - {rule: step, directions: [diagonal]}
    - {rule: slide, directions: [sideways], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 5}
    - {rule: no-move, outcome: loss}
- name: SHORT CIRCUIT
  body: |
    SHORT CIRCUIT. The idea is to avoid connecting. Grid of 6 x 6,
    blank at the start. Each player in his turn has to put one of
    his washers on an unoccupied sq. No moves, no captures. As
    soon as a player's washers make a path between two opposite
    sides of the board, either pair, he loses. Corner to corner
    contact is enough to carry the path. Filled board with no path
    is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: POLE VAULT
  body: |
    With Gus to the track meet. POLE VAULT afterwards. 6 x 8
    board, 8 the long way between players, twelve men each in two
    rows. A man steps one sq. forward (straight only). He may
    vault an adjacent friend straight or diagonally forward to an
    empty sq., once, the friend unharmed. Or he may vault an adja-
    cent enemy, forward or sideways, which removes it; these
    vaults can be strung together if wished. The two kinds aren't
    mixed in a turn. First across to the last row wins.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: "no"}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win}
- name: ROLL CALL
  body: |
    ROLL CALL, on 9 x 9. Fourteen pcs. each: first player's along
    the near and far edges, second's along left and right, corners
    empty. A pc. moves in any of the 8 directions as many sqs. as
    there are pcs. altogether on that line. It can't pass over any
    pc., friend or foe. It captures by landing. Unite all your
    pcs. in one group (diagonal touching OK) to win. Should your
    move unite both sides, the opponent wins.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 14}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: RANSOM
  body: |
    Idea from the Japanese game: RANSOM. 6 x 6, twelve pcs. each
    on two rows. Move one sq. forward or diagonally forward, cap-
    turing by replacement. A captured pc. goes to the captor's
    hand, and in place of a later move he may enter it as his own
    on any empty sq. in his half. First to reach the far row wins.
    Pcs. will have to be pointed to show ownership.
  key: described
  outside: captured pieces re-enter as the captor's own
- name: MULE
  body: |
    MULE won't go backward. Seven mules each on the near row of a
    7 x 6 board (7 across). One moves a single sq. forward, diago-
    nally forward or to the side. It captures with a kick - that
    is, any of the four backward knight's moves, landing on the
    enemy. The knight's move is not allowed otherwise. Three mules
    on the far row wins. Having only two mules loses.
    Kicks come up less than I hoped.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: knight, toward: backward, onto: enemy}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: FREIGHT
  body: |
    FREIGHT. 8 x 8 and 16 cars each, on the two home rows. Cars
    never move singly. A train is two or more of yours adjacent in
    a row or column, and it runs along that line, either way, any
    distance up to its own length. It must be moved entire, no
    uncoupling. Meeting a shorter enemy train (or one car) end on,
    it captures the nearest car and stops in its place. A player
    with no move loses. That's the only way to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: no-move, outcome: loss}
- name: TWEEZERS
  body: |
    Cold no better. Stayed in & did TWEEZERS. 5 x 7, five wide.
    Ten pcs. each, first two rows. They go one space in any direc-
    tion to a vacant sq. An enemy pc. is removed when your move
    puts it between two of yours in the same rank, the three side
    by side. Not in a file, not diagonally, and never more than
    one in the gap. If a capturing move exists you have to make
    one. Win by getting 2 pcs. to the far row.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [sideways]}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2}
- name: GOLDILOCKS
  body: |
    GOLDILOCKS. Not too long and not too short. Board 8 x 8,
    empty; unlimited counters. Players take turns adding one to
    any open sq., where it remains. A line of exactly five of your
    counters, in any direction, wins. Six or more doesn't win, nor
    does it lose - play just goes on. When there is no open sq.
    left the game is a draw. White has first turn.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
