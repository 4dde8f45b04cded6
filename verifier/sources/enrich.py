"""Adding `details` and `links` to Wikidata records, for one person or for many."""

from collections.abc import Iterator, Mapping
from typing import Protocol

from verifier.people.record import Coverage, Record
from verifier.plan import Plan
from verifier.sources.crawl import Crawler
from verifier.sources.details import Details, Wanted
from verifier.sources.queries import build_query
from verifier.sources.records import with_details, with_links
from verifier.sources.rows import Answer
from verifier.sources.sparql import QueryService
from verifier.sources.terms import batches

PEOPLE_IN_A_QUERY = 5


class ItemCache(Protocol):
    """Details that were fetched whole, shared by everybody whose values they are."""

    def recall(self, item: str) -> Details | None: ...

    def keep(self, details: Mapping[str, Details]) -> None: ...


class Enricher:
    def __init__(self, service: QueryService, crawler: Crawler, items: ItemCache, plan: Plan) -> None:
        self._service, self._crawler, self._items, self._plan = service, crawler, items, plan

    def by_query(
        self, records: Mapping[str, Record], *, links: bool = True
    ) -> Iterator[tuple[str, Record, int | None]]:
        """Takes records by item id. Gives each id with its fuller record and, with the links, its sitelink count."""
        for people in batches(records, PEOPLE_IN_A_QUERY):
            known, wanted = self._split(Wanted.of((records[person] for person in people), self._plan))
            if not (links or wanted.labelled):
                yield from ((one, with_details(records[one], known, self._plan, "whole"), None) for one in people)
                continue
            answer = Answer(self._service.select(build_query(wanted, people if links else (), self._plan.branches)))
            found = wanted.read(answer.graph)
            if not answer.is_cut:
                self._items.keep(found)
            for person in people:
                record = with_details(records[person], known | found, self._plan, _coverage(not answer.is_cut))
                if links:
                    linked, whole = answer.links(person, self._plan.branches)
                    record = with_links(record, linked, _coverage(whole))
                yield person, record, answer.sitelinks.get(person)

    def by_entities(self, record: Record) -> Iterator[Record]:
        """The details without the query service. Each record is fuller than the one before."""
        known, wanted = self._split(Wanted.of([record], self._plan))
        for graph, whole in self._crawler.crawl(wanted):
            found = wanted.read(graph)
            if whole:
                self._items.keep(found)
            yield with_details(record, known | found, self._plan, _coverage(whole))

    def _split(self, wanted: Wanted) -> tuple[dict[str, Details], Wanted]:
        cached = {item: details for item in wanted.labelled if (details := self._items.recall(item))}
        known = {item: details for item, details in cached.items() if wanted.is_met(item, details)}
        left = wanted.without(known)
        # An item that is asked for again must not lose what somebody else needed of it.
        left.classed |= {item for item in cached.keys() - known if cached[item].classes is not None}
        left.placed |= {item for item in cached.keys() - known if cached[item].countries is not None}
        return known, left


def _coverage(whole: bool) -> Coverage:
    return "whole" if whole else "cut"
