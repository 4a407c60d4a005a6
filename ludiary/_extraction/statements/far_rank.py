"""What holds for a piece that has reached its far rank."""

from collections.abc import Iterator

from ludiary._extraction.statements.base import OfPieces, Statement
from ludiary._extraction.statements.cast import Cast, Troop, kinds_in
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import board_of
from ludiary._extraction.statements.regions import Edge
from ludiary._extraction.statements.ways import Way
from ludiary._spec import grid
from ludiary._spec.rule import Rule


class AtFarRank(OfPieces):
    """A statement of a piece that has `arrived`. Its far rank may go by its number, or as one of the `edges`.

    "There" is `at_the_goal`, which must then be the far rank.
    """

    arrived: bool = False
    at_the_goal: bool = False
    rank: int | None = None
    edges: frozenset[Edge] = frozenset()

    def check_goal(self, draft: Draft) -> None:
        """Raises Unread if "there" may be another place."""
        goals = [each.said() for each in draft.all(Statement) if hasattr(each, "enemy_start")]
        is_far = goals and all(said.keys().isdisjoint({"regions", "enemy_start"}) for said in goals)
        need(not self.at_the_goal or is_far or draft.all(AtFarRank), UNCLEAR)

    def check_rank(self, draft: Draft) -> None:
        """Raises Unread unless the rank that it names is the far one for this draft's side."""
        far = {"top" if draft.troop.side == "first" else "bottom"} if draft.cast.is_uneven else set()
        is_far = self.rank in (None, board_of(draft).ranks) and self.edges <= far
        need(is_far, "the row to be reached is not the far one")


class Crowning(AtFarRank):
    """It `becomes` another kind. One sentence may say that it is promoted on arrival, and the next to what."""

    becomes: tuple[str, ...] = ()
    is_definite: bool = False

    shares_subject = True

    def is_sound(self) -> bool:
        return len(self.movers - {"piece"}) < 2

    def check_pieces(self, cast: Cast) -> None:
        need((not self.becomes or cast.kinds_of(self.becomes)) and not cast.kinds_of(self.pieces), UNCLEAR)

    def tie(self, draft: Draft) -> None:
        if not self.becomes:
            super().tie(draft)
            return
        troops = frozenset(troop for troop in draft.focus[-1].troops if troop.kind not in self.becomes)
        need(troops and not self.is_definite, UNCLEAR)
        self.check_goal(draft)
        named = self.movers & kinds_in(troops)
        need(named.isdisjoint(draft.cast.promoted), "a piece is promoted only once")
        if draft.troop in troops:
            need(self.arrived or isinstance(draft.topic, Crowning), UNCLEAR)
            draft.amend(draft.add(self) if self.arrived else draft.the(Crowning), becomes=self.becomes)
        draft.topic_at = None
        draft.focus = draft.focus[:-1]
        draft.speak_of(frozenset(Troop(troop.side, kind) for troop in troops for kind in self.becomes), "play")

    def rules(self, draft: Draft) -> Iterator[Rule]:
        self.check_rank(draft)
        yield grid.Promotion(becomes=given(self.becomes or None, "it does not say what the piece becomes"))


class Across(AtFarRank):
    """It is `safe`, or `stays` there, perhaps `frozen`. That it `rests` may mean either."""

    safe: bool | None = None
    stays: bool = False
    frozen: bool | None = None
    rests: bool = False

    def enter(self, draft: Draft) -> None:
        is_promoted = self.link and draft.troop.kind in draft.cast.promoted
        need(self.arrived or not (self.stays and is_promoted), "it does not say whether the piece moves again")
        need(self.arrived or isinstance(draft.topic, Across), UNCLEAR)
        self.check_goal(draft)
        terms = self.own_terms("rank", "edges", "safe", "stays", "frozen", "rests")
        draft.amend(draft.last(Across) or draft.add(Across()), **terms)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        self.check_rank(draft)
        if self.safe:
            yield grid.Haven()
        if self.rests and self.frozen is None:
            ups = (up for way in draft.all(Way) if way.bearing for _, up in way.bearing.span)
            need(all(ups), "it does not say whether the piece may move along that row")
        if self.stays:
            yield grid.Stay(frozen=bool(self.frozen))
