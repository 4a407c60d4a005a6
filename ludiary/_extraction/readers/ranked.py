"""Games with cards of several ranks on a grid: their diagram, their jumps, and combining."""

from typing import Literal

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import Jumping, Said, need
from ludiary._extraction.readers.owners import BOTH, owners
from ludiary._spec.equipment import Board, Pieces
from ludiary._spec.grid import Capturing, Whose
from ludiary._spec.ranked import Combination, FaceDown, GoingOn, Lineup, Priority, RectangleJump


@reads("piece.major piece.number house", "house.one get capture", spans=True)
def hand_of_majors(run: Run, draft: Draft) -> None:
    """ "Each player takes the four majors of a house"."""
    need(run.has("player.each"))
    count = next(phrase for phrase in run.all("piece") if phrase.has("major")).numbers
    need(len(count) == 1)
    draft.say(Pieces(each=count[0], called="card", drawn_from="the majors of one house"))


@reads(
    "piece.face-down piece.number",
    "piece.other.more.all place set-up shown imagined file.ordinal.first.second",
    spans=True,
)
def face_down_cards(run: Run, draft: Draft) -> None:
    """ "Four other cards are placed face down", "four shaded cards in columns 2, 4, 5 and 7"."""
    counts = [phrase.numbers for phrase in run.all("piece") if phrase.has("number")]
    need(len(counts) == 1 and len(counts[0]) == 1)
    files = tuple(file for phrase in run.all("file") for file in phrase.ordinals)
    draft.say(FaceDown(count=counts[0][0], files=files))


@reads("shown file.number|extent", "extent.number.long file.long rank.number", spans=True)
def diagram(run: Run, draft: Draft) -> None:
    """ "Diagram of eight columns"."""
    need(run.has("file") and not run.has("extent.wide"))
    sizes = {
        "ranks" if phrase.kind == "rank" else "files": phrase.numbers[0] for phrase in run.phrases if phrase.numbers
    }
    draft.say(Board(files=sizes["files"], ranks=sizes.get("ranks")))


@reads("initials file.first|file.last edge.top|edge.bottom", "file.number across set-up", spans=True)
def lineup(run: Run, draft: Draft) -> None:
    """ "Cards "L, F, P, K" across the top of the first four columns"."""
    files = next((board.files for board in draft.said(Board)), None)
    pieces, span = run.all("initials")[0].terms[0].letters, run.all("file")[0]
    need(files and len(run.all("initials")) == 1 and span.numbers == (len(pieces),))
    start = 1 if span.has("first") else (files or 0) - len(pieces) + 1
    draft.say(Lineup(edge="top" if run.has("edge.top") else "bottom", pieces=pieces, from_file=start))


@reads("start over|space.empty", "space.empty.one.at-least.multiple jump over", spans=True)
def run_up(run: Run, draft: Draft) -> None:
    """ "The jump may start over empty spaces"."""

    need(run.has("may") and run.has("space.empty") and len(run.clauses) == 1 and isinstance(draft.topic, Jumping))
    draft.speak_of(draft.last(Jumping)).learn(run_up=True)


@reads("land|stop space.first space.empty", "must reach beyond space.beyond.landing", spans=True)
def first_empty_space(run: Run, draft: Draft) -> None:
    need(isinstance(draft.speak_of(draft.topic), Jumping))


@reads("if piece.more-than|piece.multiple jump|piece.jumped must adjacent", "at-once if must", spans=True)
def jumped_together(run: Run, draft: Draft) -> None:
    """ "If several cards are jumped, they must be next to each other"."""
    draft.speak_of(draft.last(Jumping)).learn(several=True)


@reads(
    "jump rectangle.empty directions beside roughly",
    "over piece.other.jumped land stop also move rectangle.this jump.further directions ways.other piece.two between",
    spans=True,
)
def rectangle_jump(run: Run, draft: Draft) -> None:
    """ "A card may jump the other in an empty rectangle, and land diagonally next to it"."""
    need(all(term.meaning == ("diagonal",) for phrase in run.all("directions") for term in phrase.terms))
    draft.say(RectangleJump(over="any"))
    draft.topic_id = max(draft.parts)


@reads("belong player.same|player.one must piece.two|piece.number", "must", spans=True)
def of_one_player(run: Run, draft: Draft) -> None:
    """ "Both cards must belong to the same player"."""
    part = draft.speak_of(draft.topic)
    need(isinstance(part, Said) and isinstance(part.rule, RectangleJump))
    assert isinstance(part, Said)
    part.rule = RectangleJump(over="own")


@reads(
    "combine rank-gap|same-rank",
    "move in-a-row along-line line corner rectangle between from or piece.both.enemy only",
    spans=True,
)
def combination(run: Run, draft: Draft) -> None:
    """ "Cards of the same or adjacent ranks, own or enemy, may combine in a line or across a rectangle"."""
    along: list[Literal["line", "rectangle"]] = []
    if run.has("in-a-row", "line", "along-line"):
        along.append("line")
    if run.has("rectangle"):
        along.append("rectangle")
    sides = owners(run.phrases, draft)
    covers: Whose | None = "any" if sides == BOTH else "enemy" if "enemy" in sides else "own" if sides else None
    draft.say(Combination(along=tuple(along), rank_gap=int(run.has("rank-gap")), covers=covers))


@reads("combine|not-combine piece.face-down", "also who join pile move if", spans=True)
def with_face_down(run: Run, draft: Draft) -> None:
    """ "A card may also combine with a face-down card, which joins the pile"."""
    draft.say(Combination(face_down=run.has("combine")))


@reads("combine piece.enemy must|optional|this-way", "if position move must optional", spans=True)
def must_combine(run: Run, draft: Draft) -> None:
    """ "A player who can combine with an enemy card must"."""
    need(run.has("must", "optional") or run.clauses[-1].has("may"))
    draft.say(Capturing(compulsory=run.has("must")))


@reads("choice must piece.lowest|piece.highest", "if must combine cover", spans=True)
def priority(run: Run, draft: Draft) -> None:
    """ "Given a choice he must use his lowest card", "... he must cover the lowest"."""
    need(draft.said(Combination) and not (run.has("piece.lowest") and run.has("piece.highest")))
    which: Literal["lowest", "highest"] = "lowest" if run.has("piece.lowest") else "highest"
    need(not (run.has("combine") and run.has("cover")))
    draft.say(Priority(covered=which) if run.has("cover") else Priority(mover=which))


@reads("continue combine piece.lowest|piece.highest", "if piece.remaining.enemy must move while-able", spans=True)
def going_on(run: Run, draft: Draft) -> None:
    """ "His highest remaining card may go on combining"."""
    need(run.has("piece.enemy"))
    piece: Literal["lowest", "highest"] = "lowest" if run.has("piece.lowest") else "highest"
    draft.say(GoingOn(piece=piece, must=run.has("must") or None))


FRAMES = (
    hand_of_majors, face_down_cards, diagram, lineup, run_up, first_empty_space, jumped_together, rectangle_jump,
    of_one_player, combination, with_face_down, must_combine, priority, going_on,
)  # fmt: skip
