"""Whether a text means this person at all, rather than a stranger or what its words say.

A belief is the logarithm of those odds, so above 0 the person is the likelier.
"""

from verifier.names.alignment import Fit
from verifier.names.doubts import is_a_stars_byname, raises_doubt
from verifier.names.entries import OBSCURE, Entry
from verifier.names.kinds import Kind
from verifier.names.look_alikes import is_a_look_alike
from verifier.names.sounds import sounds
from verifier.names.spelling import core
from verifier.names.typed import Typed

CERTAIN, DOUBTFUL = 5.0, -1.0

_STRANGER, _MOST_EVIDENCE = 1.1, 10.0
_LIKELY = 1.0
_EVERYDAY_WORD, _MISSPELT_EVERYDAY_WORD = 2.0, 7.0
_KNOWN_BY_A_WORD, _SHORTEST_BY_EAR = 0.8, 5
_KNOWN_BY_AN_EPONYM, _SHORTEST_EPONYM = -1.0, 5
_WORLD_FAMOUS, _LITTLE_KNOWN = 3.5, 1.0
_FIRST_LIBERTY, _FURTHER_LIBERTY, _PLAIN_NAME = 0.8, 1.5, 3.0
_HOPELESS = -5.0
_SIDE_NAME_SHARE = 0.4


def standing_under(entry: Entry, how: Fit) -> float:
    """A side name that is changed at all, or a rarer name that is changed audibly, has only a part of the fame."""
    if (entry.is_side_name and not how.whole) or (entry.kind > Kind.USUAL and how.liberties):
        return min(entry.standing, _SIDE_NAME_SHARE * entry.standing)
    return entry.standing


def belief(typed: Typed, entry: Entry, how: Fit) -> float:
    # Fame counts for less here: a stranger's name is as likely to resemble a star's as anybody's.
    evidence = sum(map(typed.rarity, typed.core)) + 2.0 * (len(typed.words) > len(typed.core))
    odds = (
        0.6 * standing_under(entry, how)
        - how.cost
        + min(evidence, _MOST_EVIDENCE + 2 * (len(typed.core) > 2))
        - _STRANGER
    )
    if odds < _HOPELESS and how.misspelt:
        return odds
    if how.far_fetched or is_a_look_alike(typed, entry, how) or raises_doubt(typed, entry, how):
        odds = min(odds, DOUBTFUL)
    elif how.whole and _is_beyond_doubt(typed, entry, how):
        return max(odds, CERTAIN)
    elif len(typed.words) == 1 and not how.whole and not how.misspelt:
        # Only the famous go by half their name, and only if few others share it.
        odds += 0.3 * entry.standing + 0.6 - typed.meant_as_typed(typed.words[0])
    elif how.liberties and len(typed.core) > 1:
        odds -= max(_guesswork(typed, entry, how) - max(evidence - _MOST_EVIDENCE, 0.0), 0.0)
    if (how.whole and (len(typed.words) > 1 or is_a_stars_byname(typed, entry))) or not typed.everyday:
        return odds
    if len(typed.words) == 1 and (not how.whole or how.transcribed):
        return _of_an_everyday_word(typed, entry, how, odds)
    is_one_word = len(typed.core) == 1 and (len(typed.words) == 1 or len(typed.words) != len(entry.words) or how.padded)
    return odds - (_MISSPELT_EVERYDAY_WORD if is_one_word and how.misspelt else _EVERYDAY_WORD)


def _is_beyond_doubt(typed: Typed, entry: Entry, how: Fit) -> bool:
    if len(typed.core) > 1 or not (typed.latin or typed.language):
        return True
    is_only_a_word = typed.is_chatter or (entry.standing < OBSCURE and typed.everyday)
    return entry.kind <= Kind.USUAL and not how.transcribed and not is_only_a_word


def _guesswork(typed: Typed, entry: Entry, how: Fit) -> float:
    """A guess needs more evidence if the person is little known, or if the text is a good name as it stands."""
    obscurity = min(max((_WORLD_FAMOUS - standing_under(entry, how)) / (_WORLD_FAMOUS - _LITTLE_KNOWN), 0.0), 1.0)
    cost = obscurity * (_FIRST_LIBERTY + _FURTHER_LIBERTY * (how.liberties - 1))
    if typed.is_plain_name:
        surname = _consonants(typed.words[-1])
        is_another = all(surname.isdisjoint(_consonants(word)) for word in entry.words)
        cost += _PLAIN_NAME * (is_another or Kind.USUAL < entry.kind < Kind.FOREIGN)
    return cost


def _of_an_everyday_word(typed: Typed, entry: Entry, how: Fit, odds: float) -> float:
    """It may be a famous surname, as it stands or spelt by ear: "remark" for Remarque."""
    word = typed.words[0]
    if how.transcribed:
        return DOUBTFUL if entry.standing >= _WORLD_FAMOUS and not how.misspelt else min(odds, _HOPELESS)
    if typed.is_chatter:
        return odds - _MISSPELT_EVERYDAY_WORD
    is_famous = entry.kind <= Kind.USUAL and entry.standing >= _KNOWN_BY_A_WORD
    if not how.misspelt:
        # A long word that hardly anybody bears is likely to come from this very name, as "quisling" does.
        is_theirs = len(word) >= _SHORTEST_EPONYM and typed.listed.get(word, 0) <= 1 and word == entry.words[-1]
        if is_theirs and entry.kind <= Kind.USUAL and entry.standing >= _KNOWN_BY_AN_EPONYM:
            return odds
        return odds - _EVERYDAY_WORD if is_famous else min(odds - _EVERYDAY_WORD, DOUBTFUL)
    if is_famous and typed.latin and _is_by_ear(word, core(entry.words)[-1]):
        return max(odds, _LIKELY)
    return odds - _MISSPELT_EVERYDAY_WORD


def _is_by_ear(word: str, surname: str) -> bool:
    """The rules for sounds blur vowels, so the two must also begin alike: "clean" is not Kline."""
    return len(word) >= _SHORTEST_BY_EAR and word[:3] == surname[:3] and sounds(word)[0] == sounds(surname)[0]


def _consonants(word: str) -> set[str]:
    """The ways to hear a surname. A last s or g comes and goes, and ch may be hard."""
    stem = word.rstrip("sg") or word
    return {sounds(form)[1] for form in (word, stem, stem.replace("ch", "k"))}
