"""Texts that name an office, a country, a band or a thing, and so at most remind of a person."""

from functools import cache

from verifier.knowledge.countries import atlas
from verifier.names import word_forms
from verifier.names.belief import DOUBTFUL
from verifier.names.gathering import Attempt
from verifier.names.index import NameIndex
from verifier.names.kinds import Kind
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.names.weighing import Reading
from verifier.text import fold

_OUTSHINES_A_THING, _WORTH_A_QUESTION = 0.0, 3.0


def without_non_persons(attempt: Attempt, index: NameIndex) -> Attempt:
    """Only the readings that are left if the text is no person's name in the first place."""
    typed, readings = attempt
    if not readings or (readings[0].is_own_name and len(typed.core) > 1):
        return attempt
    if _is_a_country(typed):
        kept = [each for each in readings if _bears_it(typed, each) and each.entry.standing >= _WORTH_A_QUESTION]
        return Attempt(typed, [each._replace(belief=DOUBTFUL) for each in kept])
    if _is_an_office(typed):
        return Attempt(typed, [each for each in readings if each.is_own_name and not each.fit.transcribed])
    if _is_a_thing(typed, index):
        kept = [each for each in readings if each.fit.whole or _bears_it(typed, each)]
        return Attempt(typed, [each if _outshines(each) else each._replace(belief=DOUBTFUL) for each in kept])
    if typed.words[0] == "the":
        # An article before a surname makes a band or a family of it.
        is_lone = len(typed.words) == 2
        kept = [each for each in readings if not each.fit.padded or not (each.fit.misspelt or is_lone)]
        return Attempt(typed, kept or [each for each in readings if len(each.entry.words) == 1 and not each.is_a_guess])
    return attempt


def _bears_it(typed: Typed, reading: Reading) -> bool:
    """The text is the person's usual name, or its end."""
    words, count = reading.entry.words, len(typed.words)
    is_the_end = words[-count:] == typed.words and words[-count - 1 : -count] != ("of",)
    return is_the_end and reading.entry.kind <= Kind.USUAL and not reading.fit.transcribed


def _outshines(reading: Reading) -> bool:
    is_a_full_name = reading.fit.whole and len(reading.entry.words) > 1 and not reading.entry.is_side_name
    return is_a_full_name or reading.is_own_name or reading.entry.standing >= _OUTSHINES_A_THING


def _is_a_country(typed: Typed) -> bool:
    return typed.latin and bool(atlas().code_of(typed.text) or atlas().former_state(typed.text))


def _is_a_thing(typed: Typed, index: NameIndex) -> bool:
    if language := typed.language:
        return all(word_forms.is_place(word, language.code) for word in language.tokens(typed.text))
    return typed.latin and (" ".join(typed.words) in _lands() or index.is_other_title(typed.text))


def _is_an_office(typed: Typed) -> bool:
    """Titles, perhaps with the country in which they are held."""
    known = vocabulary()
    if not typed.has_a_title:
        return False
    rest = [word for word in typed.words if word not in known.titles | known.of_an_office | {"the", "of", "a"}]
    if language := typed.language:
        return all(word in typed.written and word_forms.is_place(typed.written[word], language.code) for word in rest)
    return not rest or (" ".join(rest) in _lands() and (typed.words[0] in rest or "of" in typed.words))


@cache
def _lands() -> frozenset[str]:
    """Countries, their peoples and their best-known places."""
    countries = atlas().countries.values()
    return frozenset(fold(name) for land in countries for name in (*land.names, *land.people, *land.places))
