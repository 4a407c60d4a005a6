"""Positions and moves on a board, as text."""

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple

from ludiary._base.diagnostics import error
from ludiary._engine.bitboards import Grid
from ludiary._engine.diagram import Diagram
from ludiary._engine.referee import SIDES, MalformedMove
from ludiary._spec.layout import Square

OPENING_TURNS = 2
"""A first-move rule lasts for one turn of each player. Positions count no further."""

_SQUARE = re.compile(r"([a-z])(\d{1,3})")
# `x` is a file as well as the sign of a capture, but only a file has a number straight after it.
_PATH = re.compile(r"[a-z]\d{1,3}(?:(?:[\s,:>×→–—-]|to|x(?!\d))*[a-z]\d{1,3})*")


class Written(NamedTuple):
    """What a position's text says: the pieces by letter, the side to move and the opening turns played."""

    pieces: Mapping[Square, str]
    side: int
    turn: int


def write_position(written: Written, grid: Grid) -> str:
    """`ooo/.../xxx x`, and the turns played while a first-move rule applies."""
    rows = Diagram.of(written.pieces, range(grid.files), range(grid.ranks)).rows
    turn = f" {written.turn}" if written.turn < OPENING_TURNS else ""
    return f"{'/'.join(rows)} {SIDES[written.side]}{turn}"


def read_position(text: str, grid: Grid, letters: Collection[str]) -> Written:
    """What a position says, if it fits this board and these letters."""
    fields = text.split()
    if len(fields) not in (2, 3):
        raise error(
            "a position is the ranks, a space and the side to move",
            hint="write it as `ooo/.../xxx x`, or write `start`",
        )
    rows, side, turn = fields[0].split("/"), fields[1].lower(), fields[2] if fields[2:] else str(OPENING_TURNS)
    if len(rows) != grid.ranks:
        raise error(f"the board has {grid.ranks} ranks, not {len(rows)}", hint="join the ranks with `/`, from the top")
    pieces: dict[Square, str] = {}
    for rank, row in enumerate(reversed(rows)):
        if strange := next((letter for letter in row if letter != "." and letter not in letters), None):
            known = " ".join(letters)
            raise error(f"{strange!r} on rank {rank + 1} is no piece", hint=f"use {known}, and . for an empty space")
        if len(row) != grid.files:
            raise error(f"rank {rank + 1} needs {grid.files} spaces, not {len(row)}", hint="write . for an empty space")
        pieces |= {Square(file, rank): letter for file, letter in enumerate(row) if letter != "."}
    if side not in SIDES:
        raise error(f"the side to move is x or o, not {fields[1][:20]!r}")
    if not re.fullmatch(r"[0-9]{1,9}", turn):
        raise error(f"the third field is the number of turns played, not {turn[:20]!r}")
    return Written(pieces, SIDES.index(side), min(int(turn), OPENING_TURNS))


def read_path(text: str, grid: Grid) -> tuple[int, ...]:
    """The squares of a move such as `d2-d4`, `D2 d4`, `d2xd4` or `d4`, and none for `pass`."""
    typed = text.strip().lower()
    if typed == "pass":
        return ()
    if not _PATH.fullmatch(typed):
        raise MalformedMove(f"{text.strip()[:40]!r} is not a move", "name its spaces by file and rank, as in b1-b2")
    squares = [Square(ord(file) - ord("a"), int(rank) - 1) for file, rank in _SQUARE.findall(typed)]
    for square in squares:
        if square.file >= grid.files or not 0 <= square.rank < grid.ranks:
            raise MalformedMove(f"there is no {square}", f"the board runs from a1 to {grid.square(grid.size - 1)}")
    return tuple(map(grid.number, squares))
