"""What the words of a sentence show of its references. Statements keep no number, and drop some pronouns."""

import re
from functools import lru_cache
from itertools import zip_longest

from ludiary._extraction.parsing.chart import LONGEST_SENTENCE
from ludiary._extraction.parsing.inflection import plural, singular
from ludiary._extraction.parsing.words import split_words
from ludiary._extraction.statements.draft import Wording

_LEAD = r"(?:(?:but|and|also|however|if|when|once|,) )*"
_MOVES = r"(?:you|player) (?:\w+ ){0,2}moves? "
# "It must…", "If he gets there…", "These pieces…", "You may also move it…"
_PRONOUNS = {
    "he": re.compile(rf"{_LEAD}(?:s?he|{_MOVES}(?:him|her)) "),
    "it": re.compile(rf"{_LEAD}(?:it(?! is)|(?:this|such) (?:piece|pc|man)|{_MOVES}it) "),
    "they": re.compile(rf"{_LEAD}(?:they|(?:these|such) (?:pieces|pcs|men)|{_MOVES}them) "),
}
# "May pass over them", with no word before it for the pieces that are passed
_OBJECT = re.compile(r"(?:(?!enem|oppos|oppon|foe|friend|piece|pc|m[ae]n )\S+ )*(?:over|(?:jump|captur|tak)\w*) them\b")
_IMPERSONAL = re.compile(r"\b(?:you|players?|it is|either|both)\b")


@lru_cache(maxsize=2_000)
def wording_of(text: str) -> Wording:
    """A noun has the number that it first has in the sentence. "The hens' player" is no plural."""
    words, is_plural = split_words(text[:LONGEST_SENTENCE]), dict[str, bool]()
    for word, after in zip_longest(words, words[1:]):
        is_one = text[word.start : word.end].lower().startswith(("a ", "an ")) or (after and after.key == "player")
        is_plural.setdefault(singular(word.key), not is_one and plural(word.key) == word.key)
    keys = " ".join(word.key for word in words)
    pronoun = next((word for word, opening in _PRONOUNS.items() if opening.match(keys)), None)
    plurals = frozenset(filter(is_plural.get, is_plural))
    return Wording(plurals, pronoun, bool(_OBJECT.match(keys)), bool(_IMPERSONAL.search(keys)))
