"""Changes as SQL.

A whole batch is one statement: an insert into a view, whose trigger deals the rows out to the
tables from one JSON array each. Every further call into SQLite would have to win the GIL back
from a busy event loop.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

import msgspec

from bot.casino.changes import Changes
from bot.casino.records import PlayedRound
from bot.casino.roster import FORGOTTEN
from bot.casino.table import SAVED_FIELDS, Table, saved_values
from bot.engine.moves import spot
from bot.engine.rules import CARD_KEYS

Rows = Sequence[Sequence[object]] | Mapping[int, object]
"""A value that is a record or a list is stored as its JSON."""

_encode = msgspec.json.Encoder().encode
_card_values = itemgetter(*CARD_KEYS)
_StoredTable: Any = msgspec.defstruct("_StoredTable", SAVED_FIELDS)


def _json(thing: object) -> str:
    return _encode(thing).decode()


def _insert(table: str, columns: str, key: str = "", update: str = "") -> str:
    names = columns.split()
    values = ", ".join(f"${index}" for index in range(len(names)))
    sql = f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM ROWS WHERE true"
    if key:
        rest = [name for name in names if name not in key.split()]
        update = update or ", ".join(f"{name} = excluded.{name}" for name in rest)
        sql += f" ON CONFLICT ({', '.join(key.split())}) DO UPDATE SET {update}"
    return sql


_DECISION_KEY = "casino player ruleset kind points up offered move"
_DECISION_SUMS = "times bets season season_times season_bets"
_ADD_DECISIONS = "season = max(season, excluded.season)" + "".join(
    f", {name} = {name} + excluded.{name}, season_{name} ="
    f" season_{name} * (season >= excluded.season)"
    f" + excluded.season_{name} * (excluded.season >= season)"
    for name in ("times", "bets")
)

_STEPS = {  # `$N` is a row's Nth value, and `ROWS` the rows
    "casinos": _insert("casinos", "id state", "id"),
    # Most of a batch is tables. As an object of states by id, they are parsed once, not twice.
    "tables": "INSERT INTO tables SELECT j.key, false, j.value FROM ROWS WHERE true"
    " ON CONFLICT (id) DO UPDATE SET state = excluded.state",
    "old_tables": _insert("tables", "id gone state", "id"),
    "players": _insert("players", "casino id name folded_name guest best_run state", "casino id"),
    "identities": _insert("identities", "key casino player seen", "key casino"),
    "old_identities": "DELETE FROM identities WHERE (key, casino) IN (SELECT $0, $1 FROM ROWS)",
    "old_hashes": f"DELETE FROM identities WHERE key GLOB '{FORGOTTEN}*'"
    " AND casino IN (SELECT $0 FROM ROWS)",
    "ledger": _insert(
        "ledger", "casino at season source_kind source target_kind target amount reason table_id"
    ),
    "accounts": _insert(
        "accounts", "casino kind holder season balance", "casino holder season kind"
    ),
    "standings": _insert(
        "standings",
        "casino season player guest score rounds listed_score listed_rounds",
        "casino season player",
    ),
    "seasons": _insert("seasons", "casino id number state"),
    "rounds": _insert("rounds", "id casino season at record"),
    "plays": _insert("plays", "casino player round played_as season score"),
    "decisions": _insert(
        "decisions", f"{_DECISION_KEY} {_DECISION_SUMS}", _DECISION_KEY, _ADD_DECISIONS
    ),
    "rulesets": _insert("rulesets", "id settings", "id"),
    "shoes": _insert("shoes", "table_id number record"),
    "acts": _insert("admin_acts", "casino at admin act target table_id"),
    "memos": _insert("memos", "key value", "key"),
    "old_memos": "DELETE FROM memos WHERE key IN (SELECT $0 FROM ROWS)",
    "merges": _insert("merges", "casino merged kept"),
}


def _step(name: str, sql: str) -> str:
    sql = re.sub(r"\$(\d+)", r"json_extract(j.value, '$[\1]')", sql)
    return sql.replace("ROWS", f"json_each(new.{name}) AS j") + ";"


def _inbox(name: str, columns: Sequence[str]) -> str:
    """The start of a trigger that runs for each row inserted into `name`, which stores none."""
    return (
        f"CREATE TEMP VIEW {name} ({', '.join(columns)}) AS SELECT {', '.join('0' * len(columns))};"
        f"CREATE TEMP TRIGGER into_{name} INSTEAD OF INSERT ON {name}"
    )


_MERGED = "casino = new.casino AND player = new.merged"

SET_UP = f"""
{_inbox("merges", ("casino", "merged", "kept"))} BEGIN
    UPDATE OR IGNORE plays SET player = new.kept WHERE {_MERGED};
    -- Where both were ranked in a past season, both places stand.
    UPDATE OR IGNORE standings SET player = new.kept WHERE {_MERGED};
    INSERT INTO decisions SELECT casino, new.kept, ruleset, kind, points, up, offered, move,
        times, bets, season, season_times, season_bets FROM decisions WHERE {_MERGED}
        ON CONFLICT ({", ".join(_DECISION_KEY.split())}) DO UPDATE SET {_ADD_DECISIONS};
    DELETE FROM decisions WHERE {_MERGED};
