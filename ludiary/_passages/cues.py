"""A sentence's words, and the cue phrases among them. The phrases are in grammar/words/passages/."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args

from ludiary._base.data import word_list

Cue = Literal[
    "game-words", "board-words", "rule-verbs", "rule-phrases", "done-to-pieces", "must", "present", "not-before-verbs",
    "lead-ins", "personal", "errands", "errand-openings", "results", "changes", "ideas", "rejections", "adoptions",
    "verdicts", "praise", "doubts", "doubted", "openings", "endings",
    "presenting", "new-games", "naming", "naming-after", "comparing",
    "not-games", "not-makers", "firms", "title-words", "before-titles", "after-titles",
]  # fmt: skip

_WORD = re.compile(r"\$\d[\d.,]*+|(?<!\d)\d{1,3} ?(?:[xX×]|by) ?\d{1,3}\b|[^\W_]+(?:['’][^\W_]+)?")
_SIZE = re.compile(r"\d+ ?(?:[x×]|by) ?\d+")
_PRONOUNS = frozenset(("i", "we", "he", "she", "they"))


class Span(NamedTuple):
    """A run of a sentence's words, from `first` up to but without `stop`."""

    first: int
    stop: int


class Words:
    """The words of a text in lower case, between `^` and `$`. `keys` adds to each the classes that it is in."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.written: list[str] = ["^", *_WORD.findall(text), "$"]
        self.keys = list(map(_keys, self.written))
        self.words = [keys[0] for keys in self.keys]
        self.cues = _find_cues(self.keys)

    def __contains__(self, cue: Cue) -> bool:
        return cue in self.cues

    def __getitem__(self, cue: Cue) -> list[Span]:
        return self.cues.get(cue, [])

    def starts(self, cue: Cue) -> set[int]:
        """The places of the words with which this cue begins."""
        return {span.first for span in self[cue]}

    def stops(self, cue: Cue) -> set[int]:
        """The places of the words that come straight after this cue."""
        return {span.stop for span in self[cue]}

    def covered(self, *cues: Cue) -> set[int]:
        """The places of all the words of these cues."""
        return {place for cue in cues for span in self[cue] for place in range(*span)}

    def offsets(self) -> list[int]:
        """Where in the text each word begins."""
        return [-1, *(match.start() for match in _WORD.finditer(self.text)), len(self.text)]


class _Phrase(NamedTuple):
    cue: Cue
    rest: tuple[frozenset[str], ...]


class _Entry(NamedTuple):
    """What may begin with a word: the cues that it is by itself, and longer phrases by their second word."""

    alone: list[Cue]
    phrases: dict[str, list[_Phrase]]


def _choices(slot: str) -> frozenset[str]:
    """`pawn/s|die` stands for pawn, pawns and die."""
    return frozenset(form for word in slot.split("|") for form in (word.removesuffix("/s"), word.replace("/", "")))


@cache
def _single_words(name: str) -> frozenset[str]:
    return frozenset(word for entry in word_list(f"passages/{name}") for word in _choices(entry))


@cache
def _index() -> dict[str, _Entry]:
    index: dict[str, _Entry] = defaultdict(lambda: _Entry([], defaultdict(list)))
    for cue in get_args(Cue):
        for entry in word_list(f"passages/{cue}"):
            first, *rest = map(_choices, entry.split())
            for word in first:
                if not rest:
                    index[word].alone.append(cue)
                for second in rest[0] if rest else ():
                    index[word].phrases[second].append(_Phrase(cue, tuple(rest[1:])))
    return dict(index)


@lru_cache(maxsize=20_000)
def _keys(written: str) -> tuple[str, ...]:
    word = written.lower().replace("’", "'")
    classes = {
        "<size>": _SIZE.fullmatch(word),
        "<number>": word.isdigit() or word in _single_words("numbers"),
        "<person>": word in _PRONOUNS or (written.istitle() and word in _single_words("people")),
        "<past>": word in _single_words("past") or (word.endswith("ed") and word not in _single_words("not-past")),
        "<does>": word.endswith("s") and not _single_words("rule-verbs").isdisjoint(_stems(word)),
        "*": word not in "^$",
    }
    owner = _keys(written[:-2])[:-1] if word.endswith("'s") and word[:-2] not in _PRONOUNS | {"it", "let"} else ()
    return (word, *owner, *(name for name, holds in classes.items() if holds))


def _stems(word: str) -> tuple[str, ...]:
    return word[:-1], word.removesuffix("es"), word.removesuffix("ies") + "y"


def _find_cues(keys: list[tuple[str, ...]]) -> dict[Cue, list[Span]]:
    index = _index()
    found: dict[Cue, list[Span]] = {}
    for place in range(len(keys) - 1):
        for key in keys[place]:
            if entry := index.get(key):
                for cue in entry.alone:
                    found.setdefault(cue, []).append(Span(place, place + 1))
                for second in keys[place + 1] if entry.phrases else ():
                    for cue, rest in entry.phrases.get(second, ()):
                        stop = place + 2 + len(rest)
                        if stop <= len(keys) and not any(map(frozenset.isdisjoint, rest, keys[place + 2 : stop])):
                            found.setdefault(cue, []).append(Span(place, stop))
    return found
