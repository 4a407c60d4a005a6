"""Players, board, pieces and where they start."""

from dataclasses import replace

from ludiary._extraction.clauses import Clause, Phrase
from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Corner, Ending, Grid, Placing, Setup, Stock, need
from ludiary._extraction.readers.owners import COLOURED, COLOURS, EDGES, SIDES, edges_by_player, player_named
from ludiary._spec.equipment import Players
from ludiary._spec.grid import Turns

_MOST_PLAYERS = 8
_MOST_RANKS = 13
_SHADES = {"black": "dark", "white": "light"}
_BARE = (
    "empty",
    "piece.no",
    "not",
    "not-set-up",
    "not-place",
    "not-move",
    "not-get",
    "not-fill",
    "except",
    "player.no",
)


@reads(
    """size|extent|board|piece.number|piece.unlimited|empty|rank|file|edge|corner|space.black|space.white|fill|cover|
    player.number|in-hand|colours|checkered|piece.no|space.all|space.each|game.number|identical|piece.identical|
    piece.black|piece.white|space.number|piece.red|alternate|same|piece.all""".replace("\n    ", ""),
    f"""size.number.rows.empty.unlimited.whole extent.number.wide.long.square.whole {SIDES} {EDGES}
    board.checkerboard.empty.whole.all.number piece.all.two.near.whole.remaining.no.same.single.empty player.two.no.all
    rank.end.number.first.second.ordinal.near.two.middle.empty.whole.all.other.remaining.full.bottom file.number
    edge.near.opposite.two.number.whole corner.left.right.number.two.all.empty.near.first.bottom.{COLOURED}
    space.empty.near.black.white.occupied.first game.number play start place set-up fill.full get stay belong move.first
    at-start holding shown along-line occupied same across distance all-ways still edge.same""",
    weighs="not-set-up not-place not-move not-get not-fill",
    spans=True,
)
def equipment(run: Run, draft: Draft) -> None:
    """Any of: "for two", "a 6 x 6 board", "12 men each", "on the dark squares of the first two rows"."""
    need(not (draft.is_fresh(draft.topic) and isinstance(draft.topic, Ending)))
    need(not any(phrase.has("any") for phrase in run.all("space", "rank", "edge", "corner", "file")))
    run.take("only")
    has_place = [_ranks(run, draft), _edges(run, draft), _alternation(run, draft)]
    has_corner = _corners(run, draft)
    has_shade = _shade(run, draft)
    used = [
        _players(run, draft),
        read_board(run, draft),
        read_stock(run, draft),
        _emptiness(run, draft),
        _starter(run, draft),
    ]
    is_placed = any(has_place) or has_corner or has_shade
    need(is_placed or not any(phrase.is_verb and not phrase.has("first") for phrase in run.all("move")))
    need(is_placed or not run.has("place"))
    need(has_place[2] or not run.has("alternate"))
    need(has_place[0] or has_place[1] or not run.has("across") or used[1])
    if any(has_place):
        run.take("must")
    if not is_placed and not any(used):
        need(
            run.has(
                "colours",
                "in-hand",
                "piece.unlimited",
                "checkered",
                "identical",
                "piece.identical",
                "same",
                "board",
                *(f"piece.{c}" for c in COLOURS),
            )
        )
        need(
            not run.has("start", "rank", "edge", "corner", "empty", "piece.no", "space", "fill") or run.has("space.all")
        )
        need(not run.has("same") or run.has("piece") and not run.has("move", "play"))
        draft.the(Stock)
    draft.act = ""


def _counts_players(phrase: Phrase, run: Run) -> bool:
    if phrase.kind in ("player", "game"):
        return phrase.has("number")
    if phrase.kind != "piece" or phrase.form or phrase.features != {"number"}:
        return False
    return phrase.prep == "for" or any(other.kind == "play" for other in run.after(phrase)[:1])


def _players(run: Run, draft: Draft) -> bool:
    counts = [phrase.numbers for phrase in run.phrases if _counts_players(phrase, run)]
    for numbers in counts:
        need(max(numbers) <= _MOST_PLAYERS)
        draft.say(Players(least=min(numbers), most=max(numbers)))
    return bool(counts)


