"""Wikibase's time values, and how its RDF writes them."""

import calendar
import re

from ..reply import Json

GREGORIAN = "http://www.wikidata.org/entity/Q1985727"
JULIAN = "http://www.wikidata.org/entity/Q1985786"
DATE = re.compile(r"([+-]\d+)-(\d\d)-(\d\d)")


def parts(time: str) -> tuple[int, int, int]:
    match = DATE.match(time)
    if not match:
        raise ValueError(f"not a Wikibase date: {time}")
    return int(match[1]), int(match[2]), int(match[3])


def time_value(date: str) -> Json:
    """The JSON value for `+YYYY-MM-DD`, where `00` is an unknown month or day."""
    _, month, day = parts(date)
    precision = 11 if day else 10 if month else 9
    zeros = {"timezone": 0, "before": 0, "after": 0}
    return {"time": f"{date}T00:00:00Z", **zeros, "precision": precision, "calendarmodel": GREGORIAN}


def xsd_time(value: Json) -> str:
    """The `xsd:dateTime`: 1 BCE is year 0, gaps are filled with 01, and Julian days become Gregorian."""
    year, month, day = parts(value["time"])
    precision = value["precision"]
    if year < 0 and precision >= 9:
        year += 1
    month = max(month, 1) if precision >= 10 else 1
    day = max(day, 1) if precision >= 11 else 1
    if precision >= 11 and value["calendarmodel"] == JULIAN and year > -4713:
        year, month, day = _from_julian(year, month, day)
    day = min(day, calendar.mdays[month] + (month == 2 and calendar.isleap(year)))
    return f"{'-' if year < 0 else ''}{abs(year):04}-{month:02}-{day:02}T00:00:00Z"


def _from_julian(year: int, month: int, day: int) -> tuple[int, int, int]:
    """Convert by way of the Julian day number."""
    early = (14 - month) // 12
    years, months = year + 4800 - early, month + 12 * early - 3
    days = day + (153 * months + 2) // 5 + 365 * years + years // 4 - 39
    centuries = (4 * days + 3) // 146097
    days -= 146097 * centuries // 4
    years = (4 * days + 3) // 1461
    days -= 1461 * years // 4
    months = (5 * days + 2) // 153
    return (
        100 * centuries + years - 4800 + months // 10,
        months + 3 - 12 * (months // 10),
        days - (153 * months + 2) // 5 + 1,
    )
