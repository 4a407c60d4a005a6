# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: COAL CHUTE
  family: A
  body: |
    Oil delivered, 180 gal. Pd. by check.
    COAL CHUTE. Bd. 5 wide, 8 long. 10 men ea., on nearest 2
    rows. Move: 1 sq. diag. fwd. to empty sq. Capture: 1 sq.
    straight fwd. onto enemy. First man to far row wins. No
    move, you lose.
    Pawns inside out. OK.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: THUMBTACK
  family: A
  body: |
    Lunch w. Orrin. Nothing doing till spring.
    On napkin, THUMBTACK. 6 x 6, starts empty. Turn = put 1 pc.
    of own color on any vacant sq. Pcs. stay put. 4 in a row
    wins, any direction incl. diag. Bd. full & no winner, draw.
    Left hat at restaurant.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: STILE
  family: A
  body: |
    Barber 9:30. Bank.
    Eve., STILE. 7 x 7 bd. Each fills his first 2 rows (14).
    Men step 1 space orthog. Take by short jump, also orthog.,
    over adj. enemy to vacant space beyond. One jump per turn.
    Must jump if able. Down to 4 men loses.
    2 games w. Nettie, split.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: WRINGER
  family: A
  body: |
    Washer broke. Man coming Thurs.
    WRINGER - 9 x 9, 9 pcs. a side on home row. All move as
    rooks, to empty sqs. only. Move so that an enemy, or an
    unbroken line of them, is caught between moved pc. & another
    of yours along row or col.: all those caught come off. Safe
    to move between 2 enemies. Win by cutting opp. to 2 pcs.
    Slow start, good finish.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: PARTY LINE
  family: A
  body: |
    Tried Gus 3 times. Busy.
    Hence PARTY LINE. Empty 8 x 8 grid. Blue starts. Players
    alternately enter a marker in any free cell. No moving, no
    taking. 1st player wants a chain top to bottom, 2nd left to
    right; first done wins. Diag. contact counts.
    Got him at 10 P.M. He'd forgotten why he wrote.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: HAY WAGON
  family: A
  body: |
    Proofs back, 11 errors. Mailed.
    HAY WAGON. 6 x 6. Six pcs. each, back row. Knight's move,
    but only the 4 forward ones. Land on enemy to take him.
    Get 2 pcs. onto opp's back row to win. Stuck player loses.
    Over in 5 min.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: SARDINE CAN
  family: A
  body: |
    Cold worse. Stayed in.
    SARDINE CAN. 5 cols. by 6 rows, every sq. filled, colors
    alternating checker fashion. White has his near left corner
    & goes first. Only move is 1 sq. orthog. onto an enemy,
    removing it. Last to move wins.
    Aspirin, bed at 9.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: White}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: ROLL CALL
  family: A
  body: |
    Ltr. from Mr. Havlik, Toledo, encl. his ROLL CALL. 6 x 6.
    1st player has 8 men on top & bottom rows, 2nd has 8 on the
    two side cols.; corners empty. Man goes in straight line,
    any of 8 dirs., exactly as many sqs. as there are men (both
    colors) in that whole line. May pass over own men, not
    enemy. Captures by landing on. Win: all your men in one
    group, diags. connecting. If a move does it for both, mover
    wins.
    Wrote him it's been done.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: SOAP DISH
  family: A
  body: |
    Idea in tub: SOAP DISH. 5 x 5 bd., bare to begin. 4 pcs.
    apiece, entered one per turn on any open sq. When yours are
    all in, slide one instead, along row or col., as far as it
    will go (till edge or a pc. stops it). No capts. 4 in line
    horiz. or vert. wins. Same position 3rd time, draw.
    P.M. to printer.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 4}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: POOR HOUSE
  family: A
  body: |
    Taxes all A.M. Owe $212.
    POOR HOUSE. Checkerboard, 8 x 8. 8 men each on dark sqs. of
    first 2 rows. Step 1 diag. fwd. Jump adj. enemy diag., fwd.
    or back, to empty sq. behind & remove him. Jumping compul-
    sory, & must continue while possible. No kings. Player who
    loses all his men WINS. So does one who can't move.
    Suits my mood.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: FREIGHT YARD
  family: A
  body: |
    8:12 to city, late again.
    Worked up FREIGHT YARD. 8 wide x 9 deep. 16 pcs. ea., two
    home rows. Single pc. steps 1 any direction to empty sq. Or
    2 or more adj. pcs. in a line (any direction) move together
    along that line, up to as many sqs. as pcs. moving. Front
    part of a line may go alone. A moving line that hits a
    shorter enemy line takes the front pc. only & stops on its
    sq. Singles don't capture. First on far row wins.
    Needs testing.
  key:
    - {rule: board, files: 8, ranks: 9}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: SACK RACE
  family: A
  body: |
    School picnic. Sunburn.
    For the kids, SACK RACE. Bd. 4 across, 8 long. Each has 8
    men on his 2 end rows. Man goes 1 sq. fwd. or sideways. Or
    hops, same dirs., over one adj. man of either color to the
    empty sq. beyond; may keep hopping. Nobody is taken. First
    with 4 men on far row wins.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: THIRD WHEEL
  family: A
  body: |
    Dinner at the Pruitts'. Too much lamb.
    Showed them THIRD WHEEL. 5 x 5, nothing on it at start. Take
    turns adding a pc. of your color, any empty sq. Whoever
    makes 3 of his own in a row - across, down or diag. - LOSES.
    Full bd. is a tie.
    Mrs. P. caught on fastest.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: SHORT LEASH
  family: A
  body: |
    Dog to vet, shots, $9.
    SHORT LEASH. 7 x 7; 7 men per player, nearest row. Move 1 or
    2 sqs. in a straight line, any direction, no jumping. Capt.
    by replacement. Lose when left w. only 2 men. Threefold
    repetition draws.
    Too cautious. Nobody wants to come in range.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: DRY LAND
  family: A
  body: |
    Cellar flooded. Bailed 2 hrs.
    Then DRY LAND. 6 cols., 7 rows. 12 pcs. each on first two
    rows. Pc. moves 1 fwd. or 1 to either side, to vacant sq.
    Takes 1 diag. fwd., by displacement. Once on far row it can't
    be captured & never moves again. 3 across wins. Unable to
    move = loss.
    Call about sump pump.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: ICE TONGS
  family: A
  body: |
    Vern in from Albany, 1 night.
    We did ICE TONGS. 6 x 6 bd., empty. 10 stones each in hand.
    On turn either drop one on a vacant pt. or move one already
    down 1 space orthog. Enemy stone sandwiched orthog. between
    the stone just dropped or moved & another of yours is
    removed. 5 in a row (diags. too) wins. Also win if opp. has
    just 4 stones left, counting those in hand.
    He wants a copy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: reduced, outcome: loss, to: 4}
- name: YARDSTICK
  family: A
  body: |
    Measured den for shelves. 9 ft. 4.
    YARDSTICK. Bd. 8 x 8, each side 16 men on back 2 rows. Every
    move exactly 3 sqs., straight along rank or file, passing
    over anything. End on an enemy & he's off. Reduce opp. to 8
    men to win.
    Men never get off their own lattice. Flaw or feature?
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 3, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 8}
- name: PONTOON
  family: A
  body: |
    No mail. Legal holiday.
    PONTOON, 2nd version. 7 x 7. 14 pcs. ea., filling own 1st &
    2nd rows. King's move, onto empty sqs. only; no captures.
    Object: unbroken chain of own pcs. from own home row to far
    row. Corner contact is good enough. Draw on 3rd repetition.
    Blocking too easy? Ask Lenore.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
    - {rule: repetition-draws}
- name: EXACT CHANGE
  family: A
  body: |
    Bus fare up again.
    EXACT CHANGE. Pennies vs. dimes on 9 x 9 bd., vacant at out-
    set. Each turn lay one of your coins on any unoccupied sq.
    Line of exactly 5 wins, orthog. or diag. Six or more doesn't
    count. Drawn if bd. fills.
    Ran out of dimes.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: CRAB POT
  family: A
  body: |
    Drove to shore. Traffic awful.
    CRAB POT. 6 x 6. Each puts 6 men on his 2nd row, back row
    left bare. Man slides any distance sideways thru empty sqs.,
    or steps 1 straight ahead to an empty sq. Captures by jumping
    adj. enemy diag. fwd., landing just beyond on a vacant sq.
    Single jumps only. Reach last row & win.
    Home by 11.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [sideways], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: reach, outcome: win}
