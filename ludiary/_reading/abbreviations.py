"""The diary's abbreviations, from grammar/words/abbreviations.txt."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ludiary._base.data import word_list


class Abbreviation(NamedTuple):
    """`in_full` is empty if it is never spelled out. One that `leads_on` seldom ends a sentence."""

    in_full: str
    leads_on: bool


@cache
def abbreviations() -> Mapping[str, Abbreviation]:
    """Every abbreviation, by its short form in lower case."""
    entries = (entry.partition("=") for entry in word_list("abbreviations"))
    return {short.strip("> "): Abbreviation(full.strip(), short.startswith(">")) for short, _, full in entries}


def spell_out(text: str) -> str:
    """The text with its abbreviations in full. A full stop that also ends a sentence stays."""
    return _pattern().sub(_in_full, text)


@cache
def _pattern() -> re.Pattern[str]:
    shorts = {short for short, known in abbreviations().items() if known.in_full}
    # The stop is often left off, and without a vowel the letters can be nothing else.
    shorts |= {short[:-1] for short in shorts if re.fullmatch(r"[^aeiouy]{2,}\.", short)}
    choices = "|".join(map(re.escape, sorted(shorts, key=lambda short: (-len(short), short))))
    return re.compile(rf"(?<![\w.'/-])(?:{choices})(?:(?<=\.)(?='s\b)|(?![\w/]))", re.IGNORECASE | re.ASCII)


def _in_full(match: re.Match[str]) -> str:
    short = match[0]
    known = abbreviations().get(short.lower()) or abbreviations()[short.lower() + "."]
    before, after = match.string[max(match.start() - 1, 0) : match.start()], match.string[match.end() : match.end() + 4]
    is_initials = short.isupper() and len(short.rstrip(".")) <= 2
    if is_initials or before.isalpha() or after[:1].isalpha():
        return short
    words = known.in_full.upper() if short.isupper() else known.in_full
    if short[0].isupper():
        words = words[0].upper() + words[1:]
    ends_sentence = not after.strip(' )"') or (not known.leads_on and re.match(r'[)"]?\s+[("]?[A-Z]', after))
    return words + "." if short.endswith(".") and ends_sentence else words
