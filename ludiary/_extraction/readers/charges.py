"""Capturing with a line."""

from typing import Literal

from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Charging, Marching, Taking, given, need, refuse
from ludiary._extraction.readers.captures import absorb_pending
from ludiary._extraction.readers.lines import LINE

Needs = Literal["longer", "at-least-as-long", "any"]

_COMPARISONS = ("longer", "shorter", "no-shorter", "no-longer", "any-length", "equal")
_NOUNS = ("line", "piece", "group", "player")
_THE_ONE_HIT = ("enemy", "first", "front", "attacked", "near", "this")
# What the moving line must be, from a comparison that is made of the moving line, or denied of it.
_NEEDS: dict[tuple[str, bool], Needs] = {
    ("longer", False): "longer", ("no-longer", True): "longer",
    ("no-shorter", False): "at-least-as-long", ("shorter", True): "at-least-as-long",
}  # fmt: skip
_TURNED_ROUND = {"longer": "shorter", "shorter": "longer", "no-longer": "no-shorter", "no-shorter": "no-longer"}


@reads(
    f"hit|{'|'.join(_COMPARISONS)}|piece.attacked|line.attacked|line.enemy|piece.enemy",
    f"""{LINE} move capture remove line.capturing.other replace land stop if only must holding even unless sequence else
    piece.first.front.single.moving.all.adjacent.near.other.number space.enemy.same.landing player.enemy block start
    set-up in-a-row same-direction from continue count not-capture beyond along-line together get in-range reach form
    ends-turn group.enemy.attacked longer.than shorter.than no-longer.than no-shorter.than equal.than unbroken not-move
    distance except""",
    spans=True,
)
def charging(run: Run, draft: Draft) -> None:
    """ "A line that hits a shorter enemy line captures its first piece, and stops there"."""
    compared, topic = run.all(*_COMPARISONS), draft.topic
    need(draft.all(Marching) and (compared or run.has("line", "group") or isinstance(topic, Marching | Charging)))
    need(run.has("capture", "remove", "not-capture", "replace") or isinstance(topic, Charging | Taking))
    _check_words(run, bool(compared))
    part = draft.the(Charging)
    absorb_pending(part, draft)
    first_enemy = next((phrase for phrase in run.phrases if phrase.has("enemy", "attacked")), run.phrases[-1])
    if any(phrase.kind == "piece" and phrase.has("single") for phrase in run.before(first_enemy)):
        need(run.has("even") and not run.has("not-capture"))  # "Whatever moves, even a single man, captures."
        part.learn(single=True)
    part.takes |= run.has("capture", "remove", "replace")
    part.takes_one |= run.has("replace") or any(p.has(*_THE_ONE_HIT) and p.form != "s" for p in run.all("piece"))
    is_denied = run.take("not-capture", "block", "not") != run.has("unless")
    for comparison in compared:
        part.learn(needs=_needed(comparison, run, is_denied))
    draft.act = "capture"


def _check_words(run: Run, compares: bool) -> None:
    for piece in run.all("piece"):
        takes_more = (piece.has("all", "number") and piece.has("enemy")) or (
            piece.has("each") and not piece.has("other")
        )
        refuse(takes_more, "more than one piece of a line is taken")
    need(all(phrase.numbers in ((), (1,)) or phrase.has("at-least") for phrase in run.phrases))
    # These belong to the comparison: "equal lines block", "it must be longer; otherwise it cannot move".
    need(compares or not run.has("not-capture", "must", "unless", "except"))
    need(not run.has("block", "not") or (run.has("equal", "no-shorter") and len(run.clauses) == 1))
    need(not run.has("not-move") or run.has("else"))
    refuse(any(clause.has("must") and clause.has("capture") and not clause.has("capture.to") for clause in run.clauses))


def _needed(comparison: Phrase, run: Run, is_denied: bool) -> Needs:
    if comparison.kind == "any-length":
        return "any"
    if comparison.kind == "equal":
        return "longer" if is_denied else "at-least-as-long"
    kind = _TURNED_ROUND[comparison.kind] if _is_of_the_attacked(comparison, run) else comparison.kind
    return given(_NEEDS.get((kind, is_denied)), "it is not clear which line must be the longer")


def _is_of_the_attacked(comparison: Phrase, run: Run) -> bool:
    """Whether a comparison describes the line that is hit: "hits a shorter line", "a line shorter than itself"."""
    before = [phrase for phrase in run.before(comparison) if phrase.kind in _NOUNS or phrase.is_verb]
    if not before and run.has("piece.attacked") and run.has("not"):
        return True  # "Equal or longer lines can't be attacked."
    clause = next(clause for clause in run.clauses if comparison in clause.phrases)
    if noun := next((p for p in run.after(comparison)[:1] if p.kind in _NOUNS and p in clause.phrases), None):
        is_theirs = noun.has("enemy", "attacked") or noun.features == {"his"}
        is_ours = noun.has("self", "moving", "own", "capturing")
        if comparison.has("than") and (is_theirs or is_ours):
            return is_ours
        if not comparison.has("than") and comparison.kind in ("longer", "shorter"):
            return is_theirs or bool(before and before[-1].is_verb and not before[-1].has("to"))
    subject = next((phrase for phrase in reversed(before) if not phrase.is_verb), None)
    if subject and not subject.has("it", "he"):
        is_hit = len(before) > 1 and before[-2].kind == "hit" and before[-1] is subject
        return is_hit or subject.has("enemy", "attacked")
    return comparison.kind in ("shorter", "no-longer") and not run.has("not-capture")


@reads("piece.single|piece.one count|capture|line.one", f"{LINE} piece.other.enemy also even", spans=True)
def line_of_one(run: Run, draft: Draft) -> None:
    """ "A single piece counts as a line of one"."""
    part = draft.speak_of(draft.last(Charging))
    need(run.has("count", "line.one") or (run.has("may") and run.has("piece.single") and part.needs != "longer"))
    part.learn(single=True)


@reads(
    "capture|remove|stop|land|only|ends-turn|even",
    """piece.first.front.attacked.single.enemy.near space.enemy.landing move set-up replace only line.enemy.attacked
    even""",
)
def only_the_first(run: Run, draft: Draft) -> None:
    """ "Only that one piece is taken", "and stops on its space"."""
    need(isinstance(draft.topic, Charging) and not run.has("may"))
    need(run.has("only", "stop", "land") or not run.has("move"))
    names_one = run.has("replace") or any(piece.has("one", *_THE_ONE_HIT[1:]) for piece in run.all("piece"))
    draft.speak_of(draft.last(Charging)).takes_one |= names_one


FRAMES = (line_of_one, charging, only_the_first)
