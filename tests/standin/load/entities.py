"""Gathers all that a data folder says about each entity."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from sys import intern

from ..reply import Json
from . import files
from .statements import ENTITY_ID, entity_type, snaks, spellings, unstated

INVENTED_IDS = 10**9


@dataclass(slots=True)
class Record:
    """An entity in Wikibase's JSON, and the bare triples that are still to be added to its claims."""

    entity: Json
    triples: list[tuple[str, str]] = field(default_factory=list)
    sitelinks: int = 0
    enwiki_pageid: int = 0

    @property
    def title(self) -> str | None:
        return self.entity["sitelinks"].get("enwiki", {}).get("title")

    @property
    def description(self) -> str:
        return self.entity["descriptions"].get("en", {}).get("value", "")

    @property
    def statement_count(self) -> int:
        return len(self.triples) + sum(map(len, self.entity["claims"].values()))

    def values(self) -> list[tuple[str, str]]:
        """Each property with an entity or a string as its value, whatever the rank."""
        own = [
            (prop, text)
            for prop, statements in self.entity["claims"].items()
            for statement in statements
            for text in spellings(statement["mainsnak"])[:1]
        ]
        return [(prop, text) for prop, text in own + self.triples if not text.startswith(("+", "-"))]


class _Records(dict[str, Record]):
    def __missing__(self, entity_id: str) -> Record:
        if not ENTITY_ID.fullmatch(entity_id):
            raise ValueError(f"not an entity id: {entity_id!r}")
        record = self[entity_id] = Record(_completed({"id": entity_id}))
        return record


def read(folder: Path) -> tuple[list[Record], dict[str, str]]:
    """The records, best known first, and the merged ids with their targets."""
    records = _Records()
    for entity in files.objects(folder, "entities.jsonl"):
        records[entity["id"]] = Record(_completed(entity))
    named = _add_triples(folder, records)
    _add_terms(folder, records)
    _add_pages(folder, records)
    merged = dict(files.rows(folder, "merged.tsv", "from", "to"))
    for entity_id in (named | set(merged.values())) - records.keys():
        records[entity_id] = Record(_completed({"id": entity_id}))
    kept = [record for entity_id, record in records.items() if entity_id not in merged]
    kept.sort(key=lambda record: (-record.sitelinks, -record.statement_count, record.entity["id"]))
    return kept, merged


def _completed(entity: Json) -> Json:
    """Today's form of an entity: old dumps leave out empty parts, and name values by number alone."""
    entity.setdefault("type", entity_type(entity["id"]))
    for part in ("labels", "descriptions", "aliases", "claims", "sitelinks"):
        entity[part] = entity.get(part) or {}
    for snak in snaks(entity):
        value = snak.get("datavalue", {}).get("value")
        if isinstance(value, dict) and "numeric-id" in value:
            value.setdefault("id", ("Q" if value["entity-type"] == "item" else "P") + str(value["numeric-id"]))
    return entity


def _add_triples(folder: Path, records: _Records) -> set[str]:
    """Add `statements.tsv`, and return every id that some statement names."""
    named = set()
    for record in records.values():
        for snak in snaks(record.entity):
            named.update([snak["property"], *spellings(snak)[:1]])
    triples = defaultdict(list)
    for subject, prop, value in files.rows(folder, "statements.tsv", "subject", "property", "value"):
        triple = intern(prop), intern(value)
        triples[subject].append(triple)
        named.update(triple)
    for subject, own in triples.items():
        records[subject].triples = unstated(records[subject].entity, own)
    return set(filter(ENTITY_ID.fullmatch, named))


def _add_terms(folder: Path, records: _Records) -> None:
    for entity_id, language, *texts in files.rows(folder, "labels.tsv", "id", "language", "label", "description"):
        entity = records[entity_id].entity
        for part, text in zip(("labels", "descriptions"), texts, strict=True):
            # An entity that leaves its name to `mul` keeps it there.
            if text and not (part == "labels" and entity[part].get("mul", {}).get("value") == text):
                entity[part].setdefault(language, {"language": language, "value": text})
    for entity_id, language, text in files.rows(folder, "aliases.tsv", "id", "language", "alias"):
        entity = records[entity_id].entity
        alias = {"language": language, "value": text}
        if alias != entity["labels"].get(language) and alias not in entity["aliases"].get(language, ()):
            entity["aliases"].setdefault(language, []).append(alias)


def _add_pages(folder: Path, records: _Records) -> None:
    """Give each English title and page id to one item, with `pages.tsv` before an entity's own sitelink."""
    owners: dict[str, str] = {}
    pageids = set()
    columns = ("id", "enwiki_title", "sitelinks", "pageid")
    for entity_id, title, sitelinks, pageid in files.rows(folder, "pages.tsv", *columns):
        record = records[entity_id]
        record.sitelinks = int(sitelinks or 0)
        if title:
            owners.setdefault(title, entity_id)
            link = record.entity["sitelinks"].setdefault("enwiki", {"site": "enwiki", "title": title, "badges": []})
            link["title"] = title
        if pageid and pageid not in pageids:
            pageids.add(pageid)
            record.enwiki_pageid = int(pageid)
    for entity_id, record in records.items():
        if record.title and owners.setdefault(record.title, entity_id) != entity_id:
            del record.entity["sitelinks"]["enwiki"]
        record.sitelinks = max(record.sitelinks, len(record.entity["sitelinks"]))
        record.enwiki_pageid = record.enwiki_pageid or INVENTED_IDS + int(entity_id[1:])
