"""The graph without the query service: rounds of `wbgetentities`, each one step further up."""

import threading
from collections.abc import Mapping

from cachetools import TTLCache

from verifier.knowledge.countries import atlas
from verifier.sources.gate import Budget, NotSentError
from verifier.sources.terms import batches
from verifier.sources.wikidata.api import Items
from verifier.sources.wikidata.details import Wanted, items_in
from verifier.sources.wikidata.entities import Entity
from verifier.sources.wikidata.graph import COUNTRY, DISSOLVED, ISO_CODE, LOCATED_IN, UPWARD, Edge, Graph, Node

THINGS_IN_A_REQUEST = 30  # Cities are large, and a reply may take 8 MB.
RESERVE = 4
"""Requests that are left for the next name, once the values themselves are in."""


class Crawler:
    def __init__(self, items: Items, budget: Budget) -> None:
        self._items, self._budget = items, budget
        self._lock = threading.Lock()
        self._things: TTLCache[str, Node] = TTLCache(maxsize=3000, ttl=86_400)
        self._labels: TTLCache[str, Node] = TTLCache(maxsize=1000, ttl=86_400)

    def climb(self, wanted: Wanted) -> tuple[Graph, bool]:
        """One more round. Gives the graph so far, and whether it is whole."""
        graph, lacking = self._recall(wanted)
        unlabelled = items_in(wanted).difference(lacking, self._things, self._labels)
        if not unlabelled and items_in(wanted).isdisjoint(lacking):
            if not lacking:
                return graph, True
            if self._budget.left() <= RESERVE:
                raise NotSentError("The rest of the budget is kept for the next name.")
            lacking = lacking[:THINGS_IN_A_REQUEST]
        for batch in batches(lacking, THINGS_IN_A_REQUEST):
            self._keep(self._things, batch, self._items.things(batch))
        self._keep(self._labels, sorted(unlabelled), self._items.labels(sorted(unlabelled)))
        graph, lacking = self._recall(wanted)
        return graph, not lacking

    def _recall(self, wanted: Wanted) -> tuple[Graph, list[str]]:
        """The graph of all that earlier rounds have brought, and the items at its edge."""
        graph = Graph()
        with self._lock:
            graph.nodes.update({**self._labels, **self._things})
            loaded = set(self._things)
        needed = wanted["classes"] | wanted["countries"]
        for item in wanted["classes"]:
            needed |= graph.classes(item).keys()
        for item in wanted["countries"]:
            chain = [place for level in graph.chain(item) for place in level]
            needed |= {*chain, *(country for place in chain for country in graph.nodes[place].current(COUNTRY))}
        # A state's entity takes a megabyte, and the atlas has all that we would read in it.
        lacking = (item for item in needed - loaded if not (atlas().code_of(item) or atlas().former_state(item)))
        return graph, sorted(lacking)

    def _keep(self, seen: TTLCache[str, Node], asked: list[str], entities: Mapping[str, Entity]) -> None:
        with self._lock:
            seen.update({item: _node(entities[item]) if item in entities else Node() for item in asked})


def _node(entity: Entity) -> Node:
    codes = [value.text for claim in entity.best(ISO_CODE) if (value := claim.mainsnak.read())]
    labels = {language: term.value for language, term in entity.labels.items()}
    node = Node(labels, entity.title is not None, next(iter(codes), None), bool(entity.best(DISSOLVED)))
    for prop in (*UPWARD, LOCATED_IN, COUNTRY):
        of_place = prop in (LOCATED_IN, COUNTRY)
        for claim in entity.standing(prop) if of_place else entity.best(prop):
            if (value := claim.mainsnak.read()) and value.item:
                edge = Edge(value.item, claim.rank == "preferred", of_place and claim.has_ended)
                node.edges.setdefault(prop, []).append(edge)
    return node