- name: PEG LEG
  family: A
  body: |
    Ankle still bad. Cancelled Phila.
    PEG LEG. 6 x 6, completely covered, red & black alternating.
    Red plays first, but his near left corner holds a black pc.
    A move: take an enemy next to you in row or col. by moving
    onto it. No other moves. First player w/o a move is the
    winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: second}
    - {rule: turns, starts: Red}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: win}
- name: BEE LINE
  family: A
  body: |
    Hornets under eaves. Sprayed.
    BEE LINE. 8 x 8. 16 per side, first two ranks. Step 1 sq.
    fwd., straight or diag., to empty sq. Capt. by jumping adj.
    enemy in any of the 8 dirs. to empty sq. beyond. May jump
    again w. same man but only in the same straight line, no
    turns. Win by getting a man to far rank or taking all enemy.
    Fair.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reach, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: COFFEE KLATCH
  family: A
  body: |
    Nettie's club here; hid upstairs.
    COFFEE KLATCH. 7 x 7 bd. First player's 10 pcs. line top and
    bottom edges, second's 10 the left and right edges. None in
    corners. Queen moves, no jumping, no capturing. First to get
    all his pcs. into a single group wins. Must touch side to
    side, diags. don't count.
    Leftover cake for supper.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: BIAS CUT
  family: A
  body: |
    Suit to tailor. Ready 14th.
    BIAS CUT. Bd. 7 files x 6 ranks. 7 pcs. each on home rank.
    Move like bishops but can't capture that way. Capture is 1
    sq. orthog., onto the enemy. Have to capture when you can.
    Player w. one pc. left, or no move, has lost.
    Nice sacrifices. Keep.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: PIGGYBACK RIDE
  family: A
  body: |
    Minded the grandchild 2-5.
    PIGGYBACK RIDE. 5 wide by 7 high. Ten men each, 2 nearest
    rows. Move 1 straight fwd. to a vacant sq., or leap an adj.
    man of your OWN, straight or diag. fwd., to vacant sq. past
    him (one leap only, he stays on). Take enemy by stepping diag.
    fwd. onto him. First to end row wins. If player on turn can't
    move, game's a draw.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: HITCHING POST
  family: A
  body: |
    Waiting rm., Dr. Amsel, 50 min. Result: HITCHING POST.
    4 x 4 bd., clear at start. 3 pcs. each. Place in turn, any
    empty sq. After all 3 of yours are placed, move one per turn
    as a chess knight, to an empty sq. 3 in a row any way wins.
    Blood pressure OK.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: SHOVE OFF
  family: A
  body: |
    Royalty stmt. $63.10.
    SHOVE OFF. 7 x 7. Each fills 2 home rows, 14 pcs. Lone pc.
    steps 1 orthog. to an empty sq. A straight line of 2 or more
    adj. pcs. in a row or col. may move 1 sq. along itself; whole
    line must go, no splitting. If it runs into an enemy it
    takes that one pc. & stops there, regardless of length of
    either line. Lone pc. can't take. Down to 5, you lose.
    Brutal.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: false}
    - {rule: line-capture, needs: any}
    - {rule: reduced, outcome: loss, to: 5}
- name: PICKET FENCE
  family: A
  body: |
    Painted back gate, 1st coat.
    PICKET FENCE. 8 cols. x 6 rows, empty. Black begins. Put down
    1 stone a turn anywhere vacant. If it brackets a single enemy
    against another of yours, in any of 8 dirs., remove that
    enemy. Both try to join left edge to right edge w. a chain,
    orthog. links only. First to do so wins. Full bd., draw.
    2nd coat tomorrow if dry.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: flank, directions: [any]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: LEFT HOOK
  family: A
  body: |
    Fight on TV. Over in 3.
    LEFT HOOK. 6 x 6 bd., 12 men ea. on first 2 rows. Non-
    capturing move: 1 sq. straight fwd. or 1 sq. to the right.
    Capturing move: 1 sq. diag. fwd. to the left, onto the enemy.
    (Left & right as mover sees them.) Man on far row wins. No
    legal move loses.
    Lopsided but fair to both.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, right]}
    - {rule: step, directions: [forward-left], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: WHITEWASH
  family: A
  body: |
    Library - returned 3, renewed 1.
    WHITEWASH. 8 x 8. 12 men each, light sqs. of 3 nearest rows.
    Men go 1 sq. diag., fwd. or backward. Capt. by jumping as in
    checkers but in all 4 diag. directions; multiple jumps
    allowed, never forced, nor is the first. Take all his men or
    block him to win. Position repeated 3 times is a draw.
    Nothing new here.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: light}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
- name: FINE PRINT
  family: A
  body: |
    Contract from Belding. Clause 9 no good.
    FINE PRINT. Grid 7 x 7, empty. Players in turn mark any blank
    cell w. own symbol. 4 of yours in a line wins, but only on a
    diagonal. 3 of yours together in a row or col. loses.
    All cells marked w/o either: draw.
    Phoned lawyer, out.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: TOEHOLD
  family: A
  body: |
    Snow, 6 in. Shoveled.
    TOEHOLD. 7 by 7, 14 pcs. apiece on the two home rows. Pc.
    moves 1 sq. any direction, taking an enemy if it lands on
    one. You win if, at the start of your turn, you have at least
    1 pc. on far row & more there than opp. has on yours. (So he
    gets one move to answer.) No move loses.
    Better than sudden death.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: reach, outcome: win, countered: true}
    - {rule: no-move, outcome: loss}
- name: TURNCOAT
  family: A
  body: |
    Hear Orrin has gone over to Belding.
    TURNCOAT. 6 x 6, 12 men each on nearest 2 rows. Step 1 sq.
    orthog. to empty sq. Jump adj. enemy orthog. to empty sq.
    beyond; jumped man stays on bd. & changes to your color. One
    jump a turn. Player w. no men left loses.
    Seesaws forever.
  key: described
  outside: jumped man stays on bd. & changes to your color
- name: MAIL SLOT
  family: A
  body: |
    Stamps, 2 rolls. Envelopes.
    MAIL SLOT. 7 x 7 bd., starts bare. Take turns placing a pc.
    on any vacant sq. not adjacent to the pc. opp. just played.
    No moves or capts. 4 in a row, any direction, wins. Draw if
    bd. fills up.
    Defense nearly impossible. Rethink.
  key: described
  outside: not adjacent to the pc. opp. just played
- name: NIGHT WATCH
  family: B
  body: |
    Couldn't sleep. Up at 3.
    NIGHT WATCH. 7 x 7. Each has 1 captain, center of home row, &
    6 sentries on rest of that row. Captain moves as a knight.
    Sentry 1 sq. orthog. Both capt. by replacement. Take the
    enemy captain to win.
    Napped after lunch.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: captain, each: 1}
    - {rule: piece-kind, name: sentry, each: 6}
    - {rule: fill-cells, of: [captain], cells: [d1]}
    - {rule: fill-ranks, of: [sentry], ranks: [1], rest: true}
    - {rule: knight, of: [captain]}
    - {rule: step, of: [sentry], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reduced, of: [captain], outcome: loss, to: 0}
- name: OFFICE BOY
  family: B
  body: |
    Kept waiting 1 hr. at Belding's.
    OFFICE BOY. Bd. 6 x 6. 6 clerks ea., first row. Clerk moves 1
    sq. fwd., straight or diag. On reaching far row becomes a
    boss. Boss moves like a rook. All take by landing on enemy, same
    as they move. Lose all pcs., or have no move, & you lose.
    They passed on both submissions.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 6}
    - {rule: piece-kind, name: boss}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [clerk], becomes: [boss]}
    - {rule: slide, of: [boss], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HARBOR PILOT
  family: B
  body: |
    Ferry to see Aunt Tess. Failing.
    On return trip, HARBOR PILOT. 6 wide, 8 long. Per side: 6
    barges on row 1, 6 tugs on row 2. Barge: 1 sq. straight fwd.
    Tug: 1 sq. any direction. Only tugs capture, by moving onto
    the enemy. First barge to far row wins; tugs there don't
    count. Lose if all your barges are sunk.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: piece-kind, name: tug, each: 6}
    - {rule: fill-ranks, of: [barge], ranks: [1]}
    - {rule: fill-ranks, of: [tug], ranks: [2]}
    - {rule: step, of: [barge], directions: [forward]}
    - {rule: step, of: [tug], directions: [any]}
    - {rule: replacement, of: [tug]}
    - {rule: reach, of: [barge], outcome: win}
    - {rule: reduced, of: [barge], outcome: loss, to: 0}
