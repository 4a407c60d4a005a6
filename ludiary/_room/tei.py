"""The corpus as TEI P5: a `<teiCorpus>` with one `<TEI>` for each page."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from lxml import etree
from lxml.etree import SubElement, _Element

from ludiary._base.dates import long_date
from ludiary._formats.as_typed import seal
from ludiary._passages.ids import slug
from ludiary._passages.passage import Findings
from ludiary._reading.page import Page
from ludiary._room.tei_text import NOT_IN_XML, XML, transcribe

_OPENING = b'<?xml version="1.0" encoding="UTF-8"?>\n<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">\n'
_CLOSING = b"</teiCorpus>\n"
_NO_RIGHTS = "The transcription gives no rights statement."
_METHOD = (
    "Written by ludiary from plain-text transcriptions. Lines have the numbers that they have there. "
    "Where an element stands for a transcriber's signs, its corresp attribute holds them as they were typed."
)


def tei_corpus(pages: Iterable[tuple[Page, Findings]]) -> bytes:
    """The document of these pages, of which there must be at least one. The same pages give the same bytes."""
    documents, rights, ids = [], Counter[str](), set[str]()
    for page, findings in pages:
        rights[_rights(page)] += 1
        documents.append(_written(_document(page, findings, _new_id(page, ids))))
    return b"".join((_OPENING, _written(_corpus_header(rights)), *documents, _CLOSING))


def _new_id(page: Page, taken: set[str]) -> str:
    plain = id = "page-" + re.sub(r"[^a-z0-9-]", "_", slug(page.id))
    number = 1
    while id in taken:
        id = f"{plain}.{(number := number + 1)}"
    taken.add(id)
    return id


def _rights(page: Page) -> str:
    return page.metadata.get("rights") or page.metadata.get("rights statement") or _NO_RIGHTS


def _corpus_header(rights: Counter[str]) -> _Element:
    header = _header("Pages of a game diary", None, rights)
    _add(header, "fileDesc/sourceDesc/p", f"Transcriptions, each under its own header. Pages: {rights.total()}.")
    _add(header, "encodingDesc/editorialDecl/p", _METHOD)
    etree.indent(header)
    return header


def _document(page: Page, findings: Findings, id: str) -> _Element:
    document = etree.Element("TEI", {f"{XML}id": id, "n": _legal(page.id)})
    document.append(_page_header(page))
    division = _add(document, "text/body/div", type="retelling" if page.is_retelling else "page")
    SubElement(division, "pb", n=_legal(page.id))
    block = SubElement(division, "ab")
    etree.indent(document)
    transcribe(block, page, findings)
    _add(document, "text").set("n", seal(document))
    return document


def _page_header(page: Page) -> _Element:
    metadata = page.metadata
    header = _header(metadata.get("title") or long_date(page.date or page.id), metadata.get("creator"), [_rights(page)])
    source = _add(header, "fileDesc/sourceDesc/bibl")
    _add(source, "idno", page.id, type="page")
    for name, value in _other_fields(page):
        SubElement(source, "note", type=name).text = _legal(value)
    if page.date:
        _add(header, "profileDesc/creation/date", long_date(page.date), when=page.date.isoformat())
    return header


def _other_fields(page: Page) -> Iterator[tuple[str, str]]:
    return ((slug(name), value) for name, value in page.metadata.items() if name not in ("title", "creator", "rights"))


def _header(title: str, author: str | None, rights: Iterable[str]) -> _Element:
    header = etree.Element("teiHeader")
    _add(header, "fileDesc/titleStmt/title", title)
    if author:
        _add(header, "fileDesc/titleStmt/author", author)
    _add(header, "fileDesc/publicationStmt/authority", "Exported with ludiary")
    availability = _add(header, "fileDesc/publicationStmt/availability")
    for statement in rights:
        SubElement(availability, "p").text = _legal(statement)
    return header


def _add(parent: _Element, path: str, text: str = "", **attributes: str) -> _Element:
    """The element at this path, made with any above it that are missing."""
    for tag in path.split("/"):
        found = parent.find(tag)
        parent = SubElement(parent, tag) if found is None else found
    parent.text = _legal(text) or parent.text
    for name, value in attributes.items():
        parent.set(name, value)
    return parent


def _legal(text: str) -> str:
    return NOT_IN_XML.sub("\ufffd", text)


def _written(element: _Element) -> bytes:
    return etree.tostring(element, encoding="utf-8") + b"\n"
