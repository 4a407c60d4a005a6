"""The readings of a passage's sentences: each is parsed alone, and then in the light of the others."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial

from ludiary._extraction.nouns import names_in
from ludiary._extraction.parsing.chart import LONGEST_SENTENCE, Stopped, statements_of
from ludiary._extraction.parsing.inflection import present_of, singular
from ludiary._extraction.parsing.lexicon import Names
from ludiary._extraction.parsing.words import split_words
from ludiary._extraction.statements.base import OfPieces, Statement
from ludiary._extraction.statements.doubts import Unread
from ludiary._extraction.statements.endings import Ending
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.landmarks import Landmark
from ludiary._extraction.statements.parts import Part
from ludiary._extraction.statements.setups import Setup
from ludiary._extraction.statements.sides import continuing, is_setup
from ludiary._extraction.statements.stated import Stated
from ludiary._extraction.statements.stations import Pattern

_PRESENT = frozenset({"is", "are", "has", "may", "can", "must", "goes", "wins", "loses"})

Ranks = list[list[tuple[Statement, ...]]]
"""The readings of a sentence, each a run of statements, in ranks of equal priority from the highest."""
Parsed = Ranks | Stopped | Unread
"""The readings of a sentence, or why it has none."""


def readings_of(texts: Mapping[int, str], game: str) -> dict[int, Parsed]:
    """The readings of each numbered sentence of a passage about a game of this name."""
    names = names_in(texts.values(), game)
    parsed = {number: parse(text, names) for number, text in texts.items()}
    for parsed_again in (_told_in_the_past, _as_mere_parts, _without_free_text):
        parsed |= parsed_again(texts, parsed, names)
    return _narrowed(parsed)


@lru_cache(maxsize=2_000)
def parse(text: str, names: Names, rule: str = "sentence") -> Parsed:
    """The readings of one sentence as this rule of the grammar."""
    try:
        return _setups_first(
            [[tuple(_in_sequence(each)) for each in rank] for rank in statements_of(text, names, rule)]
        )
    except (Stopped, Unread) as reason:
        return reason.with_traceback(None)


def likeliest(*sentences: Parsed) -> list[Statement]:
    """The statements of each sentence's readings of the highest priority."""
    return [each for ranks in sentences if isinstance(ranks, list) for reading in ranks[0] for each in reading]


def parse_all(
    texts: Mapping[int, str], numbers: Iterable[int], names: Names, rule: str = "sentence"
) -> dict[int, Parsed]:
    """The readings of those of these sentences that have any."""
    return {number: ranks for number in numbers if isinstance(ranks := parse(texts[number], names, rule), list)}


def _told_in_the_past(texts: Mapping[int, str], parsed: Mapping[int, Parsed], names: Names) -> dict[int, Parsed]:
    """The sentences of a grid game that are read only in the past tense.

    Once the rules go on in the present, the past may tell how one game went. So it is read only before that, or in a
    passage that is mostly told in it.
    """
    past = [number for number, text in texts.items() if _is_past(text)]
    present = [number for number in texts if number not in past and isinstance(parsed[number], list)]
    if len(present) >= len(past):
        past = [number for number in past if number < min(present, default=0)]
    told = parse_all(texts, past, names._replace(in_past=True))
    return told if told and _says(OfPieces, *{**parsed, **told}.values()) else {}


def _as_mere_parts(texts: Mapping[int, str], parsed: Mapping[int, Parsed], names: Names) -> dict[int, Parsed]:
    """The sentences with the page's own words for pieces, if nothing is done with those on a grid."""
    said = likeliest(*parsed.values())
    if not names.pieces or any(isinstance(each, OfPieces) or each.said().get("regions") for each in said):
        return {}
    return {number: parse(text, Names(names.game)) for number, text in texts.items() if _has_piece(text, names)}


def _without_free_text(texts: Mapping[int, str], parsed: Mapping[int, Parsed], names: Names) -> dict[int, Parsed]:
    """Where pieces move on a grid, the sentences that free text would swallow, though every word can be read.

    One that brings in those pieces is never taken as free text, or their moves would be blamed for its fault.
    """
    if not (_says(OfPieces, *parsed.values()) and _says(Grid, *parsed.values())):
        return {}
    names, own = names._replace(on_a_grid=True), names.pieces & _movers(parsed)
    quoting = (number for number, ranks in parsed.items() if _says(Stated, ranks))
    bringing_in = (
        n for n in parsed if any(isinstance(each, Part) and each.noun in own for each in likeliest(parsed[n]))
    )
    return parse_all(texts, quoting, names) | {number: parse(texts[number], names) for number in bringing_in}


def _narrowed(parsed: Mapping[int, Parsed]) -> dict[int, Parsed]:
    """The readings that the other sentences allow, with the side that a "he" or "they" stands for."""
    kept, movers, has_ending = dict(parsed), _movers(parsed), False
    for number, ranks in parsed.items():
        if isinstance(ranks, list):
            before = likeliest(kept.get(number - 1, Unread()))
            likely = _without(ranks, partial(_is_mistaken, movers=movers, has_ending=has_ending))
            kept[number] = [[continuing(reading, before) for reading in rank] for rank in likely]
            has_ending = has_ending or _says(Ending, kept[number])
    return kept


def _movers(parsed: Mapping[int, Parsed]) -> set[str]:
    return {word for each in likeliest(*parsed.values()) if isinstance(each, OfPieces) for word in each.movers}


def _without(ranks: Ranks, is_unlikely: Callable[[tuple[Statement, ...]], bool]) -> Ranks:
    """The readings that are not unlikely, if there are any."""
    return [kept for rank in ranks if (kept := [reading for reading in rank if not is_unlikely(reading)])] or ranks


def _setups_first(ranks: Ranks) -> Ranks:
    """If all of a sentence can be set-up, no verbless part of it is taken for a rule of play."""

    def strays(reading: tuple[Statement, ...]) -> bool:
        is_whole = all(is_setup(each) or "verbs" in each.said() for each in reading)
        return not is_whole and any(isinstance(each, Setup) for each in reading)

    return _without(ranks, strays) if any(all(map(is_setup, reading)) for rank in ranks for reading in rank) else ranks


def _is_mistaken(reading: tuple[Statement, ...], movers: set[str], has_ending: bool) -> bool:
    """Whether "The fox is on d7" names a place though the fox moves, or "Fox d7" a goal though none came before."""
    is_goal = not has_ending and [each.outcome for each in reading if isinstance(each, Ending)][:1] == ["same"]
    return is_goal or any(isinstance(each, Landmark) and each.landmark in movers for each in reading)


def _says(kind: type[Statement], *sentences: Parsed) -> bool:
    return any(isinstance(each, kind) for each in likeliest(*sentences))


def _is_past(text: str) -> bool:
    keys = [word.key for word in split_words(text[:LONGEST_SENTENCE])]
    return _PRESENT.isdisjoint(keys) and any(map(present_of, keys))


def _has_piece(text: str, names: Names) -> bool:
    return any(singular(word.key) in names.pieces for word in split_words(text, names.game))


def _in_sequence(statements: tuple[Statement, ...]) -> Iterator[Statement]:
    """Each statement after the one before. What is said in passing of the board does not interrupt a set-up."""
    before, opener = None, statements[0] if statements else None
    for statement in statements:
        if isinstance(statement, Setup) and statement.resumes(opener):
            before = opener
        elif isinstance(statement, Setup) and statement.link and statement.opens_a_list:
            opener = statement
        yield (told := statement.following(before) if before else statement)
        if not ("in_passing" in told.said() or (isinstance(told, Pattern) and isinstance(before, Setup))):
            before = told
