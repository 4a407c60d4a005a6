# How the body of a page splits into sentences. `|` marks each end, and is taken out before the text is read.
# Every case must also split the same when it is wrapped at other widths. `reads` gives sentences that differ from
# the text, and `lines: true` marks a case that depends on its line breaks.

- text: Each has 8 pcs. | The first goes left.
- text: It may pass over friendly pcs. but not over others.
- text: No capts. | 3 in a row wins.
- text: The 1st plyr. 10 men on the sides.
- text: Moving in btwn. 2 enemies is safe.
- text: He lost two pcs. | Pcs. standing alone are safe.
- text: Board is 6 x 6. | Each has a row. | 7 men each.
- text: Each has 12 pcs. | 6 x 6 board.
- text: Thought of it at 2 a.m. | 6 x 6 board.
- text: Saw it on Canal St. | 7 by 7, with ten men.
- text: Took the 8 a.m. 6 times.
- text: Move a pc. 2 spaces. | Or move 2 pcs. 1 space.
- text: Each has 8 pcs. | White moves first.
- text: The pcs. I bought are red.
- text: Each has 12 pcs. (Black and White) on the edge.
- text: Each has 12 pcs. | (Too many, I think.) | They move.
- text: Each has a set (8 pcs.) of his color.
- text: N.Y.G.A. meeting tonight. | Went to the N.Y.G.A. | Nobody came.
- text: Read the N.Y. Times. | Said O.K. | Bought bread.
- text: Mr. Pell and Dr. A. Roth came w. Mrs. Pell. | Rcd. Roth's letter.
- text: Walked down Canal St. | The shop was shut.
- text: Sent it to P.B. | They kept it.
- text: Played game No. 4 twice.
- text: Dice, cards, etc. are supplied. | Also chips, etc. | Nice box.
- text: They like WHAT'S IT WORTH? | They may take it.
- text: Showed WHAT'S IT WORTH? to the agent.
- text: "WHO? ME? (Brightline):- A bluffing game."
- text: He said "No good." | We left at 5 p.m. | Rain.
- text: It costs $4.95 and is 2.5 in. thick.
- text: Score 1 pt. for each. | High wins.
- text: Played it. | (Dull. Too long.) | Went home.
- text: (Played 3 times) | Then we ate.
- text: A pc. moves (one space. Never two) and stops.
- text: A pc. may turn (how often?). | Most wins.
- text: An open ( parenthesis. | It ends nothing.
- text: "RUSH:- Board is small. | Each has 6."
- text: "Rules for RUSH: - 7 x 7 board."
- text: "In the shop saw:- | RUSH (Brightline):- A race."
- text: "RUSH:- A race. | HOP:- A chase."
- text: Pcs. move one space | The first across wins.
- text: It was in The Times today.
- text: Then player A moves first.
- text: Won a game.|Lost the next.
- text: The hinges [?] Then came late.
  reads: ["The hinges [?] Then came late."]
- text: "Rules: | 1. Each has 6 pcs. | 2. Move 1 space. | 3. Game is 4."
  reads: ["Rules:", Each has 6 pcs., Move 1 space., Game is 4.]
- text: "RUSH:- 1) Each has 6 | 2) Move 1 space"
  reads: ["RUSH:- Each has 6", Move 1 space]
- text: "He may: (a) move, or (b) jump."
- text: "Rules:\na) board is 6 x 6\nb) each has 6 men\nc) first across wins"
  lines: true
  reads: ["Rules:", board is 6 x 6, each has 6 men, first across wins]
- text: "A. The board is square.\nB. Men step once."
  lines: true
  reads: [The board is square., Men step once.]
- text: "Rule 1: Men step once. | Rule 2: Nobody jumps."
  reads: [Men step once., Nobody jumps.]
- text: "1. Board: 6 x 6\n2. Men: 6 on each end row\n3. Move: 1 space"
  lines: true
  reads: ["Board: 6 x 6", "Men: 6 on each end row", "Move: 1 space"]
- text: "You win by: | 1) Getting across. | 2) Taking all. | Then lunch."
  reads: ["You win by: 1) Getting across. 2) Taking all.", Then lunch.]
- text: Men hop like kts. - never over a friend - and stop.
  lines: true
- text: "Score: 1. | Then deal again."
- text: "Picked up:- | - Brightline. | - Tall Pine."
  reads: ["Picked up:-", Brightline., Tall Pine.]
- text: It moves (see 5/1) one space (See 5/2). | Then it stops. | (See 5/3 & 5/4) | It wins.
  reads: [It moves one space., Then it stops., It wins.]
- text: For the scoring see 5/17. | High wins. | See 5/18. | Done.
  reads: [For the scoring see 5/17., High wins., Done.]
- text: Went home | (cont. from 3/12) | and then it stops. | (cont. on 3/8)
  reads: [Went home, and then it stops.]
- text: The board [drawing of a star] has 9 spaces.
  reads: [The board has 9 spaces., drawing of a star]
- text: Set up as shown | [diagram of a row. Four are shaded.] | Red starts.
  reads: [Set up as shown, diagram of a row. Four are shaded., Red starts.]
- text: "Bought stamps|\n\nWrote to Pell|\n\nRain"
  lines: true
- text: "Played with\n\nPell and won."
- text: "Bought stamps|\nRUSH:- A race."
  lines: true
- text: "RUSH\nEach player has 6."
- text: "Needs:|\n- Two dice|\n- A board"
  reads: ["Needs:", Two dice, A board]
  lines: true
- text: A pawn goes 1 fwd., capts. 1 diag. fwd. | Kings stay home.
- text: He has 8 on the sides, 2nd pl. 8 on the ends.
- text: The first to lose all his pcs. WINS. | Same pos. 3 times, draw.
- text: A pawn moves/capts. 1 sq. fwd. | Kings stay home.
