"""Where the progress of pack builds is kept: a store for each, in the data folder."""

import hashlib
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from cache.files import private_folder
from cache.store import Store
from verifier.errors import StorageError
from verifier.lookup.freshness import DAY, REFRESH_AFTER

_EXPIRES = "expires"


class Build:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.store, self._clock = store, clock
        if store.get(_EXPIRES) is None:
            self._expire_in(REFRESH_AFTER)

    def finish(self, *, may_be_mended: bool) -> None:
        """Somebody who mends a few names and builds again should pay for those alone."""
        self._expire_in(DAY if may_be_mended else 0)

    def _expire_in(self, seconds: float) -> None:
        at = min(int(self._clock() + seconds), _expiry(self.store) or 2**62)
        self.store.put({_EXPIRES: str(at)})


@contextmanager
def open_build(data_dir: Path, subject: str, clock: Callable[[], float] = time.time) -> Iterator[Build]:
    """The same `subject` goes on where it stopped, unless what it has is too old."""
    builds = private_folder(private_folder(data_dir) / "builds")
    folder = builds / hashlib.sha256(subject.encode(errors="replace")).hexdigest()[:16]
    _remove_expired(builds, clock())
    with ExitStack() as stack:
        stack.callback(lambda: _remove_expired(builds, clock()))
        try:
            stack.enter_context(_lock(folder))
        except Timeout as error:
            raise StorageError("This pack is being built by another process. Wait for it, or stop it.") from error
        except OSError as error:
            raise StorageError(f"The folder {builds} cannot be written: {error.strerror}.") from error
        yield Build(stack.enter_context(closing(Store(folder))), clock)


def _remove_expired(builds: Path, now: float) -> None:
    for folder in filter(Path.is_dir, list(builds.iterdir())):
        # A build that is running, or is from a newer version, is left alone.
        with suppress(OSError, StorageError), _lock(folder):
            with closing(Store(folder)) as store:
                expiry = _expiry(store)
            if expiry <= now:
                shutil.rmtree(folder)


def _expiry(store: Store) -> int:
    text = store.get(_EXPIRES) or ""
    return int(text) if text.isdecimal() else 0


def _lock(folder: Path) -> FileLock:
    return FileLock(folder.with_suffix(".lock"), timeout=0.5)
