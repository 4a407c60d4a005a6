"""Decide which way an action begins, adds to or limits."""

from ludiary._extraction.statements.acts.action import LIMITS, TRAITS, WHICH_MOVE, Action
from ludiary._extraction.statements.acts.capturing import capture, is_passing, jump_over, take
from ludiary._extraction.statements.acts.conditions import WHY, check_conditions
from ludiary._extraction.statements.acts.copying import copy_moves, has_only_copies, inherit_moves, model_of, redirect
from ludiary._extraction.statements.acts.forbidding import forbid
from ludiary._extraction.statements.acts.moving import march, move, qualify, refine
from ludiary._extraction.statements.bearings import ANY, DIAGONAL, ORTHOGONAL, Bearing, spanned
from ludiary._extraction.statements.cast import Troops, kinds_in, opposite
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.far_rank import Across
from ludiary._extraction.statements.goals import Joining, Lining
from ludiary._extraction.statements.jumps import Chain, Duty, Jumping
from ludiary._extraction.statements.lines import Flank, Marching, Particular
from ludiary._extraction.statements.placing import Placement, moves_of
from ludiary._extraction.statements.understood import Understood
from ludiary._extraction.statements.ways import (
    ONE_SPACE,
    Borrowed,
    Hunting,
    Path,
    Taking,
    Travel,
    Way,
    captures_of,
    plain_steps,
)

_ALL_ROUND = (ANY, DIAGONAL, ORTHOGONAL)


