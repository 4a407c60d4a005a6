"""Edited text that remembers where each part came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from math import inf
from typing import NamedTuple


class Edit(NamedTuple):
    """Put `text` in place of a span."""

    start: int
    end: int
    text: str = ""


class Traced:
    """The text that edits make of an original. An edit that overlaps an earlier one loses the overlap."""

    def __init__(self, original: str, edits: Iterable[Edit]) -> None:
        # Where each edit starts and ends, before and after.
        self._old: tuple[list[int], list[int]] = ([], [])
        self._new: tuple[list[int], list[int]] = ([], [])
        pieces: list[str] = []
        done = length = 0
        for start, end, text in edits:
            if start < done:
                if end <= done:
                    continue
                start = done
            pieces += original[done:start], text
            length += start - done
            self._old[0].append(start)
            self._old[1].append(end)
            self._new[0].append(length)
            length += len(text)
            self._new[1].append(length)
            done = end
        self.text = "".join(pieces) + original[done:]

    def forward(self, offset: int) -> int:
        """Where an offset of the original is now. One inside an edit goes to the edit's end."""
        index = bisect_left(self._old[0], offset) - 1
        return offset if index < 0 else self._new[1][index] + max(offset - self._old[1][index], 0)

    def forward_all(self, offsets: list[int]) -> list[int]:
        """The same for many offsets, which are in order."""
        done = bisect_right(offsets, self._old[0][0])
        moved = offsets[:done]
        for following, old_end, new_end in zip((*self._old[0][1:], inf), self._old[1], self._new[1], strict=True):
            first, done = done, bisect_right(offsets, following, done)
            moved += [new_end + offset - old_end if offset > old_end else new_end for offset in offsets[first:done]]
        return moved

    def back(self, offset: int) -> int:
        """Where the character at this offset was. One that an edit wrote goes to the edit's start."""
        index = bisect_right(self._new[0], offset) - 1
        if index < 0:
            return offset
        past = offset - self._new[1][index]
        return self._old[0][index] if past < 0 else self._old[1][index] + past

    def back_end(self, offset: int) -> int:
        """Where a span that ends at this offset ended."""
        index = bisect_left(self._new[0], offset) - 1
        return offset if index < 0 else self._old[1][index] + max(offset - self._new[1][index], 0)


class Rewriting:
    """A text rewritten in steps. Offsets are carried between the source (step 0), any step and the last."""

    def __init__(self, source: str) -> None:
        self._text = source
        self._steps: list[Traced | None] = []

    def apply(self, edits: Iterable[Edit]) -> str:
        """Take the next step, and return its text."""
        edits = list(edits)
        step = Traced(self._text, edits) if edits else None
        self._steps.append(step)
        self._text = step.text if step else self._text
        return self._text

    def forward(self, offset: int, step: int) -> int:
        """From an offset after a step to the offset in the last text."""
        for later in filter(None, self._steps[step:]):
            offset = later.forward(offset)
        return offset

    def forward_all(self, offsets: list[int]) -> list[int]:
        """From offsets in the source, in order, to those in the last text."""
        for step in filter(None, self._steps):
            offsets = step.forward_all(offsets)
        return offsets

    def back(self, offset: int, step: int) -> int:
        """From the start of a span after a step to its start in the source."""
        for earlier in filter(None, reversed(self._steps[:step])):
            offset = earlier.back(offset)
        return offset

    def back_end(self, offset: int, step: int) -> int:
        """From the end of a span after a step to its end in the source."""
        for earlier in filter(None, reversed(self._steps[:step])):
            offset = earlier.back_end(offset)
        return offset
