# Model-written. sentences.yaml gives the format.
- after:
    - A man moves one space diagonally forward.
  text:
    - It captures by jumping an adjacent enemy diagonally, to the empty square beyond.
    - It may also hop diagonally over an enemy, which is removed.
    - Captures are by the short jump, on any diagonal.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
- after: &game1
    - A man moves one space forward.
    - It captures by jumping an adjacent enemy orthogonally.
  text:
    - Multiple jumps are allowed.
    - It may keep on jumping if it likes.
    - Several jumps can be strung together in one turn.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
- after: *game1
  text:
    - It must go on jumping as long as it can.
    - A series of jumps must be completed.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
- after: *game1
  text:
    - Jumps are compulsory only forward.
    - A jump may be followed by a step.
    - He can step and jump in one turn.
    - Own men that are jumped are removed too.
    - He may land on any empty space beyond.
    - Up to three jumps in a turn.
    - It may jump again, but only once.
    - He may jump over a friend onto an enemy, capturing it.
  reads: unread
- after: &stepping
    - A man moves one space diagonally forward.
  text:
    - It captures by a jump over an enemy to the empty square behind, on any diagonal.
    - It can also jump an enemy diagonally, removing it, one jump only.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
- after: *stepping
  text: It captures as in checkers, hopping an adjacent enemy, except that it is done orthogonally.
  then:
    - Multiple jumps are allowed.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
- after: *stepping
  text:
    - It captures as in checkers, hopping an adjacent enemy.
    - It can also jump an enemy diagonally, removing it, one jump only in a game.
  reads: unread
- after: *game1
  text:
    - If the same man can then jump again, it must continue until it can jump no more.
    - It must keep jumping while able.
    - It must keep jumping until no more jumps are possible.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
- after: *game1
  text:
    - No more than one jump is made in a turn.
    - He makes only one jump in a turn.
    - Jumps cannot be chained.
    - A man never jumps twice in one turn.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
- after: *game1
  text: [No more than two jumps are made in a turn., A man never jumps twice.]
  reads: unread
- after:
    - Board is 6 x 6.
    - Each player has 6 pcs. on his home row.
    - A pc. moves one space diagonally forward.
  text: Capture is not by replacement but by jumping, diagonally forward.
  reads:
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
- after:
    - A pc. moves one space diagonally forward.
  text: An enemy diagonally in front can be jumped and removed if the square beyond is empty.
  then:
    - One jump only.
  reads:
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
- after:
    - A pc. moves one space diagonally forward.
    - It captures by jumping diagonally forward.
  text: Only one piece may be captured in a turn.
  reads:
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
- after:
    - A pc. moves one space diagonally forward.
  text: It captures by jumping diagonally forward, and the turn ends there.
  reads:
    - {rule: jump, directions: [forward-diagonal], over: enemy, takes: true}
- after:
    - A pc. moves one space orthogonally.
    - It captures by jumping an adjacent enemy orthogonally.
  text:
    - If it can jump again from where it lands, it may.
    - It may take several in one turn by a series of jumps.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may}
- after:
    - A pc. moves one space orthogonally.
    - It captures by jumping an adjacent enemy orthogonally.
  text:
    - You can't stop in the middle of a chain.
    - Once you start you have to keep going as long as you can.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
- after:
    - A pc. moves one space in any direction.
    - It can jump any adjacent pc., and keep jumping.
  text: Nothing happens to the piece that is jumped.
  reads:
    - {rule: jump, directions: [any], over: any, takes: false, chain: may}
- text: A pc. steps one square orthogonally, or makes one or more jumps over friendly pcs. in the same directions.
  reads:
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [orthogonal], over: own, takes: false, chain: may}
- after:
    - A pc. moves one space orthogonally.
    - It captures by jumping an adjacent enemy orthogonally.
  text:
    - Double jumps are allowed, but no more.
    - It may jump again, but only forward.
    - It may go on jumping over friends.
    - Several may be jumped in a row.
    - The jumper is removed.
    - It may make further jumps, with a change of direction after each jump.
  reads: unread
