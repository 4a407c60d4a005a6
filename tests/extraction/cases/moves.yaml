# Model-written. sentences.yaml gives the format.
- text:
    - A pc. moves one space forward or sideways.
    - A pc. moves one space toward the enemy or sideways.
    - Men go 1 sq. straight ahead or to either side.
    - A counter is moved one square forward, left or right, to an empty square.
    - A move is one space orthogonally, but never backward.
    - Each turn a player moves one of his men a square forward or sideways.
  reads:
    - {rule: step, directions: [forward, sideways]}
- text:
    - Pcs. move like rooks, but not more than three squares.
    - A man slides 1, 2 or 3 spaces along a rank or file.
    - A pc. moves orthogonally, up to three spaces, without jumping.
    - A pc. goes up to 3 sqs. orthog., no jumping, empty sqs. only.
  reads:
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
- text:
    - A pc. slides in any direction until it is stopped by the edge or another pc.
    - Men move as far as they can in any of the eight directions.
  reads:
    - {rule: slide, directions: [any], distance: farthest}
- after:
    - A pc. moves exactly two spaces diagonally.
  text:
    - It may pass over friendly pcs. but not over enemy pcs.
    - Friends can be passed over, enemies can't.
    - It can jump over its own men.
  reads:
    - {rule: slide, directions: [diagonal], distance: exactly, spaces: 2, over: own}
- after:
    - A pc. moves one space forward.
  text:
    - It may also move like a knight.
    - Instead it can make a knight's move.
  reads:
    - {rule: knight}
- after:
    - Board is 6 x 6.
    - Each has 6 pcs. on his first rank.
    - A pc. moves one space forward.
    - It captures by jumping an adjacent enemy diagonally.
  text:
    - A man also moves two spaces forward and one sideways.
    - A man may also move 2 spaces orthogonally, turning if he likes.
    - A man also moves in any direction up to as many spaces as there are men in that line.
    - A pc. can also move 2 or 4 spaces sideways.
    - The men on the first row move like bishops.
    - One man moves like a knight.
    - A pc. moves forward or diagonally.
    - Then it moves one space sideways.
    - The same pc. may not be moved two turns running.
  reads: unread
- text:
    - A pc. moves two spaces along a row, column or diagonal.
  reads:
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
- text:
    - A pc. moves one space along its rank or its file.
    - Singly, a pc. moves one space orthogonally.
    - A pc. moves one space in any direction exept diagonally.
  reads:
    - {rule: step, directions: [orthogonal]}
- text:
    - When a man moves, in any direction, he goes one space.
  reads:
    - {rule: step, directions: [any]}
- text:
    - A pc. moves one space along the line.
    - When a man moves backward he goes one space.
  reads: unread
- text:
    - A pc. moves like a king and captures the same way, but it may not go backward.
  reads:
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
    - {rule: replacement}
- text:
    - A man may go to any of the eight squares around it.
    - A player uses his turn to move one man one square, in any direction he pleases.
    - An ordinary move takes a man one square in any direction.
    - Players take turns moving one man one square in any direction.
  reads:
    - {rule: step, directions: [any]}
- text:
    - A man slides orthogonally, stopping only at the edge or when another man is in the way.
    - A man slides orthogonally and stops only at the edge or against another man.
  reads:
    - {rule: slide, directions: [orthogonal], distance: farthest}
- text:
    - A man moves any distance diagonally, as long as nothing is in the way.
    - A man moves any number of squares diagonally, so long as they are empty.
  reads:
    - {rule: slide, directions: [diagonal], distance: any}
- text:
    - A man slides orthogonally and stops only at the edge.
    - A man slides orthogonally, stopping only at the edge or when an enemy is in the way.
    - A man may go to any of the four squares around it.
    - A man moves in an L.
  reads: unread
- after: [Men move one square forward or sideways.]
  text: No retreating.
  reads:
    - {rule: step, directions: [forward, sideways]}
- after: [Men move like rooks.]
  text:
    - They are blocked by any piece in their path.
    - All the squares along the way must be empty.
    - They cannot pass through or land on another man.
  reads:
    - {rule: slide, directions: [orthogonal], distance: any}
