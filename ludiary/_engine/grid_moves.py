"""The kinds of move for like pieces, each compiled to a function of the two sides' bitboards.

A new kind of move is a function here, and a case in `mechanics`.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, reduce
from itertools import product
from operator import and_

from ludiary._engine.batches import Batch, Generate, Table, listed
from ludiary._engine.bitboards import Fan, bits_of, members
from ludiary._engine.board import Move
from ludiary._engine.seat import Seat, Shape
from ludiary._spec.directions import Vector, vectors
from ludiary._spec.grid import Jump, Leap, LineCapture, LineMove, Place, Replacement, Slide, Step, Travel

MOVES = (Step, Slide, Leap, Jump, LineMove)
"""The kinds of move for a piece that is on the board."""

_KNIGHT_FORWARD = [(-2, 1), (-1, 2), (1, 2), (2, 1)]
_KNIGHT_BACKWARD = [(across, -up) for across, up in _KNIGHT_FORWARD]
_KNIGHT = {"forward": _KNIGHT_FORWARD, "backward": _KNIGHT_BACKWARD, "any": _KNIGHT_FORWARD + _KNIGHT_BACKWARD}


def mechanics(seat: Seat, *, opening: bool, placing: bool) -> Iterator[Generate]:
    """The ways to move on a player's first turn or a later one, with pieces still to place or without."""
    if (place := seat.spec.one(Place)) and placing:
        yield _placements(seat, place)
        if place.before_moving:
            return
    steps = [step for step in seat.spec.all(Step) if opening or not step.first_turn_only]
    hops: list[Step | Leap] = [*steps, *seat.spec.all(Leap)]
    if hops:
        yield _hops(seat, hops)
    if (capture := seat.spec.one(LineCapture)) and capture.single:
        yield from (_lines(seat, step) for step in steps)
    for rule in seat.spec.rules:
        match rule:
            case Slide():
                yield _slides(seat, rule)
            case Jump():
                yield _jumps(seat, rule) if rule.chain == "no" else _chains(seat, rule)
            case LineMove():
                yield _lines(seat, rule)


def steps_of(rule: Step | Slide | Leap | Jump | LineMove) -> Sequence[Vector]:
    """The unit vectors of a kind of move, as the player sees them."""
    return _KNIGHT[rule.toward] if isinstance(rule, Leap) else sorted(vectors(rule.directions))


def _placements(seat: Seat, rule: Place) -> Generate:
    full = seat.grid.full
    table = Table(cache(lambda square: seat.move(rule, (square,), 0, 1 << square)), possible=full)
    return lambda own, enemy: [(empty, table)] if (empty := full ^ own ^ enemy) else []


def _landings(seat: Seat, rule: Travel, distance: int = 1) -> Iterator[Shape]:
    """How a travelling piece may end its move: on an empty space, on an enemy, or either."""
    if rule.onto == "enemy":
        yield Shape(rule, 1, distance, "landing")
        return
    yield Shape(rule, 1, distance)
    if replacement := seat.spec.one(Replacement):
        yield Shape(rule, 1, distance, "landing", replacement)


def _hops(seat: Seat, rules: Sequence[Step | Leap]) -> Generate:
    """All steps and knight's moves at once: a lane for each vector that moves, and one for each that captures."""
    ways: dict[Vector, dict[str | None, Shape]] = {}
    for rule in rules:
        for vector, shape in product(seat.turned(steps_of(rule)), list(_landings(seat, rule))):
            ways.setdefault(vector, {}).setdefault(shape.takes, shape)
    fan = Fan(seat.grid, (vector for vector, shapes in ways.items() for _ in shapes), reach=1)
    lanes = [shape for vector in dict.fromkeys(fan.vectors) for shape in ways[vector].values()]
    here, _ = fan.sight(0)
    to_empty, moving = fan.sight(1, (lane for lane, shape in enumerate(lanes) if not shape.takes))
    to_enemy, taking = fan.sight(1, (lane for lane, shape in enumerate(lanes) if shape.takes))
    moving &= seat.starts(fan)
    taking &= seat.starts(fan) & seat.exposed * to_enemy
    table, full = seat.table(fan, lanes, moving | taking), seat.grid.full

    def generate(own: int, enemy: int) -> list[Batch]:
        bits = own * here & ((full ^ own ^ enemy) * to_empty & moving | enemy * to_enemy & taking)
        return [(bits, table)] if bits else []

    return generate


