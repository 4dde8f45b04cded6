"""Threads that go on behind the reply: one job per key, however many threads and processes ask for it."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import TTLCache

from verifier.lookup.known_people import ClosedError
from verifier.lookup.store import TextStore
from verifier.sources.timings import Timings

MOST_JOBS = 96
"""Most of them only wait for a request that they share."""
MOST_WAITING = 32
"""The server has a thread for each of these checks, beside those for quick requests."""
_POLL = 0.05

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    started: float = field(default_factory=time.monotonic)
    ended: threading.Event = field(default_factory=threading.Event)


class Jobs:
    def __init__(self, claims: TextStore, changed: threading.Condition, timings: Timings) -> None:
        """Those who wait look again whenever `changed` is notified."""
        self._claims, self._changed, self._claim_lasts = claims, changed, timings.claim
        self._lock, self._closed = threading.Lock(), threading.Event()
        self._running: dict[str, Job] = {}
        self._claimed: set[str] = set()
        self._failed: TTLCache[str, bool] = TTLCache(maxsize=1024, ttl=timings.retry)
        self._seats = threading.BoundedSemaphore(MOST_WAITING)

    def start(self, name: str, work: Callable[[], bool]) -> Job | None:
        """The job of this name, new or running. None if it has just failed (`work` gave False) or too many run."""
        key = f"claim:{name}"
        with self._lock:
            if key in self._running:
                return self._running[key]
            if key in self._failed or len(self._running) >= MOST_JOBS or self._closed.is_set():
                return None
            job = self._running[key] = Job()
        beside(lambda: self._run(key, job, work))
        return job

    def wait(self, job: Job | None, deadline: Callable[[], float]) -> None:
        """Until the job ends or the deadline passes, which is asked for after each change. Not if too many wait."""
        if not job or not self._seats.acquire(blocking=False):
            return
        try:
            while not job.ended.is_set() and (left := deadline() - time.monotonic()) > 0:
                with self._changed:
                    if not job.ended.is_set():
                        self._changed.wait(min(left, 4 * _POLL))
        finally:
            self._seats.release()

    def close(self) -> None:
        """Waits for no request."""
        with self._lock:
            self._closed.set()
            while self._claimed:
                self._claims.release(self._claimed.pop())

    def _run(self, key: str, job: Job, work: Callable[[], bool]) -> None:
        succeeded = False
        try:
            # If another process is at it, `work` will find what that has saved.
            while not self._claims.claim(key, self._claim_lasts):
                if self._closed.wait(_POLL):
                    return
            self._claimed.add(key)
            beside(lambda: self._keep_claim(key, job))
            succeeded = work()
        finally:
            with self._lock:
                if key in self._claimed:
                    self._claimed.remove(key)
                    self._claims.release(key)
                del self._running[key]
                if not succeeded:
                    self._failed[key] = True
            with self._changed:
                job.ended.set()
                self._changed.notify_all()

    def _keep_claim(self, key: str, job: Job) -> None:
        while not job.ended.wait(self._claim_lasts / 3):
            with self._lock:
                if key not in self._claimed:
                    return
                self._claims.put({key: "true"}, self._claim_lasts)


def beside(work: Callable[[], object]) -> threading.Thread:
    def logged() -> None:
        try:
            work()
        except ClosedError:
            pass
        except Exception:
            log.exception("A fetch ended with an error.")

    # A daemon, so that a request that hangs does not keep the process from exiting.
    thread = threading.Thread(target=logged, name="fetch", daemon=True)
    thread.start()
    return thread