- text: ['A man can only move straight, one space at a time.', A man moves one square straight.]
  reads: unread
- text:
    - A pc. may be pushed one square along a rank or file.
    - A man takes one step orthogonally.
    - "A man has a single move: one square orthogonally."
    - On each turn a player picks one of his men and moves it one square orthogonally.
    - A piece moves one square orthogonally, and the square it goes to must be empty.
    - In a turn you move one pc. to an empty square that shares a side with its own.
    - Each turn you shift a man one square, but not diagonally.
  reads:
    - {rule: step, directions: [orthogonal]}
- after:
    - A piece moves one square orthogonally.
  text: It can't enter an occupied square.
  reads:
    - {rule: step, directions: [orthogonal]}
- text:
    - A man moves one square forward (diagonals allowed).
    - A man moves one square forward, either straight ahead or on the slant.
  reads:
    - {rule: step, directions: [forward, forward-diagonal]}
- after:
    - A pc. moves any distance orthogonally.
  text: Not over or onto another pc.
  reads:
    - {rule: slide, directions: [orthogonal], distance: any}
- text: A pc. moves any distance orthogonally, stopping wherever it likes.
  reads:
    - {rule: slide, directions: [orthogonal], distance: any}
- after:
    - A pc. moves exactly two squares orthogonally.
  text: Nothing blocks it.
  reads:
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any}
- text:
    - A pc. moves exactly two squares orthogonally, leaping if need be.
    - A pc. moves exactly two squares orthogonally, no matter what is between.
  reads:
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, over: any}
- text:
    - A pc. slides orthogonally as far as it possibly can, till the edge or another pc. stops it.
    - A pc. moves orthogonally, and always to the last free square before the edge or another pc.
    - A pc. slides along a row or column, and must keep going until the next square is occupied or off the board.
  reads:
    - {rule: slide, directions: [orthogonal], distance: farthest}
- after:
    - A pc. moves one space orthogonally.
    - Two or more adjacent pcs. in a rank or file may move together along it, up to its length.
  text: It captures the first enemy it meets on the way and stops there, but only when it outnumbers the enemy line.
  reads:
    - {rule: line-capture}
- text: A pc. moves like a knight, two squares one way and one to the side.
  reads:
    - {rule: knight}
- text:
    - A pc. makes a knight's move, but it must be one of the four that bring him nearer the far end.
    - A pc. makes any of the four forward knight moves, to a vacant sq.
  reads:
    - {rule: knight, toward: forward}
- after:
    - A pc. moves one space orthogonally.
  text:
    - It may push a pc. one square forward.
    - It takes one step diagonally.
  reads: unread
- after:
    - A pc. moves exactly two squares orthogonally.
  text: It must pass over a piece.
  reads: unread
- text:
    - A pc. moves any distance orthogonally, and may pass over one enemy.
    - A pc. moves one or three squares orthogonally.
    - A pc. takes two steps orthogonally.
    - A pc. slides orthogonally to the last empty square.
    - A pc. slides orthogonally as far as it can, stopping wherever it likes.
    - A pc. moves like a knight, three squares one way and one to the side.
  reads: unread
- text:
    - A pc. moves one square forward (straight or diagonal) or sideways.
    - "A pc. moves one square in any of five directions: forward, diagonally forward, or sideways."
  reads:
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
- text:
    - A pc. moves 1 sq. diag., any way.
    - A pc. moves one square diagonally, either way.
  reads:
    - {rule: step, directions: [diagonal]}
- text: A pc. steps diagonally forward.
  reads:
    - {rule: step, directions: [forward-diagonal]}
- text:
    - A pc. moves one square orthogonally, without capturing or jumping.
    - A pc. makes one orthogonal step per turn.
  reads:
    - {rule: step, directions: [orthogonal]}
- after:
    - A pc. moves one space orthogonally.
  text:
    - It may move diagonally if necessary.
    - On its first move a pc. may go one space diagonally.
    - All pcs. move at once.
    - A lone pc. may move one space diagonally.
    - It may also move to any empty square.
    - It must move to an empty square next to one of yours.
  reads: unread
- text: A pc. moves one space forward, diagonally or sideways.
  reads: unread
