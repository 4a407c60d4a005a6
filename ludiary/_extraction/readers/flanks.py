"""Capture by flanking."""

from itertools import pairwise

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Flanking, Taking, need, refuse
from ludiary._extraction.readers.captures import absorb_pending
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import whose

_SEVERAL = ("at-least", "multiple", "unbroken", "whole", "more-than", "unlimited")
_ARRIVING = "move place land stop get play jump"


@reads(
    "flank|between|both-sides|piece.flanked|beyond",
    """capture remove move place land get stop set-up form if after in-a-row beside between play leave or must
    together
    piece.enemy.number.other.moved.new.single.adjacent.at-least.multiple.all.two.same.capturing.whole.moving.placed
    piece.exactly space.landing.empty player.same.enemy line.enemy.whole.single rank.enemy.whole adjacent unbroken
    flank.loose instead also only four-ways all-ways ways sequence ends-turn reduce.him touch stage.two indifferent
    reach""",
    spans=True,
)
def flanking(run: Run, draft: Draft) -> None:
    """ "An enemy man is captured when you sandwich him between two of yours"."""
    need(run.has("capture", "remove", "flank") or isinstance(draft.topic, Taking | Flanking))
    # Without such a word, it takes both halves: next to an enemy, with a friend beyond it.
    is_named = run.has("flank", "between", "both-sides", "piece.flanked")
    need(is_named or (run.has("beside") and run.has("piece.own", "piece.other")))
    need(run.has("flank", "between", "piece"))
    _check_sides(run, draft)
    for clause in run.clauses:
        # The piece's own move, and the duty to capture, are other readers' business.
        refuse(clause.has("move") and clause.has("directions") and not clause.has("flank", "between", "piece.enemy"))
        refuse(clause.has("must") and clause.has("capture"))
        is_one_a_move = clause.has("move.by") and any(p.features == {"one"} for p in clause.before_verb())
        refuse(is_one_a_move and not clause.has("between", "flank"), "a move may flank only one piece")
    part = draft.the(Flanking)
    absorb_pending(part, draft)
    part.takes |= run.has("capture", "remove")
    part.on_both_sides |= run.has("between", "both-sides", "piece.own", "piece.moved") or not run.has("flank.loose")
    aim(part, bearing_in(run), run)
    _how_many(part, run)
    draft.act = "capture"


def _check_sides(run: Run, draft: Draft) -> None:
    """An enemy is between two of the mover's own pieces, on one line."""
    between = [phrase for phrase in run.phrases if phrase.prep == "between" and not phrase.has("his")]
    refuse(any(whose(phrase, draft) == {"enemy"} for phrase in between), "a piece between two enemies is captured")
    need(not run.has("space.empty") or run.has("place", "move"))
    both_ways = any(
        one.has("two") and not one.form and not one.prep and other.kind == "directions" and not run.has("beside")
        for one, other in pairwise(run.phrases)
    )
    refuse(both_ways or run.has("both-of"), "a piece must be flanked in two directions at once")
    for piece in run.all("piece"):
        is_all_three = piece.numbers == (3,) and not piece.prep and run.has("adjacent", "touch", "piece.adjacent")
        is_two = piece.numbers == (2,) and (not piece.has("enemy") or piece.has("at-least"))
        refuse(piece.features >= {"two", "enemy"} and not piece.prep, "only a pair of enemies is captured")
        need(is_two or is_all_three or not piece.has("number"))


def _how_many(part: Flanking, run: Run) -> None:
    victims = [phrase for phrase in run.all("piece", "line", "rank") if not phrase.prep or phrase.has("enemy")]
    is_a_row = any(
        phrase.has(*_SEVERAL) or (phrase.kind != "piece" and not phrase.has("one", "this")) for phrase in victims
    )
    are_in_line = run.has("in-a-row") and any(phrase.has("enemy") and phrase.form == "s" for phrase in victims)
    if is_a_row or (are_in_line and run.has("in-a-row.unbroken")):
        part.learn(runs=True)
    elif any(phrase.has("single", "one") and phrase.has("enemy") for phrase in victims):
        part.learn(runs=False)
    else:
        refuse(are_in_line and part.runs is None, "it does not say whether a whole row of enemies is captured")


@reads(
    "safe|not-capture|not-remove|not-lose|may|likewise between|space|position",
    f"{_ARRIVING} if piece.enemy.number.two.single.other.all space.empty optional set-up between not-count or",
    spans=True,
)
def safe_between(run: Run, draft: Draft) -> None:
    """ "A man may safely move in between two enemies"."""
    need(run.has(*_ARRIVING.split()))
    need(run.has("between") or (isinstance(draft.topic, Flanking) and run.has("safe")))
    part = draft.speak_of(draft.last(Flanking))
    need(not run.has("likewise") or part.runs is False)  # "Two together are safe. So is going between enemies."


@reads(
    "several-directions",
    "capture remove move flank piece.all.enemy.multiple.more-than together place play also if",
    spans=True,
)
def several_directions(run: Run, draft: Draft) -> None:
    """ "One move can capture in several directions"."""
    draft.speak_of(draft.last(Flanking))


@reads(
    """piece.single|piece.one|line|rank|piece.multiple|piece.number|piece.more-than|piece.unbroken|piece.at-least
    |turn.one""",
    """capture remove not-capture not-remove not-flank flank safe together adjacent in-a-row count not-count also only
    piece.enemy.all.whole.adjacent line.enemy.whole.number.at-least rank.whole.enemy any-length times same-way""",
)
def how_many_flanked(run: Run, draft: Draft) -> None:
    """ "Only single men can be taken this way", "a whole row can be caught", "two together are safe"."""
    need(isinstance(draft.topic, Flanking) or run.has("flank", "not-flank"))
    need(
        all(phrase.numbers in ((), (1,), (2,)) for phrase in run.phrases)
        and (run.has("turn.one") or not run.has("turn"))
    )
    # "Only one capture" would leave a second flanked piece standing.
    refuse(
        any(
            one.has("one") and not one.form and other.form == "bare" and other.kind == "capture"
            for one, other in pairwise(run.phrases)
        )
    )
    is_denied = run.take("not", "not-capture", "not-remove", "not-flank", "not-count", "safe")
    is_several = run.has("line", "rank", "piece.number", *(f"piece.{feature}" for feature in _SEVERAL))
    need(is_several or (not is_denied and run.has("only", "piece.single")))
    need(is_denied or not run.has("piece.number", "line.number") or run.has("piece.at-least", "line.at-least"))
    part = draft.speak_of(draft.last(Flanking))
    part.learn(runs=is_several and not is_denied)
    aim(part, bearing_in(run), run)


FRAMES = (safe_between, several_directions, flanking, how_many_flanked)
