"""The English Wikipedia as a source: an article's lead and categories, and its whole text."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING

from verifier.language import ENGLISH
from verifier.people import Person, Profile, article_url, bare_title, page_key
from verifier.people.person import page_id_of
from verifier.people.profile import profile_of
from verifier.people.record import BIRTH, Part, Record
from verifier.sources.action import ActionApi, Page
from verifier.sources.gate import Client, Gate
from verifier.sources.source import Hit, Supply
from verifier.sources.terms import has_word
from verifier.sources.wikipedia.leads import read_lead
from verifier.sources.wikipedia.leads.words import tables
from verifier.sources.wikipedia.pages import LEADS_IN_A_REPLY, Pages
from verifier.text import fold, tidy

if TYPE_CHECKING:
    from verifier.sources.wikipedia.articles import Articles

MOST_PAGES_READ = 6
_OPENING = 300


class Wikipedia:
    id, language, trust = "wikipedia", ENGLISH, 1

    def __init__(self, client: Client, url: str) -> None:
        self._api, self._clock = ActionApi(client, "Wikipedia", url), client.timings.clock
        self.pages = Pages(self._api)
        self.gates: Sequence[Gate] = (self._api.gate,)
        self.parts: Mapping[Part, Supply] = {
            "categories": Supply(LEADS_IN_A_REPLY, self.gates),
            "text": Supply(1, self.gates),
        }

    @cached_property
    def articles(self) -> "Articles":
        # httpx is slow to load, and neither a known person nor a pack needs it.
        from verifier.sources.wikipedia.articles import Articles

        return Articles(self._api)

    def knows_by(self, person: Person) -> bool:
        return bool(person.wikipedia or page_id_of(person.id))

    def search(self, text: str) -> tuple[list[Hit], str]:
        pages, suggestion = self.pages.search(text)
        return [self._hit(page, answered=not page.more_categories) for page in _worth_reading(text, pages)], suggestion

    def fetch(self, part: Part, people: Sequence[Profile]) -> list[Hit]:
        if part == "text":
            return list(map(self._text, people))
        titled = self.pages.by_titles(filter(None, (each.person.wikipedia for each in people)))
        pages = (titled.get(each.person.wikipedia) if each.person.wikipedia else self._by_id(each) for each in people)
        return [self._hit(page) if page else Hit(answered=frozenset(self.parts)) for page in pages]

    def fame(self, people: Sequence[Profile]) -> dict[str, int]:
        return {}

    def probe(self, gate: Gate) -> None:
        self.pages.search("Albert Einstein")

    def close(self) -> None:
        self._api.close()

    def _by_id(self, profile: Profile) -> Page | None:
        return self.pages.by_id(page_id) if (page_id := page_id_of(profile.person.id)) else None

    def _text(self, profile: Profile) -> Hit:
        record, title = profile.record_of(self.id), profile.person.wikipedia
        # An empty article shows nothing, so it cannot count as read.
        if not (record and title and (text := self.articles.text(title))):
            return Hit(answered=frozenset({"text"}))
        return Hit(Profile(person=profile.person, records=(record.with_text(text),)), frozenset({"text"}))

    def _hit(self, page: Page, *, answered: bool = True) -> Hit:
        lead, name = read_lead(page.title, page.extract, page.description), bare_title(page.title)
        record = Record(
            source="wikipedia",
            as_of=date.fromtimestamp(self._clock()),
            url=article_url(page.title),
            names=lead.names | {"usual": (tidy(name),)},
            statements=lead.statements,
            description=page.description,
            categories=page.category_names,
            text=page.extract,
            coverage={"categories": "cut" if page.more_categories else "whole", "text": "cut"},
        )
        person = Person(id=page_key(page.pageid), name=name, wikidata=page.item, wikipedia=page.title)
        parts: frozenset[Part] = frozenset({"categories"} if answered else ())
        return Hit(profile_of(person, record), parts, _shows_a_person(record), page.redirecttitle)


def _worth_reading(text: str, pages: Sequence[Page]) -> list[Page]:
    """Entities are large, so leave out the pages that merely mention the name. The first hit may know better."""
    words = fold(text).split()
    words = [word for word in words if len(word) > 2] or words

    def bears_name(page: Page) -> bool:
        subject = page.extract[:_OPENING].partition(" is ")[0].partition(" was ")[0]
        return any(has_word(f"{page.title} {page.redirecttitle} {subject}", word) for word in words)

    rest = sorted(filter(bears_name, pages[1:]), key=lambda page: not _has("person_category", *page.category_names))
    return [*pages[:1], *rest][:MOST_PAGES_READ]


def _shows_a_person(record: Record) -> bool:
    description = record.description.lower()
    is_dated = any(record.values(BIRTH)) and not record.categories and not _has("fictional", description)
    return not _has("nobody", description) and (is_dated or _has("person_category", *record.categories))


def _has(pattern: str, *texts: str) -> bool:
    return any(re.search(tables()["patterns"][pattern], text) for text in texts)
