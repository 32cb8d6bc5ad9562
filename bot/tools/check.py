"""`holecard check`: say what would start and, with `--connect`, whether each platform works."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import closing

from bot.api.address import PostgresUrl
from bot.api.amounts import format_money
from bot.api.keys import outlet_of
from bot.api.language import AUTO
from bot.api.phrase import printable
from bot.api.plan import Plan, StartError, TablePlan
from bot.api.ports import Finding
from bot.casino import money
from bot.coach.desk import Coach
from bot.commands.managing import minting
from bot.config import Config
from bot.engine.rules import DEFAULT_PRESET, ORDINARY_SEATS, Rules
from bot.languages.library import Library
from bot.languages.times import zones
from bot.persistence.errors import require_driver, require_folder
from bot.persistence.overview import opened_from_chat
from bot.settings.fields import build_rules, shown
from bot.tools.logs import set_up_logging


def main(config: Config, connect: bool) -> int:
    print(*_describe(config), sep="\n", flush=True)
    for warning in asyncio.run(describe_minting(config.plan, {})):
        print(warning, flush=True)
    return asyncio.run(_try_connecting(config)) if connect else 0


def _describe(config: Config) -> Iterator[str]:
    storage = _describe_storage(config)
    yield "The settings are valid. Holecard would start:"
    yield from (f"  {line}" for line in storage)
    for network in config.networks:
        security = "TLS" if network.tls else "no TLS"
        login = f"{network.login} login" if network.password else "no login"
        address = f"{network.host} port {network.port}"
        yield f"  IRC {network.name}: {network.nick} on {address}, {security}, {login}"
    if config.discord:
        yield "  Discord, with the token in DISCORD_TOKEN"
    yield from (f"  {line}" for line in describe_shards(config))
    yield from (f"  {line}" for line in describe_admins(config))
    for table in config.plan.tables:
        rules = _rules_of(config.plan, table)
        limits = f"{format_money(rules.min_bet)}-{format_money(rules.max_bet)}"
        preset = table.settings.get("rules", DEFAULT_PRESET)
        usual, own = shown(build_rules({"rules": preset})), shown(rules)
        changed = [key for key in own if own[key] != usual[key]]
        changes = [f"{key} {own[key]}" for key in changed if key not in ("min_bet", "max_bet")]
        title = f"table {table.name} ({', '.join(table.channels)})"
        title = "a table in the terminal" if config.at_terminal else title
        yield f"  {title}: " + ", ".join([preset, f"bets {limits}", *changes])
    for shared in config.plan.shared:
        yield f"  one casino for {', '.join(shared.realms)}"
    if config.plan.casino:
        yield "  casinos: " + ", ".join(f"{key} {text}" for key, text in config.plan.casino.items())
    if config.monitoring:
        yield f"  /health and /metrics at {config.monitoring.host} port {config.monitoring.port}"
    library = Library(config.plan.languages)
    if config.plan.languages:
        yield f"  languages: {', '.join(library.codes)}"
    yield from (f"Note: {warning}" for warning in (*config.warnings, *library.problems))
    zone = zones.named(config.plan.casino.get("time_zone", ""))
    if zone and zones.is_fixed(zone):
        yield f"Note: time_zone {zone} has no summer time. A place, such as America/New_York, has."
    sections = (config.plan.casino, *(table.settings for table in config.plan.tables))
    for code in sorted({settings.get("language", AUTO).lower() for settings in sections} - {AUTO}):
        if not library.nearest(code):
            yield f"Note: There is no catalogue for the language {code}, so English will be used."


def _describe_storage(config: Config) -> list[str]:
    if isinstance(database := config.database, PostgresUrl):
        require_driver()
        return [f"database {database}", "no backups of its own: schedule pg_dump"]
    require_folder(database)
    backups = f"daily backups in {config.backups.resolve()}" if config.backups else "no backups"
    return [f"database {database.name} in {database.resolve().parent}", backups]


def describe_shards(config: Config) -> Iterator[str]:
    """Say which part of Discord is this process's. A run logs the same line when it starts."""
    if shards := config.plan.ownership.shards:
        also = "" if shards.are_all else "; other processes must run the rest"
        first = ", with all strangers' DMs" if 0 in shards.ids and also else ""
        yield f"servers on Discord's {shards}{first}{also}"


