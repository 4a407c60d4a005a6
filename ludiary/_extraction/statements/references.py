"""Find what a pronoun, or a clause with no subject, stands for.

Each clause leaves a `Mention` in focus: the player that it names, its subject and its object. The laws of reference:

1. The candidates are those of the clause before or, for the first clause of a sentence, of the sentence before.
2. A candidate must agree in number and sort. "He" and "it" are never "the hens" or several kinds, "they" is never a
   lone piece, and "it" and "them" are no player. "They" may join subjects that are alike in number and side.
3. An object is a candidate only if it fits better than its subject: the king, in "a guard can't take the king. He…".
4. A reference binds if one candidate is left, or if it makes no difference which. Otherwise its sentence is unread.
5. Where one piece plays many, "they" in an ending are the many, and "he" is the one wherever he is set against them.
6. A kind stands for its side only if the side has no other. A feat with no noun ("if he gets there", "with two left")
   may be of all pieces or of a kind in focus.
7. After a piece "is captured", a clause with a verb of its own is about that piece, and any other about its captors.
8. Nothing reaches back over an ending, and a phrase that may qualify an ending is taken for nothing else.

An impersonal sentence ("Captures are…") refers to nothing, and is about all troops that have what it speaks of.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import TYPE_CHECKING, TypeVar

from ludiary._extraction.statements.acts.act import Act
from ludiary._extraction.statements.base import Echo, OfPieces, Statement, Subject
from ludiary._extraction.statements.cast import Troops, kinds_in, opposite, sole_side, together
from ludiary._extraction.statements.doubts import UNCLEAR, WHICH_SIDE, NoReferent, given, need
from ludiary._extraction.statements.draft import Draft, Mention, Number
from ludiary._extraction.statements.equipment import Grid
from ludiary._extraction.statements.events import Event, Losing, is_an_army
from ludiary._extraction.statements.far_rank import Across
from ludiary._extraction.statements.goals import Reaching
from ludiary._extraction.statements.jumps import Duty, Jumped
from ludiary._extraction.statements.setups import Setup
from ludiary._extraction.statements.stations import Pattern
from ludiary._extraction.statements.stocks import is_one_piece
from ludiary._spec.grid.base import SIDES, Side

if TYPE_CHECKING:
    from ludiary._extraction.statements.endings import Ending

T = TypeVar("T")

_SINGULAR = ("he", "it", "which")
_NUMBERS: dict[Subject | None, Number] = {"he": "one", "single": "one", "they": "many", "all": "many", "both": "many"}


def _candidates(draft: Draft) -> list[Mention]:
    latest = [each for each in draft.focus if each.sentence == draft.focus[-1].sentence]
    return latest[-1:] if draft.has_subject else latest


def _the_one(found: Iterable[T], word: str, draft: Draft) -> T:
    is_blind = draft.cast.is_uneven and draft.focus and draft.focus[-1].role == "unread"
    need(not is_blind, "it refers to the sentence before, which is unread")
    if len(found := set(found)) != 1:
        raise NoReferent(f'"{word}" may stand for more than one thing' if found else f'nothing before it fits "{word}"')
    return found.pop()


def _is_lone(troops: Troops, draft: Draft) -> bool:
    """Whether these are one piece, or one for each side."""
    return len(kinds_in(troops)) == 1 and all(is_one_piece(frozenset({troop}), draft) for troop in troops)


def _is_a_herd(mention: Mention, draft: Draft) -> bool:
    """Whether pieces go by a plural, and no player is named with them who could be "he"."""
    has_a_player = mention.side not in draft.cast.owners if mention.side else mention.role == "setup"
    return mention.number in ("many", "mixed") and (mention.role == "ending" or not has_a_player)


def _agreeing(word: str, mention: Mention, draft: Draft) -> Iterator[Troops]:
    """The subject of a mention, and its object, if a pronoun may stand for them."""
    subject, objects, number = mention.troops, mention.objects, mention.number
    is_lone = _is_lone(subject, draft) and (len(subject) == 1 or (number == "one" and mention.role == "play"))
    is_a_player = (mention.side or mention.role == "setup") and not _is_a_herd(mention, draft) and number != "mixed"
    fits = {
        "he": number == "one" or is_lone or (is_a_player and is_an_army(subject, draft)),
        "it": number == "one" or is_lone,
        "they": number != "mixed" and not is_lone,
        "which": number != "mixed" and not objects,
    }
    if fits[word]:
        yield subject
    if objects and word == ("he" if _is_lone(objects, draft) else "they"):
        yield from [objects] * (not is_lone if word == "he" else number == "one")


def with_its_subject(statement: OfPieces, drafts: Collection[Draft]) -> OfPieces:
    """Put the subject of a rule of play in focus. From here on, "he" and "which" are "it"."""
    draft = next(iter(drafts))
    statement = _repeated(statement, draft) if isinstance(statement, Echo) else statement
    if isinstance(statement, Act) and not (statement.subject or statement.movers or statement.link):
        is_an_afterthought = statement.all_empty and not statement.has_course
        statement = statement.changed(subject=statement.meant or ("they" if is_an_afterthought else None))
    if isinstance(statement, Duty) and statement.compulsory and draft.has_subject and not statement.movers:
        statement = statement.changed(may_be_for_all=statement.subject == "any" or draft.wording.is_impersonal)
    is_a_choice = statement.link == "or" and draft.has_subject and isinstance(draft.focus[-1].rule, Across)
    need(not is_a_choice, "it gives a choice of rules")
    mention, named = _subject_of(statement, draft), draft.cast.kinds_of(statement.pieces)
    objects = draft.cast.troops_of(named) if named else frozenset()
    if draft.wording.has_them and not objects and statement.said().keys() & {"over", "verbs"} and draft.focus:
        before = draft.last_subjects()[-1]
        need(before == mention.troops or is_an_army(before, draft), '"them" may be only the kind last spoken of')
    if objects and statement.said().get("passive"):
        mention = Mention(draft.sentence, "play", objects, draft.number_of(named), None, mention.troops, mention.troops)
    for each in drafts:
        each.focus += (mention._replace(objects=mention.objects or objects, rule=statement),)
    return statement.changed(subject="it") if statement.subject in _SINGULAR else statement


def _repeated(echo: Echo, draft: Draft) -> OfPieces:
    """The one rule of the sentence before, with the echo's subject."""
    before = [each for each in draft.focus if each.sentence == draft.focus[-1].sentence]
    rule = given(_the_one((each.rule for each in before), "the same", draft))
    modality = "must" if rule.said().get("compulsory") else rule.said().get("modality")
    is_plain = rule.said().keys().isdisjoint({"pieces", "none_but", "all_but", "ditto", "model", "becomes"})
    need(is_plain and echo.modality in (None, modality) and (rule.movers or rule.side), UNCLEAR)
    return rule.changed(subject="piece", movers=echo.movers, side=echo.side, link=None)


