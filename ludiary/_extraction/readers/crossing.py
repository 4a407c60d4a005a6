"""Pieces that have crossed the board, and the opponent's chance to answer a crossing."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Across, Grid, Reaching, need, refuse
from ludiary._extraction.readers.directions import bearing_in

_ARRIVING = """rank.end.far.near.enemy.last.first.ordinal edge.far.enemy.other across reach get land set-up move if
    after player.enemy"""


def _names_far_rank(run: Run, draft: Draft) -> bool:
    ranks, arrives = run.all("rank", "edge"), run.has("reach", "get")
    if any(rank.has("far", "last", "enemy") or (rank.has("his") and draft.says_you[1]) for rank in ranks):
        return True
    if run.has("rank.ordinal"):
        heights = {(grid.ranks,) if grid.ranks else (grid.sides or ())[-1:] for grid in draft.all(Grid)}
        return {rank.ordinals for rank in ranks} == heights
    if arrives and run.has("rank.end") and not run.has("rank.own", "rank.his"):
        return True
    return run.has("across") or (run.has("there", "rank.this") and draft.has(Reaching, Across))


@reads(
    "rank|across|there|not-leave|not-capture|not-move|still|move|stay|safe|unsafe|edge",
    f"{_ARRIVING} not-remove capture must again along-line or only piece.all also jump sequence from not-place",
    spans=True,
)
def across(run: Run, draft: Draft) -> None:
    """ "Pieces on the far rank cannot be captured", "they may not leave it", "they can still move and capture"."""
    is_named = _names_far_rank(run, draft)
    has_new_subject = run.opens and any(piece.form and not piece.has("it", "this") for piece in run.all("piece"))
    goes_on = isinstance(draft.topic, Across) and not has_new_subject
    need(is_named or goes_on or (draft.all(Reaching) and run.has("not-leave")))
    is_that_rank = (goes_on or run.has("piece.it")) and not run.has("rank.own", "rank.his")
    need(is_named or is_that_rank or not run.has("rank.near", "rank.first"))
    # Whatever else the statement says of moving would be for these pieces alone.
    refuse(any(clause.has("move", "capture", "jump") for clause in run.later))
    part = draft.the(Across)
    for clause in run.clauses:
        if clause.has("safe", "unsafe") or (
            clause.verb and clause.verb.kind in ("capture", "remove") and clause.verb.form == "ed"
        ):
            part.learn(safe=clause.has("safe", "not-capture", "not-remove"))
        else:
            need(not clause.has("not-capture") or run.has("not-move"))
    _whether_it_stays(part, run)
    if any(clause.has("move") and clause.has("may", "still") for clause in run.clauses):
        need(not run.has("again") and (part.stays or is_named or run.has("capture", "still")))
        part.learn(frozen=False)
    else:
        need((part.safe is not None or part.stays) and (not run.has("again") or run.has("not-leave", "not-move")))


def _whether_it_stays(part: Across, run: Run) -> None:
    bearing = bearing_in(run)
    is_backward = bool(bearing and run.has("not-move") and all(up < 0 for _, up in bearing.span))
    need(not bearing or is_backward or not (run.has("not-move") or any(up for _, up in bearing.steps)))
    only_along = run.has("only") and run.has("directions", "along-line", "rank.this")
    if run.has("not-leave") or is_backward or only_along or (run.has("not-move") and run.has("from")):
        part.learn(stays=True)
    elif run.has("not-move"):
        part.learn(
            stays=True, frozen=not run.has("move") or not run.has("may", "still") or run.clauses[-1].has("not-move")
        )
    elif staying := [clause for clause in run.clauses if clause.has("stay") and not clause.has("if")]:
        part.learn(stays=True)
        part.rests = not any(phrase.kind == "rank" for phrase in staying[0].after_verb())


@reads(
    "cancel|not-cancel|turn.next|turn.start|longer|not-win",
    f"""{_ARRIVING} unless until also continue play piece.enemy.number.at-least.other.two.placed win only still
    turn.enemy player.he not not-get not-reach longer.than sequence equal game player.two likewise must except stay
    count else""",
    spans=True,
)
def countered(run: Run, draft: Draft) -> None:
    """ "If the opponent also gets across on his next move, the two cancel out"."""
    refuse(run.follows("capture") and run.has("cancel"), "it is a capture that is answered")
    counts = [number for phrase in run.all("piece") for number in phrase.numbers]
    if not draft.all(Reaching):
        is_put_off = run.atoms >= {"not-win", "at-once"}
        need((is_put_off or run.has("win", "turn.next")) and _names_far_rank(run, draft))
        draft.add(Reaching(outcome="win", count=max(counts, default=1)))
    part = draft.speak_of(draft.last(Reaching))
    need(
        part.outcome == "win"
        and all(count in (1, part.count) or (count == 2 and run.has("cancel")) for count in counts)
    )
    answers = run.has("piece.enemy", "turn.enemy", "player.enemy", "piece.other") and run.has("turn.next")
    by_crossing = run.has("across", "rank", "also", "likewise")
    saves_the_game = run.has("continue", "unless", "not-win", "not-get", "not-reach")
    is_timed = run.has("turn.next", "turn.start") or part.awaits_counter or part.countered
    if (
        run.has("cancel", "not-cancel")
        or (run.has("longer") and is_timed)
        or (answers and by_crossing and saves_the_game)
    ):
        part.learn(countered=True)
    else:
        need((answers and not run.has("unless", "win")) or (run.has("not-win") and run.has("at-once")))
        part.awaits_counter = True


@reads("not at-once", f"not {_ARRIVING}")
def not_at_once(run: Run, draft: Draft) -> None:
    """ "But not at once": a later sentence must say when."""
    draft.speak_of(draft.last(Reaching)).awaits_counter = True


@reads("not-count|not-win reach|get|across|rank.far", _ARRIVING, spans=True)
def crossing_is_nothing(run: Run, draft: Draft) -> None:
    """ "Getting across means nothing"."""
    need(_names_far_rank(run, draft) and not draft.all(Reaching) and run.opens and not run.has("at-once"))
    draft.the(Across)


FRAMES = (countered, not_at_once, crossing_is_nothing, across)
