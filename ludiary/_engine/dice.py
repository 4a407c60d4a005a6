"""Seeded chance, with a quick way to draw many small numbers."""

from collections.abc import Iterator
from itertools import chain
from random import Random
from struct import unpack

_DRAWS_AT_ONCE = 4096


class Dice(Random):
    """A source of chance. `rolls[n]` is an endless run of numbers of `n` bits, for `n` up to 16."""

    __slots__ = ("rolls",)

    def __init__(self, seed: int | str | None = None) -> None:
        super().__init__(seed)
        self.rolls = [chain.from_iterable(self._handfuls(bits)) for bits in range(17)]

    def _handfuls(self, bits: int) -> Iterator[bytes | tuple[int, ...]]:
        width = 1 if bits <= 8 else 2
        size = width * _DRAWS_AT_ONCE
        low_bits = int.from_bytes(((1 << bits) - 1).to_bytes(width) * _DRAWS_AT_ONCE)
        while True:
            drawn = (self.getrandbits(8 * size) & low_bits).to_bytes(size)
            yield drawn if width == 1 else unpack(f">{_DRAWS_AT_ONCE}H", drawn)
