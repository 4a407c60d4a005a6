"""Parse a sentence's terms with the Lark grammar, into statements, clauses and phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from lark import Lark, Token, Transformer, UnexpectedInput
from lark.lexer import Lexer

from ludiary._base.data import bundled
from ludiary._extraction.clauses import Clause, Phrase, Statement, with_moods_settled
from ludiary._extraction.terms import Stopped, Term

_NAMED_BY_HEAD = {"thing": "NOUN", "verb": "VERB", "mark": "MARK"}
_STATES = ("empty", "occupied", "adjacent", "same", "unbroken", "identical")
_LONGEST_RANGE = 100


class _Terms(Lexer):
    """The sentence has been cut into terms already."""

    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, terms: Sequence[Term]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(term.terminal, term) for term in terms)


class Builder(Transformer[Token, list[Statement]]):
    """Makes the records of clauses.py as the grammar's rules are matched."""

    def sentence(self, children: list[Any]) -> list[Statement]:
        return [child for child in children if not isinstance(child, Token)]

    def statement(self, clauses: list[Clause]) -> Statement:
        return with_moods_settled(clauses)

    def clause(self, children: list[Any]) -> Clause:
        parts = [part for child in children for part in (child if isinstance(child, list) else [child])]
        terms = [part for part in parts if isinstance(part, Term)]
        links = frozenset(term.meaning[0] for term in terms if term.terminal not in ("MODAL", "NOT"))
        said = [term.meaning[0] for term in terms if term.terminal in ("MODAL", "NOT")]
        # "Must not" forbids, but "nor is a player forced to" only frees.
        moods = frozenset(["optional"] if said == ["not", "must"] else said)
        moods |= {word for term in terms if term.terminal == "MODAL" for word in term.meaning[1:]}
        if said.count("not") > 1:
            moods = moods - {"not"} | {"not-without"}
        phrases = _with_prepositions([part for part in parts if isinstance(part, Phrase)])
        if "not" in moods and any(phrase.kind == "safe" for phrase in phrases):
            # "Not immune from capture" denies the safety, and not the capture.
            moods -= {"not"}
            phrases = [replace(phrase, kind="unsafe") if phrase.kind == "safe" else phrase for phrase in phrases]
        # In "a piece with no friend is removed", the denial is not the verb's.
        for before, term, after in zip(parts, parts[1:], parts[2:], strict=False):
            is_denial = isinstance(term, Term) and term.terminal == "NOT"
            if is_denial and getattr(before, "kind", "") == "preposition" and getattr(after, "kind", "") == "piece":
                raise Stopped(term.start)
        return Clause(links, moods, tuple(phrases), min((part.start for part in parts), default=0))

    def link(self, tokens: list[Token]) -> Any:
        return tokens[0].value

    modal = link

    def denial(self, children: list[Any]) -> list[Any]:
        return [child.value if isinstance(child, Token) else child for child in children]

    def numbered(self, tokens: list[Token]) -> Token:
        """In "rows 1 and 2" the numbers say which, not how many."""
        return Token("ORDINAL", tokens[0].value._replace(terminal="ORDINAL"))

    def __default__(self, rule: Any, children: list[Any], meta: Any) -> Any:
        if rule.startswith("_"):
            return super().__default__(rule, children, meta)  # type: ignore[no-untyped-call]
        return _phrase(str(rule), tuple(token.value for token in children))


def grammar() -> str:
    """The text of the rule grammar."""
    return "\n".join(bundled("grammar", name).read_text("utf-8") for name in ("sentences.lark", "phrases.lark"))


@cache
def _parser() -> Lark:
    return Lark(
        grammar(), start="sentence", parser="lalr", lexer=_Terms, maybe_placeholders=False, transformer=Builder()
    )


def parse(terms: Sequence[Term]) -> list[Statement]:
    """The statements of a sentence. Raises Stopped at a term that the grammar has no place for."""
    if len(terms) < 2:
        return []
    try:
        return _parser().parse(terms)  # type: ignore[return-value]
    except UnexpectedInput as problem:
        term = getattr(problem, "token", Token("", "")).value
        raise Stopped(term.start if isinstance(term, Term) else 0) from None


def _phrase(kind: str, terms: tuple[Term, ...]) -> Phrase:
    start, prep = terms[0].start, ""
    if terms[0].terminal in ("PREP", "OF"):
        prep, terms = terms[0].meaning[0], terms[1:]
    if kind == "directions" or not terms:
        return Phrase(kind if terms else "preposition", start, prep=prep, terms=terms)

    name, form = kind, ""
    features: set[str] = set()
    numbers: list[int] = []
    ordinals: list[int] = []
    for term in terms:
        is_head = term.terminal == _NAMED_BY_HEAD.get(kind)
        name = term.meaning[0] if is_head else name
        features.update(term.meaning[is_head:])
        if is_head or term.terminal == kind.upper():
            form = term.form or "bare"
        if term.terminal in ("NUMBER", "ORDINAL"):
            values = range(term.numbers[0], term.numbers[-1] + 1) if "range" in term.meaning else term.numbers
            (numbers if term.terminal == "NUMBER" else ordinals).extend(values[:_LONGEST_RANGE])
    features -= {"list", "range", "of"}
    features.update(["one" if numbers == [1] else "number"] * bool(numbers))
    features.update(["first" if ordinals == [1] else "second" if ordinals == [2] else "ordinal"] * bool(ordinals))
    if kind == "piece" and not form and len(rest := features - {"all", "each", "whole"}) == 1 and rest <= set(_STATES):
        name, features = rest.pop(), set()
    return Phrase(name, start, frozenset(features), tuple(numbers), tuple(ordinals), prep, form, kind == "verb", terms)


def _with_prepositions(phrases: list[Phrase]) -> list[Phrase]:
    """In "onto a diagonally adjacent enemy" and "over a player's own men", the preposition belongs to the noun."""
    for at, (phrase, noun) in enumerate(pairwise(phrases)):
        leads = phrase.kind == "directions" or (phrase.kind == "player" and phrase.prep == "over")
        if leads and phrase.prep and noun.kind in ("piece", "space") and not noun.prep:
            phrases[at : at + 2] = replace(phrases[at], prep=""), replace(noun, prep=phrase.prep)
    return phrases
