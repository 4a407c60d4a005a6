"""Where the pieces start, and who moves first. One sentence often gives the board and the pieces as well."""

from ludiary._extraction.clauses import Clause, Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Grid, Placing, Setup, Stock, need, refuse
from ludiary._extraction.readers.corners import BARE, read_corners
from ludiary._extraction.readers.equipment import is_dimension, read_board, read_players, read_stock
from ludiary._extraction.readers.owners import COLOURED, COLOURS, EDGES, SIDES, edges_by_player, player_named
from ludiary._spec.grid import Turns

_MOST_RANKS = 13
_SHADES = {"black": "dark", "white": "light"}
_OWN_EDGE = frozenset({"own", "his", "near", "each", "whole", "bottom"})
_OF_THE_PIECES = ("colours", "in-hand", "piece.unlimited", "checkered", "identical", "piece.identical", "same", "board")


@reads(
    """size|extent|board|piece.number|piece.unlimited|empty|rank|file|edge|corner|space.black|space.white|fill|cover
    |player.number|in-hand|colours|checkered|piece.no|space.all|space.each|game.number|identical|piece.identical
    |piece.black|piece.white|space.number|piece.red|alternate|same|piece.all""",
    f"""size.number.rows.empty.unlimited.whole.all extent.number.wide.long.square.whole {SIDES} {EDGES} file.number
    board.checkerboard.empty.whole.all.number.long piece.all.two.near.whole.remaining.no.same.single.empty
    rank.end.number.first.second.ordinal.near.two.middle.empty.whole.all.other.remaining.full.bottom.last
    line.number edge.near.opposite.two.number.whole.same
    corner.left.right.number.two.all.empty.near.first.bottom.{COLOURED} space.empty.near.black.white.occupied.first
    game.number player.two.no.all play start place set-up fill.full get stay belong move.first at-start holding
    shown along-line occupied same across distance all-ways leave still only lengthwise""",
    weighs="not-set-up not-place not-move not-get not-fill",
    spans=True,
)
def setting_up(run: Run, draft: Draft) -> None:
    """Any of: "for two", "a 6 x 6 board", "12 men each", "on the dark squares of the first two rows"."""
    # In the middle of a move, "never to a corner" is no part of the setup.
    need(run.opens or not draft.act or run.has("size", "extent", "piece.number", "at-start", "start"))
    need(not any(phrase.has("any") for phrase in run.all("space", "rank", "edge", "corner", "file")))
    need(not any(p.has("second", "first") and p.prep == "on" and not p.form for p in run.all("piece")))
    need(not run.has("leave") or run.has("empty"))
    if all(phrase.kind in ("size", "board") for phrase in run.phrases if phrase.prep == "over"):
        run.take("over")

    on_ranks, on_edges, alternately = _ranks(run, draft), _edges(run, draft), _alternation(run, draft)
    is_placed = any([on_ranks, on_edges, alternately, read_corners(run, draft), _shade(run, draft)])
    has_board = read_board(run, draft)
    readers = (read_players, read_stock, _emptiness, _starter)
    has_more = any([read(run, draft) for read in readers])  # noqa: C419  Every reader must run.

    goes = any(phrase.is_verb and not phrase.has("first") for phrase in run.all("move"))
    need(is_placed or not (goes or run.has("place")))
    need((on_ranks or not run.has("line")) and (alternately or not run.has("alternate")))
    need((on_ranks or on_edges or has_board or not run.has("across")) and (has_board or not run.has("lengthwise")))
    if on_ranks or on_edges or alternately:
        run.take("must")
    if not (is_placed or has_board or has_more):
        _of_the_pieces(run, draft)
    draft.act = ""


def _of_the_pieces(run: Run, draft: Draft) -> None:
    """ "All alike", "of two colours", "the supply is unlimited": what the engine takes for granted."""
    need(run.has(*_OF_THE_PIECES, *(f"piece.{colour}" for colour in COLOURS)))
    need(run.has("space.all") or not run.has("start", "rank", "edge", "corner", "empty", "piece.no", "space", "fill"))
    need(not run.has("same") or (run.has("piece") and not run.has("move", "play")))
    refuse(run.has("piece.all") and run.has("piece.one") and not run.has("player", "piece.each"), "pieces are shared")
    draft.the(Stock)


