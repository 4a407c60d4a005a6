# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: TURNSTILE
  family: A
  body: |
    Bank, P.O., shoe repair. Home by 11.
    TURNSTILE. Bd. 7x7. 14 men ea., on 2 nearest rows. Move: 1
    sq. fwd. or sideways, to vacant sq. Capt.: 1 sq. diag. fwd.
    onto enemy, only way. 1st man to far row wins. No move =
    loss.
    Quick. Maybe too quick.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: THUMBTACK
  family: A
  body: |
    Cold no better. Stayed in.
    Idea - THUMBTACK. 6 x 6 grid, starts empty. In turn put 1
    pc. on any open sq. No moving, no capts. Make 4 in a row
    (horiz., vert. or diag.) & you LOSE. Bd. full, nobody has
    4: draw.
    Tried solo 3x. OK.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: VISE
  family: A
  body: |
    Ltr. from Orrin K. Wants 2 more samples. Will see.
    Eve., VISE. 9x9. 9 pcs. per side, back row. All move as
    rooks, any dist., no jumping. Capt. by sandwich: move so 1
    enemy is betw. the moved pc. & another of yours, orthog.
    only, & off he comes. Moving in betw. 2 enemies is safe.
    Down to 2 pcs., you lose. Same posn. 3 times, draw.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: CINDERS
  family: A
  body: |
    CINDERS (from back of envelope, Tues.). 8x8 bd. 8 checkers
    apiece on dark sqs. of 1st 2 rows. Step 1 diag., fwd. only.
    Jump adj. enemy in any diag. dir. to empty sq. beyond,
    removing him. Capt. compulsory; must keep jumping w. same
    pc. while able. No kings. Player who can't move loses.
    Oil delivered, 180 gal.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: TROLLEY WIRE
  family: A
  body: |
    Lunch w. Hal Brisco, $6.20. Nothing doing till spring.
    Showed him TROLLEY WIRE. Empty 8 by 8. Blue starts. Turn =
    1 marker on any free sq. Markers stay put. Blue to link top
    & bottom edges, Yellow left & right. Diag. contact counts.
    First link wins.
    He yawned.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: STABLEBOY
  family: A
  body: |
    Car in for brakes. While waiting, STABLEBOY.
    Bd.: 6 wide, 8 long. Pcs.: 12 ea., filling first two rows.
    Move: knight's move, fwd. ones only. Capt.: land on enemy.
    Win: 3 of own on opp.'s home row. Also lose if no legal
    move.
    Brakes $48!
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: SOAP DISH
  family: A
  body: |
    Snow. No mail.
    Small one, SOAP DISH. 4x4, bare at start. 3 pcs. ea. Enter
    them 1 per turn, any vacant sq. When all yours are on, move
    one instead, 1 sp. orthog. to empty sq. No capts. 3 in line
    wins, any dir. incl. diags. 3rd repetition of posn. draws.
    Prob. solvable. Ask Myron.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: HUDDLE UP
  family: A
  body: |
    Game on TV, Giants lost. At half, HUDDLE UP.
    6x6. Black (1st) has 8 men on top & bottom rows, White 8 on
    the 2 side cols.; corners empty. Man goes 1 or 2 sqs. in a
    str. line, any of 8 dirs., not over anything. May end on
    enemy, capturing. Get all your men in 1 group to win
    (diags. connect). Both at once - mover wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: turns, starts: Black}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: CRUMBS
  family: A
  body: |
    Dot to her sister's. Ate out of a can.
    CRUMBS. 6 cols. x 5 rows, every sq. filled, colors
    alternating. White goes 1st, & has his near left corner.
    Only move is a capt.: 1 sq. orthog. onto an enemy, who is
    removed. Last to move wins.
    10 min. a game. File under fillers.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: FIRE DRILL
  family: A
  body: |
    A.m. - proofs, pp. 40-72. 11 typos.
    P.m. - FIRE DRILL. 5 wide by 8 deep. Ea. has 5 pcs. on home
    row. Either step 1 in any dir., or hop an adj. pc. (either
    color, any dir.) to vacant sq. just past it. May cont.
    hopping same turn. Nothing taken. All 5 on far row wins.
    Blocking a problem?
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 5}
- name: WAXED FLOOR
  family: A
  body: |
    WAXED FLOOR. Bd. 7 x 7, 7 discs ea. along own edge row.
    Disc slides orthog., & must go as far as it can, i.e. till
    edge or another disc stops it. No capturing. Obj.: 4 of
    yours adjacent in a diag. line. Draw on 3-fold repetition.
    Needs a rim on the bd. Call lumber yd. re molding.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: repetition-draws}
