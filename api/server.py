"""waitress, set up for a hall full of polling phones."""

import gc
import os
import socket
import sys
import time
from typing import Any

from flask import Flask
from waitress import wasyncore
from waitress.channel import HTTPChannel
from waitress.server import TcpWSGIServer
from waitress.task import WSGITask

from api.settings import Settings
from verifier.errors import InvalidInputError
from verifier.lookup.jobs import MOST_WAITING

THREADS = 16
CONNECTIONS = 4000
# Far above our own limit, so that our problem+json refuses a body before waitress's plain text does.
LARGEST_BODY = 8 * 1024 * 1024

_OTHER_OPEN_FILES = 500
_CONNECTIONS_ON_WINDOWS = 500
"""Its `select` takes 512 sockets."""
_FEW_CONNECTIONS = 100
_SECONDS_OF_REST_PER_CONNECTION = 20e-6
_ACCEPTED_AT_ONCE = 100
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


class _Task(WSGITask):
    request: Any

    def set_close_on_finish(self) -> None:
        """waitress hangs up after each reply without a length, though the 304 of a poll needs none."""
        if self.has_body or self.version != "1.1" or self.request.headers.get("CONNECTION", "").lower() == "close":
            super().set_close_on_finish()


class _Channel(HTTPChannel):
    task_class = _Task


class Server(TcpWSGIServer):
    channel_class = _Channel
    _map: dict[int, Any]

    def run(self) -> None:
        """Each round of waitress looks at every connection, so with many of them it rests, and takes more at once."""
        # What is loaded by now stays, and need not be searched for garbage again and again.
        gc.freeze()
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            while self._map:
                wasyncore.loop(self.adj.asyncore_loop_timeout, use_poll=True, map=self._map, count=1)
                self._close_the_longest_silent()
                if len(self._map) > _FEW_CONNECTIONS:
                    time.sleep(len(self._map) * _SECONDS_OF_REST_PER_CONNECTION)
        except (SystemExit, KeyboardInterrupt):
            self.task_dispatcher.shutdown()
            wasyncore.close_all(self._map)

    def handle_accept(self) -> None:
        """All who wait, and not one a round."""
        for _ in range(min(_ACCEPTED_AT_ONCE, self.adj.connection_limit - len(self._map))):
            before = len(self._map)
            super().handle_accept()
            if len(self._map) == before:
                break

    def _close_the_longest_silent(self) -> None:
        """Only at the limit, so that idle connections never keep a new client out."""
        if len(self._map) >= self.adj.connection_limit:
            idle = (channel for channel in self._map.values() if isinstance(channel, _Channel) and channel.readable())
            for channel in sorted(idle, key=lambda channel: channel.last_activity)[: len(self._map) // 10]:
                channel.handle_close()


def listen(app: Flask, settings: Settings) -> Server:
    host = "0.0.0.0" if settings.lan else "127.0.0.1"
    try:
        bound = socket.create_server((host, settings.port))
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise InvalidInputError(
            f"Port {settings.port} cannot be used: {cause}. Choose another with --port or REFEREE_PORT."
        ) from error
    return Server(
        app,
        _sock=bound,
        bind_socket=False,
        host=host,
        port=settings.port,
        threads=THREADS + (0 if settings.offline else MOST_WAITING),
        connection_limit=make_room_for(CONNECTIONS),
        max_request_body_size=LARGEST_BODY,
        clear_untrusted_proxy_headers=not settings.proxies,
        ident="celebrity-referee",
    )


def port_of(server: Server) -> int:
    assert server.socket
    return int(server.socket.getsockname()[1])


def make_room_for(connections: int) -> int:
    """Raise this process's limit on open files, often 1,024 or 256, and say how many connections it allows."""
    if sys.platform == "win32":
        return min(connections, _CONNECTIONS_ON_WINDOWS)
    import resource

    wanted = connections + _OTHER_OPEN_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < allowed:
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return max(allowed - _OTHER_OPEN_FILES, min(connections, allowed // 2))
