# Model-written. sentences.yaml gives the format.
- text:
    - Board is 5 x 5; one player has 5 geese on the bottom row and moves first, and the other has a fox on the center square.
    - Diagram of a 5 x 5 grid. The center square is marked "F". Every square of the bottom row is marked "G"; one player has the 5 geese (G) and starts, the other the fox (F).
    - Board is 5 x 5; the player at the bottom has 5 geese on his home row and begins; his opponent has only the fox, which stands on the central square.
  then:
    - Geese move one square forward or sideways.
    - The fox moves one square in any direction.
  reads:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-cells, of: [fox], side: second, cells: [c3]}
    - {rule: fill-ranks, of: [goose], side: first, ranks: [1]}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: piece-kind, name: goose, each: 5, side: first}
    - {rule: turns, starts: The first player}
- after:
    - Board is 5 x 5.
    - One player has 5 geese on the bottom row and moves first.
    - The other has a fox on the center square.
    - Geese move one square forward or sideways.
    - The fox moves one square in any direction.
  text:
    - The fox captures by jumping over an adjacent goose to the empty square beyond.
    - He may also jump over a goose to a vacant space directly behind it, and the goose is removed.
    - Only the fox captures, by a short jump over a goose.
    - The fox can also leap an adjacent goose in any direction, capturing it.
    - A goose is captured when the fox jumps over it to an empty square.
    - Fox capts. by jumping adj. goose, any dir.
  reads:
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true}
- after: &game1
    - Board is 5 x 5.
    - One player has 5 geese on the bottom row and moves first.
    - The other has a fox on the center square.
    - Geese move one square forward or sideways.
    - The fox moves one square in any direction and captures by replacement.
  text:
    - The geese win if the fox cannot move.
    - The geese win by hemming in the fox so that he has no move.
    - The fox loses if he can't move.
    - If the fox is unable to move, the geese have won.
    - Geese win by trapping the fox.
    - The geese win by leaving the fox without a move.
    - Fox loses if blocked.
    - The first player wins if the fox has no legal move.
    - The object of the geese is to pen the fox in so that it cannot move.
    - The goose player wins when the fox has no move on his turn.
  reads:
    - {rule: no-move, side: second, outcome: loss}
- after: *game1
  text:
    - The fox wins when only two geese are left.
    - The geese lose if they are reduced to two.
    - Fox wins when geese are down to 2.
    - The fox wins if fewer than three geese remain.
    - The fox wins by reducing the geese to two.
    - With just two geese left, the fox has won.
  reads:
    - {rule: reduced, of: [goose], to: 2}
- after: *game1
  text: The fox wins by capturing the geese.
  reads:
    - {rule: reduced, of: [goose], to: 0}
- after: *game1
  text:
    - The geese win by reaching the top row, the fox by reaching the bottom row.
    - The geese win if any one of them gets to the top row; the fox wins if he gets to the bottom row.
    - If a goose reaches the far row the geese win, and if the fox reaches the bottom row he wins.
    - Geese win w. 1 on top row; fox wins on reaching bottom row.
    - The geese are trying to get one of their number to the top row, and the fox to get to the bottom row.
  reads:
    - {rule: reach}
- after: *game1
  text:
    - The geese win if he cannot move twice.
    - The fox wins if he survives 20 moves.
    - The geese may move two at a time.
    - The fox wins by capturing a hen.
  reads: unread
- after:
    - Board is 6 x 6.
    - White has 6 men on the bottom row and moves first.
    - Black has 3 men on b6, d6 and f6.
  text:
    - White's men move one square forward, Black's one square in any direction.
    - White moves one space forward; Black moves one space in any direction.
    - A white man goes one square forward, and a black man one square in any direction.
    - The first player's pcs. move one square forward, while the second player's move one square in any direction.
    - White pcs. 1 sq. fwd., black pcs. 1 sq. any dir.
  reads:
    - {rule: step, side: first, directions: [forward]}
    - {rule: step, side: second, directions: [any]}
- after:
    - Board is 5 x 5.
    - One player has 5 geese on the bottom row.
  text:
    - He sits at the bottom and goes first.
    - They have the first move.
    - He starts the game.
  then: &fox
    - The other has a fox on the center square.
    - Geese move one square forward.
    - The fox moves one square in any direction.
  reads:
    - {rule: turns, starts: The first player}
