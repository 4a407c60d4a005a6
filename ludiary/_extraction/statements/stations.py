"""The spaces on which pieces start."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from math import prod
from typing import Literal

from ludiary._extraction.statements.base import BeforePlay, Statement
from ludiary._extraction.statements.cast import Troop, Troops, kinds_in, opposite, sole_side, together
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, Unread, given, inferred, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import Filling, Grid, board_of
from ludiary._extraction.statements.regions import Edge, Image, Region, Squares, cell_names, corners_of, images
from ludiary._spec import grid
from ludiary._spec.grid.base import SIDES
from ludiary._spec.rule import Rule
from ludiary._spec.squares import Size, Square

_WHERE = "it does not say where the pieces start"
_WHOSE = "it does not say whose pieces those are"
_UPRIGHT, _LEVEL = frozenset({"top", "bottom"}), frozenset({"left", "right"})
_CORNERS = Region(ends=True, corner=True, size=4)
_OPPOSITE_CORNER = Region(ends=True, far=True, size=1)
_OWN_RANKS = {"home_ranks", "rank_numbers", "depth", "owned"}
_END_ROWS: dict[tuple[Region, ...], frozenset[Edge]] = {
    (Region(home_ranks=frozenset({1})),): frozenset({"bottom"}),
    (Region(far=True),): frozenset({"top"}),
}


class Tally(Statement):
    """How many pieces some `troops` have: for `each` side, if the page says so. stocks.py gives its rules.

    One that `is_placed` may count only those in one place.
    """

    troops: Troops = frozenset()
    count: int | None = None
    each: bool = False
    is_implied: bool = False
    is_placed: bool = False
    is_named: bool = True
    in_hand: bool = False


class Pattern(BeforePlay):
    """What holds for the whole set-up: some ranks are `unfilled`, and the `second` player's follows the first's."""

    full: bool = False
    alternating: bool = False
    empty_corners: bool = False
    perhaps_for_good: bool = False
    unfilled: frozenset[Region] = frozenset()
    shade: Literal["dark", "light"] | None = None
    second: Image | Literal["alike"] | None = None

    def tie(self, draft: Draft) -> None:
        terms = self.terms("pieces", "is_amid_play", "at_start", "perhaps_for_good")
        fresh = [each for each in draft.all(Station) if draft.is_fresh(each)]
        # Said of one side's rank or file, "except the corners" leaves the other side's as it is.
        if self.empty_corners and sole_side(together(each.troops for each in fresh)) and len(fresh[-1].edges) < 2:
            need(len(fresh[-1].regions) == 1, _WHERE)
            draft.revise(fresh[-1], regions=(fresh[-1].regions[0].changed(left_out=_CORNERS),))
            return
        if self.perhaps_for_good and not self.at_start:
            is_of_edges = draft.all(Station) and all(station.edges for station in draft.all(Station))
            is_of_setup = is_of_edges or fresh or any(map(draft.is_fresh, draft.all(Tally)))
            need(is_of_setup, "it does not say whether the corners may be entered later")
        need(not self.unfilled or isinstance(draft.topic, Station | Tally | Pattern | Grid), UNCLEAR)
        if self.is_amid_play:  # "Men move diagonally on the dark squares" is no limit, as "nobody is taken" there is.
            rule = draft.focus[-1].rule.said() if draft.focus and draft.focus[-1].rule else {}
            is_a_move = "move" in rule.get("verbs", ()) and rule.get("modality") != "never"
            need(is_a_move and terms.keys() == {"shade"}, UNCLEAR)
        draft.amend(draft.last(Pattern) or draft.add(Pattern()), **terms)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        if not self.alternating:
            self._check_stations(draft)
            return
        is_full = self.full or any(each.full for each in draft.all(Grid)) or draft.all(Tally)
        need(is_full and not self.empty_corners and not draft.cast.owners, "it does not say that the board is filled")
        holders = {station.corner_holder(draft) for station in draft.all(Station)}
        need(len(holders) < 2, CONTRADICTS)
        rule = grid.AlternatingSetup(corner=next(iter(holders), "first"))
        yield inferred(rule, not holders and "the page does not say who has the corner")

    def _check_stations(self, draft: Draft) -> None:
        need(stations := draft.all(Station), _WHERE)
        if self.full:
            need(len(start_of(draft.cast.troops, draft)) == prod(size_of(draft)), _WHERE)
        for region, side in product(self.unfilled, SIDES):
            start = start_of(draft.cast.army(side), draft)
            need(start.isdisjoint(region.squares(side, size_of(draft), start, count=None, is_shared=True)), CONTRADICTS)
        if self.empty_corners and not all(station.edges for station in stations):
            # Unless the set-up comes near the corners, this would be a rule of play.
            start, size = start_of(draft.cast.troops, draft), size_of(draft)
            need(start.isdisjoint(corners_of(size)) and any(each.rank in (0, size[1] - 1) for each in start), _WHERE)


class Station(Filling):
    """Where some `troops` start: in an `order`, if one is given, or as the `second` image of their `twin`."""

    troops: Troops = frozenset()
    regions: tuple[Region, ...] = ()
    count: int | None = None
    each: bool = False
    order: tuple[Troops, ...] = ()
    from_left: bool = False
    from_own_left: bool = False
    twin: "Station | None" = None
    second: Image | None = None

    @property
    def edges(self) -> frozenset[Edge]:
        """Its edges, if it is just some whole ones."""
        is_plain = all(region.said().keys() == {"edges"} for region in self.regions)
        return frozenset(edge for region in self.regions for edge in region.edges if is_plain)

    @property
    def is_shared(self) -> bool:
        """Whether it speaks for both sides at once."""
        return not any(map(sole_side, (self.troops, *self.order)))

    def width(self, draft: Draft) -> int | None:
        if self.order:
            return len(self.order)
        ranks = sum(len(region.home_ranks | region.rank_numbers) or region.depth or 0 for region in self.regions)
        counts, pattern = _counts(self.troops, draft), pattern_of(draft)
        if not (counts and ranks) or pattern.shade or any(region.said().keys() - _OWN_RANKS for region in self.regions):
            return None
        width, over = divmod(counts[0] + 2 * pattern.empty_corners, ranks)
        return None if over else width

    def is_by_ranks(self, draft: Draft) -> bool:
        return not self.order and not self.twin and all(self._ranks(side, draft) for side in sides_of(self.troops))

    def _fills_its_ranks(self, draft: Draft) -> bool:
        if not self.is_by_ranks(draft) or _has_frames(draft) or any(region.rest for region in self.regions):
            return False
        is_mixed = draft.cast.owners and not all(station.is_by_ranks(draft) for station in draft.all(Station))
        return not (is_mixed and self in draft.once(_Start).overlaid)

    def _ranks(self, side: grid.Side, draft: Draft) -> tuple[int, ...]:
        is_shared, length = self.is_shared, board_of(draft).ranks
        if is_shared and any(region.is_absolute for region in self.regions):
            return ()
        regions = [_from_the_table(region, side, is_shared, length) for region in self.regions]
        found = [region.whole_ranks(side, length, is_shared=is_shared) for region in regions]
        return tuple(sorted({rank for ranks in found for rank in ranks})) if all(found) else ()

    def _all_ranks(self, side: grid.Side, draft: Draft) -> tuple[int, ...]:
        """Its ranks, with any others that its sentence fills with the same pieces."""
        alike = (each for each in draft.all(Station) if each.troops == self.troops and draft.by(each) == draft.by(self))
        plain = (each for each in alike if each.is_by_ranks(draft) and not any(part.shade for part in each.regions))
        ranks, own = [rank for each in plain for rank in each._ranks(side, draft)], self._ranks(side, draft)
        return tuple(sorted(ranks)) if len(set(ranks)) == len(ranks) and set(own) <= set(ranks) else own

    def rules(self, draft: Draft) -> Iterator[Rule]:
        pattern, cast = pattern_of(draft), draft.cast
        if pattern.alternating:
            return
        if not cast.owners and any(
            each.edges in (_UPRIGHT, _LEVEL) and not each.is_shared for each in draft.all(Station)
        ):
            yield _on_the_edges(draft)
        elif self._fills_its_ranks(draft):
            shade, *others = {region.shade or pattern.shade or "all" for region in self.regions}
            need(not others, _WHERE)
            is_shaded = any(region.shade for each in draft.all(Station) for region in each.regions)
            need(shade != "all" or not is_shaded or self.is_shared or _counts(self.troops, draft), _WHERE)
            kinds = cast.in_order(kinds_in(starters_of(self.troops, draft)) - {""})
            for side in sides_of(self.troops):
                ranks = self._all_ranks(side, draft)
                yield grid.RankSetup(ranks=ranks, squares=shade, corners=not pattern.empty_corners, of=kinds, side=side)
        else:
            for troop, squares in sorted(draft.once(_Start).by_station[self].items()):
                yield grid.CellSetup(cells=cell_names(squares), of=(troop.kind,) * bool(troop.kind), side=troop.side)

    def corner_holder(self, draft: Draft) -> grid.Side:
        """Who has the first player's near left corner, on a board that is filled alternately."""
        (region, *others), holder = self.regions, sole_side(self.troops) or "first"
        viewer = draft.cast.side_of(region.viewer) if region.viewer else holder if region.owned else "first"
        if not draft.cast.names_starter and viewer == "second":
            viewer, holder = "first", opposite(holder)
        seen = region if region.hand or region.cells or not region.ends else Region(ends=True, size=4)
        shades = {
            sum(each) % 2 for each in seen.squares(viewer, size_of(draft), frozenset(), count=None, is_shared=True)
        }
        need(len(shades) == 1 and not others and (region.ends or draft.cast.names_starter), _WHERE)
        return opposite(holder) if shades.pop() else holder


