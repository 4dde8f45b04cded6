"""What is kept between runs: a dossier per person, details per item, and what each typed text led to."""

import time
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from typing import Protocol, TypeVar

from pydantic import Field, ValidationError

from verifier.lookup.freshness import DAY, REFRESH_AFTER
from verifier.model import Frozen
from verifier.people import Person, Profile
from verifier.people.record import Part
from verifier.sources.details import Details

NOBODY_LASTS, PARTIAL_LASTS = 600, 30
CLAIM_LASTS = 3.0
"""Short, since a process that is killed cannot give its claims back. One that lives renews them."""

Stored = TypeVar("Stored", bound=Frozen)


class TextStore(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, texts: Mapping[str, str], seconds: float | None = None) -> None: ...

    def keys(self, prefix: str) -> list[str]: ...

    def claim(self, key: str, seconds: float) -> bool: ...

    def release(self, key: str) -> None: ...


class Dossier(Frozen):
    profile: Profile
    """With fetched records alone."""
    fetched: dict[Part, float] = Field(default_factory=dict)
    """When upstream last answered for each part, be it with "there is no article"."""
    absent_at: float | None = None
    """When upstream was found not to have this person of a pack."""
    crawled: bool = False
    """The details have been sought without the query service, which need not be done twice."""
    picked: bool = True
    """False for somebody who was only offered as a candidate. Their id works, but their names are not indexed."""


class Searched(Frozen):
    """What a search led to: a person's id, candidates, or nobody."""

    at: float
    person: str | None = None
    candidates: tuple[Person, ...] = ()
    partial: bool = False
    """One of the services failed, so the search is soon made again."""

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


class Shelf:
    """An entry that cannot be read counts as absent, and is fetched again."""

    def __init__(self, store: TextStore, clock: Callable[[], float] = time.time) -> None:
        self._store, self.clock = store, clock

    def today(self) -> date:
        return date.fromtimestamp(self.clock())

    def dossier(self, key: str) -> Dossier | None:
        pointer = self._read(f"key:{key}", _Pointer)
        return self._read(pointer.to, Dossier) if pointer else None

    def dossier_of(self, person: Person) -> Dossier | None:
        dossiers = map(self.dossier, (person.id, *sorted(person.all_keys - {person.id})))
        return next((each for each in dossiers if each and each.profile.person.is_same(person)), None)

    def save(self, dossier: Dossier) -> None:
        person = dossier.profile.person
        place = f"{'person' if dossier.picked and dossier.profile.records else 'aside'}:{person.id}"
        pointers = {f"key:{key}": _Pointer(to=place).model_dump_json() for key in person.all_keys}
        self._store.put({place: dossier.model_dump_json(exclude_defaults=True), **pointers})

    def profiles(self) -> Iterator[Profile]:
        """Everybody who was picked and fetched."""
        dossiers = (self._read(place, Dossier) for place in self._store.keys("person:"))
        return (dossier.profile for dossier in dossiers if dossier)

    def count(self) -> int:
        return len(self._store.keys("person:"))

    def searched(self, text: str) -> Searched | None:
        return self._read(f"typed:{text.casefold()}", Searched)

    def save_search(self, text: str, searched: Searched) -> None:
        # What led to somebody is kept for good, for offline play.
        seconds = None if searched.person else searched.lasts
        self._store.put({f"typed:{text.casefold()}": searched.model_dump_json(exclude_defaults=True)}, seconds)

    def recall(self, item: str) -> Details | None:
        stored = self._read(f"item:{item}", _Item)
        return stored.details if stored and self.clock() - stored.at < REFRESH_AFTER else None

    def keep(self, details: Mapping[str, Details]) -> None:
        items = {item: _Item(at=self.clock(), details=known) for item, known in details.items()}
        self._store.put({f"item:{item}": known.model_dump_json(exclude_defaults=True) for item, known in items.items()})

    def claim(self, job: str) -> bool:
        return self._store.claim(f"claim:{job}", CLAIM_LASTS)

    def renew(self, job: str) -> None:
        self._store.put({f"claim:{job}": "true"}, CLAIM_LASTS)

    def release(self, job: str) -> None:
        self._store.release(f"claim:{job}")

    def _read(self, key: str, shape: type[Stored]) -> Stored | None:
        return read_entry(self._store, key, shape)


def read_entry(store: TextStore, key: str, shape: type[Stored]) -> Stored | None:
    text = store.get(key)
    try:
        return shape.model_validate_json(text) if text else None
    except ValidationError:
        return None
