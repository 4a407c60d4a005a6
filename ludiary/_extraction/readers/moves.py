"""How one piece travels: how far, which way, and onto what."""

from ludiary._extraction.bearings import Bearing
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    ANY_DISTANCE,
    KNIGHT,
    ONE_SPACE,
    Aimed,
    Charging,
    Distance,
    Ending,
    Flanking,
    Jumping,
    Marching,
    Path,
    Placing,
    Taking,
    need,
)
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import BOTH, owners
from ludiary._extraction.readers.placing import note_choice_of_moving
from ludiary._extraction.readers.travel import REACH, allow_passing, crossed, distance_in


@reads(
    "move|space|chess|piece.at-most|piece.exactly|piece.number|land|stop",
    f"""{REACH} move.quiet.same piece.all.single.both.other.enemy.placed.same space.occupied land stop jump must
    alternate turn.opening.one play choice still get empty""",
)
def travel(run: Run, draft: Draft) -> None:
    """ "A piece moves one space forward", "or like a knight", "to an empty space"."""
    # In "the other is three spaces", the other is a second kind of move.
    is_second = (
        not run.verb and run.phrases[0].features == {"other"} and not run.phrases[0].form and bool(draft.all(Path))
    )
    need(all(p.prep == "over" for p in run.phrases[is_second:] if p.has("enemy", "both", "other", "occupied")))
    need(
        not any(
            phrase.prep in ("on", "to") and (phrase.form or phrase.has("own", "his")) for phrase in run.all("piece")
        )
    )
    need(not any(phrase.has("adjacent") for phrase in run.all("piece")))
    need(all(phrase.prep for phrase in run.all("empty")))
    distance, bearing = distance_in(run), bearing_in(run)
    over = crossed(run, draft) if run.has("over") else None
    to_empty = any(phrase.has("empty") and phrase.prep != "over" for phrase in run.all("space"))
    need(not run.has("jump") or distance == KNIGHT)
    need(not run.has("beside") or run.has("space"))
    if run.has("move.step") and not distance and not run.has("space.at-least") and not _has_distance(draft, run):
        distance = ONE_SPACE
    if run.has("move", "chess"):
        note_choice_of_moving(run, draft)
    if not (distance or bearing or to_empty or over is not None):
        _mention(run, draft)
        return
    if not distance and not bearing and not run.has("over") and type(draft.topic) in (Jumping, Marching, Placing):
        run.take("only", "if", "sequence")
        draft.speak_of(draft.topic)
        return
    if to_empty and not distance and not bearing and isinstance(draft.topic, Taking) and not run.opens:
        _also_to_empty(run, draft)
        return
    need(run.has("move", "chess") or isinstance(draft.topic, Path) or (distance and bearing) or draft.act == "move")
    need(not isinstance(draft.topic, Marching) or run.has("piece", "move.step", "chess") or run.linked("or"))
    path = _path_for(run, draft, distance, bearing)
    path.distance = distance or path.distance
    if isinstance(path, Taking):
        path.travels |= bool(distance)
    path.glides |= any(phrase.prep for phrase in run.all("empty"))
    aim(path, bearing, run)
    if over is not None:
        allow_passing(path, over, run)
    need(not to_empty or type(path) is Path)
    path.to_empty |= to_empty
    path.first_turn_only |= run.near("turn.opening")
    path.learn(quiet=run.has("move.quiet") or (run.follows("not-capture") and run.follows("if")) or None)
    if distance or to_empty:
        run.take("only")
    if to_empty and not distance and not bearing and run.near("capture", "chess"):
        run.take("if")
    if run.has("may"):
        run.take("optional")
    draft.act = "capture" if isinstance(path, Taking) else "move"


def _also_to_empty(run: Run, draft: Draft) -> None:
    """After a capture: "or to an empty space"."""
    capture = draft.amend(draft.last(Taking))
    if run.take("also", "or") and capture.distance:
        draft.add(Path(distance=capture.distance, bearing=capture.bearing, banned=capture.banned, quiet=True))
    else:
        need(draft.all(Path) and (run.has("also", "or") or run.follows("not-count", "not-capture")))


def _has_distance(draft: Draft, run: Run) -> bool:
    """Whether "step" only names a move that has been described."""
    path = draft.last(Path)
    return bool(path and path.distance) and not run.has("directions")


