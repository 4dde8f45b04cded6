"""The searches and fetches that a check starts in the background, and how long it waits for them."""

import threading
from collections.abc import Callable, Collection, Sequence
from functools import partial

from verifier.finding import Finding
from verifier.language import ENGLISH, Message, message
from verifier.lookup.dossier import Dossier
from verifier.lookup.jobs import Jobs, beside
from verifier.lookup.known_people import KnownPeople
from verifier.lookup.pipeline import Pipeline, first_part
from verifier.lookup.search import Search, keyed
from verifier.lookup.sharing import SharingSender
from verifier.lookup.store import Outcome
from verifier.people.record import PARTS, Part
from verifier.sources.gate import Client
from verifier.sources.source import Source
from verifier.sources.terms import titles_for, written_in

SMALL_BUDGET = 4
"""The requests for one new person."""


class Background:
    """Deadlines are on the `time.monotonic` clock."""

    def __init__(self, people: KnownPeople, sources: Sequence[Source], client: Client) -> None:
        self.sources, self.budget, self._timings = sources, client.budget, client.timings
        self._people, self._store, self._clock = people, people.store, client.timings.clock
        self._pipeline = Pipeline(sources, SharingSender(client.timings), people, people.index, self._clock)
        self._jobs = Jobs(people.store.texts, people.changed, client.timings)

    def search(self, text: str, deadline: float) -> Outcome | None:
        """None while the search runs, or when it failed."""

        def find(search: Search) -> Finding:
            # One word is seldom a title, and the hits of a search show who else bears it.
            titles = titles_for(text) if " " in text and written_in(text) == ENGLISH else []
            return search.by_titles({text: titles}).get(text) or search.by_words(text)

        return self._outcome(text, find, deadline)

    def seek(self, key: str, deadline: float) -> Outcome | None:
        """Look for an id that another host gave out."""
        text = f"\n{key}"  # No typed text has a line break, so this cannot clash with one.
        if not any(source.knows_by(keyed(key)) for source in self.sources):
            return Outcome()
        if (outcome := self._store.outcome(text)) and outcome.is_fresh(self._clock()):
            return outcome
        return self._outcome(text, lambda search: search.by_keys([keyed(key)])[0], deadline)

    def is_due(self, dossier: Dossier) -> bool:
        return bool(self._pipeline.due(dossier))

    def fetch(self, dossier: Dossier, needed: Collection[Part], deadline: float, *, again: bool = False) -> Dossier:
        """Start what is due, wait as long as it is worth it, and return what is known then."""
        # For cards that the packs settle, enough of the budget must be left for a name that they lack.
        if not (again or needed or dossier.has_records or self.budget.left() >= 2 * SMALL_BUDGET):
            return dossier

        def latest() -> Dossier:
            return self._people.dossier(dossier.id) or dossier

        job = self._jobs.start(f"fetch {dossier.id}", partial(self._fetch, dossier.id, needed, again=again))
        if job is None:
            return latest()
        timings, now = self._timings, self._clock()
        needs_sign = "statements" in self._pipeline.due(dossier) - dossier.unanswered and dossier.may_be_alive(now)
        anyway = timings.settled if "details" in dossier.missing else timings.sign_of_life if needs_sign else 0

        def until() -> float:
            is_needed = again or not latest().unanswered.isdisjoint(needed)
            return min(deadline, job.started + (timings.check if is_needed else anyway))

        self._jobs.wait(job, until)
        return latest()

    def trouble(self) -> Message:
        """Why a search has brought nothing."""
        if not self.budget.left():
            return message("search.budget_spent")
        states = {gate.last_seen.state for source in self.sources for gate in source.parts[first_part(source)].gates}
        if "throttled" in states:
            return message("search.paused")
        return message("search.unreachable" if "failing" in states else "search.running")

    def close(self) -> None:
        self._people.close()

    def _outcome(self, text: str, find: Callable[[Search], Finding], deadline: float) -> Outcome | None:
        asked_at, before, is_late = self._clock(), self._store.outcome(text), threading.Event()

        def work() -> bool:
            if self._store.outcome(text) != before:
                return True
            finding = find(Search(self._pipeline))
            if finding.search_failed and not (finding.profile or finding.candidates):
                return False
            self._store.save_outcome(text, Outcome.of(finding, self._clock()))
            if finding.profile and is_late.is_set():  # The check is gone, but the table will ask again.
                self._jobs.start(f"fetch {finding.profile.person.id}", partial(self._fetch, finding.profile.person.id))
            return True

        self._jobs.wait(self._jobs.start(f"search {text.casefold()}", work), lambda: deadline)
        is_late.set()
        outcome = self._store.outcome(text)
        return outcome if outcome and outcome.is_fresh(asked_at) else None

    def _fetch(self, person_id: str, needed: Collection[Part] = (), *, again: bool = False) -> bool:
        """Returns whether everything came."""
        pipeline, ids, authority = self._pipeline, [person_id], self._pipeline.authority
        self._people.dossier(person_id, reread=True)
        Search(pipeline).locate(ids)
        first = {first_part(authority)}
        pipeline.fetch(authority, ids, first, again=again)  # Before all else, since it knows today's titles.
        rest = [partial(pipeline.fetch, source, ids, PARTS - first, again=again) for source in pipeline.sources]
        if self.budget.left() >= SMALL_BUDGET:  # Side by side, so that one service that hangs holds up no other.
            for thread in list(map(beside, rest)):
                thread.join()
        else:
            for fetch in sorted(rest, key=lambda fetch: set(needed).isdisjoint(fetch.args[0].parts)):
                fetch()
        dossier = self._people.dossier(person_id)
        return not (dossier and pipeline.due(dossier))
