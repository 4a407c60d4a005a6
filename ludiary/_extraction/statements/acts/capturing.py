"""Begin a capture or a jump, or say more of one."""

from typing import Any

from ludiary._extraction.statements.acts.action import TRAITS, Action
from ludiary._extraction.statements.acts.moving import Ban, move, refine
from ludiary._extraction.statements.bearings import ANY, DIAGONAL, FORWARD, ORTHOGONAL, Bearing
from ludiary._extraction.statements.doubts import UNCLEAR, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.jumps import Chain, Jumping
from ludiary._extraction.statements.lines import Charge, Flank, Marching
from ludiary._extraction.statements.ways import KNIGHT, ONE_SPACE, Path, Taking, Way, captures_of, plain_steps


def capture(act: Action, draft: Draft) -> None:
    """Begin a capture, or say more of one."""
    topic, says_so = draft.topic, "capture" in act.verbs
    replaces = act.replaces or bool(act.onto & {"enemy", "any"})
    is_the_move = act.also_moves or act.onto >= {"empty", "enemy"}
    has_course = bool(act.distance or act.bearing)
    if act.chessman == "pawn" and not act.directions:
        need(says_so, UNCLEAR)
        if is_the_move:
            move(act.changed(verbs=frozenset({"move"})), draft)
        draft.add(Taking(takes=True, replaces=True, distance=ONE_SPACE, bearing=Bearing.of(FORWARD & DIAGONAL)))
        return
    if is_the_move and has_course:
        is_added = act.also and any(taking.general for taking in draft.all(Taking)) and draft.all(Path)
        need(not is_added, "it does not say whether the other moves still capture")
        move(act.changed(verbs=frozenset({"move"}), onto=frozenset(), takes=True), draft)
        terms = _true(travels=True, as_chessman=act.chessman and says_so, takes=says_so, replaces=replaces)
        draft.amend(_taking(act, draft, Taking()), **terms)
        draft.amend(draft.all(Path)[-1])
        return
    if act.also_moves and act.says_only("also_moves", "replaces"):
        draft.amend(_taking(act, draft, Taking()), takes=True, travels=True, **act.own_terms("replaces"))
        move(act.changed(verbs=frozenset({"move"})), draft)
        return
    captures = [way for way in captures_of(draft) if not isinstance(way, Taking)]
    other = topic if isinstance(topic, Jumping | Flank | Charge) else next(reversed(captures), None)
    if isinstance(topic, Marching) and act.subject in ("it", "they", None) and not has_course:
        other = draft.last(Charge) or draft.add(Charge())
    is_by_itself = replaces or act.travels or act.distance or (act.same_way and act.also)
    if isinstance(other, Charge) and not has_course and act.subject != "single" and not act.also:
        draft.amend(other, **_true(takes=says_so, takes_one=replaces))
    elif other and not (is_by_itself or isinstance(topic, Taking)):
        need(not isinstance(other, Charge), UNCLEAR)
        if act.subject == "both" and (taking := draft.last(Taking)):
            draft.amend(taking, takes=True)
        other = draft.amend(other, takes=True, **act.own_terms("extra", "banned", "four_ways", "chain"))
        refine(other, act, draft)
    else:
        take(act, draft, replaces=replaces)


def take(act: Action, draft: Draft, *, replaces: bool) -> None:
    need(not (act.chain or act.beyond or act.as_in_checkers), UNCLEAR)
    is_of_a_piece = act.subject == "single" or act.bearing or all(line.takes is False for line in draft.all(Marching))
    need(is_of_a_piece or draft.all(Charge), "it does not say whether a line captures too")
    is_from_afar = act.vivid or (act.passive and (act.is_long or act.modality != "may"))
    replaces |= act.in_path and not is_from_afar
    if act.chessman == "knight" and not act.directions and any(each.distance == KNIGHT for each in draft.all(Path)):
        act = act.changed(bearing=None)
    is_bare = not (act.distance or act.bearing or act.extra)
    is_of_one_move = act.subject == "moves" or (act.subject is None and act.link == "pause" and not act.same_way)
    if isinstance(draft.topic, Path) and is_bare and is_of_one_move and len(draft.all(Path)) > 1:
        has_quiet_move = any(each.to_empty or each.takes is False for each in draft.all(Path))
        need(act.subject == "moves" or (draft.fresh(Path) and has_quiet_move), "it does not say which move captures")
        draft.amend(draft.topic, takes=True)
    travels = (
        act.travels
        or act.same_way
        or act.subject == "moves"
        or (act.distance and not is_from_afar)
        or "move" in act.verbs
    )
    # In "moves forward, or diagonally forward to capture", the capture may be said of only the last direction.
    steps = act.bearing.steps if act.bearing else ANY
    is_mixed = steps == FORWARD or ("capture" in act.verbs and steps not in (ANY, ORTHOGONAL) and steps - DIAGONAL)
    is_a_list = "move" in act.verbs and act.subject != "any" and not act.only and is_mixed
    terms = act.own_terms(*TRAITS, "glides", "first_turn") | _true(
        takes="capture" in act.verbs,
        replaces=replaces or act.as_in_chess,
        travels=travels,
        any_move=act.same_way or (act.subject == "both" and not draft.cast.owners),
        limits=act.only,
        in_pieces=is_a_list or (act.distance and not act.verbs and act.link in (None, "stop")),
        as_a_move="move" in act.verbs and not (act.also_moves or is_a_list) and (act.onto or act.replaces),
        as_chessman=act.chessman,
    )
    is_more = act.also or (act.adds and not act.verbs)
    if is_more and act.bearing and not act.distance and (taking := draft.last(Taking)):
        draft.amend(taking, **terms | {"extra": frozenset({act.bearing})})
        return
    fresh = Taking(distance=act.distance, bearing=act.bearing)
    refine(draft.amend(_taking(act, draft, fresh), **terms), act, draft)


