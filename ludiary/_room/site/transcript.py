"""A page's verbatim and reading views, as runs of text that a template can print."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ludiary._passages.passage import Findings
from ludiary._reading.page import Page
from ludiary._room.annotations import abbreviations_in, game_names

_STYLES = {
    "deletion": "deleted",
    "doubtful": "doubtful",
    "illegible": "doubtful",
    **dict.fromkeys(("header", "margin", "note", "drawing", "expansion", "markup"), "apparatus"),
}


class Run(NamedTuple):
    """Text that is alike throughout. `link` is a path in the site, already quoted."""

    text: str
    style: str = ""
    link: str = ""
    title: str = ""


class Line(NamedTuple):
    """What one line of the transcription shows. In the reading view, it may open a paragraph."""

    number: int
    runs: list[Run]
    opens_paragraph: bool = False


class Links(NamedTuple):
    """Where a reference to an ISO date leads, and where a game's name does."""

    to_date: Callable[[str], Run]
    to_name: Callable[[str], Run]


_Stretch = tuple[int, int, Run]


def verbatim(page: Page, findings: Findings, links: Links) -> list[Line]:
    """Every line as it was typed, from the margin and day header on."""
    source, (start, end) = page.source, page.body
    stretches = [(mark.start, mark.end, Run("", _STYLES[mark.kind])) for mark in page.marks if mark.kind in _STYLES]
    stretches += [(found.start, found.end, links.to_date(found.date.isoformat())) for found in page.references]
    stretches += [(first, last, links.to_name(name)) for first, last, name in game_names(source, page, findings)]
    lines = [Line(source.count("\n", 0, start) + 1, [])]
    for _, run in _runs(source, start, end, stretches):
        for index, text in enumerate(run.text.split("\n")):
            if index:
                lines.append(Line(lines[-1].number + 1, []))
            if text:
                lines[-1].runs.append(run._replace(text=text))
    return lines


def reading(page: Page, findings: Findings, links: Links) -> list[Line]:
    """The reading text, cut where the lines of the transcription start."""
    text = page.text
    stretches = [(mark.at, mark.to, Run("", _STYLES[mark.kind])) for mark in page.marks if mark.kind in _STYLES]
    stretches += [(first, last, Run("", title=in_full)) for first, last, in_full in abbreviations_in(text)]
    stretches += [(first, last, links.to_name(name)) for first, last, name in game_names(text, page, findings)]
    stretches += _dates_in_reading(page, links)
    stretches += [(offset, offset, Run("")) for offset, _ in page.line_starts]
    paragraphs = {sentence.first_line for sentence in page.sentences if sentence.opens_paragraph}
    edges = {edge for part in findings.passages for edge in (part.start, part.end + 1)}
    lines: list[Line] = []
    for offset, run in _runs(text, 0, len(text), stretches):
        number = page.line_at(offset)
        if not lines or number != lines[-1].number:
            lines.append(Line(number, [], number in paragraphs or offset in edges))
        lines[-1].runs.append(run)
    return lines


def _dates_in_reading(page: Page, links: Links) -> Iterator[_Stretch]:
    for reference in page.references:
        written = page.source[reference.start : reference.end]
        at = page.text.find(written, reference.at, reference.at + 200) if reference.kind != "margin" else -1
        if at >= 0:
            yield at, at + len(written), links.to_date(reference.date.isoformat())


def _runs(text: str, start: int, end: int, stretches: Iterable[_Stretch]) -> Iterator[tuple[int, Run]]:
    """The text cut wherever a stretch starts or ends. Each piece has what all the stretches over it give it."""
    opening = defaultdict(list)
    edges = {start, end}
    for first, last, look in stretches:
        if first < end and last > start:
            opening[max(first, start)].append((last, look))
            edges |= {max(first, start), min(last, end)}
    over: list[tuple[int, Run]] = []
    for first, last in pairwise(sorted(edges)):
        over = [(until, look) for until, look in (*over, *opening[first]) if until > first]
        style = " ".join(dict.fromkeys(look.style for _, look in over if look.style))
        link = next((look.link for _, look in over if look.link), "")
        title = next((look.title for _, look in over if look.title), "")
        yield first, Run(text[first:last], style, link, title)
