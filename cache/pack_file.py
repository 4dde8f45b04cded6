"""One pack file: JSON Lines, plain or gzipped, with a header and then a profile per line."""

import gzip
import hashlib
import io
import json
import re
import tempfile
import zlib
from collections.abc import Collection, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import IO, Annotated, TypeVar, cast

from pydantic import BaseModel, Field, ValidationError

from cache.files import replacing
from verifier.errors import InvalidInputError
from verifier.model import Frozen
from verifier.people import Profile
from verifier.text import checked_text
from verifier.user_files import MEGABYTE

FORMAT, VERSION = "celebrity-referee-pack", 2
MAX_MEGABYTES, MAX_LINE_MEGABYTES, MAX_PEOPLE = 1000, 5, 1_000_000

_WEB_ADDRESS = re.compile(r"https?://[^ /?#][^ ]*", re.IGNORECASE)
_Model = TypeVar("_Model", bound=BaseModel)


class NewerPackError(InvalidInputError):
    """A pack that a later release wrote."""


class _Signature(Frozen):
    """The part of the header that every version keeps."""

    format: str
    version: Annotated[int, Field(ge=1)]


class Header(_Signature):
    name: Annotated[str, Field(min_length=1, max_length=200)]
    count: Annotated[int, Field(ge=0)]
    sha256: str
    """Of the profiles' lines, each ended by a line feed."""
    credits: tuple[str, ...] = ()


def read_header(path: Path) -> Header:
    with closing(_lines(path)) as lines:
        return _header(path, lines)


def read_profiles(path: Path) -> Iterator[Profile]:
    """The count and the hash are checked last, so trust nothing before the end."""
    with closing(_lines(path)) as lines:
        header = _header(path, lines)
        digest = hashlib.sha256()
        ids: set[str] = set()
        for number, line in lines:
            profile = _parsed(Profile, path, number, line)
            if fault := _fault(profile, ids):
                raise _broken(path, number, fault)
            ids.add(profile.person.id)
            digest.update(f"{line}\n".encode())
            yield profile
    if len(ids) != header.count:
        raise _broken(path, 1, f"the header counts {header.count} people, but the file holds {len(ids)}")
    if digest.hexdigest() != header.sha256:
        raise _broken(path, 1, "the content does not match the header's hash, so it was changed or damaged")


def write_file(path: Path, name: str, profiles: Iterable[Profile], credits: Sequence[str]) -> None:
    """The same people always give the same bytes. A path that ends in `.gz` is gzipped.

    The profiles are read once and wait on disk to be sorted, so only their ids are held in memory.
    """
    name = checked_text(name, "The pack's name")
    _spare_newer(path)
    with replacing(path) as scratch, tempfile.TemporaryFile(dir=path.parent) as spool, ExitStack() as stack:
        offsets = _spooled(profiles, spool)
        digest = hashlib.sha256()
        for line in _lines_at(offsets, spool):
            digest.update(line)
        header = Header(
            format=FORMAT,
            version=VERSION,
            name=name,
            count=len(offsets),
            sha256=digest.hexdigest(),
            credits=(*credits,),
        )
        file: io.BufferedIOBase = stack.enter_context(scratch.open("wb"))
        if path.suffix == ".gz":
            file = stack.enter_context(gzip.GzipFile("", "wb", 6, file, mtime=0))
        file.write(f"{header.model_dump_json()}\n".encode())
        file.writelines(_lines_at(offsets, spool))


def _spooled(profiles: Iterable[Profile], spool: IO[bytes]) -> list[int]:
    """Where each line starts, in the order of the ids."""
    offsets: dict[str, int] = {}
    for profile in profiles:
        if fault := _fault(profile, offsets):
            raise InvalidInputError(f"The pack cannot hold {profile.person.name!r}: {fault}.")
        offsets[profile.person.id] = spool.tell()
        size = spool.write(f"{profile.model_dump_json(exclude_defaults=True)}\n".encode())
        if size > MAX_LINE_MEGABYTES * MEGABYTE or spool.tell() > MAX_MEGABYTES * MEGABYTE:
            raise InvalidInputError(
                f"A pack holds at most {MAX_MEGABYTES} MB, and {MAX_LINE_MEGABYTES} MB on one person."
            )
    return [offsets[key] for key in sorted(offsets)]