- name: RUMMAGE
  family: A
  body: |
    Took 3 cartons to church sale. Came home w. 2.
    Hence RUMMAGE. 5x6 (5 across). 10 men a side, rows 1 & 2.
    Men step 1 sq. orthog. Take by short jump, orthog., over
    enemy to empty sq. One jump per turn. Must take if poss.
    Lose all your men & you WIN. Stuck w/o a move also wins.
    Edna laughed. Good sign.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: BOXCARS
  family: A
  body: |
    Train 25 min. late. Used the time.
    BOXCARS - 8x8, 16 pcs. ea. on nearest 2 ranks. Single pc.:
    1 sq. orthog. to empty sq. Or 2 or more adj. pcs. in a rank
    or file move together along that line, up to as many sqs.
    as pcs. moving. Front part of a line may go alone. Moving
    line that hits an enemy takes that 1 pc. & stops on its sq.,
    but only if longer than the enemy line it runs into. Singles
    never capt. Reduced to 4 pcs. loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 4}
- name: SANDBAR
  family: A
  body: |
    Beach w. the Lindqvists. Burned.
    Drew SANDBAR on a napkin. 6 sqs. a side. 12 shells ea., 2
    back rows. Move 1 fwd., str. or diag.; capt. same way, by
    displacement. Shell on far row can't be taken. 1st with 3
    there wins. Left w. only 2 shells, you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: CLAMP FIVE
  family: A
  body: |
    Tel. Ruta re contract. Out. Tel. again. Out.
    CLAMP FIVE: 10x10, nothing on it to begin. Black first.
    Place a stone ea. turn, any empty sq. Any unbroken row of
    enemies caught betw. stone just played & another of yours is
    removed, all 8 dirs. Win w. 5 or more in a row, orthog. or
    diag. Full bd. a tie.
    Close to something Japanese. Check.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: flank, directions: [any], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: YARDSTICK
  family: A
  body: |
    Measured den for shelves. 9 ft. 4.
    YARDSTICK. Reg. checkerbd., 8x8. 8 pcs. ea., set on 2nd row
    from own side. Move exactly 3 sqs. str., orthog. or diag.,
    passing over pcs. of either color. Land on enemy = capt.
    Cut opp. to 4 pcs. to win. Posn. occurring 3rd time, drawn.
    Odd feel. Half the bd. seems out of reach.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: ELBOW ROOM
  family: A
  body: |
    Subway jammed. Got ELBOW ROOM out of it.
    6x6, 6 men ea. on home row. Move 1 sq. orthog. Moving into
    an enemy shoves him 1 sq. on, if that sq. is free. No capts.
    2 men on far row wins.
    Pick up Dot's coat Thurs.
  key: described
  outside: Moving into an enemy shoves him 1 sq. on, if that sq. is free.
- name: DRIP PAN
  family: A
  body: |
    Refrig. leaking again. Man coming Mon.
    DRIP PAN. 7x7, empty. Ea. turn place 1 pc. on a vacant sq.,
    but never adj. to pc. opp. just played. Pcs. don't move. 4
    in a row any dir. wins. Bd. full, draw.
    So-so.
  key: described
  outside: but never adj. to pc. opp. just played
- name: TWO BITS
  family: A
  body: |
    TWO BITS. Bd. 8x8, 16 pennies ea. (heads v. tails) on first
    2 rows. Step 1 sq. fwd. or diag. fwd. Capt. by jumping adj.
    enemy, any dir., to empty sq. After a capt., take an extra
    turn w. a different penny. 1st to last row wins.
    Haircut. Up to $4 now.
  key: described
  outside: After a capt., take an extra turn w. a different penny.
- name: NIGHT WATCH
  family: B
  body: |
    Couldn't sleep. Up at 3, wrote NIGHT WATCH.
    7x7. Ea. side: 1 Captain, middle of back row; 6 Guards, rest
    of that row. Captain 1 sq. any dir. Guards as rooks. Both
    capt. by replacement. Take enemy Captain to win.
    Looked thinner by daylight.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: captain, each: 1}
    - {rule: piece-kind, name: guard, each: 6}
    - {rule: fill-cells, of: [captain], cells: [d1]}
    - {rule: fill-ranks, of: [guard], ranks: [1], rest: true}
    - {rule: step, of: [captain], directions: [any]}
    - {rule: slide, of: [guard], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, of: [captain], outcome: loss, to: 0}