def _from_the_table(region: Region, side: grid.Side, is_shared: bool, ranks: int | None) -> Region:
    """One side's pieces start on "the far row" as the first player sees it, and "rows 2 and 5" of 6 are one each."""
    numbers = region.rank_numbers
    if is_shared and ranks and numbers and not region.owned and numbers == {ranks + 1 - each for each in numbers}:
        return replace(region, rank_numbers=frozenset(each for each in numbers if 2 * each <= ranks + 1))
    if region.far and (region.owned or is_shared) and not region.ends:
        raise Unread("a player's last row may be the nearest or the farthest")
    if region.far and not region.owned and not is_shared and side == "second":
        return replace(region, far=False, edges=frozenset({"top"}))
    return region


def sides_of(troops: Troops) -> list[grid.Side]:
    """The sides that these troops are on, in order."""
    return [side for side in SIDES if any(troop.side == side for troop in troops)]


def starters_of(troops: Troops, draft: Draft) -> Troops:
    """These troops, without any that come only by promotion: the page neither counts nor names them in the set-up."""
    counted = [each.troops for each in draft.all(Tally) if each.count and len(kinds_in(each.troops)) == 1]
    armies = (draft.cast.troops, *map(draft.cast.army, SIDES))
    named = together(counted + [each.troops for each in draft.all(Station) if each.order or each.troops not in armies])
    return frozenset(troop for troop in troops if troop.kind not in draft.cast.promoted or troop in named) or troops


