# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: CAISSON
  family: A
  body: |
    Borings back from the Canarsie job. Muck to 40 ft.
    While waiting for Halloran to finish swearing I laid out
    CAISSON on the back of the log. Board 6 x 8, the 8 running
    between the players. Twelve men to a side, on the first
    two rows. A man advances one square straight ahead if it
    is vacant, or he may shift one square to either side. He
    takes on the forward diagonal, one square, as a pawn does.
    First man to touch the far row wins it for his owner. A
    player with no legal move loses.
    Sound, if not exciting.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PUNCH LIST
  family: A
  body: |
    Lunch at the Automat with Sol Pinsker, who showed me
    PUNCH LIST on a napkin. Rule off 9 squares by 9 and start with
    nothing on them. We take turns putting down one marker,
    each his own color, in any open square. Five in a straight
    line wins, across, up and down or on the slant, but it must
    be five exactly; six or more count for nothing. Should the
    squares all be used up first, it's a tie.
    Back at the office 20 min. late.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: win, length: 5, directions: [any], exactly: true}
    - {rule: full-board-draws}
- name: TURNSTILE
  family: A
  body: |
    Fare going to 20 cents, says the Times.
    My own TURNSTILE is now in shape. 7 x 7 board. Each player
    lines up 7 tokens on the row nearest him. A token moves one
    square horizontally or vertically to an empty square. It
    can also hop, in those same directions, over an adjoining
    enemy token to the empty square behind, and the enemy comes
    off. One hop to a turn. Get your opponent down to two
    tokens and you have won.
    Marge wants to know where all the tokens went.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: reduced, outcome: loss, to: 2}
- name: BENCH VISE
  family: A
  body: |
    Dom Ferrante came by to return the extension ladder and
    stayed to teach me BENCH VISE, which he had from his uncle.
    The board is 8 by 8 and each has 16 men on his two back
    rows. Men move like rooks, but never land on another man.
    When your move closes one enemy, or an unbroken line of
    them, between the man moved and another of yours along a
    rank or file, the whole lot is removed. A man who walks in
    between two enemies is not harmed. You lose when you have
    4 men or fewer, or can't move.
    Ladder has paint on it.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: no-move, outcome: loss}
- name: FEEDER CABLE
  family: A
  body: |
    Power off on our floor for an hour, so invented
    FEEDER CABLE by the window. An 8 x 8 grid, bare to begin with.
    Black plays first. Each in turn lays a stone on any free
    square, where it stays. Black is trying to join the top
    edge to the bottom with a chain of his stones, White the
    left edge to the right. Stones touching at a corner count
    as joined. Whoever completes his chain first wins.
    Suspect the start is too big an edge.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: HACK STAND
  family: A
  body: |
    Car in for a valve job, $62.
    Gus Lindqvist drove me home and over coffee showed me
    HACK STAND. 6 x 6 board, six pieces each, set on the home rows.
    Every piece has the knight's move, but only the four that
    carry it forward. Landing on an enemy captures him. The
    winner is the first with two pieces on the opponent's home
    row. If it's your turn and you have no move you lose.
    Gus took 3 out of 4.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: replacement}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: WOLLMAN RINK
  family: A
  body: |
    Took Janie skating. Watching her fail to stop gave me
    WOLLMAN RINK. Five by five board, empty. Four counters per
    player. These are entered one at a turn on any vacant
    square, and no one may move until all his own are in. After
    that a turn is to push one counter along its row or column,
    and it goes as far as it can, stopping only at the edge or
    against another counter. No captures. Four in a line in any
    direction, diagonals included, wins. Third repetition of a
    position is a draw.
    Hot chocolate 15 cents and not hot.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: pieces, each: 4}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: repetition-draws}
- name: FIRE SALE
  family: A
  body: |
    Bridge at the Abelsons' called off, Ruth has a cold. Manny
    came over alone with FIRE SALE. It uses a 6 x 6 board and 6
    checkers each, placed on the dark squares of the two near-
    est rows. A checker moves one square diagonally forward. It
    captures by the usual short jump, diagonally forward only,
    and must keep on jumping as long as it can. If you can cap-
    ture you have to. The joke is that the player who loses all
    his checkers wins. So does a player who is stuck for a move.
    I kept winning men out of habit.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 0}
    - {rule: no-move, outcome: win}
- name: QUORUM
  family: A
  body: |
    Society meeting on 47th St. Eleven present, so no business.
    On the way home worked out QUORUM. Board 6 x 6. One player
    has 8 men on the top and bottom rows and the other 8 on the
    two side columns, with the four corners vacant. The top-
    and-bottom player begins. A man moves one or two squares in
    a straight line, any of the eight ways, not passing over
    anything, and may capture by ending on an enemy. You win by
    gathering all the men you have left into a single group.
    Only side-by-side contact counts, not corners.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: false}
- name: TERRAZZO
  family: A
  body: |
    The tile foreman at the school job, Mr. Bonaventura, plays
    TERRAZZO with his samples and let me in on it. A board 5
    wide and 6 deep is covered entirely with red and gray
    tiles, alternating checkerboard fashion. Red starts, and
    has the corner at his near left. There is only one kind of
    move. You slide a tile one square in any direction onto
    an enemy tile and take it away. The last player able to
    move wins.
    Approved the lobby floor.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: fill-alternately, corner: first}
    - {rule: turns, starts: Red}
    - {rule: step, directions: [any], onto: enemy}
    - {rule: no-move, outcome: loss}
- name: FREIGHT DRAG
  family: A
  body: |
    Held 25 minutes outside Sunnyside yard. Result,
    FREIGHT DRAG. 8 x 8 board, 16 cars each on the two near rows. A
    single car moves one square in any direction to an empty
    square. Two or more of your cars standing next to each
    other in a line (row, column or diagonal) may move together
    along that line, up to as many squares as there are cars
    moving. The front part of a line may go without the rest.
    If a moving line runs into an enemy line shorter than it-
    self, it captures the first enemy car and halts on that
    square. Single cars don't capture. Get a car to the far row
    to win.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reach, outcome: win}
- name: MOVING DAY
  family: A
  body: |
    Helped the Kesslers pack for Teaneck. Among the cartons
    Irv showed me MOVING DAY. Seven columns by seven rows, and
    each player's 7 pieces start on his first row. A piece
    steps one square forward, diagonally forward or sideways.
    Or it may jump over an adjacent piece of either color, in
    any direction, to a vacant square just beyond, and continue
    with further jumps if desired. Nothing jumped is removed.
    The first to get five pieces onto the last row wins.
    Back is sore.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 5}
- name: THIRD RAIL
  family: A
  body: |
    Home with a sore throat. Made up THIRD RAIL in bed.
    Use a 6 x 6 board with nothing on it. On each turn a player
    must add one of his pieces on an unoccupied square. Pieces
    are never moved or taken. Anyone who gets three of his own
    in a row, whether horizontal, vertical or diagonal, LOSES.
    A full board with no loser is a draw.
    Temp. 100.4 at supper.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: place}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
    - {rule: full-board-draws}
- name: HEAD COUNT
  family: A
  body: |
    Letter from Piet Vandersloot in Schenectady enclosing
    HEAD COUNT. 7 x 7 board; 7 men apiece along the back rows. A man
    moves along a row or column exactly as many squares as
    there are men, of both colors, in that whole row or column.
    He may pass over his own men but not over the enemy's. End-
    ing the move on an enemy captures it. A player reduced to
    three men has lost. If the same position turns up a third
    time, call it a draw.
    Wrote back that I like it. Need stamps.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [orthogonal], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: repetition-draws}
- name: FERRY SLIP
  family: A
  body: |
    To St. George and back about the bulkhead. Had the whole
    upper deck to myself and designed FERRY SLIP. The board has
    5 files and 7 ranks. Ten boats each, filling the two ranks
    closest to the owner. A boat goes one square forward,
    straight or slantwise, and captures by moving onto an enemy
    in the same way. Once on the far rank it is safe from cap-
    ture. Dock three boats there and you win. Having no move
    loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: PASTRAMI
  family: A
  body: |
    Bea Tannenbaum from estimating has a game, PASTRAMI, so
    called because you get put between two slices. 6 x 6 board,
    empty at first, and 10 chips for each player. On your turn
    either put a new chip on any vacant square or move one al-
    ready down a single square orthogonally to a vacant one.
    Either way, an enemy chip caught directly between that chip
    and another of yours, in a row, column or diagonal, is cap-
    tured. Going between two enemies is safe. A player left
    with only 5 chips, counting those in hand, loses.
    She is very good at it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 10}
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
    - {rule: flank, directions: [any]}
    - {rule: reduced, outcome: loss, to: 5}
