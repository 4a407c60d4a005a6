"""What brings an ending about. Each reader finds the outcome in `draft.outcome`."""

from ludiary._extraction.draft import Draft, Joining, Lining, Losing, Path, Placing, Reaching, given, need
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.readers.shared import AIM, COLOURED, MOVE, player_named
from ludiary._spec.grid import FullBoard, NoMove, Outcome, Repetition

OPPOSITE: dict[Outcome, Outcome] = {"win": "loss", "loss": "win", "draw": "draw"}

_WHEN = "if who or but after use stop player.any piece.first must form get"


def _outcome(draft: Draft, *, for_the_opponent: bool = False) -> Outcome:
    outcome = given(draft.outcome)
    return OPPOSITE[outcome] if for_the_opponent else outcome


def _count(run: Run) -> int | None:
    counts = {number for phrase in run.all("piece", "line") for number in phrase.numbers}
    if len(counts) > 1:
        counts.discard(1)
    need(len(counts) <= 1)
    return next(iter(counts), None)


@reads(
    "rank|across|edge",
    f"""{_WHEN} {MOVE} rank.far.near.enemy.his.last.first.ordinal.other edge.other.enemy.far reach land place set-up
    together piece.number.at-least.all.enemy.single space.any.one pass safe""",
)
def reaching(run: Run, draft: Draft) -> None:
    """ "... get two men to the far row"."""
    ranks = run.all("rank", "edge")
    need(not any(phrase.has("enemy") and (phrase.form or not run.place(phrase)) for phrase in run.all("piece")))
    numbered = next((phrase.ordinals[0] for phrase in ranks if phrase.has("ordinal")), None)
    for rank in ranks:
        theirs = rank.has("enemy", "other") or run.has("piece.enemy") or (rank.has("his") and draft.second_person)
        need(rank.has("far", "last", "ordinal") or (theirs and (rank.has("near", "first") or rank.kind == "edge")))
        need(not (theirs and rank.has("ordinal")))
    count = None if run.has("piece.all") and _count(run) is None else _count(run) or 1
    last = draft.last(Reaching)
    if last and (last.outcome, last.count) == (draft.outcome, count):
        draft.speak_of(last)
    else:
        draft.add(Reaching(outcome=_outcome(draft), count=count, rank=numbered))


@reads(
    "in-a-row|line|directions|adjacent piece.number|line.number",
    f"""{_WHEN} {AIM} {MOVE} line.unbroken.own.his.any.one.number piece.at-least.exactly.adjacent.unbroken.same.all place
    bound.at-least exactly set-up together rank.one.unbroken colours connect""",
)
def lining_up(run: Run, draft: Draft) -> None:
    """ "... get four in a row, in any direction"."""
    need(run.has("in-a-row", "line", "adjacent", "piece.adjacent", "piece.unbroken", "form", "rank"))
    exactly = True if run.has("piece.exactly", "exactly") else None
    draft.add(Lining(outcome=_outcome(draft), count=given(_count(run)), exactly=exactly, bearing=run.bearing()))


@reads(
    "connect|group|chain",
    f"""{_WHEN} {MOVE} group.one.single.unbroken.own chain.unbroken.own.his.one line.unbroken piece.all.remaining.number
    together touch piece.adjacent.enemy.two.other.second.{COLOURED} rank.near.far.enemy.own.his.first.last from between
    edge.top-bottom.left-right.opposite.own.his.two.number.enemy.other.any.one player.first.second.starter.{COLOURED}
    directions place""",
)
def connecting(run: Run, draft: Draft) -> None:
    """ "... join all your pieces in one group", "... link two opposite sides"."""
    part = draft.last(Joining)
    if part and part.joins and not run.has("edge.top-bottom", "edge.left-right", "edge.opposite", "rank", "piece.all"):
        draft.speak_of(part).outcome = _outcome(draft)
        return
    part = draft.add(Joining(outcome=_outcome(draft)))
    joins_of(run, part)
    if bearing := run.bearing():
        need(len(bearing.steps) == 8 or bearing.steps == bearing.named("orthogonal").steps)
        part.learn(diagonal=len(bearing.steps) == 8)


