"""Omeka S: items and media as its API gives them, in JSON-LD."""

from collections.abc import Iterator
from typing import Any

from ludiary._formats.contents import Contents
from ludiary._formats.file import File
from ludiary._formats.layout import Record, convert, field_name, record_of, text_field
from ludiary._formats.rich_text import plain_value


def recognises(file: File) -> bool:
    return any(key.startswith(("o:", "dcterms:")) for record in file.records[:20] for key in record) or (
        file.is_json and file.head.replace("\n", "").replace(" ", "") == "[]"
    )


def read(file: File) -> Contents:
    return convert(file.name, (page for record in file.records for page in _pages(record, file.name)))


def _pages(item: dict[str, Any], name: str) -> list[Record]:
    """An item's own transcription, or else those of the media that are given in full within it."""
    metadata, text = _record(item, name)
    media = item.get("o:media")
    parts = [_record(part, name) for part in media if isinstance(part, dict)] if isinstance(media, list) else []
    pages: list[Record] = [({**metadata, **own}, words) for own, words in parts if words]
    return pages if pages and not text else [(metadata, text)]


def _record(resource: dict[str, Any], name: str) -> Record:
    metadata, text = record_of(_fields(resource))
    title = next((value for key in ("o:title", "o:source") if isinstance(value := resource.get(key), str)), "")
    return {"title": title, **metadata}, plain_value(text, name)


def _fields(resource: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for term, values in resource.items():
        for value in values if isinstance(values, list) else [values]:
            if isinstance(value, str) and not term.startswith(("o:", "@")):
                yield term, value
            elif isinstance(value, dict) and not term.startswith("o:"):
                # Labels are in the site's language, so the term is the surer name, but a site names its own text.
                label = str(value.get("property_label", ""))
                words = value.get("@value") or value.get("display_title") or value.get("o:label") or value.get("@id")
                if isinstance(words, str):
                    yield (label if text_field([field_name(label)]) else term), words
