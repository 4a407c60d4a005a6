"""Endings by where a player's pieces stand: on the far rank, on certain spaces, in a row, or connected."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ludiary._extraction.parsing.meanings import Meaning, Terms, builder
from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.bearings import ANY, DIAGONAL, ORTHOGONAL, Bearing, keeps_every_choice, spanned
from ludiary._extraction.statements.cast import Troops, kinds_in, opposite, sole_side
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, given, inferred, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import board_of
from ludiary._extraction.statements.events import Event, is_an_army
from ludiary._extraction.statements.far_rank import Across
from ludiary._extraction.statements.landmarks import Landmark, spelled_out
from ludiary._extraction.statements.placing import Placement
from ludiary._extraction.statements.regions import Edge, Region, Squares, cell_names, corners_of
from ludiary._extraction.statements.stations import size_of, start_of, starts_with_pieces
from ludiary._extraction.statements.stocks import pieces_each
from ludiary._extraction.statements.ways import Way
from ludiary._spec import grid
from ludiary._spec.directions import named
from ludiary._spec.grid.base import SIDES
from ludiary._spec.rule import Rule
from ludiary._spec.squares import Square, squares_of


class RestatedGoal(Meaning):
    """The cells of a goal that was first told in other words, as they are for one `side` or for the first."""

    slot = "restated"
    regions: tuple[Region, ...] = ()
    side: str | None = None


class Reaching(Event):
    """Pieces get to the far rank, some `regions`, or the enemy's start.

    A side that the goal is the `home_of` must be the enemy. The goal may be `restated` by its cells, or for the other
    side. The opponent's reply may be `awaited`, and the crossing `countered` by one like it.
    """

    fills: bool = False
    rank: int | None = None
    regions: tuple[Region, ...] = ()
    enemy_start: Literal["spaces", "corner", "space", "row"] | None = None
    home_of: str | None = None
    starter: frozenset[str] = frozenset()
    width: int | None = None
    there: bool = False
    at_yours: bool = False
    is_back: bool = False
    is_either_end: bool = False
    restated: tuple[RestatedGoal, ...] = ()
    awaited: bool = False
    countered: bool = False

    def is_sound(self) -> bool:
        return not (self.restated and self._has_cells()) or (len(self.restated) == 1 and bool(self.restated[0].side))

    def _has_cells(self) -> bool:
        return any(region.cells for region in self.regions)

    def enter(self, draft: Draft) -> None:
        goal, known = self, draft.all(Landmark)
        if self.restated and self._has_cells():
            # "d7 (d1 for Black)" is a goal for each side.
            army = draft.cast.army(draft.cast.side_of(given(self.restated[0].side)))
            others = army if is_an_army(self.troops, draft) else army & self.troops
            need(others and self.troops - army and not self.is_reversed, UNCLEAR)
            draft.add(self.changed(troops=self.troops - army, restated=()))
            goal = self.changed(troops=others, regions=self.restated[0].regions, restated=())
        elif self.there and known and not draft.all(Reaching):
            goal = self.changed(there=False, regions=(Region(landmark="last"),))
        elif len(self.restated) == len(self.regions) == 1 and self.regions[0].landmark and not known:
            # "His den, d7" is named only here.
            need(sole_side(self.troops) or self.regions[0].said().keys() == {"landmark"}, UNCLEAR)
            goal = self.changed(regions=self.restated[0].regions, restated=())
        Event.enter(goal, draft)

    def resumed(self, draft: Draft) -> Event | None:
        earlier = draft.last(Reaching)
        need(not any(region.owned for region in self.regions) if self.is_reversed else not self.at_yours, UNCLEAR)
        if earlier is None:
            need(not self.is_gapped and (not self.there or any(d.all(Across) for d in draft.others.values())), UNCLEAR)
            return None
        is_elsewhere = any(each.regions or each.enemy_start for each in (self, earlier))
        is_plain = earlier.count in (None, 1) and not (earlier.all_pieces or earlier.fills)
        is_of_a_side = is_plain and earlier.troops in map(draft.cast.army, SIDES)
        need(is_of_a_side or not self.is_gapped, UNCLEAR)
        if self.there and is_elsewhere and self.troops != earlier.troops:
            need(is_of_a_side and self.troops == draft.cast.troops and not self.count and not self.all_pieces, UNCLEAR)
            return earlier
        is_same = earlier.troops == self.troops and earlier.outcome in (None, self.outcome)
        is_as_many = (self.count or 1) == (earlier.count or 1) and self.all_pieces <= earlier.all_pieces
        return earlier if is_same and (self.there or (is_as_many and not is_elsewhere)) else None

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(self.rank in (None, board_of(draft).ranks), "the row to be reached is not the far one")
        if self.is_either_end:
            # "The back rank" that is still to be reached is not the one that the pieces start on.
            need(any(square.rank == 0 for square in start_of(draft.cast.army("first"), draft)), UNCLEAR)
        is_counted = self.fills or self.count or self.all_pieces or not self.is_plural
        need(is_counted, "it does not say how many pieces must get there")
        need(self.countered or not self.awaited, "it does not say what the opponent's reply must do")
        self.check_number(draft)
        self.check_alone(draft)
        for side, troops in self.by_side(draft).items():
            of = () if troops == draft.cast.army(side) else draft.cast.in_order(troop.kind for troop in troops)
            is_away = not self.is_back or kinds_in(troops) <= draft.cast.promoted.keys()
            need(is_away, "it does not say where the piece must go before it comes back")
            squares = self._goal(side, draft)
            count = self._how_many(troops, squares, draft)
            if not squares or self._is_far_rank(squares, side, draft):
                yield grid.Reach(outcome=self.result(), pieces=count, countered=self.countered, of=of, side=side)
            else:
                need(not self.countered, "only a crossing to the far row can be countered")
                yield grid.Occupy(outcome=self.result(), pieces=count, cells=cell_names(squares), of=of, side=side)
        if self.countered:
            yield inferred(grid.Clarification(point="counter-timing"), "the opponent has one move in which to answer")

    def _goal(self, side: grid.Side, draft: Draft) -> Squares:
        """A side's goal, which is empty if the page names only the far rank."""
        need(not self.home_of or draft.cast.side_of(self.home_of) != side, UNCLEAR)
        squares = self._enemy_start(side, draft) if self.enemy_start else frozenset()
        for region in spelled_out(self.regions, draft):
            squares |= self._squares(region, side, squares, draft)
        need(not self.width or self.width == (len(squares) or size_of(draft)[0]), "its number of spaces is wrong")
        for each in self.restated:
            whose = draft.cast.side_of(each.side) if each.side else sole_side(self.troops) or "first"
            cells = frozenset(Square.named(cell) for region in each.regions for cell in region.cells)
            agrees = cells == squares if squares else self._is_far_rank(cells, side, draft)
            need(agrees if whose == side else whose in self.by_side(draft), "its goals do not agree")
        return squares

    def _how_many(self, troops: Troops, squares: Squares, draft: Draft) -> int:
        """The number of one side's pieces that must get there."""
        need(not self.the_one or pieces_each(troops, draft) == 1, UNCLEAR)
        fills = self.fills or any(region.per_space and not region.is_either for region in self.regions)
        count = self.count or (len(squares) or size_of(draft)[0] if fills else 1)
        if self.all_pieces and not self.count:
            foes = (other for other in draft.others.values() if other.troop.side != sole_side(troops))
            is_fixed = self.out_of or not any(way.is_capture for other in foes for way in other.all(Way))
            need(is_fixed, "it does not say whether captured pieces count")
            count = pieces_each(troops, draft)
        need(not squares or count <= len(squares), "there are too few spaces for those pieces")
        is_met = squares and starts_with_pieces(draft) and len(squares & start_of(troops, draft)) >= count
        need(not is_met, "those pieces stand there at the start")
        if self.fills and not draft.all(Placement) and not draft.cast.promoted:
            need(count <= pieces_each(troops, draft), "there are too few pieces to fill those spaces")
        return count

    def _is_far_rank(self, squares: Squares, side: grid.Side, draft: Draft) -> bool:
        files, ranks = size_of(draft)
        return len(squares) == files and {square.rank for square in squares} == {ranks - 1 if side == "first" else 0}

    def _enemy_start(self, side: grid.Side, draft: Draft) -> Squares:
        squares = start_of(draft.cast.troops_of(self.starter, opposite(side), loosely=True), draft)
        if self.enemy_start == "corner":
            corners = squares.intersection(corners_of(size_of(draft)))
            is_camp = self.all_pieces or (self.count or 1) > 1
            need(len(corners) == 1 or not is_camp, UNCLEAR)
            need(is_camp or not self.fills or corners == squares, "it does not say how much of that corner")
            squares = squares if is_camp else corners
        need(len(squares) == 1 if self.enemy_start == "space" else squares, UNCLEAR)
        need(self.enemy_start != "row" or self._is_far_rank(squares, side, draft), UNCLEAR)
        return squares

    def _squares(self, region: Region, side: grid.Side, others: Squares, draft: Draft) -> Squares:
        """One part of a side's goal, after some `others`."""
        size, is_shared = size_of(draft), not sole_side(self.troops)
        if region.far and region.ends and not region.hand and region.size == 1:
            corners = start_of(draft.cast.army(side), draft) & corners_of(size)
            need(len(corners) == 1, UNCLEAR)
            return frozenset(square.turned(size) for square in corners)
        if region.said().keys() == {"file_numbers"} and not is_shared:
            need(max(region.file_numbers) <= size[0], "it names a space that is not on the board")
            return frozenset(each for each in squares_of(size) if each.file + 1 in region.file_numbers)
        is_fair = not is_shared or not region.edges or region.edges >= {"top", "bottom"}
        need(is_fair, "it does not say whose goal that is")
        is_every_corner = region.changed(is_one=False) == Region(ends=True, corner=True)
        count = 4 if is_every_corner else self.width if region.middle else None
        before = start_of(draft.cast.troops, draft) if region.other_corners else others
        viewer = opposite(side) if region.of_the_enemy else draft.cast.side_of(region.viewer or side)
        found = region.squares(viewer, size, before, count=count, is_shared=False)
        is_home = is_shared and region.home_ranks == {1} and not region.far and len(found) == size[0]
        need(not is_home, "it does not say whose row that is")
        return found


