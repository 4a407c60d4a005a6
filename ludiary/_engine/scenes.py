"""Scenes of a few pieces, in which to look for a worked example."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from ludiary._engine.board import BoardGame
from ludiary._engine.grid_game import GridGame
from ludiary._engine.grid_moves import MOVES, steps_of
from ludiary._engine.notation import OPENING_TURNS, Written
from ludiary._spec import grid, ranked
from ludiary._spec.directions import Vector, vectors
from ludiary._spec.equipment import Pieces
from ludiary._spec.layout import Square
from ludiary._spec.rule import Rule

Scene = Mapping[Square, str]

# Strings of own pieces, enemies and gaps, simplest first. Each is laid along a direction, and later also round a bend.
_STRINGS = ["x.", "x..", "xo.", "xx..", "x.o", "x.x.", "x..o", "xxo", "xoo", "xxoo", "xxxoo", "xxooo", "x.xx.",
            "xo.o.", "xx.x.", "x.ox", "x.oox", "xox"]  # fmt: skip
_ROUNDS = 14
_ACROSS_RECTANGLES = [(2, 1), (1, 2), (-2, 1), (2, -1), (2, 0), (0, 2)]
_WITH_A_CORNER_TAKEN = [(0, 0), (2, 0), (2, 2)]


def scenes(game: BoardGame[Any], rule: Rule, *, any_way: bool = False) -> Iterator[Scene]:
    """Seeded scenes along the rule's directions. With `any_way`, along the game's others too, and on the home rank."""
    random = Random(0)
    ways = _ways(game, rule, any_way=any_way)
    bends = sorted(vectors(rule.directions)) if isinstance(rule, grid.Flank) else ways
    distances = [slide.spaces or 0 for slide in game.spec.all(grid.Slide)]
    far = ["x" + "." * (spaces - 1) + "o" for spaces in distances if 3 < spaces < game.grid.longest]
    start = game.written(game.start()).pieces
    stock, colours = _stock(game, start), {(file + rank) % 2 for file, rank in start}

    def filled(string: str, squares: list[Square] | None) -> Iterator[Scene]:
        letters = {side: random.sample(stock[side], min(len(stock[side]), string.count(side))) for side in "xo"}
        if squares and all(len(letters[side]) == string.count(side) for side in "xo"):
            yield {at: letters[mark].pop() for at, mark in zip(squares, string, strict=True) if mark != "."}

    if any_way and isinstance(rule, ranked.Combination):
        for _ in range(_ROUNDS):
            yield from filled("xxo", _fitted(game, _WITH_A_CORNER_TAKEN, None, colours))
    for attempt in range(_ROUNDS):
        for string in _STRINGS + far:
            way = ways[attempt % len(ways)]
            bend = max(1, string.find("."), random.randrange(2) * 2) if attempt % 2 else len(string)
            places = _laid(len(string), way, random.choice(bends), bend)
            victim = places[string.index("o")] if any_way and "o" in string and attempt > 2 else None
            yield from filled(string, _fitted(game, places, victim, colours))


def staged(game: BoardGame[Any], scene: Scene, rule: Rule) -> Any:
    """The scene with x to move, at a stage of the game when the rule applies."""
    opening = isinstance(rule, grid.Step) and rule.first_turn_only
    position = game.arranged(Written(scene, 0, 0 if opening else OPENING_TURNS))
    if isinstance(game, GridGame) and any(isinstance(each, MOVES) for each in game.rules):
        return position._replace(reserves=(int(isinstance(rule, grid.Place)), 0))
    return position


def _ways(game: BoardGame[Any], rule: Rule, *, any_way: bool) -> list[Vector]:
    """The directions to try. Rightward comes first, as a wide diagram takes least room on a sheet, then forward."""
    if isinstance(rule, ranked.RectangleJump | ranked.Combination | ranked.GoingOn):
        return _ACROSS_RECTANGLES
    if isinstance(rule, ranked.LongJump):
        ways = set(vectors(rule.directions))
    else:
        movers = [rule] if isinstance(rule, MOVES) and not any_way else game.rules
        ways = {step for mover in movers if isinstance(mover, MOVES) for step in steps_of(mover)}
    ways = ways or set(vectors(rule.directions if isinstance(rule, grid.Flank) else ["any"]))
    return sorted(ways, key=lambda way: (way != (1, 0), way[1] < 0, abs(way[0]), way))


def _stock(game: BoardGame[Any], start: Scene) -> dict[str, list[str]]:
    """The pieces that each side could have on the board."""
    if game.rule(grid.Place):
        supply = (game.rule(Pieces) or Pieces()).each or game.grid.size
        return {side: [side] * min(supply, game.grid.size) for side in "xo"}
    letters = start.values()
    return {side: [letter for letter in letters if game.owner(letter) == owner] for owner, side in enumerate("xo")}


def _laid(length: int, way: Vector, bent: Vector, bend: int) -> list[Vector]:
    """The places of a string that goes one way up to its `bend`, and another way after."""
    steps = ((min(index, bend), max(0, index - bend)) for index in range(length))
    return [(way[0] * first + bent[0] * then, way[1] * first + bent[1] * then) for first, then in steps]


def _fitted(
    game: BoardGame[Any], places: list[Vector], at_home: Vector | None, colours: set[int]
) -> list[Square] | None:
    """The places in the middle of the board, or with one of them on x's home rank, if they fit."""
    files, ranks = zip(*places, strict=True)
    across = (game.grid.files - 1 - min(files) - max(files)) // 2
    up = -at_home[1] if at_home else (game.grid.ranks - 1 - min(ranks) - max(ranks)) // 2
    # Pieces that start on one colour are shown on it.
    across -= len(colours) == 1 and (across + up) % 2 not in colours
    squares = [Square(file + across, rank + up) for file, rank in places]
    fits = all(0 <= file < game.grid.files and 0 <= rank < game.grid.ranks for file, rank in squares)
    return squares if fits and len(set(squares)) == len(squares) else None
