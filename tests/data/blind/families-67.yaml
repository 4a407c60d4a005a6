# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: COAL CHUTE
  family: A
  body: |
    Up at 6. Furnace out again - called Mulvey.
    While waiting, COAL CHUTE. Bd. 5 wide, 6 deep. 10 men ea.,
    on 2 nearest rows. Move - 1 sq. straight fwd., to empty sq.
    Capture - 1 sq. diag. fwd., by landing on enemy. First to
    far row wins. No move - you lose.
    Dry, but works. Mulvey came at 4. $22.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: THUMBTACKS
  family: A
  body: |
    Bank, P.O., cleaners. No lunch.
    THUMBTACKS - did it on the cork bd. 8 x 8, starts empty.
    Take turns sticking a pc. of own color in any vacant sq.
    Never moved after. 5 in a row wins - across, down or diag.
    Must be exactly 5, six no good. Bd. full - draw.
    Sore thumb.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: TURNSTILE
  family: A
  body: |
    Missed the 8:12. Used the wait for TURNSTILE.
    7 x 7. Seven pcs. apiece, along home row. Pc. goes like a
    rook, any distance over empty sqs. Takes by sandwiching -
    move so an enemy is between your pc. & another of yours, in
    row or col., and off he comes. Safe to move in between two.
    Down to 2 pcs. - lost. Same position 3 times - draw.
    Late to Hobart's office. Didn't notice.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: repetition-draws}
- name: CRICKETS
  family: A
  body: |
    Hot. Couldn't sleep - got up & worked out CRICKETS.
    6 x 6 bd., 12 ea., filling first 2 rows. Step 1 sq. any
    direction to a vacant sq. Or jump an adjacent enemy, any
    direction, to empty sq. just beyond - removes him. May keep
    jumping w. same pc., needn't. Win by taking all his men.
    Bloody. Over in 10 min.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 0}
- name: PIPELINE
  family: A
  body: |
    Ltr. from Osgood - wants something for pencil & paper.
    Sending PIPELINE. Grid 9 x 9, blank at start. Blue first.
    Each turn put one of own pcs. on any empty sq. Blue tries to
    link top & bottom edges w. a chain, other player left &
    right. Diag. contact counts. First to link up wins.
    Out of stamps.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: HUDDLE UP
  family: A
  body: |
    Watched half the ball game. Then HUDDLE UP -
    6 x 6, 8 pcs. a side. 1st player's on top & bottom rows,
    2nd's on the two side cols., corners empty. Move like a
    CHESS queen, to empty sqs. only. No captures. Object - all
    own pcs. in one connected group. Orthogonal contact only,
    corners don't count.
    Blocks up nicely. Show Verna.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: any}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: LEFTOVERS
  family: A
  body: |
    Cold turkey, 4th day running.
    LEFTOVERS. Bd. 5 cols. by 6 rows, filled solid, colors
    alternating checker fashion - 1st player's color in his near
    left corner. Only move is a capture: 1 sq. orthogonally onto
    an enemy, who's removed. Can't move - lose.
    Played 4 w. Gus. Split them.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: PONY EXPRESS
  family: A
  body: |
    Pkg. from Toledo finally came - 19 days. Hence PONY EXPRESS.
    7 x 7 bd. 14 men each, back two rows. All move as CHESS
    knights but only the 4 forward leaps. Capture by landing on
    enemy. Get 2 men onto opp.'s home row - win. Stuck w/o a
    move - loss.
    Hard on the eyes. Bed at 11.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: SAUCERS
  family: A
  body: |
    Coffee w. Thelma. Showed her SAUCERS on a napkin.
    4 x 4, nothing on it to start. 3 pcs. ea. Enter them one per
    turn, any vacant sq. - no moving till all yours are in.
    After that move one pc. 1 sq. up, down or sideways to empty
    sq. 3 in line, orthog. only, wins. Third repetition of a
    position draws.
    She won. Paid the check too.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: empty-board}
    - {rule: pieces, each: 3}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [orthogonal]}
    - {rule: repetition-draws}
- name: FIRE SALE
  family: A
  body: |
    Idea in the shower - FIRE SALE. Checkerboard, 8 x 8. 8 men
    ea., dark sqs. of first two rows. Step 1 diag. fwd. to an
    empty sq. Jump diag. fwd. over adjacent enemy to vacant sq.
    behind, taking him. Captures compulsory, & must go on
    jumping as long as possible. No kings. Lose all your men and
    you WIN. Also win if unable to move.
    Surely been done. Look it up Mon.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: WAXED FLOOR
  family: A
  body: |
    Kitchen off limits all a.m.
    WAXED FLOOR - 5 x 5. Each has 5 pcs., on own edge row. Pc.
    slides along row or col., always as far as it can go - stops
    only at edge or against another pc. Nothing captured. Win w.
    4 in a diagonal line.
    Maybe too hard to get. Try again tomorrow.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
- name: STEPPING STONES
  family: A
  body: |
    Sat w. the Pruitt twins. Needed something fast, so
    STEPPING STONES. Bd. 4 across, 8 long. 8 pcs. each on
    nearest 2 rows.
    Move 1 sq. fwd. or sideways if vacant. Or hop an adjacent
    pc., either color, fwd. or sideways, into empty sq. beyond.
    Can chain hops. Hopped pcs. stay on. First w. 4 pcs. on the
    far row wins.
    Kept them quiet 20 min.
  key:
    - {rule: board, files: 4, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: jump, directions: [forward, sideways], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
- name: ELBOW ROOM
  family: A
  body: |
    Subway jammed. ELBOW ROOM, between stops:
    Empty 6 x 6. Players alternate placing a pc. of their color,
    any open sq. Whoever makes 3 of his own in a row - any
    direction, diags. too - LOSES. Board fills w/o that, a tie.
    No moving, no taking.
    Dentist moved to the 14th.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: BOXCARS
  family: A
  body: |
    Held at the crossing 10 min. by a freight. Got BOXCARS out
    of it. 8 x 8, 16 men a side on first two rows. Single man
    steps 1 sq. orthog. to an empty sq. Or 2 or more adjacent
    men in a row or col. move together along their line, up to
    as many sqs. as men moving - front part of a line may go
    alone. Moving line that hits an enemy takes that one man &
    stops on his sq., but only if longer than the enemy line it
    hits. Reach far row to win.
    Promising. Make a decent bd.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: TWO BITS
  family: A
  body: |
    Haircut. Barber talked throughout.
    TWO BITS - played w. quarters, heads vs. tails. 6 x 7 (6
    wide). 6 ea. on home row. Pc. moves 1 or 2 sqs. in a straight
    line, any of 8 directions, no jumping. Lands on enemy -
    captures. Reduce opp. to one pc. & you've won.
    So-so.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
- name: HOME FREE
  family: A
  body: |
    Proofs back - 31 errors. Fixed. Eve., HOME FREE.
    Board 7 x 7, 14 pcs. per player, rows 1 & 2 from own side.
    Move 1 sq. fwd., straight or diag., to vacant sq. Take on
    the fwd. diagonals only, by replacement. Pc. on far row
    can't be captured. Three there wins. Player w. no move
    loses.
    Better than last wk.'s.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: HEAD COUNT
  family: A
  body: |
    Club mtg. - 9 showed. Arlo brought HEAD COUNT.
    7 x 7. First player lines top & bottom rows, second the left
    & right cols. - corners vacant, 10 ea. Pc. moves straight in
    any direction, exactly as many sqs. as there are pcs. (both
    colors) on that whole line. May pass over own men, not
    enemy. Captures by landing. Win - all your men in one group,
    diagonals connect. If a move unites both sides, draw.
    Told him it rang a bell.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: draw}
