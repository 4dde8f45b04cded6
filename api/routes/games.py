"""Starting, following and playing a game."""

from typing import TypeVar

from apiflask import APIBlueprint
from flask import Response, request
from pydantic import Field
from pydantic_core import to_json

from api.games.access import (
    REFUSALS,
    REPEATABLE,
    TOKEN,
    TOKEN_IF_IN_A_HOUSE,
    WRITE_REFUSALS,
    admit_creation,
    documented_header,
    enter,
    enter_house,
    in_its_language,
    knock,
)
from api.games.replies import GameLog, NewGame, etag, reply_with_state, state_reply, tagged, timed
from api.games.requests import GameRequest, Move, Query, as_names
from api.language import reply_language
from api.services import services
from verifier.errors import InvalidInputError
from verifier.game.chronicle import entries
from verifier.game.events import Options
from verifier.game.views import GameState
from verifier.language import message

routes = APIBlueprint("games", __name__, tag="Games")

_Value = TypeVar("_Value")

CONDITIONAL = documented_header("If-None-Match", "The ETag of the state that you hold.")
# Described by hand, so that a poll parses no query.
CONDITIONAL["parameters"].append(
    {"in": "query", "name": "language", "description": "`en` or `ru`.", "schema": {"type": "string"}}
)


class LogPage(Query):
    after: int = Field(default=0, ge=0)
    """Only events with a higher version."""
    before: int | None = Field(default=None, ge=1)
    """Only events with a lower version. `limit` then keeps the latest of them."""
    limit: int | None = Field(default=None, ge=1)
    """The most events in the reply."""


@routes.post("/games")
@routes.input(GameRequest, arg_name="body")
@routes.output(NewGame, status_code=201)
@routes.doc(
    operation_id="create_game",
    extensions=REPEATABLE,
    security=TOKEN_IF_IN_A_HOUSE,
    responses={
        401: "The house's token is missing.",
        403: "The token is not that of the house, or of the last game.",
        404: "There is no such house, or no such last game.",
        429: "Too many new games from this address.",
        503: REFUSALS[503],
    },
)
def create_game(body: GameRequest) -> Response:
    """Start a game.

    The reply's token opens every other request about it. To play in a house, give `house` and send the house's token.
    """
    options = Options(decks=body.decks, fictional=body.fictional, printed=body.printed, seconds=body.seconds)
    last = (body.rematch_of.game, body.rematch_of.token) if body.rematch_of else None
    house = enter_house(body.house) if body.house else None
    game, token = services().games.start(
        as_names(body.players), options, body.seed, admit_creation(), reply_language(), last, house
    )
    return reply_with_state({"id": game.id, "token": token}, game, 201)


@routes.get("/games/<id>")
@routes.output(GameState)
@routes.doc(
    operation_id="get_game", extensions=CONDITIONAL, security=TOKEN, responses={304: "Nothing has changed.", **REFUSALS}
)
def get_game(id: str) -> Response:
    """Read the state.

    Its `can_` fields say what the rules allow now. Poll it about every two seconds with its ETag.
    """
    visit = knock(id)
    if request.if_none_match.contains_weak(etag(id, visit.version)):
        return tagged(Response(status=304), id, visit.version)
    return state_reply(in_its_language(visit).game)


@routes.get("/games/<id>/log")
@routes.input(LogPage, location="query", arg_name="page")
@routes.output(GameLog)
@routes.doc(operation_id="get_log", security=TOKEN, responses=REFUSALS)
def get_log(id: str, page: LogPage) -> Response:
    """Read the log.

    Every move, answer, vote and ruling, in order and each with a `message`: all of them, or a page.
    """
    visit = enter(id)
    end = visit.game.version + 1
    wanted = versions = range(min(page.after + 1, end), min(page.before or end, end))
    if page.limit:
        versions = wanted[-page.limit :] if page.before else wanted[: page.limit]
    told = entries(visit.game, versions.start, visit.events(versions.start, versions.stop - 1), reply_language())
    written = b",".join(to_json(entry, include=entry.model_fields_set) for entry in told)
    more = to_json(len(versions) < len(wanted))
    return timed(Response([b'{"entries":[', written, b'],"more":%b}' % more], mimetype="application/json"))


@routes.post("/games/<id>/moves")
@routes.input(Move, arg_name="move")
@routes.output(GameState)
@routes.doc(operation_id="make_move", extensions=REPEATABLE, security=TOKEN, responses=WRITE_REFUSALS)
def make_move(id: str, move: Move) -> Response:
    """Make one move.

    Everything but an answer or a vote is a move: turning a card, accepting or refusing an answer, joining, giving up,
    the clock, undo and the end. The reply is the state, whose `message` can be read aloud.
    """
    visit, claim = enter(id, move.quest), move.claim()
    match move.type:
        case "open":
            if move.deck is None:
                raise InvalidInputError(message("request.which_deck"))
            game = visit.open_card(move.deck, move.card, claim.player)
        case "correct":
            game = visit.correct_card(_needed(move, "deck", move.deck), _needed(move, "card", move.card))
        case "award":
            game = visit.award(claim, move.answer)
        case "refuse":
            game = visit.refuse(_needed(move, "answer", move.answer))
        case "join":
            game = visit.join(_needed(move, "player", claim.player))
        case "give_up":
            game = visit.give_up(claim.player)
        case _:
            game = visit.signal(move.type, move.paused_at)
    return state_reply(game)


def _needed(move: Move, field: str, value: _Value | None) -> _Value:
    if value is None:
        raise InvalidInputError(message("request.lacks", move=move.type, field=field))
    return value
