"""Reading a slash command that someone has filled in, as a command with its arguments."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.adapters.discord_support.receiving import slash
from bot.adapters.discord_support.ui import picker
from bot.api.commands import ArgKind


class SlashInput(NamedTuple):
    command: str
    args: dict[str, str]
    focused: str
    """The option that asks for completions, if any."""
    clashing: Sequence[str] = ()
    """Options that were filled in together although they are alternatives for one argument."""
    line: str = ""
    """For a choice under a row: the command with its `value`, to be read as if it were typed."""


def read(data: Mapping[str, Any], rows: Mapping[str, picker.Row]) -> SlashInput:
    """Read a slash command. A name that is no row is kept, since a client may have an old list."""
    given = _as_given(data)
    if (row := rows.get(given.command)) is None:
        return given
    args, command = dict(given.args), row.command
    for name, variant in row.switches.items():
        if args.pop(name, None) == str(True):
            command = variant
    command = row.choices.get(args.get(picker.ACTION, ""), command)
    if not (row.choices and (command.choice or picker.VALUE in args)):
        return given._replace(command=command.name, args=args)
    picked = [
        args.get(arg.name)
        for arg in command.args
        if arg.kind is ArgKind.PERSON or (arg.choices and not command.choice)
    ]
    line = " ".join(filter(None, [command.name, *picked, args.get(picker.VALUE)]))
    return given._replace(command=command.name, args=args, line=line)


def _as_given(data: Mapping[str, Any]) -> SlashInput:
    name, options = data["name"], data.get("options", [])
    if options and options[0]["type"] == slash.SUBCOMMAND:
        name, options = f"{name} {options[0]['name']}", options[0].get("options", [])
    focused = next((option["name"] for option in options if option.get("focused")), "")
    given: dict[str, dict[str, str]] = {}
    for option in options:
        arg, text = _argument(option)
        given.setdefault(arg, {})[option["name"]] = text
    args = {arg: text for arg, texts in given.items() for text in texts.values()}
    clashing = [name for texts in given.values() if len(texts) > 1 for name in texts]
    return SlashInput(name, args, focused, clashing)


def _argument(option: Mapping[str, Any]) -> tuple[str, str]:
    """Return an option's argument and text. What was picked becomes a mention, as if typed."""
    arg, _, kind = option["name"].rpartition("_")
    picked = slash.PICKERS.get(kind)
    if picked and picked.type == option["type"]:
        return arg or picked.usual_arg, picked.mention.format(option["value"])
    return option["name"], str(option["value"]).strip()
