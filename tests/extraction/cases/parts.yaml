- text: ["There are 30 wooden spools, a timer, and two dice.", "Played with thirty wooden spools, one timer & a pair of dice.", "Equipment: 30 wooden spools, a timer and 2 dice."]
  reads: [{rule: item, what: wooden spools, count: 30}, {rule: item, what: timer, count: 1}, {rule: dice, count: 2}]
- text: Each player gets a screen, 3 barges and $200.
  reads:
    - {rule: item, what: screen, count: 1, each: true}
    - {rule: item, what: barges, count: 3, each: true}
    - {rule: item, what: $200, each: true}
- text: There are 12 cards with pictures of cities and a spinner numbered 1 to 8.
  reads: [{rule: item, what: cards, count: 12, detail: with pictures of cities}, {rule: spinner, detail: numbered 1 to 8}]
- text: There is a spinner numbered 1 to 6, and two dice.
  reads: [{rule: spinner, detail: numbered 1 to 6}, {rule: dice, count: 2}]
- text: A tin tray with 8 slots.
  reads: [{rule: item, what: tin tray, count: 1, detail: with 8 slots}]
- text: The deck has 44 cards.
  reads: [{rule: pack, cards: 44}]
- text: There are 18 tiles with a road and a river.
  reads: [{rule: item, what: tiles, count: 18, detail: with a road and a river}]
- text: There is a jar with 4 red and 4 blue beads.
  reads: [{rule: item, what: jar, count: 1, detail: with 4 red and 4 blue beads}]
- text: It uses 6 red, 5 green and 2 white lanterns.
  reads:
    - {rule: item, what: red lanterns, count: 6}
    - {rule: item, what: green lanterns, count: 5}
    - {rule: item, what: white lanterns, count: 2}
- text: There is a set of about 40 "gnomes".
  reads: [{rule: item, what: gnomes, count: 40, about: true}]
- text: There is a 3 minute timer and a rack for each player.
  reads: [{rule: item, what: 3 minute timer, count: 1}, {rule: item, what: rack, count: 1, each: true}]
- text: [Two special 12-sided dice are used., Use 2 special twelve sided dice.]
  reads: [{rule: dice, count: 2, sides: 12, sort: special}]
- text: [A regular deck., Played with an ordinary pack of cards., A 52 card deck is needed.]
  reads: [{rule: pack, cards: 52}]
- text: It needs two pinochle decks.
  reads: [{rule: deck, packs: 2, sort: pinochle}]
- text: 60 cards in 5 suits.
  reads: [{rule: deck, cards: 60, detail: in 5 suits}]
- after: [There are 20 barges.]
  text: Each barge has a flag on its stern.
  reads: [{rule: item, what: barges, count: 20, detail: (each barge has a flag on its stern)}]
- text: The board is a map of Ohio.
  reads: [{rule: item, what: board, count: 1, detail: that is a map of Ohio}]
- text: Each of 3 or 4 players has a tug and 25 "heelers" (tacks).
  reads:
    - {rule: players, least: 3, most: 4}
    - {rule: item, what: tug, count: 1, each: true}
    - {rule: item, what: heelers, count: 25, each: true, detail: (tacks)}
- text: The board is 7 x 7 with a pond in the middle.
  reads: [{rule: board, files: 7, ranks: 7}, {rule: board, detail: with a pond in the middle}]
- text: There would be a gizmo with two arms.
  reads: [{rule: item, what: gizmo, count: 1, detail: with two arms}]
- text:
    - There is a bonus for going out.
    - There are 3 ways to score.
    - Each player has 3 guesses.
    - There are no dice.
    - There is a timer if children play.
    - Each player has the following pcs.
    - Each player has 3 chips and pays one each turn.
    - There are 8 dolls, 4 boys and 4 girls.
    - A card with a star cancels a bomb.
    - Three cards of a kind cancel.
    - Perhaps there is a spinner.
    - Spinner a is there.
  reads: unread
- after: [There are 20 barges.]
  text: Each player starts with 18 coins.
  reads: [{rule: item, what: coins, count: 18, each: true}]
- after: [There are 20 barges.]
  text: Each has 2 flags.
  reads: unread
- after: [There is a drum.]
  text: It has 6 pegs.
  reads: unread
- text: Five dice with colors instead of numbers.
  reads: [{rule: dice, count: 5, detail: with colors instead of numbers}]
- text: Two decks are used, without the kings.
  reads: [{rule: deck, packs: 2, detail: without the kings}]
- text: Three dice and a gong.
  reads: [{rule: dice, count: 3}, {rule: item, what: gong, count: 1}]
- text: "TRIAL (Acme Toys):- Round board with a moat."
  reads: [{rule: item, what: round board, count: 1, detail: with a moat}]
- text: A plastic walrus with a spring jaw.
  reads: [{rule: item, what: plastic walrus, count: 1, detail: with a spring jaw}]
- text: [It is a word game using 9 movement cards., All you need is 9 movement cards.]
  reads: [{rule: item, what: movement cards, count: 9}]
- text: There are 4 suits of 10 cards each.
  reads: [{rule: item, what: suits, count: 4, detail: of 10 cards each}]