- after:
    - Board is 5 x 5.
    - White has 5 men on the bottom row, and Black has 5 men on the top row.
  text:
    - He sits at the bottom and goes first.
    - They have the first move.
    - The second player, sitting at the bottom, is Black.
  reads: unread
- after:
    - Board is 5 x 5.
  text:
    - The first player, sitting at the bottom, has 5 geese on his home row.
    - The first player, who has a flock of 5 geese, puts them on the bottom row.
    - The 5 geese belong to the first player and start on the bottom row.
  then: *fox
  reads:
    - {rule: fill-ranks, of: [goose], side: first, ranks: [1]}
    - {rule: piece-kind, name: goose, each: 5, side: first}
- after:
    - Diagram of a 5 x 5 grid. The two bottom corner squares are marked "X". The two top corner squares are marked "O".
  text:
    - The first player has the X's and sits at the bottom.
    - The X's belong to the first player and the O's to the second.
    - X marks the first player's pieces and O the second player's.
  then:
    - A piece moves one square forward.
  reads: []
- after:
    - Board is 7 x 7.
    - The first player has 7 raiders on the bottom row.
    - The second player has 2 guards on c7 and e7.
    - A raider steps one square forward, straight or diagonally.
    - A guard slides like a rook.
  text: Guards capture raiders by replacement, but not vice versa.
  reads:
    - {rule: replacement, of: [guard]}
- after:
    - Board is 7 x 7.
    - The first player has 7 raiders on the bottom row.
    - The second player has 2 guards on c7 and e7.
    - A raider steps one square forward, straight or diagonally.
    - A guard slides like a rook.
  text: When a guard ends his move on a raider, the raider is removed from the board.
  then:
    - Raiders do not capture.
  reads:
    - {rule: replacement, of: [guard]}
- after:
    - Board is 7 x 7.
    - The first player has 7 hunters on the bottom row.
    - The second player has 1 bear on d7.
    - Hunters move like rooks.
    - The bear moves one square in any direction and captures by replacement.
  text: If a hunter moves so that the bear is between it and another hunter, orthogonally, the bear is captured.
  reads:
    - {rule: flank, of: [hunter], directions: [orthogonal]}
- after:
    - Board is 5 x 5.
    - The first player has 10 terriers on his first two ranks.
    - The second has a badger on c5.
    - All move one square orthogonally.
    - The badger alone captures, by replacement.
  text: He wins when six terriers remain, and loses if he cannot move.
  reads: [{rule: reduced, of: [terrier], to: 6}, {rule: no-move, side: second, outcome: loss}]
- after:
    - Board is 6 x 6.
    - Each has 6 pcs. on his first row.
    - White starts.
    - White steps one square forward.
  text: Black steps the same way, but he can also go sideways.
  reads:
    - {rule: step, side: second, directions: [forward, sideways]}
# A list of pieces goes on with the side last named.
- text: White has a prince on c1 and moves first, and Black has a duke on c5 and 2 pages on a5 and e5.
  after: [Board is 5 x 5.]
  reads:
    - {rule: piece-kind, name: prince, each: 1, side: first}
    - {rule: piece-kind, name: duke, each: 1, side: second}
    - {rule: piece-kind, name: page, each: 2, side: second}
    - {rule: fill-cells, of: [prince], side: first, cells: [c1]}
    - {rule: fill-cells, of: [duke], side: second, cells: [c5]}
    - {rule: fill-cells, of: [page], side: second, cells: [a5, e5]}
    - {rule: turns, starts: White}
- text: The 2 coaches start on d1 and e1 and move first, the 2 bandits start on a8 and h8.
  after: [Board is 8 x 8.]
  reads:
    - {rule: piece-kind, name: coach, each: 2, side: first}
    - {rule: piece-kind, name: bandit, each: 2, side: second}
    - {rule: fill-cells, of: [coach], side: first, cells: [d1, e1]}
    - {rule: fill-cells, of: [bandit], side: second, cells: [a8, h8]}
    - {rule: turns, starts: The coach player}
