"""Find a passage's kinds of piece and its sides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import get_args

from ludiary._extraction.parsing.grammar import grammar
from ludiary._extraction.statements.base import COLOURS, OfPieces, Player, Statement
from ludiary._extraction.statements.cast import COLLECTIVE, GENERAL, Cast, opposite
from ludiary._extraction.statements.endings import Ending
from ludiary._extraction.statements.far_rank import Crowning
from ludiary._extraction.statements.setups import Lot, Setup
from ludiary._extraction.statements.sides import Alias, TurnOrder
from ludiary._extraction.statements.stations import Pattern
from ludiary._spec.grid.base import SIDES, Side

_PAIRS = (("first", "second"), ("one", "other"), ("bottom", "top"), ("attacker", "defender"), ("x", "o"))
_COINS = {"penny", "nickel", "dime"}
_CHESSMEN = {"king", "queen", "rook", "bishop", "knight"}
_PAIRED = {"upright", *(word for pair in _PAIRS for word in pair)}


def cast_of(statements: Sequence[Statement]) -> Cast:
    """The kinds and sides of a passage that makes these statements."""
    setups = [each for each in statements if isinstance(each, Setup)]
    crownings = [each for each in statements if isinstance(each, Crowning)]
    lots = [lot for setup in setups for lot in setup.lots]
    of_pieces = {word for each in statements for word in getattr(each, "movers", ())}
    of_pieces |= {word for lot in lots for word in lot.pieces}
    roles = {setup.side for setup in setups if setup.side and setup.lots} - of_pieces
    # A letter of the drawing that is no counted kind's may be the initial of a piece that moves.
    drawn = {lot.letters[0].lower() for lot in lots if lot.letters}
    drawn -= {name[0].lower() for lot in lots if lot.pieces for name in lot.letters or lot.pieces}
    parties = [each.side for each in statements if isinstance(each, TurnOrder | Alias | Setup) and each.side]
    parties = [word for word in parties if word[1:] and not (word in roles or _names_a_side(word))]
    kinds = _kinds(setups, crownings, parties + sorted(word for word in of_pieces - GENERAL if word[0] in drawn))
    holders = {kind: _holders(kind, setups) for kind in kinds}
    sides, names_starter = _sides(statements, holders, roles)
    if len(kinds) == 2 and set(kinds) <= _COINS and any(getattr(each, "alternating", False) for each in statements):
        # Pennies and dimes that alternate are the two colours.
        return Cast(words=GENERAL | {"coin"}, sides=sides, names_starter=names_starter)
    owners = {kind: _owners(kind, held, sides) for kind, held in holders.items()}
    promoted: dict[str, frozenset[str]] = {}
    for crowning in crownings if kinds else ():
        new = [kind for kind in crowning.becomes if kind in owners]
        sources = frozenset(
            crowning.movers & owners.keys() or _last_mover(crowning, statements, owners.keys() - set(new))
        )
        for kind in new:
            promoted[kind] = promoted.get(kind, frozenset()) | sources
            if not holders[kind]:
                owners[kind] = tuple(side for side in SIDES if any(side in owners[each] for each in sources)) or SIDES
    initials = Counter(kind[0].upper() for kind in kinds)
    letters = {kind[0].upper(): kind for kind in kinds if initials[kind[0].upper()] == 1}
    letters |= {lot.letters[0].upper(): kind for lot in lots if lot.letters for kind in lot.pieces & owners.keys()}
    words = GENERAL | (COLLECTIVE if kinds else _own_words(statements, setups))
    is_sided = (getattr(each, "foe", None) or (isinstance(each, OfPieces | Setup) and each.side) for each in statements)
    return Cast(owners, words, sides, letters, promoted, names_starter, bool(kinds) or any(is_sided))


def _names_a_side(word: str) -> bool:
    return word in get_args(Player) or "COLOR_NAME" in grammar().lexicon.senses(word)


def _last_mover(crowning: Crowning, statements: Sequence[Statement], kinds: set[str]) -> set[str]:
    """The kinds that "it" may be, where it is promoted."""
    before = statements[: next(at for at, each in enumerate(statements) if each is crowning)]
    movers = (kinds & each.movers for each in reversed(before) if isinstance(each, OfPieces))
    return next(filter(None, movers), kinds)


def _kinds(setups: list[Setup], crownings: list[Crowning], parties: list[str]) -> list[str]:
    """The words that the page counts, sets up, draws, promotes to or names a side by, if there are several."""
    lots = [(word, lot, setup) for setup in setups for lot in setup.lots for word in lot.pieces]
    counts = {word: lot.count for word, lot, _ in lots if lot.count}
    placed = {word for word, _, setup in lots if setup.regions or setup.in_order}
    spoken = parties if any(setup.lots for setup in setups) else []
    words = list(dict.fromkeys([word for word, _, _ in lots] + spoken))
    promoted = [kind for crowning in crownings for kind in crowning.becomes]
    named = [word for word in words if word not in GENERAL]
    total = sum(counts.get(word, 0) for word in named if word not in COLLECTIVE)
    # "6 ships: a flagship and 5 tugs" gives a total, but "a flagship and 5 ships" two kinds.
    if len(named) > 2 and named[0] in COLLECTIVE and counts.get(named[0], total) == total:
        del named[0]
    are_counted = all(word in counts for word in named)
    general = [
        word
        for word in ("man", "piece")[: 1 if len(named) > 1 else 2]
        if (word == "man" and named and placed >= {word, *named})
        or (word in counts and (are_counted or promoted) and counts[word] not in (total, 2 * total))
    ]
    if promoted and not named and not general:
        general = [word for crowning in crownings for word in crowning.movers]
    kinds = list(dict.fromkeys([*(word for word in words if word in named + general[:1]), *general[:1], *promoted]))
    return kinds if len(kinds) > 1 else []


def _own_words(statements: Sequence[Statement], setups: list[Setup]) -> frozenset[str]:
    """The word for pieces that are all alike: the set-up's, or else the only one that the rules use."""
    lots: list[Lot | Pattern] = [lot for setup in setups for lot in setup.lots]
    lots += [each for each in statements if isinstance(each, Pattern)]
    movers = {word for each in statements if isinstance(each, OfPieces) for word in each.movers} - _CHESSMEN
    # After "6 men", a new word that is only counted names more pieces: "6 spares".
    counted = [(lot, setup) for setup in setups for lot in setup.lots if lot.count and lot.pieces]
    more = [lot for lot, setup in counted[1:] if not (setup.regions or lot.side or lot.pieces & movers)]
    if given := {word for lot in lots if not any(lot is each for each in more) for word in lot.pieces} - GENERAL:
        return frozenset(given)
    parts = (part for each in statements for part in (each, *getattr(each, "events", ())))
    used = movers or {word for part in parts for word in part.pieces} - _CHESSMEN - GENERAL
    return frozenset(used) if len(used) == 1 and " " not in min(used) else frozenset()


