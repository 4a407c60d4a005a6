"""How our own TEI keeps a transcription exactly as it was typed, so that reading it back loses nothing.

An element that stands for a transcriber's signs points to them: `<del corresp="data:,%5Bstruck:%20five%5D">five</del>`.
A seal tells whether the page has been edited since, which would make those stale.
"""

from hashlib import sha256
from typing import TYPE_CHECKING
from urllib.parse import quote, unquote

from ludiary._formats import limits
from ludiary._formats.contents import Contents, Transcription
from ludiary._formats.text import decode

if TYPE_CHECKING:
    from lxml.etree import _Element

_DATA = "data:,"


def note_typed(element: "_Element", typed: str) -> None:
    """Record what the transcription has where this element stands."""
    element.set("corresp", _DATA + quote(typed, safe=":,/?()"))


def seal(document: "_Element") -> str:
    """A digest of a `<TEI>` element's words and structure, kept as the `n` of its `<text>`."""
    parts = (f"{element.tag} {element.text!r} {element.tail!r}" for element in document.iterdescendants())
    return "sha256:" + sha256("".join(parts).encode()).hexdigest()[:16]


def exported_pages(name: str, documents: list["_Element"]) -> tuple[Contents, list["_Element"]]:
    """The pages that a file's `<TEI>` elements were exported from, and the elements that are others' or were edited."""
    limits.check_page_count(len(documents), name)
    pages, others = [], []
    for document in documents:
        block = document.find("text[@n]/body/div/ab")
        if block is None or document.find(f"text[@n='{seal(document)}']") is None:
            others.append(document)
            continue
        # As with a zip's entry, the name gives an undated page its id, or the date that it was given by hand.
        page_name, data = f"{name}/{document.get('n', 'page')}.txt", _typed(block).encode()
        text = decode(data, page_name)
        limits.check_page_size(len(text), page_name)
        pages.append(Transcription(page_name, text, data))
    return Contents(tuple(pages)), others


def _typed(element: "_Element") -> str:
    if (pointer := element.get("corresp", "")).startswith(_DATA):
        return unquote(pointer.removeprefix(_DATA))
    return (element.text or "") + "".join(_typed(child) + (child.tail or "") for child in element)
