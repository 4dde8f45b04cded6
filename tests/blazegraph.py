"""Blazegraph, the engine behind Wikidata's query service, on loopback. Its launcher is in `../shared`."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress


@contextmanager
def blazegraph(shared, triples, seconds=10):
    """Gives the endpoint's URL once the N-Triples file is loaded. A query may take so many `seconds`."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launcher = shared / "tools" / "blazegraph" / "serve.py"
    command = [sys.executable, launcher, triples, "--port", str(port), "--seconds", str(seconds)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not _listens(port):
                if process.poll() is not None:
                    raise RuntimeError(f"Blazegraph did not start. Run {launcher} to see why; it needs a JDK.")
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/sparql"
        finally:
            process.kill()


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
