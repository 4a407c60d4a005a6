"""Capture by replacement, captures whose way is still to be said, and moves that capture nothing."""

from ludiary._extraction.bearings import Bearing
from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    KNIGHT,
    ONE_SPACE,
    Aimed,
    Charging,
    Distance,
    Flanking,
    Jumping,
    Marching,
    Part,
    Path,
    Placing,
    Taking,
    need,
)
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import whose
from ludiary._extraction.readers.travel import REACH, allow_passing, crossed, distance_in, path_named
from ludiary._spec.grid import Capturing, Clarification

_ARRIVING = ("move", "land", "place", "stop", "get", "hit", "reach")


def absorb_pending(part: Aimed | Charging, draft: Draft) -> None:
    """Let a way of capturing take over a capture whose way had not been said: "It captures forward. It jumps..."."""
    pending = draft.last(Taking)
    if (
        not pending
        or pending.distance not in (None, ONE_SPACE)
        or (pending.replaces and not isinstance(part, Charging))
    ):
        return
    if isinstance(part, Charging) and (pending.bearing or pending.distance):
        return
    if isinstance(part, Jumping) and not (draft.is_fresh(pending) or draft.sentence - 1 in pending.by):
        return
    if isinstance(part, Aimed):
        part.bearing = part.bearing or pending.bearing
        part.extra = part.extra or pending.extra
        part.banned |= pending.banned
    if isinstance(part, Jumping):
        part.learn(takes=pending.is_said or None, over=None if pending.is_said else "enemy")
    elif isinstance(part, Flanking | Charging):
        part.takes |= pending.is_said
    part.by |= pending.by
    del draft.parts[pending.id]


@reads(
    "capture|remove|replace|land|piece.enemy|space.enemy|space.his|piece.landed|space.landing|piece.his|piece.it|player.he|set-up",
    f"""{REACH} capture.one remove move.same land jump holding replace same-way as-in-chess at-once get set-up stop place hit
    reach piece.enemy.adjacent.all.jumped.captured.capturing.other.single.landed.both player.enemy all-ways ways
    space.enemy.occupied.same.landing occupied in-range move.long.short ways.first.second""",
)
def taking(run: Run, draft: Draft) -> None:
    """ "It captures | by moving onto an enemy", "captures are diagonally forward", "which is removed"."""
    lands, takes = _lands_on_enemy(run, draft), run.has("capture", "remove")
    need(
        lands
        or takes
        or (run.has("piece.enemy", "set-up") and not run.has(*_ARRIVING) and _is_about_capture(run, draft))
    )
    need(not run.has("jump") or run.has("chess.knight"))
    need(not any(phrase.has("all") and phrase.has("enemy") for phrase in run.all("piece")))
    need(not (run.has("replace") and draft.in_hand(Flanking)), "a flanked piece changes sides")
    _check_victim(run, draft)
    if takes and (named := path_named(run, draft)):
        draft.amend(named).takes = True
    distance, bearing = distance_in(run), bearing_in(run)
    over = crossed(run, draft) if run.has("over") else None
    need(over is not None or not run.has("piece.both", "space.empty"))
    if lands:
        run.take("if", "must", "or", "also", "only", "instead", "from")
    elif bearing or distance:
        run.take("must", "also", "or", "only", "instead", "from")
    elif takes and run.later and not run.has("piece.enemy") and _describes(run):
        run.take("if", "only", "also", "instead", "or")
    elif takes:
        _take_mere_words(run, draft)
    elif run.linked("if"):
        run.take("if")
    if lands and run.take("optional"):
        draft.say(Capturing(compulsory=False))

    if _moves_too(run, draft) and (distance or bearing):
        draft.add(Taking(is_said=True, travels=True, replaces=lands or None))
        draft.add(Path(distance=distance, bearing=bearing, takes=True))
        draft.act = "move"
        return
    if not lands and not (distance and bearing) and not run.has("chess") and (other := _other_way(run, draft)):
        _more_about(other, run, draft, distance, bearing)
        return
    part = _capture_for(run, draft, lands, distance, bearing)
    part.learn(distance=distance, replaces=lands or run.has("as-in-chess") or None)
    part.travels |= run.has("chess", "same-way", "move.same") or any(
        p.kind == "space" and p.numbers for p in run.phrases
    )
    part.is_said |= takes
    part.any_move |= run.has("all-ways")
    aim(part, bearing, run)
    if over is not None:
        allow_passing(part, over, run)
    draft.act = "capture"


