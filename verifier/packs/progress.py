"""What a build has found out so far, kept so that it can go on after an interruption."""

from collections.abc import Mapping

from pydantic import BaseModel

from verifier.lookup.shelf import Stored, TextStore, read_entry
from verifier.model import Frozen
from verifier.people import Person

REPLY, OUTCOME, PERSON = "reply:", "outcome:", "person:"


class Outcome(Frozen):
    """What a wish led to: somebody, candidates, or nobody."""

    person: str | None = None
    """The key under which their profile is kept."""
    candidates: tuple[Person, ...] = ()
    exact: bool = True
    """False where the text was only a part or a misspelling of a name."""


class Progress:
    """An entry that cannot be read counts as absent, and is fetched again."""

    def __init__(self, store: TextStore) -> None:
        self._store = store

    def read(self, key: str, shape: type[Stored]) -> Stored | None:
        return read_entry(self._store, key, shape)

    def write(self, entries: Mapping[str, BaseModel]) -> None:
        """All of them or none."""
        self._store.put({key: entry.model_dump_json(exclude_defaults=True) for key, entry in entries.items()})

    def forget_replies(self) -> None:
        """They are large, and of no use once their people are kept."""
        for key in self._store.keys(REPLY):
            self._store.release(key)
