"""The mechanics of games on a grid with pieces that are all alike. They combine freely.

The first player sits at the bottom. Ranks and directions are as each player sees them from their own side.
"""

from typing import Literal

from ludiary._spec.directions import Directions
from ludiary._spec.rule import Rule, Section

Whose = Literal["own", "enemy", "any"]
Outcome = Literal["win", "loss", "draw"]
Side = Literal["first", "second"]


class EmptySetup(Rule):
    """The board starts empty."""

    rule: Literal["empty-board"] = "empty-board"
    home = "setup"


class RankSetup(Rule):
    """Each player fills these ranks, counted from their own side, or only the dark or light squares of them.

    The first player's near left corner is dark. With `corners` false, the board's four corners stay empty.
    """

    rule: Literal["fill-ranks"] = "fill-ranks"
    ranks: tuple[int, ...]
    squares: Literal["all", "dark", "light"] = "all"
    corners: bool = True
    home = "setup"


class EdgeSetup(Rule):
    """One player fills the top and bottom ranks and the other the two side files. The corners stay empty."""

    rule: Literal["fill-edges"] = "fill-edges"
    top_and_bottom: Side = "first"
    home = "setup"


class AlternatingSetup(Rule):
    """The whole board is filled, the colours alternating. `corner` owns the first player's near left corner."""

    rule: Literal["fill-alternately"] = "fill-alternately"
    corner: Side = "first"
    home = "setup"


class Turns(Rule):
    """Turns alternate, one move to a turn. `starts` is the page's word for who begins; without it, either may."""

    rule: Literal["turns"] = "turns"
    starts: str | None = None
    home = "moves"


class Place(Rule):
    """Put a new piece on any empty space. With `before_moving`, a player moves only once their supply is used up."""

    rule: Literal["place"] = "place"
    before_moving: bool = False
    home = "moves"


class Travel(Rule):
    """One piece goes from its space to another: onto an empty one, or only onto an enemy piece, which it captures."""

    onto: Literal["empty", "enemy"] = "empty"

    @property
    def section(self) -> Section:
        return "captures" if self.onto == "enemy" else "moves"


class Step(Travel):
    """Move one space. With `first_turn_only`, each player has this move only on their own first turn."""

    rule: Literal["step"] = "step"
    directions: Directions
    first_turn_only: bool = False


class Slide(Travel):
    """Move in a straight line, over empty spaces and over the pieces that `over` names, which are not captured.

    The distance is `any`, `up-to` or `exactly` so many `spaces`, `farthest` (until the edge or a piece stops it), or
    `line-count`: exactly as many spaces as there are pieces of both sides on the whole line that it moves along.
    """

    rule: Literal["slide"] = "slide"
    directions: Directions
    distance: Literal["any", "up-to", "exactly", "farthest", "line-count"]
    spaces: int | None = None
    over: Whose | None = None


class Leap(Travel):
    """Move as a chess knight, over anything: in all eight ways, or only the four that go forward, or backward."""

    rule: Literal["knight"] = "knight"
    toward: Literal["any", "forward", "backward"] = "any"


class Jump(Rule):
    """Jump over one adjacent piece to the empty space just beyond. With `takes`, a jumped enemy is removed at once.

    `chain` says whether the same piece `may` or `must` go on making jumps of this rule in the same turn, and `turning`
    whether it may change direction between them.
    """

    rule: Literal["jump"] = "jump"
    directions: Directions
    over: Whose
    takes: bool
    chain: Literal["no", "may", "must"] = "no"
    turning: bool = True

    @property
    def section(self) -> Section:
        return "captures" if self.takes and self.over == "enemy" else "moves"


class LineMove(Rule):
    """Two or more adjacent pieces in a line move together along that line, through and onto empty spaces.

    They go `up-to-length` (at most as many spaces as there are pieces moving), `exactly-length`, or `one` space.
    With `part`, the front part of a longer line may move alone; without it the whole unbroken line must move.
    """

    rule: Literal["line-move"] = "line-move"
    directions: Directions
    distance: Literal["up-to-length", "exactly-length", "one"] = "up-to-length"
    part: bool = True
    home = "moves"


class Replacement(Rule):
    """Any step, slide or knight's move may also end on an enemy piece, which is captured."""

    rule: Literal["replacement"] = "replacement"
    home = "captures"


