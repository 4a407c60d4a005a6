# Model-written. sentences.yaml gives the format.
- after: &men
    - Board is 6 x 6.
    - Each has 12 men on his first two ranks.
    - A man moves one space in any direction and captures by replacement.
  text:
    - Either loses if he has no move.
    - A side with no legal move has lost.
    - No move = loss, either side.
    - To be without a move is to lose.
    - Stuck player loses.
    - The player who made the last move wins.
    - Play continues until one player cannot move, and he loses.
    - The game is over when someone can't move, and he is the loser.
    - The one who finds he has no move is the loser, not the winner.
    - If a player is unable to make a move, he forfeits the game.
    - Run out of moves and you lose.
    - You win by leaving your opponent without a legal move.
    - If either side is unable to move, it loses.
    - A player none of whose men can move loses.
    - Whoever is left without a move loses, whichever side he has.
    - Finally, a player who is blocked loses.
    - 'Loss: no legal move.'
    - Stalemate loses.
    - Being blocked counts as a loss.
    - A player with no move available is the loser.
    - A player that has no move left to make loses.
    - If a player cannot move the game goes to his opponent.
    - The game is lost by the player who cannot move.
    - Either player loses if he cannot move.
    - She says a player who can't move loses.
  reads:
    - {rule: no-move, outcome: loss}
- after: *men
  text:
    - First man home on the sixth rank wins.
    - 'Win: first with a man on far row.'
    - 'Aim: reach the opponent''s back row.'
    - The game is won by getting one man through to the last row.
    - A man reaching the far row wins the game for his side.
    - Whoever first brings a man to the row farthest from him is the winner.
    - It is a race to the far row.
    - First one to get across wins.
    - Reach the far row and you have won.
    - The winner is whoever reaches the last row first.
    - All you have to do is get a man to the far row.
    - Reaching the far row with any man wins the game at once.
    - A player wins by advancing any one of his men to the farthest row.
    - Getting a man to the far row ends the game and wins it.
    - The way to win is to reach the far row.
    - The goal is the far row, and the first man there wins.
  reads:
    - {rule: reach}
- after: *men
  text:
    - A player who has lost all but four loses the game.
    - The win goes to whoever first cuts the other to 4 pcs.
    - Eight captures win.
    - 'Win: 8 captures.'
    - Down to 4 men, you lose.
    - A player who loses 8 men loses.
    - You lose when only four of your men remain.
    - The first player to be reduced to four men is the loser.
    - The object is to reduce the opponent's force to four men.
    - Whoever has taken eight men wins.
    - Fewer than 5 men left is a loss.
    - A player with just four men remaining has lost.
  reads:
    - {rule: reduced, to: 4}
- after: *men
  text:
    - Win by taking all the enemy.
    - You win by wiping out the other side.
    - A player who loses his last man loses.
    - The object is to clear the board of enemy men.
    - A player whose men are all gone has lost.
    - Take them all and you win.
  reads:
    - {rule: reduced, to: 0}
- after: *men
  text:
    - The object is to lose all your men.
    - You win by having all your men captured.
    - Oddly enough, the first player with no men left is the winner.
    - The winner, not the loser, is the one who has no men left.
  reads:
    - {rule: reduced, outcome: win, to: 0}
- after: *men
  text:
    - A player left with no men loses, also one who can't play.
    - Win by taking all the enemy or leaving him no move.
    - You lose when you have no men or no move.
    - A player loses if all his men are captured or blocked.
    - 'You can win in either of two ways: take all his men, or leave him without a move.'
  reads:
    - {rule: reduced, to: 0}
    - {rule: no-move, outcome: loss}
- after: *men
  text:
    - No move is a draw.
  reads:
    - {rule: no-move, outcome: draw}
- after: *men
  text:
    - If you can't move, you pass.
    - A player who cannot move must pass, and the other plays on.
  reads:
    - {rule: no-move, outcome: pass}
- after: *men
  text:
    - Draw by threefold repetition.
    - Same position 3 times = draw.
    - Repeating a position three times is a draw.
  reads:
    - {rule: repetition-draws}
- after: &kings
    - Board is 7 x 7.
    - Each player has a king on the middle square of his first row and 6 guards on the rest of that row.
    - The king moves one square in any direction.
    - A guard moves one square orthogonally.
    - Both capture by replacement.
  text:
    - Lose the king and you've lost.
    - The game is won by capturing the opposing king.
    - Win by taking his king.
    - A player whose king is captured has lost.
    - The game ends when a king is captured, and its owner loses.
    - 'Win: capture enemy king.'
  reads:
    - {rule: reduced, of: [king], to: 0}
