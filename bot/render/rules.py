"""A table's rules in words."""

from bot.api.phrase import Phrase
from bot.api.replies import Item, Items, Sheet
from bot.engine.rules import Rules
from bot.render import words


def describe(name: str, rules: Rules, edge: float | None) -> Phrase:
    cards, limits = _dealing(rules) + _moves(rules), [_bets(rules), *_pace(rules)]
    return words.general.WORDS(
        words=[words.table.RULES(name=name, rules=cards, limits=limits), _odds(edge)]
    )


def laid_out(name: str, rules: Rules, edge: float | None) -> Sheet:
    lists = {"dealing": _dealing(rules), "moves": _moves(rules), "seating": _pace(rules)}
    parts = tuple(
        Items(tuple(Item(rule) for rule in found if rule), words.settings.GROUPS[group]())
        for group, found in lists.items()
    )
    notes = tuple(filter(None, [_odds(edge)]))
    return Sheet(words.table.RULES_OF(name=name), parts, _bets(rules), notes, share="rules")


def _dealing(rules: Rules) -> list[Phrase | None]:
    return [
        words.table.DECKS(count=rules.decks),
        words.table.PAYS(odds=rules.blackjack_pays),
        words.table.SOFT_17[rules.soft17](),
        None if rules.hole_card else words.table.NO_HOLE_CARD(),
    ]


def _moves(rules: Rules) -> list[Phrase | None]:
    splits = rules.max_hands > 1
    return [
        words.table.DOUBLE_ANY()
        if rules.double == "any"
        else words.table.DOUBLE_ON(totals=rules.double),
        words.table.SPLIT[rules.split_by](count=rules.max_hands)
        if splits
        else words.table.NO_SPLIT(),
        words.table.AFTER_SPLIT[rules.double_after_split]() if splits else None,
        words.table.SPLIT_ACES[rules.split_aces]() if splits else None,
        words.table.INSURES[rules.insurance](),
        words.table.SURRENDER[rules.surrender](),
    ]


def _bets(rules: Rules) -> Phrase:
    return words.table.BETS(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step)


def _pace(rules: Rules) -> list[Phrase | None]:
    return [
        words.table.TIMES(bet=rules.bet_seconds, turn=rules.turn_seconds),
        words.table.TOGETHER() if rules.turns == "together" else None,
        words.table.COMMON() if rules.turns == "common" else None,
        words.table.COMMON_ABOVE(count=rules.seats)
        if rules.may_be_common and rules.turns != "common"
        else None,
        words.table.ROTATION(count=rules.rotate_rounds) if rules.rotate_rounds else None,
        words.table.SEATS_EACH(count=rules.seats_per_player)
        if rules.seats_per_player > 1
        else None,
        None if rules.hints else words.table.NO_HINTS(),
    ]


def _odds(edge: float | None) -> Phrase | None:
    return (
        None
        if edge is None
        else (words.table.HOUSE_EDGE if edge >= 0 else words.table.PLAYER_EDGE)(edge=edge)
    )