def describe_admins(config: Config) -> Iterator[str]:
    """Say who is an admin. A run logs the same lines when it starts."""
    for network in config.networks:
        if network.admins:
            yield f"admins on IRC {network.name}: {', '.join(map(_in_words, network.admins))}"
    for shared in config.plan.shared:
        if shared.admins:
            yield f"admins of the casino of {', '.join(shared.realms)}: {', '.join(shared.admins)}"
    if config.discord:
        role = config.plan.casino.get("admin_role", "none")
        holders = "its admin_role" if role == "none" else f"the role {role}"
        yield f"admins of a Discord server's own casino: whoever has Manage Server or {holders}"


def _rules_of(plan: Plan, table: TablePlan) -> Rules:
    """A table's rules in a new casino, whose first table decides any money that is not set."""
    chosen = plan.casino.get("money", "auto")
    if chosen == "auto":
        chosen = money.of_rules(build_rules(plan.tables[0].settings)) or chosen
    return money.rules_under(chosen, table.settings)


async def describe_minting(plan: Plan, known: Mapping[str, Rules]) -> list[str]:
    """Warn of the file's tables at which players can mint cash. A run logs the same lines.

    `known` has the rules of those that a run has opened, by name.
    """
    found = []
    with closing(Coach()) as coach:
        for table in plan.tables:
            rules = known.get(table.name) or _rules_of(plan, table)
            found += [
                f"Table {table.name}: {each}" for each in await minting.warnings(coach, rules)
            ]
    return found


def _in_words(admin: str) -> str:
    kind, _, name = admin.partition(":")
    return f"{admin} (whoever is logged in to services as {name})" if kind == "account" else admin


async def _try_connecting(config: Config) -> int:
    """Try each platform for real, printing each finding as it comes. Returns 1 if any fails."""
    set_up_logging("error")  # The adapters' warnings would only repeat the findings.
    print("Connecting:", flush=True)
    failures = 0
    async for finding in _findings(config):
        failures += not finding.ok
        remedy = f" {finding.remedy}" if finding.remedy else ""
        line = f"{'ok' if finding.ok else 'FAILED':<6} {finding.text.rstrip('.')}.{remedy}"
        print(f"  {printable(line)}", flush=True)
    print(f"Failed checks: {failures}." if failures else "Every check passed.")
    return 1 if failures else 0


async def _findings(config: Config) -> AsyncIterator[Finding]:
    places = [channel for table in config.plan.tables for channel in table.channels]
    try:
        places += opened_from_chat(config.database)
        if isinstance(config.database, PostgresUrl):
            yield Finding(True, f"{config.database} can be read")
    except StartError as error:
        yield Finding(False, str(error), "Tables opened from chat were not tried.")
    if config.at_terminal:
        yield Finding(False, "No platform is set up", "Set DISCORD_TOKEN, or add [[irc]] or --irc.")
        return
    outlets = {place: outlet_of(place) for place in places}
    large = (t for t in config.plan.tables if build_rules(t.settings).seats > ORDINARY_SEATS)
    crowded = [channel for table in large for channel in table.channels]
    for network in config.networks:
        from bot.adapters import irc_adapter

        theirs = [place for place in outlets if outlets[place] == f"irc:{network.name}"]
        for finding in await irc_adapter.preflight(network, theirs, crowded):
            yield finding
    on_discord = [place for place in outlets if outlets[place] == "discord"]
    if config.discord:
        from bot.adapters import discord_adapter

        for finding in await discord_adapter.preflight(config.discord, on_discord):
            yield finding
    elif on_discord:
        yield Finding(False, "There are tables on Discord, but no token", "Set DISCORD_TOKEN.")
