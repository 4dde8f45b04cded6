"""Everybody who is known without the network: the packs' people, with what the cache adds."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from cachetools import LRUCache

from verifier.lookup.freshness import (
    ABSENCE_LASTS,
    OF_WIKIDATA,
    PARTS,
    cut_short,
    due_times,
    fetch_times,
    unasked_parts,
)
from verifier.lookup.shelf import Dossier, Shelf
from verifier.names import NameIndex
from verifier.people import Profile
from verifier.people.record import Part
from verifier.plan import Plan

REREAD_AFTER = 60.0
"""Seconds until we look whether another process has fetched more."""
MEMORY = 6_000_000
_BYTES_PER_PROFILE, _BYTES_PER_VALUE = 20_000, 2_000


class GrowingIndex(NameIndex, Protocol):
    def remember(self, profile: Profile) -> None: ...


@dataclass(frozen=True)
class Known:
    profile: Profile
    dossier: Dossier
    """With the packs' fetched records as well, where they are the best. It may not have been saved."""
    due_at: dict[Part, float]
    read_at: float

    @cached_property
    def next_due(self) -> float:
        return min(self.due_at.values())

    @cached_property
    def missing(self) -> frozenset[Part]:
        """The parts that upstream has never answered for."""
        whole = (part for part in PARTS for record in self.profile.records if record.has_whole(part))
        return frozenset() if self.dossier.absent_at else PARTS.difference(self.dossier.fetched, whole)

    def due(self, now: float) -> frozenset[Part]:
        return frozenset(part for part, at in self.due_at.items() if at <= now)


class Library:
    def __init__(self, index: GrowingIndex, shelf: Shelf, plan: Plan) -> None:
        self.index, self.shelf, self._plan = index, shelf, plan
        self._lock = threading.Lock()
        self._writing = threading.RLock()
        self._known: LRUCache[str, Known] = LRUCache(MEMORY, getsizeof=_size)
        self._ids: LRUCache[str, str] = LRUCache(4096)

    def known(self, key: str, *, reread: bool = False) -> Known | None:
        """By id or any other key. The `Profile` is the same object for as long as it is equal."""
        with self._lock:
            held = self._known.get(self._ids.get(key, key))
        if held and not reread and 0 <= self.shelf.clock() - held.read_at < REREAD_AFTER:
            return held
        with self._writing:  # Or a slow reader could put back what a writer has just replaced.
            base = self.index.get(key)
            return self._hold(key, base, self.shelf.dossier_of(base.person) if base else self.shelf.dossier(key))

    def save(self, dossier: Dossier) -> None:
        key = dossier.profile.person.id
        with self._writing:
            self.shelf.save(dossier)
            if dossier.picked and dossier.profile.records:
                self.index.remember(dossier.profile)
            # Not read back, so that a profile shares its unchanged records with the one before.
            self._hold(key, self.index.get(key), dossier)

    def _hold(self, key: str, base: Profile | None, dossier: Dossier | None) -> Known | None:
        known = self._joined(base, dossier)
        if known is None:
            return None
        person_id = known.profile.person.id
        with self._lock:
            held = self._known.get(person_id)
            if held and (held.profile, held.dossier) == (known.profile, known.dossier):
                known = replace(held, due_at=known.due_at, read_at=known.read_at)
            elif held and held.profile == known.profile:
                known = replace(known, profile=held.profile)
            self._known[person_id], self._ids[key] = known, person_id
        return known

    def _joined(self, base: Profile | None, dossier: Dossier | None) -> Known | None:
        if dossier and not base:
            base = self._twin(dossier.profile, sorted(dossier.profile.person.all_keys)) or dossier.profile
        if not base:
            return None
        profile = base.joined(dossier.profile) if dossier else base
        fetched = (dossier.fetched if dossier and dossier.profile.records else None) or fetch_times(base.records)
        for record in profile.records:
            if unasked := unasked_parts(record, self._plan):
                fetched = {part: at for part, at in fetched.items() if part not in OF_WIKIDATA}
                records = tuple(cut_short(each, unasked) if each is record else each for each in profile.records)
                profile = profile.model_copy(update={"records": records})
        # The dossier keeps its first id, which is its place on the shelf.
        own = dossier.profile.joined(profile) if dossier else profile
        own = own.model_copy(update={"records": tuple(record for record in profile.records if record.coverage)})
        dossier = (dossier or Dossier(profile=own)).model_copy(update={"profile": own, "fetched": fetched})
        now = self.shelf.clock()
        if dossier.absent_at:
            return Known(profile, dossier, dict.fromkeys(PARTS, dossier.absent_at + ABSENCE_LASTS), now)
        return Known(profile, dossier, due_times(profile, fetched, now), now)

    def _twin(self, profile: Profile, keys: Iterable[str]) -> Profile | None:
        return next(
            (other for other in map(self.index.get, keys) if other and other.person.is_same(profile.person)), None
        )


def _size(known: Known) -> int:
    records = known.profile.records
    values = sum(len(some) for record in records for some in record.statements.values())
    size = _BYTES_PER_PROFILE + _BYTES_PER_VALUE * values + 2 * sum(len(record.text) for record in records)
    return min(size, MEMORY)
