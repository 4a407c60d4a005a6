# Model-written pages with model-labelled keys, written without sight of the grammar.
- name: ADZE
  body: |
    Felicia called, wants something for two that plays in 10
    minutes. Gave her ADZE.
    It needs a 6 x 6 board and a dozen pcs. of each color, these
    going on the two rows at each end. Moves are one space diago-
    nally forward. Captures are one space straight forward or side-
    ways, the capturing pc. taking the place of the enemy. A
    player doesn't have to capture. He wins if he gets to the oppo-
    site end, and loses if it is his turn and he is unable to
    move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: loss}
- name: PARSNIP
  body: |
    PARSNIP. Empty 5 x 5 to start. 2 players, alternate turns. Put
    1 counter on any vacant sq. No moving, no captures. 4 or more
    in a row, horiz. or vert., loses. Diags. don't matter. Full
    bd. is a draw.
    Drew every game against Wald. Forget it.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 5, ranks: 5}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: row, outcome: loss, length: 4, directions: [orthogonal]}
    - {rule: full-board-draws}
- name: CAPSTAN
  body: |
    At the meeting Claude had CAPSTAN. A pc. moves orthogonally
    only, and the number of spaces is always equal to the number
    of pcs., his and yours, in the row or column it is moving in.
    It may not pass over any pc. It captures by ending its move on
    an enemy. At the start the second player's 12 pcs. are on the
    top and bottom rows of an 8 x 8 board and the first player's
    12 on the side columns, corners empty. You win when all you
    have left are connected in one group, orthogonally or diago-
    nally. If both are connected by the same move, the one who
    made it wins.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 12}
    - {rule: fill-edges, top_and_bottom: second}
    - {rule: slide, directions: [orthogonal], distance: line-count}
    - {rule: replacement}
    - {rule: connect, outcome: win, joins: all-pieces, diagonal: true, both: mover}
- name: VERDIGRIS
  body: |
    Paid the phone bill. Eve. worked on VERDIGRIS.
    8 x 8 board, starting empty, and 32 discs each. A player
    places a disc on any vacant square. Enemy discs lying in a
    straight line between it and another of his are turned over to
    his color. Six in a row in any direction wins. If the board is
    filled first it is a draw.
  key: described
  outside: "flanked pieces change colour instead of being removed"
- name: HASSOCK
  body: |
    Played HASSOCK, Bob's latest. Each side has 6 men, on the dark
    squares of its first two rows, on a 6 x 6 board. A man goes
    one square diagonally forward. He captures by jumping diago-
    nally, in all four directions, over an enemy next to him to an
    empty square. One jump ends the turn. You must jump if you
    can. The point is to run out of moves, so that the player who
    makes the last move loses.
    Won 2, lost 3.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1, 2], squares: dark}
    - {rule: step, directions: [forward-diagonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: true}
    - {rule: no-move, outcome: win}
- name: RIPRAP
  body: |
    Thinking about a bigger line game, RIPRAP. Nine by nine board,
    27 pcs. each on three ranks, those nearest the player. Any pc.
    may move one space orthogonally. Several pcs. standing in an
    unbroken row or column may be moved as a unit along it, the
    whole group or only its front part. They then have to go
    exactly as many spaces as there are pcs. moving. However if
    they come to an enemy pc. within that distance, and outnumber
    the enemy line it heads, they capture that one pc. and halt on
    its space. A player loses when he has been reduced to 15 pcs.
    Probably too long.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: pieces, each: 27}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: line-move, directions: [orthogonal], distance: exactly-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: reduced, outcome: loss, to: 15}
- name: EIDER
  body: |
    Picked up the photostats.
    Rules for EIDER: - Board of 7 columns and 8 rows. Seven pcs.
    per player, on his bottom row. A pc. moves like a rook except
    that it can never go backward. Moving so that a single enemy
    is between that pc. and another of yours, all three adjacent
    in a row or column, captures it. There is no penalty for
    moving between two enemies. First to have 3 pcs. on the top
    row wins. Anyone left with only two loses.
  key:
    - {rule: board, files: 7, ranks: 8}
    - {rule: pieces, each: 7}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, sideways], distance: any}
    - {rule: flank, directions: [orthogonal], runs: false}
    - {rule: reach, outcome: win, pieces: 3}
    - {rule: reduced, outcome: loss, to: 2}
