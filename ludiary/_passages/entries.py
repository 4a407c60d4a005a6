"""The sentences of a page, each with its role and the games that it names."""

from collections.abc import Iterator
from dataclasses import replace

from ludiary._passages.cues import Words
from ludiary._passages.roles import Role, Signs
from ludiary._passages.titles import Title, Use, find_titles
from ludiary._reading.boundaries import sentence_ends
from ludiary._reading.page import Page, PageSentence


class Entry:
    """A sentence under examination. Its `words` leave out a heading and hide names, which may be made of any words."""

    def __init__(self, sentence: PageSentence) -> None:
        self.sentence = sentence
        self.words = Words(sentence.text)
        self.titles = find_titles(self.words) if sentence.form == "prose" else []
        self.heading = next((title for title in self.titles if title.rest), None)
        if self.titles:
            self.words = Words(self._without_names())
        self.signs = Signs(self.words)
        self.is_bracketed = sentence.text.startswith("(") and sentence.text.rstrip(".").endswith(")")
        self.is_empty = len(self.words.words) == 2
        self.role = self.signs.role if sentence.form == "prose" else Role.PLAIN
        self.weight = self.signs.weight if sentence.form == "prose" else int(bool(self.signs.game_words))

    def title(self, *uses: Use) -> Title | None:
        """The last name put to the first of these uses that any name is put to."""
        return next((title for use in uses for title in reversed(self.titles) if title.use is use), None)

    @property
    def holds_a_fact(self) -> bool:
        """Whether a sentence that brings in a game says more of it than its name and who had it."""
        if self.heading:
            return not self.is_empty and self.role in (Role.RULE, Role.PLAIN, Role.ASIDE)
        return self.signs.states_rule or bool(self.signs.game_words) or self.title(Use.COMPARED) is not None

    def _without_names(self) -> str:
        letters = list(self.sentence.text)
        for title in self.titles:
            # One word in capitals may as well be a piece: "The KING moves".
            if title.use in (Use.NAMED, Use.PRESENTED) or " " in title.name:
                letters[title.start : title.end] = "X" * (title.end - title.start)
        if self.heading:
            letters[: self.heading.rest] = " " * self.heading.rest
        return "".join(letters)


def entries_of(page: Page) -> Iterator[Entry]:
    """The page's sentences in order. One that runs on into a heading, or brackets a rule with a remark, is cut up."""
    for sentence in page.sentences:
        entry = Entry(sentence)
        heading = entry.title(Use.HEADING)
        if heading and _stands_apart(sentence.text[: heading.start]):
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


def _stands_apart(before: str) -> bool:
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
