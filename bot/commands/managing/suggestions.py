"""Completions for the arguments that are declared as `suggested`."""

from collections.abc import Iterable

from bot.api.amounts import format_money
from bot.api.requests import Invocation
from bot.casino.modes.registry import mode_for
from bot.casino.state.table import Table
from bot.casino.stored.settings import CasinoSettings, time_zones
from bot.commands.managing.admin_table import TABLE_SETTINGS
from bot.commands.resources import Resources
from bot.engine.rules import PRESETS
from bot.render.words.help import TOPICS
from bot.settings.fields import declared
from bot.settings.values import normal_key

MOST = 25


def suggest(resources: Resources, table: Table | None, typed: Invocation, arg: str) -> list[str]:
    start = typed.args.get(arg, "").lower()
    found = [word for word in _all(resources, table, typed, arg) if start in word.lower()]
    return sorted(found, key=lambda word: not word.lower().startswith(start))[:MOST]


def _all(resources: Resources, table: Table | None, typed: Invocation, arg: str) -> Iterable[str]:
    settings = TABLE_SETTINGS if typed.command == "admin set" else declared(CasinoSettings)
    key = normal_key(typed.args.get("key", ""))
    match typed.command, arg:
        case "bet", "amount" if table:
            low, high = table.rules.min_bet, table.rules.max_bet
            amounts = {low * times for times in (1, 2, 5, 10) if low * times < high} | {high}
            return [*map(format_money, sorted(amounts)), "half", "all"]
        case "help", _:
            return [*(command.name for command in resources.commands), *TOPICS]
        case "language", _:
            return [*resources.readers.library.codes, "auto"]
        case "count", _:
            return resources.counts
        case "season", _:
            return ["hall"]
        case "admin open", "rules":
            return [name for name, rules in PRESETS.items() if not mode_for(rules).needs_owner]
        case _, "key":
            return settings
        case _, "value" if key == "time_zone":
            return time_zones()
        case _, "value" if key == "language":
            return resources.readers.library.codes
        case _, "value" if key == "owned_tables":
            return ["+here", "-here", "anywhere", "nowhere"]
        case _, "value" if key in settings:
            return settings[key][0].choices
    return []