- name: COLOR GUARD
  family: B
  body: |
    Parade blocked Main St. No shopping.
    COLOR GUARD. 5 x 7 (5 across). Each side: a flag in middle of
    back row, 5 cadets filling 2nd row. Flag never moves. Cadets
    go up to 3 sqs. in a straight line orthog., not over pcs., &
    capt. by replacement. Capture flag = win. Can't move = lose.
    Try 2 flags?
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: cadet, each: 5}
    - {rule: fill-cells, of: [flag], cells: [c1]}
    - {rule: fill-ranks, of: [cadet], ranks: [2]}
    - {rule: slide, of: [cadet], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [cadet]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: MILL POND
  family: B
  body: |
    Walked to reservoir, 3 mi.
    MILL POND. 6 x 6. 12 tadpoles each, 2 home rows. Tadpole
    steps 1 fwd. or sideways; captures by jumping adj. enemy in
    those dirs. to empty sq. beyond. At far row it turns into a
    frog. Frog steps & jumps in all 4 orthog. dirs. One jump per
    turn, compulsory. Reduced to 2 pcs. loses.
    Feet hurt.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: tadpole, each: 12}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, of: [tadpole], ranks: [1, 2]}
    - {rule: step, of: [tadpole], directions: [forward, sideways]}
    - {rule: jump, of: [tadpole], directions: [forward, sideways], over: enemy, takes: true}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: step, of: [frog], directions: [orthogonal]}
    - {rule: jump, of: [frog], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: NUTS AND BOLTS
  family: B
  body: |
    Hardware store: hinges, putty.
    NUTS AND BOLTS. 5 x 5, empty at start. Each holds 3 nuts, 2
    bolts. Enter one a turn, either kind, any vacant sq. No moving
    till all 5 of yours are in. Then nut moves 1 diag., bolt any
    distance orthog. over empty sqs. No captures. Any 4 of your
    pcs. in a row wins, diags. included.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [diagonal]}
    - {rule: slide, of: [bolt], directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: FOOD CHAIN
  family: B
  body: |
    Aquarium w. Teddy.
    FOOD CHAIN. 6 x 6. Each: 2 sharks in his home corners, 4 crabs
    between them, 6 minnows on row 2. All move 1 sq. any
    direction & eat by replacement. But sharks eat only minnows,
    minnows only crabs, crabs only sharks. Lose both sharks & you
    lose.
    T. liked the eel best.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: shark, each: 2}
    - {rule: piece-kind, name: crab, each: 4}
    - {rule: piece-kind, name: minnow, each: 6}
    - {rule: fill-cells, of: [shark], cells: [a1, f1]}
    - {rule: fill-cells, of: [crab], cells: [b1, c1, d1, e1]}
    - {rule: fill-ranks, of: [minnow], ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [shark], only: [minnow]}
    - {rule: prey, of: [minnow], only: [crab]}
    - {rule: prey, of: [crab], only: [shark]}
    - {rule: reduced, of: [shark], outcome: loss, to: 0}
- name: COMMENCEMENT
  family: B
  body: |
    Niece's graduation. 3 speeches.
    During 2nd, COMMENCEMENT. 7 x 7. 7 pupils ea. on 2nd rank.
    Pupil: 1 straight fwd. to empty sq., captures 1 diag. fwd. On
    last rank promotes to doctor or lawyer, owner's choice. Doctor
    moves & takes as bishop, lawyer as knight. Win by taking
    everything or leaving opp. no move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: pupil, each: 7}
    - {rule: piece-kind, name: doctor}
    - {rule: piece-kind, name: lawyer}
    - {rule: fill-ranks, of: [pupil], ranks: [2]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pupil], becomes: [doctor, lawyer]}
    - {rule: slide, of: [doctor], directions: [diagonal], distance: any}
    - {rule: knight, of: [lawyer]}
    - {rule: replacement, of: [doctor, lawyer]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: DIPLOMAT
  family: B
  body: |
    Passport photos. Awful.
    DIPLOMAT. 7 x 7 bd. Home row: envoy on center sq., 3 aides
    each side of him. Envoy steps 1 any way; aides slide like
    rooks. Nobody lands on an enemy. Capt. is custodian: any pc.
    moves so an enemy is between it & a friend, in row or col.
    Win by getting envoy to far row, or capturing his.
    Promising. Make a set.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: envoy, each: 1}
    - {rule: piece-kind, name: aide, each: 6}
    - {rule: fill-cells, of: [envoy], cells: [d1]}
    - {rule: fill-ranks, of: [aide], ranks: [1], rest: true}
    - {rule: step, of: [envoy], directions: [any]}
    - {rule: slide, of: [aide], directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reach, of: [envoy], outcome: win}
    - {rule: reduced, of: [envoy], outcome: loss, to: 0}
- name: HORSE AND FOOT
  family: B
  body: |
    Col. Dabney's ms. arrived, 400 pp. One usable game in it,
    HORSE AND FOOT. 8 x 8. 8 riders on first rank, 8 soldiers on
    second, each side. Riders leap like knights, capturing where
    they land. Soldiers step 1 fwd. or sideways to empty sqs.,
    never capture. 2 soldiers on far rank wins. Player down to 1
    soldier loses.
    Return postage $2.40.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: rider, each: 8}
    - {rule: piece-kind, name: soldier, each: 8}
    - {rule: fill-ranks, of: [rider], ranks: [1]}
    - {rule: fill-ranks, of: [soldier], ranks: [2]}
    - {rule: knight, of: [rider]}
    - {rule: replacement, of: [rider]}
    - {rule: step, of: [soldier], directions: [forward, sideways]}
    - {rule: reach, of: [soldier], outcome: win, pieces: 2}
    - {rule: reduced, of: [soldier], outcome: loss, to: 1}
- name: BELFRY
  family: B
  body: |
    Something in the attic. Set trap.
    BELFRY. 6 x 6. Each has 2 owls (1st row, cols. 3 & 4) and 6
    bats (all of 2nd row). Owl flies any distance diag., bat 1 sq.
    orthog. No passing over. Capt. by replacement, except owl may
    never take owl. Side with no bats left loses. 3-time
    repetition a draw.
    Squirrel.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: owl, each: 2}
    - {rule: piece-kind, name: bat, each: 6}
    - {rule: fill-cells, of: [owl], cells: [c1, d1]}
    - {rule: fill-ranks, of: [bat], ranks: [2]}
    - {rule: slide, of: [owl], directions: [diagonal], distance: any}
    - {rule: step, of: [bat], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: prey, of: [owl], never: [owl]}
    - {rule: reduced, of: [bat], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: SHORT CROWN
  family: B
  body: |
    Dentist: temp. crown. Soup only.
    SHORT CROWN. 6 x 6, 6 men each on dark sqs. of first 2 rows.
    Men move 1 diag. fwd., capture by jumping diag. fwd. Crowned
    king on far row; king moves & jumps on all 4 diags., 1 sq. as
    usual. Jumps forced, & a series must be finished. No move
    (incl. no pcs.) loses.
    Just small checkers, but quick.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: man, each: 6}
    - {rule: piece-kind, name: king}
    - {rule: fill-ranks, of: [man], ranks: [1, 2], squares: dark}
    - {rule: step, of: [man], directions: [forward-diagonal]}
    - {rule: jump, of: [man], directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: promotion, of: [man], becomes: [king]}
    - {rule: step, of: [king], directions: [diagonal]}
    - {rule: jump, of: [king], directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: RINK
  family: B
  body: |
    Pond frozen. Watched from car.
    RINK. 7 x 7. Ea. player 2 pucks, in his near corners, & 5
    skaters on the sqs. between. Skater moves 1 in any direction.
    Puck slides orthog. & can't stop until blocked by pc. or edge.
    Nothing captured. First to put a puck on center sq. wins.
    Good puzzle material.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: puck, each: 2}
    - {rule: piece-kind, name: skater, each: 5}
    - {rule: fill-cells, of: [puck], cells: [a1, g1]}
    - {rule: fill-ranks, of: [skater], ranks: [1], rest: true}
    - {rule: step, of: [skater], directions: [any]}
    - {rule: slide, of: [puck], directions: [orthogonal], distance: farthest}
    - {rule: occupy, of: [puck], cells: [d4], outcome: win}
