"""Capture by replacement and by flanking, whether it is compulsory, and pieces that have crossed the board."""

from ludiary._extraction.draft import (
    Across,
    Aimed,
    Charging,
    Draft,
    Flanking,
    Jumping,
    Marching,
    Part,
    Path,
    Placing,
    Reaching,
    Taking,
    need,
)
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.readers.shared import AIM, CAPTURE, MOVE, REACH, aim, bearing_with_chess, distance_of, whose
from ludiary._spec.grid import Capturing, Clarification

FAR_RANK = "rank.far.near.enemy.his.last.this.first.it across"


def capturing_part(draft: Draft) -> Part | None:
    """The way of capturing that is spoken of, or else the latest."""
    found = [
        part
        for part in draft.parts
        if isinstance(part, Taking | Flanking | Charging) or (isinstance(part, Jumping) and part.takes)
    ]
    return next((part for part in found if part is draft.topic), found[-1] if found else None)


def absorb_pending(part: Aimed | Charging, draft: Draft) -> None:
    """Let a way of capturing take over a capture whose way had not been said: "It captures forward. It jumps..."."""
    pending = draft.last(Taking)
    if pending and not pending.replaces and pending.distance in (None, ("exactly", 1)):
        if isinstance(part, Aimed):
            part.bearing = part.bearing or pending.bearing
            part.banned |= pending.banned
        else:
            need(pending.bearing is None)
        if isinstance(part, Jumping):
            part.learn(takes=True)
        part.by |= pending.by
        draft.parts = [other for other in draft.parts if other is not pending]
        draft.speak_of(part)


@reads(
    "flank|between",
    f"""{CAPTURE} {MOVE} {AIM} place land get stop set-up form if who after but in-a-row beside beyond at-once this-way
    piece.enemy.number.other.moved.new.single.adjacent.at-least.multiple.unbroken.all.two.same.capturing.whole.moving
    line.enemy.unbroken.whole.one.this.his edge.opposite.each.two.one.other.number.any or optional as-many exactly
    space.empty.this so must together adjacent""",
)
def flanking(run: Run, draft: Draft) -> None:
    """ "An enemy man is captured when you sandwich him between two of yours"."""
    topic = draft.topic
    need(run.has("capture", "remove", "flank") or (isinstance(topic, Taking | Flanking)))
    between = next((phrase for phrase in run.phrases if phrase.prep == "between"), None)
    need(not between or not between.has("enemy"), "a piece between two enemies is not captured in any way we know")
    need(all(phrase.numbers in ((), (1,), (2,)) for phrase in run.phrases) and not run.has("as-many"))
    for phrase in run.all("piece"):
        need(not (phrase.has("enemy") and phrase.numbers == (2,)))
    need(not run.has("edge.all", "edge.number") or run.has("edge.opposite") or run.all("edge")[0].numbers == (2,))
    part = draft.the(Flanking)
    absorb_pending(part, draft)
    aim(part, run.bearing(), run)
    runs = any(
        phrase.has("at-least", "multiple", "unbroken", "whole")
        or (phrase.kind == "line" and not phrase.has("one", "this"))
        for phrase in run.all("piece", "line")
    )
    if runs or any(phrase.has("single") and phrase.has("enemy") for phrase in run.all("piece")):
        part.learn(runs=runs)


@reads(
    "safe|not-capture|not-remove|not-lose between",
    f"""{MOVE} place land stop get if who but piece.enemy.number.two.single.other space.this optional set-up
    not-count this-way""",
)
def safe_between(run: Run, draft: Draft) -> None:
    """ "A man may safely move in between two enemies"."""
    need(run.has("move", "place", "land", "stop", "get"))
    draft.speak_of(draft.last(Flanking))


