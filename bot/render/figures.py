"""Names, amounts, times and places as people say them."""

from bot.api.keys import channel_name, network_name, platform_of
from bot.api.phrase import Phrase
from bot.api.units import Unit
from bot.engine.money import CHIP
from bot.engine.moves import Move
from bot.render import words


def name(stored: str, title: str = "") -> Phrase | str:
    """A name, with any title from the shop. A record that was forgotten or merged away has none."""
    if stored and title:
        return words.shop.TITLED(who=stored, title=title)
    return stored or words.general.NAMELESS()


def move(which: Move) -> Phrase:
    return words.play.MOVES[which]()


def amount(unit: Unit, hundredths: int, *, signed: bool = False) -> Phrase:
    """An amount with the name of its money.

    >>> [str(amount(unit, 100)) for unit in (Unit("chips"), Unit("cash"), Unit("cash", "gold"))]
    ['1 chip', '1 cash', '1 gold']
    """
    number = (words.units.SIGNED if signed else words.units.PLAIN)(amount=hundredths)
    if unit.currency:
        return words.units.IN_CURRENCY(amount=number, currency=unit.currency)
    return words.units.AMOUNTS[unit.kind](amount=number, count=abs(hundredths) / CHIP)


def unit_name(unit: Unit) -> Phrase:
    if unit.currency:
        return words.units.CURRENCY(currency=unit.currency)
    return words.units.NAMES[unit.kind]()


def nearby_channel(key: str) -> Phrase | str:
    """A channel on the reader's own platform: its name, or a mention if its key has no name."""
    return channel_name(key) or words.general.CHANNEL(key=key)


def duration(seconds: float) -> Phrase:
    """The two largest units.

    >>> [str(duration(seconds)) for seconds in (86400, 100000, 599.9)]
    ['1 day', '1 day 3 hours', '10 minutes']
    """
    hours, minutes = divmod(max(1, round(seconds / 60)), 60)
    days, hours = divmod(hours, 24)
    units = [
        words.general.DAYS(count=days) if days else None,
        words.general.HOURS(count=hours) if hours else None,
        words.general.MINUTES(count=minutes) if minutes and not days else None,
    ]
    return words.general.WORDS(words=units)


def place(key: str) -> Phrase | str:
    """Where a channel or an identity is, for people who may be on another platform.

    >>> [str(place(key)) for key in ("irc:home/#games", "irc:home/account:ann", "discord:1")]
    ['#games on IRC home', 'IRC home', 'Discord']
    """
    platform, network = platform_of(key).title, network_name(key)
    if network is None:
        return platform
    if channel := channel_name(key):
        return words.general.CHANNEL_ON_NETWORK(channel=channel, platform=platform, network=network)
    return words.general.ON_NETWORK(platform=platform, network=network)
