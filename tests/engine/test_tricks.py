"""Games of tricks."""

import pytest

from ludiary._engine.bitboards import bits_of, members
from ludiary._engine.dice import Dice
from ludiary._engine.examples import pack_of
from ludiary._engine.referee import IllegalMove, MalformedMove
from ludiary._engine.trick_game import Position
from ludiary._spec import cards
from tests.engine.games import RULES, game_of, variant

GAME = game_of(*RULES["big-funeral"])
INTO_HAND = cards.Display(of_symbols=True, keeps="higher", rest="hand", reshuffle=False)


def after(x, o, *played, display=(), pack=(30, 33, 36), discards=(), game=GAME):
    position = Position((bits_of(x), bits_of(o)), (bits_of(display), 0), pack, bits_of(discards), 0, 0)
    for card in played:
        position = game.after(position, game.read_move(position, str(card)))
    return position


def listed(sets):
    return [list(members(cards)) for cards in sets]


def test_the_pack_runs_through_the_symbols_between_the_others():
    kinds = [card.kind for card in pack_of(GAME.spec)]
    assert kinds[:8] == ["job", "money", "pastime", "car", "house", "pastime", "job", "money"]
    assert (len(kinds), kinds.count("pastime"), kinds.count("house")) == (36, 12, 6)


def test_the_lower_card_takes_the_trick_and_leads_and_the_loser_draws():
    position = after([7, 9], [1, 3], 7, 1)
    assert (position.side, listed(position.hands)) == (1, [[9, 30, 33], [3]])
    assert listed([*position.displays, position.discards]) == [[], [7], [1]]


def test_the_rest_of_a_trick_may_go_into_the_hand():
    assert listed(after([7], [1], 7, 1, game=variant("big-funeral", INTO_HAND)).hands) == [[30, 33], [1]]


def test_a_lone_card_takes_itself():
    position = after([1], [2, 4], 1, 2, 4)
    assert listed(position.displays) == [[1, 2], [4]]
    assert listed(position.hands)[1] == [30, 33]
    assert position.hands[0]


def test_the_discards_make_a_new_pack():
    position = after([3], [6], 3, 6, pack=(30,), discards=[9])
    assert (position.discards, position.hands[1].bit_count(), len(position.pack)) == (0, 2, 2)


def test_a_complete_display_ends_the_game_and_scores():
    position = after([5, 3], [6], 5, 6, display=[1, 2, 4])
    assert (GAME.scores(position), GAME.ending(position).result, GAME.moves(position)) == ((12, 0), "x", [])


def test_a_card_must_exist_and_be_in_the_hand():
    with pytest.raises(IllegalMove, match="not in your hand"):
        after([1], [2], 2)
    with pytest.raises(MalformedMove):
        after([1], [2], "1 house")


@pytest.mark.parametrize("game", [GAME, variant("big-funeral", INTO_HAND)])
def test_no_card_is_lost_or_doubled(game):
    dice = Dice(3)
    for _ in range(50):
        position = game.start(dice)
        while moves := game.moves(position):
            position = game.after(position, dice.choice(moves))
            held = listed([*position.hands, *position.displays, position.discards])
            everywhere = [card for place in (*held, position.pack, [position.led]) for card in place if card]
            assert sorted(everywhere) == list(range(1, 37))
        assert game.ending(position)
