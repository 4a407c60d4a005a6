"""Clauses and their phrases, and how far a "not", "must" or "may" reaches among them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ludiary._extraction.terms import Term

_TELLING_PREPOSITIONS = ("over", "from", "between")
_ACTIONS = ("move", "capture", "remove", "jump", "pass", "land", "place", "stop", "flank", "set-up", "hit", "block")
_MANNERS = frozenset({"go", "slide", "step", "to", "by"})
_SAYS_LITTLE = ("player", "piece", "turn", "also", "at-once", "there", "game", "preposition")


@dataclass(frozen=True)
class Phrase:
    """A phrase of the grammar. Its `kind` is the rule's name, or the meaning of its noun, verb or mark.

    `form` is the ending of its noun or verb, `bare` if that has none, and empty if the noun is left out.
    """

    kind: str
    start: int
    features: frozenset[str] = frozenset()
    numbers: tuple[int, ...] = ()
    ordinals: tuple[int, ...] = ()
    prep: str = ""
    form: str = ""
    is_verb: bool = False
    terms: tuple[Term, ...] = ()

    def has(self, *features: str) -> bool:
        """Whether it has any of these features."""
        return not self.features.isdisjoint(features)


@dataclass(frozen=True)
class Clause:
    """At most one verb, with the phrases around it.

    `links` are the words that open it (`if`, `or`, `comma`), and `moods` are `may`, `must`, `optional` and `not`.
    """

    links: frozenset[str]
    moods: frozenset[str]
    phrases: tuple[Phrase, ...]
    start: int

    @cached_property
    def verb(self) -> Phrase | None:
        return next((phrase for phrase in self.phrases if phrase.is_verb), None)

    @cached_property
    def atoms(self) -> frozenset[str]:
        """All that it says, as readers ask for it: `piece`, `piece.enemy`, `over`, `must`, `not-move`."""
        denied = self.verb or next((phrase for phrase in self.phrases if phrase.kind == "move"), None)
        denied = denied if "not" in self.moods else None
        atoms = {*self.links, *(self.moods - {"not"} if denied else self.moods)}
        for phrase in self.phrases:
            kind = f"not-{phrase.kind}" if phrase is denied else phrase.kind
            features = phrase.features - _MANNERS if phrase is denied else phrase.features
            atoms.update((kind, *(f"{kind}.{feature}" for feature in features)))
            if phrase.prep in _TELLING_PREPOSITIONS:
                atoms.add(phrase.prep)
        return frozenset(atoms)

    def has(self, *atoms: str) -> bool:
        """Whether it has any of these atoms."""
        return not self.atoms.isdisjoint(atoms)

    def before_verb(self) -> tuple[Phrase, ...]:
        """Its subject, and whatever else stands before the verb."""
        return self.phrases[: self.phrases.index(self.verb)] if self.verb else self.phrases

    def after_verb(self) -> tuple[Phrase, ...]:
        return self.phrases[self.phrases.index(self.verb) + 1 :] if self.verb else ()


Statement = tuple[Clause, ...]


def with_moods_settled(clauses: Iterable[Clause]) -> Statement:
    """The clauses, each with the moods that govern it."""
    settled: list[Clause] = []
    for clause in map(_without_no_piece, clauses):
        last = settled[-1] if settled else None
        if last and clause.links == {"who"} and _is_subject(last):
            phrases = last.phrases + clause.phrases
            settled[-1] = _without_no_piece(
                replace(last, links=last.links | {"who"}, moods=clause.moods, phrases=phrases)
            )
        elif last and _is_said_of(clause, last):
            # In "capturing forward is compulsory" the duty is to capture; in "captures must be forward" it is not.
            moods = last.moods | clause.moods | (set() if clause.phrases or last.moods else {"flatly"})
            settled[-1] = replace(last, moods=moods, phrases=last.phrases + clause.phrases)
        elif last and _shares_mood(clause, last):
            settled.append(replace(clause, moods=last.moods & ({"not", "may"} if "or" in clause.links else {"may"})))
        elif clause.phrases or clause.moods or clause.links - {"comma"}:
            settled.append(clause)
    return tuple(_with_directions_shared(settled))


def _without_no_piece(clause: Clause) -> Clause:
    """Make "no piece is captured" and "it takes nothing" denials of their verbs."""
    none = next((phrase for phrase in clause.phrases if phrase.kind in ("piece", "player") and phrase.has("no")), None)
    if (
        not none
        or not clause.verb
        or clause.verb.kind not in _ACTIONS
        or none.has("remaining")
        or "not" in clause.moods
    ):
        return clause
    if none.prep and none not in clause.after_verb():
        return clause
    if none in clause.after_verb() and (none.prep not in ("", "over") or clause.verb.kind in ("move", "place")):
        return clause
    phrases = (replace(none, features=none.features - {"no"} | {"all"}) if p is none else p for p in clause.phrases)
    return replace(clause, moods=clause.moods | {"not"}, phrases=tuple(phrases))


def _with_directions_shared(clauses: list[Clause]) -> list[Clause]:
    """In "it can't move or jump backward", the directions belong to both verbs."""
    for at, (first, second) in enumerate(pairwise(clauses)):
        directions = tuple(phrase for phrase in second.after_verb() if phrase.kind == "directions")
        is_a_pair = "not" in first.moods & second.moods or (
            first.has("move") and second.has("jump") and "and" in second.links
        )
        if first.verb and not first.after_verb() and is_a_pair and not second.before_verb():
            clauses[at] = replace(first, phrases=first.phrases + directions)
    return clauses


def _is_subject(clause: Clause) -> bool:
    """Whether a clause is only a noun that waits for its verb: "an enemy | which is adjacent may be jumped"."""
    return (
        not clause.moods and len(clause.phrases) == 1 and clause.phrases[0].kind in ("piece", "player", "line", "group")
    )


def _is_said_of(clause: Clause, last: Clause) -> bool:
    """Whether a mood with no verb belongs to the verb before it: "captures | are not allowed"."""
    if clause.links or clause.verb or not clause.moods or not last.verb:
        return False
    if "not" in last.moods and clause.moods != {"may"}:
        return False
    if "not" not in clause.moods:
        return not any(phrase.kind == "empty" for phrase in clause.phrases)
    is_bare = [
        all(phrase.kind in _SAYS_LITTLE and not phrase.prep for phrase in part)
        for part in (clause.phrases, last.after_verb())
    ]
    return any(is_bare) and not last.moods and not last.links & {"if", "who"}


def _shares_mood(clause: Clause, last: Clause) -> bool:
    """Whether a clause goes on under the mood before it: "may not be moved | or captured"."""
    if clause.moods or not clause.phrases or not clause.links & {"or", "and"} or not last.moods:
        return False
    first = clause.phrases[0]
    if not first.is_verb:
        return "or" in clause.links and not clause.verb and (bool(first.prep) or first.kind in ("directions", "chess"))
    return bool(last.verb) and first.kind in (*_ACTIONS, "continue") and first.form == (last.verb and last.verb.form)
