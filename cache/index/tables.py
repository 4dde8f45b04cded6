"""The tables of an index file, and every query on them."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import count, islice
from typing import Literal

from pydantic_core import to_json

from verifier.names.entries import Entry, entries_of, standing
from verifier.names.keys import filing_keys
from verifier.names.kinds import Kind
from verifier.names.languages import Script
from verifier.people import Profile

VERSION = 2

Detail = Literal["brief", "whole"]
"""A brief profile has no records, and is many times quicker to read."""

SCHEMA = """
CREATE TABLE people (
    number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, fame INTEGER NOT NULL,
    standing REAL NOT NULL, marker TEXT NOT NULL, context TEXT NOT NULL, gender TEXT NOT NULL, named_in TEXT NOT NULL
);
CREATE TABLE profiles (person INTEGER PRIMARY KEY, brief BLOB NOT NULL, whole BLOB NOT NULL);
CREATE TABLE ids (key TEXT, person INTEGER, PRIMARY KEY (key, person)) WITHOUT ROWID;
CREATE TABLE names (
    number INTEGER PRIMARY KEY, person INTEGER NOT NULL, kind INTEGER NOT NULL, words TEXT NOT NULL,
    language TEXT NOT NULL
);
CREATE TABLE keys (key TEXT, rank INTEGER, name INTEGER, PRIMARY KEY (key, rank, name)) WITHOUT ROWID;
CREATE TABLE words (word TEXT PRIMARY KEY, bearers INTEGER NOT NULL) WITHOUT ROWID;
"""

_NAMES_PER_PERSON = 1 << 10
"""A name's number is its person's times this, plus its place, so that a person's names lie together."""
_PEOPLE_AT_A_TIME = 32
"""Each step is quicker done for several people in a row than by turns with the others."""
_Numbered = tuple[int, Profile, list[Entry]]

_UNDER_A_KEY = "SELECT name FROM (SELECT name FROM keys WHERE key = ? ORDER BY rank, name LIMIT ?)"
_ENTRIES = """
SELECT words, kind, id, standing, marker, context, gender, named_in, language
FROM names JOIN people ON people.number = names.person
WHERE names.number IN ({})
"""
# A name's keys go in with one statement, which is several times faster than one each.
_NEW_KEYS = "INSERT INTO new_keys SELECT value, ?, ? FROM json_each(?)"


def add(db: sqlite3.Connection, profiles: Iterable[Profile], script: Script | None = None) -> None:
    """File the names in one script, or in all. The profiles themselves are kept with the Latin names."""
    bearers: Counter[str] = Counter()
    with_profiles = script in (None, "latin")
    numbers = count(db.execute("SELECT coalesce(max(number), 0) + 1 FROM people").fetchone()[0])
    db.execute("CREATE TEMP TABLE IF NOT EXISTS new_keys (key, rank, name)")
    unread = iter(profiles)
    while batch := list(islice(unread, _PEOPLE_AT_A_TIME)):
        named = ((profile, entries_of(profile, script)[:_NAMES_PER_PERSON]) for profile in batch)
        people = [(next(numbers), profile, entries) for profile, entries in named if entries or with_profiles]
        _add_names(db, people)
        if with_profiles:
            _add_profiles(db, people)
            bearers.update(word for _, _, entries in people for word in _english_words(entries))
    # Sorted once, the keys go in several times faster than one by one.
    db.execute("INSERT INTO keys SELECT * FROM new_keys ORDER BY key")
    db.execute("DELETE FROM new_keys")
    db.executemany(
        "INSERT INTO words VALUES (?, ?) ON CONFLICT DO UPDATE SET bearers = bearers + excluded.bearers",
        sorted(bearers.items()),
    )


