"""A profile from an entity, an article, or both."""

import re
from collections.abc import Iterable
from datetime import date
from itertools import chain

from verifier.people import Person, Profile, bare_title, name_key, page_key
from verifier.people.record import BIRTH, DEATH, NameKind, Record
from verifier.plan import Plan
from verifier.sources.beings import Kind, beings
from verifier.sources.entities import Entity
from verifier.sources.records import wikidata_record, wikipedia_record
from verifier.sources.wikipedia.pages import Page

FAME_PER_SITELINK = 0.6
"""Sitelinks count the sister projects too, and have grown since Pantheon counted languages in 2013."""

_FULL: tuple[NameKind, ...] = ("full", "birth")
_YEAR = re.compile(r"-?\d{1,6}")


def fame_of(sitelinks: int) -> int:
    return round(sitelinks * FAME_PER_SITELINK)


def profile_of(
    entity: Entity | None, page: Page | None, plan: Plan, today: date, keys: Iterable[str] = ()
) -> Profile | None:
    """None for whatever is nobody. With no entity, the article alone must show a person."""
    records = [wikidata_record(entity, plan, today)] if entity else []
    records += [wikipedia_record(page, today)] if page else []
    kind = beings().kind_of(entity) if entity else _kind_of_article(records[0]) if records else None
    title = page.title if page else entity.title if entity else None
    names = [name for record in records for name in record.names.get("usual", ())]
    foreign = (name for record in records for name in record.names.get("foreign", ()))
    name = bare_title(title) if title else next(chain(names, foreign), "")
    if not (kind and name):
        return None
    item = entity.id if entity else page.item if page else None
    own_id = page_key(page.pageid) if page else item or ""
    born = _year(records, BIRTH)
    names += [name for record in records for kind_of_name in _FULL for name in record.names.get(kind_of_name, ())]
    # Without a year, a name's key would join all namesakes.
    name_keys = [name_key(name, born) for name in names] if born is not None else []
    person = Person(
        id=own_id,
        name=name,
        description=next(filter(None, (record.description for record in records)), ""),
        wikidata=item,
        wikipedia=title,
        born=born,
        died=_year(records, DEATH),
        keys=tuple(sorted({*filter(None, (item, page and page.item)), *name_keys, *keys} - {own_id})),
    )
    fame = fame_of(len(entity.sitelinks)) if entity else 0
    return Profile(person=person, fame=fame, fictional=kind == "fictional", records=tuple(records))


def _kind_of_article(record: Record) -> Kind | None:
    description = record.description.lower()
    if beings().nobody_words.search(description):
        return None
    if any(map(beings().person_category.search, record.categories)):
        return "real"
    is_dated = any(record.values(BIRTH)) and not record.categories
    return "real" if is_dated and not beings().fictional_words.search(description) else None


def _year(records: Iterable[Record], predicate: str) -> int | None:
    for record in records:
        for value in sorted(record.values(predicate), key=lambda value: value.slack):
            if year := _YEAR.match(value.text):
                return int(year[0])
    return None
