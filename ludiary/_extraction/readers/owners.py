"""Whose pieces a phrase speaks of, and which of the two players."""

from collections.abc import Iterable, Iterator

from ludiary._extraction.clauses import Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run
from ludiary._extraction.parts import need

COLOURS = ("black", "white", "red", "blue", "green", "yellow", "gold", "silver")
COLOURED = ".".join(COLOURS)
SIDES = f"player.first.second.starter.other.enemy.{COLOURED} piece.first.second.other.enemy.{COLOURED}"
EDGES = "edge.top-bottom.left-right.top.bottom.left.right"
BOTH = frozenset({"own", "enemy"})


def whose(phrase: Phrase, draft: Draft) -> frozenset[str]:
    """`own`, `enemy`, both, or neither if the phrase does not say. Beside "you", "his" is the opponent's."""
    if phrase.has("both"):
        return BOTH
    in_passage, in_sentence = draft.says_you
    is_theirs = phrase.has("his") and not phrase.has("own") and (in_sentence or (in_passage and not phrase.form))
    if phrase.has("enemy") or is_theirs:
        return frozenset({"enemy"})
    return frozenset({"own"} if phrase.has("own", "his") else ())


def owners(phrases: Iterable[Phrase], draft: Draft) -> frozenset[str]:
    """The owners of all the pieces among these phrases."""
    return frozenset[str]().union(*(whose(phrase, draft) for phrase in phrases if phrase.kind in ("piece", "player")))


def player_named(phrase: Phrase) -> str | None:
    """`first`, `second`, `other` or a colour, if the phrase picks out one of the two players."""
    if phrase.kind == "move" and phrase.has("first"):
        return "first"
    if phrase.kind not in ("player", "piece"):
        return None
    if phrase.has("first", "starter"):
        return "first"
    named = next((name for name in ("second", *COLOURS) if phrase.has(name)), None)
    return named or ("other" if phrase.has("other", "enemy") else None)


def edges_by_player(run: Run) -> frozenset[tuple[str, str]]:
    """Each edge with its player: "Black has the top and bottom, White the sides", or the other way about."""
    items = list(_players_and_edges(run))
    if items and items[0][0] == "edge":
        items.reverse()
    pairs, player = set(), None
    for kind, name in items:
        if kind == "edge":
            need(player, "it does not say whose edges these are")
            pairs.add((str(player), name))
        elif not (name == "first" and player in COLOURS and not any(owner == player for owner, _ in pairs)):
            player = name
    return frozenset(pairs)


def _players_and_edges(run: Run) -> Iterator[tuple[str, str]]:
    has_other = any(player_named(phrase) == "other" for phrase in run.phrases)
    for phrase in run.phrases:
        if phrase.kind == "edge":
            sides = (side for feature in sorted(phrase.features) for side in feature.split("-"))
            yield from (("edge", side) for side in sides if side in ("top", "bottom", "left", "right"))
        elif name := player_named(phrase):
            yield "player", name
        elif phrase.kind == "player" and (phrase.has("one") or (has_other and phrase.has("you"))):
            yield "player", "first"
