"""Readers: each gives one kind of clause its meaning. `FRAMES` lists them in the order in which they are tried."""

from ludiary._extraction.readers import captures, cards, endings, jumps, lines, moves, ranked, setup

FRAMES = tuple(
    frame for module in (endings, ranked, cards, setup, lines, jumps, captures, moves) for frame in module.FRAMES
)
