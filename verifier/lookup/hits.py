"""People as upstream shows them, before their details are fetched."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

from verifier.errors import SourceUnavailableError
from verifier.lookup.freshness import OF_WIKIDATA, OF_WIKIPEDIA
from verifier.people import Profile
from verifier.people.record import Part
from verifier.sources.entities import Entity
from verifier.sources.profiles import fame_of, profile_of
from verifier.sources.upstream import Upstream
from verifier.sources.wikipedia.pages import Page


@dataclass(frozen=True)
class Hit:
    profile: Profile
    answered: frozenset[Part]
    """The parts that need no further request: they came along, or there is no item or article to have them."""
    sitelinks: int = 0


class HitReader:
    def __init__(self, upstream: Upstream, today: date) -> None:
        self._upstream, self._today = upstream, today
        self.failed = False
        """Some request failed, so there may be more people than were found."""

    def of_pages(self, pages: Sequence[Page]) -> list[Hit]:
        """The people among these pages. While Wikidata fails, those whose article shows a person."""
        try:
            entities = self._upstream.wikidata.people(page.item for page in pages if page.item)
        except SourceUnavailableError:
            self.failed = True
            return list(filter(None, (self._hit(None, page) for page in pages)))
        return list(filter(None, (self._hit(entities.get(page.item or ""), page, asked=True) for page in pages)))

    def of_items(self, items: Iterable[str]) -> list[Hit]:
        entities = self._upstream.wikidata.people(items)
        return list(filter(None, (self._hit(entity, None, keys=[item]) for item, entity in entities.items())))

    def of_wikidata_search(self, text: str, but: Iterable[str] = ()) -> list[Hit]:
        counts = self._upstream.wikidata.search(text)
        seen = set(but)
        return with_counts(self.of_items(item for item in counts if item not in seen), counts)

    def _hit(
        self, entity: Entity | None, page: Page | None, *, asked: bool = False, keys: Sequence[str] = ()
    ) -> Hit | None:
        profile = profile_of(entity, page, self._upstream.plan, self._today, keys)
        if profile is None:
            return None
        answered: set[Part] = {"statements"} if entity else set(OF_WIKIDATA) if asked else set()
        if page and not page.more_categories:
            answered.add("categories")
        elif not profile.person.wikipedia:
            answered |= OF_WIKIPEDIA
        return Hit(profile, frozenset(answered), len(entity.sitelinks) if entity else 0)


def with_counts(hits: Iterable[Hit], counts: dict[str, int]) -> list[Hit]:
    counted = ((hit, max(hit.sitelinks, counts.get(hit.profile.person.wikidata or "", 0))) for hit in hits)
    return [Hit(hit.profile.model_copy(update={"fame": fame_of(count)}), hit.answered, count) for hit, count in counted]
