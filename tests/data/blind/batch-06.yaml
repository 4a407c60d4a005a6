# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: HOPSACK
  body: |
    Took the radio to be fixed. $6.
    HOPSACK calls for a 5 x 5 board and five beads for each play-
    er, put on the row in front of him. A bead is moved to an
    empty neighboring cell, horizontally or vertically. Beads are
    captured by being jumped: the jumper goes over one adjoining
    enemy to the free cell right behind. Unlike the plain move,
    this can be done in all eight directions. A second jump in the
    same turn is not allowed. If a jump is available it must be
    taken. He whose beads are all gone loses.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: reduced, outcome: loss, to: 0}
- name: KING'S RANSOM
  body: |
    Otto's new one is KING'S RANSOM. Each player has seven pieces
    on his edge of a 7 x 7 board, the middle one being marked with
    a crown. All move one or two squares in a straight line. They
    take by landing on an enemy. The game is over when a crowned
    piece is taken, its owner losing.
    Told him it was too close to CHESS.
  key: described
  outside: "one piece is a king whose capture ends the game"
- name: BRICKYARD
  body: |
    BRICKYARD. For two. Empty bd., 7 x 7. 15 bricks apiece. On a
    turn either lay a new brick on any vacant sq. or move one
    already down 1 sq. orthogonally to a vacant sq. (needn't wait
    till all are laid). Object - own bricks in a path from your
    edge to the opposite one; first to do so wins. Bricks link
    only where sqs. share a side, not diagonally.
    Out of index cards again.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 15}
    - {rule: empty-board}
    - {rule: place, before_moving: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: connect, outcome: win, joins: home-to-far, diagonal: false}
- name: CANNIBALS
  body: |
    After supper taught Joan CANNIBALS. The board, six squares
    wide and four deep, is packed with 24 pieces, the two colors
    alternating in every row and column. The starting player's
    color is in the corner nearest his left hand. A piece eats an
    enemy that is directly beside it, above it or below it by
    moving into its square. It can also eat one a knight's move
    away in the same manner. No piece may ever move without
    eating. Whoever eats last wins.
    She won, & wants a nicer name.
  key:
    - {rule: board, files: 6, ranks: 4}
    - {rule: pieces, each: 12}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [orthogonal], onto: enemy}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: TOWN MEETING
  body: |
    Snow. Office closed at 3.
    TOWN MEETING is for an 8 x 8 board. One player, who moves
    first, lines the top and bottom rows with his twelve men,
    while his opponent's twelve line the two outside columns. The
    four corners aren't used in the setup. Men travel as rooks,
    and take as rooks too. The winner is he who has all his
    remaining men in one connected mass, diagonal touching being
    enough. A single man counts as a mass. If one move does it for
    both players, the one who made the move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [orthogonal], distance: any}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: opponent}
- name: HEAD START
  body: |
    HEAD START - bd. 6 wide, 8 long. 12 runners ea., back 2 rows.
    Runner goes 1 sq. straight fwd. to an empty sq. On his very
    first turn only, a player may instead move one 1 sq. diag.
    fwd. to an empty sq. Takes by stepping onto enemy diag. fwd.
    or directly to either side. Runner on last row wins. No move -
    game drawn.
    Renewed the P.O. box.
  key:
    - {rule: board, files: 6, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: step, directions: [forward-diagonal], first_turn_only: true}
    - {rule: step, directions: [forward-diagonal, sideways], onto: enemy}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: VISE
  body: |
    Spent the morning on taxes and the afternoon on VISE. Eighteen
    men a side are ranged on the two back rows of a nine by nine
    board. They are moved one square at a time, in any direction,
    to unoccupied squares. A man is lost when the opponent, by his
    move, closes on him from two opposite sides, straight or
    diagonal. The same goes for several men in a solid line with
    an enemy at both ends. Nothing happens to a man who steps into
    the gap of his own accord. You win by getting two men to the
    farthest row. You also win by leaving the other fellow with
    only one.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 18}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: flank, directions: [any], runs: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: RAINSPOUT
  body: |
    RAINSPOUT, for the puzzle page maybe. Grid of 6 columns, 5
    rows, empty to begin. Players take turns adding a marker. It
    has to go in the lowest free space of the column chosen. Four
    of a color in a straight line, any direction, wins. Grid full
    is a draw.
    Lunch with Abe.
  key: described
  outside: "placed pieces fall to the lowest free space"
