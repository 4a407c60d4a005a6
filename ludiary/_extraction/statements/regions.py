"""Parts of the board, as a set-up or a goal names them."""

from collections.abc import Collection
from itertools import product, starmap
from math import ceil
from typing import Literal

from ludiary._extraction.parsing.meanings import Meaning, Terms, act_on, builder, values, without
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._spec.grid import Side
from ludiary._spec.squares import Size, Square, squares_of

Edge = Literal["top", "bottom", "left", "right"]
Image = Literal["mirrored", "turned"]
Squares = frozenset[Square]

_WHERE = "it does not say just which spaces"

Beside = Literal["sideways", "along", "ahead", "behind", "orthogonally", "all-round", "between"]
NextRank = Literal["rank-ahead", "rank-behind", "rank-above", "rank-below"]


class AnySpaces(Meaning):
    """What may be said of any spaces: that they are of one `shade`, a `size` in number, or the `rest` of some.

    "Those" of another rank are picked `as_before`.
    """

    owned: bool = False
    as_before: bool = False
    shade: Literal["dark", "light"] | None = None
    rest: bool = False
    size: int | None = None
    per_space: bool = False


class OnRanks(AnySpaces):
    """Whole ranks: `home_ranks` or `far` ones, counted from a player's own side, or `edges`, to a `depth`.

    `rank_numbers` are counted from his side only if they are `owned` or both players'.
    """

    home_ranks: frozenset[int] = frozenset()
    rank_numbers: frozenset[int] = frozenset()
    far: bool = False
    edges: frozenset[Edge] = frozenset()
    depth: int | None = None
    before_him: bool = False


class OnFiles(AnySpaces):
    """Files: `file_numbers`, counted from a `hand` if one is given; the `middle` ones, of some `width`; or the `ends`.

    An end that is a `corner` is on no inner rank, and may be just one.
    """

    file_numbers: frozenset[int] = frozenset()
    hand: Literal["left", "right"] | None = None
    middle: bool = False
    ends: bool = False
    corner: bool = False
    is_one: bool = False
    is_either: bool = False
    width: int | None = None
    spaced: bool = False
    parity: int | None = None


