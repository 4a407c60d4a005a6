"""Find a passage's own words for its pieces, its players and its goals."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from ludiary._extraction.parsing.chart import LONGEST_SENTENCE
from ludiary._extraction.parsing.grammar import grammar
from ludiary._extraction.parsing.inflection import singular
from ludiary._extraction.parsing.lexicon import Names
from ludiary._extraction.parsing.spelling import piece_in_full
from ludiary._extraction.parsing.words import split_words
from ludiary._extraction.statements.cast import COLLECTIVE

_PROMOTED = re.compile(
    r"\b(?:becomes?|(?:turn|hatche|grow)s? into|(?:[Pp]romot|graduat|exchang|trad|swapp)e[sd] (?:to|for)"
    r"|(?:is made|makes? (?:him|it)|(?:[Ii]t|[Hh]e) is (?:now|then))(?= an? | either))(?: either)? "
    r"(?:an? )?(\w+)(?:,? or (?:an? )?(\w+))?"
)
_NO_NAME = {
    "NO_NAME", "CLOSED", "RULE_WORD", "PIECE", "SPACE", "RANK", "FILE", "EDGE", "CORNER", "LINE", "HEADING",
    "DIRECTION", "COLOR_NAME", "PEOPLE", "PREPOSITION", "JOINING",
}  # fmt: skip
_BEFORE_A_GOAL = {"on", "onto", "in", "into", "at", "to", "of", "reach", "reaches", "reaching", "occupy", "occupying"}
_AFTER_A_LOT = {"on", "in", "at", "and", ","}
_STARTING = re.compile(r"(?:, \w+ )?(?:starts?|begins?) (?:on|at|in)\b")
_WINNING = re.compile(r"\b(?:wins?|winner|object)\b", re.IGNORECASE)
_HAVING = re.compile(
    r"(?:, (?:[^,]+, )?)?(?:ha(?:s|ve)|gets?|owns?|controls?|commands?|(?:starts?|begins?) with)(?: only| just)? (.*)"
)


class _Use(NamedTuple):
    """One use of a word that may be a name, with the `number` or article before it and the keys `after` it.

    A word that `is_free` has no other sense. One that `is_cast` stands as a piece does, in a set-up or before a move.
    """

    noun: str
    is_free: bool
    number: int
    article: str
    after: list[str]
    has_stop: bool
    is_goal: bool
    is_cast: bool


def names_in(texts: Collection[str], game: str) -> Names:
    """The names that a passage gives, in the singular."""
    uses = [use for text in texts for use in _uses(text[:LONGEST_SENTENCE], game)]
    promoted = {singular(noun.lower()) for text in texts for nouns in _PROMOTED.findall(text) for noun in nouns if noun}
    pieces = _pieces(uses, promoted)
    roles = _roles(uses, pieces) - promoted
    places = _places(uses) - promoted
    return Names(game, pieces - roles - places, roles=roles - places, places=places)


def _pieces(uses: list[_Use], promoted: set[str]) -> frozenset[str]:
    """The nouns with two of three signs: that they stand as pieces do, come twice, and have no other sense."""
    counted = promoted | {use.noun for use in uses if use.is_cast}
    times = Counter(use.noun for use in uses)
    nouns = {use.noun for use in uses if (use.noun in counted | COLLECTIVE) + (times[use.noun] > 1) + use.is_free > 1}
    return frozenset(noun for noun in nouns if noun in counted or not piece_in_full(noun, nouns))


def _roles(uses: list[_Use], pieces: frozenset[str]) -> frozenset[str]:
    """The nouns that name a player: "the Farmer has four dogs", "the infantry player". No such noun is counted."""
    counted = {use.noun for use in uses if use.number or use.article in ("a", "an")}
    alone = {use.noun for use in uses if use.after[:1] != ["player"] or use.has_stop}
    owners = {use.noun for use in uses if _has_pieces(use.after, pieces)}
    return frozenset({use.noun for use in uses if use.is_free} - (alone - owners) - counted)


def _places(uses: list[_Use]) -> frozenset[str]:
    """The nouns that name a goal. Apart from the ending, the page says only where it is: "The corn is on c5"."""
    others = [use for use in uses if not use.is_goal]
    times = Counter(use.noun for use in others)
    placed = {use.noun for use in others if times[use.noun] == 1 and use.after[:1] in (["is"], ["are"])}
    return frozenset(placed & {use.noun for use in uses if use.is_goal})


def _has_pieces(keys: list[str], pieces: frozenset[str]) -> bool:
    had = _HAVING.fullmatch(" ".join(keys))
    nouns = [key for key in had[1].split() if not key.isdigit()][:1] if had else []
    return any(singular(noun) in pieces or "PIECE" in grammar().lexicon.senses(noun) for noun in nouns)


def _is_cast(keys: list[str], at: int, article: str) -> bool:
    """Whether a word stands as a piece does: "6 pins", "has a vault on…", "pin, thimble, pin", "The vault moves"."""
    before, after = keys[max(at - 2, 0) : at], keys[at + 1 : at + 3]
    number = int(before[-1]) if before and before[-1].isdigit() else 0
    is_counted = number > 1 and singular(keys[at]) != keys[at]
    is_had = (number == 1 or (article and before[-1:] in (["has"], ["just"]))) and _AFTER_A_LOT & set(after[:1])
    verb = keys[at + 3 : at + 4] if after in ([",", "who"], [",", "which"]) else after[:1] * (article != "" and not at)
    is_moving = verb and (
        _STARTING.match(" ".join(keys[at + 1 : at + 5])) or "MOVE" in grammar().lexicon.senses(verb[0])
    )
    return bool(is_counted or is_had or is_moving or (after[:1] == [","] and before == after[::-1]))


def _uses(text: str, game: str) -> Iterator[_Use]:
    words = split_words(text, game)
    keys = [word.key for word in words]
    for at, word in enumerate(words):
        if word.kind == "word" and word.key[1:] and (is_free := _is_free(word.key)) is not None:
            number = int(keys[at - 1]) if at and words[at - 1].kind == "number" else 0
            article = text[word.start : word.end].rpartition(" ")[0].lower()
            after, has_stop = keys[at + 1 : at + 12], text.startswith(".", word.end)
            is_goal = keys[at - 1] in _BEFORE_A_GOAL and bool(_WINNING.search(text))
            is_cast = _is_cast(keys, at, article)
            yield _Use(singular(word.key), is_free, number, article, after, has_stop, is_goal, is_cast)


@lru_cache(maxsize=20_000)
def _is_free(key: str) -> bool | None:
    """Whether a word has no sense but as a name, or None if it can be no name."""
    lexicon = grammar().lexicon
    if lexicon.may_name_a_piece(key):
        return True
    return False if _NO_NAME.isdisjoint(lexicon.senses(key) | lexicon.senses(singular(key))) else None
