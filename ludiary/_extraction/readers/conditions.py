"""What brings an ending about. Each reader finds the outcome in `draft.outcome`."""

from ludiary._extraction.bearings import ANY, ORTHOGONAL, runs_both_ways
from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    Across,
    Hunting,
    Joining,
    Lining,
    Losing,
    Path,
    Placing,
    Reaching,
    Setup,
    given,
    need,
)
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import EDGES, SIDES, edges_by_player, player_named
from ludiary._spec.grid import FullBoard, NoMove, Outcome, Repetition

OPPOSITE: dict[Outcome, Outcome] = {"win": "loss", "loss": "win", "draw": "draw"}

_WHEN = "if after stop player.first piece.first must form get undecided"
_THE_OPPONENT = ("piece.enemy", "piece.other", "player.enemy", "player.other", "reduce.him", "stuck.him")


def _outcome(draft: Draft, *, for_the_opponent: bool = False) -> Outcome:
    outcome = given(draft.outcome)
    return OPPOSITE[outcome] if for_the_opponent else outcome


def _count(run: Run) -> int | None:
    """The one number of pieces in a condition. In "one who has four" and "a line of four", "one" is no count."""
    need(not run.has("turn.one"), "what happens within one turn is beyond the engine")
    counted = [phrase for phrase in run.all("piece", "line") if phrase.numbers]
    if len(counted) > 1 and counted[0].numbers == (1,) and (counted[0].kind == "line" or not counted[0].form):
        counted = counted[1:]
    counts = {number for phrase in counted for number in phrase.numbers}
    need(len(counts) <= 1)
    return next(iter(counts), None)


def _opponent_as_subject(run: Run) -> Phrase | None:
    """The opponent, where it is they who bring the condition about: "you lose if the opponent takes five"."""
    subjects = (p for clause in run.clauses for p in (clause.before_verb() if clause.verb else clause.phrases[:-1][:1]))
    return next(
        (p for p in subjects if p.has("enemy", "other") and not p.prep and (p.kind == "player" or not p.form)), None
    )


def _outcome_for_subject(run: Run, draft: Draft) -> Outcome:
    """The outcome for whoever meets a condition that speaks of no enemy piece."""
    opponent = _opponent_as_subject(run)
    need(all(phrase is opponent and not phrase.numbers for phrase in run.phrases if phrase.has("enemy", "other")))
    return _outcome(draft, for_the_opponent=opponent is not None)


def every_move_captures(draft: Draft) -> bool:
    """Whether having no capture is having no move."""
    return draft.has(Hunting) or not draft.has(Path, Placing)


@reads(
    "rank|across|edge|there",
    f"""{_WHEN} move rank.end.far.near.enemy.last.first.ordinal.other edge.other.enemy.far reach land place set-up
    together piece.number.at-least.all.enemy.single.other.two.second space.any pass player.enemy.other over""",
)
def reaching(run: Run, draft: Draft) -> None:
    """ "... get two men to the far row"."""
    ranks = run.all("rank", "edge")
    need(len(ranks) <= 1 and not any(p.has("first") and p.prep for p in run.all("piece", "player")[1:]))
    need(ranks or run.has("across") or draft.has(Reaching, Across))
    others = [phrase for phrase in run.all("piece", "player") if phrase.has("enemy", "other")]
    need(len(others) <= 1 and all(not phrase.form or phrase.kind == "player" for phrase in others))
    is_opponents = _opponent_as_subject(run) is not None
    need(is_opponents or not others or not any(rank.has("own") for rank in ranks))
    need(all(_is_far(rank, run, draft, is_opponents) for rank in ranks))
    count = _count(run) or (2 if run.has("piece.two", "piece.second") else None if run.has("piece.all") else 1)
    outcome = _outcome(draft, for_the_opponent=is_opponents)
    last = draft.last(Reaching)
    if last and (last.outcome, last.count) == (outcome, count):
        draft.speak_of(last)
    else:
        numbered = next((rank.ordinals[0] for rank in ranks if rank.has("ordinal")), None)
        draft.add(Reaching(outcome=outcome, count=count, rank=numbered))


