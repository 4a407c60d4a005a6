"""Open questions, found from what a spec lacks."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import NamedTuple

from ludiary._extraction.conventions import has_captures, has_grid_moves
from ludiary._spec import cards, grid, parts, ranked
from ludiary._spec.citations import merge_lines
from ludiary._spec.equipment import Board, Item, Pieces, Players
from ludiary._spec.handling import Handling
from ludiary._spec.layout import SETUPS, layout, letters_of
from ludiary._spec.rule import Rule, Section
from ludiary._spec.spec import Question, Spec
from ludiary._spec.supply import placing_rule, supply_of
from ludiary._spec.support import disagree, holds_for, unplayable

_IS_THAT_ALL = "Is this all that players need to know?"
CONFLICT = "conflict-"

_LAID_OUT: tuple[Section, ...] = ("equipment", "setup")
_LEANS_ON_DRAWING = re.compile(
    r"\b(as|like) (shown|drawn|pictured|illustrated|sketched)\b|\bshown (here|below|above|at)\b"
    r"|\b(see|in|per) (the )?(diagram|drawing|sketch)\b",
    re.IGNORECASE,
)


class _Gap(NamedTuple):
    """The question cites the lines of the rules that it is `about`. An unread sentence in `sections` may answer it.

    One that only some kinds of game raise is asked only `when` the game is of such a kind.
    """

    id: str
    text: str
    is_open: Callable[[Spec], object]
    about: type[Rule] | None = None
    sections: tuple[Section, ...] = ()
    when: Callable[[Spec], object] | None = None


def _unsaid(id: str, text: str, kind: type[Rule], *fields: str, when: Callable[[Spec], object] | None = None) -> _Gap:
    """A gap for fields of a rule in parts: open `when` it matters, or else once any part of the rule is there."""

    def is_open(spec: Spec) -> bool:
        rule = spec.one(kind)
        return not set(fields) <= rule.terms().keys() if rule else bool(when)

    return _Gap(id, text, is_open, kind, when=when)


def _is_tricks(spec: Spec) -> bool:
    return bool(spec.all(cards.Tricks) or spec.all(cards.Draw))


def _lacks_pack(spec: Spec) -> bool:
    return _is_tricks(spec) or bool(spec.all(cards.Deal) and not spec.all(parts.Deck) and not spec.all(Item))


def _has_no_moves(spec: Spec) -> bool:
    return not has_grid_moves(spec) and not _is_tricks(spec)


def _board(spec: Spec) -> Board:
    return spec.one(Board) or Board()


def _lacks_setup(spec: Spec) -> bool:
    return not any(isinstance(rule, SETUPS) for rule in spec.setup)


def _has_ending(spec: Spec) -> bool:
    return any(rule.decides for rule in spec.rules)


def _only_one_side_can_win(spec: Spec) -> bool:
    """The page has then left out a goal, or one has been given to the wrong side."""
    endings = [rule for rule in spec.endings if isinstance(rule, grid.Ending | grid.NoMove)]
    winners = {
        side if rule.outcome == "win" else 1 - side
        for rule in endings
        for side in (0, 1)
        if rule.outcome in ("win", "loss") and holds_for(rule, spec, side)
    }
    return len(winners) == 1


def _lacks_captures(spec: Spec) -> bool:
    return not has_captures(spec)


def _needs_captures(spec: Spec) -> bool:
    speaks_of_them = any(isinstance(rule, grid.Reduce | grid.Haven | grid.Prey) for rule in spec.rules) or any(
        rule.compulsory for rule in spec.all(grid.Capturing)
    )
    return has_grid_moves(spec) and speaks_of_them


def _places_wanted(spec: Spec) -> int | None:
    """How many pieces of each side the setup asks for, where that is fixed."""
    board = _board(spec)
    if not board.files or not board.ranks:
        return None
    if ranks := spec.one(grid.RankSetup):
        shade = {"all": (0, 1), "dark": (0,), "light": (1,)}[ranks.squares]
        return sum(
            (file + rank - 1) % 2 in shade and (ranks.corners or rank > 1 or 0 < file < board.files - 1)
            for rank in ranks.ranks
            for file in range(board.files)
        )
    if spec.all(grid.EdgeSetup) and board.files == board.ranks:
        return 2 * (board.files - 2)
    if spec.all(grid.AlternatingSetup):
        return board.files * board.ranks // 2
    return len(lineup.pieces) if (lineup := spec.one(ranked.Lineup)) else None


def _miscounted(spec: Spec) -> bool:
    pieces, wanted = spec.one(Pieces), _places_wanted(spec)
    if any(isinstance(rule, grid.PieceKind | grid.CellSetup) or getattr(rule, "side", None) for rule in spec.rules):
        return any(_side_is_miscounted(spec, side) for side in (0, 1))
    if not pieces or not pieces.each or wanted is None:
        return False
    return pieces.each < wanted if spec.all(grid.Place) else pieces.each != wanted


def _side_is_miscounted(spec: Spec, side: int) -> bool:
    """Whether a side starts with another number of pieces, in all or of some kind, than it is said to have."""
    if (start := layout(spec)) is None or spec.all(grid.Handful):
        return False
    counts = {name: list(start.values()).count(letter) for name, letter in letters_of(spec, side).items()}
    promoted = {name for rule in spec.all(grid.Promotion) for name in rule.becomes}
    for name, count in {"": sum(counts.values()), **counts}.items():
        placed = any(placing_rule(spec, side, each) for each in ([name] if name else counts))
        if (said := supply_of(spec, side, name)) and (said < count if placed or name in promoted else said != count):
            return True
    return False


def _steps_only_at_first(spec: Spec) -> bool:
    settled = any(rule.point == "no-other-move" for rule in spec.all(grid.Clarification))
    return not settled and {step.first_turn_only for step in spec.all(grid.Step)} == {True}


def _drawing_is_missing(spec: Spec) -> bool:
    return bool(_lines_on_drawing(spec)) and not any(sentence.form == "drawing" for sentence in spec.sentences)


def _lines_on_drawing(spec: Spec) -> str:
    rules = (sentence for sentence in spec.sentences if sentence.kind != "remark")
    return merge_lines(s.lines for s in rules if _LEANS_ON_DRAWING.search(s.restated or s.text))


def _face_down_unplaced(spec: Spec) -> bool:
    rule = spec.one(ranked.FaceDown)
    return bool(rule and not (rule.above_middle or rule.below_middle))


_GAPS = (
    _Gap("drawing", "What does the drawing show? The transcription lacks it.", _drawing_is_missing),
    _Gap("players", "How many play?", lambda s: not s.all(Players) and not has_grid_moves(s), None, ("players",)),
    _Gap("board", "How large is the board?", lambda s: not _board(s).files, None, _LAID_OUT, has_grid_moves),
    _Gap("rows", "How many rows has the board?", lambda s: _board(s).files and not _board(s).ranks, Board),
    _Gap("setup", "Where do the pieces start?", _lacks_setup, None, _LAID_OUT, has_grid_moves),
    _Gap("piece-count", "The number of pieces does not fit the setup. Which is right?", _miscounted, Pieces),
    _Gap("face-down", "On which rows do the face-down cards lie?", _face_down_unplaced, ranked.FaceDown),
    _unsaid("ranking", "In what order do the ranks go?", ranked.Ranking, "order", when=lambda s: s.all(ranked.Lineup)),
    _Gap("play", "What does a player do in a turn?", _has_no_moves, None, ("moves",)),
    _Gap("ordinary-step", "Is there an ordinary step after the first turn?", _steps_only_at_first, grid.Step),
    _unsaid("jump", "What may the straight jump pass over, and which way?", ranked.LongJump, "over", "directions"),
    _unsaid("jump-blocked", "What blocks the straight jump?", ranked.LongJump, "blocked"),
    _Gap("captures", "How are pieces captured?", _lacks_captures, None, ("captures", "moves"), _needs_captures),
    _unsaid("combination", "Which cards may combine, and how?", ranked.Combination, "along", "rank_gap", "covers"),
    _unsaid("clear-path", "When can two cards combine? May others lie between them?", ranked.Combination, "clear"),
    _unsaid("pile", "What does a combination do?", ranked.Combination, "mover_on_top"),
    _unsaid("priority", "Which combinations does the order of choice bind?", ranked.Priority, "binds"),
    _unsaid("going-on", "Must a card that can go on combining do so?", ranked.GoingOn, "must"),
    _unsaid("pack", "What is in the pack?", cards.Pack, "cards", when=_lacks_pack),
    _Gap("deal", "How many cards are dealt?", lambda s: not s.all(cards.Deal), None, ("setup",), _is_tricks),
    _unsaid("trick", "Which card takes a trick?", cards.Tricks, "taken_by", "next_lead", when=_is_tricks),
    _unsaid("lead", "Who leads first, and what may be played?", cards.Tricks, "first_lead", when=_is_tricks),
    _Gap("ending", "How is the game won?", lambda s: not _has_ending(s), None, ("goal", "endings", "scoring")),
    _Gap("other-goal", "Only one side can win. How does the other?", _only_one_side_can_win, None, ("goal", "endings")),
    _unsaid("finish", "What must a player do to end the game?", cards.Finish, "means"),
    _unsaid("score", "What does the player who ends the game score?", cards.Score, "finisher", when=_is_tricks),
    _unsaid("other-score", "What does the other player score?", cards.Score, "other", when=_is_tricks),
)  # fmt: skip


def is_gap(question_id: str) -> bool:
    """Whether a question comes from the rules, and so must be found again when they change."""
    return question_id.startswith((CONFLICT, "unplayable")) or any(gap.id == question_id for gap in _GAPS)


def find_gaps(spec: Spec, *, even_if_unread: bool = False) -> tuple[Question, ...]:
    """The open questions. One that an unread sentence or a deed may answer is left out unless asked for."""
    in_words = {sentence.section for sentence in spec.unread} | {rule.section for rule in spec.all(Handling)}
    doubtful = set() if even_if_unread else in_words
    found = [
        Question(id=gap.id, text=gap.text, lines=_lines(gap, spec))
        for gap in _GAPS
        if doubtful.isdisjoint(gap.sections) and (not gap.when or gap.when(spec)) and gap.is_open(spec)
    ]
    found += _conflicts(spec)
    if not found and not spec.unread and (reasons := unplayable(spec)):
        # What the engine would need is no help with a game that only people can play.
        is_for_people = _has_no_moves(spec) and not all(rule.games for rule in spec.rules)
        text = _IS_THAT_ALL if is_for_people else f"How is this to be played: {'; '.join(reasons)}?"
        found.append(Question(id="unplayable", text=text))
    return tuple(found)


def unraised_gaps(spec: Spec) -> tuple[Question, ...]:
    """What the rules do not say and nobody asks, since with no move read it is unknown what kind of game this is."""
    gaps = _GAPS if _has_no_moves(spec) else ()
    return tuple(Question(id=gap.id, text=gap.text) for gap in gaps if gap.when and gap.is_open(spec))


def _lines(gap: _Gap, spec: Spec) -> str:
    if gap.id == "drawing":
        return _lines_on_drawing(spec)
    return merge_lines(rule.lines for rule in spec.all(gap.about)) if gap.about else ""


def contradict(one: Rule, other: Rule) -> bool:
    """Whether two rules cannot both hold."""
    if isinstance(one, grid.Setup) and isinstance(other, ranked.Lineup):
        return True
    if type(one) is not type(other) or not isinstance(one, grid.Ending) or one.scope != other.scope:
        return disagree(one, other)
    ours, theirs = one.spelled_out(), other.spelled_out()
    if isinstance(one, grid.Reach):
        return ours != theirs
    same_outcome = ours.pop("outcome") == theirs.pop("outcome")
    return not same_outcome if ours == theirs else same_outcome and not isinstance(one, grid.Occupy)


def _conflicts(spec: Spec) -> Iterator[Question]:
    lines: dict[str, list[str]] = {}
    for one, other in combinations(spec.rules, 2):
        if contradict(one, other):
            lines.setdefault(one.kind, []).extend((one.lines, other.lines))
    for kind, cited in lines.items():
        text = f"The diary says two things about the {kind.replace('-', ' ')} rule. Which holds?"
        yield Question(id=CONFLICT + kind, text=text, lines=merge_lines(cited))
