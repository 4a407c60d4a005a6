"""What the site and the TEI single out in a page's words, beyond the marks that reading gave it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ludiary._passages.passage import Findings
from ludiary._reading.abbreviations import spell_out
from ludiary._reading.page import Page

Found = tuple[int, int, str]

_SHORT_WORD = re.compile(r"(?<![\w.'/-])[A-Za-z][A-Za-z'/]{0,7}+(?!\w)\.?")
_LINE_END_HYPHEN = r"(?:-[ \t]*+\n\s*+)?"


def game_names(text: str, page: Page, findings: Findings) -> list[Found]:
    """Where a page's source or its reading text names a game, and the name. A longer name hides one inside it."""
    written = {part.name: part.name for part in findings.parts if part.name}
    written |= {page.text[mention.start : mention.end]: mention.name for mention in findings.mentions}
    found = [
        (*match.span(), name)
        for words, name in written.items()
        if words.strip()
        for match in _name_pattern(words).finditer(text)
    ]
    kept: list[Found] = []
    for start, end, name in sorted(found, key=lambda place: (place[0], -place[1])):
        if not kept or start >= kept[-1][1]:
            kept.append((start, end, name))
    return kept


def abbreviations_in(text: str) -> Iterator[Found]:
    """Where a text has an abbreviation, and its words in full."""
    for match in _SHORT_WORD.finditer(text):
        if in_full := _in_full(match[0]):
            yield *match.span(), in_full


@lru_cache(maxsize=8192)
def _in_full(word: str) -> str:
    in_full = spell_out(word).rstrip(".")
    return in_full if in_full != word.rstrip(".") else ""


@lru_cache(maxsize=8192)
def _name_pattern(name: str) -> re.Pattern[str]:
    words = (_LINE_END_HYPHEN.join(map(re.escape, word)) for word in name.split())
    spaced = r"\s+".join(words).replace("'", "['’]")
    # The check on what stands before comes after the first letter, which the search can then skip ahead to.
    first = re.escape(name.lstrip()[0]).replace("'", "['’]")
    return re.compile(rf"{first}(?<!\w.){spaced.removeprefix(first)}(?!\w)")
