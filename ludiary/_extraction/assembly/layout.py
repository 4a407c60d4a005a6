"""The board, the pieces and the setup."""

from collections.abc import Iterator
from math import isqrt

from ludiary._extraction.assembly.base import inferred, rules_of
from ludiary._extraction.draft import Draft
from ludiary._extraction.parts import Corner, Grid, Jumping, Marching, Path, Placing, Setup, Stock, given, need
from ludiary._spec import grid
from ludiary._spec.equipment import Board, Pieces
from ludiary._spec.rule import Rule

_CHECKERBOARD = 8
_UPRIGHT, _LEVEL = {"top", "bottom"}, {"left", "right"}


def board_of(draft: Draft) -> Board:
    """The board, as far as the page gives it."""
    part = draft.last(Grid)
    if part is None:
        return next(iter(draft.said(Board)), Board())
    if part.sides:
        board = _oriented(part, part.sides[0], part.sides[1], draft)
    elif part.files and part.ranks:
        board = Board(files=part.files, ranks=part.ranks)
    elif part.files or part.ranks:
        side = part.files or part.ranks or 1
        other = given(part.spaces, "it gives only one side of the board") // side
        board = Board(files=part.files or other, ranks=part.ranks or other)
    elif part.spaces:
        side = isqrt(part.spaces)
        board = inferred(Board(files=side, ranks=side), f"a board of {part.spaces} spaces is taken to be square")
    else:
        board = inferred(Board(files=_CHECKERBOARD, ranks=_CHECKERBOARD), "a checkerboard is 8 × 8")
    need(part.spaces in (None, (board.files or 0) * (board.ranks or 0)), "its number of spaces does not fit the board")
    return board


def _oriented(part: Grid, first: int, second: int, draft: Draft) -> Board:
    """Which of "6 x 7" is the width: as the page says, or as the pieces need, or else the first."""
    ways = [
        (a, b) for a, b in ((first, second), (second, first)) if part.files in (None, a) and part.ranks in (None, b)
    ]
    need(ways, "it gives the board two sizes")
    setup, stock = draft.last(Setup), draft.last(Stock)
    if len(ways) == 2 and first != second and setup and setup.ranks and stock and not setup.shade:
        fitting = second * len(setup.ranks) - 2 * bool(setup.empty_corners)
        if fitting in stock.each | stock.others:
            return inferred(Board(files=second, ranks=first), "only this way round do the pieces fit")
    return Board(files=ways[0][0], ranks=ways[0][1])


@rules_of.register
def _grid(part: Grid, draft: Draft) -> Iterator[Rule]:
    yield board_of(draft)


def _places(draft: Draft) -> int | None:
    """How many pieces a setup on whole ranks gives each player."""
    setup, files = draft.last(Setup), board_of(draft).files
    if setup and setup.ranks and files and not setup.shade:
        return files * len(setup.ranks) - 2 * bool(setup.empty_corners and 1 in setup.ranks)
    return None


def pieces_each(draft: Draft) -> int | None:
    """How many pieces each player has, as the page says or the setup shows."""
    stock = draft.last(Stock)
    return (_counted(stock, draft) if stock else None) or _places(draft)


