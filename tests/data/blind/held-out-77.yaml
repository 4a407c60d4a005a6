# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TACK STRIP
  family: A
  body: |
    Carpet men 9-12. Nails everywhere.
    TACK STRIP. Bd. 7 x 7. 14 pcs. ea., on 1st 2 rows. Move: 1
    sq. diag. fwd. to vacant sq. Capt.: 1 sq. straight fwd. or
    sideways, onto enemy. 1st to far row wins. No move = loss.
    Quick. 10 min. tops.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: PEGBOARD
  family: A
  body: |
    Bank, P.O., barber.
    Idea in the chair - PEGBOARD. 8 x 8, starts empty. Turn: put
    a peg of own color on any open sq. Pegs stay put. Exactly 5
    in a row wins (horiz., vert. or diag.); 6 or more no good.
    Bd. full, draw.
    Prob. old. Ask Morty.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: MANGLE
  family: A
  body: |
    MANGLE, from Otto K. by phone. 7 wide, 6 deep. 7 men per
    side, home row. Men move as rooks, vacant sqs. only. Capt. by
    sandwiching: move so 1 enemy is directly betw. mover & an-
    other of yours, orthog. Safe to move in betw. 2. Down to 2
    men, you lose. Same pos. 3 times, draw.
    Told him send it in writing.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: SACK RACE
  family: A
  body: |
    Block party. Left early.
    For kids: SACK RACE. 6 cols. x 8 rows. Ea. fills his 2 near
    rows (12 pcs.). Pc. steps 1 fwd. or sideways to empty sq., or
    hops an adj. pc., either color, in any dir. to empty sq. be-
    yond. May keep hopping. Nothing captd. Get 4 on far row to
    win.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: BRASS HAT
  family: B
  body: |
    Rcd. proofs, ch. 4. 11 typos.
    BRASS HAT. 7 x 7. Ea. side 1 general, 6 privates, all on home
    row, general in center. General: 1 sq. any dir. Privates: 1
    or 2 sqs. in straight line orthog., no jumping. Both capt. by
    replacement. Take the general & win.
    Slow opening.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: general, each: 1}
    - {rule: piece-kind, name: private, each: 6}
    - {rule: fill-cells, of: [general], cells: [d1]}
    - {rule: fill-ranks, of: [private], ranks: [1], rest: true}
    - {rule: step, of: [general], directions: [any]}
    - {rule: slide, of: [private], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, of: [general], outcome: loss, to: 0}
- name: HENHOUSE
  family: C
  body: |
    Eggs up again, 89c.
    HENHOUSE. 6 x 6. One plyr. has 6 hens on bottom row & goes
    1st. Other has 1 weasel, on c6. Hens move 1 sq. fwd., straight
    or diag., to vacant sq.; never capt. Weasel moves 1 sq. any
    dir. & capts. by moving onto a hen. Hens win on getting 1 to
    top row. Weasel wins when only 2 hens left.
    Hens too strong?
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hen, each: 6, side: first}
    - {rule: piece-kind, name: weasel, each: 1, side: second}
    - {rule: turns, starts: hens}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1]}
    - {rule: fill-cells, of: [weasel], side: second, cells: [c6]}
    - {rule: step, of: [hen], directions: [forward, forward-diagonal]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: replacement, of: [weasel]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: THIRD RAIL
  family: A
  body: |
    Subway stuck 40 min. Used the time.
    THIRD RAIL. Empty 9 x 9 grid. Black 1st. Alternate placing a
    stone on any vacant sq. No moving, no capts. Black must link
    top & bottom edges w/ chain of his stones, White left & right.
    Diag. contact counts. 1st to do so wins.
    Missed appt. w/ Gruber.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: NIGHT SCHOOL
  family: B
  body: |
    NIGHT SCHOOL. Bd. 6 x 6. 6 pupils ea., 1st row. Pupil goes 1
    sq. straight fwd. if vacant; capts. 1 sq. diag. fwd. On last
    row becomes a teacher. Teacher moves & capts. as CHESS queen.
    Lose if all pcs. gone or no move.
    1st teacher decides it, mostly.
    Hilda's car back. $62.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: pupil, each: 6}
    - {rule: piece-kind, name: teacher}
    - {rule: fill-ranks, of: [pupil], ranks: [1]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pupil], becomes: [teacher]}
    - {rule: slide, of: [teacher], directions: [any], distance: any}
    - {rule: replacement, of: [teacher]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SUBLET
  family: C
  body: |
    Looked at apt. for Renee. Too dark.
    SUBLET. 6 x 6, 3 pcs. ea. White (bottom, moves 1st) on a1, b1,
    a2. Black on f6, e6, f5. Pc. slides any dist. orthog. over
    empty sqs. No capts. White wins by getting a pc. to f6, Black
    by getting one to a1.
    Flaw: just sit on own corner. Fix.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [a1, b1, a2]}
    - {rule: fill-cells, side: second, cells: [f6, e6, f5]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: occupy, side: first, outcome: win, cells: [f6]}
    - {rule: occupy, side: second, outcome: win, cells: [a1]}
- name: BUMPER CAR
  family: A
  body: |
    Took Joey to the beach. Burned.
    BUMPER CAR. 6 x 6. 6 pcs. ea. on home row. Move 1 sq. orthog.
    to vacant sq. An adj. enemy may be shoved 1 sq. ahead of the
    mover, & off the edge is out. Down to 3 pcs. loses.
    Fun. Try w/ 8.
  key: described
  outside: An adj. enemy may be shoved 1 sq. ahead of the mover, & off the edge is out
