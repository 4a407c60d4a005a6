from pathlib import Path

import pytest

from tests.workspace.helpers import records


@pytest.fixture
def rule(run):
    """Write a rulings file, whose own lines start on line 4."""

    def rule(text, game="RUSH", date="1965-03-09"):
        path = Path("rules", "rulings", f"{game.lower()}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"format: 1\ngame: {game}\ndate: {date}\n{text}", encoding="utf-8")
        return path

    return rule


@pytest.fixture
def listed(run):
    """What `games --json` says of one game."""
    return lambda id="rush", status=0: {game["id"]: game for game in records(run("games", "--json", status=status))}[id]
