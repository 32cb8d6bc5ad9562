"""What lies in front of a seat during a round, and what it is worth at the end."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from bot.engine.cards import Card, is_two_card_21, total, value
from bot.engine.rules import Rules


class Outcome(StrEnum):
    NATURAL = "natural"
    WIN = "win"
    PUSH = "push"
    LOSE = "lose"
    BUST = "bust"
    SURRENDER = "surrender"


class Hand(Struct, omit_defaults=True, gc=False):
    cards: list[Card]
    stake: int
    split: bool = False
    done: bool = False
    surrendered: bool = False
    drawing: bool = False
    """True from a hit or a double until its card is dealt."""

    @property
    def natural(self) -> bool:
        return not self.split and is_two_card_21(self.cards)

    @property
    def live(self) -> bool:
        """Whether the hand's outcome still depends on the dealer's cards."""
        return not self.surrendered and total(self.cards).points <= 21


class Box(Struct, omit_defaults=True, gc=False):
    """One seat's part in a round."""

    bet: int
    hands: list[Hand]
    insurance: int | None = None
    """None until the seat has answered the offer of insurance."""
    redeal_fee: int = 0

    @property
    def staked(self) -> int:
        return sum(hand.stake for hand in self.hands) + (self.insurance or 0) + self.redeal_fee

    @property
    def turn(self) -> int | None:
        """The index of the first hand still to be played."""
        for index, hand in enumerate(self.hands):
            if not hand.done:
                return index
        return None

    @property
    def needs_card(self) -> bool:
        """True after a hit or a double, and when the next split hand has only one card."""
        turn = self.turn
        return turn is not None and (self.hands[turn].drawing or len(self.hands[turn].cards) == 1)

    def take(self, card: Card, rules: Rules) -> Hand:
        """Give the card to the hand that needs it, and return that hand."""
        hand = self.hands[self.turn or 0]
        split_ace = len(hand.cards) == 1 and value(hand.cards[0]) == 1
        last_card = hand.stake > self.bet or (split_ace and rules.split_aces == "one_card")
        hand.cards.append(card)
        hand.drawing, hand.done = False, last_card or total(hand.cards).points >= 21
        return hand


class HandResult(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    stake: int
    outcome: Outcome
    net: int


class BoxResult(Struct, frozen=True, gc=False):
    seat: int
    bet: int
    hands: tuple[HandResult, ...]
    insurance: int
    """What insurance won or lost."""
    staked: int
    net: int

    @property
    def redeal(self) -> int:
        """What a redeal cost, as a loss; 0 without one."""
        return self.net - self.insurance - sum(hand.net for hand in self.hands)


def settle(seat: int, box: Box, dealer: Sequence[Card], rules: Rules) -> BoxResult:
    hands = tuple(_settle_hand(hand, dealer, rules) for hand in box.hands)
    insurance = (box.insurance or 0) * (2 if is_two_card_21(dealer) else -1)
    net = sum(hand.net for hand in hands) + insurance - box.redeal_fee
    return BoxResult(seat, box.bet, hands, insurance, box.staked, net)


def _settle_hand(hand: Hand, dealer: Sequence[Card], rules: Rules) -> HandResult:
    mine, theirs = total(hand.cards).points, total(dealer).points
    if hand.surrendered:
        outcome, net = Outcome.SURRENDER, -(hand.stake // 2)
    elif mine > 21:
        outcome, net = Outcome.BUST, -hand.stake
    elif is_two_card_21(dealer):
        outcome, net = (Outcome.PUSH, 0) if hand.natural else (Outcome.LOSE, -hand.stake)
    elif hand.natural:
        outcome, net = Outcome.NATURAL, rules.natural_win(hand.stake)
    elif theirs > 21 or mine > theirs:
        outcome, net = Outcome.WIN, hand.stake
    else:
        outcome, net = (Outcome.PUSH, 0) if mine == theirs else (Outcome.LOSE, -hand.stake)
    return HandResult(tuple(hand.cards), hand.stake, outcome, net)


def most_a_seat_wins(rules: Rules) -> int:
    """The best a round can go for one seat at the maximum bet: every hand doubled and won."""
    doubled = 2 if rules.double_after_split else 1
    return rules.max_bet * max(2, rules.max_hands * doubled)