def _subject_of(statement: OfPieces, draft: Draft) -> Mention:
    cast, word, movers, side = draft.cast, statement.subject, statement.movers, statement.side
    is_vague = word in (None, "piece", "player") and not draft.has_subject
    pronoun = word if word in (*_SINGULAR, "they") else draft.wording.pronoun if is_vague else None
    number = _NUMBERS.get(word) or draft.number_of(movers) or ("one" if side else None)
    if side or cast.kinds_of(movers, loosely=word == "all") or not cast.is_uneven:
        troops = cast.troops_of(movers, side)
        troops = cast.troops - troops if statement.said().get("all_but") else troops
    elif pronoun or (word in ("moves", None) and not movers):
        troops = _antecedent(statement, pronoun, draft)
        if draft.focus and troops == draft.focus[-1].troops:
            number, side = number or draft.focus[-1].number, draft.focus[-1].side
    else:
        # After several subjects, "and captures by jumping" has a verb of the last, and no noun that is said of all.
        is_a_verb = word == "any" and statement.link == "and" and statement.said().get("by_means")
        need(not (is_a_verb and draft.has_subject and draft.last_subjects()[1:]), UNCLEAR)
        troops, side = _group(word, draft), "player" if word == "player" else None
    return Mention(draft.sentence, "play", troops, number, side)


