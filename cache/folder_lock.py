"""Who is using a data folder: any number of servers, or one restore. The system frees a lock when its holder dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import ReadWriteLock, Timeout

from cache.files import private_folder
from verifier.errors import StorageError

FILE_NAME = "servers.lock"


@contextmanager
def serving_from(data_dir: Path) -> Iterator[None]:
    with _held(data_dir, alone=False, refusal=f"The games in {data_dir} are being restored. Start again afterwards."):
        yield


@contextmanager
def no_server_on(data_dir: Path) -> Iterator[None]:
    with _held(data_dir, alone=True, refusal=f"A server is running on {data_dir}. Stop it first; nothing was changed."):
        yield


@contextmanager
def _held(data_dir: Path, *, alone: bool, refusal: str) -> Iterator[None]:
    path = private_folder(data_dir) / FILE_NAME
    try:
        lock = ReadWriteLock(path, is_singleton=False)
        (lock.acquire_write if alone else lock.acquire_read)(timeout=1)
    except Timeout as error:
        raise StorageError(refusal) from error
    except (OSError, ValueError, sqlite3.Error) as error:
        raise StorageError(f"{path} cannot be used: {error}. It holds no data, and may be removed.") from error
    with closing(lock):
        yield
