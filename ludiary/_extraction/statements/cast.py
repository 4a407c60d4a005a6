"""Who is in a game: its kinds of piece, and which of the page's words means which side."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ludiary._extraction.statements.doubts import WHICH_SIDE, NoReferent, need
from ludiary._spec.grid.base import SIDES, Side

GENERAL = frozenset({"piece", "man"})
"""The words that mean a piece of any kind, unless the page makes a kind of them."""
COLLECTIVE = frozenset(
    {"ship", "vessel", "vehicle", "animal", "creature", "bird", "insect", "coin", "boat", "beast", "craft", "bug"}
)
"""The same, in a game of several kinds. A page makes a kind of one by counting it, unless that is their total."""


class Troop(NamedTuple):
    """One side's pieces of one kind. Where all pieces are alike, the kind is empty."""

    side: Side
    kind: str = ""


Troops = frozenset[Troop]


def opposite(side: Side) -> Side:
    """The other side."""
    return "second" if side == "first" else "first"


@dataclass(frozen=True)
class Cast:
    """`owners` gives the sides that have each kind, and `sides` the side that each word names.

    Where pieces are alike, `words` holds the page's words for them. Unless it `names_starter`, the sides are in the
    order in which the page speaks of them.
    """

    owners: Mapping[str, tuple[Side, ...]] = field(default_factory=dict)
    words: frozenset[str] = GENERAL
    sides: Mapping[str, Side] = field(default_factory=dict)
    letters: Mapping[str, str] = field(default_factory=dict)
    promoted: Mapping[str, frozenset[str]] = field(default_factory=dict)
    names_starter: bool = False
    is_uneven: bool = False
    """Whether any troop may differ from another. If not, one draft serves for all."""

    @cached_property
    def troops(self) -> Troops:
        """Each side's pieces of each kind."""
        return frozenset(Troop(side, kind) for kind, sides in (self.owners or {"": SIDES}).items() for side in sides)

    def side_of(self, word: str) -> Side:
        """The side that a word such as "black", "other" or "fox" names."""
        if word not in self.sides:
            raise NoReferent(WHICH_SIDE)
        return self.sides[word]

    def kinds_of(self, words: Collection[str], *, loosely: bool = False) -> frozenset[str]:
        """The kinds that these words name, and none if they mean any piece.

        Taken `loosely`, the man that becomes a king stands for both.
        """
        if strange := sorted(word for word in words if word not in self.owners and word not in self.words):
            raise NoReferent(f"the page gives no player such a piece as the {strange[0]} that it speaks of")
        general = {"piece"} | {kind for kinds in self.promoted.values() for kind in kinds & GENERAL}
        if any(word not in self.owners or (loosely and word in general) for word in words):
            return frozenset()
        return frozenset(words)

    def troops_of(self, words: Collection[str] = (), side: str | None = None, *, loosely: bool = False) -> Troops:
        """The troops that these words for pieces name, of one side if a word for it is given."""
        kinds, sides = self.kinds_of(words, loosely=loosely), [self.side_of(side)] if side else SIDES
        found = frozenset(troop for troop in self.troops if troop.side in sides and (not kinds or troop.kind in kinds))
        need(found, "that side has no such piece")
        return found

    def army(self, side: Side) -> Troops:
        """All of one side's troops."""
        return frozenset(troop for troop in self.troops if troop.side == side)

    def scopes(self, troops: Troops) -> list[tuple[tuple[str, ...], Side | None]]:
        """The fewest pairs of `of` and `side` by which rules can name just these troops."""
        if troops == self.troops:
            return [((), None)]
        kinds = {troop.kind for troop in troops}
        if "" not in kinds and troops == {troop for troop in self.troops if troop.kind in kinds}:
            return [(self.in_order(kinds), None)]
        own = {side: troops & self.army(side) for side in SIDES if troops & self.army(side)}
        return [
            (() if some == self.army(side) else self.in_order(troop.kind for troop in some), side)
            for side, some in own.items()
        ]

    def in_order(self, kinds: Iterable[str]) -> tuple[str, ...]:
        """These kinds, in the order of the page."""
        return tuple(sorted(kinds, key=list(self.owners).index))


def together(groups: Iterable[Troops]) -> Troops:
    """The troops of all these groups."""
    return frozenset[Troop]().union(*groups)


def kinds_in(troops: Iterable[Troop]) -> set[str]:
    """The kinds of these troops."""
    return {troop.kind for troop in troops}


def sole_side(troops: Iterable[Troop]) -> Side | None:
    """The side that all these troops are on, if they are on one."""
    sides = {troop.side for troop in troops}
    return sides.pop() if len(sides) == 1 else None
