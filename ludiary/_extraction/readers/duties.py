"""Whether a player who can capture must do so."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Jumping, need
from ludiary._spec.grid import Capturing

_AVAILABLE = "available while-able piece.enemy.other.all player.all.enemy if start capture.one jump.one jump.first position empty"


def _oblige(run: Run, draft: Draft, *, compulsory: bool) -> None:
    if run.has("capture", "not-capture") or not (run.near("jump", "not-jump") or draft.act == "jump"):
        draft.say(Capturing(compulsory=compulsory))
    else:
        draft.the(Jumping).learn(obliged=compulsory)
    draft.act = "oblige"


@reads("capture|jump must|optional|not-refuse|not-move.other|not-move.quiet", f"{_AVAILABLE} not-refuse", spans=True)
def compulsion(run: Run, draft: Draft) -> None:
    """ "If you can capture you must", "jumping is optional", "a capture can't be passed up"."""
    must, optional = run.take("must") or run.has("not-refuse", "not-move"), run.take("optional")
    need(must != optional)
    need(
        not run.follows("capture.to")
        and not run.precedes("piece.enemy", "over", "beyond", "space.beyond")
        or run.has("available", "if", "while-able")
    )
    need(not run.has("piece.enemy") or not run.has("jump") or run.has("if", "available", "while-able"))
    need(not run.has("not-move") or run.has("if"))
    need(draft.act != "chain" or run.has("start", "jump.first") or not draft.is_fresh(draft.topic) or optional)
    _oblige(run, draft, compulsory=must)


@reads("must|optional|not-refuse", f"{_AVAILABLE} or not-refuse", spans=True)
def bare_duty(run: Run, draft: Draft) -> None:
    """ "And must when it can", "but need not", "not forced": said of the capture just described."""
    must, optional = run.take("must") or run.has("not-refuse"), run.take("optional")
    need(must != optional and not run.has("piece.enemy"))
    need(
        draft.act in ("capture", "jump", "oblige")
        and (draft.is_fresh(draft.topic) or (run.opens and not run.later) or draft.act == "oblige")
    )
    _oblige(run, draft, compulsory=must)


@reads(
    "if|unless not-capture|not-jump|capture|jump",
    f"{_AVAILABLE} only unless not-capture not-jump space.any else",
    spans=True,
)
def only_failing_a_capture(run: Run, draft: Draft) -> None:
    """After a plain move: "but only if no capture is available"."""
    is_denied = run.has("not-capture", "not-jump")
    need(draft.act == "move" and run.earlier and not run.later and run.has("available", "may"))
    need(run.has("unless") != is_denied and (run.has("unless") or run.near("only")))
    _oblige(run, draft, compulsory=True)


@reads(
    "choice",
    "if capture jump piece.multiple.more-than.number.at-least capture.further jump.further available optional between player.any",
    spans=True,
)
def free_choice(run: Run, draft: Draft) -> None:
    """ "With several on offer you may pick"."""
    need(run.has("may", "optional") and (draft.said(Capturing) or any(jump.obliged for jump in draft.all(Jumping))))
    _oblige(run, draft, compulsory=True)


FRAMES = (free_choice, compulsion, only_failing_a_capture, bare_duty)
