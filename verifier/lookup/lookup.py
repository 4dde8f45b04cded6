"""The referee's `PersonFinder`."""

import threading
import time
from typing import TYPE_CHECKING

from cachetools import TTLCache

from verifier.finding import Effort, Finding, Needs
from verifier.lookup.library import REREAD_AFTER, Known, Library
from verifier.lookup.shelf import Searched
from verifier.names import resolve

if TYPE_CHECKING:  # Offline, the HTTP clients are never loaded.
    from verifier.lookup.online import Online

LONGEST_WAIT = 4.0


class Lookup:
    """Without `online` it opens no connection."""

    def __init__(self, library: Library, online: "Online | None" = None, wait: float = LONGEST_WAIT) -> None:
        self.library, self.online, self._wait = library, online, wait
        self._clock = library.shelf.clock
        self._lock = threading.Lock()
        self._settled: TTLCache[str, str] = TTLCache(maxsize=4096, ttl=REREAD_AFTER, timer=self._clock)

    def by_name(self, name: str, effort: Effort, needs: Needs) -> Finding:
        deadline = time.monotonic() + self._wait
        online = None if effort == "local" else self.online
        with self._lock:
            person_id = self._settled.get(name)
        if person_id and (known := self.library.known(person_id)):
            return self._deliver(known, effort, needs, deadline)

        searched = self.library.shelf.searched(name)
        is_fresh = searched is not None and searched.is_fresh(self._clock())
        if searched and searched.person and (known := self.library.known(searched.person)):
            if online and not is_fresh:
                online.search(name, needs, deadline=0)
            return self._deliver(known, effort, needs, deadline, settles=name)
        local = resolve(name, self.library.index)
        deadline = time.monotonic() + self._wait  # Anew, since the first name may have had the index built.
        if local.sure or not online:
            if not local.sure and searched and searched.candidates and is_fresh:
                return Finding(candidates=searched.candidates, offline=True)
            return self._local(local, effort, needs, deadline, settles=name if local.sure or not self.online else None)

        if not (searched and is_fresh and not searched.person and effort != "again"):
            searched = online.search(name, needs, deadline)
        if searched is None:
            return self._local(local, effort, needs, deadline, search_failed=True)
        return self._found(searched, needs, deadline) or self._local(local, effort, needs, deadline)

    def by_id(self, person_id: str, effort: Effort, needs: Needs) -> Finding:
        deadline = time.monotonic() + self._wait
        online = None if effort == "local" else self.online
        known, answered = self.library.known(person_id), True
        if online and not known:
            answered = online.seek(person_id, deadline)
            known = self.library.known(person_id)
        if known:
            return self._deliver(known, effort, needs, deadline)
        return Finding(search_failed=not answered, offline=not online)

    def close(self) -> None:
        if self.online:
            self.online.close()

    def _found(self, searched: Searched, needs: Needs, deadline: float) -> Finding | None:
        if not searched.person:
            return Finding(candidates=searched.candidates)
        known = self.library.known(searched.person, reread=True)
        return self._deliver(known, "usual", needs, deadline) if known else None

    def _local(
        self,
        local: Finding,
        effort: Effort,
        needs: Needs,
        deadline: float,
        *,
        settles: str | None = None,
        search_failed: bool = False,
    ) -> Finding:
        if local.profile and (known := self.library.known(local.profile.person.id)):
            return self._deliver(known, effort, needs, deadline, settles)
        offline = effort == "local" or not self.online
        trouble = self.online.trouble() if self.online and search_failed else ""
        return Finding(candidates=local.candidates, search_failed=search_failed, trouble=trouble, offline=offline)

    def _deliver(
        self, known: Known, effort: Effort, needs: Needs, deadline: float, settles: str | None = None
    ) -> Finding:
        """`settles` is a text that leads to this person from now on."""
        if settles:
            with self._lock:
                self._settled[settles] = known.profile.person.id
        if effort == "local" or not self.online:
            # A fetch that broke off leaves the same gaps offline. Somebody who was never fetched has none.
            was_fetched = bool(known.dossier.profile.records)
            return Finding(known.profile, missing=known.missing if was_fetched else frozenset(), offline=True)
        if effort == "again" or known.next_due <= self._clock():
            known = self.online.fetch(known, needs, deadline, again=effort == "again")
        return Finding(known.profile, missing=known.missing)
