"""Where one sentence of prose ends and the next begins.

The tests look at words and hardly at lines, so that a page splits alike however it is wrapped.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile

from ludiary._reading.abbreviations import Abbreviation, abbreviations
from ludiary._reading.english import is_number, is_word, words_that_are
from ludiary._reading.spacing import PARAGRAPH

_LONGEST_PARENTHESIS = 1_000
_HEADING = r"[A-ZÀ-Þ][A-ZÀ-Þ\d'&!?.,-]*+(?:\s[A-ZÀ-Þ\d&][A-ZÀ-Þ\d'&!?.,-]*+){0,7}\s?(?:\([^()]{0,60}\)\s?)?:"
_STARTS_WITH_HEADING = re.compile(_HEADING)
_PARENTHESIS = re.compile(r"[()]")
_NEXT = re.compile(r"""["']?(\(?)["']?([\w'$]*+)\.?\s*+([\w']*+)""")
_INITIALS = re.compile(r"(?:[A-Za-z]\.)+")
_NO_VOWEL = re.compile(r"[b-df-hj-np-tv-xz]{2,}\.")
_ENDS_SENTENCE = re.compile(r"""[.!?]["']?\s*\)\Z""")
_AFTER_PARENTHESIS = re.compile(r"\s*+(?:[a-z,;:]|-\s)")
_ENDS_TIME_OR_PLACE = re.compile(r"[AaPp]\.[Mm]\.|(?:St|Ave|Blvd|Rd)\.")
_VERB = re.compile(r"is|was|has|had|will|came|said|\w+ed")


def sentence_ends(text: str, start: int, end: int) -> Iterator[int]:
    """The offsets at which sentences end within a stretch of text, not counting its own end."""
    closings = _parentheses(text, start, end)
    begun = position = start
    search = _candidates().search
    while match := search(text, position, end):
        position = match.end()
        if match.lastgroup == "plain" and _is_plain_word(text, match.start()):
            yield (begun := position)
            continue
        if match[0] == "(":
            if match.start() not in closings:
                continue
            position = closings[match.start()]
            is_end = _parenthesis_ends(text, begun, match.start(), position, end)
        elif match[0][0] in ".!?":
            is_end = _stop_ends(text, begun, match, end, closings)
        else:
            position -= len(match[0]) * match[0].isalpha()
            is_end = _gap_ends(text, begun, match, end)
        if is_end:
            yield position
            begun = position
        position = max(position, match.end())


@cache
def _candidates() -> re.Pattern[str]:
    """Each choice starts with a fixed character, which lets the search skip ahead."""
    stops = (rf"""{re.escape(stop)}[.!?]*+["']?\]?(?=\s|(?<=[a-z]{{2}}\.)[A-Z][a-z])""" for stop in ".!?")
    openers = (rf"{word}(?<=[a-z\d]\s{word})(?=\s[a-z\d])" for word in sorted(words_that_are("opener")))
    gaps = r":\s?-?(?=\s++[A-ZÀ-Þ]{2})", PARAGRAPH, r"\n(?=[A-ZÀ-Þ]{2}|A\s[a-z])"
    plain = r"\.(?<=[a-z]{3}\.)(?P<plain>)(?=\s[A-Z])"
    return re.compile("|".join((r"\(", plain, *stops, *gaps, *openers)))


def _is_plain_word(text: str, stop: int) -> bool:
    """Whether an ordinary word stands before a full stop. With a capital after it, that is the common case."""
    word = text[max(stop - 12, 0) : stop].rsplit(None, 1)[-1]
    return word.isalpha() and word.lower() + "." not in abbreviations()


def _parentheses(text: str, start: int, end: int) -> dict[int, int]:
    """The end of each parenthesis that closes in good time, by its start."""
    closings, opened = {}, []
    for match in _PARENTHESIS.finditer(text, start, end):
        if match[0] == "(":
            opened.append(match.start())
        elif opened and match.end() - (opening := opened.pop()) <= _LONGEST_PARENTHESIS:
            closings[opening] = match.end()
    return closings


def _words_before(text: str, begun: int, offset: int) -> list[str]:
    return text[max(begun, offset - 60) : offset].split()


def _parenthesis_ends(text: str, begun: int, opening: int, closing: int, end: int) -> bool:
    following = text[closing : min(closing + 80, end)]
    if not following[:1].isspace() or _AFTER_PARENTHESIS.match(following):
        return False
    inside = text[opening:closing]
    if not _words_before(text, begun, opening):
        return len(inside) > 4
    if not _ENDS_SENTENCE.search(inside[-9:]) or len(inside) <= 4:
        return False
    last = inside[1:-1].split()[-1].lower()
    if last in abbreviations() or _INITIALS.fullmatch(last):
        return following.lstrip()[:1].isupper() and _NEXT.findall(following.lstrip())[0][1] not in words_that_are(
            "stressed"
        )
    return True


def _stop_ends(text: str, begun: int, stop: re.Match[str], end: int, closings: dict[int, int]) -> bool:
    before = _words_before(text, begun, stop.start() + 1)
    word = before[-1].lstrip("(\"'[")
    rest = text[stop.end() : min(stop.end() + 120, end)]
    following = rest.lstrip()
    if (
        word == "?"
        or not following
        or following[0].islower()
        or following[0] in ".,;:&)"
        or following.startswith("[?]")
    ):
        return False
    is_short = word.endswith(".") and (_known(word) is not None or bool(_INITIALS.fullmatch(word)))
    opening = stop.end() + len(rest) - len(following)
    if opening in closings:
        closing = closings[opening]
        if is_short or (word.isupper() and word[-1] != "."):
            return not following[1:2].islower() and bool(_ENDS_SENTENCE.search(text, closing - 4, closing))
        return not following[1:2].islower() or not _AFTER_PARENTHESIS.match(text, closing)
    if not is_short and word[-1:] == "." and word.lower() != "no.":
        return True
    _, first, second = _NEXT.findall(following[:60])[0]
    if is_short:
        return _abbreviation_ends(word, before[:-1], first, second)
    if word.lower() == "no." and first.isdecimal():
        return False
    # "WHAT? ME WORRY" is one title, and "WHAT'S IT WORTH? - A game" a heading.
    return not (word[-1:] in "?!" and word.isupper() and (following[0] == "-" or (len(first) > 1 and first.isupper())))


def _known(word: str) -> Abbreviation | None:
    """The abbreviation that a word is: a listed one, or small letters without a vowel. It may follow a slash."""
    word = word.rpartition("/")[2]
    return abbreviations().get(word.lower()) or (Abbreviation("", False) if _NO_VOWEL.fullmatch(word) else None)


def _abbreviation_ends(word: str, before: list[str], first: str, second: str) -> bool:
    is_starter = first in words_that_are("opener") or first in words_that_are("starter")
    known = _known(word)
    if first.isdecimal() and second in ("x", "by") and _ENDS_TIME_OR_PLACE.fullmatch(word):
        return True
    if known is None or word[:-1] == "W":
        if len(first) == 1 and not second.islower():
            return False
        if is_starter or (first.istitle() and first.endswith("ed") and is_word(first)):
            return True
        is_no_name = word.count(".") > 2 or word.lower() in ("o.k.", "a.m.", "p.m.")
        return first.istitle() and word.count(".") > 1 and (is_no_name or bool(_VERB.fullmatch(second)))
    if first in words_that_are("stressed"):
        return False
    if known.leads_on:
        return is_starter and not known.in_full and word.lower() not in words_that_are("introducer")
    is_counted = any(map(is_number, takewhile(lambda word: word[-1] not in ",;:", reversed(before[-3:]))))
    if first[:1].isdecimal():
        is_denied = bool(before) and before[-1].lower() in words_that_are("negation")
        return (is_counted or is_denied) and second.lower() not in words_that_are("measure")
    return is_counted if first == "I" else bool(first) and bool(before)


def _gap_ends(text: str, begun: int, gap: re.Match[str], end: int) -> bool:
    """Whether a sentence ends with no stop: before a heading, a new paragraph or a word that only starts one."""
    before = _words_before(text, begun, gap.start())
    resumes = gap.start() if gap[0].isalpha() else gap.end()
    following = text[resumes : min(resumes + 200, end)].lstrip()
    if not before or not following:
        return False
    last = before[-1]
    if gap[0][0] == ":":
        return not last.isupper() and not last.endswith(")") and bool(_STARTS_WITH_HEADING.match(following))
    if last.lower() in words_that_are("connective") or last[-1] in ',;:-&("' or last.lower() in abbreviations():
        return False
    if all(word.isupper() for word in before):
        return False
    if gap[0] == PARAGRAPH:
        return not following[0].islower()
    if following[:2].isupper() and following[1:2].isalpha():
        line = text[max(gap.start() - 60, 0) : gap.start()].splitlines()[-1]
        return len(line) < 40 and not last.isupper() and bool(_STARTS_WITH_HEADING.match(following))
    return (last.islower() and last[-1].isalpha() and last not in ("player", "side", "row")) or (
        last.isdecimal() and not following.startswith("A")
    )
