"""How one piece travels: how far, which way, and onto what."""

from ludiary._extraction.bearings import Bearing
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    ANY_DISTANCE,
    KNIGHT,
    ONE_SPACE,
    Aimed,
    Distance,
    Ending,
    Flanking,
    Jumping,
    Marching,
    Path,
    Placing,
    Taking,
    need,
    refuse,
)
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.placing import note_choice_of_moving
from ludiary._extraction.readers.travel import REACH, allow_passing, crossed, distance_in

_ANOTHER_DISTANCE = "it gives another distance for the same move"


@reads(
    "move|space|chess|piece.at-most|piece.exactly|piece.number|land|stop",
    f"""{REACH} move.quiet.same.single piece.all.single.both.other.enemy.placed.same space.occupied land stop jump must
    alternate turn.opening play choice still get empty""",
)
def travel(run: Run, draft: Draft) -> None:
    """ "A piece moves one space forward", "or like a knight", "to an empty space"."""
    _check_pieces(run, draft)
    distance, bearing = distance_in(run), bearing_in(run)
    over = crossed(run, draft) if run.has("over") else None
    to_empty = any(phrase.has("empty") and phrase.prep != "over" for phrase in run.all("space"))
    need(distance == KNIGHT or not run.has("jump"))
    is_appended = draft.act == "pass" and not run.opens and run.clauses[0].links <= {"if"}
    refuse(is_appended and bearing and not distance, "passing over pieces in only some directions is beyond the engine")
    if run.has("move.step") and not (distance or run.has("space.at-least") or any(p.distance for p in draft.all(Path))):
        distance = ONE_SPACE
    if run.has("move", "chess", "sequence"):
        note_choice_of_moving(run, draft)

    says_only_where = not distance and not bearing and over is None
    if says_only_where and not to_empty:
        _mention(run, draft)
    elif says_only_where and type(draft.topic) in (Jumping, Marching, Placing):
        run.take("only", "if", "sequence")
        draft.speak_of(draft.topic)
    elif says_only_where and draft.in_hand(Taking):
        _also_to_empty(run, draft)
    else:
        path = _path_for(run, draft, distance, bearing)
        _describe(path, run, distance, to_empty)
        aim(path, bearing, run)
        if over is not None:
            allow_passing(path, over, run)
        if says_only_where and run.near("capture", "chess"):
            run.take("if")  # "It moves like a bishop when it goes to an empty space."
        draft.act = "capture" if isinstance(path, Taking) else "move"


def _check_pieces(run: Run, draft: Draft) -> None:
    """The only piece in a plain move is the one that moves, and any that it passes over."""
    first = run.phrases[0]
    # In "the other is three spaces", the other is a second kind of move.
    is_second_kind = not run.verb and first.features == {"other"} and not first.form and bool(draft.all(Path))
    refuse(any(p.prep != "over" and p.has("enemy", "both", "other", "occupied") for p in run.phrases[is_second_kind:]))
    refuse(
        any(p.has("adjacent") or (p.prep in ("on", "to") and (p.form or p.has("own", "his"))) for p in run.all("piece"))
    )
    is_singled_out = (
        first.has("one") and first.kind == "piece" and run.opens and run.has("chess") and not run.has("may")
    )
    refuse(is_singled_out and draft.has(Path), "there are several kinds of piece")
    is_anyones = run.has("player.any") and run.has("piece.any") and not run.has("piece.own", "piece.his")
    refuse(is_anyones, "pieces are shared")
    # "Along an empty diagonal" and "to the space next to it", but not "a piece next to a friend".
    need(all(phrase.prep for phrase in run.all("empty")))
    need(all(any(p.kind == "space" for p in run.before(beside)) for beside in run.all("beside")))


def _describe(path: Path, run: Run, distance: Distance | None, to_empty: bool) -> None:
    need(type(path) is Path or not to_empty)
    path.distance = distance or path.distance
    if isinstance(path, Taking):
        path.travels |= bool(distance)
    path.glides |= run.has("empty")
    path.to_empty |= to_empty
    path.first_turn_only |= run.near("turn.opening")
    path.learn(quiet=run.has("move.quiet") or (run.follows("not-capture") and len(run.earlier) == 1) or None)
    if distance or to_empty:
        run.take("only")
    if run.has("may"):
        run.take("optional")


def _also_to_empty(run: Run, draft: Draft) -> None:
    """After a capture: "or to an empty space"."""
    capture = draft.amend(draft.last(Taking))
    if run.take("also", "or") and capture.distance:
        draft.add(Path(distance=capture.distance, bearing=capture.bearing, banned=capture.banned, quiet=True))
    else:
        need(draft.all(Path) and (run.has("also", "or") or run.follows("not-count", "not-capture")))


