"""What readers of several mechanics ask of a run."""

from ludiary._extraction.bearings import Bearing
from ludiary._extraction.draft import Aimed, Distance, Draft, Path, Taking, need
from ludiary._extraction.frames import Run
from ludiary._extraction.syntax import Phrase

COLOURS = ("black", "white", "red", "blue", "green", "yellow")
COLOURED = ".".join(COLOURS)

MOVE = "move.go.slide.step"
CAPTURE = "capture remove"
AIM = "directions including four-ways only also"
REACH = "space.one.number.at-most.exactly.any-number.farthest.adjacent.single chess.like.king.queen.rook.bishop.knight"

_CHESS: dict[str, Distance] = {
    "king": ("exactly", 1), "queen": ("any", None), "rook": ("any", None), "bishop": ("any", None),
    "knight": ("knight", None),
}  # fmt: skip


def whose(phrase: Phrase, draft: Draft) -> str | None:
    """`own`, `enemy` or `any`, if the phrase says. On a page that says "you", "his" is the opponent's."""
    if phrase.has("both"):
        return "any"
    if phrase.has("enemy") or (phrase.has("his") and not phrase.has("own") and draft.second_person):
        return "enemy"
    return "own" if phrase.has("own", "his") else None


def player_named(phrase: Phrase) -> str | None:
    """`first`, `second`, `other` or a colour, if the phrase picks out one of the two players."""
    if phrase.kind not in ("player", "piece", "corner"):
        return None
    if phrase.has("first", "starter"):
        return "first"
    named = next((name for name in ("second", *COLOURS) if phrase.has(name)), None)
    return named or ("other" if phrase.has("other", "enemy") else None)


def distance_of(run: Run) -> Distance | None:
    """How far the run says that a piece goes."""
    found = {distance for phrase in run.phrases if (distance := _distance(phrase))}
    if not found:
        found = {distance for phrase in run.phrases if (distance := _implied_distance(phrase, run))}
    if len(found) == 2 and ("any", None) in found and any(kind in ("up-to", "farthest") for kind, _ in found):
        found.remove(("any", None))
    need(len(found) <= 1)
    distance = next(iter(found), None)
    if distance and distance[0] == "exactly" and run.has("bound.at-most"):
        return "up-to", distance[1]
    return ("exactly", 1) if distance == ("up-to", 1) else distance


def _distance(phrase: Phrase) -> Distance | None:
    if phrase.kind == "chess":
        return next(distance for name, distance in _CHESS.items() if phrase.has(name))
    if phrase.kind != "space":
        return None
    if phrase.numbers and not (phrase.prep in ("to", "on", "over") and phrase.numbers == (1,)):
        return _so_many(phrase)
    if phrase.has("any-number", "farthest"):
        return "any" if phrase.has("any-number") else "farthest", None
    return ("exactly", 1) if phrase.has("single", "adjacent") and phrase.prep != "over" else None


def _implied_distance(phrase: Phrase, run: Run) -> Distance | None:
    """ "Moves a space", "steps 1 forward", "no more than 3", "onto an adjacent enemy"."""
    if phrase.kind == "space":
        return ("exactly", 1) if phrase.form == "bare" and not phrase.prep and not phrase.features else None
    if phrase.kind == "piece" and not phrase.form and phrase.features <= {"one", "number", "at-most", "exactly"}:
        following = run.phrases[run.place(phrase) + 1 :]
        if phrase.has("number") or (phrase.has("one") and following and following[0].kind == "directions"):
            return _so_many(phrase)
    return ("exactly", 1) if phrase.kind == "beside" or (phrase.kind == "piece" and phrase.has("adjacent")) else None


def _so_many(phrase: Phrase) -> Distance:
    most = phrase.numbers[-1]
    if len(phrase.numbers) > 1:
        need(phrase.numbers == tuple(range(1, most + 1)))
    return "up-to" if phrase.has("at-most") or len(phrase.numbers) > 1 else "exactly", most


def bearing_with_chess(run: Run) -> Bearing | None:
    """The run's directions, which limit those of a chess piece if it names one."""
    bearing = run.bearing()
    for phrase in run.all("chess"):
        if not phrase.has("knight"):
            own = Bearing.named("orthogonal" if phrase.has("rook") else "diagonal" if phrase.has("bishop") else "any")
            bearing = own.narrowed(bearing) if bearing else own
    need(bearing is None or bearing.steps)
    return bearing


def aim(part: Aimed, bearing: Bearing | None, run: Run) -> None:
    """Give a part these directions: its first, or more of them, or fewer."""
    if bearing is None:
        return
    adds = (run.has("also", "including") or run.linked("or", "and")) and not run.has("only")
    if part.bearing is None:
        if run.has("also", "including") and not run.has("only") and not bearing.is_exact and type(part) is not Path:
            part.extra = bearing
        elif run.has("including") and len(bearing.steps) == 4:
            part.bearing = Bearing.named("any")
        else:
            part.bearing = bearing
            if isinstance(part, Taking):
                part.limits_moves = run.has("only")
    elif adds:
        part.bearing = part.bearing.widened(Bearing.of(bearing.within(part.bearing.steps)))
    else:
        narrowed = part.bearing.narrowed(bearing)
        need(narrowed.steps, "its directions contradict an earlier sentence")
        restates = bearing.steps <= part.bearing.span or not bearing.is_exact or len(bearing.steps) == 8
        need(restates or run.has("only") or not run.opens, "its directions differ from an earlier sentence's")
        part.bearing = narrowed