class Act(Action):
    """An action as a statement: it begins a way to move or capture, adds to one, or rules something out."""

    def tie(self, draft: Draft) -> None:
        cast, act = draft.cast, self
        need(not (self.is_pronoun and isinstance(draft.topic, Across)) and not self.vice_versa, UNCLEAR)
        need(not (self.by_name and self.chessman in cast.owners), UNCLEAR)
        need(not (self.subject == "single" and cast.kinds_of(self.movers)), UNCLEAR)
        troops = draft.focus[-1].actors
        if self.suffers:
            act, troops = self._of_the_captors(troops, draft)
            draft.blame(troops)
        if self.against_only:
            if draft.troop not in troops:
                self.changed(modality="never", none_but=False).with_prey(draft)
            return
        if draft.troop in troops:
            act.changed(general=troops == cast.troops).enter(draft)
            return
        if act.none_but or (self.all_but and self.verbs == {"capture"}):
            need("capture" in self.verbs or self.verbs == {"jump"} or (self.directions and not self.distance), UNCLEAR)
            is_capture = "capture" in self.verbs
            need(not (is_capture and self.directions and (self.modality or captures_of(draft))), WHY["two-ways"])
            has_others = not is_capture and (self.verbs != {"jump"} or draft.all(Jumping))
            bearing = self.aim() if self.directions and has_others else None
            forbid(Action(verbs=frozenset({"capture"}) if is_capture else self.verbs, bearing=bearing), draft)
        draft.topic_at = None

    def _of_the_captors(self, victims: Troops, draft: Draft) -> tuple["Act", Troops]:
        """The act that says the same of those who capture, and their troops: "only hens are taken"."""
        cast, act = draft.cast, self
        is_mover = self.also or self.doer or self.subject in ("both", "all", "player")
        is_own_doing = "enemy" in self.onto or (is_mover and self.modality != "never" and not draft.fresh(Flank))
        need(not is_own_doing, "a piece that is lost by its own move is beyond the engine")
        need(not (self.modality == "never" and (self.directions or self.subject == "single")), WHY["some-pieces"])
        if self.none_but:
            act, victims = self.changed(modality="never", none_but=False), cast.troops - victims
            need(self.modality != "never" and victims, UNCLEAR)
        if "capture" not in self.verbs or victims == cast.troops:
            return act, victims
        need((self.verbs <= {"capture", "jump"} and cast.owners) or act.modality == "never", UNCLEAR)
        act = act.changed(pieces=frozenset(troop.kind for troop in victims if troop.kind))
        return act, frozenset().union(*(cast.army(opposite(troop.side)) for troop in victims))

    def enter(self, draft: Draft) -> None:
        need(not (self.general and self.none_but), UNCLEAR)
        check_conditions(self.spelled_out(draft) if self.hedges & {"four-leaps", "stops-freely"} else self, draft)
        is_contrasted = self.also or self.only or self.modality == "never" or draft.all(Way)
        is_single = self.subject == "single" and (self.movers or self.modality == "may") and is_contrasted
        if self.set_apart or self.singly or is_single:
            draft.add(Particular(), as_topic=False)
        if self.captures and not (self.subject or self.movers or self.link or self.general or self.modality == "never"):
            draft.add(Borrowed(), as_topic=False)
        before = draft.fresh(Travel) if self.link == "but" else None
        is_added = self.extra or (before and before.extra and not before.bearing)
        has_moves = draft.all(Path) or draft.troop.kind in draft.cast.promoted
        is_unattached = (is_added and self.only) or (self.gapped and self.also and not has_moves)
        need(not (is_unattached and self.directions), "it does not say what those directions are added to")
        need(not self.listed or self.link or draft.all(Understood) or draft.all(Path), UNCLEAR)
        is_of_a_kind = self.movers and len(draft.cast.owners.get(draft.troop.kind, ())) == 2
        may_pick_one = self.subject == "player" or (draft.all(Placement) and not is_of_a_kind)
        is_a_piece = self.unitless and self.distance == ONE_SPACE and may_pick_one
        is_of_a_path = self.distance != ONE_SPACE and (draft.fresh(Path) or (self.movers and draft.all(Path)))
        need(self.directions or not self.unitless or (is_of_a_path and not draft.all(Placement)), UNCLEAR)
        need(not is_a_piece and not (self.unitless and self.subject == "any" and self.link), UNCLEAR)
        need(not (self.gapped and self.general and "capture" in self.verbs), UNCLEAR)
        has_the_same = self.same_way and self.verbs == {"move"} and not (self.general or self.has_course)
        is_a_copy = (self.ditto and not self.distance) or (has_the_same and (self.movers or self.side))
        need(not (is_a_copy and self.modality == "never"), UNCLEAR)
        if is_a_copy and draft.troop.kind not in draft.cast.promoted:
            copy_moves(self.spelled_out(draft), draft, _those_before(self, draft))
            return
        if part := self._part_of_a_move(draft):
            self.changed(which=None, subject="any", directions=part).enter(draft)
            return
        if self.which and self._is_about_one_move(draft.amend(self.which.pick(draft)), draft):
            return
        if not (act := self.spelled_out(draft).with_prey(draft)):
            return
        need(act.modality != "need-not", "it says only that a move need not be made")
        is_as_before = (act.same_way or act.ditto) and draft.troop.kind in draft.cast.promoted
        is_stacked = "own" in act.onto or ("any" in act.onto and "capture" not in act.verbs)
        need(act.modality == "never" or not is_stacked, "pieces that stack are beyond the engine")
        if act.modality == "never":
            forbid(act, draft)
        elif not act.distance and (act.bearing or act.extra) and has_only_copies(act, draft):
            redirect(act, draft)
        elif act.model or (is_as_before and not (draft.all(Path) or act.distance)):
            copy_moves(act, draft, model_of(act, draft))
        else:
            known = len(draft.entries)
            _allow(act, draft)
            _check_beside(act, [way for way in draft.all(Way) if way.place >= known], draft)

    def _part_of_a_move(self, draft: Draft) -> tuple[Bearing, ...]:
        """The directions of "the straight move", said of capturing, where it is only a part of the one move."""
        which, paths = self.which, draft.all(Path)
        if not which or which.said().keys() != {"directions"} or self.verbs != {"capture"} or len(paths) != 1:
            return ()
        steps, named = paths[0].own_steps() or frozenset(), which.directions[0].span
        is_limit = self.only or self.modality == "never"
        return which.directions if is_limit and not self.directions and steps & named and steps - named else ()

    def _is_about_one_move(self, way: Travel, draft: Draft) -> bool:
        """Enter that one move is only for capturing, or is the only one that captures. True if that is all it says."""
        is_quiet = self.unless_capturing or self.takes is False or self.onto == {"empty"}
        is_sole = self.only and "capture" in self.verbs
        if (is_quiet and self.modality == "never") or (is_sole and self.subject != "moves"):
            need(isinstance(way, Taking), "it makes a capture of what another sentence gives as a plain move")
            return True
        if is_sole:
            for path in draft.all(Path):
                draft.amend(path, takes=path is way)
            draft.amend(way)
            take(self.changed(only=False, subject="it"), draft, replaces=self.replaces or "enemy" in self.onto)
        return is_sole


