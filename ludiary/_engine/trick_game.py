"""A game of tricks for two, with hidden hands. A set of cards is an int, with the bit of each card's value."""

import re
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ludiary._engine.bitboards import bits_of, members
from ludiary._engine.dice import Dice
from ludiary._engine.referee import SIDES, Ending, Game, IllegalMove, MalformedMove
from ludiary._spec.cards import Deal, Display, Draw, Finish, Pack, Score, Tricks
from ludiary._spec.spec import Spec


@dataclass(frozen=True)
class Card:
    """A card of a numbered pack. Its `kind` is a symbol, the word for the others, or empty if there are no kinds."""

    value: int
    kind: str
    symbol: bool

    def __str__(self) -> str:
        return f"{self.value} {self.kind}".strip()


@dataclass(frozen=True)
class Table:
    """A card game at one moment. Pairs are for x, who leads first, and then o. `led` is a card yet to be answered."""

    hands: tuple[tuple[Card, ...], ...]
    displays: tuple[tuple[Card, ...], ...]
    led: Card | None
    pack: int
    discards: int


class Trick(NamedTuple):
    """What came of a trick: who took it, the cards laid on display, how many each side drew, and the rules used."""

    taker: int
    laid: int
    drawn: tuple[int, ...]
    uses: int


class Position(NamedTuple):
    """The whole table. `led` is 0 between tricks, `luck` seeds any new pack, and `last` is the trick just finished."""

    hands: tuple[int, ...]
    displays: tuple[int, ...]
    pack: tuple[int, ...]
    discards: int
    side: int
    luck: int
    led: int = 0
    last: Trick | None = None


