"""Texts that may be a misspelling of this person's name, but are as likely a stranger's. They are asked about."""

from rapidfuzz.distance import OSA

from verifier.names.alignment import Fit
from verifier.names.entries import OBSCURE, Entry
from verifier.names.kinds import Kind
from verifier.names.sounds import sounds
from verifier.names.spelling import core
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.text import fold

_LITTLE_KNOWN, _KNOWN, _SPELT_BY_EAR, _OFTEN_NAMED = -0.7, 1.5, 1.7, 3.0
_A_FIRST_NAME, _A_COMMON_FIRST_NAME, _SHARED = 3, 10, 3
_A_SLIP_IN_A_RARE_NAME, _MOST_LETTERS = 5.5, 3


def is_a_look_alike(typed: Typed, entry: Entry, how: Fit) -> bool:
    if not how.misspelt or len(typed.words) < 2 or _is_a_slip(typed, entry):
        return False
    if len(typed.core) < 2:  # A number or a title is all that is right in Mehmed VI for Mohammed VI.
        return how.liberties > 0 and (entry.standing < _KNOWN or (len(core(entry.words)) > 1 and not entry.marker))
    if how.liberties and (entry.standing < _needed_for_a_guess(typed) or _is_spelt_with_care(typed, entry)):
        return True
    is_a_rare_name = entry.kind > Kind.USUAL and how.cost > _A_SLIP_IN_A_RARE_NAME
    is_far = (how.liberties > 1 and entry.standing < _OFTEN_NAMED) or (how.liberties and is_a_rare_name)
    if is_far and typed.core[-1] != entry.words[-1] and (typed.borne_by(typed.core[-1]) or entry.kind > Kind.USUAL):
        return True
    if how.liberties and typed.latin and entry.standing < _OFTEN_NAMED and _is_a_stretch(typed, entry):
        return True
    if not typed.is_well_formed:
        return False
    if entry.kind > Kind.FULL or how.padded or _has_another_first_name(typed, entry):
        return how.liberties > 0 or entry.is_side_name
    has_other_consonants = all(sounds(typed.core[-1])[1] != sounds(word)[1] for word in entry.words)
    if has_other_consonants and typed.language and not how.transcribed:
        return True  # Терехова and Терешкова are spelt as they are said, and both are in the dictionary.
    is_by_sound = how.liberties and (has_other_consonants or _letters_off(typed, entry) > 1)
    return entry.standing < (_OFTEN_NAMED if is_by_sound else _KNOWN if how.liberties or typed.is_plain_name else 0.0)


def _is_a_stretch(typed: Typed, entry: Entry) -> bool:
    """Misspelt and also not the name that they go by, as Paul Reubens would be, or far off for their fame."""
    is_not_as_they_go = entry.kind > Kind.USUAL or len(core(entry.words)) > len(typed.core)
    if is_not_as_they_go and typed.other_forms(typed.core[0]).isdisjoint(entry.words):
        return True
    letters = _letters_off(typed, entry)
    return (letters > 1 and entry.standing < _SPELT_BY_EAR) or (letters > _MOST_LETTERS and typed.is_plain_name)


def _letters_off(typed: Typed, entry: Entry) -> int:
    """How far the typed surname is from the nearest word of the name."""
    return min(OSA.distance(typed.core[-1], word) for word in entry.words)


def _needed_for_a_guess(typed: Typed) -> float:
    """The realm in "Ahaziah of Judah" is all its kings', so it is no evidence for Amaziah."""
    return _KNOWN if "of" in typed.words else _LITTLE_KNOWN


def _is_a_slip(typed: Typed, entry: Entry) -> bool:
    """One letter of the usual name is off, which makes a word that nobody bears."""
    if not typed.latin or entry.kind > Kind.USUAL or entry.standing < OBSCURE:
        return False
    if "of" in typed.words and typed.words[0] not in entry.words:
        return False
    changed = (word for word in typed.words if word not in entry.words)
    return OSA.distance(typed.joined, "".join(entry.words)) == 1 and not any(map(typed.borne_by, changed))


def _is_spelt_with_care(typed: Typed, entry: Entry) -> bool:
    """Whoever types the accents of a word knows how it is spelt."""
    accented = (word for piece in typed.text.split() if not piece.isascii() for word in fold(piece).split()[-1:])
    return typed.latin and any(word not in entry.words and word in typed.core for word in accented)


def _has_another_first_name(typed: Typed, entry: Entry) -> bool:
    """Nigel is not Nigella, where many share the surname. Nor will a rare short form do: Ron for Aaron."""
    first, own, bearers = typed.core[0], entry.words[0], typed.borne_by(typed.core[-1])
    if first in entry.words or sounds(first)[0] == sounds(own)[0] or typed.borne_by(first) < _A_FIRST_NAME:
        return False
    is_usual = typed.language or own in vocabulary().first_names.get(first, ()) or first[:3] == own[:3]
    if own not in typed.other_forms(first):
        return bearers >= _SHARED or (typed.latin and typed.borne_by(first) >= _A_COMMON_FIRST_NAME)
    return bearers >= _SHARED and not is_usual