def _slides(seat: Seat, rule: Slide) -> Generate:
    grid, exposed = seat.grid, seat.exposed
    reach = min(rule.spaces or grid.longest, grid.longest)
    fan = Fan(grid, seat.vectors(rule.directions), reach)
    here, starts = fan.sight(0)[0], seat.starts(fan)
    stages = []
    for distance in range(1, reach + 1):
        shapes = _landings(seat, rule, distance) if rule.distance != "exactly" or distance == rule.spaces else ()
        tables = {shape.takes: seat.table(fan, shape) for shape in shapes}
        stages.append((distance, *fan.sight(distance), tables.get(None), tables.get("landing")))
    over_own, over_enemy = rule.over in ("own", "any"), rule.over in ("enemy", "any")
    count_lines = _line_counter(fan) if rule.distance == "line-count" else None
    farthest = rule.distance == "farthest"

    def generate(own: int, enemy: int) -> list[Batch]:
        empty = grid.full ^ own ^ enemy
        passable = empty | (own if over_own else 0) | (enemy if over_enemy else 0)
        counted = count_lines(own, own | enemy) if count_lines else None
        going = own * here & starts
        found: list[Batch] = []
        for distance, spread, inside, moves, captures in stages:
            if not (going := going & inside):
                break
            stopping = going & counted[distance] if counted else going
            landing = stopping & empty * spread
            if farthest:
                found = _outdone(found, landing, stopping & enemy * spread)
            if moves is not None and landing:
                found.append((landing, moves))
            if captures is not None and (hits := stopping & (enemy & exposed) * spread):
                found.append((hits, captures))
            going &= passable * spread
        return found

    return generate


def _outdone(nearer: list[Batch], landing: int, hitting: int) -> list[Batch]:
    """The slides left when farther ones are found. A piece may still stop short of the enemy that blocks it."""
    kept = ((bits & ~(landing | hitting & table.capturing), table) for bits, table in nearer)
    return [batch for batch in kept if batch[0]]


def _line_counter(fan: Fan) -> Callable[[int, int], list[int]]:
    """A function that sorts a player's starts by how many pieces stand on the whole line of each."""
    grid = fan.grid

    @cache
    def lines(square: int) -> list[tuple[int, int]]:
        both_ways = ((square, *grid.ray(square, (a, u)), *grid.ray(square, (-a, -u))) for a, u in fan.vectors)
        return [(bits_of(line), 1 << start + square) for line, start in zip(both_ways, fan.starts, strict=True)]

    def count(own: int, pieces: int) -> list[int]:
        counted = [0] * (grid.longest + 1)
        for square in members(own):
            for line, bit in lines(square):
                counted[(pieces & line).bit_count()] |= bit
        return counted

    return count


def _jumps(seat: Seat, rule: Jump) -> Generate:
    fan = Fan(seat.grid, seat.vectors(rule.directions), reach=2)
    (here, _), (over, _), (beyond, inside) = (fan.sight(distance) for distance in range(3))
    starts, full = seat.starts(fan) & inside, seat.grid.full
    moves = seat.table(fan, Shape(rule, 1, 2)) if not rule.takes or rule.over == "any" else None
    captures = seat.table(fan, Shape(rule, 1, 2, "jumped")) if rule.takes else None

    def generate(own: int, enemy: int) -> list[Batch]:
        clear = own * here & starts & (full ^ own ^ enemy) * beyond
        kinds = zip(_hurdles(seat, rule, own, enemy), (moves, captures), strict=True)
        return [(bits, table) for pieces, table in kinds if table is not None and (bits := clear & pieces * over)]

    return generate


def _hurdles(seat: Seat, rule: Jump, own: int, enemy: int) -> tuple[int, int]:
    """The pieces that a jump may pass over and leave, and those that it may capture."""
    friends, foes = (0 if rule.over == "enemy" else own), (0 if rule.over == "own" else enemy)
    return (friends, foes & seat.exposed) if rule.takes else (friends | foes, 0)


