"""The one way to a person's facts: for a batch of people, ask each source for each part that is due.

A check is a batch of one, whose `Sender` shares requests with other checks. A pack build is a large batch, whose
`Sender` waits and tries again.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol, TypeVar

from verifier.lookup.dossier import Dossier
from verifier.lookup.identity import without_taken_id
from verifier.names import NameIndex
from verifier.people import Person, Profile
from verifier.people.record import PARTS, Part
from verifier.sources.source import Hit, Source

MOST_ROUNDS = 8

T = TypeVar("T")


class Sender(Protocol):
    """Neither method raises SourceUnavailableError."""

    def fetch(self, source: Source, part: Part, people: Sequence[Profile]) -> list[Hit]:
        """As `Source.fetch`, in as many requests as it takes. A person whose request failed gets an empty hit."""

    def ask(self, source: Source, request: Callable[[], T]) -> T | None:
        """For a request that cannot be batched. None if it failed."""


class Dossiers(Protocol):
    def dossier(self, key: str) -> Dossier | None: ...

    def update(self, news: Dossier) -> Dossier:
        """Add the news to the person's dossier, and keep that before the next request is sent."""


class Pipeline:
    def __init__(
        self, sources: Sequence[Source], sender: Sender, kept: Dossiers, index: NameIndex, clock: Callable[[], float]
    ) -> None:
        self.sources = sorted(sources, key=lambda source: -source.trust)
        self.authority = self.sources[0]
        self.sender, self.kept, self.index, self.clock = sender, kept, index, clock

    def due(self, dossier: Dossier) -> set[Part]:
        now = self.clock()
        return {part for source in self.sources for part in source.parts if dossier.is_due(source.id, part, now)}

    def fetch(
        self, source: Source, ids: Sequence[str], parts: Collection[Part] = PARTS, *, again: bool = False
    ) -> None:
        """Bring those of the source's `parts` that are due, or with `again` all of them, for people who are located."""
        for part in (part for part in source.parts if part in parts):
            dossiers = [
                dossier
                for dossier in filter(None, map(self.kept.dossier, ids))
                if is_located(dossier)
                and (again or dossier.is_due(source.id, part, self.clock()))
                and (part == first_part(source) or dossier.has(source.id, first_part(source)))
            ]
            for _ in range(MOST_ROUNDS):
                hits = self.sender.fetch(source, part, [dossier.profile for dossier in dossiers])
                taken = [(self._take(source, dossier, hit), hit) for dossier, hit in zip(dossiers, hits, strict=True)]
                if not (dossiers := [dossier for dossier, hit in taken if hit.goes_on]):
                    break

    def news(self, source: Source, hit: Hit, profile: Profile) -> Dossier:
        return Dossier(profile=profile, answered={source.id: dict.fromkeys(hit.answered, self.clock())})

    def _take(self, source: Source, dossier: Dossier, hit: Hit) -> Dossier:
        person = dossier.profile.person
        if hit.profile and hit.profile.person.is_same(person):
            found = without_taken_id(hit.profile, self.index, dossier.profile)
            if source is not self.authority:  # It fills gaps, and overrules nothing.
                found = found.joined(Profile(person=person))
            profile = Profile(person=Person(id=person.id, name="", wikidata=person.wikidata)).joined(found)
            return self.kept.update(self.news(source, hit, profile))
        # The title may have passed to a namesake, or lead to a list by now. Only the authority knows today's.
        if hit.answered and (source is self.authority or dossier.has(self.authority.id, first_part(self.authority))):
            nothing = Hit(answered=frozenset(source.parts)) if hit.profile else hit
            return self.kept.update(self.news(source, nothing, Profile(person=person)))
        return dossier


def first_part(source: Source) -> Part:
    return next(iter(source.parts))


def is_located(dossier: Dossier) -> bool:
    """A pack's title or page id may lead to somebody else by now."""
    return dossier.profile.person.wikidata is not None or dossier.has_records