def _starter(run: Run, draft: Draft) -> bool:
    """ "White, who plays first, ..."."""
    start = next((phrase for phrase in run.all("move") if phrase.has("first")), None)
    named = next(filter(None, map(player_named, reversed(run.before(start)))), None) if start else None
    if named in COLOURS:
        draft.say(Turns(starts=str(named).title()))
    return named in COLOURS


def _ranks_in(clause: Clause, run: Run) -> list[Phrase]:
    return [phrase for phrase in clause.phrases if phrase.kind == "rank" and not is_dimension(phrase, run)]


def _ranks(run: Run, draft: Draft) -> bool:
    """ "On the two rows nearest him", "along his own edge", "the first row being left empty"."""
    filled: set[int] = set()
    bare: set[int] = set()
    is_named = any(_ranks_in(clause, run) for clause in run.clauses)
    for clause in run.clauses:
        ranks = _ranks_in(clause, run)
        if clause.has("corner") and clause.has(*BARE) and not clause.has("piece.number", "set-up", "place", "fill"):
            continue
        if clause.has("empty", "rank.empty", "not", "piece.no") and not clause.has("corner"):
            if ranks or (filled and clause.has("piece.first")):
                need(not clause.has("space", "edge"), "only part of a row stays empty")
                run.take("not")
                named = [rank for rank in ranks if not rank.has("middle", "other", "remaining")]
                bare |= {number for rank in named for number in _counted_from_home(rank, run)} if ranks else {1}
        elif ranks:
            need(run.has("corner") or not any(player_named(p) and not p.has(*COLOURS) for p in clause.phrases))
            filled |= {number for rank in ranks for number in _counted_from_home(rank, run)}
        elif not is_named and not _names_edges(run):
            edges = [p for p in clause.phrases if p.kind == "edge" and p.features and p.features <= _OWN_EDGE]
            need(all(edge.features - {"each", "whole"} for edge in edges))
            filled |= {1} if edges else set()
    if filled or is_named:
        setup = draft.the(Setup)
        setup.bare_ranks |= bare
        setup.learn(kind="ranks" if filled else None, ranks=tuple(sorted(filled)) or None)
    return bool(filled) or is_named


def _counted_from_home(rank: Phrase, run: Run) -> tuple[int, ...]:
    need(not rank.has("middle", "other", "remaining", "all") and (not rank.has("last") or rank.has("his", "own")))
    if rank.numbers:
        need(len(rank.numbers) == 1 and rank.ordinals in ((), (1,)) and rank.numbers[0] <= _MOST_RANKS)
        return tuple(range(1, rank.numbers[0] + 1))
    if not rank.ordinals:
        need(rank.has("near", "bottom") or run.has("piece.near", "edge.own", "edge.his"))
        is_several = rank.form == "s" and rank.has("his", "own") and not run.has("player.two", "piece.his")
        need(not is_several, "it does not say how many rows")
    return rank.ordinals or (1,)


def _names_edges(run: Run) -> bool:
    """Whether the players have different edges. Each one's own near edge is only a rank."""
    is_shared_out = any(map(player_named, run.phrases)) and run.has("edge.bottom")
    return is_shared_out or run.has("edge.top-bottom", "edge.left-right", "edge.top", "edge.left", "edge.right")


def _edges(run: Run, draft: Draft) -> bool:
    """ "Round the rim", "the first player's on the top and bottom rows, the second player's on the sides"."""
    is_rim = any(edge.features <= {"all", "number", "whole"} for edge in run.all("edge")) and not run.has("rank")
    if is_rim or _names_edges(run):
        setup = draft.the(Setup)
        setup.learn(kind="edges")
        setup.edges |= edges_by_player(run)
    return is_rim or _names_edges(run)


