"""Begin a plain move or a line's move, or say more of one."""

from collections.abc import Iterator
from typing import Any

from ludiary._extraction.statements.acts.action import ANOTHER, TRAITS, WHICH_MOVE, Action
from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.bearings import ANY, BACKWARD, DIAGONAL, Bearing, spanned
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, NoReferent, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.goals import Lining
from ludiary._extraction.statements.lines import Flank, Marching
from ludiary._extraction.statements.ways import (
    ANY_DISTANCE,
    KNIGHT,
    ONE_SPACE,
    Distance,
    Path,
    Taking,
    Travel,
    Way,
    captures_of,
    is_unarmed,
    plain_steps,
)
from ludiary._spec.rule import Rule


def move(act: Action, draft: Draft) -> None:
    """Begin a plain move, or say more of one."""
    is_diagonal = act.bearing and act.bearing.steps <= DIAGONAL and act.distance and not draft.all(Marching)
    need(not (act.chain or act.beyond), UNCLEAR)
    need(not act.as_in_checkers or (is_diagonal and act.verbs == {"move"}), UNCLEAR)
    need(not act.lengthwise or act.own_line or is_diagonal, UNCLEAR)
    is_compelled = act.modality == "must" and (act.first_turn or (act.over and not act.distance))
    need(not is_compelled, "the engine cannot compel a first move, or one over a piece")
    if act.chessman == "pawn":
        draft.add(PawnLike(), as_topic=False)
    terms = act.own_terms(*TRAITS, "glides", "first_turn", "takes") | ({"to_empty": True} if act.onto else {})
    if "jump" in act.verbs and not act.distance and not act.bearing and not act.not_over:
        terms["over"] = act.over or frozenset({"any"})
    elif "jump" in act.verbs and act.distance and (act.distance != ONE_SPACE or "move" not in act.verbs):
        terms["leaps"] = True
    path = draft.last(Path)
    if act.distance and act.distance.range == "line-count" and act.bearing and path and path.bearing:
        act = act.changed(bearing=None) if path.bearing.span <= act.bearing.span and not path.distance else act
    if not act.distance and not act.bearing and (draft.all(Path) or not act.verbs & {"move"}):
        qualify(act, terms, draft)
        return
    if path is None or _is_another(act, path, draft):
        if path and not path.is_blank:
            is_one_way = not (path.own_steps() or ANY) & BACKWARD
            is_loose = act.bearing and act.bearing.span == DIAGONAL and not act.distance
            need(not (is_loose and (is_one_way or not act.verbs)), "its directions can be taken in two ways")
            is_offered = act.adds or act.modality or act.link or act.first_turn or act.listed or act.only
            is_apart = act.fronted or act.subject == "any" or act.general != path.general or draft.is_fresh(path)
            need(is_offered or is_apart, "it does not say whether that adds a move or changes one")
            borrows = not act.bearing and act.distance != KNIGHT
            need(not borrows or act.adds or act.first_turn, ANOTHER)
            terms |= {"distance": path.distance, "borrows_distance": True} if not act.distance else {}
            terms |= {"bearing": path.bearing, "banned": path.banned | act.banned} if borrows else {}
        banned = frozenset().union(*(ban.banned for ban in draft.all(Ban) if not ban.of_captures))
        need(not act.bearing or not act.bearing.steps <= spanned(banned), CONTRADICTS)
        path = draft.add(Path(general=act.general, banned=banned))
    elif act.bearing and not act.distance:
        need(len(draft.all(Path)) == 1 or draft.is_fresh(path), WHICH_MOVE)
        need(path.bearing or path.is_blank or not act.also, "it does not say what those directions are added to")
        need(act.only or act.also or not (path.bearing and act.bearing.span <= BACKWARD), ANOTHER)
    refine(draft.amend(path, **terms), act, draft)


def _is_another(act: Action, path: Path, draft: Draft) -> bool:
    """Whether an act gives another move than this one."""
    if path.is_blank:
        return False
    is_apart = bool(act.bearing and path.bearing and not act.bearing.span & path.bearing.span)
    is_offered = act.modality == "may" and not act.only and act.link != "but"
    if not act.distance:
        is_new = act.bearing and path.bearing and not act.bearing.steps & path.bearing.steps
        return bool(
            path.distance and (act.first_turn or (is_new and (act.adds or is_offered or (is_apart and act.verbs))))
        )
    if not path.distance or (path.borrows_distance and not act.bearing and not act.adds):
        return is_apart or (act.link == "or" and bool(act.bearing))
    is_apart |= bool(act.bearing and path.bearing and not act.bearing.steps & path.bearing.steps and not act.only)
    is_offered |= act.modality == "may" and act.subject == "player"
    is_own_offer = is_offered and bool(act.bearing) and not draft.is_fresh(path)
    return act.adds or is_apart or is_own_offer or (act.first_turn != path.first_turn and not draft.is_fresh(path))


