"""How unlikely it is that one word was typed for another. Costs are negative logarithms: each 0.7 halves the odds."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from verifier.language import ENGLISH
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.sounds import sounds
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary

NEVER = 99.0

_ANY_CHANGE = 0.8
_PER_LETTER, _PER_SOUND, _PER_CONSONANT = 0.6, 0.8, 1.0
_ONE_SLIP = 2.8
_OTHER_START = 1.0
_AUDIBLE, _OTHER_SHAPE = 2.2, 3.0
_OTHER_LINK, _OTHER_FORM, _SHORT_FORM = 0.7, 2.5, 1.0
_INITIAL, _SPELT_OUT, _GENERATION, _KINDRED_RANK = 1.2, 3.0, 1.0, 0.5
_GUESSED_FIRST_NAME = 7.0
_TRANSCRIBED, _BADLY_TRANSCRIBED = 0.4, 0.8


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


def is_faithful(typed: Typed, word: str, other: str, entry: Entry) -> bool:
    """The typed word is the English one in another language, by sound or by meaning."""
    if not typed.language or entry.language != ENGLISH or len(word) == 1:
        return False
    is_translated = entry.kind >= Kind.FULL or not {"the", "of", entry.marker}.isdisjoint(entry.words)
    return typed.may_transcribe(word, other) or (is_translated and other in typed.meanings.get(word, ()))


def swap_cost(typed: Typed, word: str, other: str, entry: Entry, named: tuple[str, ...]) -> float:
    known = vocabulary()
    if word in known.markers and other in known.markers:
        alike = known.generations.get(word, word) == known.generations.get(other, other)
        return _GENERATION if alike else NEVER
    if len(word) == 1 or len(other) == 1:
        if word[0] != other[0] or not _stands_before_surname(typed, word, other, entry, named):
            return NEVER
        if len(word) == 1 or f" {word} " in entry.context:
            return _INITIAL
        return _GUESSED_FIRST_NAME if word == typed.core[0] else _SPELT_OUT
    if word in known.markers or other in known.numerals:
        return NEVER
    if is_faithful(typed, word, other, entry):
        return _TRANSCRIBED
    if word in known.titles and other in known.titles:
        is_theirs = other in known.courtesies and word in known.ranks and f" {word} " in entry.context
        return _KINDRED_RANK if is_theirs or other in known.ranks.get(word, ()) else NEVER
    if other in known.titles and other not in named and word != typed.words[0] and word == typed.words[-1]:
        return NEVER  # A surname is no misspelt title: George Sand is not Saint George.
    if word in known.links and other in known.links:
        return _OTHER_LINK if word[0] == other[0] else NEVER
    is_first_name = other in named[:-1] and len(typed.words) > 1
    cost = misspelling(word, other) + _BADLY_TRANSCRIBED * (bool(typed.language) and entry.language == ENGLISH)
    is_clipped = other.startswith(word) and f" {word} " in entry.context  # Rafa, if he is called so at all.
    if is_first_name and entry.kind < Kind.FOREIGN and (is_clipped or other in typed.other_forms(word)):
        if typed.language:
            return _SHORT_FORM
        cost = min(cost, _OTHER_FORM)
    return cost if cost >= NEVER else cost + typed.meant_as_typed(word) * (0.5 if is_first_name else 1.0)


def _stands_before_surname(typed: Typed, word: str, other: str, entry: Entry, named: tuple[str, ...]) -> bool:
    """Whether one of the two can be an initial for the other. A surname has none, and a regnal number is none."""
    if len(word) == 1:
        is_number = word in vocabulary().numerals and typed.words[0] != word and word == typed.words[-1]
        return other in named[:-1] and not is_number
    return word in typed.core[:-1] and other != entry.marker
