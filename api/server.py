"""waitress, set up for a room full of polling phones."""

from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from api.settings import Settings
from verifier.errors import InvalidInputError
from verifier.lookup.jobs import MOST_WAITING

THREADS = 16
CONNECTIONS = 500
# Far above our own limit, so that our problem+json refuses a body before waitress's plain text does.
LARGEST_BODY = 8 * 1024 * 1024


def listen(app: Flask, settings: Settings) -> BaseWSGIServer:
    try:
        server = create_server(
            app,
            host="0.0.0.0" if settings.lan else "127.0.0.1",
            port=settings.port,
            threads=THREADS + (0 if settings.offline else MOST_WAITING),
            connection_limit=CONNECTIONS,
            max_request_body_size=LARGEST_BODY,
            clear_untrusted_proxy_headers=not settings.proxies,
            asyncore_use_poll=True,
            ident="celebrity-referee",
        )
    except OSError as error:
        raise InvalidInputError(
            f"Port {settings.port} cannot be used: {error.strerror}. Choose another with --port or REFEREE_PORT."
        ) from error
    assert isinstance(server, BaseWSGIServer)
    return server


def port_of(server: BaseWSGIServer) -> int:
    assert server.socket
    return int(server.socket.getsockname()[1])
