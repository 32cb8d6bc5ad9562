BEGIN TRANSACTION;
CREATE TABLE accounts (
    casino INTEGER, holder INTEGER, season INTEGER, kind TEXT, balance INTEGER NOT NULL,
    PRIMARY KEY (casino, holder, season, kind)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,-6,0,'table_bank',82000);
INSERT INTO "accounts" VALUES(1,-3,0,'tournament_house',-180000);
INSERT INTO "accounts" VALUES(1,0,0,'cash_house',15000);
INSERT INTO "accounts" VALUES(1,0,0,'mint',-300000);
INSERT INTO "accounts" VALUES(1,0,1,'house',500);
INSERT INTO "accounts" VALUES(1,1,0,'cash',79000);
INSERT INTO "accounts" VALUES(1,1,0,'cash_stake',6000);
INSERT INTO "accounts" VALUES(1,1,1,'bank',4500);
INSERT INTO "accounts" VALUES(1,1,1,'chips',0);
INSERT INTO "accounts" VALUES(1,1,1,'stake',0);
INSERT INTO "accounts" VALUES(1,2,1,'bank',0);
INSERT INTO "accounts" VALUES(1,2,1,'chips',0);
INSERT INTO "accounts" VALUES(1,2,1,'stake',0);
INSERT INTO "accounts" VALUES(1,3,1,'bank',-15000);
INSERT INTO "accounts" VALUES(1,3,1,'chips',9000);
INSERT INTO "accounts" VALUES(1,3,1,'stake',1000);
INSERT INTO "accounts" VALUES(1,5,0,'cash',20000);
INSERT INTO "accounts" VALUES(1,6,0,'cash',95000);
INSERT INTO "accounts" VALUES(1,6,0,'cash_stake',3000);
INSERT INTO "accounts" VALUES(1,7,0,'tournament_chips',90000);
INSERT INTO "accounts" VALUES(1,7,0,'tournament_stake',0);
INSERT INTO "accounts" VALUES(1,8,0,'tournament_chips',90000);
INSERT INTO "accounts" VALUES(1,8,0,'tournament_stake',0);
INSERT INTO "accounts" VALUES(1,9,1,'bank',-10000);
INSERT INTO "accounts" VALUES(1,9,1,'chips',8000);
INSERT INTO "accounts" VALUES(1,9,1,'stake',2000);
INSERT INTO "accounts" VALUES(2,0,0,'cash_house',30000);
INSERT INTO "accounts" VALUES(2,0,0,'mint',-200000);
INSERT INTO "accounts" VALUES(2,0,1,'house',1000);
INSERT INTO "accounts" VALUES(2,1,0,'cash',70000);
INSERT INTO "accounts" VALUES(2,1,0,'cash_stake',0);
INSERT INTO "accounts" VALUES(2,1,1,'bank',-11000);
INSERT INTO "accounts" VALUES(2,1,1,'chips',9000);
INSERT INTO "accounts" VALUES(2,1,1,'stake',1000);
INSERT INTO "accounts" VALUES(2,2,0,'cash',99000);
INSERT INTO "accounts" VALUES(2,2,0,'cash_stake',1000);
INSERT INTO "accounts" VALUES(3,0,0,'mint',-100000);
INSERT INTO "accounts" VALUES(3,2,0,'cash',96000);
INSERT INTO "accounts" VALUES(3,2,0,'cash_stake',4000);
CREATE TABLE admin_acts (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, admin INTEGER NOT NULL, act TEXT NOT NULL,
    target INTEGER, table_id INTEGER
);
INSERT INTO "admin_acts" VALUES(1,1,1804680000,4,'admin merge #2',3,1);
INSERT INTO "admin_acts" VALUES(2,1,1804680000,4,'admin set gather_seconds 0',NULL,6);
INSERT INTO "admin_acts" VALUES(3,3,1804680000,1,'admin casino default_rules lounge',NULL,NULL);
INSERT INTO "admin_acts" VALUES(4,1,1804680000,4,'admin tournament open',NULL,3);
INSERT INTO "admin_acts" VALUES(5,1,1804680000,4,'admin tournament start',NULL,3);
CREATE TABLE bans (
    casino INTEGER, id INTEGER, state TEXT NOT NULL, PRIMARY KEY (casino, id)
) WITHOUT ROWID;
CREATE TABLE casinos (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "casinos" VALUES(1,'{"id":1,"realms":["irc:home"],"title":"home","season":{"id":1,"number":1,"started":1804680000.0,"played":true,"has_league":false},"hash_key":"ed2953736c3fabaa908d4a9e5c8a54b94107576747c6baedd3821927aa828bdb","layers":{"current":{"owned_tables":"irc:home/#lobby"},"filed":{"owned_tables":"irc:home/#lobby"}},"last_player":9,"used":true,"ending":false,"reset_month":null,"warnings_given":0,"unannounced":[],"address_key":"c8a28d21ff2901b697480985cb28ef2417abf3c931f8018b293a7c2742791c99","held_ranking":null,"tournaments":0,"last_weekly":0,"news":{"untold":[],"leader":{"type":"NewLeader","season":1,"player":1},"leader_at":1804680000.0,"champions":{"role":"none","players":[],"in_doubt":false},"standings":"","troubles_told":[]}}');
INSERT INTO "casinos" VALUES(2,'{"id":2,"realms":["discord:1"],"title":"1","season":{"id":1,"number":1,"started":1804680000.0,"played":true,"has_league":false},"hash_key":"309f9353a1638bfc9b7618795cad2f6ea406fbf47f3a80202c50522a843f8d9c","layers":{"current":{"owned_tables":"irc:home/#lobby"},"filed":{"owned_tables":"irc:home/#lobby"}},"last_player":2,"used":false,"ending":false,"reset_month":null,"warnings_given":0,"unannounced":[],"address_key":"aee23d3931b04ad49e4bc68bb3113c7efc9f299cd3a673747bf367abff1352a9","held_ranking":null,"tournaments":0,"last_weekly":0,"news":{"untold":[],"leader":null,"leader_at":0,"champions":{"role":"none","players":[],"in_doubt":false},"standings":"","troubles_told":[]}}');
INSERT INTO "casinos" VALUES(3,'{"id":3,"realms":["discord:2"],"title":"2","season":{"id":1,"number":1,"started":1804680000.0,"played":false,"has_league":false},"hash_key":"72c3f5beef664138aabfeea6aabbe5a8c9720181a85526b33b187b5809d34b5f","layers":{"current":{"owned_tables":"irc:home/#lobby","default_rules":"lounge"},"filed":{"owned_tables":"irc:home/#lobby"}},"last_player":2,"used":false,"ending":false,"reset_month":null,"warnings_given":0,"unannounced":[],"address_key":"8834f08209d7cb3349627319632487b26a8d9a521416753cf8980f64dbc33419","held_ranking":null,"tournaments":0,"last_weekly":0,"news":{"untold":[],"leader":null,"leader_at":0,"champions":{"role":"none","players":[],"in_doubt":false},"standings":"","troubles_told":[]}}');
CREATE TABLE claims (
    casino INTEGER, address TEXT, started INTEGER NOT NULL, last_daily TEXT NOT NULL,
    ranked_season INTEGER NOT NULL,
    PRIMARY KEY (casino, address)
) WITHOUT ROWID;
CREATE TABLE commits (last INTEGER NOT NULL);
INSERT INTO "commits" VALUES(57);
CREATE TABLE decisions (
    casino INTEGER, player INTEGER, ruleset INTEGER,
    kind TEXT, points INTEGER, up INTEGER, offered TEXT, move TEXT,
    times INTEGER NOT NULL, bets INTEGER NOT NULL,
    season INTEGER NOT NULL, season_times INTEGER NOT NULL, season_bets INTEGER NOT NULL, season_unaided INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (casino, player, ruleset, kind, points, up, offered, move)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,1,118026566395554,'hard',13,5,'["hit","stand","double","surrender"]','stand',1,5000,1,1,5000,1);
INSERT INTO "decisions" VALUES(1,1,118026566395554,'insurance',0,1,'["insure","decline"]','decline',1,10000,1,1,10000,1);
INSERT INTO "decisions" VALUES(1,1,118026566395554,'pair',10,10,'["hit","stand","double","split","surrender"]','stand',1,7000,1,1,7000,1);
INSERT INTO "decisions" VALUES(1,1,280609224975175,'hard',14,10,'["hit","stand"]','stand',1,1000,1,1,1000,1);
INSERT INTO "decisions" VALUES(1,1,280609224975175,'hard',16,10,'["hit","stand"]','stand',1,1500,1,1,1500,1);
INSERT INTO "decisions" VALUES(1,1,280609224975175,'pair',10,10,'["hit","stand","split"]','stand',1,2000,1,1,2000,1);
INSERT INTO "decisions" VALUES(1,3,280609224975175,'hard',5,9,'["hit","stand"]','stand',1,3000,1,1,3000,1);
INSERT INTO "decisions" VALUES(1,3,280609224975175,'hard',12,2,'["hit","stand"]','stand',1,500,1,1,500,1);
INSERT INTO "decisions" VALUES(1,3,280609224975175,'insurance',0,1,'["insure","decline"]','decline',1,2500,1,1,2500,1);
INSERT INTO "decisions" VALUES(1,3,280609224975175,'pair',10,1,'["hit","stand","split"]','stand',1,2500,1,1,2500,1);
INSERT INTO "decisions" VALUES(1,6,91520284133302,'hard',20,6,'["hit","stand","double"]','stand',1,2000,1,1,2000,1);
INSERT INTO "decisions" VALUES(2,1,118026566395554,'hard',5,10,'["hit","stand","double","surrender"]','stand',1,20000,1,1,20000,1);
INSERT INTO "decisions" VALUES(2,1,118026566395554,'hard',13,2,'["hit","stand","double","surrender"]','stand',1,10000,1,1,10000,1);
INSERT INTO "decisions" VALUES(2,1,280609224975175,'hard',13,10,'["hit","stand"]','stand',1,1000,1,1,1000,1);
INSERT INTO "decisions" VALUES(2,1,280609224975175,'hard',15,5,'["hit","stand"]','stand',1,2000,1,1,2000,1);
CREATE TABLE identities (
    key TEXT, casino INTEGER, player INTEGER NOT NULL, seen REAL NOT NULL,
    PRIMARY KEY (key, casino)
) WITHOUT ROWID;
INSERT INTO "identities" VALUES('discord:ann',2,1,1804680000.0);
INSERT INTO "identities" VALUES('discord:bob',2,2,1804680000.0);
INSERT INTO "identities" VALUES('discord:boss',3,1,1804680000.0);
INSERT INTO "identities" VALUES('discord:hal',3,2,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:ann',1,1,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:bob',1,3,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:boss',1,4,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:di',1,6,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:eve',1,9,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:fay',1,7,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:gil',1,8,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:old',1,3,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:olga',1,5,1804680000.0);
CREATE TABLE ledger (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, season INTEGER NOT NULL,
    source_kind TEXT NOT NULL, source INTEGER NOT NULL,
    target_kind TEXT NOT NULL, target INTEGER NOT NULL,
    amount INTEGER NOT NULL CHECK (amount > 0),
    reason TEXT NOT NULL, table_id INTEGER
);
INSERT INTO "ledger" VALUES(1,1,1804680000,1,'bank',1,'chips',1,10000,'credit',2);
INSERT INTO "ledger" VALUES(2,1,1804680000,1,'chips',1,'stake',1,1000,'bet',2);
INSERT INTO "ledger" VALUES(3,1,1804680000,1,'house',0,'stake',1,1000,'win',2);
INSERT INTO "ledger" VALUES(4,1,1804680000,1,'stake',1,'chips',1,2000,'payout',2);
INSERT INTO "ledger" VALUES(5,1,1804680000,1,'chips',1,'stake',1,2000,'bet',2);
INSERT INTO "ledger" VALUES(6,1,1804680000,1,'house',0,'stake',1,2000,'win',2);
INSERT INTO "ledger" VALUES(7,1,1804680000,1,'stake',1,'chips',1,4000,'payout',2);
INSERT INTO "ledger" VALUES(8,1,1804680000,1,'chips',1,'stake',1,1500,'bet',2);
INSERT INTO "ledger" VALUES(9,1,1804680000,1,'house',0,'stake',1,1500,'win',2);
INSERT INTO "ledger" VALUES(10,1,1804680000,1,'stake',1,'chips',1,3000,'payout',2);
INSERT INTO "ledger" VALUES(11,1,1804680000,1,'chips',1,'bank',1,14500,'cash out',NULL);
INSERT INTO "ledger" VALUES(12,1,1804680000,0,'mint',0,'cash',1,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(13,1,1804680000,0,'cash',1,'cash_stake',1,10000,'bet',1);
INSERT INTO "ledger" VALUES(14,1,1804680000,0,'cash_stake',1,'cash_house',0,10000,'loss',1);
INSERT INTO "ledger" VALUES(15,1,1804680000,0,'cash',1,'cash_stake',1,5000,'bet',1);
INSERT INTO "ledger" VALUES(16,1,1804680000,0,'cash_stake',1,'cash_house',0,5000,'loss',1);
INSERT INTO "ledger" VALUES(17,1,1804680000,0,'cash',1,'cash_stake',1,7000,'bet',1);
INSERT INTO "ledger" VALUES(18,1,1804680000,0,'cash_stake',1,'cash',1,7000,'payout',1);
INSERT INTO "ledger" VALUES(19,1,1804680000,1,'bank',2,'chips',2,10000,'credit',2);
INSERT INTO "ledger" VALUES(20,1,1804680000,1,'chips',2,'stake',2,3000,'bet',2);
INSERT INTO "ledger" VALUES(21,1,1804680000,1,'stake',2,'house',0,3000,'loss',2);
INSERT INTO "ledger" VALUES(22,1,1804680000,1,'chips',2,'bank',2,7000,'cash out',NULL);
INSERT INTO "ledger" VALUES(23,1,1804680000,1,'bank',3,'chips',3,10000,'credit',2);
INSERT INTO "ledger" VALUES(24,1,1804680000,1,'chips',3,'stake',3,2500,'bet',2);
INSERT INTO "ledger" VALUES(25,1,1804680000,1,'stake',3,'house',0,2500,'loss',2);
INSERT INTO "ledger" VALUES(26,1,1804680000,1,'chips',3,'stake',3,500,'bet',2);
INSERT INTO "ledger" VALUES(27,1,1804680000,1,'house',0,'stake',3,500,'win',2);
INSERT INTO "ledger" VALUES(28,1,1804680000,1,'stake',3,'chips',3,1000,'payout',2);
INSERT INTO "ledger" VALUES(29,1,1804680000,1,'chips',3,'bank',3,8000,'cash out',NULL);
INSERT INTO "ledger" VALUES(30,1,1804680000,1,'bank',3,'bank',2,3000,'merge',NULL);
INSERT INTO "ledger" VALUES(31,1,1804680000,0,'mint',0,'cash',5,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(32,1,1804680000,0,'cash',5,'table_bank',-6,80000,'deposit',NULL);
INSERT INTO "ledger" VALUES(33,1,1804680000,0,'mint',0,'cash',6,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(34,1,1804680000,0,'cash',6,'cash_stake',6,2000,'bet',6);
INSERT INTO "ledger" VALUES(35,1,1804680000,0,'cash_stake',6,'table_bank',-6,2000,'loss',6);
INSERT INTO "ledger" VALUES(36,2,1804680000,1,'bank',1,'chips',1,10000,'credit',4);
INSERT INTO "ledger" VALUES(37,2,1804680000,1,'chips',1,'stake',1,1000,'bet',4);
INSERT INTO "ledger" VALUES(38,2,1804680000,1,'house',0,'stake',1,1000,'win',4);
INSERT INTO "ledger" VALUES(39,2,1804680000,1,'stake',1,'chips',1,2000,'payout',4);
INSERT INTO "ledger" VALUES(40,2,1804680000,1,'chips',1,'stake',1,2000,'bet',4);
INSERT INTO "ledger" VALUES(41,2,1804680000,1,'stake',1,'house',0,2000,'loss',4);
INSERT INTO "ledger" VALUES(42,2,1804680000,1,'chips',1,'bank',1,9000,'cash out',NULL);
INSERT INTO "ledger" VALUES(43,2,1804680000,0,'mint',0,'cash',1,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(44,2,1804680000,0,'cash',1,'cash_stake',1,20000,'bet',5);
INSERT INTO "ledger" VALUES(45,2,1804680000,0,'cash_stake',1,'cash_house',0,20000,'loss',5);
INSERT INTO "ledger" VALUES(46,2,1804680000,0,'cash',1,'cash_stake',1,10000,'bet',5);
INSERT INTO "ledger" VALUES(47,2,1804680000,0,'cash_stake',1,'cash_house',0,10000,'loss',5);
INSERT INTO "ledger" VALUES(48,3,1804680000,0,'mint',0,'cash',2,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(49,3,1804680000,0,'cash',2,'cash_stake',2,4000,'bet',7);
INSERT INTO "ledger" VALUES(50,1,1804680000,0,'tournament_house',-3,'tournament_chips',8,100000,'tournament',3);
INSERT INTO "ledger" VALUES(51,1,1804680000,0,'tournament_house',-3,'tournament_chips',7,100000,'tournament',3);
INSERT INTO "ledger" VALUES(52,1,1804680000,0,'tournament_chips',8,'tournament_stake',8,10000,'bet',3);
INSERT INTO "ledger" VALUES(53,1,1804680000,0,'tournament_chips',7,'tournament_stake',7,10000,'bet',3);
INSERT INTO "ledger" VALUES(54,1,1804680000,0,'tournament_stake',7,'tournament_house',-3,10000,'loss',3);
INSERT INTO "ledger" VALUES(55,1,1804680000,0,'tournament_stake',8,'tournament_house',-3,10000,'loss',3);
INSERT INTO "ledger" VALUES(56,1,1804680000,0,'cash',6,'cash_stake',6,3000,'bet',6);
INSERT INTO "ledger" VALUES(57,1,1804680000,0,'cash',1,'cash_stake',1,6000,'bet',1);
INSERT INTO "ledger" VALUES(58,1,1804680000,1,'bank',3,'chips',3,10000,'credit',2);
INSERT INTO "ledger" VALUES(59,1,1804680000,1,'chips',3,'stake',3,1000,'bet',2);
INSERT INTO "ledger" VALUES(60,1,1804680000,1,'bank',9,'chips',9,10000,'credit',8);
INSERT INTO "ledger" VALUES(61,1,1804680000,1,'chips',9,'stake',9,2000,'bet',8);
INSERT INTO "ledger" VALUES(62,2,1804680000,1,'bank',1,'chips',1,10000,'credit',4);
INSERT INTO "ledger" VALUES(63,2,1804680000,1,'chips',1,'stake',1,1000,'bet',4);
INSERT INTO "ledger" VALUES(64,2,1804680000,0,'mint',0,'cash',2,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(65,2,1804680000,0,'cash',2,'cash_stake',2,1000,'bet',5);
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "memos" VALUES('realm-of:discord:10','discord:1');
INSERT INTO "memos" VALUES('realm-of:discord:11','discord:1');
INSERT INTO "memos" VALUES('realm-of:irc:home/#main','irc:home');
INSERT INTO "memos" VALUES('realm-of:irc:home/#night','irc:home');
INSERT INTO "memos" VALUES('realm-of:irc:home/#side','irc:home');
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
INSERT INTO "players" VALUES(1,1,'ann','ann',0,NULL,'{"id":1,"name":"ann","guest":false,"identities":["irc:home/account:ann"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":true,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":6,"wins":3,"pushes":1,"losses":2,"naturals":0,"dealer_naturals":1,"net":-10500,"won":4500,"lost":15000,"sessions_up":1,"sessions_down":1,"streak":0,"best_streak":3},"standing":{"season":1,"score":4500,"rounds":3,"listed_score":4500,"listed_rounds":3,"stats":{"rounds":6,"wins":3,"pushes":1,"losses":2,"naturals":0,"dealer_naturals":1,"net":-10500,"won":4500,"lost":15000,"sessions_up":1,"sessions_down":1,"streak":0,"best_streak":3},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":1,"last_bet":6000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,2,'','',0,NULL,'{"id":2,"name":"","guest":false,"identities":[],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":2,"last_bet":3000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,3,'bob','bob',0,NULL,'{"id":3,"name":"bob","guest":false,"identities":["irc:home/account:bob","irc:home/account:old"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":3,"wins":1,"pushes":0,"losses":2,"naturals":0,"dealer_naturals":0,"net":-5000,"won":500,"lost":5500,"sessions_up":0,"sessions_down":2,"streak":1,"best_streak":1},"standing":{"season":1,"score":-5000,"rounds":3,"listed_score":-5000,"listed_rounds":3,"stats":{"rounds":3,"wins":1,"pushes":0,"losses":2,"naturals":0,"dealer_naturals":0,"net":-5000,"won":500,"lost":5500,"sessions_up":0,"sessions_down":2,"streak":1,"best_streak":1},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":2,"last_bet":1000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,4,'boss','boss',0,NULL,'{"id":4,"name":"boss","guest":false,"identities":["irc:home/account:boss"],"bell":null,"dm":null,"count_system":null,"welcomed":false,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":null,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,5,'olga','olga',0,NULL,'{"id":5,"name":"olga","guest":false,"identities":["irc:home/account:olga"],"bell":null,"dm":null,"count_system":null,"welcomed":false,"has_cash":true,"moved_money":true,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":null,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,6,'di','di',0,NULL,'{"id":6,"name":"di","guest":false,"identities":["irc:home/account:di"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":true,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-2000,"won":0,"lost":2000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"net":-2000,"won":0,"lost":2000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":6,"last_bet":3000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(2,1,'ann','ann',0,NULL,'{"id":1,"name":"ann","guest":false,"identities":["discord:ann"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":true,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":4,"wins":1,"pushes":0,"losses":3,"naturals":0,"dealer_naturals":0,"net":-31000,"won":1000,"lost":32000,"sessions_up":0,"sessions_down":2,"streak":0,"best_streak":1},"standing":{"season":1,"score":-1000,"rounds":2,"listed_score":-1000,"listed_rounds":2,"stats":{"rounds":4,"wins":1,"pushes":0,"losses":3,"naturals":0,"dealer_naturals":0,"net":-31000,"won":1000,"lost":32000,"sessions_up":0,"sessions_down":2,"streak":0,"best_streak":1},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":4,"last_bet":1000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(3,1,'boss','boss',0,NULL,'{"id":1,"name":"boss","guest":false,"identities":["discord:boss"],"bell":null,"dm":null,"count_system":null,"welcomed":false,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":null,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(3,2,'hal','hal',0,NULL,'{"id":2,"name":"hal","guest":false,"identities":["discord:hal"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":true,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":null,"last_bet":4000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":7,"role":""}');
INSERT INTO "players" VALUES(1,7,'fay','fay',0,NULL,'{"id":7,"name":"fay","guest":false,"identities":["irc:home/account:fay"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":1,"net":-10000,"won":0,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":1,"net":-10000,"won":0,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":3,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,8,'gil','gil',0,NULL,'{"id":8,"name":"gil","guest":false,"identities":["irc:home/account:gil"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":1,"net":-10000,"won":0,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":1,"net":-10000,"won":0,"lost":10000,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":3,"last_bet":0,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
INSERT INTO "players" VALUES(1,9,'eve','eve',0,NULL,'{"id":9,"name":"eve","guest":false,"identities":["irc:home/account:eve"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":null,"last_bet":2000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":8,"role":""}');
INSERT INTO "players" VALUES(2,2,'bob','bob',0,NULL,'{"id":2,"name":"bob","guest":false,"identities":["discord:bob"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":true,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"standing":{"season":1,"score":0,"rounds":0,"listed_score":0,"listed_rounds":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"net":0,"won":0,"lost":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false},"untold_season":null,"last_table":5,"last_bet":1000,"language":"","daily_streak":1,"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":""}');
CREATE TABLE plays (
    casino INTEGER, player INTEGER, round INTEGER,
    played_as INTEGER NOT NULL, season INTEGER NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (casino, player, round)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1,1,1,1,1,1000);
INSERT INTO "plays" VALUES(1,1,2,1,1,3000);
INSERT INTO "plays" VALUES(1,1,3,1,1,4500);
INSERT INTO "plays" VALUES(1,1,4,1,1,4500);
INSERT INTO "plays" VALUES(1,1,5,1,1,4500);
INSERT INTO "plays" VALUES(1,1,6,1,1,4500);
INSERT INTO "plays" VALUES(1,3,7,2,1,-3000);
INSERT INTO "plays" VALUES(1,3,8,3,1,-2500);
INSERT INTO "plays" VALUES(1,3,9,3,1,-2000);
INSERT INTO "plays" VALUES(1,6,10,6,1,0);
INSERT INTO "plays" VALUES(1,7,15,7,1,0);
INSERT INTO "plays" VALUES(1,8,15,8,1,0);
INSERT INTO "plays" VALUES(2,1,11,1,1,1000);
INSERT INTO "plays" VALUES(2,1,12,1,1,-1000);
INSERT INTO "plays" VALUES(2,1,13,1,1,-1000);
INSERT INTO "plays" VALUES(2,1,14,1,1,-1000);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, season INTEGER NOT NULL, at INTEGER NOT NULL, record TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1,1,1,1804680000,'{"table":2,"deflated":"eJxtUsFugzAM/RefmQRdtU2cd5h67RFVKIAZGSFBIXStKv59zyld1WkHQvzes59tuFBQlWHKNwnZeajYU54lNHEI2n5OlF+o4brHhV4IuGtD9oqg0wFh5wyXtfINkOBnBlQZVfdfeMpRnSXtOd8AbtwcbShLn7IMwKBOZadsIxIRTKPRoazOCI/KxFLXnFK1gX0ZeZCtMhP/6lXNUsDZtY2EtJ1mr2zN95YAeLaNjEYWUkBh9lYStS2dF2ZJqJ1tg5mBVsr2ktc5jtsY3aSDdpbyNCHxQWpB23doth84dnLb7XG87emAxlkZcStW+s7MI8rHeDTqzD4uOIMJ/Ct3kmGKC7avQjSuWN5pCtt1V2AfG4A36k5B9XyTujnUbpAFfGsLib1VWQ4P+0nXvOaW+CDEZ9cThv7T0uCOUhmJVtb9XzOubdlL1WL9Ta5iMK3ztRDxIy6H5QfbFMMr"}');
INSERT INTO "rounds" VALUES(2,1,1,1804680000,'{"table":2,"deflated":"eJxtUstugzAQ/BefqQSp2kicc6iUU6TeUIQMLMWNsZEfaaKIf++sCa1S9QB4Z2dmH+Ymgmw0iXKTCRPHhlw6egpBmQ8vypvoqD3hIF4FcNuHYotgUAHhYDXVrXQdkOAiAWq0bE+feOpJXln2XG4AdzamMqLIn4oCwCgv9SBNxxQm+EmrUDdXhGepk9WiqWUfyNUpj2QvtacfvmyJDay5t5EJZXx00rT02xIAR6bj0YQBFVCIzrBQmdo6zsyZ6KPpMDPQRpoT6wYLlyITk/UqKGtE+ZIJrgNpJd7fwNnu8Drwa78TR/RMUnOhasksYJxguud40vJKLq21gDWqNvbCI1Q37FyGVK4hfDd5nmPBy4aQfSx7SL4+yBOtVBtDa0ce+0sZUMzqMh8ftpLfdd0qfCDispXHqH9aGu2ZnSE0vOT/mrF9T45dq/vPsZKXmwOjt65lQrrC+Th/A7P8xDE="}');
INSERT INTO "rounds" VALUES(3,1,1,1804680000,'{"table":2,"deflated":"eJxtUktPg0AQ/i9zxgRqrClXL8ab6ZE0ZIBF1i6zZB+1TcN/d2Zp1TYeWJjvMa/lDAEbo6BcZUBxbJSD8jEDr0LQ9OGhPEOn2j1/wBoYt30onjkYdOBwsEbVLbqOkeCiYqgx2O4/+aknPIntsVwx3NmYykCRPxQFAyMe6wGpE4kI/GR0qJsThwc0KdXiqbEPytWJZ7JH49WPHlslCSxd2shAk48OqVW/LTHgFHUyGhBLGQrRkRg11dYJM2fQR+p4ZkYbpL34BstZigwm63XQlqDcZCB12FrB+wtr1q9ybPl4k3CzhR03rtBItWqh/zBx4vQpngyelEsLLrgI12/sUYapzrx9DKlwo+T9lOe86mVXzN41kPL6gHt1ldoYWjvKAr40sYSuWebdzX7yi6+7Gm+EfO3a89B3LY32IJnZSLLu/5qxfa+cZK0uv8kiZqa3rhUiXeK8m78B/8PDag=="}');
INSERT INTO "rounds" VALUES(4,1,1,1804680000,'{"table":1,"deflated":"eJxtUctugzAQ/BefqZSkVStxi9pDP6A3FKHFLIXG2MiPKCji3ztrorSpigTYMzsz3vVFRWoMq3JbKJvGhn1eBo5xsJ9BlRfVsj5ioZ4VcNfF7Qs2IZJtAfTOcK3Jt8CiTwyoMaSPX3jriWYRPpY7wK1LOUiRnbEd6Vz38JCCJ3GezBDrZsb2RCYbrYqausi+zvxPyFpOmkXv7PUMhRpsSJ6s5l+lyXu2rXSmDEWBYvJWhIOtnRdmKVSXbIuWgWoKveh6t85lcmGIg7Oq3BRKciCt1P4VNR/y2b3js39TBxyZyUhQtTIrmCaYYgknQzP7PNUtrJHauLO0UF0wcoo5rmH5b/BgvOuEQN/nIhLGuIQj32pditqN0rhxQbq0YvSQ2eVwN5rNVdvexH9qcedDQMt/jja6k/iDNYOViP9O5bqOvVhXa2S+yqsCdOe8FrYjE3g5LN8BSMZb"}');
INSERT INTO "rounds" VALUES(5,1,1,1804680000,'{"table":1,"deflated":"eJxtUk1vgzAM/S8+M4l27TZxm3bZfUdUIRPMYA0JykdVVPHfZ4d2o9MOhNh+z88fuUDAWhMUmwxMHGpyUGwz8BRCbz49FBdoSB35Ak/AftuGzTMbPqBp2NFZTZVC17AvuEjsqjWq4xd/1YiTEB+LLbsbG5MQoJnYHPBcdZxDADvJPOo+VPXE5gl1SrQwKmwDuSrFf0UWOCoSvjXXGjLojY8OjaIVNDpHppHOQGMQV4jOCLE3lXUSmTNoo2m4ZfYq9J3wOrvMZbS+D701UOwyEB2mlrB/Z8zrBx8vckvm9g0OXDehFrVyCa8iceT0yR41TuTSfDcswvq1PUsz5YWHjyEJ18T/fZ7nPOdlVBy9L4C1OS9v40g3qI1B2UEGoK2Xbo2keZDgfLibUH5lNjfqPZIX33vu+09Vgz3R6gX8V49tW3KStoSOt5b9gK+PYL0UhrfWKUG3qD3Nh/kbufDLnQ=="}');
INSERT INTO "rounds" VALUES(6,1,1,1804680000,'{"table":1,"deflated":"eJxtUctugzAQ/Jc9cyBt1ahce6naU9RjFKEFlkJjbGTsKFHEv3cWSJNUPWDs2Z2ZfZwpcGGEslVCNnaFeMoeExokhNZ+DZSdqZJyjws9E3BXh9UajyGwrQA0zkhesq+ABR8FUGG43H/jy3s+KfExewBcuTgZEdsTnh0f8wYamvCkyr1pQ16c8DywmYRmRs51EJ9P8avJnM6lKN/ZpYaEWjtEz7aUm9TovdhKOyPDQaEQvVVia3PnNTImVEdboWWgJQ+N8ho3z6V3QxtaZyl7SUh9QN3S5g057584Nnp8vNIOJQsbNdrOkRmMPURxhZLhk/hpqitIw7VwR21he8bIOUx2heC/TtMU050HhOi9LRyhix3s5ZLqYihdp233cSrfqkw67u5mki6s6kK7ZmHN7YAu/1TTuYPc7Pu/Olxdi1fJLTXYUfKbvKx82dbdKkCrnS+VVbMZZNyNP98MzAk="}');
INSERT INTO "rounds" VALUES(7,1,1,1804680000,'{"table":2,"deflated":"eJxtUstugzAQ/Jc9EwmSqA+u7aH3HlGEDJjiYmzkR5Qo4t87a5K2qXrAeGd2Z3cHLhREoyWV24xMnBrpqNxn5GUIynx4Ki/UyXbEhR4IuO1D8YhgUAHhYLWsW+E6IMFFCajRoh0/8dSzOHPZrtwC7mxMbajIN0UBYBKnehCm4xRO8LNWoW7OCI9CJ6m1phZ9kK5OPMheaC+/80UrWcCa6xgZKeOjE6aVPyMBcNJ0vBoZpAIK0RkuVKa2jpkloz6aDjsDbYQZuW6wUCkymq1XQVmDAN5wI9RWtHtD0v4dx5Zvz684nl7ogMml0NyuWulfTJyhn+JZi7N0yeEC9mOAxp54m+oC+0VInRuJ9y7Pc3i9mgX2fgD0hq4PYpS3VBtDayd2QNtklmGZDZPL4c6i/FrZ3UrvM/Hplcfif6aa7JHFUWnY8v/msX0vHctW119lTQbTW9cykT7kcli+AC1ow5A="}');
INSERT INTO "rounds" VALUES(8,1,1,1804680000,'{"table":2,"deflated":"eJyFUstugzAQ/Jc9EwlSpQ9ulXqoeqt6RBEyYIqLsZFtokQR/95Zk7RNU6kHjHdnZ3Y99pGCqLSkfJ2QmYZKOso3CXkZgjLvnvIjNbLusaFbQt62IbtD0KmAsLNalrVwDTLBTRKpSou6/8BXjuLAtJt8jXRjp9iGsnSVZUgMYl92wjRcwgV+1CqU1QHhTugotXBK0QbpyogDbIX28qte1JIFrDmNkZAyfnLC1PJ7JCScNA0fjQxKkQqTM0xUprSOkTmhdjINzoxsJUzPvM5CJUtotF4FZQ2Ch4S4EbgFvbyhaM3L6zOWR97dP9EWk0uhuV2xwD+QaYR+jEctDtJFhzPKbzBAZfd8muII+0WInSuJ/3qTpvB6MQvo5QDoDV0fRC/PpXYKtR3YAW2jWYZlVgzO2wuL0hOzOVMvK3H1yuPgv6Ya7I7FgWoV7fxrItu20rFwsTSMN3piAG6tqxmN9zkn1+qYyzT/ay8P8Vy8vJIr+e38Ce085SI="}');
INSERT INTO "rounds" VALUES(9,1,1,1804680000,'{"table":2,"deflated":"eJxtUstugzAQ/Jc9Uwlok1Rc20OuVY8oQgZM42Js5EeaKOLfOwuobaIeMHh2Zj075kpB1FpSkSdk4lBLR8U2IS9DUObDU3GlVjY9PmhLwG0Xsh02RxWwPVotq0a4FkhwUQKqtWj6TzzVKC4seyxywK2N8zGUpQ9ZBmAQ5+ooTMsUJvhRq1DVF2xPQs+tFk0luiBdNddR7IT28ocvGskNrFltJKSMj06YRv5aAuCkaXk0MqACCtEZFipTWceVKaEumhYzA62F6Vl3tOiSJTRar4KyBik9JcQHQVtSvgdp84rl7R1L/oLlmbHdng6wL4XmM8uFc1+OI0/O4KjFRbo564yKR1ip7ZnnKq+4CBFmD7XEe5OmCH1JDcVbJzCBtj6IXq5MG0NjB07iSxkwzNpjOtzklK6qdpX9peHylcfod24Ge+K2kBkO/T8jtuuk457l+rMsZFQ66xouzFc5HaZvHQnEHg=="}');
INSERT INTO "rounds" VALUES(10,1,1,1804680000,'{"table":6,"deflated":"eJxtUsFugzAM/RefmQSt2klc18O063ZDFQpgBmtIUEi6oop/3zOlVTv10BTbzy/PzzmTV4VmSrcRmdAV7ChNIhrY+9Z8D5SeqeLygA/aEvK29skrgsErUyHRWM15qVyFnHeBkSq0Kg8/+OW9GqVxna6QrmyYLyJlRoSdOuUNOASQCHOvW58XI8Kj0jPRpSNXtWeXz3UUa6UHvuFVyUJgzSIiotYMwSlT8j02OMemktnIAIuUD85IZ2ty66QyRVQHU2Fo4fs1SKGxsTz70duh9a01lMYRyU3ozehrB8zqE8fHO47tG461hBsJNzvaYwhWWi7OLsCnmNCLvVLptRrZzbYn2AlEFfYkI2Zn7ET5WUzB+F/FMaQsDqL6KAp6wIslHfgKtcGXthNbtJ1dMULzIsVp/+BbvHRW19ZHJN5DO8CLf6o6e+S7h/FMj61rdkKbUYNlRjfw8jYAqa0rBTGvbtpPf4w3zJ0="}');
INSERT INTO "rounds" VALUES(11,2,1,1804680000,'{"table":4,"deflated":"eJxtUl1vgzAM/C9+ZhJs3Rev2z/Y3lCFApg1IyQoCd2qiv++c0q3ddoDEPvufLbDkaJqDFO5ycjOY8OeyiKjwDFq+xaoPFLH7YAD3RHyro/FPYKdjgh3znDdKt8hE/3MSDVGtcM7nnpSB5HdlNdId25ONlTkV0WBxKg+652ynVCEECajY90cEO6VSaVOmlr1kX2dcIC9MoG/+aplKeDs2kZG2obZK9vyT0tIeLadjEYWVKTi7K0Ita2dF2TJqJ9th5mRbZQdRLdznLYxuaCjdpbKPCPxgbSizTM4ty94PcrpVU4PT7RF46yMuFUn+BcyTyif4smoA/u04AIm8G/cpwxTHbF9FZNxw/LNc9iuuwJ62QC8UTdENfCZ6ubYulEW8KEtKPZcZdle7Cdfdd1ZeEHEteuAof+0NLq9VIbQyrr/a8b1PXupWq2/yYkMpHe+FSBd4rJdvgDVDsMQ"}');
INSERT INTO "rounds" VALUES(12,2,1,1804680000,'{"table":4,"deflated":"eJxtUstugzAQ/Jc9UwnSJlU599BrlSOKkAFTXIyN/IgSRfx7Z03SNlUPGO/O7OzuwIWCaLSk8ikjE6dGOio3GXkZgjIfnsoLdbIdcaEdIW/7UDwjGFRAOFgt61a4DpngokSq0aIdP/HUszhz2WO5QbqzMbWhIn8oCiQmcaoHYTqmMMHPWoW6OSM8Cp2k1ppa9EG6OuEAe6G9/OaLVrKANdcxMlLGRydMK39GQsJJ0/FqZEBFKkRnuFCZ2jpGloz6aDrsjGwjzMh1g4VKkdFsvQrKGiq3GXEflFa0fQPnZY/j/RXHlm+7PR0wuBSau1Ur/AuJM+RTPGtxli4ZXKAJ+jf2xMtUF7gvQmrcSLw3eZ7D6tUroPcDoDd0fRCjvFFtDK2d2ABtk1eGZR4YXA53DuXXyu5Wes/El1cee/+ZarJHFkelYcf/m8f2vXQsW13/lJUMpLeuZSB9x+WwfAEXd8P4"}');
INSERT INTO "rounds" VALUES(13,2,1,1804680000,'{"table":5,"deflated":"eJxtUcuOgkAQ/Jc+s4m6z3D1svf1ZgxpoFlYxxkyDyMx/PtWg3HVLAkDU11d1Y8zRS6NUP6akU2HUjzly4yCxNjZ70D5mWqp9vihNwLumrh8xyVEtjWA1hkpKvY1sOiTACoNV/sfvEXPgyY+5yvAtUuTEbEdcD3wqWihoYQXVe5NF4tywPXIZhKaMwpuovhiiv+ZzHSuRPOdvdSQUWdD8mwruaEm78XW2hkZjgrF5K0mdrZwXiNjRk2yNVoGWnFoNa91Mg2jd6GLnbOULzJSH6RuabUG5+MLx/Mnjs2adihZ2KjRdo7MYOohulF6b3gQP011CWm4lu6kLWzPGDnHya4UfFcLPBjvPCGE731hCWEsYS9Xrkuxcgdt3LigXVoVepqi4+5uNItLbn1NfuBi511Ayw+lHdxRbpb/X02uacSr8JZaLCy7ki/7v90H6I3zlbIbNkHG3fgL7GPKyA=="}');
INSERT INTO "rounds" VALUES(14,2,1,1804680000,'{"table":5,"deflated":"eJxtUk1vgkAQ/S9zpolaqw3XXrw2PRpDBhgKdd0l+2Ekhv/eN2ismpKwMDPvvfnaM0UujVD+lpFNh1I85YuMgsTY2e9A+Zlqqfb4oRXB75o4X8MIkW0NR+uMFBX7Gr7ok8BVGq72P3iLngclvuYLuGuXpkTEdoB54FPRQkMBS1XuTReLcoB5ZDMJXRgFN1F8McX/klzgXInynb3WkFFnQ/JsK7mDJu/F1toZGY7qislbJXa2cF4jY0ZNsjVahrfi0CqvdVCZZ9S70MXOWcqXGWkeULe03gDz+YVj9YFjocf7hnaoW9hotu0lfBdJPeQnuzc8iJ/mO0cS5C/dSZvZnjF8jlPiUvQ7w4NBX2aF8GMFSA5hrGMvN6xLsXIHHYFxQfu1KvQyRcfdw5BmV259Iz9hsf0uoPmn0g7uKHfX4L+aXNOIV+EttVhddgNfb8L9ZgBvnK8U3bAJMu7GX2ITzIw="}');
INSERT INTO "rounds" VALUES(15,1,1,1804680000,'{"table":3,"deflated":"eJy1UcFuwjAM/RefO4kyNKbepl3QOHFGqHJbMzrSpEqTiQrx73tOGWOnnVapbvPsZz+/nClwZYSKx4xs7CrxVOQZDRJCa98HKs7USH3EDz0RcLcP+RKHIbBtAByckbJm3wALPgqgynB9/MBb9jwq8bGYA25cTIOI7Yhjx6fygB5asNDOvWlDWY04frJJjSZGyfsgvkz5nyFTOdeifGevGjJq7RA921ruSqP3YhvdjAwHhUL0VomtLZ3XzCWjfbQNVlaeQ5o7sUHZByfJkt4NbWidpWKWkU5Dgy29rVCz1PDyirDRsNCwXtEOKwgbHbyd0hMYewxZK6c3PIpPLs+pWGaUU/EMLZU76WLbMy6CsfUckOCbz/DA9Mk3pG86kgQMRntczVFutS6G2nVqh3GD7m610UPKXna/DJtduc2NfF+bfYvJ/xSTTNn8p5hkbd0OuA+duLt8AeXs1rE="}');
CREATE TABLE rulesets (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "rulesets" VALUES(91520284133302,'{"decks":"6","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"1","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"false","surrender":"none"}');
INSERT INTO "rulesets" VALUES(118026566395554,'{"decks":"6","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"4","split_by":"value","double_after_split":"true","split_aces":"one_card","insurance":"true","surrender":"late"}');
INSERT INTO "rulesets" VALUES(280609224975175,'{"decks":"6","soft17":"hit","hole_card":"true","blackjack_pays":"3:2","double":"10-11","max_hands":"2","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"true","surrender":"none"}');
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
INSERT INTO "standings" VALUES(1,1,1,0,4500,3,4500,3,0);
INSERT INTO "standings" VALUES(1,1,2,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1,1,3,0,-5000,3,-5000,3,0);
INSERT INTO "standings" VALUES(2,1,1,0,-1000,2,-1000,2,0);
CREATE TABLE strikes (
    casino INTEGER, season INTEGER, player INTEGER, why TEXT,
    PRIMARY KEY (casino, season, player, why)
) WITHOUT ROWID;
CREATE TABLE tables (id INTEGER PRIMARY KEY, gone INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO "tables" VALUES(1,0,'{"id":1,"casino_id":1,"name":"main","places":{"irc:home/#main":"irc:home"},"layers":{"current":{"rules":"lounge","gather_seconds":"0"},"filed":{"gather_seconds":"0","rules":"lounge"}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":4,"split_by":"value","double_after_split":true,"split_aces":"one_card","insurance":true,"surrender":"late","reshuffle_below":0.25,"min_bet":500,"max_bet":50000,"bet_step":100,"funding":"cash","buy_in":50000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"9fe01f4dd917b3c7ce62f0074384d5d2603193dd4c79f9449615067917814198","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":20,"visitors":{"1":{"player":1,"identity":"irc:home/account:ann","name":"ann","channel":"irc:home/#main","takes_private":true,"active_since":17,"ask":{"id":19,"seat":1},"spoke":true}},"seats":{"1":{"player":1,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":4,"dealt_at":18,"round":{"rules":{},"boxes":{"1":{"bet":6000,"hands":[{"cards":["TH","JC"],"stake":6000}]}},"dealer":["2D","KC"],"phase":"play","decisions":[],"steps":null},"last":{"number":3,"dealer":["JS","KC"],"seats":[{"player":1,"label":"ann","box":{"seat":1,"bet":7000,"hands":[{"cards":["QH","QS"],"stake":7000,"outcome":"push","net":0}],"insurance":0,"staked":7000,"net":0},"chips":85000}],"common":false},"shoes":1,"shoe":{"secret":"fd3feb3c9250b7974a9b528b69636321a461b55ef55b7beafd809a9a9e925b79","decks":6,"seeds":[],"drawn":17,"round_start":13},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(2,0,'{"id":2,"casino_id":1,"name":"side","places":{"irc:home/#side":"irc:home"},"layers":{"current":{"gather_seconds":"0"},"filed":{"gather_seconds":"0"}},"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"589fe1ab3edaf8c6515d6410246fce2892601bc222871ef56a4d5297d238f40a","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":39,"visitors":{"3":{"player":3,"identity":"irc:home/account:bob","name":"bob","channel":"irc:home/#side","takes_private":true,"active_since":36,"ask":{"id":38,"seat":1},"spoke":true}},"seats":{"1":{"player":3,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":7,"dealt_at":37,"round":{"rules":{},"boxes":{"1":{"bet":1000,"hands":[{"cards":["2S","4H"],"stake":1000}]}},"dealer":["TD","7S"],"phase":"play","decisions":[],"steps":null},"last":{"number":6,"dealer":["5D","2C","8H","7H"],"seats":[{"player":3,"label":"bob","box":{"seat":1,"bet":500,"hands":[{"cards":["2H","QS"],"stake":500,"outcome":"win","net":500}],"insurance":0,"staked":500,"net":500},"chips":8000}],"common":false},"shoes":1,"shoe":{"secret":"a6342fa0fdb8b294d97fc6103d92089b25fa5e039f52a8e8a95f64d6589c1f78","decks":6,"seeds":[],"drawn":34,"round_start":30},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(3,0,'{"id":3,"casino_id":1,"name":"night","places":{"irc:home/#night":"irc:home"},"layers":{"current":{"rules":"lounge","gather_seconds":"0"},"filed":{"gather_seconds":"0","rules":"lounge"}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":4,"split_by":"value","double_after_split":true,"split_aces":"one_card","insurance":true,"surrender":"late","reshuffle_below":0.25,"min_bet":2000,"max_bet":100000,"bet_step":1000,"funding":"tournament","buy_in":50000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":false,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"4fb6bcb6d794cfa779490c367cb50aa2c341e4d4f349f2fc3a04d3922aad5f44","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":9,"visitors":{"8":{"player":8,"identity":"irc:home/account:gil","name":"gil","channel":"irc:home/#night","takes_private":true,"active_since":1,"net":-10000,"last_bet":10000},"7":{"player":7,"identity":"irc:home/account:fay","name":"fay","channel":"irc:home/#night","takes_private":true,"active_since":2,"net":-10000,"last_bet":10000}},"seats":{"1":{"player":8,"bet":0},"2":{"player":7,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":{"id":8,"seconds":20.0,"solo":false,"player":7},"rounds":1,"dealt_at":7,"round":null,"last":{"number":1,"dealer":["AC","KH"],"seats":[{"player":7,"label":"fay","box":{"seat":2,"bet":10000,"hands":[{"cards":["7H","4C"],"stake":10000,"outcome":"lose","net":-10000}],"insurance":0,"staked":10000,"net":-10000},"chips":90000},{"player":8,"label":"gil","box":{"seat":1,"bet":10000,"hands":[{"cards":["JH","QC"],"stake":10000,"outcome":"lose","net":-10000}],"insurance":0,"staked":10000,"net":-10000},"chips":90000}],"common":false},"shoes":1,"shoe":{"secret":"44066542ec38008d331dfd3b272416317694e2fe860397b774306378b5437d8a","decks":6,"seeds":[],"drawn":6,"round_start":0},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":{"starts_at":1804680000.0,"for_points":true,"entries":{"7":{"identity":"irc:home/account:fay","channel":"irc:home/#night","takes_private":true},"8":{"identity":"irc:home/account:gil","channel":"irc:home/#night","takes_private":true}},"due":true,"contest":{"field":{"7":{"stack":90000},"8":{"stack":90000}},"stage":"final","hands":1,"all_hands":1,"cut_due":false,"gone_since_cut":false},"seated_for":"final","to_call":[],"calling_until":1804680090.0,"button":2,"counted":1,"alive_at":1804680000.0},"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(4,0,'{"id":4,"casino_id":2,"name":"chips first","places":{"discord:10":"discord:1"},"layers":{"current":{"gather_seconds":"0"},"filed":{"gather_seconds":"0"}},"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"dd67fde043b2925d1cc4f218dfdd2f09fbdace22f4adb07edc748c37be0e0b42","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":15,"visitors":{"1":{"player":1,"identity":"discord:ann","name":"ann","channel":"discord:10","active_since":12,"ask":{"id":14,"seat":1},"spoke":true}},"seats":{"1":{"player":1,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":3,"dealt_at":13,"round":{"rules":{},"boxes":{"1":{"bet":1000,"hands":[{"cards":["4S","2S"],"stake":1000}]}},"dealer":["QH","JD"],"phase":"play","decisions":[],"steps":null},"last":{"number":2,"dealer":["9S","5S","6S"],"seats":[{"player":1,"label":"ann","box":{"seat":1,"bet":2000,"hands":[{"cards":["5H","QD"],"stake":2000,"outcome":"lose","net":-2000}],"insurance":0,"staked":2000,"net":-2000},"chips":9000}],"common":false},"shoes":1,"shoe":{"secret":"755622d6d7a0b48cb048f279829caa652af899a3e1f16bdc45cc8e26863d5f3b","decks":6,"seeds":[],"drawn":14,"round_start":10},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(5,0,'{"id":5,"casino_id":2,"name":"cash second","places":{"discord:11":"discord:1"},"layers":{"current":{"rules":"lounge","gather_seconds":"0"},"filed":{"gather_seconds":"0","rules":"lounge"}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":4,"split_by":"value","double_after_split":true,"split_aces":"one_card","insurance":true,"surrender":"late","reshuffle_below":0.25,"min_bet":500,"max_bet":50000,"bet_step":100,"funding":"cash","buy_in":50000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"c8b429f7e2e40aacca4da86f43bf6ac7a1056ca05b10f0da8f0d104d8b63d06b","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":15,"visitors":{"2":{"player":2,"identity":"discord:bob","name":"bob","channel":"discord:11","active_since":12,"ask":{"id":14,"seat":1},"spoke":true}},"seats":{"1":{"player":2,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":3,"dealt_at":13,"round":{"rules":{},"boxes":{"1":{"bet":1000,"hands":[{"cards":["TD","TD"],"stake":1000}]}},"dealer":["8H","TS"],"phase":"play","decisions":[],"steps":null},"last":{"number":2,"dealer":["QS","2C","8H"],"seats":[{"player":1,"label":"ann","box":{"seat":1,"bet":10000,"hands":[{"cards":["7H","6C"],"stake":10000,"outcome":"lose","net":-10000}],"insurance":0,"staked":10000,"net":-10000},"chips":70000}],"common":false},"shoes":1,"shoe":{"secret":"7f3a86a244b9d026843738deb48d03ed3034ef8590e4d26399aec2bd13a8e003","decks":6,"seeds":[],"drawn":13,"round_start":9},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(6,0,'{"id":6,"casino_id":1,"name":"#lobby","places":{"irc:home/#lobby":"irc:home"},"layers":{"current":{"rules":"owner","gather_seconds":"0"},"filed":{}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":1,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":false,"surrender":"none","reshuffle_below":0.25,"min_bet":1000,"max_bet":5000,"bet_step":100,"funding":"owner","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"53521c65b37666ba715b08cd045ab09372afd2710ad9cef6889c82ef9f985722","mode_state":{"owner":5},"next_rules":null,"planned":false,"open":true,"evicting":false,"gone":false,"serial":9,"visitors":{"6":{"player":6,"identity":"irc:home/account:di","name":"di","channel":"irc:home/#lobby","takes_private":true,"active_since":1,"ask":{"id":8,"seat":1},"spoke":true,"net":-2000}},"seats":{"1":{"player":6,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":7,"round":{"rules":{},"boxes":{"1":{"bet":3000,"hands":[{"cards":["KS","8D"],"stake":3000}]}},"dealer":["9H","JD"],"phase":"play","decisions":[],"steps":null},"last":{"number":1,"dealer":["2S","6C","3S","5H","5D"],"seats":[{"player":6,"label":"di","box":{"seat":1,"bet":2000,"hands":[{"cards":["TD","JH"],"stake":2000,"outcome":"lose","net":-2000}],"insurance":0,"staked":2000,"net":-2000},"chips":98000}],"common":false},"shoes":1,"shoe":{"secret":"20d804b84f628feb38e0f9e0ee503a638930d1b67080c1c95e1fcdebdb9a4b6d","decks":6,"seeds":[],"drawn":11,"round_start":7},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(7,0,'{"id":7,"casino_id":3,"name":"2","places":{"discord:hal in private at casino 3":"discord:2"},"layers":{"current":{"rules":"lounge"},"filed":{}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":4,"split_by":"value","double_after_split":true,"split_aces":"one_card","insurance":true,"surrender":"late","reshuffle_below":0.25,"min_bet":500,"max_bet":50000,"bet_step":100,"funding":"cash","buy_in":50000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":5.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"9486919504ae7d3b70c479e74b3b3656936196ae47556dea0961cfed31495607","mode_state":{},"next_rules":null,"planned":false,"open":true,"evicting":false,"gone":false,"serial":4,"visitors":{"2":{"player":2,"identity":"discord:hal","name":"hal","channel":"discord:hal in private at casino 3","active_since":1,"ask":{"id":3,"seat":1},"spoke":true}},"seats":{"1":{"player":2,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":1,"dealt_at":2,"round":{"rules":{},"boxes":{"1":{"bet":4000,"hands":[{"cards":["TD","4C"],"stake":4000}]}},"dealer":["2C","4D"],"phase":"play","decisions":[],"steps":null},"last":null,"shoes":1,"shoe":{"secret":"10adda81a5c15ed58521c8627b27f3920545d559d9faba88b46ac7955be45668","decks":6,"seeds":[],"drawn":4,"round_start":0},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":0,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(8,0,'{"id":8,"casino_id":1,"name":"side","places":{"irc:home/account:eve in private at casino 1":"irc:home"},"layers":{"current":{"gather_seconds":"0"},"filed":{}},"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"391fa916d5a31558b3d0f3cc257c0d11be0614691b18a8e54f8f982670ef2605","mode_state":{},"next_rules":null,"planned":false,"open":true,"evicting":false,"gone":false,"serial":4,"visitors":{"9":{"player":9,"identity":"irc:home/account:eve","name":"eve","channel":"irc:home/account:eve in private at casino 1","takes_private":true,"active_since":1,"ask":{"id":3,"seat":1},"spoke":true}},"seats":{"1":{"player":9,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":1,"dealt_at":2,"round":{"rules":{},"boxes":{"1":{"bet":2000,"hands":[{"cards":["6H","3C"],"stake":2000}]}},"dealer":["TS","9C"],"phase":"play","decisions":[],"steps":null},"last":null,"shoes":1,"shoe":{"secret":"edf8f24825f6da1fc2f33e10e271647b8cf99bda4bac85a35bed63fd833ac77b","decks":6,"seeds":[],"drawn":4,"round_start":0},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"copied_from":2,"paused":false,"kept_out":{}}');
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
