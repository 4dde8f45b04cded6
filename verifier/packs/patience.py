"""Asking until upstream answers: waiting when it says so, and asking for less when it fails."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from verifier.errors import RefereeError, SourceUnavailableError
from verifier.sources.gate import Gate, NotSentError, ThrottledError

AT_THE_GATE = 65.0
"""Seconds that a request may wait unannounced: enough for the budget's minute to pass."""
LONGEST_WAIT = 3600.0
LOOK_AGAIN, AFTER_A_FAILURE = 30.0, 1.0
MOST_FAILURES = 5

T = TypeVar("T")
Ask = Callable[[list[T]], None]


class GaveUpError(RefereeError):
    """No SourceUnavailableError, since a search would take that for a gap and go on."""


class Patience:
    def __init__(self, tell: Callable[[str], None], sleep: Callable[[float], None] = time.sleep) -> None:
        self._tell, self._sleep = tell, sleep

    def in_batches(
        self, gates: Sequence[Gate], things: Sequence[T], size: int, ask: Ask[T], ask_less: Ask[T] | None = None
    ) -> None:
        """Batches shrink after failures, since one large reply or slow query may be the cause.

        `ask_less` has the last try for a thing that fails even alone.
        """
        left, failures = list(things), 0
        while left:
            try:
                is_last_try = failures == MOST_FAILURES - 1
                self._when_allowed(gates, ask_less if ask_less and is_last_try else ask, left[:size])
            except SourceUnavailableError as error:
                failures += 1
                if failures == MOST_FAILURES:
                    raise GaveUpError(f"{_service(gates)} failed {failures} times in a row. {error}") from error
                size = size if failures == 1 else max(min(size, len(left)) // 2, 1) if failures == 2 else 1
                self._sleep(AFTER_A_FAILURE)
            else:
                left, failures = left[size:], 0

    def _when_allowed(self, gates: Sequence[Gate], ask: Ask[T], batch: list[T]) -> None:
        waited, told = 0.0, False
        while True:
            try:
                return ask(batch)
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
