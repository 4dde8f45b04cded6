"""Reading the rows of our query into a graph and the links."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from verifier.errors import SourceUnavailableError
from verifier.knowledge import properties
from verifier.people.record import Value
from verifier.plan import Branch
from verifier.sources.terms import is_item
from verifier.sources.wikidata import queries
from verifier.sources.wikidata.entities import label_languages, other_languages
from verifier.sources.wikidata.graph import INSTANCE_OF, ISO_CODE, PART_OF, SUBCLASS_OF, Edge, Graph
from verifier.sources.wikidata.query_service import Row

_OF_LINKS = {queries.LINK: INSTANCE_OF, queries.ABOVE: PART_OF}
"""The branches about links, with the property that their ?o stands for."""


class Rows:
    def __init__(self, rows: Sequence[Row]) -> None:
        if not any(row.get("k") == queries.END for row in rows):
            raise SourceUnavailableError("The reply does not answer the query.")
        # Apart, so that a link's classes do not depend on what the cache lacked.
        self.graph, self._link_graph = Graph(), Graph()
        self.sitelinks: dict[str, int] = {}
        self._subjects: defaultdict[str, set[str]] = defaultdict(set)
        self._languages = {queries.label_variable(language): language for language in label_languages()}
        for row in rows:
            self._subjects[row.get("of") or row.get("k", "")].add(row.get("s", ""))
            if item := _item(row.get("s", "")):
                self._take(item, row)
        self.is_cut = max(map(len, self._subjects.values())) >= queries.MOST_SUBJECTS

    def links(self, person: str, branches: Sequence[Branch]) -> tuple[dict[str, tuple[Value, ...]], bool]:
        """What points at the person, by predicate, and whether that is all."""
        links, is_whole = {}, not self.is_cut
        for branch in branches:
            scanned = self._subjects[f"{person} {branch.predicate}"]
            doubtful = set(map(_item, self._subjects[f"{person} {properties.doubted_by(branch.predicate)}"]))
            items = sorted(filter(None, map(_item, scanned)), key=lambda item: int(item[1:]))
            values = [self._value(item, borderline=item in doubtful) for item in items]
            values = [value for value in values if not branch.classes or not branch.classes.isdisjoint(value.classes)]
            is_whole &= len(scanned) <= queries.MOST_SCANNED and len(values) <= queries.MOST_LINKS
            if values:
                links[branch.predicate] = tuple(values[: queries.MOST_LINKS])
        return links, is_whole

    def _value(self, item: str, *, borderline: bool) -> Value:
        graph, node = self._link_graph, self._link_graph.nodes[item]
        local = {code: node.labels[code] for code in other_languages() if code in node.labels}
        classes, broader = graph.classes(item), graph.broader(item)
        return Value(
            item=item, text=node.label, local_texts=local, classes=classes, broader=broader, borderline=borderline
        )

    def _take(self, item: str, row: Row) -> None:
        kind, value, rank = row.get("k", ""), row.get("o", ""), row.get("rank", "")
        graph = self._link_graph if kind in _OF_LINKS else self.graph
        node = graph.nodes[item]
        for below, above in pairwise(filter(None, (item, *(_item(row.get(up, "")) for up in queries.SUPERCLASSES)))):
            graph.nodes[below].edges.setdefault(SUBCLASS_OF, []).append(Edge(above))
        node.labels |= {language: row[variable] for variable, language in self._languages.items() if variable in row}
        if kind == queries.ARTICLE:
            node.article |= bool(value)
        elif kind == queries.SITELINKS:
            self.sitelinks[item] = int(value[:6]) if value.isdecimal() else 0
        elif kind == ISO_CODE:
            node.code, node.dissolved = value or None, "end" in row
        elif (target := _item(value)) and not rank.endswith("#DeprecatedRank"):
            edge = Edge(target, preferred=rank.endswith("#PreferredRank"), ended="end" in row)
            node.edges.setdefault(_OF_LINKS.get(kind, kind), []).append(edge)


def _item(iri: str) -> str | None:
    """None for an unknown value, a lexeme or a property."""
    item = iri.removeprefix(queries.PREFIXES["wd"])
    return item if is_item(item) else None
