"""The sentences of a page, each with its role and the games that it names."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ludiary._passages.cues import Words
from ludiary._passages.roles import Role, Signs
from ludiary._passages.titles import Title, Use, find_titles
from ludiary._reading.boundaries import sentence_ends
from ludiary._reading.page import Page, PageSentence

_SPEECH = re.compile(r'"(?:I|My|We)\b[^"]{0,40}"')


class Entry:
    """A sentence under examination. Its `words` leave out a heading and hide names, which may be made of any words."""

    def __init__(self, sentence: PageSentence) -> None:
        self.sentence = sentence
        self.words = Words(sentence.text)
        self.titles = find_titles(self.words) if sentence.form == "prose" else []
        self.heading = next((title for title in self.titles if title.rest), None)
        if self.titles or '"' in sentence.text:
            self.words = Words(self._without_names())
        self.signs = Signs(self.words)
        self.is_bracketed = sentence.text.startswith("(") and sentence.text.rstrip(".").endswith(")")
        self.is_empty = len(self.words.words) == 2
        self.role = self.signs.role if sentence.form == "prose" else Role.PLAIN
        self.weight = self.signs.weight if sentence.form == "prose" else int(bool(self.signs.game_words))
        # The diary's voice may lead up to rules: "I made one change: no jumping."
        if (
            self.role not in (Role.RULE, Role.PLAIN)
            and "ideas" not in self.words
            and ": " in self.words.text.replace(":-", ": ")
        ):
            after = Signs(Words(self.words.text.partition(":")[2]))
            if after.role is Role.RULE:
                self.role, self.weight = after.role, after.weight

    def title(self, *uses: Use) -> Title | None:
        """The last name put to the first of these uses that any name is put to."""
        return next((title for use in uses for title in reversed(self.titles) if title.use is use), None)

    @property
    def has_new_game(self) -> bool:
        """Whether it speaks of a game that is new to the page, named or not. "The old game" is none."""
        words = self.words
        return any(first <= 2 or words.words[first - 1] != "the" or self.titles for first, _ in words["new-games"])

    @property
    def holds_a_fact(self) -> bool:
        """Whether a sentence that brings in a game says more of it than its name and who had it."""
        if self.heading:
            return not self.is_empty and self.role in (Role.RULE, Role.PLAIN, Role.ASIDE)
        return self.weight > 0 or bool(self.signs.game_words) or self.title(Use.COMPARED) is not None

    def _without_names(self) -> str:
        letters = list(self.sentence.text)
        for title in self.titles:
            # One word in capitals may as well be a piece: "The KING moves".
            if title.use in (Use.NAMED, Use.PRESENTED) or " " in title.name:
                letters[title.start : title.end] = "X".ljust(title.end - title.start, "x")
        if self.heading:
            letters[: self.heading.rest] = " " * self.heading.rest
        # What a player calls out is not the writer's "I".
        return _SPEECH.sub(lambda speech: "x" * len(speech[0]), "".join(letters))


def entries_of(page: Page) -> Iterator[Entry]:
    """The page's sentences in order. One that runs on into a heading, or brackets a rule with a remark, is cut up."""
    for sentence in page.sentences:
        entry = Entry(sentence)
        heading = entry.title(Use.HEADING, Use.LABEL)
        if heading and _stands_apart(sentence.text[: heading.start], heading):
            yield Entry(_part(page, sentence, 0, len(sentence.text[: heading.start].rstrip())))
            yield Entry(_part(page, sentence, heading.start, len(sentence.text)))
        elif entry.is_bracketed:
            yield from _within_brackets(page, entry)
        else:
            yield entry


def offset_of(page: Page, sentence: PageSentence, start: int, end: int) -> int:
    """Where a part of a sentence's text is in the reading text, which also has the sentence's references."""
    found = page.text.find(sentence.text[start:end], sentence.start + start, sentence.end)
    return found if found >= 0 else min(sentence.start + start, sentence.end)


def _stands_apart(before: str, heading: Title) -> bool:
    """Whether the words before a heading are a sentence of their own: a lead-in, or a rule that lacks its stop."""
    if heading.use is Use.LABEL:
        return ":" in before and not Signs(Words(before)).game_words
    return ":" in before or (len(before) > len("The rules for ") and Signs(Words(before)).states_rule)


def _within_brackets(page: Page, entry: Entry) -> list[Entry]:
    """A bracket of several sentences: whole if all or none may be rules, and otherwise each in a bracket of its own."""
    text = entry.sentence.text
    stops = list(sentence_ends(text, 1, len(text.rstrip(".")) - 1))
    spans = zip([0, *(stop + 1 for stop in stops)], [*stops, len(text)], strict=True)
    cut = (_part(page, entry.sentence, start, end) for start, end in spans if stops and text[start:end].strip(" ()."))
    parts = [Entry(replace(part, text=f"({part.text.removeprefix('(').removesuffix(')')})")) for part in cut]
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