def _is_about_capture(run: Run, draft: Draft) -> bool:
    return any(c.has("capture", "remove", "land", "replace", "jump") for c in run.later) or (
        draft.act == "capture" and draft.is_fresh(draft.topic)
    )


def _describes(run: Run) -> bool:
    """Whether a bare "capture" only opens a description: "when it captures, it goes like a rook"."""
    return not (run.linked("if") and run.verb and run.verb.form == "ed") and any(
        clause.has("directions", "chess", "jump", "replace", "land", "flank", "between", "move.by", "piece.enemy")
        for clause in run.later
    )


def _take_mere_words(run: Run, draft: Draft) -> None:
    """Words beside "is removed" or "captures" that leave the rule as it is."""
    if draft.is_fresh(draft.topic):
        run.take("sequence")
        if run.linked("or") and draft.act == "move":
            run.take("or")
    if run.has("piece.jumped", "piece.enemy", "same-way", "all-ways", "move", "ways"):
        run.take("only")
    if run.has("capture") and not run.has("piece.enemy") and run.verb and run.verb.form != "ed":
        run.take("also")


def _check_victim(run: Run, draft: Draft) -> None:
    """Only an enemy is ever taken: not one's own piece, nor the one that captures."""
    verb = run.verb
    if not verb or verb.kind not in ("capture", "remove"):
        return
    is_passive = verb.form == "ed"
    victims = [p for p in (run.before(verb) if is_passive else run.after(verb)) if p.kind == "piece" and not p.prep]
    need(
        not any(p.has("own", "both", "capturing") and not p.has("enemy") for p in victims),
        "a player's own piece is taken",
    )
    if is_passive and run.earlier and not victims and not run.clauses[0].links:
        last = run.earlier[-1]
        need(
            not (
                last.verb
                and last.verb.form != "ed"
                and last.has("who")
                and not last.has("piece.enemy", "piece.it", "space.landing")
            )
            or run.near("piece.enemy")
        )


def _lands_on_enemy(run: Run, draft: Draft) -> bool:
    if run.has("replace", "piece.landed") or (run.has("place") and run.precedes("replace")):
        return True
    if run.has("holding", "space.occupied", "occupied", "space.landing") and run.has("piece.enemy", "space.enemy"):
        return draft.act != "pass" or run.has("space.landing")
    if run.has("piece.enemy") and not run.has("over", "beside"):
        there = any(p.kind == "there" or (p.kind == "space" and p.has("this") and p.prep) for p in run.phrases)
        if run.has("land") or (
            there and type(draft.topic) is Path and draft.act != "pass" and not run.has("directions")
        ):
            return True
    verbless = not run.verb and not run.opens
    arrives = run.has(*_ARRIVING) or verbless
    return arrives and any(
        _is_enemys(phrase, run, draft) for phrase in run.phrases if phrase.prep in ("on", "to", "in")
    )


def _is_enemys(target: Phrase, run: Run, draft: Draft) -> bool:
    if target.kind == "space":
        return target.has("enemy") or (
            target.has("his") and not target.has("own") and run.near("capture", "remove", "piece.enemy")
        )
    if target.kind not in ("piece", "player"):
        return False
    sides = whose(target, draft)
    return sides == {"enemy"} or (
        not sides and run.near("capture", "remove") and (target.has("it", "he") or run.near("piece.enemy"))
    )


def _other_way(run: Run, draft: Draft) -> Part | None:
    """The jump, flank or line that a capture with no way of its own is part of."""
    topic = draft.topic
    if run.has("piece.jumped"):
        need(draft.all(Jumping), "a piece that is passed over is captured")
        return draft.last(Jumping)
    is_passive = bool(run.verb and run.verb.form == "ed")
    if isinstance(topic, Jumping):
        is_new = run.linked("but") or (run.opens and not is_passive and not run.has("this-way") and run.later)
        return topic if topic.takes or (not is_new and topic.over != "own") else None
    if isinstance(topic, Flanking | Charging):
        return topic
    ways = draft.captures()
    return ways[0] if len(ways) == 1 and not isinstance(ways[0], Taking) and not run.later else None


