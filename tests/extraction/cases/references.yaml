# Model-written. sentences.yaml gives the format.
# The laws of statements/references.py, each with what it binds and what it refuses.
- after: &court
    - Board is 7 x 7.
    - Each player has a king on d1 and 6 guards on his second row.
    - The king moves one square in any direction.
    - A guard moves one square orthogonally.
    - Both capture by replacement.
  text: You lose when your king is taken, and you win if he gets to the far row.
  reads:
    - {rule: reduced, of: [king], to: 0}
    - {rule: reach, of: [king]}
- after: *court
  text:
    # A feat with no noun may be of the kind in focus, or of any piece.
    - A player loses if his king is captured, and wins if he reaches the far row.
    - A player loses if all his guards are captured, and wins if one reaches the far row.
    - You win by getting two guards to the far row, and lose if you have only one left.
    - You win by getting a guard to the far row, or by capturing three.
    # Who has no move is too strange a matter to rest on "he".
    - A player wins if the opponent's king is captured or if he has no move.
    # More than one candidate
    - A guard can't capture the king, and he can't move backward.
    - The king can't capture guards, which can't move backward.
    - Only the king may capture backward.
    - The king is exempt.
    - The king too.
  reads: unread
- after: *court
  text: Guards can't capture the king, and he can't move backward.
  reads:
    - {rule: prey, of: [guard], never: [king]}
    - {rule: step, of: [king], directions: [forward, sideways, forward-diagonal]}
- after: *court
  text:
    - Guards are captured only by the king, and can't move backward.
    - Guards can't be taken by guards, and they can't move backward.
  reads:
    - {rule: prey, of: [guard], never: [guard]}
    - {rule: step, of: [guard], directions: [forward, sideways]}
- after: *court
  text: The king may also move like a knight, but he can't capture that way.
  reads:
    - {rule: knight, of: [king]}
- after: &two_moves
    - Board is 7 x 7.
    - Each player has a king on d1 and 6 guards on his second row.
    - The king moves one square in any direction, and the guards one square orthogonally.
  text: He can't move backward.
  reads:
    - {rule: step, of: [king], directions: [forward, sideways, forward-diagonal]}
- after: *two_moves
  text: [They can't move backward., Never backward.]
  reads: unread
- after: *two_moves
  text: They both capture by replacement.
  reads:
    - {rule: replacement}
# "The same way" may be as it moves, or as the kind before it captures.
- after: &slanted
    - Board is 7 x 7.
    - Each player has a king on d1 and 6 guards on his second row.
    - The king moves one square in any direction and captures by replacement.
    - A guard moves one square forward and captures one square diagonally forward.
  text: The king captures the same way.
  reads: unread
- after: *slanted
  text: The king captures as he moves.
  reads:
    - {rule: replacement, of: [king]}
- after:
    - Board is 6 x 6.
    - Each player has 6 grubs on his first row.
    - A grub moves one square forward and captures one square diagonally forward.
    - On the far row it becomes a moth, which moves like a rook and captures by replacement.
  text: [It captures as before., It captures in the same way as before.]
  reads: unread
# One kind's move may add to that of all pieces, or replace it.
- after: &alike
    - Board is 7 x 7.
    - Each player has a king on d1 and 6 guards on his second row.
    - All pieces move one square orthogonally.
  text:
    - The king moves like a knight instead.
    - The king, however, moves one square diagonally.
  reads: unread
- after: *alike
  text: The king may also move like a knight.
  reads:
    - {rule: knight, of: [king]}
- after: &farm
    - Board is 7 x 7.
    - One player has 2 foxes on c7 and e7, the other 7 hens on the bottom row.
    - The hens move first.
    - Foxes move one square in any direction and capture by jumping.
  text: Hens are captured by jumping and move one square forward.
  reads:
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true}
    - {rule: step, of: [hen], directions: [forward]}
- after: *farm
  text:
    - He must capture if he can.
    - The foxes win by capturing four hens, and lose if two reach the middle square.
    - The hens win by blocking the foxes, and lose if they reach the middle square.
    - The foxes win if one reaches the top row.
  reads: unread
# The clause before, said again of another kind or of the other side
- after: *court
  text:
    - Guards can't move backward, nor can the king.
    - Guards can't move backward; the same goes for the king.
  reads:
    - {rule: step, of: [guard], directions: [forward, sideways]}
    - {rule: step, of: [king], directions: [forward, sideways, forward-diagonal]}
- after: *court
  text:
    - Guards can't move backward, and so may the king.
    - A guard may also move like a knight and can't move backward; the same goes for the king.
    - Guards can't capture the king, nor can the king.
  reads: unread
