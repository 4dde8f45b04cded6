"""A person with their fame and every source's record."""

from collections.abc import Iterable, Iterator

from verifier.model import Frozen
from verifier.people.person import Person
from verifier.people.record import NameKind, Record


class Profile(Frozen):
    """A person with all that the sources say."""

    person: Person
    fame: int = 0
    """In how many languages Wikipedia has an article, on the scale of Pantheon's `numlangs` in 2013."""
    views: int = 0
    """Thousands of views of the English article from 2008 to 2013, as Pantheon counted them; 0 if unknown."""
    renown: int = 0
    """A model-written estimate of how well the person is known today, from 1 to 5; 0 if there is none."""
    fictional: bool = False
    records: tuple[Record, ...] = ()

    def names(self, *kinds: NameKind) -> Iterator[str]:
        for record in self.records:
            for kind in kinds:
                yield from record.names.get(kind, ())

    def joined(self, other: "Profile") -> "Profile":
        """Add what another profile knows of the same person. The id stays, and the other's details win."""
        details = {field: value for field, value in other.person if value and field not in ("id", "keys")}
        keys = (self.person.all_keys | other.person.all_keys) - {self.person.id}
        return Profile(
            person=self.person.model_copy(update=details | {"keys": tuple(sorted(keys))}),
            fame=max(self.fame, other.fame),
            views=max(self.views, other.views),
            renown=max(self.renown, other.renown),
            fictional=self.fictional or other.fictional,
            records=_without_superseded((*other.records, *self.records)),
        )


def _without_superseded(records: Iterable[Record]) -> tuple[Record, ...]:
    """Of the records fetched from one source keep the fullest, and of those the newest."""
    kept: list[Record] = []
    fetched: dict[str, Record] = {}
    for record in records:
        if not record.coverage:
            if record not in kept:
                kept.append(record)
        elif record.source not in fetched or _worth(record) > _worth(fetched[record.source]):
            fetched[record.source] = record
    return (*fetched.values(), *kept)


def _worth(record: Record) -> tuple[int, int]:
    return sum(coverage != "failed" for coverage in record.coverage.values()), record.as_of.toordinal()
