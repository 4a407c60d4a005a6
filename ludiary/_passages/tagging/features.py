"""What the tagger is told of a sentence. Training and tagging both come here, so any change calls for training anew.

A feature is a word, a pair of words, or a sign, which starts with its sort: `lead:named`, `line:within`.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, pairwise
from typing import get_args

from ludiary._base.data import word_list
from ludiary._passages.phrases import PhraseBook, Span
from ludiary._passages.tagging.pieces import Piece
from ludiary._passages.tagging.weights import Evidence, Feature
from ludiary._passages.words import Cue, Words
from ludiary._spec.rule import Section
from ludiary._spec.spec import GameKind

_SECTIONS = PhraseBook("sections", (*get_args(Section), "materials"))
_KINDS = PhraseBook("kinds", get_args(GameKind))
_VERBS = frozenset(("<does>", "<do>", "<past>", "is", "are", "has", "have", "may", "must", "can"))
_ENDINGS = frozenset(("win", "wins", "winner", "loses", "object"))
_FURTHER = frozenset(("another", "also", "second", "new"))
_GAMES = frozenset(("games", "ideas", "puzzles"))
_TELLING: tuple[Cue, ...] = ("verdicts", "provisos", "unadopted", "adopted", "doubts")
_COMMENT = re.compile(r" \([^()]*\b(?:I|[Ww]e|my|why)\b[^()]*\)")
_REMEMBERED = 20_000
# How many sentences of one paragraph a name is remembered for.
_LONG_SINCE = 4
_LENGTHS = (1, 1, 2, 3, 4, 4, 6, 6, 6, 9, 9, 9, 9, 13, 13, 13, 13, 13, 13, 13, 20)


def evidence_of_roles(pieces: Sequence[Piece]) -> Iterator[Evidence]:
    """For each piece, what tells a rule from a remark or another matter, and shows where a game is brought in."""
    gists = [("edge",), *map(_gist, pieces), ("edge",)]
    last_named, named, is_under_rules = set[str](), set[str](), False
    since_name, lists_games = _LONG_SINCE, False
    for place, (piece, before, after) in enumerate(zip(pieces, gists, gists[2:], strict=False)):
        if since_name < _LONG_SINCE:
            since_name = _LONG_SINCE if piece.starts_afresh else since_name + 1
        signs = [*_signs(piece), *_beside(before, after, piece.line, since_name, bool(piece.titles))]
        if piece.follows:
            signs += f"after:{piece.follows}", f"after:{piece.follows} {piece.text[0].islower()}"
        if piece.number:
            lists_games = _opens_list_of_games(pieces, place) if piece.number == 1 else lists_games
            signs += f"item:{lists_games}", f"item:{lists_games} {piece.number > 1}"
        if piece.words.speaks_of_a_game:
            signs += f"a-game:{piece.words.is_personal}", f"a-game:another {not _FURTHER.isdisjoint(piece.words.stems)}"
        if piece.titles and piece.heads_rules:
            is_under_rules = True
            signs.append("heading:rules")
        elif is_under_rules := is_under_rules and piece.line != "paragraph" and not piece.follows:
            signs.append("under:rules")
        if piece.titles:
            signs += _naming(piece, last_named, named)
            last_named = {title.name for title in piece.titles}
            named |= last_named
            since_name = 0
        # Every sentence comes here, and pairs of stems would cost much time and tell nothing more.
        stems, classes = piece.words.stems, piece.words.classes
        is_prose = piece.sentence.form == "prose"
        yield Evidence((*stems[1:-1], *classes[1:-1], *pairwise(classes)) if is_prose else (), signs)


def evidence_of_statement(piece: Piece) -> Evidence:
    """What tells a rule from a remark, whatever stands around it or is said of it in brackets."""
    words = Words(_COMMENT.sub("", piece.text)) if "(" in piece.text[1:] else piece.words
    signs = [*_signs(piece), *(f"list:{cue}" for cue in _TELLING if words[cue]), f"personal:{words.is_personal}"]
    signs += f"verdict:{words.is_verdict} play:{words.speaks_of_play}", f"last:{words.stems[-2]}"
    return Evidence(_wording(words), signs)


def section_phrases(words: Words) -> dict[str, list[Span]]:
    """Where the phrases of grammar/words/sections/ stand in a sentence, by their list."""
    return _SECTIONS.find(words.keys)


def evidence_of_section(words: Words, phrases: Mapping[str, list[Span]], form: str = "prose") -> Evidence:
    """What tells the section of a rule, given its `section_phrases`."""
    stems, classes = words.stems, words.classes
    signs = ["bias:", f"form:{form}", f"first:{stems[1]}", f"opens:{' '.join(classes[1:3])}", f"last:{stems[-2]}"]
    for name, spans in phrases.items():
        longest = max(stop - first for first, stop in spans)
        signs += f"list:{name}", f"list:{name} long:{min(longest, 3)}", f"list:{name} times:{min(len(spans), 3)}"
    if phrases:
        signs.append(f"list-first:{min(phrases, key=lambda name: phrases[name][0])}")
    signs += [f"verb:{stem}" for stem, kind in zip(stems, classes, strict=True) if kind in _VERBS][:1]
    starts = (f"{stem[:4]}-" for stem in stems if len(stem) > 3)
    return Evidence(list(dict.fromkeys([*_wording(words), *starts])), signs)


def evidence_of_kind(pieces: Sequence[Piece]) -> Evidence:
    """What tells the kind of game that a passage describes."""
    found = _KINDS.find([keys for piece in pieces for keys in piece.words.keys])
    counts = {kind: len(spans) for kind, spans in found.items()}
    signs = [
        "bias:",
        *(f"list:{kind} {least}+" for kind, count in counts.items() for least in (1, 2, 4, 7) if count >= least),
    ]
    signs += (f"list:{kind} opening" for kind, spans in found.items() if spans[0].first < len(pieces[0].words.keys))
    signs += (f"list:{kind} most" for kind, count in counts.items() if count == max(counts.values()))
    stems = (stem.lower().removesuffix("s") for piece in pieces for stem in piece.words.stems[1:-1])
    return Evidence(list(dict.fromkeys(stems)), signs)


def evidence_of_origin(earlier: Sequence[Piece], opening: Piece, remarks: Sequence[Piece]) -> Evidence:
    """What tells whose game it is: the sentence that brings it in, the remarks on it, and the last two of the
    `earlier` sentences that set a scene, which another game's rules do not."""
    scenes = (piece for piece in reversed(earlier) if piece.words.is_personal or piece.titles or piece.text[-1] in ":-")
    signs = ["bias:", *(f"name:{title.lead}+{title.tail}" for title in opening.titles[:2]), f"after:{opening.follows}"]
    signs += (f"tail:{title.tail} {opening.text[title.end : title.end + 2]}" for title in opening.titles[:1])
    around = [f"before:{stem}" for piece in islice(scenes, 2) for stem in piece.words.stems]
    around += (f"remark:{stem}" for piece in remarks for stem in piece.words.stems)
    stems = opening.words.stems
    return Evidence(list(dict.fromkeys(around)), [*signs, *dict.fromkeys([*stems, *map(" ".join, pairwise(stems))])])


