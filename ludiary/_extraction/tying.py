"""Tie the statements of a passage together, and give its rules.

The laws of this pass:

1. A passage is read for each troop (one side's pieces of one kind) as if it were the only one. Rules that come out
   alike are then joined, and say whom they are `of` only where troops differ.
2. The kinds are the words that the page counts, sets up or promotes to. Any other word for a piece is unread, but for
   "piece" and "man", which mean all.
3. statements/references.py finds what a pronoun, or a clause with no subject, stands for.
4. A clause with no verb, or with "it" or "this", adds to the statement last spoken of. Nothing refers back across a
   sentence that is unread.
5. A later statement may fill in or narrow an earlier one. If it says otherwise, it is unread. So is what a player
   "must" do to win, once he has another kind of win: it may be a condition of that one.
6. A sentence is entered whole or not at all, and all its readings that have a place must give the same rules.
7. A rule that the page leaves unfinished makes every sentence that had a say in it unread.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ludiary._extraction.casting import cast_of
from ludiary._extraction.parsing.chart import Stopped
from ludiary._extraction.readings import Parsed, Ranks, likeliest
from ludiary._extraction.scoping import Found, found_in
from ludiary._extraction.statements.base import Aside, OfPieces, Statement
from ludiary._extraction.statements.cast import Troop
from ludiary._extraction.statements.doubts import UNCLEAR, NoReferent, Unread, need
from ludiary._extraction.statements.draft import Draft, Mention, Wording
from ludiary._extraction.statements.endings import Ending
from ludiary._extraction.statements.references import reaches_over_an_ending, with_its_subject
from ludiary._extraction.statements.stated import Stated
from ludiary._extraction.wording import wording_of

_MOST_STATEMENTS = 80
_MOST_TROOPS = 16

Drafts = dict[Troop, Draft]


class Reading(NamedTuple):
    """What a passage gives: rules, the sentences that are only `remarks`, and where or why others are `unread`."""

    found: Found
    remarks: set[int]
    unread: dict[int, Stopped | Unread]


def tied(parsed: dict[int, Parsed], texts: Mapping[int, str]) -> Reading:
    """The passage's reading. A sentence that gives different rules in different ways is entered as unread."""
    choices: dict[int, int] = {}
    reading, forks = _read(parsed, texts, choices)
    while at := [number for number, ways in forks.items() if ways > 1 and number not in choices][:1]:
        (number,) = at
        tries = [(reading, forks), *(_read(parsed, texts, choices | {number: way}) for way in range(1, forks[number]))]
        placed = [way for way, (tried, _) in enumerate(tries) if number not in tried.unread] or [0]
        choices[number] = placed[0]
        reading, forks = tries[placed[0]]
        if any(_gist(tries[way][0]) != _gist(reading) for way in placed):
            parsed[number] = Unread("it can be taken in two ways")
            reading, forks = _read(parsed, texts, choices)
    return reading


def _gist(reading: Reading) -> tuple[object, ...]:
    return {(rule.kind, *rule.terms().items()) for rule, _ in reading.found}, reading.unread.keys()


def _read(
    parsed: Mapping[int, Parsed], texts: Mapping[int, str], choices: Mapping[int, int]
) -> tuple[Reading, dict[int, int]]:
    """What the passage gives if each sentence is taken in its first way, or as chosen; and how many ways each has."""
    reading, forks = Reading([], set(), {}), {}
    cast = cast_of(likeliest(*parsed.values()))
    drafts = {
        troop: Draft(cast=cast, troop=troop) for troop in sorted(cast.troops)[: _MOST_TROOPS if cast.is_uneven else 1]
    }
    for number, readings in parsed.items():
        try:
            if not isinstance(readings, list):
                raise readings
            need(len(cast.troops) <= _MOST_TROOPS, "the passage has more kinds of piece than any one game")
            ways = _first_to_fit(readings, drafts, number, wording_of(texts[number] if cast.is_uneven else ""))
        except (Stopped, Unread) as reason:
            reading.unread[number] = reason.with_traceback(None)
            for draft in drafts.values():
                draft.topic_at = None
                draft.focus += (Mention(number, "unread", cast.troops),)
        else:
            drafts, forks[number] = ways[min(choices.get(number, 0), len(ways) - 1)], len(ways)
            if all(isinstance(statement, Aside) for statement in readings[0][0]):
                reading.remarks.add(number)
    reading.found.extend(found_in(drafts, reading.unread))
    return reading, forks


def _first_to_fit(ranks: Ranks, before: Drafts, number: int, wording: Wording) -> list[Drafts]:
    """A reading of lower priority holds only if those above it have nothing to refer to."""
    try:
        return _ways_to_enter(ranks[0], before, number, wording)
    except Unread as reason:
        if len(ranks) == 1 or not (str(reason) == UNCLEAR or isinstance(reason, NoReferent)):
            raise
    return _first_to_fit(ranks[1:], before, number, wording)


def _ways_to_enter(
    readings: list[tuple[Statement, ...]], before: Drafts, number: int, wording: Wording
) -> list[Drafts]:
    """The drafts with one sentence in them, for each different way in which it has a place there."""
    ways: list[Drafts] = []
    reasons = []
    for statements in readings:
        drafts: Drafts = {}
        drafts |= {troop: draft.continued(number, wording, drafts) for troop, draft in before.items()}
        try:
            for statement in statements:
                _tie(statement, drafts)
        except Unread as reason:
            reasons.append(reason)
        else:
            if not any(all(way[troop].entries == drafts[troop].entries for troop in drafts) for way in ways):
                ways.append(drafts)
    if not ways:
        raise min(reasons, key=lambda reason: str(reason) == UNCLEAR or isinstance(reason, NoReferent))
    return ways


def _tie(statement: Statement, drafts: Drafts) -> None:
    lead, lacking = next(iter(drafts.values())), []
    for draft in drafts.values():
        need(len(draft.entries) <= _MOST_STATEMENTS, "the passage has more rules than any one game")
        need(statement.link != "or" or not draft.fresh(Stated), "it gives a choice of rules")
        need(not reaches_over_an_ending(statement, draft), UNCLEAR)
        need(statement.link != "pause" or not any(e.hangs and draft.is_fresh(e) for e in draft.all(Ending)), UNCLEAR)
    statement.check_pieces(lead.cast)
    if isinstance(statement, OfPieces):
        statement = with_its_subject(statement, drafts.values())
    for draft in drafts.values():
        try:
            statement.tie(draft)
        except NoReferent:
            lacking.append(draft)
            if len(lacking) == len(drafts) or (draft.focus and draft.focus[-1].actors != draft.cast.troops):
                raise
