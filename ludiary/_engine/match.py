"""A game in progress, which remembers its positions for taking back moves and for the draw by repetition."""

from collections import Counter
from typing import Generic

from ludiary._engine.referee import REPEATS_TO_DRAW, Ending, Game, M, P


class Match(Generic[P, M]):
    """`positions` has the first position and the one after each move `played`."""

    def __init__(self, game: Game[P, M], start: P) -> None:
        self.game = game
        self.positions = [start]
        self.played: list[M] = []
        self._seen = Counter(self.positions)

    @property
    def position(self) -> P:
        """The position now."""
        return self.positions[-1]

    @property
    def ending(self) -> Ending | None:
        """How the game has ended, if it has."""
        return self._repeated() or self.game.ending(self.position)

    def moves(self) -> list[M]:
        """The legal moves now."""
        return [] if self._repeated() else self.game.moves(self.position)

    def play(self, move: M) -> None:
        """Make a legal move."""
        self.positions.append(self.game.after(self.position, move))
        self.played.append(move)
        self._seen[self.position] += 1

    def undo(self) -> None:
        """Take back the last move."""
        self.played.pop()
        self._seen[self.positions.pop()] -= 1

    def _repeated(self) -> Ending | None:
        return self.game.repetition if self._seen[self.position] >= REPEATS_TO_DRAW else None
