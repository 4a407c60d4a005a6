# Model-written makings of a diary, for diary.py. Each {slot} is filled with a random entry of the list of that name.
# The generator itself fills {game}, {other} (another game), {day} (a date near the page's) and {n} (a small number).

entry:
  - "Called {person} about {matter}. {reply}"
  - "{person} called. {reply} {plan}"
  - "Rcd. a letter from {person} about {matter}. {opinion} {plan}"
  - "{time} went to {place} and {errand}. {opinion}"
  - "{time} {errand}, and then {errand}. {plan}"
  - "Met {person} at {place}. We talked about {matter} and about {matter}. {reply}"
  - "{time} played {n} games of {other} with {person}. {result} {opinion}"
  - "Saw {other} at {place} for ${n}.{n}5. Didn't buy it."
  - "Wrote to {person} about {matter} (see {day}). {plan}"
  - "{time} worked on {matter} for {n} hours. [crossed out: {opinion}] {opinion}"
  - "{person} thinks that {matter} [illegible] by the spring[?]. {reply}"
person: [the printer, the editor, the agent, the buyer, the artist, our neighbor, the librarian, the accountant,
  a collector, the publisher's secretary, the box maker, a schoolteacher, my cousin, the lawyer, the salesman]
matter:
  - the contract
  - the {thing}
  - the {quality} {thing}
  - the price of the {thing}
  - the royalty statement
  - the next column
  - the proofs of {other}
  - the model of {other}
  - a {quality} edition of {other}
  - the spring catalog
thing: [boxes, labels, photographs, manuscript, samples, shelves, drawings, envelopes, index, invitations, dowels,
  advertisement, translation, bibliography, typewriter, questionnaire, illustrations, subscription, cardboard]
quality: [cheaper, revised, wooden, missing, German, larger, old, unfinished, colored, borrowed, damaged, second]
place: [the library, the post office, the stationer's, the toy fair, a secondhand shop, the office, the museum,
  a department store, the bank, the lumber yard, the club, a bookstore downtown, the station]
time: [In the morning, After lunch, In the afternoon, Before supper, In the evening, Later, On the way home]
errand:
  - picked up the {thing}
  - returned the {quality} {thing}
  - mailed the {thing}
  - looked for {quality} {thing}
  - paid for the {thing}
  - sorted the {thing}
  - asked about the {thing}
  - had {n} copies made of the {thing}
reply:
  - Nothing will be ready for {n} weeks.
  - They want {n} more by Friday.
  - "It has been put off again."
  - They have not seen the {thing} yet.
  - There is no word about the {quality} {thing}.
  - We are to meet at {place}.
plan:
  - Will send the {thing} tomorrow.
  - Must remember the {thing}.
  - Promised an answer in {n} days.
  - I said I would ask {person}.
  - Will try {place} next week.
opinion:
  - Not very interesting.
  - Better than I expected.
  - It took far too long.
  - A waste of {n} hours.
  - The {thing} came out well.
  - "Quite good, on the whole."
result:
  - Won {n}.
  - Lost them all.
  - We came out even.
  - I won the last.

# In about the shares of the real diary: shop games, fragments, grid games and card games.
passage: ["{shop}", "{shop}", "{shop}", "{fragment}", "{fragment}", "{fragment}", "{grid}", "{grid}", "{cards}", "{cards}"]
opening: ["{game}:-", "Rules for {game}: -", "Worked out a new game, {game}.", "Thought of a game, which I call {game}."]
grid:
  - "{opening} {board} {setup} {move} {capture} {ending} {stuck}"
  - "{opening} {board} {setup} {move} {capture} {twist} {ending}"
  - "{opening} {board} The board starts empty. Each in turn places a {piece} on any empty {space}. First to get {row} in a row wins."
board: ["Board is {side} x {side}.", "Played on a {side} x {side} board.", "{side} by {side} board.", Played on a checkerboard.]
side: ["6", "7", "8", "9", "10"]
row: ["4", "5", four, five]
piece: [pc., piece, man, counter, stone]
space: [space, square]
way: [forward, diagonally forward, in any direction, orthogonally, diagonally, forward or sideways]
setup: [Each player fills the two ranks nearest him., Each player's pcs. start on his first rank.,
  The men are placed on the first two rows of each side.]
move: ["A {piece} moves one {space} {way}.", "A {piece} moves any distance {way}.", "A {piece} slides up to {n} {space}s {way}.",
  "A {piece} moves like a chess knight."]
capture: [Captures are by replacement., "A {piece} captures by jumping over an enemy {piece} {way}.",
  "An enemy {piece} caught between two of yours is captured.", "Captures are by replacement, but only {way}."]
ending: ["The first to get a {piece} to the last rank wins.", "A player with only {n} pcs. left loses.", Last to move wins.]
stuck: [A player who can't move loses., Capturing is compulsory., Players move in turn.]
twist: ["A {piece} on the far rank is promoted, as shown.", "On a throw of {n} a player may bring back a {piece}."]
shop:
  - "{game} ({firm}):- For 2 to {side} players. {kit} {play} {play} {play} {aim} ({opinion})"
  - "Bought {game} at {place}. {kit} {play} {play} {aim}"
firm: [Lantern Co., Harbor Toys, Meadow Games, North Star]
token: [chip, ship, tile, marker, wagon, share, coin, flag, cube, bridge]
kit: ["There is a board with {n}0 spaces, {n}0 {token}s and 2 dice.", "Each player has {n} {token}s and {n} {token}s.",
  "The board is a track of {n}2 spaces."]
play: ["In his turn a player throws the dice and moves a {token} that many spaces.",
  "A player who lands on a {token} pays {n} {token}s to its owner.", "Instead of moving a player may buy a {token} for {n} {token}s.",
  "Only {n} {token}s may be on one space.", "When the {token}s run out each player scores {n} points for every {token}."]
aim: ["The first to collect {n} {token}s wins.", "The object is to bring all of one's {token}s home.", High score wins.]
fragment:
  - "Idea for a game. {kit} {play} {play}"
  - "{opening} {play} {play} (cont. on {day})"
  - "{opening} {kit} {play} Haven't worked out the rest."
cards:
  - "{opening} For 2 to {side} players, with a deck of {n}0 cards. Deal {side} cards to each player. {turn} {turn} {aim}"
turn: [In his turn a player draws one card and discards one., The highest card takes the trick.,
  "A player with {n} cards of a kind may lay them down for {n} points.", A player who can't follow must draw from the pack.]

name:
  - "{first}{last}"
  - "{first}{last}"
  - "{first} {last}"
  - "{first} {first}{last}"
first: [AMBER, BRIAR, CINDER, DRIFT, EMBER, FROST, GRANITE, HARBOR, IRON, JUNIPER, KESTREL, LANTERN, MARBLE, NETTLE, OTTER,
  PEBBLE, QUARRY, RAVEN, SADDLE, THISTLE, UMBER, VELVET, WILLOW, YARROW, COPPER, MEADOW, TIMBER, SILVER, HOLLOW, BEACON]
last: [GATE, RUN, FIELD, MARCH, TRAP, WALL, FORD, CHASE, RING, STEP, LOCK, FALL, ROAD, HUNT, MILL, TIDE, WATCH, YARD, CROSS, RACE]