class Reply(Statement):
    """A crossing does not win at once: the opponent's reply is `awaited`, and it may be `countered`."""

    awaited: bool = False
    countered: bool = False
    crossed: bool = False
    count: int | None = None

    def tie(self, draft: Draft) -> None:
        if not draft.all(Reaching):
            need(self.crossed, UNCLEAR)
            draft.add(Reaching(troops=draft.cast.troops))
        outcome = {"outcome": "win"} if self.countered else {}
        draft.amend(draft.the(Reaching), **self.terms("pieces", "crossed"), **outcome)


class Lining(Event):
    """A `count` of pieces in a row: `just_so_many`, if the page says so. One that `is_scattered` may have gaps.

    One that `is_again` is a row only because the ending before it is.
    """

    directions: tuple[Bearing, ...] = ()
    extra: frozenset[Bearing] = frozenset()
    banned: frozenset[Bearing] = frozenset()
    just_so_many: bool | None = None
    is_scattered: bool = False
    is_again: bool = False

    def resumed(self, draft: Draft) -> Event | None:
        is_like = isinstance(draft.topic, Lining) and draft.topic.troops == self.troops and not draft.topic.just_so_many
        need(is_like or not self.is_again, UNCLEAR)
        return next((old for old in draft.all(Lining) if not old.count), super().resumed(draft))

    def aim(self, draft: Draft, only: Bearing | None, extra: frozenset[Bearing], banned: frozenset[Bearing]) -> None:
        """Take in directions that follow it with no verb."""
        directions = (*self.directions, only) if only else self.directions
        draft.revise(draft.amend(self, extra=extra, banned=banned), directions=directions)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        self.check_number(draft)
        self.check_alone(draft)
        need(not self.is_scattered, "it does not say whether the pieces must be next to each other")
        limits = (each.steps for each in self.directions if not each.is_vague or not self.directions[1:])
        steps = ANY.intersection(*limits).union(*(each.steps for each in self.extra)) - spanned(self.banned)
        need(steps and steps == {(-across, -up) for across, up in steps}, "a row runs both ways")
        need(keeps_every_choice(self.directions, Bearing.of(steps | spanned(self.banned))), UNCLEAR)
        length, exactly = given(self.count, "it does not say how long the row is"), bool(self.just_so_many)
        rule = grid.Row(outcome=self.result(), length=length, directions=named(steps), exactly=exactly)
        rule = inferred(rule, not self.directions and not self.banned and "no direction is ruled out")
        yield from (replace(rule, of=of, side=side) for of, side in draft.cast.scopes(self.troops))


