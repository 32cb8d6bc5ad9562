"""All commands, and the reading of a typed line."""

import re
from functools import lru_cache

from bot.api.commands import ArgKind, Command
from bot.api.requests import Invocation
from bot.commands import (
    admin_casino,
    admin_table,
    coaching,
    fairness,
    money,
    owner,
    personal,
    play,
    records,
    seat,
    table,
)

_GROUPS = (
    seat.GROUP,
    play.GROUP,
    money.GROUP,
    table.GROUP,
    personal.GROUP,
    coaching.GROUP,
    records.GROUP,
    fairness.GROUP,
    owner.GROUP,
    admin_table.GROUP,
    admin_casino.GROUP,
)
DECLARED = {each.command.name: each for group in _GROUPS for each in group.declared}
COMMANDS = tuple(each.command for each in DECLARED.values())

_FAMILIES = {name.split()[0] for name in DECLARED if " " in name}
_SPELLINGS: dict[str, tuple[Command, str]] = {
    alias.partition("=")[0]: (command, alias.partition("=")[2])
    for command in COMMANDS
    for alias in (command.name, *command.aliases)
}
_SHORT = 10
"""Nearly all lines are `hit`, `stand` and a few bets, so lines this short are read once."""
_JOIN_SEAT = re.compile(r"j([0-9])")
_TABLE = re.compile(r"(?:^|\s)@([0-9]{1,9})$")
_WORD = re.compile(r'"([^"]*)"\s*|(\S+)\s*')


def parse(text: str) -> Invocation | None:
    """Read a command without its prefix. None if the first word is not one.

    >>> parse("B 10 @3")
    Invocation(command='bet', args={'amount': '10'}, table=3, seen=None)
    """
    return _parse_short(text) if len(text) <= _SHORT else _parse(text)


def _parse(text: str) -> Invocation | None:
    word, rest = _first_word(text)
    if word in _FAMILIES:
        second, rest = _first_word(rest)
        if f"{word} {second}" not in DECLARED:
            return Invocation("help", {"command": word})
        word = f"{word} {second}"
    if seat_number := _JOIN_SEAT.fullmatch(word):
        word, rest = "join", f"{seat_number[1]} {rest}"
    if word not in _SPELLINGS:
        return None
    command, fixed = _SPELLINGS[word]
    meant = None if any(arg.kind is ArgKind.TEXT for arg in command.args) else _TABLE.search(rest)
    if meant:
        rest = rest[: meant.start()]
    return Invocation(
        command.name, _arguments(command, (fixed or rest).strip()), int(meant[1]) if meant else None
    )


_parse_short = lru_cache(maxsize=256)(_parse)


def _first_word(text: str) -> tuple[str, str]:
    word, rest = [*text.split(maxsplit=1), "", ""][:2]
    return word.lower(), rest.strip()


def _arguments(command: Command, rest: str) -> dict[str, str]:
    """A word or a quoted phrase each. The last takes what is left, so that no word is lost."""
    args = {}
    for arg in command.args:
        word = _WORD.match(rest)
        if word is None:
            break
        if arg.kind is ArgKind.TEXT or (arg is command.args[-1] and word.end() < len(rest)):
            args[arg.name] = rest
            break
        args[arg.name], rest = word[2] or word[1], rest[word.end() :]
    return args
