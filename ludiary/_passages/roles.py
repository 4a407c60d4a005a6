"""What a sentence does: state a rule, pass a remark, or tell of the writer's day.

Every test leans the same way. A rule that is taken for something else makes a game play wrongly, so a sentence is a
remark or an errand only on good evidence, and only if no part of it states a rule.
"""

import re
from bisect import bisect_left
from enum import Enum, auto

from ludiary._passages.cues import Cue, Words
from ludiary._passages.verbs import does_something, rule_verbs
from ludiary._passages.voice import Voice

_CLAUSE_BREAK = re.compile(r"[,;(]| -+ | but ")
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


class Signs(Voice):
    """The evidence in one sentence, and the role that follows from it.

    It `states_rule` if some part says in the present tense what pieces or players do, and `is_doubt` if the writer says
    that the rules are incomplete or uncertain. `weight`, from 0 to 2, is how far it shows that a game is described.
    """

    def __init__(self, words: Words) -> None:
        super().__init__(words)
        self._verbs = rule_verbs(self)
        self.states_rule = bool(self._verbs) and self._is_about_play()
        self.is_doubt = "doubts" in words.cues and self._doubts_the_rules()
        self.role = self._role()
        self.weight = self._weight()

    @property
    def is_idea(self) -> bool:
        """Whether it is a remark that puts forward a way to play."""
        return self.role is Role.REMARK and "ideas" in self.words.cues and bool(self.game_words)

    def _role(self) -> Role:
        words = self.words
        if "signposts" in words.cues or self._is_set_aside() or (self.is_doubt and self._is_only_doubt()):
            return Role.REMARK
        if self.states_rule or self._recalls_setup():
            return Role.RULE
        if (self.game_words or "rule-phrases" in words.cues) and (self._changes_rule() or self._is_answered()):
            return Role.RULE
        if self.is_doubt or self._is_opinion():
            return Role.REMARK
        if self.is_told or self.is_news:
            return self._told_role()
        if self._is_list_of_errands():
            return Role.ASIDE
        if self.game_words or ("board-words" in words.cues and not self.errands and not self.is_story):
            return Role.RULE
        if "must" in words.cues:
            return Role.PLAIN
        if self.is_story or self.named:
            return Role.STORY
        has_verb = "present" in words.cues or any(word.endswith("s") for word in words.words[2:4])
        is_general = has_verb and ("generalities" in words.cues or "naming" in words.cues)
        return Role.ASIDE if self.errands and not is_general else Role.PLAIN

    def _is_list_of_errands(self) -> bool:
        """Whether its only game words have an everyday sense, and stand among errands: "Bank, then library"."""
        words = self.words
        if not (self.errands and self.game_words) or "present" in words.cues or "must" in words.cues:
            return False
        return words.starts("everyday-senses").issuperset(self.game_words)

    def _told_role(self) -> Role:
        words = self.words
        if "errand-openings" in words.cues:
            return Role.ERRAND
        if "results" in words.cues and (not self.errands or words["results"][0].first <= 4):
            return Role.REMARK
        return Role.ERRAND if self.errands else Role.STORY

    def _weight(self) -> int:
        words = self.words
        if self.role is Role.PLAIN:
            # A game with a theme has its own words for pieces: "Soldiers only advance."
            return int(
                bool(words.starts("rule-verbs") - self.no_verbs) or does_something(self) or "generalities" in words.cues
            )
        if self.role is not Role.RULE:
            return 0
        opens = "openings" in words.cues
        if self.is_told and not self.states_rule:
            return int(opens or "changes" in words.cues)
        different = len({words.words[place] for place in self.game_words})
        acts = "rule-phrases" in words.cues or not words.starts("present").issuperset(self._verbs)
        is_sure = (opens or different + acts > 1) and (different > len(self.errands) or not self.errands)
        return 2 if is_sure else int(bool(different) or acts or opens)

    def _is_about_play(self) -> bool:
        if self.is_told:
            return len(self.game_words) >= max(len(self.errands), 1)
        return bool(self.game_words) or not (self.named or (self.errands and "rule-phrases" not in self.words.cues))

    def _doubts_the_rules(self) -> bool:
        words = self.words
        if self.errands or not (self.game_words or "doubted" in words.cues) or words.words[1] in ("if", "when"):
            return False
        # In "A player who can't remember pays", the doubt is a player's.
        has_rule = self._verbs and self.game_words and self.game_words[0] < words["doubts"][0].first
        return self.is_told or not has_rule

    def _is_only_doubt(self) -> bool:
        """Whether all of it is what the writer does not know: "No idea how the pieces move"."""
        return self.words.opens_with("doubts") and not _CLAUSE_BREAK.search(self.words.text, 1)

    def _is_set_aside(self) -> bool:
        """Whether it is an idea that was only suggested, or was turned down."""
        words = self.words
        if not ("ideas" in words.cues or "rejections" in words.cues) or self.is_doubt or "new-games" in words.cues:
            return False
        if (self.errands and self.is_told and not self.game_words) or self._is_answered():
            return False
        if "rejections" in words.cues:
            pasts = sorted({*self.pasts, *words.starts("changes").intersection(words.places("<past>"))})
            was_once = pasts and self._verbs and pasts[0] < self._verbs[0]
            return not self.states_rule or bool(was_once and (self.is_told or "changes" in words.cues))
        first = words["ideas"][0].first
        if any(span.first > first for span in words["adoptions"]) or self._opens_with_rule("ideas"):
            return False
        if self._is_long() and "rule-phrases" in words.cues:
            return False
        return not self._verbs or (first <= self._verbs[0] and (first <= 1 or self.is_told))

    def _is_answered(self) -> bool:
        """Whether a question about the rules was put and answered: "I asked if taking was forced and he said no"."""
        words = self.words
        is_about_play = bool(self.game_words) or "rule-phrases" in words.cues
        return is_about_play and "asked" in words.words and not {"said", "says"}.isdisjoint(words.words)

    def _changes_rule(self) -> bool:
        """Whether it tells in the past tense how the game is now played."""
        words = self.words
        verb = self.pasts[0] if self.pasts else 0
        if "errand-openings" in words.cues or any(place >= verb for place in self.errands):
            return False
        if "changes" in words.cues or ("ideas" in words.cues and "adoptions" in words.cues):
            return "verdicts" not in words.cues or words["verdicts"][0].first > min(
                self.game_words, default=len(words.words)
            )
        return (
            bool(words.places("<size>"))
            and "results" in words.cues
            and not ("verdicts" in words.cues or "praise" in words.cues)
        )

    def _recalls_setup(self) -> bool:
        """Whether it tells how a game began that the writer played: "Each of us had 6 tiles on his own edge"."""
        words = self.words
        if not self.is_told or self.errands or "verdicts" in words.cues:
            return False
        return "recollections" in words.cues and len(self.game_words) + ("board-words" in words.cues) > 1 + (
            "praise" in words.cues
        )

    def _is_opinion(self) -> bool:
        words = self.words
        if (self.errands and (self.is_told or self.is_past)) or (self.game_words and self._is_long()):
            return False
        if words.opens_with("doubts") and not self.game_words:
            return True
        if "verdicts" in words.cues:
            return not self._opens_with_rule("verdicts")
        if words.text.rstrip(")").endswith("?"):
            return words.opens_with("present") or words.words[1] in ("would", "why")
        if "praise" not in words.cues or "must" in words.cues:
            return False
        return self.is_told or not (does_something(self) or set(self.game_words).difference(words.places("<size>")))

    def _is_long(self) -> bool:
        """Whether it says so much that a cue in one part cannot speak for the rest."""
        return not self.is_told and len(self.words.words) > _LONGEST_VERDICT

    def _opens_with_rule(self, cue: Cue) -> bool:
        """Whether a clause about the game comes before the clause that has this cue: "8 pcs. each, maybe more"."""
        clause = None if self.is_told or not self.game_words else _CLAUSE_BREAK.search(self.words.text, 1)
        if not clause:
            return False
        stop = bisect_left(self.words.offsets(), clause.start())
        return self.game_words[0] < stop <= self.words[cue][0].first and "praise" not in self.words.cues
