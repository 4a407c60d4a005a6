"""Sheets of games whose play is read only as the handling of parts."""

import pytest

import ludiary
from ludiary._sheets.compose import compose
from ludiary._spec.files import dump_spec, load_spec
from tests.sheets.pages import section
from tests.support import page_text

OPENING = "Worked out WHARF. 3 players. There are 20 wooden kegs and a raft of tin."


def edition_of(*sentences):
    page = ludiary.read_page(page_text(" ".join([OPENING, *sentences, "Most kegs wins."])), "page.txt")
    (spec,) = ludiary.extract(page).values()
    return ludiary.load_edition(spec, diary_only=True)


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("Each player in turn draws a keg & discards one.", "In turn, each player draws a keg and discards one."),
        ("Cannot sell or trade a keg.", "You may not sell or trade a keg."),
        ("If it leaks he tries to sell it.", "If it leaks, he tries to sell it."),
        ("The kegs are then shaken & laid face down.", "The kegs are then shaken and laid face down."),
        ("A keg can be bought, but must be shown.", "A keg may be bought, but must be shown."),
        ("He puts 2 pcs. on the raft.", "He puts 2 pieces on the raft."),
    ],
)
def test_deeds_are_printed_with_all_their_words(text, printed):
    edition = edition_of(text)
    assert not edition.spec.unread
    assert printed in [block.text for each in compose(edition).rules for block in each.blocks]


def test_a_game_of_deeds_is_described_and_is_not_asked_what_a_turn_is():
    edition = edition_of("Each player in turn draws a keg from the raft.")
    assert edition.status == "described"
    assert "play" not in [question.id for question in edition.spec.questions]
    assert "A description" in compose(edition).notice.text
    assert load_spec(dump_spec(edition.spec)) == edition.spec


def test_a_deed_is_filed_by_its_place_and_keeps_its_facts():
    edition = edition_of("To begin, the dealer hides a gull on a 5 x 5 board.", "Players in turn draw a keg.")
    assert [rule.section for rule in edition.spec.rules if rule.kind == "handling"] == ["setup", "moves"]
    assert "5 × 5" in section(edition, "What you need")[0].text


def test_the_open_question_of_a_game_that_is_read_whole_is_in_a_players_words():
    edition = edition_of("Each player in turn draws a keg.")
    assert [question.text for question in edition.spec.questions] == ["Is this all that players need to know?"]
    assert edition.status == "described"