def _starter(run: Run, draft: Draft) -> bool:
    """ "White, who plays first, ...", "Black moves first"."""
    start = next((phrase for phrase in run.all("move") if phrase.has("first")), None)
    named = player_named(run.before(start)[-1]) if start and run.before(start) else None
    if named in COLOURS:
        draft.say(Turns(starts=str(named).title()))
    return named in COLOURS


def _is_dimension(phrase: Phrase, run: Run) -> bool:
    is_large = phrase.numbers > (3,) and run.has("size", "board")
    return (
        phrase.features <= {"number", "each"}
        and bool(phrase.numbers)
        and (is_large or run.has("file.number", "extent.wide"))
    )


def read_board(run: Run, draft: Draft) -> bool:
    measures = [p for p in run.all("size", "extent", "file", "rank") if p.kind != "rank" or _is_dimension(p, run)]
    spaces = [phrase.numbers for phrase in run.all("space") if phrase.numbers > (1,)]
    if spaces and not measures and not run.has("board") and not draft.all(Grid):
        need(run.has("fill", "cover", "empty", "space.all"))
    if not measures and not spaces and not run.has("board.checkerboard"):
        return False
    grid = draft.the(Grid)
    grid.learn(checkerboard=run.has("board.checkerboard") or None)
    for phrase in measures:
        if phrase.kind == "size":
            first, second = phrase.numbers[-2:]
            grid.learn(**{"files": second, "ranks": first} if phrase.has("rows") else {"sides": (first, second)})
        else:
            need(len(phrase.numbers) == 1)
            count = phrase.numbers[0]
            grid.learn(files=count if phrase.kind == "file" or phrase.has("wide", "square") else None)
            grid.learn(ranks=count if phrase.kind == "rank" or phrase.has("long", "square") else None)
    for numbers in spaces:
        need(len(numbers) == 1)
        if not run.has("space.black", "space.white", "rank.near", "rank.first"):
            grid.learn(spaces=numbers[0])
    return True


def read_stock(run: Run, draft: Draft) -> bool:
    counted = [phrase for phrase in run.all("piece") if phrase.has("number") and not _counts_players(phrase, run)]
    if not counted:
        return False
    stock = draft.the(Stock)
    for phrase in counted:
        need(len(phrase.numbers) == 1, "the number of pieces is not fixed")
        clause = next(clause for clause in run.clauses if phrase in clause.phrases)
        is_owned = clause.has("piece.each", "player.each", "player.you", "piece.his", "piece.own") or phrase.has(
            *COLOURS
        )
        if is_owned and not clause.has("edge"):
            stock.each |= set(phrase.numbers)
        else:
            stock.others |= set(phrase.numbers)
    colours = {name for phrase in counted for name in COLOURS if phrase.has(name)}
    need(len(colours) in (0, 2) or run.has("edge"), "it gives only one side's pieces, or several kinds")
    need(
        len(counted) == 1
        or any(map(player_named, run.phrases))
        or not all(phrase.form for phrase in counted)
        or len(stock.each | stock.others) > 1,
        "it gives each player more than one kind of piece",
    )
    stock.learn(called="card" if counted[0].has("card") else None)
    return True


def _ranks(run: Run, draft: Draft) -> bool:
    filled: set[int] = set()
    bare: set[int] = set()
    is_named = False
    for clause in run.clauses:
        ranks = [phrase for phrase in clause.phrases if phrase.kind == "rank" and not _is_dimension(phrase, run)]
        edges = [
            p for p in clause.phrases if p.kind == "edge" and p.features <= {"own", "his", "near", "each", "whole"}
        ]
        is_named |= bool(ranks)
        if clause.has("corner") and clause.has(*_BARE) and not clause.has("piece.number", "set-up", "place", "fill"):
            continue
        if clause.has("empty", "rank.empty", "not", "piece.no") and not clause.has("corner"):
            if ranks or (filled and clause.has("piece.first")):
                run.take("not")
                bare |= (
                    {n for p in ranks if not p.has("middle", "other", "remaining") for n in _counted_from_home(p, run)}
                    if ranks
                    else {1}
                )
        elif ranks:
            need(not any(player_named(p) and not p.has(*COLOURS) for p in clause.phrases) or run.has("corner"))
            filled |= {rank for phrase in ranks for rank in _counted_from_home(phrase, run)}
        elif edges and edges[0].features and not _names_edges(run):
            need(edges[0].has("own", "his", "near") or run.has("rank"))
            filled |= set() if any(not _is_dimension(phrase, run) for phrase in run.all("rank")) else {1}
    if not filled and not is_named:
        return False
    setup = draft.the(Setup)
    setup.bare_ranks |= bare
    if filled:
        setup.learn(kind="ranks", ranks=tuple(sorted(filled)))
    return True


