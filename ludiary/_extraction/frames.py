"""Give each clause of a statement to a reader that accounts for every word of it.

A reader names the atoms that it `needs`, and those that it `allows` because they add nothing to its rule. The telling
words ("not", "only", "if", a direction) may stand in any clause, but the reader must then `take` each one and act on
it. A word that nobody accounts for leaves the whole sentence unread.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ludiary._extraction.clauses import Clause, Phrase, Statement
from ludiary._extraction.draft import Draft
from ludiary._extraction.parts import Refused
from ludiary._extraction.terms import Stopped

# What any rule may say without changing its sense.
_ANYWHERE = """piece.card player.you.he turn board game.name may and but so who comma preposition there this-way at-once
    direction colours both-of flatly"""
_WEAK = "unbroken.one.own.his.it.each.any.this.identical.plain.small.go.slide.step.like.to.by.self"
_TELLING = frozenset({
    "must", "optional", "not", "if", "unless", "until", "after", "before", "sequence", "only", "also", "instead", "or",
    "except", "even", "including", "directions", "over", "between", "from",
})  # fmt: skip
_LONGEST_RUN = 14
_MOST_TRIES = 300


def atoms(notation: str) -> frozenset[str]:
    """The atoms of `piece.enemy.adjacent jump`: each kind, and each of its features."""
    found = set()
    for kind, *features in (entry.split(".") for entry in notation.split()):
        found |= {kind, *(f"{kind}.{feature}" for feature in features)}
    return frozenset(found)


class Run:
    """The clauses that are offered to one reader. `earlier` and `later` are the rest of their statement."""

    def __init__(self, clauses: Sequence[Clause], earlier: Sequence[Clause] = (), later: Sequence[Clause] = ()) -> None:
        self.clauses, self.earlier, self.later = clauses, earlier, later
        self.atoms = frozenset[str]().union(*(clause.atoms for clause in clauses))
        self.phrases = [phrase for clause in clauses for phrase in clause.phrases]
        self.taken: set[str] = set()

    @property
    def opens(self) -> bool:
        """Whether it starts its statement."""
        return not self.earlier

    @property
    def verb(self) -> Phrase | None:
        """Its first verb."""
        return next((clause.verb for clause in self.clauses if clause.verb), None)

    def has(self, *atoms: str) -> bool:
        """Whether it has any of these atoms."""
        return not self.atoms.isdisjoint(atoms)

    def take(self, *atoms: str) -> bool:
        """Like `has`, and the reader answers for these telling words."""
        self.taken |= self.atoms.intersection(atoms)
        return self.has(*atoms)

    def near(self, *atoms: str) -> bool:
        """Whether any clause of the statement has any of these atoms."""
        return self.has(*atoms) or any(clause.has(*atoms) for clause in (*self.earlier, *self.later))

    def follows(self, *atoms: str) -> bool:
        """Whether the clause before it has any of these atoms."""
        return bool(self.earlier) and self.earlier[-1].has(*atoms)

    def precedes(self, *atoms: str) -> bool:
        """Whether the clause after it has any of these atoms."""
        return bool(self.later) and self.later[0].has(*atoms)

    def linked(self, *links: str) -> bool:
        """Whether one of these words joins it to what went before."""
        return not self.clauses[0].links.isdisjoint(links)

    def all(self, *kinds: str) -> list[Phrase]:
        """Its phrases of these kinds, in order."""
        return [phrase for phrase in self.phrases if phrase.kind in kinds]

    def before(self, phrase: Phrase) -> list[Phrase]:
        """Its phrases before this one."""
        return self.phrases[: self.phrases.index(phrase)]

    def after(self, phrase: Phrase) -> list[Phrase]:
        """Its phrases after this one."""
        return self.phrases[self.phrases.index(phrase) + 1 :]


Reader = Callable[[Run, Draft], None]


@dataclass(frozen=True)
class Frame:
    """A reader with what it needs and allows. Unless it `spans`, it is offered one clause at a time."""

    reader: Reader
    needs: tuple[frozenset[str], ...]
    allows: frozenset[str]
    fitting: frozenset[str]
    spans: bool

    def fits(self, atoms: frozenset[str]) -> bool:
        """Whether a run of these atoms is worth offering."""
        return atoms <= self.fitting and all(not needed.isdisjoint(atoms) for needed in self.needs)

    def read(self, run: Run, draft: Draft) -> Draft:
        """A copy of the draft with the run read into it. Raises Refused if the reader cannot answer for all of it."""
        draft = draft.copy()
        run.taken = set()
        self.reader(run, draft)
        if run.atoms - self.allows - run.taken:
            raise Refused
        return draft


def reads(needs: str, allows: str = "", *, weighs: str = "", spans: bool = False) -> Callable[[Reader], Frame]:
    """Make a reader. In `needs`, `a|b` is either atom, and `weighs` names more atoms that are telling for this reader.

    A reader raises Refused if it cannot use a run after all.
    """
    needs = re.sub(r"\s*\|", "|", needs)
    needed = tuple(frozenset(choice.split("|")) for choice in needs.split())
    allowed = (atoms(needs.replace("|", " ")) - _TELLING) | atoms(f"{_ANYWHERE} {allows}")
    allowed = allowed.union(*(_weak(kind) for kind in allowed if "." not in kind))
    return lambda reader: Frame(reader, needed, allowed, allowed | _TELLING | atoms(weighs), spans)


@cache
def _weak(kind: str) -> frozenset[str]:
    return atoms(f"{kind}.{_WEAK}")


class Frames(NamedTuple):
    """Readers in the order in which they are tried. The rest of an ending's statement goes only to `after_ending`."""

    all: Sequence[Frame]
    after_ending: Sequence[Frame]


