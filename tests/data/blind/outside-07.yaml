# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: DOORMAT
  family: A
  body: |
    Bought stamps.
    DOORMAT. 6 x 6 board. Each player has 12 men on his first
    two rows. A man moves one square forward, straight or
    diagonally. Men capture by landing on an enemy. First to
    reach the far row wins. Nobody gets taken on his own back
    row.
  key: described
  outside: "Nobody gets taken on his own back row."
- name: BELLHOP
  family: B
  body: |
    BELLHOP. 7 x 7 board. Each has a king on d1 and 7 men on his
    second row. All pieces move one square in any direction and
    capture by landing on an enemy. Irma said the king ought to
    get one free escape per game, and so he does. Capture the
    king to win.
  key: described
  outside: "Irma said the king ought to get one free escape per game, and so he does."
- name: THUMBTACK
  family: A
  body: |
    THUMBTACK. 7 x 7 board, empty at the start. A turn is to
    place a man on any empty square. Four in a row in any
    direction wins. Second player gets two stones his first
    time, which evens it up nicely.
  key: described
  outside: "Second player gets two stones his first time, which evens it up nicely."
- name: CORPORAL
  family: B
  body: |
    Rain all day.
    CORPORAL. 6 x 6 board. Each has 6 men on his back row. Men
    move one square forward. A man reaching the far row becomes
    a king. Kings move one square in any direction. All capture
    by landing on an enemy. One king to a customer. Capture all
    enemy pieces to win.
  key: described
  outside: "One king to a customer."
- name: BARN OWL
  family: C
  body: |
    BARN OWL. 6 x 6 board. One player has 6 mice on the bottom
    row and moves first. The other has an owl on c6. Mice move
    one square forward. The owl moves one square in any
    direction and captures by landing on a mouse. The mice win
    by reaching the top row. The owl wins by taking all the
    mice. After a meal the owl sleeps through a turn.
  key: described
  outside: "After a meal the owl sleeps through a turn."
- name: SIDECAR
  family: A
  body: |
    SIDECAR. 8 x 8 board. Each player has 8 men on his back row.
    A man moves any distance orthogonally. We settled at supper
    that the same man can't go twice running. Capture by landing
    on an enemy. Take all enemy men to win.
  key: described
  outside: "We settled at supper that the same man can't go twice running."
- name: PARAPET
  family: B
  body: |
    Called Morty about the proofs.
    PARAPET. 6 x 6 board. Each has towers on a1 and f1 and 6 men
    on his second row. Towers move any distance orthogonally.
    Men move one square forward. All capture by landing on an
    enemy. First to reach the far row wins. It takes two hits to
    kill a tower.
  key: described
  outside: "It takes two hits to kill a tower."
- name: KITTY CORNER
  family: C
  body: |
    KITTY CORNER. 6 x 6 board. White starts on a1, b1, a2 and
    Black on f6, e6, f5. A man moves one square in any
    direction. No captures. White wins by getting a man to f6,
    Black by getting a man to a1. Anyone still sitting at home
    after ten moves has lost, and serves him right.
  key: described
  outside: "Anyone still sitting at home after ten moves has lost, and serves him right."
- name: STEWARD
  family: B
  body: |
    STEWARD. 5 x 5 board. Each has a queen on c1 and 5 men on
    his second row. The queen moves any distance in any
    direction. Men move one square orthogonally. All capture by
    landing on an enemy. Capture the queen to win. The two
    ladies are never allowed to face each other on an open file.
    Lamb chops for dinner.
  key: described
  outside: "The two ladies are never allowed to face each other on an open file."
- name: DOGCATCHER
  family: C
  body: |
    Haircut.
    DOGCATCHER. 8 x 8 board. One player has 4 wardens on a1, c1,
    e1, g1 and moves first. The other has a dog on d8. Wardens
    move one square diagonally forward. The dog moves one square
    diagonally. Twice in a game he may bolt and take an extra
    move. No captures. The dog wins by reaching the bottom row.
    A player who cannot move loses.
  key: described
  outside: "Twice in a game he may bolt and take an extra move."
- name: HOPSACK
  family: A
  body: |
    HOPSACK. 8 x 8 board. Each has 12 men on the dark squares of
    his first three rows. Men move one square diagonally
    forward. They capture by jumping an adjacent enemy
    diagonally forward. What you capture is yours to drop back
    in later. A player who cannot move loses.
  key: described
  outside: "What you capture is yours to drop back in later."
- name: VERGER
  family: B
  body: |
    VERGER. 7 x 7 board. Each has a bishop on d1 and 7 men on
    his second row. The bishop moves any distance diagonally.
    Men move one square forward or sideways. All capture by
    landing on an enemy. Lose your bishop and your men stop dead
    for a turn, a touch I am proud of. First to reach the far
    row wins.
  key: described
  outside: "Lose your bishop and your men stop dead for a turn, a touch I am proud of."
- name: TOLLGATE
  family: C
  body: |
    TOLLGATE. 7 x 7 board. White has men on b1, d1, f1 and Black
    on b7, d7, f7. Men move one square in any direction and
    capture by landing on an enemy. First to reach the far row
    wins. Everyone has to go by way of the center square.
    Paid the phone bill.
  key: described
  outside: "Everyone has to go by way of the center square."
- name: BUTTON BOX
  family: A
  body: |
    Lenny came over.
    BUTTON BOX. 5 x 5 board, empty at the start. Players in turn
    place a man on any empty square. Lenny kept opening in the
    center, so that is now forbidden. Four in a row in any
    direction wins. A full board is a draw.
  key: described
  outside: "Lenny kept opening in the center, so that is now forbidden."
- name: UNDERSTUDY
  family: B
  body: |
    Kings and men can trade places, and it counts as the move.
    UNDERSTUDY. 5 x 5 board. Each has a king on c1 and 5 men on
    his second row. The king moves one square in any direction.
    Men move one square forward. All capture by landing on an
    enemy. Capture the king to win.
  key: described
  outside: "Kings and men can trade places, and it counts as the move."
