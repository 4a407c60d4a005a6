"""Putting pieces on the board during play."""

from collections.abc import Iterator

from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.doubts import UNCLEAR, inferred, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.lines import Flank
from ludiary._extraction.statements.stations import Station, starts_with_pieces
from ludiary._extraction.statements.stocks import supply_of
from ludiary._extraction.statements.ways import Standing, Way
from ludiary._spec import grid
from ludiary._spec.rule import Rule


class Placement(OfPieces):
    """Pieces are `placed`, `anywhere`. They are then `fixed`, or move once all are placed, or a player chooses.

    `several` are placed `singly`, or it is a set-up. A `count` of those placed before moving must be all of them.
    """

    placed: bool = False
    anywhere: bool = False
    before_moving: bool = False
    or_moving: bool = False
    fixed: bool = False
    while_in_hand: bool = False
    in_turns: bool = False
    also: bool = False
    of_placing: bool = False
    several: bool = False
    singly: bool = False
    count: frozenset[int] = frozenset()

    def enter(self, draft: Draft) -> None:
        need(not self.of_placing or draft.all(Placement), UNCLEAR)
        is_set_up = draft.cast.owners and any(draft.troop in each.troops for each in draft.all(Station))
        if self.fixed and is_set_up and not draft.all(Placement):
            draft.add(Standing())  # "The flag stays put", of a kind that is set up and never placed.
            return
        terms = self.own_terms("placed", "anywhere", "before_moving", "or_moving", "fixed", "in_turns", "count")
        terms |= {"before_moving": True} if self.while_in_hand and not self.or_moving else {}
        need(not self.several or self.singly or self.in_turns, "it does not say that they are placed one to a turn")
        if self.placed and (self.also or self.link == "or") and moves_of(draft):
            terms["or_moving"] = True
        draft.amend(draft.last(Placement) or draft.add(Placement()), **terms)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(self.anywhere or not starts_with_pieces(draft), "it does not say where pieces are placed")
        army = [each for troop, each in draft.others.items() if troop.side == draft.troop.side]
        before_moving = any(one.before_moving for each in army for one in each.all(Placement))
        or_moving = any(one.or_moving for each in army for one in each.all(Placement))
        if moves_of(draft):
            need(not self.fixed, "another sentence lets pieces move")
            need(before_moving != or_moving, "it does not say when a player places and when they move")
        elif not (self.fixed and any(map(moves_of, army))):
            need(not or_moving and not before_moving, "it does not say how the pieces move")
        if self.count and (supply := supply_of(draft.cast.army(draft.troop.side), draft)):
            need(self.count <= {supply, 2 * supply}, "moving before all are placed is beyond the engine")
        need(self.placed, "it does not say how pieces are placed")
        if not (starts_with_pieces(draft) or any(each.empty for each in draft.all(Grid))):
            yield inferred(grid.EmptySetup(), "pieces are placed during play, and the page puts none on the board")
        yield grid.Place(before_moving=before_moving)
        if self.in_turns:
            yield grid.Turns()


def moves_of(draft: Draft) -> list[Way]:
    """The ways in which a piece that is on the board may leave its space."""
    return [
        way
        for way in draft.all(Way)
        if not isinstance(way, Flank) and (way.distance or way.bearing or way.over or getattr(way, "glides", False))
    ]
