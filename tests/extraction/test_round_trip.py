"""Random games, worded as a sheet words them, read back to the same game."""

from random import Random

import pytest

import ludiary
from benchmarks.coverage import first_difference
from ludiary._extraction.conventions import with_conventions
from ludiary._sheets.wording import word_rule
from ludiary._spec import grid as g
from ludiary._spec.equipment import Board, Pieces
from ludiary._spec.spec import Spec
from ludiary._spec.support import unplayable
from tests.engine.random_games import random_edition
from tests.support import page_text

WAYS = [("any",), ("orthogonal",), ("diagonal",), ("forward",), ("forward-diagonal",), ("vertical",),
        ("forward", "forward-diagonal"), ("forward", "sideways"), ("sideways", "backward-diagonal"),
        ("left", "forward-right")]  # fmt: skip
LINES = [("any",), ("orthogonal",), ("diagonal",), ("vertical",)]


def ordinary_rules(random):
    """A game as an inventor would make one: a move or two, a way to capture, and an ending or two."""

    def pick(*choices):
        return random.choice(choices)

    def flip():
        return pick(False, True)

    def travel(onto):
        distance = pick("any", "up-to", "exactly", "farthest", "line-count")
        spaces = pick(2, 3) if distance in ("up-to", "exactly") else None
        return pick(
            g.Step(directions=pick(*WAYS), onto=onto),
            g.Step(directions=pick(*WAYS), onto=onto),
            g.Leap(toward=pick("any", "forward"), onto=onto),
            g.Slide(directions=pick(*WAYS), distance=distance, spaces=spaces, over=pick(None, "own", "any"), onto=onto),
        )

    def jump(over, takes):
        return g.Jump(directions=pick(*WAYS), over=over, takes=takes, chain=pick("no", "may", "must"), turning=flip())

    side, outcome = pick(5, 6, 8), pick("win", "win", "loss", "draw")
    setup = pick(
        [g.RankSetup(ranks=pick((1,), (1, 2), (2,)), squares=pick("all", "all", "dark"))],
        [g.EdgeSetup(top_and_bottom=pick("first", "second"))],
        [g.AlternatingSetup(corner=pick("first", "second"))],
        [g.EmptySetup(), Pieces(each=pick(4, 9)), g.Place(before_moving=flip())],
    )
    line = g.LineMove(directions=pick(*LINES), distance=pick("up-to-length", "exactly-length", "one"), part=flip())
    charge = g.LineCapture(needs=pick("longer", "at-least-as-long", "any"))
    play = pick(
        [travel("empty")],
        [travel("empty"), jump(pick("own", "any"), False)],
        [travel("empty"), g.Replacement(), *pick([], [g.Haven()], [g.Capturing(compulsory=True)])],
        [travel("empty"), travel("enemy"), *pick([], [g.Stay(frozen=flip())])],
        [travel("empty"), jump("enemy", True), g.Capturing(compulsory=flip())],
        [travel("empty"), g.Flank(directions=pick(*LINES), runs=flip())],
        [g.Step(directions=pick(*WAYS)), line, charge],
    )
    joins = pick("all-pieces", "home-to-far", "side-to-side", "any-opposite", "crosswise")
    ending = pick(
        g.Reach(outcome=outcome, pieces=pick(1, 2)),
        g.Reach(countered=True),
        g.Row(outcome=outcome, length=pick(3, 4, 5), directions=pick(*LINES), exactly=flip()),
        g.Connect(outcome=outcome, joins=joins, diagonal=flip(), both=pick("mover", "opponent", "draw")),
        g.NoMove(outcome=outcome),
        *[g.Reduce(outcome=outcome, to=pick(0, 1, 2))] * (len(play) > 2),
    )
    return [Board(files=side, ranks=side + pick(0, 0, 1)), *setup, *play, ending]


def read_back(spec):
    text = " ".join(word_rule(rule, spec) for rule in spec.rules)
    return ludiary.extract(ludiary.read_page(page_text(f"Rules for TRIAL: - {text}")))["trial"]


@pytest.mark.parametrize("seed", range(80))
def test_an_ordinary_game_reads_back_to_itself(seed):
    random = Random(seed)
    while unplayable(spec := with_conventions(Spec().with_rules(ordinary_rules(random)))):
        pass
    found = read_back(spec)
    assert [(sentence.text, sentence.stopped_at, sentence.why) for sentence in found.unread] == []
    assert found.questions == ()
    assert first_difference(found, spec, games=2, turns=40) is None


def test_a_far_fetched_game_is_refused_or_reads_back_to_itself():
    read = 0
    for seed in range(120):
        spec = with_conventions(random_edition(seed, (5, 6)).spec)
        found = read_back(spec)
        if not found.unread and not found.questions:
            read += 1
            assert first_difference(found, spec, games=2, turns=40) is None, seed
    assert read > 20