- name: OFFICE BOY
  family: B
  body: |
    Saw Pruitt at 2. Kept waiting 40 min.
    OFFICE BOY. 6x6 bd. 6 Clerks ea., home row. Clerk moves 1
    sq. str. or diag. fwd. On far row becomes a Boss. Boss moves
    like chess queen. All capt. as they move, landing on enemy.
    Wipe out opp. to win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 6}
    - {rule: piece-kind, name: boss}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [clerk], becomes: [boss]}
    - {rule: slide, of: [boss], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
- name: HORSE AND FOOT
  family: B
  body: |
    Library - 2 bks. back, 15c fine.
    HORSE AND FOOT. 8x8. Per player 8 Riders (row 1), 8 Pikemen
    (row 2). Riders: knight's move, capt. by landing on enemy.
    Pikemen: 1 str. fwd. to empty sq., capt. 1 diag. fwd. Win by
    getting a Pikeman to last row. Lose if all your Pikemen are
    gone.
    Plays well. Make up a set.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: rider, each: 8}
    - {rule: piece-kind, name: pikeman, each: 8}
    - {rule: fill-ranks, of: [rider], ranks: [1]}
    - {rule: fill-ranks, of: [pikeman], ranks: [2]}
    - {rule: knight, of: [rider]}
    - {rule: replacement, of: [rider]}
    - {rule: step, of: [pikeman], directions: [forward]}
    - {rule: step, of: [pikeman], directions: [forward-diagonal], onto: enemy}
    - {rule: reach, of: [pikeman], outcome: win, pieces: 1}
    - {rule: reduced, of: [pikeman], outcome: loss, to: 0}
- name: NUTS AND BOLTS
  family: B
  body: |
    Sorted cellar jars. Result, NUTS AND BOLTS.
    Bd. 5 wide x 7 deep. 5 Bolts ea. on back row, 5 Nuts on row
    in front. Bolts slide any dist. orthog., Nuts any dist.
    diag. No jumping. Capt. by displacement, but Bolts take only
    Nuts & Nuts only Bolts. Player down to 3 pcs. loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: bolt, each: 5}
    - {rule: piece-kind, name: nut, each: 5}
    - {rule: fill-ranks, of: [bolt], ranks: [1]}
    - {rule: fill-ranks, of: [nut], ranks: [2]}
    - {rule: slide, of: [bolt], directions: [orthogonal], distance: any}
    - {rule: slide, of: [nut], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [bolt], only: [nut]}
    - {rule: prey, of: [nut], only: [bolt]}
    - {rule: reduced, outcome: loss, to: 3}
- name: SQUARE DEAL
  family: B
  body: |
    SQUARE DEAL, for the Feb. column. 6x6. 12 men ea., 1st 2
    rows. Man steps 1 fwd. or sideways; jumps enemy in same
    dirs., removing it. Reaching far row he's made king. King
    steps & jumps all 4 orthog. dirs. Single jumps only. Capts.
    forced. No pcs. or no move, you lose.
    Copy due the 9th. 600 wds.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: man, each: 12}
    - {rule: piece-kind, name: king}
    - {rule: fill-ranks, of: [man], ranks: [1, 2]}
    - {rule: step, of: [man], directions: [forward, sideways]}
    - {rule: jump, of: [man], directions: [forward, sideways], over: enemy, takes: true}
    - {rule: promotion, of: [man], becomes: [king]}
    - {rule: step, of: [king], directions: [orthogonal]}
    - {rule: jump, of: [king], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: PENNANT
  family: B
  body: |
    Raked leaves, 9 bags.
    PENNANT. 7 x 7. Ea. has a Flag, center sq. of home row, & 7
    Scouts filling 2nd row. Flag never moves. Scout goes up to 3
    sqs. orthog., clear path, & capts. by ending on an enemy pc.
    Capt. the Flag, you win. Unable to move, you lose.
    Defense too weak? Try 9 wide sometime.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: scout, each: 7}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [scout], ranks: [2]}
    - {rule: slide, of: [scout], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [scout]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: COMMENCEMENT
  family: B
  body: |
    Nephew's graduation. 3 hrs., folding chair.
    COMMENCEMENT. 7 cols., 6 rows. 7 Pupils ea. on nearest row.
    Pupil: 1 sq. fwd., str. or diag. At far row promotes to
    Doctor or Lawyer, owner's choice. Doctor = rook move. Lawyer
    = knight move. Everybody capts. by replacement. Reduce opp.
    to 1 pc. to win.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: pupil, each: 7}
    - {rule: piece-kind, name: doctor}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-ranks, of: [pupil], ranks: [1]}
    - {rule: step, of: [pupil], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [pupil], becomes: [doctor, lawyer]}
    - {rule: slide, of: [doctor], directions: [orthogonal], distance: any}
    - {rule: knight, of: [lawyer]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: TUGBOAT
  family: B
  body: |
    Ferry to S.I. & back, just for air.
    TUGBOAT. 8x8. Ea. side 2 Tugs, in own 2 corners, + 6 Barges
    on rest of back row. Tugs move any no. of sqs. in any dir.,
    capt. by landing on enemy. Barges 1 sq. fwd. or sideways,
    can't capt. 2 Barges on opp.'s back row wins. Down to 1
    Barge loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: tug, each: 2}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: fill-cells, of: [tug], cells: [a1, h1]}
    - {rule: fill-ranks, of: [barge], ranks: [1], rest: true}
    - {rule: slide, of: [tug], directions: [any], distance: any}
    - {rule: replacement, of: [tug]}
    - {rule: step, of: [barge], directions: [forward, sideways]}
    - {rule: reach, of: [barge], outcome: win, pieces: 2}
    - {rule: reduced, of: [barge], outcome: loss, to: 1}
