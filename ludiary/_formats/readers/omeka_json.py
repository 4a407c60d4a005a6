"""Omeka Classic: items and files as its API gives them."""

from collections.abc import Iterator
from typing import Any

from ludiary._formats.contents import Contents
from ludiary._formats.file import File
from ludiary._formats.layout import Record, convert, record_of
from ludiary._formats.rich_text import plain_value


def recognises(file: File) -> bool:
    return any("element_texts" in record for record in file.records[:20])


def read(file: File) -> Contents:
    return convert(file.name, (_record(record, file.name) for record in file.records))


def _record(record: dict[str, Any], name: str) -> Record:
    metadata, text = record_of(_fields(record.get("element_texts")))
    return {"title": str(record.get("original_filename") or ""), **metadata}, plain_value(text, name)


def _fields(element_texts: object) -> Iterator[tuple[str, str]]:
    for value in element_texts if isinstance(element_texts, list) else ():
        match value:
            case {"element": {"name": str(label)}, "text": str(text)}:
                yield label, text
