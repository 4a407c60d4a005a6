"""Rules in the making. A page may give one rule over several sentences, so each is built up as a part."""

from dataclasses import dataclass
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


def refuse(condition: object, why: str = "") -> None:
    """Refuse if the condition holds."""
    need(not condition, why)


def given(value: T | None, why: str = "") -> T:
    """The value, or a refusal if there is none."""
    if value is None:
        raise Refused(why)
    return value


@dataclass
class Part:
    """`by` holds the numbers of the sentences that spoke of it. In its other fields, None is "not said"."""

    id: int = 0
    by: frozenset[int] = frozenset()

    def learn(self, **facts: Any) -> None:
        """Take in those facts that are not None. One that is known already must agree."""
        for name, value in facts.items():
            if value is not None:
                need(getattr(self, name) in (None, value), "it contradicts what was said before")
                setattr(self, name, value)


@dataclass(kw_only=True)
class Said(Part):
    """A rule that one clause gave whole."""

    rule: Rule


@dataclass
class Grid(Part):
    """The board. `sides` are the numbers of "6 x 7", which do not say which is the width."""

    files: int | None = None
    ranks: int | None = None
    sides: tuple[int, ...] | None = None
    spaces: int | None = None


@dataclass
class Stock(Part):
    """The numbers of pieces that the page gives: those said to be each player's, and any others."""

    each: frozenset[int] = frozenset()
    others: frozenset[int] = frozenset()
    called: str | None = None


@dataclass(frozen=True)
class Corner:
    """The near corner on one `side` of the player who is the `viewer`, and the player or colour that has it."""

    side: str
    viewer: str
    holder: str


@dataclass
class Setup(Part):
    """Where the pieces start. Players go by `first`, `second`, `other` or a colour; `edges` pairs each with an edge."""

    kind: Literal["empty", "ranks", "edges", "alternating"] | None = None
    ranks: tuple[int, ...] | None = None
    bare_ranks: frozenset[int] = frozenset()
    shade: Literal["dark", "light"] | None = None
    empty_corners: bool | None = None
    edges: frozenset[tuple[str, str]] = frozenset()
    corner: Corner | None = None
    full: bool = False


@dataclass
class Placing(Part):
    """Putting new pieces on the board. It `comes_first` if the page speaks of it as a stage of the game."""

    before_moving: bool | None = None
    or_moving: bool | None = None
    comes_first: bool = False
    is_said: bool = False


@dataclass
class Aimed(Part):
    """A part with directions. Without a `bearing` it may borrow that of the moves, widened by `extra`.

    `named` holds the page's own words for them, which a later ban may not flatly contradict.
    """

    bearing: Bearing | None = None
    extra: Bearing | None = None
    banned: frozenset[Vector] = frozenset()
    named: frozenset[tuple[str, ...]] = frozenset()


Distance = tuple[Literal["any", "up-to", "exactly", "farthest", "line-count", "knight"], int | None]
ONE_SPACE: Distance = ("exactly", 1)
KNIGHT: Distance = ("knight", None)
ANY_DISTANCE: Distance = ("any", None)
FARTHEST: Distance = ("farthest", None)


@dataclass
class Path(Aimed):
    """A way for one piece to travel. It is `quiet` if it never captures, and `takes` if it was said that it does."""

    distance: Distance | None = None
    glides: bool = False
    over: frozenset[str] = frozenset()
    not_over: frozenset[str] = frozenset()
    to_empty: bool = False
    quiet: bool | None = None
    takes: bool = False
    first_turn_only: bool = False


@dataclass
class Hunting(Part):
    """Every move must capture, so no path may end on an empty space."""


@dataclass
class Taking(Path):
    """A capture that is not yet known to be a jump or a flank. It `replaces` once the page says so.

    Where it gives no distance or directions of its own, it goes as the moves do.
    """

    replaces: bool | None = None
    is_said: bool = False
    travels: bool = False
    any_move: bool = False
    is_also_the_move: bool = False
    limits_moves: bool = False
    ignores_bans: bool = False


@dataclass
class Jumping(Aimed):
    """Jumping. It `spares_friends` once the page says that only enemies are taken, and `obliged` if one must jump."""

    over: Whose | None = None
    takes: bool | None = None
    spares_friends: bool = False
    chain: Literal["no", "may", "must"] | None = None
    chained: bool = False
    turning: bool | None = None
    obliged: bool | None = None
    run_up: bool | None = None
    several: bool | None = None
    as_in_checkers: bool = False


@dataclass
class Marching(Aimed):
    """Moving as a line."""

    distance: Literal["up-to-length", "exactly-length", "one"] | None = None
    counts_length: bool = False
    unbounded: bool = False
    part: bool | None = None
    moves: bool = False
    lengthwise: bool = False
    singly: bool | None = None
    in_file: bool = False
    quiet: bool = False


@dataclass
class Charging(Part):
    """Capturing with a line."""

    needs: Literal["longer", "at-least-as-long", "any"] | None = None
    single: bool | None = None
    takes: bool = False
    takes_one: bool = False


@dataclass
class Flanking(Aimed):
    runs: bool | None = None
    takes: bool = False
    on_both_sides: bool = False


@dataclass
class Across(Part):
    """What holds for a piece on its far rank. One that `rests` "stays there", which may or may not mean `frozen`."""

    safe: bool | None = None
    stays: bool | None = None
    frozen: bool | None = None
    rests: bool = False


@dataclass
class Ending(Aimed):
    """An ending, with the `outcome` for the player whom it befalls. `count` is of pieces, or None for all of them."""

    outcome: Outcome | None = None
    count: int | None = None


@dataclass
class Stalling(Ending):
    """The game ends when a player cannot move. Who has then won may be said later."""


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
    """Making a connection. `edges` pairs each player with the edges that they must join, if these differ."""

    joins: Literal["all-pieces", "home-to-far", "side-to-side", "any-opposite", "crosswise"] | None = None
    diagonal: bool | None = None
    both: Literal["mover", "opponent", "draw"] | None = None
    edges: frozenset[tuple[str, str]] = frozenset()


@dataclass
class Losing(Ending):
    """Being reduced to `count` pieces, or having `taken` so many captured."""

    taken: int | None = None
    is_loose: bool = False
