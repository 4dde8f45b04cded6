"""The cards in play, and the card that an id or a text means."""

import logging
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, reduce
from operator import or_
from pathlib import Path

from verifier.cards.card import Card
from verifier.cards.deck_files import read_deck_file
from verifier.cards.reading import Reader, read_letter
from verifier.cards.rules.letters import LetterRule
from verifier.cards.rules.values import CountRule, ValueRule
from verifier.knowledge import properties
from verifier.knowledge.files import data_file
from verifier.language import ENGLISH
from verifier.plan import Branch, Plan
from verifier.text import checked_text
from verifier.user_files import Tell
from verifier.verdicts import DECKS, Deck

_log = logging.getLogger(__name__)

_LIKENESSES = {"Q47433": "banknote", "Q41207": "coin", "Q37930": "postage stamp"}
# What further facts read beyond our cards. It is fetched with the rest, so that they cost a known person no request.
_FOR_CUSTOM_CARDS = Plan(
    labelled=frozenset(
        "P26 P102 P140 P241 P410 P411 P450 P463 P512 P552 P1050 P1303 P1399 P1411 P1412 P1576 P2522".split()  # noqa: SIM905
    ),
    related=frozenset({"P26"}),
    branches=(Branch("^P180", properties.path("^P180"), frozenset(_LIKENESSES)),),
)


class Catalog:
    def __init__(self, cards: Iterable[Card]) -> None:
        """`cards` are those in play. Ours can be named whether they are in play or not."""
        self._cards = tuple(cards)
        self._own = tuple(card for card in self._cards if card not in built_in_cards())
        self._known = (*built_in_cards(), *self._own)
        self._by_id = {(card.deck, card.id): card for card in self._known}
        self._by_text = {(card.deck, card.text.casefold()): card for card in self._known}
        self.read = lru_cache(maxsize=1024)(self._read)

    def deck(self, deck: Deck, language: str = ENGLISH) -> tuple[Card, ...]:
        """A language may have letters of its own, which give way to those of a deck file."""
        cards = tuple(card for card in self._cards if card.deck == deck)
        if deck == "letter" and cards == tuple(card for card in built_in_cards() if card.deck == deck):
            return _letter_deck(language) or cards
        return cards

    @cached_property
    def plan(self) -> Plan:
        """What our cards need, and those that bring rules of their own."""
        worded = (card for card in self._own if card.deck != "letter")
        ruled = (card for card in worded if card.rules != _reader().read(card.deck, card.text).rules)
        return reduce(or_, (card.plan for card in (*built_in_cards(), *ruled)), _FOR_CUSTOM_CARDS)

    @property
    def ids(self) -> dict[str, str]:
        """Every Wikidata id that the cards name, with the English label that it should have."""
        named = {
            predicate.lstrip("^") for predicate in (*self.plan.labelled, *(b.predicate for b in self.plan.branches))
        }
        ids = {predicate: properties.label(predicate) for predicate in sorted(named)} | _LIKENESSES
        for card in self._known:
            ids |= card.classes
            for rule in card.rules:
                if isinstance(rule, ValueRule):
                    ids |= rule.classes | rule.unless_classes | rule.doubtful_qualifiers
                    ids |= {item: label for items in rule.qualified.values() for item, label in items.items()}
                elif isinstance(rule, CountRule):
                    ids |= rule.not_kin
        return ids

    def _read(self, deck: Deck, text: str) -> Card:
        """The card with this id, text or meaning; any other text makes a custom card."""
        text = checked_text(text, f"The {deck} card")
        # An id counts only as it is spelt: "pilot" is our card, and "Pilot" has no astronauts.
        if card := self._by_id.get((deck, text)) or self._by_text.get((deck, text.casefold())):
            return card
        if deck == "letter":
            letter = read_letter(text)
            return self._by_id.get((deck, letter)) or letter_card(letter, custom=True)
        card = _reader().read(deck, text)
        return next((own for own in self._own if own.deck == deck and own.means_the_same(card)), card)


def letter_card(letter: str, *, custom: bool = False) -> Card:
    counts = "starts the first name, the last name, a nickname or a pseudonym"
    return Card(deck="letter", id=letter, text=letter, counts=counts, custom=custom, rules=(LetterRule(letter=letter),))


@cache
def built_in_cards() -> tuple[Card, ...]:
    cards: list[Card] = []
    for deck in DECKS:
        for entry in data_file("verifier.cards", deck)[deck]:
            cards.append(letter_card(entry) if deck == "letter" else Card.model_validate({"deck": deck, **entry}))
    return tuple(cards)


@cache
def _letter_deck(language: str) -> tuple[Card, ...]:
    return tuple(map(letter_card, data_file("verifier.cards", "letter")["languages"].get(language, ())))


@cache
def _reader() -> Reader:
    return Reader(built_in_cards())


def load_catalog(deck_file: Path | None = None, encoding: str | None = None, tell: Tell = _log.warning) -> Catalog:
    """A deck that the file has takes the place of ours. `tell` hears of a guessed encoding and of unread columns."""
    ours = Catalog(built_in_cards())
    if deck_file is None:
        return ours
    own = read_deck_file(deck_file, ours.read, encoding, tell)
    replaced = {card.deck for card in own}
    return Catalog((*own, *(card for card in built_in_cards() if card.deck not in replaced)))