- name: SMALL CHANGE
  family: B
  body: |
    Rolled coins for bank, $17.50.
    SMALL CHANGE. 5x5, empty to start. Ea. holds 2 Dimes & 3
    Nickels. Place 1 a turn, any open sq.; no moving till all
    yours are down. Then Dime moves as knight, Nickel 1 sq.
    orthog., to empty sqs. only. No capts. Any 4 of your coins
    in a row wins, orthog. or diag.
    Good restaurant game.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: dime, each: 2}
    - {rule: piece-kind, name: nickel, each: 3}
    - {rule: place, before_moving: true}
    - {rule: knight, of: [dime]}
    - {rule: step, of: [nickel], directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: ENVOY
  family: B
  body: |
    Passport photos. Awful.
    Worked on ENVOY. 9x9. 1 Envoy ea., mid. of 1st rank; 9
    Soldiers ea., all of 2nd rank. Envoy steps 1 any way, never
    capts. Soldiers slide orthog. any dist., & take an enemy by
    moving so as to flank it betw. mover & any friendly pc., on
    rank or file. Envoy to far rank wins. Envoy taken loses.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: piece-kind, name: envoy, each: 1}
    - {rule: piece-kind, name: soldier, each: 9}
    - {rule: fill-cells, of: [envoy], cells: [e1]}
    - {rule: fill-ranks, of: [soldier], ranks: [2]}
    - {rule: step, of: [envoy], directions: [any]}
    - {rule: slide, of: [soldier], directions: [orthogonal], distance: any}
    - {rule: flank, of: [soldier], directions: [orthogonal]}
    - {rule: reach, of: [envoy], outcome: win, pieces: 1}
    - {rule: reduced, of: [envoy], outcome: loss, to: 0}
- name: LILY POND
  family: B
  body: |
    Botanic Gdn. w. Dot. Feet hurt.
    LILY POND. 6 by 7 deep. 6 Frogs ea. on row 1, 6 Turtles on
    row 2. Both step 1 sq. orthog. to empty sq. Frogs may also
    jump adj. enemy, any of 8 dirs., to vacant sq. behind &
    remove it; further jumps optional. Turtles capt. by 1 diag.
    step onto enemy. Lose when your last Frog goes.
    Cute. Juvenile mkt.?
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: frog, each: 6}
    - {rule: piece-kind, name: turtle, each: 6}
    - {rule: fill-ranks, of: [frog], ranks: [1]}
    - {rule: fill-ranks, of: [turtle], ranks: [2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [frog], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: step, of: [turtle], directions: [diagonal], onto: enemy}
    - {rule: reduced, of: [frog], outcome: loss, to: 0}
- name: ROUND TRIP
  family: B
  body: |
    ROUND TRIP. 5x5 bd., 5 Grubs ea. on own end row. Grub goes 1
    str. fwd. to empty sq., takes 1 diag. fwd. Gets to far end,
    turns into Moth. Moth moves any dist. diag., takes by
    landing on enemy. Whoever has no move loses.
    Storm windows up. 1 cracked.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: grub, each: 5}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward]}
    - {rule: step, of: [grub], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [diagonal], distance: any}
    - {rule: replacement, of: [moth]}
    - {rule: no-move, outcome: loss}