- name: MUSLIN
  body: |
    Arthur's MUSLIN starts with the checkerboard full, 32 of each
    color set alternately. The first player has a pc. in his own
    left hand near corner. On a turn one pc. makes a knight's
    move, and it must land on an enemy. That pc. is taken off.
    Moves to empty squares are not allowed. When a player can't
    capture the game is over and he has lost.
    Takes longer to set up than to play.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 32}
    - {rule: fill-alternately, corner: first}
    - {rule: knight, toward: any, onto: enemy}
    - {rule: no-move, outcome: loss}
- name: JOIST
  body: |
    Tried JOIST on Doris and Wald. They have 10 blocks each, which
    start off the board (6 x 6). First the blocks are placed, one
    per turn, on any empty squares. A player who has placed all of
    his then moves one per turn, 1 or 2 squares in a straight line
    orthogonally, not jumping. Blocks are never captured. The
    winner is the first to connect the left edge to the right edge
    with his own blocks. These may touch at sides or corners.
    Both liked it.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: empty-board}
    - {rule: place, before_moving: true}
    - {rule: slide, directions: [orthogonal], distance: up-to, spaces: 2}
    - {rule: connect, outcome: win, joins: side-to-side, diagonal: true}
- name: BELLWETHER
  body: |
    BELLWETHER, from the same book. 7 x 7 board, seven men each on
    the first row. The middle man is marked and moves like a
    queen. The others move one space orthogonally. All capture by
    replacement. A player whose marked man is taken loses.
    Copied out the diagram for my files.
  key: described
  outside: "two kinds of piece, one of which must be captured"
- name: SCUPPER
  body: |
    Snow. Stayed in and tested SCUPPER.
    Each player fills his first two ranks with 16 men, on the
    usual 8 x 8. Men don't capture at all. A man moves one square
    straight ahead. He may also jump a man of the opposite color
    who is next to him, going forward, diagonally forward or side-
    ways to the empty square just past. Friends can't be jumped.
    Any number of jumps may be strung together in one turn, at the
    player's option. Four men on the far rank wins, and a player
    with no move loses.
  key:
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 16}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [forward]}
    - {rule: jump, directions: [forward, forward-diagonal, sideways], over: enemy, takes: false, chain: may}
    - {rule: reach, outcome: win, pieces: 4}
    - {rule: no-move, outcome: loss}
- name: TAPIOCA
  body: |
    TAPIOCA - notes from phone call w. Claude. Bd. 7 x 7. 14 men
    ea., 1st & 2nd rows. Move exactly 2 sqs. orthoganally (not
    over a man) or 1 sq. diag. Neither move captures. Capture is
    by short jump over enemy, any of 8 directions, single jumps
    only. Not forced. Left with 4 men or fewer loses. Same posi-
    tion 3 times, draw.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: pieces, each: 14}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2}
    - {rule: step, directions: [diagonal]}
    - {rule: jump, directions: [any], over: enemy, takes: true, chain: "no"}
    - {rule: capturing, compulsory: false}
    - {rule: reduced, outcome: loss, to: 4}
    - {rule: repetition-draws}
- name: NEWEL
  body: |
    Three games of NEWEL with Helen, all close. To win you need at
    least five of your stones in a row, in any direction. Stones
    are put on the empty spaces of a 9 x 9 board, one each turn,
    and there are none on it at the outset. The supply is
    unlimited. An enemy stone is removed if the one just played
    sandwiches it diagonally against another of yours. This
    applies to single stones only, and never along a row or
    column. The game is drawn if the board ever fills.
  key:
    - {rule: board, files: 9, ranks: 9}
    - {rule: empty-board}
    - {rule: place}
    - {rule: flank, directions: [diagonal], runs: false}
    - {rule: row, outcome: win, length: 5, directions: [any]}
    - {rule: full-board-draws}
