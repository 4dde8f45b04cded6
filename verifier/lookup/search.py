"""Searching upstream for a typed name. The resolver picks; the search only brings it more people."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from rapidfuzz import fuzz

from verifier.errors import SourceUnavailableError
from verifier.finding import Finding
from verifier.lookup.hits import Hit, HitReader, with_counts
from verifier.lookup.identity import adopted
from verifier.names import NameIndex, resolve
from verifier.people import Profile
from verifier.sources.beings import beings
from verifier.sources.upstream import Upstream
from verifier.sources.wikipedia.pages import Page
from verifier.text import fold

MOST_PAGES_READ = 6
_OPENING = 300
_ALIKE = 80


class Search:
    """After `run`, `hits` holds the people who were found, and `failed` says that some may have been missed."""

    def __init__(self, text: str, upstream: Upstream, index: NameIndex, today: date) -> None:
        self._text, self._upstream, self._index = text, upstream, index
        self._reader = HitReader(upstream, today)
        self.hits: list[Hit] = []
        self.failed = False

    def run(self) -> Finding:
        suggestion = self._ask_wikipedia(self._text)
        if not self._bearers() and not self._resolve().exact:
            self._ask_wikidata()
        # A guess at the spelling would turn a rare name that was right into a famous one.
        if suggestion and not self._bearers() and not self._resolve().profile:
            self._ask_wikipedia(suggestion)
        self._count_sitelinks()
        self.failed |= self._reader.failed
        return self._resolve()

    def _resolve(self) -> Finding:
        return resolve(self._text, self._index, [hit.profile for hit in self.hits])

    def _ask_wikipedia(self, text: str) -> str:
        try:
            pages, suggestion = self._upstream.wikipedia.search(text)
        except SourceUnavailableError:
            self.failed = True
            return ""
        seen = self._items()
        pages = [page for page in _worth_reading(text, pages) if page.item not in seen]
        by_title = {page.title: page for page in pages}
        self._add(_with_redirect(hit, by_title) for hit in self._reader.of_pages(pages))
        return suggestion

    def _ask_wikidata(self) -> None:
        try:
            self._add(self._reader.of_wikidata_search(self._text, but=self._items()))
        except SourceUnavailableError:
            self.failed = True

    def _count_sitelinks(self) -> None:
        """The best hit is seldom all but unknown. If it seems so where fame decides, ask for the counts."""
        if not self.hits or self.hits[0].sitelinks > 1:
            return
        match = self._resolve().profile
        if not match or any(not match.person.is_same(hit.profile.person) for hit in self._bearers()):
            with suppress(SourceUnavailableError):
                self.hits = with_counts(self.hits, self._upstream.wikidata.sitelink_counts(sorted(self._items())))

    def _add(self, hits: Iterable[Hit]) -> None:
        self.hits += [replace(hit, profile=adopted(hit.profile, self._index)) for hit in hits]

    def _items(self) -> set[str]:
        return {item for hit in self.hits if (item := hit.profile.person.wikidata)}

    def _bearers(self) -> list[Hit]:
        """The hits with a name that holds every word of the text."""
        words = set(fold(self._text).split())
        return [hit for hit in self.hits if any(words <= set(fold(name).split()) for name in _names(hit.profile))]


def _worth_reading(text: str, pages: Sequence[Page]) -> list[Page]:
    """Entities are large, so leave out the pages that merely mention the name. The first hit may know better."""
    words = fold(text).split()
    words = [word for word in words if len(word) > 2] or words

    def bears_name(page: Page) -> bool:
        subject = page.extract[:_OPENING].partition(" is ")[0].partition(" was ")[0]
        return any(_has_word(f"{page.title} {page.redirecttitle} {subject}", word) for word in words)

    def is_no_biography(page: Page) -> bool:
        return not any(map(beings().person_category.search, page.category_names))

    rest = sorted(filter(bears_name, pages[1:]), key=is_no_biography)
    return [*pages[:1], *rest][:MOST_PAGES_READ]


def _with_redirect(hit: Hit, pages: dict[str, Page]) -> Hit:
    """A redirect may be a spouse's or a child's name. It is a name of the person if their own names bear it out."""
    page = pages[hit.profile.person.wikipedia or ""]
    own = " ".join(_names(hit.profile))
    if not page.redirecttitle or not all(_has_word(own, word) for word in fold(page.redirecttitle).split()):
        return hit
    *others, article = hit.profile.records
    names = article.names | {"alias": (*article.names.get("alias", ()), page.redirecttitle)}
    records = (*others, article.model_copy(update={"names": names}))
    return replace(hit, profile=hit.profile.model_copy(update={"records": records}))


def _has_word(text: str, word: str) -> bool:
    return any(fuzz.ratio(word, other) >= _ALIKE and (len(word) > 4 or word == other) for other in fold(text).split())


def _names(profile: Profile) -> Iterable[str]:
    return profile.names("usual", "full", "birth", "pseudonym", "nickname", "alias", "foreign")