- name: IRONCLAD
  family: B
  body: |
    Finished Civil War bk. Too long.
    IRONCLAD. 6x6. Ea.: 2 Monitors on the 2 center sqs. of back
    row, 6 Sloops across 2nd row. Monitor 1 sq. orthog. Sloop 1
    or 2 sqs. in str. line, any dir., no passing over. Capt. by
    replacement, except Sloops can't take Monitors. Sink all 6
    enemy Sloops to win. 3x same posn., draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: monitor, each: 2}
    - {rule: piece-kind, name: sloop, each: 6}
    - {rule: fill-cells, of: [monitor], cells: [c1, d1]}
    - {rule: fill-ranks, of: [sloop], ranks: [2]}
    - {rule: step, of: [monitor], directions: [orthogonal]}
    - {rule: slide, of: [sloop], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: prey, of: [sloop], never: [monitor]}
    - {rule: reduced, of: [sloop], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: CLOISTER
  family: B
  body: |
    Gus & Verna over. Cake.
    Tested CLOISTER, 2 games. 5 files, 6 ranks. Back rank, l. to
    r.: Monk, Friar, Abbot, Friar, Monk. Same both sides. Abbot
    1 sq. any dir.; Friars as bishops; Monks as knights. All
    take by displacement. White begins. Win: capt. Abbot, or
    get own Abbot to far rank.
    Gus won both.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: monk, each: 2}
    - {rule: piece-kind, name: friar, each: 2}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: fill-cells, of: [monk], cells: [a1, e1]}
    - {rule: fill-cells, of: [friar], cells: [b1, d1]}
    - {rule: fill-cells, of: [abbot], cells: [c1]}
    - {rule: turns, starts: White}
    - {rule: step, of: [abbot], directions: [any]}
    - {rule: slide, of: [friar], directions: [diagonal], distance: any}
    - {rule: knight, of: [monk]}
    - {rule: replacement}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
    - {rule: reach, of: [abbot], outcome: win, pieces: 1}
- name: STRIPES
  family: B
  body: |
    V.A. forms, 1 hr.
    STRIPES. 8x8; 12 Privates ea., dark sqs. of 3 nearest rows.
    Pvt. steps 1 diag. fwd., or jumps enemy diag. fwd. & takes
    it, mult. jumps allowed, not required. Last row: promoted to
    Sergeant. Sgt. slides any dist. diag., capts. by landing on
    the enemy. Left w. 2 pcs. or fewer, or blocked, you lose.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: private, each: 12}
    - {rule: piece-kind, name: sergeant}
    - {rule: fill-ranks, of: [private], ranks: [1, 2, 3], squares: dark}
    - {rule: step, of: [private], directions: [forward-diagonal]}
    - {rule: jump, of: [private], directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: promotion, of: [private], becomes: [sergeant]}
    - {rule: slide, of: [sergeant], directions: [diagonal], distance: any}
    - {rule: replacement, of: [sergeant]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: SKATE KEY
  family: B
  body: |
    Pond frozen. Watched, didn't try.
    SKATE KEY. Bd. 6x6. 6 Skaters ea. on 1st row, 6 Walkers ea.
    on 2nd. Skater goes any of 8 dirs., always to the limit -
    stops only at edge or before a pc. Walker 1 sq. any dir. No
    capts. at all. Win = chain of own pcs., either kind, from
    your home row to far row. Corner contact doesn't count.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: skater, each: 6}
    - {rule: piece-kind, name: walker, each: 6}
    - {rule: fill-ranks, of: [skater], ranks: [1]}
    - {rule: fill-ranks, of: [walker], ranks: [2]}
    - {rule: slide, of: [skater], directions: [any], distance: farthest}
    - {rule: step, of: [walker], directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: STAND-IN
  family: B
  body: |
    Matinee w. Dot. Lead was out sick.
    STAND-IN. 7x7. Star in middle of back row, 6 Extras on rest
    of it. Star 1 sq. any dir., Extras as rooks. Capt. by
    replacement. Once per game Star may swap places w. any of
    his Extras. Take the Star to win.
  key: described
  outside: Once per game Star may swap places w. any of his Extras.
- name: POPGUN
  family: B
  body: |
    POPGUN. 8x8. 8 Guns ea. row 1, 8 Troopers row 2. Trooper 1
    sq. any dir., capts. by landing on enemy. Gun 1 sq. orthog.,
    or stays put & removes an enemy 2 sqs. str. ahead. Lose all
    Troopers, lose game.
    Guns too strong. Sleep on it. Gas bill pd.
  key: described
  outside: or stays put & removes an enemy 2 sqs. str. ahead
- name: BUSTED
  family: B
  body: |
    Jury duty. Not called. Sat.
    BUSTED. 6x6, 6 Cadets ea. on home row. Cadet 1 sq. fwd.,
    str. or diag.; becomes Major on far row. Major moves as
    queen, but reverts to Cadet whenever he capts. All take by
    displacement. Down to 1 pc. loses.
  key: described
  outside: but reverts to Cadet whenever he capts.
- name: HENYARD
  family: C
  body: |
    Eggs 89c. Robbery.
    HENYARD. 7x7. 7 Hens on bottom row, & they move 1st. 1 Fox,
    on d7. Hen: 1 sq. fwd. or sideways, no capts. Fox: 1 sq. any
    dir., or jumps adj. Hen, any dir., to empty sq. & eats her.
    1 jump a turn. Hens win on getting 2 to top row. Fox wins
    when Hens are down to 3.
    Fox favored, I think.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hen, each: 7, side: first}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: turns, starts: Hens}
    - {rule: fill-ranks, side: first, of: [hen], ranks: [1]}
    - {rule: fill-cells, side: second, of: [fox], cells: [d7]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [fox], directions: [any]}
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: MOVING DAY
  family: C
  body: |
    Helped the Aldens pack. Back sore.
    MOVING DAY. 6x6, 3 pcs. ea. White, who starts, on a1, b1,
    a2. Black on f6, e6, f5. Step 1 orthog., or hop orthog. over
    any adj. pc. to free sq., repeating if wished. No capts.
    First to fill opp.'s 3 starting sqs. wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, b1, a2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [f6, e6, f5], second: turned, pieces: 3}
