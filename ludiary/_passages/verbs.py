"""The verbs with which a sentence states a rule."""

from ludiary._passages.cues import Words
from ludiary._passages.voice import Voice

# How many words after its subject, or after "must", a verb may stand.
_REACH = 3


def rule_verbs(voice: Voice) -> list[int]:
    """The places, in order, of the verbs that say in the present tense what pieces or players do."""
    words = voice.words
    found = [first or 1 for first, _ in words["rule-phrases"]] if "rule-phrases" in words.cues else []
    if "must" in words.cues or voice.game_words:
        verbs = words.starts("rule-verbs")
        found += [first or 1 for first, stop in words["must"] if _binds(voice, first, stop, verbs)]
        found += _after_game_words(voice, verbs.union(words.places("<does>")))
    if words.words[1] == "no" and not voice.is_told and "praise" not in words.cues:
        found.append(1)
    return found and sorted(place for place in found if place not in voice.judged and place - 1 not in voice.named)


def does_something(voice: Voice) -> bool:
    """Whether a sentence has a rule's verb, even with no word for a piece or a player: "Go back to the good one"."""
    words = voice.words
    verbs = words.starts("<does>") - voice.no_verbs | words.starts("rule-verbs") & {1}
    return bool(verbs - words.starts("light-verbs"))


def _binds(voice: Voice, first: int, stop: int, verbs: frozenset[int]) -> bool:
    """Whether a word such as "must" or "never" governs something that is done in a game."""
    words = voice.words
    if voice.is_told and (first == 0 or words.words[first] == "except"):
        return False
    if any(place in verbs and place not in voice.judged for place in range(stop, stop + _REACH)):
        return True
    is_passive = "be" in words.words[stop : stop + 2] and any(
        "<past>" in keys for keys in words.keys[stop : stop + _REACH]
    )
    return is_passive or (bool(voice.game_words) and not voice.is_told and not voice.judged)


def _after_game_words(voice: Voice, verbs: frozenset[int]) -> list[int]:
    """The verbs whose subject is a game word, and one that opens the sentence as an order."""
    words, nouns = voice.words, set(voice.game_words)
    near = {place + step for place in nouns for step in range(1, _REACH + 1)} - voice.no_verbs
    acts = [place for place in near & verbs if words.words[place + 1] != "too"]
    if voice.is_told:
        acts = [place for place in acts if place - 1 in nouns and _agrees(words, place)]
    elif 1 in verbs and nouns - {1} and words.words[2] != "too":
        acts.append(1)
    if len(nouns) > len(voice.errands) + voice.is_told:
        acts += [place for place in near & words.starts("present") if _describes(voice, place)]
    return acts


def _agrees(words: Words, verb: int) -> bool:
    """Whether this is "pcs. move" or "a pc. moves", and no pair of nouns such as "the corner move"."""
    subject = words.words[verb - 1]
    return (subject.endswith("s") or subject == "men") != ("<does>" in words.keys[verb])


def _describes(voice: Voice, verb: int) -> bool:
    """Whether "is" or "has" goes on to a fact about the game, and not to an opinion."""
    is_judged = not voice.judged.isdisjoint(range(verb + 1, verb + 1 + _REACH))
    return not (voice.is_perfect(verb) or is_judged or "too" in voice.words.words[verb + 1 : verb + 1 + _REACH])
