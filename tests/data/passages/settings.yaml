# Sentences by the players and the board that they state.
1 to 1:
- It's a solitaire using a regular deck.
- A solitaire card game with a layout of 7 piles.
- A solitaire puzzle in which pegs are jumped.
- A one person game of getting marbles in order.
- It is played solitaire.
- Got an idea for a solitaire which I call TUMBLE.
- This is a solitaire game with 28 dominoes.
- It is a puzzle for one.
- Thinking of a solitaire, TUMBLE, with dice.
2 to 2:
- Two play, each starting with three ships in his harbor.
- This is a game for two, one being the smuggler.
- This one is for 2.
- Its a 2 hand rummy game.
- A pencil and paper game for 2 players on a field of dots.
- Two players (black and white) build walls.
- The two players are given identical sets of pcs.
- Each of the 2 players secretly sets up his mines.
- One of the two players hides a coin.
- A screen is placed between the two players.
- The board is placed so that the 2 players can't see each other's side.
- 2 players compete to link their sides.
- Two opponents take turns sliding a row.
- Played by 2 players who sit at right angles.
- For two. Each gets a tray.
- For 2 players only.
- Game for 2 - each has 8 discs.
- Hal brought TUMBLE, his new 2 player game.
- TUMBLE is a two player game by a man in Ohio.
- Here two play and the pcs. are hidden.
- He has it as a game for 2.
- Basically it is for two players with 16 pcs. each.
- It takes two to play.
- Two sit opposite each other and play cards to the center.
- 2 play each has 6 men and a king.
- Two can play and each needs a pencil.
- Two play, using a board with three rings.
- It is a battle game for two with hidden pcs.
- A strategy game for 2 players, with marbles.
- It is a 2-player game, one side attacking.
- The two players start at opposite corners.
- The 2 players have different objects.
- The pcs. are divided between the 2 players by color.
- 2 players in turn shade a triangle.
- Two players alternate in placing a domino.
- Played by 2 with paper and pencil.
- TUMBLE - a p & p game for 2.
- There are 2 players, each with a set of 5 shapes.
- Two people play, facing each other.
- The game is between 2 players.
- Only two play in this version.
2 to 3:
- May be played by two or three.
- 2 or 3 can play.
2 to 4:
- 2 to 4 play and they take turns drawing from a bag.
- 2, 3 or 4 can play, each using a different edge.
- It is a money game for from 2 to 4 players with a spinner.
- A children's game for 2-4.
- Each player - 2 to 4 can play - has a garage.
- Two to four players try to be first to fill their cards.
- It is played by 2 to 4.
- The game can be played by 2, 3, or 4 players, each having 5 men.
- The game is for two, three or four.
- For 2 to 4, but best with 4.
- Looked at TUMBLE (Whitman), for 2 to 4 players.
- TUMBLE (Schaper) - 2 to 4 play.
- There can be 2, 3, or 4 players.
- There are 2 to 4 players, each with a crane.
- Race game, 2 to 4 players, with a die and 4 pawns each.
- 2 to 4 play; each has a fleet of trucks.
- An auction game for 2, 3, or 4.
- A word game for 2 to 4 using letter cubes.
- Can be played by 2 to 4 people.
- For 2, 3, or 4.
- TUMBLE (Kohner) For 2 to 4 players.
- 2-4 can play, each with 10 flags.
2 to 5:
- Each player (from 2 to 5) is given a purse.
- Played by from two to five.
2 to 6:
- A stock market game (2 to 6).
- Players (2-6) move around the track by dice.
- Box says 2 to 6 players.
- No. of players - 2 to 6.
- The set allows 2 to 6 to play.
- Two to six can play and there is a bank.
- Any number from two to six play.
2 to 8:
- A bluffing game for 2 to 8 which uses poker dice.
3 to 3:
- A three handed trick game.
- Each of the three players has a home triangle.
3 to 4:
- 3 or 4 play.
3 to 5:
- A negotiating game for three to five players set in Venice.
3 to 6:
- From three to six play, the more the better.
- In TUMBLE 3 to 6 players are art dealers.
3 to 8:
- For 3 to 8 players and takes about an hour.
4 to 4:
- A trick taking game for 4 in partnerships.
- A 4-hand partnership game on the order of WHIST.
- Each of the 4 players owns one corner.
- 13 cards are dealt to each of four players.
- The 4 players are each dealt a hand of 9.
- For four, playing as partners.
- There are 4 players, in two teams.
5 to 5:
- Five play, one being the judge.
6 to 6:
- Six play, in teams of three.
1 to 1 on 4 x 4:
- A solitaire with 16 cards in a 4 x 4 layout.
10 x 10:
- Each player has a secret 10 x 10 grid.
- Each player marks off a 10 x 10 area.
- Played on a 10x10 checkered board with 20 men each.
- The board, 10 x 10, is numbered from 1 to 100.
- Diagram of a 10x10 board, with four shaded areas
11 x 11:
- The game uses an 11 x 11 board with a hill in the center.
11 x 13:
- The board is 11 spaces by 13.
12 x 12:
- The pcs. are placed on a 12 x 12 field.
- A large board (12 x 12) is used.
- Uses a 12 x 12 board and 4 sets of pawns.
13 x 13:
- Board is 13 x 13, though he may cut it down.
15 x 15:
- The board is 15 x 15 and has premium spaces.
19 x 19:
- Played on a GO board (19 x 19).
2 to 2 on 5 x 5:
- A 2 player game on a 5 x 5 board with 5 pcs. each.
2 to 2 on 6 x 6:
- For two, on a 6 x 6 board.
2 to 2 on 8 x 8:
- It is a game for 2 played on a checkerboard.
2 to 4 on 7 x 7:
- 2 to 4 play on a 7x7 board with a hole in the center.
2 to 4 on 9 x 9:
- It is for 2 to 4 and has a 9 x 9 board.
3 x 3:
- Played on a 3 x 3 grid with nesting cups.
- There is a 3 x 3 board with tall posts.
4 to 4 on 8 x 8:
- 4 play on a checkerboard, one from each side.
4 x 4:
- 16 cards are placed face up in a 4 x 4 array.
- The 16 tiles are set up 4 x 4.
- Make a 4 x 4 box and number the spaces.
4 x 6:
- Drawing of a rectangle divided into 4 x 6 squares
5 x 5:
- The board consists of 25 squares in a 5 x 5 arrangement.
- The board is made up of 5 x 5 squares.
- Each player draws a box of 5 x 5 squares.
- Chips are set up in a 5 x 5 array with the center empty.
- Cut the board down to 5 x 5.
- 'Drawing: 5 x 5 grid of dots'
- diagram - 5x5 squares, some with numbers
- There is a plastic case with 5 x 5 compartments.
- Players take turns writing a digit in a 5 x 5 grid.
- A 5 x 5 board with pegs is used.
- It uses a board with 25 holes in a 5 x 5 square.
- The cards are dealt into a 5 x 5 square.
- The playing surface is divided into 25 squares (5 x 5).
6 x 6:
- The board is a square, 6 x 6.
- Board - 6 x 6.
- Board 6x6 with a number in each space.
- The 36 blocks are arranged at random into a 6x6 square.
- Had an idea for a game using a 6 x 6 board and dominoes.
- illustration of game board, 6 x 6
- There is a 6 x 6 matrix of lights.
- There are 36 holes arranged 6 x 6.
- There are 6 rows of 6 holes.
- Players in turn put a pc. on any space of a 6 x 6 board.
- The numbers 1 to 36 are scattered over a 6 x 6 grid.
- There is a 6x6 board and 18 two-sided discs.
- Play on a 6 x 6 field, drawn on paper.
- Draw a grid 6 x 6.
- The cubes are set in a 6 x 6 tray at random.
- Thought of a GAME on a 6x6 grid.
- There is a field of 6 x 6 dots.
6 x 8:
- The board is a 6 x 8 rectangle.
6 x 9:
- drawing of a grid 6 squares wide by 9 squares long
7 x 7:
- Played on a 7x7 board of circles joined by lines.
- The deck is dealt out in a 7 x 7 layout with 3 left over.
- Thinking of TUMBLE on a 7 x 7 board.
- The final board is 7 x 7.
- His board is 7 by 7 and has 4 safe spaces.
- drawing of a board of 7 rows of 7 circles
- Dots are drawn in a 7 x 7 square.
- Played on a 7 x 7 board with the center blocked.
- 49 tiles are laid out face down 7 x 7.
- Changed the board to 7 x 7 and added 2 pcs.
- Sketch of a seven by seven grid
7 x 9:
- The playing field is 7 x 9 with a goal at either end.
- The field is 7 spaces wide and 9 long.
8 x 8:
- The board has 8 x 8 spaces in 4 colors.
- 64 discs are placed on an 8 x 8 board, colors at random.
- It is played on a checkerboard with dice for pcs.
- A regular checkerboard is used.
- He uses a checkerboard with 2 kings and 6 pawns each.
- The pcs. are set up on a chess board as shown.
- Each has 8 men on the back row of a checkerboard.
- Diagram of an 8 by 8 board with arrows
- The pcs. race from one corner of an 8 x 8 board to the other.
- There is a board with an 8 x 8 grid of colored spaces.
- Each player draws an 8 x 8 grid and hides 4 ships in it.
- A game on a checkerboard with stacks of 3.
- Checkers are placed in turn on a checkerboard.
9 x 9:
- There is a board of 9 x 9 holes into which pegs fit.
- There is a 9x9 plastic board with raised ridges.
- It has a 9 x 9 board and a number of fences.
- This has a board with 81 spaces (9 x 9).
- Drew up a 9 x 9 board for it.
- Enlarged the board to 9 x 9.
- Went to a 9 x 9 board, which solved it.
- To the right is a 9x9 grid with the center square marked X
- The board is a 9 x 9 lattice.
- Board is 9x9, as shown.
- Tried TUMBLE on a 9 x 9 board.
- The pcs. move on the lines of a 9 x 9 grid.
neither:
- There is a 2 x 2 lake in the middle of the board.
- There is a 3 x 3 pond in each corner.
- 30 cards are laid out in 5 rows of 6.
- The board is about 14" x 20" and folds.
- The board is 2 ft. x 3 ft.
- The board is a 9 x 12 sheet of cardboard.
- Drew the board on an 8 1/2 x 11 sheet.
- The board is 11 x 17 paper.
- Comes in a 12 x 12 box.
- The pcs. are packed in a 6 x 9 box.
- The photos are 8 x 10.
- Questions are typed on 4 x 6 cards.
- There are 20 tiles, each a 2 x 2 grid of colors.
- Each pc. covers a 1 x 3 rectangle.
- Each card has a 4 x 4 grid with 5 holes punched.
- On each card is a 3 x 3 array of letters.
- The cards have 5 x 5 grids.
- A castle takes up 2 x 2 spaces.
- Four pcs. placed in a 2 x 2 square are safe.
- A player wins by getting his men arranged in a 3 x 3 square.
- His 9 men are set up in a 3 x 3 square in the corner.
- Each player's pcs. are placed in a 3 x 4 rectangle at his end.
- The king may not leave the 3 x 3 field around his throne.
- There is a 2 x 2 lake in the middle of the board.
- In the center of the board is a 4 x 4 grid.
- The knight's move is 2 x 1.
- The score is multiplied, so 3 rows of 4 is worth 12.
- He scored 6 x 5 for the long row.
- Payoff is 2 x 3 x the bet.
- Melds are laid out in 2 rows of 3.
- Each player's cards are dealt in 2 rows of 3 in front of him.
- I think a 10 x 10 board would help.
- Suggested that he try a 9 x 9 board.
- Haven't decided between a 6 x 6 and a 7 x 7 board.
- The 8 x 8 board was too crowded.
- It started out on a 5 x 5 board but that was dropped.
- Unlike GO-BANG, which uses a 19 x 19 board, this has a ring.
- The pcs. stand on a board like a checkerboard but with triangles.
- drawing of a 2 x 3 tile with two dots
- Drawing of a pc. made of a 2 x 2 grid
- Example of a jump shown on a 3 x 3 grid
- The two players on either side of him pay.
- The two players next to the dealer put in a chip.
- The 2 players involved each show a card.
- The 3 players who lost pay the winner.
- The bidder plays alone and the three players against him pool their tricks.
- Of the two players tied the older goes first.
- Only one can play at a time.
- Only 2 players can be in the mine at once.
- Two players at a time go to the table.
- Two players sit out each round.
- Where 3 play the dummy is exposed.
- In the 2 player game each takes two colors.
- In a 4 hand game partners sit opposite.
- For 2 players the outer ring isn't used.
- For 5 or 6 players a second deck is added.
- With 2 to 3 players deal 9 cards.
- There is also a solitaire version.
- There are rules for a 3 player variant too.
- A card can be sold for 2 to 5 chips.
- A player can play 1 to 3 cards.
- Cards from 2 to 9 play at face value.
- The hand is played with 2 or 3 wild cards.
- A 7 is good for 2.
- A double is only for 1 turn.
- Each player, 3 to 5 times a game, may pass.
- The team has 9 players and a bench.
- Each side places the 11 players on the field.
- The coach moves the 5 players by magnets.
- The board is 15 x 15 in. and made of cork.
- The mat is 4 x 6 feet.
- The tiles are 2 x 4 with a number at each end.
- Each pc. is made of squares from a 3 x 3 grid.
- The cards each show a 4 x 4 pattern.
- A player scores for each 2 x 2 block of his color.
- A fort is a 3 x 3 array of pcs.
- The pcs. start in a 4 x 4 square in the center.
- The inner 6 x 6 board counts double.
- Scores 5 x 5, or 25, for five of a kind.
- I wonder if a 6 x 6 board would do.
- It could be tried on a 10 x 10 board.
- A larger board (say 12 x 12) may be needed.
- On the 5 x 5 board the first player always won.
- The rules are on a 5 x 8 card.
- drawing of 6 pcs., each a 2 x 2 grid
- The two players who bid highest become partners.
- The 2 players with the fewest chips drop out.
- When two players land on the same space they duel.
- Any two players may trade.
- No two players can have the same color.
- Two of the players are spies.
- The two losing players pay the winner.
- With two players each takes 2 hands.
- With 4 play in partnerships.
- For 3 the center is closed.
- In the 3 hand version the dealer sits out.
- It may also work for 3.
- A player is out for 2 turns.
- He can trade it for 2 or 3.
- Each team has 5 players and a goalie.
- A player controls the 6 players of his team.
- One player deals and the next cuts.
- Played 3 hands and lost them all.
- As many as 8 can play.
- At least 3 players are needed.
- The ace is played as 1 or 11.
- The spinner allows 1 to 4 moves.
