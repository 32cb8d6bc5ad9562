"""Write the tables of docs/commands.md and docs/settings.md from the declarations.

Run it with the project's Python after changing a command or a rule. A test fails until you do.
"""

from itertools import groupby
from pathlib import Path

from bot.api.commands import Command, Role
from bot.casino.stored.settings import CasinoSettings
from bot.commands.registry import COMMANDS, DECLARED
from bot.engine.rules import PRESETS, Rules
from bot.settings.fields import declared, shown

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- From here on, written by scripts/reference.py. -->\n"


def table(*rows: list[str]) -> str:
    header, *body = ("| " + " | ".join(c.replace("|", r"\|") for c in row) + " |" for row in rows)
    return "\n".join([header, "|" + " --- |" * len(rows[0]), *body]) + "\n"


def command_row(command: Command) -> list[str]:
    args = [f"`{arg.name.upper()}`: {arg.about}." for arg in command.args if not arg.choices]
    who = [f"For {command.role.value}."] if command.role is Role.OPERATOR else []
    who += ["Moderators may use it."] if DECLARED[command.name].moderators else []
    aliases = [
        f"`{alias.replace('=', '` (')}{')' if '=' in alias else '`'}" for alias in command.aliases
    ]
    return [
        f"`{command.syntax()}`",
        ", ".join(aliases),
        " ".join([f"{command.about}.", *args, *who]),
    ]


def commands() -> str:
    return "".join(
        f"\n## {group.capitalize()}\n\n"
        + table(["command", "also", "does"], *map(command_row, same))
        for group, same in groupby(COMMANDS, lambda command: command.group)
    )


def settings() -> str:
    presets = {name: shown(rules) for name, rules in PRESETS.items()}
    casino = shown(CasinoSettings())
    rule_rows = [
        [f"`{key}`", about, str(kind.accepts), presets["chatjack"][key]]
        for key, (kind, about) in declared(Rules).items()
    ]
    preset_rows = [
        [f"`{key}`", *(values[key] for values in presets.values())]
        for key in declared(Rules)
        if len({values[key] for values in presets.values()}) > 1
    ]
    casino_rows = [
        [f"`{key}`", about, str(kind.accepts), casino[key]]
        for key, (kind, about) in declared(CasinoSettings).items()
    ]
    header = ["key", "sets", "takes", "default"]
    return (
        f"\n## Table settings\n\n{table(header, *rule_rows)}"
        "\n## Presets\n\nOnly the keys in which they differ.\n\n"
        f"{table(['key', *presets], *preset_rows)}"
        f"\n## Casino settings\n\n{table(header, *casino_rows)}"
    )


def pages() -> dict[Path, str]:
    generated = {DOCS / "commands.md": commands(), DOCS / "settings.md": settings()}
    return {
        path: path.read_text("utf-8").partition(MARK)[0] + MARK + text
        for path, text in generated.items()
    }


if __name__ == "__main__":
    for page, content in pages().items():
        page.write_text(content, "utf-8")
