"""The replies about games and disputes."""

import threading
import time

from cachetools import TTLCache
from flask import Response
from pydantic_core import to_json

from api.language import asked_language, reply_language
from verifier.game.answer_views import DisputeState, dispute_state
from verifier.game.chronicle import LogEntry
from verifier.game.events import Answer, GameCard
from verifier.game.game import Game
from verifier.game.ids import part_id
from verifier.game.narration import outcome
from verifier.game.standings import Standing, standing
from verifier.game.views import GameState, state_json
from verifier.game.votes import Ballot
from verifier.language import say, spoken
from verifier.model import Frozen
from verifier.verdicts import Check, Deck
from verifier.wording import worded

_SECONDS_UNTIL_ALL_HAVE_POLLED = 5
_told: TTLCache[tuple[str, str], tuple[Game, bytes]] = TTLCache(2000, _SECONDS_UNTIL_ALL_HAVE_POLLED)
_told_lock = threading.Lock()


class ReadCards(Frozen):
    cards: dict[Deck, GameCard]


class NewGame(Frozen):
    id: str
    token: str
    """Shown only here. Whoever holds it may act for any player."""
    state: GameState


class CheckReply(Check):
    answer: str | None = None
    """In a game: the answer's id, or null after a dry run."""
    standing: Standing | None = None
    """In a game: where the answer stands."""
    state: GameState | None = None
    """In a game."""


class Dispute(Check, DisputeState):
    token: str | None = None
    """Only when a dispute with no game is opened."""
    state: GameState | None = None
    """In a game."""


class GameLog(Frozen):
    entries: tuple[LogEntry, ...]
    more: bool
    """Whether `limit` left events out."""


def state_reply(game: Game) -> Response:
    return tagged(Response(_state(game), mimetype="application/json"), game.id, game.version)


def reply_with_state(fields: dict[str, object], game: Game, status: int = 200) -> Response:
    state = b"null" if game.start.dispute_only else _state(game)
    return timed(Response(b'%b,"state":%b}' % (to_json(fields)[:-1], state), status, mimetype="application/json"))


def answer_reply(game: Game, answer: Answer) -> Response:
    stands, sentence = standing(game, game.heard[answer.number])
    check = worded(answer.check.model_copy(update={"message": sentence}), reply_language())
    return reply_with_state(dict(check, answer=part_id("answer", game.id, answer.number), standing=stands), game)


def dispute_reply(game: Game, status: int = 200, ballot: Ballot | None = None, **more: str) -> Response:
    """About the game's latest dispute, unless another is given."""
    ballot = ballot or game.ballot
    assert ballot is not None
    language = reply_language()
    fields = dict(dispute_state(game, ballot, language)) | dict(worded(ballot.opening.answer.check, language)) | more
    if ballot.status != "open":
        fields["message"] = say(outcome(ballot), language)
    return reply_with_state(fields, game, status)


def etag(game_id: str, version: int) -> str:
    """A game's own language never changes, so only one that was asked for needs naming."""
    asked = asked_language()
    return f"{game_id}-{version}-{spoken(asked)}" if asked else f"{game_id}-{version}"


def tagged(response: Response, game_id: str, version: int) -> Response:
    response.set_etag(etag(game_id, version))
    return timed(response)


def timed(response: Response) -> Response:
    """The time travels in a header, so that a state's bytes change only when the game does."""
    response.headers["X-Server-Time"] = f"{time.time():.3f}"
    response.headers["Cache-Control"] = "no-store"
    return response


def _state(game: Game) -> bytes:
    """Every phone at a table asks for the state that a move's reply has just held."""
    language = reply_language()
    with _told_lock:
        told = _told.get((game.id, language))
    if told is None or told[0] is not game:
        told = game, state_json(game, language)
        with _told_lock:
            _told[game.id, language] = told
    return told[1]
