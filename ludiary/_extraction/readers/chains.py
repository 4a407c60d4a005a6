"""Chains of jumps."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Jumping, need

_FURTHER = ("jump.further", "capture.further", "continue")
_NO_FURTHER = ("not-jump.further", "not-capture.further", "not-continue")


@reads(
    "|".join((*_FURTHER, *_NO_FURTHER, "not-stop")),
    f"""jump.one.further.first capture.further not-jump not-capture if after until available start piece.same.jumper.enemy
    turn.same not-move same-direction only veer not-veer also again land piece.capturing.remaining.other.no.adjacent
    move.one.same in-a-row while-able as-wanted sequence even multiple or at-once stop from times.one player.enemy space.landing""",
    spans=True,
)
def chain(run: Run, draft: Draft) -> None:
    """ "It may go on jumping", "multiple jumps must be completed", "no second jump"."""
    jumps = draft.all(Jumping)
    need(run.has("jump", "not-jump") or isinstance(draft.topic, Jumping) or (len(draft.captures()) == 1 and jumps))
    need(len(jumps) == 1 or isinstance(draft.topic, Jumping))
    need(not any(phrase.has("other") and phrase.form and phrase.prep == "in" for phrase in run.all("piece")))
    main = next(clause for clause in run.clauses if clause.has(*_FURTHER, *_NO_FURTHER, "not-stop"))
    # What comes before is a condition, and not the duty to capture at all.
    need(
        all(
            "must" not in clause.moods and "optional" not in clause.moods
            for clause in run.clauses[: run.clauses.index(main)]
        )
    )
    need(
        not any(
            clause.has("capture", "jump")
            and clause.has("must", "optional")
            and not clause.has(*_FURTHER, "same-direction", "in-a-row")
            for clause in run.clauses
            if clause is not main
        )
    )
    part = draft.speak_of(draft.last(Jumping))
    moods = {
        mood
        for clause in run.clauses
        if clause is main or not clause.has("if", "until", "same-direction", "veer", "not-veer")
        for mood in clause.moods
    }
    if main.has("if", "who") and len(moods) > 1:
        moods.discard("may")
    run.take(*moods - {"not"})
    if run.has("same-direction"):
        run.take("must")
    if main.has(*_NO_FURTHER) and not run.has("until", "not-veer"):
        need(not moods & {"must", "optional"} and not main.has("if"))
        part.learn(chain="no")
    elif main.has("not-stop") or (
        "must" in moods and not (main.has("same-direction") and not run.has("while-able", "until"))
    ):
        need("optional" not in moods and not run.has("as-wanted") and not (run.has("stop") and not run.has("not-stop")))
        part.chain = None if part.chain == "may" else part.chain
        part.learn(chain="must")
    elif moods & {"may", "optional"} or run.has("as-wanted"):
        if part.chain != "must" or "optional" in moods:
            part.learn(chain="may")
    else:
        need(not run.has("if", "after") or run.has("same-direction", "veer", "not-veer"))
        part.chained = True
    _turning(run, part)
    draft.act = "chain"


@reads("veer|not-veer|same-direction|in-a-row", "jump only must between continue also piece.all if optional or move")
def turning(run: Run, draft: Draft) -> None:
    """ "It may change direction between jumps", "but only straight on"."""
    need(isinstance(draft.topic, Jumping) or run.has("jump"))
    part = draft.speak_of(draft.last(Jumping))
    if part.chain in ("may", "must") or part.chained or run.has("veer", "not-veer"):
        need(draft.act == "chain" or not run.has("in-a-row") or run.has("same-direction"))
        _turning(run, part)


def _turning(run: Run, part: Jumping) -> None:
    if run.has("veer", "not-veer", "same-direction", "in-a-row"):
        part.learn(turning=run.has("veer"))


@reads(
    "optional|stop|as-wanted",
    "or jump.one piece.any after if stop.short turn.any space.any optional as-wanted",
    spans=True,
)
def may_stop(run: Run, draft: Draft) -> None:
    """ "But need not", "or stop"."""
    need(isinstance(draft.topic, Jumping) and (draft.act == "chain" or run.has("stop")))
    need(run.has("may", "optional", "or", "as-wanted") and (not run.has("jump") or run.has("stop")))
    part = draft.speak_of(draft.last(Jumping))
    need(part.chain or part.chained)
    part.learn(chain="may")


@reads("must|while-able", "must while-able if available until")
def must_go_on(run: Run, draft: Draft) -> None:
    """ "And must, as long as it can"."""
    need(draft.act == "chain" and draft.in_hand(Jumping))
    if run.has("must"):
        draft.speak_of(draft.last(Jumping)).chain = "must"


@reads(
    "jump.one|capture.one|times|piece.one",
    "jump capture only piece.enemy turn.one.same times.one move even if available empty piece.other jump.further",
    spans=True,
)
def one_jump(run: Run, draft: Draft) -> None:
    """ "Only one jump to a turn"."""
    need(run.has("only", "turn", "move") and (not run.has("times") or run.has("times.one")))
    need(not run.has("jump.further", "piece.other", "if") or run.has("even"))
    need(not run.has("move") or not any(phrase.is_verb for phrase in run.all("move")))
    need(run.has("jump.one", "capture.one", "times") or run.has("jump", "capture") and run.has("turn"))
    jumps = draft.all(Jumping)
    need(jumps and (run.has("jump") or isinstance(draft.topic, Jumping) or len(draft.captures()) == 1))
    for part in jumps:
        draft.speak_of(part).learn(chain="no")


FRAMES = (one_jump, chain, turning, may_stop, must_go_on)
