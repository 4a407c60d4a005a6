"""Chains of jumps."""

from typing import Literal

from ludiary._extraction.clauses import Clause
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Jumping, need, refuse

_FURTHER = ("jump.further", "capture.further", "continue")
_NO_FURTHER = ("not-jump.further", "not-capture.further", "not-continue")
_OF_DIRECTION = ("same-direction", "veer", "not-veer", "in-a-row")


@reads(
    "|".join((*_FURTHER, *_NO_FURTHER, "not-stop")),
    """jump.first if after until available start turn.same not-move same-direction only veer not-veer also again
    land over empty piece.same.jumper.enemy.more.capturing.remaining.other.no.adjacent.multiple same-way form chain
    move.same in-a-row while-able as-wanted sequence even or stop from times.multiple player.enemy space.landing""",
    spans=True,
)
def chain(run: Run, draft: Draft) -> None:
    """ "It may go on jumping", "multiple jumps must be completed", "no second jump"."""
    is_the_only_way = len(draft.all(Jumping)) == 1 and (run.has("jump", "not-jump") or len(draft.captures()) == 1)
    need(isinstance(draft.topic, Jumping) or is_the_only_way)
    refuse(any(p.has("other") and p.form and p.prep == "in" for p in run.all("piece")), "another piece goes on")
    refuse(run.has("times") and run.has("only"), "a chain of so many jumps is beyond the engine")
    main = next(clause for clause in run.clauses if clause.has(*_FURTHER, *_NO_FURTHER, "not-stop"))
    for clause in run.clauses:
        # The duty to capture at all is another reader's business.
        is_other_duty = clause.start < main.start or (
            clause.has("capture", "jump") and not clause.has(*_FURTHER, *_OF_DIRECTION, "piece.it")
        )
        refuse(
            clause is not main
            and clause.has("must", "optional")
            and (is_other_duty or (clause.has("turn") and not clause.verb))
        )
    part = draft.speak_of(draft.last(Jumping))
    duty = _duty(run, main)
    if duty is None:
        need(not run.has("if", "after") or run.has(*_OF_DIRECTION))
        part.chained = True
    elif not (duty == "may" and part.chain == "must" and not run.has("optional")):
        # "Multiple jumps are allowed" leaves room for "and must be completed".
        part.chain = None if (part.chain, duty) == ("may", "must") else part.chain
        part.learn(chain=duty)
    _turning(run, part)
    draft.act = "chain"


def _duty(run: Run, main: Clause) -> Literal["no", "may", "must"] | None:
    """Whether a player may or must go on, if the run says."""
    moods = {mood for c in run.clauses if c is main or not c.has("if", "until", *_OF_DIRECTION[:3]) for mood in c.moods}
    if main.has("if", "who") and len(moods) > 1:
        moods.discard("may")
    if not moods and run.linked("and"):
        moods = {mood for mood in ("must", "may") if any(c.has("jump") and c.has(mood) for c in run.earlier)}
    run.take(*moods - {"not"}, *["must"] * run.has("same-direction"))
    if main.has(*_NO_FURTHER) and not run.has("until", "not-veer"):
        refuse(moods & {"must", "optional"} or main.has("if"))
        return "no"
    # In "further jumps must be in the same direction", the duty is only to keep straight.
    only_straight = main.has("same-direction") and not run.has("while-able", "until", "if")
    if main.has("not-stop") or ("must" in moods and not only_straight):
        refuse("optional" in moods or run.has("as-wanted", "stop"))
        return "must"
    return "may" if moods & {"may", "optional"} or run.has("as-wanted") else None


@reads("|".join(_OF_DIRECTION), "jump only must between continue also piece.all if optional or move")
def turning(run: Run, draft: Draft) -> None:
    """ "It may change direction between jumps", "but only straight on"."""
    need(isinstance(draft.topic, Jumping) or run.has("jump"))
    part = draft.speak_of(draft.last(Jumping))
    if part.chain in ("may", "must") or part.chained or run.has("veer", "not-veer"):
        need(draft.act == "chain" or not run.has("in-a-row") or run.has("same-direction"))
        _turning(run, part)


def _turning(run: Run, part: Jumping) -> None:
    if run.has(*_OF_DIRECTION):
        refuse(any(clause.has("veer") and clause.has("must") for clause in run.clauses), "a chain must turn")
        part.learn(turning=run.has("veer"))


@reads("optional|stop|as-wanted may|optional|or|as-wanted", "or jump after if stop.short space optional", spans=True)
def may_stop(run: Run, draft: Draft) -> None:
    """ "But need not", "or stop"."""
    need(isinstance(draft.topic, Jumping) and (run.has("stop") or (draft.act == "chain" and not run.has("jump"))))
    part = draft.speak_of(draft.last(Jumping))
    need(part.chain or part.chained)
    part.learn(chain="may")


@reads("must|while-able", "must if available until")
def must_go_on(run: Run, draft: Draft) -> None:
    """ "And must, as long as it can"."""
    need(draft.act == "chain" and draft.in_hand(Jumping) and not run.has("turn"))
    if run.has("must"):
        draft.speak_of(draft.last(Jumping)).chain = "must"


@reads(
    "jump.one|capture.one|times.one|piece.one only|turn|move|times",
    "jump.further only piece.enemy.other turn.same even if available empty",
    spans=True,
)
def one_jump(run: Run, draft: Draft) -> None:
    """ "Only one jump to a turn", "just once"."""
    jumps = draft.all(Jumping)
    need(run.has("even") or not run.has("jump.further", "piece.other", "if"))
    refuse(any(phrase.is_verb for phrase in run.all("move")))
    if run.has("times"):
        need(run.has("times.one") and (run.has("jump") or draft.in_hand(Jumping)))
    else:
        need(run.has("jump.one", "capture.one") or (run.has("jump", "capture") and run.has("turn")))
    need(jumps and (run.has("jump") or isinstance(draft.topic, Jumping) or len(draft.captures()) == 1))
    in_hand = draft.in_hand(Jumping)
    for part in [in_hand] if in_hand and run.earlier else jumps:
        draft.speak_of(part).learn(chain="no")


FRAMES = (one_jump, chain, turning, may_stop, must_go_on)
