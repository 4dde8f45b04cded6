"""One request budget for all the threads and processes that share a data folder."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, Field, ValidationError

from cache.files import taking_turns

FILE_NAME = "budget-v1.json"
WINDOW = 61
"""Requests are counted by whole seconds, so a minute can touch 61 of them."""
LONGEST_PAUSE = 86_400


class _Ledger(BaseModel):
    sent: dict[int, int] = Field(default_factory=dict)
    """Requests by the second in which they were sent."""
    paused_until: dict[str, float] = Field(default_factory=dict)
    booked: float = 0
    """The latest moment that was given to a paced request."""


class SharedBudget:
    """If the file cannot be used, as on a full disk, the process keeps to the budget by itself."""

    def __init__(self, folder: Path, per_minute: int, clock: Callable[[], float] = time.time) -> None:
        self.per_minute = per_minute
        self._path, self._clock = folder / FILE_NAME, clock
        self._thread_lock = threading.Lock()
        self._file_lock = FileLock(folder / f"{FILE_NAME}.lock", timeout=1)
        self._ledger = _Ledger()

    def take(self, service: str) -> float:
        """Spend one request and return 0, or return the seconds until one may be sent."""
        with self._opened() as (ledger, now):
            if service in ledger.paused_until:
                return ledger.paused_until[service] - now
            if sum(ledger.sent.values()) >= self.per_minute:
                return min(ledger.sent) + WINDOW - now
            ledger.sent[int(now)] = ledger.sent.get(int(now), 0) + 1
            self._save()
            return 0

    def pause(self, service: str, seconds: float) -> None:
        with self._opened() as (ledger, now):
            ledger.paused_until[service] = max(ledger.paused_until.get(service, 0), now + seconds)
            self._save()

    def left(self) -> int:
        with self._opened() as (ledger, _):
            return max(self.per_minute - sum(ledger.sent.values()), 0)

    def slot(self, gap: float) -> float:
        with self._opened() as (ledger, now):
            ledger.booked = max(ledger.booked + gap, now)
            self._save()
            return ledger.booked - now

    @contextmanager
    def turn(self, service: str, seconds: float) -> Iterator[None]:
        with taking_turns(self._path.parent, service, seconds):
            yield

    @contextmanager
    def _opened(self) -> Iterator[tuple[_Ledger, float]]:
        with self._thread_lock, ExitStack() as stack:
            stored = _Ledger()
            with suppress(OSError, ValidationError):
                stack.enter_context(self._file_lock)
                stored = _Ledger.model_validate_json(self._path.read_bytes())
            now, ours = self._clock(), self._ledger
            sent = {at: max(ours.sent.get(at, 0), stored.sent.get(at, 0)) for at in (*ours.sent, *stored.sent)}
            pauses = sorted((*ours.paused_until.items(), *stored.paused_until.items()))
            # Entries from the future are left by a clock that was set back.
            self._ledger = _Ledger(
                sent={at: count for at, count in sent.items() if now - WINDOW < at < now + WINDOW},
                paused_until={service: until for service, until in pauses if now < until <= now + LONGEST_PAUSE},
                booked=max((at for at in (ours.booked, stored.booked) if at < now + WINDOW), default=0),
            )
            yield self._ledger, now

    def _save(self) -> None:
        with suppress(OSError):
            self._path.write_text(self._ledger.model_dump_json(exclude_defaults=True), encoding="utf-8")