- name: CLOTHESPINS
  family: A
  body: |
    Dryer broke. Hung wash in cellar.
    CLOTHESPINS: 7 x 7, empty. 15 pcs. ea. in hand. On a turn
    either drop one on any vacant sq. or move one already down
    1 sq. orthogonally to a vacant sq. Enemy caught between the
    pc. just played & another of yours, horiz. or vert., is
    removed. 5 in a row, any direction, wins.
    Needs a real test - ask Norb.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: pieces, each: 15}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: SIDEWINDER
  family: A
  body: |
    Nothing in mail. SIDEWINDER, 2nd try -
    6 x 6. Six men each, start on 2nd row, back row left empty.
    Slide diagonally any distance, empty sqs. only. Capture's
    different - 1 sq. orthogonally, onto the enemy. White
    starts. Lose when down to 2 men, or when can't move.
    Odd feel. Like it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: turns, starts: White}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: LAVA BEDS
  family: A
  body: |
    Slides at the Hendersons' - Hawaii, 3 trays. Came home, did
    LAVA BEDS. 6 x 6, every sq. filled, black & white
    alternating. Black goes first, has the near left corner. All
    moves are jumps - orthog., over adjacent enemy into empty
    sq., removing him - or else 1-sq. captures, orthog., by
    landing on him. One jump per turn. Last to move wins.
    Opening is all landings, naturally.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Black}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: BUCKET BRIGADE
  family: A
  body: |
    Roof leaking over the files. Moved 6 cartons.
    BUCKET BRIGADE. 6 x 6 bd., 12 pcs. ea. on two home rows. Move
    as CHESS king, vacant sqs. only - no capturing. Want an
    unbroken chain of own pcs. from own home row to the far row.
    Touching at corners OK. First to have it wins.
    Roofer can't come till Thurs.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: true}
- name: TRIPLE PLAY
  family: A
  body: |
    Rained out. Stayed in w. TRIPLE PLAY.
    8 x 8 - 8 pcs. a side, back row. A pc. goes exactly 3 sqs.,
    orthog. or diag., in a straight line, passing over anything.
    Ends on an enemy - takes him. Or may just step 1 sq. straight
    ahead, which can also capture. Two pcs. on the enemy back row
    wins.
    Counting gets tiresome.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: step, directions: [forward]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
- name: BOOKENDS
  family: A
  body: |
    Library - returned 5, took 3.
    BOOKENDS. 9 cols., 7 rows. 9 men each on nearest row. Move 1
    sq. in any direction to open sq. Capture by flanking, in any
    direction incl. diag. - takes a whole unbroken line of
    enemies if shut in between man just moved & a friend. Player
    left w. 3 or fewer loses.
    Slow start, good middle.
  key:
    - {rule: board, files: 9, ranks: 7}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reduced, outcome: loss, to: 3}
- name: PIGGYBACK
  family: A
  body: |
    Back bad. Lay on floor & thought up PIGGYBACK.
    Bd. 6 x 6. Twelve ea., first 2 rows. Pc. steps 1 straight
    fwd. to empty sq., or jumps an adjacent friend - never an
    enemy - in any direction to empty sq. beyond. Single jump
    only, nothing removed. Takes by moving 1 sq. diag. fwd. onto
    enemy. Far row wins. If player can't move, game's drawn.
    Heating pad, aspirin, bed.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [any], over: own, takes: false}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: PICKET FENCE
  family: A
  body: |
    Painted till noon, ran out of white.
    PICKET FENCE - 7 x 7, begins bare. Turn = add 1 pc. of your
    color, any empty sq. Both after same thing: a chain joining
    left edge to right edge. Sqs. must share a side - no diags.
    First to do it wins. Full bd. & no chain, draw.
    1st player too strong? Prob.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: false}
    - {rule: full-board-draws}
- name: NO RETREAT
  family: A
  body: |
    Contract from Bixby - unsigned. Sent it back.
    Tried NO RETREAT w. Hal. 5 files, 7 ranks. 5 pcs. ea., home
    rank. Slide any no. of empty sqs. fwd. or sideways, never
    back. Capture by short jump, same directions - over adjacent
    enemy to vacant sq. behind. Only 1 jump a turn. Must capture
    if able. Win by taking all 5, or leaving him no move.
    Hal lukewarm.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HORSEFLIES
  family: A
  body: |
    Picnic. Bitten. HORSEFLIES, in car going home:
    5 x 5, empty at first. Each has 4 pcs., placed alternately
    on any free sqs. Once all 4 are on, move one per turn, like
    a knight, to a free sq. No captures. Four in a straight
    line, any direction - win.
    Left the thermos there.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 4}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: MOORINGS
  family: A
  body: |
    Taxes all day. 1 hr. off for MOORINGS.
    Bd. 6 x 6, 6 pcs. each on first row. Go 1 sq. orthogonally.
    Moving onto enemy captures. Pc. that gets to far row is
    frozen - never moves again. Win w. 2 pcs. on far row. Lose
    if no legal move.
    Owe $140. Checked twice.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: BUMPER CARS
  family: A
  body: |
    Took Joey to the fair. $6 gone in an hr.
    BUMPER CARS - 6 x 6, 6 pcs. ea. on home row. Move 1 sq.
    orthog. to an empty sq. Move into an enemy & he's shoved 1
    sq. further on, if vacant - off the edge, he's out. Down to
    3 pcs. loses.
    Joey approves.
  key: described
  outside: Move into an enemy & he's shoved 1 sq. further on
- name: TURNCOATS
  family: A
  body: |
    Voted. Long line. TURNCOATS while in it -
    7 x 7. 7 men a side, nearest row. Slide like rooks, over
    empty sqs. Enemy sandwiched in row or col. between man just
    moved & a friend changes color and becomes yours. Player
    reduced to 2 men loses.
    Seesaws a lot.
  key: described
  outside: changes color and becomes yours
- name: NIGHT COURT
  family: B
  body: |
    Jury duty - sat all day, not called.
    NIGHT COURT. 5 x 5. Ea. side 1 judge, 4 clerks. Judge in
    center of home row, clerks fill rest of it. Judge moves 1 sq.
    any direction. Clerks 1 sq. orthogonally. Both capture by
    replacement. Take the judge - win.
    Back again tomorrow, 9 sharp.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: judge, each: 1}
    - {rule: piece-kind, name: clerk, each: 4}
    - {rule: fill-cells, of: [judge], cells: [c1]}
    - {rule: fill-ranks, of: [clerk], ranks: [1], rest: true}
    - {rule: step, of: [judge], directions: [any]}
    - {rule: step, of: [clerk], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reduced, of: [judge], outcome: loss, to: 0}
- name: COMMENCEMENT
  family: B
  body: |
    Niece's graduation. 3 speeches. COMMENCEMENT, on the program:
    6 x 6, 6 pupils each on home row. Pupil steps 1 fwd. to empty
    sq., takes 1 diag. fwd. by landing on enemy. On far row
    becomes a dean. Dean moves & captures like a rook. Win by
    capturing everything. No move - loss.
    Gave her a pen.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: pupil, each: 6}
    - {rule: piece-kind, name: dean}
    - {rule: fill-ranks, of: [pupil], ranks: [1]}
    - {rule: step, of: [pupil], directions: [forward]}
    - {rule: step, of: [pupil], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pupil], becomes: [dean]}
    - {rule: slide, of: [dean], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [dean]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: HARBOR PATROL
  family: B
  body: |
    Ferry both ways, nothing accomplished.
    HARBOR PATROL - bd. 6 wide x 7 long. Back row 6 cutters, 2nd
    row 6 barges, same for both. Cutter slides diag. any
    distance. Barge 1 sq. fwd. or sideways. Either captures by
    moving onto enemy. First barge on far row wins - cutters
    there don't count.
    Cutters too strong, maybe.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: piece-kind, name: cutter, each: 6}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: fill-ranks, of: [cutter], ranks: [1]}
    - {rule: fill-ranks, of: [barge], ranks: [2]}
    - {rule: slide, of: [cutter], directions: [diagonal], distance: any}
    - {rule: step, of: [barge], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reach, of: [barge], outcome: win}