- name: WOODPILE
  family: C
  body: |
    WOODPILE. 7 x 7 board. One player has 7 sheep on the bottom
    row and moves first. The other has a wolf on d7. Sheep move
    one square forward or sideways. The wolf moves one square in
    any direction and captures by landing on a sheep. The sheep
    win by reaching the top row. The wolf wins when only 3 sheep
    are left. Sheep standing side by side are safe.
  key: described
  outside: "Sheep standing side by side are safe."
- name: CROSSTOWN
  family: A
  body: |
    CROSSTOWN. 7 x 7 board, empty at the start. A turn is to
    place a man on any empty square. First to connect any two
    opposite edges wins. Diagonals do not connect. The pie rule
    applies.
    Took the bus home.
  key: described
  outside: "The pie rule applies."
- name: LANCE JACK
  family: B
  body: |
    LANCE JACK. 8 x 8 board. Each has knights on b1 and g1 and 8
    men on his second row. Knights move as in chess. Men move
    one square forward, straight or diagonally. All capture by
    landing on an enemy. Decided in the third game that a knight
    dies along with his victim. First to reach the far row wins.
  key: described
  outside: "Decided in the third game that a knight dies along with his victim."
- name: FERRY SLIP
  family: C
  body: |
    To the library.
    FERRY SLIP. 6 x 6 board. [Drawing: White men on b1, c1, d1,
    e1; Black men on b6, c6, d6, e6.] Men move one square
    orthogonally and capture by landing on an enemy. The corners
    are joined by tunnels, in at one and out at the opposite.
    Take all enemy men to win.
  key: described
  outside: "The corners are joined by tunnels, in at one and out at the opposite."
- name: PICKET
  family: A
  body: |
    PICKET. 6 x 6 board. Each has 6 men on his back row. A die
    tells you which file you have to move from. Men move one
    square forward, straight or diagonally, and capture by
    landing on an enemy. First to reach the far row wins.
  key: described
  outside: "A die tells you which file you have to move from."
- name: OLD GUARD
  family: B
  body: |
    OLD GUARD. 6 x 6 board. Each has 12 men on his first two
    rows. Men move one square diagonally forward. On the far row
    a man becomes a king. Kings move one square diagonally. All
    capture by landing on an enemy. Take all enemy pieces to
    win. The crown wears off after five moves, which Bea thinks
    is the best thing in it.
  key: described
  outside: "The crown wears off after five moves, which Bea thinks is the best thing in it."
- name: SHOEHORN
  family: A
  body: |
    SHOEHORN. 7 x 7 board. Each has 7 men on his back row. Men
    move any distance orthogonally. An enemy is captured by
    sandwiching him between two of your men orthogonally. The
    wall does just as well as a second man. A player reduced to
    one man loses.
    Shoes to the cobbler.
  key: described
  outside: "The wall does just as well as a second man."
- name: CHAMBERLAIN
  family: B
  body: |
    Worked on the column.
    CHAMBERLAIN. 7 x 7 board. Each has a king on d1 and 7 guards
    on his second row. All move one square in any direction and
    capture by landing on an enemy. Capture the king to win. His
    Majesty never sets foot outside his first two rows.
  key: described
  outside: "His Majesty never sets foot outside his first two rows."
- name: STEPPING STONES
  family: C
  body: |
    STEPPING STONES. 5 x 5 board. White has men on a1 and e1,
    Black on a5 and e5. Men move as chess knights. No captures.
    A player who cannot move loses. Each square sinks for good
    once it has been left.
  key: described
  outside: "Each square sinks for good once it has been left."
- name: MARMALADE
  family: A
  body: |
    MARMALADE. 6 x 6 board. Each has 12 men on his first two
    rows. Men move one square orthogonally and capture by
    landing on an enemy. A capture earns another go. Take all
    enemy men to win.
  key: described
  outside: "A capture earns another go."
- name: BAILIFF
  family: B
  body: |
    BAILIFF. 5 x 5 board. Each has a chief on c1 and 5 men on
    his second row. The chief moves one or two squares
    orthogonally. Men move one square forward. All capture by
    landing on an enemy. Capture the chief to win. Sol's idea,
    which we adopted on the spot, is that the chief can shove a
    neighbor back a square.
  key: described
  outside: "Sol's idea, which we adopted on the spot, is that the chief can shove a neighbor back a square."
- name: SLED RUN
  family: C
  body: |
    Snow.
    SLED RUN. 7 x 7 board. White has men on a1, d1, g1 and Black
    on a7, d7, g7. Men move one square forward or sideways. No
    captures. The fourth row is ice and you skid one further.
    First to get 2 men to the far row wins.
  key: described
  outside: "The fourth row is ice and you skid one further."
- name: COAL CHUTE
  family: A
  body: |
    Pieces drop to the bottom of the column, naturally.
    COAL CHUTE. 7 x 7 board, empty at the start. A turn is to
    place a man on an empty square. Four in a row in any
    direction wins. A full board is a draw.
  key: described
  outside: "Pieces drop to the bottom of the column, naturally."
- name: HALBERD
  family: B
  body: |
    HALBERD. 6 x 6 board. Each has archers on b1 and e1 and 6
    men on his second row. Archers move one square diagonally.
    Men move one square forward or sideways. Men capture by
    landing on an enemy. Archers shoot whatever is two squares
    ahead without budging. First to reach the far row wins.
  key: described
  outside: "Archers shoot whatever is two squares ahead without budging."
- name: MOUSE HOLE
  family: C
  body: |
    MOUSE HOLE. 5 x 5 board. One player has 5 mice on the bottom
    row and moves first. The other has a cat on c5. All move one
    square orthogonally. The cat captures by landing on a mouse.
    The mice win by reaching the top row. The cat wins when only
    2 mice are left. Being a cat, she won't go on the side
    files.
    Vet on Friday.
  key: described
  outside: "Being a cat, she won't go on the side files."
