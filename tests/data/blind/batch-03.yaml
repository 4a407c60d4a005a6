# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: QUAYSIDE
  body: |
    Walked down to the piers at noon. Came back with QUAYSIDE.
    There are two fleets of sixteen ships, and they are drawn up
    on the first and second ranks at opposite ends of an 8 x 8
    sea. Ships sail diagonally forward or straight forward through
    open water, as many as four squares at a time but no more. A
    ship is sunk when an enemy ends such a move on top of it. One
    which has made the far rank can't be sunk, though. Dock three
    ships on that rank and the game is yours. If one player can't
    sail the other goes again, and if neither can it is a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 4}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: pass}
- name: SWITCHEROO
  body: |
    SWITCHEROO. 6 x 6, 12 pcs. ea. on 1st two rows. Move 1 sq.
    fwd. or sideways to empty sq., or trade places with an orthog.
    adjacent enemy pc. Capt. 1 sq. diag. fwd. by replacement.
    First to far row wins.
    Norma's cold no better. Got her prescription.
  key: described
  outside: swapping places with an enemy piece
- name: PECKING ORDER
  body: |
    Paid the gas bill.
    PECKING ORDER. 5 x 6 (5 files, 6 ranks). Every sq. filled,
    blk. & wh. alternately, 15 ea. Plyr. going 2nd has the sq. in
    1st plyr's near left corner. Pcs. move only to capt., & do it
    like a chess knight. Nothing else allowed. He who moves last
    wins.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 15}
    - {rule: fill-alternately, corner: second}
    - {rule: knight, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: GAUNTLET
  body: |
    Sylvia asked for something a child could learn in a minute. I
    offered GAUNTLET. Nine pegs of each color stand in the end
    rows of a board nine holes square. A peg is moved to a neigh-
    boring empty hole, in whichever direction you like. When this
    puts an enemy peg right between it and another of your pegs,
    the enemy is pulled out. The three have to be in a line across
    the board from left to right. Up and down or slanting won't
    do, and it can't be done to two pegs side by side. A peg that
    walks into such a spot by itself is not hurt. You win on
    getting to the opposite end row.
    She will show it to her boss.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 9}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [sideways], runs: false}
    - {rule: reach, outcome: win}
- name: ROLL CALL
  body: |
    ROLL CALL - 6 x 6 bd. Starter has 8 men on the 2 side files,
    other plyr. 8 on near & far ranks, 4 corners bare. Move in any
    of 8 dirs., no. of sqs. = no. of men (both sides) on that
    whole line. No passing over anyone, own or enemy. No capts. at
    all, must land on empty sq. First w. all his men connected
    (orthog. or diag.) wins. Unable to move loses.
    Tested solo. Cramped, but intresting.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [any], distance: line-count}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
    - {rule: no-move, outcome: loss}
- name: PARSON
  body: |
    Mort and Irv over in the evening. Between coffee and cake we
    tried PARSON.
    It takes a ten by ten checkered board, laid so that the first
    player's near left corner is dark. The fifteen pieces of each
    player are put on the dark squares of his first three ranks.
    They are all bishops, and both move and capture just as in
    chess. A player who sees no capture may move as he likes, but
    if one exists it has to be made. The idea is to get rid of
    your pieces: the first to be left with two or fewer wins. A
    threefold repetition of the position draws.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 2}
    - {rule: repetition-draws}
- name: GUNNYSACK
  body: |
    GUNNYSACK. Empty 6 x 6. 12 counters ea. in hand. On turn do
    one of these: enter a counter on any vacant cell; or jump one
    of yours over an adj. enemy, orthog., to vacant cell behind,
    removing it from game. Further jumps w. same counter optional.
    Never forced to jump. No plain moves. Win by 4 (or more) in a
    row, any direction. Lose if down to 3, counting those in hand,
    or if no play.
    Suit to the cleaners.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 12}
    - {rule: place}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: FREIGHT
  body: |
    Woke at five with FREIGHT all worked out. The yard is 8 x 8
    and the cars, 24 to a player, fill three ranks on each side.
    One car may be shunted a single square along a rank or file,
    to an empty square. A train is two or more of your cars
    coupled in a rank or a file, and it runs along that same rank
    or file in either direction. It can go as many squares as it
    has cars, or stop sooner. Cars may not be uncoupled for this;
    the whole unbroken string goes. A train that comes up against
    an enemy car within its run wrecks that car only and stops
    with its front on that square. But it has to have more cars
    than the enemy has in a row from there on, or it can't. A sin-
    gle car wrecks nothing. When you are down to twelve cars
    you've lost.
    By breakfast it seemed less wonderful.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 24}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 12}
