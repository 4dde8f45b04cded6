"""Wikidata as a source: a person's statements, what points at the person, and the details of the values."""

from collections.abc import Mapping, Sequence
from datetime import date

from verifier.errors import SourceUnavailableError
from verifier.people import Person, Profile
from verifier.people.record import Part, Record
from verifier.plan import Plan
from verifier.sources.action import ActionApi
from verifier.sources.gate import Client, Gate
from verifier.sources.source import EVERY_LANGUAGE, Hit, Supply
from verifier.sources.wikidata.api import PEOPLE_IN_A_REQUEST, Items
from verifier.sources.wikidata.crawl import Crawler
from verifier.sources.wikidata.details import Details, DetailsCache, Wanted, items_in, recalled, wanted_for
from verifier.sources.wikidata.entities import Entity
from verifier.sources.wikidata.graph import Graph
from verifier.sources.wikidata.queries import build_query
from verifier.sources.wikidata.query_service import QueryService
from verifier.sources.wikidata.records import entity_profile, fame_of, with_details
from verifier.sources.wikidata.rows import Rows

PEOPLE_IN_A_QUERY = 5

# Any person, trade and town would do for a probe: only the form of the replies is checked.
_PERSON, _TRADE, _TOWN = "Q937", "Q169470", "Q64"


class Wikidata:
    id, language, trust = "wikidata", EVERY_LANGUAGE, 2

    def __init__(self, client: Client, url: str, sparql: Sequence[str], plan: Plan, cache: DetailsCache) -> None:
        self._api, self._service = ActionApi(client, "Wikidata", url), QueryService(client, sparql)
        self.items = Items(self._api)
        self._crawler = Crawler(self.items, client.budget)
        self._plan, self._cache, self._clock = plan, cache, client.timings.clock
        self.gates: Sequence[Gate] = (self._api.gate, *self._service.gates)
        self.parts: Mapping[Part, Supply] = {
            "statements": Supply(PEOPLE_IN_A_REQUEST, [self._api.gate]),
            "links": Supply(PEOPLE_IN_A_QUERY, self._service.gates),
            "details": Supply(PEOPLE_IN_A_QUERY, self.gates),  # They come with the links, unless those fail.
        }

    def knows_by(self, person: Person) -> bool:
        return person.wikidata is not None

    def search(self, text: str) -> tuple[list[Hit], str]:
        counts = self.items.search(text).items()
        return [Hit(Profile(person=Person(id=q, name="", wikidata=q), fame=fame_of(count))) for q, count in counts], ""

    def fetch(self, part: Part, people: Sequence[Profile]) -> list[Hit]:
        if part == "statements":
            entities = self.items.people(filter(None, (each.person.wikidata for each in people)))
            return [self._hit(each.person.wikidata or "", entities) for each in people]
        records = {each.person.wikidata or "": record for each in people if (record := each.record_of(self.id))}
        found = {} if not records else self._links(records) if part == "links" else self._details(records)
        return [found.get(each.person.wikidata or "", Hit(answered=frozenset(self.parts))) for each in people]

    def fame(self, people: Sequence[Profile]) -> dict[str, int]:
        counts = self.items.sitelink_counts(each.person.wikidata or "" for each in people)
        return {each.person.id: fame_of(counts.get(each.person.wikidata or "", 0)) for each in people}

    def probe(self, gate: Gate) -> None:
        if gate is self._api.gate:
            self.items.labels([_PERSON])
        else:
            wanted = Wanted(set, {"article": {_PERSON}, "classes": {_TRADE}, "countries": {_TOWN}})
            Rows(self._service.select_at(gate, build_query(wanted, [_PERSON], self._plan.branches)))

    def close(self) -> None:
        self._api.close()

    def _hit(self, item: str, entities: Mapping[str, Entity]) -> Hit:
        if item not in entities:
            return Hit(answered=frozenset(self.parts))
        if not (profile := entity_profile(entities[item], self._plan, date.fromtimestamp(self._clock()))):
            return Hit(answered=frozenset(self.parts), is_person=False)
        if item != profile.person.id:  # It was merged into another.
            profile = profile.joined(Profile(person=Person(id=item, name="")))
        return Hit(profile, frozenset({"statements"}), is_person=True)

    def _links(self, records: Mapping[str, Record]) -> dict[str, Hit]:
        known, wanted = recalled(wanted_for(records.values(), self._plan), self._cache)
        rows = self._select(wanted, list(records))
        known = self._learn(known, wanted, rows.graph, whole=not rows.is_cut)
        hits = {}
        for item, record in records.items():
            links, is_whole = rows.links(item, self._plan.branches)
            record = with_details(record, known, self._plan, "cut" if rows.is_cut else "whole")
            record = record.with_links(links, "whole" if is_whole else "cut")
            hits[item] = Hit(_bare(item, record, fame_of(rows.sitelinks.get(item, 0))), frozenset({"links", "details"}))
        return hits

    def _details(self, records: Mapping[str, Record]) -> dict[str, Hit]:
        known, wanted = recalled(wanted_for(records.values(), self._plan), self._cache)
        if items_in(wanted) and self._service.is_working:
            rows = self._select(wanted)
            graph, is_whole, is_done = rows.graph, not rows.is_cut, True
        else:
            graph, is_whole = self._crawler.climb(wanted)
            is_done = is_whole
        known = self._learn(known, wanted, graph, whole=is_whole)
        hits = {}
        for item, record in records.items():
            if is_done or not record.has_whole("details"):
                record = with_details(record, known, self._plan, "whole" if is_whole else "cut")
            hits[item] = Hit(_bare(item, record), frozenset({"details"} if is_done else ()), goes_on=not is_done)
        return hits

    def _select(self, wanted: Wanted, people: Sequence[str] = ()) -> Rows:
        rows = Rows(self._service.select(build_query(wanted, people, self._plan.branches)))
        if rows.is_cut and len(people) > 1:
            raise SourceUnavailableError("The people have more values than one query brings.")
        return rows

    def _learn(self, known: dict[str, Details], wanted: Wanted, graph: Graph, *, whole: bool) -> dict[str, Details]:
        found = {item: known.get(item, Details()).read(item, wanted, graph) for item in items_in(wanted)}
        if whole and found:
            self._cache.save_details(found)
        return known | found


def _bare(item: str, record: Record, fame: int = 0) -> Profile:
    return Profile(person=Person(id=item, name="", wikidata=item), fame=fame, records=(record,))
