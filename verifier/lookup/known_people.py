"""Everybody who is known without the network: the packs' people, with what the cache adds."""

import threading
from typing import Protocol

from cachetools import LRUCache

from verifier.lookup.dossier import Dossier
from verifier.lookup.store import LookupStore
from verifier.names import NameIndex
from verifier.people import Profile
from verifier.plan import Plan
from verifier.sources.timings import Timings

REREAD_AFTER = 60.0
"""Seconds until we look whether another process has fetched more."""
MEMORY = 6_000_000
_BYTES_PER_PROFILE, _BYTES_PER_VALUE = 80_000, 2_000


class GrowingIndex(NameIndex, Protocol):
    def remember(self, profile: Profile) -> None: ...


class ClosedError(Exception):
    """Ends background work that would write after `close`."""


class KnownPeople:
    def __init__(self, index: GrowingIndex, store: LookupStore, plan: Plan, timings: Timings) -> None:
        self.index, self.store, self._plan, self._clock = index, store, plan, timings.clock
        self.changed = threading.Condition()
        """Notified after each update."""
        self._lock, self._writing, self._is_closed = threading.Lock(), threading.RLock(), False
        self._held: LRUCache[str, tuple[Dossier, float]] = LRUCache(MEMORY, getsizeof=lambda held: _size(held[0]))
        self._ids: LRUCache[str, str] = LRUCache(4096)

    def dossier(self, key: str, *, reread: bool = False, indexed: Profile | None = None) -> Dossier | None:
        """By id or any other key. `indexed` is what the index has just given for the key."""
        with self._lock:
            held = self._held.get(self._ids.get(key, key))
        if held and not reread and 0 <= self._clock() - held[1] < REREAD_AFTER:
            return held[0]
        packed = indexed or self.index.get(key)  # Outside the lock, since the index may have to be built.
        with self._writing:  # Or a slow reader could put back what a writer has just replaced.
            return self._hold(key, packed, self.store.dossier_of(packed.person) if packed else self.store.dossier(key))

    def update(self, news: Dossier) -> Dossier:
        with self._writing:
            if self._is_closed:
                raise ClosedError
            old = self.dossier(news.id, reread=True) or self.store.dossier_of(news.profile.person)
            stored = self.store.save(old.updated(news) if old else news)
            if stored.picked and stored.profile.records:
                self.index.remember(stored.profile)
            # Not read back, so that a profile shares its unchanged records with the one before.
            dossier = self._hold(news.id, self.index.get(stored.id), stored) or stored
        with self.changed:
            self.changed.notify_all()
        return dossier

    def close(self) -> None:
        """Waits for a write that is under way."""
        with self._writing:
            self._is_closed = True

    def _hold(self, key: str, packed: Profile | None, stored: Dossier | None) -> Dossier | None:
        """Only what was fetched is held: the index reads a pack's profile again as quickly."""
        if not stored:
            return Dossier.of_pack(packed).under(self._plan) if packed else None
        dossier = self._joined(packed, stored)
        with self._lock:
            held = self._held.get(dossier.id)
            if held and held[0].profile == dossier.profile:
                dossier = dossier.model_copy(update={"profile": held[0].profile})
            self._held[dossier.id], self._ids[key] = (dossier, self._clock()), dossier.id
        return dossier

    def _joined(self, packed: Profile | None, stored: Dossier) -> Dossier:
        person = stored.profile.person
        twins = (other for other in map(self.index.get, sorted(person.all_keys)) if other)
        packed = packed or next((other for other in twins if other.person.is_same(person)), stored.profile)
        answered = stored.answered if stored.profile.records else Dossier.of_pack(packed).answered | stored.answered
        update = {"profile": packed.joined(stored.profile), "answered": answered, "stored_as": stored.id}
        return stored.model_copy(update=update).under(self._plan)


def _size(dossier: Dossier) -> int:
    size = _BYTES_PER_PROFILE
    for record in dossier.profile.records:
        if record.coverage:  # Those of the built-in pack are in the base figure.
            size += _BYTES_PER_VALUE * sum(map(len, record.statements.values())) + 2 * len(record.text)
    return min(size, MEMORY)
