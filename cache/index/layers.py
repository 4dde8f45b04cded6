"""The layers of the index: one for each pack, and one for the people who were looked up."""

import hashlib
import logging
import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import get_args

from cache.index import tables
from cache.index.file import IndexFile
from cache.index.tables import Detail
from cache.packs import Pack
from verifier.names.entries import Entry
from verifier.names.keys import rules_fingerprint
from verifier.names.languages import Script
from verifier.people import Profile
from verifier.people.record import Record

_PROFILES_AT_A_TIME, _PEOPLE_PER_REPORT = 4, 5000
_PROFILES_KEPT = 16
"""Enough for one check. More are slower: a profile costs most to free once it has left the processor's cache."""
_SCRIPTS: tuple[Script, ...] = get_args(Script)
_NAMES = {"latin": "the names", "cyrillic": "the Cyrillic names", "other": "the names in other scripts"}

log = logging.getLogger(__name__)

# Keyed by content, so what another process writes can never make it stale.
_parsed = lru_cache(_PROFILES_KEPT)(Profile.model_validate_json)


def are_one(profile: Profile, other: Profile) -> bool:
    return profile.person.id == other.person.id or profile.person.is_same(other.person)


class Layer:
    """Profiles are parsed inside `IndexFile.read`, where damage leads to a rebuild."""

    def __init__(self, main: IndexFile) -> None:
        self.main = main

    def profiles(self, detail: Detail, *keys: str) -> list[Profile]:
        """Those with any of the keys."""
        return self.main.read(lambda db: list(map(_parsed, tables.profiles(db, detail, *keys))))

    def entries(self, keys: Mapping[str, int], script: Script) -> list[Entry]:
        return self.main.read(lambda db: tables.entries(db, keys))

    def close(self) -> None:
        self.main.close()


class PackLayer(Layer):
    """A file for each script. Those beside the Latin one are built when a name is first typed in their script."""

    def __init__(self, folder: Path, pack: Pack, after_build: Callable[[], None]) -> None:
        self._pack, self.long_tail = pack, pack.long_tail
        self.fingerprint = hashlib.sha256(f"{rules_fingerprint()} {pack.fingerprint}".encode()).hexdigest()[:16]
        self._files = {
            script: IndexFile(
                folder, f"pack-{script}", self.fingerprint, partial(self._fill, script), after_build, fixed=True
            )
            for script in _SCRIPTS
        }
        super().__init__(self._files["latin"])
        self._recent = lru_cache(_PROFILES_KEPT)(self._with_long_tail)

    def profiles(self, detail: Detail, *keys: str) -> list[Profile]:
        return self._recent(detail, *keys)

    def entries(self, keys: Mapping[str, int], script: Script) -> list[Entry]:
        own = [] if script == "latin" else self._files[script].read(lambda db: tables.entries(db, keys))
        return super().entries(keys, script) + own

    def close(self) -> None:
        for file in self._files.values():
            file.close()

    def _with_long_tail(self, detail: Detail, *keys: str) -> list[Profile]:
        if (found := super().profiles(detail, *keys)) or not self.long_tail:
            return found
        return list(filter(None, map(self.long_tail.get, keys)))

    def _fill(self, script: Script, db: sqlite3.Connection) -> None:
        profiles = self._pack.profiles() if script == "latin" else self._indexed_profiles()
        tables.add(db, self._with_progress(profiles, script), script)

    def _indexed_profiles(self) -> Iterator[Profile]:
        """Not from the pack's file, which may have been replaced since the start."""

        def batch_after(last: int, db: sqlite3.Connection) -> list[tuple[int, Profile]]:
            rows = tables.wholes_after(db, last, _PROFILES_AT_A_TIME)
            return [(number, Profile.model_validate_json(text)) for number, text in rows]

        last = 0
        while batch := self.main.read(partial(batch_after, last)):
            yield from (profile for _, profile in batch)
            last = batch[-1][0]

    def _with_progress(self, profiles: Iterable[Profile], script: Script) -> Iterator[Profile]:
        total = self._pack.size - (self.long_tail.size if self.long_tail else 0)
        log.info("Indexing %s of the pack %r. This happens once.", _NAMES[script], self._pack.name)
        for count, profile in enumerate(profiles, 1):
            yield profile
            if count % _PEOPLE_PER_REPORT == 0 and count < total:
                log.info("Indexed %d%% of the pack %r.", 100 * count // total, self._pack.name)


class RememberedLayer(Layer):
    """The names of fetched people. Their records stay in the cache."""

    def __init__(self, folder: Path, remembered: Callable[[], Iterable[Profile]], after_build: Callable[[], None]):
        def fill(db: sqlite3.Connection) -> None:
            for profile in remembered():
                _replace_twins(profile, db)

        super().__init__(IndexFile(folder, "remembered", rules_fingerprint(), fill, after_build))
        self._had_anybody = cache(lambda: any(True for _ in remembered()))
        self._is_in_use = False

    def is_in_use(self) -> bool:
        """The file is made for the first person, by whichever process. Until then a look-up is spared its queries."""
        self._is_in_use = self._is_in_use or os.access(self.main.path, os.F_OK) or self._had_anybody()
        return self._is_in_use

    def profiles(self, detail: Detail, *keys: str) -> list[Profile]:
        return super().profiles("brief", *keys)

    def remember(self, profile: Profile) -> None:
        self.main.write(partial(_replace_twins, profile))
        self._is_in_use = True


def _replace_twins(profile: Profile, db: sqlite3.Connection) -> None:
    named = (each for each in profile.records if each.names or each.local_names)
    records = (Record(source=r.source, as_of=r.as_of, names=r.names, local_names=r.local_names) for r in named)
    new = profile.model_copy(update={"records": tuple(records)})
    twins = [old for old in map(_parsed, tables.profiles(db, "whole", *new.person.all_keys)) if are_one(old, new)]
    for twin in twins:
        new = twin.joined(new)
    if twins != [new]:
        for twin in twins:
            tables.remove(db, twin)
        tables.add(db, [new])