- name: TURNSTILE
  family: A
  body: |
    Mailed the contract.
    TURNSTILE. 6 x 6 board. Each has 6 men on his back row. Men
    move one square in any direction and capture by landing on
    an enemy. First to reach the far row wins. You can't undo
    the move you just made, thank goodness.
  key: described
  outside: "You can't undo the move you just made, thank goodness."
- name: DOWAGER
  family: B
  body: |
    DOWAGER. 7 x 7 board. Each has a queen on d1 and 7 men on
    his second row. The queen moves any distance in any
    direction. She has to wait until three men have been lost
    before she stirs. Men move one square forward. All capture
    by landing on an enemy. Capture the queen to win.
  key: described
  outside: "She has to wait until three men have been lost before she stirs."
- name: HILLTOP
  family: C
  body: |
    HILLTOP. 7 x 7 board. White has men on a1, b1, f1, g1 and
    Black on a7, b7, f7, g7. Men move one square orthogonally
    and capture by landing on an enemy. First to get a man to d4
    wins. He has to hold it three turns, though, or it's too
    easy.
  key: described
  outside: "He has to hold it three turns, though, or it's too easy."
- name: CLOTHESPIN
  family: A
  body: |
    CLOTHESPIN. 6 x 6 board, empty at the start. Players take
    turns placing a man on any empty square. Always next to the
    one just played. Four in a row in any direction wins.
    Laundry back.
  key: described
  outside: "Always next to the one just played."
- name: NURSERY
  family: B
  body: |
    Captured men go back to their starting squares, so nobody
    sulks. NURSERY. 5 x 5 board. Each has a king on c1 and 5 men
    on his second row. All move one square orthogonally and
    capture by landing on an enemy. Capture the king to win.
  key: described
  outside: "Captured men go back to their starting squares, so nobody sulks."
- name: POSSE
  family: C
  body: |
    Lunch with Abe.
    POSSE. 7 x 7 board. One player has 4 deputies on a1, c1, e1,
    g1 and moves first. The other has a bandit on d7. All move
    one square orthogonally. No captures. The bandit wins by
    reaching the bottom row. He loses if he cannot move. Abe
    says the deputies move two at a time, and since it is his
    game that is how it goes.
  key: described
  outside: "Abe says the deputies move two at a time, and since it is his game that is how it goes."
- name: TRIVET
  family: A
  body: |
    TRIVET. 5 x 5 board. Each has 5 men on his back row. Men
    move one square in any direction. They capture by jumping an
    adjacent enemy in any direction. Three men meeting in an L
    blow up and all come off. A player with no men left loses.
  key: described
  outside: "Three men meeting in an L blow up and all come off."
- name: SQUIRE
  family: B
  body: |
    SQUIRE. 6 x 6 board. Each has 6 pawns on his second row.
    Pawns move one square forward and capture one square
    diagonally forward. On the far row a pawn becomes a rook.
    Rooks move any distance orthogonally and capture by landing
    on an enemy. Take all enemy pieces to win. En passant and
    the double step are both in.
  key: described
  outside: "En passant and the double step are both in."
- name: BACK FENCE
  family: C
  body: |
    BACK FENCE. 6 x 6 board. White has men on a1, c1, e1 and
    Black on b6, d6, f6. Men move one square orthogonally. No
    captures. After moving you lay a matchstick between two
    squares, and no one crosses it. First to reach the far row
    wins.
  key: described
  outside: "After moving you lay a matchstick between two squares, and no one crosses it."
- name: PERCOLATOR
  family: A
  body: |
    Up early.
    PERCOLATOR. 8 x 8 board. Each has 16 men on his first two
    rows. Men move one square forward, straight or diagonally,
    and capture by landing on an enemy. First to reach the far
    row wins. Capturing on three turns running is also a win; I
    did it twice tonight.
  key: described
  outside: "Capturing on three turns running is also a win; I did it twice tonight."
- name: PAYMASTER
  family: B
  body: |
    PAYMASTER. 7 x 7 board. Each has a captain on d1 and 7 men
    on his second row. The captain moves any distance
    orthogonally. Men move one square in any direction. Men out
    of sight of their captain can't move. All capture by landing
    on an enemy. Capture the captain to win.
  key: described
  outside: "Men out of sight of their captain can't move."
- name: SEESAW
  family: C
  body: |
    Whoever is behind in men gets to move twice, a kindness Ruth
    insisted on. SEESAW. 5 x 5 board. White has men on a1, b1,
    d1, e1 and Black on a5, b5, d5, e5. Men move one square in
    any direction and capture by landing on an enemy. Take all
    enemy men to win.
  key: described
  outside: "Whoever is behind in men gets to move twice, a kindness Ruth insisted on."
- name: FLAPJACK
  family: A
  body: |
    FLAPJACK. 6 x 6 board. Each has 12 men on his first two
    rows. Men move one square orthogonally. They capture by
    jumping an adjacent enemy orthogonally. The victim isn't
    removed but changes sides. A player with no men left loses.
  key: described
  outside: "The victim isn't removed but changes sides."
- name: MASQUE
  family: B
  body: |
    MASQUE. 5 x 5 board. Each has a king on c1 and 5 men on his
    second row. The king moves one square in any direction. Men
    move one square orthogonally. All capture by landing on an
    enemy. Capture the king to win. A man takes on the move of
    whatever he captures.
    Theater tonight.
  key: described
  outside: "A man takes on the move of whatever he captures."
