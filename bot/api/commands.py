"""The public face of a command: enough to parse it, document it and make it a slash command."""

from dataclasses import dataclass
from enum import Enum


class Role(Enum):
    ANYONE = "anyone"
    OWNER = "the table's owner"
    OPERATOR = "admins, and channel operators if the casino allows"
    ADMIN = "admins"


class ArgKind(Enum):
    WORD = "word"
    PERSON = "person"
    """A name, or an identity where the platform has mentions."""
    TEXT = "text"
    """The rest of the line."""
    LINK_CODE = "link code"
    """A word that stands for the person to whom it was issued."""


@dataclass(frozen=True, slots=True)
class Arg:
    name: str
    about: str
    kind: ArgKind = ArgKind.WORD
    required: bool = False
    choices: tuple[str, ...] = ()
    """If given, the only values."""
    suggested: bool = False
    """`TableService.suggest` has completions for it."""
    any_length: bool = False
    """However long it is, the handler has a more useful answer than "too long"."""
    recorded: bool = True
    """It goes into the record of an admin's act, which `forget` does not clean."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    """One word, or two for the `admin` and `own` groups."""
    group: str
    about: str
    args: tuple[Arg, ...] = ()
    aliases: tuple[str, ...] = ()
    """An alias may fix the arguments, as in `decline=no`."""
    role: Role = Role.ANYONE

    @property
    def usage(self) -> str:
        words = [self.name]
        for arg in self.args:
            word = "|".join(arg.choices) if 0 < len(arg.choices) <= 4 else arg.name.upper()
            words.append(word if arg.required else f"[{word}]")
        return " ".join(words)
