"""The computer player: Monte Carlo tree search that proves wins and losses where it can.

Values are for x, from -1 to 1. Where cards are hidden, it searches several guesses at them and pools what it finds.
"""

from math import log, sqrt
from typing import Any

from ludiary._engine.dice import Dice
from ludiary._engine.referee import Ending, Game, M, P

# Effort counts the positions looked at, not seconds, so that a seed gives the same game on any machine.
QUICK, THOROUGH = 5_000, 40_000

_GUESSES = 12
_EXPLORATION = 0.35
_PLAYOUT_TURNS = 40
_DISCOUNT = 0.98
_WORTH = {"x": 1.0, "o": -1.0, "draw": 0.0}


class _Node:
    __slots__ = ("children", "position", "proven", "total", "visits")

    def __init__(self, game: Game[Any, Any], position: Any) -> None:
        self.position = position
        self.children: list[_Node] = []
        self.total, self.visits = outlook(game, position), 1
        self.proven = self.total if abs(self.total) == 1 else None

    @property
    def value(self) -> float:
        return self.total / self.visits if self.proven is None else self.proven


def outlook(game: Game[P, M], position: P) -> float:
    """How x stands at a glance: 1 or -1 only if the game is won."""
    if ending := game.decided(position):
        return _WORTH[ending.result]
    return game.promise(position) * _DISCOUNT * _sign(position.side)


def choose_move(game: Game[P, M], position: P, dice: Dice, effort: int = THOROUGH) -> M:
    """A good legal move, chosen from only what the player to move can see."""
    moves = game.moves(position)
    if len(moves) == 1:
        return moves[0]
    dice.shuffle(moves)
    guesses, merits = _GUESSES if game.hidden else 1, [0.0] * len(moves)
    for _ in range(guesses):
        root = _Node(game, game.guess(position, dice))
        root.children = [_Node(game, game.after(root.position, move)) for move in moves]
        _settle(root)
        spent = 0
        while root.proven is None and spent < effort // guesses:
            spent += _visit(game, root, dice)
        for index, child in enumerate(root.children):
            # A value that rests on few visits is trusted less.
            doubt = _EXPLORATION / sqrt(child.visits) if child.proven is None else 0
            merits[index] += child.value * _sign(position.side) - doubt
    return moves[merits.index(max(merits))]


def _visit(game: Game[Any, Any], root: _Node, dice: Dice) -> int:
    """Grow the tree by one position, play a game out from it, and return the effort that took."""
    line = [root]
    while line[-1].children:
        line.append(_most_urgent(line[-1]))
    leaf = line[-1]
    moves = game.moves(leaf.position)
    dice.shuffle(moves)
    leaf.children = [_Node(game, game.after(leaf.position, move)) for move in moves]
    used, ending = game.playout(leaf.position, dice, _PLAYOUT_TURNS)
    value = _worth(ending) * _DISCOUNT ** len(used)
    if moves:
        sign = _sign(leaf.position.side)
        value = (value + sign * max(sign * child.value for child in leaf.children)) / 2
    else:
        leaf.proven = value
    for node in reversed(line):
        _settle(node)
        value = value if node.proven is None else node.proven
        node.total += value
        node.visits += 1
    return len(line) + len(moves) + len(used)


def _most_urgent(node: _Node) -> _Node:
    sign, spread = _sign(node.position.side), _EXPLORATION * sqrt(log(node.visits + 1))
    open_children = (child for child in node.children if child.proven is None)
    return max(open_children, key=lambda child: sign * child.total / child.visits + spread / sqrt(child.visits))


def _settle(node: _Node) -> None:
    """Mark a position as proven if its player has a winning move, or if every move is proven."""
    sign = _sign(node.position.side)
    known = [sign * child.proven for child in node.children if child.proven is not None]
    if known and (max(known) > 0 or len(known) == len(node.children)):
        # Just short of certainty, so that a nearer win is preferred and a loss put off.
        node.proven = sign * max(known) * 0.9999


def _worth(ending: Ending | None) -> float:
    return _WORTH[ending.result] if ending else 0


def _sign(side: int) -> int:
    return -1 if side else 1
