"""How far a cross-out reaches when the transcriber's bracket does not hold the words."""

import re

from ludiary._reading.abbreviations import abbreviations
from ludiary._reading.english import is_number, is_word, words_that_are

_WINDOW = 2_000
_FALSE_START = re.compile(r"(?:\A|[.!?:)\]]\s)\s*+((?:[\w']++\s++){1,4})\Z")
_NEXT_WORD = re.compile(r"\s*+([\w']*+)")
_TOUCHED = re.compile(r"[\w']++")
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "2": 2, "3": 3, "4": 4, "5": 5}
_UNITS = {
    "word": re.compile(r"\S++"),
    "line": re.compile(r"\S[^\n]*+"),
    "sentence": re.compile(r"\S(?:[^.!?]|[.!?](?!\s+[A-Z(\d]|\s*\Z))*+[.!?]?"),
    "paragraph": re.compile(r"\S(?:[^\n]|\n(?![ \t]*+\n))*+"),
}


def word_before(text: str, offset: int) -> tuple[int, str]:
    """The last word before an offset, and where it starts."""
    before = text[max(offset - 80, 0) : offset].rstrip()
    word = re.split(r'[\s(\[\]"]', before)[-1]
    return max(offset - 80, 0) + len(before) - len(word), word


def hug(text: str, start: int, end: int) -> bool:
    """Whether two brackets touch the words between them, as in `[crossed out]five or more[crossed out]`."""
    return 0 < end - start < _WINDOW and text[start].isalnum() and not text[end - 1].isspace()


def reach_of_bare(text: str, start: int, end: int) -> tuple[int, int]:
    """The span of a lone `[crossed out]` with the words that it speaks of, which are none if it stands for them."""
    if not text[start - 1 : start].strip() and (touched := _TOUCHED.match(text, end)):
        return start, touched.end()
    return _start_before(text, start, end), end


def _start_before(text: str, start: int, end: int) -> int:
    position, word = word_before(text, start)
    following = "".join(_NEXT_WORD.findall(text[end : end + 40])[:1])
    if not word:
        return start
    if not text[start - 1].isspace():
        return position
    if following in words_that_are("opener") and (false_start := _FALSE_START.search(text[max(start - 80, 0) : start])):
        return start - len(false_start[1])
    is_corrected = (is_number(word) and is_number(following)) or word.lower() == following.lower()
    is_broken_off = word.isalpha() and word.islower() and not is_word(word) and f"{word}." not in abbreviations()
    return position if is_corrected or (is_broken_off and word not in abbreviations()) else start


def reach(text: str, start: int, end: int, description: str, *, backward: bool) -> tuple[int, int]:
    """The span of a bracket such as `[next two lines crossed out]`, with the words that it speaks of."""
    words = description.split()
    if "rest" in words or "page" in words:
        unit, count = _UNITS["line" if "line" in words else "paragraph"], 1
    else:
        unit = next((_UNITS[name] for name in _UNITS if name in description), _UNITS["sentence"])
        count = next((_COUNTS[word] for word in words if word in _COUNTS), 1)
    if backward:
        found = list(unit.finditer(text, max(start - _WINDOW, 0), start))[-count:]
        return (found[0].start() if found else start), end
    for _ in range(count):
        if following := unit.search(text, end, end + _WINDOW):
            end = following.end()
    return start, end
