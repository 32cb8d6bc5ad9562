"""The players who are in memory. Any other is read from disk when they next speak."""

from collections import Counter, OrderedDict

from bot.casino.journal import Journal
from bot.casino.state.books import Books
from bot.casino.stored.players import Player

IDLE_PLAYERS = 2000
"""How many players who are at no table stay in memory, over all casinos."""

IdlePlayers = OrderedDict[tuple["PlayerCache", int], None]
"""The players in memory who are not pinned, with the one who has been idle longest first."""


class PlayerCache:
    """One casino's players, whose accounts are loaded and unloaded with them."""

    def __init__(self, books: Books, idle: IdlePlayers) -> None:
        self.casino, self._journal, self._clock = books.casino, books.journal, books.clock
        self._books, self._idle = books, idle
        self._by_id: dict[int, Player] = {}
        self._by_identity: dict[str, Player] = {}
        self._pins: Counter[int] = Counter()

    def __getitem__(self, player: int) -> Player:
        return self._by_id[player]

    def __contains__(self, player: int) -> bool:
        return player in self._by_id

    def with_identity(self, identity: str) -> Player | None:
        return self._by_identity.get(identity)

    def load(self, player: Player) -> None:
        self._by_id[player.id] = player
        self._by_identity.update(dict.fromkeys(player.identities, player))
        self._idle[self, player.id] = None

    def unload(self, player: int) -> None:
        del self._idle[self, player]
        for identity in self._by_id.pop(player).identities:
            del self._by_identity[identity]
        self._books.unload(player)

    def let_go(self) -> None:
        """Take all of them off the list of idle players, as their casino is leaving memory."""
        for player in self._by_id:
            self._idle.pop((self, player), None)

    def pin(self, player: int) -> None:
        """Keep a player in memory until the matching `unpin`."""
        self._pins[player] += 1
        self._idle.pop((self, player), None)

    def unpin(self, player: int) -> None:
        self._pins[player] -= 1
        if not self._pins[player]:
            del self._pins[player]
            self._idle[self, player] = None

    def save(self, player: Player) -> None:
        self._journal.changing().players[self.casino, player.id] = player

    def attach(self, player: Player, identity: str) -> None:
        """Give the player an identity, or note that they have just used it."""
        if identity not in player.identities:
            player.identities.append(identity)
        self._by_identity[identity] = player
        self.save(player)
        self._journal.changing().identities[self.casino, identity] = (player.id, self._clock.now())

    def detach(self, player: Player, identity: str) -> None:
        if identity in player.identities:
            player.identities.remove(identity)
            del self._by_identity[identity]
            self.save(player)
            self._journal.changing().identities[self.casino, identity] = None


def unload_idle(idle: IdlePlayers, journal: Journal) -> None:
    """Drop the longest idle players from memory. Call this only while no commit is under way."""
    while len(idle) > IDLE_PLAYERS:
        cache, player = next(iter(idle))
        if journal.pending and (cache.casino, player) in journal.pending.players:
            return
        cache.unload(player)
