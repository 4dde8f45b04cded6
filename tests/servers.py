"""Real server processes over the fake people, to race and to kill."""

import os
import subprocess
import sys
from pathlib import Path

import requests
import waitress

from tests.fakes import fake_app

ROOT = Path(__file__).resolve().parents[1]


class Server:
    def __init__(self, data_dir, database_url=None):
        self._command = [sys.executable, "-m", "tests.servers", str(data_dir)]
        self._environment = os.environ | {"TEST_DATABASE_URL": database_url or ""}

    def __enter__(self):
        self.process = subprocess.Popen(self._command, cwd=ROOT, env=self._environment, stdout=subprocess.PIPE)
        self.url = f"http://127.0.0.1:{int(self.process.stdout.readline())}"
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def get(self, path, **options):
        return requests.get(self.url + path, timeout=60, **options)

    def post(self, path, **options):
        return requests.post(self.url + path, timeout=60, **options)


if __name__ == "__main__":
    app = fake_app(Path(sys.argv[1]), database_url=os.environ.get("TEST_DATABASE_URL") or None)
    server = waitress.create_server(app, host="127.0.0.1", port=0, threads=16)
    print(server.effective_port, flush=True)
    server.run()