- after: *kings
  text:
    - You win by getting your king to the far row, and lose if he is captured.
    - Get the king home to the far row and you win; lose him and you lose.
    - You win when your king gets to the far row or the enemy king is taken.
  reads:
    - {rule: reach, of: [king]}
    - {rule: reduced, of: [king], to: 0}
- after: *kings
  text:
    - Win by taking the enemy king or walking your own to the far row.
    - A player wins either by capturing the enemy king or by bringing his own safely to the far row.
    - A game can be won in two ways, by capturing the king or by getting your own king across.
    - The winner is the first to capture the other king or to get his own to the far row.
    - 'The object is twofold: capture the enemy king, or get your own to the far row.'
    - Lose the king and you lose; get him to the far row and you win.
  reads:
    - {rule: reduced, of: [king], to: 0}
    - {rule: reach, of: [king]}
- after: *kings
  text:
    - You win by capturing the king or all six guards.
    - You win by capturing all the enemy pcs. of either kind.
  reads:
    - {rule: reduced, of: [king], to: 0}
    - {rule: reduced, of: [guard], to: 0}
- after: &fox
    - Board is 7 x 7.
    - The first player has 7 geese on the bottom row.
    - The second player has a fox on d7.
    - A goose moves one square forward or sideways.
    - The fox moves one square in any direction and captures by replacement.
    - Geese cannot capture.
  text:
    - The fox tries to reach the bottom row, and the geese try to pen him in so he can't move.
    - If the fox gets through to the bottom row he has won, and if he is cornered and cannot move he has lost.
    - The fox wins if he makes it to the bottom row, but loses if he is ever without a move.
  reads:
    - {rule: reach, side: second}
    - {rule: no-move, side: second, outcome: loss}
- after: *fox
  text:
    - The geese win by reaching the top row, and lose if they are reduced to three.
  reads:
    - {rule: reach, side: first}
    - {rule: reduced, of: [goose], to: 3}
- after: &camps
    - Board is 6 x 6.
    - The first player has 4 pcs. on a1, b1, a2 and b2.
    - The second has 4 on e5, f5, e6 and f6.
    - A pc. moves one square in any direction.
    - No captures.
  text:
    - You win by occupying the four squares your opponent started from.
    - Whoever first fills the opponent's starting squares with his own pcs. wins.
    - The object is to get all four of your pcs. onto the four squares where your opponent began.
    - Whoever first has all four of his pcs. on the other side's starting squares wins.
    - The first player to transfer all his pcs. to the opponent's starting squares is the winner.
  reads:
    - {rule: occupy, cells: [e5, f5, e6, f6], second: turned, pieces: 4}
- after: &stones
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
  text:
    - The first with four stones in an unbroken line is the winner (five is as good).
    - Four in line, any way, wins.
    - The first player to get four of his stones next to each other in a straight line wins.
    - Four consecutive stones of one color in a line win.
    - A player wins as soon as four of his stones form a straight line.
    - Connect four in a row to win.
  reads:
    - {rule: row, length: 4, directions: [any]}
- after:
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
    - Get 4 in a row and you win.
  text:
    - Across, up and down or diagonal.
  reads:
    - {rule: row, length: 4, directions: [any]}
- after:
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
    - Four in a row wins.
  text:
    - Diagonal lines count as well as straight ones.
  reads:
    - {rule: row, length: 4, directions: [any]}
- after:
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
    - A player who is forced to make three in a row loses.
  text:
    - Diagonals don't matter.
  reads:
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
- after: *stones
  text:
    - Make three in a line along a row or column and you lose.
  reads:
    - {rule: row, outcome: loss, length: 3, directions: [orthogonal]}
- after:
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
    - Five in a row wins.
  text:
    - Longer lines are allowed but don't count.
  reads:
    - {rule: row, length: 5, directions: [any], exactly: true}
- after: *stones
  text:
    - Just 5 in a row wins - not 6 or 7.
  reads:
    - {rule: row, length: 5, directions: [any], exactly: true}
- after:
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
    - Four in a row wins.
  text:
    - When there is no open sq. left the game is a draw.
    - With the board full and no result it's a draw.
    - If the last square is filled and nobody has, call it a draw.
    - If the board fills up first, it's a draw.
    - A full board without such a line is a stand-off, nobody wins.
  reads:
    - {rule: full-board-draws}
