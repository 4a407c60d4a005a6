"""How fast a page's rules are extracted, beside the same work with Lark's default Earley parser."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from lark import Lark

import ludiary
from benchmarks.diary import pages
from benchmarks.report import Figure
from ludiary._extraction import syntax
from ludiary._reading import grammar

_PAGES = 100
_ENDLESS = "Tuesday 9 March 1965\n68th day - 297 days to come\nBob showed DASH. Board is 6 x 6. "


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
    building = SimpleNamespace(parse=lambda terms: syntax.Builder().transform(rules.parse(terms)))
    with patch.object(grammar, "_parser", lambda: page), patch.object(syntax, "_parser", lambda: building):
        yield


def measure() -> Iterator[Figure]:
    """From a page's text to its specs, in one process that is warm."""
    texts = [text for _, text in pages(_PAGES)]
    _seconds(texts)
    ours = min(_seconds(texts) for _ in range(3))
    with _with_earley():
        earley = _seconds(texts)
    yield Figure("From a generated page's text to its specs", 1000 * ours / _PAGES, "CPU ms")
    yield Figure("… as fast as with Earley", earley / ours, "×", at_least=20)
    small, large = (min(_seconds([_ENDLESS + "A pc. moves one space. " * n]) for _ in range(3)) for n in (800, 8_000))
    yield Figure("Ten times the sentences in one passage", large / small, "×", at_most=15)
