"""From a topic to the sentences of its passage: what is kept, what is left out, and what is only a remark."""

from dataclasses import dataclass, field, replace
from itertools import dropwhile, takewhile

from ludiary._passages.entries import Entry
from ludiary._passages.roles import Role
from ludiary._passages.topics import HEADED, PRESENTED, Topic
from ludiary._reading.page import Reference

# How many errands may part a game's name from its rules, by how it was brought in.
_PATIENCE = {HEADED: 3, PRESENTED: 2}
# How long a run of impersonal sentences describes a game, where a rule counts twice.
_EXPOSITION = 4
_FULL_SENTENCE = 10


@dataclass
class Draft:
    """A passage before rulings move its bounds. `kept` has its sentences, and whether each is only a remark."""

    name: str | None
    maker: str | None = None
    kept: dict[Entry, bool] = field(default_factory=dict)
    resumes: Reference | None = None
    is_described: bool = True


def drafts_of(topics: list[Topic]) -> list[Draft]:
    """A draft for each topic. One that is not described matters only if another page carries it on."""
    drafts: list[Draft] = []
    for topic in topics:
        draft = _draft(topic)
        if not draft.is_described and drafts and drafts[-1].is_described and not topic.resumes:
            _hand_back(topic, draft, drafts[-1])
        drafts.append(draft)
    return [draft for draft in drafts if draft.kept]


def _draft(topic: Topic) -> Draft:
    topic = _without_stale_name(topic)
    kept = _select(topic)
    weight = sum(entry.weight for entry in kept)
    if weight < topic.needs and any("new-games" in entry.words or entry.heading for entry in topic.naming):
        # Where a game is no more than ideas, they are all the rules that it has.
        ideas = [entry for entry in kept if entry.signs.is_idea]
        kept.update(dict.fromkeys(ideas, False))
        weight += 2 * len(ideas)
    if topic.needs == HEADED:
        weight += sum(not is_remark and len(entry.words.words) > 6 for entry, is_remark in kept.items())
    if topic.naming and topic.has_rules and _is_exposition(topic, kept):
        weight = max(weight, topic.needs)
    # "Tried X on a 6 x 6 board" alone tells of a play, and describes nothing.
    rules = (entry for entry in kept if not kept[entry])
    says_more = any(entry not in topic.naming or entry.heading or _explains(entry, topic) for entry in rules)
    name, maker = (topic.title.name, topic.title.maker) if topic.title else (None, None)
    return Draft(name, maker, kept, topic.resumes, weight >= topic.needs and says_more)


def _is_exposition(topic: Topic, kept: dict[Entry, bool]) -> bool:
    """Whether the diary's voice falls silent straight after a game is brought in, for sentences that are like rules.

    A game with a theme has few of the words by which rules are known, but it is still told in the present tense.
    """
    following = dropwhile(topic.naming.__contains__, dropwhile(lambda entry: entry not in topic.naming, topic.entries))
    run = list(takewhile(lambda entry: not (kept.get(entry, True) or entry.signs.is_told), following))
    rules = sum(entry.role is Role.RULE for entry in run)
    has_goal = any("endings" in entry.words and len(entry.words.words) > _FULL_SENTENCE for entry in run)
    return rules > 0 and (has_goal or rules + len(run) >= _EXPOSITION)


def _explains(entry: Entry, topic: Topic) -> bool:
    is_weighty = not entry.signs.is_told and entry.weight >= min(topic.needs, 2)
    return entry.signs.states_rule or is_weighty or len(entry.signs.game_words) > 2


def _without_stale_name(topic: Topic) -> Topic:
    """The topic without its opening, if so many errands follow its name that the rules must be another game's."""
    errands = 0
    for place, entry in enumerate(topic.entries if topic.has_rules else ()):
        if entry.role is Role.RULE:
            if not errands or not topic.naming.isdisjoint(topic.entries[place:]):
                break
            if errands <= _PATIENCE.get(topic.needs, 0):
                return replace(topic, needs=topic.needs + errands)
            return Topic(entries=topic.entries[place:])
        errands = 0 if entry in topic.naming else errands + (entry.role is Role.ERRAND)
    return topic


