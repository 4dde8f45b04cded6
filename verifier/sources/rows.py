"""Reading the rows of our query into a graph and the links."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from verifier.errors import SourceUnavailableError
from verifier.plan import Branch
from verifier.records import Value
from verifier.sources.entities import ENGLISH
from verifier.sources.graph import INSTANCE_OF, ISO_CODE, Edge, Graph
from verifier.sources.queries import ARTICLE, END, LINK, MOST_LINKS, MOST_ROWS, SITELINKS, link_kind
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
        for row in rows:
            if item := _item(row.get("s", "")):
                self._take(item, row)

    def links(self, person: str, branches: Sequence[Branch]) -> tuple[dict[str, tuple[Value, ...]], bool]:
        """What points at the person, by predicate, and whether that is all."""
        # Low ids are the old items, which tend to be the well-known ones.
        found = {
            branch.predicate: sorted(self._linked[link_kind(person, branch)], key=lambda item: int(item[1:]))
            for branch in branches
        }
        links = {predicate: tuple(map(self._value, items[:MOST_LINKS])) for predicate, items in found.items() if items}
        return links, not self.is_cut and all(len(items) <= MOST_LINKS for items in found.values())

    def _value(self, item: str) -> Value:
        graph = self.graph
        return Value(item=item, text=graph.nodes[item].label, classes=graph.classes(item), broader=graph.broader(item))

    def _take(self, item: str, row: Row) -> None:
        node, kind, value = self.graph.nodes[item], row.get("k", ""), row.get("o", "")
        if kind.startswith(LINK):
            self._linked[kind].add(item)
            node.label = row.get("en") or row.get("mul") or node.label
            kind = INSTANCE_OF
        if kind in ENGLISH:
            node.label = value if kind == "en" else node.label or value
        elif kind == ARTICLE:
            node.article = True
        elif kind == SITELINKS and value.isdecimal():
            self.sitelinks[item] = int(value[:6])
        elif kind == ISO_CODE:
            node.code, node.dissolved = value, "end" in row
        elif (target := _item(value)) and not row.get("rank", "").endswith("#DeprecatedRank"):
            edge = Edge(target, preferred=row.get("rank", "").endswith("#PreferredRank"), ended="end" in row)
            node.edges.setdefault(kind, []).append(edge)


def _item(iri: str) -> str | None:
    """None for an unknown value, a lexeme or a property."""
    item = iri.removeprefix(_ENTITY)
    return item if is_item(item) else None