def _mention(run: Run, draft: Draft) -> None:
    """ "A move consists of", "by moving", "when it is moved": words that only lead on to the rule."""
    need(run.has("move", "space.this", "space.at-least") and not run.has("space.number", "stop", "land"))
    need(run.later or run.earlier or run.has("in-a-row", "piece.one", "piece.any", "space.at-least"))
    refuse(run.has("piece.one") and draft.in_hand(Flanking), "a move may flank only one piece")
    runs_on = bool(run.later) and not run.later[0].links
    # "The step | captures" must be read as one clause, or it would speak of every move.
    refuse(runs_on and run.precedes("capture", "not-capture") and len(draft.all(Path)) > 1 and not run.has("piece"))
    if run.has("move") and (run.later or draft.act == "capture"):
        run.take("if", "or")
    if runs_on and run.precedes("jump") and not draft.all(Path):
        run.take("only", "else")  # "The only move is a jump."
    if run.has("piece.placed", "piece.one", "piece.any") and draft.all(Placing):
        run.take("or", "instead")
    if run.has("piece.one", "in-a-row", "space.at-least"):
        run.take("only")
    if run.has("in-a-row", "space.at-least"):
        draft.speak_of(draft.topic)
    elif run.has("move") and not run.has("move.by") and not (draft.act == "capture" and draft.is_fresh(draft.topic)):
        draft.act = "move"
        if type(draft.topic) not in (Path, Marching, Placing) and not draft.is_fresh(draft.topic):
            draft.topic_id = None


def _path_for(run: Run, draft: Draft, distance: Distance | None, bearing: Bearing | None) -> Path:
    """The path that the run speaks of: one that it goes on describing, or a new one."""
    topic = draft.topic
    # "This goes for all directions" is no move, and after a line only a new subject brings back the single piece.
    refuse(run.has("piece.this") and not distance and isinstance(topic, Flanking | Jumping))
    need(not isinstance(topic, Marching) or run.has("piece", "move.step", "chess") or run.linked("or"))
    need(run.has("move", "chess") or isinstance(topic, Path) or (distance and bearing) or draft.act == "move")

    starts_anew = run.has("move") and (
        not draft.is_fresh(topic) or (not run.has("move.by") and run.linked("and", "but", "or"))
    )
    is_in_hand = isinstance(topic, Taking) and (topic.is_also_the_move or (draft.act == "capture" and not starts_anew))
    path = topic if is_in_hand and isinstance(topic, Taking) else draft.last(Path)
    adds = run.take("also", "instead", "or")
    if path is None or (run.near("turn.opening") and path.distance and not draft.is_fresh(path)):
        return draft.add(Path())
    if not distance:
        need(len(draft.all(Path)) <= 1 or path is topic or not bearing, "it does not say which move it speaks of")
        return draft.speak_of(path)
    is_apart = bool(bearing and path.bearing and not bearing.steps & path.bearing.steps)
    if not is_apart and (path.distance is None or (not adds and _is_the_same(path, run, distance, bearing))):
        return draft.speak_of(path)

    is_another = adds or run.has("may", "chess", "piece.other") or (is_apart and (run.opens or run.near("move")))
    need(is_another and (bearing or adds or distance == KNIGHT), _ANOTHER_DISTANCE)
    need(is_apart or not run.has("only", "but"), _ANOTHER_DISTANCE)
    need(run.has("move", "chess") or not run.linked("and"), "a move in two legs is beyond the engine")
    if isinstance(path, Taking):
        return draft.add(Taking(replaces=path.replaces))
    return draft.add(Path(bearing=None if bearing or distance == KNIGHT else path.bearing))


def _is_the_same(path: Path, run: Run, distance: Distance, bearing: Bearing | None) -> bool:
    """Whether the run repeats a path's distance or limits it, as in "like a rook, but at most three spaces"."""
    if (bearing or run.has("chess")) and run.has("may") and run.opens and not run.has("only"):
        return False
    if path.distance == distance:
        return not (path.first_turn_only and run.opens)
    limits = path.distance == ANY_DISTANCE and distance[0] in ("up-to", "exactly", "farthest")
    limits |= path.distance == ("exactly", distance[1]) and distance[0] == "up-to" and not run.opens
    return limits and not (bearing and path.bearing and not bearing.steps >= path.bearing.steps)


@reads("directions|same-way", "in-a-row must count piece.all along-line four-ways line again indifferent move")
def further_directions(run: Run, draft: Draft) -> None:
    """ "Or sideways", "but forward only", "in the same directions": more about whatever was last spoken of."""
    topic = draft.topic
    refuse(run.has("piece.one") and run.linked("and"), "a move in two legs is beyond the engine")
    refuse(isinstance(topic, Ending) or run.linked("except") or (run.has("move") and not run.has("piece.this")))
    if not isinstance(topic, Aimed) or (draft.act == "move" and not draft.is_fresh(topic) and run.earlier):
        need(draft.act == "move" and not draft.all(Path))
        topic = draft.add(Path())
    need(draft.is_fresh(topic) or run.opens)
    aim(draft.speak_of(topic), bearing_in(run), run)
    if run.has("same-way"):
        run.take("only", "also", "or")


@reads("not-capture", "if")
def when_not_capturing(run: Run, draft: Draft) -> None:
    """ "When not capturing, a piece moves ...", or the other way about."""
    refuse(run.has("may", "piece.enemy", "directions"))
    if run.has("if") and len(run.phrases) == 1 and draft.in_hand(Path):
        draft.amend(draft.in_hand(Path)).learn(quiet=True)
    else:
        need(run.opens and run.precedes("move"))


FRAMES = (travel, further_directions, when_not_capturing)
