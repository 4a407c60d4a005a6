from random import Random

import pytest

from ludiary._passages import automaton
from ludiary._passages.phrases import spans

WORDS = [("a",), ("b", "<x>"), ("c", "<x>"), ("d",), ("unknown",)]
KEYS = ["a", "b", "c", "d", "<x>"]


@pytest.mark.parametrize("remembered", [3, 500_000])
def test_it_finds_what_a_plain_search_does_however_little_it_remembers(monkeypatch, remembered):
    monkeypatch.setattr(automaton, "_STEPS_REMEMBERED", remembered)
    random = Random(0)
    phrases = [
        (random.choice("pq"), [frozenset(random.sample(KEYS, 2)) for _ in range(random.randint(1, 4))])
        for _ in range(30)
    ]
    search = automaton.Automaton(phrases)
    for _ in range(200):
        words = random.choices(WORDS, k=8)
        expected = [
            (first, first + len(slots))
            for name, slots in phrases
            for first in range(len(words) - len(slots) + 1)
            if name == "p" and all(slot.intersection(word) for slot, word in zip(slots, words[first:], strict=False))
        ]
        assert spans(search.walk(map(search.kind, words)), "p") == sorted(expected)
