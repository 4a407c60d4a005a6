"""A page as it reads, with the way back to its transcription."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal

from ludiary._base.diagnostics import Diagnostic

ReferenceKind = Literal["continued-on", "continued-from", "see", "margin"]


@dataclass(frozen=True)
class Reference:
    """A pointer to another page. `at` is its offset in the reading text (0 in the margin above the header)."""

    kind: ReferenceKind
    date: date
    line: int
    at: int


@dataclass(frozen=True)
class PageSentence:
    """A sentence, table or drawing of a page. `start` and `end` are offsets in the reading text.

    `text` is the reading text without its continuation and `see` references. A doubtful word keeps its `[?]` and an
    illegible one stands as `[illegible]`. A drawing's text is the transcriber's description, without the brackets.
    `opens_line` and `opens_paragraph` say that it starts a line of the transcription, or follows a blank line.
    """

    text: str
    start: int
    end: int
    first_line: int
    last_line: int
    form: Literal["prose", "table", "drawing"] = "prose"
    table: tuple[tuple[str, ...], ...] = ()
    opens_line: bool = False
    opens_paragraph: bool = False


@dataclass(frozen=True)
class Page:
    """One diary page. `id` is its file's name in the corpus without `.txt`, and `file` the path for messages.

    `source` is the transcription, `text` the reading text, and `metadata` has lower-case keys. `line_starts` pairs
    offsets in the reading text, in order, with the source lines (from 1) that begin there.
    """

    id: str
    file: str
    source: str
    metadata: Mapping[str, str]
    date: date | None
    text: str
    line_starts: tuple[tuple[int, int], ...]
    sentences: tuple[PageSentence, ...]
    references: tuple[Reference, ...]
    diagnostics: tuple[Diagnostic, ...] = ()

    @property
    def is_retelling(self) -> bool:
        """Whether this is the page in other words, and no transcription."""
        return self.metadata.get("type", "").lower() == "retelling"

    def line_at(self, offset: int) -> int:
        """The source line of the reading text's character at this offset."""
        index = bisect_right(self.line_starts, offset, key=lambda start: start[0])
        return self.line_starts[max(index - 1, 0)][1] if self.line_starts else 1
