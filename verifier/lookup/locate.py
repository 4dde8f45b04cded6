"""Finding upstream somebody whom a pack knows without a Wikidata id."""

import re
from datetime import date

from verifier.errors import SourceUnavailableError
from verifier.lookup.hits import Hit, HitReader
from verifier.lookup.identity import is_same_person
from verifier.people import Profile
from verifier.sources.upstream import Upstream

_PAGE_KEY = re.compile(r"p([1-9][0-9]{0,9})")


def page_id_of(key: str) -> int | None:
    match = _PAGE_KEY.fullmatch(key)
    return int(match[1]) if match else None


def locate(known: Profile, upstream: Upstream, today: date) -> Hit | None:
    """By title, then by page id, then by search. None says for certain that upstream does not have them."""
    person, reader = known.person, HitReader(upstream, today)
    read: set[int] = set()

    def by_title() -> list[Hit]:
        pages = list(upstream.wikipedia.by_titles(filter(None, [person.wikipedia])).values())
        read.update(page.pageid for page in pages)
        return [hit for hit in reader.of_pages(pages) if is_same_person(known, hit.profile, by_title=True)]

    def by_page_id() -> list[Hit]:
        page_ids = [page_id for key in sorted(person.all_keys) if (page_id := page_id_of(key)) and page_id not in read]
        return [
            hit for hit in reader.of_pages(upstream.wikipedia.by_ids(page_ids)) if is_same_person(known, hit.profile)
        ]

    def by_search() -> list[Hit]:
        hits = [hit for hit in reader.of_wikidata_search(person.name) if is_same_person(known, hit.profile)]
        return hits if len(hits) == 1 else []

    errors: list[SourceUnavailableError] = []
    for way in (by_title, by_page_id, by_search):
        if errors and way is by_page_id:
            continue
        try:
            if hits := way():
                return hits[0]
        except SourceUnavailableError as error:
            errors.append(error)
    if errors or reader.failed:
        raise errors[0] if errors else SourceUnavailableError("Wikidata did not say who the article is about.")
    return None
