"""Capture by replacement, and captures whose way is still to be said."""

from ludiary._extraction.bearings import Bearing
from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    ONE_SPACE,
    Aimed,
    Charging,
    Distance,
    Flanking,
    Jumping,
    Part,
    Path,
    Reaching,
    Taking,
    need,
    refuse,
)
from ludiary._extraction.readers.directions import aim, bearing_in
from ludiary._extraction.readers.owners import whose
from ludiary._extraction.readers.travel import REACH, allow_passing, crossed, distance_in, path_named
from ludiary._spec.grid import Capturing

_ARRIVING = ("move", "land", "place", "stop", "get", "hit", "reach")
_TAKING = ("capture", "remove")


def absorb_pending(part: Jumping | Flanking | Charging, draft: Draft) -> None:
    """Let a way of capturing take over a capture whose way had not been said: "It captures forward. It jumps..."."""
    pending = draft.last(Taking)
    if pending is None or not _is_pending(pending, part, draft):
        return
    if isinstance(part, Aimed):
        part.bearing = part.bearing or pending.bearing
        part.extra = part.extra or pending.extra
        part.banned |= pending.banned
    else:
        part.takes_one |= bool(pending.replaces)
    if isinstance(part, Jumping):
        part.learn(takes=pending.is_said or None, over=None if pending.is_said else "enemy")
    else:
        part.takes |= pending.is_said
    part.by |= pending.by
    del draft.parts[pending.id]


def _is_pending(capture: Taking, part: Part, draft: Draft) -> bool:
    if isinstance(part, Charging):
        return not capture.bearing and not capture.distance
    if capture.ignores_bans:
        return False
    is_recent = isinstance(part, Flanking) or not capture.by.isdisjoint((draft.sentence, draft.sentence - 1))
    return is_recent and not capture.replaces and capture.distance in (None, ONE_SPACE)


@reads(
    """capture|remove|replace|land|piece.enemy|space.enemy|space.his|piece.landed|space.landing|piece.his|piece.it
    |player.he|set-up|place|beside""",
    f"""{REACH} capture.one move.same.single.long.short jump holding same-way as-in-chess get stop hit reach stay
    in-range piece.enemy.adjacent.all.jumped.captured.capturing.other.single.landed.both.first.attacked player.enemy
    all-ways space.enemy.occupied.same.landing occupied ways.first.second""",
)
def taking(run: Run, draft: Draft) -> None:
    """ "It captures | by moving onto an enemy", "captures are diagonally forward", "which is removed"."""
    lands, takes = _lands_on_enemy(run, draft), run.has(*_TAKING)
    need(lands or takes or _only_places_the_victim(run, draft))
    _check_victim(run, draft, lands)
    _check_beside(run)
    is_of_one_move = takes and _single_out_move(run, draft)
    distance, bearing = None if is_of_one_move else distance_in(run), bearing_in(run)
    over = crossed(run, draft) if run.has("over") else None
    need(over is not None or not run.has("piece.both", "space.empty"))
    need(run.has("chess.knight") or not run.has("jump"))
    if run.has("move.step") and not distance and not is_of_one_move:
        _check_step(run, draft)
    _take_telling_words(run, draft, lands, bool(distance or bearing))

    if not (lands or (distance and bearing) or run.has("chess")) and (other := _other_way(run, draft)):
        _more_about(other, run, draft, distance, bearing)
        return
    part = _capture_for(run, draft, lands, distance, bearing)
    part.learn(distance=distance, replaces=lands or run.has("as-in-chess") or None)
    part.travels |= run.has("chess", "same-way", "move.same") or any(space.numbers for space in run.all("space"))
    part.is_said |= takes
    part.any_move |= run.has("all-ways") or (lands and run.opens and run.has("also") and not takes)
    # "They move and capture like kings."
    part.is_also_the_move |= takes and run.linked("and", "or") and draft.act == "move" and not draft.all(Path)
    aim(part, bearing, run)
    if over is not None:
        allow_passing(part, over, run)
    draft.act = "capture"


