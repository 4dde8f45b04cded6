"""`/health` with many cached people, against none."""

import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from api.app import create_app
from api.settings import Settings
from api.wiring import open_services
from benchmarks import Result

PEOPLE, ROUNDS, REQUESTS = 20_000, 7, 200


def run() -> list[Result]:
    with ExitStack() as stack:
        clients = []
        for people in (0, PEOPLE):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            services = stack.enter_context(open_services(Settings(data_dir=folder, offline=True)))
            assert services.finder
            entries = {f"{kind}:Q{number}": "{}" for number in range(people) for kind in ("person", "key", "item")}
            services.finder.people.store.texts.put(entries)
            clients.append(create_app(services).test_client())
            assert clients[-1].get("/health").get_json()["people"]["cache"] == people

        def seconds(which: int) -> float:
            start = time.process_time()
            for _ in range(REQUESTS):
                clients[which].get("/health")
            return time.process_time() - start

        ratio = statistics.median(seconds(1) / seconds(0) for _ in range(ROUNDS))
    return [(f"`/health` with {PEOPLE:,} cached people, against none", ratio, "at most 2", ratio <= 2)]
