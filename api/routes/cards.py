"""Listing the decks."""

from functools import reduce
from operator import or_

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from api.bodies import reply
from api.games.requests import Query
from api.language import reply_language
from api.services import services
from verifier.cards import Card
from verifier.language import say, term
from verifier.plan import Plan
from verifier.sources.wikidata.card_query import card_query
from verifier.verdicts import DECKS
from verifier.wording import card_text

routes = APIBlueprint("cards", __name__, tag="Cards")


class ListedCard(BaseModel):
    id: str
    text: str
    counts: str = Field(description="What a fair table accepts.")
    predicates: list[str] = Field(description="SPARQL property paths, from the person.")
    classes: dict[str, str] = Field(description="The Wikidata classes that count, with their labels.")
    countries: list[str] = Field(description="ISO 3166 codes.")
    query: str = Field(description="SPARQL to paste into Wikidata's query service: what the card reads of one person.")
    understood: bool = Field(description="False for a card of a deck file whose text the referee cannot read.")


class Decks(BaseModel):
    activity: list[ListedCard]
    fact: list[ListedCard]
    letter: list[ListedCard]
    country: list[ListedCard]


@routes.get("/cards")
@routes.input(Query, location="query", arg_name="_query")
@routes.output(Decks)
@routes.doc(operation_id="list_cards")
def list_cards(_query: Query) -> Response:
    """List the cards of every deck.

    With a deck file, these are its cards. The language picks the letter deck too.
    """
    catalog, language = services().referee.catalog, reply_language()
    return reply(Decks(**{deck: [_listed(card, language) for card in catalog.deck(deck, language)] for deck in DECKS}))


def _listed(card: Card, language: str) -> ListedCard:
    plan = reduce(or_, (rule.plan for rule in card.rules), Plan())
    return ListedCard(
        id=card.id,
        text=say(card_text(card.deck, card.text), language),
        counts=say(term("card", card.counts), language),
        predicates=list(card.paths),
        classes=card.classes,
        countries=list(card.countries),
        query=card_query(plan, card.classes, card.countries, names=card.deck == "letter"),
        understood=card.understood,
    )
