"""Cut a sentence into words, each with the keys by which the word lists may know it."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ludiary._base.data import word_list
from ludiary._extraction.patterns import END, Word, known_words
from ludiary._reading.english import is_word

_TOKEN = re.compile(
    r"""(?P<initials>"[A-Z](?:,\ ?[A-Z])+,?")
      | (?P<doubt>\[[^\]]{0,40}\])
      | (?P<ordinal>\d{1,3})(?:st|nd|rd|th)\b
      | (?P<number>\d{1,6})
      | (?P<range>(?<=\d)-(?=\d))
      | (?P<word>w/o\b|[Oo]\.[Kk]\b|x(?=\d)|[^\W\d_]+(?:'[^\W\d_]+)?)
      | (?P<hyphen>(?<=\w)-(?=\w)|(?<=\.)'s\b|['"])
      | (?P<mark>\S)""",
    re.VERBOSE,
)
_MARKS = {
    **dict.fromkeys(",():-", ","), **dict.fromkeys(";!", END),
    "&": "and", "+": "and", "×": "x",
}  # fmt: skip
_CONTRACTED = {"o.k": "ok", "can't": "can not", "won't": "will not", "shan't": "shall not"}
_SHORTEST_STEM = 3
_SHORTEST_TO_CORRECT = 6


class Names(NamedTuple):
    """Words that one passage defines for itself: its game's name, and its word for a piece."""

    game: str = ""
    piece: str = ""


def split_words(text: str, names: Names) -> list[Word]:
    """The words and stops of a sentence. It always ends on END."""
    named = find_name(text, names.game)
    words: list[Word] = []
    for match in _TOKEN.finditer(text):
        if not named or not named.start() <= match.start() < named.end():
            for word in _words(match, words, names):
                _append(words, word._replace(start=match.start()))
        elif match.start() == named.start():
            words.append(Word(("NAME",), start=match.start()))
    _append(words, Word((END,), start=len(text)))
    return words


def find_name(text: str, name: str) -> re.Match[str] | None:
    """Where a sentence names the game."""
    if not name or name.split()[0] not in text:
        return None
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)


def _words(match: re.Match[str], before: list[Word], names: Names) -> Iterator[Word]:
    text = match[0]
    match match.lastgroup:
        case "initials":
            yield Word(("INITIALS",), letters=tuple(re.findall("[A-Z]", text)))
        case "number":
            yield _number(int(text))
        case "ordinal":
            yield _ordinal(int(match["ordinal"]))
        case "range":
            yield Word(("to",))
        case "word":
            for part in _expanded(text.lower()):
                yield Word(("piece",), form=_piece_form(part)) if is_form_of(part, names.piece) else _word(part)
        case "mark" if text == ".":
            if stop := _stop(match, before):
                yield Word((stop,))
        case "mark" | "doubt":
            yield Word((_MARKS.get(text, text),))


def _append(words: list[Word], word: Word) -> None:
    """Add a word, making one of a run of stops and of a number such as twenty-one."""
    last = words[-1] if words else Word((END,))
    if word.keys == (",",) and last.keys in ((",",), (END,)):
        return
    if word.keys == (END,) and last.keys in ((",",), (END,)) and words:
        words.pop()
    if "TENS" in last.keys and "N" in word.keys and word.numbers[0] < 10:
        word = _number(words.pop().numbers[0] + word.numbers[0])._replace(start=last.start)
    words.append(word)


def _stop(match: re.Match[str], before: list[Word]) -> str:
    """END for a full stop that ends a statement, and otherwise itself: before a number it may do either."""
    following = match.string[match.end() : match.end() + 3].lstrip()
    if not before or not following or following[0].isupper():
        return END
    if following[0].isdigit():
        return END if "N" in before[-1].keys else "."
    return ""


def _expanded(word: str) -> list[str]:
    if word in _CONTRACTED:
        return _CONTRACTED[word].split()
    if word.endswith("n't"):
        return [word[:-3], "not"]
    stem, _, ending = word.partition("'")
    if ending == "s" and stem in ("there", "it", "that", "he"):
        return [stem, "is"]
    return [stem, "have"] if ending == "ve" else [stem if ending in ("s", "re", "ll") else word]


def _number(value: int, *keys: str) -> Word:
    return Word((*keys, str(value), "N"), numbers=(value,))


def _ordinal(value: int, *keys: str) -> Word:
    return Word((*keys, {1: "1st", 2: "2nd", 3: "3rd"}.get(value, f"{value}th"), "TH"), numbers=(value,))


@cache
def _listed() -> dict[str, Word]:
    """Number words and irregular forms."""
    listed = {}
    for value, _, spelled in (entry.partition(": ") for entry in word_list("rules/numbers")):
        number, _, ordinal = spelled.partition(", ")
        listed[number] = _number(int(value), number, *["TENS"] * (20 <= int(value) <= 90))
        listed[ordinal] = _ordinal(int(value), ordinal)
    for key, _, forms in (entry.partition(": ") for entry in word_list("rules/forms")):
        stem, _, form = key.partition("+")
        listed |= {word: Word((word, key, stem), form=form) for word in forms.split("; ")}
    return listed


def _stems(word: str) -> Iterator[tuple[str, str]]:
    """Each stem that the word may be a regular form of, with the ending."""
    for ending, form in (("s", "s"), ("es", "s"), ("d", "ed"), ("ed", "ed"), ("ing", "ing"), ("ly", "ly")):
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < _SHORTEST_STEM or (ending == "d" and stem[-1] != "e"):
            continue
        yield stem, form
        if ending == "ing":
            yield stem + "e", form
        if ending in ("ed", "ing") and stem[-1] == stem[-2]:
            yield stem[:-1], form
        if ending in ("es", "ed") and stem[-1] == "i":
            yield stem[:-1] + "y", form


@lru_cache(maxsize=20_000)
def _word(text: str) -> Word:
    if listed := _listed().get(text):
        return listed
    known = known_words()
    for stem, form in _stems(text):
        if stem in known:
            return Word((text, f"{stem}+{form}", stem), form=form)
    if text not in known and (meant := _corrected(text)):
        return _word(meant)
    return Word((text,))


def _corrected(text: str) -> str | None:
    """The word of ours that a misspelling is one slip away from, if there is just one. Real words are left alone."""
    if not _SHORTEST_TO_CORRECT <= len(text) <= 20 or is_word(text):
        return None
    cuts = [(text[:at], text[at:]) for at in range(1, len(text) + 1)]
    slips = {head + tail[1:] for head, tail in cuts} | {head + tail[1::-1] + tail[2:] for head, tail in cuts}
    for letter in "abcdefghijklmnopqrstuvwxyz":
        slips |= {head + letter + tail[skip:] for head, tail in cuts for skip in (0, 1)}
    meant = [word for word in sorted(slips) if is_word(word) and is_known(word)]
    return meant[0] if len({_word(word).keys[-1] for word in meant}) == 1 else None


def is_known(word: str) -> bool:
    """Whether the word lists have this word, in some form."""
    known = known_words()
    return word in known or word in _listed() or any(stem in known for stem, _ in _stems(word))


def is_form_of(word: str, plural: str) -> bool:
    """Whether a word is this plural noun or its singular."""
    return bool(plural) and (word == plural or any(word == stem for stem, form in _stems(plural) if form == "s"))


def _piece_form(word: str) -> str:
    return "s" if word.endswith("s") else ""
