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
INSERT INTO "events" VALUES('88277360e64b5051',1,'{"at":1798219280.8616793,"type":"start","format":1,"players":["Ann","Bob","Cat"],"options":{"decks":4,"fictional":false,"printed":true,"seconds":60},"cards":{},"deals":[],"dispute_only":false}');
INSERT INTO "events" VALUES('88277360e64b5051',2,'{"at":1798219281.168,"type":"open","deck":"letter","card":{"id":"M","text":"M","custom":false}}');
INSERT INTO "events" VALUES('88277360e64b5051',3,'{"at":1798219281.18,"type":"answer","answer":{"number":3,"player":"Bob","tied_with":[],"name":"Einstein","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false}},"check":{"verdict":"no","reason":"card_fails","message":"Albert Einstein does not fit the letter M.","provisional":false,"person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]},"candidates":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"verdict":"no","why":"No name that counts starts with M (Albert Einstein; Einstein), according to Wikidata.","provisional":false,"evidence":[{"source":"wikidata","text":"no name that counts starts with M (Albert Einstein; Einstein)","url":null,"as_of":"2026-01-01","stance":"against"}]}}}}}');
INSERT INTO "events" VALUES('88277360e64b5051',4,'{"at":1798219281.186,"type":"dispute","kind":"fame","answer":{"number":3,"player":"Bob","tied_with":[],"name":"Einstein","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false}},"check":{"verdict":"no","reason":"card_fails","message":"Albert Einstein does not fit the letter M.","provisional":false,"person":{"id":"albert-einstein","name":"Albert Einstein","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]},"candidates":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"verdict":"no","why":"No name that counts starts with M (Albert Einstein; Einstein), according to Wikidata.","provisional":false,"evidence":[{"source":"wikidata","text":"no name that counts starts with M (Albert Einstein; Einstein)","url":null,"as_of":"2026-01-01","stance":"against"}]}}}},"voters":["Ann","Cat"]}');
INSERT INTO "events" VALUES('88277360e64b5051',5,'{"at":1798219281.188,"type":"vote","player":"Ann","accept":true}');
INSERT INTO "events" VALUES('88277360e64b5051',6,'{"at":1798219281.19,"type":"close"}');
INSERT INTO "events" VALUES('88277360e64b5051',7,'{"at":1798219281.37,"type":"open","deck":"fact","card":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true}}');
INSERT INTO "events" VALUES('88277360e64b5051',8,'{"at":1798219281.374,"type":"answer","answer":{"number":8,"player":"Ann","tied_with":[],"name":"Mira Much","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false},"fact":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true}},"check":{"verdict":"unsure","reason":"unknown_person","message":"“Mira Much” is not in the offline pack, so the table decides.","provisional":false,"person":null,"candidates":[],"cards":{}}}}');
INSERT INTO "events" VALUES('88277360e64b5051',9,'{"at":1798219281.377,"type":"award","answer":{"number":9,"player":"Cat","tied_with":[],"name":"Twain","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false},"fact":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true}},"check":{"verdict":"yes","reason":"fits","message":"The table accepted Mark Twain.","provisional":false,"person":{"id":"mark-twain","name":"Mark Twain","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]},"candidates":[],"cards":{"letter":{"id":"M","text":"M","custom":false,"verdict":"yes","why":"The table accepted Mark Twain.","provisional":false,"evidence":[{"source":"table","text":"The table accepted Mark Twain.","url":null,"as_of":"2026-12-25","stance":"for"}]},"fact":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true,"verdict":"yes","why":"The table accepted Mark Twain.","provisional":false,"evidence":[{"source":"table","text":"The table accepted Mark Twain.","url":null,"as_of":"2026-12-25","stance":"for"}]}}}}}');
INSERT INTO "events" VALUES('88277360e64b5051',10,'{"at":1798219281.384,"type":"dispute","kind":"facts","answer":{"number":8,"player":"Ann","tied_with":[],"name":"Mira Much","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false},"fact":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true}},"check":{"verdict":"unsure","reason":"unknown_person","message":"“Mira Much” is not in the offline pack, so the table decides.","provisional":false,"person":null,"candidates":[],"cards":{}}},"voters":["Bob","Cat"]}');
INSERT INTO "events" VALUES('88277360e64b5051',11,'{"at":1798219281.391,"type":"vote","player":"Bob","accept":true}');
INSERT INTO "events" VALUES('88277360e64b5051',12,'{"at":1798219281.393,"type":"close"}');
INSERT INTO "events" VALUES('88277360e64b5051',13,'{"at":1798219281.396,"type":"open","deck":"country","card":{"id":"france","text":"France","custom":false}}');
INSERT INTO "events" VALUES('88277360e64b5051',14,'{"at":1798219281.408,"type":"answer","answer":{"number":14,"player":"Ann","tied_with":[],"name":"Ronaldo","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false},"fact":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true},"country":{"id":"france","text":"France","custom":false}},"check":{"verdict":"unsure","reason":"ambiguous","message":"Several people could be meant by “Ronaldo”: which one?","provisional":false,"person":null,"candidates":[{"id":"cristiano-ronaldo","name":"Cristiano Ronaldo","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]},{"id":"ronaldo-nazario","name":"Ronaldo Nazário","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]}],"cards":{}}}}');
INSERT INTO "events" VALUES('88277360e64b5051',15,'{"at":1798219281.41,"type":"dispute","kind":"facts","answer":{"number":14,"player":"Ann","tied_with":[],"name":"Ronaldo","aliases":[],"cards":{"letter":{"id":"M","text":"M","custom":false},"fact":{"id":"custom:owned-a-parrot","text":"Owned a parrot","custom":true},"country":{"id":"france","text":"France","custom":false}},"check":{"verdict":"unsure","reason":"ambiguous","message":"Several people could be meant by “Ronaldo”: which one?","provisional":false,"person":null,"candidates":[{"id":"cristiano-ronaldo","name":"Cristiano Ronaldo","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]},{"id":"ronaldo-nazario","name":"Ronaldo Nazário","description":"","wikidata":null,"wikipedia":null,"born":null,"died":null,"keys":[]}],"cards":{}}},"voters":["Bob","Cat"]}');
INSERT INTO "events" VALUES('88277360e64b5051',16,'{"at":1798219281.412,"type":"vote","player":"Bob","accept":false}');
INSERT INTO "events" VALUES('88277360e64b5051',17,'{"at":1798219281.414,"type":"undo"}');
CREATE TABLE games (
	id VARCHAR(22) NOT NULL, 
	token_hash VARCHAR(64) NOT NULL, 
	version INTEGER NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('88277360e64b5051','95e002334e57ef317333ccaad5ab9f7f999073d2314fdbd2ebae34dfbabb8547',17,1798219281.414);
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
