"""The searches and fetches that a look-up can start, and how long a check waits for them."""

from verifier.errors import SourceUnavailableError
from verifier.finding import Needs
from verifier.lookup.fetch import SMALL_BUDGET, Fetch
from verifier.lookup.freshness import PARTS, may_be_alive
from verifier.lookup.hits import Hit, HitReader
from verifier.lookup.identity import adopted
from verifier.lookup.jobs import RETRY_PAUSE, Job, Jobs
from verifier.lookup.library import Known, Library
from verifier.lookup.locate import page_id_of
from verifier.lookup.lookup import LONGEST_WAIT
from verifier.lookup.renewal import with_hit
from verifier.lookup.search import Search
from verifier.lookup.shelf import Dossier, Searched
from verifier.sources.terms import is_item
from verifier.sources.upstream import Upstream

WHEN_SETTLED = 2.0
"""Seconds for a first fetch once the cards are settled: what is still to come could contradict the packs."""
FOR_A_SIGN_OF_LIFE = 1.0


class Online:
    """Deadlines are on the `time.monotonic` clock."""

    def __init__(self, library: Library, upstream: Upstream, retry_pause: float = RETRY_PAUSE) -> None:
        self.upstream = upstream
        self._library, self._shelf = library, library.shelf
        self._jobs = Jobs(library.shelf, retry_pause)

    def search(self, text: str, needs: Needs, deadline: float) -> Searched | None:
        """None while the search runs, or when it failed."""
        asked_at = self._shelf.clock()
        before = self._shelf.searched(text)

        def work(job: Job) -> bool:
            return self._shelf.searched(text) != before or self._search(text, needs, job)

        self._jobs.wait(self._jobs.start(f"search {text.casefold()}", work), lambda: deadline)
        searched = self._shelf.searched(text)
        return searched if searched and searched.is_fresh(asked_at) else None

    def seek(self, key: str, deadline: float) -> bool:
        """Look for an id that another host gave out. Returns whether upstream has answered."""
        page_id = page_id_of(key)
        if not (page_id or is_item(key)):
            return True
        searched = self._shelf.searched(f"\n{key}")
        if searched and searched.is_fresh(self._shelf.clock()):
            return True

        def work(job: Job) -> bool:
            reader = HitReader(self.upstream, self._shelf.today())
            try:
                hits = reader.of_pages(self.upstream.wikipedia.by_ids([page_id])) if page_id else reader.of_items([key])
            except SourceUnavailableError:
                return False
            with job.publishing():
                for hit in hits:
                    self._keep(Hit(adopted(hit.profile, self._library.index), hit.answered), picked=True)
                if not reader.failed:  # No typed text has a line break, so this cannot clash with one.
                    self._shelf.save_search(f"\n{key}", Searched(at=self._shelf.clock()))
            return not reader.failed

        self._jobs.wait(self._jobs.start(f"seek {key}", work), lambda: deadline)
        return self._shelf.searched(f"\n{key}") != searched

    def fetch(self, known: Known, needs: Needs, deadline: float, *, again: bool = False) -> Known:
        """Start what is due, wait as long as it is worth it, and return what is known then."""
        person_id = known.profile.person.id
        if not (
            again or known.dossier.profile.records or self._can_spare_a_fetch() or needs(known.profile, known.missing)
        ):
            return known
        job = self._start_fetch(person_id, needs, again=again)
        if job is None:
            return self._library.known(person_id) or known
        is_first = "details" in known.missing and not known.dossier.crawled
        now = self._shelf.clock()
        needs_sign = "statements" in known.due(now) - known.missing and may_be_alive(known.profile, now)
        patience = WHEN_SETTLED if is_first else FOR_A_SIGN_OF_LIFE if needs_sign else 0

        def until() -> float:
            latest = self._library.known(person_id) or known
            if again or (latest.missing and not latest.missing.isdisjoint(needs(latest.profile, latest.missing))):
                return min(deadline, job.started + LONGEST_WAIT)
            return min(deadline, job.started + patience)

        self._jobs.wait(job, until)
        return self._library.known(person_id) or known

    def trouble(self) -> str:
        """Why a search has brought nothing, as a clause."""
        if not self.upstream.budget.left():
            return "this minute's requests to Wikimedia are used up"
        states = {gate.last_seen.state for gate in self.upstream.gates if gate not in self.upstream.query_service.gates}
        if "throttled" in states:
            return "Wikimedia asks for a pause"
        return "Wikimedia cannot be reached" if "failing" in states else "the search is still running"

    def close(self) -> None:
        self._jobs.close()
        self.upstream.close()

    def _can_spare_a_fetch(self) -> bool:
        """For cards that the packs have settled. Enough must be left for a name that they lack."""
        return self.upstream.budget.left() >= 2 * SMALL_BUDGET

    def _start_fetch(self, person_id: str, needs: Needs, *, again: bool = False) -> Job | None:
        def work(job: Job) -> bool:
            known = self._library.known(person_id, reread=True)
            if not known or not (parts := PARTS if again else known.due(self._shelf.clock())):
                return True
            return Fetch(known, parts, self._library, self.upstream, job).run(needs(known.profile, known.missing))

        return self._jobs.start(f"fetch {person_id}", work)

    def _search(self, text: str, needs: Needs, job: Job) -> bool:
        search = Search(text, self.upstream, self._library.index, self._shelf.today())
        resolution = search.run()
        picked = resolution.profile.person if resolution.profile else None
        people = (picked,) if picked else resolution.candidates
        hits = [hit for hit in search.hits if any(map(hit.profile.person.is_same, people))]
        if search.failed and not (hits and (resolution.exact or len(resolution.candidates) > 1)):
            return False
        now = self._shelf.clock()
        searched = Searched(
            at=now, person=picked.id if picked else None, candidates=resolution.candidates, partial=search.failed
        )
        with job.publishing():
            for hit in hits:
                self._keep(hit, picked=picked is not None)
            self._shelf.save_search(text, searched)
        if picked:
            self._start_fetch(picked.id, needs)
        return True

    def _keep(self, hit: Hit, *, picked: bool) -> None:
        person = hit.profile.person
        known = self._library.known(person.id, reread=True)
        dossier = known.dossier if known else self._shelf.dossier_of(person)
        picked = picked or bool(dossier and dossier.picked and dossier.profile.records)
        dossier = dossier or Dossier(profile=hit.profile.model_copy(update={"records": ()}))
        self._library.save(with_hit(dossier, hit, self._shelf.clock()).model_copy(update={"picked": picked}))
