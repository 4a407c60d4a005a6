# Model-written. sentences.yaml gives the format. Endings that take some of their words from what came before.
- after: &sides
    - Board is 7 x 7.
    - White has 7 men on the bottom row and moves first.
    - Black has 7 men on the top row.
    - A man moves one space in any direction and captures by replacement.
  text:
    - White needs 3 captures to win, Black 5.
    - Three captures win for White, five for Black.
    - Black loses with four men left (White with two).
    - White wins by reducing Black to 4 men, and loses if he is reduced to 2 himself.
  reads:
    - {rule: reduced, side: second, to: 4, outcome: loss}
    - {rule: reduced, side: first, to: 2, outcome: loss}
- after: *sides
  text:
    - White wins with three men on the far row, Black with one.
    - White needs 3 on the far row to win, Black needs just 1 on his.
  reads:
    - {rule: reach, side: first, pieces: 3}
    - {rule: reach, side: second, pieces: 1}
- after: *sides
  text:
    - White wins by reaching g7, Black a2.
    - A player wins by moving a man to g7 (a2 for the second player).
    - White's goal is g7, Black's is a2, and the first to get there wins.
    - 'Goal: g7 for White, a2 for Black.'
  reads:
    - {rule: occupy, side: first, cells: [g7]}
    - {rule: occupy, side: second, cells: [a2]}
- after: *sides
  text: If White can't move he loses, but if Black can't, it's only a draw.
  reads:
    - {rule: no-move, side: first, outcome: loss}
    - {rule: no-move, side: second, outcome: draw}
- after: *sides
  text:
    - White wins by getting three men to the top row, Black two.
    - White wins by reaching g7, White a2.
    - White wins if Black can't.
    - White wins by reaching the top row, he by capturing five.
    - You lose if the opponent reaches d1 (d7 for the second player).
  reads: unread
- after: &race
    - Board is 7 x 7.
    - Each player has 14 men on his first two ranks.
    - A man moves one space in any direction and captures by replacement.
    - First to the far row wins.
  text:
    - Or take all his men.
    - Or the opponent has no men left.
    - It is also possible to win by annihilation.
  reads: [{rule: reduced, to: 0, outcome: loss}]
- after: *sides
  text: 'Win: far row, capt. all, or opp. stuck.'
  reads: [{rule: reach}, {rule: reduced, to: 0, outcome: loss}, {rule: no-move, outcome: loss}]
- after: *sides
  text: White wins with five in a row and Black with four, but for him diagonals don't count.
  reads:
    - {rule: row, side: first, length: 5, directions: [any]}
    - {rule: row, side: second, length: 4, directions: [orthogonal]}
- after: *sides
  text:
    - Four in a row wins, but for him diagonals don't count.
    - Win by reaching the far row, 14 pcs.
  reads: unread
- after: *race
  text: One is enough.
  reads: [{rule: reach}]
- after: *race
  text:
    - Two is enough.
    - Or if he can't move.
    - Or lose all your men.
    - Annihilation loses.
    - You win at 5.
    - You win only if you capture five.
  reads: unread
- after: [Board is 7 x 7., Each has 7 men on his first rank., Men move and capture like rooks., Whoever can't move loses.]
  text: Or take all his men.
  reads: unread
- after:
    - Board is 7 x 7.
    - Each player has a king on the middle square of his back row and 7 guards on his second row.
    - All move one square in any direction and capture by replacement.
  text: You win if your king reaches the far row, or if you capture his.
  reads:
    - {rule: reach, of: [king]}
    - {rule: reduced, of: [king], to: 0, outcome: loss}
- after: &court_race
    - Board is 7 x 7.
    - Each player has a king on the middle square of his back row and 7 guards on his second row.
    - All move one square in any direction and capture by replacement.
    - First to the far row wins.
  text: Only guards may capture the king, and doing so wins.
  reads:
    - {rule: prey, of: [king], never: [king]}
    - {rule: reduced, of: [king], to: 0, outcome: loss}
- after: *court_race
  text:
    - Kings may not capture guards, and doing so wins.
    - If your king is taken, that's the game.
  reads: unread
- after: *race
  text:
    - With five captures.
    - Provided the opponent is down to five men.
    - Once the opponent is down to five men.
  reads: unread
- after: *sides
  text:
    - White wins with three on the far row, and Black loses with two.
    - White wins by reaching the top row, Black a1.
    - Win by reaching the far row, but with five captures.
    - Win by reaching the far row, any dark square.
    - Win by reaching the far row; provided you have captured five.
  reads: unread
- after: *sides
  text: White wins by reaching the far row; Black has no such goal, and wins by capturing five.
  reads:
    - {rule: reach, side: first}
    - {rule: reduced, side: first, to: 2, outcome: loss}
- after: *sides
  text: Black wins by reaching the far row; Black has no such goal.
  reads: unread
- after: *sides
  text: White wins if Black has no move, and Black wins if White has none.
  reads:
    - {rule: no-move, outcome: loss}
