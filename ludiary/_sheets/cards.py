"""Playing cards, drawn at any size. Each face fills a poker card of 63 × 88 mm."""

from collections.abc import Iterable, Iterator

from ludiary._engine.examples import Card
from ludiary._sheets import svg
from ludiary._sheets.boards import hatching
from ludiary._sheets.svg import GREY, INK, PAPER, Point

WIDTH, HEIGHT = 63, 88

Face = Iterable[str]

_MIDDLE = WIDTH / 2


def placed(face: Face, x: float, y: float, scale: float = 1) -> str:
    """A face with its top left corner at a point."""
    return f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:g})">{"".join(face)}</g>'


def numbered(card: Card, symbols: tuple[str, ...]) -> Iterator[str]:
    """Its value in two corners, and for a symbol a shape that tells the kinds apart in a fanned hand."""
    corner = svg.label((9.5, 9.5), card.value, 9, font_weight="bold")
    if card.value in (6, 9):
        corner += svg.lines([[(7.3, 13.7), (11.7, 13.7)]], stroke_width=0.5)
    if card.symbol:
        corner += emblem(symbols.index(card.kind), (9.5, 18.5), 2.8, fill=INK)
        yield emblem(symbols.index(card.kind), (_MIDDLE, 41), 16, stroke_width=0.7)
    yield _in_both_corners(corner)
    yield svg.label((_MIDDLE, 41), card.value, 13)
    yield svg.label((_MIDDLE, 63), card.kind, 7, room=34, font_style="normal" if card.symbol else "italic")


def ranked(initial: str, name: str, rank: int, ranks: int, *, dark: bool) -> Iterator[str]:
    """Its initial and name, over a pip for each step of its rank. The dark side's has a heavy frame."""
    yield svg.rectangle(5, 5, WIDTH - 10, HEIGHT - 10, rx=3, stroke_width=1.5 if dark else 0.25)
    disc = svg.circle((13, 13), 4.6, fill=INK if dark else PAPER, stroke_width=0.3)
    yield _in_both_corners(disc + svg.label((13, 13), initial, 6.5, PAPER if dark else INK, font_weight="bold"))
    yield svg.label((_MIDDLE, 37), initial, 30, room=40)
    yield svg.label((_MIDDLE, 55), name, 7, room=44)
    step = min(5.5, 40 / ranks)
    for pip in range(rank):
        yield svg.circle((_MIDDLE + (pip - (rank - 1) / 2) * step, 64), step * 0.28, fill=INK if dark else PAPER)


def back() -> Iterator[str]:
    """A card that stays face down."""
    yield svg.rectangle(5, 5, WIDTH - 10, HEIGHT - 10, rx=3, stroke=GREY)
    yield hatching(_MIDDLE - 12, 27, 24)
    yield svg.label((_MIDDLE, 61), "face down", 6, font_style="italic")


def display_place(index: int, symbol: str) -> Iterator[str]:
    """The place of one symbol on a display."""
    yield svg.rectangle(3, 3, WIDTH - 6, HEIGHT - 6, rx=3, stroke=GREY, stroke_dasharray="1.5 1.5")
    yield emblem(index, (_MIDDLE, 41), 11, stroke=GREY, stroke_width=0.5)
    yield svg.label((_MIDDLE, 63), symbol, 7, "#555", room=48)


def outline(**style: object) -> str:
    """The edge of a card, for one that is drawn small."""
    return svg.rectangle(0, 0, WIDTH, HEIGHT, rx=5, fill=PAPER, **style)


def emblem(index: int, centre: Point, radius: float, **style: object) -> str:
    """A circle, a square, a diamond, a triangle, and then ever more sides."""
    if index == 0:
        return svg.circle(centre, radius * 0.85, **style)
    sides, turn, scale = {1: (4, 0.5, 1.05), 2: (4, 0, 1), 3: (3, 0, 1.2)}.get(index, (index + 1, 0, 1))
    return svg.polygon(centre, radius * scale, sides, turn, **style)


def _in_both_corners(shapes: str) -> str:
    return f'{shapes}<g transform="rotate(180 {WIDTH / 2:g} {HEIGHT / 2:g})">{shapes}</g>'
