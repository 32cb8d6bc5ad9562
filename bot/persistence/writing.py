"""Changes as SQL.

Each statement takes all its rows as one JSON array. `executemany` would hand the GIL back and
forth for every row, and wait for a busy event loop each time.
"""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import msgspec

from bot.casino.changes import Changes
from bot.casino.records import PlayedRound
from bot.casino.roster import FORGOTTEN
from bot.engine.moves import spot
from bot.engine.rules import CARD_KEYS

Statement = tuple[str, str]
Rows = Sequence[Sequence[object]]

_encode = msgspec.json.Encoder().encode


def _json(thing: object) -> str:
    return _encode(thing).decode()


def _sql(text: str) -> str:
    """`$N` is a row's Nth value, and `ROWS` the rows."""
    text = re.sub(r"\$(\d+)", r"json_extract(j.value, '$[\1]')", text)
    return text.replace("ROWS", "json_each(?) AS j")


def _insert(table: str, columns: str, key: str = "", update: str = "") -> str:
    names = columns.split()
    values = ", ".join(f"${index}" for index in range(len(names)))
    sql = f"INSERT INTO {table} ({', '.join(names)}) SELECT {values} FROM ROWS WHERE true"
    if key:
        rest = [name for name in names if name not in key.split()]
        update = update or ", ".join(f"{name} = excluded.{name}" for name in rest)
        sql += f" ON CONFLICT ({', '.join(key.split())}) DO UPDATE SET {update}"
    return _sql(sql)


_DECISION_KEY = "casino player ruleset kind points up offered move season"
_ADD_DECISIONS = "times = times + excluded.times, bets = bets + excluded.bets"

_CASINOS = _insert("casinos", "id state", "id")
_TABLES = _insert("tables", "id gone state", "id")
_PLAYERS = _insert("players", "casino id name folded_name guest best_run state", "casino id")
_IDENTITIES = _insert("identities", "key casino player seen", "key casino")
_ACCOUNTS = _insert("accounts", "casino kind holder season balance", "casino holder season kind")
_LEDGER = _insert(
    "ledger", "casino at season source_kind source target_kind target amount reason table_id"
)
_STANDINGS = _insert(
    "standings",
    "casino season player guest score rounds listed_score listed_rounds",
    "casino season player",
)
_SEASONS = _insert("seasons", "casino id number state")
_ROUNDS = _insert("rounds", "id casino season at record")
_PLAYS = _insert("plays", "casino player round played_as season score")
_RULESETS = _insert("rulesets", "id settings", "id")
_DECISIONS = _insert("decisions", f"{_DECISION_KEY} times bets", _DECISION_KEY, _ADD_DECISIONS)
_SHOES = _insert("shoes", "table_id number record")
_ACTS = _insert("admin_acts", "casino at admin act target table_id")
_MEMOS = _insert("memos", "key value", "key")
_DROP_MEMOS = _sql("DELETE FROM memos WHERE key IN (SELECT $0 FROM ROWS)")
_DROP_IDENTITIES = _sql("DELETE FROM identities WHERE (key, casino) IN (SELECT $0, $1 FROM ROWS)")
_DROP_HASHES = _sql(
    f"DELETE FROM identities WHERE key GLOB '{FORGOTTEN}*' AND casino IN (SELECT $0 FROM ROWS)"
)
_OLD = "casino = json_extract(?1, '$[0][0]') AND player = json_extract(?1, '$[0][1]')"
_KEPT = "json_extract(?1, '$[0][2]')"
_MERGE = [
    f"UPDATE OR IGNORE plays SET player = {_KEPT} WHERE {_OLD}",
    # Where both were ranked in a past season, both places stand.
    f"UPDATE OR IGNORE standings SET player = {_KEPT} WHERE {_OLD}",
    f"INSERT INTO decisions SELECT casino, {_KEPT}, ruleset, kind, points, up, offered, move,"
    f" season, times, bets FROM decisions WHERE {_OLD}"
    f" ON CONFLICT ({', '.join(_DECISION_KEY.split())}) DO UPDATE SET {_ADD_DECISIONS}",
    f"DELETE FROM decisions WHERE {_OLD}",
]


def statements(changes: Changes, first_round: int) -> list[Statement]:
    """A snapshot of `changes`, unaffected by what happens in memory afterwards."""
    return [(sql, _json(rows)) for sql, rows in _rows(changes, first_round) if rows]


def _rows(changes: Changes, first_round: int) -> Iterator[tuple[str, Rows]]:
    yield _CASINOS, [(key, _json(casino)) for key, casino in changes.casinos.items()]
    yield _TABLES, [(key, table.gone, _json(table)) for key, table in changes.tables.items()]
    yield (
        _PLAYERS,
        [
            (*key, p.name, p.name.casefold(), p.guest, p.best_run, _json(p))
            for key, p in changes.players.items()
        ],
    )
    identities = changes.identities.items()
    yield _IDENTITIES, [(key, casino, *use) for (casino, key), use in identities if use]
    yield _DROP_IDENTITIES, [(key, casino) for (casino, key), use in identities if not use]
    yield _DROP_HASHES, [(casino,) for casino in changes.expired_hashes]
    yield _LEDGER, changes.postings
    yield _ACCOUNTS, [(c, *account, held) for (c, account), held in changes.balances.items()]
    yield (
        _STANDINGS,
        [
            (*key, guest, s.score, s.rounds, s.listed_score, s.listed_rounds)
            for key, (s, guest) in changes.standings.items()
        ],
    )
    yield _SEASONS, [(c, p.season.id, p.season.number, _json(p)) for c, p in changes.seasons]
    yield from _history(changes.rounds, first_round)
    yield _SHOES, [(shoe.table, shoe.number, _json(shoe)) for shoe in changes.shoes]
    yield _ACTS, [msgspec.structs.astuple(act) for act in changes.acts]
    yield _MEMOS, [(key, text) for key, text in changes.memos.items() if text is not None]
    yield _DROP_MEMOS, [(key,) for key, text in changes.memos.items() if text is None]
    for merge in changes.merges:
        for sql in _MERGE:
            yield sql, [merge]


def _history(played: list[PlayedRound], first_round: int) -> Iterator[tuple[str, Rows]]:
    rounds, plays, decisions, rulesets = [], [], [], set()
    for number, (casino, season, at, record, scores) in enumerate(
        map(msgspec.structs.astuple, played), first_round
    ):
        rounds.append((number, casino, season, at, _json(record)))
        plays += [(casino, who, number, who, season, score) for who, score in scores.items()]
        ruleset = _ruleset(tuple(record.settings[key] for key in CARD_KEYS))
        rulesets.add(ruleset)
        bets = {box.seat: box.bet for box in record.boxes}
        decisions += [
            (
                *(casino, record.players[made.seat], ruleset[0]),
                *spot(made.cards, record.up, made.offered),
                *(_json(made.offered), made.move, season, 1, bets[made.seat]),
            )
            for made in record.decisions
            if made.graded
        ]
    yield from ((_ROUNDS, rounds), (_PLAYS, plays), (_DECISIONS, decisions))
    yield _RULESETS, list(rulesets)


@lru_cache(maxsize=256)
def _ruleset(values: tuple[str, ...]) -> tuple[int, str]:
    settings = _json(dict(zip(CARD_KEYS, values, strict=True)))
    return int.from_bytes(hashlib.sha256(settings.encode()).digest()[:6]), settings
