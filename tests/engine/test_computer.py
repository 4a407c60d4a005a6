"""The computer player."""

import pytest

from ludiary._engine.computer import QUICK, choose_move
from ludiary._engine.dice import Dice
from tests.engine.games import RULES, game_of

GAME = game_of(*RULES["big-funeral"])


def test_the_computer_plays_the_same_card_whatever_is_hidden_from_it():
    for seed in range(4):
        position = GAME.start(Dice(seed))
        other = GAME.guess(position, Dice(99))
        assert other.hands[0] == position.hands[0]
        assert other.hands[1] != position.hands[1]
        assert choose_move(GAME, position, Dice(1), 1500) == choose_move(GAME, other, Dice(1), 1500)


@pytest.mark.parametrize(
    ("name", "position", "best"),
    [
        ("foursome", "....../....../....../o...../o....x/oxx... x", {"a4"}),
        ("foursome", "....../....../....../o...../o...../oxxx.. x", {"e1"}),
        ("rush", "o...../.....x/....../....../..o.../x..x.. o", {"c2-b1", "c2-c1", "c2-d1"}),
    ],
)
def test_the_computer_takes_a_win_and_stops_a_loss(name, position, best):
    game = game_of(*RULES[name])
    assert game.move_text(choose_move(game, game.parse(position), Dice(0), QUICK)) in best
