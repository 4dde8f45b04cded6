"""Four-card checks a second, against a bare route on the same server."""

import statistics
import time
from collections.abc import Callable
from contextlib import closing
from itertools import cycle

from benchmarks import Result
from benchmarks.people import CARDS, famous_names
from benchmarks.serving import Connection, server

ROUNDS, REQUESTS, PEOPLE = 7, 500, 50
BAR = 0.25


def run() -> list[Result]:
    with server() as (port, _), closing(Connection(port)) as connection:

        def rate(request: Callable[[], tuple[int, bytes]]) -> float:
            start = time.perf_counter()
            statuses = {request()[0] for _ in range(REQUESTS)}
            assert statuses == {200}, statuses
            return REQUESTS / (time.perf_counter() - start)

        def against_bare(people: int, skip: int = 0) -> float:
            names = cycle(famous_names()[skip : skip + people])
            return statistics.median(
                rate(lambda: connection.send("/check", {"name": next(names), "cards": CARDS}))
                / rate(lambda: connection.send("/bare"))
                for _ in range(ROUNDS)
            )

        known, first = against_bare(PEOPLE), against_bare(ROUNDS * REQUESTS, skip=PEOPLE)
    return [
        ("four-card checks of known people, against a bare route", known, "at least a quarter", known >= BAR),
        ("the same, each person and card judged for the first time", first, "none", True),
    ]
