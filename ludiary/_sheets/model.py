"""A sheet before it has a format: sections of blocks, all plain text but for the drawings."""

import re
from dataclasses import dataclass, field
from typing import Literal

Zone = Literal["preface", "opening", "play", "reminder", "notes"]
"""Where a section stands. The setup diagram goes beside the `opening`, and the `notes` are in small type."""

Mark = Literal["stated", "inferred", "editorial", "diary"]
"""A rule's basis, or `diary` for the diary's own words."""

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]")


def code_point(character: str) -> str:
    """What a sheet prints for a character that it cannot show."""
    return f"[U+{ord(character):04X}]"


def visible(text: str) -> str:
    """The text with each control character spelled out."""
    return _UNPRINTABLE.sub(lambda match: code_point(match[0]), text)


class Verbatim(str):
    """A drawing of ours, in SVG or in characters, which no format escapes."""

    def __html__(self) -> str:
        return self


@dataclass(frozen=True)
class Figure:
    """A drawing, `width` by `height` millimetres. `alt` says what it shows, and `grid` shows it in characters."""

    svg: Verbatim
    width: float
    height: float
    alt: str
    title: str = ""
    caption: str = ""
    grid: Verbatim | None = None


@dataclass(frozen=True)
class Statement:
    """A rule, a part of one, or a sentence of the diary. `tag` names its mark, and `reason` explains it."""

    text: str
    mark: Mark
    label: str = ""
    lines: str = ""
    cite: str = ""
    tag: str = ""
    reason: str = ""
    kind: str = field(default="statement", init=False)


@dataclass(frozen=True)
class Paragraph:
    """The sheet's own words."""

    text: str
    label: str = ""
    kind: str = field(default="paragraph", init=False)


@dataclass(frozen=True)
class Tip:
    """What follows from the rules above it, for players who would ask."""

    text: str
    kind: str = field(default="tip", init=False)


@dataclass(frozen=True)
class Table:
    """A table of the diary's. Its rows are all of one length."""

    rows: tuple[tuple[str, ...], ...]
    lines: str
    cite: str
    tag: str
    kind: str = field(default="table", init=False)


@dataclass(frozen=True)
class Gallery:
    """Worked examples, side by side."""

    figures: tuple[Figure, ...]
    kind: str = field(default="gallery", init=False)


@dataclass(frozen=True)
class Entry:
    """A question, a decision or a reason, under the `key` by which rules point to it."""

    key: str
    label: str
    text: str
    details: tuple[str, ...] = ()
    lines: str = ""
    cite: str = ""
    kind: str = field(default="entry", init=False)


@dataclass(frozen=True)
class Excerpt:
    """A sentence of the source, or with `rows` a table, beside its line `numbers`."""

    text: str
    lines: str
    numbers: str
    rows: tuple[tuple[str, ...], ...] = ()
    kind: str = field(default="excerpt", init=False)


Block = Statement | Paragraph | Tip | Table | Gallery | Entry | Excerpt


@dataclass(frozen=True)
class Part:
    """One section of a sheet."""

    heading: str
    zone: Zone
    blocks: tuple[Block, ...]


@dataclass(frozen=True)
class Sheet:
    """One game. `notice` is what a reader must know first, and `key` explains the marks that the rules carry."""

    id: str
    title: str
    byline: str
    summary: str
    footer: str
    notice: Paragraph | None
    key: tuple[Statement, ...]
    diagram: Figure | None
    parts: tuple[Part, ...]
    cutouts: tuple[Figure, ...]
