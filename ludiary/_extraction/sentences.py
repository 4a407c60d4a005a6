"""Read one sentence into a draft: words, terms, grammar, readers."""

import re
from collections import Counter
from collections.abc import Iterable

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import read_statement
from ludiary._extraction.readers import FRAMES
from ludiary._extraction.syntax import Statement, parse
from ludiary._extraction.terms import Stopped, find_terms, our_words
from ludiary._extraction.words import Names, find_name, is_form_of, is_known, split_words

LONGEST_SENTENCE = 700

_SHARES_OUT = re.compile(r"\b(each|ea|apiece|per|a side|to a \w+|player|sides|both)\b", re.IGNORECASE)
_ASIDE = re.compile(r"\s*\([^()\d]*\)")
_RULE_WORDS = frozenset({"move", "capture", "jump", "win", "lose", "may", "must", "piece", "space", "board", "N"})


def read_sentence(text: str, draft: Draft, names: Names) -> Draft:
    """The draft with this sentence read into it. Raises Stopped unless every word of it was accounted for."""
    for statement in statements(text, names):
        draft = read_statement(statement, draft, FRAMES)
    return draft


def statements(text: str, names: Names) -> list[Statement]:
    """The sentence as the grammar parses it."""
    if len(text) > LONGEST_SENTENCE:
        raise Stopped(0, "it is too long to be one sentence")
    terms = find_terms(split_words(_without_introduction(text, names), names))
    return parse(terms) if len(terms) > 1 else []


def _without_introduction(text: str, names: Names) -> str:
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
    """The passage's own word for its pieces, if it deals out so many of some new thing to each: "ten camels each"."""
    candidates: Counter[str] = Counter()
    others = False
    texts = [text for text in texts if len(text) <= LONGEST_SENTENCE]
    for text in filter(_SHARES_OUT.search, texts):
        words = split_words(text, Names())
        for number, word in zip(words, words[1:], strict=False):
            if number.numbers > (1,) and "N" in number.keys:
                plural = word.keys[0]
                others |= our_words([word])[:1] != [] and "piece" in our_words([word])[0].keys
                if plural.isalpha() and plural.endswith("s") and not is_known(plural):
                    candidates[plural] += 1
    if len(candidates) != 1:
        return ""
    (plural,) = candidates
    uses = sum(is_form_of(word, plural) for text in texts for word in re.findall(r"[a-z]+", text.lower()))
    return plural if uses > 1 or not others else ""