- name: MANHOLE
  family: C
  body: |
    Con Ed tearing up street. No work poss. till 4.
    MANHOLE. 7 x 7, 4 men ea.
    [Drawing: 7x7 grid. White men on a1, c1, e1, g1; black men
    on a7, c7, e7, g7.]
    White 1st. Knight moves; take by landing on enemy. Win by
    having 2 men at once on the sqs. c4, d4, e4 (any 2 of the
    3). Also if opp. is cut to 1 man.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [c4, d4, e4], pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: DRAGNET
  family: C
  body: |
    DRAGNET. 8x8. Cops move first: 4, on a1, c1, e1, g1. Other
    player has 1 Thief, d8. Cop goes 1 sq. diag. fwd. only.
    Thief 1 sq. diag., fwd. or back. No capts., no jumps. Thief
    wins by reaching Cops' home row. Either side unable to move
    loses.
    Old as the hills, says Myron. He's right.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: cop, each: 4, side: first}
    - {rule: piece-kind, name: thief, each: 1, side: second}
    - {rule: turns, starts: Cops}
    - {rule: fill-cells, side: first, of: [cop], cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, side: second, of: [thief], cells: [d8]}
    - {rule: step, of: [cop], directions: [forward-diagonal]}
    - {rule: step, of: [thief], directions: [diagonal]}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: no-move, outcome: loss}
- name: SHUFFLE OFF
  family: C
  body: |
    Wire from Buffalo: order cancelled.
    SHUFFLE OFF. 5x5. 4 pcs. ea. Red (moves 1st) a1, e1, b5, d5.
    Green a5, e5, b1, d1. Pc. slides in any of 8 dirs. as far as
    it can go, no stopping short. Nothing captured. 3 in a row
    wins - across, up or diag. Triple repetition is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Red}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [a5, e5, b1, d1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: JAILBREAK
  family: C
  body: |
    Eye dr., drops. Blurry till 3.
    JAILBREAK. 7x7. 1st player: 1 Convict at d4. 2nd: 8 Wardens,
    at b1, f1, a2, g2, a6, g6, b7, f7. Convict moves like rook.
    Wardens 1 sq. orthog. Warden capts. Convict by moving so
    he's betw. 2 Wardens in row or col.; that wins. Convict
    can't capt. He wins on reaching any corner sq.
    Check if a forced win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: convict, each: 1, side: first}
    - {rule: piece-kind, name: warden, each: 8, side: second}
    - {rule: fill-cells, side: first, of: [convict], cells: [d4]}
    - {rule: fill-cells, side: second, of: [warden], cells: [b1, f1, a2, g2, a6, g6, b7, f7]}
    - {rule: slide, of: [convict], directions: [orthogonal], distance: any}
    - {rule: step, of: [warden], directions: [orthogonal]}
    - {rule: flank, of: [warden], directions: [orthogonal]}
    - {rule: reduced, side: first, outcome: loss, to: 0}
    - {rule: occupy, side: first, outcome: win, cells: [a1, g1, a7, g7], pieces: 1}
