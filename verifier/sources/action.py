"""The Action API of a wiki, through requests."""

import re
import threading
import time
from collections.abc import Mapping
from typing import Any

import requests
import urllib3

from verifier.errors import SourceUnavailableError
from verifier.sources.gate import Gate, ThrottledError
from verifier.sources.replies import Limits, Shape, parse_json, pause_seconds, refusal, shaped

MAXLAG = 5
_THROTTLING_CODES = ("maxlag", "ratelimited")
_ONE_AT_A_TIME = threading.Lock()
"""Parsed, a reply takes several times its size, and threads would parse no faster side by side."""


class ActionApi:
    def __init__(self, gate: Gate, user_agent: str, limits: Limits, *, unattended: bool = False) -> None:
        """An `unattended` job gives way when the wiki's databases lag."""
        self._always: dict[str, str | int] = {"format": "json", "maxlag": MAXLAG} if unattended else {"format": "json"}
        self.gate, self.user_agent, self._limits = gate, user_agent, limits
        self._session = requests.Session()

    def get(
        self, shape: type[Shape], params: Mapping[str, str | int], headers: Mapping[str, str] | None = None
    ) -> Shape:
        with self.gate.request():
            body, retry_after = self._send({**self._always, **params}, headers or {"User-Agent": self.user_agent})
            with _ONE_AT_A_TIME:
                return _read(body, shape, retry_after)

    def close(self) -> None:
        self._session.close()

    def _send(self, params: Mapping[str, str | int], headers: Mapping[str, str]) -> tuple[bytes, str | None]:
        started = time.monotonic()
        try:
            with self._session.get(
                self.gate.url, params=params, headers=headers, timeout=self._limits.seconds, stream=True
            ) as response:
                retry_after = response.headers.get("Retry-After")
                if response.status_code != 200:
                    raise refusal(response.status_code, retry_after)
                body = self._limits.read(lambda size: response.raw.read1(size, decode_content=True), started)
                return body, retry_after
        except (requests.Timeout, urllib3.exceptions.TimeoutError) as error:
            raise self._limits.too_slow() from error
        except (OSError, ValueError, urllib3.exceptions.HTTPError) as error:
            raise SourceUnavailableError(f"The connection failed ({type(error).__name__}).") from error


def _read(body: bytes, shape: type[Shape], retry_after: str | None) -> Shape:
    data = parse_json(body)
    if "error" in data:
        raise _api_error(data["error"], retry_after)
    return shaped(data, shape)


def _api_error(error: Any, retry_after: str | None) -> SourceUnavailableError:
    code = re.sub(r"[^\w-]", "", str(error.get("code", "")) if isinstance(error, dict) else "", flags=re.ASCII)[:60]
    message = f"The API reports the error “{code}”."
    if code in _THROTTLING_CODES:
        return ThrottledError(message, pause_seconds(retry_after))
    return SourceUnavailableError(message)
