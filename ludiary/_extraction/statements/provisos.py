"""What a later clause says of an ending: which pieces count toward it, and what it must come before."""

from collections.abc import Iterable

from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.cast import Cast, Troops, opposite, sole_side
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft, Mention, Number
from ludiary._extraction.statements.events import Deed, Event, Losing
from ludiary._extraction.statements.goals import Joining, Lining, Reaching
from ludiary._spec.rule import Rule


class Dismissal(Statement):
    """ "Knights getting there don't count": no ending may take in the pieces of these `events`, or so few.

    One for a `side` ("Blue needs no chain") says that the last ending is only the other's.
    """

    events: tuple[Event, ...] = ()
    side: str | None = None

    def tie(self, draft: Draft) -> None:
        if self.side:
            side = draft.cast.side_of(self.side)
            need(isinstance(draft.topic, Event) and draft.topic.told_winners() == {opposite(side)}, UNCLEAR)
            number: Number = "many" if self.side in draft.wording.plurals else "one"
            draft.focus += (Mention(draft.sentence, "ending", draft.cast.army(side), number, self.side),)
        for event in self.events:
            if event.count and type(event) is type(draft.topic) and not event.kinds:
                need(event.count < (draft.the(Event).count or 0) and not isinstance(event, Losing), UNCLEAR)
                draft.amend(draft.the(Event))
                continue
            troops = draft.cast.troops_of(event.pieces)
            is_vague = isinstance(event, Deed) and isinstance(draft.topic, Event)
            said = [draft.the(Event)] if is_vague else draft.all(type(event))
            need(said and troops != draft.cast.troops, UNCLEAR)
            if all(troops.isdisjoint(old.troops) for old in said):
                draft.amend(said[-1])
            else:
                _narrow(draft.cast.troops - troops, draft, type(draft.topic if is_vague else event))


class RivalEnding(Statement):
    """The last ending must come before these `events`, which must be an ending too."""

    events: tuple[Event, ...] = ()

    def tie(self, draft: Draft) -> None:
        need(draft.fresh(Event), UNCLEAR)
        draft.add(self, as_topic=False)

    def rules(self, draft: Draft) -> Iterable[Rule]:
        own = next(each for each in reversed(draft.all(Event)) if each.place < self.place)
        others = [each for each in draft.all(Event) if each is not own or not sole_side(own.troops)]
        for event in self.events:
            terms = event.terms("agent", "side", "pieces", "inflicted", "by_one_piece", "is_passive", "there", "them")
            is_given = any(type(each) is type(event) and terms.items() <= each.terms().items() for each in others)
            need(is_given, "it does not say what comes of the other player's being first")
        return ()


class CountedKinds(Statement):
    """These kinds count toward the last ending, and perhaps `only` they."""

    only: bool = False

    def check_pieces(self, cast: Cast) -> None:
        need(cast.kinds_of(self.pieces) or not self.pieces, UNCLEAR)

    def tie(self, draft: Draft) -> None:
        troops = draft.cast.troops_of(self.pieces)
        if self.only:
            _narrow(troops, draft, type(draft.topic))
        else:
            need(isinstance(draft.topic, Lining | Reaching | Joining) and troops <= draft.topic.troops, UNCLEAR)
            draft.amend(draft.the(Event))


def _narrow(troops: Troops, draft: Draft, kind: type) -> None:
    """Let only these troops count toward the last goal, which must be of this kind and the only one in its sentence."""
    goal = given(draft.topic if isinstance(draft.topic, Lining | Reaching | Joining) else None)
    is_alone = all(each is goal or draft.by(each).isdisjoint(draft.by(goal)) for each in draft.all(Event))
    need(type(goal) is kind and is_alone and goal.troops == draft.cast.troops and not goal.out_of, UNCLEAR)
    draft.revise(goal, troops=troops)
