"""Telling an admin when a table's rules let players gain cash from the house in the long run."""

from collections.abc import Collection
from functools import cache

from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.casino import money
from bot.coach.desk import Coach, CoachBusy
from bot.commands import hooks
from bot.commands.call import Call
from bot.commands.declaring import Answer
from bot.engine.rules import ORDINARY_SEATS, PRESETS, Rules
from bot.render import words
from bot.settings.fields import build_rules

_FULL_TABLE_GAIN = 0.02
"""What the last of seven seats gains by seeing the others' cards, in bets, with one deck.

With more decks it is less than this divided by their square.
"""


@cache
def _studied() -> set[Rules]:
    """The card rules of the presets, which keep the house ahead when they are played for cash."""
    return {build_rules({"rules": name, "funding": "cash"}).card_rules() for name in PRESETS}


def may_mint(rules: Rules) -> bool:
    """Whether the house pays in cash, under rules that are not known to keep it ahead."""
    return rules.for_cash and not (rules.fresh_shoe and rules.card_rules() in _studied())


def gain_from_other_seats(rules: Rules) -> float:
    others = 0 if rules.turns == "common" else min(rules.seats, ORDINARY_SEATS) - 1
    return _FULL_TABLE_GAIN * others / (ORDINARY_SEATS - 1) / rules.decks**2


async def warnings(coach: Coach, rules: Rules) -> list[Phrase]:
    """Each way in which players can mint cash under these rules, with its remedy."""
    if not may_mint(rules):
        return []
    found = [] if rules.fresh_shoe else [words.settings.MINTS_BY_COUNTING()]
    if rules.card_rules() in _studied():
        return found
    try:
        edge = await coach.edge(rules)
    except CoachBusy:
        return [*found, words.settings.MINTING_UNKNOWN()]
    if edge < 0:
        found.append(words.settings.MINTS_FROM_THE_TOP(edge=-edge))
    elif edge < gain_from_other_seats(rules):
        found.append(words.settings.MINTS_AS_A_TEAM(edge=edge))
    return found


def with_warnings(call: Call, reply: Reply, rules: Rules, before: Rules | None = None) -> Answer:
    """Add the warnings for a table's new rules, unless the odds are as they were `before`."""
    if not may_mint(rules) or (before and _odds(before) == _odds(rules)):
        return reply

    async def answer() -> Reply:
        return reply.with_notes(*await warnings(call.resources.coach, rules))

    return answer()


def _odds(rules: Rules) -> tuple[object, ...]:
    return rules.for_cash, rules.reshuffle_below, rules.card_rules(), gain_from_other_seats(rules)


@hooks.notes_on_settings.add
def _note_on_settings(call: Call, changed: Collection[str]) -> Phrase | None:
    """Name the tables that take rules of their own into a wallet casino."""
    if "money" not in changed or call.casino.next_money != "wallet":
        return None
    tables = call.casino.public_tables()
    names = [t.name for t in tables if may_mint(money.rules_under("wallet", t.layers.current))]
    return words.settings.MAY_MINT(tables=names[:5]) if names else None
