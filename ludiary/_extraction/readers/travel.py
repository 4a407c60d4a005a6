"""What a move and a capture may both say of a piece's way: how far it goes, and over what."""

from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run
from ludiary._extraction.parts import ANY_DISTANCE, KNIGHT, ONE_SPACE, Distance, Path, need
from ludiary._extraction.readers.owners import BOTH, owners

CHESS = "chess.king.queen.rook.bishop.knight"
REACH = f"""space.number.at-most.at-least.exactly.any-number.farthest.adjacent.single.empty piece.number.at-most.exactly
    {CHESS}.named bound.at-most exactly beside adjacent in-a-row in-chess four-ways distance away"""

_CHESS: dict[str, Distance] = {
    "king": ONE_SPACE, "queen": ANY_DISTANCE, "rook": ANY_DISTANCE, "bishop": ANY_DISTANCE, "knight": KNIGHT,
}  # fmt: skip


def distance_in(run: Run) -> Distance | None:
    """How far the run says that a piece goes."""
    found = {distance for phrase in run.phrases if (distance := _distance(phrase))}
    if run.has("chess.named"):
        # "The pieces are all knights" is a move, but "one piece is a king" is a second kind of piece.
        is_all = run.has("piece.all", "piece.each") or any(p.form == "s" for p in run.all("chess"))
        need((is_all and not run.has("player")) or run.linked("or") or run.has("move"))
    counts = [phrase for phrase in run.all("piece") if phrase.has("number")]
    need(all(_is_count_of_spaces(phrase, run) for phrase in counts))
    if counts or not found:
        found |= {distance for phrase in run.phrases if (distance := _implied_distance(phrase, run))}
    if len(found) == 2 and ANY_DISTANCE in found and (found - {ANY_DISTANCE}) != {KNIGHT}:
        found.remove(ANY_DISTANCE)
    need(len(found) <= 1)
    if (
        not found
        and run.has("move.step")
        and (run.has("move.single", "move.one", "piece.single") or run.has("directions"))
    ):
        found = {ONE_SPACE}
    distance = next(iter(found), None)
    if run.has("bound.at-most"):
        need(distance and distance[0] in ("exactly", "up-to"))
        distance = "up-to", (distance and distance[1]) or None
    return ONE_SPACE if distance == ("up-to", 1) else distance


def _distance(phrase: Phrase) -> Distance | None:
    if phrase.kind == "chess":
        return next(distance for name, distance in _CHESS.items() if phrase.has(name))
    if phrase.kind != "space":
        return None
    if phrase.has("at-least"):
        need(phrase.numbers == (1,))
        return None if phrase.prep == "over" or phrase.form != "s" else ANY_DISTANCE
    if phrase.numbers and not (phrase.prep in ("to", "on") and phrase.numbers == (1,)):
        # "Any of those three spaces" and "over two spaces" are places, not distances.
        need(not phrase.has("this", "any", "each") or phrase.numbers == (1,))
        need(phrase.prep != "over" or phrase.has("at-most"))
        return _so_many(phrase)
    if phrase.has("any-number", "farthest"):
        return ANY_DISTANCE if phrase.has("any-number") else ("farthest", None)
    return ONE_SPACE if phrase.has("single", "adjacent") and phrase.prep != "over" else None


def _implied_distance(phrase: Phrase, run: Run) -> Distance | None:
    """ "Moves a space", "steps 1 forward", "no more than 3", "onto an adjacent enemy"."""
    if phrase.kind == "space":
        return ONE_SPACE if phrase.form == "bare" and not phrase.prep and not phrase.features else None
    if phrase.kind == "piece" and _is_count_of_spaces(phrase, run):
        return _so_many(phrase)
    is_next = phrase.kind in ("beside", "adjacent") or (phrase.kind == "piece" and phrase.has("adjacent"))
    return ONE_SPACE if is_next else None


def _is_count_of_spaces(phrase: Phrase, run: Run) -> bool:
    if phrase.form or not phrase.features <= {"one", "number", "at-most", "exactly"} or phrase.prep == "over":
        return False
    if run.verb and phrase in run.before(run.verb):
        return False
    if phrase.has("one"):
        # "Move one diagonally" may be one piece, but with no other distance to go by it is one space.
        is_last = not run.after(phrase) and run.phrases[0].kind == "directions"
        return not phrase.prep and (is_last or any(other.kind == "directions" for other in run.after(phrase)[:1]))
    return (
        phrase.has("at-most", "exactly") or len(phrase.numbers) > 1 or (bool(phrase.numbers) and run.has("directions"))
    )


def _so_many(phrase: Phrase) -> Distance:
    most = phrase.numbers[-1]
    if len(phrase.numbers) > 1:
        need(phrase.numbers == tuple(range(1, most + 1)), "the engine knows no choice of such distances")
    return "up-to" if phrase.has("at-most") or len(phrase.numbers) > 1 else "exactly", most


def crossed(run: Run, draft: Draft) -> frozenset[str] | None:
    """Whose pieces the run speaks of passing: nobody's for "over empty spaces", and None if it names nothing."""
    start = next((phrase for phrase in run.phrases if phrase.prep == "over"), None)
    if start is None and not run.has("pass", "not-pass", "jump", "not-jump"):
        return None
    run.take("over")
    phrases = [start, *run.after(start)] if start else run.phrases
    if not start and run.verb and run.verb.form != "ed":
        phrases = run.after(run.verb)
    phrases = [phrase for phrase in phrases if phrase.prep not in ("to", "on")]
    if any(phrase.has("empty", "any-number") for phrase in phrases[:1]) and phrases[0].kind == "space":
        return frozenset()
    need(
        not any(
            phrase.numbers and not phrase.has("at-least") and phrase.form
            for phrase in phrases
            if phrase.kind == "piece"
        )
    )
    return owners(phrases, draft) or BOTH


def allow_passing(path: Path, sides: frozenset[str], run: Run) -> None:
    """Let a path go over these sides' pieces, or over empty spaces alone."""
    need(sides != BOTH or not run.has("only", "must") or run.has("directions", "space"), "it must pass over a piece")
    path.over |= sides
    path.glides |= not sides
    if (run.take("only") and not run.has("directions")) or not sides:
        path.not_over |= BOTH - sides


def path_named(run: Run, draft: Draft) -> Path | None:
    """The one of several moves that the run names: "the long move", "the step", "the second kind"."""
    paths = draft.all(Path)
    names = [phrase for phrase in run.all("move") if not phrase.has("by", "to") and phrase.form != "ed"]
    if any(phrase.has("long", "short", "step", "slide") for phrase in names) and len(paths) > 1:
        paths = [path for path in paths if (path.distance == ONE_SPACE) == names[0].has("short", "step")]
    elif run.has("ways.first", "ways.second"):
        paths = paths[1:] if run.has("ways.second") else paths[:-1]
    elif (
        names
        and len(paths) > 1
        and (distance := distance_in(run))
        and run.before(names[0])[-1:] == run.all("space")[-1:]
    ):
        paths = [path for path in paths if path.distance == distance]
    else:
        return None
    need(len(paths) == 1, "it does not say which of the moves it speaks of")
    return paths[0]
