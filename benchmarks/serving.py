"""The real server in a process of its own, with a bare route added, and a client that costs next to nothing."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from api import logs
from api.app import create_app
from api.server import listen, port_of
from api.settings import load_settings
from api.wiring import open_services, warm_up

OFFLINE = {"REFEREE_OFFLINE": "1"}


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="referee-bench-")


def environment(settings: Mapping[str, str] = OFFLINE) -> dict[str, str]:
    """All benchmarks of a run share one data folder, so that the index is built once."""
    clean = {name: value for name, value in os.environ.items() if not name.startswith("REFEREE_")}
    return clean | {"REFEREE_DATA_DIR": _scratch().name, "REFEREE_PORT": "0", "REFEREE_LOG_LEVEL": "error", **settings}


@contextmanager
def server(settings: Mapping[str, str] = OFFLINE) -> Iterator[tuple[int, int]]:
    """Its port and its process id."""
    command = [sys.executable, "-m", "benchmarks.serving"]
    root = Path(__file__).resolve().parents[1]
    with subprocess.Popen(command, cwd=root, env=environment(settings), stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline()), process.pid
        finally:
            process.kill()


class Connection:
    def __init__(self, port: int) -> None:
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=30)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._port = port
        self.head = b""

    def send(self, path: str, body: object = None, headers: Mapping[str, str] | None = None) -> tuple[int, bytes]:
        data = b"" if body is None else json.dumps(body).encode()
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", "Host: localhost"]
        lines += [f"Content-Length: {len(data)}", *(f"{name}: {value}" for name, value in (headers or {}).items())]
        self._socket.sendall("\r\n".join([*lines, "", ""]).encode() + data)
        received = b""
        while b"\r\n\r\n" not in received:
            received += self._more()
        self.head, _, reply = received.partition(b"\r\n\r\n")
        while len(reply) < int(self.header("Content-Length") or 0):
            reply += self._more()
        if self.header("Connection") == "close":
            self._socket.close()
            self._socket = socket.create_connection(("127.0.0.1", self._port), timeout=30)
        return int(self.head[9:12]), reply

    def header(self, name: str) -> str | None:
        match = re.search(rf"(?im)^{name}: ([^\r]*)".encode(), self.head)
        return match[1].decode() if match else None

    def close(self) -> None:
        self._socket.close()

    def _more(self) -> bytes:
        if not (chunk := self._socket.recv(65536)):
            raise ConnectionError("The server closed the connection.")
        return chunk


if __name__ == "__main__":
    with open_services(load_settings()) as services:
        logs.start(services.settings.log_level)
        warm_up(services)
        app = create_app(services)
        app.add_url_rule("/bare", "bare", lambda: "")
        listening = listen(app, services.settings)
        print(port_of(listening), flush=True)
        listening.run()
