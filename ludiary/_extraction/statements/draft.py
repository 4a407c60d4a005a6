"""The statements of a passage so far. A later one may finish or limit what an earlier one began."""

import typing
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from ludiary._extraction.statements.cast import Cast, Troop, Troops, kinds_in
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, NoReferent, Unread, given, inferred, need

__all__ = ["Draft", "Unread", "given", "inferred", "need"]

if TYPE_CHECKING:
    from ludiary._extraction.statements.base import OfPieces, Statement

T = TypeVar("T")
S = TypeVar("S", bound="Statement")


class Entry(NamedTuple):
    """A statement, and the numbers of the sentences that have had a say in it."""

    statement: "Statement"
    by: frozenset[int]


Number = Literal["one", "many", "mixed"]
Role = Literal["setup", "player", "play", "ending", "unread"]


class Wording(NamedTuple):
    """The nouns that a sentence has as `plurals`, the `pronoun` that opens it, and whether "them" is its object.

    It `is_impersonal` in part if it has "you", "a player" or "it is".
    """

    plurals: frozenset[str] = frozenset()
    pronoun: str | None = None
    has_them: bool = False
    is_impersonal: bool = False


class Mention(NamedTuple):
    """What a clause leaves in focus: the `troops` of its subject, its `objects`, and the word for the `side` it names.

    `number` is that of its words, and an impersonal clause has none. If the troops are captured, the `doers` do it.
    A `rule` of play is kept, since it may be said again of others.
    """

    sentence: int
    role: Role
    troops: Troops
    number: Number | None = None
    side: str | None = None
    objects: Troops = frozenset()
    doers: Troops = frozenset()
    rule: "OfPieces | None" = None

    @property
    def actors(self) -> Troops:
        """The troops whose rule it is."""
        return self.doers or self.troops


@dataclass
class Draft:
    """The entries so far that hold for one `troop`, and the place of the entry last spoken of.

    `sentence` is the number of the one in hand, which has this `wording`. `focus` holds what each clause has
    spoken of, and `others` the drafts of all troops, so that one kind may move like another.
    """

    entries: list[Entry] = field(default_factory=list)
    sentence: int = 0
    topic_at: int | None = None
    cast: Cast = field(default_factory=Cast)
    troop: Troop = Troop("first")  # noqa: RUF009 (a tuple)
    focus: tuple[Mention, ...] = ()
    others: Mapping[Troop, "Draft"] = field(default_factory=dict)
    wording: Wording = Wording()  # noqa: RUF009 (a tuple)
    _worked_out: dict[object, Any] = field(default_factory=dict)

    def continued(self, sentence: int, wording: Wording, others: Mapping[Troop, "Draft"]) -> "Draft":
        """A copy in which to enter another sentence."""
        return Draft(list(self.entries), sentence, self.topic_at, self.cast, self.troop, self.focus, others, wording)

    @property
    def topic(self) -> "Statement | None":
        """The statement last spoken of, which a pronoun or a bare limit refers to."""
        return None if self.topic_at is None else self.entries[self.topic_at].statement

    def all(self, kind: type[S]) -> list[S]:
        """The statements of one kind, in order."""
        return [statement for statement, _ in self.entries if isinstance(statement, kind)]

    def last(self, kind: type[S]) -> S | None:
        """The topic if it is of this kind, and otherwise the latest statement that is."""
        return self.topic if isinstance(self.topic, kind) else next(reversed(self.all(kind)), None)

    def the(self, kind: type[S]) -> S:
        """The statement of this kind that a later one refers to."""
        if (statement := self.last(kind)) is None:
            raise NoReferent(UNCLEAR)
        return statement

    def fresh(self, kind: type[S]) -> S | None:
        """The topic, if it is of this kind and the sentence in hand has spoken of it."""
        return self.topic if isinstance(self.topic, kind) and self.is_fresh(self.topic) else None

    def once(self, work_out: Callable[..., T], *terms: Hashable) -> T:
        """What `work_out(draft, *terms)` makes of the entries so far, which is kept until they change."""
        if (key := (work_out, *terms)) not in self._worked_out:
            self._worked_out[key] = work_out(self, *terms)
        return typing.cast(T, self._worked_out[key])

    def speak_of(self, troops: Troops, role: Role, side: str | None = None) -> None:
        """Make these troops the subject."""
        number = self.number_of([side] if side and side in self.cast.owners else kinds_in(troops) - {""})
        self.focus += (Mention(self.sentence, role, troops, number, side),)

    def blame(self, doers: Troops) -> None:
        """Note that these troops capture the subject."""
        self.focus = (*self.focus[:-1], self.focus[-1]._replace(doers=doers))

    def number_of(self, nouns: Iterable[str]) -> Number | None:
        """The number in which the sentence in hand has these nouns."""
        numbers: set[Number] = {"many" if noun.split()[-1] in self.wording.plurals else "one" for noun in nouns}
        return "mixed" if len(numbers) > 1 else min(numbers, default=None)

    @property
    def has_subject(self) -> bool:
        """Whether the sentence in hand has spoken of any troops."""
        return bool(self.focus) and self.focus[-1].sentence == self.sentence

    def last_subjects(self) -> list[Troops]:
        """The different pieces that were the subjects of the latest sentence that had any, in order."""
        pieces = [each for each in self.focus if each.role not in ("player", "unread")]
        latest = [each.troops for each in pieces if each.sentence == pieces[-1].sentence]
        return list(dict.fromkeys(reversed(latest)))[::-1] or [self.cast.troops]

    def by(self, statement: "Statement") -> frozenset[int]:
        """The sentences that have had a say in a statement."""
        return self.entries[statement.place].by

    def is_fresh(self, statement: "Statement | None") -> bool:
        """Whether the sentence in hand has spoken of this statement."""
        return statement is not None and self.sentence in self.by(statement)

    def add(self, statement: S, *, as_topic: bool = True) -> S:
        """Enter a new statement."""
        statement = statement.changed(link=None, place=len(self.entries))
        self._worked_out.clear()
        self.entries.append(Entry(statement, frozenset({self.sentence})))
        self.topic_at = len(self.entries) - 1 if as_topic else self.topic_at
        return statement

    def amend(self, statement: S, **terms: Any) -> S:
        """Add to an earlier statement, which becomes the topic. A set grows; another term cannot change."""
        statement = self._latest(statement)
        said = statement.said()
        for name, value in terms.items():
            if isinstance(value, frozenset):
                terms[name] = value | getattr(statement, name)
            else:
                need(said.get(name, value) == value, CONTRADICTS)
        return self.revise(statement, **terms)

    def revise(self, statement: S, **terms: Any) -> S:
        """Replace terms of an earlier statement, which becomes the topic."""
        at = self.topic_at = statement.place
        revised = self._latest(statement).changed(**terms)
        self._worked_out.clear()
        self.entries[at] = Entry(revised, self.entries[at].by | {self.sentence})
        return revised

    def _latest(self, statement: S) -> S:
        return typing.cast(S, self.entries[statement.place].statement)
