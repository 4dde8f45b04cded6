"""What is kept between runs: a dossier per person, details per item, and what each typed text led to."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Protocol, Self, TypeVar

from pydantic import ValidationError

from verifier.finding import Finding
from verifier.lookup.dossier import DAY, REFRESH_AFTER, Dossier
from verifier.model import Frozen
from verifier.people import Person, Profile
from verifier.sources.timings import Timings
from verifier.sources.wikidata.details import Details

NOBODY_LASTS, PARTIAL_LASTS = 600, 30
PERSON = "person:"

Stored = TypeVar("Stored", bound=Frozen)


class TextStore(Protocol):
    def get(self, key: str) -> str | None: ...

    def get_many(self, keys: Sequence[str]) -> dict[str, str]: ...

    def put(self, texts: Mapping[str, str], seconds: float | None = None) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def count(self, prefix: str) -> int: ...

    def turn(self, name: str, seconds: float) -> AbstractContextManager[None]:
        """Keep other processes from the job of this name, after waiting at most so long for them."""


class Outcome(Frozen):
    """A `Finding` as it is stored, with the person's id in place of their profile."""

    at: float = 0
    person: str | None = None
    candidates: tuple[Person, ...] = ()
    others: tuple[Person, ...] = ()
    exact: bool = True
    partial: bool = False
    """One of the services failed, so the search is soon made again."""

    @classmethod
    def of(cls, finding: Finding, at: float) -> Self:
        person = finding.profile.person.id if finding.profile else None
        candidates, others, partial = finding.candidates, finding.others, finding.search_failed
        return cls(at=at, person=person, candidates=candidates, others=others, exact=finding.exact, partial=partial)

    def is_fresh(self, now: float) -> bool:
        return now - self.at < self.lasts

    @property
    def lasts(self) -> float:
        if self.partial:
            return PARTIAL_LASTS
        return REFRESH_AFTER if self.person else DAY if self.candidates else NOBODY_LASTS


class _Item(Frozen):
    at: float
    details: Details


class _Pointer(Frozen):
    to: str


class LookupStore:
    """An entry that cannot be read counts as absent, and is fetched again."""

    def __init__(self, texts: TextStore, timings: Timings) -> None:
        self.texts, self._clock = texts, timings.clock

    def dossier(self, key: str) -> Dossier | None:
        pointer = self.read(f"key:{key}", _Pointer)
        return self.read(pointer.to, Dossier) if pointer else None

    def dossier_of(self, person: Person) -> Dossier | None:
        pointers = self.texts.get_many([f"key:{key}" for key in person.all_keys])
        keys = (pointer.removeprefix("key:") for pointer in pointers)
        dossiers = map(self.dossier, sorted(keys, key=lambda key: (key != person.id, key)))
        return next((each for each in dossiers if each and each.profile.person.is_same(person)), None)

    def save(self, dossier: Dossier) -> Dossier:
        """Returns it as it is stored: without the records that only packs have."""
        profile = dossier.profile
        if dossier.stored_as not in ("", dossier.id):
            profile = Profile(person=Person(id=dossier.stored_as, name="")).joined(profile)
        profile = profile.model_copy(update={"records": tuple(each for each in profile.records if each.coverage)})
        dossier = dossier.model_copy(update={"profile": profile})
        place = f"{PERSON if dossier.picked and profile.records else 'aside:'}{dossier.id}"
        self.write({place: dossier, **{f"key:{key}": _Pointer(to=place) for key in profile.person.all_keys}})
        return dossier

    def profiles(self) -> Iterator[Profile]:
        """Everybody who was picked and fetched."""
        dossiers = (self.read(place, Dossier) for place in self.texts.keys(PERSON))
        return (dossier.profile for dossier in dossiers if dossier)

    def count(self) -> int:
        return self.texts.count(PERSON)

    def outcome(self, text: str) -> Outcome | None:
        return self.read(f"typed:{text.casefold()}", Outcome)

    def save_outcome(self, text: str, outcome: Outcome) -> None:
        # What led to somebody is kept for good, for offline play.
        self.write({f"typed:{text.casefold()}": outcome}, None if outcome.person else outcome.lasts)

    def details(self, item: str) -> Details | None:
        stored = self.read(f"item:{item}", _Item)
        return stored.details if stored and self._clock() - stored.at < REFRESH_AFTER else None

    def save_details(self, details: Mapping[str, Details]) -> None:
        self.write({f"item:{item}": _Item(at=self._clock(), details=known) for item, known in details.items()})

    def read(self, key: str, shape: type[Stored]) -> Stored | None:
        text = self.texts.get(key)
        try:
            return shape.model_validate_json(text) if text else None
        except ValidationError:
            return None

    def write(self, entries: Mapping[str, Frozen], seconds: float | None = None) -> None:
        """All of them or none."""
        self.texts.put({key: entry.model_dump_json(exclude_defaults=True) for key, entry in entries.items()}, seconds)
