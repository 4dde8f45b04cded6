"""What one source says about one person. Every source yields this same kind of record."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Literal, Self, get_args

from pydantic import Field

from verifier.model import Frozen

Source = Literal["table", "wikidata", "wikipedia", "pantheon", "wordnet", "model-written"]

NameKind = Literal["usual", "full", "birth", "pseudonym", "nickname", "alias", "foreign", "given", "family", "dynasty"]
"""`usual` is the English label or title, `foreign` a name in a language that is not on record, and `alias` any
other name of unknown kind. In notes, round brackets mark a middle name that the person does not go by, and a leading
`?` a borderline name."""

Part = Literal["statements", "details", "links", "categories", "text"]
"""What is fetched apart. From Wikidata: the person's own `statements`, the `details` of their values (labels,
classes, countries), and the `links` that point at the person. From Wikipedia: `categories` and `text`."""

PARTS: frozenset[Part] = frozenset(get_args(Part))

Coverage = Literal["whole", "cut", "failed"]

Subject = Literal[
    "names", "work", "places", "offices", "awards", "titles", "wars", "olympics", "detention", "studies",
    "relatives", "books", "founded", "monuments", "eponyms", "portrayals",
]  # fmt: skip

BIRTH, DEATH = "P569", "P570"
NAME_ITEMS: dict[str, NameKind] = {"P734": "family", "P735": "given", "P53": "dynasty"}
"""The properties whose values' labels are parts of the name."""


class Value(Frozen):
    """The value of one statement."""

    text: str = ""
    """A label, a string, a number ("3", or "3+" for at least three) or a date ("1879-03-14", "1564", "-0384" for
    384 BCE). Empty while an item's label is unknown."""
    local_texts: dict[str, str] = Field(default_factory=dict)
    """The item's label in other languages, by their codes."""
    item: str | None = None
    """The Wikidata id."""
    snak: Literal["value", "somevalue", "novalue"] = "value"
    """`somevalue`: there is one, but it is unknown. `novalue`: there is none, so a death with it means "living"."""
    slack: int = 0
    """By how many years a date may be off, either way."""
    classes: dict[str, int] = Field(default_factory=dict)
    """The Wikidata ids above the item (instance of, subclass of, part of), each with its distance in steps."""
    broader: tuple[str, ...] = ()
    """The labels of the classes one step above."""
    countries: tuple[str, ...] = ()
    """ISO 3166 codes of where the item lies today. Several mean that the source does not settle which."""
    former_state: bool = False
    """The item is a state that is gone, so `countries` names no more than its heartland."""
    article: bool | None = None
    """Whether the item has a Wikipedia article, if that is known."""
    qualifiers: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Wikidata ids, dates or strings, by the qualifier's property."""
    borderline: bool = False
    """True, but fair tables would differ on whether it counts."""


class Record(Frozen):
    source: Source
    as_of: date
    url: str | None = None
    local_urls: dict[str, str] = Field(default_factory=dict)
    """The page about the person in other languages, by their codes."""
    language: str = "en"
    """The language of `description`, `categories` and `text`."""
    names: dict[NameKind, tuple[str, ...]] = Field(default_factory=dict)
    local_names: dict[str, dict[NameKind, tuple[str, ...]]] = Field(default_factory=dict)
    """The names in other languages, by their codes. There `usual` is that language's label or title."""
    statements: dict[str, tuple[Value, ...]] = Field(default_factory=dict)
    """By Wikidata property: "P106" for the person's own, "^P138" for what points at the person."""
    breadth: int = 0
    """How many properties the source states in all, external ids left out: a measure of how full it is."""
    description: str = ""
    categories: tuple[str, ...] = ()
    """Without the "Category:" prefix."""
    text: str = ""
    """The article as plain text. If only its lead is here, its coverage is `cut`."""
    coverage: dict[Part, Coverage] = Field(default_factory=dict)
    """How each part was fetched. A part that is not listed was never asked for."""
    asked: tuple[str, ...] = ()
    """The `Plan.terms` under which a Wikidata record was fetched. `coverage` speaks of these alone."""
    complete: tuple[Subject, ...] = ()
    """The subjects on which a note says that it leaves nothing out."""

    @property
    def origin(self) -> str:
        """Tells the languages of one source apart: "wikipedia", "wikipedia:ru"."""
        return self.source if self.language == "en" else f"{self.source}:{self.language}"

    def with_links(self, links: Mapping[str, tuple[Value, ...]], coverage: Coverage) -> Self:
        own = {name: values for name, values in self.statements.items() if not name.startswith("^")}
        return self.model_copy(update={"statements": {**own, **links}, "coverage": self.coverage | {"links": coverage}})

    def with_name_labels(self) -> Self:
        """With the labels of the `NAME_ITEMS` among the names."""
        names, local = dict(self.names), {language: dict(names) for language, names in self.local_names.items()}
        for prop, kind in NAME_ITEMS.items():
            values = list(self.values(prop))
            if labels := tuple(dict.fromkeys(value.text for value in values if value.text)):
                names[kind] = labels
            for code in {code for value in values for code in value.local_texts}:
                texts = (value.local_texts[code] for value in values if code in value.local_texts)
                local.setdefault(code, {})[kind] = tuple(dict.fromkeys(texts))
        return self.model_copy(update={"names": names, "local_names": local})

    def with_text(self, text: str) -> Self:
        return self.model_copy(update={"text": text, "coverage": self.coverage | {"text": "whole"}})

    def values(self, *predicates: str) -> Iterator[Value]:
        for predicate in predicates:
            yield from (value for value in self.statements.get(predicate, ()) if value.snak != "novalue")

    def has_whole(self, *parts: Part) -> bool:
        return all(self.coverage.get(part) == "whole" for part in parts)