- name: FIRE SALE
  family: A
  body: |
    Tax papers to Lew. Owe $210.
    FIRE SALE. 6 x 6 checkerbd., dark sq. at near left. 6 men
    ea., dark sqs. of 1st 2 rows. Man moves 1 diag. fwd. to empty
    sq. Capts. by short jump over enemy, diag., fwd. or back.
    Capts. compulsory; must keep jumping while able. Lose all
    your men & you WIN. Likewise if no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: LIVERY
  family: B
  body: |
    Lunch w/ Abe Fenster. No contract yet.
    His game, LIVERY: 6 wide x 7 long. Per side 2 horses (home
    corners) + 6 grooms (2nd row). Horse = CHESS knight. Groom 1
    sq. fwd. or sideways. All take by landing on enemy. Win: get
    a groom to far row. Horses don't count. Stuck plyr. loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: horse, each: 2}
    - {rule: piece-kind, name: groom, each: 6}
    - {rule: fill-cells, of: [horse], cells: [a1, f1]}
    - {rule: fill-ranks, of: [groom], ranks: [2]}
    - {rule: knight, of: [horse]}
    - {rule: step, of: [groom], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reach, of: [groom], outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: MEDIAN
  family: C
  body: |
    Drove to Trenton & back. Tired.
    MEDIAN.
    [Drawing of a 5 x 5 grid. X on a1, c1, e1 and c4. O on a5,
    c5, e5 and c2.]
    4 pcs. ea., as shown. X is at bottom, starts. Pc. goes in any
    of 8 dirs., must slide till stopped by edge or another pc. No
    capts. 3 in a row, any dir., wins. 3rd repetition draws.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: X}
    - {rule: fill-cells, side: first, cells: [a1, c1, e1, c4]}
    - {rule: fill-cells, side: second, cells: [a5, c5, e5, c2]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: QUORUM CALL
  family: A
  body: |
    Tenants' mtg. 7 came.
    QUORUM CALL. 6 x 6. 8 pcs. ea.: 1st plyr. top & bottom rows,
    2nd the 2 side cols., corners empty. Move 1 sq. any dir.;
    capt. by replacement. Object: all own pcs. in 1 group, joined
    orthog. only. If a move unites both sides, draw.
    Capts. often backfire. Good.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false, both: draw}
- name: TADPOLE POND
  family: B
  body: |
    Cold no better. Stayed in.
    TADPOLE POND, 5 x 6 (5 across). Ea. has 10 tadpoles on 1st 2
    rows. Tadpole: 1 sq. fwd. or diag. fwd. to vacant sq., no
    capt. Reaching far row, turns into frog. Frog: 1 sq. any dir.
    to vacant sq., or jumps adj. enemy in any dir. to empty sq.
    behind, removing it. 1 jump per turn. Cut opp. to 4 pcs. to
    win.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: tadpole, each: 10}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, of: [tadpole], ranks: [1, 2]}
    - {rule: step, of: [tadpole], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: step, of: [frog], directions: [any]}
    - {rule: jump, of: [frog], directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, outcome: loss, to: 4}
- name: TRUANT
  family: C
  body: |
    TRUANT. 8 x 8. Boy (1 pc.) starts d1, moves 1st. Opp. has 4
    officers: a8, c8, e8, g8. Boy goes 1 sq. diag., any way. Of-
    ficers 1 sq. diag. fwd. only. Vacant sqs. only, no capts. Boy
    wins by reaching top row. Whoever can't move loses.
    Yes, FOX & GEESE again. Filed anyway.
    Ribbon for typewriter - get 2.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: boy, each: 1, side: first}
    - {rule: piece-kind, name: officer, each: 4, side: second}
    - {rule: turns, starts: Boy}
    - {rule: fill-cells, of: [boy], side: first, cells: [d1]}
    - {rule: fill-cells, of: [officer], side: second, cells: [a8, c8, e8, g8]}
    - {rule: step, of: [boy], directions: [diagonal]}
    - {rule: step, of: [officer], directions: [forward-diagonal]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: UNDERSTUDY
  family: B
  body: |
    Matinee w/ Fay. Lead was out sick.
    UNDERSTUDY. 5 x 5. Ea. 1 star (middle of home row), 4 extras
    (rest of row). Star 1 sq. any dir., extras 1 sq. orthog.
    Capt. by replacement. Once per game star may swap places w/
    any of his extras. Capt. star to win.
  key: described
  outside: Once per game star may swap places w/ any of his extras
- name: SHORT ORDER
  family: A
  body: |
    Diner, waiting for Gus. On napkin:
    SHORT ORDER. 4 x 4, bare at start. 3 coins ea. Enter 1 per
    turn, any free sq. When all 3 in, move 1 of them 1 sq. orthog.
    to free sq. 3 in line across or up & down wins. Diags. don't
    count. Can't move, lose.
    Gus never showed.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: HARBOR PILOT
  family: B
  body: |
    Ltr. from Sven, w/ game. Boiled down:
    HARBOR PILOT. 7 x 7. Ea.: 1 liner, center of back row; 7 tugs
    filling 2nd row. Liner moves 1 sq. orthog., can't capt. Tugs
    move any dist. diag., not over pcs., capt. by replacement.
    Win by bringing liner to far row or taking enemy liner.
    Ans. by Fri.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: liner, each: 1}
    - {rule: piece-kind, name: tug, each: 7}
    - {rule: fill-cells, of: [liner], cells: [d1]}
    - {rule: fill-ranks, of: [tug], ranks: [2]}
    - {rule: step, of: [liner], directions: [orthogonal]}
    - {rule: slide, of: [tug], directions: [diagonal], distance: any}
    - {rule: replacement, of: [tug]}
    - {rule: reach, of: [liner], outcome: win, pieces: 1}
    - {rule: reduced, of: [liner], outcome: loss, to: 0}
