"""Clauses that add nothing to the rules: they lead on to one, or say what it is already taken to mean."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Aimed, Charging, Ending, Flanking, Jumping, Marching, Path, Taking, need, refuse
from ludiary._spec.grid import Clarification


@reads(
    "in-a-row|along-line|four-ways|exactly|in-chess|as-in-chess|same-direction|not-veer|only|no-other-way",
    "must move only",
)
def as_understood(run: Run, draft: Draft) -> None:
    """ "In a straight line", "no more and no less"."""
    topic = draft.speak_of(draft.topic)
    need(isinstance(topic, Aimed) and not isinstance(topic, Ending))
    need(isinstance(topic, Path | Marching) or not run.has("same-direction", "not-veer"))
    if run.has("exactly"):
        need(isinstance(topic, Path) and topic.distance and topic.distance[0] in ("exactly", "line-count"))
    if run.has("four-ways") and isinstance(topic, Aimed):
        topic.named |= {("any",)}
    if run.has("as-in-chess") and isinstance(topic, Taking):
        topic.learn(replaces=True)


@reads("optional", "optional or")
def as_one_likes(run: Run, draft: Draft) -> None:
    """ "If he wishes", said of a move that is a choice already."""
    is_of_a_move = draft.act in ("move", "place", "pass") and (draft.is_fresh(draft.topic) or run.later)
    need(is_of_a_move or run.precedes("move"))


@reads("else not-move|not|not-capture|not-jump", "not")
def otherwise_not(run: Run, draft: Draft) -> None:
    """After a condition: "otherwise the move cannot be made"."""
    need(draft.is_fresh(draft.topic) and isinstance(draft.topic, Path | Jumping | Charging))


@reads("not-move.other|not-move.quiet|not-pass|promotion|no-other-move", "not piece.all player.all or ways")
def nothing_else(run: Run, draft: Draft) -> None:
    """ "There is no other move", "no kings"."""
    refuse(run.near("if") or draft.in_hand(Flanking) or (run.has("not-move.quiet") and draft.all(Path)))
    draft.say(Clarification(point="no-other-move"))


@reads(
    "player|piece|turn|game|but|so|and|who|this-way|may|must|choice|ways|instead|also",
    "turn.opening piece.all.single ways.number choice",
)
def lead_in(run: Run, draft: Draft) -> None:
    """ "On his turn,", "a piece may, however,", "there are two kinds of move"."""
    trails_off = run.earlier and not run.has("may", "must", "piece.own", "turn.opening")
    need(run.later or trails_off or run.has("ways", "choice"))
    need(run.opens or not run.has("turn.opening"))
    refuse(any(piece.prep == "of" for piece in run.all("piece")), "there are several kinds of piece")
    if (run.later and not run.has("piece.own")) or run.has("ways"):
        run.take("or", "only", "instead", "also")
    if run.precedes("move", "place"):
        run.take("must")


FRAMES = (as_understood, as_one_likes, otherwise_not, nothing_else, lead_in)