- name: LILY POND
  family: B
  body: |
    Walked round the reservoir. LILY POND after.
    7 x 7. 7 tadpoles apiece, first row. Tadpole moves 1 sq. fwd.,
    straight or diag., to vacant sq. Can't capture. Reaching last
    row turns into a frog. Frog steps 1 sq. any direction to
    vacant sq., captures by jumping adjacent enemy, any direction,
    to empty sq. beyond - multiple jumps allowed. Down to 3 pcs.,
    you lose.
    Feet hurt.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: tadpole, each: 7}
    - {rule: piece-kind, name: frog}
    - {rule: fill-ranks, of: [tadpole], ranks: [1]}
    - {rule: step, of: [tadpole], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [tadpole], becomes: [frog]}
    - {rule: step, of: [frog], directions: [any]}
    - {rule: jump, of: [frog], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, outcome: loss, to: 3}
- name: STOCKADE
  family: B
  body: |
    Phoned Lemuel re royalties - out, as usual.
    STOCKADE. 7 x 6, 7 being the width. Each: 1 flag, middle of
    back row, never moves. 7 soldiers across 2nd row. Soldiers go
    1 or 2 sqs. orthog., straight line, no jumping - capture by
    replacement. Capture flag to win. Unable to move loses.
    Defense too easy.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: soldier, each: 7}
    - {rule: fill-cells, of: [flag], cells: [d1]}
    - {rule: fill-ranks, of: [soldier], ranks: [2]}
    - {rule: slide, of: [soldier], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [soldier]}
    - {rule: reduced, of: [flag], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: LIVERY STABLE
  family: B
  body: |
    Car inspected - passed, barely.
    LIVERY STABLE, 6 x 6. 2 horses ea., in own two corners; 4
    grooms between them on home row. Horse = CHESS knight. Groom
    = 1 sq. any direction. All take by landing on enemy. Lose
    both horses & you lose the game.
    Quick. 5 games w. Opal before supper.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: horse, each: 2}
    - {rule: piece-kind, name: groom, each: 4}
    - {rule: fill-cells, of: [horse], cells: [a1, f1]}
    - {rule: fill-cells, of: [groom], cells: [b1, c1, d1, e1]}
    - {rule: knight, of: [horse]}
    - {rule: step, of: [groom], directions: [any]}
    - {rule: replacement}
    - {rule: reduced, of: [horse], outcome: loss, to: 0}
- name: SMALL CHANGE
  family: B
  body: |
    Emptied pockets, got SMALL CHANGE. Bd. 5 x 5, empty. Ea. has
    3 dimes & 2 nickels. Place one a turn on any vacant sq.; when
    all yours are down, move instead. Dime - 1 sq. diag. Nickel -
    1 sq. orthog. Empty sqs. only, no captures. Any 4 of your
    pcs. in a row, any direction, wins.
    Cheapest prototype yet - 80 cents.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: dime, each: 3}
    - {rule: piece-kind, name: nickel, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [dime], directions: [diagonal]}
    - {rule: step, of: [nickel], directions: [orthogonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: SHORT CHECKERS
  family: B
  body: |
    For the kids' page - SHORT CHECKERS. 6 x 6. 6 men each, dark
    sqs. of nearest 2 rows. Man steps 1 diag. fwd.; captures by
    jumping adjacent enemy diag. fwd. to empty sq. beyond.
    Crowned king on far row. King steps & jumps the same, but on
    all 4 diagonals. Single jumps only. Capturing's compulsory.
    Player who can't move loses.
    Typed it up, mailed 5 p.m.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: man, each: 6}
    - {rule: piece-kind, name: king}
    - {rule: fill-ranks, of: [man], ranks: [1, 2], squares: dark}
    - {rule: step, of: [man], directions: [forward-diagonal]}
    - {rule: jump, of: [man], directions: [forward-diagonal], over: enemy, takes: true}
    - {rule: promotion, of: [man], becomes: [king]}
    - {rule: step, of: [king], directions: [diagonal]}
    - {rule: jump, of: [king], directions: [diagonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: loss}
- name: PECKING ORDER
  family: B
  body: |
    Eggs up again - 89 cents.
    PECKING ORDER. 6 x 6 bd. 6 hawks on each back row, 6 wrens in
    front on 2nd row. Hawk slides any distance orthog. Wren 1 sq.
    any direction. Capture by replacement, but hawks may take
    only wrens. Wrens take anything. Lose when all your hawks
    are gone.
    Upside down - which is the point.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: hawk, each: 6}
    - {rule: piece-kind, name: wren, each: 6}
    - {rule: fill-ranks, of: [hawk], ranks: [1]}
    - {rule: fill-ranks, of: [wren], ranks: [2]}
    - {rule: slide, of: [hawk], directions: [orthogonal], distance: any}
    - {rule: step, of: [wren], directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [hawk], only: [wren]}
    - {rule: reduced, of: [hawk], outcome: loss, to: 0}
- name: MOTORCADE
  family: B
  body: |
    Traffic stopped for some senator. MOTORCADE -
    7 x 7. Ea. player: a senator, center sq. of home row, + 6
    troopers on the other sqs. of that row. Senator moves 1 sq.
    orthog., to empty sq., never captures. Troopers move like
    queens, capture by landing. Win by getting senator to far
    row, or by capturing the other senator.
    Home 7:40. Supper cold.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: senator, each: 1}
    - {rule: piece-kind, name: trooper, each: 6}
    - {rule: fill-cells, of: [senator], cells: [d1]}
    - {rule: fill-ranks, of: [trooper], ranks: [1], rest: true}
    - {rule: step, of: [senator], directions: [orthogonal]}
    - {rule: slide, of: [trooper], directions: [any], distance: any}
    - {rule: replacement, of: [trooper]}
    - {rule: reach, of: [senator], outcome: win}
    - {rule: reduced, of: [senator], outcome: loss, to: 0}
- name: NIGHT SCHOOL
  family: B
  body: |
    Gave talk at the Y. 7 came.
    NIGHT SCHOOL. 5 wide, 6 deep. 5 pawns ea. on 2nd rank. Pawn:
    1 straight ahead to vacant sq., captures 1 diag. ahead. At
    last rank promotes to knight or bishop, owner's choice -
    these move & capture as in CHESS. Reduced to 1 pc., lose.
    Same if no move.
    Choice matters more than expected.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: pawn, each: 5}
    - {rule: piece-kind, name: knight}
    - {rule: piece-kind, name: bishop}
    - {rule: fill-ranks, of: [pawn], ranks: [2]}
    - {rule: step, of: [pawn], directions: [forward]}
    - {rule: step, of: [pawn], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [pawn], becomes: [knight, bishop]}
    - {rule: knight, of: [knight]}
    - {rule: slide, of: [bishop], directions: [diagonal], distance: any}
    - {rule: replacement, of: [knight, bishop]}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: no-move, outcome: loss}
