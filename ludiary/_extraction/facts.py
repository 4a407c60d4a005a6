"""The common facts of a sentence that is not read whole: its players, board, pack, deal, parts and goal.

grammar/rules/facts.lark gives their phrases. A fact is taken only where the sentence gives it outright, and once.
"""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from math import prod

from ludiary._extraction.parsing.chart import LONGEST_SENTENCE, Chart
from ludiary._extraction.parsing.inflection import singular
from ludiary._extraction.parsing.lexicon import Names, Tags
from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.draft import Draft, Unread
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.parts import STANDARD_PACK
from ludiary._spec.cards import Deal, Pack
from ludiary._spec.equipment import Goal, Item, Pieces, Players
from ludiary._spec.parts import Deck
from ludiary._spec.rule import Rule

_NAME = re.compile(r"\b[A-Z]{2}[A-Z' -]*\b(?<=[A-Z])(?! board| set)")
_PAUSES = (",", ";")
# A grid of no more spaces is more often a tile or a pattern, unless it is called a board or played on.
_SMALL = 9
_AFTER_NO_PART = frozenset({"PART", "PIECE", "PLURAL", "BE", "MAY", "MUST"})


def common_facts(text: str, game: str = "") -> list[Rule]:
    """The facts that a sentence about a game of this name states, without their provenance."""
    if len(text) > LONGEST_SENTENCE:
        return []
    named = _NAME.search(text)
    try:
        chart = Chart(text, Names(game if game and game in text else named[0] if named else ""))
        facts = list(dict.fromkeys(fact for said in _statements(chart, text) for fact in _rules(said)))
        is_goal = _is_goal(chart)
    except Unread:
        return []
    kinds = Counter(fact.kind for fact in facts)
    facts = [fact for fact in facts if isinstance(fact, Item) or kinds[fact.kind] == 1]
    return (
        _with_pieces([fact for fact in facts if not _is_qualified(fact, chart)], chart) + [Goal(words=text)] * is_goal
    )


def speaks_of_many(text: str) -> bool:
    """Whether a sentence shows that more than two play: "the other players"."""
    with suppress(Unread):
        chart = Chart(text[:LONGEST_SENTENCE], Names())
        return any(chart.phrases("more_than_two", at) for at in range(len(chart.words)))
    return False


def _statements(chart: Chart, text: str) -> Iterator[Statement]:
    """The statements of each longest phrase, from the left, but for those that a hedge covers."""
    hedged = list(accumulate(chart.tags, _still_hedged, initial=False))[1:]
    at = 0
    while at < len(hedged):
        found = [
            (end, priority, meanings)
            for rule, (may_start, may_end) in _BOUNDS.items()
            if not hedged[at] and may_start(chart, at)
            for end, (priority, meanings) in chart.phrases(rule, at).items()
            if may_end(chart, end)
        ]
        end, _, meanings = max(found, key=lambda phrase: phrase[:2], default=(at + 1, 0, []))
        is_cut_short = re.match(r"[.,:-]\d| ?\[\?\]|\?", text[chart.words[end - 1].end :])
        if len(meanings) == 1 and not any(hedged[at:end]) and not is_cut_short:
            yield from (
                said for _, said in meanings[0] if not (isinstance(said, Grid) and _is_no_board(said, chart, at, end))
            )
        at = end


def _still_hedged(was_hedged: bool, tags: Tags) -> bool:
    return "HEDGE" in tags or (was_hedged and "HEDGE_END" not in tags)


def _is_no_board(grid: Grid, chart: Chart, at: int, end: int) -> bool:
    """Whether a size is something else's: by the words around it, as it is small, or as it is bare after a part."""
    if any(stop > at for start in range(end) for stop in chart.phrases("no_size", start)):
        return True
    if 0 < prod(grid.sides or (grid.files or 0, grid.ranks or 0)) <= _SMALL and len(grid.sides) != 1:
        return not any(word.key in ("board", "played", "lines") for word in chart.words[max(at - 1, 0) : end])
    if grid.named_board or grid.checkerboard:
        return False
    return any(("PART" in tags or "PLURAL" in tags) and "FLAT" not in tags for tags in chart.tags[max(at - 3, 0) : at])


def _starts_clause(chart: Chart, at: int) -> bool:
    return at == 0 or chart.words[at - 1].key in _PAUSES or "FACT_START" in chart.tags[at - 1]


def _ends_clause(chart: Chart, at: int) -> bool:
    return at == len(chart.words) or chart.words[at].key in _PAUSES or "FACT_END" in chart.tags[at]


def _ends_parts(chart: Chart, at: int) -> bool:
    """Whether the last part is neither the start of a longer name ("2 dice cups") nor the subject of a clause."""
    return at == len(chart.words) or _AFTER_NO_PART.isdisjoint(chart.tags[at])


def _anywhere(chart: Chart, at: int) -> bool:
    return True


# Where each rule of the grammar may start, and where it may end.
_BOUNDS = {
    "clause_fact": (_starts_clause, _ends_clause),
    "opening_fact": (_starts_clause, _anywhere),
    "parts_fact": (_starts_clause, _ends_parts),
    "closing_fact": (_anywhere, _ends_clause),
    "loose_fact": (_anywhere, _anywhere),
}


def _rules(statement: Statement) -> list[Rule]:
    draft = Draft()
    with suppress(Unread):
        statement.tie(draft)
        return [rule for entry in draft.entries for rule in entry.statement.rules(draft)]
    return []


def _is_qualified(fact: Rule, chart: Chart) -> bool:
    """Whether the rest of the sentence changes a pack or a deal, or makes a special case of a number of players."""
    if isinstance(fact, Players):
        return bool(chart.phrases("players_case", 0))
    is_full_pack = isinstance(fact, Deck) or fact == Pack(cards=STANDARD_PACK)
    mark = "NOT_WHOLE_DEAL" if isinstance(fact, Deal) else "NOT_WHOLE_PACK" if is_full_pack else ""
    return any(mark in tags for tags in chart.tags)


def _with_pieces(facts: list[Rule], chart: Chart) -> list[Rule]:
    """Where each player has one kind of piece, those are the game's pieces."""
    words = {word.key for word, tags in zip(chart.words, chart.tags, strict=True) if "PIECE" in tags} | {"pieces"}
    own = [fact for fact in facts if isinstance(fact, Item) and fact.each and not fact.about and fact.what in words]
    if len(own) != 1:
        return facts
    return [Pieces(each=own[0].count, called=singular(own[0].what)) if fact is own[0] else fact for fact in facts]


def _is_goal(chart: Chart) -> bool:
    last = len(chart.words)
    ends_so = any(last in chart.phrases("goal_ending", at) for at in range(max(last - 3, 0), last))
    is_for_a_case = any(word.key in ("if", "case") for word in chart.words)
    starts = [at for at in range(last) if at == 0 or (_starts_clause(chart, at) and not is_for_a_case)]
    return bool(chart.phrases("goal_opening", 0)) or (
        ends_so and any(chart.phrases("goal_subject", at) for at in starts)
    )
