"""The board, and how many play."""

from collections.abc import Iterable
from math import isqrt

from ludiary._extraction.parsing.meanings import Terms, builder
from ludiary._extraction.statements.base import BeforePlay, OfPieces, Statement
from ludiary._extraction.statements.doubts import UNCLEAR
from ludiary._extraction.statements.draft import Draft, given, inferred, need
from ludiary._extraction.statements.stated import Stated
from ludiary._spec.equipment import Board, Players
from ludiary._spec.grid import EmptySetup
from ludiary._spec.rule import Rule
from ludiary._spec.squares import LARGEST_SIDE

_CHECKERBOARD = 8
_MOST_PLAYERS = 16


class PlayerCount(Statement):
    """The numbers that can play, or `any_between` two of them. "For 4, use two packs" is `perhaps_a_case`."""

    heads: tuple[int, ...] = ()
    any_between: bool = False
    perhaps_a_case: bool = False

    def is_sound(self) -> bool:
        is_rising = self.heads == tuple(sorted(set(self.heads)))
        return is_rising and self.heads[0] > 0 and self.heads[-1] <= _MOST_PLAYERS

    def rules(self, draft: Draft) -> Iterable[Rule]:
        if self.perhaps_a_case and not self.any_between:
            others = (statement for statement in draft.all(Stated) if draft.by(statement) & draft.by(self))
            need(not any(others), "it may hold only when that many play")
        least, most = self.heads[0], self.heads[-1]
        is_run = self.any_between or len(self.heads) > most - least
        yield Players(least=least, most=most, only=() if is_run else self.heads)


class Filling(Statement):
    """A part of the set-up, which may show which way round the board is."""

    def width(self, draft: Draft) -> int | None:
        """How many files its pieces take up, if it shows that."""
        return None


class Grid(Statement):
    """The board. `sides` are the numbers of "6 x 7", which do not say which is the width; a square may have just one.

    Where it is `empty` or `full`, that is a matter for the set-up. One that `is_themed` has a name such as "ballroom".
    One that is named `in_passing`, as in "the middle of a 7 x 7 board", changes no subject.
    """

    sides: tuple[int, ...] = ()
    files: int | None = None
    ranks: int | None = None
    spaces: int | None = None
    checkerboard: bool = False
    lengthwise: bool = False
    broadside: bool = False
    named_board: bool = False
    is_themed: bool = False
    in_passing: bool = False
    empty: bool = False
    full: bool = False

    @property
    def has_size(self) -> bool:
        return bool(self.sides or self.files or self.ranks or self.spaces or self.checkerboard)

    def is_sound(self) -> bool:
        lengths = [length for length in (*self.sides, self.files, self.ranks) if length is not None]
        fits = self.named_board or all(length <= LARGEST_SIDE for length in lengths)
        return all(lengths) and fits and self.spaces not in (0, 1)

    def tie(self, draft: Draft) -> None:
        is_of_a_part = isinstance(draft.topic, Stated) and draft.is_fresh(draft.topic)
        need(self.named_board or self.checkerboard or not is_of_a_part, "it may not be the board that it speaks of")
        need(self.link != "or" or isinstance(draft.topic, Grid), UNCLEAR)  # "or one space to the side"
        topic_at = draft.topic_at
        draft.amend(draft.last(Grid) or draft.add(Grid()), **self.terms())
        if self.in_passing:
            draft.topic_at = topic_at

    def rules(self, draft: Draft) -> Iterable[Rule]:
        if self.is_themed and not self.named_board:
            need(draft.all(Filling) or self.empty or draft.all(OfPieces), "it may not be the board that it speaks of")
        if self.has_size:
            yield board_of(draft)
        else:
            need(self.empty or self.full, "it does not give the size of the board")
        if self.full and draft.all(OfPieces):
            need(draft.all(Filling) or draft.all(BeforePlay), "it does not say where the pieces start")
        if self.empty:
            need(not draft.all(Filling), "another sentence puts pieces on the board")
            yield EmptySetup()


def board_of(draft: Draft) -> Board:
    """The board, as far as the page gives it."""
    grid = draft.last(Grid) or Grid()
    board = _measured(grid, draft)
    need(
        grid.spaces in (None, board.spaces, (board.files or 0) * (board.ranks or 0)),
        "its number of spaces does not fit the board",
    )
    return board


def _measured(grid: Grid, draft: Draft) -> Board:
    if grid.sides:
        return _oriented(grid, draft)
    if grid.files and grid.ranks:
        return Board(files=grid.files, ranks=grid.ranks)
    if side := grid.files or grid.ranks:
        other = given(grid.spaces, "it gives only one side of the board") // side
        return Board(files=grid.files or other, ranks=grid.ranks or other)
    if grid.spaces:
        side = isqrt(grid.spaces)
        on_grid = any(not isinstance(said, Stated | Grid | PlayerCount) for said in draft.all(Statement))
        if side * side == grid.spaces and (on_grid or grid.checkerboard):
            return inferred(Board(files=side, ranks=side), f"a board of {grid.spaces} spaces is taken to be square")
        need(grid.named_board, "it may not be the board that it speaks of")
        return Board(spaces=grid.spaces)
    if grid.checkerboard:
        return inferred(Board(files=_CHECKERBOARD, ranks=_CHECKERBOARD), "a checkerboard is 8 × 8")
    return Board()


def _oriented(grid: Grid, draft: Draft) -> Board:
    """Which of "6 x 7" is the width: as the page says, or as the pieces need, or else the first."""
    first, second = grid.sides[0], grid.sides[-1]
    length = max(grid.sides) if grid.lengthwise else min(grid.sides) if grid.broadside else grid.ranks
    need(grid.ranks in (None, length), "it gives the board two sizes")
    ways = [(a, b) for a, b in ((first, second), (second, first)) if grid.files in (None, a) and length in (None, b)]
    need(ways, "it gives the board two sizes")
    if len(set(ways)) == 2 and {second} == {part.width(draft) for part in draft.all(Filling)} & {first, second}:
        return inferred(Board(files=second, ranks=first), "only this way round do the pieces fit")
    return Board(files=ways[0][0], ranks=ways[0][1])


@builder
def capitalised(terms: Terms) -> Terms | None:
    """A word that the lexicon lacks is somebody's name, and no rule, if it has a capital."""
    return () if terms[0][1].removesuffix("'s").istitle() else None
