"""A table's rules in words."""

from bot.api.phrase import Phrase
from bot.engine.rules import Rules
from bot.render.words import table as say


def describe(name: str, rules: Rules, edge: float | None) -> Phrase:
    splits = rules.max_hands > 1
    cards = [
        say.DECKS(decks=rules.decks) if rules.decks > 1 else say.ONE_DECK(),
        say.PAYS(odds=rules.blackjack_pays),
        say.SOFT_17[rules.soft17](),
        None if rules.hole_card else say.NO_HOLE_CARD(),
        say.DOUBLE_ANY() if rules.double == "any" else say.DOUBLE_ON(totals=rules.double),
        say.SPLIT(match=rules.split_by, hands=rules.max_hands) if splits else say.NO_SPLIT(),
        say.AFTER_SPLIT[rules.double_after_split]() if splits else None,
        say.SPLIT_ACES[rules.split_aces]() if splits else None,
        say.INSURES[rules.insurance](),
        say.SURRENDER[rules.surrender](),
    ]
    limits = [
        say.BETS(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step),
        say.TIMES(bet=rules.bet_seconds, turn=rules.turn_seconds),
        say.TOGETHER() if rules.turns == "together" else None,
        say.SEATS_EACH(seats=rules.seats_per_player) if rules.seats_per_player > 1 else None,
        None if rules.hints else say.NO_HINTS(),
    ]
    odds = None if edge is None else (say.HOUSE_EDGE if edge >= 0 else say.PLAYER_EDGE)(edge=edge)
    return say.RULES(name=name, rules=cards, limits=limits, edge=odds)
