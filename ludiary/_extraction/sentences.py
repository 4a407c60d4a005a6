"""Read one sentence into a draft: words, terms, grammar, readers."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import partial, reduce
from itertools import islice, pairwise

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import read_statement
from ludiary._extraction.readers import FRAMES
from ludiary._extraction.syntax import parse
from ludiary._extraction.terms import Stopped, our_words, readings
from ludiary._extraction.words import Names, find_name, is_form_of, is_known, split_words

LONGEST_SENTENCE = 700
_MOST_READINGS = 40

_ASIDE = re.compile(r"\s*\([^()\d]*\)")
_RULE_WORDS = frozenset({"move", "capture", "jump", "win", "lose", "may", "must", "piece", "space", "board", "N"})


def read_sentence(text: str, draft: Draft, names: Names) -> Draft:
    """The draft with this sentence read into it. Raises Stopped unless every word of it was accounted for."""
    if len(text) > LONGEST_SENTENCE:
        raise Stopped(0, "it is too long to be one sentence")
    stops = []
    for terms in islice(readings(split_words(without_introduction(text, names), names)), _MOST_READINGS):
        try:
            return reduce(partial(read_statement, frames=FRAMES), parse(terms), draft)
        except Stopped as stop:
            stops.append(stop)
    raise stops[0]


def without_introduction(text: str, names: Names) -> str:
    """Blank out how the game came up, as in "He showed me NAME (his own) for two", unless that speaks of rules."""
    named = find_name(text, names.game)
    if not named:
        return text
    aside = _ASIDE.match(text, named.end())
    for start, end in ((0, named.start()), aside.span() if aside else (0, 0)):
        if not any(_RULE_WORDS.intersection(word.keys) for word in our_words(split_words(text[start:end], names))):
            text = text[:start] + " " * (end - start) + text[end:]
    return text


def piece_word(texts: Iterable[str]) -> str:
    """The passage's own word for its pieces, if it has one: "ten camels each", and camels from then on."""
    sentences = [split_words(text, Names()) for text in texts if len(text) <= LONGEST_SENTENCE]
    strange = [
        word.keys[0] for words in sentences for word in words if word.keys[0].islower() and not is_known(word.keys[0])
    ]
    counted = {word.keys[0] for words in sentences for number, word in pairwise(words) if number.numbers > (1,)}
    uses = Counter(
        {plural: sum(is_form_of(word, plural) for word in strange) for plural in set(strange) if plural.endswith("s")}
    )
    has_other_word = any("piece" in word.keys for words in sentences for word in our_words(words))
    for plural, times in sorted(uses.items(), key=lambda use: (-use[1], use[0])):
        if (plural in counted) + (times > 1) + (not has_other_word) >= 2:
            return plural
    return ""
