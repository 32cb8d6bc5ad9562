"""What an adapter hands in: who said what, and where. `bot.api.keys` describes the keys."""

from collections.abc import Mapping

from msgspec import Struct


class Who(Struct, frozen=True, gc=False):
    """Facts about the sender. The service decides what rights follow from them."""

    identity: str
    name: str
    guest: bool = False
    """They have not logged in, so nothing vouches for the identity."""
    address: str = ""
    """Where they connect from, on a platform that shows it: IRC's `user@host`, in lower case."""
    created: float | None = None
    """When their account was made, in epoch seconds, on a platform that tells."""

    admin: bool = False
    """The config file names them as an admin."""
    manager: bool = False
    """They run the realm, as with Manage Server on Discord."""
    operator: bool = False
    """They run this channel, as an IRC channel operator or with Manage Channels on Discord."""
    roles: frozenset[str] = frozenset()
    """The ids of their roles."""
    channels: frozenset[str] = frozenset()
    """The bot's channels that they are in, on a platform that tells."""

    takes_private: bool = False
    """It is polite on their platform to send a private message that they have not asked for."""
    room_for_private_hand: bool = True
    """The platform could show them a new private hand just now."""
    locale: str = ""
    """The language of their client, such as `pt-BR`, on a platform that tells."""


class Where(Struct, frozen=True, gc=False):
    realm: str | None
    """None for a private message that belongs to no realm, as on Discord."""
    channel: str | None = None
    """None for a private message."""
    realm_title: str = ""
    channel_title: str = ""
    locale: str = ""
    """The language that the realm is set to, on a platform that tells."""


class Invocation(Struct, frozen=True, gc=False):
    command: str
    """A declared command's full name, such as `bet` or `admin open`."""
    args: Mapping[str, str] = {}
    """Each argument as typed, by its name. A person or a channel may be given as a key."""
    table: int | None = None
    """The table that a button or a private message is meant for."""
    seen: int | None = None
    """The `TableView.serial` at which a button was drawn, so that it answers no later prompt."""


class Request(Struct, frozen=True, gc=False):
    who: Who
    where: Where
    invocation: Invocation
    hidden: bool = False
    """Others in the channel did not see it, as with a slash command or a click."""
    mentioned: Mapping[str, str] = {}
    """What the platform calls each person or role whose key is among the arguments."""
