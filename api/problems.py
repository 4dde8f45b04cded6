"""Every error leaves as application/problem+json (RFC 9457)."""

import json
import logging
from collections.abc import Iterator, Mapping
from http import HTTPStatus

from apiflask import APIFlask, HTTPError
from flask import Response
from pydantic import BaseModel
from werkzeug.exceptions import HTTPException

from api.language import reply_language
from verifier import errors
from verifier.language import say

MEDIA_TYPE = "application/problem+json"

_STATUS: dict[type[errors.RefereeError], int] = {
    errors.InvalidInputError: 422,
    errors.RuleViolationError: 409,
    errors.NotFoundError: 404,
    errors.AccessDeniedError: 403,
}
_log = logging.getLogger(__name__)


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "detail": detail}
    return Response(json.dumps(body), status, headers, mimetype=MEDIA_TYPE)


def install(app: APIFlask) -> None:
    app.register_error_handler(errors.RefereeError, _from_referee)
    app.register_error_handler(HTTPError, _from_schema)
    app.register_error_handler(HTTPException, _from_werkzeug)


def _from_referee(error: errors.RefereeError) -> Response:
    status = next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 503)
    if status == 503:
        _log.error("%r", error)
    return problem(status, say(error.wording, reply_language()))


def _from_schema(error: HTTPError) -> Response:
    causes = list(_causes(error.detail))[:5]
    return problem(error.status_code, "; ".join(causes) or error.message or "")


def _from_werkzeug(error: HTTPException) -> Response:
    headers = {name: value for name, value in error.get_headers() if name != "Content-Type"}
    return problem(error.code or 500, error.description or "", headers)


def _causes(detail: object) -> Iterator[str]:
    """APIFlask nests them as {location: {field: [messages]}}."""
    for fields in detail.values() if isinstance(detail, dict) else ():
        for field, messages in fields.items():
            for message in messages:
                cause = message.removeprefix("Value error, ")
                yield cause if field == "_schema" else f"{field}: {cause}"