- name: SMITHY
  family: B
  body: |
    Hardware store - hinges, glue.
    SMITHY. 8 x 8. 8 hammers on first row, 8 anvils on second,
    each side. Anvil moves 1 sq. orthog. Hammer slides any
    distance orthog. Both to empty sqs. only. Only hammers
    capture - by moving so an enemy is pinned, in row or col.,
    between the hammer & any friendly pc. Side cut to 6 pcs.
    loses.
    Long. Adjourned at midnight.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 8}
    - {rule: piece-kind, name: anvil, each: 8}
    - {rule: fill-ranks, of: [hammer], ranks: [1]}
    - {rule: fill-ranks, of: [anvil], ranks: [2]}
    - {rule: step, of: [anvil], directions: [orthogonal]}
    - {rule: slide, of: [hammer], directions: [orthogonal], distance: any}
    - {rule: flank, of: [hammer], directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 6}
- name: BELFRY
  family: B
  body: |
    Cold worse. Stayed in. BELFRY, 3 kinds of pc.:
    5 x 6 bd. (5 files). Home row, left to right - tower, monk,
    abbot, monk, tower. Towers move as rooks, monks as bishops,
    abbot as a king. All capture by replacement. No check. Game
    ends when an abbot's taken - his owner loses. Threefold
    repetition, draw.
    Too near CHESS to sell.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: tower, each: 2}
    - {rule: piece-kind, name: monk, each: 2}
    - {rule: piece-kind, name: abbot, each: 1}
    - {rule: fill-cells, of: [tower], cells: [a1, e1]}
    - {rule: fill-cells, of: [monk], cells: [b1, d1]}
    - {rule: fill-cells, of: [abbot], cells: [c1]}
    - {rule: slide, of: [tower], directions: [orthogonal], distance: any}
    - {rule: slide, of: [monk], directions: [diagonal], distance: any}
    - {rule: step, of: [abbot], directions: [any]}
    - {rule: replacement}
    - {rule: reduced, of: [abbot], outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: SACK RACE
  family: B
  body: |
    Lodge outing. Came in last.
    SACK RACE - 5 cols. x 8 rows. Each has 5 hoppers (row 1) and 5
    walkers (row 2). Walker goes 1 sq. fwd. or diag. fwd. to empty
    sq. Hopper moves only by jumping an adjacent pc., anybody's,
    any direction, to vacant sq. beyond; may jump on. No
    captures at all. First hopper to far row wins. Can't move -
    lose.
    Sunburned.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: hopper, each: 5}
    - {rule: piece-kind, name: walker, each: 5}
    - {rule: fill-ranks, of: [hopper], ranks: [1]}
    - {rule: fill-ranks, of: [walker], ranks: [2]}
    - {rule: step, of: [walker], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [hopper], directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, of: [hopper], outcome: win}
    - {rule: no-move, outcome: loss}
- name: MAILROOM
  family: B
  body: |
    Lunch w. Dunphy - he's been made V.P.
    So, MAILROOM. 6 x 6. Twelve clerks a side, 2 nearest rows.
    Clerk moves 1 sq. fwd. or diag. fwd. Gets to far row - is
    promoted to boss. Boss moves like a queen. Everybody captures
    by landing on enemy, same as they move. Bosses can't capture
    bosses. Player down to 4 pcs. loses.
    Won't show Dunphy.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 12}
    - {rule: piece-kind, name: boss}
    - {rule: fill-ranks, of: [clerk], ranks: [1, 2]}
    - {rule: step, of: [clerk], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [clerk], becomes: [boss]}
    - {rule: slide, of: [boss], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [boss], never: [boss]}
    - {rule: reduced, outcome: loss, to: 4}
- name: RINK
  family: B
  body: |
    Pond frozen. Watched from the car.
    RINK. Bd. 7 x 7. 3 pucks ea., on middle three sqs. of home
    row; 4 skaters on the rest of it. Skater - 1 sq. any way.
    Puck - any of 8 directions, but slides till it hits edge or a
    pc. Nobody's captured. Win: 2 pucks on opp.'s home row.
    Antifreeze - get tomorrow.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: puck, each: 3}
    - {rule: piece-kind, name: skater, each: 4}
    - {rule: fill-cells, of: [puck], cells: [c1, d1, e1]}
    - {rule: fill-ranks, of: [skater], ranks: [1], rest: true}
    - {rule: step, of: [skater], directions: [any]}
    - {rule: slide, of: [puck], directions: [any], distance: farthest}
    - {rule: reach, of: [puck], outcome: win, pieces: 2}
- name: BEE YARD
  family: B
  body: |
    Honey from Mrs. Tolliver. Thank her.
    BEE YARD - 5 x 5. Queen on middle sq. of own back row, 5
    drones filling row in front. Queen steps 1 sq. any direction,
    empty sqs. only. Drones step 1 orthog. to empty sq., & capture
    1 diag., any of the four, by replacement. Queen doesn't
    capture. Lose your queen, lose the game.
    Cramped. Try bigger next time.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: queen, each: 1}
    - {rule: piece-kind, name: drone, each: 5}
    - {rule: fill-cells, of: [queen], cells: [c1]}
    - {rule: fill-ranks, of: [drone], ranks: [2]}
    - {rule: step, of: [queen], directions: [any]}
    - {rule: step, of: [drone], directions: [orthogonal]}
    - {rule: step, of: [drone], directions: [diagonal], onto: enemy}
    - {rule: reduced, of: [queen], outcome: loss, to: 0}
- name: SPURS
  family: B
  body: |
    Western on TV, dozed. SPURS at 1 a.m.
    6 x 6. 6 squires each, home row. Squire moves 1 sq. fwd. or
    sideways. Ending on far row becomes rider, moves from then on
    as CHESS knight. Both kinds take by landing on an enemy. Red
    starts. Win when opp. has only 2 pcs. left.
    Check it by daylight.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: squire, each: 6}
    - {rule: piece-kind, name: rider}
    - {rule: fill-ranks, of: [squire], ranks: [1]}
    - {rule: turns, starts: Red}
    - {rule: step, of: [squire], directions: [forward, sideways]}
    - {rule: promotion, of: [squire], becomes: [rider]}
    - {rule: knight, of: [rider]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
- name: ROCK GARDEN
  family: B
  body: |
    Weeded. ROCK GARDEN came of it.
    Empty 6 x 6. Each player holds 4 rocks, 4 snails. Turn: put
    either kind on any vacant sq., or move a snail already there
    1 sq. in any direction to a vacant sq. Rocks never move. No
    captures. 5 own pcs. in a row, kinds mixed as you like,
    horiz., vert. or diag. - wins.
    Knees gone.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: rock, each: 4, fixed: true}
    - {rule: piece-kind, name: snail, each: 4}
    - {rule: place}
    - {rule: step, of: [snail], directions: [any]}
    - {rule: row, outcome: win, length: 5, directions: [any]}
