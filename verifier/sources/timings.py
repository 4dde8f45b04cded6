"""Every wait and every clock of the look-up, so that a caller can set them."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Timings:
    """In seconds."""

    check: float = 4
    """The longest that a check waits."""
    settled: float = 2
    """For a first fetch when the packs settle the cards: what is still to come could contradict them."""
    sign_of_life: float = 1
    retry: float = 2
    """Until a search or a fetch that failed is tried again."""
    reply: float = 15
    stall: float = 3
    """After which nothing more is sent behind an unanswered request."""
    shortest_break: float = 2
    longest_break: float = 30
    pace: float = 0.26
    """Between two requests to the Action APIs, so that no second holds five."""
    gather: float = 0.05
    """For others to join a paced request that finds people."""
    queue: float = 0
    """How long a request may wait for the budget or a `Retry-After`: not at all where a player waits."""
    clock: Callable[[], float] = time.time
    monotonic: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep
