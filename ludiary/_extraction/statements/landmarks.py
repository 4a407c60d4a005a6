"""Spaces that a page names or shades, so that a goal or a set-up may speak of them."""

from collections.abc import Iterable, Iterator

from ludiary._extraction.parsing.inflection import singular
from ludiary._extraction.parsing.meanings import Terms, builder
from ludiary._extraction.parsing.words import split_words
from ludiary._extraction.statements.base import BeforePlay, Statement
from ludiary._extraction.statements.doubts import UNCLEAR, NoReferent, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.regions import Region
from ludiary._spec.rule import Rule


class Landmark(BeforePlay):
    """Some `regions` are known as a `landmark`, which may be one `side`'s. It gives them no rule of their own."""

    landmark: str = ""
    regions: tuple[Region, ...] = ()
    side: str | None = None

    def tie(self, draft: Draft) -> None:
        need(not self.is_amid_play and all(each.landmark != self.landmark for each in draft.all(Landmark)), UNCLEAR)
        draft.add(self, as_topic=False)
        if self.side:
            draft.speak_of(draft.cast.army(draft.cast.side_of(self.side)), "player", self.side)

    def rules(self, draft: Draft) -> Iterable[Rule]:
        others = (each for other in draft.others.values() for each in other.all(Statement))
        named = {region.landmark for each in others for region in getattr(each, "regions", ())}
        need(self.landmark == "marked" or named & {self.landmark, "last"}, "it does not say what that place is for")
        return ()


def spelled_out(regions: Iterable[Region], draft: Draft) -> Iterator[Region]:
    """These regions, with its spaces in place of each landmark. If each player has one, the page must say whose."""
    for region in regions:
        if not region.landmark:
            yield region
            continue
        known = draft.all(Landmark)
        need(region.landmark != "last" or len(known) < 2, UNCLEAR)
        meant = [part for each in known if region.landmark in (each.landmark, "last") for part in each.regions]
        if not meant:
            raise NoReferent(UNCLEAR)
        for part in meant:
            is_owned = part.owned or bool(part.home_ranks)
            need(is_owned == (region.owned or region.of_the_enemy or (part.far and is_owned)), UNCLEAR)
            yield part.changed(of_the_enemy=region.of_the_enemy)


@builder
def place_name(terms: Terms) -> Terms | None:
    """A landmark goes by its word in the singular, without an article or "square"."""
    ((_, words),) = terms
    return next(((("landmark", singular(word.key)),) for word in split_words(words)), None)
