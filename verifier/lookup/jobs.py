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
_POLL = 0.2

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    started: float = field(default_factory=time.monotonic)
    ended: threading.Event = field(default_factory=threading.Event)


class Jobs:
    def __init__(self, texts: TextStore, changed: threading.Condition, timings: Timings) -> None:
        """Those who wait look again whenever `changed` is notified."""
        self._texts, self._changed, self._timings = texts, changed, timings
        self._running: dict[str, Job] = {}
        self._failed: TTLCache[str, bool] = TTLCache(maxsize=1024, ttl=timings.retry)
        self._seats = threading.BoundedSemaphore(MOST_WAITING)

    def start(self, name: str, work: Callable[[], bool]) -> Job | None:
        """The job of this name, new or running. None if it has just failed (`work` gave False) or too many run."""
        with self._changed:
            if not (name in self._running or name in self._failed or len(self._running) >= MOST_JOBS):
                self._running[name] = Job()
                beside(lambda: self._run(name, work))
            return self._running.get(name)

    def wait(self, job: Job | None, deadline: Callable[[], float]) -> None:
        """Until the job ends or the deadline passes, which is asked for after each change. Not if too many wait."""
        if not job or not self._seats.acquire(blocking=False):
            return
        try:
            while not job.ended.is_set() and (left := deadline() - time.monotonic()) > 0:
                with self._changed:
                    if not job.ended.is_set():
                        self._changed.wait(min(left, _POLL))
        finally:
            self._seats.release()

    def _run(self, name: str, work: Callable[[], bool]) -> None:
        succeeded = False
        try:
            with self._texts.turn(name, self._timings.reply):  # `work` finds what another process has saved meanwhile.
                succeeded = work()
        finally:
            with self._changed:
                if not succeeded:
                    self._failed[name] = True
                self._running.pop(name).ended.set()
                self._changed.notify_all()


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