def _more_about(way: Part, run: Run, draft: Draft, distance: Distance | None, bearing: Bearing | None) -> None:
    way = draft.speak_of(way)
    need(distance in (None, ONE_SPACE) and not run.has("over"))
    if isinstance(way, Jumping) and run.has("capture", "remove"):
        way.learn(takes=True)
        way.spares_friends |= run.has("piece.enemy") or run.follows("piece.enemy")
        draft.act = "jump"
    elif isinstance(way, Flanking | Charging):
        way.takes = True
    if isinstance(way, Aimed):
        aim(way, bearing, run)
    else:
        need(bearing is None)


def _capture_for(run: Run, draft: Draft, lands: bool, distance: Distance | None, bearing: Bearing | None) -> Taking:
    """The capture that the run speaks of: a new one, one that it goes on describing, or the move just described."""
    path = draft.in_hand(Path)
    need(not (path and draft.act == "pass" and not lands and not distance), "a piece that is passed over is captured")
    if path and not distance and not bearing and _only_captures(run, path, lands, draft):
        need(len(path.by) == 1 or run.has("must"))
        del draft.parts[path.id]
        return draft.add(Taking(**vars(path) | {"travels": True}))
    if path and not distance and not bearing and not run.has("all-ways") and (lands or run.has("same-way")):
        draft.amend(path).takes = not path.to_empty or run.linked("or")
    last = draft.last(Taking)
    is_another = last and distance and last.distance and (last.distance != distance or (bearing and last.bearing))
    return draft.speak_of(last) if last and not is_another else draft.add(Taking())


def _only_captures(run: Run, path: Path, lands: bool, draft: Draft) -> bool:
    """ "It moves one space diagonally, onto an enemy": what looked like a move is a capture."""
    if path.to_empty or run.has("may", "or", "if", "optional", "piece.any", "piece.landed", "also"):
        return False
    if run.has("capture.to"):
        need(
            run.has("only")
            or run.follows("only")
            or not any(t.meaning == ("or",) for p in run.earlier[-1].phrases for t in p.terms),
            "it does not say which directions are for capturing",
        )
        return True
    return lands and (run.has("must") or (not run.verb and not run.linked("and")))


def _moves_too(run: Run, draft: Draft) -> bool:
    """ "They move and capture like kings"."""
    return run.linked("and", "or") and run.follows("move") and draft.act == "move" and not draft.in_hand(Path)


@reads(
    "not-capture|not-remove|not-replace",
    """move.quiet.same.long.short ways.first.second piece.single.enemy.jumped.all.both.other.adjacent player.all
    space.any all-ways same-way chess.king.queen.rook.bishop.knight or in-chess ways except as-in-chess also""",
)
def no_capturing(run: Run, draft: Draft) -> None:
    """ "There are no captures", "a lone piece never takes", "the jumped piece is not removed"."""
    topic, verb = draft.topic, run.verb
    is_passive = bool(verb and verb.form == "ed")
    if run.has("piece.single") and not is_passive:
        for path in draft.all(Path):
            draft.amend(path).learn(quiet=True)
        if charging := draft.last(Charging):
            draft.speak_of(charging).learn(single=False)
    elif draft.act == "pass" and is_passive:
        need(isinstance(topic, Path) and (draft.amend(topic).over or topic.distance == KNIGHT))
    elif run.has("piece.jumped") or (isinstance(topic, Jumping) and not run.has("move", "all-ways")):
        _spare_the_jumped(run, draft)
    elif type(topic) is Path or (
        run.has("move", "all-ways", "chess", "same-way", "not-replace", "this-way", "ways") and draft.all(Path)
    ):
        need(not run.has("piece.single") and not (run.has("piece.own") and is_passive))
        paths = [topic] if type(topic) is Path and not run.has("all-ways") else draft.all(Path)
        if named := path_named(run, draft):
            paths = [named]
        if run.has("chess"):
            paths = [path for path in draft.all(Path) if path.distance == distance_in(run)]
        if _is_general(run) and not draft.captures():
            paths = draft.all(Path)
            draft.say(Clarification(point="no-captures"))
        need(paths)
        for path in paths:
            draft.speak_of(path).learn(quiet=True)
    elif run.has("piece.own") and is_passive:
        draft.say(Clarification(point="never-on-a-friend"))
    else:
        need(isinstance(topic, Placing | Marching) or not draft.captures(), "it contradicts what was said before")
        need(not run.has("piece.single"))
        if isinstance(topic, Marching) and not _is_general(run):
            need(not draft.all(Charging) and draft.amend(topic))
        else:
            draft.say(Clarification(point="no-captures"))


