"""The graph without the query service: a few rounds of `wbgetentities`, each one step further up."""

import threading
from collections.abc import Iterator

from cachetools import TTLCache

from verifier.errors import SourceUnavailableError
from verifier.knowledge.countries import atlas
from verifier.sources.details import Wanted
from verifier.sources.entities import Entity
from verifier.sources.gate import Budget
from verifier.sources.graph import CLASS_STEPS, COUNTRY, DISSOLVED, ISO_CODE, LOCATED_IN, Edge, Graph, Node
from verifier.sources.terms import batches
from verifier.sources.wikidata import IDS_IN_A_REQUEST, Wikidata

MOST_REQUESTS = 8
THINGS_IN_A_REQUEST = 30  # Cities are large, and a reply may take 8 MB.
RESERVE = 4
"""Requests that are left for the next name, once the values themselves are in."""


class Crawler:
    def __init__(self, wikidata: Wikidata, budget: Budget) -> None:
        self._wikidata, self._budget = wikidata, budget
        self._lock = threading.Lock()
        self._seen: TTLCache[str, Node] = TTLCache(maxsize=3000, ttl=86_400)

    def crawl(self, wanted: Wanted) -> Iterator[tuple[Graph, bool]]:
        """The graph after each round, and whether it is whole. Only a failure in the first round is raised."""
        graph, loaded = Graph(), set[str]()
        requests = 0
        frontier = self._frontier(wanted, graph, loaded)
        requests += self._load(frontier, graph, loaded)
        for batch in batches(sorted(wanted.labelled - loaded), IDS_IN_A_REQUEST):
            graph.nodes.update({item: _node(entity) for item, entity in self._wikidata.labels(batch).items()})
            requests += 1
        while True:
            frontier = self._frontier(wanted, graph, loaded)
            yield graph, not frontier
            if not frontier or requests >= MOST_REQUESTS or self._budget.left() <= RESERVE:
                return
            try:
                requests += self._load(frontier[: THINGS_IN_A_REQUEST * (MOST_REQUESTS - requests)], graph, loaded)
            except SourceUnavailableError:
                return

    def _frontier(self, wanted: Wanted, graph: Graph, loaded: set[str]) -> list[str]:
        needed = wanted.classed | wanted.placed
        for item in wanted.classed:
            needed |= {above for above, distance in graph.classes(item).items() if distance < len(CLASS_STEPS)}
        for item in wanted.placed:
            chain = [place for level in graph.chain(item) for place in level]
            needed |= {*chain, *(country for place in chain for country in graph.nodes[place].current(COUNTRY))}
        # A state's entity takes a megabyte, and the atlas has all that we would read in it.
        return sorted(item for item in needed - loaded if not (atlas().code_of(item) or atlas().former_state(item)))

    def _load(self, items: list[str], graph: Graph, loaded: set[str]) -> int:
        """Returns the number of requests that it took."""
        with self._lock:
            known = {item: node for item in items if (node := self._seen.get(item))}
        asked = list(batches((item for item in items if item not in known), THINGS_IN_A_REQUEST))
        for batch in asked:
            entities = self._wikidata.things(batch)
            nodes = {item: _node(entities[item]) if item in entities else Node() for item in batch}
            known |= nodes
            with self._lock:
                self._seen.update(nodes)
        graph.nodes.update(known)
        loaded.update(items)
        return len(asked)


def _node(entity: Entity) -> Node:
    codes = [value.text for claim in entity.best(ISO_CODE) if (value := claim.mainsnak.read())]
    node = Node(entity.label, entity.title is not None, next(iter(codes), None), bool(entity.best(DISSOLVED)))
    for prop in (*CLASS_STEPS[0], LOCATED_IN, COUNTRY):
        of_place = prop in (LOCATED_IN, COUNTRY)
        for claim in entity.standing(prop) if of_place else entity.best(prop):
            if (value := claim.mainsnak.read()) and value.item:
                edge = Edge(value.item, claim.rank == "preferred", of_place and claim.has_ended)
                node.edges.setdefault(prop, []).append(edge)
    return node
