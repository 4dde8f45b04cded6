"""Checking a name against the open cards."""

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, field_validator

from api.bodies import reply
from api.games.access import REPEATABLE, TOKEN_IF_IN_A_GAME, WRITE_REFUSALS, enter
from api.games.replies import CheckReply, reply_with_state
from api.games.requests import CheckRequest, Typed, given_cards
from api.services import services
from verifier.game.claims import Claim, some_cards
from verifier.game.ids import part_id
from verifier.verdicts import DECKS, Check

routes = APIBlueprint("check", __name__, tag="Checks")


class CheckQuery(BaseModel):
    name: Typed | None = None
    person: Typed | None = None
    activity: Typed | None = None
    fact: Typed | None = None
    letter: Typed | None = None
    country: Typed | None = None
    fictional: bool = False

    @field_validator("name", "person", *DECKS, mode="before")
    @classmethod
    def _left_blank_in_a_form(cls, text: object) -> object:
        return text or None


@routes.post("/check")
@routes.input(CheckRequest, arg_name="body")
@routes.output(CheckReply)
@routes.doc(operation_id="check", extensions=REPEATABLE, security=TOKEN_IF_IN_A_GAME, responses=WRITE_REFUSALS)
def post_check(body: CheckRequest) -> Response:
    """Check a name against the open cards. In a game, it is a player's answer."""
    claim = body.claim()
    if body.game is None:
        return _without_game(claim, body.fictional)
    visit = enter(body.game, body.quest)
    if body.dry_run:
        check, game = visit.try_answer(claim)
        return reply_with_state(dict(check, answer=None), game)
    game = visit.answer(claim)
    answer = game.last_answer
    assert answer is not None
    return reply_with_state(dict(answer.check, answer=part_id("answer", game.id, answer.number)), game)


@routes.get("/check")
@routes.input(CheckQuery, location="query", arg_name="query")
@routes.output(Check)
@routes.doc(operation_id="quick_check")
def get_check(query: CheckQuery) -> Response:
    """Check a name with no game."""
    return _without_game(Claim(query.name, query.person, cards=given_cards(query)), query.fictional)


def _without_game(claim: Claim, fictional: bool) -> Response:
    return reply(
        services().referee.check(claim.name, some_cards(claim.cards), person=claim.person, fictional=fictional)
    )
