"""What there is to say, in no language yet. Games store these, so a code and its values' names never change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Gender = Literal["male", "female"]


@dataclass(slots=True)
class Message:
    code: str
    """The catalog's name, a dot, and the entry: "verdict.fits"."""
    values: "dict[str, str | int | Message]" = field(default_factory=dict)

    def __hash__(self) -> int:
        return hash((self.code, *sorted(self.values.items())))


Wording: TypeAlias = str | Message
"""A plain string is the same in every language: typed text, or a sentence stored by release 1."""


def message(code: str, /, **values: Wording | int) -> Message:
    """The value `count` picks the plural form, and `gender` the entry with that context."""
    return Message(code, values)


def term(domain: str, english: str, otherwise: Wording | None = None) -> Message:
    """A word from a data file, such as a trade, which its catalog translates if it has it."""
    more = {} if otherwise is None else {"otherwise": otherwise}
    return message("value.term", domain=domain, english=english, **more)


def labelled(english: str, others: Mapping[str, str]) -> Wording:
    """A name that comes with its forms in other languages."""
    return Message("value.labelled", {**others, "en": english}) if others else english


def as_written(text: str, language: str = "en") -> Message:
    """A quotation or free text, which no catalog translates."""
    return message("value.as_written", text=text, language=language)


def aloud(wording: Wording, otherwise: Wording) -> Message:
    """`wording`, unless it holds text written in another language than the reader's."""
    return message("value.aloud", wording=wording, otherwise=otherwise)


def sentence(wording: Wording) -> Message:
    """With a capital and a full stop."""
    return message("value.sentence", wording=wording)


def day(year: int, month: int = 0, day: int = 0) -> Message:
    """A date as far as it is known. Years before the common era are negative."""
    return message("value.day", year=year, month=month, day=day)


def country(code: str, english: str) -> Message:
    return message("value.country", iso=code, english=english)


def all_of(items: Sequence[Wording]) -> Wording:
    return _listed("value.and", items)


def each_once(items: Sequence[Wording]) -> Wording:
    """As `all_of`, with lists among the items opened up and repeats left out."""
    return all_of(list(dict.fromkeys(single for item in items for single in _singles(item))))


def one_of(items: Sequence[Wording]) -> Wording:
    return _listed("value.or", items)


def _listed(code: str, items: Sequence[Wording]) -> Wording:
    if len(items) < 2:
        return items[0] if items else ""
    return message(code, first=_listed("value.comma", items[:-1]), last=items[-1])


def _singles(wording: Wording | int) -> list[Wording]:
    if isinstance(wording, Message) and wording.code in ("value.and", "value.comma"):
        return [*_singles(wording.values["first"]), *_singles(wording.values["last"])]
    return [wording if isinstance(wording, Message) else str(wording)]