def _mention(run: Run, draft: Draft) -> None:
    """ "A move consists of", "by moving", "when it is moved": words that only lead on to the rule."""
    need(not run.has("space.number", "stop", "land") and (run.has("move") or run.has("space.this", "space.at-least")))
    if run.has("move") and (run.later or draft.act == "capture"):
        run.take("if", "or")
    if run.has("piece.placed", "piece.one", "piece.any") and draft.all(Placing):
        run.take("or", "instead")
    need(run.later or run.earlier or run.has("in-a-row", "piece.one", "piece.any", "space.at-least"))
    if run.has("piece.one", "in-a-row", "space.at-least"):
        run.take("only")
    if run.has("in-a-row", "space.at-least"):
        draft.speak_of(draft.topic)
    elif run.has("move") and not run.has("move.by") and not (draft.act == "capture" and draft.is_fresh(draft.topic)):
        draft.act = "move"
        if isinstance(draft.topic, Ending | Jumping | Taking | Flanking | Charging) and not draft.is_fresh(draft.topic):
            draft.topic_id = None


def _path_for(run: Run, draft: Draft, distance: Distance | None, bearing: Bearing | None) -> Path:
    """The path that the run speaks of: one that it goes on describing, or a new one."""
    topic = draft.topic
    starts_anew = run.has("move") and not run.has("move.by") and run.linked("and", "but", "or")
    goes_on = draft.is_fresh(topic) or not run.has("move")
    if isinstance(topic, Taking) and draft.act == "capture" and goes_on and not starts_anew:
        path: Path | None = topic
    else:
        path = draft.last(Path)
    adds = run.take("also", "instead", "or")
    if path is None or (run.near("turn.opening") and path.distance and not draft.is_fresh(path)):
        return draft.add(Path())
    if not distance:
        need(len(draft.all(Path)) <= 1 or path is topic or not bearing, "it does not say which move it speaks of")
        return draft.speak_of(path)
    is_apart = bool(bearing and path.bearing and not bearing.steps & path.bearing.steps)
    if path.distance is None and not is_apart:
        return draft.speak_of(path)
    limits = path.distance == ANY_DISTANCE and distance[0] in ("up-to", "exactly", "farthest")
    limits |= path.distance == ("exactly", distance[1]) and distance[0] == "up-to" and not run.opens
    if (path.distance == distance or limits) and not adds and not is_apart:
        if not (bearing and path.bearing) or bearing.steps >= path.bearing.steps or path.distance == distance:
            return draft.speak_of(path)
    is_another = (
        adds
        or run.has("may", "chess", "piece.other")
        or (is_apart and (run.has("move") or run.opens or run.near("move")))
    )
    need(is_another and (bearing or adds or distance == KNIGHT), "it gives another distance for the same move")
    need(is_apart or not run.has("only", "but"), "it gives another distance for the same move")
    need(run.has("move", "chess") or not run.linked("and"), "a move in two legs is beyond the engine")
    if isinstance(path, Taking):
        return draft.add(Taking(replaces=path.replaces))
    return draft.add(Path(bearing=None if bearing or distance == KNIGHT else path.bearing))


@reads("directions|same-way", "in-a-row must count piece.all along-line four-ways line again indifferent")
def further_directions(run: Run, draft: Draft) -> None:
    """ "Or sideways", "but forward only", "in the same directions": more about whatever was last spoken of."""
    topic = draft.topic
    need(not isinstance(topic, Ending) and not run.linked("except"))
    if not isinstance(topic, Aimed) or (draft.act == "move" and not draft.is_fresh(topic) and run.earlier):
        need(draft.act == "move" and not draft.all(Path))
        topic = draft.add(Path())
    need(draft.is_fresh(topic) or run.opens)
    aim(draft.speak_of(topic), bearing_in(run), run)
    if run.has("same-way"):
        run.take("only", "also")


@reads(
    "in-a-row|along-line|four-ways|exactly|in-chess|as-in-chess|same-direction|not-veer|only|no-other-way",
    "must move direction only at-once",
)
def as_understood(run: Run, draft: Draft) -> None:
    """ "In a straight line", "no more and no less": what the move is already taken to be."""
    topic = draft.speak_of(draft.topic)
    need(isinstance(topic, Aimed) and (not isinstance(topic, Ending) or not run.has("exactly")))
    need(not run.has("same-direction", "not-veer") or isinstance(topic, Path | Marching))
    if run.has("exactly"):
        need(isinstance(topic, Path) and topic.distance and topic.distance[0] in ("exactly", "line-count"))
    if run.has("as-in-chess") and isinstance(topic, Taking):
        topic.learn(replaces=True)


