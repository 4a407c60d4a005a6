"""Give one kind of piece the moves of another."""

from ludiary._extraction.statements.acts.action import ANOTHER, LIMITS, WHICH_MOVE, Action
from ludiary._extraction.statements.acts.moving import refine
from ludiary._extraction.statements.bearings import DIAGONAL, ORTHOGONAL, Bearing
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.jumps import Jumping
from ludiary._extraction.statements.lines import Flank
from ludiary._extraction.statements.ways import Path, Taking, Way


def has_only_copies(act: Action, draft: Draft) -> bool:
    """Whether the act changes the directions of moves that were all given as another kind's."""
    if act.own_terms(*LIMITS, "model", "over", "replaces"):
        return False
    inherit_moves(act, draft)
    if "jump" in act.verbs and not draft.all(Jumping):
        return False
    ways = [way for way in draft.all(Way) if not way.general and getattr(way, "granted", True)]
    return bool(ways) and all(way.copied for way in ways)


def inherit_moves(act: Action, draft: Draft) -> None:
    """A promoted piece that "may also" do something keeps the moves that it had."""
    is_kept = act.also and (act.modality or "anew" not in act.hedges)
    is_more = is_kept or ((act.directions or act.extra) and not (act.distance or act.same_way or act.model))
    has_its_own = any(way.distance or way.bearing for way in draft.all(Way))
    if draft.troop.kind in draft.cast.promoted and is_more and not has_its_own:
        copy_moves(Action(), draft, model_of(Action(), draft))


def model_of(act: Action, draft: Draft) -> Draft:
    """The draft of the kind that the act likens its pieces to, or else of the one that they are promoted from."""
    kinds = {act.model} if act.model else draft.cast.promoted[draft.troop.kind]
    need(len(kinds) == 1, UNCLEAR)
    return given(
        next((other for troop, other in draft.others.items() if troop.kind in kinds and other is not draft), None)
    )


def copy_moves(act: Action, draft: Draft, model: Draft) -> None:
    """Give a troop the moves or captures of another, changed by any directions that the act gives."""
    need(act.modality != "never", UNCLEAR)
    need(model.all(Way) and not (act.own_terms(*LIMITS, "distance", "over") or act.onto & {"own", "any"}), UNCLEAR)
    wanted = {"move": (Path,), "capture": (Taking, Flank), "jump": (Jumping,)}
    kinds = tuple(kind for verb in act.verbs for kind in wanted.get(verb, ()))
    is_whole = not kinds or (act.verbs == {"move"} and draft.troop.kind in draft.cast.promoted)
    for way in model.all(Way):
        is_named = isinstance(way, kinds) or (way.is_capture and "capture" in act.verbs)
        if (is_whole or is_named) and not way.general:
            draft.add(way.changed(copied="by-name" if is_named else "as-a-move"))
    need(draft.topic, UNCLEAR)
    if act.bearing or act.extra or act.banned:
        redirect(act, draft)


def redirect(act: Action, draft: Draft) -> None:
    """Change the directions of all the ways that this sentence has copied: "but in all eight directions"."""
    ways = [way for way in draft.all(Way) if way.copied]
    is_just_named = all(way.copied == "by-name" and draft.is_fresh(way) for way in ways)
    is_of_all = act.link == "but" and (act.also or act.extra) and is_just_named
    if act.verbs and not (act.model or act.same_way or (is_of_all and act.verbs == {"move"})):
        is_open = act.verbs == {"move"} and any(way.is_capture and way.bearing for way in ways)
        need(not is_open, "it does not say whether that holds for captures too")
        ways = [way for way in ways if ("move" in act.verbs if isinstance(way, Path) else act.verbs != {"move"})]
    is_of_each = act.verbs >= {"move", "jump"} and act.bearing and act.bearing.is_exact
    need(is_of_each or len({way.bearing for way in ways} - {None}) == 1, WHICH_MOVE)
    is_instead = (act.ditto or act.only or act.link == "but") and not (act.also or act.modality)
    for way in ways:
        steps = way.bearing.steps if way.bearing else None
        if act.bearing and steps and act.bearing.is_exact and is_instead and not act.bearing.steps & steps:
            draft.revise(way, bearing=act.bearing)  # "does the same along a row or column"
        elif act.bearing and steps and not act.only:
            is_whole = act.bearing.is_exact and act.bearing.steps >= steps
            need(is_whole or act.also or act.bearing.span > steps or act.modality == "may", ANOTHER)
            added = act.bearing if act.bearing.is_exact else Bearing.of(act.bearing.within(steps))
            need(added.steps <= DIAGONAL or steps <= ORTHOGONAL or act.bearing.is_exact, ANOTHER)
            draft.revise(way, bearing=given(way.bearing).widened(added), banned=frozenset())
        else:
            refine(draft.amend(way, **act.own_terms("extra", "banned")), act if steps else Action(), draft)
