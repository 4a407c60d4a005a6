"""How many pieces there are, as the page counts them and as the set-up shows."""

from collections.abc import Iterator

from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.cast import Troops, kinds_in, sole_side
from ludiary._extraction.statements.doubts import CONTRADICTS, Unread, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import board_of
from ludiary._extraction.statements.stations import (
    Station,
    Tally,
    counting,
    pattern_of,
    sides_of,
    start_of,
    starters_of,
    starts_with_pieces,
)
from ludiary._spec.equipment import Pieces
from ludiary._spec.rule import Rule

_MISFIT = "the number of pieces does not fit the setup"
_TWO_NUMBERS = "it gives two numbers of pieces"


class Stock(Tally):
    """A tally that the set-up must bear out."""

    unlimited: bool = False

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(self.is_named or draft.all(Station) or draft.all(OfPieces), "it does not say what it counts")
        kinds, army = kinds_in(self.troops), draft.cast.army
        counts = {side: supply_of(self.troops & army(side), draft) for side in sides_of(self.troops)}
        if not self.count:
            is_counted = any(stock.count and stock.troops & self.troops for stock in draft.all(Stock))
            need(not (self.unlimited and is_counted), CONTRADICTS)
        elif kinds <= draft.cast.promoted.keys() and not start_of(self.troops, draft):
            need(self.count >= len(start_of(draft.cast.troops, draft)) // 2, "the engine sets no limit on promotions")
        elif kinds == {""} and (each := supply_of(army("first"), draft)) and each == supply_of(army("second"), draft):
            yield Pieces(each=each)
        elif kinds == {""} or len(kinds) > 1:
            need(board_of(draft).files and starts_with_pieces(draft), "the sides' numbers of pieces differ")
            for side, count in counts.items():
                need(count in (None, len(start_of(self.troops & army(side), draft))), _MISFIT)


def supply_of(troops: Troops, draft: Draft) -> int | None:
    """How many pieces these troops of one side are said to have. Any other number must be a total, or one rank's."""
    army, starters, board = draft.cast.army(given(sole_side(troops))), starters_of(troops, draft), board_of(draft)
    stocks = [stock for stock in counting(draft) if starters_of(stock.troops, draft) & army == starters]
    said = {stock.count or 0 for stock in stocks if stock.each}
    counts = {stock.count or 0 for stock in stocks}
    if not counts:
        return None
    if not (board.files and board.ranks and starts_with_pieces(draft)):
        need(said, "it does not say whether that is each player's number of pieces or the total")
        need(counts <= {min(said), 2 * min(said)}, _TWO_NUMBERS)
        return min(said)
    standing = len(start_of(troops, draft))
    if standing and (held := {stock.count or 0 for stock in stocks if stock.in_hand}):
        on_board = {stock.count for stock in stocks if not stock.in_hand}
        need(len(held) == 1 and on_board <= {standing, standing + min(held)}, _TWO_NUMBERS)
        return standing + min(held)
    total = len(start_of(frozenset(troop for troop in draft.cast.troops if troop.kind in kinds_in(troops)), draft))
    if pattern_of(draft).alternating and total % 2:
        need(counts <= {total // 2, total // 2 + 1, total}, _MISFIT)
        return None
    is_by_rows = len(counts) > 1 or any(station.edges for station in draft.all(Station))
    rows = {board.files, board.files - 2, board.ranks - 2} if is_by_rows else set()
    if _agree(stocks, standing, total, rows):
        return standing
    need(len(counts) == 1 or (said and counts <= {max(said), 2 * max(said), standing}), _TWO_NUMBERS)
    return max(said or counts)


def _agree(stocks: list[Tally], standing: int, total: int, rows: set[int]) -> bool:
    """Whether each number is one side's, both sides' or a row's; or else is a part of one side's."""
    counts = {stock.count for stock in stocks}
    rows = rows & {stock.count for stock in stocks if stock.is_placed or stock.is_named}
    # In "each has 12 pcs., 6 on his first row", the 12 are no total.
    is_whole = any(s.count == standing and ((s.is_named and s.each) or not s.is_placed) for s in stocks)
    is_total = is_whole or not any(stock.each and stock.count == total for stock in stocks)
    parts = sum(stock.count or 0 for stock in stocks if stock.is_placed)
    add_up = (parts == standing or parts < standing in counts) and all(
        s.is_placed or s.count == standing for s in stocks
    )
    return add_up or (is_total and counts <= {standing, total} | rows)


def pieces_each(troops: Troops, draft: Draft) -> int:
    """How many pieces these troops of one side have, as the page says or the set-up shows."""
    parts = [supply_of(frozenset({troop}), draft) for troop in starters_of(troops, draft)]
    if said := supply_of(troops, draft) or (all(parts) and sum(filter(None, parts))):
        return said
    need(starts_with_pieces(draft), "it does not say how many pieces there are")
    return len(start_of(troops, draft))


def is_one_piece(troops: Troops, draft: Draft) -> bool:
    """Whether these troops are known, so far, to be a single piece."""
    try:
        return len(troops) == 1 and pieces_each(troops, draft) == 1
    except Unread:
        return False
