"""Loading a game for the commands that run it."""

from collections.abc import Mapping

from ludiary._base.diagnostics import LudiaryError
from ludiary._edition.edition import Edition
from ludiary._engine.game import AnyGame, compile_game
from ludiary._workspace.workspace import Workspace


def load_game(workspace: Workspace, game: str, choices: Mapping[str, str]) -> tuple[Edition, AnyGame]:
    """An edition and its game. A mistake in its rulings stops it, as the game might then be played wrongly."""
    edition = workspace.edition(game, choices=choices)
    if mistakes := [found for found in edition.diagnostics if found.severity == "error"]:
        raise LudiaryError(*mistakes)
    return edition, compile_game(edition)