def _counted_from_home(phrase: Phrase, run: Run) -> tuple[int, ...]:
    need(not phrase.has("middle", "other", "remaining", "all"))
    if phrase.numbers:
        need(len(phrase.numbers) == 1 and phrase.ordinals in ((), (1,)) and phrase.numbers[0] <= _MOST_RANKS)
        return tuple(range(1, phrase.numbers[0] + 1))
    need(phrase.ordinals or phrase.has("near", "bottom") or run.has("piece.near", "edge.own", "edge.his"))
    need(
        phrase.ordinals or phrase.form != "s" or not phrase.has("his", "own") or run.has("player.two", "piece.his"),
        "it does not say how many rows",
    )
    return phrase.ordinals or (1,)


def _names_edges(run: Run) -> bool:
    return any(phrase.has("top-bottom", "left-right", "top", "bottom", "left", "right") for phrase in run.all("edge"))


def _edges(run: Run, draft: Draft) -> bool:
    """ "The first player's on the top and bottom rows, the second player's on the sides"."""
    if not _names_edges(run):
        is_rim = any(phrase.features <= {"all", "number", "whole"} for phrase in run.all("edge")) and not run.has(
            "rank"
        )
        if is_rim:
            draft.the(Setup).learn(kind="edges")
        return is_rim
    setup = draft.the(Setup)
    setup.learn(kind="edges")
    setup.edges |= edges_by_player(run)
    return True


def _alternation(run: Run, draft: Draft) -> bool:
    """A board that is filled. That the colours alternate may be said before, or in the same breath."""
    if run.has("rank.near", "rank.first", "rank.ordinal", "rank.second", "edge"):
        return False
    is_full = run.has("fill", "cover", "occupied", "space.each", "space.occupied") or (
        run.has("space.all") and run.has("piece", "holding") and not run.has("empty")
    )
    is_full &= not run.has("empty", "space.empty") and not any(
        p.kind == "rank" and not _is_dimension(p, run) for p in run.phrases
    )
    setup = draft.last(Setup)
    has_pieces = is_full or run.has("colours", "piece") or bool(setup and setup.full)
    alternates = (
        run.has("alternate", "checkered")
        and has_pieces
        and not run.has("player", "space.empty")
        or (run.has("alternate", "checkered") and is_full)
    )
    if is_full or alternates:
        setup = draft.the(Setup)
        setup.full |= is_full
        setup.learn(kind="alternating" if alternates else None)
    return is_full or alternates


def _corners(run: Run, draft: Draft) -> bool:
    for place, clause in enumerate(run.clauses):
        corner = next((phrase for phrase in clause.phrases if phrase.kind == "corner"), None)
        if corner is None:
            continue
        features = frozenset[str]().union(*(phrase.features for phrase in clause.phrases if phrase.kind == "corner"))
        corner = replace(corner, features=features)
        setup = draft.the(Setup)
        following = run.clauses[place + 1 : place + 2]
        is_bare = clause.has(*_BARE, "corner.empty") or any(
            c.has("empty") and not c.has("space", "rank", "board", "comma") for c in following
        )
        if is_bare:
            need(not corner.has("left", "right", "one"))
            run.take(*_BARE)
            setup.learn(empty_corners=True)
        elif corner.has("left", "right") or any(
            phrase.kind == "player" or phrase.has(*COLOURS) for phrase in clause.phrases
        ):
            setup.learn(corner=_whose_corner(corner, run, place))
        else:
            need(run.take("including") and setup.kind != "edges")
    return run.has("corner")


