"""How a game ends. An ending is an outcome and one or more conditions, and each condition has a reader of its own."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from ludiary._extraction.clauses import Clause, Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Frames, Run, atoms, read_statement, reads
from ludiary._extraction.parts import Ending, Refused, Said, Stalling, given, need
from ludiary._extraction.readers import shapes
from ludiary._extraction.readers.conditions import CONDITIONS, OPPOSITE, every_move_captures
from ludiary._extraction.terms import Stopped
from ludiary._spec.grid import NoMove, Outcome

_OUTCOMES: dict[str, Outcome] = {"win": "win", "goal": "win", "lose": "loss", "avoid": "loss", "draw": "draw"}
_ABOUT_THE_OUTCOME = ("likewise", "also", "at-once", "so", "instead", "game", "else", "ways")
_ANY_CONDITION = " ".join(
    atom for frame in (*CONDITIONS, shapes.which_rows_count, shapes.what_connects) for atom in sorted(frame.fitting)
)
# All that is left of "the first to do so", "he has", "that is the only way".
_NO_CONDITION = atoms(
    """player.he.you.first.any.this.each piece.his.it.this.first.one and comma but so who if may must preposition form
    get stop turn only this-way flatly"""
)


@reads("win|goal|lose|avoid|draw|likewise", f"{_ANY_CONDITION} else ways win.theirs lose.theirs", spans=True)
def ending(run: Run, draft: Draft) -> None:
    """ "The first to reach the far row wins", "a player who cannot move, or has no men left, loses"."""
    need(run.opens or run.linked("and", "but", "so", "comma", "or"))
    need(not run.later or run.later[0].links or not run.later[0].verb)
    outcome, clauses = _outcome(run, draft)
    if all(map(_says_nothing, clauses)):
        _restate(outcome, run, draft)
    else:
        # What stands before a comma may be part of the condition.
        need(run.opens or not run.linked("comma") or draft.act in ("", "end"))
        draft.outcome = outcome
        found = (_with_conditions(groups, draft) for groups in _groupings(clauses))
        draft.become(given(next(filter(None, found), None)))
    draft.act = "end"


def _restate(outcome: Outcome, run: Run, draft: Draft) -> None:
    """ "The first to do so wins"."""
    topic = draft.speak_of(draft.topic)
    ending = topic.rule if isinstance(topic, Said) else topic
    need(isinstance(ending, Ending | NoMove) and not run.has("also", "instead", "likewise"))
    need(not isinstance(ending, Stalling) or not run.has("player.first", "piece.first"))
    if isinstance(ending, Ending):
        ending.learn(outcome=outcome)
    else:
        need(ending == NoMove(outcome=outcome))


def _says_nothing(clause: Clause) -> bool:
    return clause.atoms <= _NO_CONDITION and not any(p.prep in ("on", "for") and p.has("first") for p in clause.phrases)


def _outcome(run: Run, draft: Draft) -> tuple[Outcome, list[Clause]]:
    """The outcome for the player who is spoken to or of, and the clauses without the words that gave it."""
    outcomes: set[Outcome] = set()
    clauses: list[Clause] = []
    for clause in run.clauses:
        # In "diagonals too" the "too" is not about the outcome.
        is_aside = not clause.verb and clause.has("directions")
        phrases = [phrase for phrase in clause.phrases if is_aside or phrase.kind not in _ABOUT_THE_OUTCOME]
        if run.has("player.you"):
            phrases = [replace(p, features=frozenset({"enemy"})) if p.has("he") else p for p in phrases]
        if verb := next((phrase for phrase in phrases if phrase.kind in _OUTCOMES), None):
            lost = clause.after_verb()[:1] if verb.kind == "lose" and verb.form else ()
            need(
                not any(p.kind == "piece" and p.form and not p.prep and not p.has("it") for p in lost),
                "what is lost is a piece",
            )
            is_theirs = verb.has("theirs") or _pop_opponent(verb, phrases, clauses)
            outcomes.add(OPPOSITE[_OUTCOMES[verb.kind]] if is_theirs else _OUTCOMES[verb.kind])
            phrases.remove(verb)
        clauses.append(replace(clause, links=clause.links - {"sequence"}, phrases=tuple(phrases)))
    if run.has("avoid"):
        outcomes.discard("win")
    need(len(outcomes) <= 1)
    return outcomes.pop() if outcomes else given(draft.outcome), clauses


def _pop_opponent(verb: Phrase, phrases: list[Phrase], clauses: list[Clause]) -> bool:
    """Whether the subject of "wins" or "loses" is the opponent. If it is named, it is taken out."""
    before = phrases[: phrases.index(verb)]
    # With no comma, the subject has gone to the clause before: "if you can't move your opponent | wins".
    is_in_last = not before and bool(clauses) and clauses[-1].has("not-move", "stuck", "not-play", "not-place")
    subject = before[-1] if before else clauses[-1].phrases[-1] if is_in_last else None
    if subject is None or subject.prep or subject.is_verb or (subject.form and subject.kind != "player"):
        return False
    if subject.has("he"):
        earlier = [phrase for clause in clauses for phrase in clause.phrases] + before[:-1]
        players = [p for p in earlier if p.kind == "player" or (p.kind == "piece" and not p.form)]
        return bool(players) and players[0].has("enemy")
    if not subject.has("enemy", "other") or subject.has("all", "number", "no") or len(before) > 1:
        return False
    if before:
        phrases.remove(subject)
    else:
        clauses[-1] = replace(clauses[-1], phrases=clauses[-1].phrases[:-1])
    return True


def _groupings(clauses: list[Clause]) -> Iterator[list[list[Clause]]]:
    """The clauses cut into conditions: at every "or", at just one of them, or not at all."""
    cuts = [at for at, clause in enumerate(clauses) if at and clause.links & {"or", "likewise"}]
    for chosen in dict.fromkeys([tuple(cuts), *((cut,) for cut in cuts), ()]):
        yield list(_with_subjects(clauses[start:end] for start, end in pairwise([0, *chosen, len(clauses)])))


def _with_subjects(groups: Iterable[list[Clause]]) -> Iterator[list[Clause]]:
    """In "if the opponent has one man left or cannot move", the second condition is the opponent's too."""
    opponent: Phrase | None = None
    for first, *rest in groups:
        subjects = [
            phrase
            for clause in (first, *rest)
            for phrase in clause.before_verb()[:1]
            if not phrase.prep and (phrase.kind == "player" or (phrase.has("enemy", "other") and not phrase.form))
        ]
        is_bare = not subjects and not (first.verb and first.verb.has("by", "to"))
        phrases = (opponent, *first.phrases) if opponent and is_bare else first.phrases
        yield [replace(first, links=first.links - {"or", "likewise"}, phrases=phrases), *rest]
        if not is_bare:
            opponent = subjects[-1] if subjects and subjects[-1].has("enemy", "other") else None