- name: BEAR PIT
  family: C
  body: |
    Fixed the faucet.
    BEAR PIT. 5 x 5 board. One player has 3 hunters on a1, c1,
    e1 and moves first. The other has a bear on c5. All move one
    square in any direction. No captures. The bear wins by
    reaching the bottom row and loses if he cannot move. Hunters
    are a quarrelsome lot and may never stand next to each
    other.
  key: described
  outside: "Hunters are a quarrelsome lot and may never stand next to each other."
- name: PEA SHOOTER
  family: A
  body: |
    PEA SHOOTER. 7 x 7 board. Each has 7 men on his back row.
    Men move any distance diagonally. They bounce off the sides
    like billiard balls, very pretty. Capture by landing on an
    enemy. A player with only 2 men left loses.
  key: described
  outside: "They bounce off the sides like billiard balls, very pretty."
- name: ENSIGN
  family: B
  body: |
    ENSIGN. 7 x 7 board. Each has a flag on d1 and 7 men on his
    second row. The flag never moves. Men move one square
    orthogonally and capture by landing on an enemy. Capture the
    flag to win. We agreed you need two men next to it before it
    can be taken.
  key: described
  outside: "We agreed you need two men next to it before it can be taken."
- name: DEPOT
  family: C
  body: |
    DEPOT. 6 x 6 board. [Drawing: White on a1, b1, c1; Black on
    d6, e6, f6.] Men move one square in any direction and
    capture by landing on an enemy. Every fifth turn a fresh man
    arrives in your corner. First to reach the far row wins.
    Train was late.
  key: described
  outside: "Every fifth turn a fresh man arrives in your corner."
- name: RANSOM
  family: B
  body: |
    Saw the accountant.
    RANSOM. 6 x 6 board. Each has rooks on a1 and f1 and 6 men
    on his second row. Rooks move any distance orthogonally. Men
    move one square forward. All capture by landing on an enemy.
    Take all enemy pieces to win. Two prisoners buy back a rook,
    cheap at the price.
  key: described
  outside: "Two prisoners buy back a rook, cheap at the price."
- name: GOOSE GREEN
  family: C
  body: |
    GOOSE GREEN. 7 x 7 board. One player has 14 geese on the
    bottom two rows and moves first. The other has a fox on d7.
    Geese move one square forward or sideways. The fox moves one
    square in any direction and captures by jumping an adjacent
    goose. He starves if he goes six turns without one. The
    geese win if the fox cannot move. The fox wins when only 5
    geese are left.
  key: described
  outside: "He starves if he goes six turns without one."
- name: QUILT
  family: A
  body: |
    QUILT. 8 x 8 board, empty at the start. A turn is to place a
    man on any empty square. Five in a row in any direction
    wins. So does a little two-by-two block, as Hattie showed me
    to my cost.
  key: described
  outside: "So does a little two-by-two block, as Hattie showed me to my cost."
- name: JESTER
  family: B
  body: |
    JESTER. 5 x 5 board. Each has a fool on c1 and 5 men on his
    second row. The fool moves as a chess knight. Men move one
    square forward. All capture by landing on an enemy. The joke
    is that you may move the other fellow's fool instead of your
    own. First to reach the far row wins.
  key: described
  outside: "The joke is that you may move the other fellow's fool instead of your own."
- name: LOW TIDE
  family: C
  body: |
    LOW TIDE. 7 x 7 board. White has men on b2, d2, f2 and Black
    on b6, d6, f6. Men move one square in any direction and
    capture by landing on an enemy. Take all enemy men to win.
    At move ten the outer ring floods and anyone on it drowns.
    Beach with the children.
  key: described
  outside: "At move ten the outer ring floods and anyone on it drowns."
- name: STRAGGLER
  family: A
  body: |
    Bank, then the post office.
    STRAGGLER. 6 x 6 board. Each has 12 men on his first two
    rows. Men move one square forward or sideways and capture by
    landing on an enemy. A man with no friend beside him dies of
    loneliness. First to reach the far row wins.
  key: described
  outside: "A man with no friend beside him dies of loneliness."
- name: GOOD MANNERS
  family: B
  body: |
    You must say "check" or the capture doesn't count.
    GOOD MANNERS. 5 x 5 board. Each has a king on c1 and 5 men
    on his second row. All move one square in any direction and
    capture by landing on an enemy. Capture the king to win.
  key: described
  outside: "You must say \"check\" or the capture doesn't count."
- name: PIGGYBACK
  family: C
  body: |
    PIGGYBACK. 5 x 5 board. White has men on b1, c1, d1 and
    Black on b5, c5, d5. Men move one square orthogonally. No
    captures. First to reach the far row wins. Friends can climb
    on each other and travel as a pile.
  key: described
  outside: "Friends can climb on each other and travel as a pile."
- name: GORGON
  family: B
  body: |
    Cold again.
    GORGON. 7 x 7 board. Each has a witch on d1 and 7 men on his
    second row. The witch moves one square in any direction.
    Enemies next to her are frozen. Men move one square forward
    or sideways. All capture by landing on an enemy. First to
    reach the far row wins.
  key: described
  outside: "Enemies next to her are frozen."
- name: CUSTOMS SHED
  family: C
  body: |
    CUSTOMS SHED. 6 x 6 board. One player has 3 smugglers on a1,
    c1, e1 and moves first. The other has 2 guards on b6 and e6.
    All move one square orthogonally. Guards capture by landing
    on a smuggler. The smugglers win by reaching the top row.
    The guards win by taking them all. Only one smuggler,
    secretly chosen, has the diamonds, and only his arrival
    counts.
  key: described
  outside: "Only one smuggler, secretly chosen, has the diamonds, and only his arrival counts."
- name: BLIND DATE
  family: A
  body: |
    Both players write down their moves and reveal them
    together. BLIND DATE. 5 x 5 board. Each has 5 men on his
    back row. Men move one square in any direction and capture
    by landing on an enemy. First to reach the far row wins.
  key: described
  outside: "Both players write down their moves and reveal them together."
