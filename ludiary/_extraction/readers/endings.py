"""How a game ends. An ending is an outcome and one or more conditions, and each condition has a reader of its own."""

from dataclasses import replace

from ludiary._extraction.draft import Draft, Ending, Joining, Lining, Reaching, Refused, given, need
from ludiary._extraction.frames import Run, atoms, reads
from ludiary._extraction.readers.captures import FAR_RANK
from ludiary._extraction.readers.conditions import CONDITIONS, OPPOSITE, joins_of
from ludiary._extraction.readers.shared import COLOURED, MOVE, aim, player_named
from ludiary._extraction.syntax import Clause, Phrase
from ludiary._spec.grid import NoMove, Outcome

_OUTCOMES: dict[str, Outcome] = {"win": "win", "goal": "win", "lose": "loss", "avoid": "loss", "draw": "draw"}
_ANY_CONDITION = " ".join(sorted(frozenset().union(*(frame.allows for frame in CONDITIONS))))
_ABOUT_THE_OUTCOME = atoms("win goal lose avoid draw likewise also at-once but so if who or instead game stop.go use")


@reads("win|goal|lose|avoid|draw|likewise", f"{_ANY_CONDITION} also at-once but so or instead must stop")
def ending(run: Run, draft: Draft) -> None:
    """ "The first to reach the far row wins", "a player who cannot move, or has no men left, loses"."""
    outcome, clauses = _outcome(run, draft)
    topic = draft.topic
    if all(
        clause.atoms
        <= _ABOUT_THE_OUTCOME | atoms("player.he.you piece.it.this.first.one and comma so may preposition form")
        for clause in clauses
    ):
        need(isinstance(topic, Ending) and topic.outcome == outcome and not run.has("also", "instead"))
        need(not run.has("piece.first") or not run.all("piece")[0].form)
        draft.speak_of(topic)
        return
    draft.outcome = outcome
    for groups in (_alternatives(clauses), [clauses]):
        attempt = draft.copy()
        if all(_read_condition(Run(tuple(group)), attempt) for group in groups):
            draft.parts, draft.topic_at = attempt.parts, attempt.topic_at
            return
    raise Refused


def _outcome(run: Run, draft: Draft) -> tuple[Outcome, list[Clause]]:
    """The outcome for the player who is spoken to or of, and the clauses without the words that gave it."""
    outcomes: set[Outcome] = set()
    clauses = []
    for clause in run.clauses:
        kept: list[Phrase] = []
        for phrase in clause.phrases:
            if phrase.kind not in _OUTCOMES:
                kept.append(phrase)
            elif _is_opponent(kept, clauses):
                outcomes.add(OPPOSITE[_OUTCOMES[phrase.kind]])
                kept.pop()
            else:
                outcomes.add(_OUTCOMES[phrase.kind])
        said = ("likewise", "also", "at-once", "so", "instead")
        clauses.append(replace(clause, phrases=tuple(phrase for phrase in kept if phrase.kind not in said)))
    if run.has("avoid"):
        outcomes.discard("win")
    if not outcomes:
        outcomes.add(given(draft.outcome))
    need(len(outcomes) == 1)
    return outcomes.pop(), clauses


def _is_opponent(before: list[Phrase], clauses: list[Clause]) -> bool:
    """Whether the phrase before "wins" or "loses" is its subject, and is the opponent."""
    if not before or before[-1].prep or (before[-1].form and before[-1].kind != "player"):
        return False
    subject, is_object = before[-1], len(before) > 1 and not before[-2].kind.startswith("not-")
    if subject.has("he"):
        earlier = [phrase for clause in clauses for phrase in clause.phrases] + before[:-1]
        players = [
            phrase for phrase in earlier if phrase.kind == "player" or (phrase.kind == "piece" and not phrase.form)
        ]
        return bool(players) and players[0].has("enemy")
    return subject.has("enemy", "other") and not subject.has("all", "number") and not is_object


def _alternatives(clauses: list[Clause]) -> list[list[Clause]]:
    groups: list[list[Clause]] = [[]]
    for clause in clauses:
        if "or" in clause.links and groups[-1]:
            groups.append([])
        groups[-1].append(clause)
    return groups


def _read_condition(run: Run, draft: Draft) -> bool:
    for frame in CONDITIONS:
        if frame.fits(run):
            attempt = draft.copy()
            try:
                frame.read(run, attempt)
            except Refused:
                continue
            draft.parts, draft.topic_at = attempt.parts, attempt.topic_at
            return True
    return False


@reads(
    "not-move|stuck|not-play pass|miss|again",
    f"if who but not-move.go must {MOVE} piece.other.enemy only so",
)
def passing_a_turn(run: Run, draft: Draft) -> None:
    """ "A player who cannot move passes"."""
    need(run.has("pass", "miss") or (run.has("piece.other", "piece.enemy") and run.has("move")))
    draft.say(NoMove(outcome="pass"))


