"""One person of Wikipedia's lists of births and deaths, as a row of short fields."""

import re
from datetime import date
from typing import NamedTuple

from cache.built_in.fields import date_value, description, entries, main_trades, marked_values
from verifier.language import Gender
from verifier.people import Person, Profile, article_url, name_key
from verifier.people.dates import year_of
from verifier.people.record import BIRTH, DEATH, NameKind, Record
from verifier.sources.wikipedia.leads.nationality import citizenships, nationality_words
from verifier.sources.wikipedia.leads.words import words

AS_OF = date(2024, 5, 10)
FAME = 10
TAG_MARK = "~"

_OFFICE = re.compile(r"[A-Za-z ]+ of (?:the )?[A-Z]")
_GENDERS: dict[str, Gender] = {"m": "male", "f": "female"}


class Listing(NamedTuple):
    """Dates and lists are written as in the notes."""

    name: str
    born: str = ""
    died: str = ""
    """Empty says nothing: the lists miss many deaths, and end in 2024."""
    gender: str = ""
    """`m` or `f`."""
    nationality: str = ""
    """As it is worded: "Polish-French"."""
    work: str = ""
    aliases: str = ""
    awards: str = ""
    tag: str = ""
    """What tells namesakes with the same year of birth apart."""

    @property
    def years(self) -> tuple[int | None, int | None]:
        born, died = (year_of(date_value(text)) if text else None for text in (self.born, self.died))
        return born, died

    @property
    def id(self) -> str:
        return name_key(self.name, self.years[0]) + (TAG_MARK + self.tag if self.tag else "")

    def profile(self) -> Profile:
        (born, died), work = self.years, marked_values(self.work)
        nationality = nationality_words(f"{self.nationality} person")
        statements = {
            BIRTH: (date_value(self.born),) if self.born else (),
            DEATH: (date_value(self.died),) if self.died else (),
            "P106": work,
            "P39": tuple(value for value in work if _OFFICE.match(value.text)),
            "P27": citizenships(nationality, born, died),
            "P166": marked_values(self.awards),
        }
        names: dict[NameKind, tuple[str, ...]] = {"usual": (self.name,), "alias": tuple(entries(self.aliases))}
        record = Record(
            source="wikipedia",
            as_of=AS_OF,
            url=self._url(),
            names={kind: found for kind, found in names.items() if found},
            statements={predicate: values for predicate, values in statements.items() if values},
        )
        person = Person(
            id=self.id,
            name=self.name,
            description=description((word for word, _ in nationality), work) or "public figure",
            born=born,
            died=died,
            gender=_GENDERS.get(self.gender),
            work=main_trades(work),
        )
        return Profile(person=person, fame=FAME, records=(record,))

    def _url(self) -> str:
        """The page of the day that lists the person."""
        text, section = (self.born, "Births") if self.born.count("-") > 1 else (self.died, "Deaths")
        month, day = map(int, text.split("-")[-2:])
        return article_url(f"{words('months')[month - 1]} {day}") + f"#{section}"


def is_listed(record: Record) -> bool:
    """The record comes from the lists, and not from an article."""
    return (record.source, record.as_of) == ("wikipedia", AS_OF)
