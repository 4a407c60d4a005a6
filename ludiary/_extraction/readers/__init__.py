"""Readers: each gives one kind of clause its meaning. `FRAMES` lists them in the order in which they are tried."""

from ludiary._extraction.readers import (
    captures,
    cards,
    chains,
    crossing,
    duties,
    endings,
    flanks,
    jumps,
    limits,
    lines,
    moves,
    placing,
    ranked,
    setup,
    shapes,
)

_MODULES = (
    shapes,
    endings,
    ranked,
    cards,
    setup,
    placing,
    crossing,
    flanks,
    lines,
    chains,
    duties,
    jumps,
    captures,
    moves,
    limits,
)
FRAMES = tuple(frame for module in _MODULES for frame in module.FRAMES)
