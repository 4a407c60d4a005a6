"""The word lists of grammar/words/rules/, and how their patterns are matched against a sentence's words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ludiary._base.data import word_list

END = "_"

_AHEAD = ">"
_PIECES = re.compile(r"\)\??(?:\+\w+)?|[(|>]|[^\s()|>]+")


class Word(NamedTuple):
    """A word of a sentence. `keys` are the ways a pattern may name it, the most exact first."""

    keys: tuple[str, ...]
    form: str = ""
    numbers: tuple[int, ...] = ()
    letters: tuple[str, ...] = ()
    start: int = 0


@dataclass
class _Node:
    """A place in a tree of patterns. `ends` gives the entry that ends here and how many of its words it replaces."""

    next: dict[str, "_Node"] = field(default_factory=dict)
    ends: tuple[str, int] | None = None


class Patterns:
    """One word list. Its entries are unfolded only when a sentence has a word that could start them."""

    def __init__(self, name: str) -> None:
        self._root = _Node()
        self._waiting: dict[str, list[tuple[str, str]]] = {}
        self.words: set[str] = set()
        for entry in word_list(f"rules/{name}"):
            meaning, _, patterns = entry.partition(": ")
            self.words.update(re.findall(r"[a-z][a-z'/-]*", re.sub(r"\+\w+", "", patterns)))
            for pattern in patterns.split("; "):
                for key in _first_keys(pattern):
                    self._waiting.setdefault(key, []).append((meaning, pattern))

    def matches(self, words: Sequence[Word]) -> Iterator[tuple[str | None, Sequence[Word]]]:
        """Cut the words into the longest entries. A word that starts none comes alone, with None for its meaning."""
        at = 0
        while at < len(words):
            meaning, length = self._longest(words, at) or (None, 1)
            yield meaning, words[at : at + length]
            at += length

    def _longest(self, words: Sequence[Word], start: int) -> tuple[str, int] | None:
        for key in words[start].keys:
            if key in self._waiting:
                self._unfold(key)
        best, nodes = None, [self._root]
        for at in range(start, len(words)):
            nodes = [node.next[key] for node in nodes for key in words[at].keys if key in node.next]
            if not nodes:
                break
            best = next((node.ends for node in nodes if node.ends), best)
        return best

    def _unfold(self, first: str) -> None:
        for meaning, pattern in self._waiting.pop(first):
            for keys in _unfolded(pattern):
                if keys and keys[0] == first:
                    node = self._root
                    for key in keys:
                        if key != _AHEAD:
                            node = node.next.get(key) or node.next.setdefault(key, _Node())
                    node.ends = node.ends or (meaning, keys.index(_AHEAD) if _AHEAD in keys else len(keys))


def _first_keys(pattern: str) -> set[str]:
    """Every key that may come first in a pattern, and perhaps a few more."""
    keys: set[str] = set()
    for options in _choices(pattern):
        keys.update(option[0] for option in options if option)
        if () not in options:
            break
    return keys


@cache
def _unfolded(pattern: str) -> list[tuple[str, ...]]:
    """Every run of keys that a pattern stands for."""
    runs: list[tuple[str, ...]] = [()]
    for options in _choices(pattern):
        runs = [run + option for run in runs for option in options]
    return runs


def _choices(pattern: str) -> Iterator[list[tuple[str, ...]]]:
    """The parts of a pattern in order, each as the runs of keys that it may be."""
    inner: list[str] = []
    depth = 0
    for piece in _PIECES.findall(pattern):
        depth += (piece == "(") - piece.startswith(")")
        if depth:
            inner.append("\n" if piece == "|" and depth == 1 else piece)
        elif inner:
            form = piece.lstrip(")?")
            options = [run for option in " ".join(inner[1:]).split("\n") for run in _unfolded(option)]
            yield [(*run[:-1], run[-1] + form) for run in options if run] + [()] * ("?" in piece or () in options)
            inner = []
        else:
            yield [(piece.removesuffix("?"),)] + [()] * piece.endswith("?")


@cache
def patterns(name: str) -> Patterns:
    """The word list of this name."""
    return Patterns(name)


@cache
def known_words() -> frozenset[str]:
    """The stems that the word lists use."""
    return frozenset(patterns("synonyms").words | patterns("terms").words)
