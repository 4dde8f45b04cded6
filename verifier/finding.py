"""What the referee asks of whoever finds people, and what it gets back."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Literal, Protocol

from verifier.language import Wording
from verifier.people import Person, Profile
from verifier.people.record import Part

Effort = Literal["local", "usual", "again"]
"""`local` never waits for the network, `usual` fetches what is missing, `again` fetches afresh where it can."""

Needs = Callable[[Profile, frozenset[Part]], Collection[Part]]
"""From a profile and its missing parts, the parts that could still settle the open cards. It orders requests, and has
no say in who is picked."""


@dataclass(frozen=True)
class Finding:
    """Somebody, candidates or nobody: what the resolver, a search and a finder each give."""

    profile: Profile | None = None
    candidates: tuple[Person, ...] = ()
    """Up to five people, when no one clearly leads. It may be one person."""
    search_failed: bool = False
    """Nobody was picked, and the search upstream failed or is still running."""
    trouble: Wording = ""
    """Why, as a clause, if that is known."""
    missing: frozenset[Part] = frozenset()
    """The parts of the profile whose fetch failed or is still running."""
    offline: bool = False
    """Only the cache and the packs were asked."""
    others: tuple[Person, ...] = ()
    """Up to five more bearers of the typed name, when somebody was picked."""
    exact: bool = False
    """The text is one of the person's names, not a guess."""
    look_alike: bool = False
    """The text is a good name as it stands, and only resembles the person's."""
    sure: bool = False
    """A search upstream could not change who was picked."""


class PersonFinder(Protocol):
    """Returns the very same `Profile` object for as long as nothing about the person changes."""

    def by_name(self, name: str, effort: Effort, needs: Needs) -> Finding: ...

    def by_id(self, person_id: str, effort: Effort, needs: Needs) -> Finding: ...
