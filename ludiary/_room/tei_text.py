"""A page's transcription in TEI's elements."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lxml.etree import SubElement, _Element

from ludiary._formats.as_typed import note_typed
from ludiary._passages.ids import slug
from ludiary._passages.passage import Findings
from ludiary._reading.page import Mark, MarkKind, Page
from ludiary._room.annotations import abbreviations_in, game_names

XML = "{http://www.w3.org/XML/1998/namespace}"
NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

_BREAK_OR_CONTROL = re.compile(f"(\n|{NOT_IN_XML.pattern})")

_ELEMENTS: dict[MarkKind, tuple[str, dict[str, str]]] = {
    "header": ("fw", {"type": "header"}),
    "margin": ("seg", {"type": "margin"}),
    "reference": ("rs", {"type": "reference"}),
    "deletion": ("del", {}),
    "doubtful": ("unclear", {}),
    "illegible": ("gap", {"reason": "illegible"}),
    "insertion": ("add", {}),
    "supplied": ("supplied", {}),
    "expansion": ("note", {"type": "expansion"}),
    "note": ("note", {"type": "transcriber"}),
    "drawing": ("figure", {}),
    "join": ("pc", {}),
    "markup": ("seg", {"type": "markup"}),
}
_AROUND_TEXT = ("header", "margin", "reference")


class _Stretch(NamedTuple):
    """An element over a span of the source. With `words`, it holds those in place of the span's own text."""

    start: int
    end: int
    tag: str
    attributes: dict[str, str]
    words: str | None = None


def transcribe(block: _Element, page: Page, findings: Findings) -> None:
    """Fill an empty element with a page. The archive's record, which the header has, leaves only an anchor."""
    source, (start, end) = page.source, page.body
    stretches = sorted(_stretches(page, findings), key=lambda stretch: (stretch.start, -stretch.end))
    writer = _Writer(source, start, [stretch for stretch in stretches if start <= stretch.start < stretch.end])
    if start:
        note_typed(SubElement(block, "anchor", type="record"), source[:start])
    SubElement(block, "lb", n=str(writer.line))
    writer.fill(block, end)
    if source[end:]:
        note_typed(SubElement(block, "anchor", type="end"), source[end:])


def _stretches(page: Page, findings: Findings) -> Iterator[_Stretch]:
    for mark in page.marks:
        yield _Stretch(mark.start, mark.end, *_ELEMENTS[mark.kind], _words(mark))
        if mark.kind == "header" and page.date:
            yield _Stretch(mark.start, mark.end, "date", {"when": page.date.isoformat()})
    for reference in page.references:
        attributes = {"type": reference.kind, "when": reference.date.isoformat()}
        yield _Stretch(reference.start, reference.end, "date", attributes)
    for start, end, name in game_names(page.source, page, findings):
        yield _Stretch(start, end, "name", {"type": "game", "key": slug(name)})
    for start, end, in_full in abbreviations_in(page.source):
        yield _Stretch(start, end, "choice", {}, in_full)


def _words(mark: Mark) -> str | None:
    if mark.kind in _AROUND_TEXT:
        return None
    return re.sub(r"^</?(s|del|strike)>$", "", mark.words) if mark.kind == "markup" else mark.words


class _Writer:
    """Goes through the source once. XML's elements cannot overlap, so a stretch that crosses another is left out."""

    def __init__(self, source: str, start: int, stretches: list[_Stretch]) -> None:
        self._source, self._at = source, start
        self._waiting = stretches[::-1]
        self.line = source.count("\n", 0, start) + 1

    def fill(self, parent: _Element, end: int) -> None:
        """Write the source from where it stands up to this offset."""
        while self._waiting and self._waiting[-1].start < end:
            stretch = self._waiting.pop()
            if self._at <= stretch.start and stretch.end <= end:
                self._text(parent, self._source[self._at : stretch.start])
                self._at = stretch.start
                self._element(parent, stretch)
        self._text(parent, self._source[self._at : end])
        self._at = end

    def _element(self, parent: _Element, stretch: _Stretch) -> None:
        element = SubElement(parent, stretch.tag, stretch.attributes)
        if stretch.words is None:
            self.fill(element, stretch.end)
            return
        typed, self._at = self._source[stretch.start : stretch.end], stretch.end
        line_after = self.line + typed.count("\n")
        note_typed(element, typed)
        if stretch.tag == "choice":
            SubElement(element, "abbr").text = typed
            SubElement(element, "expan").text = stretch.words
        elif stretch.tag == "pc":
            element.text = "-"
            element.set("force", "strong" if stretch.words else "weak")
        elif stretch.tag == "figure":
            SubElement(element, "figDesc").text = NOT_IN_XML.sub("", stretch.words)
        elif stretch.tag == "del" and not stretch.words:
            SubElement(element, "gap", reason="cancelled")
        elif stretch.tag != "gap":
            self._text(element, _as_broken(stretch.words, typed))
        while self.line < line_after:
            self._line_break(parent, inside_word=stretch.tag == "pc")

    def _text(self, parent: _Element, text: str) -> None:
        for index, piece in enumerate(_BREAK_OR_CONTROL.split(text)):
            if piece == "\n":
                _append(parent, piece)
                self._line_break(parent)
            elif index % 2:
                note_typed(SubElement(parent, "seg", type="control"), piece)
            elif piece:
                _append(parent, piece)

    def _line_break(self, parent: _Element, *, inside_word: bool = False) -> None:
        self.line += 1
        SubElement(parent, "lb", {"n": str(self.line)} | ({"break": "no"} if inside_word else {}))


def _as_broken(words: str, typed: str) -> str:
    """The words, with the line breaks that they were typed with."""
    found = "\n" in typed and words.strip() and re.search(r"\s+".join(map(re.escape, words.split())), typed)
    return found[0] if found else words.replace("\n", " ")


def _append(parent: _Element, text: str) -> None:
    # Counting an element's children takes as long as there are children, and finding the last does not.
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + text
    else:
        last.tail = (last.tail or "") + text