def _lines_at(offsets: Iterable[int], spool: IO[bytes]) -> Iterator[bytes]:
    for offset in offsets:
        spool.seek(offset)
        yield spool.readline()


def _spare_newer(path: Path) -> None:
    try:
        read_header(path)
    except NewerPackError:
        raise
    except InvalidInputError:
        return  # Missing or broken, so nothing is lost.


def _header(path: Path, lines: Iterator[tuple[int, str]]) -> Header:
    number, line = next(lines, (1, ""))
    try:
        signature = _Signature.model_validate_json(line)
    except ValidationError:
        signature = None
    if signature is None or signature.format != FORMAT:
        raise InvalidInputError(f"{path} is not a pack: line {number} is not a pack's header.")
    if signature.version > VERSION:
        raise NewerPackError(
            f"The pack {path} has format version {signature.version}, and this release reads up to {VERSION}. "
            "Upgrade celebrity-referee."
        )
    return _parsed(Header, path, number, line)


def _parsed(model: type[_Model], path: Path, number: int, line: str) -> _Model:
    try:
        return model.model_validate_json(line)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))[:100]
        raise _broken(path, number, f"{field}: {problem['msg']}" if field else problem["msg"]) from error


def _fault(profile: Profile, earlier_ids: Collection[str]) -> str | None:
    person = profile.person
    if not (person.id.strip() and person.name.strip()):
        return "a person needs an id and a name"
    if person.id in earlier_ids:
        return f"the id {person.id[:100]!r} is used twice"
    if len(earlier_ids) >= MAX_PEOPLE:
        return f"a pack holds at most {MAX_PEOPLE:,} people"
    if any(abs(number or 0) > 1_000_000 for number in (profile.fame, person.born, person.died)):
        return "a year or the fame is out of range"
    for record in profile.records:
        if record.source == "table":
            return "a table's ruling holds for one game and cannot be in a pack"
        for url in (record.url, *record.local_urls.values()):
            if url is not None and not (url.isprintable() and _WEB_ADDRESS.fullmatch(url)):
                return f"{url[:100]!r} is not an http or https URL"
    return None


def _lines(path: Path) -> Generator[tuple[int, str], None, None]:
    """The lines that are not blank, with their numbers."""
    number = size = 0
    try:
        with ExitStack() as stack:
            text = _opened(path, stack)
            while line := text.readline(MAX_LINE_MEGABYTES * MEGABYTE + 1):
                number += 1
                # A blank line counts as a short profile, so that a bomb of line feeds ends early too.
                size += len(line) if line.strip() else max(len(line), 1000)
                if len(line) > MAX_LINE_MEGABYTES * MEGABYTE:
                    raise _broken(path, number, f"it is longer than the limit of {MAX_LINE_MEGABYTES} MB")
                if size > MAX_MEGABYTES * MEGABYTE:
                    raise _broken(path, number, f"unpacked, the file is larger than the limit of {MAX_MEGABYTES} MB")
                if line.strip():
                    yield number, line.strip()
    except UnicodeError as error:
        raise _broken(path, number + 1, "from about here on it is not UTF-8 text") from error
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise _broken(path, number + 1, "the gzip data is damaged or cut short") from error
    except OSError as error:
        raise InvalidInputError(f"The pack {path} cannot be read: {error.strerror}.") from error


def _opened(path: Path, stack: ExitStack) -> IO[str]:
    stream: io.BufferedReader | gzip.GzipFile = stack.enter_context(path.open("rb"))
    if stream.peek(2).startswith(b"\x1f\x8b"):
        stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
    return stack.enter_context(io.TextIOWrapper(cast(IO[bytes], stream), json.detect_encoding(stream.peek(4))))


def _broken(path: Path, number: int, cause: str) -> InvalidInputError:
    return InvalidInputError(f"The pack {path} is broken at line {number}: {cause}.")