def _has_frames(draft: Draft) -> bool:
    """Whether any station is for several kinds of one side, and so only says where they all are."""
    starters = (starters_of(station.troops, draft) for station in draft.all(Station) if not station.order)
    return any(len(troops) > len(sides_of(troops)) for troops in starters)


def _on_the_edges(draft: Draft) -> Rule:
    edges = {station: station.edges or _END_ROWS.get(station.regions, frozenset()) for station in draft.all(Station)}
    held = {side: frozenset[Edge]().union(*(edges[s] for s in edges if sole_side(s.troops) == side)) for side in SIDES}
    is_whole = set(held.values()) == {_UPRIGHT, _LEVEL} and all(edges.values())
    need(is_whole, "it does not give one player the top and bottom and the other the sides")
    is_first = held["first"] == _UPRIGHT or not draft.cast.names_starter
    rule = grid.EdgeSetup(top_and_bottom="first" if is_first else "second")
    return inferred(
        rule, not pattern_of(draft).empty_corners and "a corner would belong to both players, so it stays empty"
    )


class _Start:
    """The spaces that each station gives to each troop, worked out in the page's order. "The rest" comes last."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._size = draft, size_of(draft)
        self._pattern = pattern_of(draft)
        self.by_station: dict[Station, dict[Troop, Squares]] = {station: {} for station in draft.all(Station)}
        self.overlaid: set[Station] = set()
        copying = {sole_side(station.troops) for station in self.by_station if station.twin}
        for side in sorted(SIDES, key=copying.__contains__):
            self._fill(side)
        self._make_room()
        need(all(squares for placed in self.by_station.values() for squares in placed.values()), _WHERE)

    def of(self, troops: Troops) -> Squares:
        """Where these troops start."""
        found = (squares for placed in self.by_station.values() for troop, squares in placed.items() if troop in troops)
        return frozenset[Square]().union(*found)

    def _fill(self, side: grid.Side) -> None:
        army = self._draft.cast.army(side)
        before: Squares = frozenset()
        frames: list[tuple[Station, Troops, Squares]] = []
        for station, placed in self.by_station.items():
            if not (troops := starters_of(station.troops, self._draft) & army):
                continue
            is_rest = any(region.rest for region in station.regions)
            framed = next((squares for _, some, squares in reversed(frames) if troops <= some), before)
            squares = self._squares(station, side, troops, before if any(r.beside for r in station.regions) else framed)
            if self._pattern.empty_corners and not any(region.cells or region.ends for region in station.regions):
                squares -= corners_of(self._size)
            if station.order:
                row = sorted(squares, reverse=side == "second" and self._is_turned(station))
                need(len(row) == len(station.order), "the pieces do not fit the row")
                for troop in troops:
                    placed[troop] = frozenset(sq for sq, some in zip(row, station.order, strict=True) if troop in some)
            elif len(troops) > 1 or is_rest:
                frames.append((station, troops, squares))
            else:
                placed[min(troops)] = squares
            before = squares
        for station, troops, squares in sorted(frames, key=lambda frame: len(frame[1])):
            unplaced = [troop for troop in troops if len(troops) == 1 or not self.of(frozenset({troop}))]
            need(len(unplaced) < 2, _WHERE)
            for troop in unplaced:
                self.by_station[station][troop] = squares - self.of(army)
            need(len(troops) == 1 or self.of(troops) <= squares, CONTRADICTS)

    def _make_room(self) -> None:
        """ "Six guards on the back row" leave a space for the king who is put there, if just six are then left."""
        for station, placed in self.by_station.items():
            for troop, squares in placed.items():
                left = squares - self.of(self._draft.cast.army(troop.side) - {troop})
                counts = set(_counts(frozenset({troop}), self._draft))
                if left != squares and counts == {len(left)} and station.is_by_ranks(self._draft):
                    placed[troop] = left
                    self.overlaid.add(station)

    def _squares(self, station: Station, side: grid.Side, troops: Troops, before: Squares) -> Squares:
        size, is_shared = self._size, station.is_shared
        if station.twin and station.regions == (_OPPOSITE_CORNER,):
            return self._twinned(station.changed(second="turned"), frozenset(), min(troops))
        counts = [station.count] if station.count else _counts(troops, self._draft, each=True)
        count = counts[0] if counts and len(station.regions) == 1 else None
        found = last = frozenset[Square]()
        for region in station.regions:
            region = _from_the_table(
                region.changed(shade=region.shade or self._pattern.shade), side, is_shared, size[1]
            )
            if region.next_to:
                before = self.of(self._draft.cast.troops_of(region.next_to, side))
            elif region.other_corners:
                before = self.of(self._draft.cast.troops)
            need(region.said().keys() != {"shade"} or not self.of(troops), _WHERE)
            need(not region.viewer or side == self._draft.cast.side_of(region.viewer), _WHERE)
            if region.said().keys() <= {"rest", "shade", "size"} and region.rest:
                need(before, UNCLEAR)
                region = replace(region, size=None, rank_numbers=frozenset(each.rank + 1 for each in before))
                found |= region.squares("first", size, before, count=None, is_shared=False)
            else:
                region = replace(region, size=None) if region.rest else region
                more = region.squares(side, size, found or before, count=count, is_shared=is_shared)
                # In "at the far end, on d7", the cells say just where.
                found, last = (found - last if region.cells and more < last else found) | more, more
        if station.twin:
            return self._twinned(station, found, min(troops))
        if is_shared and any(region.is_absolute for region in station.regions):
            return self._own_half(found, side, station)
        is_by_files = any(region.file_numbers and not region.hand for region in station.regions)
        if is_shared and is_by_files and side == "second" and self._pattern.second == "turned":
            return frozenset(Square(size[0] - 1 - file, rank) for file, rank in found)
        return found

    def _twinned(self, station: Station, anchor: Squares, troop: Troop) -> Squares:
        """The other side's squares, flipped as the page says or so that they take in the `anchor`."""
        theirs = self.by_station[given(station.twin)].get(Troop(opposite(troop.side), troop.kind), frozenset())
        flips = {squares for how, squares in images(theirs, self._size).items() if station.second in (None, how)}
        fitting = [squares for squares in flips if anchor <= squares or squares <= anchor]
        need(len(fitting) == 1 and fitting[0], _WHERE)
        return fitting[0]

    def _own_half(self, squares: Squares, side: grid.Side, station: Station) -> Squares:
        """Spaces that are named once for both players: each has those nearer to it, or else their image."""
        doubled = {square: 2 * square.rank + 1 - self._size[1] for square in squares}
        need(all(doubled.values()), _WHOSE)
        near = frozenset(square for square in squares if doubled[square] < 0)
        if near != squares:
            need(near and squares - near in images(near, self._size).values(), _WHOSE)
            return near if side == "first" else squares - near
        need(station.each or self._pattern.second, _WHOSE)
        mirrored, turned = images(near, self._size).values()
        need(mirrored == turned or self._pattern.second in ("mirrored", "turned"), _WHERE)
        return near if side == "first" else turned if self._pattern.second == "turned" else mirrored

    def _is_turned(self, station: Station) -> bool:
        if station.from_own_left and self._pattern.second != "mirrored":
            return True
        is_open = station.order != station.order[::-1]
        if is_open and not station.is_shared:
            need(station.from_left and any(region.is_absolute for region in station.regions), _WHERE)
            return False
        need(not is_open or (station.from_left and self._pattern.second in ("mirrored", "turned")), _WHERE)
        return self._pattern.second == "turned"


