"""Phrases keep their meaning in company: a sentence that is put together from them gives their sum, or is unread."""

from itertools import permutations, product

import pytest

from ludiary._extraction.passage import read_passage
from ludiary._spec.directions import vectors
from tests.extraction.test_cases import said

START = ["Board is 6 x 6.", "Each player has 6 men on his first row."]
# None of these can lend a word to its neighbour, as "diagonally" may in "diagonally forward or back".
DIRECTIONS = {
    "along its row": "sideways",
    "to the left or right": "sideways",
    "up or down its column": "vertical",
    "forward or back along its file": "vertical",
    "diagonally": "diagonal",
    "backward or forward on a diagonal": "diagonal",
}
FRAMES = ("A man moves one square {}.", "A man captures by jumping an adjacent enemy {}.")
ARMIES = (
    "White has a prince on c1 and moves first",
    "White, who starts, has a prince on c1 and 2 pikes on b1 and d1",
)
OTHER_ARMIES = ("Black has a duke on c6 and 2 pages on a6 and e6", "Black has 3 pages on a6, c6 and e6")
MOVE = "All pieces move one square in any direction."


def rules(*sentences):
    reading = read_passage(dict(enumerate(sentences)), "TRIAL")
    return None if reading.unread else [rule for rule, _ in reading.found]


@pytest.mark.parametrize("joint", [" or ", ", or ", " as well as "])
def test_a_list_of_directions_has_every_one(joint):
    read = 0
    for frame, (one, other) in product(FRAMES, permutations(DIRECTIONS, 2)):
        text = frame.format(one + joint + other)
        if DIRECTIONS[one] != DIRECTIONS[other] and (found := rules(*START, text)):
            named = [direction for rule in found for direction in getattr(rule, "directions", ())]
            assert vectors(named) == vectors([DIRECTIONS[one], DIRECTIONS[other]]), text
            read += 1
    assert read >= 24


@pytest.mark.parametrize("joint", ["; ", ", and ", ", ", " - "])
def test_two_set_ups_in_one_sentence_are_what_they_are_in_two(joint):
    for one, other in product(ARMIES, OTHER_ARMIES):
        apart = rules(START[0], f"{one}.", f"{other}.", MOVE)
        assert said(rules(START[0], f"{one}{joint}{other}.", MOVE)) == said(apart), (one, other)
