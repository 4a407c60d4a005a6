"""Games by name: those that are only mentioned, and each one's history across the diary."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from ludiary._passages.ids import slug
from ludiary._room.excerpts import REACH, Excerpt, Span, excerpt

if TYPE_CHECKING:
    from ludiary._spec.rulings import Rulings
    from ludiary._spec.spec import Spec


class Appearance(NamedTuple):
    """A place where the diary speaks of a game, by the `name` that it has there, at a `line` of a `page`.

    `lines` are the first and last of the passage, or of the sentence that mentions the game.
    `account` is the id of the account that the passage belongs to, or None if the game is only mentioned there.
    """

    name: str | None
    date: str | None
    page: str
    line: int
    lines: Span
    excerpt: Excerpt
    account: str | None = None


@dataclass(frozen=True)
class History:
    """Every appearance of one game, under any of its names, in the diary's order."""

    id: str
    name: str
    also_called: tuple[str, ...]
    appearances: tuple[Appearance, ...]

    @property
    def accounts(self) -> tuple[str, ...]:
        """The ids of the accounts that describe it."""
        return tuple(dict.fromkeys(place.account for place in self.appearances if place.account))

    @property
    def dates(self) -> tuple[str, ...]:
        """The dates on which it appears."""
        return tuple(dict.fromkeys(place.date for place in self.appearances if place.date))


def passages_of(account: str, spec: Spec) -> Iterator[Appearance]:
    """An account's appearance on each of its pages, with its opening words there."""
    from ludiary._spec.citations import citations

    cited = [(run, sentence.text) for sentence in spec.sentences for run in citations(sentence.lines)]
    for source in spec.sources:
        here = [(run, text) for run, text in cited if (run.page or spec.sources[0].page) == source.page]
        if here:
            opening = excerpt(" ".join(text for _, text in here), [(0, 0)], reach=3 * REACH)._replace(marks=())
            lines = min(run.first for run, _ in here), max(run.last for run, _ in here)
            yield Appearance(spec.name, source.date, source.page, lines[0], lines, opening, account)


class Names:
    """Which names are one game: those that differ only in punctuation, and those that rulings declare to be."""

    def __init__(self, rulings: Iterable[Rulings] = ()) -> None:
        declared = sorted((file.game, other) for file in rulings for other in file.also_called)
        self._groups: dict[str, tuple[str, ...]] = {}
        self._spellings = {slug(name): name.upper() for pair in declared for name in pair}
        for game, other in declared:
            merged = tuple(dict.fromkeys(self.group(game) + self.group(other)))
            self._groups.update(dict.fromkeys(merged, merged))

    def group(self, name: str) -> tuple[str, ...]:
        """The ids of all the names of this game, with the one that the editor filed it under first."""
        return self._groups.get(key := slug(name), (key,))

    def histories(self, appearances: Iterable[Appearance]) -> list[History]:
        """The history of each named game, by id. The appearances come in the diary's order."""
        found: defaultdict[str, list[Appearance]] = defaultdict(list)
        for place in appearances:
            if place.name:
                found[self.group(place.name)[0]].append(place)
        return [self._history(id, found[id]) for id in sorted(found)]

    def _history(self, id: str, appearances: list[Appearance]) -> History:
        written = Counter(place.name for place in appearances if place.name)
        commonest = {slug(name): name for name, _ in reversed(written.most_common())}
        name, *others = (commonest.get(key) or self._spellings[key] for key in self._groups.get(id, (id,)))
        return History(id, name, tuple(others), tuple(appearances))
