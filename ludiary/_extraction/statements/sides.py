"""Who starts, what the sides are called, and how many kinds of piece there are."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ludiary._extraction.parsing.meanings import Terms, builder
from ludiary._extraction.statements.base import BeforePlay, Statement
from ludiary._extraction.statements.cast import Cast
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.setups import Setup
from ludiary._spec import grid
from ludiary._spec.rule import Rule

_UNNAMED = ("first", "one", "other", "top", "bottom", "upright")


def _side_in(statement: Statement) -> str | None:
    """The side that a clause speaks of, which may go by the name of its pieces."""
    said = statement.said()
    kinds = [kind for lot in said.get("lots", ()) for kind in lot.pieces] or sorted(said.get("movers", ()))
    owners = {lot.side for lot in said.get("lots", ()) if lot.is_apposed}
    if side := said.get("side") or (min(owners) if len(owners) == 1 else None):
        return str(side)
    return kinds[0] if len(kinds) == 1 and not said.get("each") else None


class TurnOrder(Statement):
    """Turns alternate. One `side` `starts`, if the page says so."""

    side: str | None = None
    starts: bool = False

    def following(self, before: Statement) -> Statement:
        # In "White has 6, against Black's 3, and starts", the verb may be either player's.
        is_open = self.link == "and" and before.said().keys() >= {"is_apart", "side"}
        return replace(self, side=_side_in(before)) if self.starts and not (self.side or is_open) else self

    def tie(self, draft: Draft) -> None:
        if self.starts:
            need(draft.cast.side_of(given(self.side)) == "first", CONTRADICTS)
            need(draft.cast.owners.get(given(self.side), ("first",)) == ("first",), "both players have that piece")
            draft.speak_of(draft.cast.army("first"), "setup" if self.side in draft.cast.owners else "player", self.side)
        draft.add(self, as_topic=not self.link)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        if not self.side or self.side in _UNNAMED:
            yield grid.Turns(starts="The first player" if self.side and draft.cast.owners else None)
        else:
            yield grid.Turns(starts=f"The {self.side} player" if self.side in draft.cast.owners else self.side.title())


class Alias(Statement):
    """One `side` is also `known_as` this: its colour, or where it sits."""

    side: str | None = None
    known_as: str

    def following(self, before: Statement) -> Statement:
        return self if self.side else replace(self, side=_side_in(before))

    def tie(self, draft: Draft) -> None:
        side = draft.cast.side_of(given(self.side))
        need(side == draft.cast.side_of(self.known_as), "the engine has the player at the bottom move first")
        if draft.has_subject and not draft.cast.owners:
            draft.speak_of(draft.cast.army(side), "setup", self.side)
        draft.add(self, as_topic=False)


def continuing(reading: tuple[Statement, ...], before: Sequence[Statement]) -> tuple[Statement, ...]:
    """The reading, with its "he" or "they" taken as the side of the sentence `before`, if that has just one."""
    sides = {_side_in(each) if isinstance(each, Setup | Alias | TurnOrder) else None for each in before}
    if len(sides) != 1 or None in sides or not all(map(_has_no_subject, reading)):
        return reading
    (side,) = sides
    is_named = any(getattr(each, "side", None) for each in before)
    return tuple(
        each.changed(side=side) if _wants_a_side(each) and (is_named or not isinstance(each, Setup)) else each
        for each in reading
    )


def is_setup(statement: Statement) -> bool:
    """Whether it tells how things stand before play."""
    return isinstance(statement, BeforePlay | Grid | Alias | TurnOrder | Kinds)


def _wants_a_side(statement: Statement) -> bool:
    if isinstance(statement, Setup):
        return statement.is_his or any(lot.is_his for lot in statement.lots)
    return isinstance(statement, Alias) or (isinstance(statement, TurnOrder) and statement.starts)


def _has_no_subject(statement: Statement) -> bool:
    said = statement.said().keys() - ({"lots"} if _wants_a_side(statement) else set())
    return isinstance(statement, Setup | Alias | TurnOrder) and said.isdisjoint({"side", "each", "lots"})


class Kinds(Statement):
    """The game has a `count` of kinds, which are these `pieces`."""

    count: int | None = None
    each: bool = False

    def check_pieces(self, cast: Cast) -> None:
        need(len(cast.kinds_of(self.pieces)) == len(self.pieces), UNCLEAR)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        kinds = draft.cast.owners.keys()
        numbers = (len(kinds), len(kinds - draft.cast.promoted.keys()))
        need(kinds and self.count in (None, *numbers), "the page does not give that many kinds of piece")
        yield from ()


@builder
def lettered_side(terms: Terms) -> Terms | None:
    """Sides may be X and O or A and B, or go by the initials of their colours."""
    ((_, letter),) = terms
    return (("side", letter.lower()),) if letter in "XOABWR" else None


@builder
def initialled(terms: Terms) -> Terms | None:
    """A colour or a kind may be given with its initial, by which a drawing shows it."""
    (_, word), (_, letter) = terms
    return terms[:1] if word[0] == letter.lower() else None


@builder
def lower_case(terms: Terms) -> Terms:
    """A side's letter, as the cast has it."""
    return tuple((name, letter.lower()) for name, letter in terms)
