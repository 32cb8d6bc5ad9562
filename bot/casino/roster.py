"""The players of a casino who are in memory. The rest wait on disk until they speak."""

import hmac
from typing import TYPE_CHECKING

from bot.api.requests import Who
from bot.casino.players import Player, Standing

if TYPE_CHECKING:
    from bot.casino.casino import Casino

FORGOTTEN = "forgotten:"


class Roster:
    def __init__(self, casino: "Casino") -> None:
        self._casino = casino
        self.players: dict[int, Player] = {}
        self._by_identity: dict[str, Player] = {}
        self._pins: dict[int, int] = {}

    def __getitem__(self, player: int) -> Player:
        return self.players[player]

    def hashed(self, identity: str) -> str:
        """What stands for a forgotten identity. Its key lasts only as long as the season."""
        key = self._casino.hash_key.encode()
        return FORGOTTEN + hmac.digest(key, identity.encode(), "sha256").hex()

    def find(self, identity: str) -> Player | None:
        return self._by_identity.get(identity) or self._by_identity.get(self.hashed(identity))

    def load(self, player: Player) -> None:
        self.players[player.id] = player
        self._by_identity.update(dict.fromkeys(player.identities, player))
        self._casino.floor.unpinned[self._casino, player.id] = None

    def unload(self, player: int) -> None:
        for identity in self.players.pop(player).identities:
            del self._by_identity[identity]
        self._casino.books.unload(player)

    def pin(self, player: int) -> None:
        """Keep a player in memory until the matching `unpin`."""
        if player in self._pins:
            self._pins[player] += 1
        else:
            self._pins[player] = 1
            self._casino.floor.unpinned.pop((self._casino, player), None)

    def unpin(self, player: int) -> None:
        self._pins[player] -= 1
        if not self._pins[player]:
            del self._pins[player]
            self._casino.floor.unpinned[self._casino, player] = None

    def save(self, player: Player) -> None:
        self._casino.floor.changing().players[self._casino.id, player.id] = player

    def create(self, name: str, guest: bool = False) -> Player:
        casino = self._casino
        casino.last_player += 1
        casino.save()
        player = Player(casino.last_player, name, guest, standing=Standing(casino.season.id))
        self.load(player)
        self.save(player)
        return player

    def enrol(self, who: Who) -> Player:
        """The sender's record: made if they are new, and restored if they were forgotten."""
        player = self.find(who.identity) or self.create(who.name, who.guest)
        if who.identity not in player.identities:
            self.detach(player, self.hashed(who.identity))
            self.attach(player, who.identity)
        if player.name != who.name:
            player.name = who.name
            self.save(player)
        return player

    def attach(self, player: Player, identity: str) -> None:
        """Give the player an identity, or note that they have just used it."""
        if identity not in player.identities:
            player.identities.append(identity)
        self._by_identity[identity] = player
        self.save(player)
        floor = self._casino.floor
        floor.changing().identities[self._casino.id, identity] = (player.id, floor.clock.now())

    def detach(self, player: Player, identity: str) -> None:
        if identity in player.identities:
            player.identities.remove(identity)
            del self._by_identity[identity]
            self.save(player)
            self._casino.floor.changing().identities[self._casino.id, identity] = None

    def standing(self, player: Player) -> Standing:
        """The player's current season. A reset rewrites nobody, so each turns the page here."""
        if player.standing.season != self._casino.season.id:
            if player.standing.rounds:
                player.untold_season = player.standing.season
            player.standing = Standing(self._casino.season.id)
        return player.standing

    def save_standing(self, player: Player, *, listed: bool = False) -> None:
        """Record the live score and, at a cash-out, the listed one."""
        casino, standing = self._casino, self.standing(player)
        standing.score = casino.books.score(player.id)
        if listed:
            standing.listed_score, standing.listed_rounds = standing.score, standing.rounds
        self.save(player)
        key = (casino.id, standing.season, player.id)
        casino.floor.changing().standings[key] = (standing, player.guest)
