"""Parse a sentence's terms with the Lark grammar, into statements, clauses and phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from ludiary._base.data import bundled
from ludiary._extraction.terms import Stopped, Term

_NAMED_BY_HEAD = {"thing": "NOUN", "verb": "VERB", "mark": "MARK"}
_TELLING_PREPOSITIONS = ("over", "from", "between")
_NEGATED_BY_NO_PIECE = ("capture", "remove", "move", "jump", "pass", "land", "set-up")


@dataclass(frozen=True)
class Phrase:
    """A phrase of the grammar. Its `kind` is the rule's name, or the meaning of its noun, verb or mark."""

    kind: str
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

    @property
    def atoms(self) -> set[str]:
        """All that the phrase says, as readers ask for it: `piece`, `piece.enemy`, `over`."""
        atoms = {self.kind, *(f"{self.kind}.{feature}" for feature in self.features)}
        return atoms | {self.prep} if self.prep in _TELLING_PREPOSITIONS else atoms


@dataclass(frozen=True)
class Clause:
    """The phrases between two joining words. `links` are the words that open it: `if`, `or`, `but`, `comma`."""

    links: frozenset[str]
    phrases: tuple[Phrase, ...]
    start: int

    @cached_property
    def atoms(self) -> frozenset[str]:
        return self.links.union(*(phrase.atoms for phrase in self.phrases))

    def has(self, *atoms: str) -> bool:
        """Whether it has any of these atoms."""
        return not self.atoms.isdisjoint(atoms)


Statement = tuple[Clause, ...]


class _Terms(Lexer):
    """The sentence has been cut into terms already; each token's value is its term's place."""

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, terms: Sequence[Term]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(term.terminal, place) for place, term in enumerate(terms))


@cache
def sentence_parser(algorithm: str = "lalr") -> Lark:
    """The parser of the rule grammar. Only the benchmark asks for another algorithm."""
    grammar = "\n".join(bundled("grammar", name).read_text("utf-8") for name in ("sentences.lark", "phrases.lark"))
    return Lark(grammar, start="sentence", parser=algorithm, lexer=_Terms, maybe_placeholders=False)


def parse(terms: Sequence[Term]) -> list[Statement]:
    """The statements of a sentence. Raises Stopped at a term that the grammar has no place for."""
    if len(terms) < 2:
        return []
    try:
        tree = sentence_parser().parse(terms)  # type: ignore[arg-type]
    except UnexpectedInput as problem:
        place = getattr(problem, "token", Token("", "")).value
        raise Stopped(terms[place].start if isinstance(place, int) else 0) from None
    statements = (child for child in tree.children if isinstance(child, Tree))
    return [tuple(_clause(clause, terms) for clause in statement.children) for statement in statements]


def _terms(tree: Tree[Token], terms: Sequence[Term]) -> tuple[Term, ...]:
    return tuple(terms[token.value] for token in tree.scan_values(lambda value: True))


def _clause(tree: Any, terms: Sequence[Term]) -> Clause:
    links: set[str] = set()
    phrases: list[Phrase] = []
    for part in tree.children:
        if part.data == "link":
            link = terms[part.children[0].value]
            links.add(link.meaning[0] if link.meaning else link.terminal.lower())
        elif part.data == "denial":
            _deny(phrases, [_phrase(child, terms) for child in part.children if isinstance(child, Tree)])
        else:
            phrases.append(_phrase(part, terms))
    return Clause(frozenset(links), tuple(_with_prepositions(_without_no_piece(phrases))), _terms(tree, terms)[0].start)


def _deny(phrases: list[Phrase], scope: list[Phrase]) -> None:
    """Add a denial. It falls on the verb that it ends with, else on the one before it: "captures are not allowed"."""
    before = next((at for at in reversed(range(len(phrases))) if phrases[at].is_verb), None)
    if scope and scope[-1].is_verb:
        scope[-1] = _negated(scope[-1])
    elif before is not None and all(phrase.kind in ("may", "nothing") for phrase in scope):
        phrases[before] = _negated(phrases[before])
    else:
        phrases.append(Phrase("not"))
    phrases += scope


def _negated(verb: Phrase) -> Phrase:
    return replace(verb, kind=f"not-{verb.kind}")


def _without_no_piece(phrases: list[Phrase]) -> list[Phrase]:
    """Make "no piece is captured" the same as "a piece is not captured"."""
    none = next((at for at, phrase in enumerate(phrases) if phrase.kind == "piece" and phrase.has("no")), None)
    verbs = [at for at, phrase in enumerate(phrases) if phrase.is_verb]
    if none is not None and len(verbs) == 1 and phrases[verbs[0]].kind in _NEGATED_BY_NO_PIECE:
        phrases[none] = replace(phrases[none], features=phrases[none].features - {"no"})
        phrases[verbs[0]] = _negated(phrases[verbs[0]])
    return phrases


def _phrase(tree: Tree[Token], all_terms: Sequence[Term]) -> Phrase:
    terms = _terms(tree, all_terms)
    prep = ""
    if terms[0].terminal in ("PREP", "OF"):
        prep, terms = (terms[0].meaning or ("of",))[0], terms[1:]
    kind = str(tree.data)
    if kind == "directions" or not terms:
        return Phrase(kind if terms else "preposition", prep=prep, terms=terms)

    features: set[str] = set()
    numbers: list[int] = []
    ordinals: list[int] = []
    form = ""
    for term in terms:
        is_head = term.terminal == _NAMED_BY_HEAD.get(tree.data)
        kind = term.meaning[0] if is_head else kind
        features.update(term.meaning[is_head:])
        if is_head or term.terminal == tree.data.upper():
            form = term.form or "bare"
        if term.terminal == "NUMBER":
            numbers += range(term.numbers[0], term.numbers[-1] + 1)[:100] if "range" in term.meaning else term.numbers
        elif term.terminal == "ORDINAL":
            ordinals += term.numbers
    if any(tree.find_data("numbered")):
        numbers, ordinals = [], ordinals + numbers
    features -= {"list", "range"}
    features.update(["one" if numbers == [1] else "number"] * bool(numbers))
    features.update([{(1,): "first", (2,): "second"}.get(tuple(ordinals), "ordinal")] * bool(ordinals))
    return Phrase(kind, frozenset(features), tuple(numbers), tuple(ordinals), prep, form, tree.data == "verb", terms)


def _with_prepositions(phrases: list[Phrase]) -> list[Phrase]:
    """In "onto a diagonally adjacent enemy", the preposition belongs to the noun."""
    for at, (phrase, noun) in enumerate(pairwise(phrases)):
        if phrase.kind == "directions" and phrase.prep and noun.kind in ("piece", "space") and not noun.prep:
            phrases[at : at + 2] = replace(phrase, prep=""), replace(noun, prep=phrase.prep)
    return phrases
