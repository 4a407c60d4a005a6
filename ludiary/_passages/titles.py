"""The names of games in a sentence, and the use that the sentence makes of each."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ludiary._passages.cues import Cue, Words

_CAPITAL = "[" + "".join(filter(str.isupper, map(chr, range(0x530)))) + "]"
_WORD = rf"(?:(?:MRS?|DR|ST|VS|JR|SR)\.|\d{{0,4}}{_CAPITAL}(?:{_CAPITAL}|\d|['’](?={_CAPITAL}))*+(?![^\W_]))"
_NUMBER = r"\d[\d/]{0,6}+"
_CAPITALS = re.compile(
    rf"(?<![\w'’.])(?:(?:^|(?<=, )){_NUMBER}[ -])?{_WORD}(?:[ -](?:(?:&|'N'?|{_NUMBER})[ -])?{_WORD}){{0,11}}"
    rf"(?:[ -]\d{{1,4}}(?= ?[:(]|[.,](?!\d)))?(?:[?!](?= ?[:(,]| [a-z]))?"
)
_HAS_CAPITALS = re.compile(rf"{_CAPITAL}[-'’]?(?:{_CAPITAL}|\d)")
_TITLE_CASE = rf"{_CAPITAL}[\w'’-]{{0,30}}(?: (?:(?:of|the|and|in|a|&) ){{0,2}}{_CAPITAL}[\w'’-]{{0,30}}){{0,5}}"
_WRITTEN_OUT = re.compile(rf"(?:^|(?<=[ \"“]))(?!I\b){_TITLE_CASE}")
_RULES_FOR = re.compile(r"(?:The )?[Rr]ules (?:for|of|to) [\"“]?([^\sa-z][^:(\"”]{0,80}?)[\"”]? ?(?=\(|:|- |\.?$)")
_INITIALS = re.compile(r"(?:[A-Z]\.){2,8}(?= ?(?:\([^()]{1,60}\) ?)?: ?-)")
_BRACKET = re.compile(r"[\"”]? ?\(([^()]{1,80})\)")
_BY = re.compile(rf",? (?:by|from) ({_TITLE_CASE})")
_HEADING_MARK = re.compile(r"[\"”]? ?(?:(?P<full>: ?[-–—]+)|:|[-–—]+(?= |$)|[.!]?$)")
_BEFORE_HEADING = re.compile(r"(?:^|: ?-? ?)[-•*( \"“]*(?:\d{1,2}[.)] )?$")
_BEFORE_APPENDED = re.compile(r"(?:: ?-*| -+| \() ?$")
_STRAY_LETTERS = re.compile(r"(?: [AI])+$")
_SIZE_OR_CODE = re.compile(r"\d+ ?X ?\d+|[A-Z]-?\d+|([A-Z])\1 \d+")
_PRESENTING_REACH = 8
_THINGS = frozenset(("game-words", "board-words", "errands"))
_SOURCES = ("From ", "For ")
_WHOLE_GAME = ("game", "rules", "puzzle")


class Use(Enum):
    HEADING = auto()
    """`NAME:-`, `NAME (maker) -` or `Rules for NAME`."""
    LABEL = auto()
    """Opens the sentence with a weaker mark than a heading's, as the name of a piece or a card may too."""
    SUBJECT = auto()
    """`NAME is played ...`, `In NAME ...`."""
    NAMED = auto()
    """`He calls it NAME`."""
    PRESENTED = auto()
    """`Showed us NAME`."""
    APPENDED = auto()
    """Closes the sentence after a colon or a dash, or in a bracket: `For the children's book: NAME.`"""
    MENTIONED = auto()
    COMPARED = auto()
    """`like a rook in NAME`, `a NAME board`."""


class Title(NamedTuple):
    """A name at `start` to `end` of a sentence's text. After a heading or label, the sentence goes on at `rest`."""

    name: str
    use: Use
    start: int
    end: int
    maker: str | None = None
    rest: int = 0


