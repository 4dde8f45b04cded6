"""A second start against importing the libraries that we depend on, and a first start against release 1.0's."""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks import Result
from benchmarks.people import CARDS
from benchmarks.serving import OFFLINE, Connection, environment, server

ROUNDS = 5
BAR = 3.0
RELEASE = "ae25874"
ROOT = Path(__file__).resolve().parents[1]
# Fewer than we depend on, which can only make the ratio worse.
IMPORTS = "import flask, apiflask, waitress, requests, SPARQLWrapper, wikipediaapi, rapidfuzz, diskcache"


def run() -> list[Result]:
    _first_verdict()
    ratio = statistics.median(_first_verdict() / _imports() for _ in range(ROUNDS))
    first = _first_start_against_the_release()
    return [
        ("a second start to the first verdict, against the imports", ratio, "at most 3 times", ratio <= BAR),
        ("processor time of a first start, against release 1.0's", first, "at most 1", first <= 1),
    ]


def _first_start_against_the_release() -> float:
    with tempfile.TemporaryDirectory() as release:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, capture_output=True).stdout
        subprocess.run(["tar", "-x"], cwd=release, input=archive, check=True)
        return statistics.median(_first_start(ROOT) / _first_start(Path(release)) for _ in range(3))


def _first_start(checkout: Path) -> float:
    """One check in an empty data folder, which builds the index."""
    command = [sys.executable, "-c", "from api.cli import main; main()", "check", "Marie Curie", "--letter", "M"]
    with tempfile.TemporaryDirectory() as folder:
        before = _seconds_of_children()
        settings = environment(OFFLINE | {"REFEREE_DATA_DIR": folder})
        subprocess.run(command, cwd=checkout, env=settings, check=True, capture_output=True)
        return _seconds_of_children() - before


def _seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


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
