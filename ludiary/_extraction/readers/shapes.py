"""More about a row or a connection that ends the game: what counts as one, and what happens if both players have it."""

from ludiary._extraction.bearings import ANY, DIAGONAL, ORTHOGONAL
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Joining, Lining, given, need
from ludiary._extraction.readers.conditions import joins_of
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import EDGES, SIDES, player_named

_DENIALS = ("not-count", "not-connect", "not-touch", "not", "safe", "not-win", "not-lose", "except")


@reads(
    "directions|corner|edge|adjacent",
    """count connect touch only also including or if piece.adjacent.two.number.connected adjacent in-a-row line.all must
    chain four-ways direction rank.all move.step all-ways not-count not-connect not-touch safe not-win not-lose group
    space.two piece.all set-up indifferent over edge.left-right""",
    spans=True,
)
def what_counts(run: Run, draft: Draft) -> None:
    """ "Diagonal connections count", "pieces that touch only at a corner are not linked"."""
    topic = draft.topic
    denied = run.take(*_DENIALS)
    named = [clause for clause in run.clauses if clause.has("directions", "corner", "edge", "adjacent")]
    need(not denied or len(named) == 1 or all(clause.has("or") for clause in named[1:]))
    need(not run.has("move") or run.has("count", "not-count", "chain"))
    bearing = bearing_in(run)
    if isinstance(topic, Lining):
        need(bearing and not run.has("corner", "edge", "connect"))
        rows = [part for part in draft.all(Lining) if part.bearing is None and not part.banned or part is topic]
        for row in rows:
            part = draft.speak_of(row)
            if denied:
                part.banned |= given(bearing).span
            elif bearing and bearing.steps == DIAGONAL and run.has("count") and not run.has("only"):
                part.bearing = part.bearing.widened(bearing) if part.bearing else bearing.of(ANY)
            else:
                aim(part, bearing, run)
        return
    need(isinstance(topic, Joining) and (not bearing or bearing.steps in (ANY, DIAGONAL, ORTHOGONAL)))
    is_diagonal = run.has("corner") or bool(bearing and bearing.steps & DIAGONAL)
    need(is_diagonal or not denied)
    need(not (is_diagonal and run.has("only") and not denied and not run.has("corner")))
    draft.speak_of(draft.last(Joining)).learn(diagonal=is_diagonal and not denied)


@reads(
    "piece.number|piece.more-than|longer|line|piece.other|line.number|rank",
    """piece.at-least.exactly not-count not-win not-lose in-a-row count also win lose or bound.at-least must exactly
    longer.than line.at-least.more-than.exactly likewise safe piece.more-than only""",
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
    need(is_longer or (run.has("longer", "piece.other") and not counts))
    denied = run.take("not-count", "not-win", "not-lose", "not", "safe")
    need(denied or run.has("count", "likewise", "win" if part.outcome == "win" else "lose"))
    part.learn(exactly=denied)


@reads("unless piece.number", "unless also play same move.same in-a-row form get line.number")
def longer_row_first(run: Run, draft: Draft) -> None:
    """ "Unless it also makes four": the longer row is tested first in any case."""
    part = draft.amend(draft.in_hand(Lining))
    lengths = [number for phrase in run.phrases for number in phrase.numbers]
    need(any([other.count] == lengths and lengths > [given(part.count)] for other in draft.all(Lining)))


@reads(
    "player.two|player.each|piece.two|piece.enemy|together|group.two|chain.two",
    """connect if move.one.same capture win.theirs lose draw count player.mover piece.moved.other.same.connected only at-once
    group.one not-move leave form player.enemy.other turn.same together play chain get same-way""",
    spans=True,
)
def both_connected(run: Run, draft: Draft) -> None:
    """ "If a move connects both, the mover wins; if only the opponent's, he does"."""
    part = draft.speak_of(draft.last(Joining))
    need(run.has("if", "who") and not run.later)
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


@reads("piece.single|piece.one group|connect|piece.connected", "count group.one piece.remaining even", spans=True)
def group_of_one(run: Run, draft: Draft) -> None:
    """ "A lone piece is a group"."""
    need(run.has("piece.single", "count") and draft.speak_of(draft.last(Joining)).joins == "all-pieces")


@reads(
    "edge.top-bottom|edge.left-right",
    f"{EDGES} {SIDES} connect chain.unbroken form goal must from between get play move.first line.unbroken",
    spans=True,
)
def own_edges(run: Run, draft: Draft) -> None:
    """ "The first player links top and bottom, and the second left and right"."""
    need(run.has("connect", "chain") or isinstance(draft.topic, Joining))
    need(any(map(player_named, run.phrases)) and (not run.precedes("win", "lose") or run.precedes("and")))
    part = draft.the(Joining)
    part.outcome = part.outcome or ("win" if run.has("goal") else None)
    joins_of(run, part)


FRAMES = (own_edges, both_connected, what_counts, overlong_rows, longer_row_first, group_of_one)
