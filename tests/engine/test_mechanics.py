"""The fine points of single mechanics, each in the smallest position that shows it."""

import pytest

from ludiary._engine.match import Match
from ludiary._spec import grid as g
from ludiary._spec import ranked
from ludiary._spec.equipment import Pieces
from ludiary._spec.layout import Square
from tests.engine.games import (
    ANY,
    LOSES,
    ONE_RANK,
    ORTHOGONAL,
    RULES,
    board,
    game_of,
    move_texts,
    result_of,
    successors,
    variant,
)  # fmt: skip


def test_a_chain_that_captures_nothing_may_not_end_where_it_began():
    game = game_of(board(3), ONE_RANK, g.Jump(directions=ORTHOGONAL, over="enemy", takes=False, chain="may"))
    assert successors(game, ".o./o.o/xo. x") == [".o./o.o/.ox o", ".ox/o.o/.o. o", "xo./o.o/.o. o"]


def test_a_capturing_chain_may_come_back_to_the_space_that_it_left():
    game = game_of(board(3), ONE_RANK, g.Jump(directions=ORTHOGONAL, over="enemy", takes=True, chain="must"))
    assert successors(game, ".o./o.o/xo. x") == [".../.../x.. o"]


def test_a_player_with_no_move_passes_and_the_game_is_drawn_if_neither_can_move():
    game = game_of(board(2, 3), ONE_RANK, g.Step(directions=("forward",)))
    assert successors(game, "oo/x./.. x") == ["oo/x./.. o"]
    assert (result_of(game, "o./x./.. x"), successors(game, "o./x./.. x")) == ("draw", [])


def test_an_ending_that_the_move_brought_about_comes_before_having_no_move():
    game = game_of(board(2, 3), ONE_RANK, g.Step(directions=("forward",)), g.NoMove(outcome="win"), g.Reach())
    assert result_of(game, "ox/x./.. o") == "x"
    assert result_of(game, "o./x./.. o") == "o"


def test_left_is_each_players_own_left():
    game = game_of(board(3), ONE_RANK, g.Step(directions=("left",)))
    assert (move_texts(game, ".o./.../.x. x"), move_texts(game, ".o./.../.x. o")) == (["b1-a1"], ["b3-c3"])


def played(game, *texts):
    match = Match(game, game.start())
    for text in texts:
        match.play(game.read_move(match.position, text))
    return match


def test_a_captured_piece_does_not_return_to_the_supply_though_a_written_position_takes_it_so():
    rules = g.Place(before_moving=True), g.Step(directions=ORTHOGONAL), g.Flank(directions=ORTHOGONAL)
    game = game_of(board(3), g.EmptySetup(), Pieces(each=2), *rules)
    match = played(game, "a1", "b1", "c1", "b3", "a1-a2")
    assert sorted(map(game.move_text, match.moves())) == ["b3-a3", "b3-b2", "b3-c3"]
    assert "b2" in move_texts(game, game.notation(match.position))


def test_the_third_repetition_draws_and_undoing_takes_it_back():
    game = game_of(board(2, 4), ONE_RANK, g.Step(directions=ANY), LOSES)
    match = played(game, *["a1-a2", "a4-a3", "a2-a1", "a3-a4"] * 2)
    assert (match.ending.result, match.moves()) == ("draw", [])
    match.undo()
    assert match.ending is None


def alchemy_position(side="x", **pieces):
    rows = ("".join(pieces.get(str(Square(file, rank)), ".") for file in range(8)) for rank in range(7, -1, -1))
    return f"{'/'.join(rows)} {side}"


@pytest.mark.parametrize(
    ("change", "pieces", "expected"),
    [
        ((), {"a1": "K", "b2": "p", "c3": "k"}, ["a1-b2", "a1-b2-c3"]),
        ((ranked.GoingOn(piece="highest", must=True),), {"a1": "K", "b2": "p", "c3": "k"}, ["a1-b2-c3"]),
        ((), {"a1": "L", "c1": "K", "h8": "k", "d1": "*"}, ["c1-d1"]),
        ((g.Step(directions=("forward",)),), {"a1": "L", "h8": "k"}, ["a1-a2"]),
        ((), {"a1": "L", "b1": "k", "d1": "K", "d8": "l", "c1": "*", "d2": "*"}, ["d1-c1", "d1-d2"]),
        ((ranked.LongJump(directions=ORTHOGONAL, over="own", run_up=True, blocked=False),),
         {"a1": "L", "b1": "*", "c1": "K"}, ["a1-b1", "a1-d1", "c1-b1"]),
        ((ranked.Priority(mover="highest", binds="any"),), {"a1": "L", "a8": "F"}, ["a8-a1"]),
    ],
)  # fmt: skip
def test_ranked_mechanics_follow_their_terms(change, pieces, expected):
    assert move_texts(variant("alchemy", *change), alchemy_position(**pieces)) == expected


def test_ranked_pieces_play_alike_for_both_sides_and_none_appears_from_nowhere():
    game = game_of(*RULES["alchemy"])

    def turned(text):
        rows, side, *turn = text.split()
        return " ".join([rows[::-1].swapcase(), "xo"[side == "x"], *turn])

    for first in successors(game, "start"):
        for text in successors(game, first)[::4]:
            assert successors(game, turned(text)) == sorted(map(turned, successors(game, text)))
            before = game.parse(text)
            for move in game.moves(before):
                covered = sum(before.occupied >> square & 1 for square in move.path[1:])
                assert game.after(before, move).occupied.bit_count() == before.occupied.bit_count() - covered
