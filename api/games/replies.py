"""The replies about games and disputes."""

import time

from flask import Response
from pydantic_core import to_json

from verifier.game.chronicle import LogEntry
from verifier.game.game import Game
from verifier.game.views import DisputeState, GameState, dispute_state, state_json
from verifier.game.votes import Ballot
from verifier.model import Frozen
from verifier.verdicts import Check


class NewGame(Frozen):
    id: str
    token: str
    """Shown only here. Whoever holds it may act for any player."""
    state: GameState


class CheckReply(Check):
    answer: str | None = None
    """In a game: the answer's id, or null after a dry run."""
    state: GameState | None = None
    """In a game."""


class Dispute(Check, DisputeState):
    token: str | None = None
    """Only when a dispute with no game is opened."""
    state: GameState | None = None
    """In a game."""


class GameLog(Frozen):
    entries: tuple[LogEntry, ...]


def state_reply(game: Game) -> Response:
    return tagged(Response(state_json(game), mimetype="application/json"), game.id, game.version)


def reply_with_state(fields: dict[str, object], game: Game, status: int = 200) -> Response:
    state = b"null" if game.start.dispute_only else state_json(game)
    return timed(Response(b'%b,"state":%b}' % (to_json(fields)[:-1], state), status, mimetype="application/json"))


def dispute_reply(game: Game, status: int = 200, ballot: Ballot | None = None, **more: str) -> Response:
    """About the game's latest dispute, unless another is given."""
    ballot = ballot or game.ballot
    assert ballot is not None
    return reply_with_state(
        dict(dispute_state(game.id, ballot)) | dict(ballot.opening.answer.check) | more, game, status
    )


def etag(game_id: str, version: int) -> str:
    return f"{game_id}-{version}"


def tagged(response: Response, game_id: str, version: int) -> Response:
    response.set_etag(etag(game_id, version))
    return timed(response)


def timed(response: Response) -> Response:
    """The time travels in a header, so that a state's bytes change only when the game does."""
    response.headers["X-Server-Time"] = f"{time.time():.3f}"
    response.headers["Cache-Control"] = "no-store"
    return response
