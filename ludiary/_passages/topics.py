"""Cut a page where its topic changes: at each game that is brought in, and at each continuation."""

import re
from dataclasses import dataclass, field
from itertools import islice

from ludiary._passages.cues import Words
from ludiary._passages.entries import Entry
from ludiary._passages.ids import slug
from ludiary._passages.roles import Role
from ludiary._passages.titles import Title, Use
from ludiary._reading.page import Reference

# The weight of rules that it takes to describe a game, by how it was brought in.
HEADED, PRESENTED, MENTIONED, UNANNOUNCED = 1, 2, 4, 4

_GOES_ON_TO_DESCRIBE = re.compile(r",? (?:in which|a game)\b")
_CONTRASTS = frozenset(("here", "but", "this", "too", "also", "same"))


@dataclass
class Topic:
    """Sentences that may be about one game. `naming` are those that bring it in or name it.

    It `resumes` a reference if it opens where the page takes up another page's entry.
    """

    needs: int = UNANNOUNCED
    title: Title | None = None
    entries: list[Entry] = field(default_factory=list)
    naming: set[Entry] = field(default_factory=set)
    resumes: Reference | None = None
    has_rules: bool = False
    has_opening: bool = False
    has_ending: bool = False
    is_interrupted: bool = False
    words: set[str] = field(default_factory=set)

    def add(self, entry: Entry) -> None:
        self.entries.append(entry)
        if entry.role is Role.RULE:
            self.has_rules = True
            self.has_opening |= "openings" in entry.words
            self.words.update(entry.words.words)
        if self.has_rules and entry.role in (Role.RULE, Role.PLAIN):
            self.has_ending |= "endings" in entry.words
        if entry.role in (Role.RULE, Role.ERRAND):
            self.is_interrupted = entry.role is Role.ERRAND

    @property
    def is_running(self) -> bool:
        """Whether rules are being given, and the writer has not turned to other matters."""
        return self.has_rules and not self.is_interrupted


def topics_of(entries: list[Entry], references: tuple[Reference, ...]) -> list[Topic]:
    """The topics of a page. A game that the page comes back to is one topic."""
    cutter = _Cutter()
    breaks = sorted((ref for ref in references if ref.kind.startswith("continued")), key=lambda ref: -ref.at)
    next_rules: list[Entry | None] = [None]
    for entry in reversed(entries[1:]):
        next_rules.append(entry if entry.role in (Role.RULE, Role.PLAIN) else next_rules[-1])
    for entry, following in zip(entries, reversed(next_rules), strict=False):
        while breaks and breaks[-1].at <= entry.sentence.start:
            cutter.cross(breaks.pop())
        cutter.take(entry, following)
    for topic in cutter.topics:
        _name_from_within(topic, cutter.named)
    return [topic for topic in cutter.topics if topic.entries]


def _name_from_within(topic: Topic, named: dict[str, Topic]) -> None:
    """Name a game that nothing brings in, if its first rules say whose they are: "Each player in NAME has ..."."""
    if topic.title or topic.naming or topic.resumes:
        return
    for entry in islice((entry for entry in topic.entries if entry.role is Role.RULE), 2):
        if len(entry.titles) != 1 or "comparing" in entry.words or "kinships" in entry.words:
            continue
        (title,) = entry.titles
        is_whose = entry.sentence.text[: title.start].lower().split()[-1:] in (["in"], ["of"], ["for"])
        if is_whose and slug(title.name) not in named and "game-words" not in Words(title.name):
            topic.title, topic.needs = title, PRESENTED
            entry.titles = [title._replace(use=Use.SUBJECT)]
            topic.naming.add(entry)
            return