@reads(
    "cancel|not-cancel|turn.next|turn.start|longer",
    f"""{FAR_RANK} reach get {MOVE} if unless until but also continue play piece.enemy.number.at-least.other.two.longer win only
    still turn.enemy.next.start so who set-up not-win at-once not not-get not-reach in-reply""",
)
def countered(run: Run, draft: Draft) -> None:
    """ "If the opponent also gets across on his next move, the two cancel out"."""
    if not draft.all(Reaching):
        need(run.has("win") and run.has("rank.far", "rank.last", "rank.enemy"))
        draft.add(Reaching(outcome="win", count=1))
    part = draft.speak_of(draft.last(Reaching))
    need(all(phrase.numbers == (2,) and not phrase.form for phrase in run.all("piece") if phrase.has("number")))
    answers = run.has("piece.enemy", "turn.enemy") and run.has("turn.next")
    if run.has("cancel", "not-cancel", "longer") or (answers and run.has("across", "rank", "also")):
        need(run.has("cancel", "not-cancel", "longer", "continue", "unless", "not-win", "not-get", "not-reach"))
        part.learn(countered=True)
    else:
        need(answers and not run.has("if", "unless", "win"))
        part.awaits_counter = True


@reads("not-win|not at-once", f"but {FAR_RANK} reach get land")
def not_at_once(run: Run, draft: Draft) -> None:
    """ "But not at once": a later sentence must say when."""
    draft.speak_of(draft.last(Reaching)).awaits_counter = True


@reads(
    "directions|corner|edge",
    """count not-count connect not-connect touch not-touch only also including but not or who if piece.adjacent
    corner.one edge.one adjacent in-a-row line.any space.own.his.two must this-way over chain four-ways piece.two
    piece.number.one safe rank file""",
)
def what_counts(run: Run, draft: Draft) -> None:
    """ "Diagonal connections count", "vertical lines don't count"."""
    topic = draft.topic
    need(isinstance(topic, Joining | Lining) and not run.has("rank", "file"))
    denied = run.has("not-count", "not-connect", "not-touch", "not", "safe")
    need(
        not denied
        or not any(clause.has("directions", "corner", "edge") for clause in run.clauses[1:])
        or not run.clauses[0].has("directions", "corner", "edge")
    )
    bearing = run.bearing()
    if isinstance(topic, Lining):
        need(bearing and not run.has("corner", "edge"))
        if denied:
            draft.speak_of(topic).banned |= given(bearing).span
        else:
            aim(draft.speak_of(topic), bearing, run)
    else:
        assert isinstance(topic, Joining)
        diagonal = run.has("corner") or bool(bearing and any(dx and dy for dx, dy in bearing.steps))
        need(diagonal or not denied)
        need(not bearing or len(bearing.steps) in (4, 8))
        need(not (diagonal and run.has("only") and not denied))
        draft.speak_of(topic).learn(diagonal=diagonal and not denied)


@reads(
    "piece.number|piece.more-than|longer|line",
    "piece.at-least not-count not-win but not in-a-row count also win or bound.at-least",
)
def overlong_rows(run: Run, draft: Draft) -> None:
    """ "Six or more does not count"."""
    part = draft.speak_of(draft.last(Lining))
    least = min(
        (phrase.numbers[0] + phrase.has("more-than") for phrase in run.all("piece") if phrase.numbers), default=None
    )
    need(run.has("longer") or least == given(part.count) + 1)
    need(run.has("not-count", "not-win", "not", "count", "win"))
    part.exactly = not run.has("count", "win")


@reads(
    "player.two|player.each|piece.two|piece.enemy|together",
    f"""connect if who but {MOVE} move.one capture win lose draw count player.mover piece.moved.other.same only at-once
    group.one not-move leave form player.enemy turn.same move.same this-way""",
)
def both_connected(run: Run, draft: Draft) -> None:
    """ "If a move connects both, the mover wins; if only the opponent's, he does"."""
    part = draft.speak_of(draft.last(Joining))
    need(run.has("if", "who"))
    if run.has("only") and run.has("piece.enemy"):
        need(not run.has("draw", "lose", "player.mover", "piece.moved", "player.two", "piece.two"))
        return
    need(run.has("player.two", "player.each", "piece.two"))
    mover = run.has("player.mover", "piece.moved")
    other = run.has("not-move", "piece.enemy", "piece.other", "player.enemy")
    if run.has("draw"):
        part.learn(both="draw")
    else:
        need(mover != other and run.has("win", "lose", "count"))
        profits = mover != run.has("lose")
        part.learn(both="mover" if profits == (part.outcome == "win" or run.has("count")) else "opponent")


@reads("piece.single|piece.one group|connect", "count so group.one piece.remaining")
def group_of_one(run: Run, draft: Draft) -> None:
    """ "A lone piece is a group"."""
    need(run.has("piece.single", "count") and draft.speak_of(draft.last(Joining)).joins == "all-pieces")


@reads(
    "edge.top-bottom|edge.left-right",
    f"""connect chain.unbroken.own.his form use goal must player.first.second.starter.other.{COLOURED} from who
    piece.first.second.other.enemy.{COLOURED} get play move.go""",
)
def own_edges(run: Run, draft: Draft) -> None:
    """ "The first player links top and bottom, and the second left and right"."""
    need(run.has("connect", "chain") or isinstance(draft.topic, Joining))
    need(any(map(player_named, run.phrases)))
    part = draft.the(Joining)
    part.outcome = part.outcome or "win"
    joins_of(run, part)


FRAMES = (
    own_edges, countered, both_connected, ending, passing_a_turn, not_at_once, what_counts, overlong_rows, group_of_one,
)  # fmt: skip
