"""Building the index beside a running server, so that /health and the page answer meanwhile."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue

from flask import Flask, Response

from api.language import reply_language
from api.services import Services
from api.wiring import warm_up
from verifier.errors import RefereeError
from verifier.language import ENGLISH


@contextmanager
def warming_up(app: Flask, services: Services) -> Iterator[None]:
    """The English names at once, and another language's when it is first asked for. A damaged pack stops the server."""
    errors: list[RefereeError] = []
    asked, waiting = {ENGLISH}, SimpleQueue[str | None]()
    waiting.put(ENGLISH)

    @app.after_request
    def note_language(response: Response) -> Response:
        if (language := reply_language()) not in asked:
            asked.add(language)
            waiting.put(language)
        return response

    def warm() -> None:
        try:
            while language := waiting.get():
                warm_up(services, language)
        except RefereeError as error:
            errors.append(error)
            signal.raise_signal(signal.SIGTERM)

    try:
        threading.Thread(target=warm, daemon=True).start()
        yield
    finally:
        waiting.put(None)
        if errors:
            raise errors[0]
