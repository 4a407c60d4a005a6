# Model-written. sentences.yaml gives the format.
- after:
    - A pc. moves one space in any direction.
  text:
    - Captures are by replacement.
    - It captures by landing on an enemy.
    - An enemy on the space moved to is captured.
    - If it ends its move on an enemy, that pc. is removed.
    - Capture by displacement, with the same move.
  reads:
    - {rule: replacement}
- after:
    - A pc. moves one space forward.
  text:
    - It captures one space diagonally forward, by replacement.
    - To capture, it steps diagonally forward onto an enemy, one square only.
    - Captures are by replacement, but only diagonally forward.
  reads:
    - {rule: step, onto: enemy, directions: [forward-diagonal]}
- after: &game1
    - A pc. moves like a king and captures by replacement.
  text:
    - Capturing is compulsory.
    - A player who can capture must.
    - If a capture is available it has to be made.
  reads:
    - {rule: capturing, compulsory: true}
- after: *game1
  text:
    - A man may capture without moving.
    - The capturing man is also removed.
    - Both are removed.
    - The captured man is replaced by one of yours.
    - A man on the edge can't be captured.
    - There are no captures at the end.
  reads: unread
- after:
    - A pc. moves one space orthogonally.
    - He captures an enemy exactly two spaces away in a rank or file, by moving to that space.
  text:
    - Men in between do not matter.
  reads:
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any, onto: enemy}
- after:
    - A pc. moves one space orthogonally.
    - Capture is by replacement.
  text:
    - Men in between do not matter.
  reads: unread
- after: &quiet
    - A pc. moves any distance sideways, but never captures that way.
  text:
    - To take, it steps diagonally forward onto an enemy, which is removed.
    - It captures by stepping diagonally forward onto an enemy.
    - It takes one square diagonally ahead, moving into the place of the pc. taken.
    - Captures are made at a distance of one, by moving diagonally forward onto an enemy.
    - Or one space diagonally forward, but then only to capture the enemy standing there.
  reads:
    - {rule: step, onto: enemy, directions: [forward-diagonal]}
- after: *quiet
  text:
    - To take, it goes diagonally forward onto an enemy, which is removed.
    - Captures are made at a distance of two, without moving.
    - Or one space diagonally forward, but then only to capture a friend.
  reads: unread
- text:
    - Take an enemy with one of yours, moving as a rook and replacing it.
    - A move is made by sliding a pc. orthogonally onto an enemy, which is taken.
  then:
    - Every move must capture.
  reads:
    - {rule: slide, onto: enemy, directions: [orthogonal], distance: any}
- text: A move is the capture of an adjacent enemy in any direction, your pc. staying where it is.
  reads: unread
- text: A move is the capture of an orthogonally adjacent enemy, your pc. taking its place.
  reads:
    - {rule: step, onto: enemy, directions: [orthogonal]}
- text: Men move only to capture, and do so like a knight.
  reads:
    - {rule: knight, onto: enemy}
- text: Knight's move, capturing by replacement.
  reads:
    - {rule: knight}
    - {rule: replacement}
- text:
    - Men move only to capture, and do so twice like a knight.
    - Knight's move, capturing by approach.
  reads: unread
- after:
    - Men have the usual knight's move.
    - The board is 6 x 6.
  text: They do not capture that way.
  then:
    - A capture is made by moving one space forward onto an enemy.
  reads:
    - {rule: knight}
- text: A man can move onto an orthogonally adjacent enemy.
  then:
    - Or it can jump diagonally over an enemy.
    - In both cases the enemy is removed.
  reads:
    - {rule: step, onto: enemy, directions: [orthogonal]}
- after: [A man moves one square in any direction.]
  text:
    - If the square holds an enemy, the enemy is captured.
    - It captures by landing on an enemy in the course of its usual move.
  reads:
    - {rule: replacement}
- after: [A man moves exactly two squares orthogonally and may pass over any man.]
  text: If that square holds an enemy, the enemy is captured.
  reads: unread
# A move to an empty space that is added afterward does not capture.
- after: [A man moves like a knight.]
  text: Land on an enemy and he is captured.
  then: [A man may instead step one square sideways to an empty square.]
  reads:
    - {rule: knight, onto: enemy}
- after:
    - Board is 6 x 6.
    - Each player has 6 blocks on his first row and 6 wedges on his second row.
    - Blocks move one square orthogonally.
    - Wedges move one square diagonally.
    - Either captures by moving onto an enemy.
  text: Blocks can take only wedges and wedges only blocks.
  reads:
    - {rule: prey, of: [block], only: [wedge]}
    - {rule: prey, of: [wedge], only: [block]}