def _chains(seat: Seat, rule: Jump) -> Generate:
    grid, directions = seat.grid, seat.vectors(rule.directions)
    seat.overlaps = True

    @cache
    def hops(square: int, along: int | None) -> list[tuple[int, int]]:
        """Each jump from a square, as the square jumped and the landing: all, or those of one offset."""
        rays = (grid.ray(square, vector) for vector in directions if seat.free(vector) >> square & 1)
        return [(ray[0], ray[1]) for ray in rays if len(ray) > 1 and along in (None, ray[1] - square)]

    def chains_from(start: int, others: int, enemy: int) -> Iterator[Move]:
        harmless, prey = _hurdles(seat, rule, others, enemy)
        # Breadth first, so that each outcome is found by its shortest path. The list grows as it is read.
        chains: list[tuple[tuple[int, ...], int]] = [((start,), 0)]
        seen = {(start, 0)}
        for path, taken in chains:
            along = None if rule.turning or len(path) == 1 else path[1] - start
            onward = [
                (landing, taken | prey & 1 << over)
                for over, landing in hops(path[-1], along)
                if (harmless | prey ^ taken) >> over & 1 and not (others | enemy ^ taken) >> landing & 1
            ]
            if len(path) > 1 and not (onward and rule.chain == "must"):
                yield seat.move(rule, path, 1 << start, 1 << path[-1], taken)
            chains += [((*path, state[0]), state[1]) for state in onward if state not in seen]
            seen.update(onward)

    return lambda own, enemy: listed(
        [move for start in members(own) for move in chains_from(start, own ^ 1 << start, enemy)]
    )


def _lines(seat: Seat, rule: LineMove | Step) -> Generate:
    """Lines that move and capture, by where their rear piece stands; or for a step, its captures as a line of one."""
    grid, capture = seat.grid, seat.spec.one(LineCapture)
    fan = Fan(grid, seat.vectors(rule.directions), grid.longest)
    sights, starts = [fan.sight(distance) for distance in range(grid.longest)], seat.starts(fan)
    whole = [grid.shifter(vector) for vector in fan.vectors] if isinstance(rule, LineMove) and not rule.part else []
    lengths = range(2, grid.longest) if isinstance(rule, LineMove) else range(1, min(2, grid.longest))
    plans = [(length, list(_line_stages(seat, fan, rule, length, capture))) for length in lengths]
    spare = {"longer": 0, "at-least-as-long": 1, "any": grid.longest}[capture.needs] if capture else 0

    def generate(own: int, enemy: int) -> list[Batch]:
        empty = grid.full ^ own ^ enemy
        empties = [empty * spread & inside for spread, inside in sights]
        enemies = [enemy * spread & inside for spread, inside in sights]
        prey = enemy & seat.exposed
        lines = own * sights[0][0] & starts
        if whole:
            lines &= ~fan.gather(ahead(own) for ahead in whole)
        found = []
        for length, stages in plans:
            spread, inside = sights[length - 1]
            if not (going := (lines := lines & own * spread & inside)):
                break
            for front, moves, captures in stages:
                if captures is not None and (hits := going & enemies[front]):
                    too_long = enemies[front : front + length + spare]
                    if len(too_long) == length + spare:
                        hits &= ~reduce(and_, too_long)
                    if hits := hits & prey * sights[front][0]:
                        found.append((hits, captures))
                if not (going := going & empties[front]):
                    break
                if moves is not None:
                    found.append((going, moves))
        return found

    return generate


def _line_stages(
    seat: Seat, fan: Fan, rule: LineMove | Step, length: int, capture: LineCapture | None
) -> Iterator[tuple[int, Table | None, Table | None]]:
    """For each space that a line's front may reach: how far it is from the rear, and the tables for ending there."""
    most = length if isinstance(rule, LineMove) and rule.distance != "one" else 1
    for distance in range(1, min(most, seat.grid.longest - length) + 1):
        may_stop = isinstance(rule, LineMove) and (rule.distance != "exactly-length" or distance == length)
        moves = seat.table(fan, Shape(rule, length, distance)) if may_stop else None
        captures = seat.table(fan, Shape(rule, length, distance, "landing", capture)) if capture else None
        yield length - 1 + distance, moves, captures
