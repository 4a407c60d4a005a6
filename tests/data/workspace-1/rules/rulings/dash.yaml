format: 1
game: DASH
date: 1965-03-10
also_called: [SPRINT]
passage:
  starts: Worked out
  ends: last rank wins
background:
  - text: An invented game.
    source: The tests of ludiary

sentences:
  - words: shimmy sideways
    restate: A piece may move one space sideways.
    because: No other move is longer than one space.

rulings:
  - question: board
    answer: Five by five.
    because: Five pieces fill a rank, and the writer's boards are mostly square.
    rules:
      - {rule: board, files: 5, ranks: 5}
    alternatives:
      - name: long
        answer: Five by seven.
        rules:
          - {rule: board, files: 5, ranks: 7}
