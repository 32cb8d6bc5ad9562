"""The variables that hold secrets: the process's own, over those of a `.env` file."""

import io
import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from bot.config_file.text import may_be_misread, read_text
from bot.engine.keyboard import plain

TOKEN_VARIABLE = "DISCORD_TOKEN"
_TOKEN_ELSEWHERE = re.compile(r"(DISCORD_?)?(BOT_?)?TOKEN", re.IGNORECASE)
_FOR_POSTGRES = re.compile(r"PG[A-Z]+$")
_AROUND_TOKEN = "\"'`<> \t\r\n"


def with_dotenv(
    environ: Mapping[str, str], config: Path | None, warn: Callable[[str], None]
) -> dict[str, str]:
    """Reads `.env` in the current folder and, over that, the one beside the config file."""
    filed: dict[str, str] = {}
    for folder in dict.fromkeys([Path(), config.parent if config else Path()]):
        if (folder / ".env").is_file():
            filed |= _read(folder / ".env", warn)
    found = filed | dict(environ)
    if TOKEN_VARIABLE not in found:
        for name in filter(_TOKEN_ELSEWHERE.fullmatch, filed):
            warn(f".env sets {name}, but Discord's token is read from {TOKEN_VARIABLE}")
    return found


def pass_on_to_postgres(environ: Mapping[str, str]) -> None:
    """Put PGPASSWORD and its like into the process's environment, where the driver looks."""
    os.environ.update({name: text for name, text in environ.items() if _FOR_POSTGRES.match(name)})


def _read(path: Path, warn: Callable[[str], None]) -> dict[str, str]:
    """Read a `.env` file. Nothing is substituted, since a `$` in a password names no variable."""
    found = {}
    text, guessed = read_text(path)
    if not guessed:  # In another code page, this byte could be a letter.
        text = text.replace("\N{NO-BREAK SPACE}", " ")
    for entry in parse_stream(io.StringIO(text)):
        written = entry.original.string  # It starts with any blank lines before the entry.
        line = entry.original.line + written.removesuffix(written.lstrip()).count("\n")
        if entry.key and entry.value is not None:
            if guessed and not (entry.value + written.partition(" #")[0]).isascii():
                raise may_be_misread(path, line)
            found[entry.key] = entry.value
        elif entry.key or entry.error:
            warn(f"{path}: line {line} is skipped, as it is not NAME=VALUE")
    return found


def discord_token(environ: Mapping[str, str]) -> str:
    """The bot's token, without the quotes or labels that people paste along with it.

    >>> discord_token({"DISCORD_TOKEN": ' "Bot a.b.c" '})
    'a.b.c'
    """
    token = plain(environ.get(TOKEN_VARIABLE, ""))
    for before in (f"{TOKEN_VARIABLE}=", "Bot "):
        token = token.strip(_AROUND_TOKEN).removeprefix(before)
    return token.strip(_AROUND_TOKEN)
