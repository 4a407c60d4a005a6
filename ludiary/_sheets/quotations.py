"""The unread sentences as the sections of a sheet quote them: each once, and beside those that it belongs with."""

import re
from dataclasses import replace

from ludiary._spec.equipment import Goal
from ludiary._spec.rule import Rule
from ludiary._spec.spec import Sentence, Spec


def quotations(spec: Spec) -> list[Sentence]:
    """The unread sentences in the diary's order, without a heading that the sheet's title repeats."""
    name = re.escape(spec.name or "")
    heading = re.compile(rf"(?:(?:The )?Rules (?:for|of) )?{name} ?(?:\([A-Z][^(),]*\) ?)?(?:: ?-*|-+) (?=\S)", re.I)
    found, before = [], None
    for sentence in spec.sentences:
        if sentence.kind == "unread":
            if any(is_goal(sentence, rule) for rule in spec.goal):
                sentence = replace(sentence, section="goal")
            elif before and before.section and _is_announced(sentence, before):
                sentence = replace(sentence, section=before.section)
            opening = heading.match(sentence.text) if spec.name else None
            found.append(replace(sentence, text=sentence.text[opening.end() :]) if opening else sentence)
        before = sentence
    return found


def is_goal(sentence: Sentence, rule: Rule) -> bool:
    """Whether this rule is the game's goal in the words of this sentence."""
    return isinstance(rule, Goal) and rule.words in sentence.text


def _is_announced(sentence: Sentence, before: Sentence) -> bool:
    """Whether it makes sense only after the sentence before it, as a table does after "Score as follows:"."""
    return sentence.form == "table" or before.text.rstrip(" -").endswith(":")