@reads(
    "piece.single|piece.one|line|piece.multiple|piece.number|piece.more-than|piece.unbroken|several-directions",
    f"""{CAPTURE} not-capture not-remove not-flank flank not safe only but this-way together adjacent in-a-row count also
    at-once piece.enemy.at-least.all.whole line.enemy.unbroken.whole {MOVE} move.one or""",
)
def how_many_flanked(run: Run, draft: Draft) -> None:
    """ "Only single men can be taken this way", "a whole row can be caught", "two together are safe"."""
    need(isinstance(draft.topic, Flanking) or run.has("flank", "not-flank"))
    part = draft.speak_of(draft.last(Flanking))
    if run.has("several-directions"):
        need(not run.has("not", "not-capture", "only") and len(run.clauses) == 1)
        return
    denied = run.has("not-capture", "not-remove", "not-flank", "not", "safe")
    several = run.has("line", "piece.multiple", "piece.number", "piece.more-than", "piece.unbroken", "piece.at-least")
    need(len(run.clauses) == 1 and not run.has("move"))
    need(several or (not denied and run.has("only", "piece.single")))
    need(denied or not run.has("piece.number") or run.has("piece.at-least"))
    part.learn(runs=several and not denied)


@reads(
    "capture|remove|replace|piece.enemy|land",
    f"""{CAPTURE} {MOVE} {AIM} {REACH} land jump holding replace same-way as-in-chess in-chess if who but or must instead
    piece.enemy.adjacent.all.jumped.captured.capturing.other.single.plain beside at-once get set-up stop place over
    space.enemy.his.this.empty.occupied.any.it.same in-a-row this-way use optional exactly""",
)
def taking(run: Run, draft: Draft) -> None:
    """ "It captures by moving onto an enemy", "captures are diagonally forward", "which is removed"."""
    need(run.has("chess.knight") or not run.has("jump"))
    need(all(phrase.kind == "space" for phrase in run.phrases if phrase.prep == "over"))
    need(not any(phrase.has("all") and phrase.has("enemy") for phrase in run.all("piece")))
    lands = _lands_on_enemy(run, draft)
    takes = run.has("capture", "remove")
    need(lands or takes)
    need(lands or not run.has("if", "must", "optional") or (run.has("directions", "chess") and not run.has("if")))
    need(lands or not run.has("place", "land", "stop", "get"))
    distance, bearing = distance_of(run), bearing_with_chess(run)
    for clause in run.clauses[1:]:
        travels = clause.has("move") and clause.has("directions", "chess", "space.one", "space.number")
        need(not (travels and clause.has("and", "or", "but") and not clause.has("capture", "piece.enemy")))
    if _moves_too(run):
        path = draft.add(Path(distance=distance, bearing=bearing)) if distance else draft.speak_of(draft.last(Path))
        need(distance or bearing is None)
        path.takes = lands or run.has("chess")
        draft.add(Taking(replaces=path.takes or None))
        return
    part = _capture_spoken_of(run, draft, lands or run.has("chess"), distance is not None, bearing is not None)
    if isinstance(part, Taking):
        part.learn(distance=distance, replaces=lands or run.has("chess", "as-in-chess") or None)
    if isinstance(part, Aimed):
        aim(part, bearing, run)
    else:
        need(bearing is None)
    if lands and run.has("optional"):
        draft.say(Capturing(compulsory=False))


def _lands_on_enemy(run: Run, draft: Draft) -> bool:
    if run.has("replace"):
        return True
    targets = [phrase for phrase in run.all("piece", "space", "player") if phrase.prep in ("on", "to", "in")]
    arrives = run.has("move", "land", "place", "stop", "get") or (not run.opens and not run.has("capture", "remove"))
    if run.has("holding", "space.occupied") and run.has("piece.enemy", "space.enemy"):
        return True
    for target in targets:
        if target.kind == "space" and not target.has("enemy", "his", "occupied"):
            continue
        if arrives and (whose(target, draft) == "enemy" or run.has("capture", "remove", "piece.enemy")):
            need(not (target.has("own") and not target.has("enemy")))
            return True
    return run.has("land") and run.has("piece.enemy") and not run.has("beside", "space.empty")


