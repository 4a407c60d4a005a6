"""What the engine can play. A game's status and the engine both ask here, so that they agree."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import Literal

from ludiary._spec import cards, equipment, grid, ranked
from ludiary._spec.directions import Vector, vectors
from ludiary._spec.layout import LARGEST_SIDE, SETUPS, Square, board_size, layout
from ludiary._spec.rule import Rule
from ludiary._spec.spec import Spec

Kind = Literal["grid", "ranked", "tricks"]

LARGEST_PACK = 500

# These change nothing in play, or only give numbers to the other rules.
_COMMON = (equipment.Players, equipment.Pieces, equipment.Item, equipment.Goal, equipment.Note,
           grid.Turns, grid.Clarification)  # fmt: skip
_ON_A_BOARD = (equipment.Board, grid.Step, grid.Capturing, grid.NoMove, grid.Repetition)
_OWN_RULES: dict[Kind, tuple[type[Rule], ...]] = {
    "tricks": (cards.Pack, cards.Deal, cards.Tricks, cards.Draw, cards.Display, cards.Finish, cards.Score),
    "ranked": (ranked.Ranking, ranked.Lineup, ranked.FaceDown, ranked.LongJump, ranked.RectangleJump,
               ranked.Combination, ranked.Priority, ranked.GoingOn),
    "grid": (grid.EmptySetup, grid.RankSetup, grid.EdgeSetup, grid.AlternatingSetup,
             grid.Place, grid.Slide, grid.Leap, grid.Jump, grid.LineMove,
             grid.Replacement, grid.LineCapture, grid.Flank, grid.Haven, grid.Stay,
             grid.Reach, grid.Row, grid.Connect, grid.Reduce, grid.FullBoard),
}  # fmt: skip
_SAID_ONCE = (equipment.Players, grid.Place, grid.LineCapture, grid.Stay, grid.Capturing, grid.NoMove,
              cards.Deal, cards.Draw)  # fmt: skip
_GAMES: dict[Kind, str] = {"grid": "like pieces on a grid", "ranked": "ranked pieces", "tricks": "tricks"}


def kind_of(spec: Spec) -> Kind:
    """Which of the engine's three kinds of game the rules belong to."""
    kinds = (kind for kind, own in _OWN_RULES.items() if any(isinstance(rule, own) for rule in spec.rules))
    return next(kinds, "grid")


def unplayable(spec: Spec) -> list[str]:
    """Why the engine cannot play these rules exactly: a clause for each reason, and none if it can."""
    kind = kind_of(spec)
    own_faults = {"grid": _grid_faults, "ranked": _ranked_faults, "tricks": _trick_faults}[kind]
    return list(dict.fromkeys([*_common_faults(spec, kind), *own_faults(spec)]))


def one_way(steps: Collection[Vector]) -> bool:
    """Whether these steps all make headway in some direction, so that no run of them comes back to its start."""
    return any(all(a * file + b * rank > 0 for file, rank in steps) for a, b in product(range(-3, 4), repeat=2))


def _common_faults(spec: Spec, kind: Kind) -> Iterator[str]:
    known = (*_COMMON, *_OWN_RULES[kind], *(() if kind == "tricks" else _ON_A_BOARD))
    said: dict[tuple[str, str], object] = {}
    for rule in spec.rules:
        if not isinstance(rule, known):
            yield f"the {rule.kind} rule has no place in a game of {_GAMES[kind]}"
        elif isinstance(rule, equipment.Players) and not rule.least <= 2 <= rule.most:
            yield "the engine plays only games for two"
        terms = rule.terms() if rule.in_parts else {"": rule.terms()} if isinstance(rule, _SAID_ONCE) else {}
        if any(said.setdefault((rule.kind, name), value) != value for name, value in terms.items()):
            yield f"two {rule.kind} rules contradict each other"


def _lacks(spec: Spec, kind: type[Rule], *fields: str) -> Iterator[str]:
    """A fault if the game has a rule of this kind that leaves any of these fields unsaid."""
    if (rule := spec.one(kind)) and (missing := [name for name in fields if name not in rule.terms()]):
        yield f"the {rule.kind} rule leaves open: {', '.join(missing)}"


