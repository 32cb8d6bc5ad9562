"""How a command is declared. Other code knows a command only by the traits given here."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, TypedDict, TypeVar, Unpack

from bot.api.commands import Arg, ArgKind, Command, Role
from bot.api.keys import platform_of
from bot.api.phrase import Phrase
from bot.api.replies import Menu, Reply
from bot.api.requests import Request
from bot.casino.state.table import Table
from bot.casino.stored.table import Visitor
from bot.commands.call import Call, Resources
from bot.engine.moves import Move


class Unfinished(NamedTuple):
    """A command that someone is still typing, and wants completions for."""

    resources: Resources
    table: Table | None
    args: Mapping[str, str]


Answer = Reply | Awaitable[Reply]
Handler = Callable[[Call], Answer]
"""A handler makes all its checks and then all its changes, without an `await`. If it returns an
awaitable, that runs after the changes are committed, and must only read.
"""
H = TypeVar("H", bound=Handler)
Complete = Callable[[Unfinished], Iterable[str]]

CONFIRM = Arg("confirm", "Go ahead", choices=("confirm",))
PLAYER = Arg("player", "A name, or name#number for a namesake", ArgKind.PERSON, required=True)


def always(resources: Resources, request: Request) -> bool:
    return True


def if_hidden(resources: Resources, request: Request) -> bool:
    """Hear only a slash command or a click, as the typed word may be meant for another bot."""
    return request.hidden


def is_asked(table: Table, visitor: Visitor) -> bool:
    return visitor.ask is not None


def is_seated(call: Call) -> bool:
    return bool(call.table_if_any and call.table_if_any.seats_of(call.player_id))


def is_visiting(call: Call) -> bool:
    """Whether the sender sits, waits or watches at the table."""
    return bool(call.table_if_any and call.player_id in call.table_if_any.visitors)


def legal_moves(call: Call) -> tuple[Move, ...]:
    """The moves that the table is waiting for the sender to choose from."""
    table = call.table_if_any
    visitor = table.visitors.get(call.player_id) if table else None
    if not (table and table.round and visitor and visitor.ask):
        return ()
    return table.round.legal(visitor.ask.seat, table.chips(visitor.player))


def other_people(call: Call) -> bool:
    """Whether the sender's platform can have other people on it."""
    return not platform_of(call.who.identity).one_person


def an_open_table(call: Call) -> bool:
    """Whether the channel has an open table. The sender of a private message may have any."""
    table, channel = call.table_if_any, call.where.channel
    return channel is None or bool(table and table.open and channel in table.places)


@dataclass(frozen=True, slots=True)
class Declared:
    """A command with its handler, and the traits that adapters have no use for."""

    command: Command
    handler: Handler

    # Who may use it, and where
    moderators: bool = False
    """Moderators may use it, besides those whom its role names."""
    claims: bool = False
    """Although it is for a table's owner, anyone may use it at a table that has none."""
    despite_ban: bool = False
    """Someone who is banned may use it, as long as nobody else sees it."""
    heard: Callable[[Resources, Request], bool] | None = None
    """Says whether it is answered in a channel without a table. By default it is not."""
    why_unheard: Phrase | None = None
    """Explains a no from `heard`, if the cause is other than the lack of a table."""

    # Which casino and table it goes to
    awaited: Callable[[Table, Visitor], bool] | None = None
    """A test of whether a table is waiting for the command. Sent in private, the command goes to a
    casino where its sender sits, and first to one whose table passes the test.
    """
    casino_meant: Callable[[Resources, Request], int | None] | None = None
    """The id of the casino to which it goes if it is sent in private, where that can be told."""
    for_strangers: bool = False
    """Sent in private by someone whom no casino knows, it gives them a casino of their own."""
    prefers_private: bool = False
    """It goes to its sender's private hand, if they have one, even in a table's channel."""
    never_private: bool = False
    """It goes to a table that others share, even from someone who has a private hand."""

    # Before and after the handler
    before_its_turn: Callable[[Call], Awaitable[None]] | None = None
    """Does slow work on the arguments as they were typed, while other requests go ahead. It runs
    only for a sender who has the command's role.
    """
    prepare: Callable[[Call], Awaitable[None]] | None = None
    """Reads from the store what the handler needs, before the people it names are looked up."""
    about_table: bool = False
    """Sent in private, its reply is headed by the table's name in place of the casino's."""
    tells_rank: bool = False
    """Its reply may end with news of the sender's rank that they have not yet heard."""

    # How it is typed
    synonyms: str = ""
    """Aliases that help does not list, separated by commas: words from casinos and other bots."""
    attached: str | None = None
    """A pattern for the number that may follow it without a space, as in `bet10`."""
    pays: bool = False
    """It takes a player and an amount, which may be typed in either order and with `to`."""
    answers: Literal["bet", "move"] | None = None
    """Someone who types it without the prefix, while this is asked of them, gets a reminder."""
    completions: Mapping[str, Complete] = field(default_factory=dict)
    """What to suggest for each argument that is marked as `suggested`."""

    # Where it is listed
    needs: tuple[Callable[[Call], object], ...] = ()
    """Help and cards list it only where all of these hold. The handler still makes its checks."""

    # Its place on the card of the row that it is `under`
    ready: Callable[[Call], object] | None = None
    """Says whether the sender could use it just now. If not, the card leaves it out."""
    asks: Callable[[Call], object] | None = None
    """Says whether its button should ask for its first argument, although that is optional."""
    shows: Callable[[Call], bool | Menu] | None = None
    """Gives the sender's setting that it changes: whether a switch is on, or a menu of values."""


