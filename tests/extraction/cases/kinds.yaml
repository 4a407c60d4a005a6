# Model-written. sentences.yaml gives the format.
# Each kind has its own moves.
- after:
    - Board is 5 x 6.
    - Each player has a king in the middle of his home row and four guards on the rest of it.
  text:
    - Guards move one square orthogonally.
    - A guard goes one space along a rank or file.
    - 'Guard: 1 sq. orthog.'
    - The guard's move is one square horizontally or vertically.
    - Each of the guards may step to an orthogonally adjacent square.
    - The guards can only move one square at a time, up, down or sideways.
    - Guards move as rooks do, but only one square.
    - A guard is limited to one square orthogonally.
    - Guards move a single step forward, backward or sideways, never diagonally.
    - Guards, one square orthogonally.
  then:
    - The king moves one square in any direction.
    - All pcs. capture by replacement.
  reads:
    - {rule: step, of: [guard], directions: [orthogonal]}
- after: &game1
    - Board is 5 x 6.
    - Each player has a king in the middle of his home row and four guards on the rest of it.
    - Guards move like rooks.
    - The king moves one square in any direction.
  text:
    - Both capture by replacement.
    - Both kinds capture by moving onto an enemy.
    - Captures are by replacement.
    - Any pc. captures by landing on an enemy pc. of either kind.
    - Either one takes an enemy by ending its move on his square.
    - All pieces capture the same way they move.
    - Kings and guards alike capture by displacement.
    - Every piece captures by moving onto a square occupied by an enemy, which is removed.
    - Each captures as it moves.
    - Capturing is by replacement for both.
    - Both the king and the guards capture by landing on an enemy.
    - All capts. by replacement.
    - Either kind can capture either kind, by replacement.
    - Any piece may capture any enemy piece by moving onto its square.
  reads:
    - {rule: replacement}
- after: *game1
  text:
    - Only guards capture, by replacement.
    - Guards capture by replacement, but the king never captures.
    - Guards capture by landing on an enemy; the king cannot capture.
    - All pcs. but the king capture by replacement.
    - Only the guards can capture, and they do so by moving onto an enemy.
    - Captures are by replacement, but the king may not capture.
    - Guards take by displacement; kings don't take at all.
    - The guards alone capture, by replacement.
  reads:
    - {rule: replacement, of: [guard]}
- after: &game2
    - Board is 5 x 6.
    - Each player has a king in the middle of his home row and four guards on the rest of it.
    - All pcs. move one square in any direction and capture by replacement.
  text:
    - The king cannot be captured.
    - Kings can never be taken.
    - No pc. may capture a king.
    - Only guards can be captured.
    - The king is immune from capture.
  reads:
    - {rule: prey, never: [king]}
- after: *game2
  text:
    - A guard may not capture a guard.
    - Guards can't take each other.
    - A guard can be captured only by the king.
    - Guards cannot capture other guards.
  reads:
    - {rule: prey, of: [guard], never: [guard]}
- after: *game2
  text:
    - Capture the enemy king to win.
    - You lose if your king is captured.
    - Whoever takes the opposing king wins.
    - The object is to capture the opponent's king.
    - Loss of the king loses the game.
    - A player who loses his king loses the game.
    - Lose your king and you lose.
    - The game is won by taking the other player's king.
    - The first to capture the other's king wins.
    - The game ends when a king is captured, and its owner loses.
    - Take opp.'s king to win.
    - King captured = loss.
    - A player whose king is taken has lost.
    - The player who captures the opposing king is the winner.
    - You win by capturing your opponent's king (there is no check).
    - Win by taking enemy king.
    - If your king is taken, you have lost.
    - The winner is the player who captures the enemy king.
  reads:
    - {rule: reduced, of: [king], to: 0}
- after: *game2
  text:
    - The first to get his king to the far row wins.
    - A player wins when his king reaches the last rank.
    - You win by bringing your king to the opponent's home row.
    - King on far row wins.
    - The first king to reach the opposite side wins.
    - Get your king across to the last row and you win.
    - The object is to move your king to the far side of the board.
    - A player whose king arrives on the last row wins the game.
    - Whoever first brings his king safely to the far rank is the winner.
    - The first to get his king to the far row wins; guards getting there don't count.
    - If your king gets to the enemy's back rank you win.
  reads:
    - {rule: reach, of: [king]}