- name: ANT HILL
  family: C
  body: |
    Picnic, Bear Mtn. Guess what gave me this.
    ANT HILL. 6x6. Ants (12) fill bottom 2 rows & go first.
    Beetles (2) on b6, e6. Ant 1 sq. fwd., str. or diag. Beetle
    up to 2 sqs. in a line, any dir., not over pcs. Both capt.
    by replacement. Ants win if one gets to top row, or both
    Beetles are taken. Beetles win by taking every Ant.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ant, each: 12, side: first}
    - {rule: piece-kind, name: beetle, each: 2, side: second}
    - {rule: turns, starts: Ants}
    - {rule: fill-ranks, side: first, of: [ant], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [beetle], cells: [b6, e6]}
    - {rule: step, of: [ant], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [beetle], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: ARROWHEAD
  family: C
  body: |
    Museum, 2 hrs. Then ARROWHEAD.
    [Sketch: board 7 wide, 8 high. White on b1, c1, d1, e1, f1,
    c2, d2, e2, d3. Black on b8, c8, d8, e8, f8, c7, d7, e7, d6.]
    9 pcs. ea. as shown, White to start. Move 1 any dir. Capt.
    by jumping adj. enemy, any dir., to empty sq.; may go on
    jumping. Win: put a pc. on middle sq. of opp.'s back row.
    Or take all his pcs.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 9}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may}
    - {rule: occupy, outcome: win, cells: [d8], pieces: 1}
    - {rule: reduced, outcome: loss, to: 0}
- name: PICKET FENCE
  family: C
  body: |
    Painted gate. 2nd coat tmw.
    PICKET FENCE. 7x7, empty. Unequal goals. White plays 1st.
    Both just place, 1 stone per turn, any vacant sq. White wins
    w. a chain joining left & right edges, diags. not counting.
    Black wins w. 5 in a row, any dir. Neither by time bd. is
    full: draw.
    Balance unknown.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: row, side: second, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: RUM ROW
  family: C
  body: |
    Uncle Abe told his 1926 story again.
    RUM ROW. 8 wide, 6 deep. Smugglers start: 5, on b1, c1, d1,
    e1, f1. Cutters: 2, on a6 & h6. Smuggler 1 sq. fwd., diag.
    fwd. or sideways; no capt. Cutter moves as rook, takes by
    landing on Smuggler. 1 Smuggler to row 6 wins for them.
    Cutters win when only 2 Smugglers remain.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: piece-kind, name: smuggler, each: 5, side: first}
    - {rule: piece-kind, name: cutter, each: 2, side: second}
    - {rule: turns, starts: Smugglers}
    - {rule: fill-cells, side: first, of: [smuggler], cells: [b1, c1, d1, e1, f1]}
    - {rule: fill-cells, side: second, of: [cutter], cells: [a6, h6]}
    - {rule: step, of: [smuggler], directions: [forward, forward-diagonal, sideways]}
    - {rule: slide, of: [cutter], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [cutter]}
    - {rule: reach, side: first, outcome: win, pieces: 1}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: TOWN SQUARE
  family: C
  body: |
    Zoning mtg., 8 to 11. Doodled TOWN SQUARE.
    8x8. 6 pcs. ea. Posn. for 1st player: a1, b1, c1, f1, g1,
    h1; 2nd has same files on row 8. Queen moves. Custodian
    capt., single enemy betw. moved pc. & a friend, orthog. or
    diag. Hold 3 of the 4 center sqs. (d4, e4, d5, e5) to win.
    Down to 2 pcs. is a loss.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, f1, g1, h1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: flank, directions: [any]}
    - {rule: occupy, outcome: win, cells: [d4, e4, d5, e5], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: BEAR TRAP
  family: C
  body: |
    BEAR TRAP. 5x5.
    [Diagram: Hunters on a1, b1, c1, d1, e1. Bear on c4.]
    5 Hunters v. 1 Bear, Hunters lead off. Hunter 1 sq. any dir.
    Bear 1 sq. orthog. Empty sqs. only, nobody capts. Bear loses
    if he can't move; wins if he gets to bottom row. Posn.
    repeated 3 times = draw.
    Mailed it to Kit for her kids. 2 stamps.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hunter, each: 5, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: turns, starts: Hunters}
    - {rule: fill-cells, side: first, of: [hunter], cells: [a1, b1, c1, d1, e1]}
    - {rule: fill-cells, side: second, of: [bear], cells: [c4]}
    - {rule: step, of: [hunter], directions: [any]}
    - {rule: step, of: [bear], directions: [orthogonal]}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: reach, side: second, outcome: win, pieces: 1}
    - {rule: repetition-draws}
