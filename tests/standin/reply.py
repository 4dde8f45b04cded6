"""A request and a reply, as the services see them."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]
HTML = "text/html; charset=utf-8"
JSON = "application/json; charset=utf-8"
TEXT = "text/plain; charset=utf-8"


@dataclass(frozen=True)
class Request:
    service: str
    params: dict[str, str]
    user_agent: str = ""
    method: str = "GET"
    accept: str = ""
    accept_encoding: str = ""


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    content_type: str = TEXT
    headers: dict[str, str] = field(default_factory=dict)
    delivery: Literal["whole", "hang", "trickle", "drop", "short-body"] = "whole"


def json_reply(body: object, status: int = 200, headers: dict[str, str] | None = None) -> Reply:
    return Reply(status, json.dumps(body, separators=(",", ":")).encode(), JSON, headers or {})