- name: SKIRMISH LINE
  family: B
  body: |
    Wendell over, 8 to 11. Tested SKIRMISH LINE.
    8 x 8. Per side - 8 scouts on 2nd row, 2 lancers in the back
    corners. Scout: 1 sq. orthog. to empty sq.; captures by
    jumping adjacent enemy orthog. into empty sq. behind, one jump
    only. Lancer: up to 3 sqs. diag., not over pcs., captures by
    landing. Wipe out his scouts to win.
    He ate all the peanuts.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: scout, each: 8}
    - {rule: piece-kind, name: lancer, each: 2}
    - {rule: fill-ranks, of: [scout], ranks: [2]}
    - {rule: fill-cells, of: [lancer], cells: [a1, h1]}
    - {rule: step, of: [scout], directions: [orthogonal]}
    - {rule: jump, of: [scout], directions: [orthogonal], over: enemy, takes: true}
    - {rule: slide, of: [lancer], directions: [diagonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [lancer]}
    - {rule: reduced, of: [scout], outcome: loss, to: 0}
- name: ABDICATION
  family: B
  body: |
    Resigned as club treasurer. Relief.
    ABDICATION. 5 x 5; king in middle of each home row, 2 pages
    either side of him. King 1 sq. any direction, pages any
    distance orthog. Captures by replacement, & compulsory.
    Twist - you WIN if your own king is captured.
    Silly but got laughs.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: page, each: 4}
    - {rule: fill-cells, of: [king], cells: [c1]}
    - {rule: fill-cells, of: [page], cells: [a1, b1, d1, e1]}
    - {rule: step, of: [king], directions: [any]}
    - {rule: slide, of: [page], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [king], outcome: win, to: 0}
- name: MOTHBALLS
  family: B
  body: |
    Got down winter coats. Holes.
    MOTHBALLS - bd. 6 x 5, six across. 6 grubs ea. on near row.
    Grub crawls 1 sq. straight or diag. fwd., empty sq. only. On
    the far row it's a moth. Moth flies any distance diagonally
    over empty sqs. No taking. Three of your moths in a vertical
    line wins. No move, you lose.
    Cute theme, thin game.
  key:
    - {rule: board, files: 6, ranks: 5}
    - {rule: piece-kind, name: grub, each: 6}
    - {rule: piece-kind, name: moth}
    - {rule: fill-ranks, of: [grub], ranks: [1]}
    - {rule: step, of: [grub], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [grub], becomes: [moth]}
    - {rule: slide, of: [moth], directions: [diagonal], distance: any}
    - {rule: row, of: [moth], outcome: win, length: 3, directions: [vertical]}
    - {rule: no-move, outcome: loss}
- name: PLUS AND TIMES
  family: B
  body: |
    Helped Cora w. arithmetic. Then PLUS AND TIMES.
    6 x 6. Pcs. marked on top - 6 squares, 6 rounds to a player.
    Rounds on 1st row, squares on 2nd. Squares step 1 orthog.,
    rounds 1 diag. Each captures the way it moves, by
    replacement. First w. any 2 pcs. on far row wins. No legal
    move loses.
    Name needs work.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: square, each: 6}
    - {rule: piece-kind, name: round, each: 6}
    - {rule: fill-ranks, of: [round], ranks: [1]}
    - {rule: fill-ranks, of: [square], ranks: [2]}
    - {rule: step, of: [square], directions: [orthogonal]}
    - {rule: step, of: [round], directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: CARAVANSERAI
  family: B
  body: |
    Rug man came. Estimate absurd.
    CARAVANSERAI. 7 x 7. Each - 2 camels, 2nd & 6th sqs. of home
    row, and 7 porters on next row. Camel goes exactly 2 sqs. in
    a straight line, any direction, over anyone. Porter 1 sq.
    straight fwd. or sideways. Both capture by landing. Get a
    camel to far row - win. Lose both camels - lose.
    Can't spell it twice alike.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: camel, each: 2}
    - {rule: piece-kind, name: porter, each: 7}
    - {rule: fill-cells, of: [camel], cells: [b1, f1]}
    - {rule: fill-ranks, of: [porter], ranks: [2]}
    - {rule: slide, of: [camel], directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: step, of: [porter], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reach, of: [camel], outcome: win}
    - {rule: reduced, of: [camel], outcome: loss, to: 0}
- name: SQUARE DANCE
  family: B
  body: |
    Dragged to church social. Sat out, wrote SQUARE DANCE.
    6 x 6. Home row: dancers on the 4 inner sqs., a fiddler in
    ea. corner. Dancers leap like knights, to empty sqs., don't
    capture. Fiddlers move 1 sq. any direction & may capture by
    landing - dancers only. Win w. 3 dancers in a diagonal line.
    Down to 2 dancers, you've lost.
    Good pie.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: dancer, each: 4}
    - {rule: piece-kind, name: fiddler, each: 2}
    - {rule: fill-cells, of: [dancer], cells: [b1, c1, d1, e1]}
    - {rule: fill-cells, of: [fiddler], cells: [a1, f1]}
    - {rule: knight, of: [dancer]}
    - {rule: step, of: [fiddler], directions: [any]}
    - {rule: replacement, of: [fiddler]}
    - {rule: prey, of: [fiddler], only: [dancer]}
    - {rule: row, of: [dancer], outcome: win, length: 3, directions: [diagonal]}
    - {rule: reduced, of: [dancer], outcome: loss, to: 2}
- name: BOOT CAMP
  family: B
  body: |
    Card from Petey - hates the Army.
    BOOT CAMP. Bd. 7 x 7, 14 privates ea. on first two rows.
    Private moves 1 sq. fwd. or sideways to vacant sq. Made
    sergeant on reaching far row; sergeant slides any distance
    along row or col., vacant sqs. All capture custodian style -
    enemy between the mover & a friend, orthogonally. Lose when
    reduced to 5.
    Send him cookies.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: private, each: 14}
    - {rule: piece-kind, name: sergeant}
    - {rule: fill-ranks, of: [private], ranks: [1, 2]}
    - {rule: step, of: [private], directions: [forward, sideways]}
    - {rule: promotion, of: [private], becomes: [sergeant]}
    - {rule: slide, of: [sergeant], directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 5}
- name: OIL PATCH
  family: B
  body: |
    Gas line, 50 min. OIL PATCH on the dashboard.
    8 x 8. 2 derricks each, in own corner sqs. - stationary. 6
    trucks fill remainder of home row. Truck drives any distance
    orthog., no passing, captures whatever it lands on. Take both
    derricks to win. Player w/o a move loses. Position repeated 3
    times - drawn.
    Got 5 gals.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: derrick, each: 2, fixed: true}
    - {rule: piece-kind, name: truck, each: 6}
    - {rule: fill-cells, of: [derrick], cells: [a1, h1]}
    - {rule: fill-ranks, of: [truck], ranks: [1], rest: true}
    - {rule: slide, of: [truck], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [truck]}
    - {rule: reduced, of: [derrick], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
- name: UNDERSTUDY
  family: B
  body: |
    Matinee - lead was out sick. UNDERSTUDY:
    5 files x 7 ranks. Each starts w. 1 star, center of back rank,
    & 5 extras on rank 2. Extra - 1 sq. fwd., straight or diag.
    Star - 1 or 2 sqs. in a line, any direction, no leaping. All
    capture by replacement. Extra reaching last rank becomes a
    star too. Player w. no stars on bd. loses.
    Seats were behind a post.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: piece-kind, name: star, each: 1}
    - {rule: piece-kind, name: extra, each: 5}
    - {rule: fill-cells, of: [star], cells: [c1]}
    - {rule: fill-ranks, of: [extra], ranks: [2]}
    - {rule: step, of: [extra], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [star], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: promotion, of: [extra], becomes: [star]}
    - {rule: reduced, of: [star], outcome: loss, to: 0}
- name: LONGBOW
  family: B
  body: |
    Glasses ready - picked up.
    LONGBOW. 6 x 6. 6 archers on back row, 6 pikemen on 2nd, ea.
    side. All move 1 sq. orthog. to empty sq. Pikeman captures 1
    sq. diag. fwd., by landing. Archer removes an enemy 2 sqs.
    straight ahead without moving. First pikeman on far row wins.
    Can see again.
  key: described
  outside: Archer removes an enemy 2 sqs. straight ahead without moving
