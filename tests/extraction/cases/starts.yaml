# Model-written. sentences.yaml gives the format.
- text:
    - For a board I ruled a 6 x 6 grid on a shirt cardboard.
    - The board, which is six squares by six, is not checkered.
    - TRIAL is a small thing for a 6 x 6 board.
    - The stream is 6 squares wide and 6 long.
    - 6 x 6 (files x ranks).
  then: [Each has 6 men on his first rank., A man moves one square forward.]
  reads: [{rule: board, files: 6, ranks: 6}]
- after: &six [Board is 6 x 6.]
  text:
    - Each side begins with its two nearest rows filled, twelve men in all.
    - Each has twelve men, which are all alike and which start on the two rows nearest to him.
    - Each player has twelve men, six on his first row and six on his second.
    - Each player's men (there are 12) stand on his first and second ranks.
  then: &step [A man moves one square forward.]
  reads: [{rule: fill-ranks, ranks: [1, 2]}, {rule: pieces, each: 12}]
- after: *six
  text:
    - Each fills his first two ranks with his opponent's pcs.
    - Each has 12 men on his first two ranks and 6 more.
    - Each has 12 pairs on his first two ranks.
    - Each has 6 men on the opposite side.
    - Each has two rows of five men on his side.
    - Each has 3 men on alternate squares of his first rank.
  then: *step
  reads: unread
- after: [Board is 6 x 6., Each has 12 men on his first two ranks., A man moves one square forward.]
  text:
    - White starts and has the dark squares.
    - Each also has 12 chips.
    - Each player keeps his men on his first two ranks.
  reads: unread
- after: *six
  text:
    - Each has four men on the second through fifth squares of his back row.
    - Each puts his four men on the squares of his back row between the corners.
    - The first player has four men on b1, c1, d1 and e1, and the second makes the same pattern at his own end.
  then: *step
  reads: [{rule: fill-cells, cells: [b1, c1, d1, e1]}, {rule: pieces, each: 4}]
- after: *six
  text:
    - Crosses on b1 and c2, circles on b6 and c5.
    - The second square from the left of the bottom row and c2 are marked "X", and b6 and c5 are marked "O".
    - There are white circles on b1 and c2, and black circles on b6 and c5.
  then: *step
  reads: [{rule: fill-cells, cells: [b1, c2]}]
- after: [Board is 7 x 7.]
  text:
    - The Farmer has four hounds on a1, c1, e1 and g1, and the Thief has one fox on d7.
    - The Farmer has 4 hounds on alternate squares of the bottom row. The Thief has 1 fox on d7.
  then: [The Farmer begins., The fox moves one square in any direction., A hound moves one square forward.]
  reads:
    - {rule: piece-kind, name: hound, each: 4, side: first}
    - {rule: piece-kind, name: fox, each: 1, side: second}
    - {rule: fill-cells, of: [hound], side: first, cells: [a1, c1, e1, g1]}
    - {rule: fill-cells, of: [fox], side: second, cells: [d7]}
- after: *six
  text:
    - Each has six towers and six clowns, the former on his first row and the latter on his second.
    - 'Per side: 6 towers (1st rank), 6 clowns (2nd).'
    - On each player's first rank go 6 towers and on his second 6 clowns.
  then: [A tower moves like a rook., A clown moves one square forward.]
  reads:
    - {rule: piece-kind, name: tower, each: 6}
    - {rule: piece-kind, name: clown, each: 6}
    - {rule: fill-ranks, of: [tower], ranks: [1]}
    - {rule: fill-ranks, of: [clown], ranks: [2]}
- after: [Board is 6 x 6., Each has six towers and six clowns.]
  text: They stand alternately along his first two rows.
  then: [A tower moves like a rook., A clown moves one square forward.]
  reads: unread
- after: [Board is 5 x 5.]
  text: Each has a flag on the middle square of his first rank and 4 guards on the rest of it.
  then: [A guard moves one square forward., The flag never moves., Captures are by replacement.]
  reads:
    - {rule: piece-kind, name: flag, each: 1, fixed: true}
    - {rule: piece-kind, name: guard, each: 4}
    - {rule: fill-cells, of: [flag], cells: [c1]}
    - {rule: fill-cells, of: [guard], cells: [a1, b1, d1, e1]}
