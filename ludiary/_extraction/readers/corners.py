"""What a setup says of the board's corners: that they stay empty, or who has one."""

from itertools import takewhile

from ludiary._extraction.clauses import Clause, Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run
from ludiary._extraction.parts import Corner, Path, Setup, need
from ludiary._extraction.readers.owners import COLOURS, player_named

BARE = ("empty", "piece.no", "player.no", "not", "except", "not-set-up", "not-place", "not-move", "not-get", "not-fill")
_OTHER_MATTERS = ("size", "extent", "piece.number", "fill", "cover", "alternate", "checkered", "rank", "edge", "board")


def read_corners(run: Run, draft: Draft) -> bool:
    """Read each clause that names a corner, and tell whether any did."""
    for place, clause in enumerate(run.clauses):
        if not clause.has("corner"):
            continue
        setup = draft.the(Setup)
        is_one = clause.has("corner.left", "corner.right", "corner.one")
        # "With the corners | being left empty" has its verb in a clause of its own.
        goes_on = [
            other for other in run.clauses[place + 1 : place + 2] if not other.has("space", "rank", "board", "comma")
        ]
        if clause.has(*BARE, "corner.empty") or any(other.has("empty") for other in goes_on):
            need(not is_one and not any(map(player_named, clause.phrases)), "only some corners stay empty")
            # "No piece may go to a corner" is a rule of play.
            is_in_play = clause.has("may") or (draft.all(Path) and not run.has("rank", "edge"))
            need(not is_in_play or clause.has("set-up", "not-set-up", "start", "at-start"))
            run.take(*BARE)
            setup.learn(empty_corners=True)
        elif is_one or any(phrase.kind == "player" or phrase.has(*COLOURS) for phrase in clause.phrases):
            setup.learn(corner=_whose_corner(clause, _phrases_about(place, run)))
        else:
            need(run.take("including") and setup.kind != "edges")
    return run.has("corner")


def _phrases_about(place: int, run: Run) -> list[Phrase]:
    """Those of a corner's clause, and of the clauses next to it that have nothing else to say."""
    clauses = [run.clauses[place]]
    for others in (reversed(run.clauses[:place]), run.clauses[place + 1 :]):
        clauses += takewhile(lambda clause: not clause.has(*_OTHER_MATTERS), others)
    return sorted((phrase for clause in clauses for phrase in clause.phrases), key=lambda phrase: phrase.start)


def _whose_corner(clause: Clause, phrases: list[Phrase]) -> Corner:
    corners = [phrase for phrase in clause.phrases if phrase.kind == "corner"]
    corner = next((phrase for phrase in corners if phrase.has("left", "right")), corners[0])
    colours = [name for phrase in phrases for name in COLOURS if phrase.has(name)]
    players = [phrase for phrase in phrases if not (colours and phrase.kind == "move")]
    names = [name for phrase in players if (name := player_named(phrase)) and name not in COLOURS]
    need(colours or names or any(phrase.has("own", "his") for phrase in phrases if phrase.kind == "piece"))
    need(len(set(colours)) <= 1)
    need(clause.has("corner.left", "corner.right", "corner.all", "corner.number") or corner.form == "s")

    # "The first player's near left" and "Black's own near left" are seen from their sides, "the bottom left" from the
    # first player's.
    before = [phrase for phrase in phrases if phrase.start < corner.start]
    possessor = player_named(before[-1]) if before and not corner.prep and not corner.has("his") else None
    is_shade = any(phrase.kind in ("space", "corner") and phrase.has("black", "white") for phrase in phrases)
    if possessor and possessor != "other" and len(set(names + colours)) > 1:
        viewer = possessor
    elif clause.has("corner.his", "corner.own") and not clause.has("corner.bottom") and not is_shade:
        viewer = next((name for name in (*names, *colours) if name != "other"), "first")
    else:
        viewer = "first"
    holder = next((name for name in (*colours, *names) if name != viewer), viewer)
    return Corner("right" if clause.has("corner.right") else "left", viewer, holder)
