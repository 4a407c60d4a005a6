"""What has been read of a passage so far. A later sentence may finish or limit what an earlier one began."""

from copy import copy
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from ludiary._extraction.bearings import Bearing
from ludiary._spec.directions import Vector
from ludiary._spec.grid import Outcome, Whose
from ludiary._spec.rule import Rule

T = TypeVar("T")


class Refused(Exception):
    """The words fit a reader, but make no rule that it can vouch for. The message, if any, says why."""


def need(condition: object, why: str = "") -> None:
    """Refuse unless the condition holds."""
    if not condition:
        raise Refused(why)


def given(value: T | None, why: str = "") -> T:
    """The value, or a refusal if there is none."""
    if value is None:
        raise Refused(why)
    return value


@dataclass
class Part:
    """A rule in the making. `by` holds the numbers of the sentences that spoke of it. None is "not said"."""

    by: frozenset[int] = frozenset()

    def learn(self, **facts: Any) -> None:
        """Take in those facts that are not None. One that is known already must agree."""
        for name, value in facts.items():
            if value is not None:
                need(getattr(self, name) in (None, value), "it contradicts an earlier sentence")
                setattr(self, name, value)


@dataclass(kw_only=True)
class Said(Part):
    """A rule that one clause gave whole."""

    rule: Rule


@dataclass
class Aimed(Part):
    """A part with directions. Without a `bearing` it may borrow that of the moves, widened by `extra`."""

    bearing: Bearing | None = None
    extra: Bearing | None = None
    banned: frozenset[Vector] = frozenset()


@dataclass
class Setup(Part):
    """Where the pieces start. Players go by `first`, `second` or a colour; `corner` is a side and what lies there."""

    kind: Literal["empty", "ranks", "edges", "alternating"] | None = None
    ranks: tuple[int, ...] | None = None
    shade: Literal["dark", "light"] | None = None
    empty_corners: bool | None = None
    top_and_bottom: str | None = None
    sides: str | None = None
    corner: tuple[str, str] | None = None
    checkerboard: bool | None = None
    unlabelled_size: bool | None = None


@dataclass
class Placing(Part):
    before_moving: bool | None = None
    or_moving: bool | None = None


Distance = tuple[Literal["any", "up-to", "exactly", "farthest", "line-count", "knight"], int | None]


@dataclass
class Path(Aimed):
    """A way for one piece to travel. It is `quiet` if it never captures, and `takes` if it was said that it does."""

    distance: Distance | None = None
    over: frozenset[str] = frozenset()
    not_over: frozenset[str] = frozenset()
    to_empty: bool = False
    quiet: bool | None = None
    takes: bool = False
    first_turn_only: bool = False


@dataclass
class Taking(Path):
    """A capture that is not yet known to be a jump or a flank. It `replaces` once the page says so."""

    replaces: bool | None = None
    limits_moves: bool = False
    needs_bearing: bool = False


@dataclass
class Jumping(Aimed):
    over: Whose | None = None
    takes: bool | None = None
    chain: Literal["no", "may", "must"] | None = None
    turning: bool | None = None
    run_up: bool | None = None
    several: bool | None = None
    as_in_checkers: bool = False


@dataclass
class Marching(Aimed):
    """Moving as a line."""

    distance: Literal["up-to-length", "exactly-length", "one"] | None = None
    counts_length: bool = False
    part: bool | None = None


@dataclass
class Charging(Part):
    """Capturing with a line."""

    needs: Literal["longer", "at-least-as-long", "any"] | None = None
    single: bool | None = None


@dataclass
class Flanking(Aimed):
    runs: bool | None = None


@dataclass
class Across(Part):
    """What holds for a piece on its far rank."""

    safe: bool | None = None
    stays: bool | None = None
    frozen: bool | None = None


@dataclass
class Ending(Aimed):
    """An ending, with the `outcome` for the player whom it befalls. `count` is of pieces, or None for all of them."""

    outcome: Outcome | None = None
    count: int | None = None


@dataclass
class Reaching(Ending):
    countered: bool | None = None
    awaits_counter: bool = False
    rank: int | None = None


@dataclass
class Lining(Ending):
    exactly: bool | None = None


@dataclass
class Joining(Ending):
    joins: Literal["all-pieces", "home-to-far", "side-to-side", "any-opposite", "crosswise"] | None = None
    diagonal: bool | None = None
    both: Literal["mover", "opponent", "draw"] | None = None
    top_to_bottom: str | None = None
    left_to_right: str | None = None


@dataclass
class Losing(Ending):
    """Being reduced to `count` pieces, or having `taken` so many captured."""

    taken: int | None = None


P = TypeVar("P", bound=Part)


@dataclass
class Draft:
    """The parts so far. The `topic` is the one last spoken of, which a pronoun or a bare "only forward" refers to."""

    parts: list[Part] = field(default_factory=list)
    sentence: int = 0
    topic_at: int | None = None
    outcome: Outcome | None = None
    second_person: bool = False
    remarks: frozenset[int] = frozenset()

    def copy(self) -> "Draft":
        other = copy(self)
        other.parts = [part if isinstance(part, Said) else copy(part) for part in self.parts]
        return other

    @property
    def topic(self) -> Part | None:
        return None if self.topic_at is None else self.parts[self.topic_at]

    def all(self, kind: type[P]) -> list[P]:
        """The parts of exactly this kind."""
        return [part for part in self.parts if type(part) is kind]

    def last(self, kind: type[P]) -> P | None:
        """The topic if it is of this kind, else the latest part that is."""
        found = self.all(kind)
        return next((part for part in found if part is self.topic), found[-1] if found else None)

    def add(self, part: P) -> P:
        """Add a part, and make it the topic."""
        self.parts.append(part)
        return self.speak_of(part)

    def speak_of(self, part: P | None) -> P:
        """Note that this sentence speaks of a part, which becomes the topic. Refuses if there is no such part."""
        found = given(part)
        self.topic_at = next(at for at, other in enumerate(self.parts) if other is found)
        if isinstance(found, Said):
            self.parts[self.topic_at] = found = copy(found)
        found.by |= {self.sentence}
        return found

    def the(self, kind: type[P]) -> P:
        """Speak of the part of this kind, which is added if there is none yet."""
        found = self.last(kind)
        return self.add(kind()) if found is None else self.speak_of(found)

    def say(self, rule: Rule) -> None:
        """Add a whole rule. Unless it is an ending, the topic stays as it was."""
        self.parts.append(Said(by=frozenset({self.sentence}), rule=rule))
        if rule.section == "endings":
            self.topic_at = len(self.parts) - 1

    def said(self, kind: type[T]) -> list[T]:
        """The whole rules of a kind."""
        return [part.rule for part in self.parts if isinstance(part, Said) and isinstance(part.rule, kind)]

    def is_fresh(self, part: Part | None) -> bool:
        """Whether the sentence in hand has spoken of this part."""
        return part is not None and self.sentence in part.by