- name: BANDSTAND
  family: C
  body: |
    Park in P.M. Concert rained out.
    BANDSTAND. Bd. 6 x 6. 4 pcs. ea. One side a1, b1, e1, f1;
    other a6, b6, e6, f6. All move as knights, capt. by landing.
    Win: have 3 pcs. at once on the 4 center sqs. (c3, c4, d3,
    d4). Reduced to 2 pcs., lose.
    Sharp. Keep.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, e1, f1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [c3, c4, d3, d4], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BOXCARS
  family: A
  body: |
    BOXCARS. 8 x 8, 16 ea. on 2 home rows. Single pc. moves 1 sq.
    orthog. to vacant sq. Or 2+ adj. pcs. in a row or col. move
    together along that line, up to as many sqs. as pcs. moving.
    Front part of a line may go alone. Moving line that hits a
    shorter enemy line takes the pc. hit (only that one) & stops
    on its sq. Single pcs. don't capt. 1st on far row wins.
    Needs testing. Call Rudy.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win, pieces: 1}
- name: PENNANT
  family: B
  body: |
    Ball game on radio. Lost 6-1.
    PENNANT. 7 cols., 6 rows. Ea. side: 1 flag, mid. of home row,
    never moves; 6 runners on other sqs. of that row. Runner goes
    up to 3 sqs. straight, any dir., path clear. Takes by re-
    placement. Take flag = win. No legal move = loss.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: runner, each: 6}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [runner], ranks: [1], rest: true}
    - {rule: slide, of: [runner], directions: [any], distance: up-to, spaces: 3}
    - {rule: replacement, of: [runner]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: GARBAGE NIGHT
  family: C
  body: |
    Cans knocked over again. Hence GARBAGE NIGHT.
    [Sketch of a 7 x 7 board. "D" in every square of the bottom
    two rows. "R" in the two top corners.]
    14 dogs (D) vs. 2 raccoons (R). Dogs 1st. Dog: 1 sq. fwd. or
    sideways. Raccoon: 1 sq. any dir. Both to empty sqs. Only
    raccoons capt.: jump adj. dog, any dir., to empty sq. beyond;
    may continue. Raccoons win when dogs down to 7. Dogs win if
    raccoons can't move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: dog, each: 14, side: first}
    - {rule: piece-kind, name: raccoon, each: 2, side: second}
    - {rule: turns, starts: Dogs}
    - {rule: fill-ranks, of: [dog], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [raccoon], side: second, cells: [a7, g7]}
    - {rule: step, of: [dog], directions: [forward, sideways]}
    - {rule: step, of: [raccoon], directions: [any]}
    - {rule: jump, of: [raccoon], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, side: first, outcome: loss, to: 7}
    - {rule: no-move, side: second, outcome: loss}
- name: MOTH HOLE
  family: A
  body: |
    Winter coats to cleaner.
    MOTH HOLE. 6 x 6, filled solid, colors alternating, Red in
    his near left corner. Red starts. Only move: 1 sq. in any
    dir. onto an enemy, removing it. Last to move wins.
    5 games solo. No feel for it yet.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: SPEAKEASY
  family: C
  body: |
    SPEAKEASY. 7 x 7. White (bottom, 1st) on b1, d1, f1; Black
    b7, d7, f7. Move 1 sq. any dir., capt. by replacement. Pc.
    entering a4 comes out at once on g4, & vice versa. 1st to far
    row wins.
    Cute, thin.
    Pd. gas & elec.
  key: described
  outside: Pc. entering a4 comes out at once on g4, & vice versa
- name: STENO POOL
  family: B
  body: |
    Dropped MS. at typist. Ready Tues.
    STENO POOL. 6 x 6. 6 clerks ea., on 2nd row. Clerk moves 1
    sq. fwd., straight or diag. At far row promotes to rook or
    knight, owner's choice; these move as in CHESS. Everything
    capts. as it moves, by replacement. Left w/ 1 pc., you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 6}
    - {rule: piece-kind, name: rook}
    - {rule: piece-kind, name: knight}
    - {rule: fill-ranks, of: [clerk], ranks: [2]}
    - {rule: step, of: [clerk], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [clerk], becomes: [rook, knight]}
    - {rule: slide, of: [rook], directions: [orthogonal], distance: any}
    - {rule: knight, of: [knight]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: LAMPLIGHTER
  family: C
  body: |
    Fuse blew twice.
    LAMPLIGHTER. 5 x 5. 4 pcs. apiece. 1st plyr., at bottom: a1,
    c1, e1, c2. 2nd: a5, c5, e5, c4. Step 1 sq. any dir. to va-
    cancy. Enemy caught betw. pc. just moved & a friend, orthog.
    or diag., comes off. Down to 1 pc. loses. Pos. repeated 3
    times, draw.
    Drawish.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, c2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: repetition-draws}
- name: STEEPLE
  family: A
  body: |
    Eye dr. 2:30. New Rx.
    STEEPLE. Bd. 7 across, 8 deep. Ea. 7 pcs. along own edge.
    Knight's move, but only the 4 fwd. ones. Capt. by landing on
    enemy. Pc. on far row can't be taken. 2 across wins. If plyr.
    can't move he loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: NUTS AND BOLTS
  family: B
  body: |
    Sorted cellar jars. Result: NUTS AND BOLTS.
    6 x 6. Ea. has 6 bolts on 1st row, 6 nuts on 2nd. Bolt: any
    dist. orthog., no jumping. Nut: 1 sq. diag. Capt. by replace-
    ment, but bolts take only nuts & nuts only bolts. Lose all
    your nuts, lose the game.
    Odd. Worth another eve.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: bolt, each: 6}
    - {rule: piece-kind, name: nut, each: 6}
    - {rule: fill-ranks, of: [bolt], ranks: [1]}
    - {rule: fill-ranks, of: [nut], ranks: [2]}
    - {rule: slide, of: [bolt], directions: [orthogonal], distance: any}
    - {rule: step, of: [nut], directions: [diagonal]}
    - {rule: replacement}
    - {rule: prey, of: [bolt], only: [nut]}
    - {rule: prey, of: [nut], only: [bolt]}
    - {rule: reduced, of: [nut], outcome: loss, to: 0}
