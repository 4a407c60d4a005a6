"""Cut a sentence into words. Nothing is dropped but articles, quotation marks and the stops of abbreviations."""

import re
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from ludiary._base.data import word_list
from ludiary._extraction.parsing.items import list_joints
from ludiary._reading.abbreviations import abbreviations
from ludiary._reading.english import words_that_are

_TOKEN = re.compile(
    r"""(?!\ [^-–])(?:
        (?P<doubt>\[[^\]]{0,40}\])
      | (?P<sign>(?:-+|=+)>|[→⇒]|(?<=\d)\+(?=[\s,.)])|(?<=\d)x\b(?!\s*(?:\d|\w{1,2}\b(?<!in)(?<!is))))
      | (?P<ordinal>\d{1,3})(?:st|nd|rd|th)\b
      | (?P<number>\d{1,3}(?:,\d{3})+\b|\d{1,6})
      | (?P<range>(?<=\d)[-–](?=\d)|(?<=\b[a-z]\d)[-–](?=[a-z]\d)
          |(?<=\b\d)(?<!x\ \d)\ [-–]\ (?=\d\d?(?:\ play|\ can|\)|\.?$)))
      | (?P<cell>\b(?![xX]|P[12]\b)[a-zA-Z]-?\d\d?\b)
      | (?P<word>\b[Ww]/(?:(?:o|out|in)\b)?|b/w\b|P[12]\b
          |[Oo]\.[Kk]\b|i\.e\b|(?:[A-Z]\.)+[A-Z]\b|x(?=\d)|[^\W\d_]+(?:'[^\W\d_]+)?)
      | (?P<silent>(?<=\w)-(?=\w)|(?<=[a-z]\.)-(?=[a-z])|(?<=[.dht])'s\b|['"])
      | (?P<mark>\.{3}|\S))""",
    re.VERBOSE,
)
_LAST = re.compile(r"\b[a-z]+\.$")
_NEXT = re.compile(r'[ )"]*(\w*)')
_NAMED_A = re.compile(r"layer A\b|A is\b")
_NEXT_FILE = re.compile(r"(?:,| and| &) [b-l]\b")
_PAUSES = (",", ";")
_MARKS = {**dict.fromkeys((*",():-–—…", "..."), ","), "!": ";", "&": "and", "+": "and", "×": "x"}
_SIGNS = {"+": "or more", "x": "times"}
_ENDINGS = {"ve": "have", "ll": "will", "m": "am"}
_ARTICLES = ("a", "an", "the")

Kind = Literal["word", "number", "ordinal", "cell", "mark", "name"]


class Word(NamedTuple):
    """A word or mark as the lexicon spells it (`key`), and where it stands, with its article if it has one."""

    key: str
    kind: Kind
    start: int
    end: int


def split_words(text: str, game: str = "") -> list[Word]:
    """The words of a sentence. The name of its `game` is one word. Every pause is a comma or a semicolon."""
    return _split(text, game if game in text else "")


@lru_cache(maxsize=256)
def _split(text: str, game: str) -> list[Word]:
    named = game and re.search(rf"(?<!\w){re.escape(game)}(?!\w)", text)
    words: list[Word] = []
    article = None
    joints = list(list_joints(text))
    for match in _TOKEN.finditer(text):
        written, sort, (first, end) = match[0], match.lastgroup, match.span()
        start = first if article is None else article
        if joints and (joint := next((each for each in joints if each[0] <= first < each[1]), None)):
            for key in joint[2].split() if not text[joint[0] : first].strip() else ():
                _append(words, Word(key, "word" if key.isalpha() else "mark", first, end))
        elif named and named.start() <= first < named.end():
            words += [Word("", "name", start, named.end())] * (first == named.start())
        elif written.lower() in _ARTICLES and not _is_initial(match):
            article = start
            continue
        else:
            for key, kind in _by_context(match, start) if written == "." or sort == "silent" else _keys(written, sort):
                if kind == "word":
                    words.append(Word(key, kind, start, end))
                else:
                    _append(words, Word(key, kind, start, end))
        article = article if written == '"' else None
    return words[:-1] if words and words[-1].key in _PAUSES else words


@cache
def key_of(word: str) -> str:
    """How the lexicon spells a word: a number in figures, and nothing for an article."""
    return "" if word in _ARTICLES else _numbers()[word][0] if word in _numbers() else word