def wording_at(words: Words, place: int) -> list[Feature]:
    """The features of a sentence's wording that one of its words has a part in."""
    stems, classes = words.stems[place - 1 : place + 2], words.classes[place - 1 : place + 2]
    return [*stems[1:2], *classes[1:2], *pairwise(stems), *pairwise(classes)]


def _wording(words: Words) -> list[Feature]:
    return [*words.stems, *words.classes, *pairwise(words.stems), *pairwise(words.classes)]


def _signs(piece: Piece) -> tuple[str, ...]:
    text, words = piece.text, piece.words
    shape = _shape(piece.sentence.form, _LENGTHS[min(len(words.stems) - 2, 20)], text[0], text[-1])
    return shape + _start(words.stems[1], words.classes[1:4]) + topics_of(words)


@cache
def _topics() -> dict[str, str]:
    entries = (entry.split() for entry in word_list("passages/topics"))
    return {word: topic for topic, *words in entries for word in words}


def topics_of(words: Words) -> tuple[str, ...]:
    """The topics of grammar/words/passages/topics.txt that a sentence has a word of, each with its colon."""
    return tuple(dict.fromkeys(filter(None, map(_topics().get, words.stems))))


@lru_cache(maxsize=_REMEMBERED)
def _shape(form: str, length: int, first: str, last: str) -> tuple[str, ...]:
    first = "a" if first.islower() else "A" if first.isalpha() else "1" if first.isdecimal() else first
    return "bias:", f"form:{form}", f"length:{length}", f"starts:{first}", f"ends:{'a' if last.isalnum() else last}"


@lru_cache(maxsize=_REMEMBERED)
def _start(stem: str, classes: tuple[str, ...]) -> tuple[str, ...]:
    return f"first:{stem}", f"opens:{' '.join(classes)}", f"first-class:{classes[0]}"


def _opens_list_of_games(pieces: Sequence[Piece], place: int) -> bool:
    """Whether a list that starts here is one of games, and not of one game's rules."""
    is_announced = place and any(keys[0] in _GAMES for keys in pieces[place - 1].words.keys)
    return bool(is_announced) or pieces[place].may_bring_in_a_game


def _gist(piece: Piece) -> tuple[str, ...]:
    """The little that a piece's neighbours are told of it."""
    gist: tuple[str, ...] = ("win",) if not _ENDINGS.isdisjoint(piece.words.stems) else ()
    if piece.text[-1] in ":-":
        gist += ("colon",)
    if piece.titles:
        gist += ("heading" if piece.titles[0].is_heading else "naming" if piece.titles[0].is_given else "name",)
    if piece.follows:
        gist += (piece.follows,)
    return gist


@lru_cache(maxsize=_REMEMBERED)
def _beside(
    before: tuple[str, ...], after: tuple[str, ...], line: str, since_name: int, has_name: bool
) -> tuple[str, ...]:
    since = f"since-name:{since_name} {has_name} {'heading' in before}"
    return f"line:{line}", since, *(f"before:{sign}" for sign in before), *(f"next:{sign}" for sign in after)


def _naming(piece: Piece, last_named: set[str], named: set[str]) -> list[str]:
    signs = [f"names:{min(len(piece.titles), 3)}"]
    for title in piece.titles[:3]:
        news = "same" if title.name in last_named else "again" if title.name in named else "new"
        signs += _name(title.lead, title.tail, title.sort, title.is_heading, news, piece.line)
    return list(dict.fromkeys(signs))


@lru_cache(maxsize=_REMEMBERED)
def _name(lead: str, tail: str, sort: str, is_heading: bool, news: str, line: str) -> tuple[str, ...]:
    plain = f"lead:{lead}", f"tail:{tail}", f"name:{lead}+{tail}"
    with_news = f"sort:{sort} {news}", f"lead:{lead} {news}", f"tail:{tail} {news}", f"name:{news} {line}"
    return *plain, *with_news, *[f"heading:{sort} {news}"] * is_heading