- name: DAVIT
  body: |
    Sent back the proofs.
    A chess-like one, DAVIT, with all the pcs. the same. Six each
    are set on the first rank of a 6 x 6 board, Red moving first.
    Each pc. can move as either a king or a knight. It captures
    whatever enemy it lands on. A player who takes all but one of
    the opponent's pcs. wins. Repeating a position for the third
    time is a draw.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: turns, starts: Red}
    - {rule: step, directions: [any]}
    - {rule: knight, toward: any}
    - {rule: replacement}
    - {rule: reduced, outcome: loss, to: 1}
    - {rule: repetition-draws}
- name: SLUICE
  body: |
    Bob showed SLUICE. It is played on 8 x 8, each with 8 pcs. on
    his home rank. Pcs. slide any distance diagonally, without
    jumping. A pc. going off the left edge comes back in on the
    right and continues, and vice versa. Captures are by re-
    placement. First to take 5 wins.
    Confusing, but I can see the appeal.
  key: described
  outside: "the side edges wrap round"
- name: WHETSTONE
  body: |
    Changed WHETSTONE again. The board is cut to 6 x 6, with 12
    pcs. each on the first two ranks as before. Singly a pc. moves
    one space in any direction. Adjacent pcs. in a line, any direc-
    tion, may move along it together up to as many spaces as there
    are of them, and a player can leave the rear ones behind. A
    moving line captures the first enemy it hits, and stops there,
    provided it has more pcs. than the enemy line. A pc. on the
    opponent's home rank is safe from capture. It can move along
    that rank but not off it. Two on that rank win the game.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 12}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: line-move, directions: [any], distance: up-to-length, part: true}
    - {rule: line-capture, needs: longer}
    - {rule: safe-on-far-rank}
    - {rule: stays-on-far-rank, frozen: false}
    - {rule: reach, outcome: win, pieces: 2}
- name: CHICORY
  body: |
    To Macy's to see the new games. Nothing much.
    In CHICORY the players have 8 counters each, around the border
    of a 6 x 6 board but not in the corners. Those of the first
    player occupy the top and bottom, his opponent's the sides. A
    counter slides diagonally or orthogonally until it is stopped
    by another counter or by the edge. It can't stop short. Any un-
    broken row of enemies that it then has enclosed, horizontally
    or vertically, against a counter of its own color is captured.
    A player with three or fewer counters loses, and so does one
    who can't move.
  key:
    - {rule: board, files: 6, ranks: 6}
    - {rule: pieces, each: 8}
    - {rule: fill-edges, top_and_bottom: first}
    - {rule: slide, directions: [any], distance: farthest}
    - {rule: flank, directions: [orthogonal], runs: true}
    - {rule: reduced, outcome: loss, to: 3}
    - {rule: no-move, outcome: loss}
- name: BALSA
  body: |
    BALSA is about as simple as they come. Board is four squares
    wide and six long, and each player has 4 pcs. across his own
    end. A pc. is moved up to three squares forward, straight or
    diagonally, in one line and through empty squares only. It is
    never moved sideways or back. Nothing gets captured. Reaching
    the other end has no effect. The last player able to move
    wins.
    Should be possible to analyze it completely.
  key:
    - {rule: board, files: 4, ranks: 6}
    - {rule: pieces, each: 4}
    - {rule: fill-ranks, ranks: [1]}
    - {rule: slide, directions: [forward, forward-diagonal], distance: up-to, spaces: 3}
    - {rule: no-move, outcome: loss}
- name: GUSSET
  body: |
    Wald came by for his umbrella and we played GUSSET. He and I
    each had 15 men, on the three nearest rows of a board 5 wide
    and 8 deep. A man may step to any orthogonally adjacent empty
    cell. Diagonal moves are for capturing only, by jumping over
    an adjacent enemy to the empty cell beyond. Starting a capture
    is optional. Once started, though, the man has to continue
    until he has no more jumps. The first to place a man in the
    last row wins. If a player is stuck it is a draw.
  key:
    - {rule: board, files: 5, ranks: 8}
    - {rule: pieces, each: 15}
    - {rule: fill-ranks, ranks: [1, 2, 3]}
    - {rule: step, directions: [orthogonal]}
    - {rule: jump, directions: [diagonal], over: enemy, takes: true, chain: must}
    - {rule: capturing, compulsory: false}
    - {rule: reach, outcome: win}
    - {rule: no-move, outcome: draw}