def _whose_corner(corner: Phrase, run: Run, place: int) -> Corner:
    """The players named in the corner's clause, or in those next to it that have nothing else to say."""
    clauses = [run.clauses[place]]
    for others in (reversed(run.clauses[:place]), run.clauses[place + 1 :]):
        for clause in others:
            if _has_other_matter(clause):
                break
            clauses.append(clause)
    phrases = sorted((phrase for clause in clauses for phrase in clause.phrases), key=lambda phrase: phrase.start)
    colours = [name for phrase in phrases for name in COLOURS if phrase.has(name)]
    names = [name for phrase in phrases if (name := player_named(phrase)) and name not in COLOURS]
    is_shade = any(phrase.kind in ("space", "corner") and phrase.has(*_SHADES) for phrase in phrases)
    need(colours or names or any(phrase.has("own", "his") for phrase in phrases if phrase.kind == "piece"))
    need(len(set(colours)) <= 1 and (corner.has("left", "right") or corner.form == "s" or corner.has("all", "number")))
    side = "right" if any(phrase.kind == "corner" and phrase.has("right") for phrase in phrases) else "left"
    players = [name for name in names if name != "other"]
    # "Black has a piece in his near left corner" is seen from Black's side, and "the bottom left" from the first player's.
    is_theirs = corner.has("his", "own") and not corner.has("bottom") and not is_shade
    before = [phrase for phrase in phrases if phrase.start < corner.start]
    owner = player_named(before[-1]) if before and not corner.prep and not corner.has("his") else None
    viewer = (
        owner
        if owner and owner != "other" and len(set(names + colours)) > 1
        else (players + colours + ["first"])[0]
        if is_theirs
        else "first"
    )
    holders = [name for name in (*colours, *names) if name != viewer]
    return Corner(side, viewer, holders[0] if holders else viewer)


def _has_other_matter(clause: Clause) -> bool:
    return clause.has(
        "size", "extent", "piece.number", "fill", "cover", "alternate", "checkered", "rank", "edge", "board"
    )


def _shade(run: Run, draft: Draft) -> bool:
    spaces = [
        phrase
        for clause in run.clauses
        if not clause.has("corner") or clause.has("rank")
        for phrase in clause.phrases
        if phrase.kind == "space"
    ]
    shades = {_SHADES[name] for phrase in spaces for name in _SHADES if phrase.has(name)}
    if shades:
        need(len(shades) == 1)
        draft.the(Setup).learn(shade=shades.pop())
    return bool(shades)


def _emptiness(run: Run, draft: Draft) -> bool:
    is_empty = False
    for place, clause in enumerate(run.clauses):
        if not clause.has("board.empty", "size.empty", "empty", "space.empty", "piece.no", "not-set-up", "not-place"):
            continue
        if (
            any(other.has("corner", "rank") for other in run.clauses[max(place - 1, 0) : place + 1])
            and not clause.has("board.empty", "size.empty")
            and not any(_is_dimension(p, run) for p in run.phrases if p.kind == "rank")
            or clause.has("piece.first")
        ):
            need(run.has("corner", "rank"))
            continue
        if (
            clause.has("piece.remaining", "piece.other", "piece.it")
            and (setup := draft.last(Setup))
            and setup.kind not in (None, "empty")
        ):
            continue
        need(not clause.has("space.empty") or clause.has("space.all", "space.number", "size"))
        need(
            run.has("board", "size", "extent", "start", "at-start", "file")
            or isinstance(draft.topic, Grid | Setup | Stock)
        )
        run.take("not-set-up", "not-place")
        draft.the(Setup).learn(kind="empty")
        is_empty = True
    return is_empty


@reads("start|move.first|piece.first", f"{SIDES} game play")
def who_starts(run: Run, draft: Draft) -> None:
    """ "White begins", "either player may start"."""
    colours = [name for phrase in run.phrases for name in COLOURS if phrase.has(name)]
    need(len(colours) == 1 or (run.has("player.any", "player.first", "piece.any") and run.has("start", "move.first")))
    need(not run.precedes("corner", "edge"))
    draft.say(Turns(starts=colours[0].title() if colours else None))


@reads("alternate", "move play player.number.two sequence must piece.number.two turn.one")
def turns(run: Run, draft: Draft) -> None:
    """ "The two players move in turn"."""
    need(run.has("player", "move", "turn", "play") or not isinstance(draft.topic, Setup) or draft.topic.kind == "empty")
    need(not run.has("piece.number") or all(phrase.numbers == (2,) and not phrase.form for phrase in run.all("piece")))
    need(not draft.in_hand(Placing) or draft.amend(draft.topic))
    _players(run, draft)
    draft.say(Turns())


FRAMES = (who_starts, equipment, turns)
