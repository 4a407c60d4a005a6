"""Rule out directions, passing, landing, or a whole way to move or capture."""

from collections.abc import Iterator

from ludiary._extraction.statements.acts.action import LIMITS, WHICH_MOVE, Action
from ludiary._extraction.statements.acts.moving import Ban, move, qualify
from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.bearings import spanned
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.jumps import Jumping
from ludiary._extraction.statements.lines import Charge, Marching
from ludiary._extraction.statements.placing import Placement
from ludiary._extraction.statements.understood import Understood
from ludiary._extraction.statements.ways import (
    KNIGHT,
    Hunting,
    Path,
    Peace,
    Standing,
    Taking,
    Way,
    captures_of,
    is_idle,
)
from ludiary._spec.rule import Rule


class NoJumping(OfPieces):
    """These pieces jump nothing."""

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(not any(way.over or getattr(way, "granted", False) for way in draft.all(Way)), CONTRADICTS)
        yield from ()


def forbid(act: Action, draft: Draft) -> None:
    """Enter what an act rules out."""
    need(not act.own_terms(*LIMITS, "extra", "banned", "model", "only"), UNCLEAR)
    need(not act.adjacent or act.over or act.distance, UNCLEAR)
    need(not act.afterward or draft.all(Placement), UNCLEAR)
    need(act.subject == "line" or not act.together, UNCLEAR)
    is_of_a_capture = act.verbs == {"capture"} and (act.chessman or act.travels or act.replaces) and not act.directions
    need(
        is_of_a_capture or act.exceeds or not act.distance,
        "it rules out one distance, and does not say which are allowed",
    )
    if is_of_a_capture:
        own = [way for way in draft.all(Taking) if way.distance and (act.general or not way.general)]
        need(not (own and act.replaces) or act.chessman or act.subject == "moves", CONTRADICTS)
        _deny("capture", act.changed(same_way=True), draft)
    elif act.verbs == {"move"} and (act.takes is False or act.unless_capturing) and not (act.bearing or act.onto):
        need(not (draft.all(Path) and any(each.distance for each in draft.all(Taking))), UNCLEAR)
        draft.add(Hunting())
    elif act.exceeds:
        move(act.changed(modality=None, link="but"), draft)
    elif act.bearing and act.verbs == {"move"} and act.onto == {"empty"} and draft.all(Taking):
        _ban(act.changed(unless_capturing=True), draft)
    elif act.bearing:
        need(not (act.over or act.onto or act.replaces), UNCLEAR)
        _ban(act, draft)
    elif act.over or act.onto or act.replaces:
        _bar(act, draft)
    else:
        need(act.verbs and "land" not in act.verbs and (act.verbs == {"jump"} or not act.unless_capturing), UNCLEAR)
        for verb in sorted(act.verbs, reverse=True):
            _deny(verb, act, draft)


def _ban(act: Action, draft: Draft) -> None:
    """Rule out some directions."""
    banned, topic = frozenset({given(act.bearing)}), draft.topic
    follows_one_kind = draft.focus[1:] and draft.focus[-2].troops != draft.cast.troops
    need(not (act.general and act.subject == "any" and follows_one_kind), UNCLEAR)
    need(act.subject != "single" or not draft.all(Marching), "it does not say whether that holds for a line too")
    if act.verbs == {"jump"} and {way.distance for way in draft.all(Path)} == {KNIGHT} and not draft.all(Jumping):
        act = act.changed(verbs=frozenset({"move"}))
    ways: list[Way] = []
    if act.verbs & {"capture", "jump"} or act.even_capturing:
        ways += draft.all(Jumping) if act.verbs == {"jump"} else captures_of(draft)
        if not ways and act.verbs == {"capture"}:
            ways.append(draft.add(Taking(takes=True, general=act.general)))
        need(ways or "move" in act.verbs, UNCLEAR)
    if act.subject == "line":
        ways.append(draft.the(Marching))
    elif "move" in act.verbs or not act.verbs:
        borrows = isinstance(topic, Taking) and not (topic.distance or topic.bearing)
        need(act.verbs or not (borrows and act.subject == "it" and draft.is_fresh(draft.last(Path))), UNCLEAR)
        is_in_hand = isinstance(topic, Way) and (not act.verbs or (draft.is_fresh(topic) and not topic.is_capture))
        if isinstance(topic, Way) and is_in_hand and not act.unless_capturing:
            ways.append(topic)
        else:
            need(act.verbs, UNCLEAR)
            ways += [*draft.all(Path), *draft.all(Marching)]
            ways += [jump for jump in draft.all(Jumping) if not jump.takes and not jump.bearing]
            if not act.unless_capturing:
                draft.add(Ban(banned=banned, of_captures=act.even_capturing or "capture" in act.verbs))
    for way in ways:
        need(not way.bearing or way.bearing.steps - spanned(banned), CONTRADICTS)
        is_listed = way.bearing and not way.bearing.is_exact and way.bearing.steps & spanned(banned)
        need(not is_listed or act.unless_capturing or draft.is_fresh(way), CONTRADICTS)
        draft.amend(way, banned=banned)
    if act.unless_capturing:
        taking = draft.last(Taking) or draft.add(Taking(general=act.general))
        draft.amend(taking, takes=True, ignores_bans=True)