- name: CROSS BRACING
  family: A
  body: |
    Checked wind calcs all day, and saw X's all evening. Hence
    CROSS BRACING. Eight men a side on the home rows of an
    8 x 8 board. A man slides diagonally any distance over open
    squares. He does not capture that way, but by stepping one
    square up, down, left or right onto an enemy. Captures must
    be made when possible. Wipe out the other side to win.
    Threefold repetition draws.
    Paid Con Ed, $11.80.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: STOOP
  family: A
  body: |
    Too hot to stay in. The Moran boy next door taught me
    STOOP, which they chalk on the sidewalk. Four squares by
    four. Each has 4 bottle caps, starting on his own edge row.
    A cap moves one square in any direction to an empty square,
    and none is ever taken. To win, line up three of your caps
    next to one another in a column or on a diagonal. A line
    across doesn't count.
    Lost a nickel.
  key:
    - {rule: board, files: 4, ranks: 4}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [any]}
    - {rule: row, outcome: win, length: 3, directions: [vertical, diagonal]}
- name: TWO-BY-FOUR
  family: A
  body: |
    Lumber yard for shelving.
    Tried out an idea of mine, TWO-BY-FOUR, on a 7 x 7 board.
    Each player has 14 blocks, set up on his first and second
    rows. A block always travels exactly two squares in a
    straight line, orthogonal or diagonal, and it may pass over
    any block in the way without disturbing it. If it comes
    down on an enemy block, that one is captured. The first
    player cut down to four blocks is the loser.
    Some blocks can never meet. May be a feature.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [any], distance: exactly, spaces: 2, over: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 4}
- name: WATER MAIN
  family: A
  body: |
    Ozzie Brandt of the Water Dept. showed me WATER MAIN while
    we waited for the inspector. The board is 6 x 6 and starts
    out clear. Each player has 9 washers. First they are placed,
    one per turn, on any empty squares. When a player has none
    left to place he moves one instead, like a chess knight, to
    an empty square. The winner is whoever first connects his
    own side of the board with the opposite side by a chain of
    his washers. Diagonal neighbors are not connected.
    Inspector never came.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: pieces, each: 9}
    - {rule: place, before_moving: true}
    - {rule: knight}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: EXPRESS TRACK
  family: A
  body: |
    Revised my EXPRESS TRACK, which was too slow. It now stands
    thus. Board 8 wide, 6 deep. Each side has 8 pieces on its
    second row, the back row being left empty. A piece runs
    straight forward one, two or three squares, provided they
    are vacant. It captures by jumping diagonally forward over
    an adjacent enemy into the empty square beyond, and may
    make several such jumps in a turn. Two pieces on the far
    row wins; inability to move loses.
    Haircut.
  key:
    - {rule: board, files: 8, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [2]}
    - {rule: slide, directions: [forward], distance: up-to, spaces: 3}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: no-move, outcome: loss}
- name: CLOSE SHAVE
  family: A
  body: |
    Nick the barber keeps a board under the towels. His game is
    CLOSE SHAVE. 5 x 5, ten men each on the two nearer rows,
    which leaves just the middle row open. White goes first. A
    man moves one point in any direction to a vacancy. He takes
    by leaping an adjacent enemy, also in any direction, to the
    vacancy behind. He may leap again in the same turn, but only
    continuing in the same straight line. You lose when your
    men are all gone or you cannot move.
    Tipped him a quarter although he won.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: turns, starts: White}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may, turning: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SHIM
  family: A
  body: |
    Leveled the washing machine at last.
    A small thing of my own, SHIM. The board is 5 x 5 and each
    player puts five pennies on his near row, heads against
    tails. A penny moves one square diagonally, forward or
    back, to an empty square, or one square straight forward to
    an empty square. There is no capturing. The first player
    who can't move loses. If a position occurs three times the
    game is drawn.
    Mostly it is drawn.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [diagonal, forward]}
    - {rule: no-move, outcome: loss}
    - {rule: repetition-draws}
- name: PIGGYBACK
  family: A
  body: |
    Sunday dinner at Marge's sister's in Flushing. Her Walter
    brought out PIGGYBACK. Checkerboard, 8 x 8, with 16 men each
    on the first two rows. A man steps one square straight for-
    ward to an empty square. He may instead vault over one ad-
    jacent man of his own color, straight or diagonally forward,
    to the empty square beyond, once only; the friend stays put.
    Enemies are captured by stepping onto them diagonally for-
    ward. Reach the last row with one man and you win.
    Pot roast.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal], over: own, takes: false}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: reach, outcome: win}
- name: CROSSTOWN
  family: A
  body: |
    Forty minutes on the 34th St. bus, enough for CROSSTOWN,
    my second this week. 7 x 7 board, empty. Players alternate
    in setting a piece of their color on any vacant square. A
    newly set piece captures any single enemy piece that lies
    between it and a friendly piece in a row or column. (It is
    safe to set one between two enemies.) Both are trying to
    link the left edge with the right by a chain of their own
    pieces, diagonal links allowed, and the first to do it wins.
    Board full and no chain, a draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
    - {rule: full-board-draws}
- name: LAST CALL
  family: A
  body: |
    Retirement party for old Dietz. The bartender showed a few
    of us LAST CALL, using olives and onions. Six by six board,
    six pieces each on the row in front of the player. Pieces
    move as chess queens do and capture as they do. A player
    who can capture is obliged to. The one who is first left
    with a single piece is the winner.
    Dietz got a barometer.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [any], distance: any}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: win, to: 1}
- name: ANCHOR BOLT
  family: A
  body: |
    Snow, office closed at 3.
    Finished ANCHOR BOLT. Played on 6 columns and 7 rows. Each
    player starts with 12 men in his two home rows. They move a
    square at a time forward, backward or sideways, to empty
    squares only, and capture by jumping in those directions
    over one adjacent enemy to an empty square (no second jump).
    A man who gets to the far row is bolted down and can never
    move again. Three men on the far row wins. So does leaving
    your opponent without a move.
    Shoveled until 9.
  key:
    - {rule: board, files: 6, ranks: 7}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
    - {rule: stays-on-far-rank, frozen: true}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: no-move, outcome: loss}
- name: PIGEON COOP
  family: A
  body: |
    Up on the roof with Mr. Wojcik to look at the flashing. He
    has a game he calls PIGEON COOP. The board is 7 x 7, and
    each has five birds on his back row, the corner squares
    being left empty. A bird flies like a knight in chess, to a
    vacant square only. If on landing it has an enemy bird
    directly between itself and a friend, horizontally or ver-
    tically, the enemy is taken. Landing between two enemies
    does no harm. Whoever is down to two birds loses.
    Flashing is shot.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: knight}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 2}
- name: BULLDOZER
  family: A
  body: |
    Watched them clear the site on Bruckner Blvd.
    Tonight made BULLDOZER. Board 6 x 6, six men each on the
    home rows. A man moves one square orthogonally to an empty
    square. If an enemy is in the way he may shove him one
    square straight on, provided that square is free, and take
    his place. First to put two men on the far row wins.
    Has possibilities.
  key: described
  outside: he may shove him one square straight on, provided that square is free, and take his place
- name: TIME AND A HALF
  family: A
  body: |
    Worked Saturday. Lenny Fuchs, also stuck there, showed me
    TIME AND A HALF. 7 x 7 board with 14 men each on the two
    near rows. A man steps one square in any direction and cap-
    tures by stepping onto an enemy. After a capture the player
    at once takes another turn with a different man. You lose
    when you are down to 3 men.
    We got the drawings out by 5 all the same.
  key: described
  outside: After a capture the player at once takes another turn with a different man
- name: STRAW BOSS
  family: B
  body: |
    Concrete pour postponed, frost.
    Used the time for a new one, STRAW BOSS. 7 x 7 board. Each
    player has a boss, on the middle square of his back row,
    and 7 laborers filling the row in front. The boss moves one
    square in any direction. A laborer moves one square forward
    or sideways. Both capture by moving onto an enemy piece.
    Capture the opposing boss to win.
    Showed it to Halloran, who took it personally.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: boss, each: 1}
    - {rule: piece-kind, name: laborer, each: 7}
    - {rule: fill-cells, of: [boss], cells: [d1]}
    - {rule: fill-ranks, of: [laborer], ranks: [2]}
    - {rule: step, of: [boss], directions: [any]}
    - {rule: step, of: [laborer], directions: [forward, sideways]}
    - {rule: replacement}
    - {rule: reduced, of: [boss], outcome: loss, to: 0}
