"""Which passages make up which account, and under what id. Works from outlines alone, in any order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ludiary._passages.ids import UNNAMED, address, slug
from ludiary._passages.passage import Outline, PassageOutline
from ludiary._reading.page import ReferenceKind
from ludiary._spec.rulings import Rulings


class Part(NamedTuple):
    """A passage of the corpus: its page's id, and its place in that page's `Findings.parts`."""

    page: str
    place: int


class Gap(NamedTuple):
    """A reference that leads to nothing. With `page_is_there`, the page is in the corpus but the rest is not on it."""

    kind: ReferenceKind
    date: str
    page_is_there: bool = False


@dataclass(frozen=True)
class Plan:
    """An account before its pages are opened. While it and its pages stay the same, so does the account.

    `addresses` holds every `name@date` that it answers to, its own first. Its rulings are those whose
    `address(game, date)` is among them.
    """

    id: str
    addresses: tuple[str, ...]
    name: str | None
    date: str | None
    parts: tuple[Part, ...]
    gaps: tuple[Gap, ...] = ()


def plan_accounts(outlines: Iterable[Outline], rulings: Iterable[Rulings] = ()) -> tuple[Plan, ...]:
    """Every account of a corpus, in order of date. Rulings join pages, and make their account the main one."""
    corpus = _Corpus(outlines)
    ruled = {address(file.game, file.date): file.joins for file in rulings if file.date}
    corpus.follow_continuations()
    chains = corpus.chains()
    groups = _groups(chains, corpus.cross_references(chains, ruled))
    plans = [_plan(group, corpus, ruled) for group in groups]
    main: dict[str, Plan] = {}
    for plan in sorted(plans, key=lambda plan: (plan.id not in ruled, -corpus.size(plan.parts))):
        main.setdefault(slug(plan.name), plan)
    bare = {plan.id: name for name, plan in main.items() if name != UNNAMED}
    return tuple(replace(plan, id=bare.get(plan.id, plan.id)) for plan in plans)


class _Chain(NamedTuple):
    """Passages that continue one another, in reading order."""

    address: str
    name: str | None
    parts: tuple[Part, ...]


class _Corpus:
    """The outlines of all pages, and the continuations found between their passages."""

    def __init__(self, outlines: Iterable[Outline]) -> None:
        # By length first, so that the tenth page of a date follows the ninth.
        ordered = sorted(outlines, key=lambda page: (not page.date, page.date or "", len(page.page), page.page))
        self.pages = {page.page: page for page in ordered}
        self.passages: dict[Part, PassageOutline] = {}
        self.parts_on: dict[str, list[Part]] = {}
        self.resumed = {(page.date, origin) for page in ordered for origin in page.resumes}
        self.after: dict[Part, Part] = {}
        self.before: dict[Part, Part] = {}
        for page in ordered:
            parts = {Part(page.page, place): passage for place, passage in enumerate(page.passages)}
            self.passages.update(parts)
            self.parts_on.setdefault(page.date or page.page, []).extend(parts)

    def day(self, part: Part) -> str:
        return self.pages[part.page].date or part.page

    def size(self, parts: Iterable[Part]) -> int:
        return sum(self.passages[part].size for part in parts)

    def dates(self, part: Part, kind: ReferenceKind) -> list[str]:
        return [date for link, date in self.passages[part].links if link == kind]

    def follow_continuations(self) -> None:
        """Pair each passage with the one that carries it on: first where both pages say so, then where one does."""
        for mutual in (True, False):
            for part in self.passages:
                for first, second in self._pairs(part, mutual):
                    if first != second and first not in self.after and second not in self.before:
                        self.after[first], self.before[second] = second, first

    def _pairs(self, part: Part, mutual: bool) -> Iterator[tuple[Part, Part]]:
        name, day = self.passages[part].name, self.day(part)
        for other in self._on(self.dates(part, "continued-on")):
            other_name = self.passages[other].name
            if day in self.dates(other, "continued-from"):
                if _agree(name, other_name):
                    yield part, other
            elif not mutual and name and other_name and _agree(name, other_name):
                yield part, other
        for other in () if mutual else self._on(self.dates(part, "continued-from")):
            passage = self.passages[other]
            if _agree(name, passage.name) and (passage.is_last or (name and passage.name)):
                yield other, part

    def _on(self, dates: Iterable[str]) -> list[Part]:
        return [part for date in dates for part in self.parts_on.get(date, ())]

    def chains(self) -> list[_Chain]:
        """The runs of continued passages that describe a game, each with an address of its own."""
        runs, seen = [], set()
        # Pages that continue one another in a ring have no first part: the second round starts at the earliest.
        for start in [part for part in self.passages if part not in self.before] + list(self.passages):
            run, part = list[Part](), start
            while part not in seen:
                seen.add(part)
                run.append(part)
                part = self.after.get(part, part)
            if not all(self.passages[part].is_loose_end for part in run):
                runs.append(tuple(run))
        names = [next(filter(None, (self.passages[part].name for part in run)), None) for run in runs]
        firsts = [address(name, self.day(run[0])) for name, run in zip(names, runs, strict=True)]
        return list(map(_Chain, _numbered(firsts), names, runs))

    def cross_references(self, chains: list[_Chain], ruled: dict[str, tuple[str, ...]]) -> Iterator[tuple[int, int]]:
        """The places of each two chains that a reference or a ruling makes one account."""
        chains_on = defaultdict(list)
        for place, chain in enumerate(chains):
            for part in chain.parts:
                chains_on[self.day(part)].append(place)
        for place, chain in enumerate(chains):
            joins = ruled.get(chain.address, ())
            seen = [date for part in chain.parts for date in self.dates(part, "see")] if chain.name else []
            for date in (*seen, *joins):
                there = [other for other in chains_on.get(date, ()) if other != place]
                found = [other for other in there if slug(chains[other].name) == slug(chain.name)]
                if not found and date in joins:
                    unnamed = [other for other in there if not chains[other].name]
                    found = unnamed or (there if len(there) == 1 else [])
                yield from ((place, other) for other in found[:1])

    def gaps(self, part: Part, days: set[str]) -> Iterator[Gap]:
        """The references of a passage that lead to nothing. `days` are those of the account's pages."""
        for kind, date in self.passages[part].links:
            if date not in self.parts_on:
                yield Gap(kind, date)
            # A page that takes up the entry and goes on to other matters shows that no rule was left over.
            elif kind == "continued-on" and date not in days and (date, self.day(part)) not in self.resumed:
                yield Gap(kind, date, page_is_there=True)


