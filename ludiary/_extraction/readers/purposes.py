"""Moves that never capture, and moves that are only for capturing."""

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import KNIGHT, Charging, Hunting, Jumping, Marching, Path, Placing, Taking, need, refuse
from ludiary._extraction.readers.travel import CHESS, distance_in, path_named
from ludiary._spec.grid import Clarification

_OF_A_MOVE = ("move", "all-ways", "chess", "same-way", "not-replace", "this-way", "ways")


@reads(
    "not-capture|not-remove|not-replace",
    f"""move.quiet.same.long.short ways.first.second piece.single.enemy.jumped.all.both.other.adjacent player.all
    space.number line all-ways same-way {CHESS} or in-chess except as-in-chess also""",
)
def no_capturing(run: Run, draft: Draft) -> None:
    """ "There are no captures", "a lone piece never takes", "the jumped piece is not removed"."""
    topic, form = draft.topic, run.verb.form if run.verb else ""
    refuse(form == "ing" and run.opens and run.precedes("move") and not draft.all(Path))
    need(form != "ed" or not run.has("piece.single"))
    if run.has("line"):
        need(not draft.all(Charging) and not run.has("piece") and form != "ed")
        draft.amend(draft.last(Marching)).quiet = True
    elif run.has("piece.single"):
        for path in draft.all(Path):
            draft.amend(path).learn(quiet=True)
        if charging := draft.last(Charging):
            draft.speak_of(charging).learn(single=False)
    elif form == "ed" and draft.act == "pass":
        need(isinstance(topic, Path) and (draft.amend(topic).over or topic.distance == KNIGHT))
    elif run.has("piece.jumped") or (isinstance(topic, Jumping) and not run.has("move", "all-ways")):
        _spare_the_jumped(run, draft)
    elif form == "ed" and run.has("piece.own"):
        draft.say(Clarification(point="never-on-a-friend"))
    elif type(topic) is Path or (run.has(*_OF_A_MOVE) and draft.all(Path)):
        _quiet_paths(run, draft)
    elif isinstance(topic, Marching) and not _is_general(run):
        need(not draft.all(Charging))
        draft.amend(topic).quiet = True
    else:
        need(isinstance(topic, Placing | Marching) or not draft.captures(), "it contradicts what was said before")
        draft.say(Clarification(point="no-captures"))


def _quiet_paths(run: Run, draft: Draft) -> None:
    topic, paths = draft.topic, draft.all(Path)
    if named := path_named(run, draft):
        paths = [named]
    elif run.has("chess", "space.number"):
        paths = [path for path in paths if path.distance == distance_in(run)]
    elif _is_general(run) and not draft.captures():
        draft.say(Clarification(point="no-captures"))
    elif type(topic) is Path and not run.has("all-ways"):
        paths = [topic]
    need(paths)
    for path in paths:
        draft.speak_of(path).learn(quiet=True)


def _is_general(run: Run) -> bool:
    """Whether it denies all captures, and not only those by the move in hand."""
    if (
        run.verb is None
        or run.has(*_OF_A_MOVE, "piece.it", "player.he", "piece.this", "may")
        or run.linked("and", "but", "who")
    ):
        return False
    # "It moves one space, without capturing" speaks of that move.
    is_appended = run.follows("move", "directions", "space", "chess") and not run.has("piece.all", "there")
    return not is_appended and (run.verb.form == "ed" or not run.before(run.verb))


def _spare_the_jumped(run: Run, draft: Draft) -> None:
    if not draft.all(Jumping):
        need(draft.speak_of(draft.last(Path)).over)
        return
    jump = draft.speak_of(draft.last(Jumping))
    if run.has("piece.own") and jump.over != "own" and (jump.takes or jump.over == "any"):
        jump.spares_friends = True
    else:
        need(not run.has("piece.enemy") or jump.over != "own" or not run.has("piece.jumped"))
        jump.learn(takes=False)


@reads("stay|safe|not piece", "piece.jumped.all.both.enemy.other.remaining space")
def jumped_piece_stays(run: Run, draft: Draft) -> None:
    """ "Jumped pieces remain", "but your own are not"."""
    need(run.has("piece.jumped") or isinstance(draft.topic, Jumping))
    need(not run.take("not") or (run.has("piece.own") and run.follows("remove", "capture")))
    _spare_the_jumped(run, draft)


@reads("only-captures", "piece.all player.all must only or")
def every_move_captures(run: Run, draft: Draft) -> None:
    """ "Every move must be a capture"."""
    draft.add(Hunting(), as_topic=False)


@reads("not-move|not space.empty", f"not piece.all player.all or {CHESS}")
def not_to_empty(run: Run, draft: Draft) -> None:
    """ "Moves to empty spaces are not allowed", "the knight's move can't be made to an empty square"."""
    if isinstance(draft.topic, Taking) and ((draft.all(Path) and draft.topic.distance) or run.has("this-way", "chess")):
        draft.amend(draft.topic)
    else:
        refuse(run.has("chess"))
        draft.add(Hunting(), as_topic=False)


@reads("not|not-move not-capture|capture", f"not except unless only if piece.all.enemy {CHESS}", spans=True)
def not_without_capturing(run: Run, draft: Draft) -> None:
    """ "No piece may move without capturing", "the knight's move is not used except to capture"."""
    last = run.clauses[-1]
    is_without = last.moods == {"not"} and not last.links - {"who"}
    need(len(run.clauses) == 2 and (is_without or (last.has("except", "unless") and last.has("capture"))))
    refuse(run.has("only", "if") or not run.clauses[0].has("not", "not-move"))
    if run.has("chess"):
        distance = distance_in(run)
        need(all(path.distance != distance for path in draft.all(Path)))
        draft.amend(next((capture for capture in draft.all(Taking) if capture.distance == distance), None))
    else:
        need(not run.has("move.this", "this-way") and (is_without or len(draft.all(Path)) <= 1))
        draft.add(Hunting(), as_topic=False)


@reads(
    "only|not-without|else|no-other-move", f"capture not not-move move only if piece.all directions {CHESS}", spans=True
)
def for_nothing_else(run: Run, draft: Draft) -> None:
    """After a capture: "it may make this step only when capturing", "the knight's move is not allowed otherwise"."""
    last = run.clauses[-1]
    if len(run.clauses) == 2:
        need(
            run.has("move.this", "this-way")
            and run.has("only")
            and last.has("if", "capture.to")
            and last.has("capture")
        )
    else:
        need(len(run.clauses) == 1 and not run.has("only", "if") and run.has("capture") == run.has("not-without"))
        need(run.has("not", "not-move", "no-other-move", "not-without"))
    draft.amend(draft.topic if isinstance(draft.topic, Taking) else None)


FRAMES = (every_move_captures, not_to_empty, not_without_capturing, for_nothing_else, no_capturing, jumped_piece_stays)
