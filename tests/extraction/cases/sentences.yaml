# `text` is one sentence, or several wordings of it. `after` lists the sentences before it, and `then` those after.
# `reads` lists the rules that cite it, or is `unread`.
- text: [Worked out TRIAL., Rules for TRIAL]
  reads: []
- text: Dice are thrown in TRIAL.
  reads: unread
- text: [TRIAL is a race., A quick one., The old solitaire board inspired TRIAL., 'Three games, all drawn.', We split them.]
  reads: []
- after: &rooks [Board is 6 x 6., Each has 6 men on his first rank., Men move and capture like rooks.]
  text: TRIAL is a losing game.
  then: [The player who gets rid of all his men wins.]
  reads: []
- after: *rooks
  text: [TRIAL is a losing game., TRIAL is a variant of checkers., Jumping backward suggested TRIAL.]
  then: [A player with no men left loses.]
  reads: unread
- after: *rooks
  text:
    - Oh yes - a player who cannot move loses.
    - N.B. A player who cannot move loses, though it never came up.
    - According to Hal a player who can't move loses.
    - A player who can't move, she says, loses.
    - 'Ending: no move loses.'
  reads: [{rule: no-move, outcome: loss}]
- after: *rooks
  text: [Now the twist., That is all there is to it., 'His new one is TRIAL, which he worked out on the train.']
  reads: []
- after: *rooks
  text: [The object is turned around., 'TRIAL, on a torus.', He suggests that a player who can't move loses.]
  reads: unread
- after: [The board was 6 x 6., Each player had 6 men on his first row., A man moved one square forward.]
  text: You won if you got a man to the far row.
  reads: [{rule: reach}]
- after: *rooks
  text: You won if you got a man to the far row.
  reads: unread
- after: *rooks
  text: ["Can't move?", "No move?"]
  then: [Then you lose.]
  reads: [{rule: no-move, outcome: loss}]
- after: *rooks
  text:
    - You win by (1) reaching the far row or (2) taking four men.
    - 'A player wins by: 1) Reaching the far row. 2) Taking four men.'
    - 'You win if: a) you reach the far row b) you take four men'
    - 'Ways to win: - reach the far row - take four men'
    - 'Two ways to win: (i) reach the far row, (ii) take four men.'
  reads: [{rule: reach}, {rule: reduced, to: 2}]
- after: [Board is 6 x 6., Each has 6 men on his first rank., Men move and capture like rooks., 'Ways to win:']
  text: Reaching the far row.
  reads: [{rule: reach}]
- after: *rooks
  text:
    - 'To win you must: (1) reach the far row; (2) take four men.'
    - You win by (a) reaching the far row and (b) taking four men.
    - 'You win by: (1) reaching the far row; (3) taking four men.'
    - Reaching the far row.
  reads: unread
- after: [Board is 6 x 6., Each has 6 men on his first rank.]
  text: 'A man may: a) move one space forward b) move one space sideways'
  reads: [{rule: step, directions: [forward]}, {rule: step, directions: [sideways]}]
- after: [Board is 6 x 6., Each has 6 men on his first rank.]
  text: 'On a turn: (1) move a man one space forward; (2) move a man one space sideways.'
  reads: unread
- after: *rooks
  text:
    - After some argument we agreed that a player with no move loses.
    - The only other rule is that a player with no move loses, though that is unlikely.
    - 'One further twist: in addition, no move loses, believe it or not.'
  reads: [{rule: no-move, outcome: loss}]
- after: *rooks
  text: [We decided against it., We added a rule., 'No move loses, I think.']
  reads: unread
# How a game came up may stand on either side of its board.
- text:
    - TRIAL, 2nd try - 6 x 6.
    - TRIAL (Hal's) - 6 x 6.
    - TRIAL, 6 x 6, thought up while shaving.
    - TRIAL, from Hal's cousin, 6 x 6.
    - Drew a 6 x 6 board and called it TRIAL.
    - A race game for a 6 x 6 board, which I call TRIAL.
    - TRIAL is played with ordinary checkers on a 6 x 6 board.
  reads: [{rule: board, files: 6, ranks: 6}]
- after: [Each player has 6 men on his first row., A man moves one square forward.]
  text:
    - TRIAL (Toroidal) - 6 x 6.
    - Drew a 6 x 6 board with a lake and called it TRIAL.
    - TRIAL, 6 x 6, by elimination.
    - TRIAL is played with stacked checkers on a 6 x 6 board.
  reads: unread