def _true(**terms: object) -> dict[str, bool]:
    """The terms that hold. Nothing is said of the others."""
    return {name: True for name, holds in terms.items() if holds}


def _taking(act: Action, draft: Draft, new: Taking) -> Taking:
    """The capture that an act speaks of: the last one, unless it is another."""
    old = draft.last(Taking)
    if old is None:
        return draft.add(Taking(general=act.general))
    is_apart = bool(new.bearing and old.bearing and not new.bearing.span & old.bearing.span)
    if new.distance and (old.distance or act.also) and (act.adds or is_apart):
        return draft.add(Taking(general=act.general, **old.own_terms("replaces", "takes")))
    return old if act.general or not old.general else draft.revise(old, general=False)


def is_passing(act: Action, draft: Draft) -> bool:
    """Whether to "jump" is only to go over pieces in the course of a longer move."""
    path = draft.last(Path)
    is_bare = not (act.bearing or act.beyond or act.adjacent or act.adds or act.chain or "capture" in act.verbs)
    has_long_move = path and path.distance != ONE_SPACE and not path.is_blank
    return act.is_long or bool(is_bare and has_long_move and not draft.all(Jumping))


def _as_before_promotion(act: Action, draft: Draft) -> dict[str, Any]:
    """A promoted piece that jumps takes what it jumps, if it did so before."""
    sources = draft.cast.promoted.get(draft.troop.kind, ())
    drafts = (each for troop, each in draft.others.items() if troop.kind in sources and troop.side == draft.troop.side)
    jumps = [jump for each in drafts for jump in each.all(Jumping) if jump.granted]
    is_alike = len(jumps) == 1 and jumps[0].takes and act.takes is None and act.over <= {"enemy"}
    return {"takes": True} if is_alike else {}


def jump_over(act: Action, draft: Draft) -> None:
    """Begin a jump, or say more of one."""
    is_plain = act.onto <= {"empty"} and not (act.replaces or act.first_turn or act.chessman)
    need(is_plain, "such a jump is beyond the engine")
    takes = {"takes": True} if "capture" in act.verbs else act.own_terms("takes")
    terms = act.own_terms(*TRAITS, "as_in_checkers") | takes
    jump = draft.last(Jumping)
    if jump and act.of_chain and act.bearing:
        steps = jump.bearing.steps if jump.bearing else plain_steps(draft)
        need(steps <= act.bearing.span, "a chain with directions of its own is beyond the engine")
    if jump and jump.granted:
        is_other_sort = (act.over and jump.over and act.over != jump.over) or {jump.takes, takes.get("takes")} == {
            True,
            False,
        }
        is_same_jump = act.over and jump.takes is False and not takes and not act.bearing
        if is_other_sort and not is_same_jump and not (act.only and jump.over == {"any"}):
            need(act.verbs, UNCLEAR)
            jump = None
        elif act.only and act.over:
            jump = draft.revise(jump, over=frozenset())
    elif act.subject == "any" and act.general and draft.cast.owners and not act.verbs & {"capture"}:
        draft.the(Jumping)
    if jump is None:
        is_bare = act.says_only("as_made") and act.verbs == {"jump"}
        is_the_leap = not (act.over or act.beyond or act.bearing) and any(w.distance == KNIGHT for w in draft.all(Way))
        need(not (is_bare and act.as_made) and not is_the_leap, UNCLEAR)
        bans = [ban.banned for ban in draft.all(Ban) if ban.of_captures and takes]
        jump = draft.add(Jumping(general=act.general, banned=frozenset().union(*bans)))
        terms = _as_before_promotion(act, draft) | terms
    if (taking := draft.last(Taking)) and draft.is_fresh(taking) and not (taking.replaces or taking.travels):
        terms |= {"takes": True}
    jump = draft.amend(jump, granted=True, **terms)
    # Of a jump that has its directions, or borrows those of the move, "may jump backward" gives one more.
    is_offered = act.modality == "may" and not act.only and (jump.bearing or (jump.takes and not (takes or act.over)))
    is_whole = act.bearing and (act.bearing == jump.bearing or (not jump.bearing and act.bearing.span & FORWARD))
    if act.bearing and ((act.adds and not act.verbs) or (is_offered and not is_whole)):
        draft.amend(jump, extra=frozenset({act.bearing}))
    else:
        refine(jump, act.changed(distance=None), draft)
    if act.chain:
        Chain(chain=act.chain).enter(draft)