- after:
    - Board is 6 x 6.
    - Each player has 6 tugs on his first row and 6 barges on his second row.
    - Tugs move one square orthogonally.
    - Barges move one square diagonally.
  text: [Tugs capture by replacement., Tugs capture an enemy of either kind by moving onto it.]
  then: ['Barges never capture, though they may be captured.']
  reads:
    - {rule: replacement, of: [tug]}
- after:
    - A pc. moves one space in any direction.
  text:
    - It captures by moving onto an enemy, just as it ordinarily moves.
    - Whatever you land on is taken, if it's an enemy.
    - An enemy standing on the square where the move ends is captured.
  reads:
    - {rule: replacement}
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one space in any direction.
  text: Any move may be a capture, by replacement.
  reads:
    - {rule: replacement}
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one space in any direction and captures by replacement.
  text:
    - You are obliged to capture when the chance is there.
    - A player who can capture must do so, but may choose among captures.
    - A player who can capture is not allowed to do anything else.
    - Capturing is not optional.
  reads:
    - {rule: capturing, compulsory: true}
- text:
    - A pc. moves like a queen, and must land on an enemy, which is removed.
    - A pc. moves like a queen, and every move must capture an enemy by landing on it.
  reads:
    - {rule: slide, onto: enemy, directions: [any], distance: any}
- after:
    - A pc. moves one square forward or sideways.
  text:
    - It doesn't take the way it moves, but one square diagonally forward.
    - It captures one square diagonally forward, but cannot move diagonally to an empty square.
  reads:
    - {rule: step, directions: [forward, sideways]}
    - {rule: step, onto: enemy, directions: [forward-diagonal]}
- after:
    - A pc. moves one square forward or sideways.
  text: If there is an enemy one square diagonally ahead, it may move there and capture him.
  reads:
    - {rule: step, onto: enemy, directions: [forward-diagonal]}
- after:
    - A pc. moves one space orthogonally.
  text:
    - An enemy one square diagonally ahead is captured.
    - It shoots an enemy one square diagonally ahead.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one space orthogonally.
    - It captures by replacement.
  text: Captures are compulsory, and the opponent chooses which.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one space orthogonally.
  text:
    - A pc. captures a lone enemy by replacement.
    - It captures by replacement on his first turn.
    - It captures by replacement and retreats one space.
    - Some men capture by replacement.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one space orthogonally.
    - It captures by replacement.
  text:
    - You must capture forward if you can.
    - It may move backward only to capture.
  reads: unread
- after:
    - A pc. moves one space orthogonally.
  text: An enemy on a diagonally adjacent square may be captured by moving onto it.
  reads:
    - {rule: step, onto: enemy, directions: [diagonal]}
- after:
    - A pc. goes one space forward, straight or diagonal.
    - It captures by replacement.
  text:
    - This does not apply to the straight move.
    - Only the diagonal move can capture.
  reads:
    - {rule: step, directions: [forward-diagonal], onto: enemy}
- after:
    - It captures by moving onto an orthogonally adjacent enemy.
  text: Or by jumping diagonally over an adjacent enemy.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
- after:
    - Each player has 8 men.
  text: A man moves one square straight ahead if that square is empty, or one square diagonally ahead if an enemy is there, capturing him.
  reads:
    - {rule: step, directions: [forward]}
    - {rule: step, onto: enemy, directions: [forward-diagonal]}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text:
    - Captures are made by moving onto a square that an enemy occupies.
    - You take an enemy man by stepping onto the square where he stands.
    - An enemy man is captured when one of your men lands on its square.
    - Any enemy you land on is out.
    - If you move onto an enemy, you capture it and take it off the board.
  reads:
    - {rule: replacement}
- after:
    - Each player has 8 men.
    - A man moves one square diagonally.
    - He captures by jumping diagonally over an adjacent enemy to the empty square beyond.
  text: A player who has a capture must take it rather than make an ordinary move.
  reads:
    - {rule: capturing, compulsory: true}
- after:
    - Each player has 8 men.
    - A man moves one square diagonally.
    - He captures by jumping diagonally over an adjacent enemy to the empty square beyond.
  text: No forced captures.
  reads:
    - {rule: capturing, compulsory: false}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - King = chess king.
    - Tower = chess rook.
    - Guard 1 sq. diag. only.
  text: Capts. by replacement for all.
  reads:
    - {rule: replacement}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - The king goes one square any way and doesn't capture.
  text: The other pieces move like rooks and capture by replacement.
  reads:
    - {rule: slide, of: [tower, guard], directions: [orthogonal], distance: any}
    - {rule: replacement, of: [tower, guard]}
