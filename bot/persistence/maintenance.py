"""Erasing a casino whole, and renaming a network. Both work on disk, before anything is loaded."""

import re
import sqlite3

from bot.api.plan import StartError
from bot.persistence.database import Queries

_ITS_TABLES = "NOT gone AND json_extract(state, '$.casino_id') = :casino"

# A table that is gone no longer names its casino, but its rounds and its admins' acts do.
_ITS_TABLE_IDS = f"""
    SELECT json_extract(record, '$.table') FROM rounds WHERE casino = :casino
    UNION SELECT table_id FROM admin_acts WHERE casino = :casino
    UNION SELECT id FROM tables WHERE {_ITS_TABLES}"""

_ERASE = (
    f"DELETE FROM shoes WHERE table_id IN ({_ITS_TABLE_IDS})",
    f"DELETE FROM seats WHERE table_id IN ({_ITS_TABLE_IDS})",
    # The row stays, empty, so that a button in the chat never comes to mean another table.
    f"UPDATE tables SET gone = true, state = '{{}}' WHERE {_ITS_TABLES}",
    """DELETE FROM memos WHERE value IN (
        SELECT j.value FROM casinos c, json_each(c.state, '$.realms') j WHERE c.id = :casino)""",
    "DELETE FROM casinos WHERE id = :casino",
)

_WITH_KEYS = {
    "state": ("casinos", "tables", "seats", "players", "bans"),
    "key": ("identities", "memos"),
    "act": ("admin_acts",),
    "value": ("memos",),
}
"""The columns that can hold a realm, channel or identity, with their tables. Add any new one."""


class Maintenance(Queries):
    async def erase_casino(self, casino: int) -> None:
        """Delete a casino's rows from every SQL table that has a `casino` column.

        No posting crosses two casinos, so the books of the others still balance.
        """
        keyed = await self._db.column(
            "SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c"
            " WHERE t.type = 'table' AND c.name = 'casino'"
        )
        [guard] = await self._db.column("SELECT sql FROM sqlite_master WHERE name='ledger_delete'")
        deletions = [f"DELETE FROM {name} WHERE casino = :casino" for name in keyed]
        steps = ["DROP TRIGGER ledger_delete", *_ERASE, *deletions, guard]
        await self._all_or_nothing(steps, "the casino is kept", casino=casino)
        await self._db.writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    async def rename_network(self, casino: int, old: str, new: str) -> None:
        """Replace the outlet `old`, such as `irc:home`, in every key. `new` must have no casino."""
        whole_name = re.compile(rf"(?<![\w.-]){re.escape(old)}(?![\w.-])")
        await self._db.writer.create_function("renamed", 1, lambda text: whole_name.sub(new, text))
        steps = [
            f"UPDATE OR REPLACE {table} SET {column} = renamed({column})"
            f" WHERE instr({column}, :old)"
            for column, tables in _WITH_KEYS.items()
            for table in tables
        ]
        # Stored hashes were made with the old name, so the casino remembers it in `hashed_as`.
        # It is kept there without its platform, or the steps above would rename it too.
        hashed_as = """UPDATE casinos SET state = json_insert(state,
            '$.hashed_as', json('{}'), '$.hashed_as."' || :old || '"', :name) WHERE id = :casino"""
        retitle = """UPDATE casinos SET state = json_set(state, '$.title', :new_name)
            WHERE id = :casino AND json_extract(state, '$.title') = :name"""
        name, new_name = old.partition(":")[2], new.partition(":")[2]
        values = {"old": old, "name": name, "new_name": new_name, "casino": casino}
        await self._all_or_nothing([hashed_as, retitle, *steps], f"{old} keeps its name", **values)

    async def _all_or_nothing(self, steps: list[str], otherwise: str, **values: object) -> None:
        writer, path = self._db.writer, self._db.path
        try:
            for step in ("BEGIN IMMEDIATE", *steps):
                await writer.execute_fetchall(step, values)
            await writer.commit()
        except sqlite3.Error as error:
            await writer.rollback()
            raise StartError(f"{path} cannot be written, so {otherwise}: {error}") from error
