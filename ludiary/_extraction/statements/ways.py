"""The ways in which one piece travels, and captures where it lands. Later sentences add to them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ludiary._extraction.parsing.meanings import Meaning, Terms, builder, values, without
from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.bearings import (
    ANY,
    BACKWARD,
    DIAGONAL,
    FORWARD,
    ORTHOGONAL,
    Bearing,
    Steps,
    spanned,
)
from ludiary._extraction.statements.cast import opposite
from ludiary._extraction.statements.doubts import CONTRADICTS, Unread, given, inferred, need
from ludiary._extraction.statements.draft import Draft
from ludiary._spec import grid
from ludiary._spec.directions import named
from ludiary._spec.rule import Rule

NO_DIRECTIONS = "it does not say in which directions"
_WHICH_MOVE = "it does not say which move captures"


class Distance(Meaning):
    """How far a move goes. It may depend on the pieces `counted` in a line, or on those that stop it."""

    slot = "distance"
    range: Literal[
        "any", "up-to", "exactly", "farthest", "line-count", "knight", "up-to-length", "exactly-length", "listed"
    ]
    spaces: int | None = None
    counted: frozenset[str] = frozenset()

    def is_sound(self) -> bool:
        return self.spaces != 0


ONE_SPACE, ANY_DISTANCE, KNIGHT = Distance(range="exactly", spaces=1), Distance(range="any"), Distance(range="knight")


@builder
def at_most(terms: Terms) -> Terms:
    """The distance of "up to 3 spaces"."""
    (spaces,) = values(terms, "spaces")
    return (("distance", ONE_SPACE if spaces == 1 else Distance(range="up-to", spaces=spaces)),)


@builder
def by_count(terms: Terms) -> Terms:
    """The distance of "as many spaces as there are pieces in the line"."""
    distance = Distance(range="line-count", counted=frozenset(values(terms, "counted")))
    return (("distance", distance), *without(terms, "counted"))


@builder
def any_of_these(terms: Terms) -> Terms:
    """The distance of "1, 2 or 3 spaces". The engine has no choice that leaves out a shorter one."""
    spans = sorted(values(terms, "spaces"))
    is_whole = spans == list(range(1, len(spans) + 1))
    return at_most((("spaces", spans[-1]),)) if is_whole else (("distance", Distance(range="listed")),)


class Way(OfPieces):
    """A way to move or capture: along a `bearing` and any `extra` ones, but not along those `banned`.

    It may go `over` pieces, or a `lone` one. It `takes` or not, if the page says.
    It is `general` if it was given for all pieces.
    """

    bearing: Bearing | None = None
    extra: frozenset[Bearing] = frozenset()
    banned: frozenset[Bearing] = frozenset()
    four_ways: bool = False
    distance: Distance | None = None
    over: frozenset[grid.Whose] = frozenset()
    not_over: frozenset[grid.Whose] = frozenset()
    lone: bool = False
    takes: bool | None = None
    general: bool = False
    copied: Literal["as-a-move", "by-name"] | None = None

    @property
    def is_capture(self) -> bool:
        return bool(self.takes)

    def is_overruled(self, draft: Draft) -> bool:
        """Whether it is how all pieces capture, and these are said not to."""
        return self.general and self.is_capture and any(not peace.general for peace in draft.all(Peace))

    def steps(self, draft: Draft) -> tuple[Steps, str]:
        """Its directions, and the reason if they are borrowed from the plain move."""
        moves, reason = plain_steps(draft), ""
        if not (self.bearing or moves) and spanned(self.extra) == DIAGONAL:
            return ANY - spanned(self.banned), ""
        if self.bearing:
            steps = self.bearing.within(moves)
        elif self.four_ways:
            need(moves and (moves <= ORTHOGONAL or moves <= DIAGONAL), NO_DIRECTIONS)
            steps = ORTHOGONAL if moves <= ORTHOGONAL else DIAGONAL
        else:
            need(moves, NO_DIRECTIONS)
            steps, reason = moves, "no other directions are given, so they are those of the plain move"
        steps = self.widened(steps) - spanned(self.banned)
        need(steps, CONTRADICTS)
        return steps, "" if self.extra else reason

    def widened(self, steps: Steps) -> Steps:
        """These steps and the extra ones, which are of the same sort: "backward too"."""
        is_one_way = steps & FORWARD and not steps & BACKWARD
        is_open = is_one_way and spanned(self.extra) == DIAGONAL and not spanned(self.banned) & BACKWARD
        need(not is_open, "it does not say whether the backward diagonals are meant")
        is_of_one_sort = steps <= ORTHOGONAL or steps <= DIAGONAL
        return steps.union(*(each.within(steps) if is_of_one_sort else each.span for each in self.extra))


class Travel(Way):
    """One piece goes from space to space. One that `glides` goes any distance, unless the page sets one.

    One that `leaps` must be told what it may pass over.
    """

    glides: bool = False
    leaps: bool = False
    first_turn: bool = False

    def own_steps(self) -> Steps | None:
        if self.bearing is None:
            is_whole = spanned(self.extra) >= DIAGONAL or spanned(self.banned) >= DIAGONAL
            return ANY if is_whole and isinstance(self, Path) else None
        return self.bearing.span if self.distance == KNIGHT else self.widened(self.bearing.steps)

    def travel(self, steps: Steps | None, onto: Literal["empty", "enemy"]) -> grid.Travel:
        """Its rule, in these directions."""
        distance = given(self.distance or (ANY_DISTANCE if self.glides else None), "it does not say how far")
        need(distance == ONE_SPACE or not self.first_turn, "only a step can be limited to the first turn")
        if distance.range == "knight":
            ways = (steps or ANY) - spanned(self.banned)
            need(ways in (ANY, FORWARD, BACKWARD, ANY - FORWARD, ANY - BACKWARD), "a knight cannot be limited so")
            need(
                not self.not_over and self.over not in ({"own"}, {"enemy"}),
                "a knight that cannot leap is beyond the engine",
            )
            return grid.Leap(toward="any" if ways == ANY else "forward" if ways >= FORWARD else "backward", onto=onto)
        directions = named(given(steps, NO_DIRECTIONS) - spanned(self.banned))
        need(directions, CONTRADICTS)
        if distance == ONE_SPACE:
            need(not self.over and not self.leaps, "a piece that moves one space has nothing to pass over")
            return grid.Step(directions=directions, first_turn_only=self.first_turn, onto=onto)
        need(self.over or not self.leaps, "it does not say what may be jumped")
        need(not (self.lone and self.over) or distance.spaces == 2, "a move over just one piece is beyond the engine")
        if distance.range == "listed" or distance.range == "up-to-length" or distance.range == "exactly-length":
            raise Unread("such a distance is beyond the engine, for one piece")
        rule = grid.Slide(
            directions=directions, distance=distance.range, spaces=distance.spaces, over=self._passes(), onto=onto
        )
        return inferred(rule, not self.distance and "no limit is set to the distance")

    def _passes(self) -> grid.Whose | None:
        allowed, barred = ({"own", "enemy"} if "any" in whose else set(whose) for whose in (self.over, self.not_over))
        over = allowed - barred if "any" in self.over else allowed
        need(over.isdisjoint(barred) and (over or not allowed), "it both allows and forbids passing over pieces")
        need(allowed or len(barred) != 1, "it does not say whether the other side's pieces may be passed over")
        return "any" if len(over) == 2 else "own" if "own" in over else "enemy" if over else None


class Path(Travel):
    """A plain move. The page may say that it goes `to_empty` spaces."""

    to_empty: bool = False
    borrows_distance: bool = False

    @property
    def is_capture(self) -> bool:
        return False

    @property
    def is_blank(self) -> bool:
        """Whether the page has said no more than that a piece is moved."""
        return not (self.distance or self.bearing or self.glides or self.over or self.first_turn)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        need(not (self.bearing and self.bearing.is_vague), 'it does not say whether "straight" is only forward')
        if self.is_blank and any(way is not self and not isinstance(way, Path) for way in draft.all(Way)):
            need(not self.to_empty or any(not way.is_capture for way in draft.all(Way)), "it does not say how far")
        elif not draft.all(Hunting):
            yield self.travel(self.own_steps(), "empty")
        else:
            need(not self.to_empty, "another sentence says that every move must capture")
            need(draft.all(Taking), "it does not say how a capture is made")
            if all(taking.distance for taking in draft.all(Taking)):
                yield self.travel(self.own_steps(), "enemy")


class Taking(Travel):
    """A capture by a piece that `replaces` its victim, or that `travels` to it, perhaps `as_chessman`.

    With no distance of its own it goes as the plain moves do: as `any_move`, or within their directions if it `limits`
    them, or where they may not if it `ignores_bans`. It is the only move only if told `as_a_move`, or, where
    pieces are alike, whole and not `in_pieces`.
    """

    replaces: bool = False
    travels: bool = False
    as_chessman: bool = False
    any_move: bool = False
    limits: bool = False
    ignores_bans: bool = False
    as_a_move: bool = False
    in_pieces: bool = False

    @property
    def is_capture(self) -> bool:
        return True

    @property
    def is_plain(self) -> bool:
        return not (self.distance or self.bearing or self.banned or self.extra or self.ignores_bans or self.four_ways)

    def rules(self, draft: Draft) -> Iterator[Rule]:
        if self.is_overruled(draft) or (self.general and is_fixed(draft)):
            return
        others = [way for way in captures_of(draft) if way is not self]
        if self.is_plain and others and not (self.any_move or self.replaces or self.travels):
            return
        need(self.replaces or self.travels, "it does not say how a capture is made")
        is_told = self.takes or any(each.takes for each in draft.all(Hunting))
        need(is_told, "it does not say what becomes of the piece that is landed on")
        moves = [way for way in draft.all(Way) if not (isinstance(way, Taking) or getattr(way, "is_blank", False))]
        has_a_move = bool(moves) or self.as_a_move or draft.all(Hunting) or not (draft.cast.owners or self.in_pieces)
        need(has_a_move, "it does not say whether a piece may move without capturing")
        ways = [way for other in draft.others.values() for way in captures_of(other)]
        is_open = any(not isinstance(way, Taking) for way in ways if way not in others)
        need(self.replaces or self.as_chessman or not is_open, "it does not say how a capture is made")
        reason = not self.replaces and "a piece that captures as it moves takes the enemy's place"
        is_own_slide = self.glides and self.bearing and not draft.all(Path)
        need(
            self.distance or not self.glides or {way.distance for way in moves} != {ONE_SPACE},
            "it does not say how far",
        )
        for rule in [self._by_itself(draft)] if self.distance or is_own_slide else self._by_moves(draft):
            yield inferred(rule, reason)

    def _by_itself(self, draft: Draft) -> Rule:
        alike = [path for path in draft.all(Path) if path.distance == self.distance]
        taking = self
        if not (self.bearing or self.extra or self.four_ways) and len(alike) == 1:
            need(not self.ignores_bans, NO_DIRECTIONS)
            taking = replace(self, bearing=alike[0].bearing, banned=self.banned | alike[0].banned)
        is_own = self.distance == KNIGHT or (taking.bearing and not (self.limits and self.distance == ONE_SPACE))
        return taking.travel(taking.own_steps() if is_own else taking.steps(draft)[0], "enemy")

    def _by_moves(self, draft: Draft) -> Iterator[Rule]:
        paths = plain_moves(draft)
        takers = [path for path in paths if path.takes and not self.any_move]
        takers = takers or [path for path in paths if path.takes is not False]
        earlier = [path for path in takers if min(draft.by(path)) <= max(draft.by(self))]
        if not self.any_move and earlier and all(path.to_empty != (path in earlier) for path in takers):
            takers = earlier  # A move "to an empty space" that is added after the capture has no part in it.
        need(takers, _WHICH_MOVE)
        is_passing = all(self.over <= path.over or path.distance == KNIGHT for path in takers)
        need(is_passing, "a capture that must pass over a piece is beyond the engine")
        if self.is_plain and len(takers) == len(paths) and not draft.all(Hunting):
            need(self.any_move or len({path.to_empty for path in takers if not path.takes}) <= 1, _WHICH_MOVE)
            yield grid.Replacement()
            return
        if self.ignores_bans and not self.bearing:
            need(all((path.own_steps() or frozenset()) & spanned(path.banned) for path in takers), NO_DIRECTIONS)
        if self.bearing:
            takers = [path for path in takers if not path.first_turn] or takers
            if len({path.distance for path in takers}) > 1:
                takers = [path for path in takers if (path.own_steps() or ANY) & self.bearing.span]
                need(takers and (len(takers) == 1 or self.limits), _WHICH_MOVE)
        is_free = bool(self.bearing or self.four_ways) and not self.limits
        for path in takers[:1] if is_free else takers:
            banned = self.banned | (frozenset() if is_free or self.ignores_bans else path.banned)
            yield replace(path, banned=banned).travel(self._along(path, draft), "enemy")

    def _along(self, path: Path, draft: Draft) -> Steps | None:
        """The directions of a capture that goes as far as this move does."""
        own = path.own_steps()
        if self.bearing is None:
            return self.steps(draft)[0] if self.four_ways else own and self.widened(own)
        moves = given(own, NO_DIRECTIONS) - spanned(path.banned)
        is_open = self.bearing.steps in (DIAGONAL, ORTHOGONAL) or not self.bearing.is_exact
        if moves & self.bearing.span and (
            (self.limits and is_open) or (self.bearing.steps == DIAGONAL and not self.four_ways)
        ):
            return self.widened(moves & self.bearing.span)
        return self.widened(self.bearing.within(moves))


class Hunting(OfPieces):
    """Every move is onto an enemy, and `takes` it if the page says so. With no "plain move", a piece `may_jump`."""

    may_jump: bool = False
    takes: bool = False

    def rules(self, draft: Draft) -> Iterator[Rule]:
        quiet = [way for way in draft.all(Way) if not isinstance(way, Travel) and not way.is_capture]
        need(draft.all(Way), "it does not say how a capture is made")
        need(self.may_jump or not quiet, "another sentence allows a move that captures nothing")
        yield grid.Clarification(point="no-other-move")


class Peace(OfPieces):
    """These pieces capture nothing. That overrules what is said of all pieces, unless it is `general` itself.

    Said of all pieces just after their move, it may be only `of_moves`; so it is of any, if it is `of_one_way`.
    Said just after another kind's move, it may be only `of_others`.
    """

    general: bool = False
    of_moves: bool = False
    of_one_way: bool = False
    of_others: bool = False

    def rules(self, draft: Draft) -> Iterator[Rule]:
        captures = captures_of(draft)
        if captures and self.of_moves and (self.general or (self.of_one_way and not any(w.general for w in captures))):
            return
        if captures and self.of_others and not any(way.general for way in captures):
            return
        overruled = all(way.general and not self.general for way in captures)
        need(overruled, "another sentence allows captures")
        yield grid.Clarification(point="no-captures")


class Preying(OfPieces):
    """These pieces capture `only_kinds` of enemy, or all but the `spared` ones."""

    only_kinds: tuple[str, ...] = ()
    spared: tuple[str, ...] = ()

    def rules(self, draft: Draft) -> Iterator[Rule]:
        if captures_of(draft):
            yield grid.Prey(only=self.only_kinds, never=self.spared)


class Singling(OfPieces):
    """A capture was told of these `kinds` of enemy alone. The page must go on to rule out the others."""

    kinds: frozenset[str] = frozenset()

    def rules(self, draft: Draft) -> Iterator[Rule]:
        prey = {troop.kind for troop in draft.cast.army(opposite(draft.troop.side))}
        for each in draft.all(Preying):
            prey = (prey & set(each.only_kinds) if each.only_kinds else prey) - set(each.spared)
        need(prey == self.kinds, "it holds for only some kinds of enemy")
        yield from ()


class Borrowed(OfPieces):
    """ "Captures by replacement" is taken for the kind before it. The page must then say what the others do."""

    def rules(self, draft: Draft) -> Iterator[Rule]:
        for troop, other in draft.others.items():
            is_told = is_unarmed(other) or captures_of(other)
            need(is_told or troop.side != draft.troop.side, f"it does not say whether a {troop.kind} captures")
        yield from ()


class Standing(OfPieces):
    """These pieces, unlike the others, have no plain move. The page may go on to let them jump."""

    def rules(self, draft: Draft) -> Iterator[Rule]:
        ways = [way for way in draft.all(Way) if not is_idle(way)]
        need(not any(isinstance(way, Travel) or way.general or not way.over for way in ways), CONTRADICTS)
        need(all(min(draft.by(way)) <= max(draft.by(self)) + 1 for way in ways), CONTRADICTS)
        yield from ()


def is_idle(way: Way) -> bool:
    """Whether it is how all pieces capture as they move, which does nothing for one that never moves."""
    return isinstance(way, Taking) and way.general and way.is_plain


def is_fixed(draft: Draft) -> bool:
    """Whether the page says that these pieces never move."""
    return bool(draft.all(Standing)) and all(map(is_idle, draft.all(Way)))


def is_unarmed(draft: Draft) -> bool:
    """Whether the page says, in one way or another, that these pieces take nothing."""
    paths = draft.all(Path)
    is_denied = draft.all(Peace) or any(way.takes is False for way in draft.all(Way))
    ways = [way for way in draft.all(Way) if getattr(way, "granted", True)]
    return bool(is_denied or is_fixed(draft) or (paths and all(path.to_empty for path in paths) and paths == ways))


def plain_moves(draft: Draft) -> list[Path]:
    """The plain moves of which the page has said something."""
    return [path for path in draft.all(Path) if not path.is_blank]


def captures_of(draft: Draft) -> list[Way]:
    """The ways in which these pieces capture."""
    return [way for way in draft.all(Way) if way.is_capture]


def plain_steps(draft: Draft) -> Steps:
    """The directions of the plain moves, which other moves borrow when the page gives them none."""
    paths = [path for path in draft.all(Path) if path.distance != KNIGHT and path.own_steps()]
    found = {given(path.own_steps()) - spanned(path.banned) for path in paths}
    is_one_move = len(found) == 1 or len({path.distance for path in paths}) == 1
    return frozenset[tuple[int, int]]().union(*found) if is_one_move else frozenset()
