"""The real `serve` command, offline, which a test can stop and start again on the same port."""

from contextlib import ExitStack

from tests.processes import serving


class Server:
    def __init__(self, data_dir):
        self.log = data_dir / "server.log"
        self._data_dir = data_dir
        self._port = 0
        self._running = ExitStack()

    def start(self):
        log = self._running.enter_context(self.log.open("a"))
        settings = {"offline": 1, "data_dir": self._data_dir, "port": self._port, "log_level": "debug"}
        self.url = self._running.enter_context(serving(log=log, **settings)).url
        self._port = self.url.rpartition(":")[2]

    def stop(self):
        self._running.close()