- name: QUEEN BEE
  family: B
  body: |
    Honey from Gus, 2 jars. Thank him.
    QUEEN BEE. 5 x 6, five files. Queen on c1, 5 drones across
    rank 2; opp. same from his end. Queen as in chess, captures
    too. Drone steps 1 diag. (any of 4) to vacant sq., captures
    1 straight fwd. No check. Lose your queen, lose game.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 5}
    - {rule: fill-cells, of: [queen], cells: [c1]}
    - {rule: fill-ranks, of: [drone], ranks: [2]}
    - {rule: slide, of: [queen], directions: [any], distance: any}
    - {rule: replacement, of: [queen]}
    - {rule: step, of: [drone], directions: [diagonal]}
    - {rule: step, of: [drone], directions: [forward], onto: enemy}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
- name: BRICKYARD
  family: B
  body: |
    Mason's estimate for stoop: $340. No.
    BRICKYARD. Empty 6 x 6. Each has 8 bricks, 2 masons, off bd.
    Turn: place any one of these on a vacant sq., or move a mason
    already placed 1 sq. any direction. Bricks never move. Mason
    takes by stepping on an enemy, bricks only. 4 own bricks in
    a row, horiz. or vert., wins. Player down to 3 bricks, unplaced
    ones included, loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: brick, each: 8, fixed: true}
    - {rule: piece-kind, name: mason, each: 2}
    - {rule: place}
    - {rule: step, of: [mason], directions: [any]}
    - {rule: replacement, of: [mason]}
    - {rule: prey, of: [mason], only: [brick]}
    - {rule: row, of: [brick], outcome: win, length: 4, directions: [orthogonal]}
    - {rule: reduced, of: [brick], outcome: loss, to: 3}
- name: MEADOW
  family: B
  body: |
    Mowed. Blade needs sharpening.
    MEADOW. 7 x 7. Back row 7 crickets, next row 7 ants, both
    sides alike. Ant walks 1 sq. orthog., no capturing. Cricket
    moves only by jumping one adj. pc., either color, any
    direction, to empty sq. beyond; enemy jumped is removed, friend
    isn't. 1 jump a turn. Any 3 pcs. on far row wins.
    Odd feel. Crickets get stranded.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: cricket, each: 7}
    - {rule: piece-kind, name: ant, each: 7}
    - {rule: fill-ranks, of: [cricket], ranks: [1]}
    - {rule: fill-ranks, of: [ant], ranks: [2]}
    - {rule: step, of: [ant], directions: [orthogonal]}
    - {rule: jump, of: [cricket], directions: [any], over: any, takes: true}
    - {rule: reach, outcome: win, pieces: 3}
- name: BREVET
  family: B
  body: |
    Legion dinner. Left early.
    BREVET. 5 x 5 bd. 5 privates ea. on home row. Private moves 1
    fwd. or diag. fwd. Made a major on far row. Major moves 1 or 2
    sqs. straight in any direction, no leaping. Both capture by
    replacement. First to have 2 majors in a row, side by side on
    a rank, wins. Player w. no move loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: private, each: 5}
    - {rule: piece-kind, name: major}
    - {rule: fill-ranks, of: [private], ranks: [1]}
    - {rule: step, of: [private], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [private], becomes: [major]}
    - {rule: slide, of: [major], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: row, of: [major], outcome: win, length: 2, directions: [sideways]}
    - {rule: no-move, outcome: loss}
- name: TINWARE
  family: B
  body: |
    Rummage sale; box of odd pcs., 50 cents.
    Used them for TINWARE. 8 x 8. Home row, from either end: pot,
    pot, cup, cup, cup, cup, pot, pot. Pots go like rooks, cups
    like bishops. Capt. by replacement & obligatory. First to be
    rid of all his pcs. wins.
    Lenore beat me w/o trying, which is the idea.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: pot, each: 4}
    - {rule: piece-kind, name: cup, each: 4}
    - {rule: fill-cells, of: [pot], cells: [a1, b1, g1, h1]}
    - {rule: fill-cells, of: [cup], cells: [c1, d1, e1, f1]}
    - {rule: slide, of: [pot], directions: [orthogonal], distance: any}
    - {rule: slide, of: [cup], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
- name: LONGBOW
  family: B
  body: |
    Column due Fri. 600 words done.
    LONGBOW. 6 files, 7 ranks. 6 archers on rank 1, 6 shields on
    rank 2. Every pc. moves 1 sq. orthog. to an empty sq. Shields
    don't capture. Archer captures by sliding any distance diag.,
    path clear, onto an enemy; never goes diag. otherwise. Lose
    when down to 2 archers.
    Use for March?
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: archer, each: 6}
    - {rule: piece-kind, name: shield, each: 6}
    - {rule: fill-ranks, of: [archer], ranks: [1]}
    - {rule: fill-ranks, of: [shield], ranks: [2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, of: [archer], directions: [diagonal], distance: any, onto: enemy}
    - {rule: reduced, of: [archer], outcome: loss, to: 2}
- name: SEANCE
  family: B
  body: |
    Power out 7 to 9. By candle, SEANCE.
    6 x 6. Each side 2 ghosts, on 2nd & 5th sqs. of back row, and
    6 mortals on row in front. Ghost: any distance along row or
    col., passing freely over pcs. of both sides, must end on empty
    sq. Never captures. Mortal: 1 sq. any direction, takes by
    replacement. Win by taking both ghosts, or getting a mortal to
    far row.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: ghost, each: 2}
    - {rule: piece-kind, name: mortal, each: 6}
    - {rule: fill-cells, of: [ghost], cells: [b1, e1]}
    - {rule: fill-ranks, of: [mortal], ranks: [2]}
    - {rule: slide, of: [ghost], directions: [orthogonal], distance: any, over: any}
    - {rule: step, of: [mortal], directions: [any]}
    - {rule: replacement, of: [mortal]}
    - {rule: reduced, of: [ghost], outcome: loss, to: 0}
    - {rule: reach, of: [mortal], outcome: win}
- name: PONY FARM
  family: B
  body: |
    Car inspected. Passed, barely.
    PONY FARM. 6 x 8, long way between players. 6 colts each, home
    row. Colt makes forward knight moves only. Landing on far row
    it becomes a stallion, which has all 8 knight moves. Either
    captures by landing on. Player left w. 1 pc. loses; ditto if
    no move.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: colt, each: 6}
    - {rule: piece-kind, name: stallion}
    - {rule: fill-ranks, of: [colt], ranks: [1]}
    - {rule: knight, of: [colt], toward: forward}
    - {rule: promotion, of: [colt], becomes: [stallion]}
    - {rule: knight, of: [stallion]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: SMITHY
  family: B
  body: |
    Andirons mended, $4.
    SMITHY. 8 x 8 bd. 8 hammers on own 1st row, 8 anvils on 2nd.
    Anvil moves 1 sq. any direction; hammer like chess queen. Both
    to empty sqs. only. When a hammer moves & traps one enemy
    between itself and any friendly pc., orthog. or diag., enemy
    is off. Anvil's move never captures. Lose at 6 pcs. or fewer.
    Long. 55 min.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 8}
    - {rule: piece-kind, name: anvil, each: 8}
    - {rule: fill-ranks, of: [hammer], ranks: [1]}
    - {rule: fill-ranks, of: [anvil], ranks: [2]}
    - {rule: step, of: [anvil], directions: [any]}
    - {rule: slide, of: [hammer], directions: [any], distance: any}
    - {rule: flank, of: [hammer], directions: [any]}
    - {rule: reduced, outcome: loss, to: 6}
