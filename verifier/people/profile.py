"""A person with their fame and every source's record."""

from collections.abc import Iterable, Iterator

from verifier.model import Frozen
from verifier.people.dates import year_of
from verifier.people.person import Person, name_key
from verifier.people.record import BIRTH, DEATH, NAME_ITEMS, NameKind, Record

_A_CENTURY = 50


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

    def every_name(self) -> Iterator[str]:
        """Whole names in all languages."""
        for names in (names for record in self.records for names in (record.names, *record.local_names.values())):
            yield from (name for kind, some in names.items() if kind not in NAME_ITEMS.values() for name in some)

    def record_of(self, origin: str) -> Record | None:
        """The record that was fetched from this source."""
        return next((record for record in self.records if record.coverage and record.origin == origin), None)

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


def profile_of(person: Person, record: Record, *, fame: int = 0, fictional: bool = False) -> Profile:
    """The person with the description, years and keys that their record gives."""
    born, died = _year(record, BIRTH), _year(record, DEATH)
    names = (name for kind in ("usual", "full", "birth") for name in record.names.get(kind, ()))
    # Without a year, a name's key would join all namesakes.
    keys = {*(name_key(name, born) for name in names if born is not None), *person.all_keys} - {person.id}
    known = {"description": record.description, "born": born, "died": died, "keys": tuple(sorted(keys))}
    return Profile(person=person.model_copy(update=known), fame=fame, fictional=fictional, records=(record,))


def _year(record: Record, predicate: str) -> int | None:
    """The middle of a century is nobody's year."""
    dates = sorted((value for value in record.values(predicate) if value.slack < _A_CENTURY), key=lambda v: v.slack)
    return next((year for year in map(year_of, dates) if year is not None), None)


def _without_superseded(records: Iterable[Record]) -> tuple[Record, ...]:
    """Of the records fetched from one source keep the fullest, and of those the newest."""
    kept: list[Record] = []
    fetched: dict[str, Record] = {}
    for record in records:
        if not record.coverage:
            if record not in kept:
                kept.append(record)
        elif record.origin not in fetched or _worth(record) > _worth(fetched[record.origin]):
            fetched[record.origin] = record
    return (*fetched.values(), *kept)


def _worth(record: Record) -> tuple[int, int]:
    return sum(coverage != "failed" for coverage in record.coverage.values()), record.as_of.toordinal()