- text: In the center is a spinner.
  reads: [{rule: spinner, detail: in the center}]
- text:
    - Two kings with support attack.
    - A wooden man with a hat pushes pawns.
    - Cover board with tiles.
    - Two chips for each city.
    - There are 3 kinds of moves.
    - Each player gets 5 chips less than the dealer.
    - The dice show a pair.
    - A swap consists of moving one tile to another rack.
    - "TRIAL (no jumping):- Round board with a moat."
  reads: unread
- text: 9x9 board with a moat.
  reads: [{rule: board, files: 9, ranks: 9}, {rule: board, detail: with a moat}]
- text: Red boats have 2 funnels.
  reads: [{rule: item, what: red boats, detail: (the red boats have 2 funnels)}]
- text: A die with 6 colors.
  reads: [{rule: dice, count: 1, detail: with 6 colors}]
- text:
    - Sunken boats are cubes.
    - Dead men are red.
    - Trapped tiles represent walls.
    - One die showing 5 doubles.
    - A spinner with 8 misses.
    - Two dice of 4 cancel.
  reads: unread
- text: There are 30 kegs, 10 of which are leaky.
  reads: [{rule: item, what: kegs, count: 30, detail: ", 10 of which are leaky"}]
- text: 12 storm tiles (8 mild, 4 wild).
  reads: [{rule: item, what: storm tiles, count: 12, detail: "(8 mild, 4 wild)"}]
- text: 3 to 5 players, each with 6 corks and a tray.
  reads:
    - {rule: players, least: 3, most: 5}
    - {rule: item, what: corks, count: 6, each: true}
    - {rule: item, what: tray, count: 1, each: true}
- text: The board would be a chart of the harbor.
  reads: [{rule: item, what: board, count: 1, detail: that would be a chart of the harbor}]
# A second name, or the shares of a part, go in its detail.
- text: There is a black pawn, the robber, and two dice.
  reads: [{rule: item, what: black pawn, count: 1, detail: (the robber)}, {rule: dice, count: 2}]
- text: There are 20 chips, "barrels", and a timer.
  reads: [{rule: item, what: chips, count: 20, detail: ("barrels")}, {rule: item, what: timer, count: 1}]
- text: There are 5 rods, the oars, which are red.
  reads: [{rule: item, what: rods, count: 5, detail: "(the oars, which are red)"}]
- text: There are two tokens, one cat and one mouse.
  reads: [{rule: item, what: tokens, count: 2, detail: (one cat and one mouse)}]
- text: There are three dice, two red and one green.
  reads: [{rule: dice, count: 3, detail: (two red and one green)}]
- text: There is a tray, the pawns, and a timer.
  reads: [{rule: item, what: tray, count: 1}, {rule: item, what: pawns}, {rule: item, what: timer, count: 1}]
- text: ["There are three dice, two red and two green.", "There are 6 cones, the shepherd, and a timer."]
  reads: unread
- text: There are 15 cubes and 2 large ones.
  reads: [{rule: item, what: cubes, count: 15}, {rule: item, what: large cubes, count: 2}]
- text: There are 20 to 30 chips.
  reads: [{rule: item, what: 20 to 30 chips}]
- text: The board and markers are as shown.
  reads: [{rule: item, what: board, detail: as shown}, {rule: item, what: markers, detail: as shown}]
# A word in quotation marks is a name, whatever else it may mean.
- text: There are 8 "jump" cards and a timer.
  reads: [{rule: item, what: jump cards, count: 8}, {rule: item, what: timer, count: 1}]
- text: There is a "Win" card.
  reads: [{rule: item, what: Win card, count: 1}]
- text: 9 "lifeboats" as shown.
  reads: [{rule: item, what: lifeboats, count: 9, detail: as shown}]
- text: There is a chart of the U.S.S.R. with rail lines.
  reads: [{rule: item, what: chart, count: 1, detail: of the U.S.S.R. with rail lines}]
- text: There are fences forming a small pen.
  reads: [{rule: item, what: fences, detail: forming a small pen}]
- text: There are 20 - 25 island cards.
  reads: [{rule: item, what: 20 - 25 island cards}]
- text: Her game has a tray and 30 beads.
  reads: [{rule: item, what: tray, count: 1}, {rule: item, what: beads, count: 30}]
# Where a part is, whose it is and when it is used go in its detail.
- text: At each corner is a tower with 4 holes.
  reads: [{rule: item, what: tower, count: 1, detail: with 4 holes (at each corner)}]
- text: The defender has a shield.
  reads: [{rule: item, what: shield, count: 1, detail: for the defender}]
- text: With 4 players each gets 6 chips.
  reads: [{rule: item, what: chips, count: 6, each: true, detail: with 4 players}]
- after: [The board is as shown.]
  text: Each space is marked with a fruit.
  reads: [{rule: item, what: board, detail: as shown (each space is marked with a fruit)}]
- text: [There are fences if children play., At each corner there is a penalty., Each player has two markers and one T.N.T.]
  reads: unread
- after: [Board is 6 x 6., Each space is marked with a fish.]
  text: Each space has a number.
  reads: [{rule: board, detail: (each space is marked with a fish) (each space has a number)}]
