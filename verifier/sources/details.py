"""What is known about an item, whoever's value it is."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from verifier.model import Frozen
from verifier.people.record import NameKind, Record, Value
from verifier.plan import Plan
from verifier.sources.graph import Graph

NAME_ITEMS: dict[str, NameKind] = {"P734": "family", "P735": "given", "P53": "dynasty"}


class Details(Frozen):
    """`classes` and `countries` are None where they were not asked for."""

    label: str = ""
    article: bool = False
    classes: dict[str, int] | None = None
    broader: tuple[str, ...] = ()
    countries: tuple[str, ...] | None = None
    former_state: bool = False

    def put_on(self, value: Value, predicate: str, plan: Plan) -> Value:
        known: dict[str, object] = {"text": self.label or value.text}
        if predicate in plan.related:
            known["article"] = self.article
        if predicate in plan.classed and self.classes is not None:
            known |= {"classes": self.classes, "broader": self.broader}
        if predicate in plan.placed and self.countries is not None:
            known |= {"countries": self.countries, "former_state": self.former_state}
        return value.model_copy(update=known)


@dataclass
class Wanted:
    """Items by what must be found out about them. `labelled` holds them all."""

    labelled: set[str] = field(default_factory=set)
    classed: set[str] = field(default_factory=set)
    placed: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, records: Iterable[Record], plan: Plan) -> "Wanted":
        wanted = cls()
        for record in records:
            for predicate in record.statements.keys() & (plan.labelled | NAME_ITEMS.keys()):
                items = {value.item for value in record.values(predicate) if value.item}
                wanted.labelled |= items
                wanted.classed |= items if predicate in plan.classed else set()
                wanted.placed |= items if predicate in plan.placed else set()
        return wanted

    def is_met(self, item: str, details: Details) -> bool:
        return not (
            (item in self.classed and details.classes is None) or (item in self.placed and details.countries is None)
        )

    def without(self, items: Iterable[str]) -> "Wanted":
        left = self.labelled.difference(items)
        return Wanted(left, self.classed & left, self.placed & left)

    def read(self, graph: Graph) -> dict[str, Details]:
        return {item: self._details(item, graph) for item in self.labelled}

    def _details(self, item: str, graph: Graph) -> Details:
        state = graph.former_state(item) if item in self.placed else None
        return Details(
            label=graph.nodes[item].label,
            article=graph.nodes[item].article,
            classes=graph.classes(item) if item in self.classed else None,
            broader=graph.broader(item) if item in self.classed else (),
            countries=state.heartland if state else graph.countries(item) if item in self.placed else None,
            former_state=state is not None,
        )
