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

    @property
    def is_cash(self) -> bool:
        return self.kind == "cash"


CHIPS = Unit("chips")
CASH = Unit("cash")
CHALLENGE_CHIPS = Unit("challenge")
TOURNAMENT_CHIPS = Unit("tournament")
