"""The database's format. A released migration is never edited: add the next one.

Tables, casinos and players are stored as JSON, of the classes in `bot.casino`. A new field with a
default needs no migration; renaming or removing one, or changing a default, does.
"""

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

MIGRATIONS = [_VERSION_1]
"""Entry N takes a database from format N to format N + 1."""
