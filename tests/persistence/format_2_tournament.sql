BEGIN TRANSACTION;
CREATE TABLE accounts (
    casino INTEGER, holder INTEGER, season INTEGER, kind TEXT, balance INTEGER NOT NULL,
    PRIMARY KEY (casino, holder, season, kind)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,-1,0,'tournament_house',-283000);
INSERT INTO "accounts" VALUES(1,2,0,'tournament_chips',88000);
INSERT INTO "accounts" VALUES(1,2,0,'tournament_stake',4000);
INSERT INTO "accounts" VALUES(1,3,0,'tournament_chips',89000);
INSERT INTO "accounts" VALUES(1,3,0,'tournament_stake',4000);
INSERT INTO "accounts" VALUES(1,4,0,'tournament_chips',94000);
INSERT INTO "accounts" VALUES(1,4,0,'tournament_stake',4000);
CREATE TABLE admin_acts (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, admin INTEGER NOT NULL, act TEXT NOT NULL,
    target INTEGER, table_id INTEGER
);
INSERT INTO "admin_acts" VALUES(1,1,1804680000,1,'admin tournament open',NULL,1);
INSERT INTO "admin_acts" VALUES(2,1,1804680000,1,'admin tournament start',NULL,1);
INSERT INTO "admin_acts" VALUES(3,1,1804680000,1,'admin set max_bet 50',NULL,1);
CREATE TABLE bans (
    casino INTEGER, id INTEGER, state TEXT NOT NULL, PRIMARY KEY (casino, id)
) WITHOUT ROWID;
CREATE TABLE casinos (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "casinos" VALUES(1,'{"id":1,"realms":["irc:home"],"title":"home","season":{"id":1,"number":1,"started":1804680000.0,"played":false,"has_league":false},"hash_key":"736d3e2f69c440675b9a11b64143c5d97c1b6e12efbe76fc0ec0cc117277cb04","layers":{"current":{},"filed":{}},"last_player":4,"used":true,"ending":false,"reset_month":null,"warnings_given":0,"unannounced":[],"address_key":"39a273b442495042872a0285a235ac8c8c09fadc1fadc3ca19cee8017a0ca243","held_ranking":null,"tournaments":0,"last_weekly":0,"news":{"untold":[],"leader":null,"leader_at":0,"champions":{"role":"none","players":[],"in_doubt":false},"standings":"","troubles_told":[]}}');
CREATE TABLE claims (
    casino INTEGER, address TEXT, started INTEGER NOT NULL, last_daily TEXT NOT NULL,
    ranked_season INTEGER NOT NULL,
    PRIMARY KEY (casino, address)
) WITHOUT ROWID;
CREATE TABLE commits (last INTEGER NOT NULL);
INSERT INTO "commits" VALUES(24);
CREATE TABLE decisions (
    casino INTEGER, player INTEGER, ruleset INTEGER,
    kind TEXT, points INTEGER, up INTEGER, offered TEXT, move TEXT,
    times INTEGER NOT NULL, bets INTEGER NOT NULL,
    season INTEGER NOT NULL, season_times INTEGER NOT NULL, season_bets INTEGER NOT NULL, season_unaided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (casino, player, ruleset, kind, points, up, offered, move)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,2,275260240157179,'pair',7,6,'["hit","stand","split"]','stand',1,10000,1,1,10000,1);
INSERT INTO "decisions" VALUES(1,2,275260240157179,'pair',10,3,'["hit","stand","split"]','stand',1,2000,1,1,2000,1);
INSERT INTO "decisions" VALUES(1,3,275260240157179,'hard',6,3,'["hit","stand"]','stand',1,5000,1,1,5000,1);
INSERT INTO "decisions" VALUES(1,3,275260240157179,'hard',10,6,'["hit","stand","double"]','stand',1,2000,1,1,2000,1);
INSERT INTO "decisions" VALUES(1,4,275260240157179,'hard',6,6,'["hit","stand"]','stand',1,2000,1,1,2000,1);
INSERT INTO "decisions" VALUES(1,4,275260240157179,'hard',17,3,'["hit","stand"]','stand',1,2000,1,1,2000,1);
CREATE TABLE identities (
    key TEXT, casino INTEGER, player INTEGER NOT NULL, seen REAL NOT NULL,
    PRIMARY KEY (key, casino)
) WITHOUT ROWID;
INSERT INTO "identities" VALUES('irc:home/account:ann',1,2,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:bob',1,3,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:boss',1,1,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:cy',1,4,1804680000.0);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, season INTEGER NOT NULL,
    source_kind TEXT NOT NULL, source INTEGER NOT NULL,
    target_kind TEXT NOT NULL, target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL, table_id INTEGER
);
INSERT INTO "ledger" VALUES(1,1,1804680000,0,'tournament_house',-1,'tournament_chips',4,100000,'tournament',1);
INSERT INTO "ledger" VALUES(2,1,1804680000,0,'tournament_house',-1,'tournament_chips',3,100000,'tournament',1);
INSERT INTO "ledger" VALUES(3,1,1804680000,0,'tournament_house',-1,'tournament_chips',2,100000,'tournament',1);
INSERT INTO "ledger" VALUES(4,1,1804680000,0,'tournament_chips',3,'tournament_stake',3,2000,'bet',1);
INSERT INTO "ledger" VALUES(5,1,1804680000,0,'tournament_chips',2,'tournament_stake',2,10000,'bet',1);
INSERT INTO "ledger" VALUES(6,1,1804680000,0,'tournament_chips',4,'tournament_stake',4,2000,'bet',1);
INSERT INTO "ledger" VALUES(7,1,1804680000,0,'tournament_stake',4,'tournament_house',-1,2000,'loss',1);
INSERT INTO "ledger" VALUES(8,1,1804680000,0,'tournament_stake',2,'tournament_house',-1,10000,'loss',1);
INSERT INTO "ledger" VALUES(9,1,1804680000,0,'tournament_stake',3,'tournament_house',-1,2000,'loss',1);
INSERT INTO "ledger" VALUES(10,1,1804680000,0,'tournament_chips',2,'tournament_stake',2,2000,'bet',1);
INSERT INTO "ledger" VALUES(11,1,1804680000,0,'tournament_chips',4,'tournament_stake',4,2000,'bet',1);
INSERT INTO "ledger" VALUES(12,1,1804680000,0,'tournament_chips',3,'tournament_stake',3,5000,'bet',1);
INSERT INTO "ledger" VALUES(13,1,1804680000,0,'tournament_stake',3,'tournament_house',-1,5000,'loss',1);
INSERT INTO "ledger" VALUES(14,1,1804680000,0,'tournament_stake',4,'tournament_chips',4,2000,'payout',1);
INSERT INTO "ledger" VALUES(15,1,1804680000,0,'tournament_house',-1,'tournament_stake',2,2000,'win',1);
INSERT INTO "ledger" VALUES(16,1,1804680000,0,'tournament_stake',2,'tournament_chips',2,4000,'payout',1);
INSERT INTO "ledger" VALUES(17,1,1804680000,0,'tournament_chips',4,'tournament_stake',4,4000,'bet',1);
INSERT INTO "ledger" VALUES(18,1,1804680000,0,'tournament_chips',3,'tournament_stake',3,4000,'bet',1);
INSERT INTO "ledger" VALUES(19,1,1804680000,0,'tournament_chips',2,'tournament_stake',2,4000,'bet',1);
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "memos" VALUES('realm-of:irc:home/#main','irc:home');
CREATE TABLE placings (
    casino INTEGER NOT NULL, tournament INTEGER NOT NULL, season INTEGER NOT NULL,
    at INTEGER NOT NULL, player INTEGER NOT NULL, place INTEGER NOT NULL, points INTEGER NOT NULL
);
CREATE TABLE players (
    casino INTEGER, id INTEGER,
    name TEXT NOT NULL, folded_name TEXT NOT NULL, guest INTEGER NOT NULL, best_run INTEGER,
    state TEXT NOT NULL,
    UNIQUE (casino, id)
);
INSERT INTO "players" VALUES(1,1,'boss','boss',0,NULL,'{"id":1,"name":"boss","guest":false,"identities":["irc:home/account:boss"],"bell":null,"dm":null,"count_system":null,"welcomed":false,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":null,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,2,'ann','ann',0,NULL,'{"id":2,"name":"ann","guest":false,"identities":["irc:home/account:ann"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":2,"wins":1,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-8000,"won":2000,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":1,"best_streak":1},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":2,"wins":1,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-8000,"won":2000,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":1,"best_streak":1},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":1,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,3,'bob','bob',0,NULL,'{"id":3,"name":"bob","guest":false,"identities":["irc:home/account:bob"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":2,"wins":0,"pushes":0,"losses":2,"naturals":0,"dealer_naturals":0,"net":-7000,"won":0,"lost":7000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":2,"wins":0,"pushes":0,"losses":2,"naturals":0,"dealer_naturals":0,"net":-7000,"won":0,"lost":7000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":1,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,4,'cy','cy',0,NULL,'{"id":4,"name":"cy","guest":false,"identities":["irc:home/account:cy"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":2,"wins":0,"pushes":1,"losses":1,"naturals":0,"dealer_naturals":0,"net":-2000,"won":0,"lost":2000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":2,"wins":0,"pushes":1,"losses":1,"naturals":0,"dealer_naturals":0,"net":-2000,"won":0,"lost":2000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":1,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
CREATE TABLE plays (
    casino INTEGER, player INTEGER, round INTEGER,
    played_as INTEGER NOT NULL, season INTEGER NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (casino, player, round)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1,2,1,2,1,0);
INSERT INTO "plays" VALUES(1,2,2,2,1,0);
INSERT INTO "plays" VALUES(1,3,1,3,1,0);
INSERT INTO "plays" VALUES(1,3,2,3,1,0);
INSERT INTO "plays" VALUES(1,4,1,4,1,0);
INSERT INTO "plays" VALUES(1,4,2,4,1,0);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, season INTEGER NOT NULL, at INTEGER NOT NULL, record TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1,1,1,1804680000,'{"table":1,"deflated":"eJy1U8GOmzAQ/Zc5sxKQ7W7FrWoPue8xipCBoaExNjJmtVGUf983xiTZtrSnPcTB8948v5mxz+RVpZmKLCEz9RW78Dmy9535OVJxpobrIz4oJ8Rt67NnbA6dx/ZgNZe1cg0i3k2MUKVVffyFXzmok6RtCkls7BSOoSx9yDIEevVWHpRprsqD7nxZnbB9VTpIzTmlaj27MuAAW6VHvvJVzSJgTbSRUGfGySlT880SAo5NI6WRARUhPzkjiZ0prRPkklA7mQY1S54FrHo2UuN4sHN7Bjt2vrOGijQhOQ0CO8q34Dx/x5L/wPLlBcvXEJPtowBPLwvwbUt71MVKi5ndHPwdngZYCMFBqxO7MISMiseENlTkOIiKDfxW9k2K350xLeWDxYrxn6cpDMbeAr1ZjY5wxujVkReqnXxte2mYtqG3RmQeBLzsP3Q0jZnNknrHTBYfm+gjS9eMhHahPzcjkbviJKDrVmLyPfdqJv9vU7bzwD6nKWHadTfi2tyPCq56+yriyDRybf/mx7YtO5Hdxee2kONjAqW1rhZGeBUfRrCmf9f7Vf35ra3LZ/+wf7tjK/J/yO4v77PAV+M="}');
INSERT INTO "rounds" VALUES(2,1,1,1804680000,'{"table":1,"deflated":"eJyNU01vozAQ/S9zphKQrCJx3R6qvVXdWxQhA2ZhY2zkj7ZRlP/eNw6ktFq6PcSxZ968eX5jzuRFpSQVWUI6DJW0VOQJOel9r/84Ks7UyPqIDeWEuGl9tsOh6z2OnVGyrIVtEPE2SIQqJerjX/zKUZy4bFNwYWNCbENZepdlCAziteyEbm7Mo+p9WZ1wfBYqUl1rStF6acuYR7IVyskbXtSSCYyeZCTUaxes0LV8l4SAlbrhq5EGFCEfrObCXpfGcuaSUBt0gztznUFaDFLzHV1nrvaMxvW+NxqHNCFuB4Y9/boH6PEBS/4Ty+8nXni3492Wlw1nt/d0wJ2kUCxkfwUuMmFks/g8KnGSNnqfU7FJKKNiCywmA5mVeeU7788YkvBxWpXE/480hazJUmRvAqMs6EAP58VRzlATfG0G9kmZaKlmmjtOXg4fjEynymYuXSCTWUc26cjXdESPdksd+ScdY3DdrOMLDfm7hkX/zf/6x0FhMuv9X3o9t8+/dGGhYAbiK+kdXsdyNJA0mGdmRqHm1/kvMaZtpWXW/fRVzeDrkweiNbZmQHz7Hxxfo194vUK/Tpuv0y6e0ndpD5c3exxRWA=="}');
CREATE TABLE rulesets (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "rulesets" VALUES(275260240157179,'{"decks":"2","soft17":"hit","hole_card":"true","blackjack_pays":"3:2","double":"10-11","max_hands":"2","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"true","surrender":"none"}');
CREATE TABLE seasons (
    casino INTEGER, id INTEGER, number INTEGER NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (casino, id)
) WITHOUT ROWID;
CREATE TABLE seats (
    table_id INTEGER, number INTEGER, state TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE shoes (
    table_id INTEGER, number INTEGER, record TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE standings (
    casino INTEGER, season INTEGER, player INTEGER, guest INTEGER NOT NULL,
    score INTEGER NOT NULL, rounds INTEGER NOT NULL,
    listed_score INTEGER NOT NULL, listed_rounds INTEGER NOT NULL, uncounted INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (casino, season, player)
) WITHOUT ROWID;
CREATE TABLE strikes (
    casino INTEGER, season INTEGER, player INTEGER, why TEXT,
    PRIMARY KEY (casino, season, player, why)
) WITHOUT ROWID;
CREATE TABLE tables (id INTEGER PRIMARY KEY, gone INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO "tables" VALUES(1,0,'{"id":1,"casino_id":1,"name":"main","places":{"irc:home/#main":"irc:home"},"layers":{"current":{"min_bet":"10","gather_seconds":"0","max_bet":"50","decks":"2"},"filed":{"gather_seconds":"0","min_bet":"10","max_bet":"70","decks":"2"}},"rules":{"decks":2,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":2000,"max_bet":100000,"bet_step":1000,"funding":"tournament","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":false,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"85c924c3597164c4a6058a00581a22b22de50472433d2e44fed8b6b8357e44cd","mode_state":{},"next_rules":{"decks":2,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":1000,"max_bet":5000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"planned":true,"open":true,"evicting":false,"gone":false,"serial":40,"visitors":{"4":{"player":4,"identity":"irc:home/account:cy","name":"cy","channel":"irc:home/#main","takes_private":true,"active_since":1,"spoke":true,"net":-2000,"last_bet":4000},"3":{"player":3,"identity":"irc:home/account:bob","name":"bob","channel":"irc:home/#main","takes_private":true,"active_since":2,"ask":{"id":39,"seat":2},"spoke":true,"net":-7000,"last_bet":4000},"2":{"player":2,"identity":"irc:home/account:ann","name":"ann","channel":"irc:home/#main","takes_private":true,"active_since":3,"spoke":true,"net":-8000,"last_bet":4000}},"seats":{"1":{"player":4,"bet":0},"2":{"player":3,"bet":0},"3":{"player":2,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":3,"dealt_at":36,"round":{"rules":{},"boxes":{"1":{"bet":4000,"hands":[{"cards":["QC","7D"],"stake":4000,"done":true}]},"2":{"bet":4000,"hands":[{"cards":["6D","8S"],"stake":4000}]},"3":{"bet":4000,"hands":[{"cards":["6S","9H"],"stake":4000}]}},"dealer":["KC","JD"],"phase":"play","decisions":[{"seat":1,"move":"stand","cards":["QC","7D"],"offered":["hit","stand"],"forced":false}],"steps":null},"last":{"number":2,"dealer":["TS","3H","4D"],"seats":[{"player":3,"label":"bob","box":{"seat":2,"bet":5000,"hands":[{"cards":["2C","4S"],"stake":5000,"outcome":"lose","net":-5000}],"insurance":0,"staked":5000,"net":-5000},"chips":93000},{"player":4,"label":"cy","box":{"seat":1,"bet":2000,"hands":[{"cards":["QH","7S"],"stake":2000,"outcome":"push","net":0}],"insurance":0,"staked":2000,"net":0},"chips":98000},{"player":2,"label":"ann","box":{"seat":3,"bet":2000,"hands":[{"cards":["JD","TC"],"stake":2000,"outcome":"win","net":2000}],"insurance":0,"staked":2000,"net":2000},"chips":92000}],"common":false},"shoes":1,"shoe":{"secret":"f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e","decks":2,"seeds":[],"drawn":27,"round_start":19},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":{"starts_at":1804680000.0,"for_points":true,"entries":{"2":{"identity":"irc:home/account:ann","channel":"irc:home/#main","takes_private":true},"3":{"identity":"irc:home/account:bob","channel":"irc:home/#main","takes_private":true},"4":{"identity":"irc:home/account:cy","channel":"irc:home/#main","takes_private":true}},"due":true,"contest":{"field":{"2":{"stack":92000},"3":{"stack":93000},"4":{"stack":98000}},"stage":"final","hands":2,"all_hands":2,"cut_due":false,"gone_since_cut":false},"seated_for":"final","to_call":[],"calling_until":1804680090.0,"button":1,"counted":2,"alive_at":1804680000.0},"copied_from":null,"paused":false,"kept_out":{}}');
CREATE INDEX players_by_name ON players (casino, folded_name);
CREATE INDEX players_by_run ON players (casino, best_run, guest, id) WHERE best_run IS NOT NULL;
CREATE INDEX accounts_by_cash ON accounts (casino, balance) WHERE kind = 'cash';
CREATE TRIGGER ledger_update BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_delete BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE INDEX standings_live ON standings (casino, season, score, rounds, guest) WHERE rounds >= 1;
CREATE INDEX standings_listed ON standings (casino, season, listed_score, listed_rounds, guest)
    WHERE listed_rounds >= 1;
CREATE INDEX admin_acts_by_casino ON admin_acts (casino, id);
CREATE INDEX ledger_by_casino ON ledger (casino);
CREATE INDEX rounds_by_casino ON rounds (casino);
CREATE INDEX placings_by_season ON placings (casino, season, player, points);
COMMIT;
PRAGMA application_id = 1213156421;
PRAGMA user_version = 2;
