"""One round, from the deal to the settlement.

>>> from bot.engine.cards import parse_cards
>>> draw = iter(parse_cards("6D AS 7C 8D 6S")).__next__
>>> game, _ = Round.deal(Rules(), {1: 1000}, draw)
>>> game.legal(1)
(<Move.HIT: 'hit'>, <Move.STAND: 'stand'>)
>>> _ = game.play(1, Move.HIT, draw), game.play(1, Move.STAND, draw)
>>> game.results()[0].hands[0].outcome
<Outcome.PUSH: 'push'>
"""

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum

from msgspec import Struct

from bot.engine.cards import Card, is_two_card_21, total, value
from bot.engine.hands import Box, BoxResult, Hand, settle
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.engine.rules import Rules

Draw = Callable[[], Card]

_HIT_OR_STAND = (Move.HIT, Move.STAND)
_HALF_BETS = {Move.DOUBLE: 2, Move.SPLIT: 2, Move.INSURE: 1, Move.REDEAL: 1}


class Phase(StrEnum):
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"


class IllegalMove(ValueError):
    pass


class Dealt(Struct, frozen=True, gc=False):
    """The first cards, as the players see them."""

    up: Card
    hands: tuple[tuple[int, tuple[Card, ...]], ...]


class Played(Struct, frozen=True, gc=False):
    """A hand after a move, or with no move, after the second card of a split hand."""

    seat: int
    move: Move | None
    hand: int
    cards: tuple[Card, ...]


class InsuranceLost(Struct, frozen=True, gc=False):
    pass


Event = Dealt | Played | InsuranceLost


class Decision(Struct, frozen=True, gc=False):
    """A move with what the player had in front of them."""

    seat: int
    move: Move
    cards: tuple[Card, ...]
    offered: tuple[Move, ...]
    forced: bool
    """Made for a player who was out of time or gone."""

    @property
    def graded(self) -> bool:
        """Whether the player chose, and had a choice."""
        return not self.forced and len(self.offered) > 1


