"""The server's peak memory on a first run: over an evening in a game, and with a very large pack."""

import json
import re
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks import Result
from benchmarks.people import CARDS, famous_names, look_alikes
from benchmarks.serving import OFFLINE, Connection, server
from cache.packs import install_profiles

PEOPLE = 1000
BAR = 150
LARGE_PACK, LARGE_BAR = 130_000, 250


def run() -> list[Result]:
    evening, large = _over_an_evening(), _with_a_large_pack()
    return [
        ("peak memory in MB, first run included", evening, f"under {BAR}", evening < BAR),
        (f"the same with a pack of {LARGE_PACK:,} people", large, f"at most {LARGE_BAR}", large <= LARGE_BAR),
    ]


def _over_an_evening() -> float:
    """Names, typos and custom cards."""
    with (
        tempfile.TemporaryDirectory() as folder,
        server(OFFLINE | {"REFEREE_DATA_DIR": folder}) as (port, pid),
        closing(Connection(port)) as connection,
    ):
        game = json.loads(connection.send("/games", {})[1])
        headers = {"Authorization": f"Bearer {game['token']}"}
        for name in famous_names()[:PEOPLE]:
            typo = name[:-3] + name[-2:]
            for typed, cards in ((name, CARDS), (typo, {"activity": "Chef", "fact": "Kept bees"})):
                status, _ = connection.send("/check", {"name": typed, "cards": cards, "game": game["id"]}, headers)
                assert status == 200
        return _peak(pid)


def _with_a_large_pack() -> float:
    with tempfile.TemporaryDirectory() as folder:
        install_profiles("large", look_alikes(LARGE_PACK), (), Path(folder))
        last = f"copy-{LARGE_PACK - 1}"
        with server(OFFLINE | {"REFEREE_DATA_DIR": folder}) as (port, pid), closing(Connection(port)) as connection:
            _, reply = connection.send("/check", {"person": last, "cards": CARDS})
            assert json.loads(reply)["person"]["id"] == last
            return _peak(pid)


def _peak(pid: int) -> float:
    peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert peak
    return int(peak[1]) / 1024