- name: CUSTOMS SHED
  family: C
  body: |
    Met Vera's boat. 3 hrs. on pier.
    CUSTOMS SHED. 7 x 7. Smugglers, 7, fill bottom row & start.
    Agents, 3, on b7, d7, f7. Smuggler moves 1 sq. orthog. to va-
    cant sq., no capt. Agent moves & capts. like CHESS king.
    Smugglers win w/ 2 on top row at same time. Agents win by re-
    ducing them to 3.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: smuggler, each: 7, side: first}
    - {rule: piece-kind, name: agent, each: 3, side: second}
    - {rule: turns, starts: Smugglers}
    - {rule: fill-ranks, of: [smuggler], side: first, ranks: [1]}
    - {rule: fill-cells, of: [agent], side: second, cells: [b7, d7, f7]}
    - {rule: step, of: [smuggler], directions: [orthogonal]}
    - {rule: step, of: [agent], directions: [any]}
    - {rule: replacement, of: [agent]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: ELBOW ROOM
  family: A
  body: |
    ELBOW ROOM. 5 x 5, nothing on it. Ea. in turn adds 1 marker,
    own color, any empty cell. Never moved. Make 3 of yours in a
    row, any dir. incl. diag., & you LOSE. Full bd. w/o that is a
    tie.
    Tried on Bess. She: "Is that all?"
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: RELAY BATON
  family: A
  body: |
    Shoes resoled, $7.50.
    RELAY BATON. 7 x 7, 7 pcs. ea. on near row. Pc. goes 1 sq.
    fwd. or diag. fwd. Capt. by replacement. May not move same
    pc. 2 turns running. Far row wins; no move loses.
    Restriction makes the game.
  key: described
  outside: May not move same pc. 2 turns running
- name: CLOISTER
  family: B
  body: |
    Museum w/ Tess. Feet hurt.
    CLOISTER. 5 wide, 7 long. Ea. plyr.: abbot on mid. sq. of 1st
    row, 5 monks across 2nd. Abbot moves like bishop. Monks 1 sq.
    orthog. All to empty sqs. only. Monks capt. by jumping adj.
    enemy orthog., vacant sq. beyond, single jumps only. Abbot
    doesn't capt. Lose abbot, lose game. Abbot on far row wins.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: piece-kind, name: monk, each: 5}
    - {rule: fill-cells, of: [abbot], cells: [c1]}
    - {rule: fill-ranks, of: [monk], ranks: [2]}
    - {rule: slide, of: [abbot], directions: [diagonal], distance: any}
    - {rule: step, of: [monk], directions: [orthogonal]}
    - {rule: jump, of: [monk], directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
    - {rule: reach, of: [abbot], outcome: win, pieces: 1}
- name: MOVING VAN
  family: C
  body: |
    Kaplans moved out. Helped w/ books.
    MOVING VAN. 7 x 7, 4 pcs. ea. Blue sits at bottom, starts;
    has a1, a2, b1, b2. Tan has f6, f7, g6, g7. Step 1 any dir. to
    empty sq., or jump any adj. pc., own or opp.'s, any dir.,
    chains OK. Jumped pcs. stay. 1st to fill all 4 of opp.'s
    starting sqs. wins.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Blue}
    - {rule: fill-cells, side: first, cells: [a1, a2, b1, b2]}
    - {rule: fill-cells, side: second, cells: [f6, f7, g6, g7]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, side: first, outcome: win, cells: [f6, f7, g6, g7], pieces: 4}
    - {rule: occupy, side: second, outcome: win, cells: [a1, a2, b1, b2], pieces: 4}
- name: HEAD COUNT
  family: A
  body: |
    Jury duty, day 2. Not called.
    HEAD COUNT. 7 x 7. 7 men ea., back row. Man moves along row
    or col. exactly as many sqs. as there are men (both colors)
    in that whole line. May pass over friends, not enemies. Lands
    on enemy = capt. Win by reducing opp. to 3.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
- name: BOILER ROOM
  family: B
  body: |
    No heat till noon.
    BOILER ROOM. 8 x 8. 8 stokers ea. on 2nd row. Stoker steps 1
    fwd. or sideways to empty sq.; capts. by jumping adj. enemy
    straight fwd. to empty sq. behind. Far row: made chief. Chief
    steps & jumps same way in all 4 orthog. dirs. 1 jump a turn.
    Must capt. if able. No pcs. or no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: stoker, each: 8}
    - {rule: piece-kind, name: chief}
    - {rule: fill-ranks, of: [stoker], ranks: [2]}
    - {rule: step, of: [stoker], directions: [forward, sideways]}
    - {rule: jump, of: [stoker], directions: [forward], over: enemy, takes: true, chain: "no"}
    - {rule: promotion, of: [stoker], becomes: [chief]}
    - {rule: step, of: [chief], directions: [orthogonal]}
    - {rule: jump, of: [chief], directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: BULL PEN
  family: C
  body: |
    Postcard from Manny in Madrid.
    BULL PEN. 5 x 5. 5 cowboys on bottom row, move 1st. 1 bull,
    center sq. Cowboys go 1 sq. orthog. Bull goes as CHESS knight.
    Empty sqs. only; nobody captd. Bull wins on landing in a1 or
    e1. Cowboys win w/ 3 on top row.
    Balance way off. Try 6 x 6.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: cowboy, each: 5, side: first}
    - {rule: piece-kind, name: bull, each: 1, side: second}
    - {rule: turns, starts: cowboys}
    - {rule: fill-ranks, of: [cowboy], side: first, ranks: [1]}
    - {rule: fill-cells, of: [bull], side: second, cells: [c3]}
    - {rule: step, of: [cowboy], directions: [orthogonal]}
    - {rule: knight, of: [bull]}
    - {rule: occupy, side: second, outcome: win, cells: [a1, e1]}
    - {rule: reach, side: first, outcome: win, pieces: 3}
