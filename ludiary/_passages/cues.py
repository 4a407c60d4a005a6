"""A sentence's words, and the cues among them that tell rules from diary. The cues are in grammar/words/passages/."""

from typing import Literal, get_args

from ludiary._passages.phrases import WORD, PhraseBook, Span, keys_of, words_of

Cue = Literal[
    "game-words", "board-words", "everyday-senses", "generalities", "openings", "endings", "signposts",
    "rule-verbs", "light-verbs", "rule-phrases", "done-to-pieces", "must", "present", "not-before-verbs",
    "never-participles", "tenseless", "subjects", "prepositions", "lead-ins", "personal", "errands", "errand-openings",
    "results", "recollections", "changes", "ideas", "rejections", "adoptions", "verdicts", "praise", "doubts",
    "doubted", "presenting", "new-games", "naming", "naming-after", "comparing", "kinships", "ordinals", "revisions",
    "not-games", "not-makers", "firms", "title-words", "before-titles", "after-titles",
]  # fmt: skip

_CUES = PhraseBook[Cue]("passages", get_args(Cue))


class Words:
    """The words of a text in lower case, between `^` and `$`. `keys` adds to each the classes that it is in."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.written = words_of(text)
        self.keys = list(map(keys_of, self.written))
        self.words = [keys[0] for keys in self.keys]
        self.cues = _CUES.find(self.keys)

    def __contains__(self, cue: Cue) -> bool:
        return cue in self.cues

    def __getitem__(self, cue: Cue) -> list[Span]:
        return self.cues.get(cue, [])

    def opens_with(self, cue: Cue) -> bool:
        return cue in self.cues and self.cues[cue][0].first <= 1

    def places(self, key: str) -> list[int]:
        """The places of the words of a class, such as `<past>`."""
        return [place for place, keys in enumerate(self.keys) if key in keys]

    def starts(self, cue: Cue) -> set[int]:
        """The places of the words with which this cue begins."""
        return {span.first for span in self.cues.get(cue, ())}

    def stops(self, cue: Cue) -> set[int]:
        """The places of the words that come straight after this cue."""
        return {span.stop for span in self.cues.get(cue, ())}

    def covered(self, *cues: Cue) -> set[int]:
        """The places of all the words of these cues."""
        return {place for cue in cues for span in self.cues.get(cue, ()) for place in range(*span)}

    def offsets(self) -> list[int]:
        """Where in the text each word begins."""
        return [-1, *(match.start() for match in WORD.finditer(self.text)), len(self.text)]
