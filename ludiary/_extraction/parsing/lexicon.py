"""The lexicon: which terminals the words of a sentence may be. grammar/lexicon/README.md gives its notation."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from sys import intern
from typing import NamedTuple

from ludiary._base.data import bundled
from ludiary._extraction.parsing.inflection import forms_of, present_of, singular
from ludiary._extraction.parsing.meanings import GrammarFault, Term, Terms, act_on
from ludiary._extraction.parsing.spelling import corrected, in_full, may_be_short, piece_in_full
from ludiary._extraction.parsing.words import Kind, Word, key_of

# Where an article matters, a terminal is another one with that article before it.
_WITH_ARTICLE: dict[str, tuple[str | tuple[str, ...], str]] = {
    "A_SPACE": ("a ", "ONE_SPACE"),
    "A_PIECE": (("a ", "an "), "ONE_PIECE"),
    "THE_PIECES": ("the ", "MANY_PIECES"),
    "THE_ENEMY": ("the ", "ENEMY"),
    "THE_PIECE": ("the ", "ONE_PIECE"),
    "THE_NUMBER": ("the ", "NUMBER"),
    "THE_WORD": ("the ", "CHAT"),
}

BUILT_IN = (
    "NUMBER", "ORDINAL", "CELL", "LETTER", "FILE_LETTER", "NAME", "ONE_PIECE", "MANY_PIECES", *_WITH_ARTICLE,
    "WORD", "STRANGE", "CHAT", "PRELUDE", "OPEN", "PLURAL", "PARTICIPLE", "FREE",
)  # fmt: skip

_LINE = re.compile(r"(?P<terminals>[A-Z_]+(?: [A-Z_]+ [A-Z_]+)?)(?: -> (?P<alias>\w+))?: (?P<entries>.+)")
_PART = re.compile(r"\(([^()]+)\)(\??)|([^\s()?]+)(\??)")
_QUOTED_NAME = re.compile(r'(?<!\w)"\w+(?:[ -]\w+){0,2}[.,]?"')
_PARTICIPLE = re.compile(r"\w*[aeiouy]\w+ing|\w*[aeiouy]\w*[^e]ed")
_OWN_WORD = {"PIECE": "pieces", "COLOR_NAME": "side"}
_VERBS_OF_PLAY = ("MOVE", "SLIDE", "PUSH", "PLACE", "JUMP", "A_JUMP", "CAPTURE", "REMOVE")
_BEFORE_A_CLAUSE = (",", ";", "and", "but", "except")
_NOT_IN_NAMES = frozenset({"CLOSED", "ABSTRACT", "PLAY_VERB", "HUE", "PREPOSITION"})

Keys = tuple[str, ...]
Phrases = dict[int, tuple[int, tuple[Terms, ...]]]
"""For each length in words: the highest priority with which a symbol can be read, and each meaning that has it."""
Tags = dict[str, Phrases]
"""The terminals that can start at one word. They are shared between sentences, and never changed."""

BARE: Phrases = {1: (0, ((),))}


class Names(NamedTuple):
    """Words that one passage defines for itself: its game's name, its `pieces`, its players' `roles`, its `places`.

    In one that is told `in_past`, "moved" may also be "moves". One that is `on_a_grid` has no free text.
    """

    game: str = ""
    pieces: frozenset[str] = frozenset()
    in_past: bool = False
    on_a_grid: bool = False
    roles: frozenset[str] = frozenset()
    places: frozenset[str] = frozenset()

    def terminal_of(self, noun: str) -> str:
        """The terminal that a noun is in this passage, if it has one of its own."""
        return (
            "PIECE" if noun in self.pieces else "ROLE" if noun in self.roles else "PLACE_NAME" * (noun in self.places)
        )


class _Use(NamedTuple):
    """All that decides a word's terminals in one place. `phrases` start with it, and are entries or begin one."""

    key: str
    kind: Kind
    spelled: str
    phrases: tuple[Keys, ...]
    own_sense: str
    is_on_a_grid: bool
    is_quoted: bool
    is_before_name: bool
    opens_clause: bool


