"""Giving a network another name in every stored key. No table may be in memory meanwhile."""

import re
import sqlite3

from bot.api.plan import StartError
from bot.persistence.database import Database

_WITH_KEYS = (
    ("casinos", "state"),
    ("tables", "state"),
    ("seats", "state"),
    ("players", "state"),
    ("identities", "key"),
    ("bans", "state"),
    ("admin_acts", "act"),
    ("memos", "key"),
    ("memos", "value"),
)
"""The columns that can hold a realm, a channel or an identity."""


async def rename_network(db: Database, casino: int, old: str, new: str) -> None:
    """All or nothing. `old` and `new` are outlets, such as `irc:home`, and `new` has no casino."""
    whole_name = re.compile(rf"(?<![\w.-]){re.escape(old)}(?![\w.-])")
    await db.writer.create_function("renamed", 1, lambda text: whole_name.sub(new, text))
    steps = [
        f"UPDATE OR REPLACE {table} SET {column} = renamed({column}) WHERE instr({column}, :old)"
        for table, column in _WITH_KEYS
    ]
    # `hashed_as` has the name without its platform, which keeps it from being renamed above.
    hashed_as = """UPDATE casinos SET state = json_insert(state,
        '$.hashed_as', json('{}'), '$.hashed_as."' || :old || '"', :name) WHERE id = :casino"""
    values = {"old": old, "name": old.partition(":")[2], "casino": casino}
    retitle = """UPDATE casinos SET state = json_set(state, '$.title', :new_name)
        WHERE id = :casino AND json_extract(state, '$.title') = :name"""
    values["new_name"] = new.partition(":")[2]
    try:
        for step in ("BEGIN IMMEDIATE", hashed_as, retitle, *steps):
            await db.writer.execute_fetchall(step, values)
        await db.writer.commit()
    except sqlite3.Error as error:
        await db.writer.rollback()
        raise StartError(
            f"{db.path} cannot be written, so {old} keeps its name: {error}"
        ) from error
