"""Players, board, pieces and where they start."""

from math import isqrt

from ludiary._extraction.draft import Draft, Placing, Setup, given, need
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.readers.shared import COLOURED, COLOURS, MOVE, player_named
from ludiary._extraction.syntax import Clause, Phrase
from ludiary._spec.equipment import Board, Pieces, Players
from ludiary._spec.grid import Turns

_MOST_PLAYERS = 8
_SHADES = {"black": "dark", "white": "light"}


@reads(
    "size|extent|board|piece.number|piece.unlimited|piece.empty|rank|file|edge|corner|space.black|space.white|fill|cover|"
    "player.number|in-hand|colours|checkered|nothing|space.all|piece.black|piece.white",
    f"""size.number.rows.small.empty.plain.bare.unlimited extent.number.wide.long.square.small
    board.checkerboard.small.plain.empty.whole.each.all.number.own piece.{COLOURED}.all.two.other.first.second.enemy
    piece.near.small.plain.whole.remaining.no player.first.second.starter.other.two.enemy.{COLOURED}
    rank.number.one.first.second.ordinal.near.own.his.each.two.middle.empty.whole.all file.number
    edge.top-bottom.left-right.own.his.near.each.opposite.two.number
    corner.left.right.number.two.all.empty.own.his.near.each.first.this.bottom.{COLOURED}
    space.number.each.all.empty.own.his.near.this.black.white.small.one game.small.number.plain
    use play start place set-up fill get stay belong move.go not-use not-set-up not-place not-move.go not
    alternate at-start only holding shown so who along-line""",
)
def equipment(run: Run, draft: Draft) -> None:
    """Any of: "for two", "a 6 x 6 board", "12 men each", "on the dark squares of the first two rows"."""
    used = [
        _players(run, draft),
        _board(run, draft),
        _pieces(run, draft),
        _ranks(run, draft),
        _edges(run, draft),
        _alternation(run, draft),
        *(_corners(clause, draft) or _emptiness(clause, run, draft) for clause in run.clauses),
    ]
    for clause in run.clauses:
        if not clause.has("corner"):
            used.append(_shade(clause, draft))
            need(clause.has("nothing") or not clause.has("not", "not-use", "not-set-up", "not-place", "not-move"))
    need(used[3] or used[4] or not run.has("move") or run.has("corner", "space.black", "space.white"))
    need(
        used[3]
        or used[4]
        or used[5]
        or not run.has("place")
        or run.has("board", "corner", "space.black", "space.white")
    )
    need(used[5] or not run.has("alternate"))
    if not any(used):
        need(run.has("colours", "in-hand", "piece.unlimited", "checkered", "space.all", "piece.black", "piece.white"))
        need(not run.has("start", "play") or run.has("space.all"))
        draft.the(Setup)


def _counts_players(phrase: Phrase, run: Run) -> bool:
    if phrase.kind in ("player", "game"):
        return phrase.has("number")
    if phrase.kind != "piece" or phrase.form or phrase.features != {"number"}:
        return False
    following = run.phrases[run.place(phrase) + 1 :]
    return phrase.prep == "for" or bool(following and following[0].kind == "play")


def _players(run: Run, draft: Draft) -> bool:
    counts = [phrase.numbers for phrase in run.phrases if _counts_players(phrase, run)]
    for numbers in counts:
        need(max(numbers) <= _MOST_PLAYERS)
        draft.say(Players(least=min(numbers), most=max(numbers)))
    return bool(counts)


def _is_dimension(phrase: Phrase, run: Run) -> bool:
    return phrase.features == {"number"} and run.has("file.number", "extent.wide")


def _board(run: Run, draft: Draft) -> bool:
    size: dict[str, int] = {}

    def measure(name: str, value: int) -> None:
        need(size.setdefault(name, value) == value)

    for phrase in run.all("size", "extent", "file", "rank"):
        if phrase.kind == "size":
            files, ranks = phrase.numbers[-2:][:: -1 if phrase.has("rows") else 1]
            if not run.has("extent", "file.number"):
                measure("files", files)
                measure("ranks", ranks)
                draft.the(Setup).unlabelled_size = files != ranks and not phrase.has("rows")
        elif phrase.kind != "rank" or _is_dimension(phrase, run):
            need(len(phrase.numbers) == 1)
            for name, features in (("files", ("wide", "square")), ("ranks", ("long", "square"))):
                if phrase.has(*features) or name == f"{phrase.kind}s":
                    measure(name, phrase.numbers[0])
    spaces = [phrase.numbers[0] for phrase in run.all("space") if phrase.numbers and phrase.numbers[0] > 1]
    if size:
        need(len(size) == 2 and all(count == size["files"] * size["ranks"] for count in spaces))
        draft.say(Board(files=size["files"], ranks=size["ranks"]))
    elif spaces and not run.has("rank", "fill", "cover") and not draft.said(Board):
        need(run.has("board") and isqrt(spaces[0]) ** 2 == spaces[0])
        side, reason = isqrt(spaces[0]), f"a board of {spaces[0]} spaces is taken to be square"
        draft.say(Board(files=side, ranks=side, basis="inferred", because=reason))
    elif run.has("board.checkerboard"):
        draft.the(Setup).checkerboard = True
    else:
        return False
    return True


