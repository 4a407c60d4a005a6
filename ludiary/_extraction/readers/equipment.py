"""The players, the board and the number of pieces. Each function reads its share of a run, and tells if it had one."""

from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run
from ludiary._extraction.parts import Grid, Setup, Stock, given, need
from ludiary._extraction.readers.owners import COLOURS, player_named
from ludiary._spec.equipment import Players

_MOST_PLAYERS = 8
_MOST_FILLED_RANKS = 3


def read_players(run: Run, draft: Draft) -> bool:
    """ "For two", "2 to 4 players"."""
    counts = [phrase.numbers for phrase in run.phrases if _counts_players(phrase, run)]
    for numbers in counts:
        need(max(numbers) <= _MOST_PLAYERS)
        draft.say(Players(least=min(numbers), most=max(numbers)))
    return bool(counts)


def _counts_players(phrase: Phrase, run: Run) -> bool:
    if phrase.kind in ("player", "game"):
        return phrase.has("number")
    if phrase.kind != "piece" or phrase.form or phrase.features != {"number"}:
        return False
    return phrase.prep == "for" or any(other.kind == "play" for other in run.after(phrase)[:1])


def is_dimension(rank: Phrase, run: Run) -> bool:
    """Whether so many rows are the board's, and not those that a player fills."""
    is_many = rank.numbers > (_MOST_FILLED_RANKS,) and run.has("size", "board")
    goes_with_width = run.has("file.number", "extent.wide") and not run.has("extent.long")
    return bool(rank.numbers) and rank.features <= {"number", "each"} and (is_many or goes_with_width)


def read_board(run: Run, draft: Draft) -> bool:
    """ "An empty 6 x 6 board", "5 rows and 6 columns", "36 squares"."""
    measures = [p for p in run.all("size", "extent", "file", "rank") if p.kind != "rank" or is_dimension(p, run)]
    spaces = [phrase.numbers for phrase in run.all("space") if phrase.numbers > (1,)]
    if not measures and not spaces and not run.has("board.checkerboard"):
        return False
    need(measures or draft.all(Grid) or run.has("board", "fill", "cover", "empty", "space.all"))
    if run.has("size.empty", "board.empty"):
        draft.the(Setup).learn(kind="empty")
    grid = draft.the(Grid)
    for phrase in measures:
        _measure(grid, phrase)
    if run.has("lengthwise"):
        grid.learn(ranks=max(given(grid.sides)))
    for numbers in spaces:
        need(len(numbers) == 1)
        if not run.has("space.black", "space.white", "rank.near", "rank.first"):
            grid.learn(spaces=numbers[0])
    return True


def _measure(grid: Grid, phrase: Phrase) -> None:
    need(phrase.kind != "size" or phrase.numbers[:-2] in ((), (1,)), "there are several boards")
    if phrase.kind == "size" and phrase.has("rows"):
        grid.learn(ranks=phrase.numbers[-2], files=phrase.numbers[-1])
    elif phrase.kind == "size":
        grid.learn(sides=phrase.numbers[-2:])
    else:
        need(len(phrase.numbers) == 1)
        grid.learn(files=phrase.numbers[0] if phrase.kind == "file" or phrase.has("wide", "square") else None)
        grid.learn(ranks=phrase.numbers[0] if phrase.kind == "rank" or phrase.has("long", "square") else None)


def read_stock(run: Run, draft: Draft) -> bool:
    """ "12 men each", "15 black and 15 white pieces"."""
    counted = [phrase for phrase in run.all("piece") if phrase.has("number") and not _counts_players(phrase, run)]
    if not counted:
        return False
    stock = draft.the(Stock)
    for phrase in counted:
        need(len(phrase.numbers) == 1, "the number of pieces is not fixed")
        clause = next(clause for clause in run.clauses if phrase in clause.phrases)
        is_owned = phrase.has(*COLOURS) or clause.has(
            "piece.each", "player.each", "player.you", "piece.his", "piece.own"
        )
        if is_owned and not clause.has("edge"):
            stock.each |= set(phrase.numbers)
        else:
            stock.others |= set(phrase.numbers)
    colours = {name for phrase in counted for name in COLOURS if phrase.has(name)}
    need(len(colours) in (0, 2) or run.has("edge"), "it gives only one side's pieces, or several kinds")
    is_twice = len(counted) > 1 and all(phrase.form for phrase in counted) and len(stock.each | stock.others) == 1
    need(not is_twice or any(map(player_named, run.phrases)), "it gives each player more than one kind of piece")
    stock.learn(called="card" if counted[0].has("card") else None)
    return True
