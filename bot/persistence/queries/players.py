"""Finding players on disk, and bringing them into their casino's memory."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER, TEXT, Dialect, listed, tabled
from bot.persistence.records import decode_player

_MOST_NAMESAKES = 10


class Named(NamedTuple):
    name: str
    identities: tuple[str, ...]


def _with_accounts(dialect: Dialect) -> str:
    """Write a query for players, which takes each one's casino, id and season as JSON."""
    accounts = dialect.gathered(dialect.array("kind", "a.season", "balance"))
    return f"""SELECT p.casino, p.state,
            (SELECT {accounts} FROM accounts a
             WHERE a.casino = p.casino AND holder = p.id AND a.season IN (0, wanted.season))
        FROM ({tabled(dialect, casino=INTEGER, id=INTEGER, season=INTEGER)}) wanted
        CROSS JOIN players p WHERE p.casino = wanted.casino AND p.id = wanted.id"""


class PlayerQueries(Queries):
    async def find(self, casino: Casino, identity: str) -> Player | None:
        """Find the player with this identity, even one who was forgotten this season."""
        if player := casino.find_player(identity):
            return player
        await self.load(casino, [identity])
        return casino.find_player(identity)

    async def named(self, casino: Casino, name: str) -> list[Player]:
        """Find the players who were last known by this name, the newest first."""
        # Without the plus, the whole casino might be read in the order of ids, to spare a sort.
        sql = (
            "SELECT id FROM players WHERE casino = ? AND folded_name = ? ORDER BY +id DESC LIMIT ?"
        )
        found = await self._db.column(sql, casino.id, name.casefold(), _MOST_NAMESAKES)
        return await self._with_identities(casino, found)

    async def named_roughly(self, casino: Casino, name: str) -> list[Player]:
        """Like `named`, but for a name in the form that `unmarked` gives."""
        sql = """SELECT id FROM players WHERE casino = ? AND folded_name = ?
            UNION ALL SELECT id FROM players WHERE casino = ? AND unmarked_name = ?"""
        found = await self._db.column(f"{sql} LIMIT ?", *(casino.id, name) * 2, _MOST_NAMESAKES)
        return await self._with_identities(casino, found)

    async def numbered(self, casino: Casino, number: int) -> Player | None:
        """Find the player with this id, unless no identity leads to that record any more."""
        return next(iter(await self._with_identities(casino, [number])), None)

    async def load(self, casino: Casino, identities: Sequence[str]) -> None:
        """Load the players with these identities, even those who were forgotten this season."""
        keys = json.dumps([*identities, *map(casino.hashed, identities)])
        found = await self._db.column(
            f"SELECT player FROM ({listed(self._db.dialect, TEXT)}) wanted CROSS JOIN identities"
            " WHERE key = wanted.value AND casino = ?",
            *(keys, casino.id),
        )
        await self.load_numbered(casino, found)

    async def load_numbered(self, casino: Casino, players: Iterable[int]) -> None:
        await self.load_across_casinos([(casino, player) for player in players])

    async def load_across_casinos(self, wanted: Sequence[tuple[Casino, int]]) -> None:
        """A player who is in memory already is left alone, as memory is newer than the disk."""
        missing = [
            (casino.id, player, casino.season.id)
            for casino, player in wanted
            if player not in casino.players
        ]
        if not missing:
            return
        rows = await self._db.query(_with_accounts(self._db.dialect), json.dumps(missing))
        casinos = {casino.id: casino for casino, _ in wanted}
        for number, state, accounts in rows:
            casino, player = casinos[number], decode_player(state)
            if player.id not in casino.players:
                casino.players.load(player)
                for kind, season, balance in json.loads(accounts):
                    casino.books.load(Account(AccountKind(kind), player.id, season), balance)

    async def casinos_of(self, identity: str) -> list[int]:
        """List the casinos that know an identity, starting with the one it last played in."""
        sql = "SELECT casino FROM identities WHERE key = ? ORDER BY seen DESC"
        return await self._db.column(sql, identity)

    async def person(self, casino: int, player: int) -> Named:
        """Read a name and identities without loading the player. A forgotten one has neither."""
        sql = "SELECT state FROM players WHERE casino = ? AND id = ? AND name != ''"
        for found in map(decode_player, await self._db.column(sql, casino, player)):
            return Named(found.name, tuple(found.identities))
        return Named("", ())

    async def _with_identities(self, casino: Casino, numbers: Sequence[int]) -> list[Player]:
        await self.load_numbered(casino, numbers)
        players = (casino.players[player] for player in numbers if player in casino.players)
        return [player for player in players if player.identities]
