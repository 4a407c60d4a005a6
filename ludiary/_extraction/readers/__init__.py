"""Readers: each gives one kind of clause its meaning. `FRAMES` lists them in the order in which they are tried."""

from ludiary._extraction.frames import Frames
from ludiary._extraction.readers import (
    asides,
    captures,
    cards,
    chains,
    charges,
    crossing,
    distances,
    duties,
    endings,
    flanks,
    jumps,
    limits,
    lines,
    moves,
    passing,
    placing,
    purposes,
    ranked,
    setup,
    shapes,
)

# The narrower a reader's subject, the earlier it comes: "it jumps" is also a move, and "a line moves" is too.
_ENDINGS = (*shapes.FRAMES, *endings.FRAMES)
_OTHERS = (
    ranked, cards, setup, placing, crossing, flanks, charges, lines, chains, duties, jumps, purposes, captures,
    distances, moves, limits, passing, asides,
)  # fmt: skip

FRAMES = Frames(
    all=(*_ENDINGS, *(frame for module in _OTHERS for frame in module.FRAMES)),
    after_ending=(*_ENDINGS, *crossing.FRAMES, asides.lead_in),
)