def _those_before(act: Action, draft: Draft) -> Draft:
    """The other pieces whose moves were last spoken of, which "does the same" refers to."""
    before = given(draft.focus[-2] if draft.focus[1:] else None)
    need(before.role == "play" and before.sentence >= draft.sentence - (len(kinds_in(before.troops)) < 2), UNCLEAR)
    need(not draft.all(Way) and (act.movers or len(draft.cast.army(draft.troop.side)) == 1), UNCLEAR)
    return draft.others[min(before.troops, key=lambda troop: (troop.kind != draft.troop.kind, troop))]


def _check_beside(act: Action, new: list[Way], draft: Draft) -> None:
    """A way for one kind may replace that of all pieces, and "otherwise" may leave a kind out. Neither is guessed."""
    old = [way for way in draft.all(Way) if way not in new and way.general != act.general]
    moves = [way for way in old if isinstance(way, Path) and not way.is_blank]
    captures = [way for way in old if way.is_capture and getattr(way, "replaces", True)]
    is_beside = any(moves if isinstance(way, Path) else way.is_capture and captures for way in new)
    if act.general:
        is_open = act.instead and not (act.modality or act.link)
    else:
        is_offered = (act.adds and "anew" not in act.hedges) or (act.modality == "may" and not act.only)
        is_open = not (is_offered or act.first_turn or draft.troop.kind in draft.cast.promoted)
    need(not (is_beside and is_open), "it does not say whether that adds a move or changes one")


def _allow(act: Action, draft: Draft) -> None:
    topic = draft.topic
    is_unfinished = isinstance(topic, Taking) and topic.travels and topic.bearing and not topic.distance
    if is_unfinished and act.subject == "it" and act.distance and not (act.bearing or act.adds):
        act = act.changed(as_made=True)
    is_pronoun, captures = act.is_pronoun, act.captures
    need((not act.unless_capturing and not act.even_capturing) or act.banned, UNCLEAR)
    is_of_a_line = act.subject == "line" or isinstance(topic, Marching)
    need(is_of_a_line or not act.together, "only the pieces of a line can move together")
    if act.modality == "must" and act.verbs == {"land"} and act.onto == {"enemy"} and isinstance(topic, Path):
        need(len(draft.all(Path)) == 1 and not act.if_able, WHICH_MOVE)
        draft.add(Hunting(), as_topic=False)
    need(not (act.if_able and act.modality == "must" and act.directions and captures_of(draft)), WHY["sometimes"])
    act = _with_same_directions(act, draft)
    _note_placing(act, draft)
    inherit_moves(act, draft)
    is_all_round = act.bearing and act.bearing.steps in _ALL_ROUND and not (act.modality or act.is_long)
    is_shared = (captures or "jump" in act.verbs) if act.same_way else "jump" in act.verbs and is_all_round
    if is_shared and act.link == "and" and (path := draft.fresh(Path)) and (act.same_way or path.distance):
        draft.revise(path, distance=path.distance or act.distance, bearing=path.bearing or act.bearing)
    is_how_made = act.verbs == {"move"} and is_pronoun and act.as_made and not (act.adds or captures)
    if is_how_made and isinstance(topic, Jumping | Taking):
        _limit(act, draft)
    elif act.subject == "line" or (isinstance(topic, Marching) and is_pronoun and not act.chessman and not captures):
        march(act, draft)
    elif "jump" in act.verbs and not is_passing(act, draft):
        if "move" in act.verbs and (act.distance or not (act.over or act.beyond or act.by_means)):
            move(act.changed(over=frozenset(), takes=None), draft)
        jump_over(act, draft)
    elif captures:
        capture(act, draft)
    elif act.verbs - {"pass", "land"} or (act.chessman and not isinstance(topic, Taking)) or isinstance(topic, Path):
        move(act, draft)
    else:
        _limit(act, draft)
    jump = draft.fresh(Jumping)
    if act.unswerving and jump and jump.chain in ("may", "must"):
        need(act.chain or not act.verbs, "it does not say whether a chain may turn")
        Chain(turning=False).enter(draft)
    is_a_limit = act.distance or (act.subject == "any" and act.bearing)
    if act.if_able or (act.modality == "must" and act.verbs & {"capture", "jump"} and not is_a_limit):
        need(act.modality == "must" or act.onto == {"empty"}, "it does not say when")
        if act.modality == "must" and (act.if_able or draft.all(Path)):
            need(act.if_able and act.verbs <= {"capture", "jump"}, "it does not say when")
            Duty(compulsory=True, about="jump" if "jump" in act.verbs else "capture").enter(draft)


