"""Random playouts beside OpenSpiel's Breakthrough, one core each, and the computer against random play."""

import json
import random
import subprocess
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.report import LUDIARY, Figure, run

_RUSH = Path(__file__).parents[1] / "tests" / "data" / "practice" / "rush" / "1965-03-09.txt"
_ROUNDS = 5


def measure() -> list[Figure]:
    """The speeds are those that `ludiary playtest --json` prints. Each ratio is the median of interleaved rounds."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        page = folder / _RUSH.name
        page.write_text(_RUSH.read_text("utf-8").replace("6 x 6", "8 x 8").replace("12 pcs", "16 pcs"), "utf-8")
        run([*LUDIARY, "ingest", page], folder)
        rounds = [
            (_open_spiel(5000), _speed(folder, "rush", 5000), _speed(folder, "blitz", 500)) for _ in range(_ROUNDS)
        ]
        wins = sum(
            _playtest(folder, "blitz", "--games=50", f"--players={players}")["wins"][side]
            for players, side in (("mcts,random", "x"), ("random,mcts", "o"))
        )
    theirs, rush, blitz = map(median, zip(*rounds, strict=True))
    return [
        Figure("OpenSpiel's Breakthrough, driven from Python", theirs, "turns/s"),
        Figure("RUSH on 8 × 8", rush, "turns/s"),
        Figure("RUSH on 8 × 8, against OpenSpiel", median(ours / base for base, ours, _ in rounds), "×", at_least=0.4),
        Figure("BLITZ", blitz, "turns/s"),
        Figure("BLITZ, against OpenSpiel", median(ours / base for base, _, ours in rounds), "×", at_least=0.08),
        Figure("BLITZ games that the computer wins from random play", wins, "of 100", at_least=90),
    ]


def _open_spiel(games: int) -> float:
    import pyspiel

    game, choice, turns = pyspiel.load_game("breakthrough"), random.Random(0).choice, 0
    started = time.perf_counter()
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
            turns += 1
    return turns / (time.perf_counter() - started)


def _speed(folder: Path, game: str, games: int) -> float:
    found = _playtest(folder, game, f"--games={games}", "--jobs=1")
    return float(found["turns"] / found["seconds"])


def _playtest(folder: Path, *arguments: str) -> Any:
    command = [*LUDIARY, "playtest", *arguments, "--json"]
    return json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)
