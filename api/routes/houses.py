"""Houses: groups that play together, and what their tables have decided."""

from apiflask import APIBlueprint
from flask import Response, request
from pydantic import Field

from api.bodies import reply
from api.games.access import HOUSE_TOKEN, REPEATABLE, admit_house, enter_house
from api.games.requests import Query
from api.language import reply_language
from api.services import services
from verifier.game.houses.storage import MAX_RULINGS
from verifier.game.houses.views import RulingState, ruling_state
from verifier.model import Frozen

routes = APIBlueprint("houses", __name__, tag="Houses")

_REFUSALS = {
    401: "The token is missing.",
    403: "The token is not this house's. A game's token will not do.",
    404: "There is no such house or ruling.",
    503: "The houses cannot be read or stored just now.",
}


class NewHouse(Frozen):
    id: str
    token: str
    """Shown only here. Whoever holds it may start games in the house, and list and forget its rulings."""


class RulingsPage(Query):
    offset: int = Field(default=0, ge=0, le=MAX_RULINGS)
    """How many of the newest to pass over."""
    limit: int | None = Field(default=None, ge=1, le=MAX_RULINGS)
    """The most rulings in the reply."""


class Rulings(Frozen):
    rulings: tuple[RulingState, ...]
    """Newest first."""
    total: int
    full: bool
    """The house has reached its limit, and learns no more until it forgets something."""


@routes.post("/houses")
@routes.input(Query, location="query", arg_name="_query")
@routes.output(NewHouse, status_code=201)
@routes.doc(
    operation_id="create_house",
    extensions=REPEATABLE,
    responses={409: "This server holds as many houses as it may.", 429: "Too many new games from this address."},
)
def create_house(_query: Query) -> Response:
    """Found a house.

    A house is a group that plays together. Its games remember each vote or award that accepts an unsure answer or
    overturns a verdict. To play in it, start a game with `house` and this token.
    """
    request.get_json()  # It needs no body, but one may name a language.
    house_id, token = services().games.houses.found(admit_house())
    return _private(reply(NewHouse(id=house_id, token=token), 201))


@routes.get("/houses/<id>/rulings")
@routes.input(RulingsPage, location="query", arg_name="page")
@routes.output(Rulings)
@routes.doc(operation_id="list_rulings", security=HOUSE_TOKEN, responses=_REFUSALS)
def list_rulings(id: str, page: RulingsPage) -> Response:
    """List what the house's table has decided.

    Each ruling has a `message` to show, and an `id` by which it can be forgotten.
    """
    kept, total = enter_house(id).rulings(page.offset, page.limit)
    rulings = tuple(ruling_state(ruling, reply_language()) for ruling in kept)
    return _private(reply(Rulings(rulings=rulings, total=total, full=total >= MAX_RULINGS)))


@routes.delete("/houses/<id>/rulings/<ruling>")
@routes.input(Query, location="query", arg_name="_query")
@routes.output({}, status_code=204)
@routes.doc(operation_id="forget_ruling", security=HOUSE_TOKEN, responses=_REFUSALS)
def forget_ruling(id: str, ruling: str, _query: Query) -> Response:
    """Forget a ruling.

    Later checks no longer use it, and a person of the house goes with their last ruling. No game is changed.
    """
    enter_house(id).forget(ruling)
    return Response(status=204)


def _private(response: Response) -> Response:
    response.cache_control.no_store = True
    return response
