"""A few words of a page's reading text around what was found in it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

Span = tuple[int, int]

REACH = 40
"""How many characters an excerpt shows on each side."""

_SPACE = re.compile(r"\s")


class Excerpt(NamedTuple):
    """Words on one line. `marks` are the spans in `text` of what was found."""

    text: str
    marks: tuple[Span, ...]

    def pieces(self) -> list[tuple[str, bool]]:
        """The text in order, each piece with whether it is marked."""
        edges = [0, *(edge for mark in self.marks for edge in mark), len(self.text)]
        return [(self.text[edges[at] : edges[at + 1]], at % 2 == 1) for at in range(len(edges) - 1)]


def excerpt(text: str, marks: Sequence[Span], reach: int = REACH) -> Excerpt:
    """The whole words around these spans, which are in order and do not overlap."""
    first, last = marks[0][0], marks[-1][1]
    start, end = max(first - reach, 0), last + reach
    window = _SPACE.sub(" ", text[start:end])
    before, found, after = window[: first - start], window[first - start : last - start], window[last - start :]
    before = "… " + before.partition(" ")[2].lstrip() if start else before.lstrip()
    after = after.rpartition(" ")[0].rstrip() + " …" if end < len(text) else after.rstrip()
    shift = len(before) - first
    return Excerpt(before + found + after, tuple((start + shift, end + shift) for start, end in marks))
