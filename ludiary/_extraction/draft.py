"""What has been read of a passage so far. A later sentence may finish or limit what an earlier one began."""

from dataclasses import dataclass, field
from typing import Literal, TypeVar

from ludiary._extraction.parts import Charging, Flanking, Jumping, Part, Said, Taking, given
from ludiary._spec.grid import Outcome
from ludiary._spec.rule import Rule

T = TypeVar("T")
P = TypeVar("P", bound=Part)

Act = Literal["", "move", "pass", "capture", "jump", "chain", "place", "oblige", "end"]


def _copy(record: T) -> T:
    """A shallow copy, several times as fast as the standard library's."""
    other = object.__new__(type(record))
    other.__dict__.update(record.__dict__)
    return other


@dataclass
class Draft:
    """The parts so far. Readers work on copies, which share each part until one of them `amend`s it.

    The `topic` is the part last spoken of, which a pronoun or a bare "only forward" refers to, and the `act` is what
    a bare "but need not" refers to. `says_you` tells whether the passage, and the sentence in hand, say "you".
    """

    parts: dict[int, Part] = field(default_factory=dict)
    sentence: int = 0
    topic_id: int | None = None
    act: Act = ""
    outcome: Outcome | None = None
    says_you: tuple[bool, bool] = (False, False)
    remarks: frozenset[int] = frozenset()
    _amended: set[int] = field(default_factory=set)

    def copy(self) -> "Draft":
        other = _copy(self)
        other.parts, other._amended = dict(self.parts), set()
        return other

    def become(self, other: "Draft") -> None:
        """Take over what a copy has read."""
        self.__dict__.update(other.__dict__)

    @property
    def topic(self) -> Part | None:
        return None if self.topic_id is None else self.parts.get(self.topic_id)

    def all(self, kind: type[P]) -> list[P]:
        """The parts of exactly this kind."""
        return [part for part in self.parts.values() if type(part) is kind]

    def has(self, *kinds: type[Part]) -> bool:
        """Whether it has a part of exactly one of these kinds."""
        return any(type(part) in kinds for part in self.parts.values())

    def last(self, kind: type[P]) -> P | None:
        """The topic if it is of this kind, else the latest part that is."""
        topic = self.topic
        return topic if type(topic) is kind else next(reversed(self.all(kind)), None)

    def captures(self) -> list[Part]:
        """The ways of capturing."""
        return [
            part
            for part in self.parts.values()
            if isinstance(part, Taking | Flanking | Charging) or (isinstance(part, Jumping) and part.takes)
        ]

    def said(self, kind: type[T]) -> list[T]:
        """The whole rules of a kind."""
        return [part.rule for part in self.all(Said) if isinstance(part.rule, kind)]

    def is_fresh(self, part: Part | None) -> bool:
        """Whether the sentence in hand has spoken of this part."""
        return part is not None and self.sentence in part.by

    def in_hand(self, kind: type[P]) -> P | None:
        """The topic, if it is of this kind and the sentence in hand has spoken of it."""
        topic = self.topic
        return topic if type(topic) is kind and self.is_fresh(topic) else None

    def amend(self, part: P | None) -> P:
        """This draft's own copy of a part, to change, which now cites the sentence. Refuses if there is no part."""
        id = given(part).id
        if id not in self._amended:
            self._amended.add(id)
            self.parts[id] = _copy(self.parts[id])
        self.parts[id].by |= {self.sentence}
        return self.parts[id]  # type: ignore[return-value]

    def speak_of(self, part: P | None) -> P:
        """Amend a part, and make it the topic."""
        self.topic_id = given(part).id
        return self.amend(part)

    def add(self, part: P, *, as_topic: bool = True) -> P:
        part.id = max(self.parts, default=0) + 1
        self.parts[part.id] = part
        self._amended.add(part.id)
        return self.speak_of(part) if as_topic else self.amend(part)

    def the(self, kind: type[P]) -> P:
        """Speak of the part of this kind, which is added if there is none yet."""
        found = self.last(kind)
        return self.add(kind()) if found is None else self.speak_of(found)

    def say(self, rule: Rule) -> None:
        """Add a whole rule. Unless it is an ending, the topic stays as it was."""
        self.add(Said(rule=rule), as_topic=rule.section == "endings")