- name: BEACHHEAD
  family: A
  body: |
    Revised BEACHHEAD. Now 6 x 7 (6 cols.). 12 ea., 2 near rows.
    Pc. moves 1 sq. fwd., diag. fwd. or sideways; capts. same
    ways by replacement. Pc. reaching far row is frozen there, no
    more moves. 3 on far row wins. Down to 2 pcs. loses.
    Better than June version.
    Xerox, 30 pp.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: RANSOM NOTE
  family: B
  body: |
    Library bks. back. 60c fine.
    RANSOM NOTE. 6 x 6. Ea. 2 dukes, home corners, & 4 pages
    betw. them. Dukes move as rooks, pages 1 sq. any dir. Capt.
    by replacement. Captd. page changes sides & may be dropped
    on any empty sq. as a turn. Take both dukes to win.
  key: described
  outside: Captd. page changes sides & may be dropped on any empty sq. as a turn
- name: TORTOISESHELL
  family: B
  body: |
    Sat w/ Dot's twins. Made them TORTOISESHELL.
    Bd. 5 x 5. Per plyr. 2 hares in home corners, 3 turtles betw.
    Hare: exactly 2 sqs. straight, any dir., over any pc. Turtle:
    1 sq. fwd. or diag. fwd. Either takes by landing on enemy.
    Turtle to far row wins. All 3 turtles lost = loss.
    They fought.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hare, each: 2}
    - {rule: piece-kind, name: turtle, each: 3}
    - {rule: fill-cells, of: [hare], cells: [a1, e1]}
    - {rule: fill-cells, of: [turtle], cells: [b1, c1, d1]}
    - {rule: slide, of: [hare], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: step, of: [turtle], directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, of: [turtle], outcome: win, pieces: 1}
    - {rule: reduced, of: [turtle], outcome: loss, to: 0}
- name: WEATHERVANE
  family: C
  body: |
    Roofer's est. $340. Get another.
    WEATHERVANE.
    [Diagram: 6 x 6 grid. White circles at a1, b2, c1, d2. Black
    circles at f6, e5, d6, c5.]
    Set up per diagram, 4 ea. White at bottom, 1st. Queen moves,
    no capts., no passing over. Win by lining up all 4, adjacent,
    orthog. or diag.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [a1, b2, c1, d2]}
    - {rule: fill-cells, side: second, cells: [f6, e5, d6, c5]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: PIPE FITTER
  family: A
  body: |
    Sink again.
    PIPE FITTER. 6 x 6, empty. 9 pcs. ea. Turn = either enter a
    pc. on any vacant sq. or move 1 already in, 1 sq. any dir. to
    vacant sq. No need to enter all first. Win: unbroken chain
    from own home row to far row, orthog. links only.
    Blocks too easy?
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 9}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: SMALL CLAIMS
  family: B
  body: |
    SMALL CLAIMS. Pocket CHESS, 5 files x 6 ranks. Back rank, ea.
    side: king on c file, rooks on a & e. 5 pawns on 2nd rank.
    King, rook move & capt. as usual. Pawn 1 fwd. to empty sq.,
    capts. 1 diag. fwd.; no double step. Pawn on last rank be-
    comes rook. No check, no castling - just take the king to win.
    Copy to Wexler.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: rook, each: 2}
    - {rule: piece-kind, name: pawn, each: 5}
    - {rule: fill-cells, of: [king], cells: [c1]}
    - {rule: fill-cells, of: [rook], cells: [a1, e1]}
    - {rule: fill-ranks, of: [pawn], ranks: [2]}
    - {rule: step, of: [king], directions: [any]}
    - {rule: slide, of: [rook], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [king, rook]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pawn], becomes: [rook]}
    - {rule: reduced, of: [king], outcome: loss, to: 0}
- name: PAYROLL
  family: C
  body: |
    Royalty stmt.: $31.18.
    PAYROLL. 7 x 7. Bandits (8), bottom plyr., move 1st: a1, d1,
    g1, a4, g4, a7, d7, g7. Guards (4): c4, e4, d3, d5. All move
    as rooks to vacant sqs. Both sides capt. by flanking 1 enemy
    orthog. betw. mover & friend. Bandits win by getting a man on
    d4. Guards win by cutting bandits to 4.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: bandit, each: 8, side: first}
    - {rule: piece-kind, name: guard, each: 4, side: second}
    - {rule: turns, starts: Bandits}
    - {rule: fill-cells, of: [bandit], side: first, cells: [a1, d1, g1, a4, g4, a7, d7, g7]}
    - {rule: fill-cells, of: [guard], side: second, cells: [c4, e4, d3, d5]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, side: first, outcome: win, cells: [d4]}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: CURFEW
  family: C
  body: |
    Up till 2 w/ CURFEW. 6 x 6. 1 cat on c1, goes 1st; 3 wardens
    on a6, c6, f6. Cat 1 sq. any dir., wardens 1 sq. orthog., all
    to vacant sqs. No capts. Wardens win if cat can't move. Cat
    wins if still free after 20 moves.
    Overslept.
  key: described
  outside: Cat wins if still free after 20 moves