def numbered(pack: Pack) -> tuple[Card, ...]:
    """The cards of a pack, from the lowest."""
    every, values = pack.other_every, range(1, (pack.cards or 0) + 1)
    if not every or not pack.symbols:
        return tuple(Card(value, "", False) for value in values)
    return tuple(
        Card(value, pack.symbols[(value - 1 - value // every) % len(pack.symbols)], True)
        if value % every
        else Card(value, pack.others or "", False)
        for value in values
    )


class TrickGame(Game[Position, int]):
    """A move is the value of the card played. If both hands run out before anyone finishes, play stops unfinished."""

    hidden = True

    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        pack = self.rule(Pack) or Pack()
        self.cards = {card.value: card for card in numbered(pack)}
        self._symbols = [
            bits_of(card.value for card in self.cards.values() if card.symbol and card.kind == symbol)
            for symbol in dict.fromkeys(pack.symbols)
        ]
        self._dealt = spec.all(Deal)[0].cards
        self._tricks, self._finish = self.rule(Tricks) or Tricks(), self.rule(Finish) or Finish()
        self._draw, self._display, self._score = self.rule(Draw), self.rule(Display), self.rule(Score) or Score()
        self._on_trick, self._on_draw, self._on_display = map(self.bit, (self._tricks, self._draw, self._display))

    def start(self, dice: Dice) -> Position:
        cards, dealt = dice.sample(list(self.cards), len(self.cards)), self._dealt
        hands = bits_of(cards[:dealt]), bits_of(cards[dealt : 2 * dealt])
        return Position(hands, (0, 0), tuple(cards[2 * dealt :]), 0, 0, dice.getrandbits(32))

    def guess(self, position: Position, dice: Dice) -> Position:
        other = position.hands[1 - position.side]
        unseen = sorted([*members(other), *position.pack])
        dice.shuffle(unseen)
        held = other.bit_count()
        hands = _with(position.hands, 1 - position.side, bits_of(unseen[:held]))
        return position._replace(hands=hands, pack=tuple(unseen[held:]), luck=dice.getrandbits(32))

    def moves(self, position: Position) -> list[int]:
        return [] if self._finisher(position) is not None else list(members(position.hands[position.side]))

    def after(self, position: Position, move: int) -> Position:
        side, led = position.side, position.led
        hands = _with(position.hands, side, position.hands[side] ^ 1 << move)
        if not led and hands[1 - side]:
            return position._replace(hands=hands, side=1 - side, led=move, last=None)
        # Of two cards, the second-highest is the lowest.
        takes = not led or (move > led) == (self._tricks.taken_by == "highest")
        cards = bits_of(filter(None, (led, move)))
        return self._taken(position._replace(hands=hands, led=0), side if takes else 1 - side, cards)

    def _taken(self, position: Position, taker: int, cards: int) -> Position:
        laid, display = 0, self._display
        for symbol in self._symbols if display else ():
            if (offered := cards & symbol) and not position.displays[taker] & symbol:
                laid |= 1 << (max if display and display.keeps == "higher" else min)(members(offered))
        kept = cards ^ laid if display and display.rest == "hand" else 0
        position = position._replace(
            hands=_with(position.hands, taker, position.hands[taker] | kept),
            displays=_with(position.displays, taker, position.displays[taker] | laid),
            discards=position.discards | cards ^ laid ^ kept,
        )
        before = position.hands
        if self._draw and not self._complete(position.displays[taker]):
            for side in {"taker": [taker], "loser": [1 - taker], "each": [taker, 1 - taker]}[self._draw.who]:
                position = self._drawing(position, side, self._draw.cards)
        drawn = tuple((now ^ then).bit_count() for now, then in zip(position.hands, before, strict=True))
        uses = self._on_trick | (self._on_display if laid else 0) | (self._on_draw if any(drawn) else 0)
        leader = taker if self._tricks.next_lead == "taker" else 1 - taker
        return position._replace(
            side=leader if position.hands[leader] else 1 - leader, last=Trick(taker, laid, drawn, uses)
        )

    def _drawing(self, position: Position, side: int, count: int) -> Position:
        pack = position.pack
        if len(pack) < count and self._display and self._display.reshuffle:
            random, discards = Random(position.luck), list(members(position.discards))
            pack += tuple(random.sample(discards, len(discards)))
            position = position._replace(discards=0, luck=random.getrandbits(32))
        hands = _with(position.hands, side, position.hands[side] | bits_of(pack[:count]))
        return position._replace(hands=hands, pack=pack[count:])

    def _complete(self, display: int) -> bool:
        return self._finish.means == "display-complete" and display.bit_count() == len(self._symbols)

    def _finisher(self, position: Position) -> int | None:
        """Who has ended the game. If a trick empties both hands, it is the one who took it."""
        if last := position.last:
            for side in (last.taker, 1 - last.taker):
                emptied = self._finish.means == "hand-empty" and not position.hands[side]
                if emptied or self._complete(position.displays[side]):
                    return side
        return None

    def scores(self, position: Position) -> tuple[int, ...] | None:
        """What x and o score, once the game has ended."""
        if (finisher := self._finisher(position)) is None:
            return None
        counts = (self._score.finisher if side == finisher else self._score.other for side in (0, 1))
        totals = (sum(members(display)) for display in position.displays)
        return tuple(total if count == "display-total" else 0 for count, total in zip(counts, totals, strict=True))

    def ending(self, position: Position) -> Ending | None:
        if not (scores := self.scores(position)):
            return None
        return Ending("draw" if scores[0] == scores[1] else SIDES[scores[1] > scores[0]], self._finish)

    def used(self, move: int, after: Position) -> int:
        return after.last.uses if after.last else 0

    def table(self, position: Position) -> Table:
        """The position as cards."""
        hands, displays = (
            tuple(tuple(self.cards[value] for value in members(cards)) for cards in pair)
            for pair in (position.hands, position.displays)
        )
        return Table(hands, displays, self.cards.get(position.led), len(position.pack), position.discards.bit_count())

    def move_text(self, move: int) -> str:
        return str(self.cards[move])

    def move_note(self, position: Position, move: int) -> str:
        if not (trick := self.after(position, move).last):
            return ""
        laid = " and ".join(str(self.cards[value]) for value in members(trick.laid))
        notes = [f"{SIDES[trick.taker]} takes the trick" + (f" and lays {laid}" if laid else "")]
        return ", ".join(notes + [f"{side} draws {n}" for side, n in zip(SIDES, trick.drawn, strict=True) if n])

    def read_move(self, position: Position, text: str) -> int:
        typed = re.fullmatch(r"([^\d-]*?)\s*([0-9]{1,4})\s*(\D*)", text.strip().lower())
        card = self.cards.get(int(typed[2])) if typed else None
        if not typed or not card or typed[1] + typed[3] not in ("", card.kind.lower()):
            raise MalformedMove(f"{text.strip()[:40]!r} is not a card", "type the number on a card in your hand")
        if card.value not in self.moves(position):
            rule = next(part for part in self.spec.all(Tricks) if part.any_card)
            raise IllegalMove(f"{card} is not in your hand", rule)
        return card.value


def _with(pair: tuple[int, ...], side: int, value: int) -> tuple[int, ...]:
    return (pair[0], value) if side else (value, pair[1])
