"""Weighing the ways to read a text against each other.

Scores are logarithms of odds: a person's standing, less the cost of the differences from one of their names.
"""

import math
from collections.abc import Container, Iterable
from typing import NamedTuple

from verifier.language import ENGLISH
from verifier.names.alignment import Fit, fit
from verifier.names.belief import CERTAIN, belief, standing_under
from verifier.names.entries import OBSCURE, Entry
from verifier.names.kinds import Kind
from verifier.names.likeness import NEVER
from verifier.names.typed import Typed

_TITLE_BONUS, _FULL_TITLE_BONUS, _FULL_NAME_BONUS = 2.0, 3.0, 1.5
_CLEAR_LEAD, _CLEAR_LEAD_BY_A_SURNAME = 4.0, 3.0
"""How many times likelier than all others somebody must be. Whoever says a bare surname thinks it clear."""
_OVER_A_REAL_NAME = 4.0
"""The lead that it takes to pass over somebody who is really called what was typed."""
_OUTSHINES = 7.0
BARELY = 1.0
"""Below this belief, fame alone does not win against a more credible reading."""
_KNOWN_BY_A_PART, _KNOWN_BY_A_SURNAME, _NEEDLESS_TYPO, _NEEDLESS_AND_AUDIBLE = 0.0, -1.5, 2.0, 3.5
_LITTLE_KNOWN, _OUTSHONE, _FAME_IS_A_GUESS = 0.5, 1.0, 0.7
_A_STAR, _SHARES_A_TITLE = 2.5, 1.5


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

    @property
    def is_a_guess(self) -> bool:
        """The text would be a misspelling, or a piece of a name that the person does not go by."""
        return self.fit.misspelt or (self.entry.kind >= Kind.ALIAS and not self.fit.whole)

    @property
    def is_a_wild_guess(self) -> bool:
        """No word of the text is a word of the name."""
        return self.fit.misspelt and not self.fit.anchored


def best_readings(typed: Typed, entries: Iterable[Entry], found: Container[str]) -> list[Reading]:
    """Each person's best reading, the best first. `found` holds the ids that only a search upstream brought."""
    readings = [
        Reading(_score(typed, entry, how), belief(typed, entry, how), entry, how)
        for entry in entries
        if (how := fit(typed, entry)).cost < NEVER
    ]
    if typed.language and len(typed.words) == 1:
        readings = _without_needless_transcriptions(typed, readings)
    exact = [each for each in readings if each.fit.whole and (len(typed.words) > 1 or not each.fit.transcribed)]
    if owners := [each for each in exact if _is_theirs(typed, each, found)]:
        readings = [each for each in readings if not each.fit.misspelt or _is_a_star_beside(each, owners, found)]
        readings = _without_a_primary_topic(readings, owners) if len(typed.core) > 1 else readings
    elif len(typed.words) == 1 and any(_is_known_by_it(typed, each) for each in readings):
        readings = [each._replace(score=each.score - _needless_typo(each)) for each in readings]
    if standings := [each.entry.standing for each in exact if each.entry.kind <= Kind.FULL]:
        bar = max(standings) + _OUTSHINES
        readings = [each for each in readings if not each.fit.padded or each.entry.standing > bar]
    best: dict[str, Reading] = {}
    for reading in sorted(readings, key=lambda each: (-each.score, each.entry.person)):
        first = best.setdefault(reading.entry.person, reading)
        if reading.belief > first.belief and not (first.fit.far_fetched and reading.fit.misspelt):
            best[reading.entry.person] = first._replace(belief=reading.belief)
    return list(best.values())


def beyond_doubt(entry: Entry) -> Reading:
    """For a usual name that nobody else bears."""
    return Reading(entry.standing + _FULL_NAME_BONUS, CERTAIN, entry, Fit(0.0, whole=True))


def clearly_leads(typed: Typed, readings: list[Reading]) -> bool:
    if not readings:
        return False
    best, *others = readings
    passed_over = (other for other in others if other.is_own_name and not best.fit.whole)
    if best.belief <= 0 or any(best.score - other.score < _OVER_A_REAL_NAME for other in passed_over):
        return False
    if any(_is_a_greater_bearer(other, best) for other in others):
        return False
    if best.belief < BARELY and any(other.belief > best.belief for other in others):
        return False
    lead = _CLEAR_LEAD_BY_A_SURNAME if _is_known_by_it(typed, best) and not best.fit.whole else _CLEAR_LEAD
    return sum(math.exp(_as_a_rival(other, best) - best.score) for other in others) * lead < 1


