"""Finding out who is meant by a batch of wishes, with their statements, lead and categories."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from verifier.finding import Finding
from verifier.lookup.freshness import OF_WIKIPEDIA
from verifier.lookup.hits import Hit, HitReader
from verifier.lookup.identity import adopted, under_known_id, without_taken_id
from verifier.lookup.locate import locate
from verifier.lookup.search import Search
from verifier.names import NameIndex, resolve
from verifier.packs.wishes import Wish
from verifier.people import Person, Profile, bare_title
from verifier.people.record import Record
from verifier.sources.upstream import Upstream
from verifier.text import fold

STAR = 60
"""The fame from which a surname needs no search: whoever could outshine such a person is in the index."""


@dataclass(frozen=True)
class Settled:
    profile: Profile | None = None
    candidates: tuple[Person, ...] = ()
    exact: bool = True


class Settler:
    """`upstream` must remember its replies: each batch is asked for as a whole, then read person by person."""

    def __init__(self, upstream: Upstream, index: NameIndex, today: date) -> None:
        self._upstream, self._index, self._today = upstream, index, today
        self._reader = HitReader(upstream, today)

    def settle(self, wishes: Sequence[Wish]) -> list[Settled]:
        local = [self._local(wish) for wish in wishes]
        people = [each.profile.person for each in local if each.profile]
        titles = [title for wish, each in zip(wishes, local, strict=True) if not each.sure for title in wish.titles]
        pages = self._upstream.wikipedia.by_titles([*titles, *filter(None, (person.wikipedia for person in people))])
        items = [wish.text for wish in wishes if wish.kind == "item"]
        items += filter(None, [*(person.wikidata for person in people), *(page.item for page in pages.values())])
        self._upstream.wikidata.people(items)
        found = list(map(self._seek, wishes, local))
        self._upstream.wikipedia.by_titles(title for each in found if (title := _unread_title(each.profile)))
        return [replace(each, profile=each.profile and self._finished(each.profile)) for each in found]

    def _local(self, wish: Wish) -> Finding:
        """The index's match, if it is sure or else the surname of a star."""
        if wish.kind != "name":
            known = self._index.get(wish.text) if wish.kind == "known" else None
            return Finding(known, exact=True, sure=known is not None)
        local = resolve(wish.text, self._index)
        star = local.profile if local.profile and local.profile.fame >= STAR else None
        is_surname = star and fold(star.person.name).split()[-1:] == fold(wish.text).split()
        return local if local.sure or is_surname else Finding()

    def _locate(self, known: Profile) -> Profile:
        """Somebody whom upstream lacks stays as the index has them."""
        if known.person.wikidata:
            hit = next(iter(self._reader.of_items([known.person.wikidata])), None)
        else:
            hit = locate(known, self._upstream, self._today)
        return under_known_id(known, without_taken_id(hit.profile, self._index, known)) if hit else known

    def _seek(self, wish: Wish, local: Finding) -> Settled:
        if local.profile and local.sure:
            return Settled(self._locate(local.profile))
        if wish.kind == "item":
            hits = self._reader.of_items([wish.text])
        elif wish.kind == "page":
            hits = self._reader.of_pages(self._upstream.wikipedia.by_ids([int(wish.text)]))
        else:
            hits = self._reader.of_pages(list(self._upstream.wikipedia.by_titles(wish.titles).values()))
        if local.profile and not hits:  # Nobody else holds the surname as a title.
            return Settled(self._locate(local.profile), exact=local.exact)
        if wish.kind == "name":
            return self._by_title(wish.text, hits) or self._by_search(wish.text)
        return Settled(adopted(hits[0].profile, self._index) if hits else None)

    def _by_title(self, name: str, hits: Sequence[Hit]) -> Settled | None:
        """Wikipedia gives a title to whoever is nearly always meant. But a redirect may be a spouse's name."""
        people = [adopted(hit.profile, self._index) for hit in hits]
        if len({profile.person.id for profile in people}) != 1:
            return None
        if people[0].person.wikipedia == name != bare_title(name):
            return Settled(people[0])
        resolution = resolve(name, self._index, people[:1])
        is_borne_out = resolution.profile and resolution.profile.person.is_same(people[0].person)
        return Settled(people[0], exact=resolution.exact) if is_borne_out else None

    def _by_search(self, name: str) -> Settled:
        search = Search(name, self._upstream, self._index, self._today)
        resolution = search.run()
        if not (match := resolution.profile):
            return Settled(candidates=resolution.candidates)
        hit = next((hit.profile for hit in search.hits if hit.profile.person.is_same(match.person)), None)
        return Settled(hit or self._locate(match), exact=resolution.exact)

    def _finished(self, profile: Profile) -> Profile:
        """With the article, and with the names and the fame that the index has."""
        title = _unread_title(profile)
        page = self._upstream.wikipedia.by_titles([title]).get(title) if title else None
        if page and page.item in profile.person.all_keys:
            for hit in self._reader.of_pages([page]):
                profile = profile.joined(without_taken_id(hit.profile, self._index, profile))
        if not any(record.coverage for record in profile.records):
            return profile
        if not any("categories" in record.coverage for record in profile.records):
            # Upstream has no article. Without this record, it would seem never to have been asked for.
            nothing = Record(source="wikipedia", as_of=self._today, coverage=dict.fromkeys(sorted(OF_WIKIPEDIA), "cut"))
            profile = profile.model_copy(update={"records": (*profile.records, nothing)})
        known = self._index.get(profile.person.id)
        if not known or not all(record.coverage for record in profile.records):
            return profile
        names = [
            Record(source=record.source, as_of=record.as_of, url=record.url, names=record.names)
            for record in known.records
            if record.names and not record.coverage
        ]
        # Pantheon counted the languages. Any other fame is an estimate.
        fame = known.fame if known.views else profile.fame
        return profile.model_copy(update={"records": (*profile.records, *names), "fame": fame})


def _unread_title(profile: Profile | None) -> str | None:
    if profile and not any(record.has_whole("categories") for record in profile.records):
        return profile.person.wikipedia
    return None
