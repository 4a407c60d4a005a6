"""The parts of a game that the engine does not play."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from typing import Any, Literal

from ludiary._extraction.parsing.inflection import plural, singular
from ludiary._extraction.parsing.meanings import Terms, builder, values
from ludiary._extraction.parsing.words import split_words
from ludiary._extraction.statements.base import Statement
from ludiary._extraction.statements.cast import GENERAL
from ludiary._extraction.statements.doubts import UNCLEAR, given, need
from ludiary._extraction.statements.draft import Draft
from ludiary._extraction.statements.equipment import Grid, PlayerCount
from ludiary._extraction.statements.stated import SAYS, Stated, bare
from ludiary._spec.cards import Pack
from ludiary._spec.equipment import Board, Item, Pieces
from ludiary._spec.parts import Deck, Dice, Spinner
from ludiary._spec.rule import Rule

STANDARD_PACK = 52
_LARGEST_HAND = 19
_FEW = 3
_ONE = re.compile("an? ", re.IGNORECASE)
_DEFINITE = re.compile('(?:the|his|your) |"', re.IGNORECASE)


class Part(Statement):
    """So many of `what`. Dice have `faces`, and a pack `holds` cards; either may be `standard` or of another `sort`."""

    what: str = ""
    family: Literal["dice", "spinner", "pack"] | None = None
    count: int | None = None
    about: bool = False
    each: bool = False
    detail: str = ""
    sort: str = ""
    standard: bool = False
    faces: int | None = None
    holds: int | None = None
    is_verbless: bool = False
    may_be_of_a_part: bool = False
    may_end_in_a_verb: bool = False
    is_definite: bool = False
    is_shared_out: bool = False
    second_name: str = ""
    preamble: str = ""

    @property
    def noun(self) -> str:
        """The last word of its name, in the singular."""
        return singular(self.what.rpartition(" ")[2].lower())

    def is_sound(self) -> bool:
        agrees = self.count is None or self.what.lower().endswith(self.noun) == (self.count == 1)
        is_exact = not (self.about and self.family)
        is_a_clause = self.may_end_in_a_verb and self.detail.endswith("s") == (self.count == 1)
        has_none = 0 in (self.count, self.holds, self.faces)
        return agrees and is_exact and not (is_a_clause or has_none) and self._is_retold_truly()

    def _is_retold_truly(self) -> bool:
        """Whether its shares come to its count, and its second name is of the same number and may be no other part."""
        if self.is_shared_out:
            return sum(int(word.key) for word in split_words(self.detail) if word.kind == "number") == self.count
        if not (name := self.second_name.lower().strip('"')):
            return True
        may_be_another = self.is_definite or name.endswith("board") or (_ONE.match(name) and self.noun not in GENERAL)
        noun = name.rpartition(" ")[2].strip('"')
        is_one = self.what.lower().endswith(self.noun)
        return not may_be_another and is_one in (singular(noun) == noun, plural(noun) != noun)

    def tie(self, draft: Draft) -> None:
        need(self.link != "or", "it gives a choice of parts")
        need(not (self.each and self.family in ("pack", "spinner") and self.detail))
        need(not (self.may_be_of_a_part and any(self._may_be_of(part, draft) for part in draft.all(Part))), UNCLEAR)
        if self.is_verbless and isinstance(draft.topic, Stated) and draft.is_fresh(draft.topic):
            need(self.link == "stop" or draft.topic.makes.home == "setup", UNCLEAR)
        if self.noun == "one":
            noun = given(draft.topic if isinstance(draft.topic, Part) and draft.is_fresh(draft.topic) else None).noun
            draft.add(self.changed(what=f"{self.what.rpartition(' ')[0]} {noun if self.count == 1 else plural(noun)}"))
        else:
            draft.add(self)

    def _may_be_of(self, part: "Part", draft: Draft) -> bool:
        is_several = part.what.lower().rpartition(" ")[2] != part.noun or part.family == "pack"
        return not draft.is_fresh(part) and (is_several or not self.each)

    def rules(self, draft: Draft) -> Iterable[Rule]:
        listed = [part for part in draft.all(Part) if min(draft.by(part)) == min(draft.by(self))]
        for at, whole in enumerate(listed):
            sums = list(accumulate(part.count or 0 for part in listed[at + 1 :]))
            may_be_a_total = (whole.count or 0) > _FEW or whole.noun in GENERAL
            need(not may_be_a_total or whole.count not in sums[1:], "some of its parts may be among the others")
        sort = f"{'standard' * self.standard} {self.sort}".strip()
        if self.family == "dice":
            yield Dice(count=self.count, each=self.each, sides=self.faces, sort=sort, detail=self.detail)
        elif self.family and self.each:
            name = f"{sort} {self.family}".strip() + (f" of {self.holds} cards" if self.holds else "")
            yield Item(what=name, count=self.count or 1, each=True)
        elif self.family == "spinner":
            yield Spinner(count=self.count or 1, detail=self.detail)
        elif self.family == "pack":
            yield _pack(Deck(packs=self.count or 1, cards=self.holds, sort=sort, detail=self.detail))
        elif self.what == "cards" and (self.count or 0) > _LARGEST_HAND and not (self.each or self.about):
            yield _pack(Deck(cards=self.count, detail=self.detail))
        elif self.what == "pieces" and self.each and self.count and not (self.about or self.detail):
            yield Pieces(each=self.count, called="piece")
        else:
            yield Item(what=self.what, count=self.count, each=self.each, about=self.about, detail=self.detail)


def _pack(deck: Deck) -> Rule:
    """A pack that is told by its size alone is the one that games of tricks know."""
    cards = deck.cards or (STANDARD_PACK if deck.sort == "standard" else None)
    is_plain = deck.packs == 1 and not deck.detail and deck.sort in ("", "standard")
    return Pack(cards=cards) if cards and is_plain else deck


class PartTrait(Statement):
    """What some `quantity` of a part is like. It adds to that part's detail, or names the part if it `is_known`.

    What is said of the spaces `is_of_the_board`.
    """

    quantity: str = ""
    what: str = ""
    detail: str = ""
    is_known: bool = False
    is_of_the_board: bool = False

    def tie(self, draft: Draft) -> None:
        sort, _, noun = ("board" if self.is_of_the_board else self.what).rpartition(" ")
        nouns = {singular(noun.lower()), *("pack", "deck") * (singular(noun) == "card")}
        named = [part for part in draft.all(Part) if part.noun in nouns and sort in f"{part.sort} {part.what}"]
        remark = f"({self.quantity or 'the'} {self.what} {self.detail})"
        if len(named) == 1:
            draft.revise(named[0], detail=f"{named[0].detail} {remark}".strip())
            return
        need((self.is_known or self.is_of_the_board) and not named, UNCLEAR)
        if self.is_of_the_board:
            _describe_board(remark, draft)
        elif not self.quantity and singular(noun) == noun:
            draft.add(Part(what=self.what, count=1, detail=f"that {self.detail}"))
        else:
            draft.add(Part(what=f"{sort} {plural(noun)}".strip(), detail=remark))


def _describe_board(remark: str, draft: Draft) -> None:
    """Add to the detail of a board that is no listed part. One with no size becomes a part."""
    if told := draft.last(SAYS[Board]):
        draft.revise(told, detail=f"{told.said().get('detail', '')} {remark}".strip())
    elif draft.all(Grid):
        draft.add(SAYS[Board]().changed(detail=remark))
    else:
        draft.add(Part(what="board", count=1, detail=remark))


@builder
def named(terms: Terms) -> Terms | None:
    """The words as a part's name. With "a" before them, there is one."""
    ((_, words),) = terms
    name = bare(terms)
    marks = [("count", 1)] if _ONE.match(words) else [("is_definite", True)] if _DEFINITE.match(words) else []
    return name and (("what", name[0][1]), *marks)