- name: DRUM MAJOR
  family: B
  body: |
    DRUM MAJOR. 5 x 5 board. Each has a major on c1 and 5 men on
    his second row. The major moves any distance orthogonally.
    Men move one square in any direction. All capture by landing
    on an enemy. It goes major, man, major, man, in strict
    rotation. Capture the major to win.
  key: described
  outside: "It goes major, man, major, man, in strict rotation."
- name: SAFE HARBOR
  family: C
  body: |
    Picked up the photos.
    SAFE HARBOR. 7 x 7 board. White has men on c1, d1, e1 and
    Black on c7, d7, e7. Men move any distance orthogonally and
    capture by landing on an enemy. Take all enemy men to win.
    Nat pointed out that a man in a corner can't be touched, and
    he is quite right.
  key: described
  outside: "Nat pointed out that a man in a corner can't be touched, and he is quite right."
- name: EGG TIMER
  family: A
  body: |
    EGG TIMER. 6 x 6 board, empty at the start. A turn is to
    place a man on any empty square. Four in a row in any
    direction wins. When your sixth goes down your oldest comes
    up.
  key: described
  outside: "When your sixth goes down your oldest comes up."
- name: CADET
  family: B
  body: |
    CADET. 7 x 7 board. Each has 7 men on his back row. Men move
    one square forward, straight or diagonally. On the far row a
    man becomes an officer. Officers move any distance
    orthogonally. All capture by landing on an enemy. Making a
    capture gets you a commission too, wherever you are. Take
    all enemy pieces to win.
  key: described
  outside: "Making a capture gets you a commission too, wherever you are."
- name: RABBIT RUN
  family: C
  body: |
    RABBIT RUN. 5 x 5 board. One player has 3 dogs on a1, c1, e1
    and moves first. The other has a rabbit on c5. Dogs move one
    square forward or sideways. The rabbit moves one square in
    any direction. Never the same way twice in a row, as befits
    a rabbit. No captures. The rabbit wins by reaching the
    bottom row and loses if he cannot move.
  key: described
  outside: "Never the same way twice in a row, as befits a rabbit."
- name: CANDLESTICK
  family: A
  body: |
    Edna's birthday.
    CANDLESTICK. 6 x 6 board. Each has 6 men on his back row.
    Men move one square in any direction and capture by landing
    on an enemy. First to reach the far row wins. Each of us has
    one veto a game, to make the other take back a move and play
    something else.
  key: described
  outside: "Each of us has one veto a game, to make the other take back a move and play something else."
- name: DRAWBRIDGE
  family: C
  body: |
    DRAWBRIDGE. 7 x 7 board. White has men on a1, c1, e1, g1 and
    Black on a7, c7, e7, g7. Men move one square orthogonally
    and capture by landing on an enemy. The middle row is a
    river with a single bridge at d4. First to reach the far row
    wins.
    Oil change.
  key: described
  outside: "The middle row is a river with a single bridge at d4."
- name: CHECKED CLOTH
  family: A
  body: |
    CHECKED CLOTH. 8 x 8 board. Each has 8 men on his back row.
    Men move one square in any direction and capture by landing
    on an enemy. Captures happen on black squares only, and a
    good thing too. A player with only 3 men left loses.
  key: described
  outside: "Captures happen on black squares only, and a good thing too."
- name: HEIR APPARENT
  family: B
  body: |
    HEIR APPARENT. 5 x 5 board. Each has a king on c1 and 5 men
    on his second row. The king moves one square in any
    direction. Men move one square forward or sideways. All
    capture by landing on an enemy. First to get his king to the
    far row wins. If the king falls you crown any man you please
    and carry on.
  key: described
  outside: "If the king falls you crown any man you please and carry on."
- name: LAZY SUSAN
  family: C
  body: |
    Walked in the park.
    LAZY SUSAN. 6 x 6 board. [Drawing: White on b1, e1, c2, d2;
    Black on b6, e6, c5, d5.] Men move one square orthogonally
    and capture by landing on an enemy. Take all enemy men to
    win. The four middle squares get a quarter turn after every
    round, passengers and all.
  key: described
  outside: "The four middle squares get a quarter turn after every round, passengers and all."
- name: SPARE ROOM
  family: A
  body: |
    SPARE ROOM. 7 x 7 board, empty at the start. Players in turn
    put a man on any empty square. Three to a column is the
    limit. Five in a row in any direction wins. A full board is
    a draw.
  key: described
  outside: "Three to a column is the limit."
- name: SAPPER
  family: B
  body: |
    SAPPER. 6 x 6 board. Each has bombs on b1 and e1 and 6 men
    on his second row. Bombs move one square orthogonally. Men
    move one square forward, straight or diagonally. All capture
    by landing on an enemy. First to reach the far row wins.
    When a bomb is taken everything around it goes too, to the
    great delight of the boys.
  key: described
  outside: "When a bomb is taken everything around it goes too, to the great delight of the boys."
- name: AUCTION ROOM
  family: C
  body: |
    We bid pennies for the right to make each move.
    AUCTION ROOM. 5 x 5 board. White has men on a1, c1, e1 and
    Black on a5, c5, e5. Men move one square forward or
    sideways. No captures. First to reach the far row wins.
  key: described
  outside: "We bid pennies for the right to make each move."
- name: LEAPFROG LANE
  family: A
  body: |
    Cleaned the files.
    LEAPFROG LANE. 8 x 8 board. Each has 16 men on his first two
    rows. Men move one square orthogonally. They capture by
    jumping an adjacent enemy orthogonally, and may go on
    jumping. Captures are compulsory. Given a choice you take
    the longest. Take all enemy men to win.
  key: described
  outside: "Given a choice you take the longest."
