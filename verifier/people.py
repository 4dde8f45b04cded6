"""Who somebody is: a set of keys, since titles change and namesakes share them."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote

from verifier.model import Frozen
from verifier.records import NameKind, Record
from verifier.text import fold

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")


class Person(Frozen):
    id: str
    """Opaque, and valid for good."""
    name: str
    description: str = ""
    wikidata: str | None = None
    wikipedia: str | None = None
    """The English article's title."""
    born: int | None = None
    """The year; negative before the common era."""
    died: int | None = None
    keys: tuple[str, ...] = ()
    """Other ids of this person."""

    @property
    def all_keys(self) -> frozenset[str]:
        return frozenset(filter(None, (self.id, self.wikidata, *self.keys)))

    def is_same(self, other: "Person") -> bool:
        if self.wikidata and other.wikidata:
            # Namesakes can share a birth year, but never an item.
            return self.wikidata in other.all_keys or other.wikidata in self.all_keys
        return not self.all_keys.isdisjoint(other.all_keys)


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


def page_key(page_id: int) -> str:
    """The key for an English article's page id. A Wikidata id is its own key."""
    return f"p{page_id}"


def name_key(name: str, born: int | None) -> str:
    """The key for a title or full name with a birth year, which joins records whose page ids differ."""
    year = "x" if born is None else f"{-born}bc" if born < 0 else str(born)
    return f"n-{fold(bare_title(name)).replace(' ', '-')}-{year}"


def bare_title(title: str) -> str:
    """An article's title without its qualifier: "Madonna (entertainer)" is "Madonna"."""
    return _QUALIFIER.sub("", title) or title


def article_url(title: str) -> str:
    return "https://en.wikipedia.org/wiki/" + quote(title.replace(" ", "_"), safe="(),")


def item_url(item: str) -> str:
    return "https://www.wikidata.org/wiki/" + quote(item, safe="")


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