- after: *game2
  text:
    - A player who has lost all his guards loses.
    - You lose when all four of your guards have been captured.
    - Capturing all the enemy guards wins.
    - A player with no guards left loses.
    - Take all 4 enemy guards to win.
    - You win by capturing the last of your opponent's guards.
  reads:
    - {rule: reduced, of: [guard], to: 0}
- after: *game2
  text:
    - A king can't be captured while a guard is next to him.
    - The first to get his queen to the far row wins.
    - A runner may also move two spaces.
    - The king may move twice in a turn.
    - Capture a guard and the king to win.
    - The king may not move next to the other king.
    - A guard next to the king moves like a rook.
    - A guard moves as many spaces as there are guards in that line.
    - Win by checkmating the king.
    - A player whose king cannot move loses.
    - The king may jump over a guard.
    - A king and a guard move together.
    - The king and a guard may move in the same turn.
    - The king moves first.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each player has 6 men on his first row.
    - A man moves one square forward, straight or diagonally.
  text:
    - A man that reaches the far row becomes a king.
    - On reaching the last rank a man is promoted to a king.
    - When a man gets to the opponent's home row he is crowned and becomes a king.
    - On the far row he turns into a king.
    - Men are promoted to kings on the last rank.
    - If it reaches the last row it is replaced by a king.
    - A man arriving at the far end is made a king.
    - Man reaching far row = king.
    - At the last row a man is exchanged for a king.
    - Any man who ends his move on the last rank is at once promoted to king.
    - Upon reaching the far side of the board, a man becomes a king.
    - A man is turned into a king when he reaches the farthest row.
    - A man reaching the last row is crowned king.
    - Once a man has reached the far rank, it becomes a king (turn it over).
  then:
    - A king moves like a rook.
    - All capture by replacement.
  reads:
    - {rule: piece-kind, name: king}
    - {rule: promotion, of: [man], becomes: [king]}
- after:
    - Board is 6 x 6.
    - Each player has 6 men on the dark squares of his first two rows.
    - A man moves one square diagonally forward and captures by jumping diagonally forward.
    - A man that reaches the far row becomes a king.
  text:
    - Kings move and jump the same way, but backward as well.
    - A king moves and captures like a man, but in all four diagonal directions.
    - A king moves one square diagonally and captures by jumping diagonally.
    - Kings may move and jump both forward and backward.
    - A king can also move and jump backward.
    - A king steps or jumps in all four diagonal directions.
  reads:
    - {rule: jump, of: [king], directions: [diagonal], over: enemy, takes: true}
    - {rule: step, of: [king], directions: [diagonal]}
- after:
    - Board is 6 x 6.
    - Each player has 6 men on his first row.
    - A man moves one square forward.
  text:
    - A man that reaches the far row becomes a king on his next turn.
    - A man that captures becomes a king.
    - A man that reaches the 4th row becomes a king.
    - A man that reaches the far row may become a king.
  reads: unread
- after:
    - Board is 5 x 6.
    - Each player has 5 guards and 1 king.
    - The guards start on his second row.
    - The king starts on the middle square of his home row.
    - A guard moves one space orthogonally.
    - The king moves one space in any direction.
    - Both capture by replacement.
  text:
    - A guard may capture a guard but not the king.
    - The king cannot be taken by a guard.
    - It takes a king to capture a king.
  reads:
    - {rule: prey, of: [guard], never: [king]}
- after:
    - Board is 5 x 6.
    - Each player has 5 guards and 1 king.
    - The guards start on his second row.
    - The king starts on the middle square of his home row.
    - A guard moves one space orthogonally and captures by replacement.
    - The king moves one space in any direction.
  text: The king has no power of capture.
  reads: []