class _Search:
    """Finds a way to share one statement among the readers, which are tried in order, each with long runs first."""

    def __init__(self, statement: Statement, frames: Frames) -> None:
        self.clauses, self.frames = statement, frames
        self.tries = 0
        self.stopped = Stopped(statement[0].start, is_at_clause=True)

    def read(self, at: int, draft: Draft) -> Draft | None:
        if at == len(self.clauses):
            return draft
        if self.clauses[at].start > self.stopped.start:
            self.stopped = Stopped(self.clauses[at].start, is_at_clause=True)
        frames = self.frames.after_ending if at and draft.act == "end" else self.frames.all
        for frame, end in self._offers(at, frames):
            self.tries += 1
            if self.tries > _MOST_TRIES:
                break
            try:
                attempt = frame.read(Run(self.clauses[at:end], self.clauses[:at], self.clauses[end:]), draft)
            except Refused as refusal:
                if self.clauses[at].start == self.stopped.start:
                    self.stopped.why = self.stopped.why or str(refusal)
            else:
                if done := self.read(end, attempt):
                    return done
        return None

    def _offers(self, at: int, frames: Sequence[Frame]) -> Iterator[tuple[Frame, int]]:
        first = said = self.clauses[at].atoms
        runs = [(at + 1, first)]
        for end in range(at + 1, min(len(self.clauses), at + _LONGEST_RUN)):
            runs.insert(0, (end + 1, said := said | self.clauses[end].atoms))
        for frame in frames:
            if first <= frame.fitting:
                yield from ((frame, end) for end, said in (runs if frame.spans else runs[-1:]) if frame.fits(said))


def read_statement(draft: Draft, statement: Statement, frames: Frames) -> Draft:
    """The draft with this statement read into it. Raises Stopped at the first clause that no reader could take."""
    if not statement:
        return draft
    if draft.act == "end":
        draft = draft.copy()
        draft.act = ""
    search = _Search(statement, frames)
    if done := search.read(0, draft):
        return done
    raise search.stopped
