"""Starting, following and playing a game."""

from apiflask import APIBlueprint
from flask import Response, request

from api.games.access import REFUSALS, REPEATABLE, TOKEN, WRITE_REFUSALS, admit_creation, documented_header, enter
from api.games.replies import GameLog, NewGame, etag, reply_with_state, state_reply, tagged, timed
from api.games.requests import GameRequest, Move
from api.services import services
from verifier.errors import InvalidInputError
from verifier.game.chronicle import entries
from verifier.game.events import Options
from verifier.game.views import GameState

routes = APIBlueprint("games", __name__, tag="Games")

CONDITIONAL = documented_header("If-None-Match", "The ETag of the state that you hold.")


@routes.post("/games")
@routes.input(GameRequest, arg_name="body")
@routes.output(NewGame, status_code=201)
@routes.doc(
    operation_id="create_game",
    extensions=REPEATABLE,
    responses={429: "Too many new games from this address.", 503: REFUSALS[503]},
)
def create_game(body: GameRequest) -> Response:
    """Start a game."""
    options = Options(decks=body.decks, fictional=body.fictional, printed=body.printed, seconds=body.seconds)
    game, token = services().games.start(body.players or (), options, body.seed, admit_creation())
    return reply_with_state({"id": game.id, "token": token}, game, 201)


@routes.get("/games/<id>")
@routes.output(GameState)
@routes.doc(
    operation_id="get_game", extensions=CONDITIONAL, security=TOKEN, responses={304: "Nothing has changed.", **REFUSALS}
)
def get_game(id: str) -> Response:
    """Read the state. Poll it with its ETag."""
    visit = enter(id)
    if request.if_none_match.contains_weak(etag(id, visit.version)):
        return tagged(Response(status=304), id, visit.version)
    return state_reply(visit.game)


@routes.get("/games/<id>/log")
@routes.output(GameLog)
@routes.doc(operation_id="get_log", security=TOKEN, responses=REFUSALS)
def get_log(id: str) -> Response:
    """Read every move, answer, vote and ruling, in order."""
    visit = enter(id)
    written = [entry.model_dump_json(include=entry.model_fields_set) for entry in entries(visit.history(), visit.game)]
    return timed(Response(f'{{"entries":[{",".join(written)}]}}', mimetype="application/json"))


@routes.post("/games/<id>/moves")
@routes.input(Move, arg_name="move")
@routes.output(GameState)
@routes.doc(operation_id="make_move", extensions=REPEATABLE, security=TOKEN, responses=WRITE_REFUSALS)
def make_move(id: str, move: Move) -> Response:
    """Make one move."""
    visit = enter(id, move.quest)
    match move.type:
        case "open":
            if move.deck is None:
                raise InvalidInputError("Say which deck to open: activity, fact, letter or country.")
            return state_reply(visit.open_card(move.deck, move.card, move.player))
        case "award":
            return state_reply(visit.award(move.claim(), move.answer))
        case "give_up":
            return state_reply(visit.give_up(move.player))
        case _:
            return state_reply(visit.signal(move.type))
