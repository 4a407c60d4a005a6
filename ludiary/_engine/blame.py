"""Which rule an illegal move breaks: the one that, once loosened, allows it; or else the one it looks most like."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ludiary._spec import grid, ranked
from ludiary._spec.layout import Square
from ludiary._spec.rule import Rule
from ludiary._spec.spec import Spec

_DROPPED = (grid.Capturing, grid.Haven, grid.Stay, ranked.Priority)

# Each kind's restrictions, as the value that lifts them.
_LIFTED: dict[type[Rule], dict[str, Any]] = {
    grid.Place: {"before_moving": False},
    grid.Step: {"first_turn_only": False},
    grid.Slide: {"over": "any"},
    grid.Jump: {"chain": "may", "turning": True},
    grid.LineMove: {"part": True},
    grid.LineCapture: {"needs": "any"},
    ranked.LongJump: {"blocked": False},
    ranked.Combination: {"rank_gap": 26, "clear": False, "covers": "any"},
    ranked.GoingOn: {"must": False},
}


def loosenings(spec: Spec) -> Iterator[tuple[Rule, Spec]]:
    """Each restriction in the spec: the rule, or the part of one, that makes it, and the spec without it."""
    for kind in _DROPPED:
        if rules := spec.all(kind):
            yield rules[0], spec.with_rules(rule for rule in spec.rules if not isinstance(rule, kind))
    for rule in spec.rules:
        for name, lifted in _LIFTED.get(type(rule), {}).items():
            value = getattr(rule, name)
            if value != lifted and not (rule.in_parts and value is None):
                loose = replace(rule, **{name: lifted})
                yield rule, spec.with_rules(loose if other is rule else other for other in spec.rules)
    if not spec.all(grid.Replacement):
        for capture in (rule for rule in spec.all(grid.Travel) if rule.onto == "enemy"):
            yield capture, spec.with_rules([*spec.rules, grid.Replacement()])


def likeliest_rule(
    rules: Iterable[Rule], path: Sequence[Square], owners: Mapping[Square, int | None], side: int
) -> Rule | None:
    """The kind of move that a player who typed this path most likely had in mind."""
    if len(path) == 1:
        return next((rule for rule in rules if isinstance(rule, grid.Place)), None)
    start, end = path[:2]
    across, up = end.file - start.file, end.rank - start.rank
    distance = max(abs(across), abs(up))
    straight = distance > 0 and (not across or not up or abs(across) == abs(up))
    beside = Square(start.file + across // distance, start.rank + up // distance) if straight else None
    behind = beside and Square(2 * start.file - beside.file, 2 * start.rank - beside.rank)
    in_line = any(square and owners.get(square) == side for square in (beside, behind))
    hits = owners.get(end) == 1 - side

    def fit(rule: Rule) -> int:
        """How well the path fits: 0 for a rule that is no kind of move."""
        attacks = 2 * (isinstance(rule, grid.Travel) and hits == (rule.onto == "enemy"))
        match rule:
            case grid.Step():
                return 1 + attacks + 4 * (distance == 1 and not rule.first_turn_only)
            case grid.Leap():
                return 1 + attacks + 6 * ({abs(across), abs(up)} == {1, 2})
            case grid.Slide():
                return 1 + attacks + 4 * straight
            case grid.Jump() | ranked.GoingOn() if len(path) > 2:
                return 9
            case grid.Jump():
                return 1 + 7 * (distance == 2 and beside in owners)
            case grid.LineMove():
                return 1 + 7 * (distance > 1 and in_line)
            case grid.LineCapture():
                return 8 * (hits and distance == 1)
            case ranked.Combination():
                return 1 + 7 * (end in owners)
            case ranked.LongJump():
                return 1 + 5 * (distance > 1 and not (across and up))
            case ranked.RectangleJump():
                return 1 + 5 * (abs(across) > 1 and abs(up) > 1)
            case grid.Clarification(point="never-on-a-friend"):
                return 9 * (distance > 0 and owners.get(end) == side)
        return 0

    best = max(rules, key=fit)
    return best if fit(best) else None
