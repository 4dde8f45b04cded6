"""Four-card checks a second, against a bare route on the same server."""

import statistics
import time
from collections.abc import Callable
from contextlib import closing

from benchmarks import Result
from benchmarks.people import CARDS, famous_names
from benchmarks.serving import Connection, server

ROUNDS, REQUESTS = 7, 500
BAR = 0.25


def run() -> list[Result]:
    with server() as (port, _), closing(Connection(port)) as connection:

        def rate(request: Callable[[], tuple[int, bytes]]) -> float:
            start = time.perf_counter()
            statuses = {request()[0] for _ in range(REQUESTS)}
            assert statuses == {200}, statuses
            return REQUESTS / (time.perf_counter() - start)

        # In a game nobody is named twice.
        names = iter(famous_names())
        ratio = statistics.median(
            rate(lambda: connection.send("/check", {"name": next(names), "cards": CARDS}))
            / rate(lambda: connection.send("/bare"))
            for _ in range(ROUNDS)
        )
    what = "four-card checks, each person judged for the first time, against a bare route"
    return [(what, ratio, "at least a quarter", ratio >= BAR)]
