"""Sets of squares as ints: bit 0 is a1, and the bits run along each rank in turn."""

from collections.abc import Callable, Iterable, Iterator

from ludiary._spec.directions import Vector
from ludiary._spec.layout import Square


def members(bits: int) -> Iterator[int]:
    """The numbers of the set bits, from the lowest."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def nth_member(bits: int, n: int) -> int:
    """The number of the set bit that has `n` others below it."""
    skipped = 0
    while n > 3:
        half = bits.bit_length() >> 1
        high = bits >> half
        below = bits.bit_count() - high.bit_count()
        if n < below:
            bits ^= high << half
        else:
            bits, n, skipped = high, n - below, skipped + half
    for _ in range(n):
        bits &= bits - 1
    return skipped + (bits & -bits).bit_length() - 1


def bits_of(squares: Iterable[int]) -> int:
    """The set of these squares."""
    return sum({1 << square for square in squares})


class Grid:
    """The geometry of a board."""

    def __init__(self, files: int, ranks: int) -> None:
        self.files, self.ranks = files, ranks
        self.size = files * ranks
        self.longest = max(files, ranks)
        self.full = (1 << self.size) - 1
        self._first_file = self.full // ((1 << files) - 1)
        self._rays: dict[tuple[int, Vector], tuple[int, ...]] = {}

    def square(self, number: int) -> Square:
        """The file and rank of a bit."""
        return Square(number % self.files, number // self.files)

    def number(self, square: Vector) -> int:
        """The bit of a square; or for a vector, how many bits it moves by."""
        return square[0] + square[1] * self.files

    def block(self, files: range, ranks: range) -> int:
        """The squares on both these files and these ranks."""
        if not files or not ranks:
            return 0
        on_files = self._first_file * ((1 << files.stop) - (1 << files.start))
        return on_files & ((1 << ranks.stop * self.files) - (1 << ranks.start * self.files))

    def rank(self, rank: int) -> int:
        """The squares of a rank."""
        return self.block(range(self.files), range(rank, rank + 1))

    def file(self, file: int) -> int:
        """The squares of a file."""
        return self._first_file << file

    def far_rank(self, side: int) -> int:
        """The rank that is farthest from a player."""
        return self.rank(0 if side else self.ranks - 1)

    def origins(self, vector: Vector, distance: int = 1) -> int:
        """The squares from which so many steps by a vector stay on the board."""
        across, up = vector[0] * distance, vector[1] * distance
        return self.block(
            range(max(0, -across), self.files - max(0, across)), range(max(0, -up), self.ranks - max(0, up))
        )

    def shifter(self, vector: Vector) -> Callable[[int], int]:
        """A function that moves a set by a vector, dropping what leaves the board."""
        origins, offset = self.origins(vector), self.number(vector)
        if offset >= 0:
            return lambda bits: (bits & origins) << offset
        return lambda bits: (bits & origins) >> -offset

    def ray(self, start: int, vector: Vector) -> tuple[int, ...]:
        """The squares beyond `start` in one direction, nearest first."""
        if (start, vector) not in self._rays:
            (file, rank), (across, up) = self.square(start), vector
            ahead = ((file + across * step, rank + up * step) for step in range(1, self.longest))
            inside = (square for square in ahead if 0 <= square[0] < self.files and 0 <= square[1] < self.ranks)
            self._rays[start, vector] = tuple(map(self.number, inside))
        return self._rays[start, vector]


class Fan:
    """Several directions side by side in one long int, so that one operation serves them all.

    Each direction has a lane as long as the board, and a bit in a lane stands for the square where a move starts.
    Multiplying a set by a sum of powers of two lays a shifted copy of it in every lane at once. Lanes go by falling
    offset, so the copies never overlap and nothing carries.
    """

    def __init__(self, grid: Grid, vectors: Iterable[Vector], reach: int) -> None:
        self.grid = grid
        self.vectors = sorted(vectors, key=lambda vector: (grid.number(vector), vector), reverse=True)
        margin = min(grid.size, reach * max(0, grid.number(self.vectors[0])))
        self.starts = [margin + lane * grid.size for lane in range(len(self.vectors))]

    def sight(self, distance: int, lanes: Iterable[int] | None = None) -> tuple[int, int]:
        """A `spread` and an `inside`: `pieces * spread & inside` has each start with a piece that far ahead of it."""
        spread = inside = 0
        for lane in range(len(self.vectors)) if lanes is None else lanes:
            if origins := self.grid.origins(self.vectors[lane], distance):
                spread |= 1 << self.starts[lane] - distance * self.grid.number(self.vectors[lane])
                inside |= origins << self.starts[lane]
        return spread, inside

    def gather(self, sets: Iterable[int]) -> int:
        """A set of squares for each lane, side by side."""
        return sum(bits << start for bits, start in zip(sets, self.starts, strict=True))

    def locate(self, bit: int) -> tuple[int, int]:
        """The lane and the square that a bit stands for."""
        return divmod(bit - self.starts[0], self.grid.size)
