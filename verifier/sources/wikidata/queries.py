"""The SPARQL for details and links: plain 1.1, made of checked ids alone, and bounded in every branch.

A query is a union of branches, and each row reads "?s has ?o as its ?k". A branch first picks its subjects, by
sub-selects that each hold one path from constants, and then adds to them one OPTIONAL triple at a time. That leaves
an engine no order of joins to choose. Given two patterns, Blazegraph may start with the one that scans the whole store.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from verifier.knowledge import properties
from verifier.plan import Branch
from verifier.sources.terms import is_item
from verifier.sources.wikidata.details import Wanted, items_in
from verifier.sources.wikidata.entities import END_TIME, label_languages
from verifier.sources.wikidata.graph import (
    COUNTRY,
    DISSOLVED,
    INSTANCE_OF,
    ISO_CODE,
    LOCATED_IN,
    PART_OF,
    SUBCLASS_OF,
    UPWARD,
)

MOST_LINKS = 40
MOST_SCANNED = 500
"""Of the items that point at a person in one way. A saint is depicted in tens of thousands."""
MOST_SUBJECTS, MOST_ROWS = 5000, 20_000
LABEL, ARTICLE, LINK, ABOVE, DOUBT, SITELINKS, END = "label", "article", "link", "above", "doubt", "sitelinks", "end"
SUPERCLASSES = ("up1", "up2", "up3")
"""The variables for the classes above a link's own, so that a card can look four steps up."""

PREFIXES = {
    "wd": "http://www.wikidata.org/entity/",
    "wdt": "http://www.wikidata.org/prop/direct/",
    "p": "http://www.wikidata.org/prop/",
    "ps": "http://www.wikidata.org/prop/statement/",
    "pq": "http://www.wikidata.org/prop/qualifier/",
    "wikibase": "http://wikiba.se/ontology#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "schema": "http://schema.org/",
}
UP = "(" + "|".join(f"wdt:{prop}" for prop in UPWARD) + ")"


def build_query(wanted: Wanted, people: Sequence[str] = (), branches: Sequence[Branch] = ()) -> str:
    """Ask for the details of the wanted items, and for what points at each of the people."""
    parts = [*_about_items(wanted), *_about_places(wanted["countries"]), *_about_links(people, branches)]
    return with_prefixes("SELECT * WHERE {\n" + "\nUNION ".join([*parts, f'{{ BIND("{END}" AS ?k) }}']) + "\n}")


def with_prefixes(query: str) -> str:
    return "".join(f"PREFIX {name}: <{iri}>\n" for name, iri in PREFIXES.items() if f"{name}:" in query) + query


def label_variable(language: str) -> str:
    return f"label_{language}"


def _about_items(wanted: Wanted) -> Iterator[str]:
    values = wanted["classes"]
    first = _reached(values, UP)
    yield from _branch(LABEL, [*_listed(items_in(wanted)), *first], *_labels())
    english = '?o schema:about ?s FILTER(STRSTARTS(STR(?o), "https://en.wikipedia.org/"))'
    yield from _branch(ARTICLE, _listed(wanted["article"]), english)
    yield from _branch(INSTANCE_OF, _listed(values), f"?s wdt:{INSTANCE_OF} ?o")
    yield from _branch(PART_OF, [*_listed(values), *first], f"?s wdt:{PART_OF} ?o")
    above = _reached(values, f"{UP}/wdt:{SUBCLASS_OF}*")
    yield from _branch(SUBCLASS_OF, [*_listed(values), *above], f"?s wdt:{SUBCLASS_OF} ?o")


def _about_places(items: Collection[str]) -> Iterator[str]:
    if not items:
        return
    chain = _union([*_listed(items), *_reached(items, f"wdt:{LOCATED_IN}+")])
    for prop in (LOCATED_IN, COUNTRY):
        statements = _step(chain, "?s", "?s", f"p:{prop}", "?st")
        yield from _branch(
            prop, [statements], f"?st ps:{prop} ?o", "?st wikibase:rank ?rank", f"?st pq:{END_TIME} ?end"
        )
    around = [*_listed(items), *_reached(items, f"(wdt:{LOCATED_IN}|wdt:{COUNTRY})+")]
    yield from _branch(ISO_CODE, around, f"?s wdt:{ISO_CODE} ?o", f"?s wdt:{DISSOLVED} ?end")