- name: TARRAGON
  body: |
    Cleaned out the closet & found the board for TARRAGON. It is 7
    x 7. Each has 14 pcs. on his first two rows. A pc. moves one
    space orthogonally, and captures by jumping an adjacent enemy
    orthogonally. A captured pc. goes back to its owner, who may
    use a later turn to put it on any empty space of his first
    row. First to get 3 pcs. to the far row wins.
  key: described
  outside: "captured pieces return to their owner and re-enter"
- name: KILN
  body: |
    KILN. 5 x 5 bd., pcs. alternating on every sq., 1st player
    getting the corners (so 13 against 12). Only move is to take
    an adjacent enemy by replacement. Forward or sideways only.
    Not back, not diag. Can't move, you win.
    Played w. Arthur on the subway, using coins.
  key:
    - {rule: board, files: 5, ranks: 5}
    - {rule: fill-alternately, corner: first}
    - {rule: step, directions: [forward, sideways], onto: enemy}
    - {rule: no-move, outcome: win}
- name: ORRIS
  body: |
    Called Helen about next meeting. Told her of ORRIS.
    Two play. Their pcs., 6 each, are lined up on the home ranks
    of an 8 x 8 board with the corner squares left vacant. A pc.
    moves as a bishop or else one space straight forward. Neither
    of these can be used to capture. A capture is made by moving
    exactly two spaces orthogonally, across an empty space, onto
    an enemy, and it is compulsory. A player wins by bringing two
    pcs. to the opposite rank. He loses on being reduced to a
    single pc.
  key:
    - {rule: players, least: 2, most: 2}
    - {rule: board, files: 8, ranks: 8}
    - {rule: pieces, each: 6}
    - {rule: fill-ranks, ranks: [1], corners: false}
    - {rule: slide, directions: [diagonal], distance: any}
    - {rule: step, directions: [forward]}
    - {rule: slide, directions: [orthogonal], distance: exactly, spaces: 2, onto: enemy}
    - {rule: capturing, compulsory: true}
    - {rule: reach, outcome: win, pieces: 2}
    - {rule: reduced, outcome: loss, to: 1}
- name: PUMICE
  body: |
    A reverse connection game occurred to me, PUMICE. The board is
    7 x 7 and has no pcs. on it at first. The players alternately
    add a pc. of their own color to any empty space. Passing is
    not allowed. A player whose pcs. form a chain between two oppo-
    site sides of the board, either pair, is the loser. Diagonal
    steps count in a chain. In case the board is filled without
    this happening, neither wins.
    Don't think that last can ever come up.
  key:
    - {rule: board, files: 7, ranks: 7}
    - {rule: empty-board}
    - {rule: turns}
    - {rule: place}
    - {rule: connect, outcome: loss, joins: any-opposite, diagonal: true}
    - {rule: full-board-draws}
- name: YARROW
  body: |
    Finished the article and mailed it. Relaxed with YARROW.
    Set 10 pcs. each on the first 2 rows of a 5 x 6 board, 5 being
    the width. Move one pc. a space in any direction, to an empty
    square. Or jump it over one of your own that is adjacent,
    again in any direction, to the empty square beyond, and keep
    jumping your own if you wish. Jumped pcs. remain, and enemies
    can be neither jumped nor taken. Four or more in an unbroken
    column or diagonal wins. Across doesn't count. A player who
    cannot move forfeits his turn.
  key:
    - {rule: board, files: 5, ranks: 6}
    - {rule: pieces, each: 10}
    - {rule: fill-ranks, ranks: [1, 2]}
    - {rule: step, directions: [any]}
    - {rule: jump, directions: [any], over: own, takes: false, chain: may}
    - {rule: row, outcome: win, length: 4, directions: [vertical, diagonal]}
    - {rule: no-move, outcome: pass}