class RowLimit(Statement):
    """More about the rows that count. A row that is `longer` than this does not. One that `is_his` is for one side.

    One that `yields_to` a row of another length must come after it, as the first ending listed decides.
    """

    count: int | None = None
    longer: int | None = None
    yields_to: int | None = None
    is_his: bool = False
    directions: tuple[Bearing, ...] = ()
    extra: frozenset[Bearing] = frozenset()
    banned: frozenset[Bearing] = frozenset()
    just_so_many: bool | None = None

    def tie(self, draft: Draft) -> None:
        rows = draft.all(Lining)
        need(self.link != "or", UNCLEAR)
        if self.yields_to:
            last = given(draft.fresh(Lining))
            before = [row for row in rows if row.place < last.place and row.outcome != last.outcome]
            need(any(row.count == self.yields_to for row in before), UNCLEAR)
            return
        need(rows and not isinstance(draft.topic, Way), UNCLEAR)
        need(not self.is_his or (isinstance(draft.topic, Lining) and sole_side(draft.topic.troops)), UNCLEAR)
        is_of_one = draft.is_fresh(draft.topic) or self.is_his or self.just_so_many is not None
        for row in [draft.the(Lining)] if is_of_one else rows:
            need(self.longer in (None, given(row.count) + 1), UNCLEAR)
            row = draft.amend(row, **self.terms("pieces", "longer", "directions", "is_his"))
            draft.revise(row, directions=row.directions + self.directions)


