"""The cache of what was fetched: JSON texts by key, on diskcache. Whatever befalls it, a check goes on."""

import logging
import os
import re
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import diskcache
from cachetools import LRUCache
from filelock import FileLock

from cache.files import private_folder, replacing, taking_turns
from verifier.errors import StorageError

VERSION = 1
UNSAVED_CHARACTERS = 8_000_000

_DATABASE: str = diskcache.core.DBNAME
# Each thread has a connection with a page cache of its own, and the system caches the file anyway.
_SETTINGS = {"eviction_policy": "none", "disk_min_file_size": 2**30, "sqlite_mmap_size": 0, "sqlite_cache_size": 16}
_PREFIX = "key >= ?1 AND key < ?1 || char(1114111)"
_TROUBLE = (sqlite3.Error, OSError, diskcache.Timeout, StorageError, ValueError)

T = TypeVar("T")
log = logging.getLogger(__name__)


class Store:
    """Nothing is evicted, since offline play needs stale records. What cannot be written is held in memory."""

    def __init__(self, folder: Path) -> None:
        self.folder = private_folder(folder)
        self.trouble: str | None = None
        """Why the last write failed, if it did."""
        self._lock = threading.RLock()
        self._unsaved: LRUCache[str, str] = LRUCache(UNSAVED_CHARACTERS, getsizeof=len)
        self._cache: Any = None
        self._file, self._file_id, self._puts = str(self.folder / _DATABASE), 0, 0
        self._counted: dict[str, tuple[object, int]] = {}
        self._check_version()

    def get(self, key: str) -> str | None:
        return self.get_many([key]).get(key)

    def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        where = f"key IN ({', '.join('?' * len(keys))}) AND typeof(value) = 'text' AND IFNULL(expire_time > ?, 1)"
        found: list[Any] = self._guarded(lambda cache: _select(cache, "key, value", where, *keys, time.time()), [])
        with self._lock:
            return dict(found) | {key: self._unsaved[key] for key in keys if key in self._unsaved}

    def put(self, texts: Mapping[str, str], seconds: float | None = None) -> None:
        """Write all of them or none. With `seconds`, they may be dropped after that time."""

        def write(cache: Any) -> bool:
            with cache.transact():
                for key, text in texts.items():
                    cache.set(key, text, expire=seconds)
            return True

        saved = self._guarded(write, False)
        with self._lock:
            self._puts += 1
            for key, text in texts.items():
                self._unsaved.pop(key, None)
                if not saved and len(text) <= UNSAVED_CHARACTERS:
                    self._unsaved[key] = text
        if saved:
            self.trouble = None

    def keys(self, prefix: str) -> list[str]:
        saved: list[str] = self._guarded(lambda cache: [key for (key,) in _select(cache, "key", _PREFIX, prefix)], [])
        with self._lock:
            return list(dict.fromkeys([*saved, *(key for key in self._unsaved if key.startswith(prefix))]))

    def count(self, prefix: str) -> int:
        """Counted anew only when the cache has changed, and then on SQLite's index."""

        def saved(cache: Any) -> int:
            state = len(cache), self._puts, self._file_id
            if self._counted.get(prefix, (None,))[0] != state:
                [(count,)] = _select(cache, "COUNT(*)", _PREFIX, prefix)
                self._counted[prefix] = state, count
            return self._counted[prefix][1]

        return len(self.keys(prefix)) if self._unsaved else self._guarded(saved, 0)

    @contextmanager
    def turn(self, name: str, seconds: float) -> Iterator[None]:
        with taking_turns(self.folder, name, seconds) as lock:
            try:
                yield
            finally:
                with suppress(OSError):  # Or there would be a file for every text that was ever typed.
                    lock.unlink()

    def close(self) -> None:
        if self._cache is not None:
            self._cache.close()

    def _check_version(self) -> None:
        marker = self.folder / "version"
        with suppress(OSError):
            if stored := re.fullmatch(rb"\s*(\d{1,9})\s*", marker.read_bytes()):
                if int(stored[1]) > VERSION:
                    advice = "Upgrade, or use another data folder."
                    raise StorageError(f"The cache in {self.folder} is from a newer version of the referee. {advice}")
                return
        with suppress(StorageError), replacing(marker) as scratch:
            scratch.write_text(f"{VERSION}\n", encoding="ascii")

    def _guarded(self, action: Callable[[Any], T], otherwise: T) -> T:
        for may_rebuild in (True, False):
            try:
                return action(self._opened())
            except _TROUBLE as error:
                if not (may_rebuild and _is_corruption(error) and self._discard()):
                    if self.trouble is None:
                        log.warning("The cache in %s cannot be used: %s", self.folder, error)
                    self.trouble = str(error) or type(error).__name__
                    break
        return otherwise

    def _opened(self) -> Any:
        with self._lock:
            # Another process may have rebuilt the file, or the operator deleted it.
            if self._cache is None or self._file_id != self._current_file_id():
                self._cache = None
                private_folder(self.folder)
                self._file_id = self._current_file_id()
                self._cache = diskcache.Cache(str(self.folder), timeout=1, **_SETTINGS)
                self._file_id = self._current_file_id()
            return self._cache

    def _current_file_id(self) -> int:
        try:
            return os.stat(self._file).st_ino  # noqa: PTH116 (every check gets here, and Path is slower)
        except FileNotFoundError:
            return 0

    def _discard(self) -> bool:
        log.warning("The cache in %s is corrupt, and is rebuilt.", self.folder)
        try:
            with self._lock, FileLock(self.folder / "rebuild.lock", timeout=2):
                self.close()
                self._cache = None
                if self._file_id == self._current_file_id():
                    for file in self.folder.glob(f"{_DATABASE}*"):
                        file.unlink(missing_ok=True)
        except OSError:
            return False
        return True


def _select(cache: Any, columns: str, where: str, *values: object) -> list[Any]:
    """Reads go to diskcache's table itself: it has no read of many keys, and would unpickle what a row claims to be."""
    return list(cache._sql(f"SELECT {columns} FROM Cache WHERE {where}", values))


def _is_corruption(error: Exception) -> bool:
    """A full or locked disk is an OperationalError, and rebuilding would only lose what is there."""
    if isinstance(error, sqlite3.OperationalError):
        return str(error).startswith(("no such", "Could not decode", "unsupported file format"))
    return type(error) is sqlite3.DatabaseError or isinstance(error, UnicodeDecodeError)