- after:
    - Board is 5 x 6.
    - Each player has 5 scouts and 1 captain.
    - The scouts start on his second row.
    - The captain starts on the middle square of his home row.
    - A scout moves one square forward, straight or diagonally.
    - The captain moves one or two squares orthogonally.
  text: Every piece, the captain included, captures by replacement.
  reads:
    - {rule: replacement}
- after:
    - Board is 5 x 6.
    - Each player has 5 scouts and 1 captain.
    - The scouts start on his second row.
    - The captain starts on the middle square of his home row.
  text: A scout moves or captures one square forward, straight or diagonally, and the captain one or two squares orthogonally.
  reads:
    - {rule: slide, of: [captain], directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: replacement}
    - {rule: step, of: [scout], directions: [forward, forward-diagonal]}
- after:
    - Board is 5 x 6.
    - Each player has 5 men on his home row.
    - A man moves one space diagonally forward.
    - He captures by jumping in the same directions.
    - A man who reaches the far row becomes a king.
  text:
    - A king may move and jump backward too.
    - A king moves one square diagonally in any direction and jumps likewise.
  reads:
    - {rule: step, of: [king], directions: [diagonal]}
    - {rule: jump, of: [king], directions: [diagonal], over: enemy, takes: true}
- after:
    - Board is 5 x 5.
    - The first player has 4 hounds on the bottom row.
    - The second player has 1 hare on the middle square of the top row.
    - Hounds move one square diagonally up the board.
  text: The hare moves one square diagonally, up or down.
  then:
    - Neither side captures.
  reads:
    - {rule: step, of: [hare], directions: [diagonal]}
- after: &flags
    - Board is 5 x 7.
    - Each player has one flag and five scouts.
    - The flag stands in the middle of his first row, and the scouts fill his second row.
    - A scout moves one square orthogonally and can take an enemy flag by moving onto it.
    - It can never take a scout.
  text: [The flag never moves., The flag is stationary.]
  reads: []
- after: *flags
  text: The flag doesn't walk, but hops orthogonally over a friend.
  then:
    - The flag never captures.
  reads:
    - {rule: jump, of: [flag], directions: [orthogonal], over: own, takes: false}
- after: *flags
  text: The flag never moves, but it captures one square diagonally.
  reads: unread
- after:
    - Each player has one flag and five scouts.
    - A scout moves one square orthogonally.
  text:
    - The flag does the same.
    - So does the flag.
  reads:
    - {rule: step, directions: [orthogonal]}
- after: &cadets [Board is 6 x 6., Each player has 6 cadets on his first row., A cadet moves one square forward.]
  text:
    - When it reaches the far row, its owner exchanges it for a major.
    - A cadet that crosses the board becomes a major.
    - Reaching the far row makes a cadet a major.
    - If you get a cadet to the last row, replace it with a major.
    - A cadet that reaches the far row is removed and a major put in its place.
    - A cadet reaching the last row is crowned and is then called a major.
  then: [A major moves one square in any direction.]
  reads: [{rule: promotion, of: [cadet], becomes: [major]}, {rule: piece-kind, name: major}]
- after: *cadets
  text:
    - A cadet reaching the last row becomes a major if you wish.
    - A cadet reaching the last row later becomes a major.
    - When a cadet reaches the last row, any cadet becomes a major.
    - As long as a cadet is on the last row he is a major.
    - A cadet reaching the last row becomes a major (swap him for a captured pc.).
    - A cadet reaching the last row becomes a major; each player has two majors.
  then: [A major moves one square in any direction.]
  reads: unread
- after:
    - Board is 7 x 7.
    - Each player has 7 soldiers and 1 prince.
    - The soldiers start on his second row.
    - The prince starts on the middle square of his home row.
    - A soldier moves one square orthogonally.
    - The prince moves like a knight.
  text:
    - Soldiers capture by replacement, but the prince does not.
    - Captures are made by soldiers only, by replacement.
  reads:
    - {rule: replacement, of: [soldier]}
