"""The graph without the query service: a few rounds of `wbgetentities`, each one step further up."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping

from cachetools import TTLCache

from verifier.knowledge.countries import atlas
from verifier.sources.details import Wanted
from verifier.sources.entities import Entity
from verifier.sources.gate import Budget, NotSentError
from verifier.sources.graph import CLASS_STEPS, COUNTRY, DISSOLVED, ISO_CODE, LOCATED_IN, Edge, Graph, Node
from verifier.sources.terms import batches
from verifier.sources.wikidata import IDS_IN_A_REQUEST, Wikidata

MOST_REQUESTS = 8
THINGS_IN_A_REQUEST = 30  # Cities are large, and a reply may take 8 MB.
RESERVE = 4
"""Requests that are left for the next name, once the values themselves are in."""

_Ask = Callable[[list[str]], Mapping[str, Entity]]


class Crawler:
    def __init__(self, wikidata: Wikidata, budget: Budget) -> None:
        self._wikidata, self._budget = wikidata, budget
        self._lock = threading.Lock()
        self._things: TTLCache[str, Node] = TTLCache(maxsize=3000, ttl=86_400)
        self._labels: TTLCache[str, Node] = TTLCache(maxsize=1000, ttl=86_400)

    def crawl(self, wanted: Wanted) -> Iterator[tuple[Graph, bool]]:
        """The graph after each round, and whether it is whole. Raises an error where going on later could add more."""
        graph, loaded = Graph(), set[str]()
        frontier = self._recall(wanted, graph, loaded)
        unlabelled = wanted.labelled.difference(loaded, frontier)
        unlabelled -= self._copy(self._labels, unlabelled, graph)
        riders = {item for item in unlabelled if not _is_state(item)}
        if frontier and len(frontier) + len(riders) <= THINGS_IN_A_REQUEST:
            frontier, unlabelled = [*frontier, *sorted(riders)], unlabelled - riders
        requests = self._load(self._wikidata.things, batches(frontier, THINGS_IN_A_REQUEST), self._things, graph)
        requests += self._load(
            self._wikidata.labels, batches(sorted(unlabelled), IDS_IN_A_REQUEST), self._labels, graph
        )
        while True:
            loaded.update(frontier)
            frontier = self._recall(wanted, graph, loaded)
            yield graph, not frontier
            if not frontier or requests >= MOST_REQUESTS:
                return
            if self._budget.left() <= RESERVE:
                raise NotSentError("The rest of the budget is kept for the next name.")
            frontier = frontier[: THINGS_IN_A_REQUEST * (MOST_REQUESTS - requests)]
            requests += self._load(self._wikidata.things, batches(frontier, THINGS_IN_A_REQUEST), self._things, graph)

    def _recall(self, wanted: Wanted, graph: Graph, loaded: set[str]) -> list[str]:
        """Climb as far as earlier crawls lead, so that one request serves several steps. Returns what is lacking."""
        while known := self._copy(self._things, frontier := self._frontier(wanted, graph, loaded), graph):
            loaded |= known
        return frontier

    def _copy(self, seen: Mapping[str, Node], items: Iterable[str], graph: Graph) -> set[str]:
        """Put those that have been seen into the graph, and return them."""
        with self._lock:
            known = {item: node for item in items if (node := seen.get(item))}
        graph.nodes.update(known)
        return set(known)

    def _frontier(self, wanted: Wanted, graph: Graph, loaded: set[str]) -> list[str]:
        needed = wanted.classed | wanted.placed
        for item in wanted.classed:
            needed |= {above for above, distance in graph.classes(item).items() if distance < len(CLASS_STEPS)}
        for item in wanted.placed:
            chain = [place for level in graph.chain(item) for place in level]
            needed |= {*chain, *(country for place in chain for country in graph.nodes[place].current(COUNTRY))}
        return sorted(item for item in needed - loaded if not _is_state(item))

    def _load(self, ask: _Ask, asked: Iterable[list[str]], seen: TTLCache[str, Node], graph: Graph) -> int:
        """Returns the number of requests that it took."""
        requests = 0
        for batch in asked:
            entities = ask(batch)
            nodes = {item: _node(entities[item]) if item in entities else Node() for item in batch}
            graph.nodes.update(nodes)
            with self._lock:
                seen.update(nodes)
            requests += 1
        return requests


def _is_state(item: str) -> bool:
    """A state's entity takes a megabyte, and the atlas has all that we would read in it."""
    return bool(atlas().code_of(item) or atlas().former_state(item))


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