def _board_faults(spec: Spec) -> Iterator[str]:
    size, board = board_size(spec), spec.one(equipment.Board)
    if not size or not board:
        yield f"the board must be a grid of 1 to {LARGEST_SIDE} files and ranks"
    elif board.spaces not in (None, size[0] * size[1]):
        yield "the board's files and ranks do not give its number of spaces"
    elif not any(isinstance(rule, SETUPS) for rule in spec.rules):
        yield "no rule sets up the board"
    elif layout(spec) is None:
        yield "the setup does not fit the board"
    for rule in spec.rules:
        if not rule.in_parts and getattr(rule, "directions", None) == ():
            yield f"the {rule.kind} rule has no direction"


def _grid_faults(spec: Spec) -> Iterator[str]:
    yield from _board_faults(spec)
    if len({rule.kind for rule in spec.rules if isinstance(rule, SETUPS)}) > 1:
        yield "two setups contradict each other"
    for rule in spec.rules:
        if fault := _value_fault(rule):
            yield fault
    yield from _mechanic_faults(spec)
    yield from _supply_faults(spec)
    if (size := board_size(spec)) and (pieces := layout(spec)):
        for rule, side in product(spec.rules, "xo"):
            own = {square for square, letter in pieces.items() if letter == side}
            if _met_by(rule, own, side, *size, placing=bool(spec.all(grid.Place))):
                yield f"the {rule.kind} rule would end the game before it begins"


def _value_fault(rule: Rule) -> str | None:
    match rule:
        case grid.Slide(distance="up-to" | "exactly") if (rule.spaces or 0) < 1:
            return "a slide does not say how many spaces it goes"
        case grid.Slide(distance="any" | "farthest" | "line-count") if rule.spaces is not None:
            return f"a slide's distance is both {rule.distance} and {rule.spaces} spaces"
        case grid.Jump(takes=True, over="own"):
            return "a jump captures, but goes only over a player's own pieces"
        case grid.Jump(chain="must", turning=True) if not rule.takes or rule.over != "enemy":
            if not one_way(vectors(rule.directions)):
                return "a chain of jumps that must go on, and need not capture, may never end"
        case grid.Reach() if rule.pieces < 1:
            return "the reach rule needs at least one piece"
        case grid.Row() if rule.length < 2:
            return "a row needs at least two pieces"
        case grid.Reduce() if rule.to < 0:
            return "no player can have fewer than no pieces"
    return None


def _mechanic_faults(spec: Spec) -> Iterator[str]:
    if not any(isinstance(rule, grid.Place | grid.Travel | grid.Jump | grid.LineMove) for rule in spec.rules):
        yield "no rule says how to move"
    if spec.all(grid.Replacement) and not spec.all(grid.Travel):
        yield "capture by replacement needs a step, a slide or a knight's move"
    capture = spec.one(grid.LineCapture)
    if capture and not spec.all(grid.LineMove):
        yield "capture by a line needs a line that moves"
    if capture and capture.single and not spec.all(grid.Step):
        yield "one stepping piece is to capture as a line, but no piece steps"


def _supply_faults(spec: Spec) -> Iterator[str]:
    place, pieces = spec.one(grid.Place), spec.one(equipment.Pieces)
    supply = pieces.each if pieces else None
    letters = list((layout(spec) or {}).values())
    if not place:
        if layout(spec) is not None and not ("x" in letters and "o" in letters):
            yield "a player has no pieces, and places none"
    elif supply is not None:
        if supply < max(1, letters.count("x"), letters.count("o")):
            yield "the supply of pieces is smaller than the game needs"
    elif place.before_moving:
        yield "pieces move once all are placed, but their number is not given"
    elif spec.all(grid.Reduce) or any(rule.joins == "all-pieces" for rule in spec.all(grid.Connect)):
        yield "an ending depends on all of a player's pieces, but their number is not given"


