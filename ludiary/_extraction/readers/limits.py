"""Where a piece may not go: directions that are ruled out, and spaces that must be empty."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import (
    Aimed,
    Ending,
    Flanking,
    Jumping,
    Marching,
    Path,
    Placing,
    Refused,
    Taking,
    given,
    need,
    refuse,
)
from ludiary._extraction.readers.directions import bearing_in, words_for_directions
from ludiary._extraction.readers.owners import BOTH, owners
from ludiary._spec.grid import Clarification


@reads(
    "not|not-move|not-capture|not-remove|not-jump|not-count|not-flank|safe|except directions",
    "not except piece.all.number player.all in-a-row or line move chess.knight",
)
def forbidden_directions(run: Run, draft: Draft) -> None:
    """ "Never backward", "no diagonal moves", "except straight back"."""
    refuse((run.has("except") and run.verb) or (run.has("safe") and not isinstance(draft.topic, Flanking)))
    banned = given(bearing_in(run)).span
    targets = _banned_from(run, draft)
    for part in targets:
        need(part.named.isdisjoint(words_for_directions(run)), "it contradicts what was said before")
        draft.amend(part).banned |= banned
    if all(part.id != draft.topic_id for part in targets):
        draft.speak_of(targets[-1])
    if run.has("not-move") and run.opens and not run.near("capture", "not-capture", "jump", "not-jump"):
        for other in (*draft.all(Taking), *draft.all(Jumping)):
            steps = other.bearing.steps - other.banned if other.bearing else frozenset()
            need(steps <= banned or steps.isdisjoint(banned), "it does not say whether this limits captures too")


def _banned_from(run: Run, draft: Draft) -> list[Aimed]:
    topic = draft.topic
    if run.has("line") and not isinstance(topic, Flanking):
        need(run.has("not-move"))
        return [given(draft.last(Marching))]
    if run.has("not-move"):
        # "It moves like a king and captures the same way, but may not go backward" limits the move.
        borrows = isinstance(topic, Taking) and not (topic.distance or topic.bearing) and draft.has(Path)
        if draft.is_fresh(topic) and isinstance(topic, Path | Marching | Jumping) and not borrows:
            return [topic]
        both = [capture for capture in draft.all(Taking) if capture.is_also_the_move]
        return [*draft.all(Path), *draft.all(Marching), *both] or [draft.add(Path())]
    if run.has("not-capture", "not-remove"):
        return [part for part in draft.captures() if isinstance(part, Aimed)] or [draft.add(Taking())]
    if run.has("not-jump"):
        return [draft.the(Jumping)]
    if isinstance(topic, Aimed) and not isinstance(topic, Ending):
        return [topic]
    raise Refused


@reads("except capture.to", "except")
def except_to_capture(run: Run, draft: Draft) -> None:
    """After a ban: "except to capture". A capture may go that way too."""
    need(type(draft.topic) is Path and run.follows("directions") and run.follows("not-move", "not"))
    if any(clause.has("directions") for clause in run.later):
        draft.add(Taking(is_said=True))
    else:
        capture = draft.the(Taking)
        capture.is_said = capture.ignores_bans = True
    draft.act = "capture"


@reads("even capture|jump", "even not-capture not-jump not if")
def even_to_capture(run: Run, draft: Draft) -> None:
    """After a ban: "even to capture"."""
    banned = given(draft.in_hand(Path)).banned
    need(banned)
    for part in (*draft.all(Taking), *draft.all(Jumping)):
        draft.amend(part).banned |= banned


@reads("not-move piece.single", "piece.all")
def never_singly(run: Run, draft: Draft) -> None:
    """ "A piece never moves by itself", in a game of lines."""
    need(not draft.all(Path) and (not run.later or run.precedes("but", "line", "together")))
    draft.the(Marching).learn(singly=False)


@reads(
    "not-land|not-move|not|not-place|not-stop|not-set-up|not-hit piece|space|preposition",
    "not piece.enemy.both.other.all.number space.occupied.same.landing holding or all-ways",
)
def no_landing(run: Run, draft: Draft) -> None:
    """ "It can't land on a friend", "never onto an occupied space"."""
    if not run.has("piece", "space"):
        # "No landing on | or passing over anything."
        need(
            run.has("not-land") and run.precedes("not-pass") and run.precedes("piece.any", "piece.other", "piece.both")
        )
        draft.speak_of(draft.last(Path)).learn(quiet=True)
        return
    aimed_at = [phrase for phrase in run.all("piece", "space", "player") if phrase.prep in ("on", "to", "in")]
    target = ((run.has("holding") and run.all("piece")) or aimed_at or run.all("piece", "space"))[-1]
    need(target.prep or run.has("not-land", "holding", "space.occupied", "space.same"))
    if run.has("space.same") or owners([target], draft) == {"own"}:
        draft.say(Clarification(point="never-on-a-friend"))
    elif isinstance(draft.topic, Marching | Placing | Jumping):
        draft.speak_of(draft.topic)
    else:
        need(target.kind != "space" or target.has("occupied"))
        draft.speak_of(draft.last(Path)).learn(quiet=True)


@reads("empty if|must|may", "space.landing.all only land move must if")
def onto_empty(run: Run, draft: Draft) -> None:
    """ "If it is empty", "all the spaces must be vacant", "the square may be empty | or hold an enemy"."""
    if run.has("may"):
        need(run.precedes("or") and run.precedes("piece.enemy") and draft.amend(draft.last(Path)))
        return
    topic = draft.speak_of(draft.topic if type(draft.topic) in (Path, Jumping, Marching, Placing) else None)
    if isinstance(topic, Path):
        topic.to_empty = True
        topic.not_over |= BOTH if run.has("space.all") else frozenset()


FRAMES = (never_singly, forbidden_directions, except_to_capture, even_to_capture, no_landing, onto_empty)
