"""What the site shows of one game. This is the slow part, and needs nothing of the other games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ludiary._edition.edition import Edition
from ludiary._engine.examples import Card, Frame, SampleGame, Table, sample_game, start_diagram
from ludiary._sheets.illustrations import dark_starts
from ludiary._sheets.render import html_fragment
from ludiary._sheets.wording import word_rule
from ludiary._spec.citations import citations, merge_lines
from ludiary._spec.spec import Spec

_CARD_PLAYERS = {"x": "First player", "o": "Second player"}


@dataclass(frozen=True)
class Exhibit:
    """A game's sheet in HTML, and the frames of its sample game for sample.js.

    By page, `rules` has the words and lines of each rule that comes from it, and `lines` those of the passage.
    `dark` is the side that has the dark pieces.
    """

    id: str
    sheet: str
    frames: tuple[dict[str, object], ...]
    rules: dict[str, list[tuple[str, str]]]
    lines: dict[str, str]
    dark: str


def exhibit(edition: Edition) -> Exhibit:
    """The exhibit of an edition."""
    spec, game = edition.spec, sample_game(edition)
    rules = defaultdict(list)
    for rule in spec.rules:
        for page, lines in _by_page(spec, [rule.lines]).items():
            if words := word_rule(rule, spec):
                rules[page].append((words, lines))
    cited = _by_page(spec, (part.lines for parts in (spec.sentences, spec.rules, spec.questions) for part in parts))
    frames = _frames(game, spec) if game else ()
    return Exhibit(edition.id, html_fragment(edition), frames, dict(rules), cited, _dark_side(spec))


class Sketch(NamedTuple):
    """A game for the front page: the `rows` of its start position, or none for a game with no board."""

    id: str
    inventor: str
    rows: tuple[str, ...]
    dark: str


def sketch(edition: Edition) -> Sketch:
    """The sketch of an edition."""
    start = start_diagram(edition.spec)
    return Sketch(edition.id, edition.inventor, start.rows if start else (), _dark_side(edition.spec))


def _dark_side(spec: Spec) -> str:
    return "x" if dark_starts(spec) else "o"


def _by_page(spec: Spec, values: Iterable[str]) -> dict[str, str]:
    runs = defaultdict(list)
    for run in citations(merge_lines(values)):
        runs[run.page or spec.sources[0].page].append(str(run._replace(page="")))
    return {source.page: ", ".join(runs[source.page]) for source in spec.sources if source.page in runs}


def _frames(game: SampleGame, spec: Spec) -> tuple[dict[str, object], ...]:
    dark = _dark_side(spec)
    players = {side: "Dark" if side == dark else "Light" for side in "xo"} if game.frames[0].board else _CARD_PLAYERS
    captions = [
        f"{number}. {players[frame.side]}: {frame.move}. {frame.note}".strip() if frame.side else "The start."
        for number, frame in enumerate(game.frames)
    ]
    outcomes = {side: f"{player} wins." for side, player in players.items()} | {"draw": "It is a draw."}
    captions[-1] += " " + outcomes.get(game.result or "", "The record stops here.")
    if game.ended_by:
        captions[-1] += f" The rule: {word_rule(game.ended_by, spec)}"
    return tuple({"caption": caption, **_drawing(frame)} for caption, frame in zip(captions, game.frames, strict=True))


def _drawing(frame: Frame) -> dict[str, object]:
    if frame.board:
        return {"rows": frame.board.rows, "path": [*map(str, frame.path)], "captured": [*map(str, frame.captured)]}
    return {"places": _places(frame.table) if frame.table else []}


def _places(table: Table) -> list[tuple[str, object]]:
    def shown(cards: Iterable[Card]) -> list[tuple[int, str]]:
        return [(card.value, card.kind) for card in cards]

    first, second = _CARD_PLAYERS.values()
    return [
        (f"{second}'s hand", shown(table.hands[1])),
        (f"{second}'s display", shown(table.displays[1])),
        (f"Led to the trick ({table.pack} in the pack, {table.discards} discarded)", shown(filter(None, [table.led]))),
        (f"{first}'s display", shown(table.displays[0])),
        (f"{first}'s hand", shown(table.hands[0])),
    ]
