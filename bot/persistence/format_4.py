"""The migration to format 4, which adds the puzzle, the shop and prizes."""

VERSION_4 = """
-- A row for each prize, by which the audit checks the ledger. `number` is the tournament's or
-- the season's. `player` is the record that was paid, also after a merge.
CREATE TABLE prizes (
    casino INTEGER, event TEXT, number INTEGER, player INTEGER,
    place INTEGER NOT NULL, amount INTEGER NOT NULL,
    PRIMARY KEY (casino, event, number, player)
) WITHOUT ROWID;

-- The streak was kept by `daily` alone, so it ran up to the last claim.
UPDATE players SET state = json_set(json_remove(state, '$.daily_streak'), '$.streak', json_object(
    'days', coalesce(json_extract(state, '$.daily_streak'), 1),
    'last', json_extract(state, '$.last_daily')
)) WHERE json_extract(state, '$.last_daily') != '';

-- A row for each finished attempt. Bit N of `missed` is set if hand N, from 0, was wrong.
CREATE TABLE puzzle_results (
    casino INTEGER, player INTEGER, day TEXT, season INTEGER NOT NULL, at REAL NOT NULL,
    score INTEGER NOT NULL, missed INTEGER NOT NULL,
    PRIMARY KEY (casino, player, day)
) WITHOUT ROWID;
CREATE INDEX puzzle_results_by_day ON puzzle_results (casino, day, score);
CREATE INDEX puzzle_results_by_season ON puzzle_results (casino, season, player, score);

-- The chips with which an entrant ended. NULL in the results of earlier formats.
ALTER TABLE placings ADD COLUMN stack INTEGER;

-- A row for each purchase, by which the audit checks the ledger. `player` and `refunded_to` are the
-- records that paid and were paid back, also after a merge.
CREATE TABLE purchases (
    casino INTEGER, number INTEGER, at INTEGER NOT NULL, player INTEGER NOT NULL,
    item INTEGER NOT NULL, price INTEGER NOT NULL, refunded_to INTEGER,
    PRIMARY KEY (casino, number)
) WITHOUT ROWID;

-- What must be found without reading every player's `belongings`: the title that boards show, and
-- when something of theirs next expires or is to be asked of a platform.
CREATE TABLE belongings (
    casino INTEGER, player INTEGER, title TEXT NOT NULL, due INTEGER, PRIMARY KEY (casino, player)
) WITHOUT ROWID;
CREATE INDEX belongings_by_due ON belongings (casino, due) WHERE due IS NOT NULL;
"""