def _group(word: Subject | None, draft: Draft) -> Troops:
    """The troops of "both", "the others", or a subject that names no kind."""
    cast, before = draft.cast, draft.last_subjects()
    if word == "others":
        told = [each.troops for each in draft.focus if each.role == "play" and each.troops != cast.troops]
        untold = cast.troops - together(before[-1:] if len(cast.owners) == 2 else told + before)
        need(cast.owners and untold, UNCLEAR)
        return untold
    if word == "both" and len(cast.owners) > 2:
        need(len(kinds_in(together(before))) == 2, UNCLEAR)
        return together(before)
    has_pieces = draft.has_subject and draft.focus[-1].role != "player"
    return together(before) if word == "any" and has_pieces else cast.troops


def _antecedent(statement: OfPieces, pronoun: str | None, draft: Draft) -> Troops:
    """The troops that a pronoun stands for, or that a clause with no subject goes on with."""
    candidates, cast = _candidates(draft), draft.cast
    goes_on = pronoun or statement.subject or statement.shares_subject or draft.has_subject
    if not (candidates and goes_on) or _is_for_both_sides(pronoun, draft):
        return cast.troops
    act = statement if isinstance(statement, Act) else Act()
    is_moving = not act.as_made and ("move" in act.verbs or act.modality == "never")
    has_a_verb = is_moving or (act.verbs and not act.as_made)
    is_a_ban = act.banned or act.modality == "never"
    if candidates[-1].doers and not has_a_verb:
        return candidates[-1].doers
    found = {each.troops for each in candidates}
    # "It captures" may be said of a move, "then he moves" of whoever has placed his pieces, and "they all" of any.
    is_loose = act.afterward or act.meant or (act.all_empty and pronoun == "they") or "for-all" in act.hedges
    must_agree = is_moving or (pronoun in ("he", "they") and (has_a_verb or isinstance(statement, Duty)))
    if pronoun and must_agree and not is_loose:
        agreeing = {troops for each in candidates for troops in _agreeing(pronoun, each, draft)}
        found = _with_the_group(agreeing, draft) if pronoun == "they" else agreeing
    elif pronoun == "they" or not cast.owners or (together(found) == cast.troops and not (pronoun or is_a_ban)):
        found = {together(found)}
    return _the_one(found, pronoun or "it", draft)


def _is_for_both_sides(pronoun: str | None, draft: Draft) -> bool:
    """Whether two sides of like pieces have been told apart only by their set-ups, so that a rule is for both."""
    played = [each for each in draft.focus if each.role == "play"]
    if draft.cast.owners or any(sole_side(each.troops) for each in played):
        return False
    if not sole_side(draft.focus[-1].troops):
        return True
    is_set_up = not (played or draft.has_subject) and together(m.troops for m in draft.focus) == draft.cast.troops
    need(not (is_set_up and pronoun in _SINGULAR), WHICH_SIDE)
    return is_set_up


def _with_the_group(agreeing: set[Troops], draft: Draft) -> set[Troops]:
    """What "they" may be: also a sentence's subjects together. After a sentence of peers, it is only that."""
    subjects = [each for each in draft.focus if each.sentence == draft.focus[-1].sentence]
    group, are_peers = (
        together(m.troops for m in subjects),
        len({(m.number, sole_side(m.troops)) for m in subjects}) == 1,
    )
    if len({each.troops for each in subjects}) == 1 or (draft.has_subject and not are_peers):
        return agreeing
    return {group} if are_peers and not draft.has_subject else agreeing | {group}


