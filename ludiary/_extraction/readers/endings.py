"""How a game ends. An ending is an outcome and one or more conditions, and each condition has a reader of its own."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from ludiary._extraction.clauses import Clause, Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, atoms, reads
from ludiary._extraction.parts import Ending, Refused, Said, given, need
from ludiary._extraction.readers.conditions import CONDITIONS, OPPOSITE
from ludiary._spec.grid import NoMove, Outcome

_OUTCOMES: dict[str, Outcome] = {"win": "win", "goal": "win", "lose": "loss", "avoid": "loss", "draw": "draw"}
_ABOUT_THE_OUTCOME = ("likewise", "also", "at-once", "so", "instead", "game", "else")
_ANY_CONDITION = " ".join(sorted(frozenset[str]().union(*(frame.fitting for frame in CONDITIONS))))
_NO_CONDITION = atoms(
    "player.he.you.first.any.this piece.it.this.first.one and comma but so who if may must preposition form get stop turn"
)


@reads(
    "win|goal|lose|avoid|draw|likewise",
    f"{_ANY_CONDITION} also else instead win.theirs lose.theirs sequence",
    spans=True,
)
def ending(run: Run, draft: Draft) -> None:
    """ "The first to reach the far row wins", "a player who cannot move, or has no men left, loses"."""
    need(run.opens or run.linked("and", "but", "so", "comma", "or"))
    need(not run.later or run.later[0].links or not run.later[0].verb)
    outcome, clauses = _outcome(run, draft)
    topic = draft.topic
    if all(clause.atoms <= _NO_CONDITION for clause in clauses):
        said = topic.outcome if isinstance(topic, Ending) else getattr(getattr(topic, "rule", None), "outcome", None)
        need(said == outcome and not run.has("also", "instead", "likewise"))
        draft.speak_of(topic)
        return
    need(
        run.opens
        or not run.linked("comma")
        or not draft.is_fresh(topic)
        or isinstance(topic, Ending | Said)
        or draft.act == ""
    )
    draft.outcome, draft.act = outcome, ""
    for groups in _groupings(clauses):
        attempt: Draft | None = draft
        for group in groups:
            attempt = attempt and _with_condition(group, attempt)
        if attempt:
            draft.become(attempt)
            return
    raise Refused


def _outcome(run: Run, draft: Draft) -> tuple[Outcome, list[Clause]]:
    """The outcome for the player who is spoken to or of, and the clauses without the words that gave it."""
    outcomes: set[Outcome] = set()
    clauses: list[Clause] = []
    for clause in run.clauses:
        phrases = [phrase for phrase in clause.phrases if phrase.kind not in _ABOUT_THE_OUTCOME]
        if verb := next((phrase for phrase in phrases if phrase.kind in _OUTCOMES), None):
            outcome = _OUTCOMES[verb.kind]
            if verb.has("theirs") or _pop_opponent(verb, phrases, clauses):
                outcome = OPPOSITE[outcome]
            outcomes.add(outcome)
            phrases.remove(verb)
        clauses.append(replace(clause, links=clause.links - {"sequence"}, phrases=tuple(phrases)))
    if run.has("avoid"):
        outcomes.discard("win")
    if not outcomes:
        outcomes.add(given(draft.outcome))
    need(len(outcomes) == 1)
    return outcomes.pop(), clauses


def _pop_opponent(verb: Phrase, phrases: list[Phrase], clauses: list[Clause]) -> bool:
    """Whether the subject of "wins" or "loses" is the opponent. If it is named, it is taken out."""
    before = phrases[: phrases.index(verb)]
    last = clauses[-1] if clauses else None
    in_last = not before and last is not None and last.has("not-move", "stuck", "not-play", "not-place")
    subject = before[-1] if before else last.phrases[-1] if last and in_last else None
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
    elif last:
        clauses[-1] = replace(last, phrases=last.phrases[:-1])
    return True


def _groupings(clauses: list[Clause]) -> Iterator[list[list[Clause]]]:
    """The clauses cut into conditions: at every "or", at just one of them, or not at all."""
    cuts = [at for at, clause in enumerate(clauses) if at and clause.links & {"or", "likewise"}]
    for chosen in dict.fromkeys([tuple(cuts), *((cut,) for cut in cuts), ()]):
        bounds = [0, *chosen, len(clauses)]
        yield [clauses[start:end] for start, end in pairwise(bounds)]


def _with_condition(clauses: list[Clause], draft: Draft) -> Draft | None:
    run = Run(clauses)
    for frame in CONDITIONS:
        if frame.fits(run.atoms):
            try:
                return frame.read(run, draft)
            except Refused:
                continue
    return None


@reads(
    "not-move|stuck|not-play|not-place pass|miss|again",
    "if not-move must move piece.other.enemy only or sequence until",
    spans=True,
)
def passing_a_turn(run: Run, draft: Draft) -> None:
    """ "A player who cannot move passes"."""
    need(run.has("pass", "miss") or (run.has("piece.other", "piece.enemy") and run.has("move")))
    draft.say(NoMove(outcome="pass"))


FRAMES = (ending, passing_a_turn)
