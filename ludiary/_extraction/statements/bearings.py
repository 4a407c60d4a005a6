"""What a list of directions means.

"Forward" alone is straight forward, but as a limit ("like a king, but only forward") it is all three ways that gain
ground. A bearing therefore keeps both senses until it is used.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from ludiary._extraction.parsing.meanings import Terms, builder, values, without
from ludiary._spec.directions import Vector, vectors

Steps = frozenset[Vector]

ANY, ORTHOGONAL, DIAGONAL = vectors(["any"]), vectors(["orthogonal"]), vectors(["diagonal"])
FORWARD, BACKWARD = vectors(["forward", "forward-diagonal"]), vectors(["backward", "backward-diagonal"])
VERTICAL = vectors(["vertical"])

_HEADINGS = {
    "forward": FORWARD,
    "backward": BACKWARD,
    "sideways": vectors(["sideways"]),
    "left": frozenset(step for step in ANY if step[0] < 0),
    "right": frozenset(step for step in ANY if step[0] > 0),
}
_AXES = {"any": ANY, "fanned": ANY, "diagonal": DIAGONAL, "vertical": VERTICAL}
_AXES |= dict.fromkeys(("straight", "orthogonal"), ORTHOGONAL)
_JOINTS = ("or", "comma", "apart")
_OPPOSITES = ({"forward", "backward"}, {"left", "right"})


class Bearing(NamedTuple):
    """`steps` is what the words mean alone, and `span` what they leave open when they limit something else.

    "Straight" with no other word `is_vague`: it can limit a move, but cannot give one its directions. `choices` are the
    spans of the directions that it lists.
    """

    steps: Steps
    span: Steps
    is_vague: bool = False
    choices: frozenset[Steps] = frozenset()

    @classmethod
    def of(cls, steps: Steps) -> "Bearing":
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

    def within(self, moves: Steps) -> Steps:
        """The steps meant in a game whose pieces move so: "backward too" is diagonal if every move is."""
        is_heading = self.span in (FORWARD, BACKWARD, FORWARD | BACKWARD) and not self.is_exact
        return self.span & DIAGONAL if is_heading and moves and moves <= DIAGONAL else self.steps


def spanned(bearings: Iterable[Bearing]) -> Steps:
    """Every step that any of these leaves open."""
    return frozenset(step for each in bearings for step in each.span)


class _Group(NamedTuple):
    """Words that hold at once, "diagonally forward", and the `joint` before them: "or", a "comma" or both, "apart"."""

    joint: str
    words: tuple[str, ...]


class _TwoWays(Exception):
    """A list of directions can be taken in two ways."""


@builder
def bearing(terms: Terms) -> Terms | None:
    """The `directions` that a list of headings comes to, with a `doubt` if it could be taken in two ways."""
    words = values(terms, "headings")
    for level, upright in (("across", "down"), ("across", "vertical"), ("row", "column")):
        if level in words and upright in words:
            words = [{level: "sideways", upright: "vertical"}.get(word, word) for word in words]
    words = _without_echo(["vertical" if word == "column" else word for word in words])
    groups = [_Group("", ())]
    for word in words:
        if word in _JOINTS:
            groups.append(_Group(word, ()))
        elif word in _HEADINGS or word in _AXES:
            groups[-1] = groups[-1]._replace(words=(*groups[-1].words, word))
        else:
            return None
    cuts = [at for at, group in enumerate(groups) if group.joint == "comma"]
    try:
        found = next(filter(None, (_with_aside(groups[:cut], groups[cut:]) for cut in cuts)), None) or _list(groups)
    except _TwoWays:
        return (*without(terms, "headings"), ("directions", Bearing.of(ANY)), ("doubt", "two-ways"))
    if words == ["straight"]:
        found = Bearing(ORTHOGONAL, ORTHOGONAL, is_vague=True)
    return (*without(terms, "headings"), ("directions", found)) if found else None


@builder
def only_directions(terms: Terms) -> Terms | None:
    """Directions that can be added or ruled out: there is no doubt about them, and no word of which way is up."""
    return None if without(terms, "directions") else terms


@builder
def so_many_directions(terms: Terms) -> Terms | None:
    """Directions whose `count` is given too, if it is right."""
    (count,), (found,) = values(terms, "count"), values(terms, "directions")
    return without(terms, "count") if count == len(found.steps) else None


def keeps_every_choice(bearings: Iterable[Bearing], joint: Bearing) -> bool:
    """Whether bearings that hold at once leave something of each direction that they name."""
    return all(choice & joint.steps for each in bearings for choice in each.choices)


def _without_echo(words: list[str]) -> list[str]:
    """ "Diagonally, up or down" and "diagonally forward, left or right" are no lists: they only name the diagonals."""
    if (
        words[-3:] == ["left", "or", "right"]
        and len(shorter := _without_echo([*words[:-3], "sideways"])) < len(words) - 2
    ):
        return shorter
    said = [word for word in words[:-1] if word != "comma"]
    is_echo = said == ["diagonal"] and words[1:] == ["comma", "vertical"]
    is_echo |= words[-1] == "sideways" and set(said[-2:]) == {"diagonal", "forward"} and "comma" not in words[:-2]
    return said if is_echo else words


def _with_aside(head: list[_Group], tail: list[_Group]) -> Bearing | None:
    """ "Forward (straight or diagonal) or sideways": the list goes on after a part of it is spelled out."""
    with suppress(_TwoWays):
        if (whole := _product(head, tail)) or sorted(each.words for each in tail[:2]) != [("diagonal",), ("straight",)]:
            return whole
        first, rest = _product(head, tail[:2]), _list(tail[2:]) if tail[2:] else None
        return first and rest and first.widened(rest)
    return None


def _product(head: list[_Group], tail: list[_Group]) -> Bearing | None:
    """ "Forward, straight or diagonally": a list after a comma that spells out the one before it."""
    heads = head[0].words if len(head) == 1 else ()
    if len(heads) == 1 and len(tail) > 1 and any(group.words == ("straight", *heads) for group in tail):
        tail = [_Group(joint, tuple(word for word in words if word not in heads) or words) for joint, words in tail]
    left, right = _list(head), _list(tail)
    if not left or not right:
        return None
    kinds = [{word in _HEADINGS for group in part for word in group.words} for part in (head, tail)]
    spells_out = (
        left.steps == ANY
        or ([group.words for group in tail] == [("any",)] and heads != ("straight",))
        or (len(kinds[0]) == len(kinds[1]) == 1 and kinds[0] != kinds[1])
    )
    if not spells_out or not all(_at_once(group.words).span & left.span for group in tail):
        return None
    return left if left.steps == ANY and right.steps == DIAGONAL else left.narrowed(right)


def _list(groups: list[_Group]) -> Bearing | None:
    """A choice of directions. Of two, one may borrow a word from the other. In a longer list that is in doubt."""
    bearings = [_at_once(group.words) for group in groups]
    for at, (first, second) in enumerate(pairwise(groups)):
        shared = [*map(_at_once, _shared(first.words, second.words))]
        if len(groups) == 2 and second.joint != "apart":
            bearings = shared
        elif second.joint != "comma" and [each.steps for each in shared] != [e.steps for e in bearings[at : at + 2]]:
            raise _TwoWays
    if not all(each.steps for each in bearings):
        return None
    # "Forward or diagonally" may or may not allow the backward diagonals. "Diagonally or forward" does.
    headed = spanned(each for each in bearings if each.span not in (DIAGONAL, ORTHOGONAL))
    is_open = any(each.span in (DIAGONAL, ORTHOGONAL) for each in bearings) and groups[-1].words != ("forward",)
    if is_open and headed & FORWARD and not headed & BACKWARD:
        raise _TwoWays
    return reduce(Bearing.widened, bearings)._replace(choices=frozenset(each.span for each in bearings))


def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Two directions, with the word put back that one of them borrows from the other.

    "Forward diagonally or straight", "diagonally forward or back", "diagonally or straight ahead".
    """
    if len(first) > 1 and len(second) == 1 and first[0] != first[-1] and _are_alike(first[-1], second[0]):
        return first, (*first[:-1], *second)
    is_lent = first == ("straight",) or second == ("straight", "forward") or {first[0], second[0]} in _OPPOSITES
    if len(first) == 1 and len(second) > 1 and is_lent and _are_alike(first[0], second[0]):
        return (*first, *second[1:]), second
    return first, second


def _are_alike(one: str, other: str) -> bool:
    return {one, other} <= _AXES.keys() or {one, other} in _OPPOSITES


def _at_once(words: Iterable[str]) -> Bearing:
    parts = [Bearing.of(_AXES[w]) if w in _AXES else Bearing(_HEADINGS[w] & ORTHOGONAL, _HEADINGS[w]) for w in words]
    return reduce(Bearing.narrowed, parts)
