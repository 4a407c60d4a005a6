import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import ludiary
from ludiary._extraction.facts import common_facts
from ludiary._extraction.sections import section_of
from ludiary._reading.reader import read_page
from ludiary._spec.spec import SECTIONS
from tests.support import DATA, page_text

FACTS = yaml.safe_load((DATA / "passages" / "facts.yaml").read_text(encoding="utf-8"))
SETTINGS = yaml.safe_load((DATA / "passages" / "settings.yaml").read_text(encoding="utf-8"))
SORTED = yaml.safe_load((DATA / "passages" / "sections.yaml").read_text(encoding="utf-8"))
RULES = "Each player is dealt 5 cards. A player may trade a card for a chip. High score wins."


def published(samples, file, kind):
    """Each game of a file of published rules, with the facts of one kind in its sentences."""
    for game in map(json.loads, (samples / "prose" / file).read_text(encoding="utf-8").splitlines()):
        sentences = read_page(page_text(game["text"]), "page", "page.txt").sentences
        yield game, [fact for sentence in sentences for fact in common_facts(sentence.text) if fact.kind == kind]


@pytest.mark.parametrize(("text", "expected"), FACTS.items())
def test_facts(text, expected):
    assert json.loads(json.dumps([{fact.kind: fact.terms()} for fact in common_facts(text)])) == expected


@pytest.mark.parametrize(("expected", "text"), [(name, text) for name, texts in SETTINGS.items() for text in texts])
def test_players_and_boards(expected, text):
    facts = common_facts(text, "TUMBLE")
    players = [f"{fact.least} to {fact.most}" for fact in facts if fact.kind == "players"]
    boards = ["{} x {}".format(*sorted((fact.files, fact.ranks))) for fact in facts if fact.kind == "board"]
    assert (" on ".join(players + boards) or "neither") == expected


@pytest.mark.parametrize(("section", "text"), [(name, text) for name, texts in SORTED.items() for text in texts])
def test_sections(section, text):
    assert section_of(text) == section


def test_published_boards_are_nearly_all_found_and_never_wrong(samples):
    games = list(published(samples, "ludii.jsonl", "board"))
    assert all([board.files, board.ranks] == game["board"] for game, boards in games for board in boards)
    assert sum(bool(boards) for _, boards in games) >= 0.95 * len(games)


def test_published_card_games_give_their_packs_and_players(samples):
    packs = {
        game["name"]: [pack.cards for pack in found] for game, found in published(samples, "cassell.jsonl", "pack")
    }
    assert [packs[name] for name in ("LONG WHIST", "EUCHRE", "SPECULATION", "SPINADO")] == [[52], [32], [52], []]
    players = {game["name"]: found for game, found in published(samples, "cassell.jsonl", "players")}
    counts = [[(rule.least, rule.most) for rule in players[name]] for name in ("LONG WHIST", "EUCHRE", "LOTTERY")]
    assert counts == [[(4, 4)], [(2, 4)], []]


@given(st.lists(st.sampled_from(" ".join(FACTS).split()) | st.text(max_size=3), max_size=12).map(" ".join))
def test_any_text_gives_sound_facts_and_a_section(text):
    numbers = [value for fact in common_facts(text) for value in fact.terms().values() if isinstance(value, int)]
    assert all(number > 0 for number in numbers)
    assert section_of(text) in SECTIONS


def settings(body):
    (spec,) = ludiary.extract(ludiary.read_page(page_text(f"Worked out TUMBLE. {body} {RULES}"))).values()
    return [rule.summary() for rule in spec.rules if rule.kind in ("players", "board")]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Played 5-hand TUMBLE.", ["players: least 5; most 5"]),
        ("Played 5-hand TUMBLE. Then played TUMBLE 3-hand, and 3-hand TUMBLE is slower.", []),
        ("Played 3-hand TUMBLE. TUMBLE is now for 2 to 6 players, all going well.", ["players: least 2; most 6"]),
        ("Chips tumble about a 6 x 6 board as they list.", ["board: files 6; ranks 6"]),
        ("Chips tumble about a 6 x 6 board as they list. Cubes wander a 9 x 9 board as they list.", []),
        ("The two players then glare at each other.", ["players: least 2; most 2"]),
        ("A player may dare any other player. The two players then glare at each other.", []),
    ],
)
def test_facts_that_disagree_are_not_taken(body, expected):
    assert settings(body) == expected
