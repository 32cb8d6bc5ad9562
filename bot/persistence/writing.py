"""Turning the changes in memory into the SQL that saves them.

A whole batch is one statement: an insert into a view, whose trigger deals the rows out to the
tables from one JSON array each. Every further call into SQLite would have to win the GIL back
from a busy event loop.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any

import msgspec
from msgspec.structs import astuple

from bot.casino.journal import Changes
from bot.casino.stored.accounts import Posting
from bot.casino.stored.history import PlayedRound
from bot.casino.stored.players import FORGOTTEN
from bot.casino.stored.table import SAVED_FIELDS, SavedTable, saved_values
from bot.engine.keyboard import unmarked
from bot.engine.moves import spot
from bot.engine.rules import CARD_KEYS
from bot.persistence.records import pack

Rows = Sequence[Sequence[object]] | Mapping[int, object]
"""A value that is a record or a list is stored as its JSON."""

_encode = msgspec.json.Encoder().encode
_card_values = itemgetter(*CARD_KEYS)
_StoredTable: Any = msgspec.defstruct("_StoredTable", SAVED_FIELDS)


def _insert(table: str, columns: str) -> str:
    names = columns.split()
    values = ", ".join(f"${index}" for index in range(len(names)))
    return f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM ROWS WHERE true"


def _upsert(table: str, key: str, rest: str, update: str = "") -> str:
    """Insert rows of the columns `key` and then `rest`, or update those whose key is there."""
    update = update or ", ".join(f"{name} = excluded.{name}" for name in rest.split())
    conflict = ", ".join(key.split())
    return f"{_insert(table, f'{key} {rest}')} ON CONFLICT ({conflict}) DO UPDATE SET {update}"


_STANDING = "score rounds uncounted"
_DECISION_KEY = "casino player ruleset kind points up offered move"
_DECISION_SUMS = "times season season_times season_unaided"
_ADD_DECISIONS = "times = times + excluded.times, season = max(season, excluded.season)" + "".join(
    f", {name} = {name} * (season >= excluded.season)"
    f" + excluded.{name} * (excluded.season >= season)"
    for name in ("season_times", "season_unaided")
)

# These statements run in order. In each, `ROWS` stands for its rows and `$N` for a row's Nth value.
_STEPS = {
    "casinos": _upsert("casinos", "id", "state"),
    # Most of a batch is tables. As an object of states by id, they are parsed once, not twice.
    "tables": "INSERT INTO tables SELECT j.key, false, j.value FROM ROWS WHERE true"
    " ON CONFLICT (id) DO UPDATE SET state = excluded.state",
    "old_seats": "DELETE FROM seats WHERE table_id IN (SELECT $0 FROM ROWS)",
    "seats": _upsert("seats", "table_id number", "state"),
    "old_tables": _upsert("tables", "id", "gone state"),
    "players": _upsert(
        "players", "casino id", "name folded_name unmarked_name guest best_run state"
    ),
    "identities": _upsert("identities", "key casino", "player seen"),
    "old_identities": "DELETE FROM identities WHERE (key, casino) IN (SELECT $0, $1 FROM ROWS)",
    "old_hashes": f"DELETE FROM identities WHERE key GLOB '{FORGOTTEN}*'"
    " AND casino IN (SELECT $0 FROM ROWS)",
    "claims": _upsert("claims", "casino address", "started last_daily ranked_season"),
    "bans": _upsert("bans", "casino id", "state"),
    "old_bans": "DELETE FROM bans WHERE (casino, id) IN (SELECT $0, $1 FROM ROWS)",
    "strikes": _insert("strikes", "casino season player why") + " ON CONFLICT DO NOTHING",
    "old_strikes": "DELETE FROM strikes"
    " WHERE (casino, season, player, why) IN (SELECT $0, $1, $2, $3 FROM ROWS)",
    "ledger": _insert(
        "ledger", "casino at season source_kind source target_kind target amount reason table_id"
    ),
    "accounts": _upsert("accounts", "casino holder season kind", "balance"),
    "standings": _upsert("standings", "casino season player", f"guest {_STANDING}"),
    "seasons": _insert("seasons", "casino id number state"),
    "placings": _insert("placings", "casino tournament season at player place points stack"),
    "prizes": _insert("prizes", "casino event number player place amount"),
    "puzzle_results": _insert("puzzle_results", "casino player day season at score missed")
    + " ON CONFLICT DO NOTHING",
    "purchases": _upsert("purchases", "casino number", "at player item price refunded_to"),
    "belongings": _upsert("belongings", "casino player", "title due"),
    "rounds": _insert("rounds", "id casino season at record"),
    "plays": _insert("plays", "casino player round played_as season score"),
    "decisions": _upsert("decisions", _DECISION_KEY, _DECISION_SUMS, _ADD_DECISIONS),
    "rulesets": _upsert("rulesets", "id", "settings"),
    "shoes": _insert("shoes", "table_id number record"),
    "acts": _insert("admin_acts", "casino at admin act target table_id"),
    "rewordings": _insert("rewordings", "casino word replacement"),
    "memos": _upsert("memos", "key", "value"),
    "old_memos": "DELETE FROM memos WHERE key IN (SELECT $0 FROM ROWS)",
    "merges": _insert("merges", "casino merged kept"),
}


def _step(name: str, sql: str) -> str:
    sql = re.sub(r"\$(\d+)", r"json_extract(j.value, '$[\1]')", sql)
    return sql.replace("ROWS", f"json_each(new.{name}) AS j") + ";"


def _inbox(name: str, columns: Sequence[str]) -> str:
    """Begin a trigger that runs for each row inserted into the view `name`, which stores none."""
    return (
        f"CREATE TEMP VIEW {name} ({', '.join(columns)}) AS SELECT {', '.join('0' * len(columns))};"
        f"CREATE TEMP TRIGGER into_{name} INSTEAD OF INSERT ON {name}"
    )


_MERGED = "casino = new.casino AND player = new.merged"

SET_UP = f"""
{_inbox("merges", ("casino", "merged", "kept"))} BEGIN
    UPDATE OR IGNORE plays SET player = new.kept WHERE {_MERGED};
    UPDATE placings SET player = new.kept WHERE {_MERGED};
    -- If both records were ranked in a past season, both keep their rank.
    UPDATE OR IGNORE standings SET player = new.kept WHERE {_MERGED};
    UPDATE OR IGNORE puzzle_results SET player = new.kept WHERE {_MERGED};
    DELETE FROM puzzle_results WHERE {_MERGED};
    INSERT INTO decisions SELECT casino, new.kept, ruleset, kind, points, up, offered, move,
        {", ".join(_DECISION_SUMS.split())} FROM decisions WHERE {_MERGED}
        ON CONFLICT ({", ".join(_DECISION_KEY.split())}) DO UPDATE SET {_ADD_DECISIONS};
    DELETE FROM decisions WHERE {_MERGED};
