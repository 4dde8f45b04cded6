"""Records from entities and pages."""

from collections.abc import Iterable, Mapping
from datetime import date

from verifier.people import article_url, bare_title, item_url
from verifier.people.record import BIRTH, DEATH, Coverage, NameKind, Record, Value
from verifier.plan import Plan
from verifier.sources.details import NAME_ITEMS, Details
from verifier.sources.entities import ENGLISH, Claim, Entity
from verifier.sources.wikipedia.leads import read_lead
from verifier.sources.wikipedia.pages import Page
from verifier.text import fold, tidy

MOST_VALUES = 300
MOST_FOREIGN_NAMES = 150

_NAME_TEXTS: dict[str, NameKind] = {"P1477": "birth", "P742": "pseudonym", "P1449": "nickname", "P1559": "alias"}
_ONE_TRUTH = (BIRTH, DEATH, "P19", "P20")
_NOT_A_WIKIPEDIA = ("commonswiki", "specieswiki", "metawiki", "mediawikiwiki", "wikidatawiki", "sourceswiki")


def wikidata_record(entity: Entity, plan: Plan, today: date) -> Record:
    """The person's own statements. Their items have no labels until `with_details`."""
    claims = {
        prop: entity.best(prop) if prop in _ONE_TRUTH else entity.standing(prop)
        for prop in sorted({*plan.labelled, *_ONE_TRUTH, *_NAME_TEXTS, *NAME_ITEMS} & entity.claims.keys())
    }
    statements = {prop: tuple(filter(None, map(_value, some[:MOST_VALUES]))) for prop, some in claims.items()}
    is_cut = any(len(some) > MOST_VALUES for some in claims.values())
    return Record(
        source="wikidata",
        as_of=today,
        url=item_url(entity.id),
        names=_names(entity, statements),
        statements={prop: values for prop, values in statements.items() if values},
        breadth=sum(any(c.mainsnak.datatype != "external-id" for c in entity.standing(prop)) for prop in entity.claims),
        description=entity.description,
        coverage={"statements": "cut" if is_cut else "whole"},
        asked=plan.terms,
    )


def with_details(record: Record, details: Mapping[str, Details], plan: Plan, coverage: Coverage) -> Record:
    statements = {
        predicate: tuple(
            details[value.item].put_on(value, predicate, plan)
            if value.item and value.item in details and not predicate.startswith("^")
            else value
            for value in values
        )
        for predicate, values in record.statements.items()
    }
    labels = {kind: _distinct(value.text for value in statements.get(prop, ())) for prop, kind in NAME_ITEMS.items()}
    names = {kind: some for kind, some in (record.names | labels).items() if some}
    return record.model_copy(
        update={"statements": statements, "names": names, "coverage": record.coverage | {"details": coverage}}
    )


def with_links(record: Record, links: Mapping[str, tuple[Value, ...]], coverage: Coverage) -> Record:
    own = {predicate: values for predicate, values in record.statements.items() if not predicate.startswith("^")}
    return record.model_copy(update={"statements": {**own, **links}, "coverage": record.coverage | {"links": coverage}})


def wikipedia_record(page: Page, today: date) -> Record:
    """The categories and the lead."""
    lead = read_lead(page.title, page.extract, page.description)
    return Record(
        source="wikipedia",
        as_of=today,
        url=article_url(page.title),
        names=lead.names | {"usual": _distinct([bare_title(page.title), *lead.names.get("usual", ())])},
        statements=lead.statements,
        description=page.description,
        categories=page.category_names,
        text=page.extract,
        coverage={"categories": "cut" if page.more_categories else "whole", "text": "cut"},
    )


def with_text(record: Record, text: str) -> Record:
    """An empty article shows nothing, so it cannot count as read."""
    return record.model_copy(update={"text": text, "coverage": record.coverage | {"text": "whole"}}) if text else record


def _value(claim: Claim) -> Value | None:
    value = claim.mainsnak.read()
    qualifiers = {
        prop: texts
        for prop, snaks in claim.qualifiers.items()
        if (texts := tuple(text for snak in snaks if (read := snak.read()) and (text := read.item or read.text)))
    }
    return value and value.model_copy(update={"qualifiers": qualifiers})


def _names(entity: Entity, statements: Mapping[str, tuple[Value, ...]]) -> dict[NameKind, tuple[str, ...]]:
    found: dict[NameKind, list[str]] = {"usual": [entity.label, bare_title(entity.title or "")]}
    for prop, kind in _NAME_TEXTS.items():
        found[kind] = [value.text for value in statements.get(prop, ())]
    found["alias"] += [term.value for code in ENGLISH for term in entity.aliases.get(code, ())]
    found["alias"] += [entity.labels["mul"].value] if "mul" in entity.labels else []
    english = {fold(name) for names in found.values() for name in names}
    titles = (
        bare_title(link.title)
        for site, link in entity.sitelinks.items()
        if site.endswith("wiki") and site not in _NOT_A_WIKIPEDIA
    )
    foreign = {fold(name): name for name in (*titles, *(term.value for term in entity.labels.values()))}
    found["foreign"] = [name for folded, name in foreign.items() if folded not in english][:MOST_FOREIGN_NAMES]
    found["alias"] = [name for name in found["alias"] if name not in found["usual"]]
    return {kind: distinct for kind, names in found.items() if (distinct := _distinct(names))}


def _distinct(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(tidy, names))))
