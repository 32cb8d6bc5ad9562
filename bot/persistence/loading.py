from bot.casino.state.casino import Casino
from bot.casino.state.directory import Directory
from bot.casino.stored.players import Player
from bot.persistence.database import Database
from bot.persistence.queries.casinos import CasinoQueries, StoredCasino
from bot.persistence.queries.players import PlayerQueries
from bot.persistence.records import decode_table as decode_table


async def casinos_by_realm(db: Database) -> dict[str, StoredCasino]:
    return await CasinoQueries(db, PlayerQueries(db)).by_realm()


async def load_casinos(db: Database, directory: Directory) -> None:
    await CasinoQueries(db, PlayerQueries(db)).load(directory)


async def load_memos(db: Database) -> dict[str, str]:
    return await CasinoQueries(db, PlayerQueries(db)).memos()


async def find_player(db: Database, casino: Casino, identity: str) -> Player | None:
    return await PlayerQueries(db).find(casino, identity)


async def find_named(db: Database, casino: Casino, name: str, number: int | None) -> list[Player]:
    if number is None:
        return await PlayerQueries(db).named(casino, name)
    player = await PlayerQueries(db).numbered(casino, number)
    return [player] if player else []


async def casinos_of(db: Database, identity: str) -> list[int]:
    return await PlayerQueries(db).casinos_of(identity)
