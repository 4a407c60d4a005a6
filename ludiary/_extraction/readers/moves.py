"""How one piece travels: how far, which way, over what and onto what."""

from ludiary._extraction.draft import (
    Aimed,
    Distance,
    Draft,
    Ending,
    Flanking,
    Jumping,
    Marching,
    Path,
    Placing,
    Refused,
    Taking,
    given,
    need,
)
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.readers.shared import AIM, CAPTURE, MOVE, REACH, aim, bearing_with_chess, distance_of, whose
from ludiary._spec.grid import Clarification

_AIMED = (Path, Taking, Jumping, Marching, Flanking)


@reads(
    "move|space|chess|jump",
    f"""{MOVE} move.quiet {REACH} {AIM} space.empty.any.each.this piece.all.single.plain.number.at-most.exactly.adjacent
    bound.at-most must instead or but in-a-row alternate turn.opening over land exactly in-chess beside play optional""",
    eager=True,
)
def travel(run: Run, draft: Draft) -> None:
    """ "A piece moves one space forward", "or like a knight", "to an empty space"."""
    need(not any(phrase.form and phrase.has("number", "adjacent") for phrase in run.all("piece")))
    need(all(phrase.kind == "space" for phrase in run.phrases if phrase.prep == "over"))
    need(not any(phrase.prep in ("on", "to") and phrase.form for phrase in run.all("piece")))
    need(not run.has("optional") or run.has("may"))
    need(run.has("chess.knight") or not run.has("jump"))
    distance, bearing = distance_of(run), bearing_with_chess(run)
    topic = draft.topic
    if not run.has("move", "jump") and not (distance and (run.opens or run.linked("or", "and"))):
        if isinstance(topic, Jumping | Marching | Placing) and not distance:
            need(run.has("space.empty"))
            draft.speak_of(topic)
            return
        need(distance or run.has("space.empty"))
        need((isinstance(topic, Path) and draft.is_fresh(topic)) or (distance and bearing))
    elif isinstance(topic, Marching) and not run.has("piece.single", "piece.one") and not run.linked("or"):
        raise Refused
    if not distance and not bearing and not run.has("space.empty", "in-a-row", "move.slide", "move.step"):
        need(not run.has("only", "turn.opening", "space"))
    path = _path_for(run, draft, distance, bearing is not None)
    if distance:
        path.distance = distance
    elif run.has("move.step") and path.distance is None:
        path.distance = ("exactly", 1)
    aim(path, bearing, run)
    path.to_empty |= any(phrase.has("empty") and phrase.prep != "over" for phrase in run.all("space"))
    path.first_turn_only |= run.has("turn.opening")
    if run.has("move.quiet"):
        path.learn(quiet=True)
    if (
        (placing := draft.last(Placing))
        and not placing.before_moving
        and (run.linked("or") or run.has("instead", "also"))
    ):
        placing.learn(or_moving=True)


def _path_for(run: Run, draft: Draft, distance: Distance | None, has_bearing: bool) -> Path:
    """The path that the run speaks of: one that it goes on describing, or a new one."""
    topic = draft.topic
    continues = isinstance(topic, Taking) and draft.is_fresh(topic) and not run.has("move")
    path = topic if continues and isinstance(topic, Taking) else draft.last(Path)
    if path is None or (run.has("turn.opening") and path.distance):
        return draft.add(Path())
    if not distance:
        need(len(draft.all(Path)) <= 1 or not has_bearing or draft.is_fresh(path) or path is topic)
        return draft.speak_of(path)
    another = run.linked("or", "and") or run.has("also", "instead")
    if path.distance is None and not (another and has_bearing and path.bearing):
        return draft.speak_of(path)
    limits = path.distance == ("any", None) and distance[0] in ("up-to", "exactly", "farthest")
    if not run.has("chess") and not another:
        if (path.distance == distance or limits) and (
            not has_bearing or not path.bearing or (not run.opens and not run.has("move"))
        ):
            return draft.speak_of(path)
    need(has_bearing or run.has("chess") or another, "it gives another distance for the same move")
    return draft.add(Taking(replaces=path.replaces) if isinstance(path, Taking) else Path())


