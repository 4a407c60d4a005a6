"""Seeded chance, with a quick way to draw many small numbers."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from struct import unpack

_DRAWS_AT_ONCE = 1024


class _Rolls(dict[int, Iterator[int]]):
    def __init__(self, random: Random) -> None:
        self._random = random

    def __missing__(self, faces: int) -> Iterator[int]:
        self[faces] = chain.from_iterable(self._handfuls(faces))
        return self[faces]

    def _handfuls(self, faces: int) -> Iterator[bytes | tuple[int, ...]]:
        width = 1 if faces <= 256 else 2
        size = width * _DRAWS_AT_ONCE
        low_bits = int.from_bytes((faces - 1).to_bytes(width) * _DRAWS_AT_ONCE)
        while True:
            drawn = (self._random.getrandbits(8 * size) & low_bits).to_bytes(size)
            yield drawn if width == 1 else unpack(f">{_DRAWS_AT_ONCE}H", drawn)


class Dice(Random):
    """A source of chance. `rolls[faces]` is an endless run of numbers below `faces`, a power of two up to 65,536."""

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.rolls = _Rolls(self)
