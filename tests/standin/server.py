"""`StandIn`: loads the data, serves it from a background thread and keeps count."""

import re
import socket
import threading
import time
from collections import deque
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, Self

from pyoxigraph import DefaultGraph, RdfFormat, Store

from . import sparql
from .action import api
from .faults import Faults
from .handler import Handler
from .load.cache import SAMPLE, prepare
from .reply import Reply, Request

LOG_LENGTH = 10_000
_DEFAULT_AGENT = re.compile(
    r"(?i)\s*($|python|sparqlwrapper|wikipedia-api|curl/|wget/|java/|go-http-client|okhttp|axios|node|libwww)"
)
_SET_AN_AGENT = b"Please set a user-agent and respect our robot policy https://w.wiki/4wJS.\n"


@lru_cache(maxsize=4)
def _open_store(built: Path) -> Store:
    return Store.read_only(str(built / "rdf"))


class Server(ThreadingTCPServer):
    """A loopback server that can close the connections it still has."""

    allow_reuse_address = True
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, port: int, standin: "StandIn") -> None:
        self.standin = standin
        self._open: set[socket.socket] = set()
        super().__init__(("127.0.0.1", port), Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._open.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request: Any) -> None:
        self._open.discard(request)
        super().shutdown_request(request)

    def server_close(self) -> None:
        super().server_close()
        for connection in self._open.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class StandIn:
    """A loopback Wikimedia over a data folder, or over the small built-in set. Use it in a `with` block."""

    def __init__(self, data_dir: str | Path | None = None, *, port: int = 0, delay: float = 0) -> None:
        self.delay = delay
        """Seconds that each reply takes."""
        self._folder = SAMPLE if data_dir is None else Path(data_dir)
        self._port = port
        self._server: Server | None = None
        self._faults = Faults()
        self._lock = threading.Lock()
        self._log: deque[Request] = deque(maxlen=LOG_LENGTH)
        self.count = 0
        self.sparql_count = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        """Load the data, and only then listen."""
        built = prepare(self._folder)
        self._store, self._database = _open_store(built), built / "api.sqlite"
        self._server = Server(self._port, self)
        self._port = self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=(0.05,), name="standin", daemon=True).start()

    def stop(self) -> None:
        server, self._server = self._server, None
        if server:
            server.shutdown()
            server.server_close()
            self._faults.clear()

    def dump(self, path: Path) -> None:
        """Write the triples as N-Triples, so that another engine can serve the same data."""
        _open_store(prepare(self._folder)).dump(path, RdfFormat.N_TRIPLES, from_graph=DefaultGraph())

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    @property
    def sparql_url(self) -> str:
        return f"{self.url}/sparql"

    @property
    def wikidata_api(self) -> str:
        return f"{self.url}/wikidata/w/api.php"

    @property
    def wikipedia_api(self) -> str:
        return f"{self.url}/wikipedia/w/api.php"

    @property
    def environ(self) -> dict[str, str]:
        return {
            "REFEREE_SPARQL_URL": self.sparql_url,
            "REFEREE_WIKIDATA_API": self.wikidata_api,
            "REFEREE_WIKIPEDIA_API": self.wikipedia_api,
        }

    @property
    def log(self) -> list[Request]:
        """The latest upstream requests, oldest first."""
        with self._lock:
            return list(self._log)

    def fail(self, service: str, fault: str | int, times: int | None = None) -> None:
        """Show a fault on a service (or on "all"), for the next `times` requests or until cleared."""
        self._faults.set(service, fault, times)

    def clear(self, service: str = "all") -> None:
        """Clear faults and end their hangs, but keep the counters."""
        self._faults.clear(service)

    def reset(self) -> None:
        """Clear the faults, the counters and the log."""
        self.clear()
        with self._lock:
            self._log.clear()
            self.count = self.sparql_count = 0

    def receive(self, request: Request, too_long: bool = False) -> tuple[Reply, threading.Event]:
        """Count and answer one upstream request. The event ends a hang or a trickle."""
        with self._lock:  # Whoever sees the count can rely on the request having met its fault.
            shown, cleared = self._faults.meet(request)
            self._log.append(request)
            self.count += 1
            self.sparql_count += request.service == "sparql"
        time.sleep(self.delay)
        return shown(lambda: Reply(414, b"URI Too Long") if too_long else self._answer(request)), cleared

    def _answer(self, request: Request) -> Reply:
        if _DEFAULT_AGENT.match(request.user_agent):
            return Reply(403, _SET_AN_AGENT)
        if request.service == "sparql":
            return sparql.answer(self._store, request, stopped=lambda: self._server is None)
        return api.answer(self._database, request)