@reads("directions|same-way", f"{AIM} or but in-a-row must this-way count piece.all along-line", eager=True)
def further_directions(run: Run, draft: Draft) -> None:
    """ "Or sideways", "but forward only", "in the same directions": more about whatever was last spoken of."""
    topic = draft.topic
    need(isinstance(topic, Aimed) and (draft.is_fresh(topic) or run.opens))
    assert isinstance(topic, Aimed)
    need(not (isinstance(topic, Ending) and topic.bearing is None and type(topic).__name__ != "Lining"))
    aim(draft.speak_of(topic), run.bearing(), run)


@reads("in-a-row|along-line|four-ways|exactly|in-chess|as-in-chess|same-direction", "only must move.go but", eager=True)
def in_a_line(run: Run, draft: Draft) -> None:
    """ "In a straight line", "no more and no less": what the move is already taken to be."""
    topic = draft.topic
    need(isinstance(topic, _AIMED))
    need(not run.has("same-direction") or isinstance(topic, Path))
    need(
        not run.has("exactly")
        or (isinstance(topic, Path) and topic.distance and topic.distance[0] in ("exactly", "line-count"))
    )
    if run.has("as-in-chess") and isinstance(topic, Taking):
        topic.learn(replaces=True)
    draft.speak_of(topic)


@reads(
    "not|not-move|not-capture|not-jump|not-count|except directions",
    f"but or {MOVE} not-move.go.slide.step not-remove piece.all this-way in-a-row only",
)
def forbidden_directions(run: Run, draft: Draft) -> None:
    """ "Never backward", "no diagonal moves", "except straight back"."""
    need(run.clauses[0].has("not", "not-move", "not-capture", "not-jump", "not-count", "except", "not-remove"))
    need(not any(clause.has("but", "only", "move") for clause in run.clauses[1:]) and not run.has("only"))
    banned = given(run.bearing()).span
    targets = _banned_from(run, draft)
    need(targets)
    for part in targets:
        part.banned |= banned
        draft.speak_of(part)
    if run.has("not-move") and run.opens:
        for part in draft.parts:
            has_own = isinstance(part, Taking | Jumping) and part not in targets and part.bearing
            if has_own and isinstance(part, Aimed) and part.bearing and part.bearing.steps & banned:
                raise Refused("it does not say whether this limits captures too")


def _banned_from(run: Run, draft: Draft) -> list[Aimed]:
    aimed = [part for part in draft.parts if isinstance(part, _AIMED)]
    takers = [
        part for part in aimed if isinstance(part, Taking | Flanking) or (isinstance(part, Jumping) and part.takes)
    ]
    if run.has("not-move", "not-capture", "not-jump", "not-remove"):
        movers = [part for part in aimed if not any(part is taker for taker in takers)]
        jumps: list[Aimed] = list(draft.all(Jumping))
        return (
            movers * run.has("not-move") + takers * run.has("not-capture", "not-remove") + jumps * run.has("not-jump")
        )
    topic = draft.topic
    return [topic] if isinstance(topic, _AIMED) or type(topic).__name__ == "Lining" else []  # type: ignore[list-item]


@reads("except|but|even|or capture|jump", "not if " + CAPTURE)
def except_to_capture(run: Run, draft: Draft) -> None:
    """After a ban: "except to capture" spares captures, and "even to capture" or "capturing or not" does not."""
    topic = draft.topic
    need(isinstance(topic, Aimed) and topic.banned and draft.is_fresh(topic) and run.has("except", "even"))
    assert isinstance(topic, Aimed)
    if run.has("even"):
        for part in draft.parts:
            if isinstance(part, _AIMED):
                part.banned |= topic.banned
    else:
        draft.add(Taking(limits_moves=False, needs_bearing=True))