def _check_beside(run: Run) -> None:
    """In "beside it, in front or behind" and "in front or beside it", the word may mean sideways, or only adjacent."""
    if not run.has("beside", "adjacent", "piece.adjacent"):
        return
    ways = bearing_in(Run(run.later[:1])) if run.precedes("directions") and not run.later[0].verb else None
    is_first = ways and not any(across for across, _ in ways.steps)
    is_last = run.linked("or") and run.follows("directions") and not run.verb and not run.has("directions")
    refuse(is_first or is_last, "its directions can be taken in two ways")


def _lands_on_enemy(run: Run, draft: Draft) -> bool:
    # "The first enemy that it meets" is the one that it lands on.
    is_met = run.has("piece.attacked") or (run.has("piece.first") and run.has("piece.enemy"))
    need(not run.has("piece.first", "piece.attacked") or (is_met and isinstance(draft.topic, Path)))
    need(not run.has("stay") or (run.has("space.his") and draft.act == "capture"))
    if run.has("replace", "piece.landed", "piece.attacked", "stay") or (run.has("place") and run.precedes("replace")):
        return True
    if run.has("land.by") and draft.act == "capture" and len(run.phrases) == 1:
        return True
    if run.has("holding", "space.occupied", "occupied", "space.landing") and run.has("piece.enemy", "space.enemy"):
        return draft.act != "pass" or run.has("space.landing")
    if run.has("piece.enemy") and not run.has("over", "beside"):
        is_there = run.has("there") or any(space.has("this") and space.prep for space in run.all("space"))
        if run.has("land") or (
            is_there and type(draft.topic) is Path and draft.act != "pass" and not run.has("directions")
        ):
            return True
    arrives = run.has(*_ARRIVING, "all-ways") or (not run.verb and not run.opens)
    return arrives and any(
        _is_enemys(phrase, run, draft) for phrase in run.phrases if phrase.prep in ("on", "to", "in")
    )


def _is_enemys(target: Phrase, run: Run, draft: Draft) -> bool:
    if target.kind == "space":
        return target.has("enemy") or (
            target.features >= {"his"} and not target.has("own") and run.near(*_TAKING, "piece.enemy")
        )
    if target.kind not in ("piece", "player"):
        return False
    if sides := whose(target, draft):
        return sides == {"enemy"}
    return run.near(*_TAKING) and (target.has("it", "he") or run.near("piece.enemy") or run.has("land.by"))


def _only_places_the_victim(run: Run, draft: Draft) -> bool:
    """ "An enemy on the next square, | ... can be jumped", "it takes an enemy | standing diagonally ahead"."""
    is_to_come = any(clause.has(*_TAKING, "land", "replace", "jump") for clause in run.later)
    is_in_hand = draft.act == "capture" and draft.is_fresh(draft.topic)
    return run.has("piece.enemy", "set-up", "beside") and not run.has(*_ARRIVING) and (is_to_come or is_in_hand)


def _check_victim(run: Run, draft: Draft, lands: bool) -> None:
    """What is taken is one enemy piece, and it leaves the board."""
    enemies = [piece for piece in run.all("piece") if piece.has("enemy")]
    refuse(any(piece.has("all", "unbroken") or (piece.form == "s" and run.has("in-a-row")) for piece in enemies))
    is_taken = run.near("piece.own") and run.verb and run.verb.form == "ed" and draft.has(Flanking, Jumping)
    refuse(run.has("replace") and (is_taken or draft.in_hand(Flanking)), "a captured piece changes sides")
    refuse(run.has("capture.one", "piece.one") and draft.all(Flanking) and not lands, "a move may flank only one piece")
    verb = run.verb
    if verb is None or verb.kind not in _TAKING:
        return
    victims = [
        p for p in (run.before(verb) if verb.form == "ed" else run.after(verb)) if p.kind == "piece" and not p.prep
    ]
    refuse(
        any(p.has("own", "both", "capturing") and not p.has("enemy") for p in victims), "a player's own piece is taken"
    )
    if any(victim.has("it") for victim in victims):
        # After "the first across wins": "the opponent has one move to capture it".
        is_an_answer = run.has("capture.to") and run.near("turn.next", "move.one", "turn.one") and draft.has(Reaching)
        is_of_the_crosser = isinstance(draft.topic, Reaching) and verb.form != "ed"
        refuse(is_an_answer or is_of_the_crosser, "a crossing must survive a turn")
    if verb.form == "ed" and not victims and run.earlier and not run.clauses[0].links:
        _check_earlier_victim(run)


