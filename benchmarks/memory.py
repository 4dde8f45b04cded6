"""The server's peak memory on a first run, over an evening of names, typos and custom cards in a game."""

import json
import re
import tempfile
from contextlib import closing
from pathlib import Path

from benchmarks import Result
from benchmarks.people import CARDS, famous_names
from benchmarks.serving import OFFLINE, Connection, server

PEOPLE = 1000
BAR = 150


def run() -> list[Result]:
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
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert peak
    megabytes = int(peak[1]) / 1024
    return [("peak memory in MB, first run included", megabytes, f"under {BAR}", megabytes < BAR)]
