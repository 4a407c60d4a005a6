"""The word lists of grammar/words/rules/, and how their patterns are matched against a sentence's words."""

import re
from collections.abc import Iterator, Mapping, Sequence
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
    after_gap: bool = False


class Match(NamedTuple):
    """An entry of a word list, or None for a word that starts none, with the words that it covers.

    `others` has the lengths of the less likely entries that would also have fitted there.
    """

    entry: str | None
    words: Sequence[Word]
    others: tuple[int, ...]


@dataclass
class _Node:
    """A place in a tree of patterns. `ends` has the entries that end here, and how many words each replaces."""

    next: dict[str, "_Node"] = field(default_factory=dict)
    ends: list[tuple[str, int]] = field(default_factory=list)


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

    def matches(self, words: Sequence[Word], choices: Mapping[int, int]) -> Iterator[Match]:
        """Cut the words into the longest entries, but where `choices` asks for a later one at a word's offset."""
        at = 0
        while at < len(words):
            fitting: Sequence[tuple[str | None, int]] = self._fitting(words, at) or [(None, 1)]
            entry, length = fitting[min(choices.get(words[at].start, 0), len(fitting) - 1)]
            yield Match(entry, words[at : at + length], tuple(other for _, other in fitting[1:]))
            at += length

    def _fitting(self, words: Sequence[Word], start: int) -> list[tuple[str, int]]:
        """The entries that start at a word: the longest first, and then in the order of the list."""
        for key in words[start].keys:
            if key in self._waiting:
                self._unfold(key)
        found: list[tuple[str, int]] = []
        nodes = [self._root]
        for at in range(start, len(words)):
            nodes = [node.next[key] for node in nodes for key in words[at].keys if key in node.next]
            if not nodes:
                break
            found[:0] = (end for node in nodes for end in node.ends)
        return list(dict.fromkeys(found)) if len(found) > 1 else found

    def _unfold(self, first: str) -> None:
        for meaning, pattern in self._waiting.pop(first):
            for keys in _unfolded(pattern):
                if keys and keys[0] == first:
                    node = self._root
                    for key in keys:
                        if key != _AHEAD:
                            node = node.next.get(key) or node.next.setdefault(key, _Node())
                    node.ends.append((meaning, keys.index(_AHEAD) if _AHEAD in keys else len(keys)))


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
            yield [(piece.removesuffix("?"),), ()] if piece.endswith("?") else [(piece,)]


@cache
def patterns(name: str) -> Patterns:
    """The word list of this name."""
    return Patterns(name)


@cache
def known_words() -> frozenset[str]:
    """The stems that the word lists use."""
    return frozenset(patterns("synonyms").words | patterns("terms").words)