- after:
    - A pc. moves any distance orthogonally.
  text:
    - It may not capture or pass over a pc.
    - No diagonal moves, captures or jumps.
  reads:
    - {rule: slide, directions: [orthogonal], distance: any}
- after:
    - Each player has 8 men.
  text:
    - On your turn slide one of your men to a neighboring empty square, diagonals not allowed.
    - A man steps to any of the four squares next to him orthogonally, if it is vacant.
    - A man creeps along one square at a time, up, down or sideways, to any square that isn't taken.
  reads:
    - {rule: step, directions: [orthogonal]}
- after:
    - Each player has 8 men.
  text:
    - A man can be moved to any vacant square that adjoins his own, including diagonally.
    - Each man can step into any of the eight cells that surround it, so long as that cell is empty.
  reads:
    - {rule: step, directions: [any]}
- after:
    - Each player has 8 men.
  text:
    - Once a man starts sliding in any direction he can't stop until he hits the wall or another man.
    - Pick a man and a direction (any of the 8), and slide him until he can go no farther.
    - A man glides in any of the eight directions and does not stop until it reaches the edge or bumps against another man.
  reads:
    - {rule: slide, directions: [any], distance: farthest}
- after:
    - Each player has 8 men.
  text: A turn is one move of one man, one square diagonally.
  reads:
    - {rule: step, directions: [diagonal]}
- after:
    - Each player has 8 men.
  text: A man moves one, two or three squares along a row or column, as the player chooses, stopping short of any other man.
  reads:
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - A guard moves one square forward.
    - A tower moves any distance orthogonally and the king any distance diagonally, neither passing over other pcs.
  text: All pcs. capture as they move, by displacement.
  reads:
    - {rule: replacement}
- after:
    - Each player has 1 king, 2 towers and 5 guards.
    - The king and the guards move one square in any direction, the towers two.
  text: All capture by replacement.
  reads:
    - {rule: replacement}
- after:
    - Each player has 8 men.
  text: A man may not move backward, but can go one square in any other direction.
  reads:
    - {rule: step, directions: [forward, sideways, forward-diagonal]}
- after:
    - Each player has 8 men.
  text:
    - A man slides along the row or column he is in, any distance, but he can't pass another man.
    - You slide a man any number of squares along a row or column, so long as it doesn't run into anything.
  reads:
    - {rule: slide, directions: [orthogonal], distance: any}
- after:
    - Each player has 8 men.
  text: The length of a move is the number of men, of both colors, in the row, column or diagonal along which it is made.
  reads:
    - {rule: slide, directions: [any], distance: line-count}
- after:
    - Each player has 8 men.
  text:
    - Men move in an L, like knights, but only toward the opponent.
    - A man moves like a knight, but it must always end up nearer the far row.
  reads:
    - {rule: knight, toward: forward}
- after:
    - Each player has 8 men.
    - A man moves one square.
  text: Any direction will do.
  reads:
    - {rule: step, directions: [any]}
- after:
    - Each player has 8 men.
  text: Every man is a CHESS rook that can go no more than two squares.
  reads:
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
- after:
    - Each player has 8 cars.
    - When you move a car you choose one of the eight directions, and the car then slides as far as it can go.
  text: It stops only when it meets the edge of the board or another car.
  reads:
    - {rule: slide, directions: [any], distance: farthest}
- after:
    - Each player has 8 cars.
  text: All movement is orthogonal and by single squares.
  reads:
    - {rule: step, directions: [orthogonal]}
- after:
    - Each player has 8 cars.
  text: A car moves 2 squares or 1, in a straight line, any direction, and can't jump.
  reads:
    - {rule: slide, directions: [any], distance: up-to, spaces: 2}
- after:
    - Each player has 8 cars.
  text: A car moves one square orthogonally or, if the way is clear, two.
  reads:
    - {rule: step, directions: [orthogonal]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2}
- after:
    - Each player has 8 cars.
  text: A car may pass over enemy cars but not over its own, and it goes up to four squares orthogonally.
  reads:
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 4, over: enemy}
- after:
    - The first player has 8 hens and the second player has one fox.
    - The hens move first.
    - Fox moves one sq. diagonally, forward or back.
  text: Hens move one sq. diagonally too, but forward only.
  reads:
    - {rule: step, of: [hen], directions: [forward-diagonal]}
