"""What a search asks for: words, phrases and prefixes. No punctuation is ever an operator."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from ludiary._reading.abbreviations import abbreviations

Words = tuple[str, ...]

_WORD = re.compile(r"[^\W_]+")
_PARTS = re.compile(r'"([^"]*)"(\*?)|([^\s"]+)')
_QUOTES = str.maketrans("“”", '""')
_ACCENTS = re.compile("[\u0300-\u036f]")
_MOST_WORDINGS = 200


class Wording(NamedTuple):
    """Words that stand together. With `prefix`, the last may go on."""

    words: Words
    prefix: bool = False


class Query(NamedTuple):
    """A page must hold each of the `terms` in one of its wordings. A query with no word in it asks for a `literal`."""

    terms: tuple[tuple[Wording, ...], ...]
    literal: str = ""

    def expression(self) -> str:
        """The terms in the language of SQLite's FTS5."""
        phrases = ([f'"{" ".join(words)}"{"*" * prefix}' for words, prefix in term] for term in self.terms)
        return " AND ".join(f"({' OR '.join(term)})" for term in phrases)


def fold(text: str) -> str:
    """The text without accents or capitals."""
    return (text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFD", text))).lower()


def words_of(text: str) -> Words:
    """The words of a text, as searches compare them."""
    return tuple(_WORD.findall(fold(text)))


def parse(arguments: Iterable[str]) -> Query:
    """The query in a command's arguments. One that has spaces was quoted in the shell, and so is a phrase."""
    parts: list[str] = []
    for argument in (argument.translate(_QUOTES).strip() for argument in arguments):
        parts += map("".join, _PARTS.findall(argument)) if '"' in argument and argument != '"' else [argument]
    terms = [_wordings(words, part.endswith("*")) for part in parts if (words := words_of(part))]
    return Query(tuple(dict.fromkeys(terms)), "" if terms else " ".join(parts).strip())


@cache
def equivalents() -> dict[str, tuple[str, ...]]:
    """For each abbreviation and each word that has one, the other ways to write it."""
    ways: defaultdict[str, list[str]] = defaultdict(list)
    for short, known in abbreviations().items():
        # The index keeps no stops, and without its stop a lone letter may as well be an initial.
        if known.in_full and len(short.strip("./")) > 1:
            ways[" ".join(words_of(known.in_full))].append(" ".join(words_of(short)))
    groups = [tuple(dict.fromkeys((in_full, *shorts))) for in_full, shorts in ways.items()]
    return {way: tuple(other for other in group if other != way) for group in groups for way in group}


def _wordings(words: Words, prefix: bool) -> tuple[Wording, ...]:
    same = equivalents()
    # An abbreviation such as "rec'd" is several words to the index.
    units = [whole] if (whole := " ".join(words)) in same else words
    choices = [[(way, False) for way in (unit, *same.get(unit, ()))] for unit in units]
    if prefix:
        begun = (way for word, ways in same.items() if word.startswith(units[-1]) for way in ways)
        choices[-1] = [(units[-1], True), *((way, False) for way in dict.fromkeys(begun))]
    ways = islice(product(*choices), _MOST_WORDINGS)
    return tuple(Wording(tuple(" ".join(text for text, _ in way).split()), way[-1][1]) for way in ways)
