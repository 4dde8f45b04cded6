"""Wikibase JSON, as far as we read it."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from verifier.language import ENGLISH, languages
from verifier.model import Frozen
from verifier.people.dates import Date
from verifier.people.record import Value
from verifier.sources.terms import is_item

IN_ENGLISH = (ENGLISH, "mul")
END_TIME = "P582"

_TIME = re.compile(r"([+-])0*(\d{1,4})-(\d\d)-(\d\d)T.*")
_DAY, _MONTH, _YEAR, _DECADE, _MILLENNIUM = 11, 10, 9, 8, 6
_EmptyAsList = BeforeValidator(lambda given: {} if given == [] else given)  # PHP writes an empty map as [].


def other_languages() -> list[str]:
    return [language for language in languages() if language != ENGLISH]


def label_languages() -> list[str]:
    return [*IN_ENGLISH, *other_languages()]


# Slots take far less memory than models, and an entity has thousands of these parts.
@dataclass(frozen=True, slots=True)
class _Datum:
    value: Any


@dataclass(frozen=True, slots=True)
class Snak:
    snaktype: Literal["value", "somevalue", "novalue"]
    datatype: str = ""
    datavalue: _Datum | None = None

    @property
    def language(self) -> str:
        """Of a text that has one."""
        value = self.datavalue and self.datavalue.value
        return str(value.get("language", "")) if isinstance(value, dict) else ""

    @property
    def is_time(self) -> bool:
        value = self.datavalue and self.datavalue.value
        return isinstance(value, dict) and "time" in value

    def read(self) -> Value | None:
        """None for a kind of value that no card reads, such as coordinates."""
        if self.snaktype != "value":
            return Value(snak=self.snaktype)
        match self.datavalue and self.datavalue.value:
            case str(text) | {"text": str(text)}:
                return Value(text=text)
            case {"id": str(item)} if is_item(item):
                return Value(item=item)
            case {"entity-type": "item", "numeric-id": int(number)} if is_item(f"Q{number}"):
                return Value(item=f"Q{number}")
            case {"amount": str(amount)}:
                return Value(text=amount.removeprefix("+"))
            case {"time": str(time), "precision": int(precision)}:
                return _date(time, precision)
        return None


@dataclass(frozen=True, slots=True)
class Claim:
    mainsnak: Snak
    rank: Literal["preferred", "normal", "deprecated"] = "normal"
    qualifiers: Annotated[dict[str, tuple[Snak, ...]], _EmptyAsList] = field(default_factory=dict)

    @property
    def has_ended(self) -> bool:
        return any(snak.snaktype != "novalue" for snak in self.qualifiers.get(END_TIME, ()))


@dataclass(frozen=True, slots=True)
class Term:
    value: str


@dataclass(frozen=True, slots=True)
class _Sitelink:
    title: str


class Entity(Frozen):
    id: str
    missing: str | None = None
    labels: Annotated[dict[str, Term], _EmptyAsList] = Field(default_factory=dict)
    descriptions: Annotated[dict[str, Term], _EmptyAsList] = Field(default_factory=dict)
    aliases: Annotated[dict[str, tuple[Term, ...]], _EmptyAsList] = Field(default_factory=dict)
    claims: Annotated[dict[str, tuple[Claim, ...]], _EmptyAsList] = Field(default_factory=dict)
    sitelinks: Annotated[dict[str, _Sitelink], _EmptyAsList] = Field(default_factory=dict)

    @property
    def label(self) -> str:
        return next((self.labels[language].value for language in IN_ENGLISH if language in self.labels), "")

    @property
    def description(self) -> str:
        return self.descriptions["en"].value if "en" in self.descriptions else ""

    @property
    def title(self) -> str | None:
        """Of the English article."""
        return self.sitelinks["enwiki"].title if "enwiki" in self.sitelinks else None

    def standing(self, prop: str) -> list[Claim]:
        return [claim for claim in self.claims.get(prop, ()) if claim.rank != "deprecated"]

    def best(self, prop: str) -> list[Claim]:
        standing = self.standing(prop)
        return [claim for claim in standing if claim.rank == "preferred"] or standing

    def items(self, prop: str) -> list[str]:
        return [value.item for claim in self.standing(prop) if (value := claim.mainsnak.read()) and value.item]


def _date(time: str, precision: int) -> Value:
    parts = _TIME.fullmatch(time)
    if not parts or precision < _MILLENNIUM:
        return Value(snak="somevalue")
    sign, year, month, day = int(f"{parts[1]}1"), int(parts[2]), int(parts[3]), int(parts[4])
    if precision < _YEAR:
        span = 10 ** (_YEAR - precision)
        # The 1870s begin with 1870, but the 19th century with 1801.
        first = year // span * span if precision == _DECADE else max(year - 1, 0) // span * span
        return Value(text=str(Date(sign * (first + span // 2))), slack=span // 2)
    return Value(text=str(Date(sign * year, month * (precision >= _MONTH), day * (precision >= _DAY))))
