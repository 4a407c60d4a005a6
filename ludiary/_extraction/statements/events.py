"""What a player does or suffers that may end a game. goals.py has the events that turn on where pieces stand."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any, ClassVar, Literal

from ludiary._extraction.parsing.meanings import Terms, builder, values, without
from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.cast import GENERAL, Troops, opposite, sole_side
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.placing import Placement, moves_of
from ludiary._extraction.statements.stations import size_of
from ludiary._extraction.statements.stocks import pieces_each
from ludiary._extraction.statements.ways import Hunting, Way
from ludiary._spec import grid
from ludiary._spec.grid.base import SIDES, Side
from ludiary._spec.rule import Rule

Result = Literal["win", "loss", "draw", "pass"]
Person = Literal["you", "he", "player", "opponent", "they"]

_OF_THE_WORDS = (
    "pieces", "agent", "side", "victim_side", "is_owned", "is_passive", "inflicted", "them", "is_terse", "of_him",
)  # fmt: skip
_NO_OUTCOME = "it does not say who has then won"


def told_for(outcome: Any, the_other: bool) -> Any:
    """The same outcome, as it is for `the_other` player if that is asked."""
    return {"win": "loss", "loss": "win"}.get(outcome, outcome) if the_other else outcome


def is_an_army(troops: Troops, draft: Draft) -> bool:
    """Whether these are all the troops of one side, or of both."""
    return troops in (draft.cast.troops, *map(draft.cast.army, SIDES))


class Event(Statement):
    """Something that an `agent`, or a named `side`, does, perhaps `by_one_piece`.

    It speaks of a `count` of pieces, of `the_one` or `all_pieces`, or only `is_plural`, perhaps as `them`. It may say
    how many there are in all (`out_of`), and which kinds are `spared`. It `is_passive` if they are its subject, and
    `is_owned` if they are "his own". If it is `inflicted`, it befalls the other player. Of one that `is_terse` ("three
    men", "stalemate"), only the outcome can tell that. One that speaks `of_him` as the opponent must be said to "you".
    One that `is_gapped` leaves out what it shares with the ending before: "Black to a1", "if he has none".
    Once it is tied, `outcome` is for the player that it befalls, `troops` are the pieces that count, and `is_reversed`
    tells whether the page spoke of the other player's outcome.
    """

    slot = "events"
    is_a_defeat: ClassVar[bool] = False
    agent: Person | None = None
    side: str | None = None
    by_one_piece: bool = False
    is_passive: bool = False
    is_owned: bool = False
    count: int | None = None
    the_one: bool = False
    all_pieces: bool = False
    is_plural: bool = False
    them: bool = False
    is_terse: bool = False
    of_him: bool = False
    is_gapped: bool = False
    out_of: int | None = None
    spared: frozenset[str] = frozenset()
    inflicted: bool = False
    victim_side: str | None = None
    outcome: Result | None = None
    troops: Troops = frozenset()
    is_reversed: bool = False

    @property
    def kinds(self) -> frozenset[str]:
        """The words by which it names particular kinds of piece."""
        return self.pieces - GENERAL - {"it"}

    def names_a_side(self, draft: Draft) -> bool:
        """Whether it names a side, or a kind of piece that only one side has."""
        return bool(self.side or sole_side(draft.cast.troops_of(self.kinds, loosely=True)))

    def has_many_of(self, kinds: set[str]) -> bool:
        """Whether its subject is several pieces of these kinds."""
        is_several = self.is_passive or self.count not in (None, 1)
        is_anothers = self.agent or self.side or self.inflicted or self.by_one_piece
        return bool(self.kinds & kinds and is_several and not is_anothers)

    def tied(self, troops: Troops, is_reversed: bool, outcome: Result | None) -> "Event":
        """The event with its troops in place of the words for them."""
        terms = self.terms(*_OF_THE_WORDS)
        terms["by_one_piece"] = self.by_one_piece and (isinstance(self, Stalling) or self.inflicted)
        return type(self)(**terms).changed(troops=troops, is_reversed=is_reversed, outcome=outcome)

    def enter(self, draft: Draft) -> None:
        """Enter it once it is tied, as a new event or as more of an earlier one."""
        need(not self.is_gapped or isinstance(self, Stalling) == isinstance(draft.topic, Stalling), UNCLEAR)
        if old := self.resumed(draft):
            draft.amend(old, **self.terms("troops", "is_reversed"))
        else:
            draft.add(self)

    def by_side(self, draft: Draft) -> dict[Side, Troops]:
        """Its troops, for each side that has any of them."""
        return {side: troops for side in SIDES if (troops := self.troops & draft.cast.army(side))}

    def check_number(self, draft: Draft) -> None:
        """Raises Unread if it speaks of "all five" pieces, and a player has some other number."""
        armies = self.by_side(draft).values()
        is_right = not self.out_of or all(pieces_each(troops, draft) == self.out_of for troops in armies)
        need(is_right, "it gives another number of pieces than the page does")

    def check_alone(self, draft: Draft) -> None:
        """Raises Unread if it or a like ending is idle, as the other asks fewer of the same pieces."""
        idle = ("count", "troops", "there")
        for other in (each for each in draft.all(type(self)) if each.terms(*idle) == self.terms(*idle)):
            easy, hard = sorted((self, other), key=lambda each: each.count or 1)
            is_idle = (easy.count or 1) < (hard.count or 1) and easy.troops >= hard.troops
            need(not is_idle, "it gives two numbers for one goal")

    def told_winners(self) -> set[Side]:
        """The sides that the page says win by it."""
        sides = {opposite(troop.side) if self.is_reversed else troop.side for troop in self.troops}
        return sides if told_for(self.outcome, self.is_reversed) == "win" else set()

    def is_perverse(self) -> bool:
        """Whether it wins where most games would have it lose, or the other way round."""
        return self.outcome == ("win" if self.is_a_defeat else "loss")

    def result(self) -> grid.Outcome:
        return given(None if self.outcome == "pass" else self.outcome, _NO_OUTCOME)

    def resumed(self, draft: Draft) -> "Event | None":
        """The earlier event that it only says more of, if there is one."""
        idle = ("outcome", "is_reversed", "all_pieces", "is_plural")
        unfinished = (old for old in draft.all(type(self)) if old.outcome is None)
        return next((old for old in unfinished if old.terms(*idle) == self.terms(*idle)), None)


@builder
def of_agent(terms: Terms) -> Terms | None:
    """Give each event the agent, side or pieces that the phrase names. Pieces that inflict it stand for their side."""
    events, shared = values(terms, "events"), dict(without(terms, "events", "pieces"))
    pieces = frozenset(values(terms, "pieces"))
    if not shared.keys() <= {"agent", "side", "by_one_piece", "is_owned", "is_plural", "them"}:
        return None
    told = []
    for event in events:
        passive = {"is_passive": bool(pieces), "pieces": event.pieces | pieces}
        subject = {"side": min(pieces - GENERAL, default=None)} if event.inflicted else passive
        told.append(("events", event.changed(**subject | shared | event.terms("pieces"))))
    return tuple(told)


@builder
def of_the_doer(terms: Terms) -> Terms | None:
    """The pieces that a player moves or loses are his own."""
    return None if "opponent" in values(terms, "agent") else without(terms, "agent", "is_owned")


@builder
def of_the_victim(terms: Terms) -> Terms | None:
    """The pieces that a player takes or blocks are the other's, on whom the event is `inflicted`."""
    told = (("victim_side" if name == "side" else name, value) for name, value in without(terms, "agent"))
    return None if values(terms, "is_owned") else (*told, ("inflicted", True))


@builder
def qualified(terms: Terms) -> Terms | None:
    """The events of a phrase, if its `qualifier` changes nothing for them.

    To have no move "on his turn" is to have no move, but to stand on a goal on his turn is more than to reach it.
    """
    for event, qualifier in product(values(terms, "events"), values(terms, "qualifier")):
        is_idle = {
            "on-turn": isinstance(event, Stalling),
            "together": not (isinstance(event, Losing) and event.taken),
            "able": not (isinstance(event, Losing) and event.the_one),
            "hopeless": isinstance(event, Losing) and not event.the_one,
        }
        if not is_idle[qualifier]:
            return None
    return without(terms, "qualifier")


class Deed(Event):
    """ "To do so": the aim that was just spoken of. With a `count` ("and three loses"), it is another like it."""

    def spelled_out(self, side: str | None, outcome: str | None, draft: Draft) -> Event:
        """The last event with this count, for a `side` or for both. "One is enough" only repeats it."""
        last = given(draft.topic if isinstance(draft.topic, Event) else None)
        need(last.count != 0 and not last.said().keys() & {"all_pieces", "fills"}, UNCLEAR)
        if not side and self.count == (last.count or 1):
            return self
        is_plain = not last.said().keys() & {"just_so_many", "regions"}
        is_alike = side and outcome == told_for(last.outcome, last.is_reversed)
        # "And three loses" is another row. After any other feat, it may be three pieces left.
        fits = (is_alike and sole_side(last.troops)) or (draft.is_fresh(last) and hasattr(last, "aim"))
        need(fits and is_plain and is_an_army(last.troops, draft), UNCLEAR)
        need(last.is_a_defeat or not last.is_reversed, UNCLEAR)
        terms = last.terms("troops", "outcome", "is_reversed", "left_over", "taken_in_all", "out_of") | self.terms()
        return type(last)(**terms).changed(inflicted=last.is_reversed)

    def enter(self, draft: Draft) -> None:
        old = given(draft.last(Event))
        draft.amend(old, **{"outcome": told_for(self.outcome, old.is_reversed)} if self.outcome else {})


class Stalling(Event):
    """A player has no move, or none of some sort that must be all that the game has."""

    is_a_defeat = True
    lacks: Literal["capture", "placing"] | None = None
    has_pieces: bool = False

    def rules(self, draft: Draft) -> Iterator[Rule]:
        self.check_number(draft)
        ways = draft.all(Way)
        only_captures = draft.all(Hunting) or (all(way.is_capture for way in ways) and not draft.all(Placement))
        need(self.lacks != "capture" or only_captures, "a player who cannot capture may have other moves")
        only_places = draft.all(Placement) and not moves_of(draft)
        need(self.lacks != "placing" or only_places, "a player who cannot place may move")
        need(not self.has_pieces or draft.all(Losing), "it does not say what comes of having no pieces")
        is_the_side = not self.by_one_piece or (sole_side(self.troops) and pieces_each(self.troops, draft) == 1)
        need(is_the_side and is_an_army(self.troops, draft), "the engine asks only whether a whole side can move")
        said = (each.outcome for each in draft.all(Stalling) if each.outcome != "pass" and each.troops == self.troops)
        outcome = given(self.outcome or next(filter(None, said), None), _NO_OUTCOME)
        yield grid.NoMove(outcome=outcome, side=sole_side(self.troops))


class Losing(Event):
    """A player is down to a `count` of pieces or `fewer_than` it, or has had that many `taken`.

    The phrase `is_total` if it names no owner, and `is_loose` if it only says to be rid of them. It may speak of all
    `of_any_one_kind`, and may count the loss again, as the pieces `left_over` or `taken_in_all`.
    """

    is_a_defeat = True
    fewer_than: bool = False
    taken: bool = False
    of_any_one_kind: bool = False
    is_loose: bool = False
    is_total: bool = False
    on_board: bool = False
    left_over: int | None = None
    taken_in_all: int | None = None

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(not self.on_board or not draft.all(Placement), "it does not count the pieces that are still to be placed")
        count = given(self.count) - self.fewer_than
        general = (each for each in draft.all(Losing) if each.troops == draft.cast.troops and not each.taken)
        is_idle = any(each.outcome == self.outcome and (each.count or 0) - each.fewer_than > count for each in general)
        is_of_a_side = sole_side(self.troops) and is_an_army(self.troops, draft) and not self.taken
        need(not (is_idle and is_of_a_side), "it gives two numbers for one goal")
        if self.the_one:
            is_lone = all(pieces_each(troops, draft) == len(troops) for troops in self.by_side(draft).values())
            need(is_lone, "it does not say whether one such piece must be taken, or all")
        self.check_number(draft)
        for troops in self.by_side(draft).values() if count > 1 and draft.cast.is_uneven else ():
            need(count < pieces_each(troops, draft) + self.taken, "that side does not have so many pieces")
        for troops in self.by_side(draft).values() if self.left_over is not None or self.taken_in_all else ():
            rest = pieces_each(troops, draft) - count
            left, taken = (rest, count) if self.taken else (count, rest)
            need(self.left_over in (None, left) and self.taken_in_all in (None, taken), "its two counts do not agree")
        if self.by_one_piece and self.taken and count > 1:
            is_lone = pieces_each(draft.cast.troops - self.troops, draft) == 1
            need(is_lone, "the engine does not count each piece's captures")
        if self.of_any_one_kind:
            is_even = {len(sides) for sides in draft.cast.owners.values()} == {2}
            need(self.troops == draft.cast.troops and is_even and not draft.cast.promoted, UNCLEAR)
            yield from (grid.Reduce(outcome=self.result(), to=count, of=(kind,)) for kind in draft.cast.owners)
        elif self.taken:
            kinds = set() if is_an_army(self.troops, draft) else {troop.kind for troop in self.troops}
            promotes = any(kinds & {kind, *sources} for kind, sources in draft.cast.promoted.items())
            need(not promotes, "pieces that are promoted would be counted as captured")
            for side, troops in self.by_side(draft).items():
                left = pieces_each(troops, draft) - count
                yield grid.Reduce(outcome=self.result(), to=left, of=draft.cast.in_order(kinds), side=side)
        elif not self.is_loose or all(each.is_loose or each.outcome != self.outcome for each in draft.all(Losing)):
            for of, owner in draft.cast.scopes(self.troops):
                yield grid.Reduce(outcome=self.result(), to=count, of=of, side=owner)


class Impasse(Event):
    """The board is full, a position comes up a third time, or neither can move."""

    state: Literal["full", "repeated", "blocked"]

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(self.outcome == "draw" and self.troops == draft.cast.troops, "only a draw can come of it")
        need(not self.out_of or self.out_of == prod(size_of(draft)), "the board has another number of spaces")
        if self.state == "blocked":
            need(all(each.outcome in ("pass", "draw") for each in draft.all(Stalling)), CONTRADICTS)
        else:
            yield grid.FullBoard() if self.state == "full" else grid.Repetition()
