"""The short text forms of lists, dates and trades that the notes, the long tail and the build share."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from verifier.knowledge.countries import atlas
from verifier.knowledge.files import data_file
from verifier.knowledge.trades import trades
from verifier.people.dates import rough_slack, year_text
from verifier.people.record import Value

_DATE = re.compile(r"(~?)(-?\d{1,4})((?:-(?:0[1-9]|1[0-2])(?:-(?:0[1-9]|[12]\d|3[01]))?)?)")
_UNUSED_NAME = re.compile(r" ?\([^()]*\)")


@cache
def table(name: str) -> dict[str, Any]:
    return data_file("cache.built_in", name)


def country_name(code: str) -> str | None:
    return atlas().name(code) if code in atlas().countries else table("territories").get(code)


def entries(text: str) -> list[str]:
    return [entry for part in text.split(";") if (entry := part.strip())]


def marked_values(text: str) -> tuple[Value, ...]:
    """A value per entry. A leading `?` makes it borderline."""
    return tuple(Value(text=entry.lstrip("? "), borderline=entry.startswith("?")) for entry in entries(text))


def date_value(text: str) -> Value:
    """From "1879-03-14", "1564", "-0384" or, roughly, "~1162". Raises ValueError."""
    match = _DATE.fullmatch(text.lstrip("?"))
    if not match or not int(match[2]):
        raise ValueError(f"{text!r} is not a date")
    year = int(match[2])
    if match[1] or text.startswith("?"):
        return Value(text=year_text(year), slack=rough_slack(year))
    return Value(text=year_text(year) + match[3])


def as_called(name: str) -> str:
    """Without the patronymic or middle name in round brackets."""
    return _UNUSED_NAME.sub("", name).strip()


def description(nationality: Iterable[str], work: Iterable[Value]) -> str:
    """Our own words for the facts: "Scottish poet and farmer"."""
    roles = [value.text for value in work if not value.borderline][:2]
    if len(roles) == 2 and roles[0].split()[-1][-6:] == roles[1].split()[-1][-6:]:
        roles.pop()  # "schoolteacher and teacher"
    if offices := [role for role in roles if " of " in role]:
        return offices[0]
    people, trade = "-".join(nationality), " and ".join(roles).lower()
    # "American football player" says its nationality itself.
    return f"{people} {trade.removeprefix(f'{people.lower()} ')}".strip() if roles else ""


def main_trades(work: Iterable[Value]) -> tuple[str, ...]:
    """The first two that the tree of trades knows, by its names for them."""
    known = (trade_in(value.text) for value in work if not value.borderline)
    return tuple(dict.fromkeys(filter(None, known)))[:2]


@lru_cache(maxsize=4096)
def trade_in(phrase: str) -> str | None:
    return trades().read(phrase)
