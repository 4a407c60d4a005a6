"""Moving as a line."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Ending, Marching, need, refuse
from ludiary._extraction.readers.directions import aim, bearing_in

LINE = "line.file.all.adjacent.moving.same.moved.number.at-least group.moving.number.at-least"
_WHOLE = ("rank.whole", "line.whole", "group.whole", "piece.all", "piece.whole")


@reads(
    """line|group|together|piece.at-least|piece.multiple|piece.adjacent|adjacent|as-many|along-line|move|space|in-a-row
    |bound|exactly|unbroken|set-up""",
    f"""{LINE} piece.number.moving.all.moved.at-most as-many.at-most bound.at-most space.any-number.single.empty
    same-way holding touch form same-direction must distance four-ways rank file only""",
)
def marching(run: Run, draft: Draft) -> None:
    """ "Two or more pieces in a line | may move together along it |, up to as many spaces as there are pieces"."""
    topic = draft.topic
    refuse(isinstance(topic, Ending))
    need(all(phrase.numbers == (2,) and phrase.has("at-least") for phrase in run.phrases if phrase.has("number")))
    need(all(phrase.numbers == (1,) for phrase in run.all("piece") if phrase.has("at-most")))
    if not _names_a_line(run):
        need(isinstance(topic, Marching) or (draft.all(Marching) and run.has("as-many", "along-line")))
        # "A piece moves one space" is back with the single piece.
        refuse(run.opens and run.has("space.one") and run.has("piece") and not run.has("piece.it"))
    part = draft.the(Marching)
    _how_it_lies(part, run)
    _how_far(part, run)
    if not draft.is_fresh(topic) or run.opens or run.has("line", "group", "space.empty"):
        run.take("or", "also", "instead")
    if run.has("as-many"):
        run.take("sequence")
    if run.has("space.empty"):
        run.take("over", "if")
    if run.has("may"):
        run.take("optional")
    aim(part, bearing_in(run), run)
    draft.act = "move"


def _names_a_line(run: Run) -> bool:
    subjects = [phrase for phrase in run.phrases if not phrase.prep]
    if run.has("together", "piece.number", "line.number") or any(p.kind in ("line", "group") for p in subjects):
        return True
    if any(phrase.has("multiple") for phrase in subjects):
        return True
    if not any(phrase.kind == "piece" and phrase.form == "s" for phrase in subjects):
        return False
    # "Pieces lying in a rank or file, | two or more, | may move together."
    lies = (
        not run.has("move")
        and run.has("directions", "in-a-row")
        and run.near("together", "along-line", "piece.at-least")
    )
    return lies or run.has("piece.adjacent", "piece.multiple", "adjacent")


def _how_it_lies(part: Marching, run: Run) -> None:
    # Directions that come before the moving say how the line lies, and so how it moves.
    is_lying = not part.moves and any(phrase.kind == "directions" for phrase in run.clauses[0].before_verb())
    part.moves |= run.has("move")
    part.lengthwise |= is_lying or (run.has("directions") and not part.moves) or run.has("along-line", "same-direction")
    part.in_file |= run.has("line.file")
    part.learn(singly=any(p.numbers == (1,) and p.has("at-least") for p in run.all("piece", "line")) or None)
    if run.has("must") and run.has("together") and run.has("line", "piece.all"):
        part.learn(part=False)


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
    f"part|not-split|split|piece.front|piece.rear|piece.at-least|piece.remaining|{'|'.join(_WHOLE)}",
    f"""{LINE} line.front move not-move part.front.rear must only in-a-row piece.single.other.number.moving from capture
    bound.at-most longer away leave beyond together stay or adjacent optional not""",
)
def part_of_a_line(run: Run, draft: Draft) -> None:
    """ "Any part of a line may be moved", "the whole line has to go"."""
    need(all(phrase.numbers in ((), (1,), (2,)) for phrase in run.phrases))
    need(not run.has("capture") or run.has("part", "optional"))  # "You may take just the front part."
    is_first = run.has("line", "group") and run.has("part", "line.whole")
    part = draft.the(Marching) if is_first else draft.speak_of(draft.last(Marching))
    is_whole, is_denied = run.has(*_WHOLE), run.has("not-split", "not-move", "not")
    if run.has("optional") or (
        not is_whole and not is_denied and (run.has("may", "or", "split", "leave") or part.part)
    ):
        need(not run.has("piece.at-least") or part.part or run.has("piece.it", "piece.front"))
        part.learn(part=True)
    elif is_denied:
        refuse(is_whole)
        part.learn(part=False)
    elif run.has("part") or (is_whole and run.precedes("part") and run.precedes("or")):
        part.learn(part=True)
    else:
        need(is_whole and (run.has("must", "only") or not run.has("may", "piece")))
        part.learn(part=False)
    part.moves |= run.has("move")
    part.in_file |= run.has("line.file")


@reads(
    "advice",
    f"{LINE} line.front move piece.rear.front get continue as-wanted as-many.at-most in-a-row bound.at-most",
    spans=True,
)
def advice(run: Run, draft: Draft) -> None:
    """A handy way to carry out a line's move, which is no rule."""
    need(run.opens and not run.later)
    draft.remarks |= {draft.sentence}


FRAMES = (advice, part_of_a_line, marching)
