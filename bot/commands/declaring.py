"""How a command is declared. The service knows no command by name, only by what is said here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields
from typing import Any, Literal, TypedDict, TypeVar, Unpack

from bot.api.commands import Arg, ArgKind, Command, Role
from bot.api.phrase import Phrase
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands.call import Call
from bot.commands.resources import Resources

Handler = Callable[[Call], Reply | Awaitable[Reply]]
"""It checks, then changes, all with no `await`. What is awaited only reads, and runs once the
tables have moved on and everything is committed.
"""
H = TypeVar("H", bound=Handler)
Heard = Callable[[Resources, Request], bool]
Prepare = Callable[[Call], Awaitable[None]]
Awaited = Callable[[Table, Visitor], bool]

CONFIRM = Arg("confirm", "Go ahead", choices=("confirm",))
PLAYER = Arg("player", "A name, or name#number for a namesake", ArgKind.PERSON, required=True)


def always(resources: Resources, request: Request) -> bool:
    return True


def is_asked(table: Table, visitor: Visitor) -> bool:
    return visitor.ask is not None


@dataclass(frozen=True, slots=True)
class Declared:
    command: Command
    handler: Handler
    heard: Heard | None = None
    """Whether it is answered in a channel without a table."""
    why_unheard: Phrase | None = None
    """For a platform that must answer even so, if the cause is other than the lack of a table."""
    awaited: Awaited | None = None
    """In private it goes to where its sender sits: of several casinos, to one where this holds."""
    about_table: bool = False
    """In private its reply names the table, not the casino."""
    tells_place: bool = False
    """Its reply may carry the sender's place in a season that has ended."""
    claims: bool = False
    """An owner's command that anyone may use at a table without an owner."""
    own_hand: bool = False
    """It goes to its sender's private hand, if they have one, even in a table's channel."""
    never_private: bool = False
    """It is for a table that others share, even from someone who has a private hand."""
    for_strangers: bool = False
    """In private, from someone whom no casino knows, it goes to a casino of no community."""
    moderators: bool = False
    """Moderators may use it, besides those whom its role names."""
    despite_ban: bool = False
    """Someone who is banned may use it, where nobody else sees it."""
    prepare: Prepare | None = None
    """Reads from the database what the handler needs, before people are looked up."""

    answers: Literal["bet", "move"] | None = None
    """Someone who types it without the prefix, while this is asked of them, gets a reminder."""

    @property
    def at_table(self) -> bool:
        return self.command.at_table


class Traits(TypedDict, total=False):
    heard: Heard
    why_unheard: Phrase
    awaited: Awaited
    about_table: bool
    tells_place: bool
    claims: bool
    own_hand: bool
    never_private: bool
    for_strangers: bool
    moderators: bool
    despite_ban: bool
    prepare: Prepare
    answers: Literal["bet", "move"] | None
    is_play: bool
    at_table: bool
    about_hand: bool
    public_answer: bool
    deals_privately: bool
    fallback: str
    opens_table: bool
    needs_channels: bool
    redraws: bool
    quits: bool
    introduces: bool


AT_TABLE = Traits(at_table=True, about_hand=True, public_answer=True, about_table=True)
PLAY = AT_TABLE | Traits(is_play=True, answers="move")


class Group:
    """Its role and its traits hold for each command that does not give its own."""

    def __init__(self, name: str, role: Role = Role.ANYONE, **traits: Unpack[Traits]) -> None:
        self._name, self._role, self._traits = name, role, traits
        self.declared: list[Declared] = []

    def command(
        self,
        name: str,
        about: str,
        *args: Arg,
        aliases: str = "",
        role: Role | None = None,
        **traits: Unpack[Traits],
    ) -> Callable[[H], H]:
        given: dict[str, Any] = {**self._traits, **traits}
        public = {each.name: given.pop(each.name) for each in fields(Command) if each.name in given}
        command = Command(
            name, self._name, about, args, tuple(aliases.split()), role or self._role, **public
        )

        def declare(handler: H) -> H:
            self.declared.append(Declared(command, handler, **given))
            return handler

        return declare
