"""Dates as records hold them: "1879-03-14", "1879-03", "1564", or "-0384" for 384 BCE. Read and written only here."""

import re
from typing import NamedTuple

from verifier.people.record import Value

LONGEST_LIFE = 122

_DATE = re.compile(r"([+-]?\d{1,6})(?:-(\d\d))?(?:-(\d\d))?")


class Date(NamedTuple):
    year: int
    """Negative before the common era. There is no year 0."""
    month: int = 0
    """0 where it is unknown, like `day`."""
    day: int = 0

    def __str__(self) -> str:
        parts = (self.month, self.day) if self.month else ()
        return "-".join([year_text(self.year), *(f"{part:02}" for part in parts if part)])


def read_date(text: str) -> Date | None:
    match = _DATE.fullmatch(text)
    return Date(*(int(part or 0) for part in match.groups())) if match else None


def year_of(value: Value | None) -> int | None:
    date = read_date(value.text) if value else None
    return date.year if date else None


def year_text(year: int) -> str:
    return f"{'-' * (year < 0)}{abs(year):04}"


def rough_slack(year: int) -> int:
    """By how many years "about" may be off."""
    return 5 if year >= 500 else 10 if year >= -800 else 50
