"""What a piece may not do, and what it may pass over: clauses that limit a move already described."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    ANY_DISTANCE,
    KNIGHT,
    ONE_SPACE,
    Aimed,
    Charging,
    Ending,
    Flanking,
    Jumping,
    Marching,
    Path,
    Placing,
    Taking,
    given,
    need,
)
from ludiary._extraction.readers.directions import bearing_in
from ludiary._extraction.readers.owners import BOTH, owners
from ludiary._extraction.readers.travel import allow_passing, crossed
from ludiary._spec.grid import Clarification

_DENIALS = ("not", "not-move", "not-capture", "not-remove", "not-jump", "not-count", "not-flank")
_ANYBODYS = "piece.enemy.both.other.all.multiple.at-least.jumped.between player.enemy move.long"


@reads(f"{'|'.join(_DENIALS)}|except directions", "piece.all player.all in-a-row or direction line move piece.number")
def forbidden_directions(run: Run, draft: Draft) -> None:
    """ "Never backward", "no diagonal moves", "except straight back"."""
    run.take("not", "except")
    need(not run.has("except") or not run.verb)
    banned = given(bearing_in(run)).span
    targets = _banned_from(run, draft)
    for part in targets:
        draft.amend(part).banned |= banned
    if not any(part.id == draft.topic_id for part in targets):
        draft.speak_of(targets[-1])
    if run.has("not-move") and run.opens and not run.near("capture", "not-capture", "jump"):
        for other in (*draft.all(Taking), *draft.all(Jumping)):
            if other.bearing and other.bearing.steps & banned - other.banned:
                need(other.bearing.steps <= banned, "it does not say whether this limits captures too")


def _banned_from(run: Run, draft: Draft) -> list[Aimed]:
    topic = draft.topic
    if run.has("not-move"):
        if draft.is_fresh(topic) and isinstance(topic, Path | Marching | Jumping):
            return [topic]
        return [*draft.all(Path), *draft.all(Marching)] or [draft.add(Path())]
    if run.has("not-capture", "not-remove"):
        return [part for part in draft.captures() if isinstance(part, Aimed)] or [draft.add(Taking())]
    if run.has("not-jump"):
        return [draft.the(Jumping)]
    need(isinstance(topic, Aimed) and not isinstance(topic, Ending))
    assert isinstance(topic, Aimed)
    return [topic]


@reads("even capture|jump", "not-capture not-jump not if")
def even_to_capture(run: Run, draft: Draft) -> None:
    """After a ban: "even to capture"."""
    run.take("even")
    topic = draft.topic
    need(isinstance(topic, Aimed) and topic.banned and draft.is_fresh(topic))
    assert isinstance(topic, Aimed)
    for part in (*draft.all(Taking), *draft.all(Jumping)):
        draft.amend(part).banned |= topic.banned


@reads("not-move|not space.more-than|piece.more-than", "space.number piece.number")
def no_farther(run: Run, draft: Draft) -> None:
    """ "It may not go more than three squares"."""
    run.take("not")
    path = draft.speak_of(draft.topic if isinstance(draft.topic, Path) else draft.last(Path))
    limit = run.all("space", "piece")[-1]
    need(limit.has("more-than") and (limit.kind == "space" or not limit.form) and len(limit.numbers) == 1)
    distance = ONE_SPACE if limit.numbers == (1,) else ("up-to", limit.numbers[0])
    need(path.distance in (None, ANY_DISTANCE, distance, ("exactly", limit.numbers[0])))
    if path.distance in (None, ANY_DISTANCE):
        path.distance = distance  # type: ignore[assignment]


def sliding(draft: Draft) -> Path | None:
    """The path that could pass over something."""
    paths = [part for part in draft.parts.values() if isinstance(part, Path) and part.distance != ONE_SPACE]
    topic = draft.topic
    if isinstance(topic, Path) and topic.distance and topic in paths:
        return topic
    paths = [path for path in paths if type(path) is Path]
    return paths[-1] if len(paths) == 1 else None


@reads("over|pass|jump|indifferent", f"{_ANYBODYS} move space.occupied.between.empty between optional holding set-up")
def passing(run: Run, draft: Draft) -> None:
    """ "It may pass over friendly pieces", "whatever is in between"."""
    need(not run.has("jump") or not (draft.all(Jumping) or run.has("also", "or")))
    need(not run.has("indifferent") or run.near("space.between", "between", "pass", "over"))
    path = draft.speak_of(sliding(draft))
    sides = crossed(run, draft)
    allow_passing(path, BOTH if sides is None else sides, run)
    run.take("also", "or")
    draft.act = "pass"


@reads(
    "space.between|piece.jumped|between|occupied|holding|indifferent|safe|not-block",
    f"""{_ANYBODYS} space.occupied.between.empty.number empty occupied or if holding set-up between indifferent safe
    not-block not-count""",
    spans=True,
)
def whatever_is_between(run: Run, draft: Draft) -> None:
    """ "The space between may be empty or occupied", "a man standing there is not affected"."""
    path = draft.speak_of(sliding(draft))
    if run.has("safe"):
        need(path.over or path.distance == KNIGHT)
        need(not run.has("occupied", "empty"))
    else:
        is_free = run.has("indifferent", "not-block", "not-count") or (
            run.has("may") and run.has("occupied", "holding")
        )
        need(is_free and (run.near("space.between", "between", "not-block") or draft.act == "pass"))
        need(owners(run.phrases, draft) in (BOTH, frozenset()))
        path.over |= BOTH
    draft.act = "pass"


@reads(
    "not-pass|not-jump|not|not-move|block|not-block",
    f"{_ANYBODYS} space.occupied.between player.any between even stop move",
)
def no_passing(run: Run, draft: Draft) -> None:
    """ "But not over enemy pieces", "no jumping", "the opponent's block the way"."""
    run.take("not", "or")
    need(run.has("not-pass", "not-jump", "block", "over") or (draft.act in ("pass", "jump") and run.has("piece")))
    need(not run.has("not-block") and (not run.has("not-move") or run.has("over")))
    need(not any(phrase.prep in ("on", "to") for phrase in run.phrases))
    sides = crossed(run, draft) if run.has("over", "not-pass", "not-jump") else owners(run.phrases, draft) or BOTH
    need(sides)
    assert sides
    if draft.all(Jumping) and (run.has("not-jump") or isinstance(draft.topic, Jumping)):
        need(len(sides) == 1)
        jump = draft.speak_of(draft.last(Jumping))
        jump.learn(over="enemy" if "own" in sides else "own")
    elif isinstance(draft.topic, Marching):
        draft.speak_of(draft.topic)
    else:
        path = draft.speak_of(sliding(draft) or draft.last(Path) or draft.last(Taking))
        need(path.distance != KNIGHT)
        path.not_over |= BOTH if run.has("even") else sides
        draft.act = "pass"


@reads("piece.both")
def of_either_side(run: Run, draft: Draft) -> None:
    """After "over any piece": "friend or enemy"."""
    path = draft.amend(sliding(draft) or draft.last(Path))
    need(draft.act == "pass" and BOTH in (path.over, path.not_over))


@reads(
    "space.between|between empty|space.empty",
    "space.all.two.number piece.two.number between must if only set-up move.long",
)
def clear_way(run: Run, draft: Draft) -> None:
    """ "The way must be clear"."""
    need(not run.has("may"))
    if isinstance(draft.topic, Marching):
        draft.speak_of(draft.topic)
    else:
        path = draft.speak_of(sliding(draft))
        need(path.distance != KNIGHT)
        allow_passing(path, frozenset(), run)


@reads(
    "not-land|not-move|not|not-place|not-stop|not-set-up|not-hit piece|space",
    "piece.enemy.both.other.all.number space.occupied.same.landing holding or player.any all-ways",
)
def no_landing(run: Run, draft: Draft) -> None:
    """ "It can't land on a friend", "never onto an occupied space"."""
    run.take("not")
    targets = [phrase for phrase in run.all("piece", "space", "player") if phrase.prep in ("on", "to", "in")]
    targets = run.all("piece")[-1:] if run.has("holding") else targets or run.all("piece", "space")[-1:]
    target = targets[-1]
    need(target.prep or run.has("not-land", "holding", "space.occupied", "space.same"))
    if run.has("space.same") or owners([target], draft) == {"own"}:
        draft.say(Clarification(point="never-on-a-friend"))
    elif isinstance(draft.topic, Marching | Placing | Jumping):
        draft.speak_of(draft.topic)
    else:
        need(target.kind != "space" or target.has("occupied"))
        draft.speak_of(draft.last(Path)).learn(quiet=True)


@reads("empty", "space.landing.this only land move must if")
def onto_empty(run: Run, draft: Draft) -> None:
    """ "If it is empty", "which must be vacant"."""
    if run.has("may"):
        need(run.precedes("or") and run.precedes("piece.enemy") and draft.amend(draft.last(Path)))
        return
    need(run.has("if", "must"))
    topic = draft.speak_of(draft.topic)
    need(type(topic) in (Path, Jumping, Marching, Placing))
    if type(topic) is Path:
        topic.to_empty = True


@reads("else not-move|not|not-capture|not-jump", "not")
def otherwise_not(run: Run, draft: Draft) -> None:
    """After a condition: "otherwise the move cannot be made"."""
    need(draft.is_fresh(draft.topic) and isinstance(draft.topic, Path | Jumping | Charging))


@reads("not-move.other|not-move.quiet|not-pass|promotion|not-promote|no-other-move", "not piece.all player.all or ways")
def nothing_else(run: Run, draft: Draft) -> None:
    """ "There is no other move", "no kings"."""
    need(not run.has("promotion") or run.has("not"))
    need(not run.has("not-move.quiet") or not draft.all(Path))
    need(not run.near("if") and not isinstance(draft.in_hand(Flanking), Flanking))
    draft.say(Clarification(point="no-other-move"))


FRAMES = (
    forbidden_directions, even_to_capture, no_farther, clear_way, whatever_is_between, passing, no_passing, of_either_side, no_landing,
    onto_empty, otherwise_not, nothing_else,
)  # fmt: skip
