"""Find what a pronoun, or a clause with no subject, stands for.

Each clause leaves a `Mention` in focus: the player that it names, its subject and its object. The laws of reference:

1. The candidates are those of the clause before or, for the first clause of a sentence, of the sentence before.
2. A candidate must agree in number and sort. "He" and "it" are never "the hens" or several kinds, "they" is never a
   lone piece, and "it" and "them" are no player. "They" may join subjects that are alike in number and side.
3. A reference binds if one candidate is left, or if it makes no difference which. Otherwise its sentence is unread.
4. Where one piece plays many, number tells whose an ending is: "they" are the many, and "he" is the one wherever he is
   set against them.
5. A kind stands for its side only if the side has no other.
6. After a piece "is captured", a clause with a verb of its own is about that piece, and any other about its captors.
7. Nothing reaches back over an ending, and a phrase that may qualify an ending is taken for nothing else.

An impersonal sentence ("Captures are…") refers to nothing, and is about all troops that have what it speaks of.
"""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, TypeVar

from ludiary._extraction.statements.acts.act import Act
from ludiary._extraction.statements.base import OfPieces, Statement, Subject
from ludiary._extraction.statements.cast import Troops, kinds_in, opposite, sole_side, together
from ludiary._extraction.statements.doubts import UNCLEAR, WHICH_SIDE, NoReferent, need
from ludiary._extraction.statements.draft import Draft, Mention, Number
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.events import Event, Losing, is_an_army
from ludiary._extraction.statements.setups import Setup
from ludiary._extraction.statements.stocks import is_one_piece
from ludiary._spec.grid.base import SIDES, Side

if TYPE_CHECKING:
    from ludiary._extraction.statements.endings import Ending

T = TypeVar("T")

_SINGULAR = ("he", "it", "which")
_NUMBERS: dict[Subject | None, Number] = {
    "player": "one",
    "single": "one",
    "all": "many",
    "both": "many",
    "others": "many",
}


def _candidates(draft: Draft) -> list[Mention]:
    latest = [each for each in draft.focus if each.sentence == draft.focus[-1].sentence]
    return latest[-1:] if draft.has_subject else latest


def _the_one(candidates: Iterable[T], word: str) -> T:
    if len(found := set(candidates)) != 1:
        raise NoReferent(f'"{word}" may stand for more than one thing' if found else f'nothing before it fits "{word}"')
    return found.pop()


def with_its_subject(statement: OfPieces, drafts: Collection[Draft]) -> OfPieces:
    """Put the subject of a rule of play in focus. From here on, "he" and "which" are "it"."""
    if isinstance(statement, Act) and not (statement.subject or statement.movers or statement.link):
        is_an_afterthought = statement.all_empty and not statement.has_course
        statement = statement.changed(subject=statement.meant or ("they" if is_an_afterthought else None))
    subject = _subject_of(statement, next(iter(drafts)))
    for draft in drafts:
        draft.focus += (subject,)
    return statement.changed(subject="it") if statement.subject in _SINGULAR else statement


def _subject_of(statement: OfPieces, draft: Draft) -> Mention:
    cast, subject, movers = draft.cast, statement.subject, statement.movers
    if statement.side or cast.kinds_of(movers, loosely=subject == "all") or not cast.is_uneven:
        troops = cast.troops_of(movers, statement.side)
        troops = cast.troops - troops if statement.said().get("all_but") else troops
        said = Mention(draft.sentence, "play", troops, draft.number_of(movers) or "one", statement.side)
    elif subject in (*_SINGULAR, "they", "moves", None) and not movers:
        said = _antecedent(statement, draft)._replace(sentence=draft.sentence, role="play")
    else:
        said = Mention(draft.sentence, "play", _group(subject, draft), _NUMBERS.get(subject) or draft.number_of(movers))
    named = cast.kinds_of(statement.pieces)
    return said._replace(objects=cast.troops_of(named) if named else frozenset())


def _group(subject: Subject | None, draft: Draft) -> Troops:
    """The troops of "both", "the others", or a subject that names no kind."""
    cast, before = draft.cast, draft.last_subjects()
    if subject == "others":
        need(cast.owners and before[-1] != cast.troops, UNCLEAR)
        told = [each.troops for each in draft.focus if each.role == "play" and each.troops != cast.troops]
        need(untold := cast.troops - together(before[-1:] if len(cast.owners) == 2 else told + before), UNCLEAR)
        return untold
    if subject == "both" and len(cast.owners) > 2:
        need(len(kinds_in(together(before))) == 2, UNCLEAR)
        return together(before)
    return together(before) if subject == "any" and draft.has_subject else cast.troops


