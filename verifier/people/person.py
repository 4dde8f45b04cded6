"""Who somebody is: a set of keys, since titles change and namesakes share them."""

import re
from urllib.parse import quote

from pydantic import Field

from verifier.language import Gender, Wording, labelled
from verifier.model import Frozen
from verifier.text import fold

_QUALIFIER = re.compile(r"\s*\([^()]*\)$")
_PAGE_KEY = re.compile(r"p([1-9][0-9]{0,9})")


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
    gender: Gender | None = None
    """For grammar, and for titles such as "Mrs". No card depends on it."""
    work: tuple[str, ...] = ()
    """One or two main trades in English, which describe the person in a language that has no description."""
    local_names: dict[str, str] = Field(default_factory=dict)
    """The usual name in other languages, by their codes, with the given name first."""
    local_descriptions: dict[str, str] = Field(default_factory=dict)

    @property
    def called(self) -> Wording:
        """The name, for a message."""
        return labelled(self.name, self.local_names)

    @property
    def all_keys(self) -> frozenset[str]:
        return frozenset(filter(None, (self.id, self.wikidata, *self.keys)))

    def is_same(self, other: "Person") -> bool:
        if self.wikidata and other.wikidata:
            # Namesakes can share a birth year, but never an item.
            return self.wikidata in other.all_keys or other.wikidata in self.all_keys
        return not self.all_keys.isdisjoint(other.all_keys)


def page_key(page_id: int) -> str:
    """The key for an English article's page id. A Wikidata id is its own key."""
    return f"p{page_id}"


def page_id_of(key: str) -> int | None:
    match = _PAGE_KEY.fullmatch(key)
    return int(match[1]) if match else None


def name_key(name: str, born: int | None) -> str:
    """The key for a title or full name with a birth year, which joins records whose page ids differ."""
    year = "x" if born is None else f"{-born}bc" if born < 0 else str(born)
    return f"n-{fold(bare_title(name)).replace(' ', '-')}-{year}"


def bare_title(title: str) -> str:
    """An article's title without its qualifier: "Madonna (entertainer)" is "Madonna"."""
    return _QUALIFIER.sub("", title) or title


def article_url(title: str, language: str = "en") -> str:
    return f"https://{language}.wikipedia.org/wiki/" + quote(title.replace(" ", "_"), safe="(),")


def item_url(item: str) -> str:
    return "https://www.wikidata.org/wiki/" + quote(item, safe="")
