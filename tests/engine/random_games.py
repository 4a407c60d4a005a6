"""Seeded mixes of the grid mechanics, and positions for them."""

from random import Random
from typing import get_args

from ludiary._spec import grid as g
from ludiary._spec.directions import Direction
from ludiary._spec.equipment import Pieces
from ludiary._spec.support import unplayable
from tests.engine.games import board, edition_of


def random_edition(seed, size=None):
    random = Random(seed)
    while unplayable((edition := edition_of(*_rules(random, size))).spec):
        pass
    return edition


def _rules(random, size):
    def pick(*choices):
        return random.choice(choices)

    def flip():
        return pick(False, True)

    def ways():
        return pick(("any",), ("orthogonal",), tuple(random.sample(get_args(Direction), pick(1, 2, 3))))

    def onto():
        return pick("empty", "empty", "enemy")

    def outcome():
        return pick("win", "loss", "draw")

    def slide():
        distance = pick("any", "up-to", "exactly", "farthest", "line-count")
        spaces = pick(1, 2, 3, 9) if distance in ("up-to", "exactly") else None
        over = pick(None, None, "own", "enemy", "any")
        return g.Slide(directions=ways(), distance=distance, spaces=spaces, over=over, onto=onto())

    moves = [
        lambda: g.Step(directions=ways(), onto=onto(), first_turn_only=random.random() < 0.15),
        lambda: g.Leap(toward=pick("any", "forward", "backward"), onto=onto()),
        lambda: g.Jump(directions=ways(), over=pick("own", "enemy", "any"), takes=flip(),
                       chain=pick("no", "may", "must"), turning=flip()),
        lambda: g.LineMove(directions=ways(), distance=pick("up-to-length", "exactly-length", "one"), part=flip()),
        lambda: g.Place(before_moving=flip()),
        slide,
    ]  # fmt: skip
    extras = [
        Pieces(each=pick(3, 8, 14)),
        g.Replacement(),
        g.Flank(directions=ways(), runs=flip()),
        g.Haven(),
        g.Stay(frozen=flip()),
        g.Capturing(compulsory=True),
        g.NoMove(outcome=pick("pass", outcome())),
    ]
    joins = pick("all-pieces", "home-to-far", "side-to-side", "any-opposite", "crosswise")
    endings = [
        g.Reach(outcome=outcome(), pieces=pick(1, 2, 3), countered=flip()),
        g.Row(outcome=outcome(), length=pick(3, 4, 5), directions=ways(), exactly=flip()),
        g.Connect(outcome=outcome(), joins=joins, diagonal=flip(), both=pick("mover", "opponent", "draw")),
        g.Reduce(outcome=outcome(), to=pick(0, 1, 2)),
        g.FullBoard(),
    ]
    setups = [g.EmptySetup(), g.EdgeSetup(), g.AlternatingSetup(), g.RankSetup(ranks=(1,), squares=pick("all", "dark"))]
    rules = [board(*(size or (random.randint(1, 7), random.randint(1, 7)))), pick(*setups)]
    rules += [pick(*moves)() for _ in range(pick(1, 1, 2, 3))]
    rules += [rule for rule in extras if random.random() < 0.3]
    if any(isinstance(rule, g.LineMove) for rule in rules) and random.random() < 0.8:
        rules.append(g.LineCapture(needs=pick("longer", "at-least-as-long", "any"), single=flip()))
    return rules + random.sample(endings, pick(0, 1, 1, 2))


def random_position(game, random, densities=(0.15, 0.4, 0.6, 0.8)):
    """Pieces strewn anywhere, but no more than the supply."""
    grid, pieces, density = game.grid, game.rule(Pieces), random.choice(densities)
    most = pieces.each if pieces and game.rule(g.Place) else grid.size
    counts = [min(most, round(grid.size * density * share)) for share in random.choice([(0.5, 0.5), (0.3, 0.7)])]
    cells = random.sample(("x" * counts[0] + "o" * counts[1]).ljust(grid.size, ".")[: grid.size], grid.size)
    rows = "/".join("".join(cells[start : start + grid.files]) for start in range(0, grid.size, grid.files))
    return f"{rows} {random.choice('xo')}" + (random.choice(["", " 0", " 1"]) if game.first_turn == 0 else "")
