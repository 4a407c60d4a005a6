"""From an entry to its passage: its sentences with their sections, and what is known of the game."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Literal, cast

from ludiary._passages.caution import is_doubt, may_be_rule
from ludiary._passages.entries import Entry, Tagged
from ludiary._passages.keeping import rules_of
from ludiary._passages.naming.titles import maker_of
from ludiary._passages.passage import Passage
from ludiary._passages.tagging.chain import softmax
from ludiary._passages.tagging.features import evidence_of_kind, evidence_of_origin
from ludiary._passages.tagging.pieces import Piece, joined
from ludiary._passages.tagging.roles import OPENINGS, OUTSIDE, RULES, Role
from ludiary._passages.tagging.sections import tag_sections
from ludiary._passages.tagging.weights import Evidence, weights
from ludiary._passages.words import Words
from ludiary._reading.page import Page, PageSentence, Reference
from ludiary._spec.citations import Citation, merge_lines
from ludiary._spec.rule import Section
from ludiary._spec.spec import GameKind, Origin, Sentence

Kept = dict[Piece, bool]
"""The pieces of a passage, each with whether it may be a rule."""

# Below this probability, a game's origin is left unsaid.
_SURE_OF_ORIGIN = 0.75
# From this chance of an opening between two rules, the passage may be of two games.
_SEAM = 0.2
# How many sentences after a passage are "right after" it.
_RIGHT_AFTER = 3
# How far after it a postscript is looked for.
_LATER = 12
# The chance that the sentence before a passage needs, to be taken for a rule. Most such sentences are errands.
_LIKELY = 0.8


def kept_of(entry: Entry, tagged: Tagged) -> Kept:
    """The entry's pieces, and which of them are read as rules."""
    rules = rules_of(entry, tagged)
    return {tagged.pieces[at]: at in rules for at in entry.places}


def passage_of(entry: Entry, kept: Kept, tagged: Tagged, references: Sequence[Reference], free: set[int]) -> Passage:
    """The passage of an entry. `free` are the places that belong to no entry."""
    page, pieces = tagged.page, tagged.pieces
    sentences, written = _sentences(page, kept)
    inside = [pieces[at] for at in entry.places] or list(kept)
    before = pieces[: entry.places[0]] if entry.places else []
    origin, chance = _likeliest(
        "origins", evidence_of_origin(before, inside[0], [p for p in inside[1:] if not kept[p]])
    )
    makers = (maker_of(title, piece.text) for title, piece in entry.choice.places)
    parents = (
        title.name
        for piece in inside[:2]
        for title in piece.titles
        if "parent" in (title.lead, title.tail) and title.sort == "plain"
    )
    return Passage(
        name=entry.choice.name,
        maker=next(filter(None, makers), None),
        sentences=sentences,
        start=written[0].start,
        end=written[-1].end,
        references=tuple(references),
        doubts=merge_lines(_lines(piece.sentence) for piece in inside if is_doubt(piece)),
        seams=merge_lines(_lines(pieces[at].sentence) for at in _seams(entry, tagged)),
        spans=tuple((sentence.start, sentence.end) for sentence in written),
        parent=next((name for name in parents if name != entry.choice.name), None),
        origin=cast("Origin", origin) if chance >= _SURE_OF_ORIGIN else None,
        kind=cast("GameKind", _likeliest("kinds", evidence_of_kind(inside))[0]),
        confidence=_confidence(entry, tagged),
        beside=tuple(_beside(entry, tagged, free, [sentence.start for sentence in written])),
    )


def _seams(entry: Entry, tagged: Tagged) -> Iterator[int]:
    """The places between two of an entry's rules at which another game may well begin."""
    tags = tagged.tags
    for before, after in pairwise(at for at in entry.places if tags[at].role in RULES):
        chances = {at: tags[at].as_opening for at in range(before + 1, after + 1)}
        if sum(chances.values()) > _SEAM and not any(tags[at].role in OPENINGS for at in chances):
            yield max(chances, key=chances.__getitem__)


