"""Read one sentence into a draft: words, terms, grammar, readers."""

import re
from collections.abc import Iterable
from functools import partial, reduce
from itertools import pairwise

from ludiary._base.data import word_list
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import read_statement
from ludiary._extraction.readers import FRAMES
from ludiary._extraction.syntax import parse
from ludiary._extraction.terms import Reading, Stopped, our_words
from ludiary._extraction.words import Names, find_name, is_form_of, is_known, split_words

LONGEST_SENTENCE = 700
_MOST_READINGS = 24

_ASIDE = re.compile(r"\s*\([^()\d]*\)")
_BOARD = re.compile(r"(?<=\bthe )\d+ ?x ?\d+ (?:board|grid)\b")
_RULE_WORDS = frozenset({
    "move", "capture", "jump", "win", "lose", "may", "must", "piece", "space", "board", "N", "goal", "enemy", "rank",
    "remove", "diagonal", "forward",
})  # fmt: skip


def read_sentence(text: str, draft: Draft, names: Names) -> Draft:
    """The draft with this sentence read into it. Raises Stopped unless every word of it was accounted for."""
    if len(text) > LONGEST_SENTENCE:
        raise Stopped(0, "it is too long to be one sentence")
    best = Reading(split_words(without_introduction(text, names), names))
    try:
        return _read(best, draft)
    except Stopped as stop:
        furthest = stop
    # Try other senses near the place where reading stopped, and keep each that gets further.
    others = iter(()) if best.is_hopeless() else best.others(furthest.start)
    for _ in range(_MOST_READINGS):
        if (reading := next(others, None)) is None:
            break
        try:
            return _read(reading, draft)
        except Stopped as stop:
            if stop.start > furthest.start and stop.is_at_clause:
                furthest, others = stop, reading.others(stop.start)
    raise furthest


def _read(reading: Reading, draft: Draft) -> Draft:
    return reduce(partial(read_statement, frames=FRAMES), parse(reading.terms()), draft)


def without_introduction(text: str, names: Names) -> str:
    """Blank out how the game came up, as in "He showed me NAME (his own) for two", unless that speaks of rules."""
    named = find_name(text, names.game)
    if not named:
        return text
    aside = _ASIDE.match(text, named.end())
    for start, end in ((0, named.start()), aside.span() if aside else (0, 0)):
        # "Got out the 6 x 6 board for NAME" gives the board.
        board = _BOARD.search(text, start, end)
        parts = ((start, board.start()), (board.end(), end)) if board else ((start, end),)
        words = (word for first, last in parts for word in our_words(split_words(text[first:last], names)))
        if not any(_RULE_WORDS.intersection(word.keys) for word in words):
            for first, last in parts:
                text = text[:first] + " " * (last - first) + text[last:]
    return text


def piece_word(texts: Iterable[str]) -> str:
    """The passage's own word for its pieces, if it has one: "ten camels each", and camels from then on."""
    sentences = [split_words(text, Names()) for text in texts if len(text) <= LONGEST_SENTENCE]
    counted = {word.keys[0] for words in sentences for number, word in pairwise(words) if number.numbers > (1,)}
    spelled = [word.keys[0] for words in sentences for word in words if word.keys[0].islower()]
    strange = [word for word in spelled if not is_known(word)]
    plurals = {word for word in strange if word.endswith("s")}
    plurals |= {word for word in counted if word in word_list("rules/piece-names")}
    uses = {plural: sum(is_form_of(word, plural) for word in spelled) for plural in plurals}
    has_other_word = bool(plurals) and any("piece" in word.keys for words in sentences for word in our_words(words))
    for plural, times in sorted(uses.items(), key=lambda use: (-use[1], use[0])):
        if (plural in counted) + (times > 1) + (not has_other_word) >= 2:
            return plural
    return ""
