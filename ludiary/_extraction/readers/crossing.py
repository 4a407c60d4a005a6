"""Pieces that have crossed the board, and the opponent's chance to answer a crossing."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Across, Reaching, given, need
from ludiary._extraction.readers.directions import bearing_in

FAR_RANK = "rank.end.far.near.enemy.last.first.ordinal edge.far.enemy.other across"
_ARRIVING = "reach get land set-up move if after player.enemy"


def _names_far_rank(run: Run, draft: Draft) -> bool:
    if any(
        rank.has("far", "last", "enemy") or (rank.has("his") and draft.says_you[1]) for rank in run.all("rank", "edge")
    ):
        return True
    if run.has("rank.end") and run.has("reach", "get") and not run.has("rank.own", "rank.his"):
        return True
    return run.has("across") or (run.has("there", "rank.this") and bool(draft.all(Reaching) + draft.all(Across)))


@reads(
    "rank|across|there|not-leave|not-capture|not-move|still|move|stay|safe|edge",
    f"""{FAR_RANK} {_ARRIVING} safe not-remove not-capture capture stay must again not-leave not-move along-line or only
    piece.all also still sequence from not-place""",
    spans=True,
)
def across(run: Run, draft: Draft) -> None:
    """ "Pieces on the far rank cannot be captured", "they may not leave it", "they can still move and capture"."""
    is_named = _names_far_rank(run, draft)
    is_about = isinstance(draft.topic, Across) and (
        not run.opens or not any(p.form and not p.has("it", "this") for p in run.all("piece"))
    )
    need(is_named or is_about or (draft.all(Reaching) and run.has("not-leave")))
    need(not run.later or not any(clause.has("move", "capture", "jump") for clause in run.later))
    need(not run.has("rank.near", "rank.first") or is_named or (is_about and not run.has("rank.own")))
    along = bearing_in(run)
    is_backward = bool(along and run.has("not-move") and all(up < 0 for _, up in along.span))
    need(not along or is_backward or (all(not up for _, up in along.steps) and not run.has("not-move")))
    part = draft.the(Across)
    for clause in run.clauses:
        verb = clause.verb
        if clause.has("safe") or (verb and verb.kind in ("capture", "remove") and verb.form == "ed"):
            part.learn(safe=clause.has("safe", "not-capture", "not-remove"))
        else:
            need(not clause.has("not-capture") or run.has("not-move"))
    moves_on = any(c.has("move") and c.has("may", "still") for c in run.clauses)
    if (
        run.has("not-leave")
        or is_backward
        or (run.has("not-move") and run.has("from"))
        or (run.has("only") and run.has("directions", "along-line", "rank.this"))
    ):
        part.learn(stays=True)
    elif run.has("not-move") or run.has("stay"):
        part.learn(stays=True, frozen=not moves_on if run.has("not-move") or moves_on else None)
        need(part.frozen is not None or not run.has("only"))
    if moves_on:
        need(not run.has("again") and (part.stays or run.has("capture", "still") or is_named))
        part.learn(frozen=False)
    else:
        need(part.safe is not None or part.stays)
        need(not run.has("again") or run.has("not-leave", "not-move"))


@reads(
    "cancel|not-cancel|turn.next|turn.start|longer|not-win",
    f"""{FAR_RANK} {_ARRIVING} unless until also continue play piece.enemy.number.at-least.other.two.longer win only still
    turn.enemy.next.start.one not-win at-once not not-get not-reach longer.than cancel not-cancel sequence equal game
    player.two.one likewise must except stay count else""",
    spans=True,
)
def countered(run: Run, draft: Draft) -> None:
    """ "If the opponent also gets across on his next move, the two cancel out"."""
    if not draft.all(Reaching):
        need(run.has("win") and _names_far_rank(run, draft) and not run.has("piece.number"))
        draft.add(Reaching(outcome="win", count=1))
    part = draft.speak_of(draft.last(Reaching))
    need(part.outcome == "win")
    need(all(phrase.numbers == (2,) and not phrase.form for phrase in run.all("piece") if phrase.has("number")))
    answers = run.has("piece.enemy", "turn.enemy", "player.enemy", "piece.other") and run.has("turn.next")
    has_timing = run.has("turn.next", "turn.start") or part.awaits_counter or part.countered
    if run.has("cancel", "not-cancel") or (run.has("longer") and has_timing):
        part.learn(countered=True)
    elif (
        answers
        and run.has("across", "rank", "also", "likewise")
        and run.has("continue", "unless", "not-win", "not-get", "not-reach")
    ):
        part.learn(countered=True)
    else:
        need((answers and not run.has("if", "unless", "win")) or (run.has("not-win") and run.has("at-once")))
        part.awaits_counter = True


@reads("not at-once", f"{FAR_RANK} reach get land")
def not_at_once(run: Run, draft: Draft) -> None:
    """ "But not at once": a later sentence must say when."""
    run.take("not")
    draft.speak_of(given(draft.last(Reaching))).awaits_counter = True


@reads("not-count|not-win reach|get|across", f"{FAR_RANK} {_ARRIVING} not-count not-win", spans=True)
def crossing_is_nothing(run: Run, draft: Draft) -> None:
    """ "Getting across means nothing"."""
    need(_names_far_rank(run, draft) and not draft.all(Reaching) and run.opens and not run.later)
    draft.the(Across)


FRAMES = (countered, not_at_once, crossing_is_nothing, across)