def _beside(entry: Entry, tagged: Tagged, free: set[int], starts: Sequence[int]) -> Iterator[tuple[int, Sentence]]:
    """The other matter that may hold a rule of an entry, with the number of its sentences that come first."""
    for at in (*_just_before(entry, tagged, free), *_after(entry, tagged, free)) if entry.places else ():
        piece, chance = tagged.pieces[at], tagged.as_rule(at)
        is_doubted = at < entry.places[0] and not (piece.words.speaks_of_play and chance > _LIKELY)
        whole, is_rule = joined(tagged.page, [piece]), not is_doubted and may_be_rule(piece, Role.OTHER, chance)
        yield bisect(starts, whole.start), _sentence(whole, is_rule, None)


def _just_before(entry: Entry, tagged: Tagged, free: set[int]) -> Iterator[int]:
    """The sentence before an entry, if it names no game: it may be a rule that came ahead of the title."""
    at = entry.places[0] - 1
    if at not in free or tagged.pieces[at + 1].follows or tagged.pieces[at].titles:
        return
    is_of_an_earlier_game = tagged.tags[at].role is Role.RULE
    if not is_of_an_earlier_game:
        yield at


def _after(entry: Entry, tagged: Tagged, free: set[int]) -> Iterator[int]:
    """The other matter right after any sentence of an entry, and what speaks of play until another game is named."""
    own, since, is_named = set(entry.places), 0, False
    for at in range(entry.places[0], min(entry.places[-1] + 1 + _LATER, len(tagged.pieces))):
        piece = tagged.pieces[at]
        if at in own:
            since, is_named = 0, False
            continue
        since = since + 1 if at in free and not piece.follows else _LATER + 1
        is_named = is_named or bool(piece.titles)
        if since <= _RIGHT_AFTER or (since <= _LATER and not is_named and piece.words["play"]):
            yield at


def _sentences(page: Page, kept: Mapping[Piece, bool]) -> tuple[tuple[Sentence, ...], list[PageSentence]]:
    """The sentences as a spec has them, and as the page does. A sentence stays whole unless its pieces differ."""
    runs = [(run, joined(page, run)) for run in _runs(kept)]
    rules = [(run[0].words if len(run) == 1 else Words(whole.text), whole.form) for run, whole in runs if kept[run[0]]]
    sections = iter(tag_sections(rules))
    sentences = (_sentence(whole, kept[run[0]], next(sections) if kept[run[0]] else None) for run, whole in runs)
    return tuple(sentences), [whole for _, whole in runs]


def _sentence(whole: PageSentence, is_rule: bool, section: Section | None) -> Sentence:
    kind: Literal["unread", "remark"] = "unread" if is_rule else "remark"
    return Sentence(
        text=whole.text, lines=_lines(whole), kind=kind, form=whole.form, section=section, table=whole.table
    )


def _runs(kept: Mapping[Piece, bool]) -> Iterable[list[Piece]]:
    ordered = sorted(kept, key=lambda piece: (piece.sentence.start, piece.sentence.end, piece.start))
    for _, alike in groupby(ordered, key=lambda piece: (piece.sentence, kept[piece])):
        run: list[Piece] = []
        for piece in alike:
            if run and piece.start > run[-1].end + 1:
                yield run
                run = []
            run.append(piece)
        yield run


def _lines(sentence: PageSentence) -> str:
    return str(Citation("", sentence.first_line, sentence.last_line))


def _likeliest(name: str, evidence: Evidence) -> tuple[str, float]:
    model = weights(name)
    chances = softmax(model.scores(evidence))
    return model.labels[chances.index(max(chances))], max(chances)


def _confidence(entry: Entry, tagged: Tagged) -> int | None:
    """The chance of the name, times that of the least certain choice about where the passage lies, in per cent."""
    if not entry.places:
        return None
    tags = tagged.tags[entry.places[0] : entry.places[-1] + 2]
    chances = (
        tag.as_other if tag.role in OUTSIDE else 1 - tag.as_other - (0 if tag.role in OPENINGS else tag.as_opening)
        for tag in tags
    )
    return round(100 * entry.chance * min(chances))
