"""Where the rule grammar stops, in one sentence and across the corpus."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from ludiary._spec.spec import Sentence

_WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*|[^\w\s.,;:()]")
_LONGEST_SMALL_WORD = 3


class Phrase(NamedTuple):
    """Words at which reading stops, in how many `sentences`, and the ids of their `games`."""

    words: str
    sentences: int
    games: tuple[str, ...]


def why_unread(sentence: Sentence) -> str:
    """Where the reading of a sentence stopped, and why."""
    if sentence.stopped_at:
        return f'reading stopped at "{sentence.stopped_at}": {sentence.why or "the grammar has no such phrase here"}'
    return sentence.why or ("the grammar reads no tables" if sentence.table else "it ends before it has given a rule")


def common_phrases(unread: Iterable[tuple[str, Sentence]]) -> list[Phrase]:
    """The phrases at which reading stopped in these games' sentences, the commonest first.

    Stops count as one if they agree up to the first word that is no small one, such as "the" or "if".
    """
    stops = defaultdict(list)
    for game, sentence in unread:
        words = ["N" if word.isdecimal() else word for word in _WORD.findall(sentence.stopped_at.lower())]
        small = sum(1 for _ in takewhile(lambda word: len(word) <= _LONGEST_SMALL_WORD, words))
        if words:
            stops[tuple(words[: small + 1])].append((game, words))
    return sorted(map(_phrase, stops.values()), key=lambda found: (-found.sentences, -len(found.games), found.words))


def _phrase(stops: list[tuple[str, list[str]]]) -> Phrase:
    places = zip(*(words for _, words in stops), strict=False)
    shared = (words[0] for words in takewhile(lambda words: len(set(words)) == 1, places))
    return Phrase(" ".join(shared), len(stops), tuple(dict.fromkeys(game for game, _ in stops)))
