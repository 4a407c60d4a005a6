"""A sentence added to a passage: what may be a rule stays, and what is none is not left unread."""

import pytest
import yaml

from ludiary._passages.finder import find_passages
from ludiary._reading.reader import read_page
from tests.support import DATA, page_text

CASES = yaml.safe_load((DATA / "passages" / "sentences.yaml").read_text(encoding="utf-8"))
START = ["Board is 6 x 6.", "Each player has 12 pcs.", "A pc. moves one space forward."]
END = ["Captures are by replacement.", "First to reach the last rank wins."]


def unread_with(sentence):
    """The unread sentences of the page's only game, for each place where the sentence can be added."""
    for body in ([*START, sentence, *END], [*START, *END, sentence], [*START, *END, "(Played twice.)", sentence]):
        text = "\n".join(["Called the printer.", "Worked out a game, DASH.", *body, "Mailed the contract."])
        (passage,) = find_passages(read_page(page_text(text), "page", "page.txt")).passages
        assert passage.name == "DASH"
        yield [sentence.text for sentence in passage.sentences if sentence.kind == "unread"]


@pytest.mark.parametrize("sentence", CASES["rules"])
def test_what_may_be_a_rule_stays_unread(sentence):
    for unread in unread_with(sentence):
        assert sorted(" ".join(unread).split()) == sorted(" ".join([*START, *END, sentence]).split())


@pytest.mark.parametrize("sentence", CASES["others"])
def test_what_is_no_rule_is_not_left_unread(sentence):
    for unread in unread_with(sentence):
        assert unread == START + END


@pytest.mark.parametrize("introduction", CASES["introductions"])
def test_an_introduction_names_the_game_and_is_only_a_remark(introduction):
    text = "\n".join(["Called the printer.", introduction, *START, *END])
    (passage,) = find_passages(read_page(page_text(text), "page", "page.txt")).passages
    unread = " ".join(sentence.text for sentence in passage.sentences if sentence.kind == "unread")
    assert passage.name == "DASH"
    # With no full stop, a heading shares the first rule's sentence.
    assert unread.removeprefix("" if introduction.endswith(".") else introduction).strip() == " ".join(START + END)
