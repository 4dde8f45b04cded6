"""What the resolver asks of a store of people."""

from collections.abc import Collection, Mapping
from typing import Protocol

from verifier.names.entries import Entry
from verifier.names.languages import Script
from verifier.people import Person, Profile


class NameIndex(Protocol):
    def get(self, key: str) -> Profile | None:
        """The person with this id or other key."""

    def person(self, key: str) -> Person | None:
        """As `get`, without the cost of reading the records."""

    def top(self, n: int) -> list[Profile]:
        """The most famous people, in order."""

    def entries(self, keys: Mapping[str, int], script: Script = "latin") -> list[Entry]:
        """The names filed under these keys: for each key so many, those of the best-known people first.

        They are the names in Latin letters, and those in `script`.
        """

    def bearers(self, words: Collection[str]) -> dict[str, int]:
        """How many people have each of these words in an English name."""

    def listed(self, name: str) -> list[Profile]:
        """The people of the long tail with this full name, whom `entries` and `bearers` know nothing of."""

    def listed_bearers(self, words: Collection[str]) -> dict[str, int]:
        """How many people of the long tail have each of these folded words in their name."""

    def listed_words(self, pattern: str) -> list[str]:
        """The folded words of the long tail's names that match this pattern, the commonest first."""

    def is_other_title(self, text: str) -> bool:
        """Whether this is a popular article's title, and no name of anybody in the built-in pack."""

    def was_fetched(self, person_id: str) -> bool:
        """Whether the person has been looked up upstream."""
