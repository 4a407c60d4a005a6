# Model-written. sentences.yaml gives the format.
- after: &game1
    - Board is 6 x 6, empty at the start.
  text:
    - A player puts a counter on any vacant square.
    - On his turn each player enters one stone, anywhere there is room.
    - Counters are placed one at a time on any empty space.
  reads:
    - {rule: place}
- after:
    - Board is 5 x 5.
    - Each has 4 pcs.
    - They are placed one per turn on any empty square.
  text:
    - When all his pcs. are down, a player moves one a square in any direction.
    - After that a turn is moving one pc. one space in any direction.
  reads:
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
- after: *game1
  text:
    - A player puts a counter on any vacant square next to the last one played.
    - A player puts two counters on any vacant squares.
  reads: unread
- after: [Board is 5 x 5 and empty., Each player has 4 pcs.]
  text: Until a player has put all four on the board, on any empty space, that is all he may do.
  then: [Then he moves one a space orthogonally.]
  reads: [{rule: place, before_moving: true}]
- after: [Board is 5 x 5 and empty.]
  text: Each player has 4 pcs. which he places on empty spaces.
  reads: [{rule: pieces, each: 4}, {rule: place}]
- after: [Board is 5 x 5 and empty., Each player has 4 pcs.]
  text: Until a player has put all four on the board, two at a time on any empty space, that is all he may do.
  then: [Then he moves one a space orthogonally.]
  reads: unread
- after:
    - Board is 6 x 6.
  text:
    - Each in turn places one of his color on any unused square.
    - Players take turns marking any empty box with their own mark.
    - Take turns putting a pc. on any square not yet occupied.
  then:
    - The first to get 4 in a row in any direction wins.
  reads:
    - {rule: empty-board}
    - {rule: place}
    - {rule: turns}
- after:
    - Board is 6 x 6.
    - A player places a piece on any empty square.
  text: Pieces once placed stay put.
  then:
    - The first to get 4 in a row in any direction wins.
  reads:
    - {rule: empty-board}
    - {rule: place}
- after:
    - Board is 6 x 6.
    - Each player has 4 pcs.
    - In the first stage the players take turns placing a piece on any empty square.
  text: In the second stage a piece moves one square in any direction.
  then:
    - The first to get 4 in a row in any direction wins.
  reads:
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: turns}
    - {rule: step, directions: [any]}
- after:
    - Board is 6 x 6.
    - Each player has 4 pcs.
  text: While a player has pieces in hand he places one on any empty square.
  then:
    - When they are gone he moves one square in any direction.
    - The first to get 4 in a row in any direction wins.
  reads:
    - {rule: empty-board}
    - {rule: place, before_moving: true}
- after:
    - Board is 6 x 6.
    - Each player has 4 pcs.
  text: On each turn a player has the choice of placing a pc. on any vacant space or moving one already placed one square in any direction.
  then:
    - The first to get 4 in a row in any direction wins.
  reads:
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
- after:
    - Board is 6 x 6.
    - Each player has 4 pcs.
    - A player places a pc. on any empty square.
  text: Instead of entering a new one he may move a pc. one square in any direction.
  then:
    - The first to get 4 in a row in any direction wins.
  reads:
    - {rule: empty-board}
    - {rule: place}
    - {rule: step, directions: [any]}
- after:
    - Board is 6 x 6.
  text:
    - Each turn a player places a pc. on any empty square, and then moves a pc. one square in any direction.
    - Each turn a player places a pc. on any empty square and also moves a pc. one square in any direction.
    - Players take turns placing them all on empty squares.
  then:
    - The first to get 4 in a row in any direction wins.
  reads: unread
- after:
    - Each player has 6 stones.
    - The board starts empty.
    - 'Phase 1: drop pcs. alternately on empty sqs.'
  text: 'Phase 2: slide 1 pc. 1 sq. orthog.'
  reads:
    - {rule: place, before_moving: true}
    - {rule: turns}
    - {rule: step, directions: [orthogonal]}
- after:
    - Each player has 6 stones.
    - The board starts empty.
  text:
    - A player may, on his turn, bring a stone onto any vacant square, or instead move one of his stones one square orthogonally.
    - Place a stone on any free square, or, if you prefer, slide one you have already placed one square along a row or column.
  reads:
    - {rule: place}
    - {rule: step, directions: [orthogonal]}
- after:
    - Each player has 6 stones.
    - The board starts empty.
  text: Black and White alternately play a stone to any vacant point.
  reads:
    - {rule: place}
    - {rule: turns}
- after:
    - Each player has 6 stones.
    - The board starts empty.
    - A player who still has a stone in hand must place it on an empty square.
  text: One who has none moves a stone one square in any direction.
  reads:
    - {rule: place, before_moving: true}
    - {rule: step, directions: [any]}
- after:
    - Each player has 6 stones.
    - The board starts empty.
    - As long as he has stones in reserve a player may enter one on any empty square instead of moving.
  text: Stones move one square orthogonally.
  reads:
    - {rule: step, directions: [orthogonal]}
- after:
    - Each player has 3 bricks and 2 trowels.
    - The board starts empty.
    - On your turn you either place one of these on any empty square or move a trowel that you have already placed.
    - A trowel moves one square in any direction.
  text: Bricks never move.
  reads:
    - {rule: place}
- after:
    - Each player has 3 bricks and 2 trowels.
    - The board starts empty.
    - Place either kind on any empty square, one per turn.
  text: Once all are placed, bricks move like rooks and trowels like bishops.
  reads:
    - {rule: place, before_moving: true}
    - {rule: slide, of: [brick], directions: [orthogonal], distance: any}
    - {rule: slide, of: [trowel], directions: [diagonal], distance: any}
- after:
    - Each player has 3 bricks and 2 trowels.
    - The board starts empty.
    - Players take turns placing a piece on any empty square.
    - A brick stays where it is put.
  text: Instead of placing, a player may move a trowel one square orthogonally.
  reads:
    - {rule: place}
    - {rule: turns}
    - {rule: step, of: [trowel], directions: [orthogonal]}
- after:
    - Each player has 6 stones.
    - The board starts empty.
    - 'Phase 1: drop them one at a time on vacant sqs.'
  text: 'Phase 2 (all yours down): move one like a rook, to a vacant sq.'
  reads:
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: any}
- after:
    - Each player has 6 stones.
    - The board starts empty.
    - Enter 1 per turn on any vacant sq.
  text: When all yours are on, move 1 pc. 1 sq. orthog. to an empty sq. instead.
  reads:
    - {rule: place, before_moving: true}
    - {rule: step, directions: [orthogonal]}
- after:
    - Board is 7 x 7.
    - Each player has 6 stones.
  text: Red plays first, then Blue, each putting one stone of his color on any vacant square.
  reads:
    - {rule: turns, starts: Red}
    - {rule: empty-board}
    - {rule: place}
- after:
    - Board is 5 x 5.
    - Each holds 3 nuts, 2 bolts.
    - Enter one a turn, any vacant sq.
  text: Then nut moves 1 diag., bolt any distance orthog.
  reads:
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, of: [bolt], directions: [orthogonal], distance: any}
    - {rule: step, of: [nut], directions: [diagonal]}