- name: REGENCY
  family: B
  body: |
    Matinee w. Nettie. Costume thing.
    REGENCY. 5 x 5. Back row, l. to r.: tower, page, prince, page,
    tower. Same for both. Prince 1 sq. any way. Tower any distance
    orthog. Page 1 sq. diag. All capt. as they move, by replace-
    ment. Win: take prince, or bring own prince to far row.
    Towers face each other at once. Hm.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: tower, each: 2}
    - {rule: piece-kind, name: page, each: 2}
    - {rule: piece-kind, name: prince, each: 1}
    - {rule: fill-cells, of: [tower], cells: [a1, e1]}
    - {rule: fill-cells, of: [page], cells: [b1, d1]}
    - {rule: fill-cells, of: [prince], cells: [c1]}
    - {rule: step, of: [prince], directions: [any]}
    - {rule: slide, of: [tower], directions: [orthogonal], distance: any}
    - {rule: step, of: [page], directions: [diagonal]}
    - {rule: replacement}
    - {rule: reduced, of: [prince], outcome: loss, to: 0}
    - {rule: reach, of: [prince], outcome: win}
- name: COCOON
  family: B
  body: |
    Holes in my good sweater.
    COCOON. 7 wide, 5 deep. Each starts w. 7 grubs on near row.
    Grub crawls 1 fwd. or sideways to empty sq.; can't capture.
    Reaching far row, becomes moth. Moth flies any no. of clear
    sqs. in any of 8 dirs. & captures by landing on enemy. Player
    reduced to 3 pcs. loses.
    Buy camphor.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: piece-kind, name: grub, each: 7}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward, sideways]}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [any], distance: any}
    - {rule: replacement, of: [moth]}
    - {rule: reduced, outcome: loss, to: 3}
- name: LOOSE CHANGE
  family: B
  body: |
    Train stalled outside Newark 40 min.
    LOOSE CHANGE. 6 x 6. Each player 6 nickels on first row, 6
    dimes on second (heads vs. tails). Dime moves 1 sq., any
    direction. Nickel exactly 2 in a straight line, any direction,
    over whatever's between. Both take by replacement. Wipe out
    his dimes to win. Repetition (3 times) draws.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: nickel, each: 6}
    - {rule: piece-kind, name: dime, each: 6}
    - {rule: fill-ranks, of: [nickel], ranks: [1]}
    - {rule: fill-ranks, of: [dime], ranks: [2]}
    - {rule: step, of: [dime], directions: [any]}
    - {rule: slide, of: [nickel], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reduced, of: [dime], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: BAILIFF
  family: B
  body: |
    Jury duty. Not called. Sat.
    BAILIFF. 7 x 7. A judge each, middle of back rank; 7 jurors on
    2nd rank. All step 1 sq. orthog. & capture by jumping an adj.
    enemy orthog. to vacant sq. behind. No double jumps. Judge must
    capture if he can; jurors needn't. Losing judge loses game.
    Back again tomorrow 9:30.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: judge, each: 1}
    - {rule: piece-kind, name: juror, each: 7}
    - {rule: fill-cells, of: [judge], cells: [d1]}
    - {rule: fill-ranks, of: [juror], ranks: [2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, of: [judge], compulsory: true}
    - {rule: reduced, of: [judge], outcome: loss, to: 0}
- name: ROUNDUP TIME
  family: B
  body: |
    Western on late show.
    ROUNDUP TIME. Bd. 8 x 8. Each has 4 steers on light sqs. of his
    first row, 4 cowboys on light sqs. of his third. Steer moves 1
    orthog. Cowboy as knight. No captures at all. Win by getting all
    8 of your pcs. in one connected group, corners counting.
    Too little conflict.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: steer, each: 4}
    - {rule: piece-kind, name: cowboy, each: 4}
    - {rule: fill-ranks, of: [steer], ranks: [1], squares: light}
    - {rule: fill-ranks, of: [cowboy], ranks: [3], squares: light}
    - {rule: step, of: [steer], directions: [orthogonal]}
    - {rule: knight, of: [cowboy]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: SENIORITY
  family: B
  body: |
    Hobart retiring. Chipped in $5.
    SENIORITY. 6 x 6. 12 rookies a side, first 2 rows. Rookie goes
    1 straight fwd. if vacant, takes 1 diag. fwd. Far row makes him
    a veteran. Veteran moves & takes 1 sq. in any direction.
    Rookies can't take veterans. No pcs. or no move: loss.
    First promotion about decides it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: rookie, each: 12}
    - {rule: piece-kind, name: veteran}
    - {rule: fill-ranks, of: [rookie], ranks: [1, 2]}
    - {rule: step, of: [rookie], directions: [forward]}
    - {rule: step, of: [rookie], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [rookie], becomes: [veteran]}
    - {rule: step, of: [veteran], directions: [any]}
    - {rule: replacement, of: [veteran]}
    - {rule: prey, of: [rookie], never: [veteran]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: OIL FIELD
  family: B
  body: |
    Gas line, 35 min.
    OIL FIELD. 7 x 7. Each: 2 wells in own corners (immobile), 5
    trucks on remainder of back row. Truck runs any distance along
    rank or file, no jumping, to an empty sq. To capture, it steps
    1 diag. onto enemy truck or well. Both wells gone, you lose.
    Same if no move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: well, each: 2, fixed: true}
    - {rule: piece-kind, name: truck, each: 5}
    - {rule: fill-cells, of: [well], cells: [a1, g1]}
    - {rule: fill-ranks, of: [truck], ranks: [1], rest: true}
    - {rule: slide, of: [truck], directions: [orthogonal], distance: any}
    - {rule: step, of: [truck], directions: [diagonal], onto: enemy}
    - {rule: reduced, of: [well], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SCRIMMAGE
  family: B
  body: |
    Vern here for the ball game. At half, SCRIMMAGE.
    Field 5 wide x 9 long. Each team: 1 runner, center of end row;
    5 blockers across 3rd row from own end. Runner goes 1 or 2 sqs.
    straight or diag. fwd., in a line, not thru pcs., no capturing.
    Blocker 1 sq. orthog., capturing by replacement. Runner on far
    row wins. Runner captured loses.
    Lost $1 on the real one.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: piece-kind, name: runner, each: 1}
    - {rule: piece-kind, name: blocker, each: 5}
    - {rule: fill-cells, of: [runner], cells: [c1]}
    - {rule: fill-ranks, of: [blocker], ranks: [3]}
    - {rule: slide, of: [runner], directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: step, of: [blocker], directions: [orthogonal]}
    - {rule: replacement, of: [blocker]}
    - {rule: reach, of: [runner], outcome: win}
    - {rule: reduced, of: [runner], outcome: loss, to: 0}