def _antecedent(statement: OfPieces, draft: Draft) -> Mention:
    """The mention that a pronoun stands for, or that a clause with no subject goes on with."""
    word, candidates, cast = statement.subject, _candidates(draft), draft.cast
    # Once two like sides are set up, a rule is for both, though one of them was spoken of last.
    is_set_up = not (cast.owners or draft.has_subject or any(each.role == "play" for each in draft.focus))
    is_set_up &= together(each.troops for each in draft.focus) == cast.troops
    need(not (is_set_up and word in _SINGULAR), WHICH_SIDE)
    if is_set_up or not candidates or not (word or statement.shares_subject or draft.has_subject):
        return Mention(draft.sentence, "play", cast.troops)
    act = statement if isinstance(statement, Act) else Act()
    has_a_verb = bool(act.verbs or act.modality == "never") and not act.as_made
    if candidates[-1].doers and not (has_a_verb or act.suffers):
        return candidates[-1]._replace(troops=candidates[-1].doers, doers=frozenset(), number=None)
    group = candidates[-1]._replace(troops=together(each.troops for each in candidates))
    if word == "they":
        is_loose = not has_a_verb or act.meant or act.all_empty or "for-all" in act.hedges
        return group if is_loose else group._replace(troops=_they(candidates, draft), number="many")
    # "It captures" may be said of a move, and "then he moves" of the player who has placed his pieces.
    is_a_piece = word == "he" or (word == "it" and ("move" in act.verbs or act.modality == "never"))
    if is_a_piece and has_a_verb and not act.afterward:
        candidates = [
            each for each in candidates if each.number == "one" or (word == "he" and _is_a_player(each, draft))
        ]
    elif not cast.owners or (not word and group.troops == cast.troops):
        candidates = [group]
    _the_one((each.troops for each in candidates), word if word in _SINGULAR else "it")
    need(not (word == "which" and has_a_verb and candidates[-1].number == "mixed"), UNCLEAR)
    return candidates[-1]._replace(number="one") if word == "he" else candidates[-1]


def _they(candidates: list[Mention], draft: Draft) -> Troops:
    """All the subjects, if they are alike. Otherwise one of them may be meant, or the object of a singular."""
    several = [each for each in candidates if not is_one_piece(each.troops, draft)]
    if len(candidates) > 1 and len({(each.number, sole_side(each.troops)) for each in candidates}) == 1:
        return together(each.troops for each in candidates)
    found = [each.troops for each in several] + [together(each.troops for each in candidates)] * bool(several)
    found += [each.objects for each in several if each.number == "one" and each.objects]
    found += [frozenset() for each in several if each.number == "mixed"]
    return _the_one((troops for troops in found if not is_one_piece(troops, draft)), "they")


def _is_a_player(mention: Mention, draft: Draft) -> bool:
    """Whether a player is spoken of, with all his pieces, and none of them alone that "he" could be."""
    is_named = mention.side not in draft.cast.owners if mention.side else mention.role == "setup"
    return is_named and is_an_army(mention.troops, draft) and mention.number != "mixed"


def _is_a_herd(mention: Mention, draft: Draft) -> bool:
    """Whether a side goes only by the plural of its pieces, so that "he" is someone else."""
    is_unnamed = mention.side in draft.cast.owners if mention.side else sole_side(mention.troops)
    return mention.number == "many" and bool(draft.cast.owners and (is_unnamed or mention.role == "ending"))


def with_its_player(ending: "Ending", draft: Draft, *, leans: bool) -> "Ending":
    """The ending with the side that its pronouns stand for, or that it goes on with if it `leans` on another."""
    cast, candidates = draft.cast, _candidates(draft)
    is_many = ending.who == "they" or (ending.side in cast.owners and ending.side in draft.plurals)
    ending = _by_number(ending.changed(is_many=is_many), draft)
    events, who, agents = ending.events, ending.who, {event.agent for event in ending.events}
    names_kinds = any(cast.kinds_of(event.kinds) for event in events)
    goals = (e for e in events if e.side or ending.is_fronted or (ending.outcome == "win" and not e.is_a_defeat))
    has_a_piece = ending.is_fronted and names_kinds
    if ending.side or has_a_piece or "player" in agents or any(event.names_a_side(draft) for event in goals):
        return ending
    if who in ("he", "they") or (not who and ((ending.is_bare and "you" not in agents) or (ending.link and leans))):
        if who == "he" and ending.form != "upshot" and candidates:
            # After "The hens win…", he is not the hens but the fox.
            if all(_is_a_herd(each, draft) for each in candidates) and candidates[-1].role == "ending":
                return ending.changed(side=_the_one(_lone_sides(draft), who))
            candidates = [each for each in candidates if not _is_a_herd(each, draft)]
            need(candidates, 'nothing before it fits "he"')
        if candidates and (last := candidates[-1]).role == "ending":
            _the_one((cast.sides.get(each.side or "") for each in candidates if each.role == "ending"), who or "it")
            who = who or draft.the(type(ending)).who
            return ending.changed(side=last.side, who=who, is_many=is_many or last.number == "many")
        ending = ending.changed(side=_player_in_hand(ending, candidates, names_kinds, draft))
    if {who, *agents} & {"he", "they"} and who in (None, "he", "they") and not ending.side:
        # In "Win if he has no move", he may be either player. Nor is he both, once the sides are told apart.
        need(who or ending.link or ending.is_fronted, UNCLEAR)
        is_named = names_kinds or any(event.is_owned for event in events)
        need(is_named or not any(sole_side(each.troops) for each in draft.focus if each.role != "player"), WHICH_SIDE)
    return ending


