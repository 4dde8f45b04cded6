"""Writing files so that a crash or a full disk leaves the old ones whole."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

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
