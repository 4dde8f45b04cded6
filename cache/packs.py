"""Packs: people with their records, for play without a network."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from cache.built_in.long_tail import LongTail
from cache.built_in.notes import with_notes
from cache.files import private_folder
from cache.pack_file import read_header, read_profiles, write_file
from verifier.errors import InvalidInputError, StorageError
from verifier.people import Profile
from verifier.text import fold

_ROOT = Path(__file__).resolve().parents[1]
_BUILT_IN_FOLDERS = (_ROOT / "celebrity_referee_pack", _ROOT / "fixtures")  # In a wheel; in a checkout.


@dataclass(frozen=True)
class Pack:
    name: str
    fingerprint: str
    """Changes with the content."""
    size: int
    """How many people it holds."""
    credits: tuple[str, ...]
    files: tuple[Path, ...]
    notes: tuple[Path, ...] = ()
    long_tail: LongTail | None = field(default=None, compare=False)

    def __str__(self) -> str:
        return f"{self.name} ({self.size:,} {'person' if self.size == 1 else 'people'})"

    def profiles(self) -> Iterator[Profile]:
        """All but the long tail. Damage raises InvalidInputError, perhaps only after the last profile."""
        return with_notes((profile for file in self.files for profile in read_profiles(file)), self.notes)


def open_pack(*files: Path) -> Pack:
    """Open a pack, or the shards of one, by reading the headers alone."""
    headers = [read_header(file) for file in files]
    return Pack(
        name=headers[0].name,
        fingerprint=hashlib.sha256(" ".join(header.sha256 for header in headers).encode()).hexdigest(),
        size=sum(header.count for header in headers),
        credits=headers[0].credits,
        files=files,
    )


def built_in_pack() -> Pack:
    for folder in _BUILT_IN_FOLDERS:
        if shards := sorted(folder.glob("pack/*.jsonl")):
            pack, long_tail = open_pack(*shards), LongTail(folder / "pack")
            notes = tuple(sorted(folder.glob("notes/*.toml")))
            digest = hashlib.sha256(pack.fingerprint.encode())
            for file in notes:
                digest.update(file.read_bytes())
            size = pack.size + long_tail.size
            return replace(pack, fingerprint=digest.hexdigest(), size=size, notes=notes, long_tail=long_tail)
    raise StorageError("The built-in pack is missing. Install celebrity-referee again.")


def installed_packs(data_dir: Path) -> list[Pack]:
    try:
        return [open_pack(file) for file in sorted((data_dir / "packs").glob("*.jsonl.gz"))]
    except InvalidInputError as error:
        raise StorageError(f"{error} To go on without this pack, move the file away.") from error


def write_pack(path: Path, name: str, profiles: Iterable[Profile], credits: Sequence[str] = ()) -> Pack:
    """Write one file, gzipped if its name ends in `.gz`."""
    write_file(path, name, profiles, credits)
    return open_pack(path)


def install_pack(file: Path, data_dir: Path) -> Pack:
    """Check the whole file, then let it take the place of any installed pack of its name."""
    pack = open_pack(file)
    return install_profiles(pack.name, pack.profiles(), pack.credits, data_dir)


def install_profiles(name: str, profiles: Iterable[Profile], credits: Sequence[str], data_dir: Path) -> Pack:
    return write_pack(private_folder(private_folder(data_dir) / "packs") / _file_name(name), name, profiles, credits)


def _file_name(pack_name: str) -> str:
    # The hash keeps apart names that fold alike, and keeps clear of names that Windows reserves.
    digest = hashlib.sha256(pack_name.encode()).hexdigest()[:8]
    return f"{fold(pack_name)[:40].replace(' ', '-') or 'pack'}-{digest}.jsonl.gz"