END;

{_inbox("rewordings", ("casino", "word", "replacement"))} BEGIN
    UPDATE admin_acts
    SET act = rtrim(replace(act || ' ', ' ' || new.word || ' ', ' ' || new.replacement || ' '))
    WHERE casino = new.casino AND instr(act, new.word);
END;

-- A commit that reported an error may have landed all the same, so each batch has a number,
-- and a number that has been written already is skipped.
{_inbox("batches", ("number", *_STEPS))} WHEN new.number > (SELECT last FROM commits) BEGIN
    UPDATE commits SET last = new.number;
    {"".join(_step(name, sql) for name, sql in _STEPS.items())}
END;
"""
"""Run this on a connection before it runs `WRITE`. It makes only temporary views and triggers."""

WRITE = f"INSERT INTO batches VALUES (?{', ?' * len(_STEPS)})"
"""This statement saves a batch. Its parameters are the batch's number and then a `snapshot`."""


def snapshot(changes: Changes, first_round: int) -> list[str | None]:
    """Encode the rows of `changes` now, so that later play cannot alter what is saved."""
    rows = _rows(changes) | _history(changes.rounds, first_round)
    return [_encode(rows[step]).decode() if rows[step] else None for step in _STEPS]


def _rows(changes: Changes) -> dict[str, Rows]:
    seats = [(key, table) for key, table in changes.seats.items() if table.id not in changes.tables]
    identities, strikes = changes.identities.items(), changes.strikes.items()
    balances, ended = changes.balances.items(), changes.tournaments
    return {
        "casinos": list(changes.casinos.items()),
        "tables": _tables(changes.tables.values()),
        "old_seats": [(key,) for key in changes.tables],
        "seats": [(*key, table.saved_seat(key[1])) for key, table in seats],
        "old_tables": [(key, True, {}) for key, table in changes.tables.items() if table.gone],
        "players": [
            (casino, number, p.name, *_search_keys(p.name), p.guest, p.best_run, p)
            for (casino, number), p in changes.players.items()
        ],
        "identities": [(key, casino, *use) for (casino, key), use in identities if use],
        "old_identities": [(key, casino) for (casino, key), use in identities if not use],
        "old_hashes": [(casino,) for casino in changes.expired_hashes],
        "claims": [(*key, *astuple(claims)) for key, claims in changes.claims.items()],
        "bans": [(*key, ban) for key, ban in changes.bans.items() if ban],
        "old_bans": [key for key, ban in changes.bans.items() if not ban],
        "strikes": [(casino, *strike) for (casino, strike), struck in strikes if struck],
        "old_strikes": [(casino, *strike) for (casino, strike), struck in strikes if not struck],
        "ledger": list(map(_ledger_row, changes.postings)),
        "accounts": [(casino, a.holder, a.season, a.kind, held) for (casino, a), held in balances],
        "standings": [
            (*key, guest, s.score, s.rounds, s.uncounted)
            for key, (s, guest) in changes.standings.items()
        ],
        "seasons": [(c, p.season.id, p.season.number, p) for c, p in changes.seasons],
        "placings": [(t.casino, t.number, t.season, t.at, *p) for t in ended for p in t.finishes],
        "prizes": changes.prizes,
        "purchases": [
            (*key, p.at, p.player, p.item.number, p.item.price, p.refunded_to)
            for key, p in changes.purchases.items()
        ],
        "belongings": [(*key, owned.title, owned.due) for key, owned in changes.belongings.items()],
        "shoes": [(shoe.table, shoe.number, shoe) for shoe in changes.shoes],
        "puzzle_results": list(map(astuple, changes.puzzle_results)),
        "acts": list(map(astuple, changes.acts)),
        "rewordings": changes.rewordings,
        "memos": [(key, text) for key, text in changes.memos.items() if text is not None],
        "old_memos": [(key,) for key, text in changes.memos.items() if text is None],
        "merges": changes.merges,
    }


