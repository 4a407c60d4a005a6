"""A sentence's words, and the cues among them that tell rules from diary. The cues are in grammar/words/passages/."""

import re
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Literal, get_args

from ludiary._passages.automaton import Keys
from ludiary._passages.phrases import WORD, PhraseBook, Span, keys_of, spans

WordClass = Literal["<past>", "<does>", "<person>", "<size>"]
Cue = Literal[
    "game-words", "board-words", "everyday-senses", "generalities", "openings", "endings", "signposts",
    "rule-verbs", "light-verbs", "rule-phrases", "done-to-pieces", "must", "present", "not-before-verbs",
    "never-participles", "tenseless", "subjects", "prepositions", "lead-ins", "personal", "errands", "errand-openings",
    "results", "recollections", "changes", "ideas", "rejections", "adoptions", "verdicts", "praise", "doubts",
    "doubted", "presenting", "new-games", "naming", "naming-after", "comparing", "kinships", "ordinals", "revisions",
    "not-games", "not-makers", "firms", "title-words", "before-titles", "after-titles",
    WordClass,
]  # fmt: skip

_CUES = PhraseBook[Cue]("passages", get_args(Cue))
_ENDS = attrgetter("ends")
_SPACED_SIZE = re.compile(r"\d(?: [xX×b]|(?:[xX×]|by) )")
_NOWHERE: frozenset[int] = frozenset()

_Word = tuple[str, Keys, str, frozenset[str]]
"""A word as written, its keys, the word in lower case, and its kind."""


class Words:
    """The words of a text in lower case, between `^` and `$`. `keys` adds to each the classes that it is in.

    `cues` are those that it has. Few are ever asked for, so their places are worked out only then.
    """

    __slots__ = ("_states", "cues", "keys", "text", "words", "written")

    written: tuple[str, ...]
    keys: tuple[Keys, ...]
    words: tuple[str, ...]

    def __init__(self, text: str) -> None:
        self.text = text
        # Only a size, as in "6 x 6", is one word with a space in it.
        chunks = WORD.findall(text) if _SPACED_SIZE.search(text) else text.split()
        found = chain.from_iterable(map(_words_in, chunks))
        self.written, self.keys, self.words, kinds = zip(_word("^"), *found, _word("$"), strict=False)
        self._states = _CUES.automaton.walk(kinds)
        self.cues: set[Cue] = set().union(*map(_ENDS, self._states))

    def __contains__(self, cue: Cue) -> bool:
        return cue in self.cues

    def __getitem__(self, cue: Cue) -> list[Span]:
        return spans(self._states, cue) if cue in self.cues else []

    def opens_with(self, cue: Cue) -> bool:
        return cue in self.cues and self[cue][0].first <= 1

    def places(self, key: WordClass, not_after: Cue | None = None) -> list[int]:
        """The places of the words of a class, but for those that come straight after a cue."""
        if key not in self.cues:
            return []
        states = self._states
        return [at for at, keys in enumerate(self.keys) if key in keys and not_after not in states[at - 1].ends]

    def starts(self, cue: Cue) -> frozenset[int]:
        """The places of the words with which this cue begins."""
        if cue not in self.cues:
            return _NOWHERE
        states = enumerate(self._states, 1)
        return frozenset([stop - length for stop, state in states if cue in state.ends for length in state.ends[cue]])

    def stops(self, cue: Cue) -> frozenset[int]:
        """The places of the words that come straight after this cue."""
        if cue not in self.cues:
            return _NOWHERE
        return frozenset([stop for stop, state in enumerate(self._states, 1) if cue in state.ends])

    def covered(self, *cues: Cue) -> frozenset[int]:
        """The places of all the words of these cues."""
        if self.cues.isdisjoint(cues):
            return _NOWHERE
        return frozenset([place for cue in cues for span in self[cue] for place in range(*span)])

    def ends_before(self, cue: Cue, stop: int) -> bool:
        """Whether this cue ends just before this place."""
        return 0 < stop <= len(self._states) and cue in self._states[stop - 1].ends

    def alone_at(self, place: int) -> list[Cue]:
        """The cues that the word at this place is by itself."""
        return [cue for cue, lengths in self._states[place].ends.items() if 1 in lengths]

    def offsets(self) -> list[int]:
        """Where in the text each word begins."""
        return [-1, *map(re.Match.start, WORD.finditer(self.text)), len(self.text)]


@lru_cache(maxsize=50_000)
def _words_in(chunk: str) -> tuple[_Word, ...]:
    return tuple(map(_word, WORD.findall(chunk)))


@lru_cache(maxsize=1_000)
def _word(written: str) -> _Word:
    keys = keys_of(written)
    return written, keys, keys[0], _CUES.automaton.kind(keys)
