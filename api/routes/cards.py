"""Listing the decks."""

from apiflask import APIBlueprint
from flask import Response
from pydantic import BaseModel, Field

from api.bodies import reply
from api.services import services
from verifier.cards import Card
from verifier.verdicts import DECKS

routes = APIBlueprint("cards", __name__, tag="Cards")


class ListedCard(BaseModel):
    id: str
    text: str
    counts: str = Field(description="What a fair table accepts.")
    predicates: list[str] = Field(description="SPARQL property paths, from the person.")
    classes: dict[str, str] = Field(description="The Wikidata classes that count, with their labels.")
    countries: list[str] = Field(description="ISO 3166 codes.")


class Decks(BaseModel):
    activity: list[ListedCard]
    fact: list[ListedCard]
    letter: list[ListedCard]
    country: list[ListedCard]


@routes.get("/cards")
@routes.output(Decks)
@routes.doc(operation_id="list_cards")
def list_cards() -> Response:
    """List the cards of every deck."""
    catalog = services().referee.catalog
    return reply(Decks(**{deck: [_listed(card) for card in catalog.deck(deck)] for deck in DECKS}))


def _listed(card: Card) -> ListedCard:
    return ListedCard(
        id=card.id,
        text=card.text,
        counts=card.counts,
        predicates=list(card.paths),
        classes=card.classes,
        countries=list(card.countries),
    )
