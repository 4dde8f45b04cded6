"""A profile from an entity, and the details that its record gets later."""

import re
from collections.abc import Mapping
from datetime import date

from verifier.knowledge.trades import trades
from verifier.people import Person, Profile, article_url, bare_title, item_url
from verifier.people.dates import rough_slack, year_of, year_text
from verifier.people.profile import profile_of
from verifier.people.record import BIRTH, DEATH, NAME_ITEMS, Coverage, Record, Value
from verifier.plan import Plan
from verifier.sources.wikidata.details import Details
from verifier.sources.wikidata.entities import Claim, Entity, other_languages
from verifier.sources.wikidata.names import NAME_TEXTS, english_names, local_names
from verifier.sources.wikidata.person_classes import person_classes

MOST_VALUES = 300
FAME_PER_SITELINK = 0.6
"""Sitelinks count the sister projects too, and have grown since Pantheon counted languages in 2013."""

_ONE_TRUTH = (BIRTH, DEATH, "P19", "P20")
_CIRCUMSTANCES, _EARLIEST, _LATEST = "P1480", "P1319", "P1326"


def fame_of(sitelinks: int) -> int:
    return round(sitelinks * FAME_PER_SITELINK)


def entity_profile(entity: Entity, plan: Plan, today: date) -> Profile | None:
    """None for whatever is nobody."""
    if not (kind := person_classes().kind_of(entity)):
        return None
    record, ours = entity_record(entity, plan, today), other_languages()
    local = {language: names["usual"][0] for language, names in record.local_names.items() if "usual" in names}
    local_of_ours = {language: local[language] for language in ours if language in local}
    names = (*record.names.get("usual", ()), *local_of_ours.values(), *record.names.get("foreign", ()), *local.values())
    if not names:
        return None
    described = re.split(r",| and |/", bare_title(entity.description))
    work = [*map(trades().read, described), *(trades().named(value.item or "") for value in record.values("P106"))]
    person = Person(
        id=entity.id,
        name=bare_title(entity.title) if entity.title else names[0],
        wikidata=entity.id,
        wikipedia=entity.title,
        gender=person_classes().gender_of(entity),
        work=tuple(dict.fromkeys(filter(None, work)))[:2],
        local_names=local_of_ours,
        local_descriptions={code: term.value for code, term in entity.descriptions.items() if code in ours},
    )
    return profile_of(person, record, fame=fame_of(len(entity.sitelinks)), fictional=kind == "fictional")


def entity_record(entity: Entity, plan: Plan, today: date) -> Record:
    """The person's own statements. Their items have no labels until `with_details`."""
    claims = {
        prop: entity.best(prop) if prop in _ONE_TRUTH else entity.standing(prop)
        for prop in sorted({*plan.labelled, *_ONE_TRUTH, *NAME_TEXTS, *NAME_ITEMS} & entity.claims.keys())
    }
    statements = {prop: tuple(filter(None, map(_value, some[:MOST_VALUES]))) for prop, some in claims.items()}
    articles = {language: entity.sitelinks.get(f"{language}wiki") for language in other_languages()}
    return Record(
        source="wikidata",
        as_of=today,
        url=item_url(entity.id),
        local_urls={language: article_url(link.title, language) for language, link in articles.items() if link},
        names=english_names(entity),
        local_names=local_names(entity),
        statements={prop: values for prop, values in statements.items() if values},
        breadth=sum(any(c.mainsnak.datatype != "external-id" for c in entity.standing(prop)) for prop in entity.claims),
        description=entity.description,
        coverage={"statements": "cut" if any(len(some) > MOST_VALUES for some in claims.values()) else "whole"},
        asked=plan.terms,
    )


def with_details(record: Record, details: Mapping[str, Details], plan: Plan, coverage: Coverage) -> Record:
    statements = record.statements | {
        name: tuple(
            known.put_on(each, name, plan) if (known := details.get(each.item or "")) else each for each in some
        )
        for name, some in record.statements.items()
        if not name.startswith("^")
    }
    update = {"statements": statements, "coverage": record.coverage | {"details": coverage}}
    return record.model_copy(update=update).with_name_labels()


def _value(claim: Claim) -> Value | None:
    if not (value := claim.mainsnak.read()):
        return None
    qualifiers = {
        prop: texts
        for prop, snaks in claim.qualifiers.items()
        if (texts := tuple(text for snak in snaks if (read := snak.read()) and (text := read.item or read.text)))
    }
    value = value.model_copy(update={"qualifiers": qualifiers})
    return _as_qualified(value) if claim.mainsnak.is_time else value


def _as_qualified(date: Value) -> Value:
    """A date with "circa", "presumably" or the like is a rough year, and so is one with an earliest or latest date."""
    if (year := year_of(date)) is None:
        return date
    bounds = (year_of(Value(text=text)) for prop in (_EARLIEST, _LATEST) for text in date.qualifiers.get(prop, ()))
    slacks = [date.slack, *(abs(bound - year) for bound in bounds if bound is not None)]
    if _CIRCUMSTANCES in date.qualifiers:
        slacks.append(rough_slack(year) if date.text == year_text(year) else 1)
    return date.model_copy(update={"text": year_text(year), "slack": max(slacks)}) if max(slacks) else date
