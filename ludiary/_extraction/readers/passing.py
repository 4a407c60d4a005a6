"""What a piece may pass over on its way."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import KNIGHT, ONE_SPACE, Jumping, Marching, Path, Taking, need, refuse
from ludiary._extraction.readers.owners import BOTH, owners
from ludiary._extraction.readers.travel import allow_passing, crossed

_ANYBODYS = "piece.enemy.both.other.all.multiple.at-least.jumped.between player.enemy move.long safe"


def sliding(draft: Draft) -> Path | None:
    """The path that could pass over something: the one in hand, or else the only one."""
    topic = draft.topic
    if isinstance(topic, Path) and topic.distance not in (None, ONE_SPACE):
        return topic
    paths = [path for path in draft.all(Path) if path.distance != ONE_SPACE]
    return paths[0] if len(paths) == 1 else None


@reads(
    "space.between|between empty|space.empty",
    "space.all.two.number piece.two.number between must if only set-up move.long",
)
def clear_way(run: Run, draft: Draft) -> None:
    """ "The way must be clear"."""
    refuse(run.has("may"))
    part = draft.speak_of(draft.topic if isinstance(draft.topic, Marching) else sliding(draft))
    if isinstance(part, Path):
        need(part.distance != KNIGHT)
        allow_passing(part, frozenset(), run)


@reads(
    "space.between|piece.jumped|between|occupied|holding|indifferent|safe|not-block",
    f"{_ANYBODYS} space.occupied.between.empty.number empty or if set-up between not-count",
    spans=True,
)
def whatever_is_between(run: Run, draft: Draft) -> None:
    """ "The space between may be empty or occupied", "a man standing there is not affected"."""
    path = draft.speak_of(sliding(draft))
    if run.has("safe"):
        need((path.over or path.distance == KNIGHT) and not run.has("occupied", "empty"))
    else:
        need(run.has("indifferent", "not-block", "not-count") or (run.has("may") and run.has("occupied", "holding")))
        need(run.near("space.between", "between", "not-block") or draft.act == "pass")
        refuse(any(clause.has("but") for clause in run.clauses[1:]))
        path.over |= owners(run.phrases, draft) or BOTH
    draft.act = "pass"


@reads("over|pass|jump|indifferent", f"{_ANYBODYS} move space.occupied.between.empty between optional holding set-up")
def passing(run: Run, draft: Draft) -> None:
    """ "It may pass over friendly pieces", "whatever is in between"."""
    refuse(run.has("jump") and (draft.all(Jumping) or run.has("also", "or")))
    need(not run.has("indifferent") or run.near("space.between", "between", "pass", "over"))
    sides = crossed(run, draft)
    allow_passing(draft.speak_of(sliding(draft)), BOTH if sides is None else sides, run)
    run.take("also", "or")
    draft.act = "pass"


@reads("not-pass|not-jump|not|not-move|block", f"{_ANYBODYS} not or space.occupied.between between even stop move")
def no_passing(run: Run, draft: Draft) -> None:
    """ "But not over enemy pieces", "no jumping", "the opponent's block the way"."""
    goes_over = run.has("over", "not-pass", "not-jump")
    goes_on = draft.act in ("pass", "jump") and run.has("piece") and not run.has("not-move")
    need(goes_over != run.has("block") or (goes_on and not goes_over))
    refuse(any(phrase.prep in ("on", "to") for phrase in run.phrases))
    sides = (crossed(run, draft) if goes_over else owners(run.phrases, draft) or BOTH) or frozenset()
    need(sides)
    if draft.all(Jumping) and (run.has("not-jump") or isinstance(draft.topic, Jumping)):
        need(len(sides) == 1)
        draft.speak_of(draft.last(Jumping)).learn(over="enemy" if "own" in sides else "own")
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


FRAMES = (clear_way, whatever_is_between, passing, no_passing, of_either_side)
