"""Find every way in which a sentence fits the grammar, and what each means.

This is a chart parser over Lark's rules. Lark's own Earley parser takes one sense for each word, builds every tree
before any is given a meaning, and is too slow for whole diaries.
"""

from collections.abc import Iterable
from functools import lru_cache

from ludiary._extraction.parsing.grammar import ENDS, Grammar, State, Ways, grammar
from ludiary._extraction.parsing.lexicon import Names, Phrases, Tags
from ludiary._extraction.parsing.meanings import IDLE, Terms, act_on, values
from ludiary._extraction.parsing.words import Word, split_words
from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.draft import need

LONGEST_SENTENCE = 700
_MOST_READINGS = 96
_LAST_RESORT = -10
_FREE = ("WORD", "STRANGE", "CHAT", "PRELUDE", "OPEN", "PLURAL", "PARTICIPLE", "FREE")

Readings = tuple[int, tuple[Terms, ...]]
"""The highest priority with which some words can be read, and each different meaning that has it."""


class Stopped(Exception):
    """A sentence does not fit the grammar from the character `at` onward."""

    def __init__(self, at: int) -> None:
        self.at = at


def statements_of(text: str, names: Names, rule: str = "sentence") -> list[list[tuple[Statement, ...]]]:
    """The readings of a sentence, as their statements, in ranks of equal priority from the highest.

    Raises Stopped or Unread if it has none.
    """
    need(len(text) <= LONGEST_SENTENCE, "it is too long to be one sentence")
    chart = Chart(text, names)
    if readings := chart.readings(rule):
        ranks: dict[int, list[tuple[Statement, ...]]] = {}
        for terms in readings:
            ranks.setdefault(sum(values(terms, "priority")), []).append(tuple(values(terms, "statements")))
        return [ranks[priority] for priority in sorted(ranks, reverse=True)]
    need(chart.furthest < len(chart.words), "its words are known, but not in this order")
    raise Stopped(chart.words[chart.furthest].start)


class Chart:
    """The phrases of one sentence, each found once. Positions count its words."""

    def __init__(self, text: str, names: Names, by: Grammar | None = None) -> None:
        self._grammar, self._text = by or grammar(), text
        names = names if names.game in text else names._replace(game="")
        self.words, self.tags, self._ways, self._seconds = _tagged(self._grammar, text, names)
        self._free = self._grammar.ways(*_FREE).mask
        self._found = [dict(tags) for tags in [*self.tags, {}]]
        self.furthest = 0

    def readings(self, rule: str) -> tuple[Terms, ...]:
        """The meanings of the whole sentence as this rule."""
        return self._find(rule, 0).get(len(self.words), (0, ()))[1]

    def phrases(self, rule: str, start: int) -> dict[int, Readings]:
        """The readings of a rule from one position, by the position where they end."""
        for _, second, _ in self._ways[start][self._grammar.starts[rule]]:
            if second & self._seconds[start]:
                return {start + length: readings for length, readings in self._find(rule, start).items()}
        return {}

    def _spelled(self, start: int, end: int) -> Terms:
        first, last = self.words[start].start, self.words[end - 1].end
        first -= self._text[first - 1 : first] == '"'
        last += self._text.startswith('"', last) + 2 * self._text.startswith(('."', ',"'), last)
        return (("words", self._text[first:last]),)

    def _clauses(self, start: int) -> Phrases:
        """Clauses of all topics count alike, as only the passage can tell which is meant. Each keeps its priority."""
        known = self._found[start]
        found = known["clause"] = {}
        for topic, second, _ in self._ways[start][self._grammar.starts["clause"]]:
            if second & self._seconds[start]:
                phrases = known[topic] if topic in known else self._find(topic, start)
                for length, (priority, meanings) in phrases.items():
                    ranked = tuple([(*terms, ("priority", priority)) for terms in meanings])
                    found[length] = _best(found.get(length), priority if priority <= _LAST_RESORT else -1, ranked)
        return found

    def _find(self, rule: str, start: int) -> Phrases:
        """The phrases of a rule that start here. Nearly all the time of a parse is spent in this loop."""
        if rule == "clause":
            return self._clauses(start)
        found = self._found[start][rule] = {}
        all_ways, at = self._ways, start
        pending: dict[int, dict[State, Readings]] = {}
        states = self._grammar.openings[rule]
        while True:
            ways, seconds, known = all_ways[at], self._seconds[at], self._found[at]
            for state, (priority, meanings) in states.items():
                for alias in state.aliases:
                    if kept := self._acted(meanings, alias, start, at) if alias else meanings:
                        length = at - start
                        found[length] = _best(found[length], priority, kept) if length in found else (priority, kept)
                if at >= self.furthest and state.first & ways.mask & ~self._free:
                    self.furthest = at + 1
                for symbol, second, after in ways[state]:
                    if not second & seconds:
                        continue
                    for length, (more, parts) in (known[symbol] if symbol in known else self._find(symbol, at)).items():
                        end = at + length
                        if length > 1 and end > self.furthest and symbol in self.tags[at]:
                            self.furthest = end
                        if after.aliases or all_ways[end][after]:
                            joined = (
                                meanings if parts == IDLE else parts if meanings == IDLE else _joined(meanings, parts)
                            )
                            waiting = pending[end] if end in pending else pending.setdefault(end, {})
                            readings = priority + more, joined
                            waiting[after] = _best(waiting[after], *readings) if after in waiting else readings
            if not pending:
                return found
            while at not in pending:
                at += 1
            states = pending.pop(at)

    def _acted(self, meanings: tuple[Terms, ...], alias: str, start: int, end: int) -> tuple[Terms, ...]:
        if alias.startswith("verbatim"):
            meanings = (self._spelled(start, end),)
        if len(meanings) == 1:
            return () if (acted := act_on(meanings[0], alias)) is None else (acted,)
        return _distinct([acted for terms in meanings if (acted := act_on(terms, alias)) is not None])


@lru_cache(maxsize=64)
def _tagged(by: Grammar, text: str, names: Names) -> tuple[list[Word], list[Tags], list[Ways], list[int]]:
    """The words and their terminals; and for each word, its ways and the mask of the terminals that may follow it.

    A sentence that is unread is tried again as other rules, and for its facts.
    """
    words = split_words(text, names.game)
    tagged = by.lexicon.tag(text, words, names)
    ways, seconds = [by.ways(*tags) for tags in [*tagged, {}]], [ENDS] * (len(words) + 1)
    for at, tags in enumerate(tagged):
        for length in set().union(*tags.values()):
            seconds[at] |= ways[at + length].mask
    return words, tagged, ways, seconds


def _joined(meanings: tuple[Terms, ...], parts: tuple[Terms, ...]) -> tuple[Terms, ...]:
    if len(meanings) == len(parts) == 1:
        return (meanings[0] + parts[0],)
    return _distinct([one + part for one in meanings for part in parts])


def _best(known: Readings | None, priority: int, meanings: tuple[Terms, ...]) -> Readings:
    if known is None or priority > known[0]:
        return priority, meanings
    return known if priority < known[0] or meanings == known[1] else (priority, _distinct(known[1] + meanings))


def _distinct(meanings: Iterable[Terms]) -> tuple[Terms, ...]:
    need(len(distinct := tuple(dict.fromkeys(meanings))) <= _MOST_READINGS, "it can be taken in too many ways")
    return distinct
