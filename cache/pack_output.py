"""Where a newly built pack goes, and under which name, so that nothing else is overwritten."""

import hashlib
import os
from collections.abc import Iterable
from pathlib import Path

from cache.pack_file import NewerPackError, read_header
from cache.packs import Pack, installed_packs
from verifier.errors import InvalidInputError
from verifier.people import Person, Profile


def check_output(path: Path) -> None:
    """Refuse before the first request what could not be written after the last."""
    if not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise InvalidInputError(f"{path} cannot be written: {path.parent} is not a folder that you can write to.")
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            read_header(path)
        except NewerPackError:
            raise
        except InvalidInputError as error:
            raise InvalidInputError(f"{path} is there already and is not a pack. Choose another file.") from error


def own_name(stem: str, profiles: Iterable[Profile]) -> str:
    """A name that only a pack of these very people has, wherever it is installed."""
    return _hashed(stem, (profile.person for profile in profiles))


def free_name(stem: str, profiles: Iterable[Profile], data_dir: Path) -> str:
    """The stem itself, unless an installed pack of that name has somebody who would be lost."""
    holder = next((pack for pack in installed_packs(data_dir) if pack.name == stem), None)
    if holder is None:
        return stem
    people = [profile.person for profile in profiles]
    return stem if _is_within(holder, people) else _hashed(stem, people)


def _hashed(stem: str, people: Iterable[Person]) -> str:
    ids = " ".join(sorted(person.id for person in people))
    return f"{stem}-{hashlib.sha256(ids.encode()).hexdigest()[:6]}"


def _is_within(pack: Pack, people: Iterable[Person]) -> bool:
    keys = {key for person in people for key in person.all_keys}
    try:
        return all((old.person.wikidata or old.person.id) in keys for old in pack.profiles())
    except InvalidInputError:
        return False
