"""Putting fresh records in the place of old ones, without losing the parts that were not fetched again."""

from verifier.lookup.freshness import OF_WIKIDATA
from verifier.lookup.hits import Hit
from verifier.lookup.shelf import Dossier
from verifier.people.record import Part, Record, Value
from verifier.sources.details import NAME_ITEMS
from verifier.sources.records import with_links, with_text

_DETAILS = ("text", "classes", "broader", "countries", "former_state", "article")


def with_hit(dossier: Dossier, hit: Hit, now: float) -> Dossier:
    records = {record.source: record for record in dossier.profile.records}
    fetched: dict[Part, float] = dossier.fetched | dict.fromkeys(hit.answered, now)
    crawled = dossier.crawled
    for new in hit.profile.records:
        old = records.get(new.source)
        if old and new.source == "wikipedia":
            new = _with_old_article(new, old)
        elif old:
            new, has_new_values = _with_old_details(new, old)
            if has_new_values:
                fetched.pop("details", None)
                crawled = False
        else:  # What was noted as "there is none" is to be had now.
            lacking = OF_WIKIDATA if new.source == "wikidata" else {"text"}
            fetched = {part: at for part, at in fetched.items() if part in hit.answered or part not in lacking}
        records[new.source] = new
    profile = dossier.profile.joined(hit.profile).model_copy(update={"records": tuple(records.values())})
    return dossier.model_copy(update={"profile": profile, "fetched": fetched, "absent_at": None, "crawled": crawled})


def with_record(dossier: Dossier, record: Record, parts: set[Part], now: float) -> Dossier:
    records = tuple(record if old.source == record.source else old for old in dossier.profile.records)
    profile = dossier.profile.model_copy(update={"records": records})
    return dossier.model_copy(update={"profile": profile, "fetched": dossier.fetched | dict.fromkeys(parts, now)})


def _with_old_article(new: Record, old: Record) -> Record:
    """A search brings only the lead, and its reply may break off among the categories."""
    if old.has_whole("categories") and not new.has_whole("categories"):
        new = new.model_copy(update={"categories": old.categories, "coverage": new.coverage | {"categories": "whole"}})
    return with_text(new, old.text) if old.has_whole("text") else new


def _with_old_details(new: Record, old: Record) -> tuple[Record, bool]:
    known = {(name, value.item): value for name, values in old.statements.items() for value in values if value.item}

    def detailed(name: str, value: Value) -> Value:
        before = known.get((name, value.item or ""))
        return value.model_copy(update={field: getattr(before, field) for field in _DETAILS}) if before else value

    statements = {name: tuple(detailed(name, value) for value in values) for name, values in new.statements.items()}
    has_new = any(v.item and (name, v.item) not in known for name, values in statements.items() for v in values)
    coverage = dict(new.coverage)
    if "details" in old.coverage:
        coverage["details"] = "cut" if has_new else old.coverage["details"]
    names = new.names | {kind: old.names[kind] for kind in NAME_ITEMS.values() if kind in old.names}
    record = new.model_copy(update={"statements": statements, "coverage": coverage, "names": names})
    if "links" in old.coverage:
        links = {name: values for name, values in old.statements.items() if name.startswith("^")}
        record = with_links(record, links, old.coverage["links"])
    return record, has_new
