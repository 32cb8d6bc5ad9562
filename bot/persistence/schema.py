"""The database's format. A released migration is never edited: add the next one.

Tables, casinos and players are stored as JSON, of the classes in `bot.casino.stored`. A new field
with a default needs no migration; renaming or removing one, or changing a default, does.
"""

from bot.persistence.dialects import SQLITE, Dialect
from bot.persistence.format_3 import VERSION_3
from bot.persistence.format_4 import VERSION_4
from bot.persistence.format_5 import VERSION_5

APPLICATION_ID = 0x484F4C45  # "HOLE"

_VERSION_1 = """
CREATE TABLE commits (last INTEGER NOT NULL);
INSERT INTO commits VALUES (0);

CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE casinos (id INTEGER PRIMARY KEY, state TEXT NOT NULL);

CREATE TABLE tables (id INTEGER PRIMARY KEY, gone INTEGER NOT NULL, state TEXT NOT NULL);

CREATE TABLE players (
    casino INTEGER, id INTEGER,
    name TEXT NOT NULL, folded_name TEXT NOT NULL, guest INTEGER NOT NULL, best_run INTEGER,
    state TEXT NOT NULL,
    UNIQUE (casino, id)
);
CREATE INDEX players_by_name ON players (casino, folded_name);
CREATE INDEX players_by_run ON players (casino, best_run, guest, id) WHERE best_run IS NOT NULL;

CREATE TABLE identities (
    key TEXT, casino INTEGER, player INTEGER NOT NULL, seen REAL NOT NULL,
    PRIMARY KEY (key, casino)
) WITHOUT ROWID;

-- An account is a kind, a holder (a player, minus a table, or 0) and a season (or 0).
CREATE TABLE accounts (
    casino INTEGER, holder INTEGER, season INTEGER, kind TEXT, balance INTEGER NOT NULL,
    PRIMARY KEY (casino, holder, season, kind)
) WITHOUT ROWID;
CREATE INDEX accounts_by_cash ON accounts (casino, balance) WHERE kind = 'cash';

CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, season INTEGER NOT NULL,
    source_kind TEXT NOT NULL, source INTEGER NOT NULL,
    target_kind TEXT NOT NULL, target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL, table_id INTEGER
);
CREATE TRIGGER ledger_update BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_delete BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TABLE standings (
    casino INTEGER, season INTEGER, player INTEGER, guest INTEGER NOT NULL,
    score INTEGER NOT NULL, rounds INTEGER NOT NULL,
    listed_score INTEGER NOT NULL, listed_rounds INTEGER NOT NULL,
    PRIMARY KEY (casino, season, player)
) WITHOUT ROWID;
CREATE INDEX standings_live ON standings (casino, season, score, rounds, guest) WHERE rounds >= 1;
CREATE INDEX standings_listed ON standings (casino, season, listed_score, listed_rounds, guest)
    WHERE listed_rounds >= 1;

CREATE TABLE seasons (
    casino INTEGER, id INTEGER, number INTEGER NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (casino, id)
) WITHOUT ROWID;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, season INTEGER NOT NULL, at INTEGER NOT NULL, record TEXT NOT NULL
);

-- Who played which round, and their score afterwards. A merge changes `player` only.
CREATE TABLE plays (
    casino INTEGER, player INTEGER, round INTEGER,
    played_as INTEGER NOT NULL, season INTEGER NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (casino, player, round)
) WITHOUT ROWID;

CREATE TABLE rulesets (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);

-- How often a player made each move in each spot: ever, and in the last season in which they did.
-- Graded when asked for, so never during play.
CREATE TABLE decisions (
    casino INTEGER, player INTEGER, ruleset INTEGER,
    kind TEXT, points INTEGER, up INTEGER, offered TEXT, move TEXT,
    times INTEGER NOT NULL, bets INTEGER NOT NULL,
    season INTEGER NOT NULL, season_times INTEGER NOT NULL, season_bets INTEGER NOT NULL,
    PRIMARY KEY (casino, player, ruleset, kind, points, up, offered, move)
) WITHOUT ROWID;

CREATE TABLE shoes (
    table_id INTEGER, number INTEGER, record TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TABLE admin_acts (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, admin INTEGER NOT NULL, act TEXT NOT NULL,
    target INTEGER, table_id INTEGER
);
CREATE INDEX admin_acts_by_casino ON admin_acts (casino, id);
"""

