"""The migration to format 3, which gives every casino one money.

Each id that a temporary table computes is CAST, since SQLite would otherwise leave its column
without a type, and read the whole table for each casino or player instead of using the index.
"""

_FUNDING = """lower(coalesce(
    json_extract(state, '$.layers.current.funding'),
    CASE lower(json_extract(state, '$.layers.current.rules'))
        WHEN 'lounge' THEN 'cash' WHEN 'challenge' THEN 'challenge' WHEN 'owner' THEN 'owner'
        ELSE 'bank' END))"""

_ONE_MONEY = f"""
CREATE TEMP TABLE fundings AS
    SELECT id, CAST(json_extract(state, '$.casino_id') AS INT) AS casino, {_FUNDING} AS funding,
        json_extract(state, '$.open') AND json_extract(state, '$.copied_from') IS NULL AS is_model
    FROM tables WHERE NOT gone;
CREATE INDEX fundings_by_casino ON fundings (casino, id);

-- A casino gets the money of its private hands, which copied its oldest open table. One without
-- tables or books stays undecided.
UPDATE casinos SET state = json_set(state, '$.chosen_money', CASE coalesce(
        (SELECT funding FROM fundings WHERE casino = casinos.id AND is_model
            AND funding IN ('bank', 'cash') ORDER BY id LIMIT 1),
        lower(json_extract(state, '$.layers.current.default_rules')))
    WHEN 'cash' THEN 'wallet' WHEN 'lounge' THEN 'wallet' ELSE 'bank' END)
    WHERE id IN (SELECT casino FROM fundings UNION SELECT casino FROM accounts);

CREATE TEMP TABLE seasons_now (casino INTEGER PRIMARY KEY, season INTEGER, started REAL, wallet);
INSERT INTO seasons_now SELECT id, json_extract(state, '$.season.id'),
    json_extract(state, '$.season.started'), json_extract(state, '$.chosen_money') IS 'wallet'
    FROM casinos;

-- With a wallet, a preset for chips would now play for cash. Stored tables keep their funding.
UPDATE tables SET state = json_set(state, '$.layers.current.funding', 'bank')
    WHERE id IN (SELECT id FROM fundings JOIN seasons_now USING (casino)
        WHERE wallet AND funding = 'bank');
"""

_ONE_BOARD = """
-- The columns for scores as of the last cash-out go.
CREATE TABLE new_standings (
    casino INTEGER, season INTEGER, player INTEGER, guest INTEGER NOT NULL,
    score INTEGER NOT NULL, rounds INTEGER NOT NULL, uncounted INTEGER NOT NULL,
    PRIMARY KEY (casino, season, player)
) WITHOUT ROWID;
INSERT INTO new_standings
    SELECT casino, season, player, guest, score, rounds, uncounted FROM standings;
DROP TABLE standings;
ALTER TABLE new_standings RENAME TO standings;
CREATE INDEX standings_by_score ON standings (casino, season, score, rounds, guest)
    WHERE rounds >= 1;

-- With a wallet, the season counts cash from here on. Its scores in chips are kept apart.
UPDATE standings SET season = -season
    WHERE (casino, season) IN (SELECT casino, season FROM seasons_now WHERE wallet);
UPDATE plays SET season = -season
    WHERE (casino, season) IN (SELECT casino, season FROM seasons_now WHERE wallet);
UPDATE players SET state = json_remove(state, '$.standing.score', '$.standing.rounds',
        '$.standing.uncounted', '$.standing.began', '$.standing.finished', '$.standing.told',
        '$.standing.stats')
    WHERE (casino, json_extract(state, '$.standing.season'))
        IN (SELECT casino, season FROM seasons_now WHERE wallet);
"""