- after: &pawns [Board is 6 x 6., Each has 6 pawns on his first rank., A pawn moves one square forward.]
  text:
    - Pawns promote on the last rank, to dukes.
    - The far row turns a pawn into a duke.
    - When a pawn reaches the far row, take it off and put a duke in its place.
  then: [A duke moves like a rook.]
  reads: [{rule: piece-kind, name: duke}, {rule: promotion, of: [pawn], becomes: [duke]}]
- after: *pawns
  text: A pawn that reaches the far rank is exchanged for the envoy.
  then: [An envoy moves like a rook.]
  reads: unread
- after: [Board is 5 x 5., 'Home row: nail, saw, hammer, saw, nail.']
  text: Nail 1 sq. orthogonally.
  reads: [{rule: step, of: [nail], directions: [orthogonal]}]
- after: [Board is 4 x 4.]
  text: ['Pink a1, c1; Tan a4, c4.', 'Near side on a1 and c1, far side mirror image.']
  then: *step
  reads: [{rule: fill-cells, cells: [a1, c1]}]
- after: [Board is 6 x 6., Each has 6 men on his first rank., A man moves one square forward.]
  text: [6 spares., Each has 6 chips.]
  reads: unread
- text:
    - Made a 6 x 6 board out of cardboard for TRIAL.
    - Tried TRIAL with Bernice on a 6 x 6 board.
    - TRIAL came to me in the tub, and it wants a 6 x 6 board.
    - The ballroom is 6 x 6.
    - Take a checkerboard and use only 6 x 6 of it.
  then: [Each has 6 men on his first rank., A man moves one square forward.]
  reads: [{rule: board, files: 6, ranks: 6}]
- text:
    - A quarter of a 12 x 12 board is enough.
    - TRIAL is played with wraparound on a 6 x 6 board.
    - TRIAL is played on the lines of a 6 x 6 board.
    - The hexagon is 6 x 6.
  then: [Each has 6 men on his first rank., A man moves one square forward.]
  reads: unread
- after: &board [Board is 6 x 6.]
  text:
    - Each boy gets 6 men to fill the second row from his side.
    - Six men each, one row in from the edge nearest him.
    - Each has 6 men on his second row, the one behind being empty.
    - Each has six men on his second row, not his first.
    - Each lays 6 men along his second row, heads for one and tails for the other.
  then: &forward [A man moves one square forward.]
  reads: [{rule: fill-ranks, ranks: [2]}, {rule: pieces, each: 6}]
- after: *board
  text:
    - Six men each, two rows in from the edge nearest him.
    - Each has six men on the second row from the opposite end.
    - Each has six men on his second row, leaving the second row empty.
    - Each fills his first two rows, leaving the center square empty.
    - Each player is to fill his second row.
    - Each player needs 6 men on his second row.
    - Each has three men in a corner.
    - Black men on a1 and b1, white men on e6 and f6, and White starts.
  then: *forward
  reads: unread
- after: *board
  text:
    - Black men on a1, b1 and d2, white men on f6, e6 and c5.
    - Each player, looking from his own side, puts men on a1, b1 and d2.
    - The first player starts at the bottom, on a1, b1 and d2, and the second has the same as seen from his side.
  then: *forward
  reads: [{rule: fill-cells, cells: [a1, b1, d2], second: turned}]
- after: *board
  text:
    - Each has men on files a, c and e of his first row.
    - Each has men on the first, third and fifth of his first row.
  then: *forward
  reads: [{rule: fill-cells, cells: [a1, c1, e1]}]
- after: [Board is 4 x 4.]
  text: Top row reads X O X O. Bottom row reads O X O X.
  then: [O starts., A man moves one square forward.]
  reads: [{rule: fill-cells, cells: [a1, c1]}, {rule: fill-cells, cells: [b4, d4]}]
- after: [Board is 5 x 5.]
  text:
    - Each has a safe, in the middle of his back row, and five men on his second.
    - Five men each on the second row, and behind them a safe on the middle square of the first row.
    - Each has five men on his second row, with a safe behind the middle one.
  then: [The safe moves one square sideways., Men move one square forward.]
  reads:
    - {rule: fill-cells, of: [safe], cells: [c1]}
    - {rule: fill-ranks, of: [man], ranks: [2]}
    - {rule: piece-kind, name: safe, each: 1}
    - {rule: piece-kind, name: man, each: 5}