def _bar(act: Action, draft: Draft) -> None:
    """Rule out passing over some pieces, or landing on them."""
    need(not act.unless_capturing or not act.over, UNCLEAR)
    if act.over and "jump" in act.verbs and draft.all(Jumping):
        draft.amend(draft.the(Jumping), not_over=act.over)
    elif act.over:
        barring = Action(not_over=act.over, subject=act.subject, general=act.general, verbs=frozenset({"pass"}))
        qualify(barring, {"not_over": act.over}, draft)
    if "empty" in act.onto:
        need(not act.over and act.verbs <= {"move", "land"} and not act.all_empty, UNCLEAR)
        draft.add(Hunting())
    elif act.onto == {"own"}:
        draft.add(Understood(point="never-on-a-friend"), as_topic=False)
    elif act.onto or act.replaces:
        # A line that captures stops on the space of the piece that it takes.
        need(not (isinstance(draft.topic, Charge) and act.replaces and act.verbs == {"land"}), CONTRADICTS)
        # After a jump, "and the turn never ends there" is not about the victim's space.
        need(not (draft.fresh(Jumping) and act.replaces and act.link == "and" and not act.subject), UNCLEAR)
        need(not isinstance(draft.topic, Marching), WHICH_MOVE)
        draft.amend(draft.the(Path), **{"to_empty": True} if act.unless_capturing else {"takes": False})


def _deny(verb: str, act: Action, draft: Draft) -> None:
    """Rule out moving, jumping or capturing altogether, or for the move in hand."""
    topic = draft.topic
    if verb == "move":
        _deny_moving(act, draft)
    elif verb in ("jump", "pass"):
        has_jump = any(jump.granted for jump in draft.all(Jumping))
        need(not has_jump or draft.fresh(Path) or act.unless_capturing, CONTRADICTS)
        if any(isinstance(way, Path | Marching) for way in draft.all(Way)):
            _bar(Action(over=frozenset({"any"}), general=act.general), draft)
        else:
            draft.add(NoJumping(), as_topic=False)
    elif act.subject == "line":
        draft.amend(draft.the(Marching), takes=False)
    elif act.subject == "single":
        need(draft.all(Path), UNCLEAR)
        for path in draft.all(Path):
            draft.amend(path, takes=False)
    elif isinstance(topic, Way) and _is_of_one_way(act, topic, draft):
        draft.amend(topic, takes=False)
    else:
        _deny_capturing(act, draft)


def _deny_capturing(act: Action, draft: Draft) -> None:
    """Rule out all captures, or perhaps only those by the moves just spoken of."""
    need(act.subject != "moves", UNCLEAR)
    topic, paths = draft.topic, draft.all(Path)
    if act.replaces and any(not isinstance(way, Taking) for way in captures_of(draft)):
        topic = draft.the(Path)
    is_of_a_jump = isinstance(topic, Jumping) and topic.takes is None and act.suffers
    for jump in draft.all(Jumping):
        if jump.takes is None:
            draft.amend(jump, takes=False)
    names_moves = act.same_way or act.replaces or act.travels or act.subject in ("both", "all", "it", "they")
    of_moves = isinstance(topic, Path) and (draft.is_fresh(topic) or names_moves)
    of_moves |= act.same_way and len(paths) == len(draft.all(Way)) == 1
    if of_moves:
        is_one = draft.is_fresh(topic) and act.subject in ("it", None) and not draft.is_fresh(paths[0])
        latest = [path for path in paths if min(draft.by(path)) == min(draft.by(paths[-1]))]
        denied = paths[-1:] if is_one else latest if "that-way" in act.hedges else paths
        for path in denied:
            draft.amend(path, takes=False)
        if act.same_way and denied != paths:
            return
        need(not (is_one and captures_of(draft) and not act.general), WHICH_MOVE)
    told = [draft.others[troop] for each in draft.focus[-2:-1] for troop in each.actors if troop in draft.others]
    of_others = act.subject == "any" and all(each is not draft and each.all(Path) for each in told) and bool(told)
    peace = Peace(general=act.general, of_moves=of_moves or is_of_a_jump, of_others=of_others)
    draft.add(peace.changed(of_one_way=act.same_way or act.as_made), as_topic=False)


def _deny_moving(act: Action, draft: Draft) -> None:
    if act.subject == "single" or act.singly:
        draft.amend(draft.last(Marching) or draft.add(Marching()), singly=False)
    elif act.general or draft.all(Placement):
        Placement(fixed=True).enter(draft)
    else:
        need(all(map(is_idle, draft.all(Way))), "it does not say when")
        draft.add(Standing())


def _is_of_one_way(act: Action, way: Way, draft: Draft) -> bool:
    """Whether "does not capture" is said of just the move or jump in hand."""
    if isinstance(way, Path):
        return act.subject == "moves"
    return isinstance(way, Jumping | Marching) and not act.movers and (act.subject != "all" or draft.is_fresh(way))
