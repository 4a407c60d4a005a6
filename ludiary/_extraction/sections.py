"""The section of a sheet under which an unread sentence is printed."""

from ludiary._passages.phrases import PhraseBook, keys_of, words_of
from ludiary._spec.rule import Section

# Of two sections that a sentence is equally drawn to, the earlier has it.
_PRECEDENCE: tuple[Section, ...] = (
    "goal", "obligations", "endings", "scoring", "captures", "setup", "equipment", "players", "moves",
)  # fmt: skip
_PHRASES = PhraseBook("sections", _PRECEDENCE)


def section_of(text: str) -> Section:
    """The section whose phrases, in grammar/words/sections/, stand out most. With none, it is the turn's."""
    found = _PHRASES.find(list(map(keys_of, words_of(text))))
    if "goal" in found:
        return "goal"

    def pull(section: Section) -> tuple[int, int]:
        lengths = [stop - first for first, stop in found[section]]
        return max(lengths), len(lengths)

    return max((section for section in _PRECEDENCE if section in found), key=pull, default="moves")