- after: *stones
  text:
    - Aim is to connect the left and right sides of the board - same for both players - with stones adjoining orthogonally.
    - To win, have an orthogonal chain of stones reaching from the left edge to the right.
    - The first to connect the left and right edges wins, and Otto says that touching at a corner does not count.
  reads:
    - {rule: connect, joins: side-to-side, diagonal: false}
- after: *men
  text:
    - The aim is to bring all the men you have left into one connected group, corners touching being enough.
    - You win when all your men form a single group, touching at sides or corners.
  reads:
    - {rule: connect, joins: all-pieces, diagonal: true}
- after: *kings
  text:
    - You lose if your king is taken or you can't move.
    - A player whose king is captured, or who has no legal move, has lost.
    - You lose if your king is taken, as you do if you cannot move.
  reads:
    - {rule: reduced, of: [king], to: 0}
    - {rule: no-move, outcome: loss}
- after: *kings
  text:
    - The first king to reach the center wins.
    - A player wins when his king ends a move on the center square.
    - King on the center square wins.
    - Win by occupying the center square with your king.
  reads:
    - {rule: occupy, of: [king], cells: [d4]}
- after: *kings
  text:
    - You win when two of your guards have reached the far row.
    - You need two guards on the far row to win.
    - Get a pair of guards to the last row and you win.
  reads:
    - {rule: reach, of: [guard], pieces: 2}
- after: *kings
  text:
    - You win by capturing all six of the opponent's guards.
    - A player reduced to a bare king loses.
    - You win by taking every one of his guards.
  reads:
    - {rule: reduced, of: [guard], to: 0}
- after: *fox
  text:
    - The fox wins if he gets to the bottom row, the geese if they catch him first.
    - The fox's aim is to reach the bottom row, and the geese's is to capture him.
  reads:
    - {rule: reach, side: second}
    - {rule: reduced, of: [fox], to: 0}
- after: *fox
  text:
    - The geese lose if they are down to 4, and win if 2 of them get to the top row.
  reads:
    - {rule: reduced, of: [goose], to: 4}
    - {rule: reach, side: first, pieces: 2}
- after: *camps
  text:
    - Whoever gets a pc. to the diagonally opposite corner wins.
    - The first player must get a pc. to f6, and the second player to a1.
  reads:
    - {rule: occupy, cells: [f6], second: turned}
- after: *camps
  text:
    - Whoever holds any three of the four central squares at once wins.
  reads:
    - {rule: occupy, cells: [c3, d3, c4, d4], pieces: 3}
- after: *camps
  text:
    - Be the first to get four of your pcs. side by side in a line, any direction, and you win.
    - The winner is the first to arrange his four pcs. in a straight line without gaps.
    - Get your four pcs. lined up and you win.
  reads:
    - {rule: row, length: 4, directions: [any]}
- after: *stones
  text:
    - Four in a row wins, but not on a diagonal.
  reads:
    - {rule: row, length: 4, directions: [orthogonal]}
- after:
    - Board is 7 x 7, empty at the start.
    - Players take turns placing a stone on any empty square.
    - Four in a row wins.
  text:
    - A diagonal line is no good.
  reads:
    - {rule: row, length: 4, directions: [orthogonal]}