- name: CIVIL SERVICE
  family: B
  body: |
    Artie Blum passed his exam for Asst. Engineer and celebrated
    by showing me CIVIL SERVICE. Board 6 x 6. Each begins with 6
    clerks on his first row. A clerk moves one square straight
    ahead to a vacant square and captures one square diagonally
    ahead. On reaching the last row he is made a commissioner.
    A commissioner moves and captures like a rook. A player
    loses if he has no pieces left or no move.
    Artie says it's true to life except for the speed.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: clerk, each: 6}
    - {rule: piece-kind, name: commissioner}
    - {rule: fill-ranks, of: [clerk], ranks: [1]}
    - {rule: step, of: [clerk], directions: [forward]}
    - {rule: step, of: [clerk], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [clerk], becomes: [commissioner]}
    - {rule: slide, of: [commissioner], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [commissioner]}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: NARROWS
  family: B
  body: |
    Drove out to see the towers of the new bridge. Some job.
    Thought up NARROWS on the Belt Pkwy. The board is 6 wide by
    8 long. Each side has 6 barges on its back row and 6 tugs on
    the second row. Tugs go any distance diagonally over empty
    squares. Barges go one square straight forward. Either kind
    captures by ending its move on an enemy. The first to bring
    a barge to the far row wins, and a player who has lost all
    his barges loses.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: piece-kind, name: barge, each: 6}
    - {rule: piece-kind, name: tug, each: 6}
    - {rule: fill-ranks, of: [barge], ranks: [1]}
    - {rule: fill-ranks, of: [tug], ranks: [2]}
    - {rule: slide, of: [tug], directions: [diagonal], distance: any}
    - {rule: step, of: [barge], directions: [forward]}
    - {rule: replacement}
    - {rule: reach, of: [barge], outcome: win}
    - {rule: reduced, of: [barge], outcome: loss, to: 0}
- name: NUTS AND BOLTS
  family: B
  body: |
    Hardware store for a hinge. Mr. Feld had no customers and
    taught me NUTS AND BOLTS out of the bins. A 5 x 5 board,
    empty to start. Each player has 3 nuts and 2 bolts, brass
    against steel. A turn is placing any one of them on a vacant
    square, until you have placed all five; from then on you
    move one. A nut moves one square orthogonally, a bolt one
    square diagonally, always to a vacant square. Four of your
    pieces in a row, of whatever kinds and in any direction,
    wins.
    Forgot the hinge.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: piece-kind, name: nut, each: 3}
    - {rule: piece-kind, name: bolt, each: 2}
    - {rule: place, before_moving: true}
    - {rule: step, of: [nut], directions: [orthogonal]}
    - {rule: step, of: [bolt], directions: [diagonal]}
    - {rule: row, outcome: win, length: 4, directions: [any]}
- name: PRECINCT
  family: B
  body: |
    Parking ticket, $15. Took it out in a game, PRECINCT.
    8 x 8 board. Each player has 8 patrolmen on his second row
    and 2 mounties in the corners of his first. A patrolman
    moves one square forward, straight or diagonally. A mountie
    moves like a chess knight. All capture by landing on the
    enemy, except that a patrolman may never capture a mountie.
    You win by getting a patrolman to the far row. If you can't
    move you lose.
    Feel a little better.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: patrolman, each: 8}
    - {rule: piece-kind, name: mountie, each: 2}
    - {rule: fill-ranks, of: [patrolman], ranks: [2]}
    - {rule: fill-cells, of: [mountie], cells: [a1, h1]}
    - {rule: step, of: [patrolman], directions: [forward, forward-diagonal]}
    - {rule: knight, of: [mountie]}
    - {rule: replacement}
    - {rule: prey, of: [patrolman], never: [mountie]}
    - {rule: reach, of: [patrolman], outcome: win}
    - {rule: no-move, outcome: loss}
- name: JOURNEYMAN
  family: B
  body: |
    The shop steward, Tim Rourke, showed me JOURNEYMAN in the
    shanty. 7 x 7 board, each with 14 helpers on his two nearest
    rows. A helper steps one square forward or sideways, and
    captures by jumping an adjacent enemy forward or sideways to
    the empty square past him. A helper ending his move on the
    far row becomes a master. Masters step and jump the same
    way, but backward as well. Only one jump per turn, and you
    must jump if you can. Lose all but one of your pieces and
    you've lost the game.
    Stove smoked badly.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: helper, each: 14}
    - {rule: piece-kind, name: master}
    - {rule: fill-ranks, of: [helper], ranks: [1, 2]}
    - {rule: step, of: [helper], directions: [forward, sideways]}
    - {rule: jump, of: [helper], directions: [forward, sideways], over: enemy, takes: true}
    - {rule: promotion, of: [helper], becomes: [master]}
    - {rule: step, of: [master], directions: [orthogonal]}
    - {rule: jump, of: [master], directions: [orthogonal], over: enemy, takes: true}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 1}
- name: NIGHT DEPOSIT
  family: B
  body: |
    To the Dime Savings about the mortgage. Long wait, and so
    NIGHT DEPOSIT. Board 7 x 7. Each player has one vault, which
    stands in the center of his home row and never moves, and 6
    guards on the other squares of that row. A guard moves up to
    three squares along a row or column, not through other
    pieces, and captures whatever enemy piece he lands on. Take
    the other fellow's vault and the game is yours.
    5 1/4 per cent.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: vault, each: 1, fixed: true}
    - {rule: piece-kind, name: guard, each: 6}
    - {rule: fill-cells, of: [vault], cells: [d1]}
    - {rule: fill-ranks, of: [guard], ranks: [1], rest: true}
    - {rule: slide, of: [guard], directions: [orthogonal], distance: up-to, spaces: 3}
    - {rule: replacement, of: [guard]}
    - {rule: reduced, of: [vault], outcome: loss, to: 0}
- name: NIGHT SCHOOL
  family: B
  body: |
    Taught my statics section at Cooper. Afterward a student,
    Miss Okada, showed me NIGHT SCHOOL. Five files, six ranks.
    Five freshmen each on the home rank. A freshman moves one
    square forward or diagonally forward. When he arrives at the
    far rank he graduates to either a lawyer or a surveyor, as
    his owner likes. A lawyer moves as a knight, a surveyor as a
    bishop. Every piece captures the way it moves, by landing on
    the victim. The winner is the one who takes all the enemy
    pieces. Same position three times is a draw.
    She got a B. Should reconsider.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: freshman, each: 5}
    - {rule: piece-kind, name: lawyer}
    - {rule: piece-kind, name: surveyor}
    - {rule: fill-ranks, of: [freshman], ranks: [1]}
    - {rule: step, of: [freshman], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [freshman], becomes: [lawyer, surveyor]}
    - {rule: knight, of: [lawyer]}
    - {rule: slide, of: [surveyor], directions: [diagonal], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: repetition-draws}
- name: POST AND BEAM
  family: B
  body: |
    Quiet day. Marge at her mother's.
    Worked up POST AND BEAM, for a 6 x 6 board. Each player's
    first row holds 6 posts and his second row 6 beams. A post
    slides any number of empty squares straight forward or
    straight back. A beam slides any number of empty squares
    sideways, or steps one square forward to an empty square.
    When a piece of either kind moves so as to pin a lone enemy
    between itself and a friend, along a row or column, that
    enemy is captured. No penalty for moving in between two.
    A player with 6 pieces or fewer loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: post, each: 6}
    - {rule: piece-kind, name: beam, each: 6}
    - {rule: fill-ranks, of: [post], ranks: [1]}
    - {rule: fill-ranks, of: [beam], ranks: [2]}
    - {rule: slide, of: [post], directions: [vertical], distance: any}
    - {rule: slide, of: [beam], directions: [sideways], distance: any}
    - {rule: step, of: [beam], directions: [forward]}
    - {rule: flank, directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 6}
- name: MOTORCADE
  family: B
  body: |
    Broadway closed for the astronauts. Couldn't get across, so
    had coffee with Hy Geller, who showed me MOTORCADE. Board
    5 wide and 8 long. Each has a mayor in the middle of his
    back row with 4 escorts beside him, two on each hand. The
    mayor moves one square orthogonally to a vacant square and
    cannot capture. Escorts move one or two squares in a
    straight line in any direction, without jumping, and capture
    by displacement. Win by bringing your mayor to the far row
    or by capturing the other mayor.
    Paper in my hat brim all afternoon.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: piece-kind, name: mayor, each: 1}
    - {rule: piece-kind, name: escort, each: 4}
    - {rule: fill-cells, of: [mayor], cells: [c1]}
    - {rule: fill-cells, of: [escort], cells: [a1, b1, d1, e1]}
    - {rule: step, of: [mayor], directions: [orthogonal]}
    - {rule: slide, of: [escort], directions: [any], distance: up-to, spaces: 2}
    - {rule: replacement, of: [escort]}
    - {rule: reach, of: [mayor], outcome: win}
    - {rule: reduced, of: [mayor], outcome: loss, to: 0}
