"""Choosing the person who is meant, by what was typed and by fame alone."""

import math
from collections.abc import Sequence
from dataclasses import replace

from verifier.finding import Finding
from verifier.names.choosing import ask, choose, other_bearers, worth_asking
from verifier.names.descriptions import Description, described
from verifier.names.gathering import Attempt, Pool
from verifier.names.generations import by_generation
from verifier.names.index import NameIndex
from verifier.names.likeness import NEVER, misspelling
from verifier.names.non_persons import without_non_persons
from verifier.names.respelling import respellings
from verifier.names.several import named_as_a_group, named_together
from verifier.names.typed import Typed
from verifier.names.weighing import Reading
from verifier.people import Profile
from verifier.text import MAX_TEXT_LENGTH, tidy

_DESCRIBED, _MOST_DESCRIBED = 3.0, 30


def resolve(typed: str, index: NameIndex, found: Sequence[Profile] = ()) -> Finding:
    """Weigh the people in the index, and the search hits in `found`, against the text and against each other."""
    pool = Pool(index, found)
    attempt = _read(tidy(typed[:MAX_TEXT_LENGTH]), pool)
    if len(attempt.readings) == 1 and attempt.readings[0].is_own_name and attempt.typed.latin:
        return choose(attempt, pool)
    finding = _of_one_text(attempt, pool)
    if attempt.is_as_written and not attempt.readings[0].fit.transcribed:
        return finding
    return finding if finding.profile and attempt.typed.latin else _respelt(attempt, finding, pool)


def _respelt(attempt: Attempt, finding: Finding, pool: Pool) -> Finding:
    """What another reading of the text finds, if that is better than `finding`."""
    to_beat = attempt.readings[0].score if attempt.is_as_written else -math.inf
    for text, doubtful in respellings(attempt.typed):
        other = _read(text, pool)
        second = ask(worth_asking(other.readings), pool) if doubtful else _of_one_text(other, pool)
        is_better = other.is_as_written and other.readings[0].score >= to_beat
        if second.profile and (is_better or not (finding.profile or attempt.is_as_written)):
            return replace(second, exact=False, sure=False)
        is_borne = any(not each.is_a_guess and not each.fit.transcribed for each in other.readings[:1])
        if is_borne and not (finding.profile or finding.candidates):
            finding = second
    return finding


def _read(text: str, pool: Pool) -> Attempt:
    return without_non_persons(pool.read(text), pool.index)


def _of_one_text(attempt: Attempt, pool: Pool) -> Finding:
    typed, readings = attempt
    is_one_article = bool(readings) and readings[0].is_own_name and typed.latin
    if not is_one_article and (family := named_as_a_group(typed, pool)) is not None:
        return ask(family, pool)
    finding = choose(attempt, pool)
    if not typed.words or (finding.profile and not readings[0].fit.padded):
        return finding
    if not attempt.is_as_written and not any(each.fit.whole for each in readings):
        if (description := described(typed)) and (chosen := _by_description(description, pool)):
            return chosen
        if (several := named_together(typed, pool)) is not None:
            return ask(several, pool)
    if not finding.profile and (relative := by_generation(typed, pool)):
        return Finding(relative)
    return finding


def _by_description(description: Description, pool: Pool) -> Finding | None:
    """The bearer of the name of whom the words are true. None if they may be no description after all."""
    typed, readings = _read(description.name, pool)
    if len(typed.words) == 1:
        # Bryan Singer is no singer called Bryan, and Louis the German no German called Louis.
        readings = [each for each in readings if each.is_own_name or _is_by_surname(typed, each)]
    if not all(each.is_a_guess for each in readings):
        readings = [each for each in readings if not each.fit.misspelt]
    profiles = [(each, profile) for each in readings[:_MOST_DESCRIBED] if (profile := pool.profile(each))]
    # Rebel Wilson is no Wilson who was something like a rebel.
    for loosely in (False, True) if description.is_set_apart or typed.language or len(typed.core) > 1 else (False,):
        if fitting := [_believed(each) for each, profile in profiles if description.fits(profile, loosely)]:
            finding = choose(Attempt(typed, fitting), pool)
            others = other_bearers(fitting[0], readings, pool) if finding.profile else ()
            return replace(finding, others=others, exact=False, sure=False)
    is_a_description = description.is_set_apart or any(each.fit.whole and len(typed.core) > 1 for each in readings)
    return ask(worth_asking(readings), pool) if is_a_description else None


def _is_by_surname(typed: Typed, reading: Reading) -> bool:
    return any(misspelling(typed.words[0], word) < NEVER for word in reading.entry.words[1:]) or reading.fit.transcribed


def _believed(reading: Reading) -> Reading:
    return reading if reading.is_a_guess else reading._replace(belief=reading.belief + _DESCRIBED)
