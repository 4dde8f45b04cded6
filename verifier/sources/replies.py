"""Reading a reply within its limits, and refusing whatever is not the expected JSON."""

import json
import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from urllib3 import BaseHTTPResponse
from urllib3.exceptions import TimeoutError as ReadTimeoutError

from verifier.errors import SourceUnavailableError
from verifier.sources.gate import ThrottledError, TooSlowError

LARGEST_REPLY = 8 * 2**20
DEFAULT_PAUSE, LONGEST_PAUSE = 10.0, 86_400.0
_CHUNK = 65_536
_UNREAD = ("references", "hash", "badges", "qualifiers-order")
_SURROGATE_ESCAPE = re.compile(rb"\\u[dD][89a-fA-F]")

Shape = TypeVar("Shape", bound=BaseModel)


def read_body(response: BaseHTTPResponse, deadline: float) -> bytes:
    """Unpacked, and whole by the deadline. The libraries' time-outs hold for each read, which a trickle never meets."""
    body = bytearray()
    while chunk := response.read1(_CHUNK, decode_content=True):
        body += chunk
        if len(body) > LARGEST_REPLY:
            raise SourceUnavailableError(f"The reply is larger than {LARGEST_REPLY // 2**20} MB.")
        if time.monotonic() > deadline:
            raise TimeoutError
    return bytes(body)


def connection_error(error: object, seconds: float) -> SourceUnavailableError:
    if isinstance(error, TimeoutError | ReadTimeoutError):
        return TooSlowError(f"No whole reply came within {seconds:g} s.")
    return SourceUnavailableError(f"The connection failed ({type(error).__name__}).")


def refusal(status: int, retry_after: str | None) -> SourceUnavailableError:
    if status == 429 or retry_after:
        seconds = pause_seconds(retry_after)
        return ThrottledError(f"HTTP {status}: it asks for a pause of {seconds:.0f} s.", seconds)
    return SourceUnavailableError(f"HTTP {status}{': it refuses this client' if status in (401, 403) else ''}.")


def pause_seconds(retry_after: str | None) -> float:
    """`Retry-After` holds seconds or a date."""
    text, seconds = (retry_after or "").strip(), DEFAULT_PAUSE
    with suppress(ValueError, OverflowError):
        seconds = int(text) if text.isdecimal() else parsedate_to_datetime(text).timestamp() - time.time()
    return min(max(seconds, 1.0), LONGEST_PAUSE)


def parse_json(body: bytes) -> dict[str, Any]:
    try:
        data = json.loads(body.decode(), object_hook=_slimmed)
        if _SURROGATE_ESCAPE.search(body):
            json.dumps(data, ensure_ascii=False).encode()  # Half of a pair could be neither stored nor sent.
    except (ValueError, RecursionError) as error:
        raise SourceUnavailableError("The reply is not JSON, or is cut off.") from error
    if not isinstance(data, dict):
        raise SourceUnavailableError("The reply is not a JSON object.")
    return data


def shaped(data: object, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        raise SourceUnavailableError("The reply is JSON of another shape than expected.") from error


def _slimmed(part: dict[str, Any]) -> dict[str, Any]:
    # References are most of an entity. Dropping them while parsing keeps the peak of memory low.
    for key in _UNREAD:
        part.pop(key, None)
    return part