- name: BODYGUARD
  family: B
  body: |
    BODYGUARD. 7 x 7 board. Each has a duke on d1 and 7 men on
    his second row. All move one square in any direction and
    capture by landing on an enemy. Capture the duke to win. "He
    can't be taken while he has a man at his elbow," said Gus,
    and we have played it so ever since.
  key: described
  outside: "\"He can't be taken while he has a man at his elbow,\" said Gus, and we have played it so ever since."
- name: SHEEP DIP
  family: C
  body: |
    SHEEP DIP. 6 x 6 board. One player has 6 sheep on the bottom
    row and moves first. The other has 2 wolves on a6 and f6.
    Sheep move one square forward. Wolves move one square
    diagonally and capture by landing on a sheep. The wolves
    must take turns, first one and then the other. The sheep win
    by reaching the top row. The wolves win by taking all the
    sheep.
  key: described
  outside: "The wolves must take turns, first one and then the other."
- name: CABOOSE
  family: A
  body: |
    CABOOSE. 6 x 6 board. Each has 6 men on his back row. Men
    move one square forward, straight or diagonally, and capture
    by landing on an enemy. No man may get more than two rows
    ahead of the hindmost. First to reach the far row wins.
    Wrote to Uncle Max.
  key: described
  outside: "No man may get more than two rows ahead of the hindmost."
- name: TALLY STICK
  family: B
  body: |
    Rooks count five, men one, and twelve points is game.
    TALLY STICK. 8 x 8 board. Each has rooks on a1 and h1 and 8
    men on his second row. Rooks move any distance orthogonally.
    Men move one square in any direction. All capture by landing
    on an enemy. A player who cannot move loses.
  key: described
  outside: "Rooks count five, men one, and twelve points is game."
- name: TRAPDOOR
  family: C
  body: |
    TRAPDOOR. 5 x 5 board. White has men on a1, b1, d1, e1 and
    Black on a5, b5, d5, e5. Men move one square orthogonally
    and capture by landing on an enemy. Take all enemy men to
    win. Step on c3 and you're gone.
  key: described
  outside: "Step on c3 and you're gone."
- name: MAGNET
  family: A
  body: |
    Nothing in the mail.
    MAGNET. 7 x 7 board, empty at the start. A turn is to place
    a man on any empty square. Four in a row in any direction
    wins. The whole charm is that a new man pushes all his
    neighbors one square away.
  key: described
  outside: "The whole charm is that a new man pushes all his neighbors one square away."
- name: COACHMAN
  family: B
  body: |
    COACHMAN. 7 x 7 board. Each has a coach on d1 and 7 men on
    his second row. The coach moves any distance orthogonally.
    It can take a neighbor along for the ride. Men move one
    square forward. All capture by landing on an enemy. First to
    reach the far row wins.
  key: described
  outside: "It can take a neighbor along for the ride."
- name: NIGHT WATCH
  family: C
  body: |
    NIGHT WATCH. 7 x 7 board. One player has a thief on d1 and
    moves first. The other has 3 police on a7, d7, g7. All move
    one square orthogonally. The police capture by landing on
    the thief, and win by doing so. The thief wins by reaching
    the top row. His position is kept secret except on every
    third turn.
  key: described
  outside: "His position is kept secret except on every third turn."
- name: ABBOT
  family: B
  body: |
    Tea with the Brodys.
    ABBOT. 6 x 6 board. Each has abbots on c1 and d1 and 6 monks
    on his second row. Abbots move any distance diagonally.
    Monks move one square forward or sideways. All capture by
    landing on an enemy. Mrs. Brody ruled that an abbot retires
    from the board after his second capture. Take all enemy
    pieces to win.
  key: described
  outside: "Mrs. Brody ruled that an abbot retires from the board after his second capture."
- name: GOOSEBERRY
  family: C
  body: |
    There is a neutral black pawn in the center that either side
    may shift after his move. GOOSEBERRY. 5 x 5 board. White has
    men on b1, c1, d1 and Red on b5, c5, d5. Men move one square
    in any direction. No captures. First to reach the far row
    wins.
  key: described
  outside: "There is a neutral black pawn in the center that either side may shift after his move."
- name: ROUND TRIP
  family: A
  body: |
    ROUND TRIP. 5 x 5 board. Each has 5 men on his back row. Men
    move one square orthogonally and capture by landing on an
    enemy. First to reach the far row wins. Well, he has to get
    home again as well.
  key: described
  outside: "Well, he has to get home again as well."
- name: FIELD MARSHAL
  family: B
  body: |
    FIELD MARSHAL. 7 x 7 board. Each has a marshal on d1 and 7
    men on his second row. The marshal moves any distance in any
    direction. Men move one square forward. All capture by
    landing on an enemy. Capture the marshal to win. His range
    drops by a square for every man you lose, which hurts.
    Early to bed.
  key: described
  outside: "His range drops by a square for every man you lose, which hurts."
- name: GARDEN PATH
  family: C
  body: |
    Groceries.
    GARDEN PATH. 6 x 6 board. White has men on a1 and f1, Black
    on a6 and f6. Men move any distance orthogonally. No
    captures. Every move has to bring you nearer an enemy. A
    player who cannot move loses.
  key: described
  outside: "Every move has to bring you nearer an enemy."
- name: COPYCAT
  family: A
  body: |
    COPYCAT. 7 x 7 board. Each has 7 men on his back row. Men
    move one square in any direction and capture by landing on
    an enemy. I have outlawed mirroring the opponent's last
    move. First to reach the far row wins.
  key: described
  outside: "I have outlawed mirroring the opponent's last move."
- name: PAGE BOY
  family: B
  body: |
    PAGE BOY. 5 x 5 board. Each has 5 pages on his back row.
    Pages move one square forward, straight or diagonally. On
    the far row a page becomes a knight. Knights move as in
    chess. All capture by landing on an enemy. Take all enemy
    pieces to win. The price of a knighthood is one other page,
    removed on the spot.
  key: described
  outside: "The price of a knighthood is one other page, removed on the spot."
