"""Where a spec's setup puts the pieces."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ludiary._spec import grid, ranked
from ludiary._spec.equipment import Board
from ludiary._spec.spec import Spec

LARGEST_SIDE = 26

SETUPS = (grid.EmptySetup, grid.RankSetup, grid.EdgeSetup, grid.AlternatingSetup, ranked.Lineup)


class Square(NamedTuple):
    """A space of the board. Both count from 0 at the first player's near left corner, and `str()` gives `a1`."""

    file: int
    rank: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.file)}{self.rank + 1}"


Placing = tuple[Square, str]
"""A piece on its square, by its letter in a position: `x`, `o`, an initial (a capital for x), or `*`."""


def board_size(spec: Spec) -> tuple[int, int] | None:
    """The files and ranks, if both are known and every file can have a letter."""
    board = spec.one(Board)
    if board and board.files and board.ranks and all(0 < side <= LARGEST_SIDE for side in (board.files, board.ranks)):
        return board.files, board.ranks
    return None


def layout(spec: Spec) -> dict[Square, str] | None:
    """The pieces at the start, or None if the board or setup is unknown, or the pieces do not fit."""
    size = board_size(spec)
    setups = [rule for rule in spec.rules if isinstance(rule, SETUPS)]
    if not size or not setups:
        return None
    files, ranks = size
    placings = {placing for rule in setups for placing in _placings(rule, files, ranks)}
    if face_down := spec.one(ranked.FaceDown):
        if not (face_down.above_middle or face_down.below_middle):
            return None
        placings |= {(Square(file - 1, (ranks + 1) // 2), "*") for file in face_down.above_middle}
        placings |= {(Square(file - 1, ranks // 2 - 1), "*") for file in face_down.below_middle}
    pieces = dict(sorted(placings))
    fits = len(pieces) == len(placings) and all(0 <= file < files and 0 <= rank < ranks for file, rank in pieces)
    return pieces if fits else None


def _placings(rule: object, files: int, ranks: int) -> Iterator[Placing]:
    corners = set(product((0, files - 1), (0, ranks - 1)))
    squares = [Square(file, rank) for file in range(files) for rank in range(ranks)]
    match rule:
        case grid.RankSetup():
            shades = {"all": (0, 1), "dark": (0,), "light": (1,)}[rule.squares]
            for file, rank in product(range(files), rule.ranks):
                for square, letter in ((Square(file, rank - 1), "x"), (Square(file, ranks - rank), "o")):
                    if sum(square) % 2 in shades and (rule.corners or square not in corners):
                        yield square, letter
        case grid.EdgeSetup():
            across, down = "xo" if rule.top_and_bottom == "first" else "ox"
            edges = [square for square in squares if square not in corners]
            yield from ((square, across) for square in edges if square.rank in (0, ranks - 1))
            yield from ((square, down) for square in edges if square.file in (0, files - 1))
        case grid.AlternatingSetup():
            letters = "xo" if rule.corner == "first" else "ox"
            yield from ((square, letters[sum(square) % 2]) for square in squares)
        case ranked.Lineup():
            for file, initial in enumerate(rule.pieces, rule.from_file - 1):
                if rule.edge == "top":
                    yield Square(file, ranks - 1), initial.lower()
                else:
                    yield Square(file, 0), initial.upper()