- name: SECOND THOUGHTS
  body: |
    Wrote to Edna about the index.
    SECOND THOUGHTS is on a 6 x 6 board with six men each,
    starting on the home rank. The men move like rooks and capture
    by displacement, with the one proviso that you can't move the
    same man you moved on your previous turn. A player reduced to
    two men loses, and so does one who can't move.
  key: described
  outside: the same man may not be moved on two turns running
- name: CAUSEWAY
  body: |
    CAUSEWAY for 2. 7 x 7, bare to start. Blue begins. Place 1
    block a turn, any empty sq. Blocks never move, never come off.
    Blue needs a chain top to bottom, Yellow left to right; 1st to
    make his wins. Diag. contact is a link too, even where it
    crosses a link of the opponent's.
    Blue won 5 of 6. Needs a handicap.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: players, least: 2, most: 2}
    - {rule: empty-board}
    - {rule: turns, starts: Blue}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: GRASSHOPPER GREEN
  body: |
    Took the Kessler boy to the museum. On the way home taught him
    GRASSHOPPER GREEN.
    Each of us put fourteen beads on the nearest two lines of a 7
    x 7 board. A bead creeps one space straight forward, if that's
    empty. Otherwise it gets about by hopping over a bead next to
    it, its own color or not, to a clear space directly beyond.
    You may hop even when you could creep. Hops go straight for-
    ward or diagonally forward. They never capture. If another hop
    is open to the bead after it lands, it is bound to take it,
    and so on to the end. The first to bring five beads to the
    last line wins; a player who is stuck before that loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: any, takes: false, chain: must}
    - {rule: reach, outcome: win, pieces: 5}
    - {rule: no-move, outcome: loss}
- name: CALIPER
  body: |
    CALIPER. Bd. 8 x 8, 8 men ea. on 2nd rank. Non-capturing move:
    exactly 2 sqs., orthog. or diag., middle sq. must be empty.
    Capturing move: 1 sq. orthog. onto enemy. Neither can be used
    for the other purpose. Capt. if you want, not oblig. Take 5 of
    his (leaving 3) to win. No legal move - drawn game.
    Rcd. check from Dunmore, $75.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: draw}
- name: COTILLION
  body: |
    Party at the Brandts'. Sat in a corner and thought of
    COTILLION.
    The floor, five squares by five, is empty at first, and each
    player has six dancers. These are brought on one at a time,
    wherever there is room. After a player has brought on his last
    he must move one each turn, a single square horizontally or
    vertically, to a free square. Nobody is captured. Anyone who
    gets three or more of his own dancers next to one another in a
    rank, file or diagonal loses, whether by placing or by moving.
    It is also a loss to have no move.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 6}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: no-move, outcome: loss}
- name: PENNY ANTE
  body: |
    PENNY ANTE - 6 x 6, nothing on it at outset. Coins unlimited.
    Heads starts. Lay 1 per turn on any bare sq., never moved
    after. If it pins a single enemy coin against another of
    yours, orthog. or diag., that coin comes off. Pairs or longer
    can't be pinned. Laying one btwn. 2 enemies costs nothing.
    Just 4 in a rank or file wins - not 5 or 6, not diag. Draw if
    bd. fills.
    Ran out of pennies. Irv liked it anyhow.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: turns, starts: Heads}
    - {rule: place}
    - {rule: flank, directions: [any], runs: false}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal], exactly: true}
    - {rule: full-board-draws}
- name: GYMKHANA
  body: |
    Reading proofs most of the day. For relief, GYMKHANA.
    Twelve knights a side, on the first two ranks of a board six
    wide and eight deep. They have the usual chess move but may
    not land on any piece. Instead, an opposing knight is captured
    if the one you have just moved comes down next to it and you
    already have another on its opposite side, in the same rank or
    file. A whole unbroken row of them can be caught at once in
    this manner. It's safe to leap in between two of the enemy.
    Should a capture be possible, you must make one. He who has no
    more than four knights remaining is defeated.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: knight}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 4}
- name: BEACHHEAD
  body: |
    BEACHHEAD. 7 cols., 6 rows. 14 marines ea., two nearest rows.
    Move 1 sp. any dir. except straight back. Capt. the same way,
    by moving onto enemy. Marine on far row can't leave it, but
    can still move & capt. sideways along it. Landing doesn't win
    right off. Opp. gets one move; if at start of your turn you
    have at least 1 there and more than he has on yours, you win.
    No men or no move, lose.
    Showed to Mort, who found nothing wrong with it for once.
  key:
    - {rule: board, files: 7, ranks: 6}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways, diagonal]}
    - {rule: replacement}
    - {rule: stays-on-far-rank}
    - {rule: reach, outcome: win, countered: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: PORTCULLIS
  body: |
    Called the lumber yard about masonite. 12 cents a foot.
    In PORTCULLIS the two sides have eight guards each, which
    stand along the back rows of an 8 x 8 board. A guard moves the
    way a rook does. That is, he would, but he is not allowed to
    go backward, and he does not capture by landing on anyone. He
    captures by jumping diagonally, in any of the four ways, over
    an adjacent enemy to the empty square behind. A turn ends
    after one jump, even if there's another to be had. Jumping is
    up to the player. To win, take every enemy guard, or else have
    four of your own on his back row together.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: reach, outcome: win, pieces: 4}
