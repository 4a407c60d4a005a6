"""Pieces that move as a line and capture with it, and captures between two pieces."""

from collections.abc import Iterator
from typing import Literal

from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.bearings import BACKWARD, DIAGONAL, ORTHOGONAL, Bearing, spanned
from ludiary._extraction.statements.cast import Cast, opposite, sole_side
from ludiary._extraction.statements.doubts import UNCLEAR, given, inferred, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.ways import (
    NO_DIRECTIONS,
    ONE_SPACE,
    Path,
    Taking,
    Way,
    plain_moves,
    plain_steps,
)
from ludiary._spec import grid
from ludiary._spec.directions import named
from ludiary._spec.rule import Rule


class Marching(Way):
    """A line moves: `lengthwise`, if the page says so, and perhaps `in_part`. `singly` counts a line of one."""

    lengthwise: bool = False
    in_file: bool = False
    in_part: bool | None = None
    singly: bool | None = None

    @property
    def is_capture(self) -> bool:
        return False

    def rules(self, draft: Draft) -> Iterator[Rule]:
        is_upright = self.in_file and self.bearing and not any(across for across, _ in self.bearing.steps)
        need(self.lengthwise or is_upright or not self.bearing, "it does not say whether a line may move broadside")
        need(self.bearing or not self.in_file, NO_DIRECTIONS)
        need(not self.over, "a line that passes over pieces is beyond the engine")
        steps, borrowed = self.steps(draft)
        distance = given(self.distance, "it does not say how far")
        how_far: Literal["one", "up-to-length", "exactly-length"] = "one"
        if distance.range == "up-to-length" or distance.range == "exactly-length":
            how_far = distance.range
        need(how_far != "one" or distance == ONE_SPACE, "a line that moves such a distance is beyond the engine")
        paths = plain_moves(draft)
        need(self.singly is not False or not paths, "another sentence lets a piece move alone")
        if self.singly and not paths:
            need(how_far != "exactly-length" or self.in_part is not False)
            yield grid.Step(directions=named(steps))
        rule = grid.LineMove(directions=named(steps), distance=how_far, part=self.in_part is not False)
        yield inferred(
            rule, borrowed, self.in_part is None and "any adjacent pieces make a line, so part of a longer one does"
        )
        yield inferred(grid.Clarification(point="line-blocked-by-friends"), "a piece never lands on a friend")


class Particular(OfPieces):
    """Something is said of "a lone piece", which is any piece only where others move as a line."""

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(draft.all(Marching), "it holds for only some of a player's pieces")
        yield from ()


class Charge(Way):
    """A line captures. It `needs` some length, and `takes_one` piece. With `single`, so may a piece alone."""

    needs: Literal["longer", "at-least-as-long", "any"] | None = None
    takes_one: bool = False
    single: bool | None = None
    continues: bool = False

    @property
    def is_capture(self) -> bool:
        return True

    def enter(self, draft: Draft) -> None:
        terms = self.own_terms("takes", "needs", "takes_one", "single")
        need(draft.all(Marching) and (not self.continues or draft.all(Charge)), UNCLEAR)
        need(self.subject != "it" or isinstance(draft.topic, Marching | Charge), UNCLEAR)
        draft.amend(draft.last(Charge) or draft.add(Charge()), **terms)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        lines = draft.all(Marching)
        need(self.takes, "it does not say what becomes of the piece that is hit")
        need(self.takes_one, "it does not say whether one piece is taken, or the whole line")
        need(all(line.takes is not False for line in lines), "another sentence says that lines do not capture")
        needs = given(self.needs, "it does not say how long the capturing line must be")
        single, reason = self.single, ""
        if single is None:
            single = (
                (needs == "at-least-as-long" or any(line.singly for line in lines))
                and any(line.singly is not False for line in lines)
                and not any(path.takes is False or path.to_empty for path in draft.all(Path))
            )
            reason = "a single piece is a line of one, and so may capture another" * single
        yield inferred(grid.LineCapture(needs=needs, single=single and needs != "longer"), reason)
        yield inferred(
            grid.Clarification(point="attacked-line"), "the two lines are compared along the way of the move"
        )


