"""Which way a run says that something goes."""

from collections.abc import Iterable
from itertools import groupby

from ludiary._extraction.bearings import ANY, BACKWARD, DIAGONAL, FORWARD, ORTHOGONAL, Bearing, bearing_of
from ludiary._extraction.clauses import Clause
from ludiary._extraction.frames import Run
from ludiary._extraction.parts import Aimed, Lining, Marching, Path, Taking, given, need


def bearing_in(run: Run, clauses: Iterable[Clause] | None = None) -> Bearing | None:
    """The directions of the run, or of some of its clauses. Each narrows the last, unless "or" or "also" joins it."""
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
        part.named |= {("any",)} if run.has("four-ways") else set()
        return
    if run.has("same-way") and not bearing.is_exact and not part.bearing:
        # "It advances in those same directions": the ones that gain ground.
        part.banned |= ANY - bearing.span
        return
    was_one_word = len(part.named) <= 1
    part.named |= words_for_directions(run) | ({("any",)} if run.has("four-ways") else set())
    only = run.take("only")
    # "Backward jumps are allowed", said of a jump that has been described, adds to its directions.
    is_known = len(part.by) > 1 if run.opens else run.linked("but", "and") and _is_repeated(run)
    allows = run.has("may") and (is_known or (len(part.by) > 1 and run.linked("but")))
    allows = allows and not run.has("space", "chess") and not only
    is_backward = all(up < 0 for _, up in bearing.span) and not run.has("over", "piece.enemy")
    is_extra = run.take("including") or (run.take("also") and _is_afterthought(run))
    is_extra |= allows and (run.has("flatly", "also") or is_backward)
    is_extra |= isinstance(part, Lining) and run.has("may") and not only and bearing.steps == DIAGONAL
    is_other = run.take("or") and not run.verb and not run.has("space", "chess")
    if part.bearing is None:
        need(not (is_other and run.follows("same-way")), "its directions can be taken in two ways")
        is_extra = (is_extra or (is_other and isinstance(part, Lining))) and len(run.all("directions")) == 1
        _aim_first(part, bearing, only=only, is_extra=is_extra and bearing.steps != ANY)
    elif not only and (is_extra or is_other or allows or run.has("also") or (run.linked("and") and not run.verb)):
        part.bearing = _widened(part.bearing, bearing)
    elif not part.bearing.steps <= bearing.within(part.bearing.steps) or not part.bearing.is_exact:
        is_loose = (was_one_word and not part.bearing.is_exact) or part.bearing.steps in (ANY, ORTHOGONAL, DIAGONAL)
        spells_out = not run.opens and (is_loose or isinstance(part, Marching))
        need(only or spells_out or run.has("must") or part.bearing == bearing, "it gives other directions than before")
        part.bearing = part.bearing.narrowed(bearing)
        need(part.bearing.steps, "its directions contradict what was said before")


def _is_repeated(run: Run) -> bool:
    """Whether the statement has had the run's verb before: "it captures by jumping, and may jump backward"."""
    return run.verb is not None and any(clause.has(run.verb.kind) for clause in run.earlier)


def _aim_first(part: Aimed, bearing: Bearing, *, only: bool, is_extra: bool) -> None:
    if is_extra and bearing.steps == DIAGONAL and not (isinstance(part, Taking) and not part.distance):
        part.bearing = Bearing.of(ANY)
    elif is_extra and type(part) is not Path and not isinstance(part, Lining):
        part.extra = bearing
    else:
        part.bearing = bearing
        if isinstance(part, Taking):
            part.limits_moves = only


def words_for_directions(run: Run) -> frozenset[tuple[str, ...]]:
    """Each direction that the run names outright, as the words that stand together for it."""
    terms = [term for phrase in run.all("directions") for term in (*phrase.terms, None)]
    groups = groupby(terms, key=lambda term: term is not None and term.terminal == "DIRECTION")
    return frozenset(
        tuple(word for term in group if term for word in term.meaning) for is_one, group in groups if is_one
    )


def _is_afterthought(run: Run) -> bool:
    """ "Backward too" adds to some directions, but "it may also jump diagonally" gives them all."""
    clause = next(clause for clause in run.clauses if clause.has("also"))
    kinds = [phrase.kind for phrase in clause.phrases if phrase.kind in ("also", "directions") or phrase.is_verb]
    return "directions" in kinds and (kinds[-1] == "also" or not clause.verb)
