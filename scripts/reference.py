"""Write the pages of docs/reference from the code's own declarations.

Run it with the project's Python after changing a command, a setting, a flag or a limit. A test
fails until you do.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from bot.adapters.discord_support.client.connection import REQUESTS_PER_SECOND
from bot.adapters.discord_support.receiving.runner import COMMANDS_PER_MINUTE, SHARES_PER_MINUTE
from bot.adapters.discord_support.receiving.typed import REFUSALS_PER_MINUTE
from bot.adapters.discord_support.sending.outbox import QUEUE_LIMIT
from bot.adapters.discord_support.ui.picker import slash_form
from bot.api.commands import Command, Role
from bot.casino.news_queue import MOST_UNTOLD
from bot.casino.play.seating import MAX_WATCHERS
from bot.casino.play.shoes import MAX_SEEDS
from bot.casino.play.waiting import MAX_WAITING
from bot.casino.shop import selling
from bot.casino.stored.settings import FORMATS, CasinoSettings
from bot.casino.tournaments import signup
from bot.cli import parser
from bot.commands import typed_lengths
from bot.commands.leaderboards import MOST_PAGES
from bot.commands.managing import moderation
from bot.commands.managing.admin_table import MAX_TABLES
from bot.commands.managing.grants import MAX_GRANT
from bot.commands.members.personal import MAX_MESSAGE
from bot.commands.playing.fairness import MAX_SEED
from bot.commands.registry import COMMANDS, DECLARED
from bot.commands.shop import terms
from bot.config_file.text import MOST_BYTES, MOST_LEVELS
from bot.engine.money import CHIP
from bot.engine.rules import DEFAULT_PRESET, MOST_SEATS, PRESETS, Rules
from bot.languages import catalogue
from bot.limits import MOST_LISTED
from bot.render import words
from bot.service.cleaning import MAX_ARGUMENTS, MAX_NAME
from bot.service.requests import MAX_REQUESTS
from bot.settings.fields import build_rules, declared, shown
from bot.tools.batch import LONGEST_LINE
from bot.tools.export import COLUMNS
from bot.tools.importing import records
from bot.tools.importing.amounts import MAX_AMOUNT

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
NOTICE = "<!-- Written by scripts/reference.py. Do not edit. -->"


def table(header: list[str], rows: Iterable[list[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in lines)


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def commands() -> Iterator[str]:
    yield "# Commands"
    yield (
        "Words in capitals are for you to fill in, and those in brackets may be left out. "
        "[The players' guide](../players.md#typing-commands) says how to write amounts and names. "
        "In parentheses are a command's aliases, and its slash command if that has another name. "
        "An argument is explained where it first appears."
    )
    explained: set[str] = set()
    for topic, title in words.help.TOPICS.items():
        if entries := [command_entry(each, explained) for each in COMMANDS if each.topic == topic]:
            yield f"## {title()}"
            yield bullets(entries)


def command_entry(command: Command, explained: set[str]) -> str:
    aliases = [
        f"`{alias}` for `{fixed}`" if fixed else f"`{alias}`"
        for alias, _, fixed in (each.partition("=") for each in command.aliases)
    ]
    if (in_picker := slash_form(command)) != f"/{command.name}":
        aliases.append(f"`{in_picker}`")
    also = f" ({', '.join(aliases)})" if aliases else ""
    sentences = [f"`{command.syntax()}`{also}: {command.about}."]
    if command.role is Role.OPERATOR:
        sentences.append("Channel operators may be allowed to use it.")
    if DECLARED[command.name].moderators:
        sentences.append("Moderators may use it.")
    args = [f"\n  - `{arg.name.upper()}`: {arg.about}." for arg in command.args if not arg.choices]
    new = [arg for arg in args if arg not in explained]
    explained.update(new)
    return " ".join(sentences) + "".join(new)


def settings() -> Iterator[str]:
    yield "# Settings"
    yield (
        "Admins [change these from chat](../admins.md#changing-settings), and operators in the "
        "config file. [config.example.toml](../../config.example.toml) has the file's other keys."
    )
    presets = {name: shown(build_rules({"rules": name})) for name in PRESETS}
    yield "## Table settings"
    yield settings_table(Rules, presets[DEFAULT_PRESET])
    yield "## Presets"
    yield f"The defaults above are the preset `{DEFAULT_PRESET}`. The others change these keys:"
    yield differences(presets, DEFAULT_PRESET)
    formats = {name: shown(CasinoSettings.read({"format": name})) for name in FORMATS}
    default_format = CasinoSettings().format
    yield "## Casino settings"
    yield settings_table(CasinoSettings, formats[default_format])
    yield "## Season formats"
    yield f"The defaults above are the format `{default_format}`. Choosing another changes these:"
    yield differences(formats, default_format)


def settings_table(declaring: type, defaults: Mapping[str, str]) -> str:
    rows = (
        [f"`{key}`", about, str(kind.accepts), defaults[key]]
        for key, (kind, about) in declared(declaring).items()
    )
    return table(["Key", "Meaning", "Values", "Default"], rows)


def differences(choices: Mapping[str, Mapping[str, str]], default: str) -> str:
    """List each choice with the settings in which it differs from the default one."""
    usual = choices[default]
    return bullets(
        f"**{name}**: " + code(f"{key} {text}" for key, text in own.items() if text != usual[key])
        for name, own in choices.items()
        if name != default
    )


def command_line() -> Iterator[str]:
    main = parser()
    tools = next(each.choices for each in main._actions if isinstance(each.choices, dict))
    flags = {name: [flag_entry(each) for each in arguments(tool)] for name, tool in tools.items()}
    uses = Counter(entry for entries in flags.values() for entry in entries)
    yield "# The command line"
    yield f"{main.description} An error exits with 1, and wrong usage with 2."
    yield "These flags mean the same for every command that takes them:"
    yield bullets(entry for entry, times in uses.items() if times > 1)
    for name, tool in tools.items():
        shared = [each for each in arguments(tool) if uses[flag_entry(each)] > 1]
        takes = f" It takes {code(each.option_strings[0] for each in shared)}." if shared else ""
        yield f"## holecard {name}"
        yield f"{tool.description[0].upper()}{tool.description[1:]}.{takes}"
        if own := [entry for entry in flags[name] if uses[entry] == 1]:
            yield bullets(own)
    yield "## Exported columns"
    yield bullets(f"**{what}**: {code(columns.split())}" for what, columns in COLUMNS.items())


def arguments(tool: argparse.ArgumentParser) -> list[argparse.Action]:
    return [each for each in tool._actions if each.dest != "help"]


def flag_entry(flag: argparse.Action) -> str:
    value = flag.metavar or "|".join(flag.choices or ()) or flag.dest.upper()
    usage = " ".join([*flag.option_strings, *([] if flag.nargs == 0 else [str(value)])])
    return f"`{usage}`: {flag.help}" if flag.help else f"`{usage}`"


LIMITS: dict[str, dict[str, int]] = {
    "Commands": {
        "Characters in a command's arguments": MAX_ARGUMENTS,
        "Characters in a `say` or `whisper`": MAX_MESSAGE,
        "Characters kept of a player's name": MAX_NAME,
        "Pages of `top`": MOST_PAGES,
        "Seeds for one shoe": MAX_SEEDS,
        "Characters in a seed": MAX_SEED,
        "Chips in one grant": MAX_GRANT // CHIP,
        "Days in a timed ban, or that an item from the shop lasts": typed_lengths.MOST_DAYS,
        "Items in a shop": selling.MOST_ITEMS,
        "Characters in a title": terms.LONGEST_TITLE,
        "Characters in a banned mask": moderation.MAX_MASK_LENGTH,
        "Commands that the bot handles at once": MAX_REQUESTS,
    },
    "Tables and casinos": {
        "Tables opened from chat in one casino": MAX_TABLES,
        "Banned masks in one casino": moderation.MAX_MASKS,
        "Seats at a table, or entrants in a tournament": MOST_SEATS,
        "Days until a tournament starts": signup.MOST_DAYS,
        "Tournaments that can be planned at one table": signup.MOST_AT_A_TABLE,
        "People on a waiting list": MAX_WAITING,
        "Watchers of a table, before the earliest is dropped": MAX_WATCHERS,
        "Undelivered announcements, before the oldest is dropped": MOST_UNTOLD,
    },
    "Discord": {
        "One person's commands a minute, apart from bets and moves": COMMANDS_PER_MINUTE,
        "Refusals a minute for one person, before the bot goes silent": REFUSALS_PER_MINUTE,
        "One person's posts with Share a minute": SHARES_PER_MINUTE,
        "Messages waiting for one channel, before the oldest is dropped": QUEUE_LIMIT,
        "The bot's requests a second, before further ones wait": REQUESTS_PER_SECOND,
    },
    "Files": {
        "Bytes in the config file or `.env`": MOST_BYTES,
        "Levels of nesting in the config file or a JSON line": MOST_LEVELS,
        "Channels or counting systems in one setting": MOST_LISTED,
        "Bytes in a translation": catalogue.MAX_BYTES,
        "Characters in a line for `replay` or `advise`": LONGEST_LINE,
        "Bytes in a file to import": records.MAX_BYTES,
        "Balances in a file to import": records.MAX_RECORDS,
        "Columns in a file to import": records.MAX_COLUMNS,
        "Cash imported for one member": MAX_AMOUNT // CHIP,
    },
}


def limits() -> Iterator[str]:
    yield "# Limits"
    yield (
        "Whatever goes past a limit is refused with the reason, unless its line says otherwise. "
        "The limits on IRC are [settings](../operating.md#the-flood-budget)."
    )
    for title, figures in LIMITS.items():
        yield f"## {title}"
        yield bullets(f"{what}: {most:,}" for what, most in figures.items())


def pages() -> dict[Path, str]:
    parts = {
        "commands": commands(),
        "settings": settings(),
        "command-line": command_line(),
        "limits": limits(),
    }
    return {
        FOLDER / f"{name}.md": "\n\n".join([NOTICE, *blocks]) + "\n"
        for name, blocks in parts.items()
    }


if __name__ == "__main__":
    for page, content in pages().items():
        page.write_text(content, "utf-8")