class _Cutter:
    def __init__(self) -> None:
        self.current = Topic()
        self.topics = [self.current]
        self.named: dict[str, Topic] = {}
        self.told_of: set[str] = set()

    def cross(self, reference: Reference) -> None:
        resumes = reference if reference.kind == "continued-from" else None
        if resumes and len(self.current.entries) == 1 and self.current.entries[0].is_empty:
            self.current.resumes = resumes
        else:
            self._open(Topic(PRESENTED if resumes else UNANNOUNCED, resumes=resumes))

    def take(self, entry: Entry, following: Entry | None) -> None:
        if entry.titles or (entry.sentence.form == "prose" and "new-games" in entry.words):
            self._follow(entry, following)
        elif entry.role is Role.RULE:
            self._part_from_finished_game(entry)
        if entry.titles and entry.role is not Role.RULE:
            self.told_of.update(title.name for title in entry.titles)
        self.current.add(entry)

    def _follow(self, entry: Entry, following: Entry | None) -> None:
        """Change the topic, or name it, if this sentence does."""
        current = self.current
        if not current.is_running and not entry.heading and (title := entry.title(Use.APPENDED)):
            return self._bring_in(entry, title, PRESENTED)
        if title := entry.title(Use.HEADING, Use.LABEL, Use.SUBJECT):
            said = following if entry.is_empty and following else entry
            if title.use is Use.SUBJECT and _is_next_in_survey(current, title, entry):
                return self._bring_in(entry, title, HEADED)
            if self._heads(title, entry, said):
                return self._bring_in(entry, title, _needs(title, entry))
        is_new = entry.has_new_game and self._may_bring_in(entry)
        if title := entry.title(Use.NAMED):
            return self._name(entry, title, is_new)
        title = _presented(entry) or entry.title(Use.APPENDED, Use.MENTIONED, Use.SUBJECT)
        if title and slug(title.name) in self.named and entry.role is Role.RULE and entry.signs.is_told:
            return self._bring_in(entry, title, PRESENTED)
        if title and (is_new or self._may_bring_in(entry)):
            is_presented = is_new or title.use is Use.PRESENTED
            # A game that was only played or spoken of may interrupt the rules of another, which then go on.
            is_in_passing = not is_presented or (entry.role is Role.REMARK and not is_new)
            goes_on = current.is_running and not current.has_ending and not (following and _opens_rules(following))
            if not (is_in_passing and goes_on):
                self._bring_in(entry, title, PRESENTED if is_presented else MENTIONED)
        elif is_new:
            return self._bring_in(entry, None, PRESENTED)
        else:
            self._part_from_finished_game(entry)
        return None

    def _part_from_finished_game(self, entry: Entry) -> None:
        """Rules that open anew, after an errand has followed a whole game, are another's."""
        current = self.current
        if current.is_interrupted and current.has_opening and current.has_ending and _opens_rules(entry):
            self._open(Topic())

    def _may_bring_in(self, entry: Entry) -> bool:
        """Whether a game named in this sentence is what the writer turns to, and no part of the game in hand."""
        if not self.current.is_running:
            return not self.current.naming or self.current.has_rules or _turns_away(entry) or not self.current.title
        return not entry.is_bracketed and _turns_away(entry)

    def _heads(self, title: Title, entry: Entry, said: Entry) -> bool:
        """Whether a name that opens a sentence is a game's, and not that of a piece, a card or a comparison."""
        current = self.current
        if title.use is Use.SUBJECT:
            if f", {title.name}," in entry.sentence.text:
                return True
            is_known = title.name in self.told_of or not (current.is_running or current.naming)
            opens = "openings" in entry.words and (title.start == 0 or current.has_ending or not current.has_rules)
            return (entry.role is Role.RULE or (entry.weight > 0 and not current.is_running)) and (is_known or opens)
        if title.maker or title.start > len("1. "):
            return True
        if not current.is_running:
            return True
        if "openings" in said.words and (current.has_ending or title.use is Use.HEADING or entry is said):
            return True
        acts = "<does>" in said.words.keys[1] or not said.words.starts("must").isdisjoint((0, 1))
        is_piece = acts or {title.name.lower(), f"{title.name.lower()}s"} & current.words
        is_listed = current.entries[-1].sentence.text.rstrip(" -").endswith(":")
        if is_piece or is_listed or not entry.sentence.text[title.start : title.end].isupper():
            return False
        is_in_a_list = current.title is not None and (current.title.use is Use.LABEL or current.title.maker is not None)
        is_over = current.has_ending or current.entries[-1].role is Role.REMARK
        return title.use is Use.HEADING or (is_over and is_in_a_list) or ((is_over or is_in_a_list) and entry is said)

    def _name(self, entry: Entry, title: Title, is_new: bool) -> None:
        """Follow a sentence that gives a name: to the game in hand, to a new one, or to something within a game."""
        current, words = self.current, entry.words
        if not is_new and current.has_rules and entry.role is Role.RULE and "game" not in words.words:
            return
        looks_back = "it" in words.words or "this" in words.words
        if current.has_rules and not is_new and (looks_back or "name" in words.words):
            self._drop_chance_name()
        presents = words.starts("presenting") - words.covered("naming") and entry.signs.is_told and not looks_back
        if is_new or not (current.has_rules or current.naming) or presents or (current.title and not looks_back):
            self._bring_in(entry, title, PRESENTED)
            return
        current.naming.add(entry)
        current.needs = min(current.needs, PRESENTED)
        if not current.title or not current.has_rules:
            current.title = title
            self.named[slug(title.name)] = current

    def _drop_chance_name(self) -> None:
        """Unname a topic that took its name from a game merely played before other matters led up to the rules."""
        current = self.current
        first, second = [*current.entries, None][:2]
        if current.title and first and second and first.role is Role.REMARK and second.role is not Role.RULE:
            self.named.pop(slug(current.title.name), None)
            current.naming.discard(current.entries.pop(0))
            current.title = None

    def _bring_in(self, entry: Entry, title: Title | None, needs: int) -> None:
        known = self.named.get(slug(title.name)) if title else None
        if known and (known.has_rules or known is self.current):
            self.current = known
            known.needs = min(known.needs, needs)
            if title and title.maker:
                known.title = title
            if known.has_rules and not entry.heading:
                return
        else:
            # A game named again at the head of its continuation does not begin there.
            resumes = self.current.resumes if not self.current.entries and not _begins(entry, needs) else None
            self._open(Topic(needs, title, resumes=resumes))
            if title:
                self.named[slug(title.name)] = self.current
        self.current.naming.add(entry)

    def _open(self, topic: Topic) -> None:
        self.current = topic
        self.topics.append(topic)