def _met_by(rule: Rule, own: set[Square], side: str, files: int, ranks: int, *, placing: bool) -> bool:
    """Whether one side's setup already meets an ending that is there to be played for: a sign of a misreading."""
    match rule:
        case grid.Reach(countered=False):
            return sum(rank == (ranks - 1 if side == "x" else 0) for _, rank in own) >= rule.pieces
        case grid.Row(exactly=False):
            return any(
                all(
                    (file + across * step, rank + up * step) in own
                    for step in range(min(rule.length, LARGEST_SIDE + 1))
                )
                for (file, rank), (across, up) in product(own, vectors(rule.directions))
            )
        case grid.Reduce():
            return not placing and len(own) <= rule.to
        case grid.Connect(joins="all-pieces"):
            return not placing and _group(own, set(sorted(own)[:1]), rule) == own
        case grid.Connect():
            axes = {"home-to-far": [1], "side-to-side": [0], "any-opposite": [0, 1], "crosswise": [int(side == "x")]}
            return any(
                square[axis] == (files, ranks)[axis] - 1
                for axis in axes[rule.joins]
                for square in _group(own, {square for square in own if square[axis] == 0}, rule)
            )
    return False


def _group(own: set[Square], reached: set[Square], rule: grid.Connect) -> set[Square]:
    steps, edge = vectors(["any" if rule.diagonal else "orthogonal"]), reached
    while edge := {Square(file + across, rank + up) for file, rank in edge for across, up in steps} & own - reached:
        reached = reached | edge
    return reached


def _ranked_faults(spec: Spec) -> Iterator[str]:
    yield from _board_faults(spec)
    ranking = spec.one(ranked.Ranking) or ranked.Ranking()
    order = [initial.lower() for initial in ranking.order]
    if not order or len(set(order)) < len(order) or not all(len(i) == 1 and "a" <= i <= "z" for i in order):
        yield "the pieces need an order of rank, each with a letter of its own"
    elif any(initial.lower() not in order for lineup in spec.all(ranked.Lineup) for initial in lineup.pieces):
        yield "the setup has a piece that the order of rank lacks"
    if {lineup.edge for lineup in spec.all(ranked.Lineup)} != {"top", "bottom"}:
        yield "the setup must give both players' pieces"
    if down := spec.one(ranked.FaceDown):
        placed = sorted(down.above_middle + down.below_middle)
        if down.count not in (None, len(placed)) or (down.files and set(down.files) != set(placed)):
            yield "the places of the face-down pieces do not match their number or files"
    yield from _lacks(spec, ranked.LongJump, "directions", "over", "blocked")
    yield from _lacks(spec, ranked.Combination, "along", "rank_gap", "covers", "clear", "mover_on_top")
    yield from _lacks(spec, ranked.Priority, "binds")
    yield from _lacks(spec, ranked.GoingOn, "piece", "must")
    combination = spec.one(ranked.Combination)
    if not combination:
        yield "no rule says how ranked pieces combine"
    elif combination.mover_on_top is False:
        yield "the engine plays only piles that count as the piece that moved"
    if any(step.onto == "enemy" for step in spec.all(grid.Step)):
        yield "ranked pieces capture only by combining"


def _trick_faults(spec: Spec) -> Iterator[str]:
    pack, deal, tricks = spec.one(cards.Pack), spec.one(cards.Deal), spec.one(cards.Tricks)
    finish, score = spec.one(cards.Finish), spec.one(cards.Score)
    if not (pack and deal and tricks and finish and score):
        yield "a game of tricks needs a pack, a deal, tricks, an end and a score"
        return
    yield from _lacks(spec, cards.Tricks, "taken_by", "next_lead", "first_lead", "any_card")
    yield from _lacks(spec, cards.Finish, "means")
    yield from _lacks(spec, cards.Score, "finisher", "other")
    yield from _lacks(spec, cards.Display, "of_symbols", "keeps", "rest", "reshuffle")
    if not 2 <= 2 * deal.cards <= (pack.cards or 0) <= LARGEST_PACK:
        yield f"the pack must hold both hands, and at most {LARGEST_PACK} cards"
    if tricks.any_card is False:
        yield "the engine knows no rule for following suit"
    if not tricks.lone_card and finish.means != "hand-empty":
        yield "no rule says what happens when one hand is empty"
    if (draw := spec.one(cards.Draw)) and draw.cards < 1:
        yield "a draw must be of at least one card"
    if display := spec.one(cards.Display):
        if display.of_symbols is False or not pack.symbols or (pack.other_every or 0) < 2:
            yield "a display needs symbols, and a rule for which card is of which kind"
    elif finish.means == "display-complete" or "display-total" in (score.finisher, score.other):
        yield "the end or the score needs a display, and there is none"
