"""Endings."""

from collections.abc import Iterator

from ludiary._extraction.assembly.base import inferred, rules_of
from ludiary._extraction.assembly.layout import board_of, first_has_top_and_bottom, pieces_each
from ludiary._extraction.bearings import ANY, runs_both_ways
from ludiary._extraction.draft import Draft
from ludiary._extraction.parts import Joining, Lining, Losing, Reaching, Stalling, given, need
from ludiary._spec import grid
from ludiary._spec.directions import named
from ludiary._spec.rule import Rule


@rules_of.register
def _reaching(part: Reaching, draft: Draft) -> Iterator[Rule]:
    need(part.rank in (None, board_of(draft).ranks), "the row to be reached is not the far one")
    need(part.countered or not part.awaits_counter, "it does not say what the opponent's reply must do")
    count = part.count
    if count is None:
        need(not draft.captures(), "it does not say whether captured pieces count")
        count = given(pieces_each(draft), "it does not say how many pieces there are")
    yield grid.Reach(outcome=given(part.outcome), pieces=count, countered=bool(part.countered))
    if part.countered:
        yield inferred(grid.Clarification(point="counter-timing"), "the opponent has one move in which to answer")


@rules_of.register
def _stalling(part: Stalling, draft: Draft) -> Iterator[Rule]:
    said = (rule.outcome for rule in draft.said(grid.NoMove) if rule.outcome != "pass")
    yield grid.NoMove(outcome=given(part.outcome or next(said, None), "it does not say who has then won"))


@rules_of.register
def _lining(part: Lining, draft: Draft) -> Iterator[Rule]:
    steps = (part.bearing.steps if part.bearing else ANY) - part.banned
    need(runs_both_ways(steps), "a row runs both ways")
    need(steps and not part.extra, "it does not say which rows count")
    rule = grid.Row(
        outcome=given(part.outcome), length=given(part.count), directions=named(steps), exactly=bool(part.exactly)
    )
    yield inferred(rule, not part.bearing and not part.banned and "no direction is ruled out")


@rules_of.register
def _joining(part: Joining, draft: Draft) -> Iterator[Rule]:
    if part.joins == "crosswise":
        is_first = first_has_top_and_bottom(part.edges, draft)
        need(is_first, "the engine has the first player join top and bottom, and the page has the second")
    diagonal = given(part.diagonal, "it does not say whether pieces that touch at a corner are connected")
    outcome = given(part.outcome, "it does not say what a connection brings")
    yield grid.Connect(
        outcome=outcome,
        joins=given(part.joins, "it does not say what must be connected"),
        diagonal=diagonal,
        both=part.both or "mover",
    )


@rules_of.register
def _losing(part: Losing, draft: Draft) -> Iterator[Rule]:
    if part.is_loose and any(other.outcome == part.outcome and not other.is_loose for other in draft.all(Losing)):
        return
    if part.taken is None:
        yield grid.Reduce(outcome=given(part.outcome), to=given(part.count))
    else:
        each = given(pieces_each(draft), "it does not say how many pieces there are")
        yield grid.Reduce(outcome=given(part.outcome), to=each - part.taken)
