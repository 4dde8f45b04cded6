"""Fetching the parts of one person's profile that are due. Each is published as it arrives."""

import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace

from verifier.errors import SourceUnavailableError
from verifier.lookup.freshness import OF_WIKIDATA, OF_WIKIPEDIA, PARTS
from verifier.lookup.hits import Hit, HitReader
from verifier.lookup.identity import without_taken_id
from verifier.lookup.jobs import Job
from verifier.lookup.library import Known, Library
from verifier.lookup.locate import locate
from verifier.lookup.renewal import with_hit, with_record
from verifier.lookup.shelf import Dossier
from verifier.people import Profile, page_key
from verifier.people.record import Part, Record, Source
from verifier.sources.gate import NotSentError
from verifier.sources.profiles import fame_of
from verifier.sources.records import wikipedia_record, with_text
from verifier.sources.upstream import Upstream

SMALL_BUDGET = 4


class Fetch:
    def __init__(self, known: Known, parts: Collection[Part], library: Library, upstream: Upstream, job: Job) -> None:
        self._known, self._library, self._upstream, self._job = known, library, upstream, job
        self._dossier = known.dossier.model_copy(update={"picked": True})
        self._due = set(parts)
        self._asked_statements = False
        self._clock = library.shelf.clock
        self._lock = threading.Lock()

    def run(self, needed: Collection[Part]) -> bool:
        """Returns whether everything came. On a small budget the `needed` parts go first."""
        if not (self._dossier.profile.person.wikidata or self._dossier.profile.records):
            _attempt(self._locate)
        person = self._dossier.profile.person
        if not (person.wikidata or self._dossier.profile.records):
            return not self._due
        if self._due >= {"statements", "categories"} and not self._asked_statements:
            _attempt(self._statements)  # First, since the item knows the article's title of today.
        if self._upstream.budget.left() >= SMALL_BUDGET:
            # Side by side, so that one service that hangs does not hold up the other.
            beside = self._job.beside(self._from_wikipedia)
            self._from_wikidata()
            beside.join()
        else:
            sides = [self._from_wikidata, self._from_wikipedia]
            for side in reversed(sides) if needed and OF_WIKIDATA.isdisjoint(needed) else sides:
                side()
        return not self._due

    def _locate(self) -> None:
        self._asked_statements = True
        if hit := locate(self._known.profile, self._upstream, self._library.shelf.today()):
            self._take(replace(hit, profile=without_taken_id(hit.profile, self._library.index, self._known.profile)))
        else:
            self._publish(lambda dossier: dossier.model_copy(update={"absent_at": self._clock()}), set(self._due))

    def _from_wikidata(self) -> None:
        if "statements" in self._due and not self._asked_statements:
            _attempt(self._statements)
        if self._due & {"details", "links"} and self._record("wikidata"):
            _attempt(self._details_and_links)
        elif self._due & {"details", "links"} and "statements" not in self._due:
            self._settle(OF_WIKIDATA)

    def _from_wikipedia(self) -> None:
        if not self._dossier.profile.person.wikipedia:
            if self._due & OF_WIKIPEDIA and "statements" not in self._due:
                self._settle(OF_WIKIPEDIA)
            return
        if "categories" in self._due:
            _attempt(self._categories)
        if "text" in self._due and self._record("wikipedia"):
            _attempt(self._text)
        elif "text" in self._due and "categories" not in self._due:
            self._settle(OF_WIKIPEDIA)

    def _statements(self) -> None:
        self._asked_statements = True
        item = self._dossier.profile.person.wikidata or ""
        if hits := HitReader(self._upstream, self._library.shelf.today()).of_items([item]):
            self._take(hits[0])
        else:
            self._settle(OF_WIKIDATA)

    def _details_and_links(self) -> None:
        try:
            self._query(links="links" in self._due)
        except SourceUnavailableError as error:
            if "details" not in self._due:
                raise
            record = self._record("wikidata")
            assert record
            if "details" not in self._dossier.fetched and not self._dossier.crawled:
                for fuller in self._upstream.enricher.by_entities(record):
                    self._put(fuller, {"details"} if fuller.has_whole("details") else set())
                self._publish(lambda dossier: dossier.model_copy(update={"crawled": True}), ())
            elif "links" in self._due and not isinstance(error, NotSentError):
                self._query(links=False)  # The links of somebody very famous may be what made it fail.

    def _query(self, *, links: bool) -> None:
        record, item = self._record("wikidata"), self._dossier.profile.person.wikidata
        assert record
        assert item
        for _, fuller, sitelinks in self._upstream.enricher.by_query({item: record}, links=links):
            self._put(fuller, {"details", "links"} if links else {"details"}, fame=fame_of(sitelinks or 0))

    def _categories(self) -> None:
        person = self._dossier.profile.person
        page = self._upstream.wikipedia.by_titles([person.wikipedia or ""]).get(person.wikipedia or "")
        # The title may have passed to a namesake, or become a redirect to a list or a band.
        if page is None or not (page.item in person.all_keys or page_key(page.pageid) in person.all_keys):
            self._settle(OF_WIKIPEDIA)
            return
        found = person.model_copy(update={"wikipedia": page.title, "keys": (*person.keys, page_key(page.pageid))})
        self._take(
            Hit(
                Profile(person=found, records=(wikipedia_record(page, self._library.shelf.today()),)),
                frozenset({"categories"}),
            )
        )

    def _text(self) -> None:
        text = self._upstream.articles.text(self._dossier.profile.person.wikipedia or "")
        record = self._record("wikipedia")
        assert record
        self._put(with_text(record, text), {"text"})

    def _take(self, hit: Hit) -> None:
        self._publish(lambda dossier: with_hit(dossier, hit, self._clock()), hit.answered)
        with self._lock:
            self._due.update(PARTS - self._dossier.fetched.keys())

    def _put(self, record: Record, parts: set[Part], *, fame: int = 0) -> None:
        def change(dossier: Dossier) -> Dossier:
            dossier = with_record(dossier, record, parts, self._clock())
            profile = dossier.profile.model_copy(update={"fame": max(fame, dossier.profile.fame)})
            return dossier.model_copy(update={"profile": profile})

        self._publish(change, parts)

    def _settle(self, parts: Collection[Part]) -> None:
        """Upstream has answered that there is nothing. What it gave before is kept."""
        times = dict.fromkeys(parts, self._clock())
        self._publish(lambda dossier: dossier.model_copy(update={"fetched": dossier.fetched | times}), parts)

    def _publish(self, change: Callable[[Dossier], Dossier], parts: Collection[Part]) -> None:
        with self._lock, self._job.publishing():
            self._dossier = change(self._dossier)
            self._due.difference_update(parts)
            self._library.save(self._dossier)

    def _record(self, source: Source) -> Record | None:
        return next((record for record in self._dossier.profile.records if record.source == source), None)


def _attempt(step: Callable[[], None]) -> None:
    # The gate has logged it, and the part stays due.
    with suppress(SourceUnavailableError):
        step()
