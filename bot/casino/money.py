"""A casino has one money: the bank's chips, or cash that lasts in a wallet.

Only tables that are played for that money count for the season. So a season is played for one
money from its start to its end, and a change of the `money` setting waits for that end.
"""

from collections.abc import Mapping
from functools import lru_cache

from bot.casino.state.casino import Casino
from bot.casino.state.casino_core import MONEY, CasinoCore
from bot.engine.rules import Rules
from bot.settings.fields import build_rules


def rules_for(casino: CasinoCore, settings: Mapping[str, str]) -> Rules:
    """The rules that a table's settings give in this casino. Raises SettingError.

    While the money is undecided, a preset is taken as it is, since its table will decide.
    """
    return rules_under(casino.decided_money, settings)


def rules_under(money: str, settings: Mapping[str, str]) -> Rules:
    """With a wallet, a preset for the bank's chips plays for cash, unless `funding` is set."""
    return _rules_under(money, tuple(settings.items()))


@lru_cache(maxsize=256)  # Each private hand asks again for the rules of the table that it copies.
def _rules_under(money: str, items: tuple[tuple[str, str], ...]) -> Rules:
    rules = build_rules(settings := dict(items))
    if money == "wallet" and of_rules(rules) == "bank" and "funding" not in settings:
        return build_rules({**settings, "funding": "cash"})
    return rules


def default_settings(casino: CasinoCore) -> dict[str, str]:
    """The settings of a table for which nobody has chosen a preset."""
    settings = {"rules": casino.settings.default_rules}
    if casino.money == "bank" and of_rules(build_rules(settings)) == "wallet":
        settings["funding"] = "bank"
    return settings


def of_rules(rules: Rules) -> str | None:
    """The `money` under which a table with these rules would count for the season, if any."""
    return MONEY.get(rules.funding)


def has_wallet_soon(casino: CasinoCore) -> bool:
    """Whether the casino has a wallet, or gets one as soon as the play under way has finished."""
    return casino.has_wallet or (casino.ending and casino.next_money == "wallet")


def season_has_begun(casino: Casino) -> bool:
    """Whether anyone has played for this season, so that a change of money would cut it short."""
    tables = casino.tables.values()
    return casino.season.played or any(table.round and table.mode.seasonal for table in tables)


def decide(casino: CasinoCore, money: str | None) -> None:
    """Give an undecided casino its money, as its first table or its first cash does."""
    if money and not casino.chosen_money:
        casino.chosen_money = money
        casino.save()
