"""The ways in which the services can be told to fail, and the replies that show them."""

import json
import math
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from .action.params import ApiError, Params
from .action.render import error_reply, warning_block
from .reply import HTML, JSON, Reply, Request, json_reply
from .sparql import trace

SERVICES = ("sparql", "wikidata", "wikipedia")
FAULTS = (
    "429",
    "outage",
    "ban",
    "unauthorized",
    "500",
    "cut-off",
    "504",
    "502",
    "503",
    "html",
    "api-error",
    "maxlag",
    "warnings",
    "hang",
    "trickle",
    "drop",
    "short-body",
    "huge",
    "wrong-shape",
    "rate-limit",
)
HUGE = 9 * 2**20
_TOO_MANY = (
    b"You are making too many requests to the API.\n"
    b"Please follow the best practices at <https://www.mediawiki.org/wiki/Wikimedia_APIs/Rate_limits>.\n"
)


@dataclass
class _Setting:
    fault: str
    times: int | None
    per_minute: int


class Faults:
    """Which fault each service shows now."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._settings: dict[str, _Setting] = {}
        self._cleared = {service: threading.Event() for service in SERVICES}
        self._recent: dict[bool, deque[float]] = {True: deque(), False: deque()}

    def set(self, service: str, fault: str | int, times: int | None = None) -> None:
        name, colon, number = str(fault).partition(":")
        if name not in FAULTS or (colon and not (name == "rate-limit" and number.isdecimal())):
            raise ValueError(f"unknown fault {fault!r}: choose from {', '.join(FAULTS)}")
        if times is not None and (type(times) is not int or times < 1):
            raise ValueError("times must be a whole number above 0, or be left out")
        with self._lock:
            for each in _services(service):
                self._settings[each] = _Setting(name, times, int(number or 10))

    def clear(self, service: str = "all") -> None:
        with self._lock:
            for each in _services(service):
                self._settings.pop(each, None)
                self._recent[each == "sparql"].clear()
                self._cleared[each].set()
                self._cleared[each] = threading.Event()

    def meet(self, request: Request) -> tuple[Callable[[Callable[[], Reply]], Reply], threading.Event]:
        """What puts the current fault into an answer, and an event that is set when that fault is cleared."""
        with self._lock:
            setting, cleared = self._settings.get(request.service), self._cleared[request.service]
            if setting and setting.times is not None:
                setting.times -= 1
                if not setting.times:
                    del self._settings[request.service]
            limited = setting is not None and setting.fault == "rate-limit"
            wait = self._wait(request.service, setting.per_minute) if setting and limited else 0
        if wait:
            return lambda _: _throttled(request, wait), cleared
        if setting is None or limited:
            return lambda answer: answer(), cleared
        return partial(_show, setting.fault, request), cleared

    def _wait(self, service: str, per_minute: int) -> int:
        """Seconds until the rate limit admits a request. The two Action APIs share one counter."""
        recent, now = self._recent[service == "sparql"], time.monotonic()
        while recent and recent[0] <= now - 60:
            recent.popleft()
        if len(recent) >= per_minute:
            return math.ceil(recent[0] + 60 - now) if recent else 60
        recent.append(now)
        return 0


def _services(service: str) -> tuple[str, ...]:
    if service != "all" and service not in SERVICES:
        raise ValueError(f"unknown service {service!r}: choose from {', '.join(SERVICES)}, all")
    return SERVICES if service == "all" else (service,)


def _page(status: int, title: str, retry_after: int | None = None) -> Reply:
    body = f"<!DOCTYPE html>\n<html>\n<head><title>{title}</title></head>\n<body><p>{title}</p></body>\n</html>\n"
    return Reply(status, body.encode(), HTML, {"Retry-After": str(retry_after)} if retry_after else {})


def _throttled(request: Request, seconds: int) -> Reply:
    if request.service == "sparql":
        return _page(429, f"Error 429 Too Many Requests - Please retry in {seconds} seconds.", seconds)
    return Reply(429, _TOO_MANY, headers={"Retry-After": str(seconds)})


def _show(fault: str, request: Request, answer: Callable[[], Reply]) -> Reply:
    query, params = request.params.get("query", ""), Params(request.params)
    match fault:
        case "429":
            return _throttled(request, 9 if request.service == "sparql" else 20)
        case "outage":
            return _page(429, "Error: 429, Aggressively rate-limiting to 1 req / min during an outage", 1000)
        case "ban":
            return _page(403, "Error 403 You have been banned, please respect throttling and retry-after headers.")
        case "unauthorized":
            return Reply(403, b"Unauthorized User-Agent")
        case "500":
            return Reply(500, trace(query))
        case "504":
            return json_reply({"errorType": "timeout", "message": "The query timed out."}, 504)
        case "502":
            return _page(502, "Error: 502, Bad Gateway")
        case "503":
            return _page(503, "Error: 503, Service Unavailable")
        case "html":
            return _page(200, "Wikimedia Error: our servers are currently under maintenance")
        case "api-error":
            error = ApiError("internal_api_error_DBQueryError", "Caught exception of type DBQueryError")
            return error_reply(error, params, request.service)
        case "maxlag":
            if "maxlag" not in request.params:
                return answer()
            lag = {"host": "all", "lag": 6.45, "type": "wikibase-queryservice", "queryserviceLag": 387}
            error = ApiError("maxlag", "Waiting for all: 6.45 seconds lagged.", **lag)
            reply = error_reply(error, params, request.service)
            return replace(reply, headers={**reply.headers, "Retry-After": "5"})
        case "wrong-shape":
            wrong = {"head": [], "results": {"bindings": 7}, "query": "pages", "entities": [None], "search": 7}
            return json_reply(wrong)
        case "hang" | "drop":
            return Reply(200, b"", delivery=fault)
        case "trickle" | "short-body":
            return replace(answer(), delivery=fault)
    reply = answer()
    if fault == "cut-off":
        return replace(reply, status=200, body=reply.body[: len(reply.body) // 2] + trace(query))
    if fault == "huge":
        return replace(reply, body=reply.body + b" " * HUGE)
    if reply.content_type != JSON:
        return reply
    body = json.loads(reply.body)
    body.setdefault("warnings", warning_block({"main": ["This feature is deprecated and will be removed."]}, params))
    return json_reply(body, reply.status, reply.headers)
