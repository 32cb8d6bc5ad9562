"""TOML as editors save it, and the errors that name where a setting is wrong."""

import contextlib
import re
import tomllib
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

from bot.api.plan import StartError
from bot.settings.values import SettingError, normal_key, unknown_key
from bot.text_files import FileText, to_text

Section = dict[str, Any]

MOST_BYTES = 1_000_000
MOST_LEVELS = 20

_CAPITAL_FLAG = re.compile(r"^([^#\"'\n=]*=[ \t]*)(true|false)(?=[ \t]*(?:#|$))", re.I | re.M)
_STRING_OR_COMMENT = re.compile(
    r'"""[\s\S]*?"""|' r"'''[\s\S]*?'''|" r""""(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|#.*"""
)
_HINTS = {
    "[“”‘’]": '. Use straight quotes (").',
    r"\\": ". Put a path with backslashes in 'single quotes'.",
    r"=\s*\d+,\d": ". Write numbers with a decimal point and no separators.",
    r"=\s*[^\s\"'\[]": '. Text needs "quotes".',
}


def read_text(path: Path) -> FileText:
    """The text of a file of settings, with every line ended by a newline alone."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise ValueError(f"a file of settings has at most {MOST_BYTES:,} bytes")
        text, guessed = to_text(data)
        if "\0" in text:
            raise ValueError("this is not UTF-8 text; save the file as UTF-8")
    except OSError as error:
        raise StartError(f"{path}: {error.strerror}") from None
    except ValueError as error:
        raise StartError(f"{path}: {error}") from None
    return FileText(re.sub(r"\r\n?", "\n", text).rstrip("\x1a"), guessed)


def may_be_misread(path: Path, line: int) -> StartError:
    """The error for a value that depends on which Windows code page the file was saved in."""
    return StartError(
        f"{path}: line {line} is not UTF-8, so its letters could be misread; save the file as UTF-8"
    )


def read_toml(path: Path) -> Section:
    text, guessed = read_text(path)
    for found in _STRING_OR_COMMENT.finditer(text) if guessed else ():
        if not (found[0].isascii() or found[0].startswith("#")):
            raise may_be_misread(path, text.count("\n", 0, found.start()) + 1)
    text = _CAPITAL_FLAG.sub(lambda found: found[1] + found[2].lower(), text.replace("\xa0", " "))
    if is_too_deep(text):
        raise StartError(f"{path}: settings are nested at most {MOST_LEVELS} deep")
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise StartError(f"{path}: not valid TOML: {error}{_likely_cause(text, error)}") from None


def is_too_deep(text: str) -> bool:
    """Whether TOML or JSON is nested so deeply that its parser could run out of stack or time."""
    structure = _STRING_OR_COMMENT.sub("", text)
    steps = (1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", structure))
    dots = (part.count(".") for part in re.split(r"[=,\n]", structure))
    return any(levels > MOST_LEVELS for levels in chain(accumulate(steps), dots))


def _likely_cause(text: str, error: ValueError) -> str:
    """A hint about a line that is not TOML. It never quotes the line, which may hold a password."""
    found = re.search(r"at line (\d+)", str(error))
    line = text.split("\n")[int(found[1]) - 1 if found else -1]
    return next((hint for sign, hint in _HINTS.items() if re.search(sign, line)), "")


@contextlib.contextmanager
def within(where: str) -> Iterator[None]:
    """Say where a bad setting stands. Nested, it gives `file: [[table]] main: key: cause`."""
    try:
        yield
    except (SettingError, StartError) as error:
        raise StartError(f"{where}: {error}") from None


def section(key: str, raw: object) -> Section:
    """A TOML table with its keys in normal form."""
    if not isinstance(raw, dict):
        raise SettingError(key, f"must be a section, headed [{key}]")
    found: Section = {}
    for name, value in raw.items():
        if normal_key(name) in found:
            raise SettingError(name, "is given twice")
        found[normal_key(name)] = value
    return found


def sections(key: str, file: Section) -> list[Section]:
    """The sections of one name, whether `[[key]]` is written several times or `[key]` once."""
    raw = file.get(key, [])
    return [section(f"[{key}]", each) for each in (raw if isinstance(raw, list) else [raw])]


def require_known(settings: Section, known: Sequence[str]) -> None:
    for key in settings:
        if key not in known:
            raise unknown_key(key, known)
