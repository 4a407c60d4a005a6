"""Moving as a line, and capturing with one."""

from typing import Literal

from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Charging, Marching, Taking, given, need
from ludiary._extraction.readers.captures import absorb_pending
from ludiary._extraction.readers.directions import aim, bearing_in

Needs = Literal["longer", "at-least-as-long", "any"]

_LINE = "line.unbroken.adjacent.moving.same.moved.number.at-least group.moving.unbroken.number.at-least"
_COMPARISONS = ("longer", "shorter", "no-shorter", "no-longer", "any-length", "equal")
_NOUNS = ("line", "piece", "group", "player")
# What the moving line must be, from a comparison that is made of the moving line, or denied of it.
_NEEDS: dict[tuple[str, bool], Needs] = {
    ("longer", False): "longer", ("no-longer", True): "longer",
    ("no-shorter", False): "at-least-as-long", ("shorter", True): "at-least-as-long",
}  # fmt: skip
_TURNED_ROUND = {"longer": "shorter", "shorter": "longer", "no-longer": "no-shorter", "no-shorter": "no-longer"}


@reads(
    "line|group|together|piece.at-least|piece.multiple|piece.adjacent|adjacent|as-many|along-line|move|space|in-a-row|bound|exactly",
    f"""{_LINE} piece.number.adjacent.moving.all.unbroken.moved in-a-row set-up as-many.at-most exactly unbroken
    bound.at-most space.one.any-number.single.empty same-way holding touch form same-direction must direction
    distance.one four-ways rank.unbroken file.unbroken only piece.at-most at-once""",
)
def marching(run: Run, draft: Draft) -> None:
    """ "Two or more pieces in a line | may move together along it |, up to as many spaces as there are pieces"."""
    several = [phrase for phrase in run.phrases if phrase.has("number")]
    need(all(phrase.numbers == (2,) and phrase.has("at-least") for phrase in several))
    topic = draft.topic
    if not _names_a_line(run, several):
        need(isinstance(topic, Marching) or (draft.all(Marching) and run.has("as-many", "along-line")))
        need(not run.has("space.one") or not (run.has("piece") and run.opens and not run.has("piece.it")))
    need(
        not run.has("piece.at-most")
        or all(phrase.numbers == (1,) for phrase in run.all("piece") if phrase.has("at-most"))
    )
    part = draft.the(Marching)
    part.moves |= run.has("move")
    _how_far(part, run)
    if not draft.is_fresh(topic) or run.opens or run.has("line", "group", "space.empty"):
        run.take("or", "also", "instead")
    if run.has("space.empty"):
        run.take("over", "if")
    if run.has("may"):
        run.take("optional")
    aim(part, bearing_in(run), run)
    draft.act = "move"


def _names_a_line(run: Run, several: list[Phrase]) -> bool:
    subjects = run.clauses[0].phrases
    if several or run.has("together") or any(p.kind in ("line", "group") and not p.prep for p in subjects):
        return True
    is_plural = any(phrase.kind == "piece" and phrase.form == "s" and not phrase.prep for phrase in subjects)
    return is_plural and run.has("piece.adjacent", "piece.multiple", "adjacent") and not run.has("piece.enemy")


def _how_far(part: Marching, run: Run) -> None:
    at_most = run.has("as-many.at-most", "bound.at-most", "piece.at-most")
    if run.has("as-many"):
        if at_most or part.unbounded or run.has("space.any-number"):
            part.learn(distance="up-to-length")
        elif run.has("exactly", "must"):
            part.learn(distance="exactly-length")
        part.counts_length = True
    elif run.has("space.one", "space.single"):
        part.learn(distance="one")
    elif run.has("space.any-number"):
        part.unbounded = True
    elif at_most or run.has("exactly"):
        need(part.counts_length or part.distance == "one")
        if part.counts_length:
            part.learn(distance="up-to-length" if at_most else "exactly-length")


@reads(
    "part|line.whole|piece.all|piece.whole|not-split|split|piece.front|piece.rear|piece.at-least|group.whole|piece.remaining",
    f"""{_LINE} move not-move part.any.front.one.rear must only in-a-row piece.single.other.remaining.number.moving
    leave beyond together stay or adjacent optional line.front not""",
)
def part_of_a_line(run: Run, draft: Draft) -> None:
    """ "Any part of a line may be moved", "the whole line has to go"."""
    need(all(phrase.numbers in ((), (1,), (2,)) for phrase in run.phrases))
    whole = run.has("line.whole", "piece.all", "piece.whole", "group.whole")
    part = (
        draft.the(Marching)
        if run.has("line", "group") and run.has("part", "line.whole")
        else draft.speak_of(draft.last(Marching))
    )
    denied = run.has("not-split", "not-move", "not")
    if run.has("optional") or (not whole and not denied and (run.has("may", "or", "split", "leave") or part.part)):
        need(not run.has("piece.at-least") or part.part or run.has("piece.it", "piece.front"))
        part.learn(part=True)
    elif denied:
        need(not whole)
        part.learn(part=False)
    elif run.has("part") or (whole and run.precedes("part")):
        part.learn(part=True)
    else:
        need(whole and (run.has("must", "only") or (run.has("line.whole", "group.whole") and not run.has("may"))))
        part.learn(part=False)
    part.moves |= run.has("move")


