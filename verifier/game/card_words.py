"""A game's cards and decks in words."""

from collections.abc import Mapping

from verifier.game.events import GameCard
from verifier.language import Message, Wording, all_of, message, say
from verifier.verdicts import Deck
from verifier.wording import card_text

_DECKS = {"activity": "game.activity", "fact": "game.fact", "letter": "game.letter", "country": "game.country"}


def deck_name(deck: Deck) -> Message:
    return message(_DECKS[deck])


def titles(cards: Mapping[Deck, GameCard]) -> Wording:
    return all_of([message("game.quoted", text=card_text(deck, card.text)) for deck, card in cards.items()])


def worded_cards(cards: Mapping[Deck, GameCard], language: str) -> dict[Deck, GameCard]:
    return {deck: worded_card(deck, card, language) for deck, card in cards.items()}


def worded_card(deck: Deck, card: GameCard, language: str) -> GameCard:
    text = say(card_text(deck, card.text), language)
    return card if text == card.text else card.model_copy(update={"text": text})
