"""More about a row or a connection that ends the game: what counts as one, and what happens if both players have it."""

from ludiary._extraction.bearings import ANY, DIAGONAL, ORTHOGONAL, Bearing
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Joining, Lining, given, need
from ludiary._extraction.readers.conditions import joins_of
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import EDGES, SIDES, player_named

_DENIALS = ("not-count", "not-connect", "not-touch", "not", "safe", "not-win", "not-lose", "except")


_COUNTING = (
    f"count only also including or if must in-a-row four-ways all-ways indifferent {' '.join(_DENIALS[:3])} safe"
)
_NAMED = ("directions", "corner", "edge", "adjacent")


def _is_denied(run: Run) -> bool:
    """Whether the run says what does not count. It must then say nothing else."""
    denied = run.take(*_DENIALS)
    named = [clause for clause in run.clauses if clause.has(*_NAMED)]
    need(not denied or all(clause.has("or") for clause in named[1:]))
    need(all(clause.has(*_NAMED) for clause in run.clauses if clause.has("or")))
    return denied


@reads(
    "directions",
    f"""{_COUNTING} not-win not-lose unbroken move adjacent piece.adjacent.number.at-least line.all.number.at-least
    rank.all.number.at-least""",
    spans=True,
)
def which_rows_count(run: Run, draft: Draft) -> None:
    """ "Diagonals count", "vertical lines don't"."""
    topic = draft.topic
    need(isinstance(topic, Lining) and (not run.has("move") or run.has("count", "not-count")))
    need(all(phrase.numbers in ((), (draft.all(Lining)[-1].count,)) for phrase in run.phrases))
    denied, bearing = _is_denied(run), given(bearing_in(run))
    for row in draft.all(Lining):
        if row is topic or not (row.bearing or row.banned):
            part = draft.speak_of(row)
            if denied:
                part.banned |= bearing.span
            elif bearing.steps == DIAGONAL and run.has("count") and not run.has("only"):
                part.bearing = part.bearing.widened(bearing) if part.bearing else Bearing.of(ANY)
            else:
                aim(part, bearing, run)


@reads(
    "directions|corner|edge|adjacent",
    f"""{_COUNTING} connect touch piece.adjacent.two.number.connected.all chain line group unbroken move still
    together space.two set-up over edge.left-right""",
    spans=True,
)
def what_connects(run: Run, draft: Draft) -> None:
    """ "Diagonal connections count", "pieces that touch only at a corner are not linked"."""
    need(
        isinstance(draft.topic, Joining)
        and (not run.has("move") or run.has("count", "not-count", "chain", "move.step"))
    )
    need(all(phrase.numbers in ((), (2,)) for phrase in run.phrases) and not run.has("piece.one"))
    need(not run.has("edge", "corner", "space") or run.has("count", "connect", "touch", "chain", *_DENIALS))
    denied, bearing = _is_denied(run), bearing_in(run)
    need(not (bearing and run.has("edge")) or denied or run.has("touch"))
    if bearing and run.has("touch", "connect") and not run.has("also") and not any(up for _, up in bearing.steps):
        bearing = Bearing.of(ORTHOGONAL)  # "Touching side to side."
    need(not bearing or bearing.steps in (ANY, DIAGONAL, ORTHOGONAL))
    is_diagonal = run.has("corner") or bool(bearing and bearing.steps & DIAGONAL)
    need(is_diagonal or not denied)
    need(denied or not (run.has("only") and bearing and bearing.steps == DIAGONAL), "only diagonals connect")
    draft.speak_of(draft.last(Joining)).learn(diagonal=is_diagonal and not denied)


@reads(
    "piece.number|piece.more-than|longer|line|piece.more|line.number|rank",
    """piece.at-least.exactly not-count not-win not-lose in-a-row count also win lose or bound.at-least must exactly
    longer.than line.at-least.more-than.exactly likewise safe piece.more-than.all only""",
)
def overlong_rows(run: Run, draft: Draft) -> None:
    """ "Six or more does not count", "it has to be exactly five"."""
    need(isinstance(draft.topic, Lining))
    part = draft.speak_of(draft.last(Lining))
    counts = [phrase for phrase in run.all("piece", "line") if phrase.numbers]
    if run.has("piece.exactly", "line.exactly", "exactly"):
        need([phrase.numbers for phrase in counts] == [(part.count,)] and not run.has("win", "lose"))
        part.learn(exactly=True)
        return
    is_longer = [phrase.numbers[0] + phrase.has("more-than") for phrase in counts] == [given(part.count) + 1]
    need(is_longer or (run.has("longer", "piece.more") and not counts))
    denied = run.take("not-count", "not-win", "not-lose", "not", "safe")
    need(denied or run.has("count", "likewise", "win" if part.outcome == "win" else "lose"))
    part.learn(exactly=denied)