def _pieces(run: Run, draft: Draft) -> bool:
    counted = [phrase for phrase in run.all("piece") if phrase.has("number") and not _counts_players(phrase, run)]
    if not counted:
        return False
    counts = {number for phrase in counted for number in phrase.numbers}
    need(len(counts) == 1, "the sides' numbers of pieces differ, or there are several kinds")
    owned = run.has("piece.each", "piece.his", "piece.own", "player", "rank") or any(map(player_named, counted))
    need(owned, "it does not say whether that is each player's number of pieces or the total")
    need(len(counted) == 1 or any(map(player_named, run.phrases)), "it gives each player more than one kind of piece")
    need(not (len(counted) == 1 and counted[0].has(*COLOURS)))
    draft.say(Pieces(each=counts.pop(), called="card" if counted[0].has("card") else None))
    return True


def _ranks(run: Run, draft: Draft) -> bool:
    named = [phrase for phrase in run.all("rank") if not _is_dimension(phrase, run)]
    filled = [phrase for phrase in named if not phrase.has("middle", "empty")]
    need(len(named) == len(filled) or run.has("piece.empty", "rank.empty"))
    edges = [phrase for phrase in run.all("edge") if not phrase.has("top-bottom", "left-right")]
    if not filled and edges and not run.has("board", "edge.top-bottom"):
        need(edges[0].has("own", "his", "near") and not named)
        ranks = {1}
    elif filled:
        ranks = {rank for phrase in filled for rank in _counted_from_home(phrase)}
    else:
        return bool(named) and bool(draft.the(Setup))
    need(not any(player_named(phrase) for phrase in run.phrases if not phrase.has(*COLOURS)) or run.has("corner"))
    setup = draft.the(Setup)
    setup.learn(kind="ranks", ranks=tuple(sorted(ranks)))
    return True


def _counted_from_home(phrase: Phrase) -> tuple[int, ...]:
    if phrase.numbers:
        need(len(phrase.numbers) == 1 and phrase.ordinals in ((), (1,)) and phrase.numbers[0] < 14)
        return tuple(range(1, phrase.numbers[0] + 1))
    need(phrase.ordinals or phrase.has("near"))
    return phrase.ordinals or (1,)


def _edges(run: Run, draft: Draft) -> bool:
    """ "The first player's on the top and bottom rows, the second player's on the sides"."""
    if not run.has("edge.top-bottom", "edge.left-right"):
        return False
    setup, player = draft.the(Setup), None
    setup.learn(kind="edges")
    for phrase in run.phrases:
        if phrase.kind == "edge" and phrase.has("top-bottom", "left-right"):
            setup.learn(**{"top_and_bottom" if phrase.has("top-bottom") else "sides": given(player)})
            player = None
        elif phrase.kind != "corner":
            player = player_named(phrase) or ("first" if phrase.kind == "player" and phrase.has("one") else player)
    return True


def _alternation(run: Run, draft: Draft) -> bool:
    """A board that is filled. That the colours alternate may be said before, or in the same breath."""
    if run.has("rank.near", "rank.first", "rank.ordinal", "edge"):
        return False
    if run.has("alternate", "checkered") and run.has(
        "fill", "cover", "piece.black", "piece.white", "colours", "checkered"
    ):
        if run.has("fill", "cover", "alternate", "piece", "colours"):
            draft.the(Setup).learn(kind="alternating")
            return True
    return run.has("fill", "cover") and not run.has("rank", "place") and bool(draft.the(Setup))


