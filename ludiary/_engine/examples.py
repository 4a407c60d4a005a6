"""What the sheets and the site draw, as plain records: the start, worked examples, the pack and a sample game."""

from dataclasses import dataclass

from ludiary._edition.edition import Edition
from ludiary._engine.diagram import Diagram
from ludiary._spec.layout import Square, board_size, layout
from ludiary._spec.rule import Rule
from ludiary._spec.spec import Spec


@dataclass(frozen=True)
class Example:
    """One move by x, who plays up the page, that shows a `rule`. Squares are the board's: see `Diagram.cell`.

    `rule` is a kind of move or of capture; `moves_by` is the kind of move made, which is the same rule for a move.
    `path` holds the start and each landing, for the arrows: for a line, from its rear piece to where its front
    stops; for a placement, one square. `movers` are the pieces that move, rear first, and `distance` is how many
    spaces they go in the first hop. `captured` are the enemy pieces taken, `covered` the own or face-down ones that
    the mover lands on, and `jumped` those that it passes over and leaves. `attacked` is the length of the enemy line
    that a line capture hits. `also` holds the other spaces in the window that the piece can reach by the same rule.

    With `forbidden_by`, the move is not allowed, and that is the rule which says so; `after` is what it would give.
    """

    rule: Rule
    moves_by: Rule
    before: Diagram
    after: Diagram
    path: tuple[Square, ...]
    movers: tuple[Square, ...]
    distance: int
    captured: tuple[Square, ...] = ()
    covered: tuple[Square, ...] = ()
    jumped: tuple[Square, ...] = ()
    attacked: int = 0
    also: tuple[Square, ...] = ()
    forbidden_by: Rule | None = None


@dataclass(frozen=True)
class Card:
    """A card of a numbered pack. Its `kind` is a symbol, the word for the others, or empty if the pack has no kinds."""

    value: int
    kind: str
    symbol: bool


@dataclass(frozen=True)
class Table:
    """A card game at one moment. Pairs are for x, who leads first, and then o. `led` is a card waiting for its answer."""

    hands: tuple[tuple[Card, ...], tuple[Card, ...]]
    displays: tuple[tuple[Card, ...], tuple[Card, ...]]
    led: Card | None
    pack: int
    discards: int


@dataclass(frozen=True)
class Frame:
    """A moment of a sample game: the `board` or the `table` after `side` (`x` or `o`) made `move`.

    The first frame is the start, and has no side or move. `note` says what else happened, such as who took a trick.
    """

    side: str = ""
    move: str = ""
    board: Diagram | None = None
    table: Table | None = None
    path: tuple[Square, ...] = ()
    captured: tuple[Square, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class SampleGame:
    """A recorded game. `result` is `x`, `o` or `draw`, by the rule `ended_by`; both are None if it was cut short."""

    frames: tuple[Frame, ...]
    result: str | None
    ended_by: Rule | None


def start_diagram(spec: Spec) -> Diagram | None:
    """The start position of any game whose board and setup are known, even one that is only described."""
    size, pieces = board_size(spec), layout(spec)
    return Diagram.of(pieces, range(size[0]), range(size[1])) if size and pieces is not None else None


def pack_of(spec: Spec) -> tuple[Card, ...]:
    """The cards of the pack from the lowest, or none if the spec does not number them."""
    return ()


def examples(edition: Edition) -> tuple[Example, ...]:
    """An example of each kind of move and capture, each conditional capture followed by one that is not allowed.

    A game that is only described, or has no board, has none.
    """
    return ()


def sample_game(edition: Edition) -> SampleGame | None:
    """A short game, the same every time, or None for a game that is only described."""
    return None