@reads(
    "as-many|count piece",
    f"""{MOVE} {AIM} piece.all.both.moved.moving.enemy line.whole.this.same.his.one rank.this.whole.his file.this.whole
    in-a-row along-line exactly must space.any.own who set-up before use holding same-direction as-many.exactly but""",
)
def counted_distance(run: Run, draft: Draft) -> None:
    """ "Exactly as many spaces as there are pieces, of both colours, in that line"."""
    need(not isinstance(draft.topic, Marching) and not draft.all(Marching))
    need(run.has("line", "in-a-row", "along-line", "directions"))
    counted = [whose(phrase, draft) for phrase in run.phrases[run.place(run.all("as-many", "count")[0]) :]]
    need("any" in counted or {"own", "enemy"} <= set(counted) or not {"own", "enemy"} & set(counted))
    path = draft.the(Path)
    path.learn(distance=("line-count", None))
    aim(path, run.bearing(), run)


@reads(
    "until|stop.short|not-stop|block|hit|space.farthest",
    f"""{MOVE} continue must edge.any piece.other.both or stop reach block hit not-stop.short before but space.any
    not-move beside in-a-row only""",
)
def to_the_end(run: Run, draft: Draft) -> None:
    """ "It must go on until the edge or another piece stops it", "no stopping short"."""
    path = draft.speak_of(draft.last(Path))
    need(run.has("not-stop") or not run.has("stop.short"))
    need(run.has("until", "not-stop", "space.farthest", "stop", "before"))
    if path.distance is None or run.has("must", "not-stop", "continue"):
        need(path.distance in (None, ("any", None), ("farthest", None), ("line-count", None)) or not run.has("until"))
        if path.distance in (None, ("any", None)):
            need(run.has("until", "space.farthest") or run.has("not-stop.short"))
            path.distance = ("farthest", None)
    else:
        need(path.distance[0] in ("any", "farthest"))


@reads(
    "over|pass|jump",
    f"{MOVE} piece.enemy.both.other.all.multiple.any space.occupied.between but who way only or also",
)
def passing(run: Run, draft: Draft) -> None:
    """ "It may pass over friendly pieces"."""
    path = _sliding(draft)
    need(path and ((run.has("pass", "over") and not run.has("jump")) or not (run.has("also") or run.linked("or"))))
    need(not (run.has("jump") and draft.all(Jumping)))
    path = draft.speak_of(path)
    need(path.distance != ("exactly", 1))
    owners = {whose(phrase, draft) for phrase in run.all("piece", "player")} - {None}
    path.over |= {"own", "enemy"} if "any" in owners or not owners else {str(owner) for owner in owners}
    if run.has("only"):
        path.not_over |= {"own", "enemy"} - path.over


@reads(
    "not-pass|not-jump|not|not-move|block|space.between",
    """over piece.enemy.both.other.all.empty space.occupied.between.empty.all.two nothing but or not-move.go.slide
    must if player.any on-way""",
)
def no_passing(run: Run, draft: Draft) -> None:
    """ "But not over enemy pieces", "no jumping", "the way must be clear"."""
    clear = run.has("space.between") and run.has("piece.empty", "space.empty")
    need(clear or run.has("not-pass", "not-jump", "block", "over"))
    need(clear or not run.has("if", "must", "space.between") or run.has("block", "not-pass", "not-jump"))
    need(not run.has("piece.empty", "space.empty") or (clear and not run.has("not")))
    owners = {whose(phrase, draft) for phrase in run.all("piece")} - {None}
    if draft.all(Jumping) and (run.has("not-jump") or isinstance(draft.topic, Jumping)):
        need(len(owners) == 1 and "any" not in owners)
        draft.speak_of(draft.last(Jumping)).learn(over="enemy" if "own" in owners else "own")
        return
    if isinstance(draft.topic, Marching):
        draft.speak_of(draft.topic)
        return
    path = draft.speak_of(_sliding(draft) or draft.last(Path))
    need(path.distance != ("knight", None))
    path.not_over |= {"own", "enemy"} if "any" in owners or not owners else {str(owner) for owner in owners}


