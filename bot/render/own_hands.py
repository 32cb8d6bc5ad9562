"""What became of one player's hands, for someone who does not see the whole table."""

from bot.api.phrase import Phrase
from bot.api.views.table import HandView, TableView
from bot.engine.cards import total
from bot.render import funds, narration, words
from bot.render.cards import dealer_total, hand_total


def busts(view: TableView, player: int) -> list[Phrase]:
    hands = (hand for seat in view.seats if seat.person.player == player for hand in seat.hands)
    return [_hand(hand) for hand in hands if total(hand.cards).points > 21]


def result(view: TableView, player: int) -> Phrase | None:
    """A player's hands and winnings in the last round, or None if they were not in it."""
    last = view.last
    seats = [seat for seat in last.seats if seat.player == player] if last else []
    if not (last and seats):
        return None
    hands = [_hand(hand) for seat in seats for hand in seat.hands]
    dealer = words.play.DEALER_TOTAL(cards=last.dealer, total=dealer_total(last.dealer))
    results = [narration.result(seat, view.unit if view.apart else None) for seat in seats]
    way_back = funds.way_back(view.seat_of(player))
    return words.general.PARTS(parts=[*hands, dealer, *results, way_back])


def table(view: TableView) -> Phrase | None:
    """For a view with one seat: its cards and chips or, until it bets again, its last result."""
    seat = view.seats[0]
    if seat.hands:
        hands = words.table.HANDS(hands=[_hand(hand) for hand in seat.hands])
        held = words.crowd.OWN(hands=hands, funds=funds.held(view, seat))
        return words.general.PARTS(parts=[words.play.DEALER(cards=view.dealer), held])
    return None if seat.bet else result(view, seat.person.player)


def _hand(hand: HandView) -> Phrase:
    template = words.table.HAND if hand.stake else words.play.SECRET_HAND
    return template(cards=hand.cards, total=hand_total(hand.cards, hand.natural), stake=hand.stake)
