"""The real `serve` command, offline and on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[2]
START_SECONDS = 180


class Server:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}"
        self.log = folder / "server.log"
        self._data_dir = folder / "data"

    def start(self):
        settings = {"REFEREE_OFFLINE": "1", "REFEREE_PORT": str(self._port), "REFEREE_DATA_DIR": str(self._data_dir)}
        command = [sys.executable, "-c", "from api.cli import main; main()", "serve"]
        with self.log.open("a") as log:
            self._process = subprocess.Popen(command, cwd=ROOT, env=os.environ | settings, stdout=log, stderr=log)
        deadline = time.monotonic() + START_SECONDS
        while not self._answers():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.stop()
                raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")
            time.sleep(0.1)

    def stop(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        # A check, since the first one waits for the index of names to be built.
        try:
            return requests.get(f"{self.url}/check?name=Plato&letter=P", timeout=START_SECONDS).ok
        except requests.RequestException:
            return False
