"""Gather the rules of each troop's draft, and name kinds and sides only where they differ."""

from collections.abc import Iterator, Mapping, MutableMapping
from dataclasses import replace
from typing import Any

from ludiary._extraction.statements.base import OfPieces
from ludiary._extraction.statements.cast import Cast, Troop
from ludiary._extraction.statements.counters import among_counters, has_counters
from ludiary._extraction.statements.doubts import Unread, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import board_of
from ludiary._extraction.statements.regions import alike_for_both
from ludiary._extraction.statements.stations import Station, start_of
from ludiary._extraction.statements.stocks import Stock, supply_of
from ludiary._extraction.statements.ways import Way, captures_of, is_fixed, is_unarmed
from ludiary._spec import grid
from ludiary._spec.cards import Draw
from ludiary._spec.directions import vectors
from ludiary._spec.equipment import Item
from ludiary._spec.grid.base import SIDES
from ludiary._spec.rule import Rule
from ludiary._spec.squares import Square

Found = list[tuple[Rule, frozenset[int]]]
"""Rules, each with the numbers of the sentences that it came from."""


def found_in(drafts: Mapping[Troop, Draft], unread: MutableMapping[int, Any]) -> Found:
    """The rules of a passage. The sentences of a rule that is left unfinished are entered as `unread`."""
    lead = next(iter(drafts.values()))
    found: Found = []
    held: dict[Rule, tuple[set[Troop], set[int]]] = {}
    for draft in drafts.values():
        for statement, by in draft.entries:
            try:
                if has_counters(draft):
                    found += [(rule, by) for rule in among_counters(statement, draft)] * (draft is lead)
                elif isinstance(statement, OfPieces):
                    for rule in list(statement.rules(draft)):
                        key = next(
                            (each for each in held if each.kind == rule.kind and each.terms() == rule.terms()), rule
                        )
                        troops, sentences = held.setdefault(key, (set(), set()))
                        troops.update([draft.troop] if draft.cast.is_uneven else draft.cast.troops)
                        sentences.update(by)
                elif draft is lead:
                    found += [(rule, by) for rule in statement.rules(draft)]
            except Unread as reason:
                unread.update(dict.fromkeys(by, reason))
    for rule, (troops, sentences) in held.items():
        try:
            found += [(scoped, frozenset(sentences)) for scoped in _scoped(rule, frozenset(troops), lead.cast)]
        except Unread as reason:
            unread.update(dict.fromkeys(sentences, reason))
    _refuse_free_text(found, unread)
    found = [*_kinds(lead, drafts, unread), *_for_both_sides(found, lead)]
    if not unread:
        for by, why in _doubts(found, lead, drafts):
            unread.update(dict.fromkeys(by, Unread(why)))
    return sorted(found, key=lambda item: min(item[1]))


def quotes_the_page(rule: Rule) -> bool:
    """Whether a rule holds the page's own words, or is otherwise only for people to play by."""
    return not rule.games or isinstance(rule, Item) or bool(getattr(rule, "detail", None))


def _refuse_free_text(found: Found, unread: MutableMapping[int, Any]) -> None:
    """In a game that the engine might play, a rule that only quotes the page has not been read."""
    if any(rule.is_move or isinstance(rule, Draw) for rule, _ in found):
        for rule, by in [(rule, by) for rule, by in found if quotes_the_page(rule)]:
            found.remove((rule, by))
            unread.update(dict.fromkeys(by, Unread("the engine knows no such rule")))


def _scoped(rule: Rule, troops: frozenset[Troop], cast: Cast) -> list[Rule]:
    if isinstance(rule, grid.Scoped):
        is_promotion = isinstance(rule, grid.Promotion)
        kinds = cast.in_order({troop.kind for troop in troops}) if is_promotion else ()
        return [replace(rule, of=of or kinds, side=side) for of, side in cast.scopes(troops)]
    need(
        troops == cast.troops or isinstance(rule, grid.Clarification | grid.Turns),
        "the engine has that only for all pieces",
    )
    return [rule] if troops == cast.troops or isinstance(rule, grid.Turns) else []