- name: CLOTHESPIN
  family: A
  body: |
    Laundromat. Dryer ate a quarter.
    CLOTHESPIN. 8 x 8. Ea. 16 pcs., 1st 2 rows. Move 1 sq. in any
    dir., empty sq. Trap an enemy, or unbroken row of enemies,
    betw. moved pc. & another of yours (orthog. or diag.) - all
    come off. Plyr. w/ 5 or fewer loses.
    Long. 50 min.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 5}
- name: ICE BOAT
  family: B
  body: |
    12 deg. at 7 A.M.
    ICE BOAT. 6 x 6. Ea. side 2 boats (b & e files), 4 skaters,
    all on home row. Boat slides orthog. as far as it can go,
    till edge or pc. stops it. Skater 1 sq. diag. to empty sq. No
    capts. Win by getting 4 skaters on far row. Same pos. 3rd
    time = draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: boat, each: 2}
    - {rule: piece-kind, name: skater, each: 4}
    - {rule: fill-cells, of: [boat], cells: [b1, e1]}
    - {rule: fill-ranks, of: [skater], ranks: [1], rest: true}
    - {rule: slide, of: [boat], directions: [orthogonal], distance: farthest}
    - {rule: step, of: [skater], directions: [diagonal]}
    - {rule: reach, of: [skater], outcome: win, pieces: 4}
    - {rule: repetition-draws}
- name: MANHOLE
  family: C
  body: |
    Street dug up, no parking.
    MANHOLE. 7 x 7. 5 pcs. ea., on b1 thru f1 & b7 thru f7 resp.
    Pc. moves 1 sq. orthog. to empty sq., capts. 1 sq. diag., any
    of the 4. 1st pc. onto center sq. wins. No move, lose.
    1st plyr. just walks in. Scrap?
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: occupy, outcome: win, cells: [d4]}
    - {rule: no-move, outcome: loss}
- name: LONG DIVISION
  family: A
  body: |
    Helped Pauly w/ homework.
    LONG DIVISION. Bd. 9 wide by 5 deep; 9 checkers ea. on near
    row. Move exactly 2 sqs. in straight line, any dir.; sq.
    passed must be empty. Or 1 sq. straight fwd. Either move may
    end on enemy & take it. Take all but 4 of his to win.
  key:
    - {rule: board, files: 9, ranks: 5}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: step, directions: [forward]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
- name: BEEKEEPER
  family: B
  body: |
    Honey from Aunt Roz. Jar leaked.
    BEEKEEPER. 7 x 7. Ea.: queen at center of back row, 6 drones
    beside her filling the row. Queen moves 1 sq. any dir. Drones
    leap as knights. Both capt. by replacement, except drones
    can't take drones. Queen captd. = loss. Queen to far row =
    win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 6}
    - {rule: fill-cells, of: [queen], cells: [d1]}
    - {rule: fill-ranks, of: [drone], ranks: [1], rest: true}
    - {rule: step, of: [queen], directions: [any]}
    - {rule: knight, of: [drone]}
    - {rule: replacement}
    - {rule: prey, of: [drone], never: [drone]}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
    - {rule: reach, of: [queen], outcome: win, pieces: 1}
- name: PANTRY RAID
  family: C
  body: |
    Set 2 traps. Nothing.
    PANTRY RAID.
    [Drawing of a grid 6 wide and 6 high. The bottom two rows are
    all marked "M". One "C" is in the top left corner.]
    12 mice, 1 cook. Mice begin. Mouse: 1 sq. straight fwd. to
    empty sq., never capts. Cook: moves & capts. as rook. Any
    mouse on top row, mice win. Mice w/o a move (or all gone)
    lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 12, side: first}
    - {rule: piece-kind, name: cook, each: 1, side: second}
    - {rule: turns, starts: Mice}
    - {rule: fill-ranks, of: [mouse], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [cook], side: second, cells: [a6]}
    - {rule: step, of: [mouse], directions: [forward]}
    - {rule: slide, of: [cook], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [cook]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: no-move, side: first, outcome: loss}
- name: WINDOW PANE
  family: A
  body: |
    Glazier came, $18.
    WINDOW PANE. 6 x 6, empty. Plyrs. alt. placing 1 pc., any va-
    cant sq. No moves, no capts. Win w/ 4 of yours forming a 2 x
    2 block. Full bd., draw.
    Too easy to stop.
  key: described
  outside: Win w/ 4 of yours forming a 2 x 2 block
- name: BUCK PRIVATE
  family: B
  body: |
    Reunion notice from old outfit. Not going.
    BUCK PRIVATE. 6 cols. by 5 rows. 6 recruits ea., home row.
    Recruit moves 1 sq. fwd. or diag. fwd. On far row becomes
    sergeant, who moves any dist. diag., not over pcs. Both capt.
    by replacement. 1st to have 2 sergeants side by side in a
    row (across) wins. No move loses.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: piece-kind, name: recruit, each: 6}
    - {rule: piece-kind, name: sergeant}
    - {rule: fill-ranks, of: [recruit], ranks: [1]}
    - {rule: step, of: [recruit], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [recruit], becomes: [sergeant]}
    - {rule: slide, of: [sergeant], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: row, of: [sergeant], outcome: win, length: 2, directions: [sideways]}
    - {rule: no-move, outcome: loss}