def _lone_sides(draft: Draft) -> list[Side]:
    return [side for side in SIDES if draft.cast.owners and is_one_piece(draft.cast.army(side), draft)]


def _by_number(ending: "Ending", draft: Draft) -> "Ending":
    """Law 4, within one ending."""
    cast, who, agents = draft.cast, ending.who, {event.agent for event in ending.events}
    if not {who, *agents} & {"he", "they"} or len(lone := _lone_sides(draft)) != 1:
        return ending
    one, many = lone[0], opposite(lone[0])
    theirs = kinds_in(cast.army(many))
    side = many if who == "they" else one if who == "he" and "they" in agents else ending.side
    if who == "he" and ending.is_fronted and not side:
        need(ending.outcome == "win" or not any(e.inflicted and e.side in theirs for e in ending.events), UNCLEAR)
        side = one if any(event.has_many_of(theirs) for event in ending.events) else None
    named: dict[str | None, Side] = {"they": many} if ending.is_fronted or cast.sides.get(side or "") == one else {}
    if who == "they" or (side in theirs and (who or (ending.is_fronted and ending.outcome == "win"))):
        named["he"] = one
    events = (e.changed(agent=None, side=named[e.agent]) if e.agent in named else e for e in ending.events)
    return ending.changed(side=side, who=who if side == ending.side else None, events=tuple(events))


def _player_in_hand(ending: "Ending", candidates: list[Mention], names_kinds: bool, draft: Draft) -> str | None:
    """The side last spoken of, or the one kind that is the subject before "and wins".

    A bare "win by" may be said to both players. After a side, it is that side's only if "and" joins them.
    """
    cast, is_joined = draft.cast, ending.link == "and" and draft.has_subject
    candidates = [each for each in candidates if ending.who or draft.has_subject or each.role != "player"]
    troops = together(each.troops for each in candidates) or cast.troops
    side = sole_side(troops)
    if not ending.who and not is_joined:
        need(not side or (names_kinds if cast.owners else not ending.link), WHICH_SIDE)
        return side if cast.owners and draft.has_subject else None
    if is_an_army(troops, draft) or names_kinds or (is_joined and candidates[-1].side):
        return side
    need(is_joined and len(kinds_in(troops)) == 1, UNCLEAR)
    return min(kinds_in(troops))


def pieces_of(event: Event, ending: "Ending", draft: Draft) -> Troops:
    """The troops that an event names, or that its "it" or "them" stands for."""
    cast, side = draft.cast, ending.side
    named = cast.troops_of(event.pieces - {"it"}, loosely=True)
    is_the_subject = event.agent in ("he", "they") and side and ending.is_fronted and not ending.who
    is_bare = not event.pieces and (is_the_subject or event.them or (event.the_one and side))
    if not ("it" in event.pieces or is_bare) or (event.them and not cast.owners and not side):
        return named
    army, word = cast.troops, "them" if event.them or event.agent == "they" else "it"
    if side and not is_the_subject:
        is_lost = isinstance(event, Losing) and not event.agent and (event.is_passive or event.is_total)
        is_the_others = event.inflicted or (is_lost and ending.outcome == "win")
        army = cast.army(opposite(cast.side_of(side)) if is_the_others else cast.side_of(side))
        if len(army) == 1 or (side in cast.owners and not is_the_others and word == "them"):
            return army if is_the_others or side not in cast.owners else cast.troops_of([side])
    mentions = [each for each in _candidates(draft) if each.role != "player"]
    found = {part for each in mentions for troops in (each.troops, each.objects) if (part := troops & army)}
    if word == "them":
        found = {troops for troops in found if not is_one_piece(troops, draft)} or ({army} if side else set())
    return _the_one(found, word) if draft.focus else army


def reaches_over_an_ending(statement: Statement, draft: Draft) -> bool:
    """Whether a clause after an ending may be more of it ("with a guard"), or refers to what is before it."""
    if not isinstance(draft.topic, Event):
        return False
    is_apart = statement.link == "stop" or not draft.fresh(Event)
    if not isinstance(statement, Act):
        return not is_apart and isinstance(statement, Setup | Grid) and "in_passing" not in statement.said()
    act, is_pronoun = statement, statement.subject in _SINGULAR
    if not act.verbs and not act.movers and (act.instead or act.link == "or"):
        return True
    if not is_apart:
        is_bound = is_pronoun and act.modality == "must"
        is_whole = act.subject not in (None, "any", *_SINGULAR) or (act.verbs and act.modality and not is_bound)
        is_bearing = not act.verbs and (act.directions or act.extra or act.banned) and hasattr(draft.topic, "aim")
        return act.link == "or" or not (is_whole or act.movers or is_bearing)
    if act.movers or act.side or (act.subject and not is_pronoun):
        return False
    if not act.verbs:
        return not hasattr(draft.topic, "aim")
    if not act.subject:
        return act.terms() == {"verbs": {"capture"}}
    return act.suffers or draft.last_subjects()[-1] == draft.cast.troops
