"""Whether a player who can capture must do so."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Jumping, need, refuse
from ludiary._spec.grid import Capturing

_AVAILABLE = """available while-able piece.enemy.other.all player.all.enemy if start position empty at-start turn.start
    not-refuse"""


def _oblige(run: Run, draft: Draft, *, compulsory: bool) -> None:
    if run.has("capture", "not-capture") or not (run.near("jump", "not-jump") or draft.act == "jump"):
        draft.say(Capturing(compulsory=compulsory))
    else:
        draft.the(Jumping).learn(obliged=compulsory)
    draft.act = "oblige"


def _is_compulsory(run: Run) -> bool:
    must = run.take("must") or run.has("not-refuse", "not-move")
    need(must != run.take("optional") and not run.has("turn.each"))
    return must


@reads("capture|jump must|optional|not-refuse|not-move.other|not-move.quiet", f"{_AVAILABLE} jump.first", spans=True)
def compulsion(run: Run, draft: Draft) -> None:
    """ "If you can capture you must", "jumping is optional", "a capture can't be passed up"."""
    compulsory = _is_compulsory(run)
    if not run.has("available", "if", "while-able"):
        # "To capture, a man must jump an enemy" says how, not whether.
        refuse(run.follows("capture.to") or run.precedes("piece.enemy", "over", "beyond", "space.beyond"))
        refuse(run.has("not-move") or (run.has("piece.enemy") and run.has("jump")))
    is_of_the_chain = draft.act == "chain" and draft.is_fresh(draft.topic) and not run.has("start", "jump.first")
    refuse(is_of_the_chain and compulsory)
    _oblige(run, draft, compulsory=compulsory)


@reads("must|optional|not-refuse", f"{_AVAILABLE} or capture jump.first", spans=True)
def bare_duty(run: Run, draft: Draft) -> None:
    """ "And must when it can", "but need not", "not forced": said of the capture just described."""
    refuse(
        run.has("piece.enemy") or any(clause.has("capture", "jump") and clause.has("must") for clause in run.clauses)
    )
    need(draft.act in ("capture", "jump", "oblige") or (draft.act == "chain" and run.has("start")))
    need(draft.is_fresh(draft.topic) or (run.opens and not run.later) or draft.act == "oblige")
    _oblige(run, draft, compulsory=_is_compulsory(run))


@reads("if|unless not-capture|not-jump|capture|jump", f"{_AVAILABLE} only unless space else", spans=True)
def only_failing_a_capture(run: Run, draft: Draft) -> None:
    """After a plain move: "but only if no capture is available"."""
    is_denied = run.has("not-capture", "not-jump")
    need(draft.act == "move" and run.earlier and not run.later and (is_denied or run.has("available", "may")))
    need(run.has("unless") != is_denied and (run.has("unless") or run.near("only")))
    _oblige(run, draft, compulsory=True)


@reads(
    "choice may|optional|if",
    "if optional capture.further jump.further piece.multiple.more-than.number.at-least available between",
    spans=True,
)
def free_choice(run: Run, draft: Draft) -> None:
    """ "With several on offer you may pick"."""
    need(any(rule.compulsory for rule in draft.said(Capturing)) or any(jump.obliged for jump in draft.all(Jumping)))
    _oblige(run, draft, compulsory=True)


FRAMES = (free_choice, compulsion, only_failing_a_capture, bare_duty)
