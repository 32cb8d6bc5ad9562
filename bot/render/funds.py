"""A player's two numbers, what they have and what they have won this season, in words."""

from bot.api.phrase import Phrase
from bot.api.replies import Offer
from bot.api.units import CHIPS, Unit
from bot.api.views.table import Daily, SeatView, TableView
from bot.render import figures, words


def held(view: TableView, seat: SeatView) -> Phrase:
    """What the seat has. Under a tournament's title, its chips are just called chips."""
    return figures.amount(CHIPS if view.in_tournament else view.unit, seat.chips)


def apart(view: TableView) -> Phrase | None:
    return words.funds.APART(money=figures.unit_name(view.unit)) if view.apart else None


def score(seat: SeatView) -> Phrase | None:
    return words.funds.SCORE(score=seat.standing.score) if seat.standing else None


def ranked(seat: SeatView) -> Phrase | None:
    """Where a season limits the rounds that count: which this one is, or how many are left."""
    standing = seat.standing
    if standing is None or standing.counts is None:
        return None
    if not standing.counts:
        return words.funds.UNRANKED()
    if seat.hands:
        template = words.funds.RANKED_ROUND_OF if standing.limit else words.funds.RANKED_ROUND
        return template(number=standing.rounds + 1, rounds=standing.limit)
    left = standing.limit - standing.rounds
    return words.funds.RANKED_LEFT(count=left) if standing.limit else None


def ranked_in_short(seat: SeatView) -> Phrase | None:
    """Like `ranked`, for a hand in a list of seats."""
    standing = seat.standing
    if standing is None or standing.counts is None or not seat.hands:
        return None
    if not standing.counts:
        return words.funds.SEAT_UNRANKED()
    place = words.funds.SEAT_RANKED(number=standing.rounds + 1, rounds=standing.limit)
    return place if standing.limit else None


def standing(view: TableView, player: int) -> Phrase | None:
    """For lines that one player reads: the count of ranked rounds and, after a round, the score."""
    seat = view.seat_of(player)
    if seat is None:
        return None
    facts = [None if seat.hands else score(seat), ranked(seat)]
    return words.general.DOTS(parts=facts) if any(facts) else None


def claim(unit: Unit) -> Offer:
    return Offer(words.funds.CLAIM(money=figures.unit_name(unit)), "daily")


def broke(who: str, daily: Daily) -> Phrase:
    text = (words.funds.BROKE if daily.due else words.funds.BROKE_UNTIL)(who=who, zone=daily.zone)
    return words.puzzle.MEANWHILE(broke=text) if daily.puzzle else text


def way_back(seat: SeatView | None) -> Phrase | None:
    """How a player who cannot pay for any bet gets more. None for any other player."""
    return broke(seat.person.label, seat.daily) if seat and seat.daily else None
