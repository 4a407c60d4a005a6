"""The endings that a position shows, each compiled to a test of the two sides' bitboards.

A new kind of ending is a function here, and a case in `judge`.
"""

from collections.abc import Callable, Sequence

from ludiary._engine.bitboards import Grid
from ludiary._engine.referee import Ending, ending_for
from ludiary._spec.directions import vectors
from ludiary._spec.equipment import Note
from ludiary._spec.grid import Clarification, Connect, FullBoard, NoMove, Reach, Reduce, Repetition, Row
from ludiary._spec.spec import Spec

Judge = Callable[[int, int, Sequence[int]], Ending | None]
"""From the pieces of the player to move, those of the one who has just moved, and each side's reserve, to an ending."""


def judge(spec: Spec, grid: Grid, side: int) -> Judge:
    """The test at the start of this side's turn. The first ending listed decides, and a full board comes last."""
    tests: list[Judge] = []
    for rule in spec.rules:
        match rule:
            case Reach():
                tests.append(_reach(rule, grid, side))
            case Row():
                tests.append(_row(rule, grid, side))
            case Connect():
                tests.append(_connect(rule, grid, side))
            case Reduce():
                tests.append(_reduce(rule, side))
    if full := spec.one(FullBoard):
        tests.append(lambda own, enemy, reserves: Ending("draw", full) if own | enemy == grid.full else None)

    def first_of(own: int, enemy: int, reserves: Sequence[int]) -> Ending | None:
        for test in tests:
            if ending := test(own, enemy, reserves):
                return ending
        return None

    return tests[0] if len(tests) == 1 else first_of


def watched(spec: Spec, grid: Grid, side: int) -> int:
    """Until one side or the other has had a piece on these squares of its own, `judge` can find no ending."""
    endings = (rule for rule in spec.rules if rule.section == "endings")
    reach_only = all(isinstance(rule, Reach | NoMove | Repetition | Clarification | Note) for rule in endings)
    return grid.far_rank(side) if reach_only else grid.full


def _endings(rule: Reach | Row | Connect | Reduce, side: int) -> tuple[Ending, Ending]:
    """The ending if the player to move meets the rule, and if the other does."""
    return ending_for(side, rule.outcome, rule), ending_for(1 - side, rule.outcome, rule)


def _reach(rule: Reach, grid: Grid, side: int) -> Judge:
    ours, theirs = _endings(rule, side)
    far, home, needed = grid.far_rank(side), grid.far_rank(1 - side), rule.pieces

    def at_once(own: int, enemy: int, reserves: Sequence[int]) -> Ending | None:
        if enemy & home and (enemy & home).bit_count() >= needed:
            return theirs
        return ours if own & far and (own & far).bit_count() >= needed else None

    def unless_countered(own: int, enemy: int, reserves: Sequence[int]) -> Ending | None:
        across = (own & far).bit_count()
        return ours if across >= needed and across > (enemy & home).bit_count() else None

    return unless_countered if rule.countered else at_once


def _row(rule: Row, grid: Grid, side: int) -> Judge:
    ours, theirs = _endings(rule, side)
    axes = {max((across, up), (-across, -up)) for across, up in vectors(rule.directions)}
    shifts = [(grid.shifter((across, up)), grid.shifter((-across, -up))) for across, up in axes]

    def has_row(pieces: int) -> bool:
        for onward, back in shifts:
            ends = pieces & ~onward(pieces) if rule.exactly else pieces
            for _ in range(rule.length - 1):
                if not (ends := onward(ends) & pieces):
                    break
            if ends and (not rule.exactly or ends & ~back(pieces)):
                return True
        return False

    return lambda own, enemy, reserves: theirs if has_row(enemy) else ours if has_row(own) else None


def _connect(rule: Connect, grid: Grid, side: int) -> Judge:
    ours, theirs = _endings(rule, side)
    both = {"mover": theirs, "opponent": ours, "draw": Ending("draw", rule)}[rule.both]
    group = _flood(grid, diagonal=rule.diagonal)
    ranks, files = (grid.rank(0), grid.rank(grid.ranks - 1)), (grid.file(0), grid.file(grid.files - 1))
    edges = {"home-to-far": [ranks], "side-to-side": [files], "any-opposite": [ranks, files]}

    def joined(pieces: int, player: int, reserve: int) -> bool:
        if rule.joins == "all-pieces":
            return bool(pieces) and not reserve and group(pieces & -pieces, pieces) == pieces
        pairs = [(ranks, files)[player]] if rule.joins == "crosswise" else edges[rule.joins]
        return any(pieces & other and group(pieces & one, pieces) & other for one, other in pairs)

    def test(own: int, enemy: int, reserves: Sequence[int]) -> Ending | None:
        if joined(enemy, 1 - side, reserves[1 - side]):
            return both if joined(own, side, reserves[side]) else theirs
        return ours if joined(own, side, reserves[side]) else None

    return test


def _flood(grid: Grid, *, diagonal: bool) -> Callable[[int, int], int]:
    """A function from some pieces, and all of that side's, to those that they are joined to."""
    rightward, leftward, files = grid.origins((1, 0)), grid.origins((-1, 0)), grid.files

    def group(reached: int, pieces: int) -> int:
        while True:
            wide = reached | (reached & rightward) << 1 | (reached & leftward) >> 1
            base = wide if diagonal else reached
            grown = (wide | base << files | base >> files) & pieces
            if grown == reached:
                return reached
            reached = grown

    return group


def _reduce(rule: Reduce, side: int) -> Judge:
    ours, theirs = _endings(rule, side)

    def test(own: int, enemy: int, reserves: Sequence[int]) -> Ending | None:
        if own.bit_count() + reserves[side] <= rule.to:
            return ours
        return theirs if enemy.bit_count() + reserves[1 - side] <= rule.to else None

    return test
