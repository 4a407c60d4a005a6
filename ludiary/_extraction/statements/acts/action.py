"""What a clause about moving, capturing or jumping says."""

from functools import reduce
from typing import Literal, Self

from ludiary._extraction.parsing.meanings import Meaning, Terms, builder, values
from ludiary._extraction.statements.base import Modality, Statement
from ludiary._extraction.statements.bearings import ANY, DIAGONAL, FORWARD, ORTHOGONAL, Bearing, keeps_every_choice
from ludiary._extraction.statements.cast import Cast, opposite
from ludiary._extraction.statements.doubts import CONTRADICTS, UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.jumps import Chain, Going
from ludiary._extraction.statements.lines import Charge, Flank
from ludiary._extraction.statements.stocks import supply_of
from ludiary._extraction.statements.ways import (
    ANY_DISTANCE,
    KNIGHT,
    ONE_SPACE,
    Distance,
    Hunting,
    Path,
    Preying,
    Singling,
    Taking,
    Travel,
    Way,
)

_CHESSMEN = {
    "king": (ONE_SPACE, ANY),
    "queen": (ANY_DISTANCE, ANY),
    "rook": (ANY_DISTANCE, ORTHOGONAL),
    "bishop": (ANY_DISTANCE, DIAGONAL),
    "knight": (KNIGHT, ANY),
    "pawn": (ONE_SPACE, FORWARD & ORTHOGONAL),
}
TRAITS = ("extra", "banned", "over", "not_over", "lone", "four_ways")
LIMITS = ("first_turn", "if_able", "chain", "not_over", "as_in_checkers")
"""Terms that hold an act to some occasions. A ban or a copied move has no place for them."""
WHICH_MOVE = "it does not say which move it speaks of"
ANOTHER = "it gives another distance or direction for the same move"


class MoveName(Meaning):
    """One of several moves: "the knight's move", "the `long` move", "the second kind", or the one `in_hand`."""

    slot = "which"
    chessman: str | None = None
    directions: tuple[Bearing, ...] = ()
    distance: Distance | None = None
    long: bool | None = None
    stepwise: bool = False
    nth: int | None = None
    in_hand: bool = False

    def pick(self, draft: Draft) -> Travel:
        """The one move or capture that it fits."""
        if self.in_hand:
            return given(draft.topic if isinstance(draft.topic, Travel) else None)
        ways: list[Travel] = [*draft.all(Path), *(each for each in draft.all(Taking) if each.distance or each.bearing)]
        reach, steps = _CHESSMEN.get(self.chessman or "", (ONE_SPACE if self.stepwise else self.distance, ANY))
        steps = steps.intersection(*(each.span for each in self.directions))
        fitting = [
            way
            for number, way in enumerate(ways, 1)
            if reach in (None, way.distance) and self.nth in (None, number)
            if self.long in (None, way.distance != ONE_SPACE)
            if way.distance == KNIGHT == reach or not way.bearing or way.bearing.steps <= steps
        ]
        fitting = [way for way in fitting if isinstance(way, Path)] or fitting
        need(len(fitting) == 1, WHICH_MOVE)
        return fitting[0]


Doubt = Literal["two-ways", "two-parts", "sometimes", "some-pieces", "spares"]
Hedge = Literal[
    "advances", "after-capture", "always", "anew", "anywhere", "as-before", "at-once", "at-will", "both-cases",
    "crosses", "exactly", "for-all", "four-leaps", "goes", "goes-on", "his", "his-first", "if-needed", "likewise",
    "meanwhile", "other-ways", "per-turn", "stops-freely", "that-one", "that-way", "the-same", "there", "undergone",
]  # fmt: skip


