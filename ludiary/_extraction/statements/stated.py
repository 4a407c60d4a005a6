"""Statements that are each one rule of the spec, term for term: `-> says_deal` makes a `deal` of the phrase's terms."""

import re
from collections.abc import Iterable
from dataclasses import MISSING, Field, fields
from typing import Any, ClassVar

from ludiary._extraction.parsing.meanings import Terms, builder
from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.draft import Draft, given, need
from ludiary._spec import cards, equipment, grid, outcomes, parts, ranked
from ludiary._spec.rule import PROVENANCE, Rule


class Stated(Statement):
    """One rule of its `makes` kind. If it `continues` or `agrees`, it is about the one last spoken of.

    It then adds its terms to that one, or only repeats them.
    """

    makes: ClassVar[type[Rule]]
    continues: bool = False
    agrees: bool = False

    def is_sound(self) -> bool:
        return all(name in self.said() for name, field in _own_fields(self.makes).items() if field.default is MISSING)

    def tie(self, draft: Draft) -> None:
        need(self.link != "or", "it gives a choice of rules")
        if not (self.continues or self.agrees):
            draft.add(self)
            return
        earlier = given(draft.topic if isinstance(draft.topic, type(self)) else None)
        terms = self.terms("continues", "agrees")
        need(self.continues or terms.items() <= earlier.terms().items(), "it is not clear what it refers to")
        draft.amend(earlier, **terms)

    def rules(self, draft: Draft) -> Iterable[Rule]:
        yield self.makes(**self.terms("pieces"))


def _own_fields(kind: type[Rule]) -> dict[str, Field[Any]]:
    return {field.name: field for field in fields(kind) if field.name not in (*PROVENANCE, "rule")}


def _stating(kind: type[Rule]) -> type[Stated]:
    own = _own_fields(kind)
    defaults = {name: None if field.default is MISSING else field.default for name, field in own.items()}
    types = {name: field.type for name, field in own.items()}
    return type(f"Says{kind.__name__}", (Stated,), {"makes": kind, "__annotations__": types, **defaults})


SAYS: dict[type[Rule], type[Stated]] = {
    kind: _stating(kind)
    for kind in (
        *(equipment.Board, equipment.Pieces),
        *(parts.Dealing, parts.Shuffle, parts.Hand, parts.Arrangement, parts.Throw),
        *(outcomes.Points, outcomes.GameEnd, outcomes.Winner),
        *(cards.Pack, cards.Deal, cards.Tricks, cards.Draw, cards.Finish, cards.Score),
        *(ranked.LongJump, ranked.Combination, ranked.Priority, ranked.GoingOn, grid.Capturing),
    )
}


def stated(draft: Draft, kind: type[Rule]) -> list[dict[str, Any]]:
    """The terms of each rule of a kind that has been stated so far."""
    return [statement.terms() for statement in draft.all(SAYS[kind])]


@builder
def verbatim(terms: Terms) -> Terms:
    """Tidy the page's words for a phrase: close a bracket that it opens."""
    ((_, words),) = terms
    words = re.sub(r'[.,]"$', '"', " ".join(words.split()))
    return (("words", words + ")" * (words.count("(") - words.count(")"))),)


@builder
def bare(terms: Terms) -> Terms | None:
    """The words as a name in a list: without its article or quotation marks. No name has an article inside it."""
    ((_, words),) = terms
    words = re.sub(r"^(?:the|an?) ", "", words, flags=re.IGNORECASE)
    words = re.sub(r"\bpc(s?)\b\.?", r"piece\1", words, flags=re.IGNORECASE)
    ((_, words),) = lowered((("words", words),))
    return None if re.search(" (?:the|an?) ", words) else (("words", re.sub(r'(?<!\d)"', "", words)),)


@builder
def lowered(terms: Terms) -> Terms:
    """The words without the capital that starts a sentence."""
    ((_, words),) = terms
    return (("words", words[0].lower() + words[1:] if re.match("[A-Z](?:[a-z]| )", words) else words),)


@builder
def in_points(terms: Terms) -> Terms:
    """A bare number that ends a game is a score."""
    return (*terms, ("what", "points"))


@builder
def facing_down(terms: Terms) -> Terms:
    """Cards lie face down. The alias `face_down` would also name what a combination may cover."""
    return (*terms, ("face", "down"))


@builder
def said_of_player(terms: Terms) -> Terms:
    """What follows "whoever", as said of a player."""
    return tuple((name, f"who {words}") for name, words in terms)


@builder
def not_a_fact(terms: Terms) -> Terms:
    """Words that look like a fact and are none."""
    return ()
