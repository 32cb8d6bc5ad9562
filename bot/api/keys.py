"""The keys that name people, channels and communities. Each starts with its platform's name.

| | one service, such as Discord | many networks, such as IRC |
| --- | --- | --- |
| outlet | `discord` | `irc:NET` |
| realm | `discord:GUILD` | `irc:NET` |
| channel | `discord:CHANNEL` | `irc:NET/#name` |
| identity | `discord:USER` | `irc:NET/account:NAME`, `irc:NET/guest:MASK` |

A table is shown in places. A place is a channel, or one person's private view.
"""

import re
import string
from typing import NamedTuple

TERMINAL_CHANNEL = "terminal:table"

_PRIVATE = " in private at casino "
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)


class Platform(NamedTuple):
    name: str
    title: str
    has_networks: bool = False
    """Its keys are `name:NETWORK/...`. Only this module reads that: others call its functions."""
    locates: bool = False
    """A table from the config file opens only once the adapter has called `locate`."""
    one_person: bool = False
    """Only one person can ever play on it."""
    takes_private: bool = False
    """It is polite there to send a private message to someone who has not asked for one."""
    has_roles: bool = False
    dates_accounts: bool = False
    """It tells when an account was made."""
    lists_events: bool = False
    """Its communities have a calendar, in which its outlet can list events."""
    edits_messages: bool = False
    """A table's message can change there, so the dealer's cards can be shown one by one."""
    has_picker: bool = False
    """Commands are chosen from a list that has too few rows for all of them."""
    has_shards: bool = False
    """Its communities are divided by their ids into shards, which processes may share out."""


PLATFORMS = {
    "discord": Platform(
        "discord",
        "Discord",
        locates=True,
        has_roles=True,
        dates_accounts=True,
        lists_events=True,
        edits_messages=True,
        has_picker=True,
        has_shards=True,
    ),
    "irc": Platform("irc", "IRC", has_networks=True, takes_private=True),
    "terminal": Platform("terminal", "Terminal", one_person=True),
}
"""Any other platform gets the defaults, and needs no entry."""


def platform_of(key: str) -> Platform:
    name = key.partition(":")[0]
    return PLATFORMS.get(name) or Platform(name, name.capitalize())


def outlet_of(key: str) -> str:
    """The outlet that serves a realm, a place or an identity."""
    platform = platform_of(key)
    return key.partition("/")[0] if platform.has_networks else platform.name


def realm_in(key: str) -> str | None:
    """The realm that a key names. None on a platform where only the adapter knows it.

    >>> realm_in("irc:home/#games"), realm_in("discord:10")
    ('irc:home', None)
    """
    return key.partition("/")[0] if platform_of(key).has_networks else None


def network_name(key: str) -> str | None:
    """What the config file calls the network of a realm, a channel or an identity.

    >>> network_name("irc:home/account:ann"), network_name("discord:1")
    ('home', None)
    """
    realm = realm_in(key)
    return realm and realm.partition(":")[2]


def channel_name(key: str) -> str | None:
    """The name that people type for a channel, if its key holds that.

    >>> channel_name("irc:home/#games"), channel_name("irc:home/account:ann")
    ('#games', None)
    """
    name = key.partition("/")[2]
    return name if realm_in(key) and name.startswith(("#", "&")) else None


def irc_channel(network: str, name: str) -> str:
    """A channel's key. Only ASCII is folded, as the server's own case mapping is not yet known."""
    return f"irc:{network}/{name.translate(_ASCII_LOWER)}"


def channel_named(realm: str | None, name: str) -> str | None:
    """The key of a realm's channel, from its name or its key. None where keys hold no names.

    >>> channel_named("irc:home", "#News"), channel_named("discord:1", "#news")
    ('irc:home/#news', None)
    """
    network = network_name(realm or "")
    return irc_channel(network, name.removeprefix(f"{realm}/")) if network else None


def read_channel(text: str) -> str | None:
    """A channel's key as it is stored. None for other text, such as a nick or several channels.

    >>> read_channel("irc:home/#News"), read_channel("discord:10"), read_channel("irc:home/ann")
    ('irc:home/#news', 'discord:10', None)
    """
    if not realm_in(text):
        return text if re.fullmatch(r"[a-z]+:[0-9]{1,20}", text) else None
    found = re.fullmatch(r"[a-z]+:([^/\s]+)/([#&][^\s,\x00-\x1f]{1,64})", text)
    return irc_channel(found[1], found[2]) if found else None


def read_identity(realm: str, text: str) -> str | None:
    """The identity in a realm that lower-case text spells out: a key, an id or `account:NAME`.

    >>> read_identity("irc:home", "account:ann"), read_identity("discord:1", "ann")
    ('irc:home/account:ann', None)
    """
    outlet = outlet_of(realm)
    if realm_in(realm):
        account = text.removeprefix(f"{outlet.lower()}/")
        return f"{outlet}/{account}" if re.fullmatch(r"account:\S{1,64}", account) else None
    is_id = re.fullmatch(rf"{outlet}:\w{{1,20}}|[0-9]{{15,20}}", text)
    return f"{outlet}:{text.rpartition(':')[2]}" if is_id else None


def goes_by_nicks(key: str) -> bool:
    """Whether people there have a nick and an address, and may play as guests without an id."""
    return platform_of(key).has_networks


def is_guest(identity: str) -> bool:
    """Whether it belongs to someone who has not logged in, as far as the key tells."""
    return "/guest:" in identity


def private_place(identity: str, casino: int) -> str:
    return f"{identity}{_PRIVATE}{casino}"


def viewer_of(place: str) -> str | None:
    """The one person who sees a private place. None for a channel.

    >>> viewer_of(private_place("discord:7", 1)), viewer_of("discord:10")
    ('discord:7', None)
    """
    return place.rpartition(_PRIVATE)[0] or None
