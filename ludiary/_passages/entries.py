"""The sentences of a page, each with its role and the games that it names."""

import re
from collections.abc import Iterator

from ludiary._passages.cues import Words
from ludiary._passages.roles import Role, Signs
from ludiary._passages.titles import Title, Use, find_titles
from ludiary._reading.boundaries import sentence_ends
from ludiary._reading.page import Page, PageSentence

_COLON = re.compile(r":(?: ?-+)? +(?=\S)")
_SPEECH = re.compile(r'"(?:I|My|We)\b[^"]{0,40}"')


class Entry:
    """A sentence under examination. Its `words` leave out a heading and hide names, which may be made of any words."""

    def __init__(self, sentence: PageSentence) -> None:
        self.sentence = sentence
        text, is_prose = sentence.text, sentence.form == "prose"
        self.words = Words(text)
        self.titles = find_titles(self.words) if is_prose else []
        self.heading = next((title for title in self.titles if title.rest), None) if self.titles else None
        if (self.titles or '"' in text) and (plain := self._without_names()) != text:
            self.words = Words(plain)
        self.signs = signs = Signs(self.words)
        self.is_bracketed = text[:1] == "(" and text.rstrip(".").endswith(")")
        self.is_empty = len(self.words.words) == 2
        self.role = signs.role if is_prose else Role.PLAIN
        self.weight = signs.weight if is_prose else int(bool(signs.game_words))

    def title(self, *uses: Use) -> Title | None:
        """The last name put to the first of these uses that any name is put to."""
        for use in uses:
            for title in reversed(self.titles):
                if title.use is use:
                    return title
        return None

    @property
    def has_new_game(self) -> bool:
        """Whether it speaks of a game that is new to the page, named or not. "The old game" is none."""
        words = self.words
        if "new-games" not in words:
            return False
        if self.role is Role.RULE and not (self.titles or self.signs.is_told):
            # Only a place may come first: "In the window a game where ...".
            reach = min(self.signs.game_words, default=0) if words.opens_with("prepositions") else 0
            return words["new-games"][0].first <= max(reach, 2)
        return any(first <= 2 or words.words[first - 1] != "the" or self.titles for first, _ in words["new-games"])

    @property
    def holds_a_fact(self) -> bool:
        """Whether a sentence that brings in a game says more of it than its name and who had it."""
        if "signposts" in self.words:
            return False
        if self.heading:
            counts = self.role is Role.STORY and any(
                "<number>" in self.words.keys[at - 1] for at in self.signs.game_words
            )
            return counts or (not self.is_empty and self.role in (Role.RULE, Role.PLAIN, Role.ASIDE))
        everyday = self.words.starts("everyday-senses")
        facts = (place not in everyday or "<number>" in self.words.keys[place - 1] for place in self.signs.game_words)
        borrows = self.title(Use.COMPARED) is not None and "kinships" not in self.words
        return self.signs.states_rule or any(facts) or borrows

    def _without_names(self) -> str:
        letters = list(self.sentence.text)
        is_deed = "<past>" in self.words.keys[1] and "done-to-pieces" not in self.words
        for title in self.titles:
            # One word in capitals may as well be a piece: "The KING moves".
            if title.use in (Use.NAMED, Use.PRESENTED, Use.APPENDED) or " " in title.name or is_deed:
                letters[title.start : title.end] = "X".ljust(title.end - title.start, "x")
        if self.heading:
            letters[: self.heading.rest] = " " * self.heading.rest
        # What a player calls out is not the writer's "I".
        return _SPEECH.sub(lambda speech: "x" * len(speech[0]), "".join(letters))


def entries_of(page: Page) -> Iterator[Entry]:
    """The page's sentences in order. One that holds both diary and rules is cut where the two meet."""
    for sentence in page.sentences:
        entry = Entry(sentence)
        if entry.is_bracketed:
            yield from _within_brackets(page, entry)
        elif (entry.heading or ":" in sentence.text) and (cut := _start_of_heading(entry) or _end_of_lead_in(entry)):
            yield Entry(_part(page, sentence, 0, len(sentence.text[:cut].rstrip())))
            yield Entry(_part(page, sentence, cut, len(sentence.text)))
        else:
            yield entry


def offset_of(page: Page, sentence: PageSentence, start: int, end: int) -> int:
    """Where a part of a sentence's text is in the reading text, which also has the sentence's references."""
    found = page.text.find(sentence.text[start:end], sentence.start + start, sentence.end)
    return found if found >= 0 else min(sentence.start + start, sentence.end)


def _start_of_heading(entry: Entry) -> int | None:
    """Where a heading begins that follows a colon, or a rule that lacks its full stop."""
    heading = entry.heading
    if not heading or heading.start <= len("1. ") or (heading.use is Use.LABEL and entry.is_empty):
        return None
    before = entry.sentence.text[: heading.start]
    signs = Signs(Words(before))
    if heading.use is Use.LABEL:
        return heading.start if ":" in before and not signs.game_words else None
    return heading.start if ":" in before or signs.states_rule else None


def _end_of_lead_in(entry: Entry) -> int | None:
    """Where rules begin after words in the diary's own voice: "I made one change: no jumping"."""
    colon = None if entry.heading or entry.sentence.form != "prose" else _COLON.search(entry.words.text)
    if not colon:
        return None
    lead_in, rest = Signs(Words(entry.words.text[: colon.start()])), Signs(Words(entry.words.text[colon.end() :]))
    may_be_rule = rest.role is Role.RULE or (rest.role is Role.PLAIN and bool(rest.words.places("<does>")))
    if (lead_in.role is Role.RULE and lead_in.game_words) or "ideas" in lead_in.words or not may_be_rule:
        return None
    is_named = any(title.start < colon.start() for title in entry.titles)
    return colon.end() if is_named or lead_in.role is not Role.PLAIN else None


def _within_brackets(page: Page, entry: Entry) -> list[Entry]:
    """A bracket of several sentences: whole if all or none may be rules, and otherwise each in a bracket of its own."""
    text = entry.sentence.text
    stops = list(sentence_ends(text, 1, len(text.rstrip(".")) - 1))
    spans = zip([0, *(stop + 1 for stop in stops)], [*stops, len(text)], strict=True)
    cut = (_part(page, entry.sentence, start, end) for start, end in spans if stops and text[start:end].strip(" ()."))
    parts = [Entry(part._replace(text=f"({part.text.removeprefix('(').removesuffix(')')})")) for part in cut]
    rules = [part for part in parts if part.role in (Role.RULE, Role.PLAIN)]
    if rules and len(rules) < len(parts):
        return parts
    if parts:
        entry.role = (
            Role.RULE if any(part.role is Role.RULE for part in rules) else Role.PLAIN if rules else Role.REMARK
        )
        entry.weight = max(part.weight for part in parts)
    return [entry]


def _part(page: Page, sentence: PageSentence, start: int, end: int) -> PageSentence:
    first = offset_of(page, sentence, start, end)
    last = sentence.end if end == len(sentence.text) else first + end - start
    return PageSentence(sentence.text[start:end], first, last, page.line_at(first), page.line_at(last - 1))