def _with_same_directions(act: Action, draft: Draft) -> Action:
    """ "The same directions" are those of the plain move, or else the last that were named, or another kind's."""
    is_likened = act.same_directions or ((act.same_way or act.ditto) and act.distance)
    if is_likened and not (act.bearing or act.general or draft.all(Way)):
        model = _those_before(act, draft)
        is_plain = all(
            way.bearing in (None, model.the(Path).bearing) and (act.same_directions or not way.over)
            for way in model.all(Way)
        )
        need(is_plain and plain_steps(model), UNCLEAR)
        return act.changed(bearing=Bearing.of(plain_steps(model)))
    last = next((way for way in reversed(draft.all(Way)) if way.bearing), None)
    is_same = act.same_directions or (act.same_way and "jump" in act.verbs and act.over)
    if act.bearing or not (is_same and last and last.bearing) or isinstance(last, Path):
        return act
    need(last.bearing.steps == plain_steps(draft) or (isinstance(last, Jumping) and act.same_directions), UNCLEAR)
    return act.changed(bearing=last.bearing)


def _note_placing(act: Action, draft: Draft) -> None:
    """A move that comes "after that", or "instead", says how placing and moving go together."""
    placing = draft.last(Placement)
    is_a_move = act.verbs & {"move", "jump"} or act.distance
    if placing and is_a_move and (act.afterward or act.adds) and not moves_of(draft):
        if act.afterward:
            is_plain = placing.before_moving or act.all_placed or not (act.then or draft.is_fresh(placing))
        else:
            is_plain = placing.or_moving or act.instead or act.link == "or" or act.modality == "may"
        need(is_plain, WHY["two-parts"])
        draft.amend(placing, count=act.count, **{"before_moving" if act.afterward else "or_moving": True})
    elif act.afterward:
        is_how_far = act.distance and act.distance.range in ("farthest", "exactly-length")
        is_of_a_victim = act.verbs == {"capture"} and (act.suffers or act.passive)
        follows_placing = placing and (placing.before_moving or not placing.or_moving)
        need(
            is_how_far or is_of_a_victim or follows_placing or draft.troop.kind in draft.cast.promoted, WHY["two-parts"]
        )


def _limit(act: Action, draft: Draft) -> None:
    """With no verb: more about whatever was last spoken of."""
    topic = draft.topic
    need(act.link != "or" or not act.says_only("also", "instead"), UNCLEAR)
    need(act.subject != "both" or not act.distance, UNCLEAR)
    need(not (draft.fresh(Flank) and act.own_terms(*LIMITS, "over", "onto")), UNCLEAR)
    if isinstance(topic, Lining | Joining):
        need(act.says_only("directions", "bearing", "extra", "banned", "only") and not act.verbs, UNCLEAR)
        topic.aim(draft, act.bearing, act.extra, act.banned)
    elif act.chain and not (act.distance or act.bearing):
        Chain(chain=act.chain).enter(draft)
    elif not (act.distance or act.bearing):
        terms = act.own_terms(*TRAITS, "first_turn", "takes") | ({"to_empty": True} if act.onto else {})
        need(terms or isinstance(topic, Way), UNCLEAR)
        if isinstance(topic, Taking) and not act.link:
            is_aimed = topic.bearing and topic.bearing.steps & spanned(act.banned)
            need(not (is_aimed or (topic.is_plain and draft.all(Path) and act.extra)), WHICH_MOVE)
        if isinstance(topic, Way) and not act.verbs and not (act.over or act.not_over):
            draft.amend(topic)
        qualify(act, terms, draft)
    elif isinstance(topic, Taking):
        capture(act, draft)
    elif isinstance(topic, Jumping) and not act.distance:
        jump_over(act, draft)
    elif isinstance(topic, Flank):
        need(not act.distance and not act.adds, UNCLEAR)
        refine(draft.amend(topic, **act.own_terms("extra", "banned")), act, draft)
    else:
        need(act.distance and (act.bearing or draft.all(Path)) and (act.adds or not draft.all(Path)), UNCLEAR)
        move(act, draft)
