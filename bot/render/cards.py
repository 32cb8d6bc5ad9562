"""Hands in words."""

from collections.abc import Sequence

from bot.api.phrase import Phrase
from bot.api.views.table import SeatResult
from bot.engine.cards import Card, is_two_card_21, total
from bot.render import figures, words

VALUE_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


def hand_total(cards: Sequence[Card], natural: bool = False) -> Phrase:
    """`13`, `soft 18`, `24, bust` or `blackjack`."""
    points, soft = total(cards)
    if natural:
        return words.play.BLACKJACK()
    if points > 21:
        return words.play.BUST(points=points)
    return (words.play.SOFT if soft and points < 21 else words.play.HARD)(points=points)


def dealer_total(cards: Sequence[Card]) -> Phrase:
    """The total of a dealer who has finished, which is never called soft."""
    points = total(cards).points
    return words.play.HARD(points=points) if points < 21 else hand_total(cards, len(cards) == 2)


def face_up_total(cards: Sequence[Card | None]) -> Phrase | None:
    """The total of the dealer's cards so far. A single card is shown without one."""
    shown = [card for card in cards if card]
    return hand_total(shown, is_two_card_21(shown)) if len(shown) > 1 else None


def seat_name(label: str, seat: int | None) -> Phrase | str:
    """A player, with the seat that is meant if they have several."""
    who = figures.name(label)
    return who if seat is None else words.play.IN_SEAT(who=who, seat=seat)


def result_name(result: SeatResult) -> Phrase | str:
    return seat_name(result.name, result.box.seat if result.several_seats else None)
