"""Checking a name against the open cards."""

from typing import Annotated

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from api.bodies import Body, reply
from api.services import services
from verifier.errors import InvalidInputError
from verifier.text import MAX_TEXT_LENGTH
from verifier.verdicts import DECKS, Check, Deck

routes = APIBlueprint("check", __name__, tag="Checks")

Typed = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]


class OpenCards(Body):
    """One to four cards, each by id or by text."""

    activity: Typed | None = None
    fact: Typed | None = None
    letter: Typed | None = None
    country: Typed | None = None


class CheckRequest(Body):
    name: Typed | None = None
    person: Typed | None = None
    """An id from an earlier reply, in place of `name`."""
    cards: OpenCards | None = None
    fictional: bool = False
    """Admit fictional characters."""


class CheckQuery(BaseModel):
    name: Typed | None = None
    person: Typed | None = None
    activity: Typed | None = None
    fact: Typed | None = None
    letter: Typed | None = None
    country: Typed | None = None
    fictional: bool = False


@routes.post("/check")
@routes.input(CheckRequest, arg_name="body")
@routes.output(Check)
@routes.doc(operation_id="check")
def post_check(body: CheckRequest) -> Response:
    """Check a name against the open cards."""
    cards = given_cards(body.cards)
    return reply(services().referee.check(body.name, cards, person=body.person, fictional=body.fictional))


@routes.get("/check")
@routes.input(CheckQuery, location="query", arg_name="query")
@routes.output(Check)
@routes.doc(operation_id="quick_check")
def get_check(query: CheckQuery) -> Response:
    """Check a name with no game."""
    cards = given_cards(query)
    return reply(services().referee.check(query.name, cards, person=query.person, fictional=query.fictional))


def given_cards(holder: OpenCards | CheckQuery | None) -> dict[Deck, str]:
    cards = {deck: text for deck in DECKS if (text := getattr(holder, deck, None))}
    if not cards:
        raise InvalidInputError("Give at least one card: activity, fact, letter or country.")
    return cards