def refine(way: Way, act: Action, draft: Draft) -> None:
    """Give a way the act's distance and bearing, which may only narrow those that it has."""
    old, new = None if act.distance and getattr(way, "borrows_distance", False) else way.distance, act.distance
    if old and new and old != new:
        limits = old == ANY_DISTANCE and not way.extra and new.range in ("up-to", "exactly", "farthest", "up-to-length")
        need(limits or (old.range == "exactly" and new == Distance(range="up-to", spaces=old.spaces)), ANOTHER)
    bearing = way.bearing or act.bearing
    if way.bearing and act.bearing and way.bearing != act.bearing:
        is_wider = act.bearing.span > way.bearing.span and (act.bearing.steps >= way.bearing.steps or act.link == "but")
        if act.also or (is_wider and act.link == "but" and not act.only and not way.general):
            way = draft.amend(way, extra=frozenset({act.bearing}))
        else:
            bearing = given(way.bearing).narrowed(act.bearing)
            is_a_gloss = act.bearing.steps == ANY and draft.is_fresh(way) and not act.verbs
            need(bearing.steps and (is_a_gloss or not is_wider), ANOTHER)
    draft.revise(way, distance=new or old, bearing=bearing)


def qualify(act: Action, terms: dict[str, Any], draft: Draft) -> None:
    """Add traits, such as what may be passed over, to the move in hand, or else to all that they can bear on."""
    if not terms:
        need(not (act.also and "that-way" in act.hedges), WHICH_MOVE)
        need(act.link or act.movers or act.same_way or act.subject != "any" or act.verbs, UNCLEAR)
        draft.amend(draft.fresh(Way) or draft.the(Path))
        return
    if act.movers and (act.over or act.not_over) and not draft.all(Way) and not draft.cast.owners:
        draft.add(Path(general=act.general))
    ways: list[Way] = [way] if (way := draft.fresh(Way)) else [*(draft.all(Path) or [draft.the(Path)])]
    if not way and act.subject == "it" and isinstance(draft.topic, Travel) and draft.topic.distance:
        ways = [each for each in draft.all(Travel) if each.distance and max(draft.by(draft.topic)) in draft.by(each)]
    if not way and act.all_empty and any(taking.place < ways[-1].place for taking in draft.all(Taking)):
        ways = ways[-1:]  # The moves before the capture are not taken back.
    if isinstance(way, Taking) and not way.distance and (act.verbs - {"land"} or not act.extra):
        ways = [draft.the(Path)]
    long = [each for each in ways if each.distance != ONE_SPACE]
    if len(ways) > 1 and act.not_over:
        long = [each for each in long if each.distance != KNIGHT]
    if act.over and not long and isinstance(draft.topic, Taking) and draft.topic.distance not in (None, ONE_SPACE):
        long = [draft.topic]
    if act.over and not long and act.general:
        raise NoReferent("a piece that moves one space has nothing to pass over")
    for each in long if (act.over or act.not_over) and long else ways:
        known = {name: value for name, value in terms.items() if hasattr(each, name)}
        need(not (isinstance(each, Taking) and act.onto), UNCLEAR)
        need(terms.keys() - known.keys() <= {"to_empty", "glides"}, UNCLEAR)
        if act.not_over and act.general and each.distance == KNIGHT and not each.general:
            raise NoReferent(UNCLEAR)
        refine(draft.amend(each, **known), act, draft)


def march(act: Action, draft: Draft) -> None:
    need(act.verbs <= {"move", "land"} and act.onto <= {"empty"}, UNCLEAR)
    need(not act.own_terms("first_turn", "chain", "beyond", "as_in_checkers", "as_in_chess"), UNCLEAR)
    need(act.distance or not isinstance(draft.topic, Lining), UNCLEAR)  # "Rows may run in any direction"
    line = draft.last(Marching) or draft.add(Marching(general=act.general))
    if act.same_directions and act.bearing:
        need(act.bearing.is_exact or plain_steps(draft) <= act.bearing.span, ANOTHER)
        act = act.changed(bearing=Bearing.of(act.bearing.span & plain_steps(draft)))
    terms = act.own_terms(*TRAITS, "lengthwise", "in_file", "in_part", "singly", "takes")
    refine(draft.amend(line, **terms), act, draft)


class PawnLike(OfPieces):
    """A pawn's move may or may not bring its capture with it, so the page must say."""

    def rules(self, draft: Draft) -> Iterator[Rule]:
        is_told = any(way.is_capture and (way.bearing or not isinstance(way, Taking)) for way in draft.all(Way))
        need(is_told or is_unarmed(draft), "it does not say whether the piece captures as a pawn does")
        yield from ()


class Ban(OfPieces):
    """Directions that are ruled out, for moves or `of_captures`, including any that the page gives later."""

    banned: frozenset[Bearing] = frozenset()
    of_captures: bool = False

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(draft.all(Way), "it does not say how the pieces move")
        banned = spanned(self.banned)
        for way in captures_of(draft):
            steps = way.bearing.steps - spanned(way.banned) if way.bearing else frozenset()
            is_apart = not self.of_captures and (way.four_ways or isinstance(way, Flank) or steps <= banned)
            is_clear = is_apart or getattr(way, "ignores_bans", False) or steps.isdisjoint(banned)
            need(is_clear, "it does not say whether this limits captures too")
        yield from ()