_TABLE_OF_FORMAT_1 = """json_remove(
    json_set(state,
        '$.places', json_extract(state, '$.channels'),
        '$.mode_state', json_object('owner', json_extract(state, '$.owner'))),
    '$.channels', '$.owner')"""

_VERSION_2 = f"""
UPDATE tables SET state = {_TABLE_OF_FORMAT_1} WHERE NOT gone;

-- So that an admin's audit reads no other casino's history.
CREATE INDEX ledger_by_casino ON ledger (casino);
CREATE INDEX rounds_by_casino ON rounds (casino);

CREATE TABLE bans (
    casino INTEGER, id INTEGER, state TEXT NOT NULL, PRIMARY KEY (casino, id)
) WITHOUT ROWID;
INSERT INTO bans SELECT p.casino, p.id, json_object('id', p.id, 'player', p.id,
        'identities', json_extract(p.state, '$.identities'),
        'hash_key', json_extract(c.state, '$.hash_key'))
    FROM players p JOIN casinos c ON c.id = p.casino
    WHERE json_extract(p.state, '$.banned') AND json_array_length(p.state, '$.identities');

-- Who is kept off the boards of a season or, with season 0, off those that outlast seasons.
CREATE TABLE strikes (
    casino INTEGER, season INTEGER, player INTEGER, why TEXT,
    PRIMARY KEY (casino, season, player, why)
) WITHOUT ROWID;
INSERT INTO strikes SELECT casino, 0, id, 'banned' FROM bans
    UNION SELECT casino, json_extract(c.state, '$.season.id'), b.id, 'banned'
    FROM bans b JOIN casinos c ON c.id = b.casino;

-- What has changed at single seats of a crowded table since its `state` was written.
CREATE TABLE seats (
    table_id INTEGER, number INTEGER, state TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The result of rounds that did not count. With `score`, it makes up what the ledger says.
ALTER TABLE standings ADD COLUMN uncounted INTEGER NOT NULL DEFAULT 0;

-- Those of `season_times` that were made without a hint.
ALTER TABLE decisions ADD COLUMN season_unaided INTEGER NOT NULL DEFAULT 0;

-- A row for each entrant of each finished tournament. A merge changes `player`.
CREATE TABLE placings (
    casino INTEGER NOT NULL, tournament INTEGER NOT NULL, season INTEGER NOT NULL,
    at INTEGER NOT NULL, player INTEGER NOT NULL, place INTEGER NOT NULL, points INTEGER NOT NULL
);
CREATE INDEX placings_by_season ON placings (casino, season, player, points);

-- The free cash and the rank that guests have had, by a keyed hash of their address.
CREATE TABLE claims (
    casino INTEGER, address TEXT, started INTEGER NOT NULL, last_daily TEXT NOT NULL,
    ranked_season INTEGER NOT NULL,
    PRIMARY KEY (casino, address)
) WITHOUT ROWID;
"""

MIGRATIONS = [_VERSION_1, _VERSION_2, VERSION_3, VERSION_4, VERSION_5]
"""Entry N takes a database from format N to format N + 1."""


def table_columns(version: int, dialect: Dialect = SQLITE) -> str:
    """Write the columns to select from `tables` for `decode_table`, in this format."""
    if version == 1:
        return f"{_TABLE_OF_FORMAT_1}, '[]'"
    seats = dialect.gathered(dialect.parsed("s.state"))
    return f"state, (SELECT {seats} FROM seats s WHERE table_id = tables.id)"


def not_struck(casino: int, season: int, column: str = "player") -> str:
    """An SQL condition that leaves out players who are disqualified, or banned for good."""
    struck = f"SELECT player FROM strikes WHERE casino = {casino:d} AND season = {season:d}"
    # SQLite runs the first test only once, so a casino without strikes pays nothing for each row.
    return f"(NOT EXISTS ({struck}) OR {column} NOT IN ({struck}))"
