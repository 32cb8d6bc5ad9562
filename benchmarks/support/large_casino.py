"""Builds a large casino quickly: a few players really play, and SQL copies their records."""

import asyncio
import contextlib
import functools
import sqlite3

import msgspec

from benchmarks.support.driver import Driver, channel_of
from bot.persistence import files
from bot.persistence.packing import pack
from bot.persistence.records import decode_round

CHANNEL = channel_of(0)
ORIGINALS, ROUNDS = 20, 21
"""How many players really play, and for how long. Each is left with about 50 postings."""


def _moved(column):
    """SQL for a copy's id of an account holder. Ids below 1 are the house's, and are shared."""
    return f"CASE WHEN {column} > 0 THEN {column} + shift ELSE {column} END"


_original = functools.cache(decode_round)


def _played_by_copies(stored, shift):
    record = _original(stored)
    players = {seat: player + shift for seat, player in record.players.items()}
    return msgspec.json.encode(pack(msgspec.structs.replace(record, players=players))).decode()


_NAME = "'player' || (id + shift)"
_PLAYERS = {
    "players": {
        "id": "id + shift",
        "name": _NAME,
        "folded_name": _NAME,
        "state": f"json_set(state, '$.id', id + shift, '$.name', {_NAME},"
        f" '$.identities', json_array('irc:net0/account:' || {_NAME}))",
    },
    "identities": {
        "key": "'irc:net0/account:player' || (player + shift)",
        "player": "player + shift",
    },
    "accounts": {"holder": "holder + shift"},
    # Scores are spread out, with every copy above every original.
    "standings": {
        "player": "player + shift",
        "score": "score + 100000 + shift",
        "uncounted": "uncounted - 100000 - shift",
    },
}
_HISTORY = {
    "ledger": {"id": "NULL", "source": _moved("source"), "target": _moved("target")},
    "rounds": {"id": "NULL", "record": "played_by_copies(record, shift)"},
    "plays": {"player": "player + shift"},
    "decisions": {"player": "player + shift"},
}
_WHICH = {"accounts": "holder > 0"}


async def build(path, players, *, history=True):
    """The originals are `table0p0`, `table1p0` and so on, and the copies `player` and an id.

    Without `history`, the copies have balances but no postings, so the audit would fail.
    """
    async with Driver.at(path) as driver:
        channels = await driver.open_tables(range(ORIGINALS), seats=1)
        for _ in range(ROUNDS):
            await asyncio.gather(*map(driver.play_round, channels))
        for channel in channels:
            await driver.say(channel, driver.views[channel].seats[0].person.name, "quit")
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        db.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000")
        db.create_function("played_by_copies", 2, _played_by_copies)
        [(step,)] = db.execute("SELECT max(id) FROM players")
        shifts = [(step * copy,) for copy in range(1, players // ORIGINALS)]
        db.execute("CREATE TEMP TABLE shifts (shift)")
        db.executemany("INSERT INTO shifts VALUES (?)", shifts)
        for table, changed in (_PLAYERS | (_HISTORY if history else {})).items():
            columns = [row[1] for row in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            db.execute(f"CREATE TEMP TABLE originals AS SELECT * FROM {table}")
            db.execute(
                f"INSERT INTO {table} SELECT {values} FROM shifts CROSS JOIN originals"
                f" WHERE {_WHICH.get(table, 'true')}"
            )
            db.execute("DROP TABLE originals")
        # The house's accounts must balance those of the copies too.
        db.execute("UPDATE accounts SET balance = balance * ? WHERE holder <= 0", [1 + len(shifts)])
        db.execute(
            "UPDATE casinos SET state = json_set(state, '$.last_player',"
            " (SELECT max(id) FROM players))"
        )


def add_heavy_player(path, rounds):
    """Give an original that many rounds, and both moves in every hard and soft spot."""
    with contextlib.closing(sqlite3.connect(path)) as db, db:
        [(player, name)] = db.execute("SELECT id, name FROM players WHERE name = 'table0p0'")
        db.executemany(
            "INSERT OR IGNORE INTO plays VALUES (1, ?1, ?2, ?1, 1, ?2)",
            ((player, number) for number in range(1, rounds + 1)),
        )
        db.executemany(
            'INSERT OR IGNORE INTO decisions SELECT 1, ?, id, ?, ?, ?, \'["hit","stand"]\', ?,'
            " 200, 1, 20, 20 FROM rulesets",
            (
                (player, kind, points, up, move)
                for kind, lowest in (("hard", 5), ("soft", 13))
                for points in range(lowest, 21)
                for up in range(1, 11)
                for move in ("hit", "stand")
            ),
        )
    return name


def ranked(path):
    """Names, from the lowest score up."""
    sql = "SELECT name FROM standings JOIN players ON id = player ORDER BY score"
    with files.read_only(path) as db:
        return [name for (name,) in db.execute(sql)]


def postings(path):
    with files.read_only(path) as db:
        return db.execute("SELECT max(id) FROM ledger").fetchone()[0]
