"""Dealing, drawing and scoring in a game of tricks."""

from typing import Literal

from ludiary._extraction.draft import Draft
from ludiary._extraction.frames import Run, reads
from ludiary._extraction.parts import need
from ludiary._spec.cards import Deal, Draw, Finish, Score


def _cards(run: Run) -> int:
    """How many cards the run speaks of: "nine cards", or "a card"."""
    (cards, *others) = (phrase for phrase in run.all("piece") if phrase.has("card"))
    need(not others and (len(cards.numbers) == 1 or (not cards.numbers and cards.form == "bare")))
    return cards.numbers[0] if cards.numbers else 1


@reads("piece.card piece.number|piece.one deal|get|at-start|start", "", spans=True)
def deal(run: Run, draft: Draft) -> None:
    """ "Deal 9 cards to each player"."""
    need(run.has("player.each", "piece.each"))
    draft.say(Deal(cards=_cards(run)))


@reads(
    "after trick pack piece.card get|draw-card|capture",
    "after trick.each.this piece.number win lose not-win not-capture from pack.face-down",
    spans=True,
)
def draw(run: Run, draft: Draft) -> None:
    """ "After each trick its loser draws two cards from the pack"."""
    who: Literal["loser", "taker", "each"] = (
        "loser" if run.has("lose", "not-win", "not-capture") else "taker" if run.has("win") else "each"
    )
    need(who != "each" or run.has("player.each"))
    need(not (run.has("lose") and run.has("win", "not-win")))
    draft.say(Draw(who=who, cards=_cards(run)))


@reads("continue until player die", "play until", spans=True)
def finish(run: Run, draft: Draft) -> None:
    """ "Play continues until one player dies"."""
    draft.say(Finish(term="dies"))


@reads("not-score piece.other|piece.enemy", "nothing", spans=True)
def no_score(run: Run, draft: Draft) -> None:
    """ "The other scores nothing"."""
    draft.say(Score(other="nothing"))


FRAMES = (deal, draw, finish, no_score)
