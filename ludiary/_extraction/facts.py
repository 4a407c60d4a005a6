"""The common facts in a sentence that the rule grammar cannot wholly read.

The phrases are in grammar/words/facts/. A fact is taken only where the sentence gives it outright and gives it once.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, TypeVar, get_args

from ludiary._base.data import word_list
from ludiary._passages.phrases import PhraseBook, Span, keys_of, single_words, words_of
from ludiary._spec.cards import Deal, Pack
from ludiary._spec.equipment import Board, Goal, Item, Pieces, Players
from ludiary._spec.rule import Rule

T = TypeVar("T")
Phrase = Literal[
    "hedges", "players", "boards", "board-sizes", "not-sizes", "files", "ranks", "spaces",
    "packs", "loose-packs", "standard-packs", "not-whole-packs", "deals", "not-whole-deals",
    "owning", "owned", "having", "goals", "winners",
]  # fmt: skip

_PHRASES = PhraseBook[Phrase]("facts", get_args(Phrase))
# The comma of "2, 3 or 4" ends no clause.
_CLAUSE_BREAK = re.compile(r"(?<!\d),|,(?! (?:\d+,? )?or \d)|[;:()]| -+ |\.$")
_NAME = re.compile(r"\b[A-Z]{2}[A-Z' -]*+")
_DOUBTFUL = re.compile(r"\b\w++ ?\[\?\]")
_WINS = re.compile(r"\bwins(?: the game)?\W*$")
_STANDARD_PACK = 52
_LARGEST_HAND = 19
_LONGEST_THING = 3


def common_facts(text: str) -> list[Rule]:
    """The players, board, pack, deal, equipment and goal that a sentence states, without their provenance."""
    clauses = [_Clause(part) for part in _CLAUSE_BREAK.split(_in_figures(text)) if part.strip()]
    if not clauses:
        return []
    sentence = _Sentence(clauses)
    facts = [_players(sentence), _board(sentence), _pack(sentence), _deal(sentence), *_equipment(sentence)]
    first = clauses[0].found
    is_goal = "goals" in first or ("winners" in first and _WINS.search(text))
    return [fact for fact in (*facts, Goal(words=text) if is_goal else None) if fact]


class _Clause:
    def __init__(self, text: str) -> None:
        keys = list(map(keys_of, words_of(text)))
        self.words = [word for word, *_ in keys]
        self.found = _PHRASES.find(keys)

    def numbers(self, span: Span) -> tuple[int, ...]:
        figures = (word for word in self.words[span.first : span.stop] if word[0].isdecimal())
        return tuple(int(number) for word in figures for number in re.findall(r"\d{1,4}", word))


class _Sentence:
    """The clauses of a sentence, of which only the words before its first hedge are taken at their word."""

    def __init__(self, clauses: list[_Clause]) -> None:
        self.clauses = clauses
        self.plain: list[tuple[_Clause, int]] = []
        for clause in clauses:
            hedges = clause.found.get("hedges")
            self.plain.append((clause, hedges[0].first if hedges else len(clause.words)))
            if hedges:
                break

    def has(self, phrase: Phrase) -> bool:
        return any(phrase in clause.found for clause in self.clauses)

    def spans(self, phrase: Phrase) -> Iterator[tuple[_Clause, Span]]:
        for clause, stop in self.plain:
            yield from ((clause, span) for span in clause.found.get(phrase, ()) if span.stop <= stop)

    def numbers(self, phrase: Phrase) -> set[tuple[int, ...]]:
        return {numbers for clause, span in self.spans(phrase) if all(numbers := clause.numbers(span))}

    def number(self, phrase: Phrase) -> int | None:
        numbers = _only(self.numbers(phrase))
        return numbers[0] if numbers else None


def _only(values: Iterable[T]) -> T | None:
    different = set(values)
    return different.pop() if len(different) == 1 else None


@cache
def _number_words() -> tuple[dict[str, int], re.Pattern[str]]:
    small, tens = (line.split() for line in word_list("facts/numbers"))
    values = {word: value for value, word in enumerate(small, 1)} | {word: 10 * n for n, word in enumerate(tens, 2)}
    pattern = rf"\b(?:({'|'.join(tens)})(?:[- ]({'|'.join(small[:9])}))?|({'|'.join(small)}))\b"
    return values, re.compile(pattern, re.IGNORECASE | re.ASCII)


def _in_figures(text: str) -> str:
    """The sentence with its numbers in figures, and without names and doubtful words, which are no evidence."""
    values, pattern = _number_words()
    text = _NAME.sub("xxx ", _DOUBTFUL.sub("doubtful", text))
    text = pattern.sub(lambda match: str(sum(values[word.lower()] for word in match.groups() if word)), text)
    return re.sub(r"(?<=\d)(?: ?– ?|-)(?=\d)|(?<=\b\d) - (?=\d+ players)", " to ", text)


def _players(sentence: _Sentence) -> Players | None:
    counts = _only(sentence.numbers("players"))
    # "For 4 players, use two decks" is a special case, and the game may be for fewer too.
    is_case = sentence.clauses[0].words[1] == "for" and any(
        clause.words[1] in single_words("passages/rule-verbs") for clause in sentence.clauses[1:2]
    )
    return Players(least=min(counts), most=max(counts)) if counts and not is_case else None


def _board(sentence: _Sentence) -> Board | None:
    files, ranks = sentence.number("files"), sentence.number("ranks")
    size = _size(sentence)
    if size and size[0] != size[1] and (files == size[1] or ranks == size[0]):
        return Board(files=size[1], ranks=size[0])
    if size:
        return Board(files=size[0], ranks=size[1])
    if files and ranks and (sentence.has("boards") or sentence.clauses[0].words[1].isdecimal()):
        return Board(files=files, ranks=ranks)
    spaces = sentence.number("spaces")
    return Board(spaces=spaces) if spaces else None


def _size(sentence: _Sentence) -> tuple[int, ...] | None:
    """The one size in a sentence, if it is the board's: by the words beside it, or by standing alone."""
    sizes = [
        (clause, place)
        for clause in sentence.clauses
        for place, word in enumerate(clause.words)
        if "<size>" in keys_of(word)
    ]
    size = _only(clause.numbers(Span(place, place + 1)) for clause, place in sizes)
    if not size or not all(size) or sentence.has("not-sizes"):
        return None
    clause = sizes[0][0]
    is_plain = any(clause is other for other, _ in sentence.plain)
    is_alone = len(clause.words) == 3 and is_plain and (sentence.has("boards") or _opens(sentence, clause))
    return size if is_alone or any(sentence.spans("board-sizes")) else None