- name: STEP-UP
  family: B
  body: |
    Transformer delivered to the wrong gate.
    Evening, my own STEP-UP. On an 8 x 8 board each player puts
    8 coils on the dark squares of his first two rows. A coil
    moves diagonally forward one square, and captures by jumping
    diagonally forward over an adjacent enemy to an empty
    square, with more jumps allowed but not required. A coil
    that finishes on the far row turns into a dynamo. The dynamo
    does not jump; it moves and captures just like a chess
    bishop. A player who can't move, or has no pieces, loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: coil, each: 8}
    - {rule: piece-kind, name: dynamo}
    - {rule: fill-ranks, of: [coil], ranks: [1, 2], squares: dark}
    - {rule: step, of: [coil], directions: [forward-diagonal]}
    - {rule: jump, of: [coil], directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: promotion, of: [coil], becomes: [dynamo]}
    - {rule: slide, of: [dynamo], directions: [diagonal], distance: any}
    - {rule: replacement, of: [dynamo]}
    - {rule: no-move, outcome: loss}
    - {rule: reduced, outcome: loss, to: 0}
- name: FULTON MARKET
  family: B
  body: |
    Sal Mineri brought us two bluefish and a game,
    FULTON MARKET. The board is 6 x 6. Each player has 6 crabs on his
    second row and 6 eels behind them on the first. A crab moves
    one square sideways or diagonally forward. An eel moves like
    a rook. Captures are made by moving onto the enemy, but eels
    can take only eels. Crabs take anything. The first player to
    get two crabs to the far row wins. A player down to one crab
    has lost.
    Kitchen still smells.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: crab, each: 6}
    - {rule: piece-kind, name: eel, each: 6}
    - {rule: fill-ranks, of: [crab], ranks: [2]}
    - {rule: fill-ranks, of: [eel], ranks: [1]}
    - {rule: step, of: [crab], directions: [sideways, forward-diagonal]}
    - {rule: slide, of: [eel], directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: prey, of: [eel], only: [eel]}
    - {rule: reach, of: [crab], outcome: win, pieces: 2}
    - {rule: reduced, of: [crab], outcome: loss, to: 1}
- name: DRAFTING ROOM
  family: B
  body: |
    New fluorescent lights hum in B flat.
    At lunch I put together DRAFTING ROOM. 5 x 5 board. A player
    has 2 triangles, on the corners of his home row, 1 compass
    in the center of it, and 2 rulers on the two squares left
    over. Triangles slide any distance diagonally, rulers any
    distance orthogonally, and the compass leaps like a knight.
    Any piece takes an enemy by landing on it. You lose when you
    have just two pieces left.
    Over in five minutes, which suits the lunch hour.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: triangle, each: 2}
    - {rule: piece-kind, name: compass, each: 1}
    - {rule: piece-kind, name: ruler, each: 2}
    - {rule: fill-cells, of: [triangle], cells: [a1, e1]}
    - {rule: fill-cells, of: [compass], cells: [c1]}
    - {rule: fill-cells, of: [ruler], cells: [b1, d1]}
    - {rule: slide, of: [triangle], directions: [diagonal], distance: any}
    - {rule: slide, of: [ruler], directions: [orthogonal], distance: any}
    - {rule: knight, of: [compass]}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 2}
- name: CATSKILL
  family: B
  body: |
    Third day of rain at the bungalow. Dr. Lasker from next door
    showed us CATSKILL. 7 x 7 board. Each has 7 hares on the
    back row and 7 turtles on the row ahead of it. A turtle
    moves one square orthogonally and captures by moving onto an
    enemy. A hare never captures. It moves only by hopping over
    an adjacent piece, friend or foe, in any direction, to the
    empty square beyond, and may string hops together. First
    hare on the opponent's back row wins. No move, you lose.
    Roof leaks over the icebox.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hare, each: 7}
    - {rule: piece-kind, name: turtle, each: 7}
    - {rule: fill-ranks, of: [hare], ranks: [1]}
    - {rule: fill-ranks, of: [turtle], ranks: [2]}
    - {rule: step, of: [turtle], directions: [orthogonal]}
    - {rule: replacement, of: [turtle]}
    - {rule: jump, of: [hare], directions: [any], over: any, takes: false, chain: may}
    - {rule: reach, of: [hare], outcome: win}
    - {rule: no-move, outcome: loss}
- name: ROUND TRIP
  family: B
  body: |
    Albany and back on the Central. Hearing lasted ten minutes.
    Made ROUND TRIP in the diner. Board 5 x 5, with five locals
    on each player's home row. A local moves one square forward,
    straight or diagonal, and may capture by so moving onto an
    enemy. At the far row it is turned over and becomes an ex-
    press. An express moves any distance in any of the eight
    directions over clear squares, and also captures by landing.
    A player who has nothing left loses.
    Name no longer fits but I'm used to it.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: local, each: 5}
    - {rule: piece-kind, name: express}
    - {rule: fill-ranks, of: [local], ranks: [1]}
    - {rule: step, of: [local], directions: [forward, forward-diagonal]}
    - {rule: promotion, of: [local], becomes: [express]}
    - {rule: slide, of: [express], directions: [any], distance: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 0}
- name: PILE DRIVER
  family: B
  body: |
    Ed Szabo phoned about the test piles and then read me the
    rules of his PILE DRIVER. Empty 6 x 6 board. Each player
    holds 6 piles and 2 rigs. On a turn he either places one of
    these on any empty square or moves a rig that is already on
    the board. Piles, once placed, never move. A rig moves one
    square in any direction and captures by moving onto an
    enemy. Four of your pieces in a row, horizontally or verti-
    cally, is a win. A player unable to play loses.
    Toll call, his nickel.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: pile, each: 6, fixed: true}
    - {rule: piece-kind, name: rig, each: 2}
    - {rule: place}
    - {rule: step, of: [rig], directions: [any]}
    - {rule: replacement, of: [rig]}
    - {rule: row, outcome: win, length: 4, directions: [orthogonal]}
    - {rule: no-move, outcome: loss}
- name: PARTNERSHIP
  family: B
  body: |
    The two old men upstairs are not speaking again. In their
    honor I have devised PARTNERSHIP. Board 6 x 6. Each side has
    2 partners on the two middle squares of its back row, and 6
    juniors across the second row. Partners move one square any
    way. Juniors move one square straight forward or one square
    diagonally backward. All pieces capture by replacement. You
    lose only when both your partners have been taken, or when
    you cannot move.
    Will not be showing it around the office.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: partner, each: 2}
    - {rule: piece-kind, name: junior, each: 6}
    - {rule: fill-cells, of: [partner], cells: [c1, d1]}
    - {rule: fill-ranks, of: [junior], ranks: [2]}
    - {rule: step, of: [partner], directions: [any]}
    - {rule: step, of: [junior], directions: [forward, backward-diagonal]}
    - {rule: replacement}
    - {rule: reduced, of: [partner], outcome: loss, to: 0}
    - {rule: no-move, outcome: loss}
- name: SHUFFLEBOARD
  family: B
  body: |
    Uncle Max is back from Miami with a tan and a game he calls
    SHUFFLEBOARD, though it isn't. 7 x 7 squares. Each player
    has 7 pucks on his first row and 1 stick on the center
    square of his second. A puck is sent along a row or column
    and has to go on until the edge or another piece stops it.
    Pucks don't capture. The stick steps one square in any di-
    rection and can capture that way, but only pucks. Get three
    of your pucks on the far row and you win. A player reduced
    to two pucks loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: puck, each: 7}
    - {rule: piece-kind, name: stick, each: 1}
    - {rule: fill-ranks, of: [puck], ranks: [1]}
    - {rule: fill-cells, of: [stick], cells: [d2]}
    - {rule: slide, of: [puck], directions: [orthogonal], distance: farthest}
    - {rule: step, of: [stick], directions: [any]}
    - {rule: replacement, of: [stick]}
    - {rule: prey, of: [stick], only: [puck]}
    - {rule: reach, of: [puck], outcome: win, pieces: 3}
    - {rule: reduced, of: [puck], outcome: loss, to: 2}
- name: FARM TEAM
  family: B
  body: |
    Mets lost two. Between games I sketched FARM TEAM on the
    scorecard. Six by six. Twelve rookies each, on the two rows
    nearest the player. A rookie steps straight forward one
    square if it's empty, and takes by a step diagonally for-
    ward. A rookie reaching the far row is promoted to slugger.
    Sluggers move and take like chess kings. The first player to
    capture nine enemy pieces, that is, to leave his opponent
    with three, wins. A player with no move loses.
    Sunburned.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: rookie, each: 12}
    - {rule: piece-kind, name: slugger}
    - {rule: fill-ranks, of: [rookie], ranks: [1, 2]}
    - {rule: step, of: [rookie], directions: [forward]}
    - {rule: step, of: [rookie], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [rookie], becomes: [slugger]}
    - {rule: step, of: [slugger], directions: [any]}
    - {rule: replacement, of: [slugger]}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: HAMMER AND TONGS
  family: B
  body: |
    At the fabricator's in Greenpoint. Their checker, Anders
    Holm, plays HAMMER AND TONGS and gave me a lesson. 8 x 8
    board. Each has 8 hammers on the back row and 8 pincers on
    the next. Both kinds move one square in any direction to an
    empty square. A hammer captures by jumping orthogonally over
    an adjacent enemy to an empty square, one jump only. A
    pincer captures by moving so that an enemy is directly be-
    tween it and any friendly piece, in a row or column. It is
    safe to move between enemies. Down to five pieces loses.
    Shop drawings OK as noted.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: hammer, each: 8}
    - {rule: piece-kind, name: pincer, each: 8}
    - {rule: fill-ranks, of: [hammer], ranks: [1]}
    - {rule: fill-ranks, of: [pincer], ranks: [2]}
    - {rule: step, directions: [any]}
    - {rule: jump, of: [hammer], directions: [orthogonal], over: enemy, takes: true}
    - {rule: flank, of: [pincer], directions: [orthogonal]}
    - {rule: reduced, outcome: loss, to: 5}