- after: &colours
    - Board is 7 x 7.
    - White has 7 men on his first row and Black has 7 men on his first row.
    - White starts.
    - White's men move one square forward.
  text:
    - Black does the same, and also sideways.
    - Black's move the same way, but also sideways.
  reads:
    - {rule: step, side: second, directions: [forward, sideways]}
- after: *colours
  text: A black one steps the same way, but it can also go sideways.
  reads:
    - {rule: step, side: second, directions: [forward, sideways]}
- after: [Board is 7 x 7., Players in turn place a stone on any empty square., Four in a row horizontally wins.]
  text: [So does four up and down., So does four vertically.]
  reads:
    - {rule: row, length: 4, directions: [vertical]}
- after: [Board is 7 x 7., Each has 7 men on his first row., A man moves one square forward., Four in a diagonal row wins.]
  text: So does five across.
  reads: unread
- after: &armies
    - Board is 7 x 7.
    - White has 7 men on his first row and Black has 4 men on a7, c7, e7 and g7.
    - White starts.
    - Men move one square in any direction and capture by replacement.
  text:
    - White's can't move backward, nor Black's diagonally.
    - A player reduced to two men loses, and Black loses when he has none.
  reads: unread
- after: [Board is 6 x 6., A man moves one square orthogonally., It captures by jumping diagonally.]
  text: It may not go backward.
  reads: unread
- after: [Board is 6 x 6., A man moves one square forward and captures one square diagonally forward.]
  text: It may also move that way.
  reads: unread
- after: [Board is 6 x 6.]
  text: A man moves any distance up or down its column, or along its row.
  reads:
    - {rule: slide, directions: [orthogonal], distance: any}
# A capture for one kind, beside that of all
- after: *court
  text:
    - The king captures by jumping.
    - The king captures only by jumping.
    - The king may also move like a knight, but can't capture.
  reads: unread
- after: *court
  text: The king may also capture by jumping.
  reads:
    - {rule: jump, of: [king], directions: [any], over: enemy, takes: true}
- after: &leaper [Board is 7 x 7., Each has a king on d1 and 6 guards on his second row., The king moves like a knight.]
  text: Everything else moves one square orthogonally.
  reads:
    - {rule: step, of: [guard], directions: [orthogonal]}
- after: *leaper
  text: Otherwise a piece moves one square orthogonally.
  reads: unread
- after:
    - Board is 5 x 5.
    - Each player has 3 cups and 3 saucers.
    - Players in turn place a piece on any empty square.
    - Three cups in a row horizontally wins.
  text: [So does three vertically., Three saucers loses.]
  reads: unread
# Pronouns that a clause's own terms do not keep
- after: &hive
    - Board is 7 x 7.
    - Each player has 7 ants on his second row and 2 bees on c1 and e1.
    - All capture by replacement.
    - Ants move one square orthogonally.
    - A bee moves one square diagonally.
  text: [It must capture if it can., If it can capture it must.]
  reads:
    - {rule: capturing, of: [bee], compulsory: true}
- after: *hive
  text: [This piece may also move like a knight., You may also move it like a knight.]
  reads:
    - {rule: knight, of: [bee]}
- after: *hive
  text: Ants may jump over them orthogonally.
  reads: unread
- after: [Board is 7 x 7., Each player has 7 ants on his second row and 2 bees on c1 and e1.]
  text:
    - Ants move one square orthogonally and bees one square diagonally, in both cases forward only.
    - Ants move one square orthogonally and bees one square diagonally, and they can't move backward.
  reads: unread
# What is said of a player, or of captures at large, after one kind's clause
- after: *hive
  text:
    - A bee may also jump an enemy diagonally and take it, but a player who can capture must.
    - A bee may also jump an enemy diagonally and take it, and it is compulsory to capture.
    - A bee may also capture by a knight's leap, and leaps only to capture.
    - Nobody is captured on the dark squares.
  reads: unread
- after: *colours
  text: White goes first - a turn is moving one piece one square forward.
  then: [The first to reach the far row wins.]
  reads:
    - {rule: turns, starts: White}
    - {rule: step, directions: [forward]}
- after: [Board is 7 x 7., Each player has 7 ants on his second row and 2 bees on c1 and e1.]
  text: An ant moves like a rook; a bee moves one square sideways, or like a bishop, and captures by jumping forward.
  then: [Ants don't capture.]
  reads:
    - {rule: slide, of: [ant], directions: [orthogonal], distance: any}
    - {rule: step, of: [bee], directions: [sideways]}
    - {rule: slide, of: [bee], directions: [diagonal], distance: any}
    - {rule: jump, of: [bee], directions: [forward], over: enemy, takes: true}
- after: [Board is 7 x 7.]
  text: A man moves one square forward, either not straight ahead or on the slant.
  reads: unread
