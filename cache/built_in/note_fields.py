"""From one field of a note to its statements."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cache.built_in.fields import country_name, date_value, entries, marked_values, table
from verifier.people.record import BIRTH, DEATH, Value
from verifier.sources.wikipedia.leads.lead import LIVING

_Statements = Iterator[tuple[str, Value]]


def read_field(field: str, text: str) -> _Statements:
    """Each with its predicate. Raises ValueError with the cause."""
    fields = table("notes")
    if field == "born":
        yield from _event(text, BIRTH, "P19")
    elif field == "died":
        yield from [(DEATH, LIVING)] if text == "living" else _event(text, DEATH, "P20", "P1196")
    elif field == "relatives":
        yield from _relatives(text)
    elif shape := fields["lists"].get(field):
        yield from ((shape["predicate"], _listed(field, entry)) for entry in entries(text))
    elif predicate := fields["countries"].get(field):
        yield from ((predicate, _place("", code)) for code in entries(text))
    elif predicate := fields["numbers"].get(field):
        if not re.fullmatch(r"\??\d+\+?", text):
            raise ValueError(f"`{field}` must be a number such as 2 or 3+, not {text!r}")
        yield predicate, marked_values(text)[0]
    else:
        raise ValueError(f"the field `{field}` is unknown")


def forget_values() -> None:
    """Notes share their commonest values, which nothing needs once all notes are read."""
    _listed.cache_clear()
    _place.cache_clear()


@lru_cache(maxsize=2048)
def _listed(field: str, entry: str) -> Value:
    shape = table("notes")["lists"][field]
    classes = {shape["class"]: 1} if "class" in shape else {}
    qualifiers = shape.get("qualifiers", {})
    return Value(text=entry.lstrip("? "), borderline=entry.startswith("?"), classes=classes, qualifiers=qualifiers)


def _event(text: str, *predicates: str) -> _Statements:
    """A birth is "date; place; country", and a death adds "; manner"."""
    parts = [part.strip() for part in text.split(";")]
    if len(parts) > len(predicates) + 1:
        raise ValueError(f"{text!r} has too many parts")
    when, town, code, manner = (*parts, "", "", "")[:4]
    if when:
        yield predicates[0], date_value(when)
    elif predicates[0] == DEATH:
        yield DEATH, Value(snak="somevalue")
    if town or code:
        yield predicates[1], _place(town, code)
    if manner:
        if manner.lstrip("?") not in table("notes")["death"]["manners"]:
            raise ValueError(f"the manner of death {manner!r} is unknown")
        yield predicates[2], marked_values(manner)[0]


@lru_cache(maxsize=512)
def _place(town: str, code: str) -> Value:
    borderline = town.startswith("?") or code.startswith("?")
    town, code = town.lstrip("? "), code.lstrip("? ")
    if code and not country_name(code):
        raise ValueError(f"{code!r} is not the code of a country")
    return Value(text=town or country_name(code) or "", countries=(code,) if code else (), borderline=borderline)


def _relatives(text: str) -> _Statements:
    for value in marked_values(text):
        relation, _, name = (part.strip() for part in value.text.partition(":"))
        if not name:
            raise ValueError(f"the relative {value.text!r} is not `relation: name`")
        if predicate := table("notes")["relations"].get(relation):
            yield predicate, Value(text=name.lstrip("? "), article=True, borderline=value.borderline or name[0] == "?")
