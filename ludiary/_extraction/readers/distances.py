"""Distances that take a clause of their own: a count of the line, as far as it can go, no more than so many."""

from ludiary._extraction.bearings import DIAGONAL
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import ANY_DISTANCE, FARTHEST, ONE_SPACE, Distance, Marching, Path, Taking, need, refuse
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import BOTH, owners


@reads(
    "as-many|count piece line|in-a-row|along-line|directions",
    """move piece.all.both.moved.moving.enemy.other.landed.whole line.whole.same rank.whole file.whole space exactly
    must set-up before holding same-direction including or also play distance only indifferent if""",
    spans=True,
)
def counted_distance(run: Run, draft: Draft) -> None:
    """ "Exactly as many spaces as there are pieces, of both colours, in that line"."""
    measure = run.all("as-many", "count")[0]
    need(not draft.all(Marching) and any(phrase.kind == "piece" and phrase.form for phrase in run.after(measure)))
    need(owners(run.after(measure), draft) in (BOTH, frozenset()), "only one side's pieces are counted")
    refuse(any(p.has("other") and p.form == "s" for p in run.after(measure)), "the moving piece is not counted")
    topic = draft.topic
    is_unmeasured = isinstance(topic, Path) and (not topic.distance or draft.in_hand(Taking))
    found = topic if is_unmeasured and isinstance(topic, Path) else draft.last(Path)
    path = draft.speak_of(found) if found else draft.add(Path())
    path.learn(distance=("line-count", None))
    # Directions after the measure only name the line that is counted, unless no others are given.
    moving = [c for c in run.clauses if any(p.kind == "directions" and p.start < measure.start for p in c.phrases)]
    bearing = bearing_in(run, moving if moving or path.bearing else None)
    need(moving or not bearing or len(bearing.steps) >= len(DIAGONAL), "it does not say in which directions")
    aim(path, bearing, run)
    draft.act = "capture" if isinstance(path, Taking) else "move"


@reads(
    "until|not-stop|space.farthest|stop|space.last",
    """start occupied move continue must edge piece.adjacent.other.both.first stop reach block hit not-stop.short before
    not-move beside or until in-a-row only space.last.empty.farthest.adjacent if while-able""",
    spans=True,
)
def to_the_end(run: Run, draft: Draft) -> None:
    """ "It must go on until the edge or another piece stops it", "no stopping short"."""
    path = draft.speak_of(draft.last(Path))
    refuse(run.has("may") and not run.has("not-stop", "not-move"))
    meets_piece = run.has("hit", "before", "beside") and run.has("piece")
    is_stopped = meets_piece or run.has("edge", "block", "not-move", "occupied")
    is_forced = run.has("not-stop.short", "space.farthest", "space.last")
    is_forced |= is_stopped and run.has("must", "not-stop", "continue")
    need(is_forced or (is_stopped and run.has("until", "stop")))
    if (is_forced and path.distance in (None, ANY_DISTANCE)) or (path.distance is None and run.has("until")):
        path.distance = FARTHEST
    elif path.distance not in (ANY_DISTANCE, FARTHEST):
        # "Exactly three spaces, with no stopping short."
        need(path.distance and path.distance[0] != "up-to" and not is_stopped)


@reads("stop may|optional|or", "stop.short space.empty.between optional or")
def may_stop_short(run: Run, draft: Draft) -> None:
    """ "It may stop anywhere"."""
    topic = draft.speak_of(draft.topic)
    if isinstance(topic, Marching):
        topic.learn(distance="up-to-length")
    else:
        need(isinstance(topic, Path) and topic.distance and topic.distance[0] in ("any", "up-to"))


@reads("not-move|not space.more-than|piece.more-than", "not space.number piece.number")
def no_farther(run: Run, draft: Draft) -> None:
    """ "It may not go more than three squares"."""
    path = draft.speak_of(draft.topic if isinstance(draft.topic, Path) else draft.last(Path))
    limit = run.all("space", "piece")[-1]
    need(limit.has("more-than") and (limit.kind == "space" or not limit.form) and len(limit.numbers) == 1)
    distance: Distance = ONE_SPACE if limit.numbers == (1,) else ("up-to", limit.numbers[0])
    if path.distance in (None, ANY_DISTANCE):
        path.distance = distance
    else:
        need(path.distance in (distance, ("exactly", limit.numbers[0])))


FRAMES = (counted_distance, to_the_end, may_stop_short, no_farther)