@reads("not-count|not-win|not-lose|safe line.other|rank.other|piece.other", "piece.other line.other rank.other")
def no_other_rows(run: Run, draft: Draft) -> None:
    """ "Rows in other directions mean nothing"."""
    need(isinstance(draft.topic, Lining) and draft.amend(draft.topic).bearing)


@reads(
    "piece.both|player.each|piece.two",
    "move count same same-way edge.opposite.same.number same-direction goal likewise",
)
def same_for_both(run: Run, draft: Draft) -> None:
    """ "This goes for both players"."""
    need(isinstance(draft.topic, Joining) and draft.amend(draft.topic).joins not in (None, "crosswise"))


@reads("unless piece.number", "unless also play same move.same in-a-row form get line.number")
def longer_row_first(run: Run, draft: Draft) -> None:
    """ "Unless it also makes four": the longer row is tested first in any case."""
    part = draft.amend(draft.in_hand(Lining))
    lengths = [number for phrase in run.phrases for number in phrase.numbers]
    need(any([other.count] == lengths and lengths > [given(part.count)] for other in draft.all(Lining)))


@reads(
    "player.two|player.each|piece.two|piece.enemy|together|group.two|chain.two",
    """connect if move.one.same capture win.theirs lose draw count player.mover piece.moved.other.same.connected
    only at-once group.one not-move leave form player.enemy.other turn.same together play chain get same-way""",
    spans=True,
)
def both_connected(run: Run, draft: Draft) -> None:
    """ "If a move connects both, the mover wins; if only the opponent's, he does"."""
    need(isinstance(draft.topic, Joining) or run.has("connect", "group", "chain", "piece.connected"))
    part = draft.speak_of(draft.last(Joining))
    need((run.has("if", "who") or (run.has("at-once", "together") and run.has("draw"))) and not run.later)
    if run.has("only") and run.has("piece.enemy"):
        need(not run.has("draw", "lose", "player.mover", "piece.moved", "player.two", "piece.two"))
        return
    need(run.has("player.two", "player.each", "piece.two", "group.two", "chain.two"))
    mover = run.has("player.mover", "piece.moved")
    other = run.has("not-move", "piece.enemy", "piece.other", "player.enemy", "player.other", "win.theirs")
    if run.has("draw"):
        part.learn(both="draw")
    else:
        need(mover != other and run.has("win", "lose", "count"))
        profits = mover != run.has("lose")
        part.learn(both="mover" if profits == (part.outcome == "win" or run.has("count")) else "opponent")


@reads(
    "piece.single|piece.one|piece.last group|connect|piece.connected",
    "count group.one piece.remaining even",
    spans=True,
)
def group_of_one(run: Run, draft: Draft) -> None:
    """ "A lone piece is a group"."""
    need(run.has("piece.single", "piece.last", "count") and draft.speak_of(draft.last(Joining)).joins == "all-pieces")


@reads(
    "edge.top-bottom|edge.left-right",
    f"{EDGES} {SIDES} connect chain.unbroken form goal must from between get play move.first line.unbroken",
    spans=True,
)
def own_edges(run: Run, draft: Draft) -> None:
    """ "The first player links top and bottom, and the second left and right"."""
    need(run.has("connect", "chain", "line") or isinstance(draft.topic, Joining))
    need(any(map(player_named, run.phrases)) and (not run.precedes("win", "lose") or run.precedes("and")))
    part = draft.the(Joining)
    part.outcome = part.outcome or ("win" if run.has("goal", "must") else None)
    joins_of(run, part)


FRAMES = (
    own_edges,
    both_connected,
    which_rows_count,
    what_connects,
    overlong_rows,
    no_other_rows,
    same_for_both,
    longer_row_first,
    group_of_one,
)
