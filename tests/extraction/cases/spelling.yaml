# Abbreviations that no list has, and signs for words. sentences.yaml gives the form of a case.
- after: &men [Board is 6 x 6., Each has 6 men on his first rank.]
  text: [Men move 1 sq. sdwys., Men move 1 sq sdwys, Men mv 1 sq. sidew. only.]
  reads: [{rule: step, directions: [sideways]}]
- after: *men
  text: [Men move 1 sq. sdwys. & prob. back., Men move 1 sq. snkwys., Men move 1 sq. sw.]
  reads: unread
- after: &kings [Board is 6 x 6., Each has 6 men on his first rank., Men move and capture like kings.]
  text: [Captures are compuls. for both., Captures are req'd.]
  reads: [{rule: capturing, compulsory: true}]
- after: *kings
  text: [No move -> loss., No move => loss., A player left w/ no move loses.]
  reads: [{rule: no-move, outcome: loss}]
- after: [Board is 6 x 6., Each has 6 sergeants on his first rank.]
  text: [Sgts. move 1 sq. forward., A sgt. moves 1 sq. forward.]
  reads: [{rule: step, directions: [forward]}]
- after: [Board is 6 x 6., Each has 6 sergeants on his first rank.]
  text: Cpls. move 1 sq. forward.
  reads: unread
- after: *men
  text: [Men move 1 sq. foreward., Men move 1 sq. forwrad.]
  reads: [{rule: step, directions: [forward]}]
- after: *men
  text: Men move 1 sq. foxward.
  reads: unread
- text: Move 1 sq. fwd., right, or diag. fwd.-right.
  reads: [{rule: step, directions: [forward, right, forward-right]}]