- after:
    - Each player has 8 men.
  text: Pcs. move as K, capt. as N.
  reads:
    - {rule: step, directions: [any]}
    - {rule: knight, onto: enemy}
- after:
    - Each player has 8 men.
  text: Men move diagonally and capture orthogonally, one square in each case, by replacement.
  reads:
    - {rule: step, directions: [diagonal]}
    - {rule: step, onto: enemy, directions: [orthogonal]}
- after:
    - Each player has 8 men.
  text: A man moves like a bishop, and if the first man in his path is an enemy he may take its place and remove it.
  reads:
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: replacement}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction, whether to an empty square or to one held by the opponent.
  text: In the latter case the opposing man is captured.
  reads:
    - {rule: replacement}
- after:
    - Each player has 8 men.
    - You may move a man to any adjacent square, orthogonally or diagonally, that is not occupied by one of your own.
  text: An enemy there is captured.
  reads:
    - {rule: replacement}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - He captures by jumping orthogonally over an adjacent enemy to the empty square beyond.
  text: A player may not make an ordinary move if he has a jump.
  reads:
    - {rule: capturing, compulsory: true}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
  text: All move one square in any direction and take by replacement, but a guard is only allowed to capture towers.
  reads:
    - {rule: step, directions: [any]}
    - {rule: replacement}
    - {rule: prey, of: [guard], only: [tower]}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - All move one square in any direction and take by replacement.
  text: A piece may capture only an enemy of its own kind.
  reads:
    - {rule: prey, of: [guard], only: [guard]}
    - {rule: prey, of: [king], only: [king]}
    - {rule: prey, of: [tower], only: [tower]}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - All move one square in any direction and take by replacement.
  text: The king can neither capture nor be captured.
  reads:
    - {rule: prey, never: [king]}
- after:
    - Each player has 8 men.
    - A man moves one square straight forward to an empty square.
  text: If there is an enemy diagonally in front of it, it may move there instead and capture it.
  reads:
    - {rule: step, onto: enemy, directions: [forward-diagonal]}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally, never capturing.
  text: He captures with a knight's move, and may not make that move unless he captures with it.
  reads:
    - {rule: knight, onto: enemy}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - All three move one square in any direction.
  text: The king is unarmed, but the other two take by landing on an enemy.
  reads:
    - {rule: replacement, of: [tower, guard]}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - All the pieces move one square in any direction.
  text: A guard captures by replacement.
  then:
    - Neither the king nor a tower may capture.
  reads:
    - {rule: replacement, of: [guard]}
- after:
    - Each player has 8 cars.
    - A car moves one square orthogonally.
  text: It may take an enemy on any square it could move to, replacing it.
  reads:
    - {rule: replacement}
- after:
    - Each player has 6 cadets.
    - A cadet moves one square diagonally forward and captures by jumping diagonally forward over an enemy to the empty square beyond.
    - A cadet that reaches the last row becomes a major.
  text: A major flies any distance along a diagonal, and takes by displacement rather than by jumping.
  reads:
    - {rule: slide, of: [major], directions: [diagonal], distance: any}
    - {rule: replacement, of: [major]}
- after:
    - Each player has 2 falcons and 6 doves.
    - Every piece may move one square in any direction to an empty square.
    - Only the falcons capture.
    - They do so by jumping horizontally or vertically over an adjacent enemy and landing on the empty square just beyond it.
  text: A falcon makes only one jump in a turn.
  reads:
    - {rule: jump, of: [falcon], directions: [orthogonal], over: enemy, takes: true}
- after:
    - The first player has 8 hens and the second player has one fox.
    - The hens move first.
    - 'Hen moves: 1 sq. forward, to empty sq.'
    - No captures.
  text: 'Fox moves: 1 sq. any direction, capturing by replacement.'
  reads:
    - {rule: step, of: [fox], directions: [any]}
    - {rule: replacement, of: [fox]}
- after:
    - Each player has 2 falcons and 6 doves.
    - Falcon 1 sq. orth.
    - Dove 1 sq. diag.
  text: Capt. by replacement.
  reads:
    - {rule: replacement}
- after:
    - Each player has 2 falcons and 6 doves.
    - Falcon 1 sq. orth., no capts.
    - Dove 1 sq. diag.
  text: Capts. by replacement.
  reads:
    - {rule: replacement, of: [dove]}
- after:
    - Board is 7 x 7.
    - Each player has 7 archers on his first row and 7 spearmen on his second row.
    - Both kinds move one square in any direction and capture by replacement.
  text: Archers take only spearmen, and vice versa.
  reads:
    - {rule: prey, of: [archer], only: [spearman]}
    - {rule: prey, of: [spearman], only: [archer]}
