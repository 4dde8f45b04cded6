"""The model-written notes. fixtures/notes/README.md has their format."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, get_args

import rtoml
from pydantic_core import from_json, to_json

from cache.built_in.fields import as_called, date_value, entries, main_trades, table
from cache.built_in.note_fields import forget_values, read_field
from verifier.errors import InvalidInputError
from verifier.people import Person, Profile, article_url, bare_title, name_key, page_key
from verifier.people.dates import LONGEST_LIFE, year_of
from verifier.people.record import BIRTH, DEATH, NameKind, Record, Subject, Value

AS_OF = date(2025, 6, 1)
FAME = 50
MOST_RENOWN = 5


def read_notes(files: Iterable[Path]) -> Iterator[Profile]:
    for file, title, note in _tables(files):
        with _blaming(file, title):
            yield read_note(title, note)


def with_notes(profiles: Iterable[Profile], files: Iterable[Path]) -> Iterator[Profile]:
    """The shards hold no note. A note's id is among its person's keys, and joins the two here."""
    waiting = {}
    for file, title, note in _tables(files):
        with _blaming(file, title):
            waiting[_id(title, note)] = file, title, to_json(note)  # A fifth of the memory that a profile takes.

    def take(key: str) -> Profile:
        file, title, text = waiting.pop(key)
        with _blaming(file, title):
            return read_note(title, from_json(text))

    for profile in profiles:
        key = next((key for key in (profile.person.id, *profile.person.keys) if key in waiting), None)
        yield with_note(profile, take(key)) if key else profile
    yield from map(take, list(waiting))
    forget_values()


def _tables(files: Iterable[Path]) -> Iterator[tuple[Path, str, dict[str, Any]]]:
    for file in files:
        try:
            notes = rtoml.load(file)  # Ten times faster than tomllib, and a first start reads every note.
        except ValueError as error:
            raise InvalidInputError(f"{file.name} is not TOML: {error}.") from error
        yield from ((file, title, note) for title, note in notes.items())


@contextmanager
def _blaming(file: Path, title: str) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise InvalidInputError(f"{file.name}, {title}: {error}.") from error


def _id(title: str, note: dict[str, Any]) -> str:
    if not isinstance(note, dict) or not note.get("about"):
        raise ValueError("a note is a table with at least `about`")
    if "page" in note:
        return page_key(note["page"])
    when = str(note.get("born", "")).partition(";")[0].strip()
    return name_key(title, year_of(date_value(when)) if when else None)


def with_note(profile: Profile, note: Profile) -> Profile:
    """The build has settled who the person is; the note says how to describe them."""
    details = {field: getattr(note.person, field) for field in ("description", "gender", "work", "local_names")}
    person = profile.person.model_copy(update={field: value for field, value in details.items() if value})
    (record,) = note.records
    if person.wikipedia and person.wikipedia != note.person.wikipedia:
        record = record.model_copy(update={"url": article_url(person.wikipedia)})
    renown = max(profile.renown, note.renown)
    return profile.model_copy(update={"person": person, "renown": renown, "records": (*profile.records, record)})


def read_note(title: str, note: dict[str, Any]) -> Profile:
    """Raises ValueError with the cause."""
    person_id = _id(title, note)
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
        id=person_id,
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
            for predicate, value in read_field(field, text):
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
        description=note["about"],
        names={kind: found for kind, found in names.items() if found},
        local_names={language: found for language, found in local_names.items() if found},
        statements=statements,
        complete=tuple(complete),
    )


def _usual_first(text: str) -> dict[NameKind, tuple[str, ...]]:
    names = tuple(entries(text))
    kinds: dict[NameKind, tuple[str, ...]] = {"usual": names[:1], "alias": names[1:]}
    return {kind: found for kind, found in kinds.items() if found}