- after: *men
  text:
    - You win by reaching the far row and capturing an enemy.
    - You win by reaching the far row twice.
    - You win by reaching the far row before your 10th move.
    - You win if you can capture.
    - A player who can move loses.
    - The player with the most men wins.
    - A player with more men left wins.
    - You win when there are 3 men.
    - A player who has not reached the far row loses.
    - You win if your opponent reaches the far row first and you can't move.
    - A player who makes the first move loses.
    - You lose if you run out of time.
    - A player who captures loses his turn.
    - You win by capturing it.
    - You win by capturing both.
    - A player whose man can't move loses.
    - Whoever gets there first wins.
    - The last player to reach the far row wins.
    - If a man can't move it is lost.
    - If a man reaches the far row it is lost.
    - A man that reaches the far row is lost.
    - A man that cannot move is lost.
    - A blocked man loses.
    - A man with no move is out of the game.
    - 'Win: 3 men.'
    - 'Draw: 3 men.'
    - The first to capture wins a man.
    - Can't move?
    - A player loses if a pc. cannot move.
    - A player loses if any of his men can't move.
    - You lose if one of your men is blocked.
    - You lose if a man is blocked.
    - Win if he has no move.
    - You win by capturing all 5 men.
    - You win by capturing both men.
    - You win by capturing 3 of his 5 men.
    - You win by capturing two men in one move.
    - You win by capturing two men at once.
    - You win by capturing 2 more men than the opponent.
    - You win by taking his last move.
    - A player who can't move forward loses.
    - A player who can't capture loses.
    - A player who does not capture loses.
    - A player who can't move twice loses.
    - A player who cannot move any man loses his last man.
    - A player who can't move loses a man.
    - A player who can't move loses two turns.
    - A player who can't move may pass.
    - A player who can't move loses the next turn.
    - A player may pass.
    - The same position twice is a draw.
    - The same move three times is a draw.
    - The same position three times in a row is a draw.
    - Whoever repeats a position three times loses.
    - If a position occurs three times the second player wins.
    - The first to reach the far row on his second turn wins.
    - The second to reach the far row wins.
    - The second man to reach the far row wins.
    - The first to reach the far row by a capture wins.
    - The first to get a man to the far row safely wins.
    - The first to reach the far row without being captured wins.
    - The first to get two men to the far row side by side wins.
    - The first to get a man to a corner of the far row and stay wins.
    - Black wins ties.
    - The first to reach the far row wins, just once.
    - Let the loser start.
    - Allow two moves a turn.
    - Well, sometimes.
    - A man moves one square or reaches the far row.
    - Four in a row.
    - The first to reach the far row wins, four in a row.
    - If any pc. can't move, its owner loses.
    - A player who blocks an enemy pc. wins.
    - If one pc. is blocked the game is a draw.
    - The first to get his pcs. to the last row wins.
    - The first to capture 3 pcs. at once wins.
    - A player who loses 2 pcs. at once loses.
    - A player who loses 2 pcs. together loses.
    - It is a draw when there are only 2 pcs. left.
    - The first to get a pc. to the last row wins, even if the opponent has no move.
  reads: unread
- after: *fox
  text:
    - If the fox gets to the bottom row or takes 3 geese he has won, and if he is cornered and cannot move he has lost.
  reads:
    - {rule: reach, side: second}
    - {rule: reduced, side: first, to: 4}
    - {rule: no-move, side: second, outcome: loss}
- after: *fox
  text:
    - The fox wins if the fox captures three geese.
    - The second player wins if his fox takes three geese.
  reads:
    - {rule: reduced, side: first, to: 4}
- after: *kings
  text:
    - You win by capturing a guard with your king.
    - You win by capturing the king with a guard.
    - You win if a guard captures the enemy king.
    - You win if your king captures a guard.
    - You win if your king captures the enemy king.
    - You win by getting your king and a guard to the far row.
    - You win by getting your king next to the enemy king.
    - You win by getting your king back to your first row.
    - You win by getting your king to the far row and back.
    - You win by getting your king to the far row with a guard.
    - You win by reaching the far row with your king and a guard.
    - You win by getting all your guards to the far row.
    - You lose if your king cannot move.
    - You lose if your king is blocked.
    - You lose if your guards cannot move.
    - A player whose king is trapped loses.
    - You win by trapping the enemy king.
    - You win by blocking the enemy guards.
    - You win by surrounding the enemy king.
    - You win by blocking a guard.
    - You win by capturing the king first and then the guards.
    - You win by capturing the guard.
    - You lose if a guard is captured.
    - You lose if you lose a guard.
    - You win by taking the king or a guard.
    - You win by capturing the king and two guards.
    - You lose if you move your king.
    - You lose if you must move your king.
    - A player who can only move his king loses.
    - A king on the far row cannot lose.
    - If both kings reach the far row it is a draw.
    - If both kings are captured it is a draw.
    - If only the kings are left it is a draw.
    - It is a draw when only two kings remain.
    - It is a draw when there are no guards left.
    - The game is drawn if no guards remain.
    - The game is a draw if only 3 pcs. remain.
    - It is a draw if both players are down to 2 pcs.
    - It is a draw when each player has only his king left.
    - If both have only a king left, it's a draw.
    - A player with a guard on the far row wins at the end.
    - The first guard to reach the far row becomes the winner's king.
    - You win by getting your last guard to the far row.
    - You win by getting the same guard to the far row.
    - You win by getting a king of either color to the far row.
    - You win by getting the enemy king to the far row.
    - You win by pushing the enemy king to the far row.
    - You win by getting your king past the guards.
    - You win by getting your king through the center square.
    - You win by getting your king across the center square.
    - You win by getting your king over the middle row.
    - You win by moving your king along the far row.
    - You win by moving your king across the far row.
    - You win by moving your king down the center column.
    - You win by having your king on the center square on your turn.
    - You win if your king is on the center square at the start of your turn.
    - You win if your king stands on the center square when your turn comes.
    - You win by holding the center square.
    - You win by holding the center square with your king.
    - You win by keeping your king on the center square.
    - You lose if your king can be captured.
    - You win if you can capture the king.
    - The king must reach the far row.
    - Your king must not reach the far row.
    - A guard must get to the far row first.
    - The king needs two guards.
    - The king tries to avoid capture.
    - You win by reaching the far row with your king and a guard.
    - You win by getting your king to the far row, and a guard.
    - You win by capturing the king, with a guard.
    - You win by getting your king to the far row, and two guards.
    - You win by capturing the king and 2 guards.
    - You win by getting a guard to the far row, and a king on d4.
    - You win by capturing the king, on d4.
    - You win by capturing the king, on the first row.
    - You win by capturing the king, diagonally.
    - You win by capturing the king diagonally.
    - You win by capturing the king by jumping.
    - You win by reaching the far row, straight ahead.
    - You win by reaching the far row by a diagonal move.
    - You win by reaching the far row, moving one square.
    - You win by reaching the far row, but only with the king.
    - You win by reaching the far row, but not by capturing.
    - You win by reaching the far row, with no captures.
    - You win by reaching the far row without capturing.
    - You win by reaching the far row, but not in a corner.
    - You win by reaching the far row, but not on the first move.
    - You win by reaching the far row on an empty square.
    - You win by reaching the far row, if it is empty.
    - You win by reaching the far row and staying there.
    - You win by reaching the far row, and can't be captured there.
    - You win by reaching the far row with the corners empty.
    - You win by reaching the far row with a king each.
    - You win by reaching the far row, 6 guards.
    - You lose if you can't move forward.
    - You lose if you can't move, forward or sideways.
    - You lose if you can't move one square.
    - You lose if you can't move your king.
    - You lose if you can't move a guard.
    - You lose if you have no move, or no capture.
  reads: unread
