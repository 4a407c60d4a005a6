"""Jumping, once or in chains."""

from ludiary._extraction.draft import Charging, Draft, Jumping, Path, Placing, Taking, need
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.readers.captures import absorb_pending, capturing_part
from ludiary._extraction.readers.shared import AIM, CAPTURE, MOVE, aim, whose

_JUMPED = "piece.enemy.both.adjacent.other.single.jumped.jumper.all"
_LANDING = "space.empty.beyond.this.adjacent.first.one beyond land"


@reads(
    "jump",
    f"""{CAPTURE} {MOVE} {AIM} {_JUMPED} {_LANDING} over if who or but instead must beside at-once same-way in-a-row
    as-in-checkers set-up piece.empty stop get reach jump.one use holding this-way piece.at-least""",
)
def jumping(run: Run, draft: Draft) -> None:
    """ "It captures by jumping an adjacent enemy, diagonally, to the empty space beyond"."""
    first = next(clause for clause in run.clauses if clause.has("jump"))
    earlier = run.clauses[: run.clauses.index(first)]
    need(not any(clause.has("move") and clause.has("directions", "space") for clause in earlier))
    need(not any(clause.has("move") and clause.has("or", "and", "but") for clause in run.clauses[len(earlier) + 1 :]))
    need(not any(phrase.numbers and not phrase.has("beyond", "empty") for phrase in run.all("space")))
    over = _jumped(run, draft)
    shaped = run.has("space.beyond", "beyond", "space.empty", "piece.adjacent", "beside", "capture", "remove", "also")
    topic = draft.topic
    slides = isinstance(topic, Path) and topic.distance not in (None, ("exactly", 1)) and not isinstance(topic, Taking)
    need(shaped or not slides or run.linked("or") or run.has("instead"))
    need(shaped or over or run.has("directions", "same-way", "over") or not run.has("must", "jump.one"))
    need(not run.has("if") or run.has("space.beyond", "beyond", "capture", "remove", "space.empty"))
    need(not run.has("must") or run.has("directions", "space", "piece.adjacent") or (not draft.all(Jumping) and shaped))
    part = draft.last(Jumping)
    if part is None or (
        (over
        and part.over not in (None, over)
        and not run.has("capture", "remove"))
        or (over == "enemy" and part.over == "own")
    ):
        part = draft.add(Jumping())
    draft.speak_of(part)
    absorb_pending(part, draft)
    if not (part.over == "any" and over == "enemy"):
        part.learn(over=over)
    if run.has("capture", "remove"):
        need(part.over != "any" or _enemy_is_taken(run), "it does not say whether a player's own pieces are taken too")
        part.learn(takes=True)
    aim(part, run.bearing(), run)
    part.as_in_checkers |= run.has("as-in-checkers")
    if run.has("piece.at-least"):
        part.learn(several=True)
    if run.has("jump.one") and run.has("only", "turn"):
        part.learn(chain="no")
    if (
        (placing := draft.last(Placing))
        and not placing.before_moving
        and (run.linked("or") or run.has("instead", "also"))
    ):
        placing.learn(or_moving=True)


def _enemy_is_taken(run: Run) -> bool:
    return any(clause.has("piece.enemy") and clause.has("capture", "remove") for clause in run.clauses)


def _jumped(run: Run, draft: Draft) -> str | None:
    """Whose pieces are jumped. An owner before the verb, or before "over", is the jumper's."""
    pieces = run.all("piece", "player")
    start = next((run.place(phrase) for phrase in run.phrases if phrase.prep == "over"), run.place(run.all("jump")[0]))
    owners = {whose(phrase, draft) for phrase in pieces if run.place(phrase) >= start and not phrase.has("jumper")} - {
        None
    }
    if run.has("piece.enemy"):
        owners.add("enemy")
    if not owners and any(phrase.has("any") and run.place(phrase) >= start for phrase in pieces):
        return "any"
    return "any" if len(owners) > 1 else next(iter(owners), None)


