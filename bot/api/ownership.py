"""Which casinos are this process's own, when several processes share a database."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.api.keys import outlet_of, platform_of

_SHARD_SHIFT = 22
"""The lower bits of a community's id play no part in choosing its shard."""


class Home(NamedTuple):
    """What decides who owns a realm. It does not depend on the number of shards."""

    outlet: str
    shard_key: int
    """Its remainder by the number of shards is the realm's shard."""


def home_of(realm: str) -> Home:
    """Find a realm's home. Someone who plays alone is on shard 0, where private messages arrive.

    >>> home_of(f"discord:{5 << 22}").shard_key, home_of(f"discord:{5 << 22} alone").shard_key
    (5, 0)
    >>> home_of("irc:home")
    Home(outlet='irc:home', shard_key=0)
    """
    number = realm.partition(":")[2]
    is_sharded = platform_of(realm).has_shards and number.isdecimal()
    return Home(outlet_of(realm), int(number) >> _SHARD_SHIFT if is_sharded else 0)


class Shards(NamedTuple):
    ids: tuple[int, ...]
    total: int

    @property
    def are_all(self) -> bool:
        return len(self.ids) == self.total

    def of(self, realm: str) -> int:
        """The shard that a realm is on, which need not be one of these."""
        return home_of(realm).shard_key % self.total

    def share_of(self, limit: int) -> int:
        """Their part of a limit on the whole bot. It is rounded down, so that all parts fit.

        >>> Shards((0, 1), 4).share_of(45)
        22
        """
        return limit * len(self.ids) // self.total

    def __str__(self) -> str:
        """
        >>> print(Shards((0, 1, 2, 5), 8), "and", Shards((1,), 2))
        shards 0-2,5 of 8 and shard 1 of 2
        """
        firsts = [each for each in self.ids if each - 1 not in self.ids]
        lasts = [each for each in self.ids if each + 1 not in self.ids]
        runs = (f"{a}-{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))
        return f"{'shards' if self.ids[1:] else 'shard'} {','.join(runs)} of {self.total}"


@dataclass(frozen=True)
class Ownership:
    """The default is a process that has the database to itself, and so owns everything."""

    outlets: frozenset[str] | None = None
    shards: Shards | None = None
    """The shards that it owns of an outlet that has any. None stands for all of them."""

    def covers(self, realm: str) -> bool:
        """Whether the realm's casino is one that this process may load and change.

        >>> half = Ownership(frozenset(["discord"]), Shards((1,), 2))
        >>> [half.covers(realm) for realm in (f"discord:{1 << 22}", "discord:7 alone", "irc:home")]
        [True, False, False]
        """
        outlet, key = home_of(realm)
        if self.outlets is not None and outlet not in self.outlets:
            return False
        if self.shards is None or not platform_of(realm).has_shards:
            return True
        return key % self.shards.total in self.shards.ids
