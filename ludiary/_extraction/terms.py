"""From words to terms: first each synonym gives way to our word, and then our words are given their meanings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ludiary._extraction.patterns import Match, Word, known_words, patterns

_JOINERS = ("COMMA", "OR", "AND")
_MODIFIERS = ("QUALITY", "TRAIT", "NUMBER", "ORDINAL", "OR_BOUND")
_PRONOUNS = (("it",), ("he",), ("you",))
_DETERMINERS = ("this", "same", "each", "other", "any", "plain", "own", "his", "short", "long")
_BEFORE_A_SUBJECT = ("IF", "COMMA", "AND", "OR", "LINK", "RELATIVE", "PREP", "OF", "MODAL", "NOT", "VERB")
_AFTER_GAP = "gap"
_NEAR = 40


class Term(NamedTuple):
    """A terminal of the grammar. `meaning` holds its meaning and then its features, as terms.txt gives them."""

    terminal: str
    meaning: tuple[str, ...]
    form: str
    numbers: tuple[int, ...]
    letters: tuple[str, ...]
    start: int


class Stopped(Exception):
    """Reading stopped at this offset in the sentence: at a word, or at a clause that no reader could take."""

    def __init__(self, start: int, why: str = "", *, is_at_clause: bool = False) -> None:
        super().__init__(start, why)
        self.start, self.why, self.is_at_clause = start, why, is_at_clause


class Reading:
    """One way to take a sentence's words. Many have two senses ("left", "line"), and only the grammar can tell which.

    `choices` says where a less likely entry of synonyms.txt, and of terms.txt, is taken: by the word's offset.
    """

    def __init__(self, words: Sequence[Word], choices: tuple[dict[int, int], dict[int, int]] | None = None) -> None:
        self._words, self._choices = words, choices or ({}, {})
        self._synonyms = list(patterns("synonyms").matches(words, self._choices[0]))
        self._meanings = list(patterns("terms").matches(_our_words(self._synonyms), self._choices[1]))

    def terms(self) -> list[Term]:
        """Its terms. Raises Stopped at a word that has no meaning."""
        if unknown := next((match.words[0] for match in self._meanings if match.entry is None), None):
            raise Stopped(unknown.start)
        return _terms(self._meanings)

    def is_hopeless(self) -> bool:
        """Whether it has a word that is in neither list, which no other choice could mend."""
        return any(match.entry is None and known_words().isdisjoint(match.words[0].keys) for match in self._meanings)

    def others(self, near: int) -> Iterator["Reading"]:
        """The readings that differ from it in one more place, those at and after this offset first."""
        options = [
            (match.words[0].start, level, choice + 1)
            for level, matches in enumerate((self._synonyms, self._meanings))
            for match in matches
            for choice, length in enumerate(match.others)
            if match.words[0].start not in self._choices[level] and (length == len(match.words) or not _is_firm(match))
        ]
        # A word's own senses are likelier than breaking up a phrase of several words.
        options.sort(
            key=lambda option: (abs(option[0] - near) * (1 if option[0] >= near else 2) // _NEAR, option[2], -option[1])
        )
        for start, level, choice in options:
            choices = dict(self._choices[0]), dict(self._choices[1])
            choices[level][start] = choice
            yield Reading(self._words, choices)


def _is_firm(match: Match) -> bool:
    """Whether a phrase may not be broken up. What is left of directions, a place or a bound would read, but wrongly."""
    entry = str(match.entry)
    return "at-most" in entry or (len(match.words) > 2 and entry.startswith(("DIRECTION", "SPACE this")))


def our_words(words: Sequence[Word]) -> list[Word]:
    """The words with each synonym replaced by our word for it."""
    return _our_words(patterns("synonyms").matches(words, {}))


def _our_words(matches: Iterable[Match]) -> list[Word]:
    replaced = []
    gap = after_be = False
    for entry, matched, _ in matches:
        if entry == "-":
            gap, after_be = True, after_be or "be" in matched[0].keys
            continue
        for word in matched if entry is None else (_our_word(text, _form(matched)) for text in entry.split()):
            # "The piece moved" names a piece, but "the piece is moved" is a clause.
            keys = (f"{word.keys[-1]}+done", *word.keys) if word.form == "ed" and not after_be else word.keys
            replaced.append(Word(keys, word.form, word.numbers, word.letters, matched[0].start, gap))
            gap, after_be = False, after_be and "not" in word.keys
    return replaced


def _terms(matches: Iterable[Match]) -> list[Term]:
    terms: list[Term] = []
    gap = False
    for entry, matched, _ in matches:
        numbers = tuple(number for word in matched for number in word.numbers)
        outputs = _outputs(entry)
        shared = sum(terminal in ("NUMBER", "ORDINAL") for terminal, _ in outputs) > 1
        gap |= matched[0].after_gap
        for terminal, meaning in outputs:
            term = Term(terminal, meaning, _form(matched), numbers[: 1 if shared else None], *matched[0][3:5])
            numbers = numbers[terminal in ("NUMBER", "ORDINAL") :]
            if terms and _starts_a_phrase(terms[-1], term, gap):
                terms.append(Term("_GAP", (), "", (), (), term.start))
            if gap and terminal == "VERB":
                term = term._replace(meaning=(*meaning, _AFTER_GAP))
            gap = terminal == "LIGHT"
            terms += [term] * (not gap)
    return _with_separators(_with_verbs_settled(_with_conditions_closed(terms)))


def _starts_a_phrase(before: Term, term: Term, gap: bool) -> bool:
    """Whether a dropped article or verb, or a pronoun, ends a phrase that has no noun: "the other the left edge"."""
    if before.terminal not in _MODIFIERS or term.terminal in ("OF", "OR_BOUND"):
        return False
    if before.meaning in (("each",), ("remaining",)) and term.terminal in ("NUMBER", "ORDINAL"):
        return True
    if term.terminal == "EDGE" and term.meaning and before.meaning not in (("two",), ("own",), ("his",), ("same",)):
        return before.numbers != (2,) or before.terminal == "ORDINAL"
    return term.meaning in _PRONOUNS or (gap and before.meaning not in (("all",), ("two",)))


def _form(words: Sequence[Word]) -> str:
    return next((word.form for word in words if word.form), "")


@cache
def _outputs(entry: str) -> list[tuple[str, tuple[str, ...]]]:
    return [(terminal, tuple(meaning)) for terminal, *meaning in map(str.split, entry.split(" + "))]


def _with_conditions_closed(terms: list[Term]) -> list[Term]:
    """Supply the comma that a writer leaves out after a condition: "when he has none left he moves one"."""
    closed, is_open = terms[:1], terms[0].terminal == "IF"
    for term, following in zip(terms[1:], [*terms[2:], terms[-1]], strict=False):
        is_subject = term.meaning in _PRONOUNS and following.terminal in ("VERB", "MODAL", "NOT")
        if is_open and is_subject and closed[-1].terminal not in _BEFORE_A_SUBJECT:
            closed.append(Term("COMMA", ("comma",), "", (), (), term.start))
        is_open = term.terminal == "IF" or (is_open and closed[-1].terminal not in ("COMMA", "BREAK"))
        closed.append(term)
    return closed


def _with_verbs_settled(terms: list[Term]) -> list[Term]:
    """Let a verb take in its preposition ("by jumping"), and retag "move" where it is a noun ("the diagonal move")."""
    settled: list[Term] = []
    for term, following in zip(terms, [*terms[1:], terms[-1]], strict=True):
        if term.terminal == "VERB":
            before = settled[-1] if settled else None
            after_gap = _AFTER_GAP in term.meaning
            term = term._replace(meaning=tuple(word for word in term.meaning if word != _AFTER_GAP))
            if before and before.terminal in ("PREP", "OF") and before.meaning != ("between",):
                term = term._replace(
                    meaning=(*term.meaning, "to" if settled.pop().meaning[0] in ("to", "for") else "by")
                )
            elif term.meaning[0] == "move" and term.form in ("", "s") and _is_noun(term, before, after_gap, following):
                term = term._replace(terminal="NOUN")
        settled.append(term)
    return settled


def _is_noun(term: Term, before: Term | None, after_gap: bool, following: Term) -> bool:
    if before and before.terminal in ("NOT", "MODAL", "PIECE", "PLAYER", "RELATIVE"):
        return False
    if before and before.terminal in ("DIRECTION", "ORDINAL"):
        return True
    if (after_gap or not before) and following.terminal in ("VERB", "MODAL", "NOT"):
        return True
    if (
        before
        and before.terminal == "SPACE"
        and not term.form
        and following.terminal in ("VERB", "MODAL", "NOT", "BREAK")
    ):
        return True
    is_singled_out = before and (before.numbers == (1,) or any(word in _DETERMINERS for word in before.meaning))
    if is_singled_out and not term.form:
        return True
    return bool(is_singled_out) and following.terminal in ("VERB", "MODAL", "NOT")


def _with_separators(terms: list[Term]) -> list[Term]:
    """Retag the commas and conjunctions between two directions, which one term of lookahead could not tell apart."""
    places = [at for at, term in enumerate(terms) if term.terminal not in _JOINERS]
    in_list = False
    for before, at in pairwise(places):
        joiners = terms[before + 1 : at]
        if terms[before].terminal != "DIRECTION" or terms[at].terminal != "DIRECTION":
            in_list = False
        elif joiners:
            in_list = _goes_on_listing([joiner.terminal for joiner in joiners], terms[at:], in_list)
            if in_list:
                terms[before + 1 : at] = (joiner._replace(terminal="SEPARATOR") for joiner in joiners)
    return terms


def _goes_on_listing(joiners: list[str], rest: list[Term], in_list: bool) -> bool:
    """Not so for an afterthought ("backward too"), or directions that start a rule of their own."""
    following = next(term for term in rest if term.terminal != "DIRECTION")
    if following.meaning in (("also",), ("including",)):
        return False
    if joiners == ["COMMA"] or joiners == ["COMMA", "AND"]:
        return following.terminal not in ("VERB", "NOUN", "NOT", "MODAL", "NUMBER") or (in_list and len(joiners) > 1)
    if following.terminal == "NUMBER":
        return joiners == ["OR"]
    return in_list or joiners != ["COMMA", "OR"]


def _our_word(text: str, form: str) -> Word:
    return Word((text, "N"), numbers=(int(text),)) if text.isdigit() else Word((f"{text}+{form}", text), form)
