"""Statements, names and passages as a person would say them. The words are in the catalogs `proof` and `stated`."""

from collections.abc import Mapping

from verifier.knowledge import properties
from verifier.knowledge.countries import atlas
from verifier.knowledge.trades import trades
from verifier.language import ENGLISH, Message, Wording, as_written, catalog, country, labelled, message, one_of, term
from verifier.people.record import NameKind, Record, Value

LONGEST_QUOTE = 400
_DETENTION = "P2632"
_WITH_NO_ARTICLE = ("nationality", "P106", "P39", "P742", "^P50", "^P453", "^P674", "^P921")


def shown(value: Value) -> Wording:
    if value.local_texts:
        return labelled(value.text or value.item or "", value.local_texts)
    return term("label", value.text, as_written(value.text)) if value.text else value.item or message("proof.unknown")


def trade_shown(value: Value) -> Wording:
    """Another language may have a word only for the wider trade: "pianist" for "jazz pianist"."""
    wider = trades().read(value.text)
    return term("trade", value.text, shown(value) if value.local_texts or not wider else term("trade", wider))


def countries_shown(value: Value) -> Wording:
    return one_of([country(code, atlas().name(code)) for code in value.countries])


def people_shown(value: Value) -> Wording | None:
    """A state of today as its adjective: "French". Other languages name the country."""
    land = atlas().countries.get(value.countries[0]) if len(value.countries) == 1 and not value.former_state else None
    return country(value.countries[0], land.people[0]) if land and land.people else None


def place_shown(value: Value) -> Wording:
    if not value.text or [value.text] == [atlas().name(code) for code in value.countries]:
        return countries_shown(value)
    code = "proof.former_state" if value.former_state else "proof.place"
    return message(code, place=shown(value), countries=countries_shown(value))


def stated(predicate: str, what: Wording) -> Message:
    """A property that has no phrase of its own, as in a deck file, is given by its label."""
    if code := _phrase(predicate):
        return message(code, what=what if predicate in _WITH_NO_ARTICLE else message("value.the", name=what))
    return message("proof.stated", property=term("label", properties.label(predicate)), what=what)


def told(predicate: str, value: Value) -> tuple[Wording, Wording | None]:
    """The statement, and its gist if that needs no free text."""
    if predicate == "P106":
        return stated(predicate, message("value.one", noun=trade_shown(value))), None
    # Notes give a detention as "exile: Siberia, 1897", and a manner of death as one word.
    kind, _, detail = value.text.partition(": ")
    if value.item is None and (code := _phrase(predicate, kind)):
        fact = message(code)
        return (message("proof.detail", fact=fact, detail=as_written(detail)) if detail else fact), fact
    gist = message(code) if (code := _phrase(predicate, "in short")) else None
    if gist and detail and value.item is None and predicate == _DETENTION:
        return message("proof.detail", fact=gist, detail=as_written(value.text)), gist
    return stated(predicate, shown(value)), gist


def _phrase(*words: str) -> str | None:
    """The code of the catalog's phrase for a predicate, or for one kind of its values."""
    code = "stated." + "_".join(words).lower().replace("^", "to_").replace(" ", "_")
    return code if catalog(ENGLISH, "stated").text(code) else None


def named(kind: NameKind, name: str, local_forms: Mapping[str, str] | None = None) -> Message:
    forms = {language: unmarked(form) for language, form in (local_forms or {}).items()}
    return message(f"stated.name_{kind}", name=labelled(unmarked(name), forms))


def unmarked(name: str) -> str:
    return name.removeprefix("?").replace("(", "").replace(")", "")


def quoted(sentence: str, record: Record) -> Message:
    text = sentence if len(sentence) <= LONGEST_QUOTE else sentence[: LONGEST_QUOTE - 1] + "…"
    return message("proof.quotation", text=as_written(text, record.language))


def filed_under(category: str, record: Record) -> Message:
    return message("proof.category", text=as_written(category, record.language))


def described(record: Record) -> Message:
    return message("proof.description", text=as_written(record.description, record.language))
