"""Weighing the ways to read a text against each other, and against its meaning a stranger.

Scores are logarithms of odds: a person's standing, less the cost of the differences from one of their names.
"""

import math
from collections.abc import Container, Iterable
from typing import NamedTuple

from verifier.names.alignment import Fit, fit
from verifier.names.doubts import raises_doubt
from verifier.names.entries import Entry, Kind
from verifier.names.likeness import NEVER
from verifier.names.typed import Typed

_TITLE_BONUS, _FULL_TITLE_BONUS, _FULL_NAME_BONUS = 2.0, 3.0, 1.5
_CLEAR_LEAD = 4.0
"""How many times likelier than all others together somebody must be."""
_OVER_A_REAL_NAME = 4.0
"""The lead that it takes to pass over somebody who is really called what was typed."""
_OUTSHINES = 7.0

_STRANGER, _MOST_EVIDENCE = 1.1, 10.0
_CERTAIN, _DOUBTFUL = 5.0, -1.0
_EVERYDAY_WORD, _MISSPELT_EVERYDAY_WORD = 2.0, 7.0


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
        Reading(_score(typed, entry, how), _belief(typed, entry, how), entry, how)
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
    return sum(math.exp(other.score - best.score) for other in others) * _CLEAR_LEAD < 1


def _score(typed: Typed, entry: Entry, how: Fit) -> float:
    score = entry.standing - how.cost
    if how.whole and len(typed.words) > 1:
        return score + _FULL_NAME_BONUS + _FULL_TITLE_BONUS * (entry.kind <= Kind.TITLE)
    return score + _TITLE_BONUS * (how.whole and entry.kind <= Kind.TITLE)


def _belief(typed: Typed, entry: Entry, how: Fit) -> float:
    # Fame counts for less here: a stranger's name is as likely to resemble a star's as anybody's.
    evidence = sum(map(typed.rarity, typed.core)) + 1.5 * (len(typed.words) > len(typed.core))
    belief = 0.6 * entry.standing - how.cost + min(evidence, _MOST_EVIDENCE) - _STRANGER
    if how.far_fetched or raises_doubt(typed, entry):
        belief = min(belief, _DOUBTFUL)
    elif how.whole and (entry.kind <= Kind.USUAL or len(typed.core) > 1 or not typed.latin):
        return max(belief, _CERTAIN)
    elif len(typed.words) == 1 and not how.whole and not how.misspelt:
        # Only the famous go by half their name, and only if few others share it.
        belief += 0.3 * entry.standing + 0.6 - typed.meant_as_typed(typed.words[0])
    if typed.everyday and not (how.whole and len(typed.words) > 1):
        belief -= _MISSPELT_EVERYDAY_WORD if how.misspelt and len(typed.core) == 1 else _EVERYDAY_WORD
    return belief
