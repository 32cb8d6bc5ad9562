"""What the guests who connect from one address have claimed between them."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.casino.journal import Journal
from bot.casino.stored.players import Claims, Player


class Addresses:
    """One casino's, by `Player.address`. They name no player, so forgetting one changes none."""

    def __init__(
        self, casino: int, journal: Journal, latest_day: Callable[[str, str], str]
    ) -> None:
        self._casino, self._journal, self._latest_day = casino, journal, latest_day
        self._claims: dict[str, Claims] = {}

    def claims(self, player: Player) -> Claims:
        return self._claims.get(player.address, Claims())

    def note_claims(self, player: Player) -> None:
        """Count the player's starting cash and latest `daily` for their address, if any."""
        old = self.claims(player)
        started = old.started or player.has_cash
        last_daily = self._latest_day(old.last_daily, player.last_daily)
        self._store(player, replace(old, started=started, last_daily=last_daily))

    def note_rank(self, player: Player, season: int) -> None:
        self._store(player, replace(self.claims(player), ranked_season=season))

    def _store(self, player: Player, new: Claims) -> None:
        if player.address and new != self.claims(player):
            self._claims[player.address] = new
            self._journal.changing().claims[self._casino, player.address] = new

    def load(self, address: str, claims: Claims) -> None:
        self._claims[address] = claims
