"""Add to a passage's rules the common facts of the sentences that were not read, or not closely."""

from collections.abc import Iterator, Sequence

from ludiary._extraction.facts import common_facts, speaks_of_many
from ludiary._extraction.scoping import Found
from ludiary._spec.equipment import Board, Goal, Players
from ludiary._spec.handling import Handling
from ludiary._spec.rule import Rule
from ludiary._spec.spec import Sentence

_OF_THE_END = ("goal", "endings")
_TWO = Players(least=2, most=2)


def with_facts(found: Found, sentences: Sequence[Sentence], name: str) -> Found:
    """The rules, with the facts that add to them.

    Where two sentences give different players or boards, neither is taken: they may tell of two trials, or two games.
    Nor are "the two players" all that play, where a rule speaks of others.
    """
    gleaned = [*_of_unread(found, sentences, name), *_of_free_text(found, sentences, name)]
    if any(fact == _TWO for fact, _ in gleaned) and any(
        s.kind != "remark" and speaks_of_many(s.text) for s in sentences
    ):
        gleaned = [(fact, number) for fact, number in gleaned if fact != _TWO]
    settings = [fact for fact, _ in gleaned if isinstance(fact, Players | Board)]
    found = list(found)
    for fact, number in gleaned:
        if _adds_to(found, fact) and not any(_disagree(fact, other) for other in settings):
            found.append((fact, frozenset({number})))
    return found


def _of_unread(found: Found, sentences: Sequence[Sentence], name: str) -> Iterator[tuple[Rule, int]]:
    """All the facts of the unread sentences, and the players and parts of those that only tell who does what."""
    handled = {number for rule, by in found if isinstance(rule, Handling) for number in by}
    for number, sentence in enumerate(sentences):
        if (sentence.kind == "unread" and not sentence.table) or number in handled:
            for fact in common_facts(sentence.restated or sentence.text, name):
                if number not in handled or fact.section in ("players", "equipment"):
                    yield fact, number


def _of_free_text(found: Found, sentences: Sequence[Sentence], name: str) -> Iterator[tuple[Rule, int]]:
    """The players and board of a described game, from its rules, its drawings, and remarks that lead in or name it.

    An editor's remark gives nothing.
    """
    if any(rule.is_move for rule, _ in found) and all(sentence.kind != "unread" for sentence in sentences):
        return
    passed = {n for rule, by in found if isinstance(rule, Handling) or rule.section in _OF_THE_END for n in by}
    leads_in = True
    for number, sentence in enumerate(sentences):
        leads_in = leads_in and sentence.kind == "remark"
        introduces = not sentence.why and (leads_in or sentence.form == "drawing" or (name and name in sentence.text))
        if (sentence.kind == "rule" and number not in passed) or (sentence.kind == "remark" and introduces):
            facts = common_facts(sentence.restated or sentence.text, name)
            yield from ((fact, number) for fact in facts if isinstance(fact, Players | Board))


def _adds_to(found: Found, fact: Rule) -> bool:
    """Whether a fact is worth a place beside the rules that were read whole."""
    if isinstance(fact, Goal):
        return not any(rule.section in _OF_THE_END and not isinstance(rule, Handling) for rule, _ in found)
    vague = {"detail", "spaces"} if "files" in fact.terms() else {"detail"}
    told = (rule for rule, _ in found if rule.kind == fact.kind and not rule.terms().keys() <= vague)
    return fact.kind == "item" or not any(told)


def _disagree(fact: Rule, other: Rule) -> bool:
    """Whether another sentence gives players outside this count, or a board of another size."""
    if isinstance(fact, Players) and isinstance(other, Players):
        return other.least < fact.least or other.most > fact.most
    if isinstance(fact, Board) and isinstance(other, Board) and fact.files and other.files:
        return {fact.files, fact.ranks} != {other.files, other.ranks}
    return False
