"""Read a passage: as a game on a grid if it is one, and otherwise as a game that is only described.

Where no move is read, the game's parts and ending are not taken for a grid's. If nothing suggests a grid, a sentence
that is still unread may be read as the handling of parts.
"""

from collections.abc import Mapping

from ludiary._extraction.parsing.lexicon import Names
from ludiary._extraction.readings import Parsed, likeliest, parse, parse_all, readings_of
from ludiary._extraction.scoping import quotes_the_page
from ludiary._extraction.statements.stations import Pattern
from ludiary._extraction.tying import Reading, tied
from ludiary._spec.cards import Draw
from ludiary._spec.equipment import Board, Pieces
from ludiary._spec.grid import PieceKind


def read_passage(texts: Mapping[int, str], game: str = "") -> Reading:
    """Read the numbered sentences of a passage about a game of this name."""
    parsed = readings_of(texts, game)
    reading = tied(parsed, texts)
    if doubted := _doubted_off_the_grid(reading, parsed):
        for number, is_settled in doubted.items():
            described = parse(texts[number], Names(game), "described_sentence")
            if isinstance(described, list) or is_settled:
                parsed[number] = described
        reading = tied(parsed, texts)
    if _is_off_the_grid(reading):
        return _with_handling(reading, parsed, texts, game)
    return reading


def _with_handling(reading: Reading, parsed: dict[int, Parsed], texts: Mapping[int, str], game: str) -> Reading:
    """The reading with those of its unread sentences that have a place in it as the handling of parts."""
    handled = parse_all(texts, reading.unread, Names(game), "handling_sentence")
    while handled:
        tried = tied(parsed | handled, texts)
        if handled.keys().isdisjoint(tried.unread):
            return tried
        handled = {number: ranks for number, ranks in handled.items() if number not in tried.unread}
    return reading


def _is_off_the_grid(reading: Reading) -> bool:
    """Whether no move is read, and the game has a part that the engine lacks, or else no board or pieces."""
    rules = [rule for rule, _ in reading.found]
    may_be_played = any(rule.is_move or isinstance(rule, Draw) for rule in rules)
    is_laid_out = any(isinstance(rule, Board | Pieces | PieceKind) for rule in rules)
    return not may_be_played and (any(map(quotes_the_page, rules)) or not is_laid_out)


def _doubted_off_the_grid(reading: Reading, parsed: Mapping[int, Parsed]) -> dict[int, bool]:
    """In a game that is only described, the sentences that may have been taken for a grid's by mistake.

    For each, whether it is known to be no grid's, as it quotes the page or counts parts with no board in sight.
    """
    quoting = {number for rule, by in reading.found if quotes_the_page(rule) for number in by}
    if any(rule.is_move for rule, _ in reading.found) or not (quoting or reading.unread):
        return {}
    counting = {number for rule, by in reading.found if isinstance(rule, Pieces | PieceKind) for number in by}
    unplaced = {number for number in reading.unread if isinstance(parsed[number], list)}
    unplaced -= {n for n in unplaced if all(isinstance(each, Pattern) for each in likeliest(parsed[n]))}
    has_board = any(isinstance(rule, Board) for rule, _ in reading.found)
    off_the_grid = quoting if has_board or not quoting else quoting | counting
    return {number: number in off_the_grid for number in quoting | counting | unplaced}