def find_titles(words: Words) -> list[Title]:
    """The names in a sentence that may be those of games."""
    text = words.text
    if not (":" in text or "naming" in words.cues or not text[1:].islower() or _HAS_CAPITALS.match(text)):
        return []
    if announced := _RULES_FOR.match(text):
        name = announced[1]
        if name.isupper() or re.fullmatch(_TITLE_CASE, name):
            maker, after = _maker(text, announced.end())
            mark = _HEADING_MARK.match(text, after)
            heading = Title(name.upper(), Use.HEADING, *announced.span(1), maker, mark.end() if mark else after)
            return [heading, *(title for title in _titles(words) if title.start >= heading.rest)]
    return _titles(words)


def _titles(words: Words) -> list[Title]:
    spans = list(_candidates(words))
    if not spans:
        return []
    context = _Context(words)
    return [title for start, end in spans if (title := context.title(start, end))]


def _candidates(words: Words) -> Iterator[tuple[int, int]]:
    """The runs of capitals, or failing those a name with capital initials where the sentence gives one."""
    text = words.text
    if initials := _INITIALS.match(text):
        yield initials.span()
    elif _HAS_CAPITALS.search(text):
        if text.isupper() and len(words.words) > 10:
            return
        for match in _CAPITALS.finditer(text):
            name = _STRAY_LETTERS.sub("", match[0])
            start = match.start() + (2 if name.startswith("I ") and match.start() else 0)
            if _HAS_CAPITALS.search(name) and not _SIZE_OR_CODE.fullmatch(name):
                end = match.start() + len(name)
                yield start, end + (text[end:] == "?" and name.count(" ") > 1)
    elif "naming" in words or ":" in text:
        offsets, named = words.offsets(), words.stops("naming")
        for match in _WRITTEN_OUT.finditer(text):
            place = bisect_left(offsets, match.start())
            is_heading = place == 1 and _is_full_heading(text, match.end())
            if is_heading or (place in named and _names_a_game(words, place)):
                yield match.span()


def _is_full_heading(text: str, end: int) -> bool:
    mark = _HEADING_MARK.match(text, _maker(text, end)[1])
    return bool(mark and mark["full"])


def _names_a_game(words: Words, place: int) -> bool:
    """Whether "called" here gives a game's name, and is no telephone call."""
    before = words.words[max(place - 6, 0) : place]
    return "<person>" not in words.keys[place] and not {"it", "game", "puzzle"}.isdisjoint(before)


def _maker(text: str, end: int) -> tuple[str | None, int]:
    """The maker given after a name, and where the text goes on after any bracket."""
    if credit := _BY.match(text, end):
        return credit[1].title() if credit[1].isupper() else credit[1], credit.end()
    bracket = _BRACKET.match(text, end)
    if not bracket:
        return None, end
    maker = re.split(r",| - | ?\$", bracket[1].removeprefix("by "))[0].strip()
    is_name = all(word[0].isupper() or word in ("&", "and", "of", "3M") for word in maker.split())
    is_maker = is_name and not maker.endswith("'s") and "not-makers" not in Words(maker)
    return (maker or None) if is_maker else None, bracket.end()


@lru_cache(maxsize=4096)
def _has_title_word(name: str) -> bool:
    return "title-words" in Words(name)


