"""What the resolver asks of a store of people."""

from collections.abc import Collection, Mapping
from typing import Protocol

from verifier.names.entries import Entry
from verifier.people import Profile


class NameIndex(Protocol):
    def get(self, key: str) -> Profile | None:
        """The person with this id or other key."""

    def top(self, n: int) -> list[Profile]:
        """The most famous people, in order."""

    def entries(self, keys: Mapping[str, int]) -> list[Entry]:
        """The names filed under these keys: for each key so many, those of the best-known people first."""

    def bearers(self, words: Collection[str]) -> dict[str, int]:
        """How many people have each of these words in an English name."""

    def was_fetched(self, person_id: str) -> bool:
        """Whether the person has been looked up upstream."""
