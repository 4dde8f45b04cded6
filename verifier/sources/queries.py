"""The SPARQL for details and links: plain 1.1, made of checked ids alone, and bounded in every branch.

One query is a union of small ones. Each starts from known items and walks up, and each row reads "?s has ?o as its ?k".
"""

from collections.abc import Collection, Iterable, Iterator, Sequence

from verifier.plan import Branch
from verifier.sources.details import Wanted
from verifier.sources.entities import END_TIME, ENGLISH
from verifier.sources.graph import CLASS_STEPS, COUNTRY, DISSOLVED, INSTANCE_OF, ISO_CODE, LOCATED_IN, PART_OF
from verifier.sources.terms import is_item

MOST_LINKS = 40
MOST_ROWS = 5000
ARTICLE, LINK, SITELINKS, END = "article", "link", "sitelinks", "end"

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


def link_kind(person: str, branch: Branch) -> str:
    return f"{LINK} {person} {branch.predicate}"


def _about_items(items: Collection[str]) -> Iterator[str]:
    if items:
        yield from _labels(_values("?s", items))
        english = "?o schema:about ?s . ?o schema:isPartOf <https://en.wikipedia.org/> ."
        yield _rows(ARTICLE, f"{_values('?s', items)} {english}")


def _about_classes(items: Collection[str]) -> Iterator[str]:
    if not items:
        return
    for prop in CLASS_STEPS[0]:
        yield _rows(prop, f"{_values('?s', items)} ?s wdt:{prop} ?o .")
    yield from _above([f"{_values('?v', items)} ?v wdt:{prop} {{first}} ." for prop in CLASS_STEPS[0]])


def _above(first_steps: Sequence[str]) -> Iterator[str]:
    """The labels of the classes that these patterns put in place of {first}, and all the edges above them."""

    def first(variable: str) -> str:
        return _distinct(variable, _union(step.replace("{first}", variable) for step in first_steps))

    yield from _labels(first("?s"))
    yield _rows(PART_OF, f"{first('?s')} ?s wdt:{PART_OF} ?o .")
    for start in (first("?a"), f"{first('?b')} ?b wdt:{PART_OF} ?a ."):
        yield _rows("P279", _distinct("?s", f"{start} ?a wdt:P279* ?s .") + " ?s wdt:P279 ?o .")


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
    labels = " ".join(f'OPTIONAL {{ ?s rdfs:label ?{code} . FILTER(LANG(?{code}) = "{code}") }}' for code in ENGLISH)
    for person in people:
        for branch in branches:
            pattern = f"{_linked(person, branch, '?s')} OPTIONAL {{ ?s wdt:{INSTANCE_OF} ?o }} {labels}"
            yield _rows(link_kind(person, branch), pattern, "?s ?o ?en ?mul")
    if branches:
        linked = _union(_linked(person, branch, "?v") for person in people for branch in branches)
        yield from _above([f"{linked} ?v wdt:{INSTANCE_OF} {{first}} ."])


def _linked(person: str, branch: Branch, variable: str) -> str:
    pattern = f"{_iri(person)} {branch.path} {variable} ."
    if branch.classes:
        # With a filter in place of VALUES, no engine walks down from a class to its millions of instances.
        classes = ", ".join(map(_iri, sorted(branch.classes)))
        pattern += f" {variable} wdt:{INSTANCE_OF} ?t . ?t wdt:P279* ?c . FILTER(?c IN ({classes}))"
    return _distinct(variable, pattern, MOST_LINKS + 1)


def _labels(subjects: str) -> Iterator[str]:
    return (_rows(code, f'{subjects} ?s rdfs:label ?o . FILTER(LANG(?o) = "{code}")') for code in ENGLISH)


def _rows(kind: str, pattern: str, variables: str = "?s ?o") -> str:
    return f'{{ {_distinct(variables, pattern)} BIND("{kind}" AS ?k) }}'


def _distinct(variables: str, pattern: str, limit: int = MOST_ROWS) -> str:
    return f"{{ SELECT DISTINCT {variables} WHERE {{ {pattern} }} LIMIT {limit} }}"


def _union(patterns: Iterable[str]) -> str:
    return " UNION ".join(f"{{ {pattern} }}" for pattern in patterns)


def _values(variable: str, items: Iterable[str]) -> str:
    return f"VALUES {variable} {{ {' '.join(map(_iri, sorted(items)))} }}"


def _iri(item: str) -> str:
    if not is_item(item):
        raise ValueError(f"{item!r} is not an item's id")
    return f"wd:{item}"
