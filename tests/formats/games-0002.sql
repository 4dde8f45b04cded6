BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE events (
	game_id VARCHAR(22) NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('4243b3b931965084',1,'{"at":1798220570.986165,"type":"start","format":2,"language":"en","house":"15e9c9a36df31ee8","players":[],"options":{"decks":4,"fictional":false,"printed":false,"seconds":60},"cards":{},"deals":[],"dispute_only":false}');
INSERT INTO "events" VALUES('4243b3b931965084',2,'{"at":1798220571.024,"type":"award","answer":{"number":2,"player":null,"tied_with":[],"name":"Ethel Mertz","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"game.accepted","values":{"name":{"code":"game.quoted","values":{"text":"Ethel Mertz"}}}},"provisional":false,"person":null,"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"game.accepted","values":{"name":{"code":"game.quoted","values":{"text":"Ethel Mertz"}}}},"provisional":false,"evidence":[{"source":"table","text":{"code":"game.accepted","values":{"name":{"code":"game.quoted","values":{"text":"Ethel Mertz"}}}},"url":null,"as_of":"2026-12-25","stance":"for","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":{"letter":"unsure"}}}');
INSERT INTO "events" VALUES('4243b3b931965084',3,'{"at":1798220571.066,"type":"award","answer":{"number":3,"player":null,"tied_with":[],"name":"Пётр Кузякин","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"game.accepted","values":{"name":{"code":"game.quoted","values":{"text":"Пётр Кузякин"}}}},"provisional":false,"person":null,"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"game.accepted","values":{"name":{"code":"game.quoted","values":{"text":"Пётр Кузякин"}}}},"provisional":false,"evidence":[{"source":"table","text":{"code":"game.accepted","values":{"name":{"code":"game.quoted","values":{"text":"Пётр Кузякин"}}}},"url":null,"as_of":"2026-12-25","stance":"for","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":{"letter":"unsure"}}}');
INSERT INTO "events" VALUES('4243b3b931965084',4,'{"at":1798220571.085,"type":"answer","answer":{"number":4,"player":null,"tied_with":[],"name":"Twain","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.fits","values":{"name":"Mark Twain","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"mark-twain","name":"Mark Twain","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"stated.name_usual","values":{"name":"Mark Twain"}},"otherwise":{"code":"proof.shows","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"stated.name_usual","values":{"name":"Mark Twain"}},"url":null,"as_of":"2026-01-01","stance":"for","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":null},"refused":false}');
INSERT INTO "events" VALUES('4243b3b931965084',5,'{"at":1798220571.11,"type":"dispute","kind":"facts","answer":{"number":4,"player":null,"tied_with":[],"name":"Twain","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.fits","values":{"name":"Mark Twain","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"mark-twain","name":"Mark Twain","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"stated.name_usual","values":{"name":"Mark Twain"}},"otherwise":{"code":"proof.shows","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"stated.name_usual","values":{"name":"Mark Twain"}},"url":null,"as_of":"2026-01-01","stance":"for","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":null},"voters":["Ann"],"binding":true}');
INSERT INTO "events" VALUES('4243b3b931965084',6,'{"at":1798220571.126,"type":"vote","player":"Ann","accept":false}');
INSERT INTO "events" VALUES('4243b3b931965084',7,'{"at":1798220571.139,"type":"answer","answer":{"number":7,"player":null,"tied_with":[],"name":"Mann","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.fits","values":{"name":"Thomas Mann","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"thomas-mann","name":"Thomas Mann","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"stated.name_usual","values":{"name":"Thomas Mann"}},"otherwise":{"code":"proof.shows","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"stated.name_usual","values":{"name":"Thomas Mann"}},"url":null,"as_of":"2026-01-01","stance":"for","local_urls":{}},{"source":"wikidata","text":{"code":"proof.may_not_count","values":{"name":{"code":"stated.name_alias","values":{"name":"Mann"}},"word":"Mann"}},"url":null,"as_of":"2026-01-01","stance":"borderline","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":null},"refused":false}');
INSERT INTO "events" VALUES('4243b3b931965084',8,'{"at":1798220571.166,"type":"dispute","kind":"fame","answer":{"number":7,"player":null,"tied_with":[],"name":"Mann","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.fits","values":{"name":"Thomas Mann","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"thomas-mann","name":"Thomas Mann","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"stated.name_usual","values":{"name":"Thomas Mann"}},"otherwise":{"code":"proof.shows","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"stated.name_usual","values":{"name":"Thomas Mann"}},"url":null,"as_of":"2026-01-01","stance":"for","local_urls":{}},{"source":"wikidata","text":{"code":"proof.may_not_count","values":{"name":{"code":"stated.name_alias","values":{"name":"Mann"}},"word":"Mann"}},"url":null,"as_of":"2026-01-01","stance":"borderline","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":null},"voters":["Ann"],"binding":true}');
INSERT INTO "events" VALUES('4243b3b931965084',9,'{"at":1798220571.173,"type":"vote","player":"Ann","accept":false}');
INSERT INTO "events" VALUES('4243b3b931965084',10,'{"at":1798220571.19,"type":"answer","answer":{"number":10,"player":null,"tied_with":[],"name":"Einstein","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"no","reason":"card_fails","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.card_fails","values":{"name":"Albert Einstein","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"no","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"otherwise":{"code":"proof.denies","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"url":null,"as_of":"2026-01-01","stance":"against","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":{"letter":"no"}},"refused":false}');
INSERT INTO "events" VALUES('4243b3b931965084',11,'{"at":1798220571.202,"type":"dispute","kind":"facts","answer":{"number":10,"player":null,"tied_with":[],"name":"Einstein","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"no","reason":"card_fails","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.card_fails","values":{"name":"Albert Einstein","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"no","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"otherwise":{"code":"proof.denies","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"url":null,"as_of":"2026-01-01","stance":"against","local_urls":{}}]}}},"entry_key":null,"instead_of":null,"doubts":{"letter":"no"}},"voters":["Ann"],"binding":true}');
INSERT INTO "events" VALUES('4243b3b931965084',12,'{"at":1798220571.213,"type":"vote","player":"Ann","accept":true}');
CREATE TABLE games (
	id VARCHAR(22) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('4243b3b931965084','78725858fcbe1052fd6ffa23e228c06bae7b82885d812bd1117877536de1a573',12,1798220571.213);
CREATE TABLE houses (
	id VARCHAR(22) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	request_key VARCHAR(64), 
	salt VARCHAR(32) NOT NULL, 
	made_at DOUBLE NOT NULL, 
	played_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "houses" VALUES('15e9c9a36df31ee8','12a51958b77cc05efd6f906c721c98f61dc417edf35de79cc846bd6c8e8f7c11',NULL,'494db2c66f53a7a47312da0aa50527de',1.79822057097563552854e+09,1.79822057121307396889e+09);
CREATE TABLE receipts (
	key_hash VARCHAR(64) NOT NULL, 
	body_hash VARCHAR(64) NOT NULL, 
	game_id VARCHAR(22) NOT NULL, 
	version INTEGER NOT NULL, 
	salt VARCHAR(32) NOT NULL, 
	expires_at DOUBLE, 
	PRIMARY KEY (key_hash), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE ruling_keys (
	house_id VARCHAR(22) NOT NULL, 
	"key" TEXT NOT NULL, 
	ruling_id VARCHAR(22) NOT NULL, 
	PRIMARY KEY (house_id, "key", ruling_id), 
	FOREIGN KEY(ruling_id) REFERENCES rulings (id) ON DELETE CASCADE
);
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~tlmrt','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~tlmtz','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~lmrtz','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~tlmrtz','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~tlrtz','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~tlmrz','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~tmrtz','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','house-2c7c7e67f7f51d8e','4243b3b931965084-r2');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~ptkzkn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~ptrkzkn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~ptrkzk','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~ptrkkn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~ptrzkn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~trkzkn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~ptrkzn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','~prkzkn','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','house-f8bccc7693b3ce08','4243b3b931965084-r3');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','mark-twain','4243b3b931965084-r6');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','thomas-mann','4243b3b931965084-r9');
INSERT INTO "ruling_keys" VALUES('15e9c9a36df31ee8','albert-einstein','4243b3b931965084-r12');
CREATE TABLE rulings (
	id VARCHAR(22) NOT NULL, 
	house_id VARCHAR(22) NOT NULL, 
	name TEXT NOT NULL, 
	made_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(house_id) REFERENCES houses (id) ON DELETE CASCADE
);
INSERT INTO "rulings" VALUES('4243b3b931965084-r2','15e9c9a36df31ee8','Ethel Mertz',1798220571.024,'{"format":1,"id":"4243b3b931965084-r2","answer":"4243b3b931965084-a2","person":{"id":"house-2c7c7e67f7f51d8e","name":"Ethel Mertz","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"kind":"facts","accepted":true,"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"overruled":{"letter":"unsure"},"at":1798220571.024}');
INSERT INTO "rulings" VALUES('4243b3b931965084-r3','15e9c9a36df31ee8','Пётр Кузякин',1798220571.066,'{"format":1,"id":"4243b3b931965084-r3","answer":"4243b3b931965084-a3","person":{"id":"house-f8bccc7693b3ce08","name":"Пётр Кузякин","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"kind":"facts","accepted":true,"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"overruled":{"letter":"unsure"},"at":1798220571.066}');
INSERT INTO "rulings" VALUES('4243b3b931965084-r6','15e9c9a36df31ee8','Mark Twain',1798220571.126,'{"format":1,"id":"4243b3b931965084-r6","answer":"4243b3b931965084-a4","person":{"id":"mark-twain","name":"Mark Twain","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"kind":"facts","accepted":false,"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"overruled":{"letter":"yes"},"at":1798220571.126}');
INSERT INTO "rulings" VALUES('4243b3b931965084-r9','15e9c9a36df31ee8','Thomas Mann',1798220571.173,'{"format":1,"id":"4243b3b931965084-r9","answer":"4243b3b931965084-a7","person":{"id":"thomas-mann","name":"Thomas Mann","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"kind":"fame","accepted":false,"cards":{},"overruled":{},"at":1798220571.173}');
INSERT INTO "rulings" VALUES('4243b3b931965084-r12','15e9c9a36df31ee8','Albert Einstein',1798220571.213,'{"format":1,"id":"4243b3b931965084-r12","answer":"4243b3b931965084-a10","person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"kind":"facts","accepted":true,"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"overruled":{"letter":"no"},"at":1798220571.213}');
CREATE INDEX ix_receipts_expires_at ON receipts (expires_at);
CREATE INDEX ix_receipts_game_id ON receipts (game_id);
CREATE INDEX ix_houses_request_key ON houses (request_key);
CREATE INDEX ix_rulings_house_id ON rulings (house_id);
CREATE INDEX ix_ruling_keys_ruling_id ON ruling_keys (ruling_id);
COMMIT;