def _holders(kind: str, setups: list[Setup]) -> list[str]:
    """The words for the sides that are given a kind. Both have it if it is given to `each`."""
    held = ((lot, setup) for setup in setups for lot in setup.lots if kind in lot.pieces)
    named = [word for lot, setup in held for word in (SIDES if setup.each or lot.each else [lot.side or setup.side])]
    found = [word for word in named if word and word != kind]
    copies = [setup.side for setup in setups if setup.same_again and setup.side]
    return list(dict.fromkeys(found + copies if found else []))


def _owners(kind: str, held: list[str], sides: dict[str, Side]) -> tuple[Side, ...]:
    known = {sides[word] for word in held or [kind] if word in sides}
    return tuple(side for side in SIDES if side in known) or SIDES


def _sides(
    statements: Sequence[Statement], holders: dict[str, list[str]], roles: set[str]
) -> tuple[dict[str, Side], bool]:
    """The side that each word names, and whether the page says which of them starts."""
    lots = [lot for each in statements for lot in getattr(each, "lots", ())]
    noted = {lot.letters[0].lower() for lot in lots if lot.pieces and lot.letters}
    initials = {kind[0] for kind in holders} - ({"x", "o"} - noted)
    spoken = [
        word
        for word in dict.fromkeys(_side_words(statements))
        if (word in holders or word in roles or _names_a_side(word) if word[1:] else word not in initials)
    ]
    ties = [tie for tie in _ties(statements, spoken, holders) if initials.isdisjoint(tie)]
    sides: dict[str, Side] = {"first": "first"}
    _spread(sides, ties)
    names_starter = any(word in sides for word in spoken)
    if not names_starter and spoken:
        lowest = list(_side_words([each for each in statements if isinstance(each, Setup) and each.is_at_the_bottom]))
        is_plain = len(set(lowest)) == 1 and (lowest[0] != "other" or len(spoken) > 1)
        likely = ("bottom", *(lowest if is_plain else ()), "white", "x")
        sides[next((word for word in likely if word in spoken), "one" if spoken[0] == "other" else spoken[0])] = "first"
        _spread(sides, ties)
    sides |= {"bottom": "first", "top": "second"}
    _spread(sides, ties)
    return sides, names_starter