- after:
    - Board is 7 x 7.
    - Each player has 7 archers on his first row and 7 spearmen on his second row.
    - Both kinds move one square in any direction and capture by replacement.
  text: Spearmen must capture if they can; archers need not.
  reads:
    - {rule: capturing, of: [archer], compulsory: false}
    - {rule: capturing, of: [spearman], compulsory: true}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - It captures by landing on an enemy.
  text: The captured man is yours.
  reads: unread
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text:
    - It lands on an enemy and knocks it away.
    - It lands on an enemy and carries it away.
  reads: unread
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - All move one square in any direction and capture by replacement.
  text:
    - The king captures differently.
    - The king has two moves.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each has 6 forks on his first row and 6 spoons on his second row.
    - Forks move 1 diag., capt. 1 orth.
    - 'Spoons the reverse: move 1 orth., capt. 1 diag.'
  text: Moves to empty sqs., capts. by replacement.
  reads:
    - {rule: step, of: [fork], directions: [diagonal]}
    - {rule: step, of: [fork], onto: enemy, directions: [orthogonal]}
    - {rule: step, of: [spoon], directions: [orthogonal]}
    - {rule: step, of: [spoon], onto: enemy, directions: [diagonal]}
- after:
    - Board is 6 x 6.
    - Each has 6 forks on his first row and 6 spoons on his second row.
    - Fork 1 sq. orth.
  text: Spoon capts. 1 sq. diag. by replacement.
  then:
    - Forks don't capt.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each has 6 forks on his first row and 6 spoons on his second row.
    - Fork moves & takes.
    - 1 sq. orth.
    - Spoon moves/capts.
  text: Like a knight.
  reads:
    - {rule: knight, of: [spoon]}
- after:
    - Board is 6 x 6.
    - Each has 6 forks on his first row and 6 spoons on his second row.
  text: Fork 1 fwd., takes 1 diag. fwd.; spoon 1 any dir., no capts.
  reads:
    - {rule: step, of: [fork], directions: [forward]}
    - {rule: step, of: [fork], onto: enemy, directions: [forward-diagonal]}
    - {rule: step, of: [spoon], directions: [any]}
- after:
    - Board is 6 x 6.
    - Each has 6 men on his first row.
    - A man moves 1 sq. orth.
  text: A man which can capture must, or it is removed.
  then:
    - It captures by replacement.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each has 6 men on his first row.
    - Men move and capture by replacement.
  text: One square in any direction.
  reads:
    - {rule: step, directions: [any]}
# A vivid verb says that a piece is taken, and not that the taker goes to its space.
- after:
    - A man moves one space in any direction.
  text:
    - A man torpedoes the first enemy in its path.
    - A man captures the first enemy in its path.
    - A man harpoons an enemy two squares ahead.
    - A man picks off an enemy a knight's move away.
    - An enemy two squares ahead may be harpooned.
  reads: unread
- after:
    - A man moves like a rook.
  text:
    - A man torpedoes the first enemy in its path.
    - It removes the first enemy in line.
    - The first enemy in its path is sunk.
  reads: unread
- after:
    - A man moves like a rook.
  text:
    - It captures the first enemy in its path.
    - It torpedoes the first enemy in its path by landing on it.
    - If it finishes its slide on an enemy, that enemy is taken off.
    - All moves can capture by landing on an enemy.
  reads:
    - {rule: replacement}
- after:
    - A man moves one space diagonally forward.
  text: Capture 1 sq. straight fwd., by replacement (pawn in reverse).
  reads: unread
- after:
    - A man moves one space forward.
  text: To capture, he slides diagonally over any number of empty squares and lands on the enemy.
  reads:
    - {rule: slide, onto: enemy, directions: [diagonal], distance: any}
- after:
    - A man moves one space forward.
  text: To capture, he slides diagonally onto the enemy.
  reads: unread
- text: "Every move is a capture: one square orthogonally onto an enemy."
  reads:
    - {rule: step, onto: enemy, directions: [orthogonal]}
- after:
    - A man moves one space orthogonally.
  text:
    - If it lands on an enemy it is lost.
    - Any enemy it can reach is captured.
    - It captures at long range.
    - First move diagonal.
  reads: unread
- after:
    - A man moves like a rook.
  text: It captures the enemies in its way.
  reads: unread
- after:
    - A man moves like a rook.
  text:
    - An enemy in its way can be captured by moving onto his square.
    - Any enemy that it could move to may be captured.
  reads:
    - {rule: replacement}
