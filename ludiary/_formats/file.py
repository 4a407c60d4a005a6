"""A file being read, with the ways to look into it. Each is worked out once, safely and within the limits."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ludiary._base.diagnostics import error
from ludiary._formats import limits
from ludiary._formats.text import decode, peek

if TYPE_CHECKING:
    from lxml.etree import _Element

    from ludiary._formats.archive import Archive

_PROLOGUE = re.compile(r"(?:\s++|<\?[^>]*+>|<!--.*?-->)*+(?:<!DOCTYPE\s+|<(?:\w+:)?)(?P<root>[\w-]+)", re.I | re.S)
_JSON = re.compile(r'\s*+(?:\[\s*+)*+\{\s*+["}]|\s*+\[\s*+(?:\]\s*\Z|"[^"\n]*+"\s*+,|\[\s*+\[\s*+\[\s*+\][\s\]]*)')
_SPACE = re.compile(r"\s*")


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
        if not self.is_json:
            return []
        limits.check_parts(sum(map(self.data.count, b",[{")), self.name)
        values = list(self._json_values())
        level = values
        for _ in range(limits.NESTING + 1):
            inner = (value.values() if isinstance(value, dict) else value for value in level)
            level = [value for held in inner for value in held if isinstance(value, dict | list)]
        if level:
            raise limits.too_deep(self.name)
        return [record for value in values for record in _records(value)]

    def _json_values(self) -> Iterator[Any]:
        text, position = self.text.strip(), 0
        while position < len(text):
            try:
                value, position = json.JSONDecoder(strict=False, parse_int=str).raw_decode(text, position)
            except RecursionError:
                raise limits.too_deep(self.name) from None
            except json.JSONDecodeError as fault:
                message = f"the JSON is damaged or cut short: {fault.msg.lower().removesuffix(' at')}"
                raise error(message, self.name, fault.lineno, "export it again") from None
            if isinstance(value, dict | list):
                yield value
            position += len("".join(_SPACE.findall(text, position, position + 200)[:1]))


def _records(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, list):
        for item in value:
            yield from _records(item)
    elif isinstance(value, dict):
        lists = [
            value[key] for key in ("@graph", "items", "files", "pages", "data") if isinstance(value.get(key), list)
        ]
        if lists and "element_texts" not in value and "o:id" not in value:
            yield from _records(lists)
        else:
            yield value