- name: BODY DOUBLE
  family: B
  body: |
    Spy movie w. Fern. Lost the plot.
    BODY DOUBLE - 5 x 5. Chief in center of home row, 4 agents on
    rest of it. Chief 1 sq. any direction, agents like rooks.
    Capture by replacement. Once per game chief may swap places
    w. any of his agents. Take the chief to win.
    Fern says keep it.
  key: described
  outside: Once per game chief may swap places w. any of his agents
- name: HENHOUSE
  family: C
  body: |
    Drove out to Elmer's farm. He showed HENHOUSE.
    [Drawing of a 5 x 5 grid. All squares of the bottom two rows
    are marked "H". The middle square of the top row is marked
    "W".]
    10 hens (H) vs. 1 weasel (W). Hens at bottom, go first. Hen
    moves 1 sq. fwd. or sideways, no capturing. Weasel 1 sq. any
    direction; captures by jumping adjacent hen, any direction, to
    empty sq. beyond - may repeat. Weasel wins when hens are down
    to 4. Hens win if weasel can't move.
    Came home w. 2 doz. eggs.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hen, each: 10, side: first}
    - {rule: piece-kind, name: weasel, each: 1, side: second}
    - {rule: fill-ranks, of: [hen], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [weasel], side: second, cells: [c5]}
    - {rule: turns, starts: hens}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [weasel], directions: [any]}
    - {rule: jump, of: [weasel], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, side: first, outcome: loss, to: 4}
    - {rule: no-move, side: second, outcome: loss}
- name: MOVING DAY
  family: C
  body: |
    Neighbors moving out - van blocked drive.
    MOVING DAY. 6 x 6, 4 pcs. ea. 1st player on a1, b1, a2, b2;
    2nd on e5, f5, e6, f6. Step 1 sq. any direction to empty sq.,
    or jump any adjacent pc., any direction, to empty sq. beyond -
    series allowed, nothing taken. Win by filling the 4 sqs. opp.
    started on.
    Spoiler can sit at home. Think about it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: DOGCATCHER
  family: C
  body: |
    Mutt got in the garbage again.
    DOGCATCHER - 8 x 8. One player has a dog, on e1; sits at
    bottom, moves first. Other has 4 wardens - b8, d8, f8, h8.
    Dog goes 1 sq. diag., fwd. or back. Wardens 1 sq. diag. fwd.
    only. No captures. Dog wins on reaching top row. Whoever
    can't move loses.
    Bought a lid.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: dog, each: 1, side: first}
    - {rule: piece-kind, name: warden, each: 4, side: second}
    - {rule: fill-cells, of: [dog], side: first, cells: [e1]}
    - {rule: fill-cells, of: [warden], side: second, cells: [b8, d8, f8, h8]}
    - {rule: turns, starts: dog}
    - {rule: step, of: [dog], directions: [diagonal]}
    - {rule: step, of: [warden], directions: [forward-diagonal]}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, outcome: loss}
- name: BULLSEYE
  family: C
  body: |
    10 min. before the bus - BULLSEYE.
    7 x 7. 4 men each. First player's at a1, c1, e1, g1, second's
    on same files of top row. Move as knights, capture by landing.
    First man onto center sq., d4, wins. No men left - lose.
    Suspect forced win. Made the bus.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [d4]}
    - {rule: reduced, outcome: loss, to: 0}
- name: CROSSTOWN
  family: C
  body: |
    Cab, $3.10. Could've walked faster.
    CROSSTOWN.
    [Diagram: a 5 x 5 grid. X on a1, e1, b5 and d5. O on b1, d1,
    a5 and e5.]
    4 pcs. ea., set as shown. X moves first. Pc. goes 1 sq.
    orthog. to vacant sq. No captures. 3 in a row, any direction,
    wins. Same position 3rd time - draw.
    Fits on a matchbook.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, e5]}
    - {rule: turns, starts: X}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
    - {rule: repetition-draws}
- name: STAMPEDE
  family: C
  body: |
    Sale at Gimlet's - nearly trampled.
    STAMPEDE. 7 x 7. 14 steers fill bottom 2 rows & move first. 2
    cowboys start in top corners. Steer: 1 sq. fwd. or diag. fwd.,
    to empty sq., never captures. Cowboy: like a queen, captures by
    landing. Steers win by getting one to top row. Cowboys win by
    taking all the steers.
    Got 2 shirts.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: steer, each: 14, side: first}
    - {rule: piece-kind, name: cowboy, each: 2, side: second}
    - {rule: fill-ranks, of: [steer], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [cowboy], side: second, cells: [a7, g7]}
    - {rule: turns, starts: steers}
    - {rule: step, of: [steer], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [cowboy], directions: [any], distance: any}
    - {rule: replacement, of: [cowboy]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: JAILBREAK
  family: C
  body: |
    Locked self out. 2 hrs. on the stoop - JAILBREAK.
    7 x 7 bd. Convict alone on center sq., moves first. 6 guards at
    b2, d2, f2, b6, d6, f6. Convict goes 1 sq. any direction,
    guards 1 sq. orthog. Empty sqs. only, no captures. Convict
    wins by reaching any corner. Loses if he has no move.
    Have spare key made.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: convict, each: 1, side: first}
    - {rule: piece-kind, name: guard, each: 6, side: second}
    - {rule: fill-cells, of: [convict], side: first, cells: [d4]}
    - {rule: fill-cells, of: [guard], side: second, cells: [b2, d2, f2, b6, d6, f6]}
    - {rule: turns, starts: convict}
    - {rule: step, of: [convict], directions: [any]}
    - {rule: step, of: [guard], directions: [orthogonal]}
    - {rule: occupy, side: first, outcome: win, cells: [a1, g1, a7, g7]}
    - {rule: no-move, side: first, outcome: loss}
- name: FLYING WEDGE
  family: C
  body: |
    Geese going over all morning.
    FLYING WEDGE - 7 wide, 8 deep. 9 men ea.: b1 thru f1, c2, d2,
    e2, and d3. Opp. the mirror image at his end. Move 1 sq. fwd.,
    straight or diag. Capture same way, by replacement. First to
    opposite end row wins. No move - lose.
    Set-up's the only new thing.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 9}
    - {rule: fill-cells, cells: [b1, c1, d1, e1, f1, c2, d2, e2, d3]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TOWN SQUARE
  family: C
  body: |
    Zoning mtg. - endless. TOWN SQUARE on back of agenda.
    6 x 6, six pcs. each along home row. Slide any distance orthog.
    over empty sqs. Enemy flanked in row or col. by pc. just moved
    & another of yours comes off. Win by holding 3 of the 4 center
    sqs. at once. Down to 2 pcs. loses.
    Variance granted.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, outcome: win, cells: [c3, d3, c4, d4], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: PANTRY
  family: C
  body: |
    Droppings behind the flour. Set traps.
    PANTRY.
    [Sketch of a board 6 squares by 6. Each square of the bottom
    row has an "M". The two middle squares of the top row have a
    "C".]
    6 mice (M), moving first, against 2 cats (C). Mouse - 1 sq.
    orthog., to vacant sq. Cat - 1 sq. any direction, eats mouse by
    landing on it. Mice can't capture. Mice win w. 2 on top row;
    cats win when just 1 mouse is left.
    Cats ahead 3-1.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 6, side: first}
    - {rule: piece-kind, name: cat, each: 2, side: second}
    - {rule: fill-ranks, of: [mouse], side: first, ranks: [1]}
    - {rule: fill-cells, of: [cat], side: second, cells: [c6, d6]}
    - {rule: turns, starts: mice}
    - {rule: step, of: [mouse], directions: [orthogonal]}
    - {rule: step, of: [cat], directions: [any]}
    - {rule: replacement, of: [cat]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: ROADBLOCK
  family: C
  body: |
    Detour on Rte. 9. ROADBLOCK -
    6 x 6, empty. White starts, sits at bottom. Each in turn
    places a pc. of his color on any open sq. Different goals.
    White wins w. a chain from bottom row to top, orthog. contact
    only. Black wins w. 4 in a row, any direction. Bd. full &
    neither - draw.
    Favors Black, I think.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: White}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: row, side: second, outcome: win, length: 4, directions: [any]}
    - {rule: full-board-draws}