def with_its_player(ending: "Ending", draft: Draft, *, leans: bool) -> "Ending":
    """The ending with the side that its pronouns stand for, or that it goes on with if it `leans` on another."""
    ending = _by_number(ending.changed(is_many=ending.who == "they" or ending.side in draft.wording.plurals), draft)
    events, who, agents = ending.events, ending.who, {event.agent for event in ending.events}
    need(not (who in ("he", "they") and "player" in agents and not ending.is_fronted), UNCLEAR)
    names_kinds = any(draft.cast.kinds_of(event.kinds) for event in events)
    goals = (e for e in events if e.side or ending.is_fronted or (ending.outcome == "win" and not e.is_a_defeat))
    has_a_doer = "player" in agents or (ending.is_fronted and names_kinds) or any(e.names_a_side(draft) for e in goals)
    if ending.side or has_a_doer:
        return ending
    goes_on = not who and ((ending.is_bare and "you" not in agents) or (ending.link and leans))
    if draft.focus and (who in ("he", "they") or goes_on):
        ending = ending.changed(side=_player_before(ending, names_kinds, draft))
        if (last := draft.focus[-1]).role == "ending":
            is_many = ending.is_many or (last.number == "many" and not who)
            return ending.changed(who=who or draft.the(type(ending)).who, is_many=is_many)
    if {who, *agents} & {"he", "they"} and who in (None, "he", "they") and not ending.side:
        # In "Win if he has no move", he may be either player. Nor is he both, once the sides are told apart.
        need(who or ending.link or ending.is_fronted, UNCLEAR)
        is_named = names_kinds or any(event.is_owned for event in events)
        need(is_named or not any(sole_side(each.troops) for each in draft.focus if each.role != "player"), WHICH_SIDE)
    return ending


def _lone_sides(draft: Draft) -> list[Side]:
    return [side for side in SIDES if draft.cast.owners and is_one_piece(draft.cast.army(side), draft)]


def _by_number(ending: "Ending", draft: Draft) -> "Ending":
    """The ending with sides for those of its pronouns that number alone can tell."""
    pronouns = {ending.who, *(event.agent for event in ending.events)}
    if not pronouns & {"he", "they"} or len(lone := _lone_sides(draft)) != 1:
        return ending
    theirs = kinds_in(draft.cast.army(opposite(lone[0])))
    has_many = ending.is_fronted and not ending.side and any(event.has_many_of(theirs) for event in ending.events)
    is_captor = ending.who == "he" and any(event.inflicted and event.side in theirs for event in ending.events)
    need(not (is_captor and ending.is_fronted and ending.outcome != "win"), UNCLEAR)
    sides: dict[str | None, Side] = {"they": opposite(lone[0])}
    sides |= {"he": lone[0]} if "they" in pronouns or ending.is_many or has_many else {}
    if ending.who in sides:
        ending = ending.changed(side=sides[ending.who], who=None)
    if not ending.is_fronted and draft.cast.sides.get(ending.side or "") != lone[0]:
        del sides["they"]  # They are the ending's own subject.
    events = (e.changed(agent=None, side=sides[e.agent]) if e.agent in sides else e for e in ending.events)
    return ending.changed(events=tuple(events))


def _player_before(ending: "Ending", names_kinds: bool, draft: Draft) -> str | None:
    """The side last spoken of, or the one kind that is the subject before "and wins". None is either player."""
    cast, candidates, is_joined = draft.cast, _candidates(draft), ending.link == "and" and draft.has_subject
    is_after_an_ending = candidates[-1].role == "ending"
    if not (ending.who or is_joined or is_after_an_ending):
        # A bare "win by" may be said to both players.
        side = sole_side(together(each.troops for each in candidates if draft.has_subject or each.role != "player"))
        need(not side or (names_kinds if cast.owners else not ending.link), WHICH_SIDE)
        return side if cast.owners and draft.has_subject else None
    if ending.who == "he" and ending.form != "upshot" and cast.owners:
        candidates = [each for each in candidates if not (sole_side(each.troops) and _is_a_herd(each, draft))]
        if is_after_an_ending and not candidates:
            return _the_one(_lone_sides(draft), "he", draft)
    if is_after_an_ending:
        _the_one((cast.sides.get(each.side or "") for each in candidates if each.role == "ending"), "he", draft)
        return candidates[-1].side
    troops = _the_one([together(each.troops for each in candidates)] * bool(candidates), ending.who or "he", draft)
    if is_an_army(troops, draft) or names_kinds or (is_joined and candidates[-1].side):
        return sole_side(troops)
    return _the_one(kinds_in(troops) if is_joined else (), ending.who or "he", draft)