def joins_of(run: Run, part: Joining) -> None:
    """Learn what a connection must join."""
    players = [name for phrase in run.phrases if (name := player_named(phrase)) and not phrase.has("enemy")]
    if (
        players
        and run.has("edge.top-bottom", "edge.left-right")
        and (len(players) > 1 or part.joins == "crosswise" or players != ["first"] or not run.closes)
    ):
        player = None
        for phrase in run.phrases:
            if phrase.kind == "edge" and phrase.has("top-bottom"):
                part.learn(top_to_bottom=given(player))
            elif phrase.kind == "edge" and phrase.has("left-right"):
                part.learn(left_to_right=given(player))
            player = player_named(phrase) or player
        part.learn(joins="crosswise")
    elif run.has("edge.top-bottom", "edge.left-right"):
        need(not (run.has("edge.top-bottom") and run.has("edge.left-right")))
        part.learn(joins="home-to-far" if run.has("edge.top-bottom") else "side-to-side")
    elif run.has("edge.opposite"):
        part.learn(joins="any-opposite")
    elif run.has("rank", "edge.enemy"):
        need(run.has("rank.far", "rank.last", "rank.enemy", "piece.enemy", "edge.enemy"))
        part.learn(joins="home-to-far")
    elif run.has("edge"):
        need(run.has("edge.own", "edge.his"))
        part.learn(joins="crosswise")
    else:
        need(run.has("piece.all") or run.has("group.one", "group.single"))
        need(not run.has("piece.enemy") and (run.has("piece.all") or not run.has("piece.number")))
        part.learn(joins="all-pieces")


@reads(
    "reduce|shed|capture|remove|piece.no|piece.remaining|piece.fewer-than|piece.at-most|piece.last|piece.number|used-up",
    f"""{_WHEN} capture.all piece.number.all.enemy.single.all-but.at-least.other only bound.at-most leave edge.other
    not nothing in-hand count including""",
)
def reducing(run: Run, draft: Draft) -> None:
    """ "... is reduced to one man", "... captures all the enemy pieces", "... takes five"."""
    verb = next(iter(run.all("capture", "remove", "reduce", "shed", "leave")), None)
    pieces = [phrase for phrase in run.all("piece") if not phrase.has("it")]
    takes = verb is not None and verb.kind in ("capture", "remove")
    active = verb is not None and takes and (verb.form != "ed" or any(run.place(p) > run.place(verb) for p in pieces))
    hurts = verb is not None and verb.kind in ("reduce", "leave") and verb.form != "ed" and verb.has("him")
    outcome = _outcome(draft, for_the_opponent=active or hurts or run.has("piece.enemy", "edge.other", "reduce.him"))
    count = _count(run) if not run.has("piece.single") or run.has("piece.number") else 1
    need(not run.has("not") or run.has("nothing", "piece.remaining"))
    if run.has("piece.all-but"):
        part = Losing(count=given(count))
    elif run.has("piece.no", "piece.last", "capture.all", "used-up", "not") or (
        run.has("piece.all", "piece.each") and verb
    ):
        need(verb or not run.has("piece.last") or run.has("used-up"))
        part = Losing(count=0 if not (count and run.has("nothing", "piece.no")) else count)
    elif verb and verb.kind in ("capture", "remove", "shed") and not run.has("reduce", "piece.remaining"):
        part = Losing(taken=given(count, "it does not say how many"))
    else:
        need(
            run.has("reduce", "leave", "piece.remaining", "piece.fewer-than", "piece.at-most", "only", "bound.at-most")
        )
        need(not run.has("piece.at-least"))
        part = Losing(count=given(count) - run.has("piece.fewer-than"))
    part.outcome = outcome
    draft.add(part)


@reads(
    "not-move|stuck|not-play|not-place|block|not-capture|not-jump",
    f"{_WHEN} not-move.go.other nothing piece.enemy.all.remaining player.nobody.two space.empty.any leave move so reduce.him",
)
def being_stuck(run: Run, draft: Draft) -> None:
    """ "... cannot move"."""
    need(not run.has("not-capture", "not-jump") or not draft.all(Path) + draft.all(Placing))
    need(not run.has("not-place") or not draft.all(Path))
    if run.has("player.nobody", "player.two"):
        need(draft.outcome == "draw")
        draft.say(NoMove(outcome="pass"))
    else:
        draft.say(NoMove(outcome=_outcome(draft, for_the_opponent=run.has("piece.enemy", "reduce.him"))))


@reads("move.last", f"{_WHEN} play place")
def moving_last(run: Run, draft: Draft) -> None:
    """ "... makes the last move"."""
    draft.say(NoMove(outcome=_outcome(draft, for_the_opponent=True)))


@reads(
    "fill|used-up|space.no",
    f"""{_WHEN} space.all.number.empty.remaining board.whole not not-win not-lose not-get not-form not-connect player.nobody before
    piece.number.no in-a-row line.no chain.no connect nothing not-count use""",
)
def filling_up(run: Run, draft: Draft) -> None:
    """ "... the board fills up"."""
    need(draft.outcome == "draw" and run.has("board", "space"))
    draft.say(FullBoard())


@reads(
    "repeat|position",
    f"{_WHEN} position.same.any.one times.number.ordinal piece.ordinal.number turn.ordinal turn.number",
)
def repeating(run: Run, draft: Draft) -> None:
    """ "... the same position comes up a third time"."""
    counts = {number for phrase in run.phrases for number in phrase.numbers + phrase.ordinals}
    need(draft.outcome == "draw" and counts == {3})
    draft.say(Repetition())


CONDITIONS = (moving_last, being_stuck, filling_up, repeating, connecting, lining_up, reaching, reducing)