def _ledger_row(posting: Posting) -> tuple[object, ...]:
    source, target = posting.source, posting.target
    when = posting.at, source.season or target.season
    between = source.kind, source.holder, target.kind, target.holder
    return posting.casino, *when, *between, posting.amount, posting.reason, posting.table


def _tables(tables: Iterable[SavedTable]) -> Rows:
    """Prepare tables for saving. A round's rules are left out, and `decode_table` restores them."""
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


def _history(played: list[PlayedRound], first_round: int) -> dict[str, Rows]:
    rounds, plays, decisions, rulesets = [], [], [], set()
    for number, each in enumerate(played, first_round):
        casino, season, at, record, scores, hinted = astuple(each)
        rounds.append((number, casino, season, at, pack(record)))
        plays += [(casino, who, number, who, season, score) for who, score in scores.items()]
        ruleset = _ruleset(_card_values(record.settings))
        rulesets.add(ruleset)
        decisions += [
            (
                *(casino, record.players[made.seat], ruleset[0]),
                *spot(made.cards, record.up, made.offered),
                *(made.offered, made.move, 1, season, 1),
                int(index < hinted.get(record.players[made.seat], index + 1)),
            )
            for index, made in enumerate(record.decisions)
            if made.graded
        ]
    return {"rounds": rounds, "plays": plays, "decisions": decisions, "rulesets": list(rulesets)}


@lru_cache(maxsize=256)
def _ruleset(values: tuple[str, ...]) -> tuple[int, str]:
    settings = _encode(dict(zip(CARD_KEYS, values, strict=True)))
    return int.from_bytes(hashlib.sha256(settings).digest()[:6]), settings.decode()


def _search_keys(name: str) -> tuple[str, str | None]:
    """A player's `folded_name` and `unmarked_name`."""
    folded, rough = name.casefold(), unmarked(name)
    return folded, None if rough == folded else rough