- name: LOST AND FOUND
  family: C
  body: |
    Left umbrella on bus.
    LOST AND FOUND. 5 x 5, 4 ea. Red (bottom, 1st): a1, e1, b4,
    d4. Green: a5, e5, b2, d2. Move 1 or 2 sqs. straight, orthog.,
    thru & onto empty sqs. only. No capts. Gather all 4 in one
    connected group to win, corners touching OK.
    Over in 6 moves. Bigger bd.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Red}
    - {rule: fill-cells, side: first, cells: [a1, e1, b4, d4]}
    - {rule: fill-cells, side: second, cells: [a5, e5, b2, d2]}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: PIGGYBACK
  family: A
  body: |
    PIGGYBACK. 7 x 7. 14 men ea., rows 1 & 2. Man steps 1 straight
    fwd. to empty sq. Or hops adj. friend, fwd. or diag. fwd., to
    empty sq. beyond, 1 hop only; friend stays. Capts. 1 sq. diag.
    fwd. by replacement. Far row wins. Blocked plyr. loses.
    Showed Nate at lunch. Lukewarm.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false, chain: "no"}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: HAMMER AND TONGS
  family: B
  body: |
    Hardware store: glue, brads.
    HAMMER AND TONGS. 7 x 7. Ea. 2 hammers in near corners, 7
    pincers on 2nd row. Hammer moves as rook, capts. by replace-
    ment. Pincer moves 1 sq. any dir. to empty sq.; capts. only
    by closing on an enemy orthog., any friendly pc. on far side.
    Down to 3 pcs., any kind, loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hammer, each: 2}
    - {rule: piece-kind, name: pincer, each: 7}
    - {rule: fill-cells, of: [hammer], cells: [a1, g1]}
    - {rule: fill-ranks, of: [pincer], ranks: [2]}
    - {rule: slide, of: [hammer], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [hammer]}
    - {rule: step, of: [pincer], directions: [any]}
    - {rule: flank, of: [pincer], directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 3}
- name: PICKET LINE
  family: C
  body: |
    Papers still on strike.
    PICKET LINE. 6 x 6. Strikers: 6, bottom row, 1st move. Cops:
    2, on c6 & d6. Striker 1 sq. any dir., empty sq. only. Cop 1
    sq. orthog., & may take a striker by moving onto him. Strik-
    ers win w/ 4 in a diag. line, no gaps. Cops win once strikers
    are down to 3.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: striker, each: 6, side: first}
    - {rule: piece-kind, name: cop, each: 2, side: second}
    - {rule: turns, starts: Strikers}
    - {rule: fill-ranks, of: [striker], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cop], side: second, cells: [c6, d6]}
    - {rule: step, of: [striker], directions: [any]}
    - {rule: step, of: [cop], directions: [orthogonal]}
    - {rule: replacement, of: [cop]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [diagonal]}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: SLINGSHOT
  family: B
  body: |
    Flu shot. Arm sore.
    SLINGSHOT. 7 x 7. Ea. 7 shields on 2nd row, 2 slingers in home
    corners. All move 1 sq. orthog. Shields capt. by replacement.
    Slinger takes an enemy 2 sqs. straight ahead w/o moving. Lose
    both slingers, lose game.
  key: described
  outside: Slinger takes an enemy 2 sqs. straight ahead w/o moving
- name: FLYPAPER
  family: A
  body: |
    Hot. 94.
    FLYPAPER. 7 x 7, start w/ empty bd. White begins. Ea. turn
    place 1 stone, any open sq.; stones don't move. Single enemy
    stone sandwiched orthog. betw. new stone & another of yours
    is removed. 5 or more in a row, any dir., wins. Bd. fills,
    draw.
    Fan broke.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: DIME AND NICKEL
  family: B
  body: |
    On train, w/ pocket change: DIME AND NICKEL.
    5 x 5, empty. Ea. has 2 dimes, 3 nickels (heads vs. tails).
    Place 1 a turn, any free sq. After all yours are down, move
    instead: dime 1 sq. diag., nickel 1 sq. orthog., to free sq.
    No capts. 4 of own coins in a row, any mix, any dir., wins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: dime, each: 2}
    - {rule: piece-kind, name: nickel, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, of: [dime], directions: [diagonal]}
    - {rule: step, of: [nickel], directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: ARROWHEAD
  family: C
  body: |
    Raked leaves, 9 bags.
    ARROWHEAD. 7 x 7, 6 pcs. ea. Near plyr.: b1, d1, f1, c2, e2,
    d3. Opp. mirror image. Move 1 sq. diag., any way, to vacant
    sq. Capt. by diag. jump over adj. enemy; further jumps op-
    tional. If capt. is possible, must capt. Wipe him out or
    block him to win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [b1, d1, f1, c2, e2, d3]}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: CONGA
  family: A
  body: |
    Wedding, Lou's niece. Home 1 A.M.
    CONGA. 6 x 6; 12 pcs. ea., 2 back rows. Move 1 pc. 1 sq. fwd.
    or diag. fwd. to empty sq. Or a whole unbroken col. of 2+ of
    your pcs. goes fwd. together 1 sq., if sq. ahead empty; can't
    split it. No capts. 2 pcs. on far row wins. No move, draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: line-move, directions: [forward], distance: one, part: false}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: draw}