- after:
    - A pc. moves one space in any direction.
    - It captures by jumping.
    - Jumps may be chained.
  text: You don't have to jump, or to finish a chain.
  reads:
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
- after:
    - A pc. moves one space in any direction.
    - It captures by jumping.
  text:
    - You must jump if you can, and keep jumping while you can.
    - Jumps are forced, including any further ones by the same man.
  reads:
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
- after:
    - A pc. moves one space orthogonally.
    - It captures by jumping an adjacent enemy orthogonally.
  text: Multiple jumps allowed, not required, straight line only, no turning.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
- after:
    - A pc. moves one space in any direction.
  text: If an enemy is next to it and the square beyond is empty, it may jump the enemy and remove him.
  then:
    - Multiple captures are allowed.
  reads:
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: may}
- after:
    - A pc. moves one space orthogonally.
  text:
    - It captures by jumping over an enemy two squares away.
    - It may jump over a friend, which is removed.
    - It may jump an enemy and may remove it.
  reads: unread
- after:
    - A pc. moves one space orthogonally.
    - It captures by jumping.
  text: It may make a second jump.
  reads: unread
- after:
    - A pc. moves one space forward.
  text:
    - It can also jump over an enemy next to it, orthogonally, to the empty square just beyond, and then you eat the one you jumped.
    - It may leap an adjacent enemy, orthogonally only, to the empty square beyond, and the enemy is then removed.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
- after:
    - A pc. moves one space forward.
    - It captures by jumping an adjacent enemy orthogonally.
  text: Capturing is compulsory, and a pc. that can jump again must.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text: Instead of stepping he can vault a friendly man next to him, landing just beyond; nothing is removed.
  reads:
    - {rule: jump, directions: [orthogonal], over: own, takes: false}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - Or it jumps, checkers fashion, in any direction over an enemy, which comes off.
  text: No multiple jumps.
  reads:
    - {rule: jump, directions: [any], over: enemy, takes: true}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text: An enemy is captured by being jumped, orthogonally, the jumper landing on the empty square just past it.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
- after:
    - Each player has 8 men.
    - A man moves one square diagonally.
    - He captures by jumping diagonally over an adjacent enemy to the empty square beyond.
  text: Single jumps only.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
- after:
    - Each player has 8 men.
    - A man moves one square diagonally.
    - He captures by jumping diagonally over an adjacent enemy to the empty square beyond.
  text:
    - Has to keep jumping while it can, once started.
    - If after a jump the same man can jump again, he must do so.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
- after:
    - Each player has 8 men.
    - A man moves one square diagonally.
    - He captures by jumping diagonally over an adjacent enemy to the empty square beyond.
  text: Jumping is compulsory, as is continuing to jump.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: true}
- after:
    - Each player has 8 men.
    - A man moves one square diagonally.
    - He captures by jumping diagonally over an adjacent enemy to the empty square beyond.
  text: Captures are optional, and so are further jumps.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
    - He can also jump a neighbor, in any direction, provided he has an empty square to land on directly beyond.
  text: If the neighbor is an enemy, it is removed; if a friend, it stays.
  reads:
    - {rule: jump, directions: [any], over: any, takes: true}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
  text: If your man is next to an enemy with an empty square behind, it can jump and capture it, in any direction.
  reads:
    - {rule: jump, directions: [any], over: enemy, takes: true}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - He captures by jumping orthogonally over an adjacent enemy to the empty square beyond.
  text:
    - If he lands where he can jump again, he has to.
    - Once you begin a series of jumps you have to finish it.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: must}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - He captures by jumping orthogonally over an adjacent enemy to the empty square beyond.
  text: Several captures in a row are allowed, provided the man keeps to one direction.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true, chain: may, turning: false}
- after:
    - Each player has 8 men.
    - A man moves one square forward or sideways to an empty square.
  text: He captures by jumping forward or sideways over an enemy, and having done so must jump again if he can.
  reads:
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: must}
- after:
    - Each player has 8 men.
    - A man moves one square forward or sideways to an empty square.
    - He captures by jumping forward or sideways over an enemy.
  text: Capturing is never required, nor is continuing a chain.
  reads:
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
    - {rule: capturing, compulsory: false}
