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
from verifier.game.houses.keeping import House
from verifier.game.visit import Visit
from verifier.language import Message, message, say

MAX_KEY_LENGTH = 255

TOKEN, HOUSE_TOKEN = "GameToken", "HouseToken"
SECURITY_SCHEMES = {
    TOKEN: {"type": "http", "scheme": "bearer", "description": "The token of the game or dispute."},
    HOUSE_TOKEN: {"type": "http", "scheme": "bearer", "description": "The token of the house."},
}
TOKEN_IF_IN_A_HOUSE: Any = [{}, {HOUSE_TOKEN: []}]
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
    token = _token(message("request.no_token"))
    return services().games.enter(game_id, token, _retry("") if request.method == "POST" else None, quest)


def enter_house(house_id: str) -> House:
    return services().games.houses.enter(house_id, _token(message("house.no_token")))


def admit_creation() -> Retry | None:
    """Count a new game or gameless dispute against its sender's limit, unless it repeats one."""
    # No token guards it yet, so the key counts only for the address that sent it.
    retry = _retry(f"{request.remote_addr} ")
    if not (retry and services().games.has_started(retry)):
        services().new_game_limit.count(request.remote_addr)
    return retry


def admit_house() -> str | None:
    """A new house counts as a new game. Gives the secret by which a repeat finds the first one."""
    retry = _retry(f"{request.remote_addr} ")
    if not (retry and services().games.houses.was_founded(retry.key)):
        services().new_game_limit.count(request.remote_addr)
    return retry.key if retry else None


def _token(if_missing: Message) -> str:
    scheme, _, token = request.headers.get("Authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthorized(say(if_missing, reply_language()), www_authenticate=WWWAuthenticate("bearer"))
    return token.strip()


def _retry(prefix: str) -> Retry | None:
    key = request.headers.get("Idempotency-Key", "").strip()
    if len(key) > MAX_KEY_LENGTH:
        raise InvalidInputError(message("request.long_key", limit=MAX_KEY_LENGTH))
    return Retry(prefix + key, json.dumps([request.path, request.get_json()], sort_keys=True)) if key else None
