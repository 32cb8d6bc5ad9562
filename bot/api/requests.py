"""What an adapter hands in: who said what, and where. `bot.api.keys` describes the keys."""

import string
from collections.abc import Mapping

from msgspec import Struct

TERMINAL_CHANNEL = "terminal:table"

_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


def irc_channel(network: str, name: str) -> str:
    """A channel's key. Only ASCII is folded, as the server's own case mapping is not yet known."""
    return f"irc:{network}/{name.translate(_ASCII_LOWER)}"


class Who(Struct, frozen=True, gc=False):
    """Facts about the sender. The service decides what rights follow from them."""

    identity: str
    name: str
    guest: bool = False
    """Nothing vouches for the identity."""
    takes_private: bool = False
    """The platform's custom allows private messages before the person has asked for them."""
    admin: bool = False
    """Named as an admin in the config file."""
    manager: bool = False
    """Runs the realm: Manage Server on Discord."""
    operator: bool = False
    """Runs this channel: an IRC channel operator, Manage Channels on Discord."""
    roles: frozenset[str] = frozenset()
    """Role ids."""
    channels: frozenset[str] = frozenset()
    """The bot's channels that they are in, where the platform tells."""
    address: str = ""
    """Where they connect from, on a platform that shows it: IRC's `user@host`, in lower case."""
    created: float | None = None
    """When their account was made, in epoch seconds, on a platform that tells."""
    room_for_private_hand: bool = True
    """The platform could show them a new private hand just now."""
    locale: str = ""
    """What their client is set to, such as `pt-BR`, where the platform tells."""


class Where(Struct, frozen=True, gc=False):
    realm: str | None
    """None for a private message that belongs to no community, as on Discord."""
    channel: str | None = None
    """None in private."""
    realm_title: str = ""
    channel_title: str = ""
    locale: str = ""
    """The community's own, where the platform tells."""


class Invocation(Struct, frozen=True, gc=False):
    command: str
    """A declared command's full name, such as `bet` or `admin open`."""
    args: Mapping[str, str] = {}
    """By declared name, as typed. A person may be given by identity, a channel by key."""
    table: int | None = None
    """The table that a button or a private message is meant for."""
    seen: int | None = None
    """For a button: `TableView.serial` when it was drawn. It then answers no later prompt."""


class Request(Struct, frozen=True, gc=False):
    who: Who
    where: Where
    invocation: Invocation
    hidden: bool = False
    """Others in the channel did not see it, as with a slash command or a click."""
