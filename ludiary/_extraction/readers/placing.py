"""Putting pieces on the board during play, and when moving begins."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Jumping, Path, Placing, Stock, given, need
from ludiary._extraction.readers.equipment import read_board, read_stock
from ludiary._spec.grid import Clarification, Turns


def note_choice_of_moving(run: Run, draft: Draft) -> None:
    """A move beside placing ("or move one") may be made at any time, and one that follows it ("then") only after."""
    placing = draft.last(Placing)
    if not placing or placing.before_moving:
        if placing:
            run.take("instead", "only")
            if draft.is_fresh(placing) or run.opens:
                run.take("sequence")
        return
    if run.linked("or") or run.has("instead", "also"):
        if not draft.all(Path) + draft.all(Jumping) or draft.is_fresh(placing):
            draft.amend(placing).learn(or_moving=True)
    elif placing.comes_first and run.take("sequence"):
        draft.amend(placing).learn(before_moving=True)


@reads(
    "place|play",
    """space.any.empty.one piece.new.single.same.all.first player.two.one must in-hand colours turn.one move at-start
    alternate empty stage.first times.one size.number.empty board.empty.checkerboard piece.number.placed used-up""",
)
def placing(run: Run, draft: Draft) -> None:
    """ "Players take turns | putting a counter on any vacant square"."""
    need(
        run.has("space", "turn", "board", "in-hand")
        or run.near("alternate", "turn", "space.any", "space.empty")
        or draft.all(Placing)
        or run.precedes("or")
    )
    need(run.has("place", "space") or draft.all(Placing))
    need(not run.near("replace"))
    need(not run.has("move") or not any(phrase.is_verb for phrase in run.all("move")))
    need(not any(phrase.has("first") and phrase.form for phrase in run.all("piece")))
    need(not any(phrase.has("own", "his") for phrase in run.all("space")))
    # "His six men" are a supply, but "two of his men" are a turn.
    need(all(phrase.terms[0].terminal == "QUALITY" for phrase in run.all("piece") if phrase.has("number")))
    read_board(run, draft)
    need(not run.has("used-up") or run.has("until"))
    read_stock(run, draft)
    is_new = not draft.all(Placing)
    part = draft.the(Placing)
    part.is_said = True
    part.comes_first |= run.has("piece.first", "piece.all", "at-start", "stage.first")
    if (run.take("or", "instead", "also") or run.follows("instead")) and (
        draft.act == "move" or run.near("instead") or (is_new and draft.all(Path))
    ):
        part.learn(or_moving=True)
    if run.has("piece.one", "space.empty"):
        run.take("only")
    if run.has("may"):
        run.take("optional")
    if run.has("piece.all", "used-up") and run.take("until"):
        part.learn(before_moving=True)
    draft.act = "place"


@reads(
    "space.any|space.empty|turn|piece.one|alternate",
    "space.one piece.new.single turn.one times.one empty only optional colours",
)
def more_of_placing(run: Run, draft: Draft) -> None:
    """ "One to a turn", "on any empty space"."""
    need(draft.act == "place" and draft.speak_of(draft.last(Placing)))
    if run.has("alternate"):
        draft.say(Turns())


@reads(
    """after|if|until|before|sequence|who|in-hand|piece.placed|piece.moved
    piece.all|piece.last|in-hand|used-up|piece.no|piece.number|piece.ordinal|stage|move""",
    """place not-place not not-move play piece.remaining player.all.two set-up get must only after if until before
    sequence stage.second.first start""",
    spans=True,
)
def placing_first(run: Run, draft: Draft) -> None:
    """ "Once all his men are placed,", "no moving until all are in", "before he can move any"."""
    if counts := {number for phrase in run.all("piece") for number in phrase.ordinals if number > 1}:
        stock = given(draft.last(Stock))
        need(counts <= stock.each | stock.others)
    is_done = (
        bool(counts)
        or run.has("piece.all", "piece.last", "used-up", "piece.no", "stage")
        or (run.has("piece.number") and run.has("place", "piece.placed", "play"))
    )
    if run.has("not-move", "not"):
        need(
            (is_done and run.has("until", "before"))
            or (run.has("in-hand") and run.has("if"))
            or run.has("not", "before")
        )
    elif run.has("before"):
        need(run.has("move") and (is_done or run.near("piece.all")))
        # "All are placed before any may move", but not "a piece may move before all are placed".
        need(not any(clause.has("move") and not clause.has("before") for clause in run.clauses))
    else:
        need(is_done and (not run.has("until") or run.near("place")))
    need(not run.has("player.two") or not run.has("player.one"))
    (draft.speak_of(draft.last(Placing)) if draft.all(Placing) else draft.add(Placing())).learn(before_moving=True)
    draft.act = "move" if run.has("move") or not run.has("until") else "place"


@reads("not-before|undecided", "not-move")
def not_before(run: Run, draft: Draft) -> None:
    """ "And not before", "no moving before then"."""
    need(run.has("not-before", "not-move") and any(part.before_moving for part in draft.all(Placing)))


@reads(
    "optional|at-start|in-hand|before",
    "optional at-start wait until before piece.all.placed place move from if still in-hand",
    spans=True,
)
def moving_at_any_time(run: Run, draft: Draft) -> None:
    """ "You needn't wait until all are placed", "moves are allowed from the start"."""
    need(
        (run.has("optional") and run.has("piece.all") and run.has("move", "wait"))
        or (run.has("at-start", "in-hand") and run.has("may") and run.near("move"))
        or (run.clauses[0].atoms >= {"may", "move"} and run.clauses[-1].atoms >= {"before", "piece.all", "place"})
    )
    draft.amend(draft.last(Placing)).learn(or_moving=True)


@reads(
    "not-move|stay",
    "again after if place piece.all.moved.placed space.any not-capture not-remove or play sequence player.all else",
    spans=True,
)
def no_moving(run: Run, draft: Draft) -> None:
    """ "Counters are never moved", "where it stays"."""
    need(draft.all(Placing) and not draft.all(Path) and not draft.all(Jumping) and not run.precedes("until", "before"))
    need(not run.has("if", "after") or run.has("place", "play", "piece.placed", "preposition"))
    draft.speak_of(draft.last(Placing)).learn(or_moving=False)
    if run.has("not-capture", "not-remove"):
        draft.say(Clarification(point="no-captures"))


FRAMES = (no_moving, moving_at_any_time, placing_first, not_before, placing, more_of_placing)
