"""Disputing an answer, in a game or without one."""

from apiflask import APIBlueprint
from flask import Response, request

from api.games.access import REFUSALS, REPEATABLE, TOKEN, TOKEN_IF_IN_A_GAME, WRITE_REFUSALS, admit_creation, enter
from api.games.replies import Dispute, dispute_reply
from api.games.requests import DisputeRequest, Query, Vote, as_names
from api.language import reply_language
from api.services import services
from verifier.game.ids import split_id
from verifier.game.visit import Visit

routes = APIBlueprint("disputes", __name__, tag="Disputes")


@routes.post("/disputes")
@routes.input(DisputeRequest, arg_name="body")
@routes.output(Dispute, status_code=201)
@routes.doc(
    operation_id="open_dispute",
    extensions=REPEATABLE,
    security=TOKEN_IF_IN_A_GAME,
    responses={**WRITE_REFUSALS, 429: "Too many disputes with no game from this address."},
)
def open_dispute(body: DisputeRequest) -> Response:
    """Open a dispute.

    The answer is judged again, and the reply has all the proof for and against. In a game, play waits for the vote. A
    dispute with no game gets a token of its own.
    """
    voters = as_names(body.voters)
    if body.game and body.answer:
        return dispute_reply(enter(body.game, body.quest).dispute(body.answer, body.kind, voters), 201)
    game, token = services().games.start_dispute(
        body.claim(), body.kind, voters, body.fictional, admit_creation(), reply_language()
    )
    return dispute_reply(game, 201, token=token)


@routes.get("/disputes/<id>")
@routes.input(Query, location="query", arg_name="_query")
@routes.output(Dispute)
@routes.doc(operation_id="get_dispute", security=TOKEN, responses=REFUSALS)
def get_dispute(id: str, _query: Query) -> Response:
    """Read a dispute.

    The reply has its proof, its voters and their votes, whether it is open or decided.
    """
    visit, number = _enter(id)
    return dispute_reply(visit.game, ballot=visit.ballot(number))


@routes.post("/disputes/<id>/votes")
@routes.input(Vote, arg_name="vote")
@routes.output(Dispute)
@routes.doc(operation_id="vote", extensions=REPEATABLE, security=TOKEN, responses=WRITE_REFUSALS)
def cast_vote(id: str, vote: Vote) -> Response:
    """Cast or change a vote.

    More than half of the voters for the answer accept it, and half against reject it. `status` then says so.
    """
    visit, number = _enter(id)
    return dispute_reply(visit.vote(number, str(vote.player), vote.accept))


@routes.post("/disputes/<id>/close")
@routes.input(Query, location="query", arg_name="_query")
@routes.output(Dispute)
@routes.doc(operation_id="close_dispute", extensions=REPEATABLE, security=TOKEN, responses=WRITE_REFUSALS)
def close_dispute(id: str, _query: Query) -> Response:
    """Decide on the votes cast so far.

    A tie rejects. With no votes, the answer stands if it had been accepted or the referee says yes.
    """
    request.get_json()  # It needs no body, but one may name a language.
    visit, number = _enter(id)
    return dispute_reply(visit.close(number))


def _enter(dispute_id: str) -> tuple[Visit, int]:
    game_id, number = split_id("dispute", dispute_id)
    return enter(game_id), number