def _kinds(lead: Draft, drafts: Mapping[Troop, Draft], unread: MutableMapping[int, Any]) -> Found:
    """A rule for each kind of piece, from the sentences that count it, set it up or promote to it."""
    cast, found = lead.cast, []
    for kind, sides in cast.owners.items():
        by = _telling_of(kind, drafts)
        try:
            counts = {side: supply_of(frozenset({Troop(side, kind)}), lead) for side in sides}
        except Unread as reason:
            unread.update(dict.fromkeys(by, reason))
            continue
        letter = next(
            (letter for letter, named in cast.letters.items() if named == kind and letter != kind[0].upper()), None
        )
        fixed = {side: is_fixed(drafts.get(Troop(side, kind), lead)) for side in sides}
        is_even = len(sides) == 2 and len({(counts[side], fixed[side]) for side in sides}) == 1
        for side in sides[:1] if is_even else sides:
            rule = grid.PieceKind(
                name=kind, each=counts[side], side=None if is_even else side, letter=letter, fixed=fixed[side]
            )
            found += [(rule, by)] * bool(by)
    return list(found)


def _telling_of(kind: str, drafts: Mapping[Troop, Draft]) -> frozenset[int]:
    """The sentences that count a kind, promote to it or set it up alone; or else those that set it up with others."""
    alone: set[int] = set()
    among: set[int] = set()
    for statement, by in (entry for draft in drafts.values() for entry in draft.entries):
        kinds = {troop.kind for troop in statement.troops} if isinstance(statement, Stock | Station) else set()
        if kind in kinds or kind in getattr(statement, "becomes", ()):
            (among if isinstance(statement, Station) and len(kinds) > 1 else alone).update(by)
    return frozenset(alone or among)


def _for_both_sides(found: Found, draft: Draft) -> Found:
    """The rules, with one for both sides in place of two that differ only by their side."""
    joined: Found = []
    for rule, by in found:
        for at, (earlier, cited) in enumerate(joined):
            if both := _for_both(earlier, rule, draft) or _for_both(rule, earlier, draft):
                joined[at] = (both, by | cited)
                break
        else:
            joined.append((rule, by))
    return joined


def _for_both(first: Rule, second: Rule, draft: Draft) -> Rule | None:
    if not isinstance(first, grid.Scoped) or type(first) is not type(second) or first.side != "first":
        return None
    if isinstance(first, grid.Cells) and isinstance(second, grid.Cells):
        board = board_of(draft)
        ours, theirs = (frozenset(map(Square.named, rule.cells)) for rule in (first, second))
        how = alike_for_both(ours, theirs, (board.files or 0, board.ranks or 0))
        is_alike = how and replace(first, side="second", cells=second.cells) == second
        return replace(first, side=None, second=how) if how and is_alike else None
    return replace(first, side=None) if replace(first, side="second") == second else None


def _doubts(found: Found, lead: Draft, drafts: Mapping[Troop, Draft]) -> Iterator[tuple[frozenset[int], str]]:
    """What the rules as a whole leave in doubt, with the sentences that it bears on."""
    cast = lead.cast
    sided = frozenset(number for rule, by in found if getattr(rule, "side", None) for number in by)
    if sided and not cast.names_starter:
        yield sided, "the sides differ, and it does not say which moves first"
    placed = frozenset(
        number for rule, by in found if isinstance(rule, grid.RankSetup | grid.CellSetup) for number in by
    )
    if placed and any(map(_knows_forward, (rule for rule, _ in found))) and board_of(lead).ranks:
        starts = [[square.rank for square in start_of(cast.army(side), lead)] for side in SIDES]
        if all(starts) and sum(starts[0]) * len(starts[1]) > sum(starts[1]) * len(starts[0]):
            yield sided or placed, "the engine has the player at the bottom move first"
    armed = {troop for troop, draft in drafts.items() if captures_of(draft)}
    for troop, draft in drafts.items():
        if troop not in armed and not is_unarmed(draft) and armed & cast.army(troop.side):
            by = frozenset(number for way in draft.all(Way) for number in draft.by(way))
            yield by, f"it does not say whether a {troop.kind} captures"
        captures = captures_of(draft)
        if troop.kind not in cast.promoted and {way.copied for way in captures} >= {"as-a-move", None}:
            by = frozenset(number for way in captures for number in draft.by(way))
            yield by, f"it does not say whether a {troop.kind} also captures as the kind that it moves like"


def _knows_forward(rule: Rule) -> bool:
    """Whether a rule would play otherwise if the players changed seats."""
    steps = rule.steps() if isinstance(rule, grid.Movement) else sorted(vectors(getattr(rule, "directions", ())))
    is_uneven = any((-across, -up) not in steps for across, up in steps)
    return is_uneven or isinstance(rule, grid.Reach | grid.Promotion | grid.Stay | grid.Haven)
