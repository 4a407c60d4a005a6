"""How a game ends: the outcome of some events, and whom it is for."""

from typing import Literal

from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.cast import GENERAL, Troops, opposite, sole_side
from ludiary._extraction.statements.doubts import UNCLEAR, WHICH_SIDE, given, need
from ludiary._extraction.statements.draft import Draft, Mention
from ludiary._extraction.statements.events import Deed, Event, Losing, Person, Stalling, told_for
from ludiary._extraction.statements.goals import Joining, Reaching
from ludiary._extraction.statements.lines import Flank
from ludiary._extraction.statements.references import may_be_the_others, with_its_pieces, with_its_player
from ludiary._spec.grid.base import SIDES


class Ending(Statement):
    """The `outcome` of some `events` for `who`, or for a named `side`. With no events, it is that of the last one.

    The events of one that `is_fronted` come before its subject, one that `is_bare` has no subject, and in one that
    `is_label` the side is not said to be the events' agent. The side `is_many` if it goes by a plural. It may say what
    outcome is `denied`. One that `announces` has only the outcome of those that are then `listed`. One that `is_an_aim`
    ("Try to…", "To win, …") may be only advice, or a condition of an earlier win. Its `form` limits what it can follow:

    - a bare `feat` follows "or" or a heading, and after a comma a bare `condition` ("by…") may limit the last ending;
    - a `choice` ("Or take all his men") is another way to win;
    - an `order` ("Take it and you win") would steal the clause of "so that", and its "he" may be the opponent;
    - a `gloss` says who wins by the last ending, and an `upshot` comes of the capture in the clause before;
    - a `task` names no outcome, and is a win if it is the first.

    One that `hangs` ("Also if he has no move") opens its sentence, and would be the condition of a clause after it.
    """

    events: tuple[Event, ...] = ()
    outcome: Literal["win", "loss", "draw", "pass", "end", "same", "listed"] | None = None
    who: Person | Literal["owner", "captor"] | None = None
    side: str | None = None
    form: Literal["feat", "choice", "condition", "order", "gloss", "task", "upshot"] | None = None
    announces: bool = False
    hangs: bool = False
    is_an_aim: bool = False
    is_bare: bool = False
    is_fronted: bool = False
    is_label: bool = False
    is_many: bool = False
    denied: str | None = None

    def is_sound(self) -> bool:
        return all(self.who == "you" and event.agent in (None, "you") for event in self.events if event.of_him)

    def following(self, before: Statement) -> Statement:
        verbs = {"capture"} if isinstance(before, Flank) else getattr(before, "verbs", ())
        if not verbs or not (self.form == "upshot" or self.events == (Deed(),)):
            return self
        if "capture" not in verbs or getattr(before, "modality", None) == "never":
            return self.changed(form="upshot", events=())
        prey = before.pieces - GENERAL
        capture = Losing(count=0, out_of=1, inflicted=True, pieces=prey)
        return self.changed(form="upshot", events=(capture,), who=None if prey else "he")

    def tie(self, draft: Draft) -> None:
        is_listed = (draft.last(Ending) or self).announces
        has_a_doer = all(event.agent or event.side or event.kinds or event.is_passive for event in self.events)
        fits = {
            "feat": (self.link == "or" and draft.fresh(Event)) or (is_listed and self.link in (None, "stop")),
            "choice": (draft.last(Ending) or self).outcome == "win",
            "condition": self.side or self.link != "pause" or is_listed,
            "order": self.link != "so" and (self.who != "he" or has_a_doer),
            "upshot": self.events,
        }
        need(fits.get(self.form or "", True) and not (self.denied and self.denied == self.outcome), UNCLEAR)
        ending = with_its_player(self._with_outcome(draft), draft, leans=self.outcome == "same")._as_a_kind(draft)
        if self.form == "condition" and self.who:
            sides = (draft.cast.side_of(given(each.side)) for each in (ending, draft.the(Ending)))
            need(len(set(sides)) == 2, WHICH_SIDE)
        need(not ending._is_a_second_aim(draft), "it may be only advice, or a condition of the other way to win")
        if self.outcome == "same" and not self.events:
            self._mirror(draft)
        elif not self.events and not self.announces:
            ending._conclude(draft)
        for event in ending.events:
            ending._enter(with_its_pieces(ending._checked(event, draft), ending, draft), draft)
        announces = self.announces or self.outcome == "listed" or (is_listed and self.form == "feat")
        hangs = self.outcome == "same" and self.is_bare and self.link in (None, "stop") and not (self.side or is_listed)
        draft.add(ending.changed(events=(), announces=announces, hangs=hangs), as_topic=False)

    def _is_a_second_aim(self, draft: Draft) -> bool:
        """Whether it is an aim, and the page has already told how this player wins by another kind of feat."""
        if not self.is_an_aim or self.link == "or":
            return False
        sides = {draft.cast.side_of(self.side)} if self.side else set(SIDES)
        kinds = {type(event) for event in draft.all(Event) if event.told_winners() & sides}
        return bool(kinds) and (self.outcome != "win" or any(type(event) not in kinds for event in self.events))

    def _with_outcome(self, draft: Draft) -> "Ending":
        """The ending with the outcome that it takes from the one before."""
        earlier = draft.last(Ending)
        if self.outcome not in ("same", "listed"):
            return self
        if self.form == "task" and not isinstance(draft.topic, Joining):
            return self.changed(outcome="win")
        need(earlier and (earlier.announces or (self.outcome == "same" and isinstance(draft.topic, Event))), UNCLEAR)
        need(self.side != "second" or given(earlier).side or given(earlier).announces, UNCLEAR)
        return self.changed(outcome=given(earlier).outcome)

    def _as_a_kind(self, draft: Draft) -> "Ending":
        """ "The king wins by getting across", where each player has one, is a feat of either king."""
        if len(draft.cast.owners.get(self.side or "", ())) < 2:
            return self
        is_a_deed = not any(each.pieces or each.is_a_defeat for each in self.events)
        need(self.events and is_a_deed and self.outcome == "win" and self.form != "task", UNCLEAR)
        events = (event.changed(pieces=frozenset({self.side}), agent=None) for event in self.events)
        return self.changed(side=None, events=tuple(events))

    def _checked(self, event: Event, draft: Draft) -> Event:
        """The event that a bare count stands for, or that "it" does alone."""
        if isinstance(event, Deed) and event.count:
            return event.spelled_out(self.side, self.outcome, draft)
        is_either = event.is_terse and (self.outcome == "win" or (self.outcome == "draw" and event.count))
        is_told = self.outcome == "win" or not event.is_terse if event.inflicted else not is_either or event.count == 0
        need(is_told, "it does not say whom that befalls")
        if isinstance(event, Reaching) and "it" in event.pieces and self.side:
            return event.changed(the_one=True)
        return event

    def _troops(self, event: Event, draft: Draft) -> Troops:
        """The troops that an event's own words speak of."""
        cast, troops = draft.cast, event.troops
        if event.side:
            agent = cast.side_of(event.side)
            troops &= cast.army(opposite(agent) if event.inflicted else agent)
        if event.spared:
            need(cast.kinds_of(event.spared), UNCLEAR)
            troops -= cast.troops_of(event.spared)
        if event.victim_side:
            troops &= cast.army(cast.side_of(event.victim_side))
        is_its_own = not (event.pieces or event.inflicted or event.side or event.agent == "opponent")
        if self.side and self.side in cast.owners and is_its_own and troops == cast.troops:
            return cast.troops_of([self.side])
        return troops

    def _enter(self, event: Event, draft: Draft) -> None:
        cast, troops = draft.cast, self._troops(event, draft)
        named, side = cast.side_of(self.side) if self.side else None, sole_side(troops)
        need(not named or event.agent != "player", WHICH_SIDE)
        need(self.outcome != "end" or event.agent != "opponent", UNCLEAR)
        if event.is_a_defeat and not event.inflicted:
            self._check_sufferer(event, troops)
        is_reversed = event.inflicted != self._is_for_another(event)
        if side and named:
            need(not event.inflicted or side != named or event.agent == "opponent" or event.side, UNCLEAR)
            is_reversed = side != named
        elif named:
            troops &= cast.army(opposite(named) if is_reversed else named)
        elif side and not event.inflicted and self.who in ("you", "player"):
            need(event.agent in (None, "he") or event.agent == self.who == "you", WHICH_SIDE)
        need(troops, "that side has no such piece")
        outcome = None if self.outcome == "end" else self.outcome
        need(outcome != "pass" or (isinstance(event, Stalling) and not is_reversed), UNCLEAR)
        tied = event.tied(troops, is_reversed, told_for(outcome, is_reversed))
        # For one side, a win by its own defeat is too strange to rest on a pronoun or a label.
        is_vague = self.is_label or {self.who, event.agent} & {"he", "they"}
        is_strange = self.form == "choice" or (is_vague and (sole_side(troops) or self.is_bare))
        need(not (is_strange and tied.is_a_defeat and tied.outcome == "win"), UNCLEAR)
        need(not (tied.is_perverse() and may_be_the_others(event, draft)), WHICH_SIDE)
        tied.enter(draft)
        side = sole_side(troops)
        whose = self.side or (opposite(side) if side and is_reversed else side)
        subject = cast.army(cast.side_of(whose)) if whose and is_reversed else troops
        objects = troops if is_reversed else frozenset()
        draft.focus += (Mention(draft.sentence, "ending", subject, "many" if self.is_many else "one", whose, objects),)

    def _check_sufferer(self, event: Event, troops: Troops) -> None:
        """Raises Unread unless it is plain who has no move or few pieces, and whether the outcome is his."""
        side, total = sole_side(troops), isinstance(event, Losing) and event.is_total
        if isinstance(event, Losing) and (total or event.is_passive) and not (side or event.agent or event.is_owned):
            is_told = self.outcome == "loss" if total else self.outcome != "win" or self.who in ("owner", "captor")
            need(is_told, "it does not say whose pieces those are")
        if side and not self.side:
            has_no_subject = (self.who in ("he", "they") or self.is_bare) and (self.is_label or not self.is_fronted)
            is_anyones = self.who in ("you", "player") or (total and self.outcome in ("win", "loss"))
            need(not has_no_subject and not is_anyones, WHICH_SIDE)

    def _is_for_another(self, event: Event) -> bool:
        """Whether the outcome is told for someone other than the event's agent."""
        if self.who in ("owner", "captor"):
            return event.inflicted != self._is_for_the_captor(event)
        if event.agent == "opponent":
            return self.who not in ("opponent", "he") or (self.who == "he" and not self.is_fronted)
        if "you" in (event.agent, self.who) and event.agent and self.who and event.agent != self.who:
            need({event.agent, self.who} in ({"you", "he"}, {"you", "opponent"}), UNCLEAR)
            return True
        return self.who == "opponent" and not (event.agent == "he" and not self.is_fronted)

    def _is_for_the_captor(self, event: Event) -> bool:
        """ "His owner" is that of the piece that is taken, unless a piece is said to take it."""
        need(self.who == "owner" or isinstance(event, Losing), UNCLEAR)
        return self.who == "captor" or (event.by_one_piece and (event.inflicted or event.is_reversed))

    def _conclude(self, draft: Draft) -> None:
        """ "The game ends when a player cannot move. The other wins." """
        event = given(draft.topic if isinstance(draft.topic, Event) else None)
        side = sole_side(event.troops)
        need(self.outcome in ("win", "loss", "draw") and (side or not self.side or self.form == "gloss"), UNCLEAR)
        is_other = draft.cast.side_of(self.side) != side if self.side else event.is_reversed != (self.who == "opponent")
        if self.who in ("owner", "captor"):
            is_other = self._is_for_the_captor(event)
        for each in draft.all(Event):
            if each is event or (each.outcome is None and draft.by(each) == draft.by(event)):
                draft.amend(each, outcome=told_for(self.outcome, is_other))

    def _mirror(self, draft: Draft) -> None:
        """ "And the same goes for the geese": what comes of one side's having no move comes of the other's too."""
        event = given(draft.topic if isinstance(draft.topic, Stalling) else None)
        other = opposite(given(sole_side(event.troops)))
        need(not self.side or (other == draft.cast.side_of(self.side) and not event.is_reversed), UNCLEAR)
        draft.add(event.changed(troops=draft.cast.army(other)))