def _is_general(run: Run) -> bool:
    """Whether it denies all captures, and not only those by the move in hand."""
    if run.has(
        "move", "this-way", "all-ways", "same-way", "chess", "not-replace", "piece.it", "player.he", "piece.this"
    ):
        return False
    return (
        bool(run.verb and (run.verb.form == "ed" or not run.before(run.verb)))
        and not run.linked("and", "but", "who")
        and not run.has("may")
    )


def _spare_the_jumped(run: Run, draft: Draft) -> None:
    if not draft.all(Jumping):
        need(draft.speak_of(draft.last(Path)).over)
        return
    jump = draft.speak_of(draft.last(Jumping))
    if run.has("piece.own") and jump.over != "own" and (jump.takes or jump.over == "any"):
        jump.spares_friends = True
    else:
        jump.learn(takes=False)


@reads("stay|safe|not", "piece.jumped.all.both.enemy.other space.any")
def jumped_piece_stays(run: Run, draft: Draft) -> None:
    """ "Jumped pieces remain", "but your own are not"."""
    need(run.has("piece.jumped") or (isinstance(draft.topic, Jumping) and run.has("piece")))
    need(not run.take("not") or (run.has("piece.own") and run.follows("remove", "capture")))
    _spare_the_jumped(run, draft)


@reads(
    "only-captures|not-move|not",
    "space.empty piece.all player.all must only only-captures or chess.king.queen.rook.bishop.knight",
)
def only_captures(run: Run, draft: Draft) -> None:
    """ "Every move must be a capture", "moves to empty spaces are not allowed"."""
    run.take("not")
    need(run.has("only-captures") != run.has("space.empty"))
    paths = draft.all(Path)
    if isinstance(draft.topic, Taking) and not run.has("only-captures") and (paths or run.has("this-way", "chess")):
        draft.amend(draft.topic)
        return
    need(not run.has("chess"))
    _capture_with_every_move(draft)


def _capture_with_every_move(draft: Draft) -> None:
    for path in draft.all(Path):
        need(not path.to_empty, "it contradicts what was said before")
        draft.amend(path).only_takes = True
    draft.say(Clarification(point="no-other-move"))


@reads("not-move not-capture", "piece.all.enemy", spans=True)
def never_without_capturing(run: Run, draft: Draft) -> None:
    """ "No piece may move without capturing"."""
    need(len(run.clauses) == 2 and not run.clauses[1].links - {"who"} and run.clauses[1].moods == {"not"})
    _capture_with_every_move(draft)


@reads(
    "ends-turn",
    "capture jump if after even at-once jump.one.further capture.one.further available piece.other.enemy space.his.enemy in-a-row again move",
    spans=True,
)
def capture_ends_the_move(run: Run, draft: Draft) -> None:
    """ "A capture ends the move"."""
    need(run.has("even") or not run.has("again", "move", "jump.further", "capture.further", "available"))
    ways = draft.captures()
    part = draft.last(Jumping) if run.has("jump") else draft.topic if draft.topic in ways or not ways else ways[-1]
    part = draft.speak_of(part)
    need(isinstance(part, Jumping | Charging | Taking | Flanking))
    if isinstance(part, Jumping):
        part.learn(chain="no")


FRAMES = (capture_ends_the_move, only_captures, never_without_capturing, taking, no_capturing, jumped_piece_stays)
