BEGIN TRANSACTION;
CREATE TABLE accounts (
    casino INTEGER, holder INTEGER, season INTEGER, kind TEXT, balance INTEGER NOT NULL,
    PRIMARY KEY (casino, holder, season, kind)
) WITHOUT ROWID;
INSERT INTO "accounts" VALUES(1,-5,0,'table_bank',78000);
INSERT INTO "accounts" VALUES(1,-4,0,'tournament_house',-200000);
INSERT INTO "accounts" VALUES(1,0,0,'mint',-210000);
INSERT INTO "accounts" VALUES(1,0,0,'purse_house',-390000);
INSERT INTO "accounts" VALUES(1,0,1,'house',-3500);
INSERT INTO "accounts" VALUES(1,0,2,'grants',-5000);
INSERT INTO "accounts" VALUES(1,0,2,'house',2000);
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
INSERT INTO "accounts" VALUES(1,6,0,'cash',109000);
INSERT INTO "accounts" VALUES(1,6,0,'cash_stake',3000);
INSERT INTO "accounts" VALUES(1,7,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,7,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,7,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,8,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,8,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,8,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,9,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,9,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,9,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,10,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,10,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,10,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,11,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,11,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,11,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,12,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,12,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,12,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,13,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,13,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,13,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,14,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,14,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,14,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,15,2,'bank',-10000);
INSERT INTO "accounts" VALUES(1,15,2,'chips',9000);
INSERT INTO "accounts" VALUES(1,15,2,'stake',1000);
INSERT INTO "accounts" VALUES(1,16,0,'purse',198000);
INSERT INTO "accounts" VALUES(1,16,0,'purse_stake',2000);
INSERT INTO "accounts" VALUES(1,17,0,'tournament_chips',100000);
INSERT INTO "accounts" VALUES(1,17,0,'tournament_stake',0);
INSERT INTO "accounts" VALUES(1,17,2,'bank',-2000);
INSERT INTO "accounts" VALUES(1,17,2,'chips',0);
INSERT INTO "accounts" VALUES(1,17,2,'stake',0);
INSERT INTO "accounts" VALUES(1,18,0,'tournament_chips',70000);
INSERT INTO "accounts" VALUES(1,18,0,'tournament_stake',30000);
CREATE TABLE admin_acts (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, at INTEGER NOT NULL, admin INTEGER NOT NULL, act TEXT NOT NULL,
    target INTEGER, table_id INTEGER
);
INSERT INTO "admin_acts" VALUES(1,1,1804680000,3,'admin reset confirm',NULL,1);
INSERT INTO "admin_acts" VALUES(2,1,1804680000,3,'admin grant 50',2,1);
INSERT INTO "admin_acts" VALUES(3,1,1804680000,3,'admin set gather_seconds 0',NULL,5);
INSERT INTO "admin_acts" VALUES(4,1,1804680000,3,'admin tournament open',NULL,4);
INSERT INTO "admin_acts" VALUES(5,1,1804680000,3,'admin tournament start',NULL,4);
INSERT INTO "admin_acts" VALUES(6,1,1804680000,3,'admin tournament open',NULL,4);
INSERT INTO "admin_acts" VALUES(7,1,1804680000,3,'admin tournament start',NULL,4);
INSERT INTO "admin_acts" VALUES(8,1,1804680000,3,'admin ban *!*@spam.example',NULL,4);
CREATE TABLE bans (
    casino INTEGER, id INTEGER, state TEXT NOT NULL, PRIMARY KEY (casino, id)
) WITHOUT ROWID;
INSERT INTO "bans" VALUES(1,1,'{"id":1,"mask":"*!*@spam.example"}');
CREATE TABLE belongings (
    casino INTEGER, player INTEGER, title TEXT NOT NULL, due INTEGER, PRIMARY KEY (casino, player)
) WITHOUT ROWID;
CREATE TABLE casinos (id INTEGER PRIMARY KEY, state TEXT NOT NULL);
INSERT INTO "casinos" VALUES(1,'{"id":1,"realms":["irc:home"],"title":"home","season":{"id":2,"number":2,"started":1804680000.0,"played":true,"has_league":true},"hash_key":"90114d37a382f4e7ff44dc438300144866af377189d45c125f1a8e679ce52971","layers":{"current":{"owned_tables":"irc:home/#lobby"},"filed":{"owned_tables":"irc:home/#lobby"}},"last_player":18,"used":true,"ending":false,"ends_for_money":false,"reset_month":null,"set_back_at":null,"warnings_given":0,"unannounced":[],"address_key":"759245f2c8321a810d8668715e622290be965492e949b954642aa798e6d2f1c5","held_ranking":null,"tournaments":1,"last_weekly":0,"sign_ups":{"count":2,"slots":[],"quiet":false},"news":{"untold":[],"leader":null,"leader_at":0,"champions":{"role":"none","players":[],"season":0,"realm":""},"standings":"","invitations":[],"calendars":{},"troubles_told":[],"recaps":{}},"shop":{},"chosen_money":"bank","hashed_as":{},"zone_change":null,"puzzle":null}');
CREATE TABLE claims (
    casino INTEGER, address TEXT, started INTEGER NOT NULL, last_daily TEXT NOT NULL,
    ranked_season INTEGER NOT NULL,
    PRIMARY KEY (casino, address)
) WITHOUT ROWID;
CREATE TABLE commits (last INTEGER NOT NULL);
INSERT INTO "commits" VALUES(69);
CREATE TABLE "decisions" (
    casino INTEGER, player INTEGER, ruleset INTEGER,
    kind TEXT, points INTEGER, up INTEGER, offered TEXT, move TEXT, times INTEGER NOT NULL,
    season INTEGER NOT NULL, season_times INTEGER NOT NULL, season_unaided INTEGER NOT NULL,
    PRIMARY KEY (casino, player, ruleset, kind, points, up, offered, move)
) WITHOUT ROWID;
INSERT INTO "decisions" VALUES(1,1,280609224975175,'hard',5,5,'["hit","stand"]','stand',1,1,1,1);
INSERT INTO "decisions" VALUES(1,2,280609224975175,'pair',1,5,'["hit","stand","split"]','stand',1,1,1,1);
INSERT INTO "decisions" VALUES(1,4,200382432850929,'pair',5,6,'["hit","stand","double","split"]','stand',1,2,1,1);
INSERT INTO "decisions" VALUES(1,6,91520284133302,'hard',18,9,'["hit","stand","double"]','stand',1,2,1,1);
INSERT INTO "decisions" VALUES(1,17,280609224975175,'hard',12,9,'["hit","stand"]','stand',1,2,1,1);
INSERT INTO "decisions" VALUES(1,17,280609224975175,'hard',18,3,'["hit","stand"]','stand',1,2,1,1);
CREATE TABLE identities (
    key TEXT, casino INTEGER, player INTEGER NOT NULL, seen REAL NOT NULL,
    PRIMARY KEY (key, casino)
) WITHOUT ROWID;
INSERT INTO "identities" VALUES('irc:home/account:ann',1,1,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:bob',1,2,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:boss',1,3,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:cy',1,4,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:di',1,6,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:eve',1,16,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:fay',1,17,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:gil',1,18,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:olga',1,5,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p0',1,7,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p1',1,8,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p2',1,9,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p3',1,10,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p4',1,11,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p5',1,12,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p6',1,13,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p7',1,14,1804680000.0);
INSERT INTO "identities" VALUES('irc:home/account:p8',1,15,1804680000.0);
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
INSERT INTO "ledger" VALUES(19,1,1804680000,0,'cash',5,'table_bank',-5,80000,'deposit',NULL);
INSERT INTO "ledger" VALUES(20,1,1804680000,0,'mint',0,'cash',6,100000,'starting cash',NULL);
INSERT INTO "ledger" VALUES(21,1,1804680000,0,'mint',0,'cash',6,10000,'daily',NULL);
INSERT INTO "ledger" VALUES(22,1,1804680000,0,'cash',6,'cash_stake',6,2000,'bet',5);
INSERT INTO "ledger" VALUES(23,1,1804680000,0,'table_bank',-5,'cash_stake',6,2000,'win',5);
INSERT INTO "ledger" VALUES(24,1,1804680000,0,'cash_stake',6,'cash',6,4000,'payout',5);
INSERT INTO "ledger" VALUES(25,1,1804680000,0,'cash',6,'cash_stake',6,3000,'bet',5);
INSERT INTO "ledger" VALUES(26,1,1804680000,2,'chips',1,'stake',1,1500,'bet',1);
INSERT INTO "ledger" VALUES(27,1,1804680000,2,'chips',2,'stake',2,2000,'bet',1);
INSERT INTO "ledger" VALUES(28,1,1804680000,2,'bank',7,'chips',7,10000,'credit',3);
INSERT INTO "ledger" VALUES(29,1,1804680000,2,'bank',8,'chips',8,10000,'credit',3);
INSERT INTO "ledger" VALUES(30,1,1804680000,2,'bank',9,'chips',9,10000,'credit',3);
INSERT INTO "ledger" VALUES(31,1,1804680000,2,'bank',10,'chips',10,10000,'credit',3);
INSERT INTO "ledger" VALUES(32,1,1804680000,2,'bank',11,'chips',11,10000,'credit',3);
INSERT INTO "ledger" VALUES(33,1,1804680000,2,'bank',12,'chips',12,10000,'credit',3);
INSERT INTO "ledger" VALUES(34,1,1804680000,2,'bank',13,'chips',13,10000,'credit',3);
INSERT INTO "ledger" VALUES(35,1,1804680000,2,'bank',14,'chips',14,10000,'credit',3);
INSERT INTO "ledger" VALUES(36,1,1804680000,2,'bank',15,'chips',15,10000,'credit',3);
INSERT INTO "ledger" VALUES(37,1,1804680000,2,'chips',7,'stake',7,1000,'bet',3);
INSERT INTO "ledger" VALUES(38,1,1804680000,2,'chips',8,'stake',8,1000,'bet',3);
INSERT INTO "ledger" VALUES(39,1,1804680000,2,'chips',9,'stake',9,1000,'bet',3);
INSERT INTO "ledger" VALUES(40,1,1804680000,2,'chips',10,'stake',10,1000,'bet',3);
INSERT INTO "ledger" VALUES(41,1,1804680000,2,'chips',11,'stake',11,1000,'bet',3);
INSERT INTO "ledger" VALUES(42,1,1804680000,2,'chips',12,'stake',12,1000,'bet',3);
INSERT INTO "ledger" VALUES(43,1,1804680000,2,'chips',13,'stake',13,1000,'bet',3);
INSERT INTO "ledger" VALUES(44,1,1804680000,2,'chips',14,'stake',14,1000,'bet',3);
INSERT INTO "ledger" VALUES(45,1,1804680000,2,'chips',15,'stake',15,1000,'bet',3);
INSERT INTO "ledger" VALUES(46,1,1804680000,0,'purse_house',0,'purse',16,200000,'run',NULL);
INSERT INTO "ledger" VALUES(47,1,1804680000,0,'purse',16,'purse_stake',16,2000,'bet',6);
INSERT INTO "ledger" VALUES(48,1,1804680000,0,'tournament_house',-4,'tournament_chips',18,100000,'tournament',4);
INSERT INTO "ledger" VALUES(49,1,1804680000,0,'tournament_house',-4,'tournament_chips',17,100000,'tournament',4);
INSERT INTO "ledger" VALUES(50,1,1804680000,0,'tournament_chips',18,'tournament_house',-4,100000,'tournament',4);
INSERT INTO "ledger" VALUES(51,1,1804680000,0,'tournament_chips',17,'tournament_stake',17,2000,'bet',4);
INSERT INTO "ledger" VALUES(52,1,1804680000,0,'tournament_stake',17,'tournament_chips',17,2000,'bet returned',4);
INSERT INTO "ledger" VALUES(53,1,1804680000,0,'tournament_chips',17,'tournament_house',-4,100000,'tournament',4);
INSERT INTO "ledger" VALUES(54,1,1804680000,2,'bank',17,'chips',17,10000,'credit',4);
INSERT INTO "ledger" VALUES(55,1,1804680000,2,'chips',17,'stake',17,2000,'bet',4);
INSERT INTO "ledger" VALUES(56,1,1804680000,2,'stake',17,'house',0,2000,'loss',4);
INSERT INTO "ledger" VALUES(57,1,1804680000,2,'chips',17,'stake',17,2000,'bet',4);
INSERT INTO "ledger" VALUES(58,1,1804680000,2,'stake',17,'chips',17,2000,'payout',4);
INSERT INTO "ledger" VALUES(59,1,1804680000,2,'chips',17,'bank',17,8000,'cash out',NULL);
INSERT INTO "ledger" VALUES(60,1,1804680000,0,'tournament_house',-4,'tournament_chips',18,100000,'tournament',4);
INSERT INTO "ledger" VALUES(61,1,1804680000,0,'tournament_house',-4,'tournament_chips',17,100000,'tournament',4);
INSERT INTO "ledger" VALUES(62,1,1804680000,0,'tournament_chips',18,'tournament_stake',18,30000,'bet',4);
CREATE TABLE memos (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "memos" VALUES('realm-of:irc:home/#crowd','irc:home');
INSERT INTO "memos" VALUES('realm-of:irc:home/#main','irc:home');
INSERT INTO "memos" VALUES('realm-of:irc:home/#night','irc:home');
INSERT INTO "memos" VALUES('realm-of:irc:home/#side','irc:home');
CREATE TABLE placings (
    casino INTEGER NOT NULL, tournament INTEGER NOT NULL, season INTEGER NOT NULL,
    at INTEGER NOT NULL, player INTEGER NOT NULL, place INTEGER NOT NULL, points INTEGER NOT NULL
, stack INTEGER);
INSERT INTO "placings" VALUES(1,1,2,1804680000,17,1,4,100000);
CREATE TABLE players (
    casino INTEGER, id INTEGER,
    name TEXT NOT NULL, folded_name TEXT NOT NULL, guest INTEGER NOT NULL, best_run INTEGER,
    state TEXT NOT NULL, unmarked_name TEXT,
    UNIQUE (casino, id)
);
INSERT INTO "players" VALUES(1,1,'ann','ann',0,NULL,'{"id":1,"name":"ann","guest":false,"identities":["irc:home/account:ann"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":1,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":1,"sessions_down":0,"streak":1,"best_streak":1,"takings":{"bank":[1000,1,0,0]}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":1,"last_bet":1500,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,2,'bob','bob',0,NULL,'{"id":2,"name":"bob","guest":false,"identities":["irc:home/account:bob"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":true,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":1,"wins":1,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":1,"sessions_down":0,"streak":1,"best_streak":1,"takings":{"bank":[2500,1,0,0]}},"standing":{"season":2,"score":5000,"rounds":0,"left_with":5000,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":1,"last_bet":2000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,3,'boss','boss',0,NULL,'{"id":3,"name":"boss","guest":false,"identities":["irc:home/account:boss"],"bell":null,"dm":null,"count_system":null,"welcomed":false,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":1,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":null,"last_bet":0,"last_money":null,"language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,4,'cy','cy',0,NULL,'{"id":4,"name":"cy","guest":false,"identities":["irc:home/account:cy"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":{"rounds":1,"ranked":true,"lost":false},"best_run":null,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{"challenge":[0,0,10000,1]}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":1,"wins":0,"pushes":0,"losses":1,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{"challenge":[0,0,10000,1]}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":2,"last_bet":5000,"last_money":"challenge","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,5,'olga','olga',0,NULL,'{"id":5,"name":"olga","guest":false,"identities":["irc:home/account:olga"],"bell":null,"dm":null,"count_system":null,"welcomed":false,"has_cash":true,"start_cash":100000,"moved_money":true,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":null,"last_bet":0,"last_money":null,"language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,6,'di','di',0,NULL,'{"id":6,"name":"di","guest":false,"identities":["irc:home/account:di"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":true,"start_cash":100000,"moved_money":true,"last_daily":"2027-03-10","run":null,"best_run":null,"stats":{"rounds":1,"wins":1,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":1,"best_streak":1,"takings":{"owner":[2000,1,0,0]}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":1,"wins":1,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":1,"best_streak":1,"takings":{"owner":[2000,1,0,0]}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":5,"last_bet":3000,"last_money":"cash","language":"","streak":{"days":1,"last":"2027-03-10"},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,7,'p0','p0',0,NULL,'{"id":7,"name":"p0","guest":false,"identities":["irc:home/account:p0"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,8,'p1','p1',0,NULL,'{"id":8,"name":"p1","guest":false,"identities":["irc:home/account:p1"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,9,'p2','p2',0,NULL,'{"id":9,"name":"p2","guest":false,"identities":["irc:home/account:p2"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,10,'p3','p3',0,NULL,'{"id":10,"name":"p3","guest":false,"identities":["irc:home/account:p3"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,11,'p4','p4',0,NULL,'{"id":11,"name":"p4","guest":false,"identities":["irc:home/account:p4"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,12,'p5','p5',0,NULL,'{"id":12,"name":"p5","guest":false,"identities":["irc:home/account:p5"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,13,'p6','p6',0,NULL,'{"id":13,"name":"p6","guest":false,"identities":["irc:home/account:p6"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,14,'p7','p7',0,NULL,'{"id":14,"name":"p7","guest":false,"identities":["irc:home/account:p7"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,15,'p8','p8',0,NULL,'{"id":15,"name":"p8","guest":false,"identities":["irc:home/account:p8"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":3,"last_bet":1000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,16,'eve','eve',0,NULL,'{"id":16,"name":"eve","guest":false,"identities":["irc:home/account:eve"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":{"rounds":0,"ranked":true,"lost":false},"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":null,"last_bet":2000,"last_money":"challenge","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":6,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,17,'fay','fay',0,NULL,'{"id":17,"name":"fay","guest":false,"identities":["irc:home/account:fay"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":2,"wins":0,"pushes":1,"losses":1,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":1,"streak":0,"best_streak":0,"takings":{"bank":[0,0,2000,1]}},"standing":{"season":2,"score":-2000,"rounds":2,"left_with":8000,"stats":{"rounds":2,"wins":0,"pushes":1,"losses":1,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":1,"streak":0,"best_streak":0,"takings":{"bank":[0,0,2000,1]}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":4,"last_bet":2000,"last_money":"chips","language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
INSERT INTO "players" VALUES(1,18,'gil','gil',0,NULL,'{"id":18,"name":"gil","guest":false,"identities":["irc:home/account:gil"],"bell":null,"dm":null,"count_system":null,"welcomed":true,"has_cash":false,"start_cash":100000,"moved_money":false,"last_daily":"","run":null,"best_run":null,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"standing":{"season":2,"score":0,"rounds":0,"left_with":0,"stats":{"rounds":0,"wins":0,"pushes":0,"losses":0,"naturals":0,"dealer_naturals":0,"sessions_up":0,"sessions_down":0,"streak":0,"best_streak":0,"takings":{}},"has_host":false,"began":null,"finished":false,"uncounted":0,"told":false,"run_went_ahead":false},"untold_season":null,"notices":[],"last_table":4,"last_bet":0,"last_money":null,"language":"","streak":{},"received_cash":0,"imported":false,"address":"","created":null,"last_private_table":null,"role":"","role_season":0,"shares_with":0,"told_of":[],"import_records":[],"import_share":null,"import_kept":0,"attempt":null,"belongings":null}',NULL);
CREATE TABLE plays (
    casino INTEGER, player INTEGER, round INTEGER,
    played_as INTEGER NOT NULL, season INTEGER NOT NULL, score INTEGER NOT NULL,
    PRIMARY KEY (casino, player, round)
) WITHOUT ROWID;
INSERT INTO "plays" VALUES(1,1,1,1,1,1000);
INSERT INTO "plays" VALUES(1,2,1,2,1,2500);
INSERT INTO "plays" VALUES(1,4,2,4,2,0);
INSERT INTO "plays" VALUES(1,6,3,6,2,0);
INSERT INTO "plays" VALUES(1,17,4,17,2,-2000);
INSERT INTO "plays" VALUES(1,17,5,17,2,-2000);
CREATE TABLE prizes (
    casino INTEGER, event TEXT, number INTEGER, player INTEGER,
    place INTEGER NOT NULL, amount INTEGER NOT NULL,
    PRIMARY KEY (casino, event, number, player)
) WITHOUT ROWID;
CREATE TABLE purchases (
    casino INTEGER, number INTEGER, at INTEGER NOT NULL, player INTEGER NOT NULL,
    item INTEGER NOT NULL, price INTEGER NOT NULL, refunded_to INTEGER,
    PRIMARY KEY (casino, number)
) WITHOUT ROWID;
CREATE TABLE puzzle_results (
    casino INTEGER, player INTEGER, day TEXT, season INTEGER NOT NULL, at REAL NOT NULL,
    score INTEGER NOT NULL, missed INTEGER NOT NULL,
    PRIMARY KEY (casino, player, day)
) WITHOUT ROWID;
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    casino INTEGER NOT NULL, season INTEGER NOT NULL, at INTEGER NOT NULL, record TEXT NOT NULL
);
INSERT INTO "rounds" VALUES(1,1,1,1804680000,'{"table":1,"deflated":"eJx1UstugzAQ/Jc9UwmI0lbcovbQa9UjipAB07g4NjImTRTl3ztryEsNhzj27szu7LBH8qLUkrIkIjNsS+nCtZfeK/PdU3akWlYtLvRMiNvGJy94bJTHc2O1LCrhakS8GyRCpRZV+4Nf0YkD0xZZinBth9CGkvgpSRDYin2xEaZmCAP6TitflAc8d0KHUiOnEI2Xrgh5JBuhe3nBi0pyAWsmGREp0w9OmEpeJSHgpKl5NDKAIuQHZ5ioTGEdZ04RNYOpMTOipTAt8zZ2NKazvfLKGsriiLgPqDmlH8Cs3nF8fuFY8G3FtyUfr2+0xghSaO6bj5ibzNChUXh3WhykC1anlKURJWgKPaXd83D5EV9D+JApJf8vY8iYvEP2Img1KUD13otWnqF28JXdsiG/ygBizlVO6zu/4olXn4lXYHQWkUwiknhGRHAFXlxFjNCHIjg1L2Ik3gGxi6rHl7j1BZK2dseVQTS8A4/E2KaRjqvm0+6OYGQa6ypOhM26TprOl70xeqbstJ//y69Pf4VjCec="}');
INSERT INTO "rounds" VALUES(2,1,2,1804680000,'{"table":2,"deflated":"eJxtUttugzAM/Rc/M6l06ybx2j3sA/aGqsgEU1hDgnKpWlX8++xQdW01JCC2z/HlOBeI2BiCal2ATWNDHqqygEAxDnYfoLpAS/rAByiB/a6L5QcbIaJt2dE7Q0qjb9kXfSJ2NQb14YdfNeFZiK/Vmt2tS7kQoD2zOeJJ9ZxDABIOkxmias5sHtHkRAtDYRfJqxz/K7LAUZPwJ4OScrAhebRainRoQsYl78m2MhZYZ8UVk7fCGqxyXiJzAV2yLc/LXt2jMWT3mdw7ynJMLgxxcBaqVQEyLfNr2Hwx5vuTP5stf97ltN7CjjsnNFKyXsJ3kTRxjWxL0+SzwiVUb9xE404yTn1h+THmwg3Jf8UPS72oxeHHDjY5MS/kQDesS1G7UYQwLutgJdFLjs67B6lWV257Iz9hef9D4OGfWhvdke4uwn89ua4jL4lr6Hl5xQ18vQvXNQq0c14LMu9t3s2/yZ3Lfg=="}');
INSERT INTO "rounds" VALUES(3,1,2,1804680000,'{"table":5,"deflated":"eJxtUctugzAQ/Jc9cwipmjacc+i9vaEIGViKG7CRsZOgiH/vrEOipOoBY8/OzL4u5FXZMWWvCZnQl+woSxMa2XttvkfKLlRzdcCFNgTcNj59w2P0ytQAWttxUSlXA/MuMKCyU9XhB18xqEmEL9kacG1DTETKTHj26ly08BBCKs5Dp31RTngeVReNropCNZ5dEeMINqob+c5XFYuBNUsRCWkzBqdMxY/c4BybWnojAy4gH5wRpTaFdRKZE2qCqdG0+J0MIAhby3Eegx2119ZQtkpIMkGb09cHOO+fcuxwbHe0R9WsOsmUXyNXMAxw3Qpp6NTELg42pWyDtKU9SxP5BVNXPqYrGf/1aoVky4wQ/ZM2+mINB75RbfCV7aXxkzagmJvLvH+ay2rR1TfhExHr1iNa/VNSb4/8sPf/irFNw05cc2qxq+ROXlYPSmNdJYy4mXk//wKC7sYn"}');
INSERT INTO "rounds" VALUES(4,1,2,1804680000,'{"table":4,"deflated":"eJxtUstugzAQ/Jc9Ewlo1ahcc6mUY48oQgaWQmNsZOwoUcS/d9YhbVP1gGFndvYx5kpe1ZqpeE7IhLFmR0WW0MzeD+ZjpuJKLTdHfNALAbedz7YI+sEj7K3mqlGuBeJdYEC1Vs3xE081qYvInooccGtDbENZuskyAKM6V70yraRIwjzpwVf1BeFJ6VjqpqlU59lVkQfZKT3zd75qWApYs46R0GDm4JRp+GckAI5NK6uRQSogH5wR4WAq64RZEuqCabEz0FqZo+h6y9GNyc6DH6yhIk1I+kBaUv6GnHyHY/+O41WO/Y4OGJyVlm7ljf7FhAnlYzxpdWEXDc7QZIsBanuWbcor7Fc+dq4Z7zxN0Xc1C+zjBGiOwrNXR76n2uAbO4oD2kazjJTZCLkcHixKV2V7lz5m4uqHGYv/mWq0JykOpRHL/5vHdh07KVuuv8otGUxnXSNEvMjlsHwBq7/EIw=="}');
INSERT INTO "rounds" VALUES(5,1,2,1804680000,'{"table":4,"deflated":"eJxtUstugzAQ/Jc9UwlI21Rc20PVHntEETJgiouxkR9Rooh/7ywkjRL1gGFnZ3Zn15woiFpLKh4TMnGspaMiT8jLEJT59lScqJXNgA96JuC2C9kWQa8Cwt5qWTXCtUCCixJQrUUz/OCpJnFk2abIAbc2Lm0oSx+yDMAoDlUvTMsUJvhJq1DVR4R7oZdSq6YSXZCuWvJIdkJ7+ccXjeQC1pxtJKSMj06YRl4tAXDStDwaGVABhegMC5WprOPMnFAXTYuZgdbCDKzrLapkCU3Wq6CsoeIpIe4DaUkvb+B8fuH4eMex4TDnY/NKO7iXQnPLcuXcp+PEu+F40uIo3bLqDO22sFLbA89VnnARIiweaol3nqYptr6uDdlbL7CBwj6IQV6oNobGjryLKfoeHMNl0nl3s6j0rGovsisLl688Rr9zM9o9F4XK8NL/82G7TjouWZ5/lpWMTGddw4nlKufd/As/nMRJ"}');
CREATE TABLE rulesets (id INTEGER PRIMARY KEY, settings TEXT NOT NULL);
INSERT INTO "rulesets" VALUES(91520284133302,'{"decks":"6","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"1","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"false","surrender":"none"}');
INSERT INTO "rulesets" VALUES(200382432850929,'{"decks":"1","soft17":"stand","hole_card":"true","blackjack_pays":"3:2","double":"any","max_hands":"2","split_by":"value","double_after_split":"true","split_aces":"play","insurance":"false","surrender":"none"}');
INSERT INTO "rulesets" VALUES(280609224975175,'{"decks":"6","soft17":"hit","hole_card":"true","blackjack_pays":"3:2","double":"10-11","max_hands":"2","split_by":"value","double_after_split":"false","split_aces":"one_card","insurance":"true","surrender":"none"}');
CREATE TABLE seasons (
    casino INTEGER, id INTEGER, number INTEGER NOT NULL, state TEXT NOT NULL,
    PRIMARY KEY (casino, id)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1,1,1,'{"season":{"id":1,"number":1,"started":1804680000.0,"played":true,"has_league":false},"ended":1804680000.0,"ranking":{"min_rounds":1,"guests":true,"rounds":0,"bankroll":0,"one_per_host":false,"account_days":0,"role":"none"},"by_league":false}');
CREATE TABLE seats (
    table_id INTEGER, number INTEGER, state TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "seats" VALUES(3,1,'{"number":1,"seat":{"player":7,"bet":0},"visitor":{"player":7,"identity":"irc:home/account:p0","name":"p0","channel":"irc:home/#crowd","takes_private":true,"active_since":1,"spoke":true},"box":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000,"drawing":true}]},"choice":{"seat":1,"move":"hit","cards":["7C","9S"],"offered":["hit","stand","double","surrender"],"forced":false},"serial":27}');
INSERT INTO "seats" VALUES(3,2,'{"number":2,"seat":{"player":8,"bet":0},"visitor":{"player":8,"identity":"irc:home/account:p1","name":"p1","channel":"irc:home/#crowd","takes_private":true,"active_since":4,"spoke":true},"box":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000,"done":true}]},"choice":{"seat":2,"move":"stand","cards":["7C","9S"],"offered":["hit","stand","double","surrender"],"forced":false},"serial":27}');
CREATE TABLE shoes (
    table_id INTEGER, number INTEGER, record TEXT NOT NULL, PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
INSERT INTO "shoes" VALUES(5,1,'{"table":5,"number":1,"secret":"df0e7337420c13f8f5d40f6ce079d1b987376f07bcb81287fdc8c0388fe881c3","decks":6,"seeds":[],"drawn":4}');
CREATE TABLE "standings" (
    casino INTEGER, season INTEGER, player INTEGER, guest INTEGER NOT NULL,
    score INTEGER NOT NULL, rounds INTEGER NOT NULL, uncounted INTEGER NOT NULL,
    PRIMARY KEY (casino, season, player)
) WITHOUT ROWID;
INSERT INTO "standings" VALUES(1,1,1,0,1000,1,0);
INSERT INTO "standings" VALUES(1,1,2,0,2500,1,0);
INSERT INTO "standings" VALUES(1,2,2,0,5000,0,0);
INSERT INTO "standings" VALUES(1,2,17,0,-2000,2,0);
CREATE TABLE strikes (
    casino INTEGER, season INTEGER, player INTEGER, why TEXT,
    PRIMARY KEY (casino, season, player, why)
) WITHOUT ROWID;
CREATE TABLE tables (id INTEGER PRIMARY KEY, gone INTEGER NOT NULL, state TEXT NOT NULL);
INSERT INTO "tables" VALUES(1,0,'{"id":1,"casino_id":1,"name":"main","places":{"irc:home/#main":"irc:home"},"layers":{"current":{"gather_seconds":"0"},"filed":{"gather_seconds":"0"}},"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"3129903ac1d45597a242fdf11f8f2b1a39f3c3e693114351dcbed407e3e6b605","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":22,"visitors":{"1":{"player":1,"identity":"irc:home/account:ann","name":"ann","channel":"irc:home/#main","takes_private":true,"active_since":1,"spoke":true},"2":{"player":2,"identity":"irc:home/account:bob","name":"bob","channel":"irc:home/#main","takes_private":true,"active_since":4,"ask":{"id":21,"seat":2},"spoke":true}},"seats":{"1":{"player":1,"bet":0},"2":{"player":2,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":18,"round":{"rules":{},"boxes":{"1":{"bet":1500,"hands":[{"cards":["TS","4S"],"stake":1500,"done":true}]},"2":{"bet":2000,"hands":[{"cards":["9S","4S"],"stake":2000}]}},"dealer":["AH","5S"],"phase":"play","decisions":[{"seat":1,"move":"stand","cards":["TS","4S"],"offered":["hit","stand"],"forced":false}],"steps":null},"last":{"number":1,"dealer":["QS","5S","8C"],"seats":[{"player":2,"label":"bob","box":{"seat":2,"bet":2500,"hands":[{"cards":["AD","AS"],"stake":2500,"outcome":"win","net":2500}],"insurance":0,"staked":2500,"net":2500},"chips":12500},{"player":1,"label":"ann","box":{"seat":1,"bet":1000,"hands":[{"cards":["2H","3D"],"stake":1000,"outcome":"win","net":1000}],"insurance":0,"staked":1000,"net":1000},"chips":11000}],"common":false,"of_tournament":false},"shoes":1,"shoe":{"secret":"f5b165224a58b791df6af1d8303e61cdc4bb86c3d1c427103c344c4189eb2f1e","decks":6,"seeds":[],"drawn":13,"round_start":7},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"later_tournaments":[],"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(2,0,'{"id":2,"casino_id":1,"name":"challenge","places":{"irc:home/#side":"irc:home"},"layers":{"current":{"rules":"challenge","gather_seconds":"0"},"filed":{"gather_seconds":"0","rules":"challenge"}},"rules":{"decks":1,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":2,"split_by":"value","double_after_split":true,"split_aces":"play","insurance":false,"surrender":"none","reshuffle_below":0.5,"min_bet":100,"max_bet":10000,"bet_step":100,"funding":"challenge","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"b99e8306dda748a61e029a8a3f415b024a146cf0d98a98e1cf999661f967bdaf","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":9,"visitors":{"4":{"player":4,"identity":"irc:home/account:cy","name":"cy","channel":"irc:home/#side","takes_private":true,"active_since":1,"ask":{"id":8,"seat":1},"spoke":true,"net":-10000}},"seats":{"1":{"player":4,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":7,"round":{"rules":{},"boxes":{"1":{"bet":5000,"hands":[{"cards":["8C","JD"],"stake":5000}]}},"dealer":["4H","2H"],"phase":"play","decisions":[],"steps":null},"last":{"number":1,"dealer":["TD","6D","2C"],"seats":[{"player":4,"label":"cy","box":{"seat":1,"bet":10000,"hands":[{"cards":["5H","5C"],"stake":10000,"outcome":"lose","net":-10000}],"insurance":0,"staked":10000,"net":-10000},"chips":190000}],"common":false,"of_tournament":false},"shoes":1,"shoe":{"secret":"7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35","decks":1,"seeds":[],"drawn":9,"round_start":5},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"later_tournaments":[],"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(3,0,'{"id":3,"casino_id":1,"name":"crowd","places":{"irc:home/#crowd":"irc:home"},"layers":{"current":{"rules":"crowd","gather_seconds":"0"},"filed":{"gather_seconds":"0","rules":"crowd"}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":4,"split_by":"value","double_after_split":true,"split_aces":"one_card","insurance":true,"surrender":"late","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":500,"seats_per_player":1,"turns":"in_order","bet_seconds":15.0,"turn_seconds":15.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"9e826bd6f0a890ea47ca738eb48c14ec53676da43f9e9919878d972f9a451da1","mode_state":{},"next_rules":null,"planned":true,"open":true,"evicting":false,"gone":false,"serial":27,"visitors":{"7":{"player":7,"identity":"irc:home/account:p0","name":"p0","channel":"irc:home/#crowd","takes_private":true,"active_since":1,"ask":{"id":17,"seat":1},"spoke":true},"8":{"player":8,"identity":"irc:home/account:p1","name":"p1","channel":"irc:home/#crowd","takes_private":true,"active_since":4,"ask":{"id":18,"seat":2},"spoke":true},"9":{"player":9,"identity":"irc:home/account:p2","name":"p2","channel":"irc:home/#crowd","takes_private":true,"active_since":7,"ask":{"id":19,"seat":3},"spoke":true},"10":{"player":10,"identity":"irc:home/account:p3","name":"p3","channel":"irc:home/#crowd","takes_private":true,"active_since":8,"ask":{"id":20,"seat":4},"spoke":true},"11":{"player":11,"identity":"irc:home/account:p4","name":"p4","channel":"irc:home/#crowd","takes_private":true,"active_since":9,"ask":{"id":21,"seat":5},"spoke":true},"12":{"player":12,"identity":"irc:home/account:p5","name":"p5","channel":"irc:home/#crowd","takes_private":true,"active_since":10,"ask":{"id":22,"seat":6},"spoke":true},"13":{"player":13,"identity":"irc:home/account:p6","name":"p6","channel":"irc:home/#crowd","takes_private":true,"active_since":11,"ask":{"id":23,"seat":7},"spoke":true},"14":{"player":14,"identity":"irc:home/account:p7","name":"p7","channel":"irc:home/#crowd","takes_private":true,"active_since":12,"ask":{"id":24,"seat":8},"spoke":true},"15":{"player":15,"identity":"irc:home/account:p8","name":"p8","channel":"irc:home/#crowd","takes_private":true,"active_since":13,"ask":{"id":25,"seat":9},"spoke":true}},"seats":{"1":{"player":7,"bet":0},"2":{"player":8,"bet":0},"3":{"player":9,"bet":0},"4":{"player":10,"bet":0},"5":{"player":11,"bet":0},"6":{"player":12,"bet":0},"7":{"player":13,"bet":0},"8":{"player":14,"bet":0},"9":{"player":15,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":1,"dealt_at":16,"round":{"rules":{},"boxes":{"1":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"2":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"3":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"4":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"5":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"6":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"7":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"8":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]},"9":{"bet":1000,"hands":[{"cards":["7C","9S"],"stake":1000}]}},"dealer":["AD","3C"],"phase":"play","decisions":[],"steps":{"first":["7C","9S"],"choices":{"1":null,"2":null,"3":null,"4":null,"5":null,"6":null,"7":null,"8":null,"9":null},"past":[]}},"last":null,"shoes":1,"shoe":{"secret":"8c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca6386d2c96e760e819b","decks":6,"seeds":[],"drawn":4,"round_start":0},"next_seeds":{},"next_published":false,"step":{"id":26,"number":0,"last_call":false},"seat_offer":0,"told_to_open_up":false,"tournament":null,"later_tournaments":[],"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(4,0,'{"id":4,"casino_id":1,"name":"night","places":{"irc:home/#night":"irc:home"},"layers":{"current":{"gather_seconds":"0"},"filed":{"gather_seconds":"0"}},"rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":2000,"max_bet":100000,"bet_step":1000,"funding":"tournament","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":false,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"57afd608bc27f07ae334243ecc2165be58af22ccbd6c7f67757b106aafa12caa","mode_state":{},"next_rules":{"decks":6,"soft17":"hit","hole_card":true,"blackjack_pays":"3:2","double":"10-11","max_hands":2,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":true,"surrender":"none","reshuffle_below":0.25,"min_bet":500,"max_bet":10000,"bet_step":100,"funding":"bank","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":20.0,"turn_seconds":20.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"leave","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"planned":true,"open":true,"evicting":false,"gone":false,"serial":23,"visitors":{"18":{"player":18,"identity":"irc:home/account:gil","name":"gil","channel":"irc:home/#night","takes_private":true,"active_since":18,"spoke":true},"17":{"player":17,"identity":"irc:home/account:fay","name":"fay","channel":"irc:home/#night","takes_private":true,"active_since":19}},"seats":{"1":{"player":18,"bet":30000},"2":{"player":17,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":{"id":22,"seconds":20.0,"solo":false,"player":17,"brief":false},"rounds":2,"dealt_at":13,"round":null,"last":{"number":2,"dealer":["KS","3D","2D","3C"],"seats":[{"player":17,"label":"fay","box":{"seat":1,"bet":2000,"hands":[{"cards":["8D","JH"],"stake":2000,"outcome":"push","net":0}],"insurance":0,"staked":2000,"net":0},"chips":8000}],"common":false,"of_tournament":false},"shoes":1,"shoe":{"secret":"85c924c3597164c4a6058a00581a22b22de50472433d2e44fed8b6b8357e44cd","decks":6,"seeds":[],"drawn":11,"round_start":5},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":{"starts_at":1804680000.0,"for_points":true,"entries":{"17":{"identity":"irc:home/account:fay","channel":"irc:home/#night","takes_private":true,"was_seated":true},"18":{"identity":"irc:home/account:gil","channel":"irc:home/#night","takes_private":true,"secret_hand":1}},"due":true,"contest":{"field":{"17":{"acted":false},"18":{}},"stage":"final","hands":0,"all_hands":0,"cut_due":false,"gone_since_cut":false},"seated_for":"final","to_call":[],"calling_until":1804680090.0,"button":1,"counted":2,"alive_at":1804680000.0,"sign_up":2,"opened_at":1804680000.0,"weekly":0,"unannounced":false,"shown_near":true,"role_pinged":false,"reminded":true},"later_tournaments":[],"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(5,0,'{"id":5,"casino_id":1,"name":"#lobby","places":{"irc:home/#lobby":"irc:home"},"layers":{"current":{"rules":"owner","gather_seconds":"0"},"filed":{}},"rules":{"decks":6,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":1,"split_by":"value","double_after_split":false,"split_aces":"one_card","insurance":false,"surrender":"none","reshuffle_below":1.0,"min_bet":1000,"max_bet":5000,"bet_step":100,"funding":"owner","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"a90802389a78cdc29492a875f74ac6f3aa202f4ad9892fed75598005bac48a6a","mode_state":{"owner":5},"next_rules":null,"planned":false,"open":true,"evicting":false,"gone":false,"serial":9,"visitors":{"6":{"player":6,"identity":"irc:home/account:di","name":"di","channel":"irc:home/#lobby","takes_private":true,"active_since":1,"ask":{"id":8,"seat":1},"spoke":true,"net":2000}},"seats":{"1":{"player":6,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":2,"dealt_at":7,"round":{"rules":{},"boxes":{"1":{"bet":3000,"hands":[{"cards":["3C","6C"],"stake":3000}]}},"dealer":["9D","QD"],"phase":"play","decisions":[],"steps":null},"last":{"number":1,"dealer":["8S","9D"],"seats":[{"player":6,"label":"di","box":{"seat":1,"bet":2000,"hands":[{"cards":["TH","8D"],"stake":2000,"outcome":"win","net":2000}],"insurance":0,"staked":2000,"net":2000},"chips":112000}],"common":false,"of_tournament":false},"shoes":2,"shoe":{"secret":"a0661970ef3f6df0148ded7e8a34888d396cab3b80d27f58df111a3b3df245ad","decks":6,"seeds":[],"drawn":4,"round_start":0},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"later_tournaments":[],"copied_from":null,"paused":false,"kept_out":{}}');
INSERT INTO "tables" VALUES(6,0,'{"id":6,"casino_id":1,"name":"challenge","places":{"irc:home/account:eve in private at casino 1":"irc:home"},"layers":{"current":{"rules":"challenge","gather_seconds":"0"},"filed":{}},"rules":{"decks":1,"soft17":"stand","hole_card":true,"blackjack_pays":"3:2","double":"any","max_hands":2,"split_by":"value","double_after_split":true,"split_aces":"play","insurance":false,"surrender":"none","reshuffle_below":0.5,"min_bet":100,"max_bet":10000,"bet_step":100,"funding":"challenge","buy_in":10000,"seats":7,"seats_per_player":1,"turns":"in_order","bet_seconds":30.0,"turn_seconds":30.0,"solo_seconds":300.0,"gather_seconds":0.0,"deal_delay":1.0,"missed_bet":"sit_out","dm_prompts":true,"hints":true,"show_shoe":false,"rotate_rounds":0,"language":"auto"},"next_secret":"a833b3b84e0f27f9f7a910b6b6683480fc91baefae179bf759340f6cf6c1f981","mode_state":{},"next_rules":null,"planned":false,"open":true,"evicting":false,"gone":false,"serial":4,"visitors":{"16":{"player":16,"identity":"irc:home/account:eve","name":"eve","channel":"irc:home/account:eve in private at casino 1","takes_private":true,"active_since":1,"ask":{"id":3,"seat":1},"spoke":true}},"seats":{"1":{"player":16,"bet":0}},"waiting":[],"idle":false,"gathering":0,"window":null,"rounds":1,"dealt_at":2,"round":{"rules":{},"boxes":{"1":{"bet":2000,"hands":[{"cards":["JH","7C"],"stake":2000}]}},"dealer":["JD","JS"],"phase":"play","decisions":[],"steps":null},"last":null,"shoes":1,"shoe":{"secret":"305317feed6740b9bd7425dcb03de04bf0a4f21e0adc3ebef6822b55d46d44e5","decks":1,"seeds":[],"drawn":4,"round_start":0},"next_seeds":{},"next_published":false,"step":null,"seat_offer":0,"told_to_open_up":false,"tournament":null,"later_tournaments":[],"copied_from":2,"paused":false,"kept_out":{}}');
CREATE INDEX players_by_name ON players (casino, folded_name);
CREATE INDEX players_by_run ON players (casino, best_run, guest, id) WHERE best_run IS NOT NULL;
CREATE INDEX accounts_by_cash ON accounts (casino, balance) WHERE kind = 'cash';
CREATE TRIGGER ledger_update BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_delete BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE INDEX admin_acts_by_casino ON admin_acts (casino, id);
CREATE INDEX ledger_by_casino ON ledger (casino);
CREATE INDEX rounds_by_casino ON rounds (casino);
CREATE INDEX placings_by_season ON placings (casino, season, player, points);
CREATE INDEX standings_by_score ON standings (casino, season, score, rounds, guest)
    WHERE rounds >= 1;
CREATE INDEX players_by_unmarked_name ON players (casino, unmarked_name)
    WHERE unmarked_name IS NOT NULL;
CREATE INDEX puzzle_results_by_day ON puzzle_results (casino, day, score);
CREATE INDEX puzzle_results_by_season ON puzzle_results (casino, season, player, score);
CREATE INDEX belongings_by_due ON belongings (casino, due) WHERE due IS NOT NULL;
COMMIT;
PRAGMA application_id = 1213156421;
PRAGMA user_version = 4;