- name: AC-DC
  family: B
  body: |
    Rewired the cellar light, one shock.
    Then invented AC-DC. The board is 6 x 6 with nothing on it.
    Each player gets 4 plugs and 4 fuses, and enters them one at
    a time on vacant squares, in any order. Only when all eight
    are entered may he move. Plugs move as rooks and fuses as
    knights, neither capturing. The object is an unbroken chain
    of your own pieces between two opposite edges, either pair.
    Pieces that meet at a corner are considered connected.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: empty-board}
    - {rule: piece-kind, name: plug, each: 4}
    - {rule: piece-kind, name: fuse, each: 4}
    - {rule: place, before_moving: true}
    - {rule: slide, of: [plug], directions: [orthogonal], distance: any}
    - {rule: knight, of: [fuse]}
    - {rule: connect, outcome: win, joins: any-opposite, diagonal: true}
- name: ABDICATION
  family: B
  body: |
    Dinner at the Marchettis'. Lucille showed us ABDICATION,
    from an English magazine. Board 5 x 5. Each player has a
    king at the middle of his first row and five pages filling
    his second. The king moves a square in any direction, a page
    a square orthogonally, and both capture by moving onto an
    enemy. Capturing is compulsory. You WIN if your own king is
    captured.
    Marge caught on well before I did.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: page, each: 5}
    - {rule: fill-cells, of: [king], cells: [c1]}
    - {rule: fill-ranks, of: [page], ranks: [2]}
    - {rule: step, of: [king], directions: [any]}
    - {rule: step, of: [page], directions: [orthogonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, of: [king], outcome: win, to: 0}
- name: IDLEWILD
  family: B
  body: |
    Met Halloran's plane, 2 hrs. late. Had IDLEWILD finished by
    the time it landed. 8 x 8 board, 8 props each on the home
    row. A prop moves one or two squares straight forward
    through empty squares, and captures only by going one square
    diagonally forward. When it gets to the far row it becomes a
    jet. A jet moves exactly three squares in any straight line,
    flying over any pieces between, and captures an enemy it
    lands on. A player loses when he has only two pieces left or
    has no move.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: prop, each: 8}
    - {rule: piece-kind, name: jet}
    - {rule: fill-ranks, of: [prop], ranks: [1]}
    - {rule: slide, of: [prop], directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, of: [prop], directions: [forward-diagonal], onto: enemy}
    - {rule: promotion, of: [prop], becomes: [jet]}
    - {rule: slide, of: [jet], directions: [any], distance: exactly, spaces: 3, over: any}
    - {rule: replacement, of: [jet]}
    - {rule: reduced, outcome: loss, to: 2}
    - {rule: no-move, outcome: loss}
- name: PUSHCART
  family: B
  body: |
    Orchard St. for shirts. Ran into Benny Roth, who insisted on
    showing me PUSHCART over tea. Seven by seven. Each side has
    7 peddlers on its second row and 2 trucks in its two back
    corners. Peddlers move one square diagonally to an empty
    square, and capture by jumping diagonally over a neighboring
    enemy to an empty square, going on with further jumps if
    they please. Trucks move any distance along a row or column
    to an empty square. They can't capture and can't be cap-
    tured. You win by taking all the enemy's peddlers.
    3 shirts, $7.50.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: peddler, each: 7}
    - {rule: piece-kind, name: truck, each: 2}
    - {rule: fill-ranks, of: [peddler], ranks: [2]}
    - {rule: fill-cells, of: [truck], cells: [a1, g1]}
    - {rule: step, of: [peddler], directions: [diagonal]}
    - {rule: jump, of: [peddler], directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: slide, of: [truck], directions: [orthogonal], distance: any}
    - {rule: prey, never: [truck]}
    - {rule: reduced, of: [peddler], outcome: loss, to: 0}
- name: KEYSTONE
  family: B
  body: |
    Inspected the arch at 155th St. Good for another century.
    My KEYSTONE, as of tonight: board 5 x 5. Each player has one
    keystone in the center of his near row, with 4 bricks making
    up the rest of the row. A brick slides any distance orthog-
    onally over vacant squares. The keystone moves one square in
    any direction to a vacant square. There are no captures. The
    first to get his keystone to the opponent's home row wins.
    A position repeated for the third time is a draw.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: keystone, each: 1}
    - {rule: piece-kind, name: brick, each: 4}
    - {rule: fill-cells, of: [keystone], cells: [c1]}
    - {rule: fill-ranks, of: [brick], ranks: [1], rest: true}
    - {rule: slide, of: [brick], directions: [orthogonal], distance: any}
    - {rule: step, of: [keystone], directions: [any]}
    - {rule: reach, of: [keystone], outcome: win}
    - {rule: repetition-draws}
- name: AQUEDUCT
  family: B
  body: |
    Whitey Doyle owes me $5 and paid it with a game, AQUEDUCT.
    The board is 6 across and 8 long. Each has six colts on his
    home row. A colt makes the knight's move, in the four for-
    ward directions only. Any colt that lands on the last row is
    exchanged for a stallion, which has all eight knight's moves.
    Both capture by landing on an enemy. When a player is left
    with one piece, or can't move, he loses.
    Worth about $2.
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
- name: HOOK AND LADDER
  family: B
  body: |
    Fire drill, 14 flights down. Recovered by inventing
    HOOK AND LADDER. On a 7 x 7 board each player sets 7 ladders along
    his back row and 7 hooks along the next. A ladder moves any
    distance forward or backward in its column, and can capture
    the first piece it meets, if an enemy, by taking its square.
    A hook moves one square orthogonally to an empty square but
    captures one square diagonally. Lose all your hooks and you
    lose the game.
    Knees.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: ladder, each: 7}
    - {rule: piece-kind, name: hook, each: 7}
    - {rule: fill-ranks, of: [ladder], ranks: [1]}
    - {rule: fill-ranks, of: [hook], ranks: [2]}
    - {rule: slide, of: [ladder], directions: [vertical], distance: any}
    - {rule: replacement, of: [ladder]}
    - {rule: step, of: [hook], directions: [orthogonal]}
    - {rule: step, of: [hook], directions: [diagonal], onto: enemy}
    - {rule: reduced, of: [hook], outcome: loss, to: 0}
- name: BRONX ZOO
  family: B
  body: |
    Janie's friend Carol Ann, age 10, taught me BRONX ZOO. The
    board is 5 x 6, five being the width. You each get one lion,
    in the middle of your back row, and five monkeys on the row
    in front. The lion moves like a queen. A monkey moves one
    square in any direction. They all capture by landing on an
    enemy, but a lion is not allowed to take a lion. The first
    to put a monkey on the far row wins, and you also win if you
    capture the lion.
    I was told I play pretty well for a father.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: piece-kind, name: lion, each: 1}
    - {rule: piece-kind, name: monkey, each: 5}
    - {rule: fill-cells, of: [lion], cells: [c1]}
    - {rule: fill-ranks, of: [monkey], ranks: [2]}
    - {rule: slide, of: [lion], directions: [any], distance: any}
    - {rule: step, of: [monkey], directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [lion], never: [lion]}
    - {rule: reach, of: [monkey], outcome: win}
    - {rule: reduced, of: [lion], outcome: loss, to: 0}
- name: SALVAGE YARD
  family: B
  body: |
    Looked for a used generator in Corona. No luck, but came
    away with an idea, SALVAGE YARD. 6 x 6 board. Each has 6
    cranes on his first row and 6 wrecks on his second. Cranes
    move like rooks, wrecks one square forward, and both capture
    by landing on an enemy. A captured wreck changes sides and
    may be put back on any empty square in place of a move. Take
    all the enemy cranes to win.
  key: described
  outside: A captured wreck changes sides and may be put back on any empty square in place of a move