def _corners(clause: Clause, draft: Draft) -> bool:
    corner = next((phrase for phrase in clause.phrases if phrase.kind == "corner"), None)
    if corner is None:
        return False
    setup = draft.the(Setup)
    if not corner.has("left", "right"):
        if clause.has(
            "piece.empty", "corner.empty", "not", "not-use", "not-set-up", "not-place", "not-move", "piece.no"
        ):
            setup.learn(empty_corners=True)
            return True
        need(corner.has("black", "white") and clause.has("corner.left", "corner.right"))
        return True
    need(not clause.has("not", "piece.empty", "corner.empty"))
    at = clause.phrases.index(corner)
    need(not at or player_named(clause.phrases[at - 1]) != "second" or corner.prep)
    colours = [name for phrase in clause.phrases for name in COLOURS if phrase.has(name)]
    named = {player_named(phrase) for phrase in clause.phrases}
    holder = colours[0] if colours else "second" if named & {"second", "other"} else "first"
    need(colours or named - {None} or clause.has("piece.own", "piece.his"))
    side = "left" if any(phrase.kind == "corner" and phrase.has("left") for phrase in clause.phrases) else "right"
    setup.corner = (side, holder)
    return True


def _shade(clause: Clause, draft: Draft) -> bool:
    shades = {
        _SHADES[name] for phrase in clause.phrases if phrase.kind == "space" for name in _SHADES if phrase.has(name)
    }
    if shades:
        need(len(shades) == 1)
        draft.the(Setup).learn(shade=shades.pop())
    return bool(shades)


def _emptiness(clause: Clause, run: Run, draft: Draft) -> bool:
    if not clause.has("board.empty", "size.empty", "piece.empty", "space.empty", "nothing", "piece.no"):
        return False
    if not clause.has("rank.middle"):
        need(not clause.has("rank", "edge", "place") and not run.has("corner"))
        need(not clause.has("space.empty") or clause.has("space.all"))
        need(run.has("board", "size", "extent", "start", "at-start", "file") or isinstance(draft.topic, Setup))
        draft.the(Setup).learn(kind="empty")
    return True


@reads("start|move.first", f"piece.{COLOURED}.first player.{COLOURED}.first game play", eager=True)
def who_starts(run: Run, draft: Draft) -> None:
    """ "White begins", "either player may start"."""
    colours = [name for phrase in run.phrases for name in COLOURS if phrase.has(name)]
    need(len(colours) == 1 or run.has("player.any", "player.first", "piece.any"))
    draft.say(Turns(starts=colours[0].title() if colours else None))


@reads("alternate", f"{MOVE} play player.number.two then must", eager=True)
def turns(run: Run, draft: Draft) -> None:
    """ "The two players move in turn"."""
    need(not run.has("piece.it") and (run.has("player", "move", "turn", "play") or not isinstance(draft.topic, Setup)))
    _players(run, draft)
    draft.say(Turns())


@reads(
    "place|play",
    """space.any.empty.one piece.new.single.same player.number.two.one alternate or must only instead in-hand
    optional colours turn.one move who stay start piece.first at-start use""",
)
def placing(run: Run, draft: Draft) -> None:
    """ "Players take turns putting a counter on any vacant square"."""
    need(run.has("space", "place") and (run.has("space", "turn", "alternate", "board") or draft.all(Placing)))
    need(not run.has("move") or (run.has("place") and not run.has("or") and run.place(run.all("move")[0]) == 0))
    need(not run.has("piece.first") or not run.all("piece")[0].form)
    _players(run, draft)
    if run.has("alternate"):
        draft.say(Turns())
    part = draft.the(Placing)
    if run.linked("or") or run.has("instead"):
        part.learn(or_moving=True)


@reads(
    "after|if|until|before piece.all|piece.last|in-hand|used-up|piece.no|piece.number",
    "place not not-move move play piece.remaining only then player.two.all set-up get use must",
    leads=True,
)
def placing_first(run: Run, draft: Draft) -> None:
    """ "Once all his men are placed, ...", "no moving until all are in"."""
    need(run.has("not-move", "not", "place") or not run.has("until", "before"))
    need(run.has("used-up", "piece.no") or not run.has("in-hand"))
    need(not run.has("not-move", "not") or run.has("until", "before"))
    counts = {number for phrase in run.all("piece") if phrase.has("number") for number in phrase.numbers}
    need(run.has("piece.all") or not counts)
    draft.speak_of(draft.last(Placing)).learn(before_moving=True)


@reads("not before", "")
def not_before(run: Run, draft: Draft) -> None:
    need(isinstance(draft.topic, Placing) and draft.topic.before_moving)


FRAMES = (who_starts, turns, equipment, placing, placing_first, not_before)