- after: [Board is 5 x 5., Your consul goes in the middle of your first row and your men on your second.]
  text: Men move one square forward.
  then: [The consul moves one square sideways.]
  reads: [{rule: step, of: [man], directions: [forward]}]
- text: The thief starts on the center square of a 5 x 5 floor and moves first.
  then:
    - The other player has 4 clerks, one in each corner.
    - The thief moves one square diagonally.
    - A clerk moves one square orthogonally.
  reads:
    - {rule: board, files: 5, ranks: 5}
    - {rule: piece-kind, name: thief, each: 1, side: first}
    - {rule: fill-cells, of: [thief], cells: [c3], side: first}
    - {rule: turns, starts: The thief player}
- after: &grubs [Board is 6 x 6., Each has 6 grubs on his first row., A grub moves one square forward.]
  text:
    - Promotes on last rank to moth.
    - A grub that has crossed the whole board is hammered into a moth.
    - On the sixth row from its owner a grub is commissioned a moth.
  then: [A moth moves like a knight.]
  reads: [{rule: promotion, of: [grub], becomes: [moth]}, {rule: piece-kind, name: moth}]
- after: *grubs
  text:
    - A grub that reaches the top row becomes a moth.
    - A grub that reaches the far row teleports into a moth.
    - A grub that reaches the far row becomes a moth, at his discretion.
    - When a grub reaches the far row the opponent chooses a moth or a wasp.
  then: [A moth moves like a knight.]
  reads: unread
- after: *grubs
  text:
    - "A grub on the far row is home: it can neither move nor be taken."
    - Once a grub has made the far rank it is frozen and immune.
  reads: [{rule: safe-on-far-rank}, {rule: stays-on-far-rank, frozen: true}]
- text:
    - Played on the intersections of a board of 6 x 6 squares.
    - Board is 6 x 6 at first.
    - A 6 x 6 board, occupied at the start.
  then: [On his turn a player puts a man on any empty square.]
  reads: unread
- after: *board
  text:
    - Each has 6 men along one edge.
    - There is one man on each square of the two end rows.
  then: *forward
  reads: unread
- after: [Board is 5 x 5., Each has a king on the middle square of his first row and 5 guards on his second.]
  text: When a guard reaches the last rank, the king becomes a guard.
  then: [Kings and guards move one square forward.]
  reads: unread
- after:
    - A 5 x 5 grid, with "H" in each square of the bottom row and "B" in the center square.
    - The five hunters (H) move first.
  text: The bear moves one square diagonally.
  then: [A hunter moves one square orthogonally.]
  reads: [{rule: step, of: [bear], directions: [diagonal]}]
- text:
    - Tried TRIAL with gravity on a 6 x 6 board.
    - TRIAL, in which I let the edges wrap, is played on a 6 x 6 board.
    - TRIAL is played on a 6 x 6 board cut at the corners.
    - The triangle is 6 squares on a side.
  then: [Each has 6 men on his first rank., A man moves one square forward.]
  reads: unread
- after: *board
  text: Each player has 2 camels, on b1 and e1 (b6 and e6 for the opponent), and 6 drivers on his second row.
  then: &camels [A camel moves one square diagonally., A driver moves one square orthogonally.]
  reads:
    - {rule: fill-cells, of: [camel], cells: [b1, e1]}
    - {rule: fill-ranks, of: [driver], ranks: [2]}
    - {rule: piece-kind, name: camel, each: 2}
    - {rule: piece-kind, name: driver, each: 6}
- after: *board
  text:
    - Each player has camels on b1 and e1 (b6 and e6 for Black), and drivers on his second row.
    - White starts and has camels on b1 and e1 and drivers on row 2, Black on b6 and e6 and row 5.
  then: *camels
  reads: unread
- after: [Board is 4 x 4., Black has the top row., White starts.]
  text: White has men on the bottom row and the second row (b2 and c2).
  then: *forward
  reads: [{rule: fill-cells, side: first, cells: [a1, b1, c1, d1, b2, c2]}]
- after:
    - A 5 x 5 grid, with "H" in each square of the bottom row and "B" in the center square.
    - The five hunters (H) move first.
  text: Hunters and the bear (B) all go one square orthogonally.
  then: [The bear loses if he has no move.]
  reads: [{rule: step, directions: [orthogonal]}]
