from pathlib import Path

from ludiary._room.names import Names
from ludiary._spec.rulings import Rulings

RULES = "Rules for TIDEPOOL: - Played on a 6 x 6 board. Each player has 8 pcs.\nA pc. moves one space in any direction."


def declare(game, *others):
    Path("rules/rulings").mkdir(parents=True, exist_ok=True)
    Path(f"rules/rulings/{game}.yaml").write_text(f"format: 1\ngame: {game}\nalso_called: [{', '.join(others)}]\n")


def test_a_history_has_passages_and_mentions_in_order(add, records):
    add("Played TIDEPOOL twice after supper.", "1966-01-04")
    add(RULES)
    history = [(place["date"], place["line"], place["account"]) for place in records("games", "Tidepool")]
    assert history == [("1965-03-09", 3, "tidepool"), ("1966-01-04", 3, None)]


def test_declaring_two_names_one_game_loses_no_mention(add, records):
    add(RULES)
    add("Played ROCKPOOL with the neighbours. Played SANDBAR too.", "1966-01-04")
    add("Played TIDEPOOL, and later played ROCKPOOL again.", "1967-02-01")
    assert [game["id"] for game in records("games", "--mentioned")] == ["rockpool", "sandbar"]
    apart = records("games", "tidepool") + records("games", "rockpool")
    declare("TIDEPOOL", "ROCKPOOL")
    together = records("games", "rockpool")
    assert together == records("games", "tidepool")
    assert len(together) == 4
    assert sorted(together, key=str) == sorted(apart, key=str)
    assert [game["id"] for game in records("games", "--mentioned")] == ["sandbar"]


def test_two_games_that_are_only_mentioned_can_be_one(add, records):
    add("Played ROCKPOOL with the neighbours. Played SANDBAR too.")
    declare("SANDBAR", "ROCKPOOL")
    (game,) = records("games", "--mentioned")
    assert (game["name"], game["also_called"], game["mentions"]) == ("SANDBAR", ["ROCKPOOL"], 2)


def test_declarations_chain_and_may_go_round():
    pairs = [("A", "B"), ("C", "D"), ("B", "C"), ("D", "A")]
    names = Names(Rulings(game=game, also_called=(other,)) for game, other in pairs)
    assert {names.group(name) for name in "ABCD"} == {("a", "b", "c", "d")}
    assert names.group("E") == ("e",)
