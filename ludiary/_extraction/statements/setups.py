"""A clause of the set-up: who has which pieces, and where. It enters stocks and stations."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, Self, get_args

from ludiary._extraction.parsing.meanings import Meaning, Terms, act_on, builder, values, without
from ludiary._extraction.statements.base import COLOURS, BeforePlay, OfPieces, Player, Statement
from ludiary._extraction.statements.cast import GENERAL, Cast, Troop, Troops, kinds_in, opposite, sole_side, together
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.landmarks import spelled_out
from ludiary._extraction.statements.regions import Image, Region, Squares, alike_for_both
from ludiary._extraction.statements.stations import Pattern, Station, pattern_of, size_of
from ludiary._extraction.statements.stocks import Stock
from ludiary._spec.squares import Square

_BEFORE_HIM = Region(home_ranks=frozenset({1}), owned=True, before_him=True)


class Lot(Meaning):
    """Some pieces, perhaps marked by a letter or of one `side`. A `count` of one `is_implied` by a singular.

    In a row of pieces, a space that `is_blank` has none. "The former" were `named_as` the first of two.
    Some number `of_each` are that many of each kind, or else of each colour.
    """

    slot = "lots"
    pieces: frozenset[str] = frozenset()
    count: int | None = None
    letters: tuple[str, ...] = ()
    side: str | None = None
    each: bool = False
    is_his: bool = False
    is_implied: bool = False
    is_blank: bool = False
    is_apposed: bool = False
    is_more: bool = False
    of_each: bool = False
    named_as: int | None = None

    def troops(self, cast: Cast, holder: str | None) -> Troops:
        if self.is_blank:
            return frozenset()
        if not cast.owners and self.pieces and self.pieces <= cast.sides.keys() - cast.words:
            return cast.troops_of((), min(self.pieces))
        if self.letters and not self.pieces:
            kind = cast.letters.get(self.letters[0].upper())
            return cast.troops_of([kind], holder) if kind else cast.troops_of((), self.letters[0].lower())
        return cast.troops_of(self.pieces, self.side or holder)


class Setup(BeforePlay):
    """One `side`, or `each`, has some `lots`, which stand in some `regions`: one to a space, if `in_order`.

    With no lots, it speaks of the `same_lots` as before, or of all. It may give the `second` side the `same_again`.
    Regions that name no rank lie `within` one that heads the sentence. A pronoun `is_his`, of the side before; "and
    belong to Black" `is_theirs`, of the lots before. A corner is `held_by` the player who sees it, or by his enemy.
    """

    side: str | None = None
    each: bool = False
    lots: tuple[Lot, ...] = ()
    regions: tuple[Region, ...] = ()
    within: Region | None = None
    in_order: bool = False
    from_left: bool = False
    from_own_left: bool = False
    same_lots: bool = False
    same_again: bool = False
    second: Image | None = None
    is_apart: bool = False
    is_his: bool = False
    is_theirs: bool = False
    is_flanking: bool = False
    is_another_rank: bool = False
    in_hand: bool = False
    one_to_each: bool = False
    unlimited: bool = False
    per_row: bool = False
    also: bool = False
    is_seat: bool = False
    by_turns: bool = False
    held_by: Literal["viewer", "enemy"] | None = None

    def is_sound(self) -> bool:
        faults = (
            any(region.is_one or region.of_the_enemy for region in self.regions),
            any(lot.is_more for lot in self.lots) and not (self.regions or self.in_hand),
            any((self.side and lot.each) or ((self.side or self.each) and lot.is_apposed) for lot in self.lots),
            _repeats(self.lots) and not self.in_order,
            self.regions and (self.in_hand or self._lists_a_part()),
        )
        return not any(faults)

    def _lists_a_part(self) -> bool:
        """In "five men, three on the first row", the three are some of the five, and no further lot."""
        whole, *parts = self.lots or [Lot()]
        if not (parts and whole.pieces):
            return False
        is_more = whole.pieces == {"piece"} and whole.count not in (None, sum(lot.count or 0 for lot in parts))
        return is_more or parts[-1].said().keys() - {"each"} == {"count"}

    @property
    def is_at_the_bottom(self) -> bool:
        return any(each.edges == {"bottom"} or any(cell[1:] == "1" for cell in each.cells) for each in self.regions)

    @property
    def _is_a_number(self) -> bool:
        return [lot.said().keys() for lot in self.lots] == [{"count"}]

    @property
    def opens_a_list(self) -> bool:
        """Whether it says whose its pieces are, or may be another player's: "; the 4 bandits start on…"."""
        return not self.same_again and bool(self.side or self.each or (self.lots and self.link == "stop"))

    def resumes(self, first: Statement | None) -> bool:
        """Whether it goes on with the list last opened: "a flag on d1, which never moves, and 7 guards"."""
        listed = [lot.pieces for lot in first.lots] if isinstance(first, Setup) and first.regions else []
        are_new = all(lot.count and lot.pieces - GENERAL and lot.pieces not in listed for lot in self.lots)
        return bool(listed and self.lots and are_new) and self.link == "and" and not (self.side or self.each)

    def following(self, before: Statement) -> Self:
        names_a_spot = self.same_lots and any(not region.depth for region in self.regions)
        is_where_it_lies = isinstance(before, Grid) and names_a_spot and not self.link
        need(not is_where_it_lies, "it tells of a part of the board")  # "There is a 2 x 2 pond in each corner"
        setup = super().following(before)
        if isinstance(before, Setup):
            setup = setup._after(before)
        says_more = self.link or self.regions or self.same_again or any(lot.count or lot.side for lot in self.lots)
        if self.side and not says_more:
            # "He fills it with his opponent's men" says more than that the opponent has men.
            return replace(setup, is_theirs=True)
        if setup.side or self.each or self.is_apart or any(lot.side or lot.each for lot in self.lots):
            return setup
        holder = {name: value for name, value in before.said().items() if name in ("side", "each")}
        return replace(setup, **holder) if self._has_the_holder_of(before) else setup

    def _after(self, before: "Setup") -> Self:
        """The clause, with the pieces or the rank that it takes from the one before."""
        kinds = tuple(lot if lot.is_implied and self.one_to_each else Lot(pieces=lot.pieces) for lot in before.lots)
        if self.is_theirs:
            return replace(self, is_theirs=False, lots=kinds)
        setup, is_one_kind = self, len(kinds) == 1 and before.link in (None, "stop")
        if (
            self.side == "other"
            and not before.side
            and all(each._is_a_number and each.regions for each in (self, before))
        ):
            # "He puts three of them there, and the other two here."
            setup = replace(setup, side=None)
        if self.side and before.side and self.regions and not self.lots and is_one_kind:
            # "White's king is on d1, and Black's on d7."
            setup = replace(setup, lots=kinds if kinds[0].pieces - GENERAL else (), is_apart=True)
        is_within = before.within and not (before.within.beside or self.within or self.link == "stop")
        return replace(setup, within=before.within) if is_within else setup

    def _has_the_holder_of(self, before: Statement) -> bool:
        """Whether it goes on with the same player, where it names none."""
        if isinstance(before, Setup) and before.is_apart and not any(lot.count for lot in before.lots):
            return False
        is_of_a_player = before.said().get("side") in (None, *get_args(Player), *COLOURS)
        has_own_subject = self.link == "pause" and self.at_start and not is_of_a_player
        is_apart = self.link == "stop" and not (is_of_a_player and isinstance(before, Setup))
        return self.is_his or not (isinstance(before, Grid) or (self.lots and (is_apart or has_own_subject)))

    def check_pieces(self, cast: Cast) -> None:
        cast.kinds_of(self.pieces)

    def tie(self, draft: Draft) -> None:
        is_a_name = self.terms().keys() == {"lots"} and all(lot.is_implied or not lot.count for lot in self.lots)
        need(not (is_a_name and any(each.role in ("play", "ending") for each in draft.focus)), UNCLEAR)
        setup = replace(self, regions=self._in_full(draft))
        if self.held_by:
            viewer = draft.cast.side_of(given(self.regions[0].viewer or self.side))
            holder = viewer if self.held_by == "viewer" else opposite(viewer)
            setup = Setup(side=holder, regions=tuple(region.changed(viewer=viewer) for region in setup.regions))
        setup._check_place(draft)
        if self.from_own_left and not self.in_order and any(each.cells or each.file_numbers for each in self.regions):
            need(not self.side, "it does not say how the other player sees the board")
            Pattern(second="turned").tie(draft)
        setup._enter(draft)

    def _in_full(self, draft: Draft) -> tuple[Region, ...]:
        """Its regions, with all that they take from what came before."""
        if not self.regions and self.in_order:
            return given(draft.fresh(Station)).regions
        if not self.regions and self.within and self.lots:
            return (self.within.changed(rest=True),)
        regions = [each.within(self.within) if self.within else each for each in spelled_out(self.regions, draft)]
        earlier, side = draft.last(Station), self.side and draft.cast.side_of(self.side)
        if any(each.as_before for each in regions):
            regions = [each.like(earlier.regions[-1] if earlier and earlier.regions else Region()) for each in regions]
        if earlier and (not side or sole_side(earlier.troops) in (None, side)):
            # "The row in front of him" is the next, once a piece has been set down.
            return tuple(Region(beside="rank-ahead") if each == _BEFORE_HIM else each for each in regions)
        return tuple(regions)

    def _check_place(self, draft: Draft) -> None:
        """Raises Unread if it may be no part of the set-up, or wants something before it that is not there."""
        is_of_no_play = self.regions or self.each or self.side or self.unlimited or not draft.fresh(OfPieces)
        before = draft.fresh(Station)
        is_a_change = self.link == "but" and before and (self.same_lots or (self.is_apart and before.is_shared))
        need(self.link != "or" and is_of_no_play and not is_a_change, UNCLEAR)
        # After an ending, "Blue needs just one" counts no pieces of the set-up.
        is_bare = self.same_lots or (self._is_a_number and not (self.each or self.regions))
        need(self.at_start or not (is_bare and hasattr(draft.topic, "outcome")), UNCLEAR)
        if self.is_amid_play:
            need(not self.regions or (self.at_start and self.link == "and"), UNCLEAR)
            need(not any(lot.is_implied for lot in self.lots), UNCLEAR)
        need(not self.is_theirs and (not self.is_flanking or before), UNCLEAR)
        need(not (self.also and self.each and draft.all(Stock)) or draft.cast.owners, UNCLEAR)
        if self.is_another_rank:
            ranks = given(draft.last(Station)).regions
            need(ranks and all(each.has_ranks and not (each.file_numbers or each.cells) for each in ranks), UNCLEAR)
        if any(region.per_space and not region.beside for region in self.regions) and not self.one_to_each:
            need(all(lot.count in (None, 1) for lot in self.lots), "the engine has one piece to a space")

    def _enter(self, draft: Draft) -> None:
        lots = [(self._troops_of(lot, draft), lot) for lot in self._lots_for(draft.cast)]
        is_a_corner = bool(self.regions) and pattern_of(draft).alternating
        is_per_space = bool(self.regions) and self.regions[0].per_space and not self.one_to_each
        for troops, lot in lots:
            if lot.count and not (is_a_corner or is_per_space or self.in_order):
                draft.add(self._stock(troops, lot))
            elif not (self.regions or self.same_again):
                draft.add(Stock(troops=troops, unlimited=self.unlimited))
        if self.same_again:
            self._again(draft)
            return
        troops = together(troops for troops, _ in lots) if lots else self._unnamed(draft)
        draft.speak_of(draft.cast.troops if is_a_corner else troops, "setup", self.side)
        if self.is_seat and any(station.troops == troops for station in draft.all(Station)):
            # Pieces that already have their spaces, and are "at the bottom", show only where their player sits.
            need(sole_side(troops) == draft.cast.side_of(min(self.regions[0].edges)), UNCLEAR)
        elif self.regions:
            draft.add(self._station(troops, lots, draft))
        elif not lots:
            draft.add(Stock(troops=troops, unlimited=self.unlimited))

    def _troops_of(self, lot: Lot, draft: Draft) -> Troops:
        """A bare number counts the one kind last spoken of: "There are four of them"."""
        if lot.named_as:
            need(len(both := [stock.troops for stock in draft.all(Stock)]) == 2, UNCLEAR)
            return both[lot.named_as - 1]
        troops, before = lot.troops(draft.cast, self.side), draft.last_subjects()[-1]
        is_bare = lot.said().keys() <= {"count", "is_more"} and len(kinds_in(before)) == 1
        return troops & before if is_bare and not self.side and draft.cast.owners else troops

    def _lots_for(self, cast: Cast) -> tuple[Lot, ...]:
        """Its lots. "18 black and 18 white" are 18 each, if the page does not say whose colour is which."""
        if cast.owners and [lot.of_each and not lot.pieces for lot in self.lots] == [True]:
            kinds = cast.in_order(cast.owners.keys() - cast.promoted.keys())
            return tuple(self.lots[0].changed(pieces=frozenset({kind})) for kind in kinds)
        are_colours = all(lot.side and lot.side not in cast.sides for lot in self.lots)
        if are_colours and len(self.lots) == 2 and self.lots[0].count == self.lots[1].count:
            return (replace(self.lots[1], side=None, each=True),)
        return self.lots

    def _stock(self, troops: Troops, lot: Lot) -> Stock:
        return Stock(
            troops=troops,
            count=lot.count,
            each=self.each or lot.each or bool(sole_side(troops)),
            is_placed=bool(self.regions) or self.per_row,
            is_named=bool(lot.pieces),
            is_implied=lot.is_implied,
            in_hand=self.in_hand,
        )

    def _unnamed(self, draft: Draft) -> Troops:
        """The troops that it speaks of, where it names no pieces."""
        cast, last = draft.cast, draft.last(Stock)
        if self.side and not (self.same_lots and last and sole_side(last.troops) == cast.side_of(self.side)):
            return self._like_those_before(cast.troops_of((), self.side), draft)
        need(self.regions or self.side or self.unlimited, UNCLEAR)
        is_listed = self.same_lots or draft.has_subject
        before = draft.last_subjects() if is_listed else [cast.troops]
        is_last = self.link and not self.same_lots and not (self.each and sole_side(before[-1]))
        troops = before[-1] if is_last else together(before)
        are_promoted = all(troop.kind in cast.promoted for troop in troops)
        need(not (self.regions and are_promoted) or draft.fresh(Stock), UNCLEAR)
        return troops

    def _station(self, troops: Troops, lots: list[tuple[Troops, Lot]], draft: Draft) -> Station:
        station, first = Station(troops=troops, regions=self.regions), self.regions[0]
        if self.by_turns:
            return replace(station, order=_alternating([each for each in draft.all(Stock) if each.troops <= troops]))
        if self.in_order:
            order = tuple(some for some, lot in lots for _ in range(lot.count or 1))
            from_left = self.from_left or all(lot.letters or lot.is_blank for lot in self.lots)
            return replace(station, order=order, from_left=from_left, from_own_left=self.from_own_left)
        if first.same_files and len(self.regions) == 1:
            rank = replace(first, same_files=False, size=None)
            return replace(station, regions=(rank,), twin=draft.the(Station), second="mirrored")
        is_counted = len(lots) == 1 and (not lots[0][1].is_implied or first.per_space)
        count = lots[0][1].count if is_counted else 1 if self.one_to_each and first.middle else None
        return replace(
            station,
            count=1 if self.one_to_each and first.per_space and first.beside else count,
            twin=None if any(lot.count for lot in self.lots) else self._twin(troops, draft),
            each=self.each or any(lot.each for lot in self.lots),
        )

    def _like_those_before(self, army: Troops, draft: Draft) -> Troops:
        """In "towers on c1 and d1, the second player's on c6 and d6", each half is one side's towers."""
        earlier = draft.last(Station)
        if not (self.regions and earlier and draft.is_fresh(earlier)):
            return army
        like = frozenset(troop for troop in army if troop.kind in kinds_in(earlier.troops))
        is_half = like and like < earlier.troops
        kinds = kinds_in(together(each.troops for each in draft.all(Station) if draft.is_fresh(each)))
        need(is_half or len(kinds) < 2, UNCLEAR)
        ours, theirs = _cells_of(earlier.regions), _cells_of(self.regions)
        if is_half and (self.is_apart or (ours and theirs)):
            # Brackets are lost, so "on a1, b1 (a6, b6 for Black)" is one list, which only its two halves can part.
            need(not self.is_apart or alike_for_both(ours, theirs, size_of(draft)), UNCLEAR)
            need(draft.cast.names_starter or sole_side(like) == "second", UNCLEAR)
            draft.revise(earlier, troops=earlier.troops - like)
        return like if len(like) == len(kinds_in(earlier.troops)) else army

    def _twin(self, troops: Troops, draft: Draft) -> "Station | None":
        """The other side's block in a corner, if this one says only in which corner its own is."""
        earlier, side, (region, *others) = draft.last(Station), sole_side(troops), self.regions
        if not (earlier and side and sole_side(earlier.troops) == opposite(side)):
            return None
        is_one_corner = region.ends and (region.hand or region.size == 1)
        is_block = any(each.block or each.beside or each.cells[1:] for each in earlier.regions)
        return earlier if is_block and is_one_corner and not (region.block or others) else None

    def _again(self, draft: Draft) -> None:
        """ "The second player has the same, in the upper right corner"."""
        stations = [each for each in draft.all(Station) if sole_side(each.troops)]
        if not stations and draft.all(Station) and not self.regions:
            need(isinstance(draft.topic, Station | Stock | Pattern), UNCLEAR)
            Pattern(second=self.second or "alike").tie(draft)
            return
        side = draft.cast.side_of(self.side) if self.side else opposite(given(sole_side(draft.last_subjects()[-1])))
        draft.speak_of(draft.cast.army(side), "setup", side)
        for stock in [stock for stock in draft.all(Stock) if sole_side(stock.troops) == opposite(side)]:
            draft.add(replace(stock, troops=frozenset(Troop(side, troop.kind) for troop in stock.troops)))
        need(stations or not self.regions, UNCLEAR)
        for station in stations:
            need(sole_side(station.troops) != side, UNCLEAR)
            twins = frozenset(Troop(side, troop.kind) for troop in station.troops)
            is_by_ranks = (
                not self.regions and station.is_by_ranks(draft) and all(each.owned for each in station.regions)
            )
            image = Station(regions=self.regions, twin=station, second=self.second)
            draft.add((station if is_by_ranks else image).changed(troops=twins))


