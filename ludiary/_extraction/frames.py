"""Give each clause of a statement to a reader that accounts for every word of it.

A reader names the atoms that it `needs` and those that it `allows`. It is offered a run of clauses only if the run has
the first and nothing beyond the second, so a word that no reader expects leaves the whole sentence unread.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ludiary._extraction.bearings import Bearing, bearing_of
from ludiary._extraction.draft import Draft, Refused, need
from ludiary._extraction.syntax import Clause, Phrase, Statement
from ludiary._extraction.terms import Stopped

# What any rule may say without changing its sense.
_ANYWHERE = (
    "piece.card player.you.he turn board game.name may and but so who comma preposition then direction this-way use"
)
_WEAK_FEATURES = "one.own.his.it.each.any.this.identical.plain.new.small.whole.unbroken.moving.moved.go.slide.step.like"
_CONDITIONS = frozenset({"if", "unless", "until", "after", "before"})
_LONGEST_RUN = 9
_MOST_TRIES = 400


def atoms(notation: str) -> frozenset[str]:
    """The atoms of `piece.enemy.adjacent jump`: each kind, and each of its features."""
    found = set()
    for kind, *features in (entry.split(".") for entry in notation.split()):
        found |= {kind, *(f"{kind}.{feature}" for feature in features)}
    return frozenset(found)


@dataclass(frozen=True)
class Run:
    """Clauses that follow one another. `opens` and `closes` say that they start or end their statement."""

    clauses: tuple[Clause, ...]
    opens: bool = True
    closes: bool = True

    @cached_property
    def atoms(self) -> frozenset[str]:
        return frozenset().union(*(clause.atoms for clause in self.clauses))

    @cached_property
    def phrases(self) -> tuple[Phrase, ...]:
        return tuple(phrase for clause in self.clauses for phrase in clause.phrases)

    def has(self, *atoms: str) -> bool:
        """Whether it has any of these atoms."""
        return not self.atoms.isdisjoint(atoms)

    def all(self, *kinds: str) -> list[Phrase]:
        """Its phrases of these kinds, in order."""
        return [phrase for phrase in self.phrases if phrase.kind in kinds]

    def linked(self, *links: str) -> bool:
        """Whether one of these words joins it to what went before."""
        return not self.clauses[0].links.isdisjoint(links)

    def place(self, phrase: Phrase) -> int:
        """How many phrases stand before this one."""
        return next(at for at, other in enumerate(self.phrases) if other is phrase)

    def bearing(self) -> Bearing | None:
        """The directions that it names, each narrowing the last, unless "or" or "including" joins them."""
        found: Bearing | None = None
        for clause in self.clauses:
            for phrase in (phrase for phrase in clause.phrases if phrase.kind == "directions"):
                bearing = bearing_of(phrase)
                if bearing is None:
                    raise Refused("its directions can be taken in two ways")
                widens = clause.has("or", "and", "including", "also")
                found = (
                    bearing
                    if found is None
                    else found.widened(Bearing.of(bearing.within(found.steps)))
                    if widens
                    else found.narrowed(bearing)
                )
        need(found is None or found.steps)
        return found


Reader = Callable[[Run, Draft], None]


@dataclass(frozen=True)
class Frame:
    """A reader with what it needs and allows.

    One that is `eager` is first offered a single clause. One that `leads` may read a condition without its main clause.
    """

    read: Reader
    needs: tuple[frozenset[str], ...]
    allows: frozenset[str]
    eager: bool
    leads: bool

    def fits(self, run: Run) -> bool:
        return run.atoms <= self.allows and all(not needed.isdisjoint(run.atoms) for needed in self.needs)


def reads(needs: str, allows: str = "", *, eager: bool = False, leads: bool = False) -> Callable[[Reader], Frame]:
    """Make a reader. In `needs`, `a|b` is either atom. A reader raises Refused if it cannot use a run after all."""
    needed = tuple(frozenset(choice.split("|")) for choice in needs.split())
    allowed = atoms(f"{_ANYWHERE} {needs.replace('|', ' ')} {allows}")
    allowed |= atoms(" ".join(f"{kind}.{_WEAK_FEATURES}" for kind in allowed if "." not in kind))
    return lambda read: Frame(read, needed, allowed, eager, leads)


class _Search:
    """Finds a way to share one statement among the readers, trying long runs before short ones."""

    def __init__(self, statement: Statement, frames: Sequence[Frame]) -> None:
        self.clauses, self.frames = statement, frames
        self.tries = 0
        self.stopped = Stopped(statement[0].start)

    def read(self, at: int, draft: Draft) -> Draft | None:
        if at == len(self.clauses):
            return draft
        if self.clauses[at].start > self.stopped.start:
            self.stopped = Stopped(self.clauses[at].start, self.stopped.why)
        for run, frame in self._offers(at):
            self.tries += 1
            if self.tries > _MOST_TRIES:
                break
            attempt = draft.copy()
            try:
                frame.read(run, attempt)
            except Refused as refusal:
                self.stopped.why = self.stopped.why or str(refusal)
            else:
                if done := self.read(at + len(run.clauses), attempt):
                    return done
        return None

    def _offers(self, at: int) -> Iterator[tuple[Run, Frame]]:
        ends = range(min(len(self.clauses), at + _LONGEST_RUN), at, -1)
        runs = [Run(self.clauses[at:end], opens=at == 0, closes=end == len(self.clauses)) for end in ends]
        single = runs[-1]
        # Two rules are often joined by "and" or "but", so the run that stops before one goes first.
        joint = next((end for end in reversed(ends) if end < len(self.clauses) and _starts_anew(self.clauses[end])), 0)
        runs.sort(key=lambda run: at + len(run.clauses) != joint)
        offers = [(single, frame) for frame in self.frames if frame.eager]
        offers += [(run, frame) for run in runs for frame in self.frames if not (frame.eager and run is single)]
        return (
            (run, frame) for run, frame in offers if frame.fits(run) and (frame.leads or not _is_bare_condition(run))
        )


def _is_bare_condition(run: Run) -> bool:
    """A condition is never read apart from what it governs, which would make that rule hold always."""
    if not run.linked(*_CONDITIONS) or len(run.clauses) > 1 or run.closes or not run.opens:
        return False
    return sum(phrase.is_verb for phrase in run.phrases) < 2


def read_statement(draft: Draft, statement: Statement, frames: Sequence[Frame]) -> Draft:
    """The draft with this statement read into it. Raises Stopped at the first clause that no reader could take."""
    search = _Search(statement, frames)
    if done := search.read(0, draft):
        return done
    raise search.stopped


def _starts_anew(clause: Clause) -> bool:
    return clause.has("and", "but", "so") and any(phrase.is_verb for phrase in clause.phrases)
