"""The cards in play, and the card that an id or a text means."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache, reduce
from operator import or_

from verifier.cards.card import Card
from verifier.cards.name_parts import initial
from verifier.cards.rules.names import LetterRule
from verifier.cards.rules.values import CountRule, ValueRule
from verifier.errors import InvalidInputError
from verifier.knowledge import properties
from verifier.knowledge.files import data_file
from verifier.plan import Plan
from verifier.text import checked_text, fold
from verifier.verdicts import DECKS, Deck


class Catalog:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._cards = tuple(cards)
        self._named = {(card.deck, fold(name)): card for card in self._cards for name in (card.text, card.id)}
        self.read = lru_cache(maxsize=1024)(self._read)

    def deck(self, deck: Deck) -> tuple[Card, ...]:
        return tuple(card for card in self._cards if card.deck == deck)

    @cached_property
    def plan(self) -> Plan:
        return reduce(or_, (card.plan for card in self._cards), Plan())

    @property
    def ids(self) -> dict[str, str]:
        """Every Wikidata id that the cards name, with the English label that it should have."""
        named = {
            predicate.lstrip("^") for predicate in (*self.plan.labelled, *(b.predicate for b in self.plan.branches))
        }
        ids = {predicate: properties.label(predicate) for predicate in sorted(named)}
        for card in self._cards:
            ids |= card.classes
            for rule in card.rules:
                if isinstance(rule, ValueRule):
                    ids |= rule.classes | rule.unless_classes | rule.doubtful_qualifiers
                    ids |= {item: label for items in rule.qualified.values() for item, label in items.items()}
                elif isinstance(rule, CountRule):
                    ids |= rule.not_kin
        return ids

    def _read(self, deck: Deck, text: str) -> Card:
        """The card with this id or text; any other text makes a custom card."""
        text = checked_text(text, f"The {deck} card")
        if deck == "letter":
            return self._letter(text)
        return self._named.get((deck, fold(text))) or Card(deck=deck, id=f"custom:{fold(text)}", text=text, custom=True)

    def _letter(self, text: str) -> Card:
        letter = text.strip(" .\"'")
        if len(letter) != 1 or not letter.isalpha():
            raise InvalidInputError(f"The letter card must be a single letter, not “{text}”.")
        ours = (card for card in self.deck("letter") if card.id == initial(letter))
        return next(ours, None) or letter_card(initial(letter), custom=True)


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


def load_catalog() -> Catalog:
    return Catalog(built_in_cards())