- name: LODESTONE
  family: B
  body: |
    Prof. Adler showed me LODESTONE after the alumni lunch. The
    board is 7 x 7. Each player has a magnet in the center of
    his back row and 7 nails on his second row. The magnet moves
    one square any way, nails one square orthogonally, and all
    capture by moving onto an enemy. A nail standing next to the
    enemy magnet is not allowed to move. Capture the magnet and
    you win.
    Pledged $25 to the building fund.
  key: described
  outside: A nail standing next to the enemy magnet is not allowed to move
- name: SANDHOG
  family: C
  body: |
    Down in the tunnel heading all morning. Ears still popping.
    Made up SANDHOG in the lock.
    [Drawing of a 6 x 6 grid. Black discs on a1, b1, a2 and b2;
    white discs on e5, f5, e6 and f6.]
    Four men each, set up as shown. Black starts. A man moves
    one square in any direction to an empty square, or jumps
    over any adjacent man to an empty square beyond, and may
    keep jumping. Nobody is captured. The first to fill the four
    squares where his opponent began is the winner.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, cells: [a1, b1, a2, b2], second: turned}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: occupy, outcome: win, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- name: DRAGNET
  family: C
  body: |
    Marge's cousin Frank, the detective, showed me DRAGNET. It's
    on a 7 x 7 board. One player has 7 cops along the bottom row
    and moves first. The other has a single burglar, who starts
    on the middle square of the top row. A cop moves one square
    forward or sideways. The burglar moves one square in any
    direction. All moves are to empty squares and there is no
    capturing. The burglar wins if he reaches the bottom row.
    The cops win if he is unable to move.
    Frank says it's easier on the board.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: cop, each: 7, side: first}
    - {rule: piece-kind, name: burglar, each: 1, side: second}
    - {rule: turns, starts: cops}
    - {rule: fill-ranks, side: first, of: [cop], ranks: [1]}
    - {rule: fill-cells, side: second, of: [burglar], cells: [d7]}
    - {rule: step, of: [cop], directions: [forward, sideways]}
    - {rule: step, of: [burglar], directions: [any]}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, side: second, outcome: loss}
- name: MANHOLE
  family: C
  body: |
    Street torn up in front of the house, third time this year.
    A new one of mine, MANHOLE. Board 7 x 7, lettered a to g and
    numbered from the first player's side. His four men start on
    a1, c1, e1 and g1, and the other player's on a7, c7, e7 and
    g7. Men move like knights and capture by landing on an
    enemy. Whoever first has two men among the three squares c4,
    d4 and e4 wins. A player left with one man loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [a1, c1, e1, g1]}
    - {rule: knight}
    - {rule: replacement}
    - {rule: occupy, outcome: win, cells: [c4, d4, e4], pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: ALLEY CATS
  family: C
  body: |
    Our super, Mr. Quiles, showed me ALLEY CATS in the boiler
    room.
    [Sketch of a 6 x 6 board. The bottom two rows are filled
    with "M". The two top corners are marked "C".]
    The 12 mice (M) move first, against 2 cats (C). A mouse goes
    one square forward, straight or diagonally, to an empty
    square, and never captures. A cat goes one square in any
    direction and eats a mouse by moving onto it. The mice win
    as soon as two of them are on the top row. The cats win when
    only one mouse is left.
    Still no heat in the back bedroom.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: mouse, each: 12, side: first}
    - {rule: piece-kind, name: cat, each: 2, side: second}
    - {rule: turns, starts: mice}
    - {rule: fill-ranks, side: first, of: [mouse], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [cat], cells: [a6, f6]}
    - {rule: step, of: [mouse], directions: [forward, forward-diagonal]}
    - {rule: step, of: [cat], directions: [any]}
    - {rule: replacement, of: [cat]}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
- name: BENCH MARK
  family: C
  body: |
    Ran levels in Van Cortlandt Park, closed within 0.02.
    Invented BENCH MARK over a sandwich. 5 x 5 board. Each player
    has three pieces, on the two corners and the middle square
    of his own back row. A piece slides in any of the eight di-
    rections and must go until it hits the edge or another
    piece. No captures. The first to stop a piece on the center
    square of the board wins. Draw on the third repetition.
    Poison ivy, I think.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [a1, c1, e1]}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: occupy, outcome: win, cells: [c3]}
    - {rule: repetition-draws}
- name: PICKET LINE
  family: C
  body: |
    Transit strike, 6th day. Rode in with Morty Stern, who ex-
    plained PICKET LINE the length of Queens Blvd. 8 x 8 board.
    The pickets, 8 of them, fill the bottom row and have the
    first move. The other player has 3 trucks, on b8, d8 and g8.
    A picket steps one square in any direction to an empty
    square. Pickets capture a truck by moving so it is sand-
    wiched between two of them in a row or column; a truck may
    safely drive between two. Trucks move up to two squares or-
    thogonally over empty squares and don't capture. One truck
    on the bottom row wins for the trucks. The pickets win by
    capturing all three.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: picket, each: 8, side: first}
    - {rule: piece-kind, name: truck, each: 3, side: second}
    - {rule: turns, starts: pickets}
    - {rule: fill-ranks, side: first, of: [picket], ranks: [1]}
    - {rule: fill-cells, side: second, of: [truck], cells: [b8, d8, g8]}
    - {rule: step, of: [picket], directions: [any]}
    - {rule: flank, of: [picket], directions: [orthogonal]}
    - {rule: slide, of: [truck], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: reach, side: second, outcome: win}
    - {rule: reduced, side: second, outcome: loss, to: 0}
- name: CLOVERLEAF
  family: C
  body: |
    Ramp geometry all day. Got CLOVERLEAF out of it, at least.
    [Diagram: 5 x 5 grid, with X at a1, e1, b5 and d5, and O at
    b1, d1, a5 and e5.]
    Each has 4 markers, starting as drawn, and X plays first. A
    marker moves one square along a row or column into an empty
    square. None is ever removed. Three of yours in an unbroken
    line, diagonals included, wins.
    Took the suit to the cleaner's.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: X}
    - {rule: fill-cells, side: first, cells: [a1, e1, b5, d5]}
    - {rule: fill-cells, side: second, cells: [b1, d1, a5, e5]}
    - {rule: step, directions: [orthogonal]}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: RUM RUNNER
  family: C
  body: |
    Fishing out of Sheepshead Bay. Nothing biting, so Capt. Olsen
    showed me RUM RUNNER. Board 7 x 7. The smuggler is alone on
    the center square and moves first. Four cutters start on b2,
    f2, b6 and f6. The smuggler moves like a knight. The cutters
    move one square in any direction, and can capture him by
    moving onto him; he can't capture them. He wins by landing
    on any corner of the board, and they win by taking him.
    One porgy.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: smuggler, each: 1, side: first}
    - {rule: piece-kind, name: cutter, each: 4, side: second}
    - {rule: turns, starts: smuggler}
    - {rule: fill-cells, side: first, of: [smuggler], cells: [d4]}
    - {rule: fill-cells, side: second, of: [cutter], cells: [b2, f2, b6, f6]}
    - {rule: knight, of: [smuggler]}
    - {rule: step, of: [cutter], directions: [any]}
    - {rule: replacement, of: [cutter]}
    - {rule: occupy, side: first, outcome: win, cells: [a1, g1, a7, g7]}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: GUSSET
  family: C
  body: |
    Dentist at 4, no cavities.
    In the chair I worked out GUSSET. 6 x 6 board. The first
    player's six men make a triangle in his near left corner, on
    a1, b1, c1, a2, b2 and a3. The second player has the same in
    the diagonally opposite corner. A man steps one square orth-
    ogonally to a vacant square, and captures by stepping one
    square diagonally onto an enemy. You win by putting a man on
    the very corner square of the enemy's triangle, or by cap-
    turing all his men.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, a2, b2, a3], second: turned}
    - {rule: step, directions: [orthogonal]}
    - {rule: step, directions: [diagonal], onto: enemy}
    - {rule: occupy, outcome: win, cells: [f6], second: turned}
    - {rule: reduced, outcome: loss, to: 0}
- name: BARNYARD
  family: C
  body: |
    Weekend at the Lindqvists' place in Putnam County. Gus's
    mother remembers BARNYARD from the old country. On a 7 x 7
    board, 14 hens fill the two bottom rows, and one fox stands
    on d6. Hens go first. A hen moves one square forward or
    sideways to an empty square. The fox moves one square in any
    direction to an empty square, or jumps an adjacent hen in
    any direction, landing just behind and removing her. He may
    make a series of jumps. The fox wins when the hens are down
    to 6. The hens win if he can't move.
    Brought home 2 doz. eggs.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: hen, each: 14, side: first}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: turns, starts: Hens}
    - {rule: fill-ranks, side: first, of: [hen], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [fox], cells: [d6]}
    - {rule: step, of: [hen], directions: [forward, sideways]}
    - {rule: step, of: [fox], directions: [any]}
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true, chain: may}
    - {rule: reduced, side: first, outcome: loss, to: 6}
    - {rule: no-move, side: second, outcome: loss}