def _with_conditions(groups: list[list[Clause]], draft: Draft) -> Draft | None:
    for group in groups:
        if (found := _with_details(group, draft)) is None:
            return None
        draft = found
    return draft


def _with_details(clauses: list[Clause], draft: Draft) -> Draft | None:
    """The draft with one condition read, and any details that follow it: "one group |, diagonals counting"."""
    while len(clauses) > 1 and _says_nothing(clauses[-1]) and not clauses[-1].has("player.first"):
        clauses = clauses[:-1]
    for end in range(len(clauses), 0, -1):
        if found := _with_condition(clauses[:end], draft):
            with suppress(Stopped):
                return read_statement(found, tuple(clauses[end:]), Frames(shapes.FRAMES, shapes.FRAMES))
    return None


def _with_condition(clauses: list[Clause], draft: Draft) -> Draft | None:
    run = Run(clauses)
    start = next((at for at, clause in enumerate(clauses) if not _says_nothing(clause)), 0)
    rest = clauses[start + 1 :]
    # What follows "and" or "but" is a second condition, and "the first player" there is a rule for one of the two.
    # Only a connection and a full board are ever described in that way.
    is_double = any(clause.has("and", "but", "after") and not clause.has("in-hand") for clause in rest)
    is_double |= any(clause.has("player.first") for clause in rest)
    for frame in CONDITIONS:
        if frame.fits(run.atoms) and (frame.spans or not is_double):
            with suppress(Refused):
                return frame.read(run, draft)
    return None


@reads(
    "not-move|stuck|not-play|not-place|not-capture pass|miss|again",
    "if not-move must move piece.other.enemy only or sequence until",
    spans=True,
)
def passing_a_turn(run: Run, draft: Draft) -> None:
    """ "A player who cannot move passes"."""
    need(run.has("pass", "miss") or (run.has("piece.other", "piece.enemy") and run.has("move")))
    need(
        not any(phrase.form for phrase in run.all("piece"))
        and (not run.has("not-capture") or every_move_captures(draft))
    )
    draft.say(NoMove(outcome="pass"))
    draft.act = "end"


@reads("stop|continue|play if|until not-move|stuck", "game if until player.one turn.start", spans=True)
def ends_without_a_move(run: Run, draft: Draft) -> None:
    """ "The game ends when a player cannot move", "play until someone is stuck"."""
    need(run.opens and run.has("player") and not run.has("piece") and run.has("stop") != run.has("until"))
    draft.add(Stalling())
    draft.act = "end"


@reads(
    "since|or|start",
    "not not-win not-get not-form not-reach no-longer.than start win get reach form at-start piece.it",
    spans=True,
)
def reason(run: Run, draft: Draft) -> None:
    """ "Since he can no longer do it", "or it would be won at the start": why an ending is as it is."""
    need(isinstance(draft.topic, Ending) and draft.is_fresh(draft.topic) and not run.later)
    would_be_over = run.take("or") and run.has("win") and run.has("at-start", "at-once")
    need(run.linked("since") or would_be_over or (run.has("start") and run.has("this-way")))


FRAMES = (ending, passing_a_turn, ends_without_a_move, reason)
