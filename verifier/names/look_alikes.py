"""Texts that may be a misspelling of this person's name, but are as likely a stranger's. They are asked about."""

from verifier.names.alignment import Fit
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.sounds import sounds
from verifier.names.spelling import Spelling
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary
from verifier.text import fold

_OBSCURE, _KNOWN, _OFTEN_NAMED = -0.7, 1.5, 3.0
_A_FIRST_NAME, _A_COMMON_FIRST_NAME, _SHARED = 3, 10, 3
_A_SLIP_IN_A_RARE_NAME = 5.5


def is_a_look_alike(typed: Typed, entry: Entry, how: Fit) -> bool:
    if not how.misspelt or len(typed.words) < 2:
        return False
    if len(typed.core) < 2:  # A number or a title is all that is right in Mehmed VI for Mohammed VI.
        return how.liberties > 0 and entry.standing < _KNOWN
    if how.liberties and (entry.standing < _needed_for_a_guess(typed) or _is_spelt_with_care(typed, entry)):
        return True
    is_a_rare_name = entry.kind > Kind.USUAL and how.cost > _A_SLIP_IN_A_RARE_NAME
    is_far = (how.liberties > 1 and entry.standing < _OFTEN_NAMED) or (how.liberties and is_a_rare_name)
    if is_far and typed.core[-1] != entry.words[-1] and (typed.borne_by(typed.core[-1]) or entry.kind > Kind.USUAL):
        return True
    if not (typed.is_well_formed or (typed.is_plain_name and typed.latin)):
        return False
    if entry.kind > Kind.FULL or how.padded or _has_another_first_name(typed, entry):
        return how.liberties > 0 or entry.is_side_name
    is_by_sound = how.liberties and typed.core[-1] != entry.words[-1]
    if is_by_sound and typed.language and not how.transcribed and _has_other_consonants(typed.core[-1], entry.words):
        return True  # Терехова and Терешкова are spelt as they are said, and both are in the dictionary.
    return entry.standing < (_OFTEN_NAMED if is_by_sound else _KNOWN if how.liberties or typed.is_plain_name else 0.0)


def _has_other_consonants(word: str, words: Spelling) -> bool:
    return all(sounds(word)[1] != sounds(other)[1] for other in words)


def _needed_for_a_guess(typed: Typed) -> float:
    """The realm in "Ahaziah of Judah" is all its kings', so it is no evidence for Amaziah."""
    return _KNOWN if "of" in typed.words else _OBSCURE


def _is_spelt_with_care(typed: Typed, entry: Entry) -> bool:
    """Whoever types the accents of a word knows how it is spelt."""
    accented = (word for piece in typed.text.split() if not piece.isascii() for word in fold(piece).split()[-1:])
    return typed.latin and any(word not in entry.words and word in typed.core for word in accented)


def _has_another_first_name(typed: Typed, entry: Entry) -> bool:
    """Nigel is not Nigella, where many share the surname. Nor will a rare short form do: Ron for Aaron."""
    first, own, bearers = typed.core[0], entry.words[0], typed.borne_by(typed.core[-1])
    if first in entry.words or sounds(first)[0] == sounds(own)[0] or typed.borne_by(first) < _A_FIRST_NAME:
        return False
    is_usual = typed.language or own in vocabulary().first_names.get(first, ()) or first[:2] == own[:2]
    if own not in typed.other_forms(first):
        return bearers >= _SHARED or (typed.latin and typed.borne_by(first) >= _A_COMMON_FIRST_NAME)
    return bearers >= _SHARED and not is_usual
