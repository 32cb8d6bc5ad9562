"""The one place that turns a table's `funding` setting into its kind."""

from bot.casino import money
from bot.casino.modes.bank import Bank
from bot.casino.modes.base import TableMode
from bot.casino.modes.cash import Cash
from bot.casino.modes.challenge import Challenge
from bot.casino.modes.owned import Owned
from bot.casino.refusal import Refusal
from bot.casino.state.casino import Casino
from bot.engine.rules import Rules
from bot.render import words

_MODES: dict[str, type[TableMode]] = {
    "bank": Bank,
    "challenge": Challenge,
    "owner": Owned,
    "cash": Cash,
}


def mode_for(rules: Rules) -> type[TableMode]:
    """The mode that a table's settings ask for. `features.mode_in_force` knows imposed ones."""
    return _MODES[rules.funding]


def _own_modes(casino: Casino) -> set[type[TableMode]]:
    """The kinds of table that the settings of the casino's tables ask for."""
    return {mode_for(table.own_rules) for table in casino.tables.values()}


def has_challenge(casino: Casino) -> bool:
    return Challenge in _own_modes(casino)


def has_cash_tables(casino: Casino) -> bool:
    """Whether cash is played against the house."""
    return money.has_wallet_soon(casino) or Cash in _own_modes(casino)


def has_cash(casino: Casino) -> bool:
    may_be_owned = casino.settings.owned_tables != "nowhere"
    return may_be_owned or has_cash_tables(casino) or any(m.uses_cash for m in _own_modes(casino))


def require_cash(casino: Casino) -> None:
    if not has_cash(casino):
        raise Refusal(words.money.NO_CASH_HERE())
