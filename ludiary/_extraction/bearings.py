"""What a list of directions means.

"Forward" alone is straight forward, but as a limit ("like a king, but only forward") it is all three ways that gain
ground. A bearing therefore keeps both senses until it is used.
"""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from ludiary._extraction.clauses import Phrase
from ludiary._spec.directions import Vector, vectors

ANY, ORTHOGONAL, DIAGONAL = vectors(["any"]), vectors(["orthogonal"]), vectors(["diagonal"])
FORWARD, BACKWARD = vectors(["forward", "forward-diagonal"]), vectors(["backward", "backward-diagonal"])

_HEADINGS = {
    "forward": FORWARD,
    "backward": BACKWARD,
    "sideways": vectors(["sideways"]),
    "left": frozenset(step for step in ANY if step[0] < 0),
    "right": frozenset(step for step in ANY if step[0] > 0),
}
_AXES = {
    "any": ANY,
    "straight": ORTHOGONAL,
    "orthogonal": ORTHOGONAL,
    "diagonal": DIAGONAL,
    "vertical": vectors(["vertical"]),
}
_OPPOSITES = ({"forward", "backward"}, {"left", "right"})


class Bearing(NamedTuple):
    """`steps` is what the words mean alone, and `span` what they leave open when they limit something else."""

    steps: frozenset[Vector]
    span: frozenset[Vector]

    @classmethod
    def of(cls, steps: frozenset[Vector]) -> "Bearing":
        return cls(steps, steps)

    @property
    def is_exact(self) -> bool:
        return self.steps == self.span

    def narrowed(self, other: "Bearing") -> "Bearing":
        """What both allow."""
        span = self.span & other.span
        return Bearing(span if self.is_exact or other.is_exact else self.steps & other.steps or span, span)

    def widened(self, other: "Bearing") -> "Bearing":
        """What either allows."""
        return Bearing(self.steps | other.steps, self.span | other.span)

    def within(self, moves: frozenset[Vector]) -> frozenset[Vector]:
        """The steps meant in a game whose pieces move so: "backward too" is diagonal if every move is."""
        is_heading = self.span in (FORWARD, BACKWARD, FORWARD | BACKWARD) and not self.is_exact
        return self.span & DIAGONAL if is_heading and moves and moves <= DIAGONAL else self.steps


def runs_both_ways(steps: frozenset[Vector]) -> bool:
    """Whether each of these directions comes with its opposite, as those of a row must."""
    return steps == {(-across, -up) for across, up in steps}


def bearing_of(phrase: Phrase) -> Bearing | None:
    """The bearing of a `directions` phrase, or None if it could be taken in two ways."""
    groups: list[list[str]] = [[]]
    commas: list[int] = []
    for term in phrase.terms:
        if term.terminal == "DIRECTION":
            groups[-1] += term.meaning
        elif groups[-1]:
            commas += [len(groups)] * (term.meaning == ("comma",))
            groups.append([])
        elif commas and commas[-1] == len(groups) - 1:
            commas.pop()
    for cut in commas:
        if product := _product(groups[:cut], groups[cut:]):
            return product
    return _list(groups)


def _product(head: list[list[str]], tail: list[list[str]]) -> Bearing | None:
    """ "Forward, straight or diagonally": a list after a comma that spells out the one before it."""
    left, right = _list(head), _list(tail)
    if not left or not right:
        return None
    kinds = [{word in _HEADINGS for group in part for word in group} for part in (head, tail)]
    spells_out = left.steps == ANY or (len(kinds[0]) == len(kinds[1]) == 1 and kinds[0] != kinds[1])
    if not spells_out or not all(_group(group).span & left.span for group in tail):
        return None
    if left.steps == ANY and len(tail) == 1 and right.steps == DIAGONAL:
        return left
    return left.narrowed(right)


def _list(groups: list[list[str]]) -> Bearing | None:
    if len(groups) == 2:
        groups = _shared(*groups)
    bearings = [_group(group) for group in groups]
    bearing = reduce(Bearing.widened, bearings)
    # "Forward or diagonally" may or may not allow the backward diagonals.
    named = frozenset[Vector]().union(*(b.span for b in bearings if b.span not in (DIAGONAL, ORTHOGONAL)))
    loose = any(b.span in (DIAGONAL, ORTHOGONAL) for b in bearings) and named & FORWARD and not named & BACKWARD
    return None if loose or not all(b.steps for b in bearings) else bearing


def _shared(first: list[str], second: list[str]) -> list[list[str]]:
    """Two directions, with the word put back that one of them borrows from the other."""
    if len(first) > 1 and len(second) == 1:
        same_kind = first[-1] in _AXES and second[0] in _AXES
        if same_kind or {first[-1], second[0]} in _OPPOSITES:
            return [first, [*first[:-1], *second]]
    if len(first) == 1 and len(second) > 1 and (first == ["straight"] or {first[0], second[0]} in _OPPOSITES):
        return [[*first, *second[1:]], second]
    return [first, second]


def _group(words: Iterable[str]) -> Bearing:
    """Words that stand together all hold at once: "diagonally forward"."""
    parts = [Bearing.of(_AXES[w]) if w in _AXES else Bearing(_HEADINGS[w] & ORTHOGONAL, _HEADINGS[w]) for w in words]
    return reduce(Bearing.narrowed, parts)