class Action(Way):
    """Who does what, and how. Its `pieces` are those jumped or captured, of the `foe` if a side is named.

    `none_but` is for "only tigers", `suffers` for a subject that is captured, and `model` is a kind that it goes like.
    A `vivid` verb ("harpoons") leaves open whether the piece goes to its victim, which may be the first `in_path`.
    A `doer` is a subject that captures. conditions.py weighs its `doubt` and its `hedges`.
    """

    verbs: frozenset[Literal["move", "capture", "jump", "land", "pass"]] = frozenset()
    modality: Modality | None = None
    directions: tuple[Bearing, ...] = ()
    doubt: Doubt | None = None
    hedges: frozenset[Hedge] = frozenset()
    which: MoveName | None = None
    then: bool = False
    set_apart: bool = False
    unswerving: bool = False
    passive: bool = False
    doer: bool = False
    of_chain: bool = False
    again: bool = False
    gapped: bool = False
    ditto: bool = False
    count: frozenset[int] = frozenset()
    paces: bool = False
    instead: bool = False
    all_placed: bool = False
    by_means: bool = False
    all_empty: bool = False
    together: bool = False
    stepwise: bool = False
    by_name: bool = False
    all_but: bool = False
    each_other: bool = False
    against_only: bool = False
    toward: Literal["top", "bottom"] | None = None
    as_made: bool = False
    same_directions: bool = False
    also_moves: bool = False
    unitless: bool = False
    listed: bool = False
    fronted: bool = False
    vice_versa: bool = False
    meant: Literal["all", "both"] | None = None
    chessman: str | None = None
    model: str | None = None
    onto: frozenset[Literal["empty", "enemy", "own", "any"]] = frozenset()
    foe: str | None = None
    chain: Going | None = None
    in_part: bool | None = None
    singly: bool | None = None
    also: bool = False
    only: bool = False
    none_but: bool = False
    afterward: bool = False
    first_turn: bool = False
    if_able: bool = False
    suffers: bool = False
    adjacent: bool = False
    beyond: bool = False
    exceeds: bool = False
    glides: bool = False
    lengthwise: bool = False
    own_line: bool = False
    in_file: bool = False
    replaces: bool = False
    travels: bool = False
    in_path: bool = False
    vivid: bool = False
    same_way: bool = False
    as_in_chess: bool = False
    as_in_checkers: bool = False
    unless_capturing: bool = False
    even_capturing: bool = False

    shares_subject = True

    def is_sound(self) -> bool:
        if self.by_name and self.chessman == "pawn" and self.directions and not self.aim().steps <= FORWARD:
            return False  # "Pawn moves along its rank" has a verb, and names no move of chess.
        if "jump" in self.verbs and ("goes-on" in self.hedges or (self.unitless and not self.directions)):
            return False  # "Keeps jumping" and ", one jump a turn" are about a chain.
        if self.verbs == {"capture"} and self.unitless and self.distance == ONE_SPACE and not self.directions:
            return False  # So is "removes it, one a turn".
        if self.by_name and self.as_in_chess and self.distance:
            return False  # ", a knight as in chess" begins another clause.
        if self.own_line and all(len(each.steps) == 1 for each in self.directions):
            return False  # A piece has a file or a diagonal of its own, and no "left".
        is_twice_aimed = len({each.steps for each in self.directions}) > 1 or (self.chessman and self.directions)
        has_range = self.chessman or ("move" in self.verbs and self.distance)
        if {"jump", "capture"} <= self.verbs and is_twice_aimed and has_range and not self.by_means:
            return False  # ", jumps in any direction to capture" begins another clause.
        is_aimed = not self.directions or (self.aim().steps and keeps_every_choice(self.directions, self.aim()))
        return bool(is_aimed) and not self.onto >= {"any", "enemy"} and (self.modality == "never" or not self.exceeds)

    def following(self, before: Statement) -> Statement:
        """With what it leaves unsaid put back from the clause before."""
        is_a_means = self.gapped and "move" not in self.verbs and self.modality != "never"  # ", toads by jumping"
        is_a_capture = isinstance(before, Action) and before.captures and before.modality != "never"
        if is_a_means and (is_a_capture or isinstance(before, Flank)):
            return self.changed(verbs=self.verbs | {"capture"}, doubt=None)
        if isinstance(before, Action):
            return self._after_an_action(before)
        if isinstance(before, Chain) and not self.verbs:
            return self.changed(of_chain=True)
        if isinstance(before, Charge) and self.suffers and not self.subject:
            return self.changed(doer=True)
        return self.changed(doubt="two-ways") if self.gapped and isinstance(before, Way) else self

    def _after_an_action(self, before: "Action") -> "Action":
        """So in "and a tower diagonally", "not by landing, but by jumping" and "may not retreat or capture"."""
        if self.suffers and self.says_only("suffers", "afterward", "then") and not (self.subject or self.movers):
            return self.changed(doer=bool(before.movers or before.subject not in ("any", None)) and not before.suffers)
        if self.vice_versa and self.link == "and" and before.verbs == {"capture"} and before.movers and before.pieces:
            return before.changed(link="and", movers=before.pieces, pieces=before.movers)
        is_imperative = before.movers and before.subject in (None, "player") and not (before.gapped or before.listed)
        if is_imperative and self.link == "and" and self.movers and (self.gapped or self.listed):
            return self.changed(doubt="two-parts")  # "Move the king one space and a guard two"
        if self.link == "or" and self.movers and not (before.verbs or before.movers or before.subject or before.link):
            return self.changed(doubt="two-ways")  # A fragment and a whole clause are no alternatives.
        if self.gapped:
            return self._with_the_verb_of(before)
        if self.link == "or" and self.modality == before.modality == "never" and not self.subject:
            return self.changed(doubt="two-ways")  # A second "not" after "or" offers a choice of limits.
        if not (self.subject or self.movers or self.side or self.modality or self.distance):
            is_bare = self.verbs and self.says_only("as_made")
            is_passing = self.over and (self.as_made or not self.verbs) and self.verbs <= {"pass"}
            is_negated = before.modality == "never" or (is_passing and before.takes is False)
            if is_negated and (self.link == "or" or (self.link == "pause" and is_bare and before.subject == "any")):
                return self.changed(modality="never", link="and")
        is_denial = before.modality == "never" and "capture" in before.verbs
        is_another_way = self.by_means or ((before.same_way or before.replaces) and self.directions and not self.verbs)
        if is_denial and (self.link == "but" or self.only) and is_another_way and not self.subject:
            return self.changed(verbs=self.verbs | {"capture"})
        return self

    def _with_the_verb_of(self, before: "Action") -> Self:
        if before.modality == "never":  # "Hens can't go backward, and foxes diagonally"
            return self if self.distance or self.chessman or self.only else self.changed(doubt="two-ways")
        if self.modality == "never":
            is_capture = "capture" in before.verbs and not before.also_moves
            return self.changed(verbs=frozenset({"capture"})) if is_capture else self
        has_range = self.distance or self.chessman or self.stepwise or self.as_in_chess or self.model
        if not (before.verbs and (before.movers or before.side or (before.captures and not has_range))):
            return self
        if not has_range and self.directions and not self.aim().is_exact and before.is_diagonal:
            return self.changed(doubt="two-ways")  # "Hens go diagonally forward, the fox forward or back"
        shared = ("verbs", "also_moves", "replaces", *["directions"] * (self.unitless and not self.directions))
        return self.changed(**before.own_terms(*shared), distance=self.distance if has_range else before.distance)

    def check_pieces(self, cast: Cast) -> None:
        cast.kinds_of(self.pieces)
        counted = cast.troops_of(self.distance.counted if self.distance else (), loosely=True)
        need(counted == cast.troops, "a distance that depends on only some kinds of piece is beyond the engine")

    @property
    def adds(self) -> bool:
        """Whether it offers another way beside those before it."""
        return self.also or self.link == "or"

    @property
    def captures(self) -> bool:
        return "capture" in self.verbs or "enemy" in self.onto or self.replaces

    @property
    def has_course(self) -> bool:
        """Whether it says how far, or which way."""
        return bool(self.distance or self.directions or self.bearing or self.chessman or self.stepwise or self.adjacent)

    @property
    def is_long(self) -> bool:
        return self.distance not in (None, ONE_SPACE)

    @property
    def is_diagonal(self) -> bool:
        return bool(self.directions) and self.aim().steps <= DIAGONAL

    @property
    def is_pronoun(self) -> bool:
        return self.subject in ("it", "they", None) and not self.movers

    def says_only(self, *names: str) -> bool:
        """Whether it has no terms but these, beside who does what."""
        return self.terms("subject", "movers", "side", "general", "verbs", "vivid", "hedges", *names) == {}

    def aim(self) -> Bearing:
        return reduce(Bearing.narrowed, self.directions)._replace(choices=frozenset())

    def spelled_out(self, draft: Draft) -> Self:
        """The act with its verb, and with its chessman or adjacent space as a distance and a bearing."""
        is_again = self.again and (self.by_means or not self.directions)  # "does so by landing"
        is_other_means = is_again or (self.by_means and self.adds and not self.subject)  # "or by jumping"
        if is_other_means and isinstance(draft.topic, Taking | Hunting) and "capture" not in self.verbs:
            return self.changed(verbs=self.verbs | {"capture"}).spelled_out(draft)
        is_forward = (self.toward == "top") == (draft.troop.side == "first") and not self.general
        need(is_forward or not self.toward, "it does not say which way is up")
        bearing = self.aim() if self.directions else None
        distance = self.distance and self.distance.changed(counted=frozenset())
        distance = distance or (ONE_SPACE if self.stepwise else None)
        is_first = not (draft.all(Way) or draft.troop.kind in draft.cast.promoted or self.subject == "line")
        if self.verbs == {"jump"} and distance == ONE_SPACE and not (self.over or self.beyond or self.unitless):
            need(is_first, UNCLEAR)
            return self.changed(verbs=frozenset({"move"})).spelled_out(draft)  # "A chick hops one square"
        if self.paces and bearing and is_first and not (self.chessman or self.as_in_chess or self.model):
            distance = distance or ONE_SPACE
        is_own_move = self.as_in_chess and not (draft.fresh(Travel) or distance)
        is_own_move &= self.verbs != {"capture"} or draft.troop.kind in _CHESSMEN or not draft.all(Path)
        chessman = self.chessman or (draft.troop.kind or None if is_own_move else None)
        moved = {troop.kind for troop, other in draft.others.items() if other.all(Path)} - {draft.troop.kind}
        if chessman in moved and not self.as_in_chess:
            need(_moves_as_in_chess(chessman, draft), "it does not say whether the piece of chess is meant")
            return self.changed(model=chessman, bearing=bearing)
        if is_own_move or chessman:
            chessman = chessman or next(iter(draft.cast.words & _CHESSMEN.keys()), "")
            reach, steps = given(_CHESSMEN.get(chessman), "it does not say which chessman is meant")
            if chessman == "pawn" and (self.captures or isinstance(draft.topic, Taking)):
                steps = FORWARD & DIAGONAL if "move" not in self.verbs or bearing else steps
            need(distance in (None, reach) or (reach == ANY_DISTANCE and distance != KNIGHT), ANOTHER)
            bearing, distance = Bearing.of(steps).narrowed(bearing or Bearing.of(steps)), distance or reach
            need(bearing.steps, CONTRADICTS)
        if self.adjacent and (self.onto or self.replaces or "move" in self.verbs) and "jump" not in self.verbs:
            need(distance in (None, ONE_SPACE) or self.over, ANOTHER)
            distance = distance or (None if self.over else ONE_SPACE)
        is_lone = self.lone or bool(self.adjacent and self.over)
        return self.changed(bearing=bearing, distance=distance, chessman=chessman, lone=is_lone)

    def with_prey(self, draft: Draft) -> Self | None:
        """The act with its kinds of victim taken as friends or enemies. None if it only says which may be captured."""
        cast, side = draft.cast, draft.troop.side
        words = {draft.troop.kind} - {""} if self.each_other else self.pieces
        named, enemies = cast.troops_of(words, self.foe, loosely=True), cast.army(opposite(side))
        if named == cast.troops:
            return self
        victims = named & enemies
        is_bare = self.verbs == {"capture"} and not (self.has_course or self.own_terms(*LIMITS, "over", "afterward"))
        if is_bare and victims != enemies and (not self.replaces if self.modality == "never" else self.only):
            kinds = cast.in_order(troop.kind for troop in victims)
            need(kinds or self.modality == "never", "it lets a piece capture only its friends")
            if kinds:
                draft.add(Preying(spared=kinds) if self.modality == "never" else Preying(only_kinds=kinds))
            return self.changed(only=False) if self.replaces and self.only else None
        if self.verbs == {"capture"} and victims and victims != enemies and self.modality != "never":
            draft.add(Singling(kinds=frozenset(troop.kind for troop in victims)), as_topic=False)
            return self
        is_enemy = victims == enemies and (named == enemies or "enemy" in self.over | self.onto)
        need(is_enemy or named == cast.army(side), "it holds for only some kinds of enemy")
        need(is_enemy or "capture" not in self.verbs, "it lets a piece capture its friends")
        whose = {"any": "enemy" if is_enemy else "own"}
        if is_enemy and supply_of(cast.army(side), draft) == 1 and (self.not_over or self.modality == "never"):
            return self  # A piece that has no friends is barred from passing any.
        terms = {name: frozenset(whose.get(w, w) for w in getattr(self, name)) for name in ("over", "not_over", "onto")}
        return self.changed(**terms)


def _moves_as_in_chess(kind: str, draft: Draft) -> bool:
    """Whether "like a king" is the same move for the page's king as for that of chess. A pawn is always the page's."""
    paths = (path for troop, other in draft.others.items() if troop.kind == kind for path in other.all(Path))
    return kind == "pawn" or all((path.distance, path.own_steps() or ANY) == _CHESSMEN.get(kind) for path in paths)


@builder
def one_distance(terms: Terms) -> Terms | None:
    """A clause that gives a distance twice, or two things to pass over, is two clauses."""
    measured = [distance for distance in values(terms, "distance") if distance.spaces]
    return None if len(measured) > 1 or len(set(values(terms, "over"))) > 1 else terms


@builder
def both_verbs(terms: Terms) -> Terms:
    """ "Moves and captures" gives a move as well, where "to capture, it moves" does not."""
    return (*terms, ("also_moves", True)) if {"move", "capture"} <= set(values(terms, "verbs")) else terms


@builder
def barred(terms: Terms) -> Terms:
    """What was to be passed over may not be: anything, if nothing is named."""
    named = tuple(("not_over" if name == "over" else name, value) for name, value in terms)
    return named if any(name == "not_over" for name, _ in named) else (*named, ("not_over", "any"))
