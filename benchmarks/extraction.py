"""How fast a page's rules are extracted, beside the same work with Lark's default Earley parser."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from types import SimpleNamespace
from unittest.mock import patch

from lark import Lark
from lark.exceptions import VisitError

import ludiary
from benchmarks.coverage import cases
from benchmarks.diary import HEADER, pages
from benchmarks.report import Figure
from ludiary._extraction import syntax
from ludiary._extraction.clauses import Statement
from ludiary._extraction.terms import Term
from ludiary._reading import grammar

_PAGES = 100
_ENDLESS = HEADER + "Bob showed DASH. Board is 6 x 6. "


def _seconds(texts: Sequence[str]) -> float:
    started = time.process_time()
    for text in texts:
        ludiary.extract(ludiary.read_page(text))
    return time.process_time() - started


@contextmanager
def _with_earley() -> Iterator[None]:
    """Both grammars as they stand, each given to Lark with its default parser."""
    ours = grammar._parser()
    page = Lark(ours.source_grammar, start=ours.options.start)
    rules = Lark(syntax.grammar(), start="sentence", lexer=syntax._Terms, maybe_placeholders=False)

    def parse(terms: Sequence[Term]) -> list[Statement]:
        try:
            return syntax.Builder().transform(rules.parse(terms))
        except VisitError as error:
            raise error.orig_exc from None

    building = SimpleNamespace(parse=parse)
    with patch.object(grammar, "_parser", lambda: page), patch.object(syntax, "_parser", lambda: building):
        yield


def measure() -> Iterator[Figure]:
    """From a page's text to its specs, in one process that is warm."""
    samples = {
        "A generated page": [text for _, text in pages(_PAGES)],
        "A short page that is all rules": [HEADER + case.body for case in islice(cases(), _PAGES)],
    }
    for name, texts in samples.items():
        ours = min(_seconds(texts) for _ in range(4))
        with _with_earley():
            earley = _seconds(texts)
        yield Figure(f"{name}, from its text to its specs", 1000 * ours / _PAGES, "CPU ms")
        yield Figure("… times as fast as with Earley", earley / ours, at_least=20)
    small, large = (min(_seconds([_ENDLESS + "A pc. moves one space. " * n]) for _ in range(3)) for n in (800, 8_000))
    yield Figure("Ten times the sentences in one passage", large / small, "×", at_most=15)
