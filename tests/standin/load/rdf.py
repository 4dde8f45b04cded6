"""Writes entities as the Turtle that Wikibase hands to the query service."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from ..reply import Json
from ..text import site_address, url_title
from .dates import xsd_time
from .entities import Record
from .statements import with_triples

_WIKIDATA = "http://www.wikidata.org/"
PREFIXES = {
    "wd": _WIKIDATA + "entity/",
    "wds": _WIKIDATA + "entity/statement/",
    "wdv": _WIKIDATA + "value/",
    "wdt": _WIKIDATA + "prop/direct/",
    "p": _WIKIDATA + "prop/",
    "ps": _WIKIDATA + "prop/statement/",
    "psv": _WIKIDATA + "prop/statement/value/",
    "pq": _WIKIDATA + "prop/qualifier/",
    "pqv": _WIKIDATA + "prop/qualifier/value/",
    "wdno": _WIKIDATA + "prop/novalue/",
    "wikibase": "http://wikiba.se/ontology#",
    "schema": "http://schema.org/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
    "geo": "http://www.opengis.net/ont/geosparql#",
}
_PROPERTY_LINKS = {
    "directClaim": "wdt",
    "claim": "p",
    "statementProperty": "ps",
    "statementValue": "psv",
    "qualifier": "pq",
    "qualifierValue": "pqv",
    "novalue": "wdno",
}
_quoted = json.JSONEncoder(ensure_ascii=False).encode


def turtle(records: Iterable[Record], merged: dict[str, str]) -> Iterator[str]:
    for prefix, iri in PREFIXES.items():
        yield f"@prefix {prefix}: <{iri}> .\n"
    for record in records:
        entity = with_triples(record.entity, record.triples)
        yield " .\n".join([*_about(entity, record), *_statements(entity), *_articles(entity), ""])
    for old, new in merged.items():
        yield f"wd:{old} owl:sameAs wd:{new} .\n"


def _about(entity: Json, record: Record) -> Iterator[str]:
    subject = f"wd:{entity['id']}"
    aliases = [alias for group in entity["aliases"].values() for alias in group]
    for predicate, terms in (
        ("rdfs:label", entity["labels"].values()),
        ("schema:description", entity["descriptions"].values()),
        ("skos:altLabel", aliases),
    ):
        for term in terms:
            yield f"{subject} {predicate} {_quoted(term['value'])}@{term['language']}"
    yield f"{subject} wikibase:statements {record.statement_count}"
    if "modified" in entity:
        yield f'{subject} schema:dateModified "{entity["modified"]}"^^xsd:dateTime'
    if entity["type"] == "item":
        yield f"{subject} wikibase:sitelinks {record.sitelinks}"
        return
    yield f"{subject} a wikibase:Property"
    if "datatype" in entity:
        name = "".join(word[0].upper() + word[1:] for word in entity["datatype"].split("-"))
        yield f"{subject} wikibase:propertyType wikibase:{name}"
    for link, prefix in _PROPERTY_LINKS.items():
        yield f"{subject} wikibase:{link} {prefix}:{entity['id']}"


def _statements(entity: Json) -> Iterator[str]:
    subject = f"wd:{entity['id']}"
    for prop, statements in entity["claims"].items():
        best = "preferred" if any(s["rank"] == "preferred" for s in statements) else "normal"
        for statement in statements:
            node = "wds:" + re.sub(r"[^\w-]", "-", statement["id"])
            yield f"{subject} p:{prop} {node}"
            yield f"{node} wikibase:rank wikibase:{statement['rank'].title()}Rank"
            yield from _snak(node, "ps", statement["mainsnak"])
            if statement["rank"] == best:
                yield f"{node} a wikibase:BestRank"
                yield from _snak(subject, "wdt", statement["mainsnak"], node)
            for qualifiers in statement.get("qualifiers", {}).values():
                for place, qualifier in enumerate(qualifiers):
                    yield from _snak(node, "pq", qualifier, str(place))


def _snak(subject: str, prefix: str, snak: Json, salt: str = "") -> Iterator[str]:
    prop = snak["property"]
    if snak["snaktype"] == "novalue":
        yield f"{subject} a wdno:{prop}"
    elif snak["snaktype"] == "somevalue":
        yield f"{subject} {prefix}:{prop} <{_WIKIDATA}.well-known/genid/{_digest(subject + prefix + prop + salt)}>"
    else:
        simple, full = _value(snak)
        yield f"{subject} {prefix}:{prop} {simple}"
        if full and prefix != "wdt":
            node = f"wdv:{_digest(full)}"
            yield f"{subject} {prefix}v:{prop} {node}"
            yield f"{node} {full}"


def _value(snak: Json) -> tuple[str, str]:
    """The simple value, and what its value node says if it has one."""
    value = snak["datavalue"]["value"]
    match snak["datavalue"]["type"]:
        case "wikibase-entityid":
            return f"wd:{value['id']}", ""
        case "monolingualtext":
            return f"{_quoted(value['text'])}@{value['language']}", ""
        case "time":
            time = f'"{xsd_time(value)}"^^xsd:dateTime'
            return time, (
                f"a wikibase:TimeValue; wikibase:timeValue {time}; wikibase:timePrecision {value['precision']}; "
                f"wikibase:timeTimezone 0; wikibase:timeCalendarModel <{value['calendarmodel']}>"
            )
        case "quantity":
            amount = f'"{value["amount"]}"^^xsd:decimal'
            unit = "wd:Q199" if value["unit"] == "1" else f"<{value['unit']}>"
            return amount, f"a wikibase:QuantityValue; wikibase:quantityAmount {amount}; wikibase:quantityUnit {unit}"
        case "globecoordinate":
            return f'"Point({value["longitude"]} {value["latitude"]})"^^geo:wktLiteral', ""
    if snak.get("datatype") == "commonsMedia":
        return f"<http://commons.wikimedia.org/wiki/Special:FilePath/{quote(value)}>", ""
    if snak.get("datatype") == "url":
        return "<" + quote(value, safe="%/:?#@!$&'()*+,;=") + ">", ""
    return _quoted(value), ""


def _articles(entity: Json) -> Iterator[str]:
    for site, link in entity["sitelinks"].items():
        host, language, family = site_address(site)
        yield (
            f"<https://{host}/wiki/{url_title(link['title'])}> a schema:Article; schema:about wd:{entity['id']}; "
            f'schema:isPartOf <https://{host}/>; schema:inLanguage "{language}"; '
            f"schema:name {_quoted(link['title'])}@{language}"
        )
        yield f'<https://{host}/> wikibase:wikiGroup "{family}"'


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()
