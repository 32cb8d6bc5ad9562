"""Finding players on disk, and bringing them into their casino's memory."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.casino.state.casino import Casino
from bot.casino.stored.accounts import Account, AccountKind
from bot.casino.stored.players import Player
from bot.persistence.database import Queries
from bot.persistence.records import decode_player

_MOST_NAMESAKES = 10


class Named(NamedTuple):
    name: str
    identities: tuple[str, ...]


class PlayerQueries(Queries):
    async def find(self, casino: Casino, identity: str) -> Player | None:
        """Find the player with this identity, even one who was forgotten this season."""
        if player := casino.find_player(identity):
            return player
        await self.load(casino, [identity])
        return casino.find_player(identity)

    async def named(self, casino: Casino, name: str) -> list[Player]:
        """Find the players who were last known by this name, the newest first."""
        # Left to itself, SQLite would read the whole casino in the order of ids, to spare a sort.
        sql = """SELECT id FROM players INDEXED BY players_by_name
            WHERE casino = ? AND folded_name = ? ORDER BY id DESC LIMIT ?"""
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
        sql = "SELECT player FROM json_each(?) j CROSS JOIN identities i ON i.key = j.value"
        found = await self._db.column(f"{sql} AND casino = ?", keys, casino.id)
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
        rows = await self._db.query(
            """SELECT p.casino, p.state,
                   (SELECT json_group_array(json_array(kind, season, balance)) FROM accounts a
                    WHERE a.casino = p.casino AND holder = p.id
                    AND season IN (0, json_extract(j.value, '$[2]')))
               FROM json_each(?) j CROSS JOIN players p
               ON p.casino = json_extract(j.value, '$[0]')
               AND p.id = json_extract(j.value, '$[1]')""",
            json.dumps(missing),
        )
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
        known_as = "name, json_extract(state, '$.identities')"
        sql = f"SELECT {known_as} FROM players WHERE casino = ? AND id = ?"
        rows = await self._db.query(sql, casino, player)
        name, identities = rows[0] if rows else ("", "[]")
        return Named(name, tuple(json.loads(identities)) if name else ())

    async def _with_identities(self, casino: Casino, numbers: Sequence[int]) -> list[Player]:
        await self.load_numbered(casino, numbers)
        players = (casino.players[player] for player in numbers if player in casino.players)
        return [player for player in players if player.identities]
