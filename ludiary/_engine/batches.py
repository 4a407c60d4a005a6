"""Moves in bulk. A batch is an int with a bit for each legal move, and the table that tells what the bits mean."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from math import inf

from ludiary._engine.bitboards import members, nth_member
from ludiary._engine.board import Move
from ludiary._engine.dice import Dice

# A try at a slot costs about a twentieth of counting through the bits to the nth.
_TRIES_WORTH_MAKING = 32


class Table(dict[int, Move]):
    """Moves by their bit, each made when it is first wanted. `capturing` has the bits of those that capture.

    A table that knows all its `possible` bits deals them into `faces` slots. When a batch has a `crowd` of them or
    more, the quickest fair way to draw one is to roll for slots until one is legal.
    """

    def __init__(self, make: Callable[[int], Move], capturing: int = 0, possible: int = 0) -> None:
        self._make, self._possible, self.capturing = make, possible, capturing
        self.faces = 1 << possible.bit_count().bit_length()
        self.crowd = self.faces / _TRIES_WORTH_MAKING if possible else inf

    def __missing__(self, bit: int) -> Move:
        self[bit] = move = self._make(bit)
        return move

    @cached_property
    def slots(self) -> list[int]:
        """Each possible bit alone, and zeros to fill the slots."""
        bits = [1 << bit for bit in members(self._possible)]
        return bits + [0] * (self.faces - len(bits))


Batch = tuple[int, Table]
"""Never empty."""

Generate = Callable[[int, int], list[Batch]]
"""From a player's own pieces and the enemy's to moves."""


def listed(moves: Sequence[Move]) -> list[Batch]:
    """Moves that were found one by one, as a batch."""
    return [((1 << len(moves)) - 1, Table(moves.__getitem__))] if moves else []


def unpacked(batches: Iterable[Batch]) -> list[Move]:
    """Every move of some batches."""
    return [table[bit] for bits, table in batches for bit in members(bits)]


def draw(batches: list[Batch], dice: Dice) -> Move:
    """One move, with the same chance for each."""
    if len(batches) == 1:
        bits, table = batches[0]
        if bits.bit_count() >= table.crowd:
            slots = table.slots
            for slot in dice.rolls[table.faces]:
                if bits & slots[slot]:
                    return table[slots[slot].bit_length() - 1]
    counts = [bits.bit_count() for bits, _ in batches]
    n = dice.randrange(sum(counts))
    index = 0
    while n >= counts[index]:
        n -= counts[index]
        index += 1
    bits, table = batches[index]
    return table[nth_member(bits, n)]
