"""The SPARQL for details and links: plain 1.1, made of checked ids alone, and bounded in every branch.

One query is a union of small ones. Each starts from known items and walks up, and each row reads "?s has ?o as its ?k".
The first word of ?k is the relation; the others tell apart the small queries, each of which has its own limit.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from verifier.plan import Branch
from verifier.sources.details import Wanted
from verifier.sources.entities import END_TIME, ENGLISH
from verifier.sources.graph import (
    CLASS_STEPS,
    COUNTRY,
    DISSOLVED,
    INSTANCE_OF,
    ISO_CODE,
    LOCATED_IN,
    PART_OF,
    SUBCLASS_OF,
)
from verifier.sources.terms import is_item

MOST_LINKS = 40
MOST_SCANNED = 500
"""Of the items that point at a person in one way. A saint is depicted in tens of thousands."""
MOST_ROWS = 5000
ARTICLE, LINK, COUNT, SITELINKS, END = "article", "link", "count", "sitelinks", "end"

PREFIXES = """\
PREFIX wd: <http://www.wikidata.org/entity/>
PREFIX wdt: <http://www.wikidata.org/prop/direct/>
PREFIX p: <http://www.wikidata.org/prop/>
PREFIX ps: <http://www.wikidata.org/prop/statement/>
PREFIX pq: <http://www.wikidata.org/prop/qualifier/>
PREFIX wikibase: <http://wikiba.se/ontology#>
PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
PREFIX schema: <http://schema.org/>
"""


def build_query(wanted: Wanted, people: Sequence[str], branches: Sequence[Branch]) -> str:
    """Ask for the details of the wanted items, and for what points at each of the people."""
    parts = [
        *_about_items(wanted.labelled),
        *_about_classes(wanted.classed),
        *_about_places(wanted.placed),
        *_about_links(people, branches),
        f'{{ BIND("{END}" AS ?k) }}',
    ]
    return PREFIXES + "SELECT * WHERE {\n" + "\nUNION ".join(parts) + "\n}"


def branch_kind(what: str, person: str, branch: Branch) -> str:
    return f"{what} {person} {branch.predicate}"


def _about_items(items: Collection[str]) -> Iterator[str]:
    if items:
        yield from _labels("values", _values("?s", items))
        english = "?o schema:about ?s . ?o schema:isPartOf <https://en.wikipedia.org/> ."
        yield _rows(ARTICLE, f"{_values('?s', items)} {english}")


def _about_classes(items: Collection[str]) -> Iterator[str]:
    if not items:
        return
    for prop in CLASS_STEPS[0]:
        yield _rows(prop, f"{_values('?s', items)} ?s wdt:{prop} ?o .")

    def first(variable: str) -> str:
        steps = (f"{_values('?v', items)} ?v wdt:{prop} {variable} ." for prop in CLASS_STEPS[0])
        return _distinct(variable, _union(steps))

    yield from _labels("classes", first("?s"))
    yield _rows(f"{PART_OF} classes", f"{first('?s')} ?s wdt:{PART_OF} ?o .")
    yield _superclasses("classes", first("?a"))
    yield _superclasses("wholes", _distinct("?a", f"{first('?b')} ?b wdt:{PART_OF} ?a ."))


def _superclasses(of: str, start: str) -> str:
    """All the edges above the classes that `start` gives as ?a."""
    above = _distinct("?s", f"{start} ?a wdt:{SUBCLASS_OF}* ?s .")
    return _rows(f"{SUBCLASS_OF} {of}", f"{above} ?s wdt:{SUBCLASS_OF} ?o .")


def _about_places(items: Collection[str]) -> Iterator[str]:
    if not items:
        return

    def chain(variable: str) -> str:
        return _distinct(variable, f"{_values('?v', items)} ?v wdt:{LOCATED_IN}* {variable} .")

    for prop in (LOCATED_IN, COUNTRY):
        statement = f"?s p:{prop} ?st . ?st ps:{prop} ?o . ?st wikibase:rank ?rank ."
        yield _rows(prop, f"{chain('?s')} {statement} OPTIONAL {{ ?st pq:{END_TIME} ?end }}", "?s ?o ?rank ?end")
    countries = _distinct("?s", f"{chain('?a')} ?a wdt:{COUNTRY} ?s .")
    coded = f"{_union([chain('?s'), countries])} ?s wdt:{ISO_CODE} ?o ."
    yield _rows(ISO_CODE, f"{coded} OPTIONAL {{ ?s wdt:{DISSOLVED} ?end }}", "?s ?o ?end")


def _about_links(people: Sequence[str], branches: Sequence[Branch]) -> Iterator[str]:
    if not people:
        return
    yield _rows(SITELINKS, f"{_values('?s', people)} ?s wikibase:sitelinks ?o .")
    for person in people:
        yield from (part for branch in branches for part in _about_branch(person, branch))
    if branches:
        linked = _union(_linked(person, branch, "?v") for person in people for branch in branches)
        yield _superclasses("links", _distinct("?a", f"{linked} ?v wdt:{INSTANCE_OF} ?a ."))


def _about_branch(person: str, branch: Branch) -> Iterator[str]:
    """One row holds a link with its label and class, since finding the links again for each is the costly part."""
    labels = " ".join(_label("?s", code, f"?{code}") for code in ENGLISH)
    kind = f"?s wdt:{INSTANCE_OF} ?o . {_label('?o', 'en', '?class')} OPTIONAL {{ ?o wdt:{PART_OF} ?whole }}"
    pattern = f"{_linked(person, branch, '?s')} {labels} OPTIONAL {{ {kind} }}"
    yield _rows(branch_kind(LINK, person, branch), pattern, "?s ?o ?en ?mul ?class ?whole")
    if branch.classes:
        yield _named(
            branch_kind(COUNT, person, branch),
            f"{{ SELECT (COUNT(?v) AS ?o) WHERE {{ {_scan(person, branch, '?v')} }} }}",
        )


def _scan(person: str, branch: Branch, variable: str) -> str:
    """A query of its own, so that every planner must start from the person."""
    return _distinct(variable, f"{_iri(person)} {branch.path} {variable} .", MOST_SCANNED + 1)


def _linked(person: str, branch: Branch, variable: str) -> str:
    pattern = _scan(person, branch, variable)
    if branch.classes:
        # With a filter in place of VALUES, no engine walks down from a class to its millions of instances.
        classes = ", ".join(map(_iri, sorted(branch.classes)))
        pattern += f" {variable} wdt:{INSTANCE_OF} ?t . ?t wdt:{SUBCLASS_OF}* ?c . FILTER(?c IN ({classes}))"
    # Low ids tend to be the well-known items, and with an order both uses of this query give the same ones.
    return _distinct(variable, pattern, MOST_LINKS + 1, f"ORDER BY STRLEN(STR({variable})) {variable} ")


def _labels(of: str, subjects: str) -> Iterator[str]:
    return (_rows(f"{code} {of}", f'{subjects} ?s rdfs:label ?o . FILTER(LANG(?o) = "{code}")') for code in ENGLISH)


def _label(subject: str, code: str, variable: str) -> str:
    return f'OPTIONAL {{ {subject} rdfs:label {variable} . FILTER(LANG({variable}) = "{code}") }}'


def _rows(kind: str, pattern: str, variables: str = "?s ?o") -> str:
    return _named(kind, _distinct(variables, pattern))


def _named(kind: str, query: str) -> str:
    return f'{{ {query} BIND("{kind}" AS ?k) }}'


def _distinct(variables: str, pattern: str, limit: int = MOST_ROWS, order: str = "") -> str:
    return f"{{ SELECT DISTINCT {variables} WHERE {{ {pattern} }} {order}LIMIT {limit} }}"


def _union(patterns: Iterable[str]) -> str:
    return " UNION ".join(f"{{ {pattern} }}" for pattern in patterns)


def _values(variable: str, items: Iterable[str]) -> str:
    return f"VALUES {variable} {{ {' '.join(map(_iri, sorted(items)))} }}"


def _iri(item: str) -> str:
    if not is_item(item):
        raise ValueError(f"{item!r} is not an item's id")
    return f"wd:{item}"
