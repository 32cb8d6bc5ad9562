"""`holecard check --connect`: try each platform for real, and say what works."""

from collections.abc import AsyncIterator

from bot.api.keys import outlet_of, viewer_of
from bot.api.phrase import printable
from bot.api.plan import StartError
from bot.api.ports import Finding
from bot.config import Config
from bot.engine.rules import ORDINARY_SEATS
from bot.persistence.overview import opened_from_chat
from bot.settings.fields import build_rules


async def report(config: Config) -> bool:
    """Print each finding as it comes. Returns whether all is well."""
    print("Connecting:", flush=True)
    failures = 0
    async for finding in _findings(config):
        failures += not finding.ok
        remedy = f" {finding.remedy}" if finding.remedy else ""
        line = f"{'ok' if finding.ok else 'FAILED':<6} {finding.text.rstrip('.')}.{remedy}"
        print(f"  {printable(line)}", flush=True)
    print(f"Failed checks: {failures}." if failures else "Every check passed.")
    return not failures


def _with_large_tables(config: Config) -> list[str]:
    large = (t for t in config.plan.tables if build_rules(t.settings).seats > ORDINARY_SEATS)
    return [channel for table in large for channel in table.channels]


async def _findings(config: Config) -> AsyncIterator[Finding]:
    if config.at_terminal:
        yield Finding(False, "No platform is set up", "Set DISCORD_TOKEN, or add [[irc]] or --irc.")
        return
    places = [channel for table in config.plan.tables for channel in table.channels]
    try:
        places += opened_from_chat(config.database)
    except StartError as error:
        yield Finding(False, str(error), "Tables opened from chat were not tried.")
    channels: dict[str, list[str]] = {}
    for place in dict.fromkeys(places):
        if viewer_of(place) is None:
            channels.setdefault(outlet_of(place), []).append(place)
    for network in config.networks:
        from bot.adapters import irc_adapter

        theirs = channels.get(f"irc:{network.name}", [])
        for finding in await irc_adapter.preflight(network, theirs, _with_large_tables(config)):
            yield finding
    if config.discord:
        from bot.adapters import discord_adapter

        for finding in await discord_adapter.preflight(config.discord, channels.get("discord", [])):
            yield finding
    elif "discord" in channels:
        yield Finding(False, "There are tables on Discord, but no token", "Set DISCORD_TOKEN.")