- name: CRUMBS
  body: |
    CRUMBS. 4 x 4, all 16 sqs. filled, 8 pennies & 8 dimes in
    checker pattern. Pennies go first and have that plyr's near
    left corner. Coin takes an adj. enemy coin, any of 8 dirs., by
    moving onto it. May also go 1 sq. orthog. to an empty sq., but
    only if no capt. is available anywhere. Plyr. with no coins
    left loses. Same position 3 times, tie.
    Good restaurant game. Waiter nearly took it for the tip.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 8}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Pennies}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: step, directions: [orthogonal]}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: MERRY-GO-ROUND
  body: |
    Sylvia phoned, wants the model by the 15th.
    Changed MERRY-GO-ROUND a little. Sixteen pieces each on the
    first two ranks of the 8 x 8 board. A piece moves one space
    diagonally forward or sideways, those going off one side
    coming back in on the other, and takes by replacement. The
    first to reach the last rank wins. If you cannot move you
    lose.
  key: described
  outside: the side edges wrap around
- name: TUG
  body: |
    Nothing doing at the office, so played TUG with Hal on graph
    paper, using tacks.
    We ruled off 5 columns and 9 rows. Ten tacks each, filling the
    second and third rows from one's own end. A tack by itself
    moves one box diagonally, forward or back. Two or more lined
    up without a gap in a column or a row can all be moved one box
    along that column or row, either way, and the leading ones may
    go off and leave the rest provided at least two go. If the box
    they move into has an enemy tack in it, that tack is captured,
    no matter how many are backing it up. The lone diagonal move
    can't capture. The first tack into the farthest row wins for
    its owner.
    Hal 3, me 2.
  key:
    - {rule: board, files: 5, ranks: 9}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [2, 3]}
    - {rule: step, directions: [diagonal]}
    - {rule: line-move, directions: [orthogonal], distance: one, part: true}
    - {rule: line-capture, needs: any}
    - {rule: reach, outcome: win}
- name: LINEUP
  body: |
    LINEUP. 7 x 7. First plyr. 10 men, top & bottom edges; second
    10, left & rt. edges; none in corners. Move like chess queen,
    max. 3 sqs., onto empty sq. only. No capts. Win: 4 or more men
    in unbroken diag. line. (Rows & cols. don't count, or it'd be
    over before it began.) Blocked plyr. passes.
    Stamps, typewriter ribbon, rubber cement.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
    - {rule: row, outcome: win, length: 4, directions: [diagonal]}
    - {rule: no-move, outcome: pass}
- name: LAST STRAW
  body: |
    An old man in the park showed me what he calls LAST STRAW. He
    draws six rows of six boxes and each player puts six corks on
    the row nearest him. A cork is slid straight forward or diago-
    nally forward, and must go on until it is up against another
    cork or the border. It has to go at least one box. That never
    captures. But a cork with an enemy immediately to its left or
    right may take it by moving over into its box, if the owner
    cares to. Getting across means nothing. The player who is
    forced to make the final move is the loser.
    He beat me every time.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: farthest}
    - {rule: step, directions: [sideways], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: no-move, outcome: win}
- name: COWCATCHER
  body: |
    COWCATCHER. 6 x 6 bd., 12 pcs. ea. on first 2 ranks. Single
    pc. moves 1 sq. orthog. Line of 2 or 3 moves 1 sq. along
    itself. If it meets a shorter enemy line it shoves that line
    back a sq., and a pc. going over the edge is out. Lose when
    down to 8.
    Edna says the diagrams are lost. Hope not.
  key: described
  outside: pushing enemy lines
- name: TRUCE
  body: |
    Norma complains that my games are all fight, so TRUCE is for
    her.
    Use a checkered board of 6 x 6, with a dark corner at the
    first player's near left. Each has six doves and they start on
    the light squares of his two nearest rows. A dove flies one
    square in any direction to a vacant square. It may also skip
    over one adjoining dove, of either flock, to a vacant square
    straight beyond, only orthogonally and only once a turn. A
    dove of the other flock that is skipped is removed, while
    one's own stays where it is. You win by hemming in the other
    flock so that it has no move. But if either player is ever
    left with just three doves, the game stops there and is a
    draw.
    Four draws running. She thinks it's my best.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [orthogonal], over: any, takes: true, chain: "no"}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: draw, to: 3}
