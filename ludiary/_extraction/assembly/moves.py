"""Moves and captures."""

from collections.abc import Iterator
from dataclasses import replace

from ludiary._extraction.assembly.base import inferred, rules_of
from ludiary._extraction.bearings import ANY, BACKWARD, DIAGONAL, FORWARD, ORTHOGONAL
from ludiary._extraction.draft import Draft
from ludiary._extraction.parts import (
    ANY_DISTANCE,
    KNIGHT,
    ONE_SPACE,
    Across,
    Aimed,
    Charging,
    Flanking,
    Hunting,
    Jumping,
    Marching,
    Path,
    Taking,
    given,
    need,
)
from ludiary._spec import grid, ranked
from ludiary._spec.directions import Vector, named
from ludiary._spec.rule import Rule

Steps = frozenset[Vector]


def _plain_steps(draft: Draft) -> Steps:
    """The directions of the plain moves, which other moves borrow when the page gives them none."""
    paths = [path for path in draft.all(Path) if path.distance != KNIGHT]
    found = {path.bearing.steps - path.banned for path in paths if path.bearing}
    if len({path.distance for path in paths}) == 1:
        return frozenset[Vector]().union(*found)
    return found.pop() if len(found) == 1 else frozenset()


def _steps(part: Aimed, draft: Draft) -> tuple[Steps, str]:
    """A part's directions, and the reason if they are borrowed."""
    moves = _plain_steps(draft)
    if part.bearing:
        steps, reason = part.bearing.within(moves), ""
    elif ("any",) in part.named:
        # "In all four directions", of the kind that the move has.
        need(moves and (moves <= ORTHOGONAL or moves <= DIAGONAL), "it does not say in which directions")
        steps, reason = ORTHOGONAL if moves <= ORTHOGONAL else DIAGONAL, ""
    else:
        need(moves, "it does not say in which directions")
        steps, reason = moves, "no other directions are given, so they are those of the plain move"
    if part.extra:
        is_of_one_kind = steps <= ORTHOGONAL or steps <= DIAGONAL
        steps, reason = steps | (part.extra.within(steps) if is_of_one_kind else part.extra.span), ""
    need(steps - part.banned, "its directions contradict another sentence")
    return steps - part.banned, reason


def _travel(path: Path, steps: Steps | None, *, onto_enemy: bool) -> grid.Travel:
    distance = path.distance or (ANY_DISTANCE if path.glides else None)
    kind, spaces = given(distance, "it does not say how far")
    rule: grid.Travel
    if kind == "knight":
        ways = (ANY if steps is None else steps) - path.banned
        need(ways in (ANY, FORWARD, BACKWARD, ANY - FORWARD, ANY - BACKWARD), "a knight cannot be limited in that way")
        rule = grid.Leap(toward="any" if ways == ANY else "forward" if ways >= FORWARD else "backward")
    else:
        directions = named(given(steps, "it does not say in which directions") - path.banned)
        need(directions, "its directions contradict another sentence")
        if distance == ONE_SPACE:
            rule = grid.Step(directions=directions, first_turn_only=path.first_turn_only)
        else:
            rule = grid.Slide(directions=directions, distance=kind, spaces=spaces, over=_over(path))
    need(isinstance(rule, grid.Step) or not path.first_turn_only, "only a step can be limited to the first turn")
    need(not isinstance(rule, grid.Step) or not path.over, "a piece that moves one space has nothing to pass over")
    return inferred(
        replace(rule, onto="enemy" if onto_enemy else "empty"), not path.distance and "no limit is set to the distance"
    )


def _over(path: Path) -> grid.Whose | None:
    over = path.over - path.not_over if len(path.over) == 2 else path.over
    need(over.isdisjoint(path.not_over) and (over or not path.over), "it both allows and forbids passing over pieces")
    need(path.over or len(path.not_over) != 1, "it does not say whether the other side's pieces may be passed over")
    return "any" if len(over) == 2 else "own" if "own" in over else "enemy" if over else None


def _own_steps(path: Path) -> Steps | None:
    if path.bearing is None:
        return None
    return path.bearing.span if path.distance == KNIGHT else path.bearing.steps


@rules_of.register
def _hunting(part: Hunting, draft: Draft) -> Iterator[Rule]:
    is_quiet = draft.has(Marching, Flanking) or not all(
        jump.takes and jump.over != "any" for jump in draft.all(Jumping)
    )
    need(not is_quiet, "another sentence allows a move that captures nothing")
    yield grid.Clarification(point="no-other-move")


@rules_of.register
def _path(part: Path, draft: Draft) -> Iterator[Rule]:
    if draft.all(Hunting):
        need(not part.to_empty, "another sentence says that every move must capture")
        takings = draft.all(Taking)
        need(takings, "it does not say how a capture is made")
        if all(taking.distance for taking in takings):
            need(all(taking.replaces for taking in takings), "it does not say how a capture is made")
            yield _travel(part, _own_steps(part), onto_enemy=True)
    else:
        yield _travel(part, _own_steps(part), onto_enemy=False)


