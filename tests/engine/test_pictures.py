"""The records that sheets and the site draw."""

import pytest

from ludiary._engine.examples import examples, sample_game, start_diagram
from ludiary._spec import grid as g
from tests.engine.games import RULES, board, edition_of


def shown(name):
    return examples(edition_of(*RULES[name]))


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("blitz", "step line-move line-capture !line-capture"),
        ("rush", "step step !step"),
        ("pincer", "slide flank"),
        ("gather", "slide replacement"),
        ("alchemy", "step long-jump rectangle-jump combination !combination !combination going-on"),
        ("big-funeral", ""),
    ],
)
def test_each_kind_of_move_and_capture_has_a_small_example(name, kinds):
    found = shown(name)
    assert [f"!{e.forbidden_by.kind}" if e.forbidden_by else e.rule.kind for e in found] == kinds.split()
    assert all(max(e.before.files, e.before.ranks) <= 6 for e in found)
    assert found == shown(name)


@pytest.mark.parametrize(("squares", "colour"), [("dark", 0), ("light", 1)])
def test_pieces_that_keep_to_one_colour_are_shown_on_it(squares, colour):
    setup, step = g.RankSetup(ranks=(1, 2), squares=squares), g.Step(directions=("diagonal",))
    (example,) = examples(edition_of(board(8), setup, step, g.NoMove(outcome="loss")))
    assert {sum(square) % 2 for square in example.path} == {colour}


def test_the_examples_of_a_line_capture_show_where_its_condition_bites():
    allowed, refused = shown("blitz")[2:]
    assert [(len(e.movers), e.attacked) for e in (allowed, refused)] == [(3, 2), (2, 2)]
    assert [diagram.at(allowed.captured[0]) for diagram in (allowed.before, allowed.after)] == ["o", "x"]


@pytest.mark.parametrize("name", ["blitz", "alchemy", "big-funeral"])
def test_a_sample_game_runs_from_the_start_to_a_win(name):
    edition = edition_of(*RULES[name])
    sample = sample_game(edition)
    assert sample.frames[0].board == start_diagram(edition.spec)
    assert all(frame.move and (frame.board or frame.table) for frame in sample.frames[1:])
    assert sample.result in ("x", "o")
    assert sample == sample_game(edition)


@pytest.mark.parametrize(
    ("setup", "rows"),
    [
        (g.RankSetup(ranks=(1,), squares="dark"), ".o.o/..../..../x.x."),
        (g.RankSetup(ranks=(1,), corners=False), ".oo./..../..../.xx."),
        (g.EdgeSetup(top_and_bottom="second"), ".oo./x..x/x..x/.oo."),
        (g.AlternatingSetup(corner="second"), "xoxo/oxox/xoxo/oxox"),
        (g.RankSetup(ranks=(3, 2)), None),
    ],
)
def test_the_start_is_drawn_if_the_setup_fits(setup, rows):
    diagram = start_diagram(edition_of(board(4), setup).spec)
    assert (diagram and "/".join(diagram.rows)) == rows