- after:
    - The first player has 8 hens and the second player has one fox.
    - The hens move first.
    - Fox moves one sq. diagonally.
  text: Hens move one sq. diagonally too.
  reads:
    - {rule: step, directions: [diagonal]}
- after:
    - Board is 7 x 7.
    - Each player has 7 men on his first row.
  text: A piece steps one square in any direction onto an empty square.
  then:
    - It has no other move.
  reads:
    - {rule: step, directions: [any]}
- after:
    - Board is 7 x 7.
    - Each player has 7 men on his first row.
  text: A move is a slide of any length along a diagonal, stopping on any empty square before the first obstruction.
  reads:
    - {rule: slide, directions: [diagonal], distance: any}
- after:
    - Board is 7 x 7.
    - Each player has 7 archers on his first row and 7 spearmen on his second row.
    - A spearman moves one square forward.
    - An archer moves the same way, but it may also move one square backward.
  text: Neither kind captures.
  reads:
    - {rule: step, directions: [forward]}
    - {rule: step, of: [archer], directions: [backward]}
- after:
    - A man moves one space forward.
  text:
    - Hal says it moves one space diagonally.
    - It moves one space diagonally, Hal says.
    - Now it moves one space diagonally.
    - It now moves two spaces sideways.
    - Hal says it can move like a knight.
    - It moves one space sideways.
    - It could move one space diagonally.
  reads: unread
- after:
    - A man moves one space forward.
  text: Hal says it may also move one space diagonally.
  reads:
    - {rule: step, directions: [diagonal]}
- after:
    - Each player has 8 men.
  text:
    - A man moves up to three squares orthogonally and may turn.
    - A man slides orthogonally until it hits the edge.
    - A man slides orthogonally until it hits another man, which it pushes.
    - A man moves one square forward, or off the board.
    - Move one of your men and one of his one square forward.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each has 6 forks on his first row and 6 spoons on his second row.
    - Forks move like bishops and can go right through other pieces.
  text: Spoons move 1 sq. fwd.
  then:
    - No captures.
  reads:
    - {rule: step, of: [spoon], directions: [forward]}
# A step has no square to cross.
- text:
    - A man moves one square in any direction past an empty square.
    - A man moves like a king, across an empty square.
    - A man moves like a rook past an empty square.
    - A man moves like a rook to an adjacent square.
  reads: unread
- text: A man hops one square forward and takes nothing.
  reads:
    - {rule: step, directions: [forward]}
- text: A man moves, and captures, like a knight.
  reads:
    - {rule: knight}
    - {rule: replacement}
- text: A man moves 1 or 2 spaces straight ahead or else 1 space to the side.
  reads:
    - {rule: slide, directions: [forward], distance: up-to, spaces: 2}
    - {rule: step, directions: [sideways]}
- text: A man moves straight in any direction, exactly two squares.
  reads:
    - {rule: slide, directions: [any], distance: exactly, spaces: 2}
- text: A man moves one square straight in any direction.
  reads: unread
- text: A pc. moves along a row, col. or diag. up to 3 sqs.
  reads:
    - {rule: slide, directions: [any], distance: up-to, spaces: 3}
- after:
    - A man goes any distance straight forward.
  text: It can go sideways too, but then only one square.
  reads: unread
- text: A man moves one square, and it may also move diagonally.
  reads: unread
# No direction of a list is lost, however the list is cut.
- text:
    - A man moves one square up or down its column, or along its row.
    - A man moves one square forward or back along its file as well as horizontally.
  reads: [{rule: step, directions: [orthogonal]}]
- text: A man moves one square forward along its column or left or right.
  reads: [{rule: step, directions: [forward, sideways]}]
- text: A man jumps vertically, and also along its row, over an adjacent enemy to an empty square, capturing it.
  reads: [{rule: jump, directions: [orthogonal], over: enemy, takes: true}]
- text:
    - A man moves one square sideways or backward or forward on a diagonal.
    - A man moves one square along a diagonal, or straight ahead.
    - A man moves one square orthogonally and diagonally forward.
  after: [Board is 6 x 6., Each player has 6 men on his first row.]
  reads: unread