class Traits(TypedDict, total=False):
    """The optional fields of `Command` and `Declared`, so that mypy checks each declaration."""

    role: Role
    is_play: bool
    at_table: bool
    about_hand: bool
    public_answer: bool
    deals_privately: bool
    fallback: str | None
    opens_table: bool
    needs_channels: bool
    redraws: bool
    quits: bool
    introduces: bool
    under: str
    choice: str
    is_switch: bool
    moderators: bool
    claims: bool
    despite_ban: bool
    heard: Callable[[Resources, Request], bool] | None
    why_unheard: Phrase | None
    awaited: Callable[[Table, Visitor], bool] | None
    casino_meant: Callable[[Resources, Request], int | None] | None
    for_strangers: bool
    prefers_private: bool
    never_private: bool
    before_its_turn: Callable[[Call], Awaitable[None]] | None
    prepare: Callable[[Call], Awaitable[None]] | None
    about_table: bool
    tells_rank: bool
    synonyms: str
    attached: str | None
    pays: bool
    answers: Literal["bet", "move"] | None
    completions: Mapping[str, Complete]
    needs: tuple[Callable[[Call], object], ...]
    ready: Callable[[Call], object] | None
    asks: Callable[[Call], object] | None
    shows: Callable[[Call], bool | Menu] | None


AT_TABLE = Traits(at_table=True, about_hand=True, public_answer=True, about_table=True)
PLAY = AT_TABLE | Traits(is_play=True, answers="move")
ADMIN = Traits(role=Role.ADMIN, heard=always)


class CommandGroup:
    """Commands that help lists together, under a topic from `words.help.TOPICS`.

    The traits given here, over those of `like`, are the defaults of its commands.
    """

    def __init__(self, topic: str, like: Traits | None = None, **traits: Unpack[Traits]) -> None:
        self._topic, self._traits = topic, (like or Traits()) | traits
        self.declared: dict[str, Declared] = {}

    def command(
        self,
        name: str,
        about: str,
        *args: Arg,
        aliases: str = "",
        topic: str = "",
        **traits: Unpack[Traits],
    ) -> Callable[[H], H]:
        given: dict[str, Any] = {**self._traits, **traits}
        if given.get("under", "") not in ("", name):
            given.setdefault("choice", name.split()[-1])
        public = {each.name: given.pop(each.name) for each in fields(Command) if each.name in given}
        command = Command(name, about, topic or self._topic, args, tuple(aliases.split()), **public)

        def declare(handler: H) -> H:
            self.declared[name] = Declared(command, handler, **given)
            return handler

        return declare
