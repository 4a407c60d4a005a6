# Model-written. sentences.yaml gives the format.
# Each of these has a word or an order that a careless reader would pass over.
- after:
    - Board is 6 x 6.
    - Each has 6 small pcs. on his second rank and 6 large pcs. on his first.
    - Small pcs. move one space forward.
  text:
    - Large pcs. move like a knight.
  reads:
    - {rule: knight, of: [large piece]}
- after:
    - Board is 6 x 6.
    - Each has 12 pcs. on his first two ranks.
    - A pc. moves one space forward and captures by replacement.
  text:
    - Small pcs. move one space forward.
    - Large pcs. move like a knight.
    - It needs a card to capture.
    - If necessary a pc. may move one space backward.
    - The first to get his special pc. to the last rank wins.
    - Four rounds in a row wins.
    - If a player cannot take an enemy piece, he loses his turn.
    - Enemy diagonally jumping by captures piece.
  reads: unread
- after:
    - Board is 6 x 6.
    - Players put a pc. on any vacant square.
  text:
    - You may place only in the three ranks nearest you.
  reads: unread
# "Too" may add to the piece's own directions, or liken them to another's.
- after: [Board is 6 x 6., Each has 6 pcs. on his first row.]
  text:
    - Pcs. move one sq. diagonally too, but forward only.
    - Pcs. move one sq. diagonally too, but only forward.
  reads: unread
- text:
    - A pc. moves one square orthogonally, then one square diagonally.
    - A pc. moves one square forward and must also move one square sideways.
    - A pc. moves one and two squares orthogonally.
    - A pc. moves up to three squares orthogonally, only over a pc.
    - A pc. moves two squares orthogonally, jumping over a pc.
    - A pc. moves one square in some directions.
    - Each turn every pc. moves one square forward.
    - The pcs. all move one square forward at once.
    - A pc. moves one square forward and is then taken off the board.
  after:
    - Board is 6 x 6.
  reads: unread
- after:
    - A pc. moves like a rook.
  text:
    - It captures by replacement, but can't be captured diagonally.
    - It captures by replacement and is removed.
    - It is captured by landing on an enemy.
    - It may pass over an enemy, capturing it.
    - It may pass over the first pc.
    - It can't always capture.
    - It can't move backward at once.
    - Now it moves one square diagonally instead.
  reads: unread
- after:
    - A pc. moves one square orthogonally.
    - It captures by jumping an adjacent enemy orthogonally.
  text:
    - It may continue jumping, but only forward.
    - Jumps backward are allowed only in a chain.
    - A pc. may be jumped only once.
    - It must jump forward if it can.
    - It may jump over a friend to any vacant square.
  reads: unread
- after:
    - Board is 5 x 5.
    - Each player has 4 stones.
    - Players in turn place one stone on any empty square.
  text:
    - When one is placed, a stone moves one square in any direction.
    - Once he has placed his third stone, he moves one square in any direction.
    - He then moves a stone one square in any direction.
  reads: unread
- after:
    - A pc. moves like a rook.
    - It captures by replacement.
  text: It captures only adjacent pcs.
  reads: unread
- after: [Board is 6 x 6.]
  text:
    - A pc. moves one square toward an enemy.
    - A pc. moves one square in any direction, and back.
  reads: unread
- after: [Board is 6 x 6., A pc. moves one square forward.]
  text:
    - Rather, it moves one square diagonally.
    - Or rather, it moves one square diagonally.
    - The pcs. are moved by both players.
    - It may land on an enemy, removing it if he wishes.
    - It may jump over an adjacent enemy to the vacant square beyond, removing it if he wishes.
    - The first to get some pcs. to the last row wins.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one square forward.
    - It captures by jumping orthogonally over an adjacent enemy to the vacant square beyond.
  text:
    - Each player gets only one jump.
    - Each player may make only one jump.
    - A player wins by capturing men.
    - A player who loses men loses.
    - The first to get a pc. to a6 and f6 wins.
  reads: unread
- after:
    - Board is 7 x 7.
    - Each side has 1 prince and 6 cadets.
    - The prince is in the center of the home row, with the cadets on the rest of that row.
    - Both move one square in any direction and capture by replacement.
    - The prince can't move backward.
  text:
    - It is not permitted to capture the prince.
    - The prince can't capture that cadet.
    - The prince can't capture some cadets.
    - Only one cadet may capture.
    - The prince wins by reaching a1 and g1.
  reads: unread
- after:
    - Board is 5 x 5.
    - Each player has 4 stones.
    - Players in turn place one stone on any empty square.
  text: Then he moves a stone one square in any direction.
  reads: unread
- after:
    - A pc. moves like a rook.
    - An enemy is captured by flanking it on two opposite sides, orthogonally.
    - A player who is reduced to one pc. loses.
  text: The capturing pc. takes its place.
  reads: unread
# "Side" and "right" are not always directions, and a page's word for a piece is no verb where it opens a clause.
- text: A pc. moves any distance diagonally, and may pass over pieces of its own side.
  reads:
    - {rule: slide, directions: [diagonal], distance: any, over: own}
- after: [Board is 5 x 5., Each has 2 nails and 3 saws., Saws move like bishops.]
  text: Nail 1 sq. orth.
  then: [No captures.]
  reads:
    - {rule: step, directions: [orthogonal], of: [nail]}
