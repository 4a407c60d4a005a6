"""What the site and the TEI single out in a page's words, beyond the marks that reading gave it."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ludiary._passages.passage import Findings
from ludiary._reading.abbreviations import spell_out
from ludiary._reading.page import Page

Found = tuple[int, int, str]

_SHORT_WORD = re.compile(r"(?<![\w.'/-])[A-Za-z][A-Za-z'/]{0,7}+(?!\w)\.?")
# A line may end anywhere in a name, so names are sought with spaces and hyphens left out.
_GAPS = " \t\n\xa0\xad-"
_SQUEEZE = str.maketrans("’", "'", _GAPS)


def game_names(text: str, page: Page, findings: Findings) -> list[Found]:
    """Where a page's source or its reading text names a game, and the name. A longer name hides one inside it."""
    written = {part.name: part.name for part in findings.parts if part.name}
    written |= {page.text[mention.start : mention.end]: mention.name for mention in findings.mentions}
    squeezed = text.translate(_SQUEEZE)
    offsets = [offset for offset, letter in enumerate(text) if letter not in _GAPS] if written else []
    found = []
    for words, name in written.items():
        sought, at = words.translate(_SQUEEZE), -1
        while sought and (at := squeezed.find(sought, at + 1)) >= 0:
            start, end = offsets[at], offsets[at + len(sought) - 1] + 1
            if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
                found.append((start, end, name))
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
