"""From a second start to the first verdict over HTTP, against importing the libraries that we depend on."""

import statistics
import subprocess
import sys
import time
from contextlib import closing

from benchmarks import Result
from benchmarks.people import CARDS
from benchmarks.serving import Connection, server

ROUNDS = 5
BAR = 3.0
# Fewer than we depend on, which can only make the ratio worse.
IMPORTS = "import flask, apiflask, waitress, requests, SPARQLWrapper, wikipediaapi, rapidfuzz, diskcache"


def run() -> list[Result]:
    _first_verdict()
    ratio = statistics.median(_first_verdict() / _imports() for _ in range(ROUNDS))
    return [("a second start to the first verdict, against the imports", ratio, "at most 3 times", ratio <= BAR)]


def _first_verdict() -> float:
    start = time.perf_counter()
    with server() as (port, _), closing(Connection(port)) as connection:
        _, reply = connection.send("/check", {"name": "Erich Maria Remarque", "cards": CARDS})
        assert b'"reason":"fits"' in reply
        return time.perf_counter() - start


def _imports() -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", IMPORTS], check=True)
    return time.perf_counter() - start
