"""From words to terms: first each synonym gives way to our word, and then our words are given their meanings."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ludiary._extraction.patterns import Word, patterns

_JOINERS = ("COMMA", "OR", "AND")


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


def find_terms(words: Sequence[Word]) -> list[Term]:
    """The terms that the words make. Raises Stopped at a word that no list knows."""
    terms = []
    for entry, matched in patterns("terms").matches(our_words(words)):
        if entry is None:
            raise Stopped(matched[0].start)
        numbers = tuple(number for word in matched for number in word.numbers)
        outputs = _outputs(entry)
        shared = sum(terminal == "NUMBER" for terminal, _ in outputs) > 1
        for terminal, meaning in outputs:
            own = numbers[:1] if shared else numbers
            if terminal == "NUMBER":
                numbers = numbers[1:]
            if terminal != "LIGHT":
                terms.append(Term(terminal, meaning, _form(matched), own, matched[0].letters, matched[0].start))
    return list(_with_separators(terms))


def our_words(words: Sequence[Word]) -> list[Word]:
    """The words with each synonym replaced by our word for it."""
    replaced = []
    for entry, matched in patterns("synonyms").matches(words):
        if entry is None:
            replaced.append(matched[0])
        elif entry != "-":
            form = _form(matched)
            replaced += [_our_word(word, form)._replace(start=matched[0].start) for word in entry.split()]
    return replaced


def _form(words: Sequence[Word]) -> str:
    return next((word.form for word in words if word.form), "")


@cache
def _outputs(entry: str) -> list[tuple[str, tuple[str, ...]]]:
    return [(terminal, tuple(meaning)) for terminal, *meaning in map(str.split, entry.split(" + "))]


def _with_separators(terms: list[Term]) -> Iterator[Term]:
    """Retag the commas and conjunctions between two directions, which one term of lookahead could not tell apart."""
    joiners: list[Term] = []
    previous = ""
    for term in terms:
        if term.terminal in _JOINERS:
            joiners.append(term)
            continue
        listing = previous == term.terminal == "DIRECTION"
        yield from (j._replace(terminal="SEPARATOR", meaning=(j.terminal.lower(),)) if listing else j for j in joiners)
        yield term
        joiners, previous = [], term.terminal


def _our_word(text: str, form: str) -> Word:
    return Word((text, "N"), numbers=(int(text),)) if text.isdigit() else Word((f"{text}+{form}", text), form)