- after:
    - Board is 7 x 7.
    - Each player has 7 soldiers and 1 prince.
    - The soldiers start on his second row.
    - The prince starts on the middle square of his home row.
    - A soldier moves one square orthogonally and captures by replacement.
  text: The prince moves like a knight, to empty squares only.
  reads:
    - {rule: knight, of: [prince]}
- after: *cadets
  text: A cadet reaching the last row becomes a major and stays there.
  then: [A major moves one square in any direction.]
  reads: unread
- after: [Board is 6 x 6., Each player has 6 pcs. on his first row., A pc. moves one square forward.]
  text:
    - One pc. may also move one square diagonally.
    - Some pcs. may also move one square diagonally.
    - The second pc. may also move one square diagonally.
  reads: unread
- after: [Board is 6 x 6.]
  text: On the last rank it becomes a knight or a bishop, owner's choice.
  reads: unread
- after:
    - A skiff moves one space forward.
    - A skiff captures by jumping an adjacent enemy orthogonally.
  text: A galley can't capture the first skiff.
  reads: unread
- after:
    - Each player has 6 skiffs and 2 galleys.
    - A skiff moves one space forward.
    - A skiff captures by jumping an adjacent enemy orthogonally.
  text: A galley moves and captures as a rook.
  reads:
    - {rule: slide, of: [galley], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [galley]}
- after:
    - Each player has 6 skiffs and 2 galleys.
    - A skiff moves one space forward.
  text: A galley has the same move, and can also go one space sideways.
  reads:
    - {rule: step, directions: [forward]}
    - {rule: step, of: [galley], directions: [sideways]}
- after:
    - Each player has 6 skiffs and 2 galleys.
    - All move one space orthogonally.
  text:
    - Galleys also move one space diagonally, and they capture only in that way.
    - Galleys also move one space diagonally, and capture with this move.
  then:
    - Skiffs never capture.
  reads: unread
- after:
    - Each player has 6 skiffs and 2 galleys.
    - All move one space orthogonally and capture by replacement.
  text: Galleys may also move and capture like knights.
  reads: unread
- after:
    - Each player has 6 skiffs and 2 galleys.
    - Skiffs move like rooks and capture by replacement.
  text: Galleys move the same way, but they capture by jumping over an adjacent enemy in any direction.
  reads: unread
- after:
    - Each player has 6 barges and 2 tugs.
    - Barges move like rooks, and never capture.
    - Tugs move one space in any direction and capture by replacement.
  text: They may take anything except barges.
  reads:
    - {rule: prey, of: [tug], never: [barge]}
# After a capture, a bare kind is its victim.
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Guards move one space forward and cannot capture.
  text:
    - Towers move 1 sq. any direction & may capture by landing - guards only.
    - Towers move one square in any direction and capture by landing on an enemy, but only on a guard.
  reads:
    - {rule: step, of: [tower], directions: [any]}
    - {rule: replacement, of: [tower]}
    - {rule: prey, of: [tower], only: [guard]}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Guards move one space forward and cannot capture.
  text: Towers move one square in any direction and capture by replacement, but never each other.
  reads:
    - {rule: step, of: [tower], directions: [any]}
    - {rule: replacement, of: [tower]}
    - {rule: prey, of: [tower], never: [tower]}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space forward.
  text:
    - Captures are by replacement, towers only.
    - Towers capture by replacement, but not guards.
  reads: unread
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Guards move any distance diagonally.
  text:
    - A tower does the same along a row or column.
    - Towers move like guards, but orthogonally.
  reads:
    - {rule: slide, of: [tower], directions: [orthogonal], distance: any}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space diagonally and capture by jumping diagonally.
    - Guards must capture when they can.
  text: Towers don't have to.
  reads:
    - {rule: capturing, of: [tower], compulsory: false}
# "A guard and a tower" may both move in one turn.
- after: &towers [Board is 7 x 7., Each player has 7 guards on his second row and 2 towers in the corners of his first row.]
  text:
    - A guard and a tower each move one space forward.
    - A guard and a tower both move one space forward.
    - Both a guard and a tower move one space forward.
  then: [Towers move one space diagonally.]
  reads: unread