def _counted(stock: Stock, draft: Draft) -> int | None:
    """Each player's number. Any other number must be the total, or the number on one edge or rank."""
    counts, setup, board = stock.each | stock.others, draft.last(Setup), board_of(draft)
    kind, files, ranks = setup and setup.kind, board.files or 0, board.ranks or 0
    if not counts:
        return None
    if (
        kind == "alternating"
        and files * ranks % 2
        and counts <= {files * ranks // 2, files * ranks // 2 + 1, files * ranks}
    ):
        return None
    if kind == "edges" and counts <= {files - 2, ranks - 2, 2 * files - 4, 2 * ranks - 4}:
        return 2 * files - 4 if files == ranks else None
    fitting = files * ranks // 2 if kind == "alternating" else _places(draft)
    each = min(stock.each) if stock.each else fitting if fitting and counts <= {fitting, 2 * fitting} else None
    if each is None:
        need(
            kind not in (None, "empty") and len(counts) == 1,
            "it does not say whether that is each player's number of pieces or the total",
        )
        return min(counts)
    per_rank = {files} if setup and setup.ranks and each == fitting else set()
    need(counts <= {each, 2 * each, *per_rank}, "the sides' numbers of pieces differ, or there are several kinds")
    return each


@rules_of.register
def _stock(part: Stock, draft: Draft) -> Iterator[Rule]:
    if each := _counted(part, draft):
        yield Pieces(each=each, called=part.called)


def _side(player: str, draft: Draft) -> grid.Side:
    """Which player a name or colour is."""
    if player in ("first", "second"):
        return "first" if player == "first" else "second"
    starts = [turns.starts.lower() for turns in draft.said(grid.Turns) if turns.starts]
    need(starts and player != "other", "it does not say which colour moves first")
    return "first" if player == starts[0] else "second"


def first_has_top_and_bottom(edges: frozenset[tuple[str, str]], draft: Draft) -> bool:
    """Whether it is the first player who has the top and bottom edges, and the second who has the sides."""
    held = {player: {edge for owner, edge in edges if owner == player} for player, _ in edges}
    upright, level = ([player for player, own in held.items() if own == pair] for pair in (_UPRIGHT, _LEVEL))
    need(len(held) == 2 and upright and level, "it does not give one player the top and bottom and the other the sides")
    if not held.keys() & {"first", "second"} and not any(turns.starts for turns in draft.said(grid.Turns)):
        return True
    return _side(level[0], draft) == "second" if upright[0] == "other" else _side(upright[0], draft) == "first"


def _is_like_the_first(corner: Corner, viewer: grid.Side, board: Board) -> bool:
    """Whether a corner has the same colour, on a chequered board, as the first player's near left one."""
    files, ranks = given(board.files, "the board's size is not given"), given(board.ranks)
    file = files - 1 if (corner.side == "right") == (viewer == "first") else 0
    return (file + (0 if viewer == "first" else ranks - 1)) % 2 == 0


def _corner_holder(corner: Corner, draft: Draft) -> grid.Side:
    """Who has the first player's near left corner. If the page names no starter, its viewer is taken to start."""
    is_free = corner.viewer not in ("first", "second") and not any(turns.starts for turns in draft.said(grid.Turns))
    viewer: grid.Side = "first" if is_free else _side(corner.viewer, draft)
    if corner.holder in (corner.viewer, "other") or is_free:
        holds = corner.holder == corner.viewer
    else:
        holds = _side(corner.holder, draft) == viewer
    is_first = holds == (viewer == "first")
    return "first" if is_first == _is_like_the_first(corner, viewer, board_of(draft)) else "second"


@rules_of.register
def _setup(part: Setup, draft: Draft) -> Iterator[Rule]:
    need(part.kind == "ranks" or not part.shade, "it does not say on which rows the pieces start")
    need(part.kind == "ranks" or not part.bare_ranks, "it does not say on which rows the pieces start")
    if part.kind == "empty":
        need(not part.full and not part.empty_corners, "it does not say where the pieces start")
        yield grid.EmptySetup()
    elif part.kind == "ranks":
        need(part.bare_ranks.isdisjoint(given(part.ranks)), "a row is said to be both filled and empty")
        shade = part.shade
        if shade and part.corner:
            is_dark = (part.corner.holder == "black") == _is_like_the_first(part.corner, "first", board_of(draft))
            shade = shade if is_dark else "light" if shade == "dark" else "dark"
        yield grid.RankSetup(ranks=given(part.ranks), squares=shade or "all", corners=not part.empty_corners)
    elif part.kind == "edges":
        rule = grid.EdgeSetup(top_and_bottom="first" if first_has_top_and_bottom(part.edges, draft) else "second")
        yield inferred(rule, not part.empty_corners and "a corner would belong to both players, so it stays empty")
    elif part.kind == "alternating":
        need(not part.empty_corners and (part.full or draft.all(Stock)), "it does not say that the board is filled")
        holder = _corner_holder(part.corner, draft) if part.corner else "first"
        yield inferred(
            grid.AlternatingSetup(corner=holder), not part.corner and "the page does not say who has the corner"
        )
    else:
        need(not part.empty_corners and not part.full and not part.corner, "it does not say where the pieces start")


@rules_of.register
def _placing(part: Placing, draft: Draft) -> Iterator[Rule]:
    need(
        part.is_said or not any(setup.kind not in (None, "empty") for setup in draft.all(Setup)),
        "it does not say how pieces are placed",
    )
    moves = any(isinstance(other, Path | Jumping | Marching) for other in draft.parts.values())
    if moves:
        need(part.or_moving is not False, "another sentence lets pieces move")
        need(
            bool(part.before_moving) != bool(part.or_moving), "it does not say when a player places and when they move"
        )
    else:
        need(not part.or_moving and not part.before_moving, "it does not say how the pieces move")
    setup = draft.last(Setup)
    if not setup or not setup.kind:
        yield inferred(grid.EmptySetup(), "pieces are placed during play, and the page puts none on the board")
    yield grid.Place(before_moving=bool(part.before_moving))