- name: TIGER GRASS
  family: C
  body: |
    TIGER GRASS. 5 x 5 board. One player has 10 goats on the
    bottom two rows and moves first. The other has tigers on a5
    and e5. All move one square orthogonally. Tigers capture by
    jumping an adjacent goat. The tigers win when only 5 goats
    are left. The goats win if the tigers cannot move. A goat is
    born wherever two stand with a gap between.
  key: described
  outside: "A goat is born wherever two stand with a gap between."
- name: DEALER'S CHOICE
  family: A
  body: |
    Your opponent picks the row and you pick the square.
    DEALER'S CHOICE. 6 x 6 board, empty at the start. A turn is
    to place a man on an empty square. Four in a row in any
    direction wins. A full board is a draw.
    Returned the ladder.
  key: described
  outside: "Your opponent picks the row and you pick the square."
- name: WIZARD'S HAT
  family: B
  body: |
    WIZARD'S HAT. 7 x 7 board. Each has a wizard on d1 and 7 men
    on his second row. All move one square in any direction and
    capture by landing on an enemy. Once a game the wizard
    vanishes and turns up wherever he likes. Capture the wizard
    to win.
  key: described
  outside: "Once a game the wizard vanishes and turns up wherever he likes."
- name: WET PAINT
  family: C
  body: |
    Painted the hall.
    WET PAINT. 6 x 6 board. White has men on b1 and e1, Black on
    b6 and e6. Men move one square in any direction. No
    captures. First to get 2 men to the far row wins. Keep off
    any square the other side has just left.
  key: described
  outside: "Keep off any square the other side has just left."
- name: MUSICAL CHAIRS
  family: A
  body: |
    MUSICAL CHAIRS. 6 x 6 board. Each has 12 men on his first
    two rows. Men move one square orthogonally and capture by
    landing on an enemy. Take all enemy men to win. After the
    twelfth move we swap sides, and you should have seen Milt's
    face.
  key: described
  outside: "After the twelfth move we swap sides, and you should have seen Milt's face."
- name: OUTRIDER
  family: B
  body: |
    OUTRIDER. 8 x 8 board. Each has knights on c1 and f1 and 8
    men on his second row. Knights move as in chess. A piece
    right in front of one trips him up, as in the Chinese game.
    Men move one square forward. All capture by landing on an
    enemy. First to reach the far row wins.
  key: described
  outside: "A piece right in front of one trips him up, as in the Chinese game."
- name: LIGHTHOUSE
  family: C
  body: |
    LIGHTHOUSE. 7 x 7 board. [Drawing: White on a1, d1, g1;
    Black on a7, d7, g7.] Men move one square orthogonally and
    capture by landing on an enemy. Whoever is standing on d4
    moves like a queen. Take all enemy men to win.
  key: described
  outside: "Whoever is standing on d4 moves like a queen."
- name: LAST ONE OUT
  family: B
  body: |
    No king may win while he still has a man on his second row.
    LAST ONE OUT. 5 x 5 board. Each has a king on c1 and 5 men
    on his second row. All move one square in any direction and
    capture by landing on an enemy. First to get his king to the
    far row wins.
  key: described
  outside: "No king may win while he still has a man on his second row."
- name: BEEHIVE
  family: C
  body: |
    BEEHIVE. 7 x 7 board. One player has 7 bees on the bottom
    row and moves first. The other has a bear on d7. All move
    one square in any direction. The bear captures by landing on
    a bee. The bees win by reaching the top row. The bear wins
    by taking all the bees. Three bees touching him at once and
    he's done for.
  key: described
  outside: "Three bees touching him at once and he's done for."
- name: PENNY ANTE
  family: A
  body: |
    PENNY ANTE. 6 x 6 board. Each has 12 men on his first two
    rows. Men move one square forward, straight or diagonally,
    and capture by landing on an enemy. We toss a coin on each
    attack, and tails means the attacker is the one who goes.
    First to reach the far row wins.
  key: described
  outside: "We toss a coin on each attack, and tails means the attacker is the one who goes."
- name: TWIN PEAKS
  family: B
  body: |
    Phoned the printer.
    TWIN PEAKS. 6 x 6 board. Each has princes on a1 and f1 and 6
    men on his second row. Princes move one square in any
    direction. Men move one square forward. All capture by
    landing on an enemy. Capture both princes to win. Bringing
    your own two together does it too, a nice second string.
  key: described
  outside: "Bringing your own two together does it too, a nice second string."
- name: ONE WAY STREET
  family: C
  body: |
    ONE WAY STREET. 5 x 5 board. White has men on a1, c1, e1 and
    Black on a5, c5, e5. Men move one square orthogonally and
    capture by landing on an enemy. Traffic round the rim is
    clockwise only. Take all enemy men to win.
  key: described
  outside: "Traffic round the rim is clockwise only."
- name: FOUR POSTER
  family: A
  body: |
    FOUR POSTER. 8 x 8 board, empty at the start. A turn is to
    place a man on any empty square. Four in a row in any
    direction wins. Rows along the edge don't count, Dora having
    won three that way.
    Made up the guest room.
  key: described
  outside: "Rows along the edge don't count, Dora having won three that way."
- name: SENTRY BOX
  family: B
  body: |
    SENTRY BOX. 7 x 7 board. Each has a sentry on d1 and 7 men
    on his second row. The sentry moves any distance
    orthogonally. Men move one square in any direction. All
    capture by landing on an enemy. Capture the sentry to win. A
    piece left in the same place for eight turns is shot for
    sleeping.
  key: described
  outside: "A piece left in the same place for eight turns is shot for sleeping."
- name: REGATTA
  family: C
  body: |
    The wind turns every round, and nobody sails against it.
    REGATTA. 7 x 7 board. White has boats on b1, d1, f1 and
    Black on b7, d7, f7. Boats move one square in any direction.
    No captures. First to reach the far row wins.
  key: described
  outside: "The wind turns every round, and nobody sails against it."
