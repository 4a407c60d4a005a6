"""Turn a draft's parts into rules. What the page leaves to be understood is marked as inferred, with the reason."""

from collections.abc import Iterator
from dataclasses import replace
from functools import singledispatch
from typing import TypeVar

from ludiary._extraction import draft as d
from ludiary._extraction.bearings import ANY, BACKWARD, DIAGONAL, FORWARD, ORTHOGONAL
from ludiary._extraction.draft import Draft, given, need
from ludiary._spec import grid, ranked
from ludiary._spec.directions import Vector, named
from ludiary._spec.equipment import Board, Pieces
from ludiary._spec.rule import Rule

R = TypeVar("R", bound=Rule)
Steps = frozenset[Vector]

_CHECKERBOARD = 8


def _inferred(rule: R, *reasons: str | bool | None) -> R:
    because = "; ".join(reason for reason in reasons if isinstance(reason, str) and reason)
    return replace(rule, basis="inferred", because=because) if because else rule


def _board(draft: Draft) -> tuple[int | None, int | None]:
    if boards := draft.said(Board):
        return boards[0].files, boards[0].ranks
    setup = draft.last(d.Setup)
    return (_CHECKERBOARD, _CHECKERBOARD) if setup and setup.checkerboard else (None, None)


def _pieces_each(draft: Draft) -> int | None:
    if counts := [pieces.each for pieces in draft.said(Pieces) if pieces.each]:
        return counts[0]
    setup, files = draft.last(d.Setup), _board(draft)[0]
    if setup and setup.ranks and files and not setup.shade and not setup.empty_corners:
        return files * len(setup.ranks)
    return None


def _side(player: str, draft: Draft) -> grid.Side:
    """Which player a colour is."""
    if player in ("first", "second"):
        return "first" if player == "first" else "second"
    starts = [turns.starts.lower() for turns in draft.said(grid.Turns) if turns.starts]
    need(starts and player != "other", "it does not say which colour moves first")
    return "first" if player == starts[0] else "second"


def _first_of_pair(one: str | None, other: str | None, draft: Draft) -> bool:
    """Whether `one` is the first player, of two who are named in any way."""
    need(one and other and one != other, "it says what only one of the players has")
    assert one and other
    colours_only = not {one, other} & {"first", "second"}
    if colours_only and not any(turns.starts for turns in draft.said(grid.Turns)):
        return True
    return _side(other, draft) == "second" if one == "other" else _side(one, draft) == "first"


def _moves(draft: Draft) -> Steps:
    """The directions of the plain moves, which other moves borrow when the page gives them none."""
    paths = [path for path in draft.all(d.Path) if path.distance != ("knight", None)]
    found = {path.bearing.steps - path.banned for path in paths if path.bearing}
    return found.pop() if len(found) == 1 else frozenset()


def _steps(part: d.Aimed, draft: Draft) -> tuple[Steps, str]:
    """A part's directions, and the reason if they are borrowed."""
    moves = _moves(draft)
    if part.bearing:
        steps, reason = part.bearing.within(moves), ""
    else:
        need(moves, "it does not say in which directions")
        steps, reason = moves, "no other directions are given, so they are those of the plain move"
    if part.extra:
        steps, reason = (
            steps | (part.extra.within(moves) if moves <= ORTHOGONAL or moves <= DIAGONAL else part.extra.span),
            "",
        )
    need(steps - part.banned, "its directions contradict another sentence")
    return steps - part.banned, reason


@singledispatch
def rules_of(part: d.Part, draft: Draft) -> Iterator[Rule]:
    """The rules of one part. Raises Refused, with the reason, if the page leaves it unfinished."""
    raise NotImplementedError(type(part))