def _moves_too(run: Run) -> bool:
    """ "They move and capture like kings", "it moves to an empty space or onto an enemy"."""
    first = run.clauses[0]
    if len(run.clauses) > 1 and first.has("move") and not first.has("capture", "piece.enemy", "space", "directions"):
        return run.clauses[1].has("and", "or") and run.clauses[1].has("capture") and not first.has("chess")
    return False


def _capture_spoken_of(run: Run, draft: Draft, replaces: bool, has_distance: bool, has_bearing: bool) -> Part:
    topic = draft.topic
    if not replaces and (isinstance(topic, Jumping) or run.has("piece.jumped")) and not (has_distance and has_bearing):
        jump = draft.speak_of(draft.last(Jumping))
        need(
            jump.over != "any" or run.has("piece.enemy"), "it does not say whether a player's own pieces are taken too"
        )
        jump.learn(takes=True)
        return jump
    need(
        not run.has("piece.jumped")
        and not (type(topic) is Path and draft.is_fresh(topic) and topic.over and not replaces)
    )
    if type(topic) is Path and draft.is_fresh(topic) and not run.opens and not has_bearing and not has_distance:
        only_capture = not run.has("may", "or", "and", "if") and not topic.to_empty and not run.has("space.empty")
        if (
            only_capture
            and not run.has("move", "land", "replace", "same-way")
            and (replaces or (run.all("capture")[:1] and run.all("capture")[0].prep == "to"))
        ):
            return _turn_into_capture(topic, draft)
        if replaces and len(draft.all(Path)) > 1 and not run.has("piece.any"):
            topic.takes = True
    need(not run.has("space.empty") or (replaces and run.has("or")) or not replaces)
    last = capturing_part(draft)
    if isinstance(last, Taking):
        is_other = (has_distance and last.distance is not None) or (has_bearing and last.bearing and has_distance)
        return draft.add(Taking()) if is_other else draft.speak_of(last)
    if last and not replaces and not has_distance:
        return draft.speak_of(last)
    return draft.add(Taking())


def _turn_into_capture(path: Path, draft: Draft) -> Taking:
    """ "It moves one space diagonally, onto an enemy": what looked like a move is a capture."""
    draft.parts = [part for part in draft.parts if part is not path]
    return draft.add(Taking(by=path.by, bearing=path.bearing, distance=path.distance, banned=path.banned))


@reads(
    "not-capture|not-remove|stay|safe",
    f"""{MOVE} move.quiet piece.single.enemy.jumped.all.both nothing this-way but so or who jump land over pass
    player.nobody.any space.any.this not-land replace not-jump""",
)
def no_capturing(run: Run, draft: Draft) -> None:
    """ "There are no captures", "a lone piece never takes", "the jumped piece is not removed"."""
    topic = draft.topic
    need(run.has("not-capture", "not-remove") or run.has("piece.jumped", "pass") or isinstance(topic, Jumping))
    need(not run.has("not-jump", "not-land") or len(run.clauses) == 1)
    if run.has("piece.single") and draft.all(Marching) + draft.all(Path) and not run.has("piece.enemy"):
        for path in draft.all(Path):
            path.learn(quiet=True)
        draft.speak_of(draft.last(Charging) or draft.last(Path))
    elif run.has("piece.jumped", "jump") or (isinstance(topic, Jumping) and not run.has("move")):
        jump = draft.speak_of(draft.last(Jumping) or draft.last(Path))
        if isinstance(jump, Jumping) and not (run.has("piece.own") and jump.over == "any"):
            jump.learn(takes=False)
    elif run.has("pass", "over"):
        need(draft.speak_of(draft.last(Path)).over)
    elif type(topic) is Path or (run.has("move", "land", "replace") and draft.all(Path)):
        need(run.has("move", "land", "replace", "this-way", "piece.it", "player.he") or not capturing_part(draft))
        draft.speak_of(draft.last(Path)).learn(quiet=True)
        if not run.has("move", "land", "replace", "this-way") and run.opens and not run.has("piece.it", "player.he"):
            draft.say(Clarification(point="no-captures"))
    else:
        need(isinstance(topic, Placing | Marching) or not capturing_part(draft), "it contradicts an earlier sentence")
        draft.say(Clarification(point="no-captures"))


