"""Choosing the person who is meant, by what was typed and by fame alone."""

import math
from collections.abc import Sequence
from dataclasses import replace

from verifier.finding import Finding
from verifier.names.choosing import ask, choose, worth_asking
from verifier.names.descriptions import by_description, by_generation
from verifier.names.gathering import Attempt, Pool
from verifier.names.index import NameIndex
from verifier.names.languages import is_latin
from verifier.names.non_persons import without_non_persons
from verifier.names.respelling import respellings
from verifier.names.several import named_as_a_group, named_together
from verifier.names.weighing import BARELY
from verifier.people import Profile
from verifier.text import MAX_TEXT_LENGTH, tidy


def resolve(typed: str, index: NameIndex, found: Sequence[Profile] = ()) -> Finding:
    """Weigh the people in the index, and the search hits in `found`, against the text and against each other."""
    pool = Pool(index, found)
    attempt = _read(tidy(typed[:MAX_TEXT_LENGTH]), pool)
    if len(attempt.readings) == 1 and attempt.readings[0].is_own_name and attempt.typed.latin:
        return choose(attempt, pool)
    finding = _of_one_text(attempt, pool)
    if attempt.is_as_written and not attempt.readings[0].fit.transcribed:
        return finding
    is_shaky = any(each.is_a_wild_guess and each.belief < BARELY for each in attempt.readings[:1])
    return finding if finding.profile and attempt.typed.latin and not is_shaky else _respelt(attempt, finding, pool)


def _respelt(attempt: Attempt, finding: Finding, pool: Pool) -> Finding:
    """What another reading of the text finds, if that is better than `finding`."""
    to_beat = attempt.readings[0].score if attempt.is_as_written else -math.inf
    for text, doubtful in respellings(attempt.typed):
        if finding.candidates and attempt.typed.latin and not is_latin(text):
            continue  # A typo is likelier than the wrong keyboard, and an English table must not wait for Russian.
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
    is_within_a_name = any(not (each.is_a_guess or each.fit.padded) for each in readings)
    if not attempt.is_as_written and not is_within_a_name:
        if chosen := by_description(typed, pool):
            return chosen
        if (several := named_together(typed, pool)) is not None:
            return ask(several, pool)
    if not finding.profile and (relative := by_generation(typed, pool)):
        return Finding(relative)
    return finding
