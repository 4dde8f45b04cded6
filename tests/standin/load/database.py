"""Builds the SQLite file behind both Action APIs."""

import json
import sqlite3
import zlib
from collections import defaultdict
from contextlib import closing
from pathlib import Path

from ..text import fold, name_key, normal_title, tag
from . import files
from .articles import Section, sections
from .entities import INVENTED_IDS, Record

DISAMBIGUATION = ("P31", "Q4167410")
_SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE entity (id TEXT PRIMARY KEY, record BLOB);
CREATE TABLE merged (id TEXT PRIMARY KEY, target TEXT);
CREATE TABLE sitelink (site, title, entity, PRIMARY KEY (site, title)) WITHOUT ROWID;
CREATE TABLE term (key, entity, kind, language, text, sitelinks, place);
CREATE TABLE article (pageid INTEGER PRIMARY KEY, sections BLOB);
CREATE TABLE category (pageid, name, hidden, PRIMARY KEY (pageid, name)) WITHOUT ROWID;
CREATE TABLE near (key, place, title, PRIMARY KEY (key, place, title)) WITHOUT ROWID;
"""
# A page's `place` is its rank by popularity and its row in the full-text index. Redirects have a `target` instead.
_WIKI_SCHEMA = """
CREATE TABLE {wiki}_page (
    pageid INTEGER PRIMARY KEY, title UNIQUE, place UNIQUE, sitelinks, description, props, length, words,
    target, fragment
);
CREATE INDEX {wiki}_target ON {wiki}_page (target) WHERE target IS NOT NULL;
CREATE VIRTUAL TABLE {wiki}_text USING fts5(title, redirect, lead, body, tags, content='', columnsize=0);
CREATE VIRTUAL TABLE temp.{wiki}_vocabulary USING fts5vocab(main, {wiki}_text, col);
CREATE TABLE {wiki}_word (word PRIMARY KEY, titles, pages) WITHOUT ROWID;
"""
_WORDS = """
INSERT INTO {wiki}_word SELECT term, sum(doc * (col IN ('title', 'redirect'))), sum(doc)
FROM {wiki}_vocabulary WHERE col != 'tags' GROUP BY term
"""


def pack(value: object) -> bytes:
    return zlib.compress(json.dumps(value, separators=(",", ":")).encode(), 1)


def build(path: Path, folder: Path, records: list[Record], merged: dict[str, str]) -> None:
    with closing(sqlite3.connect(path)) as db:
        db.executescript(_SCHEMA + "".join(_WIKI_SCHEMA.format(wiki=wiki) for wiki in ("wikidata", "wikipedia")))
        db.executemany("INSERT INTO merged VALUES (?, ?)", merged.items())
        for place, record in enumerate(records):
            _add_entity(db, place, record)
        _add_wikipedia(db, folder, records)
        db.execute("CREATE INDEX term_key ON term (key)")
        for wiki in ("wikidata", "wikipedia"):
            db.execute(_WORDS.format(wiki=wiki))
        db.commit()


def _add_page(db: sqlite3.Connection, wiki: str, **columns: object) -> None:
    marks = ", ".join("?" * len(columns))
    db.execute(f"INSERT INTO {wiki}_page ({', '.join(columns)}) VALUES ({marks})", list(columns.values()))


def _index(db: sqlite3.Connection, wiki: str, place: int, *columns: list[str]) -> None:
    db.execute(
        f"INSERT INTO {wiki}_text (rowid, title, redirect, lead, body, tags) VALUES (?, ?, ?, ?, ?, ?)",
        [place, *("\n".join(map(fold, column)) for column in columns)],
    )


def _add_entity(db: sqlite3.Connection, place: int, record: Record) -> None:
    entity, entity_id = record.entity, record.entity["id"]
    pageid = INVENTED_IDS * (1 if entity["type"] == "item" else 2) + int(entity_id[1:])
    packed = pack([{**entity, "pageid": pageid}, record.triples])
    db.execute("INSERT INTO entity VALUES (?, ?)", (entity_id, packed))
    links = [(site, link["title"], entity_id) for site, link in entity["sitelinks"].items()]
    db.executemany("INSERT OR IGNORE INTO sitelink VALUES (?, ?, ?)", links)
    labels = list(entity["labels"].values())
    aliases = [alias for group in entity["aliases"].values() for alias in group]
    db.executemany(
        "INSERT INTO term VALUES (?, ?, ?, ?, ?, ?, ?)",
        [
            (name_key(term["value"]), entity_id, kind, term["language"], term["value"], record.sitelinks, place)
            for kind, terms in (("label", labels), ("alias", aliases))
            for term in terms
        ],
    )
    if entity["type"] != "item":
        return
    props = json.dumps({"wb-claims": str(record.statement_count), "wb-sitelinks": str(record.sitelinks)})
    page = {"pageid": pageid, "title": entity_id, "place": place, "sitelinks": record.sitelinks, "props": props}
    _add_page(db, "wikidata", **page, description=record.description, length=len(packed), words=0)
    texts = [[term["value"] for term in terms] for terms in (labels, aliases, entity["descriptions"].values())]
    tags = {f"{prop}={value}" for prop, value in record.values()}
    tags |= {*entity["claims"], *(prop for prop, _ in record.triples)}
    _index(db, "wikidata", place, *texts, [], [tag(text) for text in tags])


def _add_wikipedia(db: sqlite3.Connection, folder: Path, records: list[Record]) -> None:
    titled = {record.title: record for record in records if record.title}
    texts = {extract["id"]: extract["text"] for extract in files.objects(folder, "extracts.jsonl")}
    disambiguations = {title for (title,) in files.rows(folder, "disambiguations.tsv", "title")}
    categories = defaultdict(dict)
    for title, name, hidden in files.rows(folder, "categories.tsv", "title", "category", "hidden"):
        categories[title][normal_title(name.removeprefix("Category:"))] = hidden not in ("", "0")
    redirects = defaultdict(list)
    for number, (source, link) in enumerate(files.rows(folder, "redirects.tsv", "from", "to"), 1):
        source, target, fragment = normal_title(source), normal_title(link), link.partition("#")[2]
        if source in titled:
            raise ValueError(f"redirects.tsv: {source!r} is the title of an article")
        redirects[target].append(source)
        page = {"pageid": 2 * INVENTED_IDS + number, "title": source, "target": target, "fragment": fragment}
        _add_page(db, "wikipedia", **page, props="{}", length=len(f"#REDIRECT [[{link}]]"))
    for place, (title, record) in enumerate(titled.items()):
        pageid, text = record.enwiki_pageid, texts.get(record.entity["id"], "")
        props = {"disambiguation": ""} if title in disambiguations or DISAMBIGUATION in record.values() else {}
        if record.description:
            props["wikibase-shortdesc"] = record.description
        props["wikibase_item"] = record.entity["id"]
        page = {"pageid": pageid, "title": title, "place": place, "sitelinks": record.sitelinks}
        sizes = {"length": len(text.encode()), "words": len(text.split())}
        _add_page(db, "wikipedia", **page, **sizes, description=record.description, props=json.dumps(props))
        parts: list[Section] = sections(text)
        if text:
            db.execute("INSERT INTO article VALUES (?, ?)", (pageid, pack(parts)))
        own = categories[title]
        db.executemany("INSERT INTO category VALUES (?, ?, ?)", [(pageid, *category) for category in own.items()])
        names = [title, *redirects[title]]
        db.executemany("INSERT INTO near VALUES (?, ?, ?)", [(name_key(name), place, name) for name in names])
        body = [*(f"{heading}\n{part}" for _, heading, part in parts[1:]), *own]
        _index(db, "wikipedia", place, [title], redirects[title], [parts[0][2]], body, [tag(name) for name in own])