class _Context:
    """What stands around the names of one sentence."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self.offsets = words.offsets()
        self._follows = words.ends_before
        self._places: dict[Cue | tuple[Cue, ...], frozenset[int]] = {}
        self._stops_presenting = words.stops("presenting")
        self.credited = 0
        self.last: tuple[int, Use | None] = (-2, None)

    def title(self, start: int, end: int) -> Title | None:
        """The name at these offsets, unless it is no game's. Names must be asked for from left to right."""
        text = self.words.text
        if start < self.credited:
            return None
        first, stop = bisect_left(self.offsets, start), bisect_left(self.offsets, end)
        maker, after = _maker(text, end)
        mark = _HEADING_MARK.match(text, after)
        before = text[max(start - 12, 0) : start]
        opens = bool(_BEFORE_HEADING.search(before)) and (first <= 2 or ":" in before)
        is_set_off = bool(_BEFORE_APPENDED.search(before)) or (before.endswith(", ") and text.startswith(_SOURCES))
        if self._follows("naming", first) or stop in self._starts("naming-after"):
            use: Use | None = Use.NAMED
        elif self._is_no_game(start, end, is_set_off) and not (opens and maker and mark):
            use = None
        elif not self._follows("comparing", first) and ((mark and mark["full"]) or (opens and maker)):
            use = Use.HEADING if text[start:end].isupper() or maker else Use.LABEL
        elif mark and opens:
            use = Use.LABEL
        else:
            is_last = stop == len(self.words.words) - 1
            use = Use.APPENDED if is_set_off and is_last and first > 1 else self._use_in_passing(first, stop)
            if use is Use.MENTIONED and maker and text[after - 1] == ")":
                use = Use.PRESENTED
        self.last = (stop, use)
        self.credited = after if maker else 0
        rest = (mark.end() if mark else after) if use in (Use.HEADING, Use.LABEL) else 0
        return Title(text[start:end].upper(), use, start, end, maker, rest) if use else None

    def _is_no_game(self, start: int, end: int, is_set_off: bool) -> bool:
        first, stop = bisect_left(self.offsets, start), bisect_left(self.offsets, end)
        places, words, text = set(range(first, stop)), self.words.words, self.words.text
        name = text[start:end]
        # Common words in capitals are an emphasis, but for several that are shown or stand apart: "Showed LAST WORD".
        stands_apart = (first == 1 or text.endswith(", ", 0, start)) and text[end : end + 2] in (", ", ".", "")
        is_common = (
            self._follows("not-games", stop)
            and places <= self._covered("not-games")
            and not (len(places) > 1 and (stands_apart or self._follows("presenting", first)))
        )
        if is_common or places <= self._covered("firms") or (len(name) == 2 and "<person>" in self.words.keys[first]):
            return True
        if name.rpartition(" ")[2].rpartition("-")[2] in ("GAME", "PUZZLE") and not {
            "a",
            "an",
            "another",
            "new",
        }.isdisjoint(words[max(first - 2, 0) : first]):
            return True
        is_title = not places.isdisjoint(self._starts("title-words")) or _has_title_word(name)
        in_a_list = self.last[1] is None and self._follows_last(first)
        return (
            (is_title and (len(places) > 1 or words[first - 1] == "the"))
            or (self._follows("before-titles", first) and not is_set_off)
            or stop in self._starts("after-titles")
            or in_a_list
        )

    def _starts(self, cue: Cue) -> frozenset[int]:
        if cue not in self._places:
            self._places[cue] = self.words.starts(cue)
        return self._places[cue]

    def _covered(self, *cues: Cue) -> frozenset[int]:
        if cues not in self._places:
            self._places[cues] = self.words.covered(*cues)
        return self._places[cues]

    def _is_thing(self, place: int) -> bool:
        return not _THINGS.isdisjoint(self.words.alone_at(place))

    def _follows_last(self, first: int) -> bool:
        return first == self.last[0] + 1 and self.words.words[first - 1] in ("and", "or")

    def _use_in_passing(self, first: int, stop: int) -> Use:
        words = self.words.words
        lends = first > 1 and self._is_thing(stop) and words[stop].isalpha() and words[stop] not in _WHOLE_GAME
        lends = lends and self.words.text[self.offsets[stop] - 2].isalnum()
        is_piece_of = words[first - 1] in ("in", "of", "from") and first - 2 in self._starts("game-words")
        # "In NAME ...", "The other, NAME, ..." and "The winner in NAME ..." all lead up to a subject.
        leads_up = (
            first < 6
            and words[first - 1] != "the"
            and not lends
            and self._covered("ordinals", "endings") >= set(range(1, first))
        )
        if first == 1 or leads_up:
            return Use.SUBJECT
        if (
            "revisions" in self.words.cues
            and min(self._starts("revisions")) < first
            and not self._follows("comparing", first)
        ):
            return Use.PRESENTED
        is_liked = words[first - 1] == "like" and "<person>" in self.words.keys[first - 2]
        if (
            (self._follows("comparing", first) and not is_liked)
            or lends
            or is_piece_of
            or (self.last[1] is Use.COMPARED and self._follows_last(first))
        ):
            return Use.COMPARED
        reach = range(first - _PRESENTING_REACH, first + 1)
        is_presented = not self._stops_presenting.isdisjoint(reach) or words[first - 1] in ("had", "has")
        return Use.PRESENTED if is_presented else Use.MENTIONED
