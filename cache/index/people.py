"""The people of the packs and the people who were looked up, as one index."""

import hashlib
import sqlite3
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from cache.index import tables
from cache.index.file import IndexFile
from cache.index.merging import are_one, merged_names, merged_packs, names_only
from cache.packs import Pack
from verifier.names.entries import Entry, standing
from verifier.names.keys import rules_fingerprint
from verifier.people import Profile

_PROFILES_KEPT = 128


class PeopleIndex:
    """Nothing is opened or built before the first question."""

    def __init__(self, folder: Path, packs: Sequence[Pack], remembered: Callable[[], Iterable[Profile]]) -> None:
        rules = rules_fingerprint()
        content = hashlib.sha256(" ".join([rules, *(pack.fingerprint for pack in packs)]).encode()).hexdigest()[:16]
        notice = "Building the index of names. This happens once, and can take half a minute." if packs else ""
        self._packed = IndexFile(folder, "packs", content, lambda: merged_packs(packs), spares=1, notice=notice)
        self._fetched = IndexFile(folder, "remembered", rules, lambda: merged_names(remembered))
        # Both are keyed by content, so what another process writes can never make them stale.
        self._parsed = lru_cache(_PROFILES_KEPT)(Profile.model_validate_json)
        self._with_pack = lru_cache(_PROFILES_KEPT)(self._join_to_pack)

    def get(self, key: str) -> Profile | None:
        """Somebody who is in no pack comes without records."""
        if fetched := self._stored(self._fetched, [key]):
            return self._with_pack(fetched[0])
        if not (packed := self._stored(self._packed, [key])):
            return None
        profile = self._parsed(packed[0])
        twin = self._twin(self._fetched, profile)
        return self._with_pack(twin) if twin else profile

    def top(self, n: int) -> list[Profile]:
        ids = [each for file in self._files for each in file.read(lambda db: tables.most_famous(db, max(n, 0)))]
        profiles = {profile.person.id: profile for profile in map(self.get, ids) if profile}
        return sorted(profiles.values(), key=lambda profile: -profile.fame)[:n]

    def entries(self, keys: Mapping[str, int]) -> list[Entry]:
        packed, fetched = (file.read(lambda db: tables.entries(db, keys)) for file in self._files)
        people = {person_id: self.get(person_id) for person_id in {entry.person for entry in fetched}}
        return packed + [
            entry._replace(person=profile.person.id, standing=standing(profile))
            for entry in fetched
            if (profile := people[entry.person])
        ]

    def bearers(self, words: Collection[str]) -> dict[str, int]:
        packed, fetched = (Counter(file.read(lambda db: tables.bearers(db, words))) for file in self._files)
        return packed | fetched

    def was_fetched(self, person_id: str) -> bool:
        profile = self.get(person_id)
        if profile is None:
            return False
        is_in_a_built_pack = any(record.coverage for record in profile.records)
        return is_in_a_built_pack or self._twin(self._fetched, profile) is not None

    def remember(self, profile: Profile) -> None:
        """Make a fetched person findable by name and key, in every process."""

        def replace_twins(db: sqlite3.Connection) -> None:
            new = names_only(profile)
            twins = [old for old in map(self._parsed, self._texts(db, new.person.all_keys)) if are_one(old, new)]
            for twin in twins:
                new = twin.joined(new)
            if twins != [new]:
                for twin in twins:
                    tables.remove(db, twin)
                tables.add(db, [new])

        self._fetched.write(replace_twins)

    def close(self) -> None:
        for file in self._files:
            file.close()

    @property
    def _files(self) -> tuple[IndexFile, IndexFile]:
        return self._packed, self._fetched

    def _join_to_pack(self, fetched: str) -> Profile:
        profile = self._parsed(fetched).model_copy(update={"records": ()})
        twin = self._twin(self._packed, profile)
        return self._parsed(twin).joined(profile) if twin else profile

    def _twin(self, file: IndexFile, profile: Profile) -> str | None:
        texts = self._stored(file, [profile.person.id, *sorted(profile.person.all_keys - {profile.person.id})])
        return next((text for text in texts if are_one(self._parsed(text), profile)), None)

    def _stored(self, file: IndexFile, keys: Iterable[str]) -> list[str]:
        return file.read(lambda db: self._texts(db, keys))

    def _texts(self, db: sqlite3.Connection, keys: Iterable[str]) -> list[str]:
        texts = list(dict.fromkeys(text for key in keys for text in tables.profiles_with_key(db, key)))
        for text in texts:
            self._parsed(text)  # Here, where damage leads to a rebuild.
        return texts
