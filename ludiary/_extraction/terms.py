"""From words to terms: first each synonym gives way to our word, and then our words are given their meanings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ludiary._extraction.patterns import Match, Word, known_words, patterns

_JOINERS = ("COMMA", "OR", "AND")
_MODIFIERS = ("QUALITY", "TRAIT", "NUMBER", "ORDINAL", "OR_BOUND")
_PRONOUNS = (("it",), ("he",), ("you",))


class Term(NamedTuple):
    """A terminal of the grammar. `meaning` holds its meaning and then its features, as terms.txt gives them."""

    terminal: str
    meaning: tuple[str, ...]
    form: str
    numbers: tuple[int, ...]
    letters: tuple[str, ...]
    start: int


class Stopped(Exception):
    """Reading stopped at this offset in the sentence."""

    def __init__(self, start: int, why: str = "") -> None:
        super().__init__(start, why)
        self.start, self.why = start, why


def readings(words: Sequence[Word]) -> Iterator[list[Term]]:
    """The terms that the words make: first the likeliest way, then each way that differs from it in one place.

    Many words have two senses ("left", "take", "line"), and only the grammar can tell which is meant.
    If a word is in no list in any way of reading, this raises Stopped there.
    """
    synonyms = list(patterns("synonyms").matches(words, {}))
    ours = _our_words(synonyms)
    meanings = list(patterns("terms").matches(ours, {}))
    unknown = [match.words[0] for match in meanings if match.entry is None]
    if not unknown:
        yield _terms(meanings)
    if len(unknown) < 2 and all(known_words().intersection(word.keys) for word in unknown):
        attempts = [(_our_words(patterns("synonyms").matches(words, choice)), {}) for choice in _choices(synonyms)]
        for attempt, choice in [*((ours, choice) for choice in _choices(meanings)), *attempts]:
            meanings = list(patterns("terms").matches(attempt, choice))
            if all(match.entry for match in meanings):
                yield _terms(meanings)
    if unknown:
        raise Stopped(unknown[0].start)


def our_words(words: Sequence[Word]) -> list[Word]:
    """The words with each synonym replaced by our word for it."""
    return _our_words(patterns("synonyms").matches(words, {}))


def _choices(matches: Iterable[Match]) -> list[dict[int, int]]:
    return [{match.words[0].start: choice + 1} for match in matches for choice in range(match.others)]


def _our_words(matches: Iterable[Match]) -> list[Word]:
    replaced = []
    gap = False
    for entry, matched, _ in matches:
        if entry == "-":
            gap = True
            continue
        for word in matched if entry is None else (_our_word(text, _form(matched)) for text in entry.split()):
            replaced.append(word._replace(start=matched[0].start, after_gap=gap))
            gap = False
    return replaced


def _terms(matches: Iterable[Match]) -> list[Term]:
    terms: list[Term] = []
    gap = False
    for entry, matched, _ in matches:
        numbers = tuple(number for word in matched for number in word.numbers)
        outputs = _outputs(entry)
        shared = sum(terminal == "NUMBER" for terminal, _ in outputs) > 1
        gap |= matched[0].after_gap
        for terminal, meaning in outputs:
            term = Term(terminal, meaning, _form(matched), numbers[: 1 if shared else None], *matched[0][3:5])
            numbers = numbers[terminal == "NUMBER" :]
            if terms and _starts_a_phrase(terms[-1], term, gap):
                terms.append(Term("_GAP", (), "", (), (), term.start))
            gap = terminal == "LIGHT"
            terms += [term] * (not gap)
    return list(_with_separators(terms))


def _starts_a_phrase(before: Term, term: Term, gap: bool) -> bool:
    """Whether a dropped article or verb, or a pronoun, ends a phrase that has no noun: "the other the left edge"."""
    if before.terminal not in _MODIFIERS or term.terminal in ("OF", "OR_BOUND"):
        return False
    return term.meaning in _PRONOUNS or (gap and before.meaning not in (("all",), ("two",)))


def _form(words: Sequence[Word]) -> str:
    return next((word.form for word in words if word.form), "")


@cache
def _outputs(entry: str) -> list[tuple[str, tuple[str, ...]]]:
    return [(terminal, tuple(meaning)) for terminal, *meaning in map(str.split, entry.split(" + "))]


def _with_separators(terms: list[Term]) -> Iterator[Term]:
    """Retag the commas and conjunctions between two directions, which one term of lookahead could not tell apart.

    A direction that is an afterthought ("backward too") is left to start a clause of its own.
    """
    joiners: list[Term] = []
    previous = ""
    for term, following in zip(terms, [*terms[1:], terms[-1]], strict=True):
        if term.terminal in _JOINERS:
            joiners.append(term)
            continue
        listing = previous == term.terminal == "DIRECTION" and following.meaning not in (("also",), ("including",))
        yield from (j._replace(terminal="SEPARATOR", meaning=(j.terminal.lower(),)) if listing else j for j in joiners)
        yield term
        joiners, previous = [], term.terminal


def _our_word(text: str, form: str) -> Word:
    return Word((text, "N"), numbers=(int(text),)) if text.isdigit() else Word((f"{text}+{form}", text), form)