def _is_far(rank: Phrase, run: Run, draft: Draft, is_opponents: bool) -> bool:
    """Whether a rank is the far one for whoever reaches it. A numbered one is checked against the board later."""
    if is_opponents:
        is_theirs = rank.has("own")
    else:
        is_theirs = run.has(*_THE_OPPONENT) or rank.has("enemy", "other") or (rank.has("his") and draft.says_you[1])
    if is_theirs:
        return rank.has("near", "first") or rank.kind == "edge" or (rank.has("far", "last") and not is_opponents)
    if rank.has("this"):
        return draft.has(Reaching, Across)
    return rank.has("far", "last", "ordinal") or (
        rank.has("end") and not rank.has("own", "his") and _cannot_be_home(run, draft)
    )


def _cannot_be_home(run: Run, draft: Draft) -> bool:
    """An "end row" that is reached, or that decides a game whose pieces start at home, is the far one."""
    return run.has("reach", "get") or any(setup.ranks and 1 in setup.ranks for setup in draft.all(Setup))


@reads(
    "in-a-row|line|directions|adjacent|unbroken|form piece.number|line.number",
    f"""{_WHEN} move line.unbroken.number.at-least.exactly piece.at-least.exactly.adjacent.unbroken.same.all place
    play bound.at-least exactly set-up together rank.unbroken connect space.any same unbroken player.same touch
    indifferent piece.enemy.other player.enemy.other""",
)
def lining_up(run: Run, draft: Draft) -> None:
    """ "... get four in a row, in any direction"."""
    is_straight = run.has("in-a-row", "line", "directions", "rank") or bool(draft.all(Lining))
    need(is_straight, "it does not say that the pieces must be in a straight line")
    need(all(space.has("any") for space in run.all("space")) and not any(rank.prep == "on" for rank in run.all("rank")))
    part = draft.add(Lining(outcome=_outcome_for_subject(run, draft), count=given(_count(run))))
    part.exactly = run.has("piece.exactly", "line.exactly", "exactly") or None
    for clause in run.clauses:
        alone = Run([clause], run.clauses[:1])
        bearing = bearing_in(alone)
        need(not bearing or runs_both_ways(bearing.span), "a row runs both ways")
        if bearing and not clause.verb and alone.take("not", "except"):
            part.banned |= bearing.span
        else:
            aim(part, bearing, alone)
        run.taken |= alone.taken


@reads(
    "connect|group|chain",
    f"""{_WHEN} move group.one.single.unbroken.connected chain.unbroken.connected line.unbroken
    piece.all.remaining.number together touch piece.adjacent.two.connected.same {SIDES}
    rank.end.near.far.enemy.first.last.two from between {EDGES} edge.opposite.two.number.enemy.other.near.far place
    piece.last.far reach set-up unbroken adjacent across same""",
    spans=True,
)
def connecting(run: Run, draft: Draft) -> None:
    """ "... join all your pieces in one group", "... link two opposite sides"."""
    need(not any(clause.has("but", "after") for clause in run.clauses[1:]))
    says_what = run.has("edge.top-bottom", "edge.left-right", "edge.opposite", "rank", "piece.all")
    part = draft.last(Joining)
    is_same = bool(part and part.joins and not says_what)
    is_unfinished = bool(part and (not part.joins or (part.edges and not part.outcome)))
    part = draft.speak_of(part) if is_same or is_unfinished else draft.add(Joining())
    part.outcome = _outcome(draft)
    # With none of these, as in "you are trying not to connect", a later sentence must say what.
    if not is_same and run.has("edge", "rank", "group", "piece.all", "piece.remaining"):
        joins_of(run, part)
    if bearing := bearing_in(run):
        need(bearing.steps in (ANY, ORTHOGONAL))
        run.take("only")
        part.learn(diagonal=bearing.steps == ANY)


