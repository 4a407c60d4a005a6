"""The pages that were written blind. docs/grammar.md gives the figures, and these tests keep them from falling."""

from collections import Counter

from benchmarks.coverage import HELD_OUT, Case, cases, judge
from ludiary._spec.files import load_rules
from ludiary._spec.spec import Spec

RIGHT_AT_LEAST = 860


def test_no_page_plays_wrongly_and_no_fewer_play_right():
    verdicts = [(case, judge(case, games=1, turns=30)) for case in cases() if not case.batch.startswith(HELD_OUT)]
    assert [(case.batch, case.name) for case, verdict in verdicts if verdict == "wrong"] == []
    assert Counter(verdict for _, verdict in verdicts)["right"] >= RIGHT_AT_LEAST


def test_the_judge_tells_the_three_verdicts_apart():
    body = "DASH. Board 5 x 5, 5 pcs. each on the first rank. A pc. moves one space {}. First to the last rank wins."
    key = Spec().with_rules(
        load_rules(
            "[{rule: board, files: 5, ranks: 5}, {rule: fill-ranks, ranks: [1]}, {rule: step, directions: [forward]},"
            " {rule: reach, outcome: win}]"
        )
    )
    ways = ("forward", "forward or sideways", "widdershins")
    assert [judge(Case("", "DASH", body.format(way), key)) for way in ways] == ["right", "wrong", "refused"]
    assert judge(Case("", "DASH", body.format("forward"), None)) == "wrong"
