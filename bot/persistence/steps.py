"""The steps of a batch, from which the SQL of both stores is made.

To save something new, add a step here and its rows in `writing.py`. A row's values are in the
order of its step's columns, whose names are separated by spaces.
"""

from typing import NamedTuple

from bot.casino.stored.players import FORGOTTEN

RESTORED = "restored"
"""A restore leaves a memo with this key, so that the next start replaces every table's shoe."""


class Insert(NamedTuple):
    table: str
    columns: str
    on_conflict: str = ""


class Delete(NamedTuple):
    table: str
    columns: str
    """Rows are deleted if they match in all of these."""
    only_if: str = "true"


class Run(NamedTuple):
    """Statements that run for each row, and read its values as `new.COLUMN`."""

    columns: dict[str, str]
    """The type of each."""
    statements: str


def listed(columns: str) -> str:
    return ", ".join(columns.split())


def _upsert(table: str, key: str, rest: str, update: str = "") -> Insert:
    """Insert rows of the columns `key` and then `rest`, or update those whose key is there."""
    update = update or ", ".join(f"{name} = excluded.{name}" for name in rest.split())
    return Insert(table, f"{key} {rest}", f"ON CONFLICT ({listed(key)}) DO UPDATE SET {update}")


_KEEP_THE_OLD = "ON CONFLICT DO NOTHING"

_SPOT = "ruleset kind points up offered move"
_SUMS = "times season season_times season_unaided"
_OF_THE_LATER_SEASON = """CASE WHEN decisions.season > excluded.season THEN decisions.{0}
    WHEN decisions.season < excluded.season THEN excluded.{0} ELSE {1} END"""
_ADD_DECISIONS = f"""times = decisions.times + excluded.times,
    season = {_OF_THE_LATER_SEASON.format("season", "excluded.season")}""" + "".join(
    f", {name} = {_OF_THE_LATER_SEASON.format(name, f'decisions.{name} + excluded.{name}')}"
    for name in ("season_times", "season_unaided")
)
_DECISIONS = _upsert("decisions", f"casino player {_SPOT}", _SUMS, _ADD_DECISIONS)

_MERGED = "casino = new.casino AND player = new.merged"


def _hand_over(table: str, key: str) -> str:
    """Give the merged record's rows to the kept one, except where it has its own for that `key`."""
    return f"""UPDATE {table} SET player = new.kept WHERE {_MERGED} AND NOT EXISTS (
        SELECT 1 FROM {table} own
        WHERE own.casino = new.casino AND own.player = new.kept AND own.{key} = {table}.{key})"""


_MERGE = f"""
    {_hand_over("plays", "round")};
    UPDATE placings SET player = new.kept WHERE {_MERGED};
    -- If both records were ranked in a past season, both keep their rank.
    {_hand_over("standings", "season")};
    {_hand_over("puzzle_results", "day")};
    DELETE FROM puzzle_results WHERE {_MERGED};
    INSERT INTO decisions ({listed(_DECISIONS.columns)})
        SELECT casino, new.kept, {listed(_SPOT)}, {listed(_SUMS)} FROM decisions WHERE {_MERGED}
        {_DECISIONS.on_conflict};
    DELETE FROM decisions WHERE {_MERGED};"""

_REWORD = """
    UPDATE admin_acts
    SET act = rtrim(replace(act || ' ', ' ' || new.word || ' ', ' ' || new.replacement || ' '))
    WHERE casino = new.casino AND replace(act, new.word, '') != act;"""

STEPS: dict[str, Insert | Delete | Run] = {
    "casinos": _upsert("casinos", "id", "state"),
    "realms": _upsert("realms", "realm", "outlet shard_key casino shared due settings retries"),
    "old_realms": Delete("realms", "realm"),
    "casino_tables": _upsert("casino_tables", "table_id", "casino"),
    "old_casino_tables": Delete("casino_tables", "table_id"),
    # Most of a batch is tables. As an object of states by id, they are parsed once, not twice.
    "tables": _upsert("tables", "id", "gone state", "state = excluded.state"),
    "old_seats": Delete("seats", "table_id"),
    "seats": _upsert("seats", "table_id number", "state"),
    "old_tables": _upsert("tables", "id", "gone state"),
    "players": _upsert(
        "players", "casino id", "name folded_name unmarked_name guest best_run state"
    ),
    "identities": _upsert("identities", "key casino", "player seen"),
    "old_identities": Delete("identities", "key casino"),
    "old_hashes": Delete(
        "identities", "casino", f"key >= '{FORGOTTEN}' AND key < '{FORGOTTEN}\U0010ffff'"
    ),
    "claims": _upsert("claims", "casino address", "started last_daily ranked_season"),
    "bans": _upsert("bans", "casino id", "state"),
    "old_bans": Delete("bans", "casino id"),
    "strikes": Insert("strikes", "casino season player why", _KEEP_THE_OLD),
    "old_strikes": Delete("strikes", "casino season player why"),
    "ledger": Insert(
        "ledger", "casino at season source_kind source target_kind target amount reason table_id"
    ),
    "accounts": _upsert("accounts", "casino holder season kind", "balance"),
    "standings": _upsert("standings", "casino season player", "guest score rounds uncounted"),
    "seasons": Insert("seasons", "casino id number state"),
    "placings": Insert("placings", "casino tournament season at player place points stack"),
    "prizes": Insert("prizes", "casino event number player place amount"),
    "puzzle_results": Insert(
        "puzzle_results", "casino player day season at score missed", _KEEP_THE_OLD
    ),
    "purchases": _upsert("purchases", "casino number", "at player item price refunded_to"),
    "belongings": _upsert("belongings", "casino player", "title due"),
    "rounds": Insert("rounds", "id casino season at record"),
    "plays": Insert("plays", "casino player round played_as season score"),
    "decisions": _DECISIONS,
    "rulesets": Insert("rulesets", "id settings", _KEEP_THE_OLD),
    "shoes": Insert("shoes", "table_id number record"),
    "acts": Insert("admin_acts", "casino at admin act target table_id"),
    "rewordings": Run({"casino": "bigint", "word": "text", "replacement": "text"}, _REWORD),
    "memos": _upsert("memos", "key", "value realm"),
    "old_memos": Delete("memos", "key"),
    "merges": Run({"casino": "bigint", "merged": "bigint", "kept": "bigint"}, _MERGE),
}
"""They run in this order."""
