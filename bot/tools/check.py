"""`holecard check`: what would start."""

from collections.abc import Iterator

from bot.api.amounts import format_money
from bot.api.language import AUTO
from bot.config import Config
from bot.engine.rules import DEFAULT_PRESET
from bot.languages.library import Library
from bot.persistence.files import require_place
from bot.settings.fields import build_rules, shown
from bot.tools import admins


def describe(config: Config) -> Iterator[str]:
    require_place(config.database)
    yield "The settings are valid. Holecard would start:"
    yield f"  database {config.database.name} in {config.database.resolve().parent}"
    yield f"  daily backups in {config.backups.resolve()}" if config.backups else "  no backups"
    for network in config.networks:
        security = "TLS" if network.tls else "no TLS"
        login = f"{network.login} login" if network.password else "no login"
        place = f"{network.host} port {network.port}"
        yield f"  IRC {network.name}: {network.nick} on {place}, {security}, {login}"
    if config.discord:
        yield "  Discord, with the token in DISCORD_TOKEN"
    yield from (f"  {line}" for line in admins.describe(config))
    for table in config.plan.tables:
        rules = build_rules(table.settings)
        limits = f"{format_money(rules.min_bet)}-{format_money(rules.max_bet)}"
        preset = table.settings.get("rules", DEFAULT_PRESET)
        usual = shown(build_rules({"rules": preset}))
        changes = [
            f"{key} {text}"
            for key, text in shown(rules).items()
            if text != usual[key] and key not in ("min_bet", "max_bet")
        ]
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
    for warning in (*config.warnings, *library.problems, *_missing_languages(config, library)):
        yield f"Note: {warning}"


def _missing_languages(config: Config, library: Library) -> Iterator[str]:
    sections = (config.plan.casino, *(table.settings for table in config.plan.tables))
    for code in sorted({settings.get("language", AUTO).lower() for settings in sections} - {AUTO}):
        if not library.nearest(code):
            yield f"There is no catalogue for the language {code}, so English will be used."