@rules_of.register
def _said(part: d.Said, draft: Draft) -> Iterator[Rule]:
    rule = part.rule
    if isinstance(rule, grid.Clarification) and rule.point == "no-captures":
        takers = draft.all(d.Taking) or draft.all(d.Flanking) or draft.all(d.Charging)
        need(not takers and not any(jump.takes for jump in draft.all(d.Jumping)), "another sentence allows captures")
    setup, each = draft.last(d.Setup), _pieces_each(draft)
    if isinstance(rule, Board) and setup and setup.unlabelled_size and setup.ranks and each and not setup.shade:
        if rule.ranks and rule.ranks * len(setup.ranks) == each and not setup.empty_corners:
            rule = _inferred(replace(rule, files=rule.ranks, ranks=rule.files), "only this way round do the pieces fit")
    yield rule


@rules_of.register
def _setup(part: d.Setup, draft: Draft) -> Iterator[Rule]:
    files = _board(draft)[0]
    if part.checkerboard and not draft.said(Board):
        yield _inferred(Board(files=_CHECKERBOARD, ranks=_CHECKERBOARD), "a checkerboard is 8 × 8")
    need(part.kind == "ranks" or not part.shade, "it does not say on which rows the pieces start")
    # A right-hand corner tells the left one only on a board whose width is known.
    mirrored = bool(
        part.corner and part.corner[0] == "right" and given(files, "the board's width is not given") % 2 == 0
    )
    if part.kind == "empty":
        yield grid.EmptySetup()
    elif part.kind == "ranks":
        shade = part.shade
        if shade and part.corner and (part.corner[1] == "white") != mirrored:
            shade = "light" if shade == "dark" else "dark"
        yield grid.RankSetup(ranks=given(part.ranks), squares=shade or "all", corners=not part.empty_corners)
    elif part.kind == "edges":
        first = _first_of_pair(part.top_and_bottom, part.sides, draft)
        rule = grid.EdgeSetup(top_and_bottom="first" if first else "second")
        yield _inferred(rule, not part.empty_corners and "a corner would belong to both players, so it stays empty")
    elif part.kind == "alternating":
        first = (_side(part.corner[1], draft) == "first") != mirrored if part.corner else True
        rule = grid.AlternatingSetup(corner="first" if first else "second")
        yield _inferred(rule, not part.corner and "the page does not say who has the corner")
    else:
        need(not part.corner and not part.empty_corners, "it does not say where the pieces start")


@rules_of.register
def _placing(part: d.Placing, draft: Draft) -> Iterator[Rule]:
    moves = draft.all(d.Path) or draft.all(d.Jumping) or draft.all(d.Marching)
    if moves:
        need(part.or_moving is not False, "another sentence lets pieces move")
        need(part.before_moving or part.or_moving, "it does not say when a player places and when they move")
    setup = draft.last(d.Setup)
    if not setup or not setup.kind:
        yield _inferred(grid.EmptySetup(), "pieces are placed during play, and the page puts none on the board")
    yield grid.Place(before_moving=bool(part.before_moving and moves))


def _travel(path: d.Path, steps: Steps | None, onto_enemy: bool) -> grid.Travel:
    kind, spaces = given(path.distance, "it does not say how far")
    rule: grid.Travel
    if kind == "knight":
        ways = (ANY if steps is None else steps) - path.banned
        need(ways in (ANY, FORWARD, BACKWARD, ANY - FORWARD, ANY - BACKWARD), "a knight cannot be limited in that way")
        rule = grid.Leap(toward="any" if ways == ANY else "forward" if ways >= FORWARD else "backward")
    else:
        directions = named(given(steps, "it does not say in which directions") - path.banned)
        need(directions, "its directions contradict another sentence")
        if (kind, spaces) == ("exactly", 1):
            rule = grid.Step(directions=directions, first_turn_only=path.first_turn_only)
        else:
            rule = grid.Slide(directions=directions, distance=kind, spaces=spaces, over=_over(path))
    need(isinstance(rule, grid.Step) or not path.first_turn_only, "only a step can be limited to the first turn")
    return replace(rule, onto="enemy" if onto_enemy else "empty")


