"""Changes to whole casinos that are made in the database, before the casinos are loaded."""

import asyncio
import re
from collections.abc import Callable

import msgspec

from bot.api.plan import StartError
from bot.persistence.database import Queries
from bot.persistence.dialects import INTEGER
from bot.persistence.editing import Editor, editing, stored_tables
from bot.persistence.records import read_casinos
from bot.persistence.steps import RESTORED

_WITH_KEYS = {
    "casinos": ("id", "state"),
    "tables": ("id", "state"),
    "seats": ("table_id number", "state"),
    "players": ("casino id", "state"),
    "bans": ("casino id", "state"),
    "identities": ("key casino", "key"),
    "memos": ("key", "key value realm"),
    "admin_acts": ("id", "act"),
    "realms": ("realm", "realm outlet"),
}
"""By table: what picks out a row, and the columns that can hold a realm, channel or identity."""


class Maintenance(Queries):
    async def erase_casino(self, casino: int) -> None:
        """No posting crosses two casinos, so the books of the others still balance."""
        await self._edit(lambda db: _erase(db, casino), "the casino is kept")

    async def rename_network(self, casino: int, old: str, new: str, unused: int | None) -> None:
        """Replace the outlet `old`, such as `irc:home`, in every key.

        `unused` is the casino that `new` has already, which is erased. No other process may run.
        """

        def rename(db: Editor) -> None:
            if unused is not None:
                _erase(db, unused)
            _remember_name(db, casino, old, new)
            _rename_keys(db, old, new)

        await self._edit(rename, f"{old} keeps its name")

    async def mark_restored_casinos(self) -> None:
        """Turn the memo that a restore leaves into a mark on each casino.

        A casino may be asleep or another process's, so its cards are replaced when it is loaded.
        """
        if await self._db.query("SELECT 1 FROM memos WHERE key = ?", RESTORED):
            await self._edit(_mark_restored, "the restored cards cannot be replaced")

    async def _edit(self, change: Callable[[Editor], None], otherwise: str) -> None:
        def run() -> None:
            with editing(self._db.address) as db:
                change(db)

        try:
            await asyncio.to_thread(run)
        except StartError as error:
            error.args = (f"{otherwise}: {error}",)  # By its kind, a standby knows to try again.
            raise


def _mark_restored(db: Editor) -> None:
    # Of two processes that start at once, the second waits here and then finds no memo.
    if db.execute("DELETE FROM memos WHERE key = ?", RESTORED):
        # The field is added at the end of the JSON, where it overrides any earlier one.
        unclosed = "substr(state, 1, length(state) - 1)"
        db.execute(f"UPDATE casinos SET state = {unclosed} || ?", ',"restored":true}')


def _erase(db: Editor, casino: int) -> None:
    """Delete a casino's rows from every SQL table that has a `casino` column, and its tables'."""
    own = f"casino = {casino:d}"
    open_tables = f"SELECT table_id FROM casino_tables WHERE {own}"
    # A table that is gone no longer names its casino, but its rounds and its admins' acts do.
    all_tables = (
        f"SELECT {db.dialect.field('record', INTEGER, 'table')} FROM rounds WHERE {own}"
        f" UNION SELECT table_id FROM admin_acts WHERE {own} UNION {open_tables}"
    )
    db.execute(f"DELETE FROM shoes WHERE table_id IN ({all_tables})")
    db.execute(f"DELETE FROM seats WHERE table_id IN ({all_tables})")
    # The row stays, empty, so that a button in the chat never comes to mean another table.
    db.execute(f"UPDATE tables SET gone = 1, state = '{{}}' WHERE id IN ({open_tables})")
    [saved] = read_casinos(db, f"id = {casino:d}")
    for realm in saved.realms:
        # A memo that belongs to no realm may still name it, as that of a planned channel does.
        db.execute("DELETE FROM memos WHERE realm = ? OR realm = '' AND value = ?", realm, realm)
    db.execute("DELETE FROM casinos WHERE id = ?", casino)
    if db.rows(f"SELECT 1 FROM ledger WHERE {own} LIMIT 1"):
        with db.ledger_unguarded():
            db.execute(f"DELETE FROM ledger WHERE {own}")
    for table, columns in stored_tables().items():
        if "casino" in columns and table != "ledger":
            db.execute(f"DELETE FROM {table} WHERE {own}")


def _remember_name(db: Editor, casino: int, old: str, new: str) -> None:
    """Stored hashes were made with the old name, so the casino keeps it in `hashed_as`.

    It is kept there without its platform, or it would be renamed too.
    """
    [saved] = read_casinos(db, f"id = {casino:d}")
    name = old.partition(":")[2]
    saved.hashed_as.setdefault(old, name)
    if saved.title == name:
        saved.title = new.partition(":")[2]
    state = msgspec.json.encode(saved).decode()
    db.execute("UPDATE casinos SET state = ? WHERE id = ?", state, casino)


def _rename_keys(db: Editor, old: str, new: str) -> None:
    whole_name = re.compile(rf"(?<![\w.-]){re.escape(old)}(?![\w.-])")
    for table, (key_names, column_names) in _WITH_KEYS.items():
        keys, columns = key_names.split(), column_names.split()
        names = [*dict.fromkeys(keys + columns)]
        likely = " OR ".join(f"{column} LIKE ?" for column in columns)
        one_row = " AND ".join(f"{key} = ?" for key in keys)
        sql = f"SELECT {', '.join(names)} FROM {table} WHERE {likely}"
        for row in db.rows(sql, *[f"%{old}%"] * len(columns)):
            before = dict(zip(names, row, strict=True))
            after = before | {column: whole_name.sub(new, before[column]) for column in columns}
            old_key, new_key = [before[key] for key in keys], [after[key] for key in keys]
            if new_key != old_key:
                db.execute(f"DELETE FROM {table} WHERE {one_row}", *new_key)
            changes = ", ".join(f"{column} = ?" for column in columns)
            values = [after[column] for column in columns]
            db.execute(f"UPDATE {table} SET {changes} WHERE {one_row}", *values, *old_key)
