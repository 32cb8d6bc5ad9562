"""The whole configuration of one run."""

import contextlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from os.path import expanduser
from pathlib import Path

from bot.api.address import Address, read_address
from bot.api.keys import TERMINAL_CHANNEL, irc_channel, outlet_of
from bot.api.ownership import Ownership
from bot.api.plan import NetworkPlan, Plan, StartError, TablePlan
from bot.config import Config, DiscordSettings, General, IrcNetwork, Monitoring
from bot.config_file import command_line, networks, plans, shards
from bot.config_file.environment import discord_token
from bot.config_file.text import Section, read_toml, require_known, section, sections, within
from bot.settings.fields import amend, declared
from bot.settings.values import FLAG, SettingError, read_value

DEFAULT_FILE = Path("config.toml")
MONITORING_VARIABLE = "HOLECARD_MONITORING"

_SECTIONS = ("discord", "irc", "casino", "table", "shared_casino", "counts", "monitoring")
_TERMINAL_DEFAULTS = {"gather_seconds": "0", "solo_seconds": "3600"}


def load(
    file: Path | None,
    urls: Sequence[str],
    database: Address | None,
    environ: Mapping[str, str],
    admins: Sequence[str] = (),
) -> Config:
    """Read all settings. A bad one raises a StartError that names its file, key and cause."""
    with _opened(file) as (file, raw):
        general = _general(raw)
        database = database or _database(general, file.parent)
        found = _networks(raw, file.parent, environ)
    filed = set(found)
    with within("--irc"):
        extra = [command_line.add_address(found, url, environ) for url in urls]
    with within("--admin"):
        named = list(dict.fromkeys(network.name for network in extra) or found)
        for who in admins:
            command_line.add_admin(found, named, who)
    with within(str(file)):
        tables = plans.tables(raw, found)
        tables += _tables_for_addresses(extra, tables)
        with within("[discord]"):
            discord = _discord(section("discord", raw.get("discord", {})), environ)
            own_shards = shards.chosen(discord, environ, alone=isinstance(database, Path))
        casino, shared, counts = plans.casino(raw), plans.shared(raw, found), plans.counts(raw)
        known = {f"irc:{name}": NetworkPlan(n.host, bool(n.admins)) for name, n in found.items()}
        outlets = frozenset([*known, "discord"] if discord.token else known)
        warnings = tuple(_warnings(raw, tables, outlets, found.values()))
        warnings += _backup_warnings(general, database)
        monitoring = _monitoring(raw, environ)
    if not outlets:
        settings = {**_TERMINAL_DEFAULTS, **(tables[0].settings if tables else {})}
        tables = [TablePlan("Terminal", (TERMINAL_CHANNEL,), settings)]
        outlets = frozenset({"terminal"})
    languages = file.parent / expanduser(general.languages) if general.languages else None
    plan = Plan(tuple(tables), casino, shared, outlets, known, counts, languages)
    own_shards = own_shards if discord.token else None
    if isinstance(database, Path):
        plan = replace(plan, ownership=Ownership(shards=own_shards))
    else:
        # Processes that take their shards from the environment are reading the same file.
        divided = [f"irc:{name}" for name in filed if environ.get(shards.SHARDS_VARIABLE)]
        with within(str(file)):
            plan = shards.own_part(plan, own_shards, divided)
    return Config(
        database=database,
        backups=_backups(general, file.parent, database),
        log_level=general.log_level,
        networks=tuple(each for name, each in found.items() if f"irc:{name}" in plan.networks),
        discord=discord if discord.token else None,
        monitoring=monitoring,
        plan=plan,
        warnings=warnings,
    )


def database_of(file: Path | None) -> Address:
    """Read only where the database is, so that tools work without the bot's passwords."""
    with _opened(file) as (file, raw):
        return _database(_general(raw), file.parent)


def monitoring_of(file: Path | None, environ: Mapping[str, str]) -> Monitoring | None:
    """Read only `[monitoring]`, so that `holecard health` works without the bot's passwords."""
    with _opened(file) as (file, raw):
        return _monitoring(raw, environ)


def _database(general: General, folder: Path) -> Address:
    address = read_address(general.database)
    return folder / expanduser(general.database) if isinstance(address, Path) else address