def _over(path: d.Path) -> grid.Whose | None:
    over = path.over - path.not_over if path.over >= {"own", "enemy"} or not path.over >= path.not_over else path.over
    need(over or not path.over, "it both allows and forbids passing over pieces")
    need(path.over or len(path.not_over) != 1, "it does not say whether the other side's pieces may be passed over")
    return "any" if len(over) == 2 else "own" if "own" in over else "enemy" if over else None


def _own_steps(path: d.Path) -> Steps | None:
    if path.bearing is None:
        return None
    return path.bearing.span if path.distance == ("knight", None) else path.bearing.steps


@rules_of.register
def _path(part: d.Path, draft: Draft) -> Iterator[Rule]:
    is_bare = part.distance is None and part.bearing is None and not part.banned and not part.over
    if (
        is_bare
        and (len(draft.all(d.Path)) > 1 or draft.all(d.Taking) or draft.all(d.Jumping) or draft.all(d.Placing))
        and not part.to_empty
    ):
        return
    yield _travel(part, _own_steps(part), onto_enemy=False)


@rules_of.register
def _taking(part: d.Taking, draft: Draft) -> Iterator[Rule]:
    paths = [path for path in draft.all(d.Path) if path.distance]
    plain = part.distance is None and part.bearing is None and not part.banned
    if plain and draft.all(d.Charging):
        return
    need(part.replaces, "it does not say how a capture is made")
    need(not part.needs_bearing or part.bearing, "it does not say in which directions a capture may go")
    if part.distance:
        steps = _own_steps(part) if part.bearing or part.distance[0] == "knight" else _steps(part, draft)[0]
        yield _travel(part, steps, onto_enemy=True)
        return
    need(not draft.all(d.Marching) or not plain, "it does not say whether a line captures too")
    takers = [path for path in paths if path.takes] or [path for path in paths if not path.quiet]
    need(takers, "it does not say which move captures")
    need(len({path.to_empty for path in takers}) == 1, "it does not say which of the moves capture")
    if plain and len(takers) == len(paths) and not part.extra:
        yield grid.Replacement()
        return
    need(len(takers) == 1 or plain or part.limits_moves or part.bearing is None, "it does not say which move captures")
    for path in takers:
        steps = _own_steps(path)
        if part.bearing and path.distance != ("knight", None):
            moves = given(steps) - path.banned
            narrows = not part.bearing.is_exact and part.limits_moves
            steps = (moves & part.bearing.span if narrows else None) or part.bearing.within(moves)
            if part.limits_moves and part.bearing.steps in (DIAGONAL, ORTHOGONAL) and moves & steps:
                steps &= moves
        elif part.bearing:
            steps = part.bearing.span
        need(not part.extra)
        banned = part.banned | (frozenset() if part.bearing else path.banned)
        yield _travel(replace(path, banned=banned), steps, onto_enemy=True)


@rules_of.register
def _jumping(part: d.Jumping, draft: Draft) -> Iterator[Rule]:
    steps, borrowed = _steps(part, draft)
    if part.run_up or part.several:
        need(not part.takes and not part.chain, "a jump over several pieces that captures is beyond the engine")
        yield ranked.LongJump(
            directions=named(steps), over=part.over, run_up=bool(part.run_up), several=bool(part.several)
        )
        return
    need(part.chain or not part.as_in_checkers, "it does not say whether jumps may be chained, as in checkers")
    need(part.over or part.takes, "it does not say whose pieces may be jumped")
    rule = grid.Jump(
        directions=named(steps),
        over=part.over or "enemy",
        takes=bool(part.takes),
        chain=part.chain or "no",
        turning=part.turning is not False,
    )
    yield _inferred(rule, borrowed, part.takes is None and "the page speaks of no capture by jumping")
    if rule.chain != "no" and part.turning is None:
        yield _inferred(grid.Clarification(point="chain-may-turn"), "by convention, a chain of jumps may turn")


