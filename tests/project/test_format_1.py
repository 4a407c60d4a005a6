"""A workspace as the first release left it. Every later one must open it, so the folder is never changed."""

import shutil
from pathlib import Path

import pytest

from tests.support import DATA
from tests.workspace.helpers import files, records


@pytest.fixture(autouse=True)
def workspace(run):
    shutil.copytree(DATA / "workspace-1", Path(), dirs_exist_ok=True)


def test_it_builds_and_keeps_all_that_cannot_be_made_again(run):
    kept = {name: data for name, data in files().items() if name.startswith(("corpus", "attic", "rules/rulings"))}
    assert "edited by hand" not in run("build").output
    assert kept.items() <= files().items()
    games = {game["id"]: game["status"] for game in records(run("games", "--json"))}
    assert games == {"rush": "playable", "dash": "reconstructed"}
    assert Path("sheets/dash.pdf").read_bytes().startswith(b"%PDF")
    assert "0 errors" in run("check").stdout


@pytest.mark.parametrize("game", ["rush", "dash"])
def test_its_specs_play_as_its_pages_do(run, game):
    from_spec = records(run("moves", f"rules/{game}.yaml", input="start\n"))
    assert from_spec == records(run("moves", game, input="start\n")) and from_spec[0]["next"]


def test_its_alternatives_scan_and_attic_still_serve(run):
    (long,) = records(run("moves", "dash", "--choose", "board=long", input="start\n"))
    assert long["position"] == "ooooo/...../...../...../...../...../xxxxx x"
    run("remove", "--undo")
    assert "thump" in run("games").stdout
    assert "corpus/1965-03-09.gif" in run("remove", "1965-03-09").stdout