- name: PLUS AND TIMES
  family: B
  body: |
    Helped Teddy w. arithmetic.
    PLUS AND TIMES. 4 x 4 bd., begins empty. Each player has
    2 cubes & 2 cones. Green first. Either enter a
    pc. on any free space or move one: cube 1 orthog., cone 1 diag.,
    to a free space. 3 of your color in a straight line, any
    direction, kinds mixed or not, wins. Third repeat of a position
    draws.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: piece-kind, name: cube, each: 2}
    - {rule: piece-kind, name: cone, each: 2}
    - {rule: turns, starts: Green}
    - {rule: place}
    - {rule: step, of: [cube], directions: [orthogonal]}
    - {rule: step, of: [cone], directions: [diagonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: ELEVATOR
  family: B
  body: |
    Toy Bldg., 6 showrooms. Dead tired.
    ELEVATOR. 6 x 7, six across. Row 1, 6 cars; row 2, 6 porters;
    opp. likewise. Car slides any distance straight fwd. or back,
    not over pcs. Porter steps 1 sideways or 1 diag. fwd. Both kinds
    capture by replacement. A porter on far row wins. Having no
    porters loses.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: car, each: 6}
    - {rule: piece-kind, name: porter, each: 6}
    - {rule: fill-ranks, of: [car], ranks: [1]}
    - {rule: fill-ranks, of: [porter], ranks: [2]}
    - {rule: slide, of: [car], directions: [vertical], distance: any}
    - {rule: step, of: [porter], directions: [sideways, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, of: [porter], outcome: win}
    - {rule: reduced, of: [porter], outcome: loss, to: 0}
- name: BODY DOUBLE
  family: B
  body: |
    Glasses ready. Picked up.
    BODY DOUBLE. 7 x 7. King in center of home row, 6 guards on the
    rest. King steps 1 any way, guards move as rooks. Capt. by re-
    placement. Once per game king may swap places with any guard.
    Take king to win.
    The swap makes it.
  key: described
  outside: Once per game king may swap places with any guard
- name: HOWITZER
  family: B
  body: |
    Storm windows down. Cracked one.
    HOWITZER. 6 x 6. 2 guns each in home corners, 6 troopers on 2nd
    row. All move 1 sq. orthog. Trooper takes by replacement. Gun
    removes an enemy 2 sqs. straight ahead without moving itself.
    Lose all troopers & you lose.
    Guns too strong.
  key: described
  outside: removes an enemy 2 sqs. straight ahead without moving itself
- name: HEN YARD
  family: C
  body: |
    Eggs 89 cents!
    HEN YARD. 7 x 7. 14 hens fill bottom 2 rows, move first. 1 fox,
    middle of top row. Hen: 1 sq. fwd. or sideways. Fox: 1 sq. any
    direction, or jumps adj. hen, any direction, to empty sq. &
    removes her; may continue jumping. Hens don't capture. Fox wins
    when hens are down to 6. Hens win if fox can't move.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hen, each: 14, side: first}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: turns, starts: hens}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [fox], side: second, cells: [d7]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [fox], directions: [any]}
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, side: first, outcome: loss, to: 6}
    - {rule: no-move, side: second, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    New people next door. Piano.
    MOVING DAY. 6 x 6. 4 pcs. each. 1st player on a1, b1, a2, b2;
    2nd on e5, f5, e6, f6. Step 1 any direction, or hop over an
    adj. pc. of either color, any direction, to empty sq., chain if
    wished. No capts. First to fill opp's 4 starting sqs. wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, cells: [e5, f5, e6, f6], second: turned, pieces: 4, outcome: win}
- name: MANHOLE
  family: C
  body: |
    Street torn up again.
    MANHOLE.
    [Drawing of a 5 x 5 grid. "X" in the two bottom corner squares
    and the middle square of the bottom row. "O" in the same three
    squares of the top row.]
    X moves first. Pc. slides in any of 8 dirs. till it hits edge or
    a pc.; no stopping short. No taking. End a move on center sq. to
    win.
    Check for forced win.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: turns, starts: X}
    - {rule: fill-cells, cells: [a1, c1, e1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, cells: [c3], outcome: win}
- name: TRUANT
  family: C
  body: |
    Skipped committee mtg.
    TRUANT. 8 x 8. One player has 4 officers, on a1, c1, e1, g1, &
    starts. Other has the boy, on d8. Officers 1 sq. diag. fwd.
    only. Boy 1 sq. diag., fwd. or back. No captures. Boy wins on
    reaching bottom row. Either side loses if it can't move.
    Old stuff, new hat.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: officer, each: 4, side: first}
    - {rule: piece-kind, name: boy, each: 1, side: second}
    - {rule: turns, starts: officers}
    - {rule: fill-cells, of: [officer], side: first, cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [boy], side: second, cells: [d8]}
    - {rule: step, of: [officer], directions: [forward-diagonal]}
    - {rule: step, of: [boy], directions: [diagonal]}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, outcome: loss}
- name: SQUARE DANCE
  family: C
  body: |
    Church social. Sat it out.
    SQUARE DANCE. 4 x 4, 4 pcs. ea. White on a1, c1, b4, d4. Black
    on b1, d1, a4, c4. White starts. Move 1 sq. orthog. to vacant
    sq. 3 in a row wins, horiz., vert. or diag. Same position 3
    times, draw.
    Pocket size. Cereal premium?
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [a1, c1, b4, d4]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a4, c4]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: JAILBREAK
  family: C
  body: |
    Index finished at last. Mailed, insured.
    JAILBREAK. 7 x 7. Convicts (7) fill bottom row & go first. 2
    wardens on b7, f7. Convict moves 1 fwd., straight or diag., never
    captures. Warden moves like rook, takes by replacement. Convicts
    win by getting one man to top row. Wardens win by taking all 7.
    Wardens 3, convicts 2.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: convict, each: 7, side: first}
    - {rule: piece-kind, name: warden, each: 2, side: second}
    - {rule: turns, starts: Convicts}
    - {rule: fill-ranks, of: [convict], side: first, ranks: [1]}
    - {rule: fill-cells, of: [warden], side: second, cells: [b7, f7]}
    - {rule: step, of: [convict], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [warden], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [warden]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: ARROWHEAD
  family: C
  body: |
    Museum, 2 hrs., research.
    ARROWHEAD. 7 x 7. Six men each. Mine start b1, c1, d1, e1, f1 &
    d2; opp's mirror these at top. Man moves 1 sq. any direction,
    capt. by replacement. Win by entering center sq. of opp's back
    row, or by taking all his men.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, d2]}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: occupy, cells: [d7], outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: BEAR PIT
  family: C
  body: |
    Card from Ingrid, in Bern. She describes BEAR PIT.
    [Sketch: 5 x 5 board. A "B" in the center square. An "H" in
    each of the four corners.]
    4 hunters (H) move first; other player is the bear (B). All move
    1 sq. orthog. Bear also captures, by jumping adj. hunter orthog.
    to an empty sq., once per turn. Bear wins if only 2 hunters are
    left, loses if he has no move.
    Answer her.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hunter, each: 4, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: turns, starts: hunters}
    - {rule: fill-cells, of: [hunter], side: first, cells: [a1, e1, a5, e5]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [bear], directions: [orthogonal], over: enemy, takes: true}
    - {rule: reduced, side: first, outcome: loss, to: 2}
    - {rule: no-move, side: second, outcome: loss}
- name: HIGH GROUND
  family: C
  body: |
    Gutters cleaned.
    HIGH GROUND. 8 x 8, 4 pcs. each. First player a1, b1, g1, h1;
    second a8, b8, g8, h8. Knight moves; capture by landing on. Hold
    any 2 of the 4 center sqs. at once & you win. Down to 1 pc., you
    lose.
    Sharp. Show Gus.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, g1, h1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, cells: [d4, e4, d5, e5], pieces: 2, outcome: win}
    - {rule: reduced, outcome: loss, to: 1}
- name: SMUGGLER'S RUN
  family: C
  body: |
    Parcel from Holland held at customs. $3.15 duty.
    SMUGGLER'S RUN. 7 x 7. First player: 1 smuggler, on d1. Second:
    4 cutters, a7, c7, e7, g7. Smuggler moves as knight, doesn't
    capture. Cutters 1 sq. any direction, take by replacement.
    Smuggler wins by reaching top row; loses if taken.
    Needs a 5th cutter, maybe.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: smuggler, each: 1, side: first}
    - {rule: piece-kind, name: cutter, each: 4, side: second}
    - {rule: fill-cells, of: [smuggler], side: first, cells: [d1]}
    - {rule: fill-cells, of: [cutter], side: second, cells: [a7, c7, e7, g7]}
    - {rule: knight, of: [smuggler]}
    - {rule: step, of: [cutter], directions: [any]}
    - {rule: replacement, of: [cutter]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: WARP AND WOOF
  family: C
  body: |
    Rug back from cleaner.
    WARP AND WOOF. 7 x 7, empty. Red first, at bottom. Each in turn
    puts a pc. on any vacant sq. Different goals: Red wins w. 4 in a
    row vertically, Blue w. 4 in a row horizontally. Nothing else
    counts. Full bd. = draw.
    Mostly draws.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: row, side: first, outcome: win, length: 4, directions: [vertical]}
    - {rule: row, side: second, outcome: win, length: 4, directions: [sideways]}
    - {rule: full-board-draws}
