"""How unlikely it is that one word was typed for another. Costs are negative logarithms: each 0.7 halves the odds."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from verifier.names.sounds import sounds

NEVER = 99.0

_ANY_CHANGE = 0.8
_PER_LETTER, _PER_SOUND, _PER_CONSONANT = 0.6, 0.8, 1.0
_ONE_SLIP = 2.8
_OTHER_START = 1.0
_AUDIBLE, _OTHER_SHAPE = 2.2, 3.0


@lru_cache(maxsize=2048)
def misspelling(typed: str, word: str) -> float:
    """The cost of typos and of spelling by ear, or NEVER for a different word."""
    if typed == word:
        return 0.0
    longest = max(len(typed), len(word))
    letters = OSA.distance(typed, word)
    if longest < 3 or letters > 0.75 * longest + 0.5 or not (typed.isalpha() and word.isalpha()):
        return NEVER
    (typed_sound, typed_skeleton), (sound, skeleton) = sounds(typed), sounds(word)
    heard, consonants = OSA.distance(typed_sound, sound), OSA.distance(typed_skeleton, skeleton)
    if letters > 1 and min(letters, (heard + consonants + 0.5) / 2) > 0.2 * longest + 0.7:
        return NEVER
    cost = _PER_LETTER * min(letters, heard + 2) + _PER_SOUND * heard + _PER_CONSONANT * consonants
    cost = _ANY_CHANGE + min(cost, _ONE_SLIP * letters - 0.6)
    if letters > 1:
        # Two changes that can be heard make another name more often than a mistake: Castor is not Carter.
        cost += _AUDIBLE * min(heard - 1, consonants, 2) if heard else 0.0
        # A syllable more or less, or another consonant among many other letters: Putin and Potanin, Celan and Cezanne.
        cost += _OTHER_SHAPE * (abs(len(typed_sound) - len(sound)) > 1 and _count(typed_sound) != _count(sound))
        cost += _OTHER_SHAPE * (letters > 2 and heard == consonants == 1 and len(typed_sound) == len(sound))
    return cost + _OTHER_START * (typed[0] != word[0] and typed_sound[0] != sound[0])


def _count(sound: str) -> int:
    """How many consonants it has."""
    return sum(letter not in "aeiouh" for letter in sound)