def _alternation(run: Run, draft: Draft) -> bool:
    """A board that is filled. That the colours alternate may be said later, or in the same breath."""
    if run.has("edge") or any(_ranks_in(clause, run) for clause in run.clauses):
        return False
    on_every_space = run.has("space.each", "space.occupied") or (run.has("space.all") and run.has("piece", "holding"))
    is_full = (on_every_space or run.has("fill", "cover", "occupied")) and not run.has("empty", "space.empty")
    # It is the turns that alternate in "the players alternate".
    of_pieces = run.has("colours", "piece") or any(setup.full for setup in draft.all(Setup))
    alternates = run.has("alternate", "checkered") and (is_full or (of_pieces and not run.has("player", "space.empty")))
    if is_full or alternates:
        setup = draft.the(Setup)
        setup.full |= is_full
        setup.learn(kind="alternating" if alternates else None)
    return is_full or alternates


def _shade(run: Run, draft: Draft) -> bool:
    """ "On the dark squares"."""
    clauses = [clause for clause in run.clauses if not clause.has("corner") or clause.has("rank")]
    shades = {shade for name, shade in _SHADES.items() if any(clause.has(f"space.{name}") for clause in clauses)}
    if shades:
        need(len(shades) == 1)
        draft.the(Setup).learn(shade=shades.pop())
    return bool(shades)


def _emptiness(run: Run, draft: Draft) -> bool:
    """ "Starts empty", "nothing on it". Empty corners and ranks, and "the rest", have been read already."""
    is_empty = False
    for place, clause in enumerate(run.clauses):
        if not clause.has("empty", "board.empty", "space.empty", "piece.no", "not-set-up", "not-place"):
            continue
        nearby = run.clauses[max(place - 1, 0) : place + 1]
        is_of_a_part = any(other.has("corner") or _ranks_in(other, run) for other in nearby) or clause.has(
            "piece.first"
        )
        is_the_rest = clause.has("piece.remaining", "piece.other") and any(setup.kind for setup in draft.all(Setup))
        if (is_of_a_part or is_the_rest) and not clause.has("board.empty"):
            need(not clause.has("edge", "piece.second") or clause.has("corner"), "only part of a row stays empty")
            need(is_the_rest or run.has("corner", "rank"))
            continue
        need(not clause.has("space.empty") or clause.has("space.all", "space.number", "size"))
        is_of_the_board = run.has("board", "size", "extent", "file") or isinstance(draft.topic, Grid | Setup | Stock)
        need(is_of_the_board or run.has("start", "at-start"))
        run.take("not-set-up", "not-place")
        draft.the(Setup).learn(kind="empty")
        is_empty = True
    return is_empty


@reads("start|move.first|piece.first", f"{SIDES} game play")
def who_starts(run: Run, draft: Draft) -> None:
    """ "White begins", "either player may start"."""
    colours = [name for phrase in run.phrases for name in COLOURS if phrase.has(name)]
    need(len(colours) == 1 or (run.has("player.any", "player.first", "piece.any") and run.has("start", "move.first")))
    need(not run.precedes("corner", "edge"))
    draft.say(Turns(starts=colours[0].title() if colours else None))


@reads(
    "alternate", "move play player.number.two sequence must piece.number.two size.number.empty board.empty", spans=True
)
def turns(run: Run, draft: Draft) -> None:
    """ "The two players move in turn"."""
    need(run.has("player", "move", "turn", "play") or not isinstance(draft.topic, Setup) or draft.topic.kind == "empty")
    need(all(phrase.numbers == (2,) and not phrase.form for phrase in run.all("piece") if phrase.has("number")))
    refuse(run.has("colours") and any(setup.kind == "ranks" for setup in draft.all(Setup)), "the colours are mixed")
    need(all(not clause.verb and clause.has("turn", "move") for clause in run.clauses[1:]))
    if placing := draft.in_hand(Placing):
        draft.amend(placing)
    read_players(run, draft)
    read_board(run, draft)
    draft.say(Turns())


FRAMES = (who_starts, setting_up, turns)