- name: BATTERING RAM
  body: |
    Ira brought over BATTERING RAM. Sixteen pieces each fill the
    two nearest ranks of an 8 x 8 board. One piece can go a square
    in any direction, but it can't capture. Two or more in a row
    without gaps can be moved along their own line, by as many
    squares as their number or by fewer. This applies in ranks and
    files only, and the entire row has to move, never just part of
    it. When it strikes an enemy piece it captures that one piece
    and ends its move there, so long as it has more pieces than
    the gapless enemy row beginning with the piece struck. A play-
    er left with six pieces loses.
    Took 40 min. I lost.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [orthogonal], distance: up-to-length, part: false}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 6}
- name: WALLFLOWER
  body: |
    Waiting room at Dr. Katz's, 1 hr. Result: WALLFLOWER.
    Six by six, no pcs. on at start. Black first. Put one pc. per
    turn on any free sq. 4 or more of yours in an unbroken line,
    any direction, loses for you. Each has 16 pcs. only. Player
    who can't put one down on his turn wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 16}
    - {rule: empty-board}
    - {rule: turns, starts: Black}
    - {rule: place}
    - {rule: row, outcome: loss, length: 4, directions: [any]}
    - {rule: no-move, outcome: win}
- name: TALLY HO
  body: |
    Sent the revised TALLY HO to Chicago. The board is 6 x 6 and
    each player starts with a dozen hounds on his first two rows.
    A hound runs straight forward, diagonally forward or sideways.
    The length of its run is fixed by how many hounds, friend or
    foe, itself among them, stand anywhere on the line it is
    running along: three hounds, three squares. It may leap its
    own pack but never the other. An enemy hound at the end of the
    run is captured. The first hound to get to the last row wins
    for its owner. If you have no run to make, you lose.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [forward, forward-diagonal, sideways], distance: line-count, over: own}
    - {rule: replacement}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: MOLEHILL
  body: |
    MOLEHILL. Played on the dark squares, board 10 x 10. Fifteen
    checkers each, first three rows. Moves like a bishop, empty
    sqs. only. Captures only by short jump - over a diagonally
    adjacent enemy, any of the 4 ways, to the vacant sq. just
    past. Multiple jumps allowed, turning too, and may stop when
    you like. Capturing optional. Opponent down to three checkers,
    you win.
    Too long. Try it smaller.
  key:
    - {rule: board, files: 10, ranks: 10}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may, turning: true}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 3}
- name: STEEPLE
  body: |
    Cousin Fay called from the station, so not much done. Only
    STEEPLE.
    Each side has five riders on its first row, the board being 5
    squares wide and 8 long. A rider makes a knight's move, but it
    must be one of the four that bring him nearer the far end. He
    may also step back one square, straight. Neither move can be
    made to an occupied square. The first player with four riders
    in an unbroken column or diagonal is the winner (five is as
    good). The game is drawn on a threefold repetition of
    position.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: forward}
    - {rule: step, directions: [backward]}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
    - {rule: repetition-draws}
- name: GO AHEAD
  body: |
    GO AHEAD is a race nobody wants to win. Put six men on each
    end row of a 6 x 6 board. A man must advance, one or two
    squares in a straight line, directly or diagonally. He can't
    pass over anyone. He captures by landing on an enemy at the
    end of such a move, and you may not make a quiet move when a
    capture is open to you. The player who first has a man on the
    opposite end row is the loser. A player who has no men left
    wins.
    Amusing for about ten minutes.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: loss}
    - {rule: reduced, outcome: win, to: 0}
- name: PRISONER'S BASE
  body: |
    Got a haircut, then to Leon's, where we tried PRISONER'S BASE.
    Ten men each stand on the two home rows of a 5 x 7 board, five
    being the width. A man moves one square in any direction but
    straight back. He takes an enemy by moving onto him. The
    captor keeps the man and may later, in place of a move, enter
    him on his own home row as one of his own. Reaching the far
    row wins.
  key: described
  outside: "captured pieces are re-entered by the captor"
- name: LILY PADS
  body: |
    LILY PADS, kids' game. 7 x 7 pond. 7 frogs ea., on own bank
    (first row). Frog goes to next pad, orthog. only. Or hops a
    frog next to it, anybody's, in any direction incl. diag., to
    the empty pad beyond. Can string hops together if wanted.
    Hopped frogs are not removed. Once on the far bank a frog
    can't leave it, tho it may still move along it. 5 frogs on the
    far bank wins.
    Show to Mr. Ives next wk.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 5}
