"""Reading the life dates in a bracket: "c. 254 - 184 BC", "born 4 May 1929"."""

import re
from dataclasses import dataclass
from functools import cache

from verifier.people.dates import LONGEST_LIFE, Date, rough_slack, year_of, year_text
from verifier.people.record import Value
from verifier.sources.wikipedia.leads.words import any_of, words

_ASIDE = re.compile(r"\[[^\[\]]*\]|\([^()]*\)")
_NOT_A_LIFE = re.compile(
    r"\b(?:r|fl|m)\.|\b(?:reign|rule|flourish|floruit|active|office|married|before|after|between|century|AH\b)", re.I
)
_PLACE = r"(?:,? (?:in |at |near )?[^\d;]*)?"


@dataclass(frozen=True)
class Life:
    birth: Value | None = None
    death: Value | None = None
    open_ended: bool = False
    """Written as for the living: "born 1929" or "1929-"."""

    @property
    def years(self) -> tuple[int | None, int | None]:
        return year_of(self.birth), year_of(self.death)


def read_life(bracket: str) -> Life:
    """Empty for a reign, for dates that are hard to read, and for a span that is no lifetime."""
    birth = death = None
    open_ended = False
    for part in _ASIDE.sub(" ", bracket).split(";"):
        part = " ".join(part.split()).replace(" ,", ",")
        if _NOT_A_LIFE.search(part):
            continue
        if any(span := _span(part)):
            birth, death = birth or span[0], death or span[1]
            open_ended = part.endswith("-")
        elif born := re.search(rf"\b(?:born|b\.) (?:[^\d]*?[, ])??{_date()}{_PLACE}$", part):
            birth, open_ended = birth or born, True
        elif died := re.search(rf"\b(?:died|d\.) (?:in |on )?{_date()}{_PLACE}$", part):
            death = death or died
    life = Life(
        birth=_value(birth, bce=_is_bce(birth) or _is_bce(death)) if birth else None,
        death=_value(death, bce=_is_bce(death)) if death else None,
        open_ended=open_ended and not death,
    )
    first, last = life.years
    return Life() if first is not None and last is not None and not 0 <= last - first <= LONGEST_LIFE else life


def death_in_office(predicate: str) -> Value | None:
    """From "King of Sweden from 1604 until his death in 1611"."""
    date = re.search(
        rf"(?:until|to) (?:his|her) (?:death|assassination|execution|murder) (?:in|on) {_date()}", predicate
    )
    if not date or " AH" in predicate or (" BC" in predicate and not _is_bce(date)):
        return None
    return _value(date, bce=_is_bce(date))


@cache
def _date() -> str:
    month = any_of(words("months"))
    day = r"\d\d?(?:(?:/| or )\d\d?)?"
    return (
        r"(?P<rough>(?:c\.?|ca\.?|circa|about|around|probably|possibly|traditionally) ?)?"
        r"(?P<baptised>(?:bapti[sz]ed|bapt?\.|christened|buried) )?"
        rf"(?:(?P<day>{day}) (?P<month>{month}),? |(?P<month_first>{month}) (?:(?P<day_second>{day}),? )?)?"
        r"(?:AD ?)?(?P<year>[1-9]\d{0,3})(?:(?:/| or )(?P<other>\d{1,4}))?(?!\d)(?P<doubt>\?)?"
        r"(?: ?(?P<era>BCE?|AD|CE)\b)?"
    )


def _span(part: str) -> tuple[re.Match[str] | None, re.Match[str] | None]:
    for dash in re.finditer(r"-| to ", part):
        left, right = part[: dash.start()].strip(" ,"), part[dash.end() :].strip()
        birth = re.fullmatch(rf"(?:[^\d]*?[,: ])??{_date()}{_PLACE}", left)
        death = re.fullmatch(rf"(?:died |d\. )?{_date()}{_PLACE}", right)
        if birth and death:
            # "died 806-816" and "born 1450-1460" are one uncertain date each.
            is_short = abs(int(death["year"]) - int(birth["year"])) <= 15
            return (None, None) if "died" in left or ("born" in left and is_short) else (birth, death)
        if (birth and right in ("", "?", "unknown")) or (death and left.lower() in ("?", "unknown")):
            return birth, death
    return None, None


def _is_bce(date: re.Match[str] | None) -> bool:
    return date is not None and date["era"] in ("BC", "BCE")


def _value(date: re.Match[str], *, bce: bool) -> Value:
    year = int(date["year"]) * (-1 if bce else 1)
    slack = rough_slack(year) if date["rough"] or date["doubt"] else 0
    if other := date["other"]:
        slack += abs(int(date["year"][: -len(other)] + other) - abs(year)) or 1
    month, day = date["month"] or date["month_first"], date["day"] or date["day_second"] or ""
    if slack or date["baptised"] or not (month and day.isdigit() and 1 <= int(day) <= 31):
        return Value(text=year_text(year), slack=slack)
    return Value(text=str(Date(year, words("months").index(month) + 1, int(day))))
