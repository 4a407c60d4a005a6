"""Points that the other rules already play by. Each holds only in a game that has what it speaks of."""

from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from ludiary._extraction.statements.base import OfPieces, Statement
from ludiary._extraction.statements.cast import Cast, sole_side
from ludiary._extraction.statements.doubts import UNCLEAR, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.events import Event, Losing, Stalling
from ludiary._extraction.statements.far_rank import Crowning
from ludiary._extraction.statements.goals import Joining, Reaching
from ludiary._extraction.statements.jumps import Duty
from ludiary._extraction.statements.lines import Flank
from ludiary._extraction.statements.placing import Placement
from ludiary._extraction.statements.ways import KNIGHT, ONE_SPACE, Way, captures_of
from ludiary._spec import grid
from ludiary._spec.rule import Rule

Point = Literal[
    "full-distance", "no-other-move", "no-passing", "no-other-capture", "no-promotion", "no-such-thing",
    "safe-between", "lone-group", "same-for-both", "list-follows", "reason", "others-do-not-count", "free-choice",
    "passed-stay", "notation", "unequal", "alike", "losing-game", "like-checkers", "nothing-there",
    "choice-follows", "new-kind", "choice-of-kind", "must-stop", "only-ending", "never-on-a-friend",
]  # fmt: skip


class Understood(Statement):
    """One such `point`."""

    point: Point

    def check_pieces(self, cast: Cast) -> None:
        cast.kinds_of(self.pieces)

    def tie(self, draft: Draft) -> None:
        need(self.point != "reason" or self.link, UNCLEAR)
        draft.add(self, as_topic=False)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        drafts = list(draft.others.values())
        need(any(each.all(Way) or each.all(Placement) for each in drafts), "it does not say how the pieces move")
        need(any(_HOLDS.get(self.point, lambda _: True)(each) for each in drafts))
        if self.point == "others-do-not-count":
            troops = draft.cast.troops_of(self.pieces)
            need(draft.all(Losing) and all(troops.isdisjoint(each.troops) for each in draft.all(Losing)))
        if self.point == "no-other-move" or self.point == "never-on-a-friend":
            yield grid.Clarification(point=self.point)


def _goes_all_the_way(draft: Draft) -> bool:
    fixed = ("farthest", "exactly", "line-count", "exactly-length")
    return any(way.distance and way.distance.range in fixed and way.distance != ONE_SPACE for way in draft.all(Way))


def _settles_what_checkers_has(draft: Draft) -> bool:
    """Whether the page itself says if captures are compulsory and if men are crowned."""
    is_uncrowned = any(each.point == "no-promotion" for each in draft.all(Understood))
    return bool(draft.all(Duty) and (draft.cast.promoted or is_uncrowned))


def _follows(draft: Draft, point: Point, statements: Iterable[Statement]) -> bool:
    """Whether the point is made only in the sentence of one of these statements, or in the next."""
    before = {number for each in statements for number in draft.by(each)}
    said = {number for each in draft.all(Understood) if each.point == point for number in draft.by(each)}
    return all(before & {number, number - 1} for number in said)


def _ways_after(draft: Draft, point: Point) -> int:
    """How many things the page says of what pieces do, from the last sentence that makes this point."""
    start = max(max(draft.by(each)) for each in draft.all(Understood) if each.point == point)
    return sum(max(draft.by(each)) >= start for each in draft.all(OfPieces))


_HOLDS: dict[Point, Callable[[Draft], object]] = {
    "list-follows": lambda draft: _ways_after(draft, "list-follows"),
    "choice-follows": lambda draft: _ways_after(draft, "choice-follows") > 1,
    "full-distance": _goes_all_the_way,
    "no-passing": lambda draft: all(each.outcome != "pass" for each in draft.all(Stalling)),
    "no-other-capture": captures_of,
    "no-promotion": lambda draft: not draft.cast.promoted,
    "nothing-there": lambda draft: not (draft.cast.promoted or any(d.all(Reaching) for d in draft.others.values())),
    "new-kind": lambda draft: _follows(draft, "new-kind", draft.all(Crowning)),
    "choice-of-kind": lambda draft: _follows(
        draft, "choice-of-kind", (c for c in draft.all(Crowning) if c.becomes[1:])
    ),
    "must-stop": lambda draft: _follows(draft, "must-stop", draft.all(Reaching)),
    "free-choice": lambda draft: draft.all(Duty),
    "passed-stay": lambda draft: any(way.over or way.distance == KNIGHT for way in draft.all(Way)),
    "unequal": lambda draft: draft.cast.is_uneven or any(sole_side(each.troops) for each in draft.all(Event)),
    "alike": lambda draft: not draft.cast.owners,
    "losing-game": lambda draft: any(each.is_perverse() for each in draft.all(Event)),
    "like-checkers": _settles_what_checkers_has,
    "safe-between": lambda draft: draft.all(Flank),
    "lone-group": lambda draft: draft.all(Joining),
}