def _agree(name: str | None, other: str | None) -> bool:
    return not name or not other or slug(name) == slug(other)


def _numbered(addresses: list[str]) -> Iterator[str]:
    """The addresses, with `name-2@date` for the second of a kind unless a game really has that name."""
    taken, counts = set(addresses), Counter[str]()
    for plain in addresses:
        counts[plain] += 1
        numbered = plain
        while counts[plain] > 1 and (numbered := plain.replace("@", f"-{counts[plain]}@")) in taken:
            counts[plain] += 1
        yield numbered


def _groups(chains: list[_Chain], pairs: Iterable[tuple[int, int]]) -> Iterator[list[_Chain]]:
    """The chains that the pairs connect, in the order of the corpus."""
    neighbours = defaultdict(list)
    for one, other in pairs:
        neighbours[one].append(other)
        neighbours[other].append(one)
    seen: set[int] = set()
    for start in range(len(chains)):
        group, waiting = [], [start]
        while waiting:
            if (place := waiting.pop()) not in seen:
                seen.add(place)
                group.append(place)
                waiting += neighbours[place]
        if group:
            yield [chains[place] for place in sorted(group)]


def _plan(group: list[_Chain], corpus: _Corpus, ruled: dict[str, tuple[str, ...]]) -> Plan:
    chains = sorted(group, key=lambda chain: chain.address not in ruled)
    first = chains[0]
    parts = tuple(part for chain in chains for part in chain.parts)
    days = {corpus.day(part) for part in parts}
    gaps = [gap for part in parts for gap in corpus.gaps(part, days)]
    gaps += [Gap("see", date) for date in ruled.get(first.address, ()) if date not in corpus.parts_on]
    addresses = tuple(chain.address for chain in chains)
    date = corpus.pages[parts[0].page].date
    return Plan(first.address, addresses, first.name, date, parts, tuple(dict.fromkeys(gaps)))
