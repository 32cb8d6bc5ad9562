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
from bot.engine.common import Steps
from bot.engine.events import Dealt, Decision, Event, InsuranceLost, Played
from bot.engine.hands import Box, BoxResult, Hand, settle
from bot.engine.moves import INSURANCE_ANSWERS, Move
from bot.engine.rules import ORDINARY_SEATS, Rules

Draw = Callable[[], Card]

_HIT_OR_STAND = (Move.HIT, Move.STAND)
_DRAWING = (Move.HIT, Move.DOUBLE)
_HALF_BETS = {Move.DOUBLE: 2, Move.SPLIT: 2, Move.INSURE: 1, Move.REDEAL: 1}


class Phase(StrEnum):
    INSURANCE = "insurance"
    PLAY = "play"
    OVER = "over"


class IllegalMove(ValueError):
    pass


class Round(Struct):
    rules: Rules
    boxes: dict[int, Box]
    dealer: list[Card] = []
    phase: Phase = Phase.PLAY
    decisions: list[Decision] = []
    steps: Steps | None = None
    """Only a common hand has them."""

    def __repr__(self) -> str:
        """Leaves out the hole card, because this text may end up in a log."""
        return f"Round(boxes={self.boxes}, phase={self.phase})"

    @classmethod
    def deal(
        cls, rules: Rules, bets: Mapping[int, int], draw: Draw, first_seat: int = 0
    ) -> tuple["Round", list[Event]]:
        """Deal a round. Seats take turns upwards from `first_seat`, and then from the lowest."""
        order = sorted(bets, key=lambda seat: (seat < first_seat, seat))
        common = rules.turns == "common" or len(bets) > ORDINARY_SEATS

        def one_each() -> list[Card]:
            return [draw()] * len(bets) if common else [draw() for _ in bets]

        first, dealer, second = one_each(), [draw()], one_each()
        if rules.hole_card:
            dealer.append(draw())
        boxes = {
            seat: Box(bets[seat], [Hand(cards, bets[seat], done=is_two_card_21(cards))])
            for seat, *cards in zip(order, first, second, strict=True)
        }
        game = cls(rules, boxes, dealer, steps=Steps((first[0], second[0])) if common else None)
        hands = tuple((seat, tuple(box.hands[0].cards)) for seat, box in boxes.items())
        events: list[Event] = [Dealt(game.up, hands)]
        if rules.insurance and value(game.up) == 1:
            game.phase = Phase.INSURANCE
            if game.steps:
                game.steps.ask(boxes)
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
        if self.steps:
            return [seat for seat, made in self.steps.choices.items() if made is None]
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
        if not (self.steps.awaits(seat) if self.steps else seat in self.awaited()):
            return ()
        moves = self._plays(seat) if self.phase is Phase.PLAY else INSURANCE_ANSWERS
        return tuple(move for move in moves if chips is None or self.cost(seat, move) <= chips)

    def cost(self, seat: int, move: Move) -> int:
        return self.boxes[seat].bet * _HALF_BETS.get(move, 0) // 2

    def meaning(self, move: Move) -> Move:
        """The move that is meant: where the rules offer a redeal, `surrender` asks for one."""
        return Move.REDEAL if self.rules.surrender == "redeal" and move is Move.SURRENDER else move

    def play(
        self, seat: int, move: Move, draw: Draw, chips: int | None = None, *, forced: bool = False
    ) -> list[Event]:
        offered = self.legal(seat, chips)
        if move not in offered:
            raise IllegalMove(f"{move} is not on offer to seat {seat}")
        box, index = self.boxes[seat], self.hand_index(seat)
        hand = box.hands[index]
        made = Decision(seat, move, tuple(hand.cards), offered, forced)
        if self.steps:
            self._apply(box, hand, made, draw)
            return self._choose(self.steps, made, draw)
        card = draw() if move in _DRAWING else None
        self._apply(box, hand, made, draw)
        self.decisions.append(made)
        if card:
            box.take(card, self.rules)
        events: list[Event] = [Played(seat, move, index, tuple(hand.cards))]
        if self.phase is Phase.PLAY:
            while box.needs_card:
                index = self.hand_index(seat)
                events.append(Played(seat, None, index, tuple(box.take(draw(), self.rules).cards)))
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

    def _apply(self, box: Box, hand: Hand, made: Decision, draw: Draw) -> None:
        cost = self.cost(made.seat, made.move)
        match made.move:
            case Move.HIT | Move.DOUBLE:
                hand.stake += cost
                hand.drawing = True
            case Move.STAND:
                hand.done = True
            case Move.INSURE | Move.DECLINE:
                box.insurance = cost
            case Move.SPLIT:
                hand.split = True
                new = Hand([hand.cards.pop()], cost, split=True)
                box.hands.insert(self.hand_index(made.seat) + 1, new)
            case Move.SURRENDER:
                hand.done = hand.surrendered = True
            case Move.REDEAL:
                hand.cards = [draw(), draw()]
                hand.done, box.redeal_fee = hand.natural, cost

    def _choose(self, steps: Steps, made: Decision, draw: Draw) -> list[Event]:
        steps.choices[made.seat] = made
        if steps.undecided:
            return []
        self.decisions += filter(None, steps.choices.values())
        events: list[Event] = [steps.finish(self.boxes, self.rules, draw)]
        if self.phase is Phase.INSURANCE:
            self._peek(draw, events)
        else:
            self._next_step(steps, draw, events)
        return events

    def _next_step(self, steps: Steps, draw: Draw, events: list[Event]) -> None:
        """A step in which there is nobody to ask just draws its card."""
        while playing := {seat: box for seat, box in self.boxes.items() if box.turn is not None}:
            steps.ask(seat for seat, box in playing.items() if not box.needs_card)
            if steps.choices:
                return
            events.append(steps.finish(self.boxes, self.rules, draw))
        self._finish_if_played(draw)

    def _peek(self, draw: Draw, events: list[Event]) -> None:
        if is_two_card_21(self.dealer):
            self.phase = Phase.OVER
            return
        if self.rules.hole_card and any(box.insurance for box in self.boxes.values()):
            events.append(InsuranceLost())
        self.phase = Phase.PLAY
        if self.steps:
            self._next_step(self.steps, draw, events)
        else:
            self._finish_if_played(draw)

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