- name: TWO STEP
  body: |
    The printer's proofs came, full of errors.
    For TWO STEP use a board of 6 rows and 6 columns, with twelve
    dancers on each side's two back rows. A dancer moves precisely
    two squares along a row or column, and the square passed over
    has to be empty. It may also go one square diagonally. It
    doesn't land on other dancers. A single enemy that finds
    itself between the dancer just moved and a partner, all three
    adjacent in a row or column, is removed. Pairs are safe, and
    so is a dancer that puts itself between two enemies. Being
    reduced to eight dancers or fewer loses.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2}
    - {rule: step, directions: [diagonal]}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: reduced, outcome: loss, to: 8}
- name: CURLING IRON
  body: |
    CURLING IRON. 5 x 5, bare. Three stones to a player. Stones
    are entered singly, one each turn, on any free square. After a
    player has entered his third he moves one instead. It's sent
    along a row or column and keeps going as far as it can,
    stopping only at the border or in front of another stone.
    Three of your stones touching in a straight line, diagonals
    included, is a win.
    Beat Marge twice, then she saw the trick.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: pieces, each: 3}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: farthest}
    - {rule: row, outcome: win, length: 3, directions: [any]}
- name: SNIPER'S ALLEY
  body: |
    Stopped at the hobby shop for dowels.
    In SNIPER'S ALLEY the board is 7 wide and 5 deep. Five men are
    set on each player's back row, leaving out the corners. When
    not capturing, a man moves just one square, forward, back or
    sideways. When capturing he goes like a bishop, any distance
    along an open diagonal, and takes the enemy's place. There is
    no obligation to capture. You win by wiping out the other
    side. If the player whose turn it is has men but can't move,
    it is a draw.
  key:
    - {rule: board, files: 7, ranks: 5}
    - {rule: pieces, each: 5}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [diagonal], distance: any, onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 0}
    - {rule: no-move, outcome: draw}
- name: CATERPILLAR
  body: |
    Fiddled with CATERPILLAR during the ball game. Six sqs. each
    way; a dozen pcs. per side, two rows nearest owner. Single pc.
    crawls 1 sq., any direction. A straight line of 2 or more
    adjoining pcs. (diag. too) crawls 1 sq. along itself, whole or
    just its front end. If the sq. ahead holds an enemy, he's
    eaten and replaced, provided your moving line is longer than
    his unbroken line starting there and running the same way.
    Singles can't eat. Pcs. on the far row can't be eaten. Three
    on the far row wins.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: one, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: safe-on-far-rank}
    - {rule: reach, outcome: win, pieces: 3}
- name: ROUND TRIP
  body: |
    ROUND TRIP, as Milt described it on the phone. Eight pieces
    each go on the back rows of an 8 x 8 board. They move one
    square in any direction, a piece that goes off the left edge
    coming in again at the right and vice versa. An enemy is cap-
    tured by jumping over it to an empty square. There is one jump
    to a move. Taking five pieces wins.
    Said I'd think about it.
  key: described
  outside: "the side edges wrap around"
- name: FENCE POSTS
  body: |
    Bus to Newark and back, for nothing. On the way, FENCE POSTS.
    Two play, on an 8 x 8 grid that is clear at the outset. They
    take turns to plant a post in any vacant cell. If this traps a
    solid row of one or more enemy posts between the new post and
    an old one, horizontally or vertically, they are pulled out.
    Planting between enemy posts carries no penalty. The opener
    wins by connecting top and bottom with his posts, the other
    player by connecting the two sides. Posts connect diagonally
    as well as straight.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 8, ranks: 8}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: connect, outcome: win, joins: crosswise, diagonal: true}
- name: LAST LICKS
  body: |
    LAST LICKS - 6 x 6, 6 men ea. on the light sqs. of first two
    rows. Move 1 sq. diag. forward. Take by jumping adjacent enemy
    diag. forward to empty sq. behind. Must take if able, and must
    continue jumping while able. No kings, a man at the end just
    sits. Whoever makes the last move loses.
    Played 5 with Pop, lost 4. Hmm.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: light}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: win}
- name: ARCHDUKE
  body: |
    A note from Clara asking for something chess players would
    like. Sent ARCHDUKE.
    Both players have eight pieces, which begin on the first rank
    of a regular 8 x 8 chessboard. Each of them combines the moves
    of the knight and the king. With either move it can capture an
    enemy on the square it goes to. It is never required to. A
    player wins when he has three pieces standing on the eighth
    rank. If either player is brought down to two pieces before
    that, the game ends in a draw.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 8}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: knight, toward: any}
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: draw, to: 2}