def joins_of(run: Run, part: Joining) -> None:
    """Learn what a connection must join."""
    if not run.has("edge", "rank"):
        need(run.has("piece.all", "group.one", "group.single", "piece.remaining") and not run.has("across"))
        need(not run.has("piece.enemy") and (run.has("piece.all") or not run.has("piece.number")))
        part.learn(joins="all-pieces")
        return
    need(not run.has("group.one", "group.single", "piece.all"))
    players = {player_named(phrase) for phrase in run.phrases if phrase.kind == "player" or not phrase.form} - {None}
    is_shared_out = bool(players - {"first"} or (players and (part.edges or run.has("player.starter"))))
    upright, level = run.has("edge.top-bottom", "edge.top"), run.has("edge.left-right", "edge.left")
    need(run.has("edge.top") == run.has("edge.bottom") and run.has("edge.left") == run.has("edge.right"))
    if (upright or level) and is_shared_out:
        part.edges |= edges_by_player(run)
        part.learn(joins="crosswise")
    elif run.has("edge.opposite") or (upright and level):
        need(not run.has("edge.his", "edge.own") and (run.take("or") or not (upright and level)))
        part.learn(joins="any-opposite")
    elif run.has("rank", "edge.enemy", "edge.far"):
        far_ends = ("far", "last", "enemy", "two")
        need(any(phrase.has(*far_ends) for phrase in run.all("rank", "edge", "piece")))
        part.learn(joins="home-to-far")
    elif run.has("edge.own", "edge.his") and not run.has("from"):
        part.learn(joins="crosswise")
    else:
        need(upright or level)
        # "Any two sides" and "three sides" are not the left and the right.
        before = run.before(run.all("edge")[0])[-1:]
        need(not any(p.kind == "adjacent" or (p.kind == "piece" and not p.form and not p.prep) for p in before))
        need(not run.has("edge.any", "edge.adjacent"))
        part.learn(joins="home-to-far" if upright else "side-to-side")


@reads(
    """reduce|shed|capture|remove|piece.no|piece.remaining|piece.fewer-than|piece.at-most|piece.last|piece.number
    |used-up|piece.single|piece.one""",
    f"""{_WHEN} capture.all piece.number.all.enemy.single.all-but.at-least.other only bound.at-most leave still
    in-hand count including reduce.him player.enemy.other together""",
)
def reducing(run: Run, draft: Draft) -> None:
    """ "... is reduced to one man", "... captures all the enemy pieces", "... takes five"."""
    verb = next(iter(run.all("reduce") or run.all("capture", "remove", "shed", "leave")), None)
    takes = verb is not None and verb.kind in ("capture", "remove")
    need(not (takes and run.has("piece.no") and not run.has("piece.remaining")))
    has_object = bool(verb and any(phrase.kind == "piece" and not phrase.has("it") for phrase in run.after(verb)))
    is_active = takes and (has_object or given(verb).form != "ed")
    if verb and verb.kind != "leave" and run.has("leave"):
        # "Loses four (leaving two)" says one thing twice.
        part = _how_few(Run([clause for clause in run.clauses if not clause.has("leave")]), verb)
    else:
        part = _how_few(run, verb)
    takes_ours = verb and any(p.kind == "piece" and p.has("own") and not p.has("enemy") for p in run.after(verb))
    is_theirs = not (_opponent_as_subject(run) or takes_ours) if is_active else run.has(*_THE_OPPONENT)
    part.outcome = _outcome(draft, for_the_opponent=is_theirs)
    draft.add(part)