- name: PANTRY
  family: C
  body: |
    Droppings behind flour bin.
    PANTRY. 6 x 6. 12 mice on bottom two rows, 2 cats in top corners.
    Mice start. Mouse: 1 sq. orthog., no capture. Cat: up to 2 sqs.
    straight in any direction, not over anything; eats a mouse by
    landing on it. Mice win w. 2 on top row together. Cats win when
    4 mice remain.
    Traps, cheese.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 12, side: first}
    - {rule: piece-kind, name: cat, each: 2, side: second}
    - {rule: turns, starts: Mice}
    - {rule: fill-ranks, of: [mouse], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [cat], side: second, cells: [a6, f6]}
    - {rule: step, of: [mouse], directions: [orthogonal]}
    - {rule: slide, of: [cat], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [cat]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: CATERCORNER
  family: C
  body: |
    Ribbon for typewriter. Carbon.
    CATERCORNER. 6 x 6. Each has 6 men in a triangle in his near
    left corner: a1, b1, c1, a2, b2, a3 as he sees it. Move 1 sq.
    fwd., right, or diag. fwd.-right. Capt. by replacement. First
    into the opposite corner sq. wins. No move loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, a3], second: turned}
    - {rule: step, directions: [forward, right, forward-right]}
    - {rule: replacement}
    - {rule: occupy, cells: [f6], second: turned, outcome: win}
    - {rule: no-move, outcome: loss}
- name: STOCKADE
  family: C
  body: |
    Prof. Lindqvist phoned re Lapp games. Gave me STOCKADE.
    7 x 7. Attacker moves first, 8 raiders: a3, a5, g3, g5, c1, e1,
    c7, e7. Defender has chief on d4 & 4 braves on c4, e4, d3, d5.
    All move as rooks, to empty sqs. Capture by sandwiching one enemy
    orthog. between moved pc. & a friend, chief included. Chief to
    any corner, defender wins. Chief taken, attacker wins.
    Toll call, his nickel.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: raider, each: 8, side: first}
    - {rule: piece-kind, name: chief, each: 1, side: second}
    - {rule: piece-kind, name: brave, each: 4, side: second}
    - {rule: turns, starts: Attacker}
    - {rule: fill-cells, of: [raider], side: first, cells: [a3, a5, g3, g5, c1, e1, c7, e7]}
    - {rule: fill-cells, of: [chief], side: second, cells: [d4]}
    - {rule: fill-cells, of: [brave], side: second, cells: [c4, e4, d3, d5]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, of: [chief], side: second, cells: [a1, g1, a7, g7], outcome: win}
    - {rule: reduced, of: [chief], side: second, outcome: loss, to: 0}
- name: SIDEWALK
  family: C
  body: |
    Notice from city re cracked pavement.
    SIDEWALK.
    [Diagram, 6 x 6. The left column is filled with white circles,
    the right column with black circles.]
    White sits at bottom & begins. Pcs. step 1 orthog. Capture by
    jumping adj. enemy orthog., landing on empty sq. next beyond;
    further jumps optional. Cut opp. to 2 pcs. to win.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: White}
    - {rule: fill-cells, side: first, cells: [a1, a2, a3, a4, a5, a6]}
    - {rule: fill-cells, side: second, cells: [f1, f2, f3, f4, f5, f6]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 2}
- name: CRABGRASS
  family: C
  body: |
    Weeded till noon. Losing.
    CRABGRASS. 6 x 6. First player has 14 weeds, all off bd. at
    start; his turn is to plant one on any empty sq. Weeds don't move.
    Second has 1 hoe, starting on f6, moving 1 sq. any direction &
    taking weeds by replacement. 4 weeds in a row, any direction,
    wins for first player. He loses if he has no move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: weed, each: 14, side: first, fixed: true}
    - {rule: piece-kind, name: hoe, each: 1, side: second}
    - {rule: fill-cells, of: [hoe], side: second, cells: [f6]}
    - {rule: place, of: [weed], side: first}
    - {rule: step, of: [hoe], directions: [any]}
    - {rule: replacement, of: [hoe]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [any]}
    - {rule: no-move, side: first, outcome: loss}
- name: HOMECOMING
  family: C
  body: |
    Alumni fund again. $10.
    HOMECOMING. 7 x 7, 4 men each, scattered. Black (moves 1st): a1,
    g7, d2, d6. White: g1, a7, b4, f4. Man slides any distance along
    row or col., vacant sqs. only. No captures. First to join his 4
    in one group, orthog. contact only, wins.
    10 min. a game. Good.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, side: first, cells: [a1, g7, d2, d6]}
    - {rule: fill-cells, side: second, cells: [g1, a7, b4, f4]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: GOLIATH
  family: C
  body: |
    Sermon long.
    GOLIATH. 8 x 8. 16 slingers on rows 1 & 2, moving first, against
    one giant on e8. Slinger steps 1 straight fwd. to empty sq., takes
    1 diag. fwd. Giant moves as queen or knight, capturing either way.
    Slingers win by taking giant or reaching top row w. one man.
    Giant wins by taking them all.
    Slingers should win w. care.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: slinger, each: 16, side: first}
    - {rule: piece-kind, name: giant, each: 1, side: second}
    - {rule: turns, starts: slingers}
    - {rule: fill-ranks, of: [slinger], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [giant], side: second, cells: [e8]}
    - {rule: step, of: [slinger], directions: [forward]}
    - {rule: step, of: [slinger], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [giant], directions: [any], distance: any}
    - {rule: knight, of: [giant]}
    - {rule: replacement, of: [giant]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: GOALPOSTS
  family: C
  body: |
    Shoes resoled, $7.50.
    GOALPOSTS. 5 cols., 7 rows. 3 pcs. each, on the middle 3 sqs. of
    own 2nd row. Move 1 sq. any direction to empty sq. Enemy caught
    between moved pc. & another of yours, any line incl. diag., is
    removed. Win by occupying both far corners at once. One pc. left
    loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [b2, c2, d2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any]}
    - {rule: occupy, cells: [a7, e7], pieces: 2, outcome: win}
    - {rule: reduced, outcome: loss, to: 1}
- name: LONG ODDS
  family: C
  body: |
    Track w. Vern. Down $16.
    LONG ODDS. 6 x 6. White, at bottom, plays first w. 12 men on his
    2 rows. Black has only 6, on top row. White men go 1 sq. fwd. or
    diag. fwd.; Black men 1 sq. any direction. Both capt. by replace-
    ment. White wins by reaching top row. Black wins by reducing
    White to 4.
    About even, surprisingly.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, side: first, ranks: [1, 2]}
    - {rule: fill-ranks, side: second, ranks: [1]}
    - {rule: step, side: first, directions: [forward, forward-diagonal]}
    - {rule: step, side: second, directions: [any]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 4}
- name: CONVOY DUTY
  family: C
  body: |
    Hobart's war stories, 2 hrs.
    CONVOY DUTY. 7 wide, 8 deep. Bottom player starts: tanker d1, 2
    escorts c2 & e2. Top player: 3 subs, b8, d8, f8. Tanker 1 sq.
    orthog., no capturing. Escort 1 sq. any direction. Sub any
    distance diag. if clear. Escorts & subs take by replacement.
    Tanker reaches top row, bottom wins. Tanker sunk, top wins.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: piece-kind, name: tanker, each: 1, side: first}
    - {rule: piece-kind, name: escort, each: 2, side: first}
    - {rule: piece-kind, name: sub, each: 3, side: second}
    - {rule: fill-cells, of: [tanker], side: first, cells: [d1]}
    - {rule: fill-cells, of: [escort], side: first, cells: [c2, e2]}
    - {rule: fill-cells, of: [sub], side: second, cells: [b8, d8, f8]}
    - {rule: step, of: [tanker], directions: [orthogonal]}
    - {rule: step, of: [escort], directions: [any]}
    - {rule: slide, of: [sub], directions: [diagonal], distance: any}
    - {rule: replacement, of: [escort, sub]}
    - {rule: reach, of: [tanker], side: first, outcome: win}
    - {rule: reduced, of: [tanker], side: first, outcome: loss, to: 0}
- name: HOT SEAT
  family: C
  body: |
    Radio interview, 12 min. Got my name wrong.
    HOT SEAT. 5 x 5. 4 pcs. a side: a1, b1, d1, e1 and a5, b5, d5,
    e5. Move 1 sq. fwd., straight or diag. Capt. by replacement,
    compulsory. Whoever lands on center sq. LOSES. So does a player
    w. no move.
    Cute, once.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, d1, e1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: occupy, cells: [c3], outcome: loss}
    - {rule: no-move, outcome: loss}
