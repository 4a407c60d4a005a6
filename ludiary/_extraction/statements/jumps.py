"""Jumps, chains of them, and whether one must capture."""

from collections.abc import Iterator
from typing import Literal

from ludiary._extraction.parsing.meanings import Terms, builder
from ludiary._extraction.statements.base import OfPieces, idle
from ludiary._extraction.statements.cast import Cast
from ludiary._extraction.statements.doubts import UNCLEAR, inferred, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.ways import KNIGHT, Path, Taking, Way, captures_of
from ludiary._spec import grid
from ludiary._spec.directions import named
from ludiary._spec.rule import Rule

Going = Literal["no", "may", "must"]


class Jumping(Way):
    """A jump over a neighbour. A `chain` of them may be `turning`. If it `spares_friends`, it takes only enemies.

    It is not `granted` while the page has only said how any jump goes on.
    """

    chain: Going | None = None
    turning: bool | None = None
    as_in_checkers: bool = False
    spares_friends: bool = False
    granted: bool = False

    @property
    def is_capture(self) -> bool:
        return bool(self.takes and self.granted)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        everyones = [jump for each in draft.others.values() for jump in each.all(Jumping) if jump.granted]
        if not self.granted or self.is_overruled(draft):
            need(everyones, "it does not say how a jump is made")
            return
        steps, borrowed = self.steps(draft)
        over = "any" if len(self.over) > 1 else next(iter(self.over), None)
        is_chain_open = self.as_in_checkers or self.turning is not None
        is_chain_open |= any(jump.chain in ("may", "must") and jump.takes == self.takes for jump in everyones)
        need(self.chain or not is_chain_open, "it does not say whether a player goes on jumping")
        is_fate_open = self.as_in_checkers or over == "enemy"
        need(self.takes is not None or not is_fate_open, "it does not say whether the jumped piece is taken")
        takes_friends = self.takes and (over == "own" or (over == "any" and not self.spares_friends))
        need(not takes_friends, "it does not keep a player from taking his own pieces")
        need(over or self.takes is not None or not captures_of(draft), "it does not say whose pieces may be jumped")
        rule = grid.Jump(
            directions=named(steps),
            over=over or ("enemy" if self.takes else "any"),
            takes=bool(self.takes),
            chain=self.chain or "no",
            turning=self.turning is not False,
        )
        is_barred = self.not_over and (rule.over == "any" or self.not_over & {rule.over, "any"})
        need(not is_barred, "it both allows and forbids jumping a piece")
        yield inferred(
            rule,
            borrowed,
            self.takes is None and "the page speaks of no capture by jumping",
            not over and not self.takes and "the page does not limit whose pieces are jumped",
        )
        if rule.chain != "no" and self.turning is None:
            yield inferred(grid.Clarification(point="chain-may-turn"), "by convention, a chain of jumps may turn")


class Jumped(OfPieces):
    """What becomes of a piece that is jumped, or of one `whose` side is given."""

    takes: bool
    whose: grid.Whose | None = None
    must_be_so: bool = False

    def check_pieces(self, cast: Cast) -> None:
        if any(len(cast.army(troop.side)) > 1 for troop in cast.troops):
            super().check_pieces(cast)

    def enter(self, draft: Draft) -> None:
        passing = [path for path in draft.all(Path) if path.over or path.distance == KNIGHT]
        if passing and not self.takes and not draft.all(Jumping):
            need(not (taking := draft.fresh(Taking)) or taking.replaces, UNCLEAR)
            draft.amend(passing[0])
            return
        jumps = [
            jump for jump in draft.all(Jumping) if not self.whose or not jump.over or jump.over & {self.whose, "any"}
        ]
        jump = jumps[0] if len(jumps) == 1 else draft.the(Jumping)
        need(len(jumps) == 1 or (jumps and draft.is_fresh(jump)) or jump is draft.topic, UNCLEAR)
        if self.must_be_so:
            draft.revise(jump, over=frozenset({"enemy"}))
        if self.whose == "own" and jump.over != {"own"}:
            need(not self.takes, "a player who takes his own pieces is beyond the engine")
            draft.amend(jump, spares_friends=True)
        else:
            need(self.whose != "enemy" or self.takes or jump.over, UNCLEAR)
            draft.amend(jump, takes=self.takes, **{"spares_friends": True} if self.whose == "enemy" else {})