def _side_words(statements: Sequence[Statement]) -> Iterator[str]:
    yield from (kind for kind, _ in _opposed(statements))
    for each in statements:
        yield from (region.viewer for region in getattr(each, "regions", ()) if region.viewer)
        parts = [each, *getattr(each, "lots", ()), *(each.events if isinstance(each, Ending) else ())]
        yield from (word for part in parts if isinstance(word := getattr(part, "side", None), str))
        yield from (lot.letters[0].lower() for lot in getattr(each, "lots", ()) if lot.letters and not lot.pieces)
        yield from (each.known_as,) if isinstance(each, Alias) and not each.known_as[1:] else ()


def _ties(
    statements: Sequence[Statement], spoken: list[str], holders: dict[str, list[str]]
) -> Iterator[tuple[str, str, bool]]:
    """Pairs of words, and whether they name the same side or opposite ones."""
    for each in statements:
        if isinstance(each, TurnOrder) and each.starts and each.side in spoken:
            yield "first", each.side, True
        if isinstance(each, Alias) and each.side:
            yield each.side, each.known_as, True
        if isinstance(each, Setup) and each.side:
            names = [lot.side for lot in each.lots if lot.side]
            names += [mark.lower() for lot in each.lots for mark in lot.letters if not holders]
            names += ["upright" for region in each.regions if region.edges == {"top", "bottom"}]
            yield from ((each.side, name, True) for name in names)
    yield from ((one, other, False) for one, other in (*_PAIRS, *(_opposed(statements) if holders else ())))
    yield from ((kind, held[0], True) for kind, held in holders.items() if len(held) == 1)
    yield from _lettered(spoken)
    colours = [word for word in spoken if word[1:] and word not in _PAIRED and word not in holders]
    if len(colours) == 2:
        yield colours[0], colours[1], False
    elif len(colours) == 1 and (partner := {"black": "white", "white": "black"}.get(colours[0])):
        yield colours[0], partner, False
    if "one" in spoken and "second" in spoken and "other" not in spoken:
        yield "one", "second", False
    if "other" in spoken[1:] and "one" not in spoken:
        yield spoken[spoken.index("other") - 1], "other", False
    # Of two kinds, one may be a side's or have a side named after it. The other is then his opponent's.
    owned = [len(held) for held in holders.values()]
    if sorted(owned) == [0, 1] or (owned == [0, 0] and holders.keys() & spoken):
        yield min(holders), max(holders), False


def _opposed(statements: Sequence[Statement]) -> Iterator[tuple[str, str]]:
    """Pairs of kinds that are set against each other."""
    for ours, theirs in pairwise(each for each in statements if isinstance(each, Setup)):
        for one, other in product(ours.lots, theirs.lots if theirs.is_apart else ()):
            yield from product(one.pieces - other.pieces, other.pieces)


def _lettered(spoken: list[str]) -> Iterator[tuple[str, str, bool]]:
    """The ties of letters that are no kind's: two are opposite, and one may be the initial of a colour."""
    letters = [word for word in spoken if not word[1:]]
    if len(letters) == 2:
        yield letters[0], letters[1], False
    for letter in letters:
        if len(colours := [word for word in spoken if word in COLOURS and word[0] == letter]) == 1:
            yield letter, colours[0], True
    if set(letters) == {"a", "b"}:
        yield "a", "one", True


def _spread(sides: dict[str, Side], ties: list[tuple[str, str, bool]]) -> None:
    for _ in ties:
        for one, other, is_same in ties:
            for known, new in ((one, other), (other, one)):
                if known in sides:
                    sides.setdefault(new, sides[known] if is_same else opposite(sides[known]))