- name: SHEEP DIP
  family: C
  body: |
    Wool socks, 3 pr.
    SHEEP DIP.
    [Drawing: grid 6 squares by 6. "S" in all squares of the bottom
    row. "W" in the two middle squares of the top row.]
    S = sheep, who start. W = wolves. Sheep step 1 fwd. or sideways.
    Wolves step 1 diag., & capture by jumping adj. sheep diag. to an
    empty sq. One jump only; must if possible. Sheep win by getting 2
    to top row. Wolves win when 1 sheep is left.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: sheep, each: 6, side: first}
    - {rule: piece-kind, name: wolf, each: 2, side: second}
    - {rule: turns, starts: sheep}
    - {rule: fill-ranks, of: [sheep], side: first, ranks: [1]}
    - {rule: fill-cells, of: [wolf], side: second, cells: [c6, d6]}
    - {rule: step, of: [sheep], directions: [forward, sideways]}
    - {rule: step, of: [wolf], directions: [diagonal]}
    - {rule: jump, of: [wolf], directions: [diagonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: RIGHT OF WAY
  family: C
  body: |
    Fender dented in A&P lot. Other fellow's fault.
    RIGHT OF WAY. 8 x 8, empty. Black first. Place 1 stone per turn,
    any open sq. Black wins by linking top & bottom edges w. a chain,
    diag. steps not allowed. White wins by making 5 in a row, any
    direction. Bd. filled w. neither, draw.
    Call insurance.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: row, side: second, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: PINWHEEL
  family: C
  body: |
    Windy. Lost a shingle.
    PINWHEEL. 7 x 7. 5 pcs. each. First player on a1, a2, a3, b1, c1.
    Second has same layout turned half around, in top right corner.
    Pcs. move exactly 2 sqs. in a straight line, any direction, sq.
    between must be empty. Take by landing on. Player down to 2 loses.
    Draw by 3-fold repetition.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, a2, a3, b1, c1], second: turned}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: BANK JOB
  family: C
  body: |
    Safe deposit box, put in contracts.
    BANK JOB. 7 x 7. 3 robbers on a1, d1, g1 move first. 2 cops on c6
    & e6. Robber goes 1 sq. any direction, can't capture. Cop 1 or 2
    sqs. orthog., straight, no jumping; arrests by landing on robber.
    Robbers win if one gets to d7. Cops win by arresting all three.
    Crime pays, so far.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: robber, each: 3, side: first}
    - {rule: piece-kind, name: cop, each: 2, side: second}
    - {rule: turns, starts: robbers}
    - {rule: fill-cells, of: [robber], side: first, cells: [a1, d1, g1]}
    - {rule: fill-cells, of: [cop], side: second, cells: [c6, e6]}
    - {rule: step, of: [robber], directions: [any]}
    - {rule: slide, of: [cop], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [cop]}
    - {rule: occupy, side: first, cells: [d7], outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: FOOTBRIDGE
  family: C
  body: |
    Walk in park, A.M. Filing, P.M.
    FOOTBRIDGE.
    [Diagram of a board 3 squares wide and 7 high. Black dots on the
    three squares of the bottom row and on the middle square of the
    second row. White dots placed likewise at the top.]
    Black starts. Pc. steps 1 fwd. or diag. fwd., or jumps an adj.
    enemy straight fwd. to empty sq. w/o removing it. One jump only.
    First to fill far row (3 pcs.) wins. Blocked player loses.
  key:
    - {rule: board, files: 3, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [a1, b1, c1, b2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: jump, directions: [forward], over: enemy, takes: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: FLYPAPER
  family: C
  body: |
    92 degrees. No work done but FLYPAPER.
    5 x 5. Spiders, 5 of them, fill bottom row & move first, 1 sq.
    orthog. The fly starts on c5 & moves like a knight. Spider takes
    fly by stepping on it, and that wins. Fly captures nothing; wins
    by reaching either bottom corner.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: spider, each: 5, side: first}
    - {rule: piece-kind, name: fly, each: 1, side: second}
    - {rule: turns, starts: Spiders}
    - {rule: fill-ranks, of: [spider], side: first, ranks: [1]}
    - {rule: fill-cells, of: [fly], side: second, cells: [c5]}
    - {rule: step, of: [spider], directions: [orthogonal]}
    - {rule: knight, of: [fly]}
    - {rule: replacement, of: [spider]}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: occupy, side: second, cells: [a1, e1], outcome: win}
- name: SEED BED
  family: C
  body: |
    Ordered tomato plants, 1 doz.
    SEED BED. 8 x 8. To start, Red stones on d4 & e5, Green on d5 &
    e4. Red plays first. Turn: add a stone on any empty sq. Unbroken
    run of enemy stones bracketed between it & another of yours, in
    row or col., is taken off. 5 in a row, any direction, wins. Full
    bd. draws.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: turns, starts: Red}
    - {rule: fill-cells, side: first, cells: [d4, e5]}
    - {rule: fill-cells, side: second, cells: [d5, e4]}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: WILDCAT STRIKE
  family: C
  body: |
    No trains. Worked at home.
    WILDCAT STRIKE. 6 x 6. 6 pickets on bottom row, first move. 3
    foremen on a6, c6, f6. Picket: 1 sq. any direction; captures by
    moving so a foreman is between it & another picket in row or
    col. Foreman: rook move, captures by replacement. Pickets win on
    cutting foremen to 1. Foremen win on cutting pickets to 2.
    Foremen have the edge.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: picket, each: 6, side: first}
    - {rule: piece-kind, name: foreman, each: 3, side: second}
    - {rule: turns, starts: pickets}
    - {rule: fill-ranks, of: [picket], side: first, ranks: [1]}
    - {rule: fill-cells, of: [foreman], side: second, cells: [a6, c6, f6]}
    - {rule: step, of: [picket], directions: [any]}
    - {rule: flank, of: [picket], directions: [orthogonal]}
    - {rule: slide, of: [foreman], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [foreman]}
    - {rule: reduced, side: second, outcome: loss, to: 1}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: MEDIAN STRIP
  family: C
  body: |
    Turnpike to Hartford & back. 5 hrs.
    MEDIAN STRIP. 7 x 7. Each has 4 pcs., on 1st, 3rd, 5th & 7th sqs.
    of his home row. Move 1 sq. orthog. to a vacant sq.; capture 1
    sq. diag., onto the enemy. Win w. 3 pcs. on the middle row at one
    time. Lose if left w. 2.
    Buyer was out sick.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: occupy, cells: [a4, b4, c4, d4, e4, f4, g4], pieces: 3, outcome: win}
    - {rule: reduced, outcome: loss, to: 2}
- name: LAST DITCH
  family: C
  body: |
    Deadline moved up a week. Wonderful.
    LAST DITCH. 5 x 6, 5 wide. Invader, at bottom, begins: 10 tanks
    on rows 1-2. Defender has 3 jeeps, b6, c6, d6. Tank 1 sq. straight
    fwd. only; jeep 1 sq. any way. Both take by replacement. Invader
    wins w. 2 tanks on top row at the same time. He
    loses if he has no move.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: tank, each: 10, side: first}
    - {rule: piece-kind, name: jeep, each: 3, side: second}
    - {rule: turns, starts: Invader}
    - {rule: fill-ranks, of: [tank], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [jeep], side: second, cells: [b6, c6, d6]}
    - {rule: step, of: [tank], directions: [forward]}
    - {rule: step, of: [jeep], directions: [any]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: no-move, side: first, outcome: loss}
- name: CURFEW
  family: C
  body: |
    Party across street till 2.
    CURFEW. 6 x 6. 4 cadets on b1, c1, d1, e1 go first; 2 proctors on
    a6, f6. All move 1 sq. any direction. Only proctors capture, by
    replacement. Cadets win by getting one to top row. Proctors win
    if that hasn't happened by move 15.
  key: described
  outside: Proctors win if that hasn't happened by move 15
- name: DUCK POND
  family: C
  body: |
    Stale bread to park w. Teddy.
    DUCK POND. 7 x 7. 3 pcs. each, c1, d1, e1 vs. c7, d7, e7. Move 1
    sq. orthog., capt. by replacement. No pc. may enter the center
    sq. First to far row wins. No move loses.
    T. fell in. Shallow.
  key: described
  outside: No pc. may enter the center sq.
