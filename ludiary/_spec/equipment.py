"""Rules that any kind of game may have: who plays, with what, and to what end."""

from typing import Literal

from ludiary._spec.rule import Rule, Section


class Players(Rule):
    """How many play."""

    rule: Literal["players"] = "players"
    least: int
    most: int
    home = "players"


class Board(Rule):
    """A grid of files (columns) by ranks (rows), or just a number of spaces for a board that is no grid."""

    rule: Literal["board"] = "board"
    files: int | None = None
    ranks: int | None = None
    spaces: int | None = None
    home = "equipment"
    in_parts = True


class Pieces(Rule):
    """Each player's pieces: how many, the word for one (`piece`, `card`), and what set they are drawn from.

    Where pieces are placed during play, `each` is the whole supply; without it the supply never runs out.
    """

    rule: Literal["pieces"] = "pieces"
    each: int | None = None
    called: str | None = None
    drawn_from: str | None = None
    home = "equipment"
    in_parts = True


class Item(Rule):
    """Any other equipment: so many of a thing, in all or for each player."""

    rule: Literal["item"] = "item"
    what: str
    count: int | None = None
    each: bool = False
    home = "equipment"


class Goal(Rule):
    """The aim in the diary's words, for a game whose ending was not read."""

    rule: Literal["goal"] = "goal"
    words: str
    home = "goal"


class Note(Rule):
    """An editor's words for the players. It changes nothing in play."""

    rule: Literal["note"] = "note"
    text: str
    under: Section = "equipment"

    @property
    def section(self) -> Section:
        return self.under
