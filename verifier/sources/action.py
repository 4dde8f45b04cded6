"""The Action API of a wiki, through requests."""

import re
import threading
import time
from collections.abc import Mapping
from typing import Any

import requests
import urllib3

from verifier.errors import SourceUnavailableError
from verifier.sources.client import Client
from verifier.sources.gate import ThrottledError
from verifier.sources.replies import Shape, connection_error, parse_json, pause_seconds, read_body, refusal, shaped

Params = Mapping[str, str | int]

_ONE_AT_A_TIME = threading.Lock()
"""Parsed, a reply takes several times its size, and threads would parse no faster side by side."""


class ActionApi:
    """It sends no `maxlag`: that is for those who write, and Wikidata may refuse reads for hours on its account."""

    def __init__(self, client: Client, name: str, url: str) -> None:
        self.gate, self.user_agent = client.action_gate(name, url), client.user_agent
        self._seconds = client.timings.reply
        self._session = requests.Session()
        self._session.headers.update({"User-Agent": self.user_agent, "Accept-Encoding": "gzip"})

    def get(self, shape: type[Shape], params: Params) -> Shape:
        with self.gate.request():
            body, retry_after = self._send({"format": "json", **params})
            with _ONE_AT_A_TIME:
                return _read(body, shape, retry_after)

    def close(self) -> None:
        self._session.close()

    def _send(self, params: Params) -> tuple[bytes, str | None]:
        deadline = time.monotonic() + self._seconds
        try:
            with self._session.get(self.gate.url, params=params, timeout=self._seconds, stream=True) as response:
                retry_after = response.headers.get("Retry-After")
                if response.status_code != 200:
                    raise refusal(response.status_code, retry_after)
                return read_body(response.raw, deadline), retry_after
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            cause = TimeoutError() if isinstance(error, requests.Timeout) else error
            raise connection_error(cause, self._seconds) from error


def _read(body: bytes, shape: type[Shape], retry_after: str | None) -> Shape:
    data = parse_json(body)
    if "error" in data:
        raise _api_error(data["error"], retry_after)
    return shaped(data, shape)


def _api_error(error: Any, retry_after: str | None) -> SourceUnavailableError:
    code = re.sub(r"[^\w-]", "", str(error.get("code", "")) if isinstance(error, dict) else "", flags=re.ASCII)[:60]
    message = f"The API reports the error “{code}”."
    if code == "ratelimited":
        return ThrottledError(message, pause_seconds(retry_after))
    return SourceUnavailableError(message)