- after:
    - Each player has 8 men.
    - A man moves one square forward or sideways to an empty square.
    - He captures by jumping forward or sideways over an enemy.
  text: You needn't jump, but if you do, you must go on as far as you can.
  reads:
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
- after:
    - Each player has 8 men.
    - A man moves one square forward or sideways to an empty square.
    - He captures by jumping forward or sideways over an enemy.
  text: Jumps can be strung together, and the direction can change from one to the next.
  reads:
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true, chain: may}
- after:
    - Each player has 6 cadets.
    - A cadet moves one square diagonally forward and captures by jumping diagonally forward over an enemy to the empty square beyond.
    - A cadet that reaches the last row becomes a major.
  text: A major steps and jumps as a cadet does, but he may go backward as well.
  reads:
    - {rule: step, of: [major], directions: [diagonal]}
    - {rule: jump, of: [major], directions: [diagonal], over: enemy, takes: true}
- after:
    - Each player has 6 cadets.
    - A cadet moves one square diagonally forward and captures by jumping diagonally forward over an enemy to the empty square beyond.
    - A cadet that reaches the last row becomes a major.
    - A major moves one square in any direction and jumps in any direction.
  text: Both kinds may make multiple jumps.
  reads:
    - {rule: jump, of: [cadet], directions: [forward-diagonal], over: enemy, takes: true, chain: may}
    - {rule: jump, of: [major], directions: [any], over: enemy, takes: true, chain: may}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text: A man may also vault over an adjacent pc. of his own side, in any direction, to the empty sq. beyond, and go on vaulting if he wants.
  reads:
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
  text: Or you can hop forward over a man right in front of you, yours or theirs, if the square behind it is empty.
  reads:
    - {rule: jump, directions: [forward], over: any, takes: false}
- after:
    - The first player has 8 hens and the second player has one fox.
    - The hens move first.
    - Hens 1 sq. fwd.
    - Fox 1 sq. any dir.
  text: Fox jumps adj. hen (any dir., empty sq. beyond) & eats it - 1 jump a turn.
  reads:
    - {rule: jump, of: [fox], directions: [any], over: enemy, takes: true}
- after:
    - A man moves one space orthogonally.
    - A man jumps an enemy orthogonally and takes it.
  text:
    - He must keep jumping if he likes.
    - He can't go on jumping in the same direction.
  reads: unread
- after:
    - Each player has 8 men.
    - A man moves one square orthogonally.
    - It captures by jumping an adjacent enemy orthogonally.
  text:
    - It may jump again, once.
    - It may jump again, but must turn.
    - It may jump again, but not in the same direction.
    - After a jump it may go on one square.
    - The jumped man is yours.
  reads: unread
- after:
    - A man moves one space diagonally.
  text:
    - It captures with a short diagonal jump over an enemy.
    - A diagonal hop over an enemy removes that man.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space forward.
    - Guards do not capture.
  text: Towers by jumping.
  reads: unread
- after:
    - Board is 7 x 7.
    - Each player has 7 guards on his second row and 2 towers in the corners of his first row.
    - All move one space forward.
  text: Guards capture by landing on an enemy, towers by jumping one diagonally.
  reads:
    - {rule: replacement, of: [guard]}
    - {rule: jump, of: [tower], directions: [diagonal], over: enemy, takes: true}
- after:
    - A man moves one space forward.
  text: He captures by jumping an enemy beside him or straight in front of him.
  reads:
    - {rule: jump, directions: [forward, sideways], over: enemy, takes: true}
- after:
    - A man moves one space diagonally forward.
    - It captures by jumping diagonally forward.
  text: No stopping halfway.
  reads: unread
- after:
    - A man moves one space orthogonally.
  text: It jumps an adj. enemy orth. to an empty sq. & removes it, one per turn.
  reads:
    - {rule: jump, directions: [orthogonal], over: enemy, takes: true}
# "Further" does not lead in to a rule on all jumps.
- after:
    - A man moves one space diagonally and captures by jumping.
  text: Further jumps are optional.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: may}
- after:
    - A man moves one space diagonally and captures by jumping.
  text: Further jumps are compulsory.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
- after:
    - A man moves one space forward.
  text:
    - It may hop one square sideways.
    - It may move backward if it can't capture.
    - If it can't capture it may move backward.
    - He captures by a knight's leap onto an enemy, and leaps only to capture.
  reads: unread
- after:
    - A man moves one space diagonally and captures by jumping.
  text: Never more than one jump in a turn.
  reads:
    - {rule: jump, directions: [diagonal], over: enemy, takes: true}
- text: A man moves one square diagonally, jumps in any direction to capture.
  reads: [{rule: step, directions: [diagonal]}, {rule: jump, directions: [any], over: enemy, takes: true}]
