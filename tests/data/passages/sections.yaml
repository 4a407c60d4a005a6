# Sentences under the section of a sheet that they belong to.
players:
  - For two.
  - 2 to 4 players.
  - Any number can play.
equipment:
  - Board shows a griddle with 20 spaces.
  - Each player has 5 cardboard pancakes.
  - Five dice are used, and a strip numbered 1 to 12 for each player.
  - There are 90 letter tiles, mixed face down.
  - Use a regular deck with the pictures taken out.
  - A road of 40 spaces, with toll chips hidden under some.
  - 5 dice and a cup.
goal:
  - Object is to get the colors alternating in the fewest moves.
  - The aim of the game is to capture the king.
setup:
  - Deal 9 cards to each and leave the others in a face-down pile.
  - Each is dealt 8.
  - The men start on the two back rows.
  - Each player gets 7 cards.
moves:
  - Players throw one die and may go that far or any less.
  - A bird flies one space forward or sideways.
  - In turn a player asks any other for one kind.
  - A pc. that is wet must be dried first.
  - A pc. may move to any empty point.
captures:
  - A stone caught between two enemy stones is captured.
  - Captures are by jumping.
  - A pc. captures by moving onto an enemy.
obligations:
  - Capturing is compulsory.
  - A player who can jump must do so.
endings:
  - Last player with a pancake on the griddle wins.
  - Most points wins.
  - Game is 40.
  - A player who has no place to put a peg loses.
  - Play continues until the board is full.
scoring:
  - Score 1 point a letter.
  - Each flag counts 5 points and each card left in hand counts 1 against.
  - The winner scores a point for every card the others still hold.
