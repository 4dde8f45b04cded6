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
from verifier.lookup.dossier import DAY, REFRESH_AFTER
from verifier.lookup.store import PERSON, LookupStore
from verifier.people import Profile
from verifier.sources.timings import Timings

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
    _remove_expired(builds, clock())
    folder = _of_release_1(builds, subject) or builds / _folder_name(subject)
    with ExitStack() as stack:
        stack.callback(lambda: _remove_expired(builds, clock()))
        try:
            stack.enter_context(_lock(folder))
        except Timeout as error:
            raise StorageError("This pack is being built by another process. Wait for it, or stop it.") from error
        except OSError as error:
            raise StorageError(f"The folder {builds} cannot be written: {error.strerror}.") from error
        yield Build(stack.enter_context(closing(Store(folder))), clock)


def _folder_name(subject: str) -> str:
    return hashlib.sha256(subject.encode(errors="replace")).hexdigest()[:16]


def _of_release_1(builds: Path, subject: str) -> Path | None:
    """It named a build after the cards' predicates too, which its records list. Such a folder gets today's name."""
    for folder in () if (builds / _folder_name(subject)).exists() else filter(Path.is_dir, list(builds.iterdir())):
        with suppress(OSError, StorageError), _lock(folder):
            with closing(Store(folder)) as store:
                entries = LookupStore(store, Timings())
                profiles = filter(None, (entries.read(key, Profile) for key in store.keys(PERSON)))
                asked = next((record.asked for each in profiles for record in each.records if record.asked), ())
            if folder.name == _folder_name(" ".join([subject, *asked])):
                return folder.rename(builds / _folder_name(subject))
    return None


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
