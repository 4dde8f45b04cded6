"""One index file: built once under a lock, shared by threads and processes, and built again when it is damaged."""

import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Container, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock
from pydantic import ValidationError

from cache.files import private_folder, replacing
from cache.index import tables
from verifier.errors import StorageError

_Result = TypeVar("_Result")
_Identity = tuple[int, int]

_NOT_DAMAGE = {
    sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN,
}  # fmt: skip

_FOR_A_QUICK_BUILD = "PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"

log = logging.getLogger(__name__)


class IndexFile:
    """The file's name holds its format's version, so a release never opens or replaces that of another."""

    def __init__(
        self,
        folder: Path,
        role: str,
        fingerprint: str,
        fill: Callable[[sqlite3.Connection], None],
        after_build: Callable[[], None],
        *,
        fixed: bool = False,
    ) -> None:
        """A `fixed` file never changes once it is built, so reading it takes no lock and no look at the disk."""
        self._fixed = fixed
        self.path = folder / f"{role}-v{tables.VERSION}-{fingerprint}.sqlite"
        self._fill, self._after_build = fill, after_build
        self._threads = threading.RLock()
        self._processes = FileLock(self.path.with_suffix(".lock"))
        self._db: sqlite3.Connection | None = None
        self._opened: _Identity | None = None

    def read(self, query: Callable[[sqlite3.Connection], _Result]) -> _Result:
        with self._threads:
            try:
                return query(self._connection())
            except (sqlite3.DatabaseError, ValidationError, UnicodeError) as error:
                if getattr(error, "sqlite_errorcode", 0) & 0xFF in _NOT_DAMAGE:
                    raise self._unusable(error) from error
                log.warning("The index %s is damaged, and is built again.", self.path)
            try:
                self._build(unless_other_than=self._opened)
                return query(self._connection())
            except sqlite3.DatabaseError as error:
                raise self._unusable(error) from error

    def write(self, change: Callable[[sqlite3.Connection], None]) -> None:
        def whole_or_not_at_all(db: sqlite3.Connection) -> None:
            with db:
                change(db)

        with self._threads, self._locked():
            self.read(whole_or_not_at_all)

    def close(self) -> None:
        with self._threads:
            if self._db:
                self._db.close()
            self._db = None

    def _connection(self) -> sqlite3.Connection:
        if self._fixed and self._db and self._opened and self._opened[1] == os.getpid():
            return self._db
        identity = self._identity()
        if self._db is None or identity != self._opened:
            if identity is None:
                self._build(unless_other_than=None)
            self.close()
            self._opened = self._identity()
            address = f"{self.path.absolute().as_uri()}?{'mode=ro&immutable=1' if self._fixed else 'mode=rw'}"
            self._db = sqlite3.connect(address, uri=True, check_same_thread=False)
        return self._db

    def _identity(self) -> _Identity | None:
        """It changes when another process replaces the file, and after a fork, which a connection must not cross."""
        try:
            return self.path.stat().st_ino, os.getpid()
        except OSError:
            return None

    def _build(self, unless_other_than: _Identity | None) -> None:
        with self._locked():
            built_meanwhile = self._identity() not in (None, unless_other_than)
            self.close()
            if built_meanwhile:
                return
            for left_by_a_crash in self.path.parent.glob(f".{self.path.name}.*.part"):
                left_by_a_crash.unlink(missing_ok=True)
            with replacing(self.path) as scratch, closing(sqlite3.connect(scratch)) as db:
                db.executescript(_FOR_A_QUICK_BUILD + tables.SCHEMA)
                self._fill(db)
                db.commit()
                # A journal that a crash left behind belongs to the old file, and would spoil the new one.
                Path(f"{self.path}-journal").unlink(missing_ok=True)
            self._after_build()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        private_folder(self.path.parent)
        try:
            self._processes.acquire()
        except OSError as error:
            raise self._unusable(error) from error
        try:
            yield
        finally:
            self._processes.release()

    def _unusable(self, error: Exception) -> StorageError:
        return StorageError(f"The index {self.path} cannot be used: {error}.")


def clear_out(folder: Path, roles: str, in_use: Container[str], spares: int) -> None:
    """Delete the files of other fingerprints, but for the newest `spares`, which another process may be using."""
    mark = f"-v{tables.VERSION}-"
    with suppress(OSError):
        files = sorted(folder.glob(f"*{roles}{mark}*"), key=lambda path: -path.stat().st_mtime)
        fingerprints = {path: path.name.partition(mark)[2].partition(".")[0] for path in files}
        outdated = [each for each in dict.fromkeys(fingerprints.values()) if each not in in_use][spares:]
        for path in files:
            if fingerprints[path] in outdated:
                path.unlink()