@builder
def new_name(terms: Terms) -> Terms | None:
    """A name that brings in a part. One with "the" or in quotation marks may be another name for the part before."""
    return None if _DEFINITE.match(terms[0][1]) else named(terms)


@builder
def second_name(terms: Terms) -> Terms | None:
    """Words in apposition to a part, which go in its detail: "a black pawn, the robber"."""
    words = terms[0][1]
    is_marked = _DEFINITE.match(words) or _ONE.match(words)
    return (("detail", f"({words})"), ("second_name", words.partition(",")[0])) if is_marked else None


@builder
def bracketed(terms: Terms) -> Terms:
    """The words, in brackets."""
    return (("words", f"({terms[0][1].strip('()')})"),)


@builder
def a_dash(terms: Terms) -> Terms | None:
    """A pause that is written as a dash, as in "20 - 25 cards"."""
    return () if terms[0][1] in ("-", "–") else None


@builder
def for_whom(terms: Terms) -> Terms:
    """An owner, as the preamble to his part."""
    return (("preamble", f"for {terms[0][1]}"),)


@builder
def with_preamble(terms: Terms) -> Terms:
    """A part, with the words before it added to its detail: they say where it is, whose it is or when it is used."""
    (_, preamble), (slot, part) = terms
    return ((slot, part.changed(detail=f"{part.detail} ({preamble})" if part.detail else preamble)),)