class Joining(Event):
    """Pieces connect: as `joins` says, or two `edges`. They touch on a `diagonal` too, or not."""

    joins: Literal["all-pieces", "home-to-far", "any-opposite", "own-edges"] | None = None
    edges: frozenset[Edge] = frozenset()
    diagonal: bool | None = None
    both: Literal["mover", "opponent", "draw"] | None = None

    def resumed(self, draft: Draft) -> Event | None:
        earlier = draft.last(Joining)
        if earlier and (earlier.joins or earlier.edges) and (self.joins or self.edges):
            is_same = (earlier.joins, earlier.edges, earlier.troops) == (self.joins, self.edges, self.troops)
            return earlier if is_same else None
        return earlier if earlier and not earlier.troops.isdisjoint(self.troops) else None

    def aim(self, draft: Draft, only: Bearing | None, extra: frozenset[Bearing], banned: frozenset[Bearing]) -> None:
        """Take in directions that follow it with no verb."""
        steps = ((only.steps if only else ORTHOGONAL) | spanned(extra)) - spanned(banned)
        need(steps in (ANY, ORTHOGONAL) and (only or extra or banned), UNCLEAR)
        draft.amend(self, diagonal=steps == ANY)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        everyones = draft.all(Joining)
        self.check_number(draft)
        if self.joins == "own-edges":
            need(any(each.edges for each in everyones), "it does not say what must be connected")
            return
        joins, troops = self.joins or _SPANS.get(self.edges), self.troops
        held = {sole_side(each.troops): _SPANS.get(each.edges) for each in everyones if each.joins != "own-edges"}
        if held.keys() == set(SIDES) and set(held.values()) == set(_SPANS.values()):
            is_first = held["first"] == "home-to-far" or not draft.cast.names_starter
            joins, troops = ("crosswise", draft.cast.troops) if is_first else (joins, troops)
        said = {name: {getattr(each, name) for each in everyones} - {None} for name in ("diagonal", "both")}
        need(all(len(values) < 2 for values in said.values()), CONTRADICTS)
        need(said["diagonal"], "it does not say whether pieces that touch at a corner are connected")
        terms = {name: value for name, values in said.items() for value in values}
        joins = given(joins, "it does not say what must be connected")
        for of, side in draft.cast.scopes(troops):
            yield grid.Connect(outcome=self.result(), joins=joins, of=of, side=side, **terms)


_SPANS: dict[frozenset[Edge], Literal["home-to-far", "side-to-side", "crosswise"]] = {
    frozenset({"top", "bottom"}): "home-to-far",
    frozenset({"left", "right"}): "side-to-side",
}


@builder
def just_orthogonal(terms: Terms) -> Terms | None:
    """No terms, if the phrase gives plainly the four orthogonal directions."""
    is_so = all(isinstance(each, Bearing) and each.span == ORTHOGONAL and not each.is_vague for _, each in terms)
    return () if is_so else None


@builder
def just_diagonal(terms: Terms) -> Terms | None:
    """No terms, if the phrase gives the four diagonals."""
    return () if all(isinstance(each, Bearing) and each.span == DIAGONAL for _, each in terms) else None


class Contact(Statement):
    """Whether pieces that touch on a `diagonal` are connected, or who `prevails` if one move connects both players."""

    diagonal: bool | None = None
    corners_only: bool = False
    prevails: Literal["mover", "opponent", "draw"] | None = None
    outcome: Literal["win", "loss", "draw"] | None = None

    def tie(self, draft: Draft) -> None:
        joining = draft.the(Joining)
        need(not self.corners_only, "the engine has no chain that runs only through corners")
        other = {"mover": "opponent", "opponent": "mover"}.get(self.prevails or "")
        both = "draw" if self.outcome == "draw" else self.prevails if self.outcome in (None, joining.outcome) else other
        draft.amend(joining, **{"both": both} if both else self.terms("pieces"))