def _backup_warnings(general: General, database: Address) -> tuple[str, ...]:
    """Warn an operator who has asked for backups, and so may be counting on them."""
    if isinstance(database, Path) or not general.backups or not _backups(general, Path(), Path()):
        return ()
    return (
        "backups is set, but Holecard makes no backups of PostgreSQL. Schedule pg_dump, and remove "
        "the setting.",
    )


def _backups(general: General, folder: Path, database: Address) -> Path | None:
    if not isinstance(database, Path):
        return None
    try:
        wanted = FLAG.parse(general.backups or "true")
    except ValueError:
        return folder / expanduser(general.backups)
    return database.resolve().parent / "backups" if wanted else None


def _monitoring(raw: Section, environ: Mapping[str, str]) -> Monitoring | None:
    with within("[monitoring]"):
        monitoring = amend(Monitoring(), section("monitoring", raw.get("monitoring", {})))
    asked = read_value(MONITORING_VARIABLE, FLAG, environ.get(MONITORING_VARIABLE) or "false")
    return monitoring if asked or "monitoring" in raw else None


@contextlib.contextmanager
def _opened(given: Path | None) -> Iterator[tuple[Path, Section]]:
    file = given or DEFAULT_FILE
    raw = read_toml(file) if given or file.exists() else {}
    with within(str(file)):
        yield file, section("", raw)


def _general(raw: Section) -> General:
    top = {key: value for key, value in raw.items() if key not in _SECTIONS}
    require_known(top, [*declared(General), *_SECTIONS])
    if "database" in top:
        with within("database"):  # The usual error for a bad value would quote a password in it.
            written = top["database"]
            if not isinstance(written, str | int | float):
                raise StartError("must be a file name or a postgresql:// URL, in quotes")
            read_address(str(written))
    return amend(General(), top)


def _tables_for_addresses(extra: list[IrcNetwork], tables: list[TablePlan]) -> list[TablePlan]:
    """A table for each channel of an `--irc` address that has none among `tables`."""
    taken = {channel for table in tables for channel in table.channels}
    one_network = len({network.name for network in extra}) == 1
    added = {
        key: TablePlan(name if one_network else f"{name} on {network.name}", (key,))
        for network in extra
        for name in network.channels
        if (key := irc_channel(network.name, name)) not in taken
    }
    return list(added.values())


def _networks(raw: Section, folder: Path, environ: Mapping[str, str]) -> dict[str, IrcNetwork]:
    found: dict[str, IrcNetwork] = {}
    for position, settings in enumerate(sections("irc", raw), 1):
        with within(f"[[irc]] {settings.get('name', position)}"):
            network = networks.from_section(settings, folder, environ)
        if found.setdefault(network.name, network) is not network:
            raise StartError(f"[[irc]] {network.name}: name: two networks have this name")
    return found


def _discord(settings: Section, environ: Mapping[str, str]) -> DiscordSettings:
    if "token" in settings:
        raise SettingError("token", "is not kept here; set DISCORD_TOKEN in the environment")
    return replace(amend(DiscordSettings(), shards.as_text(settings)), token=discord_token(environ))


def _warnings(
    raw: Section, tables: list[TablePlan], outlets: frozenset[str], found: Collection[IrcNetwork]
) -> list[str]:
    """Warnings about what will not start or is unsafe. Raises StartError if nothing would start."""
    wanted = {outlet_of(channel) for table in tables for channel in table.channels}
    if not outlets and "discord" in wanted:
        raise StartError("the tables are on Discord, but DISCORD_TOKEN is not set")
    for table in tables:
        if outlets and not table.channels:
            raise StartError(f"[[table]] {table.name}: channels: is missing")
    missing = "discord" not in outlets and ("discord" in raw or "discord" in wanted)
    warnings = ["DISCORD_TOKEN is not set, so Discord is left out."] if missing else []
    warnings += [text for network in found for text in networks.risks(network)]
    return warnings + [
        f"No [[table]] or channels are set for {network.name}, so the bot joins only where an admin"
        " invites it or has opened a table."
        for network in found
        if not network.channels and f"irc:{network.name}" not in wanted
    ]
