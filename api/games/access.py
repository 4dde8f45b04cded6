"""What a request's headers say about a game: its token, and whether it repeats an earlier write."""

import json
from typing import Any

from flask import g, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Unauthorized

from api.language import reply_language
from api.services import services
from verifier.errors import InvalidInputError
from verifier.game.host import Retry
from verifier.game.visit import Visit
from verifier.language import message, say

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
    """From here on, the game's language is the default for the reply."""
    return in_its_language(knock(game_id, quest))


def in_its_language(visit: Visit) -> Visit:
    g.game_language = visit.game.start.language
    return visit


def knock(game_id: str, quest: int | None = None) -> Visit:
    """Checks the token, and reads no more of the game than its version."""
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthorized(
            say(message("request.no_token"), reply_language()), www_authenticate=WWWAuthenticate("bearer")
        )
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
        raise InvalidInputError(message("request.long_key", limit=MAX_KEY_LENGTH))
    return Retry(prefix + key, json.dumps([request.path, request.get_json()], sort_keys=True)) if key else None
