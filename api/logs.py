"""The server's log: one line per event on standard error."""

import logging

from api.terminal import printable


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