def _how_few(run: Run, verb: Phrase | None) -> Losing:
    kind = verb.kind if verb else ""
    count = _count(run) or (1 if run.has("piece.single") else None)
    if run.has("piece.all-but"):
        return Losing(count=given(count))
    if run.has("piece.last"):
        need(verb or run.has("used-up"))
        return Losing(count=1 if kind in ("reduce", "leave") else 0)
    is_all = run.has("piece.all", "piece.each") and verb and not (count and kind == "reduce")
    if is_all or run.has("piece.no", "capture.all", "used-up"):
        return Losing(count=0)
    if kind == "shed" and not count:
        # "The idea is to get rid of your men" may be followed by how many are enough.
        need(any(phrase.form == "s" for phrase in run.all("piece")))
        return Losing(count=0, is_loose=True)
    if kind in ("capture", "remove", "shed"):
        return Losing(taken=given(count, "it does not say how many"))
    need(
        run.has("reduce", "leave", "piece.remaining", "piece.fewer-than", "piece.at-most", "only", "bound.at-most")
        or count == 1
        or (run.has("player") and any(phrase.prep == "in" for phrase in run.all("piece")) and not run.verb)
    )
    need(not run.has("piece.at-least"))
    return Losing(count=given(count) - run.has("piece.fewer-than"))


@reads(
    "not-move|stuck|not-play|not-place|block|not-capture|not-jump",
    f"""{_WHEN} not-move.other piece.enemy.all.remaining.other.two player.all.two.enemy.other space.empty leave move
    reduce.him available again stuck.him reduce still turn.start indifferent""",
)
def being_stuck(run: Run, draft: Draft) -> None:
    """ "... cannot move"."""
    need(not run.has("not-capture", "not-jump") or every_move_captures(draft))
    need(not run.has("not-place") or not draft.all(Path) or run.has("not-move"))
    subjects = run.before(run.verb) if run.verb else []
    need(
        not any(p.kind == "piece" and p.form == "bare" and not p.has("all", "it", "no") for p in subjects),
        "one piece is stuck",
    )
    if run.has("player.all", "player.two", "player.each", "piece.two"):
        need(draft.outcome == "draw")
        draft.say(NoMove(outcome="pass"))
    else:
        blocks = any(verb.form != "ed" and run.after(verb) for verb in run.all("block")) or run.has("block.by")
        is_theirs = not _opponent_as_subject(run) if blocks else run.has(*_THE_OPPONENT)
        is_vague = any(p.kind == "piece" and p.has("it") for p in subjects) and not (blocks or is_theirs)
        need(not is_vague or draft.outcome != "win", "it does not say whose pieces cannot move")
        draft.say(NoMove(outcome=_outcome(draft, for_the_opponent=is_theirs)))


@reads("move.last", f"{_WHEN} play place move.capturing piece.enemy.other player.enemy.other")
def moving_last(run: Run, draft: Draft) -> None:
    """ "... makes the last move"."""
    need(not run.has("move.capturing") or every_move_captures(draft))
    draft.say(NoMove(outcome=OPPOSITE[_outcome_for_subject(run, draft)]))


@reads(
    "fill|used-up|space.no|occupied|space.all",
    f"""{_WHEN} space.all.number.empty.remaining board.whole not not-win not-lose not-get not-form not-connect player.no
    before piece.number.no in-a-row line.no.number chain.no safe connect not-count fill.full player.all""",
    spans=True,
)
def filling_up(run: Run, draft: Draft) -> None:
    """ "... the board fills up"."""
    need(draft.outcome == "draw" and run.has("board", "space"))
    draft.say(FullBoard())


@reads(
    "repeat|position",
    f"{_WHEN} position.same times.number.ordinal piece.ordinal.number turn.ordinal.number repeat reach",
)
def repeating(run: Run, draft: Draft) -> None:
    """ "... the same position comes up a third time"."""
    counts = {number for phrase in run.phrases for number in phrase.numbers + phrase.ordinals}
    need(draft.outcome == "draw" and counts == {3})
    draft.say(Repetition())


CONDITIONS = (moving_last, being_stuck, filling_up, repeating, connecting, lining_up, reaching, reducing)