@builder
def of_each_name(terms: Terms) -> Terms:
    """The parts of "the board and pegs are as shown", which share its detail."""
    return tuple(("statements", Part(what=what, detail=values(terms, "detail")[0])) for what in values(terms, "what"))


@builder
def one_of_a_kind(terms: Terms) -> Terms | None:
    """A name that has "a" before it, which shows that it is a noun."""
    name = named(terms)
    return name if name and values(name, "count") else None


@builder
def outside_brackets(terms: Terms) -> Terms | None:
    """What opens a bracket does not join a list: "20 tiles (4 jokers)"."""
    return None if "(" in terms[0][1] else ()


@builder
def in_brackets(terms: Terms) -> Terms | None:
    """Words that one pair of brackets holds."""
    return terms if re.fullmatch(r"\([^()]+\)", terms[0][1]) else None


@builder
def names_a_maker(terms: Terms) -> Terms | None:
    """A name in brackets after a game's, which says nothing of its rules: "(Acme Toys)"."""
    return () if re.fullmatch(r"\((?:[A-Z][a-z.']+[ ,&-]*)+\)?", terms[0][1]) else None


@builder
def of_each_sort(terms: Terms) -> Terms:
    """The parts of "3 red and 4 white pegs", which share the last one's noun."""
    (noun,), sorts = values(terms, "what"), zip(values(terms, "count"), values(terms, "sort"), strict=True)
    return tuple(("statements", Part(what=f"{sort} {noun}", count=count)) for count, sort in sorts)


@builder
def for_each(terms: Terms) -> Terms | None:
    """Each player has all of these parts. The number of players may come before them."""
    before = terms[:1] if isinstance(terms[0][1], PlayerCount) else ()
    parts = _marked(terms[len(before) :], each=True)
    return parts and before + parts


@builder
def verbless(terms: Terms) -> Terms | None:
    """Parts listed with no verb. One alone, with no count, may be a mere heading."""
    (_, first), *others = terms
    return _marked(terms, is_verbless=True) if others or first.count or first.family else None


@builder
def of_the_game(terms: Terms) -> Terms | None:
    """Parts that "it" or "each" has. That means the game or a player only until a part has been named."""
    return _marked(terms, may_be_of_a_part=True)


def _marked(terms: Terms, **marks: Any) -> Terms | None:
    is_of_parts = all(isinstance(part, Part) for _, part in terms)
    return tuple((slot, replace(part, **marks)) for slot, part in terms) if is_of_parts else None
