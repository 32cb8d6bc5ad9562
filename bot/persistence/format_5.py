"""The migration to format 5, with which a casino is found and loaded without all the others."""

from collections.abc import Callable

from bot.api.keys import outlet_of, platform_of
from bot.api.ownership import home_of

FUNCTIONS: dict[str, Callable[[str], str | int]] = {
    "outlet_of": outlet_of,
    "shard_key_of": lambda realm: home_of(realm).shard_key,
    "may_sleep": lambda place: platform_of(place).locates,
}
"""What the migration calls, each with one argument."""

VERSION_5 = """
-- A row for each community of each stored casino. `outlet` and `shard_key` say which process owns
-- it, and `shared` that the casino has other communities. `due` is 0 while the casino is in use,
-- and otherwise the time at which it must be woken, or NULL. `settings` is a checksum of the config
-- file's settings as the casino last took them, and `retries` counts how often in a row it was let
-- go with news unfinished.
CREATE TABLE realms (
    realm TEXT PRIMARY KEY, casino INTEGER NOT NULL,
    outlet TEXT NOT NULL, shard_key INTEGER NOT NULL, shared INTEGER NOT NULL,
    due REAL, settings INTEGER NOT NULL, retries INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX realms_by_casino ON realms (casino);
CREATE INDEX realms_by_due ON realms (due) WHERE due IS NOT NULL;
CREATE INDEX realms_by_settings ON realms (settings);
CREATE INDEX realms_shared ON realms (casino) WHERE shared = 1;
CREATE INDEX realms_of_networks ON realms (outlet) WHERE realm = outlet;

-- The casino of each table that is not gone. Unlike `tables`, it is not written at every move.
CREATE TABLE casino_tables (table_id INTEGER PRIMARY KEY, casino INTEGER NOT NULL);
CREATE INDEX casino_tables_by_casino ON casino_tables (casino);
INSERT INTO casino_tables SELECT id, json_extract(state, '$.casino_id') FROM tables WHERE NOT gone;

-- So that the board of skill reads nothing of those who have not played this season.
CREATE INDEX decisions_by_season ON decisions (casino, season, player, season_unaided)
    WHERE season_unaided > 0;

-- No settings have the checksum -1, so every casino is looked at once, a few at a time.
INSERT OR REPLACE INTO realms SELECT j.value, c.id, outlet_of(j.value), shard_key_of(j.value),
    json_array_length(c.state, '$.realms') > 1, NULL, -1, 0
    FROM casinos c, json_each(c.state, '$.realms') j ORDER BY c.id;

UPDATE realms SET due = 0 WHERE casino IN (
    SELECT json_extract(state, '$.casino_id') FROM tables WHERE NOT gone AND (
        json_extract(state, '$.seats') != '{}' OR json_extract(state, '$.waiting') != '[]'
        OR json_extract(state, '$.round') IS NOT NULL OR json_extract(state, '$.planned')
        OR json_extract(state, '$.copied_from') IS NOT NULL
        OR EXISTS (SELECT 1 FROM json_each(state, '$.places') WHERE NOT may_sleep(key))));

-- A memo is read with the casino of its realm or, if it has none, at the start.
ALTER TABLE memos ADD COLUMN realm TEXT NOT NULL DEFAULT '';
UPDATE memos SET realm = CASE
    WHEN key GLOB outlet_of(key) || ':table:*' AND value NOT GLOB '0:*'
        THEN outlet_of(key) || ':' || substr(value, 1, instr(value, ':') - 1)
    WHEN key GLOB 'greeted:*' THEN value
    WHEN key GLOB 'solo-channels:*' THEN substr(key, instr(key, ':') + 1)
    WHEN key GLOB 'voiced:*' THEN substr(key, 8, instr(key, '/') - 8)
    ELSE '' END;
CREATE INDEX memos_by_realm ON memos (realm);

-- A tournament cannot wait until all the other casinos have been looked at.
UPDATE realms SET due = 1 WHERE due IS NULL AND casino IN (
    SELECT json_extract(state, '$.casino_id') FROM tables
    WHERE NOT gone AND json_extract(state, '$.tournament') IS NOT NULL);
"""