def pattern_of(draft: Draft) -> Pattern:
    """All that the page says of the whole set-up."""
    return draft.last(Pattern) or Pattern()


def _counts(troops: Troops, draft: Draft, *, each: bool = False) -> list[int]:
    """The numbers that the page gives for just these troops of their sides, or only those that are for `each` side."""
    armies = frozenset(troop for troop in draft.cast.troops if troop.side in sides_of(troops))
    tallies = (tally for tally in counting(draft) if tally.troops & armies == troops)
    return [tally.count for tally in tallies if tally.count and (tally.each or not each)]


def size_of(draft: Draft) -> Size:
    """The files and ranks of the board, which the page must give."""
    board = board_of(draft)
    return given(board.files, "the board's size is not given"), given(board.ranks)


def start_of(troops: Troops, draft: Draft) -> Squares:
    """The spaces on which these troops start."""
    return frozenset[Square]().union(*(draft.once(_start_on, troop, size_of(draft)) for troop in troops))


def _start_on(draft: Draft, troop: Troop, size: Size) -> Squares:
    side = SIDES.index(troop.side)
    rules = (rule for rule in draft.once(_setup_rules) if rule.is_for(side, troop.kind))
    return frozenset(square for rule in rules for square in rule.places(size, side))


def _setup_rules(draft: Draft) -> list[grid.Setup]:
    pattern = pattern_of(draft)
    parts: Iterable[Statement] = [pattern] if pattern.alternating else draft.all(Station)
    return [rule for part in parts for rule in part.rules(draft) if isinstance(rule, grid.Setup)]


def starts_with_pieces(draft: Draft) -> bool:
    """Whether the page puts any piece on the board before play."""
    return bool(draft.all(Station) or draft.all(Pattern))


def counting(draft: Draft) -> list[Tally]:
    """The tallies that give a number. "The pike" gives none, if the page elsewhere counts two."""
    tallies = [each for each in draft.all(Tally) if each.count]
    counted = {each.troops for each in tallies if not each.is_implied}
    return [each for each in tallies if not each.is_implied or each.troops not in counted or each.in_hand]