class Round(Struct):
    rules: Rules
    boxes: dict[int, Box]
    dealer: list[Card] = []
    phase: Phase = Phase.PLAY
    decisions: list[Decision] = []

    def __repr__(self) -> str:
        """Without the hole card, as it may end up in a log."""
        return f"Round(boxes={self.boxes}, phase={self.phase})"

    @classmethod
    def deal(cls, rules: Rules, bets: Mapping[int, int], draw: Draw) -> tuple["Round", list[Event]]:
        boxes = {seat: Box(bet, [Hand([draw()], bet)]) for seat, bet in sorted(bets.items())}
        game = cls(rules, boxes, [draw()])
        for box in boxes.values():
            box.hands[0].cards.append(draw())
            box.hands[0].done = box.hands[0].natural
        if rules.hole_card:
            game.dealer.append(draw())
        hands = tuple((seat, tuple(box.hands[0].cards)) for seat, box in boxes.items())
        events: list[Event] = [Dealt(game.up, hands)]
        if rules.insurance and value(game.up) == 1:
            game.phase = Phase.INSURANCE
        else:
            game._peek(draw, events)
        return game, events

    @property
    def up(self) -> Card:
        return self.dealer[1 if self.rules.hole_card else 0]

    def hidden(self) -> list[Card]:
        """The hole card, for as long as it is face down."""
        return self.dealer[:1] if self.rules.hole_card and self.phase is not Phase.OVER else []

    def awaited(self) -> list[int]:
        """The seats that may move now."""
        if self.phase is not Phase.PLAY:
            offered = self.boxes.items() if self.phase is Phase.INSURANCE else ()
            return [seat for seat, box in offered if box.insurance is None]
        seats = []
        for seat, box in self.boxes.items():
            if not box.hands[-1].done:
                seats.append(seat)
                if self.rules.turns != "together":
                    break
        return seats

    def hand_index(self, seat: int) -> int:
        """Which of the seat's hands a move would be for."""
        box = self.boxes[seat]
        return 0 if len(box.hands) == 1 else box.turn or 0

    def legal(self, seat: int, chips: int | None = None) -> tuple[Move, ...]:
        """The moves that a seat may make now and, given its `chips`, pay for."""
        if seat not in self.awaited():
            return ()
        moves = self._plays(seat) if self.phase is Phase.PLAY else INSURANCE_ANSWERS
        if chips is None or chips >= self.boxes[seat].bet:  # no move costs more than the bet
            return tuple(moves)
        return tuple(move for move in moves if self.cost(seat, move) <= chips)

    def cost(self, seat: int, move: Move) -> int:
        return self.boxes[seat].bet * _HALF_BETS.get(move, 0) // 2

    def meaning(self, move: Move) -> Move:
        """At a table with the redeal, `surrender` is another word for it."""
        return Move.REDEAL if self.rules.surrender == "redeal" and move is Move.SURRENDER else move

    def play(
        self, seat: int, move: Move, draw: Draw, chips: int | None = None, *, forced: bool = False
    ) -> list[Event]:
        offered = self.legal(seat, chips)
        if move not in offered:
            raise IllegalMove(f"{move} is not on offer to seat {seat}")
        box, index = self.boxes[seat], self.hand_index(seat)
        hand = box.hands[index]
        self.decisions.append(Decision(seat, move, tuple(hand.cards), offered, forced))
        cost = self.cost(seat, move)
        match move:
            case Move.HIT:
                hand.cards.append(draw())
            case Move.STAND:
                hand.done = True
            case Move.INSURE | Move.DECLINE:
                box.insurance = cost
            case Move.DOUBLE:
                hand.stake += cost
                hand.cards.append(draw())
                hand.done = True
            case Move.SPLIT:
                hand.split = True
                box.hands.insert(index + 1, Hand([hand.cards.pop()], cost, split=True))
            case Move.SURRENDER:
                hand.done = hand.surrendered = True
            case Move.REDEAL:
                box.redeal_fee = cost
                hand.cards = [draw(), draw()]
        events: list[Event] = [Played(seat, move, index, tuple(hand.cards))]
        if self.phase is Phase.PLAY:
            self._next_hand(seat, draw, events)
            if box.hands[-1].done:
                self._finish_if_played(draw)
        elif not self.awaited():
            self._peek(draw, events)
        return events

    def results(self) -> list[BoxResult]:
        """The settlement of a finished round, highest seat first."""
        if self.phase is not Phase.OVER:
            raise IllegalMove("the round is not over")
        return [
            settle(seat, box, self.dealer, self.rules) for seat, box in reversed(self.boxes.items())
        ]

    def _plays(self, seat: int) -> Sequence[Move]:
        rules, box = self.rules, self.boxes[seat]
        cards = box.hands[self.hand_index(seat)].cards
        if len(cards) > 2:
            return _HIT_OR_STAND
        first, second = cards
        pair = first[0] == second[0] if rules.split_by == "rank" else value(first) == value(second)
        return rules.first_moves(
            total(cards).points, pair=pair, hands=len(box.hands), redealt=bool(box.redeal_fee)
        )

    def _peek(self, draw: Draw, events: list[Event]) -> None:
        if is_two_card_21(self.dealer):
            self.phase = Phase.OVER
            return
        if self.rules.hole_card and any(box.insurance for box in self.boxes.values()):
            events.append(InsuranceLost())
        self.phase = Phase.PLAY
        self._finish_if_played(draw)

    def _next_hand(self, seat: int, draw: Draw, events: list[Event]) -> None:
        """Go through the seat's hands until one needs a decision."""
        box = self.boxes[seat]
        while (index := box.turn) is not None:
            hand = box.hands[index]
            if len(hand.cards) == 1:
                hand.cards.append(draw())
                hand.done = value(hand.cards[0]) == 1 and self.rules.split_aces == "one_card"
                events.append(Played(seat, None, index, tuple(hand.cards)))
            hand.done = hand.done or total(hand.cards).points >= 21
            if not hand.done:
                return

    def _finish_if_played(self, draw: Draw) -> None:
        if self.awaited():
            return
        live = [hand for box in self.boxes.values() for hand in box.hands if hand.live]
        if len(self.dealer) == 1 and (live or any(box.insurance for box in self.boxes.values())):
            self.dealer.append(draw())
        if any(not hand.natural for hand in live):
            while self._dealer_hits():
                self.dealer.append(draw())
        self.phase = Phase.OVER

    def _dealer_hits(self) -> bool:
        points, soft = total(self.dealer)
        return points < 17 or (points == 17 and soft and self.rules.soft17 == "hit")
