"""The real command, run as a user runs it."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

COMMAND = [sys.executable, "-c", "from api.cli import main; main()"]


@contextmanager
def serving(*flags, **settings):
    """A `serve` process on a free port, with its `url`. Settings are given without their prefix."""
    environment = os.environ | {
        f"REFEREE_{name.removeprefix('REFEREE_').upper()}": str(v) for name, v in settings.items()
    }
    command = [*COMMAND, "serve", "--port", "0", *flags]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            process.url = next(match[0] for line in process.stdout if (match := re.search(r"http://[\d.:]+", line)))
            yield process
        finally:
            process.kill()
