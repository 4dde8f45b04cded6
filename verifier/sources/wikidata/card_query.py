"""A query for people to read and to paste: what one card reads of one person. It lists nobody who would fit."""

from collections.abc import Collection, Iterator

from verifier.knowledge import properties
from verifier.plan import Plan
from verifier.sources.wikidata.entities import label_languages
from verifier.sources.wikidata.queries import UP, iri, with_prefixes

_EXAMPLE = "Q937"
_LABEL = 'OPTIONAL { ?value rdfs:label ?label FILTER(LANG(?label) = "en") }'


def card_query(plan: Plan, classes: Collection[str], countries: Collection[str], *, names: bool = False) -> str:
    """A row per value, and one more with `?reaches` for each of the card's classes or countries that it leads to."""
    branches = [f"{{ SELECT DISTINCT {rows} }} LIMIT 100 }}" for rows in _branches(plan, classes, countries)]
    if names or not branches:
        pattern = f"{iri(_EXAMPLE)} rdfs:label|skos:altLabel ?value FILTER(LANG(?value) IN {_list(label_languages())})"
        branches.insert(0, f'{{ SELECT DISTINCT ("name" AS ?property) ?value {{ {pattern} }} }}')
    query = "SELECT ?property ?value ?label ?reaches WHERE {\n  " + "\n  UNION ".join(branches) + f"\n  {_LABEL}\n}}"
    return f"# Put the person's id in place of {_EXAMPLE}.\n{with_prefixes(query)}"


def _branches(plan: Plan, classes: Collection[str], countries: Collection[str]) -> Iterator[str]:
    for predicate in (*sorted(plan.labelled), *(branch.predicate for branch in plan.branches)):
        columns = f'("{predicate}" AS ?property) ?value'
        values = f"{iri(_EXAMPLE)} {properties.path(predicate)} ?value"
        yield f"{columns} {{ {values}"
        if countries and predicate in plan.placed:
            onward = "?value (wdt:P131|wdt:P17)* ?land OPTIONAL { ?land wdt:P297 ?reaches }"
            yield f"{columns} ?reaches {{ {values} . {onward} FILTER(?reaches IN {_list(countries)})"
        elif classes and (predicate in plan.classed or predicate.startswith("^")):
            listed = ", ".join(map(iri, classes))
            yield f"{columns} (?value AS ?reaches) {{ {values} FILTER(?value IN ({listed}))"
            yield f"{columns} ?reaches {{ {values} . ?value {UP}/wdt:P279* ?reaches FILTER(?reaches IN ({listed}))"


def _list(texts: Collection[str]) -> str:
    return "(" + ", ".join(f'"{text}"' for text in texts) + ")"
