"""Hear the sentences in and after the passage of a whole game: each is a remark, or is read.

A sentence is a remark only if all of these hold.

1. Nothing in it could lay down a rule, or tells of a way to play that the game lacks, unless that is only proposed.
2. If it speaks of play, or leans on the rule before it, it has a sign of talk.
3. The model of remarks agrees, and is the surer if the finder took the sentence for a rule.

The sentence ahead of the passage is nearly always an errand. If the finder took it for one, it is read only if it
speaks of play and the model is sure.
"""

import re
from dataclasses import replace
from typing import Literal

from ludiary._extraction.parsing.chart import LONGEST_SENTENCE
from ludiary._extraction.parsing.lexicon import Names
from ludiary._extraction.remarks import Said, pieces_named_in
from ludiary._passages.account import Account
from ludiary._passages.tagging.weights import weights
from ludiary._spec import grid
from ludiary._spec.directions import vectors
from ludiary._spec.spec import Sentence, Spec

_STANDS_ALONE = re.compile(r"(?:An?|The|Each|Every|Whoever|First|You|Board|Captures?)\b")
# The highest log odds of being a rule that the model may give a remark, by what the finder took it for, or its place.
_MOST_ODDS = {"remark": 0.5, "unread": -0.8, "ahead": 4.0}

Place = Literal["ahead", "lead_in", "afterthought", "sequel"]
"""Where a sentence stands: ahead of the passage, before its rules, right after one, or after another that is none."""


def heard(account: Account, spec: Spec) -> tuple[Sentence, ...]:
    """The sentences to read, given the `spec` of the account's own. They differ only if no rule of it is unread."""
    if not any(rule.is_move for rule in spec.rules):
        return account.sentences
    told: list[tuple[Sentence, str]] = [*zip(account.sentences, (each.kind for each in spec.sentences), strict=True)]
    for at, each in reversed(account.beside):
        told.insert(at, (each, "beside"))
    rules = [at for at, (_, kind) in enumerate(told) if kind == "rule"]
    hearing, sentences = Hearing(spec), []
    for at, (each, kind) in enumerate(told):
        place: Place = "lead_in" if at < min(rules, default=0) else "afterthought" if at - 1 in rules else "sequel"
        place = "ahead" if kind == "beside" and not at else place
        following = told[at + 1][0].text if at + 1 < len(told) else ""
        if each.kind == "unread" and kind in ("rule", "remark"):
            sentences.append(each)
        elif hearing.excuses(each, place, following, before_rule=at + 1 in rules[1:]):
            sentences += [replace(each, kind="remark", section=None)] * (kind != "beside")
        elif kind == "unread":
            return account.sentences
        else:
            sentences.append(replace(each, kind="unread"))
    return tuple(sentences)


class Hearing:
    """Tells the remarks on one game."""

    def __init__(self, spec: Spec) -> None:
        game = spec.name or ""
        rules = (each.text for each in spec.sentences if each.kind == "rule" and not (game and game in each.text))
        pieces = pieces_named_in(rules) | {kind.name for kind in spec.all(grid.PieceKind)}
        self._names = Names(game, frozenset(pieces))
        self._lacking = _ways_lacking(spec)

    def excuses(self, sentence: Sentence, place: Place, following: str = "", *, before_rule: bool = False) -> bool:
        """Whether a sentence is a remark, and the one `following` neither leans on it nor adopts what it proposes.

        "The abbot is weak" is not excused before "He moves one space".
        """
        if sentence.form != "prose" or len(sentence.text) > LONGEST_SENTENCE:
            return False
        said = Said(sentence.text, self._names)
        if place == "sequel" and said.words_of("rejoinder"):
            return True
        if place == "ahead" and sentence.kind == "remark":
            return not said.words_of("play") or _odds_of_rule(said) < _MOST_ODDS["ahead"]
        adoption = said.words_of("proposal") and Said(following[:LONGEST_SENTENCE], self._names).words_of("adoption")
        if said.could_rule(self._lacking, leads_in=place in ("ahead", "lead_in"), is_adopted=bool(adoption)):
            return False
        if before_rule and said.words_of("piece") and not _STANDS_ALONE.match(following):
            return False
        if not said.talk and (said.words_of("play") or (place == "afterthought" and said.words_of("leaning"))):
            return False
        return _odds_of_rule(said) < _MOST_ODDS[sentence.kind]


def _odds_of_rule(said: Said) -> float:
    remark, rule = weights("remarks").scores(said.evidence())
    return rule - remark


def _ways_lacking(spec: Spec) -> set[str]:
    jumps, leaps = spec.all(grid.Jump), spec.all(grid.Leap)
    steps = {step for rule in spec.all(grid.Movement) for step in rule.steps()}
    steps |= {step for rule in spec.rules for step in vectors(getattr(rule, "directions", ()))}
    holds = {
        "CAPTURING": any(rule.captures for rule in spec.rules),
        "FORCING": any(rule.compulsory for rule in spec.all(grid.Capturing)),
        "CHAINING": any(jump.chain != "no" for jump in jumps),
        "JUMPING": jumps or leaps,
        "HOPPING_FRIENDS": any(jump.over != "enemy" for jump in jumps),
        "RETREATING": any(up < 0 for _, up in steps),
        "SLANTING": any(across and up for across, up in steps),
        "SIDESTEPPING": any(not up for _, up in steps),
        "LEAPING": leaps,
        "PROMOTING": spec.all(grid.Promotion),
    }
    return {way for way in holds if not holds[way]}
