"""A file being read, with the ways to look into it. Each is worked out once, safely and within the limits."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ludiary._formats import limits
from ludiary._formats.text import decode, peek

if TYPE_CHECKING:
    from lxml.etree import _Element

    from ludiary._formats.archive import Archive

_PROLOGUE = re.compile(r"(?:\s++|<\?[^>]*+>|<!--.*?-->)*+(?:<!DOCTYPE\s+|<(?:\w+:)?)(?P<root>[\w-]+)", re.I | re.S)
_JSON = re.compile(r'\s*+(?:\[\s*+)*+\{\s*+["}]|\s*+\[\s*+(?:\]\s*\Z|"[^"\n]*+"\s*+,|\[\s*+\[\s*+\[\s*+\][\s\]]*)')


@dataclass
class Allowance:
    """What one file may still unpack to, however many zips lie inside it."""

    size: int = field(default_factory=lambda: limits.UNPACKED_BYTES)
    entries: int = field(default_factory=lambda: limits.ZIP_ENTRIES)


@dataclass
class File:
    """`depth` counts the zips that the file lies in."""

    name: str
    data: bytes
    depth: int = 0
    allowance: Allowance = field(default_factory=Allowance)

    @cached_property
    def head(self) -> str:
        """The start of the file as text."""
        return peek(self.data, 16_000)

    @cached_property
    def text(self) -> str:
        """The whole file as text."""
        return decode(self.data, self.name)

    @cached_property
    def root(self) -> str:
        """The name of the first element in lower case, if the file starts as XML or HTML does."""
        match = _PROLOGUE.match(self.head)
        return match["root"].lower() if match else ""

    @cached_property
    def xml(self) -> "_Element":
        """The file's elements, without their namespaces."""
        from ludiary._formats.trees import parse_xml

        return parse_xml(self.text, self.name)

    @cached_property
    def archive(self) -> "Archive | None":
        """The file's entries, if it is a zip."""
        if not self.data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
            return None
        from ludiary._formats.archive import Archive

        return Archive(self)

    @property
    def is_json(self) -> bool:
        """Whether the file starts as JSON does. A page may start with a bracket too."""
        return bool(_JSON.match(self.head))

    @cached_property
    def records(self) -> list[dict[str, Any]]:
        """The objects of a JSON file: alone, listed, one to a line, or listed under a key such as `items`."""
        from ludiary._formats.json_records import read_records

        return read_records(self) if self.is_json else []
