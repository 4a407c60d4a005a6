- text: [Score 5 points for each city and 2 for each town., "Each city is worth 5 points, and each town counts 2."]
  reads: [{rule: points, points: 5, thing: city, each: true}, {rule: points, points: 2, thing: town, each: true}]
- text: Lose a point for every card left in the hand.
  reads: [{rule: points, points: 1, thing: card left in the hand, each: true, lost: true}]
- text: [The game ends when the pack runs out., Play continues until the pack is used up.]
  reads: [{rule: game-end, when: used-up, what: the pack}]
- text: [Play 5 rounds., The game is over after five rounds., Five rounds make a game.]
  reads: [{rule: game-end, when: after, what: rounds, count: 5}]
- text: [Game is 100., Play to 100 points., The game ends when someone reaches 100 points.]
  reads: [{rule: game-end, when: reached, what: points, count: 100}]
- text: A round ends as soon as the bell has been rung.
  reads: [{rule: game-end, when: event, what: the bell has been rung, stage: round}]
- text: [Most cabbages wins., The winner is the player with the most cabbages., Whoever has most cabbages at the end wins the game.]
  reads: [{rule: winner, by: most, what: cabbages}]
- text: When the last well is drilled, high score wins.
  reads: [{rule: game-end, when: event, what: the last well is drilled}, {rule: winner, by: highest, what: score}]
- text: The first player to fill his album wins.
  reads: [{rule: winner, by: first, what: fill his album}]
- text: [Whoever topples the pile loses., If a player topples the pile he loses.]
  reads: [{rule: winner, by: player, what: who topples the pile, outcome: loss}]
- text: A player who goes broke is out of the game.
  reads: [{rule: winner, by: player, what: who goes broke, outcome: out}]
- text: Finding the wreck wins.
  reads: [{rule: winner, by: feat, what: finding the wreck}]
- text: The object is to sell all your fish.
  reads: [{rule: winner, by: aim, what: sell all your fish}]
- text: [Object is to get the highest score., To win a player must get the highest score.]
  reads: [{rule: winner, by: aim, what: get the highest score}]
- text: The object is to stack the crates so that no label shows.
  reads: [{rule: winner, by: aim, what: stack the crates so that no label shows}]
- text: Most cabbages wins the round.
  reads: [{rule: winner, by: most, what: cabbages, stage: round}]
- text: ["In case of a tie, most cabbages wins.", Ties go to the player with the most cabbages.]
  reads: [{rule: winner, by: most, what: cabbages, breaks_tie: true}]
- text: The geese win by trapping the fox.
  reads: [{rule: winner, by: feat, what: trapping the fox, who: the geese}]
- text: [Most cash when the tiles run out wins., "The game ends when the tiles run out, most cash winning."]
  reads: [{rule: game-end, when: used-up, what: the tiles}, {rule: winner, by: most, what: cash}]
- text: The game ends when the pack is exhausted or when a player loses his last barge.
  reads: [{rule: game-end, when: used-up, what: the pack}, {rule: game-end, when: event, what: a player loses his last barge}]
- text: The first to go out scores 10.
  reads: [{rule: points, points: 10, who: the first to go out}]
- text: [There is a bonus of 10 points for going out., 10 points are given for going out., Going out is worth 10.]
  reads: [{rule: points, points: 10, thing: going out}]
- text: 5 points are deducted for each card left in hand.
  reads: [{rule: points, points: 5, thing: card left in hand, each: true, lost: true}]
- text: Wells not drilled are worth nothing.
  reads: [{rule: points, points: 0, thing: wells not drilled}]
- text:
    - The higher card wins.
    - The player who bids highest wins.
    - Nobody wins by capturing the flag.
    - The fox never wins by blocking the road.
    - The fox usually wins by blocking the road.
    - To win a trick a player must play a trump.
    - To win you must not touch the wall.
    - No kings score nothing.
    - Play to 2 piles.
    - The object is to sell all your fish, but I may have that wrong.
  reads: unread
- text: The one with more cabbages left is the winner.
  reads: [{rule: winner, by: most, what: cabbages left}]
- text: Object is to reach the cave, take a gem (a green cube) and bring it to camp.
  reads: [{rule: winner, by: aim, what: "reach the cave, take a gem (a green cube) and bring it to camp"}]
- text: Object of the smugglers is to land 3 kegs.
  reads: [{rule: winner, by: aim, what: land 3 kegs, who: the smugglers}]
- text: The first to finish his wall wins the pot.
  reads: [{rule: winner, by: first, what: finish his wall, stage: pot}]
- text: Continue until a player cannot pay, when he loses.
  reads: [{rule: winner, by: player, what: who cannot pay, outcome: loss}]
- text: Writer of the clue scores 2 points for each player who solves it.
  reads: [{rule: points, points: 2, thing: player who solves it, each: true, who: writer of the clue}]
- text: [Winning is 200 points., Winning score is 200.]
  reads: [{rule: game-end, when: reached, what: points, count: 200}]
- text: Most valuable collection wins.
  reads: [{rule: winner, by: feat, what: most valuable collection}]
- text: Low total score wins.
  reads: [{rule: winner, by: lowest, what: total score}]
- text: If a player drops a ring he is disqualified.
  reads: [{rule: winner, by: player, what: who drops a ring, outcome: out}]
- text: End the game when the last bell is taken.
  reads: [{rule: game-end, when: event, what: the last bell is taken}]
- text: Score 3 points for each color in the right hole.
  reads: [{rule: points, points: 3, thing: color in the right hole, each: true}]
