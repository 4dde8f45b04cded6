"""New people on the stand-in: what each costs, and how many are found when they are all named at once."""

import json
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

from benchmarks import Result
from benchmarks.people import CARDS
from benchmarks.sample import DATA, well_known
from benchmarks.serving import Connection, server
from tests.standin import StandIn

PEOPLE, CROWD, DELAY = 60, 16, 0.3


def run() -> list[Result]:
    if not DATA.is_dir():
        return []
    names = [title for _, title in well_known(PEOPLE)]
    with StandIn(DATA) as standin:
        with _referee(standin, per_minute=100_000) as port:
            assert all(_is_found(port, name) for name in names)
            time.sleep(1)  # A fetch goes on behind its reply.
            requests = standin.count / PEOPLE
        standin.delay = DELAY
        with _referee(standin, per_minute=150) as port, ThreadPoolExecutor(CROWD) as tables:
            found = sum(tables.map(lambda name: _is_found(port, name), names[:CROWD]))
    return [
        ("requests for a new person by full name", requests, "at most 4.5", requests <= 4.5),
        (f"of {CROWD} new full names at once, those found within their check", found, "at least 14", found >= 14),
    ]


@contextmanager
def _referee(standin: StandIn, per_minute: int) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as folder:
        own = {"DATA_DIR": folder, "STARTER_PACK": "0", "UPSTREAM_PER_MINUTE": str(per_minute)}
        with server(standin.environ | {f"REFEREE_{name}": value for name, value in own.items()}) as (port, _):
            yield port


def _is_found(port: int, name: str) -> bool:
    with closing(Connection(port)) as connection:
        return json.loads(connection.send("/check", {"name": name, "cards": CARDS})[1])["person"] is not None
