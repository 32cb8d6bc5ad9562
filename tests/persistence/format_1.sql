BEGIN TRANSACTION;
CREATE TABLE accounts (
    casino INTEGER, holder INTEGER, season INTEGER, kind TEXT, balance INTEGER NOT NULL,
    PRIMARY KEY (casino, holder, season, kind)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,-3,0,'table_bank',82000);
INSERT INTO "accounts" VALUES(1,0,0,'mint',-210000);
INSERT INTO "accounts" VALUES(1,0,0,'purse_house',-190000);
INSERT INTO "accounts" VALUES(1,0,1,'house',-3500);
INSERT INTO "accounts" VALUES(1,0,2,'grants',-5000);
INSERT INTO "accounts" VALUES(1,1,1,'bank',1000);
INSERT INTO "accounts" VALUES(1,1,1,'chips',0);
INSERT INTO "accounts" VALUES(1,1,1,'stake',0);
INSERT INTO "accounts" VALUES(1,1,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,1,2,'chips',8500);
INSERT INTO "accounts" VALUES(1,1,2,'stake',1500);
INSERT INTO "accounts" VALUES(1,2,1,'bank',2500);
INSERT INTO "accounts" VALUES(1,2,1,'chips',0);
INSERT INTO "accounts" VALUES(1,2,1,'stake',0);
INSERT INTO "accounts" VALUES(1,2,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,2,2,'chips',13000);
INSERT INTO "accounts" VALUES(1,2,2,'stake',2000);
INSERT INTO "accounts" VALUES(1,4,0,'purse',185000);
INSERT INTO "accounts" VALUES(1,4,0,'purse_stake',5000);
INSERT INTO "accounts" VALUES(1,5,0,'cash',20000);
INSERT INTO "accounts" VALUES(1,6,0,'cash',105000);
INSERT INTO "accounts" VALUES(1,6,0,'cash_stake',3000);
CREATE TABLE admin_acts (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, admin INTEGER NOT NULL, act TEXT NOT NULL,
    target INTEGER, table_id INTEGER
);
INSERT INTO "admin_acts" VALUES(1,1,1804680000,3,'admin reset confirm',NULL,1);
INSERT INTO "admin_acts" VALUES(2,1,1804680000,3,'admin grant 50',2,1);
INSERT INTO "admin_acts" VALUES(3,1,1804680000,3,'admin set gather_seconds 0',NULL,3);
CREATE TABLE casinos (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "casinos" VALUES(1,'{"id":1,"realms":["irc:home"],"title":"home","season":{"id":2,"number":2,"started":1804680000.0,"played":false},"hash_key":"a5b45d4d5430f744651579fab5f6bd7a9319ad3c50a03851ea7fe9163c99c011","layers":{"current":{"owned_tables":"irc:home/#lobby"},"filed":{"owned_tables":"irc:home/#lobby"}},"last_player":6,"used":true,"ending":false,"reset_month":null,"warnings_given":0,"unannounced":[]}');
CREATE TABLE commits (last INTEGER NOT NULL);
INSERT INTO "commits" VALUES(24);
CREATE TABLE decisions (
    casino INTEGER, player INTEGER, ruleset INTEGER,
    kind TEXT, points INTEGER, up INTEGER, offered TEXT, move TEXT,
    times INTEGER NOT NULL, bets INTEGER NOT NULL,
    season INTEGER NOT NULL, season_times INTEGER NOT NULL, season_bets INTEGER NOT NULL,
    PRIMARY KEY (casino, player, ruleset, kind, points, up, offered, move)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,1,280609224975175,'hard',5,5,'["hit","stand"]','stand',1,1000,1,1,1000);
INSERT INTO "decisions" VALUES(1,2,280609224975175,'pair',1,5,'["hit","stand","split"]','stand',1,2500,1,1,2500);
INSERT INTO "decisions" VALUES(1,4,200382432850929,'pair',5,6,'["hit","stand","double","split"]','stand',1,10000,2,1,10000);
INSERT INTO "decisions" VALUES(1,6,91520284133302,'hard',10,10,'["hit","stand","double"]','stand',1,2000,2,1,2000);
CREATE TABLE identities (
    key TEXT, casino INTEGER, player INTEGER NOT NULL, seen REAL NOT NULL,
    PRIMARY KEY (key, casino)
) WITHOUT ROWID;
INSERT INTO "identities" VALUES('irc:home/account:ann',1,1,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:bob',1,2,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:boss',1,3,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:cy',1,4,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:di',1,6,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:olga',1,5,1804680000.0);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, season INTEGER NOT NULL,
    source_kind TEXT NOT NULL, source INTEGER NOT NULL,
    target_kind TEXT NOT NULL, target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL, table_id INTEGER
);
INSERT INTO "ledger" VALUES(1,1,1804680000,1,'bank',1,'chips',1,10000,'credit',1);
INSERT INTO "ledger" VALUES(2,1,1804680000,1,'bank',2,'chips',2,10000,'credit',1);
INSERT INTO "ledger" VALUES(3,1,1804680000,1,'chips',1,'stake',1,1000,'bet',1);
INSERT INTO "ledger" VALUES(4,1,1804680000,1,'chips',2,'stake',2,2500,'bet',1);
INSERT INTO "ledger" VALUES(5,1,1804680000,1,'house',0,'stake',2,2500,'win',1);
INSERT INTO "ledger" VALUES(6,1,1804680000,1,'stake',2,'chips',2,5000,'payout',1);
INSERT INTO "ledger" VALUES(7,1,1804680000,1,'house',0,'stake',1,1000,'win',1);
INSERT INTO "ledger" VALUES(8,1,1804680000,1,'stake',1,'chips',1,2000,'payout',1);
INSERT INTO "ledger" VALUES(9,1,1804680000,1,'chips',1,'bank',1,11000,'cash out',NULL);
INSERT INTO "ledger" VALUES(10,1,1804680000,1,'chips',2,'bank',2,12500,'cash out',NULL);
INSERT INTO "ledger" VALUES(11,1,1804680000,2,'bank',1,'chips',1,10000,'credit',1);
INSERT INTO "ledger" VALUES(12,1,1804680000,2,'bank',2,'chips',2,10000,'credit',1);
INSERT INTO "ledger" VALUES(13,1,1804680000,2,'grants',0,'chips',2,5000,'grant',NULL);
INSERT INTO "ledger" VALUES(14,1,1804680000,0,'purse_house',0,'purse',4,200000,'run',NULL);
INSERT INTO "ledger" VALUES(15,1,1804680000,0,'purse',4,'purse_stake',4,10000,'bet',2);
INSERT INTO "ledger" VALUES(16,1,1804680000,0,'purse_stake',4,'purse_house',0,10000,'loss',2);
INSERT INTO "ledger" VALUES(17,1,1804680000,0,'purse',4,'purse_stake',4,5000,'bet',2);
INSERT INTO "ledger" VALUES(18,1,1804680000,0,'mint',0,'cash',5,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(19,1,1804680000,0,'cash',5,'table_bank',-3,80000,'deposit',NULL);
INSERT INTO "ledger" VALUES(20,1,1804680000,0,'mint',0,'cash',6,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(21,1,1804680000,0,'mint',0,'cash',6,10000,'daily',NULL);
INSERT INTO "ledger" VALUES(22,1,1804680000,0,'cash',6,'cash_stake',6,2000,'bet',3);
INSERT INTO "ledger" VALUES(23,1,1804680000,0,'cash_stake',6,'table_bank',-3,2000,'loss',3);
INSERT INTO "ledger" VALUES(24,1,1804680000,0,'cash',6,'cash_stake',6,3000,'bet',3);
INSERT INTO "ledger" VALUES(25,1,1804680000,2,'chips',1,'stake',1,1500,'bet',1);
INSERT INTO "ledger" VALUES(26,1,1804680000,2,'chips',2,'stake',2,2000,'bet',1);
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "memos" VALUES('realm-of:irc:home/#main','irc:home');
INSERT INTO "memos" VALUES('realm-of:irc:home/#side','irc:home');
CREATE TABLE players (
    casino INTEGER, id INTEGER,
    name TEXT NOT NULL, folded_name TEXT NOT NULL, guest INTEGER NOT NULL, best_run INTEGER,
    state TEXT NOT NULL,
    UNIQUE (casino, id)
);
INSERT INTO "players" VALUES(1,1,'ann','ann',0,NULL,'{"id":1,"name":"ann","guest":false,"identities":["irc:home/account:ann"],"bell":null,"dm":null,"count_system":null,"banned":false,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":1,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":1000,"won":1000,"lost":0,"sessions_up":1,"sessions_down":0,"streak":1,"best_streak":1},"standing":{"season":2,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0}},"untold_season":null,"last_table":1,"last_bet":1500}');
INSERT INTO "players" VALUES(1,2,'bob','bob',0,NULL,'{"id":2,"name":"bob","guest":false,"identities":["irc:home/account:bob"],"bell":null,"dm":null,"count_system":null,"banned":false,"welcomed":true,"has_cash":false,"moved_money":true,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":1,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":2500,"won":2500,"lost":0,"sessions_up":1,"sessions_down":0,"streak":1,"best_streak":1},"standing":{"season":2,"score":5000,"rounds":0,"listed_score":5000,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0}},"untold_season":null,"last_table":1,"last_bet":2000}');
INSERT INTO "players" VALUES(1,3,'boss','boss',0,NULL,'{"id":3,"name":"boss","guest":false,"identities":["irc:home/account:boss"],"bell":null,"dm":null,"count_system":null,"banned":false,"welcomed":false,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":2,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0}},"untold_season":null,"last_table":null,"last_bet":0}');
INSERT INTO "players" VALUES(1,4,'cy','cy',0,NULL,'{"id":4,"name":"cy","guest":false,"identities":["irc:home/account:cy"],"bell":null,"dm":null,"count_system":null,"banned":false,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":{"rounds":1,"ranked":true},"best_run":null,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-10000,"won":0,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":2,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-10000,"won":0,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0}},"untold_season":null,"last_table":2,"last_bet":5000}');
INSERT INTO "players" VALUES(1,5,'olga','olga',0,NULL,'{"id":5,"name":"olga","guest":false,"identities":["irc:home/account:olga"],"bell":null,"dm":null,"count_system":null,"banned":false,"welcomed":false,"has_cash":true,"moved_money":true,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":2,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0}},"untold_season":null,"last_table":null,"last_bet":0}');
INSERT INTO "players" VALUES(1,6,'di','di',0,NULL,'{"id":6,"name":"di","guest":false,"identities":["irc:home/account:di"],"bell":null,"dm":null,"count_system":null,"banned":false,"welcomed":true,"has_cash":true,"moved_money":true,"last_daily":"2027-03-10","run":null,"best_run":null,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-2000,"won":0,"lost":2000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":2,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-2000,"won":0,"lost":2000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0}},"untold_season":null,"last_table":3,"last_bet":3000}');
CREATE TABLE plays (
    casino INTEGER, player INTEGER, round INTEGER,
    played_as INTEGER NOT NULL, season INTEGER NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (casino, player, round)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1,1,1,1,1,1000);
INSERT INTO "plays" VALUES(1,2,1,2,1,2500);
INSERT INTO "plays" VALUES(1,4,2,4,2,0);
INSERT INTO "plays" VALUES(1,6,3,6,2,0);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, season INTEGER NOT NULL, at INTEGER NOT NULL, record TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1,1,1,1804680000,'{"table":1,"number":1,"settings":{"decks":"6","soft17":"hit","hole_card":"true","blackjack_pays":"3:2","double":"10-11","max_hands":"2","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"true","surrender":"none","turns":"in_order"},"funding":"bank","shoe":1,"position":0,"cards":["2H","AD","QS","3D","AS","5S","8C"],"dealer":["QS","5S","8C"],"up":"5S","players":{"2":2,"1":1},"boxes":[{"seat":2,"bet":2500,"hands":[{"cards":["AD","AS"],"stake":2500,"outcome":"win","net":2500}],"insurance":0,"staked":2500,"net":2500},{"seat":1,"bet":1000,"hands":[{"cards":["2H","3D"],"stake":1000,"outcome":"win","net":1000}],"insurance":0,"staked":1000,"net":1000}],"decisions":[{"seat":1,"move":"stand","cards":["2H","3D"],"offered":["hit","stand"],"forced":false},{"seat":2,"move":"stand","cards":["AD","AS"],"offered":["hit","stand","split"],"forced":false}]}');
INSERT INTO "rounds" VALUES(2,1,2,1804680000,'{"table":2,"number":1,"settings":{"decks":"1","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"2","split_by":"value","double_after_split":"true","split_aces":"play","insurance":"false","surrender":"none","turns":"in_order"},"funding":"challenge","shoe":1,"position":0,"cards":["5H","TD","5C","6D","2C"],"dealer":["TD","6D","2C"],"up":"6D","players":{"1":4},"boxes":[{"seat":1,"bet":10000,"hands":[{"cards":["5H","5C"],"stake":10000,"outcome":"lose","net":-10000}],"insurance":0,"staked":10000,"net":-10000}],"decisions":[{"seat":1,"move":"stand","cards":["5H","5C"],"offered":["hit","stand","double","split"],"forced":false}]}');
INSERT INTO "rounds" VALUES(3,1,2,1804680000,'{"table":3,"number":1,"settings":{"decks":"6","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"1","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"false","surrender":"none","turns":"in_order"},"funding":"owner","shoe":1,"position":0,"cards":["2S","4D","8D","TD","AH","4C"],"dealer":["4D","TD","AH","4C"],"up":"TD","players":{"1":6},"boxes":[{"seat":1,"bet":2000,"hands":[{"cards":["2S","8D"],"stake":2000,"outcome":"lose","net":-2000}],"insurance":0,"staked":2000,"net":-2000}],"decisions":[{"seat":1,"move":"stand","cards":["2S","8D"],"offered":["hit","stand","double"],"forced":false}]}');
CREATE TABLE rulesets (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "rulesets" VALUES(91520284133302,'{"decks":"6","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"1","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"false","surrender":"none"}');
INSERT INTO "rulesets" VALUES(200382432850929,'{"decks":"1","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"2","split_by":"value","double_after_split":"true","split_aces":"play","insurance":"false","surrender":"none"}');
INSERT INTO "rulesets" VALUES(280609224975175,'{"decks":"6","soft17":"hit","hole_card":"true","blackjack_pays":"3:2","double":"10-11","max_hands":"2","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"true","surrender":"none"}');
CREATE TABLE seasons (
    casino INTEGER, id INTEGER, number INTEGER NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (casino, id)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1,1,1,'{"season":{"id":1,"number":1,"started":1804680000.0,"played":true},"ended":1804680000.0,"ranking":{"min_rounds":1,"guests":true}}');
CREATE TABLE shoes (
    table_id INTEGER, number INTEGER, record TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE standings (
    casino INTEGER, season INTEGER, player INTEGER, guest INTEGER NOT NULL,
    score INTEGER NOT NULL, rounds INTEGER NOT NULL,
    listed_score INTEGER NOT NULL, listed_rounds INTEGER NOT NULL,
    PRIMARY KEY (casino, season, player)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1,1,0,1000,1,1000,1);
INSERT INTO "standings" VALUES(1,1,2,0,2500,1,2500,1);
INSERT INTO "standings" VALUES(1,2,2,0,5000,0,5000,0);
CREATE TABLE tables (id INTEGER PRIMARY KEY, gone INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO "tables" VALUES(1,0,'{"id":1,"casino_id":1,"name":"main","channels":{"irc:home/#main":"irc:home"},"layers":{"current":{"gather_seconds":"0"},"filed":{"gather_seconds":"0"}},"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false},"next_secret":"8c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca6386d2c96e760e819b","next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"owner":null,"serial":22,"visitors":{"1":{"player":1,"identity":"irc:home/account:ann","name":"ann","channel":"irc:home/#main","takes_private":true,"active_since":1},"2":{"player":2,"identity":"irc:home/account:bob","name":"bob","channel":"irc:home/#main","takes_private":true,"active_since":4,"ask":{"id":21,"seat":2}}},"seats":{"1":{"player":1,"bet":0},"2":{"player":2,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":18,"round":{"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false},"boxes":{"1":{"bet":1500,"hands":[{"cards":["TS","4S"],"stake":1500,"split":false,"done":true,"surrendered":false}],"insurance":null,"redeal_fee":0},"2":{"bet":2000,"hands":[{"cards":["9S","4S"],"stake":2000,"split":false,"done":false,"surrendered":false}],"insurance":null,"redeal_fee":0}},"dealer":["AH","5S"],"phase":"play","decisions":[{"seat":1,"move":"stand","cards":["TS","4S"],"offered":["hit","stand"],"forced":false}]},"last":{"number":1,"dealer":["QS","5S","8C"],"seats":[{"player":2,"label":"bob","box":{"seat":2,"bet":2500,"hands":[{"cards":["AD","AS"],"stake":2500,"outcome":"win","net":2500}],"insurance":0,"staked":2500,"net":2500},"chips":12500},{"player":1,"label":"ann","box":{"seat":1,"bet":1000,"hands":[{"cards":["2H","3D"],"stake":1000,"outcome":"win","net":1000}],"insurance":0,"staked":1000,"net":1000},"chips":11000}]},"shoes":1,"shoe":{"secret":"f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e","decks":6,"seeds":[],"drawn":13,"round_start":7},"next_seeds":{},"next_published":false}');
INSERT INTO "tables" VALUES(2,0,'{"id":2,"casino_id":1,"name":"challenge","channels":{"irc:home/#side":"irc:home"},"layers":{"current":{"rules":"challenge","gather_seconds":"0"},"filed":{"gather_seconds":"0","rules":"challenge"}},"rules":{"decks":1,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":2,"split_by":"value","double_after_split":true,"split_aces":"play","insurance":false,"surrender":"none","reshuffle_below":0.5,"min_bet":100,"max_bet":10000,"bet_step":100,"funding":"challenge","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false},"next_secret":"85c924c3597164c4a6058a00581a22b22de50472433d2e44fed8b6b8357e44cd","next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"owner":null,"serial":9,"visitors":{"4":{"player":4,"identity":"irc:home/account:cy","name":"cy","channel":"irc:home/#side","takes_private":true,"active_since":1,"ask":{"id":8,"seat":1},"net":-10000}},"seats":{"1":{"player":4,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":7,"round":{"rules":{"decks":1,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":2,"split_by":"value","double_after_split":true,"split_aces":"play","insurance":false,"surrender":"none","reshuffle_below":0.5,"min_bet":100,"max_bet":10000,"bet_step":100,"funding":"challenge","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false},"boxes":{"1":{"bet":5000,"hands":[{"cards":["8C","JD"],"stake":5000,"split":false,"done":false,"surrendered":false}],"insurance":null,"redeal_fee":0}},"dealer":["4H","2H"],"phase":"play","decisions":[]},"last":{"number":1,"dealer":["TD","6D","2C"],"seats":[{"player":4,"label":"cy","box":{"seat":1,"bet":10000,"hands":[{"cards":["5H","5C"],"stake":10000,"outcome":"lose","net":-10000}],"insurance":0,"staked":10000,"net":-10000},"chips":190000}]},"shoes":1,"shoe":{"secret":"7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35","decks":1,"seeds":[],"drawn":9,"round_start":5},"next_seeds":{},"next_published":false}');
INSERT INTO "tables" VALUES(3,0,'{"id":3,"casino_id":1,"name":"#lobby","channels":{"irc:home/#lobby":"irc:home"},"layers":{"current":{"rules":"owner","gather_seconds":"0"},"filed":{}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":1,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":false,"surrender":"none","reshuffle_below":0.25,"min_bet":1000,"max_bet":5000,"bet_step":100,"funding":"owner","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false},"next_secret":"b99e8306dda748a61e029a8a3f415b024a146cf0d98a98e1cf999661f967bdaf","next_rules":null,"planned":false,"open":true,"evicting":false,"gone":false,"owner":5,"serial":9,"visitors":{"6":{"player":6,"identity":"irc:home/account:di","name":"di","channel":"irc:home/#lobby","takes_private":true,"active_since":1,"ask":{"id":8,"seat":1},"net":-2000}},"seats":{"1":{"player":6,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":7,"round":{"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":1,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":false,"surrender":"none","reshuffle_below":0.25,"min_bet":1000,"max_bet":5000,"bet_step":100,"funding":"owner","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false},"boxes":{"1":{"bet":3000,"hands":[{"cards":["KS","6S"],"stake":3000,"split":false,"done":false,"surrendered":false}],"insurance":null,"redeal_fee":0}},"dealer":["7C","KD"],"phase":"play","decisions":[]},"last":{"number":1,"dealer":["4D","TD","AH","4C"],"seats":[{"player":6,"label":"di","box":{"seat":1,"bet":2000,"hands":[{"cards":["2S","8D"],"stake":2000,"outcome":"lose","net":-2000}],"insurance":0,"staked":2000,"net":-2000},"chips":108000}]},"shoes":1,"shoe":{"secret":"3129903ac1d45597a242fdf11f8f2b1a39f3c3e693114351dcbed407e3e6b605","decks":6,"seeds":[],"drawn":10,"round_start":6},"next_seeds":{},"next_published":false}');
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
COMMIT;
PRAGMA application_id = 1213156421;
PRAGMA user_version = 1;
