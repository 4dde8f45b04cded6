"""The model-written notes. fixtures/notes/README.md has their format."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path
from typing import Any, get_args

from cache.built_in.fields import as_called, country_name, date_value, entries, main_trades, marked_values, table
from verifier.errors import InvalidInputError
from verifier.people import Person, Profile, article_url, bare_title, name_key, page_key
from verifier.people.dates import LONGEST_LIFE, year_of
from verifier.people.record import BIRTH, DEATH, NameKind, Record, Subject, Value
from verifier.sources.wikipedia.leads.lead import LIVING

AS_OF = date(2025, 6, 1)
FAME = 50
MOST_RENOWN = 5

_Statements = Iterator[tuple[str, Value]]


def read_notes(files: Iterable[Path]) -> Iterator[Profile]:
    for file in files:
        try:
            notes = tomllib.loads(file.read_text(encoding="utf-8"))
        except ValueError as error:
            raise InvalidInputError(f"{file.name} is not TOML: {error}.") from error
        for title, note in notes.items():
            try:
                yield read_note(title, note)
            except ValueError as error:
                raise InvalidInputError(f"{file.name}, {title}: {error}.") from error


def with_notes(profiles: Iterable[Profile], files: Iterable[Path]) -> Iterator[Profile]:
    """The shards hold no note. A note's id is among its person's keys, and joins the two here."""
    # As JSON they wait in a tenth of the memory.
    notes = {note.person.id: note.model_dump_json(exclude_defaults=True) for note in read_notes(files)}
    for profile in profiles:
        key = next((key for key in (profile.person.id, *profile.person.keys) if key in notes), None)
        yield with_note(profile, Profile.model_validate_json(notes.pop(key))) if key else profile
    yield from map(Profile.model_validate_json, notes.values())


def with_note(profile: Profile, note: Profile) -> Profile:
    """The build has settled who the person is; the note says how to describe them."""
    details = {field: getattr(note.person, field) for field in ("description", "gender", "work", "local_names")}
    person = profile.person.model_copy(update={field: value for field, value in details.items() if value})
    record = note.records[0].model_copy(update={"url": article_url(person.wikipedia or person.name)})
    renown = max(profile.renown, note.renown)
    return profile.model_copy(update={"person": person, "renown": renown, "records": (*profile.records, record)})


def read_note(title: str, note: dict[str, Any]) -> Profile:
    """Raises ValueError with the cause."""
    if not isinstance(note, dict) or not note.get("about"):
        raise ValueError("a note is a table with at least `about`")
    for field, text in note.items():
        is_a_number = field in ("page", "renown")
        if not isinstance(text, int if is_a_number else str):
            raise ValueError(f"`{field}` must be {'a number' if is_a_number else 'a string'}")
    if note.get("gender", "male") not in ("male", "female"):
        raise ValueError("`gender` must be male or female")
    if not 0 <= note.get("renown", 0) <= MOST_RENOWN:
        raise ValueError(f"`renown` must be from 1 to {MOST_RENOWN}")
    record = _record(title, note)
    born, died = (year_of(next(record.values(event), None)) for event in (BIRTH, DEATH))
    if born is not None and died is not None and not 0 <= died - born <= LONGEST_LIFE:
        raise ValueError(f"a life from {born} to {died} is impossible")
    person = Person(
        id=page_key(note["page"]) if "page" in note else name_key(title, born),
        name=bare_title(title),
        description=note["about"],
        wikipedia=title,
        born=born,
        died=died,
        gender=note.get("gender"),
        work=main_trades(record.values("P106")),
        local_names={language: as_called(names["usual"][0]) for language, names in record.local_names.items()},
    )
    return Profile(person=person, fame=FAME, renown=note.get("renown", 0), records=(record,))


def _record(title: str, note: dict[str, Any]) -> Record:
    names: dict[Any, tuple[str, ...]] = {"usual": (bare_title(title),)}
    local_names = {}
    statements: dict[str, tuple[Value, ...]] = {}
    for field, text in note.items():
        if kind := table("notes")["names"].get(field):
            names[kind] = tuple(entries(text))
        elif language := table("notes")["languages"].get(field):
            local_names[language] = _usual_first(text)
        elif field not in ("page", "about", "complete", "gender", "renown"):
            for predicate, value in _statements(field, text):
                statements[predicate] = (*statements.get(predicate, ()), value)
    if not names["usual"] or names["usual"][0].startswith("?"):
        raise ValueError("`name` is empty or borderline")
    complete = note.get("complete", "").split()
    if unknown := set(complete) - set(get_args(Subject)):
        raise ValueError(f"`complete` has the unknown subject {min(unknown)!r}")
    return Record(
        source="model-written",
        as_of=AS_OF,
        url=article_url(title),
        names={kind: found for kind, found in names.items() if found},
        local_names={language: found for language, found in local_names.items() if found},
        statements=statements,
        complete=tuple(complete),
    )


def _usual_first(text: str) -> dict[NameKind, tuple[str, ...]]:
    names = tuple(entries(text))
    kinds: dict[NameKind, tuple[str, ...]] = {"usual": names[:1], "alias": names[1:]}
    return {kind: found for kind, found in kinds.items() if found}


def _statements(field: str, text: str) -> _Statements:
    fields = table("notes")
    if field == "born":
        yield from _event(text, BIRTH, "P19")
    elif field == "died":
        yield from [(DEATH, LIVING)] if text == "living" else _event(text, DEATH, "P20", "P1196")
    elif field == "relatives":
        yield from _relatives(text)
    elif shape := fields["lists"].get(field):
        classes = {shape["class"]: 1} if "class" in shape else {}
        for value in marked_values(text):
            more = {"classes": classes, "qualifiers": shape.get("qualifiers", {})}
            yield shape["predicate"], Value(text=value.text, borderline=value.borderline, **more)
    elif predicate := fields["countries"].get(field):
        yield from ((predicate, _place("", code)) for code in entries(text))
    elif predicate := fields["numbers"].get(field):
        if not re.fullmatch(r"\??\d+\+?", text):
            raise ValueError(f"`{field}` must be a number such as 2 or 3+, not {text!r}")
        yield predicate, marked_values(text)[0]
    else:
        raise ValueError(f"the field `{field}` is unknown")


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