def _needs(title: Title, entry: Entry) -> int:
    if title.use is Use.HEADING:
        return HEADED
    return MENTIONED if title.use is Use.SUBJECT and entry.weight < 2 and entry.role is Role.PLAIN else PRESENTED


def _is_next_in_survey(current: Topic, title: Title, entry: Entry) -> bool:
    """Whether a name leads the next of several games that get a sentence or two each: "Also NAME, in which ..."."""
    if not current.title or entry.role is not Role.RULE or not current.words.isdisjoint(title.name.lower().split()):
        return False
    if _GOES_ON_TO_DESCRIBE.match(entry.sentence.text, title.end):
        return True
    if title.start:
        is_parallel = current.title.use is Use.SUBJECT and current.title.start > 0
        # "In CHESS a pawn may, but not here" is about the game in hand.
        is_after_verdict = current.entries[-1].role is Role.REMARK and _CONTRASTS.isdisjoint(entry.words.words)
        return entry.words.words[1] in ("in", "for") and (is_parallel or is_after_verdict)
    is_summed_up = len(current.entries) <= 2 and current.entries[0].role is Role.RULE and not current.entries[0].heading
    return is_summed_up and " " in title.name and "game-words" not in Words(title.name)


def _presented(entry: Entry) -> Title | None:
    """The name that stands nearest after a word such as "showed": the game that the sentence is about."""
    titles = [title for title in entry.titles if title.use is Use.PRESENTED]
    if len(titles) < 2:
        return titles[0] if titles else None
    offsets = entry.words.offsets()
    cues = [offsets[first] for first in entry.words.starts("presenting") if offsets[first] < titles[-1].start]
    last_cue = max(cues, default=-1)
    return next(title for title in titles if title.start > last_cue)


def _turns_away(entry: Entry) -> bool:
    """Whether a sentence is in the diary's own voice, and no rule or verdict of a game being described."""
    words, signs = entry.words, entry.signs
    if "new-games" in words and not signs.is_told:
        # "A card game for 4" tells what kind the game in hand is, and "Another card game" turns to the next.
        announces = words["new-games"][0].first <= 1 and words.words[1] not in ("a", "an")
        if announces or (entry.title(Use.NAMED, Use.PRESENTED) and not signs.states_rule):
            return entry.role is not Role.REMARK
    if entry.role is Role.RULE:
        return signs.is_told and ("changes" not in words or "new-games" in words)
    if entry.role is Role.REMARK:
        return entry.signs.is_told and "rejections" not in entry.words and not entry.signs.is_idea
    return entry.role is not Role.PLAIN or "presenting" in entry.words


def _begins(entry: Entry, needs: int) -> bool:
    """Whether a sentence that names a game begins its description, where it might have carried one on."""
    if entry.heading:
        return "cont" not in entry.sentence.text[: entry.heading.rest].lower() and "openings" in entry.words
    return needs == PRESENTED and entry.role is not Role.RULE


def _opens_rules(entry: Entry) -> bool:
    return entry.role is Role.RULE and "openings" in entry.words and not entry.signs.is_told
