"""Work that goes on behind the reply: one job per key, however many ask, and few threads that wait for one."""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import TTLCache

from verifier.lookup.shelf import Shelf

MOST_JOBS = 32
"""Most of them only wait at a gate, which lets a few requests through at a time."""
MOST_WAITING = 4
"""With more, judging them all once their time is up takes the replies past 5 s."""
RETRY_PAUSE = 2.0
_POLL, _RENEW_EVERY = 0.05, 1.0

log = logging.getLogger(__name__)


class _ClosedError(Exception):
    """Ends a job that would write after `close`."""


class Job:
    def __init__(self, closed: threading.Event, writing: threading.Lock) -> None:
        self.started = time.monotonic()
        self.ended = threading.Event()
        self._closed, self._writing = closed, writing
        self._changed = threading.Condition()
        self._changes = 0

    @contextmanager
    def publishing(self) -> Iterator[None]:
        """Wrap each write. Afterwards those who wait look again."""
        with self._writing:
            if self._closed.is_set():
                raise _ClosedError
            yield
        self._notify()

    def beside(self, work: Callable[[], object]) -> threading.Thread:
        # A daemon, so that a request that hangs does not keep the process from exiting.
        thread = threading.Thread(target=_logged, args=(work,), name="fetch", daemon=True)
        thread.start()
        return thread

    def wait(self, deadline: Callable[[], float]) -> None:
        """Until the job is done or the deadline has passed. That is asked for anew after each change."""
        while not self.ended.is_set():
            seen, until = self._changes, deadline()
            with self._changed:
                if self._changes == seen and not self._changed.wait(until - time.monotonic()):
                    return

    def finish(self) -> None:
        self.ended.set()
        self._notify()

    def _notify(self) -> None:
        with self._changed:
            self._changes += 1
            self._changed.notify_all()


class Jobs:
    def __init__(self, shelf: Shelf, retry_pause: float = RETRY_PAUSE) -> None:
        self._shelf = shelf
        self._lock, self._writing, self._closed = threading.Lock(), threading.Lock(), threading.Event()
        self._running: dict[str, Job] = {}
        self._claimed: set[str] = set()
        self._failed: TTLCache[str, bool] = TTLCache(maxsize=1024, ttl=retry_pause)
        self._seats = threading.BoundedSemaphore(MOST_WAITING)

    def start(self, key: str, work: Callable[[Job], bool]) -> Job | None:
        """The job with this key, new or running. None if it has just failed (`work` gave False) or too many run."""
        with self._lock:
            if key in self._running:
                return self._running[key]
            if key in self._failed or len(self._running) >= MOST_JOBS or self._closed.is_set():
                return None
            job = self._running[key] = Job(self._closed, self._writing)
        job.beside(lambda: self._run(key, job, work))
        return job

    def wait(self, job: Job | None, deadline: Callable[[], float]) -> None:
        """Returns at once if too many wait already, so that the server keeps threads for quick requests."""
        if job and not job.ended.is_set() and self._seats.acquire(blocking=False):
            try:
                job.wait(deadline)
            finally:
                self._seats.release()

    def close(self) -> None:
        """Waits for a write that is under way, and for no request."""
        with self._writing:
            self._closed.set()
            while self._claimed:
                self._shelf.release(self._claimed.pop())

    def _run(self, key: str, job: Job, work: Callable[[Job], bool]) -> None:
        succeeded = False
        try:
            while not self._shelf.claim(key):  # Another process is at it, and `work` will find what it saved.
                if self._closed.wait(_POLL):
                    return
            self._claimed.add(key)
            job.beside(lambda: self._keep_claim(key, job))
            succeeded = work(job)
        finally:
            with self._writing:
                if key in self._claimed:
                    self._claimed.remove(key)
                    self._shelf.release(key)
            with self._lock:
                del self._running[key]
                if not succeeded:
                    self._failed[key] = True
            job.finish()

    def _keep_claim(self, key: str, job: Job) -> None:
        while not job.ended.wait(_RENEW_EVERY):
            with self._writing:
                if key not in self._claimed or self._closed.is_set():
                    return
                self._shelf.renew(key)


def _logged(work: Callable[[], object]) -> None:
    try:
        work()
    except _ClosedError:
        pass
    except Exception:
        log.exception("A fetch ended with an error.")
