"""Refuse an action whose words set a condition that its rule would lack.

1. A phrase that the grammar knows to be beyond the engine gives its action a `doubt`.
2. A hedge adds no rule, so it is read only where it is idle.
3. "Only" must have just one thing to limit.
4. A move that follows "and" is no second leg of the move or capture before it.
5. A capture takes any enemy, at any time, on the space where it ends or that it jumps.
"""

from collections.abc import Callable, Collection

from ludiary._extraction.statements.acts.action import Action, Doubt, Hedge
from ludiary._extraction.statements.acts.moving import Ban
from ludiary._extraction.statements.bearings import ANY, BACKWARD, FORWARD, VERTICAL, spanned
from ludiary._extraction.statements.cast import kinds_in, opposite
from ludiary._extraction.statements.doubts import UNCLEAR, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.far_rank import Across
from ludiary._extraction.statements.jumps import Duty, Jumping
from ludiary._extraction.statements.lines import Flank, Marching
from ludiary._extraction.statements.placing import Placement
from ludiary._extraction.statements.ways import KNIGHT, ONE_SPACE, Path, Taking, Travel, Way, captures_of, plain_moves

WHY: dict[Doubt, str] = {
    "two-ways": "it can be taken in two ways",
    "two-parts": "a turn in two parts is beyond the engine",
    "sometimes": "a move that is open only at some times is beyond the engine",
    "some-pieces": "it holds for only some of a player's pieces",
    "spares": "a move that may take or spare the same piece is beyond the engine",
}


def check_conditions(act: Action, draft: Draft) -> None:
    """Raises Unread if the act breaks one of the laws."""
    need(not act.doubt, WHY[act.doubt or "two-ways"])
    need(all(_IS_IDLE[hedge](act, draft) for hedge in act.hedges), "some of its words may set a condition")
    need(not (act.only and _limits_two_things(act, draft)), 'it does not say what "only" rules out')
    is_joined = act.link == "and" or (act.link == "pause" and act.unitless and act.is_long and not act.instead)
    need(not (is_joined and not act.only and _is_second_leg(act, draft)), WHY["two-parts"])
    need(not ((act.link == "or" or act.instead) and draft.is_fresh(draft.last(Duty))), "a penalty is beyond the engine")
    need(not (act.chain == "no" and (act.model or act.passive)), WHY["sometimes"])
    need(
        not (act.link and act.modality == "may" and act.distance and act.distance.range == "farthest"), WHY["two-ways"]
    )
    # After "diagonally", "up or down" may name the diagonals themselves.
    need(not (act.is_diagonal and spanned(act.banned) == VERTICAL), WHY["two-ways"])
    goes_on = act.subject in (None, "it", "they") or (act.subject == "any" and not act.captures)
    need(not (goes_on and act.link not in (None, "stop") and draft.fresh(Across)), WHY["some-pieces"])
    if act.captures:
        _check_capture(act, draft)


def _replaces_nothing(act: Action, draft: Draft) -> bool:
    """Whether the act gives the first move or capture of its sort, or plainly offers one more."""
    ways = (
        draft.all(Jumping) if "jump" in act.verbs else [way for way in draft.all(Way) if way.is_capture == act.captures]
    )
    rivals = [way for way in ways if way.general == act.general]
    is_offered = act.adds and (
        act.modality or act.link == "or" or act.instead or act.first_turn or draft.all(Placement)
    )
    has_rival = any((way.bearing or way.distance) and (not draft.is_fresh(way) or act.verbs) for way in rivals)
    has_rival |= act.also and not (act.distance or act.chessman) and draft.troop.kind in draft.cast.promoted
    return bool(is_offered) or not (act.has_course and has_rival)


def _ends_where_it_must(act: Action, draft: Draft) -> bool:
    """Whether "any empty square" is only where the move or the jump ends by itself."""
    if ("jump" in act.verbs and act.over) or (draft.fresh(Jumping) and "move" not in act.verbs):
        return act.is_long
    return act.has_course or act.modality == "never" or act.verbs.isdisjoint({"move", "jump"}) or bool(draft.fresh(Way))


