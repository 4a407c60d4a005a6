"""From a page's tags to its entries: the runs of sentences that are each about one game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from ludiary._passages.ids import slug
from ludiary._passages.naming.choice import Candidate, Setting, choose_name
from ludiary._passages.tagging.features import topics_of
from ludiary._passages.tagging.pieces import Piece, pieces_of
from ludiary._passages.tagging.roles import OPENINGS, OUTSIDE, RULES, Role, tag_roles
from ludiary._passages.tagging.statements import chance_of_rule
from ludiary._reading.page import Page

# How many sentences before and after an entry may hold its name.
_BEFORE, _AFTER = 9, 4
# An entry describes a game if it may be expected to have so many words of rules, and one sentence is so likely a rule.
_FEWEST_WORDS, _FEWEST_IN_TALK, _LIKELY = 4, 12, 0.7
# It takes so many words to say what a change is, and not only that there was one.
_FEWEST_IN_CHANGE = 15
# A rule that is left out does more harm than an errand that is kept, so this much of a chance keeps a sentence.
_KEPT = 0.4


class Tagged:
    """A page's `pieces` without its drawings, and the `tags` of each. `everything` has the drawings too."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.everything = pieces_of(page)
        self.pieces = without_drawings(self.everything)
        self.tags = tag_roles(self.pieces)
        self._chances: dict[int, float] = {}

    def as_rule(self, place: int) -> float:
        """The probability that the piece at this place, in or beside a passage, states a rule."""
        if place not in self._chances:
            self._chances[place] = chance_of_rule(self.pieces[place], self.tags[place])
        return self._chances[place]


@dataclass
class Entry:
    """The places of a game's pieces, in order, with its name. `chance` is the probability of that choice."""

    places: list[int]
    choice: Candidate = field(default_factory=lambda: Candidate([], []))
    chance: float = 1


def without_drawings(everything: Sequence[Piece]) -> list[Piece]:
    """The pieces that are tagged. A continuation mark before a drawing is then before what follows it."""
    pieces, follows = [], ""
    for piece in everything:
        follows = piece.follows or follows
        if piece.sentence.form != "drawing":
            piece.follows, follows = follows, ""
            pieces.append(piece)
    return pieces


def entries_of(tagged: Tagged) -> list[Entry]:
    """The entries that describe a game. A game that the page comes back to is one entry."""
    roles = [tag.role for tag in tagged.tags]
    entries: list[Entry] = []
    named: dict[str, Entry] = {}
    for places in runs_of(roles):
        if not _describes(places, tagged):
            continue
        entry = Entry(_widened(places, tagged), *choose_name(setting_of(places, tagged.pieces, roles)))
        if entry.choice.name and (earlier := named.setdefault(slug(entry.choice.name), entry)) is not entry:
            earlier.places += entry.places
        else:
            entries.append(entry)
    return entries


def runs_of(roles: Sequence[Role]) -> Iterator[list[int]]:
    """The places of each opening and of what belongs to it."""
    run: list[int] = []
    for place, role in enumerate(roles):
        if role in OPENINGS and run:
            yield run
            run = []
        if role not in OUTSIDE:
            run.append(place)
    if run:
        yield run


def setting_of(places: Sequence[int], pieces: Sequence[Piece], roles: Sequence[Role]) -> Setting:
    """Where the name of the entry at these places may stand."""
    first, last = places[0], places[-1]
    before = takewhile(
        lambda place: roles[place] in OUTSIDE and not pieces[place + 1].follows,
        range(first - 1, max(first - 1 - _BEFORE, -1), -1),
    )
    after = takewhile(
        lambda place: roles[place] in OUTSIDE and not pieces[place].follows,
        range(last + 1, min(last + 1 + _AFTER, len(pieces))),
    )
    return Setting(
        [pieces[place] for place in places],
        [number for number, place in enumerate(places) if roles[place] in RULES],
        [pieces[place] for place in before][::-1],
        [pieces[place] for place in after],
    )


def _describes(places: Sequence[int], tagged: Tagged) -> bool:
    """Whether enough of what the chain takes for an entry's rules still looks so when each is seen alone.

    An entry that opens with a verdict on a game that nobody has shown or played is talk, and needs more. One under
    "Rules for NAME:-" needs only a sentence. So does a change to a named game, which seen alone looks like news.
    """
    opening = tagged.pieces[places[0]]
    if opening.announces_rules and places[1:]:
        return True
    is_shown = any(title.lead in ("presented", "played") for title in opening.titles)
    is_talk = not is_shown and "<opinion>" in opening.words.classes and opening.words.is_verdict
    rules = [place for place in places if tagged.tags[place].role in RULES]
    rules = [at for at in rules if not (is_talk and "<opinion>" in tagged.pieces[at].words.classes)]
    if opening.titles and any(_tells_a_change(tagged.pieces[at]) for at in rules):
        return True
    words = sum(tagged.tags[at].as_rule * tagged.as_rule(at) * len(tagged.pieces[at].words) for at in rules)
    return words > (_FEWEST_IN_TALK if is_talk else _FEWEST_WORDS) and max(map(tagged.as_rule, rules)) > _LIKELY


def _tells_a_change(piece: Piece) -> bool:
    return len(piece.words) >= _FEWEST_IN_CHANGE and "change:" in topics_of(piece.words)


def _widened(places: list[int], tagged: Tagged) -> list[int]:
    """The places, with those within and just after them that may well be rules too."""
    pieces = tagged.pieces

    def is_stray_rule(place: int) -> bool:
        if tagged.tags[place].role not in OUTSIDE or pieces[place].follows:
            return False
        is_within = place < places[-1] and not pieces[place].words.is_personal
        if pieces[places[0]].heads_rules and (is_within or pieces[place].text.isupper()):
            return True
        is_heading = any(title.is_heading and title.sort == "plain" for title in pieces[place].titles)
        return not is_heading and tagged.as_rule(place) > _KEPT

    after = takewhile(is_stray_rule, range(places[-1] + 1, len(pieces)))
    return sorted({*places, *filter(is_stray_rule, range(places[0], places[-1])), *after})
