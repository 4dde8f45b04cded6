"""Texts that may well mean this person, but say something that could only be true of another. They are asked about."""

from verifier.knowledge.countries import atlas
from verifier.names.entries import Entry, Kind
from verifier.names.typed import Typed
from verifier.names.vocabulary import vocabulary


def raises_doubt(typed: Typed, entry: Entry) -> bool:
    if entry.kind == Kind.ALIAS and typed.is_commonplace:
        return True  # Whoever once signed as John Miller is one of many.
    return _other_generation(typed, entry) or _other_realm(typed, entry)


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
