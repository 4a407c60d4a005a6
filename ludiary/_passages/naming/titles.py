"""The names in a sentence, each with what the sentence says of it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from ludiary._passages.naming.phrases import Lead, Tail, lead_of, tail_of
from ludiary._passages.naming.spans import TITLE_CASE, name_spans, without_false_start
from ludiary._passages.phrases import WORD, PhraseBook, keys_of, single_words
from ludiary._passages.words import Words

Sort = Literal["plain", "common", "generic", "initials", "publication", "written-out"]

_BRACKET = re.compile(r"\"? ?\(([^()]{1,80})\)")
_BY = re.compile(rf",? (?:by|from) ({TITLE_CASE})")
_OWNER = re.compile(rf"\b({TITLE_CASE})'s (?:(?:new|latest|old) )?(?:(?:\w+ )?(?:game|puzzle),? )?\"?\Z")
_AFTER_MAKER = re.compile(r",| ?- |(?<=\.)-| ?\$")
_WITHIN = PhraseBook("passages", ("firms", "title-words"))
_AROUND = PhraseBook("passages", ("before-titles", "after-titles"))
# A phrase beside a name has at most so many words, within so many letters.
_LONGEST_CUE, _NEAR = 3, 40
_REMEMBERED = 20_000
_GENERIC = ("GAME", "GAMES", "PUZZLE", "IDEA", "IDEAS")
_LIKENESS = ("-like", "-type", "-style", " type ", " style ")
_INDEFINITE = frozenset(("a", "an", "another", "new"))


class Title(NamedTuple):
    """A name, in capitals, that stands at `start` to `end` of a sentence's text, with the phrases on either side.

    Its `sort` is `common` if it is made of words that are capitals for emphasis too ("LAST WORD"), and `generic` if it
    only says what sort of thing the game is ("a WORD GAME"). A `publication` may also be a firm.
    """

    name: str
    start: int
    end: int
    lead: Lead
    tail: Tail
    sort: Sort

    @property
    def is_given(self) -> bool:
        """Whether the sentence says that this is what something is called."""
        return self.lead in ("named", "renamed") or self.tail == "named" or self.is_over_rules

    @property
    def is_over_rules(self) -> bool:
        """Whether its rules are announced, as by "Rules for NAME", and not only spoken of."""
        return self.lead == "rules" or (self.lead == "ruled" and self.tail in ("heading", "label"))

    @property
    def is_heading(self) -> bool:
        """Whether it opens the sentence and is marked off from the rest."""
        is_first = self.lead in ("opening", "announced") or self.is_over_rules
        return is_first and self.tail in ("heading", "label", "credited", "last")


def find_titles(text: str) -> list[Title]:
    """The names in a sentence, from left to right."""
    if not (spans := name_spans(text)):
        return []
    titles: list[Title] = []
    for place, (start, end) in enumerate(spans):
        since = spans[place - 1][1] if place else 0
        is_model = text.endswith("= ", 0, start) and text[end + 1 : end + 2].islower()  # "Horse = CHESS knight"
        lead: Lead = "compared" if is_model or text.startswith(_LIKENESS, end) else lead_of(text, since, start)
        tail = tail_of(text, end, spans[place + 1][0] if place + 1 < len(spans) else len(text))
        name, sort = _sorted(text[start:end])
        title = Title(name, start, end, lead, tail, sort)
        if sort == "plain" and not title.is_given:
            if _is_a_sort_of_game(name, text[max(start - 20, 0) : start]):
                title = title._replace(sort="generic")
            elif _is_publication(title, text) or (lead == "listed" and titles and titles[-1].sort == "publication"):
                title = title._replace(sort="publication")
        if title.is_given or title.is_heading or "<person>" not in keys_of(name):
            titles.append(title)
    return titles


def maker_of(title: Title, text: str) -> str | None:
    """Whom the sentence credits: "NAME (Pruitt - Ohio)", "NAME by Otto Pell", "Otto's NAME"."""
    if credit := _BY.match(text, title.end):
        return credit[1].title() if credit[1].isupper() else credit[1]
    if bracket := _BRACKET.match(text, title.end):
        maker = _AFTER_MAKER.split(bracket[1].removeprefix("by "))[0].strip()
        is_name = all(word[0].isupper() or word in ("&", "and", "of", "3M") for word in maker.split())
        if maker and is_name and not maker.endswith("'s"):
            return maker if single_words("passages/not-makers").isdisjoint(re.findall(r"\w+", maker.lower())) else None
    if owner := _OWNER.search(text, max(title.start - 80, 0), title.start):
        first, _, rest = owner[1].partition(" ")
        # A sentence's first word has a capital whatever it is: "Played Otto's ...", "At Dunmore's ...".
        name = rest if owner.start() == 0 and rest and "<person>" not in keys_of(first) else owner[1]
        is_place = first in ("At", "To", "In") or text.endswith((" at ", " to ", " in "), 0, owner.start())
        return None if is_place else name
    return None


def _is_a_sort_of_game(name: str, before: str) -> bool:
    """Whether capitals only say what a game is about, as in "a HOCKEY GAME"."""
    words = [word for word in name.split() if word not in _GENERIC]
    return name.endswith(_GENERIC) and len(words) < 2 and not _INDEFINITE.isdisjoint(before.lower().split()[-2:])


@lru_cache(maxsize=_REMEMBERED)
def _sorted(written: str) -> tuple[str, Sort]:
    """The name, and what can be told of it by itself."""
    name, words = without_false_start(written.upper()), Words(written)
    parts = re.findall(r"[\w']+", name.lower())
    if not written.removeprefix("Mc").replace(" of ", " ").isupper():
        return name, "written-out"
    if single_words("passages/not-games").issuperset(parts):
        return name, "generic" if name.endswith(_GENERIC) else "common"
    if name.lower() in single_words("passages/play") and not name.endswith("S"):
        return name, "common"
    if (sum(map(str.isalpha, name)) <= 2 and not name[0].isdecimal()) or (name.count(".") > 1 and " " not in name):
        return name, "initials"
    found = _WITHIN.find(words.keys)
    is_firm = any(stop - first == len(words) for first, stop in found.get("firms", ()))
    return name, "publication" if is_firm or ("title-words" in found and len(words) > 1) else "plain"


def _is_publication(title: Title, text: str) -> bool:
    """Whether the words around a name show it to be that of a periodical, a book or a firm."""
    if title.is_heading:
        return False
    before = ["^"] * (title.start <= _NEAR) + WORD.findall(text, max(title.start - _NEAR, 0), title.start)
    after = WORD.findall(text, title.end, title.end + _NEAR)
    return _leads_to_one(*before[-_LONGEST_CUE:]) or _follows_one(*after[:_LONGEST_CUE])


@lru_cache(maxsize=_REMEMBERED)
def _leads_to_one(*words: str) -> bool:
    return any(stop == len(words) for _, stop in _AROUND.find(list(map(keys_of, words))).get("before-titles", ()))


@lru_cache(maxsize=_REMEMBERED)
def _follows_one(*words: str) -> bool:
    return any(not first for first, _ in _AROUND.find(list(map(keys_of, words))).get("after-titles", ()))
