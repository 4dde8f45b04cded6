"""What a live source is. A new one is a class of this shape, and a line in `api/wiring.py`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from verifier.people import Person, Profile
from verifier.people.record import Part
from verifier.sources.gate import Gate

EVERY_LANGUAGE = "mul"


@dataclass(frozen=True)
class Hit:
    """What a source says of somebody. The empty one stands for a request that failed."""

    profile: Profile | None = None
    """With this source's record alone. None if it has nothing."""
    answered: frozenset[Part] = frozenset()
    """The parts that need no further request, be it because there is nothing."""
    is_person: bool | None = None
    redirect: str = ""
    """Another title that led here, which may be somebody else's name."""
    goes_on: bool = False
    """Asking again at once brings more of the part."""


class Supply(NamedTuple):
    """How a part is fetched."""

    batch: int
    """How many people fit into a request."""
    gates: Sequence[Gate]


class Source(Protocol):
    """Whatever sends a request raises SourceUnavailableError when it fails."""

    id: str
    """The `origin` of its records."""
    language: str
    trust: int
    """The most trusted source says who is a person."""
    parts: Mapping[Part, Supply]
    """In the order of fetching. The first finds a person by their title or keys, and the others add to its record."""
    gates: Sequence[Gate]

    def knows_by(self, person: Person) -> bool:
        """Whether the person has a title or a key by which the first part can be asked for."""

    def search(self, text: str) -> tuple[list[Hit], str]:
        """The hits in order of rank, and the search engine's guess at another spelling."""

    def fetch(self, part: Part, people: Sequence[Profile]) -> list[Hit]:
        """A hit for each of the people, which may answer for other parts as well."""

    def fame(self, people: Sequence[Profile]) -> dict[str, int]:
        """How well known they are, by id, as far as it can tell."""

    def probe(self, gate: Gate) -> None:
        """Send one request that any working service answers."""

    def close(self) -> None: ...