- after: *towers
  text: [Guards and towers each move one space forward., A guard or a tower moves one space forward.]
  reads: [{rule: step, directions: [forward]}]
# Promotion, told in passing or twice over
- after: [Board is 6 x 6., Each player has 6 grubs on his first row., A grub moves one square forward.]
  text:
    - When it reaches the last row turn it over; it is now a moth.
    - If a grub reaches the far row he too becomes a moth.
    - When one gets to the last row its owner makes it a moth.
  then: [A moth moves like a rook.]
  reads: [{rule: piece-kind, name: moth}, {rule: promotion, of: [grub], becomes: [moth]}]
- after: [Board is 6 x 6., Each has 6 clerks on his first row and 6 pages on his second., Clerks and pages move one square forward.]
  text:
    - On the far row a clerk becomes a judge and a page becomes a knight.
  then: [Judges and knights move like rooks.]
  reads:
    - {rule: piece-kind, name: judge}
    - {rule: piece-kind, name: knight}
    - {rule: promotion, of: [clerk], becomes: [judge]}
    - {rule: promotion, of: [page], becomes: [knight]}
# "There" is the far rank only if that is the goal.
- after: [Board is 6 x 6., Each has 6 cars on his first row., A car moves one square forward., Get two cars to the far row to win.]
  text: ["Once a car is there it can't be moved or taken.", A car that has arrived can neither move nor be taken.]
  reads: [{rule: safe-on-far-rank}, {rule: stays-on-far-rank, frozen: yes}]
- after: [Board is 7 x 7., Each has 7 cars on his first row., A car moves one square forward., Get a car to d4 to win.]
  text: ["Once a car is there it can't be taken.", A car that has arrived is safe.]
  reads: unread
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space forward.
  text: Capturing is left to the towers, by replacement.
  reads:
    - {rule: replacement, of: [tower]}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space forward and capture by replacement.
  text: Towers can take either kind but guards only other guards.
  reads:
    - {rule: replacement}
    - {rule: prey, of: [guard], only: [guard]}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space forward.
  text: Both capture by jumping an enemy, towers orthogonally and guards diagonally.
  reads:
    - {rule: jump, of: [guard], directions: [diagonal], over: enemy, takes: true}
    - {rule: jump, of: [tower], directions: [orthogonal], over: enemy, takes: true}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Towers move any distance orthogonally.
  text: Guards move one square in the same directions.
  reads:
    - {rule: step, of: [guard], directions: [orthogonal]}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Towers move any distance orthogonally, and capture by jumping diagonally.
  text: Guards move one square in the same directions.
  reads: unread
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space orthogonally.
  text: Towers alone may also jump over a piece of either side, in any direction.
  reads:
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, of: [tower], directions: [any], over: any, takes: false}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Guards move one space diagonally.
  text:
    - Towers move like guards, then orthogonally.
    - Towers move like guards as well as orthogonally.
  reads: unread
# A promotion in two sentences needs both.
- after: [Board is 6 x 6., Each has 6 grubs on his first row., A grub moves one square forward., A grub that gets across is turned over.]
  text: [It is now a moth., It becomes a moth.]
  then: [A moth moves like a rook.]
  reads: [{rule: piece-kind, name: moth}, {rule: promotion, of: [grub], becomes: [moth]}]
- after: [Board is 6 x 6., Each has 6 grubs on his first row., A grub moves one square forward.]
  text:
    - It becomes a moth.
    - A grub that gets across is turned over.
    - On row 4 a grub becomes a moth.
    - The first grub to reach the far row becomes a moth.
  then: [A moth moves like a rook.]
  reads: unread
# A kind that stays put has no move.
- after: [Board is 5 x 5., Each has a flag on c1 and 5 guards on his second row., A guard moves one square forward.]
  text: [The flag stays put., The flag stays there all game.]
  reads: []
- after: [Board is 6 x 6., Each has 6 men on his second row., A man moves one square in any direction.]
  text:
    - A man on the far row is safe and moves sideways.
    - A man on the far row is finished and cannot be captured.
    - You can't take a man to reach the far row.
  reads: unread