- name: BREATHER
  family: A
  body: |
    Quiet Sunday.
    BREATHER. 5 x 5 board. Each has 10 men on his first two
    rows. Men move one square orthogonally and capture by
    landing on an enemy. Three passes apiece are allowed, to be
    used whenever you like. Take all enemy men to win.
  key: described
  outside: "Three passes apiece are allowed, to be used whenever you like."
- name: BLACKSMITH
  family: B
  body: |
    BLACKSMITH. 6 x 6 board. Each has 12 men on his first two
    rows. Men move one square forward or sideways. On the far
    row a man becomes a king. Kings move one square in any
    direction. All capture by landing on an enemy. Phil wanted a
    king to be able to split into two men, and it played so well
    that it stays. Take all enemy pieces to win.
  key: described
  outside: "Phil wanted a king to be able to split into two men, and it played so well that it stays."
- name: GATEHOUSE
  family: C
  body: |
    GATEHOUSE. 7 x 7 board. One player has 7 raiders on the
    bottom row and moves first. The other has 3 guards on c7,
    d7, e7. All move one square orthogonally and capture by
    landing on an enemy. The raiders win by getting a man to d7.
    The guards win by taking all the raiders. Guards don't start
    fights; they only hit a raider who has already captured.
  key: described
  outside: "Guards don't start fights; they only hit a raider who has already captured."
- name: GO BETWEEN
  family: A
  body: |
    GO BETWEEN. 7 x 7 board, empty at the start. A turn is to
    place a man on any empty square. A group with no breathing
    space is lifted off. Five in a row in any direction wins.
  key: described
  outside: "A group with no breathing space is lifted off."
- name: ETIQUETTE
  family: B
  body: |
    The card you draw says which kind of piece you move.
    ETIQUETTE. 6 x 6 board. Each has rooks on a1 and f1 and 6
    men on his second row. Rooks move any distance orthogonally.
    Men move one square forward. All capture by landing on an
    enemy. First to reach the far row wins.
  key: described
  outside: "The card you draw says which kind of piece you move."
- name: FUEL GAUGE
  family: C
  body: |
    Car inspected.
    FUEL GAUGE. 6 x 6 board. White has men on a1, c1, e1 and
    Black on b6, d6, f6. Men move any distance orthogonally and
    capture by landing on an enemy. Take all enemy men to win.
    Each man is good for five moves and then he is stuck where
    he stands.
  key: described
  outside: "Each man is good for five moves and then he is stuck where he stands."
- name: HALF TIME
  family: A
  body: |
    HALF TIME. 8 x 8 board. Each has 8 men on his back row. Men
    move one square forward or sideways and capture by landing
    on an enemy. Past the middle they go double speed, which
    livens up the ending no end. First to reach the far row
    wins.
  key: described
  outside: "Past the middle they go double speed, which livens up the ending no end."
- name: ALMONER
  family: B
  body: |
    ALMONER. 7 x 7 board. Each has a priest on d1 and 7 men on
    his second row. The priest moves one square diagonally. Men
    move one square orthogonally. All capture by landing on an
    enemy. Take all enemy pieces to win. A priest who gets
    across brings one dead man back to life.
  key: described
  outside: "A priest who gets across brings one dead man back to life."
- name: LAST ORDERS
  family: C
  body: |
    LAST ORDERS. 5 x 5 board. White has men on a1, b1, c1 and
    Black on c5, d5, e5. Men move one square in any direction
    and capture by landing on an enemy. First to reach the far
    row wins. It was decided, after some shouting, that whoever
    draws first blood forfeits his next turn.
    Home by eleven.
  key: described
  outside: "It was decided, after some shouting, that whoever draws first blood forfeits his next turn."
- name: DUCK WALK
  family: C
  body: |
    The pond in the middle is off limits to everybody.
    DUCK WALK. 5 x 5 board. White has men on a1, c1, e1 and
    Black on a5, c5, e5. A man moves one square orthogonally. No
    captures. First to reach the far row wins.
    Dentist at 3.
  key: described
  outside: "The pond in the middle is off limits to everybody."
- name: ROLLING PIN
  family: A
  body: |
    I like it that the edges wrap around. ROLLING PIN. 6 x 6
    board. Each player has 6 men on his back row. A man moves
    one square in any direction and captures by landing on an
    enemy. A player with only 2 men left loses.
  key: described
  outside: "I like it that the edges wrap around."
- name: TRUCE FLAG
  family: A
  body: |
    No captures for the first three moves. TRUCE FLAG. 5 x 5
    board. Each has 10 men on his first two rows. Men move one
    square in any direction and capture by landing on an enemy.
    Take all enemy men to win.
  key: described
  outside: "No captures for the first three moves."
- name: SALT CELLAR
  family: A
  body: |
    SALT CELLAR. 7 x 7 board. Each has 14 men on his first two
    rows. Men move one square orthogonally and capture by
    landing on an enemy. Take all enemy men to win. Games
    dragged, so now we stop at thirty moves and the bigger army
    has it.
  key: described
  outside: "Games dragged, so now we stop at thirty moves and the bigger army has it."
- name: FOOTPAD
  family: B
  body: |
    The small fry can only capture from behind. FOOTPAD. 7 x 7
    board. Each has a boss on d1 and 7 men on his second row.
    The boss moves any distance diagonally. Men move one square
    orthogonally. All capture by landing on an enemy. Capture
    the boss to win.
  key: described
  outside: "The small fry can only capture from behind."
- name: ODD LOT
  family: A
  body: |
    Bought graph paper.
    ODD LOT. 7 x 7 board. Each has 7 men on his back row. Men
    move any distance orthogonally and capture by landing on an
    enemy. A player with only one man left loses. Odd distances
    only, I need hardly say.
  key: described
  outside: "Odd distances only, I need hardly say."
