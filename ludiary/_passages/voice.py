"""Tense and person. The diary's narrative is past and personal, and rules are in the present or have no verb."""

from ludiary._passages.cues import Words

# The most words that a narrative sentence has before its verb.
_SUBJECT = 5


class Voice:
    """Who acts in a sentence, and when. Places count its words from 1.

    It `is_told` if the writer, or someone he knows, is the one who acts. `judged` holds the words of its verdicts and
    doubts, which are no evidence of a rule.
    """

    def __init__(self, words: Words) -> None:
        self.words = words
        self.judged = words.covered("verdicts", "doubts")
        self.pasts = words.places("<past>", not_after="not-before-verbs")
        self.people = words.places("<person>")
        self.named = {place for place in self.people if words.words[place] not in _ANYONE} if self.people else set()
        self.errands = self._errands() if "errands" in words.cues else []
        self.game_words = self._game_words() if "game-words" in words.cues else []
        self.is_told = self._is_told()

    @property
    def no_verbs(self) -> frozenset[int]:
        """The words that follow one such as "the" or "is"."""
        return self.words.stops("not-before-verbs")

    @property
    def is_news(self) -> bool:
        """Whether it tells what became of an everyday matter: "The cards came from the printer"."""
        if not self.errands or not self.is_past:
            return False
        return not self.game_words or (self.pasts[0] <= _SUBJECT and len(self.game_words) <= len(self.errands))

    @property
    def is_story(self) -> bool:
        """Whether it is a whole sentence about the past, and no clipped rule such as "Wet ones dried first"."""
        words = self.words
        all_perfect = all(self.is_perfect(first) for first, _ in words["present"])
        if all_perfect and "present" in words.cues and "must" not in words.cues and not words.places("<does>"):
            return True
        if not self.is_past:
            return False
        verb = self.pasts[0]
        if self.named or verb in words.starts("never-participles"):
            return True
        has_subject = (words.opens_with("subjects") and verb <= _SUBJECT) or (
            verb == 2 and not words.words[1].endswith(("s", "ing"))
        )
        return has_subject and all_perfect

    @property
    def is_past(self) -> bool:
        """Whether the first verb is in the past tense, and nothing is allowed or forbidden."""
        if not self.pasts or "must" in self.words.cues:
            return False
        return all(first > self.pasts[0] or self.is_perfect(first) for first, _ in self.words["present"])

    def is_perfect(self, place: int) -> bool:
        """Whether this is the "has" of "has called", which tells of the past."""
        following = self.words.keys[place + 1]
        return self.words.words[place] in ("has", "have") and ("<past>" in following or "been" in following)

    def _errands(self) -> list[int]:
        """Leaves out a passive, as in "A card is called"."""
        words, keys = self.words.words, self.words.keys
        return [at for at, _ in self.words["errands"] if not (words[at - 1] in ("is", "are") and "<past>" in keys[at])]

    def _game_words(self) -> list[int]:
        """Leaves out "a card game", which names a kind of game and says nothing about cards."""
        words = self.words
        return [
            at
            for at, stop in words["game-words"]
            if at not in self.judged and words.words[stop : stop + 1] != ("game",)
        ]

    def _is_told(self) -> bool:
        words = self.words
        if words.opens_with("rule-phrases") and {"i", "we"}.isdisjoint(words.words) and not self.named:
            return False
        if "errand-openings" in words.cues and "done-to-pieces" not in words.cues:
            return "personal" in words.cues or {"may", "must"}.isdisjoint(words.words[2:])
        if words.opens_with("tenseless") and ("personal" in words.cues or (self.errands and self.is_past)):
            return True
        told = [*words.starts("personal")]
        if self.people:
            people = set(self.people)
            told += [verb for verb in self.pasts if verb - 1 in people or verb - 2 in people]
        if told:
            return not self._is_under_way(min(told))
        if not self.pasts:
            return False
        return self._opens_with_deed() if self.pasts[0] == 1 else self._leads_up_to(self.pasts[0])

    def _is_under_way(self, place: int) -> bool:
        """Whether a rule began before this word, as in "A player who thinks he won says so"."""
        words = self.words
        if words.words[1] in ("if", "when") and "personal" not in words.cues and not self.named:
            return "present" in words.cues or "<does>" in words.cues
        if not self.game_words or self.game_words[0] >= place or len(self.errands) >= len(self.game_words):
            return False
        return min(words.covered("present", "must", "rule-verbs", "<does>"), default=place + 1) <= place

    def _leads_up_to(self, verb: int) -> bool:
        """Whether only a time or a place comes before this verb: "In the evening worked on it"."""
        words = self.words
        if verb <= _SUBJECT and words.opens_with("prepositions"):
            return "present" not in words.cues and all(first > verb for first in self.game_words)
        return words.covered("lead-ins", "prepositions", "errands").issuperset(range(1, verb))

    def _opens_with_deed(self) -> bool:
        """Whether the first word is the verb of the diary's "Bought stamps", and not of "Captured pcs. are out"."""
        words = self.words
        if self.errands or self.named:
            return True
        if self.game_words and "present" in words.cues:
            return False
        is_about_play = "game-words" in words.cues or "board-words" in words.cues
        if "done-to-pieces" in words.cues:
            return not is_about_play and {"if", "unless"}.isdisjoint(words.words)
        is_participle = words.words[1].endswith("ed")
        if is_participle and 2 in words.starts("prepositions") and "present" in words.cues:
            return not is_about_play
        is_noun = words.written[2].isalpha() and words.written[2].islower() and 2 not in words.covered("not-games")
        if is_participle and is_noun and (3 in words.covered("present", "must") or "<does>" in words.keys[3]):
            return False
        qualifies = 2 in self.game_words and words.written[2].isalpha()
        return not qualifies or 1 in words.covered("presenting", "changes", "ideas")


# These stand for a player or the pieces as often as for someone the writer knows.
_ANYONE = ("he", "they", "everyone", "everybody")
