"""Weighing the ways to read a text against each other.

Scores are logarithms of odds: a person's standing, less the cost of the differences from one of their names.
"""

import math
from collections.abc import Container, Iterable
from typing import NamedTuple

from verifier.names.alignment import Fit, fit
from verifier.names.belief import belief, standing_under
from verifier.names.entries import Entry, Kind
from verifier.names.likeness import NEVER
from verifier.names.typed import Typed

_TITLE_BONUS, _FULL_TITLE_BONUS, _FULL_NAME_BONUS = 2.0, 3.0, 1.5
_CLEAR_LEAD = 4.0
"""How many times likelier than all others together somebody must be."""
_OVER_A_REAL_NAME = 4.0
"""The lead that it takes to pass over somebody who is really called what was typed."""
_OUTSHINES = 7.0
_BARELY = 1.0
"""Below this belief, fame alone does not win against a more credible reading."""
_KNOWN_BY_A_PART, _NEEDLESS_TYPO = 1.0, 2.0


class Reading(NamedTuple):
    score: float
    """Against other known people."""
    belief: float
    """Against a stranger or plain words; above 0 this reading is the likelier."""
    entry: Entry
    fit: Fit

    @property
    def is_own_name(self) -> bool:
        return self.fit.whole and self.entry.kind <= Kind.USUAL


def best_readings(typed: Typed, entries: Iterable[Entry], found: Container[str]) -> list[Reading]:
    """Each person's best reading, the best first. `found` holds the ids that only a search upstream brought."""
    readings = [
        Reading(_score(typed, entry, how), belief(typed, entry, how), entry, how)
        for entry in entries
        if (how := fit(typed, entry)).cost < NEVER
    ]
    exact = [each for each in readings if each.fit.whole]
    if any(each.is_own_name or (each.entry.person in found and len(typed.words) > 1) for each in exact):
        readings = [each for each in readings if not each.fit.misspelt]
    if standings := [each.entry.standing for each in exact if each.entry.kind <= Kind.FULL]:
        bar = max(standings) + _OUTSHINES
        readings = [each for each in readings if not each.fit.padded or each.entry.standing > bar]
    best: dict[str, Reading] = {}
    for reading in sorted(readings, key=lambda each: (-each.score, each.entry.person)):
        first = best.setdefault(reading.entry.person, reading)
        if reading.belief > first.belief:
            best[reading.entry.person] = first._replace(belief=reading.belief)
    return list(best.values())


def clearly_leads(readings: list[Reading]) -> bool:
    best, *others = readings
    passed_over = (other for other in others if other.is_own_name and not best.fit.whole)
    if best.belief <= 0 or any(best.score - other.score < _OVER_A_REAL_NAME for other in passed_over):
        return False
    if best.belief < _BARELY and any(other.belief > best.belief for other in others):
        return False
    return sum(math.exp(_as_a_rival(other, best) - best.score) for other in others) * _CLEAR_LEAD < 1


def _as_a_rival(other: Reading, best: Reading) -> float:
    """A typo, or a piece of a side name, counts for less if hardly credible, or if the text is a name as it stands."""
    if other.fit.whole or not (other.fit.misspelt or other.entry.is_side_name):
        return other.score
    is_needless = not best.fit.misspelt and best.entry.kind <= Kind.FULL and best.entry.standing >= _KNOWN_BY_A_PART
    return other.score + min(other.belief, 0.0) - _NEEDLESS_TYPO * is_needless


def _score(typed: Typed, entry: Entry, how: Fit) -> float:
    score = standing_under(entry, how) - how.cost
    if how.whole and len(typed.words) > 1:
        return score + _FULL_NAME_BONUS + _FULL_TITLE_BONUS * (entry.kind <= Kind.TITLE)
    return score + _TITLE_BONUS * (how.whole and entry.kind <= Kind.TITLE)