def _is_one_piece_a_turn(act: Action, _: Draft) -> bool:
    """Whether "each turn" leaves the player to pick one piece, of any kind."""
    return act.verbs != {"move"} or (act.subject != "all" and len(act.movers) < 2 and (act.has_course or act.general))


def _is_of_the_only_prey(act: Action, draft: Draft) -> bool:
    """Whether "can't capture him" or "that man" leaves no other enemy to capture."""
    has_other_prey = len(draft.cast.army(opposite(draft.troop.side))) > 1 and not draft.fresh(Jumping)
    return not (has_other_prey or draft.cast.kinds_of(act.pieces))


def _means_every_move(act: Action, draft: Draft) -> bool:
    """Whether "captures that way" leaves no other move that might be unable to capture."""
    is_one_more = act.also and bool(draft.all(Taking))
    return not act.captures or act.modality == "never" or is_one_more or len(draft.all(Path)) < 2


def _means_its_own_move(act: Action, draft: Draft) -> bool:
    """Whether "captures the same way" is as it moves, and cannot be as the kind that was spoken of before it."""
    if act.verbs == {"move"} and act.distance and not (act.directions or act.model or draft.all(Way)):
        return False  # "Moves two squares the same way" leaves the directions to be guessed.
    before = kinds_in(draft.focus[-2].actors) if draft.focus[1:] and draft.focus[-2].role == "play" else set()
    return draft.troop.kind in before or not _has_another_way(act, before, draft)


def _is_said_of_a_move(act: Action, draft: Draft) -> bool:
    """Whether "it can't go backward" may be said of the capture in hand, and not of the piece that made it."""
    before = draft.focus[-2].rule if draft.focus[1:] else None
    return not (act.subject == "it" and act.modality == "never" and before and before.subject != "any")


def _has_one_subject(act: Action, draft: Draft) -> bool:
    """Whether "in both cases" limits no other kind's move. Every move is to an empty space in any case."""
    return act.onto == {"empty"} or len({each.actors for each in draft.focus if each.sentence == draft.sentence}) < 2


def _has_another_way(act: Action, kinds: Collection[str], draft: Draft) -> bool:
    """Whether the act only says how a piece captures, and these kinds capture otherwise than as they move."""
    ways = (way for troop, other in draft.others.items() if troop.kind in kinds for way in captures_of(other))
    return act.verbs == {"capture"} and not act.has_course and not all(getattr(way, "is_plain", False) for way in ways)


def _has_squares_to_cross(act: Action, draft: Draft) -> bool:
    """Whether "over empty squares" or "in its path" may be said of a move that is longer than one space."""
    reaches = {way.distance for way in (act.spelled_out(draft), *draft.all(Way))} - {None}
    is_of_others = act.subject == "line" or (act.general and bool(draft.cast.owners) and not act.has_course)
    return reaches != {ONE_SPACE} or act.glides or is_of_others


def _follows_a_capture(act: Action, draft: Draft) -> bool:
    """Whether "pucks only" names the victims of one kind's capture. Otherwise another reading may hold."""
    way = draft.fresh(Way)
    need(way and (way.is_capture or way.takes) and not act.general, UNCLEAR)
    return True


def _has_range(*ranges: str) -> Callable[[Action, Draft], object]:
    return lambda act, _: act.distance and act.distance.range in ranges