@reads(
    "capture|jump|not-refuse|remove must|optional|not-refuse",
    f"if but available while-able piece.enemy player.nobody player.any start choice capture.one {MOVE} who only so",
)
def compulsion(run: Run, draft: Draft) -> None:
    """ "If you can capture you must", "jumping is optional"."""
    need(not (run.has("must") and run.has("optional")) and not run.has("move"))
    need(run.has("capture") or any(jump.takes for jump in draft.all(Jumping)) or run.has("optional"))
    need(not (run.has("remove") and not run.has("capture")) and not run.has("only"))
    if run.has("capture") or any(jump.takes is not False for jump in draft.all(Jumping)):
        draft.say(Capturing(compulsory=not run.has("optional")))
    else:
        draft.speak_of(draft.last(Jumping))


@reads("optional", "but or", eager=True)
def capture_at_will(run: Run, draft: Draft) -> None:
    need(isinstance(draft.topic, Taking) and draft.is_fresh(draft.topic))
    draft.say(Capturing(compulsory=False))


@reads("choice", "but if capture jump piece.multiple available optional piece.more-than between")
def free_choice(run: Run, draft: Draft) -> None:
    """ "With several on offer you may pick"."""
    need(draft.said(Capturing) and run.has("may", "optional"))
    draft.say(draft.said(Capturing)[-1])


@reads(
    "rank|across|not-leave|not-capture|not-move|still|move",
    f"""{FAR_RANK} reach get land set-up if after who but safe not-remove capture stay must again not-leave from
    {MOVE} not-move.go directions along-line or only piece.all not""",
)
def across(run: Run, draft: Draft) -> None:
    """ "Pieces on the far rank cannot be captured", "they may not leave it", "they can still move and capture"."""
    named = run.has("rank.far", "rank.last", "rank.enemy", "across")
    bare = not named and not run.has("rank") and not run.has("not-capture", "not-move", "not-leave", "safe", "stay")
    need(named or isinstance(draft.topic, Across) or (draft.all(Reaching) and (run.has("not-leave") or bare)))
    need(not run.has("directions") or ((run.bearing() or ()) and all(not dy for _, dy in (run.bearing() or ((),))[0])))
    need((not run.has("not") and not run.has("not-move")) or not run.has("directions"))
    part = draft.the(Across)
    denied = [phrase for phrase in run.all("not-capture", "not-remove")]
    need(all(phrase.form == "ed" for phrase in denied) or run.has("not-move"))
    if run.has("safe") or any(phrase.form == "ed" for phrase in denied):
        part.learn(safe=True)
    elif any(phrase.form == "ed" for phrase in run.all("capture")):
        part.learn(safe=False)
    if run.has("not-leave", "stay", "not-move") or (run.has("only") and run.has("directions", "along-line")):
        part.learn(stays=True)
    if run.has("not-move") and not run.has("from"):
        part.learn(frozen=True)
    elif run.has("move") and run.has("may", "still"):
        need(
            not run.has("again")
            and (run.has("capture", "still") or named or run.has("directions", "along-line", "rank"))
        )
        part.learn(frozen=False)
    else:
        need(part.safe is not None or part.stays)
        need(not run.has("again") or run.has("not-leave"))


FRAMES = (
    safe_between, flanking, how_many_flanked, across, compulsion, capture_at_will, free_choice, taking, no_capturing,
)  # fmt: skip
