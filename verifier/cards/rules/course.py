"""Rules on the course of a life that only further facts use: leaving one's country, and the time of year."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from verifier.cards.clues import Case, Clue, is_real
from verifier.cards.lifespan import Lifespan, born, died
from verifier.cards.rules.base import BaseRule
from verifier.cards.rules.places import BIRTHPLACE, CITIZENSHIP, DEATHPLACE, RESIDENCE, TIES, tie
from verifier.knowledge.countries import atlas
from verifier.language import all_of, country, message
from verifier.people.record import BIRTH, DEATH, Part, Record, Value
from verifier.plan import Plan

# Eastern Europe kept the Julian calendar, whose dates lie up to so many days before ours.
_CALENDARS_APART = 13
_LAST_JULIAN_YEAR = 1923
_EAST = "eastern-europe"
_WAR = "P607"


class EmigrationRule(BaseRule):
    """Was a citizen by birth of one country, and then a citizen and resident of another.

    It says no only where a note that is complete on places has the whole life in one country.
    """

    kind: Literal["emigration"] = "emigration"

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            yield from self._moved(record)
        homes = (place for _, _, place in case.values(*TIES.predicates) if not (place.borderline or place.former_state))
        everywhere = atlas().counted(code for place in homes for code in place.countries)
        if len(everywhere) == 1:
            (code,) = everywhere
            text = message("stated.one_country", what=country(code, atlas().name(code)))
            notes = (note for note in case.complete_on("places") if _firm(note, BIRTHPLACE))
            yield from (Clue("against", text, note, weak=True) for note in notes)

    def _moved(self, record: Record) -> Iterator[Clue]:
        births, citizenships = _firm(record, BIRTHPLACE), _firm(record, CITIZENSHIP)
        home = next(iter(births), None)
        last = _firm(record, DEATHPLACE) or _firm(record, RESIDENCE)
        if home is None or (home in last and _firm(record, DEATHPLACE)):
            return
        for code in sorted(citizenships.keys() & last.keys() - {home}):
            # A state that is gone leaves no citizenship on record.
            crossed_the_ocean = _zone(home).endswith("europe") and _zone(code).endswith("america")
            if home not in citizenships and not (crossed_the_ocean and _firm(record, DEATHPLACE)):
                continue
            ends = tie("for", record, BIRTHPLACE, births[home]), tie("for", record, CITIZENSHIP, citizenships[code])
            gist = all_of([end.gist or "" for end in ends])
            yield Clue("for", all_of([end.text for end in ends]), record, weak=True, gist=gist)

    @property
    def plan(self) -> Plan:
        read = frozenset(TIES.predicates)
        return Plan(labelled=read, placed=read)


class AbodesRule(BaseRule):
    """Lived in a country other than that of birth."""

    kind: Literal["abodes"] = "abodes"

    def clues(self, case: Case) -> Iterator[Clue]:
        for record in case.records:
            # A note lists where somebody fought among the places where they lived.
            if not is_real(record) and any(record.values(_WAR)):
                continue
            births, homes = _firm(record, BIRTHPLACE), _firm(record, RESIDENCE)
            # Between neighbours, today's border may have been none.
            abroad = (home for code, home in homes.items() if _realm(code) not in map(_realm, births))
            yield from (tie("for", record, RESIDENCE, home) for home in abroad if births)

    @property
    def plan(self) -> Plan:
        read = frozenset({BIRTHPLACE, RESIDENCE})
        return Plan(labelled=read, placed=read)


class MonthRule(BaseRule):
    """The birth or death fell in one of `months`."""

    kind: Literal["month"] = "month"
    of: Literal["birth", "death"]
    months: tuple[int, ...] = Field(min_length=1)

    def clues(self, case: Case) -> Iterator[Clue]:
        life, said = Lifespan.of(list(case.records)), born if self.of == "birth" else died
        for span in life.births if self.of == "birth" else life.deaths:
            (year, month, day), last = span.first, span.last
            if (year, month) != last[:2]:
                continue
            fits = month in self.months
            earlier_fits = ((month - 2) % 12 + 1) in self.months
            in_doubt = year < _LAST_JULIAN_YEAR and day <= _CALENDARS_APART and fits != earlier_fits
            is_moved = in_doubt and _kept_the_old_calendar(case)
            yield Clue("borderline" if is_moved else "for" if fits else "against", said(span), span.record)

    @property
    def plan(self) -> Plan:
        return Plan(labelled=frozenset({BIRTH, DEATH, BIRTHPLACE}), placed=frozenset({BIRTHPLACE}))

    @property
    def parts(self) -> frozenset[Part]:
        return frozenset({"statements"})


def _kept_the_old_calendar(case: Case) -> bool:
    codes = (code for _, _, place in case.values(BIRTHPLACE) for code in place.countries)
    return any(_realm(code) == _EAST for code in codes)


def _realm(code: str) -> str:
    """The zone, where the lands of the Russian Empire count as one."""
    return _EAST if _zone(code) == "central-asia" else _zone(code)


def _zone(code: str) -> str:
    return atlas().countries[code].zone if code in atlas().countries else ""


def _firm(record: Record, predicate: str) -> dict[str, Value]:
    """By country, the places that lie in exactly one of today's."""
    places = (place for place in record.values(predicate) if not (place.borderline or place.former_state))
    return {min(atlas().counted(place.countries)): place for place in places if len(place.countries) == 1}