@rules_of.register
def _taking(part: Taking, draft: Draft) -> Iterator[Rule]:
    is_plain = part.distance is None and part.bearing is None and not (part.banned or part.extra or part.ignores_bans)
    others = [way for way in draft.captures() if way is not part]
    if is_plain and others and not part.any_move and (draft.all(Charging) or not (part.replaces or part.travels)):
        return
    need(part.replaces or (part.travels and part.is_said), "it does not say how a capture is made")
    is_a_lines = any(line.by & part.by for line in draft.all(Charging))
    need(is_plain or not is_a_lines, "it does not say whether a line or a single piece captures in that way")
    reason = not part.replaces and "a piece that captures as it moves takes the enemy's place"
    if ("any",) in part.named and not part.bearing and not part.distance:
        need(_plain_steps(draft) in (ORTHOGONAL, DIAGONAL), "it does not say in which directions")
    if part.ignores_bans and not part.bearing:
        fits = all((_own_steps(path) or frozenset()) & path.banned for path in draft.all(Path))
        need(fits and not part.distance, "it does not say in which directions")
    if part.distance:
        alike = [path for path in draft.all(Path) if path.distance == part.distance and (path.bearing or path.banned)]
        if not part.bearing and not part.extra and len(alike) == 1:
            part = replace(part, bearing=alike[0].bearing, banned=part.banned | alike[0].banned)
        steps = _own_steps(part) if part.bearing or part.distance == KNIGHT else _steps(part, draft)[0]
        if part.bearing and part.distance == ONE_SPACE:
            steps = part.bearing.within(_plain_steps(draft)) if part.limits_moves else steps
        if part.is_also_the_move:
            yield _travel(part, steps, onto_enemy=False)
        yield (
            grid.Replacement()
            if part.is_also_the_move and not draft.all(Path)
            else inferred(_travel(part, steps, onto_enemy=True), reason)
        )
        return
    is_of_lines_too = any(not line.quiet for line in draft.all(Marching))
    need(not is_of_lines_too or not is_plain or draft.all(Charging), "it does not say whether a line captures too")
    paths = draft.all(Path)
    takers = [path for path in paths if path.takes and not part.any_move] or [path for path in paths if not path.quiet]
    need(takers and not any(path.quiet for path in takers), "it does not say which move captures")
    if is_plain and len(takers) == len(paths) and not draft.all(Hunting):
        need(
            part.any_move or len({path.to_empty for path in takers if not path.takes}) <= 1,
            "it does not say which of the moves capture",
        )
        yield inferred(grid.Replacement(), reason)
        return
    if part.bearing:
        takers = [path for path in takers if not path.first_turn_only] or takers
    if part.bearing and len({path.distance for path in takers}) > 1:
        takers = [path for path in takers if (_own_steps(path) or ANY) & part.bearing.span]
        need(takers and (len(takers) == 1 or part.limits_moves), "it does not say which move captures")
    for path in takers[:1] if part.bearing and not part.limits_moves else takers:
        is_free = part.ignores_bans or (part.bearing and not part.limits_moves)
        banned = part.banned | (frozenset() if is_free else path.banned)
        steps = _capturing_steps(part, path, draft)
        yield inferred(_travel(replace(path, banned=banned), steps, onto_enemy=True), reason)


def _capturing_steps(part: Taking, path: Path, draft: Draft) -> Steps | None:
    """The directions of a capture that goes as far as a move does. With "only", they are some of that move's."""
    own = _own_steps(path)
    if part.bearing is None:
        return own | part.extra.within(own) if own and part.extra else own
    if path.distance == KNIGHT:
        return part.bearing.span
    moves = given(own, "it does not say in which directions") - path.banned
    is_whole_axis = part.bearing.steps in (DIAGONAL, ORTHOGONAL)
    if part.bearing.steps == DIAGONAL and moves & DIAGONAL and not part.limits_moves and part.named == {("diagonal",)}:
        return moves & DIAGONAL
    if part.limits_moves and (is_whole_axis or not part.bearing.is_exact) and moves & part.bearing.span:
        return moves & part.bearing.span
    return part.bearing.within(moves)


