"""The referee's `PersonFinder`: the packs and the cache first, and upstream where they are not enough."""

import time
from dataclasses import replace

from verifier.finding import Effort, Finding, Needs
from verifier.lookup.background import Background
from verifier.lookup.known_people import KnownPeople
from verifier.lookup.store import Outcome
from verifier.names import resolve
from verifier.people import Profile
from verifier.sources.timings import Timings


class Finder:
    """Without `background` it opens no connection."""

    def __init__(self, people: KnownPeople, background: Background | None, timings: Timings) -> None:
        self.people, self.background, self._timings = people, background, timings

    def by_name(self, name: str, effort: Effort, needs: Needs) -> Finding:
        local = resolve(name, self.people.index)
        # The wait starts only now, since the first name may have had the index built.
        started, background = time.monotonic(), None if effort == "local" else self.background
        stored = None if local.sure else self.people.store.outcome(name)
        fresh = stored if stored and stored.is_fresh(self._timings.clock()) else None
        if stored and (finding := self._deliver(stored, effort, needs, started)):
            if background and not fresh:
                background.search(name, deadline=0)
            return finding

        if local.sure or not background:
            if fresh and fresh.candidates:
                return Finding(candidates=fresh.candidates, offline=True)
            found = self._deliver(Outcome.of(local, 0), effort, needs, started, local.profile)
            return found or Finding(candidates=local.candidates, offline=not background)

        is_known = fresh and not fresh.person and effort != "again"
        if outcome := fresh if is_known else background.search(name, started + self._timings.check):
            if outcome.person:
                self.people.dossier(outcome.person, reread=True)  # Another process may have made the search.
            return self._deliver(outcome, "usual", needs, started) or Finding(candidates=outcome.candidates)
        if local.profile and local.look_alike:  # Only a search could show that nobody is really called so.
            local = Finding(candidates=(local.profile.person,))
        found = self._deliver(Outcome.of(local, 0), effort, needs, started, local.profile)
        return found or replace(local, search_failed=True, trouble=background.trouble())

    def by_id(self, person_id: str, effort: Effort, needs: Needs) -> Finding:
        started, background = time.monotonic(), None if effort == "local" else self.background
        outcome: Outcome | None = Outcome(person=person_id)
        if background and not self.people.dossier(person_id):
            outcome = background.seek(person_id, started + self._timings.check)
            if outcome is None:
                return Finding(search_failed=True, trouble=background.trouble())
        return (outcome and self._deliver(outcome, effort, needs, started)) or Finding(offline=not background)

    def _deliver(
        self, outcome: Outcome, effort: Effort, needs: Needs, started: float, indexed: Profile | None = None
    ) -> Finding | None:
        """None unless the outcome is somebody."""
        if not (dossier := self.people.dossier(outcome.person, indexed=indexed) if outcome.person else None):
            return None
        if effort == "local" or not self.background:
            # A fetch that broke off leaves the same gaps offline. Somebody who was never fetched has none.
            missing = dossier.missing if dossier.has_records else frozenset()
            return Finding(dossier.profile, missing=missing, offline=True, others=outcome.others, exact=outcome.exact)
        if effort == "again" or self.background.is_due(dossier):
            # The cards are asked once. The fetch gets a set of parts, and never calls back.
            needed = dossier.unanswered.intersection(needs(dossier.profile, dossier.missing))
            dossier = self.background.fetch(dossier, needed, started + self._timings.check, again=effort == "again")
        return Finding(dossier.profile, missing=dossier.missing, others=outcome.others, exact=outcome.exact)