@reads("piece.both|piece.enemy|piece.own|beyond|space.beyond", f"{_LANDING} but only over if piece.empty must")
def more_of_the_jump(run: Run, draft: Draft) -> None:
    """ "Of either colour", "but only over one's own", "landing just beyond"."""
    need(isinstance(draft.topic, Jumping) and (draft.is_fresh(draft.topic) or run.has("land")))
    part = draft.speak_of(draft.last(Jumping))
    owners = {whose(phrase, draft) for phrase in run.all("piece")} - {None}
    if owners and not run.has("beyond", "space.beyond"):
        part.learn(over="any" if len(owners) > 1 else owners.pop())


@reads(
    "jump.further|capture.further|continue|while-able|not-jump.further|not-capture.further|not-continue",
    f"""jump capture not-jump not-capture must optional if after until but or available stop start piece.same.jumper.enemy
    turn.same not-move.go same-direction only veer not-veer also again land piece.capturing.remaining.other jump.one
    move.go choice so {MOVE} move.one in-a-row who then""",
)
def chain(run: Run, draft: Draft) -> None:
    """ "It may go on jumping", "multiple jumps must be completed", "no second jump"."""
    need(run.has("jump", "not-jump") or isinstance(capturing_part(draft), Jumping) or isinstance(draft.topic, Jumping))
    need(
        len(draft.all(Jumping)) == 1
        and not any(phrase.has("other") and phrase.form for phrase in run.all("piece") if not phrase.has("enemy"))
    )
    need(
        run.has(
            "jump.further", "capture.further", "continue", "not-jump.further", "not-capture.further", "not-continue"
        )
        or draft.is_fresh(draft.topic)
    )
    part = draft.speak_of(draft.last(Jumping))
    denied = run.has("not-jump.further", "not-capture.further", "not-continue") and not run.has("until")
    need(denied or run.has("until") or not run.has("not-jump", "not-capture", "not-move"))
    if denied:
        need(not run.has("must", "optional"))
        part.learn(chain="no")
    elif run.has("must") and not run.has("optional") and not (run.has("same-direction") and run.has("may")):
        part.chain = "must" if part.chain == "may" else part.chain
        part.learn(chain="must")
    elif run.has("may", "optional"):
        need(not (run.has("must") and run.has("optional")) or run.has("same-direction"))
        part.learn(chain="may")
    else:
        need(part.chain in ("may", "must"), "it does not say whether the jumps must go on")
    _turning(run, part)


@reads("veer|not-veer|same-direction", "jump but only must between continue in-a-row also")
def turning(run: Run, draft: Draft) -> None:
    """ "It may change direction between jumps", "but only straight on"."""
    need(isinstance(draft.topic, Jumping) or run.has("jump"))
    part = draft.speak_of(draft.last(Jumping))
    if part.chain in ("may", "must") or not run.has("same-direction"):
        _turning(run, part)


def _turning(run: Run, part: Jumping) -> None:
    if run.has("veer", "not-veer", "same-direction"):
        part.learn(turning=run.has("veer"))


@reads("optional|stop", "but or jump piece.any after if stop.short turn.any")
def may_stop(run: Run, draft: Draft) -> None:
    """ "But need not", "or stop"."""
    part = draft.topic
    need(isinstance(part, Jumping) and part.chain == "may" and (draft.is_fresh(part) or run.has("stop", "may")))
    draft.speak_of(part)


@reads("jump.one|capture.one|times", "jump capture only but piece.enemy turn.one times.one move")
def one_jump(run: Run, draft: Draft) -> None:
    """ "Only one jump to a turn"."""
    need(run.has("only", "turn") and (not run.has("times") or run.has("times.one")))
    need(run.has("jump") or isinstance(capturing_part(draft), Jumping) or isinstance(draft.topic, Jumping))
    for part in draft.all(Jumping) or [draft.speak_of(None)]:
        draft.speak_of(part).learn(chain="no")


@reads(
    "stop capture|jump",
    f"{MOVE} if after even but in-a-row again jump.one jump.further available space.this.his.enemy piece.other at-once",
)
def capture_ends_move(run: Run, draft: Draft) -> None:
    """ "A capture ends the move"."""
    need(run.has("move", "turn") and not run.has("game"))
    part = draft.speak_of(draft.last(Jumping) if run.has("jump") else capturing_part(draft))
    need(isinstance(part, Jumping | Charging | Taking))
    if isinstance(part, Jumping):
        part.learn(chain="no")


FRAMES = (one_jump, chain, turning, may_stop, capture_ends_move, jumping, more_of_the_jump)
