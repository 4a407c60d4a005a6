"""What brings an ending about. Each reader finds the outcome in `draft.outcome`."""

from ludiary._extraction.bearings import ANY, ORTHOGONAL
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Joining, Lining, Losing, Path, Placing, Reaching, given, need
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import EDGES, SIDES, edges_by_player, player_named
from ludiary._spec.grid import FullBoard, NoMove, Outcome, Repetition

OPPOSITE: dict[Outcome, Outcome] = {"win": "loss", "loss": "win", "draw": "draw"}

_WHEN = "if or after stop player.first piece.first must form get likewise undecided"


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
    "rank|across|edge|there",
    f"""{_WHEN} move rank.end.far.near.enemy.last.first.ordinal.other edge.other.enemy.far reach land place set-up together
    piece.number.at-least.all.enemy.single.other.two.second space.any pass safe player.enemy.other over""",
)
def reaching(run: Run, draft: Draft) -> None:
    """ "... get two men to the far row"."""
    ranks = run.all("rank", "edge")
    need(ranks or run.has("across") or draft.parts and run.has("get", "reach", "piece.number"))
    others = [phrase for phrase in run.all("piece", "player") if phrase.has("enemy", "other")]
    need(all(not phrase.form or phrase.kind == "player" for phrase in others))
    is_opponents = any(phrase is run.phrases[0] for phrase in others)
    need(not is_opponents or len(others) == 1)
    numbered = next((phrase.ordinals[0] for phrase in ranks if phrase.has("ordinal")), None)
    for rank in ranks:
        theirs = (
            rank.has("enemy", "other")
            or bool(others)
            or (rank.has("his") and draft.says_you[1])
            or (is_opponents and rank.has("own"))
        )
        is_named = rank.has("this") and bool(draft.all(Reaching)) or rank.has("this") and len(draft.parts) > 2
        is_named |= rank.has("end") and not rank.has("own", "his") and run.has("reach", "get")
        need(
            is_named
            or rank.has("far", "last", "ordinal")
            or (theirs and (rank.has("near", "first") or rank.kind == "edge"))
        )
        need(not (theirs and rank.has("ordinal", "last") and not is_opponents and rank.has("ordinal")))
    count = _count(run) or (2 if run.has("piece.two", "piece.second") else None if run.has("piece.all") else 1)
    outcome = _outcome(draft, for_the_opponent=is_opponents)
    last = draft.last(Reaching)
    if last and (last.outcome, last.count) == (outcome, count):
        draft.speak_of(last)
    else:
        draft.add(Reaching(outcome=outcome, count=count, rank=numbered))


@reads(
    "in-a-row|line|directions|adjacent|unbroken|form piece.number|line.number",
    f"""{_WHEN} move line.unbroken.number.at-least.exactly piece.at-least.exactly.adjacent.unbroken.same.all place play
    bound.at-least exactly set-up together rank.unbroken colours connect direction space.any same unbroken player.same touch indifferent""",
)
def lining_up(run: Run, draft: Draft) -> None:
    """ "... get four in a row, in any direction"."""
    part = draft.add(Lining(outcome=_outcome(draft), count=given(_count(run))))
    part.exactly = run.has("piece.exactly", "line.exactly", "exactly") or None
    for clause in run.clauses:
        alone = Run([clause])
        bearing = bearing_in(alone)
        if bearing and not clause.verb and alone.take("not", "except"):
            part.banned |= bearing.span
        else:
            aim(part, bearing, alone)
        run.taken |= alone.taken
    run.take("directions")


@reads(
    "connect|group|chain",
    f"""{_WHEN} move group.one.single.unbroken.connected chain.unbroken.connected line.unbroken piece.all.remaining.number
    together touch piece.adjacent.two.connected.same {SIDES} rank.end.near.far.enemy.first.last.two from between {EDGES}
    edge.opposite.two.number.enemy.other.near.far place piece.last.far reach set-up unbroken adjacent across""",
)
def connecting(run: Run, draft: Draft) -> None:
    """ "... join all your pieces in one group", "... link two opposite sides"."""
    part = draft.last(Joining)
    is_same = (
        part and part.joins and not run.has("edge.top-bottom", "edge.left-right", "edge.opposite", "rank", "piece.all")
    )
    part = draft.speak_of(part) if is_same or (part and part.edges and not part.outcome) else draft.add(Joining())
    part.outcome = _outcome(draft)
    if not is_same:
        joins_of(run, part)
    if bearing := bearing_in(run):
        need(bearing.steps in (ANY, ORTHOGONAL))
        run.take("only")
        part.learn(diagonal=bearing.steps == ANY)


def joins_of(run: Run, part: Joining) -> None:
    """Learn what a connection must join."""
    players = {
        player_named(phrase)
        for phrase in run.phrases
        if not phrase.has("enemy") or phrase.kind == "player" or not phrase.form
    } - {None}
    need(not (run.has("edge") and run.has("group.one", "group.single", "piece.all")))
    upright, level = run.has("edge.top-bottom"), run.has("edge.left-right")
    if (
        (upright or level)
        and players
        and (len(players) > 1 or part.edges or players != {"first"} or run.has("player.starter"))
    ):
        part.edges |= edges_by_player(run)
        part.learn(joins="crosswise")
    elif upright and level:
        need(run.has("or"))
        part.learn(joins="any-opposite")
    elif upright or level:
        part.learn(joins="home-to-far" if upright else "side-to-side")
    elif run.has("edge.opposite"):
        need(not run.has("edge.his", "edge.own"))
        part.learn(joins="any-opposite")
    elif run.has("rank", "edge.enemy", "edge.far"):
        need(
            run.has(
                "rank.far",
                "rank.last",
                "rank.enemy",
                "piece.enemy",
                "piece.last",
                "piece.far",
                "edge.enemy",
                "edge.far",
                "rank.two",
            )
        )
        part.learn(joins="home-to-far")
    elif run.has("edge"):
        need(run.has("edge.own", "edge.his"))
        part.learn(joins="crosswise")
    else:
        need(run.has("piece.all", "group.one", "group.single", "piece.remaining") and not run.has("across"))
        need(not run.has("piece.enemy") and (run.has("piece.all") or not run.has("piece.number")))
        part.learn(joins="all-pieces")