def _alternating(stocks: list[Stock]) -> tuple[Troops, ...]:
    """Two kinds by turns along a row. Only if one has a piece more is it plain which is at the ends."""
    need(len(stocks) == 2, UNCLEAR)
    fewer, more = sorted(stocks, key=lambda stock: stock.count or 0)
    need(more.count == given(fewer.count) + 1, UNCLEAR)
    return (*[more.troops, fewer.troops] * given(fewer.count), more.troops)


def _cells_of(regions: Sequence[Region]) -> Squares:
    """The spaces of these regions, if they are all named as cells."""
    are_named = all(region.cells for region in regions)
    return frozenset(Square.named(cell) for region in regions for cell in region.cells if are_named)


def _repeats(lots: Sequence[Lot]) -> bool:
    named = [(lot.pieces, lot.side) for lot in lots if lot.pieces - GENERAL]
    return len(set(named)) < len(named)


@builder
def repeating(terms: Terms) -> Terms | None:
    """A list in which a kind comes twice can only be the order of a row."""
    return terms if _repeats(values(terms, "lots")) else None


@builder
def on_those_ranks(terms: Terms) -> Terms | None:
    """A rank that is named first must be wanted by the spaces that follow it."""
    regions = values(terms, "regions")
    return terms if regions and all(region.cells or not region.has_ranks for region in regions) else None


@builder
def setup_and_board(terms: Terms) -> Terms | None:
    """A set-up, and then any board that its spaces name in passing."""
    boards = [term for term in terms if term[0] == "statements"]
    if boards and any(region.said().keys() <= {"per_space", "shade"} for region in values(terms, "regions")):
        return None  # "Every square of a 6 x 6 board" is a pattern.
    setup = act_on(without(terms, "statements"), "setup")
    return setup and (*setup, *boards)
