"""The server's log: one line per event on standard error."""

import logging
import time

from flask import Flask, Response, g, request

from api.terminal import printable

SLOW_SECONDS = 1.0

_log = logging.getLogger("api.requests")


class _OneLine(logging.Formatter):
    """Text from users or from upstream cannot forge a line or steer a terminal."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        return printable(super().formatMessage(record))


def start(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLine("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for ours in ("api", "cache", "verifier"):
        logging.getLogger(ours).setLevel(level.upper())
    # It warns of every request that waits a moment for a thread.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)


def install(app: Flask) -> None:
    """Log refused and slow requests, and all of them at the level `debug`. Never a header, a query or a body."""

    @app.before_request
    def note_start() -> None:
        g.started = time.monotonic()

    @app.after_request
    def log_request(response: Response) -> Response:
        seconds = time.monotonic() - g.started
        level = logging.INFO if response.status_code >= 400 or seconds >= SLOW_SECONDS else logging.DEBUG
        if _log.isEnabledFor(level):
            # The route's pattern and not its path, in case somebody pasted a token there.
            route = request.url_rule.rule if request.url_rule else "(no such route)"
            what = (request.remote_addr, request.method[:10], route, response.status_code, seconds * 1000)
            _log.log(level, "%s %s %s %d %.0f ms", *what)
        return response
