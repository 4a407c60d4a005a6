"""What every statement has, and the terms that phrases hold before they find their place."""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal, Self

from ludiary._extraction.parsing.meanings import Meaning, Terms, builder, values, without
from ludiary._extraction.statements.cast import Cast
from ludiary._extraction.statements.doubts import need
from ludiary._extraction.statements.draft import Draft
from ludiary._spec.rule import Rule

Link = Literal["pause", "and", "or", "but", "so", "stop"]
Modality = Literal["may", "must", "never", "need-not"]
Player = Literal[
    "first", "second", "one", "other", "top", "bottom", "upright", "attacker", "defender", "x", "o",
    "black", "white", "gray",
]  # fmt: skip
COLOURS = ("black", "white", "red", "blue", "green", "yellow", "gold", "silver")
Subject = Literal[
    "piece", "single", "line", "player", "all", "both", "others", "he", "which", "it", "they", "any", "moves"
]
Heading = Literal[
    "forward", "backward", "sideways", "vertical", "left", "right", "diagonal", "orthogonal", "straight", "any",
    "fanned", "row", "column", "across", "down", "comma", "or", "apart",
]  # fmt: skip


class Statement(Meaning):
    """What one clause says.

    `link` joins it to the clause before, and is None for the first of its sentence. `pieces` holds the words for
    pieces that it uses, unless a field of its own has them. `place` is its number in a draft.
    """

    slot = "statements"
    link: Link | None = None
    place: int = -1
    pieces: frozenset[str] = frozenset()

    def following(self, before: "Statement") -> "Statement":
        """The statement as it stands after another clause of its sentence, whose subject it may share."""
        return self

    def tie(self, draft: Draft) -> None:
        """Enter it among the statements before it. Raises Unread if it has no place there."""
        draft.add(self)

    def check_pieces(self, cast: Cast) -> None:
        """Raises Unread if it names a kind of piece where its rules could not."""
        named = cast.troops_of(self.pieces, loosely=True)
        need(named == cast.troops, "it holds for only some kinds of piece, in a way that is beyond the engine")

    def rules(self, draft: Draft) -> Iterable[Rule]:
        """Its rules, once the whole passage is in. Raises Unread if the page leaves it unfinished."""
        return ()

    def terms(self, *but: str) -> dict[str, Any]:
        """What it says, to be added to another statement."""
        return {name: value for name, value in self.said().items() if name not in ("link", "place", *but)}


class OfPieces(Statement):
    """A statement of what pieces may do. It is entered in the draft of each troop that it speaks of.

    Its subject is the `movers` of a `side`, or else as `subject` says: `any` is for an impersonal one, such as
    "Captures are". With neither, it is the subject before. references.py finds it, and puts it in focus.
    """

    subject: Subject | None = None
    movers: frozenset[str] = frozenset()
    side: str | None = None

    shares_subject: ClassVar[bool] = False
    """Whether, with no subject at all, it has that of the sentence before: "Captures by jumping"."""

    def tie(self, draft: Draft) -> None:
        if draft.troop in draft.focus[-1].actors:
            self.enter(draft)
        else:
            draft.topic_at = None

    def enter(self, draft: Draft) -> None:
        """Enter it for one of its troops."""
        draft.add(self)

    def own_terms(self, *names: str) -> dict[str, Any]:
        """What it says in these fields."""
        return {name: value for name, value in self.said().items() if name in names}


class Echo(OfPieces):
    """The clause before holds for this subject too. Any `modality` must be that clause's."""

    modality: Modality | None = None


class BeforePlay(Statement):
    """A statement of how things stand at the start. One that `is_amid_play` follows a rule of play in its sentence."""

    is_amid_play: bool = False
    at_start: bool = False

    def following(self, before: Statement) -> Self:
        is_of_play = (
            isinstance(before, OfPieces) or hasattr(before, "outcome") or getattr(before, "is_amid_play", False)
        )
        return self.changed(is_amid_play=True) if is_of_play and self.link != "stop" else self


class Loose(Meaning):
    """The terms that the lexicon and the common phrases give. A statement takes each in a field of the same name."""

    number: int | None = None
    count: int | None = None
    words: tuple[str, ...] = ()
    letters: tuple[str, ...] = ()
    cells: tuple[str, ...] = ()
    pieces: frozenset[Literal["piece", "chip", "coin", "king", "it"]] = frozenset()
    size: Literal["small", "large", "big", "little", "tall", "short", "round", "flat", "heavy"] | None = None
    side: Player | None = None
    headings: tuple[Heading, ...] = ()
    modality: Modality | None = None
    also: bool = False
    only: bool = False
    afterward: bool = False
    chessman: Literal["king", "queen", "rook", "bishop", "knight", "pawn"] | None = None
    glides: bool = False
    checkerboard: bool = False
    qualifier: Literal["on-turn", "together", "able", "hopeless"] | None = None
    shade: Literal["dark", "light"] | None = None
    hand: Literal["left", "right"] | None = None


class Aside(Statement):
    """Words that add no rule. `advice` tells how best to do what a rule allows."""

    advice: bool = False

    def tie(self, draft: Draft) -> None:
        pass


@builder
def linked(terms: Terms) -> Terms:
    """Give the link to the statement after it."""
    (_, first), *rest = without(terms, "link")
    return (("statements", first.changed(link=values(terms, "link")[0])), *rest)


@builder
def text(terms: Terms) -> Terms:
    """Make one term of the `words`, as the page spells them."""
    return (*without(terms, "words"), ("words", " ".join(values(terms, "words"))))


@builder
def idle(terms: Terms) -> Terms:
    """Drop the terms of a phrase that only repeats what is known. Its words for pieces are still checked."""
    return tuple(("pieces", value) for name, value in terms if name in ("pieces", "movers"))


@builder
def dropped(terms: Terms) -> Terms:
    """Drop all the terms of a phrase that bears on no rule."""
    return ()


@builder
def of_any_kind(terms: Terms) -> Terms:
    """Keep only the words for pieces, which must then mean all kinds."""
    return tuple(("counted", value) for name, value in idle(terms))


@builder
def of_any_kind_along(terms: Terms) -> Terms:
    """The same, with the directions of the line that they are counted on."""
    return (*of_any_kind(terms), *(term for term in terms if term[0] == "directions"))


@builder
def count_only(terms: Terms) -> Terms:
    """Keep only a phrase's `count`, and its words for pieces."""
    return (*idle(terms), *(term for term in terms if term[0] == "count"))


@builder
def unsaid(terms: Terms) -> Terms:
    """Drop the `subject` of a phrase, and keep the pieces that it names."""
    return without(terms, "subject")


@builder
def sized(terms: Terms) -> Terms:
    """Small pieces and large ones are two kinds."""
    return (("pieces", " ".join(values(terms, "size") + values(terms, "pieces"))),)
