"""Writing files so that a crash or a full disk leaves the old ones whole, and taking turns among processes."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from verifier.errors import StorageError


def private_folder(path: Path) -> Path:
    """Make the folder, for its owner alone: whoever can write to a diskcache folder can run code."""
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"The folder {path} cannot be made: {error.strerror}.") from error
    return path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a scratch file that takes the place of `path` if the block ends well."""
    scratch = None
    try:
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".part")
        os.close(handle)
        scratch = Path(name)
        yield scratch
        with scratch.open("rb+") as file:
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {error.strerror}.") from error
    finally:
        if scratch:
            scratch.unlink(missing_ok=True)


@contextmanager
def taking_turns(folder: Path, name: str, seconds: float) -> Iterator[Path]:
    """Hold the lock of this name, and give its file. After so many seconds, or on a full disk, go on without it."""
    file = folder / f"turn-{hashlib.sha256(name.encode()).hexdigest()[:8]}.lock"
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(file).acquire(timeout=seconds, poll_interval=0.01))
        yield file
