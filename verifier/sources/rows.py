"""Reading the rows of our query into a graph and the links."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from verifier.errors import SourceUnavailableError
from verifier.people.record import Value
from verifier.plan import Branch
from verifier.sources.entities import ENGLISH
from verifier.sources.graph import INSTANCE_OF, ISO_CODE, PART_OF, Edge, Graph
from verifier.sources.queries import (
    ARTICLE,
    COUNT,
    END,
    LINK,
    MOST_LINKS,
    MOST_ROWS,
    MOST_SCANNED,
    SITELINKS,
    branch_kind,
)
from verifier.sources.sparql import Row
from verifier.sources.terms import is_item

_ENTITY = "http://www.wikidata.org/entity/"


class Answer:
    def __init__(self, rows: Sequence[Row]) -> None:
        kinds = Counter(row.get("k") for row in rows)
        if END not in kinds:
            raise SourceUnavailableError("The reply does not answer the query.")
        self.is_cut = max(kinds.values()) >= MOST_ROWS
        self.graph = Graph()
        self.sitelinks: dict[str, int] = {}
        self._linked: defaultdict[str, set[str]] = defaultdict(set)
        self._counts = {row.get("k"): _number(row.get("o", "")) for row in rows if "s" not in row}
        for row in rows:
            if item := _item(row.get("s", "")):
                self._take(item, row)

    def links(self, person: str, branches: Sequence[Branch]) -> tuple[dict[str, tuple[Value, ...]], bool]:
        """What points at the person, by predicate, and whether that is all."""
        found = {
            branch.predicate: sorted(self._linked[branch_kind(LINK, person, branch)], key=lambda item: int(item[1:]))
            for branch in branches
        }
        links = {predicate: tuple(map(self._value, items[:MOST_LINKS])) for predicate, items in found.items() if items}
        all_scanned = all(
            self._counts.get(branch_kind(COUNT, person, branch), 0) <= MOST_SCANNED for branch in branches
        )
        return links, not self.is_cut and all_scanned and all(len(items) <= MOST_LINKS for items in found.values())

    def _value(self, item: str) -> Value:
        graph = self.graph
        return Value(item=item, text=graph.nodes[item].label, classes=graph.classes(item), broader=graph.broader(item))

    def _take(self, item: str, row: Row) -> None:
        node, kind, value = self.graph.nodes[item], row.get("k", "").partition(" ")[0], row.get("o", "")
        if kind == LINK:
            self._take_link(item, row)
        elif kind in ENGLISH:
            node.label = value if kind == "en" else node.label or value
        elif kind == ARTICLE:
            node.article = True
        elif kind == SITELINKS:
            self.sitelinks[item] = _number(value)
        elif kind == ISO_CODE:
            node.code, node.dissolved = value, "end" in row
        elif (target := _item(value)) and not row.get("rank", "").endswith("#DeprecatedRank"):
            edge = Edge(target, preferred=row.get("rank", "").endswith("#PreferredRank"), ended="end" in row)
            node.edges.setdefault(kind, []).append(edge)

    def _take_link(self, item: str, row: Row) -> None:
        self._linked[row["k"]].add(item)
        node = self.graph.nodes[item]
        node.label = row.get("en") or row.get("mul") or node.label
        if its_class := _item(row.get("o", "")):
            node.edges.setdefault(INSTANCE_OF, []).append(Edge(its_class))
            above = self.graph.nodes[its_class]
            above.label = row.get("class") or above.label
            if whole := _item(row.get("whole", "")):
                above.edges.setdefault(PART_OF, []).append(Edge(whole))


def _number(text: str) -> int:
    return int(text[:6]) if text.isdecimal() else 0


def _item(iri: str) -> str | None:
    """None for an unknown value, a lexeme or a property."""
    item = iri.removeprefix(_ENTITY)
    return item if is_item(item) else None
