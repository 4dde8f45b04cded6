"""Birth, death and age, from dates of every precision."""

from dataclasses import dataclass
from datetime import date

from verifier import language
from verifier.cards.clues import Case, is_real
from verifier.language import Wording, message
from verifier.people.dates import LONGEST_LIFE, read_date
from verifier.people.record import BIRTH, DEATH, Record, Value

# An ancient life may lie decades off as a whole, but its two ends move together.
_SLACK_IN_A_NOTE = 10
_SLACK_OF_A_CENTURY = 49

Day = tuple[int, int, int]
"""Year, month and day. The year before 1 is 0, so that ages are plain differences."""


@dataclass(frozen=True)
class Span:
    """The days on which something may have happened, according to one record."""

    first: Day
    last: Day
    text: Wording
    record: Record

    def holds(self, other: "Span") -> bool:
        return self.first <= other.first and other.last <= self.last


@dataclass(frozen=True)
class Lifespan:
    births: tuple[Span, ...]
    deaths: tuple[Span, ...]

    @classmethod
    def of(cls, records: list[Record]) -> "Lifespan":
        return cls(_spans(records, BIRTH), _spans(records, DEATH))

    @property
    def is_impossible(self) -> bool:
        return any(birth.first > death.last for birth in self.births for death in self.deaths)

    def ages_on(self, first: Day, last: Day) -> tuple[int, int]:
        """The least and the greatest age that the person can have had between two days."""
        return (
            _years_between(max(birth.last for birth in self.births), first),
            _years_between(min(birth.first for birth in self.births), last),
        )

    def ages_at_death(self) -> tuple[int, int]:
        return self.ages_on(min(death.first for death in self.deaths), max(death.last for death in self.deaths))

    def latest_year(self) -> int | None:
        """The last year in which the person can have been alive."""
        if self.deaths and not self.is_impossible:
            return max(death.last[0] for death in self.deaths)
        return max((birth.last[0] + LONGEST_LIFE for birth in self.births), default=None)


def lifespans(case: Case) -> list[Lifespan]:
    """By the real sources alone, and then with the notes to fill their gaps and sharpen their years."""
    real = Lifespan.of(case.real_records)
    return [real] if all(map(is_real, case.records)) else [real, Lifespan.of(list(case.records))]


def born(*spans: Span) -> Wording:
    return message("proof.born", when=language.one_of([span.text for span in spans]))


def died(*spans: Span) -> Wording:
    return message("proof.died", when=language.one_of([span.text for span in spans]))


def day_of(day: date) -> Day:
    return day.year, day.month, day.day


def _spans(records: list[Record], predicate: str) -> tuple[Span, ...]:
    """A date that merely holds a sharper one adds nothing."""
    spans = [span for record in records for value in record.values(predicate) if (span := _span(value, record))]
    spans.sort(key=lambda span: not is_real(span.record))
    sharpest = [span for span in spans if not any(span.holds(other) and not other.holds(span) for other in spans)]
    return tuple(span for at, span in enumerate(sharpest) if not any(span.holds(other) for other in sharpest[:at]))


def _span(value: Value, record: Record) -> Span | None:
    if not (read := read_date(value.text)):
        return None
    written, month, day = read
    year = written + 1 if written < 0 else written
    if slack := value.slack if is_real(record) else min(value.slack, _SLACK_IN_A_NOTE):
        return Span((year - slack, 1, 1), (year + slack, 12, 31), _roughly(written, value.slack), record)
    code = "proof.on" if day else "proof.in_month" if month else "proof.in"
    text = message(code, when=language.day(written, month, day))
    return Span((year, month or 1, day or 1), (year, month or 12, day or 31), text, record)


def _roughly(year: int, slack: int) -> Wording:
    if slack < _SLACK_OF_A_CENTURY:
        return message("proof.about", when=language.day(year))
    first, last = (language.day(end or 1) for end in (year - slack, year + slack))
    return message("proof.between", first=first, last=last)


def _years_between(start: Day, end: Day) -> int:
    return end[0] - start[0] - (end[1:] < start[1:])