class Flank(Way):
    """An enemy, or with `runs` a row of them, is enclosed on `both_sides`. One that `continues` adds to another.

    Told from the side of a man `among_enemies`, a move that puts him there must be `by_opponent`.
    The `partners` that close the other end are known for friends `by_kind` in "between two hunters".
    """

    directions: tuple[Bearing, ...] = ()
    runs: bool | None = None
    both_sides: bool = False
    partners: frozenset[str] = frozenset()
    by_placing: bool = False
    by_moving: bool = False
    by_kind: bool = False
    among_enemies: bool = False
    by_a_move: bool = False
    by_opponent: bool = False
    continues: bool = False

    @property
    def is_capture(self) -> bool:
        return True

    def is_sound(self) -> bool:
        return len(set(self.directions)) < 2

    def check_pieces(self, cast: Cast) -> None:
        need(cast.kinds_of(self.partners) or not self.by_kind, "it does not say whose pieces those are")

    def tie(self, draft: Draft) -> None:
        """With no word of who flanks, it is the enemies of the side that is flanked."""
        prey = sole_side(draft.cast.troops_of(self.pieces, loosely=True))
        if prey and not draft.cast.kinds_of(self.movers):
            draft.blame(draft.cast.army(opposite(prey)))
        super().tie(draft)

    def enter(self, draft: Draft) -> None:
        cast, side = draft.cast, draft.troop.side
        for words, army in ((self.partners, cast.army(side)), (self.pieces, cast.army(opposite(side)))):
            need(cast.troops_of(words, loosely=True) >= army, "it holds for only some kinds of piece")
        need(not self.continues or isinstance(draft.topic, Flank), UNCLEAR)
        is_own_doing = self.among_enemies and self.by_a_move and not self.by_opponent
        need(not is_own_doing, "a piece that is lost by its own move is beyond the engine")
        topic = draft.topic
        aimed = topic if isinstance(topic, Taking) and not (topic.replaces or topic.distance) else None
        aim = aimed.own_terms("bearing", "banned") if aimed else {}
        flank = draft.last(Flank) or draft.add(Flank(general=draft.last_subjects()[-1] == draft.cast.troops, **aim))
        if aimed:
            draft.revise(aimed, bearing=None, banned=frozenset(), travels=False)
        terms = self.own_terms("takes", "runs", "both_sides", "extra", "banned", "by_placing", "by_moving")
        flank = draft.amend(flank, **terms)
        if self.directions:
            draft.revise(flank, bearing=self.directions[0].narrowed(flank.bearing or self.directions[0]))

    def rules(self, draft: Draft) -> Iterator[Rule]:
        if self.is_overruled(draft):
            return
        need(self.takes or draft.all(Taking), "it does not say what becomes of the piece that is flanked")
        is_partial = self.by_placing and not self.by_moving and plain_moves(draft)
        need(not is_partial, "it does not say whether a move captures so, as well as a placing")
        need(self.both_sides, "it does not say on how many sides a piece must be enclosed")
        banned, borrowed = spanned(self.banned), ""
        if self.bearing:
            steps = self.bearing.steps.union(*(each.steps for each in self.extra)) - banned
        else:
            need(plain_steps(draft) == ORTHOGONAL or DIAGONAL in (banned, spanned(self.extra)), NO_DIRECTIONS)
            steps = (ORTHOGONAL | spanned(self.extra)) - banned
            need(steps >= ORTHOGONAL, NO_DIRECTIONS)
            borrowed = "" if banned or self.extra else "no directions are given, so they are those of the move"
        need(steps & BACKWARD or not self.bearing or self.bearing.steps == steps, NO_DIRECTIONS)
        yield inferred(grid.Flank(directions=named(steps), runs=bool(self.runs)), borrowed)
