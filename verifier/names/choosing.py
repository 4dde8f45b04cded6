"""From the readings of a text to somebody, candidates or nobody."""

from collections.abc import Iterable

from verifier.finding import Finding
from verifier.names.entries import Entry
from verifier.names.gathering import WELL_KNOWN, Attempt, Pool
from verifier.names.index import NameIndex
from verifier.names.kinds import Kind
from verifier.names.spelling import spell
from verifier.names.typed import Typed
from verifier.names.weighing import Reading, clearly_leads
from verifier.people import Person

MOST_CANDIDATES = 5

_WORLD_FAMOUS = 2.5
_WORTH_ASKING, _WORTH_GUESSING, _WORTH_LISTING = -3.0, -1.0, 6.0
_AS_GOOD_A_FIT = 1.6


def choose(attempt: Attempt, pool: Pool) -> Finding:
    typed, readings = attempt
    if not (clearly_leads(typed, readings) and (match := pool.profile(readings[0]))):
        return ask(worth_asking(readings), pool)
    best = readings[0]
    return Finding(
        match,
        others=other_bearers(best, readings, pool),
        exact=best.fit.whole and not best.fit.transcribed,
        look_alike=best.fit.misspelt and typed.is_well_formed,
        sure=_is_sure(typed, best, pool.index),
    )


def ask(readings: Iterable[Reading], pool: Pool) -> Finding:
    return Finding(candidates=_people(readings, pool))


def worth_asking(readings: list[Reading]) -> list[Reading]:
    """Those who bear the name. A guess at a typo is listed only if it is likelier than all of them."""
    listed = [each for each in readings if each.belief >= (_WORTH_GUESSING if each.is_a_wild_guess else _WORTH_ASKING)]
    bar = max((each.score for each in listed if not each.is_a_guess), default=float("-inf"))
    listed = [each for each in listed if not each.is_a_guess or each.score > bar]
    return [each for each in listed if each.score > listed[0].score - _WORTH_LISTING]


def other_bearers(best: Reading, readings: list[Reading], pool: Pool) -> tuple[Person, ...]:
    """Those whom the text fits about as well as the one who was picked, or who bear it whole."""

    def bears_it(other: Reading) -> bool:
        if other.fit.misspelt:
            return best.fit.misspelt and other.entry.words[-1] == best.entry.words[-1] and fits_as_well(other)
        return other.fit.whole or (fits_as_well(other) and not other.is_a_guess)

    def fits_as_well(other: Reading) -> bool:
        return other.fit.cost <= best.fit.cost + _AS_GOOD_A_FIT and other.fit.padded <= best.fit.padded

    return _people((each for each in readings if each.entry.person != best.entry.person and bears_it(each)), pool)


def _people(readings: Iterable[Reading], pool: Pool) -> tuple[Person, ...]:
    first = list({each.entry.person: each for each in readings}.values())[:MOST_CANDIDATES]
    return tuple(filter(None, map(pool.person, first)))


def _holds_the_title(entry: Entry, index: NameIndex) -> bool:
    """Wikipedia was seen to give this very name, with no qualifier, to the person."""
    person = index.person(entry.person) if index.was_fetched(entry.person) else None
    return person is not None and spell(person.wikipedia or "") == entry.words


def _is_sure(typed: Typed, best: Reading, index: NameIndex) -> bool:
    entry = best.entry
    if not best.fit.whole or best.fit.transcribed or entry.kind > Kind.BYNAME:
        return False
    if len(typed.words) == 1:
        return best.is_own_name and (entry.standing >= _WORLD_FAMOUS or _holds_the_title(entry, index))
    if entry.standing >= (WELL_KNOWN if entry.kind <= Kind.TITLE else _WORLD_FAMOUS):
        return True
    return entry.kind <= Kind.FULL and index.was_fetched(entry.person)