def _is_a_greater_bearer(other: Reading, best: Reading) -> bool:
    """One Ronaldo has the article of that name, but the other is better known."""
    if not best.is_own_name or other.entry.kind > Kind.USUAL:
        return False
    if other.fit.whole:
        return other.fit.transcribed and other.entry.standing > best.entry.standing + _A_STAR
    return other.entry.words[-1:] == best.entry.words and other.entry.standing > best.entry.standing


def _as_a_rival(other: Reading, best: Reading) -> float:
    """A guess or a doubted name counts for less if hardly credible, and so does somebody obscure beside a star."""
    if other.is_a_guess or other.entry.is_side_name:
        goes_by_it = not best.is_a_guess and (best.entry.kind <= Kind.USUAL or best.entry.standing >= _A_STAR)
        is_needless = goes_by_it and other.is_a_guess and best.entry.standing >= _KNOWN_BY_A_PART
        return other.score + 2 * min(other.belief, 0.0) - _NEEDLESS_TYPO * is_needless
    if other.is_own_name and other.entry.language != ENGLISH:
        return other.score + _FAME_IS_A_GUESS
    is_outshone = not other.fit.whole and other.entry.standing < _LITTLE_KNOWN and best.entry.standing >= _A_STAR
    return other.score - _OUTSHONE * (is_outshone or (best.fit.whole and other.fit.padded))


def _is_theirs(typed: Typed, reading: Reading, found: Container[str]) -> bool:
    """The text is this very name, and so no misspelling of another."""
    is_of_several_words = len(typed.words) > 1 and (reading.entry.person in found or reading.entry.kind <= Kind.ALIAS)
    return reading.is_own_name or is_of_several_words


def _is_known_by_it(typed: Typed, reading: Reading) -> bool:
    entry = reading.entry
    is_known = entry.standing >= (_A_STAR if entry.kind > Kind.USUAL else _KNOWN_BY_A_SURNAME)
    is_borne = typed.words == entry.words[-1:] or (typed.words == entry.words[:1] and entry.standing >= _A_STAR)
    return is_known and is_borne and not reading.fit.transcribed


def _needless_typo(reading: Reading) -> float:
    """A text that is a known name as it stands is hardly a slip for one that sounds different."""
    return _NEEDLESS_AND_AUDIBLE * (reading.fit.liberties > 0)


def _is_a_star_beside(guess: Reading, owners: list[Reading], found: Container[str]) -> bool:
    """A misspelt star stays in the race with a name that nobody goes by, and if it sounds the same with the obscure."""
    if guess.entry.kind > Kind.USUAL or guess.entry.standing < _A_STAR:
        return False
    return all(
        each.entry.standing < OBSCURE and not guess.fit.liberties
        if each.is_own_name or each.entry.person in found
        else each.entry.standing < guess.entry.standing - _A_STAR
        for each in owners
    )


def _without_needless_transcriptions(typed: Typed, readings: list[Reading]) -> list[Reading]:
    """«Месси» is how Messi is written, so it is no way to write Moses, who has a Russian name of his own."""
    written = [each for each in readings if not (each.fit.transcribed or each.is_a_guess or each.is_own_name)]
    bar = max((each.entry.standing for each in written if each.belief > 0), default=-math.inf) + _SHARES_A_TITLE
    return [
        each
        for each in readings
        if not (each.fit.transcribed and typed.knows_by_name(each.entry) and each.entry.standing < bar)
    ]


def _without_a_primary_topic(readings: list[Reading], owners: list[Reading]) -> list[Reading]:
    """Where Wikipedia gives a name to nobody, its bearers are closer in fame than our old figures may say."""
    leader = max(owners, key=lambda each: each.score)
    if leader.entry.kind != Kind.USUAL or leader.entry.language != ENGLISH:
        return readings
    least = min(_SHARES_A_TITLE, leader.entry.standing) if leader.entry.standing > OBSCURE else OBSCURE
    return [
        each._replace(score=each.score + max(least - each.entry.standing - 0.1, 0.0))
        if each in owners and each.is_own_name
        else each
        for each in readings
    ]


def _score(typed: Typed, entry: Entry, how: Fit) -> float:
    score = standing_under(entry, how) - how.cost
    if how.whole and len(typed.words) > 1:
        return score + _FULL_NAME_BONUS + _FULL_TITLE_BONUS * (entry.kind <= Kind.TITLE)
    return score + _TITLE_BONUS * (how.whole and not how.transcribed and entry.kind <= Kind.TITLE)