- after: *fox
  text:
    - The geese win if a goose cannot move.
    - The geese lose if any goose is blocked.
    - The geese win by blocking the fox on an edge.
    - The geese win by trapping the fox in a corner.
    - The geese win by surrounding the fox.
    - The geese win by surrounding the fox on all four sides.
    - The geese win if the fox is next to three of them.
    - The fox wins by getting past the geese.
    - The fox wins by getting behind all the geese.
    - The fox wins by getting through.
    - The fox wins by taking two geese in one turn.
    - The fox wins by taking two geese at once.
    - The fox wins by capturing two geese at the same time.
    - The fox wins by capturing three geese together.
    - The fox wins by capturing three geese in a row.
    - The fox wins by taking the last goose to move.
    - The fox wins by reaching all four corners.
    - The fox wins by reaching both bottom corners.
    - The fox wins by visiting two of the four corners.
    - The fox wins by touching two of the corners.
    - The fox wins if he is not captured.
    - The fox wins if he can move.
    - The fox wins otherwise.
    - Otherwise the fox wins.
    - The geese must not let the fox reach the bottom row.
    - The fox must capture a goose.
    - The fox must take one goose on his turn.
    - The fox loses a turn if he reaches the bottom row.
    - The geese win if the fox reaches the bottom row without capturing.
    - The fox wins by taking three geese before the geese can.
    - The geese win if they still have 4 left.
    - The geese win if they have 4 geese.
    - The geese win if at least 4 remain.
    - The fox wins with no move left for the geese to capture.
  reads: unread
- after: &wolves
    - Board is 7 x 7.
    - The first player has 7 sheep on the bottom row.
    - The second player has 2 wolves on a7 and g7.
    - Sheep move one square orthogonally.
    - Wolves move one square in any direction.
    - All capture by replacement.
  text:
    - The sheep win if either wolf is unable to move.
    - The sheep win if a wolf cannot move.
    - The sheep win by trapping a wolf.
    - The sheep win by trapping either wolf.
    - The sheep win by blocking one wolf.
    - The sheep win by blocking the wolf.
    - A wolf who cannot move loses.
    - A trapped wolf loses.
    - The sheep win by capturing him.
    - The sheep win by capturing the wolf.
    - The wolves win if both reach d1.
    - The wolves win if each captures two sheep.
    - The wolves win if one wolf captures three sheep.
    - The wolves win if a wolf takes three sheep.
  reads: unread