- text: A pc. goes one square orthogonally or diagonally forward.
  reads: unread
- after: [A pc. moves one square orthogonally.]
  text:
    - Capture is by replacement, and keeps the turn.
    - It captures by jumping an adjacent enemy, and keeps the turn.
  reads: unread
- after: [Board is 6 x 6.]
  text:
    - A man moves one space forward, or diagonally forward to capture.
    - A man moves one space forward, or sideways to capture by replacement.
    - A man moves one space forward on either side.
  reads: unread
- after: [A man moves one space forward and captures diagonally by replacement.]
  text: [Never backward., He stays there a turn., He may not go right back.]
  reads: unread
# A pronoun agrees in number with the pieces that it stands for.
- after:
    - Board is 7 x 7.
    - One player has a fox on d7, the other 7 hens on the bottom row.
    - The hens move first.
    - The hens move one space any way.
    - The fox moves one space orthogonally.
  text: They can't go backward.
  reads: unread
- after:
    - Board is 7 x 7.
    - One player has a fox on d7, the other 7 hens on the bottom row.
    - The hens move first.
    - The fox moves one space any way.
    - The hens move one space orthogonally.
  text: [He can't go backward., It can't go backward.]
  reads: unread
- after:
    - Board is 7 x 7.
    - One player has a fox on d7, the other 7 hens on the bottom row.
    - The hens move first.
    - The fox moves one space any way.
    - A hen moves one space orthogonally.
  text: [She can't go backward., They can't go backward.]
  reads:
    - {rule: step, directions: [forward, sideways], of: [hen]}
# All at once or any one; a pawn's capture or none; two directions or the diagonal between them.
- after: [Board is 6 x 6., Each has 6 men on his first row.]
  text:
    - On a turn all your men move one space forward.
    - On his turn every man moves one space forward.
    - A man moves like a pawn.
    - A man moves like a pawn and captures by replacement.
    - A man moves one space forward and to one side.
    - A man moves one space ahead and to the left or right.
    - A man moves one space ahead and to the left.
    - A man moves one square diagonally, not up or down.
  reads: unread
- after: [Board is 6 x 6., Each has 6 men on his first row.]
  text:
    - A man moves one space forward or to one side.
    - A man moves one space forward and sideways.
    - On a turn a man moves one space ahead or to the left or right.
  reads:
    - {rule: step, directions: [forward, sideways]}
# A return, and not a direction.
- after: [Board is 6 x 6., Each has 6 men on his first row., A man moves one space in any direction.]
  text:
    - No moving back and forth.
    - A man may not go back and forth.
    - No shuffling from side to side.
    - A man captures by jumping and must go back.
    - A man captures by jumping and goes back.
    - A man captures by replacement and must go back.
  reads: unread
# "Only" with nothing to limit.
- after:
    - Board is 5 x 5.
    - Each player has a king on the middle square of his back rank and 5 guards on his second rank.
    - Guards move one space orthogonally.
    - The king moves one space in any direction.
    - Captures are by replacement.
  text: He can't move backward.
  reads: unread
# Nothing reaches back over an ending, and what a win needs may not be enough for one.
- after:
    - Board is 6 x 6.
    - Each player has 6 men on the rank nearest him.
    - A man moves one space in any direction.
    - Captures are by replacement.
    - The first to get a man to the last rank wins.
  text:
    - But not diagonally.
    - The square must be empty.
    - It is then removed.
    - He is removed.
    - It can't move backward.
    - To win you must have captured two.
    - You need two captures.
    - You need two captures to win.
    - Two captures are needed to win.
  reads: unread
# "Like a king" may be the king of chess or the page's own.
- after:
    - Board is 5 x 5.
    - Each player has a king on the middle square of his back rank and 5 men on his second rank.
    - The king moves like a rook.
  text:
    - Men move like a K.
    - Men move like a king.
    - Guards only capture.
    - Guards can only capture.
    - Guards capture only.
    - Captures are for one turn only.
    - Captures are for a turn.
  reads: unread
- after: [Board is 7 x 7., 'One player has a fox on d7, the other 7 hens on the bottom row.', The hens move first.]
  text:
    - The hens move one space forward, the fox backward too.
    - The hens move one space forward, the fox one space backward too.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each has 6 forks on his first row and 6 spoons on his second row.
    - Forks move 1 diag., capt. 1 orth.
    - Spoons move 1 orth., capt. 1 diag.
  text: Moves to empty sqs., never capts. by replacement.
  reads: unread
- after: [A pc. moves one space diagonally forward.]
  text: It captures by jumping diagonally forward, and the turn never ends there.
  reads: unread
# A ban, a copied move and a flank have no place for these words.
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - Guards move one space forward and capture by replacement.
  text:
    - Towers never move unless blocked.
    - Guards cannot capture towers, unless blocked.
    - A guard may not capture one of its own kind, only once.
    - A guard never captures on adjacent squares.
    - Towers move the same way, on the first move.
    - Towers move like guards, onto a friend.
    - Towers move as knights, over a friend.
    - Towers capture by sandwiching an enemy in a row or column, over a friend.
  reads: unread
- text: A man moves one square forward, either not straight ahead or on the slant.
  reads: unread
- after:
    - Board is 6 x 6.
    - Each has 6 pcs. on his first row.
    - White starts.
    - White steps one square forward.
  text: Black never steps the same way.
  reads: unread