# "Those" of other ranks are picked as the ones before were.
- after: [Board is 8 x 8., Black moves first.]
  text: Black fills the dark squares of his first three rows, Red those of his first two.
  then: *step
  reads:
    - {rule: fill-ranks, side: first, ranks: [1, 2, 3], squares: dark}
    - {rule: fill-ranks, side: second, ranks: [1, 2], squares: dark}
- after: [Board is 8 x 8., Black moves first.]
  text: Black fills the dark squares of his first three rows, Red his first two.
  then: *step
  reads: unread
- after: *six
  text:
    - 6 men ea. on rank 2 (rank 5 for opp.).
    - Black has six men on his second row, White the same on his.
    - Six men each (bottle caps will do), on the second row, not the first.
  then: *step
  reads: [{rule: fill-ranks, ranks: [2]}, {rule: pieces, each: 6}]
- after: *six
  text:
    - White occupies b1, c1 and c2, and Black's men are the mirror image of these at the other end.
    - The first player's men make a triangle on b1, c1 and c2, and the second's face them on the matching squares.
    - Dots on b1, c1 and c2, and crosses on b6, c6 and c5.
  then: *step
  reads: [{rule: fill-cells, cells: [b1, c1, c2]}]
- after: [Board is 6 x 6., White has 6 men on his first row., White moves first.]
  text: [Black has 4 likewise., Black has 12 men facing them.]
  then: *step
  reads: unread
- after: [Board is 6 x 6., Each has 6 men on his first row., A man moves one square forward.]
  text: [Men go in groups., Nobody gets the corners., "Board is 6 x 6, with a king."]
  reads: unread
- after: [Board is 7 x 7.]
  text:
    - 6 men ea., middle 3 cols., 1st 2 rows.
    - Six men each, one side on c1, d1, e1, c2, d2, e2 and the other on c7, d7, e7, c6, d6, e6.
  then: *step
  reads: [{rule: fill-cells, cells: [c1, d1, e1, c2, d2, e2]}, {rule: pieces, each: 6}]
# What is said of one side's set-up does not reach the other's.
- after: [Board is 6 x 6., White fills his first row except the corners., White starts.]
  text: Black fills his first two rows.
  then: *step
  reads: [{rule: fill-ranks, side: second, ranks: [1, 2]}]
- after: [Board is 6 x 6., White fills his first row., White starts.]
  text: ["Black does the same, but on his second row."]
  then: *step
  reads: unread
- after: *six
  text: ["White has 6 men on his first row, against Black's 3 on b6, d6 and f6, and moves first."]
  then: *step
  reads: unread
# A kind that pieces are promoted to may be on the board from the start.
- after: [Board is 3 x 6.]
  text: ["Back rank is rook, pawn, rook."]
  then: [Pawns move one square forward., On the last rank a pawn becomes a rook., Rooks move one square orthogonally.]
  reads:
    - {rule: piece-kind, name: pawn}
    - {rule: fill-cells, of: [rook], cells: [a1, c1]}
    - {rule: fill-cells, of: [pawn], cells: [b1]}
- after: [Board is 7 x 7.]
  text: Each has a king in the middle of his home row and 2 agents, one on each side of him.
  then: [The king moves like a rook., An agent moves one square forward.]
  reads:
    - {rule: piece-kind, name: king, each: 1}
    - {rule: piece-kind, name: agent, each: 2}
    - {rule: fill-cells, of: [king], cells: [d1]}
    - {rule: fill-cells, of: [agent], cells: [c1, e1]}
- after: *six
  text: ["White fills the left column and Black the right column, corners empty."]
  then: [White starts., A man moves one square in any direction.]
  reads:
    - {rule: fill-cells, cells: [a2, a3, a4, a5], second: turned}
- after: [Board is 6 x 6., White starts.]
  text:
    - Each has two sets of 6 men on his first row.
    - Each has 4 men on his first row, except the corners for White.
  then: *step
  reads: unread
# The other side's copy does not take over the list.
- after: [Board is 4 x 6.]
  text: Each has a keg on b1 (the opponent's faces it), and four raiders on his second rank.
  then: [A raider moves one square forward., Kegs never move.]
  reads:
    - {rule: piece-kind, name: keg, each: 1, fixed: yes}
    - {rule: piece-kind, name: raider, each: 4}
    - {rule: fill-cells, of: [keg], cells: [b1]}
    - {rule: fill-ranks, of: [raider], ranks: [2]}