- name: FAR CORNER
  family: C
  body: |
    Short day. FAR CORNER, over a sandwich.
    6 x 6. 3 pcs. ea. - first player a1, a2, b1; second f6, f5, e6.
    Pc. moves 1 or 2 sqs. straight along row or col., no jumping.
    Takes by landing. 1st player wins by getting a pc. to f6, 2nd
    to a1. No move (or no pcs.) - loss.
    Tuna again.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [a1, a2, b1], second: turned}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [f6], second: turned}
    - {rule: no-move, outcome: loss}
- name: BEAR HUNT
  family: C
  body: |
    Uncle Stosh remembered this from the old country - BEAR HUNT.
    5 x 5. 4 hunters on a1, b1, d1, e1; they're at bottom &
    begin. Bear on c5. Everyone moves 1 sq. orthogonally to a free
    sq. No taking. Hunters win by leaving bear no move. Bear wins
    by getting to c1.
    He cheats.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: hunter, each: 4, side: first}
    - {rule: piece-kind, name: bear, each: 1, side: second}
    - {rule: fill-cells, of: [hunter], side: first, cells: [a1, b1, d1, e1]}
    - {rule: fill-cells, of: [bear], side: second, cells: [c5]}
    - {rule: turns, starts: hunters}
    - {rule: step, directions: [orthogonal]}
    - {rule: no-move, side: second, outcome: loss}
    - {rule: occupy, side: second, outcome: win, cells: [c1]}
- name: LOST SHEEP
  family: C
  body: |
    Sermon long. LOST SHEEP.
    [Drawing: 7 x 7 grid. Black discs on a1, g1, d2, b7, f7. White
    discs on a7, g7, d6, b1, f1.]
    5 each, as drawn. Black leads off. Move like knights, to empty
    sqs. - no captures. Gather all 5 of yours into one connected
    group & win. Diagonal touching counts.
    Roast overdone.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, side: first, cells: [a1, g1, d2, b7, f7]}
    - {rule: fill-cells, side: second, cells: [a7, g7, d6, b1, f1]}
    - {rule: turns, starts: Black}
    - {rule: knight}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: RUMRUNNERS
  family: C
  body: |
    Book on Prohibition - half thru. RUMRUNNERS:
    8 x 8. 4 smugglers, c1 to f1, move first. 3 agents on a8, d8,
    h8. Smuggler slides diag. any distance, empty sqs., no capture.
    Agent slides orthog. any distance, captures by landing.
    Smugglers win if one reaches 8th rank. Agents win on cutting
    them to 1.
    Smugglers too fast. Longer bd.?
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: smuggler, each: 4, side: first}
    - {rule: piece-kind, name: agent, each: 3, side: second}
    - {rule: fill-cells, of: [smuggler], side: first, cells: [c1, d1, e1, f1]}
    - {rule: fill-cells, of: [agent], side: second, cells: [a8, d8, h8]}
    - {rule: turns, starts: smugglers}
    - {rule: slide, of: [smuggler], directions: [diagonal], distance: any}
    - {rule: slide, of: [agent], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [agent]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: GOALPOSTS
  family: C
  body: |
    Homecoming - didn't go. Did GOALPOSTS.
    Field 5 x 7, long way between players. 5 men ea. on own 2nd
    row. Move 1 sq. any direction if vacant. Capture by jumping
    adjacent enemy, orthog. only, to empty sq. past him; one jump
    per turn. Win - put a man on middle sq. of opp.'s back row.
    Can't move, lose.
    They lost 31-0.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: occupy, outcome: win, cells: [c7]}
    - {rule: no-move, outcome: loss}
- name: GIANT KILLER
  family: C
  body: |
    Read to Minna till she dropped off.
    GIANT KILLER - 6 x 6. 12 dwarfs on the two bottom rows, go
    first. 1 giant, d6. Dwarf moves 1 sq. orthog. to empty sq.
    Dwarfs kill giant by sandwiching him, row or col., between one
    just moved & another. Giant moves 1 or 2 sqs. straight, any
    direction, not over pcs.; captures by landing. Dwarfs win by
    killing him. Giant wins when only 3 dwarfs remain.
    Try on her Sat.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: dwarf, each: 12, side: first}
    - {rule: piece-kind, name: giant, each: 1, side: second}
    - {rule: fill-ranks, of: [dwarf], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [giant], side: second, cells: [d6]}
    - {rule: turns, starts: dwarfs}
    - {rule: step, of: [dwarf], directions: [orthogonal]}
    - {rule: flank, of: [dwarf], directions: [orthogonal]}
    - {rule: slide, of: [giant], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [giant]}
    - {rule: reduced, side: second, outcome: loss, to: 0}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: AIR HOCKEY
  family: C
  body: |
    Toy show, day 2. Feet dead. In hotel, AIR HOCKEY (title taken?)
    5 x 5. Three pcs. ea. First player b1, d1, c4. Second b5, d5,
    c2. Pc. slides in any of 8 directions, must go till blocked by
    edge or pc. No captures. Be first to stop a pc. on the center
    sq. - wins. 3-fold repetition draws.
    Checkout 11.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [b1, d1, c4]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c3]}
    - {rule: repetition-draws}
- name: HORSE AND FOOT
  family: C
  body: |
    Ltr. from a Col. Abernathy, ret. - encloses HORSE AND FOOT.
    6 x 6. Bottom player has 12 footmen, rows 1-2, and starts. Top
    has 3 horsemen - a6, c6, f6. Footman 1 sq. straight fwd. to
    empty sq., takes 1 diag. fwd. Horsemen move & take like
    knights. Footmen win by reaching top row. Either side loses if
    it has no move, wiped out included.
    Answer politely.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: footman, each: 12, side: first}
    - {rule: piece-kind, name: horseman, each: 3, side: second}
    - {rule: fill-ranks, of: [footman], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [horseman], side: second, cells: [a6, c6, f6]}
    - {rule: turns, starts: footmen}
    - {rule: step, of: [footman], directions: [forward]}
    - {rule: step, of: [footman], directions: [forward-diagonal], onto: enemy}
    - {rule: knight, of: [horseman]}
    - {rule: replacement, of: [horseman]}
    - {rule: reach, side: first, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PINWHEEL
  family: C
  body: |
    Windy - lost hat.
    PINWHEEL. 6 x 6. Each puts 6 pcs. on the 3 leftmost sqs. of
    his first two rows, left as he himself sees it. Move 1 sq.
    orthog. to empty sq. Capture 1 sq. diag., any way, landing on
    enemy. Captures forced. Reduce him to 1 pc. to win.
    Lopsided start gives it a nice spin.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, c2], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: SIT-IN
  family: C
  body: |
    Students in the dean's office again, per radio.
    SIT-IN - 5 x 5. 10 students on bottom 2 rows, first move. 2
    cops, a5 & e5. All go 1 sq. orthog. to empty sq. Cops only may
    capture - jump adjacent student orthog., land on empty sq.
    beyond, single jump. Cops must capture when they can. Students
    win by occupying b5, c5 and d5 together. Cops win when students
    are down to 5.
    No publisher would touch it.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: student, each: 10, side: first}
    - {rule: piece-kind, name: cop, each: 2, side: second}
    - {rule: fill-ranks, of: [student], side: first, ranks: [1, 2]}
    - {rule: fill-cells, of: [cop], side: second, cells: [a5, e5]}
    - {rule: turns, starts: students}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [cop], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, of: [cop], compulsory: true}
    - {rule: occupy, side: first, outcome: win, cells: [b5, c5, d5], pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 5}
