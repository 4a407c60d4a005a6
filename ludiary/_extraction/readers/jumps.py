"""Jumping over one piece."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import KNIGHT, Jumping, Path, need, refuse
from ludiary._extraction.readers.captures import absorb_pending
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import BOTH, owners
from ludiary._extraction.readers.passing import sliding
from ludiary._extraction.readers.placing import note_choice_of_moving
from ludiary._spec.grid import Whose

_JUMPED = "piece.enemy.both.adjacent.other.single.jumped.jumper.all.same player.enemy beside adjacent"
_LANDING = "space.empty.beyond.adjacent.first.landing beyond land empty at-once in-a-row"


@reads(
    "jump",
    f"""{_JUMPED} {_LANDING} same-way as-in-checkers jump.one.short piece.at-least.short four-ways direction move.other
    ways""",
)
def jumping(run: Run, draft: Draft) -> None:
    """ "It jumps an adjacent enemy, diagonally, to the empty space beyond"."""
    need(not _only_passes(run, draft))
    is_shaped = run.has(
        "directions", "space", "piece.adjacent", "beyond", "over", "piece.enemy", "piece.own", "piece.both"
    )
    if run.has("must"):
        need(not run.has("flatly"), "only some jumps are compulsory")
        need(is_shaped and not run.near("available", "while-able") and not run.precedes("if"))
        need(run.follows("capture.to") or draft.all(Jumping) or run.near("directions", "space"))
    need(not run.has("space.any"), "a jump may land farther on")
    refuse(
        any(piece.prep == "on" and piece.has("enemy", "own") for piece in run.all("piece")), "a jump lands on a piece"
    )
    refuse(
        run.has("turn.one") and run.linked("and") and run.follows("move"), "a turn of two moves is beyond the engine"
    )
    is_knights = any(isinstance(part, Path) and part.distance == KNIGHT for part in draft.parts.values())
    need(not is_knights or draft.all(Jumping) or run.near("over", "piece.adjacent", "piece.enemy", "beyond"))
    over = _jumped(run, draft)
    part = draft.last(Jumping)
    adds = run.take("also", "or", "instead")
    if part and over and part.over not in (None, over, "any"):
        if adds and draft.is_fresh(part) and not run.has("may"):
            draft.amend(part).over = over = "any"
        else:
            part = None
    part = draft.speak_of(part) if part else draft.add(Jumping())
    absorb_pending(part, draft)
    if run.has("jump.by") and run.linked("or") and draft.act == "capture":
        part.learn(takes=True)
    part.learn(over=None if part.over == "any" else over)
    aim(part, bearing_in(run), run)
    part.as_in_checkers |= run.has("as-in-checkers")
    part.learn(several=run.has("piece.at-least") or None)
    if run.has("jump.one") and (run.take("only") or run.has("turn")):
        part.learn(chain="no")
    run.take("must", "over", "only")
    if run.near("capture", "remove") or (run.linked("if") and run.later):
        run.take("if")
    if run.has("may"):
        run.take("optional")
    note_choice_of_moving(run, draft)
    draft.act = "jump"


def _only_passes(run: Run, draft: Draft) -> bool:
    """Whether "jump" says only that a piece which slides may pass over others, or is a knight's."""
    path = sliding(draft)
    if draft.all(Jumping) or not path or not path.distance or type(path) is not Path or draft.act == "capture":
        return False
    signs = (
        "beyond",
        "space.beyond",
        "piece.adjacent",
        "beside",
        "as-in-checkers",
        "jump.further",
        "capture",
        "remove",
    )
    if path.distance == KNIGHT:
        return not run.near(*signs)
    return not run.near(*signs) and not run.has("directions", "also", "or", "instead")


def _jumped(run: Run, draft: Draft) -> Whose | None:
    """Whose pieces are jumped. An owner before the verb, or before "over", is the jumper's."""
    verb = run.all("jump")[0]
    start = next((phrase for phrase in run.phrases if phrase.prep == "over"), verb)
    phrases = run.phrases if verb.form == "ed" and start is verb else [start, *run.after(start)]
    return _as_whose(owners((phrase for phrase in phrases if not phrase.has("jumper")), draft))


def _as_whose(sides: frozenset[str]) -> Whose | None:
    return "any" if sides == BOTH else "own" if "own" in sides else "enemy" if sides else None


@reads("move directions", f"must {_LANDING}")
def way_of_the_jump(run: Run, draft: Draft) -> None:
    """ "The jump | goes diagonally"."""
    refuse(run.linked("or") or run.has("move.step", "move.slide", "space.one"))
    need(
        ((run.follows("jump") and not run.clauses[0].links) or (run.verb and run.verb.form == "ing"))
        and not run.has("piece")
    )
    aim(draft.speak_of(draft.in_hand(Jumping)), bearing_in(run), run)


@reads(
    "piece.both|piece.enemy|piece.own|piece.his|piece.jumped|beyond|space.beyond|beside|adjacent|as-in-checkers|over",
    f"{_JUMPED} {_LANDING} over if must only or set-up stop move place get as-in-checkers direction same-direction",
)
def more_of_the_jump(run: Run, draft: Draft) -> None:
    """ "Of either colour", "but only over one's own", "landing just beyond"."""
    is_landing = run.has("beyond", "space.beyond")
    need(isinstance(draft.topic, Jumping) and (draft.is_fresh(draft.topic) or is_landing or run.has("piece.jumped")))
    need(
        is_landing or not run.has("move", "stop", "place", "get", "land", "space") or (run.has("over") and not run.verb)
    )
    need(not is_landing or not run.has("may", "space.any"))
    part = draft.speak_of(draft.last(Jumping))
    part.as_in_checkers |= run.has("as-in-checkers")
    sides = _as_whose(owners(run.phrases, draft))
    if is_landing:
        return
    if run.precedes("capture", "remove", "not-capture", "not-remove", "stay") and part.over and not run.has("over"):
        return
    if sides and run.linked("or") and part.over not in (None, sides):
        part.over = "any"
    else:
        part.learn(over=sides)
    aim(part, bearing_in(run), run)


FRAMES = (jumping, way_of_the_jump, more_of_the_jump)