class LineCapture(Rule):
    """A moving line that hits an enemy piece within its distance captures that piece alone, and stops on its space.

    The attacked line is the unbroken run of enemy pieces from the piece hit onward. The moving line must be `longer`
    than it, `at-least-as-long`, or of `any` length. With `single`, one stepping piece counts as a line of one.
    """

    rule: Literal["line-capture"] = "line-capture"
    needs: Literal["longer", "at-least-as-long", "any"] = "longer"
    single: bool = False
    home = "captures"


class Flank(Rule):
    """A piece that has just moved or been placed captures each enemy that lies directly between it and a friend.

    With `runs`, an unbroken row of enemies is captured in the same way. Moving between two enemies is safe.
    """

    rule: Literal["flank"] = "flank"
    directions: Directions
    runs: bool = False
    home = "captures"


class Haven(Rule):
    """A piece on its far rank (the opponent's home rank) cannot be captured."""

    rule: Literal["safe-on-far-rank"] = "safe-on-far-rank"
    home = "captures"


class Stay(Rule):
    """A piece on its far rank never leaves it. It may still move and capture along it, unless `frozen`."""

    rule: Literal["stays-on-far-rank"] = "stays-on-far-rank"
    frozen: bool = False
    home = "obligations"


class Capturing(Rule):
    """Whether a player who can capture must do so."""

    rule: Literal["capturing"] = "capturing"
    compulsory: bool
    home = "obligations"


class Reach(Rule):
    """The outcome for a player who has this many `pieces` on their far rank.

    If it can be `countered`, the test comes at the start of that player's next turn, and they must then also have
    more pieces across than the opponent.
    """

    rule: Literal["reach"] = "reach"
    outcome: Outcome = "win"
    pieces: int = 1
    countered: bool = False
    home = "endings"


class Row(Rule):
    """The outcome for a player who has `length` pieces in an unbroken straight row: or more, unless `exactly`."""

    rule: Literal["row"] = "row"
    outcome: Outcome = "win"
    length: int
    directions: Directions
    exactly: bool = False
    home = "endings"


class Connect(Rule):
    """The outcome for a player whose touching pieces make a connection; with `diagonal`, corners touch too.

    They join `all-pieces` in one group (a lone piece is one), `home-to-far` ranks, `side-to-side` files, `any-opposite`
    edges, or `crosswise`: the first player top to bottom and the second left to right. If one move connects both
    players, `both` says whose connection counts.
    """

    rule: Literal["connect"] = "connect"
    outcome: Outcome = "win"
    joins: Literal["all-pieces", "home-to-far", "side-to-side", "any-opposite", "crosswise"]
    diagonal: bool
    both: Literal["mover", "opponent", "draw"] = "mover"
    home = "endings"


class Reduce(Rule):
    """The outcome for a player who is left with `to` pieces or fewer, counting any not yet placed."""

    rule: Literal["reduced"] = "reduced"
    outcome: Outcome = "loss"
    to: int
    home = "endings"


class NoMove(Rule):
    """The outcome for a player who has no legal move on their turn. "The last move wins" is a `loss`.

    With `pass`, the other player moves again, and the game is drawn if neither can move.
    """

    rule: Literal["no-move"] = "no-move"
    outcome: Outcome | Literal["pass"]
    home = "endings"


class FullBoard(Rule):
    """The game is drawn when the board is full and nothing else has ended it."""

    rule: Literal["full-board-draws"] = "full-board-draws"
    home = "endings"


class Repetition(Rule):
    """The game is drawn when a position comes up for the third time."""

    rule: Literal["repetition-draws"] = "repetition-draws"
    home = "endings"


Clarified = Literal["never-on-a-friend", "attacked-line", "line-blocked-by-friends", "counter-timing", "no-other-move",
                    "no-captures", "chain-may-turn"]  # fmt: skip


class Clarification(Rule):
    """A point that the other rules already play by, kept apart because its basis differs from theirs."""

    rule: Literal["clarification"] = "clarification"
    point: Clarified

    @property
    def section(self) -> Section:
        if self.point == "counter-timing":
            return "endings"
        return "captures" if self.point in ("attacked-line", "no-captures") else "moves"
