"""Published rules, each wrapped as a diary page, from the file to the PDF."""

import json
import textwrap
from datetime import date, timedelta


def test_every_game_is_found_and_printed_and_no_board_is_wrong(samples, run, tmp_path):
    lines = [line for file in sorted(samples.glob("prose/*.jsonl")) for line in file.read_text("utf-8").splitlines()]
    games = {date(1966, 1, 1) + timedelta(days): json.loads(line) for days, line in enumerate(lines)}
    (tmp_path / "pages").mkdir()
    for day, game in games.items():
        text = f"{day:%A} {day.day} {day:%B %Y}\nRules for {game['name']}: -\n{textwrap.fill(game['text'])}\n"
        (tmp_path / "pages" / f"{day}.txt").write_text(text, "utf-8")
    run("build", "pages")

    found = sorted(map(json.loads, run("games", "--json").stdout.splitlines()), key=lambda game: game["date"])
    assert [game["name"] for game in found] == [game["name"] for game in games.values()]
    assert all((tmp_path / "sheets" / f"{game['id']}.pdf").read_bytes().startswith(b"%PDF") for game in found)
    assert [game["name"] for game in found if game["status"] != "described"] == [], "check it against its text"
    boards = [
        (ours["board"], game["board"]) for ours, game in zip(found, games.values(), strict=True) if "board" in game
    ]
    # A label gives the shorter side first, whichever way the board lies.
    given = [(sorted(ours.values()), theirs) for ours, theirs in boards if ours]
    assert [pair for pair in given if pair[0] != pair[1]] == []
    assert len(given) >= 0.95 * len(boards) > 0