def remove(db: sqlite3.Connection, profile: Profile) -> None:
    """Take out a profile that was filed in all scripts, given as it is stored."""
    (person,) = db.execute("SELECT number FROM people WHERE id = ?", (profile.person.id,)).fetchone()
    entries = entries_of(profile)[:_NAMES_PER_PERSON]
    first = person * _NAMES_PER_PERSON
    rows = [(key, rank, name) for keys, rank, name in _filed(list(enumerate(entries, first))) for key in keys]
    db.executemany("DELETE FROM keys WHERE (key, rank, name) = (?, ?, ?)", rows)
    db.executemany("UPDATE words SET bearers = bearers - 1 WHERE word = ?", zip(_english_words(entries)))
    db.executemany("DELETE FROM ids WHERE key = ? AND person = ?", [(key, person) for key in profile.person.all_keys])
    db.execute("DELETE FROM names WHERE number >= ? AND number < ?", (first, first + _NAMES_PER_PERSON))
    db.execute("DELETE FROM profiles WHERE person = ?", (person,))
    db.execute("DELETE FROM people WHERE number = ?", (person,))


def profiles(db: sqlite3.Connection, detail: Detail, first_key: str, *other_keys: str) -> list[bytes]:
    """Those with any of the keys, as JSON. Whoever has the first as their id comes first."""
    query = f"""
        SELECT {detail} FROM ids JOIN people ON number = ids.person JOIN profiles ON number = profiles.person
        WHERE key IN (?1{", ?" * len(other_keys)}) ORDER BY id != ?1, standing DESC
    """
    return list(dict.fromkeys(text for (text,) in db.execute(query, (first_key, *other_keys))))


def wholes_after(db: sqlite3.Connection, number: int, most: int) -> list[tuple[int, bytes]]:
    query = "SELECT person, whole FROM profiles WHERE person > ? ORDER BY person LIMIT ?"
    return db.execute(query, (number, most)).fetchall()


def most_famous(db: sqlite3.Connection, most: int) -> list[str]:
    query = "SELECT id FROM people ORDER BY fame DESC, standing DESC, id LIMIT ?"
    return [person_id for (person_id,) in db.execute(query, (most,))]


def entries(db: sqlite3.Connection, keys: Mapping[str, int]) -> list[Entry]:
    query = _ENTRIES.format(" UNION ALL ".join([_UNDER_A_KEY] * len(keys)))
    rows = db.execute(query, [value for pair in keys.items() for value in pair])
    return [Entry(tuple(words.split()), *rest) for words, *rest in rows]


def bearers(db: sqlite3.Connection, words: Collection[str]) -> dict[str, int]:
    return dict(db.execute(f"SELECT * FROM words WHERE word IN ({','.join('?' * len(words))})", tuple(words)))


def _add_names(db: sqlite3.Connection, people: list[_Numbered]) -> None:
    bearers, names, filed = [], [], []
    for person, profile, entries in people:
        one = entries[0] if entries else Entry((), Kind.USUAL, profile.person.id, standing(profile), "", "")
        bearers.append(
            (person, one.person, profile.fame, one.standing, one.marker, one.context, one.gender, one.named_in)
        )
        own = list(enumerate(entries, person * _NAMES_PER_PERSON))
        names += [(name, person, int(entry.kind), " ".join(entry.words), entry.language) for name, entry in own]
        filed += _filed(own)
    db.executemany("INSERT INTO people VALUES (?, ?, ?, ?, ?, ?, ?, ?)", bearers)
    db.executemany("INSERT INTO names VALUES (?, ?, ?, ?, ?)", names)
    db.executemany(_NEW_KEYS, [(rank, name, to_json(keys).decode()) for keys, rank, name in filed])


def _add_profiles(db: sqlite3.Connection, people: list[_Numbered]) -> None:
    dump = partial(Profile.__pydantic_serializer__.to_json, exclude_defaults=True)
    texts = [(person, dump(profile, exclude={"records"}), dump(profile)) for person, profile, _ in people]
    db.executemany("INSERT INTO profiles VALUES (?, ?, ?)", texts)
    keys = [(key, person) for person, profile, _ in people for key in profile.person.all_keys]
    db.executemany("INSERT INTO ids VALUES (?, ?)", keys)


def _filed(names: list[tuple[int, Entry]]) -> list[tuple[set[str], int, int]]:
    """Each name's keys, its rank under them, and its number."""
    return [
        (keys, round(10 * (max(entry.kind, Kind.USUAL) - entry.standing)), name)
        for (name, entry), keys in zip(names, filing_keys(entry for _, entry in names), strict=True)
    ]


def _english_words(entries: list[Entry]) -> set[str]:
    return {word for entry in entries if entry.kind <= Kind.FULL for word in entry.words}
