"""Which way a run says that something goes."""

from collections.abc import Iterable

from ludiary._extraction.bearings import ANY, BACKWARD, DIAGONAL, FORWARD, ORTHOGONAL, Bearing, bearing_of
from ludiary._extraction.clauses import Clause
from ludiary._extraction.frames import Run
from ludiary._extraction.parts import Aimed, Lining, Path, Taking, given, need


def bearing_in(run: Run, clauses: Iterable[Clause] | None = None) -> Bearing | None:
    """The directions of the run, or of some of its clauses. Each narrows the last, unless "or" or the like joins them."""
    run.take("directions")
    found: Bearing | None = None
    for clause in run.clauses if clauses is None else clauses:
        for place, phrase in enumerate(phrase for phrase in clause.phrases if phrase.kind == "directions"):
            bearing = given(bearing_of(phrase), "its directions can be taken in two ways")
            widens = clause.has("including", "also") or (clause.has("or", "and") and not place)
            if found and widens:
                run.take("including", "also", "or")
                found = _widened(found, bearing)
            else:
                found = found.narrowed(bearing) if found else bearing
    for phrase in run.all("chess"):
        if not phrase.has("knight"):
            own = Bearing.of(ORTHOGONAL if phrase.has("rook") else DIAGONAL if phrase.has("bishop") else ANY)
            found = own.narrowed(found) if found else own
    need(found is None or found.steps)
    return found


def _widened(bearing: Bearing, more: Bearing) -> Bearing:
    only_forward = bearing.span & FORWARD and not bearing.span & BACKWARD
    need(not only_forward or more.span not in (DIAGONAL, ORTHOGONAL), "its directions can be taken in two ways")
    return bearing.widened(Bearing(more.within(bearing.steps), more.span))


def aim(part: Aimed, bearing: Bearing | None, run: Run) -> None:
    """Give a part these directions: its first, or more of them, or fewer."""
    if bearing is None:
        return
    only = run.take("only")
    is_extra = run.take("including") or (run.take("also") and _is_afterthought(run))
    is_other = run.take("or") and not run.verb and not run.has("space", "chess")
    if part.bearing is None:
        if bearing.steps == DIAGONAL and (is_extra or (is_other and isinstance(part, Lining))):
            part.bearing = Bearing.of(ANY)
        elif is_extra and not bearing.is_exact and type(part) is not Path:
            part.extra = bearing
        else:
            part.bearing = bearing
            if isinstance(part, Taking):
                part.limits_moves = only
    elif not only and (is_extra or is_other or run.has("also") or (run.linked("and") and not run.verb)):
        part.bearing = _widened(part.bearing, bearing)
    else:
        narrowed = part.bearing.narrowed(bearing)
        need(narrowed.steps, "its directions contradict what was said before")
        restates = bearing.steps <= part.bearing.span or not bearing.is_exact or bearing.steps == ANY
        need(restates or only or not run.opens, "its directions differ from an earlier sentence's")
        part.bearing = narrowed


def _is_afterthought(run: Run) -> bool:
    """ "Backward too" adds to some directions, but "it may also jump diagonally" gives them all."""
    clause = next(clause for clause in run.clauses if clause.has("also"))
    kinds = [phrase.kind for phrase in clause.phrases if phrase.kind in ("also", "directions") or phrase.is_verb]
    return "directions" in kinds and (kinds[-1] == "also" or not clause.verb)
