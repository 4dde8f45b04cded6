"""What is known about an item, whoever's value it is. It is the same for everybody, and so is kept across people."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, Protocol, Self

from verifier.model import Frozen
from verifier.people.record import NAME_ITEMS, Record, Value
from verifier.plan import Plan
from verifier.sources.wikidata.entities import IN_ENGLISH
from verifier.sources.wikidata.graph import Graph

Aspect = Literal["local_labels", "article", "classes", "countries"]
Wanted = defaultdict[Aspect, set[str]]
"""Items by what must be found out about them."""


class Details(Frozen):
    """An aspect is None where it was not asked for."""

    label: str = ""
    local_labels: dict[str, str] | None = None
    article: bool | None = None
    classes: dict[str, int] | None = None
    broader: tuple[str, ...] = ()
    countries: tuple[str, ...] | None = None
    former_state: bool = False

    def read(self, item: str, wanted: Wanted, graph: Graph) -> Self:
        """With the wanted aspects of the item, from the graph."""
        node = graph.nodes[item]
        local = {language: label for language, label in node.labels.items() if language not in IN_ENGLISH}
        found: dict[str, object] = {"label": node.label, "local_labels": local}
        if item in wanted["article"]:
            found["article"] = node.article
        if item in wanted["classes"]:
            found |= {"classes": graph.classes(item), "broader": graph.broader(item)}
        if item in wanted["countries"]:
            state = graph.former_state(item)
            found |= {
                "countries": state.heartland if state else graph.countries(item),
                "former_state": state is not None,
            }
        return self.model_copy(update=found)

    def put_on(self, value: Value, predicate: str, plan: Plan) -> Value:
        known: dict[str, object] = {"text": self.label or value.text, "local_texts": self.local_labels or {}}
        if predicate in plan.related:
            known["article"] = self.article
        if predicate in plan.classed and self.classes is not None:
            known |= {"classes": self.classes, "broader": self.broader}
        if predicate in plan.placed and self.countries is not None:
            known |= {"countries": self.countries, "former_state": self.former_state}
        return value.model_copy(update=known)


class DetailsCache(Protocol):
    def details(self, item: str) -> Details | None: ...

    def save_details(self, details: Mapping[str, Details]) -> None: ...


def wanted_for(records: Iterable[Record], plan: Plan) -> Wanted:
    predicates: dict[Aspect, frozenset[str]] = {
        "local_labels": plan.labelled.union(NAME_ITEMS),
        "article": plan.related,
        "classes": plan.classed,
        "countries": plan.placed,
    }
    wanted = Wanted(set)
    for record in records:
        for aspect, some in predicates.items():
            wanted[aspect] |= {value.item for value in record.values(*some) if value.item}
    return wanted


def items_in(wanted: Wanted) -> set[str]:
    return set().union(*wanted.values())


def recalled(wanted: Wanted, cache: DetailsCache) -> tuple[dict[str, Details], Wanted]:
    """What the cache has, and what is still wanted."""
    known = {item: details for item in items_in(wanted) if (details := cache.details(item))}
    left = Wanted(set)
    for aspect, items in wanted.items():
        left[aspect] = {item for item in items if getattr(known.get(item), aspect, None) is None}
    return known, left