_IS_IDLE: dict[Hedge, Callable[[Action, Draft], object]] = {
    "advances": lambda act, _: act.subject != "line" or all(each.steps != ANY for each in act.directions),
    "after-capture": _follows_a_capture,
    "always": lambda act, _: not (act.is_long and act.over == {"any"}),
    "anew": _replaces_nothing,
    "anywhere": _ends_where_it_must,
    "as-before": lambda act, draft: not _has_another_way(act, draft.cast.promoted.get(draft.troop.kind, ()), draft),
    "at-once": lambda act, _: act.modality != "never" and act.subject not in ("both", "all"),
    "at-will": lambda act, draft: not (act.says_only("only") or act.passive or act.suffers or draft.fresh(Flank)),
    "both-cases": _has_one_subject,
    "crosses": _has_squares_to_cross,
    "exactly": _has_range("exactly", "line-count", "exactly-length"),
    "for-all": lambda act, _: act.general,
    "four-leaps": lambda act, _: act.distance == KNIGHT and act.bearing and act.bearing.span in (FORWARD, BACKWARD),
    "goes": _is_said_of_a_move,
    "goes-on": lambda _, draft: not isinstance(draft.topic, Jumping),
    "his": lambda act, draft: not (act.general and draft.cast.is_uneven),
    "his-first": lambda act, _: act.subject != "piece",
    "if-needed": lambda act, _: act.over,
    "likewise": lambda _, draft: any(each.all(Path) for each in draft.others.values()),
    "meanwhile": lambda act, draft: act.verbs != {"move"} or act.over or not (act.subject or plain_moves(draft)),
    "other-ways": lambda _, draft: draft.all(Ban),
    "per-turn": _is_one_piece_a_turn,
    "stops-freely": _has_range("any", "up-to"),
    "the-same": _means_its_own_move,
    "there": lambda _, draft: isinstance(draft.topic, Travel) and not draft.topic.over,
    "undergone": lambda act, _: act.suffers or act.passive or act.subject == "any",
    "that-way": _means_every_move,
    "that-one": _is_of_the_only_prey,
}


def _limits_two_things(act: Action, draft: Draft) -> bool:
    paths = plain_moves(draft)
    if act.chain == "may" or (act.over and (act.verbs <= {"move"} or (act.is_long and act.over == {"any"}))):
        return True
    if not act.captures:  # "Moves straight only to an empty space": where it lands, or which way it goes.
        is_aimed_again = act.directions and not act.distance and any(path.bearing for path in paths)
        return bool(is_aimed_again and act.onto and "jump" not in act.verbs and not act.over)
    if act.verbs == {"move", "capture"} and act.directions and not act.also_moves:  # "Moves backward only to capture"
        return any(act.aim().steps & (path.own_steps() or frozenset()) for path in paths)
    if act.adjacent and not (act.distance or act.onto or act.replaces or "jump" in act.verbs):
        return any(path.distance != ONE_SPACE for path in paths)
    return act.verbs == {"capture"} and act.says_only("modality", "only") and not act.pieces


def _is_second_leg(act: Action, draft: Draft) -> bool:
    way = draft.fresh(Way)
    if way is None or act.captures or not act.has_course:
        return False
    if way.is_capture:
        is_retreat = act.directions and act.aim().steps <= BACKWARD
        is_sequel = act.verbs and not act.as_made and plain_moves(draft) and isinstance(way, Taking)
        return (
            act.verbs <= {"move"}
            and not act.subject
            and bool(act.modality == "must" if act.modality else is_retreat or is_sequel)
        )
    if not (isinstance(way, Path) and act.distance):
        return False
    if way.is_blank:
        return not act.verbs or (act.listed and not draft.all(Placement))
    is_ordered_again = act.movers and act.subject in (None, "player") and not act.modality
    return bool(way.distance and (not act.verbs or is_ordered_again or act.modality == "must" or act.then))


def _check_capture(act: Action, draft: Draft) -> None:
    is_of_a_lone_enemy = act.lone and not (act.over or act.not_over or draft.last(Marching) or any(draft.all(Flank)))
    need(not is_of_a_lone_enemy, "a capture of only those enemies that stand alone is beyond the engine")
    need(not act.first_turn or act.distance or act.modality == "never", WHY["sometimes"])
    is_optional = act.link == "and" and act.modality == "may" and act.verbs == {"capture"} and not act.directions
    need(not (is_optional and draft.fresh(Jumping) and not act.replaces), WHY["spares"])
    is_taken_from_afar = isinstance(draft.topic, Flank | Jumping) or (draft.all(Flank) and not draft.all(Taking))
    need(not (act.doer and act.replaces and is_taken_from_afar), WHY["two-parts"])
    if not (act.replaces or act.onto or act.also_moves or act.modality == "never"):
        path = draft.fresh(Path)
        is_bare = not (act.same_way or act.travels or act.has_course) or act.over
        is_passing = "pass" in act.verbs or (act.as_made and path and path.over)
        is_long_jump = "jump" in act.verbs and act.over and act.is_long
        need(not (is_long_jump or (is_bare and is_passing)), "a capture of what is passed over is beyond the engine")
