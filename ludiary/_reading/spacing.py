"""Even out a page's white space, keeping what it says about lines, paragraphs and columns.

In the result every gap is one character, so that it has the offsets of the reading text.
"""

import re
from collections.abc import Iterator

from ludiary._reading.traced import Edit

LINE, PARAGRAPH, COLUMN = "\n", "\r", "\t"
# Stands where something was taken out, so that the gap it leaves is not taken for a blank line or a column.
REMOVED = "\x1f"

_GAP = re.compile(r"[ \n\t\x1f](?:[ \n\t\x1f]++|(?<=[\t\x1f]))")
_BLANK_LINE = re.compile(r"\n[ \t]*+\n")


def spacing_edits(text: str) -> Iterator[Edit]:
    """The edits that leave one character in each gap, and none at either end."""
    blank_lines = len(_BLANK_LINE.findall(text))
    is_double_spaced = blank_lines > 2 and not re.search(r"\S[ \t]*+\n[ \t]*+\S", text)
    has_columns = text.count("\t") < text.count(" ") or text.count("\t") < 2 * text.count("\n")
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    yield Edit(0, start)
    for match in _GAP.finditer(text, start, end):
        gap = match[0]
        if REMOVED in gap and (not gap.strip(REMOVED) or _closes_up(text, *match.span())):
            yield Edit(*match.span())
        elif "\n" in gap:
            is_paragraph = gap.count("\n") > 2 if is_double_spaced else _BLANK_LINE.search(gap)
            yield Edit(*match.span(), PARAGRAPH if is_paragraph else LINE)
        else:
            is_column = has_columns and REMOVED not in gap and ("\t" in gap or len(gap) > 2)
            yield Edit(*match.span(), COLUMN if is_column else " ")
    yield Edit(max(start, end), len(text))


def flatten(text: str) -> str:
    """The text with a space for every gap."""
    return text.replace(LINE, " ").replace(PARAGRAPH, " ").replace(COLUMN, " ")


def _closes_up(text: str, start: int, end: int) -> bool:
    return text[end] in ".,;:!?)" or text[start - 1] == "("