- name: WATER TOWER
  family: B
  body: |
    Call from Brandt. Wants "something like CHESS but not."
    WATER TOWER. 8 x 8. Home row ea. side: towers on a & h, lan-
    cers on b & g, scouts on the 4 middle sqs. Tower = rook. Lan-
    cer = knight. Scout 1 sq. any dir. All capt. by replacement.
    Win by taking both towers. 3-fold repetition draws.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: tower, each: 2}
    - {rule: piece-kind, name: lancer, each: 2}
    - {rule: piece-kind, name: scout, each: 4}
    - {rule: fill-cells, of: [tower], cells: [a1, h1]}
    - {rule: fill-cells, of: [lancer], cells: [b1, g1]}
    - {rule: fill-cells, of: [scout], cells: [c1, d1, e1, f1]}
    - {rule: slide, of: [tower], directions: [orthogonal], distance: any}
    - {rule: knight, of: [lancer]}
    - {rule: step, of: [scout], directions: [any]}
    - {rule: replacement}
    - {rule: reduced, of: [tower], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: MAIL COACH
  family: C
  body: |
    Stamps, 2 rolls.
    MAIL COACH. 7 x 7. Bottom plyr. starts; has 1 coach on d1 + 2
    riders on c1, e1. Top plyr. has 4 outlaws: a7, c7, e7, g7.
    Coach 1 sq. orthog., no capt. Riders as knights. Outlaws 1
    sq. any dir. Riders & outlaws capt. by replacement. Coach
    reaching top row wins for its side. Outlaws win by taking it.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: coach, each: 1, side: first}
    - {rule: piece-kind, name: rider, each: 2, side: first}
    - {rule: piece-kind, name: outlaw, each: 4, side: second}
    - {rule: turns, starts: Bottom}
    - {rule: fill-cells, of: [coach], side: first, cells: [d1]}
    - {rule: fill-cells, of: [rider], side: first, cells: [c1, e1]}
    - {rule: fill-cells, of: [outlaw], side: second, cells: [a7, c7, e7, g7]}
    - {rule: step, of: [coach], directions: [orthogonal]}
    - {rule: knight, of: [rider]}
    - {rule: step, of: [outlaw], directions: [any]}
    - {rule: replacement, of: [rider, outlaw]}
    - {rule: reach, of: [coach], side: first, outcome: win, pieces: 1}
    - {rule: reduced, of: [coach], side: first, outcome: loss, to: 0}
- name: ACORN
  family: B
  body: |
    ACORN. Bd. 6 x 6, 12 seeds ea. on 1st 2 rows. Seed goes 1 sq.
    diag. fwd. to empty sq., takes 1 sq. straight fwd. At far row
    it's an oak (stack 2). Oak goes 1 or 2 sqs. straight in any
    dir., no leaping, takes by replacement. Seeds can't take oaks.
    Reduced to 3 pcs. or no move: lose.
    Gutters cleaned, $25.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: seed, each: 12}
    - {rule: piece-kind, name: oak}
    - {rule: fill-ranks, of: [seed], ranks: [1, 2]}
    - {rule: step, of: [seed], directions: [forward-diagonal]}
    - {rule: step, of: [seed], directions: [forward], onto: enemy}
    - {rule: promotion, of: [seed], becomes: [oak]}
    - {rule: slide, of: [oak], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [oak]}
    - {rule: prey, of: [seed], never: [oak]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: SANDBAR
  family: C
  body: |
    Ferry late.
    SANDBAR.
    [Sketch, 5 x 5 grid, with "G" at a1, c1 and e1 and "C" in all
    five squares of the top row.]
    3 gulls (G), at bottom, go 1st; 5 crabs (C). Gull flies any
    dist. diag., not over pcs., capts. by landing on crab. Crab 1
    sq. sideways or fwd., empty sq. only. Crabs win if 1 gets to
    bottom row. Gulls win when 2 or fewer crabs remain.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: gull, each: 3, side: first}
    - {rule: piece-kind, name: crab, each: 5, side: second}
    - {rule: turns, starts: gulls}
    - {rule: fill-cells, of: [gull], side: first, cells: [a1, c1, e1]}
    - {rule: fill-ranks, of: [crab], side: second, ranks: [1]}
    - {rule: slide, of: [gull], directions: [diagonal], distance: any}
    - {rule: replacement, of: [gull]}
    - {rule: step, of: [crab], directions: [forward, sideways]}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: reduced, side: second, outcome: loss, to: 2}
- name: DOGCATCHER
  family: C
  body: |
    Neighbor's mutt loose again.
    DOGCATCHER. 7 x 7. 7 men on bottom row, start. 2 strays, b7 &
    f7. All move 1 sq. orthog. to empty sq. Strays get 2 moves a
    turn, men 1. No capts. Stray on bottom row wins. Men win if
    strays can't move.
    Strays run wild. Try 9 men.
  key: described
  outside: Strays get 2 moves a turn
- name: BALLOT BOX
  family: B
  body: |
    Dentist ppd. to 14th.
    BALLOT BOX. 5 x 7, 5 being width. Ea. has 1 mayor, mid. home
    row, & 4 voters on rest of it. Mayor 1 sq. any dir., vacant
    sqs. only. Voters 1 sq. orthog., capt. by replacement. Win by
    getting mayor to center sq. of bd., or capturing his.
    Center too near. Lengthen?
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: mayor, each: 1}
    - {rule: piece-kind, name: voter, each: 4}
    - {rule: fill-cells, of: [mayor], cells: [c1]}
    - {rule: fill-ranks, of: [voter], ranks: [1], rest: true}
    - {rule: step, of: [mayor], directions: [any]}
    - {rule: step, of: [voter], directions: [orthogonal]}
    - {rule: replacement, of: [voter]}
    - {rule: occupy, of: [mayor], outcome: win, cells: [c4]}
    - {rule: reduced, of: [mayor], outcome: loss, to: 0}
- name: SIDE STREET
  family: C
  body: |
    Voted. No line.
    SIDE STREET. 6 x 6, 4 discs ea. Gray at bottom, starts, on
    a1, b1, c1, d1. Pink on c6, d6, e6, f6. Gray's discs slide any
    dist. orthog., Pink's any dist. diag.; no passing over. Both
    capt. by replacement. Down to 1 disc loses.
    Gray favored. Give Pink a 5th?
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Gray}
    - {rule: fill-cells, side: first, cells: [a1, b1, c1, d1]}
    - {rule: fill-cells, side: second, cells: [c6, d6, e6, f6]}
    - {rule: slide, side: first, directions: [orthogonal], distance: any}
    - {rule: slide, side: second, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