def _is_initial(match: re.Match[str]) -> bool:
    """Whether this is the letter of a piece or a player, as in (A), "A" or Player A, or the first of some files."""
    if match[0] == "a":
        return _NEXT_FILE.match(match.string, match.end()) is not None
    is_closed = match.string[match.end() : match.end() + 1] in (")", '"', ",")
    return match[0] == "A" and (
        is_closed or _NAMED_A.search(match.string, max(match.start() - 6, 0), match.end() + 4) is not None
    )


def _is_unit(match: re.Match[str]) -> bool:
    """Whether this is the mark for inches or feet, and closes no quotation."""
    before = match.string[: match.start()]
    return match[0] in "'\"" and before[-1:].isdigit() and not re.search(rf"(?<!\w){match[0]}[^{match[0]}]*$", before)


@lru_cache(maxsize=20_000)
def _keys(written: str, sort: str) -> list[tuple[str, Kind]]:
    """The words that a token stands for wherever it is. Its `sort` is the group of `_TOKEN` that it matches."""
    match sort:
        case "number":
            return [(str(int(written.replace(",", ""))), "number")]
        case "ordinal":
            return [(_ordinal(int(written[:-2])), "ordinal")]
        case "range":
            return [("to", "word")]
        case "cell":
            return [(written.replace("-", "").lower(), "cell")]
        case "word":
            keys = [written.lower()] if written.isupper() and len(written) == 1 else _expanded(written.lower())
            return [_numbers().get(key, (key, "word")) for key in keys]
    keys = _SIGNS.get(written, "=").split() if sort == "sign" else [_MARKS.get(written, written)]
    return [(key, "word" if key.isalpha() else "mark") for key in keys]


def _by_context(match: re.Match[str], start: int) -> list[tuple[str, Kind]]:
    """What a full stop, a hyphen or a quotation mark stands for, which is mostly nothing."""
    if match[0] != ".":
        return [("inches", "word")] if _is_unit(match) else []
    # Before a capital it ends a statement. Before a figure it may end only an abbreviation.
    following = _NEXT.findall(match.string[match.end() : match.end() + 10])[0]
    if following in words_that_are("stressed") or _leads_on(match.string[max(start - 8, 0) : match.end()]):
        return []
    return [(";", "mark")] if following[:1].isupper() else [(",", "mark")] if following[:1].isdigit() else []


def _leads_on(text: str) -> bool:
    """Whether some text ends in an abbreviation that goes with the next word."""
    last = next(iter(_LAST.findall(text.lower())), "")
    return last in words_that_are("qualifier") or (last in abbreviations() and abbreviations()[last].leads_on)


def _append(words: list[Word], word: Word) -> None:
    """Add a word, making one of a run of pauses and of a number such as twenty-one."""
    last = words[-1] if words else Word(";", "mark", 0, 0)
    if word.key in _PAUSES and last.key in _PAUSES:
        if words and word.key == ";":
            words[-1] = word
    elif word.kind == last.kind == "number" and _is_tens_and_unit(last, word):
        words[-1] = Word(last.key[0] + word.key, "number", last.start, word.end)
    else:
        words.append(word)


def _is_tens_and_unit(tens: Word, unit: Word) -> bool:
    is_spelled_out = unit.end - unit.start > 2 and tens.end - tens.start > 4
    return is_spelled_out and int(tens.key) in range(20, 100, 10) and 0 < int(unit.key) < 10


def _expanded(word: str) -> list[str]:
    """The words of a contraction. A possessive is a form of its noun."""
    if word in _short_forms():
        return _short_forms()[word].split()
    if len(word) > 3 and word.endswith("n't"):
        return [word[:-3], "not"]
    stem, _, ending = word.partition("'")
    if ending == "re" or (ending == "s" and stem in ("there", "it", "that", "he", "who")):
        return [stem, "are" if ending == "re" else "is"]
    return [stem, _ENDINGS[ending]] if ending in _ENDINGS else [stem if ending == "s" else word]


def _ordinal(value: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(value, f"{value}th")


@cache
def _short_forms() -> dict[str, str]:
    return {short: full for short, _, full in (entry.partition(": ") for entry in word_list("rules/short-forms"))}


@cache
def _numbers() -> dict[str, tuple[str, Kind]]:
    listed: dict[str, tuple[str, Kind]] = {}
    for value, _, spelled in (entry.partition(": ") for entry in word_list("rules/numbers")):
        number, _, ordinal = spelled.partition(", ")
        listed[number] = value, "number"
        listed |= {ordinal: (_ordinal(int(value)), "ordinal")} if ordinal else {}
    return listed
