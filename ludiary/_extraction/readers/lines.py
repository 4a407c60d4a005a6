"""Moving as a line, and capturing with one."""

from ludiary._extraction.bearings import Bearing
from ludiary._extraction.draft import Charging, Draft, Marching, Taking, need
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.readers.captures import absorb_pending
from ludiary._extraction.readers.shared import AIM, CAPTURE, MOVE, aim

_LINE = "line.own.his.this.one.unbroken.adjacent.moving.same.any.each.it group.this.moving.own.one.any.it"
_COMPARISONS = ("longer", "shorter", "no-shorter", "no-longer", "any-length")


@reads(
    "line|group|together|piece.at-least|as-many|along-line",
    f"""{_LINE} {MOVE} {AIM} piece.number.adjacent.moving.all.unbroken.moved adjacent in-a-row set-up who as-many.at-most
    exactly bound.at-most space.one.any-number.single.empty same-way or but instead holding touch over form
    same-direction if optional must direction""",
)
def marching(run: Run, draft: Draft) -> None:
    """ "Two or more pieces in a line may move together along it, up to as many spaces as there are pieces"."""
    several = [phrase for phrase in run.all("piece") if phrase.has("number")]
    need(all(phrase.numbers == (2,) and phrase.has("at-least") for phrase in several))
    opens = bool(several) or run.has("together", "piece.adjacent", "adjacent") or _line_is_subject(run)
    need(
        (opens and (run.has("move") or several))
        or isinstance(draft.topic, Marching)
        or (draft.all(Marching) and run.has("as-many"))
    )
    need(not run.has("if") or run.has("space.empty"))
    need(
        not any(
            clause.has("move", "space")
            and not clause.has("line", "together", "group", "piece.number", "piece.adjacent", "adjacent")
            for clause in run.clauses[:1]
        )
        or isinstance(draft.topic, Marching)
    )
    part = draft.the(Marching)
    if run.has("as-many"):
        at_most = run.has("as-many.at-most", "bound.at-most", "space.any-number")
        if run.has("exactly", "must") and not at_most:
            part.learn(distance="exactly-length")
        elif at_most:
            part.learn(distance="up-to-length")
        else:
            part.counts_length = True
    elif run.has("space.one", "space.single"):
        part.learn(distance="one")
    elif run.has("bound.at-most"):
        need(part.counts_length or part.distance == "up-to-length")
        part.learn(distance="up-to-length")
    else:
        need(not run.has("space.any-number", "exactly"))
    bearing = run.bearing()
    if bearing and run.has("including", "also") and bearing.steps == Bearing.named("diagonal").steps:
        bearing = Bearing.named("any")
    aim(part, bearing, run)


def _line_is_subject(run: Run) -> bool:
    return any(not phrase.prep for phrase in run.all("line", "group"))


@reads(
    "part|line.whole|piece.all|piece.whole|not-split|split|piece.front|piece.rear|piece.at-least|group.whole",
    f"""{_LINE} {MOVE} part.any.front.one optional must use not-use but only in-a-row piece.single.other.remaining.number
    not-move leave beyond this-way together take capture piece.moving not stay or if""",
)
def part_of_a_line(run: Run, draft: Draft) -> None:
    """ "Any part of a line may be moved", "the whole line has to go"."""
    part = draft.speak_of(draft.last(Marching))
    need(not run.has("capture") or run.has("optional"))
    need(all(phrase.numbers == (2,) for phrase in run.all("piece") if phrase.has("number")))
    whole = run.has("line.whole", "piece.all", "piece.whole", "group.whole")
    if run.has("not-split") or (run.has("not-move", "not-use") and not whole):
        part.learn(part=False)
    elif run.has("optional") or (not whole and run.has("may")):
        part.learn(part=True)
    else:
        need(whole and run.has("must", "only") and not run.has("not", "not-move"))
        part.learn(part=False)