@rules_of.register
def _jumping(part: Jumping, draft: Draft) -> Iterator[Rule]:
    steps, borrowed = _steps(part, draft)
    if part.run_up or part.several:
        need(not part.takes and not part.chain, "a jump over several pieces that captures is beyond the engine")
        yield ranked.LongJump(
            directions=named(steps), over=part.over, run_up=part.run_up or False, several=part.several or False
        )
        return
    need(part.chain or not (part.as_in_checkers or part.chained), "it does not say whether a player must go on jumping")
    need(part.takes is not None or not part.as_in_checkers, "it does not say whether the jumped piece is taken")
    need(
        not (part.takes and part.over == "any") or part.spares_friends,
        "it does not say whether a player's own pieces are taken too",
    )
    need(part.over or part.takes is not None or not draft.captures(), "it does not say whose pieces may be jumped")
    need(part.takes is not None or part.over != "enemy", "it does not say whether the jumped piece is taken")
    rule = grid.Jump(
        directions=named(steps),
        over=part.over or ("enemy" if part.takes else "any"),
        takes=bool(part.takes),
        chain=part.chain or "no",
        turning=part.turning is not False,
    )
    yield inferred(
        rule,
        borrowed,
        part.takes is None and "the page speaks of no capture by jumping",
        not part.over and not part.takes and "the page does not limit whose pieces are jumped",
    )
    if rule.chain != "no" and part.turning is None:
        yield inferred(grid.Clarification(point="chain-may-turn"), "by convention, a chain of jumps may turn")
    if part.obliged:
        need(rule.takes and rule.over == "enemy" and len(draft.captures()) == 1, "only a capture can be compulsory")
    if part.obliged is not None and rule.takes:
        yield grid.Capturing(compulsory=part.obliged)


@rules_of.register
def _marching(part: Marching, draft: Draft) -> Iterator[Rule]:
    need(part.moves or part.distance, "it does not say what the line does")
    is_upright = part.in_file and part.bearing and not any(across for across, _ in part.bearing.steps)
    need(part.lengthwise or is_upright or not part.bearing, "it does not say whether a line may move broadside")
    need(part.bearing or not part.in_file, "it does not say in which directions")
    steps, borrowed = _steps(part, draft)
    need(part.distance == "up-to-length" or not part.unbounded, "a line that moves any distance is beyond the engine")
    distance = given(part.distance or ("exactly-length" if part.counts_length else None), "it does not say how far")
    need(part.singly is not False or not draft.all(Path), "another sentence lets a piece move alone")
    if part.singly and not draft.all(Path):
        need(distance != "exactly-length" or part.part is not False)
        yield grid.Step(directions=named(steps))
    rule = grid.LineMove(directions=named(steps), distance=distance, part=part.part is not False)
    yield inferred(
        rule, borrowed, part.part is None and "any adjacent pieces make a line, so part of a longer one does"
    )
    yield inferred(grid.Clarification(point="line-blocked-by-friends"), "a piece never lands on a friend")


@rules_of.register
def _charging(part: Charging, draft: Draft) -> Iterator[Rule]:
    need(part.takes or draft.all(Taking), "it does not say what becomes of the piece that is hit")
    need(part.takes_one or draft.all(Taking), "it does not say whether one piece is taken, or the whole line")
    need(not any(line.quiet for line in draft.all(Marching)), "another sentence says that lines do not capture")
    needs = given(part.needs, "it does not say how long the capturing line must be")
    single, reason = part.single, ""
    if single is None:
        is_single_a_line = needs == "at-least-as-long" or any(line.singly for line in draft.all(Marching))
        single = (
            is_single_a_line
            and any(line.singly is not False for line in draft.all(Marching))
            and not any(path.quiet or path.to_empty for path in draft.all(Path))
        )
        reason = "a single piece is a line of one, and so may capture another" * single
    yield inferred(grid.LineCapture(needs=needs, single=single), reason)
    yield inferred(grid.Clarification(point="attacked-line"), "the two lines are compared along the way of the move")


@rules_of.register
def _flanking(part: Flanking, draft: Draft) -> Iterator[Rule]:
    need(part.takes or draft.all(Taking), "it does not say what becomes of the piece that is flanked")
    need(part.on_both_sides, "it does not say on how many sides a piece must be enclosed")
    if part.bearing:
        steps, borrowed = part.bearing.steps - part.banned, ""
    else:
        need(_plain_steps(draft) == ORTHOGONAL or part.banned == DIAGONAL, "it does not say in which directions")
        steps, borrowed = ORTHOGONAL, "" if part.banned else "no directions are given, so they are those of the move"
    need(not part.extra, "it does not say in which directions")
    need(("vertical",) not in part.named or steps & BACKWARD, "its directions can be taken in two ways")
    yield inferred(grid.Flank(directions=named(steps), runs=bool(part.runs)), borrowed)


@rules_of.register
def _across(part: Across, draft: Draft) -> Iterator[Rule]:
    if part.safe:
        yield grid.Haven()
    if part.rests and part.frozen is None:
        aimed = (
            other.bearing.span
            for other in draft.parts.values()
            if isinstance(other, Path | Jumping | Marching) and other.bearing
        )
        need(all(up for span in aimed for _, up in span), "it does not say whether the piece may move along that row")
    if part.stays:
        yield grid.Stay(frozen=bool(part.frozen))
