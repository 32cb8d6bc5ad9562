"""The keys that name people, channels and communities. Each starts with its platform's name.

| | one service, such as Discord | many networks, such as IRC |
| --- | --- | --- |
| outlet | `discord` | `irc:NET` |
| realm | `discord:GUILD` | `irc:NET` |
| channel | `discord:CHANNEL` | `irc:NET/#name` |
| identity | `discord:USER` | `irc:NET/account:NAME`, `irc:NET/guest:MASK` |

A table is shown in places. A place is a channel, or one person's private view.
"""

from typing import NamedTuple

_PRIVATE = " in private at casino "


class Platform(NamedTuple):
    name: str
    title: str
    has_networks: bool = False
    """Each network is an outlet and a realm, and its keys are `name:NETWORK/...`."""
    locates: bool = False
    """Its config tables wait until the adapter has called `locate`."""
    one_person: bool = False
    """Nobody else can be there."""
    takes_private: bool = False
    """Its custom allows a private message to someone who has not asked for one."""


PLATFORMS = {
    "discord": Platform("discord", "Discord", locates=True),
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


def is_guest(identity: str) -> bool:
    """Whether nothing vouches for it, as far as the key tells."""
    return "/guest:" in identity


def private_place(identity: str, casino: int) -> str:
    return f"{identity}{_PRIVATE}{casino}"


def viewer_of(place: str) -> str | None:
    """The one person who sees a private place. None for a channel.

    >>> viewer_of(private_place("discord:7", 1)), viewer_of("discord:10")
    ('discord:7', None)
    """
    return place.rpartition(_PRIVATE)[0] or None