- after: *stones
  text:
    - Four in a row twice wins.
    - Two rows of four win.
    - Four in a row on the edge wins.
    - Four in a row in the center wins.
    - Four in a row of either color wins.
    - Four in a row of any color wins.
    - Four stones in a row, regardless of color, wins.
    - Four in a row, gaps allowed, wins.
    - Four in a row, not necessarily adjacent, wins.
    - Four in the same row wins.
    - Four stones in any one row or column wins.
    - Four in the same column wins.
    - Four on the long diagonal wins.
    - Four together wins.
    - Four adjacent stones win.
    - Four touching stones win.
    - Four stones side by side in a square wins.
    - Four connected stones win.
    - A group of four wins.
    - A chain of four wins.
    - The second four in a row wins.
    - The longest row wins.
    - Four in a row wins unless it is blocked at both ends.
    - The first to connect the left and right edges with a diagonal chain wins.
    - Four in a row wins, but not by placing.
    - Four in a row wins, on empty squares only.
    - Four in a row wins, on dark squares.
    - Four in a row wins, but only after placing.
    - Four in a row wins, one at a time.
    - Four in a row wins, but not on the first turn.
    - Four in a row wins, forward only.
    - The first to get 4 stones in the same row wins.
    - The first to get 4 stones in any row or column wins.
  reads: unread
- after: *kings
  text:
    - A player with no guards left has lost, as has a player with no move.
    - No guards left, or no move, and you lose.
    - Losing all your guards loses the game, and so does having no move.
  reads:
    - {rule: reduced, of: [guard], to: 0}
    - {rule: no-move, outcome: loss}
- after: *kings
  text:
    - You win by cutting the enemy's guards down to two.
    - Once you're down to two guards, you've lost.
  reads:
    - {rule: reduced, of: [guard], to: 2}
- after: *kings
  text:
    - Take any five pcs. to win.
  reads:
    - {rule: reduced, to: 2}
- after: *fox
  text:
    - The geese win by bringing three of their number to the top row; the fox wins by capturing five.
    - The geese are trying to get three to the top row, while the fox is trying to capture five.
  reads:
    - {rule: reach, side: first, pieces: 3}
    - {rule: reduced, side: first, to: 2}
- after: *men
  text:
    - A player wins as soon as two of his men stand together on the farthest row.
  reads:
    - {rule: reach, pieces: 2}
- after: *men
  text:
    - The object is to run out of moves.
    - Contrary to the usual, the player who is stuck wins.
    - Whoever moves last loses.
  reads:
    - {rule: no-move, outcome: win}
- after: *men
  text:
    - The race is won by the first man to touch the far edge.
    - All you need is one man on the last row.
    - The object, of course, is to get a piece to the row at the opponent's end.
    - The game ends the instant a man steps onto the farthest row, and the player who owns him is the winner.
    - The first to reach the far row, by a move or a capture, wins.
    - Get a man to the far shore (last row) and you win.
  reads:
    - {rule: reach, outcome: win}
- after: *men
  text:
    - One man on the far row isn't enough - it takes two.
    - Two of your men must be on the far row at the same time for you to win.
    - When a player's second man reaches the far rank he wins.
  reads:
    - {rule: reach, outcome: win, pieces: 2}
- after: *men
  text:
    - A player who cannot move does not pass, he loses.
    - A player who has no move, either because he is blocked or because he has no men left, loses.
    - It can happen that a player has no move, and then he loses.
    - We decided that stalemate counts as a loss, not a draw.
    - Blocked = lost.
  reads:
    - {rule: no-move, outcome: loss}
- after: *men
  text:
    - Win by taking 9, i.e. opp. has 3 left.
    - A player reduced to three men (nine lost) must resign.
    - Three men are too few, so a player who no longer has four men loses.
  reads:
    - {rule: reduced, outcome: loss, to: 3}
- after: *men
  text:
    - Win by taking 9, i.e. opp. has 4 left.
    - A player with two men left can resign.
    - A player who cannot move loses, not loses.
    - A man that reaches the far rank is out.
    - All men captured = win.
    - A man captures by jumping, and that wins.
    - You win by reaching the far rank (a6 and f6).
    - You win by reaching the corn.
    - The first to get a man back to his first rank wins.
  reads: unread
- after: *men
  text:
    - The corn is on c3 and d4, and the first to reach it wins.
    - The posts are c3 and d4, and you win by getting a man to either of the posts.
    - The squares c3 and d4 are shaded, and a man on one of those squares wins.
    - You win by getting a man to the well (c3, d4).
  reads:
    - {rule: occupy, outcome: win, cells: [c3, d4], second: turned}
- after: *men
  text:
    - Four in a row wins, 3 loses.
    - Make four in a row and you win; make three and you lose.
  reads:
    - {rule: row, outcome: win, length: 4, directions: [any]}
    - {rule: row, outcome: loss, length: 3, directions: [any]}
