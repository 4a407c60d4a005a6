"""Capture by flanking."""

from ludiary._extraction.bearings import ANY, DIAGONAL, Bearing
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Flanking, Taking, need
from ludiary._extraction.readers.captures import absorb_pending
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import whose

_SEVERAL = ("at-least", "multiple", "unbroken", "whole", "more-than", "unlimited")


@reads(
    "flank|between|both-sides|piece.flanked",
    """capture remove move.this place land get stop set-up form if after in-a-row beside beyond at-once between play leave
    piece.enemy.number.other.moved.new.single.adjacent.at-least.multiple.unbroken.all.two.same.capturing.whole.moving
    piece.flanked.placed.exactly space.landing player.same.enemy line.enemy.unbroken.whole.single rank.enemy.unbroken.whole or both-sides
    space.empty so must together adjacent unbroken flank.loose instead also only direction four-ways all-ways ways
    sequence ends-turn reduce.him""",
    spans=True,
)
def flanking(run: Run, draft: Draft) -> None:
    """ "An enemy man is captured when you sandwich him between two of yours"."""
    need(run.has("capture", "remove", "flank") or isinstance(draft.topic, Taking | Flanking))
    between = next((phrase for phrase in run.phrases if phrase.prep == "between"), None)
    need(
        not between or whose(between, draft) != {"enemy"} or between.has("his"),
        "a piece between two enemies is captured",
    )
    need(not run.has("space.empty") or run.has("place", "move"))
    for clause in run.clauses:
        need(
            not (clause.has("move") and clause.has("directions") and not clause.has("flank", "between", "piece.enemy"))
        )
        need(not clause.has("must") or not clause.has("capture"))
    counted = [phrase for phrase in run.all("piece") if phrase.has("number")]
    need(all(p.numbers == (2,) or (p.numbers == (3,) and p.has("all")) for p in counted))
    need(not any(phrase.has("enemy") and not phrase.has("at-least") for phrase in counted))
    part = draft.the(Flanking)
    absorb_pending(part, draft)
    part.takes |= run.has("capture", "remove")
    part.on_both_sides |= run.has("between", "both-sides", "piece.own", "piece.moved") or not run.has("flank.loose")
    _aim(part, run)
    victims = [phrase for phrase in run.all("piece", "line", "rank") if not phrase.prep or phrase.has("enemy")]
    has_row = any(phrase.kind != "piece" and not phrase.has("one", "this") for phrase in victims)
    in_a_row = run.has("in-a-row") and any(phrase.has("enemy") and phrase.form == "s" for phrase in victims)
    if has_row or any(phrase.has(*_SEVERAL) for phrase in victims):
        part.learn(runs=True)
    elif any(phrase.has("single", "one") and phrase.has("enemy") for phrase in victims):
        part.learn(runs=False)
    else:
        need(not in_a_row or part.runs is not None, "it does not say whether a whole row of enemies is captured")
    draft.act = "capture"


def _aim(part: Flanking, run: Run) -> None:
    bearing = bearing_in(run)
    if bearing and bearing.steps == DIAGONAL and run.take("including"):
        bearing = Bearing.of(ANY)
    aim(part, bearing, run)


@reads(
    "safe|not-capture|not-remove|not-lose|may|likewise between|space|position",
    """move place land stop get if piece.enemy.number.two.single.other.all space.empty optional set-up play between
    not-count safe not-capture not-remove not-lose or jump""",
    spans=True,
)
def safe_between(run: Run, draft: Draft) -> None:
    """ "A man may safely move in between two enemies"."""
    need(run.has("move", "place", "land", "stop", "get", "play", "jump"))
    need(not run.has("likewise") or draft.all(Flanking)[-1:] and draft.all(Flanking)[-1].runs is False)
    need(run.has("between") or (isinstance(draft.topic, Flanking) and run.has("safe")))
    draft.speak_of(draft.last(Flanking))


@reads(
    "several-directions",
    "capture remove move.one flank piece.all.enemy.multiple.more-than at-once together place play turn.one also if",
    spans=True,
)
def several_directions(run: Run, draft: Draft) -> None:
    """ "One move can capture in several directions"."""
    draft.speak_of(draft.last(Flanking))


@reads(
    "piece.single|piece.one|line|rank|piece.multiple|piece.number|piece.more-than|piece.unbroken|piece.at-least",
    """capture remove not-capture not-remove not-flank flank safe together adjacent in-a-row count not-count also at-once
    piece.enemy.at-least.all.whole.adjacent line.enemy.unbroken.whole.number.at-least rank.whole.enemy.unbroken only
    any-length times.one""",
)
def how_many_flanked(run: Run, draft: Draft) -> None:
    """ "Only single men can be taken this way", "a whole row can be caught", "two together are safe"."""
    need(isinstance(draft.topic, Flanking) or run.has("flank", "not-flank"))
    part = draft.speak_of(draft.last(Flanking))
    denied = run.take("not", "not-capture", "not-remove", "not-flank", "not-count", "safe")
    several = run.has("line", "rank", "piece.number", *(f"piece.{feature}" for feature in _SEVERAL))
    need(several or (not denied and run.has("only", "piece.single")))
    need(denied or not run.has("piece.number", "line.number") or run.has("piece.at-least", "line.at-least"))
    need(all(phrase.numbers in ((), (1,), (2,)) for phrase in run.phrases))
    part.learn(runs=several and not denied)
    _aim(part, run)


FRAMES = (safe_between, several_directions, flanking, how_many_flanked)