@reads(
    f"hit|{'|'.join(_COMPARISONS)}|piece.attacked|line.attacked|line.enemy|piece.enemy",
    f"""{_LINE} move capture remove line.enemy.attacked.capturing.other.number replace land stop if only must holding even
    piece.enemy.first.front.single.moving.attacked.unbroken.all.adjacent.near.other.number space.enemy.same.landing
    set-up in-a-row same-direction from continue count not-capture beyond along-line together get in-range reach
    ends-turn group.enemy.attacked longer.than shorter.than no-longer.than no-shorter.than equal.than unless sequence
    start unbroken direction at-once player.enemy else not-move distance form except""",
    spans=True,
)
def charging(run: Run, draft: Draft) -> None:
    """ "A line that hits a shorter enemy line captures its first piece, and stops there"."""
    need(draft.all(Marching))
    compared = run.all(*_COMPARISONS)
    speaks_of_lines = compared or run.has("line", "group") or isinstance(draft.topic, Marching | Charging)
    need(
        speaks_of_lines
        and (run.has("capture", "remove", "not-capture", "replace") or isinstance(draft.topic, Charging | Taking))
    )
    need(not any(phrase.has("all", "number") and phrase.has("enemy") for phrase in run.all("piece")))
    need(all(phrase.numbers in ((), (1,)) or phrase.has("at-least") for phrase in run.phrases))
    need(compared or not run.has("not-capture", "must", "unless", "except"))
    need(not run.has("not-move") or run.has("else"))
    need(
        not any(clause.has("must") and clause.has("capture") and not clause.has("capture.to") for clause in run.clauses)
    )
    part = draft.the(Charging)
    absorb_pending(part, draft)
    part.takes |= run.has("capture", "remove", "replace")
    denied = run.has("not-capture") != run.has("unless")
    for comparison in compared:
        part.learn(needs=_needed(comparison, run, denied))
    draft.act = "capture"


def _needed(comparison: Phrase, run: Run, denied: bool) -> Needs:
    if comparison.kind == "any-length":
        return "any"
    if comparison.kind == "equal":
        return "longer" if denied else "at-least-as-long"
    kind = _TURNED_ROUND[comparison.kind] if _is_of_the_attacked(comparison, run) else comparison.kind
    return given(_NEEDS.get((kind, denied)), "it is not clear which line must be the longer")


def _is_of_the_attacked(comparison: Phrase, run: Run) -> bool:
    """Whether a comparison describes the line that is hit: "hits a shorter line", "a line shorter than itself"."""
    before = [phrase for phrase in run.before(comparison) if phrase.kind in _NOUNS or phrase.is_verb]
    clause = next(clause for clause in run.clauses if comparison in clause.phrases)
    following = next((p for p in run.after(comparison)[:1] if p.kind in _NOUNS and p in clause.phrases), None)
    if following:
        is_theirs, is_ours = following.has("enemy", "attacked"), following.has("self", "moving", "own", "capturing")
        if comparison.has("than") and (is_theirs or is_ours):
            return is_ours
        if not comparison.has("than") and comparison.kind in ("longer", "shorter"):
            return is_theirs or bool(before and before[-1].is_verb and not before[-1].has("to"))
    nouns = [phrase for phrase in before if not phrase.is_verb]
    if nouns and not nouns[-1].has("it", "he"):
        return nouns[-1].has("enemy", "attacked") or (
            len(before) > 1 and before[-2].kind == "hit" and before[-1] is nouns[-1]
        )
    return comparison.kind in ("shorter", "no-longer") and not run.has("not-capture")


@reads(
    "piece.single|piece.one count|capture|line.one", f"{_LINE} piece.other.enemy.single also even capture", spans=True
)
def line_of_one(run: Run, draft: Draft) -> None:
    """ "A single piece counts as a line of one"."""
    part = draft.speak_of(draft.last(Charging))
    need(run.has("count", "line.one") or (run.has("may") and run.has("piece.single") and part.needs != "longer"))
    part.learn(single=True)


@reads(
    "capture|remove|stop|land|only|ends-turn|even",
    "piece.first.front.attacked.single.enemy.near space.enemy.landing move set-up replace only line.enemy.attacked even",
)
def only_the_first(run: Run, draft: Draft) -> None:
    """ "Only that one piece is taken", "and stops on its space"."""
    need(
        isinstance(draft.topic, Charging)
        and not run.has("may")
        and (run.has("only", "stop", "land") or not run.has("move"))
    )
    draft.speak_of(draft.topic)


@reads(
    "advice",
    f"{_LINE} move piece.rear.front get continue as-wanted as-many.at-most in-a-row bound.at-most line.front",
    spans=True,
)
def advice(run: Run, draft: Draft) -> None:
    """A handy way to carry out a line's move, which is no rule."""
    need(run.opens and not run.later)
    draft.remarks |= {draft.sentence}


FRAMES = (advice, line_of_one, charging, part_of_a_line, marching, only_the_first)
