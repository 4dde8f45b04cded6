"""The real command, run as a user runs it."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-c", "from api.cli import main; main()"]


@contextmanager
def serving(*flags, log=None, before="", **settings):
    """A `serve` process with its `url`, on a free port unless one is set. Settings need no prefix.

    `before` is Python code that the process runs first.
    """
    named = {f"REFEREE_{name.removeprefix('REFEREE_').upper()}": str(value) for name, value in settings.items()}
    environment = os.environ | {"REFEREE_PORT": "0"} | named
    command = [*COMMAND[:-1], before + COMMAND[-1], "serve", *flags]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, encoding="utf-8") as process:
        try:
            process.url = next(match[0] for line in process.stdout if (match := re.search(r"http://[\d.:]+", line)))
            yield process
        finally:
            process.kill()