- name: SHORT CIRCUIT
  family: C
  body: |
    Still thinking about the blackout. SHORT CIRCUIT is my at-
    tempt at a game with different aims for the two sides. The
    board is 7 x 7 and empty. Red plays first, then Blue, each
    putting one stone of his color on any vacant square. Red
    wins if he joins the top and bottom edges with a chain of
    stones touching along their sides (corners won't do). Blue
    wins if he gets five in a row in any direction. If the board
    fills with neither, it is a draw.
    Bought candles.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns, starts: Red}
    - {rule: place}
    - {rule: connect, side: first, outcome: win, joins: home-to-far, diagonal: false}
    - {rule: row, side: second, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: FLYING WEDGE
  family: C
  body: |
    Giants game blacked out, so went to Chet Novak's, where he
    showed me FLYING WEDGE.
    [Drawing of a board 7 wide and 8 high. White men at b1, f1,
    c2, e2 and d3. Black men at b8, f8, c7, e7 and d6.]
    Five men a side as in the picture. A man runs one square
    forward, straight or on the diagonal, or one square side-
    ways, and tackles (removes) an opponent by moving onto him
    in any of those ways. First across to the far row wins. If
    you have no move you lose.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [b1, f1, c2, e2, d3]}
    - {rule: step, directions: [forward, forward-diagonal, sideways]}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: WRECKING BALL
  family: C
  body: |
    They have started on Penn Station. Walked around it twice.
    Came home and made WRECKING BALL. 6 x 6 board. The first
    player has 12 columns on the bottom two rows. The second has
    one wrecker, in the upper left corner. A column moves one
    square straight forward to an empty square, and captures one
    square diagonally forward. The wrecker moves and captures
    like a queen. The columns win by getting one of their number
    to the top row or by capturing the wrecker. The wrecker wins
    by taking them all.
    The columns usually win, on the board.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: column, each: 12, side: first}
    - {rule: piece-kind, name: wrecker, each: 1, side: second}
    - {rule: fill-ranks, side: first, of: [column], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [wrecker], cells: [a6]}
    - {rule: step, of: [column], directions: [forward]}
    - {rule: step, of: [column], directions: [forward-diagonal], onto: enemy}
    - {rule: slide, of: [wrecker], directions: [any], distance: any}
    - {rule: replacement, of: [wrecker]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, outcome: loss, to: 0}
- name: GRAND CENTRAL
  family: C
  body: |
    Met Aunt Tess under the clock. She had a game in her purse,
    GRAND CENTRAL, and we played it in the waiting room. 8 x 8
    board. One player has 6 pieces on a1, b1, c1, f1, g1 and h1,
    the other 6 on the matching squares of row 8. Pieces move
    like rooks, without capturing. The winner is the first to
    hold three of the four center squares at once.
    She very nearly missed the 4:10.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [a1, b1, c1, f1, g1, h1]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: occupy, outcome: win, cells: [d4, e4, d5, e5], pieces: 3}
- name: HIGH WATER
  family: C
  body: |
    Four inches in the cellar. Between buckets, HIGH WATER.
    Board 6 x 6. I give the first player 6 waves on the bottom
    row and the second 4 pumps, on b5, c5, d5 and e5. Waves move
    one square forward or diagonally forward, into empty squares.
    Pumps move one square orthogonally into empty squares, and
    capture a wave by jumping it orthogonally to the empty
    square beyond, one jump a turn. Waves do not capture, and a
    wave on the top row can't be captured. The waves win with
    two on the top row. They lose if reduced to one, or if they
    have no move.
    Price a sump pump.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: wave, each: 6, side: first}
    - {rule: piece-kind, name: pump, each: 4, side: second}
    - {rule: fill-ranks, side: first, of: [wave], ranks: [1]}
    - {rule: fill-cells, side: second, of: [pump], cells: [b5, c5, d5, e5]}
    - {rule: step, of: [wave], directions: [forward, forward-diagonal]}
    - {rule: step, of: [pump], directions: [orthogonal]}
    - {rule: jump, of: [pump], directions: [orthogonal], over: enemy, takes: true}
    - {rule: safe-on-far-rank}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reduced, side: first, outcome: loss, to: 1}
    - {rule: no-move, side: first, outcome: loss}
- name: LOST CHILDREN
  family: C
  body: |
    World's Fair with the Abelsons. In the line for General
    Motors Manny drew LOST CHILDREN on the guide book.
    [A 6 x 6 grid. Solid dots on a1, f3, c6 and a4. Open circles
    on f6, a3, d1 and f4.]
    Black has the solid dots and begins; White has the circles.
    Four pieces each. A piece moves any distance diagonally over
    empty squares, or one square orthogonally to an empty
    square. No taking. The first to get all his pieces into one
    connected group wins, and corner contact is good enough.
    Belgian waffle, 99 cents.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: turns, starts: Black}
    - {rule: fill-cells, side: first, cells: [a1, f3, c6, a4]}
    - {rule: fill-cells, side: second, cells: [f6, a3, d1, f4]}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true}
- name: AVENUE AND STREET
  family: C
  body: |
    Traffic counts on Third Ave. Gave me AVENUE AND STREET, in
    which the sides move differently. 6 x 6 board, 6 men each on
    the home rows. White, at the bottom, goes first. White's men
    move one square orthogonally, Black's one square diagonally,
    and each captures by moving onto an enemy in his own manner.
    White wins by getting two men to the top row. Black wins by
    getting one man to the bottom row. Either loses if he can't
    move.
    Not balanced yet. Black too strong.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: turns, starts: White}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, side: first, directions: [orthogonal]}
    - {rule: step, side: second, directions: [diagonal]}
    - {rule: replacement}
    - {rule: reach, side: first, outcome: win, pieces: 2}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, outcome: loss}
- name: DOGCATCHER
  family: C
  body: |
    Took Rusty for his shots. The vet, Dr. Amato, showed me
    DOGCATCHER while the form was being typed. 8 x 8 board. Four
    wardens stand on a1, c1, e1 and g1 and move first. The mutt
    starts at d8. Wardens move one square diagonally forward,
    the mutt one square diagonally in any direction, always to a
    vacant square. Nothing is captured. The mutt wins on reach-
    ing the wardens' back row. Whichever side cannot move loses.
    I have seen this before under another name. $4.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: warden, each: 4, side: first}
    - {rule: piece-kind, name: mutt, each: 1, side: second}
    - {rule: turns, starts: wardens}
    - {rule: fill-cells, side: first, of: [warden], cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, side: second, of: [mutt], cells: [d8]}
    - {rule: step, of: [warden], directions: [forward-diagonal]}
    - {rule: step, of: [mutt], directions: [diagonal]}
    - {rule: reach, side: second, outcome: win}
    - {rule: no-move, outcome: loss}
- name: TOLL PLAZA
  family: C
  body: |
    Sat on the Triborough for half an hour, and TOLL PLAZA is
    the result. The board is 5 wide by 7 long. Each player has
    10 cars on his two nearest rows. A car moves forward or
    sideways one or two squares, in a straight line and not over
    another car, to an empty square. It captures by moving one
    square diagonally forward onto an enemy. To win you must put
    a car on the middle square of the opponent's back row; the
    other squares there are worth nothing. A player who is un-
    able to move loses.
  key:
    - {rule: board, files: 5, ranks: 7}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, sideways], distance: up-to, spaces: 2}
    - {rule: step, directions: [forward-diagonal], onto: enemy}
    - {rule: occupy, outcome: win, cells: [c7]}
    - {rule: no-move, outcome: loss}
- name: ARMORED CAR
  family: C
  body: |
    Payday. Our paymaster, Mr. Thibodeau, turns out to have a
    game, ARMORED CAR.
    [Drawing, 7 x 7 squares. "V" on d1. "G" on c1, e1 and d2.
    "B" on a7, c7, e7, g7, a5 and g5.]
    The first player has the van (V) and 3 guards (G), the second
    has 6 bandits (B). The van moves one square orthogonally to
    an empty square and does not capture. Guards move one square
    in any direction, bandits one square orthogonally, and both
    capture by moving onto an enemy. The first player wins if
    the van gets to the top row. He loses if it is captured.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: van, each: 1, side: first}
    - {rule: piece-kind, name: guard, each: 3, side: first}
    - {rule: piece-kind, name: bandit, each: 6, side: second}
    - {rule: fill-cells, side: first, of: [van], cells: [d1]}
    - {rule: fill-cells, side: first, of: [guard], cells: [c1, e1, d2]}
    - {rule: fill-cells, side: second, of: [bandit], cells: [a7, c7, e7, g7, a5, g5]}
    - {rule: step, of: [van], directions: [orthogonal]}
    - {rule: step, of: [guard], directions: [any]}
    - {rule: step, of: [bandit], directions: [orthogonal]}
    - {rule: replacement, of: [guard, bandit]}
    - {rule: reach, side: first, of: [van], outcome: win}
    - {rule: reduced, side: first, of: [van], outcome: loss, to: 0}