def _sliding(draft: Draft) -> Path | None:
    """The path that could pass over something."""
    topic = draft.topic
    paths = [part for part in draft.parts if isinstance(part, Path) and part.distance != ("exactly", 1)]
    if isinstance(topic, Path) and topic.distance and topic in paths:
        return topic
    paths = [path for path in paths if type(path) is Path]
    return paths[-1] if len(paths) == 1 else None


@reads(
    "not-land|not-move|not|not-place|not-stop|not-set-up piece|space",
    "piece.enemy.both.other space.occupied.same holding but or not-move.go nothing player.any",
)
def no_landing(run: Run, draft: Draft) -> None:
    """ "It can't land on a friend", "never onto an occupied space"."""
    targets = [phrase for phrase in run.all("piece", "space", "player") if phrase.prep in ("on", "to", "in")]
    targets = run.all("piece")[-1:] if run.has("holding") else targets or run.all("piece", "space")[-1:]
    need(targets and (targets[-1].prep or run.has("not-land", "holding", "space.occupied")))
    if whose(targets[-1], draft) == "own":
        draft.say(Clarification(point="never-on-a-friend"))
    elif isinstance(draft.topic, Marching | Placing):
        draft.speak_of(draft.topic)
    else:
        need(targets[-1].kind != "space" or targets[-1].has("occupied"))
        draft.speak_of(draft.last(Path)).learn(quiet=True)


@reads("if|must piece.empty|space.empty", "space.this only land move but who", eager=True)
def onto_empty(run: Run, draft: Draft) -> None:
    """ "If it is empty", "which must be vacant"."""
    need(not any(phrase.form and phrase.has("empty") for phrase in run.all("piece")))
    topic = draft.speak_of(draft.topic)
    need(isinstance(topic, Path | Jumping | Marching | Placing))
    if type(topic) is Path:
        topic.to_empty = True


@reads("not-move|stay", "again after place piece.all.moved space.any who not-capture not-remove or not", eager=False)
def no_moving(run: Run, draft: Draft) -> None:
    """ "Counters are never moved", "where it stays"."""
    need(draft.all(Placing) and not draft.all(Path) and not run.has("not") and not draft.all(Jumping))
    draft.speak_of(draft.last(Placing)).learn(or_moving=False)
    if run.has("not-capture", "not-remove"):
        draft.say(Clarification(point="no-captures"))


@reads("not-move.other|not-move.quiet|not-pass|promotion", "not not-move nothing or")
def nothing_else(run: Run, draft: Draft) -> None:
    """ "There is no other move", "no kings"."""
    need(not run.has("promotion") or run.has("not"))
    need(not run.has("not-move") or run.has("not-move.other", "not-move.quiet"))
    need(not (run.has("not-move.quiet") and draft.all(Path)))
    draft.say(Clarification(point="no-other-move"))


@reads("optional", "or but", eager=True)
def as_one_likes(run: Run, draft: Draft) -> None:
    """ "If he wishes", said of a move that is a choice already."""
    topic = draft.topic
    need(isinstance(topic, Path | Marching | Placing) and not isinstance(topic, Taking) and draft.is_fresh(topic))


@reads("player|piece|turn|game", "but so turn.opening or instead", eager=False)
def lead_in(run: Run, draft: Draft) -> None:
    """ "On his turn,": words that only open a statement."""
    need(run.opens and len(run.clauses) == 1 and not run.has("turn.opening", "piece.it") and not run.closes)
    need(run.has("turn", "game"))


FRAMES = (
    passing, travel, counted_distance, further_directions, in_a_line, forbidden_directions, except_to_capture,
    to_the_end, no_passing, no_landing, onto_empty, no_moving, nothing_else, as_one_likes, lead_in,
)  # fmt: skip
