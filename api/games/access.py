"""What a request's headers say about a game: its token, and whether it repeats an earlier write."""

import json
from typing import Any

from flask import request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from api.services import services
from verifier.errors import InvalidInputError
from verifier.game.host import Retry, Visit

MAX_KEY_LENGTH = 255

TOKEN = "GameToken"
SECURITY_SCHEMES = {TOKEN: {"type": "http", "scheme": "bearer", "description": "The token of the game or dispute."}}
TOKEN_IF_IN_A_GAME: Any = [{}, {TOKEN: []}]
REFUSALS = {
    401: "The token is missing.",
    403: "The token is not this game's.",
    404: "There is no such game, answer or dispute.",
    503: "The games cannot be read or stored just now.",
}
WRITE_REFUSALS = REFUSALS | {409: "The rules forbid it, or its quest has passed."}


def documented_header(name: str, description: str) -> dict[str, Any]:
    """For `doc(extensions=...)`. APIFlask can describe a header only by also parsing all of them on each request."""
    return {"parameters": [{"in": "header", "name": name, "description": description, "schema": {"type": "string"}}]}


REPEATABLE = documented_header(
    "Idempotency-Key", "A random text. A write that repeats it gets the first reply and changes nothing."
)


def enter(game_id: str, quest: int | None = None) -> Visit:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        message = "Send the game's token in the header Authorization: Bearer TOKEN."
        raise Unauthorized(message, www_authenticate=WWWAuthenticate("bearer"))
    return services().games.enter(game_id, token.strip(), _retry("") if request.method == "POST" else None, quest)


def admit_creation() -> Retry | None:
    """Count a new game or gameless dispute against its sender's limit, unless it repeats one."""
    # No token guards it yet, so the key counts only for the address that sent it.
    retry = _retry(f"{request.remote_addr} ")
    if not (retry and services().games.has_started(retry)):
        services().new_game_limit.count(request.remote_addr)
    return retry


def _retry(prefix: str) -> Retry | None:
    key = request.headers.get("Idempotency-Key", "").strip()
    if len(key) > MAX_KEY_LENGTH:
        raise InvalidInputError(f"The Idempotency-Key is longer than the limit of {MAX_KEY_LENGTH} characters.")
    return Retry(prefix + key, json.dumps([request.path, request.get_json()], sort_keys=True)) if key else None
