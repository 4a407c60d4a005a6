"""What a sentence does: state a rule, pass a remark, or tell of the writer's day.

Every test leans the same way. A rule that is taken for something else makes a game play wrongly, so a sentence is a
remark or an errand only on good evidence, and only if no part of it states a rule.
"""

import re
from bisect import bisect_left
from enum import Enum, auto
from functools import cached_property

from ludiary._passages.cues import Cue, Words

_CLAUSE_BREAK = re.compile(r"[,;(]| -+ | but ")
_VERB_REACH = 3
_SUBJECT = 5
_TENSELESS = ("put", "set", "cut")
_LONGEST_VERDICT = 24


class Role(Enum):
    RULE = auto()
    PLAIN = auto()
    """Gives no sign either way, so inside a passage it may be a rule."""
    REMARK = auto()
    """An opinion, a result, or an idea that was not taken up."""
    ASIDE = auto()
    """Has everyday words but no tense or person: an errand, unless it stands between rules."""
    STORY = auto()
    """Tells of the past, of something that may or may not be the game."""
    ERRAND = auto()


class Signs:
    """The evidence in one sentence, and the role that follows from it."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._judged = words.covered("verdicts", "doubts")
        self._no_verb = words.stops("not-before-verbs")
        self._errands = sum(
            words.words[first - 1] not in ("is", "are") or "<past>" not in words.keys[first]
            for first, _ in words["errands"]
        )
        # "A card game" names a kind of game, and says nothing about cards.
        self.game_words = [
            first
            for first, stop in words["game-words"]
            if first not in self._judged and words.words[stop : stop + 1] != ["game"]
        ]

    @cached_property
    def role(self) -> Role:
        words = self.words
        if "signposts" in words or self._is_set_aside():
            return Role.REMARK
        if self.states_rule or self._changes_rule():
            return Role.RULE
        if self.is_doubt or self._is_opinion():
            return Role.REMARK
        if self.is_told or self._is_news():
            return self._told_role()
        if self.game_words or ("board-words" in words and not self._errands and not self._is_story()):
            return Role.RULE
        if "must" in words:
            return Role.PLAIN
        if self._is_story() or self._names_someone():
            return Role.STORY
        refers_back = (
            words.words[1] in ("this", "these", "a", "an", "each", "any")
            and "present" in words
            or "naming" in words
            and "present" in words
        )
        return Role.ASIDE if self._errands and not refers_back else Role.PLAIN

    @cached_property
    def weight(self) -> int:
        """How far the sentence alone shows that a game is being described: 0, 1 or 2."""
        words = self.words
        if self.role is not Role.RULE:
            # A game with a theme has its own words for pieces: "Soldiers only advance."
            acts = any(first not in self._no_verb for first, _ in words["rule-verbs"]) or self._does_something()
            return int(self.role is Role.PLAIN and (acts or "generalities" in words))
        if self.is_told and not self.states_rule:
            return int("openings" in words or "changes" in words)
        different = {words.words[place] for place in self.game_words}
        acts = any(place not in words.starts("present") for place in self._rule_verbs[:2]) or "rule-phrases" in words
        opens = "openings" in words
        is_sure = (opens or len(different) + acts > 1) and (len(different) > self._errands or not self._errands)
        return 2 if is_sure else int(bool(different) or acts or opens)

    @cached_property
    def is_told(self) -> bool:
        """Whether the writer, or someone he knows, is the one who acts."""
        words = self.words
        if "errand-openings" in words and "done-to-pieces" not in words:
            return "personal" in words or not {"may", "must"}.intersection(words.words)
        if words.words[1] in _TENSELESS and ("personal" in words or (self._errands and self._has_past())):
            return True
        acts = [place for place in self._pasts if any("<person>" in keys for keys in words.keys[place - 2 : place])]
        if told := acts + [first for first, _ in words["personal"]]:
            return not self._is_under_way(min(told))
        return bool(self._pasts) and self._drops_the_writer(self._pasts[0])

    @cached_property
    def states_rule(self) -> bool:
        """Whether some part says in the present tense what pieces or players do."""
        if not self._rule_verbs:
            return False
        if self.is_told:
            return bool(self.game_words) and len(self.game_words) >= self._errands
        if self.game_words:
            return True
        return not self._errands and not self._names_someone()

    @cached_property
    def is_doubt(self) -> bool:
        """Whether the writer says that the rules are incomplete or uncertain."""
        words = self.words
        if "doubts" not in words or not (self.game_words or "doubted" in words):
            return False
        first = words["doubts"][0].first
        about_play = any(place < first for place in self.game_words) and self._rule_verbs
        return not self._errands and (self.is_told or not about_play) and words.words[1] not in ("if", "when")

    @property
    def is_idea(self) -> bool:
        """Whether it is a remark that puts forward a way to play."""
        return self.role is Role.REMARK and "ideas" in self.words and bool(self.game_words)

    @cached_property
    def _pasts(self) -> list[int]:
        return [place for place, keys in enumerate(self.words.keys) if "<past>" in keys and place not in self._no_verb]

    def _is_under_way(self, place: int) -> bool:
        """Whether a rule began before this word, as in "A player who thinks he has won says: I claim"."""
        words = self.words
        if words.words[1] in ("if", "when") and "personal" not in words and not self._names_someone():
            return "present" in words or any("<does>" in keys for keys in words.keys)
        if not self.game_words or self.game_words[0] >= place or self._errands >= len(self.game_words):
            return False
        verbs = words.starts("present") | words.starts("must") | words.starts("rule-verbs")
        return any(before in verbs or "<does>" in words.keys[before] for before in range(1, place + 1))

    def _drops_the_writer(self, place: int) -> bool:
        """Whether this verb is the diary's "Bought stamps", and no rule's "Captured pcs. leave the board"."""
        words = self.words
        if place > 1:
            if place <= _SUBJECT and words.words[1] in ("in", "at", "on", "after", "during", "while"):
                return "present" not in words and all(first > place for first in self.game_words)
            lead_in = words.covered("lead-ins", "errands")
            return all(before in lead_in for before in range(1, place))
        if self._errands or self._names_someone():
            return True
        if "done-to-pieces" in words:
            return "game-words" not in words and "board-words" not in words and words.words[2] not in ("if", "unless")
        if words.words[2] in ("on", "in", "at") and words.words[1].endswith("ed") and "present" in words:
            return "board-words" not in words and not self.game_words
        if (
            words.words[1].endswith("ed")
            and 2 not in words.covered("lead-ins", "not-games")
            and words.written[2].islower()
        ):
            verb = words.keys[min(3, len(words.keys) - 1)]
            if "<does>" in verb or verb[0] in ("is", "are", "may", "must", "can"):
                return False
        qualifies = 2 in words.starts("game-words") and "<size>" not in words.keys[2] and words.written[2].islower()
        return not qualifies or 1 in words.covered("results", "presenting", "changes", "ideas")

    @cached_property
    def _rule_verbs(self) -> list[int]:
        """The places of the verbs that state a rule, in order."""
        words = self.words
        verbs, present = words.starts("rule-verbs"), words.starts("present")
        subjects = {place + step for place in self.game_words for step in range(1, _VERB_REACH + 1)}
        found = [span.first or 1 for span in words["rule-phrases"]]
        found += [span.first or 1 for span in words["must"] if self._binds(span.first, span.stop, verbs)]
        for place in sorted(subjects | {1}):
            if place >= len(words.keys) - 1 or place in self._no_verb or words.words[place + 1] == "too":
                continue
            acts = place in verbs or "<does>" in words.keys[place]
            if place == 1:
                acts = acts and bool(self.game_words) and self.game_words != [1] and not self.is_told
            elif acts and self.is_told:
                acts = place - 1 in self.game_words and self._agrees(place)
            if acts or (place in present and place > 1 and self._describes(place)):
                found.append(place)
        if words.words[1] == "no" and not self.is_told and "praise" not in words:
            found.append(1)
        named = {place + 1 for place, keys in enumerate(words.keys) if "<person>" in keys and keys[0] not in _ANYONE}
        return sorted(place for place in found if place not in self._judged and place not in named)

    def _agrees(self, place: int) -> bool:
        """Whether this is "pcs. move" or "a pc. moves", and no pair of nouns such as "the corner move"."""
        subject = self.words.words[place - 1]
        return (subject.endswith("s") or subject == "men") != ("<does>" in self.words.keys[place])

    def _binds(self, first: int, stop: int, verbs: set[int]) -> bool:
        """Whether a word such as "must" or "never" governs something that is done in a game."""
        following = range(stop, min(stop + _VERB_REACH, len(self.words.keys)))
        if self.is_told and (first == 0 or self.words.words[first] in ("except", "to")):
            return False
        if any(place in verbs and place not in self._judged for place in following):
            return True
        is_passive = "be" in self.words.words[stop : stop + 2] and any(
            "<past>" in self.words.keys[p] for p in following
        )
        return is_passive or (bool(self.game_words) and not self.is_told and not self._judged)

    def _describes(self, place: int) -> bool:
        """Whether "is" or "has", after a game word, goes on to say something about the game."""
        if self._is_perfect(place):
            return False
        after = set(range(place + 1, place + 1 + _VERB_REACH))
        if after & self._judged or "too" in self.words.words[place + 1 : place + 1 + _VERB_REACH]:
            return False
        return len(self.game_words) > self._errands + self.is_told

    def _is_set_aside(self) -> bool:
        """Whether it is an idea that was only suggested, or was turned down."""
        words = self.words
        if not ("ideas" in words or "rejections" in words) or self.is_doubt or "new-games" in words:
            return False
        if self._errands and not self.game_words and self.is_told:
            return False
        if "rejections" in words:
            return not self.states_rule or ("ideas" in words and self.is_told)
        first = words["ideas"][0].first
        if any(span.first > first for span in words["adoptions"]) or self._opens_with_rule("ideas"):
            return False
        if not self.is_told and len(words.words) > _LONGEST_VERDICT and "rule-phrases" in words:
            return False
        return not self._rule_verbs or (first <= self._rule_verbs[0] and (first <= 1 or self.is_told))

    def _changes_rule(self) -> bool:
        """Whether it tells in the past tense how the game is now played."""
        words = self.words
        if not self.game_words or self._errands:
            return False
        if "changes" in words or ("ideas" in words and "adoptions" in words):
            return "verdicts" not in words or words["verdicts"][0].first > self.game_words[0]
        sized = any("<size>" in keys for keys in words.keys)
        return sized and "results" in words and "verdicts" not in words and "praise" not in words

    def _is_opinion(self) -> bool:
        words = self.words
        if self._errands and (self.is_told or self._has_past()):
            return False
        if self.game_words and not self.is_told and len(words.words) > _LONGEST_VERDICT:
            return False
        if "doubts" in words and words["doubts"][0].first == 1 and not self.game_words:
            return True
        if "verdicts" in words:
            return not self._opens_with_rule("verdicts")
        if words.text.rstrip(")").endswith("?"):
            return 1 in words.starts("present") or words.words[1] in ("would", "will", "why")
        if "praise" not in words or "must" in words or (not self.is_told and self._does_something()):
            return False
        return self.is_told or all("<size>" in words.keys[place] for place in self.game_words)

    def _does_something(self) -> bool:
        """Whether it has a rule's verb, though no word for a piece or a player: "Go back to the good one"."""
        words = self.words
        verbs = (place for place, keys in enumerate(words.keys) if "<does>" in keys and place not in self._no_verb)
        doing = {words.words[place] for place in (*verbs, *(words.starts("rule-verbs") & {1}))}
        return bool(doing - {"play", "plays", "makes", "gets", "takes", "goes", "ends"})

    def _opens_with_rule(self, cue: Cue) -> bool:
        """Whether a clause about the game comes before the clause that has this cue: "8 pcs. each, maybe more"."""
        clause = None if self.is_told or not self.game_words else _CLAUSE_BREAK.search(self.words.text, 1)
        if not clause:
            return False
        stop = bisect_left(self.words.offsets(), clause.start())
        return self.game_words[0] < stop <= self.words[cue][0].first and "praise" not in self.words

    def _told_role(self) -> Role:
        words = self.words
        if "errand-openings" in words:
            return Role.ERRAND
        if "results" in words and (words["results"][0].first <= 4 or not self._errands):
            return Role.REMARK
        return Role.ERRAND if self._errands else Role.STORY

    def _has_past(self) -> bool:
        """Whether the first verb is in the past tense, and nothing is allowed or forbidden."""
        if not self._pasts or "must" in self.words:
            return False
        return all(first > self._pasts[0] or self._is_perfect(first) for first, _ in self.words["present"])

    def _is_perfect(self, place: int) -> bool:
        """Whether this is the "has" of "has called", which tells of the past."""
        following = self.words.keys[place + 1]
        return self.words.words[place] in ("has", "have") and ("<past>" in following or "been" in following)

    def _is_news(self) -> bool:
        """Whether it tells what became of an everyday matter: "The cards came from the printer"."""
        if not self._errands or not self._has_past():
            return False
        return not self.game_words or (self._pasts[0] <= _SUBJECT and len(self.game_words) <= self._errands)

    def _is_story(self) -> bool:
        """Whether it is a whole sentence about the past, and no clipped rule such as "Wet ones dried first"."""
        if not self._has_past():
            return False
        words, verb = self.words.words, self._pasts[0]
        if self._names_someone() or words[verb] in ("was", "were", "came", "went", "did", "didn't"):
            return True
        has_subject = words[1] in ("the", "it", "his", "her", "their", "there", "that") and verb <= _SUBJECT
        has_subject |= verb == 2 and not words[1].endswith(("s", "ing"))
        return has_subject and all(self._is_perfect(first) for first, _ in self.words["present"])

    def _names_someone(self) -> bool:
        return any("<person>" in keys and keys[0] not in _ANYONE for keys in self.words.keys)


# These stand for a player or the pieces as often as for someone the writer knows.
_ANYONE = ("he", "they", "everyone", "everybody")
