"""Texts that may well mean this person, but say something that could only be true of another. They are asked about."""

from verifier.knowledge.countries import atlas
from verifier.names.endings import is_patronymic
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.likeness import misspelling
from verifier.names.spelling import core
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary

_LITTLE_KNOWN, _OWNS_A_PHRASE, _OWNS_A_PLAIN_NAME = -2.0, 1.5, 3.0
_MOST_OF_IT = 0.8
_COMMON = 8
_OWNS_A_PATRONYMIC, _OWNS_A_COURTESY, _SAME_PATRONYMIC = 2.0, 0.5, 5.0


def raises_doubt(typed: Typed, entry: Entry) -> bool:
    doubts = (
        _anybodys_name,
        _loose_byname,
        _pieces_of_a_full_name,
        _other_middle_name,
        _other_generation,
        _other_realm,
        _other_patronymic,
        _anybodys_patronymic,
        _anybodys_spouse,
        _a_family,
    )
    return any(doubt(typed, entry) for doubt in doubts)


def _anybodys_name(typed: Typed, entry: Entry) -> bool:
    """Whoever once signed as John Miller is one of many, and so is a John Smith whom few have heard of."""
    if typed.is_commonplace:
        return entry.is_side_name or (entry.kind > Kind.TITLE and entry.standing < _LITTLE_KNOWN)
    return vocabulary().numerals.issuperset(typed.words)


def _loose_byname(typed: Typed, entry: Entry) -> bool:
    """A nickname or pseudonym that is cut short, or that is also a plain name or phrase."""
    if entry.kind != Kind.BYNAME:
        return entry.kind == Kind.BORDERLINE
    if len(typed.joined) < _MOST_OF_IT * len("".join(core(entry.words))) or _is_a_surname_in(typed, entry):
        return True
    if typed.is_plain_name:
        return entry.standing < _OWNS_A_PLAIN_NAME
    return typed.everyday and (len(typed.words) == 1 or entry.standing < _OWNS_A_PHRASE)


def _is_a_surname_in(typed: Typed, entry: Entry) -> bool:
    return len(entry.words) > 1 and typed.words == entry.words[-1:]


def _pieces_of_a_full_name(typed: Typed, entry: Entry) -> bool:
    """James Brown is not James Gordon Brown, who goes by another part of his name."""
    is_cut = Kind.USUAL < entry.kind < Kind.FOREIGN and len(core(entry.words)) > len(typed.words)
    return is_cut and typed.is_plain_name and typed.bearers.get(typed.words[-1], 0) > 1


def _other_middle_name(typed: Typed, entry: Entry) -> bool:
    """Between two common names, an unknown middle name is there to tell a namesake from the famous one."""
    if len(typed.words) != 3 or typed.words[1] in vocabulary().minor or typed.words[1] in entry.words:
        return False
    first, middle, last = typed.words
    is_unknown = (
        entry.words == (first, last) and (f" {middle}" if len(middle) == 1 else f" {middle} ") not in entry.context
    )
    return is_unknown and min(typed.bearers.get(first, 0), typed.bearers.get(last, 0)) >= _COMMON


def _other_generation(typed: Typed, entry: Entry) -> bool:
    """A "junior" or "senior" that the person is not known to bear."""
    generations = vocabulary().generations
    return not entry.marker and any(word in generations and word not in entry.words for word in typed.words)


def _other_realm(typed: Typed, entry: Entry) -> bool:
    """Henry VIII of France, where the person is known to be of somewhere else."""
    realm = typed.words[-1]
    if typed.words[-2:-1] != ("of",) or " of " not in entry.context:
        return False
    lands = [land for land in atlas().countries.values() if realm.title() in (*land.names, *land.places)]
    if not lands and "of" in entry.words:
        return False  # Perhaps misspelt, which has its own price.
    names = (realm, *(name.lower() for land in lands for name in (*land.names, *land.people)))
    return not any(all(f" {word} " in entry.context for word in name.split()) for name in names)


def _other_patronymic(typed: Typed, entry: Entry) -> bool:
    """Yuri Ivanovich Gagarin is not the son of Alexei, and A. P. Pushkin not of Sergei."""
    if len(typed.words) != 3:
        return False
    said = [word for word in typed.words[1:] if word not in entry.words[-1:] and is_patronymic(word)]
    initials = [word for word in typed.words[1:2] if len(word) == 1]
    borne = [word for word in entry.context.split() if is_patronymic(word)] if said or initials else []
    borne = [word for word in borne if word != entry.words[-1]]
    is_borne = any(misspelling(word, own) <= _SAME_PATRONYMIC for word in said for own in borne)
    return bool(borne) and not is_borne and not any(own[0] in initials for own in borne)


def _anybodys_patronymic(typed: Typed, entry: Entry) -> bool:
    """Only the famous are known by first name and patronymic."""
    lacks_a_surname = len(typed.core) == 2 and is_patronymic(typed.core[1]) and entry.kind > Kind.USUAL
    return lacks_a_surname and is_patronymic(entry.words[1 % len(entry.words)]) and entry.standing < _OWNS_A_PATRONYMIC


def _anybodys_spouse(typed: Typed, entry: Entry) -> bool:
    """A "Mrs Lincoln" is more likely the wife of a famous Lincoln than a Lincoln whom few know."""
    title = typed.words[0]
    is_added = title in vocabulary().genders and title not in entry.words and f" {title} " not in entry.context
    return is_added and title in vocabulary().courtesies and len(typed.core) == 1 and entry.standing < _OWNS_A_COURTESY


def _a_family(typed: Typed, entry: Entry) -> bool:
    """The Kennedys and the Ramones are several."""
    return len(typed.core) == 1 and typed.core[0] == f"{entry.words[-1]}s"
