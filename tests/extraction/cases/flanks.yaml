# Model-written. sentences.yaml gives the format.
- after: &game1
    - Men move like rooks.
  text:
    - An enemy is captured when you sandwich it between two of yours, horizontally or vertically.
    - A single enemy caught between the man moved and a friend, in a rank or file, is removed.
    - Capture by moving so that an enemy is orthogonally between two of your men.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after: *game1
  text:
    - An enemy is captured when you sandwich him both horizontally and vertically.
    - An enemy surrounded on all four sides is captured.
    - An enemy sandwiched between two of yours changes color.
  reads: unread
- after: *game1
  text:
    - A man captures by landing beside an enemy that has a friend just beyond it.
    - Every enemy orthogonally next to the moved man is taken if there is a friend just beyond it.
    - Captures are custodian and are made orthogonally.
    - "Capturing however is orthogonal: move so that an enemy is between two of yours, and it is taken."
  reads:
    - {rule: flank, directions: [orthogonal]}
- after: *game1
  text:
    - Enemies in an unbroken rank or file that get trapped between the moved man and a friend are removed.
    - If the moved man traps one or more enemies in a line (orthogonally) against a friend, they are removed.
  reads:
    - {rule: flank, directions: [orthogonal], runs: true}
- after:
    - Men move like rooks.
    - An enemy is captured when you sandwich it sideways between two of yours.
  text: Above or below does not capture.
  reads:
    - {rule: flank, directions: [sideways]}
- after: *game1
  text:
    - A man captures by landing beside an enemy.
    - A man captures by landing beside an enemy that has an empty space just beyond it.
    - Above or below does not capture.
  reads: unread
- after: *game1
  text:
    - Move so that one enemy is caught between your man and another of yours, orthogonally, and he comes off.
    - When you move so as to have men on both sides of an enemy, horizontally or vertically, you remove it.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after:
    - A pc. moves like a rook.
  text:
    - When a man is moved so that a single enemy stands directly between him and another man of his own side, in a row or a column, that enemy is removed from the board.
    - "Capture is custodian: one enemy, held on opposite sides orthogonally by the pc. moved and another."
    - If, after your move, an enemy has your men on both sides of him in a row or column, he is captured.
    - If the moved piece lands next to an enemy, and there is a friendly piece directly on the other side, the enemy is captured.
    - A man is lost when the opponent, by his move, closes on him from two opposite sides, orthogonally.
    - Capture comes from ending a move with a single enemy between your man and another of yours in a row or column.
    - An enemy is taken when the moved man and another of his color are on both sides of it, orthogonally.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves like a rook.
  text: They don't capture by landing, but by flanking a single enemy between two of them, orthogonally.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after:
    - A pc. moves like a rook.
    - Captures are made by sandwiching an enemy between two of your own.
  text: A piece that moves between two enemy pieces of its own free will is safe.
  reads: []
- after:
    - Board is 6 x 6.
    - Players take turns placing a stone on any empty square.
  text:
    - A row of enemy stones, of any length, which the stone just played traps against another of yours in any direction is taken off.
    - Enemy stones in an unbroken row, however many, are taken when the stone placed is at one end and a friend at the other, in any direction.
  reads:
    - {rule: flank, directions: [any], runs: true}
- after:
    - A pc. moves like a rook.
  text:
    - An enemy is captured when you surround it.
    - A man who ends up between two enemies is captured.
    - A man is captured if he is between two enemies after either move.
    - Capture by getting a man between two enemies.
  reads: unread
- after:
    - Board is 5 x 5.
    - Each player has 4 stones.
    - Players in turn place one stone on any empty square.
    - When all are placed, a stone moves one square orthogonally.
  text: Placing a stone so as to sandwich an enemy orthogonally captures it.
  reads: unread
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text:
    - When you move a man so that a single enemy is caught between him and another of your men, the three being side by side in a row or column, that enemy is removed.
    - If your move leaves an enemy man with one of your men on each side of it, in a row or column, it is captured.
    - To capture, get one of your men on either side of an enemy, in a row or a column.
    - A capture happens when the man moved and a second man of the same side have an enemy directly between them in a row or column.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
  text: An enemy is captured when you bring a man up so that it has your men on two opposite sides, in a row, column or diagonal.
  reads:
    - {rule: flank, directions: [any]}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
    - Capture is by sandwiching.
  text: When you move a man next to an enemy and you already have a man on the opposite side of that enemy, in any direction, the enemy is removed.
  reads:
    - {rule: flank, directions: [any]}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
  text: To take an enemy you must enclose it on two opposite sides, in a row or column, with the man you move and one other.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after:
    - Each player has 8 men.
    - Men move like rooks.
  text: To capture, you move a man up against an enemy so that another of your men is directly behind it, in the same row or column.
  reads:
    - {rule: flank, directions: [orthogonal]}
- after:
    - Each player has 8 men.
    - Men move like rooks.
  text: A single enemy man, or a solid line of them, is captured when you close both ends with your own men, in a row or column.
  reads:
    - {rule: flank, directions: [orthogonal], runs: true}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text: Now if your move traps one of his men, or a whole unbroken string of them, between the man you moved and another of yours, across or up and down, you eat the lot.
  reads:
    - {rule: flank, directions: [orthogonal], runs: true}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - An enemy is captured when your move puts him between two of your men in the same row.
  text: Columns and diagonals don't capture.
  reads:
    - {rule: flank, directions: [sideways]}
- after:
    - A man moves one space orthogonally.
  text:
    - An enemy caught between two of yours in a row or column is captured, if the player wishes.
    - An enemy caught between two of yours in a row or column is captured if you like.
    - If the player wishes, an enemy caught between two of yours in a row or column is captured.
    - You capture by flanking, in a row or column, if you wish.
  reads: unread
- after:
    - A man moves one space orthogonally.
    - An enemy caught between two of yours in a row or column is captured.
  text:
    - This is optional.
    - Only if the player wishes.
  reads: unread
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text:
    - An enemy between two of yours in a row or column is yours.
    - A line of two or more enemies between two of yours in a row or column is captured.
    - An enemy between two of yours in a row or column is captured on the opponent's move.
  reads: unread
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - An enemy between two of yours in a row or column is captured.
  text: The same goes for two in a row.
  reads: unread
- after:
    - Each player has 6 skiffs and 2 galleys.
    - Galleys move like rooks, and never capture.
    - Skiffs move one space orthogonally.
  text:
    - They capture by trapping an enemy between two friends in a row or column.
    - It captures by flanking an enemy on both sides, in a row or column.
    - If they trap an enemy between two friends in a row or column, it is captured.
  reads: [{rule: flank, of: [skiff], directions: [orthogonal]}]
- after:
    - A man moves one space orthogonally.
    - It captures by sandwiching an enemy in a row or column.
  text: A man may jump between two enemies.
  reads: unread
- after:
    - A man moves one space orthogonally.
  text: "Capt. by sandwich: move so 1 enemy is betw. 2 of yours, in row or col., & off he comes."
  reads:
    - {rule: flank, directions: [orthogonal]}