def _select(topic: Topic) -> dict[Entry, bool]:
    """Walk the topic, holding back what follows a sentence of narrative until a rule shows that the game goes on."""
    kept: dict[Entry, bool] = {}
    held: dict[Entry, bool] = {}
    inside, away = topic.resumes is not None, False
    for entry in topic.entries:
        if entry in topic.naming or _is_rule(entry, away and bool(kept)) or (inside and _has_theme(entry, topic)):
            kept.update(held if kept or topic.resumes else _run_up(held))
            kept[entry] = entry in topic.naming and not entry.holds_a_fact
            held, inside, away = {}, True, False
        elif entry.role is Role.ERRAND and kept and not away and len(entry.signs.game_words) > 1:
            held[entry], inside = False, False
        elif entry.role is Role.ERRAND and not (inside and entry.is_bracketed) and not _speaks_of_play(entry):
            held = {other: is_remark for other, is_remark in held.items() if kept and not is_remark and not away}
            inside, away = False, True
        elif entry.role in (Role.STORY, Role.ASIDE, Role.ERRAND) and not (inside and entry.is_bracketed):
            if not away:
                held[entry] = entry.role is not Role.ASIDE and not _may_recall_rule(entry)
            inside = False
        elif inside or (kept and not away and entry.signs.is_doubt):
            kept[entry] = entry.role not in (Role.PLAIN, Role.ASIDE)
        elif not away or not kept:
            held[entry] = entry.role is not Role.PLAIN
    return kept


def _is_rule(entry: Entry, is_after_errand: bool) -> bool:
    """Whether a sentence carries the passage on. After an errand, it takes more than a word such as "board"."""
    if entry.role is not Role.RULE:
        return False
    return not is_after_errand or entry.signs.states_rule or entry.weight > 1


def _has_theme(entry: Entry, topic: Topic) -> bool:
    """Whether a sentence's everyday words belong to the game, as they may in one about cars or trains."""
    if entry.role is not Role.ASIDE:
        return False
    words = entry.words
    acts = not entry.signs.no_verbs.issuperset(words.places("<does>"))
    is_passive = any("<past>" in words.keys[stop] for stop in words.stops("present"))
    return acts or is_passive or all(words.words[place] in topic.words for place in entry.signs.errands)


def _may_recall_rule(entry: Entry) -> bool:
    """Whether a sentence about the past says so much of pieces and spaces that, between rules, it may be one."""
    return entry.role is Role.STORY and len(entry.signs.game_words) > 1


def _speaks_of_play(entry: Entry) -> bool:
    return "errand-openings" not in entry.words and ("game" in entry.words.words or bool(entry.signs.game_words))


def _run_up(held: dict[Entry, bool]) -> dict[Entry, bool]:
    """What comes straight before the first rule of a game that nothing brings in, and may be a rule too."""
    run: list[Entry] = []
    for entry in reversed(held):
        if entry.role is not Role.PLAIN or not ("present" in entry.words or entry.sentence.form != "prose"):
            break
        run.append(entry)
    return dict.fromkeys(reversed(run), False)


def _hand_back(topic: Topic, draft: Draft, before: Draft) -> None:
    """Give a stray rule to the passage before it, unless it follows straight on from the name of another game."""
    first = topic.entries[0]
    is_label = first.heading is not None and first.role is Role.RULE
    for place, entry in enumerate(topic.entries):
        is_stray = place > 1 and first.role is Role.REMARK and entry.signs.states_rule and not entry.signs.is_told
        if entry.role is Role.RULE and (is_label or is_stray):
            before.kept[entry] = False
            draft.kept.pop(entry, None)