@reads(
    "as-many|count|distance piece",
    """move piece.all.both.moved.moving.enemy.other.total line.whole.same rank.whole file.whole space in-a-row along-line
    exactly must set-up before holding same-direction direction count as-many.exactly including or also play at-once
    distance.total only indifferent if""",
    spans=True,
)
def counted_distance(run: Run, draft: Draft) -> None:
    """ "Exactly as many spaces as there are pieces, of both colours, in that line"."""
    need(not draft.all(Marching) and run.has("as-many", "count"))
    need(run.has("line", "in-a-row", "along-line", "directions"))
    measure = run.all("as-many", "count")[0]
    counted = owners(run.after(measure), draft)
    need(counted in (BOTH, frozenset()), "only one side's pieces are counted")
    path = draft.speak_of(draft.last(Path)) if draft.all(Path) else draft.add(Path())
    path.learn(distance=("line-count", None))
    moving = [
        clause
        for clause in run.clauses
        if any(p.kind == "directions" and p.start < measure.start for p in clause.phrases)
    ]
    # Directions after the measure only name the line that is counted, unless no others are given.
    aim(path, bearing_in(run, moving if moving or path.bearing else None), run)
    draft.act = "move"


@reads(
    "until|not-stop|space.farthest|stop",
    """move continue must edge piece.other.both.first stop reach block hit not-stop.short before not-move beside or until
    in-a-row only space.last.empty.farthest if while-able""",
    spans=True,
)
def to_the_end(run: Run, draft: Draft) -> None:
    """ "It must go on until the edge or another piece stops it", "no stopping short"."""
    path = draft.speak_of(draft.last(Path))
    need(not run.has("may") or run.has("not-stop", "not-move"))
    is_stopped = run.has("edge", "block", "not-move") or (run.has("hit", "before", "beside") and run.has("piece"))
    is_forced = run.has("not-stop.short", "space.farthest") or (is_stopped and run.has("must", "not-stop", "continue"))
    need(is_forced or (is_stopped and run.has("until", "stop")))
    if path.distance in (None, ANY_DISTANCE) and (is_forced or (path.distance is None and run.has("until"))):
        path.distance = ("farthest", None)
    else:
        need(
            path.distance
            and path.distance[0] in ("any", "farthest")
            or not is_stopped
            and path.distance
            and path.distance[0] != "up-to"
        )


@reads("stop|space.any", "stop.short space.any.empty.between optional or")
def may_stop_short(run: Run, draft: Draft) -> None:
    """ "It may stop anywhere"."""
    topic = draft.speak_of(draft.topic)
    need(run.has("may", "optional", "or") and run.has("stop"))
    if isinstance(topic, Marching):
        topic.learn(distance="up-to-length")
    else:
        need(isinstance(topic, Path) and topic.distance and topic.distance[0] in ("any", "up-to"))


@reads("if not-capture", "if")
def when_not_capturing(run: Run, draft: Draft) -> None:
    """ "When not capturing, a piece moves ..."."""
    need(run.opens and not run.has("may") and run.precedes("move"))


@reads("optional", "or")
def as_one_likes(run: Run, draft: Draft) -> None:
    """ "If he wishes", said of a move that is a choice already."""
    run.take("optional")
    need(draft.act in ("move", "place", "pass") and (draft.is_fresh(draft.topic) or run.later) or run.precedes("move"))


@reads(
    "player|piece|turn|game|but|so|and|who|this-way|may|must|choice|ways|instead|also",
    "turn.opening.one piece.all.single ways.number choice",
)
def lead_in(run: Run, draft: Draft) -> None:
    """ "On his turn,", "a piece may, however,", "there are two kinds of move": words that only lead on."""
    need(run.later or run.has("ways") or (run.earlier and not run.has("may", "must", "piece.own", "turn.opening")))
    need(not run.has("turn.opening") or run.opens)
    if run.later and not run.has("piece.own") or run.has("ways"):
        run.take("or", "only", "instead", "also")
    if run.precedes("move", "place"):
        run.take("must")


FRAMES = (
    counted_distance, to_the_end, travel, further_directions, as_understood, may_stop_short, when_not_capturing, as_one_likes, lead_in,
)  # fmt: skip
