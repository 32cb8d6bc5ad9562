"""A table's rules in words."""

from bot.api.phrase import Phrase
from bot.api.replies import Item, Items, Sheet
from bot.engine.rules import Rules
from bot.render import words
from bot.render.words import table


def describe(name: str, rules: Rules, edge: float | None) -> Phrase:
    cards, limits = _dealing(rules) + _moves(rules), [_bets(rules), *_pace(rules)]
    text = table.RULES(name=name, rules=cards, limits=limits)
    return words.general.WORDS(words=[text, _odds(edge)])


def laid_out(name: str, rules: Rules, edge: float | None) -> Sheet:
    lists = {"dealing": _dealing(rules), "moves": _moves(rules), "seating": _pace(rules)}
    parts = tuple(
        Items(tuple(Item(rule) for rule in found if rule), words.settings.GROUPS[group]())
        for group, found in lists.items()
    )
    notes = tuple(filter(None, [_odds(edge)]))
    return Sheet(table.RULES_OF(name=name), parts, _bets(rules), notes, share="rules")


def _dealing(rules: Rules) -> list[Phrase | None]:
    return [
        table.DECKS(count=rules.decks),
        words.insight.EVERY_ROUND() if rules.fresh_shoe else None,
        table.PAYS(odds=rules.blackjack_pays),
        table.SOFT_17[rules.soft17](),
        None if rules.hole_card else table.NO_HOLE_CARD(),
    ]


def _moves(rules: Rules) -> list[Phrase | None]:
    double = table.DOUBLE_ANY() if rules.double == "any" else table.DOUBLE_ON(totals=rules.double)
    splits = [table.NO_SPLIT()]
    if rules.max_hands > 1:
        splits = [
            table.SPLIT[rules.split_by](count=rules.max_hands),
            table.AFTER_SPLIT[rules.double_after_split](),
            table.SPLIT_ACES[rules.split_aces](),
        ]
    return [double, *splits, table.INSURES[rules.insurance](), table.SURRENDER[rules.surrender]()]


def _bets(rules: Rules) -> Phrase:
    return table.BETS(low=rules.min_bet, high=rules.max_bet, step=rules.bet_step)


def _pace(rules: Rules) -> list[Phrase | None]:
    common = table.COMMON_ABOVE(count=rules.seats) if rules.may_be_common else None
    return [
        table.TIMES(bet=rules.bet_seconds, turn=rules.turn_seconds),
        table.TOGETHER() if rules.turns == "together" else None,
        table.COMMON() if rules.turns == "common" else common,
        table.ROTATION(count=rules.rotate_rounds) if rules.rotate_rounds else None,
        table.SEATS_EACH(count=rules.seats_per_player) if rules.seats_per_player > 1 else None,
        None if rules.hints else table.NO_HINTS(),
    ]


def _odds(edge: float | None) -> Phrase | None:
    if edge is None:
        return None
    return table.HOUSE_EDGE(edge=edge) if edge >= 0 else table.PLAYER_EDGE(edge=edge)
