"""The public face of a command: enough to parse it, document it and make it a slash command."""

from dataclasses import dataclass
from enum import Enum

from bot.api.phrase import Phrase, Template, keyed

_WORDS = Template("{words:words}")
_CAPITALS = Template("{label:capitals}")
_OPTIONAL = Template("[{word}]")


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
    """If there are any, no other value is accepted."""
    suggested: bool = False
    """True if `TableService.suggest` may have completions for it."""
    any_length: bool = False
    """True to skip the limit on length, because the handler has a better answer than "too long"."""
    as_typed: bool = False
    """True to keep a word's punctuation, because it may turn out to be part of a name or a text."""
    recorded: bool = True
    """False to keep it out of the record of an admin's act, which `forget` cannot erase."""
    logged: bool = False
    """True to post it in the log channel even if it is not `recorded`."""
    picks: tuple[str, ...] = ()
    """The pickers, `role` or `channel`, that a platform may offer to fill it in."""


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    """One word, or two for a command in a family such as `admin` or `own`."""
    about: str
    topic: str
    """Where help lists it. Nothing else may depend on this."""
    args: tuple[Arg, ...]
    aliases: tuple[str, ...]
    """An alias may fix the arguments, as in `decline=no`."""
    role: Role = Role.ANYONE

    is_play: bool = False
    """It is a bet or a move. A limit on commands must let it through, as a clock is running."""
    at_table: bool = False
    """It is a bet, a move or a change of seats."""
    about_hand: bool = False
    """Its answer belongs beside the sender's cards, where a message of its own would cover them."""
    public_answer: bool = False
    """Its answer holds no secret, even when it is sent privately to keep a channel quiet."""

    deals_privately: bool = False
    """It deals a private hand, so it works even where the channel's table cannot be shown."""
    fallback: str | None = None
    """The command to run in its place if the channel's table cannot be shown."""
    opens_table: bool = False
    """It opens a table in the channel in which it is given."""
    needs_channels: bool = False
    """It may reach a table in another channel, so its request must have `Who.channels`."""
    redraws: bool = False
    """It only shows a table again."""
    quits: bool = False
    """Its sender has finished playing, so a program that serves one person may end."""
    introduces: bool = False
    """Without arguments it introduces the bot, and a platform may add its own notices."""

    under: str = ""
    """The row that holds it, on a platform whose picker has too few rows for every command."""
    choice: str = ""
    """The word that chooses it under that row. The command without one opens the row's card."""
    is_switch: bool = False
    """It is a variant of the row's own command, with the same arguments. `choice` names it."""

    @property
    def opens_card(self) -> bool:
        return bool(self.under) and not self.choice

    @property
    def gives_link_code(self) -> bool:
        """Whether its answer may hold a code that lets its reader take the sender's record."""
        return any(arg.kind is ArgKind.LINK_CODE for arg in self.args)

    def description(self, arg: Arg | None = None) -> Phrase:
        """Return the `about` of the command, or of one of its arguments, as a phrase."""
        if arg is None:
            return keyed(f"command.{self.name}", self.about)()
        return keyed(f"command.{self.name}.{arg.name}", arg.about)()

    def label(self, arg: Arg) -> Phrase:
        """What a form calls one of its arguments."""
        return keyed(f"argument.{arg.name}", arg.name.capitalize())()

    def syntax(self) -> Phrase:
        """How it is typed, with a word in capitals for each thing that is filled in."""
        return _WORDS(words=[self.name, *map(self._placeholder, self.args)])

    def _placeholder(self, arg: Arg) -> Phrase | str:
        is_listed = 0 < len(arg.choices) <= 4
        word = "|".join(arg.choices) if is_listed else _CAPITALS(label=self.label(arg))
        return word if arg.required else _OPTIONAL(word=word)
