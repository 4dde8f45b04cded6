"""200 tables for a minute, each polling every 2 s and answering every 10 s."""

import json
import random
import statistics
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field

from benchmarks import Result
from benchmarks.people import famous_names
from benchmarks.serving import Connection, server

TABLES, SECONDS, POLL_EVERY, POLLS_PER_ANSWER = 200, 60, 2, 5


@dataclass
class Evening:
    polls: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    faults: int = 0


def run() -> list[Result]:
    names = famous_names()[:2000]
    with server() as (port, _), ThreadPoolExecutor(TABLES) as tables:
        start = time.monotonic() + 5
        evenings = list(tables.map(lambda table: _play(port, random.Random(table), names, start), range(TABLES)))
    faults = sum(evening.faults for evening in evenings)
    results: list[Result] = [(f"{TABLES} tables for a minute: errors and lost answers", faults, "none", not faults)]
    for kind in ("polls", "answers"):
        cuts = statistics.quantiles([took for evening in evenings for took in getattr(evening, kind)], n=100)
        results += [(f"their {kind}, p{share} in ms", cuts[share - 1] * 1000, "reported", True) for share in (50, 99)]
    return results


def _play(port: int, chance: random.Random, names: list[str], start: float) -> Evening:
    """Times count from when a request was due, so that a slow server cannot hide its queue."""
    evening, acknowledged, etag = Evening(), [], ""
    with closing(Connection(port)) as connection:
        game = json.loads(connection.send("/games", {})[1])
        token = {"Authorization": f"Bearer {game['token']}"}
        offset, answers_at = chance.uniform(0, POLL_EVERY), chance.randrange(POLLS_PER_ANSWER)
        for tick in range(SECONDS // POLL_EVERY):
            due = start + offset + tick * POLL_EVERY
            time.sleep(max(0.0, due - time.monotonic()))
            status, _ = connection.send(f"/games/{game['id']}", headers=token | {"If-None-Match": etag})
            etag = connection.header("ETag") or etag
            evening.polls.append(time.monotonic() - due)
            evening.faults += status not in (200, 304)
            if tick % POLLS_PER_ANSWER == answers_at:
                name, asked = chance.choice(names), time.monotonic()
                cards = {"activity": "writer", "fact": "born-1800s", "letter": "M", "country": "france"}
                body = {"name": name, "cards": cards, "game": game["id"]}
                status, reply = connection.send("/check", body, token | {"Idempotency-Key": uuid.uuid4().hex})
                evening.answers.append(time.monotonic() - asked)
                evening.faults += status != 200
                acknowledged.append(json.loads(reply).get("answer", "refused"))
        log = connection.send(f"/games/{game['id']}/log", headers=token)[1].decode()
    evening.faults += sum(answer not in log for answer in acknowledged)
    return evening
