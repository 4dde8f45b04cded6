"""Reading request bodies within their limits, and writing replies."""

import json
import re
from contextlib import suppress
from functools import cached_property
from typing import Any

from flask import Request, Response
from pydantic import BaseModel, ConfigDict
from werkzeug.exceptions import BadRequest, RequestEntityTooLarge, UnprocessableEntity

from verifier.user_files.decoding import encoding_of

MAX_BODY_BYTES = 16 * 1024
MAX_DEPTH = 20

_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)


class Body(BaseModel):
    """The base of request schemas. A misspelt field is refused, so that it cannot silently change a verdict."""

    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False, use_attribute_docstrings=True)


class LimitedRequest(Request):
    def get_json(self, force: bool = False, silent: bool = False, cache: bool = True) -> Any:
        return self._parsed

    @property
    def named_language(self) -> str | None:
        """The body's, once it has been read."""
        language = vars(self).get("_parsed", {}).get("language")
        return language if isinstance(language, str) else None

    @cached_property
    def _parsed(self) -> dict[str, Any]:
        raw = b"" if (self.content_length or 0) > MAX_BODY_BYTES else self.stream.read(MAX_BODY_BYTES + 1)
        if max(len(raw), self.content_length or 0) > MAX_BODY_BYTES:
            raise RequestEntityTooLarge(f"The body is larger than the limit of {MAX_BODY_BYTES // 1024} KB.")
        return parse_body(raw)


def parse_body(raw: bytes) -> dict[str, Any]:
    text = _text(raw)
    _refuse_deep_nesting(text)
    try:
        body = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise BadRequest(f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from error
    except ValueError as error:
        raise BadRequest("The body holds a number that is too long.") from error
    if not isinstance(body, dict):
        raise UnprocessableEntity("The body must be a JSON object.")
    return body


def reply(model: BaseModel, status: int = 200) -> Response:
    """Serialise once, in pydantic's core; APIFlask's own way costs three passes."""
    return Response(model.model_dump_json(), status, mimetype="application/json")


def _text(raw: bytes) -> str:
    """JSON is Unicode, but curl on Windows sends what was typed in the console's code page."""
    with suppress(UnicodeDecodeError):
        return raw.decode(json.detect_encoding(raw))
    try:
        return raw.decode(encoding_of(raw))
    except UnicodeDecodeError as error:
        raise BadRequest("The body is not text. Send JSON in UTF-8.") from error


def _refuse_deep_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    depth = 0
    for token in _STRINGS_AND_BRACKETS.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise BadRequest(f"The body is nested more than {MAX_DEPTH} deep.")