- name: ODD COUPLE
  family: C
  body: |
    Taxes, a.m. Short $112.
    ODD COUPLE. 6x6, 6 pcs. ea. on own back row. White moves
    1st. White's pcs. go as knights; Black's 1 sq. any dir. Both
    capt. by displacement. White wins w. 2 pcs. on Black's back
    row. Black wins by getting White down to 2 pcs.
    Play twice, switching sides.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: White}
    - {rule: knight, side: first}
    - {rule: step, side: second, directions: [any]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: LOST AND FOUND
  family: C
  body: |
    Left umbrella on bus. 3rd this yr.
    LOST AND FOUND. 7x7, 5 ea. Black, moving 1st: a1, d1, g1,
    b5, f5. White: a7, d7, g7, b3, f3. Move exactly 2 sqs.
    orthog., over anything, or else 1 sq. diag. Must end on
    vacant sq. No capts. Unite all 5 in one group to win, side
    contact only.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [a1, d1, g1, b5, f5]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any}
    - {rule: step, directions: [diagonal]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: PAYROLL
  family: C
  body: |
    Royalty ck., $31.08. Don't spend it all.
    PAYROLL. 7x7. Gold side, 1st to move: Wagon d1, 2 Escorts c1
    & e1. Other side: 4 Bandits, a7, c7, e7, g7. Wagon 1 sq.
    orthog., no capt. Escorts 1 sq. any dir. Bandits knight's
    move. Escorts & Bandits take by replacement. Wagon to top
    row, Gold wins. Wagon taken, Bandits win.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: wagon, each: 1, side: first}
    - {rule: piece-kind, name: escort, each: 2, side: first}
    - {rule: piece-kind, name: bandit, each: 4, side: second}
    - {rule: turns, starts: Gold}
    - {rule: fill-cells, side: first, of: [wagon], cells: [d1]}
    - {rule: fill-cells, side: first, of: [escort], cells: [c1, e1]}
    - {rule: fill-cells, side: second, of: [bandit], cells: [a7, c7, e7, g7]}
    - {rule: step, of: [wagon], directions: [orthogonal]}
    - {rule: step, of: [escort], directions: [any]}
    - {rule: knight, of: [bandit]}
    - {rule: replacement, of: [escort, bandit]}
    - {rule: reach, of: [wagon], outcome: win, pieces: 1}
    - {rule: reduced, of: [wagon], outcome: loss, to: 0}
- name: RAISINS
  family: C
  body: |
    Dot baking. Kept out of kitchen.
    RAISINS. 6x6 bd., 4 pcs. ea.
    [Drawing shows white pieces at b1, e1, c2, d2 and black at
    b6, e6, c5, d5.]
    Wh. starts. Move 1 sq. orthog. to empty sq. Capt. only
    diag., any dist. over empty sqs., landing on the enemy. Must
    capt. when able. First to lose all 4 is the winner.
    Silly, but she wanted a 2nd game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, cells: [b1, e1, c2, d2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
- name: CURFEW
  family: C
  body: |
    Neighbor's boy in at 2 a.m., w. horn.
    CURFEW. 6x6. 4 Parents, b1, c1, d1, e1, move 1st. 1 Kid, c6.
    Parents 1 sq. orthog., Kid 1 sq. any dir. No capts. Parents
    win if Kid has no move. Kid wins if still free after 20
    turns.
  key: described
  outside: Kid wins if still free after 20 turns.
- name: POTHOLE
  family: C
  body: |
    Flat on the Pkwy. 1 hr. lost.
    POTHOLE. 7x7, 3 cars ea.
    [Drawing: White on b1, d1, f1; Black on b7, d7, f7.]
    White 1st. Cars move as rooks, capt. by landing on enemy.
    No car may enter or cross c4 or e4. 2 cars on far row wins;
    down to 1 car loses.
  key: described
  outside: No car may enter or cross c4 or e4.
- name: STRAYS
  family: C
  body: |
    STRAYS. 8x8. Sheep go 1st, 8 on bottom row. 2 Wolves, c8 &
    f8. Sheep 1 sq. fwd. or sideways. Wolf 1 sq. any dir., takes
    by landing on a Sheep, but only one w. no other Sheep next
    to it. 3 Sheep on top row wins. Wolves win when Sheep are
    down to 4.
    Vet for the cat, Sat. 10:15.
  key: described
  outside: but only one w. no other Sheep next to it
