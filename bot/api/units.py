"""What an amount is counted in."""

import re
from typing import Literal

from msgspec import Struct

SERVER_EMOJI = re.compile(r"<a?:(?P<name>\w{2,32}):[0-9]{1,20}>", re.ASCII)
"""A currency may be one of a Discord server's own emojis, which other platforms show by name."""

UnitKind = Literal["chips", "cash", "challenge", "tournament"]


class Unit(Struct, frozen=True, gc=False):
    kind: UnitKind
    currency: str = ""
    """The casino's own name for cash. If it has none, cash is called so in each language."""


CHIPS = Unit("chips")
CASH = Unit("cash")
CHALLENGE_CHIPS = Unit("challenge")
TOURNAMENT_CHIPS = Unit("tournament")


def without_markup(currency: str) -> str:
    """A server's emoji by its name, and any other currency as it is.

    >>> without_markup("<:gem:123>"), without_markup("gold")
    ('gem', 'gold')
    """
    emoji = SERVER_EMOJI.fullmatch(currency)
    return emoji["name"] if emoji else currency