_AMOUNTS_APART = """
-- The sums of bets go, as they added up every kind of money.
CREATE TABLE new_decisions (
    casino INTEGER, player INTEGER, ruleset INTEGER,
    kind TEXT, points INTEGER, up INTEGER, offered TEXT, move TEXT, times INTEGER NOT NULL,
    season INTEGER NOT NULL, season_times INTEGER NOT NULL, season_unaided INTEGER NOT NULL,
    PRIMARY KEY (casino, player, ruleset, kind, points, up, offered, move)
) WITHOUT ROWID;
INSERT INTO new_decisions SELECT casino, player, ruleset, kind, points, up, offered, move,
    times, season, season_times, season_unaided FROM decisions;
DROP TABLE decisions;
ALTER TABLE new_decisions RENAME TO decisions;

-- So did a player's wins and losses. The ledger has them by kind, under the ids that were played.
CREATE TEMP TABLE merged (casino INTEGER, old INTEGER, kept INTEGER, PRIMARY KEY (casino, old));
INSERT OR IGNORE INTO merged SELECT casino, played_as, player FROM plays WHERE played_as != player;

CREATE TEMP TABLE takings AS
    SELECT l.casino, CAST(coalesce(kept, holder) AS INT) AS player,
        CASE house WHEN 'house' THEN 'bank' WHEN 'cash_house' THEN 'cash'
            WHEN 'table_bank' THEN 'owner' WHEN 'purse_house' THEN 'challenge'
            ELSE 'tournament' END AS funding,
        NOT wallet AND CASE house WHEN 'house' THEN l.season = c.season
            ELSE at >= CAST(started AS INTEGER) END AS is_current,
        sum(won) AS won, sum(won > 0) AS wins, sum(lost) AS lost, sum(lost > 0) AS losses
    FROM (SELECT casino, season, at, source_kind AS house, target AS holder, amount AS won,
            0 AS lost FROM ledger WHERE reason = 'win'
        UNION ALL SELECT casino, season, at, target_kind, source, 0, amount
            FROM ledger WHERE reason = 'loss') l
    JOIN seasons_now c ON c.casino = l.casino
    LEFT JOIN merged m ON m.casino = l.casino AND old = holder
    GROUP BY 1, 2, 3, 4;
CREATE INDEX takings_by_player ON takings (casino, player);

UPDATE players SET state = json_set(state,
        '$.stats.takings', json((
            SELECT json_group_object(funding, json_array(won, wins, lost, losses)) FROM (
                SELECT funding, sum(won) AS won, sum(wins) AS wins, sum(lost) AS lost,
                    sum(losses) AS losses
                FROM takings t WHERE t.casino = players.casino AND player = id GROUP BY funding))),
        '$.standing.stats.takings', json((
            SELECT json_group_object(funding, json_array(won, wins, lost, losses))
            FROM takings t WHERE t.casino = players.casino AND player = id AND is_current)))
    WHERE (casino, id) IN (SELECT casino, player FROM takings);
"""

_CHIPS_LEFT_WITH = """
-- Someone whose chips last moved at a cash-out comes back to them.
CREATE TEMP TABLE last_moves (
    casino INTEGER, player INTEGER, posting, reason, amount, PRIMARY KEY (casino, player)
);
INSERT INTO last_moves SELECT casino, source, max(id), reason, amount
    FROM ledger JOIN seasons_now USING (casino, season) WHERE source_kind = 'chips' GROUP BY 1, 2;
UPDATE players SET state = json_set(state, '$.standing.left_with',
        (SELECT amount FROM last_moves m WHERE m.casino = players.casino AND player = id))
    WHERE (casino, id) IN (SELECT casino, player FROM last_moves WHERE reason = 'cash out');
"""

_NAMES_WITHOUT_MARKS = """
-- A name as it is typed without its marks. It is NULL if that is the same as `folded_name`.
ALTER TABLE players ADD COLUMN unmarked_name TEXT;
UPDATE players SET unmarked_name = unmarked(name) WHERE unmarked(name) != folded_name;
CREATE INDEX players_by_unmarked_name ON players (casino, unmarked_name)
    WHERE unmarked_name IS NOT NULL;
"""

VERSION_3 = _ONE_MONEY + _ONE_BOARD + _AMOUNTS_APART + _CHIPS_LEFT_WITH + _NAMES_WITHOUT_MARKS