class Region(OnRanks, OnFiles):
    """The spaces on some ranks and files. Where it is silent on either, it takes all, or those of what came before.

    It may instead be some `cells`, or lie `beside` what came before, on the `same_files`, or at a `landmark`.
    """

    slot = "regions"
    mid_rank: bool = False
    viewer: str | None = None
    left_out: "Region | None" = None
    block: tuple[int, ...] = ()
    cells: tuple[str, ...] = ()
    beside: Beside | NextRank | None = None
    edge_middles: bool = False
    rim: bool = False
    other_corners: bool = False
    same_files: bool = False
    landmark: Literal["marked", "last"] | str | None = None
    of_the_enemy: bool = False
    next_to: frozenset[str] = frozenset()
    counted_from: str | None = None
    nearest: bool = False
    row_length: int | None = None

    def whole_ranks(self, side: Side, ranks: int | None, *, is_shared: bool) -> tuple[int, ...]:
        """The ranks that it fills from edge to edge, counted from a side's home, if it is such a region."""
        if self.said().keys() - _RANK_FIELDS or self.edges & {"left", "right"}:
            return ()
        is_from_the_table = self.rank_numbers and side == "second" and not (is_shared or self.owned)
        if not (self.edges or self.far or is_from_the_table):
            return tuple(sorted(self.home_ranks | self.rank_numbers or range(1, (self.depth or 0) + 1)))
        found = self._ranks(side, given(ranks, "the board's size is not given"), is_shared)
        return tuple(sorted(rank + 1 if side == "first" else (ranks or 0) - rank for rank in found))

    def squares(self, side: Side, size: Size, before: Squares, *, count: int | None, is_shared: bool) -> Squares:
        """Its spaces for one side. `before` holds those named just before, and `count` is how many pieces go here."""
        need(not (self.same_files or self.landmark), UNCLEAR)
        need(self.row_length in (None, size[0]), _WHERE)
        if self.nearest:
            ranks = self.changed(nearest=False, depth=ceil(given(self.size) / size[0]))
            return ranks.squares(side, size, before, count=count, is_shared=is_shared)
        if self.cells:
            found = {Square.named(cell) for cell in self.cells}
        elif self.rim or self.edge_middles or self.other_corners:
            found = corners_of(size) - before if self.other_corners else self._round_the_edge(size)
        elif self.beside:
            found = self._beside(side, size, before, count)
            named = self._ranks(side, size[1], is_shared)
            need(not named or {each.rank for each in found} <= named, _WHERE)
        else:
            rows = self._ranks(side, size[1], is_shared) or self._unsaid_ranks(side, size, before, count, is_shared)
            found = set(starmap(Square, product(self._files(side, size[0], count and count // len(rows)), rows)))
        if self.left_out:
            left_out = self.left_out.squares(side, size, frozenset(found), count=None, is_shared=is_shared)
            need(left_out & found and (self.left_out.ends or len({each.rank for each in found}) == 1), _WHERE)
            found -= left_out
        found = {each for each in found if self.shade in (None, "light" if sum(each) % 2 else "dark")}
        need(found and all(each.is_on(size) for each in found), "it names a space that is not on the board")
        need(self.size in (None, len(found)), "its number of spaces does not fit the board")
        return frozenset(found)

    @property
    def is_absolute(self) -> bool:
        """Whether it is the same spaces for either player."""
        is_all_corners = self.ends and self.size == 4 and not self.has_ranks
        return is_all_corners or not _ABSOLUTE_FIELDS.isdisjoint(self.said())

    @property
    def has_ranks(self) -> bool:
        """Whether it says for itself on which ranks it lies."""
        return not self.said().keys() <= _FILE_FIELDS

    def within(self, ranks: "Region") -> "Region":
        """Its spaces on these ranks, if it does not name its own."""
        return self if self.has_ranks else self.changed(**ranks.said())

    def like(self, before: "Region") -> "Region":
        """Its spaces, picked from its own ranks as those `before` were from theirs."""
        picked = {name: value for name, value in before.said().items() if name in _FILE_FIELDS - {"owned", "size"}}
        return self.changed(as_before=False, **picked)

    def _ranks(self, side: Side, ranks: int, is_shared: bool) -> set[int]:
        depth = self.block[-1] if self.block else self.depth or 1
        is_deep = self.depth and not (self.edges or self.far or self.mid_rank)
        own = set(self.home_ranks or (range(1, depth + 1) if is_deep else ()))
        numbered = {ranks - rank if self.counted_from == "top" else rank - 1 for rank in self.rank_numbers}
        if self.owned or (is_shared and not self.counted_from):
            own, numbered = own | self.rank_numbers, set()
        if self.far:
            own |= set(range(ranks - depth + 1, ranks + 1))
        if self.block and own == {1}:
            own = set(range(1, depth + 1))
        found = numbered | {rank - 1 if side == "first" else ranks - rank for rank in own}
        found |= set(range(depth)) if "bottom" in self.edges else set()
        found |= set(range(ranks - depth, ranks)) if "top" in self.edges else set()
        return found | (_centred(ranks, depth) if self.mid_rank else set())

    def _unsaid_ranks(self, side: Side, size: Size, before: Squares, count: int | None, is_shared: bool) -> set[int]:
        if self.said().keys() == {"shade"} and not is_shared and not before:
            return set(range(size[1]))
        ranks = {each.rank for each in before}
        if ranks and not (self.corner and (self.size == 4 or ranks - {0, size[1] - 1})):
            return ranks
        if self.ends or self.hand:
            is_own = self.owned or (is_shared and self.size != 4)
            need(is_own or ((not self.hand and 4 in (self.size, count)) or self.per_space), _WHERE)
            deep = range(self.block[-1] if self.block else 1)
            near, far = set(deep), {size[1] - 1 - each for each in deep}
            return (near if side == "first" else far) if is_own else near | far
        if self.middle:
            return _centred(size[1], self.block[0] if self.block else 2 if 4 in (self.width, count) else 1)
        need(self.edges, _WHERE)
        return set(range(size[1]))

    def _files(self, side: Side, files: int, count: int | None) -> set[int]:
        if self.edges & {"left", "right"} and not self.ends:
            need(self.edges <= {"left", "right"}, _WHERE)
            return {
                file if edge == "left" else files - 1 - file for edge in self.edges for file in range(self.depth or 1)
            }
        if self.middle:
            is_block = self.width == 4 and count in (None, 2) and not (self.has_ranks or self.owned)
            return _centred(files, self.block[0] if self.block else 2 if is_block else self.width or count or 1)
        if self.parity is not None:
            need(files % 2 or (self.is_absolute and not self.spaced), _WHERE)
            return set(range(1 - self.parity, files, 2))
        if self.spaced:
            need(files % 2 and count in (files // 2, files // 2 + 1), _WHERE)
            return set(range(count == files // 2, files, 2))
        outermost = range(1, (self.block[0] if self.block else self.width or 1) + 1)
        numbers = self.file_numbers or (outermost if self.hand or self.ends else ())
        if self.ends and not self.hand:
            return {file for number in numbers for file in (number - 1, files - number)}
        is_own_view = self.hand and side == "second" and (self.owned or not self.is_absolute)
        from_right = (self.hand == "right") != bool(is_own_view)
        return {files - number if from_right else number - 1 for number in numbers} or set(range(files))

    def _round_the_edge(self, size: Size) -> set[Square]:
        outer = {each for each in squares_of(size) if each.file in (0, size[0] - 1) or each.rank in (0, size[1] - 1)}
        middles = {each for each in outer if size[0] - 1 == 2 * each.file or size[1] - 1 == 2 * each.rank}
        need(self.rim or len(middles) == 4, "the board has no such middle")
        return outer if self.rim else middles

    def _beside(self, side: Side, size: Size, before: Squares, count: int | None) -> set[Square]:
        need(before, UNCLEAR)
        up = 1 if side == "first" else -1
        ways = {"rank-ahead": up, "rank-behind": -up, "rank-above": 1, "rank-below": -1}
        if count == size[0] and len({each.rank for each in before}) == 1:
            ways |= {"ahead": up, "behind": -up}
        if way := ways.get(self.beside or ""):
            ahead = max(each.rank * way for each in before) * way + way
            return {Square(file, ahead) for file in self._files(side, size[0], count)}
        if self.beside == "between":
            need(len({each.rank for each in before}) == 1, _WHERE)
            (left, rank), (right, _) = min(before), max(before)
            files = _centred(right - left + 1, 1) if self.middle else range(right - left)
            return {Square(left + file, rank) for file in files} - before
        if self.beside == "along":
            need(len(before) == 1 and min(before).file in (0, size[0] - 1), _WHERE)
            ((file, rank),) = before
            return {Square(abs(file - far), rank) for far in range(1, given(self.size) + 1)}
        reach = (count if self.per_space else (count or 2) // 2) or 1
        need(self.width in (None, reach), _WHERE)
        steps: dict[str, list[tuple[int, int]]] = {
            "sideways": [(way * far, 0) for way in (-1, 1) for far in range(1, reach + 1)],
            "ahead": [(0, up)],
            "behind": [(0, -up)],
            "orthogonally": [(0, 1), (1, 0), (0, -1), (-1, 0)],
            "all-round": list(product((-1, 0, 1), (-1, 0, 1))),
        }
        offsets = steps[given(self.beside)]
        near = {Square(file + across, rank + along) for file, rank in before for across, along in offsets}
        return {each for each in near - before if each.is_on(size)}


_FILE_FIELDS = OnFiles.__dataclass_fields__.keys()
_RANK_FIELDS = OnRanks.__dataclass_fields__.keys()
_ABSOLUTE_FIELDS = {"cells", "edges", "counted_from", "mid_rank", "edge_middles", "other_corners"}


def _centred(length: int, width: int) -> set[int]:
    need(0 < width <= length and (length - width) % 2 == 0, "the board has no such middle")
    return set(range((length - width) // 2, (length + width) // 2))


@builder
def cells_between(terms: Terms) -> Terms | None:
    """The cells from one to another of its rank or file."""
    first, last = sorted(map(Square.named, values(terms, "cells")))
    if first.file != last.file and first.rank != last.rank:
        return None
    run = product(range(first.file, last.file + 1), range(first.rank, last.rank + 1))
    return tuple(("cells", str(Square(*each))) for each in run)


@builder
def sharing_ranks(terms: Terms) -> Terms | None:
    """Spaces that name no rank lie on the one that is named for those after them."""
    first, last = values(terms, "regions")
    ranks = {name: value for name, value in last.said().items() if name not in _FILE_FIELDS or name == "owned"}
    is_shared = last.has_ranks and last.said().keys() - _RANK_FIELDS and ranks.keys() <= _RANK_FIELDS
    return (("regions", first.changed(**ranks)), terms[1]) if is_shared and not first.has_ranks else None


@builder
def numbers_between(terms: Terms) -> Terms:
    """The files or ranks from one number to another."""
    (field, first), (_, last), *others = terms
    return (*((field, each) for each in range(min(first, last), max(first, last) + 1)), *others)


@builder
def one_region(terms: Terms) -> Terms | None:
    """A region whose words stand on both sides of what it holds: "two rows of men at his end"."""
    region = act_on(tuple(term for term in terms if term[0] in Region.__dataclass_fields__), "region")
    return region and (*without(terms, *Region.__dataclass_fields__), *region)


def corners_of(size: Size) -> set[Square]:
    """The four corners of a board."""
    return {Square(file, rank) for file in (0, size[0] - 1) for rank in (0, size[1] - 1)}


def cell_names(squares: Collection[Square]) -> tuple[str, ...]:
    """The names of these squares, rank by rank."""
    return tuple(str(square) for square in sorted(squares, key=lambda square: (square.rank, square.file)))


def images(squares: Squares, size: Size) -> dict[Image, Squares]:
    """The two ways in which the second player's squares may follow from the first's."""
    mirrored, turned = (frozenset(flip(each, size) for each in squares) for flip in (Square.mirrored, Square.turned))
    return {"mirrored": mirrored, "turned": turned}


def alike_for_both(first: Squares, second: Squares, size: Size) -> Image | None:
    """How they do follow, if they do."""
    return next((how for how, squares in images(first, size).items() if squares == second), None)
