"""How a command is declared. The service knows no command by name, only by what is said here."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypedDict, TypeVar, Unpack

from bot.api.commands import Arg, Command, Role
from bot.api.replies import Reply
from bot.api.requests import Request
from bot.casino.floor import Floor
from bot.casino.table import Table, Visitor
from bot.commands.call import Call

Handler = Callable[[Call], Reply | Awaitable[Reply]]
"""Changes are made at once, with no `await`. What is awaited runs after the commit, to read."""
H = TypeVar("H", bound=Handler)
Heard = Callable[[Floor, Request], bool]
Awaited = Callable[[Table, Visitor], bool]

CONFIRM = Arg("confirm", "Go ahead", choices=("confirm",))


def always(floor: Floor, request: Request) -> bool:
    return True


def is_asked(table: Table, visitor: Visitor) -> bool:
    return visitor.ask is not None


@dataclass(frozen=True, slots=True)
class Declared:
    command: Command
    handler: Handler
    heard: Heard | None = None
    """Whether it is answered in a channel without a table."""
    awaited: Awaited | None = None
    """In private it goes to where its sender sits: of several casinos, to one where this holds."""
    about_table: bool = False
    """In private its reply names the table, not the casino."""
    tells_place: bool = False
    """Its reply may carry the sender's place in a season that has ended."""
    claims: bool = False
    """An owner's command that anyone may use at a table without an owner."""


class Traits(TypedDict, total=False):
    heard: Heard
    awaited: Awaited
    about_table: bool
    tells_place: bool
    claims: bool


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
        command = Command(name, self._name, about, args, tuple(aliases.split()), role or self._role)

        def declare(handler: H) -> H:
            self.declared.append(Declared(command, handler, **(self._traits | traits)))
            return handler

        return declare