- name: BACK TO BACK
  family: C
  body: |
    Couldn't sleep. Got up at 2 and made BACK TO BACK, where the
    men begin in the middle for a change. 6 x 6 board. The first
    player has b3, c3, d3 and e3, the second b4, c4, d4 and e4.
    A man moves one square in any direction to an empty square.
    He captures by jumping diagonally over an adjacent enemy to
    the empty square beyond, and must go on jumping while he is
    able, though he needn't start. The player who is reduced to
    one man loses.
    Dozed through the staff meeting.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-cells, cells: [b3, c3, d3, e3]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: reduced, outcome: loss, to: 1}
- name: RENT STRIKE
  family: C
  body: |
    Meeting in the lobby about the elevator. Mrs. Garfinkel of
    4C afterward showed me RENT STRIKE. 5 x 5 board. One player
    has 5 tenants on the bottom row, and he starts. The other
    has 2 landlords, in the top corners. A tenant moves one
    square in any direction to a vacant square. A landlord moves
    like a knight and evicts (captures) a tenant by landing on
    him. Tenants can't capture. They win by getting three in a
    line on a diagonal or in a column, next to each other. The
    landlords win when only two tenants remain.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: tenant, each: 5, side: first}
    - {rule: piece-kind, name: landlord, each: 2, side: second}
    - {rule: turns, starts: tenants}
    - {rule: fill-ranks, side: first, of: [tenant], ranks: [1]}
    - {rule: fill-cells, side: second, of: [landlord], cells: [a5, e5]}
    - {rule: step, of: [tenant], directions: [any]}
    - {rule: knight, of: [landlord]}
    - {rule: replacement, of: [landlord]}
    - {rule: row, side: first, outcome: win, length: 3, directions: [diagonal, vertical]}
    - {rule: reduced, side: first, outcome: loss, to: 2}
- name: ALTERNATE SIDE
  family: C
  body: |
    Moved the car at 7:55 as usual, and thought of
    ALTERNATE SIDE while circling. Board 5 x 5. The first player's 5 cars
    fill the left column and the second player's 5 the right
    column, as seen by the first. A car moves one square in any
    direction to an empty square, or hops over one adjacent car
    of either color, in any direction, to an empty square. One
    hop only, and no captures. You win when four of your cars
    are in the column where the other player started.
    Found a spot on 83rd.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-cells, cells: [a1, a2, a3, a4, a5], second: turned}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: any, takes: false}
    - {rule: occupy, outcome: win, cells: [e1, e2, e3, e4, e5], second: turned, pieces: 4}
- name: AMBROSE LIGHT
  family: C
  body: |
    Lunch with Roy Tillery, who was on a destroyer escort. He
    showed me AMBROSE LIGHT. 8 x 8 board. Six freighters start
    on the bottom row, leaving out the corners, and move first.
    Two submarines start on c6 and f6. A freighter goes one
    square forward or diagonally forward to an empty square. A
    submarine goes one or two squares along a row or column, not
    over anything, and sinks a freighter by landing on it. The
    freighters win if any one of them makes the top row. The
    submarines win by sinking all six.
    Roy had the clams.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: piece-kind, name: freighter, each: 6, side: first}
    - {rule: piece-kind, name: submarine, each: 2, side: second}
    - {rule: turns, starts: freighters}
    - {rule: fill-ranks, side: first, of: [freighter], ranks: [1], corners: false}
    - {rule: fill-cells, side: second, of: [submarine], cells: [c6, f6]}
    - {rule: step, of: [freighter], directions: [forward, forward-diagonal]}
    - {rule: slide, of: [submarine], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement, of: [submarine]}
    - {rule: reach, side: first, outcome: win}
    - {rule: reduced, side: first, outcome: loss, to: 0}
- name: FOOTINGS
  family: C
  body: |
    Income tax done, we owe $86.
    Rewarded myself by finishing FOOTINGS.
    [Diagram of a 7 x 7 board. Shaded counters on c1, d1, e1,
    c2, d2, e2; plain counters on c6, d6, e6, c7, d7, e7. The
    four corner squares are starred.]
    Six counters each, placed as above. A counter slides as far
    as you like along a row or column through empty squares.
    Trap one enemy between the counter just moved and another of
    yours, horizontally or vertically, and it is captured; moving
    between two enemies is safe. Occupy three of the four cor-
    ners to win. A player down to two counters loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 6}
    - {rule: fill-cells, cells: [c1, d1, e1, c2, d2, e2]}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: flank, directions: [orthogonal]}
    - {rule: occupy, outcome: win, cells: [a1, g1, a7, g7], pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: OPEN MANHOLE
  family: C
  body: |
    Sol Pinsker again, this time with OPEN MANHOLE. The board is
    5 x 5. Each player has 3 men, on the three middle squares of
    his home row. A man moves one square forward, straight or
    diagonally, and captures by moving onto an enemy the same
    way. You must capture when you can. A player who puts a man
    on the center square of the board loses at once. A player
    who gets a man to the far row wins. One with no move loses.
    The whole art is in forcing the other fellow in.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: fill-cells, cells: [b1, c1, d1]}
    - {rule: step, directions: [forward, forward-diagonal]}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: occupy, outcome: loss, cells: [c3]}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: COFFERDAM
  family: C
  body: |
    Sheeting held through the spring tide, thank God.
    Wrote out my COFFERDAM. 6 x 6 board. The first player has 10
    planks, all in hand at the start. The second has one leak,
    which begins on d4. On his turn the first player sets a plank
    on any empty square; planks never move. The leak moves one
    square orthogonally to an empty square. No captures. The
    leak wins by getting to any of the four corners. Whoever has
    no play on his turn loses, so the planks had better shut it
    in before they run out.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: piece-kind, name: plank, each: 10, side: first, fixed: true}
    - {rule: piece-kind, name: leak, each: 1, side: second}
    - {rule: fill-cells, side: second, of: [leak], cells: [d4]}
    - {rule: place, side: first, of: [plank]}
    - {rule: step, of: [leak], directions: [orthogonal]}
    - {rule: occupy, side: second, outcome: win, cells: [a1, f1, a6, f6]}
    - {rule: no-move, outcome: loss}
- name: FORT TRYON
  family: C
  body: |
    Walked up to the Cloisters with Father Keane, who showed me
    FORT TRYON on a bench. Board 7 x 7. The attacker has 14 red-
    coats on the bottom two rows and moves first. The defender
    has 3 rebels on c7, d7 and e7. Redcoats step one square for-
    ward, diagonally forward or sideways, to empty squares, and
    never capture. Rebels step one square any way to an empty
    square, and capture by a single jump in any direction over
    an adjacent redcoat to an empty square. The attacker wins by
    holding c7, d7 and e7 all at once. The defender wins by cut-
    ting him down to 7 men. A side that can't move loses.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: piece-kind, name: redcoat, each: 14, side: first}
    - {rule: piece-kind, name: rebel, each: 3, side: second}
    - {rule: turns, starts: attacker}
    - {rule: fill-ranks, side: first, of: [redcoat], ranks: [1, 2]}
    - {rule: fill-cells, side: second, of: [rebel], cells: [c7, d7, e7]}
    - {rule: step, of: [redcoat], directions: [forward, forward-diagonal, sideways]}
    - {rule: step, of: [rebel], directions: [any]}
    - {rule: jump, of: [rebel], directions: [any], over: enemy, takes: true}
    - {rule: occupy, side: first, outcome: win, cells: [c7, d7, e7], pieces: 3}
    - {rule: reduced, side: first, outcome: loss, to: 7}
    - {rule: no-move, outcome: loss}
- name: PENALTY CLAUSE
  family: C
  body: |
    The school job is 6 weeks behind. Hence PENALTY CLAUSE, by
    me. 6 x 6 board. The first player has 6 masons on the bottom
    row, the second 2 inspectors on c6 and d6. Masons move one
    square forward or sideways, inspectors one square in any
    direction, all to empty squares, with no captures. The
    masons win by getting three onto the top row. The inspectors
    win if that has not been done within 25 moves.
    Letter to the Board of Ed. went out.
  key: described
  outside: The inspectors win if that has not been done within 25 moves
- name: HUDSON TUBES
  family: C
  body: |
    To Hoboken to see Leo Brandeis, who showed me HUDSON TUBES.
    [Drawing of a 7 x 7 grid. White on b1, d1, f1; Black on b7,
    d7, f7. Squares a4 and g4 are circled.]
    Three men each as drawn. A man moves one square orthogonally
    and captures by moving onto an enemy. A man on one circled
    square may go directly to the other as his move. The first
    to reach the far row wins.
    Home by 11.
  key: described
  outside: A man on one circled square may go directly to the other as his move
