"""What every request passes: the host's budget and pace, the service's `Retry-After`, and a breaker."""

import logging
import math
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Literal, Protocol
from urllib.parse import urlsplit

from verifier.errors import SourceUnavailableError
from verifier.model import Frozen
from verifier.sources.timings import Timings

MOST_AT_ONCE = 4
"""The query service allows five from one address. It also bounds the replies that are held in memory."""
MOST_PACED = 300
"""Requests a minute. Wikimedia allows nobody more, so a larger budget is meant for a mirror."""
FAILURES_TO_BREAK = 3
_WIKIMEDIA = (".wikidata.org", ".wikimedia.org", ".wikipedia.org")
_POLL = 0.25

State = Literal["unknown", "ok", "throttled", "failing"]
log = logging.getLogger(__name__)


class Budget(Protocol):
    """Shared by all processes of a host."""

    per_minute: int

    def take(self, service: str) -> float:
        """Spend one request and return 0, or return the seconds until one may be sent."""

    def pause(self, service: str, seconds: float) -> None: ...

    def left(self) -> int: ...

    def slot(self, gap: float) -> float:
        """Book the next moment that lies `gap` after the one booked last, and return the seconds until then."""

    def turn(self, service: str, seconds: float) -> AbstractContextManager[None]:
        """Keep other processes from the service, after waiting at most so long for them."""


class ThrottledError(SourceUnavailableError):
    """The service said when to come back."""

    def __init__(self, message: str, seconds: float) -> None:
        super().__init__(message)
        self.seconds = seconds


class TooSlowError(SourceUnavailableError):
    """The reply was not whole in time."""


class NotSentError(SourceUnavailableError):
    """The request was held back, so it says nothing new about the service."""


class Sighting(Frozen):
    """What was last seen of a service."""

    name: str
    state: State = "unknown"
    detail: str = ""
    at: datetime | None = None


class Gate:
    """A `paced` gate lets one request through at a time, and keeps a gap to those of all other paced gates."""

    def __init__(self, name: str, url: str, budget: Budget, timings: Timings, *, paced: bool = False) -> None:
        self.name, self.url, self.paced = name, url, paced
        self._last_seen = Sighting(name=name)
        self._budget, self._timings, self._clock = budget, timings, timings.monotonic
        self._lock = threading.Lock()
        self._lanes = threading.BoundedSemaphore(1 if paced else MOST_AT_ONCE)
        self._unanswered: dict[object, float] = {}
        self._failures = 0
        self._broken_until = 0.0

    @property
    def last_seen(self) -> Sighting:
        if self._is_stalled():
            return self._sighting("failing", "A request hangs.")
        return self._last_seen

    @property
    def is_shut(self) -> bool:
        """It hangs or has failed, and is left alone for now."""
        return self._break_left() > 0

    @contextmanager
    def request(self) -> Iterator[None]:
        """Wrap one request and the reading of its reply."""
        while not self._lanes.acquire(timeout=_POLL):
            if self.is_shut and not self._timings.queue:
                raise NotSentError(f"{self.name} is not asked: it is not answering.")
        with ExitStack() as stack:
            stack.callback(self._lanes.release)
            self._await_budget()
            if self.paced:
                stack.enter_context(self._budget.turn(self.url, self._timings.reply))
                self._timings.sleep(self._budget.slot(self._timings.pace))
            yield stack.enter_context(self._watched())

    @contextmanager
    def _watched(self) -> Iterator[None]:
        ticket = object()
        with self._lock:
            self._unanswered[ticket] = self._clock()
        try:
            yield
        except SourceUnavailableError as error:
            self._failed(error)
            raise
        else:
            with self._lock:
                self._failures, self._broken_until = 0, 0.0
                self._unanswered.clear()  # Whatever is still out is slow by itself: the service works.
            self._last_seen = self._sighting("ok")
        finally:
            with self._lock:
                self._unanswered.pop(ticket, None)

    def _await_budget(self) -> None:
        give_up = self._clock() + self._timings.queue
        while True:
            wait, cause = self._break_left(), "it is not answering"
            if not wait:
                wait, cause = self._budget.take(self.url), "the request budget is spent, or it asked for a pause"
            if not wait:
                return
            if self._clock() + wait > give_up:
                raise NotSentError(f"{self.name} is not asked for {math.ceil(wait)} s: {cause}.")
            self._timings.sleep(wait)

    def _break_left(self) -> float:
        return max(self._broken_until - self._clock(), self._timings.shortest_break if self._is_stalled() else 0.0)

    def _is_stalled(self) -> bool:
        with self._lock:
            return any(self._clock() - sent > self._timings.stall for sent in self._unanswered.values())

    def _sighting(self, state: State, detail: str = "") -> Sighting:
        return Sighting(name=self.name, state=state, detail=detail, at=datetime.now(UTC))

    def _failed(self, error: SourceUnavailableError) -> None:
        log.warning("%s: %s", self.name, error)
        self._last_seen = self._sighting("throttled" if isinstance(error, ThrottledError) else "failing", str(error))
        if isinstance(error, ThrottledError):
            self._budget.pause(self.url, error.seconds)
            return
        with self._lock:
            # One time-out costs as much as many quick refusals.
            self._failures += FAILURES_TO_BREAK if isinstance(error, TooSlowError) else 1
            if (excess := self._failures - FAILURES_TO_BREAK) >= 0:
                seconds = self._timings.shortest_break * 2 ** min(excess, 8)
                self._broken_until = self._clock() + min(seconds, self._timings.longest_break)


@dataclass(frozen=True)
class Client:
    """How this host calls out: as the client that Wikimedia's robot policy asks for."""

    budget: Budget
    contact: str | None
    timings: Timings

    @property
    def user_agent(self) -> str:
        return f"celebrity-referee/{version('celebrity-referee')}" + (f" ({self.contact})" if self.contact else "")

    def action_gate(self, name: str, url: str) -> Gate:
        is_wikimedia = f".{urlsplit(url).hostname}".rstrip(".").endswith(_WIKIMEDIA)
        return Gate(name, url, self.budget, self.timings, paced=is_wikimedia or self.budget.per_minute <= MOST_PACED)
