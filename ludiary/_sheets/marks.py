"""Rules and sentences as statements, each marked with where it comes from."""

from collections.abc import Sequence
from string import ascii_lowercase

from ludiary._edition.edition import Edition
from ludiary._reading.abbreviations import spell_out
from ludiary._sheets.model import Mark, Statement, Table
from ludiary._sheets.wording import cite, word_rule
from ludiary._spec.citations import merge_lines
from ludiary._spec.equipment import Goal
from ludiary._spec.rule import Rule
from ludiary._spec.spec import Sentence

_KEY: dict[Mark, tuple[str, str]] = {
    "stated": ("line", "stated there in the source"),
    "inferred": ("inferred", "follows from the diary or from custom"),
    "editorial": ("Editor", "an editor's rule, not the diary's"),
    "diary": ("diary's words", "unread, and quoted with abbreviations spelled out"),
}


class Marks:
    """Marks one sheet's statements. Decisions are numbered, and reasons lettered in the order they are met."""

    def __init__(self, edition: Edition) -> None:
        self._spec = edition.spec
        self._decisions = {decision.question.id: (n, decision) for n, decision in enumerate(edition.decisions, 1)}
        retold = any(source.retelling for source in self._spec.sources)
        self._key = _KEY | ({"diary": ("retelling's words", _KEY["diary"][1])} if retold else {})
        self._used: set[Mark] = set()
        self.reasons: dict[str, tuple[str, Mark]] = {}

    def rule(self, rule: Rule, label: str = "") -> Statement | Table:
        text = word_rule(rule, self._spec)
        if isinstance(rule, Goal) and rule.basis == "stated":
            return self.unread(Sentence(text=text, lines=rule.lines, kind="unread"))
        self._used.add(rule.basis)
        key, reason = "", rule.because
        if rule.ruling in self._decisions:
            number, decision = self._decisions[rule.ruling]
            key, reason = str(number), (decision.chosen or decision.ruling).because
        elif reason and rule.basis != "stated":
            same = (other for other in self.reasons if _gist(other) == _gist(reason))
            key, _ = self.reasons.setdefault(next(same, reason), (_letter(len(self.reasons)), rule.basis))
        tag = "" if rule.basis == "stated" else f"{_KEY[rule.basis][0]} {key}".strip()
        return Statement(text, rule.basis, label, rule.lines, cite(rule.lines), tag, reason)

    def drawn_from(self, text: str, rules: Sequence[Rule]) -> Statement:
        """Words that sum up these rules. They are the editor's if any of the rules is."""
        lines = merge_lines(rule.lines for rule in rules)
        if any(rule.basis == "editorial" for rule in rules):
            return Statement(text, "editorial", lines=lines, tag=_KEY["editorial"][0])
        return Statement(text, "stated", lines=lines, cite=cite(lines))

    def unread(self, sentence: Sentence) -> Statement | Table:
        if sentence.form == "drawing":
            return quoted(sentence, "unread")
        self._used.add("diary")
        return quoted(sentence, self._key["diary"][0])

    def key(self) -> tuple[Statement, ...]:
        """What the marks that were used mean."""
        return tuple(Statement(text, mark, tag=tag) for mark, (tag, text) in self._key.items() if mark in self._used)


def quoted(sentence: Sentence, tag: str = "") -> Statement | Table:
    """A sentence in the diary's words, with its abbreviations spelled out."""
    if rows := squared(sentence.table):
        return Table(tuple(tuple(map(spell_out, row)) for row in rows), sentence.lines, cite(sentence.lines), tag)
    label = "A drawing, as the transcriber describes it:" if sentence.form == "drawing" else ""
    return Statement(spell_out(sentence.text), "diary", label, sentence.lines, cite(sentence.lines), tag)


def squared(rows: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
    """The rows, each filled out to the length of the longest."""
    width = max(map(len, rows), default=0)
    return tuple(row + ("",) * (width - len(row)) for row in rows) if width else ()


def _gist(reason: str) -> str:
    return reason.lower().removeprefix("by convention, ")


def _letter(index: int) -> str:
    rounds, place = divmod(index, len(ascii_lowercase))
    return f"{ascii_lowercase[place]}{rounds or ''}"
