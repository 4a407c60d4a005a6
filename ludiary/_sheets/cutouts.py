"""Pages to cut out and play with. Each fits on both A4 and Letter, and is drawn at its true size."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod

from ludiary._engine.diagram import Diagram
from ludiary._engine.examples import pack_of
from ludiary._sheets import cards, svg
from ludiary._sheets.boards import MARGIN, BoardView, Look, hatching
from ludiary._sheets.model import Figure
from ludiary._sheets.svg import GREY, INK, PAPER, Point
from ludiary._sheets.wording import words
from ludiary._spec.cards import Display, Pack
from ludiary._spec.equipment import Pieces
from ludiary._spec.grid import Place
from ludiary._spec.ranked import Ranking
from ludiary._spec.spec import Spec

_WIDE, _TALL = 186.0, 240.0
_TICK = 2.5
_ACROSS, _DOWN = 4, 2
_MOST_COUNTERS = 400


def board_pages(spec: Spec, start: Diagram, look: Look) -> Iterator[Figure]:
    """An empty board, with as many counters under it as fit, and the rest on further pages."""
    cell = min((_WIDE - MARGIN - 8) / look.files, (_WIDE - MARGIN - 8) / look.ranks, 30)
    view = BoardView(Diagram.of({}, range(look.files), range(look.ranks)), look, cell)
    width, height = view.size
    shapes, top = [cards.placed(view.board(), (_WIDE - width - MARGIN) / 2, 0)], height + 6
    left, page = _counters(spec, start, look), "board"
    # Slightly smaller counters are better than a second page.
    sides = [min(cell * 0.8, 20) * share for share in (1, 0.92, 0.85, 0.78, 0.72)]
    side = next((side for side in sides if prod(_room(side, top)) >= len(left)), sides[0])
    while shapes or left:
        across, down = _room(side, top)
        room = across * down
        here, left = left[:room], left[room:]
        columns, rows = min(across, len(here)), -(-len(here) // across)
        x = (_WIDE - columns * side) / 2
        shapes.append(_cuts(x, top, (columns, rows), (side, side)))
        for index, letter in enumerate(here):
            centre = x + (index % across + 0.5) * side, top + (index // across + 0.5) * side
            shapes += _counter(letter, centre, side, look)
        # A page is never wider than it is tall, which would turn it on its side.
        yield _page(page, _WIDE, max(top + rows * side + _TICK, _WIDE), shapes, look)
        shapes, top, page = [], _TICK, "counters"


def ranked_pages(spec: Spec, start: Diagram, look: Look) -> Iterator[Figure]:
    """A card for each piece of the start, and the layout in the room that they leave."""
    ranking = spec.one(Ranking) or Ranking()
    order = [initial.upper() for initial in ranking.order]
    names = dict(zip(order, ranking.names, strict=False))
    faces: list[cards.Face] = []
    for letter in _in_order(start, order):
        initial = letter.upper()
        rank = order.index(initial) + 1 if initial in order else 0
        face = cards.ranked(initial, names.get(initial, ""), rank, len(order) or 1, dark=look.is_dark(letter))
        faces.append(cards.back() if letter == "*" else face)
    view = BoardView(start, look, min(76 / look.ranks, 12))
    yield from _card_pages("cards", faces, view)


def pack_pages(spec: Spec) -> Iterator[Figure]:
    """The pack, and a display for each of two players."""
    symbols = (spec.one(Pack) or Pack()).symbols
    faces = [cards.numbered(card, symbols) for card in pack_of(spec)]
    yield from _card_pages("cards", faces)
    if faces and spec.one(Display):
        places = [cards.display_place(index, symbol) for _ in range(2) for index, symbol in enumerate(symbols)]
        yield from _card_pages("displays", places)


def _room(side: float, top: float) -> tuple[int, int]:
    """How many counters fit across a page, and down it from `top`."""
    return int((_WIDE - 2 * _TICK) // side), int((_TALL - top - _TICK) // side)


def _card_pages(page: str, faces: Sequence[cards.Face], layout: BoardView | None = None) -> Iterator[Figure]:
    width, height = _ACROSS * cards.WIDTH + 2 * _TICK, _DOWN * cards.HEIGHT + 2 * _TICK
    for first in range(0, len(faces), _ACROSS * _DOWN):
        here = faces[first : first + _ACROSS * _DOWN]
        columns, rows = min(_ACROSS, len(here)), -(-len(here) // _ACROSS)
        # A display is cut out as one strip.
        cells = ((1, rows), (columns * cards.WIDTH, cards.HEIGHT)) if page == "displays" else None
        shapes = [_cuts(_TICK, _TICK, *(cells or ((columns, rows), (cards.WIDTH, cards.HEIGHT))))]
        for face, (row, column) in zip(here, product(range(_DOWN), range(_ACROSS)), strict=False):
            shapes.append(cards.placed(face, _TICK + column * cards.WIDTH, _TICK + row * cards.HEIGHT))
        if layout and rows < _DOWN:
            shapes.append(cards.placed([*layout.board(), *layout.pieces()], (width - layout.size[0]) / 2, 99))
        yield _page("layout" if layout and rows < _DOWN else page, width, height, shapes)


def _page(page: str, width: float, height: float, shapes: list[str], look: Look | None = None) -> Figure:
    title, caption = words("figures", "cutout-title", page), words("figures", "cutout", page, look)
    return Figure(svg.drawing(width, height, shapes), width, height, f"{title} to cut out. {caption}", title, caption)


def _cuts(x: float, y: float, count: tuple[int, int], size: Point) -> str:
    """Straight lines that run right across a block of cells, and a little beyond it."""
    (columns, rows), (width, height) = count, size
    right, bottom = x + columns * width, y + rows * height
    down = [[(x + n * width, y - _TICK), (x + n * width, bottom + _TICK)] for n in range(columns + 1)]
    across = [[(x - _TICK, y + n * height), (right + _TICK, y + n * height)] for n in range(rows + 1)]
    return svg.lines(down + across if rows else [], stroke=GREY, stroke_width=0.12)


def _in_order(start: Diagram, order: Sequence[str] = ()) -> list[str]:
    """The pieces of the start: the first player's from the lowest, then the second's, then any that are face down."""
    ranks = {initial: rank for rank, initial in enumerate(order)}
    letters = "".join(start.rows).replace(".", "")
    return sorted(letters, key=lambda letter: (letter == "*", letter.islower(), ranks.get(letter.upper(), 0), letter))


def _counters(spec: Spec, start: Diagram, look: Look) -> list[str]:
    if look.ranked:
        return _in_order(start, (spec.one(Ranking) or Ranking()).order)
    letters, spaces = "".join(start.rows), look.files * look.ranks
    each = max(letters.count("x"), letters.count("o"))
    if (pieces := spec.one(Pieces)) and pieces.each:
        each = max(each, min(pieces.each, _MOST_COUNTERS))
    elif spec.all(Place):
        each = max(each, (spaces + 1) // 2)
    return ["x"] * each + ["o"] * each


def _counter(letter: str, centre: Point, side: float, look: Look) -> Iterator[str]:
    """The dark side's has a heavy ring and a dot, which take far less ink than a solid disc."""
    dark = look.is_dark(letter)
    if letter == "*":
        yield hatching(centre[0] - side * 0.3, centre[1] - side * 0.3, side * 0.6)
        return
    yield svg.circle(centre, side * 0.38, fill=PAPER, stroke_width=side * 0.09 if dark else 0.25)
    if look.ranked:
        yield svg.label(centre, letter.upper(), side * 0.5, font_weight="bold")
    elif dark:
        yield svg.circle(centre, side * 0.13, fill=INK)