def _check_earlier_victim(run: Run) -> None:
    """In "the capturing piece | is removed" and "a piece that captures | is removed", it is the taker that goes."""
    before = run.earlier[-1]
    is_taker = before.verb and before.verb.form == "ing" and not before.has("capture.by", "piece.enemy")
    refuse(is_taker and before.has("capture") and before.has("piece"), "a player's own piece is taken")
    if before.has("who"):
        need(run.near("piece.enemy") or before.has("piece.it", "space.landing"), "a player's own piece is taken")


def _single_out_move(run: Run, draft: Draft) -> bool:
    """ "Only the long move captures": mark that move, and tell whether the run names one."""
    named = path_named(run, draft)
    is_one_of_several = run.has("only") and run.has("move") and len(draft.all(Path)) > 1
    if not named and is_one_of_several and not run.has("directions", "chess", "all-ways"):
        need(run.has("move.this"), "it does not say which of the moves captures")
        named = draft.last(Path)
    if named:
        draft.amend(named).takes = True
    return named is not None


def _check_step(run: Run, draft: Draft) -> None:
    """Where pieces slide, "by stepping onto it" may or may not mean from one space away."""
    is_known = any(capture.distance for capture in draft.all(Taking)) or draft.in_hand(Path) is not None
    is_known |= run.near("space.one", "piece.adjacent", "space.adjacent")
    need(
        is_known or all(path.distance == ONE_SPACE for path in draft.all(Path)),
        "it does not say how far a capture goes",
    )


def _take_telling_words(run: Run, draft: Draft, lands: bool, says_how: bool) -> None:
    if run.has("flatly") and run.has("must"):
        need(lands and not says_how, "only some captures are compulsory")
        draft.say(Capturing(compulsory=True))
    if lands and run.take("optional"):
        draft.say(Capturing(compulsory=False))
    if lands or says_how:
        run.take("must", "or", "also", "only", "instead", "from", *["if"] * lands)
    elif not run.has(*_TAKING):
        run.take("if")
    elif _opens_a_description(run):
        run.take("if", "only", "also", "instead", "or")
    else:
        _take_mere_words(run, draft)


def _opens_a_description(run: Run) -> bool:
    """ "When it captures, | it goes like a rook", but not "if it has captured"."""
    is_past = run.linked("if") and run.verb is not None and run.verb.form == "ed"
    signs = ("directions", "chess", "jump", "replace", "land", "flank", "between", "move.by", "piece.enemy")
    return not is_past and not run.has("piece.enemy") and any(clause.has(*signs) for clause in run.later)


def _take_mere_words(run: Run, draft: Draft) -> None:
    """Words beside "is removed" or "captures" that leave the rule as it is."""
    if draft.is_fresh(draft.topic):
        run.take("sequence", *["or"] * (draft.act == "move"))
    if run.has("piece.jumped", "piece.enemy", "same-way", "all-ways", "move", "ways"):
        run.take("only")
    if run.has("capture") and not run.has("piece.enemy") and run.verb and run.verb.form != "ed":
        run.take("also")


def _other_way(run: Run, draft: Draft) -> Part | None:
    """The jump, flank or line that a capture with no way of its own is part of."""
    topic = draft.topic
    if run.has("piece.jumped"):
        need(draft.all(Jumping), "a piece that is passed over is captured")
        return draft.last(Jumping)
    will_land = run.precedes("land.by", "replace") or (run.precedes("move.by") and run.precedes("space", "chess"))
    if run.opens and will_land and not isinstance(topic, Charging):
        return None
    if isinstance(topic, Jumping):
        is_active = run.verb is None or run.verb.form != "ed"
        is_new = run.linked("but") or (run.opens and is_active and run.later and not run.has("this-way"))
        return topic if topic.takes or (not is_new and topic.over != "own") else None
    if isinstance(topic, Flanking | Charging):
        return topic
    ways = draft.captures()
    return ways[0] if len(ways) == 1 and not isinstance(ways[0], Taking) and not run.later else None


