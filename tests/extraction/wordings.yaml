# Model-written. Each entry is some rules, and wordings that must each give just those rules.
- rules: [{rule: board, files: 6, ranks: 7}]
  wordings:
    - Board is 6 x 7.
    - Board six wide and seven long.
    - The board has 7 rows and 6 columns.
    - Played on a grid of 7 rows of 6 squares.
- rules: [{rule: board, files: 6, ranks: 6}, {rule: pieces, each: 12}, {rule: fill-ranks, ranks: [1, 2]}]
  wordings:
    - Board is 6 x 6. Each player has 12 pcs., placed on the two ranks nearest him.
    - 6 x 6, twelve men each on the first two rows.
    - On a six by six board each side has a dozen checkers. They fill his two home rows.
    - Board 6 x 6. Each player has 12 camels. The camels start on the first two ranks.
- rules: [{rule: board, files: 8, ranks: 8}, {rule: fill-ranks, ranks: [1, 2, 3], squares: dark}]
  wordings:
    - Use a checkerboard. The men start on the dark squares of the first three rows.
- rules: [{rule: empty-board}, {rule: place}]
  wordings:
    - Board starts empty. Players put a counter on any vacant square.
    - On his turn a player enters a stone on any empty point.
- rules: [{rule: step, directions: [forward, forward-diagonal]}]
  wordings:
    - A pc. moves one space forward, straight or diagonally.
    - Men go 1 sq. straight ahead or diagonally forward.
    - A pc. is moved one space. It goes forward or diagonally forward.
    - A man moves like a king, but never backward or sideways.
    - A pc. moves one space in any of the three forward directions.
    - A peice moves one space forward or diagonaly forward.
- rules: [{rule: slide, directions: [orthogonal], distance: up-to, spaces: 3}]
  wordings:
    - A pc. moves up to three spaces orthogonally.
    - Men move like rooks, but not more than 3 squares.
    - A pc. slides 1, 2 or 3 spaces along a rank or file.
    - A pc. moves like a rook. It may not go more than three squares.
- rules: [{rule: slide, directions: [diagonal], distance: exactly, spaces: 2, over: own}]
  wordings:
    - A pc. moves exactly two spaces diagonally. It may pass over friendly pcs. but not over enemy pcs.
- rules: [{rule: slide, directions: [any], distance: farthest}]
  wordings:
    - A pc. slides in any direction as far as it can go.
- rules: [{rule: slide, directions: [any], distance: line-count}]
  wordings:
    - A pc. moves in any direction exactly as many spaces as there are pcs. of both colors in that line.
- rules: [{rule: knight, toward: forward}]
  wordings:
    - Men move like knights, but only forward.
- rules: [{rule: step, directions: [any]}, {rule: replacement}]
  wordings:
    - Pcs. move like kings and capture by replacement.
    - A man moves one space in any direction. If he lands on an enemy, it is removed.
- rules: [{rule: step, directions: [forward]}, {rule: step, directions: [forward-diagonal], onto: enemy}]
  wordings:
    - A pc. moves one space forward. It captures one space diagonally forward, by replacement.
    - Men go one square straight ahead to an empty space, and take by moving one square diagonally forward onto an enemy.
- rules: [{rule: step, directions: [forward-diagonal], first_turn_only: true}, {rule: step, directions: [forward]}, {rule: step, directions: [forward], onto: enemy}]
  wordings:
    - On his first turn a player may move a man one space diagonally forward. Otherwise men move one space forward. They capture only by moving onto an enemy straight ahead.
- rules: [{rule: knight, onto: enemy}]
  wordings:
    - The only move is a knight's move which lands on an enemy counter, removing it.
- rules: [{rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}, {rule: capturing, compulsory: true}]
  wordings:
    - A man captures by jumping an adjacent enemy diagonally, to the empty square beyond. Multiple jumps must be completed. Capturing is compulsory.
    - A pc. hops diagonally over an enemy, which is removed. It must go on jumping as long as it can. If you can capture you must.
- rules: [{rule: jump, directions: [orthogonal], over: any, takes: false, chain: may, turning: false}]
  wordings:
    - A pc. may jump orthogonally over a pc. of either color. Jumped pcs. aren't taken. It may keep jumping, but only in the same direction.
- rules: [{rule: step, directions: [forward-diagonal]}, {rule: jump, directions: [diagonal], over: enemy, takes: true}]
  wordings:
    - Men move one space diagonally forward. They capture by jumping, and may jump backward.
    - Men move one space diagonally forward. They capture by jumping, in all four directions.
- rules: [{rule: step, directions: [forward]}, {rule: step, directions: [forward, sideways], onto: enemy}]
  wordings:
    - Men move one space forward. They capture by replacement, sideways too.
    - Men move one space forward. They capture by replacement, and can also capture sideways.
- rules: [{rule: step, directions: [forward, sideways, forward-diagonal]}, {rule: step, directions: [any], onto: enemy}]
  wordings:
    - Men move like kings and capture by replacement. They can't move backward except to capture.
- rules: [{rule: step, directions: [forward]}, {rule: jump, directions: [any], over: any, takes: false}]
  wordings:
    - A man moves by jumping over any other, in any direction, or by stepping one square forward. Nothing is captured.
- rules: [{rule: slide, directions: [diagonal], distance: up-to, spaces: 2}]
  wordings:
    - A man moves diagonally one or two spaces.
- rules: [{rule: flank, directions: [orthogonal]}]
  wordings:
    - An enemy is captured when you sandwich it orthogonally between two of yours.
- rules: [{rule: flank, directions: [vertical]}]
  wordings:
    - One enemy pc. between the moved pc. and a friend is captured, but only in a file, i.e. one in front and one behind.
- rules: [{rule: reach, outcome: win, pieces: 2}]
  wordings:
    - The first to get two pcs. to the last rank wins.
    - Two men on the far row wins.
    - You lose if the opponent gets two men to your home row.
- rules: [{rule: reach, outcome: loss}]
  wordings:
    - The first player to put a man on the far rank loses.
- rules: [{rule: row, outcome: win, length: 4, directions: [orthogonal]}]
  wordings:
    - Four in a row wins. Diagonals don't count.
    - You lose if your opponent makes four in a row, orthogonally.
    - The object is to get 4 in a line, horizontally or vertically.
- rules: [{rule: row, outcome: win, length: 5, directions: [any]}]
  wordings:
    - Five in a straight line, diagonals allowed, is a win.
- rules: [{rule: connect, outcome: win, joins: all-pieces, diagonal: true}]
  wordings:
    - The first to get all his pcs. into one connected group wins. Diagonal connections count.
- rules: [{rule: reduced, outcome: loss, to: 1}, {rule: no-move, outcome: loss}]
  wordings:
    - A player who is reduced to one man, or cannot move, loses.
    - You win if the opponent has only one pc. left or can't move.
- rules: [{rule: pieces, each: 12}, {rule: reduced, outcome: loss, to: 7}]
  wordings:
    - Each has 12 men. The first to capture five wins.
    - Each has 12 men. You lose when the opponent has captured five of your men.
    - Each has 12 men. A player whose opponent takes 5 men loses.
- rules: [{rule: no-move, outcome: loss}]
  wordings:
    - The last player to move wins.
    - Inability to move loses.
    - Win by blocking them so they can't move.
    - Game ends when a player can't move. The other wins.
- rules: [{rule: no-move, outcome: pass}]
  wordings:
    - If a player is stuck he passes, and if both are it's a draw.