def _about_links(people: Sequence[str], branches: Sequence[Branch]) -> Iterator[str]:
    yield from _branch(SITELINKS, _listed(people), "?s wikibase:sitelinks ?o")
    if pairs := [(person, branch) for person in people for branch in branches]:
        yield from _branch(LINK, [_linked(*pair, "?s") for pair in pairs], f"?s wdt:{INSTANCE_OF} ?o", *_labels())
        yield from _branch(
            ABOVE, [_classes_of([_linked(*pair, "?link") for pair in pairs])], f"?s wdt:{PART_OF} ?o", *_labels()
        )
    doubts = sorted({doubt for branch in branches if (doubt := properties.doubted_by(branch.predicate))})
    yield from _branch(DOUBT, [_scan(person, doubt, "?s") for person in people for doubt in doubts])


def _classes_of(links: Sequence[str]) -> str:
    """A path from the links would have no constant start, so this climbs step by step."""
    query, chain = _step(_union(links), "", "?link", f"wdt:{INSTANCE_OF}", "?s"), ["?s"]
    for name in SUPERCLASSES:
        query = _step(query, " ".join(chain), chain[-1], f"wdt:{SUBCLASS_OF}", f"?{name}")
        chain.append(f"?{name}")
    return query


def _step(query: str, kept: str, start: str, predicate: str, end: str) -> str:
    """Where the predicate leads nowhere, it stays at the start: an unbound variable would match everything next."""
    pattern = f"{query}\n  OPTIONAL {{ {start} {predicate} ?next }}"
    return _select(f"{kept} (COALESCE(?next, {start}) AS {end})", pattern, MOST_ROWS)


def _linked(person: str, branch: Branch, link: str) -> str:
    scan = _scan(person, branch.predicate, link)
    # Where any class will do, only the lowest ids are brought. They tend to be the well-known items.
    order = f"ORDER BY STRLEN(STR({link})) {link} "
    return scan if branch.classes else _select(f"{link} ?of", scan, MOST_LINKS + 1, order)


def _scan(person: str, predicate: str, link: str) -> str:
    pattern = f"{iri(person)} {properties.path(predicate)} {link}"
    return _select(f'{link} ("{person} {predicate}" AS ?of)', pattern, MOST_SCANNED + 1)


def _branch(kind: str, subjects: Sequence[str], *optionals: str) -> Iterator[str]:
    if subjects:
        lines = [_union(subjects), *(f"OPTIONAL {{ {triple} }}" for triple in optionals), f'BIND("{kind}" AS ?k)']
        yield "{\n  " + "\n  ".join(lines) + "\n}"


def _labels() -> list[str]:
    variables = {language: f"?{label_variable(language)}" for language in label_languages()}
    return [f'?s rdfs:label {name} FILTER(LANG({name}) = "{language}")' for language, name in variables.items()]


def _listed(items: Collection[str]) -> list[str]:
    return [_select("?s", _values("?s", items))] if items else []


def _reached(items: Collection[str], path: str) -> list[str]:
    return [_select("?s", f"{_values('?v', items)} ?v {path} ?s")] if items else []


def _select(variables: str, pattern: str, limit: int = MOST_SUBJECTS, order: str = "") -> str:
    return f"{{ SELECT DISTINCT {variables} {{ {pattern} }} {order}LIMIT {limit} }}"


def _union(patterns: Iterable[str]) -> str:
    return "\n  UNION ".join(patterns)


def _values(variable: str, items: Iterable[str]) -> str:
    return f"VALUES {variable} {{ {' '.join(map(iri, sorted(items)))} }}"


def iri(item: str) -> str:
    if not is_item(item):
        raise ValueError(f"{item!r} is not an item's id")
    return f"wd:{item}"