- name: FOUR POSTS
  family: C
  body: |
    New bed delivered - wrong size.
    FOUR POSTS.
    [Small diagram, 7 squares each way. The three middle squares of
    the bottom row hold white pieces and the three middle squares
    of the top row black ones.]
    3 ea., per sketch. White first. Pcs. move 1 sq. in any
    direction, capture by replacement. Occupy any 2 of the bd.'s 4
    corners to win. Down to one pc. - lost.
    Store will "look into it."
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [c1, d1, e1]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [a1, g1, a7, g7], pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: CRABGRASS
  family: C
  body: |
    Mowed. CRABGRASS - sides differ.
    6 x 6, 6 pcs. each on home rows. Green at bottom, moves first;
    his pcs. go 1 sq. diag. Brown's go 1 sq. orthog. Both capture
    by landing on enemy. Green wins by getting a pc. to far row.
    Brown wins by reducing Green to 2 pcs.
    Mower needs sharpening.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: Green}
    - {rule: step, side: first, directions: [diagonal]}
    - {rule: step, side: second, directions: [orthogonal]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: CONVOY DUTY
  family: C
  body: |
    Ran into Mack from the old ship. Talked 2 hrs.
    CONVOY DUTY. 7 x 7. Bottom player, who starts: tanker on d1, 2
    escorts on c1 & e1. Top player: 3 subs, b7, d7, f7. Tanker 1
    sq. orthog., can't capture. Escorts 1 sq. any direction. Subs
    up to 2 sqs. along a row or col., no passing over. Escorts &
    subs capture by landing. Tanker to top row - bottom player
    wins. Tanker sunk - he loses.
    Send Mack a copy.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: tanker, each: 1, side: first}
    - {rule: piece-kind, name: escort, each: 2, side: first}
    - {rule: piece-kind, name: sub, each: 3, side: second}
    - {rule: fill-cells, of: [tanker], side: first, cells: [d1]}
    - {rule: fill-cells, of: [escort], side: first, cells: [c1, e1]}
    - {rule: fill-cells, of: [sub], side: second, cells: [b7, d7, f7]}
    - {rule: turns, starts: bottom}
    - {rule: step, of: [tanker], directions: [orthogonal]}
    - {rule: step, of: [escort], directions: [any]}
    - {rule: slide, of: [sub], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [escort, sub]}
    - {rule: reach, of: [tanker], side: first, outcome: win}
    - {rule: reduced, of: [tanker], side: first, outcome: loss, to: 0}
- name: ZIPPER
  family: C
  body: |
    Jacket to tailor.
    ZIPPER - 4 cols., 5 rows. 4 pcs. a side. 1st player a1, c1, b5,
    d5. 2nd b1, d1, a5, c5. Move like a rook, vacant sqs. only.
    Nothing captured. Winner's first to line up all 4 - row, col.
    or diag., no gaps.
    Neat. Might do as a premium.
  key:
    - {rule: board, files: 4, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, side: first, cells: [a1, c1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, c5]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: COBWEB
  family: C
  body: |
    Cleaned attic - 1 corner of it.
    COBWEB. 7 x 7. 7 flies along bottom row, move first. Spider on
    d7. Fly leaps like a knight, empty sqs. only. Spider moves any
    distance in any direction, not over pcs., takes a fly by
    landing on it. Flies win by making 4 in a diagonal row. Spider
    wins once they're down to 3.
    Sneezed all evening.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: fly, each: 7, side: first}
    - {rule: piece-kind, name: spider, each: 1, side: second}
    - {rule: fill-ranks, of: [fly], side: first, ranks: [1]}
    - {rule: fill-cells, of: [spider], side: second, cells: [d7]}
    - {rule: turns, starts: flies}
    - {rule: knight, of: [fly]}
    - {rule: slide, of: [spider], directions: [any], distance: any}
    - {rule: replacement, of: [spider]}
    - {rule: row, side: first, outcome: win, length: 4, directions: [diagonal]}
    - {rule: reduced, side: first, outcome: loss, to: 3}
- name: OUTPOSTS
  family: C
  body: |
    No calls. Redrew OUTPOSTS.
    [Diagram of an 8 x 8 board with dots on b2, d2, e2, g2, c3 and
    f3, and crosses on b7, d7, e7, g7, c6 and f6.]
    Dots = 1st player's 6 men, crosses = 2nd's. Man steps 1 sq.
    any direction to empty sq., or jumps adjacent enemy, any
    direction, to empty sq. behind & removes him. Having jumped,
    must continue while he can. Lose when left w. 2 men.
    File under maybe.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [b2, d2, e2, g2, c3, f3]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: reduced, outcome: loss, to: 2}
- name: FISH LADDER
  family: C
  body: |
    Nature program on ch. 13. FISH LADDER during the pledge break.
    5 wide, 8 long. 5 salmon on bottom row, go first. 2 otters, b6 &
    d6. Salmon: 1 sq. fwd. or diag. fwd. to empty sq., or leap an
    adjacent pc. of either side straight fwd. to empty sq. beyond -
    one leap, no capture. Otter: 1 sq. orthog., captures by
    landing. Salmon win w. 2 on top row. Otters win when salmon are
    reduced to 1.
    Didn't pledge.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: salmon, each: 5, side: first}
    - {rule: piece-kind, name: otter, each: 2, side: second}
    - {rule: fill-ranks, of: [salmon], side: first, ranks: [1]}
    - {rule: fill-cells, of: [otter], side: second, cells: [b6, d6]}
    - {rule: turns, starts: salmon}
    - {rule: step, of: [salmon], directions: [forward, forward-diagonal]}
    - {rule: jump, of: [salmon], directions: [forward], over: any, takes: false}
    - {rule: step, of: [otter], directions: [orthogonal]}
    - {rule: replacement, of: [otter]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: CURFEW
  family: C
  body: |
    Kid next door in at 2 a.m. - heard it all.
    CURFEW. 6 x 6. Truant on c1, moves first. 3 officers, a6, c6,
    f6. Truant 1 sq. any direction, officers 1 sq. orthog. - empty
    sqs., no captures. Officers win if he can't move. Truant wins
    if still free after 20 moves.
    Nap after lunch.
  key: described
  outside: Truant wins if still free after 20 moves
- name: MILLPOND
  family: C
  body: |
    Storm windows up, all but one.
    MILLPOND - 7 x 7. 5 pcs. ea., b1 thru f1 and b7 thru f7. Move
    any distance orthog., capture by landing. No pc. may enter or
    cross the center sq. First to get 2 pcs. on far row wins. No
    move loses.
    Ladder back to Ike.
  key: described
  outside: No pc. may enter or cross the center sq.