def _more_about(way: Part, run: Run, draft: Draft, distance: Distance | None, bearing: Bearing | None) -> None:
    way = draft.speak_of(way)
    need(distance in (None, ONE_SPACE) and not run.has("over"))
    if isinstance(way, Jumping) and run.has(*_TAKING):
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
    if (path := draft.in_hand(Path)) and not distance:
        refuse(path.over and draft.act == "pass" and not lands, "a piece that is passed over is captured")
        if not bearing and _only_captures(run, path, lands):
            need(len(path.by) == 1 or run.has("must"))
            del draft.parts[path.id]
            capture = Taking(travels=True)
            vars(capture).update(vars(path))
            return draft.add(capture)
        if not bearing and (lands or run.has("same-way")) and not run.has("all-ways"):
            # A capture that was said of the earlier moves holds for them still.
            earlier = [
                other
                for other in draft.all(Path)
                if any(min(other.by) <= min(c.by) < draft.sentence and not c.distance for c in draft.all(Taking))
            ]
            for taker in (*earlier, path):
                draft.amend(taker).takes = not taker.to_empty or run.linked("or")
    last = draft.last(Taking)
    if last is None or not last.distance:
        return draft.speak_of(last) if last else draft.add(Taking())
    need(distance or not (bearing and run.linked("or") and not last.bearing))
    differs = distance and (last.distance != distance or (bearing and last.bearing))
    return (
        draft.add(Taking()) if differs or (_offers_another(run) and not draft.is_fresh(last)) else draft.speak_of(last)
    )


def _offers_another(run: Run) -> bool:
    """ "It may also end on an enemy", "you may capture | by moving diagonally"."""
    says_how_next = run.precedes("move.by") and run.precedes("directions", "chess")
    return run.opens and (run.has("also") or (run.has("may") and says_how_next))


def _only_captures(run: Run, path: Path, lands: bool) -> bool:
    """ "It moves one space diagonally, onto an enemy": what looked like a move is a capture."""
    if path.to_empty or run.has("may", "or", "if", "optional", "piece.any", "piece.landed", "also"):
        return False
    if run.has("capture.to"):
        is_list = any(term.meaning == ("or",) for phrase in run.earlier[-1].phrases for term in phrase.terms)
        need(
            not is_list or run.has("only") or run.follows("only"), "it does not say which directions are for capturing"
        )
        return True
    is_the_only_move = run.linked("who") and any(clause.has("only") and clause.has("move") for clause in run.earlier)
    return lands and (run.has("must") or is_the_only_move or (not run.verb and not run.linked("and")))


@reads(
    "ends-turn",
    """capture.one.further jump.one.further if after even available piece.other.enemy space.enemy in-a-row again
    move""",
    spans=True,
)
def capture_ends_the_move(run: Run, draft: Draft) -> None:
    """ "A capture ends the move", "even if another jump is open"."""
    need(run.has("even") or not run.has("again", "move", "jump.further", "capture.further", "available"))
    ways = draft.captures()
    part = draft.speak_of(
        draft.last(Jumping) if run.has("jump") else ways[-1] if ways and draft.topic not in ways else draft.topic
    )
    need(isinstance(part, Jumping | Charging | Taking | Flanking))
    if isinstance(part, Jumping):
        part.learn(chain="no")


@reads("for-good", "piece.captured capture remove")
def gone_for_good(run: Run, draft: Draft) -> None:
    """ "Captured pieces don't come back"."""
    need(draft.captures() and (run.has("piece.captured", *_TAKING) or run.follows(*_TAKING)))
    draft.amend(draft.captures()[-1])


FRAMES = (capture_ends_the_move, gone_for_good, taking)