- after: *men
  text:
    - 3 of yours adjacent in a str. line (rank, file, diag.) - win.
    - The first to have three men on consecutive squares of a row, column or diagonal wins.
  reads:
    - {rule: row, outcome: win, length: 3, directions: [any]}
- after: *men
  text: Win with 4 in a row, horiz. (diag. doesn't count).
  reads:
    - {rule: row, outcome: win, length: 4, directions: [sideways]}
- after: [Board is 6 x 6., Each has 6 men on his first rank., A man moves one space in any direction., Four in a row wins.]
  text:
    - Try to get a man to the far row.
    - You need three in a row first.
  reads: unread
- after: &court
    - Board is 7 x 7.
    - Each player has one king on the middle square of his first rank and 7 guards on his second rank.
    - All pieces move one space in any direction and capture by replacement.
  text:
    - The game ends with the capture of a king; his owner loses.
    - The game is over when a king is taken, and the captor wins.
    - Enemy king taken = win.
    - Have your king captured and you are out.
  reads:
    - {rule: reduced, outcome: loss, of: [king], to: 0}
- after: *court
  text:
    - Three in a row wins, but only guards count.
    - Three in a row wins; the king does not count toward the line, and is only there to block.
  reads:
    - {rule: row, outcome: win, of: [guard], length: 3, directions: [any]}
- after: *court
  text:
    - King captured = win.
    - Three in a row of both kinds wins.
    - Three in a row wins, and the king must be one of them.
    - Three guards in a row wins, and the king counts too.
    - You win by reaching the far rank or making three in a row, but guards don't count.
  reads: unread
- after: &chase
    - Board is 7 x 7.
    - The first player has one thief on d4.
    - The second player has 4 guards on d1, a4, g4 and d7.
    - The thief and the guards move one space orthogonally.
  text:
    - A guard captures the thief by moving onto him, and that wins.
    - A guard takes the thief by landing on him, and then the guards have won.
  reads:
    - {rule: replacement, of: [guard]}
    - {rule: reduced, outcome: loss, of: [thief], to: 0}
- after: *chase
  text: The guards win by getting him into a corner.
  reads: unread
- after: *chase
  text: The thief wins by reaching the top row before the guards can trap him.
  then: [The guards win by trapping the thief.]
  reads:
    - {rule: reach, outcome: win, side: first}
- after: *chase
  text: The thief wins by reaching the top row before the guards can trap him.
  reads: unread
- after: *men
  text:
    - 'Winning: first to the far row.'
    - 'Object: first player to reach the far row.'
    - 'The ending is simple: first to the far row wins, which is harder than it sounds.'
    - In the final version, to keep it short, you just have to reach the far row to win.
  reads:
    - {rule: reach, outcome: win}
- after: *men
  text:
    - In the old version the first to the far row wins.
    - 'Object: first player to get four in a row, second to capture three men.'
  reads: unread
- after: *chase
  text:
    - If the thief is trapped, they win.
    - If he is trapped the guards win.
    - They win if he cannot move.
    - If they trap him the guards win.
    - If the thief cannot move he loses.
  reads:
    - {rule: no-move, outcome: loss, side: first}
- after: *chase
  text:
    - If the guards can't move he wins.
    - He wins if they cannot move.
    - The thief wins if they have no move.
    - If the guard player has no move he loses.
  reads:
    - {rule: no-move, outcome: loss, side: second}
- after: *men
  text:
    - You win if you get a man across, once you have captured two.
    - You win by getting a man across, if he has no move.
    - The first to take a man on the last rank wins.
    - The first to get a man to the starting row wins.
  reads: unread
- after: [Board is 6 x 6., Each has 6 men on his first rank., A man moves one space in any direction., First across wins.]
  text:
    - Each player tries to block the other.
    - The idea is to block the opponent.
  reads: unread
- after: *men
  text:
    - The first to get a man across wins, but he must stay there a turn.
    - The first to get three in a row wins, or two diagonally.
    - The first to capture three men wins, but not diagonally.
  reads: unread
- after: [Board is 6 x 6., Players take turns placing a stone on any empty square., Four in a row wins.]
  text: Or three diagonally.
  reads: unread
- after: &convict
    - Board is 7 x 7.
    - The convict starts on d4 and moves first.
    - The other player has 4 guards on a3, a5, g3 and g5.
    - All move one space in any direction.
    - The guards win if the convict cannot move.
  text:
    - The convict captures nothing, and wins by reaching a1.
    - The convict captures nothing, and must reach a1 to win.
    - The convict captures nothing, and his object is to reach a1.
  reads: [{rule: occupy, side: first, cells: [a1]}]
- after: &colours
    - Board is 7 x 7.
    - White has 3 men on a1, b1 and c1.
    - Black has 3 men on a7, b7 and c7.
    - A man moves one space in any direction and captures by replacement.
  text:
    - White, who starts, is trying to reach the far row.
    - White starts and needs a man across to win.
    - White starts, and reaching the far row wins for him.
  reads: [{rule: turns, starts: White}, {rule: reach, side: first}]
- after: *colours
  text: ['White starts, first across wins.', 'White starts, object to reach the far row.']
  reads: [{rule: turns, starts: White}, {rule: reach}]
- after: *colours
  text:
    - White starts, win by reaching the far row.
    - You win by capturing your own men.
    - You win if your men are on the far row.
    - You win when none are left.
    - You win by stalemate.
    - Neither side wins by reaching the far row.
    - The opponent wins by getting across.
    - You win by making a line.
    - A player loses if neither man can move.
    - First across wins, with two men lost.
  reads: unread
- after: [Board is 6 x 6., Each has 6 men on his first rank., Men move and capture like rooks., First across wins.]
  text: ['To win, capture two men.', Capture two men to win., Taking two men., The only way to win is to take two men.]
  reads: unread
- after: *men
  text:
    - You win if his men are all captured.
    - You win when there are no enemy men left on the board.
    - Capture the whole enemy army to win.
    - 'Take all twelve of the enemy men and you win, as in checkers.'
  reads: [{rule: reduced, to: 0}]
- after: *men
  text:
    - If you are down to two men you have lost, since you can never make it.
    - Whittle the other side down to a pair and you have won.
    - You win as soon as you have captured ten of the twelve enemy men.
    - The opponent is beaten when he is down to two.
  reads: [{rule: reduced, to: 2}]
- after: &smugglers
    - Board is 7 x 7.
    - The first player has 7 smugglers on the bottom row.
    - The second player has 2 agents on a7 and g7.
    - Smugglers and agents move one space in any direction and capture by replacement.
    - The agents win by capturing all the smugglers.
  text:
    - One smuggler on the top row wins for them.
    - They win by getting a smuggler to the top row.
  reads: [{rule: reach, side: first}]
- after: *smugglers
  text: [They win if the agents cannot move., Two smugglers left wins for them., 'If all the smugglers are taken, they win.']
  reads: unread
- after: *men
  text: [The first with three men on the near rank wins., Whoever lets a man reach the last rank wins., Lose three men and he wins.]
  reads: unread
- after:
    - Board is 7 x 7.
    - The hare starts on d4 and moves first.
    - The other player has 4 hounds on a3, a5, g3 and g5.
    - The hounds and the hare move one space in any direction.
    - Nothing is captured.
  text: [He wins if he gets to a1., If he gets to a1 the game is won.]
  reads: unread
- after: [Board is 6 x 6., Each has 6 men on his first rank., White starts., Men move like rooks., First across wins.]
  text: White needs two men there.
  reads: unread
- after: ['Board is 7 x 7, empty at the start.', Players take turns placing a stone on any empty space.]
  text: Blue, who starts, is trying to get four of his stones in a row.
  then: [Yellow wins with three in a row.]
  reads: [{rule: turns, starts: Blue}, {rule: row, side: first, length: 4, directions: [any]}]
- after: &wells
    - Board is 7 x 7.
    - Each player has 7 men on his first rank.
    - A man moves one space in any direction.
  text:
    - Hold 2 of the 3 sqs. c4, d4, e4 to win.
    - Whoever first has two men among the three squares c4, d4 and e4 wins.
    - You win by having two men on c4, d4 and e4, any two of the three.
  reads: [{rule: occupy, cells: [c4, d4, e4], pieces: 2}]
- after: *wells
  text:
    - Win by occupying all three of c4, d4 and e4.
    - You win when your men stand on c4, d4 and e4.
    - Men on c4, d4 & e4 together = win.
  reads: [{rule: occupy, cells: [c4, d4, e4], pieces: 3}]
- after: *wells
  text:
    - A player wins when a second man of his reaches the far row.
    - Two of yours on his back row and you win.
  reads: [{rule: reach, pieces: 2}]
- after: *wells
  text: Lose if opp. reaches your 1st row.
  reads: [{rule: reach}]
- after: *wells
  text:
    - Win by occupying all four of c4, d4 and e4.
    - Win by occupying any two of the four squares c4, d4 and e4.
    - He wins if he reaches his back row.
    - First to fill the squares he started on wins.
    - You lose if the enemy reaches your left corner.
  reads: unread
