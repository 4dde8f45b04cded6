"""Turns bare triples into Wikibase statements, and merges them with an entity's own."""

import hashlib
import re
from collections.abc import Iterator

from ..reply import Json
from .dates import DATE, parts, time_value, xsd_time

ENTITY_ID = re.compile(r"[QP][1-9]\d*")
_QUANTITIES = {"P1971"}
_STRINGS = {"P297": "external-id", "P742": "string"}
_TEXTS = {"P1449", "P1477", "P1549", "P1559", "P1813", "P2521", "P2562"}


def entity_type(entity_id: str) -> str:
    return "item" if entity_id[0] == "Q" else "property"


def snak(prop: str, text: str) -> Json:
    """The snak for a value as `statements.tsv` writes it."""
    value: object
    if prop in _STRINGS:
        datatype, kind, value = _STRINGS[prop], "string", text
    elif prop in _TEXTS:
        datatype, kind, value = "monolingualtext", "monolingualtext", {"text": text, "language": "und"}
    elif prop in _QUANTITIES:
        datatype, kind, value = "quantity", "quantity", {"amount": f"{int(text):+}", "unit": "1"}
    elif ENTITY_ID.fullmatch(text):
        datatype, kind = f"wikibase-{entity_type(text)}", "wikibase-entityid"
        value = {"entity-type": entity_type(text), "numeric-id": int(text[1:]), "id": text}
    elif DATE.fullmatch(text):
        datatype, kind, value = "time", "time", time_value(text)
    else:
        datatype, kind, value = "string", "string", text
    return {"snaktype": "value", "property": prop, "datavalue": {"value": value, "type": kind}, "datatype": datatype}


def snaks(entity: Json) -> Iterator[Json]:
    """Every main snak and qualifier."""
    for statements in entity["claims"].values():
        for statement in statements:
            yield statement["mainsnak"]
            for qualifiers in statement.get("qualifiers", {}).values():
                yield from qualifiers


def spellings(main: Json) -> list[str]:
    """The ways in which `statements.tsv` could write a snak's value, the plainest first."""
    if "datavalue" not in main:
        return []
    value = main["datavalue"]["value"]
    match main["datavalue"]["type"]:
        case "wikibase-entityid":
            return [value["id"]]
        case "monolingualtext":
            return [value["text"]]
        case "quantity":
            return [value["amount"].lstrip("+")]
        case "string":
            return [value]
        case "time":
            year, month, day = parts(value["time"])
            dates = [(month, day), (month, 0), (0, 0)]
            if year > 0:
                dates.append(parts("+" + xsd_time(value))[1:])
            return [f"{year:+05}-{m:02}-{d:02}" for m, d in dates]
    return []


def unstated(entity: Json, triples: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """The triples that the entity does not already state, at any rank."""
    stated = {
        (prop, text)
        for prop, statements in entity["claims"].items()
        for statement in statements
        for text in spellings(statement["mainsnak"])
    }
    return [triple for triple in dict.fromkeys(triples) if triple not in stated]


def with_triples(entity: Json, triples: list[tuple[str, str]]) -> Json:
    """A copy of the entity with each triple as a statement of normal rank."""
    claims = {prop: list(statements) for prop, statements in entity["claims"].items()}
    for prop, text in triples:
        h = hashlib.sha256(f"{entity['id']} {prop} {text}".encode()).hexdigest().upper()
        guid = f"{entity['id']}${h[:8]}-{h[8:12]}-{h[12:16]}-{h[16:20]}-{h[20:32]}"
        statement = {"mainsnak": snak(prop, text), "type": "statement", "id": guid, "rank": "normal"}
        claims.setdefault(prop, []).append(statement)
    return {**entity, "claims": claims}