@rules_of.register
def _marching(part: d.Marching, draft: Draft) -> Iterator[Rule]:
    steps, borrowed = _steps(part, draft)
    distance = given(part.distance or ("exactly-length" if part.counts_length else None), "it does not say how far")
    rule = grid.LineMove(directions=named(steps), distance=distance, part=part.part is not False)
    yield _inferred(
        rule, borrowed, part.part is None and "any adjacent pieces make a line, so part of a longer one does"
    )
    yield _inferred(grid.Clarification(point="line-blocked-by-friends"), "a piece never lands on a friend")


@rules_of.register
def _charging(part: d.Charging, draft: Draft) -> Iterator[Rule]:
    needs = given(part.needs, "it does not say how long the capturing line must be")
    single, reason = part.single, ""
    if single is None:
        single = needs == "at-least-as-long" and not any(path.quiet or path.to_empty for path in draft.all(d.Path))
        reason = "a single piece is a line of one, and so may capture another" * single
    yield _inferred(grid.LineCapture(needs=needs, single=single), reason)
    yield _inferred(grid.Clarification(point="attacked-line"), "the two lines are compared along the way of the move")


@rules_of.register
def _flanking(part: d.Flanking, draft: Draft) -> Iterator[Rule]:
    if part.bearing:
        steps, borrowed = part.bearing.steps - part.banned, ""
    else:
        need(_moves(draft) == ORTHOGONAL or part.banned == DIAGONAL, "it does not say in which directions")
        steps, borrowed = ORTHOGONAL, "" if part.banned else "no directions are given, so they are those of the move"
    yield _inferred(grid.Flank(directions=named(steps), runs=bool(part.runs)), borrowed)


@rules_of.register
def _across(part: d.Across, draft: Draft) -> Iterator[Rule]:
    if part.safe:
        yield grid.Haven()
    if part.stays:
        yield grid.Stay(frozen=bool(part.frozen))


@rules_of.register
def _reaching(part: d.Reaching, draft: Draft) -> Iterator[Rule]:
    need(part.rank in (None, _board(draft)[1]), "the row to be reached is not the far one")
    need(part.countered or not part.awaits_counter, "it does not say what the opponent's reply must do")
    count = part.count
    if count is None:
        need(not draft.all(d.Taking) + draft.all(d.Flanking) and not any(jump.takes for jump in draft.all(d.Jumping)))
        count = given(_pieces_each(draft), "it does not say how many pieces there are")
    yield grid.Reach(outcome=given(part.outcome), pieces=count, countered=bool(part.countered))
    if part.countered:
        yield _inferred(grid.Clarification(point="counter-timing"), "the opponent has one move in which to answer")


@rules_of.register
def _lining(part: d.Lining, draft: Draft) -> Iterator[Rule]:
    steps = (part.bearing.steps if part.bearing else ANY) - part.banned
    steps |= {(-across, -up) for across, up in steps}
    rule = grid.Row(
        outcome=given(part.outcome), length=given(part.count), directions=named(steps), exactly=bool(part.exactly)
    )
    yield _inferred(rule, not part.bearing and not part.banned and "no direction is ruled out")


@rules_of.register
def _joining(part: d.Joining, draft: Draft) -> Iterator[Rule]:
    if part.joins == "crosswise":
        first = _first_of_pair(part.top_to_bottom, part.left_to_right, draft)
        need(first, "the engine has the first player join top and bottom, and the page has the second")
    diagonal = given(part.diagonal, "it does not say whether pieces that touch at a corner are connected")
    yield grid.Connect(
        outcome=given(part.outcome), joins=given(part.joins), diagonal=diagonal, both=part.both or "mover"
    )


@rules_of.register
def _losing(part: d.Losing, draft: Draft) -> Iterator[Rule]:
    if part.taken is None:
        yield grid.Reduce(outcome=given(part.outcome), to=given(part.count))
    else:
        each = given(_pieces_each(draft), "it does not say how many pieces there are")
        yield grid.Reduce(outcome=given(part.outcome), to=each - part.taken)
