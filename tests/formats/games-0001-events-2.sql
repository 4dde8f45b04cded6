BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE events (
	game_id VARCHAR(22) NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('725491b256e70c7d',1,'{"at":1798219286.1101148,"type":"start","format":2,"language":"ru","players":["Ann","Bob","Cat"],"options":{"decks":4,"fictional":false,"printed":true,"seconds":60},"cards":{},"deals":[],"dispute_only":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',2,'{"at":1798219286.427,"type":"open","deck":"letter","card":{"id":"N","text":"N","custom":false,"understood":true}}');
INSERT INTO "events" VALUES('725491b256e70c7d',3,'{"at":1798219286.437,"type":"correct","deck":"letter","card":{"id":"M","text":"M","custom":false,"understood":true}}');
INSERT INTO "events" VALUES('725491b256e70c7d',4,'{"at":1798219286.44,"type":"join","player":"Dan"}');
INSERT INTO "events" VALUES('725491b256e70c7d',5,'{"at":1798219286.443,"type":"pause","paused_at":1.0}');
INSERT INTO "events" VALUES('725491b256e70c7d',6,'{"at":1798219286.447,"type":"answer","answer":{"number":6,"player":"Ann","tied_with":[],"name":"Zed","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"unsure","reason":"unknown_person","message":{"code":"verdict.not_in_the_pack","values":{"asked":"Zed"}},"provisional":false,"person":null,"candidates":[],"others":[],"cards":{}},"entry_key":null,"instead_of":null},"refused":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',7,'{"at":1798219286.456,"type":"refuse","answer":6}');
INSERT INTO "events" VALUES('725491b256e70c7d',8,'{"at":1798219286.471,"type":"answer","answer":{"number":8,"player":"Ann","tied_with":[],"name":"Mann","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.fits","values":{"name":"Thomas Mann","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"thomas-mann","name":"Thomas Mann","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"stated.name_usual","values":{"name":"Thomas Mann"}},"otherwise":{"code":"proof.shows","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"stated.name_usual","values":{"name":"Thomas Mann"}},"url":null,"as_of":"2026-01-01","stance":"for","local_urls":{}},{"source":"wikidata","text":{"code":"proof.may_not_count","values":{"name":{"code":"stated.name_alias","values":{"name":"Mann"}},"word":"Mann"}},"url":null,"as_of":"2026-01-01","stance":"borderline","local_urls":{}}]}}},"entry_key":"k","instead_of":null},"refused":true}');
INSERT INTO "events" VALUES('725491b256e70c7d',9,'{"at":1798219286.481,"type":"answer","answer":{"number":9,"player":"Bob","tied_with":[],"name":"Einstein","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"no","reason":"card_fails","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.card_fails","values":{"name":"Albert Einstein","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"no","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"otherwise":{"code":"proof.denies","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"url":null,"as_of":"2026-01-01","stance":"against","local_urls":{}}]}}},"entry_key":null,"instead_of":null},"refused":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',10,'{"at":1798219286.49,"type":"dispute","kind":"fame","answer":{"number":9,"player":"Bob","tied_with":[],"name":"Einstein","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"no","reason":"card_fails","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.card_fails","values":{"name":"Albert Einstein","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"no","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"otherwise":{"code":"proof.denies","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"proof.no_such_initial","values":{"letter":"M","names":"Albert Einstein; Einstein"}},"url":null,"as_of":"2026-01-01","stance":"against","local_urls":{}}]}}},"entry_key":null,"instead_of":null},"voters":["Ann","Cat","Dan"],"binding":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',11,'{"at":1798219286.497,"type":"vote","player":"Ann","accept":true}');
INSERT INTO "events" VALUES('725491b256e70c7d',12,'{"at":1798219286.504,"type":"close"}');
INSERT INTO "events" VALUES('725491b256e70c7d',13,'{"at":1798219286.508,"type":"answer","answer":{"number":13,"player":"Cat","tied_with":["Dan"],"name":"Ronaldo","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"unsure","reason":"ambiguous","message":{"code":"verdict.which_one","values":{"asked":"Ronaldo"}},"provisional":false,"person":null,"candidates":[{"id":"cristiano-ronaldo","name":"Cristiano Ronaldo","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},{"id":"ronaldo-nazario","name":"Ronaldo Nazário","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}}],"others":[],"cards":{}},"entry_key":null,"instead_of":null},"refused":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',14,'{"at":1798219286.523,"type":"answer","answer":{"number":14,"player":"Cat","tied_with":["Dan"],"name":"Twain","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true}},"check":{"verdict":"yes","reason":"fits","message":{"code":"verdict.firm","values":{"verdict":{"code":"verdict.fits","values":{"name":"Mark Twain","cards":{"code":"verdict.letter","values":{"text":"M"}}}}}},"provisional":false,"person":{"id":"mark-twain","name":"Mark Twain","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[],"gender":null,"work":[],"local_names":{},"local_descriptions":{}},"candidates":[],"others":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"understood":true,"verdict":"yes","why":{"code":"value.sentence","values":{"wording":{"code":"value.aloud","values":{"wording":{"code":"stated.name_usual","values":{"name":"Mark Twain"}},"otherwise":{"code":"proof.shows","values":{}}}}}},"provisional":false,"evidence":[{"source":"wikidata","text":{"code":"stated.name_usual","values":{"name":"Mark Twain"}},"url":null,"as_of":"2026-01-01","stance":"for","local_urls":{}}]}}},"entry_key":null,"instead_of":13},"refused":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',15,'{"at":1798219286.533,"type":"finish","paused_at":null}');
INSERT INTO "events" VALUES('5680775c6ba0d6dc',1,'{"at":1798219286.5406787,"type":"start","format":2,"language":"en","players":[],"options":{"decks":4,"fictional":false,"printed":false,"seconds":60},"cards":{},"deals":[],"dispute_only":false}');
INSERT INTO "events" VALUES('725491b256e70c7d',16,'{"at":1798219286.543,"type":"rematch","game":"5680775c6ba0d6dc"}');
CREATE TABLE games (
	id VARCHAR(22) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('725491b256e70c7d','038726a48884009922882853e36a45cb827bcd8ec8afcad4c716fbc7cb20f7ac',16,1798219286.543);
INSERT INTO "games" VALUES('5680775c6ba0d6dc','038726a48884009922882853e36a45cb827bcd8ec8afcad4c716fbc7cb20f7ac',1,1.79821928654071736333e+09);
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
CREATE INDEX ix_receipts_game_id ON receipts (game_id);
CREATE INDEX ix_receipts_expires_at ON receipts (expires_at);
COMMIT;