class Chain(OfPieces):
    """Whether a piece goes on jumping. With no `chain` or `turning`, it is as free or bound as the jump before it."""

    chain: Going | None = None
    turning: bool | None = None
    only_stops: bool = False
    of_captures: bool = False
    as_before: bool = False
    of_a_jump: bool = False
    at_will: bool = False
    over: frozenset[grid.Whose] = frozenset()

    def is_sound(self) -> bool:
        return not (self.chain == "no" and self.turning is not None) and not (self.chain == "must" and self.at_will)

    def enter(self, draft: Draft) -> None:
        jumps = draft.all(Jumping)
        need(not self.of_a_jump or isinstance(draft.topic, Jumping), UNCLEAR)
        if not jumps and self.terms("subject", "movers") == {"turning": False} and isinstance(draft.topic, Path):
            need(draft.amend(draft.topic).distance != KNIGHT, UNCLEAR)  # Any other plain move is straight.
            return
        if self.as_before:
            is_bound = any(duty.compulsory and draft.is_fresh(duty) for duty in draft.all(Duty))
            need(self.link in (("and", "pause", "stop") if is_bound else ("and", "or")), UNCLEAR)
            need(is_bound or self.chain != "must" or any(map(draft.is_fresh, draft.all(Duty))), UNCLEAR)
            self.changed(chain="must" if is_bound else "may", as_before=False).enter(draft)
            return
        if self.of_captures or self.only_stops:
            need(draft.the(Jumping).takes or not self.of_captures, UNCLEAR)
            need(draft.the(Jumping).chain or not self.only_stops, UNCLEAR)
        elif not jumps:
            jumps = [draft.add(Jumping())]
        if len(jumps) > 1 and (draft.fresh(Jumping) or self.of_captures):
            jumps = [draft.the(Jumping)]
        need(len(jumps) == 1 or self.chain == "no", "it does not say whether one chain may mix the two sorts of jump")
        for jump in jumps:
            whose = jump.over or {"enemy" if jump.takes else "any"}
            need(self.over in (whose, set(), {"any"}), "a chain that goes on over other pieces is beyond the engine")
            if {jump.chain, self.chain} == {"may", "must"}:
                # "More jumps are possible, and must be made" binds; "he must go on, and may stop" is no rule.
                need(self.chain == "must" or not self.only_stops, "it contradicts another sentence")
                jump = draft.revise(jump, chain="must")
                draft.amend(jump, **self.own_terms("turning"))
            else:
                draft.amend(jump, **self.own_terms("chain", "turning"))


@builder
def only_whose(terms: Terms) -> Terms:
    """Keep only whose pieces are jumped, and the words for them."""
    return (*idle(terms), *(term for term in terms if term[0] == "over"))


class Duty(OfPieces):
    """Whether a capture, or a jump, is `compulsory`. With no word of what it is `about`, it is about the topic.

    One that `may_be_for_all` follows a kind's clause, but speaks of a player or of captures at large.
    """

    may_be_for_all: bool = False
    compulsory: bool
    about: Literal["capture", "jump"] | None = None
    begins: bool = False

    def enter(self, draft: Draft) -> None:
        topic = draft.topic
        told = {number for each in draft.others.values() for duty in each.all(Duty) for number in each.by(duty)}
        is_gapped = (self.movers or self.side) and told & {draft.sentence - 1, draft.sentence}  # "Men need not."
        if self.about or is_gapped or (self.begins and draft.all(Jumping)):
            draft.add(self, as_topic=not isinstance(topic, Jumping))
        elif isinstance(topic, Jumping) and topic.chain in ("may", "must") and draft.is_fresh(topic):
            need(self.compulsory or topic.chain == "may", "it contradicts another sentence")
            draft.revise(topic, chain="must" if self.compulsory else "may")
        else:
            need(self.compulsory or not hasattr(topic, "both_sides"), "a flank always takes")
            need(isinstance(topic, Way) and topic.is_capture and getattr(topic, "chain", None) in (None, "no"), UNCLEAR)
            draft.add(self)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        armed = (each for each in draft.others.values() if each.troop.side == draft.troop.side and captures_of(each))
        need(
            not self.may_be_for_all or all(each.all(Duty) for each in armed),
            "it does not say which pieces must capture",
        )
        if self.about == "jump":
            need(any(each.all(Jumping) for each in draft.others.values()), "it does not say how a jump is made")
            jumps = [jump for jump in draft.all(Jumping) if jump.granted]
            is_the_capture = jumps == captures_of(draft) and all(jump.over <= {"enemy"} for jump in jumps)
            need(is_the_capture or not self.compulsory, "only a capture can be compulsory")
            if not any(way.is_capture for each in draft.others.values() for way in each.all(Jumping)):
                return
        yield grid.Capturing(compulsory=self.compulsory)