END;

-- A commit that reported an error may have landed all the same, so a batch has a number.
{_inbox("batches", ("number", *_STEPS))} WHEN new.number > (SELECT last FROM commits) BEGIN
    UPDATE commits SET last = new.number;
    {"".join(_step(name, sql) for name, sql in _STEPS.items())}
END;
"""
"""For the connection that is to `WRITE`. None of it is stored."""

WRITE = f"INSERT INTO batches VALUES (?{', ?' * len(_STEPS)})"
"""Takes the batch's number and a `snapshot`."""


def snapshot(changes: Changes, first_round: int) -> list[str | None]:
    """The rows of `changes`, unaffected by what happens in memory afterwards."""
    found = {step: _json(rows) for step, rows in _rows(changes, first_round) if rows}
    return [found.get(step) for step in _STEPS]


def _rows(changes: Changes, first_round: int) -> Iterator[tuple[str, Rows]]:
    yield "casinos", list(changes.casinos.items())
    yield "tables", _tables(changes.tables.values())
    yield "old_tables", [(key, True, {}) for key, table in changes.tables.items() if table.gone]
    yield (
        "players",
        [
            (casino, number, p.name, p.name.casefold(), p.guest, p.best_run, p)
            for (casino, number), p in changes.players.items()
        ],
    )
    identities = changes.identities.items()
    yield "identities", [(key, casino, *use) for (casino, key), use in identities if use]
    yield "old_identities", [(key, casino) for (casino, key), use in identities if not use]
    yield "old_hashes", [(casino,) for casino in changes.expired_hashes]
    yield "ledger", changes.postings
    yield (
        "accounts",
        [(c, a.kind, a.holder, a.season, held) for (c, a), held in changes.balances.items()],
    )
    yield (
        "standings",
        [
            (*key, guest, s.score, s.rounds, s.listed_score, s.listed_rounds)
            for key, (s, guest) in changes.standings.items()
        ],
    )
    yield "seasons", [(c, p.season.id, p.season.number, p) for c, p in changes.seasons]
    yield from _history(changes.rounds, first_round)
    yield "shoes", [(shoe.table, shoe.number, shoe) for shoe in changes.shoes]
    yield "acts", [msgspec.structs.astuple(act) for act in changes.acts]
    yield "memos", [(key, text) for key, text in changes.memos.items() if text is not None]
    yield "old_memos", [(key,) for key, text in changes.memos.items() if text is None]
    yield "merges", changes.merges


def _tables(tables: Iterable[Table]) -> Rows:
    """Each as a `SavedTable`, less the round's copy of the rules, which `decode_table` restores."""
    states = {}
    encoded: dict[int, msgspec.Raw] = {}
    for table in tables:
        if table.gone:
            continue
        # A dataclass is slow to encode, and most tables share one object for their rules.
        state, rules = _StoredTable(*saved_values(table)), id(table.rules)
        if rules not in encoded:
            encoded[rules] = msgspec.Raw(_encode(table.rules))
        state.rules = encoded[rules]
        if table.round:
            state.round = msgspec.structs.replace(table.round, rules={})
        states[table.id] = state
    return states


def _history(played: list[PlayedRound], first_round: int) -> Iterator[tuple[str, Rows]]:
    rounds, plays, decisions, rulesets = [], [], [], set()
    for number, (casino, season, at, record, scores) in enumerate(
        map(msgspec.structs.astuple, played), first_round
    ):
        rounds.append((number, casino, season, at, record))
        plays += [(casino, who, number, who, season, score) for who, score in scores.items()]
        ruleset = _ruleset(_card_values(record.settings))
        rulesets.add(ruleset)
        bets = {box.seat: box.bet for box in record.boxes}
        decisions += [
            (
                *(casino, record.players[made.seat], ruleset[0]),
                *spot(made.cards, record.up, made.offered),
                *(made.offered, made.move, 1, bets[made.seat], season, 1, bets[made.seat]),
            )
            for made in record.decisions
            if made.graded
        ]
    yield from (("rounds", rounds), ("plays", plays), ("decisions", decisions))
    yield "rulesets", list(rulesets)


@lru_cache(maxsize=256)
def _ruleset(values: tuple[str, ...]) -> tuple[int, str]:
    settings = _json(dict(zip(CARD_KEYS, values, strict=True)))
    return int.from_bytes(hashlib.sha256(settings.encode()).digest()[:6]), settings
