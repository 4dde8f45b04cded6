"""Names that are this person's, but as well many other people's. They are asked about."""

from verifier.names.endings import is_patronymic
from verifier.names.entries import Entry
from verifier.names.kinds import Kind
from verifier.names.spelling import core
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary

_LITTLE_KNOWN, _OWNS_A_PHRASE, _OWNS_A_PLAIN_NAME = -2.0, 1.5, 3.0
_OWNS_A_PATRONYMIC, _OWNS_A_COURTESY, _OWNS_A_COMMON_SURNAME = 1.5, 0.5, 4.5
_MOST_OF_IT = 0.85


def is_anybodys(typed: Typed, entry: Entry) -> bool:
    doubts = (_anybodys_name, _loose_byname, _anybodys_patronymic, _anybodys_spouse, _anybodys_surname)
    return any(doubt(typed, entry) for doubt in doubts)


def is_a_stars_byname(typed: Typed, entry: Entry) -> bool:
    """Few bynames are on record in other languages, and those are the ones that everybody knows."""
    is_local = typed.language is not None and typed.language.code == entry.language
    return is_local and entry.is_side_name and entry.standing >= _OWNS_A_PLAIN_NAME and not typed.is_chatter


def _anybodys_name(typed: Typed, entry: Entry) -> bool:
    """Whoever once signed as John Miller is one of many, and so is a John Smith whom few have heard of."""
    if typed.is_commonplace:
        shares_a_word = not set(typed.words).isdisjoint(entry.context.split()[:2])
        is_a_stars_own = shares_a_word and entry.standing >= _OWNS_A_PLAIN_NAME
        return (entry.is_side_name and not is_a_stars_own) or (
            entry.kind > Kind.TITLE and entry.standing < _LITTLE_KNOWN
        )
    return vocabulary().numerals.issuperset(typed.words)


def _loose_byname(typed: Typed, entry: Entry) -> bool:
    """A nickname or pseudonym that is cut short, or that is also a plain name or phrase."""
    if entry.kind != Kind.BYNAME:
        return entry.kind == Kind.BORDERLINE
    if len(typed.joined) < _MOST_OF_IT * len("".join(core(entry.words))) or _is_a_surname_in(typed, entry):
        return True
    if typed.is_plain_name:
        return entry.standing < _OWNS_A_PLAIN_NAME
    is_too_plain = len(typed.words) == 1 or entry.standing < _OWNS_A_PHRASE
    return is_too_plain and not is_a_stars_byname(typed, entry) and typed.everyday


def _is_a_surname_in(typed: Typed, entry: Entry) -> bool:
    return len(entry.words) > 1 and typed.words == entry.words[-1:]


def _anybodys_patronymic(typed: Typed, entry: Entry) -> bool:
    """Only the famous are known by first name and patronymic, and only by their very own."""
    lacks_a_surname = len(typed.core) == 2 and is_patronymic(typed.core[1]) and entry.kind > Kind.USUAL
    first = typed.core[0]
    is_another = typed.borne_by(first) and {first, *typed.other_forms(first)}.isdisjoint(entry.words)
    is_theirs = entry.standing >= _OWNS_A_PATRONYMIC and not is_another
    return lacks_a_surname and is_patronymic(entry.words[1 % len(entry.words)]) and not is_theirs


def _anybodys_spouse(typed: Typed, entry: Entry) -> bool:
    """A "Mrs Lincoln" is more likely the wife of a famous Lincoln than a Lincoln whom few know."""
    title = typed.words[0]
    is_added = title in vocabulary().genders and title not in entry.words and f" {title} " not in entry.context
    return is_added and title in vocabulary().courtesies and len(typed.core) == 1 and entry.standing < _OWNS_A_COURTESY


def _anybodys_surname(typed: Typed, entry: Entry) -> bool:
    """The index has too few people of other languages to show that a Kuznetsov is one of many."""
    is_common = typed.language and len(typed.words) == 1 and typed.words[0] in typed.language.surnames
    return bool(is_common) and entry.standing < _OWNS_A_COMMON_SURNAME
