"""1,000 tables for a minute, each polling every 2 s and answering every 10 s."""

import json
import os
import random
import statistics
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path

from api.server import make_room_for
from benchmarks import Result
from benchmarks.people import famous_names
from benchmarks.serving import Connection, server

TABLES, SECONDS, POLL_EVERY, POLLS_PER_ANSWER = 1000, 60, 2, 5
GIVES_UP_AFTER = 10
"""Seconds past the minute. A table that is not through by then counts as an error."""
CARDS = {"activity": "writer", "fact": "born-1800s", "letter": "M", "country": "france"}


@dataclass
class Table:
    connection: Connection
    game: dict[str, str]
    chance: random.Random
    polls: list[float] = field(default_factory=list)
    answers: list[float] = field(default_factory=list)
    acknowledged: list[str] = field(default_factory=list)
    faults: int = 0

    @property
    def token(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.game['token']}"}


def run() -> list[Result]:
    with server() as (port, pid):
        return evening(port, pid, famous_names()[:2000])


def evening(port: int, pid: int, names: list[str]) -> list[Result]:
    make_room_for(TABLES)
    with ExitStack() as stack, ThreadPoolExecutor(TABLES) as phones:
        connections = [stack.enter_context(closing(Connection(port))) for _ in range(TABLES)]
        tables = list(phones.map(_sit_down, connections, range(TABLES)))
        start, spent = time.monotonic() + 2, _processor_seconds(pid)
        list(phones.map(lambda table: _play(table, names, start), tables))
        spent = _processor_seconds(pid) - spent
        faults = sum(table.faults for table in tables) + sum(phones.map(_lost_answers, tables))
    polls, answers = (
        [cut * 1000 for cut in statistics.quantiles([took for table in tables for took in getattr(table, kind)], n=100)]
        for kind in ("polls", "answers")
    )
    return [
        (f"{TABLES:,} tables for a minute: errors and lost answers", faults, "none", not faults),
        ("their polls, p50 in ms", polls[49], "reported", True),
        ("their polls, p99 in ms", polls[98], "within a second", polls[98] <= 1000),
        ("their answers, p50 in ms", answers[49], "reported", True),
        ("their answers, p99 in ms", answers[98], "reported", True),
        ("the share of one core that the server takes for them", spent / SECONDS, "reported", True),
    ]


def _sit_down(connection: Connection, number: int) -> Table:
    return Table(connection, json.loads(connection.send("/games", {})[1]), random.Random(number))


def _play(table: Table, names: list[str], start: float) -> None:
    """Times count from when a request was due, so that a slow server cannot hide its queue."""
    offset, answers_at, etag = table.chance.uniform(0, POLL_EVERY), table.chance.randrange(POLLS_PER_ANSWER), ""
    for tick in range(SECONDS // POLL_EVERY):
        due = start + offset + tick * POLL_EVERY
        if time.monotonic() > start + SECONDS + GIVES_UP_AFTER:
            table.faults += 1
            return
        time.sleep(max(0.0, due - time.monotonic()))
        status, _ = table.connection.send(f"/games/{table.game['id']}", headers=table.token | {"If-None-Match": etag})
        etag = table.connection.header("ETag") or etag
        table.polls.append(time.monotonic() - due)
        table.faults += status not in (200, 304)
        if tick % POLLS_PER_ANSWER == answers_at:
            body = {"name": table.chance.choice(names), "cards": CARDS, "game": table.game["id"]}
            asked = time.monotonic()
            status, reply = table.connection.send("/check", body, table.token | {"Idempotency-Key": uuid.uuid4().hex})
            table.answers.append(time.monotonic() - asked)
            table.faults += status != 200
            table.acknowledged.append(json.loads(reply).get("answer", "refused"))


def _lost_answers(table: Table) -> int:
    log = table.connection.send(f"/games/{table.game['id']}/log", headers=table.token)[1].decode()
    return sum(answer not in log for answer in table.acknowledged)


def _processor_seconds(pid: int) -> float:
    """Not a number where there is no /proc."""
    if not (stat := Path(f"/proc/{pid}/stat")).exists():
        return float("nan")
    user, system = stat.read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
