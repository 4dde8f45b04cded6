"""Small records for the tests of card rules."""

from datetime import date

from verifier.cards import load_catalog
from verifier.cards.clues import Case
from verifier.cards.weighing import weigh
from verifier.people import Person, Profile
from verifier.people.record import Record, Value
from verifier.wording import worded_card

TODAY = date(2026, 12, 25)
CATALOG = load_catalog()
LIVING = Value(snak="novalue")


def record(source, as_of=TODAY, names=None, **fields):
    """Fields such as P106="poet" are statements, and to_P138 is "^P138"."""
    statements = {
        key.replace("to_", "^"): tuple(
            value if isinstance(value, Value) else Value(text=value)
            for value in (given if isinstance(given, list) else [given])
        )
        for key in list(fields)
        if key[0] == "P" or key.startswith("to_") or key == "marriages"
        for given in [fields.pop(key)]
    }
    names = {kind: (texts,) if isinstance(texts, str) else texts for kind, texts in (names or {}).items()}
    return Record(source=source, as_of=as_of, url="https://example.org/", names=names, statements=statements, **fields)


def wikidata(**fields):
    return record("wikidata", **{"coverage": dict.fromkeys(("statements", "details", "links"), "whole")} | fields)


def wikipedia(text="", categories=()):
    opening = "Ada Quill (1900–1980) was a person. "
    coverage = {"text": "whole", "categories": "whole"}
    return record("wikipedia", text=opening + text, categories=categories, coverage=coverage)


def notes(**fields):
    return record("model-written", **fields)


def place(name, *countries, **fields):
    return Value(text=name, countries=countries, **fields)


def judged(deck, card, *records, missing=(), name="Ada Quill", language="en"):
    profile = Profile(person=Person(id="p1", name=name), records=records)
    return worded_card(deck, weigh(CATALOG.read(deck, card), Case(profile, TODAY), frozenset(missing)), language)


def verdict(deck, card, *records, **options):
    return judged(deck, card, *records, **options).verdict