@reads(
    "hit|longer|shorter|no-shorter|no-longer|any-length|line|piece.attacked",
    f"""{_LINE} {MOVE} {CAPTURE} line.enemy.attacked.capturing replace land stop if who but only must holding even
    piece.enemy.first.front.single.moving.attacked.unbroken.all.adjacent space.his.this.enemy.it.same set-up in-a-row
    same-direction from continue count not-capture beyond along-line this-way as-many together then get""",
)
def charging(run: Run, draft: Draft) -> None:
    """ "A line that hits a shorter enemy line captures its first piece, and stops there"."""
    need(draft.all(Marching) and not run.has("as-many"))
    need(run.has("capture", "remove", "not-capture", "replace") or isinstance(draft.topic, Charging | Taking))
    need(not any(phrase.has("all") and phrase.has("enemy") for phrase in run.all("piece")))
    compared = run.all(*_COMPARISONS)
    need(compared or not run.has("not-capture"))
    need(not run.has("must") or compared)
    part = draft.the(Charging)
    absorb_pending(part, draft)
    for comparison in compared:
        part.learn(
            needs=_needed(comparison.kind, _is_of_the_attacked(run, run.place(comparison)), run.has("not-capture"))
        )


def _is_of_the_attacked(run: Run, at: int) -> bool:
    """Whether a comparison describes the line that is hit: "hits a shorter line", "if the enemy line is shorter"."""
    before, after = run.phrases[:at], run.phrases[at + 1 :]
    if (
        before
        and before[-1].kind in ("hit", "capture", "not-capture", "move", "land")
        and after
        and after[0].kind in ("line", "piece", "group")
    ):
        return before[-1].kind != "capture" or before[-1].prep != "to"
    nouns = [phrase for phrase in before if phrase.kind in ("line", "piece", "group", "player")]
    if (
        before
        and nouns
        and before[-1] is nouns[-1]
        and len(before) > 1
        and before[-2].kind in ("hit", "capture", "not-capture")
    ):
        return before[-2].prep != "to" and not nouns[-1].has("moving", "it") and run.phrases[at].kind != "longer"
    return (
        bool(nouns)
        and nouns[-1].has("enemy", "attacked")
        and nouns[-1] is before[-1]
        and run.phrases[at].kind in ("shorter", "no-longer")
    )


def _needed(comparison: str, of_the_attacked: bool, denied: bool) -> str:
    if comparison == "any-length":
        return "any"
    if denied:
        needs = {
            ("no-shorter", True): "longer",
            ("longer", True): "at-least-as-long",
            ("no-longer", False): "longer",
            ("shorter", False): "at-least-as-long",
        }
    else:
        needs = {
            ("longer", False): "longer",
            ("shorter", True): "longer",
            ("no-shorter", False): "at-least-as-long",
            ("no-longer", True): "at-least-as-long",
        }
    need((comparison, of_the_attacked) in needs, "it is not clear which line must be the longer")
    return needs[comparison, of_the_attacked]


@reads("piece.single count|capture", f"{_LINE} so piece.other.enemy also line.number but only even")
def line_of_one(run: Run, draft: Draft) -> None:
    """ "A single piece counts as a line of one"."""
    part = draft.speak_of(draft.last(Charging))
    need(run.has("count") or (run.has("may") and part.needs != "longer" and not run.has("only")))
    part.learn(single=True)


@reads("capture|remove|stop|land|only", "piece.first.front.attacked.single.enemy space.his.this.enemy.it move set-up")
def only_the_first(run: Run, draft: Draft) -> None:
    """ "Only that one piece is taken", "and stops on its space"."""
    need(
        isinstance(draft.topic, Charging)
        and not run.has("may")
        and (run.has("only") or not run.has("move") or run.has("stop", "land"))
    )
    draft.speak_of(draft.topic)


@reads(
    "advice",
    f"{_LINE} {MOVE} piece.rear.front get continue as-wanted as-many.at-most in-a-row bound.at-most so line.front",
)
def advice(run: Run, draft: Draft) -> None:
    """A handy way to carry out a line's move, which is no rule."""
    need(run.opens and run.closes)
    draft.remarks |= {draft.sentence}


FRAMES = (advice, line_of_one, charging, part_of_a_line, marching, only_the_first)
