"""Setting a game up. The seed is used here and kept nowhere."""

import random
from collections.abc import Sequence

from verifier.cards import Card, Catalog
from verifier.errors import InvalidInputError
from verifier.game.card_words import deck_name
from verifier.game.events import GameCard, Options, Started
from verifier.game.players import seated
from verifier.language import message
from verifier.verdicts import DECKS, Deck

_DEALS = 4


def deal(
    catalog: Catalog, players: Sequence[str], options: Options, seed: int | str | None, language: str, at: float
) -> Started:
    decks = DECKS[: options.decks] if players and not options.printed else ()
    cards = {deck: tuple(map(as_dealt, catalog.deck(deck, language))) for deck in decks}
    if empty := [deck for deck in decks if not cards[deck]]:
        raise InvalidInputError(message("game.empty_deck", deck=deck_name(empty[0])))
    chance = random.SystemRandom() if seed is None else random.Random(seed)
    deals = tuple(
        {deck: tuple(chance.sample(range(len(pile)), len(pile))) for deck, pile in cards.items()}
        for _ in range(_DEALS if cards else 0)
    )
    return Started(at=at, language=language, players=seated(players), options=options, cards=cards, deals=deals)


def as_dealt(card: Card) -> GameCard:
    return GameCard(id=card.id, text=card.text, custom=card.custom, understood=card.understood)


def to_judge(catalog: Catalog, deck: Deck, dealt: GameCard) -> Card:
    """The text decides when the id no longer means that card, as after a restart with another deck file."""
    if not dealt.custom and (card := catalog.read(deck, dealt.id)).text == dealt.text:
        return card
    return catalog.read(deck, dealt.text)
