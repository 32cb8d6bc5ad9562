"""Where each command is in Discord's picker, and how it is written there.

The picker lists every subcommand as a row of its own. So commands that are declared `under` a
row are choices of its `action` option, and the row's `value` option takes their arguments.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.api.commands import Arg, Command

ACTION, VALUE = "action", "value"
_FOR_A_TABLE = re.compile(r".* @[0-9]+")


@dataclass
class Row:
    command: Command
    """What the row does if nothing is chosen."""
    choices: dict[str, Command] = field(default_factory=dict)
    switches: dict[str, Command] = field(default_factory=dict)

    @property
    def args_of_choices(self) -> list[Arg]:
        return [arg for command in self.choices.values() for arg in command.args]


def rows(commands: Iterable[Command]) -> dict[str, Row]:
    """The picker's rows by name. A name of two words, such as `admin open`, is a subcommand."""
    commands = list(commands)
    found = {each.under or each.name: Row(each) for each in commands if not each.choice}
    for command in commands:
        if command.choice:
            row = found[command.under]
            (row.switches if command.is_switch else row.choices)[command.choice] = command
    return found


def slash_form(command: Command, args: str = "") -> str:
    if command.is_switch:
        parts = [command.under, args, f"{command.choice}:True"]
    else:
        parts = [command.under or command.name, command.choice, args]
    return "/" + " ".join(filter(None, parts))


class SlashForms:
    """Rewrites a command as it is typed into what does the same in the picker."""

    def __init__(self, commands: Iterable[Command]) -> None:
        self._meanings: dict[str, tuple[Command, str]] = {}
        for command in commands:
            for alias in (command.name, *command.aliases):
                word, _, fixed = alias.partition("=")
                if word != command.name and command.is_play and command.args and not fixed:
                    # Spelt out, `insure` reads as the opposite of the `decline` beside it.
                    fixed = next(iter(command.args[0].choices), "")
                self._meanings[word] = command, fixed

    def of(self, line: str) -> str:
        """What the picker cannot take gets no slash, and is to be sent to the bot as a message.

        That is a language's own word for a move, or a command with a table's number.
        """
        words = line.split(" ")
        for length in () if _FOR_A_TABLE.fullmatch(line) else (2, 1):
            if meaning := self._meanings.get(" ".join(words[:length])):
                command, fixed = meaning
                return slash_form(command, fixed or " ".join(words[length:]))
        return line