def _opens(sentence: _Sentence, clause: _Clause) -> bool:
    """Whether nothing but a game's name comes before this clause."""
    return all(before.words[-2] == "xxx" for before in sentence.clauses[: sentence.clauses.index(clause)])


def _pack(sentence: _Sentence) -> Pack | None:
    cards = sentence.number("packs")
    is_whole = not sentence.has("not-whole-packs")
    is_shared = not any("each" in clause.words for clause, _ in sentence.spans("loose-packs"))
    if not cards and is_whole and is_shared and (loose := sentence.number("loose-packs")) and loose > _LARGEST_HAND:
        cards = loose
    if not cards and any(sentence.spans("standard-packs")):
        cards = _STANDARD_PACK
    return Pack(cards=cards) if cards and (is_whole or cards != _STANDARD_PACK) else None


def _deal(sentence: _Sentence) -> Deal | None:
    cards = sentence.number("deals")
    return Deal(cards=cards) if cards and not sentence.has("not-whole-deals") else None


def _equipment(sentence: _Sentence) -> Iterator[Rule]:
    things = [thing for clause, stop in sentence.plain for thing in _things(clause, stop)]
    pieces = [(count, called) for count, what, each in things if each and (called := _piece(what))]
    if len(pieces) == 1:
        yield Pieces(each=pieces[0][0], called=pieces[0][1])
    for count, what, each in things:
        if not (len(pieces) == 1 and each and _piece(what)):
            yield Item(what=what, count=count, each=each)


def _things(clause: _Clause, stop: int) -> Iterator[tuple[int, str, bool]]:
    """Each number of things in a clause that is equipment: how many, of what, and whether each player has them."""
    owning, having = ({span.stop - 1 for span in clause.found.get(name, ())} for name in ("owning", "having"))
    owned = {span.first for span in clause.found.get("owned", ())}
    words, listed = clause.words, None
    for place, word in enumerate(words[:stop]):
        end = _end_of_thing(words, place) if word.isdecimal() and len(word) < 5 and int(word) else None
        if not end or end > stop:
            continue
        is_idle = words[place - 1] == "^" or words[place - 1] in single_words("facts/before-things")
        is_thing = words[end - 1] in single_words("facts/things")
        is_known = is_thing and words[end] in ("$", "are", "used", "and", "with")
        is_equipment = is_thing or _piece(words[end - 1])
        if place in owning or (end in owned and is_idle):
            each = True
        elif listed and listed[0] == place - 1 and words[place - 1] == "and":
            each = listed[1]
        elif (place in having and is_equipment and words[end] != "for") or (place == 1 and is_known):
            each = False
        else:
            continue
        listed = (end, each)
        yield int(word), " ".join(words[place + 1 : end]).replace("pcs", "pieces"), each


def _end_of_thing(words: list[str], number: int) -> int | None:
    """Where the name of the things after a number ends: at its first plural, or at a word for equipment."""
    for place in range(number + 1, min(number + 1 + _LONGEST_THING, len(words) - 1)):
        word = words[place]
        if not word.isalpha() or word in single_words("facts/not-things"):
            return None
        is_plural = word.endswith("s") and not word.endswith(("ss", "us")) and words[number] != "1"
        if is_plural or _piece(word) or word in single_words("facts/things"):
            return place + 1
    return None


def _piece(what: str) -> str | None:
    """The word for one of these, if they are pieces."""
    return _piece_words().get(what.rpartition(" ")[2])


@cache
def _piece_words() -> dict[str, str]:
    entries = (entry.partition(":") for entry in word_list("facts/pieces"))
    return {plural: singular or plural[:-1] for plural, _, singular in entries}