class Lexicon:
    """The entries of the lexicon's files, and the phrases that the grammar quotes."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._phrases: dict[Keys, tuple[tuple[str, Terms], ...]] = {}
        self.words: set[str] = set()
        self.terminals: set[str] = set()
        for line in lines:
            if not (match := _LINE.fullmatch(line)):
                raise GrammarFault(f"this line of the lexicon is not `TERMINAL -> alias: entries`: {line}")
            terms = act_on((), match["alias"] or "") or ()
            for entry in match["entries"].split("; "):
                for phrase in _phrases(entry):
                    self._add_forms(match["terminals"].split(), phrase, terms)

    @lru_cache(maxsize=4_000)  # noqa: B019 (there is one lexicon, which lasts as long as the process)
    def quote(self, phrase: str) -> str:
        """Add a phrase that the grammar quotes, and give its terminal."""
        keys = [key for word in phrase.split() if (key := key_of(word))]
        if not keys:
            raise GrammarFault(f'the grammar quotes "{phrase}", but articles never reach it')
        self._add(terminal := f'"{" ".join(keys)}"', keys, ())
        return terminal

    def tag(self, text: str, words: list[Word], names: Names) -> list[Tags]:
        """The terminals that can start at each word. A word may have several senses: the grammar chooses."""
        keys = [self._corrected(word.key) for word in words]
        senses = [(key, *present_of(key)) if names.in_past else (key,) for key in keys]
        for at, word in enumerate(words):
            if keys[at] not in self.words and word.kind == "word" and may_be_short(text, word):
                if piece := piece_in_full(word.key, names.pieces):
                    words = [*words[:at], word._replace(key=piece), *words[at + 1 :]]
                senses[at] = (piece,) if piece else (*senses[at], *self._in_full(word.key))
        name_at = next((at for at, word in enumerate(words) if word.kind == "name"), 0)
        quoted = {at for name in _QUOTED_NAME.finditer(text) for at in range(*name.span())}
        return [
            self._tags(
                _Use(
                    key,
                    kind,
                    spelled=text[start:end],
                    phrases=self._phrases_at(senses, at),
                    own_sense=names.terminal_of(singular(key)),
                    is_on_a_grid=names.on_a_grid,
                    is_quoted=end in quoted,
                    is_before_name=at < name_at,
                    opens_clause=not at or words[at - 1].key in _BEFORE_A_CLAUSE,
                )
            )
            for at, (key, kind, start, end) in enumerate(words)
        ]

    def _phrases_at(self, senses: Sequence[Keys], start: int, begun: Keys = ()) -> tuple[Keys, ...]:
        """Each run of words from here on that is an entry, or the start of one."""
        found: tuple[Keys, ...] = ()
        for key in senses[start] if start < len(senses) else ():
            if (phrase := (*begun, key)) in self._phrases:
                found += (phrase, *self._phrases_at(senses, start + 1, phrase))
        return found

    @lru_cache(maxsize=8_000)  # noqa: B019 (there is one lexicon, which lasts as long as the process)
    def _tags(self, use: _Use) -> Tags:
        tags: Tags = {}
        for terminal, phrase, terms in dict.fromkeys(self._entries(use)):
            number = "ONE_PIECE" if singular(phrase[-1]) == phrase[-1] else "MANY_PIECES"
            for name in (terminal, number) if terminal == "PIECE" else (terminal,):
                _, meanings = tags.setdefault(name, {}).get(len(phrase), (0, ()))
                tags[name][len(phrase)] = 0, (*meanings, terms)
        tags |= {terminal: {1: (0, ((term,),))} for terminal, term in _by_form(use, self.knows(use.key))}
        tags |= dict.fromkeys(_open_classes(use, tags), BARE)
        for terminal, (article, plain) in _WITH_ARTICLE.items():
            if plain in tags and use.spelled.lower().startswith(article):
                tags[terminal] = tags[plain]
        return tags

    def _entries(self, use: _Use) -> list[tuple[str, Keys, Terms]]:
        """The entries that start with a word, and the sense that its passage gives it."""
        listed = [(terminal, phrase, terms) for phrase in use.phrases for terminal, terms in self._phrases[phrase]]
        if not (own := use.own_sense):
            return listed
        terms = () if own == "PLACE_NAME" else (("pieces" if own == "PIECE" else "side", singular(use.key)),)
        # Where it opens a clause, a page's word for a piece is no verb: "Nail 1 sq.", "Steer 1 sq."
        unmeant = (own, *_VERBS_OF_PLAY) if use.opens_clause and own == "PIECE" else (own,)
        return [*(each for each in listed if each[0] not in unmeant), (own, (self._corrected(use.key),), terms)]

    def senses(self, key: str) -> set[str]:
        """The terminals that one word can be by itself."""
        return {terminal for terminal, _ in self._phrases.get((key,), ())}

    def may_name_a_piece(self, key: str) -> bool:
        """Whether a page could make this its own word for a piece: it has no other use, or is listed as `NAMEABLE`."""
        senses = self.senses(self._corrected(key))
        return len(key) > 2 and key.isalpha() and ("NAMEABLE" in senses or senses <= {"PART", "SORT"})

    def knows(self, key: str) -> bool:
        """Whether any entry has this word, or the word that it misspells."""
        return self._corrected(key) in self.words

    def _add_forms(self, terminals: list[str], phrase: list[str], terms: Terms) -> None:
        at = next((at for at, word in enumerate(phrase) if word[-1] == "*"), 0)
        stem = phrase[at].rstrip("*")
        if terminals[0] in _OWN_WORD and not terms:
            terms = ((_OWN_WORD[terminals[0]], " ".join(phrase).replace("*", "")),)
        if stem == phrase[at]:
            self._add(terminals[0], phrase, terms)
            return
        for terminal, forms in zip(terminals, forms_of(stem), strict=False):
            for form in forms:
                self._add(terminal, [*phrase[:at], form, *phrase[at + 1 :]], terms)

    def _add(self, terminal: str, keys: list[str], terms: Terms) -> None:
        for length in range(1, len(keys) + 1):
            senses = self._phrases.setdefault(phrase := tuple(keys[:length]), ())
        self._phrases[phrase] = (*senses, (intern(terminal), terms))
        self.words.update(keys)
        self.terminals.add(terminal)

    @lru_cache(maxsize=20_000)  # noqa: B019 (there is one lexicon, which lasts as long as the process)
    def _corrected(self, key: str) -> str:
        return corrected(key, self.words)

    @lru_cache(maxsize=20_000)  # noqa: B019 (there is one lexicon, which lasts as long as the process)
    def _in_full(self, short: str) -> Keys:
        return in_full(short, self.words)


def lexicon_lines() -> Iterator[str]:
    """The lines of every file of the lexicon, without comments."""
    for path in sorted(bundled("grammar", "lexicon").glob("*.txt")):
        yield from (line for line in path.read_text("utf-8").splitlines() if line and not line.startswith("#"))


def _open_classes(use: _Use, tags: Tags) -> Iterator[str]:
    """The terminals that a word is for want of some other sense."""
    if use.kind == "name":
        yield "NAME"
    elif use.kind != "number" and "PIECE" not in tags and "RULE_WORD" not in tags:
        yield from ("CHAT", "PRELUDE") if use.is_before_name else ("CHAT",)
    if use.is_on_a_grid or use.key[:1] in (",", ";", "?", "[") or ("JOINING" in tags and not use.is_quoted):
        return
    yield "FREE"
    if use.kind == "word" and "." not in use.key and (use.is_quoted or _NOT_IN_NAMES.isdisjoint(tags)):
        yield "OPEN" if singular(use.key) == use.key else "PLURAL"
    if _PARTICIPLE.fullmatch(use.key) and "PART" not in tags and "CLOSED" not in tags:
        yield "PARTICIPLE"


def _by_form(use: _Use, is_known: bool) -> Iterator[tuple[str, Term]]:
    """The terminals that a word is by the way that it is written, each with its term."""
    key, kind, spelled, *_ = use
    if kind in ("number", "ordinal"):
        yield kind.upper(), ("number", int(key if kind == "number" else key[:-2]))
    if kind == "cell":
        yield "CELL", ("cells", key)
    if kind != "mark":
        yield "WORD", ("words", spelled)
    if kind == "word" and not is_known:
        yield "STRANGE", ("words", spelled)
    if kind == "word" and len(key) == 1 and "a" <= spelled[-1] <= "l":
        yield "FILE_LETTER", ("number", ord(key) - ord("a") + 1)
    if kind == "word" and len(key) == 1 and spelled.removesuffix("'s")[-1].isupper():
        yield "LETTER", ("letters", key.upper())


def _phrases(entry: str) -> Iterator[list[str]]:
    """Each phrase that an entry stands for."""
    if "(" not in entry and "?" not in entry:
        choices: Iterable[tuple[str, ...]] = [(entry,)]
    else:
        parts = ((group or word, mark + other) for group, mark, word, other in _PART.findall(entry))
        choices = product(*([*part.split("|"), *[""] * len(optional)] for part, optional in parts))
    for choice in choices:
        if keys := [key for word in " ".join(choice).split() if (key := key_of(word))]:
            yield keys
