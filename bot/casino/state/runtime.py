"""What all casinos in a process share: the clock, the journal and the state of connections."""

import hmac
import secrets
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.api.ports import Clock
from bot.casino.journal import Journal
from bot.casino.state.player_cache import IdlePlayers
from bot.engine.shoe import Shuffle


def new_secret() -> str:
    return secrets.token_hex(32)


def keyed_hash(key: str, text: str) -> str:
    return hmac.digest(key.encode(), text.encode(), "sha256").hex()


@dataclass(eq=False)
class Runtime:
    clock: Clock
    shuffle: Shuffle
    shoe_secret: Callable[[], str]
    journal: Journal = field(default_factory=Journal)
    idle_players: IdlePlayers = field(default_factory=OrderedDict)
    connected: set[str] = field(default_factory=set)
    """The places in which the bot can be heard."""
    offline: set[str] = field(default_factory=set)
    """The outlets that cannot show private views for now."""
    expected_back: set[str] = field(default_factory=set)
    """The outlets that are cut off until a known time. No table gives up on them meanwhile."""
    at_risk: dict[str, frozenset[str]] = field(default_factory=dict)
    """For each channel, the identities whose messages the platform may silently drop there."""
    without_admins: set[str] = field(default_factory=set)
    """The networks for which the operator has named no admin."""
    frozen: bool = False
    """True while nothing can be saved or the bot is stopping. No timer runs then."""
