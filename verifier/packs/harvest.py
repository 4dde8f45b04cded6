"""From wishes to full profiles, a batch at a time. Every reply is kept before the next request is sent."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date

from verifier.names import NameIndex
from verifier.packs.clients import remembering
from verifier.packs.patience import Patience
from verifier.packs.progress import OUTCOME, PERSON, Outcome, Progress
from verifier.packs.settling import Settler
from verifier.packs.wishes import Wish
from verifier.people import Profile
from verifier.people.record import Part, Record
from verifier.sources.details import Wanted
from verifier.sources.enrich import PEOPLE_IN_A_QUERY
from verifier.sources.profiles import fame_of
from verifier.sources.queries import build_query
from verifier.sources.terms import batches
from verifier.sources.upstream import Upstream
from verifier.sources.wikidata import PEOPLE_IN_A_REQUEST
from verifier.sources.wikipedia.pages import LEADS_IN_A_REPLY

_CATEGORY_REPLIES = 3
"""For a batch of articles: a famous person has some 70 categories, and a reply holds 500."""
REQUESTS_PER_PERSON = _CATEGORY_REPLIES / LEADS_IN_A_REPLY + 1 / PEOPLE_IN_A_REQUEST + 1 / PEOPLE_IN_A_QUERY


class Harvest:
    def __init__(self, upstream: Upstream, index: NameIndex, progress: Progress, patience: Patience) -> None:
        self._upstream = remembering(upstream, progress, patience)
        self._index, self._progress, self._patience = index, progress, patience

    def left(self, wishes: Sequence[Wish]) -> list[Wish]:
        """Those that an earlier run has not finished."""
        return [wish for wish in wishes if not self._is_settled(wish) or self._lacks_links(self.outcome(wish).person)]

    def run(self, wishes: Sequence[Wish], done: Callable[[int], None]) -> None:
        """`done` hears the count after each batch. Raises GaveUpError when upstream will not answer."""
        count = 0
        for batch in batches(wishes, LEADS_IN_A_REPLY):
            self._settle([wish for wish in batch if not self._is_settled(wish)])
            self._enrich([key for key in self._keys(batch) if self._lacks_links(key)])
            count += len(batch)
            done(count)

    def outcome(self, wish: Wish) -> Outcome:
        return self._progress.read(OUTCOME + wish.key, Outcome) or Outcome()

    def profile(self, key: str | None) -> Profile | None:
        return self._progress.read(PERSON + key, Profile) if key else None

    def profiles(self, wishes: Sequence[Wish]) -> Iterator[Profile]:
        """Each person once, under however many names they were wished for."""
        ids: set[str] = set()
        for profile in filter(None, map(self.profile, self._keys(wishes))):
            if profile.person.id not in ids:
                ids.add(profile.person.id)
                yield profile

    def _keys(self, wishes: Sequence[Wish]) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.outcome(wish).person for wish in wishes))))

    def _is_settled(self, wish: Wish) -> bool:
        outcome = self._progress.read(OUTCOME + wish.key, Outcome)
        return outcome is not None and (outcome.person is None or self.profile(outcome.person) is not None)

    def _lacks_links(self, key: str | None) -> bool:
        profile = self.profile(key)
        return profile is not None and lacks_links(profile)

    def _settle(self, wishes: Sequence[Wish]) -> None:
        if not wishes:
            return
        entries: dict[str, Outcome | Profile] = {}
        for wish, settled in zip(
            wishes, Settler(self._upstream, self._index, date.today()).settle(wishes), strict=True
        ):
            key = None
            if profile := settled.profile:
                key = profile.person.wikidata or profile.person.id
                entries.setdefault(PERSON + key, self.profile(key) or profile)
            entries[OUTCOME + wish.key] = Outcome(person=key, candidates=settled.candidates, exact=settled.exact)
        self._progress.write(entries)
        self._progress.forget_replies()

    def _enrich(self, items: Sequence[str]) -> None:
        gates = self._upstream.query_service.gates
        for batch in batches(items, PEOPLE_IN_A_QUERY):
            self._patience.in_batches(gates, batch, PEOPLE_IN_A_QUERY, self._query, self._query_without_links)
            crowded = [item for item in batch if not self._has(item, "details")]
            self._patience.in_batches(gates, crowded, 1, self._query, self._query_without_links)

    def _has(self, item: str, part: Part) -> bool:
        profile = self.profile(item)
        return profile is not None and any(part in record.coverage for record in profile.records)

    def _query_without_links(self, items: list[str]) -> None:
        """The links of somebody very famous may be more than the service can list in time."""
        self._upstream.query_service.select(build_query(Wanted(), (), ()))  # Or else the service is down.
        self._query(items, links=False)

    def _query(self, items: list[str], *, links: bool = True) -> None:
        profiles = {item: profile for item in items if (profile := self.profile(item))}
        records = {item: record for item, profile in profiles.items() if (record := _of_wikidata(profile))}
        fuller: dict[str, Profile] = {}
        for item, record, sitelinks in self._upstream.enricher.by_query(records, links=links):
            if len(items) > 1 and not record.has_whole("details"):
                continue  # The batch ran into the query's limit of rows, so each is asked for alone.
            profile = profiles[item]
            fame = profile.fame if profile.views else max(profile.fame, fame_of(sitelinks or 0))
            kept = tuple(record if old is records[item] else old for old in profile.records)
            fuller[PERSON + item] = profile.model_copy(update={"records": kept, "fame": fame})
        self._progress.write(fuller)


def lacks_links(profile: Profile) -> bool:
    record = _of_wikidata(profile)
    return record is not None and "links" not in record.coverage


def _of_wikidata(profile: Profile) -> Record | None:
    return next((record for record in profile.records if "statements" in record.coverage), None)