def with_its_pieces(event: Event, ending: "Ending", draft: Draft) -> Event:
    """The event with the `troops` that it names, or that its pronoun stands for."""
    cast, side, who = draft.cast, ending.side, ending.who
    is_the_subject = event.agent in ("he", "they") and side and ending.is_fronted and not who
    army = _army_in(event, ending, draft) if side and not is_the_subject else cast.troops
    mentions = [each for each in _candidates(draft) if each.role != "player"]
    found = {part & army for each in mentions for part in (each.troops, each.objects)} - {frozenset()}
    lone = {troops for troops in found if _is_lone(troops, draft)}
    # He is no player in "you lose if he is captured", or in "if he gets there, his owner wins".
    is_taken = event.the_one and who in ("you", "player") and ending.outcome == "loss"
    arrives = isinstance(event, Reaching) and (who == "owner" or (who == "you" and ending.outcome == "win" and lone))
    if event.agent == "he" and not (event.pieces or side) and (is_taken or arrives):
        event = event.changed(agent=None, pieces=frozenset({"it"}))
    is_them = event.them and (side or cast.owners)
    if "it" in event.pieces or (not event.pieces and (is_the_subject or is_them or (event.the_one and side))):
        word = "them" if event.them or event.agent == "they" else "it"
        found = (found - lone or ({army} if side else set())) if word == "them" else found
        return event.changed(troops=army if len(army) == 1 or not draft.focus else _the_one(found, word, draft))
    kinds = {troops for troops in found if troops != army and not is_an_army(troops, draft) and not event.pieces}
    follows = [each for each in mentions if each.role == "ending"]
    if event.count:
        is_open = kinds - lone and (isinstance(event, Reaching) or (isinstance(event, Losing) and follows))
    else:
        is_the_enemys = any(each.objects and not each.side for each in follows)
        is_open = kinds & lone and isinstance(event, Reaching) and event.agent == "he" and not is_the_enemys
    need(not is_open, "it does not say whether any piece counts, or only the kind last spoken of")
    return event.changed(troops=cast.troops_of(event.pieces, loosely=True))


def _army_in(event: Event, ending: "Ending", draft: Draft) -> Troops:
    """The troops among which a pronoun is to be found, in an ending that is for one side."""
    cast, word = draft.cast, given(ending.side)
    is_lost = isinstance(event, Losing) and not event.agent and (event.is_passive or event.is_total)
    if event.inflicted or (is_lost and ending.outcome == "win"):
        return cast.army(opposite(cast.side_of(word)))
    return cast.troops_of([word]) if word in cast.owners and not event.pieces else cast.army(cast.side_of(word))


def may_be_the_others(event: Event, draft: Draft) -> bool:
    """Whether an event with no noun of its own follows an ending that spoke of the opponent's pieces."""
    is_vague = not event.pieces and (event.agent in ("he", "they") or event.them or event.count)
    return bool(is_vague) and any(each.role == "ending" and each.objects for each in _candidates(draft))


def reaches_over_an_ending(statement: Statement, draft: Draft) -> bool:
    """Whether a clause after an ending may be more of it ("with a guard"), or refers to what is before it."""
    if not isinstance(draft.topic, Event):
        return False
    is_apart = statement.link == "stop" or not draft.fresh(Event)
    if not isinstance(statement, Act):
        return (
            not is_apart
            and isinstance(statement, Jumped | Setup | Pattern | Grid)
            and "in_passing" not in statement.said()
        )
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
