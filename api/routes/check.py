"""Checking a name against the open cards."""

from dataclasses import replace

from apiflask import APIBlueprint
from flask import Response, request
from pydantic import Field, field_validator

from api.bodies import reply
from api.games.access import REPEATABLE, TOKEN_IF_IN_A_GAME, WRITE_REFUSALS, enter
from api.games.replies import CheckReply, ReadCards, answer_reply, reply_with_state
from api.games.requests import CheckRequest, Query, Typed, given_cards
from api.games.slips import refuse_in_query
from api.language import reply_language
from api.services import services
from verifier.game.card_words import worded_cards
from verifier.game.claims import Claim, some_cards
from verifier.game.dealing import as_dealt
from verifier.verdicts import DECKS, Check
from verifier.wording import worded

routes = APIBlueprint("check", __name__, tag="Checks")

_IN_A_BODY = (*CheckRequest.model_fields, *DECKS)


class CardsQuery(Query):
    activity: Typed | None = Field(default=None, json_schema_extra={"example": "Writer, Poet"})
    """A card's id or text. Give one to four cards."""
    fact: Typed | None = None
    """A card's id or text."""
    letter: Typed | None = Field(default=None, json_schema_extra={"example": "T"})
    """One letter."""
    country: Typed | None = None
    """A card's id or text."""

    @field_validator("name", "person", *DECKS, mode="before", check_fields=False)
    @classmethod
    def _left_blank_in_a_form(cls, text: object) -> object:
        return text or None


class CheckQuery(CardsQuery):
    name: Typed | None = Field(default=None, json_schema_extra={"example": "Mark Twain"})
    """As it was said or typed."""
    person: Typed | None = None
    """An id from an earlier reply, in place of `name`."""
    fictional: bool = False
    """Admit fictional characters."""


@routes.post("/check")
@routes.input(CheckRequest, arg_name="body")
@routes.output(CheckReply)
@routes.doc(operation_id="check", extensions=REPEATABLE, security=TOKEN_IF_IN_A_GAME, responses=WRITE_REFUSALS)
def post_check(body: CheckRequest) -> Response:
    """Check a name against the open cards.

    The reply says who is meant, whether each card fits, and the proof. `unsure` means that the table decides; if there
    are `candidates`, send one's id as `person`. With `game` and its token, the check is a player's answer.
    """
    refuse_in_query(request.args, Query.model_fields, _IN_A_BODY)
    if body.game is None:
        return _without_game(body.claim(), body.fictional)
    visit = enter(body.game, body.quest)
    claim = replace(body.claim(), entry_key=body.entry_key, table_says=body.table_says)
    if body.dry_run:
        check, game = visit.try_answer(claim, body.instead_of)
        return reply_with_state(dict(worded(check, reply_language()), answer=None), game)
    game = visit.answer(claim, body.instead_of)
    return answer_reply(game, visit.answer_to(claim, game))


@routes.get("/check")
@routes.input(CheckQuery, location="query", arg_name="query")
@routes.output(Check)
@routes.doc(operation_id="quick_check")
def get_check(query: CheckQuery) -> Response:
    """Check a name with no game.

    The same as the POST, with the cards in the query, so that a link or a form can ask.
    """
    refuse_in_query(request.args, CheckQuery.model_fields, _IN_A_BODY)
    return _without_game(Claim(query.name, query.person, cards=given_cards(query)), query.fictional)


@routes.get("/check/cards")
@routes.input(CardsQuery, location="query", arg_name="query")
@routes.output(ReadCards)
@routes.doc(operation_id="read_cards")
def read_cards(query: CardsQuery) -> Response:
    """See how cards are read.

    Each card comes back with its id and text, and `understood: false` if the table will have to judge it.
    """
    refuse_in_query(request.args, CardsQuery.model_fields, ())
    catalog = services().referee.catalog
    cards = {deck: as_dealt(catalog.read(deck, text)) for deck, text in some_cards(given_cards(query)).items()}
    return reply(ReadCards(cards=worded_cards(cards, reply_language())))


def _without_game(claim: Claim, fictional: bool) -> Response:
    cards, language = some_cards(claim.cards), reply_language()
    return reply(
        services().referee.check(claim.name, cards, person=claim.person, fictional=fictional, language=language)
    )