@reads(
    "reduce|shed|capture|remove|piece.no|piece.remaining|piece.fewer-than|piece.at-most|piece.last|piece.number|used-up|piece.single",
    f"""{_WHEN} capture.all piece.number.all.enemy.single.all-but.at-least.other only bound.at-most leave edge.other
    in-hand count including reduce.him player.enemy.other""",
)
def reducing(run: Run, draft: Draft) -> None:
    """ "... is reduced to one man", "... captures all the enemy pieces", "... takes five"."""
    verb = next(iter(run.all("capture", "remove", "reduce", "shed", "leave")), None)
    pieces = [phrase for phrase in run.all("piece") if not phrase.has("it")]
    takes = verb is not None and verb.kind in ("capture", "remove")
    is_active = (
        verb is not None and takes and (verb.form != "ed" or any(phrase.start > verb.start for phrase in pieces))
    )
    is_theirs = run.has("piece.enemy", "player.enemy", "player.other", "edge.other", "reduce.him", "piece.other")
    if run.has("leave") and takes or run.has("shed") and run.has("leave"):
        # "Loses four (leaving two)" says one thing twice.
        run = Run([clause for clause in run.clauses if not clause.has("leave")])
    count = _count(run) if not run.has("piece.single") or run.has("piece.number") else 1
    if run.has("piece.all-but"):
        part = Losing(count=given(count))
    elif verb and verb.kind == "shed" and not count and any(phrase.form == "s" for phrase in pieces):
        part = Losing(count=0)
    elif run.has("piece.no", "piece.last", "capture.all", "used-up") or (run.has("piece.all", "piece.each") and verb):
        need(verb or not run.has("piece.last") or run.has("used-up"))
        is_left = run.has("piece.last") and verb and verb.kind in ("reduce", "leave")
        part = Losing(count=1 if is_left else count if count and run.has("piece.no") and run.has("or") else 0)
    elif verb and verb.kind in ("capture", "remove", "shed"):
        counts = [phrase.numbers[0] for phrase in pieces if phrase.numbers and phrase.start > verb.start] or [count]
        part = Losing(taken=given(counts[0], "it does not say how many"))
    else:
        need(
            run.has("reduce", "leave", "piece.remaining", "piece.fewer-than", "piece.at-most", "only", "bound.at-most")
        )
        need(not run.has("piece.at-least"))
        part = Losing(count=given(count) - run.has("piece.fewer-than"))
    part.outcome = _outcome(draft, for_the_opponent=is_active or is_theirs)
    draft.add(part)


@reads(
    "not-move|stuck|not-play|not-place|block|not-capture|not-jump",
    f"""{_WHEN} not-move.other piece.enemy.all.remaining.other.two player.all.two.enemy.other space.empty leave move reduce.him
    available again stuck.him reduce turn.start indifferent player.he""",
)
def being_stuck(run: Run, draft: Draft) -> None:
    """ "... cannot move"."""
    need(
        not run.has("not-capture", "not-jump")
        or not [p for p in draft.all(Path) if not p.only_takes] + draft.all(Placing)
    )
    need(not run.has("not-place") or not draft.all(Path) or run.has("not-move"))
    if run.has("player.all", "player.two", "piece.two"):
        need(draft.outcome == "draw")
        draft.say(NoMove(outcome="pass"))
    else:
        is_theirs = run.has("piece.enemy", "player.enemy", "player.other", "piece.other", "reduce.him", "stuck.him")
        draft.say(NoMove(outcome=_outcome(draft, for_the_opponent=is_theirs)))


@reads("move.last", f"{_WHEN} play place")
def moving_last(run: Run, draft: Draft) -> None:
    """ "... makes the last move"."""
    draft.say(NoMove(outcome=_outcome(draft, for_the_opponent=True)))


@reads(
    "fill|used-up|space.no|occupied|space.all",
    f"""{_WHEN} space.all.number.empty.remaining board.whole not not-win not-lose not-get not-form not-connect player.no before
    piece.number.no in-a-row line.no.number chain.no connect not-count fill.full capture player.all""",
)
def filling_up(run: Run, draft: Draft) -> None:
    """ "... the board fills up"."""
    need(draft.outcome == "draw" and run.has("board", "space"))
    draft.say(FullBoard())


@reads(
    "repeat|position",
    f"{_WHEN} position.same times.number.ordinal piece.ordinal.number turn.ordinal turn.number repeat reach",
)
def repeating(run: Run, draft: Draft) -> None:
    """ "... the same position comes up a third time"."""
    counts = {number for phrase in run.phrases for number in phrase.numbers + phrase.ordinals}
    need(draft.outcome == "draw" and counts == {3})
    draft.say(Repetition())


CONDITIONS = (moving_last, being_stuck, filling_up, repeating, connecting, lining_up, reaching, reducing)
