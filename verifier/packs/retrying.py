"""A build's sender: it waits when a service says so, and asks for less when it fails."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from verifier.errors import RefereeError, SourceUnavailableError
from verifier.lookup.pipeline import first_part
from verifier.people import Profile
from verifier.people.record import Part
from verifier.sources.gate import Gate, NotSentError, ThrottledError
from verifier.sources.source import Hit, Source
from verifier.sources.timings import Timings

LONGEST_WAIT = 3600.0
LOOK_AGAIN, AFTER_A_FAILURE = 30.0, 1.0
MOST_FAILURES = 4

T = TypeVar("T")


class GaveUpError(RefereeError):
    """No SourceUnavailableError, since a search would take that for a gap and go on."""


class RetryingSender:
    def __init__(self, tell: Callable[[str], None], timings: Timings) -> None:
        self._tell, self._sleep = tell, timings.sleep

    def ask(self, source: Source, request: Callable[[], T]) -> T | None:
        _, gates = source.parts[first_part(source)]
        for failures in range(1, MOST_FAILURES + 1):
            try:
                return self._when_allowed(gates, request)
            except SourceUnavailableError:
                self._after_failure(source, gates, failures)
        return None

    def fetch(self, source: Source, part: Part, people: Sequence[Profile]) -> list[Hit]:
        """Batches shrink after failures, since one large reply or slow query may be the cause."""
        size, gates = source.parts[part]
        hits: list[Hit] = []
        failures = 0
        while batch := people[len(hits) : len(hits) + size]:
            try:
                hits += self._when_allowed(gates, partial(source.fetch, part, batch))
                failures = 0
            except SourceUnavailableError:
                failures += 1
                self._after_failure(source, gates, failures)
                size = size if failures == 1 else max(len(batch) // 2, 1) if failures == 2 else 1
                if failures == MOST_FAILURES:
                    hits, failures = [*hits, Hit()], 0
        return hits

    def _after_failure(self, source: Source, gates: Sequence[Gate], failures: int) -> None:
        """What fails for the last time is left out, unless the service is down altogether."""
        self._sleep(AFTER_A_FAILURE)
        for gate in gates if failures == MOST_FAILURES else ():
            try:
                return self._when_allowed([gate], partial(source.probe, gate))
            except SourceUnavailableError as error:
                if gate is gates[-1]:
                    raise GaveUpError(f"{_service(gates)} failed {failures + 1} times in a row. {error}") from error
        return None

    def _when_allowed(self, gates: Sequence[Gate], request: Callable[[], T]) -> T:
        waited, told = 0.0, False
        while True:
            try:
                return request()
            except SourceUnavailableError as error:
                # Where one endpoint has asked for a pause, another's refusal is no reason to give up.
                is_paused = any(gate.last_seen.state == "throttled" for gate in gates)
                if not (is_paused or isinstance(error, ThrottledError | NotSentError)):
                    raise
                seconds = error.seconds if isinstance(error, ThrottledError) else LOOK_AGAIN
                if (waited := waited + seconds) > LONGEST_WAIT:
                    raise GaveUpError(f"{_service(gates)} is holding requests off for over an hour. {error}") from error
                if isinstance(error, ThrottledError):
                    self._tell(f"{_service(gates)} asks for a pause. Waiting {seconds:.0f} s.")
                elif not told:
                    self._tell(f"Waiting for {_service(gates)}. {error}")
                told = True
                self._sleep(seconds)


def _service(gates: Sequence[Gate]) -> str:
    return " or ".join(gate.name for gate in gates)
