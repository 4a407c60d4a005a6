# Model-written. sentences.yaml gives the format.
- after:
    - A pc. moves one space orthogonally.
  text:
    - Two or more adjacent pcs. in a rank or file may move together along it, up to as many spaces as there are pcs. moving.
    - A line of two or more men moves along its own rank or file, as many squares as it has men or fewer.
  reads:
    - {rule: line-move, directions: [orthogonal]}
- after: &game1
    - A pc. moves one space orthogonally.
    - Two or more pcs. in a line may move along it, up to as many spaces as there are pcs. moving.
  text:
    - A line that runs into a shorter enemy line captures the first pc. of it and stops there.
    - On hitting an enemy pc. a line captures it and stops in its place, if it is longer than the enemy line.
  reads:
    - {rule: line-capture}
- after: *game1
  text:
    - A line that runs into a shorter enemy line captures all of it.
    - A line may also move sideways as a whole, any distance.
    - A line that runs into an enemy line pushes it.
  reads: unread
- after:
    - A pc. moves one space orthogonally.
  text:
    - Two or more pcs. in a rank may move together sideways, one space.
  reads:
    - {rule: line-move, directions: [sideways], distance: one}
- after:
    - A pc. moves one space orthogonally.
  text:
    - Two or more pcs. in a rank may move together forward, one space.
    - Two or more pcs. in a line may move together sideways, one space.
    - This applies in files only.
  reads: unread
- after:
    - A pc. moves one space orthogonally.
    - A line may advance or retreat along its own length, one space.
  text:
    - This applies in files only.
  reads:
    - {rule: line-move, directions: [vertical], distance: one}
- after:
    - A pc. moves one space orthogonally.
    - A line may advance or retreat along its own length, one space.
  text:
    - Whatever moves, even a single pc., captures the first enemy it runs into.
  then:
    - The length of the enemy line makes no difference.
  reads:
    - {rule: line-capture, needs: any, single: true}
- after:
    - A pc. moves one space forward.
  text: A line may advance or retreat along its own length, one space.
  reads:
    - {rule: line-move, directions: [vertical], distance: one}
- after:
    - A pc. moves one space orthogonally.
  text:
    - Two or more lined up without a gap in a column or a row can all be moved along that column or row, up to as many spaces as there are men.
    - A line is two or more touching men in a rank or file and moves lengthwise, no more spaces than it has men.
    - Two or more in a row or column move along it, up to one space for each pc. moving.
    - Two or more adjacent pcs. in a rank or file may move together along it, up to its length, whole or just its front end.
  reads:
    - {rule: line-move, directions: [orthogonal]}
- after:
    - A pc. moves one space orthogonally.
    - Two or more adjacent pcs. in a rank or file may move together along it, up to its length.
  text: You needn't move the whole line, the front part will do.
  reads:
    - {rule: line-move, directions: [orthogonal]}
- after:
    - A pc. moves one space orthogonally.
    - Two or more adjacent pcs. in a rank or file may move together along it, up to its length.
  text:
    - A line, but never a single man, captures the first enemy it runs into if it outnumbers the enemy line there, and stops on that space.
    - If a line hits an enemy line shorter than itself, the first enemy is captured and its space taken.
  reads:
    - {rule: line-capture}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
    - A phalanx (2 or more adj. men in a straight line) moves along itself up to its own length.
  text: It takes the first man of a shorter enemy line that it runs into, and stops there.
  reads:
    - {rule: line-capture}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
    - A train, meaning two or more of your men adjacent in a line, moves one square along its own length.
  text: The whole train has to go; you can't uncouple part.
  reads:
    - {rule: line-move, directions: [any], distance: one, part: false}
- after:
    - Each player has 8 men.
    - A man moves one square in any direction to an empty square.
    - Line of 2+ adj. pcs. moves 1 sq. along line.
  text: Capts. by running into enemy line of same length or shorter; takes the front pc. only.
  reads:
    - {rule: line-capture, needs: at-least-as-long}
- after:
    - Each player has 8 men.
    - A single man moves one square forward or sideways.
  text:
    - Two or more men in a row, touching, may move together one square in the direction in which the row runs.
    - Any number of your men that stand next to each other in a straight line may be moved as one, one square along that line.
  reads:
    - {rule: line-move, directions: [forward, sideways], distance: one}
- after:
    - Each player has 8 men.
    - A single man moves one square forward or sideways.
    - A line of men may move one square lengthwise.
    - A longer line can capture the head of a shorter one by moving onto it.
  text: Equal lines block each other.
  reads:
    - {rule: line-capture}
- after:
    - Each player has 8 men.
    - A single man moves one square forward or sideways.
    - A line of men may move one square lengthwise.
  text: The line must be moved in its entirety.
  reads:
    - {rule: line-move, directions: [forward, sideways], distance: one, part: false}
- after:
    - A man moves one space orthogonally.
    - A line of men moves along itself, up to as many spaces as it has men.
  text:
    - The front part of a line can move off by itself (once).
    - The front part of a line can move off by itself, repeatedly.
  reads: unread
- after:
    - A man moves one space orthogonally.
  text: A line of men, in any direction, can advance one square along its own length.
  reads: unread
- after:
    - A line of men moves along itself one space orthogonally.
    - A moving line that hits an enemy piece captures that piece and stops there.
  text: The moving line may capture a line of any length.
  reads:
    - {rule: line-capture, needs: any}
