"""Find many phrases in one pass over a sentence, at the cost of one look-up for each word.

The phrases make a trie. The states of a deterministic automaton over it are made only as sentences come to need them.
"""

from collections.abc import Iterable
from typing import Generic, TypeVar

Name = TypeVar("Name", bound=str)
Keys = tuple[str, ...]
"""A word in lower case, and then the classes that it is in, such as `<number>`."""

_STEPS_REMEMBERED = 500_000


class _Node(Generic[Name]):
    """A point in some phrases. `names` has the list of each that ends here, and `onward` the ways on, by word."""

    __slots__ = ("by_slot", "depth", "names", "onward")

    def __init__(self, depth: int) -> None:
        self.depth = depth
        self.names: list[Name] = []
        self.by_slot: dict[frozenset[str], _Node[Name]] = {}
        self.onward: dict[str, list[_Node[Name]]] = {}

    def after(self, slot: frozenset[str]) -> "_Node[Name]":
        if slot not in self.by_slot:
            node: _Node[Name] = _Node(self.depth + 1)
            self.by_slot[slot] = node
            for key in slot:
                self.onward.setdefault(key, []).append(node)
        return self.by_slot[slot]


class State(Generic[Name]):
    """Where a search stands after a word. `ends` has the length of each phrase that ends with it, by its list."""

    __slots__ = ("ends", "open", "steps")

    def __init__(self, nodes: Iterable[_Node[Name]], steps: "dict[frozenset[str], State[Name]]") -> None:
        self.ends: dict[Name, list[int]] = {}
        self.open = [node.onward for node in nodes if node.onward]
        self.steps = steps
        for node in nodes:
            for name in node.names:
                self.ends.setdefault(name, []).append(node.depth)


class Automaton(Generic[Name]):
    """Phrases, each given as the name of its list and the words that may stand at each of its places."""

    def __init__(self, phrases: Iterable[tuple[Name, Iterable[frozenset[str]]]]) -> None:
        self._root = _Node[Name](0)
        self._known: set[str] = set()
        for name, slots in phrases:
            node = self._root
            for slot in slots:
                node = node.after(slot)
                self._known |= slot
            node.names.append(name)
        self._kinds: dict[frozenset[str], frozenset[str]] = {}
        self._opened: dict[frozenset[str], frozenset[_Node[Name]]] = {}
        self._forget()

    def walk(self, kinds: Iterable[frozenset[str]]) -> list[State[Name]]:
        """The state after each word, given its `kind`."""
        if self._steps > _STEPS_REMEMBERED:
            self._forget()
        state = self._start
        return [state := state.steps.get(kind) or self._step(state, kind) for kind in kinds]

    def kind(self, word: Keys) -> frozenset[str]:
        """All that the phrases can tell of a word. Most words are in none, and so share their steps."""
        kind = frozenset(self._known.intersection(word))
        if kind not in self._kinds:
            self._kinds[kind] = kind
            self._opened[kind] = frozenset(node for key in kind for node in self._root.onward.get(key, ()))
        return self._kinds[kind]

    def _step(self, state: State[Name], kind: frozenset[str]) -> State[Name]:
        nodes = self._opened[kind].union(*[onward[key] for onward in state.open for key in kind if key in onward])
        if nodes not in self._states:
            # The way on depends only on the phrases that are still open.
            steps = self._shared.setdefault(frozenset(node for node in nodes if node.onward), {})
            self._states[nodes] = State(nodes, steps)
        self._steps += 1
        return state.steps.setdefault(kind, self._states[nodes])

    def _forget(self) -> None:
        self._start = State[Name]((), {})
        self._shared: dict[frozenset[_Node[Name]], dict[frozenset[str], State[Name]]] = {}
        self._states: dict[frozenset[_Node[Name]], State[Name]] = {}
        self._steps = 0
